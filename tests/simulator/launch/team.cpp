#include <ucontext.h>

#include <vector>

#include "simulator/address_space.hpp"
#include "simulator/launch/kernel.hpp"

namespace lapwing::kernels {

using simulator::require;

// What a team's lanes share. The simulator runs one task at a time, so one of these serves all.
struct Team::Common {
  alignas(16) std::byte shared[226 << 10];
  std::size_t shared_bytes;
  std::byte message_slot[max_value_bytes];
  ucontext_t contexts[2];
  bool finished[2];
  const FunctionRef<void(Team&)>* body;
  Index index;
};

namespace {

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
constexpr bool can_switch_stacks = false;
#else
constexpr bool can_switch_stacks = true;
#endif

Team::Common common;
alignas(16) std::byte second_stack[1 << 20];

void run_lane(int lane, int lanes) {
  Team team(common, common.index, lane, lanes);
  (*common.body)(team);
  common.finished[lane] = true;
}

void run_two_lanes() {
  common.finished[0] = common.finished[1] = false;
  ucontext_t& second = common.contexts[1];
  getcontext(&second);
  second.uc_stack = {.ss_sp = second_stack, .ss_flags = 0, .ss_size = sizeof(second_stack)};
  second.uc_link = &common.contexts[0];
  makecontext(&second, [] { run_lane(1, 2); }, 0);
  run_lane(0, 2);
  if (!common.finished[1]) swapcontext(&common.contexts[0], &second);
}

}  // namespace

void Team::barrier() {
  const int other = 1 - lane_;
  require(!common_.finished[other], "a team's threads do not reach the same calls");
  swapcontext(&common_.contexts[lane_], &common_.contexts[other]);
  require(lane_ == 1 || !common_.finished[1], "a team's threads do not reach the same calls");
}

void* Team::message_slot() { return common_.message_slot; }

void* Team::take_shared(std::size_t bytes) {
  const auto first = static_cast<std::size_t>(round_up(static_cast<Index>(shared_taken_), 16));
  shared_taken_ = first + bytes;
  require(bytes == 0 || shared_taken_ <= common_.shared_bytes,
          "a team takes more shared memory than it declares");
  return common_.shared + first;
}

void run_teams(const Teams& teams, Index launch, FunctionRef<void(Team&)> body) {
  if (teams.count == 0) return;
  require(teams.count > 0 && teams.threads > 0 && teams.threads <= 1024 && teams.threads % 32 == 0,
          "an illegal number of teams or threads");
  require(teams.shared_bytes <= sizeof(common.shared), "too much shared memory");
  const bool sampled = can_switch_stacks && (launch < 32 || launch % 61 == 0);
  common.shared_bytes = teams.shared_bytes;
  common.body = &body;
  for (common.index = teams.count - 1; common.index >= 0; --common.index) {
    simulator::poison(common.shared, teams.shared_bytes);
    if (sampled && common.index == launch % teams.count) {
      run_two_lanes();
    } else {
      run_lane(0, 1);
    }
  }
  common.body = nullptr;
}

void run_rounds(const Teams& teams, Index rounds, FunctionRef<void(Team&, Index)> body) {
  const std::size_t bytes = teams.shared_bytes;
  require(teams.count > 0 && bytes <= sizeof(common.shared), "no teams, or too much shared memory");
  std::vector<std::byte> kept(teams.count * bytes);
  simulator::poison(kept.data(), kept.size());
  Index round = 0;
  const auto this_round = [&](Team& team) { body(team, round); };
  const FunctionRef<void(Team&)> erased = this_round;
  common.shared_bytes = bytes;
  common.body = &erased;
  for (; round < rounds; ++round) {
    for (common.index = 0; common.index < teams.count; ++common.index) {
      std::byte* const own = kept.data() + common.index * bytes;
      std::memcpy(common.shared, own, bytes);
      if (can_switch_stacks && round < 2) {
        run_two_lanes();
      } else {
        run_lane(0, 1);
      }
      std::memcpy(own, common.shared, bytes);
    }
  }
  common.body = nullptr;
}

}  // namespace lapwing::kernels
