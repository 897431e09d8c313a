// A matrix product on the double-precision tensor cores, in all four precisions.
//
// One warp of a block has the TMA fill a ring of slices of A and B, and the others multiply
// them. Per-tile blocks share a multiprocessor in pairs, so that one computes while the other
// starts up or updates C, which is what shallow products gain over cuBLAS. Persistent blocks have
// tiles twice the size, and leave no multiprocessor idle at the end, which is what deep ones gain.
#include "grid.cuh"
#include "milestones.cuh"
#include "patch.cuh"
#include "ring.cuh"
#include "slice.cuh"
#include "update.cuh"

namespace lapwing::kernels {
namespace {

using op::Blocks;
using op::Piece;

// Consecutive tiles sweep a band of C of this height, whose rows of A stay in the L2 cache.
constexpr int band_rows = 1024;
// C starts for the L2 cache this many slices before the end.
constexpr int prefetch_lead = 12;
// Over sums this long, persistent blocks drift too far apart to share what the L2 cache holds, and
// the power for the extra reads of memory comes out of the clock rate. So each round starts as one.
constexpr int paced_slices = 512;

template <class T>
struct Arguments {
  BoxedMatrix<T> a;
  BoxedMatrix<T> b;
  op::TensorGemm<T> op;
  op::TileSchedule schedule;
  Signs signs;
  bool reads_c;  // Comparing beta with zero would queue behind the tensor cores' work.
  cuda::MessageBuffer room;
};

template <class T, Blocks blocks, bool a_is_plain, bool b_is_plain>
class BlockProduct {
 public:
  using Tile = op::TileShape<T, blocks>;
  using SliceOfA = Slice<T, Tile::rows, !a_is_plain>;
  using SliceOfB = Slice<T, Tile::cols, b_is_plain>;
  static_assert(SliceOfA::depth == Tile::slice);

  struct Stage {
    SliceOfA a;
    SliceOfB b;
  };

  static constexpr bool is_persistent = blocks == Blocks::persistent;
  static constexpr int warps_down = Tile::rows / patch_rows<T>;
  static constexpr int multiplying_warps = warps_down * Tile::cols / patch_cols;
  // Registers are traded between groups of four warps, so the fetching warp has three idle fellows.
  static constexpr int threads = (multiplying_warps + 4) * warp_size;
  static constexpr int per_multiprocessor = is_persistent ? 1 : 2;
  using Stages = Ring<Stage, (is_persistent ? 224 : 96) << 10>;

  __device__ BlockProduct(const Arguments<T>& given, Stages& ring)
      : given_(given), product_(given.op.product), schedule_(given.schedule), ring_(ring) {}

  __device__ void run() {
    if constexpr (!is_persistent) {
      const auto [row, col] = origin_of(blockIdx.x);
      const Region seen = given_.op.region.from(row, col);
      if (seen.below <= -Tile::cols || seen.above <= -Tile::rows) return;
    }
    ring_.set_up(multiplying_warps);
    if (warp_ >= multiplying_warps) {
      asm volatile("setmaxnreg.dec.sync.aligned.u32 %0;" ::"n"(is_persistent ? 40 : 24));
      if (warp_ != multiplying_warps) return;
      for_each_piece([&](Piece piece, int number) {
        if (is_persistent) keep_pace(number);
        fetch(piece);
      });
    } else {
      asm volatile("setmaxnreg.inc.sync.aligned.u32 232;");
      for_each_piece([&](Piece piece, int /*number*/) { multiply(piece); });
    }
  }

 private:
  struct Origin {
    int row;
    int col;
  };

  __device__ Origin origin_of(unsigned tile) const {
    constexpr unsigned band_tiles = band_rows / Tile::rows;
    const unsigned down = ceil_div(product_.c.rows, Tile::rows);
    const unsigned per_band = band_tiles * ceil_div(product_.c.cols, Tile::cols);
    const unsigned above = tile / per_band * band_tiles;
    const unsigned height = ::min(band_tiles, down - above);
    return {static_cast<int>(above + tile % per_band % height) * Tile::rows,
            static_cast<int>(tile % per_band / height) * Tile::cols};
  }

  template <class Visit>
  __device__ void for_each_piece(Visit visit) const {
    const auto block = static_cast<int>(blockIdx.x);
    if constexpr (is_persistent) {
#pragma unroll 1
      for (int number = 0;; ++number) {
        const Piece piece = schedule_.piece(block, number);
        if (piece.empty()) return;
        visit(piece, number);
      }
    } else {
      visit(Piece{block, 0, schedule_.slices()}, 0);
    }
  }

  __device__ void keep_pace(int round) const {
    if (round == 0 || round >= schedule_.rounds() || schedule_.slices() < paced_slices) return;
    const Milestones rounds(given_.room, 0);
    rounds.pass(blockIdx.x, round);
    for (unsigned first = 0; first < gridDim.x; first += warp_size) {
      rounds.await(::min(first + lane_index(), gridDim.x - 1), round);
    }
  }

  __device__ void fetch(Piece piece) {
    const Origin origin = origin_of(piece.tile);
    const int lead = ::min((piece.end_slice - piece.first_slice) / 2 + 1, prefetch_lead);
    const int prefetch_at = given_.reads_c ? piece.end_slice - lead : -1;
#pragma unroll 1
    for (int slice = piece.first_slice; slice < piece.end_slice; ++slice) {
      ring_.fill(position_, [&](Stage& stage, Barrier& arrival) {
        stage.a.start_filling(given_.a, origin.row, slice * Tile::slice, arrival);
        stage.b.start_filling(given_.b, origin.col, slice * Tile::slice, arrival);
      });
      __syncwarp();
      position_ = position_.next();
      if (slice == prefetch_at) prefetch_c(origin);
    }
  }

  __device__ void prefetch_c(Origin origin) const {
    constexpr int per_line = BoxedMatrix<T>::box_rows;
    constexpr int lines_down = Tile::rows / per_line;
    const DeviceView<T>& c = product_.c;
#pragma unroll 1
    for (int first = 0; first < lines_down * Tile::cols; first += warp_size) {
      const int line = first + lane_index();
      const int i = origin.row + line % lines_down * per_line;
      const int j = origin.col + line / lines_down;
      if (i < c.rows && j < c.cols) asm volatile("prefetch.L2 [%0];" ::"l"(&c(i, j)));
    }
  }

  __device__ void multiply(Piece piece) {
    Patch<T, SliceOfA, SliceOfB> patch(warp_ % warps_down * patch_rows<T>,
                                       warp_ / warps_down * patch_cols, given_.signs);
    const auto look_ahead = [&] {
      ring_.await(position_);
      patch.look_ahead(ring_[position_]);
    };
    look_ahead();
#pragma unroll 1
    for (int left = piece.end_slice - piece.first_slice; left > 0; --left) {
      const auto current = position_;
      position_ = position_.next();
      patch.add(
          ring_[current], [&] { ring_.reach(current); },
          [&] {
            if (left > 1) look_ahead();
          });
    }

    const auto [row, col] = origin_of(piece.tile);
    const Corner<T> corner(product_.c, is_persistent ? Region::all() : given_.op.region,
                           row + patch.first_row(), col + patch.first_col());
    // A warp takes turns with the same warp of other blocks. Only the last tiles are shared.
    const Milestones turns(given_.room, gridDim.x);
    const int counter = piece.tile % gridDim.x * multiplying_warps + warp_;
    if (piece.turn > 0) turns.await(counter, piece.turn);
    corner.update(product_.alpha, patch, piece.turn > 0 ? T(1) : product_.beta);
    if (!piece.is_last) turns.pass(counter, piece.turn + 1);
  }

  const Arguments<T>& given_;
  const op::Gemm<T>& product_;
  const op::TileSchedule& schedule_;
  Stages& ring_;
  typename Stages::Position position_;
  int warp_ = uniform_warp_index();
};

template <class T, class Block>
__global__ void __launch_bounds__(Block::threads, Block::per_multiprocessor)
    multiply_tiles(const __grid_constant__ Arguments<T> given) {
  extern __shared__ __align__(1024) unsigned char shared_memory[];
  Block(given, *reinterpret_cast<typename Block::Stages*>(shared_memory)).run();
}

template <Blocks blocks, bool a_is_plain, bool b_is_plain, class T>
void start_product(cuda::Context& context, const op::TensorGemm<T>& op) {
  using Block = BlockProduct<T, blocks, a_is_plain, b_is_plain>;
  const op::Gemm<T>& product = op.product;
  const op::TileSchedule schedule = Block::Tile::schedule(product, context.multiprocessors());
  const cuda::MessageBuffer room =
      Block::is_persistent ? context.message_buffer(schedule.rounds() + schedule.most_turns)
                           : cuda::MessageBuffer{};
  start(context, multiply_tiles<T, Block>,
        Grid{.blocks = schedule.blocks(),
             .threads = Block::threads,
             .shared_bytes = sizeof(typename Block::Stages),
             .kind = Block::is_persistent ? LaunchKind::cooperative : LaunchKind::independent},
        {{product.a, Block::SliceOfA::box_cols},
         {product.b, Block::SliceOfB::box_cols},
         op,
         schedule,
         {product.op_a, product.op_b},
         product.beta != T(0),
         room});
}

template <Blocks blocks, class T>
void start_product(cuda::Context& context, const op::TensorGemm<T>& op) {
  constexpr decltype(&start_product<blocks, false, false, T>) by_plainness[2][2]{
      {start_product<blocks, false, false, T>, start_product<blocks, false, true, T>},
      {start_product<blocks, true, false, T>, start_product<blocks, true, true, T>}};
  by_plainness[op.product.op_a == Op::none][op.product.op_b == Op::none](context, op);
}

}  // namespace
}  // namespace lapwing::kernels

namespace lapwing::cuda {

template <class T>
void launch(Context& context, const op::TensorGemm<T>& op) {
  using op::Blocks;
  op.blocks == Blocks::per_tile ? kernels::start_product<Blocks::per_tile>(context, op)
                                : kernels::start_product<Blocks::persistent>(context, op);
}

namespace {
const Registration registration{op::TensorGemmOperations{}};
}

}  // namespace lapwing::cuda
