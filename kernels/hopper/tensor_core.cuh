// Hopper's double-precision matrix instruction, and the asynchronous copies that feed it.
#pragma once

#include <type_traits>

#include "core/scalar.hpp"
#include "warp.cuh"

namespace lapwing::kernels {

// The type in which the tensor cores work on T.
template <class T>
using Wide = std::conditional_t<is_complex<T>, ComplexDouble, double>;

// The FP64 pipe belongs to the tensor cores, so signs are changed by integer instructions.
__device__ inline double negated_if(bool condition, double x) {
  const unsigned high = __double2hiint(x) ^ (unsigned{condition} << 31);
  return __hiloint2double(static_cast<int>(high), __double2loint(x));
}

template <class T>
__device__ Wide<T> widen(T x, bool conjugates = false) {
  if constexpr (is_complex<T>) {
    return {x.re, negated_if(conjugates, x.im)};
  } else {
    return x;
  }
}

// Lets a complex number be moved by one instruction.
template <class T>
struct alignas(sizeof(T)) Aligned {
  T value;
};

// How a 16 x 8 matrix is spread over a warp in the PTX manual's mma.m16n8k4. Each group of four
// lanes holds two rows, eight apart, and each member of a group two neighbouring columns of them.
struct Lanes {
  static constexpr int rows = 16;
  static constexpr int cols = 8;
  static constexpr int depth = 4;

  __device__ static int group() { return lane_index() / depth; }
  __device__ static int member() { return lane_index() % depth; }
  __device__ static int col(int s) { return 2 * member() + s; }

  // Entry (i, j) of the top or the bottom half. j is the same in all lanes.
  template <class Number>
  __device__ static Number in_row(int i, const Number (&half)[2], int j) {
    return broadcast(half[j % 2], depth * i + j / 2);
  }
  template <class Number>
  __device__ static Number in_own_row(const Number (&half)[2], int j) {
    return in_row(group(), half, j);
  }
};

__device__ inline void multiply_add(double& top0, double& top1, double& bottom0, double& bottom1,
                                    const double (&a)[2], const double (&b)[1]) {
  asm("mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64 {%0, %1, %2, %3}, {%4, %5}, {%6}, "
      "{%0, %1, %2, %3};"
      : "+d"(top0), "+d"(top1), "+d"(bottom0), "+d"(bottom1)
      : "d"(a[0]), "d"(a[1]), "d"(b[0]));
}

// Eight terms, and sixteen, given four at a time.
__device__ inline void multiply_add(double& top0, double& top1, double& bottom0, double& bottom1,
                                    const double (&a)[4], const double (&b)[2]) {
  asm("mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64 {%0, %1, %2, %3}, {%4, %5, %6, %7}, "
      "{%8, %9}, {%0, %1, %2, %3};"
      : "+d"(top0), "+d"(top1), "+d"(bottom0), "+d"(bottom1)
      : "d"(a[0]), "d"(a[1]), "d"(a[2]), "d"(a[3]), "d"(b[0]), "d"(b[1]));
}

__device__ inline void multiply_add(double& top0, double& top1, double& bottom0, double& bottom1,
                                    const double (&a)[8], const double (&b)[4]) {
  asm("mma.sync.aligned.m16n8k16.row.col.f64.f64.f64.f64 {%0, %1, %2, %3}, "
      "{%4, %5, %6, %7, %8, %9, %10, %11}, {%12, %13, %14, %15}, {%0, %1, %2, %3};"
      : "+d"(top0), "+d"(top1), "+d"(bottom0), "+d"(bottom1)
      : "d"(a[0]), "d"(a[1]), "d"(a[2]), "d"(a[3]), "d"(a[4]), "d"(a[5]), "d"(a[6]), "d"(a[7]),
        "d"(b[0]), "d"(b[1]), "d"(b[2]), "d"(b[3]));
}

template <int count>
struct Parts {
  double re[count];
  double im[count];
  double minus_im[count];

  __device__ explicit Parts(const ComplexDouble (&numbers)[count]) {
#pragma unroll
    for (int k = 0; k < count; ++k) {
      re[k] = numbers[k].re;
      im[k] = numbers[k].im;
      minus_im[k] = negated_if(true, im[k]);
    }
  }
};

// A lane's entries of a matrix of double or ComplexDouble that is spread in that way.
template <class Number>
struct Fragment {
  Number top[2];
  Number bottom[2];

  template <class Visit>
  __device__ void for_each(Visit visit) {
#pragma unroll
    for (int s = 0; s < 2; ++s) {
      visit(Lanes::group(), Lanes::col(s), top[s]);
      visit(Lanes::group() + Lanes::rows / 2, Lanes::col(s), bottom[s]);
    }
  }

  // Adds A times the transpose of B, both of four columns. A lane gives column member() of A's two
  // rows, and of B's row group().
  __device__ void add_product(const Number (&a)[2], const Number (&b)[1]) {
    if constexpr (is_complex<Number>) {
      const Parts<2> x(a);
      const Parts<1> y(b);
      multiply_add(top[0].re, top[1].re, bottom[0].re, bottom[1].re, x.re, y.re);
      multiply_add(top[0].im, top[1].im, bottom[0].im, bottom[1].im, x.re, y.im);
      multiply_add(top[0].re, top[1].re, bottom[0].re, bottom[1].re, x.im, y.minus_im);
      multiply_add(top[0].im, top[1].im, bottom[0].im, bottom[1].im, x.im, y.re);
    } else {
      multiply_add(top[0], top[1], bottom[0], bottom[1], a, b);
    }
  }
};

// Copies 16 bytes from global to shared memory, past the L1 cache, between 16-byte boundaries. Only
// the first `present` entries are read, and zeros stand for the rest.
template <class T>
__device__ void start_copying_piece(T* target, const T* source, int present) {
  asm volatile("cp.async.cg.shared.global [%0], [%1], 16, %2;" ::"r"(
                   static_cast<unsigned>(__cvta_generic_to_shared(target))),
               "l"(source), "r"(present * int{sizeof(T)})
               : "memory");
}

__device__ inline void end_group_of_copies() {
  asm volatile("cp.async.commit_group;" ::: "memory");
}

template <int groups>
__device__ void await_copies_but_last() {
  asm volatile("cp.async.wait_group %0;" ::"n"(groups) : "memory");
}

}  // namespace lapwing::kernels
