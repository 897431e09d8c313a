#include "core/call_counts.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "os/pages.hpp"

namespace lapwing::log {
namespace {

// Whether a started GPU would have been given this call. Without the router's estimate, the reason
// has to tell; but with no GPU even the smallest calls have the same one.
bool is_offloadable(const Call& call) {
  if (call.reason != Reason::no_gpu && call.reason != Reason::start_up) return false;
  constexpr double shortest_worth_a_gpu = 1e-3;
  return call.expected_gpu_seconds > 0 ? call.expected_gpu_seconds < call.seconds
                                       : call.seconds >= shortest_worth_a_gpu;
}

}  // namespace

CallCounts* CallCounts::map(const char* path) {
  return static_cast<CallCounts*>(os::map_file(path, sizeof(CallCounts)));
}

template <std::size_t Capacity>
void CallCounts::Note<Capacity>::offer(std::string_view text) {
  auto expected = State::empty;
  if (text.empty() || !state_.compare_exchange_strong(expected, State::claimed)) return;
  text_[text.copy(text_.data(), Capacity - 1)] = '\0';
  state_ = State::written;
}

template <std::size_t Capacity>
std::string CallCounts::Note<Capacity>::text() const {
  if (state_ != State::written) return {};
  return {text_.begin(), std::find(text_.begin(), text_.end(), '\0')};
}

void CallCounts::Counter::clear() {
  calls = 0;
  time.clear();
}

void CallCounts::add(const Call& call, std::string_view cause,
                     FunctionRef<std::string()> shape_text) {
  const auto reason = static_cast<unsigned char>(call.reason);
  Account& account = accounts_[call.routine];
  ++account.by_reason[reason].calls;
  account.by_reason[reason].time.add(call.seconds);
  account.start_up.add(call.start_up_seconds);
  account.transfer.add(call.transfer_seconds);
  if (is_offloadable(call)) {
    account.offloadable.add(call.seconds);
    account.offloaded.add(call.expected_gpu_seconds);
  }
  if (call.reason != Reason::none) causes_[reason].offer(cause);

  const std::size_t power_of_eight = call.flops >= 1 ? std::ilogb(call.flops) / 3 : 0;
  SizeClass& size = account.sizes[std::min(power_of_eight, account.sizes.size() - 1)];
  size.time.add(call.seconds);
  if (size.example.is_blank()) size.example.offer(shape_text());
}

void CallCounts::add_other(std::string_view routine, std::uint64_t nanoseconds) {
  Counter& counter = others_[routine];
  ++counter.calls;
  counter.time.add_nanoseconds(nanoseconds);
}

void CallCounts::add_start_up(double seconds) {
  ++start_ups_.calls;
  start_ups_.time.add(seconds);
}

void CallCounts::clear() {
  accounts_.for_each([](std::string_view, Account& account) {
    for (Counter& counter : account.by_reason) counter.clear();
    for (Duration* part :
         {&account.start_up, &account.transfer, &account.offloadable, &account.offloaded}) {
      part->clear();
    }
    for (SizeClass& size : account.sizes) {
      size.time.clear();
      size.example.clear();
    }
  });
  others_.for_each([](std::string_view, Counter& counter) { counter.clear(); });
  start_ups_.clear();
}

void CallCounts::Counter::absorb(const Counter& other) {
  calls += other.calls;
  time.add(other.time.seconds());
}

void CallCounts::Account::absorb(const Account& other) {
  for (int reason = 0; reason < reason_count; ++reason) {
    by_reason[reason].absorb(other.by_reason[reason]);
  }
  for (const auto part :
       {&Account::start_up, &Account::transfer, &Account::offloadable, &Account::offloaded}) {
    (this->*part).add((other.*part).seconds());
  }
  for (std::size_t i = 0; i < sizes.size(); ++i) {
    sizes[i].time.add(other.sizes[i].time.seconds());
    sizes[i].example.offer(other.sizes[i].example.text());
  }
}

void CallCounts::absorb(CallCounts& other) {
  other.accounts_.for_each(
      [&](std::string_view name, const Account& account) { accounts_[name].absorb(account); });
  other.others_.for_each(
      [&](std::string_view name, const Counter& counter) { others_[name].absorb(counter); });
  start_ups_.absorb(other.start_ups_);
  for (int reason = 0; reason < reason_count; ++reason) {
    causes_[reason].offer(other.causes_[reason].text());
  }
}

Totals CallCounts::totals(std::string_view routine) {
  Totals sum;
  accounts_.for_each([&](std::string_view name, const Account& account) {
    if (!routine.empty() && name != routine) return;
    for (int reason = 0; reason < reason_count; ++reason) {
      const bool on_gpu = static_cast<Reason>(reason) == Reason::none;
      (on_gpu ? sum.gpu_calls : sum.cpu_calls) += account.by_reason[reason].calls;
      (on_gpu ? sum.gpu_seconds : sum.cpu_seconds) += account.by_reason[reason].time.seconds();
    }
  });
  return sum;
}

Report::Routine CallCounts::Account::row(std::string_view name) const {
  Report::Routine routine;
  routine.name = name;
  for (int reason = 0; reason < reason_count; ++reason) {
    routine.by_reason[reason] = by_reason[reason].tally();
  }
  const auto time_of = [](const SizeClass& size) { return size.time.seconds(); };
  routine.typical_size = std::ranges::max_element(sizes, {}, time_of)->example.text();
  routine.start_up_seconds = start_up.seconds();
  routine.transfer_seconds = transfer.seconds();
  routine.offloadable_seconds = offloadable.seconds();
  routine.offloaded_seconds = offloaded.seconds();
  return routine;
}

Report CallCounts::report() {
  Report report;
  accounts_.for_each([&](std::string_view name, const Account& account) {
    Report::Routine routine = account.row(name);
    if (routine.gpu().calls + routine.cpu().calls > 0)
      report.routines.push_back(std::move(routine));
  });
  others_.for_each([&](std::string_view name, const Counter& counter) {
    if (counter.calls > 0) report.others.push_back({std::string(name), counter.tally()});
  });
  const auto most_time_first = [](const auto& one, const auto& other) {
    return one.seconds() != other.seconds() ? one.seconds() > other.seconds()
                                            : one.name < other.name;
  };
  std::ranges::sort(report.routines, most_time_first);
  std::ranges::sort(report.others, most_time_first);
  report.start_ups = start_ups_.tally();
  for (int reason = 0; reason < reason_count; ++reason) {
    report.causes[reason] = causes_[reason].text();
  }
  return report;
}

}  // namespace lapwing::log
