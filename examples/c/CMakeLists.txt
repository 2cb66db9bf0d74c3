cmake_minimum_required(VERSION 3.25)
project(replay_c LANGUAGES C)

if(NOT TARGET hillhop::c)
    find_package(hillhop 0.1 REQUIRED)
endif()

add_executable(replay-c replay.c)
set_target_properties(replay-c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(replay-c PRIVATE hillhop::c)
