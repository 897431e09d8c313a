# Finds the compilers and sets the flags that every target shares.

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)

find_package(Threads REQUIRED)
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)

if(LAPWING_FORTRAN)
  include(CheckLanguage)
  check_language(Fortran)
  if(CMAKE_Fortran_COMPILER)
    enable_language(Fortran)
  else()
    message(STATUS "No Fortran compiler: the Fortran modules will not be built")
  endif()
endif()

set(LAPWING_HAVE_CUDA OFF)
if(LAPWING_CUDA)
  find_package(CUDAToolkit 12 QUIET)
  if(CUDAToolkit_FOUND AND TARGET CUDA::cusolver)
    if(NOT CMAKE_CUDA_COMPILER AND NOT DEFINED ENV{CUDACXX})
      set(CMAKE_CUDA_COMPILER "${CUDAToolkit_NVCC_EXECUTABLE}")
    endif()
    if(NOT CMAKE_CUDA_ARCHITECTURES AND NOT DEFINED ENV{CUDAARCHS})
      # Machine code for sm_80 also runs on sm_86 and sm_89; the newest entry adds PTX.
      if(CUDAToolkit_VERSION VERSION_LESS 12.8)
        set(architectures 75-real 80-real 90)
      else()
        set(architectures 75-real 80-real 90-real 100-real 120)
      endif()
      set(CMAKE_CUDA_ARCHITECTURES "${architectures}" CACHE STRING "GPU architectures")
    endif()
    enable_language(CUDA)
    # CMake before 3.25.2 does not know nvcc's flag for C++20.
    unset(CMAKE_CUDA_STANDARD)
    set(CMAKE_CUDA20_STANDARD_COMPILE_OPTION -std=c++20)
    set(CMAKE_CUDA20_EXTENSION_COMPILE_OPTION -std=c++20)
    set(CMAKE_CUDA_STANDARD 20)
    set(LAPWING_HAVE_CUDA ON)
  else()
    message(STATUS "No CUDA Toolkit 12 or later with cuSOLVER: Lapwing will run on the CPU library")
  endif()
endif()

add_compile_options(
  "$<$<COMPILE_LANGUAGE:C,CXX>:-Wall;-Wextra;-Wshadow;-Wpedantic;-fno-semantic-interposition>"
  "$<$<COMPILE_LANGUAGE:CXX>:-fvisibility-inlines-hidden>")
if(LAPWING_WERROR)
  add_compile_options("$<$<COMPILE_LANGUAGE:C,CXX,Fortran>:-Werror>"
                      "$<$<COMPILE_LANGUAGE:CUDA>:-Werror=all-warnings>")
endif()
if(CMAKE_UNITY_BUILD)
  # GCC takes each source for a header, where a private type in a lambda would be a mistake.
  add_compile_options("$<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-subobject-linkage>")
endif()
if(LAPWING_SANITIZE)
  add_compile_options(
    "$<$<COMPILE_LANGUAGE:C,CXX>:-fsanitize=${LAPWING_SANITIZE};-fno-sanitize-recover=all>")
  add_link_options(-fsanitize=${LAPWING_SANITIZE})
endif()
