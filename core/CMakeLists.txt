if(WATTBENCH_FUZZ)
    add_compile_options(-fsanitize-coverage=inline-8bit-counters,pc-table)
endif()

wb_precompiled_headers(wb_core_headers
    HEADERS ${WB_STANDARD_HEADERS} <QCborArray> <QCborMap> <QCborValue> <QDateTime> <QString> <QStringList>
    LINK Qt6::Core)

# A folder includes only folders listed before it; .ci/check_includes.py reads this list.
set(WB_CORE_LAYERS base language table io stats cleaning explore vmd learners neural importance forecast compare savings metered annual samples project report)
foreach(layer IN LISTS WB_CORE_LAYERS)
    add_subdirectory(${layer})
endforeach()
