#include "algorithms/qr/qr.hpp"

#include "algorithms/common/scaling.hpp"
#include "algorithms/qr/block_reflector.hpp"
#include "algorithms/qr/gels_form.hpp"
#include "out_of_core/factorizations.hpp"
#include "out_of_core/level3.hpp"
#include "out_of_core/slabs.hpp"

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
        tau_(stream_, min(a.rows, a.cols)) {}

  DeviceView<T> tau() const { return tau_; }

  void factor() const {
    Slabs<T> slabs(call_, length_, lines_, op_);
    Range{0, lines_}.for_each_block(slabs.width(), [&](Range lines) {
      const Range steps{min(lines.first, tau_.rows), min(lines.end, tau_.rows)};
      const DeviceView<T> slab = op_ == Op::none
                                     ? slabs.load(a_.col_range(lines.first, lines.count()))
                                     : slabs.load_adjoint(a_.row_range(lines.first, lines.count()));
      reflect(slabs, Op::adjoint, steps.first, slab);
      slabs.send_home(stream_, slab.row_range(0, steps.first));
      algorithms::geqrf(stream_, slab.from(steps.first), tau_.row_range(steps.first, steps.count()),
                        slabs);
    });
    slabs.flush();
  }

  // b = op(Q) b
  void apply(Op op, Operand<T> b) const {
    Slabs<T> slabs(call_, length_, b.cols, op_);
    Range{0, b.cols}.for_each_block(slabs.width(), [&](Range columns) {
      const DeviceView<T> slab = slabs.load(b.col_range(columns.first, columns.count()));
      reflect(slabs, op, tau_.rows, slab);
      slabs.send_home(stream_, slab);
    });
    slabs.flush();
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

}  // namespace

template <class T>
Index geqrf(Transaction& call, Operand<T> a, Operand<T> tau) {
  call.screen<T>(a);
  const HostQr<T> qr(call, Op::none, a);
  qr.factor();
  call.store(qr.tau(), tau);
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

  const HostQr<T> qr(call, form.is_wide ? Op::adjoint : Op::none, a);
  // Scaling writes to a, after which the CPU could no longer take the call over.
  room_for_lines(call, b.rows * sizeof(T));
  rescale(call, a, a_exponent);
  qr.factor();
  Index info = 0;
  for (Index j = form.order; j > 0; --j) {
    if (a(j - 1, j - 1) == T(0)) info = j;
  }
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
