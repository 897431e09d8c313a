#!/usr/bin/env bash
# Runs the tests on a real GPU. It needs neither CMake nor a compiler, so it also works on a tree
# that validation/bundle.sh packed on another machine.
set -uo pipefail

usage() {
  cat <<'END'
Usage: gpu_test.sh --tree FOLDER [OPTION]... [STAGE]...

  --tree FOLDER      The build tree, with bin/ and lib/
  --timeout SECONDS  For each program (default 600)
  --log FILE         Receives all output; the terminal gets only each program's last lines
  --netlib "OPTIONS" For validation/netlib/run.py, such as "--paths ge,po --budget 100"

Stages, all by default, one program at a time:
  unit       The GoogleTest suites; unit:NAME runs only bin/lapwing_NAME_tests
  accuracy   Small problems against reference LAPACK, with block sizes of 7
  graded     Graded, split and badly scaled problems against reference LAPACK, entry by entry
  large      Orders in the thousands, with the real block sizes
  netlib     netlib's testers through the drop-in
  programs   Unchanged programs under `lapwing run`
  demo       The demo
  sanitizer  compute-sanitizer's memcheck and racecheck on small problems
  soak       Mixed calls for 20 seconds; soak:SECONDS for another duration
END
}

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
tree='' limit=600 log=/dev/null netlib_options=() stages=() failed=()
while (($#)); do
  case $1 in
    --tree) tree=$(realpath "${2:?}") && shift ;;
    --timeout) limit=${2:?} && shift ;;
    --log) log=${2:?} && shift ;;
    --netlib) read -ra netlib_options <<<"${2:?}" && shift ;;
    --help) usage && exit ;;
    *) stages+=("$1") ;;
  esac
  shift
done
[[ -x $tree/bin/lapwing ]] || { usage >&2 && exit 2; }
((${#stages[@]})) || stages=(unit accuracy graded large netlib programs demo sanitizer soak)

bin=$tree/bin
drop_in=$(echo "$tree"/lib*/liblapwing_lapack.so)
reference=()
if [[ -d $tree/netlib ]]; then
  export LD_LIBRARY_PATH=$tree/netlib/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
  export SCALAPACK_TESTERS=$tree/netlib/scalapack
  reference=(--reference "$tree/netlib")
  netlib_options+=(--netlib "$tree/netlib")
fi
export LAPWING_ROUTE=gpu
output=$(mktemp)
trap 'rm -f "$output"' EXIT

# step NAME LINES COMMAND...: shows the last LINES lines of a success, and more of a failure.
step() {
  local name=$1 lines=$2 start=$SECONDS status=0
  shift 2
  timeout --kill-after=5 "$limit" "$@" >"$output" 2>&1 || status=$?
  { echo "== $name: $*" && cat "$output"; } >>"$log"
  if ((status == 0)); then
    echo "== $name passed in $((SECONDS - start)) s"
    tail -n "$lines" "$output"
  else
    echo "== $name FAILED after $((SECONDS - start)) s with status $status"
    grep -A 2 -E 'FAILED|Failure' "$output" | head -n 20 | cut -c 1-160
    tail -n 5 "$output" | cut -c 1-160
    failed+=("$name")
  fi
}

# sanitize TOOL COMMAND...
sanitize() {
  local tool=$1 program
  shift
  program=$(PATH=$PATH:/usr/local/cuda/bin command -v compute-sanitizer || echo compute-sanitizer)
  # Lapwing asks CUDA about host pointers and busy devices, and expects some calls to fail.
  step "$tool" 1 env LAPWING_TUNING=block=16,two_stage=0 "$program" --tool "$tool" --error-exitcode 1 \
    --report-api-errors no "$@"
}

step info 20 "$bin/lapwing" info
for stage in "${stages[@]}"; do
  case $stage in
    unit)
      for suite in "$bin"/lapwing_*_tests; do step "${suite##*/}" 1 "$suite" --gtest_brief=1; done
      ;;
    unit:*) step "$stage" 1 "$bin/lapwing_${stage#*:}_tests" --gtest_brief=1 ;;
    accuracy) step accuracy 1 "$bin/lapwing_validate" "${reference[@]}" --small-blocks ;;
    graded)
      step graded 4 "$bin/lapwing_graded" "${reference[@]}"
      step "graded, small blocks" 4 "$bin/lapwing_graded" "${reference[@]}" --small-blocks
      ;;
    large) step large 1 "$bin/lapwing_validate" "${reference[@]}" --large ;;
    netlib) step netlib 1 python3 -B "$here/netlib/run.py" --drop-in "$drop_in" "${netlib_options[@]}" ;;
    programs)
      step programs 1 env -u LAPWING_ROUTE LAPWING_TREE="$tree" python3 -B -m pytest -q \
        -p no:cacheprovider "$here"/programs/test_{callers,enable,faults,kept,own_library,scalapack*,scipy}.py
      ;;
    demo) step demo 6 "$bin/lapwing_demo" ;;
    sanitizer)
      validate=("$bin/lapwing_validate" "${reference[@]}")
      sanitize memcheck "${validate[@]}" --size 135,150x40 --precisions dc
      sanitize racecheck "${validate[@]}" --size 133,133x20 --precisions d --only lu,cholesky,gels
      # Problems as small as those do not reach these kernels in every precision.
      for tool in memcheck racecheck; do
        sanitize "$tool" "$bin/lapwing_operations_tests" --gtest_brief=1 \
          --gtest_filter='TensorGemm/*.TakesEveryShape:CholeskyTiles/*.FactorsTheFirst*:Strip/d.LuDecides*'
      done
      ;;
    soak) step soak 4 "$bin/lapwing_soak" --seconds 20 ;;
    soak:*) step soak 24 "$bin/lapwing_soak" --seconds "${stage#*:}" ;;
    *) echo "There is no stage $stage" && failed+=("$stage") ;;
  esac
done

((${#failed[@]} == 0)) || { echo "FAILED: ${failed[*]}" && exit 1; }
echo "All stages passed in $SECONDS s"
