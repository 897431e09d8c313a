// Householder QR in LAPACK's storage. These only submit work: none waits for the stream.
#pragma once

#include "algorithms/common/block_mover.hpp"
#include "core/options.hpp"
#include "device/stream.hpp"

namespace lapwing::algorithms {

// tau has min(m, n) entries. If there is a b, it becomes Q' b along the way. Each panel is
// sent home after its part of tau.
template <class T>
void geqrf(Stream& stream, DeviceView<T> a, DeviceView<T> tau,
           BlockMover& mover = BlockMover::resident(), DeviceView<T> b = {});

// The same with a non-negative diagonal in R. The reflectors' entries can reach 2 / epsilon, so a
// must leave that much room below overflow.
template <class T>
void geqrfp(Stream& stream, DeviceView<T> a, DeviceView<T> tau);

// c = op(Q) c, or c op(Q) from the right, where Q has one reflector for each entry of tau. Only the
// part of `reflectors` below the diagonal is read.
template <class T>
void ormqr(Stream& stream, Side side, Op op, DeviceInput<T> reflectors, DeviceInput<T> tau,
           DeviceView<T> c);

// Replaces a, whose first columns hold one reflector for each entry of tau, by Q's first columns.
template <class T>
void orgqr(Stream& stream, DeviceView<T> a, DeviceInput<T> tau);

}  // namespace lapwing::algorithms
