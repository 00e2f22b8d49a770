# Other builds declare these too, so that the lint reads them.
function(wb_fuzzer name)
    add_executable(fuzz_${name} EXCLUDE_FROM_ALL main.cpp ${name}.cpp)
    target_link_libraries(fuzz_${name} PRIVATE wb_test_support ${ARGN})
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    wb_reuse_headers(fuzz_${name} wb_test_headers)
endfunction()

wb_fuzzer(readers wb_test_imports)
wb_fuzzer(saved_files wb_report wb_samples wb_test_projects)
