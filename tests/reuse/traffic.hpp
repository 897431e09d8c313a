// What the tests of reuse share.
#pragma once

#include "support/support.hpp"

namespace lapwing::test {

// Starts from an empty GPU, and lets the smallest matrix be cached.
class Reusing : public OnGpu {
 protected:
  Reusing() { lapwing_free_buffers(); }

 private:
  ScopedTuning tuning_{"reuse.smallest_bytes=1024"};
};

// Checks the bytes that the body uploads, which only the simulated device counts.
inline void expect_upload(Index least, Index most, FunctionRef<void()> body) {
  const auto so_far = [] {
    return on_simulator() ? simulator_control()->usage(0).bytes_to_device : 0;
  };
  const Index before = so_far();
  body();
  if (!on_simulator()) return;
  EXPECT_GE(so_far() - before, least);
  EXPECT_LE(so_far() - before, most);
}

// Multiplies by one column, too small to be cached, and checks the product.
inline void multiply_checked(HostView<double> a) {
  const Matrix<double> x = random_matrix<double>(a.cols), y = poisoned<double>(a.rows);
  const auto size = [](Index value) { return static_cast<int>(value); };
  ASSERT_EQ(lapwing_dgemm('N', 'N', size(a.rows), 1, size(a.cols), 1, a.data, size(a.ld), x.data,
                          size(x.ld), 0, y.data, size(y.ld)),
            0)
      << lapwing_last_error();
  EXPECT_LT(residual_ratio(a, x, y), threshold);
}

inline void expect_uploaded(HostView<double> a) {
  expect_upload(8 * a.size(), 8 * (a.ld * a.cols + a.cols), [&] { multiply_checked(a); });
}

inline void expect_not_uploaded(HostView<double> a) {
  expect_upload(0, 8 * a.cols, [&] { multiply_checked(a); });
}

class ScopedLimit {
 public:
  explicit ScopedLimit(std::size_t bytes) { lapwing_set_memory_limit(bytes); }
  ScopedLimit(const ScopedLimit&) = delete;
  ScopedLimit& operator=(const ScopedLimit&) = delete;
  ~ScopedLimit() { lapwing_set_memory_limit(0); }
};

}  // namespace lapwing::test
