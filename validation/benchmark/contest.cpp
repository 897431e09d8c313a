#include "benchmark/contest.hpp"

#include <lapwing/lapwing.h>

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <exception>
#include <system_error>

#include "support/runtime.hpp"

namespace lapwing::validation::benchmark {
namespace {

// Large enough, in single precision too, for Lapwing to make its staging buffers.
constexpr int warm_up_order = 400;

void keep_best(Row& row, double seconds) {
  row.seconds = row.runs++ == 0 ? seconds : std::min(row.seconds, seconds);
}

double timed_call(const Trial& trial, const Library& library) {
  const double start = now();
  const int info = trial.call(library);
  const double seconds = now() - start;
  if (info != 0) throw CallError("info is " + std::to_string(info));
  return seconds;
}

void warm_up(const Trial& trial, const Library& library) {
  trial.restore();
  timed_call(trial, library);
}

Library on_device(const Mirror& mirror) {
  return Library::lapwing_on_device([&mirror](const Matrix& a) { return mirror.locate(a); });
}

}  // namespace

Contest::Contest(Gpu* gpu, Report& report) : gpu_(gpu), report_(report) {
  if (gpu != nullptr) ceilings_.emplace(*gpu);
}

void Contest::run(const Case& chosen, const Shape& shape, const Rules& rules) {
  rules_ = rules;
  common_ = {.routine = chosen.name, .shape = shape, .contender = "set-up"};
  trial_ = warm_up_ = {};
  const int shrink = (shape.smaller() + warm_up_order - 1) / warm_up_order;
  warm_up_shape_ = {shape.type, std::min(shape.m / shrink, 8 * warm_up_order),
                    std::min(shape.n / shrink, 8 * warm_up_order)};
  std::vector<std::shared_ptr<void>> pins;
  try {
    chosen.set_up(trial_, shape);
    chosen.set_up(warm_up_, warm_up_shape_);
    trial_.restore();
    if (rules.pinned && gpu_ != nullptr) {
      for (const auto& array : trial_.arrays()) pins.push_back(gpu_->pin(array.matrix));
    }
    common_.flops = real_flops(trial_, shape.type);
    if (ceilings_) ceilings_->floor(trial_, shape.type);
  } catch (const std::exception& error) {
    common_.failure = error.what();
    ++failures_;
    return report_.add(common_);
  }

  const auto wanted = [&](std::string_view name) { return contains(rules.contenders, name); };
  for (const Peer& peer : Peers::all()) {
    if (gpu_ != nullptr && peer.case_name == chosen.name && wanted(peer.name)) run_peer(peer);
  }
  // LAPACK lacks the routines that only stream memory.
  if (wanted("cpu") && trial_.flops > 0) run_cpu();
  for (const std::string& tuning : rules.tunings) {
    if (!tuning.empty()) tune(tuning);
    if (wanted("lapwing")) run_lapwing("lapwing", tuning);
    if (rules.limit_gib > 0) {
      const std::size_t usual = lapwing_get_memory_limit();
      lapwing_set_memory_limit(static_cast<std::size_t>(rules.limit_gib * 1024 * mebibyte));
      run_lapwing("limited", tuning);
      lapwing_set_memory_limit(usual);
    }
    if (wanted("device") && gpu_ != nullptr) run_lapwing_on_device(tuning);
    if (!tuning.empty()) tune("");
  }
  lapwing_free_buffers();
}

// One run gives both times: resident is plain without its copies.
void Contest::run_peer(const Peer& peer) {
  const std::string suffix = peer.name == "plain" ? "" : " " + std::string(peer.name);
  Row plain = start("plain" + suffix);
  Row resident = start("resident" + suffix);
  plain.floor = ceilings_->floor(trial_, plain.shape.type);
  resident.floor = ceilings_->resident_floor(trial_, plain.shape.type);
  judge(plain, [&] {
    const Mirror small(*gpu_, warm_up_);
    warm_up_.restore();
    small.upload();
    peer.prepare(small, warm_up_shape_).run();
    small.download();

    const Mirror mirror(*gpu_, trial_);
    const PeerCall call = peer.prepare(mirror, plain.shape);
    mirror.spoil_outputs();
    for (const double started = now(); runs_again(plain, started);) {
      trial_.restore();
      const double begin = now();
      mirror.upload();
      const double uploaded = now();
      call.run();
      gpu_->synchronize();
      keep_best(resident, now() - uploaded);
      mirror.download();
      keep_best(plain, now() - begin);
    }
    call.convert();
  });
  report_.add(plain);
  if (!plain.failure.empty()) return;
  resident.error = plain.error;
  report_.add(resident);
  if (common_.plain_seconds == 0) {
    common_.plain_seconds = plain.seconds;
    common_.resident_seconds = resident.seconds;
  }
}

void Contest::run_cpu() {
  Row row = start("cpu");
  row.on_gpu = false;
  bool is_missing = false;
  judge(row, [&] {
    const Library library = Library::cpu();
    try {
      warm_up(warm_up_, library);
    } catch (const MissingRoutine&) {
      is_missing = true;
      throw;
    }
    rules_.patience > 0 ? time_until_cut_off(row, library) : time_calls(row, library);
  });
  // Not every CPU library has the newer routines, such as gemmt.
  if (is_missing) return;
  report_.add(row);
  if (row.failure.empty()) common_.cpu_seconds = row.seconds;
}

// A call can be stopped only with its process. So a child makes it, and its arrays stay there.
void Contest::time_until_cut_off(Row& row, const Library& library) const {
  std::array<int, 2> channel{};
  if (pipe(channel.data()) != 0) throw std::system_error(errno, std::generic_category(), "pipe");
  std::array<double, 2> outcome{};
  const pid_t child = fork();
  if (child == 0) {
    [&]() noexcept {
      // Some checks call Lapwing, and CUDA does not survive a fork.
      lapwing_set_route(LAPWING_ROUTE_CPU);
      warm_up(warm_up_, library);
      trial_.restore();
      alarm(rules_.patience);
      outcome[0] = timed_call(trial_, library);
      alarm(0);
      outcome[1] = trial_.check();
      _exit(write(channel[1], &outcome, sizeof outcome) == sizeof outcome ? 0 : 1);
    }();
  }
  close(channel[1]);
  const bool has_finished = read(channel[0], &outcome, sizeof outcome) == sizeof outcome;
  close(channel[0]);
  int status = 0;
  waitpid(child, &status, 0);
  row.is_cut_off = WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM;
  if (!has_finished && !row.is_cut_off) throw CallError("the CPU library's call failed");
  keep_best(row, row.is_cut_off ? rules_.patience : outcome[0]);
  row.error = outcome[1];
}

void Contest::run_lapwing(const std::string& contender, const std::string& tuning) {
  Row row = start(contender);
  row.tuning = tuning;
  if (ceilings_) row.floor = ceilings_->floor(trial_, row.shape.type);
  judge(row, [&] {
    // The first warm-up loads code, which is not counted as memory. The second makes the staging
    // buffers anew, which are.
    const Library library = Library::lapwing();
    warm_up(warm_up_, library);
    lapwing_free_buffers();
    take_peak_device_bytes();
    reset_peak_resident();
    const double before = resident_bytes();
    warm_up(warm_up_, library);
    time_calls(row, library);
    row.host_bytes = std::max(0.0, peak_resident_bytes() - before);
    row.device_bytes = take_peak_device_bytes();
    row.on_gpu = lapwing_last_device() >= 0;
  });
  failures_ += row.failure.empty() ? 0 : 1;
  report_.add(row);
}

void Contest::run_lapwing_on_device(const std::string& tuning) {
  Row row = start("device");
  row.tuning = tuning;
  row.floor = ceilings_->resident_floor(trial_, row.shape.type);
  judge(row, [&] {
    lapwing_free_buffers();
    take_peak_device_bytes();
    const Mirror small(*gpu_, warm_up_);
    warm_up_.restore();
    small.upload();
    timed_call(warm_up_, on_device(small));

    const Mirror mirror(*gpu_, trial_);
    mirror.spoil_outputs();
    trial_.restore();
    for (const double started = now(); runs_again(row, started);) {
      mirror.upload();
      const double begin = now();
      timed_call(trial_, on_device(mirror));
      gpu_->synchronize();
      keep_best(row, now() - begin);
    }
    mirror.download();
    row.device_bytes = take_peak_device_bytes();
    row.on_gpu = lapwing_last_device() >= 0;
  });
  failures_ += row.failure.empty() ? 0 : 1;
  report_.add(row);
}

Row Contest::start(const std::string& contender) const {
  Row row = common_;
  row.contender = contender;
  return row;
}

bool Contest::runs_again(const Row& row, double started) const {
  return row.runs == 0 || (row.runs < rules_.most_runs && now() - started < rules_.budget);
}

void Contest::time_calls(Row& row, const Library& library) const {
  for (const double started = now(); runs_again(row, started);) {
    trial_.restore();
    keep_best(row, timed_call(trial_, library));
  }
}

void Contest::judge(Row& row, const std::function<void()>& measure) const {
  try {
    measure();
    const bool ran_in_child = row.contender == "cpu" && rules_.patience > 0;
    if (!ran_in_child) row.error = trial_.check();
    if (!(row.error < linear_threshold)) row.failure = "wrong result";
  } catch (const std::exception& error) {
    row.failure = error.what();
  }
}

}  // namespace lapwing::validation::benchmark
