#include "device/transfer/imprint.hpp"

#include <mutex>

namespace lapwing::device {

void Imprint::add(const Shipment& piece, Digest digest, double largest) {
  const Index entries = piece.entries();
  const std::scoped_lock lock(lock_);
  pieces_.push_back({piece.first_row, piece.first_col, piece.rows, piece.cols, digest});
  entries_ += entries;
  largest_ = max(largest_, largest);
}

Shipment Imprint::piece(Index number, const Shipment& whole) const {
  const Piece& known = pieces_[number];
  Shipment piece = whole.block(known.row, known.col, known.rows, known.cols);
  piece.expected = &known.digest;
  return piece;
}

}  // namespace lapwing::device
