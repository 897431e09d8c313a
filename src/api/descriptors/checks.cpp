#include "api/descriptors/checks.hpp"

#include <array>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <stdexcept>
#include <string_view>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "device/process/registry.hpp"
#include "staging/transaction.hpp"

namespace lapwing::api {
namespace {

// No address space is larger, and every byte count derived from a smaller array fits an Index.
constexpr double largest_array_bytes = 0x1p56;

std::size_t bytes_of(const Call& call, int i) {
  return static_cast<std::size_t>(call.facts(i).extent()) * call.entry_bytes(i);
}

std::string value_text(const Call& call, int i) {
  if (call.parameter(i).role == Role::scalar) {
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "%g", call.real(i));
    return text.data();
  }
  if (call.parameter(i).role != Role::option) return concat(call.integer(i));
  const char letter = call.arguments().value<char>(i);
  const bool printable = letter >= ' ' && letter <= '~';
  return printable ? concat('\'', letter, '\'') : concat("character ", letter & 0xFF);
}

std::string list_of(std::string_view letters) {
  std::string text;
  for (std::size_t i = 0; i < letters.size(); ++i) {
    text += concat(i == 0 ? "" : i + 1 < letters.size() ? ", " : " or ", '\'', letters[i], '\'');
  }
  return text;
}

// Completes "must ...", or is empty if the value is legal.
std::string unmet_demand(const Call& call, int i) {
  const Parameter& parameter = call.parameter(i);
  const Role role = parameter.role;
  if (role == Role::size || role == Role::count || role == Role::leading_dimension) {
    const Index least = role == Role::leading_dimension ? max(call.facts(i).minimum, 1) : 0;
    if (call.integer(i) < least) return concat("be at least ", least);
    if (!std::in_range<int>(call.integer(i))) return "fit in 32 bits";
  } else if (role == Role::option && call.facts(i).is_read) {
    const std::string_view letters = parameter.letters;
    if (!letters.ends_with('*') && letters.find(call.option(i)) == std::string_view::npos) {
      return concat("be ", list_of(letters));
    }
  }
  return call.facts(i).rule_holds ? "" : concat("satisfy ", parameter.rule);
}

std::vector<Index> read_on_host(IntegerOperand operand) {
  std::vector<Index> values(operand.size);
  for (Index i = 0; i < operand.size; ++i) {
    values[i] = operand.width == sizeof(int) ? static_cast<const int*>(operand.data)[i]
                                             : static_cast<const Index*>(operand.data)[i];
  }
  return values;
}

void check_pivot_values(int index, const std::vector<Index>& pivots, const PivotRule& rule) {
  const auto count = static_cast<Index>(pivots.size());
  for (Index i = rule.first; i < count; i += max(rule.step, 1)) {
    const bool starts_block = rule.kind != PivotRule::Kind::rows && pivots[i] < 0;
    const auto refuse = [&](const std::string& cause) {
      throw IllegalArgument{index, concat("holds ", pivots[i], " at position ", i + 1, cause)};
    };
    if (starts_block ? pivots[i] < -rule.limit : pivots[i] < 1 || pivots[i] > rule.limit) {
      refuse(concat(", but pivots name the rows from 1 to ", rule.limit));
    }
    if (starts_block) {
      const Index second = i + 1 < count ? pivots[i + 1] : 0;
      const bool is_paired = rule.kind == PivotRule::Kind::blocks
                                 ? second == pivots[i]
                                 : second < 0 && second >= -rule.limit;
      if (!is_paired) refuse(", but negative pivots come in pairs");
      ++i;
    }
  }
}

template <class T>
bool is_finite(HostView<const T> array, const Structure& matrix, Region read) {
  for (Index j = 0; j < matrix.cols; ++j) {
    const Index column = matrix.offset(0, j, array.ld);
    const Index end = read.end_row(j, matrix.rows);
    for (Index i = read.first_row(j, matrix.rows); i < end; ++i) {
      const T entry = array.data[column + i];
      if (!std::isfinite(real(entry))) return false;
      const bool is_real = read.real_diagonal && i == j;
      if (!is_real && !std::isfinite(imag(entry))) return false;
    }
  }
  return true;
}

}  // namespace

std::optional<IllegalArgument> find_illegal_argument(const Call& call) {
  for (int i = 0; i < call.count(); ++i) {
    if (call.parameter(i).is_written_option() && call.address(i) == nullptr) {
      return IllegalArgument{i, "is null"};
    }
    if (const std::string demand = unmet_demand(call, i); !demand.empty()) {
      if (call.parameter(i).is_operand()) return IllegalArgument{i, concat("must ", demand)};
      return IllegalArgument{i, concat("is ", value_text(call, i), ", but must ", demand)};
    }
  }
  for (int i = 0; i < call.count(); ++i) {
    const Facts& facts = call.facts(i);
    const bool is_callback = call.parameter(i).role == Role::callback;
    if (!facts.has_entries() && !(is_callback && facts.referenced)) continue;
    if (call.address(i) == nullptr) return IllegalArgument{i, "is null"};
    if (facts.extent() * static_cast<double>(call.entry_bytes(i)) >= largest_array_bytes) {
      return IllegalArgument{i, concat("is ", facts.rows, " x ", facts.cols, " with stride ",
                                       facts.stride, ", which no memory can hold")};
    }
  }
  return std::nullopt;
}

void check_pivots(const Call& call, Transaction* transaction) {
  for (int i = 0; i < call.count(); ++i) {
    const Facts& facts = call.facts(i);
    if (facts.pivots.kind == PivotRule::Kind::none || !facts.has_entries()) continue;
    const IntegerOperand pivots = call.integers(i);
    check_pivot_values(
        i, transaction != nullptr ? transaction->load_integers(pivots) : read_on_host(pivots),
        facts.pivots);
  }
}

void check_positive(const Call& call) {
  for (int i = 0; i < call.count(); ++i) {
    if (!call.facts(i).is_positive) continue;
    with_type(call.precision(i), [&]<class T>(T) {
      const auto entries = call.view<const T, Space::host>(i);
      for (Index k = 0; k < entries.size(); ++k) {
        if (real(entries[k]) > 0 || std::isnan(real(entries[k]))) continue;
        throw IllegalArgument{i, concat("is not positive at position ", k + 1)};
      }
    });
  }
}

void check_finite(const Call& call) {
  for (int i = 0; i < call.count(); ++i) {
    const Parameter& parameter = call.parameter(i);
    if (parameter.role != Role::array || parameter.access == Access::out ||
        !call.facts(i).is_read || parameter.element == Element::integer) {
      continue;
    }
    const bool finite = with_type(call.precision(i), [&]<class T>(T) {
      return is_finite(call.view<const T, Space::host>(i), call.structure(i), call.entries_read(i));
    });
    if (!finite) throw IllegalArgument{i, holds_non_finite};
  }
}

int locate_arrays(const Call& call) {
  int gpu = -1;
  for (int i = 0; i < call.count(); ++i) {
    if (!call.facts(i).has_entries()) continue;
    const std::size_t bytes = bytes_of(call, i);
    const device::Location location = device::registry::platform().locate(call.address(i), bytes);
    if (location.kind != device::Location::Kind::device) {
      const bool starts_on_device = device::registry::platform().locate(call.address(i), 1).kind ==
                                    device::Location::Kind::device;
      if (starts_on_device) {
        throw IllegalArgument{i, concat("needs ", bytes, " bytes, and overruns its allocation")};
      }
      if (call.parameter(i).element == Element::integer) continue;
      throw IllegalArgument{i, "is not in device memory"};
    }
    if (reinterpret_cast<std::uintptr_t>(call.address(i)) % call.entry_bytes(i) != 0) {
      throw IllegalArgument{i, concat("is not aligned to ", call.entry_bytes(i), " bytes")};
    }
    if (gpu >= 0 && location.ordinal != gpu) {
      throw IllegalArgument{
          i, concat("is on GPU ", location.ordinal, ", but an earlier array is on GPU ", gpu)};
    }
    gpu = location.ordinal;
  }
  return gpu;
}

IllegalArgument blame(const Call& call, const void* address, std::string cause) {
  // Blocks of one matrix interleave, so the nearest start before the address wins.
  int nearest = -1;
  std::uintptr_t least_offset = UINTPTR_MAX;
  for (int i = 0; i < call.count(); ++i) {
    const std::uintptr_t offset = reinterpret_cast<std::uintptr_t>(address) -
                                  reinterpret_cast<std::uintptr_t>(call.address(i));
    if (offset < bytes_of(call, i) && offset < least_offset) {
      nearest = i;
      least_offset = offset;
    }
  }
  if (nearest < 0) throw std::logic_error(concat("an array that is no argument ", cause));
  return {nearest, std::move(cause)};
}

}  // namespace lapwing::api
