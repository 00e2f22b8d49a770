wb_core_library(cleaning
    SOURCES blips.cpp clean_csv.cpp clean_options.cpp clean_table.cpp detectors.cpp edges.cpp gap_fill.cpp judged_series.cpp
            shifts.cpp similar_days.cpp stuck.cpp usual_range.cpp verdicts.cpp wild_runs.cpp zscore.cpp
    PUBLIC wb_table
    PRIVATE wb_io)
