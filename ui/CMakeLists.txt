wb_precompiled_headers(wb_ui_headers QUICK HEADERS ${WB_STANDARD_HEADERS} <any> <QtWidgets> LINK Qt6::Widgets)

add_library(wb_session STATIC session/autosave.cpp session/job_runner.cpp session/recovery_copy.cpp session/session.cpp)
set_target_properties(wb_session PROPERTIES AUTOMOC ON)
target_link_libraries(wb_session PUBLIC Qt6::Widgets wb_report)
wb_reuse_headers(wb_session wb_ui_headers)

add_library(wb_ui STATIC
    export/export_button.cpp
    export/export_menu.cpp
    export/result_scope.cpp
    forms/appearance.cpp
    forms/calendar_editor.cpp
    forms/file_dialogs.cpp
    forms/job_bar.cpp
    forms/notice_bar.cpp
    forms/option_form.cpp
    forms/widgets.cpp
    pages/annual/annual_compare_page.cpp
    pages/annual/annual_pages.cpp
    pages/annual/annual_train_page.cpp
    pages/annual/outlook_page.cpp
    pages/annual/region_page.cpp
    pages/annual/scenario_table.cpp
    pages/clean_page.cpp
    pages/compare/backtest_view.cpp
    pages/compare/compare_page.cpp
    pages/compare/grid_view.cpp
    pages/compare/leaderboard_view.cpp
    pages/compare/look_ahead_view.cpp
    pages/compare/model_picker.cpp
    pages/compare/plan_view.cpp
    pages/compare/ranked_sheet.cpp
    pages/correlate_page.cpp
    pages/decompose_page.cpp
    pages/explore_page.cpp
    pages/import_columns.cpp
    pages/import_page.cpp
    pages/importance/importance_page.cpp
    pages/importance/importance_view.cpp
    pages/importance/study_pages.cpp
    pages/load_pages.cpp
    pages/metered/metered_page.cpp
    pages/network_views.cpp
    pages/outlook_panel.cpp
    pages/results_page.cpp
    pages/savings/assignment_fields.cpp
    pages/savings/data_page.cpp
    pages/savings/estimate_page.cpp
    pages/savings/experiments_page.cpp
    pages/savings/factor_sliders.cpp
    pages/savings/file_watch.cpp
    pages/savings/methods_page.cpp
    pages/savings/period_editor.cpp
    pages/savings/readings_grid.cpp
    pages/savings/savings_pages.cpp
    pages/savings/tune_page.cpp
    pages/savings/verdict_card.cpp
    pages/start_page.cpp
    pages/step_page.cpp
    pages/studies.cpp
    pages/train_page.cpp
    plots/axis_ticker.cpp
    plots/bar_view.cpp
    plots/box_view.cpp
    plots/category_chart.cpp
    plots/cell_map.cpp
    plots/chart_layout.cpp
    plots/chart_view.cpp
    plots/clipping_device.cpp
    plots/colours.cpp
    plots/diagram_item.cpp
    plots/drawable.cpp
    plots/figure_export.cpp
    plots/panel_plot.cpp
    plots/read_out.cpp
    plots/sheet_view.cpp
    plots/spoken_names.cpp
    plots/thinning.cpp
    plots/trace_graph.cpp
    report/report_file.cpp
    report/report_html.cpp
    report/report_maker.cpp
    report/report_pdf.cpp
    shell/choice_menu.cpp
    shell/device_menu.cpp
    shell/edit_actions.cpp
    shell/language_menu.cpp
    shell/main_window.cpp
    shell/project_files.cpp
    shell/recent_files.cpp
    shell/recovery_offer.cpp
    shell/step_list.cpp
    shell/step_menu.cpp
    shell/tab_order.cpp
    shell/theme.cpp
    shell/view_menu.cpp
    shell/window_layout.cpp
    shell/workspace.cpp
    teaching/annual_chapter.cpp
    teaching/explanation_panel.cpp
    teaching/explanations.cpp
    teaching/load_chapters.cpp
    teaching/savings_chapter.cpp
    teaching/tour.cpp
    teaching/tour_bar.cpp
    teaching/tour_menu.cpp
    ../resources/resources.qrc)
set_target_properties(wb_ui PROPERTIES AUTOMOC ON AUTORCC ON)
target_link_libraries(wb_ui
    PUBLIC wb_language wb_samples wb_session
    PRIVATE Qt6::Charts Qt6::PrintSupport Qt6::Svg QCustomPlotQt6::QCustomPlotQt6)
wb_reuse_headers(wb_ui wb_ui_headers)
