// gels, gelsy, gelss and gelsd, on consistent systems.

#include <algorithm>
#include <cmath>
#include <limits>

#include "graded/contest.hpp"

namespace lapwing::validation::graded_suite {
namespace {

// One in which every column matters equally; for a wide matrix, one in the space of its rows.
Table known_solution(const Table& a) {
  const Table tall = a.rows() >= a.cols() ? a : a.transposed();
  Table weights(tall.cols(), 1,
                [&](int j, int) { return (1 + j % 5 / 4.0L) / std::sqrt(tall.column_squares(j)); });
  if (a.rows() >= a.cols()) return weights;
  return {a.cols(), 1, [&](int j, int) {
            Exact sum = 0;
            for (int i = 0; i < a.rows(); ++i) sum += a(i, j) * weights(i, 0);
            return sum;
          }};
}

// For a matrix whose columns are of one scale.
bool is_singular_to_rounding(Type type, const Table& a) {
  const std::vector<Exact> values = true_singular_pairs(a).values;
  return values.back() <= roundoff(type) * values.front();
}

}  // namespace

void compare_least_squares(Judge& judge, const Specimen& specimen) {
  const Type type = judge.type();
  const int m = specimen.a.rows();
  const int n = specimen.a.cols();
  const int longer = std::max(m, n);
  const Table x = known_solution(specimen.a);
  const Exact length = std::sqrt(x.column_squares(0));
  const Table sides(longer, 1, [&](int i, int) {
    Exact sum = 0;
    for (int j = 0; j < n && i < m; ++j) sum += specimen.a(i, j) * x(j, 0);
    return sum;
  });
  // No singular value is to count as zero.
  const double rcond =
      is_single(type) ? std::numeric_limits<float>::min() : std::numeric_limits<double>::min();

  for (const std::string stem : {"gels", "gelsy", "gelss", "gelsd"}) {
    // gels needs full rank, and may or may not meet an exact zero without it.
    if (stem == "gels" && specimen.is_ordinary && is_singular_to_rounding(type, specimen.a))
      continue;
    judge.compare(specimen, stem, "", [&](const Contender& side) {
      const Matrix a = in_precision(type, specimen.a);
      const Matrix b = in_precision(type, sides);
      // gelsy takes its columns' marks where the others return the singular values.
      const Matrix list = tabulate(stem == "gelsy" ? Type::integer : real_type(type), n, 1,
                                   [](int, int) { return 0.0; });
      expect_success(stem == "gels" ? side.library.call(type, stem, 'N', m, n, 1, a, m, b, longer)
                                    : side.library.call(type, stem, m, n, 1, a, m, b, longer, list,
                                                        rcond, Matrix(Type::integer, 1)));
      Errors errors;
      std::vector<std::complex<Exact>> residual(m);
      Exact squares = 0;
      for (int j = 0; j < n; ++j) {
        const auto error = std::complex<Exact>(b(j) * std::conj(phase(type, j))) - x(j, 0);
        errors["solution"].push_back({1, std::abs(error) / (m >= n ? x(j, 0) : length)});
        for (int i = 0; i < m; ++i) residual[i] += specimen.a(i, j) * error;
        squares += specimen.a.column_squares(j);
      }
      for (const auto entry : residual) {
        errors[against_norm].push_back({1, std::abs(entry) / length / std::sqrt(squares)});
      }
      return errors;
    });
  }
}

}  // namespace lapwing::validation::graded_suite
