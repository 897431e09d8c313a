#include "algorithms/cholesky/cholesky.hpp"

#include "algorithms/blas/triangle_update.hpp"
#include "algorithms/blas/triangular.hpp"
#include "algorithms/common/lookahead.hpp"
#include "algorithms/common/real_diagonal.hpp"
#include "device/operations/blas.hpp"
#include "device/operations/cholesky.hpp"
#include "device/operations/definiteness.hpp"
#include "device/operations/elementwise.hpp"

namespace lapwing::algorithms {
namespace {

LAPWING_TUNABLE widest_panel{"cholesky.panel.block", 1024};
// Up to this order, a resident matrix is one panel: a single launch is the faster there.
LAPWING_TUNABLE one_panel_up_to{"cholesky.one_panel_up_to", 8192};
// In double complex, cuSOLVER's chain along the diagonal is shorter than our kernel's.
LAPWING_TUNABLE vendor_complex_up_to{"cholesky.vendor_complex_up_to", 2560};
// Up to this order, cuSOLVER may take a whole matrix. Each block that it takes is copied first.
constexpr Index largest_vendor_panel = 2560;

// Whether our kernel suits this GPU, layout and size.
template <class T>
bool suits_tiles(const Stream& stream, DeviceView<T> a) {
  using Tiles = op::FactorCholeskyTiles<T>;
  if (!Tiles::suits(stream.properties()) || !Tiles::accepts(a)) return false;
  const bool is_small_square = a.rows == a.cols && a.rows <= vendor_complex_up_to();
  return !(std::is_same_v<T, ComplexDouble> && is_small_square);
}

// Returns false, having done nothing, unless it does.
template <class T>
bool try_tiles(Stream& stream, Uplo uplo, DeviceView<T> a, DeviceView<int> info) {
  if (!suits_tiles(stream, a)) return false;
  stream.submit(op::FactorCholeskyTiles<T>{uplo, a, info});
  return true;
}

// Written for the lower triangle. For the upper, every block is the mirror image.
template <class T>
class CholeskySteps final : public PanelSteps {
 public:
  CholeskySteps(Stream& stream, BlockMover& mover, Uplo uplo, DeviceView<T> a)
      : mover_(mover),
        uplo_(uplo),
        a_(a),
        order_(min(a.rows, a.cols)),
        length_(max(a.rows, a.cols)),
        width_(choose_width(stream)),
        depth_(emulated_update_depth<T>(stream.properties(), a.rows, a.cols) *
               (mover.moves_data() ? 1 : 2)),
        block_info_(stream, ceil_div(order_, width_)),
        spare_(stream, width_ == order_ && suits_tiles(stream, a) ? 0 : width_, width_) {}

  PanelLayout layout() const {
    return {order_, order_, round_up(max(depth_, 1), width_), depth_ == 0};
  }
  Index block_width() const { return width_; }
  DeviceView<int> block_info() const { return block_info_; }

  BlockMover::Ticket fetch(Range columns) override {
    return mover_.fetch(block({columns.first, length_}, columns));
  }

  void factor(Stream& stream, Range panel) override {
    if (panel.count() > width_) {
      const Index middle = panel.first + split_point(panel.count(), width_);
      factor(stream, {panel.first, middle});
      update(stream, {panel.first, middle}, {middle, panel.end});
      return factor(stream, {middle, panel.end});
    }
    const auto whole = block({panel.first, length_}, panel);
    const auto info = block_info_.row(panel.first / width_);
    if (!try_tiles(stream, uplo_, whole, info)) factor_in_two_steps(stream, panel, info);
    mover_.send_home(stream, whole);
  }

  void update(Stream& stream, Range panels, Range columns) override {
    const Range rows{columns.first, length_};
    update_triangle<T>(stream,
                       {op::Symmetry::hermitian,
                        uplo_,
                        as_lower(uplo_),
                        T(-1),
                        block(rows, panels),
                        {},
                        T(1),
                        block(rows, {rows.first, order_})},
                       {0, columns.count()});
  }

  void retire(Stream& /*stream*/, Range /*panel*/) override {}

 private:
  void factor_in_two_steps(Stream& stream, Range panel, DeviceView<int> info) const {
    const auto diagonal = block(panel, panel);
    const auto spare = spare_.block(0, 0, panel.count(), panel.count());
    if (!try_tiles(stream, uplo_, diagonal, info)) {
      stream.submit(op::Copy<T>{diagonal, spare, Region::triangle(uplo_)});
      stream.submit(op::Potrf<T>{uplo_, diagonal, info});
      stream.submit(op::CompleteFailedRow<T>{uplo_, spare, info, diagonal});
    }
    const auto rest = block({panel.end, length_}, panel);
    if (rest.empty()) return;
    if (uplo_ == Uplo::lower) return substitute(stream, Side::right, Diag::stored, diagonal, rest);
    stream.submit(op::Transpose<T>{Op::adjoint, diagonal, spare, Region::lower()});
    substitute(stream, Side::left, Diag::stored, spare, rest);
  }

  Index choose_width(const Stream& stream) const {
    const bool is_resident = !mover_.moves_data() && length_ == order_;
    const Index largest =
        suits_tiles(stream, a_) ? one_panel_up_to() : min(one_panel_up_to(), largest_vendor_panel);
    if (order_ > (is_resident ? largest : 512)) return panel_width(widest_panel, order_);
    return min(widest_panel.or_else(order_), order_);
  }

  DeviceView<T> block(Range rows, Range cols) const { return block_of_l(uplo_, a_, rows, cols); }

  BlockMover& mover_;
  Uplo uplo_;
  DeviceView<T> a_;
  Index order_;
  Index length_;
  Index width_;  // Of a block. For emulated updates, a panel has several.
  Index depth_;
  Scratch<int> block_info_;
  Scratch<T> spare_;  // For a copy of a diagonal block.
};

}  // namespace

template <class T>
Index potrf(Stream& stream, Uplo uplo, DeviceView<T> a, BlockMover& mover) {
  if (a.empty()) return 0;
  const auto square = a.block(0, 0, min(a.rows, a.cols), min(a.rows, a.cols));
  if (!mover.moves_data()) make_diagonal_real(stream, square);
  const Scratch<Index> info(stream, 1);
  CholeskySteps<T> steps(stream, mover, uplo, a);
  factor_with_lookahead(stream, mover, steps, steps.layout());
  stream.submit(op::FindIndefiniteMinor<T>{square, steps.block_info(), steps.block_width(), info});
  return stream.read(info)[0];
}

template <class T>
void potrs(Stream& stream, Uplo uplo, DeviceInput<T> factor, DeviceView<T> b) {
  const auto stage = stream.stage("solve");
  const Op first = as_lower(uplo);
  trsm<T>(stream, {Side::left, uplo, first, Diag::stored, T(1), factor, b});
  trsm<T>(stream, {Side::left, uplo, opposite(first), Diag::stored, T(1), factor, b});
}

LAPWING_INSTANTIATE(potrf);
LAPWING_INSTANTIATE(potrs);

}  // namespace lapwing::algorithms
