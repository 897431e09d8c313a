// The drop-in's copy, which shares a long vector with a wide stride among the CPU's cores.
#include <array>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <string_view>

#include "api/surfaces/drop_in/copy_team.hpp"
#include "api/surfaces/drop_in/drop_in_offer.hpp"
#include "api/surfaces/drop_in/kept_arguments.hpp"
#include "host/lapack.hpp"
#include "staging/reuse/kept.hpp"

namespace lapwing::api {
namespace {

constexpr Index shortest_shared_copy = 2048;

// A vector with a positive stride.
struct Strided {
  std::byte* first;
  Index stride_bytes;

  std::byte* at(Index i) const { return first + i * stride_bytes; }
};

template <std::size_t entry_bytes>
void copy_entries(Strided source, Strided target, Range range) {
  for (Index i = range.first; i < range.end; ++i) {
    std::memcpy(target.at(i), source.at(i), entry_bytes);
  }
}

Index entry_bytes_of(const Export& symbol) {
  const char precision =
      binding::Spelling::of(symbol.name).value_or(binding::Spelling()).routine()[0];
  return precision == 's' ? 4 : (precision == 'z' ? 16 : 8);
}

[[gnu::noinline]] void enter_copy(Export& symbol, Word n, void* x, Word incx, void* y, Word incy) {
  void* const original = original_of(symbol);
  const auto forward = [&] { call_directly(original, n, x, incx, y, incy); };
  if (stands_aside(symbol) && (!symbol.was_sought || symbol.always_forwards)) {
    KeptArguments kept;
    if (!host::InsideCpuLibrary::active()) kept.add(y);
    return kept.around(forward);
  }
  const std::array<const void*, 3> integers{n, incx, incy};
  const Arguments arguments{integers.data(), symbol.integer_width};
  const Index count = arguments.integer(0);
  const Index size = entry_bytes_of(symbol);
  const Index entries_spanned = (count - 1) * std::abs(arguments.integer(2)) + 1;
  kept::note_write(kept::span_of(y, entries_spanned * size));
  if (count < shortest_shared_copy) return forward();

  const Strided source{static_cast<std::byte*>(x), arguments.integer(1) * size};
  const Strided target{static_cast<std::byte*>(y), arguments.integer(2) * size};
  constexpr Index page_bytes = 4096;
  if (min(source.stride_bytes, target.stride_bytes) <= 0 ||
      max(source.stride_bytes, target.stride_bytes) < page_bytes || stands_aside(symbol)) {
    return forward();
  }
  const auto precedes = [&](Strided one, Strided other) {
    return std::less_equal{}(one.at(count - 1) + size, other.first);
  };
  if (!precedes(source, target) && !precedes(target, source)) return forward();
  const auto part = size == 4 ? copy_entries<4> : (size == 8 ? copy_entries<8> : copy_entries<16>);
  api::copy_alone_or_shared(count, forward, [&](Range range) { part(source, target, range); });
}

}  // namespace

void copy_entry_point(Word n, Word x, Word incx, Word y, Word incy, double /*unused*/,
                      double /*unused*/, double /*unused*/, double /*unused*/,
                      binding::PassedContext context) {
  Export& symbol = *std::bit_cast<Export*>(context);
  void* const original = symbol.original.load(std::memory_order_relaxed);
  const bool is_short = *static_cast<const int*>(n) < shortest_shared_copy;
  if (original != nullptr && is_short && !kept::any()) {
    return call_directly(original, n, x, incx, y, incy);
  }
  enter_copy(symbol, n, const_cast<void*>(x), incx, const_cast<void*>(y), incy);
}

}  // namespace lapwing::api
