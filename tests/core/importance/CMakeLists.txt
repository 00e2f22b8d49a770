wb_test(importance SOURCES importance_test.cpp LINK wb_importance)
