// An LU strip of any height, whose blocks exchange their nominees through the L2 cache.
#include "lu_strip.cuh"

#include "messages.cuh"

namespace lapwing::kernels {
namespace {

// Two sets of boxes alternate: no block can post step j + 2 before all have posted step j + 1, and
// so have read step j.
template <class T>
class CacheExchange {
 public:
  __device__ explicit CacheExchange(cuda::MessageBuffer room) : room_(room) {}

  __device__ void post(int step, const Nominee<T>& nominee) const {
    const auto* const content = reinterpret_cast<const uint2*>(&nominee);
    for_own_packets(
        [&](int, int k) { box(step, blockIdx.x)[k].post(content[k], room_.first_tag + step); });
  }

  // A thread reads one block's rank, and its warp then fetches the best of those blocks' rows.
  __device__ Nominees<T> collect(int step) const {
    __shared__ Nominee<T> finalists[op::most_strip_blocks / warp_size];
    const unsigned first_block = warp_index() * warp_size;
    if (first_block < gridDim.x) {
      // Lanes with no block of their own reread the last, which keeps the warp together.
      const unsigned block = ::min(threadIdx.x, gridDim.x - 1);
      const int best = read_rank(step, block).best_lane(gridDim.x - first_block);
      fetch(step, first_block + best, finalists[warp_index()]);
    }
    __syncthreads();
    return {finalists, static_cast<int>(ceil_div(gridDim.x, warp_size))};
  }

 private:
  static constexpr int packets = sizeof(Nominee<T>) / sizeof(uint2);
  static constexpr int passes = ceil_div(packets, warp_size);
  static_assert(2 * op::most_strip_blocks * packets * sizeof(Packet) <= cuda::MessageBuffer::bytes);

  __device__ Packet* box(int step, unsigned block) const {
    return static_cast<Packet*>(room_.memory) + (2 * block + step % 2) * packets;
  }

  template <class Visit>
  __device__ static void for_own_packets(Visit visit) {
#pragma unroll
    for (int pass = 0; pass < passes; ++pass) {
      const int k = pass * warp_size + lane_index();
      if (k < packets) visit(pass, k);
    }
  }

  __device__ Rank read_rank(int step, unsigned block) const {
    const Packet* const first = box(step, block);
    const unsigned tag = room_.first_tag + step;
    uint2 size;
    uint2 rest;
    while (!__all_sync(all_lanes, first[0].read(size, tag) & first[1].read(rest, tag))) {
    }
    return {size.x, size.y, rest.x, static_cast<int>(rest.y)};
  }

  __device__ void fetch(int step, unsigned block, Nominee<T>& nominee) const {
    const Packet* const first = box(step, block);
    uint2 content[passes];
    for (bool is_whole = false; !__all_sync(all_lanes, is_whole);) {
      is_whole = true;
#pragma unroll
      for (int pass = 0; pass < passes; ++pass) {
        // No lane is left out, so that all the reads are in flight at once.
        const int k = ::min(pass * warp_size + lane_index(), packets - 1);
        is_whole &= first[k].read(content[pass], room_.first_tag + step);
      }
    }
    for_own_packets(
        [&](int pass, int k) { reinterpret_cast<uint2*>(&nominee)[k] = content[pass]; });
  }

  cuda::MessageBuffer room_;
};

template <class T>
__global__ void __launch_bounds__(op::strip_rows_per_block<T>, 1)
    factor_lu_strip(op::FactorLuStrip<T> op, cuda::MessageBuffer room) {
  CacheExchange<T> exchange(room);
  LuStripRow<T, CacheExchange<T>>(op).factor(exchange);
}

}  // namespace
}  // namespace lapwing::kernels

namespace lapwing::cuda {

template <class T>
void launch(Context& context, const op::FactorLuStrip<T>& op) {
  using namespace kernels;
  constexpr Index quick_blocks = 64;
  const Index blocks = min(context.multiprocessors(), quick_blocks);
  start(context, factor_lu_strip<T>, lu_strip_grid<T>(op.a.rows, blocks, LaunchKind::cooperative),
        op, context.message_buffer(op::widest_strip));
}

// A strip for which no cluster fits comes here too.
template void launch(Context&, const op::FactorLuStrip<float>&);
template void launch(Context&, const op::FactorLuStrip<double>&);
template void launch(Context&, const op::FactorLuStrip<ComplexFloat>&);
template void launch(Context&, const op::FactorLuStrip<ComplexDouble>&);

namespace {
const Registration registration{op::LuStripOperations{}};
}

}  // namespace lapwing::cuda
