// The machine's GPUs as this process sees them. The device module is loaded, and each GPU opened,
// on first need; neither is ever closed. Everything here is safe on any thread, at exit and after
// fork.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "device/backend.hpp"

namespace lapwing::device {

class Device;

namespace registry {

constexpr int most_gpus = 64;

// Loads the module. Throws DeviceError::Kind::unavailable with the cause and its remedy.
Platform& platform();
// Every visible GPU, none of which is opened by this. Throws as platform() does.
const std::vector<Properties>& gpus();

// That GPU, opened if need be. Throws DeviceError: unavailable, busy or lost.
Device& open(int ordinal);
// The calling thread's GPU: the one that the settings name, or else the first usable one from the
// MPI local rank on. Throws as open() does, or SettingError for a GPU that does not exist.
Device& chosen();
// The same if it is open and usable already, and otherwise null. Never waits.
Device* chosen_if_open();

// Whether it is known that this process can never use a GPU. Loads nothing.
bool hopeless();
// The cause, once hopeless() holds. Empty if it is the fork.
std::string_view why_hopeless();
// Whether the process was forked after its parent had loaded the module.
bool forked_after_use();

// chosen(), with its link timed. The products of that precision, if any, load in the background.
Device& start(std::optional<Precision> precision = std::nullopt);
// Does the same on a background thread, unless one is doing so now.
void start_in_background(Precision precision);
// Whether the latest such attempt failed.
bool refused_in_background();

// Releases every open GPU's cached memory and staging buffers.
void free_buffers();

// Pinned host memory, or plain memory if no GPU can be used or the route is cpu. Aligned to 64
// bytes at least. Throws std::bad_alloc.
void* allocate_host(std::size_t bytes);
// Takes null, or what allocate_host() returned.
void release_host(void* memory) noexcept;

}  // namespace registry
}  // namespace lapwing::device
