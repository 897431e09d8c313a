#include "algorithms/qr/qr.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "algorithms/common/scaling.hpp"
#include "algorithms/grading/handover.hpp"
#include "algorithms/qr/block_reflector.hpp"
#include "algorithms/qr/gels_form.hpp"
#include "out_of_core/factorizations.hpp"
#include "out_of_core/level3.hpp"
#include "out_of_core/slabs.hpp"
#include "staging/recovery/on_cpu.hpp"

namespace lapwing::out_of_core {
namespace {

// The QR factorization of op(a), for a host matrix. With Op::adjoint, that is the LQ of a.
template <class T>
class HostQr {
 public:
  HostQr(Transaction& call, Op op, Operand<T> a)
      : call_(call),
        stream_(call.stream()),
        op_(op),
        a_(a),
        length_(op == Op::none ? a.rows : a.cols),
        lines_(op == Op::none ? a.cols : a.rows),
        tau_(stream_, min(a.rows, a.cols)),
        tau_at_home_(tau_.rows) {}

  HostView<T> tau() { return {tau_at_home_.data(), tau_.rows}; }

  void factor() {
    Homecoming home(call_, a_);
    Index rows_home = 0;
    const auto on_gpu = [&] {
      Slabs<T> slabs(call_, home, length_, lines_, op_);
      slabs.add_list(tau_, tau());
      Range{0, lines_}.for_each_block(slabs.width(), [&](Range lines) {
        const Range steps{min(lines.first, tau_.rows), min(lines.end, tau_.rows)};
        const DeviceView<T> slab =
            op_ == Op::none
                ? slabs.load(a_.col_range(lines.first, lines.count()))
                : slabs.load_adjoint(a_.row_range(lines.first, lines.count()), rows_home);
        reflect(slabs, Op::adjoint, steps.first, slab);
        if (steps.empty()) return slabs.send_home(stream_, slab);
        algorithms::geqrf(stream_, slab.from(steps.first),
                          tau_.row_range(steps.first, steps.count()), slabs);
      });
      slabs.flush();
    };
    call_.with_recovery(on_gpu, [&] {
      const Index columns_home = home.progress().columns;
      on_cpu::finish_qr<T>(op_, a_, tau_at_home_, op_ == Op::none ? columns_home : rows_home);
    });
  }

  // b = op(Q) b
  void apply(Op op, Operand<T> b) const {
    Homecoming home(call_, b);
    const auto on_gpu = [&] {
      Slabs<T> slabs(call_, home, length_, b.cols, op_);
      Range{0, b.cols}.for_each_block(slabs.width(), [&](Range columns) {
        const DeviceView<T> slab = slabs.load(b.col_range(columns.first, columns.count()));
        reflect(slabs, op, tau_.rows, slab);
        slabs.send_home(stream_, slab);
      });
      slabs.flush();
    };
    call_.with_recovery(on_gpu, [&] {
      on_cpu::apply_q<T>(op_, a_, tau_at_home_, op, b.from(0, home.progress().columns));
    });
  }

  // b = inverse(op(R)) b
  void solve(Op op, Operand<T> b) const {
    const Index order = tau_.rows;
    const Triangular form = op_ == Op::none
                                ? Triangular{Side::left, Uplo::upper, op, Diag::stored}
                                : Triangular{Side::left, Uplo::lower, opposite(op), Diag::stored};
    Tiles<T>(call_, order).trsm(form, T(1), a_.block(0, 0, order, order), b.row_range(0, order));
  }

 private:
  // Applies op of the product of the first `count` reflectors.
  void reflect(Slabs<T>& slabs, Op op, Index count, DeviceView<T> slab) const {
    slabs.for_each_panel(
        {0, count}, [&](Range panel) { return trapezoid<const T>(a_, panel, op_); },
        [&](Range panel, DeviceView<T> v) {
          const Scratch<T> t(stream_, v.cols, v.cols);
          const algorithms::BlockReflector<T> h{v, t};
          h.form(stream_, v, tau_.row_range(panel.first, v.cols));
          h.apply(stream_, Side::left, op, slab.from(panel.first));
        },
        op == Op::none);
  }

  Transaction& call_;
  Stream& stream_;
  Op op_;
  Operand<T> a_;
  Index length_;
  Index lines_;
  Scratch<T> tau_;
  std::vector<T> tau_at_home_;
};

template <class T, class Change>
void change_on_host(Transaction& call, Operand<T> a, Region region, Change change) {
  call.begin_writing();
  for (Index j = 0; j < a.cols; ++j) {
    for (Index i = region.first_row(j, a.rows); i < region.end_row(j, a.rows); ++i) change(a(i, j));
  }
}

template <class T>
void clear(Transaction& call, Operand<T> a) {
  change_on_host(call, a, Region::all(), [](T& entry) { entry = T(0); });
}

template <class T>
void rescale(Transaction& call, Operand<T> a, int exponent, Region region = Region::all()) {
  if (exponent == 0) return;
  change_on_host(call, a, region, [&](T& entry) { entry = times_power_of_two(entry, exponent); });
}

// As its namesake for a matrix on the device.
template <class T>
void hand_over_if_lines_underflow(Operand<const T> a) {
  std::vector<Real<T>> largest(a.rows + a.cols);  // In each row, and then in each column.
  for (Index j = 0; j < a.cols; ++j) {
    for (Index i = 0; i < a.rows; ++i) {
      const Real<T> size = max(std::abs(real(a(i, j))), std::abs(imag(a(i, j))));
      for (const Index line : {i, a.rows + j}) largest[line] = max(largest[line], size);
    }
  }
  std::erase(largest, 0);
  const auto [least, greatest] = std::ranges::minmax(largest);
  algorithms::hand_over_if_entries_underflow<Real<T>>(std::ilogb(greatest) - std::ilogb(least));
}

}  // namespace

template <class T>
Index geqrf(Transaction& call, Operand<T> a, Operand<T> tau) {
  call.screen<T>(a);
  HostQr<T> qr(call, Op::none, a);
  qr.factor();
  call.store_from_host<T>(qr.tau(), tau);
  return 0;
}

template <class T>
Index gels(Transaction& call, Op op, Operand<T> a, Operand<T> b) {
  const algorithms::GelsForm form(op, a.rows, a.cols);
  const Operand<T> given = b.row_range(0, form.equations);
  const Real<T> largest = call.screen<T>(a);
  const int a_exponent = algorithms::safe_scaling_exponent(largest);
  const int b_exponent = algorithms::safe_scaling_exponent(call.screen<T>(given));
  if (largest == 0) {
    clear(call, b);
    return 0;
  }

  if (a_exponent < 0) hand_over_if_lines_underflow<T>(a);
  if (b_exponent < 0) hand_over_if_lines_underflow<T>(given);
  HostQr<T> qr(call, form.is_wide ? Op::adjoint : Op::none, a);
  // Scaling writes to a, after which the CPU library could no longer take the whole call.
  room_for_lines(call, b.rows * sizeof(T));
  rescale(call, a, a_exponent);
  qr.factor();
  const Index info = on_cpu::first_zero_on_diagonal<T>(a);
  if (info == 0) {
    rescale(call, given, b_exponent);
    clear(call, b.from(given.rows));
    if (form.is_overdetermined) qr.apply(Op::adjoint, b);
    qr.solve(form.op_of_r(), b);
    if (!form.is_overdetermined) qr.apply(Op::none, b);
    form.restore_scale(b, a_exponent, b_exponent,
                       [&](Operand<T> rows, int exponent) { rescale(call, rows, exponent); });
  }
  rescale(call, a, -a_exponent, form.is_wide ? Region::lower() : Region::upper());
  return info;
}

LAPWING_INSTANTIATE(geqrf);
LAPWING_INSTANTIATE(gels);

}  // namespace lapwing::out_of_core
