#include "algorithms/reduction/bidiagonal.hpp"

#include "algorithms/qr/qr.hpp"
#include "algorithms/reduction/hessenberg.hpp"
#include "algorithms/reduction/on_chip.hpp"
#include "core/tunable.hpp"
#include "device/operations/bidiagonal_sweep.hpp"
#include "device/operations/blas.hpp"
#include "device/operations/elementwise.hpp"
#include "device/operations/reduction.hpp"

namespace lapwing::algorithms {
namespace {

LAPWING_TUNABLE bidiagonal_panel{"gebrd.panel.block", 32};
// Shorter columns leave the one-pass kernel too few threads, and a second pass finds them cached.
LAPWING_TUNABLE shortest_one_pass{"gebrd.one_pass.rows", 1024};

// The blocked reduction of Dongarra, Hammarling and Sorensen (J. Comput. Appl. Math. 27, 1989).
// Within a panel the matrix is a - p q', where p = [v x v x ...] and q = [y u y u ...] interleave
// the reflectors with their products, so that one gemm brings the rest up to date.
template <class T>
class Bidiagonalization {
 public:
  Bidiagonalization(Stream& stream, DeviceView<T> a, DeviceView<T> tau_q, DeviceView<T> tau_p)
      : stream_(stream),
        a_(a),
        tau_q_(tau_q),
        tau_p_(tau_p),
        width_(min(bidiagonal_panel(), a.cols)),
        p_(stream, a.rows, 2 * width_),
        q_(stream, a.cols, 2 * width_),
        column_(stream, a.rows),
        row_(stream, a.cols),
        projection_(stream, 2 * width_),
        scale_(stream, 1),
        product_(stream, a.rows),
        shares_(stream, min(a.rows, longest_one_pass()),
                min(a.cols, stream.properties().multiprocessors)) {}

  void run() {
    const Index n = a_.cols;
    stream_.submit(op::Copy<T>{a_.col(0), column_});
    for (Index k = 0; k < n; ++k) {
      const Index done = 2 * (k % width_);
      if (k > 0 && done == 0) {
        stream_.submit(
            op::Gemm<T>{Op::none, Op::adjoint, T{-1}, p_.from(k), q_.from(k), T{1}, a_.from(k, k)});
      }
      if (done == 0 && fits_on_chip(stream_.properties(), a_.from(k, k))) {
        return bidiagonalize_on_chip(stream_, a_.from(k, k), tau_q_.from(k), tau_p_.from(k));
      }
      reflect_column(k, done);
      if (k + 1 < n) reflect_row(k, done);
    }
    stream_.submit(op::Fill<T>{tau_p_.from(n - 1), T{0}, T{0}});
  }

 private:
  using Sweep = op::BidiagonalSweep<T>;

  // `done` counts the columns of p and q that are complete.
  void reflect_column(Index k, Index done) {
    const DeviceView<T> p = p_.from(k);
    stream_.submit(op::ReflectAndProject<T>{column_.from(k), p.col_range(0, done), p.col(done),
                                            projection_, tau_q_.row(k), scale_, a_.col(k).from(k),
                                            false});
  }

  void reflect_row(Index k, Index done) {
    const DeviceView<T> a = a_.from(k, k + 1);
    const DeviceView<T> p = p_.from(k);
    const DeviceView<T> q = q_.from(k + 1);
    const DeviceView<T> row = row_.from(k + 1);
    stream_.submit(op::StartBidiagonalRow<T>{a.row(0), p.block(0, 0, 1, done), q.col_range(0, done),
                                             projection_, q.col(done), row});
    const DeviceView<T> products = sweep(k, a, p.col(done), q.col(done), row);
    stream_.submit(op::ReflectAndProject<T>{row, q.col_range(0, done + 1), q.col(done + 1),
                                            projection_, tau_p_.row(k), scale_, a.row(0), true});
    stream_.submit(op::FinishBidiagonalStep<T>{
        products.from(1), a.col(0).from(1), p.from(1).col_range(0, done + 1),
        q.block(0, 0, 1, done + 1), projection_, row, tau_p_.row(k), scale_,
        p.col(done + 1).from(1), column_.from(k + 1)});
  }

  // Completes y and the row, and returns columns that add up to a times the row.
  DeviceView<T> sweep(Index k, DeviceView<T> a, DeviceView<T> v, DeviceView<T> y,
                      DeviceView<T> row) {
    if (a.rows >= shortest_one_pass() && a.rows <= shares_.rows) {
      const DeviceView<T> products = shares_.block(0, 0, a.rows, min(a.cols, shares_.cols));
      const Index cached = min(a.rows, shared_entries() - a.rows);
      stream_.submit(Sweep{a, v, tau_q_.row(k), y, row, products, cached, k % 2 == 1});
      return products;
    }
    stream_.submit(op::Gemv<T>{Op::adjoint, T{1}, a, v, T{1}, y});
    stream_.submit(op::FinishBidiagonalRow<T>{tau_q_.row(k), y, row});
    stream_.submit(op::Gemv<T>{Op::none, T{1}, a, row, T{0}, product_.from(k)});
    return product_.from(k);
  }

  Index shared_entries() const {
    return (stream_.properties().shared_bytes_per_block - Sweep::other_shared_bytes) / sizeof(T);
  }
  Index longest_one_pass() const {
    return min(shared_entries(), Sweep::most_column_bytes / sizeof(T));
  }

  Stream& stream_;
  DeviceView<T> a_;
  DeviceView<T> tau_q_;
  DeviceView<T> tau_p_;
  Index width_;
  Scratch<T> p_;
  Scratch<T> q_;
  Scratch<T> column_;  // The next column to reflect, up to date.
  Scratch<T> row_;     // The adjoint of the next row, likewise.
  Scratch<T> projection_;
  Scratch<T> scale_;
  Scratch<T> product_;
  Scratch<T> shares_;  // Of the product, one from each multiprocessor.
};

// The factor on the side of B's off-diagonal leaves the first coordinate alone.
bool skips_first(BidiagonalFactor factor, Index order, Index other_size) {
  return factor == BidiagonalFactor::q ? order < other_size : order <= other_size;
}

template <class T>
Scratch<T> adjoint_of(Stream& stream, DeviceView<const T> a) {
  Scratch<T> adjoint(stream, a.cols, a.rows);
  stream.submit(op::Transpose<T>{Op::adjoint, a, adjoint});
  return adjoint;
}

}  // namespace

template <class T>
void gebrd(Stream& stream, DeviceView<T> a, DeviceView<T> tau_q, DeviceView<T> tau_p) {
  const auto stage = stream.stage("reduce to bidiagonal");
  Bidiagonalization<T>(stream, a, tau_q, tau_p).run();
}

template <class T>
void ormbr(Stream& stream, BidiagonalFactor factor, Side side, Op op, Index other_size,
           DeviceInput<T> reflectors, DeviceInput<T> tau, DeviceView<T> c) {
  Scratch<T> as_columns;
  if (factor == BidiagonalFactor::p) {
    as_columns = adjoint_of(stream, reflectors);
    reflectors = as_columns.view();
  }
  const Index skip = skips_first(factor, reflectors.rows, other_size) ? 1 : 0;
  const Index count = min(reflectors.rows - skip, other_size);
  if (count == 0) return;
  ormqr(stream, side, op, reflectors.from(skip).col_range(0, count), tau.row_range(0, count),
        side == Side::left ? c.from(skip, 0) : c.from(0, skip));
}

template <class T>
void orgbr(Stream& stream, BidiagonalFactor factor, Index other_size, DeviceView<T> a,
           DeviceInput<T> tau) {
  const auto generate = [&](DeviceView<T> columns) {
    if (skips_first(factor, columns.rows, other_size)) {
      orghr(stream, Range{0, columns.rows}, columns, tau);
    } else {
      orgqr(stream, columns, tau.row_range(0, other_size));
    }
  };
  if (factor == BidiagonalFactor::q) return generate(a);
  const Scratch<T> as_columns = adjoint_of<T>(stream, a);
  generate(as_columns);
  stream.submit(op::Transpose<T>{Op::adjoint, as_columns, a});
}

LAPWING_INSTANTIATE(gebrd);
LAPWING_INSTANTIATE(ormbr);
LAPWING_INSTANTIATE(orgbr);

}  // namespace lapwing::algorithms
