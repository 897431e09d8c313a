#include "api/descriptors/cpu_call.hpp"

#include <algorithm>
#include <cstring>
#include <limits>

#include "api/descriptors/checks.hpp"
#include "api/descriptors/fortran_call.hpp"
#include "host/lapack.hpp"
#include "host/workspace.hpp"

namespace lapwing::api {

void CpuCall::prepare(void* function) {
  function_ = function;
  if (!call_.is_empty()) supply_spare_columns();
  capitalise_options();
  supply_workspace();
}

// The CPU library may read a column too far: see host/array.hpp. A matrix that it keeps in a
// workspace has a stride like one of the call's own, or like that of a block reflector.
Index CpuCall::spare_entries(int i, Index entries) const {
  const bool is_workspace = call_.parameter(i).role == Role::work || call_.facts(i).minimum > 0;
  if (!is_workspace) return call_.facts(i).stride;
  Index widest = host::reflector_stride;
  for (int k = 0; k < call_.count(); ++k) {
    widest = std::max({widest, call_.facts(k).stride, call_.facts(k).cols});
  }
  return min(widest, entries);
}

void CpuCall::allocate(int i, Index entries) {
  const Index room = max(entries + spare_entries(i, entries), 1);
  buffers_[i] = std::make_unique_for_overwrite<std::byte[]>(room * call_.entry_bytes(i));
  call_.rebind(i, buffers_[i].get());
}

void CpuCall::set_integer(int i, Index value) {
  if (value > std::numeric_limits<int>::max()) {
    throw host::LibraryError(concat("the CPU library's 32-bit integers cannot express ",
                                    call_.parameter(i).name, " = ", value));
  }
  integers_[i] = value;
  call_.rebind(i, &integers_[i]);
}

// What the query left in a workspace, or 0 if that has overflowed.
Index CpuCall::answer(int i) const {
  const Arguments arguments = call_.arguments();
  if (call_.parameter(i).element == Element::integer) return max(arguments.integer(i), 0);
  return is_single(call_.precision(i)) ? host::queried_length(arguments.value<float>(i))
                                       : host::queried_length(arguments.value<double>(i));
}

// With nrhs = 0, OpenBLAS 0.3.21's gelss still reads and writes a column of B.
void CpuCall::supply_spare_columns() {
  for (int i = 0; i < call_.count(); ++i) {
    const Facts& array = call_.facts(i);
    if (call_.parameter(i).role != Role::array || array.rows == 0 || array.cols > 0) continue;
    allocate(i, array.rows);
    std::fill_n(buffers_[i].get(), array.rows * call_.entry_bytes(i), std::byte{0});
  }
}

// OpenBLAS 0.3.21's trtrs refuses lower case.
void CpuCall::capitalise_options() {
  for (int i = 0; i < call_.count(); ++i) {
    const Parameter& parameter = call_.parameter(i);
    if (parameter.role != Role::option || parameter.is_written_option()) continue;
    set_integer(i, call_.option(i));
  }
}

void CpuCall::lengthen_result(int i) {
  const void* const home = call_.address(i);
  results_.push_back({i, call_.address(i), std::move(buffers_[i])});
  allocate(i, call_.facts(i).minimum);
  const std::size_t bytes = call_.facts(i).rows * call_.entry_bytes(i);
  std::memset(call_.address(i), 0, bytes);
  if (call_.parameter(i).access == Access::inout) std::memcpy(call_.address(i), home, bytes);
}

void CpuCall::copy_results_back() {
  for (const Result& result : results_) {
    const int i = result.index;
    std::memcpy(result.home, call_.address(i), call_.facts(i).rows * call_.entry_bytes(i));
    call_.rebind(i, result.home);
  }
}

void CpuCall::supply_workspace() {
  call_.routine().signature.describe_workspace(call_);
  bool has_query = false;
  for (int i = 0; i < call_.count(); ++i) {
    const Role role = call_.parameter(i).role;
    if (role == Role::work) allocate(i, call_.facts(i).minimum);
    if (role == Role::fixed || role == Role::info) set_integer(i, call_.facts(i).minimum);
    if (role == Role::length) set_integer(i, -1);
    has_query = has_query || role == Role::length;
  }
  if (has_query) query_workspace();
  for (int i = 0; i < call_.count(); ++i) {
    if (call_.facts(i).has_entries() && call_.facts(i).minimum > 0) lengthen_result(i);
  }
}

void CpuCall::query_workspace() {
  invoke();
  for (int i = 0; i < call_.count(); ++i) {
    const int length = call_.parameter(i).length;
    if (length == Parameter::computed) continue;
    Index entries = max(answer(i), 1);
    if (length != Parameter::queried) {
      entries = max(entries, call_.facts(length).minimum) + host::beyond_query;
      set_integer(length, entries);
    }
    allocate(i, entries);
  }
}

Index CpuCall::invoke() {
  constexpr std::size_t longest = 8;  // Of the Fortran functions' lists.
  const void* const* addresses = call_.arguments().addresses;
  const int last = call_.count() - 1;
  if (call_.parameter(last).role != Role::result) {
    call_fortran(function_, addresses, last + 1);
  } else if (is_single(call_.precision(last))) {
    *static_cast<float*>(call_.address(last)) =
        call_fortran<float, longest>(function_, addresses, last);
  } else {
    *static_cast<double*>(call_.address(last)) =
        call_fortran<double, longest>(function_, addresses, last);
  }
  copy_results_back();
  const auto info =
      static_cast<int>(call_.parameter(last).role == Role::info ? call_.integer(last) : 0);
  if (info < 0 && !call_.parameter(-info - 1).is_hidden()) {
    throw IllegalArgument{-info - 1, "was refused by the CPU library"};
  }
  if (info < 0) {
    throw host::LibraryError(concat("the CPU library refused ", call_.parameter(-info - 1).name));
  }
  return info;
}

}  // namespace lapwing::api
