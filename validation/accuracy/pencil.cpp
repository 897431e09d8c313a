// The generalized Schur form, with the problem's matrix as B.

#include "accuracy/examination.hpp"

namespace lapwing::validation::accuracy {

void examine_gges(const Setting& setting) {
  const Problem& problem = setting.problem;
  if (problem.m != problem.n) return;
  const int n = problem.n;
  const Matrix first = random_matrix(problem.type, n, n, 7);
  const Matrix& second = problem.general().matrix;
  Examination exam(setting, "gges", {}, eigen_threshold);
  const Matrix s = exam.update(first);
  const Matrix t = exam.update(second);
  const Matrix chosen(Type::integer, 1, 1);
  const Matrix alpha = exam.output(problem.type, n, is_complex(problem.type) ? 1 : 2);
  const Matrix beta = exam.output(problem.type, n);
  const Matrix q = exam.output(problem.type, n, n);
  const Matrix z = exam.output(problem.type, n, n);
  const auto call = [&](const auto&... values) {
    return exam.call('V', 'V', 'N', nullptr, n, s, s.ld(), t, t.ld(), chosen, values..., beta, q,
                     q.ld(), z, z.ld());
  };
  exam.expect_info(spread(alpha, call), 0);
  const Matrix p = probe(first);
  const Matrix rotated = adjoint(z) * p;
  const int subdiagonals = is_complex(problem.type) ? 0 : 1;
  exam.expect("A = Q S Z'", reconstruction(first, p, q * (upper(s, subdiagonals) * rotated)));
  exam.expect("B = Q T Z'", reconstruction(second, p, q * (upper(t) * rotated)));
  exam.expect("Q and Z unitary", worst({orthogonality(q), orthogonality(z)}));
}

}  // namespace lapwing::validation::accuracy
