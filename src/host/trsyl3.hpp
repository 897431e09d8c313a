// trsyl3 on the CPU library, or trsyl on one that is older than LAPACK 3.11.
#pragma once

#include <span>
#include <vector>

#include "core/options.hpp"
#include "core/view.hpp"
#include "host/calls/sylvester.hpp"

namespace lapwing::host {

template <class T>
Index trsyl3(Op op_a, Op op_b, Index sign, HostInput<T> a, HostInput<T> b, HostView<T> c,
             HostView<Real<T>> scale) {
  try {
    any_routine(concat(static_cast<char>(precision_of<T>), "trsyl3"));
  } catch (const LibraryError&) {
    return lapack::trsyl<T>({op_a, op_b, sign, c.rows, c.cols, a, b, c, scale.data});
  }
  // The query gives the length of the integers, and the rows and columns of the scales.
  std::vector<int> integers(1);
  std::vector<Real<T>> scales(4);
  int info = 0;
  const auto solve = [&](Index length, Index rows) {
    const auto with = [&](auto... workspace) {
      call<T>("trsyl3", op_a, op_b, sign, c.rows, c.cols, a.data, a.ld, b.data, b.ld, c.data, c.ld,
              scale.data, workspace..., &info);
    };
    if constexpr (is_complex<T>) {
      with(scales.data(), rows);
    } else {
      with(std::span(integers), length, scales.data(), rows);
    }
  };
  solve(-1, -1);
  const Index rows = max(queried_length(scales[0]), 2);
  scales.resize(rows * max(queried_length(scales[1]), 2));
  integers.resize(max(integers[0], 1));
  solve(std::ssize(integers), rows);
  return info;
}

}  // namespace lapwing::host
