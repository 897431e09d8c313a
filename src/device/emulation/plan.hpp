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
};

// The sizes of a tile, and of its workspace.
struct EmulationPlan {
  ProductShape tile;
  Index cell;

  Index planes() const;
  Index bytes() const;
};

// The workspace of all streams together.
Index emulation_budget(const Properties& gpu);
// What one product on a stream of that priority may have of it.
Index emulation_budget(const Properties& gpu, ProductShape product, Priority priority);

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
         plan_emulation(shape, gpu, emulation_budget(gpu, shape, Priority::normal));
}

}  // namespace lapwing::device
