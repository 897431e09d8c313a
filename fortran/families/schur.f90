! Generated from src/api/tables by src/api/generate.py. Do not edit.
! General eigenproblems. Programs use `lapwing`.
module lapwing_family_schur
  use, intrinsic :: iso_c_binding
  use lapwing_common
  implicit none
  private

  interface
    function c_lapwing_sgeev(jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, &
        ldvr) bind(c, name="lapwing_sgeev")
      import
      integer(c_int), value :: n, lda, ldvl, ldvr
      integer(c_signed_char), value :: jobvl, jobvr
      real(c_float), intent(inout) :: a(lda, *), wr(*), wi(*), vl(ldvl, *), vr(ldvr, *)
      integer(c_int) :: c_lapwing_sgeev
    end function
    function c_lapwing_device_sgeev(jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, &
        ldvr) bind(c, name="lapwing_device_sgeev")
      import
      integer(c_int), value :: n, lda, ldvl, ldvr
      integer(c_signed_char), value :: jobvl, jobvr
      type(c_ptr), value :: a, wr, wi, vl, vr
      integer(c_int) :: c_lapwing_device_sgeev
    end function
    function c_lapwing_dgeev(jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, &
        ldvr) bind(c, name="lapwing_dgeev")
      import
      integer(c_int), value :: n, lda, ldvl, ldvr
      integer(c_signed_char), value :: jobvl, jobvr
      real(c_double), intent(inout) :: a(lda, *), wr(*), wi(*), vl(ldvl, *), vr(ldvr, *)
      integer(c_int) :: c_lapwing_dgeev
    end function
    function c_lapwing_device_dgeev(jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, &
        ldvr) bind(c, name="lapwing_device_dgeev")
      import
      integer(c_int), value :: n, lda, ldvl, ldvr
      integer(c_signed_char), value :: jobvl, jobvr
      type(c_ptr), value :: a, wr, wi, vl, vr
      integer(c_int) :: c_lapwing_device_dgeev
    end function
    function c_lapwing_cgeev(jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, &
        ldvr) bind(c, name="lapwing_cgeev")
      import
      integer(c_int), value :: n, lda, ldvl, ldvr
      integer(c_signed_char), value :: jobvl, jobvr
      complex(c_float_complex), intent(inout) :: a(lda, *), w(*), vl(ldvl, *), vr(ldvr, *)
      integer(c_int) :: c_lapwing_cgeev
    end function
    function c_lapwing_device_cgeev(jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, &
        ldvr) bind(c, name="lapwing_device_cgeev")
      import
      integer(c_int), value :: n, lda, ldvl, ldvr
      integer(c_signed_char), value :: jobvl, jobvr
      type(c_ptr), value :: a, w, vl, vr
      integer(c_int) :: c_lapwing_device_cgeev
    end function
    function c_lapwing_zgeev(jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, &
        ldvr) bind(c, name="lapwing_zgeev")
      import
      integer(c_int), value :: n, lda, ldvl, ldvr
      integer(c_signed_char), value :: jobvl, jobvr
      complex(c_double_complex), intent(inout) :: a(lda, *), w(*), vl(ldvl, *), vr(ldvr, *)
      integer(c_int) :: c_lapwing_zgeev
    end function
    function c_lapwing_device_zgeev(jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, &
        ldvr) bind(c, name="lapwing_device_zgeev")
      import
      integer(c_int), value :: n, lda, ldvl, ldvr
      integer(c_signed_char), value :: jobvl, jobvr
      type(c_ptr), value :: a, w, vl, vr
      integer(c_int) :: c_lapwing_device_zgeev
    end function
    function c_lapwing_sgeevx(balanc, jobvl, jobvr, sense, n, a, lda, wr, wi, vl, ldvl, vr, ldvr, &
        ilo, ihi, scale, abnrm, rconde, rcondv) bind(c, name="lapwing_sgeevx")
      import
      integer(c_int), value :: n, lda, ldvl, ldvr
      integer(c_signed_char), value :: balanc, jobvl, jobvr, sense
      real(c_float), intent(inout) :: a(lda, *), wr(*), wi(*), vl(ldvl, *), vr(ldvr, *), scale(*), &
          abnrm, rconde(*), rcondv(*)
      integer(c_int), intent(inout) :: ilo, ihi
      integer(c_int) :: c_lapwing_sgeevx
    end function
    function c_lapwing_device_sgeevx(balanc, jobvl, jobvr, sense, n, a, lda, wr, wi, vl, ldvl, vr, &
        ldvr, ilo, ihi, scale, abnrm, rconde, rcondv) bind(c, name="lapwing_device_sgeevx")
      import
      integer(c_int), value :: n, lda, ldvl, ldvr
      integer(c_signed_char), value :: balanc, jobvl, jobvr, sense
      type(c_ptr), value :: a, wr, wi, vl, vr, ilo, ihi, scale, abnrm, rconde, rcondv
      integer(c_int) :: c_lapwing_device_sgeevx
    end function
    function c_lapwing_dgeevx(balanc, jobvl, jobvr, sense, n, a, lda, wr, wi, vl, ldvl, vr, ldvr, &
        ilo, ihi, scale, abnrm, rconde, rcondv) bind(c, name="lapwing_dgeevx")
      import
      integer(c_int), value :: n, lda, ldvl, ldvr
      integer(c_signed_char), value :: balanc, jobvl, jobvr, sense
      real(c_double), intent(inout) :: a(lda, *), wr(*), wi(*), vl(ldvl, *), vr(ldvr, *), &
          scale(*), abnrm, rconde(*), rcondv(*)
      integer(c_int), intent(inout) :: ilo, ihi
      integer(c_int) :: c_lapwing_dgeevx
    end function
    function c_lapwing_device_dgeevx(balanc, jobvl, jobvr, sense, n, a, lda, wr, wi, vl, ldvl, vr, &
        ldvr, ilo, ihi, scale, abnrm, rconde, rcondv) bind(c, name="lapwing_device_dgeevx")
      import
      integer(c_int), value :: n, lda, ldvl, ldvr
      integer(c_signed_char), value :: balanc, jobvl, jobvr, sense
      type(c_ptr), value :: a, wr, wi, vl, vr, ilo, ihi, scale, abnrm, rconde, rcondv
      integer(c_int) :: c_lapwing_device_dgeevx
    end function
    function c_lapwing_cgeevx(balanc, jobvl, jobvr, sense, n, a, lda, w, vl, ldvl, vr, ldvr, ilo, &
        ihi, scale, abnrm, rconde, rcondv) bind(c, name="lapwing_cgeevx")
      import
      integer(c_int), value :: n, lda, ldvl, ldvr
      integer(c_signed_char), value :: balanc, jobvl, jobvr, sense
      complex(c_float_complex), intent(inout) :: a(lda, *), w(*), vl(ldvl, *), vr(ldvr, *)
      integer(c_int), intent(inout) :: ilo, ihi
      real(c_float), intent(inout) :: scale(*), abnrm, rconde(*), rcondv(*)
      integer(c_int) :: c_lapwing_cgeevx
    end function
    function c_lapwing_device_cgeevx(balanc, jobvl, jobvr, sense, n, a, lda, w, vl, ldvl, vr, &
        ldvr, ilo, ihi, scale, abnrm, rconde, rcondv) bind(c, name="lapwing_device_cgeevx")
      import
      integer(c_int), value :: n, lda, ldvl, ldvr
      integer(c_signed_char), value :: balanc, jobvl, jobvr, sense
      type(c_ptr), value :: a, w, vl, vr, ilo, ihi, scale, abnrm, rconde, rcondv
      integer(c_int) :: c_lapwing_device_cgeevx
    end function
    function c_lapwing_zgeevx(balanc, jobvl, jobvr, sense, n, a, lda, w, vl, ldvl, vr, ldvr, ilo, &
        ihi, scale, abnrm, rconde, rcondv) bind(c, name="lapwing_zgeevx")
      import
      integer(c_int), value :: n, lda, ldvl, ldvr
      integer(c_signed_char), value :: balanc, jobvl, jobvr, sense
      complex(c_double_complex), intent(inout) :: a(lda, *), w(*), vl(ldvl, *), vr(ldvr, *)
      integer(c_int), intent(inout) :: ilo, ihi
      real(c_double), intent(inout) :: scale(*), abnrm, rconde(*), rcondv(*)
      integer(c_int) :: c_lapwing_zgeevx
    end function
    function c_lapwing_device_zgeevx(balanc, jobvl, jobvr, sense, n, a, lda, w, vl, ldvl, vr, &
        ldvr, ilo, ihi, scale, abnrm, rconde, rcondv) bind(c, name="lapwing_device_zgeevx")
      import
      integer(c_int), value :: n, lda, ldvl, ldvr
      integer(c_signed_char), value :: balanc, jobvl, jobvr, sense
      type(c_ptr), value :: a, w, vl, vr, ilo, ihi, scale, abnrm, rconde, rcondv
      integer(c_int) :: c_lapwing_device_zgeevx
    end function
    function c_lapwing_sgees(jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, &
        ldvs) bind(c, name="lapwing_sgees")
      import
      integer(c_int), value :: n, lda, ldvs
      integer(c_signed_char), value :: jobvs, sort
      type(c_funptr), value :: select
      real(c_float), intent(inout) :: a(lda, *), wr(*), wi(*), vs(ldvs, *)
      integer(c_int), intent(inout) :: sdim
      integer(c_int) :: c_lapwing_sgees
    end function
    function c_lapwing_device_sgees(jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, &
        ldvs) bind(c, name="lapwing_device_sgees")
      import
      integer(c_int), value :: n, lda, ldvs
      integer(c_signed_char), value :: jobvs, sort
      type(c_funptr), value :: select
      type(c_ptr), value :: a, sdim, wr, wi, vs
      integer(c_int) :: c_lapwing_device_sgees
    end function
    function c_lapwing_dgees(jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, &
        ldvs) bind(c, name="lapwing_dgees")
      import
      integer(c_int), value :: n, lda, ldvs
      integer(c_signed_char), value :: jobvs, sort
      type(c_funptr), value :: select
      real(c_double), intent(inout) :: a(lda, *), wr(*), wi(*), vs(ldvs, *)
      integer(c_int), intent(inout) :: sdim
      integer(c_int) :: c_lapwing_dgees
    end function
    function c_lapwing_device_dgees(jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, &
        ldvs) bind(c, name="lapwing_device_dgees")
      import
      integer(c_int), value :: n, lda, ldvs
      integer(c_signed_char), value :: jobvs, sort
      type(c_funptr), value :: select
      type(c_ptr), value :: a, sdim, wr, wi, vs
      integer(c_int) :: c_lapwing_device_dgees
    end function
    function c_lapwing_cgees(jobvs, sort, select, n, a, lda, sdim, w, vs, &
        ldvs) bind(c, name="lapwing_cgees")
      import
      integer(c_int), value :: n, lda, ldvs
      integer(c_signed_char), value :: jobvs, sort
      type(c_funptr), value :: select
      complex(c_float_complex), intent(inout) :: a(lda, *), w(*), vs(ldvs, *)
      integer(c_int), intent(inout) :: sdim
      integer(c_int) :: c_lapwing_cgees
    end function
    function c_lapwing_device_cgees(jobvs, sort, select, n, a, lda, sdim, w, vs, &
        ldvs) bind(c, name="lapwing_device_cgees")
      import
      integer(c_int), value :: n, lda, ldvs
      integer(c_signed_char), value :: jobvs, sort
      type(c_funptr), value :: select
      type(c_ptr), value :: a, sdim, w, vs
      integer(c_int) :: c_lapwing_device_cgees
    end function
    function c_lapwing_zgees(jobvs, sort, select, n, a, lda, sdim, w, vs, &
        ldvs) bind(c, name="lapwing_zgees")
      import
      integer(c_int), value :: n, lda, ldvs
      integer(c_signed_char), value :: jobvs, sort
      type(c_funptr), value :: select
      complex(c_double_complex), intent(inout) :: a(lda, *), w(*), vs(ldvs, *)
      integer(c_int), intent(inout) :: sdim
      integer(c_int) :: c_lapwing_zgees
    end function
    function c_lapwing_device_zgees(jobvs, sort, select, n, a, lda, sdim, w, vs, &
        ldvs) bind(c, name="lapwing_device_zgees")
      import
      integer(c_int), value :: n, lda, ldvs
      integer(c_signed_char), value :: jobvs, sort
      type(c_funptr), value :: select
      type(c_ptr), value :: a, sdim, w, vs
      integer(c_int) :: c_lapwing_device_zgees
    end function
    function c_lapwing_sgeesx(jobvs, sort, select, sense, n, a, lda, sdim, wr, wi, vs, ldvs, &
        rconde, rcondv) bind(c, name="lapwing_sgeesx")
      import
      integer(c_int), value :: n, lda, ldvs
      integer(c_signed_char), value :: jobvs, sort, sense
      type(c_funptr), value :: select
      real(c_float), intent(inout) :: a(lda, *), wr(*), wi(*), vs(ldvs, *), rconde, rcondv
      integer(c_int), intent(inout) :: sdim
      integer(c_int) :: c_lapwing_sgeesx
    end function
    function c_lapwing_device_sgeesx(jobvs, sort, select, sense, n, a, lda, sdim, wr, wi, vs, &
        ldvs, rconde, rcondv) bind(c, name="lapwing_device_sgeesx")
      import
      integer(c_int), value :: n, lda, ldvs
      integer(c_signed_char), value :: jobvs, sort, sense
      type(c_funptr), value :: select
      type(c_ptr), value :: a, sdim, wr, wi, vs, rconde, rcondv
      integer(c_int) :: c_lapwing_device_sgeesx
    end function
    function c_lapwing_dgeesx(jobvs, sort, select, sense, n, a, lda, sdim, wr, wi, vs, ldvs, &
        rconde, rcondv) bind(c, name="lapwing_dgeesx")
      import
      integer(c_int), value :: n, lda, ldvs
      integer(c_signed_char), value :: jobvs, sort, sense
      type(c_funptr), value :: select
      real(c_double), intent(inout) :: a(lda, *), wr(*), wi(*), vs(ldvs, *), rconde, rcondv
      integer(c_int), intent(inout) :: sdim
      integer(c_int) :: c_lapwing_dgeesx
    end function
    function c_lapwing_device_dgeesx(jobvs, sort, select, sense, n, a, lda, sdim, wr, wi, vs, &
        ldvs, rconde, rcondv) bind(c, name="lapwing_device_dgeesx")
      import
      integer(c_int), value :: n, lda, ldvs
      integer(c_signed_char), value :: jobvs, sort, sense
      type(c_funptr), value :: select
      type(c_ptr), value :: a, sdim, wr, wi, vs, rconde, rcondv
      integer(c_int) :: c_lapwing_device_dgeesx
    end function
    function c_lapwing_cgeesx(jobvs, sort, select, sense, n, a, lda, sdim, w, vs, ldvs, rconde, &
        rcondv) bind(c, name="lapwing_cgeesx")
      import
      integer(c_int), value :: n, lda, ldvs
      integer(c_signed_char), value :: jobvs, sort, sense
      type(c_funptr), value :: select
      complex(c_float_complex), intent(inout) :: a(lda, *), w(*), vs(ldvs, *)
      integer(c_int), intent(inout) :: sdim
      real(c_float), intent(inout) :: rconde, rcondv
      integer(c_int) :: c_lapwing_cgeesx
    end function
    function c_lapwing_device_cgeesx(jobvs, sort, select, sense, n, a, lda, sdim, w, vs, ldvs, &
        rconde, rcondv) bind(c, name="lapwing_device_cgeesx")
      import
      integer(c_int), value :: n, lda, ldvs
      integer(c_signed_char), value :: jobvs, sort, sense
      type(c_funptr), value :: select
      type(c_ptr), value :: a, sdim, w, vs, rconde, rcondv
      integer(c_int) :: c_lapwing_device_cgeesx
    end function
    function c_lapwing_zgeesx(jobvs, sort, select, sense, n, a, lda, sdim, w, vs, ldvs, rconde, &
        rcondv) bind(c, name="lapwing_zgeesx")
      import
      integer(c_int), value :: n, lda, ldvs
      integer(c_signed_char), value :: jobvs, sort, sense
      type(c_funptr), value :: select
      complex(c_double_complex), intent(inout) :: a(lda, *), w(*), vs(ldvs, *)
      integer(c_int), intent(inout) :: sdim
      real(c_double), intent(inout) :: rconde, rcondv
      integer(c_int) :: c_lapwing_zgeesx
    end function
    function c_lapwing_device_zgeesx(jobvs, sort, select, sense, n, a, lda, sdim, w, vs, ldvs, &
        rconde, rcondv) bind(c, name="lapwing_device_zgeesx")
      import
      integer(c_int), value :: n, lda, ldvs
      integer(c_signed_char), value :: jobvs, sort, sense
      type(c_funptr), value :: select
      type(c_ptr), value :: a, sdim, w, vs, rconde, rcondv
      integer(c_int) :: c_lapwing_device_zgeesx
    end function
    function lapwing_sgehrd(n, ilo, ihi, a, lda, tau) bind(c, name="lapwing_sgehrd")
      import
      integer(c_int), value :: n, ilo, ihi, lda
      real(c_float), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_sgehrd
    end function
    function lapwing_device_sgehrd(n, ilo, ihi, a, lda, tau) bind(c, name="lapwing_device_sgehrd")
      import
      integer(c_int), value :: n, ilo, ihi, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_sgehrd
    end function
    function lapwing_dgehrd(n, ilo, ihi, a, lda, tau) bind(c, name="lapwing_dgehrd")
      import
      integer(c_int), value :: n, ilo, ihi, lda
      real(c_double), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_dgehrd
    end function
    function lapwing_device_dgehrd(n, ilo, ihi, a, lda, tau) bind(c, name="lapwing_device_dgehrd")
      import
      integer(c_int), value :: n, ilo, ihi, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_dgehrd
    end function
    function lapwing_cgehrd(n, ilo, ihi, a, lda, tau) bind(c, name="lapwing_cgehrd")
      import
      integer(c_int), value :: n, ilo, ihi, lda
      complex(c_float_complex), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_cgehrd
    end function
    function lapwing_device_cgehrd(n, ilo, ihi, a, lda, tau) bind(c, name="lapwing_device_cgehrd")
      import
      integer(c_int), value :: n, ilo, ihi, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_cgehrd
    end function
    function lapwing_zgehrd(n, ilo, ihi, a, lda, tau) bind(c, name="lapwing_zgehrd")
      import
      integer(c_int), value :: n, ilo, ihi, lda
      complex(c_double_complex), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_zgehrd
    end function
    function lapwing_device_zgehrd(n, ilo, ihi, a, lda, tau) bind(c, name="lapwing_device_zgehrd")
      import
      integer(c_int), value :: n, ilo, ihi, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_zgehrd
    end function
    function lapwing_sorghr(n, ilo, ihi, a, lda, tau) bind(c, name="lapwing_sorghr")
      import
      integer(c_int), value :: n, ilo, ihi, lda
      real(c_float), intent(inout) :: a(lda, *)
      real(c_float), intent(in) :: tau(*)
      integer(c_int) :: lapwing_sorghr
    end function
    function lapwing_device_sorghr(n, ilo, ihi, a, lda, tau) bind(c, name="lapwing_device_sorghr")
      import
      integer(c_int), value :: n, ilo, ihi, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_sorghr
    end function
    function lapwing_dorghr(n, ilo, ihi, a, lda, tau) bind(c, name="lapwing_dorghr")
      import
      integer(c_int), value :: n, ilo, ihi, lda
      real(c_double), intent(inout) :: a(lda, *)
      real(c_double), intent(in) :: tau(*)
      integer(c_int) :: lapwing_dorghr
    end function
    function lapwing_device_dorghr(n, ilo, ihi, a, lda, tau) bind(c, name="lapwing_device_dorghr")
      import
      integer(c_int), value :: n, ilo, ihi, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_dorghr
    end function
    function lapwing_cunghr(n, ilo, ihi, a, lda, tau) bind(c, name="lapwing_cunghr")
      import
      integer(c_int), value :: n, ilo, ihi, lda
      complex(c_float_complex), intent(inout) :: a(lda, *)
      complex(c_float_complex), intent(in) :: tau(*)
      integer(c_int) :: lapwing_cunghr
    end function
    function lapwing_device_cunghr(n, ilo, ihi, a, lda, tau) bind(c, name="lapwing_device_cunghr")
      import
      integer(c_int), value :: n, ilo, ihi, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_cunghr
    end function
    function lapwing_zunghr(n, ilo, ihi, a, lda, tau) bind(c, name="lapwing_zunghr")
      import
      integer(c_int), value :: n, ilo, ihi, lda
      complex(c_double_complex), intent(inout) :: a(lda, *)
      complex(c_double_complex), intent(in) :: tau(*)
      integer(c_int) :: lapwing_zunghr
    end function
    function lapwing_device_zunghr(n, ilo, ihi, a, lda, tau) bind(c, name="lapwing_device_zunghr")
      import
      integer(c_int), value :: n, ilo, ihi, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_zunghr
    end function
    function c_lapwing_sormhr(side, trans, m, n, ilo, ihi, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_sormhr")
      import
      integer(c_int), value :: m, n, ilo, ihi, lda, ldc
      integer(c_signed_char), value :: side, trans
      real(c_float), intent(in) :: a(lda, *), tau(*)
      real(c_float), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_sormhr
    end function
    function c_lapwing_device_sormhr(side, trans, m, n, ilo, ihi, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_sormhr")
      import
      integer(c_int), value :: m, n, ilo, ihi, lda, ldc
      integer(c_signed_char), value :: side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_sormhr
    end function
    function c_lapwing_dormhr(side, trans, m, n, ilo, ihi, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_dormhr")
      import
      integer(c_int), value :: m, n, ilo, ihi, lda, ldc
      integer(c_signed_char), value :: side, trans
      real(c_double), intent(in) :: a(lda, *), tau(*)
      real(c_double), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_dormhr
    end function
    function c_lapwing_device_dormhr(side, trans, m, n, ilo, ihi, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_dormhr")
      import
      integer(c_int), value :: m, n, ilo, ihi, lda, ldc
      integer(c_signed_char), value :: side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_dormhr
    end function
    function c_lapwing_cunmhr(side, trans, m, n, ilo, ihi, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_cunmhr")
      import
      integer(c_int), value :: m, n, ilo, ihi, lda, ldc
      integer(c_signed_char), value :: side, trans
      complex(c_float_complex), intent(in) :: a(lda, *), tau(*)
      complex(c_float_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_cunmhr
    end function
    function c_lapwing_device_cunmhr(side, trans, m, n, ilo, ihi, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_cunmhr")
      import
      integer(c_int), value :: m, n, ilo, ihi, lda, ldc
      integer(c_signed_char), value :: side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_cunmhr
    end function
    function c_lapwing_zunmhr(side, trans, m, n, ilo, ihi, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_zunmhr")
      import
      integer(c_int), value :: m, n, ilo, ihi, lda, ldc
      integer(c_signed_char), value :: side, trans
      complex(c_double_complex), intent(in) :: a(lda, *), tau(*)
      complex(c_double_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_zunmhr
    end function
    function c_lapwing_device_zunmhr(side, trans, m, n, ilo, ihi, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_zunmhr")
      import
      integer(c_int), value :: m, n, ilo, ihi, lda, ldc
      integer(c_signed_char), value :: side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_zunmhr
    end function
    function c_lapwing_shseqr(job, compz, n, ilo, ihi, h, ldh, wr, wi, z, &
        ldz) bind(c, name="lapwing_shseqr")
      import
      integer(c_int), value :: n, ilo, ihi, ldh, ldz
      integer(c_signed_char), value :: job, compz
      real(c_float), intent(inout) :: h(ldh, *), wr(*), wi(*), z(ldz, *)
      integer(c_int) :: c_lapwing_shseqr
    end function
    function c_lapwing_device_shseqr(job, compz, n, ilo, ihi, h, ldh, wr, wi, z, &
        ldz) bind(c, name="lapwing_device_shseqr")
      import
      integer(c_int), value :: n, ilo, ihi, ldh, ldz
      integer(c_signed_char), value :: job, compz
      type(c_ptr), value :: h, wr, wi, z
      integer(c_int) :: c_lapwing_device_shseqr
    end function
    function c_lapwing_dhseqr(job, compz, n, ilo, ihi, h, ldh, wr, wi, z, &
        ldz) bind(c, name="lapwing_dhseqr")
      import
      integer(c_int), value :: n, ilo, ihi, ldh, ldz
      integer(c_signed_char), value :: job, compz
      real(c_double), intent(inout) :: h(ldh, *), wr(*), wi(*), z(ldz, *)
      integer(c_int) :: c_lapwing_dhseqr
    end function
    function c_lapwing_device_dhseqr(job, compz, n, ilo, ihi, h, ldh, wr, wi, z, &
        ldz) bind(c, name="lapwing_device_dhseqr")
      import
      integer(c_int), value :: n, ilo, ihi, ldh, ldz
      integer(c_signed_char), value :: job, compz
      type(c_ptr), value :: h, wr, wi, z
      integer(c_int) :: c_lapwing_device_dhseqr
    end function
    function c_lapwing_chseqr(job, compz, n, ilo, ihi, h, ldh, w, z, &
        ldz) bind(c, name="lapwing_chseqr")
      import
      integer(c_int), value :: n, ilo, ihi, ldh, ldz
      integer(c_signed_char), value :: job, compz
      complex(c_float_complex), intent(inout) :: h(ldh, *), w(*), z(ldz, *)
      integer(c_int) :: c_lapwing_chseqr
    end function
    function c_lapwing_device_chseqr(job, compz, n, ilo, ihi, h, ldh, w, z, &
        ldz) bind(c, name="lapwing_device_chseqr")
      import
      integer(c_int), value :: n, ilo, ihi, ldh, ldz
      integer(c_signed_char), value :: job, compz
      type(c_ptr), value :: h, w, z
      integer(c_int) :: c_lapwing_device_chseqr
    end function
    function c_lapwing_zhseqr(job, compz, n, ilo, ihi, h, ldh, w, z, &
        ldz) bind(c, name="lapwing_zhseqr")
      import
      integer(c_int), value :: n, ilo, ihi, ldh, ldz
      integer(c_signed_char), value :: job, compz
      complex(c_double_complex), intent(inout) :: h(ldh, *), w(*), z(ldz, *)
      integer(c_int) :: c_lapwing_zhseqr
    end function
    function c_lapwing_device_zhseqr(job, compz, n, ilo, ihi, h, ldh, w, z, &
        ldz) bind(c, name="lapwing_device_zhseqr")
      import
      integer(c_int), value :: n, ilo, ihi, ldh, ldz
      integer(c_signed_char), value :: job, compz
      type(c_ptr), value :: h, w, z
      integer(c_int) :: c_lapwing_device_zhseqr
    end function
    function c_lapwing_strevc(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, &
        m) bind(c, name="lapwing_strevc")
      import
      integer(c_int), value :: n, ldt, ldvl, ldvr, mm
      integer(c_signed_char), value :: side, howmny
      integer(c_int), intent(inout) :: select(*), m
      real(c_float), intent(in) :: t(ldt, *)
      real(c_float), intent(inout) :: vl(ldvl, *), vr(ldvr, *)
      integer(c_int) :: c_lapwing_strevc
    end function
    function c_lapwing_device_strevc(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, &
        m) bind(c, name="lapwing_device_strevc")
      import
      integer(c_int), value :: n, ldt, ldvl, ldvr, mm
      integer(c_signed_char), value :: side, howmny
      type(c_ptr), value :: select, t, vl, vr, m
      integer(c_int) :: c_lapwing_device_strevc
    end function
    function c_lapwing_dtrevc(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, &
        m) bind(c, name="lapwing_dtrevc")
      import
      integer(c_int), value :: n, ldt, ldvl, ldvr, mm
      integer(c_signed_char), value :: side, howmny
      integer(c_int), intent(inout) :: select(*), m
      real(c_double), intent(in) :: t(ldt, *)
      real(c_double), intent(inout) :: vl(ldvl, *), vr(ldvr, *)
      integer(c_int) :: c_lapwing_dtrevc
    end function
    function c_lapwing_device_dtrevc(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, &
        m) bind(c, name="lapwing_device_dtrevc")
      import
      integer(c_int), value :: n, ldt, ldvl, ldvr, mm
      integer(c_signed_char), value :: side, howmny
      type(c_ptr), value :: select, t, vl, vr, m
      integer(c_int) :: c_lapwing_device_dtrevc
    end function
    function c_lapwing_ctrevc(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, &
        m) bind(c, name="lapwing_ctrevc")
      import
      integer(c_int), value :: n, ldt, ldvl, ldvr, mm
      integer(c_signed_char), value :: side, howmny
      integer(c_int), intent(in) :: select(*)
      complex(c_float_complex), intent(inout) :: t(ldt, *), vl(ldvl, *), vr(ldvr, *)
      integer(c_int), intent(inout) :: m
      integer(c_int) :: c_lapwing_ctrevc
    end function
    function c_lapwing_device_ctrevc(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, &
        m) bind(c, name="lapwing_device_ctrevc")
      import
      integer(c_int), value :: n, ldt, ldvl, ldvr, mm
      integer(c_signed_char), value :: side, howmny
      type(c_ptr), value :: select, t, vl, vr, m
      integer(c_int) :: c_lapwing_device_ctrevc
    end function
    function c_lapwing_ztrevc(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, &
        m) bind(c, name="lapwing_ztrevc")
      import
      integer(c_int), value :: n, ldt, ldvl, ldvr, mm
      integer(c_signed_char), value :: side, howmny
      integer(c_int), intent(in) :: select(*)
      complex(c_double_complex), intent(inout) :: t(ldt, *), vl(ldvl, *), vr(ldvr, *)
      integer(c_int), intent(inout) :: m
      integer(c_int) :: c_lapwing_ztrevc
    end function
    function c_lapwing_device_ztrevc(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, &
        m) bind(c, name="lapwing_device_ztrevc")
      import
      integer(c_int), value :: n, ldt, ldvl, ldvr, mm
      integer(c_signed_char), value :: side, howmny
      type(c_ptr), value :: select, t, vl, vr, m
      integer(c_int) :: c_lapwing_device_ztrevc
    end function
    function c_lapwing_strevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, &
        m) bind(c, name="lapwing_strevc3")
      import
      integer(c_int), value :: n, ldt, ldvl, ldvr, mm
      integer(c_signed_char), value :: side, howmny
      integer(c_int), intent(inout) :: select(*), m
      real(c_float), intent(in) :: t(ldt, *)
      real(c_float), intent(inout) :: vl(ldvl, *), vr(ldvr, *)
      integer(c_int) :: c_lapwing_strevc3
    end function
    function c_lapwing_device_strevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, &
        m) bind(c, name="lapwing_device_strevc3")
      import
      integer(c_int), value :: n, ldt, ldvl, ldvr, mm
      integer(c_signed_char), value :: side, howmny
      type(c_ptr), value :: select, t, vl, vr, m
      integer(c_int) :: c_lapwing_device_strevc3
    end function
    function c_lapwing_dtrevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, &
        m) bind(c, name="lapwing_dtrevc3")
      import
      integer(c_int), value :: n, ldt, ldvl, ldvr, mm
      integer(c_signed_char), value :: side, howmny
      integer(c_int), intent(inout) :: select(*), m
      real(c_double), intent(in) :: t(ldt, *)
      real(c_double), intent(inout) :: vl(ldvl, *), vr(ldvr, *)
      integer(c_int) :: c_lapwing_dtrevc3
    end function
    function c_lapwing_device_dtrevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, &
        m) bind(c, name="lapwing_device_dtrevc3")
      import
      integer(c_int), value :: n, ldt, ldvl, ldvr, mm
      integer(c_signed_char), value :: side, howmny
      type(c_ptr), value :: select, t, vl, vr, m
      integer(c_int) :: c_lapwing_device_dtrevc3
    end function
    function c_lapwing_ctrevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, &
        m) bind(c, name="lapwing_ctrevc3")
      import
      integer(c_int), value :: n, ldt, ldvl, ldvr, mm
      integer(c_signed_char), value :: side, howmny
      integer(c_int), intent(in) :: select(*)
      complex(c_float_complex), intent(inout) :: t(ldt, *), vl(ldvl, *), vr(ldvr, *)
      integer(c_int), intent(inout) :: m
      integer(c_int) :: c_lapwing_ctrevc3
    end function
    function c_lapwing_device_ctrevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, &
        m) bind(c, name="lapwing_device_ctrevc3")
      import
      integer(c_int), value :: n, ldt, ldvl, ldvr, mm
      integer(c_signed_char), value :: side, howmny
      type(c_ptr), value :: select, t, vl, vr, m
      integer(c_int) :: c_lapwing_device_ctrevc3
    end function
    function c_lapwing_ztrevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, &
        m) bind(c, name="lapwing_ztrevc3")
      import
      integer(c_int), value :: n, ldt, ldvl, ldvr, mm
      integer(c_signed_char), value :: side, howmny
      integer(c_int), intent(in) :: select(*)
      complex(c_double_complex), intent(inout) :: t(ldt, *), vl(ldvl, *), vr(ldvr, *)
      integer(c_int), intent(inout) :: m
      integer(c_int) :: c_lapwing_ztrevc3
    end function
    function c_lapwing_device_ztrevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, &
        m) bind(c, name="lapwing_device_ztrevc3")
      import
      integer(c_int), value :: n, ldt, ldvl, ldvr, mm
      integer(c_signed_char), value :: side, howmny
      type(c_ptr), value :: select, t, vl, vr, m
      integer(c_int) :: c_lapwing_device_ztrevc3
    end function
    function c_lapwing_strsen(job, compq, select, n, t, ldt, q, ldq, wr, wi, m, s, &
        sep) bind(c, name="lapwing_strsen")
      import
      integer(c_int), value :: n, ldt, ldq
      integer(c_signed_char), value :: job, compq
      integer(c_int), intent(in) :: select(*)
      real(c_float), intent(inout) :: t(ldt, *), q(ldq, *), wr(*), wi(*), s, sep
      integer(c_int), intent(inout) :: m
      integer(c_int) :: c_lapwing_strsen
    end function
    function c_lapwing_device_strsen(job, compq, select, n, t, ldt, q, ldq, wr, wi, m, s, &
        sep) bind(c, name="lapwing_device_strsen")
      import
      integer(c_int), value :: n, ldt, ldq
      integer(c_signed_char), value :: job, compq
      type(c_ptr), value :: select, t, q, wr, wi, m, s, sep
      integer(c_int) :: c_lapwing_device_strsen
    end function
    function c_lapwing_dtrsen(job, compq, select, n, t, ldt, q, ldq, wr, wi, m, s, &
        sep) bind(c, name="lapwing_dtrsen")
      import
      integer(c_int), value :: n, ldt, ldq
      integer(c_signed_char), value :: job, compq
      integer(c_int), intent(in) :: select(*)
      real(c_double), intent(inout) :: t(ldt, *), q(ldq, *), wr(*), wi(*), s, sep
      integer(c_int), intent(inout) :: m
      integer(c_int) :: c_lapwing_dtrsen
    end function
    function c_lapwing_device_dtrsen(job, compq, select, n, t, ldt, q, ldq, wr, wi, m, s, &
        sep) bind(c, name="lapwing_device_dtrsen")
      import
      integer(c_int), value :: n, ldt, ldq
      integer(c_signed_char), value :: job, compq
      type(c_ptr), value :: select, t, q, wr, wi, m, s, sep
      integer(c_int) :: c_lapwing_device_dtrsen
    end function
    function c_lapwing_ctrsen(job, compq, select, n, t, ldt, q, ldq, w, m, s, &
        sep) bind(c, name="lapwing_ctrsen")
      import
      integer(c_int), value :: n, ldt, ldq
      integer(c_signed_char), value :: job, compq
      integer(c_int), intent(in) :: select(*)
      complex(c_float_complex), intent(inout) :: t(ldt, *), q(ldq, *), w(*)
      integer(c_int), intent(inout) :: m
      real(c_float), intent(inout) :: s, sep
      integer(c_int) :: c_lapwing_ctrsen
    end function
    function c_lapwing_device_ctrsen(job, compq, select, n, t, ldt, q, ldq, w, m, s, &
        sep) bind(c, name="lapwing_device_ctrsen")
      import
      integer(c_int), value :: n, ldt, ldq
      integer(c_signed_char), value :: job, compq
      type(c_ptr), value :: select, t, q, w, m, s, sep
      integer(c_int) :: c_lapwing_device_ctrsen
    end function
    function c_lapwing_ztrsen(job, compq, select, n, t, ldt, q, ldq, w, m, s, &
        sep) bind(c, name="lapwing_ztrsen")
      import
      integer(c_int), value :: n, ldt, ldq
      integer(c_signed_char), value :: job, compq
      integer(c_int), intent(in) :: select(*)
      complex(c_double_complex), intent(inout) :: t(ldt, *), q(ldq, *), w(*)
      integer(c_int), intent(inout) :: m
      real(c_double), intent(inout) :: s, sep
      integer(c_int) :: c_lapwing_ztrsen
    end function
    function c_lapwing_device_ztrsen(job, compq, select, n, t, ldt, q, ldq, w, m, s, &
        sep) bind(c, name="lapwing_device_ztrsen")
      import
      integer(c_int), value :: n, ldt, ldq
      integer(c_signed_char), value :: job, compq
      type(c_ptr), value :: select, t, q, w, m, s, sep
      integer(c_int) :: c_lapwing_device_ztrsen
    end function
  end interface

  public :: lapwing_sgeev, lapwing_dgeev, lapwing_cgeev, lapwing_zgeev, lapwing_device_sgeev, &
      lapwing_device_dgeev, lapwing_device_cgeev, lapwing_device_zgeev
  public :: lapwing_geev
  interface lapwing_geev
    module procedure sgeev_explicit, dgeev_explicit, cgeev_explicit, zgeev_explicit, sgeev_matrix, &
        dgeev_matrix, cgeev_matrix, zgeev_matrix
  end interface
  public :: lapwing_sgeevx, lapwing_dgeevx, lapwing_cgeevx, lapwing_zgeevx, lapwing_device_sgeevx, &
      lapwing_device_dgeevx, lapwing_device_cgeevx, lapwing_device_zgeevx
  public :: lapwing_geevx
  interface lapwing_geevx
    module procedure sgeevx_explicit, dgeevx_explicit, cgeevx_explicit, zgeevx_explicit
  end interface
  public :: lapwing_sgees, lapwing_dgees, lapwing_cgees, lapwing_zgees, lapwing_device_sgees, &
      lapwing_device_dgees, lapwing_device_cgees, lapwing_device_zgees
  public :: lapwing_gees
  interface lapwing_gees
    module procedure sgees_explicit, dgees_explicit, cgees_explicit, zgees_explicit
  end interface
  public :: lapwing_sgeesx, lapwing_dgeesx, lapwing_cgeesx, lapwing_zgeesx, lapwing_device_sgeesx, &
      lapwing_device_dgeesx, lapwing_device_cgeesx, lapwing_device_zgeesx
  public :: lapwing_geesx
  interface lapwing_geesx
    module procedure sgeesx_explicit, dgeesx_explicit, cgeesx_explicit, zgeesx_explicit
  end interface
  public :: lapwing_sgehrd, lapwing_dgehrd, lapwing_cgehrd, lapwing_zgehrd, lapwing_device_sgehrd, &
      lapwing_device_dgehrd, lapwing_device_cgehrd, lapwing_device_zgehrd
  public :: lapwing_gehrd
  interface lapwing_gehrd
    module procedure sgehrd_explicit, dgehrd_explicit, cgehrd_explicit, zgehrd_explicit
  end interface
  public :: lapwing_sorghr, lapwing_dorghr, lapwing_cunghr, lapwing_zunghr, lapwing_device_sorghr, &
      lapwing_device_dorghr, lapwing_device_cunghr, lapwing_device_zunghr
  public :: lapwing_orghr
  interface lapwing_orghr
    module procedure sorghr_explicit, dorghr_explicit
  end interface
  public :: lapwing_unghr
  interface lapwing_unghr
    module procedure sorghr_explicit, dorghr_explicit, cunghr_explicit, zunghr_explicit
  end interface
  public :: lapwing_sormhr, lapwing_dormhr, lapwing_cunmhr, lapwing_zunmhr, lapwing_device_sormhr, &
      lapwing_device_dormhr, lapwing_device_cunmhr, lapwing_device_zunmhr
  public :: lapwing_ormhr
  interface lapwing_ormhr
    module procedure sormhr_explicit, dormhr_explicit
  end interface
  public :: lapwing_unmhr
  interface lapwing_unmhr
    module procedure sormhr_explicit, dormhr_explicit, cunmhr_explicit, zunmhr_explicit
  end interface
  public :: lapwing_shseqr, lapwing_dhseqr, lapwing_chseqr, lapwing_zhseqr, lapwing_device_shseqr, &
      lapwing_device_dhseqr, lapwing_device_chseqr, lapwing_device_zhseqr
  public :: lapwing_hseqr
  interface lapwing_hseqr
    module procedure shseqr_explicit, dhseqr_explicit, chseqr_explicit, zhseqr_explicit
  end interface
  public :: lapwing_strevc, lapwing_dtrevc, lapwing_ctrevc, lapwing_ztrevc, lapwing_device_strevc, &
      lapwing_device_dtrevc, lapwing_device_ctrevc, lapwing_device_ztrevc
  public :: lapwing_trevc
  interface lapwing_trevc
    module procedure strevc_explicit, dtrevc_explicit, ctrevc_explicit, ztrevc_explicit
  end interface
  public :: lapwing_strevc3, lapwing_dtrevc3, lapwing_ctrevc3, lapwing_ztrevc3, &
      lapwing_device_strevc3, lapwing_device_dtrevc3, lapwing_device_ctrevc3, &
      lapwing_device_ztrevc3
  public :: lapwing_trevc3
  interface lapwing_trevc3
    module procedure strevc3_explicit, dtrevc3_explicit, ctrevc3_explicit, ztrevc3_explicit
  end interface
  public :: lapwing_strsen, lapwing_dtrsen, lapwing_ctrsen, lapwing_ztrsen, lapwing_device_strsen, &
      lapwing_device_dtrsen, lapwing_device_ctrsen, lapwing_device_ztrsen
  public :: lapwing_trsen
  interface lapwing_trsen
    module procedure strsen_explicit, dtrsen_explicit, ctrsen_explicit, ztrsen_explicit
  end interface

contains

  integer(c_int) function lapwing_sgeev(jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, ldvr)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    real(c_float), intent(inout) :: a(lda, *), wr(*), wi(*), vl(ldvl, *), vr(ldvr, *)
    lapwing_sgeev = c_lapwing_sgeev(code(jobvl), code(jobvr), n, a, lda, wr, wi, vl, ldvl, vr, &
        ldvr)
  end function
  integer(c_int) function lapwing_device_sgeev(jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, &
      ldvr)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    type(c_ptr), intent(in) :: a, wr, wi, vl, vr
    lapwing_device_sgeev = c_lapwing_device_sgeev(code(jobvl), code(jobvr), n, a, lda, wr, wi, vl, &
        ldvl, vr, ldvr)
  end function
  integer(c_int) function lapwing_dgeev(jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, ldvr)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    real(c_double), intent(inout) :: a(lda, *), wr(*), wi(*), vl(ldvl, *), vr(ldvr, *)
    lapwing_dgeev = c_lapwing_dgeev(code(jobvl), code(jobvr), n, a, lda, wr, wi, vl, ldvl, vr, &
        ldvr)
  end function
  integer(c_int) function lapwing_device_dgeev(jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, &
      ldvr)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    type(c_ptr), intent(in) :: a, wr, wi, vl, vr
    lapwing_device_dgeev = c_lapwing_device_dgeev(code(jobvl), code(jobvr), n, a, lda, wr, wi, vl, &
        ldvl, vr, ldvr)
  end function
  integer(c_int) function lapwing_cgeev(jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, ldvr)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    complex(c_float_complex), intent(inout) :: a(lda, *), w(*), vl(ldvl, *), vr(ldvr, *)
    lapwing_cgeev = c_lapwing_cgeev(code(jobvl), code(jobvr), n, a, lda, w, vl, ldvl, vr, ldvr)
  end function
  integer(c_int) function lapwing_device_cgeev(jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, ldvr)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    type(c_ptr), intent(in) :: a, w, vl, vr
    lapwing_device_cgeev = c_lapwing_device_cgeev(code(jobvl), code(jobvr), n, a, lda, w, vl, &
        ldvl, vr, ldvr)
  end function
  integer(c_int) function lapwing_zgeev(jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, ldvr)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    complex(c_double_complex), intent(inout) :: a(lda, *), w(*), vl(ldvl, *), vr(ldvr, *)
    lapwing_zgeev = c_lapwing_zgeev(code(jobvl), code(jobvr), n, a, lda, w, vl, ldvl, vr, ldvr)
  end function
  integer(c_int) function lapwing_device_zgeev(jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, ldvr)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    type(c_ptr), intent(in) :: a, w, vl, vr
    lapwing_device_zgeev = c_lapwing_device_zgeev(code(jobvl), code(jobvr), n, a, lda, w, vl, &
        ldvl, vr, ldvr)
  end function
  integer(c_int) function lapwing_sgeevx(balanc, jobvl, jobvr, sense, n, a, lda, wr, wi, vl, ldvl, &
      vr, ldvr, ilo, ihi, scale, abnrm, rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: balanc, jobvl, jobvr, sense
    real(c_float), intent(inout) :: a(lda, *), wr(*), wi(*), vl(ldvl, *), vr(ldvr, *), scale(*), &
        abnrm, rconde(*), rcondv(*)
    integer(c_int), intent(inout) :: ilo, ihi
    lapwing_sgeevx = c_lapwing_sgeevx(code(balanc), code(jobvl), code(jobvr), code(sense), n, a, &
        lda, wr, wi, vl, ldvl, vr, ldvr, ilo, ihi, scale, abnrm, rconde, rcondv)
  end function
  integer(c_int) function lapwing_device_sgeevx(balanc, jobvl, jobvr, sense, n, a, lda, wr, wi, &
      vl, ldvl, vr, ldvr, ilo, ihi, scale, abnrm, rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: balanc, jobvl, jobvr, sense
    type(c_ptr), intent(in) :: a, wr, wi, vl, vr, ilo, ihi, scale, abnrm, rconde, rcondv
    lapwing_device_sgeevx = c_lapwing_device_sgeevx(code(balanc), code(jobvl), code(jobvr), &
        code(sense), n, a, lda, wr, wi, vl, ldvl, vr, ldvr, ilo, ihi, scale, abnrm, rconde, &
        rcondv)
  end function
  integer(c_int) function lapwing_dgeevx(balanc, jobvl, jobvr, sense, n, a, lda, wr, wi, vl, ldvl, &
      vr, ldvr, ilo, ihi, scale, abnrm, rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: balanc, jobvl, jobvr, sense
    real(c_double), intent(inout) :: a(lda, *), wr(*), wi(*), vl(ldvl, *), vr(ldvr, *), scale(*), &
        abnrm, rconde(*), rcondv(*)
    integer(c_int), intent(inout) :: ilo, ihi
    lapwing_dgeevx = c_lapwing_dgeevx(code(balanc), code(jobvl), code(jobvr), code(sense), n, a, &
        lda, wr, wi, vl, ldvl, vr, ldvr, ilo, ihi, scale, abnrm, rconde, rcondv)
  end function
  integer(c_int) function lapwing_device_dgeevx(balanc, jobvl, jobvr, sense, n, a, lda, wr, wi, &
      vl, ldvl, vr, ldvr, ilo, ihi, scale, abnrm, rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: balanc, jobvl, jobvr, sense
    type(c_ptr), intent(in) :: a, wr, wi, vl, vr, ilo, ihi, scale, abnrm, rconde, rcondv
    lapwing_device_dgeevx = c_lapwing_device_dgeevx(code(balanc), code(jobvl), code(jobvr), &
        code(sense), n, a, lda, wr, wi, vl, ldvl, vr, ldvr, ilo, ihi, scale, abnrm, rconde, &
        rcondv)
  end function
  integer(c_int) function lapwing_cgeevx(balanc, jobvl, jobvr, sense, n, a, lda, w, vl, ldvl, vr, &
      ldvr, ilo, ihi, scale, abnrm, rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: balanc, jobvl, jobvr, sense
    complex(c_float_complex), intent(inout) :: a(lda, *), w(*), vl(ldvl, *), vr(ldvr, *)
    integer(c_int), intent(inout) :: ilo, ihi
    real(c_float), intent(inout) :: scale(*), abnrm, rconde(*), rcondv(*)
    lapwing_cgeevx = c_lapwing_cgeevx(code(balanc), code(jobvl), code(jobvr), code(sense), n, a, &
        lda, w, vl, ldvl, vr, ldvr, ilo, ihi, scale, abnrm, rconde, rcondv)
  end function
  integer(c_int) function lapwing_device_cgeevx(balanc, jobvl, jobvr, sense, n, a, lda, w, vl, &
      ldvl, vr, ldvr, ilo, ihi, scale, abnrm, rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: balanc, jobvl, jobvr, sense
    type(c_ptr), intent(in) :: a, w, vl, vr, ilo, ihi, scale, abnrm, rconde, rcondv
    lapwing_device_cgeevx = c_lapwing_device_cgeevx(code(balanc), code(jobvl), code(jobvr), &
        code(sense), n, a, lda, w, vl, ldvl, vr, ldvr, ilo, ihi, scale, abnrm, rconde, rcondv)
  end function
  integer(c_int) function lapwing_zgeevx(balanc, jobvl, jobvr, sense, n, a, lda, w, vl, ldvl, vr, &
      ldvr, ilo, ihi, scale, abnrm, rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: balanc, jobvl, jobvr, sense
    complex(c_double_complex), intent(inout) :: a(lda, *), w(*), vl(ldvl, *), vr(ldvr, *)
    integer(c_int), intent(inout) :: ilo, ihi
    real(c_double), intent(inout) :: scale(*), abnrm, rconde(*), rcondv(*)
    lapwing_zgeevx = c_lapwing_zgeevx(code(balanc), code(jobvl), code(jobvr), code(sense), n, a, &
        lda, w, vl, ldvl, vr, ldvr, ilo, ihi, scale, abnrm, rconde, rcondv)
  end function
  integer(c_int) function lapwing_device_zgeevx(balanc, jobvl, jobvr, sense, n, a, lda, w, vl, &
      ldvl, vr, ldvr, ilo, ihi, scale, abnrm, rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: balanc, jobvl, jobvr, sense
    type(c_ptr), intent(in) :: a, w, vl, vr, ilo, ihi, scale, abnrm, rconde, rcondv
    lapwing_device_zgeevx = c_lapwing_device_zgeevx(code(balanc), code(jobvl), code(jobvr), &
        code(sense), n, a, lda, w, vl, ldvl, vr, ldvr, ilo, ihi, scale, abnrm, rconde, rcondv)
  end function
  integer(c_int) function lapwing_sgees(jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, ldvs)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort
    type(c_funptr), intent(in) :: select
    real(c_float), intent(inout) :: a(lda, *), wr(*), wi(*), vs(ldvs, *)
    integer(c_int), intent(inout) :: sdim
    lapwing_sgees = c_lapwing_sgees(code(jobvs), code(sort), select, n, a, lda, sdim, wr, wi, vs, &
        ldvs)
  end function
  integer(c_int) function lapwing_device_sgees(jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, &
      ldvs)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort
    type(c_funptr), intent(in) :: select
    type(c_ptr), intent(in) :: a, sdim, wr, wi, vs
    lapwing_device_sgees = c_lapwing_device_sgees(code(jobvs), code(sort), select, n, a, lda, &
        sdim, wr, wi, vs, ldvs)
  end function
  integer(c_int) function lapwing_dgees(jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, ldvs)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort
    type(c_funptr), intent(in) :: select
    real(c_double), intent(inout) :: a(lda, *), wr(*), wi(*), vs(ldvs, *)
    integer(c_int), intent(inout) :: sdim
    lapwing_dgees = c_lapwing_dgees(code(jobvs), code(sort), select, n, a, lda, sdim, wr, wi, vs, &
        ldvs)
  end function
  integer(c_int) function lapwing_device_dgees(jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, &
      ldvs)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort
    type(c_funptr), intent(in) :: select
    type(c_ptr), intent(in) :: a, sdim, wr, wi, vs
    lapwing_device_dgees = c_lapwing_device_dgees(code(jobvs), code(sort), select, n, a, lda, &
        sdim, wr, wi, vs, ldvs)
  end function
  integer(c_int) function lapwing_cgees(jobvs, sort, select, n, a, lda, sdim, w, vs, ldvs)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort
    type(c_funptr), intent(in) :: select
    complex(c_float_complex), intent(inout) :: a(lda, *), w(*), vs(ldvs, *)
    integer(c_int), intent(inout) :: sdim
    lapwing_cgees = c_lapwing_cgees(code(jobvs), code(sort), select, n, a, lda, sdim, w, vs, ldvs)
  end function
  integer(c_int) function lapwing_device_cgees(jobvs, sort, select, n, a, lda, sdim, w, vs, ldvs)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort
    type(c_funptr), intent(in) :: select
    type(c_ptr), intent(in) :: a, sdim, w, vs
    lapwing_device_cgees = c_lapwing_device_cgees(code(jobvs), code(sort), select, n, a, lda, &
        sdim, w, vs, ldvs)
  end function
  integer(c_int) function lapwing_zgees(jobvs, sort, select, n, a, lda, sdim, w, vs, ldvs)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort
    type(c_funptr), intent(in) :: select
    complex(c_double_complex), intent(inout) :: a(lda, *), w(*), vs(ldvs, *)
    integer(c_int), intent(inout) :: sdim
    lapwing_zgees = c_lapwing_zgees(code(jobvs), code(sort), select, n, a, lda, sdim, w, vs, ldvs)
  end function
  integer(c_int) function lapwing_device_zgees(jobvs, sort, select, n, a, lda, sdim, w, vs, ldvs)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort
    type(c_funptr), intent(in) :: select
    type(c_ptr), intent(in) :: a, sdim, w, vs
    lapwing_device_zgees = c_lapwing_device_zgees(code(jobvs), code(sort), select, n, a, lda, &
        sdim, w, vs, ldvs)
  end function
  integer(c_int) function lapwing_sgeesx(jobvs, sort, select, sense, n, a, lda, sdim, wr, wi, vs, &
      ldvs, rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort, sense
    type(c_funptr), intent(in) :: select
    real(c_float), intent(inout) :: a(lda, *), wr(*), wi(*), vs(ldvs, *), rconde, rcondv
    integer(c_int), intent(inout) :: sdim
    lapwing_sgeesx = c_lapwing_sgeesx(code(jobvs), code(sort), select, code(sense), n, a, lda, &
        sdim, wr, wi, vs, ldvs, rconde, rcondv)
  end function
  integer(c_int) function lapwing_device_sgeesx(jobvs, sort, select, sense, n, a, lda, sdim, wr, &
      wi, vs, ldvs, rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort, sense
    type(c_funptr), intent(in) :: select
    type(c_ptr), intent(in) :: a, sdim, wr, wi, vs, rconde, rcondv
    lapwing_device_sgeesx = c_lapwing_device_sgeesx(code(jobvs), code(sort), select, code(sense), &
        n, a, lda, sdim, wr, wi, vs, ldvs, rconde, rcondv)
  end function
  integer(c_int) function lapwing_dgeesx(jobvs, sort, select, sense, n, a, lda, sdim, wr, wi, vs, &
      ldvs, rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort, sense
    type(c_funptr), intent(in) :: select
    real(c_double), intent(inout) :: a(lda, *), wr(*), wi(*), vs(ldvs, *), rconde, rcondv
    integer(c_int), intent(inout) :: sdim
    lapwing_dgeesx = c_lapwing_dgeesx(code(jobvs), code(sort), select, code(sense), n, a, lda, &
        sdim, wr, wi, vs, ldvs, rconde, rcondv)
  end function
  integer(c_int) function lapwing_device_dgeesx(jobvs, sort, select, sense, n, a, lda, sdim, wr, &
      wi, vs, ldvs, rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort, sense
    type(c_funptr), intent(in) :: select
    type(c_ptr), intent(in) :: a, sdim, wr, wi, vs, rconde, rcondv
    lapwing_device_dgeesx = c_lapwing_device_dgeesx(code(jobvs), code(sort), select, code(sense), &
        n, a, lda, sdim, wr, wi, vs, ldvs, rconde, rcondv)
  end function
  integer(c_int) function lapwing_cgeesx(jobvs, sort, select, sense, n, a, lda, sdim, w, vs, ldvs, &
      rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort, sense
    type(c_funptr), intent(in) :: select
    complex(c_float_complex), intent(inout) :: a(lda, *), w(*), vs(ldvs, *)
    integer(c_int), intent(inout) :: sdim
    real(c_float), intent(inout) :: rconde, rcondv
    lapwing_cgeesx = c_lapwing_cgeesx(code(jobvs), code(sort), select, code(sense), n, a, lda, &
        sdim, w, vs, ldvs, rconde, rcondv)
  end function
  integer(c_int) function lapwing_device_cgeesx(jobvs, sort, select, sense, n, a, lda, sdim, w, &
      vs, ldvs, rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort, sense
    type(c_funptr), intent(in) :: select
    type(c_ptr), intent(in) :: a, sdim, w, vs, rconde, rcondv
    lapwing_device_cgeesx = c_lapwing_device_cgeesx(code(jobvs), code(sort), select, code(sense), &
        n, a, lda, sdim, w, vs, ldvs, rconde, rcondv)
  end function
  integer(c_int) function lapwing_zgeesx(jobvs, sort, select, sense, n, a, lda, sdim, w, vs, ldvs, &
      rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort, sense
    type(c_funptr), intent(in) :: select
    complex(c_double_complex), intent(inout) :: a(lda, *), w(*), vs(ldvs, *)
    integer(c_int), intent(inout) :: sdim
    real(c_double), intent(inout) :: rconde, rcondv
    lapwing_zgeesx = c_lapwing_zgeesx(code(jobvs), code(sort), select, code(sense), n, a, lda, &
        sdim, w, vs, ldvs, rconde, rcondv)
  end function
  integer(c_int) function lapwing_device_zgeesx(jobvs, sort, select, sense, n, a, lda, sdim, w, &
      vs, ldvs, rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort, sense
    type(c_funptr), intent(in) :: select
    type(c_ptr), intent(in) :: a, sdim, w, vs, rconde, rcondv
    lapwing_device_zgeesx = c_lapwing_device_zgeesx(code(jobvs), code(sort), select, code(sense), &
        n, a, lda, sdim, w, vs, ldvs, rconde, rcondv)
  end function
  integer(c_int) function lapwing_sormhr(side, trans, m, n, ilo, ihi, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, ilo, ihi, lda, ldc
    character, intent(in) :: side, trans
    real(c_float), intent(in) :: a(lda, *), tau(*)
    real(c_float), intent(inout) :: c(ldc, *)
    lapwing_sormhr = c_lapwing_sormhr(code(side), code(trans), m, n, ilo, ihi, a, lda, tau, c, &
        ldc)
  end function
  integer(c_int) function lapwing_device_sormhr(side, trans, m, n, ilo, ihi, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, ilo, ihi, lda, ldc
    character, intent(in) :: side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_sormhr = c_lapwing_device_sormhr(code(side), code(trans), m, n, ilo, ihi, a, &
        lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_dormhr(side, trans, m, n, ilo, ihi, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, ilo, ihi, lda, ldc
    character, intent(in) :: side, trans
    real(c_double), intent(in) :: a(lda, *), tau(*)
    real(c_double), intent(inout) :: c(ldc, *)
    lapwing_dormhr = c_lapwing_dormhr(code(side), code(trans), m, n, ilo, ihi, a, lda, tau, c, &
        ldc)
  end function
  integer(c_int) function lapwing_device_dormhr(side, trans, m, n, ilo, ihi, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, ilo, ihi, lda, ldc
    character, intent(in) :: side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_dormhr = c_lapwing_device_dormhr(code(side), code(trans), m, n, ilo, ihi, a, &
        lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_cunmhr(side, trans, m, n, ilo, ihi, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, ilo, ihi, lda, ldc
    character, intent(in) :: side, trans
    complex(c_float_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    lapwing_cunmhr = c_lapwing_cunmhr(code(side), code(trans), m, n, ilo, ihi, a, lda, tau, c, &
        ldc)
  end function
  integer(c_int) function lapwing_device_cunmhr(side, trans, m, n, ilo, ihi, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, ilo, ihi, lda, ldc
    character, intent(in) :: side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_cunmhr = c_lapwing_device_cunmhr(code(side), code(trans), m, n, ilo, ihi, a, &
        lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_zunmhr(side, trans, m, n, ilo, ihi, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, ilo, ihi, lda, ldc
    character, intent(in) :: side, trans
    complex(c_double_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    lapwing_zunmhr = c_lapwing_zunmhr(code(side), code(trans), m, n, ilo, ihi, a, lda, tau, c, &
        ldc)
  end function
  integer(c_int) function lapwing_device_zunmhr(side, trans, m, n, ilo, ihi, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, ilo, ihi, lda, ldc
    character, intent(in) :: side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_zunmhr = c_lapwing_device_zunmhr(code(side), code(trans), m, n, ilo, ihi, a, &
        lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_shseqr(job, compz, n, ilo, ihi, h, ldh, wr, wi, z, ldz)
    integer(c_int), intent(in) :: n, ilo, ihi, ldh, ldz
    character, intent(in) :: job, compz
    real(c_float), intent(inout) :: h(ldh, *), wr(*), wi(*), z(ldz, *)
    lapwing_shseqr = c_lapwing_shseqr(code(job), code(compz), n, ilo, ihi, h, ldh, wr, wi, z, ldz)
  end function
  integer(c_int) function lapwing_device_shseqr(job, compz, n, ilo, ihi, h, ldh, wr, wi, z, ldz)
    integer(c_int), intent(in) :: n, ilo, ihi, ldh, ldz
    character, intent(in) :: job, compz
    type(c_ptr), intent(in) :: h, wr, wi, z
    lapwing_device_shseqr = c_lapwing_device_shseqr(code(job), code(compz), n, ilo, ihi, h, ldh, &
        wr, wi, z, ldz)
  end function
  integer(c_int) function lapwing_dhseqr(job, compz, n, ilo, ihi, h, ldh, wr, wi, z, ldz)
    integer(c_int), intent(in) :: n, ilo, ihi, ldh, ldz
    character, intent(in) :: job, compz
    real(c_double), intent(inout) :: h(ldh, *), wr(*), wi(*), z(ldz, *)
    lapwing_dhseqr = c_lapwing_dhseqr(code(job), code(compz), n, ilo, ihi, h, ldh, wr, wi, z, ldz)
  end function
  integer(c_int) function lapwing_device_dhseqr(job, compz, n, ilo, ihi, h, ldh, wr, wi, z, ldz)
    integer(c_int), intent(in) :: n, ilo, ihi, ldh, ldz
    character, intent(in) :: job, compz
    type(c_ptr), intent(in) :: h, wr, wi, z
    lapwing_device_dhseqr = c_lapwing_device_dhseqr(code(job), code(compz), n, ilo, ihi, h, ldh, &
        wr, wi, z, ldz)
  end function
  integer(c_int) function lapwing_chseqr(job, compz, n, ilo, ihi, h, ldh, w, z, ldz)
    integer(c_int), intent(in) :: n, ilo, ihi, ldh, ldz
    character, intent(in) :: job, compz
    complex(c_float_complex), intent(inout) :: h(ldh, *), w(*), z(ldz, *)
    lapwing_chseqr = c_lapwing_chseqr(code(job), code(compz), n, ilo, ihi, h, ldh, w, z, ldz)
  end function
  integer(c_int) function lapwing_device_chseqr(job, compz, n, ilo, ihi, h, ldh, w, z, ldz)
    integer(c_int), intent(in) :: n, ilo, ihi, ldh, ldz
    character, intent(in) :: job, compz
    type(c_ptr), intent(in) :: h, w, z
    lapwing_device_chseqr = c_lapwing_device_chseqr(code(job), code(compz), n, ilo, ihi, h, ldh, &
        w, z, ldz)
  end function
  integer(c_int) function lapwing_zhseqr(job, compz, n, ilo, ihi, h, ldh, w, z, ldz)
    integer(c_int), intent(in) :: n, ilo, ihi, ldh, ldz
    character, intent(in) :: job, compz
    complex(c_double_complex), intent(inout) :: h(ldh, *), w(*), z(ldz, *)
    lapwing_zhseqr = c_lapwing_zhseqr(code(job), code(compz), n, ilo, ihi, h, ldh, w, z, ldz)
  end function
  integer(c_int) function lapwing_device_zhseqr(job, compz, n, ilo, ihi, h, ldh, w, z, ldz)
    integer(c_int), intent(in) :: n, ilo, ihi, ldh, ldz
    character, intent(in) :: job, compz
    type(c_ptr), intent(in) :: h, w, z
    lapwing_device_zhseqr = c_lapwing_device_zhseqr(code(job), code(compz), n, ilo, ihi, h, ldh, &
        w, z, ldz)
  end function
  integer(c_int) function lapwing_strevc(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, &
      m)
    integer(c_int), intent(in) :: n, ldt, ldvl, ldvr, mm
    character, intent(in) :: side, howmny
    integer(c_int), intent(inout) :: select(*), m
    real(c_float), intent(in) :: t(ldt, *)
    real(c_float), intent(inout) :: vl(ldvl, *), vr(ldvr, *)
    lapwing_strevc = c_lapwing_strevc(code(side), code(howmny), select, n, t, ldt, vl, ldvl, vr, &
        ldvr, mm, m)
  end function
  integer(c_int) function lapwing_device_strevc(side, howmny, select, n, t, ldt, vl, ldvl, vr, &
      ldvr, mm, m)
    integer(c_int), intent(in) :: n, ldt, ldvl, ldvr, mm
    character, intent(in) :: side, howmny
    type(c_ptr), intent(in) :: select, t, vl, vr, m
    lapwing_device_strevc = c_lapwing_device_strevc(code(side), code(howmny), select, n, t, ldt, &
        vl, ldvl, vr, ldvr, mm, m)
  end function
  integer(c_int) function lapwing_dtrevc(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, &
      m)
    integer(c_int), intent(in) :: n, ldt, ldvl, ldvr, mm
    character, intent(in) :: side, howmny
    integer(c_int), intent(inout) :: select(*), m
    real(c_double), intent(in) :: t(ldt, *)
    real(c_double), intent(inout) :: vl(ldvl, *), vr(ldvr, *)
    lapwing_dtrevc = c_lapwing_dtrevc(code(side), code(howmny), select, n, t, ldt, vl, ldvl, vr, &
        ldvr, mm, m)
  end function
  integer(c_int) function lapwing_device_dtrevc(side, howmny, select, n, t, ldt, vl, ldvl, vr, &
      ldvr, mm, m)
    integer(c_int), intent(in) :: n, ldt, ldvl, ldvr, mm
    character, intent(in) :: side, howmny
    type(c_ptr), intent(in) :: select, t, vl, vr, m
    lapwing_device_dtrevc = c_lapwing_device_dtrevc(code(side), code(howmny), select, n, t, ldt, &
        vl, ldvl, vr, ldvr, mm, m)
  end function
  integer(c_int) function lapwing_ctrevc(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, &
      m)
    integer(c_int), intent(in) :: n, ldt, ldvl, ldvr, mm, select(*)
    character, intent(in) :: side, howmny
    complex(c_float_complex), intent(inout) :: t(ldt, *), vl(ldvl, *), vr(ldvr, *)
    integer(c_int), intent(inout) :: m
    lapwing_ctrevc = c_lapwing_ctrevc(code(side), code(howmny), select, n, t, ldt, vl, ldvl, vr, &
        ldvr, mm, m)
  end function
  integer(c_int) function lapwing_device_ctrevc(side, howmny, select, n, t, ldt, vl, ldvl, vr, &
      ldvr, mm, m)
    integer(c_int), intent(in) :: n, ldt, ldvl, ldvr, mm
    character, intent(in) :: side, howmny
    type(c_ptr), intent(in) :: select, t, vl, vr, m
    lapwing_device_ctrevc = c_lapwing_device_ctrevc(code(side), code(howmny), select, n, t, ldt, &
        vl, ldvl, vr, ldvr, mm, m)
  end function
  integer(c_int) function lapwing_ztrevc(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, &
      m)
    integer(c_int), intent(in) :: n, ldt, ldvl, ldvr, mm, select(*)
    character, intent(in) :: side, howmny
    complex(c_double_complex), intent(inout) :: t(ldt, *), vl(ldvl, *), vr(ldvr, *)
    integer(c_int), intent(inout) :: m
    lapwing_ztrevc = c_lapwing_ztrevc(code(side), code(howmny), select, n, t, ldt, vl, ldvl, vr, &
        ldvr, mm, m)
  end function
  integer(c_int) function lapwing_device_ztrevc(side, howmny, select, n, t, ldt, vl, ldvl, vr, &
      ldvr, mm, m)
    integer(c_int), intent(in) :: n, ldt, ldvl, ldvr, mm
    character, intent(in) :: side, howmny
    type(c_ptr), intent(in) :: select, t, vl, vr, m
    lapwing_device_ztrevc = c_lapwing_device_ztrevc(code(side), code(howmny), select, n, t, ldt, &
        vl, ldvl, vr, ldvr, mm, m)
  end function
  integer(c_int) function lapwing_strevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, &
      m)
    integer(c_int), intent(in) :: n, ldt, ldvl, ldvr, mm
    character, intent(in) :: side, howmny
    integer(c_int), intent(inout) :: select(*), m
    real(c_float), intent(in) :: t(ldt, *)
    real(c_float), intent(inout) :: vl(ldvl, *), vr(ldvr, *)
    lapwing_strevc3 = c_lapwing_strevc3(code(side), code(howmny), select, n, t, ldt, vl, ldvl, vr, &
        ldvr, mm, m)
  end function
  integer(c_int) function lapwing_device_strevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, &
      ldvr, mm, m)
    integer(c_int), intent(in) :: n, ldt, ldvl, ldvr, mm
    character, intent(in) :: side, howmny
    type(c_ptr), intent(in) :: select, t, vl, vr, m
    lapwing_device_strevc3 = c_lapwing_device_strevc3(code(side), code(howmny), select, n, t, ldt, &
        vl, ldvl, vr, ldvr, mm, m)
  end function
  integer(c_int) function lapwing_dtrevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, &
      m)
    integer(c_int), intent(in) :: n, ldt, ldvl, ldvr, mm
    character, intent(in) :: side, howmny
    integer(c_int), intent(inout) :: select(*), m
    real(c_double), intent(in) :: t(ldt, *)
    real(c_double), intent(inout) :: vl(ldvl, *), vr(ldvr, *)
    lapwing_dtrevc3 = c_lapwing_dtrevc3(code(side), code(howmny), select, n, t, ldt, vl, ldvl, vr, &
        ldvr, mm, m)
  end function
  integer(c_int) function lapwing_device_dtrevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, &
      ldvr, mm, m)
    integer(c_int), intent(in) :: n, ldt, ldvl, ldvr, mm
    character, intent(in) :: side, howmny
    type(c_ptr), intent(in) :: select, t, vl, vr, m
    lapwing_device_dtrevc3 = c_lapwing_device_dtrevc3(code(side), code(howmny), select, n, t, ldt, &
        vl, ldvl, vr, ldvr, mm, m)
  end function
  integer(c_int) function lapwing_ctrevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, &
      m)
    integer(c_int), intent(in) :: n, ldt, ldvl, ldvr, mm, select(*)
    character, intent(in) :: side, howmny
    complex(c_float_complex), intent(inout) :: t(ldt, *), vl(ldvl, *), vr(ldvr, *)
    integer(c_int), intent(inout) :: m
    lapwing_ctrevc3 = c_lapwing_ctrevc3(code(side), code(howmny), select, n, t, ldt, vl, ldvl, vr, &
        ldvr, mm, m)
  end function
  integer(c_int) function lapwing_device_ctrevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, &
      ldvr, mm, m)
    integer(c_int), intent(in) :: n, ldt, ldvl, ldvr, mm
    character, intent(in) :: side, howmny
    type(c_ptr), intent(in) :: select, t, vl, vr, m
    lapwing_device_ctrevc3 = c_lapwing_device_ctrevc3(code(side), code(howmny), select, n, t, ldt, &
        vl, ldvl, vr, ldvr, mm, m)
  end function
  integer(c_int) function lapwing_ztrevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, &
      m)
    integer(c_int), intent(in) :: n, ldt, ldvl, ldvr, mm, select(*)
    character, intent(in) :: side, howmny
    complex(c_double_complex), intent(inout) :: t(ldt, *), vl(ldvl, *), vr(ldvr, *)
    integer(c_int), intent(inout) :: m
    lapwing_ztrevc3 = c_lapwing_ztrevc3(code(side), code(howmny), select, n, t, ldt, vl, ldvl, vr, &
        ldvr, mm, m)
  end function
  integer(c_int) function lapwing_device_ztrevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, &
      ldvr, mm, m)
    integer(c_int), intent(in) :: n, ldt, ldvl, ldvr, mm
    character, intent(in) :: side, howmny
    type(c_ptr), intent(in) :: select, t, vl, vr, m
    lapwing_device_ztrevc3 = c_lapwing_device_ztrevc3(code(side), code(howmny), select, n, t, ldt, &
        vl, ldvl, vr, ldvr, mm, m)
  end function
  integer(c_int) function lapwing_strsen(job, compq, select, n, t, ldt, q, ldq, wr, wi, m, s, sep)
    integer(c_int), intent(in) :: n, ldt, ldq, select(*)
    character, intent(in) :: job, compq
    real(c_float), intent(inout) :: t(ldt, *), q(ldq, *), wr(*), wi(*), s, sep
    integer(c_int), intent(inout) :: m
    lapwing_strsen = c_lapwing_strsen(code(job), code(compq), select, n, t, ldt, q, ldq, wr, wi, &
        m, s, sep)
  end function
  integer(c_int) function lapwing_device_strsen(job, compq, select, n, t, ldt, q, ldq, wr, wi, m, &
      s, sep)
    integer(c_int), intent(in) :: n, ldt, ldq
    character, intent(in) :: job, compq
    type(c_ptr), intent(in) :: select, t, q, wr, wi, m, s, sep
    lapwing_device_strsen = c_lapwing_device_strsen(code(job), code(compq), select, n, t, ldt, q, &
        ldq, wr, wi, m, s, sep)
  end function
  integer(c_int) function lapwing_dtrsen(job, compq, select, n, t, ldt, q, ldq, wr, wi, m, s, sep)
    integer(c_int), intent(in) :: n, ldt, ldq, select(*)
    character, intent(in) :: job, compq
    real(c_double), intent(inout) :: t(ldt, *), q(ldq, *), wr(*), wi(*), s, sep
    integer(c_int), intent(inout) :: m
    lapwing_dtrsen = c_lapwing_dtrsen(code(job), code(compq), select, n, t, ldt, q, ldq, wr, wi, &
        m, s, sep)
  end function
  integer(c_int) function lapwing_device_dtrsen(job, compq, select, n, t, ldt, q, ldq, wr, wi, m, &
      s, sep)
    integer(c_int), intent(in) :: n, ldt, ldq
    character, intent(in) :: job, compq
    type(c_ptr), intent(in) :: select, t, q, wr, wi, m, s, sep
    lapwing_device_dtrsen = c_lapwing_device_dtrsen(code(job), code(compq), select, n, t, ldt, q, &
        ldq, wr, wi, m, s, sep)
  end function
  integer(c_int) function lapwing_ctrsen(job, compq, select, n, t, ldt, q, ldq, w, m, s, sep)
    integer(c_int), intent(in) :: n, ldt, ldq, select(*)
    character, intent(in) :: job, compq
    complex(c_float_complex), intent(inout) :: t(ldt, *), q(ldq, *), w(*)
    integer(c_int), intent(inout) :: m
    real(c_float), intent(inout) :: s, sep
    lapwing_ctrsen = c_lapwing_ctrsen(code(job), code(compq), select, n, t, ldt, q, ldq, w, m, s, &
        sep)
  end function
  integer(c_int) function lapwing_device_ctrsen(job, compq, select, n, t, ldt, q, ldq, w, m, s, &
      sep)
    integer(c_int), intent(in) :: n, ldt, ldq
    character, intent(in) :: job, compq
    type(c_ptr), intent(in) :: select, t, q, w, m, s, sep
    lapwing_device_ctrsen = c_lapwing_device_ctrsen(code(job), code(compq), select, n, t, ldt, q, &
        ldq, w, m, s, sep)
  end function
  integer(c_int) function lapwing_ztrsen(job, compq, select, n, t, ldt, q, ldq, w, m, s, sep)
    integer(c_int), intent(in) :: n, ldt, ldq, select(*)
    character, intent(in) :: job, compq
    complex(c_double_complex), intent(inout) :: t(ldt, *), q(ldq, *), w(*)
    integer(c_int), intent(inout) :: m
    real(c_double), intent(inout) :: s, sep
    lapwing_ztrsen = c_lapwing_ztrsen(code(job), code(compq), select, n, t, ldt, q, ldq, w, m, s, &
        sep)
  end function
  integer(c_int) function lapwing_device_ztrsen(job, compq, select, n, t, ldt, q, ldq, w, m, s, &
      sep)
    integer(c_int), intent(in) :: n, ldt, ldq
    character, intent(in) :: job, compq
    type(c_ptr), intent(in) :: select, t, q, w, m, s, sep
    lapwing_device_ztrsen = c_lapwing_device_ztrsen(code(job), code(compq), select, n, t, ldt, q, &
        ldq, w, m, s, sep)
  end function
  subroutine sgeev_explicit(jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, ldvr, info)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    real(c_float), intent(inout) :: a(lda, *), wr(*), wi(*), vl(ldvl, *), vr(ldvr, *)
    integer, intent(out), optional :: info
    call report(lapwing_sgeev(jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, ldvr), info)
  end subroutine
  subroutine sgeev_matrix(a, wr, wi, vl, vr, info)
    real(c_float), intent(inout) :: a(:, :)
    real(c_float), intent(out) :: wr(:), wi(:)
    real(c_float), intent(out), optional, contiguous, target :: vl(:, :), vr(:, :)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_geev(a, wr, wi, vl, vr)"
    real(c_float), target :: unused(1, 1)
    real(c_float), pointer, contiguous :: left(:, :), right(:, :)
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "wr", shape(wr), [n], info)) return
    if (.not. fits(form, "wi", shape(wi), [n], info)) return
    left => unused
    right => unused
    if (present(vl)) then
      if (.not. fits(form, "vl", shape(vl), [n, n], info)) return
      left => vl
    end if
    if (present(vr)) then
      if (.not. fits(form, "vr", shape(vr), [n, n], info)) return
      right => vr
    end if
    call finish(form, lapwing_sgeev(merge("V", "N", present(vl)), merge("V", "N", present(vr)), n, &
                a, max(n, 1), wr, wi, &
                left, stride(shape(left)), right, stride(shape(right))), info)
  end subroutine
  subroutine dgeev_explicit(jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, ldvr, info)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    real(c_double), intent(inout) :: a(lda, *), wr(*), wi(*), vl(ldvl, *), vr(ldvr, *)
    integer, intent(out), optional :: info
    call report(lapwing_dgeev(jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, ldvr), info)
  end subroutine
  subroutine dgeev_matrix(a, wr, wi, vl, vr, info)
    real(c_double), intent(inout) :: a(:, :)
    real(c_double), intent(out) :: wr(:), wi(:)
    real(c_double), intent(out), optional, contiguous, target :: vl(:, :), vr(:, :)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_geev(a, wr, wi, vl, vr)"
    real(c_double), target :: unused(1, 1)
    real(c_double), pointer, contiguous :: left(:, :), right(:, :)
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "wr", shape(wr), [n], info)) return
    if (.not. fits(form, "wi", shape(wi), [n], info)) return
    left => unused
    right => unused
    if (present(vl)) then
      if (.not. fits(form, "vl", shape(vl), [n, n], info)) return
      left => vl
    end if
    if (present(vr)) then
      if (.not. fits(form, "vr", shape(vr), [n, n], info)) return
      right => vr
    end if
    call finish(form, lapwing_dgeev(merge("V", "N", present(vl)), merge("V", "N", present(vr)), n, &
                a, max(n, 1), wr, wi, &
                left, stride(shape(left)), right, stride(shape(right))), info)
  end subroutine
  subroutine cgeev_explicit(jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, ldvr, info)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    complex(c_float_complex), intent(inout) :: a(lda, *), w(*), vl(ldvl, *), vr(ldvr, *)
    integer, intent(out), optional :: info
    call report(lapwing_cgeev(jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, ldvr), info)
  end subroutine
  subroutine cgeev_matrix(a, w, vl, vr, info)
    complex(c_float_complex), intent(inout) :: a(:, :)
    complex(c_float_complex), intent(out) :: w(:)
    complex(c_float_complex), intent(out), optional, contiguous, target :: vl(:, :), vr(:, :)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_geev(a, w, vl, vr)"
    complex(c_float_complex), target :: unused(1, 1)
    complex(c_float_complex), pointer, contiguous :: left(:, :), right(:, :)
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "w", shape(w), [n], info)) return
    left => unused
    right => unused
    if (present(vl)) then
      if (.not. fits(form, "vl", shape(vl), [n, n], info)) return
      left => vl
    end if
    if (present(vr)) then
      if (.not. fits(form, "vr", shape(vr), [n, n], info)) return
      right => vr
    end if
    call finish(form, lapwing_cgeev(merge("V", "N", present(vl)), merge("V", "N", present(vr)), n, &
                a, max(n, 1), w, &
                left, stride(shape(left)), right, stride(shape(right))), info)
  end subroutine
  subroutine zgeev_explicit(jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, ldvr, info)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    complex(c_double_complex), intent(inout) :: a(lda, *), w(*), vl(ldvl, *), vr(ldvr, *)
    integer, intent(out), optional :: info
    call report(lapwing_zgeev(jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, ldvr), info)
  end subroutine
  subroutine zgeev_matrix(a, w, vl, vr, info)
    complex(c_double_complex), intent(inout) :: a(:, :)
    complex(c_double_complex), intent(out) :: w(:)
    complex(c_double_complex), intent(out), optional, contiguous, target :: vl(:, :), vr(:, :)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_geev(a, w, vl, vr)"
    complex(c_double_complex), target :: unused(1, 1)
    complex(c_double_complex), pointer, contiguous :: left(:, :), right(:, :)
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "w", shape(w), [n], info)) return
    left => unused
    right => unused
    if (present(vl)) then
      if (.not. fits(form, "vl", shape(vl), [n, n], info)) return
      left => vl
    end if
    if (present(vr)) then
      if (.not. fits(form, "vr", shape(vr), [n, n], info)) return
      right => vr
    end if
    call finish(form, lapwing_zgeev(merge("V", "N", present(vl)), merge("V", "N", present(vr)), n, &
                a, max(n, 1), w, &
                left, stride(shape(left)), right, stride(shape(right))), info)
  end subroutine
  subroutine sgeevx_explicit(balanc, jobvl, jobvr, sense, n, a, lda, wr, wi, vl, ldvl, vr, ldvr, &
      ilo, ihi, scale, abnrm, rconde, rcondv, info)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: balanc, jobvl, jobvr, sense
    real(c_float), intent(inout) :: a(lda, *), wr(*), wi(*), vl(ldvl, *), vr(ldvr, *), scale(*), &
        abnrm, rconde(*), rcondv(*)
    integer(c_int), intent(inout) :: ilo, ihi
    integer, intent(out), optional :: info
    call report(lapwing_sgeevx(balanc, jobvl, jobvr, sense, n, a, lda, wr, wi, vl, ldvl, vr, ldvr, &
        ilo, ihi, scale, abnrm, rconde, rcondv), info)
  end subroutine
  subroutine dgeevx_explicit(balanc, jobvl, jobvr, sense, n, a, lda, wr, wi, vl, ldvl, vr, ldvr, &
      ilo, ihi, scale, abnrm, rconde, rcondv, info)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: balanc, jobvl, jobvr, sense
    real(c_double), intent(inout) :: a(lda, *), wr(*), wi(*), vl(ldvl, *), vr(ldvr, *), scale(*), &
        abnrm, rconde(*), rcondv(*)
    integer(c_int), intent(inout) :: ilo, ihi
    integer, intent(out), optional :: info
    call report(lapwing_dgeevx(balanc, jobvl, jobvr, sense, n, a, lda, wr, wi, vl, ldvl, vr, ldvr, &
        ilo, ihi, scale, abnrm, rconde, rcondv), info)
  end subroutine
  subroutine cgeevx_explicit(balanc, jobvl, jobvr, sense, n, a, lda, w, vl, ldvl, vr, ldvr, ilo, &
      ihi, scale, abnrm, rconde, rcondv, info)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: balanc, jobvl, jobvr, sense
    complex(c_float_complex), intent(inout) :: a(lda, *), w(*), vl(ldvl, *), vr(ldvr, *)
    integer(c_int), intent(inout) :: ilo, ihi
    real(c_float), intent(inout) :: scale(*), abnrm, rconde(*), rcondv(*)
    integer, intent(out), optional :: info
    call report(lapwing_cgeevx(balanc, jobvl, jobvr, sense, n, a, lda, w, vl, ldvl, vr, ldvr, ilo, &
        ihi, scale, abnrm, rconde, rcondv), info)
  end subroutine
  subroutine zgeevx_explicit(balanc, jobvl, jobvr, sense, n, a, lda, w, vl, ldvl, vr, ldvr, ilo, &
      ihi, scale, abnrm, rconde, rcondv, info)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: balanc, jobvl, jobvr, sense
    complex(c_double_complex), intent(inout) :: a(lda, *), w(*), vl(ldvl, *), vr(ldvr, *)
    integer(c_int), intent(inout) :: ilo, ihi
    real(c_double), intent(inout) :: scale(*), abnrm, rconde(*), rcondv(*)
    integer, intent(out), optional :: info
    call report(lapwing_zgeevx(balanc, jobvl, jobvr, sense, n, a, lda, w, vl, ldvl, vr, ldvr, ilo, &
        ihi, scale, abnrm, rconde, rcondv), info)
  end subroutine
  subroutine sgees_explicit(jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, ldvs, info)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort
    type(c_funptr), intent(in) :: select
    real(c_float), intent(inout) :: a(lda, *), wr(*), wi(*), vs(ldvs, *)
    integer(c_int), intent(inout) :: sdim
    integer, intent(out), optional :: info
    call report(lapwing_sgees(jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, ldvs), info)
  end subroutine
  subroutine dgees_explicit(jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, ldvs, info)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort
    type(c_funptr), intent(in) :: select
    real(c_double), intent(inout) :: a(lda, *), wr(*), wi(*), vs(ldvs, *)
    integer(c_int), intent(inout) :: sdim
    integer, intent(out), optional :: info
    call report(lapwing_dgees(jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, ldvs), info)
  end subroutine
  subroutine cgees_explicit(jobvs, sort, select, n, a, lda, sdim, w, vs, ldvs, info)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort
    type(c_funptr), intent(in) :: select
    complex(c_float_complex), intent(inout) :: a(lda, *), w(*), vs(ldvs, *)
    integer(c_int), intent(inout) :: sdim
    integer, intent(out), optional :: info
    call report(lapwing_cgees(jobvs, sort, select, n, a, lda, sdim, w, vs, ldvs), info)
  end subroutine
  subroutine zgees_explicit(jobvs, sort, select, n, a, lda, sdim, w, vs, ldvs, info)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort
    type(c_funptr), intent(in) :: select
    complex(c_double_complex), intent(inout) :: a(lda, *), w(*), vs(ldvs, *)
    integer(c_int), intent(inout) :: sdim
    integer, intent(out), optional :: info
    call report(lapwing_zgees(jobvs, sort, select, n, a, lda, sdim, w, vs, ldvs), info)
  end subroutine
  subroutine sgeesx_explicit(jobvs, sort, select, sense, n, a, lda, sdim, wr, wi, vs, ldvs, &
      rconde, rcondv, info)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort, sense
    type(c_funptr), intent(in) :: select
    real(c_float), intent(inout) :: a(lda, *), wr(*), wi(*), vs(ldvs, *), rconde, rcondv
    integer(c_int), intent(inout) :: sdim
    integer, intent(out), optional :: info
    call report(lapwing_sgeesx(jobvs, sort, select, sense, n, a, lda, sdim, wr, wi, vs, ldvs, &
        rconde, rcondv), info)
  end subroutine
  subroutine dgeesx_explicit(jobvs, sort, select, sense, n, a, lda, sdim, wr, wi, vs, ldvs, &
      rconde, rcondv, info)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort, sense
    type(c_funptr), intent(in) :: select
    real(c_double), intent(inout) :: a(lda, *), wr(*), wi(*), vs(ldvs, *), rconde, rcondv
    integer(c_int), intent(inout) :: sdim
    integer, intent(out), optional :: info
    call report(lapwing_dgeesx(jobvs, sort, select, sense, n, a, lda, sdim, wr, wi, vs, ldvs, &
        rconde, rcondv), info)
  end subroutine
  subroutine cgeesx_explicit(jobvs, sort, select, sense, n, a, lda, sdim, w, vs, ldvs, rconde, &
      rcondv, info)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort, sense
    type(c_funptr), intent(in) :: select
    complex(c_float_complex), intent(inout) :: a(lda, *), w(*), vs(ldvs, *)
    integer(c_int), intent(inout) :: sdim
    real(c_float), intent(inout) :: rconde, rcondv
    integer, intent(out), optional :: info
    call report(lapwing_cgeesx(jobvs, sort, select, sense, n, a, lda, sdim, w, vs, ldvs, rconde, &
        rcondv), info)
  end subroutine
  subroutine zgeesx_explicit(jobvs, sort, select, sense, n, a, lda, sdim, w, vs, ldvs, rconde, &
      rcondv, info)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort, sense
    type(c_funptr), intent(in) :: select
    complex(c_double_complex), intent(inout) :: a(lda, *), w(*), vs(ldvs, *)
    integer(c_int), intent(inout) :: sdim
    real(c_double), intent(inout) :: rconde, rcondv
    integer, intent(out), optional :: info
    call report(lapwing_zgeesx(jobvs, sort, select, sense, n, a, lda, sdim, w, vs, ldvs, rconde, &
        rcondv), info)
  end subroutine
  subroutine sgehrd_explicit(n, ilo, ihi, a, lda, tau, info)
    integer(c_int), intent(in) :: n, ilo, ihi, lda
    real(c_float), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_sgehrd(n, ilo, ihi, a, lda, tau), info)
  end subroutine
  subroutine dgehrd_explicit(n, ilo, ihi, a, lda, tau, info)
    integer(c_int), intent(in) :: n, ilo, ihi, lda
    real(c_double), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_dgehrd(n, ilo, ihi, a, lda, tau), info)
  end subroutine
  subroutine cgehrd_explicit(n, ilo, ihi, a, lda, tau, info)
    integer(c_int), intent(in) :: n, ilo, ihi, lda
    complex(c_float_complex), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_cgehrd(n, ilo, ihi, a, lda, tau), info)
  end subroutine
  subroutine zgehrd_explicit(n, ilo, ihi, a, lda, tau, info)
    integer(c_int), intent(in) :: n, ilo, ihi, lda
    complex(c_double_complex), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_zgehrd(n, ilo, ihi, a, lda, tau), info)
  end subroutine
  subroutine sorghr_explicit(n, ilo, ihi, a, lda, tau, info)
    integer(c_int), intent(in) :: n, ilo, ihi, lda
    real(c_float), intent(inout) :: a(lda, *)
    real(c_float), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_sorghr(n, ilo, ihi, a, lda, tau), info)
  end subroutine
  subroutine dorghr_explicit(n, ilo, ihi, a, lda, tau, info)
    integer(c_int), intent(in) :: n, ilo, ihi, lda
    real(c_double), intent(inout) :: a(lda, *)
    real(c_double), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_dorghr(n, ilo, ihi, a, lda, tau), info)
  end subroutine
  subroutine cunghr_explicit(n, ilo, ihi, a, lda, tau, info)
    integer(c_int), intent(in) :: n, ilo, ihi, lda
    complex(c_float_complex), intent(inout) :: a(lda, *)
    complex(c_float_complex), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_cunghr(n, ilo, ihi, a, lda, tau), info)
  end subroutine
  subroutine zunghr_explicit(n, ilo, ihi, a, lda, tau, info)
    integer(c_int), intent(in) :: n, ilo, ihi, lda
    complex(c_double_complex), intent(inout) :: a(lda, *)
    complex(c_double_complex), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_zunghr(n, ilo, ihi, a, lda, tau), info)
  end subroutine
  subroutine sormhr_explicit(side, trans, m, n, ilo, ihi, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, ilo, ihi, lda, ldc
    character, intent(in) :: side, trans
    real(c_float), intent(in) :: a(lda, *), tau(*)
    real(c_float), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_sormhr(side, trans, m, n, ilo, ihi, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine dormhr_explicit(side, trans, m, n, ilo, ihi, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, ilo, ihi, lda, ldc
    character, intent(in) :: side, trans
    real(c_double), intent(in) :: a(lda, *), tau(*)
    real(c_double), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_dormhr(side, trans, m, n, ilo, ihi, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine cunmhr_explicit(side, trans, m, n, ilo, ihi, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, ilo, ihi, lda, ldc
    character, intent(in) :: side, trans
    complex(c_float_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_cunmhr(side, trans, m, n, ilo, ihi, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine zunmhr_explicit(side, trans, m, n, ilo, ihi, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, ilo, ihi, lda, ldc
    character, intent(in) :: side, trans
    complex(c_double_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_zunmhr(side, trans, m, n, ilo, ihi, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine shseqr_explicit(job, compz, n, ilo, ihi, h, ldh, wr, wi, z, ldz, info)
    integer(c_int), intent(in) :: n, ilo, ihi, ldh, ldz
    character, intent(in) :: job, compz
    real(c_float), intent(inout) :: h(ldh, *), wr(*), wi(*), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_shseqr(job, compz, n, ilo, ihi, h, ldh, wr, wi, z, ldz), info)
  end subroutine
  subroutine dhseqr_explicit(job, compz, n, ilo, ihi, h, ldh, wr, wi, z, ldz, info)
    integer(c_int), intent(in) :: n, ilo, ihi, ldh, ldz
    character, intent(in) :: job, compz
    real(c_double), intent(inout) :: h(ldh, *), wr(*), wi(*), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_dhseqr(job, compz, n, ilo, ihi, h, ldh, wr, wi, z, ldz), info)
  end subroutine
  subroutine chseqr_explicit(job, compz, n, ilo, ihi, h, ldh, w, z, ldz, info)
    integer(c_int), intent(in) :: n, ilo, ihi, ldh, ldz
    character, intent(in) :: job, compz
    complex(c_float_complex), intent(inout) :: h(ldh, *), w(*), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_chseqr(job, compz, n, ilo, ihi, h, ldh, w, z, ldz), info)
  end subroutine
  subroutine zhseqr_explicit(job, compz, n, ilo, ihi, h, ldh, w, z, ldz, info)
    integer(c_int), intent(in) :: n, ilo, ihi, ldh, ldz
    character, intent(in) :: job, compz
    complex(c_double_complex), intent(inout) :: h(ldh, *), w(*), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_zhseqr(job, compz, n, ilo, ihi, h, ldh, w, z, ldz), info)
  end subroutine
  subroutine strevc_explicit(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, m, info)
    integer(c_int), intent(in) :: n, ldt, ldvl, ldvr, mm
    character, intent(in) :: side, howmny
    integer(c_int), intent(inout) :: select(*), m
    real(c_float), intent(in) :: t(ldt, *)
    real(c_float), intent(inout) :: vl(ldvl, *), vr(ldvr, *)
    integer, intent(out), optional :: info
    call report(lapwing_strevc(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, m), info)
  end subroutine
  subroutine dtrevc_explicit(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, m, info)
    integer(c_int), intent(in) :: n, ldt, ldvl, ldvr, mm
    character, intent(in) :: side, howmny
    integer(c_int), intent(inout) :: select(*), m
    real(c_double), intent(in) :: t(ldt, *)
    real(c_double), intent(inout) :: vl(ldvl, *), vr(ldvr, *)
    integer, intent(out), optional :: info
    call report(lapwing_dtrevc(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, m), info)
  end subroutine
  subroutine ctrevc_explicit(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, m, info)
    integer(c_int), intent(in) :: n, ldt, ldvl, ldvr, mm, select(*)
    character, intent(in) :: side, howmny
    complex(c_float_complex), intent(inout) :: t(ldt, *), vl(ldvl, *), vr(ldvr, *)
    integer(c_int), intent(inout) :: m
    integer, intent(out), optional :: info
    call report(lapwing_ctrevc(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, m), info)
  end subroutine
  subroutine ztrevc_explicit(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, m, info)
    integer(c_int), intent(in) :: n, ldt, ldvl, ldvr, mm, select(*)
    character, intent(in) :: side, howmny
    complex(c_double_complex), intent(inout) :: t(ldt, *), vl(ldvl, *), vr(ldvr, *)
    integer(c_int), intent(inout) :: m
    integer, intent(out), optional :: info
    call report(lapwing_ztrevc(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, m), info)
  end subroutine
  subroutine strevc3_explicit(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, m, info)
    integer(c_int), intent(in) :: n, ldt, ldvl, ldvr, mm
    character, intent(in) :: side, howmny
    integer(c_int), intent(inout) :: select(*), m
    real(c_float), intent(in) :: t(ldt, *)
    real(c_float), intent(inout) :: vl(ldvl, *), vr(ldvr, *)
    integer, intent(out), optional :: info
    call report(lapwing_strevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, m), info)
  end subroutine
  subroutine dtrevc3_explicit(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, m, info)
    integer(c_int), intent(in) :: n, ldt, ldvl, ldvr, mm
    character, intent(in) :: side, howmny
    integer(c_int), intent(inout) :: select(*), m
    real(c_double), intent(in) :: t(ldt, *)
    real(c_double), intent(inout) :: vl(ldvl, *), vr(ldvr, *)
    integer, intent(out), optional :: info
    call report(lapwing_dtrevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, m), info)
  end subroutine
  subroutine ctrevc3_explicit(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, m, info)
    integer(c_int), intent(in) :: n, ldt, ldvl, ldvr, mm, select(*)
    character, intent(in) :: side, howmny
    complex(c_float_complex), intent(inout) :: t(ldt, *), vl(ldvl, *), vr(ldvr, *)
    integer(c_int), intent(inout) :: m
    integer, intent(out), optional :: info
    call report(lapwing_ctrevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, m), info)
  end subroutine
  subroutine ztrevc3_explicit(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, m, info)
    integer(c_int), intent(in) :: n, ldt, ldvl, ldvr, mm, select(*)
    character, intent(in) :: side, howmny
    complex(c_double_complex), intent(inout) :: t(ldt, *), vl(ldvl, *), vr(ldvr, *)
    integer(c_int), intent(inout) :: m
    integer, intent(out), optional :: info
    call report(lapwing_ztrevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, m), info)
  end subroutine
  subroutine strsen_explicit(job, compq, select, n, t, ldt, q, ldq, wr, wi, m, s, sep, info)
    integer(c_int), intent(in) :: n, ldt, ldq, select(*)
    character, intent(in) :: job, compq
    real(c_float), intent(inout) :: t(ldt, *), q(ldq, *), wr(*), wi(*), s, sep
    integer(c_int), intent(inout) :: m
    integer, intent(out), optional :: info
    call report(lapwing_strsen(job, compq, select, n, t, ldt, q, ldq, wr, wi, m, s, sep), info)
  end subroutine
  subroutine dtrsen_explicit(job, compq, select, n, t, ldt, q, ldq, wr, wi, m, s, sep, info)
    integer(c_int), intent(in) :: n, ldt, ldq, select(*)
    character, intent(in) :: job, compq
    real(c_double), intent(inout) :: t(ldt, *), q(ldq, *), wr(*), wi(*), s, sep
    integer(c_int), intent(inout) :: m
    integer, intent(out), optional :: info
    call report(lapwing_dtrsen(job, compq, select, n, t, ldt, q, ldq, wr, wi, m, s, sep), info)
  end subroutine
  subroutine ctrsen_explicit(job, compq, select, n, t, ldt, q, ldq, w, m, s, sep, info)
    integer(c_int), intent(in) :: n, ldt, ldq, select(*)
    character, intent(in) :: job, compq
    complex(c_float_complex), intent(inout) :: t(ldt, *), q(ldq, *), w(*)
    integer(c_int), intent(inout) :: m
    real(c_float), intent(inout) :: s, sep
    integer, intent(out), optional :: info
    call report(lapwing_ctrsen(job, compq, select, n, t, ldt, q, ldq, w, m, s, sep), info)
  end subroutine
  subroutine ztrsen_explicit(job, compq, select, n, t, ldt, q, ldq, w, m, s, sep, info)
    integer(c_int), intent(in) :: n, ldt, ldq, select(*)
    character, intent(in) :: job, compq
    complex(c_double_complex), intent(inout) :: t(ldt, *), q(ldq, *), w(*)
    integer(c_int), intent(inout) :: m
    real(c_double), intent(inout) :: s, sep
    integer, intent(out), optional :: info
    call report(lapwing_ztrsen(job, compq, select, n, t, ldt, q, ldq, w, m, s, sep), info)
  end subroutine
end module
