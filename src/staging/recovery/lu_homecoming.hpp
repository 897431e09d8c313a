// LU's factors on their way home.
//
// They go by columns, since a finished row would land on an input row that pivoting has moved, and
// that the CPU would need to go on. So a column of L lacks the exchanges after its own block, and
// the staging threads make those in host memory.
#pragma once

#include <deque>
#include <vector>

#include "staging/recovery/homecoming.hpp"

namespace lapwing {

template <class T>
class LuHomecoming final : public Homecoming {
 public:
  LuHomecoming(Transaction& call, Operand<T> a);
  ~LuHomecoming() override { cancel(); }

  // Where the device's pivots are to be sent. They count from the first row of their slab.
  HostView<Index> pivots() { return {pivots_.data(), depth_}; }
  // The default is one slab for all steps. When a slab's last column is home, its columns have had
  // all its exchanges.
  void begin_slab(Range steps);
  void send(device::TransferSpec block, device::Event* ready) override;

  // After a failure: completes the factorization, and returns LAPACK's info.
  Index finish_on_cpu();
  // When the factors are home, LAPACK's pivots.
  std::vector<Index> lapack_pivots() const;

 private:
  // Brings columns up to that many exchanges.
  struct Pass final : device::HostWork {
    Pass(LuHomecoming& home, Index end_step) : owner(home), end(end_step) {}
    void work_on(const device::TransferSpec& piece) override;

    LuHomecoming& owner;
    Index end;
  };

  void add_pass(Range columns, Index end, bool in_background);
  // The row with which each step exchanges its own.
  std::vector<int> partners(Index end) const;
  void exchange(Index column, Range steps, const int* partner) const;

  HostView<T> a_;
  Index depth_;
  std::vector<Index> pivots_;
  std::vector<Index> origins_;    // The first row of each step's slab.
  std::vector<Index> exchanged_;  // How many exchanges each column of L has had.
  Range slab_;
  device::Checksums* checksums_ = nullptr;
  std::deque<Pass> passes_;
};

}  // namespace lapwing
