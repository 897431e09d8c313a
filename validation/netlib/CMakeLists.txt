foreach(precision IN ITEMS s d c z)
  add_test(NAME netlib_${precision}
    COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/run.py"
            --drop-in $<TARGET_FILE:lapwing_lapack> --netlib "${LAPWING_REFERENCE_FOLDER}"
            --precisions ${precision})
  set_tests_properties(netlib_${precision} PROPERTIES
    ENVIRONMENT "${LAPWING_SIMULATED_ENVIRONMENT}" LABELS netlib TIMEOUT 1200 COST 100)
endforeach()

add_test(NAME netlib_verdicts
  COMMAND Python3::Interpreter -B -m unittest discover -s "${CMAKE_CURRENT_SOURCE_DIR}")
