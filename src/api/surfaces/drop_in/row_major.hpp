// LAPACKE's row-major calls, whose matrices the GPU's drivers get as column-major copies.
#pragma once

#include "api/surfaces/drop_in/drop_in_offer.hpp"

namespace lapwing::api {

// As offer(). Only a call that goes to the GPU is copied.
void offer_row_major(const Export& symbol, Arguments arguments, FunctionRef<void()> forward);

}  // namespace lapwing::api
