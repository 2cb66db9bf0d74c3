find_package(Boost 1.74 REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(glm REQUIRED)
find_package(Threads REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

include(${PROJECT_SOURCE_DIR}/cmake/EmbedPresets.cmake)
hillhop_embed_presets(${CMAKE_CURRENT_BINARY_DIR}/preset_files.cpp)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.hpp)
# Box2D stays behind core/box2d/engine.hpp.
if(HILLHOP_BOX2D)
    find_package(box2d 2.4 REQUIRED)
    list(FILTER sources EXCLUDE REGEX "/core/box2d/absent\\.cpp$")
else()
    list(FILTER sources EXCLUDE REGEX "/core/box2d/[a-z_]+\\.cpp$")
    list(APPEND sources ${CMAKE_CURRENT_SOURCE_DIR}/box2d/absent.cpp)
endif()

add_library(hillhop_core STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/preset_files.cpp)
hillhop_unite_folders(hillhop_core)
add_library(hillhop::core ALIAS hillhop_core)
set_target_properties(hillhop_core PROPERTIES EXPORT_NAME core)
target_sources(hillhop_core PUBLIC FILE_SET HEADERS BASE_DIRS include FILES include/hillhop/hillhop.hpp)
target_compile_features(hillhop_core INTERFACE cxx_std_17)
target_include_directories(hillhop_core PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(hillhop_core PRIVATE fmt::fmt Threads::Threads
    "$<BUILD_INTERFACE:Boost::headers;glm::glm;nlohmann_json::nlohmann_json>")
if(HILLHOP_BOX2D)
    target_link_libraries(hillhop_core PRIVATE box2d::box2d)
endif()

# A game sees one header. The window and the tests see them all.
add_library(hillhop_internals INTERFACE)
target_include_directories(hillhop_internals INTERFACE ${PROJECT_SOURCE_DIR})
target_link_libraries(hillhop_internals INTERFACE hillhop_core glm::glm)
