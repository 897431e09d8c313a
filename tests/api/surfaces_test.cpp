// Every exported routine gives the result of the C API's host form, which tests/routines judges.
#include <dlfcn.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cctype>
#include <string_view>

#include "api/descriptors/fortran_call.hpp"
#include "api/surfaces/c/public.hpp"
#include "cula.h"
#include "exports.hpp"
#include "host/library.hpp"
#include "support/suite.hpp"

namespace lapwing::test {
namespace {

using api::Parameter;
using api::Role;

// A legal call and its outcome. Seeds from `seed` on are tried until the GPU has a route for one.
struct Reference {
  explicit Reference(const api::Routine& routine, unsigned first_seed = 1)
      : seed(first_seed), input(routine, seed), output(input) {
    while (!input.call().gpu_can_run()) input = ApiSample(routine, ++seed);
    output = input;
    status = c_export_of(routine).on_host(output.visible());
    EXPECT_GE(status, 0) << lapwing_last_error();
  }

  unsigned seed;
  ApiSample input;
  ApiSample output;
  int status;
};

// For results that may be rounded differently.
double tolerance(const api::Routine& routine) { return is_single(routine.precision) ? 1e-3 : 1e-9; }

bool every_array(const Parameter& /*parameter*/) { return true; }
bool floating_arrays(const Parameter& parameter) {
  return parameter.element != api::Element::integer;
}

// Level-2 BLAS reaches the GPU only with a kept matrix.
class KeptIfLevel2 {
 public:
  explicit KeptIfLevel2(const api::Call& call) {
    if (call.routine().signature.kind != drivers::Kind::matrix_vector) return;
    int i = 0;
    while (call.parameter(i).role != Role::array) ++i;
    const api::Facts& facts = call.facts(i);
    const auto in_either_layout =
        static_cast<std::size_t>(facts.stride * max(facts.rows, facts.cols));
    matrix_ = call.address(i);
    EXPECT_EQ(lapwing_keep(matrix_, in_either_layout * call.entry_bytes(i)), 0);
  }
  KeptIfLevel2(const KeptIfLevel2&) = delete;
  KeptIfLevel2& operator=(const KeptIfLevel2&) = delete;
  ~KeptIfLevel2() {
    if (matrix_ != nullptr) lapwing_release(matrix_);
  }

 private:
  const void* matrix_ = nullptr;
};

class Surfaces : public testing::Test {
  ScopedRoute route_{LAPWING_ROUTE_GPU};
};

TEST_F(Surfaces, HostFormsRunWhereTheReferencePageSays) {
  for (const CExport& c : c_exports()) {
    const Reference reference(c.routine);
    const bool accelerated =
        c.routine.on_gpu != nullptr && repays_the_link(c.routine.signature.kind);
    EXPECT_EQ(lapwing_last_device() >= 0, accelerated) << reference.input.description();
  }
}

TEST_F(Surfaces, DeviceFormsAgreeWithIntegersOnEitherSide) {
  const ScopedTuning kept_on_gpu("accuracy.hand_over=0");
  unsigned seed = 0;
  for (const CExport& c : c_exports()) {
    for (const auto chosen : {every_array, floating_arrays}) {
      const Reference reference(c.routine, ++seed);
      SCOPED_TRACE(reference.input.description());
      ApiSample sample = reference.input;
      EXPECT_EQ(sample.on_device(chosen, [&](const Addresses& a) { return c.on_device(a); }),
                reference.status)
          << lapwing_last_error();
      EXPECT_EQ(lapwing_last_device() >= 0, c.routine.on_gpu != nullptr);
      EXPECT_EQ(difference(sample, reference.output, tolerance(c.routine), &reference.input), "");
    }
  }
}

TEST_F(Surfaces, TheCpuRouteServesBothForms) {
  const ScopedRoute route(LAPWING_ROUTE_CPU);
  unsigned seed = 0;
  for (const CExport& c : c_exports()) {
    const Reference reference(c.routine, ++seed);
    SCOPED_TRACE(reference.input.description());
    EXPECT_EQ(lapwing_last_device(), -1);
    ApiSample sample = reference.input;
    EXPECT_EQ(sample.on_device(&every_array, [&](const Addresses& a) { return c.on_device(a); }),
              reference.status);
    EXPECT_EQ(difference(sample, reference.output, tolerance(c.routine)), "");
  }
}

void expect_lower_case_options_work() {
  for (const CExport& c : c_exports()) {
    const Reference reference(c.routine);
    ApiSample sample = reference.input;
    const api::Call call = sample.call();
    for (int i = 0; i < call.count(); ++i) {
      if (call.parameter(i).role != Role::option) continue;
      sample.set_option(i, static_cast<char>(std::tolower(call.option(i))));
    }
    EXPECT_EQ(c.on_host(sample.visible()), reference.status) << sample.description();
    EXPECT_EQ(difference(sample, reference.output), "") << sample.description();
  }
}

TEST_F(Surfaces, OptionLettersWorkInLowerCase) {
  expect_lower_case_options_work();
  const ScopedRoute route(LAPWING_ROUTE_CPU);
  expect_lower_case_options_work();
}

TEST_F(Surfaces, FortranNamesAgreeInEveryScheme) {
  const std::vector<DropInExport> exports = drop_in_exports();
  Reference reference(exports.front().routine);
  for (const DropInExport& symbol : exports) {
    if (symbol.cblas_caller != nullptr) continue;
    if (&reference.input.routine() != &symbol.routine) reference = Reference(symbol.routine);
    SCOPED_TRACE(symbol.name + ": " + reference.input.description());
    ApiSample sample(symbol.routine, reference.seed, symbol.integer_width);
    const int last = sample.call().count() - 1;
    const bool has_info = sample.call().parameter(last).role == Role::info;
    if (has_info) sample.set_integer(last, -1);

    const long long calls_before = lapwing_gpu_calls(symbol.routine.name);
    const KeptIfLevel2 kept(sample.call());
    api::call_fortran(drop_in_symbol(symbol.name), sample.all().data(), last + 1);
    EXPECT_EQ(lapwing_gpu_calls(symbol.routine.name), calls_before + 1);
    EXPECT_EQ(has_info ? sample.call().integer(last) : 0, reference.status);
    // The reference's matrix was not kept, so level 2 ran on the other side.
    const bool is_level_2 = symbol.routine.signature.kind == drivers::Kind::matrix_vector;
    EXPECT_EQ(difference(sample, reference.output, is_level_2 ? tolerance(symbol.routine) : 0), "");
  }
}

int cblas_value(const Parameter& option, char letter) {
  const std::string_view name = option.name;
  if (name == "uplo") return letter == 'U' ? 121 : 122;
  if (name == "diag") return letter == 'N' ? 131 : 132;
  if (name == "side") return letter == 'L' ? 141 : 142;
  return letter == 'N' ? 111 : letter == 'T' ? 112 : 113;
}

void call_cblas(const DropInExport& symbol, void* function, int layout, ApiSample& sample) {
  const api::Call call = sample.call();
  Addresses addresses = sample.all();
  std::vector<int> values(addresses.size());
  for (int i = 0; i < call.count(); ++i) {
    if (call.parameter(i).role != Role::option) continue;
    values[i] = cblas_value(call.parameter(i), call.option(i));
    addresses[i] = &values[i];
  }
  addresses.insert(addresses.begin(), &layout);
  symbol.cblas_caller(function, addresses);
}

// Whether the call, made by rows, is no BLAS operation on the transposed matrix.
bool needs_conjugate(const api::Call& call) {
  const api::Routine& routine = call.routine();
  const std::string_view name = routine.name;
  if (routine.signature.kind != drivers::Kind::matrix_vector || name[0] == 's' || name[0] == 'd')
    return false;
  return name.ends_with("hemv") || call.option(name.ends_with("gemv") ? 0 : 1) == 'C';
}

TEST_F(Surfaces, CblasNamesAgreeWithTheCpuLibraryInBothLayouts) {
  const std::vector<DropInExport> exports = drop_in_exports();
  const DropInExport* usual = nullptr;
  unsigned seed = 0;
  for (const DropInExport& symbol : exports) {
    if (symbol.cblas_caller == nullptr) continue;
    if (usual == nullptr || &usual->routine != &symbol.routine) usual = &symbol;
    void* original = host::find_symbol(usual->name);
    for (const int layout : {101, 101, 101, 102}) {
      ApiSample expected(symbol.routine, ++seed);
      ApiSample actual(symbol.routine, seed, symbol.integer_width);
      SCOPED_TRACE(symbol.name + (layout == 101 ? " by rows: " : ": ") + actual.description());
      const long long calls_before = lapwing_gpu_calls(symbol.routine.name);
      // Such a call is forwarded, and this program has a CPU library only for the usual names.
      const bool is_taken = layout == 102 || !needs_conjugate(actual.call());
      if (!is_taken && &symbol != usual) continue;
      call_cblas(*usual, original, layout, expected);
      const KeptIfLevel2 kept(actual.call());
      call_cblas(symbol, drop_in_symbol(symbol.name), layout, actual);
      EXPECT_EQ(lapwing_gpu_calls(symbol.routine.name), calls_before + (is_taken ? 1 : 0));
      EXPECT_EQ(difference(actual, expected, tolerance(symbol.routine)), "");
    }
  }
}

// By its lower-case name, after checking that the upper-case one is the same function.
int call_external(std::string name, const Addresses& addresses) {
  void* function = dlsym(RTLD_DEFAULT, (name + '_').c_str());
  std::transform(name.begin(), name.end(), name.begin(), toupper);
  if (function == nullptr || dlsym(RTLD_DEFAULT, name.c_str()) != function) return -1;
  return api::call_fortran<int>(function, addresses.data(), addresses.size());
}

TEST_F(Surfaces, CulaFunctionsAndExternalsAgree) {
  ASSERT_EQ(culaInitialize(), culaNoError);
  for (const CulaExport& cula : cula_exports()) {
    const Reference reference(cula.routine);
    SCOPED_TRACE(cula.external + ": " + reference.input.description());
    const auto check = [&](const char* form, bool on_device, FunctionRef<int(Addresses)> action) {
      const auto chosen = [&](const Parameter& parameter) {
        return on_device && cula.lies_on_device(parameter);
      };
      ApiSample sample = reference.input;
      EXPECT_EQ(sample.on_device(chosen, action), reference.status > 0 ? culaDataError : 0) << form;
      EXPECT_EQ(culaGetErrorInfo(), reference.status) << form;
      EXPECT_EQ(on_device ? difference(sample, reference.output, tolerance(cula.routine),
                                       &reference.input)
                          : difference(sample, reference.output),
                "")
          << form;
    };
    check("host", false, [&](const Addresses& a) { return cula.on_host(a); });
    check("device", true, [&](const Addresses& a) { return cula.on_device(a); });
    check("external", false,
          [&](const Addresses& a) { return call_external("cula_" + cula.external, a); });
    check("device external", true, [&](Addresses a) {
      Addresses indirect = a;
      std::size_t k = 0;
      for (const Parameter& parameter : cula.routine.signature.parameters) {
        if (parameter.is_hidden()) continue;
        if (cula.lies_on_device(parameter)) indirect[k] = &a[k];
        ++k;
      }
      return call_external("cula_device_" + cula.external, indirect);
    });
  }
  culaShutdown();
}

}  // namespace
}  // namespace lapwing::test
