// One call's arguments, with the shapes and limits that the table derives from their values.
#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string>

#include "api/descriptors/routine.hpp"
#include "core/precision.hpp"
#include "core/region.hpp"
#include "staging/operand.hpp"

namespace lapwing::api {

struct PivotRule {
  enum class Kind : char { none, rows, blocks, rook_blocks };

  Kind kind = Kind::none;
  Index limit = 0;
  Index first = 0;
  Index step = 1;
};

// What is known about one argument.
struct Facts {
  bool rule_holds = true;
  bool referenced = true;
  bool destroyed = false;    // By netlib's routine. The GPU leaves it as it was.
  bool is_read = true;       // Not C, if beta is zero; nor what this call only writes.
  bool is_filled = false;    // All of it is written, though only its region is read.
  bool is_positive = false;  // Its entries must be.
  // Of a leading dimension, a workspace, its length, or the workspace that a result heads; a fixed
  // argument's value.
  Index minimum = 0;
  Index rows = 0;  // An array's shape, which is empty unless it is referenced.
  Index cols = 0;
  Index stride = 1;
  Region region;
  PivotRule pivots;

  bool has_entries() const { return rows > 0 && cols > 0; }
  // The entries from the first to the last, padding included.
  double extent() const;
};

class Call {
 public:
  Call(const Routine& routine, Arguments arguments);

  const Routine& routine() const { return *routine_; }
  int count() const { return static_cast<int>(routine_->signature.parameters.size()); }
  const Parameter& parameter(int i) const { return routine_->signature.parameters[i]; }
  const Facts& facts(int i) const { return facts_[i]; }
  Arguments arguments() const { return {addresses_.data(), integer_width_}; }
  void* address(int i) const { return const_cast<void*>(addresses_[i]); }
  void rebind(int i, const void* replacement) { addresses_[i] = replacement; }

  bool is_empty() const { return is_empty_; }
  bool gpu_can_run() const { return gpu_can_run_; }
  // For floating-point arguments only.
  Precision precision(int i) const;
  std::size_t entry_bytes(int i) const;
  Structure structure(int i) const;
  // Of that matrix, and not of its array.
  Region entries_read(int i) const;
  // The sizes and options, such as "uplo=L n=4096".
  std::string shape_text() const;

  Index integer(int i) const { return arguments().integer(i); }
  char option(int i) const { return arguments().option(i); }
  double real(int i) const;
  bool is_zero(int i) const;
  template <class T, Space S = Space::caller>
  View<T, S> view(int i) const {
    const Facts& array = facts_[i];
    return {array.referenced ? static_cast<T*>(address(i)) : nullptr, array.rows, array.cols,
            array.stride};
  }
  IntegerOperand integers(int i) const;

  // For a Signature's describe functions.
  Facts& operator[](int i) { return facts_[i]; }
  void set_matrix(int i, Index rows, Index cols, Index stride);
  void set_vector(int i, Index length);
  void set_empty(bool is_empty) { is_empty_ = is_empty; }
  void set_gpu_can_run(bool can_run) { gpu_can_run_ = can_run; }

 private:
  const Routine* routine_;
  std::size_t integer_width_;
  bool is_empty_ = false;
  bool gpu_can_run_ = true;
  std::array<const void*, max_arguments> addresses_{};
  std::array<Facts, max_arguments> facts_;
};

using lapwing::with_type;

}  // namespace lapwing::api
