// The benchmark's own use of the GPU, which owes nothing to Lapwing: cuda/ implements it, and
// without_cuda/ reports that there is none. Failures are thrown as std::runtime_error.
#pragma once

#include <cstddef>
#include <memory>
#include <string>

#include "support/matrices.hpp"

namespace lapwing::validation::benchmark {

// In bytes a second.
struct Bandwidths {
  double up;
  double down;
  double both;       // The total of both directions at once.
  double on_device;  // A device-to-device copy, counting what is read and what is written.
};

class Gpu {
 public:
  // Null if there is none.
  static Gpu* find();

  virtual ~Gpu() = default;
  virtual std::string describe() = 0;
  virtual std::shared_ptr<void> allocate(std::size_t bytes) = 0;
  // The host matrix is pinned while the result lives.
  virtual std::shared_ptr<void> pin(const Matrix& matrix) = 0;
  virtual void upload(const Matrix& from, void* to) = 0;
  virtual void download(const void* from, const Matrix& to) = 0;
  virtual void fill_with_nan(void* memory, std::size_t bytes) = 0;
  virtual void synchronize() = 0;

  virtual Bandwidths measure_bandwidths() = 0;
  // In real operations a second.
  virtual double measure_gemm(Type type) = 0;
};

}  // namespace lapwing::validation::benchmark
