// Runs an action if longjmp leaves the scope of this object, when no destructor would.
//
// Programs jump out of their xerbla and their callbacks. The C library's longjmp runs the clean-up
// handlers of its first threads interface, which is still exported but no longer declared.
#pragma once

#include <pthread.h>

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" {
void _pthread_cleanup_push(_pthread_cleanup_buffer*, void (*)(void*), void*) noexcept;
void _pthread_cleanup_pop(_pthread_cleanup_buffer*, int) noexcept;
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

namespace lapwing::os {

// It must lie on the stack. If the thread is cancelled, both the action and destructors run.
class OnLongjmp {
 public:
  OnLongjmp(void (*action)(void*), void* argument) {
    _pthread_cleanup_push(&handler_, action, argument);
  }
  OnLongjmp(const OnLongjmp&) = delete;
  OnLongjmp& operator=(const OnLongjmp&) = delete;
  ~OnLongjmp() { _pthread_cleanup_pop(&handler_, 0); }

 private:
  _pthread_cleanup_buffer handler_{};
};

}  // namespace lapwing::os
