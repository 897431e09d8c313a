// The report's last sentence, which names the largest part of the run.
#include <algorithm>

#include "core/report.hpp"
#include "core/text.hpp"

namespace lapwing::log {
namespace {

// A part of the run, and what to say after "N% of the run".
struct Suspect {
  double seconds;
  std::string account;
};

std::string chiefly(const Report& report, Reason reason) {
  const auto time_of = [reason](const Report::Routine& routine) {
    return routine.by_reason[static_cast<int>(reason)].seconds;
  };
  return concat("chiefly ", std::ranges::max_element(report.routines, {}, time_of)->name);
}

std::string left_on_cpu(const Report& report, Reason reason) {
  const std::string names = chiefly(report, reason);
  switch (reason) {
    case Reason::cpu_faster:
      return concat("is in calls, ", names, ", that are too small to gain from a GPU");
    case Reason::start_up:
      return concat("is in calls, ", names,
                    ", that a GPU could take over but that had not yet earned its start-up");
    default:
      return concat("is in calls, ", names, ", that stayed on the CPU (", describe(reason), ')');
  }
}

std::vector<Suspect> suspects(const Report& report) {
  const Report::Parts parts = report.parts();
  std::vector<Suspect> found{
      {parts.program, "is outside LAPACK and the BLAS, where Lapwing cannot help"},
      {parts.start_up, "is the wait for the GPU to start, which a longer job would pay only once"},
      {parts.transfer, "is the wait for matrices to cross the link to and from the GPU"}};
  if (!report.others.empty()) {
    found.push_back({parts.others, "is in routines that Lapwing does not take, chiefly " +
                                       report.others.front().name});
  }
  const Report::Routine all = report.all_routines();
  if (all.gpu().calls > 0) {
    found.push_back({parts.gpu, "is the GPU's own work, " + chiefly(report, Reason::none)});
  }
  for (int reason = 1; reason < reason_count; ++reason) {
    if (all.by_reason[reason].calls == 0) continue;
    found.push_back({std::min(all.by_reason[reason].seconds, parts.cpu),
                     left_on_cpu(report, static_cast<Reason>(reason))});
  }
  return found;
}

std::string largest_part(const Report& report) {
  const Suspect largest = std::ranges::max(suspects(report), {}, &Suspect::seconds);
  return concat(percentage(report.share(largest.seconds)), " of the run ", largest.account);
}

std::string with_no_gpu(const Report& report) {
  const Report::Routine all = report.all_routines();
  const double share = report.share(all.offloadable_seconds);
  std::string text =
      concat("No GPU was usable; one could take over ", percentage(share), " of this run");
  const double remaining = report.whole() - all.offloadable_seconds + all.offloaded_seconds;
  if (remaining > 0 && report.whole() >= 1.05 * remaining) {
    text +=
        concat(" and make it up to ", fixed_point(report.whole() / remaining, 1), " times as fast");
  }
  const Report::Parts parts = report.parts();
  if (parts.others > all.offloadable_seconds && parts.others >= parts.program) {
    text += ", while " + largest_part(report);
  }
  return text + '.';
}

}  // namespace

std::string verdict(const Report& report) {
  if (report.routines.empty() && report.others.empty()) {
    return "No LAPACK or BLAS call was seen. Lapwing sees only calls that pass from one loaded "
           "file "
           "to a shared library, and so none into a LAPACK that is linked statically.";
  }
  const Report::Routine all = report.all_routines();
  const bool was_refused = all.by_reason[static_cast<int>(Reason::no_gpu)].calls > 0;
  if (all.gpu().calls == 0 && (was_refused || report.lacks_gpu)) return with_no_gpu(report);
  return concat("What limits this program most is that ", largest_part(report), '.');
}

}  // namespace lapwing::log
