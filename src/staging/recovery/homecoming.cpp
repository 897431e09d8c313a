#include "staging/recovery/homecoming.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace lapwing {

using device::TransferSpec;

Homecoming::Homecoming(Transaction& call, const TransferSpec& result, Form form)
    : call_(call),
      result_(result),
      backward_(form.backward),
      order_(form.replaces_input && call.may_recover()) {}

std::pair<Index, Index> Homecoming::corner_of(const TransferSpec& block) const {
  const Index offset = (block.host - result_.host) / result_.entry_bytes;
  return {offset % result_.host_ld, offset / result_.host_ld};
}

TransferSpec Homecoming::enter(TransferSpec spec, bool is_of_result) {
  spec.order = &order_;
  spec.backward = backward_ && is_of_result;
  spec.reaches.transfer = std::ssize(sent_);
  Block& block = sent_.emplace_back();
  if (is_of_result) {
    const auto [row, col] = corner_of(spec);
    block = {{row, row + spec.rows}, {col, col + spec.cols}};
  }
  return spec;
}

void Homecoming::dispatch(const TransferSpec& spec, device::Event* ready) {
  if (ready == nullptr) {
    call_.carry(spec);
  } else {
    under_way_.push_back({call_.start(spec, ready), true});
  }
}

void Homecoming::send(TransferSpec block, device::Event* ready) {
  dispatch(enter(block, true), ready);
}

void Homecoming::send_list(TransferSpec list, device::Event* ready) {
  dispatch(enter(list, false), ready);
}

void Homecoming::add_work(Range rows, Range columns, device::HostWork& work, bool in_background) {
  TransferSpec pass = result_.block(rows.first, columns.first, rows.count(), columns.count());
  pass.task = TransferSpec::Task::work;
  pass.work = &work;
  pass.order = &order_;
  if (!in_background) return work.work_on(pass);
  under_way_.push_back({call_.start(pass, nullptr), false});
}

void Homecoming::wait_for_first() {
  under_way_.front().transfer.wait(call_.stream());
  under_way_.pop_front();
}

void Homecoming::wait_for_downloads() {
  while (std::ranges::any_of(under_way_, &UnderWay::is_download)) wait_for_first();
}

void Homecoming::wait() {
  while (!under_way_.empty()) wait_for_first();
  // The failure itself may have gone to another transfer that shared a thread with ours.
  if (order_.is_broken()) throw DeviceError(DeviceError::Kind::failed, "a download was cut short");
}

Progress Homecoming::progress() {
  cancel();
  const device::SeriesPosition end = order_.settle();
  for (Index k = min(end.transfer, std::ssize(sent_) - 1); k >= 0; --k) {
    const Block& block = sent_[k];
    const Index columns = k == end.transfer ? end.columns : block.columns.count();
    if (!block.columns.empty() && columns > 0) return {block.rows, block.columns.first + columns};
  }
  return {};
}

}  // namespace lapwing
