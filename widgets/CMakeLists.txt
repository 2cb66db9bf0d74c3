find_package(PkgConfig REQUIRED)
pkg_check_modules(cgif REQUIRED IMPORTED_TARGET cgif)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.hpp)
add_library(hillhop_widgets STATIC ${sources})
set_target_properties(hillhop_widgets PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
target_link_libraries(hillhop_widgets PUBLIC hillhop_core Qt6::Widgets PRIVATE Qt6::Svg PkgConfig::cgif)
