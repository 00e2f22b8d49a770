wb_core_library(io SOURCES csv_writer.cpp import.cpp PUBLIC wb_table)
