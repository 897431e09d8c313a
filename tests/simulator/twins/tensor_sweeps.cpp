#include "device/operations/tensor_sweeps.hpp"

#include "simulator/twin.hpp"

namespace lapwing::op {

template <class T>
void run(const ApplySweeps<T>& op) {
  require(op.is_well_formed(), "the shapes disagree");
  const Index n = op.c.rows;
  for (Index sweep = n - 2; sweep >= 0; --sweep) {
    for (Index row = sweep + 1; row < n; row += max_chase_bandwidth) {
      const Index length = min(max_chase_bandwidth, n - row);
      const T* const v = &op.reflectors(row, sweep);
      for (Index j = 0; j < op.c.cols; ++j) {
        T* const x = &op.c(row, j);
        T sum = x[0];
        for (Index i = 1; i < length; ++i) sum += conj(v[i]) * x[i];
        sum = v[0] * sum;
        x[0] -= sum;
        for (Index i = 1; i < length; ++i) x[i] -= v[i] * sum;
      }
    }
  }
}

namespace {
const simulator::Twins twins{TensorSweepOperations{}};
}  // namespace

}  // namespace lapwing::op
