find_package(benchmark REQUIRED)
find_package(box2d 2.4 REQUIRED)
find_library(HILLHOP_CHIPMUNK chipmunk REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.hpp)
add_executable(hillhop-bench ${sources})
hillhop_unite_folders(hillhop-bench)
target_link_libraries(hillhop-bench PRIVATE
    hillhop_test_support hillhop::c hillhop_widgets hillhop_scripting Qt6::Widgets
    benchmark::benchmark box2d::box2d ${HILLHOP_CHIPMUNK})
