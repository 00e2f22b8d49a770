wb_test(ui WIDGETS
    SOURCES
        forecast_pages_test.cpp
        session_test.cpp
        workbench.cpp
    LINK wb_ui)
