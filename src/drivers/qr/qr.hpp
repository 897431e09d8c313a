// geqrf, which factors a matrix as it arrives.
#pragma once

#include "algorithms/qr/qr.hpp"
#include "drivers/in_core_or_else.hpp"
#include "out_of_core/factorizations.hpp"
#include "staging/streamed.hpp"

namespace lapwing::drivers {

template <class T>
Index geqrf(Transaction& call, Operand<T> a, Operand<T> tau) {
  const auto in_core = [&]() -> Index {
    Streamed streamed(call);
    const auto factors = streamed.add_screened(a);
    const auto scalars = call.output(tau);
    algorithms::geqrf(call.stream(), factors, scalars, streamed);
    streamed.finish();
    call.store(scalars, tau);
    return 0;
  };
  return in_core_or_else(call, in_core, [&] { return out_of_core::geqrf(call, a, tau); });
}

}  // namespace lapwing::drivers
