// After any routine, whatever a later call finds on the GPU is what the host holds.
#include <list>

#include "device/transfer/checksums.hpp"
#include "lapwing/kept.hpp"
#include "reuse/traffic.hpp"
#include "staging/transaction.hpp"
#include "support/sample.hpp"

namespace lapwing::test {
namespace {

template <class T>
void expect_same_on_gpu(HostView<T> a, Region region) {
  Gpu gpu;
  Transaction call(gpu.device(), Memory::host, true);
  const auto on_gpu = call.load_unscreened(Operand<const T>{a.data, a.rows, a.cols, a.ld}, region);
  const Matrix<T> seen = gpu.download(on_gpu);
  try {
    call.begin_writing();
  } catch (const device::StaleCopy&) {
    return;
  }
  EXPECT_TRUE(identical(seen, a, region));
}

// Calls visit(view) for each floating-point array.
template <class Visitor>
void for_each_matrix(const Sample& sample, Visitor visit) {
  const api::Call call = sample.call();
  for (int i = 0; i < call.count(); ++i) {
    if (!call.facts(i).has_entries() || call.parameter(i).element == api::Element::integer)
      continue;
    SCOPED_TRACE(call.parameter(i).name);
    with_type(call.precision(i), [&]<class T>(T) { visit(call.view<T, Space::host>(i)); });
  }
}

void expect_coherent(const Sample& sample) {
  for_each_matrix(sample, [](auto a) {
    for (const Region region : {Region::all(), Region::lower(), Region::upper()}) {
      expect_same_on_gpu(a, region);
    }
  });
}

class Coherence : public Reusing, public testing::WithParamInterface<const api::Routine*> {
 protected:
  Coherence() { allow_cpu_calls(); }

 private:
  ScopedTuning tuning_{"reuse.smallest_bytes=1,block=4,transfer.shared_from_bytes=512"};
};

TEST_P(Coherence, OfTheCache) {
  const Sample input = Sample::draw(*GetParam(), 5, 14);
  SCOPED_TRACE(input.text());
  lapwing_free_buffers();
  Sample first = input;
  const int status = first.run();
  expect_coherent(first);
  for (int round = 0; round < 2; ++round) {
    Sample again = input;
    EXPECT_EQ(again.run(), status);
    EXPECT_TRUE(again.same_as(first));
  }
}

TEST_P(Coherence, OfKeptArrays) {
  for (int round = 0; round < 3; ++round) {
    Sample sample = Sample::draw(*GetParam(), 5, 14);
    SCOPED_TRACE(sample.text());
    const int status = Sample(sample).run();
    std::list<Kept> kept;
    for_each_matrix(sample,
                    [&](auto a) { kept.emplace_back(a.data, a.ld * (a.cols - 1) + a.rows); });
    if (round > 0) expect_coherent(sample);
    EXPECT_EQ(sample.run(), status) << lapwing_last_error();
    expect_coherent(sample);
  }
}

INSTANTIATE_TEST_SUITE_P(, Coherence, testing::ValuesIn(routines_with_drivers("dz")),
                         [](const auto& test) { return test.param->name; });

}  // namespace
}  // namespace lapwing::test
