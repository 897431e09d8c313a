// Undoes a bulge chase in 2.75 n^3 flops. The reflectors that eight sweeps have for one step span
// 40 rows, and make one block reflector I - V T V'. A warp holds 128 rows of a few columns of C in
// registers, applies twelve such blocks, and slides down by a step. So a pass over C undoes 96
// sweeps.
//
// The tensor cores get C's transpose, so that a result is laid out as the next product's left
// factor must be. Its 16 rows are 16 real columns of C, or the real and imaginary parts of 8.
#include "device/operations/tensor_sweeps.hpp"
#include "grid.cuh"
#include "tensor_core.cuh"

namespace lapwing::kernels {
namespace {

constexpr int step_rows = op::max_chase_bandwidth;
constexpr int tile = 8;  // The rows of C in a fragment, and the sweeps in a block.
constexpr int tiles_per_step = step_rows / tile;
constexpr int tiles_per_block = tiles_per_step + 1;
constexpr int blocks_per_step = 12;
constexpr int sweeps_per_pass = blocks_per_step * tile;
constexpr int most_warps = 8;

template <class T>
constexpr int parts = is_complex<T> ? 2 : 1;
template <class T>
constexpr int columns_per_warp = Lanes::rows / parts<T>;

template <class T>
struct alignas(16) Square {
  double part[parts<T>][tile * tile];

  __device__ void set(int at, Wide<T> x) {
    part[0][at] = real(x);
    if constexpr (is_complex<T>) part[1][at] = imag(x);
  }
};

template <class T>
struct BlockReflector {
  Square<T> v[tiles_per_block];
  Square<T> minus_t;  // By rows.

  // An order for V's entries in which neither of its two products has a bank conflict.
  __device__ static int place(int row, int col) {
    const int quarter = row / 4 * 2 + col / 4;
    return 16 * quarter + (row + quarter) % 4 * 4 + col % 4;
  }
};

template <class T>
struct StepReflectors {
  BlockReflector<T> block[blocks_per_step];
};

// A thread for each entry of T.
template <class T>
__global__ void __launch_bounds__(tile* tile)
    form_block_reflectors(op::SweepReflectors<const T> reflectors, Index first_sweep,
                          StepReflectors<T>* steps) {
  using W = Wide<T>;
  __shared__ W v[tile][tiles_per_block * tile + 1];
  __shared__ W products[tile][tile];  // With tau on the diagonal.
  BlockReflector<T>& block = steps[blockIdx.x].block[blockIdx.y];
  const int i = threadIdx.x % tile;
  const int j = threadIdx.x / tile;
  const Index sweep = first_sweep + blockIdx.y * tile + j;
  const Index start = sweep + 1 + Index{blockIdx.x} * step_rows;
  const auto stored = [&](int at) {
    const bool exists = at >= 0 && at < step_rows && start + at < reflectors.order;
    return exists ? widen(reflectors(start + at, sweep)) : W{0};
  };
  for (int q = 0; q < tiles_per_block; ++q) {
    const int at = q * tile + i - j - 1;
    const W entry = v[j][q * tile + i] = at == 0 ? W{1} : stored(at);
    block.v[q].set(block.place(i, j), entry);
  }
  __syncthreads();
  W sum{0};
  for (int row = 0; row < tiles_per_block * tile; ++row) sum += conj(v[i][row]) * v[j][row];
  products[i][j] = i == j ? stored(0) : sum;
  __syncthreads();
  if (j > 0) return;
  W row[tile];
#pragma unroll
  for (int col = 0; col < tile; ++col) {
    W weight(col == i ? 1 : 0);
#pragma unroll
    for (int k = 0; k < col; ++k) weight -= row[k] * products[k][col];
    row[col] = weight * products[col][col];
    block.minus_t.set(i * tile + col, -row[col]);
  }
}

using Piece = Fragment<double>;

// sum += a b, or a conj(b), where the lane's entries of b are at `first` and `second`.
template <class T>
__device__ void add_product(Piece& sum, const Piece& a, const Square<T>& b, int first, int second,
                            bool conjugates) {
  const auto add = [&](const double(&left)[4], const double* right) {
    multiply_add(sum.top[0], sum.top[1], sum.bottom[0], sum.bottom[1], left,
                 {right[first], right[second]});
  };
  add({a.top[0], a.bottom[0], a.top[1], a.bottom[1]}, b.part[0]);
  if constexpr (is_complex<T>) {
    add({negated_if(!conjugates, a.bottom[0]), negated_if(conjugates, a.top[0]),
         negated_if(!conjugates, a.bottom[1]), negated_if(conjugates, a.top[1])},
        b.part[1]);
  }
}

// Of a tile, a lane holds the rows member() and member() + 4. Of a product with V, it holds the
// columns 2 member() and 2 member() + 1.
template <class T>
__device__ void apply(const BlockReflector<T>& h, Piece* c) {
  const int group = Lanes::group();
  const int member = Lanes::member();
  // Two chains, as a warp that has a multiprocessor's quarter to itself waits out each product.
  Piece projections[2] = {};
#pragma unroll
  for (int q = 0; q < tiles_per_block; ++q) {
    add_product(projections[q % 2], c[q], h.v[q], h.place(member, group),
                h.place(member + 4, group), true);
  }
  const auto [even, odd] = projections;
  const Piece projection{{even.top[0] + odd.top[0], even.top[1] + odd.top[1]},
                         {even.bottom[0] + odd.bottom[0], even.bottom[1] + odd.bottom[1]}};
  Piece weights{};
  add_product(weights, projection, h.minus_t, 2 * lane_index(), 2 * lane_index() + 1, false);
  const int pair = h.place(group / 2 + group % 2 * 4, 2 * member) / 2 * 2;
#pragma unroll
  for (int q = 0; q < tiles_per_block; ++q)
    add_product(c[q], weights, h.v[q], pair, pair + 1, false);
}

// A lane's share of a warp's columns. Zeros stand for what lies outside c.
template <class T>
class Columns {
 public:
  // As they come from memory, so that nothing waits for them until they are widened.
  struct Loaded {
    Aligned<T> entry[2][2 / parts<T>];
  };

  __device__ Columns(DeviceView<T> c, Index first_row)
      : rows_(static_cast<int>(c.rows - first_row)) {
    const Index warp = Index{blockIdx.x} * (blockDim.x / warp_size) + warp_index();
#pragma unroll
    for (int half = 0; half < halves; ++half) {
      const Index j = warp * columns_per_warp<T> + half * tile + Lanes::group();
      column_[half] = j < c.cols ? reinterpret_cast<Aligned<T>*>(&c(first_row, j)) : nullptr;
    }
  }

  __device__ Loaded load(int first_row) const {
    Loaded x{};
    for_each(first_row, [&](int s, int half, Aligned<T>& entry) { x.entry[s][half] = entry; });
    return x;
  }

  __device__ static Piece widened(const Loaded& x) {
    const auto bottom = [&](int s) {
      return is_complex<T> ? imag(x.entry[s][0].value) : real(x.entry[s][halves - 1].value);
    };
    return {{real(x.entry[0][0].value), real(x.entry[1][0].value)}, {bottom(0), bottom(1)}};
  }

  __device__ void store(int first_row, const Piece& x) const {
    for_each(first_row, [&](int s, int half, Aligned<T>& entry) {
      const auto top = static_cast<Real<T>>(x.top[s]);
      const auto bottom = static_cast<Real<T>>(x.bottom[s]);
      if constexpr (is_complex<T>) {
        entry = {{top, bottom}};
      } else {
        entry = {half == 0 ? top : bottom};
      }
    });
  }

 private:
  static constexpr int halves = 2 / parts<T>;

  template <class Visit>
  __device__ void for_each(int first_row, Visit visit) const {
#pragma unroll
    for (int q = 0; q < 2 * halves; ++q) {
      const int row = first_row + Lanes::member() + 4 * (q % 2);
      if (row < rows_ && column_[q / 2] != nullptr) visit(q % 2, q / 2, column_[q / 2][row]);
    }
  }

  int rows_;
  Aligned<T>* column_[halves];
};

template <class T>
__global__ void __launch_bounds__(most_warps* warp_size, 1)
    undo_sweeps(DeviceView<T> c, Index first_sweep, const StepReflectors<T>* steps, int count) {
  extern __shared__ __align__(16) unsigned char shared_memory[];
  auto* const stages = reinterpret_cast<StepReflectors<T>*>(shared_memory);
  const auto fetch = [&](int step) {
    auto* const target = reinterpret_cast<double2*>(stages + step % 2);
    const auto* const source = reinterpret_cast<const double2*>(steps + step);
    for (unsigned k = threadIdx.x; k < sizeof(*steps) / sizeof(double2); k += blockDim.x) {
      start_copying_piece(target + k, source + k, 1);
    }
    end_group_of_copies();
  };
  fetch(0);

  constexpr int held = blocks_per_step + tiles_per_step;
  const Columns<T> columns(c, first_sweep);
  Piece window[held];
#pragma unroll
  for (int q = 0; q < held; ++q) window[q] = columns.widened(columns.load(q * tile));

  for (int step = 0; step < count; ++step) {
    await_copies_but_last<0>();
    __syncthreads();
    if (step + 1 < count) fetch(step + 1);
    typename Columns<T>::Loaded next[tiles_per_step];
#pragma unroll
    for (int q = 0; q < tiles_per_step; ++q) {
      next[q] = columns.load(step * step_rows + (held + q) * tile);
    }
#pragma unroll
    for (int q = blocks_per_step - 1; q >= 0; --q) apply(stages[step % 2].block[q], window + q);
#pragma unroll
    for (int q = 0; q < held; ++q) {
      if (q < tiles_per_step) columns.store(step * step_rows + q * tile, window[q]);
      window[q] = q < blocks_per_step ? window[q + tiles_per_step]
                                      : columns.widened(next[q - blocks_per_step]);
    }
  }
}

}  // namespace
}  // namespace lapwing::kernels

namespace lapwing::cuda {

template <class T>
void launch(Context& context, const op::ApplySweeps<T>& op) {
  using namespace kernels;
  const Index n = op.c.rows;
  auto* const steps = static_cast<StepReflectors<T>*>(
      context.workspace().on_device(ceil_div(n, step_rows) * sizeof(StepReflectors<T>)));
  // The blocks come in as few waves as they can, and fill those evenly.
  const Index warps = ceil_div(op.c.cols, columns_per_warp<T>);
  const Index per_multiprocessor = ceil_div(warps, context.multiprocessors());
  const Index per_block = ceil_div(per_multiprocessor, ceil_div(per_multiprocessor, most_warps));
  for (Index first = (n - 2) / sweeps_per_pass * sweeps_per_pass; first >= 0;
       first -= sweeps_per_pass) {
    const auto count = static_cast<unsigned>(ceil_div(n - first, step_rows));
    start(context, form_block_reflectors<T>, {{count, blocks_per_step}, tile * tile}, op.reflectors,
          first, steps);
    start(context, undo_sweeps<T>,
          Grid{.blocks = static_cast<unsigned>(ceil_div(warps, per_block)),
               .threads = static_cast<unsigned>(per_block * warp_size),
               .shared_bytes = 2 * sizeof(StepReflectors<T>)},
          op.c, first, steps, static_cast<int>(count));
  }
}

namespace {
const Registration registration{op::TensorSweepOperations{}};
}

}  // namespace lapwing::cuda
