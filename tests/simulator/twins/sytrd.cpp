#include "device/operations/sytrd.hpp"

#include "simulator/twin.hpp"

namespace lapwing::op {

template <class T>
void run(const Sytrd<T>& op) {
  const Index n = op.a.rows;
  require(n > 0 && op.a.cols == n && op.d.size() == n && op.e.size() == n && op.tau.size() == n,
          "the shapes disagree");
  require(is_finite(op.a, Region::triangle(op.uplo)), "cuSOLVER may hang on non-finite input");
  host::Array<T> work(32 * n);
  poison(op.e);
  poison(op.tau);
  host::call<T>(is_complex<T> ? "hetrd" : "sytrd", op.uplo, n, op.a.data, op.a.ld, op.d.data,
                op.e.data, op.tau.data, work.data(), 32 * n, op.info.data);
  for (Index i = 0; i + 1 < n; ++i) {
    if (op.e[i] != 0 && op.e[i] * op.e[i] < safe_minimum<T>) op.tau[i] *= Real<T>{0.75};
  }
  poison(op.a, Region::strictly(opposite(op.uplo)));
}

namespace {
const simulator::Twins twins{SytrdOperations{}};
}  // namespace

}  // namespace lapwing::op
