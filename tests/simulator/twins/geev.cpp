#include "device/operations/geev.hpp"

#include <vector>

#include "simulator/twin.hpp"

namespace lapwing::op {

template <class T>
std::size_t workspace_bytes(const Geev<T>& op) {
  return op.a.size() * sizeof(T);
}

// Spoils what the operation does not promise: the vectors' scale, and the order of conjugates.
template <class T>
void run(const Geev<T>& op) {
  const Index n = op.a.rows;
  const DeviceView<T> x = op.vectors;
  require(n > 0 && n * op.a.ld <= op.most_entries && op.a.cols == n &&
              op.values.rows == (is_complex<T> ? n : 2 * n) && (x.empty() || x.size() == n * n),
          "the shapes disagree");
  require(is_finite(op.a), "the matrix is not finite");
  const char job = x.empty() ? 'N' : 'V';
  host::Array<T> work(64 * n);
  T* const unused = nullptr;
  T* const w = op.values.data;
  if constexpr (is_complex<T>) {
    std::vector<Real<T>> real_work(2 * n);
    host::call<T>("geev", 'N', job, n, op.a.data, op.a.ld, w, unused, 1, x.data, x.ld, work.data(),
                  64 * n, real_work.data(), op.info.data);
  } else {
    host::call<T>("geev", 'N', job, n, op.a.data, op.a.ld, w, w + n, unused, 1, x.data, x.ld,
                  work.data(), 64 * n, op.info.data);
  }
  for (Index j = 0; j < n; ++j) {
    const bool is_second = !is_complex<T> && real(w[n + j]) < 0;
    if (!is_complex<T>) w[n + j] = -w[n + j];
    for (Index i = 0; i < x.rows && !x.empty(); ++i) x(i, j) *= T(is_second ? -3 : 3);
  }
  poison(op.a);
}

namespace {
const simulator::Twins twins{GeevOperations{}};
}  // namespace

}  // namespace lapwing::op
