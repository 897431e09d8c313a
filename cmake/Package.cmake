# A .deb and a tarball of the installed tree, from the target `package`.

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME lapwing)
set(CPACK_PACKAGE_VENDOR Lapwing)
set(CPACK_PACKAGE_FILE_NAME "lapwing-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PACKAGE_DESCRIPTION "LAPACK routines on ordinary host arrays, computed on an NVIDIA GPU
when that is faster and on the CPU library otherwise.")
set(CPACK_PACKAGE_CONTACT "The Lapwing project" CACHE STRING "The package's maintainer")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_STRIP_FILES ON)

# The dependencies are listed by hand. dpkg-shlibdeps would add CUDA's libraries, which only the
# CUDA module needs, and Lapwing works without it.
set(libc "${LAPWING_GLIBC}")
if(NOT libc)
  execute_process(COMMAND getconf GNU_LIBC_VERSION OUTPUT_VARIABLE libc ERROR_QUIET)
  string(REGEX MATCH "[0-9.]+" libc "${libc} 2")
endif()
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libc6 (>= ${libc}), libgcc-s1 | libgcc1, libgfortran5, libopenblas0 | liblapack.so.3")
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)

include(CPack)
