#include "algorithms/expert/equilibrate.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "algorithms/common/diagonal.hpp"
#include "algorithms/common/upload.hpp"
#include "device/operations/equilibration.hpp"

namespace lapwing::algorithms {
namespace {

template <class R>
R ratio_of_extremes(const std::vector<R>& values) {
  const auto [least, most] = std::ranges::minmax(values);
  return max(least, safe_minimum<R>) / min(most, 1 / safe_minimum<R>);
}

template <class R>
bool is_worth_scaling(R ratio, R largest_entry = 1) {
  constexpr R small = safe_minimum<R> / epsilon<R>;
  return ratio < R(0.1) || largest_entry < small || largest_entry > 1 / small;
}

// The largest entry of each row, or of each column once the rows have their factors.
template <class T>
std::vector<Real<T>> largest_in_lines(Stream& stream, DeviceView<const T> a,
                                      const std::vector<Real<T>>& of_rows) {
  using R = Real<T>;
  const bool by_rows = of_rows.empty();
  const Index shares = min(a.rows, 32);
  const Scratch<R> partial(stream, by_rows ? a.rows : shares, by_rows ? shares : a.cols);
  const Scratch<R> largest(stream, a.rows);
  stream.submit(op::MeasureEntries<T>{a, partial, upload(stream, of_rows)});
  stream.submit(
      op::MeasureEntries<R>{partial, by_rows ? largest.view() : largest.reshaped(1, a.cols)});
  return stream.read(largest);
}

// Turns the lines' sizes into their factors, unless one is zero.
template <class R>
bool take_reciprocals(LineScaling<R>& scaling) {
  if (std::ranges::min(scaling.factors) == 0) return false;
  scaling.ratio = ratio_of_extremes(scaling.factors);
  for (R& size : scaling.factors) size = 1 / min(max(size, safe_minimum<R>), 1 / safe_minimum<R>);
  return true;
}

template <class T>
void scale_lines(Stream& stream, const LineScaling<Real<T>>& rows, const LineScaling<Real<T>>& cols,
                 DeviceView<T> a) {
  if (!rows.is_applied && !cols.is_applied) return;
  const auto on_device = [&](const LineScaling<Real<T>>& scaling) {
    return scaling.is_applied ? upload(stream, scaling.factors) : Scratch<Real<T>>();
  };
  stream.submit(op::ScaleLines<T>{a, on_device(rows), on_device(cols)});
}

}  // namespace

template <class R>
LineScaling<R> applied_scaling(std::vector<R> factors) {
  if (factors.empty()) return {};
  const R ratio = ratio_of_extremes(factors);
  return {std::move(factors), ratio, true};
}

template <class T>
Equilibration<Real<T>> equilibrate_general(Stream& stream, DeviceView<T> a) {
  Equilibration<Real<T>> result;
  auto& [rows, cols] = result;
  rows.factors = largest_in_lines<T>(stream, a, {});
  const Real<T> largest = std::ranges::max(rows.factors);
  if (!take_reciprocals(rows)) return result;
  cols.factors = largest_in_lines<T>(stream, a, rows.factors);
  if (!take_reciprocals(cols)) return result;
  rows.is_applied = is_worth_scaling(rows.ratio, largest);
  cols.is_applied = is_worth_scaling(cols.ratio);
  scale_lines(stream, rows, cols, a);
  return result;
}

template <class T>
LineScaling<Real<T>> equilibrate_definite(Stream& stream, DeviceView<T> a) {
  LineScaling<Real<T>> scaling{read_real_diagonal<T>(stream, a)};
  const auto [least, most] = std::ranges::minmax(scaling.factors);
  if (least <= 0) return scaling;
  for (Real<T>& entry : scaling.factors) entry = 1 / std::sqrt(entry);
  scaling.ratio = std::sqrt(least) / std::sqrt(most);
  scaling.is_applied = is_worth_scaling(scaling.ratio, most);
  scale_lines(stream, scaling, scaling, a);
  return scaling;
}

template <class T>
void scale_rows(Stream& stream, const LineScaling<Real<T>>& scaling, DeviceView<T> b) {
  scale_lines(stream, scaling, {}, b);
}

template decltype(applied_scaling<float>) applied_scaling<float>;
template decltype(applied_scaling<double>) applied_scaling<double>;
LAPWING_INSTANTIATE(equilibrate_general);
LAPWING_INSTANTIATE(equilibrate_definite);
LAPWING_INSTANTIATE(scale_rows);

}  // namespace lapwing::algorithms
