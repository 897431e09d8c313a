// ScaLAPACK's routines, each as its list of arguments and the routine of ours that does its work.
// Arguments correspond by name, so shapes, regions and rules all come from our routine's table.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "api/descriptors/routine.hpp"
#include "drivers/routing/history.hpp"

namespace lapwing::cluster {

// The length of the longest list: pzhegvx's.
constexpr int max_arguments = 36;

// How ScaLAPACK requires a routine's matrices to lie.
enum class Alignment : char {
  any,          // The PBLAS.
  rows,         // A starts on a square block, and B's rows lie as A's do.
  both,         // B's columns do too.
  as_answered,  // The routine has a workspace query, which checks that.
};

// One exported name.
struct Entry {
  // The symbol must be a literal, and one of the drop-in's.
  explicit Entry(const char* symbol);

  // -1 if the routine has no such argument.
  int position(std::string_view argument) const;

  std::string name;  // Such as "pdgesv".
  std::vector<std::string> arguments;
  Alignment alignment = Alignment::any;
  const api::Routine* ours = nullptr;  // Null if its precision was not built.
  // The position of each of our routine's arguments, or -1.
  std::array<int, api::max_arguments> sources{};
  int first_descriptor = -1;
  void* original = nullptr;
  drivers::routing::History history{};
};

}  // namespace lapwing::cluster
