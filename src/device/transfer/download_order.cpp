#include "device/transfer/download_order.hpp"

#include <algorithm>
#include <thread>
#include <utility>

#include "device/transfer/packing.hpp"

namespace lapwing::device {

void DownloadOrder::break_off() {
  const std::scoped_lock lock(mutex_);
  is_broken_ = true;
}

SeriesPosition DownloadOrder::settle() {
  for (const Overwritten& old : std::exchange(overwritten_, {})) {
    if (old.piece.reaches >= landed_) unpack(old.bytes.data(), old.piece, Stores::cached);
  }
  return landed_;
}

void DownloadOrder::number(TransferSpec& piece) {
  if (piece.task == TransferSpec::Task::download) piece.turn = turns_given_++;
}

void DownloadOrder::in_turn(const TransferSpec& piece, FunctionRef<void()> start_copy) {
  while (turns_taken_ != piece.turn && !is_broken_) std::this_thread::yield();
  if (is_broken_) return;
  start_copy();
  ++turns_taken_;
}

void DownloadOrder::vouch_for(const TransferSpec& piece) {
  const std::scoped_lock lock(mutex_);
  if (is_broken_ || piece.turn < turns_landed_) return;
  turns_landed_ = piece.turn + 1;
  landed_ = piece.reaches;
}

void DownloadOrder::write(const TransferSpec& piece, FunctionRef<void()> unpack_piece) {
  std::unique_lock lock(mutex_);
  if (piece.turn >= turns_landed_) return;
  const bool may_be_taken_back =
      guards_input_ && piece.ends_within_column && piece.reaches >= landed_;
  lock.unlock();
  if (may_be_taken_back) remember(piece);
  unpack_piece();
}

// The memory of a piece whose column has since landed is used again.
void DownloadOrder::remember(const TransferSpec& piece) {
  Overwritten old{piece, {}};
  old.piece.checksums = nullptr;
  old.piece.numbers = TransferSpec::Numbers::ignored;
  std::unique_lock lock(mutex_);
  const auto spare = std::ranges::find_if(
      overwritten_, [&](const Overwritten& other) { return other.piece.reaches < landed_; });
  if (spare != overwritten_.end()) {
    old.bytes = std::move(spare->bytes);
    overwritten_.erase(spare);
  }
  lock.unlock();
  old.bytes.resize(piece.bytes());
  pack(old.piece, old.bytes.data(), Stores::streaming);
  lock.lock();
  overwritten_.push_back(std::move(old));
}

void DownloadOrder::wait_for_admitted() const {
  while (admitted_ > 0) std::this_thread::yield();
}

}  // namespace lapwing::device
