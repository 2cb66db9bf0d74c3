set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    find_program(HILLHOP_CCACHE ccache)
    if(HILLHOP_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
        set(CMAKE_CXX_COMPILER_LAUNCHER ${HILLHOP_CCACHE})
    endif()
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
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
