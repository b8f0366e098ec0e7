# NAME_windows.cpp is built for Windows alone, and NAME_unix.cpp for every other system.
if(WIN32)
    set(other_system unix)
else()
    set(other_system windows)
endif()

# A layer is a static library of every source in its folder. It sees its own headers and those of the layers
# that it names, and no others: its include path has a forwarding header for each of them.
function(add_layer name)
    set(include "${PROJECT_SOURCE_DIR}/include")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${name}/*.cpp")
    list(FILTER sources EXCLUDE REGEX "_${other_system}\\.cpp$")
    file(GLOB_RECURSE own_batches "${name}/*_windows.cpp") # the macros of windows.h would spoil the next file
    set_source_files_properties(${own_batches} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    file(GLOB_RECURSE headers CONFIGURE_DEPENDS "${include}/memorygame/${name}/*.h")
    foreach(header IN LISTS headers)
        file(RELATIVE_PATH path "${include}" "${header}")
        file(CONFIGURE OUTPUT "include/${name}/${path}" CONTENT "#include \"@header@\"\n" @ONLY)
    endforeach()
    add_library(${name} STATIC ${sources} ${headers})
    target_include_directories(${name} PUBLIC "${CMAKE_CURRENT_BINARY_DIR}/include/${name}")
    target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

add_layer(engine)
add_layer(platform engine Qt6::Gui)
add_layer(media platform)
add_layer(decks media)
add_layer(import decks)
if(NOT MSVC AND NOT MEMORY_GAME_SANITIZE) # It looks at every byte of a sheet, and is three times slower with -Os.
    set_source_files_properties(import/xlsx_shorthand.cpp PROPERTIES COMPILE_OPTIONS -O2)
endif()
add_layer(paint decks)
add_layer(storage platform)
add_layer(table decks storage)
add_layer(session paint table)
add_layer(narration session)
add_layer(audio session)
add_layer(moving import storage)
add_layer(cli moving session)
add_layer(ui audio moving narration Qt6::Widgets)
set_target_properties(platform storage table session narration audio ui PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB deck_files CONFIGURE_DEPENDS "${resources}/decks/*.txt")
qt_add_resources(decks built_in_decks BASE "${resources}" PREFIX / FILES ${deck_files})
qt_add_resources(ui icons BASE "${resources}" PREFIX / FILES "${resources}/icons/memory-game-128.png")

file(GLOB translations CONFIGURE_DEPENDS "${resources}/translations/*.ts")
qt_add_translation(compiled_translations ${translations} OPTIONS -silent)
qt_add_resources(platform translations BASE "${CMAKE_CURRENT_BINARY_DIR}" PREFIX /translations OPTIONS -no-compress
                 FILES ${compiled_translations})

function(add_program name)
    add_executable(${name} ${ARGN} main.cpp)
    target_link_libraries(${name} PRIVATE cli ui)
    target_compile_definitions(${name} PRIVATE MEMORY_GAME_VERSION="${PROJECT_VERSION}")
endfunction()

if(WIN32)
    file(STRINGS "${PROJECT_SOURCE_DIR}/LICENSE" copyright REGEX "^Copyright" LIMIT_COUNT 1)
    configure_file("${resources}/windows/memory-game.rc.in" memory-game.rc @ONLY)
    set(details "${CMAKE_CURRENT_BINARY_DIR}/memory-game.rc")
    add_link_options($<$<BOOL:${MSVC}>:/MANIFEST:NO>)
    add_program(memory-game WIN32 "${details}")
    # A console does not wait for a windowed program. For the command "memory-game", it finds this one first.
    add_program(memory-game-console "${details}")
    set_target_properties(memory-game-console PROPERTIES OUTPUT_NAME memory-game SUFFIX .com)
elseif(APPLE)
    add_program(memory-game MACOSX_BUNDLE "${resources}/icons/memory-game.icns")
    set_source_files_properties("${resources}/icons/memory-game.icns" PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
    set_target_properties(memory-game PROPERTIES MACOSX_BUNDLE_INFO_PLIST "${resources}/macos/Info.plist.in")
    qt_finalize_target(memory-game) # which links what asks for the microphone, since Info.plist mentions it
else()
    add_program(memory-game)
    include(CheckLinkerFlag)
    check_linker_flag(CXX "LINKER:-z,pack-relative-relocs,--fatal-warnings" can_pack_relocations)
    if(can_pack_relocations) # Every start reads them all, and packed they take 200 KB less.
        target_link_options(memory-game PRIVATE "LINKER:-z,pack-relative-relocs")
    endif()
endif()

add_subdirectory(plugins)
