// One call, any library. Lapwing's C API has LAPACKE's arguments without the layout, so
//   library.call(type, "syevd/heevd", 'V', 'L', n, a, a.ld(), w)
// reaches Lapwing, its device-pointer form or a CPU library alike.
#pragma once

#include <cstddef>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "support/matrices.hpp"

namespace lapwing::validation {

// A library is missing, or a routine failed or refused the call.
struct CallError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct MissingRoutine : CallError {
  using CallError::CallError;
};

// "zheevd" for Type::z and "syevd/heevd".
std::string routine_name(Type type, std::string_view stems);

class Library {
 public:
  using Locate = std::function<void*(const Matrix&)>;

  static Library lapwing();
  // `locate` gives the device address of a matrix's copy.
  static Library lapwing_on_device(Locate locate);
  // LAPACKE over the system's LAPACK.
  static Library cpu();
  // LAPACKE over netlib's own code, from FOLDER/lapack and FOLDER/blas. It is loaded apart from the
  // rest of the process, so that Lapwing does not take it for its CPU library.
  static Library reference(const std::string& folder);

  // Such as "OpenBLAS 0.3.26 ..., kernel SkylakeX". For cpu().
  std::string describe() const;

  // A function that is like call(), and has looked the name up once.
  auto routine(Type type, std::string_view stems) const {
    const std::string name = routine_name(type, stems);
    return [this, type, name, entry = find(name)](const auto&... arguments) {
      const auto in_precision = [&]<class T>(T) { return invoke(entry, pass<T>(arguments)...); };
      return checked(name, with_type(type, in_precision));
    };
  }

  // Returns LAPACK's info, and throws CallError for a negative one. A Matrix is passed as its
  // address, a Number in the precision `type`, and a double in its real counterpart.
  template <class... Arguments>
  int call(Type type, std::string_view stems, const Arguments&... arguments) const {
    return routine(type, stems)(arguments...);
  }

  bool is_lapwing() const { return prefix_.starts_with("lapwing"); }

 private:
  enum class Convention : char { lapwing, lapacke, fortran };
  struct Entry {
    void* address;
    Convention convention;
  };

  template <class T, class Argument>
  auto pass(const Argument& argument) const {
    if constexpr (std::is_same_v<Argument, Matrix>) {
      return locate_(argument);
    } else if constexpr (std::is_same_v<Argument, Number>) {
      return narrow<T>(argument);
    } else if constexpr (std::is_same_v<Argument, double>) {
      return static_cast<decltype(std::real(T{}))>(argument);
    } else {
      return argument;
    }
  }

  template <class Value>
  static const void* by_address(const Value& value) {
    if constexpr (std::is_same_v<Value, void*>) {
      return value;
    } else {
      return &value;
    }
  }

  template <class... Values>
  static int invoke(Entry entry, Values... values) {
    if (entry.convention == Convention::lapwing) {
      return reinterpret_cast<int (*)(Values...)>(entry.address)(values...);
    }
    if (entry.convention == Convention::lapacke) {
      constexpr int column_major = 102;
      return reinterpret_cast<int (*)(int, Values...)>(entry.address)(column_major, values...);
    }
    using Length = std::size_t;  // Of each option letter.
    using Blas = void (*)(decltype(by_address(values))..., Length, Length, Length, Length);
    reinterpret_cast<Blas>(entry.address)(by_address(values)..., 1, 1, 1, 1);
    return 0;
  }

  Library(void* handle, std::string prefix, Locate locate = &Matrix::data);
  static Library over_lapacke(void* handle);
  Entry find(const std::string& name) const;
  int checked(const std::string& name, int status) const;

  void* handle_;
  std::string prefix_;
  Locate locate_;
};

// Calls `with` on geev's w, or in real precisions on its two columns, wr and wi.
template <class Call>
int spread(const Matrix& w, const Call& with) {
  return is_complex(w.type()) ? with(w) : with(w.left(1), w.block(0, 1, w.rows(), 1));
}

}  // namespace lapwing::validation
