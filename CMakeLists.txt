cmake_minimum_required(VERSION 4.4)
project(Wattbench VERSION 0.1.0 LANGUAGES C CXX)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "Wattbench needs GCC 16 or later, and ${CMAKE_CXX_COMPILER} is "
        "${CMAKE_CXX_COMPILER_VERSION}. Put a newer g++ first on the PATH or name it in CXX, and delete the build folder.")
endif()

option(WATTBENCH_PRECOMPILE "Use precompiled headers" ON)
set(WATTBENCH_ARCH "x86-64-v3" CACHE STRING "Value of -march; empty for the compiler's default")

include(cmake/Targets.cmake)
include(cmake/Runtime.cmake)
include(cmake/Sanitizers.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Charts PrintSupport Svg Test)
find_package(QCustomPlotQt6 REQUIRED)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
