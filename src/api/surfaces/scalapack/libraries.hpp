// The program's own ScaLAPACK, BLACS and MPI, found at run time.
#pragma once

namespace lapwing::cluster {

// The definition that the drop-in's has displaced. Null if there is none.
void* find_displaced(const char* symbol);

// A name as the library that holds `routine` would find it. Null if it is missing.
void* find_from(const void* routine, const char* symbol);

// Whether the ScaLAPACK that holds `routine` has 32-bit integers.
bool has_usual_integers(const void* routine);

}  // namespace lapwing::cluster
