#include "drivers/routing/router.hpp"

#include <array>
#include <atomic>
#include <utility>

#include "core/made_once.hpp"
#include "core/name_table.hpp"
#include "core/settings.hpp"
#include "core/stopwatch.hpp"
#include "core/tunable.hpp"
#include "device/device.hpp"
#include "device/process/module.hpp"
#include "device/process/registry.hpp"
#include "device/process/start_up.hpp"
#include "drivers/routing/start_policy.hpp"

namespace lapwing::drivers::routing {
namespace {

namespace registry = device::registry;

LAPWING_TUNABLE smallest{"routing.smallest_flops", 2'000'000};
LAPWING_TUNABLE start_up_ms{"routing.start_up_ms", 300};
LAPWING_TUNABLE trial_percent{"routing.trial_percent", 3};

// A call that takes this many times as long as the model says is probably on one thread.
constexpr double threaded_within = 5;

// After the staging threads have run, the kernel often leaves two of the CPU library's threads on
// one core, and its calls crawl for this long until one is moved.
constexpr double rebalancing_seconds = 0.02;

constinit NameTable<std::atomic<History*>> histories;
constinit StartPolicy start_policy;
// The expected length of the calls that hold or await each GPU.
constinit std::array<std::atomic<std::int64_t>, registry::most_gpus> queues{};

History& history_of(std::string_view routine) {
  return made_once(histories[routine], [] { return new History; });
}

std::atomic<std::int64_t>& queue_of(const device::Device& gpu) {
  return queues[gpu.properties().ordinal];
}

// The driver opens a GPU for one process at a time, and MPI ranks all ask at once.
double start_up_seconds(int others_ahead = 0) {
  const int starts = max(this_machine(nullptr).gpu_sharers, others_ahead + 1);
  return 1e-3 * static_cast<double>(start_up_ms()) * starts;
}

// Only a process that would start if it were alone looks at the queue.
bool pays_in_background(double coming = 0) {
  const int ranks = this_machine(nullptr).gpu_sharers;
  if (!start_policy.pays_in_background(start_up_seconds(), coming, ranks)) return false;
  if (device::StartUp::under_way()) return true;
  const int ahead = device::StartUp::join_queue().others_ahead();
  return start_policy.pays_in_background(start_up_seconds(ahead), coming, max(ranks, ahead + 1));
}

double loading_seconds(const Workload& workload) {
  return loading_share(workload.kind) * 1e-3 * static_cast<double>(start_up_ms());
}

double price_of_waiting(const Workload& workload, int others_ahead = 0) {
  return StartPolicy::price_of_waiting(start_up_seconds(others_ahead), loading_seconds(workload));
}

// A start that is overdue is probably reading CUDA's libraries from a slow disk.
double rest_of_start() {
  const double so_far = device::StartUp::seconds_so_far();
  return max(start_up_seconds() - so_far, so_far / 4);
}

}  // namespace

double smallest_flops() { return static_cast<double>(smallest()); }

bool pays_for_start(const Workload& workload, Rehearse rehearse, History& history) {
  const Estimate modelled = estimate(workload, this_machine(nullptr));
  const double price = price_of_waiting(workload);
  const auto pays = [&] {
    const Estimate expected = history.correct(workload.flops, modelled);
    return expected.favours_gpu() && expected.saving() >= price;
  };
  // The reference BLAS on a large machine.
  constexpr double worst_library = 100;
  const double decisive = price + modelled.gpu;
  if (!pays() && worst_library * modelled.cpu >= decisive && !history.knows_cpu(workload.flops) &&
      device::may_find_gpu()) {
    const double at_least = rehearsed_seconds(workload, rehearse, decisive);
    history.presume_cpu(workload.flops, modelled.cpu, max(at_least, modelled.cpu));
  }
  return pays();
}

Choice::Choice(std::string_view routine, const Workload& workload, Rehearse rehearse)
    : history_(history_of(routine)),
      workload_(workload),
      gpu_(registry::chosen_if_open()),
      modelled_(estimate(workload, this_machine(gpu_))),
      began_during_start_(device::StartUp::under_way()) {
  if (gpu_ == nullptr) {
    if (!device::StartUp::under_way() && pays_for_start(workload_, rehearse, history_)) {
      start_unless_crowded();
    }
    if (gpu_ == nullptr && waits_for_background_start()) wait_for_start();
    if (gpu_ == nullptr) return;
    modelled_ = estimate(workload, this_machine(gpu_));
  }
  const bool is_threaded = this_machine(gpu_).cpu_threads > 1;
  const Policy policy{.loading = loading_seconds(workload),
                      .trial_share = 1e-2 * static_cast<double>(trial_percent()),
                      .switching = is_threaded ? rebalancing_seconds : 0};
  const double queued = 1e-9 * static_cast<double>(queue_of(*gpu_));
  reason_ = history_.choose(workload.flops, modelled_, queued, policy);
  if (reason_ == log::Reason::none) {
    queued_nanoseconds_ = static_cast<std::int64_t>(1e9 * expected_on_gpu());
    queue_of(*gpu_) += queued_nanoseconds_;
  }
}

void Choice::wait_for_start() {
  const Stopwatch waiting;
  gpu_ = &registry::start(workload_.precision);
  waited_ = waiting.seconds();
}

void Choice::start_unless_crowded() {
  const os::QueuePlace place = device::StartUp::join_queue();
  const double price = price_of_waiting(workload_, place.others_ahead());
  if (history_.correct(workload_.flops, modelled_).saving() >= price) wait_for_start();
}

bool Choice::waits_for_background_start() {
  const Estimate expected = history_.correct(workload_.flops, modelled_);
  if (!expected.favours_gpu()) return false;
  reason_ = log::Reason::start_up;
  if (pays_in_background(expected.saving())) {
    // Whoever asked for a GPU by number must hear that it refuses.
    if (settings::device() != settings::any_device && registry::refused_in_background())
      return true;
    registry::start_in_background(workload_.precision);
  }
  // The start and a threaded call slow each other, so the calls to come, which are taken to be like
  // those that have been, gain as well if this one waits.
  const bool competes =
      this_machine(nullptr).cpu_threads > 1 && expected.cpu < threaded_within * modelled_.cpu;
  const double gain = expected.saving() + (competes ? expected.cpu / 2 + start_policy.missed() : 0);
  return device::StartUp::under_way() && gain >= rest_of_start() + loading_seconds(workload_);
}

void Choice::took_on_cpu(double seconds) {
  // The start takes a core from the library's threads, which then all wait for one.
  if (began_during_start_ || device::StartUp::under_way()) return;
  history_.observe_cpu(workload_.flops, modelled_, seconds);
  const Estimate expected = history_.correct(workload_.flops, modelled_);
  // A slow call that is still believed faster on the CPU may only have been disturbed.
  if (gpu_ != nullptr || !expected.favours_gpu()) return;
  start_policy.note_missed(max(seconds, expected.cpu) - expected.gpu);
  if (pays_in_background()) registry::start_in_background(workload_.precision);
}

void Choice::took_on_gpu(double seconds) {
  const double first_upload =
      (workload_.cached_bytes + workload_.kept_bytes) / this_machine(gpu_).link_bytes;
  history_.observe_gpu(workload_.flops, modelled_, seconds, 2 * first_upload);
}

void Choice::leave_queue() {
  if (queued_nanoseconds_ > 0) queue_of(*gpu_) -= std::exchange(queued_nanoseconds_, 0);
}

}  // namespace lapwing::drivers::routing
