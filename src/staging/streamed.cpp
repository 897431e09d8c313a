#include "staging/streamed.hpp"

#include <cmath>
#include <optional>
#include <stdexcept>
#include <utility>

#include "core/error.hpp"
#include "device/transfer/transfer_engine.hpp"
#include "staging/reuse/reuse.hpp"

namespace lapwing {

using device::TransferEngine;
using device::TransferSpec;

struct Streamed::Fetch {
  const void* operand;
  std::optional<device::Transfer> transfer;  // None if the block was small and went at once.
  double largest;
};

Streamed::Streamed(Transaction& call, Homecoming& home) : call_(call), home_(home) {}

Streamed::~Streamed() { home_.cancel(); }

void Streamed::accept_only(double smallest, double largest) {
  smallest_accepted_ = smallest;
  largest_accepted_ = largest;
}

void Streamed::require_in_range(double largest) const {
  if (largest < smallest_accepted_ || largest > largest_accepted_) throw OutOfRange{};
}

Placement& Streamed::add(Placement& placement) {
  operands_.push_back(&placement);
  return placement;
}

// Blocks of one kept array interleave. But none of those is fetched or sent, so any of them serves.
Placement& Streamed::owner(Block block) {
  for (Placement* const placement : operands_) {
    if (placement->whole.holds_on_device(block.first)) return *placement;
  }
  throw std::logic_error("a block belongs to no streamed operand");
}

Streamed::Ticket Streamed::fetch_block(Block block) {
  if (!moves_data()) return 0;
  const Placement* const placement = block.rows == 0 || block.cols == 0 ? nullptr : &owner(block);
  if (placement == nullptr || placement->source != Placement::Source::link) {
    fetches_.push_back({nullptr, std::nullopt, 0});
    return fetches_.size() - 1;
  }
  const TransferSpec& whole = placement->whole;
  const TransferSpec part = whole.block_at(block.first, block.rows, block.cols);
  if (!TransferEngine::is_shared(whole)) {
    fetches_.push_back({whole.host, std::nullopt, call_.carry(part)});
  } else {
    // Earlier work on the stream may still be using the memory that the operands were given.
    device::Event* const ready =
        std::exchange(has_fetched_, true) ? nullptr : &call_.stream().record();
    fetches_.push_back({whole.host, call_.start(part, ready), 0});
  }
  return fetches_.size() - 1;
}

void Streamed::await(Stream& stream, Ticket ticket) {
  if (!moves_data()) return;
  for (const TransferSpec& pages : std::exchange(untouched_, {})) call_.fault_in(pages);
  for (; arrived_ <= ticket; ++arrived_) {
    Fetch& fetch = fetches_[arrived_];
    const double largest = fetch.transfer ? fetch.transfer->wait(stream) : fetch.largest;
    // After a write, this is an overflow in the call's own earlier results, and it runs its course.
    if (!std::isfinite(largest) && !call_.has_written()) throw NonFiniteInput{fetch.operand};
    largest_ = max(largest_, largest);
  }
  if (arrived_ == fetches_.size()) {
    require_in_range(largest_);
    release_departures();
  }
}

void Streamed::send_block(Stream& stream, Block block) {
  if (!moves_data()) return;
  if (list_ && list_->holds_on_device(block.first)) {
    return held_.push_back({list_->block_at(block.first, block.rows, 1), nullptr, true});
  }
  Placement& placement = owner(block);
  // The whole entry is written, the imaginary part of a Hermitian diagonal included.
  placement.whole.region.real_diagonal = false;
  if (std::exchange(result_, &placement) == nullptr && call_.reuse_) {
    call_.reuse_->expect_result(placement);
  }

  TransferSpec part = placement.whole.block_at(block.first, block.rows, block.cols);
  part.task = TransferSpec::Task::download;
  part.checksums = placement.checksums.get();
  entries_sent_ += part.entries();
  device::Event* const ready = &stream.record();
  if (!held_.empty() && held_.back().is_list) held_.back().ready = ready;
  held_.push_back({part, ready, false});
  if (arrived_ == fetches_.size()) release_departures();
}

// A small operand waits for finish(), which keeps the call on one thread. So does any while a
// cached copy is being checked, so that the GPU is given all its work meanwhile.
void Streamed::release_departures() {
  if (result_ == nullptr || !TransferEngine::is_shared(result_->whole)) return;
  if (call_.reuse_ && !call_.reuse_->is_confirmed()) return;
  for (const auto& [spec, ready, is_list] : std::exchange(held_, {})) {
    is_list ? home_.send_list(spec, ready) : home_.send(spec, ready);
  }
}

void Streamed::finish(FunctionRef<void()> complete) {
  Stream& stream = call_.stream();
  if (!fetches_.empty()) await(stream, fetches_.size() - 1);
  if (call_.reuse_) call_.reuse_->confirm();
  release_departures();
  stream.synchronize();
  call_.begin_writing();
  if (list_ && !held_.empty()) home_.send_list(*list_, nullptr);
  for (const Departure& departure : std::exchange(held_, {})) {
    if (!departure.is_list) home_.send(departure.spec, nullptr);
  }

  const bool is_whole =
      call_.reuse_ && result_ != nullptr && entries_sent_ == result_->whole.entries();
  if (is_whole && (result_->checksums || kept::array_of(result_->whole))) {
    home_.wait_for_downloads();
    complete();
    call_.update_image(result_->whole, result_->precision);
  }
  home_.wait();
  if (is_whole) call_.reuse_->finish_result(*result_);
}

}  // namespace lapwing
