// The functions that imports are pointed at. Each lasts for good, and its address is 0 if no stub
// is left. Equal requests get the same one, so that pointers to one routine stay equal.
#pragma once

#include <atomic>
#include <cstdint>
#include <string_view>

#include "binding/routine_names.hpp"

namespace lapwing::api {

// Whether Lapwing can take calls of that name.
bool has_entry_point(const binding::Spelling& spelling);
bool is_fortran_copy(const binding::Spelling& spelling);

// Does what the drop-in's function of that name does, with `original` as the program's own routine.
// Unless it `is_drop_ins`, it takes no call before lapwing_enable().
std::uintptr_t taking_stand_in(std::string_view symbol, const binding::Spelling& spelling,
                               std::uintptr_t original, bool is_drop_ins);

// Passes every call on. It times them for the report, and may follow their writes to kept arrays.
std::uintptr_t watching_stand_in(const binding::Spelling& spelling, std::uintptr_t target,
                                 bool follows_writes);

// The same for one import alone, whose target may yet change.
struct LazyStandIn {
  std::uintptr_t address = 0;
  std::atomic<std::uintptr_t>* target = nullptr;
};
LazyStandIn lazy_watching_stand_in(const binding::Spelling& spelling, std::uintptr_t target,
                                   bool follows_writes);

}  // namespace lapwing::api
