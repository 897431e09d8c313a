// gesvj and gejsv, which share one solver. It hands over any call whose values need a scale factor.
#pragma once

#include <vector>

#include "algorithms/jacobi/jacobi_svd.hpp"
#include "staging/lists.hpp"

namespace lapwing::drivers {

template <class T>
void gesvj(Transaction& call, char jobu, char jobv, Operand<T> a, Operand<Real<T>> sva,
           Operand<T> v, Operand<Real<T>> stat) {
  using R = Real<T>;
  Stream& stream = call.stream();
  const Loaded<T> matrix = call.load(a);
  const DeviceView<const T> basis = jobv == 'A' && !v.empty() ? call.load(v) : DeviceView<T>{};
  algorithms::JacobiSvd<T> svd(stream, matrix, matrix.largest, algorithms::RankRule::exact);
  const std::vector<R> values = svd.find_values(jobu == 'U');
  Scratch<T> right(stream, a.cols, v.empty() ? 0 : a.cols);
  if (!v.empty()) svd.right_vectors(right);
  if (!basis.empty()) {
    Scratch<T> product(stream, v.rows, v.cols);
    stream.submit(op::Gemm<T>{Op::none, Op::none, T(1), basis, right, T(0), product});
    right = std::move(product);
  }
  if (jobu == 'U') {
    svd.left_vectors(matrix);
    call.store(matrix, a);
  }
  if (!v.empty()) call.store(right, v);
  store_list(call, values, sva);
  const auto rank = static_cast<R>(svd.rank());
  store_list<R>(call, {1, rank, rank, static_cast<R>(svd.sweeps()), svd.largest_cosine(), 0}, stat);
}

template <class T>
void gejsv(Transaction& call, char joba, InputOperand<T> a, Operand<Real<T>> sva, Operand<T> u,
           Operand<T> v, Operand<Real<T>> stat, IntegerOperand istat) {
  using algorithms::RankRule;
  const RankRule rule = joba == 'A'   ? RankRule::against_norm
                        : joba == 'R' ? RankRule::at_gap
                                      : RankRule::exact;
  const Loaded<const T> matrix = call.load(a);
  algorithms::JacobiSvd<T> svd(call.stream(), matrix, matrix.largest, rule);
  std::vector<Real<T>> facts{1, 1, 0, 0, 0, 0, 0};
  if (joba == 'E' || joba == 'G') {
    facts[2] = svd.rank() > 0 && svd.rank() < a.cols ? -1 : svd.scaled_condition(Uplo::upper);
  }
  if (!u.empty() && !v.empty()) facts[3] = facts[4] = svd.scaled_condition(Uplo::lower);
  const std::vector<Real<T>> values = svd.find_values(!u.empty());
  const DeviceView<T> left = u.empty() ? DeviceView<T>{} : call.output(u);
  const DeviceView<T> right = v.empty() ? DeviceView<T>{} : call.output(v);
  if (!u.empty()) svd.left_vectors(left);
  if (!v.empty()) svd.right_vectors(right);
  if (!u.empty()) call.store(left, u);
  if (!v.empty()) call.store(right, v);
  store_list(call, values, sva);
  store_list(call, facts, stat);
  call.store_integers(std::vector<Index>{svd.rank(), svd.rank(), 0}, istat);
}

}  // namespace lapwing::drivers
