#include "api/surfaces/scalapack/layout.hpp"

#include <cstring>
#include <utility>
#include <vector>

namespace lapwing::cluster {
namespace {

// A descriptor's first word.
constexpr int block_cyclic = 1;
constexpr int with_first_blocks = 2;

bool is_legal(const Axis& axis, Index count, Index whole) {
  return axis.first_block >= 1 && axis.block >= 1 && axis.source >= 0 &&
         axis.source < axis.processes && axis.offset >= 0 && axis.offset + count <= whole;
}

}  // namespace

Index Axis::held_before(Index count, Index process) const {
  const Index turn = (process - source + processes) % processes;
  const Index last = block_of(count);
  const Index whole_blocks = (last - turn + processes - 1) / processes;
  const Index in_first = turn == 0 && last > 0 ? first_block - block : 0;
  const Index in_last = last % processes == turn ? count - start_of(last) : 0;
  return whole_blocks * block + in_first + in_last;
}

void Axis::for_each_run(Range indices, Index process, FunctionRef<void(Range, Index)> visit) const {
  const Index begin = offset + indices.first;
  const Index end = offset + indices.end;
  Index local = held_before(begin, process);
  Index number = block_of(begin);
  number += (process - (source + number) % processes + processes) % processes;
  for (; max(start_of(number), begin) < end; number += processes) {
    const Index first = max(start_of(number), begin);
    const Index last = processes == 1 ? end : min(start_of(number + 1), end);
    visit({first - offset, last - offset}, local);
    if (last == end) return;
    local += last - first;
  }
}

std::optional<Distributed> Distributed::describe(void* local, Index ia, Index ja,
                                                 const int* descriptor, Index rows, Index cols,
                                                 bool is_for_pblas, const Communicator& grid) {
  const bool is_long = is_for_pblas && descriptor[0] == with_first_blocks;
  if (!is_long && descriptor[0] != block_cyclic) return std::nullopt;
  const Index whole_rows = descriptor[2];
  const Index whole_cols = descriptor[3];
  const int* const first_blocks = descriptor + 4;
  const int* const blocks = is_long ? first_blocks + 2 : first_blocks;
  const int* const sources = blocks + 2;

  Distributed matrix;
  matrix.row_axis = {first_blocks[0], blocks[0], sources[0], grid.size() / grid.columns(), ia - 1};
  matrix.col_axis = {first_blocks[1], blocks[1], sources[1], grid.columns(), ja - 1};
  matrix.rows = rows;
  matrix.cols = cols;
  matrix.local = static_cast<std::byte*>(local);
  matrix.local_ld = sources[2];
  if (!is_legal(matrix.row_axis, rows, whole_rows) ||
      !is_legal(matrix.col_axis, cols, whole_cols)) {
    return std::nullopt;
  }
  const Index own_rows = matrix.row_axis.held_before(whole_rows, grid.rank() / grid.columns());
  const Index own_cols = matrix.col_axis.held_before(whole_cols, grid.rank() % grid.columns());
  if (matrix.local_ld < max(own_cols > 0 ? own_rows : 0, 1)) return std::nullopt;
  return matrix;
}

void Distributed::for_each_segment(Range columns, int rank,
                                   FunctionRef<void(const Segment&)> visit) const {
  std::vector<std::pair<Range, Index>> row_runs;
  row_axis.for_each_run({0, rows}, rank / col_axis.processes,
                        [&](Range run, Index local_row) { row_runs.emplace_back(run, local_row); });
  col_axis.for_each_run(columns, rank % col_axis.processes, [&](Range run, Index local_col) {
    for (Index j = run.first; j < run.end; ++j, ++local_col) {
      for (const auto& [held, local_row] : row_runs) {
        const Index first = max(held.first, region.first_row(j, rows));
        const Index count = min(held.end, region.end_row(j, rows)) - first;
        if (count <= 0) continue;
        const Index place = local_row + (first - held.first) + local_col * local_ld;
        visit(
            {first, j, static_cast<std::size_t>(count * entry_bytes), local + place * entry_bytes});
      }
    }
  });
}

std::size_t Distributed::bytes_held(Range columns, int rank) const {
  std::size_t bytes = 0;
  for_each_segment(columns, rank, [&](const Segment& segment) { bytes += segment.bytes; });
  return bytes;
}

void Distributed::pack(Range columns, int own_rank, std::byte* packed) const {
  for_each_segment(columns, own_rank, [&](const Segment& segment) {
    std::memcpy(packed, segment.local, segment.bytes);
    packed += segment.bytes;
  });
}

void Distributed::unpack(Range columns, int own_rank, const std::byte* packed) const {
  for_each_segment(columns, own_rank, [&](const Segment& segment) {
    std::memcpy(segment.local, packed, segment.bytes);
    packed += segment.bytes;
  });
}

}  // namespace lapwing::cluster
