// A thread that is started while one of these lives takes none of the program's signals.
#pragma once

#include <pthread.h>

#include <csignal>
#include <initializer_list>

namespace lapwing::os {

class SignalsBlocked {
 public:
  SignalsBlocked() {
    sigset_t blocked;
    sigfillset(&blocked);
    // A thread's own faults must still reach the program's handlers.
    for (const int fault : {SIGSEGV, SIGBUS, SIGFPE, SIGILL}) sigdelset(&blocked, fault);
    pthread_sigmask(SIG_BLOCK, &blocked, &previous_);
  }
  SignalsBlocked(const os::SignalsBlocked&) = delete;
  SignalsBlocked& operator=(const os::SignalsBlocked&) = delete;
  ~SignalsBlocked() { pthread_sigmask(SIG_SETMASK, &previous_, nullptr); }

 private:
  sigset_t previous_{};
};

}  // namespace lapwing::os
