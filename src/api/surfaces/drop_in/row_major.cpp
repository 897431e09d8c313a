#include "api/surfaces/drop_in/row_major.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <vector>

#include "staging/transaction.hpp"

namespace lapwing::api {
namespace {

// A caller's matrix, and the argument that it is.
struct RowMajorMatrix {
  int index;
  Index stride;
};

// Each leading dimension follows its matrix.
int matrix_before(const Call& call, int leading_dimension) {
  int i = leading_dimension - 1;
  while (call.parameter(i).role != Role::array) --i;
  return i;
}

// Band and packed storage mean something else in row-major order.
bool has_compact_storage(const Call& call) {
  for (int i = 0; i < call.count(); ++i) {
    if (call.structure(i).storage != Structure::Storage::full) return true;
  }
  return false;
}

// Calls visit(caller's entry, copy's entry), tile by tile.
template <class Visit>
void for_each_pair(const Call& call, const Call& on_copies, RowMajorMatrix matrix,
                   const Visit& visit) {
  constexpr Index tile = 32;
  with_type(call.precision(matrix.index), [&]<class T>(T) {
    T* const callers = static_cast<T*>(call.address(matrix.index));
    const auto copy = on_copies.view<T, Space::host>(matrix.index);
    for (Index top = 0; top < copy.rows; top += tile) {
      for (Index left = 0; left < copy.cols; left += tile) {
        for (Index i = top; i < min(top + tile, copy.rows); ++i) {
          for (Index j = left; j < min(left + tile, copy.cols); ++j) {
            visit(callers[i * matrix.stride + j], copy(i, j));
          }
        }
      }
    }
  });
}

using Copies = std::vector<std::unique_ptr<std::byte[]>>;

// Outputs are copied in too, and only what has changed goes back, so that no more is written than
// the driver writes. The copies must outlive the transaction.
Index run_on_copies(Transaction& transaction, const Call& call,
                    std::span<const RowMajorMatrix> matrices, Copies& copies) {
  transaction.spare_the_undo();
  Call on_copies = call;
  for (const RowMajorMatrix& matrix : matrices) {
    const auto entries = static_cast<std::size_t>(call.facts(matrix.index).extent());
    copies.push_back(
        std::make_unique_for_overwrite<std::byte[]>(entries * call.entry_bytes(matrix.index)));
    on_copies.rebind(matrix.index, copies.back().get());
    for_each_pair(call, on_copies, matrix, [](const auto& callers, auto& copy) { copy = callers; });
  }
  const Index info = call.routine().on_gpu(transaction, on_copies);
  transaction.commit();  // The last step that can fail.
  for (const RowMajorMatrix& matrix : matrices) {
    if (call.parameter(matrix.index).access == Access::in) continue;
    for_each_pair(call, on_copies, matrix, [](auto& callers, const auto& copy) {
      using Bits = std::array<std::uint32_t, sizeof copy / sizeof(std::uint32_t)>;
      if (std::bit_cast<Bits>(callers) != std::bit_cast<Bits>(copy)) callers = copy;
    });
  }
  return info;
}

}  // namespace

void offer_row_major(const Export& symbol, Arguments arguments, FunctionRef<void()> forward) {
  const Routine& routine = *symbol.routine;
  const Call given(routine, arguments);
  Call packed = given;
  std::array<Index, max_arguments> strides{};
  std::array<RowMajorMatrix, max_arguments> matrices{};
  std::size_t count = 0;
  bool is_plain = !has_compact_storage(given);
  for (int i = 0; i < given.count(); ++i) {
    if (given.parameter(i).role != Role::leading_dimension) continue;
    const int index = matrix_before(given, i);
    const Facts& facts = given.facts(index);
    strides[i] = max(given.facts(i).minimum, 1);
    packed.rebind(i, &strides[i]);
    is_plain = is_plain && given.integer(i) >= max(facts.cols, 1);
    if (facts.has_entries()) matrices[count++] = {index, given.integer(i)};
  }
  // The packed call misjudges which bytes are written, so kept arrays cannot rely on it.
  const auto note_writes = [&] { forward_unread(routine, arguments, [] {}); };
  if (!is_plain) return forward_unread(routine, arguments, forward);
  note_writes();
  Copies copies;
  offer(symbol, packed.arguments(), forward, [&](Transaction& transaction, const Call& call) {
    return run_on_copies(transaction, call, {matrices.data(), count}, copies);
  });
  note_writes();
}

}  // namespace lapwing::api
