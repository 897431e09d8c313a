#include "device/operations/cholesky.hpp"

#include <vector>

#include "simulator/twin.hpp"

namespace lapwing::op {

template <class T>
std::size_t workspace_bytes(const Potrf<T>& op) {
  return op.a.rows * sizeof(T);
}

template <class T>
void run(const Potrf<T>& op) {
  require(!op.a.empty() && op.a.rows == op.a.cols && op.info.size() == 1, "the shapes disagree");
  const Region triangle = Region::triangle(op.uplo);
  int& info = op.info[0];
  if (!is_finite(op.a, triangle)) {
    // cuSOLVER reports success on NaN, which a block meets after an earlier one has failed.
    info = 0;
    poison(op.a, triangle);
    return;
  }
  host::call<T>("potrf", op.uplo, op.a.rows, op.a.data, op.a.ld, &info);
  if (info == 0) return;
  const Index defined = info - 1;
  const Index row = op.uplo == Uplo::lower ? defined : 0;
  poison(op.a.from(row, defined - row), triangle.from(row, defined - row));
}

template <class T>
std::size_t workspace_bytes(const FactorCholeskyTiles<T>& op) {
  return max(op.a.rows, op.a.cols) * sizeof(int);
}

template <class T>
void run(const FactorCholeskyTiles<T>& op) {
  const bool lower = op.uplo == Uplo::lower;
  const Index order = lower ? op.a.cols : op.a.rows;
  require(!op.a.empty() && order == min(op.a.rows, op.a.cols), "the shape is wrong");
  require(FactorCholeskyTiles<T>::accepts(op.a), "the kernel cannot take this layout");
  const auto rest = lower ? op.a.from(order) : op.a.from(0, order);
  const auto l = [&](auto a, Index i, Index j) -> T& { return lower ? a(i, j) : a(j, i); };
  std::vector<T> entries(order * order);
  const DeviceView<T> original{entries.data(), order, order, order};
  for (Index j = 0; j < order; ++j) {
    for (Index i = j; i < order; ++i) l(original, i, j) = l(op.a, i, j);
  }
  run(Potrf<T>{op.uplo, op.a.block(0, 0, order, order), op.info});
  // Unlike the vendor's routine, the kernel finishes the row of the pivot that fails.
  const Index row = op.info[0] - 1;
  for (Index j = 0; j < row; ++j) {
    T entry = l(original, row, j);
    for (Index k = 0; k < j; ++k) entry -= l(op.a, row, k) * conj(l(op.a, j, k));
    l(op.a, row, j) = entry / real(op.a(j, j));
  }
  op.info[0] = 0;
  if (rest.empty()) return;
  host::call<T>("trsm", lower ? Side::right : Side::left, op.uplo, Op::adjoint, Diag::stored,
                rest.rows, rest.cols, T(1), op.a.data, op.a.ld, rest.data, rest.ld);
}

namespace {
const simulator::Twins twins{CholeskyOperations{}};
const simulator::Twins tiled_twins{TiledCholeskyOperations{}};
}  // namespace

}  // namespace lapwing::op
