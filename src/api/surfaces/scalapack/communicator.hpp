// The few calls of MPI that Lapwing makes, on bytes alone, for Open MPI and for MPICH's family.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace lapwing::cluster {

struct Mpi;

class Communicator {
 public:
  // The one that the BLACS keep for all of a grid, whose ranks run along the grid's rows. Empty if
  // the context is not this process's, or if the libraries behind `routine` are of no known kind.
  static std::optional<Communicator> of_context(const void* routine, int context);
  // MPI_COMM_WORLD, once the BLACS have made a grid, whether or not this process is in it.
  static std::optional<Communicator> world_behind(const void* routine);
  Communicator world() const;
  Communicator self() const;

  int rank() const { return rank_; }
  int size() const { return size_; }
  // Of the grid, for a communicator that came from a context.
  int columns() const { return columns_; }
  // The same for all ranks on one machine.
  std::uint64_t machine() const;

  // Messages are under 2 GiB.
  void send(int to, const void* first, std::size_t bytes) const;
  void receive(int from, void* first, std::size_t bytes) const;
  bool has_message(int from) const;
  void barrier() const;
  void broadcast(int root, void* first, std::size_t bytes) const;
  template <class Value>
  Value from(int root, Value value) const {
    broadcast(root, &value, sizeof value);
    return value;
  }
  template <class Value>
  std::vector<Value> from_all(const Value& own) const {
    std::vector<Value> all(size_);
    gather_to_all(&own, all.data(), sizeof own);
    return all;
  }

  // Something that lasts as long as the communicator does, whose handle MPI may then use again.
  class Attachment {
   public:
    virtual ~Attachment() = default;
  };
  // Takes ownership. A communicator holds one.
  void attach(Attachment* attachment) const;
  Attachment* attachment() const;

 private:
  // A pointer in Open MPI and an int in MPICH, either of which fills one argument.
  using Handle = std::uintptr_t;

  Communicator(const Mpi& mpi, Handle handle);
  void gather_to_all(const void* own, void* all, std::size_t bytes) const;

  const Mpi* mpi_;
  Handle handle_;
  int rank_ = 0;
  int size_ = 1;
  int columns_ = 1;
};

}  // namespace lapwing::cluster
