#include "algorithms/symmetric/pencil.hpp"

#include "algorithms/blas/triangular.hpp"
#include "device/operations/blas.hpp"
#include "device/operations/elementwise.hpp"

namespace lapwing::algorithms {

// Two whole triangular products take twice the arithmetic of LAPACK's sygst, and less time on a GPU
// than its many narrow ones.
template <class T>
void Pencil<T>::make_standard(Stream& stream, DeviceView<T> a) const {
  const auto stage = stream.stage("reduce the pencil");
  stream.submit(op::Transpose<T>{Op::adjoint, a, a, Region::strictly(opposite(uplo))});
  if (type == PencilType::ax_equals_bx) {
    trsm<T>(stream, {Side::left, uplo, op_l(), Diag::stored, 1, factor, a});
    trsm<T>(stream, {Side::right, uplo, opposite(op_l()), Diag::stored, 1, factor, a});
  } else {
    trmm<T>(stream, {Side::left, uplo, opposite(op_l()), Diag::stored, 1, factor, a});
    trmm<T>(stream, {Side::right, uplo, op_l(), Diag::stored, 1, factor, a});
  }
  if (is_complex<T>) stream.submit(op::Copy<T>{a, a, Region::hermitian(uplo)});
}

template <class T>
void Pencil<T>::recover_vectors(Stream& stream, DeviceView<T> vectors) const {
  const auto stage = stream.stage("recover vectors");
  if (type == PencilType::bax) {
    trmm<T>(stream, {Side::left, uplo, op_l(), Diag::stored, 1, factor, vectors});
  } else {
    trsm<T>(stream, {Side::left, uplo, opposite(op_l()), Diag::stored, 1, factor, vectors});
  }
}

LAPWING_INSTANTIATE_TYPE(struct Pencil);

}  // namespace lapwing::algorithms
