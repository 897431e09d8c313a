// The SVD to high relative accuracy, after Drmac and Veselic (SIAM J. Matrix Anal. Appl. 29, 2008).
// With its rows sorted, the matrix is factored as A P = Q R. Then Jacobi's method makes the columns
// of R' orthogonal. Scaling A's columns, and in practice its rows, does not harm the accuracy.
#pragma once

#include <vector>

#include "algorithms/jacobi/block_jacobi.hpp"
#include "core/options.hpp"

namespace lapwing::algorithms {

// Where R's diagonal is taken to end: at a zero, below the rounding error of its first entry, or
// below that of the entry before.
enum class RankRule : char { exact, against_norm, at_gap };

// The matrix is tall or square, and finite. Everything here waits for the stream, and may throw
// CpuIsMoreAccurate until the values are found.
template <class T>
class JacobiSvd {
 public:
  using R = Real<T>;

  JacobiSvd(Stream& stream, DeviceInput<T> a, R largest, RankRule rule);

  Index rank() const { return rank_; }
  // Estimates the norm of the inverse of R's leading block, once its columns have unit length; or
  // for the lower triangle, that of R'.
  R scaled_condition(Uplo uplo) const;

  // In descending order.
  std::vector<R> find_values(bool want_u);
  Index sweeps() const { return rotated_.sweeps; }
  R largest_cosine() const { return rotated_.largest_cosine; }
  // Both are orthonormal, whatever the rank. u may have up to as many columns as rows.
  void left_vectors(DeviceView<T> u) const;
  void right_vectors(DeviceView<T> v) const;

 private:
  Scratch<T> adjoint_of_r() const;
  void take_sorted(DeviceInput<T> rotated, DeviceView<T> target) const;

  Stream& stream_;
  Scratch<T> factors_;
  Scratch<T> tau_;
  int exponent_ = 0;
  Index rank_ = 0;
  std::vector<Index> row_origins_;
  std::vector<Index> column_origins_;
  Orthogonalized<T> rotated_;
  std::vector<Index> value_origins_;
};

}  // namespace lapwing::algorithms
