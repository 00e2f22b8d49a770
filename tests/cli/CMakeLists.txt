wb_test(cli
    SOURCES
        program.cpp
    LINK wb_samples)
add_dependencies(test_cli wattbench-cli)
