#include "api/surfaces/scalapack/job_report.hpp"

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string_view>

#include "api/surfaces/scalapack/roll_call.hpp"
#include "binding/stubs.hpp"
#include "core/call_counts.hpp"
#include "core/log.hpp"
#include "core/settings.hpp"

namespace lapwing::cluster {
namespace {

// Empty until it is known whether the whole job will merge.
constinit std::optional<bool> will_merge;
constinit std::atomic<bool> is_arranged{false};

// 0 stands for a rank that has no report.
std::vector<std::size_t> files_of(const Communicator& ranks) {
  const std::size_t own = std::hash<std::string_view>()(settings::report_file());
  return ranks.from_all(log::shared_counts() != nullptr ? own : 0);
}

void merge_counts(const Communicator& world) {
  if (!(will_merge ? *will_merge : RollCall(world).attempt())) return;
  const std::vector<std::size_t> files = files_of(world);
  std::set<std::size_t> merged{files[0]};
  for (int rank = 1; rank < world.size(); ++rank) {
    if (!merged.insert(files[rank]).second) continue;
    if (world.rank() == rank) {
      world.send(0, log::shared_counts(), sizeof(log::CallCounts));
      log::shared_counts()->note_handed_over();
    } else if (world.rank() == 0) {
      const auto theirs = std::make_unique<log::CallCounts>();
      world.receive(rank, theirs.get(), sizeof(log::CallCounts));
      log::shared_counts()->absorb(*theirs);
    }
  }
}

// MPI_Finalize begins by destroying what is attached to MPI_COMM_SELF.
class AtFinalize final : public Communicator::Attachment {
 public:
  explicit AtFinalize(const Communicator& world) : world_(world) {}
  AtFinalize(const AtFinalize&) = delete;
  AtFinalize& operator=(const AtFinalize&) = delete;
  ~AtFinalize() override { merge_counts(world_); }

 private:
  Communicator world_;
};

void make_grid(const void* routine, binding::CaughtCall& call) {
  call.pass_to(reinterpret_cast<std::uintptr_t>(routine));
  if (log::shared_counts() == nullptr || is_arranged) return;
  if (const auto world = Communicator::world_behind(routine)) report_as_one_job(*world);
}

}  // namespace

bool makes_grid(std::string_view symbol) {
  return symbol == "blacs_gridinit_" || symbol == "blacs_gridmap_" || symbol == "Cblacs_gridinit" ||
         symbol == "Cblacs_gridmap";
}

std::uintptr_t grid_makers_stand_in(std::uintptr_t routine) {
  binding::Stub* const stub = binding::Stub::claim();
  if (stub == nullptr) return routine;
  stub->hand_to(make_grid, reinterpret_cast<const void*>(routine));
  return stub->address();
}

void report_as_one_job(const Communicator& any) {
  if (log::shared_counts() == nullptr || is_arranged.exchange(true)) return;
  any.self().attach(new AtFinalize(any.world()));
}

// Ranks that were all started by one `lapwing run` share their counts already.
void compare_reports(const Communicator& ranks) {
  if (ranks.size() != ranks.world().size()) return;
  const std::vector<std::size_t> files = files_of(ranks);
  const std::set<std::size_t> distinct(files.begin(), files.end());
  will_merge = !distinct.contains(0) && distinct.size() > 1;
}

}  // namespace lapwing::cluster
