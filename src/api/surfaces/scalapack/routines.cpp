#include "api/surfaces/scalapack/routines.hpp"

#include <algorithm>

#include "api/surfaces/scalapack/libraries.hpp"
#include "core/text.hpp"

namespace lapwing::cluster {
namespace {

// In a list, a capital stands for a matrix's four arguments, as A does for a, ia, ja and desca, and
// only the complex routines have an argument that ends in '*'.
struct Form {
  std::string_view real_name;
  std::string_view complex_name;
  Alignment alignment;
  std::string_view arguments;
};

constexpr std::array forms{
    Form{"gemm", "gemm", Alignment::any, "transa transb m n k alpha A B beta C"},
    Form{"syrk", "syrk", Alignment::any, "uplo trans n k alpha A beta C"},
    Form{"", "herk", Alignment::any, "uplo trans n k alpha A beta C"},
    Form{"trmm", "trmm", Alignment::any, "side uplo transa diag m n alpha A B"},
    Form{"trsm", "trsm", Alignment::any, "side uplo transa diag m n alpha A B"},
    Form{"gesv", "gesv", Alignment::rows, "n nrhs A ipiv B info"},
    Form{"getrf", "getrf", Alignment::rows, "m n A ipiv info"},
    Form{"getrs", "getrs", Alignment::rows, "trans n nrhs A ipiv B info"},
    Form{"getri", "getri", Alignment::as_answered, "n A ipiv work lwork iwork liwork info"},
    Form{"posv", "posv", Alignment::rows, "uplo n nrhs A B info"},
    Form{"potrf", "potrf", Alignment::rows, "uplo n A info"},
    Form{"potrs", "potrs", Alignment::rows, "uplo n nrhs A B info"},
    Form{"potri", "potri", Alignment::rows, "uplo n A info"},
    Form{"trtri", "trtri", Alignment::rows, "uplo diag n A info"},
    Form{"gels", "gels", Alignment::as_answered, "trans m n nrhs A B work lwork info"},
    Form{"gesvd", "gesvd", Alignment::as_answered,
         "jobu jobvt m n A s U VT work lwork rwork* info"},
    Form{"syev", "heev", Alignment::as_answered,
         "jobz uplo n A w Z work lwork rwork* lrwork* info"},
    Form{"syevd", "heevd", Alignment::as_answered,
         "jobz uplo n A w Z work lwork rwork* lrwork* iwork liwork info"},
    Form{"syevr", "heevr", Alignment::as_answered,
         "jobz range uplo n A vl vu il iu m nz w Z work lwork rwork* lrwork* iwork liwork info"},
    Form{"syevx", "heevx", Alignment::as_answered,
         "jobz range uplo n A vl vu il iu abstol m nz w orfac Z work lwork rwork* lrwork* iwork "
         "liwork ifail iclustr gap info"},
    Form{"sygvx", "hegvx", Alignment::as_answered,
         "itype jobz range uplo n A B vl vu il iu abstol m nz w orfac Z work lwork rwork* lrwork* "
         "iwork liwork ifail iclustr gap info"},
    Form{"sygst", "hegst", Alignment::both, "itype uplo n A B scale info"},
};

std::vector<std::string> expand(std::string_view list, bool is_complex) {
  std::vector<std::string> names;
  while (!list.empty()) {
    std::string word(list.substr(0, list.find(' ')));
    list.remove_prefix(std::min(word.size() + 1, list.size()));
    if (word.ends_with('*')) {
      if (is_complex) names.push_back(word.substr(0, word.size() - 1));
    } else if (word[0] >= 'a') {
      names.push_back(word);
    } else {
      for (char& letter : word) letter = static_cast<char>(letter - 'A' + 'a');
      for (const char* prefix : {"", "i", "j", "desc"}) names.push_back(concat(prefix, word));
    }
  }
  return names;
}

}  // namespace

Entry::Entry(const char* symbol) : name(symbol), original(find_displaced(symbol)) {
  name.pop_back();
  const bool is_complex = name[1] == 'c' || name[1] == 'z';
  const Form& form = *std::ranges::find(forms, std::string_view(name).substr(2),
                                        is_complex ? &Form::complex_name : &Form::real_name);
  alignment = form.alignment;
  arguments = expand(form.arguments, is_complex);
  first_descriptor = position("desca");
  for (const api::Routine* routine : api::all_routines()) {
    if (routine->name == name.substr(1) && routine->on_gpu != nullptr) ours = routine;
  }
  if (ours == nullptr) return;
  for (std::size_t i = 0; const api::Parameter& parameter : ours->signature.parameters) {
    sources[i++] = position(parameter.name);
  }
}

int Entry::position(std::string_view argument) const {
  const auto found = std::ranges::find(arguments, argument);
  return found != arguments.end() ? static_cast<int>(found - arguments.begin()) : -1;
}

}  // namespace lapwing::cluster
