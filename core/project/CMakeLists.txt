wb_core_library(project
    SOURCES annual_study.cpp command_text.cpp compare_steps.cpp importance_steps.cpp load_study.cpp metered_steps.cpp project_file.cpp recipe.cpp savings_study.cpp step_commands.cpp study.cpp
    PUBLIC wb_annual wb_compare wb_explore wb_forecast wb_importance wb_metered wb_savings)
