#include "algorithms/symmetric/eigen.hpp"

#include <optional>

#include "algorithms/symmetric/one_stage.hpp"
#include "algorithms/tridiagonal/bisection.hpp"
#include "algorithms/tridiagonal/divide_and_conquer.hpp"
#include "algorithms/two_stage/band_reduction.hpp"
#include "algorithms/two_stage/tridiagonalization.hpp"
#include "core/tunable.hpp"
#include "device/operations/elementwise.hpp"

namespace lapwing::algorithms {
namespace {

// The order from which two stages beat the vendor's one.
constexpr Tunable two_stage_order{"syev.two_stage", 2560};

template <class T>
bool prefers_one_stage(const device::Properties& gpu, Index order, bool with_vectors) {
  // Undoing a second stage takes 4 n^3 flops, which a GPU with slow FP64 never wins back.
  const bool is_slow = std::is_same_v<Real<T>, double> && 8 * gpu.fp64_flops < gpu.fp32_flops;
  const Index preset = with_vectors && is_slow ? largest_vendor_sytrd : two_stage_order.preset;
  return order < min(two_stage_order.or_else(preset), largest_vendor_sytrd);
}

// A = Q T Q', by whichever method suits the matrix.
template <class T>
class Reduction {
 public:
  Reduction(Stream& stream, DeviceView<T> a, bool keep_q) : stream_(stream), a_(a) {
    if (prefers_one_stage<T>(stream.properties(), a.rows, keep_q)) {
      tau_ = Scratch<T>(stream, a.rows);
      one_stage_ = try_vendor_sytrd(stream, Uplo::lower, a, tau_.view());
    }
    if (!one_stage_) two_stages_.emplace(stream, a, keep_q);
  }

  const Tridiagonal<Real<T>>& matrix() const {
    return one_stage_ ? *one_stage_ : two_stages_->matrix();
  }

  void apply_q(DeviceView<T> c) const {
    if (two_stages_) return two_stages_->apply_q(c);
    apply_band_reflectors(stream_, a_, tau_.row_range(0, a_.rows - 1), c);
  }

 private:
  Stream& stream_;
  DeviceView<T> a_;
  Scratch<T> tau_;
  std::optional<Tridiagonal<Real<T>>> one_stage_;
  std::optional<Tridiagonalization<T>> two_stages_;
};

}  // namespace

template <class T>
int Hermitian<T>::complete_and_make_safe(Stream& stream) const {
  stream.submit(op::Transpose<T>{Op::adjoint, a, a, Region::strictly(opposite(uplo))});
  const int exponent = safe_scaling_exponent(largest);
  if (exponent != 0) stream.submit(op::ScaleByPowerOfTwo<T>{a, exponent});
  return exponent;
}

template <class T>
std::vector<Real<T>> eigenvalues(Stream& stream, Hermitian<T> matrix, Selection selection) {
  const int exponent = matrix.complete_and_make_safe(stream);
  const Reduction<T> reduced(stream, matrix.a, false);
  std::vector<Real<T>> values = bisect(stream, reduced.matrix(), selection.scaled(exponent)).values;
  scale_by_power_of_two(values, -exponent);
  return values;
}

template <class T>
Eigenpairs<T> eigenpairs(Stream& stream, Hermitian<T> matrix, Selection selection,
                         VectorSpace<T> space) {
  const int exponent = matrix.complete_and_make_safe(stream);
  const Reduction<T> reduced(stream, matrix.a, true);
  Eigenpairs<T> pairs =
      divide_and_conquer(stream, reduced.matrix(), selection.scaled(exponent), space);
  reduced.apply_q(pairs.vectors);
  scale_by_power_of_two(pairs.values, -exponent);
  return pairs;
}

LAPWING_INSTANTIATE_TYPE(struct Hermitian);
LAPWING_INSTANTIATE(eigenvalues);
LAPWING_INSTANTIATE(eigenpairs);

}  // namespace lapwing::algorithms
