wb_core_library(annual
    SOURCES
        activity.cpp
        annual_models.cpp
        annual_options.cpp
        assumption.cpp
        backtest.cpp
        course.cpp
        derived.cpp
        drivers.cpp
        forecaster.cpp
        learned.cpp
        past.cpp
        region.cpp
        scenarios.cpp
        stepwise.cpp
        trends.cpp
        width_search.cpp
        workload.cpp
    PUBLIC wb_importance wb_io wb_stats wb_table
    PRIVATE wb_regressors)
