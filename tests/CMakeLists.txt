find_package(GTest REQUIRED)
include(GoogleTest)

# One test program for each layer, of every source in its folder.
function(add_layer_tests name)
    file(GLOB sources CONFIGURE_DEPENDS "${name}/*.cpp")
    add_executable(${name}-tests ${sources})
    target_include_directories(${name}-tests PRIVATE .)
    target_link_libraries(${name}-tests PRIVATE ${name} GTest::gmock ${ARGN})
    gtest_discover_tests(${name}-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300)
endfunction()

add_layer_tests(engine GTest::gtest_main)

add_executable(computer-benchmark benchmarks/computer_benchmark.cpp)
target_include_directories(computer-benchmark PRIVATE .)
target_link_libraries(computer-benchmark PRIVATE engine)
