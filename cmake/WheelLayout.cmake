# Turns an installed tree into a wheel's. A wheel holds no symbolic links, and would get a whole copy
# of a library for each.
set(prefix "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}")
file(REMOVE_RECURSE "${prefix}/lib/lapwing/python" "${prefix}/share/lapwing"
                    "${prefix}/share/modulefiles")

# Each library takes the name by which it is loaded.
file(GLOB imports "${prefix}/lib/cmake/Lapwing/LapwingConfig-*.cmake")
file(READ "${imports}" imported)
file(GLOB libraries RELATIVE "${prefix}" "${prefix}/lib/*.so.*.*.*")
foreach(library IN LISTS libraries)
  string(REGEX REPLACE "\\.[0-9]+\\.[0-9]+$" "" soname "${library}")
  file(RENAME "${prefix}/${library}" "${prefix}/${soname}")
  string(REPLACE "${library}" "${soname}" imported "${imported}")
endforeach()
file(WRITE "${imports}" "${imported}")

# The other links serve only the linker, which takes a script as well.
file(GLOB libraries "${prefix}/lib/*.so")
foreach(library IN LISTS libraries)
  if(IS_SYMLINK "${library}")
    file(READ_SYMLINK "${library}" target)
    file(REMOVE "${library}")
    file(WRITE "${library}" "/* GNU ld script */\nINPUT(${target})\n")
  endif()
endforeach()
