// The batched routines. A size is ORDERxCOUNT, and one number alone counts matrices of order 8. The
// CPU library's calls are shared among all the cores, so give it one thread of its own.

#include <atomic>
#include <string>

#include "benchmark/trial.hpp"

namespace lapwing::validation::benchmark {
namespace {

struct Batch {
  Batch(Trial& trial, const Shape& shape)
      : type(shape.type),
        n(shape.m == shape.n ? 8 : shape.m),
        count(shape.n),
        infos(trial.output("infos", Type::integer, count)) {}

  double cubes() const { return 1.0 * n * n * n * count; }

  // A few different matrices, in turn.
  Matrix of(const std::function<Matrix()>& make) const {
    std::vector<Matrix> kinds(7);
    for (Matrix& kind : kinds) kind = make();
    const Matrix all(type, n, kinds[0].cols() * count);
    for (int k = 0; k < count; ++k) member(all, k).assign(kinds[k % kinds.size()]);
    return all;
  }
  Matrix of_random(int cols) const {
    int seed = 0;
    return of([&] { return random_matrix(type, n, cols, ++seed); });
  }

  Matrix member(const Matrix& all, int k) const {
    const int width = all.cols() / count;
    return all.block(0, k * width, all.rows(), width);
  }

  // `call` is given the routine, and a function that turns each array into its argument.
  template <class Call>
  auto caller(std::string_view stems, Call call, bool has_infos = true) const {
    return [=, *this](const Library& library) {
      if (library.is_lapwing()) {
        const auto routine =
            library.routine(type, routine_name(type, stems).substr(1) + "_batched");
        return call(
            [&](const auto&... all) {
              return has_infos ? routine(all..., infos, count) : routine(all..., count);
            },
            [](const Matrix& all) { return all; });
      }
      const auto routine = library.routine(type, stems);
      std::atomic<int> failures = 0;
      parallel_for(count, 1.0 * n * n * n, [&](int first, int last) {
        for (int k = first; k < last; ++k) {
          if (call(routine, [&](const Matrix& all) { return member(all, k); }) != 0) ++failures;
        }
      });
      return failures.load();
    };
  }

  std::function<double()> checker(const std::function<double(int)>& error_of) const {
    return
        [=, last = count - 1] { return worst({error_of(0), error_of(last / 2), error_of(last)}); };
  }

  Type type;
  int n;
  int count;
  Matrix infos;
};

void gemm_batch(Trial& trial, const Shape& shape) {
  const Batch all(trial, shape);
  const int n = all.n;
  const Matrix a = trial.input("a", all.of_random(n));
  const Matrix b = trial.input("b", all.of_random(n));
  const Matrix c = trial.output("c", all.type, n, n * all.count);
  trial.flops = 2 * all.cubes();
  trial.call = all.caller(
      "gemm",
      [=](const auto& routine, const auto& in) {
        return routine('N', 'N', n, n, n, Number(1), in(a), n, in(b), n, Number(0), in(c), n);
      },
      false);
  trial.check = all.checker([=](int k) {
    return discrepancy(all.type, n, all.member(a, k) * all.member(b, k), all.member(c, k));
  });
}

template <bool solves>
void lu_batch(Trial& trial, const Shape& shape) {
  const Batch all(trial, shape);
  const int n = all.n;
  const Matrix original = all.of_random(n);
  const Matrix given = all.of_random(1);
  const Matrix a = trial.update("a", original);
  const Matrix b = solves ? trial.update("b", given) : given;
  const Matrix pivots = trial.output("pivots", Type::integer, n, all.count);
  trial.flops = 2 * all.cubes() / 3;
  trial.call = all.caller(solves ? "gesv" : "getrf", [=](const auto& routine, const auto& in) {
    return solves ? routine(n, 1, in(a), n, in(pivots), in(b), n)
                  : routine(n, n, in(a), n, in(pivots));
  });
  trial.check = all.checker([=](int k) {
    return solves ? solution_error(all.member(original, k), all.member(b, k), all.member(given, k))
                  : lu_error(all.member(original, k), all.member(a, k), all.member(pivots, k));
  });
}

template <bool solves>
void cholesky_batch(Trial& trial, const Shape& shape) {
  const Batch all(trial, shape);
  const int n = all.n;
  const Matrix original = all.of([&] { return random_positive_definite(all.type, n, 1); });
  const Matrix given = all.of_random(1);
  const Matrix a = trial.update("a", original);
  const Matrix b = solves ? trial.update("b", given) : given;
  trial.flops = all.cubes() / 3;
  trial.call = all.caller(solves ? "posv" : "potrf", [=](const auto& routine, const auto& in) {
    return solves ? routine('L', n, 1, in(a), n, in(b), n) : routine('L', n, in(a), n);
  });
  trial.check = all.checker([=](int k) {
    return solves ? solution_error(all.member(original, k), all.member(b, k), all.member(given, k))
                  : cholesky_error('L', all.member(original, k), all.member(a, k));
  });
}

void syevd_batch(Trial& trial, const Shape& shape) {
  const Batch all(trial, shape);
  const int n = all.n;
  int seed = 0;
  const Matrix original = all.of([&] { return random_hermitian(all.type, n, 0, ++seed); });
  const Matrix a = trial.update("a", original);
  const Matrix w = trial.output("w", real_type(all.type), n, all.count);
  trial.flops = 14 * all.cubes() / 3;
  trial.call = all.caller("syevd/heevd", [=](const auto& routine, const auto& in) {
    return routine('V', 'L', n, in(a), n, in(w));
  });
  trial.check = all.checker([=](int k) {
    return worst({eigenpair_error(all.member(original, k), all.member(w, k), all.member(a, k)),
                  orthogonality(all.member(a, k))});
  });
}

void gesdd_batch(Trial& trial, const Shape& shape) {
  const Batch all(trial, shape);
  const int n = all.n;
  const Matrix original = all.of_random(n);
  const Matrix a = trial.update("a", original, 1, 0);
  const Matrix s = trial.output("s", real_type(all.type), n, all.count);
  const Matrix u = trial.output("u", all.type, n, n * all.count);
  const Matrix vt = trial.output("vt", all.type, n, n * all.count);
  trial.flops = 28 * all.cubes() / 3;
  trial.call = all.caller("gesdd", [=](const auto& routine, const auto& in) {
    return routine('S', n, n, in(a), n, in(s), in(u), n, in(vt), n);
  });
  trial.check = all.checker([=](int k) {
    return svd_error(all.member(original, k), all.member(u, k), all.member(s, k),
                     all.member(vt, k));
  });
}

const Cases batches{{"gemm-batch", gemm_batch},           {"getrf-batch", lu_batch<false>},
                    {"gesv-batch", lu_batch<true>},       {"potrf-batch", cholesky_batch<false>},
                    {"posv-batch", cholesky_batch<true>}, {"syevd-batch", syevd_batch},
                    {"gesdd-batch", gesdd_batch}};

}  // namespace
}  // namespace lapwing::validation::benchmark
