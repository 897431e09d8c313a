// What the expressions in the tables may use, besides the arguments and their own family's headers.
#pragma once

#include <cmath>
#include <cstdlib>
#include <type_traits>

#include "api/descriptors/call.hpp"
#include "core/options.hpp"
#include "core/other_precision.hpp"
#include "core/region.hpp"
#include "host/fortran.hpp"
#include "host/table_words.hpp"

namespace lapwing::api::routines {

using host::table_words::max;
using host::table_words::min;
using host::table_words::PencilSelector;
using host::table_words::Selector;
using std::abs;

constexpr Region hermitian(char uplo) { return Region::hermitian(Uplo{uplo}); }
constexpr Region triangle(char uplo, char diag = 'N') {
  return Region::triangle(Uplo{uplo}, Diag{diag});
}
constexpr Region nothing() { return {-Region::unbounded, -Region::unbounded}; }

// For `holds`.
constexpr Structure zero_outside(Region nonzero) { return {Structure::Storage::full, nonzero}; }
// `spare` rows of the array come before the band, as room for fill-in.
constexpr Structure band(Index m, Index n, Index kl, Index ku, Index spare = 0) {
  return {Structure::Storage::band, {kl, ku}, m, n, spare + ku};
}
// One side of a band: `part` is a hermitian() or a triangle().
constexpr Structure half_band(Region part, Index n, Index kd) {
  const Region region{min(part.below, kd), min(part.above, kd), part.real_diagonal};
  return {Structure::Storage::band, region, n, n, part.above > 0 ? kd : 0};
}
constexpr Structure packed(Region part, Index n) {
  return {Structure::Storage::packed, part, n, n};
}

template <class Clause>
Clause no_clause(const Call& /*call*/, int /*which*/) {
  return {};
}

// A function that has no info to return has succeeded.
template <class Function>
Index info_of(const Function& function) {
  if constexpr (std::is_void_v<decltype(function())>) {
    function();
    return 0;
  } else {
    return function();
  }
}

}  // namespace lapwing::api::routines
