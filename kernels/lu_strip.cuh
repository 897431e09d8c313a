// LU with partial pivoting of one strip, with a thread for each row.
//
// For each column, every block nominates its best row and sends that row whole, so one exchange
// both elects the pivot and delivers the pivot row. No row moves: a thread only notes the place
// that LAPACK's exchanges would have given its row, which decides ties and names the pivots.
#pragma once

#include "device/operations/strip.hpp"
#include "grid.cuh"
#include "warp.cuh"

namespace lapwing::kernels {

// Orders rows by their entry's size, NaN largest, and then by the lower place.
struct alignas(16) Rank {
  unsigned size_high;
  unsigned size_low;
  unsigned nearness;
  int row;

  __device__ static Rank lowest() { return {0, 0, 0, 0}; }

  // Non-negative numbers order as their bits do.
  __device__ static Rank of(float size, int place, int row) {
    return {__float_as_uint(size), 0, ~static_cast<unsigned>(place), row};
  }
  __device__ static Rank of(double size, int place, int row) {
    return {static_cast<unsigned>(__double2hiint(size)),
            static_cast<unsigned>(__double2loint(size)), ~static_cast<unsigned>(place), row};
  }

  __device__ int place() const { return static_cast<int>(~nearness); }

  // The lane with the highest rank, among the first few; the others must repeat one of those. The
  // first word nearly always decides.
  __device__ int best_lane(int lanes = warp_size) const {
    bool leads = size_high == warp_max(size_high) && lane_index() < lanes;
    unsigned leaders = __ballot_sync(all_lanes, leads);
    if (leaders & (leaders - 1)) {
      leads &= size_low == warp_max(leads ? size_low : 0);
      leads &= nearness == warp_max(leads ? nearness : 0);
      leaders = __ballot_sync(all_lanes, leads);
    }
    return __ffs(leaders) - 1;
  }
};

// A row's entries from the current column on.
template <class T>
struct Nominee {
  Rank rank;
  T entry[op::widest_strip];
};

// The nominees that have reached a block, at most a warp's worth, in shared memory.
template <class T>
struct Nominees {
  const Nominee<T>* nominees;
  int count;
};

// An Exchange has post(step, nominee), which one warp of each block calls, and collect(step), which
// all threads call for Nominees that include the best.
template <class T, class Exchange>
class LuStripRow {
 public:
  __device__ explicit LuStripRow(const op::FactorLuStrip<T>& op) : op_(op) {
#pragma unroll
    for (int k = 0; k < op::widest_strip; ++k) {
      entry_[k] = is_active_ && k < op.a.cols ? op.a(row_, k) : T(0);
    }
  }

  // A column's results are stored while the next one's nominees are on their way.
  __device__ void factor(Exchange& exchange) {
#pragma unroll 1
    for (int j = 0; j < width_; ++j) {
      nominate(j, exchange);
      if (j > 0) store(j - 1);
      const auto [nominees, count] = exchange.collect(j);
      const Rank rank = nominees[::min(lane_index(), count - 1)].rank;
      eliminate(j, nominees[rank.best_lane(count)]);
    }
    store(width_ - 1);
  }

 private:
  // The entries of the later columns are taken in groups of this many.
  static constexpr int group = 8;

  template <class Visit>
  __device__ void for_each_left(int j, Visit visit) {
#pragma unroll
    for (int first = 0; first < op::widest_strip; first += group) {
      if (first > 0 && j + first >= width_) break;
#pragma unroll
      for (int k = first; k < first + group; ++k) visit(k);
    }
  }

  __device__ void nominate(int j, Exchange& exchange) {
    // Two sets take turns, so that one barrier a column is enough.
    __shared__ Rank best_of_warps[2][warp_size];
    __shared__ Nominee<T> nominee;

    const Rank rank = is_active_ ? Rank::of(abs1(entry_[0]), place_, row_) : Rank::lowest();
    const bool leads_warp = lane_index() == rank.best_lane();
    if (leads_warp) best_of_warps[j % 2][warp_] = rank;
    __syncthreads();
    const Rank of_warp = best_of_warps[j % 2][::min(lane_index(), last_warp_)];
    if (warp_ != of_warp.best_lane(last_warp_ + 1)) return;

    if (leads_warp) {
      nominee.rank = rank;
      for_each_left(j, [&](int k) { nominee.entry[k] = entry_[k]; });
    }
    __syncwarp();
    exchange.post(j, nominee);
  }

  // The entries move down a place, since a register array can only be indexed by constants.
  __device__ void eliminate(int j, const Nominee<T>& pivot) {
    // The reciprocal of a subnormal pivot would overflow, so pivot and column are first scaled up.
    const T head = pivot.entry[0] == T(0) ? T(1) : pivot.entry[0];
    const Real<T> boost = abs1(head) < 4 * safe_minimum<T> ? 1 / epsilon<T> : 1;
    multiplier_ = entry_[0] * boost * (T(1) / (head * boost));
    for_each_left(j, [&](int k) {
      if (k > 0) entry_[k - 1] = entry_[k] - multiplier_ * pivot.entry[k];
    });
    pivot_ = pivot.rank;
    of_pivot_row_ = pivot.entry[lane_index()];
    if (place_ == j) place_ = pivot_.place();
    if (row_ == pivot_.row) is_active_ = false;
  }

  // The grid's first threads store the pivot row's part of U.
  __device__ void store(int j) const {
    if (is_active_) op_.a(row_, j) = multiplier_;
    if (j + row_ < width_) op_.a(pivot_.row, j + row_) = of_pivot_row_;
    if (row_ == 0) op_.pivots[j] = pivot_.place() + op_.origin;
  }

  const op::FactorLuStrip<T>& op_;
  const int width_ = static_cast<int>(op_.a.cols);
  const int row_ = blockIdx.x * blockDim.x + threadIdx.x;
  const int warp_ = uniform_warp_index();
  const int last_warp_ = blockDim.x / warp_size - 1;
  int place_ = row_;
  bool is_active_ = row_ < op_.a.rows;
  T entry_[op::widest_strip];
  // From the last column to be eliminated.
  T multiplier_;
  T of_pivot_row_;
  Rank pivot_;
};

// Lower blocks have less to do for each column, so there are as many as can exchange quickly.
template <class T>
Grid lu_strip_grid(Index rows, Index blocks, LaunchKind kind) {
  constexpr Index lowest = 128;
  const Index wanted = round_up(ceil_div(rows, blocks), warp_size);
  const Index threads = min(max(wanted, lowest), op::strip_rows_per_block<T>);
  return {.blocks = static_cast<unsigned>(ceil_div(rows, threads)),
          .threads = static_cast<unsigned>(threads),
          .kind = kind};
}

}  // namespace lapwing::kernels
