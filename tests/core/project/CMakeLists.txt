wb_test(project SOURCES saved_files_test.cpp LINK wb_project)

add_executable(write_fixtures write_fixtures.cpp)
target_link_libraries(write_fixtures PRIVATE wb_project wb_samples)
wb_reuse_headers(write_fixtures wb_core_headers)
# Only on request: the fixtures stand for files that earlier builds wrote.
add_custom_target(fixtures COMMAND write_fixtures ${PROJECT_SOURCE_DIR}/tests/fixtures/format-1)
