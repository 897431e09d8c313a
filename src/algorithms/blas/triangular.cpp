#include "algorithms/blas/triangular.hpp"

#include <utility>

#include "core/range.hpp"
#include "core/tunable.hpp"

namespace lapwing::algorithms {
namespace {

LAPWING_TUNABLE leaf_order{"triangular.block", 512};

// The operation on each diagonal block. In the product with the whole triangle, the source's part
// of b depends only on itself, and contributes to the target's part.
template <class T, template <class> class Operation>
class Halves {
 public:
  explicit Halves(const Operation<T>& whole) : source(whole), target(whole) {
    const bool left = whole.side == Side::left;
    const Index half = split_point(whole.a.rows, leaf_order());
    const Index rest = whole.a.rows - half;
    source.a = whole.a.block(0, 0, half, half);
    source.b = left ? whole.b.row_range(0, half) : whole.b.col_range(0, half);
    target.a = whole.a.from(half, half);
    target.b = left ? whole.b.from(half, 0) : whole.b.from(0, half);
    const bool lower = whole.uplo == Uplo::lower;
    coupling_ = lower ? whole.a.block(half, 0, rest, half) : whole.a.block(0, half, half, rest);
    if ((lower == (whole.op == Op::none)) != left) std::swap(source, target);
  }

  // target = alpha (the source's contribution) + beta target
  op::Gemm<T> contribution(T alpha, T beta) const {
    if (source.side == Side::left) {
      return {source.op, Op::none, alpha, coupling_, source.b, beta, target.b};
    }
    return {Op::none, source.op, alpha, source.b, coupling_, beta, target.b};
  }

  Operation<T> source;
  Operation<T> target;

 private:
  DeviceView<const T> coupling_;
};

}  // namespace

template <class T>
void solve_triangular(Stream& stream, const op::Trsm<T>& whole) {
  if (whole.a.rows <= leaf_order()) return stream.submit(whole);
  Halves halves(whole);
  solve_triangular(stream, halves.source);
  stream.submit(halves.contribution(T(-1), whole.alpha));
  halves.target.alpha = T(1);
  solve_triangular(stream, halves.target);
}

template <class T>
void multiply_triangular(Stream& stream, const op::Trmm<T>& whole) {
  if (whole.a.rows <= leaf_order()) return stream.submit(whole);
  const Halves halves(whole);
  multiply_triangular(stream, halves.target);
  stream.submit(halves.contribution(whole.alpha, T(1)));
  multiply_triangular(stream, halves.source);
}

LAPWING_INSTANTIATE(solve_triangular);
LAPWING_INSTANTIATE(multiply_triangular);

}  // namespace lapwing::algorithms
