#include "support/twin_check.hpp"

#include <cmath>
#include <cstring>

#include "core/text.hpp"
#include "support/failure.hpp"
#include "support/gpu.hpp"
#include "support/simulation.hpp"

namespace lapwing::test {
namespace {

using Words = std::vector<float>;

// Puts a matrix's first entry on a 16-byte boundary.
constexpr std::size_t offset_bytes = 8;

DeviceView<float> words_of(const Operands::Placed& placed) {
  return {static_cast<float*>(placed.buffer.memory()) + offset_bytes / sizeof(float),
          static_cast<Index>(placed.host->bytes() / sizeof(float))};
}

device::Device& twin_device() {
  static auto* const twin =
      new device::Device(platform_of("simulator"), platform_of("simulator").devices().at(0));
  return *twin;
}

template <class Number>
Number number_at(const void* first, std::size_t index) {
  Number number;
  std::memcpy(&number, static_cast<const std::byte*>(first) + index * sizeof(Number),
              sizeof(Number));
  return number;
}

}  // namespace

template <class Number>
double Operands::compare(const GuardedMemory& before, const void* actual, const void* twin) {
  using Bits = std::conditional_t<sizeof(Number) == 4, std::uint32_t, std::uint64_t>;
  double error = 0;
  double scale = 0;
  for (std::size_t i = 0; i < before.bytes() / sizeof(Number); ++i) {
    const auto expected = number_at<Number>(twin, i);
    const auto found = number_at<Number>(actual, i);
    if (std::isfinite(expected)) scale = max(scale, std::fabs(expected));
    if (number_at<Bits>(actual, i) == number_at<Bits>(twin, i)) continue;
    const bool untouched = number_at<Bits>(before.begin(), i) == number_at<Bits>(twin, i);
    const bool undefined = std::is_integral_v<Number> ? expected == -1 : std::isnan(expected);
    if (undefined && !untouched) continue;
    if (std::is_integral_v<Number> || !std::isfinite(expected) || !std::isfinite(found))
      return INFINITY;
    error = max(error, std::fabs(found - expected));
  }
  return error == 0 ? 0 : 2 * error / scale / epsilon<Number>;
}

template double Operands::compare<float>(const GuardedMemory&, const void*, const void*);
template double Operands::compare<double>(const GuardedMemory&, const void*, const void*);
template double Operands::compare<int>(const GuardedMemory&, const void*, const void*);
template double Operands::compare<Index>(const GuardedMemory&, const void*, const void*);

void* Operands::place(const GuardedMemory& memory, Comparison comparison) {
  const auto first_entry = [](const Placed& placed) {
    return words_of(placed).data + GuardedMemory::margin_bytes / sizeof(float);
  };
  for (const Placed& placed : placed_) {
    if (placed.host == &memory) return first_entry(placed);
  }
  placed_.push_back({&memory, {stream_, offset_bytes + memory.bytes()}, comparison});
  const DeviceView<float> words = words_of(placed_.back());
  stream_.upload(HostView<float>{static_cast<float*>(memory.begin()), words.rows}, words);
  return first_entry(placed_.back());
}

void expect_like_twin(FunctionRef<void(Operands&)> work, double limit) {
  const device::Device::Lease lease(twin_device(), {.staging_threads = 1});
  Operands twin(twin_device().stream());
  work(twin);
  Gpu gpu;
  Operands actual(gpu.stream());
  work(actual);
  for (std::size_t i = 0; i < actual.placed().size(); ++i) {
    const Operands::Placed& placed = actual.placed()[i];
    const Words found = actual.stream().read(words_of(placed));
    const Words expected = twin.stream().read(words_of(twin.placed().at(i)));
    const double ratio = placed.compare(*placed.host, found.data(), expected.data());
    if (!(ratio <= limit)) {
      fail(concat("Operand ", i + 1, " differs from the twin's by ", std::to_string(ratio),
                  " rounding errors")
               .c_str());
    }
    std::memcpy(placed.host->begin(), found.data(), placed.host->bytes());
  }
}

}  // namespace lapwing::test
