// Knows LAPACK's and the BLAS's routines by their linker names.
#pragma once

#include <string_view>

namespace lapwing::watch {

// "dgges" for dgges_, scipy_dgges_64_, LAPACKE_dgges_work and so on. Empty for any other symbol,
// and for an auxiliary routine that does too little to be worth timing.
std::string_view routine_of(std::string_view symbol);

}  // namespace lapwing::watch
