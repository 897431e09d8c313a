// The reduction to tridiagonal form with one exchange between blocks for each column.
//
// By symmetry, a block's columns give it its entries of A v, and of the next column. It sends both
// to all blocks, which then each form w and the next reflector for themselves. The product is taken
// before the reflector is scaled, so its square root is found while the messages travel.
#include "on_chip.cuh"

namespace lapwing::kernels::on_chip {
namespace {

// Two sets alternate. A block posts in every step until its last column is finished, so none can
// post step k + 2 before all that will read step k have done so.
template <class T>
struct TridiagonalMail {
  Mailbox<T> products[op::ColumnDeal::most_rows];
  Mailbox<T> next_column[op::ColumnDeal::most_rows];
};

template <class T>
struct ColumnFactors {
  T v;
  T w;
  int column;
};

template <class T>
struct TridiagonalState {
  BlockSum<T> products[most_columns + group];
  BlockSum<Real<T>> squares;
  BlockSum<Real<T>> overlap;
  T v[most_columns];  // For the block's own columns.
  T y[most_columns];
  T leading_y;
  T alpha;
};

template <class T, int height>
__global__ void __launch_bounds__(threads, 1)
    tridiagonalize(op::TridiagonalizeOnChip<T> op, cuda::MessageBuffer room) {
  static_assert(2 * sizeof(TridiagonalMail<T>) <= room.bytes &&
                sizeof(TridiagonalState<T>) <= op::ColumnDeal::other_shared_bytes);
  __shared__ TridiagonalState<T> shared;
  const OwnColumns<T, height> own(op.a, op.deal);
  const int n = own.rows();
  const auto steps = static_cast<int>(op.tau.rows);
  if (threadIdx.x < most_columns) shared.v[threadIdx.x] = shared.y[threadIdx.x] = T{0};
  __syncthreads();

  // The matrix still owes v w' + w v', where w = y - shift v. x is column k, up to date. A step
  // before the first, with no reflector, spreads that column.
  T v[height] = {};
  T w[height] = {};
  T x[height] = {};
  Real<T> shift = 0;
  int slots[height];
  for_own_rows<height>(INT_MAX, [&](int r, int i) {
    slots[r] = i % gridDim.x == blockIdx.x ? static_cast<int>(i / gridDim.x) : -1;
  });
  for (int k = -1, first = 0;; ++k) {
    auto& mail = static_cast<TridiagonalMail<T>*>(room.memory)[k & 1];
    const unsigned tag = room.first_tag + k + 1;
    Real<T> squares = 0;
    T tail[height] = {};
    for_own_rows<height>(n, [&](int r, int i) {
      if (i == k + 1) shared.alpha = x[r];
      if (i > k + 1) tail[r] = x[r];
      squares += squared_magnitude(tail[r]);
    });
    own.pass(
        first,
        [&](int slot) {
          const T own_v = shared.v[slot];
          return ColumnFactors<T>{conj(own_v), conj(shared.y[slot] - shift * own_v),
                                  own.column(slot)};
        },
        [&](const ColumnFactors<T>& j, int r, int i, T entry, T& sum) {
          entry = entry - v[r] * j.w - w[r] * j.v;
          sum += conj(entry) * tail[r];
          if (i == k + 1) mail.next_column[j.column].post(conj(entry), tag);
          return entry;
        },
        [&](int slot, const T(&sums)[group]) { add_up(shared.products + slot, sums); });
    if (k == steps) break;
    shared.squares.add_up(squares);
    __syncthreads();
    if (const int slot = first + threadIdx.x; slot < own.count()) {
      mail.products[own.column(slot)].post(shared.products[slot].total(), tag);
    }

    const op::UnscaledReflection<T> h = op::reflection_of(shared.alpha, shared.squares.total());
    for_own_rows<height>(n, [&](int r, int i) { v[r] = i == k + 1 ? T{1} : h.scale * tail[r]; });
    if (own.column(first) == k) {
      for_own_rows<height>(n, [&](int r, int i) {
        own.entries(first)[i] = i == k ? T{real(x[r])} : (i == k + 1 ? T{h.beta} : v[r]);
      });
      if (threadIdx.x == 0) op.tau[k] = h.tau;
      if (++first == own.count()) break;
    }

    gather(max(k, 0), n, tag, mail.products, w, mail.next_column, x);
    Real<T> overlap = 0;
    for_own_rows<height>(n, [&](int r, int i) {
      w[r] = i > k ? h.tau * (x[r] + h.scale * w[r]) : T{0};
      overlap += real(h.tau * conj(w[r]) * v[r]);
      if (i == k + 1) shared.leading_y = w[r];
      if (slots[r] < 0) return;
      shared.v[slots[r]] = v[r];
      shared.y[slots[r]] = w[r];
    });
    shared.overlap.add_up(overlap);
    __syncthreads();
    shift = shared.overlap.total() / 2;
    const T leading_w = conj(shared.leading_y - T{shift});
    for_own_rows<height>(n, [&](int r, int /*i*/) {
      w[r] -= shift * v[r];
      x[r] = x[r] - v[r] * leading_w - w[r];
    });
  }
  own.write_back();
}

}  // namespace
}  // namespace lapwing::kernels::on_chip

namespace lapwing::cuda {

template <class T>
void launch(Context& context, const op::TridiagonalizeOnChip<T>& op) {
  using namespace kernels::on_chip;
  const auto kernel =
      with_rows_per_thread(op.a.rows, [](auto height) { return &tridiagonalize<T, height()>; });
  kernels::start(context, kernel, grid_for(op.a, op.deal), op,
                 context.message_buffer(static_cast<unsigned>(op.tau.rows) + 2));
}

namespace {
const Registration registration{op::OnChipTridiagonalOperations{}};
}

}  // namespace lapwing::cuda
