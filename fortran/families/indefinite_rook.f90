! Generated from src/api/tables by src/api/generate.py. Do not edit.
! Indefinite systems with rook pivoting. Programs use `lapwing`.
module lapwing_family_indefinite_rook
  use, intrinsic :: iso_c_binding
  use lapwing_common
  implicit none
  private

  interface
    function c_lapwing_ssytrf_rook(uplo, n, a, lda, ipiv) bind(c, name="lapwing_ssytrf_rook")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      real(c_float), intent(inout) :: a(lda, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_ssytrf_rook
    end function
    function c_lapwing_device_ssytrf_rook(uplo, n, a, lda, &
        ipiv) bind(c, name="lapwing_device_ssytrf_rook")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: c_lapwing_device_ssytrf_rook
    end function
    function c_lapwing_dsytrf_rook(uplo, n, a, lda, ipiv) bind(c, name="lapwing_dsytrf_rook")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      real(c_double), intent(inout) :: a(lda, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_dsytrf_rook
    end function
    function c_lapwing_device_dsytrf_rook(uplo, n, a, lda, &
        ipiv) bind(c, name="lapwing_device_dsytrf_rook")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: c_lapwing_device_dsytrf_rook
    end function
    function c_lapwing_csytrf_rook(uplo, n, a, lda, ipiv) bind(c, name="lapwing_csytrf_rook")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(inout) :: a(lda, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_csytrf_rook
    end function
    function c_lapwing_device_csytrf_rook(uplo, n, a, lda, &
        ipiv) bind(c, name="lapwing_device_csytrf_rook")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: c_lapwing_device_csytrf_rook
    end function
    function c_lapwing_zsytrf_rook(uplo, n, a, lda, ipiv) bind(c, name="lapwing_zsytrf_rook")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: a(lda, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_zsytrf_rook
    end function
    function c_lapwing_device_zsytrf_rook(uplo, n, a, lda, &
        ipiv) bind(c, name="lapwing_device_zsytrf_rook")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: c_lapwing_device_zsytrf_rook
    end function
    function c_lapwing_ssytrs_rook(uplo, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_ssytrs_rook")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      real(c_float), intent(in) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      real(c_float), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_ssytrs_rook
    end function
    function c_lapwing_device_ssytrs_rook(uplo, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_device_ssytrs_rook")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv, b
      integer(c_int) :: c_lapwing_device_ssytrs_rook
    end function
    function c_lapwing_dsytrs_rook(uplo, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_dsytrs_rook")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      real(c_double), intent(in) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      real(c_double), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_dsytrs_rook
    end function
    function c_lapwing_device_dsytrs_rook(uplo, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_device_dsytrs_rook")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv, b
      integer(c_int) :: c_lapwing_device_dsytrs_rook
    end function
    function c_lapwing_csytrs_rook(uplo, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_csytrs_rook")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(in) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      complex(c_float_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_csytrs_rook
    end function
    function c_lapwing_device_csytrs_rook(uplo, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_device_csytrs_rook")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv, b
      integer(c_int) :: c_lapwing_device_csytrs_rook
    end function
    function c_lapwing_zsytrs_rook(uplo, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_zsytrs_rook")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(in) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      complex(c_double_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_zsytrs_rook
    end function
    function c_lapwing_device_zsytrs_rook(uplo, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_device_zsytrs_rook")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv, b
      integer(c_int) :: c_lapwing_device_zsytrs_rook
    end function
    function c_lapwing_ssysv_rook(uplo, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_ssysv_rook")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      real(c_float), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_ssysv_rook
    end function
    function c_lapwing_device_ssysv_rook(uplo, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_device_ssysv_rook")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv, b
      integer(c_int) :: c_lapwing_device_ssysv_rook
    end function
    function c_lapwing_dsysv_rook(uplo, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_dsysv_rook")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      real(c_double), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_dsysv_rook
    end function
    function c_lapwing_device_dsysv_rook(uplo, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_device_dsysv_rook")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv, b
      integer(c_int) :: c_lapwing_device_dsysv_rook
    end function
    function c_lapwing_csysv_rook(uplo, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_csysv_rook")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_csysv_rook
    end function
    function c_lapwing_device_csysv_rook(uplo, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_device_csysv_rook")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv, b
      integer(c_int) :: c_lapwing_device_csysv_rook
    end function
    function c_lapwing_zsysv_rook(uplo, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_zsysv_rook")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_zsysv_rook
    end function
    function c_lapwing_device_zsysv_rook(uplo, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_device_zsysv_rook")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv, b
      integer(c_int) :: c_lapwing_device_zsysv_rook
    end function
    function c_lapwing_ssytrf_rk(uplo, n, a, lda, e, ipiv) bind(c, name="lapwing_ssytrf_rk")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      real(c_float), intent(inout) :: a(lda, *), e(*)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_ssytrf_rk
    end function
    function c_lapwing_device_ssytrf_rk(uplo, n, a, lda, e, &
        ipiv) bind(c, name="lapwing_device_ssytrf_rk")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, e, ipiv
      integer(c_int) :: c_lapwing_device_ssytrf_rk
    end function
    function c_lapwing_dsytrf_rk(uplo, n, a, lda, e, ipiv) bind(c, name="lapwing_dsytrf_rk")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      real(c_double), intent(inout) :: a(lda, *), e(*)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_dsytrf_rk
    end function
    function c_lapwing_device_dsytrf_rk(uplo, n, a, lda, e, &
        ipiv) bind(c, name="lapwing_device_dsytrf_rk")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, e, ipiv
      integer(c_int) :: c_lapwing_device_dsytrf_rk
    end function
    function c_lapwing_csytrf_rk(uplo, n, a, lda, e, ipiv) bind(c, name="lapwing_csytrf_rk")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(inout) :: a(lda, *), e(*)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_csytrf_rk
    end function
    function c_lapwing_device_csytrf_rk(uplo, n, a, lda, e, &
        ipiv) bind(c, name="lapwing_device_csytrf_rk")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, e, ipiv
      integer(c_int) :: c_lapwing_device_csytrf_rk
    end function
    function c_lapwing_zsytrf_rk(uplo, n, a, lda, e, ipiv) bind(c, name="lapwing_zsytrf_rk")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: a(lda, *), e(*)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_zsytrf_rk
    end function
    function c_lapwing_device_zsytrf_rk(uplo, n, a, lda, e, &
        ipiv) bind(c, name="lapwing_device_zsytrf_rk")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, e, ipiv
      integer(c_int) :: c_lapwing_device_zsytrf_rk
    end function
    function c_lapwing_ssytrs_3(uplo, n, nrhs, a, lda, e, ipiv, b, &
        ldb) bind(c, name="lapwing_ssytrs_3")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      real(c_float), intent(in) :: a(lda, *), e(*)
      integer(c_int), intent(in) :: ipiv(*)
      real(c_float), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_ssytrs_3
    end function
    function c_lapwing_device_ssytrs_3(uplo, n, nrhs, a, lda, e, ipiv, b, &
        ldb) bind(c, name="lapwing_device_ssytrs_3")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, e, ipiv, b
      integer(c_int) :: c_lapwing_device_ssytrs_3
    end function
    function c_lapwing_dsytrs_3(uplo, n, nrhs, a, lda, e, ipiv, b, &
        ldb) bind(c, name="lapwing_dsytrs_3")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      real(c_double), intent(in) :: a(lda, *), e(*)
      integer(c_int), intent(in) :: ipiv(*)
      real(c_double), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_dsytrs_3
    end function
    function c_lapwing_device_dsytrs_3(uplo, n, nrhs, a, lda, e, ipiv, b, &
        ldb) bind(c, name="lapwing_device_dsytrs_3")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, e, ipiv, b
      integer(c_int) :: c_lapwing_device_dsytrs_3
    end function
    function c_lapwing_csytrs_3(uplo, n, nrhs, a, lda, e, ipiv, b, &
        ldb) bind(c, name="lapwing_csytrs_3")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(in) :: a(lda, *), e(*)
      integer(c_int), intent(in) :: ipiv(*)
      complex(c_float_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_csytrs_3
    end function
    function c_lapwing_device_csytrs_3(uplo, n, nrhs, a, lda, e, ipiv, b, &
        ldb) bind(c, name="lapwing_device_csytrs_3")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, e, ipiv, b
      integer(c_int) :: c_lapwing_device_csytrs_3
    end function
    function c_lapwing_zsytrs_3(uplo, n, nrhs, a, lda, e, ipiv, b, &
        ldb) bind(c, name="lapwing_zsytrs_3")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(in) :: a(lda, *), e(*)
      integer(c_int), intent(in) :: ipiv(*)
      complex(c_double_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_zsytrs_3
    end function
    function c_lapwing_device_zsytrs_3(uplo, n, nrhs, a, lda, e, ipiv, b, &
        ldb) bind(c, name="lapwing_device_zsytrs_3")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, e, ipiv, b
      integer(c_int) :: c_lapwing_device_zsytrs_3
    end function
    function c_lapwing_ssysv_rk(uplo, n, nrhs, a, lda, e, ipiv, b, &
        ldb) bind(c, name="lapwing_ssysv_rk")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      real(c_float), intent(inout) :: a(lda, *), e(*), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_ssysv_rk
    end function
    function c_lapwing_device_ssysv_rk(uplo, n, nrhs, a, lda, e, ipiv, b, &
        ldb) bind(c, name="lapwing_device_ssysv_rk")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, e, ipiv, b
      integer(c_int) :: c_lapwing_device_ssysv_rk
    end function
    function c_lapwing_dsysv_rk(uplo, n, nrhs, a, lda, e, ipiv, b, &
        ldb) bind(c, name="lapwing_dsysv_rk")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      real(c_double), intent(inout) :: a(lda, *), e(*), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_dsysv_rk
    end function
    function c_lapwing_device_dsysv_rk(uplo, n, nrhs, a, lda, e, ipiv, b, &
        ldb) bind(c, name="lapwing_device_dsysv_rk")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, e, ipiv, b
      integer(c_int) :: c_lapwing_device_dsysv_rk
    end function
    function c_lapwing_csysv_rk(uplo, n, nrhs, a, lda, e, ipiv, b, &
        ldb) bind(c, name="lapwing_csysv_rk")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(inout) :: a(lda, *), e(*), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_csysv_rk
    end function
    function c_lapwing_device_csysv_rk(uplo, n, nrhs, a, lda, e, ipiv, b, &
        ldb) bind(c, name="lapwing_device_csysv_rk")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, e, ipiv, b
      integer(c_int) :: c_lapwing_device_csysv_rk
    end function
    function c_lapwing_zsysv_rk(uplo, n, nrhs, a, lda, e, ipiv, b, &
        ldb) bind(c, name="lapwing_zsysv_rk")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: a(lda, *), e(*), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_zsysv_rk
    end function
    function c_lapwing_device_zsysv_rk(uplo, n, nrhs, a, lda, e, ipiv, b, &
        ldb) bind(c, name="lapwing_device_zsysv_rk")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, e, ipiv, b
      integer(c_int) :: c_lapwing_device_zsysv_rk
    end function
    function c_lapwing_chetrf_rook(uplo, n, a, lda, ipiv) bind(c, name="lapwing_chetrf_rook")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(inout) :: a(lda, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_chetrf_rook
    end function
    function c_lapwing_device_chetrf_rook(uplo, n, a, lda, &
        ipiv) bind(c, name="lapwing_device_chetrf_rook")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: c_lapwing_device_chetrf_rook
    end function
    function c_lapwing_zhetrf_rook(uplo, n, a, lda, ipiv) bind(c, name="lapwing_zhetrf_rook")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: a(lda, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_zhetrf_rook
    end function
    function c_lapwing_device_zhetrf_rook(uplo, n, a, lda, &
        ipiv) bind(c, name="lapwing_device_zhetrf_rook")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: c_lapwing_device_zhetrf_rook
    end function
    function c_lapwing_chetrs_rook(uplo, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_chetrs_rook")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(in) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      complex(c_float_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_chetrs_rook
    end function
    function c_lapwing_device_chetrs_rook(uplo, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_device_chetrs_rook")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv, b
      integer(c_int) :: c_lapwing_device_chetrs_rook
    end function
    function c_lapwing_zhetrs_rook(uplo, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_zhetrs_rook")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(in) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      complex(c_double_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_zhetrs_rook
    end function
    function c_lapwing_device_zhetrs_rook(uplo, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_device_zhetrs_rook")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv, b
      integer(c_int) :: c_lapwing_device_zhetrs_rook
    end function
    function c_lapwing_chesv_rook(uplo, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_chesv_rook")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_chesv_rook
    end function
    function c_lapwing_device_chesv_rook(uplo, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_device_chesv_rook")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv, b
      integer(c_int) :: c_lapwing_device_chesv_rook
    end function
    function c_lapwing_zhesv_rook(uplo, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_zhesv_rook")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_zhesv_rook
    end function
    function c_lapwing_device_zhesv_rook(uplo, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_device_zhesv_rook")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, ipiv, b
      integer(c_int) :: c_lapwing_device_zhesv_rook
    end function
    function c_lapwing_chetrf_rk(uplo, n, a, lda, e, ipiv) bind(c, name="lapwing_chetrf_rk")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(inout) :: a(lda, *), e(*)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_chetrf_rk
    end function
    function c_lapwing_device_chetrf_rk(uplo, n, a, lda, e, &
        ipiv) bind(c, name="lapwing_device_chetrf_rk")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, e, ipiv
      integer(c_int) :: c_lapwing_device_chetrf_rk
    end function
    function c_lapwing_zhetrf_rk(uplo, n, a, lda, e, ipiv) bind(c, name="lapwing_zhetrf_rk")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: a(lda, *), e(*)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_zhetrf_rk
    end function
    function c_lapwing_device_zhetrf_rk(uplo, n, a, lda, e, &
        ipiv) bind(c, name="lapwing_device_zhetrf_rk")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, e, ipiv
      integer(c_int) :: c_lapwing_device_zhetrf_rk
    end function
    function c_lapwing_chetrs_3(uplo, n, nrhs, a, lda, e, ipiv, b, &
        ldb) bind(c, name="lapwing_chetrs_3")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(in) :: a(lda, *), e(*)
      integer(c_int), intent(in) :: ipiv(*)
      complex(c_float_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_chetrs_3
    end function
    function c_lapwing_device_chetrs_3(uplo, n, nrhs, a, lda, e, ipiv, b, &
        ldb) bind(c, name="lapwing_device_chetrs_3")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, e, ipiv, b
      integer(c_int) :: c_lapwing_device_chetrs_3
    end function
    function c_lapwing_zhetrs_3(uplo, n, nrhs, a, lda, e, ipiv, b, &
        ldb) bind(c, name="lapwing_zhetrs_3")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(in) :: a(lda, *), e(*)
      integer(c_int), intent(in) :: ipiv(*)
      complex(c_double_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_zhetrs_3
    end function
    function c_lapwing_device_zhetrs_3(uplo, n, nrhs, a, lda, e, ipiv, b, &
        ldb) bind(c, name="lapwing_device_zhetrs_3")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, e, ipiv, b
      integer(c_int) :: c_lapwing_device_zhetrs_3
    end function
    function c_lapwing_chesv_rk(uplo, n, nrhs, a, lda, e, ipiv, b, &
        ldb) bind(c, name="lapwing_chesv_rk")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(inout) :: a(lda, *), e(*), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_chesv_rk
    end function
    function c_lapwing_device_chesv_rk(uplo, n, nrhs, a, lda, e, ipiv, b, &
        ldb) bind(c, name="lapwing_device_chesv_rk")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, e, ipiv, b
      integer(c_int) :: c_lapwing_device_chesv_rk
    end function
    function c_lapwing_zhesv_rk(uplo, n, nrhs, a, lda, e, ipiv, b, &
        ldb) bind(c, name="lapwing_zhesv_rk")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: a(lda, *), e(*), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_zhesv_rk
    end function
    function c_lapwing_device_zhesv_rk(uplo, n, nrhs, a, lda, e, ipiv, b, &
        ldb) bind(c, name="lapwing_device_zhesv_rk")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, e, ipiv, b
      integer(c_int) :: c_lapwing_device_zhesv_rk
    end function
  end interface

  public :: lapwing_ssytrf_rook, lapwing_dsytrf_rook, lapwing_csytrf_rook, lapwing_zsytrf_rook, &
      lapwing_device_ssytrf_rook, lapwing_device_dsytrf_rook, lapwing_device_csytrf_rook, &
      lapwing_device_zsytrf_rook
  public :: lapwing_sytrf_rook
  interface lapwing_sytrf_rook
    module procedure ssytrf_rook_explicit, dsytrf_rook_explicit, csytrf_rook_explicit, &
        zsytrf_rook_explicit
  end interface
  public :: lapwing_ssytrs_rook, lapwing_dsytrs_rook, lapwing_csytrs_rook, lapwing_zsytrs_rook, &
      lapwing_device_ssytrs_rook, lapwing_device_dsytrs_rook, lapwing_device_csytrs_rook, &
      lapwing_device_zsytrs_rook
  public :: lapwing_sytrs_rook
  interface lapwing_sytrs_rook
    module procedure ssytrs_rook_explicit, dsytrs_rook_explicit, csytrs_rook_explicit, &
        zsytrs_rook_explicit
  end interface
  public :: lapwing_ssysv_rook, lapwing_dsysv_rook, lapwing_csysv_rook, lapwing_zsysv_rook, &
      lapwing_device_ssysv_rook, lapwing_device_dsysv_rook, lapwing_device_csysv_rook, &
      lapwing_device_zsysv_rook
  public :: lapwing_sysv_rook
  interface lapwing_sysv_rook
    module procedure ssysv_rook_explicit, dsysv_rook_explicit, csysv_rook_explicit, &
        zsysv_rook_explicit
  end interface
  public :: lapwing_ssytrf_rk, lapwing_dsytrf_rk, lapwing_csytrf_rk, lapwing_zsytrf_rk, &
      lapwing_device_ssytrf_rk, lapwing_device_dsytrf_rk, lapwing_device_csytrf_rk, &
      lapwing_device_zsytrf_rk
  public :: lapwing_sytrf_rk
  interface lapwing_sytrf_rk
    module procedure ssytrf_rk_explicit, dsytrf_rk_explicit, csytrf_rk_explicit, &
        zsytrf_rk_explicit
  end interface
  public :: lapwing_ssytrs_3, lapwing_dsytrs_3, lapwing_csytrs_3, lapwing_zsytrs_3, &
      lapwing_device_ssytrs_3, lapwing_device_dsytrs_3, lapwing_device_csytrs_3, &
      lapwing_device_zsytrs_3
  public :: lapwing_sytrs_3
  interface lapwing_sytrs_3
    module procedure ssytrs_3_explicit, dsytrs_3_explicit, csytrs_3_explicit, zsytrs_3_explicit
  end interface
  public :: lapwing_ssysv_rk, lapwing_dsysv_rk, lapwing_csysv_rk, lapwing_zsysv_rk, &
      lapwing_device_ssysv_rk, lapwing_device_dsysv_rk, lapwing_device_csysv_rk, &
      lapwing_device_zsysv_rk
  public :: lapwing_sysv_rk
  interface lapwing_sysv_rk
    module procedure ssysv_rk_explicit, dsysv_rk_explicit, csysv_rk_explicit, zsysv_rk_explicit
  end interface
  public :: lapwing_chetrf_rook, lapwing_zhetrf_rook, lapwing_device_chetrf_rook, &
      lapwing_device_zhetrf_rook
  public :: lapwing_hetrf_rook
  interface lapwing_hetrf_rook
    module procedure chetrf_rook_explicit, zhetrf_rook_explicit
  end interface
  public :: lapwing_chetrs_rook, lapwing_zhetrs_rook, lapwing_device_chetrs_rook, &
      lapwing_device_zhetrs_rook
  public :: lapwing_hetrs_rook
  interface lapwing_hetrs_rook
    module procedure chetrs_rook_explicit, zhetrs_rook_explicit
  end interface
  public :: lapwing_chesv_rook, lapwing_zhesv_rook, lapwing_device_chesv_rook, &
      lapwing_device_zhesv_rook
  public :: lapwing_hesv_rook
  interface lapwing_hesv_rook
    module procedure chesv_rook_explicit, zhesv_rook_explicit
  end interface
  public :: lapwing_chetrf_rk, lapwing_zhetrf_rk, lapwing_device_chetrf_rk, &
      lapwing_device_zhetrf_rk
  public :: lapwing_hetrf_rk
  interface lapwing_hetrf_rk
    module procedure chetrf_rk_explicit, zhetrf_rk_explicit
  end interface
  public :: lapwing_chetrs_3, lapwing_zhetrs_3, lapwing_device_chetrs_3, lapwing_device_zhetrs_3
  public :: lapwing_hetrs_3
  interface lapwing_hetrs_3
    module procedure chetrs_3_explicit, zhetrs_3_explicit
  end interface
  public :: lapwing_chesv_rk, lapwing_zhesv_rk, lapwing_device_chesv_rk, lapwing_device_zhesv_rk
  public :: lapwing_hesv_rk
  interface lapwing_hesv_rk
    module procedure chesv_rk_explicit, zhesv_rk_explicit
  end interface

contains

  integer(c_int) function lapwing_ssytrf_rook(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_ssytrf_rook = c_lapwing_ssytrf_rook(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_device_ssytrf_rook(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv
    lapwing_device_ssytrf_rook = c_lapwing_device_ssytrf_rook(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_dsytrf_rook(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_dsytrf_rook = c_lapwing_dsytrf_rook(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_device_dsytrf_rook(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv
    lapwing_device_dsytrf_rook = c_lapwing_device_dsytrf_rook(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_csytrf_rook(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_csytrf_rook = c_lapwing_csytrf_rook(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_device_csytrf_rook(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv
    lapwing_device_csytrf_rook = c_lapwing_device_csytrf_rook(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_zsytrf_rook(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_zsytrf_rook = c_lapwing_zsytrf_rook(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_device_zsytrf_rook(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv
    lapwing_device_zsytrf_rook = c_lapwing_device_zsytrf_rook(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_ssytrs_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: uplo
    real(c_float), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: b(ldb, *)
    lapwing_ssytrs_rook = c_lapwing_ssytrs_rook(code(uplo), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_ssytrs_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv, b
    lapwing_device_ssytrs_rook = c_lapwing_device_ssytrs_rook(code(uplo), n, nrhs, a, lda, ipiv, &
        b, ldb)
  end function
  integer(c_int) function lapwing_dsytrs_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: uplo
    real(c_double), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: b(ldb, *)
    lapwing_dsytrs_rook = c_lapwing_dsytrs_rook(code(uplo), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_dsytrs_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv, b
    lapwing_device_dsytrs_rook = c_lapwing_device_dsytrs_rook(code(uplo), n, nrhs, a, lda, ipiv, &
        b, ldb)
  end function
  integer(c_int) function lapwing_csytrs_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: a(lda, *)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    lapwing_csytrs_rook = c_lapwing_csytrs_rook(code(uplo), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_csytrs_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv, b
    lapwing_device_csytrs_rook = c_lapwing_device_csytrs_rook(code(uplo), n, nrhs, a, lda, ipiv, &
        b, ldb)
  end function
  integer(c_int) function lapwing_zsytrs_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: a(lda, *)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    lapwing_zsytrs_rook = c_lapwing_zsytrs_rook(code(uplo), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_zsytrs_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv, b
    lapwing_device_zsytrs_rook = c_lapwing_device_zsytrs_rook(code(uplo), n, nrhs, a, lda, ipiv, &
        b, ldb)
  end function
  integer(c_int) function lapwing_ssysv_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_ssysv_rook = c_lapwing_ssysv_rook(code(uplo), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_ssysv_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv, b
    lapwing_device_ssysv_rook = c_lapwing_device_ssysv_rook(code(uplo), n, nrhs, a, lda, ipiv, b, &
        ldb)
  end function
  integer(c_int) function lapwing_dsysv_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_dsysv_rook = c_lapwing_dsysv_rook(code(uplo), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_dsysv_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv, b
    lapwing_device_dsysv_rook = c_lapwing_device_dsysv_rook(code(uplo), n, nrhs, a, lda, ipiv, b, &
        ldb)
  end function
  integer(c_int) function lapwing_csysv_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_csysv_rook = c_lapwing_csysv_rook(code(uplo), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_csysv_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv, b
    lapwing_device_csysv_rook = c_lapwing_device_csysv_rook(code(uplo), n, nrhs, a, lda, ipiv, b, &
        ldb)
  end function
  integer(c_int) function lapwing_zsysv_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_zsysv_rook = c_lapwing_zsysv_rook(code(uplo), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_zsysv_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv, b
    lapwing_device_zsysv_rook = c_lapwing_device_zsysv_rook(code(uplo), n, nrhs, a, lda, ipiv, b, &
        ldb)
  end function
  integer(c_int) function lapwing_ssytrf_rk(uplo, n, a, lda, e, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: a(lda, *), e(*)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_ssytrf_rk = c_lapwing_ssytrf_rk(code(uplo), n, a, lda, e, ipiv)
  end function
  integer(c_int) function lapwing_device_ssytrf_rk(uplo, n, a, lda, e, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, e, ipiv
    lapwing_device_ssytrf_rk = c_lapwing_device_ssytrf_rk(code(uplo), n, a, lda, e, ipiv)
  end function
  integer(c_int) function lapwing_dsytrf_rk(uplo, n, a, lda, e, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: a(lda, *), e(*)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_dsytrf_rk = c_lapwing_dsytrf_rk(code(uplo), n, a, lda, e, ipiv)
  end function
  integer(c_int) function lapwing_device_dsytrf_rk(uplo, n, a, lda, e, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, e, ipiv
    lapwing_device_dsytrf_rk = c_lapwing_device_dsytrf_rk(code(uplo), n, a, lda, e, ipiv)
  end function
  integer(c_int) function lapwing_csytrf_rk(uplo, n, a, lda, e, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), e(*)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_csytrf_rk = c_lapwing_csytrf_rk(code(uplo), n, a, lda, e, ipiv)
  end function
  integer(c_int) function lapwing_device_csytrf_rk(uplo, n, a, lda, e, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, e, ipiv
    lapwing_device_csytrf_rk = c_lapwing_device_csytrf_rk(code(uplo), n, a, lda, e, ipiv)
  end function
  integer(c_int) function lapwing_zsytrf_rk(uplo, n, a, lda, e, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), e(*)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_zsytrf_rk = c_lapwing_zsytrf_rk(code(uplo), n, a, lda, e, ipiv)
  end function
  integer(c_int) function lapwing_device_zsytrf_rk(uplo, n, a, lda, e, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, e, ipiv
    lapwing_device_zsytrf_rk = c_lapwing_device_zsytrf_rk(code(uplo), n, a, lda, e, ipiv)
  end function
  integer(c_int) function lapwing_ssytrs_3(uplo, n, nrhs, a, lda, e, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: uplo
    real(c_float), intent(in) :: a(lda, *), e(*)
    real(c_float), intent(inout) :: b(ldb, *)
    lapwing_ssytrs_3 = c_lapwing_ssytrs_3(code(uplo), n, nrhs, a, lda, e, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_ssytrs_3(uplo, n, nrhs, a, lda, e, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, e, ipiv, b
    lapwing_device_ssytrs_3 = c_lapwing_device_ssytrs_3(code(uplo), n, nrhs, a, lda, e, ipiv, b, &
        ldb)
  end function
  integer(c_int) function lapwing_dsytrs_3(uplo, n, nrhs, a, lda, e, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: uplo
    real(c_double), intent(in) :: a(lda, *), e(*)
    real(c_double), intent(inout) :: b(ldb, *)
    lapwing_dsytrs_3 = c_lapwing_dsytrs_3(code(uplo), n, nrhs, a, lda, e, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_dsytrs_3(uplo, n, nrhs, a, lda, e, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, e, ipiv, b
    lapwing_device_dsytrs_3 = c_lapwing_device_dsytrs_3(code(uplo), n, nrhs, a, lda, e, ipiv, b, &
        ldb)
  end function
  integer(c_int) function lapwing_csytrs_3(uplo, n, nrhs, a, lda, e, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: a(lda, *), e(*)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    lapwing_csytrs_3 = c_lapwing_csytrs_3(code(uplo), n, nrhs, a, lda, e, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_csytrs_3(uplo, n, nrhs, a, lda, e, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, e, ipiv, b
    lapwing_device_csytrs_3 = c_lapwing_device_csytrs_3(code(uplo), n, nrhs, a, lda, e, ipiv, b, &
        ldb)
  end function
  integer(c_int) function lapwing_zsytrs_3(uplo, n, nrhs, a, lda, e, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: a(lda, *), e(*)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    lapwing_zsytrs_3 = c_lapwing_zsytrs_3(code(uplo), n, nrhs, a, lda, e, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_zsytrs_3(uplo, n, nrhs, a, lda, e, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, e, ipiv, b
    lapwing_device_zsytrs_3 = c_lapwing_device_zsytrs_3(code(uplo), n, nrhs, a, lda, e, ipiv, b, &
        ldb)
  end function
  integer(c_int) function lapwing_ssysv_rk(uplo, n, nrhs, a, lda, e, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: a(lda, *), e(*), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_ssysv_rk = c_lapwing_ssysv_rk(code(uplo), n, nrhs, a, lda, e, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_ssysv_rk(uplo, n, nrhs, a, lda, e, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, e, ipiv, b
    lapwing_device_ssysv_rk = c_lapwing_device_ssysv_rk(code(uplo), n, nrhs, a, lda, e, ipiv, b, &
        ldb)
  end function
  integer(c_int) function lapwing_dsysv_rk(uplo, n, nrhs, a, lda, e, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: a(lda, *), e(*), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_dsysv_rk = c_lapwing_dsysv_rk(code(uplo), n, nrhs, a, lda, e, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_dsysv_rk(uplo, n, nrhs, a, lda, e, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, e, ipiv, b
    lapwing_device_dsysv_rk = c_lapwing_device_dsysv_rk(code(uplo), n, nrhs, a, lda, e, ipiv, b, &
        ldb)
  end function
  integer(c_int) function lapwing_csysv_rk(uplo, n, nrhs, a, lda, e, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), e(*), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_csysv_rk = c_lapwing_csysv_rk(code(uplo), n, nrhs, a, lda, e, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_csysv_rk(uplo, n, nrhs, a, lda, e, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, e, ipiv, b
    lapwing_device_csysv_rk = c_lapwing_device_csysv_rk(code(uplo), n, nrhs, a, lda, e, ipiv, b, &
        ldb)
  end function
  integer(c_int) function lapwing_zsysv_rk(uplo, n, nrhs, a, lda, e, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), e(*), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_zsysv_rk = c_lapwing_zsysv_rk(code(uplo), n, nrhs, a, lda, e, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_zsysv_rk(uplo, n, nrhs, a, lda, e, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, e, ipiv, b
    lapwing_device_zsysv_rk = c_lapwing_device_zsysv_rk(code(uplo), n, nrhs, a, lda, e, ipiv, b, &
        ldb)
  end function
  integer(c_int) function lapwing_chetrf_rook(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_chetrf_rook = c_lapwing_chetrf_rook(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_device_chetrf_rook(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv
    lapwing_device_chetrf_rook = c_lapwing_device_chetrf_rook(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_zhetrf_rook(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_zhetrf_rook = c_lapwing_zhetrf_rook(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_device_zhetrf_rook(uplo, n, a, lda, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv
    lapwing_device_zhetrf_rook = c_lapwing_device_zhetrf_rook(code(uplo), n, a, lda, ipiv)
  end function
  integer(c_int) function lapwing_chetrs_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: a(lda, *)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    lapwing_chetrs_rook = c_lapwing_chetrs_rook(code(uplo), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_chetrs_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv, b
    lapwing_device_chetrs_rook = c_lapwing_device_chetrs_rook(code(uplo), n, nrhs, a, lda, ipiv, &
        b, ldb)
  end function
  integer(c_int) function lapwing_zhetrs_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: a(lda, *)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    lapwing_zhetrs_rook = c_lapwing_zhetrs_rook(code(uplo), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_zhetrs_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv, b
    lapwing_device_zhetrs_rook = c_lapwing_device_zhetrs_rook(code(uplo), n, nrhs, a, lda, ipiv, &
        b, ldb)
  end function
  integer(c_int) function lapwing_chesv_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_chesv_rook = c_lapwing_chesv_rook(code(uplo), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_chesv_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv, b
    lapwing_device_chesv_rook = c_lapwing_device_chesv_rook(code(uplo), n, nrhs, a, lda, ipiv, b, &
        ldb)
  end function
  integer(c_int) function lapwing_zhesv_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_zhesv_rook = c_lapwing_zhesv_rook(code(uplo), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_zhesv_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, ipiv, b
    lapwing_device_zhesv_rook = c_lapwing_device_zhesv_rook(code(uplo), n, nrhs, a, lda, ipiv, b, &
        ldb)
  end function
  integer(c_int) function lapwing_chetrf_rk(uplo, n, a, lda, e, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), e(*)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_chetrf_rk = c_lapwing_chetrf_rk(code(uplo), n, a, lda, e, ipiv)
  end function
  integer(c_int) function lapwing_device_chetrf_rk(uplo, n, a, lda, e, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, e, ipiv
    lapwing_device_chetrf_rk = c_lapwing_device_chetrf_rk(code(uplo), n, a, lda, e, ipiv)
  end function
  integer(c_int) function lapwing_zhetrf_rk(uplo, n, a, lda, e, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), e(*)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_zhetrf_rk = c_lapwing_zhetrf_rk(code(uplo), n, a, lda, e, ipiv)
  end function
  integer(c_int) function lapwing_device_zhetrf_rk(uplo, n, a, lda, e, ipiv)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, e, ipiv
    lapwing_device_zhetrf_rk = c_lapwing_device_zhetrf_rk(code(uplo), n, a, lda, e, ipiv)
  end function
  integer(c_int) function lapwing_chetrs_3(uplo, n, nrhs, a, lda, e, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: a(lda, *), e(*)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    lapwing_chetrs_3 = c_lapwing_chetrs_3(code(uplo), n, nrhs, a, lda, e, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_chetrs_3(uplo, n, nrhs, a, lda, e, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, e, ipiv, b
    lapwing_device_chetrs_3 = c_lapwing_device_chetrs_3(code(uplo), n, nrhs, a, lda, e, ipiv, b, &
        ldb)
  end function
  integer(c_int) function lapwing_zhetrs_3(uplo, n, nrhs, a, lda, e, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: a(lda, *), e(*)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    lapwing_zhetrs_3 = c_lapwing_zhetrs_3(code(uplo), n, nrhs, a, lda, e, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_zhetrs_3(uplo, n, nrhs, a, lda, e, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, e, ipiv, b
    lapwing_device_zhetrs_3 = c_lapwing_device_zhetrs_3(code(uplo), n, nrhs, a, lda, e, ipiv, b, &
        ldb)
  end function
  integer(c_int) function lapwing_chesv_rk(uplo, n, nrhs, a, lda, e, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), e(*), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_chesv_rk = c_lapwing_chesv_rk(code(uplo), n, nrhs, a, lda, e, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_chesv_rk(uplo, n, nrhs, a, lda, e, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, e, ipiv, b
    lapwing_device_chesv_rk = c_lapwing_device_chesv_rk(code(uplo), n, nrhs, a, lda, e, ipiv, b, &
        ldb)
  end function
  integer(c_int) function lapwing_zhesv_rk(uplo, n, nrhs, a, lda, e, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), e(*), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_zhesv_rk = c_lapwing_zhesv_rk(code(uplo), n, nrhs, a, lda, e, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_zhesv_rk(uplo, n, nrhs, a, lda, e, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, e, ipiv, b
    lapwing_device_zhesv_rk = c_lapwing_device_zhesv_rk(code(uplo), n, nrhs, a, lda, e, ipiv, b, &
        ldb)
  end function
  subroutine ssytrf_rook_explicit(uplo, n, a, lda, ipiv, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_ssytrf_rook(uplo, n, a, lda, ipiv), info)
  end subroutine
  subroutine dsytrf_rook_explicit(uplo, n, a, lda, ipiv, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_dsytrf_rook(uplo, n, a, lda, ipiv), info)
  end subroutine
  subroutine csytrf_rook_explicit(uplo, n, a, lda, ipiv, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_csytrf_rook(uplo, n, a, lda, ipiv), info)
  end subroutine
  subroutine zsytrf_rook_explicit(uplo, n, a, lda, ipiv, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_zsytrf_rook(uplo, n, a, lda, ipiv), info)
  end subroutine
  subroutine ssytrs_rook_explicit(uplo, n, nrhs, a, lda, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: uplo
    real(c_float), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_ssytrs_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb), info)
  end subroutine
  subroutine dsytrs_rook_explicit(uplo, n, nrhs, a, lda, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: uplo
    real(c_double), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_dsytrs_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb), info)
  end subroutine
  subroutine csytrs_rook_explicit(uplo, n, nrhs, a, lda, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: a(lda, *)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_csytrs_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb), info)
  end subroutine
  subroutine zsytrs_rook_explicit(uplo, n, nrhs, a, lda, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: a(lda, *)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_zsytrs_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb), info)
  end subroutine
  subroutine ssysv_rook_explicit(uplo, n, nrhs, a, lda, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_ssysv_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb), info)
  end subroutine
  subroutine dsysv_rook_explicit(uplo, n, nrhs, a, lda, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_dsysv_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb), info)
  end subroutine
  subroutine csysv_rook_explicit(uplo, n, nrhs, a, lda, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_csysv_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb), info)
  end subroutine
  subroutine zsysv_rook_explicit(uplo, n, nrhs, a, lda, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_zsysv_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb), info)
  end subroutine
  subroutine ssytrf_rk_explicit(uplo, n, a, lda, e, ipiv, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: a(lda, *), e(*)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_ssytrf_rk(uplo, n, a, lda, e, ipiv), info)
  end subroutine
  subroutine dsytrf_rk_explicit(uplo, n, a, lda, e, ipiv, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: a(lda, *), e(*)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_dsytrf_rk(uplo, n, a, lda, e, ipiv), info)
  end subroutine
  subroutine csytrf_rk_explicit(uplo, n, a, lda, e, ipiv, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), e(*)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_csytrf_rk(uplo, n, a, lda, e, ipiv), info)
  end subroutine
  subroutine zsytrf_rk_explicit(uplo, n, a, lda, e, ipiv, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), e(*)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_zsytrf_rk(uplo, n, a, lda, e, ipiv), info)
  end subroutine
  subroutine ssytrs_3_explicit(uplo, n, nrhs, a, lda, e, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: uplo
    real(c_float), intent(in) :: a(lda, *), e(*)
    real(c_float), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_ssytrs_3(uplo, n, nrhs, a, lda, e, ipiv, b, ldb), info)
  end subroutine
  subroutine dsytrs_3_explicit(uplo, n, nrhs, a, lda, e, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: uplo
    real(c_double), intent(in) :: a(lda, *), e(*)
    real(c_double), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_dsytrs_3(uplo, n, nrhs, a, lda, e, ipiv, b, ldb), info)
  end subroutine
  subroutine csytrs_3_explicit(uplo, n, nrhs, a, lda, e, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: a(lda, *), e(*)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_csytrs_3(uplo, n, nrhs, a, lda, e, ipiv, b, ldb), info)
  end subroutine
  subroutine zsytrs_3_explicit(uplo, n, nrhs, a, lda, e, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: a(lda, *), e(*)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_zsytrs_3(uplo, n, nrhs, a, lda, e, ipiv, b, ldb), info)
  end subroutine
  subroutine ssysv_rk_explicit(uplo, n, nrhs, a, lda, e, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: a(lda, *), e(*), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_ssysv_rk(uplo, n, nrhs, a, lda, e, ipiv, b, ldb), info)
  end subroutine
  subroutine dsysv_rk_explicit(uplo, n, nrhs, a, lda, e, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: a(lda, *), e(*), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_dsysv_rk(uplo, n, nrhs, a, lda, e, ipiv, b, ldb), info)
  end subroutine
  subroutine csysv_rk_explicit(uplo, n, nrhs, a, lda, e, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), e(*), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_csysv_rk(uplo, n, nrhs, a, lda, e, ipiv, b, ldb), info)
  end subroutine
  subroutine zsysv_rk_explicit(uplo, n, nrhs, a, lda, e, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), e(*), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_zsysv_rk(uplo, n, nrhs, a, lda, e, ipiv, b, ldb), info)
  end subroutine
  subroutine chetrf_rook_explicit(uplo, n, a, lda, ipiv, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_chetrf_rook(uplo, n, a, lda, ipiv), info)
  end subroutine
  subroutine zhetrf_rook_explicit(uplo, n, a, lda, ipiv, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_zhetrf_rook(uplo, n, a, lda, ipiv), info)
  end subroutine
  subroutine chetrs_rook_explicit(uplo, n, nrhs, a, lda, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: a(lda, *)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_chetrs_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb), info)
  end subroutine
  subroutine zhetrs_rook_explicit(uplo, n, nrhs, a, lda, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: a(lda, *)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_zhetrs_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb), info)
  end subroutine
  subroutine chesv_rook_explicit(uplo, n, nrhs, a, lda, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_chesv_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb), info)
  end subroutine
  subroutine zhesv_rook_explicit(uplo, n, nrhs, a, lda, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_zhesv_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb), info)
  end subroutine
  subroutine chetrf_rk_explicit(uplo, n, a, lda, e, ipiv, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), e(*)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_chetrf_rk(uplo, n, a, lda, e, ipiv), info)
  end subroutine
  subroutine zhetrf_rk_explicit(uplo, n, a, lda, e, ipiv, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), e(*)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_zhetrf_rk(uplo, n, a, lda, e, ipiv), info)
  end subroutine
  subroutine chetrs_3_explicit(uplo, n, nrhs, a, lda, e, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: a(lda, *), e(*)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_chetrs_3(uplo, n, nrhs, a, lda, e, ipiv, b, ldb), info)
  end subroutine
  subroutine zhetrs_3_explicit(uplo, n, nrhs, a, lda, e, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: a(lda, *), e(*)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_zhetrs_3(uplo, n, nrhs, a, lda, e, ipiv, b, ldb), info)
  end subroutine
  subroutine chesv_rk_explicit(uplo, n, nrhs, a, lda, e, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), e(*), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_chesv_rk(uplo, n, nrhs, a, lda, e, ipiv, b, ldb), info)
  end subroutine
  subroutine zhesv_rk_explicit(uplo, n, nrhs, a, lda, e, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), e(*), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_zhesv_rk(uplo, n, nrhs, a, lda, e, ipiv, b, ldb), info)
  end subroutine
end module
