// One call of Lapwing under watch, and the checks of its results.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "accuracy/problem.hpp"
#include "accuracy/scoreboard.hpp"
#include "support/checks.hpp"
#include "support/matrices.hpp"

namespace lapwing::validation::accuracy {

struct Setting {
  const Problem& problem;
  Scoreboard& scoreboard;
  // Spoils each call's results, to show that the checks notice.
  bool plants_faults;
};

class Examination {
 public:
  // `options` labels the failures.
  Examination(const Setting& setting, std::string_view routine, std::string options = {},
              double threshold = linear_threshold);

  // Each returns an array to pass, which lies inside a frame of NaN. `part` is 'U' or 'L' if the
  // routine may touch only that triangle; the other is then NaN too.
  Matrix input(const Matrix& original, char part = 'A');
  Matrix update(const Matrix& original, char part = 'A');
  Matrix output(Type type, int rows, int cols = 1);
  // For a routine that reads one triangle and may overwrite both.
  Matrix update_from_triangle(const Matrix& original, char part);

  // Returns info. Checks that the GPU did the work, and that nothing was written but the arrays
  // from update() and output().
  template <class... Arguments>
  int call(const Arguments&... arguments) {
    before_call();
    return after_call(Library::lapwing().call(setting_.problem.type, routine_, arguments...));
  }

  void expect(std::string_view check, double ratio);
  void expect_info(int info, int expected);
  // A forward error, where `condition` leaves any digits to compare.
  void expect_close(std::string_view check, double condition, const Matrix& expected,
                    const Matrix& actual);

 private:
  struct Watched {
    Matrix frame;
    Matrix array;
    char writable;  // 'A', 'U', 'L', or 'N' for nothing.
    Matrix before{};
  };

  Matrix frame(Type type, int rows, int cols, char writable);
  Matrix frame(const Matrix& original, char readable, char writable);
  void before_call();
  int after_call(int info);
  void plant_faults() const;
  static bool is_intact(const Watched& watched);

  const Setting& setting_;
  std::string routine_;
  std::string options_;
  double threshold_;
  std::vector<Watched> watched_;
  long long gpu_calls_ = 0;
  long long cpu_calls_ = 0;
};

// Each examines every option of its routines that suits the problem.
void examine_lu(const Setting& setting);
void examine_cholesky(const Setting& setting);
void examine_qr(const Setting& setting);
void examine_gels(const Setting& setting);
void examine_gemm(const Setting& setting);
void examine_syev(const Setting& setting);
void examine_svd(const Setting& setting);
void examine_geev(const Setting& setting);
void examine_gges(const Setting& setting);

}  // namespace lapwing::validation::accuracy
