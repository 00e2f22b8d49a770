add_library(wb_test_plants STATIC plants.cpp)
target_link_libraries(wb_test_plants PUBLIC wb_savings wb_stats wb_test_support)

wb_test(savings SOURCES accuracy_test.cpp hard_readings_test.cpp readings_test.cpp results_test.cpp LINK wb_report wb_test_plants)
