# The routine descriptors, which go into the runtime, and the public libraries over it.

file(GLOB tables CONFIGURE_DEPENDS tables/*.toml)
file(GLOB host_tables CONFIGURE_DEPENDS tables/host/*.toml)
file(GLOB generator CONFIGURE_DEPENDS generate.py generator/*.py generator/templates/* cula.toml)
set(generated "${CMAKE_CURRENT_BINARY_DIR}/generated")
set(descriptors "${generated}/all_routines.cpp")
foreach(table IN LISTS tables)
  cmake_path(GET table STEM family)
  list(APPEND descriptors "${generated}/families/${family}.cpp")
endforeach()
set(host_calls "")
foreach(table IN LISTS tables host_tables)
  cmake_path(GET table STEM family)
  list(APPEND host_calls "${generated}/include/host/calls/${family}.hpp")
endforeach()

add_custom_command(
  OUTPUT "${generated}/stamp"
  BYPRODUCTS ${descriptors} "${generated}/c_api.cpp" "${generated}/drop_in.cpp"
             "${generated}/drop_in.map" "${generated}/cula.cpp" "${generated}/inventory.inc"
             "${generated}/lapwing.f90" ${host_calls}
  COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/generate.py" --build "${generated}"
  COMMAND "${CMAKE_COMMAND}" -E touch "${generated}/stamp"
  DEPENDS ${tables} ${host_tables} ${generator}
  COMMENT "Generating sources from the routine tables"
  VERBATIM)
add_custom_target(lapwing_generated DEPENDS "${generated}/stamp")

# The typed calls into the CPU library belong to the host layer.
target_include_directories(lapwing_host_headers INTERFACE "${generated}/include")
add_dependencies(lapwing_host_headers lapwing_generated)

add_library(lapwing_descriptors OBJECT ${descriptors})
add_dependencies(lapwing_descriptors lapwing_generated)
target_link_libraries(lapwing_descriptors PRIVATE lapwing_api_headers)
target_link_libraries(lapwing_runtime PRIVATE lapwing_descriptors)

# lapwing_surface(TARGET VERSION_SCRIPT source...)
function(lapwing_surface target script)
  add_library(${target} SHARED ${ARGN})
  add_dependencies(${target} lapwing_generated)
  target_link_libraries(${target} PRIVATE lapwing_api_headers lapwing_runtime)
  set_target_properties(${target} PROPERTIES
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR}
    INSTALL_RPATH "$ORIGIN/lapwing"
    BUILD_WITH_INSTALL_RPATH ON)
  lapwing_exports(${target} "${script}")
endfunction()

lapwing_surface(lapwing "${CMAKE_CURRENT_SOURCE_DIR}/surfaces/c/lapwing.map"
                surfaces/c/control.cpp "${generated}/c_api.cpp")
set_source_files_properties(surfaces/c/control.cpp PROPERTIES
  COMPILE_DEFINITIONS LAPWING_VERSION_TEXT="${PROJECT_VERSION}")
target_include_directories(lapwing INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
                                             "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")

lapwing_surface(lapwing_lapack "${generated}/drop_in.map" "${generated}/drop_in.cpp"
                surfaces/scalapack/exports.cpp)
# The runtime keeps a pointer into it.
target_link_options(lapwing_lapack PRIVATE "LINKER:-z,nodelete")

if(LAPWING_SANITIZE MATCHES address)
  # These only pass on addresses, and are the slowest sources to instrument.
  set_source_files_properties("${generated}/drop_in.cpp" "${generated}/cula.cpp"
                              PROPERTIES COMPILE_OPTIONS -fno-sanitize=all)
endif()

file(GLOB cula_sources CONFIGURE_DEPENDS surfaces/cula/*.cpp)
lapwing_surface(cula_lapack "${CMAKE_CURRENT_SOURCE_DIR}/surfaces/cula/cula.map" ${cula_sources}
                "${generated}/cula.cpp")
target_include_directories(cula_lapack
  INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include/cula>"
            "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/cula>")
include(surfaces/cula/LinkNames.cmake)
