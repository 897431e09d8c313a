// Integers as their residues modulo numbers that fit in a byte, and back by the Chinese remainder
// theorem. Every constant is worked out by the compiler.
//
// A complex modulus m has a root s of -1. Then z -> re + s im and z -> re - s im both respect sums
// and products modulo m, so two real products give one complex one.
#pragma once

#include <array>
#include <cstdint>
#include <utility>

#include "core/scalar.hpp"
#include "kernel.hpp"

namespace lapwing::op::residues {

__extension__ using Wide = unsigned __int128;
__extension__ using SignedWide = __int128;

template <class T>
struct Moduli {
  static constexpr std::array list{256, 255, 253, 251, 247, 241, 239, 233,
                                   229, 227, 223, 217, 211, 199, 197};
};

template <>
struct Moduli<ComplexDouble> {
  static constexpr std::array list{241, 233, 229, 221, 205, 197, 193, 181,
                                   173, 157, 149, 137, 113, 109, 101, 97};
};

template <class T>
inline constexpr int count = Moduli<T>::list.size();

template <class T>
inline constexpr Wide product = [] {
  Wide all = 1;
  for (const int m : Moduli<T>::list) all *= m;
  return all;
}();

// Lines of at most this 2-norm have products of less than 0.49 times the moduli's.
inline constexpr double largest_norm = 0x1p58 * 1.2;

// The least x from 1 up for which factor(x) x leaves that remainder. There must be one.
template <class Factor>
constexpr int solve(int m, int remainder, Factor factor) {
  int x = 1;
  while (factor(x) * x % m != remainder) x = x + 1 < m ? x + 1 : throw "the moduli are unfit";
  return x;
}

template <class T, int place>
struct Modulus {
  static_assert(largest_norm * largest_norm < 0.49 * static_cast<double>(product<T>));

  static constexpr int index = place;
  static constexpr int m = Moduli<T>::list[place];
  static constexpr int root = is_complex<T> ? solve(m, m - 1, [](int x) { return x; }) : 0;
  static constexpr Wide others = product<T> / m;
  // For residues that are 1, 2 and 2 s times the integer's: what makes them multiples of `others`.
  template <int times>
  static constexpr int weight =
      solve(m, 1, [](int /*x*/) { return static_cast<int>(others % m) * times % m; });

  // For |x| below 2^29.
  static LAPWING_KERNEL unsigned reduced(int x) {
    return static_cast<unsigned>(x + (1 << 29) / m * m + m) % m;
  }
  static LAPWING_KERNEL unsigned centred_byte(int x) { return (reduced(x + m / 2) - m / 2) & 0xff; }
};

template <class T, class Visit>
LAPWING_KERNEL void for_each_modulus(Visit visit) {
  [&]<int... places>(std::integer_sequence<int, places...>) {
    (visit(Modulus<T, places>{}), ...);
  }(std::make_integer_sequence<int, count<T>>{});
}

// An integer of up to 59 bits and a sign, in three parts.
class Limbs {
 public:
  Limbs() = default;
  LAPWING_KERNEL explicit Limbs(std::int64_t x)
      : low_(static_cast<int>(x & mask)),
        middle_(static_cast<int>(x >> bits & mask)),
        high_(static_cast<int>(x >> 2 * bits)) {}

  // Some number below 2^29 in magnitude with the same residue.
  template <int m>
  LAPWING_KERNEL int folded() const {
    constexpr int base = (1 << bits) % m;
    return low_ + middle_ * base + high_ * (base * base % m);
  }

 private:
  static constexpr int bits = 20;
  static constexpr int mask = (1 << bits) - 1;

  int low_;
  int middle_;
  int high_;
};

// The sum is only known modulo 2^128, but a rough one tells which multiple of the product to drop.
template <class T>
class Remainders {
 public:
  template <class M, int times>
  LAPWING_KERNEL void add(int congruent) {
    constexpr int weight = M::template weight<times>;
    constexpr Wide term = M::others * weight;
    constexpr float share = static_cast<float>(weight) / M::m;
    const unsigned residue = M::reduced(congruent);
    sum_ += term * residue;
    multiples_ += share * static_cast<float>(residue);
  }

  LAPWING_KERNEL double integer() const {
    constexpr Wide all = product<T>;
    const auto nearest = static_cast<unsigned>(std::lrint(multiples_));
    return static_cast<double>(static_cast<SignedWide>(sum_ - all * nearest));
  }

 private:
  Wide sum_ = 0;
  float multiples_ = 0;
};

}  // namespace lapwing::op::residues
