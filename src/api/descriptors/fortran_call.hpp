// Calls a Fortran routine whose argument list is known only at run time.
#pragma once

#include <array>
#include <cstddef>
#include <utility>

#include "api/descriptors/routine.hpp"
#include "host/fortran.hpp"

namespace lapwing::api {

using host::call_directly;

namespace detail {

template <class Result, std::size_t... I>
Result call_with(void* function, [[maybe_unused]] const void* const* addresses,
                 std::index_sequence<I...> /*indices*/) {
  return call_directly<Result>(function, addresses[I]...);
}

template <class Result, std::size_t... Count>
constexpr auto callers(std::index_sequence<Count...> /*counts*/) {
  return std::array{+[](void* function, const void* const* addresses) {
    return call_with<Result>(function, addresses, std::make_index_sequence<Count>());
  }...};
}

}  // namespace detail

template <class Result = void, std::size_t Longest = max_arguments>
Result call_fortran(void* function, const void* const* addresses, std::size_t count) {
  static constexpr auto callers = detail::callers<Result>(std::make_index_sequence<Longest + 1>());
  return callers.at(count)(function, addresses);
}

}  // namespace lapwing::api
