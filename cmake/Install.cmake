# Installs the public libraries and headers, with pkg-config files and a CMake package. Every path
# in them is relative to the file that holds it, so the tree can be moved.
include(CMakePackageConfigHelpers)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/Lapwing")
set(pkg_config_dir "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
file(RELATIVE_PATH pkg_config_to_prefix "/${pkg_config_dir}" "/")
string(REGEX REPLACE "/$" "" pkg_config_to_prefix "${pkg_config_to_prefix}")

# lapwing_publish(TARGET AS name PKG_CONFIG name DESCRIPTION text LIBS flags [CFLAGS flags])
#
# Makes TARGET known as Lapwing::name, to find_package and to FetchContent alike.
function(lapwing_publish target)
  cmake_parse_arguments(PARSE_ARGV 1 library "" "AS;PKG_CONFIG;DESCRIPTION;LIBS;CFLAGS" "")
  add_library(Lapwing::${library_AS} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${library_AS})
  install(TARGETS ${target} EXPORT LapwingTargets)
  set(file "${PROJECT_BINARY_DIR}/pkgconfig/${library_PKG_CONFIG}.pc")
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/library.pc.in" "${file}" @ONLY)
  install(FILES "${file}" DESTINATION "${pkg_config_dir}")
endfunction()

lapwing_publish(lapwing AS lapwing PKG_CONFIG lapwing
  DESCRIPTION "${PROJECT_DESCRIPTION}"
  LIBS "-llapwing"
  CFLAGS [[-I${includedir}]])

# With --as-needed, the linker drops the CPU library if the drop-in has every routine that the
# program calls, and drops the drop-in if only another library calls them. So the option is switched
# off, and left off for the libraries that follow.
target_link_options(lapwing_lapack INTERFACE "LINKER:--no-as-needed")
lapwing_publish(lapwing_lapack AS lapack PKG_CONFIG lapwing-lapack
  DESCRIPTION "LAPACK's and the BLAS's own symbols on the GPU; link it before the CPU library"
  LIBS "-Wl,--no-as-needed -llapwing_lapack")

lapwing_publish(cula_lapack AS cula PKG_CONFIG lapwing-cula
  DESCRIPTION "CULA's interface over Lapwing"
  LIBS "-lcula_lapack"
  CFLAGS [[-I${includedir}/cula]])

if(TARGET lapwing_fortran)
  lapwing_publish(lapwing_fortran AS fortran PKG_CONFIG lapwing-fortran
    DESCRIPTION "Lapwing's Fortran module"
    LIBS "-llapwing_fortran -llapwing"
    CFLAGS [[-I${includedir}/lapwing]])
endif()

install(DIRECTORY "${PROJECT_SOURCE_DIR}/include/" TYPE INCLUDE)
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" "${PROJECT_SOURCE_DIR}/README.md" TYPE DOC)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" TYPE DOC PATTERN lapwing.1 EXCLUDE)
install(FILES "${PROJECT_SOURCE_DIR}/docs/lapwing.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")

# The libraries depend on the private runtime, which CMake therefore wants in the export set.
set_target_properties(lapwing_runtime PROPERTIES EXPORT_NAME private_runtime)
install(TARGETS lapwing_runtime EXPORT LapwingTargets
        LIBRARY DESTINATION "${LAPWING_PRIVATE_LIBDIR}" NAMELINK_SKIP)
install(EXPORT LapwingTargets NAMESPACE Lapwing:: FILE LapwingConfig.cmake
        DESTINATION "${package_dir}")
write_basic_package_version_file("${PROJECT_BINARY_DIR}/LapwingConfigVersion.cmake"
                                 COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/LapwingConfigVersion.cmake" DESTINATION "${package_dir}")

file(RELATIVE_PATH modulefile_to_prefix "/${CMAKE_INSTALL_DATADIR}/modulefiles/lapwing" /)
configure_file("${CMAKE_CURRENT_LIST_DIR}/modulefile.in" "${PROJECT_BINARY_DIR}/modulefile" @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/modulefile" RENAME "${PROJECT_VERSION}"
        DESTINATION "${CMAKE_INSTALL_DATADIR}/modulefiles/lapwing")

if(SKBUILD AND PROJECT_IS_TOP_LEVEL)
  install(SCRIPT "${CMAKE_CURRENT_LIST_DIR}/WheelLayout.cmake")
elseif(PROJECT_IS_TOP_LEVEL)
  include("${CMAKE_CURRENT_LIST_DIR}/Package.cmake")
endif()
