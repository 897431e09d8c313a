// The generalized RQ and QR factorizations of two matrices, and the problems that they solve
// (Anderson, Bai and Dongarra, Linear Algebra Appl. 162, 1992).
#pragma once

#include "device/stream.hpp"

namespace lapwing::algorithms {

// a = R Q and b = Z T Q. If there is a c, it becomes Z' c along the way.
template <class T>
void ggrqf(Stream& stream, DeviceView<T> a, DeviceView<T> tau_a, DeviceView<T> b,
           DeviceView<T> tau_b, DeviceView<T> c = {});

// Minimizes |c - a x| subject to b x = d. a and b become their factors, and the entries of c from
// n - p on have the residual's norm. Waits for the stream, and returns LAPACK's info.
template <class T>
Index gglse(Stream& stream, DeviceView<T> a, DeviceView<T> b, DeviceView<T> c, DeviceInput<T> d,
            DeviceView<T> x);

// a = Q R and b = Q T Z.
template <class T>
void ggqrf(Stream& stream, DeviceView<T> a, DeviceView<T> tau_a, DeviceView<T> b,
           DeviceView<T> tau_b);

// Minimizes |y| subject to d = a x + b y. a and b become their factors, and d is overwritten. Waits
// for the stream, and returns LAPACK's info.
template <class T>
Index ggglm(Stream& stream, DeviceView<T> a, DeviceView<T> b, DeviceView<T> d, DeviceView<T> x,
            DeviceView<T> y);

}  // namespace lapwing::algorithms
