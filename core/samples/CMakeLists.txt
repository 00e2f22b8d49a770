wb_core_library(samples SOURCES campus.cpp simulated_region.cpp retrofit.cpp PUBLIC wb_cleaning wb_metered PRIVATE wb_io)
