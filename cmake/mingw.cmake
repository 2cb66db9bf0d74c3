# Cross-compiles for Windows with Debian's MinGW. scripts/check-windows shows how.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)

# The libraries that are all headers serve any system, but /usr/include also has Linux's C library.
# So they are found where Debian has them, and included through links to them alone.
set(CMAKE_PREFIX_PATH /usr /usr/lib/${CMAKE_HOST_SYSTEM_PROCESSOR}-linux-gnu/cmake)
set(headers ${CMAKE_BINARY_DIR}/portable-headers)
file(MAKE_DIRECTORY ${headers})
foreach(name boost fast_float fmt glm nlohmann utf8 utf8.h)
    file(CREATE_LINK /usr/include/${name} ${headers}/${name} SYMBOLIC)
endforeach()
set(CMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES ${headers})
set(CMAKE_PROJECT_INCLUDE ${CMAKE_BINARY_DIR}/without-usr-include.cmake)
file(WRITE ${CMAKE_PROJECT_INCLUDE} "list(APPEND CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES /usr/include)")
