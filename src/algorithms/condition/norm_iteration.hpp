// LAPACK's estimate of a 1-norm from products with the matrix and its adjoint.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "core/aligned_vector.hpp"
#include "host/calls/steps.hpp"

namespace lapwing::algorithms {

template <class T>
class NormIteration {
 public:
  explicit NormIteration(Index order) : x_(order), best_(order), signs_(order) {}

  // Takes the product that was last requested, and leaves the next vector to multiply in its place.
  void advance(std::span<T> x) {
    std::ranges::copy(x, x_.begin());
    host::lapack::lacn2<T>({.n = std::ssize(x),
                            .v = std::span(best_),
                            .x = std::span(x_),
                            .isgn = signs_,
                            .est = &estimate_,
                            .kase = &request_,
                            .isave = state_});
    std::ranges::copy(x_, x.begin());
  }

  // The product with the matrix (1), with its adjoint (2), or nothing more (0).
  int request() const { return request_; }
  Real<T> estimate() const { return estimate_; }
  // The product that gave the estimate.
  std::vector<T> witness() const { return {best_.begin(), best_.end()}; }

 private:
  AlignedVector<T> x_;
  AlignedVector<T> best_;
  std::vector<int> signs_;
  std::array<int, 3> state_{};
  Real<T> estimate_ = 0;
  int request_ = 0;
};

}  // namespace lapwing::algorithms
