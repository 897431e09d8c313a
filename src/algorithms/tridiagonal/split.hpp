// A tridiagonal matrix as independent blocks, each with its own scale.
#pragma once

#include <cmath>
#include <vector>

#include "algorithms/tridiagonal/eigenproblem.hpp"
#include "core/range.hpp"

namespace lapwing::algorithms {

// The runs of rows between the zeros of a tridiagonal or bidiagonal matrix's off-diagonal.
template <class R>
std::vector<Range> unreduced_blocks(Index order, const std::vector<R>& off_diagonal) {
  std::vector<Range> blocks;
  for (Index first = 0, end = 1; end <= order; ++end) {
    if (end < order && off_diagonal[end - 1] != 0) continue;
    blocks.push_back({first, end});
    first = end;
  }
  return blocks;
}

// LAPACK's rule, which changes no eigenvalue by more than its own rounding error.
template <class R>
void clear_negligible_couplings(Tridiagonal<R>& t) {
  const auto root = [&](Index i) { return std::sqrt(std::fabs(t.diagonal[i])); };
  for (Index i = 0; i + 1 < t.order(); ++i) {
    if (std::fabs(t.off_diagonal[i]) <= epsilon<R> * root(i) * root(i + 1)) t.off_diagonal[i] = 0;
  }
}

// Whether it is diagonally dominant once its diagonal is scaled to ones. Its entries then determine
// each eigenvalue to high relative accuracy (Barlow and Demmel, SIAM J. Numer. Anal. 27, 1990).
template <class R>
bool is_scaled_diagonally_dominant(const Tridiagonal<R>& t) {
  constexpr R margin = 0.999F;  // LAPACK's.
  const auto root = [&](Index i) { return std::sqrt(std::fabs(t.diagonal[i])); };
  R before = 0;
  for (Index i = 0; i + 1 < t.order(); ++i) {
    const R after = std::fabs(t.off_diagonal[i]) / root(i) / root(i + 1);
    if (!(before + after < margin)) return false;
    before = after;
  }
  return true;
}

template <class R>
struct SplitTridiagonal : Tridiagonal<R> {
  explicit SplitTridiagonal(Tridiagonal<R> whole) : Tridiagonal<R>(std::move(whole)) {
    std::vector<R>& d = this->diagonal;
    std::vector<R>& e = this->off_diagonal;
    clear_negligible_couplings(*this);
    blocks = unreduced_blocks(this->order(), e);
    for (const auto [first, end] : blocks) {
      R largest = 0;
      for (Index i = first; i < end; ++i) largest = max(largest, std::fabs(d[i]));
      for (Index i = first; i + 1 < end; ++i) largest = max(largest, std::fabs(e[i]));
      const int exponent = exponents.emplace_back(normalizing_exponent(largest));
      for (Index i = first; i < end; ++i) d[i] = std::ldexp(d[i], exponent);
      for (Index i = first; i + 1 < end; ++i) e[i] = std::ldexp(e[i], exponent);
    }
  }

  std::vector<Range> blocks;
  std::vector<int> exponents;  // Times this power of two, the block's largest entry is near 1.
};

}  // namespace lapwing::algorithms
