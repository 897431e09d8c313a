# Headers that the algorithms' kernels share, and the launch context that src/cuda/ implements.
add_library(lapwing_kernels_headers INTERFACE)
target_include_directories(lapwing_kernels_headers INTERFACE . launch)
target_link_libraries(lapwing_kernels_headers INTERFACE lapwing_device_headers CUDA::toolkit)

file(GLOB sources CONFIGURE_DEPENDS *.cu portable/*.cu)
add_library(lapwing_kernels OBJECT ${sources})
set_target_properties(lapwing_kernels PROPERTIES UNITY_BUILD OFF)  # Their files reuse private names.
target_link_libraries(lapwing_kernels PRIVATE lapwing_kernels_headers)
target_compile_options(lapwing_kernels PRIVATE --expt-relaxed-constexpr
                       -Xcompiler=-fvisibility-inlines-hidden)
