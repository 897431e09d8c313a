// What the ranks of one BLACS grid have learnt of each other. All of them hold the same.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "api/surfaces/scalapack/communicator.hpp"
#include "api/surfaces/scalapack/roll_call.hpp"

namespace lapwing::cluster {

// Whether this rank wants the GPU to take every call that it can.
bool insists_on_gpu();

struct Member {
  std::uint64_t machine;
  int local_rank;
  int threads;
  double smallest_flops;  // Of a call on which it wants a vote.
};

struct Network {
  double latency;  // Seconds for a message.
  double bytes;    // A second.
};

class Grid final : public Communicator::Attachment {
 public:
  // Lasts until the program frees the context.
  static Grid& of(const Communicator& ranks);

  // Comes once in each call, on every rank. Whether all of them are known to have Lapwing.
  bool assemble();
  const Communicator& ranks() const { return ranks_; }

  // These need an assembled grid.
  const std::vector<Member>& members() const { return members_; }
  // It was fixed at assembly, since ranks that differed on whether to vote would hang.
  bool votes_on(double flops) const { return smallest_flops_ == 0 || flops >= smallest_flops_; }
  const std::optional<Network>& network() const { return network_; }
  // Collective. Times the way between two ranks.
  void time_network(int near, int far);

 private:
  explicit Grid(const Communicator& ranks) : ranks_(ranks), roll_call_(ranks) {}

  Communicator ranks_;
  RollCall roll_call_;
  std::uint64_t calls_ = 0;
  std::vector<Member> members_;
  double smallest_flops_ = 0;
  std::optional<Network> network_;
};

}  // namespace lapwing::cluster
