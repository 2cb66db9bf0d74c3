# libhillhop: the core behind hillhop.h. It exports those functions and nothing else.
add_library(hillhop_c SHARED hillhop.cpp)
add_library(hillhop::c ALIAS hillhop_c)
set_target_properties(hillhop_c PROPERTIES EXPORT_NAME c OUTPUT_NAME hillhop
    VERSION ${PROJECT_VERSION} SOVERSION 0 LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
target_sources(hillhop_c PUBLIC FILE_SET HEADERS BASE_DIRS ../../include FILES ../../include/hillhop/hillhop.h)
target_link_libraries(hillhop_c PRIVATE hillhop_core)
if(WIN32)
    # LuaJIT and .NET look for hillhop.dll, and a game should need no other file.
    set_target_properties(hillhop_c PROPERTIES PREFIX "")
    target_link_options(hillhop_c PRIVATE $<$<BOOL:${MINGW}>:-static>)
elseif(APPLE)
    target_link_options(hillhop_c PRIVATE LINKER:-exported_symbol,_hillhop_*)
else()
    file(CONFIGURE OUTPUT exports.map CONTENT "{ global: hillhop_*; local: *; };\n")
    target_link_options(hillhop_c PRIVATE LINKER:--version-script=${CMAKE_CURRENT_BINARY_DIR}/exports.map)
endif()
