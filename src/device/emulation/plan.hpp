// Whether a double-precision product is emulated on integer tensor cores, and in which tiles.
#pragma once

#include <optional>

#include "device/backend.hpp"

namespace lapwing::device {

template <class T>
inline constexpr bool can_be_emulated = std::is_same_v<Real<T>, double>;

struct ProductShape {
  Index rows;
  Index cols;
  Index depth;
  bool is_complex;
  bool is_trapezoid = false;  // Only the entries on one side of a diagonal are wanted.
};

// One factor's residues are held, so many lines at a time, while the other's pass in strips. Each
// strip meets the held lines in one or more tiles.
struct EmulationPlan {
  ProductShape tile;
  Index cell;
  Index all_lines = 0;  // Of both factors.
  Index held_lines = 0;
  bool holds_left = true;

  // So many tiles may be emulated before the guard's verdicts on them are read.
  static constexpr Index most_unsettled_tiles = 16;

  Index held_in_tile() const { return holds_left ? tile.rows : tile.cols; }
  Index strip() const { return holds_left ? tile.cols : tile.rows; }
  Index cells() const { return ceil_div(tile.rows, cell) * ceil_div(tile.cols, cell); }
  Index planes() const;
  Index bytes() const;
};

// While one lives, this thread's plans keep to the setting as it was. A call's stages must agree on
// their block sizes, whatever another thread sets meanwhile.
class FixedEmulation {
 public:
  FixedEmulation();
  FixedEmulation(const FixedEmulation&) = delete;
  FixedEmulation& operator=(const FixedEmulation&) = delete;
  ~FixedEmulation();
};

// How a stream shares the workspace.
enum class Claim : char { sole, main, urgent };

// The most that a stream may have.
Index emulation_budget(const Properties& gpu, Claim claim = Claim::sole);
// What one product may have of that.
Index emulation_budget(const Properties& gpu, ProductShape product, Claim claim);

// Nothing if the settings say so, if the native product is faster, or if no tile fits.
std::optional<EmulationPlan> plan_emulation(ProductShape product, const Properties& gpu,
                                            Index budget);

// Flops a second in the updates of a factorization, for the router. 0 if emulation is off.
double emulated_rate(const Properties& gpu);

// For the choice of block sizes: whether a product of this shape would be emulated.
template <class T>
bool is_emulated(const Properties& gpu, Index rows, Index cols, Index depth) {
  const ProductShape shape{rows, cols, depth, is_complex<T>};
  return can_be_emulated<T> &&
         plan_emulation(shape, gpu, emulation_budget(gpu, shape, Claim::sole));
}

}  // namespace lapwing::device
