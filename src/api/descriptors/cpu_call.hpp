// A call of the CPU library, some of whose arguments this object supplies.
#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <vector>

#include "api/descriptors/call.hpp"

namespace lapwing::api {

class CpuCall {
 public:
  explicit CpuCall(const Call& call) : call_(call) {}

  const Call& call() const { return call_; }
  // Points that argument at memory of this object's, with undefined contents.
  void allocate(int i, Index entries);
  // Supplies the hidden arguments, with the workspace that this routine of the library asks for.
  void prepare(void* function);
  // Returns LAPACK's info. Throws IllegalArgument and host::LibraryError.
  Index invoke();

 private:
  Index spare_entries(int i, Index entries) const;
  void set_integer(int i, Index value);
  Index answer(int i) const;
  void supply_spare_columns();
  void capitalise_options();
  void supply_workspace();
  void lengthen_result(int i);
  void copy_results_back();
  void query_workspace();

  Call call_;
  void* function_ = nullptr;
  std::array<Index, max_arguments> integers_{};  // Little-endian, so that any width reads them.
  std::array<std::unique_ptr<std::byte[]>, max_arguments> buffers_;
  // A result that LAPACK leaves at the head of a longer array.
  struct Result {
    int index;
    void* home;
    std::unique_ptr<std::byte[]> home_buffer;  // If that, too, is this object's.
  };
  std::vector<Result> results_;
};

}  // namespace lapwing::api
