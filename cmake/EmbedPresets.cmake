# Writes `output`, a source file that defines presetFile() over resources/presets. The core has no
# Qt, and so no resource system.
function(hillhop_embed_presets output)
    file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/presets/*.json)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
    set(cases "")
    foreach(file IN LISTS files)
        cmake_path(GET file STEM key)
        file(READ ${file} text)
        string(APPEND cases "    if (key == \"${key}\") return R\"json(${text})json\";\n")
    endforeach()
    file(CONFIGURE OUTPUT ${output} @ONLY CONTENT [[
#include "core/io/presets.hpp"

std::string_view hillhop::presetFile(std::string_view key) {
@cases@    return {};
}
]])
endfunction()

# Writes `output`, a source file that includes `header` and defines `function`. That lists the key
# and the text of each script in resources/`folder`.
function(hillhop_embed_scripts output header function folder)
    file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/${folder}/*.js)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
    set(items "")
    foreach(file IN LISTS files)
        cmake_path(GET file STEM key)
        file(READ ${file} text)
        string(APPEND items "        {\"${key}\", R\"js(${text})js\"},\n")
    endforeach()
    file(CONFIGURE OUTPUT ${output} @ONLY CONTENT [[
#include <array>

#include "@header@"

std::span<const hillhop::ShippedScript> hillhop::@function@() {
    static constexpr auto kScripts = std::to_array<ShippedScript>({
@items@    });
    return kScripts;
}
]])
endfunction()
