# What the test programs share, their main() included.

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(lapwing_test_support STATIC ${sources})
target_include_directories(lapwing_test_support PUBLIC ..)
target_compile_options(lapwing_test_support PRIVATE ${loop_optimisation})
# Tests that choose a precision at run time link with all four, whichever the library has.
target_compile_options(lapwing_test_support PRIVATE -ULAPWING_WITHOUT_C -ULAPWING_WITHOUT_Z)
target_link_libraries(lapwing_test_support
  PUBLIC lapwing lapwing_runtime lapwing_api_headers GTest::gtest Threads::Threads
         ${CMAKE_DL_LIBS}
  PRIVATE lapwing_matrices)
add_dependencies(lapwing_test_support lapwing_simulator)
