#include "algorithms/qr/column_pivoting.hpp"

#include <numeric>

#include "algorithms/common/diagonal.hpp"
#include "algorithms/qr/column_reflector.hpp"
#include "algorithms/qr/qr.hpp"
#include "core/range.hpp"
#include "core/tunable.hpp"
#include "device/operations/blas.hpp"
#include "device/operations/column_pivoting.hpp"
#include "device/operations/elementwise.hpp"

namespace lapwing::algorithms {
namespace {

LAPWING_TUNABLE widest_pivoted_panel{"pivoted_qr.panel.block", 32};

// The blocked method of Quintana-Orti, Sun and Bischof (SIAM J. Sci. Comput. 19, 1998). LAPACK ends
// a panel as soon as a norm must be measured again. Here that column alone catches up, so every
// launch is known beforehand and the host never waits.
template <class T>
class PivotedQr {
 public:
  PivotedQr(Stream& stream, DeviceView<T> a, DeviceView<T> tau, DeviceView<Index> origins)
      : stream_(stream),
        a_(a),
        tau_(tau),
        origins_(origins),
        f_(stream, a.cols, min(widest_pivoted_panel(), tau.rows)),
        products_(stream, a.cols),
        diagonal_(stream, 1, tau.rows),
        norms_(stream, a.cols, 2),
        pivot_(stream, 1),
        reflector_(stream, a.rows) {}

  // The columns before `first` are factored, and have been applied to the rest.
  void factor_from(Index first) const {
    const Range steps{first, tau_.rows};
    if (steps.empty()) return;
    stream_.submit(op::MeasureNorms<T>{a_.from(first, first), norms_.from(first)});
    steps.for_each_block(f_.cols, [&](Range panel) {
      for (Index k = panel.first; k < panel.end; ++k) step(panel.first, k);
      stream_.submit(op::Gemm<T>{Op::none, Op::adjoint, T(-1), v_below(panel.end, panel),
                                 f_.from(panel.end).col_range(0, panel.count()), T(1),
                                 a_.from(panel.end, panel.end)});
    });
    stream_.submit(
        op::Copy<T>{diagonal_.from(0, first), diagonal_of(a_).col_range(first, steps.count())});
  }

 private:
  DeviceView<T> v_below(Index row, Range columns) const {
    return a_.from(row).col_range(columns.first, columns.count());
  }

  void step(Index panel_start, Index k) const {
    const Index done = k - panel_start;
    const auto f = f_.from(k).col_range(0, done);
    const auto column = a_.col(k).from(k);
    stream_.submit(op::ChooseColumn<T>{norms_.from(k), f, origins_.from(k), pivot_});
    stream_.submit(op::AdvanceColumn<T>{pivot_, v_below(k, {panel_start, k}), f.row(0),
                                        a_.from(0, k), diagonal_.col(k)});
    reflector_.generate(stream_, diagonal_.col(k), column.from(1), tau_.row(k));
    if (k + 1 == a_.cols) return;

    const auto products = products_.from(panel_start);
    stream_.submit(op::Gemv<T>{Op::adjoint, T(1), a_.from(k, panel_start), column, T(0), products});
    stream_.submit(op::FinishPivotRow<T>{v_below(k, {panel_start, k + 1}), tau_.row(k), products,
                                         f_.from(k + 1).col_range(0, done + 1), a_.from(k, k + 1),
                                         norms_.from(k + 1)});
  }

  Stream& stream_;
  DeviceView<T> a_;
  DeviceView<T> tau_;
  DeviceView<Index> origins_;
  Scratch<T> f_;
  Scratch<T> products_;
  Scratch<T> diagonal_;  // R's, while the matrix holds the reflectors' ones in its place.
  Scratch<Real<T>> norms_;
  Scratch<Index> pivot_;
  ColumnReflector<T> reflector_;
};

}  // namespace

template <class T>
std::vector<Index> geqp3(Stream& stream, DeviceView<T> a, DeviceView<T> tau, Index fixed) {
  std::vector<Index> in_order(a.cols);
  std::iota(in_order.begin(), in_order.end(), 0);
  if (a.empty()) return in_order;
  const Scratch<Index> origins(stream, a.cols);
  stream.upload({in_order.data(), a.cols}, origins.view());
  const PivotedQr<T> pivoted(stream, a, tau, origins);
  geqrf(stream, a.col_range(0, fixed), tau.row_range(0, min(fixed, tau.rows)),
        BlockMover::resident(), a.from(0, fixed));
  pivoted.factor_from(fixed);
  return stream.read(origins);
}

LAPWING_INSTANTIATE(geqp3);

}  // namespace lapwing::algorithms
