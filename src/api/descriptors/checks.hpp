// What makes a call illegal.
#pragma once

#include <optional>
#include <string>

#include "api/descriptors/call.hpp"

namespace lapwing::api {

struct IllegalArgument {
  int index;          // In netlib's list, from 0.
  std::string cause;  // Follows the argument's name, as in "is -1, but must be at least 0".
};

// The first illegal value in netlib's order, or else the first array that is null or too large.
std::optional<IllegalArgument> find_illegal_argument(const Call& call);

// These throw IllegalArgument.

// Reads the pivots through the transaction if there is one, and otherwise from host memory.
void check_pivots(const Call& call, Transaction* transaction = nullptr);
// For the tables' `positive` clauses, on inputs in host memory.
void check_positive(const Call& call);
// Scans the referenced entries of inputs in host memory.
void check_finite(const Call& call);
// The GPU that holds a device-pointer call's arrays, or -1 if none of them lies on a GPU.
int locate_arrays(const Call& call);

// The argument that holds an address which a driver has complained of.
IllegalArgument blame(const Call& call, const void* address, std::string cause);

inline constexpr char holds_non_finite[] = "holds NaN or Inf";

}  // namespace lapwing::api
