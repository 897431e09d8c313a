// Eigenvalues, eigenvectors and the generalized Schur form of a pencil.
#pragma once

#include <vector>

#include "algorithms/qz/eigenproblem.hpp"
#include "algorithms/qz/eigenvectors.hpp"
#include "algorithms/qz/hessenberg_triangular.hpp"
#include "algorithms/qz/sparse.hpp"
#include "core/error.hpp"
#include "drivers/schur/eigenproblem.hpp"

namespace lapwing::drivers {

using algorithms::Equivalence;

// A complex routine's alpha, or a real one's alphar and alphai; and beta.
template <class T>
struct RatioOperands {
  EigenvalueOperands<T> alpha;
  Operand<T> beta;

  void store(Transaction& call, const algorithms::PencilSpectrum<T>& values) const {
    alpha.store(call, values.alpha);
    store_list(call, std::vector<T>(values.beta.begin(), values.beta.end()), beta);
  }
};

// A pencil and its two transformations, or its two sets of vectors.
template <class T>
struct PencilOperands {
  Operand<T> a;
  Operand<T> b;
  Operand<T> q;
  Operand<T> z;

  void store_matrices(Transaction& call, Equivalence<T> form, Region of_a = Region::all(),
                      Region of_b = Region::all()) const {
    call.store(form.a, a, of_a);
    call.store(form.b, b, of_b);
  }
  void store_vectors(Transaction& call, Equivalence<T> form) const {
    call.store(form.q, q);
    call.store(form.z, z);
  }
};

template <class T>
inline constexpr Region schur_form_region = Region::upper(is_complex<T> ? 0 : 1);

// A private copy, since the CPU library may yet take the call. With 'I' it is the identity.
template <class T>
DeviceView<T> load_transformation(Transaction& call, char option, Operand<T> q) {
  if (q.empty()) return {};
  if (option == 'V') return call.load_copy(q);
  const DeviceView<T> identity = call.output(q);
  call.stream().submit(op::Fill<T>{identity, T{0}, T{1}});
  return identity;
}

// What only ggevx returns.
template <class R>
struct PencilExpertOperands {
  IntegerOperand ilo;
  IntegerOperand ihi;
  Operand<R> lscale;
  Operand<R> rscale;
  Operand<R> abnrm;
  Operand<R> bbnrm;
  Operand<R> rconde;
  Operand<R> rcondv;
};

template <class T>
auto solve_pencil(Transaction& call, BalanceJob job, Sense sense, PencilOperands<T> pencil,
                  RatioOperands<T> values, bool stores_schur_form) {
  const Loaded<T> a = call.load_copy(pencil.a);
  const Loaded<T> b = call.load_copy(pencil.b);
  const Equivalence<T> form{a, b, call.output(pencil.q), call.output(pencil.z)};
  auto result = algorithms::ggevx(call.stream(), job, sense, form, {a.largest, b.largest});
  if (stores_schur_form) pencil.store_matrices(call, form);
  if (result.info == 0) pencil.store_vectors(call, form);
  values.store(call, result);
  return result;
}

template <class T>
Index ggev(Transaction& call, PencilOperands<T> pencil, RatioOperands<T> values) {
  return solve_pencil(call, BalanceJob::permute, Sense::none, pencil, values, false).info;
}

template <class T>
Index ggevx(Transaction& call, BalanceJob job, Sense sense, PencilOperands<T> pencil,
            RatioOperands<T> values, PencilExpertOperands<Real<T>> expert) {
  const auto result = solve_pencil(call, job, sense, pencil, values, true);
  store_count(call, result.span.first + 1, expert.ilo);
  store_count(call, result.span.end, expert.ihi);
  store_list(call, result.left_balancing, expert.lscale);
  store_list(call, result.right_balancing, expert.rscale);
  store_list(call, {result.one_norms[0]}, expert.abnrm);
  store_list(call, {result.one_norms[1]}, expert.bbnrm);
  store_list(call, result.value_conditions, expert.rconde);
  store_list(call, result.vector_conditions, expert.rcondv);
  return result.info;
}

// Also gges. `select` is the caller's function, which is called only if `sort` is set.
template <class T, class Callback>
Index ggesx(Transaction& call, bool sort, Callback select, PencilOperands<T> pencil,
            IntegerOperand sdim, RatioOperands<T> values, Sense sense = Sense::none,
            Operand<Real<T>> rconde = {}, Operand<Real<T>> rcondv = {}) {
  const auto ask = [select](Complex<Real<T>> alpha, Real<T> denominator) {
    const T beta = denominator;
    return is_selected<T>(select, alpha, &beta);
  };
  const algorithms::PencilSelection<T> selection = ask;
  const int estimates = sense == Sense::both      ? 4
                        : sense == Sense::vectors ? 2
                        : sense == Sense::values  ? 1
                                                  : 0;
  const Loaded<T> a = call.load_copy(pencil.a);
  const Loaded<T> b = call.load_copy(pencil.b);
  const Equivalence<T> form{a, b, call.output(pencil.q), call.output(pencil.z)};
  const auto result = algorithms::ggesx(call.stream(), sort ? &selection : nullptr, estimates, form,
                                        {a.largest, b.largest});
  pencil.store_matrices(call, form);
  pencil.store_vectors(call, form);
  values.store(call, result);
  store_count(call, result.chosen, sdim);
  store_list(call, result.projections, rconde);
  store_list(call, result.separations, rcondv);
  return result.info;
}

template <class T>
void gghrd(Transaction& call, char compq, char compz, Index ilo, Index ihi,
           PencilOperands<T> pencil) {
  const Range span{ilo - 1, ihi};
  const Equivalence<T> form{call.load_copy(pencil.a), call.load_copy(pencil.b, Region::upper()),
                            load_transformation(call, compq, pencil.q),
                            load_transformation(call, compz, pencil.z)};
  algorithms::hand_over_graded_pencil(call.stream(), span, form);
  const bool is_sparse = algorithms::reduction_fills_zeros(call.stream(), span, form);
  algorithms::gghrd(call.stream(), span, form);
  if (is_sparse)
    algorithms::hand_over_if_reduced_form_is_ill_conditioned(call.stream(), span, form);
  pencil.store_matrices(call, form);
  pencil.store_vectors(call, form);
}

template <class T>
Index hgeqz(Transaction& call, char compq, char compz, Index ilo, Index ihi,
            PencilOperands<T> pencil, RatioOperands<T> values) {
  const Range span{ilo - 1, ihi};
  const Loaded<T> h = call.load_copy(pencil.a, Region::upper(1));
  const Loaded<T> t = call.load_copy(pencil.b, Region::upper());
  const Equivalence<T> form{h, t, load_transformation(call, compq, pencil.q),
                            load_transformation(call, compz, pencil.z)};
  const auto scaling = algorithms::scale_safely(call.stream(), form, {h.largest, t.largest});
  algorithms::hand_over_graded_pencil(call.stream(), span, form);
  auto result = algorithms::hgeqz(call.stream(), span, form);
  scaling.undo();
  result.undo(scaling);
  pencil.store_matrices(call, form, Region::upper(1), Region::upper());
  pencil.store_vectors(call, form);
  values.store(call, result);
  return result.info;
}

// netlib's rules for tgevc's matrices.
template <class T>
void require_standard_form(Stream& stream, DeviceView<T> s, DeviceView<T> p, const void* given_s,
                           const void* given_p) {
  const algorithms::ThreeDiagonals<T> of_s(stream, s);
  const algorithms::ThreeDiagonals<T> of_p(stream, p);
  for (Index i = 2; i < s.rows; ++i) {
    if (of_s.below(i - 1) == T{0} || of_s.below(i) == T{0}) continue;
    throw IllegalOperand{given_s, "has a diagonal block larger than 2 x 2"};
  }
  for (Index i = 0; i < s.rows; ++i) {
    if (imag(of_p.diagonal(i)) != 0) throw IllegalOperand{given_p, "has a complex diagonal entry"};
    if (of_s.below(i) == T{0}) continue;
    if (of_p.diagonal(i - 1) != T{0} && of_p.diagonal(i) != T{0} && of_p.above(i) == T{0}) continue;
    throw IllegalOperand{given_p, "has a 2 x 2 block that is singular or not diagonal"};
  }
}

// All the eigenvectors. With `back_transform`, vl and vr hold the Schur vectors on entry.
template <class T>
Index tgevc(Transaction& call, bool back_transform, InputOperand<T> s, InputOperand<T> p,
            Operand<T> vl, Operand<T> vr, IntegerOperand m) {
  Stream& stream = call.stream();
  const DeviceView<T> first = call.load_copy(s, schur_form_region<T>);
  const DeviceView<T> second = call.load_copy(p, Region::upper());
  require_standard_form(stream, first, second, s.data, p.data);
  const auto square = [&](Operand<T> v) { return v.empty() ? v : v.col_range(0, s.rows); };
  Index info = 0;
  const auto solve = [&](Side side, Operand<T> v) {
    Scratch<T> vectors(stream, v.rows, v.cols);
    if (v.empty() || info != 0) return vectors;
    const DeviceView<T> z = back_transform ? call.load(v).view() : DeviceView<T>{};
    info = algorithms::tgevc<T>(stream, side, first, second, z, vectors);
    return vectors;
  };
  const Scratch<T> left = solve(Side::left, square(vl));
  const Scratch<T> right = solve(Side::right, square(vr));
  if (info == 0) {
    call.store(left, square(vl));
    call.store(right, square(vr));
  }
  store_count(call, s.rows, m);
  return info;
}

template <class T>
Index tgsen(Transaction& call, Index ijob, IntegerOperand select, PencilOperands<T> pencil,
            RatioOperands<T> values, IntegerOperand m, Operand<Real<T>> pl, Operand<Real<T>> pr,
            Operand<Real<T>> dif) {
  const std::vector<Index> selected = call.load_integers(select);
  const Equivalence<T> form{call.load_copy(pencil.a, schur_form_region<T>),
                            call.load_copy(pencil.b, Region::upper()), call.load(pencil.q),
                            call.load(pencil.z)};
  const auto result = algorithms::tgsen(call.stream(), static_cast<int>(ijob), form, selected);
  pencil.store_matrices(call, form, schur_form_region<T>, Region::upper());
  pencil.store_vectors(call, form);
  values.store(call, result);
  store_count(call, result.chosen, m);
  store_list(call, {result.projections[0]}, pl);
  store_list(call, {result.projections[1]}, pr);
  store_list(call, result.separations, dif);
  return result.info;
}

}  // namespace lapwing::drivers
