# Through the loader, as the programs use the module.
wb_test(neural SOURCES engine_test.cpp LINK wb_learners)
