# The watcher, which `lapwing run --report` preloads to time the routines that Lapwing does not take.
add_library(lapwing_watch MODULE loaded_object.cpp routine_names.cpp stubs.cpp watch.cpp)
target_link_libraries(lapwing_watch PRIVATE lapwing_host_headers lapwing_runtime)
set_target_properties(lapwing_watch PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${LAPWING_PRIVATE_LIBDIR}"
  INSTALL_RPATH "$ORIGIN"
  BUILD_WITH_INSTALL_RPATH ON)
lapwing_exports(lapwing_watch "${CMAKE_CURRENT_SOURCE_DIR}/watch.map")
install(TARGETS lapwing_watch LIBRARY DESTINATION "${LAPWING_PRIVATE_LIBDIR}")
