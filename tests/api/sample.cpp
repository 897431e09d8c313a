#include "sample.hpp"

#include <cmath>
#include <cstring>
#include <stdexcept>
#include <string_view>

#include "api/checks.hpp"
#include "core/text.hpp"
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

Index integer_named(const api::Call& call, std::string_view name) {
  for (int i = 0; i < call.count(); ++i) {
    if (call.parameter(i).name != name) continue;
    return call.parameter(i).role == Role::option ? call.option(i) : call.integer(i);
  }
  return 0;
}

// Where the diagonal's j-th entry is stored, or -1 if the array is no matrix.
Index diagonal_entry(const api::Call& call, int i, Index j) {
  const api::Facts& array = call.facts(i);
  const std::string_view name = call.parameter(i).name;
  const bool lower = integer_named(call, "uplo") == 'L';
  if (name == "ap") {
    const Index n = integer_named(call, "n");
    if (j >= n) return -1;
    return lower ? j * n - j * (j - 1) / 2 : j * (j + 3) / 2;
  }
  if (name == "ab")
    return j * array.stride + (lower ? 0 : array.rows - 1 - integer_named(call, "kl"));
  return array.stride == ApiSample::room ? j * (array.stride + 1) : -1;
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
  reseed(seed);
  for (int attempt = 0;; ++attempt) {
    if (attempt == 10000) throw std::logic_error(concat("no legal call of ", routine.name));
    choose_values();
    if (!call().is_empty() && !api::find_illegal_argument(call()).has_value()) break;
  }
  api::Call shapes = call();
  for (int i = 0; i < shapes.count(); ++i) {
    if (shapes.parameter(i).is_operand()) fill_array(shapes, i);
  }
  shapes = call();
  supply_workspace(shapes);
}

void ApiSample::choose_values() {
  for (int i = 0; i < static_cast<int>(storage_.size()); ++i) {
    const api::Parameter& parameter = routine_->signature.parameters[i];
    const std::string_view letters = parameter.letters;
    const auto last_letter = static_cast<Index>(letters.find_last_not_of('*'));
    switch (parameter.role) {
      case Role::size: set_integer(i, random_index(2, 6)); break;
      case Role::count: set_integer(i, random_index(1, 2)); break;
      case Role::integer: set_integer(i, random_index(1, 4)); break;
      case Role::leading_dimension: set_integer(i, room); break;
      case Role::option: set_option(i, letters[random_index(0, last_letter)]); break;
      case Role::scalar:
        // Small enough to be a tolerance or a rank threshold.
        for (const Index part : {0, 1}) set_real(i, (1.5 + random_scalar<double>()) / 64, part);
        break;
      default: break;
    }
  }
}

// Diagonals are real and dominant, so matrices are positive definite and well conditioned.
void ApiSample::fill_array(const api::Call& call, int i) {
  const api::Parameter& parameter = call.parameter(i);
  const api::Facts& array = call.facts(i);
  const Index entries =
      array.stride == room ? room * room : max(room, static_cast<Index>(array.extent()));
  storage_[i].resize(entries * call.entry_bytes(i));
  if (parameter.element == Element::integer) {
    const bool pivots = array.pivots.kind != api::PivotRule::Kind::none;
    for (Index k = 0; k < entries; ++k) {
      // An upper triangle is factored from its last row to its first.
      const Index next_row = integer_named(call, "uplo") == 'U' ? max(k, 1) : k + 2;
      const Index plain = parameter.access == api::Access::in ? 1 : 0;
      set_integer(i, pivots ? min(next_row, array.pivots.limit) : plain, k);
    }
    return;
  }
  const Index parts = call.entry_bytes(i) / (is_single_at(i) ? sizeof(float) : sizeof(double));
  for (Index k = 0; k < entries * parts; ++k) set_real(i, random_scalar<double>(), k);
  for (Index j = 0; j < room; ++j) {
    const Index k = diagonal_entry(call, i, j);
    if (k < 0 || k >= entries) break;
    set_real(i, 0, k * parts + parts - 1);
    set_real(i, 10 + static_cast<double>(j), k * parts);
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
    if (parameter.role == Role::work) {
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
