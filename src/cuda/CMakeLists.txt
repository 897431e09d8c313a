file(GLOB sources CONFIGURE_DEPENDS *.cpp *.hpp)
add_library(lapwing_cuda MODULE ${sources})
# The static CUDA runtime gives Lapwing its own last-error slot, apart from the calling program's.
target_link_libraries(lapwing_cuda
  PRIVATE lapwing_kernels lapwing_hopper_kernels lapwing_kernels_headers lapwing_runtime
          CUDA::cudart_static CUDA::cublas CUDA::cublasLt)
set_target_properties(lapwing_cuda PROPERTIES
  LINKER_LANGUAGE CXX
  UNITY_BUILD OFF  # Each file has its own `registration`.
  LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${LAPWING_PRIVATE_LIBDIR}"
  INSTALL_RPATH "$ORIGIN;${CUDAToolkit_LIBRARY_DIR}")
lapwing_exports(lapwing_cuda "${CMAKE_CURRENT_SOURCE_DIR}/module.map")
install(TARGETS lapwing_cuda LIBRARY DESTINATION "${LAPWING_PRIVATE_LIBDIR}")
