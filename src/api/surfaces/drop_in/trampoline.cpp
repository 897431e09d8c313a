#include "api/surfaces/drop_in/trampoline.hpp"

#include <cstdint>
#include <string>

#include "api/descriptors/routine.hpp"
#include "api/surfaces/drop_in/stand_ins.hpp"
#include "binding/scope.hpp"
#include "binding/stubs.hpp"
#include "core/text.hpp"

namespace lapwing::api {
namespace {

// libblastrampoline 5's interface. It knows a routine by its usual name and its integers' bits.
class ForwardingTable {
 public:
  explicit ForwardingTable(const binding::LoadedObject& library)
      : get_(reinterpret_cast<Get*>(library.definition("lbt_get_forward"))),
        set_(reinterpret_cast<Set*>(library.definition("lbt_set_forward"))) {}

  void take_over(const std::string& name, std::int32_t bits) const {
    if (get_ == nullptr || set_ == nullptr) return;
    const std::uintptr_t original = get_(name.c_str(), bits, 0);
    const std::string symbol = bits == 64 ? name + "64_" : name;
    const auto spelling = binding::Spelling::of(symbol);
    if (!spelling || !has_entry_point(*spelling) || binding::Stub::at(original) != nullptr) return;
    // A routine that is missing leads to the library's own complaint.
    const auto holder = binding::LoadedObject::containing(original);
    if (!holder || binding::is_trampoline(*holder) || holder->defines("lapwing_drop_in")) return;
    if (const std::uintptr_t stand_in = taking_stand_in(symbol, *spelling, original, false)) {
      set_(name.c_str(), stand_in, bits, 0, 0, 0);
    }
  }

 private:
  using Get = std::uintptr_t(const char* name, std::int32_t bits, std::int32_t f2c);
  using Set = std::int32_t(const char* name, std::uintptr_t address, std::int32_t bits,
                           std::int32_t complex_return, std::int32_t f2c, std::int32_t verbose);

  Get* get_;
  Set* set_;
};

}  // namespace

void take_over_trampoline() {
  const auto library = binding::LoadedObject::find(
      [](const binding::LoadedObject& object) { return binding::is_trampoline(object); });
  if (!library) return;
  const ForwardingTable table(*library);
  for (const Routine* routine : all_routines()) {
    for (const std::int32_t bits : {32, 64}) {
      table.take_over(concat(routine->name, '_'), bits);
      table.take_over(concat("cblas_", routine->name), bits);
    }
  }
}

}  // namespace lapwing::api
