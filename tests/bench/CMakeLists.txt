foreach(folder annual cleaning import metered network savings vmd window)
    add_subdirectory(${folder})
endforeach()
