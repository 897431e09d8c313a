// Whether the build has code that the current GPU can run.
#pragma once

namespace lapwing::cuda {

bool has_kernels_for_current_gpu();

}  // namespace lapwing::cuda
