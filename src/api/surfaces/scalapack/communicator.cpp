#include "api/surfaces/scalapack/communicator.hpp"

#include <array>
#include <atomic>
#include <functional>
#include <string_view>

#include "api/surfaces/scalapack/libraries.hpp"
#include "core/log.hpp"
#include "core/made_once.hpp"

namespace lapwing::cluster {

struct Mpi {
  using Handle = std::uintptr_t;
  using Status = std::array<std::int64_t, 8>;  // Larger than either library's.
  using Copy = int(Handle, int, void*, void*, void*, int*);
  using Delete = int(Handle, int, void*, void*);

  void (*grid_info)(const int*, int*, int*, int*, int*);
  void (*blacs_get)(const int*, const int*, int*);
  int (*rank)(Handle, int*);
  int (*size)(Handle, int*);
  int (*processor_name)(char*, int*);
  int (*send)(const void*, int, Handle, int, int, Handle);
  int (*receive)(void*, int, Handle, int, int, Handle, Status*);
  int (*probe)(int, int, Handle, int*, Status*);
  int (*barrier)(Handle);
  int (*broadcast)(void*, int, Handle, int, Handle);
  int (*gather_to_all)(const void*, int, Handle, void*, int, Handle, Handle);
  int (*create_key)(Copy*, Delete*, int*, void*);
  int (*set_attribute)(Handle, int, void*);
  int (*get_attribute)(Handle, int, void*, int*);

  // MPICH's handles are the same in Fortran and in C, and are fixed by its family's common ABI.
  Handle (*from_fortran)(int) = [](int handle) -> Handle { return static_cast<unsigned>(handle); };
  Handle byte = 0x4c00010d;
  Handle world = 0x44000000;
  Handle self = 0x44000001;
  int tag = 0;
  int key = 0;
};

namespace {

// What blacs_get is asked for.
constexpr int range_of_tags = 1;
constexpr int communicator_of_grid = 10;

class MpiFinder {
 public:
  explicit MpiFinder(const void* routine) : routine_(routine) {}

  std::optional<Mpi> find() {
    bind(mpi_.grid_info, "blacs_gridinfo_");
    bind(mpi_.blacs_get, "blacs_get_");
    bind(mpi_.rank, "MPI_Comm_rank");
    bind(mpi_.size, "MPI_Comm_size");
    bind(mpi_.processor_name, "MPI_Get_processor_name");
    bind(mpi_.send, "MPI_Send");
    bind(mpi_.receive, "MPI_Recv");
    bind(mpi_.probe, "MPI_Iprobe");
    bind(mpi_.barrier, "MPI_Barrier");
    bind(mpi_.broadcast, "MPI_Bcast");
    bind(mpi_.gather_to_all, "MPI_Allgather");
    bind(mpi_.create_key, "MPI_Comm_create_keyval");
    bind(mpi_.set_attribute, "MPI_Comm_set_attr");
    bind(mpi_.get_attribute, "MPI_Comm_get_attr");
    if (find_from(routine_, "ompi_mpi_byte") != nullptr) {
      bind(mpi_.from_fortran, "MPI_Comm_f2c");
      bind(mpi_.byte, "ompi_mpi_byte");
      bind(mpi_.world, "ompi_mpi_comm_world");
      bind(mpi_.self, "ompi_mpi_comm_self");
    } else if (!is_of_mpich_family()) {
      is_complete_ = false;
    }
    if (is_complete_ && has_usual_integers(routine_)) return mpi_;
    return std::nullopt;
  }

 private:
  template <class Target>
  void bind(Target& target, const char* symbol) {
    void* const address = find_from(routine_, symbol);
    target = reinterpret_cast<Target>(address);
    is_complete_ = is_complete_ && address != nullptr;
  }

  bool is_of_mpich_family() {
    int (*describe)(char*, int*) = nullptr;
    bind(describe, "MPI_Get_library_version");
    if (describe == nullptr) return false;
    std::vector<char> text(8192 + 1);  // MPICH's MPI_MAX_LIBRARY_VERSION_STRING.
    int length = 0;
    describe(text.data(), &length);
    const std::string_view version = text.data();
    return version.find("PICH") != version.npos || version.find("Intel") != version.npos;
  }

  const void* routine_;
  Mpi mpi_{};
  bool is_complete_ = true;
};

// MPI is running by the time that a context exists.
const Mpi& started(const Mpi& found) {
  return made_once([&] {
    Mpi ready = found;
    std::array<int, 2> tags{};
    const int no_context = -1;
    ready.blacs_get(&no_context, &range_of_tags, tags.data());
    ready.tag = tags[1] - 1;  // The BLACS count theirs up from 0.
    const auto copy_nothing = [](Mpi::Handle, int, void*, void*, void*, int* is_copied) {
      *is_copied = 0;
      return 0;
    };
    const auto destroy = [](Mpi::Handle, int, void* attachment, void*) {
      delete static_cast<Communicator::Attachment*>(attachment);
      return 0;
    };
    ready.create_key(copy_nothing, destroy, &ready.key, nullptr);
    return ready;
  });
}

}  // namespace

Communicator::Communicator(const Mpi& mpi, Handle handle) : mpi_(&mpi), handle_(handle) {
  mpi.rank(handle, &rank_);
  mpi.size(handle, &size_);
}

std::optional<Communicator> Communicator::of_context(const void* routine, int context) {
  const std::optional<Mpi>& found = made_once([&] {
    const std::optional<Mpi> mpi = MpiFinder(routine).find();
    if (!mpi) {
      log::warn_once(
          "ScaLAPACK keeps its calls, since Lapwing needs one with 32-bit integers, on "
          "Open MPI or on MPICH's family");
    }
    return mpi;
  });
  if (!found) return std::nullopt;
  int rows = -1;
  int columns = -1;
  int row = -1;
  int column = -1;
  found->grid_info(&context, &rows, &columns, &row, &column);
  if (rows < 1) return std::nullopt;
  int in_fortran = 0;
  found->blacs_get(&context, &communicator_of_grid, &in_fortran);
  Communicator grid(started(*found), found->from_fortran(in_fortran));
  grid.columns_ = columns;
  if (grid.size_ != rows * columns || grid.rank_ != row * columns + column) return std::nullopt;
  return grid;
}

std::optional<Communicator> Communicator::world_behind(const void* routine) {
  const std::optional<Mpi> found = MpiFinder(routine).find();
  if (!found) return std::nullopt;
  return Communicator(started(*found), found->world);
}

Communicator Communicator::world() const { return {*mpi_, mpi_->world}; }
Communicator Communicator::self() const { return {*mpi_, mpi_->self}; }

std::uint64_t Communicator::machine() const {
  std::array<char, 1024> name{};
  int length = 0;
  mpi_->processor_name(name.data(), &length);
  return std::hash<std::string_view>()(name.data());
}

void Communicator::send(int to, const void* first, std::size_t bytes) const {
  mpi_->send(first, static_cast<int>(bytes), mpi_->byte, to, mpi_->tag, handle_);
}

void Communicator::receive(int from, void* first, std::size_t bytes) const {
  Mpi::Status status{};
  mpi_->receive(first, static_cast<int>(bytes), mpi_->byte, from, mpi_->tag, handle_, &status);
}

bool Communicator::has_message(int from) const {
  Mpi::Status status{};
  int is_there = 0;
  mpi_->probe(from, mpi_->tag, handle_, &is_there, &status);
  return is_there != 0;
}

// It also orders the ranks' use of the memory that they share.
void Communicator::barrier() const {
  static constinit std::atomic<unsigned> fence{0};
  ++fence;
  mpi_->barrier(handle_);
  ++fence;
}

void Communicator::broadcast(int root, void* first, std::size_t bytes) const {
  mpi_->broadcast(first, static_cast<int>(bytes), mpi_->byte, root, handle_);
}

void Communicator::gather_to_all(const void* own, void* all, std::size_t bytes) const {
  const int count = static_cast<int>(bytes);
  mpi_->gather_to_all(own, count, mpi_->byte, all, count, mpi_->byte, handle_);
}

void Communicator::attach(Attachment* attachment) const {
  mpi_->set_attribute(handle_, mpi_->key, attachment);
}

Communicator::Attachment* Communicator::attachment() const {
  void* value = nullptr;
  int is_there = 0;
  mpi_->get_attribute(handle_, mpi_->key, static_cast<void*>(&value), &is_there);
  return is_there != 0 ? static_cast<Attachment*>(value) : nullptr;
}

}  // namespace lapwing::cluster
