# Programs, most of which know nothing of Lapwing, and the tests that run them under `lapwing run`.

find_library(LAPWING_PROGRAMS_LAPACK lapack)
find_library(LAPWING_PROGRAMS_BLAS blas)
if(LAPWING_SANITIZE OR NOT LAPWING_PROGRAMS_LAPACK OR NOT LAPWING_PROGRAMS_BLAS)
  # A sanitized library cannot be preloaded into an ordinary program.
  return()
endif()
find_library(LAPWING_PROGRAMS_LAPACKE lapacke)
find_library(LAPWING_PROGRAMS_SCALAPACK NAMES scalapack-openmpi scalapack)
find_package(OpenMP COMPONENTS C)
set(lapack "${LAPWING_PROGRAMS_LAPACK}" "${LAPWING_PROGRAMS_BLAS}")

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/programs")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
add_compile_definitions(_GNU_SOURCE)
add_custom_target(lapwing_programs)
add_dependencies(lapwing_programs lapwing_command lapwing lapwing_lapack lapwing_simulator)

# lapwing_plain_program(SOURCE library...)
function(lapwing_plain_program source)
  cmake_path(GET source STEM name)
  add_executable(lapwing_program_${name} ${source})
  set_target_properties(lapwing_program_${name} PROPERTIES OUTPUT_NAME ${name} ENABLE_EXPORTS ON)
  target_link_libraries(lapwing_program_${name} PRIVATE ${ARGN} m ${CMAKE_DL_LIBS})
  add_dependencies(lapwing_programs lapwing_program_${name})
endfunction()

lapwing_plain_program(sources/cblas_products.c ${lapack})
lapwing_plain_program(sources/escaping_select.c lapwing ${lapack})
lapwing_plain_program(sources/forwarding_cost.c ${lapack})
lapwing_plain_program(sources/kept_writes.c lapwing ${lapack})
lapwing_plain_program(sources/late_loader.c)
lapwing_plain_program(sources/solver.c ${lapack})
target_compile_options(lapwing_program_forwarding_cost PRIVATE -O2)
if(LAPWING_PROGRAMS_LAPACKE)
  lapwing_plain_program(sources/lapacke_forms.c "${LAPWING_PROGRAMS_LAPACKE}")
  lapwing_plain_program(sources/lapacke_layouts.c "${LAPWING_PROGRAMS_LAPACKE}")
endif()
if(LAPWING_PROGRAMS_SCALAPACK)
  lapwing_plain_program(../../docs/examples/scalapack/pdgesv.c "${LAPWING_PROGRAMS_SCALAPACK}")
endif()
if(OpenMP_C_FOUND)
  lapwing_plain_program(sources/openmp_solves.c ${lapack} OpenMP::OpenMP_C)
endif()

add_library(lapwing_wide_lapack MODULE sources/wide_lapack.c)
target_link_libraries(lapwing_wide_lapack PRIVATE m)
add_library(lapwing_old_driver MODULE sources/old_driver.c)
add_library(lapwing_unset_bounds MODULE sources/unset_bounds.c)
target_link_libraries(lapwing_unset_bounds PRIVATE ${CMAKE_DL_LIBS})
add_dependencies(lapwing_programs lapwing_wide_lapack lapwing_old_driver lapwing_unset_bounds)

# Debian's interpreter, whose NumPy and SciPy use the system's LAPACK.
find_program(LAPWING_PROGRAMS_PYTHON python3 HINTS /usr/bin)

# lapwing_pytest(NAME LABEL)
function(lapwing_pytest name label)
  add_test(NAME programs_${name}
           COMMAND "${LAPWING_PROGRAMS_PYTHON}" -B -m pytest -q -rs -p no:cacheprovider
                   "${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.py")
  set_tests_properties(programs_${name} PROPERTIES LABELS ${label} TIMEOUT 1500 ENVIRONMENT
    "LAPWING_TREE=${PROJECT_BINARY_DIR};LAPWING_DEVICE_MODULE=$<TARGET_FILE:lapwing_simulator>")
endfunction()

foreach(name IN ITEMS callers command enable faults kept own_library python relink report
                     scalapack scalapack_testers scipy traps)
  lapwing_pytest(${name} programs)
endforeach()
# The longest start first, so that no core is left idle at the end.
set_tests_properties(programs_scipy programs_callers PROPERTIES COST 100)
# A waiting rank yields its core, and a busy neighbour keeps it for a whole time slice: beside another
# test these take ten times as long.
set_tests_properties(programs_scalapack programs_scalapack_testers PROPERTIES PROCESSORS 4)
