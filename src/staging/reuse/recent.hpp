// The large operands of recent calls, and the copies of them that a GPU still has.
//
// An operand is recognised by its shape and a few of its entries, not by its address, so that a
// program's temporary copies of one matrix count as one. That is only ever a guess, which the
// copy's checksums then have to confirm. Any thread may call these functions.
#pragma once

#include <memory>
#include <optional>

#include "device/memory/memory_pool.hpp"
#include "device/transfer/checksums.hpp"

namespace lapwing::recent {

using Fingerprint = device::Digest;

// False if the operand is too small to be worth a copy, or LAPWING_REUSE is off.
bool may_be_reused(const device::TransferSpec& operand);
// Empty unless it may be reused.
std::optional<Fingerprint> fingerprint_of(const device::TransferSpec& operand);

struct Copy {
  int gpu = -1;
  std::weak_ptr<device::MemoryPool::Resident> memory;
  Index ld = 0;
  std::shared_ptr<device::Checksums> checksums;
};

// Whether an input would find a copy, now or from the next call on, if its calls went to the GPU.
bool expects_reuse(const Fingerprint& input);
void note_on_cpu(const Fingerprint& input);

struct Advice {
  Copy copy;                     // Its memory is null if there is none.
  bool is_worth_a_copy = false;  // Making one costs the hashing of the upload.
};
Advice note_on_gpu(const Fingerprint& input, int gpu);
bool result_is_worth_a_copy();
void note_result(const Fingerprint& result);

// Returns the copy that this one replaces.
Copy remember(const Fingerprint& operand, Copy copy);
// Its copy did not match, or cannot be made. The operand is left alone for a while.
void distrust(const Fingerprint& input);
void forget_all();

}  // namespace lapwing::recent
