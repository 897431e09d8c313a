#include "device/operations/hessenberg_panel.hpp"

#include "kernel.hpp"
#include "phases.hpp"
#include "unroll.hpp"
#include "unscaled_reflection.hpp"

namespace lapwing::op {
namespace {

template <class T>
constexpr int hessenberg_threads = ReduceHessenbergPanel<T>::thread_limit;

// What a row of the panel needs: its products with w and y, the latter twice.
template <class T>
struct PanelRow {
  T of_w;
  T of_y;
  T of_next;

  LAPWING_KERNEL PanelRow& operator+=(const PanelRow& other) {
    of_w += other.of_w;
    of_y += other.of_y;
    of_next += other.of_next;
    return *this;
  }
};

// The sum of term(first), term(first + step) and so on before `end`. A batch of terms is asked for
// before the first is needed, as memory reaches its bandwidth only with many loads in flight.
template <class Value, class Term>
LAPWING_KERNEL Value strided_sum(int first, int step, int end, Term term) {
  constexpr int batch = sizeof(Value) <= 8 ? 8 : (sizeof(Value) <= 24 ? 4 : 2);
  Value sum{};
  for (int at = first; at < end; at += batch * step) {
    Value terms[batch] = {};
    LAPWING_UNROLL
    for (int q = 0; q < batch; ++q) {
      if (at + q * step < end) terms[q] = term(at + q * step);
    }
    LAPWING_UNROLL
    for (const Value& one : terms) sum += one;
  }
  return sum;
}

// `count` sums at once, each cut into as many slices as the team has threads for.
template <class T>
class Sums {
 public:
  static constexpr std::size_t bytes = hessenberg_threads<T> * sizeof(PanelRow<T>);

  LAPWING_KERNEL explicit Sums(Team& team)
      : team_(team), room_(team.shared<PanelRow<T>>(hessenberg_threads<T>)) {}

  // Calls finish(i, total), where total adds up part(i, slice, slices).
  template <class Value, class Part, class Finish>
  LAPWING_KERNEL void form(int count, int most_slices, Part part, Finish finish) const {
    const int slices = max(min(hessenberg_threads<T> / count, most_slices), 1);
    auto* const parts = reinterpret_cast<Value*>(room_);
    team_.for_each(count * slices, [&](Index thread) {
      parts[thread] =
          part(static_cast<int>(thread) % count, static_cast<int>(thread) / count, slices);
    });
    team_.for_each(count, [&](Index i) {
      finish(static_cast<int>(i), strided_sum<Value>(static_cast<int>(i), count, count * slices,
                                                     [&](int at) { return parts[at]; }));
    });
  }

  // The same for sums of term(i, j) over j below `length`.
  template <class Term, class Finish>
  LAPWING_KERNEL void form(int count, Index length, Term term, Finish finish) const {
    const auto end = static_cast<int>(length);
    const auto part = [&](int i, int slice, int slices) {
      return strided_sum<T>(slice, slices, end, [&](int j) { return term(i, j); });
    };
    form<T>(count, (end + 3) / 4, part, finish);
  }

 private:
  Team& team_;
  PanelRow<T>* room_;
};

// With k reflectors in the panel: column = column - v w' column, and then its projections.
template <class T>
LAPWING_KERNEL void reflect_column(const ReduceHessenbergPanel<T>& op, Team& team, int k,
                                   int task) {
  const Index first = task * op.rows_per_team;
  const auto rows = static_cast<int>(min(op.rows_per_team, op.a.rows - first));
  T* const column = &op.columns(0, k % 2);
  const Sums<T> sums(team);
  T* const weights = team.shared<T>(widest_hessenberg_panel);
  if (k > 0) {
    sums.form(
        k, op.weights.cols, [&](int j, int part) { return op.weights(j, part); },
        [&](int j, T total) { weights[j] = total; });
    sums.form(
        rows, k, [&](int i, int j) { return op.panel.v(first + i, j) * weights[j]; },
        [&](int i, T total) { column[first + i] -= total; });
  }
  const auto term = [&](int j, int i) {
    const T entry = first + i > k ? column[first + i] : T{0};
    return conj(j < k ? op.panel.v(first + i, j) : entry) * entry;
  };
  sums.form(k + 1, rows, term, [&](int j, T total) { op.projections(j, task) = total; });
}

// Makes reflector k from the column, and adds it to the panel. The next column is that of a - y v'.
template <class T>
LAPWING_KERNEL void extend_panel(const ReduceHessenbergPanel<T>& op, Team& team, int k, int task) {
  const Index first = task * op.rows_per_team;
  const auto rows = static_cast<int>(min(op.rows_per_team, op.a.rows - first));
  const T* const column = &op.columns(0, k % 2);
  T* const next = &op.columns(0, 1 - k % 2);
  const HessenbergPanel<T>& panel = op.panel;
  const Sums<T> sums(team);
  T* const totals = team.shared<T>(widest_hessenberg_panel);
  sums.form(
      k + 1, op.projections.cols, [&](int j, int part) { return op.projections(j, part); },
      [&](int j, T total) { totals[j] = total; });
  const UnscaledReflection<T> h = reflection_of(column[k], real(totals[k]));

  // Passes go through the matrix in turns from either end, to meet what the last left in the cache.
  const int length = static_cast<int>(op.a.rows) - k - 1;
  const int start = k % 2 == 0 ? k + 1 : k + length;
  const int direction = k % 2 == 0 ? 1 : -1;
  const auto part = [&](int i, int slice, int slices) {
    PanelRow<T> row = strided_sum<PanelRow<T>>(slice, slices, k, [&](int j) {
      const T at_unit = conj(panel.v(k, j));
      const T projection = at_unit + h.scale * totals[j];
      const T y = panel.y(first + i, j);
      return PanelRow<T>{panel.w(first + i, j) * projection, y * projection, y * at_unit};
    });
    row.of_y -= h.scale * strided_sum<T>(slice, slices, length, [&](int turn) {
                  const int j = start + direction * turn;
                  return op.a(first + i, j + 1) * column[j];
                });
    return row;
  };
  sums.template form<PanelRow<T>>(rows, length / 8 + 8, part, [&](int offset, PanelRow<T> row) {
    const Index i = first + offset;
    const T entry = column[i];
    const T v = i > k ? h.scale * entry : T(i == k ? 1 : 0);
    const T following = op.a(i, k + 1);
    const T y = h.tau * (following - row.of_y);
    op.a(i, k) = i > k ? v : (i == k ? T{h.beta} : entry);
    if (i == k) op.tau[k] = h.tau;
    panel.v(i, k) = v;
    panel.w(i, k) = h.tau * (v - row.of_w);
    panel.y(i, k) = y;
    next[i] = following - row.of_next - y;
  });
  sums.form(
      k + 1, rows, [&](int j, int i) { return conj(panel.w(first + i, j)) * next[first + i]; },
      [&](int j, T total) { op.weights(j, task) = total; });
}

}  // namespace

template <class T>
LAPWING_PORTABLE Tasks tasks(const ReduceHessenbergPanel<T>& op, int /*phase*/) {
  return {op.weights.cols};
}

template <class T>
Phases phases(const ReduceHessenbergPanel<T>& op) {
  return {.count = 2 * op.tau.rows,
          .most_tasks = tasks(op, 0).count,
          .threads = hessenberg_threads<T>,
          .shared_bytes = Sums<T>::bytes + widest_hessenberg_panel * sizeof(T)};
}

template <class T>
LAPWING_KERNEL void run_task(const ReduceHessenbergPanel<T>& op, Team& team, int phase, int task) {
  phase % 2 == 0 ? reflect_column(op, team, phase / 2, task)
                 : extend_panel(op, team, phase / 2, task);
}

const kernels::Registration registration{HessenbergPanelOperations{}};

}  // namespace lapwing::op
