// The innermost steps of LU, Cholesky and QR, whose latency sets the pace of a panel.
#pragma once

#include "device/backend.hpp"
#include "device/operation.hpp"
#include "device/operations/beta_sign.hpp"

namespace lapwing::op {

// A strip is a tall, narrow matrix that is factored in one launch, held in the registers of as many
// multiprocessors as it takes. It has at least as many rows as columns.
inline constexpr Index widest_strip = 32;
inline constexpr Index most_strip_blocks = 256;
template <class T>
inline constexpr Index strip_rows_per_block = 4096 / sizeof(T);

template <class T>
Index tallest_strip(const device::Properties& gpu) {
  return strip_rows_per_block<T> * min(most_strip_blocks, gpu.multiprocessors);
}

// getf2, whose step j exchanges row j with row pivots[j] - origin, except that every row is left
// where it began. The caller makes the exchanges afterwards.
template <class T>
struct FactorLuStrip {
  DeviceView<T> a;
  DeviceView<Index> pivots;
  Index origin;
};

inline constexpr Index blocks_in_cluster = 8;

// The same in one of Hopper's clusters, whose blocks can reach each other faster.
template <class T>
struct FactorShortLuStrip {
  FactorLuStrip<T> strip;

  bool can_run_on(const device::Properties& gpu) const { return gpu.has_clusters && is_short(); }
  bool is_short() const { return strip.a.rows <= blocks_in_cluster * strip_rows_per_block<T>; }
};

// geqr2 and larft. a becomes V, with its zeros and ones. R and T go to the upper triangles of r and
// t.
template <class T>
struct FactorQrStrip {
  DeviceView<T> a;
  DeviceView<T> r;
  DeviceView<T> t;
  BetaSign sign = BetaSign::opposite_to_alpha;
};

inline constexpr Index largest_substitution = 128;

// b = inverse(l) b, or b inverse(l') from the right, for a small lower triangular l. A stored
// diagonal is real, and has a finite reciprocal.
template <class T>
struct Substitute {
  Side side;
  Diag diag;
  DeviceView<const T> l;
  DeviceView<T> b;
};

using LuStripOperations = device::InAllPrecisions<FactorLuStrip>;
using ShortLuStripOperations = device::InAllPrecisions<FactorShortLuStrip>;
using QrStripOperations = device::InAllPrecisions<FactorQrStrip>;
using SubstitutionOperations = device::InAllPrecisions<Substitute>;

}  // namespace lapwing::op
