wb_test(ui WIDGETS
    SOURCES
        analysis_pages_test.cpp
        annual_pages_test.cpp
        campus_test.cpp
        clean_page_test.cpp
        compare_page_test.cpp
        copy_command_test.cpp
        damaged_projects_test.cpp
        device_menu_test.cpp
        every_page_test.cpp
        export_test.cpp
        forecast_pages_test.cpp
        import_page_test.cpp
        importance_page_test.cpp
        language_test.cpp
        long_plots_test.cpp
        look_test.cpp
        main.cpp
        metered_page_test.cpp
        page_faults.cpp
        project_files_test.cpp
        random_user.cpp
        random_walk_test.cpp
        report_test.cpp
        savings_pages_test.cpp
        teaching_test.cpp
        workbench.cpp
    LINK wb_test_projects wb_ui Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
add_dependencies(test_ui wattbench-cli)

add_executable(screenshots main.cpp screenshots.cpp workbench.cpp)
set_target_properties(screenshots PROPERTIES AUTOMOC ON)
target_link_libraries(screenshots PRIVATE wb_test_support wb_ui)
wb_reuse_headers(screenshots wb_ui_headers)
