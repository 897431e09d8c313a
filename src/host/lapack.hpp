// Calls into the CPU LAPACK and BLAS, which are found at run time.
#pragma once

#include <cstddef>
#include <limits>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

#include "core/scalar.hpp"
#include "core/text.hpp"
#include "host/fortran.hpp"

namespace lapwing::host {

// No CPU library could be found, or it lacks a routine, or a size passes its 32-bit integers.
struct LibraryError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The CPU library's routine of that name, such as "dgetrf", with 32-bit integers. Never one of
// Lapwing's own. Throws LibraryError.
void* routine(std::string_view name);

// While one lives, the drop-in forwards this thread's calls. The CPU library calls its own routines
// by their public names, and those calls must not come back to the GPU.
class InsideCpuLibrary {
 public:
  InsideCpuLibrary();
  InsideCpuLibrary(const InsideCpuLibrary&) = delete;
  InsideCpuLibrary& operator=(const InsideCpuLibrary&) = delete;
  ~InsideCpuLibrary();

  static bool active();
};

namespace detail {

// A value in the form that Fortran takes it: by address, with sizes narrowed to int.
template <class Value>
class ByAddress {
 public:
  explicit ByAddress(Value value) : value_(static_cast<Stored>(value)) {
    if constexpr (std::is_same_v<Value, Index>) {
      if (value_ != value) throw LibraryError(concat(value, " is too large for the CPU library"));
    }
  }

  const void* address() const {
    if constexpr (std::is_pointer_v<Value>) {
      return value_;
    } else {
      return &value_;
    }
  }

 private:
  using Stored = std::conditional_t<std::is_same_v<Value, Index>, int, Value>;
  Stored value_;
};

// A letter, an enumerator that is one, or the address of a letter that is written.
template <class Value>
constexpr bool is_option = sizeof(Value) == 1;
template <class Value>
constexpr bool is_option<Value*> = std::is_same_v<const Value, const char>;

}  // namespace detail

// Calls T's form of a routine with netlib's arguments: call<double>("getrf", m, n, a, lda, ipiv,
// &info). Sizes, scalars and options go by value, and arrays and results by pointer. The stem is
// the one for T, such as "ungqr" for a complex type. Result is a Fortran function's type.
// A matrix or workspace of our own must be a host::Array. Nothing checks the list: the library
// itself uses the typed calls of host/typed_call.hpp.
template <class T, class Result = void, class... Values>
Result call(std::string_view stem, Values... values) {
  static_assert((0 + ... + (detail::is_option<Values> ? 1 : 0)) <= max_options);
  void* const function = routine(concat(static_cast<char>(precision_of<T>), stem));
  const InsideCpuLibrary inside;
  return call_directly<Result>(function, detail::ByAddress<Values>(values).address()...);
}

}  // namespace lapwing::host
