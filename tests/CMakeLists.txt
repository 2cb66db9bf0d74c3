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
    HEADERS <QTest> <core/timeline/run.hpp> <tests/support/generators.hpp>
    LIBRARIES Qt6::Gui Qt6::Test)
hillhop_add_precompiled(hillhop_desk_test_headers OPTIMISATION -O0
    HEADERS <QAbstractButton> <QComboBox> <QLabel> <QTest> <tests/support/desk.hpp>
    LIBRARIES Qt6::Widgets Qt6::Test)

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold HILLHOP_HAS_MOLD)
add_link_options($<$<BOOL:${HILLHOP_HAS_MOLD}>:-fuse-ld=mold>)

# Each file is one test program.
file(GLOB files CONFIGURE_DEPENDS core/*.cpp widgets/*.cpp cli/*.cpp)
foreach(file IN LISTS files)
    cmake_path(GET file STEM name)
    add_executable(${name} ${file})
    set_target_properties(${name} PROPERTIES
        AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    if(file MATCHES "/tests/core/[^/]+$")
        target_link_libraries(${name} PRIVATE hillhop_test_support)
        hillhop_use_precompiled(${name} hillhop_core_test_headers)
    else()
        target_link_libraries(${name} PRIVATE hillhop_test_desk)
        hillhop_use_precompiled(${name} hillhop_desk_test_headers)
    endif()
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT
        "QT_QPA_PLATFORM=offscreen;QTEST_FUNCTION_TIMEOUT=900000;LANGUAGE=en")
endforeach()

find_package(fmt 9 REQUIRED)
target_link_libraries(faults_test PRIVATE fmt::fmt-header-only)

find_package(box2d 2.4 REQUIRED)
find_library(HILLHOP_CHIPMUNK chipmunk REQUIRED)
target_sources(engine_faults_test PRIVATE engines/box2d_game.cpp engines/chipmunk_game.cpp)
target_link_libraries(engine_faults_test PRIVATE box2d::box2d fmt::fmt-header-only ${HILLHOP_CHIPMUNK})

# The example as it was released, which must build unchanged.
add_library(released_replay OBJECT data/replay-0.1/main.cpp)
target_link_libraries(released_replay PRIVATE hillhop::core)

# scripts/setup-js installs what this needs.
add_test(NAME page_test COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/page/page.test.mjs)
add_test(NAME take_away_test COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/page/export.test.mjs)
set_tests_properties(page_test take_away_test PROPERTIES ENVIRONMENT "HILLHOP=$<TARGET_FILE:hillhop>")

if(NOT HILLHOP_SANITIZERS)
    add_subdirectory(bench)
endif()
