set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

# Qt defines each test folder's path as a macro, which would rule out one precompiled header for all.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

add_library(wb_test_support STATIC support/damage.cpp support/harness.cpp)
target_link_libraries(wb_test_support PUBLIC Qt6::Test wb_base)
target_compile_definitions(wb_test_support PRIVATE WB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_library(wb_test_main OBJECT support/core_main.cpp)
target_link_libraries(wb_test_main PUBLIC wb_test_support)

wb_precompiled_headers(wb_test_headers QUICK HEADERS ${WB_STANDARD_HEADERS} <QtCore> <QTest> LINK Qt6::Test)

# One executable, test_<name>, that runs every class registered with WB_TEST in its sources.
function(wb_test name)
    cmake_parse_arguments(ARG "WIDGETS" "" "SOURCES;LINK" ${ARGN})
    add_executable(test_${name} ${ARG_SOURCES})
    set_target_properties(test_${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(test_${name} PRIVATE wb_test_support ${ARG_LINK})
    if(ARG_WIDGETS)
        wb_reuse_headers(test_${name} wb_ui_headers)
    else()
        target_link_libraries(test_${name} PRIVATE wb_test_main)
        wb_reuse_headers(test_${name} wb_test_headers)
    endif()
    add_test(NAME ${name} COMMAND test_${name})
    set_tests_properties(${name} PROPERTIES
        TIMEOUT 1200 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QTEST_FUNCTION_TIMEOUT=900000")
endfunction()

foreach(folder base io stats cleaning explore vmd learners neural importance forecast compare savings metered annual project)
    add_subdirectory(core/${folder})
endforeach()
add_subdirectory(cli)
add_subdirectory(session)
add_subdirectory(ui)
add_subdirectory(bench)
add_subdirectory(fuzz)
