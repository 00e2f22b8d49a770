pkg_check_modules(FFTW REQUIRED IMPORTED_TARGET GLOBAL fftw3)

wb_core_library(vmd
    SOURCES decompose_table.cpp measures.cpp mode_spectra.cpp swarm.cpp transform.cpp tune.cpp vmd.cpp
    PUBLIC wb_table
    PRIVATE wb_stats Eigen3::Eigen PkgConfig::FFTW)
