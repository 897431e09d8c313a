// gelst by the CPU library's gels, which solves the same problem and which every library has.
#pragma once

#include "core/view.hpp"
#include "host/calls/qr.hpp"

namespace lapwing::host {

template <class T>
Index gelst(char trans, HostView<T> a, HostView<T> b) {
  return lapack::gels<T>(
      {.trans = trans, .m = a.rows, .n = a.cols, .nrhs = b.cols, .a = a, .b = b});
}

}  // namespace lapwing::host
