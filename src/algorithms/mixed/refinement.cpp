#include "algorithms/mixed/refinement.hpp"

#include <cmath>
#include <vector>

#include "algorithms/auxiliary/norms.hpp"
#include "algorithms/blas/triangular.hpp"
#include "algorithms/cholesky/cholesky.hpp"
#include "algorithms/common/upload.hpp"
#include "algorithms/lu/lu.hpp"
#include "core/function_ref.hpp"
#include "device/operations/arithmetic.hpp"
#include "device/operations/blas.hpp"
#include "device/operations/conversion.hpp"
#include "device/operations/elementwise.hpp"

namespace lapwing::algorithms {
namespace {

// Langou et al., "Exploiting the performance of 32 bit floating point arithmetic in obtaining 64
// bit accuracy", LAPACK Working Note 175.
template <class T>
class MixedRefinement {
 public:
  using Single = OtherPrecision<T>;

  struct Method {
    FunctionRef<void(DeviceView<double> result)> measure_norm;
    FunctionRef<Index(DeviceView<Single> a)> factor;
    FunctionRef<void(DeviceView<Single> factors, DeviceView<Single> b)> solve;
    FunctionRef<void(DeviceView<T> residual)> subtract_product;
  };

  MixedRefinement(Stream& stream, DeviceView<const T> b, DeviceView<T> x)
      : stream_(stream),
        b_(b),
        x_(x),
        factors_(stream, b.rows, b.rows),
        residual_(stream, b.rows, b.cols),
        correction_(stream, b.rows, b.cols),
        sizes_(stream, 2, b.cols),
        overflowed_(upload(stream, std::vector<int>{0})) {}

  Index run(DeviceView<const T> a, Region region, const Method& method) const {
    if (!narrow(b_, correction_) || !narrow(a, factors_, region)) return overflows_single;
    if (method.factor(factors_) != 0) return not_factored_in_single;
    method.measure_norm(sizes_.block(0, 0, 1, 1));
    const double norm = stream_.read(sizes_.block(0, 0, 1, 1))[0];
    const double tolerance = norm * epsilon<T> / 2 * std::sqrt(static_cast<double>(a.rows));

    stream_.submit(op::Fill<T>{x_, T(0), T(0)});
    for (Index corrections = 0; corrections <= most_corrections; ++corrections) {
      method.solve(factors_, correction_);
      stream_.submit(op::Convert<Single>{correction_, residual_, Region::all(), overflowed_});
      stream_.submit(op::Add<T>{{T(1), Op::none, x_}, {T(1), Op::none, residual_}, x_});
      stream_.submit(op::Copy<T>{b_, residual_});
      method.subtract_product(residual_);
      if (has_converged(tolerance)) return corrections;
      if (!narrow(residual_, correction_)) return overflows_single;
    }
    return not_converged;
  }

 private:
  bool narrow(DeviceView<const T> source, DeviceView<Single> target,
              Region region = Region::all()) const {
    stream_.submit(op::Convert<T>{source, target, region, overflowed_});
    return stream_.read(overflowed_)[0] == 0;
  }

  // A solution that overflowed in single precision has not converged, though LAPACK's test passes.
  bool has_converged(double tolerance) const {
    largest_in_columns<T>(stream_, residual_, sizes_.row(0));
    largest_in_columns<T>(stream_, x_, sizes_.row(1));
    const std::vector<double> sizes = stream_.read(sizes_);
    for (Index j = 0; j < x_.cols; ++j) {
      const double solution = sizes[2 * j + 1];
      const bool is_accurate = std::isfinite(solution) && sizes[2 * j] <= solution * tolerance;
      if (!is_accurate) return false;
    }
    return true;
  }

  Stream& stream_;
  DeviceView<const T> b_;
  DeviceView<T> x_;
  Scratch<Single> factors_;
  Scratch<T> residual_;
  Scratch<Single> correction_;
  Scratch<double> sizes_;
  Scratch<int> overflowed_;
};

}  // namespace

template <class T>
Index refine_by_lu(Stream& stream, DeviceInput<T> a, DeviceView<Index> pivots, DeviceInput<T> b,
                   DeviceView<T> x) {
  using Single = DeviceView<OtherPrecision<T>>;
  return MixedRefinement<T>(stream, b, x)
      .run(a, Region::all(),
           {[&](DeviceView<double> result) { lange(stream, Norm::infinity, a, result); },
            [&](Single factors) { return getrf(stream, factors, pivots); },
            [&](Single factors, Single r) { getrs(stream, Op::none, factors, pivots, r); },
            [&](DeviceView<T> r) {
              stream.submit(op::Gemm<T>{Op::none, Op::none, T(-1), a, x, T(1), r});
            }});
}

template <class T>
Index refine_by_cholesky(Stream& stream, Uplo uplo, DeviceInput<T> a, DeviceInput<T> b,
                         DeviceView<T> x) {
  using Single = DeviceView<OtherPrecision<T>>;
  const Region triangle = Region::hermitian(uplo);
  return MixedRefinement<T>(stream, b, x)
      .run(a, triangle,
           {[&](DeviceView<double> result) { lansy(stream, Norm::infinity, a, triangle, result); },
            [&](Single factor) { return potrf(stream, uplo, factor); },
            [&](Single factor, Single r) { potrs(stream, uplo, factor, r); },
            [&](DeviceView<T> r) {
              symm<T>(stream, {op::Symmetry::hermitian, Side::left, uplo, T(-1), a, x, T(1), r});
            }});
}

template decltype(refine_by_lu<double>) refine_by_lu<double>;
LAPWING_IF_Z(template decltype(refine_by_lu<ComplexDouble>) refine_by_lu<ComplexDouble>;)
template decltype(refine_by_cholesky<double>) refine_by_cholesky<double>;
LAPWING_IF_Z(
    template decltype(refine_by_cholesky<ComplexDouble>) refine_by_cholesky<ComplexDouble>;)

}  // namespace lapwing::algorithms
