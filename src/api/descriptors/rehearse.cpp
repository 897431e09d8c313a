#include "api/descriptors/rehearse.hpp"

#include <array>
#include <cmath>
#include <cstring>
#include <random>

#include "api/descriptors/checks.hpp"
#include "api/descriptors/cpu_call.hpp"
#include "api/descriptors/make_up.hpp"
#include "host/lapack.hpp"

namespace lapwing::api {
namespace {

using drivers::routing::Rehearsal;

// Never reverses the order of two sizes, on which many of LAPACK's rules depend.
Index scaled_size(Index size, double factor, Index order) {
  const auto given = static_cast<double>(size);
  const double thickened = std::fmin(std::floor(given / factor), static_cast<double>(order));
  return static_cast<Index>(std::fmax(std::round(given * factor), thickened));
}

// Any triangle of a matrix is well conditioned, and positive definite if it is taken as Hermitian.
void fill_dominant(const Call& call, int i) {
  // Band storage has corners, and the rehearsal should not be the first to touch their pages.
  const auto entries = static_cast<std::size_t>(call.facts(i).extent());
  std::memset(call.address(i), 0, entries * call.entry_bytes(i));
  std::minstd_rand random(i + 1);  // A pencil of two equal matrices would be too easy.
  make_up(call, i, [&](const Structure& matrix, Index row, Index col) {
    const Index shift = row == col && matrix.cols > 1 ? min(matrix.rows, matrix.cols) : 0;
    return static_cast<double>(random()) * (1.0 / std::minstd_rand::max()) - 0.5 +
           static_cast<double>(shift);
  });
}

std::optional<Rehearsal> time_scaled(const Call& model, void* function, double factor,
                                     Index order) {
  std::array<Index, max_arguments> integers{};
  Call call = model;
  for (int i = 0; i < call.count(); ++i) {
    const Role role = call.parameter(i).role;
    if (role == Role::callback && call.facts(i).referenced) return std::nullopt;
    if (call.parameter(i).is_written_option()) {
      integers[i] = call.facts(i).is_read ? static_cast<unsigned char>(model.option(i)) : 0;
      call.rebind(i, &integers[i]);
    }
    if (role != Role::size && role != Role::count && role != Role::integer) continue;
    const Index value = model.integer(i);
    const auto in_proportion = static_cast<Index>(std::round(static_cast<double>(value) * factor));
    integers[i] = role == Role::size ? scaled_size(value, factor, order)
                                     : (value > 0 ? max(in_proportion, 1) : value);
    call.rebind(i, &integers[i]);
  }
  call = Call(model.routine(), call.arguments());
  for (int i = 0; i < call.count(); ++i) {
    if (call.parameter(i).role != Role::leading_dimension) continue;
    integers[i] = max(call.facts(i).minimum, 1);
    call.rebind(i, &integers[i]);
  }

  CpuCall small(Call(model.routine(), call.arguments()));
  for (int i = 0; i < call.count(); ++i) {
    if (!call.parameter(i).is_operand()) continue;
    small.allocate(i, static_cast<Index>(small.call().facts(i).extent()));
    fill_dominant(small.call(), i);
  }
  if (find_illegal_argument(small.call())) return std::nullopt;

  const host::InsideCpuLibrary inside;
  small.prepare(function);
  Index info = 0;
  const auto rehearsal = drivers::routing::time_rehearsal(
      model.routine().signature.flops(small.call().arguments()), [&] { info = small.invoke(); });
  return info == 0 ? std::optional(rehearsal) : std::nullopt;
}

}  // namespace

// A rehearsal is only advice, and the GPU may yet serve a program that has no CPU library.
std::optional<Rehearsal> rehearse(const Call& model, FunctionRef<void*()> cpu_routine,
                                  double factor, Index order) {
  try {
    void* const function = cpu_routine();
    return function == nullptr ? std::nullopt : time_scaled(model, function, factor, order);
  } catch (const host::LibraryError&) {
    return std::nullopt;
  } catch (const IllegalArgument&) {
    return std::nullopt;
  } catch (const std::bad_alloc&) {
    return std::nullopt;
  }
}

}  // namespace lapwing::api
