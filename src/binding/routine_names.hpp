// Knows LAPACK's and the BLAS's routines by their linker names.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace lapwing::binding {

enum class Interface : char { fortran, cblas, lapacke, lapacke_work };

// A bit for each argument, not counting floating-point ones that are passed by value.
using ArgumentSet = std::uint64_t;

// A linker name that has the form of a routine's. So has many another function's.
class Spelling {
 public:
  static std::optional<Spelling> of(std::string_view symbol);

  // "dgges" for dgges_, DGGES, scipy_dgges_64_, LAPACKE_dgges_work and so on.
  std::string_view routine() const { return letters_.data(); }
  // Not an auxiliary routine that does too little to be worth timing, nor a stranger.
  bool is_well_known() const;
  // The usual Fortran name of the same routine in the same library.
  std::string fortran_symbol() const;
  // At least those through which the routine writes.
  ArgumentSet written_arguments() const;

  Interface interface = Interface::fortran;
  bool is_wide = false;  // The name says that integers have 64 bits.
  bool is_from_wheel = false;
  bool is_bare = false;  // It has no underscore, or is in capitals.

 private:
  std::array<char, 24> letters_{};
};

}  // namespace lapwing::binding
