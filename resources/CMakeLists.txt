# What is installed, and the Debian package.

if(WIN32 OR APPLE)
    install(TARGETS memory-game DESTINATION .)
    if(WIN32)
        install(TARGETS memory-game-console DESTINATION .)
    endif()
    install(FILES ../LICENSE DESTINATION . RENAME LICENSE.txt)
    return()
endif()

set(share "${CMAKE_INSTALL_DATADIR}")
set(here "${CMAKE_CURRENT_BINARY_DIR}")

# Manual pages and Debian's changelog are installed compressed, with no time stamp.
function(install_compressed file destination)
    execute_process(COMMAND gzip -9nkf "${here}/${file}" COMMAND_ERROR_IS_FATAL ANY)
    install(FILES "${here}/${file}.gz" DESTINATION "${destination}")
endfunction()

install(TARGETS memory-game)
install(FILES icons/memory-game.svg DESTINATION "${share}/icons/hicolor/scalable/apps")
foreach(size 32 48 128 256)
    install(FILES icons/memory-game-${size}.png RENAME memory-game.png
            DESTINATION "${share}/icons/hicolor/${size}x${size}/apps")
endforeach()
install(FILES linux/games.memory_game.MemoryGame.metainfo.xml DESTINATION "${share}/metainfo")
configure_file(linux/memory-game.6 memory-game.6 @ONLY)
install_compressed(memory-game.6 "${CMAKE_INSTALL_MANDIR}/man6")

# The entry names the program by its full path, which is known only when installing: the prefix need not
# be on the desktop's PATH.
install(CODE "
    get_filename_component(program \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_BINDIR}/memory-game\" ABSOLUTE)
    configure_file(\"${CMAKE_CURRENT_SOURCE_DIR}/linux/memory-game.desktop\" \"${here}/memory-game.desktop\" @ONLY)")
install(FILES "${here}/memory-game.desktop" DESTINATION "${share}/applications")

# So that a double click on a shared deck opens the game. A package's own tools update the two databases.
install(FILES linux/memory-game.xml DESTINATION "${share}/mime/packages")
install(CODE "
    if(NOT DEFINED ENV{DESTDIR})
        get_filename_component(share \"${share}\" ABSOLUTE BASE_DIR \"\${CMAKE_INSTALL_PREFIX}\")
        execute_process(COMMAND update-mime-database \"\${share}/mime\" OUTPUT_QUIET ERROR_QUIET)
        execute_process(COMMAND update-desktop-database -q \"\${share}/applications\")
    endif()")

set(MEMORY_GAME_MAINTAINER "" CACHE STRING "Name <address> for the Debian package; none is made without it")
if(NOT MEMORY_GAME_MAINTAINER)
    return()
endif()

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${here}/changelog" "memory-game (${PROJECT_VERSION}) unstable; urgency=medium\n\n"
     "  * Memory Game ${PROJECT_VERSION}.\n\n -- ${MEMORY_GAME_MAINTAINER}  ${date}\n")
install_compressed(changelog "${share}/doc/memory-game")
install(FILES ../LICENSE RENAME copyright DESTINATION "${share}/doc/memory-game")

set(CPACK_GENERATOR DEB)
set(CPACK_SET_DESTDIR ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "${MEMORY_GAME_MAINTAINER}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "game of pairs for mouse, keyboard and screen reader")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Turn two cards and find those that match: alone, against the computer, or with
others at the same screen or on their phones. Play with emoji, letters and
sums, or with your own photos and word lists.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "fonts-noto-color-emoji, fonts-dejavu-core, shared-mime-info, qt6-qpa-plugins, qt6-translations-l10n, libqt6sql6-sqlite, qt6-image-formats-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.7)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "at-spi2-core, ca-certificates, fonts-wqy-microhei | fonts-noto-cjk, qt6-wayland, gstreamer1.0-plugins-base, gstreamer1.0-plugins-good, gstreamer1.0-libav, qt6-speech-speechd-plugin, speech-dispatcher-espeak-ng")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "orca, fonts-noto-core")
include(CPack)
