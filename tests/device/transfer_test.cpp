#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>
#include <vector>

#include "core/error.hpp"
#include "device/memory/pinned_buffer.hpp"
#include "device/operations/elementwise.hpp"
#include "device/transfer/transfer_engine.hpp"
#include "support/support.hpp"

namespace lapwing::test {
namespace {

using device::TransferSpec;

constexpr Region regions[] = {Region::all(),
                              Region::lower(),
                              Region::upper(),
                              Region::strictly(Uplo::lower),
                              Region::hermitian(Uplo::lower),
                              Region::hermitian(Uplo::upper),
                              Region::upper(1),
                              Region{3, 2}};

// On the calling thread and on one or several others; in one piece, and in pieces shorter than a
// column.
void for_each_engine(FunctionRef<void(Gpu&)> body) {
  for (const auto& [tuning, threads] :
       {std::pair{"", 0},
        {"transfer.slot_bytes=256", 1},
        {"transfer.slot_bytes=1024,transfer.shared_from_bytes=0", 1},
        {"transfer.slot_bytes=256,transfer.shared_from_bytes=0", 5}}) {
    LAPWING_TRACE(tuning, "threads", threads);
    const ScopedTuning scope(tuning);
    Gpu gpu({.staging_threads = threads});
    body(gpu);
  }
}

double carry(Gpu& gpu, const TransferSpec& spec) {
  return gpu.device().transfers().carry(spec, gpu.stream());
}

template <class T>
double largest_part(const Matrix<T>& a) {
  constexpr Index parts = is_complex<T> ? 2 : 1;
  return max_norm(
      HostView<Real<T>>{reinterpret_cast<Real<T>*>(a.data), parts * a.rows, a.cols, parts * a.ld});
}

template <class T>
void expect_round_trip(Gpu& gpu, Index rows, Index cols, Region region) {
  const Matrix<T> source(poisoned_outside(random_matrix<T>(rows, cols), region),
                         random_index(0, 5));
  const Matrix<T> expected = part(source, region);
  const Scratch<T> on_device(gpu.stream(), rows, cols);
  EXPECT_EQ(carry(gpu, TransferSpec::upload(source, on_device, region).template scanning<T>()),
            largest_part(expected));
  const Region written{region.below, region.above};
  const Matrix<T> target(poisoned<T>(rows, cols), random_index(0, 5));
  carry(gpu, TransferSpec::download(on_device, target.view(), written));
  EXPECT_TRUE(identical(target, poisoned_outside(expected, written)));
}

LAPWING_TYPED_SUITE(Transfers);

TYPED_TEST(Transfers, MoveExactlyTheRegionOfAnyShape) {
  for_each_engine([](Gpu& gpu) {
    for (const auto& [rows, cols] : {std::pair{1, 1}, {1, 90}, {150, 2}, {21, 21}, {12, 30}}) {
      for (const Region& region : regions) {
        LAPWING_TRACE(rows, "x", cols, "region", &region - regions);
        expect_round_trip<TypeParam>(gpu, rows, cols, region);
      }
    }
  });
}

TYPED_TEST(Transfers, MoveMatricesOfManyFullSlots) {
  Gpu gpu({.staging_threads = 3});
  const Index n = on_simulator() ? 400 : 2500;
  expect_round_trip<TypeParam>(gpu, n + 1, n, Region::all());
  expect_round_trip<TypeParam>(gpu, n, n, Region::hermitian(Uplo::lower));
  expect_round_trip<TypeParam>(gpu, n * n / 2 + 1, 2, Region::all());
}

TYPED_TEST(Transfers, FindNonFiniteEntriesInAnyPosition) {
  using T = TypeParam;
  using Limits = std::numeric_limits<Real<T>>;
  for_each_engine([](Gpu& gpu) {
    const Scratch<T> on_device(gpu.stream(), 37, 3);
    for (const Real<T> value : {Limits::quiet_NaN(), -Limits::infinity(), -Limits::denorm_min()}) {
      const double expected = std::isfinite(value) ? -value : INFINITY;
      for (const Index position : {0, 1, 36, 37, 64, 110}) {
        const Matrix<T> a(37, 3);
        if constexpr (is_complex<T>) {
          a(position % 37, position / 37).im = value;
        } else {
          a(position % 37, position / 37) = value;
        }
        EXPECT_EQ(carry(gpu, TransferSpec::upload(a, on_device).template scanning<T>()), expected);
        EXPECT_EQ(
            carry(gpu,
                  TransferSpec::on_host<T>(TransferSpec::Task::scan, a).template scanning<T>()),
            expected);
      }
    }
  });
}

TEST(Transfers, TakePinnedMemoryAsItIs) {
  for_each_engine([](Gpu& gpu) {
    for (const Region region : {Region::all(), Region::lower()}) {
      const Matrix<double> a = poisoned_outside(random_matrix<double>(40, 30), region);
      const device::PinnedBuffer buffer(gpu.device().backend(), sizeof(double) * 43 * 30);
      const HostView<double> pinned(reinterpret_cast<double*>(buffer.memory()), 40, 30, 43);
      std::copy_n(a.data, 43 * 30, pinned.data);
      const Scratch<double> on_device(gpu.stream(), 40, 30);
      const auto from_pinned = [](TransferSpec spec) {
        spec.pinned = true;
        return spec;
      };
      EXPECT_EQ(carry(gpu, from_pinned(
                               TransferSpec::upload(pinned, on_device, region).scanning<double>())),
                max_norm(part(a, region)));
      gpu.stream().submit(op::ScaleByPowerOfTwo<double>{on_device, 1, region});
      carry(gpu, from_pinned(TransferSpec::download(on_device, pinned, region)));
      EXPECT_TRUE(identical(pinned, poisoned_outside(scaled(a, 2), region)));
      EXPECT_TRUE(
          is_poison_outside(HostView<double>(pinned.data + 40, 3, 30, 43), Region::lower(-30)));
    }
  });
}

TEST(Transfers, SendLittleMoreThanATriangle) {
  LAPWING_NEEDS_SIMULATOR();
  const ScopedTuning scope("transfer.slot_bytes=16384");
  Gpu gpu;
  const Matrix<double> a(200, 200);
  const Scratch<double> on_device(gpu.stream(), 200, 200);
  const auto before = simulator_control()->usage(0).bytes_to_device;
  carry(gpu, TransferSpec::upload(a, on_device, Region::lower()));
  EXPECT_LT(simulator_control()->usage(0).bytes_to_device - before, 0.6 * 8 * 200 * 200);
}

TEST(Transfers, OverlapBothDirectionsInOrderWithTheirEvents) {
  for_each_engine([](Gpu& gpu) {
    Stream& stream = gpu.stream();
    device::TransferEngine& engine = gpu.device().transfers();
    const Matrix<double> a = random_matrix<double>(50, 24);
    const Matrix<double> result = poisoned<double>(50, 24);
    const Scratch<double> on_device(stream, 50, 24);
    std::vector<device::Transfer> downloads;
    for (Index j = 0; j < a.cols; j += 4) {
      const DeviceView<double> panel = on_device.col_range(j, 4);
      engine.start(TransferSpec::upload(a.col_range(j, 4), panel), &stream.record()).wait(stream);
      stream.submit(op::ScaleByPowerOfTwo<double>{panel, 2});
      downloads.push_back(
          engine.start(TransferSpec::download(panel, result.col_range(j, 4)), &stream.record()));
    }
    for (device::Transfer& download : downloads) download.wait(stream);
    EXPECT_TRUE(identical(result, scaled(a, 4)));
  });
}

// On a GPU, a kernel then moves the small one as words, whatever they hold.
TEST(Transfers, ReadASmallBlockExactlyAfterALargeDownload) {
  Gpu gpu;
  const Matrix<double> a = poisoned_outside(random_matrix<double>(400, 400), Region::lower());
  const Scratch<double> on_device = gpu.upload(a.view());
  EXPECT_TRUE(identical(gpu.download(on_device.view()), a));
  EXPECT_TRUE(identical(gpu.download(on_device.block(3, 5, 7, 9)), a.block(3, 5, 7, 9)));
}

TEST(Transfers, ReadWhatWasThereBeforeTheWorkThatFollows) {
  for_each_engine([](Gpu& gpu) {
    Stream& stream = gpu.stream();
    const Scratch<double> x(stream, 100);
    stream.submit(op::Fill<double>{x, 1, 1});
    const auto overwrite = [&] { stream.submit(op::Fill<double>{x, 2, 2}); };
    EXPECT_EQ(stream.read(x.view(), overwrite), std::vector<double>(100, 1));
    EXPECT_EQ(stream.read(x.view()), std::vector<double>(100, 2));
  });
}

TEST(Transfers, TouchPagesWithoutChangingThem) {
  for_each_engine([](Gpu& gpu) {
    const Matrix<double> a = random_matrix<double>(300, 9);
    const Matrix<double> touched(a.view());
    carry(gpu, TransferSpec::on_host<double>(TransferSpec::Task::touch, touched));
    EXPECT_TRUE(identical(touched, a));
  });
}

TEST(Transfers, WorkAfterOneIsCancelled) {
  for_each_engine([](Gpu& gpu) {
    const Matrix<double> a = random_matrix<double>(90, 20);
    const Scratch<double> on_device(gpu.stream(), 90, 20);
    gpu.device().transfers().start(TransferSpec::upload(a, on_device), &gpu.stream().record());
    expect_round_trip<double>(gpu, 30, 30, Region::all());
    gpu.device().transfers().synchronize();
  });
}

TEST(Transfers, ReportAFailedCopyOrWaitAndRecover) {
  LAPWING_NEEDS_SIMULATOR();
  for_each_engine([](Gpu& gpu) {
    const Matrix<double> a = random_matrix<double>(32, 5);
    const Scratch<double> on_device(gpu.stream(), 32, 5);
    for (const auto step : {simulator::Step::copy, simulator::Step::wait}) {
      for (Index k = 1;; ++k) {
        const Matrix<double> result = poisoned<double>(32, 5);
        bool reported = false;
        simulator_control()->arm({step, k});
        try {
          gpu.stream().upload(a, on_device.view());
          gpu.stream().download(on_device, result.view());
        } catch (const DeviceError&) {
          reported = true;
        }
        ASSERT_EQ(reported, simulator_control()->disarm()) << k;
        gpu.device().backend().synchronize();
        if (reported) continue;
        EXPECT_TRUE(k > 1 && identical(result, a));
        break;
      }
    }
  });
}

}  // namespace
}  // namespace lapwing::test
