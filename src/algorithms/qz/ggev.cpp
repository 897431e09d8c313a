#include <cmath>

#include "algorithms/common/scaling.hpp"
#include "algorithms/grading/handover.hpp"
#include "algorithms/qz/balance.hpp"
#include "algorithms/qz/eigenproblem.hpp"
#include "algorithms/qz/eigenvectors.hpp"
#include "algorithms/schur/eigenvectors.hpp"
#include "host/calls/qz_steps.hpp"

namespace lapwing::algorithms {
namespace {

template <class T>
void estimate_pencil_conditions(Stream& stream, Sense sense, Equivalence<T> form,
                                BalancedPencilSpectrum<T>& result) {
  const Index n = form.a.rows;
  const auto on_host = [&](DeviceView<T> matrix) {
    host::Array<T> copy(n, n);
    stream.download(matrix, copy.view());
    return copy;
  };
  const auto vectors = [&](Side side) {
    if (sense == Sense::vectors) return host::Array<T>(n, 0);
    const Scratch<T> x(stream, n, n);
    if (tgevc<T>(stream, side, form.a, form.b, {}, x) != 0) result.info = n + 2;
    return on_host(x);
  };
  host::Array<T> left = vectors(Side::left);
  host::Array<T> right = vectors(Side::right);
  if (result.info != 0) return;
  result.value_conditions.resize(n);
  result.vector_conditions.resize(n);
  int count = 0;
  host::lapack::tgsna<T>({.job = sense,
                          .howmny = 'A',
                          .n = n,
                          .a = on_host(form.a).view(),
                          .b = on_host(form.b).view(),
                          .vl = left.view(),
                          .vr = right.view(),
                          .s = result.value_conditions,
                          .dif = result.vector_conditions,
                          .mm = n,
                          .m = &count});
}

}  // namespace

template <class T>
PencilScaling<T> scale_safely(Stream& stream, Equivalence<T> form, PencilSizes<T> largest) {
  const auto exponent_for = [&](DeviceView<T> x, Real<T> size) {
    const int exponent = safe_scaling_exponent(size);
    if (exponent < 0) hand_over_if_lines_underflow<T>(stream, x);
    return exponent;
  };
  return {stream, form.a, form.b, exponent_for(form.a, largest[0]),
          exponent_for(form.b, largest[1])};
}

template <class T>
void hand_over_estimates_if_scaled(const PencilScaling<T>& scaling) {
  hand_over_if(scaling.a_exponent() != 0 || scaling.b_exponent() != 0,
               "scaling would change the condition numbers");
}

template <class T>
BalancedPencilSpectrum<T> ggevx(Stream& stream, BalanceJob job, Sense sense, Equivalence<T> form,
                                PencilSizes<T> largest) {
  const Index n = form.a.rows;
  const PencilScaling<T> scaling = scale_safely(stream, form, largest);
  if (sense != Sense::none) hand_over_estimates_if_scaled(scaling);
  const PencilBalance<T> balance(stream, job, form.a, form.b);
  BalancedPencilSpectrum<T> result;
  result.span = balance.span();
  result.left_balancing = balance.record(Side::left);
  result.right_balancing = balance.record(Side::right);
  result.one_norms = {std::ldexp(one_norm_of_square(stream, form.a), -scaling.a_exponent()),
                      std::ldexp(one_norm_of_square(stream, form.b), -scaling.b_exponent())};

  static_cast<PencilSpectrum<T>&>(result) = reduce_to_generalized_schur(stream, result.span, form);
  if (result.info == 0 && sense != Sense::none) {
    estimate_pencil_conditions(stream, sense, form, result);
  }
  const auto find_vectors = [&](Side side, DeviceView<T> vectors) {
    if (vectors.empty() || result.info != 0) return;
    const Scratch<T> unitary(stream, n, n);
    stream.submit(op::Copy<T>{vectors, unitary});
    if (tgevc<T>(stream, side, form.a, form.b, unitary, vectors) != 0) result.info = n + 2;
    balance.undo(side, vectors);
    if (job == BalanceJob::none || job == BalanceJob::permute) return;
    normalize_eigenvectors(stream, op::VectorNorm::largest, vector_parts<T>(result.alpha), vectors);
  };
  find_vectors(Side::left, form.q);
  find_vectors(Side::right, form.z);
  scaling.undo();
  result.undo(scaling);
  return result;
}

LAPWING_INSTANTIATE(scale_safely);
LAPWING_INSTANTIATE(hand_over_estimates_if_scaled);
LAPWING_INSTANTIATE(ggevx);

}  // namespace lapwing::algorithms
