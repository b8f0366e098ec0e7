# A layer is a static library of every source in its folder. Its tests link it alone, so a call into a layer
# that it does not name here fails to build.
function(add_layer name)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${name}/*.cpp" "${PROJECT_SOURCE_DIR}/include/memorygame/${name}/*.h")
    add_library(${name} STATIC ${files})
    target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}/include")
    target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

add_layer(engine)

set(CMAKE_AUTOMOC ON)
add_layer(storage engine Qt6::Core)
add_layer(decks Qt6::Gui PRIVATE Qt6::Network)

add_layer(ui storage decks Qt6::Widgets)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB deck_files CONFIGURE_DEPENDS "${resources}/decks/*.txt")
qt_add_resources(decks built_in_decks BASE "${resources}" PREFIX / FILES ${deck_files})
qt_add_resources(ui icons BASE "${resources}" PREFIX / FILES "${resources}/icons/memory-game-128.png")

file(GLOB translations CONFIGURE_DEPENDS "${resources}/translations/*.ts")
qt_add_translation(compiled_translations ${translations} OPTIONS -silent)
qt_add_resources(ui translations BASE "${CMAKE_CURRENT_BINARY_DIR}" PREFIX /translations FILES ${compiled_translations})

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
