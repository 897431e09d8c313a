#include "device/gemm_choice.hpp"

#include "core/tunable.hpp"

namespace lapwing::device {
namespace {

enum class Use : char { never, where_faster, wherever_possible };
constexpr Tunable own_gemm{"gemm.own", static_cast<Index>(Use::where_faster)};

// The limits are where the two were measured to break even on an H100.
template <class T>
bool is_faster(const op::TensorGemm<T>& product, Index multiprocessors) {
  using Product = op::TensorGemm<T>;
  const auto c = product.c;
  const Index tiles = ceil_div(c.rows, Product::tile_rows) * ceil_div(c.cols, Product::tile_cols);
  const Index rounds = ceil_div(tiles, multiprocessors);
  // Partial tiles, and idle multiprocessors in the last round, take as long as busy ones.
  const Index paid_for = rounds * multiprocessors * Product::tile_rows * Product::tile_cols;
  if (100 * c.size() < 88 * paid_for) return false;

  const Index depth = product.depth();
  if (std::is_same_v<Real<T>, float>) return rounds >= 2 && depth >= (rounds >= 8 ? 256 : 512);
  if (is_complex<T>) return false;
  // In double precision, only a product that is shallow or stops at the diagonal gains.
  if (!product.region.covers(c.rows, c.cols)) return rounds >= 12 && depth <= 1024;
  return rounds >= 8 && depth <= (rounds >= 64 ? 256 : 128);
}

}  // namespace

template <class T>
bool is_preferred(const op::TensorGemm<T>& product, const Properties& gpu) {
  if (!product.can_run_on(gpu)) return false;
  const auto use = static_cast<Use>(own_gemm());
  return use == Use::where_faster ? is_faster(product, gpu.multiprocessors) : use != Use::never;
}

LAPWING_INSTANTIATE(is_preferred);

}  // namespace lapwing::device
