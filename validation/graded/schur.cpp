// geev, geevx, gees and hseqr.

#include <algorithm>
#include <cmath>
#include <numeric>

#include "graded/contest.hpp"
#include "support/checks.hpp"

namespace lapwing::validation::graded_suite {
namespace {

// Those of a symmetric matrix's true values and vectors. z may have no columns.
Errors errors_in_order(const Truth& truth, const Matrix& w, const Matrix& z) {
  const Matrix values = unpack_eigenvalues(w);
  const int n = values.rows();
  std::vector<int> order(n);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](int j) { return values(j).real(); });
  Errors errors;
  add_value_errors(errors, truth,
                   tabulate(Type::z, n, 1, [&](int j, int) { return values(order[j]); }));
  add_vector_errors(errors, truth,
                    tabulate(Type::z, n, z.cols(), [&](int i, int j) { return z(i, order[j]); }));
  return errors;
}

}  // namespace

void compare_schur_drivers(Judge& judge, const Specimen& specimen, const Truth& truth) {
  const Type type = judge.type();
  const int n = specimen.a.rows();
  const Matrix original = in_precision(type, specimen.a);
  const auto integer = [] { return Matrix(Type::integer, 1); };
  const auto reals = [&] { return Matrix(real_type(type), n); };
  const Specimen unbalanced{specimen.name + ", unbalanced", specimen.a, false};
  // `call` gets a function that takes the routine's arguments, then a, z and the eigenvalues.
  const auto compare = [&](const Specimen& input, const char* stem, const char* options,
                           bool has_vectors, auto call) {
    judge.compare(input, stem, options, [&](const Contender& side) {
      const Matrix w(type, n, is_complex(type) ? 1 : 2);
      const Matrix z(type, n, n);
      const auto routine = [&](const auto&... all) {
        return side.library.call(type, stem, all...);
      };
      expect_success(spread(
          w, [&](const auto&... parts) { return call(routine, original.clone(), z, parts...); }));
      return errors_in_order(truth, w, z.left(has_vectors ? n : 0));
    });
  };

  compare(specimen, "geev", "NV", true,
          [&](auto routine, const Matrix& a, const Matrix& z, const auto&... w) {
            return routine('N', 'V', n, a, n, w..., z, 1, z, n);
          });
  compare(unbalanced, "geev", "NN", false,
          [&](auto routine, const Matrix& a, const Matrix& z, const auto&... w) {
            const auto shift = [](int i) { return i * 7 % 13 * 2; };
            a.fill([&](int i, int j) { return a(i, j) * std::ldexp(1, shift(i) - shift(j)); });
            return routine('N', 'N', n, a, n, w..., z, 1, z, 1);
          });
  compare(specimen, "geevx", "BVNN", true,
          [&](auto routine, const Matrix& a, const Matrix& z, const auto&... w) {
            return routine('B', 'V', 'N', 'N', n, a, n, w..., z, n, a.clone(), 1, integer(),
                           integer(), reals(), reals(), reals(), reals());
          });
  compare(specimen, "gees", "VN", true,
          [&](auto routine, const Matrix& a, const Matrix& z, const auto&... w) {
            return routine('V', 'N', static_cast<void*>(nullptr), n, a, n, integer(), w..., z, n);
          });
  if (!specimen.a.is_band(1, n)) return;
  compare(specimen, "hseqr", "SI", true,
          [&](auto routine, const Matrix& a, const Matrix& z, const auto&... w) {
            return routine('S', 'I', n, 1, n, a, n, w..., z, n);
          });
}

}  // namespace lapwing::validation::graded_suite
