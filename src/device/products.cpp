// The choice among the vendor's product, our own kernel and emulation.
#include <bit>

#include "core/error.hpp"
#include "device/device.hpp"
#include "device/emulation/emulate.hpp"
#include "device/emulation/tally.hpp"
#include "device/gemm_choice.hpp"
#include "device/stream.hpp"

namespace lapwing::device {
namespace {

template <class T>
constexpr double flops_in_a_term = is_complex<T> ? 8 : 2;

template <class T>
void count_native(const op::Gemm<T>& product, Region region) {
  if constexpr (can_be_emulated<T>) {
    const Index entries = entries_within(region, product.c.rows, product.c.cols);
    product_tally().native += flops_in_a_term<T> * static_cast<double>(entries * product.depth());
  }
}

}  // namespace

ProductTally& product_tally() {
  static constinit thread_local ProductTally tally;
  return tally;
}

// The workspace lasts until the call ends, so it must leave the call's later stages their room.
bool Stream::reserve_for_emulation(std::size_t bytes, std::size_t most) {
  if (bytes <= emulation_workspace_.bytes()) return true;
  const std::size_t grown = min(std::bit_ceil(bytes), most);
  if (device_.pool().available() + emulation_workspace_.bytes() < 3 * grown) return false;
  emulation_workspace_ = {};
  try {
    emulation_workspace_ = {*this, grown};
    queue_->adopt(emulation_workspace_.memory(), emulation_workspace_.bytes());
  } catch (const DeviceError& error) {
    if (error.kind() != DeviceError::Kind::out_of_memory) throw;
    return false;
  }
  return true;
}

template <class T>
bool Stream::try_emulation(const op::Gemm<T>& product, Region region) {
  if constexpr (can_be_emulated<T>) {
    const ProductShape shape{product.c.rows, product.c.cols, product.depth(), is_complex<T>,
                             !region.covers(product.c.rows, product.c.cols)};
    const Claim beside_another = is_urgent_ ? Claim::urgent : Claim::main;
    const Index budget = emulation_budget(
        properties(), shape, device_.is_urgent_in_use() ? beside_another : Claim::sole);
    const auto plan = plan_emulation(shape, properties(), budget);
    if (!plan || product.alpha == T{0} || !reserve_for_emulation(plan->bytes(), budget))
      return false;
    const double terms = emulate(*this, product, region, *plan, emulation_workspace_.memory());
    product_tally().emulated += flops_in_a_term<T> * terms;
    return true;
  }
  return false;
}

template <class T>
bool Stream::try_submit(const op::Gemm<T>& product, Region region) {
  if (try_emulation(product, region)) return true;
  const auto own = own_product(product, region, properties());
  if (!own) return false;
  count_native(product, region);
  submit(*own);
  return true;
}

template <class T>
void Stream::submit(const op::Gemm<T>& product) {
  if (!try_emulation(product, Region::all())) submit_native(product);
}

template <class T>
void Stream::submit_native(const op::Gemm<T>& product) {
  count_native(product, Region::all());
  const Sharing sharing = device_.is_urgent_in_use() ? Sharing::beside_others : Sharing::alone;
  if (const auto own = own_product(product, Region::all(), properties(), sharing)) {
    return submit(*own);
  }
  queue_->submit(key_of<op::Gemm<T>>(), &product, *this);
}

#define LAPWING_INSTANTIATE_PRODUCTS(T)                         \
  template bool Stream::try_submit(const op::Gemm<T>&, Region); \
  template void Stream::submit(const op::Gemm<T>&);             \
  template void Stream::submit_native(const op::Gemm<T>&)

LAPWING_INSTANTIATE_PRODUCTS(float);
LAPWING_INSTANTIATE_PRODUCTS(double);
LAPWING_INSTANTIATE_PRODUCTS(ComplexFloat);
LAPWING_INSTANTIATE_PRODUCTS(ComplexDouble);

}  // namespace lapwing::device
