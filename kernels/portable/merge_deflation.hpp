// The bookkeeping of divide and conquer: which columns of a merge enter its secular equation.
#pragma once

#include "device/operations/merge.hpp"
#include "kernel.hpp"
#include "running_totals.hpp"
#include "unroll.hpp"

namespace lapwing::op {

// The entries that join a merge's halves. Each multiplies its own half's weights.
template <class R>
struct Cut {
  Index middle;
  R upper = 0;
  R lower = 0;

  LAPWING_KERNEL Cut(const MergeLevel<R>& level, Index run) : middle(level.runs.middle(run)) {
    if (level.runs.length(run) < 2) return;
    lower = level.matrix.off_diagonal(middle - 1);
    upper = level.matrix.is_bidiagonal() ? level.matrix.diagonal(middle - 1) : std::fabs(lower);
  }

  LAPWING_KERNEL R size() const { return max(std::fabs(upper), std::fabs(lower)); }
};

// What counts as rounding error in one merge. Each has its own scale, so that a small block of a
// graded matrix keeps its accuracy.
template <class R>
class DeflationRules {
 public:
  using Column = MergeColumn<R>;

  LAPWING_KERNEL DeflationRules(Spectrum spectrum, Cut<R> cut, R largest_value)
      : cut_(cut),
        is_singular_(spectrum == Spectrum::singular),
        exponent_(cut.size() > 0 ? -std::ilogb(max(cut.size(), largest_value)) : 0),
        coupling_(std::ldexp(cut.size(), exponent_)),
        least_size_(max(coupling_, std::ldexp(largest_value, exponent_))) {
    // The bound keeps the squares of the gaps between poles clear of underflow.
    if (spectrum == Spectrum::sloped_eigen) least_size_ = max(coupling_, epsilon<R> * least_size_);
  }

  LAPWING_KERNEL int exponent() const { return exponent_; }
  LAPWING_KERNEL bool has_null_vectors() const { return is_singular_ && cut_.size() > 0; }

  LAPWING_KERNEL Column scaled(Column column) const {
    const R entry = column.fate == Fate::upper ? cut_.upper : cut_.lower;
    column.value = std::ldexp(column.value, exponent_);
    column.z *= is_singular_ ? std::ldexp(entry, exponent_) : std::copysign(R{1}, entry);
    return column;
  }

  LAPWING_KERNEL R weight(const Column& column) const {
    return is_singular_ ? column.z : std::sqrt(coupling_) * column.z;
  }

  LAPWING_KERNEL R tolerance(R value) const {
    return 2 * epsilon<R> * (is_singular_ ? 1 : max(std::fabs(value), least_size_));
  }

  LAPWING_KERNEL bool has_weight(const Column& column) const {
    return (is_singular_ ? 1 : coupling_) * std::fabs(column.z) > tolerance(column.value);
  }

  // Whether moving all the weight to the later column makes a negligible off-diagonal entry.
  LAPWING_KERNEL bool are_close(const Column& earlier, const Column& later) const {
    const R gap = later.value - earlier.value;
    if (is_singular_) return gap <= tolerance(later.value) && earlier.index != cut_.middle - 1;
    const R squares = earlier.z * earlier.z + later.z * later.z;
    return gap * std::fabs(earlier.z * later.z) <= tolerance(later.value) * squares;
  }

  // Afterwards `from` has the rotation, and `into` all the weight, which is not negative.
  LAPWING_KERNEL void move_weight(Column& from, Column& into) const {
    const R length = std::hypot(from.z, into.z);
    const bool is_accurate = length >= safe_minimum<R> / epsilon<R>;
    from.c = is_accurate ? into.z / length : 1;
    from.s = is_accurate ? -from.z / length : 0;
    into.z = length;
    if (into.fate != from.fate) into.fate = Fate::both;
    if (is_singular_) return;
    // Each new value is found from the nearer old one, so that it stays between them.
    const R shift = min(from.c * from.c, from.s * from.s) * (into.value - from.value);
    const R low = from.value + shift;
    const R high = into.value - shift;
    const bool cross = std::fabs(from.s) > std::fabs(from.c);
    from.value = cross ? high : low;
    into.value = cross ? low : high;
  }

 private:
  Cut<R> cut_;
  bool is_singular_;
  int exponent_;
  R coupling_;
  R least_size_;
};

// How many columns meet each fate.
struct Tally {
  static constexpr int fates = static_cast<int>(Fate::negligible) + 1;

  int counts[fates] = {};

  LAPWING_KERNEL static Tally of(Fate fate) {
    Tally one;
    LAPWING_UNROLL
    for (int k = 0; k < fates; ++k) one.counts[k] = k == static_cast<int>(fate);
    return one;
  }
  LAPWING_KERNEL Tally operator+(Tally other) const {
    LAPWING_UNROLL
    for (int k = 0; k < fates; ++k) other.counts[k] += counts[k];
    return other;
  }
  LAPWING_KERNEL int operator[](Fate fate) const { return counts[static_cast<int>(fate)]; }
  LAPWING_KERNEL int ahead_of(Fate fate) const {
    int sum = 0;
    for (int k = 0; k < static_cast<int>(fate); ++k) sum += counts[k];
    return sum;
  }
  LAPWING_KERNEL int kept() const { return ahead_of(Fate::rotated); }
};

template <class R, class AnyTeam>
class Deflation {
 public:
  using Column = MergeColumn<R>;

  LAPWING_KERNEL Deflation(const MergeLevel<R>& level, AnyTeam& team)
      : level_(level),
        team_(team),
        first_(level.runs.start(team.index())),
        size_(level.runs.length(team.index())),
        sorted_(&level.sorted(first_, 0)),
        columns_(&level.columns(first_, 0)),
        rules_(level.matrix.spectrum, {level, team.index()}, largest_value()) {}

  LAPWING_KERNEL void run() const {
    const int with_weight = put_weightless_last();
    if (rules_.has_null_vectors()) team_.once([&] { join_null_vectors(); });
    rotate_close_columns(with_weight);
    const Tally total = with_running_totals(
        team_, size_, [&](Index i) { return Tally::of(columns_[i].fate); },
        [&](Index i, const Tally& before, const Tally& all) { arrange(i, before, all); });
    team_.once([&] { finish(total); });
  }

 private:
  LAPWING_KERNEL R largest_value() const {
    return team_.reduce(
        size_, R{0}, [&](Index i) { return std::fabs(sorted_[i].value); },
        [](R x, R y) { return max(x, y); });
  }

  // Returns the number of the others. The first null vector cannot be deflated, since its row holds
  // the other weights, and the second always is.
  LAPWING_KERNEL int put_weightless_last() const {
    const auto has_weight = [&](Index i) -> int {
      if (rules_.has_null_vectors() && (i == 0 || i == size_ - 1)) return i == 0;
      return rules_.has_weight(rules_.scaled(sorted_[i]));
    };
    return with_running_totals(team_, size_, has_weight, [&](Index i, int before, int total) {
      Column column = rules_.scaled(sorted_[i]);
      const bool stays = has_weight(i) != 0;
      if (!stays) column.fate = Fate::negligible;
      columns_[stays ? before : total + i - before] = column;
    });
  }

  LAPWING_KERNEL void join_null_vectors() const {
    Column& last = columns_[size_ - 1];
    rules_.move_weight(last, columns_[0]);
    level_.rotations[first_] = {last.index, columns_[0].index, last.c, last.s};
  }

  // A rotation changes the next test, so one thread goes through each chain of close neighbours. It
  // moves no value beyond the chain's ends, so the poles of different chains stay apart.
  LAPWING_KERNEL void rotate_close_columns(int count) const {
    team_.for_each(count, [&](Index i) {
      columns_[i].is_close_to_previous = i > 0 && rules_.are_close(columns_[i - 1], columns_[i]);
    });
    team_.for_each(count, [&](Index head) {
      if (columns_[head].is_close_to_previous) return;
      for (Index i = head + 1; i < count && columns_[i].is_close_to_previous; ++i) {
        if (!rules_.are_close(columns_[i - 1], columns_[i])) continue;
        rules_.move_weight(columns_[i - 1], columns_[i]);
        columns_[i - 1].fate = Fate::rotated;
      }
    });
  }

  LAPWING_KERNEL void arrange(Index i, const Tally& before, const Tally& total) const {
    const Column& column = columns_[i];
    const Index place = first_ + total.ahead_of(column.fate) + before[column.fate];
    const bool is_kept = column.fate < Fate::rotated;
    const Index j = is_kept ? first_ + before.kept() : place;
    level_.sources[place] = column.index;
    level_.values[j] = {std::ldexp(column.value, -rules_.exponent()), column.row};
    if (is_kept) {
      level_.places[j] = static_cast<int>(place);
      level_.poles[j] = column.value;
      level_.weights[j] = rules_.weight(column);
    } else if (column.fate == Fate::rotated) {
      const Index k = first_ + rules_.has_null_vectors() + before[Fate::rotated];
      level_.rotations[k] = {column.index, columns_[i + 1].index, column.c, column.s};
    }
  }

  LAPWING_KERNEL void finish(const Tally& total) const {
    level_.merges[team_.index()] = {first_,
                                    size_,
                                    total.kept(),
                                    total[Fate::upper],
                                    total[Fate::lower],
                                    total[Fate::rotated] + rules_.has_null_vectors(),
                                    rules_.exponent()};
    if (!rules_.has_null_vectors()) return;
    // Changes within the tolerance keep the first weight from zero, and the next pole from its own.
    const R tolerance = rules_.tolerance(0);
    const bool is_alone = total.kept() == 1;
    if (!is_alone) level_.poles[first_ + 1] = max(level_.poles[first_ + 1], tolerance / 2);
    level_.weights[first_] =
        max(level_.weights[first_], is_alone ? tolerance * tolerance : tolerance);
  }

  const MergeLevel<R>& level_;
  AnyTeam& team_;
  Index first_;
  Index size_;
  const Column* sorted_;
  Column* columns_;
  DeflationRules<R> rules_;
};

template <class R>
LAPWING_PORTABLE Extent extent(const SortMerges<R>& op) {
  return {op.level.runs.n, 1};
}

// Counting the smaller values costs less than one step on the secular equations. A bidiagonal
// merge's null vectors go to the two ends, and halves that nothing joins stay as they are.
template <class R>
LAPWING_KERNEL void run_entry(const SortMerges<R>& op, Index j, Index /*unused*/) {
  const MergeLevel<R>& level = op.level;
  const Index run = level.runs.run_of(j);
  const Index first = level.runs.start(run);
  const auto size = static_cast<int>(level.runs.length(run));
  const Cut<R> cut(level, run);
  const ColumnValue<R>* const values = &level.values(first, 0);
  const auto own = static_cast<int>(j - first);
  const bool has_nulls = level.matrix.is_bidiagonal();
  const int first_null = has_nulls ? static_cast<int>(cut.middle - 1 - first) : -1;
  const auto key = [&](int i) { return i == first_null ? R{-1} : values[i].value; };

  int rank = own;
  if (cut.size() > 0 && own < size - has_nulls) {
    const R value = key(own);
    rank = 0;
    for (int i = 0; i < own; ++i) rank += key(i) <= value;
    for (int i = own + 1; i < size - has_nulls; ++i) rank += key(i) < value;
  }
  const bool is_upper = j < cut.middle;
  level.sorted[first + rank] = {.value = values[own].value,
                                .z = op.q(is_upper ? cut.middle - 1 : cut.middle, j),
                                .c = 1,
                                .s = 0,
                                .index = static_cast<int>(j),
                                .row = static_cast<int>(values[own].row),
                                .fate = is_upper ? Fate::upper : Fate::lower,
                                .is_close_to_previous = false};
}

template <class R>
LAPWING_PORTABLE Teams teams(const DeflateMerges<R>& op) {
  const Index threads =
      min(round_up(op.level.runs.longest(), 32), Index{kernels::running_total_lanes});
  return {.count = op.level.runs.count,
          .threads = static_cast<int>(threads),
          .shared_bytes = kernels::running_total_bytes<int> + kernels::running_total_bytes<Tally>};
}

template <class R, class AnyTeam>
LAPWING_KERNEL void run_team(const DeflateMerges<R>& op, AnyTeam& team) {
  Deflation<R, AnyTeam>(op.level, team).run();
}

}  // namespace lapwing::op
