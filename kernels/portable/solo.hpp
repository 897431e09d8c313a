// A team of one thread. Kernels that take either kind of team can run side by side within one.
#pragma once

#include "kernel.hpp"
#include "unroll.hpp"

namespace lapwing::kernels {

class Solo {
 public:
  LAPWING_KERNEL explicit Solo(Index index) : index_(index) {}

  LAPWING_KERNEL Index index() const { return index_; }

  template <class Body>
  LAPWING_KERNEL void for_each(Index count, Body body) const {
    LAPWING_UNROLL_BY_FOUR
    for (int i = 0; i < static_cast<int>(count); ++i) body(i);
  }

  template <class Body>
  LAPWING_KERNEL void once(Body body) const {
    body();
  }

  template <class Value, class Term, class Combine>
  LAPWING_KERNEL Value reduce(Index count, Value total, Term term, Combine combine) const {
    for_each(count, [&](Index i) { total = combine(total, term(i)); });
    return total;
  }

  template <class Term>
  LAPWING_KERNEL auto sum(Index count, Term term) const {
    using Value = decltype(term(count));
    return reduce(count, Value{}, term, [](Value x, Value y) { return x + y; });
  }

 private:
  Index index_;
};

// Runs a whole operation within one team, with a thread for each of its own teams or entries.
template <class Operation>
LAPWING_KERNEL void run_within(Team& team, const Operation& operation) {
  if constexpr (requires { extent(operation); }) {
    const Extent size = extent(operation);
    team.for_each(size.rows, size.cols, [&](Index i, Index j) { run_entry(operation, i, j); });
  } else {
    team.for_each(teams(operation).count, [&](Index index) {
      Solo solo(index);
      run_team(operation, solo);
    });
  }
}

}  // namespace lapwing::kernels
