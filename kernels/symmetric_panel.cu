// A panel with symmetric pivoting, whose blocks exchange their claims through the L2 cache.
#include "launch/mailbox.hpp"
#include "lu_strip.cuh"
#include "messages.cuh"
#include "portable/symmetric_pivoting.hpp"

namespace lapwing::kernels {
namespace {

constexpr int least_threads = op::most_symmetric_panel_blocks;
constexpr int most_threads = 512;

template <class Value>
__device__ Value receive(const Mailbox<Value>& box, unsigned tag) {
  Value value;
  while (!box.read(value, tag)) {
  }
  return value;
}

// A block claims only after it has read the shared row, and no block goes on until it has every
// claim. So one row is enough, and two sets of the rest take turns.
template <class T>
struct Mailboxes {
  Mailbox<T> row[op::widest_symmetric_panel];
  Mailbox<T> diagonal[2];
  Mailbox<op::RowClaim<T>> claims[2][op::most_symmetric_panel_blocks];
};

template <class T>
struct BlockMemory {
  T row[op::widest_symmetric_panel];
  T diagonal;
  op::RowClaim<T> of_warps[most_threads / warp_size];
  op::RowClaim<T> finalists[op::most_symmetric_panel_blocks / warp_size];
};

// op::SymmetricPivoting's Grid.
template <class T>
class PanelGrid {
 public:
  __device__ PanelGrid(int rows, cuda::MessageBuffer room, BlockMemory<T>& memory)
      : rows_(rows),
        tag_(room.first_tag),
        boxes_(*static_cast<Mailboxes<T>*>(room.memory)),
        memory_(memory) {}

  template <class Body>
  __device__ void for_rows(Body body) const {
#pragma unroll 1
    for (int i = first_row(); i < rows_; i += gridDim.x * blockDim.x) body(i);
  }

  template <class Body>
  __device__ void once(Body body) const {
    if (first_row() == 0) body();
  }

  template <class Body>
  __device__ void in_each_block(int count, Body body) const {
    __syncthreads();
    for (int i = threadIdx.x; i < count; i += blockDim.x) body(i);
    __syncthreads();
  }

  template <class Share, class Load, class MakeClaim>
  __device__ op::Election<T> elect(int j, int count, Share share, Load load, MakeClaim claim) {
    // This load is on its way while the row is.
    const auto first_loaded = first_row() < rows_ ? load(first_row()) : decltype(load(0)){};
    if (const int c = threadIdx.x; c < count) {
      if (j / blockDim.x % gridDim.x == blockIdx.x) boxes_.row[c].post(share(c), tag_);
      memory_.row[c] = receive(boxes_.row[c], tag_);
    }
    __syncthreads();

    Claim best = Claim::none();
    for_rows([&](int i) {
      const Claim own = claim(i, i == first_row() ? first_loaded : load(i), memory_.row);
      if (i == j) {
        boxes_.diagonal[tag_ % 2].post(own.entry, tag_);
      } else if (own.beats(best)) {
        best = own;
      }
    });
    send_best(best);
    if (j >= 0 && threadIdx.x == blockDim.x - 1) {
      memory_.diagonal = receive(boxes_.diagonal[tag_ % 2], tag_);
    }
    best = receive_best();
    ++tag_;
    return {best, j >= 0 ? memory_.diagonal : T(0)};
  }

 private:
  using Claim = op::RowClaim<T>;

  static_assert(sizeof(Mailboxes<T>) <= cuda::MessageBuffer::bytes);
  static_assert(op::widest_symmetric_panel <= least_threads);

  __device__ static int first_row() { return blockIdx.x * blockDim.x + threadIdx.x; }

  __device__ static bool leads_warp(const Claim& claim, int lanes = warp_size) {
    return lane_index() == Rank::of(claim.size, claim.turn, claim.row).best_lane(lanes);
  }

  __device__ void send_best(const Claim& own) const {
    if (leads_warp(own)) memory_.of_warps[warp_index()] = own;
    __syncthreads();
    if (warp_index() != 0) return;
    const int warps = blockDim.x / warp_size;
    const Claim of_warp = memory_.of_warps[::min(lane_index(), warps - 1)];
    if (leads_warp(of_warp, warps)) boxes_.claims[tag_ % 2][blockIdx.x].post(of_warp, tag_);
    __syncwarp();
  }

  // Lanes with no block of their own reread the last.
  __device__ Claim receive_best() const {
    if (const unsigned first_block = warp_index() * warp_size; first_block < gridDim.x) {
      const Claim of_block =
          receive(boxes_.claims[tag_ % 2][::min(threadIdx.x, gridDim.x - 1)], tag_);
      if (leads_warp(of_block, gridDim.x - first_block)) memory_.finalists[warp_index()] = of_block;
    }
    __syncthreads();
    Claim best = memory_.finalists[0];
    for (unsigned warp = 1; warp * warp_size < gridDim.x; ++warp) {
      if (memory_.finalists[warp].beats(best)) best = memory_.finalists[warp];
    }
    return best;
  }

  int rows_;
  unsigned tag_;
  Mailboxes<T>& boxes_;
  BlockMemory<T>& memory_;
};

template <class T>
__global__ void __launch_bounds__(most_threads, 1)
    factor_symmetric_panel(op::FactorSymmetricPanel<T> op, cuda::MessageBuffer room) {
  using Pivoting = op::SymmetricPivoting<T, PanelGrid<T>>;
  __shared__ BlockMemory<T> memory;
  __shared__ int row_at[Pivoting::listed_places];
  PanelGrid<T> grid(static_cast<int>(op.panel.a.rows), room, memory);
  Pivoting(op, grid, row_at).run();
}

}  // namespace
}  // namespace lapwing::kernels

namespace lapwing::cuda {

template <class T>
void launch(Context& context, const op::FactorSymmetricPanel<T>& op) {
  using namespace kernels;
  const Index rows = op.panel.a.rows;
  const Index most_blocks = min(op.blocks, context.multiprocessors());
  const Index wanted = round_up(ceil_div(rows, most_blocks), warp_size);
  const Index threads = min(max(wanted, least_threads), most_threads);
  // A rook's search meets ever larger entries, but rounding may bring it back to a column.
  const Index elections_per_step = op.panel.rule.pivoting == op::Pivoting::rook ? 2 * rows + 2 : 2;
  start(context, factor_symmetric_panel<T>,
        Grid{.blocks = static_cast<unsigned>(min(ceil_div(rows, threads), most_blocks)),
             .threads = static_cast<unsigned>(threads),
             .kind = LaunchKind::cooperative},
        op, context.message_buffer(static_cast<unsigned>(op.panel.width * elections_per_step)));
}

namespace {
const Registration registration{op::SymmetricPanelOperations{}};
}

}  // namespace lapwing::cuda
