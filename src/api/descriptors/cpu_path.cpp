#include "api/descriptors/cpu_path.hpp"

#include <algorithm>
#include <vector>

#include "api/descriptors/checks.hpp"
#include "api/descriptors/cpu_call.hpp"
#include "host/lapack.hpp"
#include "staging/transaction.hpp"

namespace lapwing::api {
namespace {

Index check_and_invoke(CpuCall& cpu_call) {
  const Call& call = cpu_call.call();
  if (!call.is_empty()) {
    check_pivots(call);
    check_positive(call);
    if (call.routine().signature.refuses_non_finite) check_finite(call);
  }
  const host::InsideCpuLibrary inside;
  if (call.routine().on_cpu != nullptr) return call.routine().on_cpu(call);
  cpu_call.prepare(host::routine(call.routine().name));
  return cpu_call.invoke();
}

// Outputs are fetched too, since LAPACK may leave part of one as it was.
void fetch(const Call& on_device, int i, CpuCall& on_host, Transaction& transaction) {
  on_host.allocate(i, static_cast<Index>(on_device.facts(i).extent()));
  if (on_device.parameter(i).element == Element::integer) {
    std::ranges::copy(transaction.load_integers(on_device.integers(i)),
                      static_cast<int*>(on_host.call().address(i)));
    return;
  }
  with_type(on_device.precision(i), [&]<class T>(T) {
    transaction.stream().download<T>(on_device.view<const T, Space::device>(i),
                                     on_host.call().view<T, Space::host>(i));
  });
}

void give_back(const Call& on_host, int i, const Call& on_device, Transaction& transaction) {
  if (on_host.parameter(i).element == Element::integer) {
    const IntegerOperand target = on_device.integers(i);
    const auto* values = static_cast<const int*>(on_host.address(i));
    transaction.store_integers(std::vector<Index>(values, values + target.size), target);
    return;
  }
  with_type(on_host.precision(i), [&]<class T>(T) {
    transaction.store_from_host<T>(on_host.view<const T, Space::host>(i), on_device.view<T>(i));
  });
}

}  // namespace

Index run_on_cpu(const Call& call, Transaction* transaction) {
  CpuCall cpu_call(call);
  if (transaction == nullptr) return check_and_invoke(cpu_call);

  for (int i = 0; i < call.count(); ++i) {
    if (call.facts(i).has_entries()) fetch(call, i, cpu_call, *transaction);
  }
  const Index info = check_and_invoke(cpu_call);
  for (int i = 0; i < call.count(); ++i) {
    if (call.facts(i).has_entries() && call.parameter(i).access != Access::in) {
      give_back(cpu_call.call(), i, call, *transaction);
    }
  }
  return info;
}

}  // namespace lapwing::api
