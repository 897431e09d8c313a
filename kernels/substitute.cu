// Forward substitution with a small triangle. A warp holds a few right-hand sides in registers, so
// there is no barrier and no shared memory, and the launch is over in a few microseconds.
#include "device/operations/strip.hpp"
#include "grid.cuh"
#include "warp.cuh"

namespace lapwing::kernels {
namespace {

constexpr int sides_per_warp = 4;
constexpr int warps_per_block = 4;
constexpr int rows_per_lane = op::largest_substitution / warp_size;

template <class T>
__global__ void __launch_bounds__(warps_per_block* warp_size) substitute(op::Substitute<T> op) {
  const bool left = op.side == Side::left;
  const Index sides = left ? op.b.cols : op.b.rows;
  const Index first_side = (Index{blockIdx.x} * warps_per_block + warp_index()) * sides_per_warp;
  if (first_side >= sides) return;
  const auto order = static_cast<int>(op.l.rows);
  const auto row_of = [](int r) { return r * warp_size + lane_index(); };
  const auto is_present = [&](int r, int s) { return row_of(r) < order && first_side + s < sides; };
  // From the right, X L' = B is L X' = B'.
  const auto entry = [&](int r, int s) -> T& {
    return left ? op.b(row_of(r), first_side + s) : op.b(first_side + s, row_of(r));
  };
  const auto oriented = [&](T value) { return left ? value : conj(value); };

  T x[rows_per_lane][sides_per_warp];
  Real<T> inverse_diagonal[rows_per_lane];
#pragma unroll
  for (int r = 0; r < rows_per_lane; ++r) {
    const bool divides = op.diag == Diag::stored && row_of(r) < order;
    inverse_diagonal[r] = divides ? 1 / real(op.l(row_of(r), row_of(r))) : 1;
#pragma unroll
    for (int s = 0; s < sides_per_warp; ++s)
      x[r][s] = is_present(r, s) ? oriented(entry(r, s)) : T(0);
  }

  // Columns of l are fetched several at a time, ahead of the chain of dependent steps.
  constexpr int batch = 64 / sizeof(T);
#pragma unroll
  for (int solved = 0; solved < rows_per_lane; ++solved) {
    for (int lane = 0; lane < warp_size && solved * warp_size + lane < order; lane += batch) {
      T l[batch][rows_per_lane];
#pragma unroll
      for (int k = 0; k < batch; ++k) {
        const int col = solved * warp_size + lane + k;
#pragma unroll
        for (int r = solved; r < rows_per_lane; ++r) {
          l[k][r] = row_of(r) > col && row_of(r) < order ? op.l(row_of(r), col) : T(0);
        }
      }
#pragma unroll
      for (int k = 0; k < batch; ++k) {
#pragma unroll
        for (int s = 0; s < sides_per_warp; ++s) {
          const T known = broadcast(x[solved][s] * inverse_diagonal[solved], lane + k);
          // Skipping finished rows, rather than subtracting zero, keeps a later NaN out of them.
          if (lane_index() > lane + k) x[solved][s] -= l[k][solved] * known;
#pragma unroll
          for (int r = solved + 1; r < rows_per_lane; ++r) x[r][s] -= l[k][r] * known;
        }
      }
    }
  }

#pragma unroll
  for (int r = 0; r < rows_per_lane; ++r) {
#pragma unroll
    for (int s = 0; s < sides_per_warp; ++s) {
      if (is_present(r, s)) entry(r, s) = oriented(x[r][s] * inverse_diagonal[r]);
    }
  }
}

}  // namespace
}  // namespace lapwing::kernels

namespace lapwing::cuda {

template <class T>
void launch(Context& context, const op::Substitute<T>& op) {
  using namespace kernels;
  if (op.b.empty()) return;
  const Index sides = op.side == Side::left ? op.b.cols : op.b.rows;
  const auto blocks = static_cast<unsigned>(ceil_div(sides, sides_per_warp * warps_per_block));
  start(context, substitute<T>, {blocks, warps_per_block * warp_size}, op);
}

const Registration registration{op::SubstitutionOperations{}};

}  // namespace lapwing::cuda
