#include "api/surfaces/scalapack/enter.hpp"

#include <algorithm>
#include <cstdlib>

#include "api/surfaces/scalapack/offload.hpp"
#include "api/surfaces/scalapack/workspace.hpp"
#include "core/settings.hpp"
#include "core/stopwatch.hpp"
#include "core/text.hpp"
#include "core/undisturbed.hpp"
#include "host/lapack.hpp"
#include "os/files.hpp"
#include "staging/reuse/any_kept.hpp"
#include "staging/reuse/kept.hpp"

namespace lapwing::cluster {
namespace {

using log::Reason;

// ScaLAPACK calls its own routines by their public names. A call that it keeps, it keeps whole.
constinit thread_local bool is_inside_call = false;

// One call on one rank, from the roll call to the log.
class Visit {
 public:
  Visit(const Invocation& invocation, Grid& grid)
      : invocation_(invocation), grid_(grid), ranks_(grid.ranks()) {
    const auto arguments = invocation.for_ours();
    record_.routine = invocation.entry.name;
    record_.flops = invocation.entry.ours->signature.flops({arguments.data(), sizeof(int)});
  }

  void run() {
    if (!grid_.assemble()) return leave_unweighed(Reason::no_gpu, "not every rank answered");
    if (!grid_.votes_on(record_.flops)) return leave_unweighed(Reason::cpu_faster, "");
    const Problem problem(invocation_, ranks_);
    const Decision decision = vote(grid_, problem);
    if (!decision.is_ordinary) return forward(Reason::no_gpu_route);
    if (decision.reason != Reason::none) return leave(problem, decision);

    const WorkspaceQuery workspace(invocation_);
    // ScaLAPACK has complained already, and would do so again.
    if (workspace.info() < 0)
      return static_cast<void>(*invocation_.at<int>("info") = workspace.info());
    if (invocation_.has("work") && !holds_on_all(workspace.is_satisfied(ranks_))) {
      return forward(Reason::no_gpu_route);
    }
    const Outcome outcome = offload(ranks_, problem, decision);
    outcome.failure == Reason::none ? workspace.leave_answers() : forward(outcome.failure);
    if (ranks_.rank() == decision.root) conclude(problem, decision, outcome);
  }

 private:
  bool holds_on_all(bool holds) const {
    const std::vector<char> all = ranks_.from_all<char>(holds ? 1 : 0);
    return std::ranges::count(all, 0) == 0;
  }

  // The calls inside ScaLAPACK's are thin, and lose on a GPU for which ranks take turns.
  void forward(Reason reason) {
    const bool has_failed = reason == Reason::device_failed || reason == Reason::no_gpu;
    const bool may_use_gpu = settings::route() == Route::gpu
                                 ? !has_failed
                                 : drivers::routing::this_machine(nullptr).gpu_sharers == 1;
    if (may_use_gpu) {
      const double before = seconds_logged();
      invocation_.forward();
      inner_seconds_ = seconds_logged() - before;
      return;
    }
    {
      const host::InsideCpuLibrary inside;
      invocation_.forward();
    }
    // The inner calls have not owned up to their writes.
    if (kept::any()) kept::note_write_to_all();
  }

  static double seconds_logged() {
    if (!log::wants_every_call()) return 0;
    const log::Totals totals = log::totals();
    return totals.gpu_seconds + totals.cpu_seconds;
  }

  void leave_unweighed(Reason reason, const char* cause) {
    if (ranks_.rank() != 0 || !log::wants_every_call()) return forward(reason);
    const Problem problem(invocation_, ranks_);
    forward(reason);
    if (problem.is_ordinary()) record(problem, reason, cause, {});
  }

  void leave(const Problem& problem, const Decision& decision) {
    forward(decision.reason);
    if (ranks_.rank() != decision.root) return;
    const Undisturbed undisturbed;
    if (decision.modelled.cpu > 0 &&
        (!invocation_.has("info") || invocation_.integer("info") == 0)) {
      invocation_.entry.history.observe_cpu(record_.flops, decision.modelled, whole_.seconds());
    }
    record_.expected_gpu_seconds = decision.modelled.gpu;
    record(problem, decision.reason, "", {});
  }

  void conclude(const Problem& problem, const Decision& decision, const Outcome& outcome) {
    const Undisturbed undisturbed;
    if (outcome.failure == Reason::none && decision.modelled.gpu > 0) {
      invocation_.entry.history.observe_gpu(record_.flops, decision.modelled,
                                            whole_.seconds() - outcome.start_up_seconds);
    }
    record_.device = outcome.device;
    record_.start_up_seconds = outcome.start_up_seconds;
    record_.transfer_seconds = outcome.transfer_seconds;
    record(problem, outcome.failure, outcome.cause, outcome.traffic);
  }

  // One rank records a call for all.
  void record(const Problem& problem, Reason reason, std::string_view cause,
              const Traffic& traffic) {
    record_.reason = reason;
    record_.seconds = whole_.seconds() - inner_seconds_;
    const auto shape_text = [&] {
      std::string shape = concat(problem.call().shape_text(),
                                 " grid=", ranks_.size() / ranks_.columns(), 'x', ranks_.columns());
      if (traffic.pieces == 0 || settings::log_level() != LogLevel::calls) return shape;
      return concat(shape, " bytes=", traffic.bytes, " pieces=", traffic.pieces,
                    " messages=", traffic.messages, " message_bytes=", traffic.message_bytes);
    };
    log::record(record_, shape_text, cause);
  }

  const Invocation& invocation_;
  Grid& grid_;
  const Communicator& ranks_;
  log::Call record_;
  Stopwatch whole_;
  double inner_seconds_ = 0;
};

}  // namespace

Entry& make_entry(const char* symbol) {
  auto* const entry = new Entry(symbol);
  if (entry->original != nullptr) return *entry;
  os::write_error(concat("lapwing: ", symbol,
                         " needs the program's ScaLAPACK, which is not loaded. ",
                         "Link a static one ahead of lapwing_lapack.\n"));
  std::abort();
}

void enter(Entry& entry, const void* first, std::va_list others) {
  Invocation invocation{entry, {first}};
  for (std::size_t i = 1; i < entry.arguments.size(); ++i) {
    invocation.addresses[i] = va_arg(others, const void*);
  }
  if (is_inside_call || entry.ours == nullptr) return invocation.forward();
  const auto ranks = Communicator::of_context(entry.original, invocation.context());
  if (!ranks) return invocation.forward();

  // A program's own pxerbla may leave by an exception or by longjmp.
  struct Inside {
    Inside() { is_inside_call = true; }
    Inside(const Inside&) = delete;
    Inside& operator=(const Inside&) = delete;
    ~Inside() { is_inside_call = false; }
    os::OnLongjmp on_jump{[](void*) { is_inside_call = false; }, nullptr};
  } const inside;
  Visit(invocation, Grid::of(*ranks)).run();
}

}  // namespace lapwing::cluster
