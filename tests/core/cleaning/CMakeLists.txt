wb_test(cleaning
    SOURCES causality_test.cpp detectors_test.cpp fills_test.cpp real_meters_test.cpp sample_test.cpp
    LINK wb_io wb_planted_faults wb_samples)
