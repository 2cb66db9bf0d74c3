# Runs users' scripts. It needs Qt, but no window.
find_package(Qt6 6.4 REQUIRED COMPONENTS Qml)

# The modules of runtime/ are joined, without their imports and exports, as the body of one function.
# So each must follow those that it imports, and no two may declare the same name.
set(runtime "")
foreach(module builtins checks ground show state sliders instance)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS runtime/${module}.js)
    file(READ runtime/${module}.js text)
    string(REGEX REPLACE "\n(import [^;]*;|export )" "\n" text "${text}")
    string(APPEND runtime "${text}")
endforeach()
file(CONFIGURE OUTPUT runtime_text.inc CONTENT "R\"js(@runtime@)js\"\n" @ONLY)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.hpp)
add_library(hillhop_scripting STATIC ${sources})
set_target_properties(hillhop_scripting PROPERTIES AUTOMOC ON)
hillhop_unite_folders(hillhop_scripting)
target_compile_options(hillhop_scripting PRIVATE ${HILLHOP_LIGHTLY_OPTIMISED})
target_include_directories(hillhop_scripting PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(hillhop_scripting PUBLIC hillhop_internals PRIVATE Qt6::Qml)
