// The Hermitian, generalized and tridiagonal eigensolvers.

#include <cmath>
#include <limits>

#include "graded/contest.hpp"
#include "support/compact.hpp"
#include "support/matrices.hpp"

namespace lapwing::validation::graded_suite {
namespace {

class HermitianContest {
 public:
  HermitianContest(Judge& judge, const Specimen& specimen, const Truth& truth)
      : judge_(judge), specimen_(specimen), truth_(truth) {}

  // The upper triangle is given the mirror image, which LAPACK reduces in the same order. A band it
  // always reduces from the first column.
  void dense(const std::string& stems, char job, char uplo, char range = 'A') const {
    const bool is_pencil = stems[2] == 'g';
    const char storage = stems[1];
    const auto place = [&](int i) { return uplo == 'L' || storage == 'b' ? i : n_ - 1 - i; };
    // The pencil (G A G, G G) has A's values, and G times its vectors are A's.
    const auto g = [&](int i) { return is_pencil ? std::ldexp(1, i * 5 % 7 - 3) : 1; };
    const Matrix original = in_precision(type_, specimen_.a);
    const int first = range == 'I' ? 1 : 0;
    const int count = range == 'I' ? n_ / 2 : n_;
    judge_.compare(specimen_, stems, {job, range, uplo}, [&](const Contender& side) {
      const Matrix a = tabulate(
          type_, n_, n_, [&](int i, int j) { return g(i) * g(j) * original(place(i), place(j)); });
      const Matrix b =
          tabulate(type_, n_, n_, [&](int i, int j) { return i == j ? g(i) * g(i) : 0; });
      const Matrix w(real_, n_);
      const bool selects = stems[4] == 'x' || stems[4] == 'r';
      const Matrix z = selects || storage != 'y' ? Matrix(type_, n_, n_) : a;
      // Takes the arguments that give the matrices.
      const auto solve = [&](const auto&... matrices) {
        const auto call = [&](const auto&... rest) {
          return is_pencil ? side.library.call(type_, stems, 1, job, rest...)
                           : call_singly(side.library, type_, stems, job, rest...);
        };
        if (selects) {
          return call(range, uplo, n_, matrices..., 0.0, 0.0, first + 1, first + count,
                      range == 'I' ? finest_ : 0.0, integers(), w, z, n_, integers());
        }
        return storage == 'y' ? call(uplo, n_, matrices..., w)
                              : call(uplo, n_, matrices..., w, z, n_);
      };
      if (storage == 'b') {
        int kd = 0;
        while (!specimen_.a.is_band(kd, kd)) ++kd;
        const Matrix ab = half_band(a, uplo, kd);
        expect_success(selects ? solve(kd, ab, kd + 1, a, n_) : solve(kd, ab, kd + 1));
      } else if (storage == 'p') {
        const Matrix ap = packed_triangle(a, uplo);
        expect_success(is_pencil ? solve(ap, packed_triangle(b, uplo)) : solve(ap));
      } else {
        expect_success(is_pencil ? solve(a, n_, b, n_) : solve(a, n_));
      }
      const Matrix vectors = tabulate(type_, n_, job == 'V' ? count : 0,
                                      [&](int i, int j) { return g(place(i)) * z(place(i), j); });
      return errors_of(w.top(count), vectors, first);
    });
  }

  void tridiagonal(const std::string& stem, char job) const {
    judge_.compare(specimen_, stem, {job}, [&](const Contender& side) {
      const Matrix d = diagonal(0);
      const Matrix z = identity(type_, n_, n_);
      expect_success(side.library.call(type_, stem, job, n_, d, diagonal(1), z, n_));
      return errors_of(d, z.left(job == 'N' ? 0 : n_));
    });
  }

  // stevx, stevr and stemr.
  void tridiagonal_range(const std::string& stem, char job, char range) const {
    const int first = range == 'I' ? 1 : 0;
    const int count = range == 'I' ? n_ / 2 : n_;
    judge_.compare(specimen_, stem, {job, range}, [&](const Contender& side) {
      const Matrix w(real_, n_);
      const Matrix z(type_, n_, n_);
      const Matrix is_relative = tabulate(Type::integer, 1, 1, [](int, int) { return 1; });
      const auto solve = [&](const auto&... rest) {
        return side.library.call(type_, stem, job, range, n_, diagonal(0),
                                 with_rows(n_, diagonal(1)), 0.0, 0.0, first + 1, first + count,
                                 rest...);
      };
      expect_success(stem == "stemr" ? solve(integers(), w, z, n_, n_, integers(), is_relative)
                                     : solve(finest_, integers(), w, z, n_, integers()));
      return errors_of(w.top(count), z.left(job == 'V' ? count : 0), first);
    });
  }

  // For a tridiagonal matrix and a tolerance, LAPACK's syevx is its stebz.
  void bisection() const {
    judge_.compare(specimen_, "stebz", "", [&](const Contender& side) {
      const Matrix w(real_, n_);
      expect_success(side.is_reference
                         ? side.library.call(real_, "syevx", 'N', 'A', 'L', n_,
                                             in_precision(real_, specimen_.a), n_, 0.0, 0.0, 0, 0,
                                             finest_, integers(), w, w, n_, integers())
                         : side.library.call(real_, "stebz", 'A', 'E', n_, 0.0, 0.0, 0, 0, finest_,
                                             diagonal(0), diagonal(1), integers(), integers(), w,
                                             integers(), integers()));
      return errors_of(w, w.left(0));
    });
  }

  // The reduction, judged by the true eigenvalues of what it returns.
  void reduction() const {
    judge_.compare(specimen_, "sytrd/hetrd", "L", [&](const Contender& side) {
      const Matrix d(real_, n_);
      const Matrix e(real_, n_);
      side.library.call(type_, "sytrd/hetrd", 'L', n_, in_precision(type_, specimen_.a), n_, d, e,
                        Matrix(type_, n_));
      const Truth found = true_eigenpairs(
          {n_, n_, [&](int i, int j) {
             return i == j ? d(i).real() : std::abs(i - j) == 1 ? e(std::min(i, j)).real() : 0;
           }});
      d.fill([&](int i, int) { return static_cast<double>(found.values[i]); });
      return errors_of(d, d.left(0));
    });
  }

 private:
  Matrix integers() const { return {Type::integer, 2 * n_}; }
  Matrix diagonal(int below) const {
    return tabulate(real_, n_ - below, 1,
                    [&](int i, int) { return static_cast<double>(specimen_.a(i + below, i)); });
  }

  Errors errors_of(const Matrix& w, const Matrix& z, int first = 0) const {
    Errors errors;
    add_value_errors(errors, truth_, w, first);
    add_vector_errors(errors, truth_, z, first);
    if (z.cols() < n_) return errors;
    add_moment_errors(errors, specimen_.a, 1, w, z);
    if (specimen_.a.is_band(1, 1)) add_moment_errors(errors, specimen_.a, 34, w, z);
    return errors;
  }

  Judge& judge_;
  const Specimen& specimen_;
  const Truth& truth_;
  Type type_ = judge_.type();
  Type real_ = real_type(type_);
  int n_ = specimen_.a.rows();
  // The tolerance that asks LAPACK's bisection for its best.
  double finest_ = 2 * (is_single(type_) ? std::numeric_limits<float>::min()
                                         : std::numeric_limits<double>::min());
};

}  // namespace

void compare_hermitian_drivers(Judge& judge, const Specimen& specimen, const Truth& truth) {
  const HermitianContest contest(judge, specimen, truth);
  for (const char job : {'N', 'V'}) {
    const char uplo = job == 'N' ? 'L' : 'U';
    const char other = job == 'N' ? 'U' : 'L';
    for (const char* stems : {"syev/heev", "syevr/heevr", "sygvd/hegvd", "sygvx/hegvx"}) {
      contest.dense(stems, job, uplo);
    }
    for (const char* stems : {"syev/heev", "syevd/heevd", "sygv/hegv"}) {
      contest.dense(stems, job, other);
    }
    contest.dense("syevx/heevx", job, other, 'I');
    contest.dense("sbevd/hbevd", job, other);
    contest.dense("syevd_batched/heevd_batched", job, other);
  }
  // The other storage schemes share that solver, so each routine is tried once.
  for (const char* stems : {"spev/hpev", "spgvd/hpgvd", "sbev/hbev"})
    contest.dense(stems, 'V', 'U');
  for (const char* stems : {"spevd/hpevd", "spgv/hpgv"}) contest.dense(stems, 'V', 'L');
  for (const char* stems : {"spevx/hpevx", "spgvx/hpgvx", "sbevx/hbevx"}) {
    contest.dense(stems, 'V', 'L', 'I');
  }
  for (const char* stems :
       {"syevd_2stage/heevd_2stage", "sygv_2stage/hegv_2stage", "sbevx_2stage/hbevx_2stage"}) {
    contest.dense(stems, 'N', 'U');
  }
  if (!specimen.a.is_band(1, 1)) return contest.reduction();
  for (const char job : {'N', 'I', 'V'}) {
    for (const char* stem : {"steqr", "stedc"}) contest.tridiagonal(stem, job);
  }
  for (const char job : {'N', 'V'}) {
    contest.tridiagonal_range("stemr", job, job == 'N' ? 'I' : 'A');
    if (is_complex(judge.type())) continue;
    for (const char* stem : {"stev", "stevd"}) contest.tridiagonal(stem, job);
    contest.tridiagonal_range("stevr", job, 'A');
    contest.tridiagonal_range("stevx", job, 'I');
  }
  if (!is_complex(judge.type())) contest.bisection();
}

}  // namespace lapwing::validation::graded_suite
