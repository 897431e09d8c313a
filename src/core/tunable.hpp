// Block sizes and thresholds as data, which tests shrink and benchmarks sweep.
#pragma once

#include <string_view>

#include "core/scalar.hpp"

// The linker gathers them into one list, with no constructor to wait for. Only the runtime has any.
#define LAPWING_TUNABLE [[gnu::used, gnu::section("lapwing_tunables")]] constexpr ::lapwing::Tunable

namespace lapwing {

// A named constant, declared beside the code that it steers:
//   LAPWING_TUNABLE panel_width{"lu.panel.block", 512};
// A name that ends in ".block" is a size for which any value from 1 up is correct.
struct alignas(32) Tunable {
  std::string_view name;
  Index preset;

  Index operator()() const { return or_else(preset); }
  // The overriding value if there is one. For presets that depend on the problem's size.
  Index or_else(Index value) const;
};

// Replaces all overrides by a list such as "block=7,lu.panel.block=2". A key matches the name that
// it equals and the names that end in "." and the key; the last match wins. Returns false, and
// changes nothing, if the list is malformed or a key matches no name.
bool set_tuning(std::string_view overrides);

}  // namespace lapwing
