wb_test(cli
    SOURCES
        analysis_commands_test.cpp
        annual_test.cpp
        clean_test.cpp
        compare_test.cpp
        import_test.cpp
        importance_test.cpp
        language_test.cpp
        metered_test.cpp
        program.cpp
        run_test.cpp
        savings_test.cpp
        train_test.cpp
    LINK wb_project wb_samples)
add_dependencies(test_cli wattbench-cli wb_drawing)
