// Eigenvalues and singular values that are more accurate than either library's: Jacobi's method in
// extended precision. It keeps the small values of a graded matrix in whatever order its rows come
// (Demmel and Veselic, SIAM J. Matrix Anal. Appl. 13, 1992).
#pragma once

#include <cstddef>
#include <vector>

namespace lapwing::validation::graded_suite {

using Exact = long double;

// A real matrix.
class Table {
 public:
  Table() = default;
  template <class Formula>
  Table(int rows, int cols, const Formula& entry) : rows_(rows), cols_(cols) {
    for (int j = 0; j < cols; ++j) {
      for (int i = 0; i < rows; ++i) entries_.push_back(entry(i, j));
    }
  }

  int rows() const { return rows_; }
  int cols() const { return cols_; }
  Exact& operator()(int i, int j) { return entries_[i + std::size_t{1} * rows_ * j]; }
  Exact operator()(int i, int j) const { return entries_[i + std::size_t{1} * rows_ * j]; }

  Table transposed() const {
    return {cols_, rows_, [&](int i, int j) { return (*this)(j, i); }};
  }
  Exact column_squares(int j) const;
  // Whether it is zero outside that many diagonals below and above the main one.
  bool is_band(int below, int above) const;

 private:
  int rows_ = 0;
  int cols_ = 0;
  std::vector<Exact> entries_;
};

struct Truth {
  std::vector<Exact> values;
  Table vectors;
};

// Ascending.
Truth true_eigenpairs(Table a);
// Descending, with the right vectors. `a` has no more columns than rows.
Truth true_singular_pairs(Table a);

}  // namespace lapwing::validation::graded_suite
