#include "device/operations/jacobi.hpp"

#include "core/batch.hpp"
#include "jacobi_rotations.hpp"
#include "kernel.hpp"
#include "team_room.hpp"

namespace lapwing::op {

template <class T>
Teams teams(const FindGramRotations<T>& op) {
  const Index order = op.grams.rows;
  return kernels::teams_with_room(
      op, op.cosines.rows, order * order / 8,
      kernels::HermitianJacobi<T>::shared_bytes(order) + order * sizeof(int));
}

template <class T>
LAPWING_KERNEL void run_team(const FindGramRotations<T>& op, Team& team) {
  const Index k = team.index();
  const Index order = op.grams.rows;
  const DeviceView<T> given = member(op.grams, op.cosines.rows, k);
  kernels::Room<T> room(team, op);
  const DeviceView<T> gram = room.take(order, order);
  const DeviceView<T> product = room.take(order, order);
  team.for_each(order, order, [&](Index i, Index j) { gram(i, j) = given(i, j); });
  const kernels::HermitianJacobi<T> jacobi(team, gram, product);
  const Real<T> cosine = jacobi.largest_relative_size();
  // More than one sweep would gain little, since other blocks soon disturb these.
  if (cosine > op.tolerance) jacobi.sweep(op.tolerance / 2);
  team.once([&] { op.cosines[k] = max(op.cosines[k], cosine); });
  const int* const places = kernels::find_ranks(team, order, [&](Index j) {
    if (cosine <= op.tolerance) return static_cast<Real<T>>(j < order / 2);
    return op.is_ascending ? real(gram(j, j)) : -real(gram(j, j));
  });
  team.for_each(order, order, [&](Index i, Index j) { given(i, places[j]) = product(i, j); });
}

template <class T>
Extent extent(const MeasureRows<T>& op) {
  return {op.a.rows, 1};
}

template <class T>
LAPWING_KERNEL void run_entry(const MeasureRows<T>& op, Index i, Index /*column*/) {
  Real<T> largest = 0;
  for (Index j = 0; j < op.a.cols; ++j) {
    largest = max(largest, max(std::fabs(real(op.a(i, j))), std::fabs(imag(op.a(i, j)))));
  }
  op.largest[i] = largest;
}

template <class T>
Extent extent(const ScatterRows<T>& op) {
  return {op.source.rows, op.source.cols};
}

template <class T>
LAPWING_KERNEL void run_entry(const ScatterRows<T>& op, Index i, Index j) {
  op.target(op.places[i], j) = op.source(i, j);
}

template <class T>
Extent extent(const DivideColumns<T>& op) {
  return {op.a.rows, op.a.cols};
}

template <class T>
LAPWING_KERNEL void run_entry(const DivideColumns<T>& op, Index i, Index j) {
  op.a(i, j) = op.a(i, j) / op.divisors[j];
}

const kernels::Registration registration{JacobiOperations{}};

}  // namespace lapwing::op
