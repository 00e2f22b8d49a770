wb_core_library(table SOURCES calendar.cpp clock.cpp table.cpp PUBLIC wb_base)
