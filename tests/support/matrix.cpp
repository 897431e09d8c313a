#include "support/matrix.hpp"

#include <cstring>

#include "support/failure.hpp"

namespace lapwing::test {
namespace {

constexpr std::size_t word_bytes = sizeof(GuardedMemory::poison);

void fill_with_poison(void* first, std::size_t bytes) {
  for (std::size_t offset = 0; offset < bytes; offset += word_bytes) {
    std::memcpy(static_cast<std::byte*>(first) + offset, &GuardedMemory::poison, word_bytes);
  }
}

bool is_poison(const void* first, std::size_t bytes) {
  for (std::size_t offset = 0; offset < bytes; offset += word_bytes) {
    const std::byte* const word = static_cast<const std::byte*>(first) + offset;
    if (std::memcmp(word, &GuardedMemory::poison, word_bytes) != 0) return false;
  }
  return true;
}

}  // namespace

GuardedMemory::GuardedMemory(std::size_t column_bytes, std::size_t pitch_bytes, std::size_t columns)
    : column_bytes_(column_bytes), pitch_bytes_(pitch_bytes), columns_(columns) {
  const std::size_t count = (2 * margin_bytes + pitch_bytes * columns) / word_bytes;
  // The CPU library may read a column too far: see host/array.hpp.
  words_.reserve(count + pitch_bytes / word_bytes);
  words_.assign(count, poison);
  for (std::size_t j = 0; j < columns; ++j) std::memset(column(j), 0, column_bytes);
}

GuardedMemory::~GuardedMemory() {
  if (!guards_intact()) fail("Something wrote outside a matrix's entries");
}

std::byte* GuardedMemory::column(std::size_t j) const {
  return static_cast<std::byte*>(first_entry()) + j * pitch_bytes_;
}

void GuardedMemory::copy_entries(const void* source, std::size_t source_pitch_bytes) {
  for (std::size_t j = 0; column_bytes_ > 0 && j < columns_; ++j) {
    std::memcpy(column(j), static_cast<const std::byte*>(source) + j * source_pitch_bytes,
                column_bytes_);
  }
}

bool GuardedMemory::guards_intact() const {
  if (words_.empty()) return true;
  for (std::size_t j = 0; j < columns_; ++j) {
    if (!is_poison(column(j) + column_bytes_, pitch_bytes_ - column_bytes_)) return false;
  }
  return is_poison(begin(), margin_bytes) && is_poison(column(columns_), margin_bytes);
}

GuardedMemory GuardedMemory::clone() const {
  GuardedMemory copy;
  copy.words_.reserve(words_.capacity());
  copy.words_.assign(words_.begin(), words_.end());
  copy.column_bytes_ = column_bytes_;
  copy.pitch_bytes_ = pitch_bytes_;
  copy.columns_ = columns_;
  return copy;
}

void GuardedMemory::swap(GuardedMemory& other) noexcept {
  words_.swap(other.words_);
  std::swap(column_bytes_, other.column_bytes_);
  std::swap(pitch_bytes_, other.pitch_bytes_);
  std::swap(columns_, other.columns_);
}

template <class T>
Matrix<T> poisoned(Index rows, Index cols) {
  Matrix<T> a(rows, cols);
  fill_with_poison(a.memory().begin(), a.memory().bytes());
  return a;
}

template <class T>
Matrix<T> poisoned_outside(HostView<T> a, Region region) {
  Matrix<T> result(a);
  for (Index j = 0; j < a.cols; ++j) {
    for (Index i = 0; i < a.rows; ++i) {
      if (!region.contains(i, j)) {
        fill_with_poison(&result(i, j), sizeof(T));
      } else if constexpr (is_complex<T>) {
        if (region.is_real_at(i, j)) fill_with_poison(&result(i, j).im, sizeof(Real<T>));
      }
    }
  }
  return result;
}

template <class T>
bool is_poison_outside(HostView<T> a, Region region) {
  for (Index j = 0; j < a.cols; ++j) {
    for (Index i = 0; i < a.rows; ++i) {
      if (!region.contains(i, j) && !is_poison(&a(i, j), sizeof(T))) return false;
    }
  }
  return true;
}

template <class T>
bool identical(HostView<T> a, HostInput<T> b, Region region) {
  if (a.rows != b.rows || a.cols != b.cols) return false;
  for (Index j = 0; j < a.cols; ++j) {
    const Index first = region.first_row(j, a.rows);
    const Index count = region.end_row(j, a.rows) - first;
    if (count > 0 &&
        std::memcmp(static_cast<const void*>(&a(first, j)), &b(first, j), count * sizeof(T)) != 0) {
      return false;
    }
  }
  return true;
}

LAPWING_INSTANTIATE(poisoned);
LAPWING_INSTANTIATE(poisoned_outside);
LAPWING_INSTANTIATE(is_poison_outside);
LAPWING_INSTANTIATE(identical);
template decltype(poisoned<int>) poisoned<int>;
template decltype(poisoned<Index>) poisoned<Index>;
template decltype(is_poison_outside<int>) is_poison_outside<int>;
template decltype(identical<int>) identical<int>;
template decltype(identical<Index>) identical<Index>;

}  // namespace lapwing::test
