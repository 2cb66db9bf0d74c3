include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/hillhop)
install(TARGETS hillhop_core hillhop_c EXPORT hillhopTargets FILE_SET HEADERS)
install(EXPORT hillhopTargets NAMESPACE hillhop:: DESTINATION ${package_dir})
configure_file(cmake/hillhopConfig.cmake.in hillhopConfig.cmake @ONLY)
write_basic_package_version_file(hillhopConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/hillhopConfig.cmake
              ${PROJECT_BINARY_DIR}/hillhopConfigVersion.cmake
        DESTINATION ${package_dir})

# The paths are from the file's own folder, so that an installation can be moved.
file(RELATIVE_PATH prefix_from_pkgconfig /${CMAKE_INSTALL_LIBDIR}/pkgconfig /)
configure_file(cmake/hillhop.pc.in hillhop.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/hillhop.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(NOT HILLHOP_GUI)
    return()
endif()

set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
file(ARCHIVE_CREATE OUTPUT ${PROJECT_BINARY_DIR}/hillhop.1.gz PATHS ${desktop}/hillhop.1
     FORMAT raw COMPRESSION GZip)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${desktop}/hillhop.1)
install(TARGETS hillhop)
install(FILES ${PROJECT_BINARY_DIR}/hillhop.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${desktop}/hillhop.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${desktop}/org.hillhop.Hillhop.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES resources/icons/hillhop.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES README.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs examples DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(CPACK_PACKAGE_CONTACT "The Hillhop project")
set(CPACK_PACKAGE_DESCRIPTION
    "Tune a ball on hills or a jumping piece, step through any frame, and export the result.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What no linker sees: Qt's plugins, a font, and what the CMake package asks for.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-wayland, fonts-dejavu-core, libbox2d-dev, libmuparser-dev, libpng-dev, libpugixml-dev, libexpat1-dev, zlib1g-dev, libzstd-dev")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, fonts-noto-cjk")
include(CPack)
