#!/usr/bin/env bash
# Packs a build tree with netlib's testers and libraries, for a GPU machine that has no compiler or
# no network. There, unpack it and give the folder to gpu_test.sh --tree. Other programs in it, such
# as the benchmark, find LAPACKE with LD_LIBRARY_PATH=FOLDER/netlib/lib.
set -euo pipefail

(($# == 2)) || { echo "Usage: bundle.sh BUILD_TREE ARCHIVE.tar.gz" >&2 && exit 2; }
system=$(sed -n 's/^LAPWING_REFERENCE_FOLDER:PATH=//p' "$1/CMakeCache.txt")
staging=$(mktemp -d)
trap 'rm -rf "$staging"' EXIT

mkdir -p "$staging"/netlib/{lapack,blas,lib}
cp -a "$1/bin" "$1/lib" "$staging"
cp -L "$system"/lapack/{liblapack.so.3,xeigtst?,?ec.in,xlintst?,xlintstds,xlintstzc} "$staging/netlib/lapack"
cp -L "$system"/blas/{libblas.so.3,xblat3?} "$staging/netlib/blas"
cp -L "$system"/{liblapacke.so.3,libtmglib.so.3,libscalapack-openmpi.so.2.?} "$staging/netlib/lib"
cp -rL "$system/scalapack/openmpi-tests" "$staging/netlib/scalapack"
tar -C "$staging" -caf "$2" .
du -h "$2"
