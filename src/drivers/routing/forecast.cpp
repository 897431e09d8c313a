#include "drivers/routing/forecast.hpp"

#include "staging/reuse/kept.hpp"
#include "staging/reuse/recent.hpp"

namespace lapwing::drivers {
namespace {

std::optional<recent::Fingerprint> fingerprint_if_input(const ArrayUse& use) {
  return use.is_written ? std::nullopt : recent::fingerprint_of(use.array);
}

}  // namespace

Workload with_reuse(Workload workload, std::span<const ArrayUse> arrays) {
  for (const ArrayUse& use : arrays) {
    if (!use.is_read) continue;
    if (kept::array_of(use.array)) {
      workload.kept_bytes += use.array.referenced_bytes();
    } else if (const auto input = fingerprint_if_input(use);
               input && recent::expects_reuse(*input)) {
      workload.cached_bytes += use.array.referenced_bytes();
    }
  }
  return workload;
}

void note_inputs_on_cpu(std::span<const ArrayUse> arrays) {
  for (const ArrayUse& use : arrays) {
    if (const auto input = fingerprint_if_input(use)) recent::note_on_cpu(*input);
  }
}

void note_writes_to_kept(std::span<const ArrayUse> arrays) {
  for (const ArrayUse& use : arrays) {
    if (use.is_written) kept::note_write(kept::span_of(use.array));
  }
}

}  // namespace lapwing::drivers
