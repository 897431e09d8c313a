#include "drivers/transaction.hpp"

#include <cmath>
#include <cstdint>

#include "algorithms/common/inspect.hpp"
#include "core/error.hpp"
#include "device/device.hpp"
#include "device/operations/elementwise.hpp"
#include "device/transfer_engine.hpp"

namespace lapwing::drivers {
namespace {

using device::Shipment;

// Asking the driver about a pointer, or the kernel for pages, pays only above this size.
constexpr Index large_bytes = 1 << 20;

// Calls visit with a null pointer to the operand's integer type.
template <class Visit>
auto with_integer_type(IntegerOperand operand, Visit visit) {
  if (operand.width == sizeof(std::int64_t)) return visit(static_cast<std::int64_t*>(nullptr));
  return visit(static_cast<std::int32_t*>(nullptr));
}

}  // namespace

Transaction::Transaction(device::Device& device, Memory memory) : device_(device), memory_(memory) {
  // The caller may have left work running that produces the arguments.
  if (memory == Memory::device) device.backend().synchronize();
}

Transaction::~Transaction() = default;

Stream& Transaction::stream() { return device_.stream(); }

template <class T>
DeviceView<T> Transaction::reserve(Operand<const T> operand) {
  Scratch<T> scratch(stream(), operand.rows, operand.cols);
  const DeviceView<T> view = scratch;
  buffers_.push_back(std::move(scratch).release());
  return view;
}

Shipment Transaction::located(Shipment shipment) {
  shipment.pinned = shipment.bytes() >= large_bytes &&
                    device_.platform().locate(shipment.host, shipment.host_span()).kind ==
                        device::Location::Kind::pinned;
  return shipment;
}

template <class T>
Real<T> Transaction::screen(Operand<const T> operand, Region region) {
  const Shipment scan =
      Shipment::on_host(Shipment::Task::scan, in_space<Space::host>(operand), region);
  const double largest =
      memory_ == Memory::device
          ? algorithms::largest_entry(stream(), in_space<Space::device>(operand), region)
          : device_.transfers().carry(scan.scanning<T>(), stream());
  if (!std::isfinite(largest)) throw NonFiniteInput{operand.data};
  return static_cast<Real<T>>(largest);
}

template <class T>
Real<T> Transaction::upload(Operand<const T> operand, DeviceView<T> target, Region region) {
  const Shipment shipment = Shipment::upload(in_space<Space::host>(operand), target, region);
  const double largest = device_.transfers().carry(located(shipment.scanning<T>()), stream());
  if (!std::isfinite(largest)) throw NonFiniteInput{operand.data};
  return static_cast<Real<T>>(largest);
}

template <class T>
Loaded<T> Transaction::load_input(Operand<const T> operand, Region region) {
  if (memory_ == Memory::device) {
    return {{const_cast<T*>(operand.data), operand.rows, operand.cols, operand.ld},
            screen(operand, region)};
  }
  const DeviceView<T> target = reserve(operand);
  return {target, upload(operand, target, region)};
}

template <class T>
Loaded<T> Transaction::copy_input(Operand<const T> operand, Region region) {
  const Loaded<T> loaded = load_input(operand, region);
  const bool in_place = memory_ == Memory::host;
  if (in_place && region.covers(operand.rows, operand.cols)) return loaded;
  const DeviceView<T> copy = in_place ? loaded.view() : reserve(operand);
  stream().submit(op::Copy<T>{loaded, copy, region, op::Outside::zero});
  return {copy, loaded.largest};
}

template <class T>
void Transaction::fault_in(Operand<T> operand) {
  if (memory_ == Memory::device) return;
  const Shipment pages =
      Shipment::on_host<T>(Shipment::Task::touch, in_space<Space::host>(operand));
  if (pages.bytes() >= large_bytes) {
    page_faults_.push_back(device_.transfers().start(pages, stream().record()));
  }
}

template <class T>
void Transaction::store(DeviceInput<T> result, Operand<T> operand, Region region) {
  if (operand.empty()) return;
  if (memory_ == Memory::device) {
    has_written_ = true;
    if (result.data != operand.data) {
      stream().submit(op::Copy<T>{result, in_space<Space::device>(operand), region});
    }
    stream().synchronize();
    return;
  }
  const Shipment shipment =
      located(Shipment::download(result, in_space<Space::host>(operand), region));
  if (device::TransferEngine::is_shared(shipment)) device_.transfers().reserve();
  // A failure in the computation shows here, while the caller's arrays are still whole.
  stream().synchronize();
  has_written_ = true;
  device_.transfers().carry(shipment, stream());
}

template <class T>
void Transaction::store_from_host(HostInput<T> result, Operand<T> operand) {
  if (operand.empty()) return;
  has_written_ = true;
  if (memory_ == Memory::device) {
    stream().upload(result, in_space<Space::device>(operand));
    stream().synchronize();
    return;
  }
  for (Index j = 0; j < operand.cols; ++j) {
    for (Index i = 0; i < operand.rows; ++i) operand(i, j) = result(i, j);
  }
}

device::Transfer Transaction::start(const Shipment& shipment, device::Event& ready) {
  device_.transfers().reserve();
  if (shipment.task == Shipment::Task::download) has_written_ = true;
  return device_.transfers().start(located(shipment), ready);
}

void Transaction::claim_all_memory() {
  device_.transfers().reserve();
  device_.pool().claim_the_rest();
}

std::size_t Transaction::available_bytes() {
  device_.pool().compact();
  return device_.pool().available();
}

void Transaction::unload() {
  // A cancelled upload may still be landing in the memory.
  device_.transfers().synchronize();
  buffers_.clear();
  device_.pool().compact();
}

bool Transaction::is_on_device(IntegerOperand operand) {
  return memory_ == Memory::device && operand.size > 0 &&
         device_.platform().locate(operand.data, operand.size * operand.width).kind ==
             device::Location::Kind::device;
}

std::vector<Index> Transaction::load_integers(IntegerOperand operand) {
  return with_integer_type(operand, [&]<class Integer>(Integer*) {
    const auto* const first = static_cast<const Integer*>(operand.data);
    if (!is_on_device(operand)) return std::vector<Index>(first, first + operand.size);
    const std::vector<Integer> values =
        stream().read(DeviceView<const Integer>{first, operand.size});
    return std::vector<Index>(values.begin(), values.end());
  });
}

void Transaction::store_integers(std::span<const Index> values, IntegerOperand operand) {
  const Index count = std::ssize(values);
  if (count > operand.size) throw_out_of_view(0, 0, count, 1, operand.size, 1);
  if (count == 0) return;
  has_written_ = true;
  with_integer_type(operand, [&]<class Integer>(Integer*) {
    auto* const first = static_cast<Integer*>(operand.data);
    if (!is_on_device(operand)) {
      for (Index i = 0; i < count; ++i) first[i] = static_cast<Integer>(values[i]);
      return;
    }
    const std::vector<Integer> narrowed(values.begin(), values.end());
    stream().upload({narrowed.data(), count}, DeviceView<Integer>{first, count});
    stream().synchronize();
  });
}

#define LAPWING_INSTANTIATE_TRANSACTION(T)                              \
  template DeviceView<T> Transaction::reserve(Operand<const T>);        \
  template Real<T> Transaction::screen(Operand<const T>, Region);       \
  template Loaded<T> Transaction::load_input(Operand<const T>, Region); \
  template Loaded<T> Transaction::copy_input(Operand<const T>, Region); \
  template void Transaction::fault_in(Operand<T>);                      \
  template void Transaction::store(DeviceInput<T>, Operand<T>, Region); \
  template void Transaction::store_from_host(HostInput<T>, Operand<T>)

LAPWING_INSTANTIATE_TRANSACTION(float);
LAPWING_INSTANTIATE_TRANSACTION(double);
LAPWING_INSTANTIATE_TRANSACTION(ComplexFloat);
LAPWING_INSTANTIATE_TRANSACTION(ComplexDouble);

}  // namespace lapwing::drivers
