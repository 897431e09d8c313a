#include "api/surfaces/drop_in/drop_in.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <limits>

#include "api/descriptors/array_uses.hpp"
#include "api/descriptors/checks.hpp"
#include "api/descriptors/dispatch.hpp"
#include "api/descriptors/fortran_call.hpp"
#include "api/surfaces/drop_in/drop_in_offer.hpp"
#include "api/surfaces/drop_in/kept_arguments.hpp"
#include "binding/scope.hpp"
#include "core/error.hpp"
#include "core/log.hpp"
#include "core/settings.hpp"
#include "host/lapack.hpp"
#include "host/library.hpp"
#include "staging/reuse/kept.hpp"

namespace lapwing::api {
namespace {

constinit std::atomic<Taking> whose_calls{Taking::drop_ins_only};

// LAPACK's interface has no way to report such a failure, and wrong numbers would be worse.
[[noreturn]] void stop(const Export& symbol, const char* cause) {
  std::fprintf(stderr, "lapwing: %s: %s\n", symbol.name, cause);
  std::abort();
}

void* find_original(const char* name) {
  const std::uintptr_t global = binding::global_after_drop_in(name);
  const auto holder = binding::LoadedObject::containing(global);
  return holder && !binding::is_trampoline(*holder) ? reinterpret_cast<void*>(global)
                                                    : host::find_symbol(name);
}

// Only the usual names leave the integers' width open.
bool has_other_width(const char* name, const void* original) {
  const binding::Spelling spelling = binding::Spelling::of(name).value_or(binding::Spelling());
  const host::Width width =
      host::hold_library(original, !spelling.is_wide && !spelling.is_from_wheel);
  if (width != host::Width::as_named && log::wants_every_call()) {
    log::warn_once(concat("calls to ", host::path_of(original), " are all forwarded, since ",
                          width == host::Width::wide ? "it gives the usual names 64-bit integers"
                                                     : "the width of its integers cannot be told"));
  }
  return width != host::Width::as_named;
}

// A program may lack the routine and still be served, as long as the GPU takes all its calls.
[[gnu::noinline]] void seek_original(Export& symbol, bool is_needed) {
  try {
    void* const original =
        symbol.original != nullptr ? symbol.original.load() : find_original(symbol.name);
    symbol.always_forwards = has_other_width(symbol.name, original);
    symbol.original = original;
  } catch (const std::exception& error) {
    if (is_needed) stop(symbol, error.what());
  }
  symbol.was_sought = true;
}

void* fortran_original(const Export& symbol) {
  if (symbol.interface == binding::Interface::fortran || symbol.original == nullptr)
    return symbol.original;
  return host::find_beside(
      symbol.original,
      binding::Spelling::of(symbol.name).value_or(binding::Spelling()).fortran_symbol().c_str());
}

int index_of(const Call& call, Role role) {
  for (int i = 0; i < call.count(); ++i) {
    if (call.parameter(i).role == role) return i;
  }
  return -1;
}

bool has_workspace(const Export& symbol) { return symbol.interface != binding::Interface::lapacke; }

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
void report_best_workspace(const Export& symbol, Call call) {
  if (!has_workspace(symbol) || index_of(call, Role::length) < 0) return;
  void* const original = fortran_original(symbol);
  if (original == nullptr) return;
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
bool run(const Export& symbol, const Call& call, FunctionRef<void()> forward, Driver driver) {
  bool forwarded = false;
  try {
    check_pivots(call);
    const auto on_gpu = [&](Transaction& transaction) {
      report_best_workspace(symbol, call);
      const Index info = driver(transaction, call);
      set_info(call, info);
      return info;
    };
    const auto on_cpu = [&](Transaction* /*none*/) {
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
    if (forwarded || has_live_callback(call))
      throw;  // The program's own, from its xerbla or its callback.
    stop(symbol, error.what());
  }
}

}  // namespace

void set_taking(Taking taking) { whose_calls = taking; }
Taking taking() { return whose_calls; }

bool is_in_drop_in(const Routine& routine) {
  const Signature& signature = routine.signature;
  return (routine.on_cpu == nullptr || signature.is_optional) &&
         signature.kind != drivers::Kind::streaming &&
         signature.parameters.back().role != Role::result;
}

void* original_of(Export& symbol) {
  if (symbol.original == nullptr) seek_original(symbol, true);
  return symbol.original;
}

bool stands_aside(Export& symbol) {
  const Taking now = whose_calls.load(std::memory_order_relaxed);
  if (now == Taking::none || (now == Taking::drop_ins_only && !symbol.is_drop_ins)) return true;
  if (host::InsideCpuLibrary::active()) return true;
  if (!symbol.was_sought) seek_original(symbol, false);
  return symbol.always_forwards;
}

void forward_unread(const Routine& routine, Arguments arguments, FunctionRef<void()> forward) {
  // An inner call writes no more than its outer one has owned up to.
  if (!kept::any() || host::InsideCpuLibrary::active()) return forward();
  KeptArguments kept;
  for (std::size_t i = 0; const Parameter& parameter : routine.signature.parameters) {
    const void* const address = arguments.addresses[i++];
    if (parameter.access != Access::in || parameter.is_hidden()) kept.add(address);
  }
  kept.around(forward);
}

void forward_aside(const Export& symbol, Arguments arguments, FunctionRef<void()> forward) {
  if (!symbol.always_forwards || !log::is_recording() || host::InsideCpuLibrary::active()) {
    return forward_unread(*symbol.routine, arguments, forward);
  }
  const log::OtherCall timer;
  forward_unread(*symbol.routine, arguments, [&] {
    const host::InsideCpuLibrary inside;
    forward();
  });
  timer.finish(symbol.routine->name);
}

void offer(const Export& symbol, Arguments arguments, FunctionRef<void()> forward, Driver on_gpu) {
  static_assert(std::is_trivially_destructible_v<Call>);  // The program's xerbla may not return.
  Call call(*symbol.routine, arguments);
  const bool is_ordinary = !call.is_empty() && !find_illegal_argument(call).has_value();
  if (is_ordinary) call.routine().signature.describe_workspace(call);
  const bool is_query = is_ordinary && has_workspace(symbol) && !has_enough_workspace(call);
  if (is_ordinary && !is_query && run(symbol, call, forward, on_gpu)) return;
  if (!is_query && !call.is_empty()) return forward_unread(call.routine(), arguments, forward);
  if (!is_query) note_writes_to_kept(call);
  forward();
  if (is_query) round_up_answers(call);
}

void offer(const Export& symbol, Arguments arguments, FunctionRef<void()> forward) {
  offer(symbol, arguments, forward, [](Transaction& transaction, const Call& call) {
    return call.routine().on_gpu(transaction, call);
  });
}

void enter_fortran(Export& symbol, std::span<const Word> addresses) {
  const Arguments arguments{addresses.data(), symbol.integer_width};
  const auto forward = [&] {
    call_fortran(original_of(symbol), addresses.data(), addresses.size());
  };
  if (settings::forwards_at_once(symbol.routine->signature.flops(arguments))) return forward();
  if (stands_aside(symbol)) return forward_aside(symbol, arguments, forward);
  offer(symbol, arguments, forward);
}

}  // namespace lapwing::api
