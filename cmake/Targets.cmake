# Helpers that declare Lapwing's targets. The build tree has the installed tree's shape (bin/, lib/,
# lib/lapwing/), so the libraries find each other in the same way in both.

set(LAPWING_PRIVATE_LIBDIR "${CMAKE_INSTALL_LIBDIR}/lapwing")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_BINDIR}")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_LIBDIR}")

# lapwing_layer(NAME [USES layer...] [EXCLUDE regex])
#
# Compiles the sources under ./NAME as the object library lapwing_NAME. A layer's headers are
# visible, as "NAME/file.hpp", only to targets that use it, so an upward #include does not compile.
function(lapwing_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "EXCLUDE" "USES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${name}/*.cpp" "${name}/*.hpp")
  if(layer_EXCLUDE)
    list(FILTER sources EXCLUDE REGEX "${layer_EXCLUDE}")
  endif()
  add_library(lapwing_${name} OBJECT ${sources})
  set_target_properties(lapwing_${name} PROPERTIES LINKER_LANGUAGE CXX)

  set(include_root "${PROJECT_BINARY_DIR}/layers/${name}")
  file(MAKE_DIRECTORY "${include_root}")
  file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/${name}" "${include_root}/${name}" SYMBOLIC)
  add_library(lapwing_${name}_headers INTERFACE)
  target_include_directories(lapwing_${name}_headers INTERFACE "${include_root}")
  foreach(used IN LISTS layer_USES)
    target_link_libraries(lapwing_${name}_headers INTERFACE lapwing_${used}_headers)
  endforeach()
  target_link_libraries(lapwing_${name} PRIVATE lapwing_${name}_headers)
endfunction()

# lapwing_exports(TARGET VERSION_SCRIPT)
#
# Exports only what the script names, which hides the C++ runtime that is linked in.
function(lapwing_exports target script)
  target_link_options(${target} PRIVATE "LINKER:--version-script=${script}"
                      "LINKER:-Bsymbolic-functions")
  target_link_libraries(${target} PRIVATE lapwing_baseline)
  set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS "${script}")
endfunction()
