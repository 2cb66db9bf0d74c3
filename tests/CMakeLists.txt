find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

# The core's tests build without the window and the program.
add_library(hillhop_test_support STATIC support/generators.cpp support/property.cpp support/scenes.cpp)
target_link_libraries(hillhop_test_support PUBLIC
    hillhop_fitting hillhop_scripting hillhop_fuzz_targets Qt6::Gui Qt6::Test rapidcheck)
target_compile_definitions(hillhop_test_support PRIVATE HILLHOP_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_library(hillhop_test_desk STATIC support/desk.cpp support/program.cpp)
target_link_libraries(hillhop_test_desk PUBLIC hillhop_test_support hillhop_widgets)
target_compile_definitions(hillhop_test_desk PRIVATE HILLHOP_PROGRAM="$<TARGET_FILE:hillhop>")

foreach(library hillhop_test_support hillhop_test_desk)
    set_target_properties(${library} PROPERTIES UNITY_BUILD ${HILLHOP_UNITY})
    target_compile_options(${library} PRIVATE ${HILLHOP_LIGHTLY_OPTIMISED})
endforeach()

# The tests only call the product's code, and optimising them would double the build time.
hillhop_add_precompiled(hillhop_core_test_headers OPTIMISATION -O0
    HEADERS <QTest> <core/sim/timeline/run.hpp> <tests/support/generators.hpp>
    LIBRARIES Qt6::Gui Qt6::Test)
hillhop_add_precompiled(hillhop_desk_test_headers OPTIMISATION -O0
    HEADERS <QAbstractButton> <QComboBox> <QLabel> <QTest> <tests/support/desk.hpp>
    LIBRARIES Qt6::Widgets Qt6::Test)

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold HILLHOP_HAS_MOLD)
add_link_options($<$<BOOL:${HILLHOP_HAS_MOLD}>:-fuse-ld=mold>)

find_package(fmt 9 REQUIRED)
find_package(box2d 2.4 REQUIRED)
find_library(HILLHOP_CHIPMUNK chipmunk REQUIRED)

function(hillhop_add_qt_test name)
    add_test(NAME ${name} COMMAND ${ARGN})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT
        "QT_QPA_PLATFORM=offscreen;QTEST_FUNCTION_TIMEOUT=900000;LANGUAGE=en")
endfunction()

# Each folder is one program, and each file in it a suite that ctest runs by itself.
function(hillhop_add_suites folder support precompiled)
    file(GLOB files CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${folder}_tests support/main.cpp ${files})
    set_target_properties(${folder}_tests PROPERTIES AUTOMOC ON UNITY_BUILD ${HILLHOP_UNITY}
        UNITY_BUILD_BATCH_SIZE 10 RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${folder}_tests PRIVATE ${support} fmt::fmt-header-only)
    hillhop_use_precompiled(${folder}_tests ${precompiled})
    foreach(file IN LISTS files)
        cmake_path(GET file STEM name)
        hillhop_add_qt_test(${name} ${folder}_tests ${name})
    endforeach()
endfunction()

hillhop_add_suites(core hillhop_test_support hillhop_core_test_headers)
hillhop_add_suites(widgets hillhop_test_desk hillhop_desk_test_headers)
hillhop_add_suites(cli hillhop_test_desk hillhop_desk_test_headers)
target_link_libraries(core_tests PRIVATE hillhop::c)
add_dependencies(cli_tests replay-c)
set_property(TARGET cli_tests APPEND PROPERTY COMPILE_DEFINITIONS
    HILLHOP_REPLAY_C="$<TARGET_FILE:replay-c>" HILLHOP_LIBRARY_DIR="$<TARGET_FILE_DIR:hillhop_c>")
target_sources(cli_tests PRIVATE engines/box2d_game.cpp engines/chipmunk_game.cpp)
set_source_files_properties(engines/box2d_game.cpp engines/chipmunk_game.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(cli_tests PRIVATE box2d::box2d ${HILLHOP_CHIPMUNK})

# It replaces `operator new`, and so has a program to itself.
add_executable(stepping_test alone/stepping_test.cpp)
set_target_properties(stepping_test PROPERTIES
    AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(stepping_test PRIVATE hillhop_test_support)
hillhop_use_precompiled(stepping_test hillhop_core_test_headers)
hillhop_add_qt_test(stepping_test stepping_test)

# The example as it was released, which must build unchanged.
add_library(released_replay OBJECT data/replay-0.1/main.cpp)
target_link_libraries(released_replay PRIVATE hillhop::core)

# scripts/setup-js installs what this needs.
add_test(NAME page_test COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/js/page.test.mjs)
add_test(NAME jump_export_test COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/js/jump.test.mjs)
add_test(NAME take_away_test COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/js/export.test.mjs)
set_tests_properties(jump_export_test page_test take_away_test
    PROPERTIES ENVIRONMENT "HILLHOP=$<TARGET_FILE:hillhop>")

# The longest begins first. The sanitizers' preset leaves out what only drives other programs.
set_tests_properties(monkey_test PROPERTIES COST 1000)
set_tests_properties(hosts_test jump_export_test manual_test page_test take_away_test PROPERTIES LABELS outside)

if(NOT HILLHOP_SANITIZERS)
    add_subdirectory(bench)
endif()
