#include "core/tunable.hpp"

#include <algorithm>
#include <atomic>
#include <charconv>
#include <string>
#include <utility>
#include <vector>

extern "C" [[gnu::visibility("hidden")]] const lapwing::Tunable __start_lapwing_tunables[];
extern "C" [[gnu::visibility("hidden")]] const lapwing::Tunable __stop_lapwing_tunables[];

namespace lapwing {
namespace {

struct Override {
  std::string key;
  Index value;

  bool matches(std::string_view name) const {
    return name.ends_with(key) &&
           (name.size() == key.size() || name[name.size() - key.size() - 1] == '.');
  }
};

// These steer nothing, and stay so that a list which names them is not refused.
LAPWING_TUNABLE retired_vendor_geev{"geev.vendor.order", 0};
LAPWING_TUNABLE retired_own_geev{"geev.own.order", 0};
LAPWING_TUNABLE retired_band_strip{"band.strip.block", 0};
LAPWING_TUNABLE retired_indefinite_update{"indefinite.update.block", 0};
LAPWING_TUNABLE retired_streaming_pack{"transfer.streaming_pack", 0};
LAPWING_TUNABLE retired_streaming_unpack{"transfer.streaming_unpack", 0};

// Never freed, because readers hold no lock, which a forked child might find taken.
struct Tuning {
  std::vector<Override> overrides;
  const Tuning* replaced = nullptr;  // Keeps it reachable.
};

constinit std::atomic<const Tuning*> current{nullptr};

}  // namespace

Index Tunable::or_else(Index value) const {
  const Tuning* const tuning = current;
  if (tuning == nullptr) return value;
  for (const Override& entry : tuning->overrides) {
    if (entry.matches(name)) value = entry.value;
  }
  return value;
}

bool set_tuning(std::string_view overrides) {
  std::vector<Override> parsed;
  while (!overrides.empty()) {
    const std::string_view item = overrides.substr(0, overrides.find(','));
    overrides.remove_prefix(min(item.size() + 1, overrides.size()));
    const std::size_t equals = item.find('=');
    if (equals == 0 || equals == std::string_view::npos) return false;
    Override entry{std::string(item.substr(0, equals)), 0};
    const char* const end = item.data() + item.size();
    const auto result = std::from_chars(item.data() + equals + 1, end, entry.value);
    const Index smallest = entry.key.ends_with("block") ? 1 : 0;
    if (result.ec != std::errc{} || result.ptr != end || entry.value < smallest) return false;
    const auto matches = [&](const Tunable& known) { return entry.matches(known.name); };
    if (std::none_of(__start_lapwing_tunables, __stop_lapwing_tunables, matches)) return false;
    parsed.push_back(entry);
  }
  auto* const tuning = new Tuning{std::move(parsed)};
  tuning->replaced = current.exchange(tuning);
  return true;
}

}  // namespace lapwing
