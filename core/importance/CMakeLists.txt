wb_core_library(importance
    SOURCES importance.cpp likeness.cpp load_importance.cpp
    PUBLIC wb_table
    PRIVATE wb_regressors wb_stats)
