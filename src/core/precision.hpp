// From a precision that is known at run time to its type.
#pragma once

#include "core/scalar.hpp"

namespace lapwing {

// Calls `visit` with a value of that precision's type.
template <class Visitor>
decltype(auto) with_type(Precision precision, const Visitor& visit) {
  switch (precision) {
    case Precision::s: return visit(float{});
    case Precision::d: return visit(double{});
    case Precision::c: return visit(ComplexFloat{});
    default: return visit(ComplexDouble{});
  }
}

constexpr bool is_single(Precision precision) {
  return precision == Precision::s || precision == Precision::c;
}

}  // namespace lapwing
