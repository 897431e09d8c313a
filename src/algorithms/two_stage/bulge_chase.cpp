#include "algorithms/two_stage/bulge_chase.hpp"

#include "algorithms/common/upload.hpp"
#include "core/tunable.hpp"
#include "device/operations/bulge_chase.hpp"
#include "device/operations/elementwise.hpp"

namespace lapwing::algorithms {
namespace {

// The sweeps in flight. By default, as many as fit in the band two steps apart.
LAPWING_TUNABLE concurrent_sweeps{"chase.sweeps.block", 1};

}  // namespace

template <class T>
Tridiagonal<Real<T>> chase_bulges(Stream& stream, DeviceInput<T> a,
                                  op::SweepReflectors<T> reflectors) {
  const auto stage = stream.stage("chase bulges");
  const Index n = a.rows;
  const Index bandwidth = reflectors.bandwidth;
  const Scratch<T> band(stream, 2 * bandwidth, n);
  const Scratch<int> progress = upload(stream, std::vector<int>(n));
  stream.submit(op::PackLowerBand<T>{a, bandwidth, band});
  stream.submit(op::ChaseHermitianBand<T>{band, reflectors, progress,
                                          concurrent_sweeps.or_else(n / (2 * bandwidth) + 2)});

  const Scratch<T> diagonals(stream, n, 2);
  stream.submit(op::Transpose<T>{Op::transpose, band.row_range(0, 2), diagonals});
  const std::vector<T> entries = stream.read(diagonals.view());
  Tridiagonal<Real<T>> t;
  for (Index i = 0; i < n; ++i) t.diagonal.push_back(real(entries[i]));
  for (Index i = 0; i + 1 < n; ++i) t.off_diagonal.push_back(real(entries[n + i]));
  return t;
}

LAPWING_INSTANTIATE(chase_bulges);

}  // namespace lapwing::algorithms
