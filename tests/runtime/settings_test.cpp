#include "core/settings.hpp"

#include <unistd.h>

#include <array>
#include <cstdio>
#include <thread>

#include "core/call_counts.hpp"
#include "core/text.hpp"
#include "core/tunable.hpp"
#include "runtime/harness.hpp"

namespace lapwing::test {
namespace {

using log::Reason;

TEST(Settings, ParseSizesWordsAndTuning) {
  in_new_process([] {
    const auto limit = [](const char* text) {
      settings::set("LAPWING_MEMORY_LIMIT", text);
      return settings::memory_limit();
    };
    EXPECT_EQ(limit("4G"), 4UL << 30);
    EXPECT_EQ(limit("1.5GiB"), 3UL << 29);
    EXPECT_EQ(limit("512mb"), 512UL << 20);
    EXPECT_EQ(limit("1000"), 1000UL);
    EXPECT_EQ(limit(""), 0UL);
    settings::set_memory_limit(static_cast<std::size_t>(-1));
    EXPECT_EQ(settings::memory_limit(), static_cast<std::size_t>(-1));
    settings::set("LAPWING_ROUTE", "GPU");
    EXPECT_EQ(settings::route(), Route::gpu);
    settings::set("LAPWING_TUNING", "block=7");
    EXPECT_EQ((Tunable{"any.block", 512}()), 7);
  });
}

TEST(Settings, RefuseBadValuesByName) {
  const std::size_t limit = settings::memory_limit();
  const std::pair<const char*, const char*> cases[] = {{"LAPWING_ROUTE", "fast"},
                                                       {"LAPWING_DEVICE", "-2"},
                                                       {"LAPWING_DEVICE", "0,1"},
                                                       {"LAPWING_MEMORY_LIMIT", "4X"},
                                                       {"LAPWING_MEMORY_LIMIT", "-1"},
                                                       {"LAPWING_MEMORY_LIMIT", "nan"},
                                                       {"LAPWING_MEMORY_LIMIT", "G"},
                                                       {"LAPWING_MEMORY_LIMIT", "99999999999T"},
                                                       {"LAPWING_THREADS", "many"},
                                                       {"LAPWING_LOG", "1"},
                                                       {"LAPWING_TUNING", "lu.pannel.block=3"},
                                                       {"LAPWING_TUNING", "block=0"}};
  for (const auto& [name, value] : cases) {
    try {
      settings::set(name, value);
      ADD_FAILURE() << name << " took " << value;
    } catch (const SettingError& error) {
      EXPECT_TRUE(contains(error.what(), concat(name, " is \"", value, '"'))) << error.what();
    }
  }
  EXPECT_EQ(settings::memory_limit(), limit);
}

TEST(Settings, ThreadsDeviceIsItsOwn) {
  const int shared = settings::device();
  std::thread([] {
    settings::set_thread_device(5);
    EXPECT_EQ(settings::device(), 5);
  }).join();
  EXPECT_EQ(settings::device(), shared);
}

TEST(Log, CountsEachSideAndPrintsCalls) {
  in_new_process([] {
    std::FILE* const file = std::tmpfile();
    settings::set_log_file(concat("/proc/self/fd/", fileno(file)));
    settings::set_log_level(LogLevel::calls);
    const auto shape = [] { return std::string("n=9"); };
    log::record({"dgesv", Reason::none, 1, 0.25}, shape);
    log::record({"dgesv", Reason::out_of_memory, -1, 0.5}, shape, "it is full");
    log::record({"sgemm", Reason::cpu_faster, -1, 1}, shape);
    settings::set_log_level(LogLevel::none);

    std::array<char, 512> text{};
    EXPECT_GT(read(fileno(file), text.data(), text.size() - 1), 0);
    std::fclose(file);
    EXPECT_STREQ(text.data(),
                 "lapwing: dgesv n=9: 250.000 ms on GPU 1\n"
                 "lapwing: dgesv n=9: 500.000 ms on the CPU (out of GPU memory: it is full)\n"
                 "lapwing: sgemm n=9: 1000.000 ms on the CPU (faster there)\n");
    EXPECT_EQ(log::totals("dgesv").gpu_calls, 1U);
    EXPECT_EQ(log::totals("dgesv").cpu_calls, 1U);
    EXPECT_DOUBLE_EQ(log::totals().cpu_seconds, 1.5);
    in_forked_child([] { EXPECT_EQ(log::totals().cpu_calls, 0U); });
  });
}

TEST(Log, TablePutsTheMostTimeFirst) {
  const auto counts = std::make_unique<log::CallCounts>();
  EXPECT_EQ(counts->table(), "");
  counts->add({"dgemm", Reason::none, 0, 0.5}, {});
  counts->add({"dgesv", Reason::cpu_faster, -1, 1}, {});
  counts->add({"dgesv", Reason::no_gpu, -1, 1}, "no driver");
  EXPECT_EQ(
      counts->table(),
      "routine    GPU calls   seconds  CPU calls   seconds  why on the CPU\n"
      "dgesv              0     0.000          2     2.000  faster there (1), no usable GPU (1)\n"
      "dgemm              1     0.500          0     0.000\n"
      "no usable GPU: no driver\n");
}

}  // namespace
}  // namespace lapwing::test
