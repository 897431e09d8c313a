#include "algorithms/jacobi/block_jacobi.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "algorithms/batch/team_work.hpp"
#include "core/error.hpp"
#include "core/tunable.hpp"
#include "device/operations/batch_gemm.hpp"
#include "device/operations/elementwise.hpp"
#include "device/operations/jacobi.hpp"

namespace lapwing::algorithms {
namespace {

LAPWING_TUNABLE rotated_width{"jacobi.block", 32};
constexpr Index most_block_sweeps = 40;

// Rotations are found from the Gram matrix of two blocks, and applied as one product (Hari, Singer
// and Singer, Linear Algebra Appl. 433, 2010). Neighbouring blocks meet and change places, as in
// odd-even transposition sort, so each step is a batch with a fixed stride, and any two meet in one
// sweep. A sweep reverses their order. Sorting them as it goes saves about a quarter of the sweeps.
template <class T>
class BlockSweeps {
 public:
  BlockSweeps(Stream& stream, Index rows, Index width, DeviceView<T> columns, Real<T> tolerance)
      : stream_(stream),
        rows_(rows),
        width_(width),
        tolerance_(tolerance),
        spare_(stream, columns.rows, columns.cols),
        grams_(stream, 2 * width, columns.cols),
        cosines_(stream, columns.cols / (2 * width)) {}

  // Returns the largest cosine that it met.
  Real<T> sweep(Scratch<T>& columns) {
    stream_.submit(op::Fill<Real<T>>{cosines_, 0, 0});
    const Index blocks = columns.cols / width_;
    for (Index step = 0; step < blocks; ++step) {
      const Index pairs = (blocks - step % 2) / 2;
      if (pairs == 0) continue;
      rotate_neighbours(columns, step % 2 * width_, pairs);
      std::swap(columns, spare_);
    }
    ends_ascending_ = !ends_ascending_;
    return std::ranges::max(stream_.read(cosines_.view()));
  }

 private:
  void rotate_neighbours(DeviceView<const T> columns, Index first, Index pairs) {
    const Index count = 2 * width_ * pairs;
    const DeviceView<const T> paired = columns.col_range(first, count);
    const DeviceView<const T> x = paired.row_range(0, rows_);
    const DeviceView<T> grams = grams_.col_range(0, count);
    stream_.submit(op::GemmEach<T>{{Op::adjoint, Op::none, T(1), x, x, T(0), grams}, pairs});
    submit_with_room(
        stream_,
        op::FindGramRotations<T>{grams, tolerance_, ends_ascending_, cosines_.row_range(0, pairs)},
        pairs);
    stream_.submit(op::GemmEach<T>{
        {Op::none, Op::none, T(1), paired, grams, T(0), spare_.col_range(first, count)}, pairs});
    stream_.submit(op::Copy<T>{columns.col_range(0, first), spare_.col_range(0, first)});
    stream_.submit(op::Copy<T>{columns.from(0, first + count), spare_.from(0, first + count)});
  }

  Stream& stream_;
  Index rows_;
  Index width_;
  Real<T> tolerance_;
  bool ends_ascending_ = true;
  Scratch<T> spare_;
  Scratch<T> grams_;
  Scratch<Real<T>> cosines_;
};

}  // namespace

template <class T>
Orthogonalized<T> orthogonalize_columns(Stream& stream, DeviceInput<T> x, bool want_v) {
  const auto stage = stream.stage("Jacobi sweeps");
  constexpr Index widest = 128;  // What the kernel's short lists allow.
  const Index width = std::min({rotated_width(), widest, ceil_div(x.cols, 2)});
  const Index rows = x.rows + (want_v ? x.cols : 0);
  Orthogonalized<T> found{{stream, rows, max(round_up(x.cols, width), 2 * width)}};
  stream.submit(op::Fill<T>{found.columns, T(0), T(0)});
  stream.submit(op::Copy<T>{x, found.columns.block(0, 0, x.rows, x.cols)});
  stream.submit(op::Fill<T>{found.columns.from(x.rows), T(0), T(1)});

  // LAPACK's, but clear of the rounding errors of short sums.
  const Real<T> tolerance = max(std::sqrt(static_cast<Real<T>>(x.rows)), 8) * epsilon<T> / 2;
  BlockSweeps<T> sweeps(stream, x.rows, width, found.columns, tolerance);
  do {
    if (found.sweeps++ == most_block_sweeps) {
      throw CpuIsMoreAccurate{"Jacobi's method does not converge"};
    }
    found.largest_cosine = sweeps.sweep(found.columns);
  } while (found.largest_cosine > tolerance);
  return found;
}

LAPWING_INSTANTIATE(orthogonalize_columns);

}  // namespace lapwing::algorithms
