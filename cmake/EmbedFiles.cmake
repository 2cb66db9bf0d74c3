# Adds to `target` a source that defines `function`, of core/base/shipped_files.hpp, over the files in
# resources that match `pattern`. The core has no Qt, and so no resource system.
function(hillhop_embed_files target function pattern)
    file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/${pattern})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
    set(items "")
    foreach(file IN LISTS files)
        cmake_path(GET file STEM key)
        file(READ ${file} text)
        string(APPEND items "        {\"${key}\", R\"file(${text})file\"},\n")
    endforeach()
    file(CONFIGURE OUTPUT ${function}.cpp @ONLY CONTENT [[
#include <array>

#include "core/base/shipped_files.hpp"

std::span<const hillhop::ShippedFile> hillhop::@function@() {
    static constexpr auto kFiles = std::to_array<ShippedFile>({
@items@    });
    return kFiles;
}
]])
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
endfunction()
