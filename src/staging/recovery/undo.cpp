#include "staging/recovery/undo.hpp"

#include <new>

#include "core/tunable.hpp"
#include "device/transfer/packing.hpp"
#include "os/limits.hpp"

namespace lapwing {
namespace {

using device::TransferEngine;
using device::TransferSpec;

// Up to this much stays mapped for the next call, since mapping takes longer than copying.
LAPWING_TUNABLE retained_bytes{"undo.retained_bytes", 160 << 20};
// Above that, the most of the available memory that copies may take. A failure in the last moments
// of a call is rarer than a job that is killed for its memory.
LAPWING_TUNABLE largest_percent{"undo.largest_percent", 25};

}  // namespace

Undo::Copy::Copy(const TransferSpec& original, std::size_t offset)
    : input(original), place(offset) {
  input.task = TransferSpec::Task::work;
  input.numbers = TransferSpec::Numbers::ignored;
  input.work = this;
}

void Undo::Copy::work_on(const TransferSpec& piece) { set_aside(piece, memory, input.rows); }

Undo::Undo(TransferEngine& engine, std::span<const TransferSpec> inputs) : engine_(engine) {
  for (const TransferSpec& input : inputs) {
    copies_.emplace_back(input, bytes_);
    bytes_ += input.bytes();
  }
}

Undo::~Undo() {
  copies_.clear();
  os::Pages& pages = engine_.spare_pages();
  if (pages.bytes() > static_cast<std::size_t>(retained_bytes())) pages = {};
}

bool Undo::find_room() {
  if (has_room_) return *has_room_;
  has_room_ = false;
  os::Pages& pages = engine_.spare_pages();
  if (pages.bytes() < bytes_) {
    const bool is_large = bytes_ > static_cast<std::size_t>(retained_bytes());
    const double share = 1e-2 * static_cast<double>(largest_percent());
    if (is_large && static_cast<double>(bytes_) > share * os::available_memory()) return false;
    try {
      pages = os::Pages(max(bytes_, static_cast<std::size_t>(retained_bytes())));
    } catch (const std::bad_alloc&) {
      return false;
    }
  }
  for (Copy& copy : copies_) copy.memory = pages.first() + copy.place;
  has_room_ = true;
  return true;
}

void Undo::begin_saving(const std::byte* first) {
  for (Copy& copy : copies_) {
    const bool is_wanted = copy.input.host == first && TransferEngine::is_shared(copy.input);
    if (is_wanted && !copy.saving && find_room()) copy.saving.emplace(engine_.start(copy.input));
  }
}

bool Undo::save(Stream& stream) {
  if (!find_room()) return false;
  for (Copy& copy : copies_) {
    begin_saving(copy.input.host);
    if (copy.saving) {
      copy.saving->wait(stream);
    } else {
      copy.work_on(copy.input);
    }
  }
  return true;
}

void Undo::restore() const {
  for (const Copy& copy : copies_) unpack(copy.memory, copy.input, device::Stores::cached);
}

}  // namespace lapwing
