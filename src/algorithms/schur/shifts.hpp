// The shifts of a sweep, for the QR and the QZ iteration.
#pragma once

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>
#include <vector>

#include "algorithms/schur/early_deflation.hpp"
#include "core/range.hpp"

namespace lapwing::algorithms {

// Neighbours are two real shifts or two conjugates, as a real bulge needs. One may be left out.
template <class T>
Shifts<T> in_pairs(Shifts<T> shifts) {
  if constexpr (!is_complex<T>) {
    Shifts<T> real_shifts = shifts;
    std::erase_if(real_shifts, [](auto shift) { return shift.im != 0; });
    std::erase_if(shifts, [](auto shift) { return shift.im == 0; });
    shifts.insert(shifts.end(), real_shifts.begin(), real_shifts.end());
  }
  shifts.resize(shifts.size() / 2 * 2);
  return shifts;
}

// A window with only one eigenvalue, as a cyclic shift has, says nothing about the block's others.
template <class T>
bool are_all_equal(const Shifts<T>& shifts) {
  return std::ranges::adjacent_find(shifts, std::not_equal_to{}) == shifts.end();
}

// Shifts on an arc about the last diagonal entries, which break the symmetry that stalls such a
// matrix. The first try has the radius at which a cyclic shift's eigenvalues lie, and later ones
// LAPACK's, which is twice that. `band` has ThreeDiagonals' below() and diagonal().
template <class T, class Band>
Shifts<T> exceptional_shifts(const Band& band, Range block, Index count, bool is_first_try) {
  using R = Real<T>;
  Shifts<T> shifts;
  for (Index i = block.end - 1; i > block.first + 1 && std::ssize(shifts) < count; i -= 2) {
    const R radius = (abs1(band.below(i)) + abs1(band.below(i - 1))) / (is_first_try ? 2 : 1);
    const R angle = R{0.7227} + 3 * static_cast<R>(shifts.size()) / static_cast<R>(block.count());
    const Complex<R> offset{radius * std::cos(angle), radius * std::sin(angle)};
    shifts.push_back(Complex<R>{band.diagonal(i)} + offset);
    shifts.push_back(Complex<R>{band.diagonal(i)} + conj(offset));
  }
  return shifts;
}

// Counts the windows in a row that have deflated nothing.
class Progress {
 public:
  void record(Index deflated_rows) { stalled_ = deflated_rows > 0 ? 0 : stalled_ + 1; }

  Index window_factor() const { return stalled_ < patience ? 1 : stalled_ < 2 * patience ? 2 : 4; }
  bool is_stuck() const { return stalled_ > 2 * patience; }

  // The window's own shifts in pairs, or else up to `count` exceptional ones.
  template <class T, class Band>
  Shifts<T> choose(Shifts<T> own, const Band& band, Range block, Index count) const {
    own = in_pairs<T>(std::move(own));
    // Equal shifts get one try, since they are the right ones for a Jordan block.
    const bool are_useless = stalled_ > (own.empty() ? 0 : 1) && are_all_equal<T>(own);
    if (stalled_ % (patience + 1) == patience || are_useless) {
      return exceptional_shifts<T>(band, block, count, stalled_ <= 2);
    }
    return own;
  }

 private:
  // After so many the window doubles, and the shifts are arbitrary.
  static constexpr Index patience = 5;

  Index stalled_ = 0;
};

}  // namespace lapwing::algorithms
