cmake_minimum_required(VERSION 3.25)
project(replay LANGUAGES CXX)

set(HILLHOP_GIT "" CACHE STRING "Build hillhop from this git URL, and not from an installed package")
if(HILLHOP_GIT)
    include(FetchContent)
    FetchContent_Declare(hillhop GIT_REPOSITORY ${HILLHOP_GIT} GIT_TAG HEAD)
    FetchContent_MakeAvailable(hillhop)
elseif(NOT TARGET hillhop::core)
    find_package(hillhop 0.1 REQUIRED)
endif()

add_executable(replay main.cpp)
target_link_libraries(replay PRIVATE hillhop::core)
