#include "routine_names.hpp"

namespace lapwing::watch {
namespace {

// Each without its precision's letter, and followed by a space. A pattern would be shorter, but
// would also match other Fortran libraries, whose functions a stub may not be able to pass on.
constexpr std::string_view known_stems =
    "amax amin asum axpby axpy bbcsd bdsdc bdsqr bdsvdx casum cgesv cnrm2 copy cposv csum1 disna "
    "dot dotc dotu drot drscl dscal dsdot gbbrd gbcon gbequ gbequb gbmv gbrfs gbsv gbsvx gbtf2 "
    "gbtrf gbtrs geadd gebak gebal gebd2 gebrd gecon gedmd gedmdq geequ geequb gees geesx geev "
    "geevx gegs gegv gehd2 gehrd gejsv gelq gelq2 gelqf gelqt gelqt3 gels gelsd gelss gelst gelsx "
    "gelsy gemlq gemlqt gemm gemm3m gemm_batch gemmt gemmtr gemqr gemqrt gemv geql2 geqlf geqp3 "
    "geqp3rk geqpf geqr geqr2 geqr2p geqrf geqrfp geqrt geqrt2 geqrt3 ger gerc gerfs gerq2 gerqf "
    "geru gesc2 gesdd gesv gesvd gesvdq gesvdx gesvj gesvx getc2 getf2 getrf getrf2 getri getrs "
    "getsls getsqrhrt ggbak ggbal gges gges3 ggesx ggev ggev3 ggevx ggglm gghd3 gghrd gglse ggqrf "
    "ggrqf ggsvd ggsvd3 ggsvp ggsvp3 gsvj0 gsvj1 gtcon gtrfs gtsv gtsvx gttrf gttrs gtts2 hbev "
    "hbev_2stage hbevd hbevd_2stage hbevx hbevx_2stage hbgst hbgv hbgvd hbgvx hbmv hbtrd hecon "
    "hecon_3 hecon_rook heequb heev heev_2stage heevd heevd_2stage heevr heevr_2stage heevx "
    "heevx_2stage hegs2 hegst hegv hegv_2stage hegvd hegvx hemm hemv her her2 her2k herfs herk "
    "hesv hesv_aa hesv_aa_2stage hesv_rk hesv_rook hesvx heswapr hetd2 hetf2 hetf2_rk hetf2_rook "
    "hetrd hetrd_2stage hetrd_hb2st hetrd_he2hb hetrf hetrf_aa hetrf_aa_2stage hetrf_rk "
    "hetrf_rook hetri hetri2 hetri2x hetri_3 hetri_3x hetri_rook hetrs hetrs2 hetrs_3 hetrs_aa "
    "hetrs_aa_2stage hetrs_rook hfrk hgeqz hpcon hpev hpevd hpevx hpgst hpgv hpgvd hpgvx hpmv hpr "
    "hpr2 hprfs hpsv hpsvx hptrd hptrf hptri hptrs hsein hseqr imatcopy lacpy lacrm langb lange "
    "lanhb lanhe lanhp lanhs lansb lansp lansy lantb lantp lantr lapmr lapmt larf larfb larft "
    "lascl laset lasr laswp latrs latrs3 lauum nrm2 omatcopy opgtr opmtr orbdb orcsd orcsd2by1 "
    "org2l org2r orgbr orghr orgl2 orglq orgql orgqr orgr2 orgrq orgtr orgtsqr orgtsqr_row "
    "orhr_col orm22 orm2l orm2r ormbr ormhr orml2 ormlq ormql ormqr ormr2 ormr3 ormrq ormrz ormtr "
    "pbcon pbequ pbrfs pbstf pbsv pbsvx pbtf2 pbtrf pbtrs pftrf pftri pftrs pocon poequ poequb "
    "porfs posv posvx potf2 potrf potrf2 potri potrs ppcon ppequ pprfs ppsv ppsvx pptrf pptri "
    "pptrs pstf2 pstrf ptcon pteqr ptrfs ptsv ptsvx pttrf pttrs ptts2 rot rotm rscl sbev "
    "sbev_2stage sbevd sbevd_2stage sbevx sbevx_2stage sbgst sbgv sbgvd sbgvx sbmv sbtrd scal "
    "sdot sfrk sgesv spcon spev spevd spevx spgst spgv spgvd spgvx spmv sposv spr spr2 sprfs spsv "
    "spsvx sptrd sptrf sptri sptrs srot srscl sscal stebz stedc stegr stein stemr steqr sterf "
    "stev stevd stevr stevx swap sycon sycon_3 sycon_rook syconv syconvf syconvf_rook syequb syev "
    "syev_2stage syevd syevd_2stage syevr syevr_2stage syevx syevx_2stage sygs2 sygst sygv "
    "sygv_2stage sygvd sygvx symm symv syr syr2 syr2k syrfs syrk sysv sysv_aa sysv_aa_2stage "
    "sysv_rk sysv_rook sysvx syswapr sytd2 sytf2 sytf2_rk sytf2_rook sytrd sytrd_2stage "
    "sytrd_sb2st sytrd_sy2sb sytrf sytrf_aa sytrf_aa_2stage sytrf_rk sytrf_rook sytri sytri2 "
    "sytri2x sytri_3 sytri_3x sytri_rook sytrs sytrs2 sytrs_3 sytrs_aa sytrs_aa_2stage sytrs_rook "
    "tbcon tbmv tbrfs tbsv tbtrs tfsm tftri tfttp tfttr tgevc tgex2 tgexc tgsen tgsja tgsna tgsy2 "
    "tgsyl tpcon tplqt tplqt2 tpmlqt tpmqrt tpmv tpqrt tpqrt2 tprfb tprfs tpsv tptri tptrs tpttf "
    "tpttr trcon trevc trevc3 trexc trmm trmv trrfs trsen trsm trsna trsv trsyl trsyl3 trti2 "
    "trtri trtrs trttf trttp tzrqf tzrzf unbdb uncsd uncsd2by1 ung2l ung2r ungbr unghr ungl2 "
    "unglq ungql ungqr ungr2 ungrq ungtr ungtsqr ungtsqr_row unhr_col unm22 unm2l unm2r unmbr "
    "unmhr unml2 unmlq unmql unmqr unmr2 unmr3 unmrq unmrz unmtr upgtr upmtr zasum znrm2 zsum1 ";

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

bool is_routine(std::string_view name) {
  strip_prefix(name, "i");  // As in idamax.
  if (name.find_first_of("sdcz") != 0) return false;
  name.remove_prefix(1);
  for (std::string_view rest = known_stems; !rest.empty(); rest.remove_prefix(rest.find(' ') + 1)) {
    if (rest.starts_with(name) && rest.find(' ') == name.size()) return true;
  }
  return false;
}

}  // namespace

std::string_view routine_of(std::string_view symbol) {
  strip_prefix(symbol, "scipy_");
  strip_suffix(symbol, "64_");
  if (strip_prefix(symbol, "cblas_")) {
    strip_suffix(symbol, "_sub");
  } else if (strip_prefix(symbol, "LAPACKE_")) {
    strip_suffix(symbol, "_work");
  } else if (!strip_suffix(symbol, "_")) {
    return {};
  }
  return is_routine(symbol) ? symbol : std::string_view();
}

}  // namespace lapwing::watch
