# rattler-build build --recipe conda --output-dir build/conda
context:
  version: 0.1.0

recipe:
  name: lapwing
  version: ${{ version }}

source:
  path: ..

build:
  number: 0
  skip: not linux

outputs:
  - package:
      name: liblapwing
    build:
      script:
        env:
          LAPWING_CMAKE_ARGS: ${{ env.get("LAPWING_CMAKE_ARGS", default="") }}
        content:
          - unset CUDAARCHS  # The compiler's package sets a longer list than Lapwing needs.
          - >-
            cmake -S . -B build -G Ninja $CMAKE_ARGS -DCMAKE_BUILD_TYPE=Release
            -DLAPWING_TESTS=OFF -DLAPWING_XXHASH_FOLDER=$PREFIX/include $LAPWING_CMAKE_ARGS
          - cmake --build build --parallel $CPU_COUNT
          - cmake --install build --strip
          - rm -r $PREFIX/lib/lapwing/python $PREFIX/share/modulefiles
    requirements:
      build:
        - ${{ compiler('c') }}
        - ${{ compiler('cxx') }}
        - ${{ compiler('fortran') }}
        - ${{ compiler('cuda') }}
        - ${{ stdlib('c') }}
        - cmake
        - ninja
        - python >=3.11
      host:
        - cuda-version ${{ cuda_compiler_version }}.*
        - cuda-cudart-static
        - cuda-nvtx-dev
        - libcublas-dev
        - libcusolver-dev
        - libblas
        - liblapack
        - xxhash
      ignore_run_exports:
        by_name:
          # Only their headers are used.
          - cuda-nvtx
          - xxhash
      run_exports:
        - ${{ pin_subpackage("liblapwing", upper_bound="x") }}
    tests:
      - script:
          - lapwing info
          - test -f $PREFIX/lib/lapwing/liblapwing_cuda.so
          - test -f $PREFIX/include/lapwing/lapwing.h

  - package:
      name: lapwing
    build:
      noarch: python
      script:
        - cp -r python/lapwing $SP_DIR/
    requirements:
      host:
        - python 3.10.*
      run:
        - python >=3.10
        - ${{ pin_subpackage("liblapwing", exact=True) }}
    tests:
      - requirements:
          run:
            - numpy
        script:
          - >-
            python -c "import numpy, lapwing; lapwing.enable();
            numpy.linalg.solve(numpy.eye(9), numpy.ones(9));
            assert lapwing.report().routines[0]['name'] == 'dgesv'"

about:
  summary: LAPACK on the GPU
  license: BSD-3-Clause
  license_file: LICENSE
