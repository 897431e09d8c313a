// geqrf, which factors a matrix as it arrives.
#pragma once

#include "algorithms/qr/qr.hpp"
#include "drivers/in_core_or_else.hpp"
#include "out_of_core/factorizations.hpp"
#include "staging/recovery/on_cpu.hpp"
#include "staging/streamed.hpp"

namespace lapwing::drivers {

template <class T>
Index geqrf(Transaction& call, Operand<T> a, Operand<T> tau) {
  const auto in_core = [&]() -> Index {
    Homecoming home(call, a);
    const auto on_gpu = [&] {
      const auto scalars = call.room_for(tau);
      Streamed streamed(call, home);
      streamed.add_list(scalars, in_space<Space::host>(tau));
      algorithms::geqrf(call.stream(), streamed.add_screened(a), scalars, streamed);
      streamed.finish();
    };
    call.with_recovery(on_gpu, [&] {
      on_cpu::finish_qr(Op::none, a, std::span(tau.data, tau.rows), home.progress().columns);
    });
    return 0;
  };
  return in_core_or_else(call, in_core, [&] { return out_of_core::geqrf(call, a, tau); });
}

}  // namespace lapwing::drivers
