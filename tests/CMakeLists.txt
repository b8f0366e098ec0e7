find_package(GTest REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
include(GoogleTest)
include_directories(.)
add_compile_definitions(MEMORY_GAME_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# One test program for each layer, of every source in its folder. It links that layer alone.
function(add_layer_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "MAIN" "LINK")
    file(GLOB sources CONFIGURE_DEPENDS "${name}/*.cpp")
    add_executable(${name}-tests ${sources} ${ARG_MAIN})
    target_link_libraries(${name}-tests PRIVATE ${name} GTest::gmock ${ARG_LINK})
    if(ARG_MAIN AND NOT MSVC)
        target_compile_options(${name}-tests PRIVATE -O0) # builds in half the time
    endif()
    gtest_discover_tests(${name}-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600)
endfunction()

add_layer_tests(engine LINK GTest::gtest_main)
add_layer_tests(storage MAIN support/test_main.cpp)
add_layer_tests(decks MAIN support/test_main.cpp LINK Qt6::Network Qt6::Test)
add_layer_tests(ui MAIN support/test_main.cpp LINK Qt6::Network Qt6::Test)

# The real program on a private X11 desktop. Debian's Python is the one that has pyatspi.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT MEMORY_GAME_SANITIZE)
    foreach(name program kill orca)
        add_test(NAME Desktop.${name} COMMAND /usr/bin/python3 -B -m unittest -v test_${name}
                 WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/desktop")
        set_tests_properties(Desktop.${name} PROPERTIES
            ENVIRONMENT "MEMORY_GAME=$<TARGET_FILE:memory-game>;LUPDATE=$<TARGET_FILE:Qt6::lupdate>"
            SKIP_REGULAR_EXPRESSION "an Orca is already running" RUN_SERIAL ON TIMEOUT 1200)
    endforeach()
endif()

function(add_benchmark name library)
    add_executable(${name}-benchmark EXCLUDE_FROM_ALL benchmarks/${name}_benchmark.cpp)
    target_link_libraries(${name}-benchmark PRIVATE ${library})
endfunction()

add_benchmark(computer engine)
add_benchmark(floor Qt6::Widgets)
add_benchmark(stall ui)

if(MEMORY_GAME_FUZZ)
    foreach(name word_list game_record deck)
        add_executable(${name}_fuzzer fuzz/${name}_fuzzer.cpp)
        target_link_libraries(${name}_fuzzer PRIVATE storage decks -fsanitize=fuzzer)
    endforeach()
endif()
