#include "sample.hpp"

#include <cmath>
#include <cstring>
#include <stdexcept>

#include "api/descriptors/checks.hpp"
#include "api/descriptors/make_up.hpp"
#include "core/text.hpp"
#include "support/draw.hpp"
#include "support/generators.hpp"
#include "support/gpu.hpp"

namespace lapwing::test {
namespace {

using api::Element;
using api::Role;

template <class R>
int has_positive_real_part(const R* value) {
  return *value > 0 ? 1 : 0;
}

// Diagonals are real and dominant, so matrices are positive definite and well conditioned.
double separated_entry(const api::Structure& matrix, Index row, Index col) {
  const bool is_matrix = min(matrix.rows, matrix.cols) > 1;
  return is_matrix && row == col ? 10 + static_cast<double>(col) : random_scalar<double>();
}

template <Space S>
View<float, S> as_floats(void* first, std::size_t bytes) {
  return {static_cast<float*>(first), static_cast<Index>(bytes / sizeof(float))};
}

}  // namespace

ApiSample::ApiSample(const api::Routine& routine, unsigned seed, std::size_t integer_width)
    : routine_(&routine),
      integer_width_(integer_width),
      storage_(routine.signature.parameters.size(), std::vector<std::byte>(sizeof(ComplexDouble))) {
  // Scalars are small enough to be a tolerance or a rank threshold.
  constexpr ValueRanges ranges{.size = {2, 6},
                               .count = {1, 2},
                               .integer = {1, 4},
                               .scalar_unit = 1.0 / 80,
                               .leading_dimension = room};
  reseed(seed);
  for (int attempt = 0;; ++attempt) {
    if (attempt == 10000) throw std::logic_error(concat("no legal call of ", routine.name));
    if (draw_values(call(), ranges) && !api::find_illegal_argument(call()).has_value()) break;
  }
  api::Call shapes = call();
  for (int i = 0; i < shapes.count(); ++i) {
    if (shapes.parameter(i).is_operand()) fill_array(shapes, i);
  }
  shapes = call();
  supply_workspace(shapes);
}

void ApiSample::fill_array(const api::Call& shapes, int i) {
  const api::Facts& array = shapes.facts(i);
  const Index entries = array.stride == room ? room * max(room, array.cols)
                                             : max(room, static_cast<Index>(array.extent()));
  storage_[i].resize(entries * shapes.entry_bytes(i));
  if (shapes.parameter(i).element != Element::integer) {
    // A row-major call reads other parts of the square.
    const Index parts = shapes.entry_bytes(i) / (is_single_at(i) ? sizeof(float) : sizeof(double));
    for (Index k = 0; k < entries * parts; ++k) set_real(i, random_scalar<double>(), k);
  }
  api::make_up(call(), i, &separated_entry);
  if (array.pivots.kind != api::PivotRule::Kind::none) exchange_neighbours(shapes, i);
}

void ApiSample::exchange_neighbours(const api::Call& call, int i) {
  // An upper triangle is factored from its last row to its first.
  bool upwards = false;
  for (int k = 0; k < i; ++k) upwards = upwards || !call.entries_read(k).contains(1, 0);
  for (Index k = 0; k < call.integers(i).size; ++k) {
    set_integer(i, min(upwards ? max(k, 1) : k + 2, call.facts(i).pivots.limit), k);
  }
}

// Generously, since the tables' minima only decide what the drop-in forwards.
void ApiSample::supply_workspace(api::Call& call) {
  constexpr Index spare = 2048;
  routine_->signature.describe_workspace(call);
  for (int i = 0; i < call.count(); ++i) {
    const api::Parameter& parameter = call.parameter(i);
    if (parameter.role == Role::fixed) set_integer(i, call.facts(i).minimum);
    if (parameter.role == Role::length) set_integer(i, call.facts(i).minimum + spare);
    if (parameter.role == Role::work || (parameter.is_operand() && call.facts(i).minimum > 0)) {
      const Index least = call.facts(parameter.length >= 0 ? parameter.length : i).minimum;
      storage_[i].resize((least + spare) * call.entry_bytes(i));
    }
  }
}

api::Call ApiSample::call() const {
  const Addresses addresses = const_cast<ApiSample*>(this)->all();
  return {*routine_, {addresses.data(), integer_width_}};
}

std::string ApiSample::description() const {
  return concat(routine_->name, ' ', call().shape_text());
}

Addresses ApiSample::all() {
  Addresses addresses;
  for (std::size_t i = 0; i < storage_.size(); ++i) {
    addresses.push_back(storage_[i].data());
    if (routine_->signature.parameters[i].role != Role::callback) continue;
    addresses.back() = is_single(routine_->precision)
                           ? reinterpret_cast<void*>(has_positive_real_part<float>)
                           : reinterpret_cast<void*>(has_positive_real_part<double>);
  }
  return addresses;
}

Addresses ApiSample::visible() {
  const Addresses every = all();
  Addresses addresses;
  for (std::size_t i = 0; i < every.size(); ++i) {
    if (!routine_->signature.parameters[i].is_hidden()) addresses.push_back(every[i]);
  }
  return addresses;
}

int ApiSample::position(int i) const {
  int count = 0;
  for (const api::Parameter& parameter : routine_->signature.parameters.first(i + 1)) {
    count += parameter.is_hidden() ? 0 : 1;
  }
  return count;
}

void ApiSample::set_integer(int i, Index value, Index entry) {
  std::memcpy(&storage_[i].at(entry * integer_width_), &value, integer_width_);
}

void ApiSample::set_option(int i, char letter) { storage_[i][0] = static_cast<std::byte>(letter); }

bool ApiSample::is_single_at(int i) const {
  const bool other = routine_->signature.parameters[i].element == Element::other_precision;
  return is_single(routine_->precision) != other;
}

void ApiSample::set_real(int i, double value, Index part) {
  if (is_single_at(i)) {
    reinterpret_cast<float*>(storage_[i].data())[part] = static_cast<float>(value);
  } else {
    reinterpret_cast<double*>(storage_[i].data())[part] = value;
  }
}

std::vector<double> ApiSample::numbers(int i) const {
  const auto read = [&]<class Number>(Number) {
    const auto* first = reinterpret_cast<const Number*>(storage_[i].data());
    return std::vector<double>(first, first + storage_[i].size() / sizeof(Number));
  };
  if (routine_->signature.parameters[i].element == Element::integer) {
    return integer_width_ == sizeof(int) ? read(int{}) : read(Index{});
  }
  return is_single_at(i) ? read(float{}) : read(double{});
}

int ApiSample::on_device(FunctionRef<bool(const api::Parameter&)> is_chosen,
                         FunctionRef<int(Addresses)> action) {
  Addresses addresses = visible();
  std::vector<int> moved;
  for (int i = 0; i < static_cast<int>(storage_.size()); ++i) {
    const api::Parameter& parameter = routine_->signature.parameters[i];
    if (!parameter.is_operand() || !is_chosen(parameter)) continue;
    Gpu gpu;
    const std::size_t bytes = storage_[i].size();
    void* copy = addresses[position(i) - 1] = gpu.device().backend().allocate(bytes);
    gpu.stream().upload(as_floats<Space::host>(storage_[i].data(), bytes),
                        as_floats<Space::device>(copy, bytes));
    moved.push_back(i);
  }
  const int status = action(addresses);
  for (const int i : moved) {
    Gpu gpu;
    void* copy = addresses[position(i) - 1];
    gpu.stream().download(as_floats<Space::device>(copy, storage_[i].size()),
                          as_floats<Space::host>(storage_[i].data(), storage_[i].size()));
    gpu.device().backend().release(copy);
  }
  return status;
}

std::string difference(const ApiSample& actual, const ApiSample& expected, double tolerance,
                       const ApiSample* original) {
  const auto parameters = expected.routine().signature.parameters;
  for (int i = 0; i < static_cast<int>(parameters.size()); ++i) {
    if (!parameters[i].is_operand() || actual.bytes(i) == expected.bytes(i)) continue;
    if (actual.call().facts(i).destroyed) continue;
    const std::vector<double> x = actual.numbers(i);
    const std::vector<double> y = expected.numbers(i);
    const bool is_scratch = original != nullptr && parameters[i].access != api::Access::in;
    const std::vector<double> before = is_scratch ? original->numbers(i) : std::vector<double>();
    for (std::size_t k = 0; k < y.size(); ++k) {
      const bool close = std::fabs(x[k] - y[k]) <= tolerance * (1 + std::fabs(y[k]));
      if (close || x[k] == y[k] || (is_scratch && before[k] == y[k])) continue;
      return concat(parameters[i].name, '[', k, "] is ", std::to_string(x[k]), ", not ",
                    std::to_string(y[k]));
    }
  }
  return "";
}

}  // namespace lapwing::test
