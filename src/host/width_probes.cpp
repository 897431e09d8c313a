#include "host/width_probes.hpp"

#include <cstddef>
#include <cstdint>

namespace lapwing::host {
namespace {

using Long = std::int64_t;

// Its low half is 3 and its whole is negative. The method is libblastrampoline's.
constexpr Long two_faced_length = 3 - (Long{1} << 32);
constexpr Long long_one = 1;
constexpr Long unwritten = 0x5a5a5a5a5a5a5a5a;

template <class Result, class... Arguments>
Result try_call(void* function, Arguments... arguments) {
  return reinterpret_cast<Result (*)(Arguments...)>(function)(arguments...);
}

// From how much of a small result was written.
Width width_of_result(Long result) {
  if (result >> 16 == 0) return Width::wide;
  return result >> 16 == unwritten >> 32 << 16 ? Width::as_named : Width::unknown;
}

Width by_isamax(void* function) {
  const std::array<float, 3> x = {1, 2, 1};
  const int position = try_call<int>(function, &two_faced_length, x.data(), &long_one);
  return position == 0 ? Width::wide : (position == 2 ? Width::as_named : Width::unknown);
}

Width by_ilaver(void* function) {
  std::array<Long, 3> version{unwritten, unwritten, unwritten};
  try_call<void>(function, version.data(), &version[1], &version[2]);
  return width_of_result(version[0]);
}

Width by_ddot(void* function) {
  const std::array<double, 3> x = {1, 2, 1};
  const auto sum =
      try_call<double>(function, &two_faced_length, x.data(), &long_one, x.data(), &long_one);
  return sum == 0 ? Width::wide : (sum == 6 ? Width::as_named : Width::unknown);
}

Width by_dpotrf(void* function) {
  double a = 1;
  Long info = unwritten;
  try_call<void>(function, "L", &long_one, &a, &long_one, &info, std::size_t{1});
  return width_of_result(info);
}

Width by_dgetrf(void* function) {
  double a = 1;
  Long pivot = 0;
  Long info = unwritten;
  try_call<void>(function, &long_one, &long_one, &a, &long_one, &pivot, &info);
  return width_of_result(info);
}

}  // namespace

constinit const std::array<WidthProbe, 5> width_probes{{{"isamax_", by_isamax},
                                                        {"ilaver_", by_ilaver},
                                                        {"ddot_", by_ddot},
                                                        {"dpotrf_", by_dpotrf},
                                                        {"dgetrf_", by_dgetrf}}};

}  // namespace lapwing::host
