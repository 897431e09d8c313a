// A matrix that is too large for the device, taken a slab at a time.
#pragma once

#include <optional>
#include <vector>

#include "algorithms/common/block_mover.hpp"
#include "core/function_ref.hpp"
#include "core/options.hpp"
#include "core/range.hpp"
#include "staging/recovery/homecoming.hpp"

namespace lapwing::out_of_core {

// The device memory that a call may plan to fill. Throws DeviceError if a matrix with lines this
// long would leave room for so few of them that the CPU would be faster, and can still take over.
std::size_t room_for_lines(Transaction& call, std::size_t line_bytes);

// Right-hand sides that take little room stay on the device, and meet each slab as soon as it is
// factored, which saves a pass over the factor. Any others are only screened, and give an empty
// view.
template <class T>
DeviceView<T> load_if_few(Transaction& call, Operand<T> b) {
  if (b.size() * sizeof(T) <= call.available_bytes() / 32) return call.load(b);
  call.screen<T>(b);
  return {};
}

// Stores that x, or has `solve` do to b what x has been through, or to the columns that are
// missing.
template <class T, class Solve>
void store_or_solve(Transaction& call, DeviceView<T> x, Operand<T> b, Solve solve) {
  x.empty() ? solve(b) : replace_columns(call, b, [&] { return x; }, solve);
}

// The columns or rows of a host matrix, each from its diagonal on.
template <class T>
Operand<T> trapezoid(Operand<T> a, Range lines, Op op = Op::none) {
  const Operand<T> rest = a.from(lines.first, lines.first);
  return op == Op::none ? rest.col_range(0, lines.count()) : rest.row_range(0, lines.count());
}

// Divides the device between the widest slab that fits and two panels, of which one arrives while
// the other is applied. As a block mover, it takes the slab's finished blocks home.
template <class T>
class Slabs final : public algorithms::BlockMover {
 public:
  using BlockOf = FunctionRef<Operand<const T>(Range)>;
  using Visit = FunctionRef<void(Range, DeviceView<T>)>;

  // A slab is some of `lines` columns (or rows), each with up to `length` entries. With
  // Op::adjoint, the device sees the adjoint of each panel.
  Slabs(Transaction& call, Homecoming& home, Index length, Index lines, Op op = Op::none);
  ~Slabs() override { home_.cancel(); }

  // Pivots or scalar factors, whose parts an algorithm sends home too.
  template <class Entry>
  void add_list(DeviceInput<Entry> list, HostView<Entry> target) {
    list_ = device::TransferSpec::download(list, target);
  }

  Index width() const { return width_; }
  // More lines fit when they are shorter.
  Index width_for(Index length) const;

  // Each replaces the slab. The second needs a constructor's Op::adjoint, and adds to `rows_home`.
  // A block of a slab that has no region goes home with all that lies above it.
  DeviceView<T> load(Operand<T> block, Region region = Region::all());
  DeviceView<T> load_adjoint(Operand<T> block, Index& rows_home);
  // Visits the given columns (or rows) of a factor, a panel at a time, on the device.
  void for_each_panel(Range lines, BlockOf block_of, Visit visit, bool backward = false);
  // Returns when every block that was sent home is there.
  void flush();

 private:
  void send_block(Stream& stream, Block block) override;
  void send_adjoint_home(Index& rows_home);

  Transaction& call_;
  Homecoming& home_;
  Op op_;
  Index panel_width_ = 0;
  Index width_ = 0;
  Scratch<T> slab_memory_;
  Scratch<T> panel_memory_;  // A third column holds adjoints.
  DeviceView<T> slab_;
  Operand<T> origin_;
  Region region_;
  Index* rows_home_ = nullptr;  // For an adjoint, which goes home whole when it is flushed.
  std::optional<device::TransferSpec> list_;
};

}  // namespace lapwing::out_of_core
