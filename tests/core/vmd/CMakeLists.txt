wb_test(vmd SOURCES tune_test.cpp vmd_test.cpp LINK wb_stats wb_vmd)
