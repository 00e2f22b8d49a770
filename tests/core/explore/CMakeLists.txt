wb_test(explore SOURCES explore_test.cpp unusual_days_test.cpp LINK wb_cleaning wb_explore wb_io)
