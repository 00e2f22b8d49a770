set(CMAKE_CUDA_STANDARD 20) # A LibTorch with CUDA turns that language on, and nvcc has no C++23.
find_package(Torch REQUIRED GLOBAL)
find_package(OpenMP REQUIRED COMPONENTS CXX)
find_library(DNNL_LIBRARY dnnl REQUIRED)

# The loops that the time goes into. They need neither LibTorch's headers nor Qt's.
add_library(wb_neural_kernels STATIC adam.cpp kernels.cpp loss.cpp matrix.cpp product.cpp team.cpp)
target_link_libraries(wb_neural_kernels PRIVATE ${DNNL_LIBRARY} OpenMP::OpenMP_CXX Threads::Threads)
target_compile_options(wb_neural_kernels PRIVATE -O3 -fno-trapping-math -ffp-contract=fast)

wb_precompiled_headers(wb_torch_headers
    HEADERS ${WB_STANDARD_HEADERS} <random> <ATen/core/ivalue.h> <ATen/ATen.h>
            <torch/csrc/autograd/autograd.h> <torch/csrc/autograd/custom_function.h>
    LINK torch)

# Apart from the module, so that tests can reach the layers.
add_library(wb_neural_parts STATIC
    attention.cpp autoformer.cpp compositions.cpp informer.cpp itransformer.cpp layers.cpp model.cpp
    network.cpp operations.cpp parameters.cpp recurrent.cpp stock_operations.cpp tokens.cpp trainer.cpp transformer.cpp)
# LibTorch's headers take longer to compile than any of these files.
set_target_properties(wb_neural_parts PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
# LibTorch 2 exports parts of its own oneDNN, which ours must not bind to, so ours loads first.
target_link_libraries(wb_neural_parts PUBLIC wb_neural_kernels ${DNNL_LIBRARY} torch)
wb_reuse_headers(wb_neural_parts wb_torch_headers)

add_library(wb_neural MODULE module.cpp)
target_link_libraries(wb_neural PRIVATE wb_neural_parts)
target_link_options(wb_neural PRIVATE ${WB_MODULE_LINK_OPTIONS})
wb_reuse_headers(wb_neural wb_torch_headers)
