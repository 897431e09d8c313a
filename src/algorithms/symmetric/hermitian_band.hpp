// A Hermitian band matrix in the form that the eigensolver takes.
#pragma once

#include <optional>

#include "algorithms/band/band.hpp"
#include "algorithms/symmetric/eigen.hpp"

namespace lapwing::algorithms {

// A band that the bulge chase can take stays a band, and a wider one is stored in full.
template <class T>
class HermitianBand {
 public:
  // Copies the diagonal of `given`, which is finite, and `width` more on the side named.
  HermitianBand(Stream& stream, Uplo uplo, const PaddedBand<T>& given, Index width);

  Hermitian<T> matrix() const { return matrix_; }

 private:
  std::optional<PaddedBand<T>> band_;
  Scratch<T> full_;
  Hermitian<T> matrix_;
};

}  // namespace lapwing::algorithms
