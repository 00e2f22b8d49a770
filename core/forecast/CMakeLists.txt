wb_core_library(forecast
    SOURCES
        adaptation.cpp
        anchored_encoding.cpp
        attention_weights.cpp
        bands.cpp
        blend.cpp
        clock_match.cpp
        closed_steps.cpp
        evaluate.cpp
        fit.cpp
        forecast_csv.cpp
        habits.cpp
        history.cpp
        model_file.cpp
        models.cpp
        network_learner.cpp
        outlook.cpp
        plan.cpp
        predict.cpp
        published_encoding.cpp
        row_learners.cpp
        sampling.cpp
        split.cpp
        train_options.cpp
    PUBLIC wb_cleaning wb_io wb_learners wb_stats wb_vmd
    PRIVATE wb_boosting)
