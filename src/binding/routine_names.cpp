#include "binding/routine_names.hpp"

#include <charconv>

namespace lapwing::binding {
namespace {

// Each without its precision's letter, and between spaces. A number is the length of its longest
// Fortran argument list. A pattern would be shorter, but would also match other Fortran libraries,
// whose functions a stub may not be able to pass on.
constexpr std::string_view known_stems =
    " amax amin asum axpby axpy bbcsd:29 bdsdc:14 bdsqr:15 bdsvdx:17 casum cgesv:14 cnrm2 copy "
    "cposv:14 csum1 disna:6 dot dotc dotu drot drscl dscal dsdot gbbrd:19 gbcon:12 gbequ:12 "
    "gbequb:12 gbmv gbrfs:19 gbsv:10 gbsvx:24 gbtf2 gbtrf:8 gbtrs:11 geadd gebak:10 gebal:8 gebd2 "
    "gebrd:11 gecon:9 gedmd gedmdq geequ:10 geequb:10 gees:15 geesx:20 geev:14 geevx:23 gegs gegv "
    "gehd2 gehrd:9 gejsv:21 gelq:9 gelq2:7 gelqf:8 gelqt gelqt3 gels:11 gelsd:15 gelss:14 gelst "
    "gelsx gelsy:14 gemlq:14 gemlqt gemm gemm3m gemm_batch gemmt gemmtr gemqr:14 gemqrt:14 gemv "
    "geql2:7 geqlf:8 geqp3:10 geqp3rk geqpf:9 geqr:9 geqr2:7 geqr2p geqrf:8 geqrfp:8 geqrt:9 "
    "geqrt2:7 geqrt3:7 ger gerc gerfs:17 gerq2:7 gerqf:8 geru gesc2 gesdd:15 gesv:8 gesvd:15 "
    "gesvdq:22 gesvdx:22 gesvj:16 gesvx:22 getc2 getf2:6 getrf:6 getrf2:6 getri:7 getrs:9 "
    "getsls:11 getsqrhrt:12 ggbak:11 ggbal:12 gges:21 gges3:21 ggesx:26 ggev:17 ggev3:17 ggevx:29 "
    "ggglm:13 gghd3:16 gghrd:14 gglse:13 ggqrf:12 ggrqf:12 ggsvd:24 ggsvd3:25 ggsvp:25 ggsvp3:26 "
    "gsvj0 gsvj1 gtcon:12 gtrfs:20 gtsv:8 gtsvx:22 gttrf:7 gttrs:11 gtts2 hbev:12 hbev_2stage:13 "
    "hbevd:16 hbevd_2stage:16 hbevx:23 hbevx_2stage:24 hbgst:14 hbgv:15 hbgvd:19 hbgvx:26 hbmv "
    "hbtrd:12 hecon:9 hecon_3:10 hecon_rook heequb:9 heev:10 heev_2stage:10 heevd:13 "
    "heevd_2stage:13 heevr:23 heevr_2stage:23 heevx:21 heevx_2stage:21 hegs2 hegst:8 hegv:13 "
    "hegv_2stage:13 hegvd:16 hegvx:24 hemm hemv her her2 her2k herfs:17 herk hesv:11 hesv_aa:11 "
    "hesv_aa_2stage:14 hesv_rk:12 hesv_rook:11 hesvx:20 heswapr:6 hetd2 hetf2 hetf2_rk hetf2_rook "
    "hetrd:10 hetrd_2stage:13 hetrd_hb2st hetrd_he2hb hetrf:8 hetrf_aa:8 hetrf_aa_2stage:11 "
    "hetrf_rk:9 hetrf_rook:8 hetri:7 hetri2:8 hetri2x:8 hetri_3:9 hetri_3x hetri_rook hetrs:9 "
    "hetrs2:10 hetrs_3:10 hetrs_aa:11 hetrs_aa_2stage:12 hetrs_rook:9 hfrk:10 hgeqz:20 hpcon:8 "
    "hpev:10 hpevd:14 hpevx:19 hpgst:6 hpgv:12 hpgvd:16 hpgvx:21 hpmv hpr hpr2 hprfs:15 hpsv:8 "
    "hpsvx:17 hptrd:7 hptrf:5 hptri:6 hptrs:8 hsein:19 hseqr:14 imatcopy lacpy:7 lacrm:9 langb:7 "
    "lange:6 lanhb:7 lanhe:6 lanhp:5 lanhs:5 lansb:7 lansp:5 lansy:6 lantb:8 lantp:6 lantr:8 "
    "lapmr:6 lapmt:6 larf:9 larfb:15 larft:9 lascl:10 laset:7 lasr laswp:7 latrs latrs3 lauum:5 "
    "nrm2 omatcopy opgtr:8 opmtr:11 orbdb:22 orcsd:30 orcsd2by1:21 org2l org2r orgbr:10 orghr:9 "
    "orgl2 orglq:9 orgql:9 orgqr:9 orgr2 orgrq:9 orgtr:8 orgtsqr orgtsqr_row:11 orhr_col orm22 "
    "orm2l orm2r ormbr:14 ormhr:14 orml2 ormlq:13 ormql:13 ormqr:13 ormr2 ormr3 ormrq:13 ormrz:14 "
    "ormtr:13 pbcon:10 pbequ:9 pbrfs:17 pbstf:6 pbsv:9 pbsvx:21 pbtf2 pbtrf:6 pbtrs:9 pftrf:5 "
    "pftri:5 pftrs:8 pocon:9 poequ:7 poequb:7 porfs:16 posv:8 posvx:20 potf2:5 potrf:5 potrf2:5 "
    "potri:5 potrs:8 ppcon:8 ppequ:7 pprfs:14 ppsv:7 ppsvx:18 pptrf:4 pptri:4 pptrs:7 pstf2 "
    "pstrf:9 ptcon:7 pteqr:8 ptrfs:16 ptsv:7 ptsvx:17 pttrf:4 pttrs:8 ptts2 rot rotm rscl sbev:11 "
    "sbev_2stage:12 sbevd:14 sbevd_2stage:14 sbevx:22 sbevx_2stage:23 sbgst:13 sbgv:14 sbgvd:17 "
    "sbgvx:25 sbmv sbtrd:12 scal sdot sfrk:10 sgesv:13 spcon:9 spev:9 spevd:12 spevx:18 spgst:6 "
    "spgv:11 spgvd:14 spgvx:20 spmv sposv:13 spr spr2 sprfs:15 spsv:8 spsvx:17 sptrd:7 sptrf:5 "
    "sptri:6 sptrs:8 srot srscl sscal stebz:18 stedc:13 stegr:20 stein:13 stemr:21 steqr:8 "
    "sterf:4 stev:8 stevd:11 stevr:20 stevx:18 swap sycon:10 sycon_3:11 sycon_rook syconv:8 "
    "syconvf syconvf_rook syequb:9 syev:9 syev_2stage:9 syevd:11 syevd_2stage:11 syevr:21 "
    "syevr_2stage:21 syevx:20 syevx_2stage:20 sygs2 sygst:8 sygv:12 sygv_2stage:12 sygvd:14 "
    "sygvx:23 symm symv syr:7 syr2 syr2k syrfs:17 syrk sysv:11 sysv_aa:11 sysv_aa_2stage:14 "
    "sysv_rk:12 sysv_rook:11 sysvx:20 syswapr:6 sytd2 sytf2 sytf2_rk sytf2_rook sytrd:10 "
    "sytrd_2stage:13 sytrd_sb2st sytrd_sy2sb sytrf:8 sytrf_aa:8 sytrf_aa_2stage:11 sytrf_rk:9 "
    "sytrf_rook:8 sytri:7 sytri2:8 sytri2x:8 sytri_3:9 sytri_3x sytri_rook sytrs:9 sytrs2:10 "
    "sytrs_3:10 sytrs_aa:11 sytrs_aa_2stage:12 sytrs_rook:9 tbcon:11 tbmv tbrfs:17 tbsv tbtrs:11 "
    "tfsm:11 tftri:6 tfttp:6 tfttr:7 tgevc:17 tgex2 tgexc:16 tgsen:25 tgsja:25 tgsna:20 tgsy2 "
    "tgsyl:22 tpcon:9 tplqt:12 tplqt2:10 tpmlqt:17 tpmqrt:17 tpmv tpqrt:12 tpqrt2:10 tprfb:18 "
    "tprfs:15 tpsv tptri:5 tptrs:9 tpttf:6 tpttr:6 trcon:10 trevc:15 trevc3:17 trexc:10 trmm trmv "
    "trrfs:16 trsen:18 trsm trsna:18 trsv trsyl:13 trsyl3:17 trti2 trtri:6 trtrs:10 trttf:7 "
    "trttp:6 tzrqf tzrzf:8 unbdb:22 uncsd:32 uncsd2by1:23 ung2l ung2r ungbr:10 unghr:9 ungl2 "
    "unglq:9 ungql:9 ungqr:9 ungr2 ungrq:9 ungtr:8 ungtsqr ungtsqr_row:11 unhr_col unm22 unm2l "
    "unm2r unmbr:14 unmhr:14 unml2 unmlq:13 unmql:13 unmqr:13 unmr2 unmr3 unmrq:13 unmrz:14 "
    "unmtr:13 upgtr:8 upmtr:11 zasum znrm2 zsum1 ";

constexpr std::string_view readers =
    " amax amin asum casum cnrm2 csum1 dot dsdot sdot nrm2 zasum znrm2 zsum1 lamch ";
// These write only their last argument, which is a workspace.
constexpr std::string_view norms =
    " langb lange lanhb lanhe lanhp lanhs lansb lansp lansy lantb lantp lantr ";

bool strip_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

bool strip_suffix(std::string_view& text, std::string_view suffix) {
  if (!text.ends_with(suffix)) return false;
  text.remove_suffix(suffix.size());
  return true;
}

// What follows the stem in the list. Empty if it is not there.
std::string_view after(std::string_view stem, std::string_view list) {
  for (auto at = list.find(stem, 1); at != std::string_view::npos; at = list.find(stem, at + 1)) {
    const std::string_view rest = list.substr(at + stem.size());
    if (list[at - 1] == ' ' && (rest.starts_with(' ') || rest.starts_with(':'))) return rest;
  }
  return {};
}

bool is_in(std::string_view stem, std::string_view list) { return !after(stem, list).empty(); }

std::string_view stem_of(std::string_view routine) {
  strip_prefix(routine, "i");  // As in idamax.
  return routine.substr(1);
}

constexpr ArgumentSet only(int position) { return ArgumentSet{1} << position; }
constexpr ArgumentSet first(int count) { return only(count) - 1; }

// What BLAS routines write, by position in Fortran's list. CBLAS may put a layout first, and passes
// real scalars in registers of their own; `scalars` come before what is written.
struct BlasWrites {
  std::string_view stems;
  ArgumentSet written;
  int scalars;
  bool has_layout;
};

constexpr std::array blas_writes{
    BlasWrites{" copy ", only(3), 0, false},
    BlasWrites{" swap rot rotm drot srot ", only(1) | only(3), 0, false},
    BlasWrites{" scal dscal sscal ", only(2), 1, false},
    BlasWrites{" axpy ", only(4), 1, false},
    BlasWrites{" axpby ", only(5), 2, false},
    BlasWrites{" gemv ", only(9), 2, true},
    BlasWrites{" gbmv ", only(11), 2, true},
    BlasWrites{" symv hemv ", only(8), 2, true},
    BlasWrites{" sbmv hbmv ", only(9), 2, true},
    BlasWrites{" spmv hpmv ", only(7), 2, true},
    BlasWrites{" trmv trsv ", only(6), 0, true},
    BlasWrites{" tbmv tbsv ", only(7), 0, true},
    BlasWrites{" tpmv tpsv ", only(5), 0, true},
    BlasWrites{" ger gerc geru syr2 her2 spr2 hpr2 ", only(7), 1, true},
    BlasWrites{" syr her spr hpr ", only(5), 1, true},
    BlasWrites{" gemm gemm3m ", only(11), 2, true},
    BlasWrites{" gemmt gemmtr symm hemm syr2k ", only(10), 2, true},
    BlasWrites{" syrk herk ", only(8), 2, true},
    BlasWrites{" trmm trsm ", only(9), 1, true},
};

ArgumentSet in_cblas(const BlasWrites& writes, std::string_view routine) {
  const bool has_real_scalars = routine[0] == 's' || routine[0] == 'd' ||
                                is_in(stem_of(routine), " dscal sscal her hpr herk ");
  return writes.written << (writes.has_layout ? 1 : 0) >> (has_real_scalars ? writes.scalars : 0);
}

}  // namespace

std::optional<Spelling> Spelling::of(std::string_view symbol) {
  Spelling spelling;
  spelling.is_from_wheel = strip_prefix(symbol, "scipy_");
  const bool has_wide_tail = strip_suffix(symbol, "64_");
  spelling.is_wide = has_wide_tail || strip_suffix(symbol, "_64");
  if (strip_prefix(symbol, "cblas_")) {
    spelling.interface = Interface::cblas;
    strip_suffix(symbol, "_sub");
  } else if (strip_prefix(symbol, "LAPACKE_")) {
    spelling.interface =
        strip_suffix(symbol, "_work") ? Interface::lapacke_work : Interface::lapacke;
  } else {
    spelling.is_bare = !strip_suffix(symbol, "_");
  }
  if (symbol.size() < 4 || symbol.size() >= spelling.letters_.size()) return std::nullopt;
  for (std::size_t i = 0; i < symbol.size(); ++i) {
    const char letter = symbol[i];
    const bool is_capital = letter >= 'A' && letter <= 'Z';
    spelling.is_bare = spelling.is_bare || is_capital;
    spelling.letters_[i] = is_capital ? static_cast<char>(letter - 'A' + 'a') : letter;
  }
  std::string_view routine = spelling.routine();
  strip_prefix(routine, "i");
  if (routine.find_first_of("sdcz") != 0) return std::nullopt;
  return spelling;
}

bool Spelling::is_well_known() const { return is_in(stem_of(routine()), known_stems); }

std::string Spelling::fortran_symbol() const {
  return (is_from_wheel ? "scipy_" : "") + std::string(routine()) + (is_wide ? "_64_" : "_");
}

ArgumentSet Spelling::written_arguments() const {
  const std::string_view stem = stem_of(routine());
  const bool is_cblas = interface == Interface::cblas;
  const int layouts = interface == Interface::fortran ? 0 : 1;
  if (is_in(stem, readers)) return 0;
  // CBLAS gives the result's address last, and some Fortran libraries take it first.
  if (is_in(stem, " dotc dotu ")) return only(is_cblas ? 5 : 0);
  if (stem == "lacpy") return only(5 + layouts);
  for (const BlasWrites& writes : blas_writes) {
    if (!is_in(stem, writes.stems) || (layouts > 0 && !is_cblas)) continue;
    return is_cblas ? in_cblas(writes, routine()) : writes.written;
  }
  std::string_view rest = after(stem, known_stems);
  int count = 0;
  if (!strip_prefix(rest, ":")) return ~ArgumentSet{0};
  std::from_chars(rest.data(), rest.data() + rest.size(), count);
  if (!is_in(stem, norms)) return first(count + layouts);
  return interface == Interface::lapacke ? 0 : only(count - 1 + layouts);
}

}  // namespace lapwing::binding
