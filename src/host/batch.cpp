#include "host/batch.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numeric>

#include "core/batch.hpp"
#include "core/region.hpp"
#include "host/calls/blas.hpp"
#include "host/calls/cholesky.hpp"
#include "host/calls/lu.hpp"
#include "host/calls/svd.hpp"
#include "host/calls/symmetric_eigen.hpp"
#include "host/parallel_loop.hpp"

namespace lapwing::host {
namespace {

// It reads every member, so it tests bits, which the compiler can do many at a time.
template <class R>
bool are_finite(const R* numbers, Index count) {
  constexpr int words = sizeof(R) / sizeof(std::uint32_t);
  constexpr std::uint32_t exponent = words == 1 ? 0x7F800000 : 0x7FF00000;
  std::uint32_t carries = 0;
  for (Index i = 0; i < count; ++i) {
    const std::uint32_t top = std::bit_cast<std::array<std::uint32_t, words>>(numbers[i]).back();
    carries |= (top & exponent) + (exponent & -exponent);
  }
  return carries >> 31 == 0;
}

template <class T>
bool is_finite_member(HostView<T> a) {
  for (Index j = 0; j < a.cols && a.rows > 0; ++j) {
    const auto* const parts = reinterpret_cast<const Real<T>*>(&a(0, j));
    if (!are_finite(parts, a.rows * (is_complex<T> ? 2 : 1))) return false;
  }
  return true;
}

template <class T>
bool is_finite_member(Uplo uplo, HostView<T> a) {
  for (Index j = 0; j < a.cols; ++j) {
    const HostView<T> beside = uplo == Uplo::lower ? a.col(j).from(j + 1) : a.block(0, j, j, 1);
    if (!std::isfinite(real(a(j, j))) || !is_finite_member(beside)) return false;
  }
  return true;
}

template <class T>
void set_to_nan(HostView<T> a) {
  for (Index j = 0; j < a.cols && a.rows > 0; ++j) {
    std::fill_n(&a(0, j), a.rows, T(std::numeric_limits<Real<T>>::quiet_NaN()));
  }
}

// `solve` returns a member's info. `weight` is its flops for each of LU's.
template <class T>
Index solve_members(HostView<T> a, double weight, IntegerList infos,
                    FunctionRef<Index(Index)> solve) {
  if (infos.empty()) return 0;
  const HostView<T> first = member(a, std::ssize(infos), 0);
  const double flops =
      static_cast<double>(first.size()) * static_cast<double>(min(first.rows, first.cols)) * weight;
  parallel_loop(std::ssize(infos), flops,
                [&](Index k) { infos[k] = a.empty() ? 0 : static_cast<int>(solve(k)); });
  return first_failure<int>(infos);
}

}  // namespace

template <class T>
void gemm_batched(Op op_a, Op op_b, T alpha, HostInput<T> a, HostInput<T> b, T beta, HostView<T> c,
                  Index count) {
  if (c.empty()) return;
  const Index n = c.cols / count;
  const Index depth = op_a == Op::none ? a.cols / count : a.rows;
  const double flops = 2 * static_cast<double>(c.rows * n) * static_cast<double>(depth);
  parallel_loop(count, flops, [&](Index k) {
    lapack::gemm<T>({.transa = op_a,
                     .transb = op_b,
                     .m = c.rows,
                     .n = n,
                     .k = depth,
                     .alpha = alpha,
                     .a = member(a, count, k),
                     .b = member(b, count, k),
                     .beta = beta,
                     .c = member(c, count, k)});
  });
}

template <class T>
Index gesv_batched(HostView<T> a, IntegerList pivots, HostView<T> b, IntegerList infos) {
  const Index count = std::ssize(infos);
  return solve_members(a, 1, infos, [&](Index k) {
    const HostView<T> factors = member(a, count, k);
    const HostView<T> x = member(b, count, k);
    const Index steps = min(factors.rows, factors.cols);
    const std::span<int> ipiv = pivots.subspan(k * steps, steps);
    std::iota(ipiv.begin(), ipiv.end(), 1);
    if (!is_finite_member(factors)) return a_is_not_finite;
    if (!is_finite_member(x)) return b_is_not_finite;
    const Index info =
        lapack::getrf<T>({.m = factors.rows, .n = factors.cols, .a = factors, .ipiv = ipiv});
    if (info != 0 || x.empty()) return info;
    return lapack::getrs<T>(
        {.trans = Op::none, .n = x.rows, .nrhs = x.cols, .a = factors, .ipiv = ipiv, .b = x});
  });
}

template <class T>
Index posv_batched(Uplo uplo, HostView<T> a, HostView<T> b, IntegerList infos) {
  const Index count = std::ssize(infos);
  return solve_members(a, 1, infos, [&](Index k) {
    const HostView<T> factor = member(a, count, k);
    const HostView<T> x = member(b, count, k);
    if (!is_finite_member(uplo, factor)) return a_is_not_finite;
    if (!is_finite_member(x)) return b_is_not_finite;
    const Index info = lapack::potrf<T>({.uplo = uplo, .n = a.rows, .a = factor});
    if (info != 0 || x.empty()) return info;
    return lapack::potrs<T>({.uplo = uplo, .n = a.rows, .nrhs = x.cols, .a = factor, .b = x});
  });
}

template <class T>
Index syevd_batched(char jobz, Uplo uplo, HostView<T> a, HostView<Real<T>> w, IntegerList infos) {
  const Index count = std::ssize(infos);
  return solve_members(a, 3, infos, [&](Index k) {
    const HostView<T> matrix = member(a, count, k);
    const HostView<Real<T>> values = as_columns(w, count).col(k);
    if (!is_finite_member(uplo, matrix)) {
      set_to_nan(values);
      return a_is_not_finite;
    }
    // LAPACK's scaling would spread a NaN from the diagonal's imaginary parts.
    for (Index i = 0; i < a.rows; ++i) matrix(i, i) = T(real(matrix(i, i)));
    return lapack::syevd<T>(
        {.jobz = jobz, .uplo = uplo, .n = a.rows, .a = matrix, .w = lapack::entries(values)});
  });
}

template <class T>
Index gesdd_batched(char jobz, HostView<T> a, HostView<Real<T>> s, HostView<T> u, HostView<T> vt,
                    IntegerList infos) {
  const Index count = std::ssize(infos);
  return solve_members(a, 3, infos, [&](Index k) {
    const HostView<T> matrix = member(a, count, k);
    const HostView<Real<T>> values = as_columns(s, count).col(k);
    const HostView<T> left = member(u, count, k);
    const HostView<T> right = member(vt, count, k);
    if (!is_finite_member(matrix)) {
      set_to_nan(values);
      set_to_nan(left);
      set_to_nan(right);
      return a_is_not_finite;
    }
    return lapack::gesdd<T>({.jobz = jobz,
                             .m = matrix.rows,
                             .n = matrix.cols,
                             .a = matrix,
                             .s = lapack::entries(values),
                             .u = left,
                             .vt = right});
  });
}

LAPWING_INSTANTIATE(gemm_batched);
LAPWING_INSTANTIATE(gesv_batched);
LAPWING_INSTANTIATE(posv_batched);
LAPWING_INSTANTIATE(syevd_batched);
LAPWING_INSTANTIATE(gesdd_batched);

}  // namespace lapwing::host
