wb_core_library(stats
    SOURCES correlate.cpp lagged.cpp metrics.cpp proposal.cpp spearman.cpp student.cpp summary.cpp
    PUBLIC wb_table
    PRIVATE Eigen3::Eigen)
