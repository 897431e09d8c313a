#include <cmath>
#include <limits>

#include "algorithms/batch/batch.hpp"
#include "algorithms/batch/screening.hpp"
#include "algorithms/batch/team_work.hpp"
#include "algorithms/common/upload.hpp"
#include "algorithms/svd/svd.hpp"
#include "algorithms/symmetric/eigen.hpp"
#include "core/error.hpp"
#include "core/tunable.hpp"
#include "host/array.hpp"
#include "host/batch.hpp"

namespace lapwing::algorithms {
namespace {

// The kernels' short lists in shared memory allow no more than this.
constexpr Index largest_rotated_order = 256;
LAPWING_TUNABLE largest_rotated_by_team{"batch.jacobi.team_order", largest_rotated_order};

bool suits_jacobi(Index rows, Index cols, Index count) {
  return suits_teams(rows, cols, count, min(largest_rotated_by_team(), largest_rotated_order));
}

template <class T>
void fill_with_nan(Stream& stream, DeviceView<T> a) {
  const T nan = T(std::numeric_limits<Real<T>>::quiet_NaN());
  if (!a.empty()) stream.submit(op::Fill<T>{a, nan, nan});
}

// Jacobi's method keeps small values, and their vectors, at least as well as LAPACK's reductions
// do. These are the exceptions.
template <class R>
bool cpu_is_more_accurate(op::MemberScale<R> scale, op::JacobiOutcome<R> outcome, Index order) {
  const R smallest_squared = std::sqrt(safe_minimum<R> / epsilon<R>) / epsilon<R>;
  if (op::working_exponent<R> - scale.lines.spread() < std::ilogb(smallest_squared)) return true;
  if (order <= 2) return false;  // One rotation does it all.
  // The lines of a graded Hermitian matrix fall by half as many bits as its entries.
  constexpr int graded_spread = sizeof(R) == sizeof(float) ? 7 : 10;
  return (outcome.is_indefinite && scale.couplings.spread() > graded_spread) ||
         (order <= largest_iterated_block(Method::divide_and_conquer) &&
          outcome.faintest_end < faint_end<R>(order));
}

// The members that the CPU library must solve again. If they are many, it takes the whole call.
template <class R>
std::vector<Index> members_for_cpu(const std::vector<op::MemberScale<R>>& scales,
                                   const std::vector<op::JacobiOutcome<R>>& outcomes, Index order) {
  const bool checks_accuracy = may_hand_over();
  std::vector<Index> chosen;
  for (Index k = 0; k < std::ssize(scales); ++k) {
    if (!std::isfinite(scales[k].largest)) continue;
    if (!outcomes[k].has_converged ||
        (checks_accuracy && cpu_is_more_accurate(scales[k], outcomes[k], order))) {
      chosen.push_back(k);
    }
  }
  if (chosen.size() > scales.size() / 256)
    throw CpuIsMoreAccurate{"many of the matrices are graded"};
  return chosen;
}

// A matrix in host memory that stands in for one on the device.
template <class T>
class StandIn : public host::Array<T> {
 public:
  explicit StandIn(DeviceInput<T> like) : host::Array<T>(like.rows, like.cols) {}
  void send(Stream& stream, DeviceView<T> target) {
    if (!target.empty()) stream.upload(this->view(), target);
  }
};

template <class T>
Index diagonalize_on_cpu(Stream& stream, Uplo uplo, DeviceInput<T> a, DeviceView<Real<T>> values,
                         DeviceView<T> vectors) {
  StandIn<T> matrix(a);
  StandIn<Real<T>> w(values);
  int info = 0;
  stream.download(a, matrix.view());
  host::syevd_batched(vectors.empty() ? 'N' : 'V', uplo, matrix.view(), w.view(), info);
  w.send(stream, values);
  matrix.send(stream, vectors);
  return info;
}

template <class T>
Index decompose_on_cpu(Stream& stream, DeviceInput<T> a, DeviceView<Real<T>> values,
                       DeviceView<T> u, DeviceView<T> vt) {
  StandIn<T> matrix(a);
  StandIn<Real<T>> s(values);
  StandIn<T> left(u);
  StandIn<T> right(vt);
  int info = 0;
  stream.download(a, matrix.view());
  const char jobz = u.empty() ? 'N' : u.cols == vt.rows ? 'S' : 'A';
  host::gesdd_batched(jobz, matrix.view(), s.view(), left.view(), right.view(), info);
  s.send(stream, values);
  left.send(stream, u);
  right.send(stream, vt);
  return info;
}

template <class T>
void diagonalize_one(Stream& stream, Uplo uplo, DeviceInput<T> a, Real<T> largest,
                     DeviceView<Real<T>> values, DeviceView<T> vectors) {
  const Scratch<T> copy(stream, a.rows, a.cols);
  stream.submit(op::Copy<T>{a, copy, Region::hermitian(uplo), op::Outside::zero});
  const Hermitian<T> matrix{uplo, copy, largest};
  const auto space = [&](Index /*count*/) { return vectors; };
  const auto stay = [](DeviceView<T> /*strip*/, Index /*first*/) {};
  const std::vector<Real<T>> found =
      vectors.empty()
          ? eigenvalues(stream, matrix, {})
          : eigenpairs<T>(stream, matrix, {}, Method::divide_and_conquer, space, stay).values;
  stream.upload({found.data(), a.rows}, values);
}

template <class T>
void decompose_one(Stream& stream, DeviceInput<T> a, Real<T> largest, DeviceView<Real<T>> values,
                   DeviceView<T> u, DeviceView<T> vt) {
  constexpr Method method = Method::divide_and_conquer;
  const bool is_wide = a.rows < a.cols;
  const Scratch<T> tall(stream, max(a.rows, a.cols), values.rows);
  is_wide ? stream.submit(op::Transpose<T>{Op::adjoint, a, tall})
          : stream.submit(op::Copy<T>{a, tall});
  const Grading grading = measure_grading<T>(stream, tall);
  hand_over_if_squares_underflow<Real<T>>(grading.depth);
  hand_over_if_scales_are_mixed(grading);
  if (!u.empty()) hand_over_if_graded_or_uneven(grading, method);
  const int exponent = normalize(stream, tall.view(), largest);
  const Scratch<T> v(stream, vt.cols, vt.rows);
  const auto room_for = [&](Side side, Index /*count*/) {
    return (side == Side::left) == is_wide ? v.view() : u;
  };
  gesvd<T>(stream, tall, values, {}, largest_exact_block(grading, method), !u.empty(), !u.empty(),
           room_for, [](Side /*side*/, DeviceView<T> /*strip*/, Index /*first*/) {});
  if (!u.empty()) stream.submit(op::Transpose<T>{Op::adjoint, v, vt});
  rescale(stream, values, -exponent);
}

}  // namespace

template <class T>
BatchSpectra syevd_each(Stream& stream, Uplo uplo, DeviceInput<T> a, DeviceView<Real<T>> values,
                        DeviceView<T> vectors) {
  const Index count = values.cols;
  const bool by_teams = suits_jacobi(a.rows, a.rows, count);
  std::vector<Index> infos(count);
  const auto scales =
      screen_members<T>(stream, a, Region::hermitian(uplo), by_teams, a_is_not_finite, infos);
  if (first_failure<Index>(infos) > 0) {
    fill_with_nan(stream, values);
    if (!vectors.empty()) stream.submit(op::Copy<T>{a, vectors});
  }
  if (by_teams) {
    const auto on_device = upload(stream, scales);
    const Scratch<op::JacobiOutcome<Real<T>>> outcomes(stream, count);
    submit_with_room(stream, op::DiagonalizeEach<T>{uplo, a, on_device, values, vectors, outcomes},
                     count);
    const auto for_cpu = members_for_cpu(scales, stream.read(outcomes.view()), values.rows);
    for (const Index k : for_cpu) {
      infos[k] = diagonalize_on_cpu<T>(stream, uplo, member(a, count, k), values.col(k),
                                       member(vectors, count, k));
    }
    return {infos, std::ssize(for_cpu)};
  }
  for (Index k = 0; k < count; ++k) {
    if (infos[k] != 0) continue;
    diagonalize_one<T>(stream, uplo, member(a, count, k), scales[k].largest, values.col(k),
                       member(vectors, count, k));
  }
  return {infos};
}

template <class T>
BatchSpectra gesdd_each(Stream& stream, DeviceInput<T> a, DeviceView<Real<T>> values,
                        DeviceView<T> u, DeviceView<T> vt) {
  const Index count = values.cols;
  const bool by_teams =
      suits_jacobi(max(a.rows, vt.rows), max(a.cols / count, u.cols / count), count);
  std::vector<Index> infos(count);
  const auto scales = screen_members<T>(stream, a, Region::all(), by_teams, a_is_not_finite, infos);
  if (first_failure<Index>(infos) > 0) {
    fill_with_nan(stream, values);
    fill_with_nan(stream, u);
    fill_with_nan(stream, vt);
  }
  if (by_teams) {
    const auto on_device = upload(stream, scales);
    const Scratch<op::JacobiOutcome<Real<T>>> outcomes(stream, count);
    submit_with_room(stream, op::DecomposeEach<T>{a, on_device, values, u, vt, outcomes}, count);
    const auto for_cpu = members_for_cpu(scales, stream.read(outcomes.view()), values.rows);
    for (const Index k : for_cpu) {
      infos[k] = decompose_on_cpu<T>(stream, member(a, count, k), values.col(k),
                                     member(u, count, k), member(vt, count, k));
    }
    return {infos, std::ssize(for_cpu)};
  }
  for (Index k = 0; k < count; ++k) {
    if (infos[k] != 0) continue;
    decompose_one<T>(stream, member(a, count, k), scales[k].largest, values.col(k),
                     member(u, count, k), member(vt, count, k));
  }
  return {infos};
}

LAPWING_INSTANTIATE(syevd_each);
LAPWING_INSTANTIATE(gesdd_each);

}  // namespace lapwing::algorithms
