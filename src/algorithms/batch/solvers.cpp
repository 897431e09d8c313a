#include "algorithms/batch/batch.hpp"
#include "algorithms/batch/screening.hpp"
#include "algorithms/batch/team_work.hpp"
#include "algorithms/cholesky/cholesky.hpp"
#include "algorithms/common/upload.hpp"
#include "algorithms/lu/lu.hpp"
#include "core/tunable.hpp"
#include "device/operations/elementwise.hpp"

namespace lapwing::algorithms {
namespace {

LAPWING_TUNABLE largest_factored_by_team{"batch.factor.team_order", 512};

template <class T>
std::vector<Index> screen_systems(Stream& stream, Index count, DeviceInput<T> a, Region region,
                                  DeviceInput<T> b, bool by_teams) {
  std::vector<Index> infos(count);
  screen_members<T>(stream, a, region, by_teams, a_is_not_finite, infos);
  screen_members<T>(stream, b, Region::all(), by_teams, b_is_not_finite, infos);
  return infos;
}

}  // namespace

template <class T>
std::vector<Index> gesv_each(Stream& stream, DeviceView<T> a, DeviceView<Index> pivots,
                             DeviceView<T> b) {
  const Index count = pivots.cols;
  const bool by_teams =
      suits_teams(a.rows, (a.cols + b.cols) / count, count, largest_factored_by_team());
  std::vector<Index> infos = screen_systems<T>(stream, count, a, Region::all(), b, by_teams);
  if (by_teams) {
    const Scratch<Index> outcomes = upload(stream, infos);
    submit_with_room(stream, op::FactorEachLu<T>{a, pivots, b, outcomes}, count);
    return stream.read(outcomes.view());
  }
  for (Index k = 0; k < count; ++k) {
    if (infos[k] == 0) infos[k] = getrf(stream, member(a, count, k), pivots.col(k));
    if (infos[k] != 0 || b.empty()) continue;
    getrs<T>(stream, Op::none, member(a, count, k), pivots.col(k), member(b, count, k));
  }
  return infos;
}

template <class T>
std::vector<Index> posv_each(Stream& stream, Index count, Uplo uplo, DeviceView<T> a,
                             DeviceView<T> b) {
  const Region triangle = Region::hermitian(uplo);
  const bool by_teams =
      suits_teams(a.rows, (a.cols + b.cols) / count, count, largest_factored_by_team());
  std::vector<Index> infos = screen_systems<T>(stream, count, a, triangle, b, by_teams);
  if (by_teams) {
    const Scratch<Index> outcomes = upload(stream, infos);
    submit_with_room(stream, op::FactorEachCholesky<T>{uplo, a, b, outcomes}, count);
    return stream.read(outcomes.view());
  }
  for (Index k = 0; k < count; ++k) {
    if (infos[k] != 0) continue;
    const DeviceView<T> factor = member(a, count, k);
    // This clears the diagonal's imaginary parts, which may hold anything.
    if constexpr (is_complex<T>) stream.submit(op::Copy<T>{factor, factor, triangle});
    infos[k] = potrf(stream, uplo, factor);
    if (infos[k] == 0 && !b.empty()) potrs<T>(stream, uplo, factor, member(b, count, k));
  }
  return infos;
}

LAPWING_INSTANTIATE(gesv_each);
LAPWING_INSTANTIATE(posv_each);

}  // namespace lapwing::algorithms
