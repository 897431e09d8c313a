// Makes a series of downloads safe to interrupt. Whatever fails, the host then holds the series up
// to some column, and everything after that is as it was.
//
// Pieces are copied into their slots in turn, on one queue, so one that has landed vouches for all
// before it. Only a piece that has been vouched for is unpacked, and unpacking cannot fail.
#pragma once

#include <atomic>
#include <mutex>
#include <vector>

#include "core/function_ref.hpp"
#include "device/transfer/transfer_spec.hpp"

namespace lapwing::device {

class DownloadOrder {
 public:
  // Unless the series guards an input, a column after its end may be partly written.
  explicit DownloadOrder(bool guards_input) : guards_input_(guards_input) {}
  bool guards_input() const { return guards_input_; }

  // Nothing that has not been vouched for yet ever will be.
  void break_off();
  bool is_broken() const { return is_broken_; }
  // Once every transfer has ended, gives the end of what the host holds.
  SeriesPosition settle();

  // For the engine and its lanes.

  // Gives a piece of a download the next turn.
  void number(TransferSpec& piece);
  // Calls `start_copy` after those of the earlier pieces, or never if the series has broken off.
  void in_turn(const TransferSpec& piece, FunctionRef<void()> start_copy);
  void vouch_for(const TransferSpec& piece);
  // Unpacks the piece if it has been vouched for.
  void write(const TransferSpec& piece, FunctionRef<void()> unpack_piece);

  // The pieces that threads have in hand, for work that must follow them.
  void admit(TransferSpec& piece) {
    number(piece);
    ++admitted_;
  }
  void dismiss() { --admitted_; }
  void wait_for_admitted() const;

 private:
  // What a part of a column held before the rest of the column had landed.
  struct Overwritten {
    TransferSpec piece;
    std::vector<std::byte> bytes;
  };

  void remember(const TransferSpec& piece);

  bool guards_input_;
  Index turns_given_ = 0;
  std::atomic<Index> turns_taken_{0};
  std::atomic<int> admitted_{0};
  std::atomic<bool> is_broken_{false};

  std::mutex mutex_;
  Index turns_landed_ = 0;
  SeriesPosition landed_;
  std::vector<Overwritten> overwritten_;
};

}  // namespace lapwing::device
