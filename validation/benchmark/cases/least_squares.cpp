// Least squares, with one right-hand side.

#include <algorithm>
#include <utility>

#include "benchmark/trial.hpp"

namespace lapwing::validation::benchmark {
namespace {

// Returns A and B. gels leaves its factors in A; gelsd leaves nothing of use there.
std::pair<Matrix, Matrix> pose(Trial& trial, const Shape& shape, bool returns_factors) {
  const Matrix original = random_matrix(shape.type, shape.m, shape.n);
  const Matrix rhs = random_matrix(shape.type, shape.larger(), 1, 1);
  const Matrix a = trial.update("a", original, 1, returns_factors ? 1 : 0);
  const Matrix b = trial.update("b", rhs);
  trial.flops = shape.qr_flops();
  trial.check = [=] { return least_squares_error(original, b.top(shape.n), rhs.top(shape.m)); };
  return {a, b};
}

template <bool tall_skinny>
void gels(Trial& trial, const Shape& shape) {
  trial.call = [shape, arrays = pose(trial, shape, true)](const Library& library) {
    const auto& [a, b] = arrays;
    return library.call(shape.type, tall_skinny ? "getsls" : "gels", 'N', shape.m, shape.n, 1, a,
                        a.ld(), b, b.ld());
  };
}

void gelsd(Trial& trial, const Shape& shape) {
  const Matrix s = trial.output("s", real_type(shape.type), shape.smaller());
  const Matrix rank = trial.output("rank", Type::integer, 1);
  trial.call = [=, arrays = pose(trial, shape, false)](const Library& library) {
    const auto& [a, b] = arrays;
    return library.call(shape.type, "gelsd", shape.m, shape.n, 1, a, a.ld(), b, b.ld(), s, -1.0,
                        rank);
  };
}

// With n / 4 constraints. The equations are consistent, so both residuals must vanish.
void gglse(Trial& trial, const Shape& shape) {
  const int p = std::max(1, shape.n / 4);
  const Matrix equations = random_matrix(shape.type, shape.m, shape.n);
  const Matrix constraints = random_matrix(shape.type, p, shape.n, 1);
  const Matrix solution = random_matrix(shape.type, shape.n, 1, 2);
  const Matrix observed = converted(shape.type, equations * solution);
  const Matrix imposed = converted(shape.type, constraints * solution);
  const Matrix a = trial.update("a", equations);
  const Matrix b = trial.update("b", constraints);
  const Matrix c = trial.update("c", observed);
  const Matrix d = trial.update("d", imposed);
  const Matrix x = trial.output("x", shape.type, shape.n);
  trial.flops = shape.qr_flops() + Shape{shape.type, p, shape.n}.qr_flops() +
                2.0 * shape.m * p * (2.0 * shape.n - p);
  trial.call = [=](const Library& library) {
    return library.call(shape.type, "gglse", shape.m, shape.n, p, a, a.ld(), b, b.ld(), c, d, x);
  };
  trial.check = [=] {
    return worst({solution_error(equations, x, observed), solution_error(constraints, x, imposed)});
  };
}

// With m equations, n unknowns and m errors. The check is of the equations, not of |y|.
void ggglm(Trial& trial, const Shape& shape) {
  const int m = shape.larger();
  const int n = shape.smaller();
  const Matrix both = random_matrix(shape.type, m, n + m);
  const Matrix observed = random_matrix(shape.type, m, 1, 1);
  const Matrix a = trial.update("a", both.left(n).clone());
  const Matrix b = trial.update("b", both.block(0, n, m, m).clone());
  const Matrix d = trial.update("d", observed, 1, 0);
  const Matrix x = trial.output("x", shape.type, n);
  const Matrix y = trial.output("y", shape.type, m);
  trial.flops = shape.qr_flops() + Shape{shape.type, m, m}.qr_flops() + 2.0 * m * n * (2.0 * m - n);
  trial.call = [=](const Library& library) {
    return library.call(shape.type, "ggglm", m, n, m, a, m, b, m, d, x, y);
  };
  trial.check = [=] {
    const auto stacked = [&](int i, int) { return i < n ? x(i, 0) : y(i - n, 0); };
    return solution_error(both, tabulate(shape.type, n + m, 1, stacked), observed);
  };
}

const Cases least_squares{{"gels", gels<false>},
                          {"getsls", gels<true>},
                          {"gelsd", gelsd},
                          {"gglse", gglse},
                          {"ggglm", ggglm}};

}  // namespace
}  // namespace lapwing::validation::benchmark
