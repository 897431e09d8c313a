// What a host matrix held when it crossed the link: a digest of each piece, as it was cut then.
// Any host matrix of that shape can be checked against it, wherever it lies.
#pragma once

#include <vector>

#include "core/spinning.hpp"
#include "device/transfer/hash.hpp"
#include "device/transfer/transfer_spec.hpp"

namespace lapwing::device {

// The host's bytes do not match the checksums.
struct StaleCopy {};

class Checksums {
 public:
  // Any thread may add a piece. The pieces do not overlap.
  void add(const TransferSpec& piece, Digest digest, double largest);

  // Whether the pieces make up the whole of that transfer's region.
  bool covers(const TransferSpec& whole) const { return entries_ == whole.entries(); }
  double largest() const { return largest_; }

  Index piece_count() const { return std::ssize(pieces_); }
  // The block of `whole` that lies where that piece did.
  TransferSpec piece(Index number, const TransferSpec& whole) const;

 private:
  struct Piece {
    Index row;
    Index col;
    Index rows;
    Index cols;
    Digest digest;
  };

  SpinLock lock_;
  std::vector<Piece> pieces_;
  Index entries_ = 0;
  double largest_ = 0;
};

}  // namespace lapwing::device
