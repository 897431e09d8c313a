set(generated "${CMAKE_CURRENT_BINARY_DIR}/generated")
set(outputs descriptors.cpp thunks.cpp unreleased.hpp unreleased_calls.hpp unreleased.f90)
list(TRANSFORM outputs PREPEND "${generated}/")
file(GLOB_RECURSE generator CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/api/generator/*.py"
                                              "${PROJECT_SOURCE_DIR}/src/api/generator/*.f90")
add_custom_command(
  OUTPUT ${outputs}
  COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/generate.py" "${generated}"
  DEPENDS generate.py unreleased.toml ${generator}
  VERBATIM)
add_custom_target(lapwing_unreleased_sources DEPENDS ${outputs})
# The lint builds that target to have every generated header.
add_dependencies(lapwing_generated lapwing_unreleased_sources)

add_library(lapwing_unreleased OBJECT "${generated}/descriptors.cpp" "${generated}/thunks.cpp")
set_target_properties(lapwing_unreleased PROPERTIES UNITY_BUILD OFF)
target_include_directories(lapwing_unreleased PUBLIC .. "${generated}")
target_link_libraries(lapwing_unreleased PRIVATE lapwing_api_headers)
target_compile_options(lapwing_unreleased PRIVATE -O0)

lapwing_test_program(tables unreleased_test.cpp structure_test.cpp)
target_link_libraries(lapwing_tables_tests PRIVATE lapwing_unreleased)

if(TARGET lapwing_fortran)  # Its interfaces must at least compile.
  add_library(lapwing_unreleased_fortran OBJECT "${generated}/unreleased.f90")
  set_target_properties(lapwing_unreleased_fortran PROPERTIES
    Fortran_MODULE_DIRECTORY "${generated}/modules")
  target_compile_options(lapwing_unreleased_fortran PRIVATE -O0)
  add_dependencies(lapwing_unreleased_fortran lapwing_unreleased_sources)
  add_dependencies(lapwing_tables_tests lapwing_unreleased_fortran)
endif()
