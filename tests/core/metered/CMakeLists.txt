wb_test(metered SOURCES files_test.cpp metered_test.cpp LINK wb_metered wb_samples wb_stats)
