#include "device/transfer/checksums.hpp"

#include <mutex>

namespace lapwing::device {

void Checksums::add(const TransferSpec& piece, Digest digest, double largest) {
  const Index entries = piece.entries();
  const std::scoped_lock lock(lock_);
  pieces_.push_back({piece.first_row, piece.first_col, piece.rows, piece.cols, digest});
  entries_ += entries;
  largest_ = max(largest_, largest);
}

TransferSpec Checksums::piece(Index number, const TransferSpec& whole) const {
  const Piece& known = pieces_[number];
  TransferSpec piece = whole.block(known.row, known.col, known.rows, known.cols);
  piece.expected = &known.digest;
  return piece;
}

}  // namespace lapwing::device
