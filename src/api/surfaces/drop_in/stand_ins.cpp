#include "api/surfaces/drop_in/stand_ins.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>
#include <cstring>
#include <string>
#include <vector>

#include "api/surfaces/drop_in/drop_in.hpp"
#include "api/surfaces/drop_in/kept_arguments.hpp"
#include "binding/stubs.hpp"
#include "core/log.hpp"
#include "core/made_once.hpp"
#include "host/lapack.hpp"

namespace lapwing::api {
namespace {

using binding::CaughtCall;
using binding::Interface;
using binding::Spelling;
using binding::Stub;

// Stand-ins by their targets, in lists that only grow, so that no lock is needed.
template <class StandIn>
class Registry {
 public:
  template <class Test>
  std::uintptr_t find(std::uintptr_t target, const Test& matches) {
    for (const StandIn* known = list(target); known != nullptr; known = known->next) {
      if (matches(*known)) return known->stub->address();
    }
    return 0;
  }

  std::uintptr_t add(std::uintptr_t target, StandIn* stand_in) {
    stand_in->next = list(target);
    while (!list(target).compare_exchange_weak(stand_in->next, stand_in)) {
    }
    return stand_in->stub->address();
  }

 private:
  std::atomic<const StandIn*>& list(std::uintptr_t target) {
    return lists_[target % lists_.size()];
  }

  std::array<std::atomic<const StandIn*>, 509> lists_{};
};

struct Taker {
  Stub* stub;
  std::string name;
  Export symbol;
  const Taker* next = nullptr;
};

struct Watcher {
  Stub* stub;
  Spelling spelling;
  std::atomic<std::uintptr_t> target;
  binding::ArgumentSet written;
  bool is_worth_timing;
  const Watcher* next = nullptr;
};

constinit Registry<Taker> takers;
constinit Registry<Watcher> watchers;

const Routine* routine_for(const Spelling& spelling) {
  const auto& by_name = made_once([] {
    std::vector<const Routine*> routines;
    std::ranges::copy_if(all_routines(), std::back_inserter(routines),
                         [](const Routine* routine) { return is_in_drop_in(*routine); });
    std::ranges::sort(routines, {}, [](const Routine* one) { return std::string_view(one->name); });
    return routines;
  });
  const auto found =
      std::ranges::lower_bound(by_name, spelling.routine(), {},
                               [](const Routine* one) { return std::string_view(one->name); });
  if (found == by_name.end() || (*found)->name != spelling.routine()) return nullptr;
  return word_count(**found, spelling.interface) > 0 ? *found : nullptr;
}

template <std::size_t... Count>
std::uintptr_t entry_point(Interface interface, int words, std::index_sequence<Count...> /*all*/) {
  const std::array by_address{reinterpret_cast<std::uintptr_t>(&EntryPoints<Count>::fortran)...};
  const std::array by_value{reinterpret_cast<std::uintptr_t>(&EntryPoints<Count>::c)...};
  return (interface == Interface::fortran ? by_address : by_value).at(words);
}

void pass_on(const void* context, CaughtCall& call) {
  const Watcher& watcher = *static_cast<const Watcher*>(context);
  // A callback's calls are already part of the time of the call that Lapwing forwarded.
  const bool is_timed =
      watcher.is_worth_timing && log::is_recording() && !host::InsideCpuLibrary::active();
  std::optional<log::OtherCall> timer;
  if (is_timed) timer.emplace();

  KeptArguments kept;
  if (kept::any()) {
    for (auto rest = watcher.written; rest != 0; rest &= rest - 1) {
      if (const int i = std::countr_zero(rest); i < CaughtCall::word_count) kept.add(call.word(i));
    }
  }
  kept.around([&] { call.pass_to(watcher.target); });

  if (!timer) return;
  const int callers_errno = errno;
  timer->finish(watcher.spelling.routine());
  errno = callers_errno;
}

Watcher* make_watcher(const Spelling& spelling, std::uintptr_t target, bool follows_writes) {
  Stub* const stub = Stub::claim();
  if (stub == nullptr) return nullptr;
  auto* const watcher =
      new Watcher{stub, spelling, target, follows_writes ? spelling.written_arguments() : 0,
                  spelling.is_well_known()};
  stub->hand_to(pass_on, watcher);
  return watcher;
}

}  // namespace

bool is_fortran_copy(const Spelling& spelling) {
  return spelling.interface == Interface::fortran && spelling.routine().substr(1) == "copy";
}

bool has_entry_point(const Spelling& spelling) {
  return is_fortran_copy(spelling) || routine_for(spelling) != nullptr;
}

std::uintptr_t taking_stand_in(std::string_view symbol, const Spelling& spelling,
                               std::uintptr_t original, bool is_drop_ins) {
  void* const function = reinterpret_cast<void*>(original);
  const std::uintptr_t known = takers.find(original, [&](const Taker& one) {
    return one.symbol.original == function && one.name == symbol &&
           one.symbol.is_drop_ins == is_drop_ins;
  });
  Stub* const stub = known == 0 ? Stub::claim() : nullptr;
  if (stub == nullptr) return known;

  const Routine* const routine = routine_for(spelling);
  auto* const taker = new Taker{stub,
                                std::string(symbol),
                                {nullptr, routine, spelling.is_wide ? sizeof(Index) : sizeof(int),
                                 spelling.interface, is_drop_ins, function}};
  taker->symbol.name = taker->name.c_str();
  stub->jump_to(routine == nullptr
                    ? reinterpret_cast<std::uintptr_t>(&copy_entry_point)
                    : entry_point(spelling.interface, word_count(*routine, spelling.interface),
                                  std::make_index_sequence<max_arguments + 1>()),
                &taker->symbol);
  return takers.add(original, taker);
}

std::uintptr_t watching_stand_in(const Spelling& spelling, std::uintptr_t target,
                                 bool follows_writes) {
  const std::uintptr_t known = watchers.find(target, [&](const Watcher& one) {
    return one.target == target && one.spelling.routine() == spelling.routine();
  });
  Watcher* const watcher = known == 0 ? make_watcher(spelling, target, follows_writes) : nullptr;
  return watcher == nullptr ? known : watchers.add(target, watcher);
}

LazyStandIn lazy_watching_stand_in(const Spelling& spelling, std::uintptr_t target,
                                   bool follows_writes) {
  Watcher* const watcher = make_watcher(spelling, target, follows_writes);
  return watcher == nullptr ? LazyStandIn{}
                            : LazyStandIn{watcher->stub->address(), &watcher->target};
}

}  // namespace lapwing::api
