// The SVD drivers, and bdsqr and bdsdc.

#include "graded/contest.hpp"
#include "support/matrices.hpp"

namespace lapwing::validation::graded_suite {

void compare_singular_drivers(Judge& judge, const Specimen& specimen) {
  const Type type = judge.type();
  const int m = specimen.a.rows();
  const int n = specimen.a.cols();
  const int k = std::min(m, n);
  const Table tall = m >= n ? specimen.a : specimen.a.transposed();
  const Truth truth = true_singular_pairs(tall);
  const bool is_bidiagonal = m == n && tall.is_band(0, 1);
  const Table gram(k, k, [&](int i, int j) {
    Exact sum = 0;
    for (int row = 0; row < tall.rows(); ++row) sum += tall(row, i) * tall(row, j);
    return sum;
  });
  const auto diagonal = [&](int above) {
    return tabulate(real_type(type), k - above, 1,
                    [&](int i, int) { return static_cast<double>(tall(i, i + above)); });
  };

  // `call` gets the contender, then s holding the diagonal, and u and vt holding the identity.
  const auto compare = [&](const std::string& stem, bool has_vectors, auto call) {
    judge.compare(specimen, stem, has_vectors ? "with vectors" : "alone",
                  [&](const Contender& side) {
                    const Matrix s = diagonal(0);
                    const Matrix u = identity(type, m, k);
                    const Matrix vt = identity(type, k, n);
                    const auto routine = [&](const auto&... all) {
                      return call_singly(side.library, type, stem, all...);
                    };
                    expect_success(call(routine, side.is_reference, s, u, vt));
                    Errors errors;
                    add_value_errors(errors, truth, s);
                    if (!has_vectors) return errors;
                    const Matrix v = m >= n ? transformed('C', vt) : u;
                    add_vector_errors(errors, truth, v);
                    const Matrix squares =
                        tabulate(Type::d, k, 1, [&](int j, int) { return std::norm(s(j)); });
                    add_moment_errors(errors, gram, is_bidiagonal ? 17 : 1, squares, v);
                    return errors;
                  });
  };

  for (const bool has_vectors : {false, true}) {
    const char job = has_vectors ? 'S' : 'N';
    compare("gesvd", has_vectors, [&](auto routine, bool is_reference, auto& s, auto& u, auto& vt) {
      const Matrix a = in_precision(type, specimen.a);
      return is_reference ? routine(job, job, m, n, a, m, s, u, m, vt, k, s.clone())
                          : routine(job, job, m, n, a, m, s, u, m, vt, k);
    });
    for (const char* stem : {"gesdd", "gesdd_batched"}) {
      compare(stem, has_vectors, [&](auto routine, bool, auto& s, auto& u, auto& vt) {
        return routine(job, m, n, in_precision(type, specimen.a), m, s, u, m, vt, k);
      });
    }
    for (const std::string stem : {"gesvj", "gejsv"}) {
      if (m < n) break;
      compare(stem, has_vectors, [&](auto routine, bool, auto& s, auto&, auto& vt) {
        const Matrix a = in_precision(type, specimen.a);
        const Matrix v(type, n, n);
        const Matrix stat(s.type(), 7);
        const char jobu = has_vectors ? 'U' : 'N';
        const char jobv = has_vectors ? 'V' : 'N';
        const int info = stem == "gesvj"
                             ? routine('G', jobu, jobv, m, n, a, m, s, 0, v, n, stat)
                             : routine('F', jobu, jobv, 'N', 'N', 'N', m, n, a, m, s, a.clone(), m,
                                       v, n, stat, Matrix(Type::integer, 3));
        const double scale = stem == "gesvj" ? stat(0).real() : (stat(0) / stat(1)).real();
        s.fill([&](int i, int) { return s(i) * scale; });
        vt.assign(transformed('C', v));
        return info;
      });
    }
    // On these, LAPACK 3.11's gesvdx writes outside its workspace; on the second, only if large.
    if (specimen.name.ends_with("over the whole range")) continue;
    if (specimen.name.ends_with("1e200") && k > 50) continue;
    compare("gesvdx", has_vectors, [&](auto routine, bool, auto& s, auto& u, auto& vt) {
      const char wanted = has_vectors ? 'V' : 'N';
      const Matrix integers(Type::integer, 12 * k + 1);
      const Matrix roomy(s.type(), 2 * k + 1);  // LAPACK 3.11 may write more than k values.
      const int info =
          routine(wanted, wanted, 'A', m, n, in_precision(type, specimen.a), m, 0.0, 0.0, 0, 0,
                  integers, roomy, u, m, vt, k, integers.block(1, 0, 12 * k, 1));
      s.assign(roomy.top(k));
      return info;
    });
    if (!is_bidiagonal) continue;
    compare("bdsqr", has_vectors, [&](auto routine, bool, auto& s, auto& u, auto& vt) {
      const int count = has_vectors ? k : 0;
      return routine('U', k, count, count, 0, s, diagonal(1), vt, k, u, k, u, 1);
    });
    if (is_complex(type)) continue;
    compare("bdsdc", has_vectors, [&](auto routine, bool is_reference, auto& s, auto& u, auto& vt) {
      const char form = has_vectors ? 'I' : 'N';
      return is_reference ? routine('U', form, k, s, diagonal(1), u, k, vt, k, u, u)
                          : routine('U', form, k, s, diagonal(1), u, k, vt, k);
    });
  }
}

}  // namespace lapwing::validation::graded_suite
