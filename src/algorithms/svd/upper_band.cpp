#include "algorithms/svd/upper_band.hpp"

#include "algorithms/two_stage/panel.hpp"
#include "core/tunable.hpp"
#include "device/operations/blas.hpp"
#include "device/operations/elementwise.hpp"

namespace lapwing::algorithms {
namespace {

// The trailing matrix is updated once in this many columns, since a narrow update is bound by
// memory.
LAPWING_TUNABLE deferred_width{"gesvd.deferred.block", 128};

// Panels of columns and of rows take turns. As in gebrd, the current matrix is a - p q', where each
// panel adds its reflectors to one of p and q, and their product with the matrix to the other.
template <class T>
class UpperBandReducer {
 public:
  UpperBandReducer(Stream& stream, DeviceView<T> a, Index bandwidth)
      : stream_(stream),
        a_(a),
        bandwidth_(bandwidth),
        p_(stream, a.rows, 2 * round_up(min(deferred_width(), a.cols), bandwidth)),
        q_(stream, a.cols, p_.cols),
        spare_(stream, a.rows, bandwidth),
        scaled_(stream, a.rows, bandwidth),
        t_(stream, bandwidth, bandwidth),
        projections_(stream, p_.cols, bandwidth) {}

  void run(DeviceView<T> tau_q, DeviceView<T> tau_p) {
    for (Index k = 0;; k += bandwidth_) {
      const Index width = min(bandwidth_, a_.cols - k);
      const Index next = k + width;
      const DeviceView<T> columns = a_.from(k).col_range(k, width);
      settle(p_.from(k), q_.from(k), columns);
      const DeviceView<T> v = owed_ + 2 * bandwidth_ > p_.cols
                                  ? factor_and_update_the_rest(k, columns, tau_q.from(k))
                                  : factor(columns, tau_q.from(k), p_.from(k));
      if (next == a_.cols) return;
      defer_update(Op::adjoint, a_.from(k, next), v, p_.from(k), q_.from(next));

      const DeviceView<T> rows = a_.row_range(k, width).from(0, next);
      const DeviceView<T> as_columns = spare_.block(0, 0, rows.cols, width);
      stream_.submit(op::Transpose<T>{Op::adjoint, rows, as_columns});
      settle(q_.from(next), p_.from(k), as_columns);
      const DeviceView<T> u = factor(as_columns, tau_p.from(k), q_.from(next));
      stream_.submit(op::Transpose<T>{Op::adjoint, as_columns, rows});
      defer_update(Op::none, a_.from(next, next), u, q_.from(next), p_.from(next));
    }
  }

 private:
  // c = c - left right', over the columns in use.
  void settle(DeviceView<T> left, DeviceView<T> right, DeviceView<T> c) {
    if (owed_ == 0 || c.empty()) return;
    stream_.submit(op::Gemm<T>{Op::none, Op::adjoint, -1, left.col_range(0, owed_),
                               right.block(0, 0, c.cols, owed_), 1, c});
  }

  // The panel's reflectors V join `own`. Returns V T.
  DeviceView<T> factor(DeviceView<T> panel, DeviceView<T> tau, DeviceView<T> own) {
    const Index count = min(panel.rows, panel.cols);
    const BlockReflector<T> h{own.col_range(owed_, count), t_.block(0, 0, count, count)};
    const DeviceView<T> x = scaled_.block(0, 0, h.v.rows, count);
    factor_panel(stream_, panel, tau.row_range(0, count), h, x);
    return x;
  }

  // The same for the columns from k, after which nothing else is owed.
  DeviceView<T> factor_and_update_the_rest(Index k, DeviceView<T> panel, DeviceView<T> tau) {
    const Index count = panel.cols;
    const BlockReflector<T> h{p_.from(k).col_range(0, count), t_.block(0, 0, count, count)};
    const DeviceView<T> x = scaled_.block(0, 0, panel.rows, count);
    factor_panel_beside<T>(stream_, panel, tau.row_range(0, count), h, x, spare_,
                           [&] { settle(p_.from(k), q_.from(k + count), a_.from(k, k + count)); });
    owed_ = 0;
    return x;
  }

  // Adds to `other` the product of the current op(a), which is op(a) - other own', with x.
  void defer_update(Op op, DeviceView<T> a, DeviceView<T> x, DeviceView<T> own,
                    DeviceView<T> other) {
    multiply_as_updated<T>(stream_, {op, Op::none, 1, a, x, 0, other.col_range(owed_, x.cols)},
                           other.col_range(0, owed_), own.col_range(0, owed_), projections_);
    owed_ += x.cols;
  }

  Stream& stream_;
  DeviceView<T> a_;
  Index bandwidth_;
  Scratch<T> p_;
  Scratch<T> q_;
  Scratch<T> spare_;
  Scratch<T> scaled_;
  Scratch<T> t_;
  Scratch<T> projections_;
  Index owed_ = 0;  // The columns of p_ and q_ in use.
};

}  // namespace

template <class T>
void reduce_to_upper_band(Stream& stream, DeviceView<T> a, Index bandwidth, DeviceView<T> tau_q,
                          DeviceView<T> tau_p) {
  const auto stage = stream.stage("reduce to band");
  UpperBandReducer<T>(stream, a, bandwidth).run(tau_q, tau_p);
}

LAPWING_INSTANTIATE(reduce_to_upper_band);

}  // namespace lapwing::algorithms
