#include "support/sample.hpp"

#include <cstring>
#include <stdexcept>
#include <tuple>

#include "api/c_api.hpp"
#include "api/checks.hpp"
#include "core/settings.hpp"
#include "core/text.hpp"
#include "support/call.hpp"
#include "support/generators.hpp"

namespace lapwing::test {
namespace {

using api::Role;

// netlib's names tell the structure that an argument must have.
Region nonzero_part(std::string_view name) {
  if (name == "t") return Region::upper();
  return name == "h" ? Region::upper(1) : Region::all();
}

// The other triangle of a Hermitian matrix keeps its poison, where the table says which that is.
template <class T>
void fill(HostView<T> a, Region read, Region nonzero) {
  const Real<T> shrink = Real<T>{0.5} / static_cast<Real<T>>(max(a.rows, a.cols));
  for (Index j = 0; j < a.cols; ++j) {
    for (Index i = 0; i < a.rows; ++i) {
      if (read.real_diagonal && !read.contains(i, j)) continue;
      a(i, j) = nonzero.contains(i, j) ? random_scalar<T>() * shrink : T(0);
    }
    if (j < a.rows) a(j, j) = T(2 + random_scalar<Real<T>>());
  }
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
  const DeviceForm on_host(false);
  for (int attempt = 0; attempt < 2000; ++attempt) {
    Sample sample(routine);
    sample.draw_values(smallest, largest);
    const api::Call unplaced = sample.call();
    bool promising = !unplaced.is_empty() && unplaced.gpu_can_run();
    for (int i = 0; i < unplaced.count(); ++i)
      promising = promising && unplaced.facts(i).rule_holds;
    if (!promising) continue;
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

void Sample::draw_values(Index smallest, Index largest) {
  const api::Call blank = call();
  Index size = smallest;
  for (int i = 0; i < blank.count(); ++i) {
    const api::Parameter& parameter = blank.parameter(i);
    const std::string_view name = parameter.name;
    if (parameter.role == Role::size) {
      set_integer(i, size = random_index(smallest, largest));
    } else if (name == "ilo" || name == "ihi") {
      set_integer(i, name == "ilo" ? 1 : size);
    } else if (name == "nrhs") {
      // Never 0, with which many routines have nothing to do.
      set_integer(i, random_index(1, largest));
    } else if (parameter.role == Role::count) {
      set_integer(i, random_index(0, 3) == 0 ? size : random_index(0, largest / 2));
    } else if (parameter.role == Role::integer) {
      // An increment, or an end of a range of rows.
      set_integer(
          i, random_index(0, 1) == 0 ? 1 : random_index(1, name.starts_with("inc") ? 3 : largest));
    } else if (parameter.role == Role::option) {
      const std::string_view letters = parameter.letters;
      values_[i].bytes[0] =
          static_cast<std::byte>(letters[random_index(0, std::ssize(letters) - 1)]);
    } else if (parameter.role == Role::scalar) {
      api::with_type(blank.precision(i), [&]<class T>(T) {
        const T value = T(2) + random_scalar<T>();
        if (name != "abstol") std::memcpy(&values_[i], &value, sizeof(T));
      });
    }
  }
}

void Sample::draw_arrays() {
  const api::Call unplaced = call();
  for (int i = 0; i < unplaced.count(); ++i) {
    if (unplaced.parameter(i).role != Role::leading_dimension) continue;
    // The CPU library's cstedc and zstedc write outside Z's rows when it has padding.
    const bool packed = std::string_view(routine_->name).ends_with("stedc");
    set_integer(i, max(unplaced.facts(i).minimum, 1) + (packed ? 0 : random_index(0, 3)));
  }
  const api::Call shapes = call();
  for (int i = 0; i < shapes.count(); ++i) {
    const api::Facts& facts = shapes.facts(i);
    if (!facts.has_entries()) continue;
    const std::size_t bytes = shapes.entry_bytes(i);
    arrays_[i] = {facts.rows * bytes, max(facts.stride, facts.rows) * bytes,
                  static_cast<std::size_t>(facts.cols)};
    arrays_[i].fill_with_poison();
    if (shapes.parameter(i).access == api::Access::out) continue;
    void* const first = arrays_[i].first_entry();
    if (shapes.parameter(i).element == api::Element::integer) {
      for (int row = 0; row < facts.rows; ++row) static_cast<int*>(first)[row] = row + 1;
    } else {
      api::with_type(shapes.precision(i), [&]<class T>(T) {
        fill(HostView<T>{static_cast<T*>(first), facts.rows, facts.cols, facts.stride},
             facts.region, nonzero_part(shapes.parameter(i).name));
      });
    }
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
