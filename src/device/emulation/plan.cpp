#include "device/emulation/plan.hpp"

#include "core/settings.hpp"
#include "core/tunable.hpp"
#include "device/operations/emulation.hpp"
#include "device/operations/integer_gemm.hpp"

namespace lapwing::device {
namespace {

// The guard passes or fails squares of this order.
LAPWING_TUNABLE cell_order{"emulation.cell.block", 128};
// The left factor's residues stay while the right one's pass in strips of this width, or half of it
// in complex arithmetic.
LAPWING_TUNABLE strip_columns{"emulation.strip.block", 2048};
LAPWING_TUNABLE most_tile_rows{"emulation.rows.block", 32768};
LAPWING_TUNABLE most_tile_depth{"emulation.depth", op::deepest_emulated_sum};

// Of the peak rates.
constexpr double integer_share = 0.7;
constexpr double native_share = 0.9;
constexpr double memory_share = 0.6;

// The size of the fewest equal parts, in whole granules, that are no larger than `most`.
Index even_part(Index extent, Index most, Index granule) {
  const Index granules = ceil_div(extent, granule);
  return min(ceil_div(granules, ceil_div(granules, max(most / granule, 1))) * granule, extent);
}

std::optional<EmulationPlan> largest_tile(ProductShape product, Index budget) {
  constexpr Index shallowest = 1024;
  EmulationPlan plan{product, cell_order()};
  ProductShape& tile = plan.tile;
  tile.cols = even_part(product.cols,
                        strip_columns.or_else(strip_columns.preset / (product.is_complex ? 2 : 1)),
                        plan.cell);
  // Where memory is scarce, shallower sums cost less than tiles too low to fill the GPU.
  tile.rows = min(product.rows, 2 * tile.cols);
  for (Index most = min(most_tile_depth(), op::deepest_emulated_sum);; most /= 2) {
    tile.depth = even_part(product.depth, most, op::IntegerGemm::granule);
    if (plan.bytes() <= budget || most <= shallowest) break;
  }
  for (Index most = most_tile_rows(); most > 0; most = tile.rows - plan.cell) {
    tile.rows = even_part(product.rows, most, plan.cell);
    if (plan.bytes() <= budget) return plan;
  }
  return std::nullopt;
}

bool is_faster(ProductShape product, const EmulationPlan& plan, const Properties& gpu) {
  constexpr double tile_latency = 60e-6;
  constexpr double margin = 1.1;
  const auto count = [](Index whole, Index part) {
    return static_cast<double>(ceil_div(whole, part));
  };
  const auto m = static_cast<double>(product.rows);
  const auto n = static_cast<double>(product.cols);
  const auto k = static_cast<double>(product.depth);
  const auto planes = static_cast<double>(plan.planes());
  const double entry = product.is_complex ? 16 : 8;
  const double down = count(product.rows, plan.tile.rows);
  const double passes = count(product.depth, plan.tile.depth);
  const double bytes =
      (m + down * n) * k * (2 * entry + 2 * planes) + passes * m * n * (2 * entry + 8 * planes);
  const double emulated = 2 * m * n * k * planes / (integer_share * gpu.int8_operations) +
                          bytes / (memory_share * gpu.memory_bandwidth) +
                          down * passes * count(product.cols, plan.tile.cols) * tile_latency;
  return margin * emulated <
         (product.is_complex ? 8 : 2) * m * n * k / (native_share * gpu.fp64_flops);
}

}  // namespace

Index EmulationPlan::planes() const {
  return 1 + (tile.is_complex ? op::residue_planes<ComplexDouble> : op::residue_planes<double>);
}

Index EmulationPlan::bytes() const {
  constexpr Index alignment = 8 << 10;  // Of all the parts together.
  const auto padded = [](Index size) { return round_up(size, op::IntegerGemm::granule); };
  const Index lines = padded(tile.rows) + padded(tile.cols);
  const Index entries = padded(tile.rows) * padded(tile.cols);
  const Index cells = ceil_div(tile.rows, cell) * ceil_div(tile.cols, cell);
  const Index spare = min(cell, tile.rows) * min(cell, tile.cols);
  return lines * (planes() * padded(tile.depth) + Index{sizeof(op::IntegerScale)}) +
         4 * (entries * planes() + cells) + 16 * spare + alignment;
}

Index emulation_budget(const Properties& gpu) {
  return min(Index{4} << 30, static_cast<Index>(gpu.memory_bytes / 10));
}

Index emulation_budget(const Properties& gpu, ProductShape product, Priority priority) {
  // The urgent stream's products are narrow.
  const Index share = emulation_budget(gpu) / 4 * (priority == Priority::urgent ? 1 : 3);
  // This keeps a routine's device memory in proportion to its matrices.
  const Index entries = product.rows * product.cols + (product.rows + product.cols) * product.depth;
  return min(share, max(entries * (product.is_complex ? 10 : 5), Index{128} << 20));
}

double emulated_rate(const Properties& gpu) {
  constexpr double depth = 512;
  constexpr double planes = 1 + op::residue_planes<double>;
  if (settings::emulation() == Emulation::off || gpu.int8_operations == 0) return 0;
  return 1 / (planes / (integer_share * gpu.int8_operations) +
              (16 + 8 * planes) / (2 * depth * memory_share * gpu.memory_bandwidth));
}

std::optional<EmulationPlan> plan_emulation(ProductShape product, const Properties& gpu,
                                            Index budget) {
  constexpr double least_worthwhile_terms = 1 << 22;
  const Emulation setting = settings::emulation();
  const double terms =
      static_cast<double>(product.rows * product.cols) * static_cast<double>(product.depth);
  if (setting == Emulation::off || gpu.int8_operations == 0 || terms == 0) return std::nullopt;
  if (setting == Emulation::on) return largest_tile(product, budget);
  if (terms < least_worthwhile_terms) return std::nullopt;
  const std::optional<EmulationPlan> plan = largest_tile(product, budget);
  return plan && is_faster(product, *plan, gpu) ? plan : std::nullopt;
}

}  // namespace lapwing::device
