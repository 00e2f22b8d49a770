wb_core_library(learners SOURCES device.cpp network_engine.cpp training_choices.cpp PUBLIC wb_base)
# Loaded while the program runs, so nothing links it.
add_dependencies(wb_learners wb_neural)

find_library(LIBSVM svm REQUIRED)
wb_core_library(regressors
    SOURCES dbn.cpp forest.cpp gaussian_process.cpp gaussian_process_sizes.cpp rbm.cpp ridge.cpp scaling.cpp small_network.cpp svr.cpp tree.cpp
    PUBLIC wb_base Eigen3::Eigen
    PRIVATE ${LIBSVM})

find_library(LIBXGBOOST xgboost REQUIRED)
wb_core_library(boosting SOURCES boosting.cpp PUBLIC wb_regressors PRIVATE ${LIBXGBOOST})
