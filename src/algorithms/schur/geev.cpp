#include "device/operations/geev.hpp"

#include <cmath>

#include "algorithms/common/scaling.hpp"
#include "algorithms/grading/handover.hpp"
#include "algorithms/schur/eigenproblem.hpp"
#include "algorithms/schur/eigenvectors.hpp"
#include "algorithms/schur/schur.hpp"
#include "core/tunable.hpp"
#include "host/array.hpp"
#include "host/calls/steps.hpp"

namespace lapwing::algorithms {
namespace {

LAPWING_TUNABLE vendor_order{"geev.vendor.order", 512};
LAPWING_TUNABLE own_real_order{"geev.own.order", 4096};

// The orders at which cuSOLVER is the faster, for a call that wants no left eigenvectors.
template <class T>
bool suits_vendor(const device::Properties& gpu, DeviceView<T> a) {
  return gpu.has_vendor_geev && a.rows >= vendor_order() &&
         (is_complex<T> || a.rows < own_real_order()) && a.rows * a.ld <= op::Geev<T>::most_entries;
}

// cuSOLVER promises nothing about balancing, nor about small eigenvalues.
template <class T>
bool is_evenly_scaled(Stream& stream, DeviceView<T> a) {
  constexpr int ordinary_spread = 22;
  const Grading grading = measure_grading<T>(stream, a);
  return !grading.is_graded() && grading.line_spread <= ordinary_spread;
}

template <class T>
Spectrum<T> vendor_geev(Stream& stream, DeviceView<T> a, DeviceView<T> right) {
  const Index n = a.rows;
  const Scratch<T> values(stream, is_complex<T> ? n : 2 * n);
  const Scratch<int> info(stream, 1);
  stream.submit(op::Geev<T>{a, values, right, info});
  Spectrum<T> result;
  const int reported = stream.read(info.view())[0];
  result.info = reported < 0 ? n : reported;
  const std::vector<T> parts = stream.read(values.view());
  for (Index i = 0; i < n; ++i) {
    result.values.push_back({real(parts[i]), is_complex<T> ? imag(parts[i]) : real(parts[n + i])});
  }
  if (result.info > 0) return result;

  const std::vector<op::VectorPart> columns = vector_parts<T>(result.values);
  if (!right.empty()) normalize_eigenvectors(stream, op::VectorNorm::euclidean, columns, right);
  for (Index i = 0; i + 1 < n; ++i) {
    if (columns[i] != op::VectorPart::real_of_conjugate) continue;
    std::swap(result.values[i], result.values[i + 1]);
  }
  return result;
}

template <class T>
void estimate_conditions(Stream& stream, Sense sense, DeviceView<T> t, DeviceView<T> left,
                         DeviceView<T> right, Spectrum<T>& result) {
  const Index n = t.rows;
  const bool needs_vectors = sense != Sense::vectors;
  host::Array<T> schur(n, n);
  host::Array<T> vl(n, needs_vectors ? n : 0);
  host::Array<T> vr(n, needs_vectors ? n : 0);
  stream.download(t, schur.view());
  if (needs_vectors) {
    stream.download(left, vl.view());
    stream.download(right, vr.view());
  }
  result.value_conditions.resize(n);
  result.vector_conditions.resize(n);
  int count = 0;
  host::lapack::trsna<T>({.job = sense,
                          .howmny = 'A',
                          .n = n,
                          .t = schur.view(),
                          .vl = vl.view(),
                          .vr = vr.view(),
                          .s = result.value_conditions,
                          .sep = result.vector_conditions,
                          .mm = n,
                          .m = &count});
}

template <class Number>
void unscale(std::vector<Number>& numbers, int exponent) {
  for (Number& number : numbers) number = times_power_of_two(number, -exponent);
}

}  // namespace

template <class T>
Spectrum<T> geev(Stream& stream, DeviceView<T> a, Real<T> largest, DeviceView<T> left,
                 DeviceView<T> right) {
  if (!left.empty() || largest == 0 || !suits_vendor(stream.properties(), a) ||
      !is_evenly_scaled(stream, a)) {
    BalancedSpectrum<T> all = geevx(stream, BalanceJob::both, Sense::none, a, largest, left, right);
    return {all.info, std::move(all.values), {}, {}};
  }
  const int exponent = safe_scaling_exponent(largest);
  rescale(stream, a, exponent);
  Spectrum<T> result = vendor_geev(stream, a, right);
  unscale(result.values, exponent);
  return result;
}

template <class T>
BalancedSpectrum<T> geevx(Stream& stream, BalanceJob job, Sense sense, DeviceView<T> a,
                          Real<T> largest, DeviceView<T> left, DeviceView<T> right) {
  const int exponent = safe_scaling_exponent(largest);
  if (exponent < 0) hand_over_if_lines_underflow<T>(stream, a);
  rescale(stream, a, exponent);
  const Balance<T> balance(stream, job, a);
  hand_over_graded_schur_form<T>(stream, a, balance.span());
  BalancedSpectrum<T> result;
  result.span = balance.span();
  result.balancing = balance.record();
  result.one_norm = std::ldexp(one_norm_of_square(stream, a), -exponent);

  const Scratch<T> z(stream, a.rows, left.empty() && right.empty() ? 0 : a.cols);
  result.info = reduce_to_schur(stream, result.span, Similarity<T>{a, z});
  result.values = ThreeDiagonals<T>(stream, a).eigenvalues(result.span);
  if (result.info == 0) {
    if (!left.empty()) schur_eigenvectors(stream, Side::left, a, z, left);
    if (!right.empty()) schur_eigenvectors(stream, Side::right, a, z, right);
    const std::vector<op::VectorPart> parts = vector_parts<T>(result.values);
    const auto normalize_both = [&](op::VectorNorm norm) {
      if (!left.empty()) normalize_eigenvectors(stream, norm, parts, left);
      if (!right.empty()) normalize_eigenvectors(stream, norm, parts, right);
    };
    // This keeps the products in the estimates, and with the balancing factors, in range.
    normalize_both(op::VectorNorm::largest);
    if (sense != Sense::none) estimate_conditions(stream, sense, a, left, right, result);
    balance.undo(Side::left, left);
    balance.undo(Side::right, right);
    normalize_both(op::VectorNorm::euclidean);
  }
  rescale(stream, a, -exponent);
  unscale(result.values, exponent);
  unscale(result.vector_conditions, exponent);
  return result;
}

LAPWING_INSTANTIATE(geev);
LAPWING_INSTANTIATE(geevx);

}  // namespace lapwing::algorithms
