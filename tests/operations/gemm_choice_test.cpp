// Which products our own kernel takes, and how its persistent blocks share the work.
#include "device/gemm_choice.hpp"

#include <algorithm>
#include <vector>

#include "support/support.hpp"

namespace lapwing::test {
namespace {

using device::Sharing;
using op::Blocks;

struct Circumstances {
  Sharing sharing = Sharing::alone;
  Region region = Region::all();
  int capability = 90;
  Index padding = 0;
  float alpha = 1;
};

template <class T>
std::optional<Blocks> chosen(Index m, Index n, Index k, Circumstances given = {}) {
  const op::Gemm<T> product{
      Op::none,           Op::none, T(given.alpha),    {nullptr, m, k, m + given.padding},
      {nullptr, k, n, k}, T(1),     {nullptr, m, n, m}};
  const auto own = device::own_product(
      product, given.region,
      {.name = "H100", .multiprocessors = 132, .has_fp64_tensor_kernels = given.capability == 90},
      given.sharing);
  return own ? std::optional(own->blocks) : std::nullopt;
}

TEST(GemmChoice, FollowsTheMeasurements) {
  for (const Index n : {4096, 16384}) {
    EXPECT_EQ(chosen<float>(n, n, n), Blocks::persistent);
    EXPECT_EQ(chosen<double>(n, n, n), Blocks::persistent);
    EXPECT_EQ(chosen<ComplexFloat>(n, n, n), Blocks::persistent);
    EXPECT_EQ(chosen<ComplexDouble>(n, n, n), Blocks::persistent);
  }
  EXPECT_EQ(chosen<double>(12288, 12288, 128), Blocks::per_tile);
  EXPECT_EQ(chosen<ComplexFloat>(12288, 12288, 64), std::nullopt);
  EXPECT_EQ(chosen<float>(256, 256, 1000000), std::nullopt);  // Too few tiles to fill the GPU.
  EXPECT_EQ(chosen<float>(100000, 8, 8192), std::nullopt);    // Most of each tile would be empty.
}

TEST(GemmChoice, LeavesRoomForOtherStreams) {
  EXPECT_EQ(chosen<float>(8192, 8192, 8192, {.sharing = Sharing::beside_others}), Blocks::per_tile);
}

TEST(GemmChoice, LeavesWhatTheKernelCannotTake) {
  const ScopedTuning persistent_everywhere("gemm.own=3");
  EXPECT_EQ(chosen<float>(4, 4, 4), Blocks::persistent);
  EXPECT_EQ(chosen<float>(4, 4, 4, {.region = Region::lower()}), Blocks::per_tile);
  // One column of a triangle is all of it, but the diagonal still needs care.
  EXPECT_EQ(chosen<ComplexFloat>(4, 1, 4, {.region = Region::hermitian(Uplo::lower)}),
            Blocks::per_tile);
  EXPECT_EQ(chosen<float>(4, 4, 0), std::nullopt);
  EXPECT_EQ(chosen<float>(4, 4, 4, {.capability = 80}), std::nullopt);
  EXPECT_EQ(chosen<float>(4, 4, 4, {.capability = 100}), std::nullopt);
  EXPECT_EQ(chosen<float>(4, 4, 4, {.padding = 2}), std::nullopt);
  EXPECT_EQ(chosen<float>(4, 4, 4, {.padding = Index{1} << 29}), std::nullopt);
  EXPECT_EQ(chosen<float>(4, 4, 4, {.alpha = 0}), std::nullopt);  // A and B must then go unread.
}

// Runs the blocks one after another, so a piece that had to wait for a later block is a fault.
bool adds_each_slice_once(int tiles, int slices, int blocks) {
  struct Tile {
    int turn = 0;
    int covered = 0;  // From the first slice on.
    int tail = 0;
    bool is_done = false;
  };
  const op::TileSchedule schedule(tiles, slices, blocks);
  std::vector<Tile> state(tiles);
  for (int block = 0; block < blocks; ++block) {
    for (int number = 0; !schedule.piece(block, number).empty(); ++number) {
      const op::Piece piece = schedule.piece(block, number);
      Tile& tile = state.at(piece.tile);
      if (tile.is_done || piece.turn != tile.turn++ || tile.turn > op::TileSchedule::most_turns)
        return false;
      if (piece.first_slice == tile.covered) {
        tile.covered = piece.end_slice;
      } else {
        if (piece.end_slice != slices || tile.tail != 0) return false;
        tile.tail = slices - piece.first_slice;
      }
      tile.is_done = piece.is_last;
    }
  }
  return std::ranges::all_of(
      state, [&](const Tile& tile) { return tile.is_done && tile.covered + tile.tail == slices; });
}

TEST(TileSchedule, AddsEachSliceOnceAndInTurn) {
  for (const int blocks : {1, 16, 114, 132}) {
    for (int tiles = 1; tiles <= 2 * blocks + 1; ++tiles) {
      for (const int slices : {1, 7, 8, 17, 33, 64, 1000}) {
        ASSERT_TRUE(adds_each_slice_once(tiles, slices, blocks))
            << tiles << " tiles of " << slices << " slices on " << blocks << " blocks";
      }
    }
  }
}

TEST(TileSchedule, ShortensTheLastRound) {
  // Order 4096 in double precision is 7.76 rounds of work.
  EXPECT_LT(op::TileSchedule(1024, 256, 132).duration(), 7.92 * 256);
}

}  // namespace
}  // namespace lapwing::test
