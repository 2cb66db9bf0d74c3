find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.hpp)
add_executable(hillhop-bench ${sources})
target_link_libraries(hillhop-bench PRIVATE hillhop_test_support benchmark::benchmark)
