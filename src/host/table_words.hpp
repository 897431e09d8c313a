// What a table's shapes and workspace sizes may use, in descriptors and in typed calls alike.
#pragma once

#include <type_traits>

#include "core/scalar.hpp"

namespace lapwing::host::table_words {

// Unlike lapwing::min and max, these take any mixture of literals and sizes.
template <class First, class... Rest>
constexpr auto min(First first, Rest... rest) {
  std::common_type_t<First, Rest...> least = first;
  ((least = rest < least ? rest : least), ...);
  return least;
}

template <class First, class... Rest>
constexpr auto max(First first, Rest... rest) {
  std::common_type_t<First, Rest...> greatest = first;
  ((greatest = greatest < rest ? rest : greatest), ...);
  return greatest;
}

// Chooses an eigenvalue: a complex one, or the two parts of a real matrix's.
template <class T>
using Selector = std::conditional_t<is_complex<T>, int (*)(const T*), int (*)(const T*, const T*)>;
// The same for a pencil's alpha, followed by its beta.
template <class T>
using PencilSelector = std::conditional_t<is_complex<T>, int (*)(const T*, const T*),
                                          int (*)(const T*, const T*, const T*)>;

}  // namespace lapwing::host::table_words
