include(CMakePackageConfigHelpers)

foreach(module ${OMEGABOARD_MODULES})
  set_target_properties(omegaboard_${module} PROPERTIES EXPORT_NAME ${module})
  install(TARGETS omegaboard_${module} EXPORT omegaboard INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  file(GLOB headers ${PROJECT_SOURCE_DIR}/${module}/*.hpp)
  install(FILES ${headers} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/omegaboard/${module})
endforeach()
set_target_properties(omegaboard_library PROPERTIES EXPORT_NAME omegaboard)
install(TARGETS omegaboard_library EXPORT omegaboard)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/omegaboard)
write_basic_package_version_file(omegaboard-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT omegaboard NAMESPACE omegaboard:: FILE omegaboard-targets.cmake DESTINATION ${package_folder})
configure_file(cmake/omegaboard-config.cmake omegaboard-config.cmake @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/omegaboard-config.cmake ${PROJECT_BINARY_DIR}/omegaboard-config-version.cmake
        DESTINATION ${package_folder})

install(FILES README.md LICENSE CITATION.cff DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs examples DESTINATION ${CMAKE_INSTALL_DOCDIR} USE_SOURCE_PERMISSIONS)
if(NOT OMEGABOARD_COMMAND)
  return()
endif()

install(TARGETS omegaboard omegaboard-check)
# The command writes its own man page and completion, so that they cannot fall behind it.
add_custom_command(OUTPUT omegaboard.1 omegaboard.bash DEPENDS omegaboard
                   COMMAND omegaboard --manual man > omegaboard.1
                   COMMAND omegaboard --manual bash > omegaboard.bash)
add_custom_target(omegaboard_manual ALL DEPENDS omegaboard.1 omegaboard.bash)
install(FILES ${PROJECT_BINARY_DIR}/omegaboard.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${PROJECT_BINARY_DIR}/omegaboard.bash RENAME omegaboard
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The omegaboard authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-dejavu-core)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libcairo2-dev, libfontconfig-dev, libgmp-dev, pkg-config")
include(CPack)
