// ScaLAPACK's and the PBLAS's names in the drop-in. routines.cpp has their arguments.
#include "api/surfaces/scalapack/enter.hpp"
#include "core/made_once.hpp"

// On x86-64 and AArch64 Linux, a list of addresses is passed alike whether or not it is variadic.
#define LAPWING_TAKE(symbol)                                                                  \
  extern "C" void symbol(const void* first, ...) {                                            \
    auto& entry = *lapwing::made_once([] { return &lapwing::cluster::make_entry(#symbol); }); \
    std::va_list others;                                                                      \
    va_start(others, first);                                                                  \
    lapwing::cluster::enter(entry, first, others);                                            \
    va_end(others);                                                                           \
  }

// NOLINTBEGIN(readability-identifier-naming)
// clang-format off
LAPWING_TAKE(psgemm_) LAPWING_TAKE(pdgemm_) LAPWING_TAKE(pcgemm_) LAPWING_TAKE(pzgemm_)
LAPWING_TAKE(pssyrk_) LAPWING_TAKE(pdsyrk_) LAPWING_TAKE(pcsyrk_) LAPWING_TAKE(pzsyrk_)
LAPWING_TAKE(pcherk_) LAPWING_TAKE(pzherk_)
LAPWING_TAKE(pstrmm_) LAPWING_TAKE(pdtrmm_) LAPWING_TAKE(pctrmm_) LAPWING_TAKE(pztrmm_)
LAPWING_TAKE(pstrsm_) LAPWING_TAKE(pdtrsm_) LAPWING_TAKE(pctrsm_) LAPWING_TAKE(pztrsm_)
LAPWING_TAKE(psgesv_) LAPWING_TAKE(pdgesv_) LAPWING_TAKE(pcgesv_) LAPWING_TAKE(pzgesv_)
LAPWING_TAKE(psgetrf_) LAPWING_TAKE(pdgetrf_) LAPWING_TAKE(pcgetrf_) LAPWING_TAKE(pzgetrf_)
LAPWING_TAKE(psgetrs_) LAPWING_TAKE(pdgetrs_) LAPWING_TAKE(pcgetrs_) LAPWING_TAKE(pzgetrs_)
LAPWING_TAKE(psgetri_) LAPWING_TAKE(pdgetri_) LAPWING_TAKE(pcgetri_) LAPWING_TAKE(pzgetri_)
LAPWING_TAKE(psposv_) LAPWING_TAKE(pdposv_) LAPWING_TAKE(pcposv_) LAPWING_TAKE(pzposv_)
LAPWING_TAKE(pspotrf_) LAPWING_TAKE(pdpotrf_) LAPWING_TAKE(pcpotrf_) LAPWING_TAKE(pzpotrf_)
LAPWING_TAKE(pspotrs_) LAPWING_TAKE(pdpotrs_) LAPWING_TAKE(pcpotrs_) LAPWING_TAKE(pzpotrs_)
LAPWING_TAKE(pspotri_) LAPWING_TAKE(pdpotri_) LAPWING_TAKE(pcpotri_) LAPWING_TAKE(pzpotri_)
LAPWING_TAKE(pstrtri_) LAPWING_TAKE(pdtrtri_) LAPWING_TAKE(pctrtri_) LAPWING_TAKE(pztrtri_)
LAPWING_TAKE(psgels_) LAPWING_TAKE(pdgels_) LAPWING_TAKE(pcgels_) LAPWING_TAKE(pzgels_)
LAPWING_TAKE(psgesvd_) LAPWING_TAKE(pdgesvd_) LAPWING_TAKE(pcgesvd_) LAPWING_TAKE(pzgesvd_)
LAPWING_TAKE(pssyev_) LAPWING_TAKE(pdsyev_) LAPWING_TAKE(pcheev_) LAPWING_TAKE(pzheev_)
LAPWING_TAKE(pssyevd_) LAPWING_TAKE(pdsyevd_) LAPWING_TAKE(pcheevd_) LAPWING_TAKE(pzheevd_)
LAPWING_TAKE(pssyevr_) LAPWING_TAKE(pdsyevr_) LAPWING_TAKE(pcheevr_) LAPWING_TAKE(pzheevr_)
LAPWING_TAKE(pssyevx_) LAPWING_TAKE(pdsyevx_) LAPWING_TAKE(pcheevx_) LAPWING_TAKE(pzheevx_)
LAPWING_TAKE(pssygvx_) LAPWING_TAKE(pdsygvx_) LAPWING_TAKE(pchegvx_) LAPWING_TAKE(pzhegvx_)
LAPWING_TAKE(pssygst_) LAPWING_TAKE(pdsygst_) LAPWING_TAKE(pchegst_) LAPWING_TAKE(pzhegst_)
    // clang-format on
    // NOLINTEND(readability-identifier-naming)
