// How the QR and the QZ iteration cut the rounds of their sweeps into a persistent kernel's tasks.
#pragma once

#include "chain_updates.hpp"
#include "kernel.hpp"
#include "phases.hpp"

namespace lapwing::op {

// The tasks of one sweep in one round, on one matrix or on the two of a pencil. In the first phase,
// each chain has a task for its chase and one for each far piece of the round before. The second
// updates the near pieces, and gives the teams that this leaves idle the vectors.
//
// The rows of a sweep that follows cross the columns of this one. Its pieces above then wait for
// the second phase, so that no entry is transformed from both sides at once.
template <class Updates, int matrices>
struct RoundSchedule {
  BulgeChains chains;
  bool is_chase;  // The first phase.
  bool is_followed;
  Updates first;
  Updates second = {};

  LAPWING_PORTABLE Index late_pieces() const {
    return is_followed ? Updates::pieces_above(chains.after(-1)) : 0;
  }
  LAPWING_PORTABLE Index early_pieces() const {
    const BulgeChains before = chains.after(-1);
    return first.pieces_to_the_right(before) + (is_followed ? 0 : Updates::pieces_above(before));
  }
  LAPWING_PORTABLE Index vector_pieces() const {
    return first.vector_pieces() + second.vector_pieces();
  }

  LAPWING_PORTABLE Tasks tasks() const {
    if (is_chase) return {chains.count * (1 + matrices * early_pieces()), chains.count};
    const Index near = matrices * Updates::near_pieces(chains);
    return {near + chains.count * (vector_pieces() + matrices * late_pieces()), near};
  }
  // In this round or any other.
  Index most_tasks() const {
    return matrices * Updates::near_pieces(chains) +
           chains.count * (vector_pieces() + matrices * first.most_far_pieces());
  }

  // `chase` takes the number of a chain.
  template <class Chase>
  LAPWING_KERNEL void run(Team& team, int task, Chase chase) const {
    const auto of_matrix = [&](int number) { return number % matrices == 0 ? first : second; };
    const int short_task = task - static_cast<int>(tasks().long_ones);
    if (short_task < 0) {
      if (!is_chase) return of_matrix(task).update_near(team, chains, task / matrices);
      if (chains.is_under_way(task)) chase(task);
      return;
    }
    const int chain = short_task % static_cast<int>(chains.count);
    const int piece = short_task / static_cast<int>(chains.count);
    const int far_piece = is_chase ? piece : piece - static_cast<int>(vector_pieces());
    if (far_piece >= 0) {
      return of_matrix(far_piece).update_far(
          team, chains.after(-1), chain, (is_chase ? 0 : early_pieces()) + far_piece / matrices);
    }
    const bool is_first = piece < first.vector_pieces();
    of_matrix(is_first ? 0 : 1)
        .update_vectors(team, chains, chain, is_first ? piece : piece - first.vector_pieces());
  }
};

// Joins the schedules of the sweeps in flight: all their long tasks, and then all the others.
template <class T, int order, int matrices>
struct FlightSchedule {
  const SweepsInFlight<T>& flight;
  DeviceView<T> a;
  DeviceView<T> q;
  DeviceView<T> b = {};
  DeviceView<T> z = {};

  LAPWING_PORTABLE RoundSchedule<ChainUpdates<T, order>, matrices> of(int number, int phase) const {
    const Sweep<T>& sweep = flight.sweeps[number];
    const DeviceView<T> right = matrices == 1 ? sweep.left : sweep.right;
    return {sweep.chains.after(phase / 2),
            phase % 2 == 0,
            number + 1 < flight.count,
            {a, sweep.left, right, q, sweep.left},
            {b, sweep.left, right, z, right}};
  }

  Index most_tasks() const {
    Index most = 0;
    for (int number = 0; number < flight.count; ++number) most += of(number, 0).most_tasks();
    return most;
  }
  LAPWING_KERNEL Tasks tasks(int phase) const {
    Tasks all{0};
    for (int number = 0; number < flight.count; ++number) {
      const Tasks own = of(number, phase).tasks();
      all = {all.count + own.count, all.long_ones + own.long_ones};
    }
    return all;
  }

  // `chase` takes a sweep, its chains in this round, and the number of one.
  template <class Chase>
  LAPWING_KERNEL void run(Team& team, int phase, int task, Chase chase) const {
    const Place place = locate(phase, task);
    const auto schedule = of(place.sweep, phase);
    schedule.run(team, place.task,
                 [&](int chain) { chase(flight.sweeps[place.sweep], schedule.chains, chain); });
  }

  struct Place {
    int sweep;
    int task;
  };
  LAPWING_KERNEL Place locate(int phase, int task) const {
    for (int number = 0; number < flight.count; ++number) {
      const auto long_ones = static_cast<int>(of(number, phase).tasks().long_ones);
      if (task < long_ones) return {number, task};
      task -= long_ones;
    }
    for (int number = 0;; ++number) {
      const Tasks own = of(number, phase).tasks();
      task += static_cast<int>(own.long_ones);
      if (task < own.count) return {number, task};
      task -= static_cast<int>(own.count);
    }
  }
};

}  // namespace lapwing::op
