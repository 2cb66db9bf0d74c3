find_package(PkgConfig REQUIRED)
pkg_check_modules(cgif REQUIRED IMPORTED_TARGET cgif)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.hpp)
add_library(hillhop_widgets STATIC ${sources})
hillhop_unite_folders(hillhop_widgets)
set_target_properties(hillhop_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(hillhop_widgets PUBLIC hillhop_internals Qt6::Widgets PRIVATE Qt6::Concurrent Qt6::Svg PkgConfig::cgif)



set(translation ${CMAKE_CURRENT_BINARY_DIR}/hillhop_zh_CN.qm)
set(source ${PROJECT_SOURCE_DIR}/resources/translations/hillhop_zh_CN.ts)
add_custom_command(OUTPUT ${translation} DEPENDS ${source}
    COMMAND Qt6::lrelease -silent ${source} -qm ${translation})
qt_add_resources(hillhop_widgets translations
    PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translation})
qt_add_resources(hillhop_widgets icons
    PREFIX /icons BASE ../resources/icons FILES ../resources/icons/hillhop.svg)
