// Julia calls LAPACK through libblastrampoline's table of addresses, and imports nothing.
#pragma once

namespace lapwing::api {

// If that library is loaded, points its table at stand-ins for the routines now in it.
void take_over_trampoline();

}  // namespace lapwing::api
