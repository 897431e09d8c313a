#include "api/descriptors/array_uses.hpp"

#include <cmath>
#include <limits>

#include "staging/reuse/kept.hpp"

namespace lapwing::api {
namespace {

using device::TransferSpec;

TransferSpec array_of(const Call& call, int i, const Facts& facts) {
  const bool is_integer = call.parameter(i).element == Element::integer;
  const auto numbers =
      is_single(call.precision(i)) ? TransferSpec::Numbers::fp32 : TransferSpec::Numbers::fp64;
  return {.task = TransferSpec::Task::upload,
          .host = static_cast<std::byte*>(call.address(i)),
          .host_ld = facts.stride,
          .device = nullptr,
          .device_ld = 0,
          .rows = facts.rows,
          .cols = facts.cols,
          .entry_bytes = static_cast<Index>(call.entry_bytes(i)),
          .region = facts.region,
          .numbers = is_integer ? TransferSpec::Numbers::ignored : numbers};
}

bool is_read(const Call& call, int i) {
  return call.parameter(i).access != Access::out && call.facts(i).is_read;
}

// A driver leaves alone what netlib destroys, unless the same array was also given for a result.
bool is_replaced(const Call& call, int i) {
  if (!is_read(call, i) || call.parameter(i).access != Access::inout) return false;
  for (int k = 0; k < call.count(); ++k) {
    const bool is_result = call.facts(k).has_entries() && !call.facts(k).destroyed;
    if (is_result && call.address(k) == call.address(i)) return true;
  }
  return false;
}

}  // namespace

drivers::Workload workload_of(const Call& call) {
  double bytes = 0;
  for (int i = 0; i < call.count(); ++i) {
    const Facts& facts = call.facts(i);
    if (!facts.has_entries()) continue;
    TransferSpec array = array_of(call, i, facts);
    if (is_read(call, i)) bytes += array.referenced_bytes();
    if (call.parameter(i).access == Access::in || facts.destroyed) continue;
    if (facts.is_filled) array.region = Region::all();
    bytes += array.referenced_bytes();
  }
  const Signature& signature = call.routine().signature;
  return {signature.kind, call.routine().precision, signature.flops(call.arguments()),
          signature.steps(call.arguments()), bytes};
}

std::vector<drivers::ArrayUse> array_uses(const Call& call) {
  // No array is this large, so a span of such a size is from an illegal call.
  constexpr double absurd_entries = 0x1p52;
  std::vector<drivers::ArrayUse> uses;
  for (int i = 0; i < call.count(); ++i) {
    const Parameter& parameter = call.parameter(i);
    Facts facts = call.facts(i);
    if (parameter.role == Role::work || parameter.role == Role::info) {
      facts.cols = 1;
      facts.rows = max(parameter.length >= 0 ? call.integer(parameter.length) : facts.minimum, 1);
      if (parameter.length == Parameter::queried) facts.rows = std::numeric_limits<int>::max();
    }
    if (parameter.role == Role::array && facts.minimum > 0) facts.rows = facts.minimum;
    if (!facts.has_entries() || call.address(i) == nullptr) continue;
    if (std::abs(facts.extent()) >= absurd_entries) continue;
    uses.push_back({array_of(call, i, facts), is_read(call, i), parameter.access != Access::in,
                    is_replaced(call, i)});
  }
  return uses;
}

void note_writes_to_kept(const Call& call) {
  if (kept::any()) drivers::note_writes_to_kept(array_uses(call));
}

}  // namespace lapwing::api
