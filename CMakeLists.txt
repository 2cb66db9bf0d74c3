cmake_minimum_required(VERSION 3.25)
project(hillhop VERSION 0.1.0 DESCRIPTION "A sandbox that shows why a collision feels as it does"
        LANGUAGES CXX)

option(HILLHOP_GUI "Build the window and the commands, which need Qt" ${PROJECT_IS_TOP_LEVEL})
find_package(box2d 2.4 QUIET)
find_package(muparser 2.3 QUIET)
find_package(PNG 1.6 QUIET)
find_package(pugixml QUIET)
if(PNG_FOUND AND pugixml_FOUND)
    set(pictures_found ON)
endif()
find_package(EXPAT 2.4 QUIET)
find_package(ZLIB QUIET)
find_package(zstd QUIET)
if(EXPAT_FOUND AND ZLIB_FOUND AND zstd_FOUND)
    set(levels_found ON)
endif()
option(HILLHOP_BOX2D "Build the models that run Box2D" ${box2d_FOUND})
option(HILLHOP_FORMULA "Take the ground from a formula, with muParser" ${muparser_FOUND})
option(HILLHOP_PICTURES "Open the scene in a PNG or an SVG, with libpng and pugixml" ${pictures_found})
option(HILLHOP_LEVELS "Read levels in XML or with packed tiles, with Expat, zlib and Zstandard" ${levels_found})
option(HILLHOP_TESTS "Build the tests and the benchmarks" ${HILLHOP_GUI})
option(HILLHOP_UNITY "Compile each folder as one unit" ON)
option(HILLHOP_FUZZ "Build the libFuzzer programs, which need Clang" OFF)
set(HILLHOP_SANITIZERS "" CACHE STRING "What to pass to -fsanitize=")

include(GNUInstallDirs)
include(cmake/CompileOptions.cmake)

add_subdirectory(core)

if(HILLHOP_GUI OR HILLHOP_TESTS OR HILLHOP_FUZZ)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Gui)
    hillhop_add_precompiled(hillhop_qt_headers OPTIMISATION ${HILLHOP_LIGHTLY_OPTIMISED}
        HEADERS <QCoreApplication> <QPainter> <QPainterPath> <filesystem> <core/sim/timeline/ghost.hpp>
        LIBRARIES Qt6::Gui)
    add_subdirectory(app/scripting)
endif()

if(HILLHOP_GUI OR HILLHOP_TESTS)
    add_subdirectory(core/analysis/fit)
endif()

if(HILLHOP_GUI)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Widgets Svg LinguistTools)
    add_subdirectory(widgets)
    add_subdirectory(app)
endif()

if(HILLHOP_TESTS OR HILLHOP_FUZZ)
    add_subdirectory(tests/fuzz)
endif()

if(HILLHOP_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(examples/c)
    add_subdirectory(examples/replay)
endif()

if(PROJECT_IS_TOP_LEVEL)
    include(cmake/Install.cmake)
endif()
