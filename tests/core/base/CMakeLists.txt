wb_test(base SOURCES base_test.cpp time_test.cpp LINK wb_table)
