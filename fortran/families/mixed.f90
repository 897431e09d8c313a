! Generated from src/api/tables by src/api/generate.py. Do not edit.
! Mixed precision. Programs use `lapwing`.
module lapwing_family_mixed
  use, intrinsic :: iso_c_binding
  use lapwing_common
  implicit none
  private

  interface
    function lapwing_dsgesv(n, nrhs, a, lda, ipiv, b, ldb, x, ldx, &
        iter) bind(c, name="lapwing_dsgesv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb, ldx
      real(c_double), intent(inout) :: a(lda, *), x(ldx, *)
      integer(c_int), intent(inout) :: ipiv(*), iter
      real(c_double), intent(in) :: b(ldb, *)
      integer(c_int) :: lapwing_dsgesv
    end function
    function lapwing_device_dsgesv(n, nrhs, a, lda, ipiv, b, ldb, x, ldx, &
        iter) bind(c, name="lapwing_device_dsgesv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb, ldx
      type(c_ptr), value :: a, ipiv, b, x, iter
      integer(c_int) :: lapwing_device_dsgesv
    end function
    function lapwing_zcgesv(n, nrhs, a, lda, ipiv, b, ldb, x, ldx, &
        iter) bind(c, name="lapwing_zcgesv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb, ldx
      complex(c_double_complex), intent(inout) :: a(lda, *), x(ldx, *)
      integer(c_int), intent(inout) :: ipiv(*), iter
      complex(c_double_complex), intent(in) :: b(ldb, *)
      integer(c_int) :: lapwing_zcgesv
    end function
    function lapwing_device_zcgesv(n, nrhs, a, lda, ipiv, b, ldb, x, ldx, &
        iter) bind(c, name="lapwing_device_zcgesv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb, ldx
      type(c_ptr), value :: a, ipiv, b, x, iter
      integer(c_int) :: lapwing_device_zcgesv
    end function
    function c_lapwing_dsposv(uplo, n, nrhs, a, lda, b, ldb, x, ldx, &
        iter) bind(c, name="lapwing_dsposv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb, ldx
      integer(c_signed_char), value :: uplo
      real(c_double), intent(inout) :: a(lda, *), x(ldx, *)
      real(c_double), intent(in) :: b(ldb, *)
      integer(c_int), intent(inout) :: iter
      integer(c_int) :: c_lapwing_dsposv
    end function
    function c_lapwing_device_dsposv(uplo, n, nrhs, a, lda, b, ldb, x, ldx, &
        iter) bind(c, name="lapwing_device_dsposv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb, ldx
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, b, x, iter
      integer(c_int) :: c_lapwing_device_dsposv
    end function
    function c_lapwing_zcposv(uplo, n, nrhs, a, lda, b, ldb, x, ldx, &
        iter) bind(c, name="lapwing_zcposv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb, ldx
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: a(lda, *), x(ldx, *)
      complex(c_double_complex), intent(in) :: b(ldb, *)
      integer(c_int), intent(inout) :: iter
      integer(c_int) :: c_lapwing_zcposv
    end function
    function c_lapwing_device_zcposv(uplo, n, nrhs, a, lda, b, ldb, x, ldx, &
        iter) bind(c, name="lapwing_device_zcposv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb, ldx
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, b, x, iter
      integer(c_int) :: c_lapwing_device_zcposv
    end function
  end interface

  public :: lapwing_dsgesv, lapwing_zcgesv, lapwing_device_dsgesv, lapwing_device_zcgesv
  public :: lapwing_dsposv, lapwing_zcposv, lapwing_device_dsposv, lapwing_device_zcposv

contains

  integer(c_int) function lapwing_dsposv(uplo, n, nrhs, a, lda, b, ldb, x, ldx, iter)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ldx
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: a(lda, *), x(ldx, *)
    real(c_double), intent(in) :: b(ldb, *)
    integer(c_int), intent(inout) :: iter
    lapwing_dsposv = c_lapwing_dsposv(code(uplo), n, nrhs, a, lda, b, ldb, x, ldx, iter)
  end function
  integer(c_int) function lapwing_device_dsposv(uplo, n, nrhs, a, lda, b, ldb, x, ldx, iter)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ldx
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, b, x, iter
    lapwing_device_dsposv = c_lapwing_device_dsposv(code(uplo), n, nrhs, a, lda, b, ldb, x, ldx, &
        iter)
  end function
  integer(c_int) function lapwing_zcposv(uplo, n, nrhs, a, lda, b, ldb, x, ldx, iter)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ldx
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), x(ldx, *)
    complex(c_double_complex), intent(in) :: b(ldb, *)
    integer(c_int), intent(inout) :: iter
    lapwing_zcposv = c_lapwing_zcposv(code(uplo), n, nrhs, a, lda, b, ldb, x, ldx, iter)
  end function
  integer(c_int) function lapwing_device_zcposv(uplo, n, nrhs, a, lda, b, ldb, x, ldx, iter)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ldx
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, b, x, iter
    lapwing_device_zcposv = c_lapwing_device_zcposv(code(uplo), n, nrhs, a, lda, b, ldb, x, ldx, &
        iter)
  end function
end module
