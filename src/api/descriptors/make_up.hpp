// Made-up contents for a call's arrays, with the structure that the tables give each one. The
// router's rehearsals and the tests' sample calls all get theirs here.
#pragma once

#include "api/descriptors/call.hpp"
#include "core/function_ref.hpp"

namespace lapwing::api {

// Gives a real or an imaginary part of the entry (row, col). Diagonal entries have only the first.
using MadeUpNumbers = FunctionRef<double(const Structure& matrix, Index row, Index col)>;

// Fills operand i, which is in host memory. Pivots exchange nothing, and other integers are zero.
// It leaves alone a Hermitian matrix's other triangle, and the corners of band storage.
void make_up(const Call& call, int i, MadeUpNumbers numbers);

}  // namespace lapwing::api
