// Every routine, on every surface, refuses each illegal argument before it touches anything.
#include <gtest/gtest.h>

#include <cmath>
#include <limits>
#include <string_view>

#include "api/descriptors/checks.hpp"
#include "api/descriptors/fortran_call.hpp"
#include "api/surfaces/c/public.hpp"
#include "core/text.hpp"
#include "cula.h"
#include "exports.hpp"

namespace {
int xerbla_position = 0;
}

extern "C" void xerbla_(const char* /*name*/, const int* position, std::size_t /*length*/) {
  xerbla_position = *position;
}

namespace lapwing::test {
namespace {

using api::Role;

// Calls `check` with each way of making one value illegal, and the index of that argument.
void for_each_illegal_value(const api::Routine& routine, FunctionRef<void(ApiSample&, int)> check) {
  const ApiSample legal(routine, 1);
  const api::Call call = legal.call();
  for (int i = 0; i < call.count(); ++i) {
    const api::Parameter& parameter = call.parameter(i);
    ApiSample sample = legal;
    if (parameter.role == Role::size || parameter.role == Role::count) {
      sample.set_integer(i, -1);
    } else if (parameter.role == Role::leading_dimension) {
      sample.set_integer(i, max(call.facts(i).minimum, 1) - 1);
    } else if (parameter.role == Role::option && call.facts(i).is_read &&
               !std::string_view(parameter.letters).ends_with('*')) {
      sample.set_option(i, '/');
    } else {
      continue;
    }
    // An earlier argument's rule may mention this one, and then takes the blame.
    const api::Call spoiled = sample.call();
    int blamed = 0;
    while (blamed < i && spoiled.facts(blamed).rule_holds) ++blamed;
    SCOPED_TRACE(concat(legal.description(), ", with a bad ", parameter.name));
    check(sample, blamed);
  }
}

void expect_blame(int status, const ApiSample& sample, int i) {
  const std::string words =
      concat(": argument ", sample.position(i), " (", sample.call().parameter(i).name, ") ");
  EXPECT_EQ(status, -sample.position(i)) << sample.description();
  EXPECT_NE(std::string(lapwing_last_error()).find(words), std::string::npos)
      << lapwing_last_error();
}

TEST(Arguments, IllegalValuesAreBlamedInBothForms) {
  for (const CExport& c : c_exports()) {
    for_each_illegal_value(c.routine, [&](ApiSample& sample, int i) {
      const ApiSample before = sample;
      expect_blame(c.on_host(sample.visible()), sample, i);
      expect_blame(c.on_device(sample.visible()), sample, i);
      EXPECT_EQ(difference(sample, before), "");
    });
  }
}

TEST(Arguments, CulaGivesThePositionAsItsErrorInfo) {
  ASSERT_EQ(culaInitialize(), culaNoError);
  for (const CulaExport& cula : cula_exports()) {
    for_each_illegal_value(cula.routine, [&](ApiSample& sample, int i) {
      EXPECT_EQ(cula.on_host(sample.visible()), culaArgumentError);
      EXPECT_EQ(culaGetErrorInfo(), sample.position(i));
    });
  }
  culaShutdown();
}

// The blame comes from the CPU library, so this also holds the tables to netlib's rules.
TEST(Arguments, TheDropInLeavesIllegalValuesToTheCpuLibrary) {
  const ScopedRoute route(LAPWING_ROUTE_GPU);
  const long long calls_before = lapwing_gpu_calls(nullptr);
  int compared = 0;
  for (const DropInExport& symbol : drop_in_exports()) {
    const api::Signature& signature = symbol.routine.signature;
    const bool has_info = signature.parameters.back().role == Role::info;
    const bool is_checked = has_info || signature.row_major != nullptr;  // larfb is not.
    if (symbol.name != concat(symbol.routine.name, '_') || !is_checked) continue;
    for_each_illegal_value(symbol.routine, [&](ApiSample& sample, int i) {
      const int last = sample.call().count() - 1;
      xerbla_position = 0;
      api::call_fortran(drop_in_symbol(symbol.name), sample.all().data(), last + 1);
      // Some libraries keep to their own xerbla, and OpenBLAS's getrs does not set info.
      const Index blamed = max(has_info ? -sample.call().integer(last) : 0, xerbla_position);
      if (blamed == 0) return;
      EXPECT_EQ(blamed, i + 1);
      ++compared;
    });
  }
  EXPECT_GT(compared, 100);
  EXPECT_EQ(lapwing_gpu_calls(nullptr), calls_before);
}

TEST(Arguments, OnlyUnreferencedArraysMayBeNull) {
  for (const CExport& c : c_exports()) {
    ApiSample sample(c.routine, 2);
    const api::Call call = sample.call();
    Addresses fewest = sample.visible();
    for (int i = 0; i < call.count(); ++i) {
      if (!call.parameter(i).is_operand()) continue;
      Addresses addresses = sample.visible();
      (call.facts(i).has_entries() ? addresses : fewest)[sample.position(i) - 1] = nullptr;
      if (call.facts(i).has_entries()) expect_blame(c.on_host(addresses), sample, i);
    }
    EXPECT_GE(c.on_host(fewest), 0) << lapwing_last_error();
  }
}

TEST(Arguments, DeviceFormsRefuseEachHostMatrix) {
  for (const CExport& c : c_exports()) {
    ApiSample sample(c.routine, 3);
    const api::Call call = sample.call();
    for (int i = 0; i < call.count(); ++i) {
      const api::Parameter& left = call.parameter(i);
      if (!call.facts(i).has_entries() || left.element == api::Element::integer) continue;
      const int status = sample.on_device([&](const api::Parameter& p) { return &p != &left; },
                                          [&](const Addresses& a) { return c.on_device(a); });
      expect_blame(status, sample, i);
    }
  }
}

// Calls `check` with a function that makes the call, for each route and form.
void for_each_way(const CExport& c, FunctionRef<void(FunctionRef<int(ApiSample&)>)> check) {
  for (const int route : {LAPWING_ROUTE_GPU, LAPWING_ROUTE_CPU}) {
    const ScopedRoute chosen(route);
    check([&](ApiSample& sample) { return c.on_host(sample.visible()); });
    check([&](ApiSample& sample) {
      return sample.on_device([](const api::Parameter&) { return true; },
                              [&](const Addresses& a) { return c.on_device(a); });
    });
  }
}

TEST(Arguments, PivotsOutOfRangeAreRefused) {
  for (const CExport& c : c_exports()) {
    const ApiSample legal(c.routine, 4);
    const api::Call call = legal.call();
    for (int i = 0; i < call.count(); ++i) {
      const api::PivotRule& rule = call.facts(i).pivots;
      if (rule.kind == api::PivotRule::Kind::none) continue;
      // The last is a 2 x 2 block's first pivot without its second.
      for (const Index pivot : {Index{0}, rule.limit + 1, -rule.limit - 1, Index{-1}}) {
        for_each_way(c, [&](FunctionRef<int(ApiSample&)> make_call) {
          ApiSample sample = legal;
          sample.set_integer(i, pivot, rule.first);
          const ApiSample before = sample;
          expect_blame(make_call(sample), sample, i);
          EXPECT_EQ(difference(sample, before), "");
        });
      }
    }
  }
}

TEST(Arguments, RoutinesThatCannotBearNonFiniteInputRefuseIt) {
  for (const CExport& c : c_exports()) {
    if (!c.routine.signature.refuses_non_finite) continue;
    const ApiSample legal(c.routine, 5);
    const api::Call call = legal.call();
    int i = 0;
    while (!call.parameter(i).is_operand() || call.parameter(i).element == api::Element::integer)
      ++i;
    for_each_way(c, [&](FunctionRef<int(ApiSample&)> make_call) {
      ApiSample sample = legal;
      // The first entry of band storage may be outside the matrix.
      const bool is_complex_array =
          call.precision(i) == Precision::c || call.precision(i) == Precision::z;
      sample.set_real(i, INFINITY, call.structure(i).diagonal_row * (is_complex_array ? 2 : 1));
      const ApiSample before = sample;
      expect_blame(make_call(sample), sample, i);
      EXPECT_EQ(difference(sample, before), "") << sample.description();
    });
  }
}

TEST(Arguments, EmptyCallsSucceedAndRunNowhere) {
  const long long calls_before = lapwing_gpu_calls(nullptr) + lapwing_cpu_calls(nullptr);
  for (const CExport& c : c_exports()) {
    ApiSample sample(c.routine, 6);
    const api::Call call = sample.call();
    for (int i = 0; i < call.count(); ++i) {
      const Role role = call.parameter(i).role;
      if (role == Role::size || role == Role::count) sample.set_integer(i, 0);
    }
    // Such as ilo and ihi, which must follow the sizes down.
    if (!sample.call().is_empty() || api::find_illegal_argument(sample.call()).has_value())
      continue;
    for_each_way(c, [&](FunctionRef<int(ApiSample&)> make_call) {
      EXPECT_EQ(make_call(sample), 0) << sample.description() << ": " << lapwing_last_error();
    });
  }
  EXPECT_EQ(lapwing_gpu_calls(nullptr) + lapwing_cpu_calls(nullptr), calls_before);
}

TEST(Messages, NameTheRoutineTheArgumentAndTheCause) {
  double a[4] = {1, 2, 2, 4};
  double b[2] = {1, 1};
  int ipiv[2] = {1, 7};
  const auto sentence = [](int status) { return concat(status, " ", lapwing_last_error()); };
  EXPECT_EQ(sentence(lapwing_dgesv(2, 1, a, 1, ipiv, b, 2)),
            "-4 lapwing_dgesv: argument 4 (lda) is 1, but must be at least 2");
  EXPECT_EQ(sentence(lapwing_dgetrs('x', 2, 1, a, 2, ipiv, b, 2)),
            "-1 lapwing_dgetrs: argument 1 (trans) is 'x', but must be 'N', 'T' or 'C'");
  EXPECT_EQ(sentence(lapwing_dpotrf('\0', 2, a, 2)),
            "-1 lapwing_dpotrf: argument 1 (uplo) is character 0, but must be 'U' or 'L'");
  EXPECT_EQ(sentence(lapwing_dorgqr(1, 2, 1, a, 2, b)),
            "-2 lapwing_dorgqr: argument 2 (n) is 2, but must satisfy n <= m");
  EXPECT_EQ(sentence(lapwing_dgetrf(2, 2, nullptr, 2, ipiv)),
            "-3 lapwing_dgetrf: argument 3 (a) is null");
  EXPECT_EQ(sentence(lapwing_dgetrs('N', 2, 1, a, 2, ipiv, b, 2)),
            "-6 lapwing_dgetrs: argument 6 (ipiv) holds 7 at position 2, but pivots name the rows "
            "from 1 to 2");
  EXPECT_EQ(sentence(lapwing_device_dpotrf('L', 2, a, 2)),
            "-3 lapwing_device_dpotrf: argument 3 (a) is not in device memory");
  const int most = std::numeric_limits<int>::max();
  EXPECT_EQ(sentence(lapwing_dpotrf('L', most, a, most)),
            "-3 lapwing_dpotrf: argument 3 (a) is 2147483647 x 2147483647 with stride 2147483647, "
            "which no memory can hold");
  EXPECT_EQ(
      sentence(lapwing_dgesv(2, 1, a, 2, ipiv, b, 2)),
      "2 lapwing_dgesv: info is 2: that diagonal entry of U is exactly zero, so the matrix is "
      "singular");
}

TEST(Messages, DeviceArraysMustBeAlignedAndLongEnough) {
  void* memory = nullptr;
  int pitch = 0;
  ASSERT_EQ(culaDeviceMalloc(&memory, &pitch, 64, 64, sizeof(ComplexDouble)), culaNoError);
  auto* shifted = reinterpret_cast<ComplexDouble*>(static_cast<char*>(memory) + 8);
  EXPECT_EQ(lapwing_device_zpotrf('L', 2, shifted, 2), -3);
  EXPECT_STREQ(lapwing_last_error(),
               "lapwing_device_zpotrf: argument 3 (a) is not aligned to 16 bytes");
  EXPECT_EQ(lapwing_device_dpotrf('L', 1 << 15, static_cast<double*>(memory), 1 << 15), -3);
  EXPECT_EQ(culaDeviceFree(memory), culaNoError);
}

}  // namespace
}  // namespace lapwing::test
