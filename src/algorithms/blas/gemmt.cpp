#include "algorithms/blas/gemmt.hpp"

#include "core/range.hpp"
#include "core/tunable.hpp"
#include "device/spare_product.hpp"

namespace lapwing::algorithms {
namespace {

LAPWING_TUNABLE gemmt_strip_width{"gemmt.block", 1024};

}  // namespace

template <class T>
void gemmt(Stream& stream, Uplo uplo, const op::Gemm<T>& product, OtherTriangle other) {
  const Region triangle = Region::triangle(uplo);
  if (stream.try_submit(product, triangle)) return;
  const Index order = product.c.rows;
  const Index width = min(gemmt_strip_width(), order);
  const bool is_careful = other == OtherTriangle::untouched;
  const Scratch<T> spare(stream, is_careful ? width : 0, width);
  Range{0, order}.for_each_block(width, [&](Range cols) {
    const Range rows = uplo == Uplo::lower ? Range{is_careful ? cols.end : cols.first, order}
                                           : Range{0, is_careful ? cols.first : cols.end};
    if (!rows.empty()) stream.submit(product.part(rows, cols));
    if (!is_careful) return;

    device::multiply_through_spare<T>(stream, product.part(cols, cols), triangle, spare,
                                      [&](const op::Gemm<T>& square) { stream.submit(square); });
  });
}

LAPWING_INSTANTIATE(gemmt);

}  // namespace lapwing::algorithms
