# Drawings and maps as ground. It needs Qt, but no window.
find_package(Qt6 6.4 REQUIRED COMPONENTS Gui Svg)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.hpp)
add_library(hillhop_levels STATIC ${sources})
hillhop_unite_folders(hillhop_levels)
hillhop_use_precompiled(hillhop_levels hillhop_qt_headers)
target_link_libraries(hillhop_levels PUBLIC hillhop_internals
    PRIVATE Qt6::Gui Qt6::Svg nlohmann_json::nlohmann_json ZLIB::ZLIB PkgConfig::zstd)
