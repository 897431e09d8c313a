// After Dongarra, Hammarling and Sorensen (J. Comput. Appl. Math. 27, 1989). The matrix is
// multiplied by the column before its norm is known, so a step takes three phases and not four.
#include "device/operations/tridiagonal_panel.hpp"

#include "kernel.hpp"
#include "phases.hpp"
#include "row_sums.hpp"
#include "unroll.hpp"
#include "unscaled_reflection.hpp"

namespace lapwing::op {
namespace {

enum class Stage : char { multiply, reflect, finish };
constexpr int stages = 3;

// Step k, whose reflector has its 1 in row k + 1. The column's entries below that are its tail.
template <class T>
class TridiagonalStep {
 public:
  using Panel = ReduceTridiagonalPanel<T>;
  using Sums = kernels::RowSums<T>;

  static constexpr int tile = Panel::tile;
  static constexpr int lanes = 16;  // The threads form a square of this side.
  static constexpr int reach = tile / lanes;
  static constexpr int threads = lanes * lanes;
  static constexpr std::size_t shared_bytes = 2 * tile * (lanes + 1) * sizeof(T);
  static_assert(threads == Sums::threads && Panel::rows_per_team == Sums::rows);

  LAPWING_PORTABLE TridiagonalStep(const Panel& op, int k)
      : op_(op), k_(k), unit_(k + 1), order_(static_cast<int>(op.a.rows)) {}

  LAPWING_PORTABLE int tasks(Stage stage) const {
    if (stage == Stage::multiply) return projections() + tiles() * (tiles() + 1) / 2;
    return static_cast<int>(
        ceil_div(order_ - unit_, stage == Stage::reflect ? Sums::rows : threads));
  }

  LAPWING_KERNEL void run(Team& team, Stage stage, int task) const {
    if (stage == Stage::reflect) return reflect(team, task);
    if (stage == Stage::finish) return finish(team, task);
    if (task < projections()) return project(team, task);
    // Passes go through the matrix in turns from either end, to meet what the last left in the
    // cache. Each column of tiles is paired with the one that makes up a constant number.
    const int index = k_ % 2 == 0 ? task - projections() : tasks(stage) - 1 - task;
    const int across = index / (tiles() + 1);
    const int down = across + index % (tiles() + 1);
    const bool is_partner = down >= tiles();
    multiply(team, is_partner ? down - across - 1 : down,
             is_partner ? tiles() - 1 - across : across);
  }

 private:
  LAPWING_PORTABLE int tiles() const { return (order_ + tile - 1) / tile; }
  // Onto v and w by turns, and last onto the tail itself.
  LAPWING_PORTABLE int projections() const { return 2 * k_ + 1; }

  LAPWING_KERNEL T& v(Index i, Index j) const { return op_.vwv(i, j); }
  LAPWING_KERNEL T& w(Index i, Index j) const { return op_.vwv(i, op_.tau.rows + j); }
  LAPWING_KERNEL T& y(Index i) const { return op_.pending(i, 0); }
  LAPWING_KERNEL T& next(Index i) const { return op_.pending(i, 1); }
  LAPWING_KERNEL T tail(int i) const { return i > unit_ && i < order_ ? op_.column(i, 0) : T{0}; }

  LAPWING_KERNEL void project(Team& team, int j) const {
    const T* const onto = j == 2 * k_ ? op_.column.data : j % 2 == 0 ? &v(0, j / 2) : &w(0, j / 2);
    const T sum = team.sum(order_ - unit_ - 1, [&](Index offset) {
      const Index i = unit_ + 1 + offset;
      return conj(onto[i]) * op_.column(i, 0);
    });
    team.once([&] { op_.projections(j, 0) = sum; });
  }

  // Reads a tile once, for its own rows of the product and for those of its mirror image.
  LAPWING_KERNEL void multiply(Team& team, int down, int across) const {
    T* const of_rows = team.shared<T>(tile * (lanes + 1));
    T* const of_cols = team.shared<T>(tile * (lanes + 1));
    team.for_each(threads, [&](Index thread) {
      const int lane = static_cast<int>(thread) % lanes;
      const int group = static_cast<int>(thread) / lanes;
      const int row = down * tile + lane;
      const int col = across * tile + group;
      const T* const corner = op_.a.data + row + col * op_.a.ld;
      T entries[reach][reach];
      LAPWING_UNROLL
      for (int at = 0; at < reach * reach; ++at) {
        const int i = at % reach * lanes;
        const int j = at / reach * lanes;
        const bool is_stored = row + i >= col + j && row + i < order_;
        entries[at % reach][at / reach] = is_stored ? corner[i + j * op_.a.ld] : T{0};
      }
      // The diagonal is met from both sides.
      if (row == col) {
        LAPWING_UNROLL
        for (int p = 0; p < reach; ++p) entries[p][p] = T{real(entries[p][p]) / 2};
      }
      const auto add_up = [&](T* parts, int line, int part, int first, auto entry) {
        T sums[reach] = {};
        LAPWING_UNROLL
        for (int q = 0; q < reach; ++q) {
          const T x = tail(first + q * lanes);
          LAPWING_UNROLL
          for (int p = 0; p < reach; ++p) sums[p] += entry(p, q) * x;
        }
        LAPWING_UNROLL
        for (int p = 0; p < reach; ++p) parts[(line + p * lanes) * (lanes + 1) + part] = sums[p];
      };
      add_up(of_rows, lane, group, col, [&](int p, int q) { return entries[p][q]; });
      add_up(of_cols, group, lane, row, [&](int p, int q) { return conj(entries[q][p]); });
    });
    team.for_each(down == across ? tile : 2 * tile, [&](Index thread) {
      const int line = static_cast<int>(thread) % tile;
      const auto total = [&](const T* parts) {
        T sum{0};
        for (int part = 0; part < lanes; ++part) sum += parts[line * (lanes + 1) + part];
        return sum;
      };
      if (thread >= tile) {
        op_.shares(across * tile + line, down) = total(of_cols);
      } else if (down * tile + line < order_) {
        op_.shares(down * tile + line, across) =
            total(of_rows) + (down == across ? total(of_cols) : T{0});
      }
    });
  }

  // Stores the reflector, and finds y = tau a v and the next column, as the earlier steps left
  // them.
  LAPWING_KERNEL void reflect(Team& team, int task) const {
    const auto h = reflection_of(op_.column(unit_, 0), real(op_.projections(2 * k_, 0)));
    const auto partial = [&](Index i, Index slice) {
      Sums sums;
      LAPWING_UNROLL_BY_FOUR
      for (Index j = slice; j < tiles(); j += Sums::slices) sums.first += op_.shares(i, j);
      LAPWING_UNROLL_BY_FOUR
      for (Index j = slice; j < k_; j += Sums::slices) {
        sums.first -= v(i, j) * op_.projections(2 * j + 1, 0) + w(i, j) * op_.projections(2 * j, 0);
        sums.second += v(i, j) * conj(w(unit_, j)) + w(i, j) * conj(v(unit_, j));
      }
      return sums;
    };
    const Index first = unit_ + task * Sums::rows;
    T* const terms = team.shared<T>(Sums::rows);
    Sums::form(team, first, order_, partial, [&](Index i, Sums sums) {
      const T entry = i == unit_ ? T{1} : h.scale * op_.column(i, 0);
      const T following = op_.a(i, unit_) - sums.second;
      next(i) = i == unit_ ? T{real(following)} : following;
      y(i) = h.tau * (next(i) + h.scale * sums.first);
      terms[i - first] = conj(y(i)) * entry;
      v(i, k_) = w(i, op_.tau.rows + k_) = entry;
      op_.a(i, k_) = i == unit_ ? T{h.beta} : entry;
    });
    const T part =
        team.sum(min(Index{Sums::rows}, order_ - first), [&](Index i) { return terms[i]; });
    team.once([&] {
      op_.parts(task, 0) = part;
      if (task > 0) return;
      op_.tau(k_, 0) = h.tau;
      op_.a(k_, k_) = T{real(op_.column(k_, 0))};
    });
  }

  // w = y - v (tau y' v) / 2, and with it the next column.
  LAPWING_KERNEL void finish(Team& team, int task) const {
    const T product = team.sum(tasks(Stage::reflect), [&](Index j) { return op_.parts(j, 0); });
    const T factor = op_.tau(k_, 0) * product / Real<T>{-2};
    const T at_unit = y(unit_) + factor;
    const int first = unit_ + task * threads;
    team.for_each(min(threads, order_ - first), [&](Index offset) {
      const Index i = first + offset;
      w(i, k_) = y(i) + factor * v(i, k_);
      op_.column(i, 0) = next(i) - v(i, k_) * conj(at_unit) - w(i, k_);
    });
  }

  const Panel& op_;
  int k_;
  int unit_;
  int order_;
};

}  // namespace

template <class T>
Phases phases(const ReduceTridiagonalPanel<T>& op) {
  using Step = TridiagonalStep<T>;
  const Step last(op, static_cast<int>(op.tau.rows) - 1);
  return {.count = stages * op.tau.rows,
          .most_tasks = max(last.tasks(Stage::multiply), Step(op, 0).tasks(Stage::reflect)),
          .threads = Step::threads,
          .shared_bytes = Step::shared_bytes};
}

template <class T>
LAPWING_KERNEL Tasks tasks(const ReduceTridiagonalPanel<T>& op, int phase) {
  return {TridiagonalStep<T>(op, phase / stages).tasks(static_cast<Stage>(phase % stages))};
}

template <class T>
LAPWING_KERNEL void run_task(const ReduceTridiagonalPanel<T>& op, Team& team, int phase, int task) {
  TridiagonalStep<T>(op, phase / stages).run(team, static_cast<Stage>(phase % stages), task);
}

const kernels::Registration registration{TridiagonalPanelOperations{}};

}  // namespace lapwing::op
