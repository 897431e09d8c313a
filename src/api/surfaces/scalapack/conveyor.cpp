#include "api/surfaces/scalapack/conveyor.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <exception>

#include "core/made_once.hpp"
#include "core/tunable.hpp"
#include "os/pages.hpp"
#include "os/shared_pages.hpp"

namespace lapwing::cluster {
namespace {

// Both slots fit in a container's usual 64 MiB of shared memory, beside MPI's own.
LAPWING_TUNABLE piece_size{"cluster.piece_bytes", 16 << 20};
// 0 has every rank behave as if on another machine.
LAPWING_TUNABLE shares_memory{"cluster.share_memory", 1};

// Kept between calls, since new pages cost several times a copy.
struct Window {
  struct State {
    std::uint64_t key = 0;  // 0 if there is no window.
    Index slot_bytes = 0;
    bool is_maker = false;
    bool is_shared = false;
  };

  State state;
  os::SharedPages shared;
  os::Pages own;  // Room for a message, and then for slots that could not be shared.

  std::byte* message() const { return own.first(); }
  std::byte* slot(Index turn) const {
    return (state.is_shared ? shared.first() : own.first() + state.slot_bytes) +
           turn % 2 * state.slot_bytes;
  }
};

Window& window() {
  return made_once([] { return Window(); });
}

std::vector<Window::State> renew_window(const Communicator& ranks, int root, Index slot_bytes) {
  Window& own = window();
  own = {};
  const bool is_root = ranks.rank() == root;
  std::uint64_t key = 0;
  try {
    own.own = os::Pages(3 * slot_bytes);
    if (is_root) os::fill_at_random(&key, sizeof key);
    if (is_root && shares_memory() != 0) own.shared = os::SharedPages::make(key, 2 * slot_bytes);
  } catch (const std::exception&) {
    own.own = {};
  }
  key = ranks.from(root, key);
  if (!is_root && shares_memory() != 0) own.shared = os::SharedPages::join(key, 2 * slot_bytes);
  own.state = {own.own.bytes() > 0 ? key : 0, slot_bytes, is_root, own.shared.first() != nullptr};
  std::vector<Window::State> states = ranks.from_all(own.state);
  if (is_root) os::SharedPages::close(key);
  return states;
}

std::byte* place_in(std::byte* piece, const Distributed& matrix, Range columns,
                    const Distributed::Segment& segment) {
  return piece + (segment.row + (segment.col - columns.first) * matrix.rows) * matrix.entry_bytes;
}

}  // namespace

Index piece_bytes() { return piece_size(); }

Conveyor::Conveyor(const Communicator& ranks, int root, Index slot_bytes)
    : ranks_(ranks), root_(root), slot_bytes_(ranks.from(root, slot_bytes)) {
  std::vector<Window::State> states = ranks.from_all(window().state);
  const auto all_have_roots = [&] {
    return std::ranges::all_of(states, [&](const Window::State& state) {
      return state.key != 0 && state.key == states[root].key;
    });
  };
  if (!all_have_roots() || !states[root].is_maker || states[root].slot_bytes < slot_bytes_) {
    states = renew_window(ranks, root,
                          static_cast<Index>(std::bit_ceil(static_cast<std::size_t>(slot_bytes_))));
  }
  is_ready_ = all_have_roots();
  for (const Window::State& state : states) {
    shares_slots_.push_back(state.is_shared && states[root].is_shared);
  }
  shares_slots_[root] = true;
}

// One barrier a piece is enough: whoever has passed it has finished with the other slot.
void Conveyor::gather(const Distributed& matrix, Handler take) {
  for_each_piece(matrix, [&](Range columns, std::byte* piece) {
    move(matrix, columns, piece, Way::to_root);
    ranks_.barrier();
    if (ranks_.rank() == root_) take(columns, piece);
  });
}

void Conveyor::scatter(const Distributed& matrix, Handler fill) {
  for_each_piece(matrix, [&](Range columns, std::byte* piece) {
    if (ranks_.rank() == root_) fill(columns, piece);
    ranks_.barrier();
    move(matrix, columns, piece, Way::from_root);
  });
}

void Conveyor::for_each_piece(const Distributed& matrix, Handler visit) {
  const Index width = slot_bytes_ / (matrix.rows * matrix.entry_bytes);
  for (Index first = 0; first < matrix.cols; first += width) {
    visit({first, min(first + width, matrix.cols)}, window().slot(traffic_.pieces++));
  }
  for (Index j = 0; j < matrix.cols; ++j) {
    const Index count =
        matrix.region.end_row(j, matrix.rows) - matrix.region.first_row(j, matrix.rows);
    traffic_.bytes += max(count, 0) * matrix.entry_bytes;
  }
}

void Conveyor::move(const Distributed& matrix, Range columns, std::byte* piece, Way way) {
  const int own = ranks_.rank();
  for (int rank = 0; own == root_ && rank < ranks_.size(); ++rank) {
    if (!shares_slots_[rank]) move_for_rank(matrix, columns, piece, way, rank);
  }
  if (shares_slots_[own]) {
    matrix.for_each_segment(columns, own, [&](const Distributed::Segment& segment) {
      std::byte* const place = place_in(piece, matrix, columns, segment);
      way == Way::to_root ? std::memcpy(place, segment.local, segment.bytes)
                          : std::memcpy(segment.local, place, segment.bytes);
    });
    return;
  }
  const std::size_t bytes = matrix.bytes_held(columns, own);
  if (bytes == 0) return;
  if (way == Way::to_root) {
    matrix.pack(columns, own, window().message());
    ranks_.send(root_, window().message(), bytes);
  } else {
    ranks_.receive(root_, window().message(), bytes);
    matrix.unpack(columns, own, window().message());
  }
}

// The root's half of the exchange with a rank that does not share the slots.
void Conveyor::move_for_rank(const Distributed& matrix, Range columns, std::byte* piece, Way way,
                             int rank) {
  const std::size_t bytes = matrix.bytes_held(columns, rank);
  if (bytes == 0) return;
  std::byte* packed = window().message();
  if (way == Way::to_root) ranks_.receive(rank, packed, bytes);
  matrix.for_each_segment(columns, rank, [&](const Distributed::Segment& segment) {
    std::byte* const place = place_in(piece, matrix, columns, segment);
    way == Way::to_root ? std::memcpy(place, packed, segment.bytes)
                        : std::memcpy(packed, place, segment.bytes);
    packed += segment.bytes;
  });
  if (way == Way::from_root) ranks_.send(rank, window().message(), bytes);
  traffic_.message_bytes += static_cast<Index>(bytes);
  ++traffic_.messages;
}

}  // namespace lapwing::cluster
