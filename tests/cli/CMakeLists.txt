wb_test(cli
    SOURCES
        program.cpp
        train_test.cpp
    LINK wb_samples)
add_dependencies(test_cli wattbench-cli)
