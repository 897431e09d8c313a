#include "algorithms/two_stage/bulge_chase.hpp"

#include "core/tunable.hpp"
#include "device/operations/bulge_chase.hpp"
#include "device/operations/elementwise.hpp"
#include "device/operations/relay.hpp"

namespace lapwing::algorithms {
namespace {

// A limit on the teams, and so on the sweeps in flight. By default each station has its own.
LAPWING_TUNABLE concurrent_sweeps{"chase.sweeps.block", 1};

template <class T>
void chase(Stream& stream, op::BandKind kind, DeviceView<const T> a, op::SweepReflectors<T> q,
           op::SweepReflectors<T> p, DeviceView<Real<T>> d, DeviceView<Real<T>> e) {
  using Chase = op::ChaseBand<T>;
  const auto stage = stream.stage("chase bulges");
  const Index stations = max(ceil_div(a.cols - 1, p.bandwidth), 1);
  const auto most_teams = [&](bool with_blocks) {
    return min(concurrent_sweeps.or_else(stations),
               op::Relay::most_teams(stream.properties(), Chase::shared_bytes(with_blocks)));
  };
  const bool is_on_chip = p.bandwidth == op::max_chase_bandwidth && stations <= most_teams(true);
  const Scratch<T> mail(stream, Chase::mail_entries, stations);
  const Scratch<T> blocks(stream, Chase::block_entries(p.bandwidth), is_on_chip ? 0 : stations);
  stream.submit(op::Fill<T>{mail, 0, 0});
  stream.submit(
      Chase{kind, a, p, q, d, e, mail, blocks, ceil_div(stations, most_teams(is_on_chip))});
}

}  // namespace

template <class T>
Tridiagonal<Real<T>> chase_bulges(Stream& stream, DeviceInput<T> a,
                                  op::SweepReflectors<T> reflectors) {
  const Index n = a.cols;
  const Scratch<Real<T>> both(stream, 2 * n - 1);
  chase<T>(stream, op::BandKind::hermitian, a, {}, reflectors, both.row_range(0, n), both.from(n));
  const std::vector<Real<T>> entries = stream.read(both.view());
  return {{entries.begin(), entries.begin() + n}, {entries.begin() + n, entries.end()}};
}

template <class T>
void chase_to_bidiagonal(Stream& stream, DeviceInput<T> a, op::SweepReflectors<T> q,
                         op::SweepReflectors<T> p, DeviceView<Real<T>> d, DeviceView<Real<T>> e) {
  chase<T>(stream, op::BandKind::triangular, a, q, p, d, e);
}

LAPWING_INSTANTIATE(chase_bulges);
LAPWING_INSTANTIATE(chase_to_bidiagonal);

}  // namespace lapwing::algorithms
