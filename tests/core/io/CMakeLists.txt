wb_test(io
    SOURCES calendar_file_test.cpp formats_test.cpp imported.cpp join_test.cpp odd_files_test.cpp parts_of_day_test.cpp real_files_test.cpp shapes_test.cpp text_test.cpp times_test.cpp
    LINK wb_io PkgConfig::LIBZIP)
