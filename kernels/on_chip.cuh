// What the reductions of a matrix on chip share. A block owns whole columns, and a thread the same
// few rows of each, for which it keeps the vectors' entries in registers.
#pragma once

#include "device/operations/on_chip_reduction.hpp"
#include "kernel.hpp"
#include "mailbox.hpp"
#include "portable/unscaled_reflection.hpp"

namespace lapwing::kernels::on_chip {

inline constexpr int threads = 512;
inline constexpr int warps = threads / warp_size;
inline constexpr int most_columns = op::ColumnDeal::most_share;
inline constexpr int group = 4;  // Columns are taken so many at a time.

template <class T>
Grid grid_for(DeviceView<T> a, op::ColumnDeal deal) {
  return {.blocks = static_cast<unsigned>(deal.blocks),
          .threads = threads,
          .shared_bytes = deal.cached * a.rows * sizeof(T),
          .kind = LaunchKind::cooperative};
}

// Calls choose(constant) with the number of rows that a thread needs, or somewhat more.
template <class Choose>
auto with_rows_per_thread(Index rows, Choose choose) {
  return rows <= 2 * threads
             ? choose(std::integral_constant<int, 2>{})
             : choose(std::integral_constant<int, op::ColumnDeal::most_rows / threads>{});
}

// Calls visit(r, i) for the thread's rows i below `end`. r indexes its registers.
template <int height, class Visit>
__device__ void for_own_rows(int end, Visit visit) {
#pragma unroll
  for (int r = 0; r < height; ++r) {
    const int i = r * threads + static_cast<int>(threadIdx.x);
    if (i < end) visit(r, i);
  }
}

// Waits for two messages for each of the thread's rows in [first, end).
template <int height, class T>
__device__ void gather(int first, int end, unsigned tag, const Mailbox<T>* xs, T (&x)[height],
                       const Mailbox<T>* ys, T (&y)[height]) {
  unsigned awaited = 0;
#pragma unroll
  for (int r = 0; r < height; ++r) x[r] = y[r] = T{0};
  for_own_rows<height>(end, [&](int r, int i) { awaited |= unsigned{i >= first} << r; });
  while (awaited != 0) {
    unsigned arrived = 0;
    for_own_rows<height>(INT_MAX, [&](int r, int i) {
      if (awaited >> r & 1) arrived |= unsigned(xs[i].read(x[r], tag) & ys[i].read(y[r], tag)) << r;
    });
    awaited &= ~arrived;
  }
  __syncwarp();
}

// A sum over the block, in shared memory. A barrier must come between adding and reading.
template <class T>
struct alignas(16) BlockSum {
  T of_warps[warps];

  __device__ void add_up(T term) {
    term = warp_reduce(term, [](T x, T y) { return x + y; });
    if (lane_index() == 0) of_warps[warp_index()] = term;
  }

  __device__ T total() const {
    T sums[4] = {of_warps[0], of_warps[1], of_warps[2], of_warps[3]};
#pragma unroll
    for (int warp = 4; warp < warps; ++warp) sums[warp % 4] += of_warps[warp];
    return (sums[0] + sums[1]) + (sums[2] + sums[3]);
  }
};

// The same for a group of sums. Lanes trade halves of their terms, which saves most exchanges.
template <class T>
__device__ void add_up(BlockSum<T>* sums, const T (&terms)[group]) {
  const auto trade = [](T low, T high, int bit) {
    const bool is_high = (lane_index() & bit) != 0;
    return (is_high ? high : low) + from_partner(is_high ? low : high, bit);
  };
  T sum = trade(trade(terms[0], terms[2], 16), trade(terms[1], terms[3], 16), 8);
#pragma unroll
  for (int bit = 4; bit > 0; bit /= 2) sum += from_partner(sum, bit);
  if (lane_index() % 8 == 0) sums[lane_index() / 8].of_warps[warp_index()] = sum;
}

// A block's columns, which it numbers by slots. No other block touches them.
template <class T, int height>
class OwnColumns {
 public:
  __device__ OwnColumns(DeviceView<T> a, op::ColumnDeal deal)
      : a_(a),
        rows_(static_cast<int>(a.rows)),
        count_(static_cast<int>(ceil_div(a.cols - blockIdx.x, gridDim.x))),
        first_cached_(count_ - min(count_, static_cast<int>(deal.cached))) {
    for_each_cached([](T& home, T& copy) { copy = home; });
  }

  __device__ void write_back() const {
    for_each_cached([](T& home, T& copy) { home = copy; });
  }

  __device__ int rows() const { return rows_; }
  __device__ int count() const { return count_; }
  __device__ static int column(int slot) { return slot * gridDim.x + blockIdx.x; }
  __device__ T* entries(int slot) const {
    extern __shared__ __align__(16) unsigned char shared_memory[];
    return slot < first_cached_
               ? &a_(0, column(slot))
               : reinterpret_cast<T*>(shared_memory) + (slot - first_cached_) * rows_;
  }

  // For the slots from `first`, a group at a time: start(slot) gives what a column needs, each
  // entry becomes change(that, r, i, entry, sum), and finish(slot, sums) ends the group.
  template <class Start, class Change, class Finish>
  __device__ void pass(int first, Start start, Change change, Finish finish) const {
    for (int slot = first; slot < count_; slot += group) {
      T* places[group];
      decltype(start(slot)) columns[group];
      T sums[group] = {};
#pragma unroll
      for (int q = 0; q < group; ++q) {
        places[q] = entries(min(slot + q, count_ - 1));
        columns[q] = start(min(slot + q, count_ - 1));
      }
      for_own_rows<height>(rows_, [&](int r, int i) {
        T old[group];
#pragma unroll
        for (int q = 0; q < group; ++q) old[q] = places[q][i];
#pragma unroll
        for (int q = 0; q < group; ++q) {
          if (slot + q < count_) places[q][i] = change(columns[q], r, i, old[q], sums[q]);
        }
      });
      finish(slot, sums);
    }
  }

 private:
  template <class Visit>
  __device__ void for_each_cached(Visit visit) const {
    for (int slot = first_cached_; slot < count_; ++slot) {
      for_own_rows<height>(rows_,
                           [&](int /*r*/, int i) { visit(a_(i, column(slot)), entries(slot)[i]); });
    }
  }

  DeviceView<T> a_;
  int rows_;
  int count_;
  int first_cached_;
};

}  // namespace lapwing::kernels::on_chip
