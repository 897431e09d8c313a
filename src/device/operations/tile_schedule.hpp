// How a fixed set of thread blocks shares out the tiles of a product.
//
// The blocks take whole tiles in rounds. The tiles left over are too few for a round, so their sums
// are cut into pieces, as in Stream-K (Osama, Merrill, Cecka, Garland and Owens, PPoPP 2023). Here
// all tiles are cut in the same places, so that blocks still read the same terms at the same time.
// Each tile gets an equal number of sharers, and the blocks that remain take the tiles' last terms.
#pragma once

#include "core/scalar.hpp"

namespace lapwing::op {

// Some slices of one tile's sum. A tile's pieces are added to the result in turn, which keeps the
// result the same from run to run. A piece's turn follows those of blocks with lower numbers only.
struct Piece {
  int tile = 0;
  int first_slice = 0;
  int end_slice = 0;
  int turn = 0;
  bool is_last = true;

  LAPWING_PORTABLE bool empty() const { return first_slice == end_slice; }
};

class TileSchedule {
 public:
  static constexpr int most_turns = 5;

  TileSchedule(int tiles, int slices, int blocks)
      : slices_(slices), blocks_(blocks), rounds_(tiles / blocks), left_over_(tiles % blocks) {
    if (left_over_ == 0) return;
    sharers_ = static_cast<int>(
        max(min(min(blocks / left_over_, most_turns - 1), slices / (2 * shortest_piece)), 1));
    helpers_ = blocks - sharers_ * left_over_;
    if (helpers_ == 0) return;
    // A helper's tails, each with its update of the result, last as long as a sharer's piece.
    const auto tails = static_cast<int>(sharers_ * ceil_div(left_over_, helpers_));
    tail_ = (slices - tails * update_in_slices) / (tails + 1);
    if (tail_ < shortest_piece) tail_ = 0;
  }

  LAPWING_PORTABLE int blocks() const { return blocks_; }
  LAPWING_PORTABLE int slices() const { return slices_; }
  // In each of these, every block has a whole tile.
  LAPWING_PORTABLE int rounds() const { return rounds_; }

  // A block's pieces in order, up to an empty one.
  LAPWING_PORTABLE Piece piece(int block, int number) const {
    if (number < rounds_) return {number * blocks_ + block, 0, slices_};
    const int first_left_over = rounds_ * blocks_;
    const int head = slices_ - tail_;
    if (block < helpers_) {
      const int tile = (number - rounds_) * helpers_ + block;
      return tile < left_over_ ? Piece{first_left_over + tile, head, slices_, 0, false} : Piece{};
    }
    if (number > rounds_ || left_over_ == 0) return {};
    const int share = (block - helpers_) / left_over_;
    return {first_left_over + (block - helpers_) % left_over_, head * share / sharers_,
            head * (share + 1) / sharers_, share + (tail_ > 0 ? 1 : 0), share + 1 == sharers_};
  }

  // The time until the last block ends, in units of one slice's.
  Index duration() const {
    const Index whole = Index{rounds_} * (slices_ + update_in_slices);
    if (left_over_ == 0) return whole;
    return whole + ceil_div(slices_ - tail_, sharers_) + Index{sharers_} * update_in_slices;
  }

 private:
  static constexpr int update_in_slices = 3;
  static constexpr int shortest_piece = 4;

  int slices_;
  int blocks_;
  int rounds_;
  int left_over_;
  int sharers_ = 1;
  int helpers_ = 0;
  int tail_ = 0;
};

}  // namespace lapwing::op
