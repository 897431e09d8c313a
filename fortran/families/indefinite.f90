! Generated from src/api/tables by src/api/generate.py. Do not edit.
! Symmetric and Hermitian indefinite systems. Programs use `lapwing`.
module lapwing_family_indefinite
  use, intrinsic :: iso_c_binding
  use lapwing_common
  implicit none
  private

  interface
    function c_lapwing_ssytrf(uplo, n, a, lda, ipiv) bind(c, name="lapwing_ssytrf")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      real(c_float), intent(inout) :: a(lda, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_ssytrf
    end function
    function c_lapwing_device_ssytrf(uplo, n, a, lda, ipiv) bind(c, name="lapwing_device_ssytrf")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: c_lapwing_device_ssytrf
    end function
    function c_lapwing_dsytrf(uplo, n, a, lda, ipiv) bind(c, name="lapwing_dsytrf")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      real(c_double), intent(inout) :: a(lda, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_dsytrf
    end function
    function c_lapwing_device_dsytrf(uplo, n, a, lda, ipiv) bind(c, name="lapwing_device_dsytrf")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: c_lapwing_device_dsytrf
    end function
    function c_lapwing_csytrf(uplo, n, a, lda, ipiv) bind(c, name="lapwing_csytrf")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(inout) :: a(lda, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_csytrf
    end function
    function c_lapwing_device_csytrf(uplo, n, a, lda, ipiv) bind(c, name="lapwing_device_csytrf")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: c_lapwing_device_csytrf
    end function
    function c_lapwing_zsytrf(uplo, n, a, lda, ipiv) bind(c, name="lapwing_zsytrf")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: a(lda, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_zsytrf
    end function
    function c_lapwing_device_zsytrf(uplo, n, a, lda, ipiv) bind(c, name="lapwing_device_zsytrf")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: c_lapwing_device_zsytrf
    end function
    function c_lapwing_ssytrs(uplo, n, nrhs, a, lda, ipiv, b, ldb) bind(c, name="lapwing_ssytrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      real(c_float), intent(in) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      real(c_float), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_ssytrs
    end function
    function c_lapwing_device_ssytrs(uplo, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_device_ssytrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv, b
      integer(c_int) :: c_lapwing_device_ssytrs
    end function
    function c_lapwing_dsytrs(uplo, n, nrhs, a, lda, ipiv, b, ldb) bind(c, name="lapwing_dsytrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      real(c_double), intent(in) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      real(c_double), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_dsytrs
    end function
    function c_lapwing_device_dsytrs(uplo, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_device_dsytrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv, b
      integer(c_int) :: c_lapwing_device_dsytrs
    end function
    function c_lapwing_csytrs(uplo, n, nrhs, a, lda, ipiv, b, ldb) bind(c, name="lapwing_csytrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(in) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      complex(c_float_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_csytrs
    end function
    function c_lapwing_device_csytrs(uplo, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_device_csytrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv, b
      integer(c_int) :: c_lapwing_device_csytrs
    end function
    function c_lapwing_zsytrs(uplo, n, nrhs, a, lda, ipiv, b, ldb) bind(c, name="lapwing_zsytrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(in) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      complex(c_double_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_zsytrs
    end function
    function c_lapwing_device_zsytrs(uplo, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_device_zsytrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv, b
      integer(c_int) :: c_lapwing_device_zsytrs
    end function
    function c_lapwing_ssysv(uplo, n, nrhs, a, lda, ipiv, b, ldb) bind(c, name="lapwing_ssysv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      real(c_float), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_ssysv
    end function
    function c_lapwing_device_ssysv(uplo, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_device_ssysv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv, b
      integer(c_int) :: c_lapwing_device_ssysv
    end function
    function c_lapwing_dsysv(uplo, n, nrhs, a, lda, ipiv, b, ldb) bind(c, name="lapwing_dsysv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      real(c_double), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_dsysv
    end function
    function c_lapwing_device_dsysv(uplo, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_device_dsysv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv, b
      integer(c_int) :: c_lapwing_device_dsysv
    end function
    function c_lapwing_csysv(uplo, n, nrhs, a, lda, ipiv, b, ldb) bind(c, name="lapwing_csysv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_csysv
    end function
    function c_lapwing_device_csysv(uplo, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_device_csysv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv, b
      integer(c_int) :: c_lapwing_device_csysv
    end function
    function c_lapwing_zsysv(uplo, n, nrhs, a, lda, ipiv, b, ldb) bind(c, name="lapwing_zsysv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_zsysv
    end function
    function c_lapwing_device_zsysv(uplo, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_device_zsysv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv, b
      integer(c_int) :: c_lapwing_device_zsysv
    end function
    function c_lapwing_chetrf(uplo, n, a, lda, ipiv) bind(c, name="lapwing_chetrf")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(inout) :: a(lda, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_chetrf
    end function
    function c_lapwing_device_chetrf(uplo, n, a, lda, ipiv) bind(c, name="lapwing_device_chetrf")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: c_lapwing_device_chetrf
    end function
    function c_lapwing_zhetrf(uplo, n, a, lda, ipiv) bind(c, name="lapwing_zhetrf")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: a(lda, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_zhetrf
    end function
    function c_lapwing_device_zhetrf(uplo, n, a, lda, ipiv) bind(c, name="lapwing_device_zhetrf")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: c_lapwing_device_zhetrf
    end function
    function c_lapwing_chetrs(uplo, n, nrhs, a, lda, ipiv, b, ldb) bind(c, name="lapwing_chetrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(in) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      complex(c_float_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_chetrs
    end function
    function c_lapwing_device_chetrs(uplo, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_device_chetrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv, b
      integer(c_int) :: c_lapwing_device_chetrs
    end function
    function c_lapwing_zhetrs(uplo, n, nrhs, a, lda, ipiv, b, ldb) bind(c, name="lapwing_zhetrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(in) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      complex(c_double_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_zhetrs
    end function
    function c_lapwing_device_zhetrs(uplo, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_device_zhetrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv, b
      integer(c_int) :: c_lapwing_device_zhetrs
    end function
    function c_lapwing_chesv(uplo, n, nrhs, a, lda, ipiv, b, ldb) bind(c, name="lapwing_chesv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_chesv
    end function
    function c_lapwing_device_chesv(uplo, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_device_chesv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv, b
      integer(c_int) :: c_lapwing_device_chesv
    end function
    function c_lapwing_zhesv(uplo, n, nrhs, a, lda, ipiv, b, ldb) bind(c, name="lapwing_zhesv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_zhesv
    end function
    function c_lapwing_device_zhesv(uplo, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_device_zhesv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv, b
      integer(c_int) :: c_lapwing_device_zhesv
    end function
    function c_lapwing_ssytri(uplo, n, a, lda, ipiv) bind(c, name="lapwing_ssytri")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      real(c_float), intent(inout) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      integer(c_int) :: c_lapwing_ssytri
    end function
    function c_lapwing_device_ssytri(uplo, n, a, lda, ipiv) bind(c, name="lapwing_device_ssytri")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: c_lapwing_device_ssytri
    end function
    function c_lapwing_dsytri(uplo, n, a, lda, ipiv) bind(c, name="lapwing_dsytri")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      real(c_double), intent(inout) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      integer(c_int) :: c_lapwing_dsytri
    end function
    function c_lapwing_device_dsytri(uplo, n, a, lda, ipiv) bind(c, name="lapwing_device_dsytri")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: c_lapwing_device_dsytri
    end function
    function c_lapwing_csytri(uplo, n, a, lda, ipiv) bind(c, name="lapwing_csytri")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(inout) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      integer(c_int) :: c_lapwing_csytri
    end function
    function c_lapwing_device_csytri(uplo, n, a, lda, ipiv) bind(c, name="lapwing_device_csytri")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: c_lapwing_device_csytri
    end function
    function c_lapwing_zsytri(uplo, n, a, lda, ipiv) bind(c, name="lapwing_zsytri")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      integer(c_int) :: c_lapwing_zsytri
    end function
    function c_lapwing_device_zsytri(uplo, n, a, lda, ipiv) bind(c, name="lapwing_device_zsytri")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: c_lapwing_device_zsytri
    end function
    function c_lapwing_ssytri2(uplo, n, a, lda, ipiv) bind(c, name="lapwing_ssytri2")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      real(c_float), intent(inout) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      integer(c_int) :: c_lapwing_ssytri2
    end function
    function c_lapwing_device_ssytri2(uplo, n, a, lda, &
        ipiv) bind(c, name="lapwing_device_ssytri2")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: c_lapwing_device_ssytri2
    end function
    function c_lapwing_dsytri2(uplo, n, a, lda, ipiv) bind(c, name="lapwing_dsytri2")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      real(c_double), intent(inout) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      integer(c_int) :: c_lapwing_dsytri2
    end function
    function c_lapwing_device_dsytri2(uplo, n, a, lda, &
        ipiv) bind(c, name="lapwing_device_dsytri2")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: c_lapwing_device_dsytri2
    end function
    function c_lapwing_csytri2(uplo, n, a, lda, ipiv) bind(c, name="lapwing_csytri2")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(inout) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      integer(c_int) :: c_lapwing_csytri2
    end function
    function c_lapwing_device_csytri2(uplo, n, a, lda, &
        ipiv) bind(c, name="lapwing_device_csytri2")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: c_lapwing_device_csytri2
    end function
    function c_lapwing_zsytri2(uplo, n, a, lda, ipiv) bind(c, name="lapwing_zsytri2")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      integer(c_int) :: c_lapwing_zsytri2
    end function
    function c_lapwing_device_zsytri2(uplo, n, a, lda, &
        ipiv) bind(c, name="lapwing_device_zsytri2")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: c_lapwing_device_zsytri2
    end function
    function c_lapwing_ssycon(uplo, n, a, lda, ipiv, anorm, rcond) bind(c, name="lapwing_ssycon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      real(c_float), intent(in) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      real(c_float), value :: anorm
      real(c_float), intent(inout) :: rcond
      integer(c_int) :: c_lapwing_ssycon
    end function
    function c_lapwing_device_ssycon(uplo, n, a, lda, ipiv, anorm, &
        rcond) bind(c, name="lapwing_device_ssycon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv, rcond
      real(c_float), value :: anorm
      integer(c_int) :: c_lapwing_device_ssycon
    end function
    function c_lapwing_dsycon(uplo, n, a, lda, ipiv, anorm, rcond) bind(c, name="lapwing_dsycon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      real(c_double), intent(in) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      real(c_double), value :: anorm
      real(c_double), intent(inout) :: rcond
      integer(c_int) :: c_lapwing_dsycon
    end function
    function c_lapwing_device_dsycon(uplo, n, a, lda, ipiv, anorm, &
        rcond) bind(c, name="lapwing_device_dsycon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv, rcond
      real(c_double), value :: anorm
      integer(c_int) :: c_lapwing_device_dsycon
    end function
    function c_lapwing_csycon(uplo, n, a, lda, ipiv, anorm, rcond) bind(c, name="lapwing_csycon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(in) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      real(c_float), value :: anorm
      real(c_float), intent(inout) :: rcond
      integer(c_int) :: c_lapwing_csycon
    end function
    function c_lapwing_device_csycon(uplo, n, a, lda, ipiv, anorm, &
        rcond) bind(c, name="lapwing_device_csycon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv, rcond
      real(c_float), value :: anorm
      integer(c_int) :: c_lapwing_device_csycon
    end function
    function c_lapwing_zsycon(uplo, n, a, lda, ipiv, anorm, rcond) bind(c, name="lapwing_zsycon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(in) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      real(c_double), value :: anorm
      real(c_double), intent(inout) :: rcond
      integer(c_int) :: c_lapwing_zsycon
    end function
    function c_lapwing_device_zsycon(uplo, n, a, lda, ipiv, anorm, &
        rcond) bind(c, name="lapwing_device_zsycon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv, rcond
      real(c_double), value :: anorm
      integer(c_int) :: c_lapwing_device_zsycon
    end function
    function c_lapwing_chetri(uplo, n, a, lda, ipiv) bind(c, name="lapwing_chetri")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(inout) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      integer(c_int) :: c_lapwing_chetri
    end function
    function c_lapwing_device_chetri(uplo, n, a, lda, ipiv) bind(c, name="lapwing_device_chetri")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: c_lapwing_device_chetri
    end function
    function c_lapwing_zhetri(uplo, n, a, lda, ipiv) bind(c, name="lapwing_zhetri")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      integer(c_int) :: c_lapwing_zhetri
    end function
    function c_lapwing_device_zhetri(uplo, n, a, lda, ipiv) bind(c, name="lapwing_device_zhetri")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: c_lapwing_device_zhetri
    end function
    function c_lapwing_chetri2(uplo, n, a, lda, ipiv) bind(c, name="lapwing_chetri2")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(inout) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      integer(c_int) :: c_lapwing_chetri2
    end function
    function c_lapwing_device_chetri2(uplo, n, a, lda, &
        ipiv) bind(c, name="lapwing_device_chetri2")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: c_lapwing_device_chetri2
    end function
    function c_lapwing_zhetri2(uplo, n, a, lda, ipiv) bind(c, name="lapwing_zhetri2")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      integer(c_int) :: c_lapwing_zhetri2
    end function
    function c_lapwing_device_zhetri2(uplo, n, a, lda, &
        ipiv) bind(c, name="lapwing_device_zhetri2")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: c_lapwing_device_zhetri2
    end function
    function c_lapwing_checon(uplo, n, a, lda, ipiv, anorm, rcond) bind(c, name="lapwing_checon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(in) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      real(c_float), value :: anorm
      real(c_float), intent(inout) :: rcond
      integer(c_int) :: c_lapwing_checon
    end function
    function c_lapwing_device_checon(uplo, n, a, lda, ipiv, anorm, &
        rcond) bind(c, name="lapwing_device_checon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv, rcond
      real(c_float), value :: anorm
      integer(c_int) :: c_lapwing_device_checon
    end function
    function c_lapwing_zhecon(uplo, n, a, lda, ipiv, anorm, rcond) bind(c, name="lapwing_zhecon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(in) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      real(c_double), value :: anorm
      real(c_double), intent(inout) :: rcond
      integer(c_int) :: c_lapwing_zhecon
    end function
    function c_lapwing_device_zhecon(uplo, n, a, lda, ipiv, anorm, &
        rcond) bind(c, name="lapwing_device_zhecon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv, rcond
      real(c_double), value :: anorm
      integer(c_int) :: c_lapwing_device_zhecon
    end function
  end interface

  public :: lapwing_ssytrf, lapwing_dsytrf, lapwing_csytrf, lapwing_zsytrf, lapwing_device_ssytrf, &
      lapwing_device_dsytrf, lapwing_device_csytrf, lapwing_device_zsytrf
  public :: lapwing_sytrf
  interface lapwing_sytrf
    module procedure ssytrf_explicit, dsytrf_explicit, csytrf_explicit, zsytrf_explicit
  end interface
  public :: lapwing_ssytrs, lapwing_dsytrs, lapwing_csytrs, lapwing_zsytrs, lapwing_device_ssytrs, &
      lapwing_device_dsytrs, lapwing_device_csytrs, lapwing_device_zsytrs
  public :: lapwing_sytrs
  interface lapwing_sytrs
    module procedure ssytrs_explicit, dsytrs_explicit, csytrs_explicit, zsytrs_explicit
  end interface
  public :: lapwing_ssysv, lapwing_dsysv, lapwing_csysv, lapwing_zsysv, lapwing_device_ssysv, &
      lapwing_device_dsysv, lapwing_device_csysv, lapwing_device_zsysv
  public :: lapwing_sysv
  interface lapwing_sysv
    module procedure ssysv_explicit, dsysv_explicit, csysv_explicit, zsysv_explicit
  end interface
  public :: lapwing_chetrf, lapwing_zhetrf, lapwing_device_chetrf, lapwing_device_zhetrf
  public :: lapwing_hetrf
  interface lapwing_hetrf
    module procedure chetrf_explicit, zhetrf_explicit
  end interface
  public :: lapwing_chetrs, lapwing_zhetrs, lapwing_device_chetrs, lapwing_device_zhetrs
  public :: lapwing_hetrs
  interface lapwing_hetrs
    module procedure chetrs_explicit, zhetrs_explicit
  end interface
  public :: lapwing_chesv, lapwing_zhesv, lapwing_device_chesv, lapwing_device_zhesv
  public :: lapwing_hesv
  interface lapwing_hesv
    module procedure chesv_explicit, zhesv_explicit
  end interface
  public :: lapwing_ssytri, lapwing_dsytri, lapwing_csytri, lapwing_zsytri, lapwing_device_ssytri, &
      lapwing_device_dsytri, lapwing_device_csytri, lapwing_device_zsytri
  public :: lapwing_sytri
  interface lapwing_sytri
    module procedure ssytri_explicit, dsytri_explicit, csytri_explicit, zsytri_explicit
  end interface
  public :: lapwing_ssytri2, lapwing_dsytri2, lapwing_csytri2, lapwing_zsytri2, &
      lapwing_device_ssytri2, lapwing_device_dsytri2, lapwing_device_csytri2, &
      lapwing_device_zsytri2
  public :: lapwing_sytri2
  interface lapwing_sytri2
    module procedure ssytri2_explicit, dsytri2_explicit, csytri2_explicit, zsytri2_explicit
  end interface
  public :: lapwing_ssycon, lapwing_dsycon, lapwing_csycon, lapwing_zsycon, lapwing_device_ssycon, &
      lapwing_device_dsycon, lapwing_device_csycon, lapwing_device_zsycon
  public :: lapwing_sycon
  interface lapwing_sycon
    module procedure ssycon_explicit, dsycon_explicit, csycon_explicit, zsycon_explicit
  end interface
  public :: lapwing_chetri, lapwing_zhetri, lapwing_device_chetri, lapwing_device_zhetri
  public :: lapwing_hetri
  interface lapwing_hetri
    module procedure chetri_explicit, zhetri_explicit
  end interface
  public :: lapwing_chetri2, lapwing_zhetri2, lapwing_device_chetri2, lapwing_device_zhetri2
  public :: lapwing_hetri2
  interface lapwing_hetri2
    module procedure chetri2_explicit, zhetri2_explicit
  end interface
  public :: lapwing_checon, lapwing_zhecon, lapwing_device_checon, lapwing_device_zhecon
  public :: lapwing_hecon
  interface lapwing_hecon
    module procedure checon_explicit, zhecon_explicit
  end interface

contains

  integer(c_int) function lapwing_ssytrf(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_ssytrf = c_lapwing_ssytrf(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_device_ssytrf(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv
    lapwing_device_ssytrf = c_lapwing_device_ssytrf(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_dsytrf(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_dsytrf = c_lapwing_dsytrf(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_device_dsytrf(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv
    lapwing_device_dsytrf = c_lapwing_device_dsytrf(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_csytrf(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_csytrf = c_lapwing_csytrf(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_device_csytrf(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv
    lapwing_device_csytrf = c_lapwing_device_csytrf(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_zsytrf(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_zsytrf = c_lapwing_zsytrf(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_device_zsytrf(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv
    lapwing_device_zsytrf = c_lapwing_device_zsytrf(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_ssytrs(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: uplo
    real(c_float), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: b(ldb, *)
    lapwing_ssytrs = c_lapwing_ssytrs(code(uplo), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_ssytrs(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv, b
    lapwing_device_ssytrs = c_lapwing_device_ssytrs(code(uplo), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_dsytrs(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: uplo
    real(c_double), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: b(ldb, *)
    lapwing_dsytrs = c_lapwing_dsytrs(code(uplo), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_dsytrs(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv, b
    lapwing_device_dsytrs = c_lapwing_device_dsytrs(code(uplo), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_csytrs(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: a(lda, *)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    lapwing_csytrs = c_lapwing_csytrs(code(uplo), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_csytrs(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv, b
    lapwing_device_csytrs = c_lapwing_device_csytrs(code(uplo), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_zsytrs(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: a(lda, *)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    lapwing_zsytrs = c_lapwing_zsytrs(code(uplo), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_zsytrs(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv, b
    lapwing_device_zsytrs = c_lapwing_device_zsytrs(code(uplo), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_ssysv(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_ssysv = c_lapwing_ssysv(code(uplo), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_ssysv(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv, b
    lapwing_device_ssysv = c_lapwing_device_ssysv(code(uplo), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_dsysv(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_dsysv = c_lapwing_dsysv(code(uplo), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_dsysv(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv, b
    lapwing_device_dsysv = c_lapwing_device_dsysv(code(uplo), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_csysv(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_csysv = c_lapwing_csysv(code(uplo), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_csysv(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv, b
    lapwing_device_csysv = c_lapwing_device_csysv(code(uplo), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_zsysv(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_zsysv = c_lapwing_zsysv(code(uplo), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_zsysv(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv, b
    lapwing_device_zsysv = c_lapwing_device_zsysv(code(uplo), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_chetrf(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_chetrf = c_lapwing_chetrf(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_device_chetrf(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv
    lapwing_device_chetrf = c_lapwing_device_chetrf(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_zhetrf(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_zhetrf = c_lapwing_zhetrf(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_device_zhetrf(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv
    lapwing_device_zhetrf = c_lapwing_device_zhetrf(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_chetrs(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: a(lda, *)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    lapwing_chetrs = c_lapwing_chetrs(code(uplo), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_chetrs(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv, b
    lapwing_device_chetrs = c_lapwing_device_chetrs(code(uplo), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_zhetrs(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: a(lda, *)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    lapwing_zhetrs = c_lapwing_zhetrs(code(uplo), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_zhetrs(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv, b
    lapwing_device_zhetrs = c_lapwing_device_zhetrs(code(uplo), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_chesv(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_chesv = c_lapwing_chesv(code(uplo), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_chesv(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv, b
    lapwing_device_chesv = c_lapwing_device_chesv(code(uplo), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_zhesv(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_zhesv = c_lapwing_zhesv(code(uplo), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_zhesv(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv, b
    lapwing_device_zhesv = c_lapwing_device_zhesv(code(uplo), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_ssytri(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda, ipiv(*)
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: a(lda, *)
    lapwing_ssytri = c_lapwing_ssytri(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_device_ssytri(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv
    lapwing_device_ssytri = c_lapwing_device_ssytri(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_dsytri(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda, ipiv(*)
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: a(lda, *)
    lapwing_dsytri = c_lapwing_dsytri(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_device_dsytri(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv
    lapwing_device_dsytri = c_lapwing_device_dsytri(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_csytri(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda, ipiv(*)
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    lapwing_csytri = c_lapwing_csytri(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_device_csytri(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv
    lapwing_device_csytri = c_lapwing_device_csytri(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_zsytri(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda, ipiv(*)
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    lapwing_zsytri = c_lapwing_zsytri(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_device_zsytri(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv
    lapwing_device_zsytri = c_lapwing_device_zsytri(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_ssytri2(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda, ipiv(*)
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: a(lda, *)
    lapwing_ssytri2 = c_lapwing_ssytri2(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_device_ssytri2(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv
    lapwing_device_ssytri2 = c_lapwing_device_ssytri2(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_dsytri2(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda, ipiv(*)
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: a(lda, *)
    lapwing_dsytri2 = c_lapwing_dsytri2(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_device_dsytri2(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv
    lapwing_device_dsytri2 = c_lapwing_device_dsytri2(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_csytri2(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda, ipiv(*)
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    lapwing_csytri2 = c_lapwing_csytri2(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_device_csytri2(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv
    lapwing_device_csytri2 = c_lapwing_device_csytri2(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_zsytri2(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda, ipiv(*)
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    lapwing_zsytri2 = c_lapwing_zsytri2(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_device_zsytri2(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv
    lapwing_device_zsytri2 = c_lapwing_device_zsytri2(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_ssycon(uplo, n, a, lda, ipiv, anorm, rcond)
    integer(c_int), intent(in) :: n, lda, ipiv(*)
    character, intent(in) :: uplo
    real(c_float), intent(in) :: a(lda, *), anorm
    real(c_float), intent(inout) :: rcond
    lapwing_ssycon = c_lapwing_ssycon(code(uplo), n, a, lda, ipiv, anorm, rcond)
  end function
  integer(c_int) function lapwing_device_ssycon(uplo, n, a, lda, ipiv, anorm, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv, rcond
    real(c_float), intent(in) :: anorm
    lapwing_device_ssycon = c_lapwing_device_ssycon(code(uplo), n, a, lda, ipiv, anorm, rcond)
  end function
  integer(c_int) function lapwing_dsycon(uplo, n, a, lda, ipiv, anorm, rcond)
    integer(c_int), intent(in) :: n, lda, ipiv(*)
    character, intent(in) :: uplo
    real(c_double), intent(in) :: a(lda, *), anorm
    real(c_double), intent(inout) :: rcond
    lapwing_dsycon = c_lapwing_dsycon(code(uplo), n, a, lda, ipiv, anorm, rcond)
  end function
  integer(c_int) function lapwing_device_dsycon(uplo, n, a, lda, ipiv, anorm, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv, rcond
    real(c_double), intent(in) :: anorm
    lapwing_device_dsycon = c_lapwing_device_dsycon(code(uplo), n, a, lda, ipiv, anorm, rcond)
  end function
  integer(c_int) function lapwing_csycon(uplo, n, a, lda, ipiv, anorm, rcond)
    integer(c_int), intent(in) :: n, lda, ipiv(*)
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: a(lda, *)
    real(c_float), intent(in) :: anorm
    real(c_float), intent(inout) :: rcond
    lapwing_csycon = c_lapwing_csycon(code(uplo), n, a, lda, ipiv, anorm, rcond)
  end function
  integer(c_int) function lapwing_device_csycon(uplo, n, a, lda, ipiv, anorm, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv, rcond
    real(c_float), intent(in) :: anorm
    lapwing_device_csycon = c_lapwing_device_csycon(code(uplo), n, a, lda, ipiv, anorm, rcond)
  end function
  integer(c_int) function lapwing_zsycon(uplo, n, a, lda, ipiv, anorm, rcond)
    integer(c_int), intent(in) :: n, lda, ipiv(*)
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: a(lda, *)
    real(c_double), intent(in) :: anorm
    real(c_double), intent(inout) :: rcond
    lapwing_zsycon = c_lapwing_zsycon(code(uplo), n, a, lda, ipiv, anorm, rcond)
  end function
  integer(c_int) function lapwing_device_zsycon(uplo, n, a, lda, ipiv, anorm, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv, rcond
    real(c_double), intent(in) :: anorm
    lapwing_device_zsycon = c_lapwing_device_zsycon(code(uplo), n, a, lda, ipiv, anorm, rcond)
  end function
  integer(c_int) function lapwing_chetri(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda, ipiv(*)
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    lapwing_chetri = c_lapwing_chetri(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_device_chetri(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv
    lapwing_device_chetri = c_lapwing_device_chetri(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_zhetri(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda, ipiv(*)
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    lapwing_zhetri = c_lapwing_zhetri(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_device_zhetri(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv
    lapwing_device_zhetri = c_lapwing_device_zhetri(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_chetri2(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda, ipiv(*)
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    lapwing_chetri2 = c_lapwing_chetri2(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_device_chetri2(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv
    lapwing_device_chetri2 = c_lapwing_device_chetri2(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_zhetri2(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda, ipiv(*)
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    lapwing_zhetri2 = c_lapwing_zhetri2(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_device_zhetri2(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv
    lapwing_device_zhetri2 = c_lapwing_device_zhetri2(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_checon(uplo, n, a, lda, ipiv, anorm, rcond)
    integer(c_int), intent(in) :: n, lda, ipiv(*)
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: a(lda, *)
    real(c_float), intent(in) :: anorm
    real(c_float), intent(inout) :: rcond
    lapwing_checon = c_lapwing_checon(code(uplo), n, a, lda, ipiv, anorm, rcond)
  end function
  integer(c_int) function lapwing_device_checon(uplo, n, a, lda, ipiv, anorm, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv, rcond
    real(c_float), intent(in) :: anorm
    lapwing_device_checon = c_lapwing_device_checon(code(uplo), n, a, lda, ipiv, anorm, rcond)
  end function
  integer(c_int) function lapwing_zhecon(uplo, n, a, lda, ipiv, anorm, rcond)
    integer(c_int), intent(in) :: n, lda, ipiv(*)
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: a(lda, *)
    real(c_double), intent(in) :: anorm
    real(c_double), intent(inout) :: rcond
    lapwing_zhecon = c_lapwing_zhecon(code(uplo), n, a, lda, ipiv, anorm, rcond)
  end function
  integer(c_int) function lapwing_device_zhecon(uplo, n, a, lda, ipiv, anorm, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv, rcond
    real(c_double), intent(in) :: anorm
    lapwing_device_zhecon = c_lapwing_device_zhecon(code(uplo), n, a, lda, ipiv, anorm, rcond)
  end function
  subroutine ssytrf_explicit(uplo, n, a, lda, ipiv, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_ssytrf(uplo, n, a, lda, ipiv), info)
  end subroutine
  subroutine dsytrf_explicit(uplo, n, a, lda, ipiv, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_dsytrf(uplo, n, a, lda, ipiv), info)
  end subroutine
  subroutine csytrf_explicit(uplo, n, a, lda, ipiv, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_csytrf(uplo, n, a, lda, ipiv), info)
  end subroutine
  subroutine zsytrf_explicit(uplo, n, a, lda, ipiv, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_zsytrf(uplo, n, a, lda, ipiv), info)
  end subroutine
  subroutine ssytrs_explicit(uplo, n, nrhs, a, lda, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: uplo
    real(c_float), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_ssytrs(uplo, n, nrhs, a, lda, ipiv, b, ldb), info)
  end subroutine
  subroutine dsytrs_explicit(uplo, n, nrhs, a, lda, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: uplo
    real(c_double), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_dsytrs(uplo, n, nrhs, a, lda, ipiv, b, ldb), info)
  end subroutine
  subroutine csytrs_explicit(uplo, n, nrhs, a, lda, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: a(lda, *)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_csytrs(uplo, n, nrhs, a, lda, ipiv, b, ldb), info)
  end subroutine
  subroutine zsytrs_explicit(uplo, n, nrhs, a, lda, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: a(lda, *)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_zsytrs(uplo, n, nrhs, a, lda, ipiv, b, ldb), info)
  end subroutine
  subroutine ssysv_explicit(uplo, n, nrhs, a, lda, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_ssysv(uplo, n, nrhs, a, lda, ipiv, b, ldb), info)
  end subroutine
  subroutine dsysv_explicit(uplo, n, nrhs, a, lda, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_dsysv(uplo, n, nrhs, a, lda, ipiv, b, ldb), info)
  end subroutine
  subroutine csysv_explicit(uplo, n, nrhs, a, lda, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_csysv(uplo, n, nrhs, a, lda, ipiv, b, ldb), info)
  end subroutine
  subroutine zsysv_explicit(uplo, n, nrhs, a, lda, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_zsysv(uplo, n, nrhs, a, lda, ipiv, b, ldb), info)
  end subroutine
  subroutine chetrf_explicit(uplo, n, a, lda, ipiv, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_chetrf(uplo, n, a, lda, ipiv), info)
  end subroutine
  subroutine zhetrf_explicit(uplo, n, a, lda, ipiv, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_zhetrf(uplo, n, a, lda, ipiv), info)
  end subroutine
  subroutine chetrs_explicit(uplo, n, nrhs, a, lda, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: a(lda, *)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_chetrs(uplo, n, nrhs, a, lda, ipiv, b, ldb), info)
  end subroutine
  subroutine zhetrs_explicit(uplo, n, nrhs, a, lda, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: a(lda, *)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_zhetrs(uplo, n, nrhs, a, lda, ipiv, b, ldb), info)
  end subroutine
  subroutine chesv_explicit(uplo, n, nrhs, a, lda, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_chesv(uplo, n, nrhs, a, lda, ipiv, b, ldb), info)
  end subroutine
  subroutine zhesv_explicit(uplo, n, nrhs, a, lda, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_zhesv(uplo, n, nrhs, a, lda, ipiv, b, ldb), info)
  end subroutine
  subroutine ssytri_explicit(uplo, n, a, lda, ipiv, info)
    integer(c_int), intent(in) :: n, lda, ipiv(*)
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_ssytri(uplo, n, a, lda, ipiv), info)
  end subroutine
  subroutine dsytri_explicit(uplo, n, a, lda, ipiv, info)
    integer(c_int), intent(in) :: n, lda, ipiv(*)
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_dsytri(uplo, n, a, lda, ipiv), info)
  end subroutine
  subroutine csytri_explicit(uplo, n, a, lda, ipiv, info)
    integer(c_int), intent(in) :: n, lda, ipiv(*)
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_csytri(uplo, n, a, lda, ipiv), info)
  end subroutine
  subroutine zsytri_explicit(uplo, n, a, lda, ipiv, info)
    integer(c_int), intent(in) :: n, lda, ipiv(*)
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_zsytri(uplo, n, a, lda, ipiv), info)
  end subroutine
  subroutine ssytri2_explicit(uplo, n, a, lda, ipiv, info)
    integer(c_int), intent(in) :: n, lda, ipiv(*)
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_ssytri2(uplo, n, a, lda, ipiv), info)
  end subroutine
  subroutine dsytri2_explicit(uplo, n, a, lda, ipiv, info)
    integer(c_int), intent(in) :: n, lda, ipiv(*)
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_dsytri2(uplo, n, a, lda, ipiv), info)
  end subroutine
  subroutine csytri2_explicit(uplo, n, a, lda, ipiv, info)
    integer(c_int), intent(in) :: n, lda, ipiv(*)
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_csytri2(uplo, n, a, lda, ipiv), info)
  end subroutine
  subroutine zsytri2_explicit(uplo, n, a, lda, ipiv, info)
    integer(c_int), intent(in) :: n, lda, ipiv(*)
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_zsytri2(uplo, n, a, lda, ipiv), info)
  end subroutine
  subroutine ssycon_explicit(uplo, n, a, lda, ipiv, anorm, rcond, info)
    integer(c_int), intent(in) :: n, lda, ipiv(*)
    character, intent(in) :: uplo
    real(c_float), intent(in) :: a(lda, *), anorm
    real(c_float), intent(inout) :: rcond
    integer, intent(out), optional :: info
    call report(lapwing_ssycon(uplo, n, a, lda, ipiv, anorm, rcond), info)
  end subroutine
  subroutine dsycon_explicit(uplo, n, a, lda, ipiv, anorm, rcond, info)
    integer(c_int), intent(in) :: n, lda, ipiv(*)
    character, intent(in) :: uplo
    real(c_double), intent(in) :: a(lda, *), anorm
    real(c_double), intent(inout) :: rcond
    integer, intent(out), optional :: info
    call report(lapwing_dsycon(uplo, n, a, lda, ipiv, anorm, rcond), info)
  end subroutine
  subroutine csycon_explicit(uplo, n, a, lda, ipiv, anorm, rcond, info)
    integer(c_int), intent(in) :: n, lda, ipiv(*)
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: a(lda, *)
    real(c_float), intent(in) :: anorm
    real(c_float), intent(inout) :: rcond
    integer, intent(out), optional :: info
    call report(lapwing_csycon(uplo, n, a, lda, ipiv, anorm, rcond), info)
  end subroutine
  subroutine zsycon_explicit(uplo, n, a, lda, ipiv, anorm, rcond, info)
    integer(c_int), intent(in) :: n, lda, ipiv(*)
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: a(lda, *)
    real(c_double), intent(in) :: anorm
    real(c_double), intent(inout) :: rcond
    integer, intent(out), optional :: info
    call report(lapwing_zsycon(uplo, n, a, lda, ipiv, anorm, rcond), info)
  end subroutine
  subroutine chetri_explicit(uplo, n, a, lda, ipiv, info)
    integer(c_int), intent(in) :: n, lda, ipiv(*)
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_chetri(uplo, n, a, lda, ipiv), info)
  end subroutine
  subroutine zhetri_explicit(uplo, n, a, lda, ipiv, info)
    integer(c_int), intent(in) :: n, lda, ipiv(*)
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_zhetri(uplo, n, a, lda, ipiv), info)
  end subroutine
  subroutine chetri2_explicit(uplo, n, a, lda, ipiv, info)
    integer(c_int), intent(in) :: n, lda, ipiv(*)
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_chetri2(uplo, n, a, lda, ipiv), info)
  end subroutine
  subroutine zhetri2_explicit(uplo, n, a, lda, ipiv, info)
    integer(c_int), intent(in) :: n, lda, ipiv(*)
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_zhetri2(uplo, n, a, lda, ipiv), info)
  end subroutine
  subroutine checon_explicit(uplo, n, a, lda, ipiv, anorm, rcond, info)
    integer(c_int), intent(in) :: n, lda, ipiv(*)
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: a(lda, *)
    real(c_float), intent(in) :: anorm
    real(c_float), intent(inout) :: rcond
    integer, intent(out), optional :: info
    call report(lapwing_checon(uplo, n, a, lda, ipiv, anorm, rcond), info)
  end subroutine
  subroutine zhecon_explicit(uplo, n, a, lda, ipiv, anorm, rcond, info)
    integer(c_int), intent(in) :: n, lda, ipiv(*)
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: a(lda, *)
    real(c_double), intent(in) :: anorm
    real(c_double), intent(inout) :: rcond
    integer, intent(out), optional :: info
    call report(lapwing_zhecon(uplo, n, a, lda, ipiv, anorm, rcond), info)
  end subroutine
end module
