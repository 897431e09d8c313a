// Counts and seconds for each routine. Every process keeps one set of counts, and all the processes
// under `lapwing run --report` also share one in a mapped file, which is complete however they end.
#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/function_ref.hpp"
#include "core/log.hpp"
#include "core/name_table.hpp"
#include "core/report.hpp"

namespace lapwing::log {

class CallCounts {
 public:
  // The set of counts in a file of sizeof(CallCounts) bytes, all zero at first. Null if there is no
  // such file.
  static CallCounts* map(const char* path);

  void add(
      const Call& call, std::string_view cause,
      FunctionRef<std::string()> shape_text = [] { return std::string(); });
  // A call of a routine that Lapwing does not take.
  void add_other(std::string_view routine, std::uint64_t nanoseconds);
  void add_start_up(double seconds);
  void clear();
  // Adds the counts of another rank of the job, which then notes that its own need no report.
  void absorb(CallCounts& other);
  void note_handed_over() { is_handed_over_ = true; }
  bool is_handed_over() const { return is_handed_over_; }

  // For one routine, or for all if the name is empty.
  Totals totals(std::string_view routine = {});
  // Without the facts about the run, which a set of counts does not know.
  Report report();
  // One row a routine, the most time first. Empty if there were no calls.
  std::string table() { return summary_table(report()); }

 private:
  // Seconds that threads and processes add to without a lock.
  class Duration {
   public:
    void add_nanoseconds(std::uint64_t count) { nanoseconds_ += count; }
    void add(double seconds) {
      if (seconds > 0) nanoseconds_ += static_cast<std::uint64_t>(seconds * 1e9);
    }
    void clear() { nanoseconds_ = 0; }
    double seconds() const { return static_cast<double>(nanoseconds_) / 1e9; }

   private:
    std::atomic<std::uint64_t> nanoseconds_;
  };

  struct Counter {
    std::atomic<std::uint64_t> calls;
    Duration time;

    void clear();
    void absorb(const Counter& other);
    Report::Tally tally() const { return {calls, time.seconds()}; }
  };

  // Keeps the first text that it is given.
  template <std::size_t Capacity>
  class Note {
   public:
    bool is_blank() const { return state_.load(std::memory_order_relaxed) == State::empty; }
    void offer(std::string_view text);
    void clear() { state_ = State::empty; }
    std::string text() const;

   private:
    enum class State : char { empty, claimed, written };

    std::atomic<State> state_;
    std::array<char, Capacity> text_{};
  };

  // Calls within a factor of eight in flops, which for most routines is a factor of two in order.
  struct SizeClass {
    Duration time;
    Note<63> example;
  };

  struct Account {
    std::array<Counter, reason_count> by_reason{};
    Duration start_up;
    Duration transfer;
    Duration offloadable;
    Duration offloaded;
    std::array<SizeClass, 18> sizes{};

    void absorb(const Account& other);
    Report::Routine row(std::string_view name) const;
  };

  NameTable<Account> accounts_;
  NameTable<Counter> others_;
  Counter start_ups_{};
  std::array<Note<255>, reason_count> causes_{};
  std::atomic<bool> is_handed_over_;
};

}  // namespace lapwing::log
