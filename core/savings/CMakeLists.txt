wb_core_library(savings
    SOURCES
        checks.cpp columns.cpp economics.cpp estimate.cpp experiments.cpp factor_importance.cpp figure.cpp fit.cpp metering.cpp
        method_options.cpp outcomes.cpp oven.cpp plant_model.cpp posterior.cpp reference.cpp samples.cpp search.cpp
        support.cpp table_edit.cpp tables.cpp text_factors.cpp tradaboost.cpp what_if.cpp wild_values.cpp workload.cpp
    PUBLIC wb_importance wb_io wb_regressors
    PRIVATE wb_stats)
