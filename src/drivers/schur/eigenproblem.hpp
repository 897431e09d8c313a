// Eigenvalues, eigenvectors and the Schur form of a general matrix.
#pragma once

#include <vector>

#include "algorithms/grading/handover.hpp"
#include "algorithms/schur/eigenproblem.hpp"
#include "algorithms/schur/eigenvectors.hpp"
#include "algorithms/schur/schur.hpp"
#include "device/operations/elementwise.hpp"
#include "host/lapack.hpp"
#include "host/side_stack.hpp"
#include "staging/lists.hpp"
#include "staging/transaction.hpp"

namespace lapwing::drivers {

using algorithms::BalanceJob;
using algorithms::Sense;

// A complex routine's w, or a real one's wr and wi.
template <class T>
struct EigenvalueOperands {
  Operand<T> first;
  Operand<T> imaginary_parts = {};

  void store(Transaction& transaction, const std::vector<Complex<Real<T>>>& values) const {
    if constexpr (is_complex<T>) {
      store_list(transaction, values, first);
    } else {
      std::vector<T> parts(values.size());
      for (std::size_t i = 0; i < parts.size(); ++i) parts[i] = values[i].re;
      store_list(transaction, parts, first);
      for (std::size_t i = 0; i < parts.size(); ++i) parts[i] = values[i].im;
      store_list(transaction, parts, imaginary_parts);
    }
  }
};

template <class T>
Index geev(Transaction& transaction, Operand<T> a, EigenvalueOperands<T> w, Operand<T> vl,
           Operand<T> vr) {
  const Loaded<T> matrix = transaction.load_copy(a);
  const DeviceView<T> left = transaction.output(vl);
  const DeviceView<T> right = transaction.output(vr);
  const auto result =
      algorithms::geev(transaction.stream(), matrix.view(), matrix.largest, left, right);
  if (result.info == 0) {
    transaction.store(left, vl);
    transaction.store(right, vr);
  }
  w.store(transaction, result.values);
  return result.info;
}

template <class T>
Index geevx(Transaction& transaction, BalanceJob job, Sense sense, Operand<T> a,
            EigenvalueOperands<T> w, Operand<T> vl, Operand<T> vr, IntegerOperand ilo,
            IntegerOperand ihi, Operand<Real<T>> scale, Operand<Real<T>> abnrm,
            Operand<Real<T>> rconde, Operand<Real<T>> rcondv) {
  const Loaded<T> matrix = transaction.load_copy(a);
  const DeviceView<T> left = transaction.output(vl);
  const DeviceView<T> right = transaction.output(vr);
  const auto result = algorithms::geevx(transaction.stream(), job, sense, matrix.view(),
                                        matrix.largest, left, right);
  transaction.store(matrix, a);
  if (result.info == 0) {
    transaction.store(left, vl);
    transaction.store(right, vr);
  }
  w.store(transaction, result.values);
  store_count(transaction, result.span.first + 1, ilo);
  store_count(transaction, result.span.end, ihi);
  store_list(transaction, result.balancing, scale);
  store_list(transaction, {result.one_norm}, abnrm);
  store_list(transaction, result.value_conditions, rconde);
  store_list(transaction, result.vector_conditions, rcondv);
  return result.info;
}

// Asks the caller's function about an eigenvalue. A pencil's is followed by its beta.
template <class T, class Callback, class... Beta>
bool is_selected(Callback select, Complex<Real<T>> value, const Beta*... beta) {
  bool is_chosen = false;
  host::on_callers_stack([&] {
    // Its own calls cannot have the GPU, which this one holds.
    const host::InsideCpuLibrary inside;
    if constexpr (is_complex<T>) {
      is_chosen = select(&value, beta...) != 0;
    } else {
      is_chosen = select(&value.re, &value.im, beta...) != 0;
    }
  });
  return is_chosen;
}

// Also gees. `select` is the caller's function, which is called only if `sort` is set.
template <class T, class Callback>
Index geesx(Transaction& transaction, bool sort, Callback select, Operand<T> a, IntegerOperand sdim,
            EigenvalueOperands<T> w, Operand<T> vs, Sense sense = Sense::none,
            Operand<Real<T>> rconde = {}, Operand<Real<T>> rcondv = {}) {
  const auto ask = [select](Complex<Real<T>> value) { return is_selected<T>(select, value); };
  const FunctionRef<bool(Complex<Real<T>>)> selection = ask;
  const Loaded<T> matrix = transaction.load_copy(a);
  const algorithms::Similarity<T> form{matrix.view(), transaction.output(vs)};
  const auto result = algorithms::geesx(transaction.stream(), sort ? &selection : nullptr, sense,
                                        form, matrix.largest);
  transaction.store(form.t, a);
  transaction.store(form.z, vs);
  w.store(transaction, result.values);
  store_count(transaction, result.chosen, sdim);
  store_list(transaction, result.value_conditions, rconde);
  store_list(transaction, result.vector_conditions, rcondv);
  return result.info;
}

// z starts as the identity unless `accumulate` is set.
template <class T>
Index hseqr(Transaction& transaction, bool want_t, bool accumulate, Index ilo, Index ihi,
            Operand<T> h, EigenvalueOperands<T> w, Operand<T> z) {
  Stream& stream = transaction.stream();
  const Range span{ilo - 1, ihi};
  const DeviceView<T> t = transaction.load_copy(h, Region::upper(1)).view();
  algorithms::hand_over_graded_schur_form<T>(stream, t, span);
  const DeviceView<T> vectors = accumulate ? transaction.load(z).view() : transaction.output(z);
  if (!accumulate) stream.submit(op::Fill<T>{vectors, T{0}, T{1}});
  const DeviceView<T> changing = z.empty() ? vectors : vectors.row_range(span.first, span.count());
  const Index info = algorithms::hseqr(stream, span, algorithms::Similarity<T>{t, changing});
  const auto values = algorithms::ThreeDiagonals<T>(stream, t).eigenvalues(span);
  if (want_t || info > 0) transaction.store(t, h);
  transaction.store(vectors, z);
  w.store(transaction, values);
  return info;
}

// All the eigenvectors. With `back_transform`, vl and vr hold the Schur vectors on entry.
template <class T>
void trevc3(Transaction& transaction, bool back_transform, InputOperand<T> t, Operand<T> vl,
            Operand<T> vr, IntegerOperand m) {
  Stream& stream = transaction.stream();
  const Index n = t.rows;
  const DeviceView<T> form = transaction.load_copy(t, Region::upper(is_complex<T> ? 0 : 1)).view();
  const auto parts =
      algorithms::vector_parts<T>(algorithms::ThreeDiagonals<T>(stream, form).eigenvalues({0, n}));
  const auto square = [n](Operand<T> v) { return v.empty() ? v : v.col_range(0, n); };
  const auto solve = [&](Side side, Operand<T> v) {
    Scratch<T> vectors(stream, v.rows, v.cols);
    if (v.empty()) return vectors;
    const DeviceView<T> z = back_transform ? transaction.load(v).view() : DeviceView<T>{};
    algorithms::schur_eigenvectors(stream, side, form, z, vectors.view());
    algorithms::normalize_eigenvectors(stream, op::VectorNorm::largest, parts, vectors.view());
    return vectors;
  };
  const Scratch<T> left = solve(Side::left, square(vl));
  const Scratch<T> right = solve(Side::right, square(vr));
  transaction.store(left, square(vl));
  transaction.store(right, square(vr));
  store_count(transaction, n, m);
}

template <class T>
Index trsen(Transaction& transaction, Sense sense, IntegerOperand select, Operand<T> t,
            Operand<T> q, EigenvalueOperands<T> w, IntegerOperand m, Operand<Real<T>> s,
            Operand<Real<T>> sep) {
  const Region region = Region::upper(is_complex<T> ? 0 : 1);
  const std::vector<Index> selected = transaction.load_integers(select);
  const algorithms::Similarity<T> form{transaction.load_copy(t, region), transaction.load(q)};
  const auto result = algorithms::trsen(transaction.stream(), sense, form, selected);
  transaction.store(form.t, t, region);
  transaction.store(form.z, q);
  w.store(transaction, result.values);
  store_count(transaction, result.chosen, m);
  store_list(transaction, result.value_conditions, s);
  store_list(transaction, result.vector_conditions, sep);
  return result.info;
}

}  // namespace lapwing::drivers
