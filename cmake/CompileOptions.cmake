set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    find_program(HILLHOP_CCACHE ccache)
    if(HILLHOP_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
        # Without this, ccache passes over whatever uses a precompiled header.
        set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env
            CCACHE_SLOPPINESS=pch_defines,time_macros ${HILLHOP_CCACHE})
        add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>
            "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
    endif()
endif()

# Compiles each folder of a target as one unit, since most of a file's time goes on its headers.
function(hillhop_unite_folders target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${HILLHOP_UNITY} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(IS_PREFIX CMAKE_CURRENT_BINARY_DIR "${folder}" is_generated)
        if(NOT is_generated)
            cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
            string(MAKE_C_IDENTIFIER "${folder}" group)
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
        endif()
    endforeach()
endfunction()

# A precompiled header for several targets to share. They must link at least its LIBRARIES.
function(hillhop_add_precompiled name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" OPTIMISATION "HEADERS;LIBRARIES")
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    set_target_properties(${name} PROPERTIES OPTIMISATION "${arg_OPTIMISATION}")
    target_compile_options(${name} PRIVATE ${arg_OPTIMISATION})
    target_link_libraries(${name} PRIVATE hillhop_internals ${arg_LIBRARIES})
    target_precompile_headers(${name} PRIVATE ${arg_HEADERS})
endfunction()

# The target also takes the header's level of optimisation, without which it could not be used.
function(hillhop_use_precompiled target precompiled)
    target_compile_options(${target} PRIVATE $<TARGET_PROPERTY:${precompiled},OPTIMISATION>)
    target_precompile_headers(${target} REUSE_FROM ${precompiled})
endfunction()

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # For code that only calls Qt, CLI11 or the core, where optimising would double the build time.
    # Inline functions that it shares with the core must stay quick, so it is not -O0.
    set(HILLHOP_LIGHTLY_OPTIMISED -Og)
    # Designated initialisers leave fields to their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wno-missing-field-initializers)
    # Fused multiply-adds would make a run's bits depend on the processor.
    add_compile_options(-ffp-contract=off -fno-math-errno)
    if(HILLHOP_SANITIZERS)
        add_compile_options(-fsanitize=${HILLHOP_SANITIZERS} -fno-sanitize-recover=all
                            -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
        add_link_options(-fsanitize=${HILLHOP_SANITIZERS})
    endif()
endif()
