if(LAPWING_SANITIZE)
  return()  # They bring their own malloc.
endif()

add_library(lapwing_fenced_heap SHARED fenced_heap.cpp)
lapwing_test_program(overreads overreads_test.cpp)
target_link_libraries(lapwing_overreads_tests PRIVATE lapwing_fenced_heap)
