add_executable(bench_vmd EXCLUDE_FROM_ALL bench_vmd.cpp)
target_link_libraries(bench_vmd PRIVATE wb_stats wb_vmd)
