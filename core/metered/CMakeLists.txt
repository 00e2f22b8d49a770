wb_core_library(metered
    SOURCES
        balance_points.cpp
        baseline.cpp
        doubts.cpp
        least_squares.cpp
        meter.cpp
        meter_files.cpp
        metered.cpp
        options.cpp
        readings.cpp
        screening.cpp
        spans.cpp
        stepped.cpp
        time_of_week.cpp
        uncertainty.cpp
    PUBLIC wb_io
    PRIVATE wb_stats Eigen3::Eigen)
