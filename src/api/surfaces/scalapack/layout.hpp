// ScaLAPACK's block-cyclic layout: which rank holds an entry of a submatrix, and where.
#pragma once

#include <cstddef>
#include <optional>

#include "api/surfaces/scalapack/communicator.hpp"
#include "core/function_ref.hpp"
#include "core/range.hpp"
#include "core/region.hpp"

namespace lapwing::cluster {

// The rows or the columns. Indices count from 0, and from the start of the submatrix.
struct Axis {
  Index first_block = 1;  // The PBLAS let it differ from the others.
  Index block = 1;
  Index source = 0;
  Index processes = 1;
  Index offset = 0;  // Of the submatrix in the whole.

  Index first_owner() const { return (source + block_of(offset)) % processes; }
  bool starts_on_block() const { return offset % block == 0; }
  // How many of the whole's first `count` that process holds.
  Index held_before(Index count, Index process) const;
  // Calls visit(indices, local index of the first) for each run that the process holds.
  void for_each_run(Range indices, Index process, FunctionRef<void(Range, Index)> visit) const;

 private:
  Index block_of(Index at) const { return at < first_block ? 0 : 1 + (at - first_block) / block; }
  Index start_of(Index number) const {
    return number == 0 ? 0 : first_block + (number - 1) * block;
  }
};

// A submatrix, and this rank's part of it.
struct Distributed {
  Axis row_axis;
  Axis col_axis;
  Index rows = 0;
  Index cols = 0;
  Index entry_bytes = 0;
  Region region;
  std::byte* local = nullptr;
  Index local_ld = 1;

  // A run of one column. Its local address means something only on the rank that holds it.
  struct Segment {
    Index row;
    Index col;
    std::size_t bytes;
    std::byte* local;
  };

  // From ScaLAPACK's a, ia, ja and desca, with the region left whole. Empty if they are illegal, or
  // if the matrix is replicated. Only the PBLAS admit the longer descriptor.
  static std::optional<Distributed> describe(void* local, Index ia, Index ja, const int* descriptor,
                                             Index rows, Index cols, bool is_for_pblas,
                                             const Communicator& grid);

  // The region's entries in those columns that a rank holds, in the same order on every rank.
  void for_each_segment(Range columns, int rank, FunctionRef<void(const Segment&)> visit) const;
  std::size_t bytes_held(Range columns, int rank) const;
  // To and from those segments laid end to end.
  void pack(Range columns, int own_rank, std::byte* packed) const;
  void unpack(Range columns, int own_rank, const std::byte* packed) const;
};

}  // namespace lapwing::cluster
