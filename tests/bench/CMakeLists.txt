foreach(folder cleaning import network vmd)
    add_subdirectory(${folder})
endforeach()
