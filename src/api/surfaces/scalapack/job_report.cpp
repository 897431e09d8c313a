#include "api/surfaces/scalapack/job_report.hpp"

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string_view>

#include "api/surfaces/scalapack/roll_call.hpp"
#include "core/call_counts.hpp"
#include "core/settings.hpp"

namespace lapwing::cluster {
namespace {

// Empty until it is known whether the whole job will merge.
constinit std::optional<bool> will_merge;

log::CallCounts* reported_counts() {
  static log::CallCounts* const counts = log::CallCounts::map(settings::report_file());
  return counts;
}

// 0 stands for a rank that has no report.
std::vector<std::size_t> files_of(const Communicator& ranks) {
  const std::size_t own = std::hash<std::string_view>()(settings::report_file());
  return ranks.from_all(reported_counts() != nullptr ? own : 0);
}

void merge_counts(const Communicator& world) {
  if (!(will_merge ? *will_merge : RollCall(world).attempt())) return;
  const std::vector<std::size_t> files = files_of(world);
  std::set<std::size_t> merged{files[0]};
  for (int rank = 1; rank < world.size(); ++rank) {
    if (!merged.insert(files[rank]).second) continue;
    if (world.rank() == rank) {
      world.send(0, reported_counts(), sizeof(log::CallCounts));
      reported_counts()->note_handed_over();
    } else if (world.rank() == 0) {
      const auto theirs = std::make_unique<log::CallCounts>();
      world.receive(rank, theirs.get(), sizeof(log::CallCounts));
      reported_counts()->absorb(*theirs);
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

}  // namespace

void report_as_one_job(const Communicator& any) {
  static constinit std::atomic<bool> is_arranged{false};
  if (reported_counts() == nullptr || is_arranged.exchange(true)) return;
  any.self().attach(new AtFinalize(any.world()));
}

// Ranks that were all started by one `lapwing run` share their counts already.
void compare_reports(const Communicator& ranks) {
  const std::vector<std::size_t> files = files_of(ranks);
  const std::set<std::size_t> distinct(files.begin(), files.end());
  const bool each_has_own = !distinct.contains(0) && distinct.size() == files.size();
  if (!each_has_own || ranks.size() == ranks.world().size()) will_merge = each_has_own;
}

}  // namespace lapwing::cluster
