#include "algorithms/blas/tiled.hpp"

#include <span>
#include <vector>

#include "algorithms/blas/triangular.hpp"
#include "algorithms/common/real_diagonal.hpp"
#include "core/function_ref.hpp"
#include "core/tunable.hpp"
#include "device/emulation/plan.hpp"

namespace lapwing::algorithms {
namespace {

// Narrower tiles would slow gemm, and cut host columns into runs too short to copy quickly.
LAPWING_TUNABLE narrowest_tile{"tiled.block", 512};
// How much of a product's depth is taken slice by slice, as it arrives. The rest is taken strip by
// strip of the result, which hides the way home behind it.
LAPWING_TUNABLE sliced_percent{"tiled.sliced_percent", 60};

// An emulated product opens on this share of its result's columns. At 0 it goes slice by slice.
LAPWING_TUNABLE opening_percent{"tiled.opening_percent", 42};
LAPWING_TUNABLE opening_blocks{"tiled.opening_blocks", 5};
// The strips that follow, and the width of each beside the one before.
LAPWING_TUNABLE closing_strips{"tiled.closing_strips", 3};
LAPWING_TUNABLE taper_percent{"tiled.taper_percent", 60};

// Emulation needs deep sums, and splits a factor anew for each strip.
constexpr Index most_emulated_tiles = 4;

template <class T>
Index most_tiles_for(const Stream& stream, Index rows, Index cols, Index depth) {
  return device::is_emulated<T>(stream.properties(), rows, cols, depth / most_emulated_tiles)
             ? most_emulated_tiles
             : 16;
}

Index tile_width(const BlockMover& mover, Index extent, Index most_tiles = 16) {
  if (!mover.moves_data()) return max(extent, 1);
  return round_up(max(ceil_div(extent, most_tiles), 1), narrowest_tile());
}

template <class T>
DeviceView<T> cut(DeviceView<T> view, bool by_columns, Range range) {
  return by_columns ? view.col_range(range.first, range.count())
                    : view.row_range(range.first, range.count());
}

// A sum over `depth` terms, whose result has `extent` columns (or rows) that can finish separately.
struct Accumulation {
  Index depth;
  Index extent;
  Index most_tiles;
  FunctionRef<BlockMover::Ticket(Range terms)> fetch;
  FunctionRef<void(Range terms, Range strip)> add;
  FunctionRef<void(Range strip)> send_home;
};

void accumulate(Stream& stream, BlockMover& mover, const Accumulation& sum) {
  const Index slice = tile_width(mover, sum.depth, sum.most_tiles);
  const Index sliced_depth = sum.depth * min(sliced_percent(), 99) / 100 / slice * slice;
  const Range sliced{0, sliced_depth};
  const Range rest{sliced_depth, sum.depth};

  std::vector<BlockMover::Ticket> tickets;
  sliced.for_each_block(slice, [&](Range terms) { tickets.push_back(sum.fetch(terms)); });
  tickets.push_back(sum.fetch(rest));

  sliced.for_each_block(slice, [&](Range terms) {
    mover.await(stream, tickets[terms.first / slice]);
    sum.add(terms, {0, sum.extent});
  });
  mover.await(stream, tickets.back());
  Range{0, sum.extent}.for_each_block(tile_width(mover, sum.extent, sum.most_tiles),
                                      [&](Range strip) {
                                        sum.add(rest, strip);
                                        sum.send_home(strip);
                                      });
}

// At most `count` strips, each `percent` as wide as the one before.
std::vector<Range> graded_strips(Range whole, Index count, Index percent) {
  const double ratio = static_cast<double>(percent) / 100;
  std::vector<Range> strips;
  for (Index first = whole.first; first < whole.end; first = strips.back().end, --count) {
    double widths = 1;
    for (Index k = 1; k < count; ++k) widths = 1 + ratio * widths;
    const auto width = static_cast<Index>(static_cast<double>(whole.end - first) / widths);
    strips.push_back({first, min(first + round_up(max(width, 1), narrowest_tile()), whole.end)});
  }
  return strips;
}

// Each pass over the result costs an emulated product as much as thousands of terms do, so it makes
// only one. Said of columns: it opens on some of them, block by block as the rows of a arrive, and
// then closes strip by strip, ending on a narrow one whose way home is short.
template <class T>
void multiply_in_one_pass(Stream& stream, BlockMover& mover, const op::Gemm<T>& whole,
                          bool by_columns) {
  const Range all{0, by_columns ? whole.c.rows : whole.c.cols};
  const Index extent = by_columns ? whole.c.cols : whole.c.rows;
  const Range opening{
      0, min(round_up(max(extent * opening_percent() / 100, 1), narrowest_tile()), extent)};
  const auto part = [&](Range block, Range strip) {
    return by_columns ? whole.part(block, strip) : whole.part(strip, block);
  };
  struct Piece {
    op::Gemm<T> product;
    BlockMover::Ticket ticket;
  };
  // The pieces before it have brought its other factor.
  const auto fetch = [&](const op::Gemm<T>& product, bool needs_strip) {
    if (whole.beta != T(0)) mover.fetch(product.c);
    return Piece{product, mover.fetch(needs_strip == by_columns ? product.b : product.a)};
  };

  const std::vector<Range> blocks = graded_strips(all, opening_blocks(), 100);
  mover.fetch(by_columns ? part(blocks[0], opening).a : part(blocks[0], opening).b);
  std::vector<Piece> first;
  for (const Range strip : graded_strips(opening, 2, 100))
    first.push_back(fetch(part(blocks[0], strip), true));
  for (const Range block : std::span(blocks).subspan(1))
    first.push_back(fetch(part(block, opening), false));
  std::vector<Piece> last;
  for (const Range strip :
       graded_strips({opening.end, extent}, closing_strips(), taper_percent())) {
    last.push_back(fetch(part(all, strip), true));
  }

  for (const auto& [product, ticket] : first) {
    mover.await(stream, ticket);
    stream.submit(product);
  }
  mover.send_home(stream, part(all, opening).c);
  // Nothing leaves until everything has been awaited, and the way home takes longer than the rest.
  if (!last.empty()) mover.await(stream, last.back().ticket);
  for (const Piece& piece : last) {
    stream.submit(piece.product);
    mover.send_home(stream, piece.product.c);
  }
}

// For a square matrix applied from one side, the result's columns (or rows) are independent.
void strip_by_strip(Stream& stream, BlockMover& mover, Index extent,
                    FunctionRef<BlockMover::Ticket(Range)> fetch, FunctionRef<void(Range)> finish) {
  const Index width = tile_width(mover, extent);
  std::vector<BlockMover::Ticket> tickets;
  Range{0, extent}.for_each_block(width, [&](Range strip) { tickets.push_back(fetch(strip)); });
  Range{0, extent}.for_each_block(width, [&](Range strip) {
    mover.await(stream, tickets[strip.first / width]);
    finish(strip);
  });
}

template <class Operation, class Apply>
void tiled_triangular(Stream& stream, BlockMover& mover, const Operation& whole, Apply apply) {
  const bool by_columns = whole.side == Side::left;
  mover.fetch(whole.a);
  strip_by_strip(
      stream, mover, by_columns ? whole.b.cols : whole.b.rows,
      [&](Range strip) { return mover.fetch(cut(whole.b, by_columns, strip)); },
      [&](Range strip) {
        Operation tile = whole;
        tile.b = cut(whole.b, by_columns, strip);
        apply(stream, tile);
        mover.send_home(stream, tile.b);
      });
}

}  // namespace

template <class T>
void tiled_gemm(Stream& stream, BlockMover& mover, const op::Gemm<T>& whole) {
  const bool a_plain = whole.op_a == Op::none;
  const bool b_plain = whole.op_b == Op::none;
  const bool by_columns = whole.c.cols >= whole.c.rows / 4;
  const Index most_tiles = most_tiles_for<T>(stream, whole.c.rows, whole.c.cols, whole.depth());
  // A much deeper product has deep slices, and its small result would cut into slow pieces.
  const bool is_deep = whole.depth() > 2 * max(whole.c.rows, whole.c.cols);
  if (mover.moves_data() && most_tiles == most_emulated_tiles && !is_deep &&
      opening_percent() > 0) {
    return multiply_in_one_pass(stream, mover, whole, by_columns);
  }

  if (whole.beta != T(0)) mover.fetch(whole.c);
  const auto fetch = [&](Range terms) {
    mover.fetch(cut(whole.a, a_plain, terms));
    return mover.fetch(cut(whole.b, !b_plain, terms));
  };
  const auto add = [&](Range terms, Range strip) {
    stream.submit(whole.slice(terms).part(by_columns ? Range{0, whole.c.rows} : strip,
                                          by_columns ? strip : Range{0, whole.c.cols}));
  };
  const auto send_home = [&](Range strip) {
    mover.send_home(stream, cut(whole.c, by_columns, strip));
  };
  accumulate(
      stream, mover,
      {whole.depth(), by_columns ? whole.c.cols : whole.c.rows, most_tiles, fetch, add, send_home});
}

template <class T>
void tiled_triangle_update(Stream& stream, BlockMover& mover, const TriangleUpdate<T>& whole) {
  const bool plain = whole.op == Op::none;
  if (whole.symmetry == op::Symmetry::hermitian && !mover.moves_data()) {
    make_diagonal_real(stream, whole.c);
  }
  if (whole.beta != T(0)) mover.fetch(whole.c);
  const auto fetch = [&](Range terms) {
    if (whole.b) mover.fetch(cut(*whole.b, plain, terms));
    return mover.fetch(cut(whole.a, plain, terms));
  };
  const auto add = [&](Range terms, Range strip) {
    TriangleUpdate<T> tile = whole;
    tile.a = cut(whole.a, plain, terms);
    if (whole.b) tile.b = cut(*whole.b, plain, terms);
    if (terms.first > 0) tile.beta = T(1);
    update_triangle(stream, tile, strip);
  };
  const auto send_home = [&](Range strip) {
    mover.send_home(stream, cut(whole.c.from(strip.first, strip.first), whole.uplo == Uplo::lower,
                                {0, strip.count()}));
  };
  const Index depth = plain ? whole.a.cols : whole.a.rows;
  accumulate(stream, mover,
             {depth, whole.c.rows, most_tiles_for<T>(stream, whole.c.rows, whole.c.rows, depth),
              fetch, add, send_home});
}

template <class T>
void tiled_symm(Stream& stream, BlockMover& mover, const op::Symm<T>& whole) {
  const bool by_columns = whole.side == Side::left;
  mover.fetch(whole.a);
  strip_by_strip(
      stream, mover, by_columns ? whole.c.cols : whole.c.rows,
      [&](Range strip) {
        if (whole.beta != T(0)) mover.fetch(cut(whole.c, by_columns, strip));
        return mover.fetch(cut(whole.b, by_columns, strip));
      },
      [&](Range strip) {
        op::Symm<T> tile = whole;
        tile.b = cut(whole.b, by_columns, strip);
        tile.c = cut(whole.c, by_columns, strip);
        symm(stream, tile);
        mover.send_home(stream, tile.c);
      });
}

template <class T>
void tiled_trmm(Stream& stream, BlockMover& mover, const op::Trmm<T>& whole) {
  tiled_triangular(stream, mover, whole, trmm<T>);
}

template <class T>
void tiled_trsm(Stream& stream, BlockMover& mover, const op::Trsm<T>& whole) {
  TriangularSolve<T>* solve = nullptr;  // Chosen once the triangle has arrived.
  tiled_triangular(stream, mover, whole, [&](Stream& own, const op::Trsm<T>& tile) {
    if (solve == nullptr) solve = solve_for_pivots<T>(own, tile.diag, tile.a, trsm<T>);
    solve(own, tile);
  });
}

LAPWING_INSTANTIATE(tiled_gemm);
LAPWING_INSTANTIATE(tiled_triangle_update);
LAPWING_INSTANTIATE(tiled_symm);
LAPWING_INSTANTIATE(tiled_trmm);
LAPWING_INSTANTIATE(tiled_trsm);

}  // namespace lapwing::algorithms
