! Generated from src/api/tables by src/api/generate.py. Do not edit.
! Expert drivers and refinement. Programs use `lapwing`.
module lapwing_family_expert
  use, intrinsic :: iso_c_binding
  use lapwing_common
  implicit none
  private

  interface
    function c_lapwing_sgesvx(fact, trans, n, nrhs, a, lda, af, ldaf, ipiv, equed, r, c, b, ldb, &
        x, ldx, rcond, ferr, berr, rpivot) bind(c, name="lapwing_sgesvx")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: fact, trans
      real(c_float), intent(inout) :: a(lda, *), af(ldaf, *), r(*), c(*), b(ldb, *), x(ldx, *), &
          rcond, ferr(*), berr(*), rpivot
      integer(c_int), intent(inout) :: ipiv(*)
      character(kind=c_char), intent(inout) :: equed
      integer(c_int) :: c_lapwing_sgesvx
    end function
    function c_lapwing_device_sgesvx(fact, trans, n, nrhs, a, lda, af, ldaf, ipiv, equed, r, c, b, &
        ldb, x, ldx, rcond, ferr, berr, rpivot) bind(c, name="lapwing_device_sgesvx")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: fact, trans
      type(c_ptr), value :: a, af, ipiv, r, c, b, x, rcond, ferr, berr, rpivot
      character(kind=c_char), intent(inout) :: equed
      integer(c_int) :: c_lapwing_device_sgesvx
    end function
    function c_lapwing_dgesvx(fact, trans, n, nrhs, a, lda, af, ldaf, ipiv, equed, r, c, b, ldb, &
        x, ldx, rcond, ferr, berr, rpivot) bind(c, name="lapwing_dgesvx")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: fact, trans
      real(c_double), intent(inout) :: a(lda, *), af(ldaf, *), r(*), c(*), b(ldb, *), x(ldx, *), &
          rcond, ferr(*), berr(*), rpivot
      integer(c_int), intent(inout) :: ipiv(*)
      character(kind=c_char), intent(inout) :: equed
      integer(c_int) :: c_lapwing_dgesvx
    end function
    function c_lapwing_device_dgesvx(fact, trans, n, nrhs, a, lda, af, ldaf, ipiv, equed, r, c, b, &
        ldb, x, ldx, rcond, ferr, berr, rpivot) bind(c, name="lapwing_device_dgesvx")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: fact, trans
      type(c_ptr), value :: a, af, ipiv, r, c, b, x, rcond, ferr, berr, rpivot
      character(kind=c_char), intent(inout) :: equed
      integer(c_int) :: c_lapwing_device_dgesvx
    end function
    function c_lapwing_cgesvx(fact, trans, n, nrhs, a, lda, af, ldaf, ipiv, equed, r, c, b, ldb, &
        x, ldx, rcond, ferr, berr, rpivot) bind(c, name="lapwing_cgesvx")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: fact, trans
      complex(c_float_complex), intent(inout) :: a(lda, *), af(ldaf, *), b(ldb, *), x(ldx, *)
      integer(c_int), intent(inout) :: ipiv(*)
      character(kind=c_char), intent(inout) :: equed
      real(c_float), intent(inout) :: r(*), c(*), rcond, ferr(*), berr(*), rpivot
      integer(c_int) :: c_lapwing_cgesvx
    end function
    function c_lapwing_device_cgesvx(fact, trans, n, nrhs, a, lda, af, ldaf, ipiv, equed, r, c, b, &
        ldb, x, ldx, rcond, ferr, berr, rpivot) bind(c, name="lapwing_device_cgesvx")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: fact, trans
      type(c_ptr), value :: a, af, ipiv, r, c, b, x, rcond, ferr, berr, rpivot
      character(kind=c_char), intent(inout) :: equed
      integer(c_int) :: c_lapwing_device_cgesvx
    end function
    function c_lapwing_zgesvx(fact, trans, n, nrhs, a, lda, af, ldaf, ipiv, equed, r, c, b, ldb, &
        x, ldx, rcond, ferr, berr, rpivot) bind(c, name="lapwing_zgesvx")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: fact, trans
      complex(c_double_complex), intent(inout) :: a(lda, *), af(ldaf, *), b(ldb, *), x(ldx, *)
      integer(c_int), intent(inout) :: ipiv(*)
      character(kind=c_char), intent(inout) :: equed
      real(c_double), intent(inout) :: r(*), c(*), rcond, ferr(*), berr(*), rpivot
      integer(c_int) :: c_lapwing_zgesvx
    end function
    function c_lapwing_device_zgesvx(fact, trans, n, nrhs, a, lda, af, ldaf, ipiv, equed, r, c, b, &
        ldb, x, ldx, rcond, ferr, berr, rpivot) bind(c, name="lapwing_device_zgesvx")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: fact, trans
      type(c_ptr), value :: a, af, ipiv, r, c, b, x, rcond, ferr, berr, rpivot
      character(kind=c_char), intent(inout) :: equed
      integer(c_int) :: c_lapwing_device_zgesvx
    end function
    function c_lapwing_sgerfs(trans, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, &
        berr) bind(c, name="lapwing_sgerfs")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: trans
      real(c_float), intent(in) :: a(lda, *), af(ldaf, *), b(ldb, *)
      integer(c_int), intent(in) :: ipiv(*)
      real(c_float), intent(inout) :: x(ldx, *), ferr(*), berr(*)
      integer(c_int) :: c_lapwing_sgerfs
    end function
    function c_lapwing_device_sgerfs(trans, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, &
        berr) bind(c, name="lapwing_device_sgerfs")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: trans
      type(c_ptr), value :: a, af, ipiv, b, x, ferr, berr
      integer(c_int) :: c_lapwing_device_sgerfs
    end function
    function c_lapwing_dgerfs(trans, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, &
        berr) bind(c, name="lapwing_dgerfs")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: trans
      real(c_double), intent(in) :: a(lda, *), af(ldaf, *), b(ldb, *)
      integer(c_int), intent(in) :: ipiv(*)
      real(c_double), intent(inout) :: x(ldx, *), ferr(*), berr(*)
      integer(c_int) :: c_lapwing_dgerfs
    end function
    function c_lapwing_device_dgerfs(trans, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, &
        berr) bind(c, name="lapwing_device_dgerfs")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: trans
      type(c_ptr), value :: a, af, ipiv, b, x, ferr, berr
      integer(c_int) :: c_lapwing_device_dgerfs
    end function
    function c_lapwing_cgerfs(trans, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, &
        berr) bind(c, name="lapwing_cgerfs")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: trans
      complex(c_float_complex), intent(in) :: a(lda, *), af(ldaf, *), b(ldb, *)
      integer(c_int), intent(in) :: ipiv(*)
      complex(c_float_complex), intent(inout) :: x(ldx, *)
      real(c_float), intent(inout) :: ferr(*), berr(*)
      integer(c_int) :: c_lapwing_cgerfs
    end function
    function c_lapwing_device_cgerfs(trans, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, &
        berr) bind(c, name="lapwing_device_cgerfs")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: trans
      type(c_ptr), value :: a, af, ipiv, b, x, ferr, berr
      integer(c_int) :: c_lapwing_device_cgerfs
    end function
    function c_lapwing_zgerfs(trans, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, &
        berr) bind(c, name="lapwing_zgerfs")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: trans
      complex(c_double_complex), intent(in) :: a(lda, *), af(ldaf, *), b(ldb, *)
      integer(c_int), intent(in) :: ipiv(*)
      complex(c_double_complex), intent(inout) :: x(ldx, *)
      real(c_double), intent(inout) :: ferr(*), berr(*)
      integer(c_int) :: c_lapwing_zgerfs
    end function
    function c_lapwing_device_zgerfs(trans, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, &
        berr) bind(c, name="lapwing_device_zgerfs")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: trans
      type(c_ptr), value :: a, af, ipiv, b, x, ferr, berr
      integer(c_int) :: c_lapwing_device_zgerfs
    end function
    function c_lapwing_sposvx(fact, uplo, n, nrhs, a, lda, af, ldaf, equed, s, b, ldb, x, ldx, &
        rcond, ferr, berr) bind(c, name="lapwing_sposvx")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: fact, uplo
      real(c_float), intent(inout) :: a(lda, *), af(ldaf, *), s(*), b(ldb, *), x(ldx, *), rcond, &
          ferr(*), berr(*)
      character(kind=c_char), intent(inout) :: equed
      integer(c_int) :: c_lapwing_sposvx
    end function
    function c_lapwing_device_sposvx(fact, uplo, n, nrhs, a, lda, af, ldaf, equed, s, b, ldb, x, &
        ldx, rcond, ferr, berr) bind(c, name="lapwing_device_sposvx")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: fact, uplo
      type(c_ptr), value :: a, af, s, b, x, rcond, ferr, berr
      character(kind=c_char), intent(inout) :: equed
      integer(c_int) :: c_lapwing_device_sposvx
    end function
    function c_lapwing_dposvx(fact, uplo, n, nrhs, a, lda, af, ldaf, equed, s, b, ldb, x, ldx, &
        rcond, ferr, berr) bind(c, name="lapwing_dposvx")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: fact, uplo
      real(c_double), intent(inout) :: a(lda, *), af(ldaf, *), s(*), b(ldb, *), x(ldx, *), rcond, &
          ferr(*), berr(*)
      character(kind=c_char), intent(inout) :: equed
      integer(c_int) :: c_lapwing_dposvx
    end function
    function c_lapwing_device_dposvx(fact, uplo, n, nrhs, a, lda, af, ldaf, equed, s, b, ldb, x, &
        ldx, rcond, ferr, berr) bind(c, name="lapwing_device_dposvx")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: fact, uplo
      type(c_ptr), value :: a, af, s, b, x, rcond, ferr, berr
      character(kind=c_char), intent(inout) :: equed
      integer(c_int) :: c_lapwing_device_dposvx
    end function
    function c_lapwing_cposvx(fact, uplo, n, nrhs, a, lda, af, ldaf, equed, s, b, ldb, x, ldx, &
        rcond, ferr, berr) bind(c, name="lapwing_cposvx")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: fact, uplo
      complex(c_float_complex), intent(inout) :: a(lda, *), af(ldaf, *), b(ldb, *), x(ldx, *)
      character(kind=c_char), intent(inout) :: equed
      real(c_float), intent(inout) :: s(*), rcond, ferr(*), berr(*)
      integer(c_int) :: c_lapwing_cposvx
    end function
    function c_lapwing_device_cposvx(fact, uplo, n, nrhs, a, lda, af, ldaf, equed, s, b, ldb, x, &
        ldx, rcond, ferr, berr) bind(c, name="lapwing_device_cposvx")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: fact, uplo
      type(c_ptr), value :: a, af, s, b, x, rcond, ferr, berr
      character(kind=c_char), intent(inout) :: equed
      integer(c_int) :: c_lapwing_device_cposvx
    end function
    function c_lapwing_zposvx(fact, uplo, n, nrhs, a, lda, af, ldaf, equed, s, b, ldb, x, ldx, &
        rcond, ferr, berr) bind(c, name="lapwing_zposvx")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: fact, uplo
      complex(c_double_complex), intent(inout) :: a(lda, *), af(ldaf, *), b(ldb, *), x(ldx, *)
      character(kind=c_char), intent(inout) :: equed
      real(c_double), intent(inout) :: s(*), rcond, ferr(*), berr(*)
      integer(c_int) :: c_lapwing_zposvx
    end function
    function c_lapwing_device_zposvx(fact, uplo, n, nrhs, a, lda, af, ldaf, equed, s, b, ldb, x, &
        ldx, rcond, ferr, berr) bind(c, name="lapwing_device_zposvx")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: fact, uplo
      type(c_ptr), value :: a, af, s, b, x, rcond, ferr, berr
      character(kind=c_char), intent(inout) :: equed
      integer(c_int) :: c_lapwing_device_zposvx
    end function
    function c_lapwing_sporfs(uplo, n, nrhs, a, lda, af, ldaf, b, ldb, x, ldx, ferr, &
        berr) bind(c, name="lapwing_sporfs")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: uplo
      real(c_float), intent(in) :: a(lda, *), af(ldaf, *), b(ldb, *)
      real(c_float), intent(inout) :: x(ldx, *), ferr(*), berr(*)
      integer(c_int) :: c_lapwing_sporfs
    end function
    function c_lapwing_device_sporfs(uplo, n, nrhs, a, lda, af, ldaf, b, ldb, x, ldx, ferr, &
        berr) bind(c, name="lapwing_device_sporfs")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, af, b, x, ferr, berr
      integer(c_int) :: c_lapwing_device_sporfs
    end function
    function c_lapwing_dporfs(uplo, n, nrhs, a, lda, af, ldaf, b, ldb, x, ldx, ferr, &
        berr) bind(c, name="lapwing_dporfs")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: uplo
      real(c_double), intent(in) :: a(lda, *), af(ldaf, *), b(ldb, *)
      real(c_double), intent(inout) :: x(ldx, *), ferr(*), berr(*)
      integer(c_int) :: c_lapwing_dporfs
    end function
    function c_lapwing_device_dporfs(uplo, n, nrhs, a, lda, af, ldaf, b, ldb, x, ldx, ferr, &
        berr) bind(c, name="lapwing_device_dporfs")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, af, b, x, ferr, berr
      integer(c_int) :: c_lapwing_device_dporfs
    end function
    function c_lapwing_cporfs(uplo, n, nrhs, a, lda, af, ldaf, b, ldb, x, ldx, ferr, &
        berr) bind(c, name="lapwing_cporfs")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(in) :: a(lda, *), af(ldaf, *), b(ldb, *)
      complex(c_float_complex), intent(inout) :: x(ldx, *)
      real(c_float), intent(inout) :: ferr(*), berr(*)
      integer(c_int) :: c_lapwing_cporfs
    end function
    function c_lapwing_device_cporfs(uplo, n, nrhs, a, lda, af, ldaf, b, ldb, x, ldx, ferr, &
        berr) bind(c, name="lapwing_device_cporfs")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, af, b, x, ferr, berr
      integer(c_int) :: c_lapwing_device_cporfs
    end function
    function c_lapwing_zporfs(uplo, n, nrhs, a, lda, af, ldaf, b, ldb, x, ldx, ferr, &
        berr) bind(c, name="lapwing_zporfs")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(in) :: a(lda, *), af(ldaf, *), b(ldb, *)
      complex(c_double_complex), intent(inout) :: x(ldx, *)
      real(c_double), intent(inout) :: ferr(*), berr(*)
      integer(c_int) :: c_lapwing_zporfs
    end function
    function c_lapwing_device_zporfs(uplo, n, nrhs, a, lda, af, ldaf, b, ldb, x, ldx, ferr, &
        berr) bind(c, name="lapwing_device_zporfs")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, af, b, x, ferr, berr
      integer(c_int) :: c_lapwing_device_zporfs
    end function
    function c_lapwing_ssysvx(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, rcond, &
        ferr, berr) bind(c, name="lapwing_ssysvx")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: fact, uplo
      real(c_float), intent(in) :: a(lda, *), b(ldb, *)
      real(c_float), intent(inout) :: af(ldaf, *), x(ldx, *), rcond, ferr(*), berr(*)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_ssysvx
    end function
    function c_lapwing_device_ssysvx(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, &
        rcond, ferr, berr) bind(c, name="lapwing_device_ssysvx")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: fact, uplo
      type(c_ptr), value :: a, af, ipiv, b, x, rcond, ferr, berr
      integer(c_int) :: c_lapwing_device_ssysvx
    end function
    function c_lapwing_dsysvx(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, rcond, &
        ferr, berr) bind(c, name="lapwing_dsysvx")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: fact, uplo
      real(c_double), intent(in) :: a(lda, *), b(ldb, *)
      real(c_double), intent(inout) :: af(ldaf, *), x(ldx, *), rcond, ferr(*), berr(*)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_dsysvx
    end function
    function c_lapwing_device_dsysvx(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, &
        rcond, ferr, berr) bind(c, name="lapwing_device_dsysvx")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: fact, uplo
      type(c_ptr), value :: a, af, ipiv, b, x, rcond, ferr, berr
      integer(c_int) :: c_lapwing_device_dsysvx
    end function
    function c_lapwing_csysvx(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, rcond, &
        ferr, berr) bind(c, name="lapwing_csysvx")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: fact, uplo
      complex(c_float_complex), intent(in) :: a(lda, *), b(ldb, *)
      complex(c_float_complex), intent(inout) :: af(ldaf, *), x(ldx, *)
      integer(c_int), intent(inout) :: ipiv(*)
      real(c_float), intent(inout) :: rcond, ferr(*), berr(*)
      integer(c_int) :: c_lapwing_csysvx
    end function
    function c_lapwing_device_csysvx(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, &
        rcond, ferr, berr) bind(c, name="lapwing_device_csysvx")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: fact, uplo
      type(c_ptr), value :: a, af, ipiv, b, x, rcond, ferr, berr
      integer(c_int) :: c_lapwing_device_csysvx
    end function
    function c_lapwing_zsysvx(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, rcond, &
        ferr, berr) bind(c, name="lapwing_zsysvx")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: fact, uplo
      complex(c_double_complex), intent(in) :: a(lda, *), b(ldb, *)
      complex(c_double_complex), intent(inout) :: af(ldaf, *), x(ldx, *)
      integer(c_int), intent(inout) :: ipiv(*)
      real(c_double), intent(inout) :: rcond, ferr(*), berr(*)
      integer(c_int) :: c_lapwing_zsysvx
    end function
    function c_lapwing_device_zsysvx(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, &
        rcond, ferr, berr) bind(c, name="lapwing_device_zsysvx")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: fact, uplo
      type(c_ptr), value :: a, af, ipiv, b, x, rcond, ferr, berr
      integer(c_int) :: c_lapwing_device_zsysvx
    end function
    function c_lapwing_ssyrfs(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, &
        berr) bind(c, name="lapwing_ssyrfs")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: uplo
      real(c_float), intent(in) :: a(lda, *), af(ldaf, *), b(ldb, *)
      integer(c_int), intent(in) :: ipiv(*)
      real(c_float), intent(inout) :: x(ldx, *), ferr(*), berr(*)
      integer(c_int) :: c_lapwing_ssyrfs
    end function
    function c_lapwing_device_ssyrfs(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, &
        berr) bind(c, name="lapwing_device_ssyrfs")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, af, ipiv, b, x, ferr, berr
      integer(c_int) :: c_lapwing_device_ssyrfs
    end function
    function c_lapwing_dsyrfs(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, &
        berr) bind(c, name="lapwing_dsyrfs")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: uplo
      real(c_double), intent(in) :: a(lda, *), af(ldaf, *), b(ldb, *)
      integer(c_int), intent(in) :: ipiv(*)
      real(c_double), intent(inout) :: x(ldx, *), ferr(*), berr(*)
      integer(c_int) :: c_lapwing_dsyrfs
    end function
    function c_lapwing_device_dsyrfs(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, &
        berr) bind(c, name="lapwing_device_dsyrfs")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, af, ipiv, b, x, ferr, berr
      integer(c_int) :: c_lapwing_device_dsyrfs
    end function
    function c_lapwing_csyrfs(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, &
        berr) bind(c, name="lapwing_csyrfs")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(in) :: a(lda, *), af(ldaf, *), b(ldb, *)
      integer(c_int), intent(in) :: ipiv(*)
      complex(c_float_complex), intent(inout) :: x(ldx, *)
      real(c_float), intent(inout) :: ferr(*), berr(*)
      integer(c_int) :: c_lapwing_csyrfs
    end function
    function c_lapwing_device_csyrfs(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, &
        berr) bind(c, name="lapwing_device_csyrfs")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, af, ipiv, b, x, ferr, berr
      integer(c_int) :: c_lapwing_device_csyrfs
    end function
    function c_lapwing_zsyrfs(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, &
        berr) bind(c, name="lapwing_zsyrfs")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(in) :: a(lda, *), af(ldaf, *), b(ldb, *)
      integer(c_int), intent(in) :: ipiv(*)
      complex(c_double_complex), intent(inout) :: x(ldx, *)
      real(c_double), intent(inout) :: ferr(*), berr(*)
      integer(c_int) :: c_lapwing_zsyrfs
    end function
    function c_lapwing_device_zsyrfs(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, &
        berr) bind(c, name="lapwing_device_zsyrfs")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, af, ipiv, b, x, ferr, berr
      integer(c_int) :: c_lapwing_device_zsyrfs
    end function
    function c_lapwing_chesvx(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, rcond, &
        ferr, berr) bind(c, name="lapwing_chesvx")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: fact, uplo
      complex(c_float_complex), intent(in) :: a(lda, *), b(ldb, *)
      complex(c_float_complex), intent(inout) :: af(ldaf, *), x(ldx, *)
      integer(c_int), intent(inout) :: ipiv(*)
      real(c_float), intent(inout) :: rcond, ferr(*), berr(*)
      integer(c_int) :: c_lapwing_chesvx
    end function
    function c_lapwing_device_chesvx(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, &
        rcond, ferr, berr) bind(c, name="lapwing_device_chesvx")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: fact, uplo
      type(c_ptr), value :: a, af, ipiv, b, x, rcond, ferr, berr
      integer(c_int) :: c_lapwing_device_chesvx
    end function
    function c_lapwing_zhesvx(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, rcond, &
        ferr, berr) bind(c, name="lapwing_zhesvx")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: fact, uplo
      complex(c_double_complex), intent(in) :: a(lda, *), b(ldb, *)
      complex(c_double_complex), intent(inout) :: af(ldaf, *), x(ldx, *)
      integer(c_int), intent(inout) :: ipiv(*)
      real(c_double), intent(inout) :: rcond, ferr(*), berr(*)
      integer(c_int) :: c_lapwing_zhesvx
    end function
    function c_lapwing_device_zhesvx(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, &
        rcond, ferr, berr) bind(c, name="lapwing_device_zhesvx")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: fact, uplo
      type(c_ptr), value :: a, af, ipiv, b, x, rcond, ferr, berr
      integer(c_int) :: c_lapwing_device_zhesvx
    end function
    function c_lapwing_cherfs(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, &
        berr) bind(c, name="lapwing_cherfs")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(in) :: a(lda, *), af(ldaf, *), b(ldb, *)
      integer(c_int), intent(in) :: ipiv(*)
      complex(c_float_complex), intent(inout) :: x(ldx, *)
      real(c_float), intent(inout) :: ferr(*), berr(*)
      integer(c_int) :: c_lapwing_cherfs
    end function
    function c_lapwing_device_cherfs(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, &
        berr) bind(c, name="lapwing_device_cherfs")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, af, ipiv, b, x, ferr, berr
      integer(c_int) :: c_lapwing_device_cherfs
    end function
    function c_lapwing_zherfs(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, &
        berr) bind(c, name="lapwing_zherfs")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(in) :: a(lda, *), af(ldaf, *), b(ldb, *)
      integer(c_int), intent(in) :: ipiv(*)
      complex(c_double_complex), intent(inout) :: x(ldx, *)
      real(c_double), intent(inout) :: ferr(*), berr(*)
      integer(c_int) :: c_lapwing_zherfs
    end function
    function c_lapwing_device_zherfs(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, &
        berr) bind(c, name="lapwing_device_zherfs")
      import
      integer(c_int), value :: n, nrhs, lda, ldaf, ldb, ldx
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, af, ipiv, b, x, ferr, berr
      integer(c_int) :: c_lapwing_device_zherfs
    end function
  end interface

  public :: lapwing_sgesvx, lapwing_dgesvx, lapwing_cgesvx, lapwing_zgesvx, lapwing_device_sgesvx, &
      lapwing_device_dgesvx, lapwing_device_cgesvx, lapwing_device_zgesvx
  public :: lapwing_gesvx
  interface lapwing_gesvx
    module procedure sgesvx_explicit, dgesvx_explicit, cgesvx_explicit, zgesvx_explicit
  end interface
  public :: lapwing_sgerfs, lapwing_dgerfs, lapwing_cgerfs, lapwing_zgerfs, lapwing_device_sgerfs, &
      lapwing_device_dgerfs, lapwing_device_cgerfs, lapwing_device_zgerfs
  public :: lapwing_gerfs
  interface lapwing_gerfs
    module procedure sgerfs_explicit, dgerfs_explicit, cgerfs_explicit, zgerfs_explicit
  end interface
  public :: lapwing_sposvx, lapwing_dposvx, lapwing_cposvx, lapwing_zposvx, lapwing_device_sposvx, &
      lapwing_device_dposvx, lapwing_device_cposvx, lapwing_device_zposvx
  public :: lapwing_posvx
  interface lapwing_posvx
    module procedure sposvx_explicit, dposvx_explicit, cposvx_explicit, zposvx_explicit
  end interface
  public :: lapwing_sporfs, lapwing_dporfs, lapwing_cporfs, lapwing_zporfs, lapwing_device_sporfs, &
      lapwing_device_dporfs, lapwing_device_cporfs, lapwing_device_zporfs
  public :: lapwing_porfs
  interface lapwing_porfs
    module procedure sporfs_explicit, dporfs_explicit, cporfs_explicit, zporfs_explicit
  end interface
  public :: lapwing_ssysvx, lapwing_dsysvx, lapwing_csysvx, lapwing_zsysvx, lapwing_device_ssysvx, &
      lapwing_device_dsysvx, lapwing_device_csysvx, lapwing_device_zsysvx
  public :: lapwing_sysvx
  interface lapwing_sysvx
    module procedure ssysvx_explicit, dsysvx_explicit, csysvx_explicit, zsysvx_explicit
  end interface
  public :: lapwing_ssyrfs, lapwing_dsyrfs, lapwing_csyrfs, lapwing_zsyrfs, lapwing_device_ssyrfs, &
      lapwing_device_dsyrfs, lapwing_device_csyrfs, lapwing_device_zsyrfs
  public :: lapwing_syrfs
  interface lapwing_syrfs
    module procedure ssyrfs_explicit, dsyrfs_explicit, csyrfs_explicit, zsyrfs_explicit
  end interface
  public :: lapwing_chesvx, lapwing_zhesvx, lapwing_device_chesvx, lapwing_device_zhesvx
  public :: lapwing_hesvx
  interface lapwing_hesvx
    module procedure chesvx_explicit, zhesvx_explicit
  end interface
  public :: lapwing_cherfs, lapwing_zherfs, lapwing_device_cherfs, lapwing_device_zherfs
  public :: lapwing_herfs
  interface lapwing_herfs
    module procedure cherfs_explicit, zherfs_explicit
  end interface

contains

  integer(c_int) function lapwing_sgesvx(fact, trans, n, nrhs, a, lda, af, ldaf, ipiv, equed, r, &
      c, b, ldb, x, ldx, rcond, ferr, berr, rpivot)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: fact, trans
    real(c_float), intent(inout) :: a(lda, *), af(ldaf, *), r(*), c(*), b(ldb, *), x(ldx, *), &
        rcond, ferr(*), berr(*), rpivot
    integer(c_int), intent(inout) :: ipiv(*)
    character(kind=c_char), intent(inout) :: equed
    lapwing_sgesvx = c_lapwing_sgesvx(code(fact), code(trans), n, nrhs, a, lda, af, ldaf, ipiv, &
        equed, r, c, b, ldb, x, ldx, rcond, ferr, berr, rpivot)
  end function
  integer(c_int) function lapwing_device_sgesvx(fact, trans, n, nrhs, a, lda, af, ldaf, ipiv, &
      equed, r, c, b, ldb, x, ldx, rcond, ferr, berr, rpivot)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: fact, trans
    type(c_ptr), intent(in) :: a, af, ipiv, r, c, b, x, rcond, ferr, berr, rpivot
    character(kind=c_char), intent(inout) :: equed
    lapwing_device_sgesvx = c_lapwing_device_sgesvx(code(fact), code(trans), n, nrhs, a, lda, af, &
        ldaf, ipiv, equed, r, c, b, ldb, x, ldx, rcond, ferr, berr, rpivot)
  end function
  integer(c_int) function lapwing_dgesvx(fact, trans, n, nrhs, a, lda, af, ldaf, ipiv, equed, r, &
      c, b, ldb, x, ldx, rcond, ferr, berr, rpivot)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: fact, trans
    real(c_double), intent(inout) :: a(lda, *), af(ldaf, *), r(*), c(*), b(ldb, *), x(ldx, *), &
        rcond, ferr(*), berr(*), rpivot
    integer(c_int), intent(inout) :: ipiv(*)
    character(kind=c_char), intent(inout) :: equed
    lapwing_dgesvx = c_lapwing_dgesvx(code(fact), code(trans), n, nrhs, a, lda, af, ldaf, ipiv, &
        equed, r, c, b, ldb, x, ldx, rcond, ferr, berr, rpivot)
  end function
  integer(c_int) function lapwing_device_dgesvx(fact, trans, n, nrhs, a, lda, af, ldaf, ipiv, &
      equed, r, c, b, ldb, x, ldx, rcond, ferr, berr, rpivot)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: fact, trans
    type(c_ptr), intent(in) :: a, af, ipiv, r, c, b, x, rcond, ferr, berr, rpivot
    character(kind=c_char), intent(inout) :: equed
    lapwing_device_dgesvx = c_lapwing_device_dgesvx(code(fact), code(trans), n, nrhs, a, lda, af, &
        ldaf, ipiv, equed, r, c, b, ldb, x, ldx, rcond, ferr, berr, rpivot)
  end function
  integer(c_int) function lapwing_cgesvx(fact, trans, n, nrhs, a, lda, af, ldaf, ipiv, equed, r, &
      c, b, ldb, x, ldx, rcond, ferr, berr, rpivot)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: fact, trans
    complex(c_float_complex), intent(inout) :: a(lda, *), af(ldaf, *), b(ldb, *), x(ldx, *)
    integer(c_int), intent(inout) :: ipiv(*)
    character(kind=c_char), intent(inout) :: equed
    real(c_float), intent(inout) :: r(*), c(*), rcond, ferr(*), berr(*), rpivot
    lapwing_cgesvx = c_lapwing_cgesvx(code(fact), code(trans), n, nrhs, a, lda, af, ldaf, ipiv, &
        equed, r, c, b, ldb, x, ldx, rcond, ferr, berr, rpivot)
  end function
  integer(c_int) function lapwing_device_cgesvx(fact, trans, n, nrhs, a, lda, af, ldaf, ipiv, &
      equed, r, c, b, ldb, x, ldx, rcond, ferr, berr, rpivot)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: fact, trans
    type(c_ptr), intent(in) :: a, af, ipiv, r, c, b, x, rcond, ferr, berr, rpivot
    character(kind=c_char), intent(inout) :: equed
    lapwing_device_cgesvx = c_lapwing_device_cgesvx(code(fact), code(trans), n, nrhs, a, lda, af, &
        ldaf, ipiv, equed, r, c, b, ldb, x, ldx, rcond, ferr, berr, rpivot)
  end function
  integer(c_int) function lapwing_zgesvx(fact, trans, n, nrhs, a, lda, af, ldaf, ipiv, equed, r, &
      c, b, ldb, x, ldx, rcond, ferr, berr, rpivot)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: fact, trans
    complex(c_double_complex), intent(inout) :: a(lda, *), af(ldaf, *), b(ldb, *), x(ldx, *)
    integer(c_int), intent(inout) :: ipiv(*)
    character(kind=c_char), intent(inout) :: equed
    real(c_double), intent(inout) :: r(*), c(*), rcond, ferr(*), berr(*), rpivot
    lapwing_zgesvx = c_lapwing_zgesvx(code(fact), code(trans), n, nrhs, a, lda, af, ldaf, ipiv, &
        equed, r, c, b, ldb, x, ldx, rcond, ferr, berr, rpivot)
  end function
  integer(c_int) function lapwing_device_zgesvx(fact, trans, n, nrhs, a, lda, af, ldaf, ipiv, &
      equed, r, c, b, ldb, x, ldx, rcond, ferr, berr, rpivot)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: fact, trans
    type(c_ptr), intent(in) :: a, af, ipiv, r, c, b, x, rcond, ferr, berr, rpivot
    character(kind=c_char), intent(inout) :: equed
    lapwing_device_zgesvx = c_lapwing_device_zgesvx(code(fact), code(trans), n, nrhs, a, lda, af, &
        ldaf, ipiv, equed, r, c, b, ldb, x, ldx, rcond, ferr, berr, rpivot)
  end function
  integer(c_int) function lapwing_sgerfs(trans, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, &
      ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx, ipiv(*)
    character, intent(in) :: trans
    real(c_float), intent(in) :: a(lda, *), af(ldaf, *), b(ldb, *)
    real(c_float), intent(inout) :: x(ldx, *), ferr(*), berr(*)
    lapwing_sgerfs = c_lapwing_sgerfs(code(trans), n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, &
        ldx, ferr, berr)
  end function
  integer(c_int) function lapwing_device_sgerfs(trans, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, &
      ldx, ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: trans
    type(c_ptr), intent(in) :: a, af, ipiv, b, x, ferr, berr
    lapwing_device_sgerfs = c_lapwing_device_sgerfs(code(trans), n, nrhs, a, lda, af, ldaf, ipiv, &
        b, ldb, x, ldx, ferr, berr)
  end function
  integer(c_int) function lapwing_dgerfs(trans, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, &
      ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx, ipiv(*)
    character, intent(in) :: trans
    real(c_double), intent(in) :: a(lda, *), af(ldaf, *), b(ldb, *)
    real(c_double), intent(inout) :: x(ldx, *), ferr(*), berr(*)
    lapwing_dgerfs = c_lapwing_dgerfs(code(trans), n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, &
        ldx, ferr, berr)
  end function
  integer(c_int) function lapwing_device_dgerfs(trans, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, &
      ldx, ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: trans
    type(c_ptr), intent(in) :: a, af, ipiv, b, x, ferr, berr
    lapwing_device_dgerfs = c_lapwing_device_dgerfs(code(trans), n, nrhs, a, lda, af, ldaf, ipiv, &
        b, ldb, x, ldx, ferr, berr)
  end function
  integer(c_int) function lapwing_cgerfs(trans, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, &
      ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx, ipiv(*)
    character, intent(in) :: trans
    complex(c_float_complex), intent(in) :: a(lda, *), af(ldaf, *), b(ldb, *)
    complex(c_float_complex), intent(inout) :: x(ldx, *)
    real(c_float), intent(inout) :: ferr(*), berr(*)
    lapwing_cgerfs = c_lapwing_cgerfs(code(trans), n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, &
        ldx, ferr, berr)
  end function
  integer(c_int) function lapwing_device_cgerfs(trans, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, &
      ldx, ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: trans
    type(c_ptr), intent(in) :: a, af, ipiv, b, x, ferr, berr
    lapwing_device_cgerfs = c_lapwing_device_cgerfs(code(trans), n, nrhs, a, lda, af, ldaf, ipiv, &
        b, ldb, x, ldx, ferr, berr)
  end function
  integer(c_int) function lapwing_zgerfs(trans, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, &
      ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx, ipiv(*)
    character, intent(in) :: trans
    complex(c_double_complex), intent(in) :: a(lda, *), af(ldaf, *), b(ldb, *)
    complex(c_double_complex), intent(inout) :: x(ldx, *)
    real(c_double), intent(inout) :: ferr(*), berr(*)
    lapwing_zgerfs = c_lapwing_zgerfs(code(trans), n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, &
        ldx, ferr, berr)
  end function
  integer(c_int) function lapwing_device_zgerfs(trans, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, &
      ldx, ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: trans
    type(c_ptr), intent(in) :: a, af, ipiv, b, x, ferr, berr
    lapwing_device_zgerfs = c_lapwing_device_zgerfs(code(trans), n, nrhs, a, lda, af, ldaf, ipiv, &
        b, ldb, x, ldx, ferr, berr)
  end function
  integer(c_int) function lapwing_sposvx(fact, uplo, n, nrhs, a, lda, af, ldaf, equed, s, b, ldb, &
      x, ldx, rcond, ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: fact, uplo
    real(c_float), intent(inout) :: a(lda, *), af(ldaf, *), s(*), b(ldb, *), x(ldx, *), rcond, &
        ferr(*), berr(*)
    character(kind=c_char), intent(inout) :: equed
    lapwing_sposvx = c_lapwing_sposvx(code(fact), code(uplo), n, nrhs, a, lda, af, ldaf, equed, s, &
        b, ldb, x, ldx, rcond, ferr, berr)
  end function
  integer(c_int) function lapwing_device_sposvx(fact, uplo, n, nrhs, a, lda, af, ldaf, equed, s, &
      b, ldb, x, ldx, rcond, ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: fact, uplo
    type(c_ptr), intent(in) :: a, af, s, b, x, rcond, ferr, berr
    character(kind=c_char), intent(inout) :: equed
    lapwing_device_sposvx = c_lapwing_device_sposvx(code(fact), code(uplo), n, nrhs, a, lda, af, &
        ldaf, equed, s, b, ldb, x, ldx, rcond, ferr, berr)
  end function
  integer(c_int) function lapwing_dposvx(fact, uplo, n, nrhs, a, lda, af, ldaf, equed, s, b, ldb, &
      x, ldx, rcond, ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: fact, uplo
    real(c_double), intent(inout) :: a(lda, *), af(ldaf, *), s(*), b(ldb, *), x(ldx, *), rcond, &
        ferr(*), berr(*)
    character(kind=c_char), intent(inout) :: equed
    lapwing_dposvx = c_lapwing_dposvx(code(fact), code(uplo), n, nrhs, a, lda, af, ldaf, equed, s, &
        b, ldb, x, ldx, rcond, ferr, berr)
  end function
  integer(c_int) function lapwing_device_dposvx(fact, uplo, n, nrhs, a, lda, af, ldaf, equed, s, &
      b, ldb, x, ldx, rcond, ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: fact, uplo
    type(c_ptr), intent(in) :: a, af, s, b, x, rcond, ferr, berr
    character(kind=c_char), intent(inout) :: equed
    lapwing_device_dposvx = c_lapwing_device_dposvx(code(fact), code(uplo), n, nrhs, a, lda, af, &
        ldaf, equed, s, b, ldb, x, ldx, rcond, ferr, berr)
  end function
  integer(c_int) function lapwing_cposvx(fact, uplo, n, nrhs, a, lda, af, ldaf, equed, s, b, ldb, &
      x, ldx, rcond, ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: fact, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), af(ldaf, *), b(ldb, *), x(ldx, *)
    character(kind=c_char), intent(inout) :: equed
    real(c_float), intent(inout) :: s(*), rcond, ferr(*), berr(*)
    lapwing_cposvx = c_lapwing_cposvx(code(fact), code(uplo), n, nrhs, a, lda, af, ldaf, equed, s, &
        b, ldb, x, ldx, rcond, ferr, berr)
  end function
  integer(c_int) function lapwing_device_cposvx(fact, uplo, n, nrhs, a, lda, af, ldaf, equed, s, &
      b, ldb, x, ldx, rcond, ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: fact, uplo
    type(c_ptr), intent(in) :: a, af, s, b, x, rcond, ferr, berr
    character(kind=c_char), intent(inout) :: equed
    lapwing_device_cposvx = c_lapwing_device_cposvx(code(fact), code(uplo), n, nrhs, a, lda, af, &
        ldaf, equed, s, b, ldb, x, ldx, rcond, ferr, berr)
  end function
  integer(c_int) function lapwing_zposvx(fact, uplo, n, nrhs, a, lda, af, ldaf, equed, s, b, ldb, &
      x, ldx, rcond, ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: fact, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), af(ldaf, *), b(ldb, *), x(ldx, *)
    character(kind=c_char), intent(inout) :: equed
    real(c_double), intent(inout) :: s(*), rcond, ferr(*), berr(*)
    lapwing_zposvx = c_lapwing_zposvx(code(fact), code(uplo), n, nrhs, a, lda, af, ldaf, equed, s, &
        b, ldb, x, ldx, rcond, ferr, berr)
  end function
  integer(c_int) function lapwing_device_zposvx(fact, uplo, n, nrhs, a, lda, af, ldaf, equed, s, &
      b, ldb, x, ldx, rcond, ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: fact, uplo
    type(c_ptr), intent(in) :: a, af, s, b, x, rcond, ferr, berr
    character(kind=c_char), intent(inout) :: equed
    lapwing_device_zposvx = c_lapwing_device_zposvx(code(fact), code(uplo), n, nrhs, a, lda, af, &
        ldaf, equed, s, b, ldb, x, ldx, rcond, ferr, berr)
  end function
  integer(c_int) function lapwing_sporfs(uplo, n, nrhs, a, lda, af, ldaf, b, ldb, x, ldx, ferr, &
      berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: uplo
    real(c_float), intent(in) :: a(lda, *), af(ldaf, *), b(ldb, *)
    real(c_float), intent(inout) :: x(ldx, *), ferr(*), berr(*)
    lapwing_sporfs = c_lapwing_sporfs(code(uplo), n, nrhs, a, lda, af, ldaf, b, ldb, x, ldx, ferr, &
        berr)
  end function
  integer(c_int) function lapwing_device_sporfs(uplo, n, nrhs, a, lda, af, ldaf, b, ldb, x, ldx, &
      ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, af, b, x, ferr, berr
    lapwing_device_sporfs = c_lapwing_device_sporfs(code(uplo), n, nrhs, a, lda, af, ldaf, b, ldb, &
        x, ldx, ferr, berr)
  end function
  integer(c_int) function lapwing_dporfs(uplo, n, nrhs, a, lda, af, ldaf, b, ldb, x, ldx, ferr, &
      berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: uplo
    real(c_double), intent(in) :: a(lda, *), af(ldaf, *), b(ldb, *)
    real(c_double), intent(inout) :: x(ldx, *), ferr(*), berr(*)
    lapwing_dporfs = c_lapwing_dporfs(code(uplo), n, nrhs, a, lda, af, ldaf, b, ldb, x, ldx, ferr, &
        berr)
  end function
  integer(c_int) function lapwing_device_dporfs(uplo, n, nrhs, a, lda, af, ldaf, b, ldb, x, ldx, &
      ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, af, b, x, ferr, berr
    lapwing_device_dporfs = c_lapwing_device_dporfs(code(uplo), n, nrhs, a, lda, af, ldaf, b, ldb, &
        x, ldx, ferr, berr)
  end function
  integer(c_int) function lapwing_cporfs(uplo, n, nrhs, a, lda, af, ldaf, b, ldb, x, ldx, ferr, &
      berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: a(lda, *), af(ldaf, *), b(ldb, *)
    complex(c_float_complex), intent(inout) :: x(ldx, *)
    real(c_float), intent(inout) :: ferr(*), berr(*)
    lapwing_cporfs = c_lapwing_cporfs(code(uplo), n, nrhs, a, lda, af, ldaf, b, ldb, x, ldx, ferr, &
        berr)
  end function
  integer(c_int) function lapwing_device_cporfs(uplo, n, nrhs, a, lda, af, ldaf, b, ldb, x, ldx, &
      ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, af, b, x, ferr, berr
    lapwing_device_cporfs = c_lapwing_device_cporfs(code(uplo), n, nrhs, a, lda, af, ldaf, b, ldb, &
        x, ldx, ferr, berr)
  end function
  integer(c_int) function lapwing_zporfs(uplo, n, nrhs, a, lda, af, ldaf, b, ldb, x, ldx, ferr, &
      berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: a(lda, *), af(ldaf, *), b(ldb, *)
    complex(c_double_complex), intent(inout) :: x(ldx, *)
    real(c_double), intent(inout) :: ferr(*), berr(*)
    lapwing_zporfs = c_lapwing_zporfs(code(uplo), n, nrhs, a, lda, af, ldaf, b, ldb, x, ldx, ferr, &
        berr)
  end function
  integer(c_int) function lapwing_device_zporfs(uplo, n, nrhs, a, lda, af, ldaf, b, ldb, x, ldx, &
      ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, af, b, x, ferr, berr
    lapwing_device_zporfs = c_lapwing_device_zporfs(code(uplo), n, nrhs, a, lda, af, ldaf, b, ldb, &
        x, ldx, ferr, berr)
  end function
  integer(c_int) function lapwing_ssysvx(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, &
      ldx, rcond, ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: fact, uplo
    real(c_float), intent(in) :: a(lda, *), b(ldb, *)
    real(c_float), intent(inout) :: af(ldaf, *), x(ldx, *), rcond, ferr(*), berr(*)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_ssysvx = c_lapwing_ssysvx(code(fact), code(uplo), n, nrhs, a, lda, af, ldaf, ipiv, b, &
        ldb, x, ldx, rcond, ferr, berr)
  end function
  integer(c_int) function lapwing_device_ssysvx(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, &
      ldb, x, ldx, rcond, ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: fact, uplo
    type(c_ptr), intent(in) :: a, af, ipiv, b, x, rcond, ferr, berr
    lapwing_device_ssysvx = c_lapwing_device_ssysvx(code(fact), code(uplo), n, nrhs, a, lda, af, &
        ldaf, ipiv, b, ldb, x, ldx, rcond, ferr, berr)
  end function
  integer(c_int) function lapwing_dsysvx(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, &
      ldx, rcond, ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: fact, uplo
    real(c_double), intent(in) :: a(lda, *), b(ldb, *)
    real(c_double), intent(inout) :: af(ldaf, *), x(ldx, *), rcond, ferr(*), berr(*)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_dsysvx = c_lapwing_dsysvx(code(fact), code(uplo), n, nrhs, a, lda, af, ldaf, ipiv, b, &
        ldb, x, ldx, rcond, ferr, berr)
  end function
  integer(c_int) function lapwing_device_dsysvx(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, &
      ldb, x, ldx, rcond, ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: fact, uplo
    type(c_ptr), intent(in) :: a, af, ipiv, b, x, rcond, ferr, berr
    lapwing_device_dsysvx = c_lapwing_device_dsysvx(code(fact), code(uplo), n, nrhs, a, lda, af, &
        ldaf, ipiv, b, ldb, x, ldx, rcond, ferr, berr)
  end function
  integer(c_int) function lapwing_csysvx(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, &
      ldx, rcond, ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: fact, uplo
    complex(c_float_complex), intent(in) :: a(lda, *), b(ldb, *)
    complex(c_float_complex), intent(inout) :: af(ldaf, *), x(ldx, *)
    integer(c_int), intent(inout) :: ipiv(*)
    real(c_float), intent(inout) :: rcond, ferr(*), berr(*)
    lapwing_csysvx = c_lapwing_csysvx(code(fact), code(uplo), n, nrhs, a, lda, af, ldaf, ipiv, b, &
        ldb, x, ldx, rcond, ferr, berr)
  end function
  integer(c_int) function lapwing_device_csysvx(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, &
      ldb, x, ldx, rcond, ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: fact, uplo
    type(c_ptr), intent(in) :: a, af, ipiv, b, x, rcond, ferr, berr
    lapwing_device_csysvx = c_lapwing_device_csysvx(code(fact), code(uplo), n, nrhs, a, lda, af, &
        ldaf, ipiv, b, ldb, x, ldx, rcond, ferr, berr)
  end function
  integer(c_int) function lapwing_zsysvx(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, &
      ldx, rcond, ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: fact, uplo
    complex(c_double_complex), intent(in) :: a(lda, *), b(ldb, *)
    complex(c_double_complex), intent(inout) :: af(ldaf, *), x(ldx, *)
    integer(c_int), intent(inout) :: ipiv(*)
    real(c_double), intent(inout) :: rcond, ferr(*), berr(*)
    lapwing_zsysvx = c_lapwing_zsysvx(code(fact), code(uplo), n, nrhs, a, lda, af, ldaf, ipiv, b, &
        ldb, x, ldx, rcond, ferr, berr)
  end function
  integer(c_int) function lapwing_device_zsysvx(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, &
      ldb, x, ldx, rcond, ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: fact, uplo
    type(c_ptr), intent(in) :: a, af, ipiv, b, x, rcond, ferr, berr
    lapwing_device_zsysvx = c_lapwing_device_zsysvx(code(fact), code(uplo), n, nrhs, a, lda, af, &
        ldaf, ipiv, b, ldb, x, ldx, rcond, ferr, berr)
  end function
  integer(c_int) function lapwing_ssyrfs(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, &
      ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx, ipiv(*)
    character, intent(in) :: uplo
    real(c_float), intent(in) :: a(lda, *), af(ldaf, *), b(ldb, *)
    real(c_float), intent(inout) :: x(ldx, *), ferr(*), berr(*)
    lapwing_ssyrfs = c_lapwing_ssyrfs(code(uplo), n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, &
        ferr, berr)
  end function
  integer(c_int) function lapwing_device_ssyrfs(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, &
      ldx, ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, af, ipiv, b, x, ferr, berr
    lapwing_device_ssyrfs = c_lapwing_device_ssyrfs(code(uplo), n, nrhs, a, lda, af, ldaf, ipiv, &
        b, ldb, x, ldx, ferr, berr)
  end function
  integer(c_int) function lapwing_dsyrfs(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, &
      ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx, ipiv(*)
    character, intent(in) :: uplo
    real(c_double), intent(in) :: a(lda, *), af(ldaf, *), b(ldb, *)
    real(c_double), intent(inout) :: x(ldx, *), ferr(*), berr(*)
    lapwing_dsyrfs = c_lapwing_dsyrfs(code(uplo), n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, &
        ferr, berr)
  end function
  integer(c_int) function lapwing_device_dsyrfs(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, &
      ldx, ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, af, ipiv, b, x, ferr, berr
    lapwing_device_dsyrfs = c_lapwing_device_dsyrfs(code(uplo), n, nrhs, a, lda, af, ldaf, ipiv, &
        b, ldb, x, ldx, ferr, berr)
  end function
  integer(c_int) function lapwing_csyrfs(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, &
      ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx, ipiv(*)
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: a(lda, *), af(ldaf, *), b(ldb, *)
    complex(c_float_complex), intent(inout) :: x(ldx, *)
    real(c_float), intent(inout) :: ferr(*), berr(*)
    lapwing_csyrfs = c_lapwing_csyrfs(code(uplo), n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, &
        ferr, berr)
  end function
  integer(c_int) function lapwing_device_csyrfs(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, &
      ldx, ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, af, ipiv, b, x, ferr, berr
    lapwing_device_csyrfs = c_lapwing_device_csyrfs(code(uplo), n, nrhs, a, lda, af, ldaf, ipiv, &
        b, ldb, x, ldx, ferr, berr)
  end function
  integer(c_int) function lapwing_zsyrfs(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, &
      ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx, ipiv(*)
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: a(lda, *), af(ldaf, *), b(ldb, *)
    complex(c_double_complex), intent(inout) :: x(ldx, *)
    real(c_double), intent(inout) :: ferr(*), berr(*)
    lapwing_zsyrfs = c_lapwing_zsyrfs(code(uplo), n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, &
        ferr, berr)
  end function
  integer(c_int) function lapwing_device_zsyrfs(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, &
      ldx, ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, af, ipiv, b, x, ferr, berr
    lapwing_device_zsyrfs = c_lapwing_device_zsyrfs(code(uplo), n, nrhs, a, lda, af, ldaf, ipiv, &
        b, ldb, x, ldx, ferr, berr)
  end function
  integer(c_int) function lapwing_chesvx(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, &
      ldx, rcond, ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: fact, uplo
    complex(c_float_complex), intent(in) :: a(lda, *), b(ldb, *)
    complex(c_float_complex), intent(inout) :: af(ldaf, *), x(ldx, *)
    integer(c_int), intent(inout) :: ipiv(*)
    real(c_float), intent(inout) :: rcond, ferr(*), berr(*)
    lapwing_chesvx = c_lapwing_chesvx(code(fact), code(uplo), n, nrhs, a, lda, af, ldaf, ipiv, b, &
        ldb, x, ldx, rcond, ferr, berr)
  end function
  integer(c_int) function lapwing_device_chesvx(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, &
      ldb, x, ldx, rcond, ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: fact, uplo
    type(c_ptr), intent(in) :: a, af, ipiv, b, x, rcond, ferr, berr
    lapwing_device_chesvx = c_lapwing_device_chesvx(code(fact), code(uplo), n, nrhs, a, lda, af, &
        ldaf, ipiv, b, ldb, x, ldx, rcond, ferr, berr)
  end function
  integer(c_int) function lapwing_zhesvx(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, &
      ldx, rcond, ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: fact, uplo
    complex(c_double_complex), intent(in) :: a(lda, *), b(ldb, *)
    complex(c_double_complex), intent(inout) :: af(ldaf, *), x(ldx, *)
    integer(c_int), intent(inout) :: ipiv(*)
    real(c_double), intent(inout) :: rcond, ferr(*), berr(*)
    lapwing_zhesvx = c_lapwing_zhesvx(code(fact), code(uplo), n, nrhs, a, lda, af, ldaf, ipiv, b, &
        ldb, x, ldx, rcond, ferr, berr)
  end function
  integer(c_int) function lapwing_device_zhesvx(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, &
      ldb, x, ldx, rcond, ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: fact, uplo
    type(c_ptr), intent(in) :: a, af, ipiv, b, x, rcond, ferr, berr
    lapwing_device_zhesvx = c_lapwing_device_zhesvx(code(fact), code(uplo), n, nrhs, a, lda, af, &
        ldaf, ipiv, b, ldb, x, ldx, rcond, ferr, berr)
  end function
  integer(c_int) function lapwing_cherfs(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, &
      ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx, ipiv(*)
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: a(lda, *), af(ldaf, *), b(ldb, *)
    complex(c_float_complex), intent(inout) :: x(ldx, *)
    real(c_float), intent(inout) :: ferr(*), berr(*)
    lapwing_cherfs = c_lapwing_cherfs(code(uplo), n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, &
        ferr, berr)
  end function
  integer(c_int) function lapwing_device_cherfs(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, &
      ldx, ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, af, ipiv, b, x, ferr, berr
    lapwing_device_cherfs = c_lapwing_device_cherfs(code(uplo), n, nrhs, a, lda, af, ldaf, ipiv, &
        b, ldb, x, ldx, ferr, berr)
  end function
  integer(c_int) function lapwing_zherfs(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, &
      ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx, ipiv(*)
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: a(lda, *), af(ldaf, *), b(ldb, *)
    complex(c_double_complex), intent(inout) :: x(ldx, *)
    real(c_double), intent(inout) :: ferr(*), berr(*)
    lapwing_zherfs = c_lapwing_zherfs(code(uplo), n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, &
        ferr, berr)
  end function
  integer(c_int) function lapwing_device_zherfs(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, &
      ldx, ferr, berr)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, af, ipiv, b, x, ferr, berr
    lapwing_device_zherfs = c_lapwing_device_zherfs(code(uplo), n, nrhs, a, lda, af, ldaf, ipiv, &
        b, ldb, x, ldx, ferr, berr)
  end function
  subroutine sgesvx_explicit(fact, trans, n, nrhs, a, lda, af, ldaf, ipiv, equed, r, c, b, ldb, x, &
      ldx, rcond, ferr, berr, rpivot, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: fact, trans
    real(c_float), intent(inout) :: a(lda, *), af(ldaf, *), r(*), c(*), b(ldb, *), x(ldx, *), &
        rcond, ferr(*), berr(*), rpivot
    integer(c_int), intent(inout) :: ipiv(*)
    character(kind=c_char), intent(inout) :: equed
    integer, intent(out), optional :: info
    call report(lapwing_sgesvx(fact, trans, n, nrhs, a, lda, af, ldaf, ipiv, equed, r, c, b, ldb, &
        x, ldx, rcond, ferr, berr, rpivot), info)
  end subroutine
  subroutine dgesvx_explicit(fact, trans, n, nrhs, a, lda, af, ldaf, ipiv, equed, r, c, b, ldb, x, &
      ldx, rcond, ferr, berr, rpivot, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: fact, trans
    real(c_double), intent(inout) :: a(lda, *), af(ldaf, *), r(*), c(*), b(ldb, *), x(ldx, *), &
        rcond, ferr(*), berr(*), rpivot
    integer(c_int), intent(inout) :: ipiv(*)
    character(kind=c_char), intent(inout) :: equed
    integer, intent(out), optional :: info
    call report(lapwing_dgesvx(fact, trans, n, nrhs, a, lda, af, ldaf, ipiv, equed, r, c, b, ldb, &
        x, ldx, rcond, ferr, berr, rpivot), info)
  end subroutine
  subroutine cgesvx_explicit(fact, trans, n, nrhs, a, lda, af, ldaf, ipiv, equed, r, c, b, ldb, x, &
      ldx, rcond, ferr, berr, rpivot, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: fact, trans
    complex(c_float_complex), intent(inout) :: a(lda, *), af(ldaf, *), b(ldb, *), x(ldx, *)
    integer(c_int), intent(inout) :: ipiv(*)
    character(kind=c_char), intent(inout) :: equed
    real(c_float), intent(inout) :: r(*), c(*), rcond, ferr(*), berr(*), rpivot
    integer, intent(out), optional :: info
    call report(lapwing_cgesvx(fact, trans, n, nrhs, a, lda, af, ldaf, ipiv, equed, r, c, b, ldb, &
        x, ldx, rcond, ferr, berr, rpivot), info)
  end subroutine
  subroutine zgesvx_explicit(fact, trans, n, nrhs, a, lda, af, ldaf, ipiv, equed, r, c, b, ldb, x, &
      ldx, rcond, ferr, berr, rpivot, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: fact, trans
    complex(c_double_complex), intent(inout) :: a(lda, *), af(ldaf, *), b(ldb, *), x(ldx, *)
    integer(c_int), intent(inout) :: ipiv(*)
    character(kind=c_char), intent(inout) :: equed
    real(c_double), intent(inout) :: r(*), c(*), rcond, ferr(*), berr(*), rpivot
    integer, intent(out), optional :: info
    call report(lapwing_zgesvx(fact, trans, n, nrhs, a, lda, af, ldaf, ipiv, equed, r, c, b, ldb, &
        x, ldx, rcond, ferr, berr, rpivot), info)
  end subroutine
  subroutine sgerfs_explicit(trans, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, berr, &
      info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx, ipiv(*)
    character, intent(in) :: trans
    real(c_float), intent(in) :: a(lda, *), af(ldaf, *), b(ldb, *)
    real(c_float), intent(inout) :: x(ldx, *), ferr(*), berr(*)
    integer, intent(out), optional :: info
    call report(lapwing_sgerfs(trans, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, &
        berr), info)
  end subroutine
  subroutine dgerfs_explicit(trans, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, berr, &
      info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx, ipiv(*)
    character, intent(in) :: trans
    real(c_double), intent(in) :: a(lda, *), af(ldaf, *), b(ldb, *)
    real(c_double), intent(inout) :: x(ldx, *), ferr(*), berr(*)
    integer, intent(out), optional :: info
    call report(lapwing_dgerfs(trans, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, &
        berr), info)
  end subroutine
  subroutine cgerfs_explicit(trans, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, berr, &
      info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx, ipiv(*)
    character, intent(in) :: trans
    complex(c_float_complex), intent(in) :: a(lda, *), af(ldaf, *), b(ldb, *)
    complex(c_float_complex), intent(inout) :: x(ldx, *)
    real(c_float), intent(inout) :: ferr(*), berr(*)
    integer, intent(out), optional :: info
    call report(lapwing_cgerfs(trans, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, &
        berr), info)
  end subroutine
  subroutine zgerfs_explicit(trans, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, berr, &
      info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx, ipiv(*)
    character, intent(in) :: trans
    complex(c_double_complex), intent(in) :: a(lda, *), af(ldaf, *), b(ldb, *)
    complex(c_double_complex), intent(inout) :: x(ldx, *)
    real(c_double), intent(inout) :: ferr(*), berr(*)
    integer, intent(out), optional :: info
    call report(lapwing_zgerfs(trans, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, &
        berr), info)
  end subroutine
  subroutine sposvx_explicit(fact, uplo, n, nrhs, a, lda, af, ldaf, equed, s, b, ldb, x, ldx, &
      rcond, ferr, berr, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: fact, uplo
    real(c_float), intent(inout) :: a(lda, *), af(ldaf, *), s(*), b(ldb, *), x(ldx, *), rcond, &
        ferr(*), berr(*)
    character(kind=c_char), intent(inout) :: equed
    integer, intent(out), optional :: info
    call report(lapwing_sposvx(fact, uplo, n, nrhs, a, lda, af, ldaf, equed, s, b, ldb, x, ldx, &
        rcond, ferr, berr), info)
  end subroutine
  subroutine dposvx_explicit(fact, uplo, n, nrhs, a, lda, af, ldaf, equed, s, b, ldb, x, ldx, &
      rcond, ferr, berr, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: fact, uplo
    real(c_double), intent(inout) :: a(lda, *), af(ldaf, *), s(*), b(ldb, *), x(ldx, *), rcond, &
        ferr(*), berr(*)
    character(kind=c_char), intent(inout) :: equed
    integer, intent(out), optional :: info
    call report(lapwing_dposvx(fact, uplo, n, nrhs, a, lda, af, ldaf, equed, s, b, ldb, x, ldx, &
        rcond, ferr, berr), info)
  end subroutine
  subroutine cposvx_explicit(fact, uplo, n, nrhs, a, lda, af, ldaf, equed, s, b, ldb, x, ldx, &
      rcond, ferr, berr, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: fact, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), af(ldaf, *), b(ldb, *), x(ldx, *)
    character(kind=c_char), intent(inout) :: equed
    real(c_float), intent(inout) :: s(*), rcond, ferr(*), berr(*)
    integer, intent(out), optional :: info
    call report(lapwing_cposvx(fact, uplo, n, nrhs, a, lda, af, ldaf, equed, s, b, ldb, x, ldx, &
        rcond, ferr, berr), info)
  end subroutine
  subroutine zposvx_explicit(fact, uplo, n, nrhs, a, lda, af, ldaf, equed, s, b, ldb, x, ldx, &
      rcond, ferr, berr, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: fact, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), af(ldaf, *), b(ldb, *), x(ldx, *)
    character(kind=c_char), intent(inout) :: equed
    real(c_double), intent(inout) :: s(*), rcond, ferr(*), berr(*)
    integer, intent(out), optional :: info
    call report(lapwing_zposvx(fact, uplo, n, nrhs, a, lda, af, ldaf, equed, s, b, ldb, x, ldx, &
        rcond, ferr, berr), info)
  end subroutine
  subroutine sporfs_explicit(uplo, n, nrhs, a, lda, af, ldaf, b, ldb, x, ldx, ferr, berr, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: uplo
    real(c_float), intent(in) :: a(lda, *), af(ldaf, *), b(ldb, *)
    real(c_float), intent(inout) :: x(ldx, *), ferr(*), berr(*)
    integer, intent(out), optional :: info
    call report(lapwing_sporfs(uplo, n, nrhs, a, lda, af, ldaf, b, ldb, x, ldx, ferr, berr), info)
  end subroutine
  subroutine dporfs_explicit(uplo, n, nrhs, a, lda, af, ldaf, b, ldb, x, ldx, ferr, berr, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: uplo
    real(c_double), intent(in) :: a(lda, *), af(ldaf, *), b(ldb, *)
    real(c_double), intent(inout) :: x(ldx, *), ferr(*), berr(*)
    integer, intent(out), optional :: info
    call report(lapwing_dporfs(uplo, n, nrhs, a, lda, af, ldaf, b, ldb, x, ldx, ferr, berr), info)
  end subroutine
  subroutine cporfs_explicit(uplo, n, nrhs, a, lda, af, ldaf, b, ldb, x, ldx, ferr, berr, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: a(lda, *), af(ldaf, *), b(ldb, *)
    complex(c_float_complex), intent(inout) :: x(ldx, *)
    real(c_float), intent(inout) :: ferr(*), berr(*)
    integer, intent(out), optional :: info
    call report(lapwing_cporfs(uplo, n, nrhs, a, lda, af, ldaf, b, ldb, x, ldx, ferr, berr), info)
  end subroutine
  subroutine zporfs_explicit(uplo, n, nrhs, a, lda, af, ldaf, b, ldb, x, ldx, ferr, berr, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: a(lda, *), af(ldaf, *), b(ldb, *)
    complex(c_double_complex), intent(inout) :: x(ldx, *)
    real(c_double), intent(inout) :: ferr(*), berr(*)
    integer, intent(out), optional :: info
    call report(lapwing_zporfs(uplo, n, nrhs, a, lda, af, ldaf, b, ldb, x, ldx, ferr, berr), info)
  end subroutine
  subroutine ssysvx_explicit(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, rcond, &
      ferr, berr, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: fact, uplo
    real(c_float), intent(in) :: a(lda, *), b(ldb, *)
    real(c_float), intent(inout) :: af(ldaf, *), x(ldx, *), rcond, ferr(*), berr(*)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_ssysvx(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, rcond, &
        ferr, berr), info)
  end subroutine
  subroutine dsysvx_explicit(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, rcond, &
      ferr, berr, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: fact, uplo
    real(c_double), intent(in) :: a(lda, *), b(ldb, *)
    real(c_double), intent(inout) :: af(ldaf, *), x(ldx, *), rcond, ferr(*), berr(*)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_dsysvx(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, rcond, &
        ferr, berr), info)
  end subroutine
  subroutine csysvx_explicit(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, rcond, &
      ferr, berr, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: fact, uplo
    complex(c_float_complex), intent(in) :: a(lda, *), b(ldb, *)
    complex(c_float_complex), intent(inout) :: af(ldaf, *), x(ldx, *)
    integer(c_int), intent(inout) :: ipiv(*)
    real(c_float), intent(inout) :: rcond, ferr(*), berr(*)
    integer, intent(out), optional :: info
    call report(lapwing_csysvx(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, rcond, &
        ferr, berr), info)
  end subroutine
  subroutine zsysvx_explicit(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, rcond, &
      ferr, berr, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: fact, uplo
    complex(c_double_complex), intent(in) :: a(lda, *), b(ldb, *)
    complex(c_double_complex), intent(inout) :: af(ldaf, *), x(ldx, *)
    integer(c_int), intent(inout) :: ipiv(*)
    real(c_double), intent(inout) :: rcond, ferr(*), berr(*)
    integer, intent(out), optional :: info
    call report(lapwing_zsysvx(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, rcond, &
        ferr, berr), info)
  end subroutine
  subroutine ssyrfs_explicit(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, berr, &
      info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx, ipiv(*)
    character, intent(in) :: uplo
    real(c_float), intent(in) :: a(lda, *), af(ldaf, *), b(ldb, *)
    real(c_float), intent(inout) :: x(ldx, *), ferr(*), berr(*)
    integer, intent(out), optional :: info
    call report(lapwing_ssyrfs(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, &
        berr), info)
  end subroutine
  subroutine dsyrfs_explicit(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, berr, &
      info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx, ipiv(*)
    character, intent(in) :: uplo
    real(c_double), intent(in) :: a(lda, *), af(ldaf, *), b(ldb, *)
    real(c_double), intent(inout) :: x(ldx, *), ferr(*), berr(*)
    integer, intent(out), optional :: info
    call report(lapwing_dsyrfs(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, &
        berr), info)
  end subroutine
  subroutine csyrfs_explicit(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, berr, &
      info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx, ipiv(*)
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: a(lda, *), af(ldaf, *), b(ldb, *)
    complex(c_float_complex), intent(inout) :: x(ldx, *)
    real(c_float), intent(inout) :: ferr(*), berr(*)
    integer, intent(out), optional :: info
    call report(lapwing_csyrfs(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, &
        berr), info)
  end subroutine
  subroutine zsyrfs_explicit(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, berr, &
      info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx, ipiv(*)
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: a(lda, *), af(ldaf, *), b(ldb, *)
    complex(c_double_complex), intent(inout) :: x(ldx, *)
    real(c_double), intent(inout) :: ferr(*), berr(*)
    integer, intent(out), optional :: info
    call report(lapwing_zsyrfs(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, &
        berr), info)
  end subroutine
  subroutine chesvx_explicit(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, rcond, &
      ferr, berr, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: fact, uplo
    complex(c_float_complex), intent(in) :: a(lda, *), b(ldb, *)
    complex(c_float_complex), intent(inout) :: af(ldaf, *), x(ldx, *)
    integer(c_int), intent(inout) :: ipiv(*)
    real(c_float), intent(inout) :: rcond, ferr(*), berr(*)
    integer, intent(out), optional :: info
    call report(lapwing_chesvx(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, rcond, &
        ferr, berr), info)
  end subroutine
  subroutine zhesvx_explicit(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, rcond, &
      ferr, berr, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx
    character, intent(in) :: fact, uplo
    complex(c_double_complex), intent(in) :: a(lda, *), b(ldb, *)
    complex(c_double_complex), intent(inout) :: af(ldaf, *), x(ldx, *)
    integer(c_int), intent(inout) :: ipiv(*)
    real(c_double), intent(inout) :: rcond, ferr(*), berr(*)
    integer, intent(out), optional :: info
    call report(lapwing_zhesvx(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, rcond, &
        ferr, berr), info)
  end subroutine
  subroutine cherfs_explicit(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, berr, &
      info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx, ipiv(*)
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: a(lda, *), af(ldaf, *), b(ldb, *)
    complex(c_float_complex), intent(inout) :: x(ldx, *)
    real(c_float), intent(inout) :: ferr(*), berr(*)
    integer, intent(out), optional :: info
    call report(lapwing_cherfs(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, &
        berr), info)
  end subroutine
  subroutine zherfs_explicit(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, berr, &
      info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldaf, ldb, ldx, ipiv(*)
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: a(lda, *), af(ldaf, *), b(ldb, *)
    complex(c_double_complex), intent(inout) :: x(ldx, *)
    real(c_double), intent(inout) :: ferr(*), berr(*)
    integer, intent(out), optional :: info
    call report(lapwing_zherfs(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, &
        berr), info)
  end subroutine
end module
