#include "api/descriptors/make_up.hpp"

#include <cmath>
#include <cstring>
#include <string_view>

#include "core/batch.hpp"

namespace lapwing::api {
namespace {

void make_up_integers(const Call& call, int i) {
  const IntegerOperand list = call.integers(i);
  const bool has_pivots = call.facts(i).pivots.kind != PivotRule::Kind::none;
  // A reordering that chose no eigenvalue would have nothing to do.
  const bool is_selection = std::string_view(call.parameter(i).name) == "select";
  for (Index k = 0; k < list.size; ++k) {
    const Index value = has_pivots ? k + 1 : is_selection ? k % 2 : 0;
    std::memcpy(static_cast<std::byte*>(list.data) + k * list.width, &value, list.width);
  }
}

template <class T>
void make_up_matrix(HostView<T> array, const Structure& matrix, Region set, MadeUpNumbers numbers) {
  for (Index j = 0; j < matrix.cols; ++j) {
    for (Index i = set.first_row(j, matrix.rows); i < set.end_row(j, matrix.rows); ++i) {
      T& entry = array.data[matrix.offset(i, j, array.ld)];
      entry = T(0);
      if (!matrix.region.contains(i, j)) continue;
      entry = T(static_cast<Real<T>>(numbers(matrix, i, j)));
      if constexpr (is_complex<T>) {
        if (i != j) entry.im = static_cast<Real<T>>(numbers(matrix, i, j));
      }
    }
  }
}

Index batch_size(const Call& call) {
  for (int i = 0; i < call.count(); ++i) {
    if (std::strcmp(call.parameter(i).name, "batch") == 0) return call.integer(i);
  }
  return 1;
}

}  // namespace

void make_up(const Call& call, int i, MadeUpNumbers numbers) {
  if (!call.facts(i).has_entries()) return;
  if (call.parameter(i).element == Element::integer) return make_up_integers(call, i);
  const Index count = batch_size(call);
  Structure matrix = call.structure(i);
  matrix.cols /= count;
  // Other arrays are set whole, since `reads` may give less than LAPACK looks at.
  const bool is_partial =
      matrix.storage != Structure::Storage::full || call.facts(i).region.real_diagonal;
  const auto signed_as_needed = [&](const Structure& structure, Index row, Index col) {
    const double number = numbers(structure, row, col);
    return call.facts(i).is_positive ? 1 + std::fabs(number) : number;
  };
  with_type(call.precision(i), [&]<class T>(T) {
    for (Index k = 0; k < count; ++k) {
      make_up_matrix(member(call.view<T, Space::host>(i), count, k), matrix,
                     is_partial ? call.entries_read(i) : Region::all(), signed_as_needed);
    }
  });
}

}  // namespace lapwing::api
