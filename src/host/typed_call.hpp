// What the typed calls are made of. The build generates those from the routine tables, as
// "host/calls/FAMILY.hpp": see src/api/tables/README.md.
#pragma once

#include <cstdlib>
#include <span>
#include <stdexcept>
#include <type_traits>

#include "core/other_precision.hpp"
#include "core/view.hpp"
#include "host/lapack.hpp"
#include "host/table_words.hpp"
#include "host/workspace.hpp"

namespace lapwing::host::lapack {

using std::abs;
using table_words::max;
using table_words::min;
using table_words::PencilSelector;
using table_words::Selector;

// An upper-case letter, or an enumerator whose value is one, such as Uplo::lower.
struct Letter {
  Letter() = default;
  template <class Option>
    requires(sizeof(Option) == 1 && !std::is_same_v<Option, bool>)
  // NOLINTNEXTLINE(google-explicit-constructor): every option is a letter.
  Letter(Option option) : value(static_cast<char>(option)) {}

  // Some real routines refuse the adjoint's letter, though it means the same.
  char transpose_for_adjoint() const { return value == 'C' ? 'T' : value; }

  char value = 0;
};

// These throw std::logic_error unless the argument has room for what the routine will touch.

inline void require_room(bool has_room, const char* argument) {
  if (!has_room) throw std::logic_error(concat(argument, " is missing or too small"));
}

template <class T>
void require_room(HostView<T> matrix, Index rows, Index cols, const char* argument) {
  require_room(rows <= 0 || cols <= 0 || (matrix.rows >= rows && matrix.cols >= cols), argument);
}

template <class T>
void require_room(std::span<T> vector, Index length, Index step, const char* argument) {
  require_room(length <= 0 || std::ssize(vector) > (length - 1) * abs(step), argument);
}

// A view of one column, as a vector argument.
template <class T>
std::span<T> entries(HostView<T> column) {
  return {column.data, static_cast<std::size_t>(column.cols > 0 ? column.rows : 0)};
}

}  // namespace lapwing::host::lapack
