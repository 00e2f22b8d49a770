pkg_check_modules(UCHARDET REQUIRED IMPORTED_TARGET GLOBAL uchardet)
pkg_check_modules(LIBZIP REQUIRED IMPORTED_TARGET GLOBAL libzip)
pkg_check_modules(XLSXWRITER REQUIRED IMPORTED_TARGET GLOBAL xlsxwriter)

wb_core_library(io
    SOURCES calendar_file.cpp cells.cpp choices.cpp csv_writer.cpp dates.cpp day_types.cpp document.cpp epw.cpp green_button.cpp
            grid.cpp import.cpp import_options.cpp import_report.cpp long_table.cpp make_table.cpp nem12.cpp quoted_lines.cpp
            number_text.cpp read_file.cpp records.cpp registers.cpp reshape.cpp roles.cpp sample_lines.cpp scan.cpp
            series_by_time.cpp stacking.cpp stamp.cpp structure.cpp table_output.cpp time_candidates.cpp time_columns.cpp
            time_of_day.cpp values.cpp workbook_archive.cpp written_cells.cpp xlsx.cpp xlsx_writer.cpp xml_reader.cpp zones.cpp
    PUBLIC wb_table
    PRIVATE PkgConfig::UCHARDET PkgConfig::LIBZIP PkgConfig::XLSXWRITER)
if(WATTBENCH_FUZZ)
    # Lets the fuzzer see what bytes are compared with. Too slow for the other folders' arithmetic.
    target_compile_options(wb_io PRIVATE -fsanitize-coverage=trace-cmp)
endif()
