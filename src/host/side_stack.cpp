#include "host/side_stack.hpp"

#include <sys/mman.h>
#include <ucontext.h>

#include <cstddef>
#include <exception>
#include <new>
#include <utility>

#include "os/on_longjmp.hpp"

namespace lapwing::host {
namespace {

// The sanitizers lose track of a thread that changes stacks.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
constexpr bool can_change_stacks = false;
#else
constexpr bool can_change_stacks = true;
#endif

class SideStack {
 public:
  // The one that this thread is running on, if any.
  static inline constinit thread_local SideStack* current = nullptr;

  explicit SideStack(FunctionRef<void()> work)
      : work_(work),
        memory_(mmap(nullptr, stack_bytes, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_STACK | MAP_NORESERVE, -1, 0)) {
    if (memory_ == MAP_FAILED) throw std::bad_alloc();
    mprotect(memory_, guard_bytes, PROT_NONE);
    getcontext(&side_);
    side_.uc_stack = {.ss_sp = memory_, .ss_flags = 0, .ss_size = stack_bytes};
    side_.uc_link = &callers_;
    makecontext(&side_, start, 0);
  }
  SideStack(const SideStack&) = delete;
  SideStack& operator=(const SideStack&) = delete;
  ~SideStack() { close(); }

  void run() {
    const os::OnLongjmp on_jump([](void* self) { static_cast<SideStack*>(self)->close(); }, this);
    for (resume(); errand_ != nullptr; resume()) (*errand_)();
    if (failure_) std::rethrow_exception(failure_);
  }

  void send_home(FunctionRef<void()> errand) {
    errand_ = &errand;
    swapcontext(&side_, &callers_);
    errand_ = nullptr;
    if (is_abandoned_) throw Abandoned{};
  }

 private:
  // No std::exception, so that no handler takes it for a failure of the GPU.
  struct Abandoned {};

  static constexpr std::size_t stack_bytes = std::size_t{8} << 20;
  static constexpr std::size_t guard_bytes = std::size_t{64} << 10;

  static void start() {
    SideStack& self = *current;
    try {
      self.work_();
    } catch (...) {
      if (!self.is_abandoned_) self.failure_ = std::current_exception();
    }
  }

  void resume() {
    current = this;
    swapcontext(&callers_, &side_);
    current = nullptr;
  }

  void close() {
    is_abandoned_ = true;
    if (errand_ != nullptr) resume();
    if (memory_ != nullptr) munmap(std::exchange(memory_, nullptr), stack_bytes);
  }

  FunctionRef<void()> work_;
  void* memory_;
  ucontext_t callers_{};
  ucontext_t side_{};
  const FunctionRef<void()>* errand_ = nullptr;
  bool is_abandoned_ = false;
  std::exception_ptr failure_;
};

}  // namespace

void on_side_stack(FunctionRef<void()> work) {
  if (!can_change_stacks || SideStack::current != nullptr) return work();
  SideStack(work).run();
}

void on_callers_stack(FunctionRef<void()> errand) {
  if (SideStack::current == nullptr) return errand();
  SideStack::current->send_home(errand);
}

}  // namespace lapwing::host
