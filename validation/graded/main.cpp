// Compares the eigenvalue, SVD and least-squares drivers with reference LAPACK, entry by entry.

#include <lapwing/lapwing.h>

#include <cstdio>

#include "graded/contest.hpp"
#include "support/runtime.hpp"
#include "support/words.hpp"

namespace lapwing::validation::graded_suite {
namespace {

constexpr const char* usage = R"(Usage: lapwing_graded [OPTION]...

Solves graded, split and badly scaled problems with Lapwing and with reference LAPACK. The exit
status is 1 if an entry of Lapwing's is far less accurate, or an ordinary matrix left the GPU.

  --size N            The order, from 12 (default 40)
  --small-blocks      Has small problems run the code that large ones do
  --tuning LIST       Any other LAPWING_TUNING
  --only TEXT         Only the matrices with this in their names
  --precisions sdcz   Some of the precisions
  --reference FOLDER  Holds netlib's lapack/liblapack.so.3 and blas/libblas.so.3
)";

using Options = std::map<std::string, std::string>;

Options parse(const Words& words) {
  Options options{{"--size", "40"},
                  {"--tuning", ""},
                  {"--only", ""},
                  {"--precisions", "sdcz"},
                  {"--reference", LAPWING_REFERENCE_FOLDER}};
  for (std::size_t k = 0; k < words.size(); ++k) {
    if (words[k] == "--small-blocks") {
      options["--tuning"] = "block=7,two_stage=0,gebrd.one_pass.rows=20";
      continue;
    }
    expect(options.contains(words[k]), "unknown option " + words[k]);
    expect(k + 1 < words.size(), words[k] + " needs a value");
    options[words[k]] = words[k + 1];
    ++k;
  }
  expect(options["--precisions"].find_first_not_of("sdcz") == std::string::npos,
         "the precisions are s, d, c and z");
  return options;
}

void compare_all(Judge& judge, int n, const std::string& only) {
  for (const Specimen& specimen : symmetric_specimens(judge.type(), n)) {
    if (specimen.name.find(only) == std::string::npos) continue;
    const Truth truth = true_eigenpairs(specimen.a);
    compare_hermitian_drivers(judge, specimen, truth);
    compare_schur_drivers(judge, specimen, truth);
  }
  for (const Specimen& specimen : general_specimens(judge.type(), n)) {
    if (specimen.name.find(only) == std::string::npos) continue;
    compare_singular_drivers(judge, specimen);
    compare_least_squares(judge, specimen);
  }
}

int run(const Words& words) {
  if (contains(words, "--help")) return std::fputs(usage, stdout) < 0 ? 1 : 0;
  Options options = parse(words);
  const int n = parse_size(options["--size"]).first;
  expect(n >= 12, "the order must be 12 or more");
  if (!options["--tuning"].empty()) tune(options["--tuning"]);
  lapwing_set_route(LAPWING_ROUTE_GPU);
  if (lapwing_device_count() == 0) throw CallError(lapwing_last_error());
  const Library reference = Library::reference(options["--reference"]);

  bool has_passed = true;
  for (const char precision : options["--precisions"]) {
    const double start = now();
    Judge judge(reference, Type{precision});
    compare_all(judge, n, options["--only"]);
    std::printf("%c: %d failures in %d calls, of which %d ran on the GPU; %.1f s\n", precision,
                judge.failures(), judge.calls(), judge.calls_on_gpu(), now() - start);
    std::fflush(stdout);
    has_passed = has_passed && judge.failures() == 0 && judge.calls() > 0;
  }
  return has_passed ? 0 : 1;
}

}  // namespace
}  // namespace lapwing::validation::graded_suite

int main(int argc, char** argv) {
  try {
    return lapwing::validation::graded_suite::run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::fprintf(stderr, "lapwing_graded: %s\n", error.what());
    return 2;
  }
}
