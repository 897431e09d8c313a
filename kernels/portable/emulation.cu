#include "device/operations/emulation.hpp"

#include <climits>
#include <cstring>
#include <limits>

#include "kernel.hpp"
#include "residues.hpp"
#include "unroll.hpp"

namespace lapwing::op {
namespace {

struct LineSums {
  double squares = 0;
  double sum = 0;
  double largest = 0;
  int nonzeros = 0;
  int first = INT_MAX;
  int end = 0;

  LAPWING_KERNEL void add(const LineSums& other) {
    squares += other.squares;
    sum += other.sum;
    largest = max(largest, other.largest);
    nonzeros += other.nonzeros;
    first = min(first, other.first);
    end = max(end, other.end);
  }

  LAPWING_KERNEL IntegerScale scale() const {
    if (nonzeros == 0) return {0, 0, 0, 1, 0, 0};
    // Within this range no square matters if it underflows, and no product leaves the normal ones.
    const bool is_in_range = sum < 0x1p400 && largest > 0x1p-400;
    if (!is_in_range) return {0, 0, 0, std::numeric_limits<float>::quiet_NaN(), 0, 0};
    const int exponent = std::ilogb(residues::largest_norm / std::sqrt(squares));
    const auto scaled = [&](double x) { return static_cast<float>(std::ldexp(x, exponent)); };
    // A byte then holds magnitudes up to four times the mean, and caps larger ones.
    return {exponent, scaled(sum), scaled(largest), scaled(sum / nonzeros / 32), first, end};
  }
};

constexpr int measured_lines = 32;
constexpr int slices_of_a_line = 32;

// Neighbouring threads take neighbouring entries, whichever way the lines run.
struct Place {
  int line;
  int k;

  template <class T>
  LAPWING_KERNEL static Place of(const FactorLines<T>& lines, Index at, int line_count, int depth) {
    const auto i = static_cast<int>(at);
    return lines.are_columns ? Place{i / depth, i % depth} : Place{i % line_count, i / line_count};
  }
};

LAPWING_KERNEL double two_to_the(int exponent) {
  const std::int64_t bits = std::int64_t{exponent + 1023} << 52;
  double power;
  memcpy(&power, &bits, sizeof power);
  return power;
}

// A team transposes so many entries through shared memory, and each thread packs four at a time.
template <class T>
struct SplitTile {
  static constexpr int parts = is_complex<T> ? 2 : 1;
  static constexpr int lines = 32 / parts;
  static constexpr int depth = 128;
  static constexpr int packed = 4;
  static constexpr int threads = 256;
  static constexpr int entries = parts * lines * (depth + 1);

  std::int64_t* integers;

  LAPWING_KERNEL std::int64_t& operator()(int part, int line, int k) const {
    return integers[(part * lines + line) * (depth + 1) + k % packed * (depth / packed) +
                    k / packed];
  }
};

template <class T>
LAPWING_KERNEL void pack_residues(SplitTile<T> tile, Place place, float unit, std::int8_t* first,
                                  Index plane_bytes) {
  using Tile = SplitTile<T>;
  const auto store = [&](int plane, auto byte) {
    std::uint32_t word = 0;
    LAPWING_UNROLL
    for (int q = 0; q < Tile::packed; ++q) word |= byte(q) << 8 * q;
    memcpy(__builtin_assume_aligned(first + plane * plane_bytes, sizeof word), &word, sizeof word);
  };
  residues::Limbs limbs[Tile::packed][Tile::parts];
  store(0, [&](int q) {
    float magnitude = 0;
    for (int part = 0; part < Tile::parts; ++part) {
      const std::int64_t x = tile(part, place.line, place.k + q);
      limbs[q][part] = residues::Limbs(x);
      magnitude += std::fabs(static_cast<float>(x));
    }
    return magnitude > 0 ? static_cast<unsigned>(min(magnitude / unit, 127.0F)) : 0;
  });
  residues::for_each_modulus<T>([&]<class M>(M) {
    const auto folded = [&](int q, int part) { return limbs[q][part].template folded<M::m>(); };
    if constexpr (is_complex<T>) {
      const auto turned = [&](int q) {
        return M::root * static_cast<int>(M::reduced(folded(q, 1)));
      };
      store(1 + 2 * M::index, [&](int q) { return M::centred_byte(folded(q, 0) + turned(q)); });
      store(2 + 2 * M::index, [&](int q) { return M::centred_byte(folded(q, 0) - turned(q)); });
    } else {
      store(1 + M::index, [&](int q) { return M::centred_byte(folded(q, 0)); });
    }
  });
}

// Rounding moves each part of an entry by at most a half, and only the terms in which neither
// factor is zero can carry that into the product. A native sum of so many terms is sure to be
// within as many rounding errors of |A| |B|.
template <class T>
LAPWING_KERNEL bool passes(const IntegerScale& a, const IntegerScale& b, int magnitudes,
                           bool is_guarded) {
  constexpr float most_rounding_errors = 30;
  const auto terms = static_cast<float>(max(min(a.end, b.end) - max(a.first, b.first), 0));
  const float sizes = min(a.sum, terms * a.largest) + min(b.sum, terms * b.largest) + terms;
  const float error = is_complex<T> ? sizes : sizes / 2;
  const float at_least = a.unit * b.unit * static_cast<float>(magnitudes);
  if (!is_guarded) return !std::isnan(at_least);
  return error <= 0x1p-53F * min(terms, most_rounding_errors) * at_least;
}

}  // namespace

template <class T>
Teams teams(const ChooseIntegerScales<T>& op) {
  constexpr int threads = measured_lines * slices_of_a_line;
  return {ceil_div(op.lines.count(), measured_lines), threads, threads * sizeof(LineSums)};
}

template <class T>
LAPWING_KERNEL void run_team(const ChooseIntegerScales<T>& op, Team& team) {
  constexpr int batch = 8;
  const Index first = team.index() * measured_lines;
  const Index count = min(op.lines.count() - first, measured_lines);
  const auto depth = static_cast<int>(op.lines.depth());
  auto* const parts = team.shared<LineSums>(measured_lines * slices_of_a_line);
  team.for_each(measured_lines * slices_of_a_line, [&](Index thread) {
    const Place place = Place::of(op.lines, thread, measured_lines, slices_of_a_line);
    if (place.line >= count) return;
    LineSums sums;
    for (int start = place.k; start < depth; start += batch * slices_of_a_line) {
      T entries[batch] = {};
      LAPWING_UNROLL
      for (int q = 0; q < batch; ++q) {
        const int k = start + q * slices_of_a_line;
        if (k < depth) entries[q] = op.lines.stored(first + place.line, k);
      }
      LAPWING_UNROLL
      for (int q = 0; q < batch; ++q) {
        const int k = start + q * slices_of_a_line;
        const double size = abs1(entries[q]);
        if (size != 0) sums.add({squared_magnitude(entries[q]), size, size, 1, k, k + 1});
      }
    }
    parts[place.k * measured_lines + place.line] = sums;
  });
  team.for_each(count, [&](Index line) {
    LineSums sums;
    for (int k = 0; k < min(slices_of_a_line, depth); ++k)
      sums.add(parts[k * measured_lines + line]);
    op.scales[first + line] = sums.scale();
  });
}

template <class T>
Teams teams(const SplitIntoResidues<T>& op) {
  using Tile = SplitTile<T>;
  const Index lines = op.planes.cols / (1 + residue_planes<T>);
  return {ceil_div(lines, Tile::lines) * ceil_div(op.planes.rows, Tile::depth), Tile::threads,
          Tile::entries * sizeof(std::int64_t)};
}

template <class T>
LAPWING_KERNEL void run_team(const SplitIntoResidues<T>& op, Team& team) {
  using Tile = SplitTile<T>;
  static_assert(residue_planes<T> == Tile::parts * residues::count<T>);
  const Index lines = op.planes.cols / (1 + residue_planes<T>);
  const auto tiles_along = static_cast<int>(ceil_div(op.planes.rows, Tile::depth));
  const Index first_line = Index{static_cast<int>(team.index()) / tiles_along} * Tile::lines;
  const Index first_k = Index{static_cast<int>(team.index()) % tiles_along} * Tile::depth;
  const Tile tile{team.shared<std::int64_t>(Tile::entries)};

  team.for_each(Tile::threads, [&](Index thread) {
    constexpr int batch = Tile::lines * Tile::depth / Tile::threads;
    const auto place_of = [&](int q) {
      return Place::of(op.lines, thread + q * Tile::threads, Tile::lines, Tile::depth);
    };
    T entries[batch] = {};
    LAPWING_UNROLL
    for (int q = 0; q < batch; ++q) {
      const Place place = place_of(q);
      if (first_line + place.line < op.lines.count() && first_k + place.k < op.lines.depth()) {
        entries[q] = op.lines.stored(first_line + place.line, first_k + place.k);
      }
    }
    LAPWING_UNROLL
    for (int q = 0; q < batch; ++q) {
      const Place place = place_of(q);
      const IntegerScale& scale = op.scales(min(first_line + place.line, op.scales.rows - 1), 0);
      const T x = scale.sum > 0 ? entries[q] * two_to_the(scale.exponent) : T{0};
      tile(0, place.line, place.k) = std::llrint(real(x));
      if constexpr (is_complex<T>) {
        tile(1, place.line, place.k) = std::llrint(op.lines.is_conjugated ? -x.im : x.im);
      }
    }
  });

  team.for_each(Tile::lines * Tile::depth / Tile::packed, [&](Index word) {
    constexpr int words = Tile::depth / Tile::packed;
    const Place place{static_cast<int>(word) / words,
                      static_cast<int>(word) % words * Tile::packed};
    const Index line = first_line + place.line;
    if (line >= lines || first_k + place.k >= op.planes.rows) return;
    pack_residues(tile, place, op.scales(min(line, op.scales.rows - 1), 0).unit,
                  &op.planes(first_k + place.k, line), lines * op.planes.ld);
  });
}

template <class T>
Teams teams(const JudgeCells<T>& op) {
  return {.count = op.failures.size(), .threads = 512};
}

template <class T>
LAPWING_KERNEL void run_team(const JudgeCells<T>& op, Team& team) {
  constexpr int abreast = 4;
  const EmulatedTile& tile = op.tile;
  const Index down = team.index() % op.failures.rows;
  const Index across = team.index() / op.failures.rows;
  const auto rows = static_cast<int>(min(tile.cell, tile.rows.rows - down * tile.cell));
  const Index end = min((across + 1) * tile.cell, tile.cols.rows);
  const int failures = team.sum(rows * abreast, [&](Index thread) {
    const Index i = down * tile.cell + static_cast<int>(thread) % rows;
    const IntegerScale a = tile.rows(i, 0);
    int found = 0;
    for (Index j = across * tile.cell + static_cast<int>(thread) / rows; j < end; j += abreast) {
      if (!tile.region.contains(i, j)) continue;
      found += passes<T>(a, tile.cols(j, 0), op.magnitudes(i, j), op.is_guarded) ? 0 : 1;
    }
    return found;
  });
  team.once([&] { op.failures(down, across) = failures; });
}

template <class T>
Extent extent(const Recombine<T>& op) {
  return {op.c.rows, op.c.cols};
}

template <class T>
LAPWING_KERNEL void run_entry(const Recombine<T>& op, Index i, Index j) {
  const auto cell_of = [&](Index at) {
    return static_cast<int>(at) / static_cast<int>(op.tile.cell);
  };
  if (!op.tile.region.contains(i, j) || op.failures(cell_of(i), cell_of(j)) != 0) return;
  const Index width = op.products.cols / residue_planes<T>;
  const auto product = [&](int plane) { return op.products(i, plane * width + j); };
  residues::Remainders<T> re;
  residues::Remainders<T> im;
  residues::for_each_modulus<T>([&]<class M>(M) {
    if constexpr (is_complex<T>) {
      const int plus = product(2 * M::index);
      const int minus = product(2 * M::index + 1);
      re.template add<M, 2>(plus + minus);
      im.template add<M, 2 * M::root>(plus - minus);
    } else {
      re.template add<M, 1>(product(M::index));
    }
  });
  T sum{re.integer()};
  if constexpr (is_complex<T>) sum.im = im.integer();
  sum = op.alpha * (sum * two_to_the(-op.tile.rows(i, 0).exponent - op.tile.cols(j, 0).exponent));
  const bool is_real = op.tile.region.is_real_at(i, j);
  if (op.beta != T{0}) {
    const T old = is_real ? T{real(op.c(i, j))} : op.c(i, j);
    sum += op.beta == T{1} ? old : op.beta * old;
  }
  op.c(i, j) = is_real ? T{real(sum)} : sum;
}

namespace {
const kernels::Registration registration{EmulationOperations{}};
}  // namespace

}  // namespace lapwing::op
