wb_test(annual
    SOURCES annual_models_test.cpp derived_test.cpp other_tables_test.cpp region_test.cpp scenarios_test.cpp
    LINK wb_annual wb_samples)
