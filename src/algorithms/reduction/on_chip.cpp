#include "algorithms/reduction/on_chip.hpp"

#include "core/range.hpp"
#include "core/tunable.hpp"
#include "device/operations/on_chip_reduction.hpp"

namespace lapwing::algorithms {
namespace {

// The largest matrix, as a percentage of all the shared memory. The excess is read and written in
// the L2 cache for each column, until the matrix has shrunk.
LAPWING_TUNABLE largest_matrix{"on_chip.size.percent", 150};
LAPWING_TUNABLE most_rows_on_chip{"on_chip.rows.block", op::ColumnDeal::most_rows};
// What is left of the matrix is dealt out anew after so many steps.
LAPWING_TUNABLE steps_per_launch{"on_chip.steps.block", 128};
LAPWING_TUNABLE fewest_columns{"on_chip.columns.block", 4};

Index shared_bytes(const device::Properties& gpu) {
  return static_cast<Index>(gpu.shared_bytes_per_block - op::ColumnDeal::other_shared_bytes);
}

template <class T>
op::ColumnDeal deal_out(const device::Properties& gpu, DeviceView<T> a) {
  const Index wanted = max(a.cols / fewest_columns(), ceil_div(a.rows, op::ColumnDeal::most_share));
  const Index blocks = min(wanted, gpu.multiprocessors);
  const Index fitting = shared_bytes(gpu) / (a.rows * Index{sizeof(T)});
  return {blocks, min(ceil_div(a.cols, blocks), fitting)};
}

}  // namespace

template <class T>
bool fits_on_chip(const device::Properties& gpu, DeviceView<T> a, Index percent) {
  return a.rows <= min(most_rows_on_chip(), op::ColumnDeal::most_rows) &&
         a.rows <= gpu.multiprocessors * op::ColumnDeal::most_share &&
         100 * a.size() * Index{sizeof(T)} <=
             largest_matrix() * percent / 100 * gpu.multiprocessors * shared_bytes(gpu);
}

template <class T>
void tridiagonalize_on_chip(Stream& stream, DeviceView<T> a, DeviceView<T> tau) {
  Range{0, tau.rows}.for_each_block(steps_per_launch(), [&](Range steps) {
    const DeviceView<T> rest = a.from(steps.first, steps.first);
    stream.submit(op::TridiagonalizeOnChip<T>{rest, tau.row_range(steps.first, steps.count()),
                                              deal_out(stream.properties(), rest)});
  });
}

template <class T>
void bidiagonalize_on_chip(Stream& stream, DeviceView<T> a, DeviceView<T> tau_q,
                           DeviceView<T> tau_p) {
  Range{0, a.cols}.for_each_block(steps_per_launch(), [&](Range steps) {
    const DeviceView<T> rest = a.from(steps.first, steps.first);
    stream.submit(op::BidiagonalizeOnChip<T>{rest, tau_q.row_range(steps.first, steps.count()),
                                             tau_p.row_range(steps.first, steps.count()),
                                             deal_out(stream.properties(), rest)});
  });
}

LAPWING_INSTANTIATE(fits_on_chip);
LAPWING_INSTANTIATE(tridiagonalize_on_chip);
LAPWING_INSTANTIATE(bidiagonalize_on_chip);

}  // namespace lapwing::algorithms
