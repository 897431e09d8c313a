#include "device/transfer/hash.hpp"

#include "core/made_once.hpp"
#include "os/pages.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace lapwing::device {

// hash_avx2.cpp: the same function of the library, two to three times as fast.
void add_with_avx2(void* state, const void* data, std::size_t bytes);

namespace {

using Secret = std::array<std::byte, XXH3_SECRET_DEFAULT_SIZE>;

Secret draw_secret() {
  Secret secret{};
  os::fill_at_random(secret.data(), secret.size());
  return secret;
}

}  // namespace

Hash::Hash() {
  static_assert(sizeof state_ >= sizeof(XXH3_state_t));
  const Secret& secret = made_once([] { return draw_secret(); });
  XXH3_128bits_reset_withSecret(reinterpret_cast<XXH3_state_t*>(&state_), &secret, sizeof secret);
}

void Hash::add(const void* data, std::size_t bytes) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) return add_with_avx2(&state_, data, bytes);
#endif
  XXH3_128bits_update(reinterpret_cast<XXH3_state_t*>(&state_), data, bytes);
}

Digest Hash::digest() const {
  const XXH128_hash_t hash = XXH3_128bits_digest(reinterpret_cast<const XXH3_state_t*>(&state_));
  return {hash.low64, hash.high64};
}

}  // namespace lapwing::device
