foreach(folder annual cleaning import network savings vmd)
    add_subdirectory(${folder})
endforeach()
