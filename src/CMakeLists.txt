add_library(lapwing_public_headers INTERFACE)
target_include_directories(lapwing_public_headers INTERFACE "${PROJECT_SOURCE_DIR}/include")

lapwing_layer(os)
lapwing_layer(core USES public os)
lapwing_layer(binding USES core)
lapwing_layer(host USES binding)
lapwing_layer(device USES core)
find_path(LAPWING_XXHASH_FOLDER xxhash.h)
if(NOT LAPWING_XXHASH_FOLDER)
  message(FATAL_ERROR "There is no xxhash.h. Install libxxhash-dev (Debian, Ubuntu), xxhash-devel "
                      "(RHEL) or xxhash (conda), or name its folder in LAPWING_XXHASH_FOLDER.")
endif()
target_include_directories(lapwing_device SYSTEM PRIVATE "${LAPWING_XXHASH_FOLDER}")
# The library is used as a header, once for any processor and once for AVX2.
set_source_files_properties(device/transfer/hash.cpp device/transfer/hash_avx2.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O2)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  set_property(SOURCE device/transfer/hash_avx2.cpp APPEND PROPERTY COMPILE_OPTIONS -mavx2)
endif()
set_source_files_properties(device/process/module.cpp PROPERTIES
  COMPILE_DEFINITIONS LAPWING_CUDA_MAJOR=${LAPWING_CUDA_MAJOR})
lapwing_layer(algorithms USES device host)
lapwing_layer(staging USES algorithms)
lapwing_layer(out_of_core USES staging)
lapwing_layer(drivers USES out_of_core)
lapwing_layer(api USES drivers EXCLUDE "/api/surfaces/(c/control|cula/|scalapack/exports)")

# LAPWING_PRECISIONS holds from the algorithms up. Complex routines are built on real ones, and the
# mixed-precision z routines on c, so there are only these choices.
if(LAPWING_PRECISIONS STREQUAL sd)
  target_compile_definitions(lapwing_algorithms_headers INTERFACE LAPWING_WITHOUT_C LAPWING_WITHOUT_Z)
elseif(LAPWING_PRECISIONS STREQUAL sdc)
  target_compile_definitions(lapwing_algorithms_headers INTERFACE LAPWING_WITHOUT_Z)
elseif(NOT LAPWING_PRECISIONS STREQUAL sdcz)
  message(FATAL_ERROR "LAPWING_PRECISIONS must be sdcz, sdc or sd")
endif()

# The runtime holds all code and state. It is private: the public libraries are thin surfaces over
# it, so that a process which uses several of them has one set of settings and one memory pool.
add_library(lapwing_runtime SHARED)
target_link_libraries(lapwing_runtime
  PRIVATE lapwing_os lapwing_core lapwing_binding lapwing_host lapwing_device lapwing_algorithms
          lapwing_staging lapwing_out_of_core lapwing_drivers lapwing_api)
set_target_properties(lapwing_runtime PROPERTIES
  SOVERSION ${PROJECT_VERSION}
  LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${LAPWING_PRIVATE_LIBDIR}")
lapwing_exports(lapwing_runtime "${CMAKE_CURRENT_SOURCE_DIR}/runtime.map")
# Its threads and its CUDA state outlive any dlclose.
target_link_options(lapwing_runtime PRIVATE "LINKER:-z,nodelete")

add_subdirectory(api)
add_subdirectory(cli)
