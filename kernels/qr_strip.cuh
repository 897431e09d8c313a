// A QR strip's layout in registers, and the exchange between blocks that each column needs.
//
// A block holds a band of rows. Within it, warp w holds columns w, w + 8, w + 16 and w + 24, and
// lane l the rows l, l + 32, and so on. So work on a column stays inside a warp, and a step needs
// one barrier, to share the current column.
#pragma once

#include "device/operations/strip.hpp"
#include "messages.cuh"
#include "warp.cuh"

namespace lapwing::kernels {

inline constexpr int strip_warps = 8;
inline constexpr int strip_threads = strip_warps * warp_size;
inline constexpr int columns_per_warp = op::widest_strip / strip_warps;

template <class T, int rows>
struct StripTile {
  static constexpr int height = rows;
  static constexpr int rows_per_lane = height / warp_size;

  T entry[columns_per_warp][rows_per_lane];

  __device__ static int local_row(int r) { return r * warp_size + lane_index(); }
  __device__ static int row(int r) { return blockIdx.x * height + local_row(r); }
  __device__ static int column(int slot) { return slot * strip_warps + warp_index(); }
  // Whether row(r) lies below the diagonal of column j, which is in the first block's first rows.
  __device__ static bool is_below(int r, int j) { return r > 0 || row(0) > j; }

  // Zeros pad the tile.
  __device__ explicit StripTile(DeviceView<T> a) {
    for_each([&](int i, int j, T& value) { value = i < a.rows && j < a.cols ? a(i, j) : T(0); });
  }

  template <class Visit>
  __device__ void for_each(Visit visit) {
#pragma unroll
    for (int slot = 0; slot < columns_per_warp; ++slot) {
#pragma unroll
      for (int r = 0; r < rows_per_lane; ++r) visit(row(r), column(slot), entry[slot][r]);
    }
  }
};

// One row's entries in a warp's columns, and in the current column.
template <class T>
struct RowPart {
  T entry[columns_per_warp];
  T current;
};

// Carries a message from each warp to the same warp of every block, once a step.
// Two sets of boxes alternate: no warp can post step j + 2 before all have posted step j + 1, and
// so have read step j.
template <class Message>
class MessageSlots {
 public:
  // The first block also posts the diagonal row, in an extra box.
  static constexpr int diagonal_box = op::most_strip_blocks;

  __device__ MessageSlots(cuda::MessageBuffer room, int step)
      : tag_(room.first_tag + step),
        boxes_(static_cast<Packet*>(room.memory) +
               (step % 2 * strip_warps + warp_index()) * pairs * stride) {}

  template <class Content>
  __device__ void post(int box, const Content& content) const {
    const Words<Content> words(content);
#pragma unroll
    for (int k = 0; k < words.count; k += 2) {
      packet(box, k).post({words.word[k], words.word[min(k + 1, words.count - 1)]}, tag_);
    }
  }

  // Waits for the diagonal row and for every block's message. Each lane folds a share of the
  // latter.
  template <class T, class Fold>
  __device__ RowPart<T> collect(Fold fold) const {
    RowPart<T> diagonal;
    Message message;
    int box = lane_index();
    // A lane with no block of its own rereads the first, which keeps the warp together.
    const auto box_to_read = [&] { return box < gridDim.x ? box : 0; };
    // Both reads are in flight at once.
    while (!__all_sync(all_lanes, read(diagonal_box, diagonal) & read(box_to_read(), message))) {
    }
    while (true) {
      if (box < gridDim.x) fold(message);
      box += warp_size;
      if (box - lane_index() >= gridDim.x) return diagonal;
      while (!__all_sync(all_lanes, read(box_to_read(), message))) {
      }
    }
  }

 private:
  static constexpr int pairs = (Words<Message>::count + 1) / 2;
  static constexpr int stride = diagonal_box + 8;
  static_assert(2 * strip_warps * pairs * stride * sizeof(Packet) <= cuda::MessageBuffer::bytes);

  // Neighbouring boxes interleave, so that a warp's reads are contiguous.
  __device__ Packet& packet(int box, int word) const { return boxes_[word / 2 * stride + box]; }

  template <class Content>
  __device__ bool read(int box, Content& content) const {
    static_assert(sizeof(Content) <= sizeof(Message));
    Words<Content> words;
    bool complete = true;
#pragma unroll
    for (int k = 0; k < words.count; k += 2) {
      uint2 pair;
      complete &= packet(box, k).read(pair, tag_);
      words.word[k] = pair.x;
      if (k + 1 < words.count) words.word[k + 1] = pair.y;
    }
    content = words.value();
    return complete;
  }

  unsigned tag_;
  Packet* boxes_;
};

// A step's arithmetic grows with a block's height, and its exchange hardly grows until there are
// more blocks than lanes. So a strip that is short enough is cut into low blocks.
template <class T>
inline constexpr int full_height = op::strip_rows_per_block<T>;
inline constexpr int low_height = 128;

}  // namespace lapwing::kernels
