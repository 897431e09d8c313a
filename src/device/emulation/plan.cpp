#include "device/emulation/plan.hpp"

#include "core/settings.hpp"
#include "core/tunable.hpp"
#include "device/operations/emulation.hpp"
#include "device/operations/integer_gemm.hpp"

namespace lapwing::device {
namespace {

// The guard passes or fails squares of this order.
LAPWING_TUNABLE cell_order{"emulation.cell.block", 128};
// Half of it in complex arithmetic.
LAPWING_TUNABLE passing_lines{"emulation.strip.block", 2048};
// Half of it in a trapezoid, where a tile across the diagonal costs as much as any other.
LAPWING_TUNABLE most_held_in_tile{"emulation.tile.block", 4096};
LAPWING_TUNABLE most_held_lines{"emulation.rows.block", 32768};
LAPWING_TUNABLE most_tile_depth{"emulation.depth", op::deepest_emulated_sum};

constinit thread_local std::optional<Emulation> fixed_setting;

// Of the peak rates.
constexpr double integer_share = 0.7;
constexpr double native_share = 0.95;
constexpr double memory_share = 0.6;

// The size of the fewest equal parts, in whole granules, that are no larger than `most`.
Index even_part(Index extent, Index most, Index granule) {
  const Index granules = ceil_div(extent, granule);
  return min(ceil_div(granules, ceil_div(granules, max(most / granule, 1))) * granule, extent);
}

std::optional<EmulationPlan> holding(bool holds_left, ProductShape product, Index budget) {
  constexpr Index shallowest = 1024;
  const Index held = holds_left ? product.rows : product.cols;
  const Index widest = passing_lines.or_else(passing_lines.preset / (product.is_complex ? 2 : 1));
  EmulationPlan plan{product, cell_order(), product.rows + product.cols, 0, holds_left};
  Index& strip = holds_left ? plan.tile.cols : plan.tile.rows;
  Index& held_in_tile = holds_left ? plan.tile.rows : plan.tile.cols;
  strip = even_part(strip, widest, plan.cell);
  // A narrow strip needs a longer tile to fill the GPU.
  const Index longest =
      most_held_in_tile.or_else(most_held_in_tile.preset / (product.is_trapezoid ? 2 : 1)) *
      max(widest / strip, 1);
  const auto fits = [&](Index lines) {
    plan.held_lines = lines;
    held_in_tile = even_part(lines, longest, plan.cell);
    return plan.bytes() <= budget;
  };

  // Where memory is scarce, shallower sums cost less than tiles too small to fill the GPU.
  for (Index most = min(most_tile_depth(), op::deepest_emulated_sum);; most /= 2) {
    plan.tile.depth = even_part(product.depth, most, op::IntegerGemm::granule);
    if (fits(min(held, 2 * strip)) || most <= shallowest) break;
  }
  for (Index most = most_held_lines(); most > 0; most = plan.held_lines - plan.cell) {
    if (fits(even_part(held, most, plan.cell))) return plan;
  }
  return std::nullopt;
}

// In each pass over the depth. The strips are split anew for each set of held lines.
Index lines_split(ProductShape product, const EmulationPlan& plan) {
  const Index held = plan.holds_left ? product.rows : product.cols;
  return held + ceil_div(held, plan.held_lines) * (plan.all_lines - held);
}

std::optional<EmulationPlan> best_plan(ProductShape product, Index budget) {
  const auto left = holding(true, product, budget);
  if (!left || left->held_lines == product.rows) return left;
  const auto right = holding(false, product, budget);
  const bool is_better = right && right->tile.depth >= left->tile.depth &&
                         lines_split(product, *right) < lines_split(product, *left);
  return is_better ? right : left;
}

bool is_faster(ProductShape product, const EmulationPlan& plan, const Properties& gpu) {
  constexpr double pass_latency = 40e-6;
  constexpr double tile_latency = 20e-6;
  constexpr double margin = 1.1;
  const auto count = [](Index whole, Index part) {
    return static_cast<double>(ceil_div(whole, part));
  };
  const auto m = static_cast<double>(product.rows);
  const auto n = static_cast<double>(product.cols);
  const auto k = static_cast<double>(product.depth);
  const auto planes = static_cast<double>(plan.planes());
  const double entry = product.is_complex ? 16 : 8;
  const double tiles = count(product.rows, plan.tile.rows) * count(product.cols, plan.tile.cols);
  const double passes = count(product.depth, plan.tile.depth);
  const double bytes = (m + n) * k * entry +
                       static_cast<double>(lines_split(product, plan)) * k * (entry + 2 * planes) +
                       passes * m * n * (2 * entry + 8 * planes);
  const double emulated = 2 * m * n * k * planes / (integer_share * gpu.int8_operations) +
                          bytes / (memory_share * gpu.memory_bandwidth) +
                          passes * (pass_latency + tiles * tile_latency);
  return margin * emulated <
         (product.is_complex ? 8 : 2) * m * n * k / (native_share * gpu.fp64_flops);
}

}  // namespace

FixedEmulation::FixedEmulation() { fixed_setting = settings::emulation(); }
FixedEmulation::~FixedEmulation() { fixed_setting.reset(); }

Index EmulationPlan::planes() const {
  return 1 + (tile.is_complex ? op::residue_planes<ComplexDouble> : op::residue_planes<double>);
}

Index EmulationPlan::bytes() const {
  constexpr Index alignment = 1024;  // Of each part.
  const auto padded = [](Index size) { return round_up(size, op::IntegerGemm::granule); };
  const Index held_blocks = ceil_div(held_lines, held_in_tile());
  const Index split_lines = held_blocks * padded(held_in_tile()) + padded(strip());
  const Index integers =
      planes() * padded(tile.rows) * padded(tile.cols) + most_unsettled_tiles * cells();
  const Index spare = min(cell, tile.rows) * min(cell, tile.cols);
  return all_lines * Index{sizeof(op::IntegerScale)} + split_lines * planes() * padded(tile.depth) +
         4 * integers + 16 * spare + (held_blocks + 6) * alignment;
}

Index emulation_budget(const Properties& gpu, Claim claim) {
  const Index whole = min(Index{4} << 30, static_cast<Index>(gpu.memory_bytes / 10));
  // The urgent stream's products are narrow.
  return claim == Claim::sole ? whole : whole / 4 * (claim == Claim::urgent ? 1 : 3);
}

Index emulation_budget(const Properties& gpu, ProductShape product, Claim claim) {
  // This keeps a routine's device memory in proportion to its matrices.
  const Index entries = product.rows * product.cols + (product.rows + product.cols) * product.depth;
  return min(emulation_budget(gpu, claim),
             max(entries * (product.is_complex ? 10 : 5), Index{128} << 20));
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
  const Emulation setting = fixed_setting.value_or(settings::emulation());
  const double terms =
      static_cast<double>(product.rows * product.cols) * static_cast<double>(product.depth);
  if (setting == Emulation::off || gpu.int8_operations == 0 || terms == 0) return std::nullopt;
  if (setting == Emulation::on) return best_plan(product, budget);
  if (terms < least_worthwhile_terms) return std::nullopt;
  const std::optional<EmulationPlan> plan = best_plan(product, budget);
  return plan && is_faster(product, *plan, gpu) ? plan : std::nullopt;
}

}  // namespace lapwing::device
