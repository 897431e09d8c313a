// A matrix product on the double-precision tensor cores, in all four precisions.
//
// A block computes one tile of C. One warp has the copy engine fill a ring of slices of A and B,
// and four warps multiply them. Two blocks share a multiprocessor, so that one computes while the
// other starts up or updates C. That overlap is what shallow products gain over cuBLAS.
#include "device/operations/tensor_gemm.hpp"
#include "slice.cuh"
#include "tensor_core.cuh"

namespace lapwing::kernels {
namespace {

// Registers are traded between groups of four warps, so the fetching warp has three idle fellows.
constexpr int multiplying_warps = 4;
constexpr int gemm_threads = 2 * multiplying_warps * warp_size;
constexpr int fetching_registers = 24;
constexpr int multiplying_registers = 232;
constexpr int ring_bytes = 96 << 10;
// Consecutive blocks sweep a band of C of this height, whose rows of A stay in the L2 cache.
constexpr int band_rows = 1024;
// C starts for the L2 cache this many slices before the end.
constexpr int prefetch_lead = 12;

template <class T, bool a_is_plain, bool b_is_plain>
class TileProduct {
  using Product = op::TensorGemm<T>;

 public:
  using SliceOfA = Slice<T, Product::tile_rows, !a_is_plain>;
  using SliceOfB = Slice<T, Product::tile_cols, b_is_plain>;

  struct Stage {
    SliceOfA a;
    SliceOfB b;
  };

  struct Ring {
    static constexpr unsigned length = ring_bytes / sizeof(Stage);

    Stage stages[length];
    Barrier filled[length];
    Barrier drained[length];
  };

  __device__ TileProduct(const Product& op, Ring& ring)
      : op_(op), ring_(ring), slices_(ceil_div(op.depth(), SliceOfA::depth)) {
    constexpr unsigned band_tiles = band_rows / Product::tile_rows;
    const unsigned down = ceil_div(op.c.rows, Product::tile_rows);
    const unsigned per_band = band_tiles * ceil_div(op.c.cols, Product::tile_cols);
    const unsigned above = blockIdx.x / per_band * band_tiles;
    const unsigned height = ::min(band_tiles, down - above);
    row_ = (above + blockIdx.x % per_band % height) * Product::tile_rows;
    col_ = blockIdx.x % per_band / height * Product::tile_cols;
  }

  __device__ void run(const BoxedMatrix<T>& a, const BoxedMatrix<T>& b) {
    const Region seen = op_.region.from(row_, col_);
    if (seen.below <= -Product::tile_cols || seen.above <= -Product::tile_rows) return;
    if (threadIdx.x < Ring::length) {
      ring_.filled[threadIdx.x].set_up(1);
      ring_.drained[threadIdx.x].set_up(multiplying_warps);
      fence_with_copy_engine();
    }
    __syncthreads();
    if (warp_index() >= multiplying_warps) {
      asm volatile("setmaxnreg.dec.sync.aligned.u32 %0;" ::"n"(fetching_registers));
      if (warp_index() == multiplying_warps) fetch(a, b);
    } else {
      asm volatile("setmaxnreg.inc.sync.aligned.u32 %0;" ::"n"(multiplying_registers));
      multiply();
    }
  }

 private:
  // Each multiplying warp has a quarter of the tile, in this many fragments.
  static constexpr int down = Product::tile_rows / 2 / Lanes::rows;
  static constexpr int across = Product::tile_cols / 2 / Lanes::cols;
  using Quarter = Fragment<Wide<T>>[down][across];

  __device__ static int first_row_place() { return warp_index() % 2 * down * Lanes::rows; }
  __device__ static int first_col_place() { return warp_index() / 2 * across * Lanes::cols; }

  __device__ void fetch(const BoxedMatrix<T>& a, const BoxedMatrix<T>& b) {
#pragma unroll 1
    for (unsigned slice = 0; slice < slices_; ++slice) {
      const unsigned slot = slice % Ring::length;
      if (lane_index() == 0) {
        // The first lap waits for the phase before the first, which counts as ended.
        ring_.drained[slot].await(slice / Ring::length - 1);
        Barrier& filled = ring_.filled[slot];
        filled.arrive_and_expect(sizeof(Stage));
        ring_.stages[slot].a.start_filling(a, row_, slice * SliceOfA::depth, filled);
        ring_.stages[slot].b.start_filling(b, col_, slice * SliceOfB::depth, filled);
      }
      __syncwarp();
      if (slices_ - slice == ::min(slices_ / 2 + 1, prefetch_lead) && op_.beta != T(0))
        prefetch_c();
    }
  }

  __device__ void prefetch_c() const {
    constexpr int per_line = BoxedMatrix<T>::box_rows;
    constexpr int lines_down = Product::tile_rows / per_line;
#pragma unroll 1
    for (int line = lane_index(); line < lines_down * Product::tile_cols; line += warp_size) {
      const int i = row_ + line % lines_down * per_line;
      const int j = col_ + line / lines_down;
      if (i < op_.c.rows && j < op_.c.cols) asm volatile("prefetch.L2 [%0];" ::"l"(&op_.c(i, j)));
    }
  }

  __device__ void multiply() {
    const int term = Lanes::member();
    const int own_a = SliceOfA::offset_of_place(first_row_place() + Lanes::group(), term);
    const int own_b = SliceOfB::offset_of_place(first_col_place() + Lanes::group(), term);
    Quarter sums{};
#pragma unroll 1
    for (unsigned slice = 0; slice < slices_; ++slice) {
      const unsigned slot = slice % Ring::length;
      ring_.filled[slot].await(slice / Ring::length);
#pragma unroll
      for (int k = 0; k < SliceOfA::depth; k += 2 * Lanes::depth) {
        add_eight_terms(sums, ring_.stages[slot], own_a, own_b, k);
      }
      fence_with_copy_engine();
      __syncwarp();
      if (lane_index() == 0) ring_.drained[slot].arrive();
    }
    update_c(sums);
  }

  __device__ void add_eight_terms(Quarter& sums, const Stage& stage, int own_a, int own_b,
                                  int k) const {
    Wide<T> b[across][2];
#pragma unroll
    for (int n = 0; n < across; ++n) {
#pragma unroll
      for (int e = 0; e < 2; ++e) {
        b[n][e] = widen(stage.b.read(own_b, n * Lanes::cols, k + e * Lanes::depth),
                        !b_is_plain && op_.op_b == Op::adjoint);
      }
    }
#pragma unroll
    for (int m = 0; m < down; ++m) {
      Wide<T> a[4];
#pragma unroll
      for (int e = 0; e < 4; ++e) {
        const int places = (2 * m + e % 2) * Lanes::rows / 2;
        a[e] = widen(stage.a.read(own_a, places, k + e / 2 * Lanes::depth),
                     !a_is_plain && op_.op_a == Op::adjoint);
      }
#pragma unroll
      for (int n = 0; n < across; ++n) sums[m][n].add_product(a, b[n]);
    }
  }

  // A column of fragments is read whole before any of it is written, so that the reads overlap.
  __device__ void update_c(const Quarter& sums) const {
    const int row = row_ + SliceOfA::row_in_place(first_row_place() + Lanes::group());
    const int col = col_ + SliceOfB::row_in_place(first_col_place() + Lanes::col(0));
    const Corner corner(op_, row, col);
    const bool reads = op_.beta != T(0);
#pragma unroll
    for (int n = 0; n < across; ++n) {
      Wide<T> kept[2 * down][2];
      const auto for_each_entry = [&](auto visit) {
#pragma unroll
        for (int s = 0; s < 2; ++s) {
#pragma unroll
          for (int half = 0; half < 2 * down; ++half) {
            visit(SliceOfA::row_in_place(half * Lanes::rows / 2),
                  SliceOfB::row_in_place(n * Lanes::cols + s), kept[half][s],
                  half % 2 == 0 ? sums[half / 2][n].top[s] : sums[half / 2][n].bottom[s]);
          }
        }
      };
      for_each_entry([&](int i, int j, Wide<T>& old, Wide<T> /*sum*/) {
        old = widen(reads ? corner.read(i, j) : T(0));
      });
      if (reads && op_.beta != T(1)) {
        for_each_entry([&](int, int, Wide<T>& old, Wide<T>) { old *= Wide<T>(op_.beta); });
      }
      for_each_entry([&](int i, int j, Wide<T> old, Wide<T> sum) {
        corner.write(i, j, T(Wide<T>(op_.alpha) * sum + old));
      });
    }
  }

  // C from a lane's first entry on, with its bounds and its region in 32 bits.
  class Corner {
   public:
    __device__ Corner(const Product& op, int row, int col)
        : first_(reinterpret_cast<Aligned<T>*>(op.c.data) + row + col * op.c.ld),
          ld_(op.c.ld),
          rows_(op.c.rows - row),
          cols_(op.c.cols - col),
          below_(min(op.region.from(row, col).below, Product::tile_rows)),
          above_(min(op.region.from(row, col).above, Product::tile_cols)),
          real_diagonal_(op.region.real_diagonal) {}

    __device__ T read(int i, int j) const {
      return holds(i, j) ? as_stored(i, j, Aligned<T>(first_[i + j * ld_]).value) : T(0);
    }
    __device__ void write(int i, int j, T value) const {
      if (holds(i, j)) first_[i + j * ld_] = {as_stored(i, j, value)};
    }

   private:
    __device__ bool holds(int i, int j) const {
      return i < rows_ && j < cols_ && i - j <= below_ && j - i <= above_;
    }
    __device__ T as_stored(int i, int j, T value) const {
      return real_diagonal_ && (i - j == below_ || j - i == above_) ? T(real(value)) : value;
    }

    Aligned<T>* first_;
    Index ld_;
    int rows_;
    int cols_;
    int below_;
    int above_;
    bool real_diagonal_;
  };

  const Product& op_;
  Ring& ring_;
  unsigned slices_;
  int row_;
  int col_;
};

template <class T, class Tile>
__global__ void __launch_bounds__(gemm_threads, 2)
    multiply_tiles(const __grid_constant__ BoxedMatrix<T> a,
                   const __grid_constant__ BoxedMatrix<T> b,
                   const __grid_constant__ op::TensorGemm<T> op) {
  extern __shared__ __align__(1024) unsigned char shared_memory[];
  Tile(op, *reinterpret_cast<typename Tile::Ring*>(shared_memory)).run(a, b);
}

template <bool a_is_plain, bool b_is_plain, class T>
void launch_product(cuda::Context& context, const op::TensorGemm<T>& op) {
  using Tile = TileProduct<T, a_is_plain, b_is_plain>;
  constexpr std::size_t shared_bytes = sizeof(typename Tile::Ring);
  const auto kernel = multiply_tiles<T, Tile>;
  cuda::check(
      cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, shared_bytes),
      "cudaFuncSetAttribute");
  const Index tiles = ceil_div(op.c.rows, op.tile_rows) * ceil_div(op.c.cols, op.tile_cols);
  kernel<<<static_cast<unsigned>(tiles), gemm_threads, shared_bytes, context.stream()>>>(
      {op.a, Tile::SliceOfA::box_cols}, {op.b, Tile::SliceOfB::box_cols}, op);
  cuda::check(cudaGetLastError(), "a kernel launch");
}

}  // namespace
}  // namespace lapwing::kernels

namespace lapwing::cuda {

template <class T>
void launch(Context& context, const op::TensorGemm<T>& op) {
  using kernels::launch_product;
  if (op.op_a == Op::none) {
    (op.op_b == Op::none ? launch_product<true, true, T> : launch_product<true, false, T>)(context,
                                                                                           op);
  } else {
    (op.op_b == Op::none ? launch_product<false, true, T>
                         : launch_product<false, false, T>)(context, op);
  }
}

namespace {
const Registration registration{op::TensorGemmOperations{}};
}

}  // namespace lapwing::cuda
