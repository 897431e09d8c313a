// Lapwing uses none of ScaLAPACK's workspace, but too little of it is still an illegal argument.
#pragma once

#include <array>
#include <complex>

#include "api/surfaces/scalapack/communicator.hpp"
#include "api/surfaces/scalapack/invocation.hpp"

namespace lapwing::cluster {

bool is_query(const Invocation& invocation);

// ScaLAPACK's answers to a query with the call's other arguments.
class WorkspaceQuery {
 public:
  // Collective. Does nothing for a routine that has no workspace.
  explicit WorkspaceQuery(const Invocation& invocation);

  // Negative if ScaLAPACK has found an argument illegal, and has said so.
  int info() const { return info_; }
  // On this rank.
  bool is_satisfied(const Communicator& grid) const;
  // ScaLAPACK leaves the best sizes in the arrays' first entries.
  void leave_answers() const;

 private:
  double answer(int kind) const;

  const Invocation& invocation_;
  // For work, rwork and iwork. Some routines pass a few values through them even in a query.
  std::array<std::array<std::complex<double>, 8>, 3> answers_{};
  int info_ = 0;
};

}  // namespace lapwing::cluster
