// One triangle of a matrix product.
#pragma once

#include "device/operations/blas.hpp"
#include "device/stream.hpp"

namespace lapwing::algorithms {

enum class OtherTriangle : char { untouched, expendable };

template <class T>
void gemmt(Stream& stream, Uplo uplo, const op::Gemm<T>& product,
           OtherTriangle other = OtherTriangle::untouched);

}  // namespace lapwing::algorithms
