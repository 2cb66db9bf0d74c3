add_library(hillhop_fuzz_targets STATIC level_targets.cpp targets.cpp)
target_link_libraries(hillhop_fuzz_targets PUBLIC hillhop_internals hillhop_levels)

# Without libFuzzer the entry points are still compiled, so that they cannot rot.
foreach(reader scene table log picture path formula drawing map)
    if(HILLHOP_FUZZ)
        add_executable(fuzz-${reader} entry.cpp)
        target_link_options(fuzz-${reader} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(fuzz-${reader} OBJECT entry.cpp)
    endif()
    target_compile_definitions(fuzz-${reader} PRIVATE HILLHOP_FUZZ_TARGET=${reader})
    target_link_libraries(fuzz-${reader} PRIVATE hillhop_fuzz_targets)
endforeach()
