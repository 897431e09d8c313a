// Sylvester equations whose coefficients are in Schur form: trsyl's, and tgsyl's pair.
#pragma once

#include <vector>

#include "core/options.hpp"
#include "device/stream.hpp"

namespace lapwing::algorithms {

// With one matrix in each list: op(A) X + sign X op(B) = scale C. With two, a pair of equations as
// op::SylvesterForm shows, whose adjoint form takes the adjoints of all four coefficients.
template <class T>
struct SylvesterEquation {
  Op op_a;
  Op op_b;
  int sign;
  std::vector<DeviceView<const T>> a = {};
  std::vector<DeviceView<const T>> b = {};
  std::vector<DeviceView<T>> c = {};
  Real<T> largest_coefficient = 0;
  Real<T> largest_in_c = 0;

  // What is read of the coefficient at that place in its list.
  static constexpr Region region_of(std::size_t place) {
    return Region::upper(place == 0 && !is_complex<T> ? 1 : 0);
  }
};

template <class R>
struct SylvesterOutcome {
  R scale;         // A power of two, or 0. It is 1 unless the solution would come near overflow.
  bool perturbed;  // The two spectra nearly meet, and a nearby equation was solved.
};

// Replaces c by the solution. Waits for the stream.
template <class T>
SylvesterOutcome<Real<T>> solve_sylvester(Stream& stream, const SylvesterEquation<T>& equation);

}  // namespace lapwing::algorithms
