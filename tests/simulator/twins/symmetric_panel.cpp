#include <array>

#include "simulator/twin.hpp"
#include "symmetric_pivoting.hpp"

namespace lapwing::op {
namespace {

// SymmetricPivoting's Grid, with one thread that takes the rows backwards.
template <class T>
struct LoopGrid {
  int rows;

  void for_rows(auto body) const { in_each_block(rows, body); }
  void once(auto body) const { body(); }
  void in_each_block(int count, auto body) const {
    for (int i = count - 1; i >= 0; --i) body(i);
  }

  Election<T> elect(int j, int count, auto share, auto load, auto claim) const {
    std::array<T, widest_symmetric_panel> shared{};
    for (int c = 0; c < count; ++c) shared.at(c) = share(c);
    Election<T> result{RowClaim<T>::none(), T(0)};
    for_rows([&](int i) {
      const RowClaim<T> own = claim(i, load(i), shared.data());
      if (i == j) result.diagonal = own.entry;
      if (i != j && own.beats(result.best)) result.best = own;
    });
    return result;
  }
};

}  // namespace

template <class T>
void run(const FactorSymmetricPanel<T>& op) {
  using Steps = SymmetricPivoting<T, LoopGrid<T>>;
  require(op.panel.width >= 1 && op.panel.width <= min(op.panel.a.rows, widest_symmetric_panel),
          "the width is wrong");
  require(op.blocks >= 1 && op.blocks <= most_symmetric_panel_blocks, "too many blocks, or none");
  LoopGrid<T> grid{static_cast<int>(op.panel.a.rows)};
  std::array<int, Steps::listed_places> row_at{};
  Steps(op, grid, row_at.data()).run();
}

namespace {
const simulator::Twins twins{SymmetricPanelOperations{}};
}

}  // namespace lapwing::op
