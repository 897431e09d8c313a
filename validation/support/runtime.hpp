// What the validation programs need beyond Lapwing's public interface.
#pragma once

#include <string>

namespace lapwing::validation {

// Replaces LAPWING_TUNING. Throws for a malformed list.
void tune(const std::string& overrides);
// The most device memory, in bytes, that Lapwing has held since the last call of this function.
double take_peak_device_bytes();
// What the driver counts as free on Lapwing's GPU, whichever it pretends to be.
double free_device_bytes();

// Seconds on a steady clock.
double now();

// Resident host memory in bytes: now, and at most since the last reset. 0 if Linux does not say.
double resident_bytes();
double peak_resident_bytes();
void reset_peak_resident();

constexpr double mebibyte = 1 << 20;

}  // namespace lapwing::validation
