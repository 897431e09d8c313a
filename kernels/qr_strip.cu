// Householder QR of one strip. The inner products of the current column x with all the others are
// taken before the reflector is known, so one exchange a column gives its norm, the update of the
// later columns and, from the earlier ones, the next column of T. Each block scales its part of x
// by a power of two, which keeps those products in range.
#include "qr_strip.cuh"

#include "grid.cuh"
#include "portable/householder.hpp"

namespace lapwing::kernels {
namespace {

// The products x' a for a warp's columns, in units of 2^exponent, and the squares of x.
template <class T>
struct Products {
  T with[columns_per_warp];
  Squares<Real<T>> of_x;

  __device__ void rescale(int larger) {
    const Real<T> factor = power_of_two<Real<T>>(of_x.exponent - larger);
#pragma unroll
    for (T& product : with) product *= factor;
    of_x = {of_x.sum * factor * factor, larger};
  }

  // Both have the same exponent.
  __device__ void add(const Products& other) {
#pragma unroll
    for (int slot = 0; slot < columns_per_warp; ++slot) with[slot] += other.with[slot];
    of_x.sum += other.of_x.sum;
  }

  __device__ void sum_over_warp() {
    const auto plus = [](auto x, auto y) { return x + y; };
#pragma unroll
    for (T& product : with) product = warp_reduce(product, plus);
    of_x.sum = warp_reduce(of_x.sum, plus);
  }
};

__device__ inline int warp_max_exponent(int exponent) {
  constexpr int bias = 1 << 16;
  return static_cast<int>(warp_max(exponent + bias)) - bias;
}

template <class T>
struct SharedColumn {
  T scaled[full_height<T>];  // Zero on and above the diagonal.
  T alpha;
  int exponent;
};

template <class T>
struct SharedState {
  SharedColumn<T> columns[2];
  // In the first block: tau on the diagonal, and -tau(j) v(i)' v(j) above it.
  T weights[op::widest_strip][op::widest_strip + 1];
};

template <int slot, class T, int height>
__device__ void share_column(const StripTile<T, height>& tile, int j, SharedColumn<T>& column) {
  using Tile = StripTile<T, height>;
  const auto x = [&](int r) { return Tile::is_below(r, j) ? tile.entry[slot][r] : T(0); };
  int exponent = Squares<Real<T>>::none().exponent;
#pragma unroll
  for (int r = 0; r < Tile::rows_per_lane; ++r) exponent = max(exponent, bounded_exponent(x(r)));
  exponent = warp_max_exponent(exponent);
  const Real<T> scale = power_of_two<Real<T>>(-exponent);
#pragma unroll
  for (int r = 0; r < Tile::rows_per_lane; ++r) column.scaled[Tile::local_row(r)] = x(r) * scale;
  if (lane_index() == 0) column.exponent = exponent;
  if (Tile::row(0) == j) column.alpha = tile.entry[slot][0];
}

template <class T, int height>
__device__ Products<T> products_over_strip(const StripTile<T, height>& tile, int j,
                                           const SharedColumn<T>& column, cuda::MessageBuffer room,
                                           RowPart<T>& diagonal) {
  using Tile = StripTile<T, height>;
  const MessageSlots<Products<T>> slots(room, j);
  if (Tile::row(0) == j) {
#pragma unroll
    for (int slot = 0; slot < columns_per_warp; ++slot) diagonal.entry[slot] = tile.entry[slot][0];
    diagonal.current = column.alpha;
    slots.post(slots.diagonal_box, diagonal);
  }

  Products<T> local{{}, {0, column.exponent}};
#pragma unroll
  for (int r = 0; r < Tile::rows_per_lane; ++r) {
    const T x = column.scaled[Tile::local_row(r)];
    local.of_x.sum += squared_magnitude(x);
#pragma unroll
    for (int slot = 0; slot < columns_per_warp; ++slot) {
      local.with[slot] += conj(x) * tile.entry[slot][r];
    }
  }
  local.sum_over_warp();
  if (lane_index() == 0) slots.post(blockIdx.x, local);

  // Every warp of every block adds the same numbers in the same order, so all agree to the bit.
  Products<T> total{{}, Squares<Real<T>>::none()};
  diagonal = slots.template collect<T>([&](Products<T> other) {
    const int exponent = max(total.of_x.exponent, other.of_x.exponent);
    total.rescale(exponent);
    other.rescale(exponent);
    total.add(other);
  });
  total.rescale(warp_max_exponent(total.of_x.exponent));
  total.sum_over_warp();
  return total;
}

template <int slot, class T, int height>
__device__ void reflect(StripTile<T, height>& tile, int j, BetaSign sign, cuda::MessageBuffer room,
                        SharedState<T>& shared) {
  using Tile = StripTile<T, height>;
  SharedColumn<T>& column = shared.columns[j % 2];
  if (Tile::column(slot) == j) share_column<slot>(tile, j, column);
  __syncthreads();

  RowPart<T> diagonal;
  const Products<T> products = products_over_strip(tile, j, column, room, diagonal);
  const Reflection<T> h = make_reflection(diagonal.current, products.of_x, sign);
  // v's tail is this factor times x in the given units.
  const auto tail_factor = [&](int exponent) {
    return h.factor * power_of_two<Real<T>>(exponent - h.exponent);
  };

  T step[columns_per_warp];  // conj(tau) v' a
#pragma unroll
  for (int any = 0; any < columns_per_warp; ++any) {
    const T tail_product = conj(tail_factor(products.of_x.exponent)) * products.with[any];
    step[any] = conj(h.tau) * (diagonal.entry[any] + tail_product);
    if (any <= slot && Tile::row(0) == 0 && Tile::column(any) <= j) {
      shared.weights[Tile::column(any)][j] = Tile::column(any) == j ? h.tau : -conj(step[any]);
    }
  }

  const T factor = tail_factor(column.exponent);
#pragma unroll
  for (int r = 0; r < Tile::rows_per_lane; ++r) {
    const bool on_diagonal = r == 0 && Tile::row(0) == j;
    const T v = on_diagonal ? T(1) : column.scaled[Tile::local_row(r)] * factor;
    if (Tile::column(slot) == j && Tile::is_below(r, j - 1)) {
      tile.entry[slot][r] = on_diagonal ? T(h.beta) : v;
    }
    if (Tile::column(slot) > j) tile.entry[slot][r] -= v * step[slot];
#pragma unroll
    for (int later = slot + 1; later < columns_per_warp; ++later) {
      tile.entry[later][r] -= v * step[later];
    }
  }
}

// A register array can only be indexed by constants, which is why the slot is a template argument.
template <int slot, class T, int height>
__device__ void factor_from_slot(StripTile<T, height>& tile, int width, BetaSign sign,
                                 cuda::MessageBuffer room, SharedState<T>& shared) {
#pragma unroll 1
  for (int j = slot * strip_warps; j < min(width, (slot + 1) * strip_warps); ++j) {
    reflect<slot>(tile, j, sign, room, shared);
  }
  if constexpr (slot + 1 < columns_per_warp)
    factor_from_slot<slot + 1>(tile, width, sign, room, shared);
}

// T(i, j) is the sum over l < j of T(i, l) weights(l, j). Rows are independent: a warp forms four
// of them, with a lane for each column.
template <class T>
__device__ void form_t(const SharedState<T>& shared, DeviceView<T> t) {
  using Tile = StripTile<T, low_height>;
  const int j = lane_index();
  const auto width = static_cast<int>(t.cols);
  T entry[columns_per_warp];
#pragma unroll
  for (int slot = 0; slot < columns_per_warp; ++slot) {
    entry[slot] = Tile::column(slot) == j && j < width ? shared.weights[j][j] : T(0);
  }
  for (int l = 0; l + 1 < width; ++l) {
    const T weight = j > l && j < width ? shared.weights[l][j] : T(0);
#pragma unroll
    for (T& sum : entry) sum += broadcast(sum, l) * weight;
  }
#pragma unroll
  for (int slot = 0; slot < columns_per_warp; ++slot) {
    if (Tile::column(slot) <= j && j < width) t(Tile::column(slot), j) = entry[slot];
  }
}

template <class T, int height>
__global__ void __launch_bounds__(strip_threads, 1)
    factor_qr_strip(op::FactorQrStrip<T> op, cuda::MessageBuffer room) {
  __shared__ SharedState<T> shared;
  StripTile<T, height> tile(op.a);
  factor_from_slot<0>(tile, static_cast<int>(op.a.cols), op.sign, room, shared);
  tile.for_each([&](int i, int j, T value) {
    if (i >= op.a.rows || j >= op.a.cols) return;
    if (i <= j) op.r(i, j) = value;
    op.a(i, j) = i > j ? value : T(i == j ? 1 : 0);
  });
  if (blockIdx.x != 0) return;
  __syncthreads();
  form_t(shared, op.t);
}

}  // namespace
}  // namespace lapwing::kernels

namespace lapwing::cuda {

template <class T>
void launch(Context& context, const op::FactorQrStrip<T>& op) {
  using namespace kernels;
  const bool is_short =
      ceil_div(op.a.rows, low_height) <= min(context.multiprocessors(), warp_size);
  const Index blocks = ceil_div(op.a.rows, is_short ? low_height : full_height<T>);
  start(context, is_short ? factor_qr_strip<T, low_height> : factor_qr_strip<T, full_height<T>>,
        Grid{.blocks = static_cast<unsigned>(blocks),
             .threads = strip_threads,
             .kind = LaunchKind::cooperative},
        op, context.message_buffer(op::widest_strip));
}

const Registration registration{op::QrStripOperations{}};

}  // namespace lapwing::cuda
