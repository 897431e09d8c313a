#include "algorithms/qr/compact_wy.hpp"

#include "algorithms/qr/block_reflector.hpp"
#include "algorithms/qr/qr.hpp"
#include "core/range.hpp"
#include "device/operations/elementwise.hpp"

namespace lapwing::algorithms {
namespace {

// The caller's blocks are narrow, so several make one block reflector. Theirs are the diagonal
// blocks of its T.
template <class T>
class BlockGroups {
 public:
  BlockGroups(Stream& stream, Index rows, DeviceView<const T> t)
      : v_(stream, rows, min(round_up(reflector_block_width(t.cols), t.rows), t.cols)),
        t_(stream, width(), width()) {}

  Index width() const { return v_.cols; }
  // Room for a group, which acts on the rows from its first column on.
  BlockReflector<T> room_for(Range group) const {
    return {v_.block(0, 0, v_.rows - group.first, group.count()),
            t_.block(0, 0, group.count(), group.count())};
  }

 private:
  Scratch<T> v_;
  Scratch<T> t_;
};

template <class Entry>
DeviceView<Entry> square_at(DeviceView<Entry> t, Index row, Index col, Range block) {
  return t.block(row, col, block.count(), block.count());
}

}  // namespace

template <class T>
void geqrt(Stream& stream, DeviceView<T> a, DeviceView<T> t) {
  const Scratch<T> tau(stream, t.cols);
  geqrf(stream, a, tau.view());
  const BlockGroups<T> groups(stream, a.rows, t);
  Range{0, t.cols}.for_each_block(groups.width(), [&](Range group) {
    const BlockReflector<T> h = groups.room_for(group);
    h.form(stream, a.block(group.first, group.first, h.v.rows, h.v.cols),
           tau.row_range(group.first, group.count()));
    Range{0, group.count()}.for_each_block(t.rows, [&](Range block) {
      stream.submit(op::Copy<T>{square_at(h.t, block.first, block.first, block),
                                square_at(t, 0, group.first + block.first, block),
                                Region::upper()});
    });
  });
}

template <class T>
void gemqrt(Stream& stream, Side side, Op op, DeviceInput<T> reflectors, DeviceInput<T> t,
            DeviceView<T> c) {
  const bool left = side == Side::left;
  const BlockGroups<T> groups(stream, reflectors.rows, t);
  const ReflectorWorkspace<T> workspace(stream, groups.width(),
                                        max(left ? c.cols : c.rows, groups.width()));
  const auto apply = [&](Range group) {
    const BlockReflector<T> h = groups.room_for(group);
    stream.submit(op::Copy<T>{reflectors.block(group.first, group.first, h.v.rows, h.v.cols), h.v,
                              Region::strictly(Uplo::lower), op::Outside::identity});
    stream.submit(op::Fill<T>{h.t, T(0), T(0)});
    Range{0, group.count()}.for_each_block(t.rows, [&](Range block) {
      stream.submit(op::Copy<T>{square_at(t, 0, group.first + block.first, block),
                                square_at(h.t, block.first, block.first, block), Region::upper()});
      const BlockReflector<T> so_far{h.v.col_range(0, block.end),
                                     h.t.block(0, 0, block.end, block.end)};
      if (block.first > 0) so_far.join(stream, block.first, workspace);
    });
    h.apply(stream, side, op, left ? c.from(group.first) : c.from(0, group.first), workspace);
  };
  const Range all{0, t.cols};
  left == (op != Op::none) ? all.for_each_block(groups.width(), apply)
                           : all.for_each_block_backward(groups.width(), apply);
}

LAPWING_INSTANTIATE(geqrt);
LAPWING_INSTANTIATE(gemqrt);

}  // namespace lapwing::algorithms
