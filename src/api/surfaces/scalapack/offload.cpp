#include "api/surfaces/scalapack/offload.hpp"

#include <algorithm>
#include <cstring>
#include <new>

#include "api/surfaces/scalapack/gpu_side.hpp"
#include "core/precision.hpp"
#include "core/settings.hpp"
#include "core/stopwatch.hpp"
#include "core/undisturbed.hpp"
#include "os/limits.hpp"
#include "os/pages.hpp"
#include "staging/reuse/any_kept.hpp"
#include "staging/reuse/kept.hpp"

namespace lapwing::cluster {
namespace {

using log::Reason;

// A rank's own part of the inputs that results will replace, in case the GPU fails among those.
class SavedInputs {
 public:
  SavedInputs(const Problem& problem, int rank) : rank_(rank) {
    for (const Matrix& matrix : problem.matrices()) {
      const auto is_replaced = [&](const Matrix& other) {
        return other.input && matrix.result && other.input->local == matrix.result->local;
      };
      if (matrix.result && std::ranges::any_of(problem.matrices(), is_replaced)) {
        parts_.emplace_back(*matrix.result, bytes_);
        bytes_ += matrix.result->bytes_held({0, matrix.result->cols}, rank);
      }
    }
  }

  bool reserve() {
    constexpr std::size_t worth_asking = 16 << 20;
    // The machine's other ranks are about to take as much.
    const double needed = static_cast<double>(bytes_) * settings::local_ranks();
    if (bytes_ > worth_asking && needed > os::available_memory()) return false;
    try {
      if (bytes_ > 0) pages_ = os::Pages(bytes_);
      return true;
    } catch (const std::bad_alloc&) {
      return false;
    }
  }

  void save() const {
    for (const auto& [matrix, at] : parts_)
      matrix.pack({0, matrix.cols}, rank_, pages_.first() + at);
  }
  void restore() const {
    for (const auto& [matrix, at] : parts_)
      matrix.unpack({0, matrix.cols}, rank_, pages_.first() + at);
  }

 private:
  int rank_;
  std::vector<std::pair<Distributed, std::size_t>> parts_;
  std::size_t bytes_ = 0;
  os::Pages pages_;
};

Index slot_bytes_for(const api::Call& call) {
  Index bytes = 1;
  for (int i = 0; i < call.count(); ++i) {
    if (!call.parameter(i).is_operand()) continue;
    const Index column = call.facts(i).rows * static_cast<Index>(call.entry_bytes(i));
    bytes = max(bytes,
                max(column, min(column * call.facts(i).cols, min(piece_bytes(), Index{1} << 30))));
  }
  return bytes;
}

class Offload {
 public:
  Offload(const Communicator& ranks, const Problem& problem, const Decision& decision)
      : ranks_(ranks),
        problem_(problem),
        invocation_(problem.invocation()),
        call_(problem.call()),
        root_(decision.root),
        saved_(problem, ranks.rank()),
        conveyor_(ranks, root_, slot_bytes_for(call_)) {
    const std::vector<char> have_room = ranks.from_all<char>(saved_.reserve() ? 1 : 0);
    if (!conveyor_.is_ready() || std::ranges::count(have_room, 0) > 0) {
      outcome_.failure = Reason::device_failed;
      outcome_.cause = "a rank is short of host memory";
    } else if (ranks.rank() == root_) {
      gpu_.emplace(problem, decision.turn);
      outcome_.start_up_seconds = gpu_->start_up_seconds();
    }
  }

  Outcome run() {
    if (outcome_.failure != Reason::none || !root_is_well()) return outcome_;
    timed([&] { gather_inputs(); });
    if (gpu_) gpu_->compute();
    saved_.save();
    fetch_lists();
    if (!root_is_well()) return outcome_;
    timed([&] { scatter_results(); });
    if (!root_is_well()) {
      saved_.restore();
      return outcome_;
    }
    write_pivots();
    write_spectrum();
    write_verdicts();
    if (gpu_) outcome_.device = gpu_->ordinal();
    outcome_.traffic = conveyor_.traffic();
    return outcome_;
  }

 private:
  bool root_is_well() {
    outcome_.failure = ranks_.from(root_, gpu_ ? gpu_->failure() : Reason::none);
    if (gpu_) outcome_.cause = gpu_->cause();
    return outcome_.failure == Reason::none;
  }

  void timed(FunctionRef<void()> transfer) {
    const Stopwatch moving;
    transfer();
    outcome_.transfer_seconds += moving.seconds();
  }

  // Among our routine's arguments, or -1.
  int index_of(std::string_view name, api::Access access) const {
    for (int i = 0; i < call_.count(); ++i) {
      const api::Parameter& parameter = call_.parameter(i);
      if (parameter.name == name && parameter.access == access) return i;
    }
    return -1;
  }

  // Pivots lie as A's rows do, in every column of the grid, and name rows of the whole matrix.
  Distributed pivots_in_grid_column(int index, int rank) const {
    Distributed pivots;
    pivots.row_axis = problem_.matrices().front().input.value_or(Distributed()).row_axis;
    pivots.col_axis = {1, 1, rank % ranks_.columns(), ranks_.columns(), 0};
    pivots.rows = call_.facts(index).rows;
    pivots.cols = 1;
    pivots.entry_bytes = sizeof(int);
    pivots.local = invocation_.at<std::byte>("ipiv");
    return pivots;
  }

  void gather_inputs() {
    for (const Matrix& matrix : problem_.matrices()) {
      if (!matrix.input) continue;
      const Distributed& input = *matrix.input;
      conveyor_.gather(input, [&](Range columns, std::byte* piece) {
        if (gpu_) gpu_->upload(matrix.index, input.region, columns, piece);
      });
    }
    const int index = index_of("ipiv", api::Access::in);
    if (index < 0) return;
    const Distributed pivots = pivots_in_grid_column(index, root_);
    conveyor_.gather(pivots, [&](Range /*only column*/, std::byte* piece) {
      if (!gpu_) return;
      std::vector<int>& rows = gpu_->integers(index);
      std::memcpy(rows.data(), piece, rows.size() * sizeof(int));
      for (int& row : rows) row = static_cast<int>(max(row - pivots.row_axis.offset, 0));
    });
  }

  // What every rank is to have whole: pivots, the spectrum, and how much of it was found.
  void fetch_lists() {
    using api::Access;
    if (const int index = index_of("ipiv", Access::out); index >= 0) {
      pivots_ = gpu_ ? gpu_->integers(index) : std::vector<int>(call_.facts(index).rows);
      ranks_.broadcast(root_, pivots_.data(), pivots_.size() * sizeof(int));
    }
    const int values = index_of(spectrum_name(), Access::out);
    if (values < 0) return;
    spectrum_.resize(call_.facts(values).rows * call_.entry_bytes(values));
    if (const int count = index_of("m", Access::out); count >= 0) {
      found_ = ranks_.from(root_, gpu_ ? gpu_->integers(count).front() : 0);
    }
    if (gpu_) gpu_->download(values, Region::all(), {0, 1}, spectrum_.data());
    if (found_) spectrum_.resize(*found_ * call_.entry_bytes(values));
    ranks_.broadcast(root_, spectrum_.data(), spectrum_.size());
  }

  const char* spectrum_name() const { return invocation_.has("s") ? "s" : "w"; }

  void scatter_results() {
    for (const Matrix& matrix : problem_.matrices()) {
      if (!matrix.result) continue;
      Distributed result = *matrix.result;
      if (found_ && !matrix.input) result.cols = *found_;
      conveyor_.scatter(result, [&](Range columns, std::byte* piece) {
        if (gpu_) gpu_->download(matrix.index, result.region, columns, piece);
      });
      if (kept::any()) kept::note_write_at(result.local);
    }
  }

  void write_pivots() const {
    const int index = index_of("ipiv", api::Access::out);
    if (index < 0) return;
    const Axis axis = pivots_in_grid_column(index, ranks_.rank()).row_axis;
    int* const own = invocation_.at<int>("ipiv");
    axis.for_each_run({0, std::ssize(pivots_)}, ranks_.rank() / ranks_.columns(),
                      [&](Range rows, Index local) {
                        for (Index i = rows.first; i < rows.end; ++i) {
                          own[local++] = static_cast<int>(pivots_[i] + axis.offset);
                        }
                      });
  }

  void write_spectrum() const {
    std::ranges::copy(spectrum_, invocation_.at<std::byte>(spectrum_name()));
    if (!spectrum_.empty() && kept::any()) kept::note_write_at(invocation_.at(spectrum_name()));
    if (!found_) return;
    *invocation_.at<int>("m") = *found_;
    if (invocation_.option("jobz") == 'V') *invocation_.at<int>("nz") = *found_;
  }

  // Every vector has converged, and none is in a cluster that was left unorthogonal.
  void write_verdicts() const {
    const bool is_narrow = is_single(call_.routine().precision);
    const auto fill_reals = [&](const char* name, Index count, float value) {
      if (is_narrow) std::fill_n(invocation_.at<float>(name), count, value);
      if (!is_narrow) std::fill_n(invocation_.at<double>(name), count, value);
    };
    if (invocation_.has("info")) *invocation_.at<int>("info") = 0;
    if (invocation_.has("scale")) fill_reals("scale", 1, 1);
    if (!invocation_.has("ifail") || invocation_.option("jobz") != 'V') return;
    std::fill_n(invocation_.at<int>("ifail"), invocation_.integer("n"), 0);
    std::fill_n(invocation_.at<int>("iclustr"), 2 * ranks_.size(), 0);
    fill_reals("gap", ranks_.size(), 0);
  }

  const Communicator& ranks_;
  const Problem& problem_;
  const Invocation& invocation_;
  const api::Call& call_;
  int root_;
  SavedInputs saved_;
  Conveyor conveyor_;
  std::optional<GpuSide> gpu_;  // On the root.
  std::vector<int> pivots_;
  std::vector<std::byte> spectrum_;
  std::optional<int> found_;
  Outcome outcome_;
};

}  // namespace

Outcome offload(const Communicator& ranks, const Problem& problem, const Decision& decision) {
  const Undisturbed undisturbed;
  return Offload(ranks, problem, decision).run();
}

}  // namespace lapwing::cluster
