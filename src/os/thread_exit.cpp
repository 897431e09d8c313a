// The compiler registers a thread_local's destructor through this function. In the libstdc++ that
// packages are linked with, it waits its turn among the atexit handlers. glibc's runs before them
// all, which an exit during the GPU's start relies on.

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" int __cxa_thread_atexit_impl(void (*destroy)(void*), void* object, void* library);

extern "C" int __cxa_thread_atexit(void (*destroy)(void*), void* object, void* library) noexcept {
  return __cxa_thread_atexit_impl(destroy, object, library);
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
