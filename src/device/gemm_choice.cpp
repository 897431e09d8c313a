#include "device/gemm_choice.hpp"

#include "core/tunable.hpp"

namespace lapwing::device {
namespace {

using op::Blocks;

enum class Use : char { never, where_faster, per_tile_everywhere, persistent_everywhere };
LAPWING_TUNABLE own_gemm{"gemm.own", static_cast<Index>(Use::where_faster)};

template <class T>
constexpr bool has_single_parts = std::is_same_v<Real<T>, float>;

// The limits in these two are where ours and cuBLAS were measured to break even on an H100.
template <class T>
bool persistent_is_faster(const op::Gemm<T>& product, Index multiprocessors) {
  using Tile = op::TileShape<T, Blocks::persistent>;
  constexpr double real_share = has_single_parts<T> ? 0.6 : 0.96;
  constexpr double complex_share = has_single_parts<T> ? 0.85 : 0.9;
  // What the GPU could have done in the same time, with no partial tile and no wait.
  const Index paid_for = Tile::schedule(product, multiprocessors).duration() * multiprocessors *
                         Tile::rows * Tile::cols * Tile::slice;
  const Index needed = product.c.size() * product.depth();
  return static_cast<double>(needed) >=
         (is_complex<T> ? complex_share : real_share) * static_cast<double>(paid_for);
}

template <class T>
bool per_tile_is_faster(const op::TensorGemm<T>& own, Index multiprocessors) {
  using Tile = op::TileShape<T, Blocks::per_tile>;
  const auto c = own.product.c;
  const Index rounds = ceil_div(Tile::count(c), multiprocessors);
  // Partial tiles, and idle multiprocessors in the last round, take as long as busy ones.
  const Index paid_for = rounds * multiprocessors * Tile::rows * Tile::cols;
  if (100 * c.size() < 88 * paid_for) return false;

  const Index depth = own.product.depth();
  if (has_single_parts<T>) return rounds >= 2 && depth >= (rounds >= 8 ? 256 : 512);
  if (depth > 4096) return false;
  if (!own.is_whole()) return rounds >= 12;
  if (is_complex<T>) return rounds >= 16 && depth >= 256;
  return rounds >= (depth <= 128 ? 4 : 16);
}

}  // namespace

template <class T>
std::optional<op::TensorGemm<T>> own_product(const op::Gemm<T>& product, Region region,
                                             const Properties& gpu, Sharing sharing) {
  const op::TensorGemm<T> per_tile{product, region, Blocks::per_tile};
  const op::TensorGemm<T> persistent{product, region, Blocks::persistent};
  const auto use = static_cast<Use>(own_gemm());
  if (use == Use::never || !per_tile.can_run_on(gpu)) return std::nullopt;
  if (use == Use::persistent_everywhere && persistent.is_well_formed()) return persistent;
  if (use != Use::where_faster) return per_tile;

  if (sharing == Sharing::alone && persistent.is_well_formed() &&
      persistent_is_faster(product, gpu.multiprocessors)) {
    return persistent;
  }
  if (per_tile_is_faster(per_tile, gpu.multiprocessors)) return per_tile;
  return std::nullopt;
}

LAPWING_INSTANTIATE(own_product);

}  // namespace lapwing::device
