#include "algorithms/qr/block_reflector.hpp"
#include "algorithms/qr/qr.hpp"
#include "core/range.hpp"
#include "core/tunable.hpp"
#include "device/operations/elementwise.hpp"
#include "device/operations/reflectors.hpp"

namespace lapwing::algorithms {
namespace {

// So few reflectors are applied to a small matrix in one launch, where forming T takes six.
LAPWING_TUNABLE unblocked_reflectors{"reflector.unblocked.block", 32};
constexpr Index largest_unblocked_order = 256;

// Forms geqrf's reflectors into block reflectors, one block at a time, in the same memory.
template <class T>
class ReflectorBlocks {
 public:
  ReflectorBlocks(Stream& stream, DeviceView<const T> reflectors, DeviceView<const T> tau)
      : reflectors_(reflectors),
        tau_(tau),
        v_(stream, reflectors.rows, reflector_block_width(tau.rows)),
        t_(stream, width(), width()) {}

  Index width() const { return v_.cols; }

  // It acts on the rows from block.first on.
  BlockReflector<T> form(Stream& stream, Range block) const {
    const Index rows = reflectors_.rows - block.first;
    const Index count = block.count();
    const BlockReflector<T> h{v_.block(0, 0, rows, count), t_.block(0, 0, count, count)};
    h.form(stream, reflectors_.block(block.first, block.first, rows, count),
           tau_.row_range(block.first, count));
    return h;
  }

 private:
  DeviceView<const T> reflectors_;
  DeviceView<const T> tau_;
  Scratch<T> v_;
  Scratch<T> t_;
};

}  // namespace

template <class T>
void ormqr(Stream& stream, Side side, Op op, DeviceInput<T> reflectors, DeviceInput<T> tau,
           DeviceView<T> c) {
  if (c.empty() || tau.empty()) return;
  if (tau.rows <= unblocked_reflectors() && max(c.rows, c.cols) <= largest_unblocked_order) {
    return stream.submit(op::ApplyReflectors<T>{side, op, reflectors, tau, c});
  }
  const bool left = side == Side::left;
  const ReflectorBlocks<T> blocks(stream, reflectors, tau);
  const ReflectorWorkspace<T> workspace(stream, blocks.width(), left ? c.cols : c.rows);
  const auto apply = [&](Range block) {
    const auto affected = left ? c.from(block.first, 0) : c.from(0, block.first);
    blocks.form(stream, block).apply(stream, side, op, affected, workspace);
  };
  // Q = H(1) ... H(k), so H(1) acts first in Q' c and in c Q.
  if (left == (op != Op::none)) {
    Range{0, tau.rows}.for_each_block(blocks.width(), apply);
  } else {
    Range{0, tau.rows}.for_each_block_backward(blocks.width(), apply);
  }
}

template <class T>
void orgqr(Stream& stream, DeviceView<T> a, DeviceInput<T> tau) {
  const auto set_to_identity = [&](Range columns) {
    const auto part = a.col_range(columns.first, columns.count());
    stream.submit(op::Fill<T>{part.row_range(0, columns.first), T(0), T(0)});
    stream.submit(op::Fill<T>{part.from(columns.first), T(0), T(1)});
  };
  set_to_identity({tau.rows, a.cols});
  if (tau.empty()) return;
  const ReflectorBlocks<T> blocks(stream, a, tau);
  const ReflectorWorkspace<T> workspace(stream, blocks.width(), a.cols);
  Range{0, tau.rows}.for_each_block_backward(blocks.width(), [&](Range block) {
    const BlockReflector<T> h = blocks.form(stream, block);
    set_to_identity(block);
    h.apply(stream, Side::left, Op::none, a.from(block.first, block.first), workspace);
  });
}

LAPWING_INSTANTIATE(ormqr);
LAPWING_INSTANTIATE(orgqr);

}  // namespace lapwing::algorithms
