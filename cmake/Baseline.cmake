# Links the binaries that go to other machines against glibc 2.28, when LAPWING_BASELINE names the
# conda environment that `./build.sh wheel` and `package` fetch. The objects stay those of the
# ordinary build, so a package holds the code that was tested, and nothing is compiled twice. A
# function that the old glibc lacks fails the link.

add_library(lapwing_baseline INTERFACE)
target_link_libraries(lapwing_baseline INTERFACE Threads::Threads ${CMAKE_DL_LIBS})
if(NOT LAPWING_SANITIZE)
  # The system's may be older. And a preloaded library that needed it would displace the newer one
  # that conda or Julia ship.
  target_link_options(lapwing_baseline INTERFACE -static-libstdc++ "LINKER:--no-undefined")
endif()
if(NOT LAPWING_BASELINE)
  return()
endif()

set(LAPWING_GLIBC 2.28)
file(GLOB sysroot "${LAPWING_BASELINE}/*-conda-linux-gnu/sysroot")
file(GLOB cxx_runtime "${LAPWING_BASELINE}/lib/gcc/*/*/libstdc++.a")
if(NOT sysroot OR NOT cxx_runtime)
  message(FATAL_ERROR "LAPWING_BASELINE is ${LAPWING_BASELINE}, which lacks a sysroot or libstdc++.a")
endif()
cmake_path(GET cxx_runtime PARENT_PATH cxx_folder)

# The compiler's own folders hold the system's libraries whatever the sysroot, so these come first.
target_link_options(lapwing_baseline INTERFACE
  "--sysroot=${sysroot}" "-B${sysroot}/usr/lib64" "-L${sysroot}/usr/lib64" "-L${cxx_folder}"
  "-L${LAPWING_BASELINE}/lib" "LINKER:-rpath-link,${sysroot}/lib64:${LAPWING_BASELINE}/lib")

add_library(lapwing_newer_glibc STATIC "${CMAKE_CURRENT_LIST_DIR}/newer_glibc.c")
set_target_properties(lapwing_newer_glibc PROPERTIES C_VISIBILITY_PRESET hidden)
target_link_libraries(lapwing_baseline INTERFACE lapwing_newer_glibc -lpthread -lrt)
