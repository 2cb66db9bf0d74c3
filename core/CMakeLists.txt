find_package(Boost 1.74 REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(glm REQUIRED)
find_package(Threads REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(utf8cpp REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.hpp)
# It needs NLopt, and so is a target of its own.
list(FILTER sources EXCLUDE REGEX "/core/analysis/fit/")

# An optional library stays behind one folder. Without it, that folder's absent.cpp refuses by name.
foreach(folder box2d formula pictures)
    string(TOUPPER HILLHOP_${folder} option)
    if(${option})
        list(FILTER sources EXCLUDE REGEX "/core/adapters/${folder}/absent\\.cpp$")
    else()
        list(FILTER sources EXCLUDE REGEX "/core/adapters/${folder}/[a-z0-9_]+\\.cpp$")
        list(APPEND sources ${CMAKE_CURRENT_SOURCE_DIR}/adapters/${folder}/absent.cpp)
    endif()
endforeach()

add_library(hillhop_core STATIC ${sources})
include(${PROJECT_SOURCE_DIR}/cmake/EmbedFiles.cmake)
hillhop_embed_files(hillhop_core presetFiles presets/*.json)
hillhop_embed_files(hillhop_core shippedScripts scripts/*.js)
hillhop_embed_files(hillhop_core standaloneParts export/*.js)
hillhop_unite_folders(hillhop_core)
target_precompile_headers(hillhop_core PRIVATE
    <core/sim/model/explainer.hpp> <core/sim/model/scene_kind.hpp> <core/params/binder.hpp>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # Position-independent code would otherwise inline no function that is not declared inline.
    target_compile_options(hillhop_core PRIVATE -fno-semantic-interposition)
    # Reading as a pair what was just written as two numbers stalls the processor.
    target_compile_options(hillhop_core PRIVATE -fno-tree-slp-vectorize)
    if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
        # A step copies its state, for which the default `rep movsq` is slow to start.
        target_compile_options(hillhop_core PRIVATE -mstringop-strategy=libcall)
    endif()
endif()
add_library(hillhop::core ALIAS hillhop_core)
set_target_properties(hillhop_core PROPERTIES EXPORT_NAME core)
target_sources(hillhop_core PUBLIC FILE_SET HEADERS BASE_DIRS include FILES include/hillhop/hillhop.hpp)
target_compile_features(hillhop_core INTERFACE cxx_std_17)
target_include_directories(hillhop_core PRIVATE ${PROJECT_SOURCE_DIR})
# fmt is compiled in, since a game may have another release of it, which could not link.
target_link_libraries(hillhop_core PRIVATE Threads::Threads
    "$<BUILD_INTERFACE:fmt::fmt-header-only;Boost::headers;glm::glm;nlohmann_json::nlohmann_json;utf8cpp>")
if(HILLHOP_BOX2D)
    find_package(box2d 2.4 REQUIRED)
    target_link_libraries(hillhop_core PRIVATE box2d::box2d)
endif()
if(HILLHOP_FORMULA)
    find_package(muparser 2.3 REQUIRED)
    target_link_libraries(hillhop_core PRIVATE muparser::muparser)
endif()
if(HILLHOP_PICTURES)
    find_package(PNG 1.6 REQUIRED)
    find_package(pugixml REQUIRED)
    target_link_libraries(hillhop_core PRIVATE PNG::PNG pugixml::pugixml)
endif()

# A game sees one header. The window and the tests see them all.
add_library(hillhop_internals INTERFACE)
target_include_directories(hillhop_internals INTERFACE ${PROJECT_SOURCE_DIR})
target_link_libraries(hillhop_internals INTERFACE hillhop_core glm::glm)
