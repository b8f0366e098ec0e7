# Each plugin is built only if its libraries are found. The program looks for them in plugins/memory-game
# beside itself, and then where they are installed.
if(WIN32)
    set(destination plugins/memory-game)
    set(from_program ${destination})
elseif(APPLE)
    set(destination memory-game.app/Contents/PlugIns/memory-game)
    set(from_program ../PlugIns/memory-game)
else()
    set(destination "${CMAKE_INSTALL_LIBDIR}/memory-game")
    file(RELATIVE_PATH from_program "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}/memory-game")
endif()
target_compile_definitions(decks PRIVATE MEMORY_GAME_INSTALLED_PLUGINS="${from_program}")

# add_plugin(NAME LAYER LIBRARY...) builds NAME.cpp, which sees the layer's headers and links none of its code.
function(add_plugin name layer)
    add_library(${name} MODULE ${name}.cpp)
    target_include_directories(${name} PRIVATE "$<TARGET_PROPERTY:${layer},INTERFACE_INCLUDE_DIRECTORIES>")
    target_link_libraries(${name} PRIVATE ${ARGN})
    set_target_properties(${name} PROPERTIES AUTOMOC ON PREFIX ""
        LIBRARY_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/plugins/memory-game>")
    add_dependencies(memory-game ${name})
    install(TARGETS ${name} DESTINATION "${destination}")
endfunction()

# For a plugin that needs one of Qt's modules and nothing else. A macro, so that what it finds stays found.
macro(add_qt_plugin name layer module feature)
    find_package(Qt6${module} ${Qt6_VERSION} QUIET HINTS "${Qt6_DIR}/..")
    if(Qt6${module}_FOUND)
        add_plugin(${name} ${layer} Qt6::${module})
    else()
        message(NOTICE "Without Qt ${module}, the game is built with no ${feature}.")
    endif()
endmacro()

add_qt_plugin(giphy decks Network "GIPHY plugin")
add_qt_plugin(audio sound Multimedia "sound")
add_qt_plugin(speech sound TextToSpeech "voice")
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_qt_plugin(portal ui DBus "way to ask the desktop for its contrast")
endif()

# Their own CMake files are not used: Debian's for libzip fails where that library's tools are not installed.
find_package(PkgConfig QUIET)
if(PkgConfig_FOUND)
    pkg_check_modules(Zip QUIET IMPORTED_TARGET libzip>=1.6)
    pkg_check_modules(Zstd QUIET IMPORTED_TARGET libzstd)
    pkg_check_modules(Heif QUIET IMPORTED_TARGET libheif>=1.13)
endif()

if(Zip_FOUND)
    add_plugin(zip decks Qt6::Core PkgConfig::Zip)
else()
    message(NOTICE "Without libzip, the game is built with no plugin for spreadsheets and packed decks.")
endif()

find_package(Qt6Sql ${Qt6_VERSION} QUIET HINTS "${Qt6_DIR}/..")
if(Zstd_FOUND AND Qt6Sql_FOUND)
    add_plugin(anki decks Qt6::Sql PkgConfig::Zstd)
else()
    message(NOTICE "Without zstd and Qt SQL, the game is built with no Anki plugin.")
endif()

if(Heif_FOUND)
    add_plugin(heif decks Qt6::Gui PkgConfig::Heif)
else()
    message(NOTICE "Without libheif, the game is built with no plugin for HEIC and AVIF.")
endif()
