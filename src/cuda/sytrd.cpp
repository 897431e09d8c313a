#include "device/operations/sytrd.hpp"

#include "vendor.hpp"

namespace lapwing::cuda {

template <class T>
void launch(Context& context, const op::Sytrd<T>& op) {
  const auto query = for_precision<T>(
      LAPWING_CUSOLVER(cusolverDnSsytrd_bufferSize), LAPWING_CUSOLVER(cusolverDnDsytrd_bufferSize),
      LAPWING_CUSOLVER(cusolverDnChetrd_bufferSize), LAPWING_CUSOLVER(cusolverDnZhetrd_bufferSize));
  const auto routine =
      for_precision<T>(LAPWING_CUSOLVER(cusolverDnSsytrd), LAPWING_CUSOLVER(cusolverDnDsytrd),
                       LAPWING_CUSOLVER(cusolverDnChetrd), LAPWING_CUSOLVER(cusolverDnZhetrd));
  const auto call = [&](auto function, auto... rest) {
    check(function(context.vendor().solver(), native(op.uplo), static_cast<int>(op.a.rows),
                   native(op.a), static_cast<int>(op.a.ld), op.d.data, op.e.data, native(op.tau),
                   rest...),
          "cuSOLVER sytrd");
  };
  int length = 0;
  call(query, &length);
  void* const work = context.workspace().on_device(length * sizeof(T));
  call(routine, static_cast<Native<T>*>(work), length, op.info.data);
}

namespace {
const Registration registration{op::SytrdOperations{}};
}

}  // namespace lapwing::cuda
