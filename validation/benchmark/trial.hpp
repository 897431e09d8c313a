// A benchmark case is a function that fills in a Trial: the arrays, the call and the check.
#pragma once

#include <functional>
#include <initializer_list>
#include <string_view>
#include <vector>

#include "support/checks.hpp"
#include "support/library.hpp"
#include "support/matrices.hpp"

namespace lapwing::validation::benchmark {

struct Shape {
  Type type;
  int m;
  int n;

  // Throws unless m is n.
  int order() const;
  int smaller() const { return m < n ? m : n; }
  int larger() const { return m < n ? n : m; }
  // The textbook count for a Householder QR factorization.
  double qr_flops() const { return 2.0 * smaller() * smaller() * (larger() - smaller() / 3.0); }
};

class Trial {
 public:
  struct Array {
    std::string_view name;  // By which a cuSOLVER peer finds it.
    Matrix matrix;
    Matrix original;  // Empty if the call leaves `matrix` alone, or does not read it.
    double sent;      // The share of it that must go to the GPU: a half, for a triangle.
    double returned;  // The share that must come back.
  };

  // Each returns the array to pass to the routine.
  Matrix input(std::string_view name, const Matrix& matrix);
  Matrix update(std::string_view name, const Matrix& original, double sent = 1,
                double returned = 1);
  Matrix output(std::string_view name, Type type, int rows, int cols = 1);

  const std::vector<Array>& arrays() const { return arrays_; }
  const Matrix& operator[](std::string_view name) const;
  // Puts the inputs back and spoils the outputs, which leaves every page mapped.
  void restore() const;

  double flops = 0;  // For real matrices; 0 for a routine that only streams memory.
  std::function<int(const Library&)> call;
  std::function<double()> check;  // Returns a test ratio.

 private:
  std::vector<Array> arrays_;
};

struct Case {
  std::string_view name;
  void (*set_up)(Trial&, const Shape&);
  std::string_view precisions = "sdcz";
};

// Each file in cases/ registers its own, by defining one of these.
struct Cases {
  Cases(std::initializer_list<Case> family);
  static std::vector<Case>& all();
};

}  // namespace lapwing::validation::benchmark
