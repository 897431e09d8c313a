// The report for programs. docs/report.md lists its keys.
#include <string_view>

#include "core/json.hpp"
#include "core/report.hpp"
#include "core/text.hpp"

namespace lapwing::log {
namespace {

std::string json_routine(const Report& report, const Report::Routine& routine) {
  std::vector<std::string> reasons;
  for (int reason = 1; reason < reason_count; ++reason) {
    const Report::Tally tally = routine.by_reason[reason];
    if (tally.calls == 0) continue;
    reasons.push_back(json_object({{"reason", json_string(describe(static_cast<Reason>(reason)))},
                                   {"calls", concat(tally.calls)},
                                   {"seconds", json_number(tally.seconds)}}));
  }
  return json_object({{"name", json_string(routine.name)},
                      {"gpu_calls", concat(routine.gpu().calls)},
                      {"gpu_seconds", json_number(routine.gpu().seconds)},
                      {"cpu_calls", concat(routine.cpu().calls)},
                      {"cpu_seconds", json_number(routine.cpu().seconds)},
                      {"share", json_number(report.share(routine.seconds()))},
                      {"typical_size", json_string(routine.typical_size)},
                      {"start_up_seconds", json_number(routine.start_up_seconds)},
                      {"transfer_seconds", json_number(routine.transfer_seconds)},
                      {"offloadable_seconds", json_number(routine.offloadable_seconds)},
                      {"cpu_reasons", json_array(reasons)}});
}

std::string json_parts(const Report::Parts& parts) {
  return json_object({{"gpu", json_number(parts.gpu)},
                      {"transfer", json_number(parts.transfer)},
                      {"start_up", json_number(parts.start_up)},
                      {"cpu", json_number(parts.cpu)},
                      {"other_routines", json_number(parts.others)},
                      {"program", json_number(parts.program)}});
}

template <class Items, class Writer>
std::string json_array_of(const Items& items, const Writer& write) {
  std::vector<std::string> written;
  written.reserve(items.size());
  for (const auto& item : items) written.push_back(write(item));
  return json_array(written);
}

}  // namespace

std::string as_json(const Report& report) {
  const auto routine = [&](const Report::Routine& row) { return json_routine(report, row); };
  const auto other = [&](const Report::Other& row) {
    return json_object({{"name", json_string(row.name)},
                        {"calls", concat(row.tally.calls)},
                        {"seconds", json_number(row.seconds())},
                        {"share", json_number(report.share(row.seconds()))}});
  };
  std::vector<std::string> causes;
  for (int reason = 0; reason < reason_count; ++reason) {
    if (report.causes[reason].empty()) continue;
    causes.push_back(json_object({{"reason", json_string(describe(static_cast<Reason>(reason)))},
                                  {"cause", json_string(report.causes[reason])}}));
  }
  return json_object({{"format", "1"},
                      {"command", json_array_of(report.command, json_string)},
                      {"wall_seconds", json_number(report.wall_seconds)},
                      {"seconds", json_parts(report.parts())},
                      {"gpu_starts", concat(report.start_ups.calls)},
                      {"gpu_start_seconds", json_number(report.start_ups.seconds)},
                      {"routines", json_array_of(report.routines, routine)},
                      {"other_routines", json_array_of(report.others, other)},
                      {"causes", json_array(causes)},
                      {"verdict", json_string(verdict(report))}}) +
         '\n';
}

}  // namespace lapwing::log
