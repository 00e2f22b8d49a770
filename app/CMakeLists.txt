# Runs before anything that needs the newer instructions, so it is built without them.
add_library(wb_processor_check OBJECT processor_check.cpp)
if(WATTBENCH_ARCH STREQUAL "x86-64-v3")
    target_compile_options(wb_processor_check PRIVATE -march=x86-64)
    target_compile_definitions(wb_processor_check PRIVATE WB_NEEDS_AVX2)
endif()

add_executable(wattbench window_main.cpp)
target_link_libraries(wattbench PRIVATE wb_processor_check wb_ui)
wb_reuse_headers(wattbench wb_ui_headers)

add_executable(wattbench-cli
    cli_main.cpp
    command_line.cpp
    commands/annual.cpp
    commands/clean.cpp
    commands/compare.cpp
    commands/comparing.cpp
    commands/correlate.cpp
    commands/explore.cpp
    commands/forecast.cpp
    commands/grid_search.cpp
    commands/import.cpp
    commands/importance.cpp
    commands/look_ahead.cpp
    commands/metered.cpp
    commands/oven.cpp
    commands/rankings.cpp
    commands/project_outputs.cpp
    commands/run.cpp
    commands/savings.cpp
    commands/savings_input.cpp
    commands/train.cpp
    commands/training_part.cpp
    commands/tune.cpp
    commands/vmd.cpp
    language_flag.cpp
    terminal.cpp)
target_link_libraries(wattbench-cli PRIVATE wb_processor_check wb_language wb_report wb_samples)
wb_reuse_headers(wattbench-cli wb_core_headers)

# What draws a report for the command line, which so needs no widget library to start.
add_library(wb_drawing MODULE report_module.cpp)
target_link_libraries(wb_drawing PRIVATE wb_ui)
target_link_options(wb_drawing PRIVATE ${WB_MODULE_LINK_OPTIONS} LINKER:--gc-sections)
wb_reuse_headers(wb_drawing wb_ui_headers)

set_property(SOURCE window_main.cpp cli_main.cpp PROPERTY COMPILE_DEFINITIONS WB_VERSION="${PROJECT_VERSION}")

add_custom_target(programs DEPENDS wattbench wattbench-cli wb_drawing)
