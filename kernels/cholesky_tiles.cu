// Cholesky factorization in one launch, left-looking over tiles (the static schedule of Kurzak,
// Ltaief, Dongarra and Badia, Concurr. Comput. 22, 2010).
//
// A block computes one tile of L. It subtracts the products of the tiles to its left as they
// appear, and then factors its tile or solves with the diagonal one. Tiles are handed out column by
// column as blocks start, so a block waits only for blocks that are already running.
//
// Warp w holds rows 16 w to 16 w + 15 of the tile, in the tensor cores' fragments.
#include <cuda/atomic>

#include "device/operations/cholesky.hpp"
#include "launch.hpp"
#include "tensor_core.cuh"

namespace lapwing::kernels {
namespace {

constexpr int tile_order = op::FactorCholeskyTiles::tile_order;
constexpr int tile_threads = tile_order / Fragment::rows * warp_size;
constexpr int fragments_per_warp = tile_order / Fragment::cols;
// Tiles arrive in stripes of this many columns, a whole tile's worth of them at a time.
constexpr int stripe_width = 16;
constexpr int stages = tile_order / stripe_width;

// The tickets given out, followed by the number of finished tiles in each row of tiles.
class Progress {
 public:
  explicit Progress(int* counters) : counters_(counters) {}

  __device__ int take_ticket() const { return atomicAdd(counters_, 1); }
  __device__ int finished(int row) const { return of(row).load(::cuda::memory_order_acquire); }
  __device__ void publish(int row, int count) const {
    of(row).store(count, ::cuda::memory_order_release);
  }

 private:
  using Counter = ::cuda::atomic_ref<int, ::cuda::thread_scope_device>;
  __device__ Counter of(int row) const { return Counter(counters_[1 + row]); }

  int* counters_;
};

// Some columns of a tile in shared memory, laid out as in the matrix. The padding puts a
// fragment's entries in different banks.
template <Uplo uplo>
struct alignas(16) Stripe {
  static constexpr bool lower = uplo == Uplo::lower;
  static constexpr int run = lower ? tile_order : stripe_width;
  static constexpr int runs = lower ? stripe_width : tile_order;

  double entries[runs][run + 4];

  __device__ double& operator()(int i, int k) { return lower ? entries[k][i] : entries[i][k]; }

  // Rows of L beyond the matrix arrive as zeros.
  __device__ void fetch(DeviceView<double> a, int row, int col) {
#pragma unroll
    for (int pass = 0; pass < run * runs / 2 / tile_threads; ++pass) {
      const int first = 2 * (pass * tile_threads + static_cast<int>(threadIdx.x));
      const int i = (lower ? row : col) + first % run;
      const int j = (lower ? col : row) + first / run;
      const auto present = static_cast<int>(j < a.cols ? min(max(a.rows - i, 0), 2) : 0);
      start_copying_pair(&entries[first / run][first % run], present > 0 ? &a(i, j) : a.data,
                         present);
    }
  }
};

template <Uplo uplo>
struct SharedMemory {
  Stripe<uplo> own_row[stages];
  Stripe<uplo> diagonal_row[stages];
  double inverse_diagonal[tile_order];
  int message;

  // The diagonal tile, once the products are over.
  __device__ double& l(int i, int k) { return diagonal_row[k / stripe_width](i, k % stripe_width); }
};

template <Uplo uplo>
class TileTask {
 public:
  __device__ TileTask(DeviceView<double> a, Progress progress, SharedMemory<uplo>& shared)
      : a_(a), progress_(progress), shared_(shared) {
    const auto count = static_cast<int>(ceil_div(length(), tile_order));
    for (row_ = from_one_thread([&] { return progress.take_ticket(); }); row_ >= count; ++col_) {
      row_ -= count - col_ - 1;
    }
  }

  __device__ void run() {
#pragma unroll
    for (int q = 0; q < fragments_per_warp; ++q) {
      tile_[q].for_each([&](int i, int j, double& entry) {
        const double* const stored = find(i, q * Fragment::cols + j);
        entry = stored != nullptr ? *stored : 0;
      });
    }
    for (int done = 0; done < col_;) {
      const int ready = min(await(done + 1), col_);
      subtract_products(done * stages, ready * stages);
      done = ready;
    }
    row_ == col_ ? finish<true>() : finish<false>();
    __syncthreads();
    if (threadIdx.x == 0) progress_.publish(row_, col_ + 1);
  }

 private:
  __device__ Index length() const { return max(a_.rows, a_.cols); }
  __device__ static int first_row() { return warp_index() * Fragment::rows; }

  // The caller's entry in row i of the warp and column j of the tile, if there is one.
  __device__ double* find(int i, int j) const {
    const int row = row_ * tile_order + first_row() + i;
    const int col = col_ * tile_order + j;
    if (row >= length() || col > row) return nullptr;
    return uplo == Uplo::lower ? &a_(row, col) : &a_(col, row);
  }

  template <class Function>
  __device__ int from_one_thread(Function function) const {
    __syncthreads();
    if (threadIdx.x == 0) shared_.message = function();
    __syncthreads();
    return shared_.message;
  }

  // Returns how many tiles are finished in both rows, when that is at least `count`.
  __device__ int await(int count) const {
    return from_one_thread([&] {
      int own = 0;
      int diagonal = 0;
      while (own < min(count, col_)) own = progress_.finished(row_);
      while (diagonal < count) diagonal = progress_.finished(col_);
      return min(own, diagonal);
    });
  }

  __device__ void subtract_products(int first_stripe, int end_stripe) {
    const auto fetch = [&](int stripe) {
      if (stripe < end_stripe) {
        shared_.own_row[stripe % stages].fetch(a_, row_ * tile_order, stripe * stripe_width);
        shared_.diagonal_row[stripe % stages].fetch(a_, col_ * tile_order, stripe * stripe_width);
      }
      end_group_of_copies();
    };
#pragma unroll 1
    for (int ahead = 0; ahead < stages - 1; ++ahead) fetch(first_stripe + ahead);
    for (int stripe = first_stripe; stripe < end_stripe; ++stripe) {
      await_copies_but_last<stages - 2>();
      __syncthreads();
      fetch(stripe + stages - 1);
      Stripe<uplo>& left = shared_.own_row[stripe % stages];
      Stripe<uplo>& right = shared_.diagonal_row[stripe % stages];
#pragma unroll
      for (int step = 0; step < stripe_width; step += Fragment::depth) {
        const int k = step + Fragment::member();
        const int i = first_row() + Fragment::group();
        const double top = -left(i, k);
        const double bottom = -left(i + Fragment::rows / 2, k);
#pragma unroll
        for (int q = 0; q < fragments_per_warp; ++q) {
          tile_[q].add_product(top, bottom, right(q * Fragment::cols + Fragment::group(), k));
        }
      }
    }
  }

  __device__ void fetch_diagonal_tile() const {
    await(col_ + 1);
    for (int stripe = 0; stripe < stages; ++stripe) {
      shared_.diagonal_row[stripe].fetch(a_, col_ * tile_order,
                                         col_ * tile_order + stripe * stripe_width);
    }
    end_group_of_copies();
    await_copies_but_last<0>();
    __syncthreads();
    const int j = static_cast<int>(threadIdx.x);
    if (j < tile_order) shared_.inverse_diagonal[j] = 1 / shared_.l(j, j);
    __syncthreads();
  }

  // A fragment's columns at a time. The rest move down a place after each step, which keeps the
  // loop rolled: code that runs once would cost more to fetch than to execute.
  template <bool on_diagonal>
  __device__ void finish() {
    if (!on_diagonal) fetch_diagonal_tile();
    if (on_diagonal) __syncthreads();
#pragma unroll 1
    for (int col = 0; col < tile_order; col += Fragment::cols) {
      Fragment solved = tile_[0];
      on_diagonal ? factor_columns(col, solved) : solve_columns(col, solved);
      solved.for_each([&](int i, int j, double entry) {
        if (double* const stored = find(i, col + j)) *stored = entry;
      });
#pragma unroll
      for (int q = 1; q < fragments_per_warp; ++q) {
        const int row = col + q * Fragment::cols;
        if (row >= tile_order) break;
        tile_[q - 1] = tile_[q];
        // The order of a sum's terms is free, so a lane supplies the columns that it holds.
#pragma unroll
        for (int s = 0; s < 2; ++s) {
          tile_[q - 1].add_product(-solved.top[s], -solved.bottom[s],
                                   shared_.l(row + Fragment::group(), col + Fragment::col(s)));
        }
      }
    }
  }

  // Sets column j of the lane's row to x, and subtracts that, times `factors`, from later columns.
  __device__ static void eliminate(double (&row)[2], int j, double x, const double (&factors)[2]) {
#pragma unroll
    for (int s = 0; s < 2; ++s) {
      if (Fragment::col(s) > j) row[s] -= x * factors[s];
      if (Fragment::col(s) == j) row[s] = x;
    }
  }

  __device__ void solve_columns(int col, Fragment& x) const {
#pragma unroll
    for (int j = 0; j < Fragment::cols; ++j) {
      const double factors[2] = {shared_.l(col + Fragment::col(0), col + j),
                                 shared_.l(col + Fragment::col(1), col + j)};
      const double scale = shared_.inverse_diagonal[col + j];
      eliminate(x.top, j, Fragment::in_own_row(x.top, j) * scale, factors);
      eliminate(x.bottom, j, Fragment::in_own_row(x.bottom, j) * scale, factors);
    }
  }

  // Every warp factors its own copy of the corner on the diagonal, so a column needs no barrier.
  // A pivot that is not positive becomes NaN.
  __device__ void factor_columns(int col, Fragment& x) const {
    const auto share = [&](int first, int end) {
      x.for_each([&](int i, int j, double entry) {
        const int row = first_row() + i;
        if (row >= first && row < end) shared_.l(row, col + j) = entry;
      });
      __syncthreads();
    };
    share(col, col + Fragment::cols);
    double corner[2] = {shared_.l(col + Fragment::group(), col + Fragment::col(0)),
                        shared_.l(col + Fragment::group(), col + Fragment::col(1))};
    double root = 0;
#pragma unroll
    for (int j = 0; j < Fragment::cols; ++j) {
      // All the shuffles come first, to run in the shadow of rsqrt.
      const double pivot = Fragment::in_row(j, corner, j);
      const double first = Fragment::in_row(Fragment::col(0), corner, j);
      const double second = Fragment::in_row(Fragment::col(1), corner, j);
      const double own = Fragment::in_own_row(corner, j);
      const double top = Fragment::in_own_row(x.top, j);
      const double bottom = Fragment::in_own_row(x.bottom, j);
      const double scale = rsqrt(pivot);
      const double factors[2] = {first * scale, second * scale};
      eliminate(corner, j, own * scale, factors);
      eliminate(x.top, j, top * scale, factors);
      eliminate(x.bottom, j, bottom * scale, factors);
      // A Newton step gives the square root its last bit, so that an exact one comes out exact.
      const double rough = pivot * scale;
      if (Fragment::group() == j) root = fma(fma(-rough, rough, pivot), scale / 2, rough);
    }
    share(col + Fragment::cols, tile_order);
    x.for_each([&](int i, int j, double& entry) {
      if (first_row() + i == col + j) entry = root;
    });
  }

  DeviceView<double> a_;
  Progress progress_;
  SharedMemory<uplo>& shared_;
  int row_ = 0;
  int col_ = 0;
  Fragment tile_[fragments_per_warp];
};

template <Uplo uplo>
__global__ void __launch_bounds__(tile_threads)
    factor_tiles(op::FactorCholeskyTiles op, Progress progress) {
  extern __shared__ __align__(16) unsigned char shared_memory[];
  if (blockIdx.x == 0 && threadIdx.x == 0) op.info[0] = 0;
  TileTask<uplo>(op.a, progress, *reinterpret_cast<SharedMemory<uplo>*>(shared_memory)).run();
}

template <Uplo uplo>
void launch_tiles(cuda::Context& context, const op::FactorCholeskyTiles& op) {
  const Index down = ceil_div(max(op.a.rows, op.a.cols), tile_order);
  const Index across = ceil_div(min(op.a.rows, op.a.cols), tile_order);
  const std::size_t counter_bytes = (1 + down) * sizeof(int);
  void* const counters = context.workspace().on_device(counter_bytes);
  cuda::check(cudaMemsetAsync(counters, 0, counter_bytes, context.stream()), "cudaMemsetAsync");

  const Index tiles = down * across - across * (across - 1) / 2;
  // With few tiles the chain along the diagonal sets the pace, and each further block on a
  // multiprocessor slows it. Asking for more shared memory than is needed keeps them to two.
  constexpr std::size_t for_two_blocks = 96 << 10;
  const bool is_chain_bound = tiles < 20 * context.multiprocessors();
  const std::size_t shared_bytes = is_chain_bound ? for_two_blocks : sizeof(SharedMemory<uplo>);
  cuda::check(cudaFuncSetAttribute(factor_tiles<uplo>, cudaFuncAttributeMaxDynamicSharedMemorySize,
                                   for_two_blocks),
              "cudaFuncSetAttribute");
  factor_tiles<uplo>
      <<<static_cast<unsigned>(tiles), tile_threads, shared_bytes, context.stream()>>>(
          op, Progress(static_cast<int*>(counters)));
  cuda::check(cudaGetLastError(), "a kernel launch");
}

}  // namespace
}  // namespace lapwing::kernels

namespace lapwing::cuda {

void launch(Context& context, const op::FactorCholeskyTiles& op) {
  op.uplo == Uplo::lower ? kernels::launch_tiles<Uplo::lower>(context, op)
                         : kernels::launch_tiles<Uplo::upper>(context, op);
}

namespace {
const Registration registration{op::TiledCholeskyOperations{}};
}

}  // namespace lapwing::cuda
