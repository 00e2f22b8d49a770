wb_test(forecast SOURCES adaptation_test.cpp look_ahead_test.cpp metrics_test.cpp models_test.cpp outlook_test.cpp pipeline_test.cpp timetable_test.cpp LINK wb_forecast)
