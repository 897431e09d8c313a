#include "algorithms/two_stage/band_eigenpairs.hpp"

#include "algorithms/common/side_stream.hpp"
#include "algorithms/two_stage/sweep_reflectors.hpp"
#include "core/tunable.hpp"
#include "device/operations/elementwise.hpp"
#include "device/operations/tensor_sweeps.hpp"

namespace lapwing::algorithms {
namespace {

// Up to this order, one more product takes much less time than the divide and conquer that it
// hides.
LAPWING_TUNABLE largest_explicit_chase{"chase.explicit.order", 3072};

// A real matrix has no room for Q: its divide and conquer needs twice as many matrices of its size.
template <class T>
bool prefers_explicit_q(const device::Properties& gpu, op::SweepReflectors<T> reflectors,
                        Selection selection) {
  return is_complex<T> && selection.takes_all(reflectors.order) &&
         reflectors.order <= largest_explicit_chase() && gpu.has_fp64_tensor_kernels &&
         reflectors.bandwidth == op::max_chase_bandwidth;
}

// With a row for each real and each imaginary part.
template <class T>
DeviceView<Real<T>> as_real(DeviceView<T> a) {
  constexpr Index parts = is_complex<T> ? 2 : 1;
  return {reinterpret_cast<Real<T>*>(a.data), parts * a.rows, a.cols, parts * a.ld};
}

// Multiplying out Q and divide and conquer both leave most of the GPU idle, so they share it.
template <class T>
Eigenpairs<T> with_explicit_q(Stream& stream, const Tridiagonal<Real<T>>& t,
                              op::SweepReflectors<T> reflectors, VectorSpace<T> space, Care care) {
  using R = Real<T>;
  const Index n = t.order();
  const Scratch<T> q(stream, n, n);
  stream.submit(op::Fill<T>{q, 0, 1});
  SideStream side(stream);
  side.fork([&](Stream& beside) {
    beside.submit(op::ApplySweeps<T>{{reflectors.packed, n, reflectors.bandwidth}, q});
  });
  Scratch<R> inner;
  const auto inner_space = [&](Index /*count*/) { return (inner = {stream, n, n}).view(); };
  Eigenpairs<T> pairs{divide_and_conquer<R>(stream, t, {}, inner_space, care).values, space(n)};
  side.join();
  stream.submit(
      op::Gemm<R>{Op::none, Op::none, 1, as_real(q.view()), inner, 0, as_real(pairs.vectors)});
  return pairs;
}

}  // namespace

template <class T>
Eigenpairs<T> band_eigenpairs(Stream& stream, const Tridiagonal<Real<T>>& t,
                              op::SweepReflectors<T> reflectors, Selection selection,
                              VectorSpace<T> space, Care care) {
  if (prefers_explicit_q(stream.properties(), reflectors, selection)) {
    return with_explicit_q(stream, t, reflectors, space, care);
  }
  Eigenpairs<T> pairs = divide_and_conquer(stream, t, selection, space, care);
  apply_sweep_reflectors(stream, reflectors, pairs.vectors);
  return pairs;
}

LAPWING_INSTANTIATE(band_eigenpairs);

}  // namespace lapwing::algorithms
