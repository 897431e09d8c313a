#include "benchmark/report.hpp"

#include <array>
#include <stdexcept>

#include "support/runtime.hpp"

namespace lapwing::validation::benchmark {
namespace {

struct Figure {
  const char* heading;
  const char* csv_name;
  int decimals;
  double value;
};

std::array<Figure, 9> figures(const Row& row) {
  const double rate = row.seconds > 0 ? 1 / row.seconds : 0;
  return {{{"ms", "milliseconds", 3, 1e3 * row.seconds},
           {"floor ms", "floor_milliseconds", 3, 1e3 * row.floor},
           {"GFLOP/s", "gflops", 0, 1e-9 * row.flops * rate},
           {"x plain", "speedup_over_plain", 2, row.plain_seconds * rate},
           {"x resid.", "speedup_over_resident", 2, row.resident_seconds * rate},
           {"x cpu", "speedup_over_cpu", 2, row.cpu_seconds * rate},
           {"host MiB", "extra_host_mib", 0, row.host_bytes / mebibyte},
           {"GPU MiB", "peak_device_mib", 0, row.device_bytes / mebibyte},
           {"error", "test_ratio", 3, row.error}}};
}

void print_heading() {
  std::printf("\n%-20s %11s %-15s", "routine", "size", "contender");
  for (const Figure& figure : figures({})) std::printf(" %8s", figure.heading);
  std::printf("\n");
}

void print(const Row& row) {
  const auto [type, m, n] = row.shape;
  const std::string size = (m == n ? "" : std::to_string(m) + "x") + std::to_string(n);
  std::printf("%c %-18s %11s %-15s", static_cast<char>(type), std::string(row.routine).c_str(),
              size.c_str(), row.contender.c_str());
  for (const Figure& figure : figures(row)) {
    if (figure.value == 0) {
      std::printf(" %8s", "");
    } else {
      std::printf(" %8.*f", figure.value < 1000 ? figure.decimals : 0, figure.value);
    }
  }
  if (!row.on_gpu && row.contender != "cpu") std::printf(" on the CPU");
  if (row.is_cut_off) std::printf(" cut off, so the ratios to it are lower bounds");
  if (!row.tuning.empty()) std::printf(" %s", row.tuning.c_str());
  if (!row.failure.empty()) std::printf(" FAILED: %s", row.failure.c_str());
  std::printf("\n");
  std::fflush(stdout);
}

const char* verdict(const Row& row) {
  if (!row.failure.empty()) return "failed";
  return row.is_cut_off ? "cut off" : "right";
}

void write(std::FILE* csv, const Row& row) {
  std::fprintf(csv, "%s,%c,%d,%d,%s,\"%s\",%s,%d,%s", std::string(row.routine).c_str(),
               static_cast<char>(row.shape.type), row.shape.m, row.shape.n, row.contender.c_str(),
               row.tuning.c_str(), row.on_gpu ? "gpu" : "cpu", row.runs, verdict(row));
  for (const Figure& figure : figures(row)) {
    std::fputc(',', csv);
    if (figure.value != 0) std::fprintf(csv, "%.6g", figure.value);
  }
  std::fputc('\n', csv);
  std::fflush(csv);
}

}  // namespace

void Report::open_csv(const std::string& path) {
  std::FILE* file = std::fopen(path.c_str(), "w");
  if (file == nullptr) throw std::invalid_argument("cannot write " + path);
  csv_.reset(file, [](std::FILE* open) { std::fclose(open); });
  std::fputs("routine,precision,m,n,contender,tuning,ran_on,runs,result", file);
  for (const Figure& figure : figures({})) std::fprintf(file, ",%s", figure.csv_name);
  std::fputc('\n', file);
}

void Report::add(const Row& row) {
  if (!has_heading_) print_heading();
  has_heading_ = true;
  print(row);
  if (csv_) write(csv_.get(), row);
}

}  // namespace lapwing::validation::benchmark
