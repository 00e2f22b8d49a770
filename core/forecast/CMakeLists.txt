wb_core_library(forecast
    SOURCES
        anchored_encoding.cpp
        evaluate.cpp
        fit.cpp
        forecast_csv.cpp
        history.cpp
        model_file.cpp
        models.cpp
        predict.cpp
        published_encoding.cpp
        sampling.cpp
        split.cpp
        train_options.cpp
    PUBLIC wb_cleaning wb_io wb_learners wb_stats wb_vmd)
