# The other names that CULA programs link with, and the folders in which they look.

set(link_names "")
foreach(name cula cula_core cula_fortran cula_lapack_basic cula_lapack_fortran)
  list(APPEND link_names "${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/lib${name}.so")
  add_custom_command(TARGET cula_lapack POST_BUILD
    COMMAND "${CMAKE_COMMAND}" -E create_symlink "$<TARGET_SONAME_FILE_NAME:cula_lapack>"
            "${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/lib${name}.so"
    VERBATIM)
endforeach()

# CULA's link interface held a whole CPU LAPACK too, so its programs name no other.
find_library(LAPWING_LINK_LAPACK lapack)
find_library(LAPWING_LINK_BLAS blas)
mark_as_advanced(LAPWING_LINK_LAPACK LAPWING_LINK_BLAS)
set(cpu_libraries "")
if(LAPWING_LINK_LAPACK AND LAPWING_LINK_BLAS)
  set(cpu_libraries " AS_NEEDED(-llapack -lblas)")
endif()
set(link_interface "${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/libcula_lapack_link.so")
file(CONFIGURE OUTPUT "${link_interface}"
     CONTENT "/* GNU ld script */\nINPUT(-llapwing_lapack${cpu_libraries})\n")

install(FILES ${link_names} "${link_interface}" DESTINATION "${CMAKE_INSTALL_LIBDIR}")

# What CULA_ROOT may name: a folder with CULA's own layout.
set(root "${CMAKE_INSTALL_DATADIR}/lapwing/cula")
install(FILES surfaces/cula/common.mk DESTINATION "${root}/examples/common")
foreach(link IN ITEMS "include;${CMAKE_INSTALL_FULL_INCLUDEDIR}/cula"
                      "lib64;${CMAKE_INSTALL_FULL_LIBDIR}")
  list(POP_FRONT link name target)
  file(RELATIVE_PATH target "${CMAKE_INSTALL_FULL_DATADIR}/lapwing/cula" "${target}")
  file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/cula_root")
  file(CREATE_LINK "${target}" "${CMAKE_CURRENT_BINARY_DIR}/cula_root/${name}" SYMBOLIC)
  install(FILES "${CMAKE_CURRENT_BINARY_DIR}/cula_root/${name}" DESTINATION "${root}")
endforeach()
