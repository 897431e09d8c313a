// What the symmetric eigensolvers take and return.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numeric>
#include <vector>

#include "algorithms/common/scaling.hpp"
#include "core/function_ref.hpp"
#include "core/view.hpp"

namespace lapwing::algorithms {

// The same bits as ldexp, without the call, which would be most of a loop's time.
template <class R>
R quick_ldexp(R value, int exponent) {
  constexpr int bias = std::numeric_limits<double>::max_exponent - 1;
  constexpr int fraction_bits = std::numeric_limits<double>::digits - 1;
  if (exponent <= -bias || exponent > bias) return std::ldexp(value, exponent);
  return static_cast<R>(
      value * std::bit_cast<double>(static_cast<std::uint64_t>(exponent + bias) << fraction_bits));
}

template <class R>
void scale_by_power_of_two(std::vector<R>& values, int exponent) {
  if (exponent == 0) return;
  for (R& value : values) value = quick_ldexp(value, exponent);
}

// The positions of the values in ascending order, with ties in their given order.
template <class R>
std::vector<Index> ascending_order(const std::vector<R>& values) {
  std::vector<Index> order(values.size());
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(), [&](Index i, Index j) {
    return values[i] < values[j] || (values[i] == values[j] && i < j);
  });
  return order;
}

template <class Entry>
std::vector<Entry> gather(const std::vector<Entry>& entries, const std::vector<Index>& positions) {
  std::vector<Entry> gathered;
  gathered.reserve(positions.size());
  for (const Index position : positions) gathered.push_back(entries[position]);
  return gathered;
}

// A real symmetric tridiagonal matrix, on the host.
template <class R>
struct Tridiagonal {
  std::vector<R> diagonal;
  std::vector<R> off_diagonal;

  Index order() const { return static_cast<Index>(diagonal.size()); }

  void scale(int exponent) {
    scale_by_power_of_two(diagonal, exponent);
    scale_by_power_of_two(off_diagonal, exponent);
  }
};

// The ranks [first, end) among the ascending eigenvalues, counted from 0.
struct Ranks {
  Index first = 0;
  Index end = std::numeric_limits<Index>::max();

  Index count() const { return end - first; }
};

// Which eigenvalues are wanted: all, those in (lower, upper], or those with certain ranks.
struct Selection {
  double lower = -std::numeric_limits<double>::infinity();
  double upper = std::numeric_limits<double>::infinity();
  Ranks ranks = {};

  Selection scaled(int exponent) const {
    return {std::ldexp(lower, exponent), std::ldexp(upper, exponent), ranks};
  }

  bool depends_on_values() const {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    return lower > -infinity || upper < infinity;
  }

  bool takes_all(Index order) const {
    return !depends_on_values() && ranks.first == 0 && ranks.end >= order;
  }

  template <class R>
  Ranks among(const std::vector<R>& ascending) const {
    const auto count_up_to = [&](double bound) -> Index {
      return std::upper_bound(ascending.begin(), ascending.end(), bound) - ascending.begin();
    };
    return {max(ranks.first, count_up_to(lower)), min(ranks.end, count_up_to(upper))};
  }

  // For singular values, whose ranks count from the largest.
  template <class R>
  Ranks among_descending(const std::vector<R>& values) const {
    const auto count_above = [&](double bound) -> Index {
      return std::ranges::count_if(values, [&](R value) { return value > bound; });
    };
    return {max(ranks.first, count_above(upper)), min(ranks.end, count_above(lower))};
  }
};

// Provides device memory for a number of eigenvectors. A solver asks once, as late as it can: by
// then it knows the number, and has released most of its workspace.
template <class T>
using VectorSpace = FunctionRef<DeviceView<T>(Index count)>;

template <class T>
struct Eigenpairs {
  std::vector<Real<T>> values;  // Ascending.
  DeviceView<T> vectors;
};

}  // namespace lapwing::algorithms
