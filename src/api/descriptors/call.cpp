#include "api/descriptors/call.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace lapwing::api {

double Facts::extent() const {
  if (!has_entries()) return 0;
  return static_cast<double>(cols - 1) * static_cast<double>(stride) + static_cast<double>(rows);
}

Call::Call(const Routine& routine, Arguments arguments)
    : routine_(&routine), integer_width_(arguments.integer_width) {
  std::copy_n(arguments.addresses, count(), addresses_.begin());
  routine.signature.describe(*this);
}

Precision Call::precision(int i) const {
  const Precision own = routine_->precision;
  const bool complex = own == Precision::c || own == Precision::z;
  const Element element = parameter(i).element;
  const bool single = is_single(own) != (element == Element::other_precision);
  if (complex && element != Element::real) return single ? Precision::c : Precision::z;
  return single ? Precision::s : Precision::d;
}

std::size_t Call::entry_bytes(int i) const {
  if (parameter(i).element == Element::integer) return integer_width_;
  return with_type(precision(i), [](auto entry) { return sizeof(entry); });
}

Structure Call::structure(int i) const {
  Structure matrix = routine_->signature.structure(*this, i);
  if (matrix.storage == Structure::Storage::full || !facts_[i].has_entries()) {
    matrix.rows = facts_[i].rows;
    matrix.cols = facts_[i].cols;
  }
  return matrix;
}

Region Call::entries_read(int i) const {
  const Structure matrix = structure(i);
  return matrix.storage == Structure::Storage::full ? facts_[i].region : matrix.region;
}

std::string Call::shape_text() const {
  std::string text;
  for (int i = 0; i < count(); ++i) {
    const Role role = parameter(i).role;
    if (role != Role::size && role != Role::count && role != Role::option) continue;
    if (!facts_[i].is_read) continue;
    text += concat(text.empty() ? "" : " ", parameter(i).name, '=');
    text += role == Role::option ? concat(option(i)) : concat(integer(i));
  }
  return text;
}

double Call::real(int i) const {
  return is_single(precision(i)) ? arguments().value<float>(i) : arguments().value<double>(i);
}

bool Call::is_zero(int i) const {
  return with_type(precision(i), [&]<class T>(T) { return arguments().value<T>(i) == T(0); });
}

IntegerOperand Call::integers(int i) const {
  const Facts& array = facts_[i];
  return {array.referenced ? address(i) : nullptr, static_cast<Index>(array.extent()),
          integer_width_};
}

void Call::set_matrix(int i, Index rows, Index cols, Index stride) {
  Facts& array = facts_[i];
  if (!array.referenced) return;
  array.rows = max(rows, 0);
  array.cols = max(cols, 0);
  array.stride = stride;
}

void Call::set_vector(int i, Index length) { set_matrix(i, length, 1, max(length, 1)); }

}  // namespace lapwing::api
