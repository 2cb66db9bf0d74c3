# Fits a scene's values to a path. It needs NLopt and Eigen, and no Qt.
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(nlopt REQUIRED IMPORTED_TARGET nlopt)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.hpp)
add_library(hillhop_fitting STATIC ${sources})
hillhop_unite_folders(hillhop_fitting)
target_compile_options(hillhop_fitting PRIVATE ${HILLHOP_LIGHTLY_OPTIMISED})
target_link_libraries(hillhop_fitting PUBLIC hillhop_internals
    PRIVATE Eigen3::Eigen nlohmann_json::nlohmann_json PkgConfig::nlopt)
