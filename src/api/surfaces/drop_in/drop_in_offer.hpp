// The steps that the drop-in's Fortran and C forms share.
#pragma once

#include "api/descriptors/call.hpp"
#include "api/surfaces/drop_in/drop_in.hpp"
#include "core/function_ref.hpp"

namespace lapwing::api {

// The program's own routine. Ends the process if there is none.
void* original_of(Export& symbol);

// Whether Lapwing keeps out of this name's calls at present, whatever their size.
bool stands_aside(Export& symbol);

// Forwards a call whose shapes Lapwing cannot or need not work out.
void forward_unread(const Routine& routine, Arguments arguments, FunctionRef<void()> forward);

// The same, for a name from which Lapwing stands aside. If that is for the width of its integers,
// the report lists it among the routines not taken.
void forward_aside(const Export& symbol, Arguments arguments, FunctionRef<void()> forward);

// Runs the call on the faster side, or forwards it if it is empty, illegal or a workspace query.
// `on_gpu` stands for the routine's driver.
using Driver = FunctionRef<Index(Transaction&, const Call&)>;
void offer(const Export& symbol, Arguments arguments, FunctionRef<void()> forward, Driver on_gpu);
void offer(const Export& symbol, Arguments arguments, FunctionRef<void()> forward);

}  // namespace lapwing::api
