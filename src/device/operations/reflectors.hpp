// Forming Householder reflectors and their block form.
#pragma once

#include "device/operation.hpp"
#include "device/operations/beta_sign.hpp"

namespace lapwing::op {

// The first half of larfg. Share k of x has the squared norm sums[k] 4^exponents[k]. Also saves
// alpha, which the second half overwrites while it still needs it.
template <class T>
struct MeasureColumn {
  DeviceView<const T> alpha;
  DeviceView<const T> x;
  DeviceView<T> saved_alpha;
  DeviceView<Real<T>> sums;
  DeviceView<int> exponents;
};

// The second half: x becomes the reflector's tail.
template <class T>
struct ReflectColumn {
  DeviceView<const T> saved_alpha;
  DeviceView<const Real<T>> sums;
  DeviceView<const int> exponents;
  DeviceView<T> beta;
  DeviceView<T> x;
  DeviceView<T> tau;
  BetaSign sign = BetaSign::opposite_to_alpha;
};

// Moves a block of R out of the way, and leaves what V has there: ones if it is on the diagonal.
template <class T>
struct SetAside {
  DeviceView<T> a;
  DeviceView<T> r;
  T diagonal;
};

// Puts R back in a panel's upper triangle, and takes tau from the diagonal of T.
template <class T>
struct RestorePanel {
  DeviceView<const T> r;
  DeviceView<const T> t;
  DeviceView<T> a;
  DeviceView<T> tau;
};

inline constexpr Index widest_t_block = 32;

// larft on each diagonal block of t, from the upper triangle of gram = V' V.
template <class T>
struct FormTBlocks {
  DeviceView<const T> gram;
  DeviceView<const T> tau;
  DeviceView<T> t;
  Index width;
};

// orm2r: ormqr with one reflector at a time, and a team for each column of c, or row from the
// right.
template <class T>
struct ApplyReflectors {
  Side side;
  Op op;
  DeviceView<const T> reflectors;
  DeviceView<const T> tau;
  DeviceView<T> c;
};

using ReflectorOperations = device::InAllPrecisions<MeasureColumn, ReflectColumn, SetAside,
                                                    RestorePanel, FormTBlocks, ApplyReflectors>;

}  // namespace lapwing::op
