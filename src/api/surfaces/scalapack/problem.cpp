#include "api/surfaces/scalapack/problem.hpp"

#include "api/descriptors/checks.hpp"
#include "api/surfaces/scalapack/workspace.hpp"

namespace lapwing::cluster {
namespace {

// A piece holds a whole column, and must fit in one message.
constexpr Index most_rows = Index{1} << 26;

// ScaLAPACK's gesvd says 'V' for what LAPACK's calls 'S', and has no other choice but 'N'.
const void* as_lapack_job(char job) { return job == 'V' ? "S" : job == 'N' ? "N" : "?"; }

bool lie_alike(const Axis& one, const Axis& other) {
  return other.starts_on_block() && one.block == other.block &&
         one.first_owner() == other.first_owner();
}

}  // namespace

Problem::Problem(const Invocation& invocation, const Communicator& grid) : invocation_(invocation) {
  is_ordinary_ =
      !is_query(invocation) && describe_call() && describe_matrices(grid) && is_aligned();
}

void Problem::mix(Index value) {
  fingerprint_ = (fingerprint_ ^ static_cast<std::uint64_t>(value)) * 0x100000001b3 + 1;
}

bool Problem::describe_call() {
  const api::Routine& routine = *invocation_.entry.ours;
  auto addresses = invocation_.for_ours();
  for (int i = 0; const api::Parameter& parameter : routine.signature.parameters) {
    const std::string_view name = parameter.name;
    if (name == "jobu" || name == "jobvt") addresses[i] = as_lapack_job(invocation_.option(name));
    if (parameter.role == api::Role::leading_dimension) addresses[i] = &strides_[i];
    if (parameter.is_operand()) addresses[i] = &strides_;  // Anything but null.
    ++i;
  }
  const api::Arguments arguments{addresses.data(), sizeof(int)};
  const api::Call unbound(routine, arguments);
  for (int i = 0; i < unbound.count(); ++i) {
    const api::Role role = unbound.parameter(i).role;
    if (role == api::Role::size) mix(unbound.integer(i));
    if (role == api::Role::option) mix(unbound.option(i));
    if (role == api::Role::array) mix(unbound.facts(i).is_read ? 1 : 0);
    if (role != api::Role::leading_dimension) continue;
    if (unbound.facts(i).minimum > most_rows) return false;
    // The fastest kernels need columns on such boundaries. Short ones are not worth padding.
    const Index least = max(unbound.facts(i).minimum, 1);
    strides_[i] = static_cast<int>(round_up(least, least < 256 ? 1 : 32));
  }
  call_.emplace(routine, arguments);
  return !call_->is_empty() && call_->gpu_can_run() && !api::find_illegal_argument(*call_);
}

std::optional<Distributed> Problem::locate(const std::string& name, int index,
                                           const Communicator& grid) {
  const api::Facts& facts = call_->facts(index);
  const int* const descriptor = invocation_.at<int>("desc" + name);
  if (descriptor[1] != invocation_.context()) return std::nullopt;
  auto matrix = Distributed::describe(
      invocation_.at(name), invocation_.integer('i' + name), invocation_.integer('j' + name),
      descriptor, facts.rows, facts.cols, invocation_.entry.alignment == Alignment::any, grid);
  if (!matrix) return std::nullopt;
  // ScaLAPACK's LU treats a lone row in a way of its own.
  if (name == "a" && invocation_.has("ipiv") && descriptor[2] == 1) return std::nullopt;
  matrix->entry_bytes = static_cast<Index>(call_->entry_bytes(index));
  matrix->region = {facts.region.below, facts.region.above};
  for (const Axis& axis : {matrix->row_axis, matrix->col_axis}) {
    for (const Index value : {axis.first_block, axis.block, axis.source, axis.offset}) mix(value);
  }
  mix(facts.cols);
  return matrix;
}

bool Problem::describe_matrices(const Communicator& grid) {
  const drivers::Kind kind = call_->routine().signature.kind;
  const bool is_spectral =
      kind == drivers::Kind::symmetric_eigen || kind == drivers::Kind::singular_values;
  for (int i = 0; i < call_->count(); ++i) {
    const api::Parameter& parameter = call_->parameter(i);
    const api::Facts& facts = call_->facts(i);
    const std::string name = parameter.name;
    if (parameter.role != api::Role::array || !invocation_.has("desc" + name)) continue;
    if (!facts.referenced) continue;
    const std::optional<Distributed> place = locate(name, i, grid);
    if (!place || !facts.has_entries()) return false;

    Matrix& matrix = matrices_.emplace_back(Matrix{i, std::nullopt, std::nullopt});
    if (parameter.access != api::Access::out && facts.is_read) matrix.input = place;
    if (is_spectral && name == "a") {
      // ScaLAPACK only destroys A, and has Z for the vectors that syev leaves there.
      if (!facts.is_filled) continue;
      matrix.result = locate("z", i, grid);
      if (!matrix.result) return false;
      matrix.result->region = Region::all();
    } else if (parameter.access != api::Access::in) {
      matrix.result = place;
    }
  }
  // Releases differ on whether p?syevd may go without vectors.
  return !invocation_.entry.name.ends_with("evd") || invocation_.option("jobz") == 'V';
}

bool Problem::is_aligned() const {
  const Alignment alignment = invocation_.entry.alignment;
  if (alignment == Alignment::any || alignment == Alignment::as_answered) return true;
  const std::optional<Distributed>& a = matrices_.front().input;
  const std::optional<Distributed>& b = matrices_.back().input;  // A again, if there is no B.
  return a && b && a->row_axis.starts_on_block() && a->col_axis.starts_on_block() &&
         a->row_axis.block == a->col_axis.block && lie_alike(a->row_axis, b->row_axis) &&
         (alignment == Alignment::rows || lie_alike(a->col_axis, b->col_axis));
}

}  // namespace lapwing::cluster
