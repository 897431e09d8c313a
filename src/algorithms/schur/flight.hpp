// The multishift sweeps that are on their way down a block, which the host moves on in stretches.
#pragma once

#include <deque>

#include "algorithms/schur/early_deflation.hpp"
#include "core/range.hpp"
#include "device/operations/multishift.hpp"
#include "device/stream.hpp"

namespace lapwing::algorithms {

// The QR or the QZ iteration, as far as its sweeps differ.
template <class T>
class Chaser {
 public:
  virtual Index bulges_per_chain() const = 0;
  virtual bool is_pencil() const = 0;
  virtual void chase(const op::SweepsInFlight<T>& flight) const = 0;

 protected:
  ~Chaser() = default;
};

template <class T>
class Flight {
 public:
  // Starts with one sweep. The shifts come in pairs, and the block is unreduced.
  Flight(Stream& stream, const Chaser<T>& chaser, Range block, const Shifts<T>& shifts);

  Index count() const { return std::ssize(sweeps_); }
  // Whether the others have left room at the top for another.
  bool has_room() const;
  void start(const Shifts<T>& shifts);

  // Whether the leading sweep's next round would change that row or a later one. Until then, all
  // commute with a similarity of those rows and columns.
  bool has_reached(Index row) const;
  // Moves all on by about so many rows, or until then.
  void advance(Index rows, Index before_row);
  // After such a similarity has deflated the rows from this one on.
  void shorten_block(Index end);
  // Moves all on until the leading one has left the block.
  void finish_first();
  void finish_all();

 private:
  struct Sweep {
    op::BulgeChains chains;
    Scratch<Complex<Real<T>>> shifts;
    Scratch<T> left;
    Scratch<T> right;
  };

  op::BulgeChains chains_for(Index bulges) const;
  void run(Index rounds);

  Stream& stream_;
  const Chaser<T>& chaser_;
  Range block_;
  std::deque<Sweep> sweeps_;  // The leading one first.
};

}  // namespace lapwing::algorithms
