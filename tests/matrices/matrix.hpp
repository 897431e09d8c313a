// Column-major host arrays whose element type is chosen at run time, so that one check, written
// once in double complex arithmetic, serves all four precisions.
#pragma once

#include <complex>
#include <cstddef>
#include <memory>
#include <type_traits>

#include "matrices/parallel.hpp"

namespace lapwing::matrices {

using Number = std::complex<double>;

enum class Type : char { s = 's', d = 'd', c = 'c', z = 'z', integer = 'i' };

constexpr bool is_complex(Type type) { return type == Type::c || type == Type::z; }
constexpr bool is_single(Type type) { return type == Type::s || type == Type::c; }
constexpr Type real_type(Type type) { return is_single(type) ? Type::s : Type::d; }
// lamch's 'E', the unit roundoff.
constexpr double roundoff(Type type) { return is_single(type) ? 0x1p-24 : 0x1p-53; }

// Calls visit(T{}) with the C++ type T that `type` stands for.
template <class Visitor>
auto with_type(Type type, const Visitor& visit) {
  switch (type) {
    case Type::s: return visit(float{});
    case Type::d: return visit(double{});
    case Type::c: return visit(std::complex<float>{});
    case Type::z: return visit(std::complex<double>{});
    default: return visit(int{});
  }
}

inline std::size_t size_of(Type type) {
  return with_type(type, [](auto entry) { return sizeof entry; });
}

// Rounds to T, dropping the imaginary part if T is real.
template <class T>
T narrow(Number value) {
  if constexpr (std::is_arithmetic_v<T>) {
    return static_cast<T>(value.real());
  } else {
    return T(value);
  }
}

// A handle: copies and blocks share their entries. clone() makes new ones.
class Matrix {
 public:
  Matrix() = default;
  // The entries are unset.
  Matrix(Type type, int rows, int cols = 1);
  // Borrows entries that someone else owns.
  Matrix(Type type, int rows, int cols, void* first, int ld)
      : type_(type), rows_(rows), cols_(cols), ld_(ld), data_(static_cast<std::byte*>(first)) {}

  Type type() const { return type_; }
  int rows() const { return rows_; }
  int cols() const { return cols_; }
  int ld() const { return ld_; }
  std::size_t bytes() const { return size_of(type_) * rows_ * cols_; }
  void* data() const { return data_; }
  template <class T>
  T* column(int j) const {
    return reinterpret_cast<T*>(data_) + static_cast<std::size_t>(ld_) * j;
  }

  Number operator()(int i, int j = 0) const {
    return with_type(type_, [&]<class T>(T) { return Number(column<T>(j)[i]); });
  }
  void set(int i, int j, Number value) const {
    with_type(type_, [&]<class T>(T) { column<T>(j)[i] = narrow<T>(value); });
  }

  Matrix block(int row, int col, int rows, int cols) const;
  Matrix top(int rows) const { return block(0, 0, rows, cols_); }
  Matrix left(int cols) const { return block(0, 0, rows_, cols); }
  Matrix clone() const;
  // Copies the entries of a matrix of the same type and shape.
  void assign(const Matrix& source) const;
  // Sets every entry to NaN, or to the integer -1.
  void spoil() const;

  // Sets each entry to entry(i, j).
  template <class Formula>
  const Matrix& fill(const Formula& entry) const {
    parallel_for(cols_, rows_, [&](int first, int last) {
      for (int j = first; j < last; ++j) {
        for (int i = 0; i < rows_; ++i) set(i, j, entry(i, j));
      }
    });
    return *this;
  }

 private:
  Type type_ = Type::d;
  int rows_ = 0;
  int cols_ = 0;
  int ld_ = 1;
  std::shared_ptr<std::byte> storage_;
  std::byte* data_ = nullptr;
};

// Frees the large blocks that are kept for later matrices.
void release_spare_blocks();

template <class Formula>
Matrix tabulate(Type type, int rows, int cols, const Formula& entry) {
  return Matrix(type, rows, cols).fill(entry);
}

}  // namespace lapwing::matrices
