// The benchmark's command line.

#include <lapwing/lapwing.h>

#include <algorithm>
#include <cstdio>
#include <stdexcept>
#include <string>
#include <vector>

#include "benchmark/contest.hpp"
#include "support/runtime.hpp"

namespace lapwing::validation::benchmark {
namespace {

constexpr const char* usage = R"(Usage: lapwing_bench [OPTION | PROBLEMS]...

PROBLEMS is PRECISIONS:ROUTINES:SIZES, such as dz:getrf,potrf:4096,16384 or d:gels:1000000x256.
ROUTINES may be "all". An option holds for the problems after it.

  --with LIST        The contenders, by default all that can run:
                       lapwing  Lapwing's whole call on host arrays
                       device   Lapwing on device pointers
                       plain    cudaMemcpy, cuSOLVER or cuBLAS, cudaMemcpy; and, as "resident",
                                the same without the copies
                       gesvdp   plain and resident with cuSOLVER's polar SVD
                       cpu      the CPU library
  --tune A/B/...     Runs Lapwing under each of these values of LAPWING_TUNING; "" for once
  --memory KIND      pageable (the default) or pinned
  --route ROUTE      gpu (the default if there is a GPU), auto or cpu
  --limit GIB        Also runs Lapwing, as "limited", under this cap on device memory; 0 to stop
  --runs N           Takes the best of up to this many runs (default 4)
  --budget SECONDS   Starts no further run once this time is used (default 1)
  --patience SECONDS Runs the CPU library once, and cuts its call off after this time; 0 to stop
  --csv FILE         Also writes the table to this file
)";

struct Job {
  Case chosen;
  Shape shape;
  Rules rules;
  int route;
};

struct Plan {
  std::vector<Job> jobs;
  std::string csv;
};

std::vector<Case> find_cases(const std::string& name) {
  std::vector<Case> found = Cases::all();
  std::erase_if(found, [&](const Case& known) { return name != "all" && known.name != name; });
  expect(!found.empty(), "unknown routine \"" + name + "\"");
  return found;
}

void add_problems(Plan& plan, const std::string& problems, Job job) {
  const Words fields = split(problems, ':');
  expect(fields.size() == 3 && fields[0].find_first_not_of("sdcz") == std::string::npos,
         "\"" + problems + "\" is not PRECISIONS:ROUTINES:SIZES");
  for (const char precision : fields[0]) {
    for (const std::string& name : split(fields[1], ',')) {
      for (const Case& chosen : find_cases(name)) {
        if (chosen.precisions.find(precision) == std::string::npos) continue;
        for (const std::string& size : split(fields[2], ',')) {
          const auto [m, n] = parse_size(size);
          job.chosen = chosen;
          job.shape = {Type{precision}, m, n};
          plan.jobs.push_back(job);
        }
      }
    }
  }
}

void set_option(Plan& plan, Job& job, const std::string& option, const std::string& value) {
  if (option == "--with") {
    job.rules.contenders = split(value, ',');
    for (const std::string& name : job.rules.contenders) {
      expect(contains(Rules{}.contenders, name), "unknown contender \"" + name + "\"");
    }
  } else if (option == "--tune") {
    job.rules.tunings = split(value, '/');
    for (const std::string& tuning : job.rules.tunings) tune(tuning);  // To refuse a bad one now.
    tune("");
  } else if (option == "--memory") {
    expect(value == "pinned" || value == "pageable", "--memory is pageable or pinned");
    job.rules.pinned = value == "pinned";
  } else if (option == "--route") {
    expect(contains({"auto", "gpu", "cpu"}, value), "--route is gpu, auto or cpu");
    job.route = value == "auto" ? LAPWING_ROUTE_AUTO
                                : (value == "gpu" ? LAPWING_ROUTE_GPU : LAPWING_ROUTE_CPU);
  } else if (option == "--limit") {
    job.rules.limit_gib = parse_number(value, 0.0);
  } else if (option == "--runs") {
    job.rules.most_runs = parse_number(value, 1);
  } else if (option == "--budget") {
    job.rules.budget = parse_number(value, 0.0);
  } else if (option == "--patience") {
    job.rules.patience = parse_number(value, 0);
  } else {
    expect(option == "--csv", "unknown option " + option);
    plan.csv = value;
  }
}

Plan parse(const Words& words, bool has_gpu) {
  Plan plan;
  Job job{};
  job.route = has_gpu ? LAPWING_ROUTE_GPU : LAPWING_ROUTE_AUTO;
  bool has_problems = false;
  for (std::size_t k = 0; k < words.size(); ++k) {
    if (words[k].starts_with("--")) {
      expect(k + 1 < words.size(), words[k] + " needs a value");
      set_option(plan, job, words[k], words[k + 1]);
      ++k;
    } else {
      add_problems(plan, words[k], job);
      has_problems = true;
    }
  }
  if (!has_problems) {
    add_problems(plan, std::string("d:gesv,posv,gels,gemm:") + (has_gpu ? "2048,8192" : "1024"),
                 job);
    add_problems(plan, std::string("d:syevd,gesdd,geev:") + (has_gpu ? "2048" : "512"), job);
  }
  return plan;
}

void print_help() {
  std::printf("%s\nRoutines:", usage);
  int count = 0;
  for (const Case& known : Cases::all()) {
    std::printf("%s%-18s", count++ % 5 == 0 ? "\n  " : " ", std::string(known.name).c_str());
  }
  std::printf("\n");
}

void print_machine(Gpu* gpu) {
  std::printf("Lapwing %s, %d cores\n", lapwing_version(), core_count());
  std::printf("GPU: %s\n", gpu != nullptr ? gpu->describe().c_str() : "none");
  try {
    std::printf("CPU library: %s\n", Library::cpu().describe().c_str());
  } catch (const CallError& error) {
    std::printf("CPU library: %s\n", error.what());
  }
}

int run(const Words& words) {
  if (contains(words, "--help")) {
    print_help();
    return 0;
  }
  const Plan plan = parse(words, lapwing_device_count() > 0);
  Report report;
  if (!plan.csv.empty()) report.open_csv(plan.csv);
  const double start = now();
  Gpu* gpu = Gpu::find();
  print_machine(gpu);
  Contest contest(gpu, report);
  for (const Job& job : plan.jobs) {
    lapwing_set_route(job.route);
    lapwing_set_reuse(0);  // Each run repeats the input of the one before.
    contest.run(job.chosen, job.shape, job.rules);
  }
  std::printf("\n%zu problems in %.1f s; Lapwing failed %d times\n", plan.jobs.size(),
              now() - start, contest.failures());
  return contest.failures() == 0 ? 0 : 1;
}

}  // namespace
}  // namespace lapwing::validation::benchmark

int main(int argc, char** argv) {
  try {
    return lapwing::validation::benchmark::run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::fprintf(stderr, "lapwing_bench: %s (see --help)\n", error.what());
    return 2;
  }
}
