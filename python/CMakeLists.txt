# The Python package finds the libraries in a folder above its own. In a wheel it is the top folder,
# and pip puts it there. Any other tree has it in lib/lapwing/python, for PYTHONPATH.
set(package "${LAPWING_PRIVATE_LIBDIR}/python/lapwing")
file(GLOB files CONFIGURE_DEPENDS lapwing/*.py lapwing/py.typed)
foreach(file IN LISTS files)
  cmake_path(GET file FILENAME name)
  configure_file("${file}" "${PROJECT_BINARY_DIR}/${package}/${name}" COPYONLY)
endforeach()
install(FILES ${files} DESTINATION "${package}")
