#include "api/drop_in.hpp"

#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <limits>
#include <string_view>

#include "api/array_uses.hpp"
#include "api/checks.hpp"
#include "api/dispatch.hpp"
#include "api/fortran_call.hpp"
#include "core/error.hpp"
#include "core/log.hpp"
#include "core/settings.hpp"
#include "drivers/reuse/kept.hpp"
#include "host/lapack.hpp"
#include "host/library.hpp"

namespace lapwing::api {
namespace {

constexpr int cblas_row_major = 101;
constexpr int cblas_column_major = 102;

// LAPACK's interface has no way to report such a failure, and wrong numbers would be worse.
[[noreturn]] void stop(const Export& symbol, const char* cause) {
  std::fprintf(stderr, "lapwing: %s: %s\n", symbol.name, cause);
  std::abort();
}

// A program may lack the routine and still be served, as long as the GPU takes all its calls.
[[gnu::noinline]] void seek_original(Export& symbol, bool is_needed) {
  try {
    const host::Symbol found = host::find_symbol(symbol.name);
    symbol.always_forwards = found.unexpectedly_wide;
    symbol.original = found.address;
  } catch (const std::exception& error) {
    if (is_needed) stop(symbol, error.what());
  }
  symbol.was_sought = true;
}

bool forwards_at_once(Export& symbol, const Routine& routine, Arguments arguments) {
  if (settings::forwards_at_once(routine.signature.flops(arguments))) return true;
  if (!symbol.was_sought) seek_original(symbol, false);
  if (symbol.always_forwards) {
    for (std::size_t i = 0; i < routine.signature.parameters.size(); ++i) {
      if (routine.signature.parameters[i].access == Access::in) continue;
      drivers::kept::note_write_at(arguments.addresses[i]);
    }
  }
  return symbol.always_forwards || host::InsideCpuLibrary::active();
}

void* fortran_original(const Export& symbol) {
  if (symbol.fortran_name == nullptr || symbol.original == nullptr) return symbol.original;
  return host::find_beside(symbol.original, symbol.fortran_name);
}

int index_of(const Call& call, Role role) {
  for (int i = 0; i < call.count(); ++i) {
    if (call.parameter(i).role == role) return i;
  }
  return -1;
}

bool has_enough_workspace(const Call& call) {
  for (int i = 0; i < call.count(); ++i) {
    const bool is_length = call.parameter(i).role == Role::length;
    if (is_length && call.integer(i) < max(call.facts(i).minimum, 1)) return false;
    if (call.parameter(i).role == Role::fixed && call.integer(i) < call.facts(i).minimum) {
      return false;
    }
  }
  return true;
}

// LAPACK leaves the best workspace size in work(1), and programs keep it for their next call.
void report_best_workspace(Call call, void* original) {
  if (original == nullptr || index_of(call, Role::length) < 0) return;
  const Index query = -1;  // Also -1 as a 32-bit integer.
  Index info = 0;
  for (int i = 0; i < call.count(); ++i) {
    if (call.parameter(i).role == Role::length) call.rebind(i, &query);
    if (call.parameter(i).role == Role::info) call.rebind(i, &info);
  }
  const host::InsideCpuLibrary inside;
  call_fortran(original, call.arguments().addresses, call.count());
}

// A float cannot hold every large count, and some libraries round theirs below their own minimum.
void round_up_answers(const Call& call) {
  for (int i = 0; i < call.count(); ++i) {
    const Parameter& work = call.parameter(i);
    if (work.length < 0 || work.element == Element::integer || !is_single(call.precision(i)) ||
        call.integer(work.length) != -1) {
      continue;
    }
    float& answer = *static_cast<float*>(call.address(i));
    if (answer >= 0x1p24F && answer < static_cast<double>(call.facts(work.length).minimum)) {
      answer = std::nextafter(answer, std::numeric_limits<float>::infinity());
    }
  }
}

void set_info(const Call& call, Index info) {
  const int i = index_of(call, Role::info);
  if (i < 0) return;
  if (call.arguments().integer_width == sizeof(int)) {
    *static_cast<int*>(call.address(i)) = static_cast<int>(info);
  } else {
    *static_cast<Index*>(call.address(i)) = info;
  }
}

// Runs the call on either side, or returns false with nothing touched.
bool run(const Export& symbol, const Call& call, FunctionRef<void()> forward) {
  bool forwarded = false;
  try {
    check_pivots(call);
    const auto on_gpu = [&](drivers::Transaction& transaction) {
      report_best_workspace(call, symbol.original);
      const Index info = call.routine().on_gpu(transaction, call);
      set_info(call, info);
      return info;
    };
    const auto on_cpu = [&](drivers::Transaction* /*none*/) {
      const host::InsideCpuLibrary inside;
      forwarded = true;
      forward();
      const int info = index_of(call, Role::info);
      return info < 0 ? 0 : call.integer(info);
    };
    dispatch(
        call, Memory::host, -1, drivers::OnNonFinite::use_cpu,
        [&] { return fortran_original(symbol); }, on_gpu, on_cpu);
    return true;
  } catch (const IllegalArgument&) {
    return false;
  } catch (const SettingError& error) {
    const bool lacks_gpu = dynamic_cast<const NoSuchDevice*>(&error) != nullptr;
    if (lacks_gpu && settings::route() == Route::gpu) stop(symbol, error.what());
    log::warn_once(error.what());
    return false;
  } catch (const DeviceError& error) {
    // A busy GPU that was asked for by number is refused before anything is touched.
    if (error.kind() != DeviceError::Kind::busy || settings::route() == Route::gpu) {
      stop(symbol, error.what());
    }
    log::warn_once(error.what());
    return false;
  } catch (const std::exception& error) {
    if (forwarded) throw;  // The program's own, from its xerbla or its callback.
    stop(symbol, error.what());
  }
}

[[gnu::noinline]] void consider(const Export& symbol, const Routine& routine, Arguments arguments,
                                FunctionRef<void()> forward) {
  static_assert(std::is_trivially_destructible_v<Call>);
  Call call(routine, arguments);
  const bool is_ordinary = !call.is_empty() && !find_illegal_argument(call).has_value();
  if (is_ordinary) routine.signature.describe_workspace(call);
  const bool is_query = is_ordinary && !has_enough_workspace(call);
  if (is_ordinary && !is_query && run(symbol, call, forward)) return;
  if (!is_query) note_writes_to_kept(call);
  forward();
  if (is_query) round_up_answers(call);
}

// An illegal letter stays illegal. So does the adjoint of a complex matrix, whose opposite would be
// its conjugate.
const char* opposite_letter(char letter, std::string_view letters, Precision precision) {
  const bool is_complex_call = precision == Precision::c || precision == Precision::z;
  if (letters.find(letter) >= (is_complex_call ? 2 : letters.size())) return "?";
  return &letters[letter == letters[0] ? 1 : 0];
}

}  // namespace

void* original_of(Export& symbol) {
  if (symbol.original == nullptr) seek_original(symbol, true);
  return symbol.original;
}

void enter_fortran(Export& symbol, const Routine& routine,
                   std::initializer_list<const void*> addresses) {
  const Arguments arguments{addresses.begin(), symbol.integer_width};
  const auto forward = [&] {
    call_fortran(original_of(symbol), addresses.begin(), addresses.size());
  };
  if (forwards_at_once(symbol, routine, arguments)) return forward();
  consider(symbol, routine, arguments, forward);
}

void enter_cblas(Export& symbol, const Routine& routine, int layout,
                 std::initializer_list<const void*> addresses, FunctionRef<void(void*)> forward) {
  Arguments arguments{addresses.begin(), symbol.integer_width};
  const bool known_layout = layout == cblas_row_major || layout == cblas_column_major;
  if (forwards_at_once(symbol, routine, arguments) || !known_layout)
    return forward(original_of(symbol));

  // A row-major matrix is its own transpose in column-major order.
  std::array<const void*, max_arguments> transposed{};
  if (layout == cblas_row_major) {
    for (std::size_t i = 0; i < addresses.size(); ++i) {
      using Change = RowMajorSource::Change;
      const auto [source, change] = routine.signature.row_major[i];
      transposed[i] = change == Change::none ? arguments.addresses[source] : "?";
      if (change != Change::opposite) continue;
      transposed[i] =
          opposite_letter(arguments.option(source), routine.signature.parameters[source].letters,
                          routine.precision);
    }
    arguments.addresses = transposed.data();
  }
  consider(symbol, routine, arguments, [&] { forward(original_of(symbol)); });
}

}  // namespace lapwing::api
