// What the expert drivers and the refining routines share.
#pragma once

#include <utility>
#include <vector>

#include "algorithms/auxiliary/norms.hpp"
#include "algorithms/expert/refine.hpp"
#include "algorithms/indefinite/panels.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "device/operations/elementwise.hpp"
#include "drivers/condition/condition.hpp"
#include "staging/lists.hpp"

namespace lapwing::drivers {

template <class T>
struct BoundedSolution {
  Operand<T> x;
  Operand<Real<T>> ferr;
  Operand<Real<T>> berr;

  void store(Transaction& call, DeviceView<const T> solution,
             const algorithms::ErrorBounds<Real<T>>& bounds) const {
    call.store(solution, x);
    store_list(call, bounds.forward, ferr);
    store_list(call, bounds.backward, berr);
  }

  void refine(Transaction& call, const algorithms::FactoredSystem<T>& system) const {
    const DeviceView<T> solution = call.load(x);
    store(call, solution, algorithms::refine_with_bounds(call.stream(), system, solution));
  }
};

// What an expert driver finds once the factorization has succeeded. Otherwise only rcond is
// written.
template <class T>
struct ExpertResults {
  Index info = 0;
  Real<T> norm = 0;
  Real<T> inverse_norm = 0;
  algorithms::ErrorBounds<Real<T>> bounds{};

  // Returns the driver's info.
  Index store(Transaction& call, DeviceView<const T> x, const BoundedSolution<T>& solution,
              Operand<Real<T>> rcond) const {
    const Real<T> reciprocal = store_reciprocal_condition(call, norm, inverse_norm, rcond);
    if (info > 0) return info;
    solution.store(call, x, bounds);
    return reciprocal < epsilon<T> / 2 ? x.rows + 1 : 0;
  }
};

template <class T>
Real<T> read_norm(Stream& stream, char norm, DeviceInput<T> a, Region region = Region::all()) {
  const Scratch<Real<T>> result(stream, 1);
  algorithms::lange<T>(stream, algorithms::norm_named(norm), a, result, region);
  return stream.read(result)[0];
}

// A private copy with both its triangles.
template <class T>
DeviceView<T> load_whole(Transaction& call, op::Symmetry symmetry, Uplo uplo, InputOperand<T> a) {
  const auto copy = call.load_copy(a, stored_part(symmetry, uplo));
  call.stream().submit(op::Transpose<T>{algorithms::mirror_of(symmetry), copy, copy,
                                        Region::strictly(opposite(uplo))});
  return copy;
}

// The factors by which the caller has scaled the matrix, if the operand is referenced.
template <class R>
algorithms::LineScaling<R> load_scaling(Transaction& call, Operand<R> operand) {
  std::vector<R> factors = call.stream().read(call.load(operand).view());
  for (Index k = 0; k < operand.rows; ++k) {
    if (factors[k] <= 0)
      throw IllegalOperand{operand.data, concat("is not positive at position ", k + 1)};
  }
  return algorithms::applied_scaling(std::move(factors));
}

}  // namespace lapwing::drivers
