#include "drivers/routing/history.hpp"

#include <algorithm>
#include <cmath>

namespace lapwing::drivers::routing {
namespace {

// The most seconds by which page faults, thread creation or kernel loading delay a single call.
constexpr double one_off_on_cpu = 0.1;
constexpr double one_off_on_gpu = 0.3;

// A size class without observations borrows from one this near, less the further it is.
constexpr int borrowing_reach = 6;
constexpr double borrowing_decay = 0.9;

// Until a side has been timed three times, one that is expected to need less than this times as
// long may well be the faster, and gets that many times the usual share for its trials.
constexpr double near_tie = 1.5;
constexpr double eagerness_near_a_tie = 8;

int run_length_for(Estimate modelled) {
  constexpr double run_seconds = 2e-3;
  return static_cast<int>(std::clamp(run_seconds / modelled.gpu, 1.0, 8.0));
}

// Ski rental: adds to a credit, and once that covers the price, spends it all and returns true.
bool can_afford(std::atomic<double>& credit, double income, double price) {
  if (credit.fetch_add(income) + income < price) return false;
  credit = 0;
  return true;
}

}  // namespace

double History::Record::median(double prior) const {
  std::array<double, length> values{};
  for (unsigned i = 0; i < length; ++i) values[i] = ratios[i] > 0 ? ratios[i].load() : prior;
  std::ranges::sort(values);
  return values[length / 2];
}

int History::class_of(double flops) {
  constexpr int smallest_exponent = 18;
  return std::clamp(std::ilogb(std::max(flops, 1.0)) - smallest_exponent, 0, class_count - 1);
}

double History::ratio(Side side, int index) const {
  const auto believed = [&](int at, double prior) {
    const Record& record = classes_[at].*side;
    return record.median(record.presumed > 0 ? record.presumed.load() : prior);
  };
  double weight = 1;
  for (int distance = 1; distance <= borrowing_reach; ++distance) {
    weight *= borrowing_decay;
    for (const int other : {index + distance, index - distance}) {
      if (other < 0 || other >= class_count || !(classes_[other].*side).is_informed()) continue;
      return believed(index, std::pow(believed(other, 1), weight));
    }
  }
  return believed(index, 1);
}

Estimate History::correct(double flops, Estimate modelled) const {
  const int index = class_of(flops);
  return {.cpu = modelled.cpu * ratio(&SizeClass::cpu, index),
          .gpu = modelled.gpu * ratio(&SizeClass::gpu, index)};
}

bool History::knows_cpu(double flops) const {
  const int index = class_of(flops);
  return std::any_of(&classes_[max(index - borrowing_reach, 0)], &classes_[index] + 1,
                     [](const SizeClass& size) { return size.cpu.is_informed(); });
}

void History::presume_cpu(double flops, double modelled, double seconds) {
  classes_[class_of(flops)].cpu.presumed = static_cast<float>(seconds / modelled);
}

// A call that is too slow for any accident to explain counts twice, and so is believed at once.
void History::observe(Side side, double flops, double ratio_seen, double undeniable,
                      int run_length) {
  const int index = class_of(flops);
  Record& record = classes_[index].*side;
  if (undeniable > ratio(side, index)) record.add(undeniable);
  const int calls = ++record.calls_in_run;
  if (calls == 1 || ratio_seen < record.best_in_run) {
    record.best_in_run = static_cast<float>(ratio_seen);
  }
  if (calls < run_length) return;
  record.add(record.best_in_run);
  record.calls_in_run = 0;
}

void History::observe_cpu(double flops, Estimate modelled, double seconds) {
  observe(&SizeClass::cpu, flops, seconds / modelled.cpu, (seconds - one_off_on_cpu) / modelled.cpu,
          run_length_for(modelled));
}

void History::observe_gpu(double flops, Estimate modelled, double seconds, double excusable) {
  if (!kernels_loaded_.exchange(true)) return;
  observe(&SizeClass::gpu, flops, seconds / modelled.gpu,
          (seconds - one_off_on_gpu - excusable) / modelled.gpu, run_length_for(modelled));
}

log::Reason History::choose(double flops, Estimate modelled, double queued, const Policy& policy) {
  SizeClass& size = classes_[class_of(flops)];
  const Estimate expected = correct(flops, modelled);
  const double loading = kernels_loaded_ ? 0 : policy.loading;

  // A side that is never used is never found to have been misjudged, so each call sets aside a
  // share of its time towards a trial of the other side. A trial that wins is repeated at once.
  const auto trial_is_due = [&](const Record& other, double usual_seconds, double other_seconds,
                                bool has_just_won) {
    if (policy.trial_share == 0) return false;
    if (other.calls_in_run > 0 || (other.count > 0 && has_just_won)) return true;
    const bool is_open = other.count < Record::length && other_seconds < near_tie * usual_seconds;
    const double share = policy.trial_share * (is_open ? eagerness_near_a_tie : 1);
    const double loss = std::max(other_seconds - usual_seconds, usual_seconds / 3);
    const double price = loss * run_length_for(modelled) + loading;
    return can_afford(size.trial_credit, share * usual_seconds,
                      is_open ? price : price + policy.switching);
  };

  if (!expected.favours_gpu()) {
    const Estimate last{expected.cpu, modelled.gpu * size.gpu.latest()};
    const bool try_gpu =
        queued <= 0 && trial_is_due(size.gpu, expected.cpu, expected.gpu, last.favours_gpu());
    return try_gpu ? log::Reason::none : log::Reason::cpu_faster;
  }
  if (!Estimate{expected.cpu, expected.gpu + queued}.favours_gpu()) {
    return log::Reason::gpu_occupied;
  }
  if (loading > 0) {
    return can_afford(missed_saving_, expected.saving(), loading) ? log::Reason::none
                                                                  : log::Reason::start_up;
  }
  // An easy matrix wins by far more than the model can be wrong, and says nothing of the next.
  const Estimate last{modelled.cpu * size.cpu.latest(), expected.gpu};
  const bool has_just_won = !last.favours_gpu() && last.cpu > modelled.cpu / 10;
  return trial_is_due(size.cpu, expected.gpu, expected.cpu, has_just_won) ? log::Reason::trial
                                                                          : log::Reason::none;
}

}  // namespace lapwing::drivers::routing
