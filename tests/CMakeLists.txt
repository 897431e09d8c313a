# Each folder here, and each folder in routines/, is one test program: bin/lapwing_FOLDER_tests.
# A folder with a CMakeLists.txt declares its own targets instead.

find_package(GTest 1.12 REQUIRED)

# What ctest gives every test. Without it the same programs use the real GPU.
set(LAPWING_SIMULATED_ENVIRONMENT
  "LAPWING_DEVICE_MODULE=$<TARGET_FILE:lapwing_simulator>" LAPWING_ROUTE=gpu OPENBLAS_NUM_THREADS=1)

# The time goes in the libraries, and optimising GoogleTest's macros would take minutes. The other
# flags let a program share a library's precompiled header, and let clang-tidy pass over GCC's.
set(test_flags -O0 -fPIC -Wno-ignored-gch)
# ThreadSanitizer must see how the tests synchronise. The others would triple their time to compile,
# and guard their heap arrays anyway.
if(LAPWING_SANITIZE AND NOT LAPWING_SANITIZE MATCHES thread)
  list(APPEND test_flags -fno-sanitize=all)
endif()
# For the simulator and the support library: enough for the tests' loops, and quick to compile.
set(loop_optimisation -O1)
if(LAPWING_SANITIZE)
  set(loop_optimisation -Og)
endif()
file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
add_library(lapwing_test_precompiled OBJECT "${CMAKE_CURRENT_BINARY_DIR}/precompiled.cpp")
target_compile_options(lapwing_test_precompiled PRIVATE ${test_flags})
target_link_libraries(lapwing_test_precompiled PRIVATE GTest::gtest Threads::Threads)
target_precompile_headers(lapwing_test_precompiled
  PRIVATE <gtest/gtest.h> <bit> <complex> <mutex> <span> <thread>)

# lapwing_add_test(NAME PROGRAM [LABEL label] [FILTER filter] [ENVIRONMENT setting...]) runs
# bin/lapwing_PROGRAM_tests on the simulated device.
function(lapwing_add_test name program)
  cmake_parse_arguments(PARSE_ARGV 2 test "" "LABEL;FILTER" ENVIRONMENT)
  list(TRANSFORM test_FILTER PREPEND --gtest_filter=)
  list(PREPEND test_ENVIRONMENT ${LAPWING_SIMULATED_ENVIRONMENT})
  add_test(NAME ${name} COMMAND lapwing_${program}_tests ${test_FILTER})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${test_ENVIRONMENT}" LABELS "${test_LABEL}"
    TIMEOUT 900 FAIL_REGULAR_EXPRESSION " 0 tests from")
endfunction()

# lapwing_test_program(NAME source...)
function(lapwing_test_program name)
  add_executable(lapwing_${name}_tests ${ARGN})
  target_compile_options(lapwing_${name}_tests PRIVATE ${test_flags})
  target_precompile_headers(lapwing_${name}_tests REUSE_FROM lapwing_test_precompiled)
  target_link_libraries(lapwing_${name}_tests PRIVATE lapwing_test_support)
  lapwing_add_test(${name} ${name} LABEL unit)
  if(NOT LAPWING_SANITIZE)  # The sanitizers bring their own malloc.
    add_dependencies(lapwing_${name}_tests lapwing_fenced_heap)
    set_property(TEST ${name} APPEND PROPERTY
      ENVIRONMENT "LD_PRELOAD=$<TARGET_FILE:lapwing_fenced_heap>")
  endif()
endfunction()

file(GLOB folders CONFIGURE_DEPENDS LIST_DIRECTORIES true * routines/*)
list(FILTER folders EXCLUDE REGEX "/tests/routines$")
foreach(folder IN LISTS folders)
  if(EXISTS "${folder}/CMakeLists.txt")
    add_subdirectory("${folder}")
  elseif(IS_DIRECTORY "${folder}")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    if(sources MATCHES "_test\\.cpp")
      cmake_path(GET folder FILENAME name)
      lapwing_test_program(${name} ${sources})
      if(folder MATCHES /tests/routines/ AND NOT LAPWING_SANITIZE)
        foreach(gpu IN ITEMS t4 rtx4090)
          lapwing_add_test(as_${gpu}_${name} ${name} ENVIRONMENT LAPWING_PRETEND=${gpu})
        endforeach()
      endif()
    endif()
  endif()
endforeach()

# lapwing_ci_part(NAME pattern...) chooses those tests of a program for ci-address or ci-thread.
function(lapwing_ci_part name)
  list(JOIN ARGN : filter)
  add_dependencies(lapwing_ci_parts lapwing_${name}_tests)
  lapwing_add_test(${name}_part ${name} LABEL part FILTER ${filter})
endfunction()

add_custom_target(lapwing_ci_parts)
if(LAPWING_SANITIZE MATCHES thread)
  lapwing_ci_part(device *)
  lapwing_ci_part(runtime *)
  # Precision makes no difference to the threads.
  lapwing_ci_part(properties Threads.* EveryRoutine.Writes*/d* Limits/d.*)
  # The routines whose transfers overlap their work, two of them also out of core.
  lapwing_ci_part(faults Faults.*/dgetrf Faults.*/dgeqrf */dpotrf */dgemm)
elseif(LAPWING_SANITIZE)
  foreach(name IN ITEMS properties api device runtime faults)
    lapwing_ci_part(${name} *)
  endforeach()
  # The fault sweeps outlast all the rest, so they go in two halves.
  lapwing_add_test(faults_other_part faults LABEL part
    ENVIRONMENT GTEST_TOTAL_SHARDS=2 GTEST_SHARD_INDEX=1)
  set_property(TEST faults_part APPEND PROPERTY ENVIRONMENT GTEST_TOTAL_SHARDS=2 GTEST_SHARD_INDEX=0)
  set_tests_properties(faults_part faults_other_part PROPERTIES COST 1000)
endif()

if(NOT LAPWING_SANITIZE)
  # Level-3 BLAS and the factorizations, with every product emulated that the guard allows.
  foreach(name IN ITEMS blas lu cholesky qr)
    lapwing_add_test(emulated_${name} ${name} ENVIRONMENT LAPWING_EMULATION=on FILTER
      Level3/?.*WithEveryOption:Level3/?.Zero*:Level3/?.Gemmt*:*/?.FactorsLargeMatrices-*/s.*:*/c.*)
  endforeach()
endif()

if(TARGET lapwing_cuda)
  add_dependencies(lapwing_operations_tests lapwing_cuda)
  target_compile_definitions(lapwing_operations_tests PRIVATE LAPWING_HAVE_CUDA)
endif()
