#include "out_of_core/slabs.hpp"

#include <algorithm>
#include <deque>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "core/tunable.hpp"
#include "device/operations/elementwise.hpp"

namespace lapwing::out_of_core {
namespace {

using device::TransferSpec;

LAPWING_TUNABLE fewest_lines{"out_of_core.block", 512};
constexpr Index widest_panel = 512;

}  // namespace

std::size_t room_for_lines(Transaction& call, std::size_t line_bytes) {
  // The rest is for small scratch.
  const std::size_t available = call.available_bytes();
  const std::size_t room = available - min(available / 4, std::size_t{160} << 20);
  // Once results have been written, slow is better than a failure.
  if (room / line_bytes < static_cast<std::size_t>(fewest_lines()) && !call.has_written()) {
    throw DeviceError(DeviceError::Kind::out_of_memory,
                      concat("only ", available, " bytes of device memory are free under ",
                             "LAPWING_MEMORY_LIMIT, too few to work on a part at a time"));
  }
  return room;
}

template <class T>
Slabs<T>::Slabs(Transaction& call, Homecoming& home, Index length, Index lines, Op op)
    : call_(call), home_(home), op_(op) {
  const auto room = static_cast<Index>(room_for_lines(call, length * sizeof(T)) / sizeof(T));
  panel_width_ = min(max(min(room / length / 8, length / 16), 1), widest_panel);
  const Index panels = op == Op::none ? 2 : 3;
  // QR keeps four rows of blocks beside the slab, each as deep as one of its own panels.
  const Index beside = 4 * min(length / 8 + 64, widest_panel);
  const Index fitting = (room - panels * panel_width_ * length) / (length + beside);
  width_ = min(max(fitting / panel_width_ * panel_width_, 1), lines);
  slab_memory_ = {call.stream(), length * width_};
  panel_memory_ = {call.stream(), length * panel_width_, panels};
}

template <class T>
Index Slabs<T>::width_for(Index length) const {
  return max(slab_memory_.rows / length / panel_width_ * panel_width_, width_);
}

template <class T>
DeviceView<T> Slabs<T>::load(Operand<T> block, Region region) {
  flush();
  origin_ = block;
  region_ = region;
  slab_ = slab_memory_.reshaped(block.rows, block.cols);
  // Scanning is what clears a Hermitian diagonal's imaginary parts.
  const TransferSpec spec = TransferSpec::upload(in_space<Space::host>(block), slab_, region);
  call_.start(spec.scanning<T>(), &call_.stream().record()).wait(call_.stream());
  return slab_;
}

template <class T>
DeviceView<T> Slabs<T>::load_adjoint(Operand<T> block, Index& rows_home) {
  flush();
  origin_ = block;
  slab_ = slab_memory_.reshaped(block.cols, block.rows);
  for_each_panel(
      {0, block.rows},
      [&](Range rows) -> Operand<const T> { return block.row_range(rows.first, rows.count()); },
      [&](Range rows, DeviceView<T> turned) {
        call_.stream().submit(op::Copy<T>{turned, slab_.col_range(rows.first, rows.count())});
      });
  rows_home_ = &rows_home;
  return slab_;
}

template <class T>
void Slabs<T>::for_each_panel(Range lines, BlockOf block_of, Visit visit, bool backward) {
  Stream& stream = call_.stream();
  std::vector<Range> panels;
  lines.for_each_block(panel_width_, [&](Range panel) { panels.push_back(panel); });
  if (backward) std::ranges::reverse(panels);

  const auto place_of = [&](Index k) {
    const Operand<const T> block = block_of(panels[k]);
    return panel_memory_.col(k % 2).reshaped(block.rows, block.cols);
  };
  std::deque<device::Transfer> arriving;
  const auto fetch = [&](Index k) {
    if (k >= std::ssize(panels)) return;
    arriving.push_back(
        call_.start(TransferSpec::upload(in_space<Space::host>(block_of(panels[k])), place_of(k)),
                    &stream.record()));
  };
  fetch(0);
  fetch(1);
  for (Index k = 0; k < std::ssize(panels); ++k) {
    arriving.front().wait(stream);
    arriving.pop_front();
    DeviceView<T> panel = place_of(k);
    if (op_ != Op::none) {
      const DeviceView<T> turned = panel_memory_.col(2).reshaped(panel.cols, panel.rows);
      stream.submit(op::Transpose<T>{op_, panel, turned});
      panel = turned;
    }
    visit(panels[k], panel);
    fetch(k + 2);
  }
}

template <class T>
void Slabs<T>::send_block(Stream& stream, Block block) {
  if (list_ && list_->holds_on_device(block.first)) {
    return home_.send_list(list_->block_at(block.first, block.rows, 1), &stream.record());
  }
  if (rows_home_ != nullptr) return;
  const TransferSpec whole = TransferSpec::download(slab_, in_space<Space::host>(origin_), region_);
  TransferSpec part = whole.block_at(block.first, block.rows, block.cols);
  if (region_.below == Region::unbounded && region_.above == Region::unbounded)
    part = whole.block(0, part.first_col, whole.rows, part.cols);
  home_.send(part, &stream.record());
}

// A download that stops leaves parts of rows, so each panel lands elsewhere first.
template <class T>
void Slabs<T>::send_adjoint_home(Index& rows_home) {
  std::vector<T> landed(panel_width_ * origin_.cols);
  Range{0, origin_.rows}.for_each_block(panel_width_, [&](Range rows) {
    const DeviceView<T> turned = panel_memory_.col(2).reshaped(rows.count(), origin_.cols);
    call_.stream().submit(op::Transpose<T>{op_, slab_.col_range(rows.first, rows.count()), turned});
    const Operand<T> panel{landed.data(), turned.rows, turned.cols, turned.rows};
    call_.store(turned, panel);
    call_.store_from_host<T>(in_space<Space::host>(panel),
                             origin_.row_range(rows.first, rows.count()));
    rows_home += rows.count();
  });
}

template <class T>
void Slabs<T>::flush() {
  home_.wait();
  if (Index* const rows_home = std::exchange(rows_home_, nullptr)) send_adjoint_home(*rows_home);
}

LAPWING_INSTANTIATE_TYPE(class Slabs);

}  // namespace lapwing::out_of_core
