add_executable(bench_network EXCLUDE_FROM_ALL bench_network.cpp)
target_link_libraries(bench_network PRIVATE wb_learners ${DNNL_LIBRARY})

# Free of Qt, like the module.
add_executable(bench_cuda EXCLUDE_FROM_ALL bench_cuda.cpp)
target_link_libraries(bench_cuda PRIVATE wb_neural_parts)
target_sources(bench_cuda PRIVATE ${PROJECT_SOURCE_DIR}/core/neural/module.cpp)
