// The report for programs. docs/report.md lists its keys.
#include <initializer_list>
#include <string_view>
#include <utility>

#include "core/report.hpp"
#include "core/text.hpp"

namespace lapwing::log {
namespace {

// The length of the well-formed UTF-8 character that starts `text`, or 0 if there is none.
std::size_t utf8_length(std::string_view text) {
  const auto first = static_cast<unsigned char>(text[0]);
  if (first < 0x80) return 1;
  const std::size_t length = first < 0xe0 ? 2 : (first < 0xf0 ? 3 : 4);
  if (first < 0xc2 || first > 0xf4 || text.size() < length) return 0;
  char32_t code = first & (0x7f >> length);
  for (const char byte : text.substr(1, length - 1)) {
    if ((byte & 0xc0) != 0x80) return 0;
    code = code << 6 | (byte & 0x3f);
  }
  const bool is_overlong = (length == 3 && code < 0x800) || (length == 4 && code < 0x10000);
  const bool is_surrogate = code >= 0xd800 && code < 0xe000;
  return is_overlong || is_surrogate || code > 0x10ffff ? 0 : length;
}

std::string json_string(std::string_view text) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string quoted = "\"";
  while (!text.empty()) {
    const auto first = static_cast<unsigned char>(text[0]);
    const std::size_t length = utf8_length(text);
    if (length == 0) {
      quoted += "\\ufffd";
    } else if (first < ' ' || first == 0x7f) {
      quoted += concat("\\u00", digits[first / 16], digits[first % 16]);
    } else {
      quoted += concat(first == '"' || first == '\\' ? "\\" : "", text.substr(0, length));
    }
    text.remove_prefix(length == 0 ? 1 : length);
  }
  return quoted + '"';
}

std::string json_number(double value) { return fixed_point(value, 9); }

std::string json_joined(const std::vector<std::string>& items) {
  std::string text;
  for (const std::string& item : items) text += concat(text.empty() ? "" : ", ", item);
  return text;
}

std::string json_array(const std::vector<std::string>& items) {
  return concat('[', json_joined(items), ']');
}

std::string json_object(std::initializer_list<std::pair<std::string_view, std::string>> members) {
  std::vector<std::string> items;
  for (const auto& [key, value] : members) items.push_back(concat(json_string(key), ": ", value));
  return concat('{', json_joined(items), '}');
}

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
