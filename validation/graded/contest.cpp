#include "graded/contest.hpp"

#include <lapwing/lapwing.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>

namespace lapwing::validation::graded_suite {
namespace {

// How many times LAPACK's error ours may be. Equally good methods differ by tens, by chance.
constexpr Exact slack = 100;

// LAPACK's worst among the entries that are not far smaller, since one alone may be right by luck.
Exact worst_down_to(const std::vector<Error>& errors, Exact size) {
  Exact worst = 0;
  for (const Error& error : errors) {
    if (error.size >= size / 16 && !(error.relative <= worst)) worst = error.relative;
    if (std::isnan(worst)) break;
  }
  return worst;
}

}  // namespace

void add_value_errors(Errors& errors, const Truth& truth, const Matrix& w, int first) {
  const Exact norm = std::max(std::fabs(truth.values.front()), std::fabs(truth.values.back()));
  for (int j = 0; j < w.rows(); ++j) {
    const Exact value = truth.values[first + j];
    const Exact error = std::hypot(w(j).real() - value, Exact{w(j).imag()});
    if (value != 0) errors["value"].push_back({std::fabs(value), error / std::fabs(value)});
    errors[against_norm].push_back({norm, error / norm});
  }
}

void add_vector_errors(Errors& errors, const Truth& truth, const Matrix& z, int first) {
  for (int j = 0; j < z.cols(); ++j) {
    const Exact value = truth.values[first + j];
    const auto is_close = [&](Exact x) { return std::fabs(x - value) <= std::fabs(value) / 100; };
    if (std::ranges::count_if(truth.values, is_close) > 1) continue;
    Exact squares = 0;
    for (int i = 0; i < z.rows(); ++i) {
      squares += std::pow(std::abs(z(i, j)) - std::fabs(truth.vectors(i, first + j)), 2);
    }
    errors["vector"].push_back({std::fabs(value), std::sqrt(squares)});
  }
}

void add_moment_errors(Errors& errors, const Table& a, int power, const Matrix& w,
                       const Matrix& z) {
  const int n = a.rows();
  for (const int i : {0, n - 1}) {
    Table column(n, 1, [&](int k, int) { return k == i ? 1 : 0; });
    for (int step = 0; step < power; ++step) {
      column = Table(n, 1, [&](int row, int) {
        Exact sum = 0;
        for (int k = 0; k < n; ++k) sum += a(k, row) * column(k, 0);
        return sum;
      });
    }
    Exact sum = 0;
    for (int j = 0; j < n; ++j) {
      sum += std::pow(Exact{std::abs(z(i, j))}, 2) * std::pow(Exact{w(j).real()}, power);
    }
    if (column(i, 0) == 0 || !std::isfinite(column(i, 0))) continue;
    errors["moment " + std::to_string(power) + (i == 0 ? " of the first row" : " of the last row")]
        .push_back({1, std::fabs(sum / column(i, 0) - 1) / power});
  }
}

void expect_success(int info) {
  if (info != 0) throw CallError("info is " + std::to_string(info));
}

void Judge::compare(const Specimen& specimen, const std::string& stems, const std::string& options,
                    const std::function<Errors(const Contender&)>& run) {
  const auto fail = [&](const std::string& what) {
    ++failures_;
    std::printf("FAILED: %s %s on %s: %s\n", routine_name(type_, stems).c_str(), options.c_str(),
                specimen.name.c_str(), what.c_str());
  };
  Errors theirs;
  try {
    theirs = run({reference_, true});
  } catch (const CallError&) {
    return;  // LAPACK's own iteration has failed, so there is nothing to match.
  }
  ++calls_;
  try {
    const Errors ours = run({Library::lapwing(), false});
    const bool is_on_gpu = lapwing_last_device() >= 0;
    calls_on_gpu_ += is_on_gpu ? 1 : 0;
    if (specimen.is_ordinary && !is_on_gpu) fail("it ran on the CPU");
    if (!is_on_gpu) theirs = run({cpu_, true});
    const Exact rounding = roundoff(type_) * static_cast<Exact>(specimen.a.rows());
    for (const auto& [quantity, errors] : ours) {
      if (specimen.is_ordinary && quantity != against_norm) continue;
      for (const Error& error : errors) {
        const Exact best = worst_down_to(theirs[quantity], error.size);
        if (!(best < 1 / slack) || error.relative <= slack * std::max(best, rounding)) continue;
        std::array<char, 100> text{};
        std::snprintf(text.data(), text.size(), ", of size %.1Le, errs by %.1Le; LAPACK by %.1Le",
                      error.size, error.relative, best);
        fail(quantity + text.data() + (is_on_gpu ? "" : " (on the CPU)"));
        break;
      }
    }
  } catch (const CallError& error) {
    fail(error.what());
  }
}

}  // namespace lapwing::validation::graded_suite
