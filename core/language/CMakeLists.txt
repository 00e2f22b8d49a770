find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

wb_core_library(language SOURCES language.cpp PUBLIC wb_base)
qt_add_lrelease(wb_language
    TS_FILES ${PROJECT_SOURCE_DIR}/translations/wattbench_zh_CN.ts
    OPTIONS -silent
    QM_FILES_OUTPUT_VARIABLE catalogues)
qt_add_resources(wb_language translations
    PREFIX /translations
    BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${catalogues}
    OUTPUT_TARGETS generated)
# Keeps rcc's output from clang-tidy, which reads the unity files.
set_target_properties(${generated} PROPERTIES UNITY_BUILD OFF)
