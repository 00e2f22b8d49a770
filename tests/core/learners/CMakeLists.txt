wb_test(learners SOURCES dbn_test.cpp forest_test.cpp saved_learners_test.cpp smooth_learners_test.cpp LINK wb_boosting)
