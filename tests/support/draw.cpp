#include "support/draw.hpp"

#include <cstring>
#include <string_view>

#include "support/generators.hpp"

namespace lapwing::test {
namespace {

using api::Role;

// What follows from the values now at the call's addresses.
api::Call described_again(const api::Call& call) { return {call.routine(), call.arguments()}; }

void store_integer(const api::Call& call, int i, Index value) {
  std::memcpy(call.address(i), &value, call.arguments().integer_width);
}

void store_scalar(const api::Call& call, int i, ComplexDouble value) {
  api::with_type(call.precision(i), [&]<class T>(T) {
    const Complex<Real<T>> rounded{static_cast<Real<T>>(value.re), static_cast<Real<T>>(value.im)};
    std::memcpy(call.address(i), &rounded, sizeof(T));
  });
}

// Sometimes `usual`, which rules often demand and a uniform draw would seldom give.
Index draw_integer(Bounds bounds, Index usual, Index one_time_in) {
  return random_index(1, one_time_in) == 1 ? usual : random_index(bounds.least, bounds.most);
}

void draw_freely(const api::Call& call, const ValueRanges& ranges) {
  Index size = ranges.size.least;
  for (int i = 0; i < call.count(); ++i) {
    const api::Parameter& parameter = call.parameter(i);
    if (parameter.role == Role::size) {
      store_integer(call, i, size = random_index(ranges.size.least, ranges.size.most));
    } else if (parameter.role == Role::count) {
      store_integer(call, i, draw_integer(ranges.count, size, 4));
    } else if (parameter.role == Role::integer) {
      store_integer(call, i, draw_integer(ranges.integer, 1, 2));
    } else if (parameter.role == Role::leading_dimension) {
      store_integer(call, i, ranges.leading_dimension);
    } else if (parameter.role == Role::option) {
      const std::string_view letters = parameter.letters;
      *static_cast<char*>(call.address(i)) = letters[random_index(0, std::ssize(letters) - 1)];
    } else if (parameter.role == Role::scalar) {
      store_scalar(call, i,
                   (ComplexDouble(2) + random_scalar<ComplexDouble>()) * ranges.scalar_unit);
    }
  }
}

void prefer_typical_values(const api::Call& call) {
  for (int i = 0; i < call.count(); ++i) {
    const Role role = call.parameter(i).role;
    const auto typical = call.routine().signature.typical_value(call, i);
    if (!typical || role == Role::leading_dimension) continue;
    if (role == Role::scalar) {
      store_scalar(call, i, ComplexDouble(*typical));
    } else {
      store_integer(call, i, static_cast<Index>(*typical));
    }
  }
}

void draw_leading_dimensions(const api::Call& call) {
  for (int i = 0; i < call.count(); ++i) {
    if (call.parameter(i).role != Role::leading_dimension) continue;
    const Index padded = max(call.facts(i).minimum, 1) + random_index(0, 3);
    const auto typical = call.routine().signature.typical_value(call, i);
    store_integer(call, i, typical ? static_cast<Index>(*typical) : padded);
  }
}

}  // namespace

bool draw_values(const api::Call& call, const ValueRanges& ranges) {
  draw_freely(call, ranges);
  prefer_typical_values(call);
  if (ranges.leading_dimension == 0) draw_leading_dimensions(described_again(call));

  const api::Call drawn = described_again(call);
  for (int i = 0; i < drawn.count(); ++i) {
    const api::Facts& facts = drawn.facts(i);
    const bool is_stride = drawn.parameter(i).role == Role::leading_dimension;
    if (!facts.rule_holds || (is_stride && drawn.integer(i) < facts.minimum)) return false;
  }
  return !drawn.is_empty();
}

}  // namespace lapwing::test
