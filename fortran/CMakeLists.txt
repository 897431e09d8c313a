# The Fortran modules. A .mod file suits only the compiler that made it, so the sources are installed
# beside them.

set(modules "${CMAKE_CURRENT_BINARY_DIR}/modules")

file(GLOB families CONFIGURE_DEPENDS families/*.f90)
add_library(lapwing_fortran STATIC common.f90 ${families} lapwing.f90)
set_target_properties(lapwing_fortran PROPERTIES Fortran_MODULE_DIRECTORY "${modules}/lapwing")
target_include_directories(lapwing_fortran
  INTERFACE "$<BUILD_INTERFACE:${modules}/lapwing>"
            "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/lapwing>")
target_link_libraries(lapwing_fortran PUBLIC lapwing)
# Each procedure only checks shapes and makes one call, which optimising would not speed up.
target_compile_options(lapwing_fortran PRIVATE -O0)

# These hold only interfaces, so there is nothing to link.
add_library(cula_modules OBJECT cula/cula_status.f90 cula/cula_lapack.f90 cula/cula_blas.f90)
set_target_properties(cula_modules PROPERTIES Fortran_MODULE_DIRECTORY "${modules}/cula")
target_include_directories(cula_modules INTERFACE "${modules}/cula")

install(DIRECTORY "${modules}/" DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}"
        FILES_MATCHING PATTERN "*.mod")
# All the modules in one file, so that a program needs to compile no other.
install(FILES "${PROJECT_BINARY_DIR}/src/api/generated/lapwing.f90"
        DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/lapwing")
install(DIRECTORY cula DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
