find_package(PkgConfig REQUIRED)
pkg_check_modules(cgif REQUIRED IMPORTED_TARGET cgif)

# Compiles the sources of some folders as one unit. Here the headers of Qt and the session cost more
# than a folder's own code.
function(hillhop_join_folders group)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB sources ${patterns})
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
endfunction()

# What paints and writes pictures, with no window.
file(GLOB_RECURSE figure_sources CONFIGURE_DEPENDS render/*.?pp export/*.?pp)
add_library(hillhop_figures STATIC ${figure_sources})
hillhop_unite_folders(hillhop_figures)
hillhop_use_precompiled(hillhop_figures hillhop_qt_headers)
hillhop_join_folders(figures render render/charts export)
target_link_libraries(hillhop_figures PUBLIC hillhop_internals Qt6::Gui PRIVATE Qt6::Svg PkgConfig::cgif)
qt_add_resources(hillhop_figures page PREFIX /page BASE ../resources/page
    FILES ../resources/page/page.html ../resources/page/page.css ../resources/page/page.js)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.hpp)
list(REMOVE_ITEM sources ${figure_sources})
add_library(hillhop_widgets STATIC ${sources})
hillhop_unite_folders(hillhop_widgets)
hillhop_join_folders(parts session controls canvas timeline)
hillhop_join_folders(window panels dialogs window)
set_target_properties(hillhop_widgets PROPERTIES AUTOMOC ON)
hillhop_use_precompiled(hillhop_widgets hillhop_qt_headers)
target_link_libraries(hillhop_widgets PUBLIC hillhop_figures hillhop_fitting Qt6::Widgets
    PRIVATE Qt6::Concurrent Qt6::Svg)

# The manual is at the same place from the program, whether that is installed or only built.
file(RELATIVE_PATH manual ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DOCDIR})
target_compile_definitions(hillhop_widgets PRIVATE HILLHOP_MANUAL_FROM_PROGRAM="${manual}")
cmake_path(SET manual NORMALIZE ${PROJECT_BINARY_DIR}/bin/${manual})
file(MAKE_DIRECTORY ${manual})
foreach(part README.md CHANGELOG.md docs examples)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${part} ${manual}/${part} SYMBOLIC RESULT ignored)
endforeach()

set(translation ${CMAKE_CURRENT_BINARY_DIR}/hillhop_zh_CN.qm)
set(source ${PROJECT_SOURCE_DIR}/resources/translations/hillhop_zh_CN.ts)
add_custom_command(OUTPUT ${translation} DEPENDS ${source}
    COMMAND Qt6::lrelease -silent ${source} -qm ${translation})
qt_add_resources(hillhop_widgets translations
    PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translation})
qt_add_resources(hillhop_widgets icons
    PREFIX /icons BASE ../resources/icons FILES ../resources/icons/hillhop.svg)
