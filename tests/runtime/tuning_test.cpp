// An unknown key makes LAPWING_TUNING an error, so one that was released must stay known.
#include <sstream>
#include <string>

#include "core/text.hpp"
#include "core/tunable.hpp"
#include "support/support.hpp"

namespace lapwing::test {
namespace {

constexpr const char* released_keys = R"(
    band.deferred.block band.panel.block band.strip.block band.width.block bdsqr.probes.block
    chase.sweeps.block chase.tile.block chase.waves.block cholesky.one_panel_up_to
    cholesky.panel.block cholesky.vendor_complex_up_to copy.pause_microseconds
    copy.trial_microseconds fold.block gebrd.one_pass.rows gebrd.panel.block geev.own.order
    geev.vendor.order gehrd.panel.block gelsy.columns.block gemm.own gesvd.band.block
    gesvd.deferred.block gesvd.qr_first.percent gesvd.two_stage.block host.transpose.block
    hseqr.chain.block hseqr.skip_sweep.percent hseqr.window.block indefinite.panel.block
    indefinite.update.block inverse.block lookahead.joining_panels lookahead.link_outpaced_at
    lu.exchange.block lu.panel.block lu.strip.block lu.strip.rows merge.batched.block
    out_of_core.block pivoted_qr.panel.block qr.panel.block qr.strip.block qr.strip.rows
    reflector.block reflector.t.block reflector.unblocked.block routing.core_mflops
    routing.gpu_first routing.smallest_flops routing.start_up_ms routing.trial_percent
    stebz.points.block stebz.threads substitution.block syev.two_stage tiled.block
    tiled.sliced_percent transfer.shared_from_bytes transfer.slot_bytes
    transfer.streaming_pack transfer.streaming_unpack transfer.threads trevc.block
    triangle_update.block triangular.block trsen.group.block)";

TEST(Tuning, AcceptsEveryReleasedKey) {
  const ScopedTuning restored_afterwards("");
  std::istringstream keys(released_keys);
  for (std::string key; keys >> key;) EXPECT_TRUE(set_tuning(concat(key, "=1"))) << key;
  EXPECT_FALSE(set_tuning("no.such.key=1"));
}

}  // namespace
}  // namespace lapwing::test
