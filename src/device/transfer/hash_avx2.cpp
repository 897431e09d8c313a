// On x86-64 this file alone is compiled for AVX2, so it must share no inline function with others.
#define XXH_INLINE_ALL
#include <xxhash.h>

namespace lapwing::device {

void add_with_avx2(void* state, const void* data, size_t bytes) {
  XXH3_128bits_update(static_cast<XXH3_state_t*>(state), data, bytes);
}

}  // namespace lapwing::device
