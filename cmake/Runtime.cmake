# The compiler's runtime is newer than the system's, so the programs carry it in a folder that only they search.
# The build tree has the layout of the installed one, and either can be moved.

set(WB_PRIVATE_LIBRARIES lib/wattbench)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${WB_PRIVATE_LIBRARIES})

set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)
set(CMAKE_INSTALL_RPATH $ORIGIN/../${WB_PRIVATE_LIBRARIES})
# For a library outside the system's folders, such as a LibTorch with CUDA.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
# Unlike RUNPATH, RPATH also serves the libraries' own needs: XGBoost is the first to load libgomp.
add_link_options(LINKER:--disable-new-dtags)

file(MAKE_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
foreach(library libstdc++.so.6 libgcc_s.so.1 libgomp.so.1)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${library}
        OUTPUT_VARIABLE original OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    set(copy ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/${library})
    set(fresh ${PROJECT_BINARY_DIR}/CMakeFiles/${library})
    execute_process(COMMAND ${CMAKE_STRIP} --strip-debug -o ${fresh} ${original} COMMAND_ERROR_IS_FATAL ANY)
    # Its own search path is relative to the compiler's folders, and would lead out of the installed tree.
    file(RPATH_REMOVE FILE ${fresh})
    file(RENAME ${fresh} ${copy}) # A program that is running keeps the earlier file.
    install(FILES ${copy} DESTINATION ${WB_PRIVATE_LIBRARIES})
endforeach()
