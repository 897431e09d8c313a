// The CPU's side of the batched routines: the CPU library's routine for each member of a batch
// (core/batch.hpp). Those with infos return the position of the first that is not 0.
#pragma once

#include <span>

#include "core/options.hpp"
#include "core/view.hpp"

namespace lapwing::host {

// 32-bit integers, from an argument as the tables give it.
struct IntegerList : std::span<int> {
  template <class Operand>
  // NOLINTNEXTLINE(google-explicit-constructor): it is the same list.
  IntegerList(Operand list) : std::span<int>(static_cast<int*>(list.data), list.size) {}
  // NOLINTNEXTLINE(google-explicit-constructor): the info of a batch of one.
  IntegerList(int& only) : std::span<int>(&only, 1) {}
};

template <class T>
void gemm_batched(Op op_a, Op op_b, T alpha, HostInput<T> a, HostInput<T> b, T beta, HostView<T> c,
                  Index count);

// getrf if b is empty.
template <class T>
Index gesv_batched(HostView<T> a, IntegerList pivots, HostView<T> b, IntegerList infos);

// potrf if b is empty.
template <class T>
Index posv_batched(Uplo uplo, HostView<T> a, HostView<T> b, IntegerList infos);

template <class T>
Index syevd_batched(char jobz, Uplo uplo, HostView<T> a, HostView<Real<T>> w, IntegerList infos);

template <class T>
Index gesdd_batched(char jobz, HostView<T> a, HostView<Real<T>> s, HostView<T> u, HostView<T> vt,
                    IntegerList infos);

}  // namespace lapwing::host
