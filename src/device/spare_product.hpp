// A product for the part of a result that lies in a region, by way of a spare matrix.
#pragma once

#include <utility>

#include "device/operations/elementwise.hpp"
#include "device/stream.hpp"

namespace lapwing::device {

// `multiply` receives the product with `spare` for its result. Entries outside the region are
// neither read nor written.
template <class T, class Multiply>
void multiply_through_spare(Stream& stream, op::Gemm<T> product, Region region, DeviceView<T> spare,
                            Multiply multiply) {
  const DeviceView<T> target =
      std::exchange(product.c, spare.block(0, 0, product.c.rows, product.c.cols));
  if (product.beta != T{0})
    stream.submit(op::Copy<T>{target, product.c, region, op::Outside::zero});
  multiply(product);
  stream.submit(op::Copy<T>{product.c, target, region});
}

}  // namespace lapwing::device
