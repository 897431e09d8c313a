#include "matrices/matrix.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <map>
#include <mutex>
#include <new>
#include <tuple>

namespace lapwing::matrices {
namespace {

// Ordinary malloc, as a user's arrays would be. Large blocks are kept for the next matrix, since
// faulting their pages in takes longer than most of what is measured.
class Blocks {
 public:
  std::shared_ptr<std::byte> take(std::size_t bytes) {
    if (bytes < large) return {allocate(bytes), std::free};
    const std::scoped_lock lock(mutex_);
    std::byte* memory = nullptr;
    if (const auto fit = spare_.lower_bound(bytes); fit != spare_.end()) {
      std::tie(bytes, memory) = *fit;
      spare_.erase(fit);
    } else {
      release();  // They are outgrown.
      memory = allocate(bytes);
    }
    return {memory, [this, bytes](std::byte* used) {
              const std::scoped_lock guard(mutex_);
              spare_.emplace(bytes, used);
            }};
  }

  void release() {
    const std::scoped_lock lock(mutex_);
    for (const auto& [bytes, memory] : spare_) std::free(memory);
    spare_.clear();
  }

 private:
  static constexpr std::size_t large = std::size_t{8} << 20;

  static std::byte* allocate(std::size_t bytes) {
    void* memory = std::malloc(std::max<std::size_t>(bytes, 1));
    if (memory == nullptr) throw std::bad_alloc();
    return static_cast<std::byte*>(memory);
  }

  std::recursive_mutex mutex_;
  std::multimap<std::size_t, std::byte*> spare_;
};

Blocks& blocks() {
  static auto* const instance = new Blocks;  // Outlives every matrix.
  return *instance;
}

}  // namespace

void release_spare_blocks() { blocks().release(); }

Matrix::Matrix(Type type, int rows, int cols)
    : type_(type),
      rows_(rows),
      cols_(cols),
      ld_(std::max(1, rows)),
      // OpenBLAS may read a column too far.
      storage_(blocks().take(bytes() + size_of(type) * rows)),
      data_(storage_.get()) {}

Matrix Matrix::block(int row, int col, int rows, int cols) const {
  Matrix part = *this;
  part.rows_ = rows;
  part.cols_ = cols;
  part.data_ += size_of(type_) * (row + static_cast<std::size_t>(ld_) * col);
  return part;
}

Matrix Matrix::clone() const {
  Matrix copy(type_, rows_, cols_);
  copy.assign(*this);
  return copy;
}

void Matrix::assign(const Matrix& source) const {
  const std::size_t size = size_of(type_);
  parallel_for(cols_, rows_, [&](int first, int last) {
    for (int j = first; j < last; ++j) {
      std::memcpy(data_ + size * ld_ * j, source.data_ + size * source.ld_ * j, size * rows_);
    }
  });
}

void Matrix::spoil() const {
  const std::size_t size = size_of(type_);
  parallel_for(cols_, rows_, [&](int first, int last) {
    for (int j = first; j < last; ++j) std::memset(data_ + size * ld_ * j, 0xff, size * rows_);
  });
}

}  // namespace lapwing::matrices
