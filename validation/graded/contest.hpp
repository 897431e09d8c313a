// One call in both libraries, judged entry by entry.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "graded/families.hpp"
#include "support/library.hpp"

namespace lapwing::validation::graded_suite {

// A result's error, relative to the size of what it belongs to.
struct Error {
  Exact size;
  Exact relative;
};
using Errors = std::map<std::string, std::vector<Error>>;
// The only errors that count for an ordinary matrix.
inline constexpr const char* against_norm = "entry against the norm";

struct Contender {
  const Library& library;
  bool is_reference;  // LAPACKE has a few more arguments.
};

// Each value's error, against itself and against the largest. w starts at that rank.
void add_value_errors(Errors& errors, const Truth& truth, const Matrix& w, int first = 0);
// Each vector's, up to the signs of its entries. Those of close values are left out.
void add_vector_errors(Errors& errors, const Truth& truth, const Matrix& z, int first = 0);
// The sums over j of |z(i, j)|^2 w(j)^power: the diagonal of a^power. They need each entry of z to
// its own accuracy.
void add_moment_errors(Errors& errors, const Table& a, int power, const Matrix& w, const Matrix& z);

class Judge {
 public:
  Judge(const Library& reference, Type type) : reference_(reference), type_(type) {}

  Type type() const { return type_; }
  int calls() const { return calls_; }
  int calls_on_gpu() const { return calls_on_gpu_; }
  int failures() const { return failures_; }

  // Wherever reference LAPACK has correct digits, Lapwing must have nearly as many. A call that
  // is handed over is held to the CPU library's digits instead. An ordinary matrix must stay on the
  // GPU, where the promise is relative to the norm.
  void compare(const Specimen& specimen, const std::string& stems, const std::string& options,
               const std::function<Errors(const Contender&)>& run);

 private:
  const Library& reference_;
  Library cpu_ = Library::cpu();
  Type type_;
  int calls_ = 0;
  int calls_on_gpu_ = 0;
  int failures_ = 0;
};

// As Library::call. A batched routine gets a batch of one, and in LAPACK is its plain form.
template <class... Arguments>
int call_singly(const Library& library, Type type, const std::string& stems,
                const Arguments&... arguments) {
  const std::string stem = routine_name(type, stems).substr(1);
  const std::size_t suffix = stem.find("_batched");
  return suffix != std::string::npos && library.is_lapwing()
             ? library.call(type, stem, arguments..., Matrix(Type::integer, 1), 1)
             : library.call(type, stem.substr(0, suffix), arguments...);
}

// Throws CallError for a positive info.
void expect_success(int info);

void compare_hermitian_drivers(Judge& judge, const Specimen& specimen, const Truth& truth);
// The nonsymmetric drivers, on a symmetric matrix and on one that is similar to it.
void compare_schur_drivers(Judge& judge, const Specimen& specimen, const Truth& truth);
void compare_singular_drivers(Judge& judge, const Specimen& specimen);
void compare_least_squares(Judge& judge, const Specimen& specimen);

}  // namespace lapwing::validation::graded_suite
