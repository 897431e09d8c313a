#include "device/operations/strip.hpp"

#include <utility>
#include <vector>

#include "simulator/twin.hpp"

namespace lapwing::op {
namespace {

template <class T>
void require_strip(DeviceView<T> a) {
  require(a.cols >= 1 && a.cols <= widest_strip && a.rows >= a.cols, "this is not a strip");
}

}  // namespace

template <class T>
void run(const FactorLuStrip<T>& op) {
  const DeviceView<T> a = op.a;
  require_strip(a);
  require(op.pivots.rows == a.cols, "the shapes disagree");
  for (Index j = 0; j < a.cols; ++j) {
    Index pivot = j;
    for (Index i = j + 1; i < a.rows; ++i) {
      if (abs1(a(i, j)) > abs1(a(pivot, j))) pivot = i;
    }
    op.pivots[j] = pivot + op.origin;
    for (Index k = 0; k < a.cols; ++k) std::swap(a(j, k), a(pivot, k));
    if (a(j, j) == T(0)) continue;
    for (Index i = j + 1; i < a.rows; ++i) a(i, j) = a(i, j) / a(j, j);
    for (Index k = j + 1; k < a.cols; ++k) {
      for (Index i = j + 1; i < a.rows; ++i) a(i, k) -= a(i, j) * a(j, k);
    }
  }
  for (Index j = a.cols - 1; j >= 0; --j) {
    for (Index k = 0; k < a.cols; ++k) std::swap(a(j, k), a(op.pivots[j] - op.origin, k));
  }
}

template <class T>
void run(const FactorShortLuStrip<T>& op) {
  require(op.is_short(), "the strip is too tall for a cluster");
  run(op.strip);
}

template <class T>
void run(const FactorQrStrip<T>& op) {
  const DeviceView<T> a = op.a;
  require_strip(a);
  require(op.r.rows == a.cols && op.t.rows == a.cols, "the shapes disagree");
  std::vector<T> tau(a.cols);
  host::Array<T> work(a.cols);
  int info = 0;
  host::call<T>(op.sign == BetaSign::non_negative ? "geqr2p" : "geqr2", a.rows, a.cols, a.data,
                a.ld, tau.data(), work.data(), &info);
  host::call<T>("larft", 'F', 'C', a.rows, a.cols, a.data, a.ld, tau.data(), op.t.data, op.t.ld);
  for (Index j = 0; j < a.cols; ++j) {
    for (Index i = 0; i <= j; ++i) op.r(i, j) = std::exchange(a(i, j), T(i == j ? 1 : 0));
  }
}

template <class T>
void run(const Substitute<T>& op) {
  const bool left = op.side == Side::left;
  require(op.l.rows <= largest_substitution && op.l.rows == (left ? op.b.rows : op.b.cols),
          "the shapes disagree");
  if (op.b.empty()) return;
  host::call<T>("trsm", op.side, Uplo::lower, left ? Op::none : Op::adjoint, op.diag, op.b.rows,
                op.b.cols, T(1), op.l.data, op.l.ld, op.b.data, op.b.ld);
}

namespace {
const simulator::Twins lu_twins{LuStripOperations{}};
const simulator::Twins short_lu_twins{ShortLuStripOperations{}};
const simulator::Twins qr_twins{QrStripOperations{}};
const simulator::Twins substitution_twins{SubstitutionOperations{}};
}  // namespace

}  // namespace lapwing::op
