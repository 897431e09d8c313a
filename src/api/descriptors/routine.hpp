// A routine's descriptor: what the generator makes of a table entry, and all that the surfaces
// know.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "api/descriptors/structure.hpp"
#include "core/scalar.hpp"
#include "drivers/workload.hpp"

namespace lapwing {
class Transaction;
}

namespace lapwing::api {

class Call;

// src/api/tables/README.md explains each of these.
enum class Role : char {
  size,
  count,
  integer,
  option,
  scalar,
  array,
  leading_dimension,
  result,
  callback,
  // Only the Fortran surface has the rest.
  work,
  length,
  fixed,
  info,
};

enum class Element : char { own, real, other_precision, integer };
enum class Access : char { in, out, inout };

struct Parameter {
  static constexpr int computed = -1;
  static constexpr int queried = -2;

  const char* name;
  Role role;
  Element element = Element::integer;
  Access access = Access::in;
  const char* letters = "";  // An option's legal values; a final '*' admits any.
  const char* rule = "";     // The text of its `require` clause.
  int length = computed;     // For workspace: the index of its length, if it has one.

  bool is_hidden() const { return role >= Role::work; }
  bool is_written_option() const { return role == Role::option && access != Access::in; }
  bool is_operand() const { return role == Role::array || role == Role::result; }
};

// The length of LAPACK's longest argument list: uncsd's.
constexpr int max_arguments = 32;

// Arguments as Fortran passes them: each by address, in netlib's order.
struct Arguments {
  const void* const* addresses;
  std::size_t integer_width;

  // C callers pass null for values that their options switch off.
  template <class Value>
  Value value(int i) const {
    return addresses[i] != nullptr ? *static_cast<const Value*>(addresses[i]) : Value{};
  }
  Index integer(int i) const {
    return integer_width == sizeof(int) ? value<int>(i) : value<Index>(i);
  }
  char option(int i) const {
    const char letter = value<char>(i);
    return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
  }
};

// Where a column-major argument comes from in a row-major CBLAS call.
struct RowMajorSource {
  enum class Change : char { none, opposite, impossible };

  std::uint8_t index;
  Change change;
};

// What a routine's single and double precisions share.
struct Signature {
  std::span<const Parameter> parameters;
  drivers::Kind kind;
  bool refuses_non_finite;
  const char* failure;  // What a positive info means.
  double (*flops)(Arguments);
  double (*steps)(Arguments);
  void (*describe)(Call&);
  // Separate, since its products overflow unless the sizes have been checked.
  void (*describe_workspace)(Call&);
  const RowMajorSource* row_major;
  // An argument's `holds` and `typically` clauses. Few calls need them, so they are not Facts.
  Structure (*structure)(const Call&, int);
  std::optional<double> (*typical_value)(const Call&, int);
  bool is_optional = false;  // Only some CPU libraries have it.
};

struct Routine {
  const char* name;
  Precision precision;
  const Signature& signature;
  Index (*on_gpu)(Transaction&, const Call&);  // Null if only the CPU runs it.
  Index (*on_cpu)(const Call&);                // Null if every CPU library has the routine.
};

// Every routine in the tables.
std::span<const Routine* const> all_routines();

}  // namespace lapwing::api
