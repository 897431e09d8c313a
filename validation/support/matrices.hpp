// The names of tests/matrices, in which the checks are written.
#pragma once

#include "matrices/algebra.hpp"
#include "matrices/generators.hpp"

namespace lapwing::validation {

// One by one, since some of them must hide names of the library's own.
using matrices::adjoint;
using matrices::converted;
using matrices::core_count;
using matrices::Factor;
using matrices::flipped;
using matrices::frobenius_norm;
using matrices::geometric_spectrum;
using matrices::graded;
using matrices::identity;
using matrices::is_complex;
using matrices::is_single;
using matrices::lower;
using matrices::Matrix;
using matrices::narrow;
using matrices::Number;
using matrices::one_norm;
using matrices::parallel_for;
using matrices::random_hermitian;
using matrices::random_matrix;
using matrices::random_positive_definite;
using matrices::real_type;
using matrices::Reflectors;
using matrices::release_spare_blocks;
using matrices::roundoff;
using matrices::scale_rows;
using matrices::size_of;
using matrices::tabulate;
using matrices::transformed;
using matrices::Type;
using matrices::upper;
using matrices::with_eigenvalues;
using matrices::with_rows;
using matrices::with_singular_values;
using matrices::with_type;

}  // namespace lapwing::validation
