#include "algorithms/tridiagonal/bisection.hpp"

#include "algorithms/common/upload.hpp"
#include "algorithms/tridiagonal/split.hpp"
#include "core/tunable.hpp"
#include "device/operations/bisection.hpp"

namespace lapwing::algorithms {
namespace {

// A Sturm count is a chain of divisions, so a few eigenvalues cannot fill the GPU. Each then tries
// several points a round, until about this many threads are busy.
LAPWING_TUNABLE busy_threads{"stebz.threads", 65536};
LAPWING_TUNABLE points_per_round{"stebz.points.block", 1};

template <class R>
Index choose_points(Index order, Index eigenvalues) {
  const Index worthwhile = min(busy_threads() / eigenvalues, order / 64);
  return min(max(points_per_round.or_else(worthwhile), 1), op::Multisect<R>::max_points);
}

// The matrix in the form that Sturm counts need.
template <class R>
struct SturmMatrix {
  explicit SturmMatrix(const SplitTridiagonal<R>& t) : diagonal(t.diagonal), squares(t.order()) {
    for (Index i = 1; i < t.order(); ++i) squares[i] = squared_magnitude(t.off_diagonal[i - 1]);
  }

  // Gershgorin's interval for a block, widened for the rounding errors of the counts.
  op::Bracket<R> enclose(Index first, Index end) const {
    R lower = diagonal[first];
    R upper = diagonal[first];
    if (end - first == 1) return {first, end, 0, lower, upper, smallest_pivot};
    for (Index i = first; i < end; ++i) {
      const R radius = std::sqrt(squares[i]) + (i + 1 < end ? std::sqrt(squares[i + 1]) : 0);
      lower = min(lower, diagonal[i] - radius);
      upper = max(upper, diagonal[i] + radius);
    }
    const R error = epsilon<R> * max(std::fabs(lower), std::fabs(upper));
    const R margin = 4 * (error * static_cast<R>(end - first) + smallest_pivot);
    return {first, end, 0, lower - margin, upper + margin, smallest_pivot};
  }

  Index count_up_to(const op::Bracket<R>& block, double x) const {
    if (x >= block.upper) return block.end - block.first;
    if (x <= block.lower) return 0;
    return op::sturm_count(diagonal, squares, block.first, block.end, smallest_pivot,
                           static_cast<R>(x));
  }

  const std::vector<R>& diagonal;
  std::vector<R> squares;
  // The squares are below 4, so no quotient overflows.
  static constexpr R smallest_pivot = 4 * safe_minimum<R>;
};

template <class R>
std::vector<R> narrow(Stream& stream, const SturmMatrix<R>& matrix,
                      const std::vector<op::Bracket<R>>& brackets) {
  if (brackets.empty()) return {};
  const Scratch<R> diagonal = upload(stream, matrix.diagonal);
  const Scratch<R> squares = upload(stream, matrix.squares);
  const Scratch<op::Bracket<R>> tasks = upload(stream, brackets);
  const Scratch<R> values(stream, tasks.rows);
  stream.submit(op::Multisect<R>{diagonal, squares, matrix.smallest_pivot, tasks,
                                 choose_points<R>(diagonal.rows, tasks.rows), values});
  return stream.read(values.view());
}

}  // namespace

template <class R>
BlockedSpectrum<R> bisect(Stream& stream, Tridiagonal<R> t, Selection selection, R tolerance) {
  const auto stage = stream.stage("bisection");
  const SplitTridiagonal<R> split(std::move(t));
  const SturmMatrix<R> matrix(split);

  // An eigenvalue's rank in the whole matrix is its rank in its block, plus at most the other
  // blocks' order. So some are known to be unwanted, and sorting decides about the rest.
  std::vector<op::Bracket<R>> brackets;
  std::vector<Index> blocks;
  std::vector<Index> block_ends;
  Index skipped_below = 0;
  for (Index block = 0; block < std::ssize(split.blocks); ++block) {
    const Range rows = split.blocks[block];
    const int exponent = split.exponents[block];
    const Selection scaled = selection.scaled(exponent);
    block_ends.push_back(rows.end);
    op::Bracket<R> bracket = matrix.enclose(rows.first, rows.end);
    const Index others = split.order() - rows.count();
    const Ranks ranks{max(matrix.count_up_to(bracket, scaled.lower), scaled.ranks.first - others),
                      min(matrix.count_up_to(bracket, scaled.upper), scaled.ranks.end)};
    skipped_below += ranks.first;
    if (ranks.count() <= 0) continue;
    bracket.lower = static_cast<R>(max<double>(bracket.lower, scaled.lower));
    bracket.upper = static_cast<R>(min<double>(bracket.upper, scaled.upper));
    bracket.tolerance = max(std::ldexp(tolerance, exponent), bracket.tolerance);
    for (bracket.rank = ranks.first; bracket.rank < ranks.end; ++bracket.rank) {
      brackets.push_back(bracket);
      blocks.push_back(block);
    }
  }

  std::vector<R> values = narrow(stream, matrix, brackets);
  for (std::size_t i = 0; i < values.size(); ++i) {
    values[i] = std::ldexp(values[i], -split.exponents[blocks[i]]);
  }
  std::vector<Index> order = ascending_order(values);
  order.resize(min(static_cast<Index>(order.size()), selection.ranks.end - skipped_below));
  order.erase(order.begin(), order.begin() + max(selection.ranks.first - skipped_below, 0));
  return {gather(values, order), gather(blocks, order), block_ends};
}

template decltype(bisect<float>) bisect<float>;
template decltype(bisect<double>) bisect<double>;

}  // namespace lapwing::algorithms
