// What lies behind the drop-in's names, and behind the imports that have been pointed at Lapwing.
// Whatever Lapwing does not take goes unchanged to the program's own library.
#pragma once

#include <array>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

#include "api/descriptors/fortran_call.hpp"
#include "api/descriptors/routine.hpp"
#include "binding/routine_names.hpp"
#include "binding/stubs.hpp"
#include "core/settings.hpp"

namespace lapwing::api {

// One name, as it leads to one CPU library.
struct Export {
  const char* name;
  const Routine* routine;  // Null for the BLAS's copies.
  std::size_t integer_width;
  binding::Interface interface;
  bool is_drop_ins = true;                // Or else it waits for lapwing_enable().
  std::atomic<void*> original = nullptr;  // The program's own routine of that name, if it has one.
  std::atomic<bool> was_sought = false;
  std::atomic<bool> always_forwards = false;
  // For C's interfaces, a bit for each word that is a size. 0 until the first call.
  std::atomic<std::uint32_t> size_words = 0;
};

enum class Taking : char { drop_ins_only, all, none };
void set_taking(Taking taking);
Taking taking();

bool is_in_drop_in(const Routine& routine);
// How many integers and pointers to pass on. 0 if Lapwing does not take the routine in that form.
int word_count(const Routine& routine, binding::Interface interface);

// An integer or a pointer, as it lies in a register or on the stack. It is passed on whole,
// whatever its type, and so is a floating-point register that holds a float.
using Word = const void*;
using Reals = std::array<double, 4>;

void enter_fortran(Export& symbol, std::span<const Word> addresses);
Word enter_c_form(Export& symbol, std::span<const Word> words, const Reals& reals);

inline binding::PassedContext as_context(Export& symbol) {
  return std::bit_cast<binding::PassedContext>(&symbol);
}

// All routines with that many words share these, which forward a small call themselves: each
// further function costs nanoseconds.
template <std::size_t Count, class = std::make_index_sequence<Count>>
struct EntryPoints;

template <std::size_t Count, std::size_t... I>
struct EntryPoints<Count, std::index_sequence<I...>> {
  template <std::size_t>
  using WordAt = Word;

  [[gnu::noinline]] static void fortran(WordAt<I>... addresses, double /*unused*/,
                                        double /*unused*/, double /*unused*/, double /*unused*/,
                                        binding::PassedContext context) {
    Export& symbol = *std::bit_cast<Export*>(context);
    const std::array<Word, Count> list{addresses...};
    const double flops = symbol.routine->signature.flops({list.data(), symbol.integer_width});
    void* const original = symbol.original.load(std::memory_order_relaxed);
    if (original == nullptr || !settings::forwards_at_once(flops))
      return enter_fortran(symbol, list);
    call_directly(original, list[I]...);
  }

  [[gnu::noinline]] static Word c(WordAt<I>... words, double first, double second, double third,
                                  double fourth, binding::PassedContext context) {
    Export& symbol = *std::bit_cast<Export*>(context);
    const std::uint32_t sizes = symbol.size_words.load(std::memory_order_acquire);
    // Counting flops would take longer than bounding them. Sizes come among the first eight words.
    const auto largest =
        static_cast<double>((0U | ... |
                             (I < 8 && (sizes >> I & 1) != 0
                                  ? static_cast<std::uint32_t>(std::bit_cast<std::uintptr_t>(words))
                                  : 0U)));
    const double most_flops = symbol.interface == binding::Interface::cblas ? 8 : 256;
    if (sizes != 0 && settings::forwards_at_once(most_flops * largest * largest * largest)) {
      return pass(symbol.original.load(std::memory_order_relaxed), words..., first, second, third,
                  fourth);
    }
    return enter_c_form(symbol, std::array<Word, Count>{words...}, {first, second, third, fourth});
  }

  static Word pass_list(void* function, [[maybe_unused]] const Word* words, const Reals& reals) {
    return pass(function, words[I]..., reals[0], reals[1], reals[2], reals[3]);
  }

 private:
  template <class... Values>
  static Word pass(void* function, Values... values) {
    return reinterpret_cast<Word (*)(Values...)>(function)(values...);
  }
};

// The BLAS's copy, which Lapwing takes only if it is long and has a wide stride.
void copy_entry_point(Word n, Word x, Word incx, Word y, Word incy, double /*unused*/,
                      double /*unused*/, double /*unused*/, double /*unused*/,
                      binding::PassedContext context);

}  // namespace lapwing::api
