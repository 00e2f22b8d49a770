wb_core_library(learners SOURCES network_engine.cpp training_choices.cpp PUBLIC wb_base)
# Loaded while the program runs, so nothing links it.
add_dependencies(wb_learners wb_neural)

find_library(LIBSVM svm REQUIRED)
wb_core_library(regressors
    SOURCES forest.cpp scaling.cpp svr.cpp tree.cpp
    PUBLIC wb_base Eigen3::Eigen
    PRIVATE ${LIBSVM})
