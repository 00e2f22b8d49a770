wb_core_library(project
    SOURCES load_study.cpp project_file.cpp recipe.cpp study.cpp
    PUBLIC wb_explore wb_forecast)
