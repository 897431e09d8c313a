#include "algorithms/common/side_stream.hpp"

#include <exception>

namespace lapwing::algorithms {

// Only a call that is being given up leaves work unjoined, and that already has its cause.
SideStream::~SideStream() {
  try {
    join();
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch)
  }
}

Stream& SideStream::fork(bool is_worthwhile) {
  if (!is_worthwhile) return main_;
  side_ = &main_.urgent();
  side_->wait(main_);
  return *side_;
}

void SideStream::join() {
  if (side_ != nullptr) main_.wait(*side_);
  side_ = nullptr;
}

}  // namespace lapwing::algorithms
