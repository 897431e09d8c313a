// A reduction's reflectors, for a back-transformation that comes much later. Their T factors take
// many small launches, which are made beside the stages in between, and serve every strip.
#pragma once

#include "algorithms/common/side_stream.hpp"
#include "algorithms/qr/block_reflector.hpp"
#include "core/range.hpp"

namespace lapwing::algorithms {

template <class T>
class PreparedReflectors {
 public:
  // op(stored) holds a reflector below its diagonal for each entry of tau. Both views must stay as
  // the stream's work so far leaves them.
  PreparedReflectors(Stream& stream, Op op, DeviceInput<T> stored, DeviceInput<T> tau);

  // Multiplies the last rows of c, as many as Q has, by op(Q).
  void apply(Op op, DeviceView<T> c);

 private:
  // Copies the block's reflectors into `room`.
  BlockReflector<T> unpack(Stream& stream, Range block, DeviceView<T> room) const;

  Stream& stream_;
  Op storage_;
  DeviceView<const T> stored_;
  DeviceView<const T> tau_;
  Index order_;
  Scratch<T> factors_;  // Side by side.
  SideStream forming_;
};

}  // namespace lapwing::algorithms
