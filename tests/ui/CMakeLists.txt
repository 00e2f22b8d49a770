wb_test(ui WIDGETS
    SOURCES
        analysis_pages_test.cpp
        clean_page_test.cpp
        forecast_pages_test.cpp
        session_test.cpp
        workbench.cpp
    LINK wb_ui)
