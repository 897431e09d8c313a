#include "algorithms/symmetric/hermitian_band.hpp"

#include "algorithms/common/inspect.hpp"
#include "algorithms/two_stage/tridiagonalization.hpp"
#include "device/operations/elementwise.hpp"

namespace lapwing::algorithms {

// LAPACK reduces a band from its first column, whichever side is given. So it is always `lower`.
template <class T>
HermitianBand<T>::HermitianBand(Stream& stream, Uplo uplo, const PaddedBand<T>& given, Index width)
    : matrix_{Uplo::lower, {}, largest_entry<T>(stream, given.storage().entries)} {
  const DeviceView<const T> source = given.dense();
  const Index n = source.cols;
  const Index chased = intermediate_bandwidth(n);
  width = min(width, n - 1);
  matrix_.is_band = width <= chased;
  if (matrix_.is_band) {
    matrix_.a = band_.emplace(stream, n, n, Region{chased, chased}).dense();
  } else {
    matrix_.a = (full_ = {stream, n, n}).view();
    stream.submit(op::Fill<T>{matrix_.a, 0, 0});
  }
  const bool is_lower = uplo == Uplo::lower;
  stream.submit(op::Copy<T>{source, matrix_.a, is_lower ? Region{width, 0} : Region{0, width}});
  stream.submit(op::Transpose<T>{Op::adjoint, source, matrix_.a,
                                 is_lower ? Region{-1, width} : Region{width, -1}});
}

LAPWING_INSTANTIATE_TYPE(class HermitianBand);

}  // namespace lapwing::algorithms
