#include "api/surfaces/scalapack/grid.hpp"

#include <algorithm>
#include <bit>

#include "api/surfaces/scalapack/job_report.hpp"
#include "core/log.hpp"
#include "core/settings.hpp"
#include "core/tunable.hpp"
#include "drivers/routing/model.hpp"

namespace lapwing::cluster {
namespace {

// On a smaller call the vote itself would show.
LAPWING_TUNABLE smallest_vote{"cluster.smallest_flops", 50'000'000};
// 1 forces ScaLAPACK's calls alone, so that ranks need not take turns on the GPU for the BLAS's.
LAPWING_TUNABLE insists{"cluster.insist", 0};

Member own_membership(const Communicator& ranks) {
  return {.machine = ranks.machine(),
          .local_rank = settings::local_rank(),
          .threads = drivers::routing::cpu_library_threads(),
          .smallest_flops = insists_on_gpu() ? 0 : static_cast<double>(smallest_vote())};
}

}  // namespace

bool insists_on_gpu() { return settings::route() == Route::gpu || insists() != 0; }

Grid& Grid::of(const Communicator& ranks) {
  if (Attachment* const known = ranks.attachment()) return static_cast<Grid&>(*known);
  auto* const grid = new Grid(ranks);
  ranks.attach(grid);
  report_as_one_job(ranks);
  return *grid;
}

bool Grid::assemble() {
  if (!members_.empty()) return true;
  // A rank may only have been late, so the roll is called again, ever more rarely.
  if (!std::has_single_bit(++calls_)) return false;
  if (!roll_call_.attempt()) {
    if (calls_ > 1) {
      log::warn_once("ScaLAPACK keeps its calls, since some ranks run without Lapwing");
    }
    return false;
  }
  members_ = ranks_.from_all(own_membership(ranks_));
  smallest_flops_ = std::ranges::min(members_, {}, &Member::smallest_flops).smallest_flops;
  compare_reports(ranks_);
  return true;
}

void Grid::time_network(int near, int far) {
  constexpr std::size_t sample_bytes = 1 << 20;
  std::vector<char> sample(sample_bytes);
  const auto fetch = [&](std::size_t bytes) {
    const Stopwatch fetching;
    if (ranks_.rank() == near) {
      ranks_.send(far, sample.data(), 1);
      ranks_.receive(far, sample.data(), bytes);
    } else if (ranks_.rank() == far) {
      ranks_.receive(near, sample.data(), 1);
      ranks_.send(near, sample.data(), bytes);
    }
    return max(fetching.seconds(), 1e-9);
  };
  // The first of each may have to make a connection.
  const double round_trip = min(fetch(1), fetch(1));
  const double seconds = min(fetch(sample_bytes), fetch(sample_bytes));
  network_ = ranks_.from(near, Network{round_trip / 2, sample_bytes / seconds});
}

}  // namespace lapwing::cluster
