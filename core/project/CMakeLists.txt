wb_core_library(project
    SOURCES annual_study.cpp command_text.cpp compare_steps.cpp importance_steps.cpp load_study.cpp metered_steps.cpp project_file.cpp rerun.cpp recipe.cpp savings_study.cpp step_commands.cpp study.cpp
        other_data/columns.cpp other_data/other_data.cpp other_data/other_loads.cpp other_data/other_savings.cpp other_data/other_years.cpp
    PUBLIC wb_annual wb_compare wb_explore wb_forecast wb_importance wb_metered wb_savings)
