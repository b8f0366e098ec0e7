# A layer is a static library of every source in its folder. It sees its own headers and those of the layers
# that it names, and no others: its include path has a forwarding header for each of them.
function(add_layer name)
    set(include "${PROJECT_SOURCE_DIR}/include")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${name}/*.cpp")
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
add_layer(disk Qt6::Core)
add_layer(sound Qt6::Core)
add_layer(decks disk sound Qt6::Gui)
add_layer(paint decks)
add_layer(storage disk engine)
add_layer(play decks storage)
add_layer(ui paint play Qt6::Widgets)
set_target_properties(storage play ui PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB deck_files CONFIGURE_DEPENDS "${resources}/decks/*.txt")
qt_add_resources(decks built_in_decks BASE "${resources}" PREFIX / FILES ${deck_files})
qt_add_resources(ui icons BASE "${resources}" PREFIX / FILES "${resources}/icons/memory-game-128.png")

file(GLOB translations CONFIGURE_DEPENDS "${resources}/translations/*.ts")
qt_add_translation(compiled_translations ${translations} OPTIONS -silent)
qt_add_resources(play translations BASE "${CMAKE_CURRENT_BINARY_DIR}" PREFIX /translations FILES ${compiled_translations})

add_executable(memory-game WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(memory-game PRIVATE ui)
target_compile_definitions(memory-game PRIVATE MEMORY_GAME_VERSION="${PROJECT_VERSION}")
if(WIN32)
    target_sources(memory-game PRIVATE "${resources}/icons/memory-game.rc")
elseif(APPLE)
    target_sources(memory-game PRIVATE "${resources}/icons/memory-game.icns")
    set_source_files_properties("${resources}/icons/memory-game.icns" PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
    set_target_properties(memory-game PROPERTIES
        MACOSX_BUNDLE_BUNDLE_NAME "Memory Game"
        MACOSX_BUNDLE_GUI_IDENTIFIER memory-game
        MACOSX_BUNDLE_ICON_FILE memory-game.icns
        MACOSX_BUNDLE_SHORT_VERSION_STRING "${PROJECT_VERSION}")
endif()

add_subdirectory(plugins)
