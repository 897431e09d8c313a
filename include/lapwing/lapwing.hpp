/* Generated from src/api/tables by src/api/generate.py. Do not edit. */
/* clang-format off */
// The C API as overloads: lapwing::gesv, or lapwing::device::gesv on GPU arrays.
// A complex routine's name, such as heev, also takes real matrices.
#ifndef LAPWING_LAPWING_HPP
#define LAPWING_LAPWING_HPP

#include "kept.hpp"
#include "lapwing.h"

#include "families/arithmetic.hpp"
#include "families/auxiliary.hpp"
#include "families/band.hpp"
#include "families/batch.hpp"
#include "families/blas.hpp"
#include "families/cholesky.hpp"
#include "families/compact_eigen.hpp"
#include "families/condition.hpp"
#include "families/expert.hpp"
#include "families/indefinite.hpp"
#include "families/indefinite_packed.hpp"
#include "families/indefinite_rook.hpp"
#include "families/inverse.hpp"
#include "families/jacobi.hpp"
#include "families/lu.hpp"
#include "families/matrix_vector.hpp"
#include "families/mixed.hpp"
#include "families/plane_rotations.hpp"
#include "families/qr.hpp"
#include "families/qr_oriented.hpp"
#include "families/qr_variants.hpp"
#include "families/qz.hpp"
#include "families/schur.hpp"
#include "families/svd.hpp"
#include "families/sylvester.hpp"
#include "families/symmetric_eigen.hpp"
#include "families/tridiagonal.hpp"
#include "families/two_stage.hpp"

#endif
