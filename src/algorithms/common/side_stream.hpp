// Work that runs beside a stream's own.
#pragma once

#include "core/function_ref.hpp"
#include "device/stream.hpp"

namespace lapwing::algorithms {

// It must end before any memory that its work uses, so it is declared after that memory.
class SideStream {
 public:
  explicit SideStream(Stream& main) : main_(main) {}
  SideStream(const SideStream&) = delete;
  SideStream& operator=(const SideStream&) = delete;
  ~SideStream();

  // What `submit` puts on its stream follows the main one's work so far. If the overlap is not
  // worth its events, it is given the main stream itself.
  void fork(FunctionRef<void(Stream&)> submit, bool is_worthwhile = true);
  // The main stream's further work follows all that was forked.
  void join();

 private:
  Stream& main_;
  Stream* side_ = nullptr;
};

}  // namespace lapwing::algorithms
