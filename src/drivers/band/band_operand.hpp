// A caller's array in band storage, and its copy on the device.
#pragma once

#include <cmath>

#include "algorithms/band/band.hpp"
#include "algorithms/common/inspect.hpp"
#include "core/error.hpp"
#include "staging/transaction.hpp"

namespace lapwing::drivers {

// The corners of band storage are outside the matrix and may hold anything, which no Region can
// say. So the array crosses the link whole, and is screened on the device.
template <class T>
class BandOperand {
 public:
  // The array holds the diagonals of `stored`, of which those of `given` are input.
  BandOperand(Transaction& call, InputOperand<T> ab, Index rows, Region stored, Region given)
      : call_(call),
        stored_(stored),
        array_(call.load_unscreened(Operand<T>{const_cast<T*>(ab.data), ab.rows, ab.cols, ab.ld})),
        band_(call.stream(), rows, ab.cols, within_matrix(stored, rows, ab.cols)) {
    Stream& stream = call.stream();
    stream.submit(op::CopyBand<T>{{array_, stored.above},
                                  band_.storage(),
                                  rows,
                                  ab.cols,
                                  within_matrix(given, rows, ab.cols)});
    if (!std::isfinite(algorithms::largest_entry<T>(stream, band_.storage().entries))) {
      throw NonFiniteInput{ab.data};
    }
  }

  const algorithms::PaddedBand<T>& band() const { return band_; }
  // The diagonal entry as the caller gave it, until store().
  DeviceView<const T> given_diagonal(Index k) const { return array_.block(stored_.above, k, 1, 1); }

  // Writes the leading block of that size.
  void store(Operand<T> ab, Index rows, Index cols) const {
    const auto [entries, diagonal] = band_.storage();
    call_.stream().submit(op::CopyBand<T>{{entries, diagonal},
                                          {array_, stored_.above},
                                          rows,
                                          cols,
                                          within_matrix(stored_, rows, cols)});
    call_.store(array_, ab);
  }

 private:
  static Region within_matrix(Region band, Index rows, Index cols) {
    return {min(band.below, rows - 1), min(band.above, cols - 1), band.real_diagonal};
  }

  Transaction& call_;
  Region stored_;
  DeviceView<T> array_;
  algorithms::PaddedBand<T> band_;
};

}  // namespace lapwing::drivers
