add_library(wb_test_imports STATIC imported.cpp)
target_link_libraries(wb_test_imports PUBLIC wb_io wb_test_support PkgConfig::LIBZIP)
wb_reuse_headers(wb_test_imports wb_test_headers)

wb_test(io
    SOURCES calendar_file_test.cpp formats_test.cpp join_test.cpp limits_test.cpp odd_files_test.cpp
            parts_of_day_test.cpp properties_test.cpp real_files_test.cpp shapes_test.cpp text_test.cpp times_test.cpp
    LINK wb_test_imports)
