// Cholesky factorization in one launch, left-looking over tiles (the static schedule of Kurzak,
// Ltaief, Dongarra and Badia, Concurr. Comput. 22, 2010).
//
// A block computes one tile of L. It subtracts the products of the tiles to its left as they
// appear, and then factors its tile or solves with the diagonal one. Tiles are handed out column by
// column as blocks start, so a block waits only for blocks that are already running.
//
// Warp w holds rows 16 w to 16 w + 15 of the tile, in the tensor cores' fragments, which are in
// double precision whatever the matrix's. An upper triangle is read as its transpose, without
// conjugation: that is the lower triangle of the conjugate matrix, whose L is U's transpose.
#include "device/operations/cholesky.hpp"
#include "grid.cuh"
#include "progress.hpp"
#include "tensor_core.cuh"

namespace lapwing::kernels {
namespace {

constexpr int tile_order = op::cholesky_tile_order;
constexpr int tile_threads = tile_order / Lanes::rows * warp_size;
constexpr int fragments_per_warp = tile_order / Lanes::cols;
// Tiles arrive in stripes of a few columns, with this many on their way.
constexpr int stages = 4;

// The tickets given out, followed by the number of finished tiles in each row of tiles.
struct Counters {
  int* words;

  __device__ int& tickets() const { return words[0]; }
  __device__ int& finished_in(int row) const { return words[1 + row]; }
};

// Some columns of a tile in shared memory, laid out as in the matrix. The padding puts a
// fragment's entries in different banks.
template <class T, Uplo uplo>
struct alignas(16) Stripe {
  static constexpr int width = sizeof(T) == 16 ? 8 : 16;
  static constexpr int per_tile = tile_order / width;
  static constexpr bool lower = uplo == Uplo::lower;
  static constexpr int run = lower ? tile_order : width;
  static constexpr int runs = lower ? width : tile_order;

  Aligned<T> entries[runs][run + (lower ? 32 / sizeof(T) : 4)];

  __device__ T& operator()(int i, int k) { return (lower ? entries[k][i] : entries[i][k]).value; }

  // Rows of L beyond the matrix arrive as zeros.
  __device__ void fetch(DeviceView<T> a, int row, int col) {
    constexpr int per_piece = 16 / sizeof(T);
#pragma unroll
    for (int pass = 0; pass < run * runs / per_piece / tile_threads; ++pass) {
      const int first = per_piece * (pass * tile_threads + static_cast<int>(threadIdx.x));
      const int i = (lower ? row : col) + first % run;
      const int j = (lower ? col : row) + first / run;
      const auto present = static_cast<int>(j < a.cols ? min(max(a.rows - i, 0), per_piece) : 0);
      start_copying_piece(&entries[first / run][first % run].value, present > 0 ? &a(i, j) : a.data,
                          present);
    }
  }
};

template <class T, Uplo uplo>
struct SharedMemory {
  using Part = Stripe<T, uplo>;
  static_assert(Part::per_tile <= 2 * stages);

  Part stripes[2 * stages];
  double inverse_diagonal[tile_order];
  int message;

  __device__ Part& of_own_row(int stripe) { return stripes[stripe % stages]; }
  __device__ Part& of_diagonal_row(int stripe) { return stripes[stages + stripe % stages]; }
  // The diagonal tile, once the products are over.
  __device__ T& l(int i, int k) { return stripes[k / Part::width](i, k % Part::width); }
};

template <class T, Uplo uplo>
class TileTask {
  using Number = Wide<T>;
  using Part = Stripe<T, uplo>;

 public:
  __device__ TileTask(DeviceView<T> a, Counters counters, SharedMemory<T, uplo>& shared)
      : a_(a), counters_(counters), shared_(shared) {
    const auto count = static_cast<int>(ceil_div(length(), tile_order));
    for (row_ = from_one_thread([&] { return progress::take_ticket(counters.tickets()); });
         row_ >= count; ++col_) {
      row_ -= count - col_ - 1;
    }
  }

  // The caller's entries join the sum late, or a dominant diagonal would cost a rounding error for
  // every term. They join before the last tile's products, while the block is waiting for those.
  __device__ void run() {
    const int last = ::max(col_ - 1, 0);
    for (int done = 0;;) {
      if (done == last) add_entries();
      if (done == col_) break;
      const int ready = min(await(done + 1), done < last ? last : col_);
      subtract_products(done * Part::per_tile, ready * Part::per_tile);
      done = ready;
    }
    row_ == col_ ? finish<true>() : finish<false>();
    __syncthreads();
    if (threadIdx.x == 0) progress::publish(counters_.finished_in(row_), col_ + 1);
  }

 private:
  __device__ Index length() const { return max(a_.rows, a_.cols); }
  __device__ static int first_row() { return warp_index() * Lanes::rows; }

  __device__ Number l(int i, int k) const { return widen(shared_.l(i, k)); }

  // The caller's entry in row i of the warp and column j of the tile, if there is one.
  __device__ T* find(int i, int j) const {
    const int row = row_ * tile_order + first_row() + i;
    const int col = col_ * tile_order + j;
    if (row >= length() || col > row) return nullptr;
    return uplo == Uplo::lower ? &a_(row, col) : &a_(col, row);
  }

  __device__ void add_entries() {
#pragma unroll
    for (int q = 0; q < fragments_per_warp; ++q) {
      tile_[q].for_each([&](int i, int j, Number& entry) {
        const T* const stored = find(i, q * Lanes::cols + j);
        entry += widen(stored != nullptr ? *stored : T(0));
      });
    }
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
      const int own = progress::await(counters_.finished_in(row_), min(count, col_));
      const int diagonal = progress::await(counters_.finished_in(col_), count);
      return min(own, diagonal);
    });
  }

  __device__ void subtract_products(int first_stripe, int end_stripe) {
    const auto fetch = [&](int stripe) {
      if (stripe < end_stripe) {
        shared_.of_own_row(stripe).fetch(a_, row_ * tile_order, stripe * Part::width);
        shared_.of_diagonal_row(stripe).fetch(a_, col_ * tile_order, stripe * Part::width);
      }
      end_group_of_copies();
    };
#pragma unroll 1
    for (int ahead = 0; ahead < stages - 1; ++ahead) fetch(first_stripe + ahead);
    for (int stripe = first_stripe; stripe < end_stripe; ++stripe) {
      await_copies_but_last<stages - 2>();
      __syncthreads();
      fetch(stripe + stages - 1);
      Part& left = shared_.of_own_row(stripe);
      Part& right = shared_.of_diagonal_row(stripe);
#pragma unroll
      for (int step = 0; step < Part::width; step += Lanes::depth) {
        const int k = step + Lanes::member();
        const int i = first_row() + Lanes::group();
        const Number top = -widen(left(i, k));
        const Number bottom = -widen(left(i + Lanes::rows / 2, k));
#pragma unroll
        for (int q = 0; q < fragments_per_warp; ++q) {
          tile_[q].add_product({top, bottom},
                               {widen(right(q * Lanes::cols + Lanes::group(), k), true)});
        }
      }
    }
  }

  __device__ void fetch_diagonal_tile() const {
    await(col_ + 1);
    for (int stripe = 0; stripe < Part::per_tile; ++stripe) {
      shared_.stripes[stripe].fetch(a_, col_ * tile_order,
                                    col_ * tile_order + stripe * Part::width);
    }
    end_group_of_copies();
    await_copies_but_last<0>();
    __syncthreads();
    const int j = static_cast<int>(threadIdx.x);
    if (j < tile_order) shared_.inverse_diagonal[j] = 1.0 / real(shared_.l(j, j));
    __syncthreads();
  }

  // A fragment's columns at a time. The rest move down a place after each step, which keeps the
  // loop rolled: code that runs once would cost more to fetch than to execute.
  template <bool on_diagonal>
  __device__ void finish() {
    if (!on_diagonal) fetch_diagonal_tile();
    if (on_diagonal) __syncthreads();
#pragma unroll 1
    for (int col = 0; col < tile_order; col += Lanes::cols) {
      Fragment<Number> solved = tile_[0];
      on_diagonal ? factor_columns(col, solved) : solve_columns(col, solved);
      solved.for_each([&](int i, int j, Number entry) {
        if (T* const stored = find(i, col + j)) *stored = T(entry);
      });
#pragma unroll
      for (int q = 1; q < fragments_per_warp; ++q) {
        const int row = col + q * Lanes::cols;
        if (row >= tile_order) break;
        tile_[q - 1] = tile_[q];
        // The order of a sum's terms is free, so a lane supplies the columns that it holds.
#pragma unroll
        for (int s = 0; s < 2; ++s) {
          tile_[q - 1].add_product({-solved.top[s], -solved.bottom[s]},
                                   {conj(l(row + Lanes::group(), col + Lanes::col(s)))});
        }
      }
    }
  }

  // Sets column j of the lane's row to x, and subtracts that, times the conjugates of `factors`,
  // from later columns.
  __device__ static void eliminate(Number (&row)[2], int j, Number x, const Number (&factors)[2]) {
#pragma unroll
    for (int s = 0; s < 2; ++s) {
      if (Lanes::col(s) > j) row[s] -= x * conj(factors[s]);
      if (Lanes::col(s) == j) row[s] = x;
    }
  }

  __device__ void solve_columns(int col, Fragment<Number>& x) const {
#pragma unroll
    for (int j = 0; j < Lanes::cols; ++j) {
      const Number factors[2] = {l(col + Lanes::col(0), col + j), l(col + Lanes::col(1), col + j)};
      const double scale = shared_.inverse_diagonal[col + j];
      eliminate(x.top, j, Lanes::in_own_row(x.top, j) * scale, factors);
      eliminate(x.bottom, j, Lanes::in_own_row(x.bottom, j) * scale, factors);
    }
  }

  // Every warp factors its own copy of the corner on the diagonal, so a column needs no barrier.
  // A pivot that is not positive becomes NaN.
  __device__ void factor_columns(int col, Fragment<Number>& x) const {
    const auto share = [&](int first, int end) {
      x.for_each([&](int i, int j, Number entry) {
        const int row = first_row() + i;
        if (row >= first && row < end) shared_.l(row, col + j) = T(entry);
      });
      __syncthreads();
    };
    share(col, col + Lanes::cols);
    Number corner[2] = {l(col + Lanes::group(), col + Lanes::col(0)),
                        l(col + Lanes::group(), col + Lanes::col(1))};
    double root = 0;
#pragma unroll
    for (int j = 0; j < Lanes::cols; ++j) {
      // All the shuffles come first, to run in the shadow of rsqrt.
      const double pivot = real(Lanes::in_row(j, corner, j));
      const Number first = Lanes::in_row(Lanes::col(0), corner, j);
      const Number second = Lanes::in_row(Lanes::col(1), corner, j);
      const Number own = Lanes::in_own_row(corner, j);
      const Number top = Lanes::in_own_row(x.top, j);
      const Number bottom = Lanes::in_own_row(x.bottom, j);
      const double scale = rsqrt(pivot);
      const Number factors[2] = {first * scale, second * scale};
      eliminate(corner, j, own * scale, factors);
      eliminate(x.top, j, top * scale, factors);
      eliminate(x.bottom, j, bottom * scale, factors);
      // A Newton step gives the square root its last bit, so that an exact one comes out exact.
      const double rough = pivot * scale;
      if (Lanes::group() == j) root = fma(fma(-rough, rough, pivot), scale / 2, rough);
    }
    share(col + Lanes::cols, tile_order);
    x.for_each([&](int i, int j, Number& entry) {
      if (first_row() + i == col + j) entry = root;
    });
  }

  DeviceView<T> a_;
  Counters counters_;
  SharedMemory<T, uplo>& shared_;
  int row_ = 0;
  int col_ = 0;
  Fragment<Number> tile_[fragments_per_warp]{};
};

template <class T, Uplo uplo>
__global__ void __launch_bounds__(tile_threads)
    factor_tiles(op::FactorCholeskyTiles<T> op, Counters counters) {
  extern __shared__ __align__(16) unsigned char shared_memory[];
  if (blockIdx.x == 0 && threadIdx.x == 0) op.info[0] = 0;
  TileTask<T, uplo>(op.a, counters, *reinterpret_cast<SharedMemory<T, uplo>*>(shared_memory)).run();
}

template <Uplo uplo, class T>
void launch_tiles(cuda::Context& context, const op::FactorCholeskyTiles<T>& op) {
  const Index down = ceil_div(max(op.a.rows, op.a.cols), tile_order);
  const Index across = ceil_div(min(op.a.rows, op.a.cols), tile_order);
  const std::size_t counter_bytes = (1 + down) * sizeof(int);
  void* const counters = context.workspace().on_device(counter_bytes);
  cuda::check(cudaMemsetAsync(counters, 0, counter_bytes, context.stream()), "cudaMemsetAsync");

  const Index tiles = down * across - across * (across - 1) / 2;
  // With few tiles the chain along the diagonal sets the pace, and each further block on a
  // multiprocessor slows it. Asking for more shared memory than is needed keeps them to two.
  constexpr std::size_t for_two_blocks = 100 << 10;
  static_assert(sizeof(SharedMemory<T, uplo>) <= for_two_blocks);
  const bool is_chain_bound = tiles < 20 * context.multiprocessors();
  const std::size_t shared_bytes = is_chain_bound ? for_two_blocks : sizeof(SharedMemory<T, uplo>);
  start(context, factor_tiles<T, uplo>,
        Grid{static_cast<unsigned>(tiles), tile_threads, shared_bytes}, op,
        Counters{static_cast<int*>(counters)});
}

}  // namespace
}  // namespace lapwing::kernels

namespace lapwing::cuda {

template <class T>
void launch(Context& context, const op::FactorCholeskyTiles<T>& op) {
  op.uplo == Uplo::lower ? kernels::launch_tiles<Uplo::lower>(context, op)
                         : kernels::launch_tiles<Uplo::upper>(context, op);
}

namespace {
const Registration registration{op::TiledCholeskyOperations{}};
}

}  // namespace lapwing::cuda
