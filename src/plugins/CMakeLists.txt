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
target_compile_definitions(platform PRIVATE MEMORY_GAME_INSTALLED_PLUGINS="${from_program}")

# add_plugin(NAME LAYER LIBRARY...) builds NAME.cpp, which sees the layer's headers and links none of its code.
# Its file is NAME-plugin, because Windows would take a zip.dll for the library of that name which it needs.
function(add_plugin name layer)
    set(target ${name}-plugin)
    if(WIN32 AND EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${name}_windows.cpp")
        add_library(${target} MODULE ${name}_windows.cpp)
    else()
        add_library(${target} MODULE ${name}.cpp)
    endif()
    target_include_directories(${target} PRIVATE "$<TARGET_PROPERTY:${layer},INTERFACE_INCLUDE_DIRECTORIES>")
    target_link_libraries(${target} PRIVATE ${ARGN})
    set_target_properties(${target} PROPERTIES AUTOMOC ON PREFIX ""
        LIBRARY_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/plugins/memory-game>")
    add_dependencies(memory-game ${target})
    install(TARGETS ${target} DESTINATION "${destination}")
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

add_qt_plugin(giphy session Network "GIPHY plugin")
add_qt_plugin(audio media Multimedia "sound")
if(WIN32)
    add_plugin(speech audio Qt6::Core sapi ole32)
else()
    add_qt_plugin(speech audio TextToSpeech "voice")
endif()
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_qt_plugin(portal ui DBus "way to ask the desktop for its contrast")
endif()

# Their own CMake files are not used: Debian's for libzip fails where that library's tools are not installed.
find_package(PkgConfig QUIET)
if(PkgConfig_FOUND)
    pkg_check_modules(Zip QUIET IMPORTED_TARGET libzip>=1.6)
    pkg_check_modules(Zstd QUIET IMPORTED_TARGET libzstd)
    pkg_check_modules(Heif QUIET IMPORTED_TARGET libheif>=1.13)
    pkg_check_modules(QrCode QUIET IMPORTED_TARGET qrcodegencpp>=1.7)
endif()

if(Zip_FOUND)
    add_plugin(zip decks Qt6::Core PkgConfig::Zip)
else()
    message(NOTICE "Without libzip, the game is built with no plugin for spreadsheets and packed decks.")
endif()

find_package(Qt6Sql ${Qt6_VERSION} QUIET HINTS "${Qt6_DIR}/..")
if(Zstd_FOUND AND Qt6Sql_FOUND)
    add_plugin(anki import Qt6::Sql PkgConfig::Zstd)
else()
    message(NOTICE "Without zstd and Qt SQL, the game is built with no Anki plugin.")
endif()

if(Heif_FOUND)
    add_plugin(heif media Qt6::Gui PkgConfig::Heif)
else()
    message(NOTICE "Without libheif, the game is built with no plugin for HEIC and AVIF.")
endif()

find_path(BEAST_INCLUDE_DIR boost/beast.hpp) # which is headers alone
if(BEAST_INCLUDE_DIR AND QrCode_FOUND AND Qt6Network_FOUND)
    add_plugin(room room Qt6::Gui Qt6::Network PkgConfig::QrCode "$<$<BOOL:${WIN32}>:ws2_32;mswsock>")
    target_sources(room-plugin PRIVATE room/server.cpp)
    target_include_directories(room-plugin SYSTEM PRIVATE "${BEAST_INCLUDE_DIR}")
    target_compile_definitions(room-plugin PRIVATE QT_NO_KEYWORDS) # Boost has a function called emit
else()
    message(NOTICE "Without Boost, qrcodegen and Qt Network, the game is built with no room for phones and tablets.")
endif()
