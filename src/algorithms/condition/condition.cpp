#include "algorithms/condition/condition.hpp"

#include <algorithm>
#include <iterator>
#include <limits>
#include <utility>
#include <vector>

#include "algorithms/common/inspect.hpp"
#include "algorithms/condition/norm_iteration.hpp"
#include "device/operations/blas.hpp"
#include "device/operations/elementwise.hpp"

namespace lapwing::algorithms {
namespace {

template <class T>
class Inverse {
 public:
  Inverse(Stream& stream, DeviceView<const T> a, std::initializer_list<TriangularFactor> factors,
          Real<T> ceiling)
      : stream_(stream), a_(a), factors_(factors), ceiling_(ceiling), x_(stream, a.rows) {}

  // x = op(inverse) x, unless that passes the ceiling. latrs rescales as it goes, so that only the
  // solution's own size matters; a second try from a small x does the same at no usual cost.
  bool apply(Op op, std::vector<T>& x) const {
    for (const int exponent : {0, std::numeric_limits<Real<T>>::min_exponent / 2}) {
      std::vector<T> solution = solve(op, x, exponent);
      const auto fits = [&](T entry) { return abs1(entry) <= ceiling_; };
      if (!std::all_of(solution.begin(), solution.end(), fits)) continue;
      x = std::move(solution);
      return true;
    }
    return false;
  }

 private:
  std::vector<T> solve(Op op, const std::vector<T>& b, int exponent) const {
    stream_.upload({b.data(), x_.rows}, x_.view());
    if (exponent != 0) stream_.submit(op::ScaleByPowerOfTwo<T>{x_, exponent});
    const auto divide = [&](TriangularFactor factor) {
      const Op own = op == Op::none ? factor.op : opposite(factor.op);
      stream_.submit(op::Trsm<T>{Side::left, factor.uplo, own, factor.diag, T(1), a_, x_});
    };
    if (op == Op::none) {
      std::for_each(factors_.begin(), factors_.end(), divide);
    } else {
      std::for_each(std::rbegin(factors_), std::rend(factors_), divide);
    }
    if (exponent != 0) stream_.submit(op::ScaleByPowerOfTwo<T>{x_, -exponent});
    return stream_.read(x_);
  }

  Stream& stream_;
  DeviceView<const T> a_;
  std::initializer_list<TriangularFactor> factors_;
  Real<T> ceiling_;
  Scratch<T> x_;
};

}  // namespace

template <class T>
InverseNorm<T> estimate_inverse_norm(Stream& stream, DeviceInput<T> a,
                                     std::initializer_list<TriangularFactor> factors, Op op,
                                     Real<T> ceiling) {
  constexpr Real<T> infinity = std::numeric_limits<Real<T>>::infinity();
  const auto divides = [](TriangularFactor factor) { return factor.diag == Diag::stored; };
  if (std::any_of(factors.begin(), factors.end(), divides) &&
      first_zero_on_diagonal(stream, a) > 0) {
    return {infinity, std::vector<T>(a.rows)};
  }

  const Inverse<T> inverse(stream, a, factors, ceiling);
  std::vector<T> x(a.rows);
  for (NormIteration<T> iteration(a.rows);;) {
    iteration.advance(x);
    if (iteration.request() == 0) return {iteration.estimate(), iteration.witness()};
    if (!inverse.apply(iteration.request() == 1 ? op : opposite(op), x)) {
      return {infinity, iteration.witness()};
    }
  }
}

LAPWING_INSTANTIATE(estimate_inverse_norm);

}  // namespace lapwing::algorithms
