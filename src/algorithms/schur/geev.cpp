#include <cmath>

#include "algorithms/common/scaling.hpp"
#include "algorithms/grading/handover.hpp"
#include "algorithms/schur/eigenproblem.hpp"
#include "algorithms/schur/eigenvectors.hpp"
#include "algorithms/schur/schur.hpp"
#include "host/array.hpp"
#include "host/calls/steps.hpp"

namespace lapwing::algorithms {
namespace {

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
  BalancedSpectrum<T> all = geevx(stream, BalanceJob::both, Sense::none, a, largest, left, right);
  return {all.info, std::move(all.values), {}, {}};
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

  // As in LAPACK, the Schur vectors wait in the array that is filled last.
  const DeviceView<T> z = right.empty() ? left : right;
  const DeviceView<T> spare = right.empty() ? DeviceView<T>{} : left;
  result.info = reduce_to_schur(stream, result.span, Similarity<T>{a, z}, spare);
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
