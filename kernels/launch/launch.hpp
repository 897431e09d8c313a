// What the CUDA module's two halves share: the table of operations and the context they run in.
#pragma once

#include <cuda_runtime_api.h>

#include <cstddef>
#include <string_view>

#include "device/backend.hpp"
#include "device/operation.hpp"

// It brought the instruction by which a block writes to another's shared memory without waiting.
#define LAPWING_FIRST_CUDA_FOR_CLUSTERS 12010

namespace lapwing::cuda {

class VendorHandles;

// Throws DeviceError unless the status is success.
void check(cudaError_t status, const char* what);

// A function of the driver, which the module does not link to so that it loads without one.
// Throws DeviceError.
void* driver_function(const char* name);

// Device memory through which the blocks of a cooperative kernel exchange messages. A message is
// recognised by the tag in the high half of each 64-bit word. Tags only grow, so the memory need
// not be cleared between launches.
struct MessageBuffer {
  static constexpr std::size_t bytes = 1 << 20;

  void* memory;
  unsigned first_tag;
};

// One queue, as an operation sees it.
class Context {
 public:
  cudaStream_t stream() const { return stream_; }
  const device::Properties& properties() const { return *properties_; }
  int multiprocessors() const { return properties_->multiprocessors; }
  device::Workspace& workspace() const { return *workspace_; }

  virtual VendorHandles& vendor() = 0;
  // Reserves `tags` consecutive tags that no message in the room has.
  virtual MessageBuffer message_buffer(unsigned tags) = 0;

 protected:
  ~Context() = default;

  cudaStream_t stream_ = nullptr;
  const device::Properties* properties_ = nullptr;
  device::Workspace* workspace_ = nullptr;
};

using Handler = void (*)(Context& context, const void* operation);

void register_handler(std::string_view key, Handler handler);

// Registers launch(Context&, const Operation&), found by argument-dependent lookup, for each
// operation in a list.
struct Registration {
  template <class... Operations>
  explicit Registration(device::List<Operations...> /*list*/) {
    (register_handler(device::key_of<Operations>(),
                      [](Context& context, const void* operation) {
                        launch(context, *static_cast<const Operations*>(operation));
                      }),
     ...);
  }
};

}  // namespace lapwing::cuda
