# The matrices, norms and generators of tests/ and validation/. They use nothing of Lapwing's and no
# BLAS, so a fault in either cannot hide itself.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(lapwing_matrices STATIC ${sources})
target_link_libraries(lapwing_matrices PUBLIC Threads::Threads)
# Checks must stay quick beside what they check, in a debugging build too.
target_compile_options(lapwing_matrices PRIVATE -O2)

# As for a layer: its users see "matrices/file.hpp", and nothing else of tests/.
set(include_root "${PROJECT_BINARY_DIR}/layers/matrices")
file(MAKE_DIRECTORY "${include_root}")
file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}" "${include_root}/matrices" SYMBOLIC)
target_include_directories(lapwing_matrices PUBLIC "${include_root}")
