find_package(CLI11 2.1 REQUIRED)
find_package(fmt 9 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.hpp)
add_executable(hillhop ${sources})
hillhop_unite_folders(hillhop)
hillhop_use_precompiled(hillhop hillhop_qt_headers)
target_link_libraries(hillhop PRIVATE hillhop_widgets hillhop_scripting CLI11::CLI11 fmt::fmt-header-only)
target_compile_definitions(hillhop PRIVATE HILLHOP_VERSION="${PROJECT_VERSION}")
