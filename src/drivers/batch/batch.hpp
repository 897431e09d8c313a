// The batched routines. Whole arrays cross the link, since a triangle of each member is no region
// of the batch.
#pragma once

#include <algorithm>
#include <iterator>
#include <vector>

#include "algorithms/batch/batch.hpp"
#include "core/batch.hpp"
#include "core/text.hpp"
#include "device/operations/batch_gemm.hpp"
#include "host/batch.hpp"
#include "staging/arriving_batch.hpp"
#include "staging/transaction.hpp"

namespace lapwing::drivers {
namespace detail {

inline Index store_infos(Transaction& call, const std::vector<Index>& found, IntegerOperand infos) {
  call.store_integers(found, infos);
  return first_failure<Index>(found);
}

inline Index store_infos(Transaction& call, const algorithms::BatchSpectra& found,
                         IntegerOperand infos) {
  if (found.solved_on_cpu > 0) {
    call.note_cpu_share(concat(found.solved_on_cpu, " of the matrices"));
  }
  return store_infos(call, found.infos, infos);
}

// `solve` returns the infos of a range of members.
template <class Solve>
std::vector<Index> solve_parts(ArrivingBatch& batch, Solve solve) {
  std::vector<Index> infos;
  batch.for_each_part(
      [&](Range part) { std::ranges::copy(solve(part), std::back_inserter(infos)); });
  return infos;
}

template <class T>
DeviceView<T> output_if_any(Transaction& call, Operand<T> a) {
  return a.empty() ? DeviceView<T>{} : call.output(a);
}

template <class T>
void store_if_any(Transaction& call, DeviceInput<T> result, Operand<T> a) {
  if (!a.empty()) call.store(result, a);
}

}  // namespace detail

template <class T>
void gemm_batched(Transaction& call, Op op_a, Op op_b, T alpha, InputOperand<T> a,
                  InputOperand<T> b, T beta, Operand<T> c, Index count) {
  const DeviceView<T> result = beta == T(0) ? call.output(c) : call.load_unscreened(c);
  if (alpha == T(0)) {
    // The factors are not read, and a product of no depth scales the whole batch.
    call.stream().submit(op::Gemm<T>{Op::none, Op::none, alpha, result.col_range(0, 0),
                                     result.row_range(0, 0), beta, result});
  } else {
    call.stream().submit(op::GemmEach<T>{
        {op_a, op_b, alpha, call.load_unscreened(a), call.load_unscreened(b), beta, result},
        count});
  }
  call.store(result, c);
}

// Also getrf.
template <class T>
Index gesv_batched(Transaction& call, Operand<T> a, IntegerOperand ipiv, Operand<T> b,
                   IntegerOperand infos) {
  const Index count = infos.size;
  ArrivingBatch batch(call, count);
  const DeviceView<T> factors = batch.add(a);
  const DeviceView<T> solutions = batch.add(b);
  const Scratch<Index> on_device(call.stream(), ipiv.size);
  const std::vector<Index> found = detail::solve_parts(batch, [&](Range part) {
    return algorithms::gesv_each(call.stream(), member_range(factors, count, part),
                                 member_range(as_columns(on_device.view(), count), count, part),
                                 member_range(solutions, count, part));
  });
  std::vector<Index> pivots = call.stream().read(on_device.view());
  const Index steps = ipiv.size / count;
  for (Index k = 0; k < count; ++k) {
    for (Index i = 0; i < steps; ++i) {
      pivots[k * steps + i] = 1 + (found[k] < 0 ? i : pivots[k * steps + i]);
    }
  }
  call.store(factors, a);
  detail::store_if_any(call, solutions, b);
  call.store_integers(pivots, ipiv);
  return detail::store_infos(call, found, infos);
}

// Also potrf.
template <class T>
Index posv_batched(Transaction& call, Uplo uplo, Operand<T> a, Operand<T> b, IntegerOperand infos) {
  const Index count = infos.size;
  ArrivingBatch batch(call, count);
  const DeviceView<T> factors = batch.add(a);
  const DeviceView<T> solutions = batch.add(b);
  const std::vector<Index> found = detail::solve_parts(batch, [&](Range part) {
    return algorithms::posv_each(call.stream(), part.count(), uplo,
                                 member_range(factors, count, part),
                                 member_range(solutions, count, part));
  });
  call.store(factors, a);
  detail::store_if_any(call, solutions, b);
  return detail::store_infos(call, found, infos);
}

template <class T>
Index syevd_batched(Transaction& call, char jobz, Uplo uplo, Operand<T> a, Operand<Real<T>> w,
                    IntegerOperand infos) {
  const DeviceView<const T> given = call.load_unscreened(a);
  const DeviceView<Real<T>> values = call.output(w);
  // On the device, A must stay whole for as long as the call may be handed over.
  const Scratch<T> vectors(call.stream(), a.rows, jobz == 'V' ? a.cols : 0);
  const algorithms::BatchSpectra found = algorithms::syevd_each<T>(
      call.stream(), uplo, given, as_columns(values, infos.size), vectors);
  if (jobz == 'V') call.store(vectors, a);
  call.store(values, w);
  return detail::store_infos(call, found, infos);
}

template <class T>
Index gesdd_batched(Transaction& call, InputOperand<T> a, Operand<Real<T>> s, Operand<T> u,
                    Operand<T> vt, IntegerOperand infos) {
  const DeviceView<const T> given = call.load_unscreened(a);
  const DeviceView<Real<T>> values = call.output(s);
  const DeviceView<T> left = detail::output_if_any(call, u);
  const DeviceView<T> right = detail::output_if_any(call, vt);
  const algorithms::BatchSpectra found =
      algorithms::gesdd_each<T>(call.stream(), given, as_columns(values, infos.size), left, right);
  call.store(values, s);
  detail::store_if_any(call, left, u);
  detail::store_if_any(call, right, vt);
  return detail::store_infos(call, found, infos);
}

}  // namespace lapwing::drivers
