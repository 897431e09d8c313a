// The reduction to bidiagonal form with two exchanges between blocks for each column.
//
// A block applies the left reflector to its own columns, and multiplies them by its part of the row
// that is to be cleared. Each block adds up a few rows of all those parts, and sends the sums to
// all. The top one is the row's own squares, so every block then has the right reflector, its
// product with the matrix, and the next column.
#include "on_chip.cuh"

namespace lapwing::kernels::on_chip {
namespace {

// Step -1 only spreads the first column.
template <class T>
struct BidiagonalMail {
  Mailbox<T>* parts;  // For each block, one for each row.
  Mailbox<T>* sums;
  Mailbox<T>* columns;  // Two sets, as their sender waits for nobody's sum of the same step.

  BidiagonalMail(cuda::Context& context, Index rows, Index blocks) {
    const std::size_t bytes = (blocks + 3) * rows * sizeof(Mailbox<T>);
    parts = static_cast<Mailbox<T>*>(context.workspace().on_device(bytes));
    sums = parts + blocks * rows;
    columns = sums + rows;
    cuda::check(cudaMemsetAsync(parts, 0, bytes, context.stream()), "cudaMemsetAsync");
  }
};

template <class T>
struct BidiagonalState {
  union {
    BlockSum<T> products[most_columns + group];
    T parts[threads];
  };
  BlockSum<Real<T>> squares;
  T top[most_columns];
  T y[most_columns];
  T row[most_columns];  // The adjoint of the row that is to be cleared.
  T alpha;
  T row_alpha;
  Real<T> row_squares;
};

template <class T>
struct RightFactor {
  T u;
  int slot;
};

template <class T>
struct LeftFactors {
  T y;
  T row;
  bool is_next;
};

// Adds up every block's part of this block's share of the rows from k, and sends the sums.
template <class T>
__device__ void add_parts(BidiagonalMail<T> mail, int k, int m, unsigned tag, T* room) {
  const int blocks = gridDim.x;
  const int share = (m + blocks - 1) / blocks;
  const int slices = min(threads / share, blocks);
  const int i = blockIdx.x * share + threadIdx.x % share;
  const int slice = threadIdx.x / share;
  const bool is_wanted = i >= k && i < m && slice < slices;
  constexpr int batch = 6;
  T sum{0};
  for (int block = slice; is_wanted && block < blocks; block += batch * slices) {
    T terms[batch] = {};
    for (bool has_all = false; !has_all;) {
      has_all = true;
#pragma unroll
      for (int q = 0; q < batch; ++q) {
        const int sender = block + q * slices;
        if (sender < blocks) has_all &= mail.parts[sender * m + i].read(terms[q], tag);
      }
    }
#pragma unroll
    for (const T term : terms) sum += term;
  }
  if (slice < slices) room[threadIdx.x % share * slices + slice] = sum;
  __syncthreads();
  for (int offset = warp_index(); offset < share; offset += warps) {
    T total{0};
    for (int at = lane_index(); at < slices; at += warp_size) total += room[offset * slices + at];
    total = warp_reduce(total, [](T x, T y) { return x + y; });
    const int row = blockIdx.x * share + offset;
    if (lane_index() == 0 && row >= k && row < m) mail.sums[row].post(total, tag);
  }
}

template <class T, int height>
__global__ void __launch_bounds__(threads, 1)
    bidiagonalize(op::BidiagonalizeOnChip<T> op, BidiagonalMail<T> mail) {
  static_assert(sizeof(BidiagonalState<T>) <= op::ColumnDeal::other_shared_bytes);
  __shared__ __align__(16) unsigned char state[sizeof(BidiagonalState<T>)];
  auto& shared = *reinterpret_cast<BidiagonalState<T>*>(state);
  const OwnColumns<T, height> own(op.a, op.deal);
  const int m = own.rows();
  const auto steps = static_cast<int>(op.tau_q.rows);
  const auto column_mail = [&](int k) { return mail.columns + (k & 1) * m; };
  if (threadIdx.x < most_columns) shared.row[threadIdx.x] = T{0};
  __syncthreads();

  // The matrix still owes z u', for the right reflector g. x is column k, up to date.
  T x[height];
  T z[height];
  op::UnscaledReflection<T> g{};
  if (blockIdx.x == 0) {
    for_own_rows<height>(m,
                         [&](int /*r*/, int i) { column_mail(-1)[i].post(own.entries(0)[i], 1); });
  }
  gather(0, m, 1, column_mail(-1), x, column_mail(-1), z);
  for (int k = 0, first = 0;; ++k) {
    const unsigned tag = k + 2;
    const bool owns_column = first < own.count() && own.column(first) == k;
    T* const finished = own.entries(owns_column ? first++ : 0);
    Real<T> squares = 0;
    T v[height] = {};
    for_own_rows<height>(m, [&](int r, int i) {
      if (i == k) shared.alpha = x[r];
      if (i > k) v[r] = x[r];
      squares += squared_magnitude(v[r]);
      if (owns_column && i >= k - 1) finished[i] = i < k ? T{g.beta} : x[r];
    });
    own.pass(
        first, [&](int slot) { return RightFactor<T>{conj(g.scale * shared.row[slot]), slot}; },
        [&](const RightFactor<T>& j, int r, int i, T entry, T& sum) {
          entry = i == k - 1 ? j.u : entry - z[r] * j.u;
          sum += conj(entry) * v[r];
          if (i == k) shared.top[j.slot] = conj(entry);
          return entry;
        },
        [&](int slot, const T(&sums)[group]) { add_up(shared.products + slot, sums); });
    if (k == steps) break;
    shared.squares.add_up(squares);
    __syncthreads();

    const op::UnscaledReflection<T> h = op::reflection_of(shared.alpha, shared.squares.total());
    if (const int slot = first + threadIdx.x; slot < own.count()) {
      const T y = h.tau * (shared.top[slot] + h.scale * shared.products[slot].total());
      shared.y[slot] = y;
      shared.row[slot] = shared.top[slot] - y;
    }
    for_own_rows<height>(m, [&](int r, int i) {
      v[r] = i == k ? T{1} : h.scale * v[r];
      z[r] = T{0};
      if (owns_column && i >= k) finished[i] = i == k ? T{h.beta} : v[r];
    });
    if (owns_column && threadIdx.x == 0) op.tau_q[k] = h.tau;
    if (k + 1 == op.a.cols) {
      if (owns_column && threadIdx.x == 0) op.tau_p[k] = T{0};
      break;
    }
    __syncthreads();

    own.pass(
        first,
        [&](int slot) {
          const bool is_next = own.column(slot) == k + 1;
          return LeftFactors<T>{conj(shared.y[slot]), is_next ? T{0} : shared.row[slot], is_next};
        },
        [&](const LeftFactors<T>& j, int r, int i, T entry, T& /*sum*/) {
          entry -= v[r] * j.y;
          z[r] += entry * j.row;
          if (j.is_next) column_mail(k)[i].post(entry, tag);
          return entry;
        },
        [](int /*slot*/, const T(&)[group]) {});
    for_own_rows<height>(m, [&](int r, int i) {
      if (i >= k) mail.parts[blockIdx.x * m + i].post(z[r], tag);
    });
    add_parts(mail, k, m, tag, shared.parts);

    gather(k, m, tag, mail.sums, z, column_mail(k), x);
    for_own_rows<height>(m, [&](int r, int i) {
      if (i != k) return;
      shared.row_alpha = conj(x[r]);
      shared.row_squares = real(z[r]);
    });
    __syncthreads();
    g = op::reflection_of(shared.row_alpha, shared.row_squares);
    if (owns_column && threadIdx.x == 0) op.tau_p[k] = g.tau;
    for_own_rows<height>(m, [&](int r, int i) {
      z[r] = i > k ? g.tau * (x[r] + g.scale * z[r]) : T{0};
      x[r] -= z[r];
    });
  }
  own.write_back();
}

}  // namespace
}  // namespace lapwing::kernels::on_chip

namespace lapwing::cuda {

template <class T>
void launch(Context& context, const op::BidiagonalizeOnChip<T>& op) {
  using namespace kernels::on_chip;
  const auto kernel =
      with_rows_per_thread(op.a.rows, [](auto height) { return &bidiagonalize<T, height()>; });
  kernels::start(context, kernel, grid_for(op.a, op.deal), op,
                 BidiagonalMail<T>(context, op.a.rows, op.deal.blocks));
}

namespace {
const Registration registration{op::OnChipBidiagonalOperations{}};
}

}  // namespace lapwing::cuda
