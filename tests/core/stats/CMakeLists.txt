wb_test(stats SOURCES correlate_test.cpp statistics_test.cpp LINK wb_stats)
