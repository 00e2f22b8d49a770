wb_test(base SOURCES base_test.cpp LINK wb_base)
