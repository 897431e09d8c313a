// Keeps the host and the device busy at once, in the QR and the QZ iteration. The host deflates
// windows at a block's end while sweeps are on their way there, and each window's shifts start
// another sweep. So a sweep's shifts are older than the sweeps before it, which costs more sweeps,
// but less than the waits would (Myllykoski, ACM Trans. Math. Softw. 48, 2022).
#pragma once

#include "algorithms/schur/flight.hpp"
#include "core/function_ref.hpp"

namespace lapwing::algorithms {

template <class T>
class MultishiftIteration : public Chaser<T> {
 public:
  // The size of the window for an unreduced block of that order.
  virtual Index window_for(Index order) const = 0;
  // A sweep passes so many times a window's rows while the host deflates one. At 0 they take turns.
  virtual Index pace() const = 0;
  // The body of `meanwhile` gives the device work that leaves the window alone.
  virtual Deflated<T> deflate_window(Range block, Index size,
                                     FunctionRef<void()> meanwhile) const = 0;
  // Whether those rows have a negligible entry, through which no shift would pass. Waits for the
  // stream.
  virtual bool blocks_sweeps(Range rows) const = 0;

  // Chases the shifts through the block. If the last window made progress and the block is long
  // enough, that goes on beside further windows and sweeps for as long as they do. Returns the rows
  // that those deflated.
  Index sweep(Stream& stream, Range block, const Shifts<T>& shifts, bool made_progress) const;

 protected:
  explicit MultishiftIteration(Index order) : order_(order) {}
  ~MultishiftIteration() = default;

 private:
  Index windows_beside_sweep(Range block) const;
  Index most_sweeps(const Stream& stream) const;
  Index deflate_beside(Flight<T>& flight, Range block, Index most) const;

  Index order_;
};

}  // namespace lapwing::algorithms
