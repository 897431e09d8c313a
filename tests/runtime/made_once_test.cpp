#include "core/made_once.hpp"

#include <latch>
#include <new>
#include <thread>

#include "runtime/harness.hpp"

namespace lapwing::test {
namespace {

TEST(MadeOnce, KeepsTheFirstValueOfEachPlace) {
  const auto first = [](int value) { return made_once([&] { return value; }); };
  EXPECT_EQ(first(1), 1);
  EXPECT_EQ(first(2), 1);
  EXPECT_EQ(made_once([] { return 3; }), 3);
}

// ThreadSanitizer replaces glibc's pthread_once by one that knows nothing of exceptions or forks.
#ifndef __SANITIZE_THREAD__
TEST(MadeOnce, IsMadeAgainAfterAFailure) {
  in_new_process([] {
    const auto first = [](int value) {
      return made_once([&] { return value > 0 ? value : throw std::bad_alloc(); });
    };
    EXPECT_THROW(first(0), std::bad_alloc);
    EXPECT_EQ(first(1), 1);
  });
}

TEST(MadeOnce, IsMadeAgainInAChildThatWasForkedMeanwhile) {
  in_new_process([] {
    const auto first = [](FunctionRef<int()> make) { return made_once([&] { return make(); }); };
    std::latch begun(1);
    std::latch forked(1);
    const std::jthread maker([&] {
      first([&] {
        begun.count_down();
        forked.wait();
        return 1;
      });
    });
    begun.wait();
    in_forked_child([&] { EXPECT_EQ(first([] { return 2; }), 2); });
    forked.count_down();
    EXPECT_EQ(first([] { return 3; }), 1);
  });
}
#endif

}  // namespace
}  // namespace lapwing::test
