# A layer is a static library of every source in its folder. It sees only the libraries that it links,
# so a wrong dependency fails to build.
function(add_layer name)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${name}/*.cpp" "${PROJECT_SOURCE_DIR}/include/memorygame/${name}/*.h")
    add_library(${name} STATIC ${files})
    target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}/include")
    target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

add_layer(engine)
