# Through the loader, as the programs use the module.
wb_test(neural SOURCES engine_test.cpp LINK wb_learners)

# Against LibTorch's stock layers and optimiser.
wb_test(layers SOURCES layers_test.cpp LINK wb_neural_parts)
set_target_properties(test_layers PROPERTIES DISABLE_PRECOMPILE_HEADERS ON) # LibTorch's flags rule it out.
