// The graded, split and badly scaled matrices, and the ordinary ones that must stay on the GPU.
#pragma once

#include <string>
#include <vector>

#include "graded/truth.hpp"
#include "support/matrices.hpp"

namespace lapwing::validation::graded_suite {

// Its entries are exact in the precision for which it was made.
struct Specimen {
  std::string name;
  Table a;
  bool is_ordinary;
};

std::vector<Specimen> symmetric_specimens(Type type, int n);
std::vector<Specimen> general_specimens(Type type, int n);

// In a complex precision, row and column k are turned by these powers of i, which is exact and
// changes no value, nor the size of any vector's entry.
Number phase(Type type, int k);
Matrix in_precision(Type type, const Table& a);

}  // namespace lapwing::validation::graded_suite
