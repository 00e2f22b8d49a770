foreach(folder annual cleaning import metered network savings vmd)
    add_subdirectory(${folder})
endforeach()
