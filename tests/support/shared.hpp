// Between the tests' typed, guarded matrices and the library that they share with validation/.
#pragma once

#include "matrices/matrix.hpp"
#include "support/matrix.hpp"

namespace lapwing::test {

template <class T>
inline constexpr auto type_of = static_cast<matrices::Type>(precision_of<T>);

// The same entries, not a copy.
template <class T>
matrices::Matrix as_shared(HostView<T> a) {
  return {type_of<T>, static_cast<int>(a.rows), static_cast<int>(a.cols), a.data,
          static_cast<int>(a.ld)};
}

template <class T>
Matrix<T> guarded_copy(const matrices::Matrix& a) {
  return Matrix<T>(HostView<const T>{static_cast<const T*>(a.data()), a.rows(), a.cols(), a.ld()});
}

}  // namespace lapwing::test
