wb_test(ui WIDGETS
    SOURCES
        analysis_pages_test.cpp
        annual_pages_test.cpp
        campus_test.cpp
        clean_page_test.cpp
        compare_page_test.cpp
        forecast_pages_test.cpp
        import_page_test.cpp
        importance_page_test.cpp
        language_test.cpp
        metered_page_test.cpp
        savings_pages_test.cpp
        session_test.cpp
        workbench.cpp
    LINK wb_ui Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
