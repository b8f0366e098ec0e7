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

add_executable(computer-benchmark benchmarks/computer_benchmark.cpp)
target_link_libraries(computer-benchmark PRIVATE engine)
