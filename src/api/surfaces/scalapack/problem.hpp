// A ScaLAPACK call, read as a call of our routine on whole matrices.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "api/descriptors/call.hpp"
#include "api/surfaces/scalapack/invocation.hpp"
#include "api/surfaces/scalapack/layout.hpp"

namespace lapwing::cluster {

// One of our routine's matrices, and the places that it comes from and goes to.
struct Matrix {
  int index;  // Among our routine's arguments.
  std::optional<Distributed> input;
  std::optional<Distributed> result;
};

class Problem {
 public:
  Problem(const Invocation& invocation, const Communicator& grid);
  Problem(const Problem&) = delete;
  Problem& operator=(const Problem&) = delete;

  // Whether this rank finds the call legal, not empty and not a query. Nothing below holds
  // otherwise.
  bool is_ordinary() const { return is_ordinary_; }
  // Of the arguments that must be the same on all ranks.
  std::uint64_t fingerprint() const { return fingerprint_; }

  const Invocation& invocation() const { return invocation_; }
  // Its leading dimensions are those for the device. Its arrays are yet to be bound.
  const api::Call& call() const { return *call_; }
  const std::vector<Matrix>& matrices() const { return matrices_; }

 private:
  bool describe_call();
  bool describe_matrices(const Communicator& grid);
  std::optional<Distributed> locate(const std::string& name, int index, const Communicator& grid);
  bool is_aligned() const;
  void mix(Index value);

  const Invocation& invocation_;
  std::array<int, api::max_arguments> strides_{};
  std::optional<api::Call> call_;
  std::vector<Matrix> matrices_;
  std::uint64_t fingerprint_ = 0;
  bool is_ordinary_ = false;
};

}  // namespace lapwing::cluster
