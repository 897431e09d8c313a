# Headers that the algorithms' kernels share, and the launch context that src/cuda/ implements.
add_library(lapwing_kernels_headers INTERFACE)
target_include_directories(lapwing_kernels_headers INTERFACE . launch)
target_link_libraries(lapwing_kernels_headers INTERFACE lapwing_device_headers CUDA::toolkit)

function(lapwing_add_kernels name)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  add_library(${name} OBJECT ${sources})
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)  # Their files reuse private names.
  target_link_libraries(${name} PRIVATE lapwing_kernels_headers)
  target_compile_options(${name} PRIVATE --expt-relaxed-constexpr
                         -Xcompiler=-fvisibility-inlines-hidden)
endfunction()

lapwing_add_kernels(lapwing_kernels *.cu portable/*.cu)

# These use instructions that only compute capability 9.0 has, and are launched nowhere else.
lapwing_add_kernels(lapwing_hopper_kernels hopper/*.cu)
set_target_properties(lapwing_hopper_kernels PROPERTIES CUDA_ARCHITECTURES OFF)
target_compile_options(lapwing_hopper_kernels PRIVATE -gencode=arch=compute_90a,code=sm_90a)
