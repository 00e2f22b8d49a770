wb_core_library(report
    SOURCES
        chart.cpp
        clean_report.cpp
        correlate_report.cpp
        decompose_report.cpp
        explore_charts.cpp
        explore_report.cpp
        forecast_report.cpp
        sheet.cpp
        training_report.cpp
    PUBLIC wb_project)
