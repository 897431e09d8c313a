#include "algorithms/qr/prepared_reflectors.hpp"

#include "algorithms/qr/orientation.hpp"
#include "algorithms/qr/qr.hpp"
#include "core/tunable.hpp"
#include "device/operations/elementwise.hpp"

namespace lapwing::algorithms {
namespace {

// Fewer reflectors are left to ormqr.
LAPWING_TUNABLE fewest_prepared{"reflector.overlap.block", 128};

}  // namespace

template <class T>
PreparedReflectors<T>::PreparedReflectors(Stream& stream, Op op, DeviceInput<T> stored,
                                          DeviceInput<T> tau)
    : stream_(stream),
      storage_(op),
      stored_(stored),
      tau_(tau),
      order_(op == Op::none ? stored.rows : stored.cols),
      forming_(stream) {
  if (tau.rows < fewest_prepared()) return;
  const Index width = reflector_block_width(tau.rows);
  factors_ = {stream, width, tau.rows};
  forming_.fork([&](Stream& side) {
    const Scratch<T> room(side, order_, width);
    const ReflectorWorkspace<T> workspace(side, width, width);
    Range{0, tau.rows}.for_each_block(width, [&](Range block) {
      const BlockReflector<T> h = unpack(side, block, room);
      h.form_t_and_update(side, tau.row_range(block.first, block.count()), h.v, workspace);
    });
  });
}

template <class T>
BlockReflector<T> PreparedReflectors<T>::unpack(Stream& stream, Range block,
                                                DeviceView<T> room) const {
  const Index count = block.count();
  const DeviceView<T> v = room.block(0, 0, order_ - block.first, count);
  const DeviceView<const T> rest = stored_.from(block.first, block.first);
  if (storage_ == Op::none) {
    stream.submit(op::Copy<T>{rest.col_range(0, count), v, Region::strictly(Uplo::lower),
                              op::Outside::identity});
  } else {
    stream.submit(op::Transpose<T>{storage_, rest.row_range(0, count), v});
    stream.submit(op::Fill<T>{v.row_range(0, count), T(0), T(1), Region::upper()});
  }
  return {v, factors_.block(0, block.first, count, count)};
}

template <class T>
void PreparedReflectors<T>::apply(Op op, DeviceView<T> c) {
  if (tau_.empty() || c.empty()) return;
  const auto stage = stream_.stage("apply reflectors");
  c = c.from(c.rows - order_);
  if (factors_.empty()) {
    if (storage_ == Op::none) return ormqr<T>(stream_, Side::left, op, stored_, tau_, c);
    const Scratch<T> columns = upright_copy<T>(stream_, Orientation::lq(), stored_);
    return ormqr<T>(stream_, Side::left, op, columns, tau_, c);
  }
  forming_.join();
  const Index width = factors_.rows;
  const Scratch<T> room(stream_, order_, width);
  const ReflectorWorkspace<T> workspace(stream_, width, c.cols);
  const auto apply_block = [&](Range block) {
    unpack(stream_, block, room).apply(stream_, Side::left, op, c.from(block.first), workspace);
  };
  if (op == Op::none) {
    Range{0, tau_.rows}.for_each_block_backward(width, apply_block);
  } else {
    Range{0, tau_.rows}.for_each_block(width, apply_block);
  }
}

LAPWING_INSTANTIATE_TYPE(class PreparedReflectors);

}  // namespace lapwing::algorithms
