# The package that `find_package(lookback)` finds.
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/lookback)
write_basic_package_version_file(lookback-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES lookback-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/lookback-config-version.cmake
        DESTINATION ${package_folder})
install(EXPORT lookback-targets NAMESPACE lookback:: DESTINATION ${package_folder})

# Installs lookback_NAME as lookback::NAME, with the headers of the current folder.
function(lookback_install_library name)
  install(TARGETS lookback_${name} EXPORT lookback-targets)
  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
  file(GLOB headers RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *.hpp attention/*.hpp)
  foreach(header IN LISTS headers)
    cmake_path(GET header PARENT_PATH subfolder)
    install(FILES ${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/lookback/${folder}/${subfolder})
  endforeach()
endfunction()
