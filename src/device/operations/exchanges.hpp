// Exchanges in which each row, or each column, follows a sequence of its own.
#pragma once

#include "device/operation.hpp"

namespace lapwing::op {

// Exchanges columns k and pivots[k], from the last step to the first.
template <class T>
struct UndoColumnExchanges {
  DeviceView<T> a;
  DeviceView<const Index> pivots;
};

// gbtrf and sytrf leave each column of multipliers as it was at its own step, whereas a triangular
// solve needs the later steps' exchanges applied to it, as getrf does. This converts one form to
// the other within each panel. Pivots count from their panel's first row, or from that of l.
template <class T>
struct ApplyLaterExchanges {
  DeviceView<T> l;
  DeviceView<const Index> pivots;
  Index panel_width;
  bool undo = false;
  bool counts_from_panel = true;
};

using ExchangeOperations = device::InAllPrecisions<UndoColumnExchanges, ApplyLaterExchanges>;

}  // namespace lapwing::op
