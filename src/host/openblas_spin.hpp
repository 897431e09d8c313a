// OpenBLAS's idle threads spin for a tenth of a second after each call, on the cores that must feed
// the GPU, or that another copy of OpenBLAS needs.
#pragma once

namespace lapwing::host {

// Cuts that to about 2 ms, unless the user has set OPENBLAS_THREAD_TIMEOUT. It holds for the copies
// that this process and its children load later, and for those already loaded where that is safe.
void shorten_openblas_spin();

}  // namespace lapwing::host
