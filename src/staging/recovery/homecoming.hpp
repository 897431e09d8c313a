// One result on its way home, in an order that lets the CPU go on from wherever the GPU stops.
#pragma once

#include <deque>
#include <utility>
#include <vector>

#include "core/range.hpp"
#include "device/transfer/download_order.hpp"
#include "device/transfer/transfer_engine.hpp"
#include "staging/transaction.hpp"

namespace lapwing {

// What is home: the rows before `rows`, and so many columns of those. The rest is as it was. A
// result that goes by strips of columns has simply `columns` of them home.
struct Progress {
  Range rows;
  Index columns = 0;
};

class Homecoming {
 public:
  struct Form {
    bool replaces_input = true;
    // Each block's last columns go first, and `columns` counts from the last.
    bool backward = false;
  };

  template <class T>
  Homecoming(Transaction& call, Operand<T> result) : Homecoming(call, result, Form{}) {}
  template <class T>
  Homecoming(Transaction& call, Operand<T> result, Form form)
      : Homecoming(call, Transaction::spec_of(result), form) {}
  Homecoming(const Homecoming&) = delete;
  Homecoming& operator=(const Homecoming&) = delete;
  virtual ~Homecoming() = default;

  // Blocks come in order: strips of columns from the left, or of rows from the top. Each leaves
  // when the work before `ready` is done. Without that, the stream must be idle, and the block is
  // home on return.
  virtual void send(device::TransferSpec block, device::Event* ready);
  // The same for pivots or scalar factors, which must precede the columns that they belong to.
  void send_list(device::TransferSpec list, device::Event* ready);
  // The whole result at once, as Transaction::store does.
  template <class T>
  void store(DeviceInput<T> result, Operand<T> operand) {
    auto whole = device::TransferSpec::download(result, in_space<Space::host>(operand));
    call_.store(enter(whole, true), precision_of<T>);
  }

  // Returns when the device's copies are no longer being read.
  void wait_for_downloads();
  // Returns when the host's work on them is done too.
  void wait();
  // Ends the transfers that are under way, as must happen before their device memory is given up.
  void cancel() { under_way_.clear(); }
  // After a failure.
  Progress progress();

 protected:
  // The staging threads make a pass over a block of the result, once all that was sent is home.
  void add_work(Range rows, Range columns, device::HostWork& work, bool in_background);
  // A block's first row and column in the result.
  std::pair<Index, Index> corner_of(const device::TransferSpec& block) const;

 private:
  struct Block {
    Range rows;
    Range columns;  // Empty for a list.
  };
  struct UnderWay {
    device::Transfer transfer;
    bool is_download;
  };

  Homecoming(Transaction& call, const device::TransferSpec& result, Form form);
  device::TransferSpec enter(device::TransferSpec spec, bool is_of_result);
  void dispatch(const device::TransferSpec& spec, device::Event* ready);
  void wait_for_first();

  Transaction& call_;
  device::TransferSpec result_;
  bool backward_;
  device::DownloadOrder order_;
  std::vector<Block> sent_;
  std::deque<UnderWay> under_way_;
};

// Replaces b, whose columns are independent, by what `on_gpu` returns. If the GPU fails, `on_cpu`
// is given the columns that have not come home.
template <class T, class OnGpu, class OnCpu>
void replace_columns(Transaction& call, Operand<T> b, OnGpu on_gpu, OnCpu on_cpu) {
  if (b.empty()) return;
  Homecoming home(call, b);
  call.with_recovery([&] { home.store<T>(on_gpu(), b); },
                     [&] {
                       const Operand<T> rest = b.from(0, home.progress().columns);
                       if (!rest.empty()) on_cpu(rest);
                     });
}

}  // namespace lapwing
