#include "algorithms/svd/bidiagonal_form.hpp"

#include "algorithms/common/side_stream.hpp"
#include "algorithms/qr/qr.hpp"
#include "algorithms/reduction/bidiagonal.hpp"
#include "algorithms/reduction/on_chip.hpp"
#include "algorithms/svd/upper_band.hpp"
#include "algorithms/two_stage/bulge_chase.hpp"
#include "algorithms/two_stage/sweep_reflectors.hpp"
#include "core/tunable.hpp"
#include "device/operations/elementwise.hpp"
#include "device/operations/reduction.hpp"

namespace lapwing::algorithms {
namespace {

// The rows, as a percentage of the columns, from which a QR factorization first saves time.
LAPWING_TUNABLE qr_first{"gesvd.qr_first.percent", 140};
// The columns from which two stages are faster than one that does not fit on chip.
LAPWING_TUNABLE two_stages{"gesvd.two_stage.block", 512};
LAPWING_TUNABLE upper_bandwidth{"gesvd.band.block", op::max_chase_bandwidth};
// The columns from which bisection runs beside divide and conquer.
LAPWING_TUNABLE bisection_overlap_order{"gesvd.bisection.overlap.block", 128};

}  // namespace

template <class T>
BidiagonalForm<T>::BidiagonalForm(Stream& stream, DeviceView<T> a, bool keep_left, bool keep_right)
    : stream_(stream),
      a_(a),
      reduced_(a),
      keeps_left_(keep_left),
      keeps_right_(keep_right),
      tau_q_(stream, a.cols),
      tau_p_(stream, a.cols),
      d_(stream, a.cols),
      e_(stream, a.cols - 1) {
  const Index n = a.cols;
  if (100 * a.rows >= qr_first() * n) {
    tau_qr_ = Scratch<T>(stream, n);
    triangle_ = Scratch<T>(stream, n, n);
    geqrf(stream, a, tau_qr_.view());
    stream.submit(op::Copy<T>{a.row_range(0, n), triangle_, Region::upper(), op::Outside::zero});
    reduced_ = triangle_.view();
  }
  const bool fits = fits_on_chip(stream.properties(), reduced_);
  if (n >= two_stages.or_else(fits ? n + 1 : two_stages.preset)) {
    reduce_in_two_stages();
  } else {
    gebrd(stream, reduced_, tau_q_.view(), tau_p_.view());
    stream.submit(op::ExtractBidiagonal<T>{reduced_, d_, e_});
    prepare_reflectors();
  }
}

template <class T>
void BidiagonalForm<T>::reduce_in_two_stages() {
  const auto stage = stream_.stage("reduce to bidiagonal");
  const Index n = a_.cols;
  bandwidth_ = min(min(upper_bandwidth(), op::max_chase_bandwidth), n);
  left_sweeps_ = Scratch<T>(stream_, keeps_left_ ? n * (n - 1) / 2 : 0);
  right_sweeps_ = Scratch<T>(stream_, keeps_right_ ? n * (n - 1) / 2 : 0);
  reduce_to_upper_band(stream_, reduced_, bandwidth_, tau_q_.view(), tau_p_.view());
  prepare_reflectors();
  chase_to_bidiagonal<T>(stream_, reduced_, sweeps(left_sweeps_), sweeps(right_sweeps_), d_, e_);
}

template <class T>
void BidiagonalForm<T>::prepare_reflectors() {
  if (keeps_left_) {
    qr_.emplace(stream_, Op::none, a_, tau_qr_);
    q_.emplace(stream_, Op::none, reduced_, tau_q_);
  }
  if (keeps_right_) {
    const Index count = a_.cols - bandwidth_;
    p_.emplace(stream_, Op::adjoint, reduced_.block(0, bandwidth_, count, count),
               tau_p_.row_range(0, count));
  }
}

template <class T>
void BidiagonalForm<T>::singular_values(DeviceView<Real<T>> values) const {
  bidiagonal_values(stream_, d_, e_, values);
}

// The early levels of divide and conquer leave the GPU nearly idle.
template <class T>
BidiagonalVectors<T> BidiagonalForm<T>::values_and_vectors(DeviceView<Real<T>> values,
                                                           Index largest_exact_block) const {
  const bool has_vectors = keeps_left_ || keeps_right_;
  SideStream side(stream_);
  side.fork([&](Stream& beside) { bidiagonal_values(beside, d_, e_, values); },
            has_vectors && d_.rows >= bisection_overlap_order());
  BidiagonalVectors<T> found = bidiagonal_vectors(largest_exact_block);
  side.join();
  return found;
}

template <class T>
void BidiagonalForm<T>::inner_vectors(BidiagonalVectors<T> found, DeviceView<T> u, DeviceView<T> v,
                                      Index first) const {
  const Index n = a_.cols;
  found.move_to(stream_, u, v, first);
  if (left_sweeps_.empty() && right_sweeps_.empty()) return;
  if (!u.empty()) u = u.block(0, 0, n, min(u.cols, n));
  apply_both_sweep_reflectors(stream_, sweeps(left_sweeps_), u, sweeps(right_sweeps_), v);
}

template <class T>
void BidiagonalForm<T>::apply(Side side, Op op, DeviceView<T> c) {
  if (c.empty()) return;
  if (side == Side::right) return p_.value().apply(op, c);
  if (op != Op::none) qr_.value().apply(op, c);
  q_.value().apply(op, c.row_range(0, reduced_.rows));
  if (op == Op::none) qr_.value().apply(op, c);
}

LAPWING_INSTANTIATE_TYPE(class BidiagonalForm);

}  // namespace lapwing::algorithms
