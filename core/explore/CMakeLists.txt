wb_core_library(explore
    SOURCES expected_use.cpp explore.cpp patterns.cpp timeline.cpp totals.cpp unusual_days.cpp
    PUBLIC wb_stats wb_table
    PRIVATE Eigen3::Eigen)
