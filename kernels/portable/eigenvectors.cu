#include "device/operations/eigenvectors.hpp"

#include "kernel.hpp"

namespace lapwing::op {
namespace {

// A Schur form, mirrored for the left side.
template <class T>
struct SchurForm {
  using R = Real<T>;

  // The unitary matrix [c, i s; i s, c] that makes a 2 x 2 block triangular, seen from one index.
  struct Rotation {
    Index partner;  // The index itself, outside any block.
    R c;
    R s;
    R imaginary;  // Of the eigenvalue that lands at this index.
  };

  DeviceView<const T> t;
  Side side;

  LAPWING_KERNEL Index mirror(Index i) const { return side == Side::left ? t.rows - 1 - i : i; }

  LAPWING_KERNEL T operator()(Index i, Index j) const {
    return side == Side::left ? t(mirror(j), mirror(i)) : t(i, j);
  }

  LAPWING_KERNEL Rotation rotation(Index i) const {
    if constexpr (!is_complex<T>) {
      const Index k = i > 0 && (*this)(i, i - 1) != 0 ? i - 1 : i;
      if (k + 1 < t.rows && (*this)(k + 1, k) != 0) {
        const R upper = std::sqrt(std::fabs((*this)(k, k + 1)));
        const R lower = std::sqrt(std::fabs((*this)(k + 1, k)));
        const R length = std::hypot(upper, lower);
        return {k == i ? k + 1 : k, upper / length,
                std::copysign(lower / length, -(*this)(k + 1, k)),
                k == i ? upper * lower : -upper * lower};
      }
    }
    return {i, 1, 0, 0};
  }
};

struct Peak {
  double square;
  Index position;
};

}  // namespace

template <class T>
Extent extent(const TriangularizeSchur<T>& op) {
  return {op.t.rows, op.t.cols};
}

template <class T>
LAPWING_KERNEL void run_entry(const TriangularizeSchur<T>& op, Index i, Index j) {
  using C = Complex<Real<T>>;
  if (i > j) return;
  const SchurForm<T> t{op.t, op.side};
  const auto row = t.rotation(i);
  const auto column = t.rotation(j);
  const auto entry = [&](Index k, Index l) { return C{times_power_of_two(t(k, l), op.exponent)}; };
  const auto rotated = [&](Index k) {
    return entry(k, j) * column.c + entry(k, column.partner) * C{0, column.s};
  };
  op.triangle(i, j) = i == j ? entry(i, i) + C{0, times_power_of_two(row.imaginary, op.exponent)}
                             : row.c * rotated(i) - C{0, row.s} * rotated(row.partner);
}

template <class C>
Teams teams(const SolveEigenvectorRows<C>& op) {
  return {.count = op.x.cols - op.first,
          .threads = 64,
          .shared_bytes = (op.end - op.first) * sizeof(C)};
}

// The triangle's entries are near 1 at most and the solved entries stay below `large`, so no sum of
// their products overflows. As in LAPACK, a pivot that is nearly zero is moved away from it.
template <class C>
LAPWING_KERNEL void run_team(const SolveEigenvectorRows<C>& op, Team& team) {
  using R = Real<C>;
  constexpr R large = 1 / epsilon<R>;
  const Index j = op.first + team.index();
  const Index count = min(op.end, j + 1) - op.first;
  const DeviceView<const C> block = op.triangle.from(op.first, op.first);
  const C value = op.triangle(j, j);
  const R least_pivot = max(epsilon<R> * abs1(value), safe_minimum<R> * large);
  C* const x = team.shared<C>(count);
  team.for_each(count, [&](Index i) { x[i] = op.x(op.first + i, j); });

  R shrinkage = 1;
  for (Index i = count - 1; i >= 0; --i) {
    C solved{1};
    R factor = 1;
    if (op.first + i < j) {
      const C difference = block(i, i) - value;
      const C pivot = abs1(difference) < least_pivot ? C{least_pivot} : difference;
      const R size = abs1(x[i]);
      const bool grows = size > large * abs1(pivot);
      if (grows) factor = abs1(pivot) / size;
      solved = grows ? (x[i] / size) / (pivot / abs1(pivot)) : x[i] / pivot;
    }
    shrinkage *= factor;
    team.for_each(count, [&](Index k) {
      x[k] = k == i ? solved : factor * x[k] - (k < i ? block(k, i) * solved : C{0});
    });
  }
  if (shrinkage != 1) team.for_each(j + 1, [&](Index i) { op.x(i, j) *= shrinkage; });
  team.for_each(count, [&](Index i) { op.x(op.first + i, j) = x[i]; });
}

template <class T>
Teams teams(const RecoverSchurVectors<T>& op) {
  return {.count = op.t.cols, .threads = 256};
}

template <class T>
LAPWING_KERNEL void run_team(const RecoverSchurVectors<T>& op, Team& team) {
  using R = Real<T>;
  using C = Complex<R>;
  const SchurForm<T> t{op.t, op.side};
  const Index n = op.t.rows;
  const Index j = team.index();
  const Index partner = t.rotation(t.mirror(j)).partner;
  const Index source = min(t.mirror(j), partner);
  const auto entry = [&](Index i) {
    const auto rotation = t.rotation(t.mirror(i));
    const C y =
        rotation.c * op.x(t.mirror(i), source) + C{0, rotation.s} * op.x(rotation.partner, source);
    return op.side == Side::left ? conj(y) : y;
  };
  if constexpr (is_complex<T>) {
    team.for_each(n, [&](Index i) { op.vectors(i, j) = entry(i); });
  } else {
    bool imaginary = t.mirror(partner) < j;
    if (t.mirror(partner) == j) {
      // Both parts are eigenvectors of a real eigenvalue, and only the larger is sure to be
      // accurate.
      const auto parts = [&](Index i) { return C{std::fabs(entry(i).re), std::fabs(entry(i).im)}; };
      const C sums = team.sum(n, parts);
      imaginary = sums.im > sums.re;
    }
    team.for_each(n, [&](Index i) { op.vectors(i, j) = imaginary ? entry(i).im : entry(i).re; });
  }
}

template <class T>
Teams teams(const NormalizeEigenvectors<T>& op) {
  return {.count = op.vectors.cols, .threads = 256};
}

template <class T>
LAPWING_KERNEL void run_team(const NormalizeEigenvectors<T>& op, Team& team) {
  const Index n = op.vectors.rows;
  const Index j = team.index();
  const VectorPart part = op.parts[j];
  if (part == VectorPart::imaginary) return;
  const bool is_real = !is_complex<T> && part == VectorPart::whole;
  const auto get = [&](Index i) -> ComplexDouble {
    if (part == VectorPart::whole) return {real(op.vectors(i, j)), imag(op.vectors(i, j))};
    return {real(op.vectors(i, j)), real(op.vectors(i, j + 1))};
  };
  const auto set = [&](Index i, ComplexDouble z) {
    if constexpr (is_complex<T>) {
      op.vectors(i, j) = T{z};
    } else {
      op.vectors(i, j) = static_cast<T>(z.re);
      if (!is_real) op.vectors(i, j + 1) = static_cast<T>(z.im);
    }
  };

  const double largest = team.reduce(
      n, 0.0, [&](Index i) { return abs1(get(i)); }, [](double x, double y) { return max(x, y); });
  if (largest == 0) return;
  if (op.norm == VectorNorm::largest) {
    team.for_each(n, [&](Index i) { set(i, get(i) / largest); });
    return;
  }
  const auto square = [&](Index i) { return squared_magnitude(get(i) / largest); };
  const Peak peak = team.reduce(
      n, Peak{0, n}, [&](Index i) { return Peak{square(i), i}; },
      [](Peak x, Peak y) {
        return x.square > y.square || (x.square == y.square && x.position < y.position) ? x : y;
      });
  const ComplexDouble top = get(peak.position) / largest;
  const ComplexDouble phase = is_real ? ComplexDouble{1} : conj(top) / magnitude(top);
  const ComplexDouble factor = phase / std::sqrt(team.sum(n, square));
  team.for_each(n, [&](Index i) {
    const ComplexDouble z = get(i) / largest * factor;
    set(i, i == peak.position ? ComplexDouble{z.re} : z);
  });
}

template <class T>
Teams teams(const MeasureLines<T>& op) {
  return {.count = op.a.cols, .threads = 256};
}

template <class T>
LAPWING_KERNEL void run_team(const MeasureLines<T>& op, Team& team) {
  const Index j = team.index();
  const auto square = [](T x) { return squared_magnitude(ComplexDouble{real(x), imag(x)}); };
  const auto term = [&](Index i) {
    if (i == j) return LineNorms{magnitude(op.a(j, j)), square(op.a(j, j)), 0, 0};
    return LineNorms{magnitude(op.a(i, j)), 0, square(op.a(i, j)), square(op.a(j, i))};
  };
  const LineNorms norms = team.reduce(op.a.rows, LineNorms{}, term, [](LineNorms x, LineNorms y) {
    return LineNorms{x.column_sum + y.column_sum, x.diagonal_square + y.diagonal_square,
                     x.column_squares + y.column_squares, x.row_squares + y.row_squares};
  });
  team.once([&] { op.norms[j] = norms; });
}

template <class T>
Extent extent(const GatherScaledRows<T>& op) {
  return {op.target.rows, op.target.cols};
}

template <class T>
LAPWING_KERNEL void run_entry(const GatherScaledRows<T>& op, Index i, Index j) {
  op.target(i, j) = op.source(op.order[i], j) * op.factors[i];
}

const kernels::Registration registration{EigenvectorOperations{}};
const kernels::Registration back_substitution{BackSubstitutionOperations{}};

}  // namespace lapwing::op
