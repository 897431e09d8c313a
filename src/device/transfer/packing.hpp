// The host's half of a transfer: copies between a caller's matrix and a packed staging buffer.
#pragma once

#include <cstddef>

#include "device/transfer/transfer_spec.hpp"

namespace lapwing::device {

// Streaming stores bypass the cache, and so spare reading the lines that they overwrite.
enum class Stores : char { cached, streaming };

// Each of the first three adds the piece to its checksums, if it has any, in the same pass.

// The largest real or imaginary part in the region, in magnitude. NaN counts as infinity.
double scan(const TransferSpec& piece);

// Packs the piece with leading dimension piece.rows and zeros outside the region. Returns what
// scan() would, from the same pass over memory.
double pack(const TransferSpec& piece, std::byte* packed, Stores stores);

// Writes the piece's region from packed storage.
void unpack(const std::byte* packed, const TransferSpec& piece, Stores stores);

// Copies the piece's region to its place in packed storage for the whole transfer.
void set_aside(const TransferSpec& piece, std::byte* whole, Index whole_rows);

// Throws StaleCopy unless the piece has the digest that is expected.
void check(const TransferSpec& piece);

// Has the kernel map the piece's pages for writing. A copy into fresh pages is ten times slower.
void touch(const TransferSpec& piece);

}  // namespace lapwing::device
