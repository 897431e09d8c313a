// Several threads make mixed, checked calls for a while. Memory must not grow meanwhile.

#include <lapwing/lapwing.h>
#include <malloc.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstdio>
#include <random>
#include <thread>
#include <vector>

#include "benchmark/trial.hpp"
#include "support/runtime.hpp"
#include "support/words.hpp"

namespace lapwing::validation {
namespace {

using benchmark::Case;

constexpr const char* usage = R"(Usage: lapwing_soak [OPTION]...

Runs the benchmark's routines at random sizes and precisions on the GPU, and checks each result.
The exit status is 1 if one is wrong, or if memory grows in the second half of the time.

  --seconds S   How long to run (default 180)
  --threads N   How many threads call at once (default 4)
  --largest N   The largest order (default 1500)
)";

struct Options {
  double seconds = 180;
  int threads = 4;
  int largest = 1500;
};

struct Tally {
  std::atomic<int> calls = 0;
  std::atomic<int> failures = 0;
};

// In MiB, while no call is running and nothing is cached.
struct Footprint {
  double resident = 0;
  double allocated = 0;    // By malloc, which shows a small leak sooner.
  double free = 0;         // Held by malloc, and not in use.
  double device_free = 0;  // As the driver counts it.
};

Options parse(const Words& words) {
  Options options;
  expect(words.size() % 2 == 0, "each option needs a value");
  for (std::size_t k = 0; k < words.size(); k += 2) {
    if (words[k] == "--seconds") {
      options.seconds = parse_number(words[k + 1], 0.0);
    } else if (words[k] == "--threads") {
      options.threads = parse_number(words[k + 1], 1);
    } else {
      expect(words[k] == "--largest", "unknown option " + words[k]);
      options.largest = parse_number(words[k + 1], 2);
    }
  }
  return options;
}

void call_and_check(const Case& chosen, Type type, int n, Tally& tally) {
  try {
    benchmark::Trial trial;
    chosen.set_up(trial, {type, n, n});
    trial.restore();
    expect(trial.call(Library::lapwing()) == 0, "info is not 0");
    expect(trial.check() < linear_threshold, "wrong result");
  } catch (const std::exception& error) {
    constexpr int most_printed = 20;
    if (++tally.failures <= most_printed) {
      std::printf("FAILED: %c %s at order %d: %s\n", static_cast<char>(type),
                  std::string(chosen.name).c_str(), n, error.what());
    }
  }
  ++tally.calls;
}

void call_until(double end, int largest, unsigned seed, Tally& tally) {
  const std::vector<Case>& cases = benchmark::Cases::all();
  std::mt19937 random(seed);
  std::uniform_real_distribution<> exponent(0, 1);
  do {
    const Case& chosen = cases[random() % cases.size()];
    const Type type{chosen.precisions[random() % chosen.precisions.size()]};
    // Every size from 2 up, with enough large ones to fill the pipelines.
    const double n = 2 * std::pow(largest / 2.0, std::sqrt(exponent(random)));
    call_and_check(chosen, type, static_cast<int>(n), tally);
  } while (now() < end);
}

Footprint footprint() {
  release_spare_blocks();
  malloc_trim(0);
  const struct mallinfo2 heap = mallinfo2();
  return {resident_bytes() / mebibyte, static_cast<double>(heap.uordblks + heap.hblkhd) / mebibyte,
          static_cast<double>(heap.fordblks) / mebibyte, free_device_bytes() / mebibyte};
}

int run(const Words& words) {
  if (contains(words, "--help")) return std::fputs(usage, stdout) < 0 ? 1 : 0;
  const Options options = parse(words);
  // Otherwise glibc raises this threshold as the test's matrices are freed, and then each thread's
  // arena keeps up to 64 MiB of them, out of malloc_trim's reach. A leak shows either way.
  constexpr int mapped_from_bytes = 128 << 10;
  mallopt(M_MMAP_THRESHOLD, mapped_from_bytes);
  lapwing_set_route(LAPWING_ROUTE_GPU);
  if (lapwing_device_count() == 0) throw CallError(lapwing_last_error());

  constexpr int rounds = 12;
  Tally tally;
  std::vector<Footprint> history;
  const double start = now();
  std::printf("%8s %8s %13s %13s %13s %13s %13s\n", "seconds", "calls", "GPU peak MiB",
              "GPU free MiB", "host MiB", "malloc MiB", "unused MiB");
  for (int round = 1; round <= rounds; ++round) {
    std::vector<std::jthread> team(options.threads);
    for (int t = 0; t < options.threads; ++t) {
      team[t] = std::jthread(call_until, start + options.seconds * round / rounds, options.largest,
                             round * options.threads + t, std::ref(tally));
    }
    team.clear();
    const double peak = take_peak_device_bytes() / mebibyte;
    lapwing_free_buffers();
    const Footprint& used = history.emplace_back(footprint());
    std::printf("%8.1f %8d %13.0f %13.0f %13.0f %13.1f %13.1f\n", now() - start, tally.calls.load(),
                peak, used.device_free, used.resident, used.allocated, used.free);
    std::fflush(stdout);
  }

  // CUDA loads each kernel on first use, which accounts for some growth even this late.
  const Footprint& middle = history[rounds / 2 - 1];
  const Footprint& last = history.back();
  const double growth =
      std::max({middle.device_free - last.device_free, last.allocated - middle.allocated,
                last.resident - middle.resident});
  constexpr double most_growth = 64;
  std::printf("%d of %d calls failed; memory grew by %.1f MiB in the second half (limit %.0f)\n",
              tally.failures.load(), tally.calls.load(), growth, most_growth);
  return tally.failures == 0 && growth < most_growth ? 0 : 1;
}

}  // namespace
}  // namespace lapwing::validation

int main(int argc, char** argv) {
  try {
    return lapwing::validation::run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::fprintf(stderr, "lapwing_soak: %s\n", error.what());
    return 2;
  }
}
