#include "algorithms/two_stage/band_reduction.hpp"

#include "algorithms/blas/gemmt.hpp"
#include "algorithms/two_stage/panel.hpp"
#include "core/tunable.hpp"
#include "device/operations/band_panel.hpp"
#include "device/operations/blas.hpp"
#include "device/operations/elementwise.hpp"

namespace lapwing::algorithms {
namespace {

// The trailing matrix is updated once in this many columns, since a narrow update is bound by
// memory.
LAPWING_TUNABLE deferred_columns{"band.deferred.block", 256};

// Each panel changes the trailing matrix by -V W' - W V'. The changes that are still owed are kept
// as -left right', with left = [V W ...] and right = [W V ...], so that one gemm applies them all.
template <class T>
class BandReducer {
 public:
  BandReducer(Stream& stream, DeviceView<T> a, Index bandwidth)
      : stream_(stream),
        a_(a),
        bandwidth_(bandwidth),
        left_(stream, a.rows, 2 * round_up(min(deferred_columns(), a.rows), bandwidth)),
        right_(stream, a.rows, left_.cols),
        scaled_v_(stream, a.rows, bandwidth),
        next_v_(stream, a.rows, bandwidth),
        t_(stream, bandwidth, bandwidth),
        projections_(stream, left_.cols, bandwidth) {}

  void run(DeviceView<T> tau) {
    for (Index col = 0; col < tau.rows; col += bandwidth_) {
      const Index row = col + bandwidth_;
      const DeviceView<T> panel = a_.block(row, col, a_.rows - row, bandwidth_);
      const DeviceView<T> panel_tau = tau.row_range(col, min(bandwidth_, panel.rows));
      settle(col, bandwidth_);
      const bool is_due = owed_ == left_.cols;
      const BlockReflector<T> h{left_.block(row, is_due ? 0 : owed_, panel.rows, panel_tau.rows),
                                t_.block(0, 0, panel_tau.rows, panel_tau.rows)};
      const DeviceView<T> x = scaled_v_.block(row, 0, h.v.rows, h.v.cols);
      if (is_due) {
        factor_panel_beside<T>(stream_, panel, panel_tau, h, x, next_v_,
                               [&] { update_trailing(row); });
      } else {
        factor_panel(stream_, panel, panel_tau, h, x);
      }
      defer_update(row, h, x);
      if (row >= tau.rows) update_trailing(row);
    }
  }

 private:
  void gemm(Op op_a, Op op_b, Real<T> alpha, DeviceInput<T> a, DeviceInput<T> b, Real<T> beta,
            DeviceView<T> c) {
    stream_.submit(op::Gemm<T>{op_a, op_b, alpha, a, b, beta, c});
  }

  // Applies what is owed to some columns, from the diagonal down.
  void settle(Index first, Index count) {
    if (owed_ == 0) return;
    gemm(Op::none, Op::adjoint, -1, left_.from(first).col_range(0, owed_),
         right_.block(first, 0, count, owed_), 1, a_.from(first, first).col_range(0, count));
  }

  // With X = V T and Y = A X, the panel's W is Y - V (X' Y) / 2.
  void defer_update(Index row, BlockReflector<T> h, DeviceView<T> x) {
    const auto [v, t] = h;
    const Index width = v.cols;
    const DeviceView<T> left = left_.from(row);
    const DeviceView<T> right = right_.from(row);
    const DeviceView<T> w = left.col_range(owed_ + width, width);

    multiply_as_updated<T>(stream_, {Op::none, Op::none, 1, a_.from(row, row), x, 0, w},
                           left.col_range(0, owed_), right.col_range(0, owed_), projections_);
    gemm(Op::adjoint, Op::none, 1, x, w, 0, t);
    stream_.submit(op::FinishHermitianPanel<T>{v, t, w, right.col_range(owed_, 2 * width)});
    owed_ += 2 * width;
  }

  // Both triangles are kept, because gemm with a few columns is twice as fast as symm.
  void update_trailing(Index first) {
    const DeviceView<T> trailing = a_.from(first, first);
    const op::Gemm<T> product{Op::none,
                              Op::adjoint,
                              T(-1),
                              left_.from(first).col_range(0, owed_),
                              right_.from(first).col_range(0, owed_),
                              T(1),
                              trailing};
    gemmt(stream_, Uplo::lower, product, OtherTriangle::expendable);
    stream_.submit(
        op::Transpose<T>{Op::adjoint, trailing, trailing, Region::strictly(Uplo::upper)});
    owed_ = 0;
  }

  Stream& stream_;
  DeviceView<T> a_;
  Index bandwidth_;
  Scratch<T> left_;
  Scratch<T> right_;
  Scratch<T> scaled_v_;
  Scratch<T> next_v_;
  Scratch<T> t_;
  Scratch<T> projections_;
  Index owed_ = 0;  // The columns of left_ and right_ in use.
};

}  // namespace

template <class T>
void reduce_to_band(Stream& stream, DeviceView<T> a, Index bandwidth, DeviceView<T> tau) {
  const auto stage = stream.stage("reduce to band");
  if (!tau.empty()) BandReducer<T>(stream, a, bandwidth).run(tau);
}

LAPWING_INSTANTIATE(reduce_to_band);

}  // namespace lapwing::algorithms
