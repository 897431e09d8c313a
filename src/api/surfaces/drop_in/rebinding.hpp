// Points loaded objects' imports of LAPACK and BLAS routines at Lapwing. Each function here starts
// one purpose, which then holds for every object that is loaded, now or later.
#pragma once

#include "binding/scope.hpp"

namespace lapwing::api {

// For the drop-in's constructor. Each caller that reaches the drop-in keeps its own CPU library,
// and the spellings that the drop-in does not export are taken too.
void attach_drop_in(binding::NextDefinition next);

// Where a GPU may be used, keeps the CPU library's idle threads off the cores that will feed it.
void make_room_for_gpu();

// Takes every caller's calls, or forwards them all. The first throws SettingError.
void enable();
void disable();

// Follows the writes to kept arrays of the routines that Lapwing does not take.
void follow_writes();
// Comes before each use of a kept array, for the rare object whose loading goes unheard.
void catch_up_with_writes();

// Times the routines that Lapwing does not take.
void time_other_routines();

}  // namespace lapwing::api
