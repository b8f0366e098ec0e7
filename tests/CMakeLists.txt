find_package(GTest REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
include(GoogleTest)
include_directories(.)
add_compile_definitions(MEMORY_GAME_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# One test program for each folder, of every source in it. It links only the layers that it names.
function(add_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "SUPPORT;LINK")
    file(GLOB sources CONFIGURE_DEPENDS "${name}/*.cpp")
    list(TRANSFORM ARG_SUPPORT PREPEND support/)
    add_executable(${name}-tests ${sources} ${ARG_SUPPORT})
    target_link_libraries(${name}-tests PRIVATE ${ARG_LINK} GTest::gmock)
    if(ARG_SUPPORT AND NOT MSVC)
        target_compile_options(${name}-tests PRIVATE -O0) # builds in half the time
    endif()
    gtest_discover_tests(${name}-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600)
endfunction()

add_tests(engine LINK engine GTest::gtest_main)
add_tests(platform SUPPORT test_main.cpp full_disk.cpp LINK platform Qt6::Test)
add_tests(decks SUPPORT test_main.cpp LINK decks)
add_tests(import SUPPORT test_main.cpp LINK cli)
add_tests(paint SUPPORT test_main.cpp LINK paint)
add_tests(storage SUPPORT test_main.cpp LINK storage Qt6::Test)
add_tests(table SUPPORT test_main.cpp LINK table)
add_tests(audio LINK audio GTest::gtest_main)
add_tests(web SUPPORT test_main.cpp LINK cli)
add_tests(session SUPPORT test_main.cpp session_test.cpp LINK audio cli narration Qt6::Test)
add_tests(ui SUPPORT test_main.cpp session_test.cpp window_test.cpp full_disk.cpp LINK cli ui Qt6::Test)
if(TARGET giphy-plugin)
    find_package(Qt6 REQUIRED COMPONENTS Network)
    add_tests(plugins SUPPORT test_main.cpp session_test.cpp window_test.cpp LINK cli ui Qt6::Network Qt6::Test)
    add_dependencies(plugins-tests giphy-plugin)
endif()

foreach(plugin zip anki heif audio speech)
    if(TARGET ${plugin}-plugin)
        add_dependencies(import-tests ${plugin}-plugin)
        add_dependencies(web-tests ${plugin}-plugin)
        add_dependencies(ui-tests ${plugin}-plugin)
    endif()
endforeach()

# The real program on a private X11 desktop. Debian's Python is the one that has pyatspi.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    set(suites program packages readings languages kill access orca)
    if(TARGET audio-plugin AND TARGET speech-plugin)
        list(APPEND suites sound)
    endif()
    if(MEMORY_GAME_SANITIZE)
        set(suites packages readings) # which need no desktop
    endif()
    foreach(name IN LISTS suites)
        add_test(NAME Desktop.${name} COMMAND /usr/bin/python3 -B -m unittest -v test_${name}
                 WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/desktop")
        set_tests_properties(Desktop.${name} PROPERTIES
            ENVIRONMENT "MEMORY_GAME=$<TARGET_FILE:memory-game>;LUPDATE=$<TARGET_FILE:Qt6::lupdate>;HAS_GIPHY=$<TARGET_EXISTS:giphy-plugin>;HAS_ZIP=$<TARGET_EXISTS:zip-plugin>"
            SKIP_REGULAR_EXPRESSION "an Orca is already running" RUN_SERIAL ON TIMEOUT 1200)
    endforeach()

    # The page's rules against the engine's answers, and exported pages in Chromium.
    add_executable(write-vectors vectors/write_vectors.cpp)
    target_link_libraries(write-vectors PRIVATE web)
    foreach(name rules page)
        add_test(NAME Browser.${name} COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/web/${name}.test.mjs")
        set_tests_properties(Browser.${name} PROPERTIES TIMEOUT 1200
            ENVIRONMENT "MEMORY_GAME=$<TARGET_FILE:memory-game>;VECTORS=$<TARGET_FILE:write-vectors>")
    endforeach()
endif()

# What scripts/check-windows tries the installed game with.
if(MINGW)
    add_executable(probe windows/probe_windows.cpp)
    target_link_libraries(probe PRIVATE Qt6::Core)
    add_library(voice MODULE windows/voice_windows.cpp)
    target_link_libraries(voice PRIVATE Qt6::Core)
endif()

function(add_benchmark name library)
    add_executable(${name}-benchmark EXCLUDE_FROM_ALL benchmarks/${name}_benchmark.cpp)
    target_link_libraries(${name}-benchmark PRIVATE ${library})
endfunction()

add_benchmark(computer engine)
add_benchmark(floor Qt6::Widgets)
set_target_properties(floor-benchmark PROPERTIES WIN32_EXECUTABLE ON) # with no console, as the game
add_benchmark(stall ui)

if(MEMORY_GAME_FUZZ)
    foreach(name word_list game_record deck package backup)
        add_executable(${name}_fuzzer fuzz/${name}_fuzzer.cpp)
        target_link_libraries(${name}_fuzzer PRIVATE moving -fsanitize=fuzzer)
    endforeach()
endif()
