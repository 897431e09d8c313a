// Where one operand lives during a call.
#pragma once

#include <memory>
#include <optional>

#include "device/stream.hpp"
#include "device/transfer/checksums.hpp"

namespace lapwing {

enum class Use : char {
  read,       // The place may be shared with other calls, and must not be written.
  update,     // The place starts with the operand's values, and the call may change it.
  overwrite,  // The place starts undefined.
};

struct Placement {
  enum class Source : char {
    callers_array,  // A device pointer, which is its own place.
    link,           // Nothing is there until it is uploaded.
    cached_copy,    // An earlier call's, which is being checked against the host's bytes.
    kept_array,     // The image of one, or a copy from that.
  };

  // The upload of the whole operand to its place, whether or not that is needed.
  device::TransferSpec whole;
  Precision precision;
  Source source = Source::link;
  // The largest real or imaginary part, where that is known without looking.
  std::optional<double> largest{};
  device::Buffer buffer{};  // Unless the memory is the caller's or the pool's.
  // Of the bytes in `buffer`, if those are to be cached when the call ends.
  std::shared_ptr<device::Checksums> checksums{};

  template <class T>
  DeviceView<T> view() const {
    return {reinterpret_cast<T*>(whole.device), whole.rows, whole.cols, whole.device_ld};
  }
};

}  // namespace lapwing
