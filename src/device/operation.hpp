// An operation is a plain struct of views and scalars that describes one launch. Its const views
// are what it reads and its other views what it writes, from which the simulated device finds
// races.
//
// Each header in device/operations/ ends with the list of its operations. Both modules register
// that list, so an operation that one of them lacks does not compile.
#pragma once

#include <cstdint>
#include <string_view>
#include <typeinfo>

#include "core/options.hpp"
#include "core/region.hpp"
#include "core/view.hpp"

namespace lapwing::device {

template <class... Operations>
struct List {};

template <template <class> class... Operations>
using InRealPrecisions = List<Operations<float>..., Operations<double>...>;

template <template <class> class... Operations>
using InComplexPrecisions = List<Operations<ComplexFloat>..., Operations<ComplexDouble>...>;

template <template <class> class... Operations>
using InAllPrecisions = List<Operations<float>..., Operations<double>...,
                             Operations<ComplexFloat>..., Operations<ComplexDouble>...>;

// The most threads that an operation's teams have. Half as many get twice the registers.
template <class Operation>
inline constexpr int thread_limit = 1024;
template <class Operation>
  requires(Operation::thread_limit > 0)
inline constexpr int thread_limit<Operation> = Operation::thread_limit;

// The mangled name, which is the same in every module.
template <class Operation>
std::string_view key_of() {
  return typeid(Operation).name();
}

}  // namespace lapwing::device

namespace lapwing::op {

// Whether every column begins on a boundary of that many bytes, which is a power of two.
template <class T>
bool columns_start_on(std::size_t bytes, DeviceView<T> a) {
  return (reinterpret_cast<std::uintptr_t>(a.data) | a.ld * sizeof(T)) % bytes == 0;
}

}  // namespace lapwing::op
