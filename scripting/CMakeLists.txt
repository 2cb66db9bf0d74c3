# Runs users' scripts. It needs Qt, but no window.
find_package(Qt6 6.4 REQUIRED COMPONENTS Qml)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS runtime.js)
file(READ runtime.js runtime)
file(CONFIGURE OUTPUT runtime_text.inc CONTENT "R\"js(@runtime@)js\"\n" @ONLY)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.hpp)
add_library(hillhop_scripting STATIC ${sources})
set_target_properties(hillhop_scripting PROPERTIES AUTOMOC ON)
hillhop_unite_folders(hillhop_scripting)
target_include_directories(hillhop_scripting PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(hillhop_scripting PUBLIC hillhop_internals PRIVATE Qt6::Qml)
