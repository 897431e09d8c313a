#!/usr/bin/env bash
# Builds and runs Lapwing, installing the distribution's packages that each job needs.
set -euo pipefail

usage() {
  cat <<'END'
Usage: ./build.sh [--preset NAME] [-DNAME=VALUE]... COMMAND [ARGUMENT]...

  demo             Solve a boundary-element problem, on the GPU if there is one
  install PREFIX   Install the libraries, headers and the lapwing command
  wheel            Make a Python wheel for glibc 2.28 and later, in build/dist
  package          Make a .deb and a tarball likewise
  dist-test        Install those three elsewhere and test them; arguments go to pytest
  test             Run the tests, which need no GPU; arguments go to ctest
  family NAME [F]  Build and run one folder of tests, such as lu, or those that match the filter F
  gpu-test         Run the tests on a real GPU; see gpu-test --help
  bench            Time Lapwing against cuSOLVER and the CPU library; see bench --help
  jobs             Time whole jobs with and without Lapwing; see jobs --help
  lint [PATH]...   Check formatting, and run clang-tidy, ruff and mypy

The presets are release (the default), ci (for lint), debug, address, thread, ci-address and
ci-thread. Each builds in build/NAME.
END
}

source_dir=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
preset=
definitions=()
export NINJA_STATUS=${NINJA_STATUS:-'[%f/%t, %e s] '}

library_packages=(cmake ninja-build g++ gfortran python3 pkg-config libopenblas-dev libxxhash-dev)
test_packages=(git libgtest-dev liblapack-dev liblapacke-dev liblapack-test libblas-test
  python3-venv python3-pytest python3-numpy python3-scipy libscalapack-openmpi-dev openmpi-bin make
  lmod scalapack-mpi-test mpich iproute2)

fail() {
  echo "build.sh: $*" >&2
  exit 2
}

has() { command -v "$1" >/dev/null; }

installed() { dpkg-query -W -f '${Status}' "$1" 2>/dev/null | grep -q 'ok installed'; }

apt_get() {
  local as_root=()
  if ((EUID != 0)); then
    has sudo || fail "as root, run: apt-get $*"
    as_root=(sudo)
  fi
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120 "$@"
}

# On other distributions nothing is installed, and CMake names what is missing.
need() (
  has apt-get || return 0
  exec 9<"$source_dir/build.sh" && flock 9 # Another preset's run may be installing the same.
  local package missing=()
  for package; do installed "$package" || missing+=("$package"); done
  ((${#missing[@]})) || return 0
  echo "Installing ${missing[*]}"
  apt_get update || true # One unreachable source need not stop the rest.
  apt_get install -y --no-install-recommends "${missing[@]}" | sed -un '/^Setting up/p'
)

# llvm_tool NAME VERSION prints the name of that version, or of the distribution's own if it has none.
llvm_tool() {
  has "$1-$2" || need "$1-$2" >&2 || need "$1" >&2
  if has "$1-$2"; then echo "$1-$2"; else echo "$1"; fi
}

# configure ON|OFF, for with or without the tests.
configure() {
  need "${library_packages[@]}"
  if [[ $1 == ON ]]; then need "${test_packages[@]}"; fi
  echo "Configuring $build_dir"
  cmake -S "$source_dir" --preset "$preset" --log-level=NOTICE "-DLAPWING_TESTS=$1" \
    "${definitions[@]}" | sed -u '/^Preset CMake variables/d; /^  [A-Z_:]*="/d; /^$/d'
}

build() { cmake --build "$build_dir" --parallel "$(nproc)" "$@"; }

# GCC's sanitizers need fixed ranges of addresses, which a kernel that randomises with more than 28
# bits may have given away.
run_tests() {
  local launcher=()
  if grep -q '^LAPWING_SANITIZE:STRING=.' "$build_dir/CMakeCache.txt"; then
    if setarch -R true 2>/dev/null; then
      launcher=(setarch -R)
    else
      echo "setarch -R is refused. If the tests cannot start, set the sysctl vm.mmap_rnd_bits=28." >&2
    fi
  fi
  "${launcher[@]}" ctest --preset "$preset" --parallel "$(nproc)" "$@"
}

# python_tools FOLDER REQUIREMENTS
python_tools() {
  need python3-venv
  [[ -x $1/bin/pip ]] || python3 -m venv "$1"
  "$1/bin/pip" install -q --disable-pip-version-check -r "$source_dir/$2"
}

# Links the build against glibc 2.28, as cmake/Baseline.cmake explains, and sets `platform`.
build_for_other_machines() {
  local baseline conda gcc subdir=linux-64
  need "${library_packages[@]}"
  gcc=$("${CXX:-c++}" -dumpversion | cut -d. -f1)
  baseline=$source_dir/build/baseline-gcc$gcc
  platform=manylinux_2_28_$(uname -m)
  if [[ $(uname -m) == aarch64 ]]; then subdir=linux-aarch64; fi
  if [[ -e $baseline/ready ]]; then
    :
  elif conda=$(type -P micromamba || type -P mamba || type -P conda); then
    echo "Installing glibc 2.28 in $baseline"
    rm -rf "$baseline"
    "$conda" create -q -y -p "$baseline" --override-channels -c conda-forge \
      "sysroot_$subdir=2.28" "libstdcxx-devel_$subdir=$gcc" libgcc
    touch "$baseline/ready"
  else
    echo "There is no micromamba, mamba or conda to fetch glibc 2.28 with, so the result may need" \
      "this system's $(getconf GNU_LIBC_VERSION)." >&2
    baseline='' platform=auto
  fi
  definitions+=("-DLAPWING_BASELINE=$baseline" -DCMAKE_INSTALL_LIBDIR=lib)
  configure OFF
  build
}

wheel() {
  local tools=$source_dir/build/wheel-tools platform
  build_for_other_machines
  python_tools "$tools" tools/wheel-requirements.txt
  rm -rf "$build_dir/wheel" "$dist"/*.whl
  "$tools/bin/python" -m build --wheel --no-isolation --outdir "$build_dir/wheel" \
    -Ccmake.source-dir=python/prebuilt -Ccmake.args=--no-warn-unused-cli \
    "-Ccmake.define.LAPWING_TREE=$build_dir" "$source_dir" | sed -u '/^-- /d'
  # NVIDIA's libraries come in wheels of their own.
  PATH=$tools/bin:$PATH auditwheel repair --plat "$platform" --only-plat --wheel-dir "$dist" \
    --exclude 'libcublas*' "$build_dir"/wheel/*.whl
}

lint() {
  local tools=$source_dir/build/python-tools
  configure ON
  build --target lapwing_generated
  python_tools "$tools" tools/requirements.txt
  # From version 22, clang-tidy passes over the system's headers, which took two fifths of its time.
  PATH=$tools/bin:$PATH python3 -B "$source_dir/tools/lint.py" --build "$build_dir" \
    --clang-format "$(llvm_tool clang-format 19)" --clang-tidy "$(llvm_tool clang-tidy 22)" "$@"
}

while [[ ${1:-} == -* ]]; do
  case $1 in
    --preset) preset=${2:?--preset needs a name} && shift ;;
    -D*) definitions+=("$1") ;;
    -h | --help) usage && exit ;;
    *) fail "there is no option $1" ;;
  esac
  shift
done
(($#)) || { usage >&2 && exit 2; }
command=$1
shift
case $command in
  lint) : "${preset:=ci}" ;; # It reads each target's sources together, as a unity build does.
  *) : "${preset:=release}" ;;
esac
build_dir=$source_dir/build/$preset
dist=$source_dir/build/dist

case $command in
  demo)
    configure OFF
    build
    "$build_dir/bin/lapwing_demo" "$@"
    ;;
  install)
    (($# == 1)) || fail "install needs one PREFIX"
    configure OFF
    build
    cmake --install "$build_dir" --prefix "$(realpath -m "$1")"
    ;;
  package)
    need file
    build_for_other_machines
    cpack --config "$build_dir/CPackConfig.cmake" -B "$dist"
    rm -rf "$dist/_CPack_Packages"
    ;;
  wheel) wheel ;;
  dist-test)
    configure ON
    build --target lapwing_simulator
    LAPWING_DIST=$dist LAPWING_DEVICE_MODULE=$(echo "$build_dir"/lib*/lapwing/liblapwing_simulator.so) \
      /usr/bin/python3 -B -m pytest -q -rs -p no:cacheprovider \
      "$source_dir/validation/packaging/test_dist.py" "$@"
    ;;
  test)
    configure ON
    cd "$source_dir"
    cmake --build --preset "$preset" --parallel "$(nproc)"
    GTEST_BRIEF=1 run_tests "$@"
    ;;
  family)
    [[ -n ${1:-} && (-d $source_dir/tests/$1 || -d $source_dir/tests/routines/$1) ]] ||
      fail "family needs the name of a folder in tests/ or tests/routines/"
    configure ON
    cd "$source_dir"
    build --target "lapwing_$1_tests"
    GTEST_FILTER=${2:-*} run_tests --tests-regex "^$1(_part)?\$" --verbose
    ;;
  gpu-test)
    configure ON
    build
    "$source_dir/validation/gpu_test.sh" --tree "$build_dir" "$@"
    ;;
  bench)
    configure ON
    build --target lapwing_bench
    "$build_dir/bin/lapwing_bench" --csv "$build_dir/benchmark.csv" "$@"
    ;;
  jobs)
    configure OFF
    build
    python_tools "$build_dir/jobs-python" validation/jobs/requirements.txt
    "$build_dir/jobs-python/bin/python" -B "$source_dir/validation/jobs/run.py" \
      --lapwing "$build_dir/bin/lapwing" "$@"
    ;;
  lint) lint "$@" ;;
  *) fail "there is no command $command; see --help" ;;
esac
