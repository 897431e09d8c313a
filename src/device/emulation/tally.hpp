// How much of a call's arithmetic was emulated.
#pragma once

#include "core/region.hpp"

namespace lapwing::device {

inline Index entries_within(Region region, Index rows, Index cols) {
  if (region.covers(rows, cols)) return rows * cols;
  Index entries = 0;
  for (Index j = 0; j < cols; ++j)
    entries += max(region.end_row(j, rows) - region.first_row(j, rows), 0);
  return entries;
}

// The flops of double-precision products, by the units that did them.
struct ProductTally {
  double emulated = 0;
  double native = 0;

  // Of a routine that nominally takes so many flops, or of its products if those came to more.
  double emulated_share(double nominal) const {
    const double products = emulated + native;
    return emulated == 0 ? 0 : emulated / (nominal > products ? nominal : products);
  }
};

// Of the products that this thread has submitted since its latest call began.
ProductTally& product_tally();

}  // namespace lapwing::device
