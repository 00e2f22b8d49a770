# Apart from the window's tests, so that ThreadSanitizer needs no page to be built.
wb_test(session WIDGETS SOURCES session_test.cpp threads_test.cpp LINK wb_samples wb_session wb_test_main wb_test_projects)
