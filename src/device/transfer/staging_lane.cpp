#include "device/transfer/staging_lane.hpp"

#include <utility>

#include "core/stopwatch.hpp"
#include "core/tunable.hpp"
#include "device/transfer/checksums.hpp"
#include "device/transfer/download_order.hpp"

namespace lapwing::device {
namespace {

// A result of up to this size is likely to be read next, and can still be in the caches then.
LAPWING_TUNABLE largest_cached_result{"transfer.cached_result_bytes", 32 << 20};

// The GPU reads at half speed from lines that a core has in its cache.
Stores stores_for_packing(const TransferSpec& piece) {
  constexpr Index small_bytes = 64 << 10;
  return piece.bytes() > small_bytes ? Stores::streaming : Stores::cached;
}

Stores stores_for_unpacking(const TransferSpec& piece) {
  return piece.whole_bytes > largest_cached_result() ? Stores::streaming : Stores::cached;
}

bool needs_no_staging(const TransferSpec& piece) {
  const auto is_plain = [&](Index i, Index j) {
    return piece.region.contains(i, j) && !piece.region.is_real_at(i, j);
  };
  // The driver refuses a longer pitch.
  constexpr Index longest_pitch = (Index{1} << 31) - 1;
  return piece.pinned && is_plain(piece.rows - 1, 0) && is_plain(0, piece.cols - 1) &&
         piece.host_ld * piece.entry_bytes <= longest_pitch;
}

void copy(Queue& queue, const TransferSpec& piece, std::byte* host, Index host_ld) {
  const auto bytes = [&](Index entries) {
    return static_cast<std::size_t>(entries * piece.entry_bytes);
  };
  const auto count = static_cast<std::size_t>(piece.cols);
  if (piece.task == TransferSpec::Task::upload) {
    queue.copy({Copy::Direction::to_device, host, bytes(host_ld), piece.device,
                bytes(piece.device_ld), bytes(piece.rows), count});
  } else {
    queue.copy({Copy::Direction::to_host, piece.device, bytes(piece.device_ld), host,
                bytes(host_ld), bytes(piece.rows), count, piece.overtakes});
  }
}

}  // namespace

PieceCutter::PieceCutter(const TransferSpec& whole, Index piece_bytes)
    : whole_(whole), capacity_(max(piece_bytes / whole.entry_bytes, 1)) {}

std::optional<TransferSpec> PieceCutter::next() {
  if (whole_.task == TransferSpec::Task::check) {
    if (pieces_checked_ == whole_.checksums->piece_count()) return std::nullopt;
    return whole_.checksums->piece(pieces_checked_++, whole_);
  }
  const auto top = [&] { return whole_.region.first_row(col_, whole_.rows); };
  const auto height = [&](Index width) {
    return whole_.region.end_row(col_ + width - 1, whole_.rows) - top();
  };
  while (col_ < whole_.cols && height(1) <= 0) ++col_;
  if (col_ == whole_.cols) return std::nullopt;

  if (height(1) > capacity_ && whole_.task != TransferSpec::Task::work) {
    const Index taken = rows_taken_;
    const Index rows = min(capacity_, height(1) - taken);
    rows_taken_ = (taken + rows) % height(1);
    return cut(top() + taken, rows, 1);
  }

  Index width = min(max(capacity_ / height(1), 1), whole_.cols - col_);
  while (width > 1 && width * height(width) > capacity_) width -= ceil_div(width, 8);
  return cut(top(), height(width), width);
}

TransferSpec PieceCutter::cut(Index row, Index rows, Index cols) {
  TransferSpec piece =
      whole_.block(row, whole_.backward ? whole_.cols - col_ - cols : col_, rows, cols);
  piece.ends_within_column = rows_taken_ > 0;
  if (!piece.ends_within_column) col_ += cols;
  piece.reaches.columns = col_;
  return piece;
}

StagingLane::StagingLane(Backend& backend, Index slot_bytes)
    : slot_bytes_(slot_bytes),
      memory_(backend, 2 * slot_bytes),
      slots_{Slot{memory_.memory(), backend.make_event()},
             Slot{memory_.memory() + slot_bytes, backend.make_event()}} {}

double StagingLane::carry(const TransferSpec& piece, Queue& queue) {
  if (piece.task == TransferSpec::Task::download) {
    download(piece, queue);
    return 0;
  }
  drain();
  if (piece.task == TransferSpec::Task::upload) return upload(piece, queue);
  if (piece.task == TransferSpec::Task::scan) return scan(piece);
  if (piece.task == TransferSpec::Task::check) check(piece);
  if (piece.task == TransferSpec::Task::touch) touch(piece);
  const bool is_in_vain = piece.order != nullptr && piece.order->is_broken();
  if (piece.task == TransferSpec::Task::work && !is_in_vain) piece.work->work_on(piece);
  return 0;
}

double StagingLane::upload(const TransferSpec& piece, Queue& queue) {
  if (needs_no_staging(piece)) {
    copy(queue, piece, piece.host, piece.host_ld);
    return scan(piece);
  }
  Slot& slot = free_slot();
  std::byte* const packed = room_in(slot, piece);
  const double largest = pack(piece, packed, stores_for_packing(piece));
  copy(queue, piece, packed, piece.rows);
  queue.record(*slot.copied);
  return largest;
}

void StagingLane::download(const TransferSpec& piece, Queue& queue) {
  Slot& slot = free_slot();
  std::byte* const packed = room_in(slot, piece);
  const auto start_copy = [&] {
    if (needs_no_staging(piece)) {
      copy(queue, piece, piece.host, piece.host_ld);
    } else {
      copy(queue, piece, packed, piece.rows);
    }
    queue.record(*slot.copied);
  };
  piece.order != nullptr ? piece.order->in_turn(piece, start_copy) : start_copy();
  slot.arriving = Arrival{piece, packed};
  drain(slots_[next_slot_ % slots_.size()]);
}

void StagingLane::drain() {
  for (Slot& slot : slots_) drain(slot);
}

void StagingLane::drain(Slot& slot) {
  if (!slot.arriving) return;
  slot.copied->synchronize();
  if (DownloadOrder* order = slot.arriving->piece.order) order->vouch_for(slot.arriving->piece);
  deliver(slot);
}

void StagingLane::deliver(Slot& slot) {
  const Arrival arrival = std::exchange(slot.arriving, std::nullopt).value();
  const TransferSpec& piece = arrival.piece;
  if (needs_no_staging(piece)) return;
  const auto write = [&] { unpack(arrival.packed, piece, stores_for_unpacking(piece)); };
  piece.order != nullptr ? piece.order->write(piece, write) : write();
}

void StagingLane::abandon() {
  for (Slot& slot : slots_) {
    if (slot.arriving && slot.arriving->piece.order != nullptr) {
      slot.arriving->piece.order->break_off();
      deliver(slot);
    }
    slot.arriving.reset();
  }
}

double StagingLane::measure_link(void* target, Queue& queue) {
  const auto bytes = static_cast<std::size_t>(slot_bytes_);
  double rate = 0;
  for (int attempt = 0; attempt < 3; ++attempt) {
    const Stopwatch copying;
    queue.copy({Copy::Direction::to_device, slots_[0].memory, bytes, target, bytes, bytes, 1});
    queue.synchronize();
    rate = max(rate, static_cast<double>(bytes) / copying.seconds());
  }
  return rate;
}

// The GPU writes at half speed to lines that a core has in its cache, so small pieces move along.
std::byte* StagingLane::room_in(Slot& slot, const TransferSpec& piece) const {
  if (slot.used + piece.bytes() > slot_bytes_) slot.used = 0;
  return slot.memory + std::exchange(slot.used, round_up(slot.used + piece.bytes(), 256));
}

StagingLane::Slot& StagingLane::free_slot() {
  Slot& slot = slots_[next_slot_++ % slots_.size()];
  slot.copied->synchronize();
  return slot;
}

}  // namespace lapwing::device
