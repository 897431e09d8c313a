#include "device/operations/grading.hpp"

#include "householder.hpp"
#include "kernel.hpp"

namespace lapwing::op {

template <class T>
Teams teams(const MeasureLineScales<T>& op) {
  return {.count = op.scales.size(), .threads = 256};
}

// A row is read with a stride, but the teams of neighbouring rows run together and share the cache.
template <class T>
LAPWING_KERNEL void run_team(const MeasureLineScales<T>& op, Team& team) {
  const Index part = team.index() / op.scales.cols;
  const Index line = team.index() % op.scales.cols;
  const Index order = min(op.a.rows, op.a.cols);
  const bool is_column = line < order;
  const Index k = is_column ? line : line - order;
  const Index length = is_column ? op.a.rows : op.a.cols;
  const Index share = ceil_div(length, op.scales.rows);
  const Index first = max(part * share, k - op.bandwidth);
  const Index end = min(min((part + 1) * share, length), k + op.bandwidth + 1);
  const auto measure = [&](Index offset) {
    const Index i = first + offset;
    const T entry = is_column ? op.a(i, k) : op.a(k, i);
    const bool is_zero = entry == T(0);
    const int none = LineScale::none;
    const int exponent = is_zero ? none : kernels::bounded_exponent(entry);
    return LineScale{i < k ? exponent : none, i == k ? exponent : none, i > k ? exponent : none,
                     is_zero ? 0 : static_cast<int>(i)};
  };
  const LineScale scale = team.reduce(max(end - first, 0), LineScale{}, measure,
                                      [](LineScale x, LineScale y) { return joined(x, y); });
  team.once([&] { op.scales(part, line) = scale; });
}

template <class R>
Teams teams(const MeasureVectorEnds<R>& op) {
  return {.count = op.columns.rows, .threads = 256};
}

template <class R>
LAPWING_KERNEL void run_team(const MeasureVectorEnds<R>& op, Team& team) {
  struct Entry {
    R size;
    Index row;
  };
  const Index j = op.columns[team.index()];
  const auto entry = [&](Index i) { return Entry{std::fabs(op.vectors(i, j)), i}; };
  const Entry peak = team.reduce(op.blocks.rows, Entry{0, 0}, entry, [](Entry x, Entry y) {
    return x.size > y.size || (x.size == y.size && x.row < y.row) ? x : y;
  });
  team.once([&] {
    const Range block = op.blocks[peak.row];
    op.ends[team.index()] = {block.end - block.first,
                             min(entry(block.first).size, entry(block.end - 1).size)};
  });
}

namespace {
const kernels::Registration lines{LineScaleOperations{}};
const kernels::Registration ends{VectorEndOperations{}};
}  // namespace

}  // namespace lapwing::op
