set(application_id local.wattbench.Wattbench)

install(TARGETS wattbench wattbench-cli RUNTIME DESTINATION bin)
set_target_properties(wb_drawing wb_neural PROPERTIES INSTALL_RPATH $ORIGIN)
install(TARGETS wb_drawing wb_neural LIBRARY DESTINATION ${WB_PRIVATE_LIBRARIES})

install(FILES wattbench.desktop DESTINATION share/applications)
install(FILES ${application_id}.metainfo.xml DESTINATION share/metainfo)
install(FILES mime-types.xml DESTINATION share/mime/packages RENAME wattbench.xml)
install(FILES ../resources/icons/wattbench.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES copyright ../README.md ../CHANGELOG.md DESTINATION share/doc/wattbench)
install(DIRECTORY ../docs DESTINATION share/doc/wattbench)

foreach(program wattbench wattbench-cli)
    set(page ${CMAKE_CURRENT_BINARY_DIR}/${program}.1.gz)
    add_custom_command(OUTPUT ${page}
        COMMAND ${CMAKE_COMMAND} -D PROGRAM=$<TARGET_FILE:${program}> -D VERSION=${PROJECT_VERSION}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/WriteManual.cmake
        DEPENDS ${program} ${program}.1.in WriteManual.cmake
        VERBATIM)
    list(APPEND pages ${page})
endforeach()
add_custom_target(manuals ALL DEPENDS ${pages})
add_dependencies(programs manuals)
install(FILES ${pages} DESTINATION share/man/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME wattbench)
set(CPACK_PACKAGE_CONTACT "The Wattbench project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench for load forecasts, energy savings and annual consumption")
set(CPACK_PACKAGE_DESCRIPTION
"Wattbench forecasts loads from raw meter readings, estimates what a changed
plant saves from a few readings, and projects a region's yearly consumption.
It has a window and a command line, and needs a processor with AVX2.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded or read while the programs run, and so is not among the linked libraries.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS
    fonts-dejavu-core
    fonts-noto-core
    "fonts-wqy-microhei | fonts-noto-cjk"
    hicolor-icon-theme
    libopenblas0
    qt6-qpa-plugins
    qt6-translations-l10n
    shared-mime-info
    tzdata)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
include(CPack)
