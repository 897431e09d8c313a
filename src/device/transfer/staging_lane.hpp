// One thread's share of the pinned ring: two slots, so that it packs or unpacks one while the GPU
// copies the other.
#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <optional>

#include "device/backend.hpp"
#include "device/memory/pinned_buffer.hpp"
#include "device/transfer/packing.hpp"
#include "device/transfer/transfer_spec.hpp"

namespace lapwing::device {

// Cuts a transfer into rectangles that cover its region, column by column. A check is cut as its
// checksums were.
class PieceCutter {
 public:
  PieceCutter(const TransferSpec& whole, Index piece_bytes);
  std::optional<TransferSpec> next();
  bool is_finished() const { return col_ == whole_.cols; }

 private:
  TransferSpec cut(Index row, Index rows, Index cols);

  TransferSpec whole_;
  Index capacity_;
  Index col_ = 0;
  Index rows_taken_ = 0;  // Of a column that is longer than a piece.
  Index pieces_checked_ = 0;
};

class StagingLane {
 public:
  StagingLane(Backend& backend, Index slot_bytes);

  // Starts on a piece that fits a slot, and returns its largest entry if it is scanned. A download
  // is complete only after the lane's next carry() or drain().
  double carry(const TransferSpec& piece, Queue& queue);
  void drain();
  // After a failure, drops the unfinished downloads, but for those that a later piece vouches for.
  void abandon();
  // Times a copy of one slot to that much device memory, in bytes a second.
  double measure_link(void* target, Queue& queue);

 private:
  struct Arrival {
    TransferSpec piece;
    const std::byte* packed;
  };
  struct Slot {
    std::byte* memory;
    std::unique_ptr<Event> copied;
    Index used = 0;
    std::optional<Arrival> arriving{};
  };

  double upload(const TransferSpec& piece, Queue& queue);
  void download(const TransferSpec& piece, Queue& queue);
  static void drain(Slot& slot);
  static void deliver(Slot& slot);
  Slot& free_slot();
  std::byte* room_in(Slot& slot, const TransferSpec& piece) const;

  Index slot_bytes_;
  PinnedBuffer memory_;
  std::array<Slot, 2> slots_;
  std::size_t next_slot_ = 0;
};

}  // namespace lapwing::device
