// cuSOLVER's and cuBLAS's ways to factor, solve and multiply.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "benchmark/cuda/vendor.hpp"

namespace lapwing::validation::benchmark {
namespace {

// The workspace query has no pivots among its arguments, so the routine is given them here.
PeerCall lu(const Mirror& mirror, const Shape& shape, bool solves) {
  const cudaDataType type = data_type(shape.type);
  const Address a = on_device(mirror, "a");
  const Address b = solves ? on_device(mirror, "b") : Address{};
  const auto memory = device_memory(sizeof(std::int64_t) * shape.smaller());
  const Address pivots{memory.get()};
  const auto routine = [=](auto handle, auto parameters, int m, int n, cudaDataType, Address, int,
                           cudaDataType, auto... rest) {
    return cusolverDnXgetrf(handle, parameters, m, n, type, a, m, pivots, type, rest...);
  };
  const auto factor =
      bind_solver(cusolverDnXgetrf_bufferSize, routine, shape.m, shape.n, type, a, shape.m, type);
  const auto run = [=] {
    factor();
    if (!solves) return;
    check(cusolverDnXgetrs(solver_handle(), solver_parameters(), CUBLAS_OP_N, shape.n, 1, type, a,
                           shape.n, pivots, type, b, shape.n, device_info()));
  };
  const auto narrow_pivots = [memory, result = mirror.trial()["pivots"]] {
    std::vector<std::int64_t> wide(result.rows());
    check(cudaMemcpy(wide.data(), memory.get(), sizeof(std::int64_t) * wide.size(),
                     cudaMemcpyDeviceToHost));
    result.fill([&](int i, int) { return static_cast<double>(wide[i]); });
  };
  return {run, narrow_pivots};
}

PeerCall getrf(const Mirror& mirror, const Shape& shape) { return lu(mirror, shape, false); }
PeerCall gesv(const Mirror& mirror, const Shape& shape) { return lu(mirror, shape, true); }

template <cublasFillMode_t uplo>
PeerCall potrf(const Mirror& mirror, const Shape& shape) {
  const cudaDataType type = data_type(shape.type);
  return {bind_solver(cusolverDnXpotrf_bufferSize, cusolverDnXpotrf, uplo, shape.n, type,
                      on_device(mirror, "a"), shape.n, type)};
}

PeerCall posv(const Mirror& mirror, const Shape& shape) {
  const cudaDataType type = data_type(shape.type);
  const Address a = on_device(mirror, "a");
  const Address b = on_device(mirror, "b");
  return {[=, factor = potrf<CUBLAS_FILL_MODE_LOWER>(mirror, shape).run] {
    factor();
    check(cusolverDnXpotrs(solver_handle(), solver_parameters(), CUBLAS_FILL_MODE_LOWER, shape.n, 1,
                           type, a, shape.n, type, b, shape.n, device_info()));
  }};
}

PeerCall mixed_gesv(const Mirror& mirror, const Shape& shape) {
  const int n = shape.n;
  const auto call = [n, a = on_device(mirror, "a"), pivots = on_device(mirror, "pivots"),
                     b = on_device(mirror, "b"),
                     x = on_device(mirror, "x")](auto routine, auto... rest) {
    check(routine(solver_handle(), n, 1, a, n, pivots, b, n, x, n, rest...));
  };
  const bool complex = is_complex(shape.type);
  std::size_t bytes = 0;
  complex ? call(cusolverDnZCgesv_bufferSize, nullptr, &bytes)
          : call(cusolverDnDSgesv_bufferSize, nullptr, &bytes);
  return {[=, work = device_memory(bytes)] {
    int iterations = 0;
    complex ? call(cusolverDnZCgesv, work.get(), bytes, &iterations, device_info())
            : call(cusolverDnDSgesv, work.get(), bytes, &iterations, device_info());
  }};
}

std::function<void()> factor_qr(const Shape& shape, Address a, Address tau) {
  const cudaDataType type = data_type(shape.type);
  return bind_solver(cusolverDnXgeqrf_bufferSize, cusolverDnXgeqrf, shape.m, shape.n, type, a,
                     shape.m, type, tau, type);
}

PeerCall geqrf(const Mirror& mirror, const Shape& shape) {
  return {factor_qr(shape, on_device(mirror, "a"), on_device(mirror, "tau"))};
}

// B = A^-1 B for an n x n triangle; both have the leading dimension ld.
void solve_triangular(Type type, cublasFillMode_t uplo, int n, int columns, Address a, Address b,
                      int ld) {
  const Matrix one = identity(type, 1, 1);
  with_routine(type, cublasStrsm, cublasDtrsm, cublasCtrsm, cublasZtrsm, [&](auto trsm) {
    return trsm(blas_handle(), CUBLAS_SIDE_LEFT, uplo, CUBLAS_OP_N, CUBLAS_DIAG_NON_UNIT, n,
                columns, Address{one.data()}, a, ld, b, ld);
  });
}

// cuSOLVER's own gels is an iterative solver, without LAPACK's outputs.
PeerCall gels(const Mirror& mirror, const Shape& shape) {
  const Address a = on_device(mirror, "a");
  const Address b = on_device(mirror, "b");
  const auto tau = device_memory(size_of(shape.type) * shape.n);
  // ormqr counts its workspace in 32 bits, which order 32768 overflows. So it gets a part at a
  // time.
  constexpr int most_reflectors = 16384;
  const auto reflect = [=](int first, auto routine, auto... rest) {
    const auto after = [&](Address start, std::size_t entries) {
      return Address{static_cast<std::byte*>(start) + entries * size_of(shape.type)};
    };
    return routine(solver_handle(), CUBLAS_SIDE_LEFT,
                   is_complex(shape.type) ? CUBLAS_OP_C : CUBLAS_OP_T, shape.m - first, 1,
                   std::min(shape.n - first, most_reflectors),
                   after(a, first * (shape.m + std::size_t{1})), shape.m, after({tau.get()}, first),
                   after(b, first), shape.m, rest...);
  };
  int length = 0;
  with_routine(shape.type, cusolverDnSormqr_bufferSize, cusolverDnDormqr_bufferSize,
               cusolverDnCunmqr_bufferSize, cusolverDnZunmqr_bufferSize,
               [&](auto query) { return reflect(0, query, &length); });
  const auto work = device_memory(size_of(shape.type) * length);
  return {[=, factor = factor_qr(shape, a, {tau.get()})] {
    factor();
    for (int first = 0; first < shape.n; first += most_reflectors) {
      with_routine(shape.type, cusolverDnSormqr, cusolverDnDormqr, cusolverDnCunmqr,
                   cusolverDnZunmqr, [&](auto ormqr) {
                     return reflect(first, ormqr, Address{work.get()}, length, device_info());
                   });
    }
    solve_triangular(shape.type, CUBLAS_FILL_MODE_UPPER, shape.n, 1, a, b, shape.m);
  }};
}

PeerCall gemm(const Mirror& mirror, const Shape& shape) {
  return {[shape, a = on_device(mirror, "a"), b = on_device(mirror, "b"),
           c = on_device(mirror, "c")] { multiply(shape.type, shape.m, shape.n, a, b, c); }};
}

PeerCall trsm(const Mirror& mirror, const Shape& shape) {
  return {[shape, a = on_device(mirror, "a"), b = on_device(mirror, "b")] {
    solve_triangular(shape.type, CUBLAS_FILL_MODE_LOWER, shape.m, shape.n, a, b, shape.m);
  }};
}

const Peers linear_peers{{"getrf", getrf},
                         {"gesv", gesv},
                         {"potrf", potrf<CUBLAS_FILL_MODE_LOWER>},
                         {"potrf-upper", potrf<CUBLAS_FILL_MODE_UPPER>},
                         {"posv", posv},
                         {"gesv-mixed", mixed_gesv},
                         {"geqrf", geqrf},
                         {"gels", gels},
                         {"gemm", gemm},
                         {"trsm", trsm}};

}  // namespace
}  // namespace lapwing::validation::benchmark
