add_library(wb_test_projects STATIC projects.cpp)
target_link_libraries(wb_test_projects PUBLIC wb_project wb_test_support)
wb_reuse_headers(wb_test_projects wb_test_headers)

wb_test(project
    SOURCES failed_saves_test.cpp hard_numbers_test.cpp saved_files_test.cpp
    LINK wb_report wb_test_projects)

add_executable(write_fixtures write_fixtures.cpp)
target_link_libraries(write_fixtures PRIVATE wb_project wb_samples)
wb_reuse_headers(write_fixtures wb_core_headers)
# Only on request: the fixtures stand for files that earlier builds wrote.
add_custom_target(fixtures COMMAND write_fixtures ${PROJECT_SOURCE_DIR}/tests/fixtures/format-1)
