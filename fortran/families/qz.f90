! Generated from src/api/tables by src/api/generate.py. Do not edit.
! Generalized eigenproblems. Programs use `lapwing`.
module lapwing_family_qz
  use, intrinsic :: iso_c_binding
  use lapwing_common
  implicit none
  private

  interface
    function c_lapwing_sggev(jobvl, jobvr, n, a, lda, b, ldb, alphar, alphai, beta, vl, ldvl, vr, &
        ldvr) bind(c, name="lapwing_sggev")
      import
      integer(c_int), value :: n, lda, ldb, ldvl, ldvr
      integer(c_signed_char), value :: jobvl, jobvr
      real(c_float), intent(inout) :: a(lda, *), b(ldb, *), alphar(*), alphai(*), beta(*), &
          vl(ldvl, *), vr(ldvr, *)
      integer(c_int) :: c_lapwing_sggev
    end function
    function c_lapwing_device_sggev(jobvl, jobvr, n, a, lda, b, ldb, alphar, alphai, beta, vl, &
        ldvl, vr, ldvr) bind(c, name="lapwing_device_sggev")
      import
      integer(c_int), value :: n, lda, ldb, ldvl, ldvr
      integer(c_signed_char), value :: jobvl, jobvr
      type(c_ptr), value :: a, b, alphar, alphai, beta, vl, vr
      integer(c_int) :: c_lapwing_device_sggev
    end function
    function c_lapwing_dggev(jobvl, jobvr, n, a, lda, b, ldb, alphar, alphai, beta, vl, ldvl, vr, &
        ldvr) bind(c, name="lapwing_dggev")
      import
      integer(c_int), value :: n, lda, ldb, ldvl, ldvr
      integer(c_signed_char), value :: jobvl, jobvr
      real(c_double), intent(inout) :: a(lda, *), b(ldb, *), alphar(*), alphai(*), beta(*), &
          vl(ldvl, *), vr(ldvr, *)
      integer(c_int) :: c_lapwing_dggev
    end function
    function c_lapwing_device_dggev(jobvl, jobvr, n, a, lda, b, ldb, alphar, alphai, beta, vl, &
        ldvl, vr, ldvr) bind(c, name="lapwing_device_dggev")
      import
      integer(c_int), value :: n, lda, ldb, ldvl, ldvr
      integer(c_signed_char), value :: jobvl, jobvr
      type(c_ptr), value :: a, b, alphar, alphai, beta, vl, vr
      integer(c_int) :: c_lapwing_device_dggev
    end function
    function c_lapwing_cggev(jobvl, jobvr, n, a, lda, b, ldb, alpha, beta, vl, ldvl, vr, &
        ldvr) bind(c, name="lapwing_cggev")
      import
      integer(c_int), value :: n, lda, ldb, ldvl, ldvr
      integer(c_signed_char), value :: jobvl, jobvr
      complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *), alpha(*), beta(*), &
          vl(ldvl, *), vr(ldvr, *)
      integer(c_int) :: c_lapwing_cggev
    end function
    function c_lapwing_device_cggev(jobvl, jobvr, n, a, lda, b, ldb, alpha, beta, vl, ldvl, vr, &
        ldvr) bind(c, name="lapwing_device_cggev")
      import
      integer(c_int), value :: n, lda, ldb, ldvl, ldvr
      integer(c_signed_char), value :: jobvl, jobvr
      type(c_ptr), value :: a, b, alpha, beta, vl, vr
      integer(c_int) :: c_lapwing_device_cggev
    end function
    function c_lapwing_zggev(jobvl, jobvr, n, a, lda, b, ldb, alpha, beta, vl, ldvl, vr, &
        ldvr) bind(c, name="lapwing_zggev")
      import
      integer(c_int), value :: n, lda, ldb, ldvl, ldvr
      integer(c_signed_char), value :: jobvl, jobvr
      complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *), alpha(*), beta(*), &
          vl(ldvl, *), vr(ldvr, *)
      integer(c_int) :: c_lapwing_zggev
    end function
    function c_lapwing_device_zggev(jobvl, jobvr, n, a, lda, b, ldb, alpha, beta, vl, ldvl, vr, &
        ldvr) bind(c, name="lapwing_device_zggev")
      import
      integer(c_int), value :: n, lda, ldb, ldvl, ldvr
      integer(c_signed_char), value :: jobvl, jobvr
      type(c_ptr), value :: a, b, alpha, beta, vl, vr
      integer(c_int) :: c_lapwing_device_zggev
    end function
    function c_lapwing_sggev3(jobvl, jobvr, n, a, lda, b, ldb, alphar, alphai, beta, vl, ldvl, vr, &
        ldvr) bind(c, name="lapwing_sggev3")
      import
      integer(c_int), value :: n, lda, ldb, ldvl, ldvr
      integer(c_signed_char), value :: jobvl, jobvr
      real(c_float), intent(inout) :: a(lda, *), b(ldb, *), alphar(*), alphai(*), beta(*), &
          vl(ldvl, *), vr(ldvr, *)
      integer(c_int) :: c_lapwing_sggev3
    end function
    function c_lapwing_device_sggev3(jobvl, jobvr, n, a, lda, b, ldb, alphar, alphai, beta, vl, &
        ldvl, vr, ldvr) bind(c, name="lapwing_device_sggev3")
      import
      integer(c_int), value :: n, lda, ldb, ldvl, ldvr
      integer(c_signed_char), value :: jobvl, jobvr
      type(c_ptr), value :: a, b, alphar, alphai, beta, vl, vr
      integer(c_int) :: c_lapwing_device_sggev3
    end function
    function c_lapwing_dggev3(jobvl, jobvr, n, a, lda, b, ldb, alphar, alphai, beta, vl, ldvl, vr, &
        ldvr) bind(c, name="lapwing_dggev3")
      import
      integer(c_int), value :: n, lda, ldb, ldvl, ldvr
      integer(c_signed_char), value :: jobvl, jobvr
      real(c_double), intent(inout) :: a(lda, *), b(ldb, *), alphar(*), alphai(*), beta(*), &
          vl(ldvl, *), vr(ldvr, *)
      integer(c_int) :: c_lapwing_dggev3
    end function
    function c_lapwing_device_dggev3(jobvl, jobvr, n, a, lda, b, ldb, alphar, alphai, beta, vl, &
        ldvl, vr, ldvr) bind(c, name="lapwing_device_dggev3")
      import
      integer(c_int), value :: n, lda, ldb, ldvl, ldvr
      integer(c_signed_char), value :: jobvl, jobvr
      type(c_ptr), value :: a, b, alphar, alphai, beta, vl, vr
      integer(c_int) :: c_lapwing_device_dggev3
    end function
    function c_lapwing_cggev3(jobvl, jobvr, n, a, lda, b, ldb, alpha, beta, vl, ldvl, vr, &
        ldvr) bind(c, name="lapwing_cggev3")
      import
      integer(c_int), value :: n, lda, ldb, ldvl, ldvr
      integer(c_signed_char), value :: jobvl, jobvr
      complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *), alpha(*), beta(*), &
          vl(ldvl, *), vr(ldvr, *)
      integer(c_int) :: c_lapwing_cggev3
    end function
    function c_lapwing_device_cggev3(jobvl, jobvr, n, a, lda, b, ldb, alpha, beta, vl, ldvl, vr, &
        ldvr) bind(c, name="lapwing_device_cggev3")
      import
      integer(c_int), value :: n, lda, ldb, ldvl, ldvr
      integer(c_signed_char), value :: jobvl, jobvr
      type(c_ptr), value :: a, b, alpha, beta, vl, vr
      integer(c_int) :: c_lapwing_device_cggev3
    end function
    function c_lapwing_zggev3(jobvl, jobvr, n, a, lda, b, ldb, alpha, beta, vl, ldvl, vr, &
        ldvr) bind(c, name="lapwing_zggev3")
      import
      integer(c_int), value :: n, lda, ldb, ldvl, ldvr
      integer(c_signed_char), value :: jobvl, jobvr
      complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *), alpha(*), beta(*), &
          vl(ldvl, *), vr(ldvr, *)
      integer(c_int) :: c_lapwing_zggev3
    end function
    function c_lapwing_device_zggev3(jobvl, jobvr, n, a, lda, b, ldb, alpha, beta, vl, ldvl, vr, &
        ldvr) bind(c, name="lapwing_device_zggev3")
      import
      integer(c_int), value :: n, lda, ldb, ldvl, ldvr
      integer(c_signed_char), value :: jobvl, jobvr
      type(c_ptr), value :: a, b, alpha, beta, vl, vr
      integer(c_int) :: c_lapwing_device_zggev3
    end function
    function c_lapwing_sggevx(balanc, jobvl, jobvr, sense, n, a, lda, b, ldb, alphar, alphai, &
        beta, vl, ldvl, vr, ldvr, ilo, ihi, lscale, rscale, abnrm, bbnrm, rconde, &
        rcondv) bind(c, name="lapwing_sggevx")
      import
      integer(c_int), value :: n, lda, ldb, ldvl, ldvr
      integer(c_signed_char), value :: balanc, jobvl, jobvr, sense
      real(c_float), intent(inout) :: a(lda, *), b(ldb, *), alphar(*), alphai(*), beta(*), &
          vl(ldvl, *), vr(ldvr, *), lscale(*), rscale(*), abnrm, bbnrm, rconde(*), rcondv(*)
      integer(c_int), intent(inout) :: ilo, ihi
      integer(c_int) :: c_lapwing_sggevx
    end function
    function c_lapwing_device_sggevx(balanc, jobvl, jobvr, sense, n, a, lda, b, ldb, alphar, &
        alphai, beta, vl, ldvl, vr, ldvr, ilo, ihi, lscale, rscale, abnrm, bbnrm, rconde, &
        rcondv) bind(c, name="lapwing_device_sggevx")
      import
      integer(c_int), value :: n, lda, ldb, ldvl, ldvr
      integer(c_signed_char), value :: balanc, jobvl, jobvr, sense
      type(c_ptr), value :: a, b, alphar, alphai, beta, vl, vr, ilo, ihi, lscale, rscale, abnrm, &
          bbnrm, rconde, rcondv
      integer(c_int) :: c_lapwing_device_sggevx
    end function
    function c_lapwing_dggevx(balanc, jobvl, jobvr, sense, n, a, lda, b, ldb, alphar, alphai, &
        beta, vl, ldvl, vr, ldvr, ilo, ihi, lscale, rscale, abnrm, bbnrm, rconde, &
        rcondv) bind(c, name="lapwing_dggevx")
      import
      integer(c_int), value :: n, lda, ldb, ldvl, ldvr
      integer(c_signed_char), value :: balanc, jobvl, jobvr, sense
      real(c_double), intent(inout) :: a(lda, *), b(ldb, *), alphar(*), alphai(*), beta(*), &
          vl(ldvl, *), vr(ldvr, *), lscale(*), rscale(*), abnrm, bbnrm, rconde(*), rcondv(*)
      integer(c_int), intent(inout) :: ilo, ihi
      integer(c_int) :: c_lapwing_dggevx
    end function
    function c_lapwing_device_dggevx(balanc, jobvl, jobvr, sense, n, a, lda, b, ldb, alphar, &
        alphai, beta, vl, ldvl, vr, ldvr, ilo, ihi, lscale, rscale, abnrm, bbnrm, rconde, &
        rcondv) bind(c, name="lapwing_device_dggevx")
      import
      integer(c_int), value :: n, lda, ldb, ldvl, ldvr
      integer(c_signed_char), value :: balanc, jobvl, jobvr, sense
      type(c_ptr), value :: a, b, alphar, alphai, beta, vl, vr, ilo, ihi, lscale, rscale, abnrm, &
          bbnrm, rconde, rcondv
      integer(c_int) :: c_lapwing_device_dggevx
    end function
    function c_lapwing_cggevx(balanc, jobvl, jobvr, sense, n, a, lda, b, ldb, alpha, beta, vl, &
        ldvl, vr, ldvr, ilo, ihi, lscale, rscale, abnrm, bbnrm, rconde, &
        rcondv) bind(c, name="lapwing_cggevx")
      import
      integer(c_int), value :: n, lda, ldb, ldvl, ldvr
      integer(c_signed_char), value :: balanc, jobvl, jobvr, sense
      complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *), alpha(*), beta(*), &
          vl(ldvl, *), vr(ldvr, *)
      integer(c_int), intent(inout) :: ilo, ihi
      real(c_float), intent(inout) :: lscale(*), rscale(*), abnrm, bbnrm, rconde(*), rcondv(*)
      integer(c_int) :: c_lapwing_cggevx
    end function
    function c_lapwing_device_cggevx(balanc, jobvl, jobvr, sense, n, a, lda, b, ldb, alpha, beta, &
        vl, ldvl, vr, ldvr, ilo, ihi, lscale, rscale, abnrm, bbnrm, rconde, &
        rcondv) bind(c, name="lapwing_device_cggevx")
      import
      integer(c_int), value :: n, lda, ldb, ldvl, ldvr
      integer(c_signed_char), value :: balanc, jobvl, jobvr, sense
      type(c_ptr), value :: a, b, alpha, beta, vl, vr, ilo, ihi, lscale, rscale, abnrm, bbnrm, &
          rconde, rcondv
      integer(c_int) :: c_lapwing_device_cggevx
    end function
    function c_lapwing_zggevx(balanc, jobvl, jobvr, sense, n, a, lda, b, ldb, alpha, beta, vl, &
        ldvl, vr, ldvr, ilo, ihi, lscale, rscale, abnrm, bbnrm, rconde, &
        rcondv) bind(c, name="lapwing_zggevx")
      import
      integer(c_int), value :: n, lda, ldb, ldvl, ldvr
      integer(c_signed_char), value :: balanc, jobvl, jobvr, sense
      complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *), alpha(*), beta(*), &
          vl(ldvl, *), vr(ldvr, *)
      integer(c_int), intent(inout) :: ilo, ihi
      real(c_double), intent(inout) :: lscale(*), rscale(*), abnrm, bbnrm, rconde(*), rcondv(*)
      integer(c_int) :: c_lapwing_zggevx
    end function
    function c_lapwing_device_zggevx(balanc, jobvl, jobvr, sense, n, a, lda, b, ldb, alpha, beta, &
        vl, ldvl, vr, ldvr, ilo, ihi, lscale, rscale, abnrm, bbnrm, rconde, &
        rcondv) bind(c, name="lapwing_device_zggevx")
      import
      integer(c_int), value :: n, lda, ldb, ldvl, ldvr
      integer(c_signed_char), value :: balanc, jobvl, jobvr, sense
      type(c_ptr), value :: a, b, alpha, beta, vl, vr, ilo, ihi, lscale, rscale, abnrm, bbnrm, &
          rconde, rcondv
      integer(c_int) :: c_lapwing_device_zggevx
    end function
    function c_lapwing_sgges(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alphar, &
        alphai, beta, vsl, ldvsl, vsr, ldvsr) bind(c, name="lapwing_sgges")
      import
      integer(c_int), value :: n, lda, ldb, ldvsl, ldvsr
      integer(c_signed_char), value :: jobvsl, jobvsr, sort
      type(c_funptr), value :: selctg
      real(c_float), intent(inout) :: a(lda, *), b(ldb, *), alphar(*), alphai(*), beta(*), &
          vsl(ldvsl, *), vsr(ldvsr, *)
      integer(c_int), intent(inout) :: sdim
      integer(c_int) :: c_lapwing_sgges
    end function
    function c_lapwing_device_sgges(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alphar, &
        alphai, beta, vsl, ldvsl, vsr, ldvsr) bind(c, name="lapwing_device_sgges")
      import
      integer(c_int), value :: n, lda, ldb, ldvsl, ldvsr
      integer(c_signed_char), value :: jobvsl, jobvsr, sort
      type(c_funptr), value :: selctg
      type(c_ptr), value :: a, b, sdim, alphar, alphai, beta, vsl, vsr
      integer(c_int) :: c_lapwing_device_sgges
    end function
    function c_lapwing_dgges(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alphar, &
        alphai, beta, vsl, ldvsl, vsr, ldvsr) bind(c, name="lapwing_dgges")
      import
      integer(c_int), value :: n, lda, ldb, ldvsl, ldvsr
      integer(c_signed_char), value :: jobvsl, jobvsr, sort
      type(c_funptr), value :: selctg
      real(c_double), intent(inout) :: a(lda, *), b(ldb, *), alphar(*), alphai(*), beta(*), &
          vsl(ldvsl, *), vsr(ldvsr, *)
      integer(c_int), intent(inout) :: sdim
      integer(c_int) :: c_lapwing_dgges
    end function
    function c_lapwing_device_dgges(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alphar, &
        alphai, beta, vsl, ldvsl, vsr, ldvsr) bind(c, name="lapwing_device_dgges")
      import
      integer(c_int), value :: n, lda, ldb, ldvsl, ldvsr
      integer(c_signed_char), value :: jobvsl, jobvsr, sort
      type(c_funptr), value :: selctg
      type(c_ptr), value :: a, b, sdim, alphar, alphai, beta, vsl, vsr
      integer(c_int) :: c_lapwing_device_dgges
    end function
    function c_lapwing_cgges(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alpha, beta, &
        vsl, ldvsl, vsr, ldvsr) bind(c, name="lapwing_cgges")
      import
      integer(c_int), value :: n, lda, ldb, ldvsl, ldvsr
      integer(c_signed_char), value :: jobvsl, jobvsr, sort
      type(c_funptr), value :: selctg
      complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *), alpha(*), beta(*), &
          vsl(ldvsl, *), vsr(ldvsr, *)
      integer(c_int), intent(inout) :: sdim
      integer(c_int) :: c_lapwing_cgges
    end function
    function c_lapwing_device_cgges(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alpha, &
        beta, vsl, ldvsl, vsr, ldvsr) bind(c, name="lapwing_device_cgges")
      import
      integer(c_int), value :: n, lda, ldb, ldvsl, ldvsr
      integer(c_signed_char), value :: jobvsl, jobvsr, sort
      type(c_funptr), value :: selctg
      type(c_ptr), value :: a, b, sdim, alpha, beta, vsl, vsr
      integer(c_int) :: c_lapwing_device_cgges
    end function
    function c_lapwing_zgges(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alpha, beta, &
        vsl, ldvsl, vsr, ldvsr) bind(c, name="lapwing_zgges")
      import
      integer(c_int), value :: n, lda, ldb, ldvsl, ldvsr
      integer(c_signed_char), value :: jobvsl, jobvsr, sort
      type(c_funptr), value :: selctg
      complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *), alpha(*), beta(*), &
          vsl(ldvsl, *), vsr(ldvsr, *)
      integer(c_int), intent(inout) :: sdim
      integer(c_int) :: c_lapwing_zgges
    end function
    function c_lapwing_device_zgges(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alpha, &
        beta, vsl, ldvsl, vsr, ldvsr) bind(c, name="lapwing_device_zgges")
      import
      integer(c_int), value :: n, lda, ldb, ldvsl, ldvsr
      integer(c_signed_char), value :: jobvsl, jobvsr, sort
      type(c_funptr), value :: selctg
      type(c_ptr), value :: a, b, sdim, alpha, beta, vsl, vsr
      integer(c_int) :: c_lapwing_device_zgges
    end function
    function c_lapwing_sgges3(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alphar, &
        alphai, beta, vsl, ldvsl, vsr, ldvsr) bind(c, name="lapwing_sgges3")
      import
      integer(c_int), value :: n, lda, ldb, ldvsl, ldvsr
      integer(c_signed_char), value :: jobvsl, jobvsr, sort
      type(c_funptr), value :: selctg
      real(c_float), intent(inout) :: a(lda, *), b(ldb, *), alphar(*), alphai(*), beta(*), &
          vsl(ldvsl, *), vsr(ldvsr, *)
      integer(c_int), intent(inout) :: sdim
      integer(c_int) :: c_lapwing_sgges3
    end function
    function c_lapwing_device_sgges3(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, &
        alphar, alphai, beta, vsl, ldvsl, vsr, ldvsr) bind(c, name="lapwing_device_sgges3")
      import
      integer(c_int), value :: n, lda, ldb, ldvsl, ldvsr
      integer(c_signed_char), value :: jobvsl, jobvsr, sort
      type(c_funptr), value :: selctg
      type(c_ptr), value :: a, b, sdim, alphar, alphai, beta, vsl, vsr
      integer(c_int) :: c_lapwing_device_sgges3
    end function
    function c_lapwing_dgges3(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alphar, &
        alphai, beta, vsl, ldvsl, vsr, ldvsr) bind(c, name="lapwing_dgges3")
      import
      integer(c_int), value :: n, lda, ldb, ldvsl, ldvsr
      integer(c_signed_char), value :: jobvsl, jobvsr, sort
      type(c_funptr), value :: selctg
      real(c_double), intent(inout) :: a(lda, *), b(ldb, *), alphar(*), alphai(*), beta(*), &
          vsl(ldvsl, *), vsr(ldvsr, *)
      integer(c_int), intent(inout) :: sdim
      integer(c_int) :: c_lapwing_dgges3
    end function
    function c_lapwing_device_dgges3(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, &
        alphar, alphai, beta, vsl, ldvsl, vsr, ldvsr) bind(c, name="lapwing_device_dgges3")
      import
      integer(c_int), value :: n, lda, ldb, ldvsl, ldvsr
      integer(c_signed_char), value :: jobvsl, jobvsr, sort
      type(c_funptr), value :: selctg
      type(c_ptr), value :: a, b, sdim, alphar, alphai, beta, vsl, vsr
      integer(c_int) :: c_lapwing_device_dgges3
    end function
    function c_lapwing_cgges3(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alpha, beta, &
        vsl, ldvsl, vsr, ldvsr) bind(c, name="lapwing_cgges3")
      import
      integer(c_int), value :: n, lda, ldb, ldvsl, ldvsr
      integer(c_signed_char), value :: jobvsl, jobvsr, sort
      type(c_funptr), value :: selctg
      complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *), alpha(*), beta(*), &
          vsl(ldvsl, *), vsr(ldvsr, *)
      integer(c_int), intent(inout) :: sdim
      integer(c_int) :: c_lapwing_cgges3
    end function
    function c_lapwing_device_cgges3(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alpha, &
        beta, vsl, ldvsl, vsr, ldvsr) bind(c, name="lapwing_device_cgges3")
      import
      integer(c_int), value :: n, lda, ldb, ldvsl, ldvsr
      integer(c_signed_char), value :: jobvsl, jobvsr, sort
      type(c_funptr), value :: selctg
      type(c_ptr), value :: a, b, sdim, alpha, beta, vsl, vsr
      integer(c_int) :: c_lapwing_device_cgges3
    end function
    function c_lapwing_zgges3(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alpha, beta, &
        vsl, ldvsl, vsr, ldvsr) bind(c, name="lapwing_zgges3")
      import
      integer(c_int), value :: n, lda, ldb, ldvsl, ldvsr
      integer(c_signed_char), value :: jobvsl, jobvsr, sort
      type(c_funptr), value :: selctg
      complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *), alpha(*), beta(*), &
          vsl(ldvsl, *), vsr(ldvsr, *)
      integer(c_int), intent(inout) :: sdim
      integer(c_int) :: c_lapwing_zgges3
    end function
    function c_lapwing_device_zgges3(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alpha, &
        beta, vsl, ldvsl, vsr, ldvsr) bind(c, name="lapwing_device_zgges3")
      import
      integer(c_int), value :: n, lda, ldb, ldvsl, ldvsr
      integer(c_signed_char), value :: jobvsl, jobvsr, sort
      type(c_funptr), value :: selctg
      type(c_ptr), value :: a, b, sdim, alpha, beta, vsl, vsr
      integer(c_int) :: c_lapwing_device_zgges3
    end function
    function c_lapwing_sggesx(jobvsl, jobvsr, sort, selctg, sense, n, a, lda, b, ldb, sdim, &
        alphar, alphai, beta, vsl, ldvsl, vsr, ldvsr, rconde, &
        rcondv) bind(c, name="lapwing_sggesx")
      import
      integer(c_int), value :: n, lda, ldb, ldvsl, ldvsr
      integer(c_signed_char), value :: jobvsl, jobvsr, sort, sense
      type(c_funptr), value :: selctg
      real(c_float), intent(inout) :: a(lda, *), b(ldb, *), alphar(*), alphai(*), beta(*), &
          vsl(ldvsl, *), vsr(ldvsr, *), rconde(*), rcondv(*)
      integer(c_int), intent(inout) :: sdim
      integer(c_int) :: c_lapwing_sggesx
    end function
    function c_lapwing_device_sggesx(jobvsl, jobvsr, sort, selctg, sense, n, a, lda, b, ldb, sdim, &
        alphar, alphai, beta, vsl, ldvsl, vsr, ldvsr, rconde, &
        rcondv) bind(c, name="lapwing_device_sggesx")
      import
      integer(c_int), value :: n, lda, ldb, ldvsl, ldvsr
      integer(c_signed_char), value :: jobvsl, jobvsr, sort, sense
      type(c_funptr), value :: selctg
      type(c_ptr), value :: a, b, sdim, alphar, alphai, beta, vsl, vsr, rconde, rcondv
      integer(c_int) :: c_lapwing_device_sggesx
    end function
    function c_lapwing_dggesx(jobvsl, jobvsr, sort, selctg, sense, n, a, lda, b, ldb, sdim, &
        alphar, alphai, beta, vsl, ldvsl, vsr, ldvsr, rconde, &
        rcondv) bind(c, name="lapwing_dggesx")
      import
      integer(c_int), value :: n, lda, ldb, ldvsl, ldvsr
      integer(c_signed_char), value :: jobvsl, jobvsr, sort, sense
      type(c_funptr), value :: selctg
      real(c_double), intent(inout) :: a(lda, *), b(ldb, *), alphar(*), alphai(*), beta(*), &
          vsl(ldvsl, *), vsr(ldvsr, *), rconde(*), rcondv(*)
      integer(c_int), intent(inout) :: sdim
      integer(c_int) :: c_lapwing_dggesx
    end function
    function c_lapwing_device_dggesx(jobvsl, jobvsr, sort, selctg, sense, n, a, lda, b, ldb, sdim, &
        alphar, alphai, beta, vsl, ldvsl, vsr, ldvsr, rconde, &
        rcondv) bind(c, name="lapwing_device_dggesx")
      import
      integer(c_int), value :: n, lda, ldb, ldvsl, ldvsr
      integer(c_signed_char), value :: jobvsl, jobvsr, sort, sense
      type(c_funptr), value :: selctg
      type(c_ptr), value :: a, b, sdim, alphar, alphai, beta, vsl, vsr, rconde, rcondv
      integer(c_int) :: c_lapwing_device_dggesx
    end function
    function c_lapwing_cggesx(jobvsl, jobvsr, sort, selctg, sense, n, a, lda, b, ldb, sdim, alpha, &
        beta, vsl, ldvsl, vsr, ldvsr, rconde, rcondv) bind(c, name="lapwing_cggesx")
      import
      integer(c_int), value :: n, lda, ldb, ldvsl, ldvsr
      integer(c_signed_char), value :: jobvsl, jobvsr, sort, sense
      type(c_funptr), value :: selctg
      complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *), alpha(*), beta(*), &
          vsl(ldvsl, *), vsr(ldvsr, *)
      integer(c_int), intent(inout) :: sdim
      real(c_float), intent(inout) :: rconde(*), rcondv(*)
      integer(c_int) :: c_lapwing_cggesx
    end function
    function c_lapwing_device_cggesx(jobvsl, jobvsr, sort, selctg, sense, n, a, lda, b, ldb, sdim, &
        alpha, beta, vsl, ldvsl, vsr, ldvsr, rconde, rcondv) bind(c, name="lapwing_device_cggesx")
      import
      integer(c_int), value :: n, lda, ldb, ldvsl, ldvsr
      integer(c_signed_char), value :: jobvsl, jobvsr, sort, sense
      type(c_funptr), value :: selctg
      type(c_ptr), value :: a, b, sdim, alpha, beta, vsl, vsr, rconde, rcondv
      integer(c_int) :: c_lapwing_device_cggesx
    end function
    function c_lapwing_zggesx(jobvsl, jobvsr, sort, selctg, sense, n, a, lda, b, ldb, sdim, alpha, &
        beta, vsl, ldvsl, vsr, ldvsr, rconde, rcondv) bind(c, name="lapwing_zggesx")
      import
      integer(c_int), value :: n, lda, ldb, ldvsl, ldvsr
      integer(c_signed_char), value :: jobvsl, jobvsr, sort, sense
      type(c_funptr), value :: selctg
      complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *), alpha(*), beta(*), &
          vsl(ldvsl, *), vsr(ldvsr, *)
      integer(c_int), intent(inout) :: sdim
      real(c_double), intent(inout) :: rconde(*), rcondv(*)
      integer(c_int) :: c_lapwing_zggesx
    end function
    function c_lapwing_device_zggesx(jobvsl, jobvsr, sort, selctg, sense, n, a, lda, b, ldb, sdim, &
        alpha, beta, vsl, ldvsl, vsr, ldvsr, rconde, rcondv) bind(c, name="lapwing_device_zggesx")
      import
      integer(c_int), value :: n, lda, ldb, ldvsl, ldvsr
      integer(c_signed_char), value :: jobvsl, jobvsr, sort, sense
      type(c_funptr), value :: selctg
      type(c_ptr), value :: a, b, sdim, alpha, beta, vsl, vsr, rconde, rcondv
      integer(c_int) :: c_lapwing_device_zggesx
    end function
    function c_lapwing_sgghrd(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, &
        ldz) bind(c, name="lapwing_sgghrd")
      import
      integer(c_int), value :: n, ilo, ihi, lda, ldb, ldq, ldz
      integer(c_signed_char), value :: compq, compz
      real(c_float), intent(inout) :: a(lda, *), b(ldb, *), q(ldq, *), z(ldz, *)
      integer(c_int) :: c_lapwing_sgghrd
    end function
    function c_lapwing_device_sgghrd(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, &
        ldz) bind(c, name="lapwing_device_sgghrd")
      import
      integer(c_int), value :: n, ilo, ihi, lda, ldb, ldq, ldz
      integer(c_signed_char), value :: compq, compz
      type(c_ptr), value :: a, b, q, z
      integer(c_int) :: c_lapwing_device_sgghrd
    end function
    function c_lapwing_dgghrd(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, &
        ldz) bind(c, name="lapwing_dgghrd")
      import
      integer(c_int), value :: n, ilo, ihi, lda, ldb, ldq, ldz
      integer(c_signed_char), value :: compq, compz
      real(c_double), intent(inout) :: a(lda, *), b(ldb, *), q(ldq, *), z(ldz, *)
      integer(c_int) :: c_lapwing_dgghrd
    end function
    function c_lapwing_device_dgghrd(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, &
        ldz) bind(c, name="lapwing_device_dgghrd")
      import
      integer(c_int), value :: n, ilo, ihi, lda, ldb, ldq, ldz
      integer(c_signed_char), value :: compq, compz
      type(c_ptr), value :: a, b, q, z
      integer(c_int) :: c_lapwing_device_dgghrd
    end function
    function c_lapwing_cgghrd(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, &
        ldz) bind(c, name="lapwing_cgghrd")
      import
      integer(c_int), value :: n, ilo, ihi, lda, ldb, ldq, ldz
      integer(c_signed_char), value :: compq, compz
      complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *), q(ldq, *), z(ldz, *)
      integer(c_int) :: c_lapwing_cgghrd
    end function
    function c_lapwing_device_cgghrd(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, &
        ldz) bind(c, name="lapwing_device_cgghrd")
      import
      integer(c_int), value :: n, ilo, ihi, lda, ldb, ldq, ldz
      integer(c_signed_char), value :: compq, compz
      type(c_ptr), value :: a, b, q, z
      integer(c_int) :: c_lapwing_device_cgghrd
    end function
    function c_lapwing_zgghrd(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, &
        ldz) bind(c, name="lapwing_zgghrd")
      import
      integer(c_int), value :: n, ilo, ihi, lda, ldb, ldq, ldz
      integer(c_signed_char), value :: compq, compz
      complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *), q(ldq, *), z(ldz, *)
      integer(c_int) :: c_lapwing_zgghrd
    end function
    function c_lapwing_device_zgghrd(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, &
        ldz) bind(c, name="lapwing_device_zgghrd")
      import
      integer(c_int), value :: n, ilo, ihi, lda, ldb, ldq, ldz
      integer(c_signed_char), value :: compq, compz
      type(c_ptr), value :: a, b, q, z
      integer(c_int) :: c_lapwing_device_zgghrd
    end function
    function c_lapwing_sgghd3(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, &
        ldz) bind(c, name="lapwing_sgghd3")
      import
      integer(c_int), value :: n, ilo, ihi, lda, ldb, ldq, ldz
      integer(c_signed_char), value :: compq, compz
      real(c_float), intent(inout) :: a(lda, *), b(ldb, *), q(ldq, *), z(ldz, *)
      integer(c_int) :: c_lapwing_sgghd3
    end function
    function c_lapwing_device_sgghd3(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, &
        ldz) bind(c, name="lapwing_device_sgghd3")
      import
      integer(c_int), value :: n, ilo, ihi, lda, ldb, ldq, ldz
      integer(c_signed_char), value :: compq, compz
      type(c_ptr), value :: a, b, q, z
      integer(c_int) :: c_lapwing_device_sgghd3
    end function
    function c_lapwing_dgghd3(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, &
        ldz) bind(c, name="lapwing_dgghd3")
      import
      integer(c_int), value :: n, ilo, ihi, lda, ldb, ldq, ldz
      integer(c_signed_char), value :: compq, compz
      real(c_double), intent(inout) :: a(lda, *), b(ldb, *), q(ldq, *), z(ldz, *)
      integer(c_int) :: c_lapwing_dgghd3
    end function
    function c_lapwing_device_dgghd3(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, &
        ldz) bind(c, name="lapwing_device_dgghd3")
      import
      integer(c_int), value :: n, ilo, ihi, lda, ldb, ldq, ldz
      integer(c_signed_char), value :: compq, compz
      type(c_ptr), value :: a, b, q, z
      integer(c_int) :: c_lapwing_device_dgghd3
    end function
    function c_lapwing_cgghd3(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, &
        ldz) bind(c, name="lapwing_cgghd3")
      import
      integer(c_int), value :: n, ilo, ihi, lda, ldb, ldq, ldz
      integer(c_signed_char), value :: compq, compz
      complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *), q(ldq, *), z(ldz, *)
      integer(c_int) :: c_lapwing_cgghd3
    end function
    function c_lapwing_device_cgghd3(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, &
        ldz) bind(c, name="lapwing_device_cgghd3")
      import
      integer(c_int), value :: n, ilo, ihi, lda, ldb, ldq, ldz
      integer(c_signed_char), value :: compq, compz
      type(c_ptr), value :: a, b, q, z
      integer(c_int) :: c_lapwing_device_cgghd3
    end function
    function c_lapwing_zgghd3(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, &
        ldz) bind(c, name="lapwing_zgghd3")
      import
      integer(c_int), value :: n, ilo, ihi, lda, ldb, ldq, ldz
      integer(c_signed_char), value :: compq, compz
      complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *), q(ldq, *), z(ldz, *)
      integer(c_int) :: c_lapwing_zgghd3
    end function
    function c_lapwing_device_zgghd3(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, &
        ldz) bind(c, name="lapwing_device_zgghd3")
      import
      integer(c_int), value :: n, ilo, ihi, lda, ldb, ldq, ldz
      integer(c_signed_char), value :: compq, compz
      type(c_ptr), value :: a, b, q, z
      integer(c_int) :: c_lapwing_device_zgghd3
    end function
    function c_lapwing_shgeqz(job, compq, compz, n, ilo, ihi, h, ldh, t, ldt, alphar, alphai, &
        beta, q, ldq, z, ldz) bind(c, name="lapwing_shgeqz")
      import
      integer(c_int), value :: n, ilo, ihi, ldh, ldt, ldq, ldz
      integer(c_signed_char), value :: job, compq, compz
      real(c_float), intent(inout) :: h(ldh, *), t(ldt, *), alphar(*), alphai(*), beta(*), &
          q(ldq, *), z(ldz, *)
      integer(c_int) :: c_lapwing_shgeqz
    end function
    function c_lapwing_device_shgeqz(job, compq, compz, n, ilo, ihi, h, ldh, t, ldt, alphar, &
        alphai, beta, q, ldq, z, ldz) bind(c, name="lapwing_device_shgeqz")
      import
      integer(c_int), value :: n, ilo, ihi, ldh, ldt, ldq, ldz
      integer(c_signed_char), value :: job, compq, compz
      type(c_ptr), value :: h, t, alphar, alphai, beta, q, z
      integer(c_int) :: c_lapwing_device_shgeqz
    end function
    function c_lapwing_dhgeqz(job, compq, compz, n, ilo, ihi, h, ldh, t, ldt, alphar, alphai, &
        beta, q, ldq, z, ldz) bind(c, name="lapwing_dhgeqz")
      import
      integer(c_int), value :: n, ilo, ihi, ldh, ldt, ldq, ldz
      integer(c_signed_char), value :: job, compq, compz
      real(c_double), intent(inout) :: h(ldh, *), t(ldt, *), alphar(*), alphai(*), beta(*), &
          q(ldq, *), z(ldz, *)
      integer(c_int) :: c_lapwing_dhgeqz
    end function
    function c_lapwing_device_dhgeqz(job, compq, compz, n, ilo, ihi, h, ldh, t, ldt, alphar, &
        alphai, beta, q, ldq, z, ldz) bind(c, name="lapwing_device_dhgeqz")
      import
      integer(c_int), value :: n, ilo, ihi, ldh, ldt, ldq, ldz
      integer(c_signed_char), value :: job, compq, compz
      type(c_ptr), value :: h, t, alphar, alphai, beta, q, z
      integer(c_int) :: c_lapwing_device_dhgeqz
    end function
    function c_lapwing_chgeqz(job, compq, compz, n, ilo, ihi, h, ldh, t, ldt, alpha, beta, q, ldq, &
        z, ldz) bind(c, name="lapwing_chgeqz")
      import
      integer(c_int), value :: n, ilo, ihi, ldh, ldt, ldq, ldz
      integer(c_signed_char), value :: job, compq, compz
      complex(c_float_complex), intent(inout) :: h(ldh, *), t(ldt, *), alpha(*), beta(*), &
          q(ldq, *), z(ldz, *)
      integer(c_int) :: c_lapwing_chgeqz
    end function
    function c_lapwing_device_chgeqz(job, compq, compz, n, ilo, ihi, h, ldh, t, ldt, alpha, beta, &
        q, ldq, z, ldz) bind(c, name="lapwing_device_chgeqz")
      import
      integer(c_int), value :: n, ilo, ihi, ldh, ldt, ldq, ldz
      integer(c_signed_char), value :: job, compq, compz
      type(c_ptr), value :: h, t, alpha, beta, q, z
      integer(c_int) :: c_lapwing_device_chgeqz
    end function
    function c_lapwing_zhgeqz(job, compq, compz, n, ilo, ihi, h, ldh, t, ldt, alpha, beta, q, ldq, &
        z, ldz) bind(c, name="lapwing_zhgeqz")
      import
      integer(c_int), value :: n, ilo, ihi, ldh, ldt, ldq, ldz
      integer(c_signed_char), value :: job, compq, compz
      complex(c_double_complex), intent(inout) :: h(ldh, *), t(ldt, *), alpha(*), beta(*), &
          q(ldq, *), z(ldz, *)
      integer(c_int) :: c_lapwing_zhgeqz
    end function
    function c_lapwing_device_zhgeqz(job, compq, compz, n, ilo, ihi, h, ldh, t, ldt, alpha, beta, &
        q, ldq, z, ldz) bind(c, name="lapwing_device_zhgeqz")
      import
      integer(c_int), value :: n, ilo, ihi, ldh, ldt, ldq, ldz
      integer(c_signed_char), value :: job, compq, compz
      type(c_ptr), value :: h, t, alpha, beta, q, z
      integer(c_int) :: c_lapwing_device_zhgeqz
    end function
    function c_lapwing_stgevc(side, howmny, select, n, s, lds, p, ldp, vl, ldvl, vr, ldvr, mm, &
        m) bind(c, name="lapwing_stgevc")
      import
      integer(c_int), value :: n, lds, ldp, ldvl, ldvr, mm
      integer(c_signed_char), value :: side, howmny
      integer(c_int), intent(in) :: select(*)
      real(c_float), intent(in) :: s(lds, *), p(ldp, *)
      real(c_float), intent(inout) :: vl(ldvl, *), vr(ldvr, *)
      integer(c_int), intent(inout) :: m
      integer(c_int) :: c_lapwing_stgevc
    end function
    function c_lapwing_device_stgevc(side, howmny, select, n, s, lds, p, ldp, vl, ldvl, vr, ldvr, &
        mm, m) bind(c, name="lapwing_device_stgevc")
      import
      integer(c_int), value :: n, lds, ldp, ldvl, ldvr, mm
      integer(c_signed_char), value :: side, howmny
      type(c_ptr), value :: select, s, p, vl, vr, m
      integer(c_int) :: c_lapwing_device_stgevc
    end function
    function c_lapwing_dtgevc(side, howmny, select, n, s, lds, p, ldp, vl, ldvl, vr, ldvr, mm, &
        m) bind(c, name="lapwing_dtgevc")
      import
      integer(c_int), value :: n, lds, ldp, ldvl, ldvr, mm
      integer(c_signed_char), value :: side, howmny
      integer(c_int), intent(in) :: select(*)
      real(c_double), intent(in) :: s(lds, *), p(ldp, *)
      real(c_double), intent(inout) :: vl(ldvl, *), vr(ldvr, *)
      integer(c_int), intent(inout) :: m
      integer(c_int) :: c_lapwing_dtgevc
    end function
    function c_lapwing_device_dtgevc(side, howmny, select, n, s, lds, p, ldp, vl, ldvl, vr, ldvr, &
        mm, m) bind(c, name="lapwing_device_dtgevc")
      import
      integer(c_int), value :: n, lds, ldp, ldvl, ldvr, mm
      integer(c_signed_char), value :: side, howmny
      type(c_ptr), value :: select, s, p, vl, vr, m
      integer(c_int) :: c_lapwing_device_dtgevc
    end function
    function c_lapwing_ctgevc(side, howmny, select, n, s, lds, p, ldp, vl, ldvl, vr, ldvr, mm, &
        m) bind(c, name="lapwing_ctgevc")
      import
      integer(c_int), value :: n, lds, ldp, ldvl, ldvr, mm
      integer(c_signed_char), value :: side, howmny
      integer(c_int), intent(in) :: select(*)
      complex(c_float_complex), intent(in) :: s(lds, *), p(ldp, *)
      complex(c_float_complex), intent(inout) :: vl(ldvl, *), vr(ldvr, *)
      integer(c_int), intent(inout) :: m
      integer(c_int) :: c_lapwing_ctgevc
    end function
    function c_lapwing_device_ctgevc(side, howmny, select, n, s, lds, p, ldp, vl, ldvl, vr, ldvr, &
        mm, m) bind(c, name="lapwing_device_ctgevc")
      import
      integer(c_int), value :: n, lds, ldp, ldvl, ldvr, mm
      integer(c_signed_char), value :: side, howmny
      type(c_ptr), value :: select, s, p, vl, vr, m
      integer(c_int) :: c_lapwing_device_ctgevc
    end function
    function c_lapwing_ztgevc(side, howmny, select, n, s, lds, p, ldp, vl, ldvl, vr, ldvr, mm, &
        m) bind(c, name="lapwing_ztgevc")
      import
      integer(c_int), value :: n, lds, ldp, ldvl, ldvr, mm
      integer(c_signed_char), value :: side, howmny
      integer(c_int), intent(in) :: select(*)
      complex(c_double_complex), intent(in) :: s(lds, *), p(ldp, *)
      complex(c_double_complex), intent(inout) :: vl(ldvl, *), vr(ldvr, *)
      integer(c_int), intent(inout) :: m
      integer(c_int) :: c_lapwing_ztgevc
    end function
    function c_lapwing_device_ztgevc(side, howmny, select, n, s, lds, p, ldp, vl, ldvl, vr, ldvr, &
        mm, m) bind(c, name="lapwing_device_ztgevc")
      import
      integer(c_int), value :: n, lds, ldp, ldvl, ldvr, mm
      integer(c_signed_char), value :: side, howmny
      type(c_ptr), value :: select, s, p, vl, vr, m
      integer(c_int) :: c_lapwing_device_ztgevc
    end function
    function lapwing_stgsen(ijob, wantq, wantz, select, n, a, lda, b, ldb, alphar, alphai, beta, &
        q, ldq, z, ldz, m, pl, pr, dif) bind(c, name="lapwing_stgsen")
      import
      integer(c_int), value :: ijob, wantq, wantz, n, lda, ldb, ldq, ldz
      integer(c_int), intent(in) :: select(*)
      real(c_float), intent(inout) :: a(lda, *), b(ldb, *), alphar(*), alphai(*), beta(*), &
          q(ldq, *), z(ldz, *), pl, pr, dif(*)
      integer(c_int), intent(inout) :: m
      integer(c_int) :: lapwing_stgsen
    end function
    function lapwing_device_stgsen(ijob, wantq, wantz, select, n, a, lda, b, ldb, alphar, alphai, &
        beta, q, ldq, z, ldz, m, pl, pr, dif) bind(c, name="lapwing_device_stgsen")
      import
      integer(c_int), value :: ijob, wantq, wantz, n, lda, ldb, ldq, ldz
      type(c_ptr), value :: select, a, b, alphar, alphai, beta, q, z, m, pl, pr, dif
      integer(c_int) :: lapwing_device_stgsen
    end function
    function lapwing_dtgsen(ijob, wantq, wantz, select, n, a, lda, b, ldb, alphar, alphai, beta, &
        q, ldq, z, ldz, m, pl, pr, dif) bind(c, name="lapwing_dtgsen")
      import
      integer(c_int), value :: ijob, wantq, wantz, n, lda, ldb, ldq, ldz
      integer(c_int), intent(in) :: select(*)
      real(c_double), intent(inout) :: a(lda, *), b(ldb, *), alphar(*), alphai(*), beta(*), &
          q(ldq, *), z(ldz, *), pl, pr, dif(*)
      integer(c_int), intent(inout) :: m
      integer(c_int) :: lapwing_dtgsen
    end function
    function lapwing_device_dtgsen(ijob, wantq, wantz, select, n, a, lda, b, ldb, alphar, alphai, &
        beta, q, ldq, z, ldz, m, pl, pr, dif) bind(c, name="lapwing_device_dtgsen")
      import
      integer(c_int), value :: ijob, wantq, wantz, n, lda, ldb, ldq, ldz
      type(c_ptr), value :: select, a, b, alphar, alphai, beta, q, z, m, pl, pr, dif
      integer(c_int) :: lapwing_device_dtgsen
    end function
    function lapwing_ctgsen(ijob, wantq, wantz, select, n, a, lda, b, ldb, alpha, beta, q, ldq, z, &
        ldz, m, pl, pr, dif) bind(c, name="lapwing_ctgsen")
      import
      integer(c_int), value :: ijob, wantq, wantz, n, lda, ldb, ldq, ldz
      integer(c_int), intent(in) :: select(*)
      complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *), alpha(*), beta(*), &
          q(ldq, *), z(ldz, *)
      integer(c_int), intent(inout) :: m
      real(c_float), intent(inout) :: pl, pr, dif(*)
      integer(c_int) :: lapwing_ctgsen
    end function
    function lapwing_device_ctgsen(ijob, wantq, wantz, select, n, a, lda, b, ldb, alpha, beta, q, &
        ldq, z, ldz, m, pl, pr, dif) bind(c, name="lapwing_device_ctgsen")
      import
      integer(c_int), value :: ijob, wantq, wantz, n, lda, ldb, ldq, ldz
      type(c_ptr), value :: select, a, b, alpha, beta, q, z, m, pl, pr, dif
      integer(c_int) :: lapwing_device_ctgsen
    end function
    function lapwing_ztgsen(ijob, wantq, wantz, select, n, a, lda, b, ldb, alpha, beta, q, ldq, z, &
        ldz, m, pl, pr, dif) bind(c, name="lapwing_ztgsen")
      import
      integer(c_int), value :: ijob, wantq, wantz, n, lda, ldb, ldq, ldz
      integer(c_int), intent(in) :: select(*)
      complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *), alpha(*), beta(*), &
          q(ldq, *), z(ldz, *)
      integer(c_int), intent(inout) :: m
      real(c_double), intent(inout) :: pl, pr, dif(*)
      integer(c_int) :: lapwing_ztgsen
    end function
    function lapwing_device_ztgsen(ijob, wantq, wantz, select, n, a, lda, b, ldb, alpha, beta, q, &
        ldq, z, ldz, m, pl, pr, dif) bind(c, name="lapwing_device_ztgsen")
      import
      integer(c_int), value :: ijob, wantq, wantz, n, lda, ldb, ldq, ldz
      type(c_ptr), value :: select, a, b, alpha, beta, q, z, m, pl, pr, dif
      integer(c_int) :: lapwing_device_ztgsen
    end function
  end interface

  public :: lapwing_sggev, lapwing_dggev, lapwing_cggev, lapwing_zggev, lapwing_device_sggev, &
      lapwing_device_dggev, lapwing_device_cggev, lapwing_device_zggev
  public :: lapwing_ggev
  interface lapwing_ggev
    module procedure sggev_explicit, dggev_explicit, cggev_explicit, zggev_explicit
  end interface
  public :: lapwing_sggev3, lapwing_dggev3, lapwing_cggev3, lapwing_zggev3, lapwing_device_sggev3, &
      lapwing_device_dggev3, lapwing_device_cggev3, lapwing_device_zggev3
  public :: lapwing_ggev3
  interface lapwing_ggev3
    module procedure sggev3_explicit, dggev3_explicit, cggev3_explicit, zggev3_explicit
  end interface
  public :: lapwing_sggevx, lapwing_dggevx, lapwing_cggevx, lapwing_zggevx, lapwing_device_sggevx, &
      lapwing_device_dggevx, lapwing_device_cggevx, lapwing_device_zggevx
  public :: lapwing_ggevx
  interface lapwing_ggevx
    module procedure sggevx_explicit, dggevx_explicit, cggevx_explicit, zggevx_explicit
  end interface
  public :: lapwing_sgges, lapwing_dgges, lapwing_cgges, lapwing_zgges, lapwing_device_sgges, &
      lapwing_device_dgges, lapwing_device_cgges, lapwing_device_zgges
  public :: lapwing_gges
  interface lapwing_gges
    module procedure sgges_explicit, dgges_explicit, cgges_explicit, zgges_explicit
  end interface
  public :: lapwing_sgges3, lapwing_dgges3, lapwing_cgges3, lapwing_zgges3, lapwing_device_sgges3, &
      lapwing_device_dgges3, lapwing_device_cgges3, lapwing_device_zgges3
  public :: lapwing_gges3
  interface lapwing_gges3
    module procedure sgges3_explicit, dgges3_explicit, cgges3_explicit, zgges3_explicit
  end interface
  public :: lapwing_sggesx, lapwing_dggesx, lapwing_cggesx, lapwing_zggesx, lapwing_device_sggesx, &
      lapwing_device_dggesx, lapwing_device_cggesx, lapwing_device_zggesx
  public :: lapwing_ggesx
  interface lapwing_ggesx
    module procedure sggesx_explicit, dggesx_explicit, cggesx_explicit, zggesx_explicit
  end interface
  public :: lapwing_sgghrd, lapwing_dgghrd, lapwing_cgghrd, lapwing_zgghrd, lapwing_device_sgghrd, &
      lapwing_device_dgghrd, lapwing_device_cgghrd, lapwing_device_zgghrd
  public :: lapwing_gghrd
  interface lapwing_gghrd
    module procedure sgghrd_explicit, dgghrd_explicit, cgghrd_explicit, zgghrd_explicit
  end interface
  public :: lapwing_sgghd3, lapwing_dgghd3, lapwing_cgghd3, lapwing_zgghd3, lapwing_device_sgghd3, &
      lapwing_device_dgghd3, lapwing_device_cgghd3, lapwing_device_zgghd3
  public :: lapwing_gghd3
  interface lapwing_gghd3
    module procedure sgghd3_explicit, dgghd3_explicit, cgghd3_explicit, zgghd3_explicit
  end interface
  public :: lapwing_shgeqz, lapwing_dhgeqz, lapwing_chgeqz, lapwing_zhgeqz, lapwing_device_shgeqz, &
      lapwing_device_dhgeqz, lapwing_device_chgeqz, lapwing_device_zhgeqz
  public :: lapwing_hgeqz
  interface lapwing_hgeqz
    module procedure shgeqz_explicit, dhgeqz_explicit, chgeqz_explicit, zhgeqz_explicit
  end interface
  public :: lapwing_stgevc, lapwing_dtgevc, lapwing_ctgevc, lapwing_ztgevc, lapwing_device_stgevc, &
      lapwing_device_dtgevc, lapwing_device_ctgevc, lapwing_device_ztgevc
  public :: lapwing_tgevc
  interface lapwing_tgevc
    module procedure stgevc_explicit, dtgevc_explicit, ctgevc_explicit, ztgevc_explicit
  end interface
  public :: lapwing_stgsen, lapwing_dtgsen, lapwing_ctgsen, lapwing_ztgsen, lapwing_device_stgsen, &
      lapwing_device_dtgsen, lapwing_device_ctgsen, lapwing_device_ztgsen
  public :: lapwing_tgsen
  interface lapwing_tgsen
    module procedure stgsen_explicit, dtgsen_explicit, ctgsen_explicit, ztgsen_explicit
  end interface

contains

  integer(c_int) function lapwing_sggev(jobvl, jobvr, n, a, lda, b, ldb, alphar, alphai, beta, vl, &
      ldvl, vr, ldvr)
    integer(c_int), intent(in) :: n, lda, ldb, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *), alphar(*), alphai(*), beta(*), &
        vl(ldvl, *), vr(ldvr, *)
    lapwing_sggev = c_lapwing_sggev(code(jobvl), code(jobvr), n, a, lda, b, ldb, alphar, alphai, &
        beta, vl, ldvl, vr, ldvr)
  end function
  integer(c_int) function lapwing_device_sggev(jobvl, jobvr, n, a, lda, b, ldb, alphar, alphai, &
      beta, vl, ldvl, vr, ldvr)
    integer(c_int), intent(in) :: n, lda, ldb, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    type(c_ptr), intent(in) :: a, b, alphar, alphai, beta, vl, vr
    lapwing_device_sggev = c_lapwing_device_sggev(code(jobvl), code(jobvr), n, a, lda, b, ldb, &
        alphar, alphai, beta, vl, ldvl, vr, ldvr)
  end function
  integer(c_int) function lapwing_dggev(jobvl, jobvr, n, a, lda, b, ldb, alphar, alphai, beta, vl, &
      ldvl, vr, ldvr)
    integer(c_int), intent(in) :: n, lda, ldb, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *), alphar(*), alphai(*), beta(*), &
        vl(ldvl, *), vr(ldvr, *)
    lapwing_dggev = c_lapwing_dggev(code(jobvl), code(jobvr), n, a, lda, b, ldb, alphar, alphai, &
        beta, vl, ldvl, vr, ldvr)
  end function
  integer(c_int) function lapwing_device_dggev(jobvl, jobvr, n, a, lda, b, ldb, alphar, alphai, &
      beta, vl, ldvl, vr, ldvr)
    integer(c_int), intent(in) :: n, lda, ldb, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    type(c_ptr), intent(in) :: a, b, alphar, alphai, beta, vl, vr
    lapwing_device_dggev = c_lapwing_device_dggev(code(jobvl), code(jobvr), n, a, lda, b, ldb, &
        alphar, alphai, beta, vl, ldvl, vr, ldvr)
  end function
  integer(c_int) function lapwing_cggev(jobvl, jobvr, n, a, lda, b, ldb, alpha, beta, vl, ldvl, &
      vr, ldvr)
    integer(c_int), intent(in) :: n, lda, ldb, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *), alpha(*), beta(*), &
        vl(ldvl, *), vr(ldvr, *)
    lapwing_cggev = c_lapwing_cggev(code(jobvl), code(jobvr), n, a, lda, b, ldb, alpha, beta, vl, &
        ldvl, vr, ldvr)
  end function
  integer(c_int) function lapwing_device_cggev(jobvl, jobvr, n, a, lda, b, ldb, alpha, beta, vl, &
      ldvl, vr, ldvr)
    integer(c_int), intent(in) :: n, lda, ldb, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    type(c_ptr), intent(in) :: a, b, alpha, beta, vl, vr
    lapwing_device_cggev = c_lapwing_device_cggev(code(jobvl), code(jobvr), n, a, lda, b, ldb, &
        alpha, beta, vl, ldvl, vr, ldvr)
  end function
  integer(c_int) function lapwing_zggev(jobvl, jobvr, n, a, lda, b, ldb, alpha, beta, vl, ldvl, &
      vr, ldvr)
    integer(c_int), intent(in) :: n, lda, ldb, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *), alpha(*), beta(*), &
        vl(ldvl, *), vr(ldvr, *)
    lapwing_zggev = c_lapwing_zggev(code(jobvl), code(jobvr), n, a, lda, b, ldb, alpha, beta, vl, &
        ldvl, vr, ldvr)
  end function
  integer(c_int) function lapwing_device_zggev(jobvl, jobvr, n, a, lda, b, ldb, alpha, beta, vl, &
      ldvl, vr, ldvr)
    integer(c_int), intent(in) :: n, lda, ldb, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    type(c_ptr), intent(in) :: a, b, alpha, beta, vl, vr
    lapwing_device_zggev = c_lapwing_device_zggev(code(jobvl), code(jobvr), n, a, lda, b, ldb, &
        alpha, beta, vl, ldvl, vr, ldvr)
  end function
  integer(c_int) function lapwing_sggev3(jobvl, jobvr, n, a, lda, b, ldb, alphar, alphai, beta, &
      vl, ldvl, vr, ldvr)
    integer(c_int), intent(in) :: n, lda, ldb, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *), alphar(*), alphai(*), beta(*), &
        vl(ldvl, *), vr(ldvr, *)
    lapwing_sggev3 = c_lapwing_sggev3(code(jobvl), code(jobvr), n, a, lda, b, ldb, alphar, alphai, &
        beta, vl, ldvl, vr, ldvr)
  end function
  integer(c_int) function lapwing_device_sggev3(jobvl, jobvr, n, a, lda, b, ldb, alphar, alphai, &
      beta, vl, ldvl, vr, ldvr)
    integer(c_int), intent(in) :: n, lda, ldb, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    type(c_ptr), intent(in) :: a, b, alphar, alphai, beta, vl, vr
    lapwing_device_sggev3 = c_lapwing_device_sggev3(code(jobvl), code(jobvr), n, a, lda, b, ldb, &
        alphar, alphai, beta, vl, ldvl, vr, ldvr)
  end function
  integer(c_int) function lapwing_dggev3(jobvl, jobvr, n, a, lda, b, ldb, alphar, alphai, beta, &
      vl, ldvl, vr, ldvr)
    integer(c_int), intent(in) :: n, lda, ldb, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *), alphar(*), alphai(*), beta(*), &
        vl(ldvl, *), vr(ldvr, *)
    lapwing_dggev3 = c_lapwing_dggev3(code(jobvl), code(jobvr), n, a, lda, b, ldb, alphar, alphai, &
        beta, vl, ldvl, vr, ldvr)
  end function
  integer(c_int) function lapwing_device_dggev3(jobvl, jobvr, n, a, lda, b, ldb, alphar, alphai, &
      beta, vl, ldvl, vr, ldvr)
    integer(c_int), intent(in) :: n, lda, ldb, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    type(c_ptr), intent(in) :: a, b, alphar, alphai, beta, vl, vr
    lapwing_device_dggev3 = c_lapwing_device_dggev3(code(jobvl), code(jobvr), n, a, lda, b, ldb, &
        alphar, alphai, beta, vl, ldvl, vr, ldvr)
  end function
  integer(c_int) function lapwing_cggev3(jobvl, jobvr, n, a, lda, b, ldb, alpha, beta, vl, ldvl, &
      vr, ldvr)
    integer(c_int), intent(in) :: n, lda, ldb, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *), alpha(*), beta(*), &
        vl(ldvl, *), vr(ldvr, *)
    lapwing_cggev3 = c_lapwing_cggev3(code(jobvl), code(jobvr), n, a, lda, b, ldb, alpha, beta, &
        vl, ldvl, vr, ldvr)
  end function
  integer(c_int) function lapwing_device_cggev3(jobvl, jobvr, n, a, lda, b, ldb, alpha, beta, vl, &
      ldvl, vr, ldvr)
    integer(c_int), intent(in) :: n, lda, ldb, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    type(c_ptr), intent(in) :: a, b, alpha, beta, vl, vr
    lapwing_device_cggev3 = c_lapwing_device_cggev3(code(jobvl), code(jobvr), n, a, lda, b, ldb, &
        alpha, beta, vl, ldvl, vr, ldvr)
  end function
  integer(c_int) function lapwing_zggev3(jobvl, jobvr, n, a, lda, b, ldb, alpha, beta, vl, ldvl, &
      vr, ldvr)
    integer(c_int), intent(in) :: n, lda, ldb, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *), alpha(*), beta(*), &
        vl(ldvl, *), vr(ldvr, *)
    lapwing_zggev3 = c_lapwing_zggev3(code(jobvl), code(jobvr), n, a, lda, b, ldb, alpha, beta, &
        vl, ldvl, vr, ldvr)
  end function
  integer(c_int) function lapwing_device_zggev3(jobvl, jobvr, n, a, lda, b, ldb, alpha, beta, vl, &
      ldvl, vr, ldvr)
    integer(c_int), intent(in) :: n, lda, ldb, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    type(c_ptr), intent(in) :: a, b, alpha, beta, vl, vr
    lapwing_device_zggev3 = c_lapwing_device_zggev3(code(jobvl), code(jobvr), n, a, lda, b, ldb, &
        alpha, beta, vl, ldvl, vr, ldvr)
  end function
  integer(c_int) function lapwing_sggevx(balanc, jobvl, jobvr, sense, n, a, lda, b, ldb, alphar, &
      alphai, beta, vl, ldvl, vr, ldvr, ilo, ihi, lscale, rscale, abnrm, bbnrm, rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldb, ldvl, ldvr
    character, intent(in) :: balanc, jobvl, jobvr, sense
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *), alphar(*), alphai(*), beta(*), &
        vl(ldvl, *), vr(ldvr, *), lscale(*), rscale(*), abnrm, bbnrm, rconde(*), rcondv(*)
    integer(c_int), intent(inout) :: ilo, ihi
    lapwing_sggevx = c_lapwing_sggevx(code(balanc), code(jobvl), code(jobvr), code(sense), n, a, &
        lda, b, ldb, alphar, alphai, beta, vl, ldvl, vr, ldvr, ilo, ihi, lscale, rscale, abnrm, &
        bbnrm, rconde, rcondv)
  end function
  integer(c_int) function lapwing_device_sggevx(balanc, jobvl, jobvr, sense, n, a, lda, b, ldb, &
      alphar, alphai, beta, vl, ldvl, vr, ldvr, ilo, ihi, lscale, rscale, abnrm, bbnrm, rconde, &
      rcondv)
    integer(c_int), intent(in) :: n, lda, ldb, ldvl, ldvr
    character, intent(in) :: balanc, jobvl, jobvr, sense
    type(c_ptr), intent(in) :: a, b, alphar, alphai, beta, vl, vr, ilo, ihi, lscale, rscale, &
        abnrm, bbnrm, rconde, rcondv
    lapwing_device_sggevx = c_lapwing_device_sggevx(code(balanc), code(jobvl), code(jobvr), &
        code(sense), n, a, lda, b, ldb, alphar, alphai, beta, vl, ldvl, vr, ldvr, ilo, ihi, &
        lscale, rscale, abnrm, bbnrm, rconde, rcondv)
  end function
  integer(c_int) function lapwing_dggevx(balanc, jobvl, jobvr, sense, n, a, lda, b, ldb, alphar, &
      alphai, beta, vl, ldvl, vr, ldvr, ilo, ihi, lscale, rscale, abnrm, bbnrm, rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldb, ldvl, ldvr
    character, intent(in) :: balanc, jobvl, jobvr, sense
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *), alphar(*), alphai(*), beta(*), &
        vl(ldvl, *), vr(ldvr, *), lscale(*), rscale(*), abnrm, bbnrm, rconde(*), rcondv(*)
    integer(c_int), intent(inout) :: ilo, ihi
    lapwing_dggevx = c_lapwing_dggevx(code(balanc), code(jobvl), code(jobvr), code(sense), n, a, &
        lda, b, ldb, alphar, alphai, beta, vl, ldvl, vr, ldvr, ilo, ihi, lscale, rscale, abnrm, &
        bbnrm, rconde, rcondv)
  end function
  integer(c_int) function lapwing_device_dggevx(balanc, jobvl, jobvr, sense, n, a, lda, b, ldb, &
      alphar, alphai, beta, vl, ldvl, vr, ldvr, ilo, ihi, lscale, rscale, abnrm, bbnrm, rconde, &
      rcondv)
    integer(c_int), intent(in) :: n, lda, ldb, ldvl, ldvr
    character, intent(in) :: balanc, jobvl, jobvr, sense
    type(c_ptr), intent(in) :: a, b, alphar, alphai, beta, vl, vr, ilo, ihi, lscale, rscale, &
        abnrm, bbnrm, rconde, rcondv
    lapwing_device_dggevx = c_lapwing_device_dggevx(code(balanc), code(jobvl), code(jobvr), &
        code(sense), n, a, lda, b, ldb, alphar, alphai, beta, vl, ldvl, vr, ldvr, ilo, ihi, &
        lscale, rscale, abnrm, bbnrm, rconde, rcondv)
  end function
  integer(c_int) function lapwing_cggevx(balanc, jobvl, jobvr, sense, n, a, lda, b, ldb, alpha, &
      beta, vl, ldvl, vr, ldvr, ilo, ihi, lscale, rscale, abnrm, bbnrm, rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldb, ldvl, ldvr
    character, intent(in) :: balanc, jobvl, jobvr, sense
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *), alpha(*), beta(*), &
        vl(ldvl, *), vr(ldvr, *)
    integer(c_int), intent(inout) :: ilo, ihi
    real(c_float), intent(inout) :: lscale(*), rscale(*), abnrm, bbnrm, rconde(*), rcondv(*)
    lapwing_cggevx = c_lapwing_cggevx(code(balanc), code(jobvl), code(jobvr), code(sense), n, a, &
        lda, b, ldb, alpha, beta, vl, ldvl, vr, ldvr, ilo, ihi, lscale, rscale, abnrm, bbnrm, &
        rconde, rcondv)
  end function
  integer(c_int) function lapwing_device_cggevx(balanc, jobvl, jobvr, sense, n, a, lda, b, ldb, &
      alpha, beta, vl, ldvl, vr, ldvr, ilo, ihi, lscale, rscale, abnrm, bbnrm, rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldb, ldvl, ldvr
    character, intent(in) :: balanc, jobvl, jobvr, sense
    type(c_ptr), intent(in) :: a, b, alpha, beta, vl, vr, ilo, ihi, lscale, rscale, abnrm, bbnrm, &
        rconde, rcondv
    lapwing_device_cggevx = c_lapwing_device_cggevx(code(balanc), code(jobvl), code(jobvr), &
        code(sense), n, a, lda, b, ldb, alpha, beta, vl, ldvl, vr, ldvr, ilo, ihi, lscale, rscale, &
        abnrm, bbnrm, rconde, rcondv)
  end function
  integer(c_int) function lapwing_zggevx(balanc, jobvl, jobvr, sense, n, a, lda, b, ldb, alpha, &
      beta, vl, ldvl, vr, ldvr, ilo, ihi, lscale, rscale, abnrm, bbnrm, rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldb, ldvl, ldvr
    character, intent(in) :: balanc, jobvl, jobvr, sense
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *), alpha(*), beta(*), &
        vl(ldvl, *), vr(ldvr, *)
    integer(c_int), intent(inout) :: ilo, ihi
    real(c_double), intent(inout) :: lscale(*), rscale(*), abnrm, bbnrm, rconde(*), rcondv(*)
    lapwing_zggevx = c_lapwing_zggevx(code(balanc), code(jobvl), code(jobvr), code(sense), n, a, &
        lda, b, ldb, alpha, beta, vl, ldvl, vr, ldvr, ilo, ihi, lscale, rscale, abnrm, bbnrm, &
        rconde, rcondv)
  end function
  integer(c_int) function lapwing_device_zggevx(balanc, jobvl, jobvr, sense, n, a, lda, b, ldb, &
      alpha, beta, vl, ldvl, vr, ldvr, ilo, ihi, lscale, rscale, abnrm, bbnrm, rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldb, ldvl, ldvr
    character, intent(in) :: balanc, jobvl, jobvr, sense
    type(c_ptr), intent(in) :: a, b, alpha, beta, vl, vr, ilo, ihi, lscale, rscale, abnrm, bbnrm, &
        rconde, rcondv
    lapwing_device_zggevx = c_lapwing_device_zggevx(code(balanc), code(jobvl), code(jobvr), &
        code(sense), n, a, lda, b, ldb, alpha, beta, vl, ldvl, vr, ldvr, ilo, ihi, lscale, rscale, &
        abnrm, bbnrm, rconde, rcondv)
  end function
  integer(c_int) function lapwing_sgges(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, &
      alphar, alphai, beta, vsl, ldvsl, vsr, ldvsr)
    integer(c_int), intent(in) :: n, lda, ldb, ldvsl, ldvsr
    character, intent(in) :: jobvsl, jobvsr, sort
    type(c_funptr), intent(in) :: selctg
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *), alphar(*), alphai(*), beta(*), &
        vsl(ldvsl, *), vsr(ldvsr, *)
    integer(c_int), intent(inout) :: sdim
    lapwing_sgges = c_lapwing_sgges(code(jobvsl), code(jobvsr), code(sort), selctg, n, a, lda, b, &
        ldb, sdim, alphar, alphai, beta, vsl, ldvsl, vsr, ldvsr)
  end function
  integer(c_int) function lapwing_device_sgges(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, &
      sdim, alphar, alphai, beta, vsl, ldvsl, vsr, ldvsr)
    integer(c_int), intent(in) :: n, lda, ldb, ldvsl, ldvsr
    character, intent(in) :: jobvsl, jobvsr, sort
    type(c_funptr), intent(in) :: selctg
    type(c_ptr), intent(in) :: a, b, sdim, alphar, alphai, beta, vsl, vsr
    lapwing_device_sgges = c_lapwing_device_sgges(code(jobvsl), code(jobvsr), code(sort), selctg, &
        n, a, lda, b, ldb, sdim, alphar, alphai, beta, vsl, ldvsl, vsr, ldvsr)
  end function
  integer(c_int) function lapwing_dgges(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, &
      alphar, alphai, beta, vsl, ldvsl, vsr, ldvsr)
    integer(c_int), intent(in) :: n, lda, ldb, ldvsl, ldvsr
    character, intent(in) :: jobvsl, jobvsr, sort
    type(c_funptr), intent(in) :: selctg
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *), alphar(*), alphai(*), beta(*), &
        vsl(ldvsl, *), vsr(ldvsr, *)
    integer(c_int), intent(inout) :: sdim
    lapwing_dgges = c_lapwing_dgges(code(jobvsl), code(jobvsr), code(sort), selctg, n, a, lda, b, &
        ldb, sdim, alphar, alphai, beta, vsl, ldvsl, vsr, ldvsr)
  end function
  integer(c_int) function lapwing_device_dgges(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, &
      sdim, alphar, alphai, beta, vsl, ldvsl, vsr, ldvsr)
    integer(c_int), intent(in) :: n, lda, ldb, ldvsl, ldvsr
    character, intent(in) :: jobvsl, jobvsr, sort
    type(c_funptr), intent(in) :: selctg
    type(c_ptr), intent(in) :: a, b, sdim, alphar, alphai, beta, vsl, vsr
    lapwing_device_dgges = c_lapwing_device_dgges(code(jobvsl), code(jobvsr), code(sort), selctg, &
        n, a, lda, b, ldb, sdim, alphar, alphai, beta, vsl, ldvsl, vsr, ldvsr)
  end function
  integer(c_int) function lapwing_cgges(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, &
      alpha, beta, vsl, ldvsl, vsr, ldvsr)
    integer(c_int), intent(in) :: n, lda, ldb, ldvsl, ldvsr
    character, intent(in) :: jobvsl, jobvsr, sort
    type(c_funptr), intent(in) :: selctg
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *), alpha(*), beta(*), &
        vsl(ldvsl, *), vsr(ldvsr, *)
    integer(c_int), intent(inout) :: sdim
    lapwing_cgges = c_lapwing_cgges(code(jobvsl), code(jobvsr), code(sort), selctg, n, a, lda, b, &
        ldb, sdim, alpha, beta, vsl, ldvsl, vsr, ldvsr)
  end function
  integer(c_int) function lapwing_device_cgges(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, &
      sdim, alpha, beta, vsl, ldvsl, vsr, ldvsr)
    integer(c_int), intent(in) :: n, lda, ldb, ldvsl, ldvsr
    character, intent(in) :: jobvsl, jobvsr, sort
    type(c_funptr), intent(in) :: selctg
    type(c_ptr), intent(in) :: a, b, sdim, alpha, beta, vsl, vsr
    lapwing_device_cgges = c_lapwing_device_cgges(code(jobvsl), code(jobvsr), code(sort), selctg, &
        n, a, lda, b, ldb, sdim, alpha, beta, vsl, ldvsl, vsr, ldvsr)
  end function
  integer(c_int) function lapwing_zgges(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, &
      alpha, beta, vsl, ldvsl, vsr, ldvsr)
    integer(c_int), intent(in) :: n, lda, ldb, ldvsl, ldvsr
    character, intent(in) :: jobvsl, jobvsr, sort
    type(c_funptr), intent(in) :: selctg
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *), alpha(*), beta(*), &
        vsl(ldvsl, *), vsr(ldvsr, *)
    integer(c_int), intent(inout) :: sdim
    lapwing_zgges = c_lapwing_zgges(code(jobvsl), code(jobvsr), code(sort), selctg, n, a, lda, b, &
        ldb, sdim, alpha, beta, vsl, ldvsl, vsr, ldvsr)
  end function
  integer(c_int) function lapwing_device_zgges(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, &
      sdim, alpha, beta, vsl, ldvsl, vsr, ldvsr)
    integer(c_int), intent(in) :: n, lda, ldb, ldvsl, ldvsr
    character, intent(in) :: jobvsl, jobvsr, sort
    type(c_funptr), intent(in) :: selctg
    type(c_ptr), intent(in) :: a, b, sdim, alpha, beta, vsl, vsr
    lapwing_device_zgges = c_lapwing_device_zgges(code(jobvsl), code(jobvsr), code(sort), selctg, &
        n, a, lda, b, ldb, sdim, alpha, beta, vsl, ldvsl, vsr, ldvsr)
  end function
  integer(c_int) function lapwing_sgges3(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, &
      alphar, alphai, beta, vsl, ldvsl, vsr, ldvsr)
    integer(c_int), intent(in) :: n, lda, ldb, ldvsl, ldvsr
    character, intent(in) :: jobvsl, jobvsr, sort
    type(c_funptr), intent(in) :: selctg
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *), alphar(*), alphai(*), beta(*), &
        vsl(ldvsl, *), vsr(ldvsr, *)
    integer(c_int), intent(inout) :: sdim
    lapwing_sgges3 = c_lapwing_sgges3(code(jobvsl), code(jobvsr), code(sort), selctg, n, a, lda, &
        b, ldb, sdim, alphar, alphai, beta, vsl, ldvsl, vsr, ldvsr)
  end function
  integer(c_int) function lapwing_device_sgges3(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, &
      sdim, alphar, alphai, beta, vsl, ldvsl, vsr, ldvsr)
    integer(c_int), intent(in) :: n, lda, ldb, ldvsl, ldvsr
    character, intent(in) :: jobvsl, jobvsr, sort
    type(c_funptr), intent(in) :: selctg
    type(c_ptr), intent(in) :: a, b, sdim, alphar, alphai, beta, vsl, vsr
    lapwing_device_sgges3 = c_lapwing_device_sgges3(code(jobvsl), code(jobvsr), code(sort), &
        selctg, n, a, lda, b, ldb, sdim, alphar, alphai, beta, vsl, ldvsl, vsr, ldvsr)
  end function
  integer(c_int) function lapwing_dgges3(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, &
      alphar, alphai, beta, vsl, ldvsl, vsr, ldvsr)
    integer(c_int), intent(in) :: n, lda, ldb, ldvsl, ldvsr
    character, intent(in) :: jobvsl, jobvsr, sort
    type(c_funptr), intent(in) :: selctg
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *), alphar(*), alphai(*), beta(*), &
        vsl(ldvsl, *), vsr(ldvsr, *)
    integer(c_int), intent(inout) :: sdim
    lapwing_dgges3 = c_lapwing_dgges3(code(jobvsl), code(jobvsr), code(sort), selctg, n, a, lda, &
        b, ldb, sdim, alphar, alphai, beta, vsl, ldvsl, vsr, ldvsr)
  end function
  integer(c_int) function lapwing_device_dgges3(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, &
      sdim, alphar, alphai, beta, vsl, ldvsl, vsr, ldvsr)
    integer(c_int), intent(in) :: n, lda, ldb, ldvsl, ldvsr
    character, intent(in) :: jobvsl, jobvsr, sort
    type(c_funptr), intent(in) :: selctg
    type(c_ptr), intent(in) :: a, b, sdim, alphar, alphai, beta, vsl, vsr
    lapwing_device_dgges3 = c_lapwing_device_dgges3(code(jobvsl), code(jobvsr), code(sort), &
        selctg, n, a, lda, b, ldb, sdim, alphar, alphai, beta, vsl, ldvsl, vsr, ldvsr)
  end function
  integer(c_int) function lapwing_cgges3(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, &
      alpha, beta, vsl, ldvsl, vsr, ldvsr)
    integer(c_int), intent(in) :: n, lda, ldb, ldvsl, ldvsr
    character, intent(in) :: jobvsl, jobvsr, sort
    type(c_funptr), intent(in) :: selctg
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *), alpha(*), beta(*), &
        vsl(ldvsl, *), vsr(ldvsr, *)
    integer(c_int), intent(inout) :: sdim
    lapwing_cgges3 = c_lapwing_cgges3(code(jobvsl), code(jobvsr), code(sort), selctg, n, a, lda, &
        b, ldb, sdim, alpha, beta, vsl, ldvsl, vsr, ldvsr)
  end function
  integer(c_int) function lapwing_device_cgges3(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, &
      sdim, alpha, beta, vsl, ldvsl, vsr, ldvsr)
    integer(c_int), intent(in) :: n, lda, ldb, ldvsl, ldvsr
    character, intent(in) :: jobvsl, jobvsr, sort
    type(c_funptr), intent(in) :: selctg
    type(c_ptr), intent(in) :: a, b, sdim, alpha, beta, vsl, vsr
    lapwing_device_cgges3 = c_lapwing_device_cgges3(code(jobvsl), code(jobvsr), code(sort), &
        selctg, n, a, lda, b, ldb, sdim, alpha, beta, vsl, ldvsl, vsr, ldvsr)
  end function
  integer(c_int) function lapwing_zgges3(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, &
      alpha, beta, vsl, ldvsl, vsr, ldvsr)
    integer(c_int), intent(in) :: n, lda, ldb, ldvsl, ldvsr
    character, intent(in) :: jobvsl, jobvsr, sort
    type(c_funptr), intent(in) :: selctg
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *), alpha(*), beta(*), &
        vsl(ldvsl, *), vsr(ldvsr, *)
    integer(c_int), intent(inout) :: sdim
    lapwing_zgges3 = c_lapwing_zgges3(code(jobvsl), code(jobvsr), code(sort), selctg, n, a, lda, &
        b, ldb, sdim, alpha, beta, vsl, ldvsl, vsr, ldvsr)
  end function
  integer(c_int) function lapwing_device_zgges3(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, &
      sdim, alpha, beta, vsl, ldvsl, vsr, ldvsr)
    integer(c_int), intent(in) :: n, lda, ldb, ldvsl, ldvsr
    character, intent(in) :: jobvsl, jobvsr, sort
    type(c_funptr), intent(in) :: selctg
    type(c_ptr), intent(in) :: a, b, sdim, alpha, beta, vsl, vsr
    lapwing_device_zgges3 = c_lapwing_device_zgges3(code(jobvsl), code(jobvsr), code(sort), &
        selctg, n, a, lda, b, ldb, sdim, alpha, beta, vsl, ldvsl, vsr, ldvsr)
  end function
  integer(c_int) function lapwing_sggesx(jobvsl, jobvsr, sort, selctg, sense, n, a, lda, b, ldb, &
      sdim, alphar, alphai, beta, vsl, ldvsl, vsr, ldvsr, rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldb, ldvsl, ldvsr
    character, intent(in) :: jobvsl, jobvsr, sort, sense
    type(c_funptr), intent(in) :: selctg
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *), alphar(*), alphai(*), beta(*), &
        vsl(ldvsl, *), vsr(ldvsr, *), rconde(*), rcondv(*)
    integer(c_int), intent(inout) :: sdim
    lapwing_sggesx = c_lapwing_sggesx(code(jobvsl), code(jobvsr), code(sort), selctg, code(sense), &
        n, a, lda, b, ldb, sdim, alphar, alphai, beta, vsl, ldvsl, vsr, ldvsr, rconde, rcondv)
  end function
  integer(c_int) function lapwing_device_sggesx(jobvsl, jobvsr, sort, selctg, sense, n, a, lda, b, &
      ldb, sdim, alphar, alphai, beta, vsl, ldvsl, vsr, ldvsr, rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldb, ldvsl, ldvsr
    character, intent(in) :: jobvsl, jobvsr, sort, sense
    type(c_funptr), intent(in) :: selctg
    type(c_ptr), intent(in) :: a, b, sdim, alphar, alphai, beta, vsl, vsr, rconde, rcondv
    lapwing_device_sggesx = c_lapwing_device_sggesx(code(jobvsl), code(jobvsr), code(sort), &
        selctg, code(sense), n, a, lda, b, ldb, sdim, alphar, alphai, beta, vsl, ldvsl, vsr, &
        ldvsr, rconde, rcondv)
  end function
  integer(c_int) function lapwing_dggesx(jobvsl, jobvsr, sort, selctg, sense, n, a, lda, b, ldb, &
      sdim, alphar, alphai, beta, vsl, ldvsl, vsr, ldvsr, rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldb, ldvsl, ldvsr
    character, intent(in) :: jobvsl, jobvsr, sort, sense
    type(c_funptr), intent(in) :: selctg
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *), alphar(*), alphai(*), beta(*), &
        vsl(ldvsl, *), vsr(ldvsr, *), rconde(*), rcondv(*)
    integer(c_int), intent(inout) :: sdim
    lapwing_dggesx = c_lapwing_dggesx(code(jobvsl), code(jobvsr), code(sort), selctg, code(sense), &
        n, a, lda, b, ldb, sdim, alphar, alphai, beta, vsl, ldvsl, vsr, ldvsr, rconde, rcondv)
  end function
  integer(c_int) function lapwing_device_dggesx(jobvsl, jobvsr, sort, selctg, sense, n, a, lda, b, &
      ldb, sdim, alphar, alphai, beta, vsl, ldvsl, vsr, ldvsr, rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldb, ldvsl, ldvsr
    character, intent(in) :: jobvsl, jobvsr, sort, sense
    type(c_funptr), intent(in) :: selctg
    type(c_ptr), intent(in) :: a, b, sdim, alphar, alphai, beta, vsl, vsr, rconde, rcondv
    lapwing_device_dggesx = c_lapwing_device_dggesx(code(jobvsl), code(jobvsr), code(sort), &
        selctg, code(sense), n, a, lda, b, ldb, sdim, alphar, alphai, beta, vsl, ldvsl, vsr, &
        ldvsr, rconde, rcondv)
  end function
  integer(c_int) function lapwing_cggesx(jobvsl, jobvsr, sort, selctg, sense, n, a, lda, b, ldb, &
      sdim, alpha, beta, vsl, ldvsl, vsr, ldvsr, rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldb, ldvsl, ldvsr
    character, intent(in) :: jobvsl, jobvsr, sort, sense
    type(c_funptr), intent(in) :: selctg
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *), alpha(*), beta(*), &
        vsl(ldvsl, *), vsr(ldvsr, *)
    integer(c_int), intent(inout) :: sdim
    real(c_float), intent(inout) :: rconde(*), rcondv(*)
    lapwing_cggesx = c_lapwing_cggesx(code(jobvsl), code(jobvsr), code(sort), selctg, code(sense), &
        n, a, lda, b, ldb, sdim, alpha, beta, vsl, ldvsl, vsr, ldvsr, rconde, rcondv)
  end function
  integer(c_int) function lapwing_device_cggesx(jobvsl, jobvsr, sort, selctg, sense, n, a, lda, b, &
      ldb, sdim, alpha, beta, vsl, ldvsl, vsr, ldvsr, rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldb, ldvsl, ldvsr
    character, intent(in) :: jobvsl, jobvsr, sort, sense
    type(c_funptr), intent(in) :: selctg
    type(c_ptr), intent(in) :: a, b, sdim, alpha, beta, vsl, vsr, rconde, rcondv
    lapwing_device_cggesx = c_lapwing_device_cggesx(code(jobvsl), code(jobvsr), code(sort), &
        selctg, code(sense), n, a, lda, b, ldb, sdim, alpha, beta, vsl, ldvsl, vsr, ldvsr, rconde, &
        rcondv)
  end function
  integer(c_int) function lapwing_zggesx(jobvsl, jobvsr, sort, selctg, sense, n, a, lda, b, ldb, &
      sdim, alpha, beta, vsl, ldvsl, vsr, ldvsr, rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldb, ldvsl, ldvsr
    character, intent(in) :: jobvsl, jobvsr, sort, sense
    type(c_funptr), intent(in) :: selctg
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *), alpha(*), beta(*), &
        vsl(ldvsl, *), vsr(ldvsr, *)
    integer(c_int), intent(inout) :: sdim
    real(c_double), intent(inout) :: rconde(*), rcondv(*)
    lapwing_zggesx = c_lapwing_zggesx(code(jobvsl), code(jobvsr), code(sort), selctg, code(sense), &
        n, a, lda, b, ldb, sdim, alpha, beta, vsl, ldvsl, vsr, ldvsr, rconde, rcondv)
  end function
  integer(c_int) function lapwing_device_zggesx(jobvsl, jobvsr, sort, selctg, sense, n, a, lda, b, &
      ldb, sdim, alpha, beta, vsl, ldvsl, vsr, ldvsr, rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldb, ldvsl, ldvsr
    character, intent(in) :: jobvsl, jobvsr, sort, sense
    type(c_funptr), intent(in) :: selctg
    type(c_ptr), intent(in) :: a, b, sdim, alpha, beta, vsl, vsr, rconde, rcondv
    lapwing_device_zggesx = c_lapwing_device_zggesx(code(jobvsl), code(jobvsr), code(sort), &
        selctg, code(sense), n, a, lda, b, ldb, sdim, alpha, beta, vsl, ldvsl, vsr, ldvsr, rconde, &
        rcondv)
  end function
  integer(c_int) function lapwing_sgghrd(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, &
      ldz)
    integer(c_int), intent(in) :: n, ilo, ihi, lda, ldb, ldq, ldz
    character, intent(in) :: compq, compz
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *), q(ldq, *), z(ldz, *)
    lapwing_sgghrd = c_lapwing_sgghrd(code(compq), code(compz), n, ilo, ihi, a, lda, b, ldb, q, &
        ldq, z, ldz)
  end function
  integer(c_int) function lapwing_device_sgghrd(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, &
      z, ldz)
    integer(c_int), intent(in) :: n, ilo, ihi, lda, ldb, ldq, ldz
    character, intent(in) :: compq, compz
    type(c_ptr), intent(in) :: a, b, q, z
    lapwing_device_sgghrd = c_lapwing_device_sgghrd(code(compq), code(compz), n, ilo, ihi, a, lda, &
        b, ldb, q, ldq, z, ldz)
  end function
  integer(c_int) function lapwing_dgghrd(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, &
      ldz)
    integer(c_int), intent(in) :: n, ilo, ihi, lda, ldb, ldq, ldz
    character, intent(in) :: compq, compz
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *), q(ldq, *), z(ldz, *)
    lapwing_dgghrd = c_lapwing_dgghrd(code(compq), code(compz), n, ilo, ihi, a, lda, b, ldb, q, &
        ldq, z, ldz)
  end function
  integer(c_int) function lapwing_device_dgghrd(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, &
      z, ldz)
    integer(c_int), intent(in) :: n, ilo, ihi, lda, ldb, ldq, ldz
    character, intent(in) :: compq, compz
    type(c_ptr), intent(in) :: a, b, q, z
    lapwing_device_dgghrd = c_lapwing_device_dgghrd(code(compq), code(compz), n, ilo, ihi, a, lda, &
        b, ldb, q, ldq, z, ldz)
  end function
  integer(c_int) function lapwing_cgghrd(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, &
      ldz)
    integer(c_int), intent(in) :: n, ilo, ihi, lda, ldb, ldq, ldz
    character, intent(in) :: compq, compz
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *), q(ldq, *), z(ldz, *)
    lapwing_cgghrd = c_lapwing_cgghrd(code(compq), code(compz), n, ilo, ihi, a, lda, b, ldb, q, &
        ldq, z, ldz)
  end function
  integer(c_int) function lapwing_device_cgghrd(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, &
      z, ldz)
    integer(c_int), intent(in) :: n, ilo, ihi, lda, ldb, ldq, ldz
    character, intent(in) :: compq, compz
    type(c_ptr), intent(in) :: a, b, q, z
    lapwing_device_cgghrd = c_lapwing_device_cgghrd(code(compq), code(compz), n, ilo, ihi, a, lda, &
        b, ldb, q, ldq, z, ldz)
  end function
  integer(c_int) function lapwing_zgghrd(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, &
      ldz)
    integer(c_int), intent(in) :: n, ilo, ihi, lda, ldb, ldq, ldz
    character, intent(in) :: compq, compz
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *), q(ldq, *), z(ldz, *)
    lapwing_zgghrd = c_lapwing_zgghrd(code(compq), code(compz), n, ilo, ihi, a, lda, b, ldb, q, &
        ldq, z, ldz)
  end function
  integer(c_int) function lapwing_device_zgghrd(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, &
      z, ldz)
    integer(c_int), intent(in) :: n, ilo, ihi, lda, ldb, ldq, ldz
    character, intent(in) :: compq, compz
    type(c_ptr), intent(in) :: a, b, q, z
    lapwing_device_zgghrd = c_lapwing_device_zgghrd(code(compq), code(compz), n, ilo, ihi, a, lda, &
        b, ldb, q, ldq, z, ldz)
  end function
  integer(c_int) function lapwing_sgghd3(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, &
      ldz)
    integer(c_int), intent(in) :: n, ilo, ihi, lda, ldb, ldq, ldz
    character, intent(in) :: compq, compz
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *), q(ldq, *), z(ldz, *)
    lapwing_sgghd3 = c_lapwing_sgghd3(code(compq), code(compz), n, ilo, ihi, a, lda, b, ldb, q, &
        ldq, z, ldz)
  end function
  integer(c_int) function lapwing_device_sgghd3(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, &
      z, ldz)
    integer(c_int), intent(in) :: n, ilo, ihi, lda, ldb, ldq, ldz
    character, intent(in) :: compq, compz
    type(c_ptr), intent(in) :: a, b, q, z
    lapwing_device_sgghd3 = c_lapwing_device_sgghd3(code(compq), code(compz), n, ilo, ihi, a, lda, &
        b, ldb, q, ldq, z, ldz)
  end function
  integer(c_int) function lapwing_dgghd3(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, &
      ldz)
    integer(c_int), intent(in) :: n, ilo, ihi, lda, ldb, ldq, ldz
    character, intent(in) :: compq, compz
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *), q(ldq, *), z(ldz, *)
    lapwing_dgghd3 = c_lapwing_dgghd3(code(compq), code(compz), n, ilo, ihi, a, lda, b, ldb, q, &
        ldq, z, ldz)
  end function
  integer(c_int) function lapwing_device_dgghd3(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, &
      z, ldz)
    integer(c_int), intent(in) :: n, ilo, ihi, lda, ldb, ldq, ldz
    character, intent(in) :: compq, compz
    type(c_ptr), intent(in) :: a, b, q, z
    lapwing_device_dgghd3 = c_lapwing_device_dgghd3(code(compq), code(compz), n, ilo, ihi, a, lda, &
        b, ldb, q, ldq, z, ldz)
  end function
  integer(c_int) function lapwing_cgghd3(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, &
      ldz)
    integer(c_int), intent(in) :: n, ilo, ihi, lda, ldb, ldq, ldz
    character, intent(in) :: compq, compz
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *), q(ldq, *), z(ldz, *)
    lapwing_cgghd3 = c_lapwing_cgghd3(code(compq), code(compz), n, ilo, ihi, a, lda, b, ldb, q, &
        ldq, z, ldz)
  end function
  integer(c_int) function lapwing_device_cgghd3(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, &
      z, ldz)
    integer(c_int), intent(in) :: n, ilo, ihi, lda, ldb, ldq, ldz
    character, intent(in) :: compq, compz
    type(c_ptr), intent(in) :: a, b, q, z
    lapwing_device_cgghd3 = c_lapwing_device_cgghd3(code(compq), code(compz), n, ilo, ihi, a, lda, &
        b, ldb, q, ldq, z, ldz)
  end function
  integer(c_int) function lapwing_zgghd3(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, &
      ldz)
    integer(c_int), intent(in) :: n, ilo, ihi, lda, ldb, ldq, ldz
    character, intent(in) :: compq, compz
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *), q(ldq, *), z(ldz, *)
    lapwing_zgghd3 = c_lapwing_zgghd3(code(compq), code(compz), n, ilo, ihi, a, lda, b, ldb, q, &
        ldq, z, ldz)
  end function
  integer(c_int) function lapwing_device_zgghd3(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, &
      z, ldz)
    integer(c_int), intent(in) :: n, ilo, ihi, lda, ldb, ldq, ldz
    character, intent(in) :: compq, compz
    type(c_ptr), intent(in) :: a, b, q, z
    lapwing_device_zgghd3 = c_lapwing_device_zgghd3(code(compq), code(compz), n, ilo, ihi, a, lda, &
        b, ldb, q, ldq, z, ldz)
  end function
  integer(c_int) function lapwing_shgeqz(job, compq, compz, n, ilo, ihi, h, ldh, t, ldt, alphar, &
      alphai, beta, q, ldq, z, ldz)
    integer(c_int), intent(in) :: n, ilo, ihi, ldh, ldt, ldq, ldz
    character, intent(in) :: job, compq, compz
    real(c_float), intent(inout) :: h(ldh, *), t(ldt, *), alphar(*), alphai(*), beta(*), &
        q(ldq, *), z(ldz, *)
    lapwing_shgeqz = c_lapwing_shgeqz(code(job), code(compq), code(compz), n, ilo, ihi, h, ldh, t, &
        ldt, alphar, alphai, beta, q, ldq, z, ldz)
  end function
  integer(c_int) function lapwing_device_shgeqz(job, compq, compz, n, ilo, ihi, h, ldh, t, ldt, &
      alphar, alphai, beta, q, ldq, z, ldz)
    integer(c_int), intent(in) :: n, ilo, ihi, ldh, ldt, ldq, ldz
    character, intent(in) :: job, compq, compz
    type(c_ptr), intent(in) :: h, t, alphar, alphai, beta, q, z
    lapwing_device_shgeqz = c_lapwing_device_shgeqz(code(job), code(compq), code(compz), n, ilo, &
        ihi, h, ldh, t, ldt, alphar, alphai, beta, q, ldq, z, ldz)
  end function
  integer(c_int) function lapwing_dhgeqz(job, compq, compz, n, ilo, ihi, h, ldh, t, ldt, alphar, &
      alphai, beta, q, ldq, z, ldz)
    integer(c_int), intent(in) :: n, ilo, ihi, ldh, ldt, ldq, ldz
    character, intent(in) :: job, compq, compz
    real(c_double), intent(inout) :: h(ldh, *), t(ldt, *), alphar(*), alphai(*), beta(*), &
        q(ldq, *), z(ldz, *)
    lapwing_dhgeqz = c_lapwing_dhgeqz(code(job), code(compq), code(compz), n, ilo, ihi, h, ldh, t, &
        ldt, alphar, alphai, beta, q, ldq, z, ldz)
  end function
  integer(c_int) function lapwing_device_dhgeqz(job, compq, compz, n, ilo, ihi, h, ldh, t, ldt, &
      alphar, alphai, beta, q, ldq, z, ldz)
    integer(c_int), intent(in) :: n, ilo, ihi, ldh, ldt, ldq, ldz
    character, intent(in) :: job, compq, compz
    type(c_ptr), intent(in) :: h, t, alphar, alphai, beta, q, z
    lapwing_device_dhgeqz = c_lapwing_device_dhgeqz(code(job), code(compq), code(compz), n, ilo, &
        ihi, h, ldh, t, ldt, alphar, alphai, beta, q, ldq, z, ldz)
  end function
  integer(c_int) function lapwing_chgeqz(job, compq, compz, n, ilo, ihi, h, ldh, t, ldt, alpha, &
      beta, q, ldq, z, ldz)
    integer(c_int), intent(in) :: n, ilo, ihi, ldh, ldt, ldq, ldz
    character, intent(in) :: job, compq, compz
    complex(c_float_complex), intent(inout) :: h(ldh, *), t(ldt, *), alpha(*), beta(*), q(ldq, *), &
        z(ldz, *)
    lapwing_chgeqz = c_lapwing_chgeqz(code(job), code(compq), code(compz), n, ilo, ihi, h, ldh, t, &
        ldt, alpha, beta, q, ldq, z, ldz)
  end function
  integer(c_int) function lapwing_device_chgeqz(job, compq, compz, n, ilo, ihi, h, ldh, t, ldt, &
      alpha, beta, q, ldq, z, ldz)
    integer(c_int), intent(in) :: n, ilo, ihi, ldh, ldt, ldq, ldz
    character, intent(in) :: job, compq, compz
    type(c_ptr), intent(in) :: h, t, alpha, beta, q, z
    lapwing_device_chgeqz = c_lapwing_device_chgeqz(code(job), code(compq), code(compz), n, ilo, &
        ihi, h, ldh, t, ldt, alpha, beta, q, ldq, z, ldz)
  end function
  integer(c_int) function lapwing_zhgeqz(job, compq, compz, n, ilo, ihi, h, ldh, t, ldt, alpha, &
      beta, q, ldq, z, ldz)
    integer(c_int), intent(in) :: n, ilo, ihi, ldh, ldt, ldq, ldz
    character, intent(in) :: job, compq, compz
    complex(c_double_complex), intent(inout) :: h(ldh, *), t(ldt, *), alpha(*), beta(*), &
        q(ldq, *), z(ldz, *)
    lapwing_zhgeqz = c_lapwing_zhgeqz(code(job), code(compq), code(compz), n, ilo, ihi, h, ldh, t, &
        ldt, alpha, beta, q, ldq, z, ldz)
  end function
  integer(c_int) function lapwing_device_zhgeqz(job, compq, compz, n, ilo, ihi, h, ldh, t, ldt, &
      alpha, beta, q, ldq, z, ldz)
    integer(c_int), intent(in) :: n, ilo, ihi, ldh, ldt, ldq, ldz
    character, intent(in) :: job, compq, compz
    type(c_ptr), intent(in) :: h, t, alpha, beta, q, z
    lapwing_device_zhgeqz = c_lapwing_device_zhgeqz(code(job), code(compq), code(compz), n, ilo, &
        ihi, h, ldh, t, ldt, alpha, beta, q, ldq, z, ldz)
  end function
  integer(c_int) function lapwing_stgevc(side, howmny, select, n, s, lds, p, ldp, vl, ldvl, vr, &
      ldvr, mm, m)
    integer(c_int), intent(in) :: n, lds, ldp, ldvl, ldvr, mm, select(*)
    character, intent(in) :: side, howmny
    real(c_float), intent(in) :: s(lds, *), p(ldp, *)
    real(c_float), intent(inout) :: vl(ldvl, *), vr(ldvr, *)
    integer(c_int), intent(inout) :: m
    lapwing_stgevc = c_lapwing_stgevc(code(side), code(howmny), select, n, s, lds, p, ldp, vl, &
        ldvl, vr, ldvr, mm, m)
  end function
  integer(c_int) function lapwing_device_stgevc(side, howmny, select, n, s, lds, p, ldp, vl, ldvl, &
      vr, ldvr, mm, m)
    integer(c_int), intent(in) :: n, lds, ldp, ldvl, ldvr, mm
    character, intent(in) :: side, howmny
    type(c_ptr), intent(in) :: select, s, p, vl, vr, m
    lapwing_device_stgevc = c_lapwing_device_stgevc(code(side), code(howmny), select, n, s, lds, &
        p, ldp, vl, ldvl, vr, ldvr, mm, m)
  end function
  integer(c_int) function lapwing_dtgevc(side, howmny, select, n, s, lds, p, ldp, vl, ldvl, vr, &
      ldvr, mm, m)
    integer(c_int), intent(in) :: n, lds, ldp, ldvl, ldvr, mm, select(*)
    character, intent(in) :: side, howmny
    real(c_double), intent(in) :: s(lds, *), p(ldp, *)
    real(c_double), intent(inout) :: vl(ldvl, *), vr(ldvr, *)
    integer(c_int), intent(inout) :: m
    lapwing_dtgevc = c_lapwing_dtgevc(code(side), code(howmny), select, n, s, lds, p, ldp, vl, &
        ldvl, vr, ldvr, mm, m)
  end function
  integer(c_int) function lapwing_device_dtgevc(side, howmny, select, n, s, lds, p, ldp, vl, ldvl, &
      vr, ldvr, mm, m)
    integer(c_int), intent(in) :: n, lds, ldp, ldvl, ldvr, mm
    character, intent(in) :: side, howmny
    type(c_ptr), intent(in) :: select, s, p, vl, vr, m
    lapwing_device_dtgevc = c_lapwing_device_dtgevc(code(side), code(howmny), select, n, s, lds, &
        p, ldp, vl, ldvl, vr, ldvr, mm, m)
  end function
  integer(c_int) function lapwing_ctgevc(side, howmny, select, n, s, lds, p, ldp, vl, ldvl, vr, &
      ldvr, mm, m)
    integer(c_int), intent(in) :: n, lds, ldp, ldvl, ldvr, mm, select(*)
    character, intent(in) :: side, howmny
    complex(c_float_complex), intent(in) :: s(lds, *), p(ldp, *)
    complex(c_float_complex), intent(inout) :: vl(ldvl, *), vr(ldvr, *)
    integer(c_int), intent(inout) :: m
    lapwing_ctgevc = c_lapwing_ctgevc(code(side), code(howmny), select, n, s, lds, p, ldp, vl, &
        ldvl, vr, ldvr, mm, m)
  end function
  integer(c_int) function lapwing_device_ctgevc(side, howmny, select, n, s, lds, p, ldp, vl, ldvl, &
      vr, ldvr, mm, m)
    integer(c_int), intent(in) :: n, lds, ldp, ldvl, ldvr, mm
    character, intent(in) :: side, howmny
    type(c_ptr), intent(in) :: select, s, p, vl, vr, m
    lapwing_device_ctgevc = c_lapwing_device_ctgevc(code(side), code(howmny), select, n, s, lds, &
        p, ldp, vl, ldvl, vr, ldvr, mm, m)
  end function
  integer(c_int) function lapwing_ztgevc(side, howmny, select, n, s, lds, p, ldp, vl, ldvl, vr, &
      ldvr, mm, m)
    integer(c_int), intent(in) :: n, lds, ldp, ldvl, ldvr, mm, select(*)
    character, intent(in) :: side, howmny
    complex(c_double_complex), intent(in) :: s(lds, *), p(ldp, *)
    complex(c_double_complex), intent(inout) :: vl(ldvl, *), vr(ldvr, *)
    integer(c_int), intent(inout) :: m
    lapwing_ztgevc = c_lapwing_ztgevc(code(side), code(howmny), select, n, s, lds, p, ldp, vl, &
        ldvl, vr, ldvr, mm, m)
  end function
  integer(c_int) function lapwing_device_ztgevc(side, howmny, select, n, s, lds, p, ldp, vl, ldvl, &
      vr, ldvr, mm, m)
    integer(c_int), intent(in) :: n, lds, ldp, ldvl, ldvr, mm
    character, intent(in) :: side, howmny
    type(c_ptr), intent(in) :: select, s, p, vl, vr, m
    lapwing_device_ztgevc = c_lapwing_device_ztgevc(code(side), code(howmny), select, n, s, lds, &
        p, ldp, vl, ldvl, vr, ldvr, mm, m)
  end function
  subroutine sggev_explicit(jobvl, jobvr, n, a, lda, b, ldb, alphar, alphai, beta, vl, ldvl, vr, &
      ldvr, info)
    integer(c_int), intent(in) :: n, lda, ldb, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *), alphar(*), alphai(*), beta(*), &
        vl(ldvl, *), vr(ldvr, *)
    integer, intent(out), optional :: info
    call report(lapwing_sggev(jobvl, jobvr, n, a, lda, b, ldb, alphar, alphai, beta, vl, ldvl, vr, &
        ldvr), info)
  end subroutine
  subroutine dggev_explicit(jobvl, jobvr, n, a, lda, b, ldb, alphar, alphai, beta, vl, ldvl, vr, &
      ldvr, info)
    integer(c_int), intent(in) :: n, lda, ldb, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *), alphar(*), alphai(*), beta(*), &
        vl(ldvl, *), vr(ldvr, *)
    integer, intent(out), optional :: info
    call report(lapwing_dggev(jobvl, jobvr, n, a, lda, b, ldb, alphar, alphai, beta, vl, ldvl, vr, &
        ldvr), info)
  end subroutine
  subroutine cggev_explicit(jobvl, jobvr, n, a, lda, b, ldb, alpha, beta, vl, ldvl, vr, ldvr, &
      info)
    integer(c_int), intent(in) :: n, lda, ldb, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *), alpha(*), beta(*), &
        vl(ldvl, *), vr(ldvr, *)
    integer, intent(out), optional :: info
    call report(lapwing_cggev(jobvl, jobvr, n, a, lda, b, ldb, alpha, beta, vl, ldvl, vr, &
        ldvr), info)
  end subroutine
  subroutine zggev_explicit(jobvl, jobvr, n, a, lda, b, ldb, alpha, beta, vl, ldvl, vr, ldvr, &
      info)
    integer(c_int), intent(in) :: n, lda, ldb, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *), alpha(*), beta(*), &
        vl(ldvl, *), vr(ldvr, *)
    integer, intent(out), optional :: info
    call report(lapwing_zggev(jobvl, jobvr, n, a, lda, b, ldb, alpha, beta, vl, ldvl, vr, &
        ldvr), info)
  end subroutine
  subroutine sggev3_explicit(jobvl, jobvr, n, a, lda, b, ldb, alphar, alphai, beta, vl, ldvl, vr, &
      ldvr, info)
    integer(c_int), intent(in) :: n, lda, ldb, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *), alphar(*), alphai(*), beta(*), &
        vl(ldvl, *), vr(ldvr, *)
    integer, intent(out), optional :: info
    call report(lapwing_sggev3(jobvl, jobvr, n, a, lda, b, ldb, alphar, alphai, beta, vl, ldvl, &
        vr, ldvr), info)
  end subroutine
  subroutine dggev3_explicit(jobvl, jobvr, n, a, lda, b, ldb, alphar, alphai, beta, vl, ldvl, vr, &
      ldvr, info)
    integer(c_int), intent(in) :: n, lda, ldb, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *), alphar(*), alphai(*), beta(*), &
        vl(ldvl, *), vr(ldvr, *)
    integer, intent(out), optional :: info
    call report(lapwing_dggev3(jobvl, jobvr, n, a, lda, b, ldb, alphar, alphai, beta, vl, ldvl, &
        vr, ldvr), info)
  end subroutine
  subroutine cggev3_explicit(jobvl, jobvr, n, a, lda, b, ldb, alpha, beta, vl, ldvl, vr, ldvr, &
      info)
    integer(c_int), intent(in) :: n, lda, ldb, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *), alpha(*), beta(*), &
        vl(ldvl, *), vr(ldvr, *)
    integer, intent(out), optional :: info
    call report(lapwing_cggev3(jobvl, jobvr, n, a, lda, b, ldb, alpha, beta, vl, ldvl, vr, &
        ldvr), info)
  end subroutine
  subroutine zggev3_explicit(jobvl, jobvr, n, a, lda, b, ldb, alpha, beta, vl, ldvl, vr, ldvr, &
      info)
    integer(c_int), intent(in) :: n, lda, ldb, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *), alpha(*), beta(*), &
        vl(ldvl, *), vr(ldvr, *)
    integer, intent(out), optional :: info
    call report(lapwing_zggev3(jobvl, jobvr, n, a, lda, b, ldb, alpha, beta, vl, ldvl, vr, &
        ldvr), info)
  end subroutine
  subroutine sggevx_explicit(balanc, jobvl, jobvr, sense, n, a, lda, b, ldb, alphar, alphai, beta, &
      vl, ldvl, vr, ldvr, ilo, ihi, lscale, rscale, abnrm, bbnrm, rconde, rcondv, info)
    integer(c_int), intent(in) :: n, lda, ldb, ldvl, ldvr
    character, intent(in) :: balanc, jobvl, jobvr, sense
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *), alphar(*), alphai(*), beta(*), &
        vl(ldvl, *), vr(ldvr, *), lscale(*), rscale(*), abnrm, bbnrm, rconde(*), rcondv(*)
    integer(c_int), intent(inout) :: ilo, ihi
    integer, intent(out), optional :: info
    call report(lapwing_sggevx(balanc, jobvl, jobvr, sense, n, a, lda, b, ldb, alphar, alphai, &
        beta, vl, ldvl, vr, ldvr, ilo, ihi, lscale, rscale, abnrm, bbnrm, rconde, rcondv), info)
  end subroutine
  subroutine dggevx_explicit(balanc, jobvl, jobvr, sense, n, a, lda, b, ldb, alphar, alphai, beta, &
      vl, ldvl, vr, ldvr, ilo, ihi, lscale, rscale, abnrm, bbnrm, rconde, rcondv, info)
    integer(c_int), intent(in) :: n, lda, ldb, ldvl, ldvr
    character, intent(in) :: balanc, jobvl, jobvr, sense
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *), alphar(*), alphai(*), beta(*), &
        vl(ldvl, *), vr(ldvr, *), lscale(*), rscale(*), abnrm, bbnrm, rconde(*), rcondv(*)
    integer(c_int), intent(inout) :: ilo, ihi
    integer, intent(out), optional :: info
    call report(lapwing_dggevx(balanc, jobvl, jobvr, sense, n, a, lda, b, ldb, alphar, alphai, &
        beta, vl, ldvl, vr, ldvr, ilo, ihi, lscale, rscale, abnrm, bbnrm, rconde, rcondv), info)
  end subroutine
  subroutine cggevx_explicit(balanc, jobvl, jobvr, sense, n, a, lda, b, ldb, alpha, beta, vl, &
      ldvl, vr, ldvr, ilo, ihi, lscale, rscale, abnrm, bbnrm, rconde, rcondv, info)
    integer(c_int), intent(in) :: n, lda, ldb, ldvl, ldvr
    character, intent(in) :: balanc, jobvl, jobvr, sense
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *), alpha(*), beta(*), &
        vl(ldvl, *), vr(ldvr, *)
    integer(c_int), intent(inout) :: ilo, ihi
    real(c_float), intent(inout) :: lscale(*), rscale(*), abnrm, bbnrm, rconde(*), rcondv(*)
    integer, intent(out), optional :: info
    call report(lapwing_cggevx(balanc, jobvl, jobvr, sense, n, a, lda, b, ldb, alpha, beta, vl, &
        ldvl, vr, ldvr, ilo, ihi, lscale, rscale, abnrm, bbnrm, rconde, rcondv), info)
  end subroutine
  subroutine zggevx_explicit(balanc, jobvl, jobvr, sense, n, a, lda, b, ldb, alpha, beta, vl, &
      ldvl, vr, ldvr, ilo, ihi, lscale, rscale, abnrm, bbnrm, rconde, rcondv, info)
    integer(c_int), intent(in) :: n, lda, ldb, ldvl, ldvr
    character, intent(in) :: balanc, jobvl, jobvr, sense
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *), alpha(*), beta(*), &
        vl(ldvl, *), vr(ldvr, *)
    integer(c_int), intent(inout) :: ilo, ihi
    real(c_double), intent(inout) :: lscale(*), rscale(*), abnrm, bbnrm, rconde(*), rcondv(*)
    integer, intent(out), optional :: info
    call report(lapwing_zggevx(balanc, jobvl, jobvr, sense, n, a, lda, b, ldb, alpha, beta, vl, &
        ldvl, vr, ldvr, ilo, ihi, lscale, rscale, abnrm, bbnrm, rconde, rcondv), info)
  end subroutine
  subroutine sgges_explicit(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alphar, alphai, &
      beta, vsl, ldvsl, vsr, ldvsr, info)
    integer(c_int), intent(in) :: n, lda, ldb, ldvsl, ldvsr
    character, intent(in) :: jobvsl, jobvsr, sort
    type(c_funptr), intent(in) :: selctg
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *), alphar(*), alphai(*), beta(*), &
        vsl(ldvsl, *), vsr(ldvsr, *)
    integer(c_int), intent(inout) :: sdim
    integer, intent(out), optional :: info
    call report(lapwing_sgges(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alphar, &
        alphai, beta, vsl, ldvsl, vsr, ldvsr), info)
  end subroutine
  subroutine dgges_explicit(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alphar, alphai, &
      beta, vsl, ldvsl, vsr, ldvsr, info)
    integer(c_int), intent(in) :: n, lda, ldb, ldvsl, ldvsr
    character, intent(in) :: jobvsl, jobvsr, sort
    type(c_funptr), intent(in) :: selctg
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *), alphar(*), alphai(*), beta(*), &
        vsl(ldvsl, *), vsr(ldvsr, *)
    integer(c_int), intent(inout) :: sdim
    integer, intent(out), optional :: info
    call report(lapwing_dgges(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alphar, &
        alphai, beta, vsl, ldvsl, vsr, ldvsr), info)
  end subroutine
  subroutine cgges_explicit(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alpha, beta, &
      vsl, ldvsl, vsr, ldvsr, info)
    integer(c_int), intent(in) :: n, lda, ldb, ldvsl, ldvsr
    character, intent(in) :: jobvsl, jobvsr, sort
    type(c_funptr), intent(in) :: selctg
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *), alpha(*), beta(*), &
        vsl(ldvsl, *), vsr(ldvsr, *)
    integer(c_int), intent(inout) :: sdim
    integer, intent(out), optional :: info
    call report(lapwing_cgges(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alpha, beta, &
        vsl, ldvsl, vsr, ldvsr), info)
  end subroutine
  subroutine zgges_explicit(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alpha, beta, &
      vsl, ldvsl, vsr, ldvsr, info)
    integer(c_int), intent(in) :: n, lda, ldb, ldvsl, ldvsr
    character, intent(in) :: jobvsl, jobvsr, sort
    type(c_funptr), intent(in) :: selctg
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *), alpha(*), beta(*), &
        vsl(ldvsl, *), vsr(ldvsr, *)
    integer(c_int), intent(inout) :: sdim
    integer, intent(out), optional :: info
    call report(lapwing_zgges(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alpha, beta, &
        vsl, ldvsl, vsr, ldvsr), info)
  end subroutine
  subroutine sgges3_explicit(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alphar, &
      alphai, beta, vsl, ldvsl, vsr, ldvsr, info)
    integer(c_int), intent(in) :: n, lda, ldb, ldvsl, ldvsr
    character, intent(in) :: jobvsl, jobvsr, sort
    type(c_funptr), intent(in) :: selctg
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *), alphar(*), alphai(*), beta(*), &
        vsl(ldvsl, *), vsr(ldvsr, *)
    integer(c_int), intent(inout) :: sdim
    integer, intent(out), optional :: info
    call report(lapwing_sgges3(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alphar, &
        alphai, beta, vsl, ldvsl, vsr, ldvsr), info)
  end subroutine
  subroutine dgges3_explicit(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alphar, &
      alphai, beta, vsl, ldvsl, vsr, ldvsr, info)
    integer(c_int), intent(in) :: n, lda, ldb, ldvsl, ldvsr
    character, intent(in) :: jobvsl, jobvsr, sort
    type(c_funptr), intent(in) :: selctg
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *), alphar(*), alphai(*), beta(*), &
        vsl(ldvsl, *), vsr(ldvsr, *)
    integer(c_int), intent(inout) :: sdim
    integer, intent(out), optional :: info
    call report(lapwing_dgges3(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alphar, &
        alphai, beta, vsl, ldvsl, vsr, ldvsr), info)
  end subroutine
  subroutine cgges3_explicit(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alpha, beta, &
      vsl, ldvsl, vsr, ldvsr, info)
    integer(c_int), intent(in) :: n, lda, ldb, ldvsl, ldvsr
    character, intent(in) :: jobvsl, jobvsr, sort
    type(c_funptr), intent(in) :: selctg
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *), alpha(*), beta(*), &
        vsl(ldvsl, *), vsr(ldvsr, *)
    integer(c_int), intent(inout) :: sdim
    integer, intent(out), optional :: info
    call report(lapwing_cgges3(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alpha, beta, &
        vsl, ldvsl, vsr, ldvsr), info)
  end subroutine
  subroutine zgges3_explicit(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alpha, beta, &
      vsl, ldvsl, vsr, ldvsr, info)
    integer(c_int), intent(in) :: n, lda, ldb, ldvsl, ldvsr
    character, intent(in) :: jobvsl, jobvsr, sort
    type(c_funptr), intent(in) :: selctg
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *), alpha(*), beta(*), &
        vsl(ldvsl, *), vsr(ldvsr, *)
    integer(c_int), intent(inout) :: sdim
    integer, intent(out), optional :: info
    call report(lapwing_zgges3(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alpha, beta, &
        vsl, ldvsl, vsr, ldvsr), info)
  end subroutine
  subroutine sggesx_explicit(jobvsl, jobvsr, sort, selctg, sense, n, a, lda, b, ldb, sdim, alphar, &
      alphai, beta, vsl, ldvsl, vsr, ldvsr, rconde, rcondv, info)
    integer(c_int), intent(in) :: n, lda, ldb, ldvsl, ldvsr
    character, intent(in) :: jobvsl, jobvsr, sort, sense
    type(c_funptr), intent(in) :: selctg
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *), alphar(*), alphai(*), beta(*), &
        vsl(ldvsl, *), vsr(ldvsr, *), rconde(*), rcondv(*)
    integer(c_int), intent(inout) :: sdim
    integer, intent(out), optional :: info
    call report(lapwing_sggesx(jobvsl, jobvsr, sort, selctg, sense, n, a, lda, b, ldb, sdim, &
        alphar, alphai, beta, vsl, ldvsl, vsr, ldvsr, rconde, rcondv), info)
  end subroutine
  subroutine dggesx_explicit(jobvsl, jobvsr, sort, selctg, sense, n, a, lda, b, ldb, sdim, alphar, &
      alphai, beta, vsl, ldvsl, vsr, ldvsr, rconde, rcondv, info)
    integer(c_int), intent(in) :: n, lda, ldb, ldvsl, ldvsr
    character, intent(in) :: jobvsl, jobvsr, sort, sense
    type(c_funptr), intent(in) :: selctg
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *), alphar(*), alphai(*), beta(*), &
        vsl(ldvsl, *), vsr(ldvsr, *), rconde(*), rcondv(*)
    integer(c_int), intent(inout) :: sdim
    integer, intent(out), optional :: info
    call report(lapwing_dggesx(jobvsl, jobvsr, sort, selctg, sense, n, a, lda, b, ldb, sdim, &
        alphar, alphai, beta, vsl, ldvsl, vsr, ldvsr, rconde, rcondv), info)
  end subroutine
  subroutine cggesx_explicit(jobvsl, jobvsr, sort, selctg, sense, n, a, lda, b, ldb, sdim, alpha, &
      beta, vsl, ldvsl, vsr, ldvsr, rconde, rcondv, info)
    integer(c_int), intent(in) :: n, lda, ldb, ldvsl, ldvsr
    character, intent(in) :: jobvsl, jobvsr, sort, sense
    type(c_funptr), intent(in) :: selctg
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *), alpha(*), beta(*), &
        vsl(ldvsl, *), vsr(ldvsr, *)
    integer(c_int), intent(inout) :: sdim
    real(c_float), intent(inout) :: rconde(*), rcondv(*)
    integer, intent(out), optional :: info
    call report(lapwing_cggesx(jobvsl, jobvsr, sort, selctg, sense, n, a, lda, b, ldb, sdim, &
        alpha, beta, vsl, ldvsl, vsr, ldvsr, rconde, rcondv), info)
  end subroutine
  subroutine zggesx_explicit(jobvsl, jobvsr, sort, selctg, sense, n, a, lda, b, ldb, sdim, alpha, &
      beta, vsl, ldvsl, vsr, ldvsr, rconde, rcondv, info)
    integer(c_int), intent(in) :: n, lda, ldb, ldvsl, ldvsr
    character, intent(in) :: jobvsl, jobvsr, sort, sense
    type(c_funptr), intent(in) :: selctg
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *), alpha(*), beta(*), &
        vsl(ldvsl, *), vsr(ldvsr, *)
    integer(c_int), intent(inout) :: sdim
    real(c_double), intent(inout) :: rconde(*), rcondv(*)
    integer, intent(out), optional :: info
    call report(lapwing_zggesx(jobvsl, jobvsr, sort, selctg, sense, n, a, lda, b, ldb, sdim, &
        alpha, beta, vsl, ldvsl, vsr, ldvsr, rconde, rcondv), info)
  end subroutine
  subroutine sgghrd_explicit(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, ldz, info)
    integer(c_int), intent(in) :: n, ilo, ihi, lda, ldb, ldq, ldz
    character, intent(in) :: compq, compz
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *), q(ldq, *), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_sgghrd(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, ldz), info)
  end subroutine
  subroutine dgghrd_explicit(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, ldz, info)
    integer(c_int), intent(in) :: n, ilo, ihi, lda, ldb, ldq, ldz
    character, intent(in) :: compq, compz
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *), q(ldq, *), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_dgghrd(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, ldz), info)
  end subroutine
  subroutine cgghrd_explicit(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, ldz, info)
    integer(c_int), intent(in) :: n, ilo, ihi, lda, ldb, ldq, ldz
    character, intent(in) :: compq, compz
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *), q(ldq, *), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_cgghrd(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, ldz), info)
  end subroutine
  subroutine zgghrd_explicit(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, ldz, info)
    integer(c_int), intent(in) :: n, ilo, ihi, lda, ldb, ldq, ldz
    character, intent(in) :: compq, compz
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *), q(ldq, *), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_zgghrd(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, ldz), info)
  end subroutine
  subroutine sgghd3_explicit(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, ldz, info)
    integer(c_int), intent(in) :: n, ilo, ihi, lda, ldb, ldq, ldz
    character, intent(in) :: compq, compz
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *), q(ldq, *), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_sgghd3(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, ldz), info)
  end subroutine
  subroutine dgghd3_explicit(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, ldz, info)
    integer(c_int), intent(in) :: n, ilo, ihi, lda, ldb, ldq, ldz
    character, intent(in) :: compq, compz
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *), q(ldq, *), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_dgghd3(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, ldz), info)
  end subroutine
  subroutine cgghd3_explicit(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, ldz, info)
    integer(c_int), intent(in) :: n, ilo, ihi, lda, ldb, ldq, ldz
    character, intent(in) :: compq, compz
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *), q(ldq, *), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_cgghd3(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, ldz), info)
  end subroutine
  subroutine zgghd3_explicit(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, ldz, info)
    integer(c_int), intent(in) :: n, ilo, ihi, lda, ldb, ldq, ldz
    character, intent(in) :: compq, compz
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *), q(ldq, *), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_zgghd3(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, ldz), info)
  end subroutine
  subroutine shgeqz_explicit(job, compq, compz, n, ilo, ihi, h, ldh, t, ldt, alphar, alphai, beta, &
      q, ldq, z, ldz, info)
    integer(c_int), intent(in) :: n, ilo, ihi, ldh, ldt, ldq, ldz
    character, intent(in) :: job, compq, compz
    real(c_float), intent(inout) :: h(ldh, *), t(ldt, *), alphar(*), alphai(*), beta(*), &
        q(ldq, *), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_shgeqz(job, compq, compz, n, ilo, ihi, h, ldh, t, ldt, alphar, alphai, &
        beta, q, ldq, z, ldz), info)
  end subroutine
  subroutine dhgeqz_explicit(job, compq, compz, n, ilo, ihi, h, ldh, t, ldt, alphar, alphai, beta, &
      q, ldq, z, ldz, info)
    integer(c_int), intent(in) :: n, ilo, ihi, ldh, ldt, ldq, ldz
    character, intent(in) :: job, compq, compz
    real(c_double), intent(inout) :: h(ldh, *), t(ldt, *), alphar(*), alphai(*), beta(*), &
        q(ldq, *), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_dhgeqz(job, compq, compz, n, ilo, ihi, h, ldh, t, ldt, alphar, alphai, &
        beta, q, ldq, z, ldz), info)
  end subroutine
  subroutine chgeqz_explicit(job, compq, compz, n, ilo, ihi, h, ldh, t, ldt, alpha, beta, q, ldq, &
      z, ldz, info)
    integer(c_int), intent(in) :: n, ilo, ihi, ldh, ldt, ldq, ldz
    character, intent(in) :: job, compq, compz
    complex(c_float_complex), intent(inout) :: h(ldh, *), t(ldt, *), alpha(*), beta(*), q(ldq, *), &
        z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_chgeqz(job, compq, compz, n, ilo, ihi, h, ldh, t, ldt, alpha, beta, q, &
        ldq, z, ldz), info)
  end subroutine
  subroutine zhgeqz_explicit(job, compq, compz, n, ilo, ihi, h, ldh, t, ldt, alpha, beta, q, ldq, &
      z, ldz, info)
    integer(c_int), intent(in) :: n, ilo, ihi, ldh, ldt, ldq, ldz
    character, intent(in) :: job, compq, compz
    complex(c_double_complex), intent(inout) :: h(ldh, *), t(ldt, *), alpha(*), beta(*), &
        q(ldq, *), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_zhgeqz(job, compq, compz, n, ilo, ihi, h, ldh, t, ldt, alpha, beta, q, &
        ldq, z, ldz), info)
  end subroutine
  subroutine stgevc_explicit(side, howmny, select, n, s, lds, p, ldp, vl, ldvl, vr, ldvr, mm, m, &
      info)
    integer(c_int), intent(in) :: n, lds, ldp, ldvl, ldvr, mm, select(*)
    character, intent(in) :: side, howmny
    real(c_float), intent(in) :: s(lds, *), p(ldp, *)
    real(c_float), intent(inout) :: vl(ldvl, *), vr(ldvr, *)
    integer(c_int), intent(inout) :: m
    integer, intent(out), optional :: info
    call report(lapwing_stgevc(side, howmny, select, n, s, lds, p, ldp, vl, ldvl, vr, ldvr, mm, &
        m), info)
  end subroutine
  subroutine dtgevc_explicit(side, howmny, select, n, s, lds, p, ldp, vl, ldvl, vr, ldvr, mm, m, &
      info)
    integer(c_int), intent(in) :: n, lds, ldp, ldvl, ldvr, mm, select(*)
    character, intent(in) :: side, howmny
    real(c_double), intent(in) :: s(lds, *), p(ldp, *)
    real(c_double), intent(inout) :: vl(ldvl, *), vr(ldvr, *)
    integer(c_int), intent(inout) :: m
    integer, intent(out), optional :: info
    call report(lapwing_dtgevc(side, howmny, select, n, s, lds, p, ldp, vl, ldvl, vr, ldvr, mm, &
        m), info)
  end subroutine
  subroutine ctgevc_explicit(side, howmny, select, n, s, lds, p, ldp, vl, ldvl, vr, ldvr, mm, m, &
      info)
    integer(c_int), intent(in) :: n, lds, ldp, ldvl, ldvr, mm, select(*)
    character, intent(in) :: side, howmny
    complex(c_float_complex), intent(in) :: s(lds, *), p(ldp, *)
    complex(c_float_complex), intent(inout) :: vl(ldvl, *), vr(ldvr, *)
    integer(c_int), intent(inout) :: m
    integer, intent(out), optional :: info
    call report(lapwing_ctgevc(side, howmny, select, n, s, lds, p, ldp, vl, ldvl, vr, ldvr, mm, &
        m), info)
  end subroutine
  subroutine ztgevc_explicit(side, howmny, select, n, s, lds, p, ldp, vl, ldvl, vr, ldvr, mm, m, &
      info)
    integer(c_int), intent(in) :: n, lds, ldp, ldvl, ldvr, mm, select(*)
    character, intent(in) :: side, howmny
    complex(c_double_complex), intent(in) :: s(lds, *), p(ldp, *)
    complex(c_double_complex), intent(inout) :: vl(ldvl, *), vr(ldvr, *)
    integer(c_int), intent(inout) :: m
    integer, intent(out), optional :: info
    call report(lapwing_ztgevc(side, howmny, select, n, s, lds, p, ldp, vl, ldvl, vr, ldvr, mm, &
        m), info)
  end subroutine
  subroutine stgsen_explicit(ijob, wantq, wantz, select, n, a, lda, b, ldb, alphar, alphai, beta, &
      q, ldq, z, ldz, m, pl, pr, dif, info)
    integer(c_int), intent(in) :: ijob, wantq, wantz, n, lda, ldb, ldq, ldz, select(*)
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *), alphar(*), alphai(*), beta(*), &
        q(ldq, *), z(ldz, *), pl, pr, dif(*)
    integer(c_int), intent(inout) :: m
    integer, intent(out), optional :: info
    call report(lapwing_stgsen(ijob, wantq, wantz, select, n, a, lda, b, ldb, alphar, alphai, &
        beta, q, ldq, z, ldz, m, pl, pr, dif), info)
  end subroutine
  subroutine dtgsen_explicit(ijob, wantq, wantz, select, n, a, lda, b, ldb, alphar, alphai, beta, &
      q, ldq, z, ldz, m, pl, pr, dif, info)
    integer(c_int), intent(in) :: ijob, wantq, wantz, n, lda, ldb, ldq, ldz, select(*)
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *), alphar(*), alphai(*), beta(*), &
        q(ldq, *), z(ldz, *), pl, pr, dif(*)
    integer(c_int), intent(inout) :: m
    integer, intent(out), optional :: info
    call report(lapwing_dtgsen(ijob, wantq, wantz, select, n, a, lda, b, ldb, alphar, alphai, &
        beta, q, ldq, z, ldz, m, pl, pr, dif), info)
  end subroutine
  subroutine ctgsen_explicit(ijob, wantq, wantz, select, n, a, lda, b, ldb, alpha, beta, q, ldq, &
      z, ldz, m, pl, pr, dif, info)
    integer(c_int), intent(in) :: ijob, wantq, wantz, n, lda, ldb, ldq, ldz, select(*)
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *), alpha(*), beta(*), q(ldq, *), &
        z(ldz, *)
    integer(c_int), intent(inout) :: m
    real(c_float), intent(inout) :: pl, pr, dif(*)
    integer, intent(out), optional :: info
    call report(lapwing_ctgsen(ijob, wantq, wantz, select, n, a, lda, b, ldb, alpha, beta, q, ldq, &
        z, ldz, m, pl, pr, dif), info)
  end subroutine
  subroutine ztgsen_explicit(ijob, wantq, wantz, select, n, a, lda, b, ldb, alpha, beta, q, ldq, &
      z, ldz, m, pl, pr, dif, info)
    integer(c_int), intent(in) :: ijob, wantq, wantz, n, lda, ldb, ldq, ldz, select(*)
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *), alpha(*), beta(*), &
        q(ldq, *), z(ldz, *)
    integer(c_int), intent(inout) :: m
    real(c_double), intent(inout) :: pl, pr, dif(*)
    integer, intent(out), optional :: info
    call report(lapwing_ztgsen(ijob, wantq, wantz, select, n, a, lda, b, ldb, alpha, beta, q, ldq, &
        z, ldz, m, pl, pr, dif), info)
  end subroutine
end module
