wb_test(compare SOURCES comparison_test.cpp noise_test.cpp plans_test.cpp scoring_test.cpp LINK wb_report)
