// A small, legal call of any routine, made up from its descriptor.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "api/descriptors/call.hpp"
#include "core/function_ref.hpp"

namespace lapwing::test {

using Addresses = std::vector<void*>;

// Owns every argument of netlib's list. Equal seeds give equal values, whatever the integers'
// width.
class ApiSample {
 public:
  // Every matrix is stored in a square of this order, so it also serves as a row-major one.
  static constexpr Index room = 10;

  ApiSample(const api::Routine& routine, unsigned seed, std::size_t integer_width = sizeof(int));

  const api::Routine& routine() const { return *routine_; }
  api::Call call() const;
  std::string description() const;

  Addresses all();
  Addresses visible();
  // An argument's place in visible(), from 1.
  int position(int i) const;

  void set_integer(int i, Index value, Index entry = 0);
  void set_option(int i, char letter);
  void set_real(int i, double value, Index part = 0);

  // Gives `action` the visible arguments with the chosen arrays on the GPU, and brings those back.
  int on_device(FunctionRef<bool(const api::Parameter&)> is_chosen,
                FunctionRef<int(Addresses)> action);

  std::string_view bytes(int i) const {
    return {reinterpret_cast<const char*>(storage_[i].data()), storage_[i].size()};
  }
  // An argument's entries as numbers, with two for a complex entry.
  std::vector<double> numbers(int i) const;

 private:
  bool is_single_at(int i) const;
  void fill_array(const api::Call& shapes, int i);
  void exchange_neighbours(const api::Call& call, int i);
  void supply_workspace(api::Call& call);

  const api::Routine* routine_;
  std::size_t integer_width_;
  std::vector<std::vector<std::byte>> storage_;
};

// Empty if the visible arguments agree within `tolerance`, and otherwise the first difference.
// Where `expected` has left an entry of `original` alone, and `original` is given, any value will
// do.
std::string difference(const ApiSample& actual, const ApiSample& expected, double tolerance = 0,
                       const ApiSample* original = nullptr);

}  // namespace lapwing::test
