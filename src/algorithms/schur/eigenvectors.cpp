#include "algorithms/schur/eigenvectors.hpp"

#include "algorithms/common/inspect.hpp"
#include "algorithms/common/scaling.hpp"
#include "algorithms/common/upload.hpp"
#include "core/tunable.hpp"
#include "device/operations/blas.hpp"

namespace lapwing::algorithms {
namespace {

LAPWING_TUNABLE block_rows{"trevc.block", 64};

// Each vector has its own shift only in the diagonal blocks, so the rest of the back substitution
// is one gemm for them all (Gates, Haidar and Dongarra, VECPAR 2014).
template <class C>
void back_substitute(Stream& stream, DeviceView<C> triangle, DeviceView<C> x) {
  constexpr Index most_rows = 2048;  // That shared memory holds.
  stream.submit(op::Fill<C>{x, C{0}, C{0}});
  for (Index end = x.rows; end > 0;) {
    const Index first = max(end - min(block_rows(), most_rows), 0);
    stream.submit(op::SolveEigenvectorRows<C>{first, end, triangle, x});
    const DeviceView<C> reaching = x.from(0, first);
    stream.submit(
        op::Gemm<C>{Op::none, Op::none, C{-1}, triangle.block(0, first, first, end - first),
                    reaching.row_range(first, end - first), C{1}, reaching.row_range(0, first)});
    end = first;
  }
}

}  // namespace

template <class T>
void schur_eigenvectors(Stream& stream, Side side, DeviceInput<T> t, DeviceInput<T> z,
                        DeviceView<T> vectors) {
  const auto stage = stream.stage("eigenvectors");
  using C = Complex<Real<T>>;
  const Index n = t.rows;
  const int exponent =
      normalizing_exponent(largest_entry(stream, t, Region::upper(is_complex<T> ? 0 : 1)));
  const Scratch<C> x(stream, n, n);
  const Scratch<C> triangle(stream, n, n);
  stream.submit(op::TriangularizeSchur<T>{side, exponent, t, triangle});
  back_substitute(stream, triangle.view(), x.view());
  if (z.empty()) return stream.submit(op::RecoverSchurVectors<T>{side, t, x, vectors});
  const auto reusing = [&](DeviceView<C> spent) {
    return DeviceView<T>{reinterpret_cast<T*>(spent.data), n, n,
                         is_complex<T> ? spent.ld : 2 * spent.ld};
  };
  const DeviceView<T> of_t = reusing(triangle);
  stream.submit(op::RecoverSchurVectors<T>{side, t, x, of_t});
  const DeviceView<T> product = reusing(x);
  stream.submit(op::Gemm<T>{Op::none, Op::none, T{1}, z, of_t, T{0}, product});
  stream.submit(op::Copy<T>{product, vectors});
}

template <class T>
std::vector<op::VectorPart> vector_parts(std::span<const Complex<Real<T>>> values) {
  using enum op::VectorPart;
  std::vector<op::VectorPart> parts(values.size(), whole);
  for (std::size_t j = 0; !is_complex<T> && j + 1 < values.size(); ++j) {
    if (values[j].im == 0) continue;
    parts[j] = real;
    parts[++j] = imaginary;
  }
  return parts;
}

template <class T>
void normalize_eigenvectors(Stream& stream, op::VectorNorm norm,
                            const std::vector<op::VectorPart>& parts, DeviceView<T> vectors) {
  stream.submit(op::NormalizeEigenvectors<T>{norm, upload(stream, parts), vectors});
}

LAPWING_INSTANTIATE(schur_eigenvectors);
LAPWING_INSTANTIATE(vector_parts);
LAPWING_INSTANTIATE(normalize_eigenvectors);

}  // namespace lapwing::algorithms
