cmake_minimum_required(VERSION 3.22)
set(CMAKE_OSX_DEPLOYMENT_TARGET 13.0 CACHE STRING "The oldest macOS that the game starts on")
project(memory-game VERSION 1.0.0 DESCRIPTION "A game of pairs for mouse, keyboard and screen reader"
        LANGUAGES CXX)

option(BUILD_TESTING "Build the tests, which need GoogleTest" ON)
option(MEMORY_GAME_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(MEMORY_GAME_FUZZ "Build the fuzzers, which need Clang" OFF)
option(MEMORY_GAME_WERROR "Treat warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# Qt's headers cost more than our code does, so several files are compiled together to read them once.
option(CMAKE_UNITY_BUILD "Compile the sources in batches" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)

set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT MSVC AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CCACHE}")
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8 $<$<BOOL:${MEMORY_GAME_WERROR}>:/WX>)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                        $<$<BOOL:${MEMORY_GAME_WERROR}>:-Werror>)
    # The program's time is spent in Qt, so small code gains it more than fast code would.
    set(CMAKE_CXX_FLAGS_RELEASE "-Os -DNDEBUG")
endif()
# What replaces a function that a later Qt deprecates may be missing from the oldest that is supported.
add_compile_definitions(QT_WARN_DEPRECATED_UP_TO=0x060400)

if(MEMORY_GAME_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer -g1)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

if(MEMORY_GAME_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link -O1)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets LinguistTools)
include(GNUInstallDirs)

add_subdirectory(src)
add_subdirectory(resources)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
