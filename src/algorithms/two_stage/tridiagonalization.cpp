#include "algorithms/two_stage/tridiagonalization.hpp"

#include "algorithms/two_stage/band_reduction.hpp"
#include "algorithms/two_stage/bulge_chase.hpp"
#include "algorithms/two_stage/sweep_reflectors.hpp"
#include "core/tunable.hpp"

namespace lapwing::algorithms {
namespace {

LAPWING_TUNABLE widest_intermediate_band{"band.width.block", op::max_chase_bandwidth};

}  // namespace

Index intermediate_bandwidth(Index order) {
  return min(min(widest_intermediate_band(), op::max_chase_bandwidth), order);
}

template <class T>
Tridiagonalization<T>::Tridiagonalization(Stream& stream, DeviceView<T> a, bool keep_q,
                                          bool is_band)
    : stream_(stream),
      a_(a),
      bandwidth_(intermediate_bandwidth(a.rows)),
      tau_(stream, is_band ? 0 : a.rows - bandwidth_),
      packed_sweeps_(stream, keep_q ? a.rows * (a.rows - 1) / 2 : 0) {
  if (!is_band) reduce_to_band(stream, a, bandwidth_, tau_.view());
  if (keep_q) band_q_.emplace(stream, Op::none, band_reflectors(a, tau_.rows), tau_);
  matrix_ = chase_bulges(stream, a, sweeps());
}

template <class T>
void Tridiagonalization<T>::undo_chase(DeviceView<T> c) const {
  apply_sweep_reflectors(stream_, sweeps(), c);
}

template <class T>
void Tridiagonalization<T>::undo_band(DeviceView<T> c) {
  band_q_.value().apply(Op::none, c);
}

LAPWING_INSTANTIATE_TYPE(class Tridiagonalization);

}  // namespace lapwing::algorithms
