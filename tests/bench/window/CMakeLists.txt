add_executable(bench_window EXCLUDE_FROM_ALL
    bench_window.cpp
    inputs.cpp
    launch.cpp
    timed_window.cpp
    ../../ui/workbench.cpp)
target_compile_definitions(bench_window PRIVATE WB_WINDOW_PROGRAM="$<TARGET_FILE:wattbench>")
target_link_libraries(bench_window PRIVATE wb_test_support wb_ui)
wb_reuse_headers(bench_window wb_ui_headers)
add_dependencies(bench_window wattbench)
