wb_core_library(report
    SOURCES
        chart.cpp
        forecast_report.cpp
        sheet.cpp
        training_report.cpp
    PUBLIC wb_project)
