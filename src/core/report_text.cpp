// The report for people. Programs read its table too, so the first five columns must stay, and no
// other line may begin with a word and four numbers.
#include <algorithm>
#include <string_view>

#include "core/report.hpp"
#include "core/text.hpp"

namespace lapwing::log {
namespace {

constexpr std::string_view counts_heading = "routine    GPU calls   seconds  CPU calls   seconds";
constexpr std::size_t most_others_listed = 10;

std::string flush_left(std::string_view text, std::size_t width) {
  return concat(text, std::string(width - std::min(width, text.size()), ' '));
}

// With a space before it, however long it is.
std::string flush_right(std::string_view text, std::size_t width) {
  return concat(std::string(1 + width - std::min(width, text.size()), ' '), text);
}

// A cause may hold a user's path, which must not add a line or command the terminal.
std::string one_line(std::string text) {
  std::ranges::replace_if(text, [](unsigned char byte) { return byte < ' ' || byte == 0x7f; }, ' ');
  return text.erase(text.find_last_not_of(' ') + 1) + '\n';
}

std::string tally_columns(Report::Tally tally) {
  return flush_right(concat(tally.calls), 10) + flush_right(fixed_point(tally.seconds, 3), 9);
}

std::string counts_columns(const Report::Routine& routine) {
  return flush_left(routine.name, 9) + tally_columns(routine.gpu()) + tally_columns(routine.cpu());
}

std::string share_column(const Report& report, double seconds) {
  return flush_right(percentage(report.share(seconds)), 6);
}

std::string reasons_column(const Report::Routine& routine) {
  std::string text;
  for (int reason = 1; reason < reason_count; ++reason) {
    if (const std::uint64_t count = routine.by_reason[reason].calls; count > 0) {
      text += concat(text.empty() ? "  " : ", ", describe(static_cast<Reason>(reason)), " (", count,
                     ")");
    }
  }
  return text;
}

std::string cause_lines(const Report& report) {
  std::string text;
  for (int reason = 0; reason < reason_count; ++reason) {
    if (report.causes[reason].empty()) continue;
    text += one_line(concat(describe(static_cast<Reason>(reason)), ": ", report.causes[reason]));
  }
  return text;
}

std::string routines_section(const Report& report) {
  if (report.routines.empty()) return {};
  const std::string_view size_heading = "typical size";
  std::size_t width = size_heading.size();
  for (const auto& routine : report.routines) width = std::max(width, routine.typical_size.size());
  std::string text =
      concat(counts_heading, "  share  ", flush_left(size_heading, width), "  why on the CPU\n");
  for (const auto& routine : report.routines) {
    text += one_line(concat(counts_columns(routine), share_column(report, routine.seconds()), "  ",
                            flush_left(routine.typical_size, width), reasons_column(routine)));
  }
  return concat(text, cause_lines(report), '\n');
}

std::string others_section(const Report& report) {
  if (report.others.empty()) return {};
  std::string text = "not taken by Lapwing                calls   seconds  share\n";
  const auto add_row = [&](std::string_view name, Report::Tally tally) {
    text +=
        one_line(flush_left(name, 30) + tally_columns(tally) + share_column(report, tally.seconds));
  };
  const std::size_t listed = std::min(report.others.size(), most_others_listed);
  Report::Tally rest;
  for (std::size_t i = 0; i < report.others.size(); ++i) {
    const Report::Other& other = report.others[i];
    if (i < listed) {
      add_row(other.name, other.tally);
    } else {
      rest = {rest.calls + other.tally.calls, rest.seconds + other.tally.seconds};
    }
  }
  if (rest.calls > 0) add_row(concat("and ", report.others.size() - listed, " more"), rest);
  return text + '\n';
}

std::string parts_section(const Report& report) {
  const auto line = [&](std::string_view name, double seconds, std::string_view remark = {}) {
    return concat(flush_left(name, 41), flush_right(fixed_point(seconds, 3), 9),
                  share_column(report, seconds), remark, '\n');
  };
  const Report::Parts parts = report.parts();
  const std::string starts =
      report.start_ups.calls == 0
          ? ""
          : concat("  of ", fixed_point(report.start_ups.seconds, 3), " s spent starting");
  return concat("the whole run                               seconds  share\n",
                line("computing on the GPU", parts.gpu),
                line("waiting for transfers", parts.transfer),
                line("waiting for the GPU to start", parts.start_up, starts),
                line("calls left to the CPU", parts.cpu), line("routines not taken", parts.others),
                line("outside LAPACK and the BLAS", parts.program), '\n');
}

}  // namespace

std::string summary_table(const Report& report) {
  if (report.routines.empty()) return {};
  std::string text = concat(counts_heading, "  why on the CPU\n");
  for (const auto& routine : report.routines) {
    text += concat(counts_columns(routine), reasons_column(routine), '\n');
  }
  return text + cause_lines(report);
}

std::string as_text(const Report& report) {
  std::string text =
      concat("lapwing: report on a run of ", fixed_point(report.wall_seconds, 3), " s\n");
  if (report.whole() > report.wall_seconds) {
    text += concat("Calls ran side by side, so shares are of their sum, ",
                   fixed_point(report.whole(), 3), " s.\n");
  }
  if (!report.routines.empty() || !report.others.empty()) {
    text += routines_section(report) + others_section(report) + parts_section(report);
  }
  return text + one_line(verdict(report));
}

}  // namespace lapwing::log
