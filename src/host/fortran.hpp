// Fortran's calling convention.
#pragma once

#include <cstddef>
#include <utility>

namespace lapwing::host {

// The most option letters that any routine has: gejsv's.
constexpr int max_options = 6;

namespace detail {

template <class Result, std::size_t... Option, class... Addresses>
Result call_with_lengths(void* function, std::index_sequence<Option...> /*options*/,
                         Addresses... addresses) {
  using Function = Result (*)(Addresses..., decltype(Option)...);
  return reinterpret_cast<Function>(function)(addresses..., (static_cast<void>(Option), 1)...);
}

}  // namespace detail

// An option has a hidden length after the last argument. The caller's own may be garbage, so each
// is passed as 1; the lengths that a routine does not expect do no harm.
template <class Result = void, class... Addresses>
Result call_directly(void* function, Addresses... addresses) {
  return detail::call_with_lengths<Result>(function, std::make_index_sequence<max_options>(),
                                           addresses...);
}

}  // namespace lapwing::host
