// Calls into the CPU LAPACK and BLAS, which are found at run time.
#pragma once

#include <cstddef>
#include <limits>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "core/scalar.hpp"
#include "core/text.hpp"
#include "host/fortran.hpp"
#include "os/on_longjmp.hpp"

namespace lapwing::host {

// No CPU library could be found, or it lacks a routine, or a size passes its 32-bit integers.
struct LibraryError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The CPU library's routine of that name, such as "dgetrf", with 32-bit integers. Never one of
// Lapwing's own. Throws LibraryError.
void* routine(std::string_view name);

// The same, or with 64-bit integers if the machine has no other.
struct AnyRoutine {
  void* address;
  bool is_wide;
};
AnyRoutine any_routine(std::string_view name);

// While one lives, the drop-in forwards this thread's calls. The CPU library calls its own routines
// by their public names, and those calls must not come back to the GPU. It must lie on the stack,
// and ends too if longjmp leaves its scope.
class InsideCpuLibrary {
 public:
  InsideCpuLibrary();
  InsideCpuLibrary(const InsideCpuLibrary&) = delete;
  InsideCpuLibrary& operator=(const InsideCpuLibrary&) = delete;
  ~InsideCpuLibrary();

  static bool active();

 private:
  bool was_active_;
  os::OnLongjmp on_jump_;
};

namespace detail {

// A value in the form that Fortran takes it: by address, with integers of the library's width. The
// processor is little-endian, so a 64-bit value also serves as a 32-bit one.
template <class Value>
class ByAddress {
 public:
  ByAddress(const Value& value, bool is_wide) : value_(value) {
    if constexpr (std::is_same_v<Value, Index>) {
      if (!is_wide && value != static_cast<int>(value)) {
        throw LibraryError(concat(value, " is too large for the CPU library"));
      }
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
  std::conditional_t<std::is_same_v<Value, int>, Index, Value> value_;
};

// An int or const int array, widened for the call if need be.
template <class Int>
class Integers {
 public:
  Integers(std::span<Int> values, bool is_wide) : values_(values) {
    if (is_wide) wide_.assign(values.begin(), values.end());
  }
  Integers(const Integers&) = delete;
  Integers& operator=(const Integers&) = delete;
  ~Integers() {
    if constexpr (!std::is_const_v<Int>) {
      for (std::size_t i = 0; i < wide_.size(); ++i) values_[i] = static_cast<int>(wide_[i]);
    }
  }

  const void* address() {
    return wide_.empty() ? static_cast<const void*>(values_.data()) : wide_.data();
  }

 private:
  std::span<Int> values_;
  std::vector<Index> wide_;
};

template <class Value>
auto by_address(const Value& value, bool is_wide) {
  if constexpr (std::is_same_v<Value, int*> || std::is_same_v<Value, const int*>) {
    return Integers(std::span(value, value == nullptr ? 0 : 1), is_wide);
  } else if constexpr (std::is_same_v<Value, std::span<int>> ||
                       std::is_same_v<Value, std::span<const int>>) {
    return Integers(value, is_wide);
  } else if constexpr (requires { value.size_bytes(); }) {  // A span of other entries.
    return ByAddress<const void*>(value.data(), is_wide);
  } else {
    return ByAddress<Value>(value, is_wide);
  }
}

// A letter, an enumerator that is one, or the address of a letter that is written.
template <class Value>
constexpr bool is_option = sizeof(Value) == 1;
template <class Value>
constexpr bool is_option<Value*> = std::is_same_v<const Value, const char>;

}  // namespace detail

// Calls T's form of a routine with netlib's arguments: call<double>("getrf", m, n, a, lda, ipiv,
// &info). Sizes, scalars and options go by value, and arrays and results by pointer. The stem is
// the one for T, such as "ungqr" for a complex type. Result is a Fortran function's type.
// A matrix or workspace of our own must be a host::Array. An array of integers must be a span,
// since a pointer stands for a single one. Nothing checks the list, as host/typed_call.hpp does.
template <class T, class Result = void, class... Values>
Result call(std::string_view stem, Values... values) {
  static_assert((0 + ... + (detail::is_option<Values> ? 1 : 0)) <= max_options);
  const auto [function, is_wide] = any_routine(concat(static_cast<char>(precision_of<T>), stem));
  const InsideCpuLibrary inside;
  return call_directly<Result>(function, detail::by_address(values, is_wide).address()...);
}

}  // namespace lapwing::host
