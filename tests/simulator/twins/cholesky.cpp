#include "device/operations/cholesky.hpp"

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

std::size_t workspace_bytes(const FactorCholeskyTiles& op) { return op.a.rows * sizeof(int); }

void run(const FactorCholeskyTiles& op) {
  require(!op.a.empty() && op.a.rows == op.a.cols, "the matrix is not square");
  require(FactorCholeskyTiles::accepts(op.a), "the columns are not on 16-byte boundaries");
  run(Potrf<double>{op.uplo, op.a, op.info});
  op.info[0] = 0;
}

namespace {
const simulator::Twins twins{CholeskyOperations{}};
const simulator::Twins tiled_twins{TiledCholeskyOperations{}};
}  // namespace

}  // namespace lapwing::op
