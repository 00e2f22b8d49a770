wb_core_library(table SOURCES calendar.cpp clock.cpp column_names.cpp join.cpp limits.cpp psychrometrics.cpp resample.cpp sparse.cpp table.cpp units.cpp PUBLIC wb_base)
