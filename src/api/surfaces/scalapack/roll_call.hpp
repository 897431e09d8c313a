// Finds out whether every rank of a communicator has Lapwing, without hanging if one has not.
//
// A rank waits only for a limited time for one that it has never heard from, and without limit for
// one that it has. Rank 0 greets the others, each answers whether it heard that, and rank 0 gives
// its verdict. Only a rank that said yes needs the verdict, so all agree however late any of them
// is.
#pragma once

#include <vector>

#include "api/surfaces/scalapack/communicator.hpp"
#include "core/stopwatch.hpp"

namespace lapwing::cluster {

class RollCall {
 public:
  explicit RollCall(const Communicator& ranks) : ranks_(ranks), heard_(ranks.size()) {}

  // Every rank that has Lapwing must make the same attempts. One that succeeds leaves no message
  // behind, and must be the last.
  bool attempt();

 private:
  bool as_first_rank();
  bool as_other_rank();
  void say(int to, bool yes) const;
  // That rank's message number `count`, from 1; or false if it has never spoken.
  bool hear(int from, int count);

  Communicator ranks_;
  std::vector<int> heard_;
  int attempts_ = 0;
  Stopwatch waiting_;
};

}  // namespace lapwing::cluster
