// Runs the portable kernels on the host, as kernels/portable/README.md describes. Entries, teams
// and iterations go backwards, so that a hidden dependence on their order shows.
#pragma once

#include <bit>
#include <cstddef>
#include <cstring>
#include <type_traits>

#include "core/function_ref.hpp"
#include "device/operation.hpp"
#include "simulator/registry.hpp"

#define LAPWING_KERNEL inline

namespace lapwing::kernels {

struct Extent {
  Index rows;
  Index cols;
};

struct Teams {
  Index count = 1;
  int threads = 256;
  std::size_t shared_bytes = 0;
};

// One lane of a team. Most teams have a single lane. A sample has two, which take turns between
// barriers, to expose kernels that write outside the team's calls or share a local variable.
class Team {
 public:
  struct Common;

  Team(Common& common, Index index, int lane, int lanes)
      : common_(common), index_(index), lane_(lane), lanes_(lanes) {}

  Index index() const { return index_; }

  template <class Body>
  void for_each(Index n, Body body) {
    begin_call();
    for (Index i = n - 1 - lane_; i >= 0; i -= lanes_) body(i);
    end_call();
  }

  template <class Body>
  void for_each(Index m, Index n, Body body) {
    begin_call();
    for (Index j = n - 1; j >= 0; --j) {
      for (Index i = m - 1 - ((lane_ + j) & (lanes_ - 1)); i >= 0; i -= lanes_) body(i, j);
    }
    end_call();
  }

  template <class Body>
  void once(Body body) {
    begin_call();
    if (lane_ == lanes_ - 1) body();
    end_call();
  }

  // One lane does it all, so that the rounding does not depend on the number of lanes.
  template <class Value, class Term, class Combine>
  Value reduce(Index n, Value identity, Term term, Combine combine) {
    static_assert(std::is_trivially_copyable_v<Value> && sizeof(Value) % 4 == 0 &&
                  sizeof(Value) <= max_value_bytes);
    Value total = identity;
    once([&] {
      for (Index i = n - 1; i >= 0; --i) total = combine(total, term(i));
      std::memcpy(message_slot(), &total, sizeof(Value));
    });
    std::memcpy(static_cast<void*>(&total), message_slot(), sizeof(Value));
    return total;
  }

  template <class Term>
  auto sum(Index n, Term term) {
    using Value = std::decay_t<decltype(term(n))>;
    return reduce(n, Value(0), term, [](Value x, Value y) { return x + y; });
  }

  template <class T>
  T* shared(Index count) {
    return static_cast<T*>(take_shared(count * sizeof(T)));
  }

 private:
  static constexpr std::size_t max_value_bytes = 32;

  void begin_call() {
    simulator::require(!inside_call_, "a team call inside another");
    inside_call_ = true;
    if (lanes_ > 1) barrier();
  }
  void end_call() {
    inside_call_ = false;
    if (lanes_ > 1) barrier();
  }
  void barrier();
  void* message_slot();
  void* take_shared(std::size_t bytes);

  Common& common_;
  Index index_;
  int lane_;
  int lanes_;
  bool inside_call_ = false;
  std::size_t shared_taken_ = 0;
};

// `launch` counts this operation's launches, and picks those of which one team has two lanes.
void run_teams(const Teams& teams, Index launch, FunctionRef<void(Team&)> body);
// Each round goes through the teams in order, and each team keeps its shared memory.
void run_rounds(const Teams& teams, Index rounds, FunctionRef<void(Team&, Index)> body);

class Registration {
 public:
  template <class... Operations>
  explicit Registration(device::List<Operations...> /*operations*/) {
    (simulator::register_operation(device::key_of<Operations>(),
                                   {sizeof(Operations), simulator::translate_views<Operations>,
                                    launch<Operations>, nullptr, suits<Operations>}),
     ...);
  }

 private:
  template <class Operation>
  static bool suits([[maybe_unused]] const void* erased,
                    [[maybe_unused]] const device::Properties& gpu) {
    [[maybe_unused]] const auto& operation = *static_cast<const Operation*>(erased);
    [[maybe_unused]] constexpr std::size_t for_reductions = 1024;
    if constexpr (requires { teams(operation); }) {
      const Teams shape = teams(operation);
      return shape.threads <= device::thread_limit<Operation> &&
             shape.shared_bytes + for_reductions <= gpu.shared_bytes_per_block;
    } else if constexpr (requires { phases(operation); }) {
      const auto shape = phases(operation);
      return shape.threads <= device::thread_limit<Operation> &&
             shape.shared_bytes + for_reductions <= 48 << 10;
    } else {
      return true;
    }
  }

  template <class Operation>
  static void launch(const void* erased) {
    const auto& operation = *static_cast<const Operation*>(erased);
    if constexpr (requires { extent(operation); }) {
      const Extent size = extent(operation);
      for (Index j = size.cols - 1; j >= 0; --j) {
        for (Index i = size.rows - 1; i >= 0; --i) run_entry(operation, i, j);
      }
    } else if constexpr (requires { relay(operation); }) {
      const auto shape = relay(operation);
      run_rounds({shape.teams, 32, shape.shared_bytes}, shape.rounds,
                 [&](Team& team, Index round) { run_round(operation, team, round); });
    } else if constexpr (requires { phases(operation); }) {
      static Index launches = 0;
      const auto shape = phases(operation);
      for (int phase = 0; phase < shape.count; ++phase) {
        const Index count = tasks(operation, phase).count;
        simulator::require(count <= shape.most_tasks, "a phase has more tasks than it declares");
        // The direction has no period, so tasks that share entries spoil a call's repeatability.
        const bool ascends = std::popcount(static_cast<unsigned>(launches)) % 2 == 1;
        run_teams({count, shape.threads, shape.shared_bytes}, launches++, [&](Team& team) {
          const Index task = ascends ? count - 1 - team.index() : team.index();
          run_task(operation, team, phase, static_cast<int>(task));
        });
      }
    } else {
      static Index launches = 0;
      run_teams(teams(operation), launches++, [&](Team& team) { run_team(operation, team); });
    }
  }
};

}  // namespace lapwing::kernels

namespace lapwing::op {
using kernels::Extent;
using kernels::Team;
using kernels::Teams;
}  // namespace lapwing::op
