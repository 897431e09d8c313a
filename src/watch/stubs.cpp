#include "stubs.hpp"

#include <algorithm>
#include <cerrno>
#include <cstddef>
#include <new>
#include <span>

#include "core/log.hpp"
#include "host/lapack.hpp"

// The first stub's code. The others follow at equal steps.
extern "C" [[gnu::visibility("hidden")]] void lapwing_stub_code();

namespace lapwing::watch {
namespace {

// The assembly below repeats these three numbers. SciPy's wheel takes about 2000 stubs.
#ifdef __x86_64__
constexpr std::size_t stub_count = 16384;
#else
constexpr std::size_t stub_count = 0;
#endif
constexpr std::size_t stub_bytes = 16;
constexpr std::size_t room_for_pending_call = 32;

constinit std::array<Stub, stub_count> stubs{};
constinit std::atomic<std::size_t> stubs_asked_for{0};

std::uintptr_t first_stub() { return reinterpret_cast<std::uintptr_t>(lapwing_stub_code); }

// Lies in the stub's frame, so that nothing is left behind by a call that never returns.
struct PendingCall {
  const Stub* stub;
  log::OtherCall timer;
};
static_assert(sizeof(PendingCall) <= room_for_pending_call);

}  // namespace

Stub* Stub::make(std::string_view routine, std::uintptr_t target) {
  const std::size_t index = stubs_asked_for++;
  if (index >= stubs.size()) return nullptr;
  Stub& stub = stubs[index];
  routine.copy(stub.routine_.data(), stub.routine_.size() - 1);
  stub.target_ = target;
  return &stub;
}

Stub* Stub::shared(std::string_view routine, std::uintptr_t target) {
  for (Stub& stub : std::span(stubs.data(), std::min(stubs_asked_for.load(), stubs.size()))) {
    if (stub.target_ == target && stub.routine() == routine) return &stub;
  }
  return make(routine, target);
}

bool Stub::is_at(std::uintptr_t address) {
  return address - first_stub() < stubs.size() * stub_bytes;
}

std::uintptr_t Stub::address() const { return first_stub() + (this - stubs.data()) * stub_bytes; }

// Returns the function to call.
extern "C" [[gnu::used, gnu::visibility("hidden")]] std::uintptr_t lapwing_stub_enter(
    void* room, std::size_t index) {
  return (new (room) PendingCall{&stubs[index], {}})->stub->target();
}

extern "C" [[gnu::used, gnu::visibility("hidden")]] void lapwing_stub_leave(const void* room) {
  // A callback's calls are already part of the time of the call that Lapwing forwarded.
  if (host::InsideCpuLibrary::active()) return;
  const int callers_errno = errno;
  const auto& call = *static_cast<const PendingCall*>(room);
  call.timer.finish(call.stub->routine());
  errno = callers_errno;
}

}  // namespace lapwing::watch

#ifdef __x86_64__
// The frame holds a copy of 40 words of the caller's stack, which with six registers is more than
// any routine's arguments and hidden lengths; then the registers; then the PendingCall. The stub's
// number goes in r10, because mold's lazy binding needs r11 kept.
asm(R"(
  .pushsection .text
  .balign 16
  .globl lapwing_stub_code
  .hidden lapwing_stub_code
  .type lapwing_stub_code, @function
lapwing_stub_code:
  .cfi_startproc
  .set .Lstub, 0
  .rept 16384
    endbr64
    mov $.Lstub, %r10d
    .byte 0xe9                       # A jmp that is five bytes long, however near its end.
    .long .Lshared - . - 4
    int3
    .set .Lstub, .Lstub + 1
  .endr

.Lshared:
  .set .Lintegers, 40 * 8
  .set .Lreals, .Lintegers + 8 * 8
  .set .Lpending, .Lreals + 8 * 16
  push %rbp
  .cfi_def_cfa_offset 16
  .cfi_offset %rbp, -16
  mov %rsp, %rbp
  .cfi_def_cfa_register %rbp
  sub $.Lpending + 32, %rsp

  .set .Lplace, .Lintegers
  .irp name, rdi, rsi, rdx, rcx, r8, r9, rax, r11
    mov %\name, .Lplace(%rsp)
    .set .Lplace, .Lplace + 8
  .endr
  .irp i, 0, 1, 2, 3, 4, 5, 6, 7
    movaps %xmm\i, .Lreals + 16 * \i(%rsp)
  .endr
  .set .Lplace, 0
  .rept .Lintegers / 16
    movaps 16 + .Lplace(%rbp), %xmm0
    movaps %xmm0, .Lplace(%rsp)
    .set .Lplace, .Lplace + 16
  .endr
  lea .Lpending(%rsp), %rdi
  mov %r10, %rsi
  call lapwing_stub_enter
  mov %rax, %r10

  .set .Lplace, .Lintegers
  .irp name, rdi, rsi, rdx, rcx, r8, r9, rax, r11
    mov .Lplace(%rsp), %\name
    .set .Lplace, .Lplace + 8
  .endr
  .irp i, 0, 1, 2, 3, 4, 5, 6, 7
    movaps .Lreals + 16 * \i(%rsp), %xmm\i
  .endr
  call *%r10

  mov %rax, .Lintegers(%rsp)
  mov %rdx, .Lintegers + 8(%rsp)
  movaps %xmm0, .Lreals(%rsp)
  movaps %xmm1, .Lreals + 16(%rsp)
  lea .Lpending(%rsp), %rdi
  call lapwing_stub_leave
  mov .Lintegers(%rsp), %rax
  mov .Lintegers + 8(%rsp), %rdx
  movaps .Lreals(%rsp), %xmm0
  movaps .Lreals + 16(%rsp), %xmm1
  leave
  .cfi_def_cfa %rsp, 8
  ret
  .cfi_endproc
  .size lapwing_stub_code, . - lapwing_stub_code
  .popsection
)");
#else
void lapwing_stub_code() {}
#endif
