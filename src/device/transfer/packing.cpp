#include "device/transfer/packing.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <limits>
#include <optional>

#include "core/widest_vectors.hpp"
#include "device/transfer/checksums.hpp"
#include "os/pages.hpp"

#ifdef __x86_64__
#include <emmintrin.h>
#endif

namespace lapwing::device {
namespace {

// Without its sign, a number's bits order as its magnitude does, with NaN above infinity.
template <class Bits, class Number>
[[gnu::always_inline]] inline double largest_by_bits(const std::byte* data, Index bytes) {
  Bits largest = 0;
  for (Index offset = 0; offset < bytes; offset += sizeof(Bits)) {
    Bits bits;
    std::memcpy(&bits, data + offset, sizeof(Bits));
    bits &= std::numeric_limits<Bits>::max();
    largest = bits > largest ? bits : largest;
  }
  constexpr auto infinity = std::bit_cast<Bits>(std::numeric_limits<Number>::infinity());
  return std::bit_cast<Number>(min(largest, infinity));
}

LAPWING_WIDEST_VECTORS double largest_in(const std::byte* data, Index bytes,
                                         TransferSpec::Numbers numbers) {
  switch (numbers) {
    case TransferSpec::Numbers::fp32: return largest_by_bits<std::int32_t, float>(data, bytes);
    case TransferSpec::Numbers::fp64: return largest_by_bits<std::int64_t, double>(data, bytes);
    case TransferSpec::Numbers::ignored: break;
  }
  return 0;
}

void copy(std::byte* target, const std::byte* source, Index bytes, [[maybe_unused]] Stores stores) {
#ifdef __x86_64__
  constexpr Index line = 64;
  if (stores == Stores::streaming && bytes >= 4 * line) {
    const auto address = static_cast<Index>(reinterpret_cast<std::uintptr_t>(target));
    const Index head = round_up(address, line) - address;
    const Index end = head + (bytes - head) / line * line;
    std::memcpy(target, source, head);
    for (Index offset = head; offset < end; offset += sizeof(__m128i)) {
      _mm_stream_si128(reinterpret_cast<__m128i*>(target + offset),
                       _mm_loadu_si128(reinterpret_cast<const __m128i*>(source + offset)));
    }
    std::memcpy(target + end, source + end, bytes - end);
    return;
  }
#endif
  std::memcpy(target, source, bytes);
}

// Streaming stores are not ordered with the store that announces them.
void finish_stores() {
#ifdef __x86_64__
  _mm_sfence();
#endif
}

// Referenced bytes that follow each other both on the host and in packed storage.
struct Run {
  std::byte* host;
  Index packed_at;
  Index bytes;
};

// The imaginary part of a Hermitian diagonal is not referenced.
template <class Visit>
void for_each_run(const TransferSpec& piece, Index packed_ld, Visit visit) {
  const Index number_bytes = piece.numbers == TransferSpec::Numbers::fp32 ? 4 : 8;
  const bool skips_parts = piece.region.real_diagonal && piece.entry_bytes > number_bytes &&
                           piece.numbers != TransferSpec::Numbers::ignored;
  const bool has_no_gaps = piece.host_ld == piece.rows && packed_ld == piece.rows;
  if (has_no_gaps && piece.region.covers(piece.rows, piece.cols) && !skips_parts) {
    return visit(Run{piece.host, 0, piece.bytes()});
  }
  for (Index j = 0; j < piece.cols; ++j) {
    const auto visit_bytes = [&](Index first, Index end) {
      visit(
          Run{piece.host_at(0, j) + first, j * packed_ld * piece.entry_bytes + first, end - first});
    };
    const Index first_row = piece.region.first_row(j, piece.rows);
    const Index end_row = piece.region.end_row(j, piece.rows);
    if (first_row >= end_row) continue;
    Index first = first_row * piece.entry_bytes;
    Index end = end_row * piece.entry_bytes;
    if (skips_parts && piece.region.is_real_at(first_row, j)) {
      visit_bytes(first, first + number_bytes);
      first += piece.entry_bytes;
    } else if (skips_parts && piece.region.is_real_at(end_row - 1, j)) {
      end -= number_bytes;
    }
    visit_bytes(first, end);
  }
}

// Short enough that each pass over it but the first finds it in the first-level cache.
constexpr Index stretch_bytes = 4096;

template <class Visit>
void for_each_stretch(const TransferSpec& piece, Index packed_ld, Visit visit) {
  for_each_run(piece, packed_ld, [&](Run run) {
    for (Index done = 0; done < run.bytes; done += stretch_bytes) {
      visit(Run{run.host + done, run.packed_at + done, min(stretch_bytes, run.bytes - done)});
    }
  });
}

// What is learnt about a piece from its bytes as they pass.
class Inspection {
 public:
  explicit Inspection(const TransferSpec& piece) : piece_(piece) {
    if (piece.checksums != nullptr) hash_.emplace();
  }

  void add(const std::byte* data, Index bytes) {
    largest_ = max(largest_, largest_in(data, bytes, piece_.numbers));
    if (hash_) hash_->add(data, bytes);
  }

  double finish() const {
    if (hash_) piece_.checksums->add(piece_, hash_->digest(), largest_);
    return largest_;
  }

 private:
  const TransferSpec& piece_;
  double largest_ = 0;
  std::optional<Hash> hash_;
};

// Hashes each group of stretches while the next is fetched. A core reads from several pages at once
// a fifth faster than from one after another.
class ReadAheadHash {
 public:
  void add(Run stretch) {
    coming_[count_++] = stretch;
    if (count_ == coming_.size()) advance();
  }

  Digest finish() {
    advance();
    advance();
    return hash_.digest();
  }

 private:
  static constexpr Index ways = 4;
  static constexpr Index step = stretch_bytes / ways;

  void advance() {
    for (Index k = 0; k < ways * ways; ++k) {
      const Run& ahead = coming_[k % ways];
      for (Index at = k / ways * step; at < min((k / ways + 1) * step, ahead.bytes); at += 64) {
        __builtin_prefetch(ahead.host + at, 0, 2);
      }
      const Run& here = arrived_[k / ways];
      if (const Index at = k % ways * step; at < here.bytes) {
        hash_.add(here.host + at, min(step, here.bytes - at));
      }
    }
    arrived_ = coming_;
    coming_ = {};
    count_ = 0;
  }

  Hash hash_;
  std::array<Run, ways> arrived_{};
  std::array<Run, ways> coming_{};
  std::size_t count_ = 0;
};

}  // namespace

double scan(const TransferSpec& piece) {
  Inspection inspection(piece);
  for_each_stretch(piece, piece.rows,
                   [&](Run stretch) { inspection.add(stretch.host, stretch.bytes); });
  return inspection.finish();
}

double pack(const TransferSpec& piece, std::byte* packed, Stores stores) {
  Inspection inspection(piece);
  Index filled = 0;
  for_each_stretch(piece, piece.rows, [&](Run stretch) {
    if (stretch.packed_at > filled) std::memset(packed + filled, 0, stretch.packed_at - filled);
    inspection.add(stretch.host, stretch.bytes);
    copy(packed + stretch.packed_at, stretch.host, stretch.bytes, stores);
    filled = stretch.packed_at + stretch.bytes;
  });
  std::memset(packed + filled, 0, piece.bytes() - filled);
  finish_stores();
  return inspection.finish();
}

void unpack(const std::byte* packed, const TransferSpec& piece, Stores stores) {
  const Index hashed_rows =
      piece.checksums == nullptr ? 0 : min(max(piece.final_rows - piece.first_row, 0), piece.rows);
  if (hashed_rows > 0) {
    const TransferSpec top = piece.block(0, 0, hashed_rows, piece.cols);
    Inspection inspection(top);
    for_each_stretch(top, piece.rows, [&](Run stretch) {
      copy(stretch.host, packed + stretch.packed_at, stretch.bytes, stores);
      inspection.add(packed + stretch.packed_at, stretch.bytes);
    });
    inspection.finish();
  }
  const std::byte* const rest = packed + hashed_rows * piece.entry_bytes;
  for_each_run(piece.block(hashed_rows, 0, piece.rows - hashed_rows, piece.cols), piece.rows,
               [&](Run run) { copy(run.host, rest + run.packed_at, run.bytes, stores); });
  finish_stores();
}

void set_aside(const TransferSpec& piece, std::byte* whole, Index whole_rows) {
  std::byte* const first =
      whole + (piece.first_row + piece.first_col * whole_rows) * piece.entry_bytes;
  for_each_run(piece, whole_rows, [&](Run run) {
    copy(first + run.packed_at, run.host, run.bytes, Stores::streaming);
  });
  finish_stores();
}

void check(const TransferSpec& piece) {
  ReadAheadHash hash;
  for_each_stretch(piece, piece.rows, [&](Run stretch) { hash.add(stretch); });
  if (hash.finish() != *piece.expected) throw StaleCopy{};
}

void touch(const TransferSpec& piece) {
  // With a much larger leading dimension, most of the span is not ours to touch.
  if (piece.host_span() <= 2 * piece.bytes()) os::fault_in(piece.host, piece.host_span());
}

}  // namespace lapwing::device
