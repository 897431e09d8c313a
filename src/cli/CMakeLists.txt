add_executable(lapwing_command info.cpp main.cpp reporter.cpp run.cpp supervisor.cpp)
target_link_libraries(lapwing_command PRIVATE lapwing_api_headers lapwing_runtime lapwing_baseline)
file(RELATIVE_PATH to_prefix "/${LAPWING_PRIVATE_LIBDIR}" /)
target_compile_definitions(lapwing_command PRIVATE
  LAPWING_TO_PREFIX="/${to_prefix}"
  LAPWING_VERSION_TEXT="${PROJECT_VERSION}"
  LAPWING_DROP_IN_NAME="liblapwing_lapack.so.${PROJECT_VERSION_MAJOR}")

file(RELATIVE_PATH to_runtime "/${CMAKE_INSTALL_BINDIR}" "/${LAPWING_PRIVATE_LIBDIR}")
set_target_properties(lapwing_command PROPERTIES
  OUTPUT_NAME lapwing
  INSTALL_RPATH "$ORIGIN/${to_runtime}")
install(TARGETS lapwing_command)
