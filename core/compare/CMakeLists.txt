wb_core_library(compare
    SOURCES
        comparison.cpp
        contenders.cpp
        estimate.cpp
        grid.cpp
        noise.cpp
        peaks.cpp
        plans.cpp
        processor_pace.cpp
        ranking.cpp
        scoring.cpp
        settings.cpp
    PUBLIC wb_forecast
    PRIVATE Eigen3::Eigen)
