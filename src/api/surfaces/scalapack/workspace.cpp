#include "api/surfaces/scalapack/workspace.hpp"

#include <algorithm>
#include <cstring>

#include "api/surfaces/scalapack/layout.hpp"
#include "core/precision.hpp"

namespace lapwing::cluster {
namespace {

enum Store : int { work, rwork, iwork };
constexpr std::array store_names{"work", "rwork", "iwork"};
constexpr std::array length_names{"lwork", "lrwork", "liwork"};

// A query of the routines that select a range gives the best sizes of work and rwork, and many
// programs pass the least that the routines' documentation allows.
Index documented_least(const Invocation& call, const Communicator& grid, Store kind) {
  const Index n = call.integer("n");
  const Index block = call.at<int>("desca")[5];
  const bool is_mrrr = !call.has("orfac");
  const auto padded = [&](Index count) { return is_mrrr ? count : max(max(count, block), 2); };
  const auto share = [&](Index count, Index processes) {
    return Axis{block, block, 0, processes, 0}.held_before(count, 0);
  };
  const char range = call.option("range");
  const bool has_vectors = call.option("jobz") == 'V' && (is_mrrr || range != 'V');
  const Index vectors = range == 'I' ? call.integer("iu") - call.integer("il") + 1 : n;
  const Index rows = share(n, grid.size() / grid.columns());
  const Index cols = share(padded(vectors), grid.columns());
  const Index panel = block * (rows + 1);
  const bool is_complex = call.has("rwork");
  if (is_complex && kind == work) {
    return n + (has_vectors ? (rows + cols + block) * block : max(panel, 3));
  }
  const Index own_part = rows * cols + (is_complex ? 0 : 2 * block * block);
  const Index own_vectors = ceil_div(vectors, grid.size());
  if (is_mrrr) {
    return 2 + 5 * n + (has_vectors ? max(18 * n, own_part) + (own_vectors + 2) * n : 12 * n);
  }
  return (is_complex ? 4 : 5) * n + (has_vectors
                                         ? max(5 * padded(n), own_part) + own_vectors * padded(n)
                                         : max(5 * padded(n), is_complex ? 0 : panel));
}

}  // namespace

bool is_query(const Invocation& invocation) {
  return std::ranges::any_of(length_names, [&](const char* name) {
    return invocation.has(name) && invocation.integer(name) == -1;
  });
}

WorkspaceQuery::WorkspaceQuery(const Invocation& invocation) : invocation_(invocation) {
  if (!invocation.has("work")) return;
  Invocation query = invocation;
  const auto replace = [&](const char* name, const void* address) {
    if (query.has(name)) query.addresses[query.entry.position(name)] = address;
  };
  const int asking = -1;
  for (const Store kind : {work, rwork, iwork}) {
    replace(store_names[kind], answers_[kind].data());
    replace(length_names[kind], &asking);
  }
  replace("info", &info_);
  query.forward();
}

double WorkspaceQuery::answer(int kind) const {
  const auto first = [&]<class Number>(Number number) -> double {
    std::memcpy(&number, answers_[kind].data(), sizeof number);
    return number;
  };
  if (kind == iwork) return first(0);
  return is_single(invocation_.entry.ours->precision) ? first(0.0F) : first(0.0);
}

bool WorkspaceQuery::is_satisfied(const Communicator& grid) const {
  return std::ranges::all_of(std::array{work, rwork, iwork}, [&](Store kind) {
    if (!invocation_.has(length_names[kind])) return true;
    const Index given = invocation_.integer(length_names[kind]);
    if (static_cast<double>(given) >= max(answer(kind), 1.0)) return true;
    return invocation_.has("range") && kind != iwork &&
           given >= documented_least(invocation_, grid, kind);
  });
}

void WorkspaceQuery::leave_answers() const {
  const Precision precision = invocation_.entry.ours->precision;
  const std::array<std::size_t, 3> entry_bytes{
      with_type(precision, [](auto entry) { return sizeof entry; }),
      is_single(precision) ? sizeof(float) : sizeof(double), sizeof(int)};
  for (const Store kind : {work, rwork, iwork}) {
    if (void* const first = invocation_.at(store_names[kind])) {
      std::memcpy(first, answers_[kind].data(), entry_bytes[kind]);
    }
  }
}

}  // namespace lapwing::cluster
