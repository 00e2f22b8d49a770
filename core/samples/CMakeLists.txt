wb_core_library(samples SOURCES campus.cpp PUBLIC wb_cleaning PRIVATE wb_io)
