# Compiler settings, and the one way to declare each kind of target.

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_DEPEND=1 CCACHE_INODECACHE=1 CCACHE_SLOPPINESS=pch_defines,time_macros
        ${CCACHE})
endif()
find_program(MOLD mold)
if(MOLD)
    set(CMAKE_LINKER_TYPE MOLD)
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -Werror)
# Programs take -fPIC too, because they share precompiled headers with the libraries.
add_compile_options(-fPIC -fno-semantic-interposition -fno-math-errno)
if(WATTBENCH_ARCH)
    add_compile_options(-march=${WATTBENCH_ARCH})
endif()
add_compile_definitions(QT_NO_KEYWORDS)
include_directories(${PROJECT_SOURCE_DIR})

# Shares the precompiled header of `owner` with `target`.
function(wb_reuse_headers target owner)
    if(WATTBENCH_PRECOMPILE)
        target_precompile_headers(${target} REUSE_FROM ${owner})
        # GCC refuses a precompiled header from another optimisation level.
        target_compile_options(${target} PRIVATE $<TARGET_PROPERTY:${owner},INTERFACE_COMPILE_OPTIONS>)
    endif()
endfunction()

# Declares a target whose only job is to own a precompiled header. The users of a QUICK one are optimised less,
# and compile sooner.
function(wb_precompiled_headers name)
    cmake_parse_arguments(ARG "QUICK" "" "HEADERS;LINK" ${ARGN})
    if(WATTBENCH_PRECOMPILE)
        file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
        add_library(${name} STATIC ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
        target_link_libraries(${name} PRIVATE ${ARG_LINK})
        target_precompile_headers(${name} PRIVATE ${ARG_HEADERS})
        if(ARG_QUICK)
            target_compile_options(${name} PUBLIC $<$<CONFIG:Release>:-O1>)
        endif()
    endif()
endfunction()

set(WB_STANDARD_HEADERS
    <algorithm> <array> <chrono> <cmath> <functional> <map> <memory> <numeric> <optional> <ranges> <span>
    <stop_token> <string> <vector>)

# One folder of core/, as the static library wb_<name>.
function(wb_core_library name)
    cmake_parse_arguments(ARG "" "" "SOURCES;PUBLIC;PRIVATE" ${ARGN})
    add_library(wb_${name} STATIC ${ARG_SOURCES})
    target_link_libraries(wb_${name} PUBLIC Qt6::Core ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
    wb_reuse_headers(wb_${name} wb_core_headers)
endfunction()
