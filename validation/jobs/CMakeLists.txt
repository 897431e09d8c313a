if(LAPWING_SANITIZE)
  return()  # A sanitized library cannot be preloaded into Python.
endif()
find_program(LAPWING_PROGRAMS_PYTHON python3 HINTS /usr/bin)

add_test(NAME jobs
         COMMAND "${LAPWING_PROGRAMS_PYTHON}" -B -m pytest -q -rs -p no:cacheprovider
                 "${CMAKE_CURRENT_SOURCE_DIR}/test_jobs.py")
set_tests_properties(jobs PROPERTIES LABELS programs TIMEOUT 600 ENVIRONMENT
  "LAPWING_TREE=${PROJECT_BINARY_DIR};LAPWING_DEVICE_MODULE=$<TARGET_FILE:lapwing_simulator>")
