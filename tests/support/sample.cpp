#include "support/sample.hpp"

#include <cstring>
#include <stdexcept>
#include <tuple>

#include "api/descriptors/checks.hpp"
#include "api/descriptors/make_up.hpp"
#include "api/surfaces/c/c_api.hpp"
#include "core/settings.hpp"
#include "core/text.hpp"
#include "support/call.hpp"
#include "support/draw.hpp"
#include "support/generators.hpp"

namespace lapwing::test {
namespace {

using api::Role;

double dominant_entry(const api::Structure& matrix, Index row, Index col) {
  const auto draw = random_scalar<double>();
  return row == col ? 2 + draw : draw / static_cast<double>(2 * max(matrix.rows, matrix.cols));
}

}  // namespace

std::vector<const api::Routine*> routines_with_drivers(std::string_view precisions) {
  std::vector<const api::Routine*> chosen;
  for (const api::Routine* const routine : api::all_routines()) {
    const bool wanted =
        precisions.find(static_cast<char>(routine->precision)) != std::string_view::npos;
    if (wanted && routine->on_gpu != nullptr) chosen.push_back(routine);
  }
  return chosen;
}

std::vector<const api::Routine*> routines_that_go_out_of_core(std::string_view precisions) {
  constexpr std::string_view stems =
      " gesv getrf getrs posv potrf potrs geqrf gels gemm symm hemm syrk herk syr2k her2k trmm "
      "trsm ";
  std::vector<const api::Routine*> routines = routines_with_drivers(precisions);
  std::erase_if(routines, [&](const api::Routine* routine) {
    return stems.find(concat(" ", routine->name + 1, " ")) == std::string_view::npos;
  });
  return routines;
}

Sample Sample::draw(const api::Routine& routine, Index smallest, Index largest) {
  const ValueRanges ranges{.size = {smallest, largest},
                           .count = {0, largest / 2},
                           .integer = {1, largest},
                           .scalar_unit = 1};
  const DeviceForm on_host(false);
  for (int attempt = 0; attempt < 2000; ++attempt) {
    Sample sample(routine);
    if (!draw_values(sample.call(), ranges) || !sample.call().gpu_can_run()) continue;
    sample.draw_arrays();
    if (!find_illegal_argument(sample.call()) && Sample(sample).run_on_cpu() >= 0) return sample;
  }
  throw std::runtime_error(
      concat("no legal call of ", routine.name, " was found: ", api::last_error()));
}

Sample::Sample(const Sample& other) : routine_(other.routine_), values_(other.values_) {
  for (std::size_t i = 0; i < arrays_.size(); ++i) arrays_[i] = other.arrays_[i].clone();
}

void Sample::set_integer(int i, Index value) {
  const auto narrow = static_cast<int>(value);
  std::memcpy(&values_[i], &narrow, sizeof(narrow));
}

void Sample::draw_arrays() {
  const api::Call shapes = call();
  for (int i = 0; i < shapes.count(); ++i) {
    const api::Facts& facts = shapes.facts(i);
    if (!facts.has_entries()) continue;
    const std::size_t bytes = shapes.entry_bytes(i);
    arrays_[i] = {facts.rows * bytes, max(facts.stride, facts.rows) * bytes,
                  static_cast<std::size_t>(facts.cols)};
    // The corners of band storage stay zero, so that a NaN in a result can be seen.
    const bool is_output = shapes.parameter(i).access == api::Access::out;
    if (is_output || shapes.structure(i).storage == api::Structure::Storage::full) {
      arrays_[i].fill_with_poison();
    }
    if (!is_output) api::make_up(call(), i, &dominant_entry);
  }
}

std::array<const void*, api::max_arguments> Sample::addresses() const {
  std::array<const void*, api::max_arguments> all{};
  for (std::size_t i = 0; i < routine_->signature.parameters.size(); ++i) {
    const api::Parameter& parameter = routine_->signature.parameters[i];
    if (parameter.is_operand()) {
      if (arrays_[i].bytes() > 0) all[i] = arrays_[i].first_entry();
    } else if (!parameter.is_hidden() && parameter.role != Role::callback) {
      all[i] = &values_[i];
    }
  }
  return all;
}

api::Call Sample::call() const { return {*routine_, {addresses().data(), sizeof(int)}}; }

std::string Sample::text() const { return concat(routine_->name, ' ', call().shape_text()); }

int Sample::run(FunctionRef<int(FunctionRef<int()>)> around) {
  Arguments arguments;
  const auto in_netlib_order = addresses();
  std::array<const void*, api::max_arguments> visible{};
  auto next = visible.begin();
  for (std::size_t i = 0; i < routine_->signature.parameters.size(); ++i) {
    const api::Parameter& parameter = routine_->signature.parameters[i];
    if (parameter.is_hidden()) continue;
    *next++ = parameter.is_operand() ? arguments.place(arrays_[i]) : in_netlib_order[i];
  }
  const Memory memory = in_device_form() ? Memory::device : Memory::host;
  const auto enter = [&](auto... address) {
    return enter_c(routine_->name, *routine_, memory, {address...});
  };
  return around([&] { return std::apply(enter, visible); });
}

int Sample::run_on_cpu() {
  const Route route = settings::route();
  const DeviceForm on_host(false);
  settings::set_route(Route::cpu);
  const int status = run();
  settings::set_route(route);
  return status;
}

bool Sample::same_as(const Sample& other, int i) const {
  const std::size_t bytes = arrays_[i].bytes();
  return bytes == 0 || std::memcmp(arrays_[i].begin(), other.arrays_[i].begin(), bytes) == 0;
}

bool Sample::same_as(const Sample& other) const {
  for (int i = 0; i < api::max_arguments; ++i) {
    if (!same_as(other, i)) return false;
  }
  return true;
}

}  // namespace lapwing::test
