// How an algorithm overlaps its arithmetic with the link.
#pragma once

#include <cstddef>

#include "core/made_once.hpp"
#include "device/stream.hpp"

namespace lapwing::algorithms {

// Brings blocks of an algorithm's matrices to the device, and takes finished ones away. An
// algorithm fetches every block that it reads, in the order of need, before it sends any home.
//
// This base class serves matrices that are on the device already and stay there.
class BlockMover {
 public:
  using Ticket = std::size_t;

  virtual ~BlockMover() = default;
  static BlockMover& resident() {
    return made_once([] { return BlockMover(); });
  }

  virtual bool moves_data() const { return false; }

  template <class T>
  Ticket fetch(DeviceView<T> block) {
    return fetch_block({block.data, block.rows, block.cols});
  }
  // The stream's later work sees that block, and those fetched before it.
  virtual void await(Stream& /*stream*/, Ticket /*ticket*/) {}

  // The block is final once the stream's work so far is done. A part of a list of pivots or scalar
  // factors is followed at once by its columns.
  template <class T>
  void send_home(Stream& stream, DeviceView<T> block) {
    if (!block.empty()) send_block(stream, {block.data, block.rows, block.cols});
  }

 protected:
  struct Block {
    const void* first;
    Index rows;
    Index cols;
  };

  virtual Ticket fetch_block(Block /*block*/) { return 0; }
  virtual void send_block(Stream& /*stream*/, Block /*block*/) {}
};

}  // namespace lapwing::algorithms
