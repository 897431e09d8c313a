#include "device/operations/pencil.hpp"

#include "kernel.hpp"

namespace lapwing::op {
namespace {

// (x, y) times the 2 x 2 matrix u, or its conjugate. Zeros keep their signs.
template <class T>
LAPWING_KERNEL void mix_lines(const T* u, bool conjugated, T* x, Index stride, int order) {
  const auto entry = [&](int k) { return conjugated ? conj(u[k]) : u[k]; };
  const T first = x[0];
  const T second = order == 2 ? x[stride] : T{0};
  if (first == T{0} && second == T{0}) return;
  x[0] = first * entry(0) + second * entry(1);
  if (order == 2) x[stride] = first * entry(2) + second * entry(3);
}

template <class C>
struct TwoEntries {
  C first;
  C second;

  LAPWING_KERNEL Real<C> size() const { return max(abs1(first), abs1(second)); }
  LAPWING_KERNEL TwoEntries exchanged_if(bool exchanges) const {
    return exchanges ? TwoEntries{second, first} : *this;
  }
};

// As in LAPACK, a pivot that is nearly zero is moved away from it.
template <class C>
LAPWING_KERNEL C safe_pivot(C pivot) {
  return abs1(pivot) < epsilon<C> ? C{epsilon<C>} : pivot;
}

// With complete pivoting.
template <class C>
LAPWING_KERNEL TwoEntries<C> solve_two(TwoEntries<C> upper, TwoEntries<C> lower,
                                       TwoEntries<C> given) {
  const bool by_lower = lower.size() > upper.size();
  TwoEntries<C> leading = by_lower ? lower : upper;
  const bool by_second = abs1(leading.second) > abs1(leading.first);
  leading = leading.exchanged_if(by_second);
  const TwoEntries<C> other = (by_lower ? upper : lower).exchanged_if(by_second);
  given = given.exchanged_if(by_lower);
  const C pivot = safe_pivot(leading.first);
  const C multiplier = other.first / pivot;
  const C last = (given.second - multiplier * given.first) /
                 safe_pivot(other.second - multiplier * leading.second);
  return TwoEntries<C>{(given.first - leading.second * last) / pivot, last}.exchanged_if(by_second);
}

template <class C>
LAPWING_KERNEL TwoEntries<C> null_vector_of_two(TwoEntries<C> upper, TwoEntries<C> lower) {
  const TwoEntries<C> row = lower.size() > upper.size() ? lower : upper;
  if (row.size() == 0) return {C{1}, C{0}};
  return {row.second / row.size(), -row.first / row.size()};
}

}  // namespace

template <class T>
Teams teams(const SumColumnSquares<T>& op) {
  return {.count = op.a.cols, .threads = 256};
}

template <class T>
LAPWING_KERNEL void run_team(const SumColumnSquares<T>& op, Team& team) {
  const Index j = team.index();
  const Index first = op.region.first_row(j, op.a.rows);
  const double sum = team.sum(op.region.end_row(j, op.a.rows) - first, [&](Index i) {
    const T x = op.a(first + i, j);
    return squared_magnitude(ComplexDouble{real(x), imag(x)});
  });
  team.once([&] { op.sums[j] = sum; });
}

template <class T>
Teams teams(const CountPencilEntries<T>& op) {
  return {.count = op.a.cols, .threads = 256};
}

template <class T>
LAPWING_KERNEL void run_team(const CountPencilEntries<T>& op, Team& team) {
  const Index k = team.index();
  const auto counts = [&](Index i, Index j) {
    return op.a(i, j) == T{0} && op.b(i, j) == T{0} ? 0 : 1;
  };
  const int in_column = team.sum(op.a.rows, [&](Index i) { return counts(i, k); });
  const int in_row = team.sum(op.a.cols, [&](Index j) { return counts(k, j); });
  team.once([&] { op.counts[k] = min(in_column, in_row); });
}

template <class T>
Extent extent(const ChangeDiagonalBlocks<T>& op) {
  return {op.form.a.rows, op.form.a.cols};
}

template <class T>
LAPWING_KERNEL void run_entry(const ChangeDiagonalBlocks<T>& op, Index i, Index j) {
  const Equivalence<T>& form = op.form;
  const Index first = op.side == Side::left ? i : j;
  const int order = op.orders[first];
  if (order == 0) return;
  const T* const q = &op.changes(BlockChange::q, first);
  const T* const z = &op.changes(BlockChange::z, first);
  if (op.side == Side::left) {
    if (j < i + order) return;
    mix_lines(q, true, &form.a(i, j), 1, order);
    mix_lines(q, true, &form.b(i, j), 1, order);
    return;
  }
  if (!form.q.empty()) mix_lines(q, false, &form.q(i, j), form.q.ld, order);
  if (!form.z.empty()) mix_lines(z, false, &form.z(i, j), form.z.ld, order);
  if (i < j || i >= j + order) {
    mix_lines(z, false, &form.a(i, j), form.a.ld, order);
    mix_lines(z, false, &form.b(i, j), form.b.ld, order);
    return;
  }
  for (int k = 0; k < order; ++k) {
    form.a(i, j + k) = op.changes(BlockChange::a + i - j + 2 * k, j);
    form.b(i, j + k) = op.changes(BlockChange::b + i - j + 2 * k, j);
  }
}

template <class T>
Teams teams(const SolvePencilVectorRows<T>& op) {
  return {.count = op.x.cols - op.first,
          .threads = 64,
          .shared_bytes = (op.end - op.first) * sizeof(Complex<Real<T>>)};
}

// The solved entries stay below 1 / epsilon, and no pivot is below epsilon, so nothing overflows.
template <class T>
LAPWING_KERNEL void run_team(const SolvePencilVectorRows<T>& op, Team& team) {
  using R = Real<T>;
  using C = Complex<R>;
  const auto continues_block = [&](Index i) {
    return !is_complex<T> && i > 0 && i < op.s.rows && op.s(i, i - 1) != T{0};
  };
  const Index j = op.first + team.index();
  if (continues_block(j)) return;
  const bool is_pair = continues_block(j + 1);
  const Index own_end = j + (is_pair ? 2 : 1);
  const auto get = [&](Index i) {
    return is_pair ? C{real(op.x(i, j)), real(op.x(i, j + 1))} : C{op.x(i, j)};
  };
  const auto set = [&](DeviceView<T> target, Index i, C z) {
    if constexpr (is_complex<T>) {
      target(i, j) = z;
    } else {
      target(i, j) = z.re;
      if (is_pair) target(i, j + 1) = z.im;
    }
  };
  const Ratio<R> value = op.values[j];
  const auto shifted = [&](Index i, Index k) {
    return C{op.s(i, k) * value.beta} - (i <= k ? value.alpha * op.p(i, k) : C{0});
  };
  C* const x = team.shared<C>(op.end - op.first);
  team.for_each(op.end - op.first, [&](Index i) { x[i] = get(op.first + i); });

  R shrinkage = 1;
  for (Index end = min(op.end, own_end); end > op.first;) {
    const bool is_block = continues_block(end - 1);
    const Index i = end - (is_block ? 2 : 1);
    const C* const given = x + (i - op.first);
    TwoEntries<C> solved{C{1}, C{0}};
    if (is_block) {
      const TwoEntries<C> upper{shifted(i, i), shifted(i, i + 1)};
      const TwoEntries<C> lower{shifted(i + 1, i), shifted(i + 1, i + 1)};
      solved = i == j ? null_vector_of_two(upper, lower)
                      : solve_two<C>(upper, lower, {given[0], given[1]});
    } else if (i < j) {
      solved.first = given[0] / safe_pivot(shifted(i, i));
    }
    const R factor = solved.size() > 1 / epsilon<R> ? 1 / solved.size() : 1;
    solved = {solved.first * factor, solved.second * factor};
    shrinkage *= factor;
    team.for_each(op.end - op.first, [&](Index k) {
      const Index row = op.first + k;
      C entry = factor * x[k];
      if (row < i) entry -= shifted(row, i) * solved.first;
      if (row < i && is_block) entry -= shifted(row, i + 1) * solved.second;
      x[k] = row == i ? solved.first : row > i && row < end ? solved.second : entry;
    });
    end = i;
  }
  if (shrinkage != 1) team.for_each(own_end, [&](Index i) { set(op.x, i, get(i) * shrinkage); });
  team.for_each(op.end - op.first, [&](Index i) {
    set(op.x, op.first + i, x[i]);
    set(op.times_beta, i, value.beta * x[i]);
    set(op.times_alpha, i, value.alpha * x[i]);
  });
}

const kernels::Registration registration{PencilOperations{}};

}  // namespace lapwing::op
