# The simulated device: a module like the CUDA one, which is never installed.

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)

# A source file has one language for each folder that uses it, so this leaves kernels/ unaffected.
file(GLOB portable_kernels CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/kernels/portable/*.cu")
set_source_files_properties(${portable_kernels} PROPERTIES LANGUAGE CXX)
set_source_files_properties(twins/symmetric_panel.cpp PROPERTIES
  INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/kernels/portable")

add_library(lapwing_simulator MODULE ${sources} ${portable_kernels})
target_include_directories(lapwing_simulator PRIVATE .. launch)
target_compile_definitions(lapwing_simulator PRIVATE LAPWING_CHECK_ENTRIES)
target_compile_options(lapwing_simulator PRIVATE ${loop_optimisation} -Wno-unknown-pragmas)
target_precompile_headers(lapwing_simulator PRIVATE launch/kernel.hpp twin.hpp)
target_link_libraries(lapwing_simulator
  PRIVATE lapwing_runtime lapwing_device_headers lapwing_host_headers)
set_target_properties(lapwing_simulator PROPERTIES
  UNITY_BUILD OFF  # Kernels' files reuse private names.
  LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${LAPWING_PRIVATE_LIBDIR}")
lapwing_exports(lapwing_simulator "${CMAKE_CURRENT_SOURCE_DIR}/module.map")
