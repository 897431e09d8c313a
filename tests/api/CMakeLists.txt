file(GLOB sources CONFIGURE_DEPENDS *.cpp)
lapwing_test_program(api ${sources})
# lapwing.hpp must come before lapwing.h, to choose std::complex.
set_source_files_properties(control_test.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(lapwing_api_tests PRIVATE cula_lapack lapwing_api_headers)
target_include_directories(lapwing_api_tests PRIVATE "${PROJECT_BINARY_DIR}/src/api/generated")
add_dependencies(lapwing_api_tests lapwing_lapack)
# The CPU library must find the tests' xerbla_, and the drop-in their copies.
target_link_options(lapwing_api_tests PRIVATE "LINKER:--export-dynamic-symbol=xerbla_"
                    "LINKER:--export-dynamic-symbol=scipy_?copy_*" "LINKER:--export-dynamic-symbol=?copy_64_")

add_executable(lapwing_cula_without_gpu cula_without_gpu.c)
target_link_libraries(lapwing_cula_without_gpu PRIVATE cula_lapack)
add_test(NAME cula_without_gpu COMMAND lapwing_cula_without_gpu)
set_tests_properties(cula_without_gpu PROPERTIES
  ENVIRONMENT "CUDA_VISIBLE_DEVICES=;LAPWING_DEVICE_MODULE=;LAPWING_ROUTE=auto" LABELS unit)

add_test(NAME generator COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/generator_test.py")
add_test(NAME generated_files_are_fresh
         COMMAND Python3::Interpreter -B "${PROJECT_SOURCE_DIR}/src/api/generate.py" --check)
set_tests_properties(generator generated_files_are_fresh PROPERTIES LABELS unit)

if(TARGET lapwing_fortran)
  add_executable(lapwing_fortran_tests module_test.f90)
  target_link_libraries(lapwing_fortran_tests PRIVATE lapwing_fortran)
  add_executable(lapwing_cula_fortran_tests cula_module_test.f90 cula_externals.f90)
  target_link_libraries(lapwing_cula_fortran_tests PRIVATE cula_modules cula_lapack)
  foreach(name fortran cula_fortran)
    add_dependencies(lapwing_${name}_tests lapwing_simulator)
    add_test(NAME ${name} COMMAND lapwing_${name}_tests)
    set_tests_properties(${name} PROPERTIES
      ENVIRONMENT "${LAPWING_SIMULATED_ENVIRONMENT}" LABELS unit)
  endforeach()
endif()
