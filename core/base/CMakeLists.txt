find_package(ZLIB REQUIRED GLOBAL)

wb_core_library(base
    SOURCES archive.cpp container.cpp control.cpp files.cpp message.cpp option.cpp parallel.cpp
    PUBLIC Threads::Threads
    PRIVATE ZLIB::ZLIB)
