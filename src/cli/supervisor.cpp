#include "supervisor.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>

#include "system_error.hpp"

namespace lapwing::cli {
namespace {

// Takes a blocked signal, if it is pending or comes in time.
bool take_signal(int number, long nanoseconds) {
  sigset_t only;
  sigemptyset(&only);
  sigaddset(&only, number);
  const timespec patience{0, nanoseconds};
  return sigtimedwait(&only, nullptr, &patience) == number;
}

// An idle process in the command's group. Nothing in a signal says whether it was sent to one
// process or to the whole group; but if the witness has it too, then so has the program.
class Witness {
 public:
  // The signals must be blocked already.
  explicit Witness(char** program) {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0) return;
    process_ = fork();
    if (process_ == 0) {
      close(ends[0]);
      drop_name(program);
      answer(ends[1]);
    }
    close(ends[1]);
    socket_ = ends[0];
    const timeval patience{.tv_sec = 5, .tv_usec = 0};  // It may have been stopped.
    setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
  }
  Witness(const Witness&) = delete;
  Witness& operator=(const Witness&) = delete;
  ~Witness() { dismiss(); }

  // For a signal that this process has just taken.
  bool also_got(int number) {
    if (!ask(number)) return false;
    // Repeats that came meanwhile may have merged into one there, and must not seem to be ours
    // alone.
    while (number < SIGRTMIN && take_signal(number, 0)) ask(number);
    return true;
  }

 private:
  // A pkill that is meant for the command must not find the witness too.
  static void drop_name(char** program) {
    while (program[1] != nullptr) ++program;
    char* const first = program_invocation_name;
    std::memset(first, 0, *program + std::strlen(*program) - first);
    prctl(PR_SET_NAME, "signal-witness");
  }

  [[noreturn]] static void answer(int socket) {
    // A batch system signals a job's processes one after another.
    constexpr long grace_nanoseconds = 20'000'000;
    for (int number = 0; recv(socket, &number, sizeof number, 0) > 0;) {
      const bool got = take_signal(number, grace_nanoseconds);
      send(socket, &got, sizeof got, MSG_NOSIGNAL);
    }
    _exit(0);
  }

  bool ask(int number) {
    bool got = false;
    ssize_t length = send(socket_, &number, sizeof number, MSG_NOSIGNAL);
    if (length > 0) {
      do {
        length = recv(socket_, &got, sizeof got, 0);
      } while (length < 0 && errno == EINTR);
    }
    if (length <= 0) dismiss();
    return got;
  }

  // From then on every signal is passed on.
  void dismiss() {
    if (process_ > 0) {
      kill(process_, SIGKILL);
      waitpid(process_, nullptr, 0);
    }
    close(socket_);
    process_ = socket_ = -1;
  }

  pid_t process_ = -1;
  int socket_ = -1;
};

}  // namespace

int become(char** program) {
  execvp(program[0], program);
  const int cause = errno;
  std::fprintf(stderr, "lapwing: cannot run %s: %s\n", program[0], std::strerror(cause));
  return cause == ENOENT ? 127 : 126;
}

int supervise(char** program) {
  sigset_t passed;
  sigfillset(&passed);
  for (const int job_control : {SIGTSTP, SIGTTIN, SIGTTOU}) sigdelset(&passed, job_control);
  sigset_t inherited_mask;
  sigprocmask(SIG_BLOCK, &passed, &inherited_mask);
  const auto inherited_handler = std::signal(SIGCHLD, SIG_DFL);

  // The child is there before the witness, so that it misses nothing that the witness gets; and the
  // program starts after both.
  std::array<int, 2> gate{};
  if (pipe2(gate.data(), O_CLOEXEC) != 0) fail("start the program");
  const pid_t child = fork();
  if (child < 0) fail("start the program");
  if (child == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    close(gate[1]);
    char opened = 0;
    if (read(gate[0], &opened, 1) != 1) _exit(1);
    std::signal(SIGCHLD, inherited_handler);
    sigprocmask(SIG_SETMASK, &inherited_mask, nullptr);
    _exit(become(program));
  }
  Witness witness(program);
  if (write(gate[1], "", 1) != 1) fail("start the program");
  for (const int end : gate) close(end);

  int status = 0;
  while (waitpid(child, &status, WNOHANG) == 0) {
    const int number = sigwaitinfo(&passed, nullptr);
    if (number <= 0 || number == SIGCHLD) continue;
    const bool reached_child = witness.also_got(number) && getpgid(child) == getpgrp();
    if (!reached_child) kill(child, number);
  }
  return status;
}

int imitate(int status) {
  if (!WIFSIGNALED(status)) return WEXITSTATUS(status);
  const int number = WTERMSIG(status);
  const rlimit no_core{};
  setrlimit(RLIMIT_CORE, &no_core);
  std::signal(number, SIG_DFL);
  sigset_t fatal;
  sigemptyset(&fatal);
  sigaddset(&fatal, number);
  sigprocmask(SIG_UNBLOCK, &fatal, nullptr);
  std::raise(number);
  return 128 + number;
}

}  // namespace lapwing::cli
