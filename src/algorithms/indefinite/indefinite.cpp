#include "algorithms/indefinite/indefinite.hpp"

#include "algorithms/blas/triangular.hpp"
#include "algorithms/common/real_diagonal.hpp"
#include "algorithms/inverse/inverse.hpp"
#include "algorithms/lu/lu.hpp"
#include "device/operations/elementwise.hpp"
#include "device/operations/indefinite.hpp"
#include "device/operations/reversal.hpp"

namespace lapwing::algorithms {
namespace {

template <class T>
void reverse_if_upper(Stream& stream, Uplo uplo, DeviceView<T> a) {
  if (uplo == Uplo::upper) stream.submit(op::Reverse<T>{a});
}

// For factors that are seen as lower ones.
template <class T>
Index first_singular_block(Stream& stream, Uplo uplo, DeviceView<T> factors,
                           const BlockPivots& pivots) {
  const Scratch<Index> position(stream, 1);
  stream.submit(op::FindSingularBlock<T>{factors, pivots.orders, position});
  const Index info = stream.read(position)[0];
  return uplo == Uplo::upper && info > 0 ? factors.rows + 1 - info : info;
}

}  // namespace

template <class T>
Index sytrf(Stream& stream, IndefiniteForm form, DeviceView<T> a, const BlockPivots& pivots) {
  reverse_if_upper(stream, form.uplo, a);
  factor_by_panels<T>(stream, {form.symmetry, form.pivoting, form.uplo == Uplo::upper}, a, pivots);
  const Index info = first_singular_block(stream, form.uplo, a, pivots);
  reverse_if_upper(stream, form.uplo, a);
  return info;
}

template <class T>
IndefiniteFactors<T>::IndefiniteFactors(Stream& stream, IndefiniteForm form, DeviceView<T> factors,
                                        const BlockPivots& pivots, DeviceView<const T> e)
    : stream_(stream),
      form_(form),
      factors_(factors),
      pivots_(pivots),
      subdiagonal_(stream, factors.rows) {
  reverse_if_upper(stream, form.uplo, factors);
  if (e.empty()) {
    stream.submit(op::ExtractSubdiagonal<T>{factors, pivots.rows, pivots.orders, subdiagonal_});
    apply_later_exchanges(stream, factors, pivots.rows);
  } else {
    stream.submit(op::Copy<T>{e, subdiagonal_});
    reverse_if_upper(stream, form.uplo, subdiagonal_.view());
  }
}

template <class T>
Index IndefiniteFactors<T>::singularity() const {
  return first_singular_block(stream_, form_.uplo, factors_, pivots_);
}

template <class T>
void IndefiniteFactors<T>::divide_by_d(DeviceView<T> b) const {
  stream_.submit(
      op::SolveBlockDiagonal<T>{form_.symmetry, factors_, subdiagonal_, pivots_.orders, b});
}

template <class T>
void IndefiniteFactors<T>::solve(DeviceView<T> b) const {
  const auto divide_by_l = [&](Op op) {
    const op::Trsm<T> whole{Side::left, Uplo::lower, op, Diag::unit, T(1), factors_, b};
    b.cols == 1 ? stream_.submit(whole) : solve_triangular(stream_, whole);
  };
  reverse_if_upper(stream_, form_.uplo, b);
  exchange_rows(stream_, b, pivots_.rows);
  divide_by_l(Op::none);
  divide_by_d(b);
  divide_by_l(mirror_of(form_.symmetry));
  exchange_rows(stream_, b, pivots_.rows, 0, true);
  reverse_if_upper(stream_, form_.uplo, b);
}

// P inverse(L)' inverse(D) inverse(L) P', in full. D keeps the diagonal while L is inverted.
template <class T>
void IndefiniteFactors<T>::invert() const {
  const Op mirror = mirror_of(form_.symmetry);
  const Scratch<T> product(stream_, factors_.rows, factors_.cols);
  trtri(stream_, Uplo::lower, Diag::unit, factors_);
  stream_.submit(
      op::Copy<T>{factors_, product, Region::strictly(Uplo::lower), op::Outside::identity});
  divide_by_d(product);
  multiply_triangular<T>(stream_,
                         {Side::left, Uplo::lower, mirror, Diag::unit, T(1), factors_, product});
  exchange_rows(stream_, product.view(), pivots_.rows, 0, true);
  stream_.submit(op::Transpose<T>{mirror, product, factors_});
  exchange_rows(stream_, factors_, pivots_.rows, 0, true);
  if (form_.symmetry == op::Symmetry::hermitian) make_diagonal_real(stream_, factors_);
  reverse_if_upper(stream_, form_.uplo, factors_);
}

template <class T>
void IndefiniteFactors<T>::store_as_rk(DeviceView<T> e) const {
  stream_.submit(op::Copy<T>{subdiagonal_, e});
  reverse_if_upper(stream_, form_.uplo, e);
  reverse_if_upper(stream_, form_.uplo, factors_);
}

LAPWING_INSTANTIATE(sytrf);
LAPWING_INSTANTIATE_TYPE(class IndefiniteFactors);

}  // namespace lapwing::algorithms
