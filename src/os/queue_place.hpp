// A place in a queue that all the machine's processes share, and that leaves nothing behind.
#pragma once

namespace lapwing::os {

// It never waits, and only tells how many others hold a place. A process that ends loses its own.
class QueuePlace {
 public:
  explicit QueuePlace(int queue);
  QueuePlace(const QueuePlace&) = delete;
  QueuePlace& operator=(const QueuePlace&) = delete;
  ~QueuePlace();

  int others_ahead() const { return others_ahead_; }

 private:
  int file_;
  int others_ahead_ = 0;
};

}  // namespace lapwing::os
