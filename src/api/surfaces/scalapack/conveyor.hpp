// Moves distributed matrices to and from one rank, a few whole columns at a time.
//
// The pieces take turns in two slots, so the root deals with one while the other is filled or
// emptied. Ranks on the root's machine share the slots' memory and copy side by side, each to the
// entries' final places. The others send their part of a piece as one message.
#pragma once

#include <cstddef>
#include <vector>

#include "api/surfaces/scalapack/communicator.hpp"
#include "api/surfaces/scalapack/layout.hpp"

namespace lapwing::cluster {

// As the root sees it.
struct Traffic {
  Index bytes = 0;          // In the matrices' regions.
  Index message_bytes = 0;  // The part of those that went through MPI.
  Index messages = 0;
  Index pieces = 0;  // Each ends in a barrier.
};

// The size at which a matrix is cut, unless one column is larger.
Index piece_bytes();

// All of this is collective.
class Conveyor {
 public:
  // On the root alone: those columns, one after another with no gaps. It must not throw.
  using Handler = FunctionRef<void(Range columns, std::byte* piece)>;

  Conveyor(const Communicator& ranks, int root, Index slot_bytes);
  // False on all ranks if any lacks the memory.
  bool is_ready() const { return is_ready_; }

  void gather(const Distributed& matrix, Handler take);
  void scatter(const Distributed& matrix, Handler fill);
  const Traffic& traffic() const { return traffic_; }

 private:
  enum class Way : char { to_root, from_root };

  void for_each_piece(const Distributed& matrix, Handler visit);
  void move(const Distributed& matrix, Range columns, std::byte* piece, Way way);
  void move_for_rank(const Distributed& matrix, Range columns, std::byte* piece, Way way, int rank);

  Communicator ranks_;
  int root_;
  Index slot_bytes_;
  std::vector<bool> shares_slots_;
  bool is_ready_ = true;
  Traffic traffic_;
};

}  // namespace lapwing::cluster
