#include "algorithms/two_stage/tridiagonalization.hpp"

#include "algorithms/two_stage/band_reduction.hpp"
#include "algorithms/two_stage/bulge_chase.hpp"
#include "algorithms/two_stage/sweep_reflectors.hpp"
#include "core/tunable.hpp"

namespace lapwing::algorithms {
namespace {

LAPWING_TUNABLE intermediate_bandwidth{"band.width.block", op::max_chase_bandwidth};

}  // namespace

template <class T>
Tridiagonalization<T>::Tridiagonalization(Stream& stream, DeviceView<T> a, bool keep_q)
    : stream_(stream),
      a_(a),
      bandwidth_(min(min(intermediate_bandwidth(), op::max_chase_bandwidth), a.rows)),
      tau_(stream, a.rows - bandwidth_),
      packed_sweeps_(stream, keep_q ? a.rows * (a.rows - 1) / 2 : 0) {
  reduce_to_band(stream, a, bandwidth_, tau_.view());
  matrix_ = chase_bulges(stream, a, sweeps());
}

template <class T>
void Tridiagonalization<T>::apply_q(DeviceView<T> c) const {
  apply_sweep_reflectors(stream_, sweeps(), c);
  apply_band_reflectors(stream_, a_, tau_, c);
}

LAPWING_INSTANTIATE_TYPE(class Tridiagonalization);

}  // namespace lapwing::algorithms
