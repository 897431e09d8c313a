#include "support/library.hpp"

#include <dlfcn.h>
#include <lapwing/lapwing.h>

#include <utility>

namespace lapwing::validation {
namespace {

constexpr const char* lapacke = "liblapacke.so.3";

void* loaded(void* handle) {
  if (handle == nullptr) throw CallError(dlerror());
  return handle;
}

template <class Signature>
Signature* symbol(void* handle, const char* name) {
  return reinterpret_cast<Signature*>(dlsym(handle, name));
}

}  // namespace

std::string routine_name(Type type, std::string_view stems) {
  if (const std::size_t slash = stems.find('/'); slash != std::string_view::npos) {
    stems = is_complex(type) ? stems.substr(slash + 1) : stems.substr(0, slash);
  }
  return static_cast<char>(type) + std::string(stems);
}

Library::Library(void* handle, std::string prefix, Locate locate)
    : handle_(handle), prefix_(std::move(prefix)), locate_(std::move(locate)) {}

Library Library::lapwing() { return {RTLD_DEFAULT, "lapwing_"}; }

Library Library::lapwing_on_device(Locate locate) {
  return {RTLD_DEFAULT, "lapwing_device_", std::move(locate)};
}

Library Library::over_lapacke(void* handle) {
  // Its scan for NaN is no part of LAPACK's time.
  symbol<void(int)>(loaded(handle), "LAPACKE_set_nancheck")(0);
  return {handle, "LAPACKE_"};
}

Library Library::cpu() { return over_lapacke(dlopen(lapacke, RTLD_LAZY)); }

Library Library::reference(const std::string& folder) {
  Lmid_t space = 0;
  dlinfo(loaded(dlmopen(LM_ID_NEWLM, (folder + "/blas/libblas.so.3").c_str(), RTLD_LAZY)),
         RTLD_DI_LMID, &space);
  loaded(dlmopen(space, (folder + "/lapack/liblapack.so.3").c_str(), RTLD_LAZY));
  return over_lapacke(dlmopen(space, lapacke, RTLD_LAZY));
}

std::string Library::describe() const {
  const auto configuration = symbol<const char*()>(handle_, "openblas_get_config");
  const auto kernel = symbol<const char*()>(handle_, "openblas_get_corename");
  const auto threads = symbol<int()>(handle_, "openblas_get_num_threads");
  if (configuration != nullptr && kernel != nullptr && threads != nullptr) {
    return std::string(configuration()) + ", kernel " + kernel() + ", " +
           std::to_string(threads()) + " threads";
  }
  Dl_info origin{};
  return dladdr(dlsym(handle_, "dgemm_"), &origin) != 0 ? origin.dli_fname : "unknown";
}

Library::Entry Library::find(const std::string& name) const {
  if (void* address = dlsym(handle_, (prefix_ + name).c_str())) {
    return {address, is_lapwing() ? Convention::lapwing : Convention::lapacke};
  }
  // LAPACKE leaves out the BLAS.
  if (void* address = is_lapwing() ? nullptr : dlsym(handle_, (name + "_").c_str())) {
    return {address, Convention::fortran};
  }
  throw MissingRoutine("there is no " + prefix_ + name);
}

int Library::checked(const std::string& name, int status) const {
  if (status >= 0) return status;
  throw CallError(is_lapwing() ? lapwing_last_error()
                               : prefix_ + name + " returned " + std::to_string(status));
}

}  // namespace lapwing::validation
