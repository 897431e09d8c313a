// A square matrix's triangle in LAPACK's packed and band storage.
#pragma once

#include "support/matrices.hpp"

namespace lapwing::validation {

inline Matrix packed_triangle(const Matrix& a, char uplo) {
  const int n = a.rows();
  const Matrix packed(a.type(), static_cast<int>(n * (n + 1L) / 2));
  for (int j = 0, next = 0; j < n; ++j) {
    const int first = uplo == 'L' ? j : 0;
    const int count = uplo == 'L' ? n - j : j + 1;
    packed.block(next, 0, count, 1).assign(a.block(first, j, count, 1));
    next += count;
  }
  return packed;
}

// Of order n, with zeros above the diagonal.
inline Matrix unpacked_lower(const Matrix& packed, int n) {
  return tabulate(packed.type(), n, n, [&](int i, int j) {
    return i < j ? 0 : packed(static_cast<int>(i + j * (2L * n - j - 1) / 2));
  });
}

inline Matrix half_band(const Matrix& a, char uplo, int kd) {
  return tabulate(a.type(), kd + 1, a.cols(), [&](int depth, int j) {
    const int i = j + depth - (uplo == 'L' ? 0 : kd);
    return i >= 0 && i < a.rows() ? a(i, j) : 0;
  });
}

}  // namespace lapwing::validation
