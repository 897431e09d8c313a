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

# Nothing here tells the GPUs from sm_90 on apart, so they share one pass to PTX, which saves a
# quarter of the time.
set(newest 90-real 100-real 120-real)
if("${CMAKE_CUDA_ARCHITECTURES}" MATCHES ".;${newest}$")
  set(older ${CMAKE_CUDA_ARCHITECTURES})
  list(REMOVE_ITEM older ${newest})
  set_target_properties(lapwing_kernels PROPERTIES CUDA_ARCHITECTURES "${older}")
  target_compile_options(lapwing_kernels PRIVATE -gencode=arch=compute_90,code=[sm_90,sm_100,sm_120])
endif()

# These use instructions that only compute capability 9.0 has, and are launched nowhere else.
lapwing_add_kernels(lapwing_hopper_kernels hopper/*.cu)
set_target_properties(lapwing_hopper_kernels PROPERTIES CUDA_ARCHITECTURES OFF)
target_compile_options(lapwing_hopper_kernels PRIVATE -gencode=arch=compute_90a,code=sm_90a)
