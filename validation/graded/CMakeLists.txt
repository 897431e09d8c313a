file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(lapwing_graded ${sources})
target_link_libraries(lapwing_graded PRIVATE lapwing_validation_support)
target_compile_options(lapwing_graded PRIVATE -O1)
target_compile_definitions(lapwing_graded PRIVATE
  LAPWING_REFERENCE_FOLDER="${LAPWING_REFERENCE_FOLDER}")

add_test(NAME graded COMMAND lapwing_graded --precisions dc)
add_test(NAME graded_in_two_stages COMMAND lapwing_graded --precisions sz --small-blocks)
# Divide and conquer alone is not enough, and the comparison must notice.
add_test(NAME graded_checks_can_fail
         COMMAND lapwing_graded --precisions d --only "D T D" --tuning accuracy.hand_over=0)
set_tests_properties(graded graded_in_two_stages graded_checks_can_fail PROPERTIES
  ENVIRONMENT "${LAPWING_SIMULATED_ENVIRONMENT}")
set_tests_properties(graded_checks_can_fail PROPERTIES PASS_REGULAR_EXPRESSION "FAILED: dsyev V")
