#include "binding/stubs.hpp"

namespace lapwing::binding {

// The assembly below repeats these sizes, and the offsets of the members.
constexpr std::size_t stub_bytes = 16;
static_assert(Stub::most == 16384 && sizeof(Stub) == 24 && sizeof(CaughtCall) == 264);

#pragma GCC visibility push(hidden)
extern "C" {
[[gnu::used]] constinit std::array<Stub, Stub::most> lapwing_stubs{};
void lapwing_stub_code();  // The first stub's. The others follow at equal steps.
void lapwing_stub_jump();
void lapwing_stub_catch();
void lapwing_stub_pass(CaughtCall* call, std::uintptr_t function);
}
#pragma GCC visibility pop

namespace {

#if defined(__x86_64__) || defined(__aarch64__)
constexpr std::size_t usable_stubs = Stub::most;
#else
constexpr std::size_t usable_stubs = 0;
#endif

constinit std::atomic<std::size_t> stubs_asked_for{0};

std::uintptr_t first_stub() { return reinterpret_cast<std::uintptr_t>(lapwing_stub_code); }

}  // namespace

void CaughtCall::pass_to(std::uintptr_t function) { lapwing_stub_pass(this, function); }

Stub* Stub::claim() {
  const std::size_t index = stubs_asked_for++;
  return index < usable_stubs ? &lapwing_stubs[index] : nullptr;
}

const Stub* Stub::at(std::uintptr_t address) {
  const std::size_t index = (address - first_stub()) / stub_bytes;
  return index < usable_stubs ? &lapwing_stubs[index] : nullptr;
}

void Stub::jump_to(std::uintptr_t entry_point, const void* context) {
  code_ = lapwing_stub_jump;
  function_ = entry_point;
  context_ = context;
}

void Stub::hand_to(Handler handler, const void* context) {
  code_ = lapwing_stub_catch;
  function_ = reinterpret_cast<std::uintptr_t>(handler);
  context_ = context;
}

std::uintptr_t Stub::address() const {
  return first_stub() + (this - lapwing_stubs.data()) * stub_bytes;
}

bool Stub::jumps() const { return code_ == lapwing_stub_jump; }

}  // namespace lapwing::binding

// A stub puts its record's address in a scratch register, and jumps to the record's code.
#if defined(__x86_64__)
// r11 is passed on, because mold's lazy binding needs it.
asm(R"(
  .macro lapwing_function name
    .balign 16
    .globl \name
    .hidden \name
    .type \name, @function
    \name:
    .cfi_startproc
  .endm
  .macro lapwing_frame bytes
    endbr64
    push %rbp
    .cfi_def_cfa_offset 16
    .cfi_offset %rbp, -16
    mov %rsp, %rbp
    .cfi_def_cfa_register %rbp
    sub $\bytes, %rsp
  .endm
  .macro lapwing_return
    leave
    .cfi_def_cfa %rsp, 8
    ret
    .cfi_endproc
  .endm
  .pushsection .text

lapwing_function lapwing_stub_code
  .set .Lrecord, 0
  .rept 16384
    endbr64
    lea lapwing_stubs + .Lrecord(%rip), %r10
    jmp *(%r10)
    int3
    int3
    .set .Lrecord, .Lrecord + 24
  .endr
  .cfi_endproc

lapwing_function lapwing_stub_jump
  endbr64
  movq 16(%r10), %xmm4
  jmp *8(%r10)
  .cfi_endproc

lapwing_function lapwing_stub_catch
  lapwing_frame 272
  .set .Lplace, 0
  .irp name, rdi, rsi, rdx, rcx, r8, r9, rax, r11
    mov %\name, .Lplace(%rsp)
    .set .Lplace, .Lplace + 8
  .endr
  .irp i, 0, 1, 2, 3, 4, 5, 6, 7
    movaps %xmm\i, 80 + 16 * \i(%rsp)
  .endr
  lea 16(%rbp), %rax
  mov %rax, 256(%rsp)
  mov 16(%r10), %rdi
  mov %rsp, %rsi
  call *8(%r10)
  mov 208(%rsp), %rax
  mov 216(%rsp), %rdx
  movaps 224(%rsp), %xmm0
  movaps 240(%rsp), %xmm1
  lapwing_return

lapwing_function lapwing_stub_pass
  lapwing_frame 336
  mov %rdi, -8(%rbp)
  mov %rsi, -16(%rbp)
  mov %rdi, %r10
  mov 256(%r10), %rax
  .set .Lplace, 0
  .rept 20
    movups .Lplace(%rax), %xmm0
    movaps %xmm0, .Lplace(%rsp)
    .set .Lplace, .Lplace + 16
  .endr
  .set .Lplace, 0
  .irp name, rdi, rsi, rdx, rcx, r8, r9, rax, r11
    mov .Lplace(%r10), %\name
    .set .Lplace, .Lplace + 8
  .endr
  .irp i, 0, 1, 2, 3, 4, 5, 6, 7
    movaps 80 + 16 * \i(%r10), %xmm\i
  .endr
  call *-16(%rbp)
  mov -8(%rbp), %r10
  mov %rax, 208(%r10)
  mov %rdx, 216(%r10)
  movaps %xmm0, 224(%r10)
  movaps %xmm1, 240(%r10)
  lapwing_return
  .popsection
)");
#elif defined(__aarch64__)
// "hint 34" is the landing pad for indirect calls.
asm(R"(
  .macro lapwing_function name
    .balign 16
    .globl \name
    .hidden \name
    .type \name, %function
    \name:
    .cfi_startproc
  .endm
  .macro lapwing_frame bytes
    hint 34
    stp x29, x30, [sp, -16]!
    .cfi_def_cfa_offset 16
    .cfi_offset x29, -16
    .cfi_offset x30, -8
    mov x29, sp
    .cfi_def_cfa_register x29
    sub sp, sp, \bytes
  .endm
  .macro lapwing_return
    mov sp, x29
    ldp x29, x30, [sp], 16
    .cfi_def_cfa sp, 0
    .cfi_restore x29
    .cfi_restore x30
    ret
    .cfi_endproc
  .endm
  .macro lapwing_arguments move, call
    \move x0, x1, [\call]
    \move x2, x3, [\call, 16]
    \move x4, x5, [\call, 32]
    \move x6, x7, [\call, 48]
    \move x8, x15, [\call, 64]
    \move q0, q1, [\call, 80]
    \move q2, q3, [\call, 112]
    \move q4, q5, [\call, 144]
    \move q6, q7, [\call, 176]
  .endm
  .macro lapwing_results move, call
    \move x0, x1, [\call, 208]
    \move q0, q1, [\call, 224]
  .endm
  .pushsection .text

lapwing_function lapwing_stub_code
  .set .Lrecord, 0
  .rept 16384
    hint 34
    adrp x9, lapwing_stubs + .Lrecord
    add x9, x9, :lo12:lapwing_stubs + .Lrecord
    b .Ldispatch
    .set .Lrecord, .Lrecord + 24
  .endr
.Ldispatch:
  ldr x17, [x9]
  br x17
  .cfi_endproc

lapwing_function lapwing_stub_jump
  hint 34
  ldr d4, [x9, 16]
  ldr x17, [x9, 8]
  br x17
  .cfi_endproc

lapwing_function lapwing_stub_catch
  lapwing_frame 272
  lapwing_arguments stp, sp
  add x10, x29, 16
  str x10, [sp, 256]
  ldp x17, x0, [x9, 8]
  mov x1, sp
  blr x17
  lapwing_results ldp, sp
  lapwing_return

lapwing_function lapwing_stub_pass
  lapwing_frame 336
  str x0, [x29, -8]
  mov x9, x0
  mov x17, x1
  ldr x10, [x9, 256]
  .set .Lplace, 0
  .rept 10
    ldp q0, q1, [x10, .Lplace]
    stp q0, q1, [sp, .Lplace]
    .set .Lplace, .Lplace + 32
  .endr
  lapwing_arguments ldp, x9
  blr x17
  ldr x9, [x29, -8]
  lapwing_results stp, x9
  lapwing_return
  .popsection
)");
#else
extern "C" {
void lapwing_stub_code() {}
void lapwing_stub_jump() {}
void lapwing_stub_catch() {}
void lapwing_stub_pass(lapwing::binding::CaughtCall* /*call*/, std::uintptr_t /*function*/) {}
}
#endif
