#include "algorithms/grading/grading.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <span>

#include "core/tunable.hpp"
#include "device/operations/grading.hpp"

namespace lapwing::algorithms {
namespace {

// Longer lines are shared by several teams.
LAPWING_TUNABLE longest_measured_part{"grading.part.entries", 16384};

constexpr int no_scale = op::LineScale::none;

// The row and the column that meet at an entry of the diagonal.
struct Cross {
  op::LineScale column;
  op::LineScale row;

  // The part that lies in the trailing matrix.
  int hook() const { return max(column.diagonal, max(column.after, row.after)); }
  int column_off_diagonal() const { return max(column.before, column.after); }
  int row_off_diagonal() const { return max(row.before, row.after); }
  Index reach() const { return max(column.last_nonzero, row.last_nonzero); }
};

bool is_scale(int exponent) { return exponent > no_scale / 2; }

int largest_off_diagonal(std::span<const Cross> crosses) {
  int largest = no_scale;
  for (const Cross& cross : crosses) {
    largest = max(largest, max(cross.column_off_diagonal(), cross.row_off_diagonal()));
  }
  return largest;
}

// The size of what each step of the reduction meets: the block's own entries, or those that the
// earlier steps have moved there. So a diagonal entry that is small by chance does not count, nor
// does a wide diagonal among even off-diagonal entries, which the first reflector spreads out.
std::vector<int> working_scales(std::span<const Cross> block, bool is_narrow) {
  const int off_diagonal = largest_off_diagonal(block.subspan(1));
  int trailing = no_scale;
  for (const Cross& cross : block.subspan(1)) trailing = max(trailing, cross.hook());
  std::vector<int> scales{block[0].hook()};
  for (std::size_t k = 1; k < block.size(); ++k) {
    const Cross& cross = block[k];
    const int moved = is_narrow ? cross.column.before + cross.row.before - block[k - 1].hook()
                                : cross.column_off_diagonal() + cross.row_off_diagonal() +
                                      trailing - 2 * off_diagonal;
    scales.push_back(max(cross.hook(), moved));
  }
  std::erase_if(scales, [](int scale) { return !is_scale(scale); });
  return scales;
}

struct Slope {
  int top;
  int fall;
  int rise;
};

Slope slope_of(const std::vector<int>& scales, bool is_narrow) {
  // The last lines hold few entries, so their scales vary by this much.
  constexpr int chance = 3;
  int top = scales[0];
  int bottom = scales[0];
  int rise = 0;
  for (const int scale : scales) {
    top = max(top, scale);
    bottom = min(bottom, scale);
    rise = max(rise, scale - bottom - chance);
  }
  // With nothing to reduce, the order does not matter.
  if (is_narrow) rise = 0;
  return {top, top - bottom - rise, rise};
}

// Dense data often vary by a few decades, and covariances such as min(i, j) by the order.
template <class R>
int ordinary_fall(Index order, bool is_narrow) {
  if (is_narrow) return 10;
  return max(sizeof(R) == 4 ? 14 : 20, std::bit_width(static_cast<std::uint64_t>(order)) + 1);
}

int scale_of_line(const op::LineScale& line) {
  return max(line.diagonal, max(line.before, line.after));
}

// From the largest column to the smallest that is not zero, or the same for rows if that is more.
// That many smaller ones are left out.
int spread_of_lines(std::span<const Cross> crosses, Index outliers = 0) {
  int spread = 0;
  for (const auto line : {&Cross::column, &Cross::row}) {
    std::vector<int> scales;
    for (const Cross& cross : crosses) scales.push_back(scale_of_line(cross.*line));
    std::erase_if(scales, [](int scale) { return !is_scale(scale); });
    if (std::ssize(scales) <= outliers) continue;
    std::ranges::nth_element(scales, scales.begin() + outliers);
    spread = max(spread, std::ranges::max(scales) - scales[outliers]);
  }
  return spread;
}

// The limits are those from which LAPACK was seen to do better, in validation/graded.
template <class R>
bool spans_most_digits(std::span<const Cross> block, int fall, Shape shape) {
  constexpr int in_any_order = 36;
  constexpr int digits = std::numeric_limits<R>::digits;
  if (fall > min(shape == Shape::hermitian ? digits : 3 * digits / 4, in_any_order)) return true;
  // Ordinary data may have a few lines of mere rounding errors, such as a constant feature's.
  return spread_of_lines(block, std::ssize(block) / 8) > in_any_order;
}

template <class R>
Grading grading_of(const std::vector<Cross>& crosses, Shape shape) {
  const Index n = std::ssize(crosses);
  Grading grading;
  int highest_top = no_scale;
  int lowest_top = -no_scale;
  int lowest_end = -no_scale;
  for (Index first = 0, end = 0; first < n; first = end) {
    bool is_narrow = true;
    for (Index reach = first; end <= reach && end < n; ++end) {
      reach = max(reach, crosses[end].reach());
      is_narrow = is_narrow && reach <= end + 1;
    }
    const auto block = std::span(crosses).subspan(first, end - first);
    const std::vector<int> scales = working_scales(block, is_narrow);
    if (scales.empty()) continue;
    const Slope slope = slope_of(scales, is_narrow);
    grading.is_narrow = grading.is_narrow && is_narrow;
    grading.fall = max(grading.fall, slope.fall);
    grading.rise = max(grading.rise, slope.rise);
    // No reflector touches the vectors' first entries, so those of a small first column stay small.
    const int first_column = scale_of_line(block[0].column);
    const int fall =
        max(slope.fall, is_scale(first_column) ? largest_off_diagonal(block) - first_column : 0);
    if (fall > ordinary_fall<R>(end - first, is_narrow)) {
      grading.smallest_graded_block = min(grading.smallest_graded_block, end - first);
    }
    grading.is_vast = grading.is_vast || spans_most_digits<R>(block, fall, shape);
    highest_top = max(highest_top, slope.top);
    lowest_end = min(lowest_end, slope.top - slope.fall);
    lowest_top = min(lowest_top, slope.top);
  }
  grading.has_uneven_blocks = highest_top - lowest_top > ordinary_fall<R>(n, true);
  grading.depth = max(highest_top - lowest_end, 0);
  grading.line_spread = spread_of_lines(crosses);
  return grading;
}

}  // namespace

template <class T>
Grading measure_grading(Stream& stream, DeviceInput<T> a, Shape shape, Index bandwidth) {
  if (a.empty()) return {};
  const Index n = min(a.rows, a.cols);
  const Index parts = ceil_div(max(a.rows, a.cols), max(longest_measured_part(), 1));
  const Index first_row = shape == Shape::hermitian ? 0 : n;
  const Scratch<op::LineScale> on_device(stream, parts, first_row + n);
  stream.submit(op::MeasureLineScales<T>{a, on_device, bandwidth});
  const std::vector<op::LineScale> scales = stream.read(on_device.view());
  std::vector<Cross> crosses(n);
  for (Index k = 0; k < n; ++k) {
    for (Index part = 0; part < parts; ++part) {
      crosses[k].column = joined(crosses[k].column, scales[k * parts + part]);
      crosses[k].row = joined(crosses[k].row, scales[(first_row + k) * parts + part]);
    }
  }
  return grading_of<Real<T>>(crosses, shape);
}

template <class R>
Grading band_grading(const std::vector<R>& diagonal, const std::vector<R>& off_diagonal,
                     Shape shape) {
  const auto scale_of = [](R entry) { return entry == 0 ? no_scale : std::ilogb(entry); };
  std::vector<Cross> crosses(diagonal.size());
  for (std::size_t k = 0; k < crosses.size(); ++k) {
    Cross& cross = crosses[k];
    cross.column.diagonal = cross.row.diagonal = scale_of(diagonal[k]);
    if (k > 0) cross.column.before = scale_of(off_diagonal[k - 1]);
    if (k + 1 < crosses.size() && off_diagonal[k] != 0) {
      cross.row.after = scale_of(off_diagonal[k]);
      cross.row.last_nonzero = static_cast<int>(k + 1);
    }
    if (shape == Shape::hermitian) cross.column = cross.row = joined(cross.column, cross.row);
  }
  return grading_of<R>(crosses, shape);
}

LAPWING_INSTANTIATE(measure_grading);
template decltype(band_grading<float>) band_grading<float>;
template decltype(band_grading<double>) band_grading<double>;

}  // namespace lapwing::algorithms
