// Level-2 BLAS, for device pointers and for a matrix that the program keeps on the GPU. Nothing is
// screened, so NaN and infinity go through the arithmetic as they do in the reference BLAS.
#pragma once

#include "algorithms/qr/orientation.hpp"
#include "device/operations/arithmetic.hpp"
#include "device/operations/blas.hpp"
#include "device/operations/reversal.hpp"
#include "staging/transaction.hpp"

namespace lapwing::drivers {
namespace level2 {

// A strided vector, which arrives as a row, as a column on the device. A negative increment runs
// through it from its end.
template <class T>
class Vector {
 public:
  using Entry = std::remove_const_t<T>;

  Vector(Transaction& call, Operand<T> operand, Index increment)
      : call_(call), operand_(operand), is_reversed_(increment < 0) {
    row_ = call.load_unscreened(operand);
    if (!is_reversed_ && row_.ld == 1) return;
    packed_ = algorithms::upright_copy<Entry>(call.stream(), {false, is_reversed_}, row_);
    row_ = packed_.view();
  }

  DeviceView<T> column() const { return {row_.data, row_.cols}; }

  void store() const {
    if (is_reversed_) call_.stream().submit(op::Reverse<T>{row_});
    call_.store(row_, operand_);
  }

 private:
  Transaction& call_;
  Operand<T> operand_;
  bool is_reversed_;
  Scratch<Entry> packed_;
  DeviceView<T> row_;
};

// Submits the operation that `product` makes of the two columns. If alpha is zero it only scales y.
template <class T, class Product>
void accumulate(Transaction& call, T alpha, InputOperand<T> x, Index incx, T beta, Operand<T> y,
                Index incy, Product product) {
  const Vector<T> result(call, y, incy);
  if (alpha != T(0)) {
    const Vector<const T> given(call, x, incx);
    call.stream().submit(product(given.column(), result.column()));
  } else {
    const op::Term<T> scaled{beta, Op::none, beta == T(0) ? DeviceView<T>{} : result.column()};
    call.stream().submit(op::Add<T>{{T(0), Op::none, {}}, scaled, result.column()});
  }
  result.store();
}

}  // namespace level2

template <class T>
void gemv(Transaction& call, Op op, T alpha, InputOperand<T> a, InputOperand<T> x, Index incx,
          T beta, Operand<T> y, Index incy) {
  level2::accumulate<T>(call, alpha, x, incx, beta, y, incy, [&](auto given, auto result) {
    return op::Gemv<T>{op, alpha, call.load_unscreened(a), given, beta, result};
  });
}

// hemv, for a complex type.
template <class T>
void symv(Transaction& call, Uplo uplo, T alpha, InputOperand<T> a, InputOperand<T> x, Index incx,
          T beta, Operand<T> y, Index incy) {
  level2::accumulate<T>(call, alpha, x, incx, beta, y, incy, [&](auto given, auto result) {
    return op::Symv<T>{uplo,  alpha, call.load_unscreened(a, Region::hermitian(uplo)),
                       given, beta,  result};
  });
}

template <class T>
void trmv(Transaction& call, Uplo uplo, Op op, Diag diag, InputOperand<T> a, Operand<T> x,
          Index incx) {
  const auto triangle = call.load_unscreened(a, Region::triangle(uplo, diag));
  const level2::Vector<T> vector(call, x, incx);
  call.stream().submit(op::Trmv<T>{uplo, op, diag, triangle, vector.column()});
  vector.store();
}

template <class T>
void trsv(Transaction& call, Uplo uplo, Op op, Diag diag, InputOperand<T> a, Operand<T> x,
          Index incx) {
  const auto triangle = call.load_unscreened(a, Region::triangle(uplo, diag));
  const level2::Vector<T> vector(call, x, incx);
  call.stream().submit(op::Trsm<T>{Side::left, uplo, op, diag, T(1), triangle, vector.column()});
  vector.store();
}

}  // namespace lapwing::drivers
