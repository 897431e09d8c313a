#include "staging/recovery/lu_homecoming.hpp"

#include <algorithm>
#include <utility>

#include "device/transfer/packing.hpp"
#include "staging/recovery/on_cpu.hpp"

namespace lapwing {

using device::TransferSpec;

template <class T>
LuHomecoming<T>::LuHomecoming(Transaction& call, Operand<T> a)
    : Homecoming(call, a),
      a_(in_space<Space::host>(a)),
      depth_(min(a.rows, a.cols)),
      pivots_(depth_),
      origins_(depth_),
      exchanged_(depth_),
      slab_{0, depth_} {}

template <class T>
void LuHomecoming<T>::begin_slab(Range steps) {
  slab_ = steps;
  std::fill(origins_.begin() + slab_.first, origins_.begin() + slab_.end, slab_.first);
}

template <class T>
void LuHomecoming<T>::send(TransferSpec block, device::Event* ready) {
  const Index first = corner_of(block).second;
  const Index end = min(first + block.cols, depth_);
  if (end < depth_) block.final_rows = end;
  Homecoming::send(block, ready);
  if (first == 0) checksums_ = block.checksums;
  const bool in_background = ready != nullptr;
  if (first < depth_) {
    std::fill(exchanged_.begin() + first, exchanged_.begin() + end, end);
    if (end == slab_.end) add_pass({slab_.first, first}, end, in_background);
  }
  // Until now, later slabs have needed the earlier ones as they were.
  if (first + block.cols == a_.cols) add_pass({0, slab_.first}, depth_, in_background);
}

template <class T>
void LuHomecoming<T>::add_pass(Range columns, Index end, bool in_background) {
  if (columns.empty()) return;
  add_work({columns.first, a_.rows}, columns, passes_.emplace_back(*this, end), in_background);
}

template <class T>
std::vector<int> LuHomecoming<T>::partners(Index end) const {
  std::vector<int> rows(end);
  for (Index step = 0; step < end; ++step)
    rows[step] = static_cast<int>(origins_[step] + pivots_[step]);
  return rows;
}

// The next column is fetched meanwhile, since the exchanges jump about in this one. That pays
// unless they are few among the rows.
template <class T>
void LuHomecoming<T>::exchange(Index column, Range steps, const int* partner) const {
  constexpr Index line = 64 / sizeof(T);
  const Index rows = a_.rows;
  T* const x = &a_(0, column);
  const T* const next = column + 1 < a_.cols ? x + a_.ld : x;
  const Index rows_for_a_step = ceil_div(rows - steps.first, max(steps.count(), 1));
  Index fetched = rows_for_a_step <= line ? steps.first : rows;
  steps.for_each_block(line, [&](Range some) {
    for (const Index end = min(fetched + rows_for_a_step * line, rows); fetched < end;
         fetched += line) {
      __builtin_prefetch(next + fetched, 1, 2);
    }
    for (Index step = some.first; step < some.end; ++step) std::swap(x[step], x[partner[step]]);
  });
}

template <class T>
void LuHomecoming<T>::Pass::work_on(const TransferSpec& piece) {
  const std::vector<int> partner = owner.partners(end);
  const Index last = piece.first_col + piece.cols;
  for (Index j = piece.first_col; j < last;) {
    const Index first = j;
    const Range steps{owner.exchanged_[first], end};
    for (; j < last && owner.exchanged_[j] == steps.first; ++j) {
      owner.exchange(j, steps, partner.data());
      owner.exchanged_[j] = end;
    }
    if (owner.checksums_ == nullptr) continue;
    const Index rows = (end == owner.depth_ ? owner.a_.rows : end) - steps.first;
    TransferSpec now_final =
        piece.block(steps.first - piece.first_row, first - piece.first_col, rows, j - first);
    now_final.checksums = owner.checksums_;
    device::scan(now_final);
  }
}

template <class T>
Index LuHomecoming<T>::finish_on_cpu() {
  const Index columns = progress().columns;
  const Index steps = min(columns, depth_);
  std::vector<int> ipiv = partners(depth_);
  for (Index j = 0; j < steps; ++j) {
    exchange(j, {exchanged_[j], steps}, ipiv.data());
    // A panel that is partly home has exchanges that the CPU may not choose.
    for (Index step = exchanged_[j] - 1; step >= steps; --step)
      std::swap(a_(step, j), a_(ipiv[step], j));
  }
  for (int& pivot : ipiv) ++pivot;
  const Index info = on_cpu::finish_lu<T>(a_, ipiv, columns);
  for (Index step = 0; step < depth_; ++step) pivots_[step] = ipiv[step] - 1 - origins_[step];
  return info;
}

template <class T>
std::vector<Index> LuHomecoming<T>::lapack_pivots() const {
  std::vector<Index> ipiv(depth_);
  for (Index step = 0; step < depth_; ++step) ipiv[step] = origins_[step] + pivots_[step] + 1;
  return ipiv;
}

LAPWING_INSTANTIATE_TYPE(class LuHomecoming);

}  // namespace lapwing
