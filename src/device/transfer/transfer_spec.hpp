// A matrix to be moved across the link, with its entry type reduced to what copying needs.
#pragma once

#include <compare>
#include <cstddef>
#include <type_traits>

#include "core/region.hpp"
#include "core/view.hpp"
#include "device/transfer/hash.hpp"

namespace lapwing::device {

class Checksums;
class DownloadOrder;
struct TransferSpec;

// A pass over a host matrix, which the staging threads share by whole columns.
class HostWork {
 public:
  virtual void work_on(const TransferSpec& piece) = 0;

 protected:
  ~HostWork() = default;
};

// In a series of downloads: all the transfers before this one, and so many of its columns.
struct SeriesPosition {
  Index transfer = 0;
  Index columns = 0;

  auto operator<=>(const SeriesPosition&) const = default;
};

struct TransferSpec {
  enum class Task : char {
    upload,    // Entries outside the region may be set to zero on the device.
    download,  // Only the region is written.
    scan,      // Only finds the largest host entry.
    touch,     // Only faults in the host pages, without changing them.
    check,     // Only compares the host entries with the checksums; throws StaleCopy.
    work,      // Only gives the host entries to `work`.
  };
  // The type of the numbers among which to find the largest.
  enum class Numbers : char { ignored, fp32, fp64 };

  Task task;
  std::byte* host;
  Index host_ld;
  std::byte* device;
  Index device_ld;
  Index rows;
  Index cols;
  Index entry_bytes;
  Region region = Region::all();
  Numbers numbers = Numbers::ignored;
  bool pinned = false;     // The host memory needs no staging.
  bool overtakes = false;  // As a Copy does.
  // If there is one, an upload or a download adds its pieces to it.
  Checksums* checksums = nullptr;
  const Digest* expected = nullptr;  // Of one piece of a check.
  // A download adds only the rows above this one, since the host will yet change the others.
  Index final_rows = Region::unbounded;
  HostWork* work = nullptr;
  // The series, if any. Work in one begins when the earlier transfers have ended.
  DownloadOrder* order = nullptr;
  bool backward = false;  // The last columns go first. Only for a region that covers everything.
  // What a piece of a series completes, and its number there.
  SeriesPosition reaches{};
  bool ends_within_column = false;
  Index turn = 0;
  // Where a block lies in the transfer from which it was cut, and the size of that.
  Index first_row = 0;
  Index first_col = 0;
  Index whole_bytes = bytes();

  template <class T>
  static TransferSpec upload(HostInput<T> source, DeviceView<T> target,
                             Region region = Region::all()) {
    return between<T>(Task::upload, source, target, region);
  }
  template <class T>
  static TransferSpec download(DeviceInput<T> source, HostView<T> target,
                               Region region = Region::all()) {
    return between<T>(Task::download, target, source, region);
  }
  template <class T>
  static TransferSpec on_host(Task task, HostView<const T> view, Region region = Region::all()) {
    return between<T>(task, view, {nullptr, view.rows, view.cols, view.ld}, region);
  }

  template <class T>
  TransferSpec scanning() const {
    TransferSpec scanned = *this;
    scanned.numbers = std::is_same_v<Real<T>, float> ? Numbers::fp32 : Numbers::fp64;
    return scanned;
  }

  Index bytes() const { return rows * cols * entry_bytes; }
  // In the region.
  Index entries() const {
    if (region.covers(rows, cols)) return rows * cols;
    Index count = 0;
    for (Index j = 0; j < cols; ++j) {
      count += max(region.end_row(j, rows) - region.first_row(j, rows), 0);
    }
    return count;
  }
  // The same at no cost, and exactly only for a whole matrix or a square's triangle.
  double referenced_bytes() const {
    const bool is_triangle = (region.below <= 0) != (region.above <= 0);
    return static_cast<double>(bytes()) * (is_triangle ? 0.5 : 1);
  }
  // From the first entry to the end of the last.
  Index host_span() const { return ((cols - 1) * host_ld + rows) * entry_bytes; }
  std::byte* host_at(Index i, Index j) const { return host + (i + j * host_ld) * entry_bytes; }

  TransferSpec block(Index row, Index col, Index block_rows, Index block_cols) const {
    TransferSpec part = *this;
    part.host = host_at(row, col);
    if (device != nullptr) part.device += (row + col * device_ld) * entry_bytes;
    part.first_row += row;
    part.first_col += col;
    part.rows = block_rows;
    part.cols = block_cols;
    part.region = region.from(row, col);
    return part;
  }

  bool holds_on_device(const void* address) const {
    const auto* const byte = static_cast<const std::byte*>(address);
    return bytes() > 0 && byte >= device &&
           byte < device + ((cols - 1) * device_ld + rows) * entry_bytes;
  }
  // The block that begins at that device address.
  TransferSpec block_at(const void* first, Index block_rows, Index block_cols) const {
    const Index offset = (static_cast<const std::byte*>(first) - device) / entry_bytes;
    return block(offset % device_ld, offset / device_ld, block_rows, block_cols);
  }

 private:
  template <class T>
  static TransferSpec between(Task task, HostView<const T> host, DeviceView<const T> device,
                              Region region) {
    static_assert(std::is_trivially_copyable_v<T>);
    if (host.rows != device.rows || host.cols != device.cols) {
      throw_out_of_view(0, 0, host.rows, host.cols, device.rows, device.cols);
    }
    const auto bytes_of = [](const T* data) {
      return reinterpret_cast<std::byte*>(const_cast<T*>(data));
    };
    return {task,      bytes_of(host.data), host.ld, bytes_of(device.data), device.ld, host.rows,
            host.cols, sizeof(T),           region};
  }
};

}  // namespace lapwing::device
