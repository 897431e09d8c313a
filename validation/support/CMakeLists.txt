# Checks and calls that the benchmark, the accuracy suite and the soak share. They use
# none of Lapwing's numerics and no BLAS, so a fault in either cannot hide itself.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(lapwing_validation_support STATIC ${sources})
target_include_directories(lapwing_validation_support PUBLIC ..)
target_link_libraries(lapwing_validation_support
  PUBLIC lapwing lapwing_matrices Threads::Threads
  PRIVATE lapwing_device_headers lapwing_runtime ${CMAKE_DL_LIBS})
# Checks must stay quick beside what they check, in a debugging build too.
target_compile_options(lapwing_validation_support PRIVATE -O2)
if(TARGET lapwing_cuda)
  add_dependencies(lapwing_validation_support lapwing_cuda)  # Loaded at run time, never linked.
endif()
