// Left eigenvectors are the right ones of the adjoint pencil, which is upper triangular again with
// its rows and columns reversed. That also exchanges a real pencil's real and imaginary parts,
// which comes to conjugating the eigenvalue.
#include "algorithms/qz/eigenvectors.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "algorithms/common/inspect.hpp"
#include "algorithms/common/scaling.hpp"
#include "algorithms/common/upload.hpp"
#include "algorithms/schur/eigenvectors.hpp"
#include "algorithms/schur/window.hpp"
#include "core/tunable.hpp"
#include "device/operations/arithmetic.hpp"
#include "device/operations/pencil.hpp"
#include "device/operations/reversal.hpp"
#include "host/calls/qz_steps.hpp"

namespace lapwing::algorithms {
namespace {

LAPWING_TUNABLE pencil_vector_rows{"tgevc.block", 64};

template <class T>
Scratch<T> normalized_copy(Stream& stream, DeviceView<const T> a) {
  Scratch<T> copy(stream, a.rows, a.cols);
  stream.submit(op::Copy<T>{a, copy});
  normalize(stream, copy.view(), largest_entry<T>(stream, a));
  return copy;
}

// That with a positive imaginary part, by the routine that hgeqz uses. Near a double eigenvalue,
// another formula would give a vector that does not fit hgeqz's value.
template <class R>
op::Ratio<R> eigenvalue_of_block(const ThreeDiagonals<R>& s, const ThreeDiagonals<R>& p, Index i) {
  const std::array a{s.diagonal(i), s.below(i + 1), s.above(i + 1), s.diagonal(i + 1)};
  const std::array b{p.diagonal(i), R{0}, p.above(i + 1), p.diagonal(i + 1)};
  op::Ratio<R> first{};
  op::Ratio<R> second{};
  host::lapack::lag2<R>({{a.data(), 2, 2, 2},
                         {b.data(), 2, 2, 2},
                         100 * safe_minimum<R>,
                         &first.beta,
                         &second.beta,
                         &first.alpha.re,
                         &second.alpha.re,
                         &first.alpha.im});
  return first;
}

template <class R>
op::Ratio<R> normalized_ratio(op::Ratio<R> value) {
  const int exponent = normalizing_exponent(max(abs1(value.alpha), abs1(value.beta)));
  return {times_power_of_two(value.alpha, exponent), times_power_of_two(value.beta, exponent)};
}

// Each vector has its own shift only in the diagonal blocks, so the rest is two products for them
// all.
template <class T>
void substitute_in_pencil(Stream& stream, DeviceView<T> s, DeviceView<T> p,
                          const std::vector<op::Ratio<Real<T>>>& values, DeviceView<T> x) {
  constexpr Index tallest = 2048;  // That shared memory holds.
  const Index height = min(min(pencil_vector_rows(), tallest), x.rows);
  const std::vector<bool> continues_block = ThreeDiagonals<T>(stream, s).block_structure();
  const auto on_device = upload(stream, values);
  const Scratch<T> times_beta(stream, height + 1, x.cols);
  const Scratch<T> times_alpha(stream, height + 1, x.cols);
  stream.submit(op::Fill<T>{x, T{0}, T{0}});
  for (Index end = x.rows; end > 0;) {
    Index first = max(end - height, 0);
    if (continues_block[first]) --first;
    stream.submit(
        op::SolvePencilVectorRows<T>{first, end, s, p, on_device, x, times_beta, times_alpha});
    const auto add = [&](T sign, DeviceView<T> matrix, DeviceView<T> weighted) {
      stream.submit(op::Gemm<T>{Op::none, Op::none, sign,
                                matrix.block(0, first, first, end - first),
                                weighted.row_range(0, end - first).from(0, first), T{1},
                                x.row_range(0, first).from(0, first)});
    };
    add(T{-1}, s, times_beta);
    add(T{1}, p, times_alpha);
    end = first;
  }
}

}  // namespace

template <class T>
Index tgevc(Stream& stream, Side side, DeviceInput<T> s, DeviceInput<T> p, DeviceInput<T> z,
            DeviceView<T> vectors) {
  const auto stage = stream.stage("eigenvectors");
  const Index n = s.rows;
  const bool is_left = side == Side::left;
  const Scratch<T> a = normalized_copy(stream, s);
  const Scratch<T> b = normalized_copy(stream, p);
  const ThreeDiagonals<T> of_a(stream, a);
  const ThreeDiagonals<T> of_b(stream, b);
  std::vector<op::Ratio<Real<T>>> values(n);
  std::vector<op::VectorPart> parts(n, op::VectorPart::whole);
  for (Index i = 0; i < n; ++i) {
    const T alpha = is_left ? conj(of_a.diagonal(i)) : of_a.diagonal(i);
    values[i] = normalized_ratio<Real<T>>({alpha, real(of_b.diagonal(i))});
    if constexpr (!is_complex<T>) {
      if (i == 0 || of_a.below(i) == 0) continue;
      values[i - 1] = values[i] = normalized_ratio(eigenvalue_of_block(of_a, of_b, i - 1));
      if (values[i].alpha.im == 0) return i;
      parts[i - 1] = op::VectorPart::real;
      parts[i] = op::VectorPart::imaginary;
    }
  }

  if (is_left) {
    std::ranges::reverse(values);
    for (const DeviceView<T> matrix : {a.view(), b.view()}) {
      stream.submit(op::TransposeInPlace<T>{Op::adjoint, matrix});
      stream.submit(op::Reverse<T>{matrix});
    }
  }
  substitute_in_pencil<T>(stream, a, b, values, vectors);
  if (is_left) stream.submit(op::Reverse<T>{vectors});
  if (!z.empty()) {
    stream.submit(op::Copy<T>{vectors, a});
    stream.submit(op::Gemm<T>{Op::none, Op::none, T{1}, z, a, T{0}, vectors});
  }
  normalize_eigenvectors(stream, op::VectorNorm::largest, parts, vectors);
  return 0;
}

LAPWING_INSTANTIATE(tgevc);

}  // namespace lapwing::algorithms
