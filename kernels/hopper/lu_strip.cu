// An LU strip that is short enough for one cluster, whose blocks write their nominees straight into
// each other's shared memory.
#include "lu_strip.cuh"

#include <cooperative_groups.h>

#include <algorithm>
#include <utility>

#include "barrier.cuh"

namespace lapwing::kernels {
namespace {

// Lives in shared memory. Two sets of boxes alternate: no block can post step j + 2 before all have
// posted step j + 1, and so have read step j.
template <class T>
class ClusterExchange {
 public:
  __device__ void set_up() {
    if (threadIdx.x < 2) arrived_[threadIdx.x].set_up(1);
    cooperative_groups::this_cluster().sync();
  }

  __device__ void post(int step, const Nominee<T>& nominee) {
    Barrier& arrived = arrived_[step % 2];
    if (lane_index() == 0) arrived.arrive_and_expect(gridDim.x * sizeof(Nominee<T>));
    const auto* const source = reinterpret_cast<const uint4*>(&nominee);
    auto* const target = reinterpret_cast<uint4*>(&boxes_[step % 2][blockIdx.x]);
    constexpr unsigned pieces = sizeof(Nominee<T>) / sizeof(uint4);
    for (unsigned k = lane_index(); k < pieces; k += warp_size) {
      const uint4 piece = source[k];
#pragma unroll
      for (unsigned block = 0; block < op::blocks_in_cluster; ++block) {
        if (block == gridDim.x) break;
        send_to_block(block, piece, target + k, arrived);
      }
    }
  }

  __device__ Nominees<T> collect(int step) {
    arrived_[step % 2].await(step / 2);
    return {boxes_[step % 2], static_cast<int>(gridDim.x)};
  }

 private:
  // The target and the barrier are named by their places in this block's memory.
  __device__ static void send_to_block(unsigned block, uint4 piece, uint4* target,
                                       const Barrier& arrived) {
#if CUDART_VERSION >= LAPWING_FIRST_CUDA_FOR_CLUSTERS
    asm volatile(
        "{ .reg .b32 target, barrier;"
        " mapa.shared::cluster.u32 target, %0, %2; mapa.shared::cluster.u32 barrier, %1, %2;"
        " st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.v4.b32"
        " [target], {%3, %4, %5, %6}, [barrier]; }" ::"r"(shared_address(target)),
        "r"(arrived.address()), "r"(block), "r"(piece.x), "r"(piece.y), "r"(piece.z), "r"(piece.w)
        : "memory");
#else
    __trap();  // Such a build does not report clusters.
#endif
  }

  Nominee<T> boxes_[2][op::blocks_in_cluster];
  Barrier arrived_[2];
};

template <class T>
__global__ void __launch_bounds__(op::strip_rows_per_block<T>, 1)
    factor_short_lu_strip(op::FactorLuStrip<T> op) {
  __shared__ ClusterExchange<T> exchange;
  LuStripRow<T, ClusterExchange<T>> row(op);
  exchange.set_up();
  row.factor(exchange);
}

// The answer for the GPU that this thread used last is kept, as asking takes as long as a launch.
template <class T>
bool largest_cluster_fits(cuda::Context& context) {
  static thread_local int asked_about = -1;
  static thread_local bool fits = false;
  if (std::exchange(asked_about, context.properties().ordinal) != context.properties().ordinal) {
    fits = cluster_fits(context, factor_short_lu_strip<T>,
                        Grid{.blocks = op::blocks_in_cluster,
                             .threads = op::strip_rows_per_block<T>,
                             .kind = LaunchKind::one_cluster});
  }
  return fits;
}

}  // namespace
}  // namespace lapwing::kernels

namespace lapwing::cuda {

template <class T>
void launch(Context& context, const op::FactorLuStrip<T>& op);  // In ../lu_strip.cu.

template <class T>
void launch(Context& context, const op::FactorShortLuStrip<T>& op) {
  using namespace kernels;
  // Each block more adds to the time of every exchange.
  const Index rows = op.strip.a.rows;
  const Index blocks = rows <= 1024 ? op::blocks_in_cluster / 2 : op::blocks_in_cluster;
  Grid grid = lu_strip_grid<T>(rows, blocks, LaunchKind::one_cluster);
  // st.async is not defined in a cluster of one. A block with no rows nominates none.
  grid.blocks.x = std::max(grid.blocks.x, 2U);
  if (largest_cluster_fits<T>(context))
    return start(context, factor_short_lu_strip<T>, grid, op.strip);
  launch(context, op.strip);
}

namespace {
const Registration registration{op::ShortLuStripOperations{}};
}

}  // namespace lapwing::cuda
