// Checks Lapwing's results against mathematics and against reference LAPACK.

#include <lapwing/lapwing.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <utility>
#include <vector>

#include "accuracy/examination.hpp"
#include "support/runtime.hpp"
#include "support/words.hpp"

namespace lapwing::validation::accuracy {
namespace {

constexpr const char* usage = R"(Usage: lapwing_validate [OPTION]...

Prints the worst test ratio of each routine. The exit status is 1 if one is over LAPACK's threshold,
or if a call did not run on the GPU.

  --large             Orders in the thousands, checked by probes, for a real GPU
  --small-blocks      Has small problems run the code that large ones do, by LAPWING_TUNING
  --size LIST         These sizes instead, such as 5000,4000x300
  --only LIST         Some of lu, cholesky, qr, gels, gemm, syev, svd, geev, gges
  --precisions sdcz   Some of the precisions
  --reference FOLDER  Holds netlib's lapack/liblapack.so.3 and blas/libblas.so.3
  --plant-faults      Spoils every result instead; succeeds only if every check then fails
)";

using Sizes = std::vector<std::pair<int, int>>;

struct Family {
  const char* name;
  void (*examine)(const Setting&);
  bool is_spectral;  // Their large problems are smaller.
};

constexpr std::array<Family, 9> families{{{"lu", examine_lu, false},
                                          {"cholesky", examine_cholesky, false},
                                          {"qr", examine_qr, false},
                                          {"gels", examine_gels, false},
                                          {"gemm", examine_gemm, false},
                                          {"syev", examine_syev, true},
                                          {"svd", examine_svd, true},
                                          {"geev", examine_geev, true},
                                          {"gges", examine_gges, true}}};

struct Options {
  Sizes sizes{{1, 1}, {38, 38}, {45, 17}, {17, 45}};
  Sizes spectral_sizes = sizes;
  Words only;
  std::string precisions = "sdcz";
  std::string reference = LAPWING_REFERENCE_FOLDER;
  // The graded matrices are here to try the GPU's own methods. lapwing_graded checks the handover.
  std::string tuning = "accuracy.hand_over=0";
  bool plants_faults = false;
};

void set_option(Options& options, const std::string& option, const std::string& value) {
  if (option == "--size") {
    options.sizes.clear();
    for (const std::string& size : split(value, ',')) options.sizes.push_back(parse_size(size));
    options.spectral_sizes = options.sizes;
  } else if (option == "--only") {
    options.only = split(value, ',');
  } else if (option == "--precisions") {
    expect(value.find_first_not_of("sdcz") == std::string::npos,
           "the precisions are s, d, c and z");
    options.precisions = value;
  } else {
    expect(option == "--reference", "unknown option " + option);
    options.reference = value;
  }
}

Options parse(const Words& words) {
  Options options;
  for (std::size_t k = 0; k < words.size(); ++k) {
    if (words[k] == "--large") {
      options.sizes = {{2177, 2177}, {1153, 1153}, {3001, 601}, {601, 2100}};
      options.spectral_sizes = {{901, 901}, {419, 419}, {1100, 301}, {301, 700}};
    } else if (words[k] == "--small-blocks") {
      options.tuning += ",block=7,two_stage=0,gebrd.one_pass.rows=20,one_panel_up_to=0";
    } else if (words[k] == "--plant-faults") {
      options.plants_faults = true;
    } else {
      expect(k + 1 < words.size(), words[k] + " needs a value");
      set_option(options, words[k], words[k + 1]);
      ++k;
    }
  }
  for (const std::string& name : options.only) {
    expect(std::any_of(families.begin(), families.end(),
                       [&](const Family& family) { return name == family.name; }),
           "unknown family \"" + name + "\"");
  }
  return options;
}

void examine(const Options& options, bool spectral, const Problem& problem,
             Scoreboard& scoreboard) {
  for (const Family& family : families) {
    if (family.is_spectral != spectral) continue;
    if (!options.only.empty() && !contains(options.only, family.name)) continue;
    try {
      family.examine({problem, scoreboard, options.plants_faults});
    } catch (const CallError& error) {
      std::printf("FAILED: %s: %s\n", problem.describe().c_str(), error.what());
      scoreboard.record(family.name, "a refused call", problem.type, require(false), 1);
    }
  }
}

void examine_precision(const Options& options, std::size_t precision, const Library& reference,
                       Scoreboard& scoreboard) {
  const Type type{options.precisions[precision]};
  for (const bool spectral : {false, true}) {
    const Sizes& sizes = spectral ? options.spectral_sizes : options.sizes;
    for (std::size_t size = 0; size < sizes.size(); ++size) {
      for (std::size_t kind = 0; kind < all_kinds.size(); ++kind) {
        const Problem problem(type, all_kinds[kind], sizes[size].first, sizes[size].second,
                              reference);
        // To save time on several large sizes, they and the precisions take the kinds in turn.
        const bool shares = problem.reference() == nullptr && sizes.size() > 1;
        if (shares && (precision + size) % all_kinds.size() != kind) continue;
        examine(options, spectral, problem, scoreboard);
      }
    }
  }
}

int run(const Words& words) {
  if (contains(words, "--help")) return std::fputs(usage, stdout) < 0 ? 1 : 0;
  const Options options = parse(words);
  const char* const given = std::getenv("LAPWING_TUNING");
  tune(options.tuning + (given != nullptr && *given != '\0' ? std::string(",") + given : ""));
  // On the CPU, the check that the GPU did the work must fail as well.
  lapwing_set_route(options.plants_faults ? LAPWING_ROUTE_CPU : LAPWING_ROUTE_GPU);
  if (!options.plants_faults && lapwing_device_count() == 0) throw CallError(lapwing_last_error());
  const Library reference = Library::reference(options.reference);

  Scoreboard scoreboard;
  const double start = now();
  for (std::size_t precision = 0; precision < options.precisions.size(); ++precision) {
    examine_precision(options, precision, reference, scoreboard);
    std::printf("%c: %d checks after %.1f s\n", options.precisions[precision], scoreboard.checks(),
                now() - start);
    std::fflush(stdout);
  }
  if (!options.plants_faults) scoreboard.print();
  std::printf("\n%d of %d checks failed; %lld calls ran on the GPU and %lld on the CPU\n",
              scoreboard.failures(), scoreboard.checks(), lapwing_gpu_calls(nullptr),
              lapwing_cpu_calls(nullptr));
  const int faults = options.plants_faults ? scoreboard.print_unfailing() : scoreboard.failures();
  return faults == 0 && scoreboard.checks() > 0 ? 0 : 1;
}

}  // namespace
}  // namespace lapwing::validation::accuracy

int main(int argc, char** argv) {
  try {
    return lapwing::validation::accuracy::run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::fprintf(stderr, "lapwing_validate: %s\n", error.what());
    return 2;
  }
}
