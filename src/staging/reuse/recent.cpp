#include "staging/reuse/recent.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/fork_safe.hpp"
#include "core/settings.hpp"
#include "core/tunable.hpp"

namespace lapwing::recent {
namespace {

// Below this, checking a copy takes about as long as an upload.
LAPWING_TUNABLE smallest_reused{"reuse.smallest_bytes", 1 << 20};

// Hashing slows a transfer a little, so copies of operands that are seen for the first time are
// made on credit. Each operand that comes back earns some more, whether it had a copy or not.
class Credit {
 public:
  bool spend() { return std::exchange(copies_, max(copies_ - 1, 0)) > 0; }
  void earn() { copies_ = min(copies_ + 3, 8); }

 private:
  int copies_ = 3;
};

struct RecentOperand {
  Fingerprint fingerprint{};
  std::size_t last_seen = 0;
  Credit* earns_for = nullptr;  // Until it first comes back.
  Copy copy{};
  int hits = 0;  // On the present copy.
  int failures = 0;
  int calls_to_skip = 0;

  // Each failure in a row quadruples the pause.
  void fail(int weight) {
    constexpr int repaid_after_hits = 4;
    failures = min((hits < repaid_after_hits ? failures : 0) + weight, 6);
    calls_to_skip = hits < repaid_after_hits ? 1 << 2 * failures : 0;
    copy = {};
    hits = 0;
  }
};

struct RecentOperands {
  std::array<RecentOperand, 128> recent;
  std::size_t clock = 0;
  Credit for_inputs;
  Credit for_results;

  RecentOperand* find(const Fingerprint& fingerprint) {
    const auto found = std::ranges::find(recent, fingerprint, &RecentOperand::fingerprint);
    if (found == recent.end()) return nullptr;
    found->last_seen = ++clock;
    return &*found;
  }

  void add(const Fingerprint& fingerprint, Credit& credit) {
    *std::ranges::min_element(recent, {}, &RecentOperand::last_seen) = {fingerprint, ++clock,
                                                                        &credit};
  }

  // Null if the input is new.
  RecentOperand* meet(const Fingerprint& input) {
    RecentOperand* const known = find(input);
    if (known == nullptr) {
      add(input, for_inputs);
      return nullptr;
    }
    if (known->earns_for != nullptr) std::exchange(known->earns_for, nullptr)->earn();
    // A program that goes round more matrices than fit would lose each copy just before its use.
    if (known->copy.checksums && known->copy.memory.expired()) known->fail(1);
    known->calls_to_skip = max(known->calls_to_skip - 1, 0);
    return known;
  }
};

}  // namespace

bool may_be_reused(const device::TransferSpec& operand) {
  return operand.bytes() >= max(smallest_reused(), 1) && settings::reuse();
}

std::optional<Fingerprint> fingerprint_of(const device::TransferSpec& operand) {
  if (!may_be_reused(operand)) return std::nullopt;
  const Index number_bytes = operand.numbers == device::TransferSpec::Numbers::fp32 ? 4 : 8;
  const Region region = operand.region;
  const std::array<Index, 7> shape{operand.rows,
                                   operand.cols,
                                   operand.entry_bytes,
                                   number_bytes,
                                   min(region.below, operand.rows),
                                   min(region.above, operand.cols),
                                   region.real_diagonal && operand.entry_bytes > number_bytes};
  device::Hash hash;
  hash.add(&shape, sizeof shape);
  constexpr Index samples = 32;
  for (Index k = 0; k < samples; ++k) {
    const Index j = (operand.cols - 1) * k / (samples - 1);
    const Index first = region.first_row(j, operand.rows);
    const Index count = region.end_row(j, operand.rows) - first;
    if (count <= 0) continue;
    // Shifts change only the diagonal, and in a sparse matrix little else is not zero.
    const bool on_diagonal = k % 4 == 0 && j >= first && j < first + count;
    hash.add(operand.host_at(on_diagonal ? j : first + k * 2654435761 % count, j), number_bytes);
  }
  return hash.digest();
}

bool expects_reuse(const Fingerprint& input) {
  const ForkSafe<RecentOperands> all;
  const RecentOperand* const known = all->find(input);
  return known != nullptr && known->calls_to_skip == 0;
}

void note_on_cpu(const Fingerprint& input) { ForkSafe<RecentOperands>()->meet(input); }

Advice note_on_gpu(const Fingerprint& input, int gpu) {
  const ForkSafe<RecentOperands> all;
  RecentOperand* const known = all->meet(input);
  if (known == nullptr) return {{}, all->for_inputs.spend()};
  if (known->copy.gpu != gpu) return {{}, known->calls_to_skip == 0};
  ++known->hits;
  return {known->copy, true};
}

bool result_is_worth_a_copy() { return ForkSafe<RecentOperands>()->for_results.spend(); }

void note_result(const Fingerprint& result) {
  const ForkSafe<RecentOperands> all;
  if (all->find(result) == nullptr) all->add(result, all->for_results);
}

Copy remember(const Fingerprint& operand, Copy copy) {
  const ForkSafe<RecentOperands> all;
  RecentOperand* const known = all->find(operand);
  // A result that looks like a distrusted input would bring the mismatch back.
  if (known == nullptr || known->calls_to_skip > 0) return copy;
  known->hits = 0;
  return std::exchange(known->copy, std::move(copy));
}

void distrust(const Fingerprint& input) {
  const ForkSafe<RecentOperands> all;
  if (RecentOperand* const known = all->find(input)) known->fail(2);
}

void forget_all() { *ForkSafe<RecentOperands>() = {}; }

}  // namespace lapwing::recent
