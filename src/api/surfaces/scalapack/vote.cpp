#include "api/surfaces/scalapack/vote.hpp"

#include <algorithm>

#include "api/descriptors/array_uses.hpp"
#include "api/surfaces/drop_in/drop_in.hpp"
#include "api/surfaces/scalapack/conveyor.hpp"
#include "core/made_once.hpp"
#include "core/settings.hpp"
#include "core/stopwatch.hpp"
#include "core/tunable.hpp"
#include "core/undisturbed.hpp"
#include "device/process/module.hpp"
#include "device/process/registry.hpp"

namespace lapwing::cluster {
namespace {

namespace routing = drivers::routing;
using log::Reason;

// Opening the GPU, loading a routine's kernels and leaving CUDA, on one core.
LAPWING_TUNABLE opening_ms{"cluster.start_up_ms", 800};
// A start that the call at hand does not repay may cost this share of the job so far.
constexpr double affordable_share = 0.04;
// The root has one core, with which it copies each byte once, or twice if it came in a message.
constexpr double roots_bytes_per_second = 5e9;
constexpr double collectives_seconds = 200e-6;

struct Ballot {
  std::uint64_t fingerprint;
  bool is_ordinary;
  Reason refusal;
  bool insists;
  bool may_have_gpu;
  bool has_open_gpu;
};

Reason own_refusal() {
  try {
    settings::check();
  } catch (const SettingError& error) {
    log::warn_once(error.what());
    return Reason::route_cpu;
  }
  if (settings::route() == Route::cpu || api::taking() == api::Taking::none)
    return Reason::route_cpu;
  return rounds_to_nearest() ? Reason::none : Reason::rounding;
}

Ballot own_ballot(const Problem& problem) {
  const bool may_have_gpu = device::may_find_gpu() && !device::registry::hopeless();
  return {.fingerprint = problem.fingerprint(),
          .is_ordinary = problem.is_ordinary(),
          .refusal = own_refusal(),
          .insists = insists_on_gpu(),
          .may_have_gpu = may_have_gpu,
          .has_open_gpu = may_have_gpu && device::registry::chosen_if_open() != nullptr};
}

std::vector<int> neighbours_of(const Grid& grid, int rank) {
  std::vector<int> neighbours;
  for (int other = 0; other < grid.ranks().size(); ++other) {
    if (grid.members()[other].machine == grid.members()[rank].machine) neighbours.push_back(other);
  }
  return neighbours;
}

// Programs deal a machine's ranks to their grids in blocks or in turn, and this numbers both kinds.
int turn_of(const Grid& grid, const std::vector<int>& neighbours) {
  std::vector<int> places;
  places.reserve(neighbours.size());
  for (const int rank : neighbours) places.push_back(grid.members()[rank].local_rank);
  std::ranges::sort(places);
  const int stride = places.size() > 1 ? std::max(places[1] - places[0], 1) : 1;
  const int span = stride * static_cast<int>(places.size());
  return places[0] / span * stride + places[0] % stride;
}

// Returns false if no rank has a GPU.
bool choose_root(const Grid& grid, const std::vector<Ballot>& ballots, Decision& decision) {
  const auto opened = std::ranges::find_if(ballots, &Ballot::has_open_gpu);
  const auto able =
      opened != ballots.end() ? opened : std::ranges::find_if(ballots, &Ballot::may_have_gpu);
  if (able == ballots.end()) return false;
  decision.root = static_cast<int>(able - ballots.begin());
  if (able == opened) return true;
  std::vector<int> neighbours = neighbours_of(grid, decision.root);
  decision.turn = turn_of(grid, neighbours);
  // The rank takes its turn too, for launchers that show each rank a single GPU.
  std::erase_if(neighbours, [&](int rank) { return !ballots[rank].may_have_gpu; });
  decision.root = neighbours[decision.turn % neighbours.size()];
  return true;
}

// ScaLAPACK is taken to be as fast as LAPACK on as many threads, which flatters it.
routing::Estimate model(const Grid& grid, int neighbours, const drivers::Workload& workload) {
  routing::Machine machine = routing::this_machine(device::registry::chosen_if_open());
  machine.cpu_threads = 0;
  for (const Member& member : grid.members()) machine.cpu_threads += member.threads;
  machine.gpu_sharers = static_cast<int>(ceil_div(machine.gpu_sharers, neighbours));
  machine.link_bytes = roots_bytes_per_second;
  routing::Estimate estimate = routing::estimate(workload, machine);
  estimate.gpu += collectives_seconds;
  if (const std::optional<Network>& network = grid.network()) {
    const double distant = grid.ranks().size() - neighbours;
    const double bytes = workload.bytes * distant / grid.ranks().size();
    const double messages = distant * (2 + workload.bytes / static_cast<double>(piece_bytes()));
    estimate.gpu +=
        bytes / network->bytes + bytes / roots_bytes_per_second + messages * network->latency;
  }
  return estimate;
}

// On the root.
Decision weigh(const Grid& grid, const Problem& problem, Decision decision, double jobs_seconds) {
  const drivers::Workload workload = api::workload_of(problem.call());
  routing::History& history = problem.invocation().entry.history;
  const double start_up = 1e-3 * static_cast<double>(opening_ms());
  decision.modelled =
      model(grid, static_cast<int>(neighbours_of(grid, decision.root).size()), workload);
  if (device::registry::chosen_if_open() != nullptr) {
    const routing::Policy policy{.loading = routing::loading_share(workload.kind) * start_up / 2,
                                 .trial_share = 0.03};
    decision.reason = history.choose(workload.flops, decision.modelled, 0, policy);
    return decision;
  }
  const routing::Estimate expected = history.correct(workload.flops, decision.modelled);
  if (!expected.favours_gpu()) {
    decision.reason = Reason::cpu_faster;
  } else if (expected.saving() + affordable_share * jobs_seconds < start_up) {
    decision.reason = Reason::start_up;
  }
  return decision;
}

}  // namespace

Decision vote(Grid& grid, const Problem& problem) {
  const Stopwatch& job = made_once([] { return Stopwatch(); });
  const Communicator& ranks = grid.ranks();
  const Ballot own = own_ballot(problem);
  const Undisturbed undisturbed;
  const std::vector<Ballot> ballots = ranks.from_all(own);
  Decision decision;
  decision.is_ordinary = std::ranges::all_of(ballots, [&](const Ballot& ballot) {
    return ballot.is_ordinary && ballot.fingerprint == own.fingerprint;
  });
  if (!decision.is_ordinary) return decision;
  for (const Ballot& ballot : ballots) {
    if (ballot.refusal != Reason::none) decision.reason = ballot.refusal;
  }
  if (decision.reason != Reason::none) return decision;
  if (!choose_root(grid, ballots, decision)) decision.reason = Reason::no_gpu;
  if (decision.reason != Reason::none || std::ranges::any_of(ballots, &Ballot::insists))
    return decision;

  const int root = decision.root;
  const auto ask_root = [&] {
    return ranks.from(
        root, ranks.rank() == root ? weigh(grid, problem, decision, job.seconds()) : decision);
  };
  const Decision verdict = ask_root();
  if (verdict.reason != Reason::none || grid.network()) return verdict;
  // The network is timed only once a call would pay if it were free.
  const auto distant = std::ranges::find_if(grid.members(), [&](const Member& member) {
    return member.machine != grid.members()[root].machine;
  });
  if (distant == grid.members().end()) return verdict;
  grid.time_network(root, static_cast<int>(distant - grid.members().begin()));
  return ask_root();
}

}  // namespace lapwing::cluster
