! Generated from src/api/tables by src/api/generate.py. Do not edit.
! Level-3 BLAS. Programs use `lapwing`.
module lapwing_family_blas
  use, intrinsic :: iso_c_binding
  use lapwing_common
  implicit none
  private

  interface
    function c_lapwing_sgemm(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_sgemm")
      import
      integer(c_int), value :: m, n, k, lda, ldb, ldc
      integer(c_signed_char), value :: transa, transb
      real(c_float), value :: alpha, beta
      real(c_float), intent(in) :: a(lda, *), b(ldb, *)
      real(c_float), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_sgemm
    end function
    function c_lapwing_device_sgemm(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_device_sgemm")
      import
      integer(c_int), value :: m, n, k, lda, ldb, ldc
      integer(c_signed_char), value :: transa, transb
      real(c_float), value :: alpha, beta
      type(c_ptr), value :: a, b, c
      integer(c_int) :: c_lapwing_device_sgemm
    end function
    function c_lapwing_dgemm(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_dgemm")
      import
      integer(c_int), value :: m, n, k, lda, ldb, ldc
      integer(c_signed_char), value :: transa, transb
      real(c_double), value :: alpha, beta
      real(c_double), intent(in) :: a(lda, *), b(ldb, *)
      real(c_double), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_dgemm
    end function
    function c_lapwing_device_dgemm(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_device_dgemm")
      import
      integer(c_int), value :: m, n, k, lda, ldb, ldc
      integer(c_signed_char), value :: transa, transb
      real(c_double), value :: alpha, beta
      type(c_ptr), value :: a, b, c
      integer(c_int) :: c_lapwing_device_dgemm
    end function
    function c_lapwing_cgemm(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_cgemm")
      import
      integer(c_int), value :: m, n, k, lda, ldb, ldc
      integer(c_signed_char), value :: transa, transb
      complex(c_float_complex), value :: alpha, beta
      complex(c_float_complex), intent(in) :: a(lda, *), b(ldb, *)
      complex(c_float_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_cgemm
    end function
    function c_lapwing_device_cgemm(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_device_cgemm")
      import
      integer(c_int), value :: m, n, k, lda, ldb, ldc
      integer(c_signed_char), value :: transa, transb
      complex(c_float_complex), value :: alpha, beta
      type(c_ptr), value :: a, b, c
      integer(c_int) :: c_lapwing_device_cgemm
    end function
    function c_lapwing_zgemm(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_zgemm")
      import
      integer(c_int), value :: m, n, k, lda, ldb, ldc
      integer(c_signed_char), value :: transa, transb
      complex(c_double_complex), value :: alpha, beta
      complex(c_double_complex), intent(in) :: a(lda, *), b(ldb, *)
      complex(c_double_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_zgemm
    end function
    function c_lapwing_device_zgemm(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_device_zgemm")
      import
      integer(c_int), value :: m, n, k, lda, ldb, ldc
      integer(c_signed_char), value :: transa, transb
      complex(c_double_complex), value :: alpha, beta
      type(c_ptr), value :: a, b, c
      integer(c_int) :: c_lapwing_device_zgemm
    end function
    function c_lapwing_ssymm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_ssymm")
      import
      integer(c_int), value :: m, n, lda, ldb, ldc
      integer(c_signed_char), value :: side, uplo
      real(c_float), value :: alpha, beta
      real(c_float), intent(in) :: a(lda, *), b(ldb, *)
      real(c_float), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_ssymm
    end function
    function c_lapwing_device_ssymm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_device_ssymm")
      import
      integer(c_int), value :: m, n, lda, ldb, ldc
      integer(c_signed_char), value :: side, uplo
      real(c_float), value :: alpha, beta
      type(c_ptr), value :: a, b, c
      integer(c_int) :: c_lapwing_device_ssymm
    end function
    function c_lapwing_dsymm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_dsymm")
      import
      integer(c_int), value :: m, n, lda, ldb, ldc
      integer(c_signed_char), value :: side, uplo
      real(c_double), value :: alpha, beta
      real(c_double), intent(in) :: a(lda, *), b(ldb, *)
      real(c_double), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_dsymm
    end function
    function c_lapwing_device_dsymm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_device_dsymm")
      import
      integer(c_int), value :: m, n, lda, ldb, ldc
      integer(c_signed_char), value :: side, uplo
      real(c_double), value :: alpha, beta
      type(c_ptr), value :: a, b, c
      integer(c_int) :: c_lapwing_device_dsymm
    end function
    function c_lapwing_csymm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_csymm")
      import
      integer(c_int), value :: m, n, lda, ldb, ldc
      integer(c_signed_char), value :: side, uplo
      complex(c_float_complex), value :: alpha, beta
      complex(c_float_complex), intent(in) :: a(lda, *), b(ldb, *)
      complex(c_float_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_csymm
    end function
    function c_lapwing_device_csymm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_device_csymm")
      import
      integer(c_int), value :: m, n, lda, ldb, ldc
      integer(c_signed_char), value :: side, uplo
      complex(c_float_complex), value :: alpha, beta
      type(c_ptr), value :: a, b, c
      integer(c_int) :: c_lapwing_device_csymm
    end function
    function c_lapwing_zsymm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_zsymm")
      import
      integer(c_int), value :: m, n, lda, ldb, ldc
      integer(c_signed_char), value :: side, uplo
      complex(c_double_complex), value :: alpha, beta
      complex(c_double_complex), intent(in) :: a(lda, *), b(ldb, *)
      complex(c_double_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_zsymm
    end function
    function c_lapwing_device_zsymm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_device_zsymm")
      import
      integer(c_int), value :: m, n, lda, ldb, ldc
      integer(c_signed_char), value :: side, uplo
      complex(c_double_complex), value :: alpha, beta
      type(c_ptr), value :: a, b, c
      integer(c_int) :: c_lapwing_device_zsymm
    end function
    function c_lapwing_chemm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_chemm")
      import
      integer(c_int), value :: m, n, lda, ldb, ldc
      integer(c_signed_char), value :: side, uplo
      complex(c_float_complex), value :: alpha, beta
      complex(c_float_complex), intent(in) :: a(lda, *), b(ldb, *)
      complex(c_float_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_chemm
    end function
    function c_lapwing_device_chemm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_device_chemm")
      import
      integer(c_int), value :: m, n, lda, ldb, ldc
      integer(c_signed_char), value :: side, uplo
      complex(c_float_complex), value :: alpha, beta
      type(c_ptr), value :: a, b, c
      integer(c_int) :: c_lapwing_device_chemm
    end function
    function c_lapwing_zhemm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_zhemm")
      import
      integer(c_int), value :: m, n, lda, ldb, ldc
      integer(c_signed_char), value :: side, uplo
      complex(c_double_complex), value :: alpha, beta
      complex(c_double_complex), intent(in) :: a(lda, *), b(ldb, *)
      complex(c_double_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_zhemm
    end function
    function c_lapwing_device_zhemm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_device_zhemm")
      import
      integer(c_int), value :: m, n, lda, ldb, ldc
      integer(c_signed_char), value :: side, uplo
      complex(c_double_complex), value :: alpha, beta
      type(c_ptr), value :: a, b, c
      integer(c_int) :: c_lapwing_device_zhemm
    end function
    function c_lapwing_ssyrk(uplo, trans, n, k, alpha, a, lda, beta, c, &
        ldc) bind(c, name="lapwing_ssyrk")
      import
      integer(c_int), value :: n, k, lda, ldc
      integer(c_signed_char), value :: uplo, trans
      real(c_float), value :: alpha, beta
      real(c_float), intent(in) :: a(lda, *)
      real(c_float), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_ssyrk
    end function
    function c_lapwing_device_ssyrk(uplo, trans, n, k, alpha, a, lda, beta, c, &
        ldc) bind(c, name="lapwing_device_ssyrk")
      import
      integer(c_int), value :: n, k, lda, ldc
      integer(c_signed_char), value :: uplo, trans
      real(c_float), value :: alpha, beta
      type(c_ptr), value :: a, c
      integer(c_int) :: c_lapwing_device_ssyrk
    end function
    function c_lapwing_dsyrk(uplo, trans, n, k, alpha, a, lda, beta, c, &
        ldc) bind(c, name="lapwing_dsyrk")
      import
      integer(c_int), value :: n, k, lda, ldc
      integer(c_signed_char), value :: uplo, trans
      real(c_double), value :: alpha, beta
      real(c_double), intent(in) :: a(lda, *)
      real(c_double), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_dsyrk
    end function
    function c_lapwing_device_dsyrk(uplo, trans, n, k, alpha, a, lda, beta, c, &
        ldc) bind(c, name="lapwing_device_dsyrk")
      import
      integer(c_int), value :: n, k, lda, ldc
      integer(c_signed_char), value :: uplo, trans
      real(c_double), value :: alpha, beta
      type(c_ptr), value :: a, c
      integer(c_int) :: c_lapwing_device_dsyrk
    end function
    function c_lapwing_csyrk(uplo, trans, n, k, alpha, a, lda, beta, c, &
        ldc) bind(c, name="lapwing_csyrk")
      import
      integer(c_int), value :: n, k, lda, ldc
      integer(c_signed_char), value :: uplo, trans
      complex(c_float_complex), value :: alpha, beta
      complex(c_float_complex), intent(in) :: a(lda, *)
      complex(c_float_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_csyrk
    end function
    function c_lapwing_device_csyrk(uplo, trans, n, k, alpha, a, lda, beta, c, &
        ldc) bind(c, name="lapwing_device_csyrk")
      import
      integer(c_int), value :: n, k, lda, ldc
      integer(c_signed_char), value :: uplo, trans
      complex(c_float_complex), value :: alpha, beta
      type(c_ptr), value :: a, c
      integer(c_int) :: c_lapwing_device_csyrk
    end function
    function c_lapwing_zsyrk(uplo, trans, n, k, alpha, a, lda, beta, c, &
        ldc) bind(c, name="lapwing_zsyrk")
      import
      integer(c_int), value :: n, k, lda, ldc
      integer(c_signed_char), value :: uplo, trans
      complex(c_double_complex), value :: alpha, beta
      complex(c_double_complex), intent(in) :: a(lda, *)
      complex(c_double_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_zsyrk
    end function
    function c_lapwing_device_zsyrk(uplo, trans, n, k, alpha, a, lda, beta, c, &
        ldc) bind(c, name="lapwing_device_zsyrk")
      import
      integer(c_int), value :: n, k, lda, ldc
      integer(c_signed_char), value :: uplo, trans
      complex(c_double_complex), value :: alpha, beta
      type(c_ptr), value :: a, c
      integer(c_int) :: c_lapwing_device_zsyrk
    end function
    function c_lapwing_cherk(uplo, trans, n, k, alpha, a, lda, beta, c, &
        ldc) bind(c, name="lapwing_cherk")
      import
      integer(c_int), value :: n, k, lda, ldc
      integer(c_signed_char), value :: uplo, trans
      real(c_float), value :: alpha, beta
      complex(c_float_complex), intent(in) :: a(lda, *)
      complex(c_float_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_cherk
    end function
    function c_lapwing_device_cherk(uplo, trans, n, k, alpha, a, lda, beta, c, &
        ldc) bind(c, name="lapwing_device_cherk")
      import
      integer(c_int), value :: n, k, lda, ldc
      integer(c_signed_char), value :: uplo, trans
      real(c_float), value :: alpha, beta
      type(c_ptr), value :: a, c
      integer(c_int) :: c_lapwing_device_cherk
    end function
    function c_lapwing_zherk(uplo, trans, n, k, alpha, a, lda, beta, c, &
        ldc) bind(c, name="lapwing_zherk")
      import
      integer(c_int), value :: n, k, lda, ldc
      integer(c_signed_char), value :: uplo, trans
      real(c_double), value :: alpha, beta
      complex(c_double_complex), intent(in) :: a(lda, *)
      complex(c_double_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_zherk
    end function
    function c_lapwing_device_zherk(uplo, trans, n, k, alpha, a, lda, beta, c, &
        ldc) bind(c, name="lapwing_device_zherk")
      import
      integer(c_int), value :: n, k, lda, ldc
      integer(c_signed_char), value :: uplo, trans
      real(c_double), value :: alpha, beta
      type(c_ptr), value :: a, c
      integer(c_int) :: c_lapwing_device_zherk
    end function
    function c_lapwing_ssyr2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_ssyr2k")
      import
      integer(c_int), value :: n, k, lda, ldb, ldc
      integer(c_signed_char), value :: uplo, trans
      real(c_float), value :: alpha, beta
      real(c_float), intent(in) :: a(lda, *), b(ldb, *)
      real(c_float), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_ssyr2k
    end function
    function c_lapwing_device_ssyr2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_device_ssyr2k")
      import
      integer(c_int), value :: n, k, lda, ldb, ldc
      integer(c_signed_char), value :: uplo, trans
      real(c_float), value :: alpha, beta
      type(c_ptr), value :: a, b, c
      integer(c_int) :: c_lapwing_device_ssyr2k
    end function
    function c_lapwing_dsyr2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_dsyr2k")
      import
      integer(c_int), value :: n, k, lda, ldb, ldc
      integer(c_signed_char), value :: uplo, trans
      real(c_double), value :: alpha, beta
      real(c_double), intent(in) :: a(lda, *), b(ldb, *)
      real(c_double), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_dsyr2k
    end function
    function c_lapwing_device_dsyr2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_device_dsyr2k")
      import
      integer(c_int), value :: n, k, lda, ldb, ldc
      integer(c_signed_char), value :: uplo, trans
      real(c_double), value :: alpha, beta
      type(c_ptr), value :: a, b, c
      integer(c_int) :: c_lapwing_device_dsyr2k
    end function
    function c_lapwing_csyr2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_csyr2k")
      import
      integer(c_int), value :: n, k, lda, ldb, ldc
      integer(c_signed_char), value :: uplo, trans
      complex(c_float_complex), value :: alpha, beta
      complex(c_float_complex), intent(in) :: a(lda, *), b(ldb, *)
      complex(c_float_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_csyr2k
    end function
    function c_lapwing_device_csyr2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_device_csyr2k")
      import
      integer(c_int), value :: n, k, lda, ldb, ldc
      integer(c_signed_char), value :: uplo, trans
      complex(c_float_complex), value :: alpha, beta
      type(c_ptr), value :: a, b, c
      integer(c_int) :: c_lapwing_device_csyr2k
    end function
    function c_lapwing_zsyr2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_zsyr2k")
      import
      integer(c_int), value :: n, k, lda, ldb, ldc
      integer(c_signed_char), value :: uplo, trans
      complex(c_double_complex), value :: alpha, beta
      complex(c_double_complex), intent(in) :: a(lda, *), b(ldb, *)
      complex(c_double_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_zsyr2k
    end function
    function c_lapwing_device_zsyr2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_device_zsyr2k")
      import
      integer(c_int), value :: n, k, lda, ldb, ldc
      integer(c_signed_char), value :: uplo, trans
      complex(c_double_complex), value :: alpha, beta
      type(c_ptr), value :: a, b, c
      integer(c_int) :: c_lapwing_device_zsyr2k
    end function
    function c_lapwing_cher2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_cher2k")
      import
      integer(c_int), value :: n, k, lda, ldb, ldc
      integer(c_signed_char), value :: uplo, trans
      complex(c_float_complex), value :: alpha
      complex(c_float_complex), intent(in) :: a(lda, *), b(ldb, *)
      real(c_float), value :: beta
      complex(c_float_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_cher2k
    end function
    function c_lapwing_device_cher2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_device_cher2k")
      import
      integer(c_int), value :: n, k, lda, ldb, ldc
      integer(c_signed_char), value :: uplo, trans
      complex(c_float_complex), value :: alpha
      type(c_ptr), value :: a, b, c
      real(c_float), value :: beta
      integer(c_int) :: c_lapwing_device_cher2k
    end function
    function c_lapwing_zher2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_zher2k")
      import
      integer(c_int), value :: n, k, lda, ldb, ldc
      integer(c_signed_char), value :: uplo, trans
      complex(c_double_complex), value :: alpha
      complex(c_double_complex), intent(in) :: a(lda, *), b(ldb, *)
      real(c_double), value :: beta
      complex(c_double_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_zher2k
    end function
    function c_lapwing_device_zher2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_device_zher2k")
      import
      integer(c_int), value :: n, k, lda, ldb, ldc
      integer(c_signed_char), value :: uplo, trans
      complex(c_double_complex), value :: alpha
      type(c_ptr), value :: a, b, c
      real(c_double), value :: beta
      integer(c_int) :: c_lapwing_device_zher2k
    end function
    function c_lapwing_strmm(side, uplo, transa, diag, m, n, alpha, a, lda, b, &
        ldb) bind(c, name="lapwing_strmm")
      import
      integer(c_int), value :: m, n, lda, ldb
      integer(c_signed_char), value :: side, uplo, transa, diag
      real(c_float), value :: alpha
      real(c_float), intent(in) :: a(lda, *)
      real(c_float), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_strmm
    end function
    function c_lapwing_device_strmm(side, uplo, transa, diag, m, n, alpha, a, lda, b, &
        ldb) bind(c, name="lapwing_device_strmm")
      import
      integer(c_int), value :: m, n, lda, ldb
      integer(c_signed_char), value :: side, uplo, transa, diag
      real(c_float), value :: alpha
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_strmm
    end function
    function c_lapwing_dtrmm(side, uplo, transa, diag, m, n, alpha, a, lda, b, &
        ldb) bind(c, name="lapwing_dtrmm")
      import
      integer(c_int), value :: m, n, lda, ldb
      integer(c_signed_char), value :: side, uplo, transa, diag
      real(c_double), value :: alpha
      real(c_double), intent(in) :: a(lda, *)
      real(c_double), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_dtrmm
    end function
    function c_lapwing_device_dtrmm(side, uplo, transa, diag, m, n, alpha, a, lda, b, &
        ldb) bind(c, name="lapwing_device_dtrmm")
      import
      integer(c_int), value :: m, n, lda, ldb
      integer(c_signed_char), value :: side, uplo, transa, diag
      real(c_double), value :: alpha
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_dtrmm
    end function
    function c_lapwing_ctrmm(side, uplo, transa, diag, m, n, alpha, a, lda, b, &
        ldb) bind(c, name="lapwing_ctrmm")
      import
      integer(c_int), value :: m, n, lda, ldb
      integer(c_signed_char), value :: side, uplo, transa, diag
      complex(c_float_complex), value :: alpha
      complex(c_float_complex), intent(in) :: a(lda, *)
      complex(c_float_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_ctrmm
    end function
    function c_lapwing_device_ctrmm(side, uplo, transa, diag, m, n, alpha, a, lda, b, &
        ldb) bind(c, name="lapwing_device_ctrmm")
      import
      integer(c_int), value :: m, n, lda, ldb
      integer(c_signed_char), value :: side, uplo, transa, diag
      complex(c_float_complex), value :: alpha
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_ctrmm
    end function
    function c_lapwing_ztrmm(side, uplo, transa, diag, m, n, alpha, a, lda, b, &
        ldb) bind(c, name="lapwing_ztrmm")
      import
      integer(c_int), value :: m, n, lda, ldb
      integer(c_signed_char), value :: side, uplo, transa, diag
      complex(c_double_complex), value :: alpha
      complex(c_double_complex), intent(in) :: a(lda, *)
      complex(c_double_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_ztrmm
    end function
    function c_lapwing_device_ztrmm(side, uplo, transa, diag, m, n, alpha, a, lda, b, &
        ldb) bind(c, name="lapwing_device_ztrmm")
      import
      integer(c_int), value :: m, n, lda, ldb
      integer(c_signed_char), value :: side, uplo, transa, diag
      complex(c_double_complex), value :: alpha
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_ztrmm
    end function
    function c_lapwing_strsm(side, uplo, transa, diag, m, n, alpha, a, lda, b, &
        ldb) bind(c, name="lapwing_strsm")
      import
      integer(c_int), value :: m, n, lda, ldb
      integer(c_signed_char), value :: side, uplo, transa, diag
      real(c_float), value :: alpha
      real(c_float), intent(in) :: a(lda, *)
      real(c_float), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_strsm
    end function
    function c_lapwing_device_strsm(side, uplo, transa, diag, m, n, alpha, a, lda, b, &
        ldb) bind(c, name="lapwing_device_strsm")
      import
      integer(c_int), value :: m, n, lda, ldb
      integer(c_signed_char), value :: side, uplo, transa, diag
      real(c_float), value :: alpha
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_strsm
    end function
    function c_lapwing_dtrsm(side, uplo, transa, diag, m, n, alpha, a, lda, b, &
        ldb) bind(c, name="lapwing_dtrsm")
      import
      integer(c_int), value :: m, n, lda, ldb
      integer(c_signed_char), value :: side, uplo, transa, diag
      real(c_double), value :: alpha
      real(c_double), intent(in) :: a(lda, *)
      real(c_double), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_dtrsm
    end function
    function c_lapwing_device_dtrsm(side, uplo, transa, diag, m, n, alpha, a, lda, b, &
        ldb) bind(c, name="lapwing_device_dtrsm")
      import
      integer(c_int), value :: m, n, lda, ldb
      integer(c_signed_char), value :: side, uplo, transa, diag
      real(c_double), value :: alpha
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_dtrsm
    end function
    function c_lapwing_ctrsm(side, uplo, transa, diag, m, n, alpha, a, lda, b, &
        ldb) bind(c, name="lapwing_ctrsm")
      import
      integer(c_int), value :: m, n, lda, ldb
      integer(c_signed_char), value :: side, uplo, transa, diag
      complex(c_float_complex), value :: alpha
      complex(c_float_complex), intent(in) :: a(lda, *)
      complex(c_float_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_ctrsm
    end function
    function c_lapwing_device_ctrsm(side, uplo, transa, diag, m, n, alpha, a, lda, b, &
        ldb) bind(c, name="lapwing_device_ctrsm")
      import
      integer(c_int), value :: m, n, lda, ldb
      integer(c_signed_char), value :: side, uplo, transa, diag
      complex(c_float_complex), value :: alpha
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_ctrsm
    end function
    function c_lapwing_ztrsm(side, uplo, transa, diag, m, n, alpha, a, lda, b, &
        ldb) bind(c, name="lapwing_ztrsm")
      import
      integer(c_int), value :: m, n, lda, ldb
      integer(c_signed_char), value :: side, uplo, transa, diag
      complex(c_double_complex), value :: alpha
      complex(c_double_complex), intent(in) :: a(lda, *)
      complex(c_double_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_ztrsm
    end function
    function c_lapwing_device_ztrsm(side, uplo, transa, diag, m, n, alpha, a, lda, b, &
        ldb) bind(c, name="lapwing_device_ztrsm")
      import
      integer(c_int), value :: m, n, lda, ldb
      integer(c_signed_char), value :: side, uplo, transa, diag
      complex(c_double_complex), value :: alpha
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_ztrsm
    end function
    function c_lapwing_cgemm3m(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_cgemm3m")
      import
      integer(c_int), value :: m, n, k, lda, ldb, ldc
      integer(c_signed_char), value :: transa, transb
      complex(c_float_complex), value :: alpha, beta
      complex(c_float_complex), intent(in) :: a(lda, *), b(ldb, *)
      complex(c_float_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_cgemm3m
    end function
    function c_lapwing_device_cgemm3m(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_device_cgemm3m")
      import
      integer(c_int), value :: m, n, k, lda, ldb, ldc
      integer(c_signed_char), value :: transa, transb
      complex(c_float_complex), value :: alpha, beta
      type(c_ptr), value :: a, b, c
      integer(c_int) :: c_lapwing_device_cgemm3m
    end function
    function c_lapwing_zgemm3m(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_zgemm3m")
      import
      integer(c_int), value :: m, n, k, lda, ldb, ldc
      integer(c_signed_char), value :: transa, transb
      complex(c_double_complex), value :: alpha, beta
      complex(c_double_complex), intent(in) :: a(lda, *), b(ldb, *)
      complex(c_double_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_zgemm3m
    end function
    function c_lapwing_device_zgemm3m(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_device_zgemm3m")
      import
      integer(c_int), value :: m, n, k, lda, ldb, ldc
      integer(c_signed_char), value :: transa, transb
      complex(c_double_complex), value :: alpha, beta
      type(c_ptr), value :: a, b, c
      integer(c_int) :: c_lapwing_device_zgemm3m
    end function
    function c_lapwing_sgemmt(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_sgemmt")
      import
      integer(c_int), value :: n, k, lda, ldb, ldc
      integer(c_signed_char), value :: uplo, transa, transb
      real(c_float), value :: alpha, beta
      real(c_float), intent(in) :: a(lda, *), b(ldb, *)
      real(c_float), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_sgemmt
    end function
    function c_lapwing_device_sgemmt(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_device_sgemmt")
      import
      integer(c_int), value :: n, k, lda, ldb, ldc
      integer(c_signed_char), value :: uplo, transa, transb
      real(c_float), value :: alpha, beta
      type(c_ptr), value :: a, b, c
      integer(c_int) :: c_lapwing_device_sgemmt
    end function
    function c_lapwing_dgemmt(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_dgemmt")
      import
      integer(c_int), value :: n, k, lda, ldb, ldc
      integer(c_signed_char), value :: uplo, transa, transb
      real(c_double), value :: alpha, beta
      real(c_double), intent(in) :: a(lda, *), b(ldb, *)
      real(c_double), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_dgemmt
    end function
    function c_lapwing_device_dgemmt(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_device_dgemmt")
      import
      integer(c_int), value :: n, k, lda, ldb, ldc
      integer(c_signed_char), value :: uplo, transa, transb
      real(c_double), value :: alpha, beta
      type(c_ptr), value :: a, b, c
      integer(c_int) :: c_lapwing_device_dgemmt
    end function
    function c_lapwing_cgemmt(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_cgemmt")
      import
      integer(c_int), value :: n, k, lda, ldb, ldc
      integer(c_signed_char), value :: uplo, transa, transb
      complex(c_float_complex), value :: alpha, beta
      complex(c_float_complex), intent(in) :: a(lda, *), b(ldb, *)
      complex(c_float_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_cgemmt
    end function
    function c_lapwing_device_cgemmt(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_device_cgemmt")
      import
      integer(c_int), value :: n, k, lda, ldb, ldc
      integer(c_signed_char), value :: uplo, transa, transb
      complex(c_float_complex), value :: alpha, beta
      type(c_ptr), value :: a, b, c
      integer(c_int) :: c_lapwing_device_cgemmt
    end function
    function c_lapwing_zgemmt(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_zgemmt")
      import
      integer(c_int), value :: n, k, lda, ldb, ldc
      integer(c_signed_char), value :: uplo, transa, transb
      complex(c_double_complex), value :: alpha, beta
      complex(c_double_complex), intent(in) :: a(lda, *), b(ldb, *)
      complex(c_double_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_zgemmt
    end function
    function c_lapwing_device_zgemmt(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_device_zgemmt")
      import
      integer(c_int), value :: n, k, lda, ldb, ldc
      integer(c_signed_char), value :: uplo, transa, transb
      complex(c_double_complex), value :: alpha, beta
      type(c_ptr), value :: a, b, c
      integer(c_int) :: c_lapwing_device_zgemmt
    end function
    function c_lapwing_sgemmtr(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_sgemmtr")
      import
      integer(c_int), value :: n, k, lda, ldb, ldc
      integer(c_signed_char), value :: uplo, transa, transb
      real(c_float), value :: alpha, beta
      real(c_float), intent(in) :: a(lda, *), b(ldb, *)
      real(c_float), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_sgemmtr
    end function
    function c_lapwing_device_sgemmtr(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_device_sgemmtr")
      import
      integer(c_int), value :: n, k, lda, ldb, ldc
      integer(c_signed_char), value :: uplo, transa, transb
      real(c_float), value :: alpha, beta
      type(c_ptr), value :: a, b, c
      integer(c_int) :: c_lapwing_device_sgemmtr
    end function
    function c_lapwing_dgemmtr(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_dgemmtr")
      import
      integer(c_int), value :: n, k, lda, ldb, ldc
      integer(c_signed_char), value :: uplo, transa, transb
      real(c_double), value :: alpha, beta
      real(c_double), intent(in) :: a(lda, *), b(ldb, *)
      real(c_double), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_dgemmtr
    end function
    function c_lapwing_device_dgemmtr(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_device_dgemmtr")
      import
      integer(c_int), value :: n, k, lda, ldb, ldc
      integer(c_signed_char), value :: uplo, transa, transb
      real(c_double), value :: alpha, beta
      type(c_ptr), value :: a, b, c
      integer(c_int) :: c_lapwing_device_dgemmtr
    end function
    function c_lapwing_cgemmtr(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_cgemmtr")
      import
      integer(c_int), value :: n, k, lda, ldb, ldc
      integer(c_signed_char), value :: uplo, transa, transb
      complex(c_float_complex), value :: alpha, beta
      complex(c_float_complex), intent(in) :: a(lda, *), b(ldb, *)
      complex(c_float_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_cgemmtr
    end function
    function c_lapwing_device_cgemmtr(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_device_cgemmtr")
      import
      integer(c_int), value :: n, k, lda, ldb, ldc
      integer(c_signed_char), value :: uplo, transa, transb
      complex(c_float_complex), value :: alpha, beta
      type(c_ptr), value :: a, b, c
      integer(c_int) :: c_lapwing_device_cgemmtr
    end function
    function c_lapwing_zgemmtr(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_zgemmtr")
      import
      integer(c_int), value :: n, k, lda, ldb, ldc
      integer(c_signed_char), value :: uplo, transa, transb
      complex(c_double_complex), value :: alpha, beta
      complex(c_double_complex), intent(in) :: a(lda, *), b(ldb, *)
      complex(c_double_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_zgemmtr
    end function
    function c_lapwing_device_zgemmtr(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc) bind(c, name="lapwing_device_zgemmtr")
      import
      integer(c_int), value :: n, k, lda, ldb, ldc
      integer(c_signed_char), value :: uplo, transa, transb
      complex(c_double_complex), value :: alpha, beta
      type(c_ptr), value :: a, b, c
      integer(c_int) :: c_lapwing_device_zgemmtr
    end function
  end interface

  public :: lapwing_sgemm, lapwing_dgemm, lapwing_cgemm, lapwing_zgemm, lapwing_device_sgemm, &
      lapwing_device_dgemm, lapwing_device_cgemm, lapwing_device_zgemm
  public :: lapwing_gemm
  interface lapwing_gemm
    module procedure sgemm_explicit, dgemm_explicit, cgemm_explicit, zgemm_explicit
  end interface
  public :: lapwing_ssymm, lapwing_dsymm, lapwing_csymm, lapwing_zsymm, lapwing_device_ssymm, &
      lapwing_device_dsymm, lapwing_device_csymm, lapwing_device_zsymm
  public :: lapwing_symm
  interface lapwing_symm
    module procedure ssymm_explicit, dsymm_explicit, csymm_explicit, zsymm_explicit
  end interface
  public :: lapwing_chemm, lapwing_zhemm, lapwing_device_chemm, lapwing_device_zhemm
  public :: lapwing_hemm
  interface lapwing_hemm
    module procedure chemm_explicit, zhemm_explicit
  end interface
  public :: lapwing_ssyrk, lapwing_dsyrk, lapwing_csyrk, lapwing_zsyrk, lapwing_device_ssyrk, &
      lapwing_device_dsyrk, lapwing_device_csyrk, lapwing_device_zsyrk
  public :: lapwing_syrk
  interface lapwing_syrk
    module procedure ssyrk_explicit, dsyrk_explicit, csyrk_explicit, zsyrk_explicit
  end interface
  public :: lapwing_cherk, lapwing_zherk, lapwing_device_cherk, lapwing_device_zherk
  public :: lapwing_herk
  interface lapwing_herk
    module procedure cherk_explicit, zherk_explicit
  end interface
  public :: lapwing_ssyr2k, lapwing_dsyr2k, lapwing_csyr2k, lapwing_zsyr2k, lapwing_device_ssyr2k, &
      lapwing_device_dsyr2k, lapwing_device_csyr2k, lapwing_device_zsyr2k
  public :: lapwing_syr2k
  interface lapwing_syr2k
    module procedure ssyr2k_explicit, dsyr2k_explicit, csyr2k_explicit, zsyr2k_explicit
  end interface
  public :: lapwing_cher2k, lapwing_zher2k, lapwing_device_cher2k, lapwing_device_zher2k
  public :: lapwing_her2k
  interface lapwing_her2k
    module procedure cher2k_explicit, zher2k_explicit
  end interface
  public :: lapwing_strmm, lapwing_dtrmm, lapwing_ctrmm, lapwing_ztrmm, lapwing_device_strmm, &
      lapwing_device_dtrmm, lapwing_device_ctrmm, lapwing_device_ztrmm
  public :: lapwing_trmm
  interface lapwing_trmm
    module procedure strmm_explicit, dtrmm_explicit, ctrmm_explicit, ztrmm_explicit
  end interface
  public :: lapwing_strsm, lapwing_dtrsm, lapwing_ctrsm, lapwing_ztrsm, lapwing_device_strsm, &
      lapwing_device_dtrsm, lapwing_device_ctrsm, lapwing_device_ztrsm
  public :: lapwing_trsm
  interface lapwing_trsm
    module procedure strsm_explicit, dtrsm_explicit, ctrsm_explicit, ztrsm_explicit
  end interface
  public :: lapwing_cgemm3m, lapwing_zgemm3m, lapwing_device_cgemm3m, lapwing_device_zgemm3m
  public :: lapwing_gemm3m
  interface lapwing_gemm3m
    module procedure cgemm3m_explicit, zgemm3m_explicit
  end interface
  public :: lapwing_sgemmt, lapwing_dgemmt, lapwing_cgemmt, lapwing_zgemmt, lapwing_device_sgemmt, &
      lapwing_device_dgemmt, lapwing_device_cgemmt, lapwing_device_zgemmt
  public :: lapwing_gemmt
  interface lapwing_gemmt
    module procedure sgemmt_explicit, dgemmt_explicit, cgemmt_explicit, zgemmt_explicit
  end interface
  public :: lapwing_sgemmtr, lapwing_dgemmtr, lapwing_cgemmtr, lapwing_zgemmtr, &
      lapwing_device_sgemmtr, lapwing_device_dgemmtr, lapwing_device_cgemmtr, &
      lapwing_device_zgemmtr
  public :: lapwing_gemmtr
  interface lapwing_gemmtr
    module procedure sgemmtr_explicit, dgemmtr_explicit, cgemmtr_explicit, zgemmtr_explicit
  end interface

contains

  integer(c_int) function lapwing_sgemm(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, &
      ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldb, ldc
    character, intent(in) :: transa, transb
    real(c_float), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    real(c_float), intent(inout) :: c(ldc, *)
    lapwing_sgemm = c_lapwing_sgemm(code(transa), code(transb), m, n, k, alpha, a, lda, b, ldb, &
        beta, c, ldc)
  end function
  integer(c_int) function lapwing_device_sgemm(transa, transb, m, n, k, alpha, a, lda, b, ldb, &
      beta, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldb, ldc
    character, intent(in) :: transa, transb
    real(c_float), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, b, c
    lapwing_device_sgemm = c_lapwing_device_sgemm(code(transa), code(transb), m, n, k, alpha, a, &
        lda, b, ldb, beta, c, ldc)
  end function
  integer(c_int) function lapwing_dgemm(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, &
      ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldb, ldc
    character, intent(in) :: transa, transb
    real(c_double), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    real(c_double), intent(inout) :: c(ldc, *)
    lapwing_dgemm = c_lapwing_dgemm(code(transa), code(transb), m, n, k, alpha, a, lda, b, ldb, &
        beta, c, ldc)
  end function
  integer(c_int) function lapwing_device_dgemm(transa, transb, m, n, k, alpha, a, lda, b, ldb, &
      beta, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldb, ldc
    character, intent(in) :: transa, transb
    real(c_double), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, b, c
    lapwing_device_dgemm = c_lapwing_device_dgemm(code(transa), code(transb), m, n, k, alpha, a, &
        lda, b, ldb, beta, c, ldc)
  end function
  integer(c_int) function lapwing_cgemm(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, &
      ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldb, ldc
    character, intent(in) :: transa, transb
    complex(c_float_complex), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    lapwing_cgemm = c_lapwing_cgemm(code(transa), code(transb), m, n, k, alpha, a, lda, b, ldb, &
        beta, c, ldc)
  end function
  integer(c_int) function lapwing_device_cgemm(transa, transb, m, n, k, alpha, a, lda, b, ldb, &
      beta, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldb, ldc
    character, intent(in) :: transa, transb
    complex(c_float_complex), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, b, c
    lapwing_device_cgemm = c_lapwing_device_cgemm(code(transa), code(transb), m, n, k, alpha, a, &
        lda, b, ldb, beta, c, ldc)
  end function
  integer(c_int) function lapwing_zgemm(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, &
      ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldb, ldc
    character, intent(in) :: transa, transb
    complex(c_double_complex), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    lapwing_zgemm = c_lapwing_zgemm(code(transa), code(transb), m, n, k, alpha, a, lda, b, ldb, &
        beta, c, ldc)
  end function
  integer(c_int) function lapwing_device_zgemm(transa, transb, m, n, k, alpha, a, lda, b, ldb, &
      beta, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldb, ldc
    character, intent(in) :: transa, transb
    complex(c_double_complex), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, b, c
    lapwing_device_zgemm = c_lapwing_device_zgemm(code(transa), code(transb), m, n, k, alpha, a, &
        lda, b, ldb, beta, c, ldc)
  end function
  integer(c_int) function lapwing_ssymm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc)
    integer(c_int), intent(in) :: m, n, lda, ldb, ldc
    character, intent(in) :: side, uplo
    real(c_float), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    real(c_float), intent(inout) :: c(ldc, *)
    lapwing_ssymm = c_lapwing_ssymm(code(side), code(uplo), m, n, alpha, a, lda, b, ldb, beta, c, &
        ldc)
  end function
  integer(c_int) function lapwing_device_ssymm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
      ldc)
    integer(c_int), intent(in) :: m, n, lda, ldb, ldc
    character, intent(in) :: side, uplo
    real(c_float), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, b, c
    lapwing_device_ssymm = c_lapwing_device_ssymm(code(side), code(uplo), m, n, alpha, a, lda, b, &
        ldb, beta, c, ldc)
  end function
  integer(c_int) function lapwing_dsymm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc)
    integer(c_int), intent(in) :: m, n, lda, ldb, ldc
    character, intent(in) :: side, uplo
    real(c_double), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    real(c_double), intent(inout) :: c(ldc, *)
    lapwing_dsymm = c_lapwing_dsymm(code(side), code(uplo), m, n, alpha, a, lda, b, ldb, beta, c, &
        ldc)
  end function
  integer(c_int) function lapwing_device_dsymm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
      ldc)
    integer(c_int), intent(in) :: m, n, lda, ldb, ldc
    character, intent(in) :: side, uplo
    real(c_double), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, b, c
    lapwing_device_dsymm = c_lapwing_device_dsymm(code(side), code(uplo), m, n, alpha, a, lda, b, &
        ldb, beta, c, ldc)
  end function
  integer(c_int) function lapwing_csymm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc)
    integer(c_int), intent(in) :: m, n, lda, ldb, ldc
    character, intent(in) :: side, uplo
    complex(c_float_complex), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    lapwing_csymm = c_lapwing_csymm(code(side), code(uplo), m, n, alpha, a, lda, b, ldb, beta, c, &
        ldc)
  end function
  integer(c_int) function lapwing_device_csymm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
      ldc)
    integer(c_int), intent(in) :: m, n, lda, ldb, ldc
    character, intent(in) :: side, uplo
    complex(c_float_complex), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, b, c
    lapwing_device_csymm = c_lapwing_device_csymm(code(side), code(uplo), m, n, alpha, a, lda, b, &
        ldb, beta, c, ldc)
  end function
  integer(c_int) function lapwing_zsymm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc)
    integer(c_int), intent(in) :: m, n, lda, ldb, ldc
    character, intent(in) :: side, uplo
    complex(c_double_complex), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    lapwing_zsymm = c_lapwing_zsymm(code(side), code(uplo), m, n, alpha, a, lda, b, ldb, beta, c, &
        ldc)
  end function
  integer(c_int) function lapwing_device_zsymm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
      ldc)
    integer(c_int), intent(in) :: m, n, lda, ldb, ldc
    character, intent(in) :: side, uplo
    complex(c_double_complex), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, b, c
    lapwing_device_zsymm = c_lapwing_device_zsymm(code(side), code(uplo), m, n, alpha, a, lda, b, &
        ldb, beta, c, ldc)
  end function
  integer(c_int) function lapwing_chemm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc)
    integer(c_int), intent(in) :: m, n, lda, ldb, ldc
    character, intent(in) :: side, uplo
    complex(c_float_complex), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    lapwing_chemm = c_lapwing_chemm(code(side), code(uplo), m, n, alpha, a, lda, b, ldb, beta, c, &
        ldc)
  end function
  integer(c_int) function lapwing_device_chemm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
      ldc)
    integer(c_int), intent(in) :: m, n, lda, ldb, ldc
    character, intent(in) :: side, uplo
    complex(c_float_complex), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, b, c
    lapwing_device_chemm = c_lapwing_device_chemm(code(side), code(uplo), m, n, alpha, a, lda, b, &
        ldb, beta, c, ldc)
  end function
  integer(c_int) function lapwing_zhemm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc)
    integer(c_int), intent(in) :: m, n, lda, ldb, ldc
    character, intent(in) :: side, uplo
    complex(c_double_complex), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    lapwing_zhemm = c_lapwing_zhemm(code(side), code(uplo), m, n, alpha, a, lda, b, ldb, beta, c, &
        ldc)
  end function
  integer(c_int) function lapwing_device_zhemm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
      ldc)
    integer(c_int), intent(in) :: m, n, lda, ldb, ldc
    character, intent(in) :: side, uplo
    complex(c_double_complex), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, b, c
    lapwing_device_zhemm = c_lapwing_device_zhemm(code(side), code(uplo), m, n, alpha, a, lda, b, &
        ldb, beta, c, ldc)
  end function
  integer(c_int) function lapwing_ssyrk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc)
    integer(c_int), intent(in) :: n, k, lda, ldc
    character, intent(in) :: uplo, trans
    real(c_float), intent(in) :: alpha, a(lda, *), beta
    real(c_float), intent(inout) :: c(ldc, *)
    lapwing_ssyrk = c_lapwing_ssyrk(code(uplo), code(trans), n, k, alpha, a, lda, beta, c, ldc)
  end function
  integer(c_int) function lapwing_device_ssyrk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc)
    integer(c_int), intent(in) :: n, k, lda, ldc
    character, intent(in) :: uplo, trans
    real(c_float), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, c
    lapwing_device_ssyrk = c_lapwing_device_ssyrk(code(uplo), code(trans), n, k, alpha, a, lda, &
        beta, c, ldc)
  end function
  integer(c_int) function lapwing_dsyrk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc)
    integer(c_int), intent(in) :: n, k, lda, ldc
    character, intent(in) :: uplo, trans
    real(c_double), intent(in) :: alpha, a(lda, *), beta
    real(c_double), intent(inout) :: c(ldc, *)
    lapwing_dsyrk = c_lapwing_dsyrk(code(uplo), code(trans), n, k, alpha, a, lda, beta, c, ldc)
  end function
  integer(c_int) function lapwing_device_dsyrk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc)
    integer(c_int), intent(in) :: n, k, lda, ldc
    character, intent(in) :: uplo, trans
    real(c_double), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, c
    lapwing_device_dsyrk = c_lapwing_device_dsyrk(code(uplo), code(trans), n, k, alpha, a, lda, &
        beta, c, ldc)
  end function
  integer(c_int) function lapwing_csyrk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc)
    integer(c_int), intent(in) :: n, k, lda, ldc
    character, intent(in) :: uplo, trans
    complex(c_float_complex), intent(in) :: alpha, a(lda, *), beta
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    lapwing_csyrk = c_lapwing_csyrk(code(uplo), code(trans), n, k, alpha, a, lda, beta, c, ldc)
  end function
  integer(c_int) function lapwing_device_csyrk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc)
    integer(c_int), intent(in) :: n, k, lda, ldc
    character, intent(in) :: uplo, trans
    complex(c_float_complex), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, c
    lapwing_device_csyrk = c_lapwing_device_csyrk(code(uplo), code(trans), n, k, alpha, a, lda, &
        beta, c, ldc)
  end function
  integer(c_int) function lapwing_zsyrk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc)
    integer(c_int), intent(in) :: n, k, lda, ldc
    character, intent(in) :: uplo, trans
    complex(c_double_complex), intent(in) :: alpha, a(lda, *), beta
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    lapwing_zsyrk = c_lapwing_zsyrk(code(uplo), code(trans), n, k, alpha, a, lda, beta, c, ldc)
  end function
  integer(c_int) function lapwing_device_zsyrk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc)
    integer(c_int), intent(in) :: n, k, lda, ldc
    character, intent(in) :: uplo, trans
    complex(c_double_complex), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, c
    lapwing_device_zsyrk = c_lapwing_device_zsyrk(code(uplo), code(trans), n, k, alpha, a, lda, &
        beta, c, ldc)
  end function
  integer(c_int) function lapwing_cherk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc)
    integer(c_int), intent(in) :: n, k, lda, ldc
    character, intent(in) :: uplo, trans
    real(c_float), intent(in) :: alpha, beta
    complex(c_float_complex), intent(in) :: a(lda, *)
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    lapwing_cherk = c_lapwing_cherk(code(uplo), code(trans), n, k, alpha, a, lda, beta, c, ldc)
  end function
  integer(c_int) function lapwing_device_cherk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc)
    integer(c_int), intent(in) :: n, k, lda, ldc
    character, intent(in) :: uplo, trans
    real(c_float), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, c
    lapwing_device_cherk = c_lapwing_device_cherk(code(uplo), code(trans), n, k, alpha, a, lda, &
        beta, c, ldc)
  end function
  integer(c_int) function lapwing_zherk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc)
    integer(c_int), intent(in) :: n, k, lda, ldc
    character, intent(in) :: uplo, trans
    real(c_double), intent(in) :: alpha, beta
    complex(c_double_complex), intent(in) :: a(lda, *)
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    lapwing_zherk = c_lapwing_zherk(code(uplo), code(trans), n, k, alpha, a, lda, beta, c, ldc)
  end function
  integer(c_int) function lapwing_device_zherk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc)
    integer(c_int), intent(in) :: n, k, lda, ldc
    character, intent(in) :: uplo, trans
    real(c_double), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, c
    lapwing_device_zherk = c_lapwing_device_zherk(code(uplo), code(trans), n, k, alpha, a, lda, &
        beta, c, ldc)
  end function
  integer(c_int) function lapwing_ssyr2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc)
    integer(c_int), intent(in) :: n, k, lda, ldb, ldc
    character, intent(in) :: uplo, trans
    real(c_float), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    real(c_float), intent(inout) :: c(ldc, *)
    lapwing_ssyr2k = c_lapwing_ssyr2k(code(uplo), code(trans), n, k, alpha, a, lda, b, ldb, beta, &
        c, ldc)
  end function
  integer(c_int) function lapwing_device_ssyr2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
      ldc)
    integer(c_int), intent(in) :: n, k, lda, ldb, ldc
    character, intent(in) :: uplo, trans
    real(c_float), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, b, c
    lapwing_device_ssyr2k = c_lapwing_device_ssyr2k(code(uplo), code(trans), n, k, alpha, a, lda, &
        b, ldb, beta, c, ldc)
  end function
  integer(c_int) function lapwing_dsyr2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc)
    integer(c_int), intent(in) :: n, k, lda, ldb, ldc
    character, intent(in) :: uplo, trans
    real(c_double), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    real(c_double), intent(inout) :: c(ldc, *)
    lapwing_dsyr2k = c_lapwing_dsyr2k(code(uplo), code(trans), n, k, alpha, a, lda, b, ldb, beta, &
        c, ldc)
  end function
  integer(c_int) function lapwing_device_dsyr2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
      ldc)
    integer(c_int), intent(in) :: n, k, lda, ldb, ldc
    character, intent(in) :: uplo, trans
    real(c_double), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, b, c
    lapwing_device_dsyr2k = c_lapwing_device_dsyr2k(code(uplo), code(trans), n, k, alpha, a, lda, &
        b, ldb, beta, c, ldc)
  end function
  integer(c_int) function lapwing_csyr2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc)
    integer(c_int), intent(in) :: n, k, lda, ldb, ldc
    character, intent(in) :: uplo, trans
    complex(c_float_complex), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    lapwing_csyr2k = c_lapwing_csyr2k(code(uplo), code(trans), n, k, alpha, a, lda, b, ldb, beta, &
        c, ldc)
  end function
  integer(c_int) function lapwing_device_csyr2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
      ldc)
    integer(c_int), intent(in) :: n, k, lda, ldb, ldc
    character, intent(in) :: uplo, trans
    complex(c_float_complex), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, b, c
    lapwing_device_csyr2k = c_lapwing_device_csyr2k(code(uplo), code(trans), n, k, alpha, a, lda, &
        b, ldb, beta, c, ldc)
  end function
  integer(c_int) function lapwing_zsyr2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc)
    integer(c_int), intent(in) :: n, k, lda, ldb, ldc
    character, intent(in) :: uplo, trans
    complex(c_double_complex), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    lapwing_zsyr2k = c_lapwing_zsyr2k(code(uplo), code(trans), n, k, alpha, a, lda, b, ldb, beta, &
        c, ldc)
  end function
  integer(c_int) function lapwing_device_zsyr2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
      ldc)
    integer(c_int), intent(in) :: n, k, lda, ldb, ldc
    character, intent(in) :: uplo, trans
    complex(c_double_complex), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, b, c
    lapwing_device_zsyr2k = c_lapwing_device_zsyr2k(code(uplo), code(trans), n, k, alpha, a, lda, &
        b, ldb, beta, c, ldc)
  end function
  integer(c_int) function lapwing_cher2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc)
    integer(c_int), intent(in) :: n, k, lda, ldb, ldc
    character, intent(in) :: uplo, trans
    complex(c_float_complex), intent(in) :: alpha, a(lda, *), b(ldb, *)
    real(c_float), intent(in) :: beta
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    lapwing_cher2k = c_lapwing_cher2k(code(uplo), code(trans), n, k, alpha, a, lda, b, ldb, beta, &
        c, ldc)
  end function
  integer(c_int) function lapwing_device_cher2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
      ldc)
    integer(c_int), intent(in) :: n, k, lda, ldb, ldc
    character, intent(in) :: uplo, trans
    complex(c_float_complex), intent(in) :: alpha
    type(c_ptr), intent(in) :: a, b, c
    real(c_float), intent(in) :: beta
    lapwing_device_cher2k = c_lapwing_device_cher2k(code(uplo), code(trans), n, k, alpha, a, lda, &
        b, ldb, beta, c, ldc)
  end function
  integer(c_int) function lapwing_zher2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc)
    integer(c_int), intent(in) :: n, k, lda, ldb, ldc
    character, intent(in) :: uplo, trans
    complex(c_double_complex), intent(in) :: alpha, a(lda, *), b(ldb, *)
    real(c_double), intent(in) :: beta
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    lapwing_zher2k = c_lapwing_zher2k(code(uplo), code(trans), n, k, alpha, a, lda, b, ldb, beta, &
        c, ldc)
  end function
  integer(c_int) function lapwing_device_zher2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
      ldc)
    integer(c_int), intent(in) :: n, k, lda, ldb, ldc
    character, intent(in) :: uplo, trans
    complex(c_double_complex), intent(in) :: alpha
    type(c_ptr), intent(in) :: a, b, c
    real(c_double), intent(in) :: beta
    lapwing_device_zher2k = c_lapwing_device_zher2k(code(uplo), code(trans), n, k, alpha, a, lda, &
        b, ldb, beta, c, ldc)
  end function
  integer(c_int) function lapwing_strmm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: side, uplo, transa, diag
    real(c_float), intent(in) :: alpha, a(lda, *)
    real(c_float), intent(inout) :: b(ldb, *)
    lapwing_strmm = c_lapwing_strmm(code(side), code(uplo), code(transa), code(diag), m, n, alpha, &
        a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_strmm(side, uplo, transa, diag, m, n, alpha, a, lda, b, &
      ldb)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: side, uplo, transa, diag
    real(c_float), intent(in) :: alpha
    type(c_ptr), intent(in) :: a, b
    lapwing_device_strmm = c_lapwing_device_strmm(code(side), code(uplo), code(transa), &
        code(diag), m, n, alpha, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_dtrmm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: side, uplo, transa, diag
    real(c_double), intent(in) :: alpha, a(lda, *)
    real(c_double), intent(inout) :: b(ldb, *)
    lapwing_dtrmm = c_lapwing_dtrmm(code(side), code(uplo), code(transa), code(diag), m, n, alpha, &
        a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_dtrmm(side, uplo, transa, diag, m, n, alpha, a, lda, b, &
      ldb)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: side, uplo, transa, diag
    real(c_double), intent(in) :: alpha
    type(c_ptr), intent(in) :: a, b
    lapwing_device_dtrmm = c_lapwing_device_dtrmm(code(side), code(uplo), code(transa), &
        code(diag), m, n, alpha, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_ctrmm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: side, uplo, transa, diag
    complex(c_float_complex), intent(in) :: alpha, a(lda, *)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    lapwing_ctrmm = c_lapwing_ctrmm(code(side), code(uplo), code(transa), code(diag), m, n, alpha, &
        a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_ctrmm(side, uplo, transa, diag, m, n, alpha, a, lda, b, &
      ldb)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: side, uplo, transa, diag
    complex(c_float_complex), intent(in) :: alpha
    type(c_ptr), intent(in) :: a, b
    lapwing_device_ctrmm = c_lapwing_device_ctrmm(code(side), code(uplo), code(transa), &
        code(diag), m, n, alpha, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_ztrmm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: side, uplo, transa, diag
    complex(c_double_complex), intent(in) :: alpha, a(lda, *)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    lapwing_ztrmm = c_lapwing_ztrmm(code(side), code(uplo), code(transa), code(diag), m, n, alpha, &
        a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_ztrmm(side, uplo, transa, diag, m, n, alpha, a, lda, b, &
      ldb)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: side, uplo, transa, diag
    complex(c_double_complex), intent(in) :: alpha
    type(c_ptr), intent(in) :: a, b
    lapwing_device_ztrmm = c_lapwing_device_ztrmm(code(side), code(uplo), code(transa), &
        code(diag), m, n, alpha, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_strsm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: side, uplo, transa, diag
    real(c_float), intent(in) :: alpha, a(lda, *)
    real(c_float), intent(inout) :: b(ldb, *)
    lapwing_strsm = c_lapwing_strsm(code(side), code(uplo), code(transa), code(diag), m, n, alpha, &
        a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_strsm(side, uplo, transa, diag, m, n, alpha, a, lda, b, &
      ldb)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: side, uplo, transa, diag
    real(c_float), intent(in) :: alpha
    type(c_ptr), intent(in) :: a, b
    lapwing_device_strsm = c_lapwing_device_strsm(code(side), code(uplo), code(transa), &
        code(diag), m, n, alpha, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_dtrsm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: side, uplo, transa, diag
    real(c_double), intent(in) :: alpha, a(lda, *)
    real(c_double), intent(inout) :: b(ldb, *)
    lapwing_dtrsm = c_lapwing_dtrsm(code(side), code(uplo), code(transa), code(diag), m, n, alpha, &
        a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_dtrsm(side, uplo, transa, diag, m, n, alpha, a, lda, b, &
      ldb)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: side, uplo, transa, diag
    real(c_double), intent(in) :: alpha
    type(c_ptr), intent(in) :: a, b
    lapwing_device_dtrsm = c_lapwing_device_dtrsm(code(side), code(uplo), code(transa), &
        code(diag), m, n, alpha, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_ctrsm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: side, uplo, transa, diag
    complex(c_float_complex), intent(in) :: alpha, a(lda, *)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    lapwing_ctrsm = c_lapwing_ctrsm(code(side), code(uplo), code(transa), code(diag), m, n, alpha, &
        a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_ctrsm(side, uplo, transa, diag, m, n, alpha, a, lda, b, &
      ldb)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: side, uplo, transa, diag
    complex(c_float_complex), intent(in) :: alpha
    type(c_ptr), intent(in) :: a, b
    lapwing_device_ctrsm = c_lapwing_device_ctrsm(code(side), code(uplo), code(transa), &
        code(diag), m, n, alpha, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_ztrsm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: side, uplo, transa, diag
    complex(c_double_complex), intent(in) :: alpha, a(lda, *)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    lapwing_ztrsm = c_lapwing_ztrsm(code(side), code(uplo), code(transa), code(diag), m, n, alpha, &
        a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_ztrsm(side, uplo, transa, diag, m, n, alpha, a, lda, b, &
      ldb)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: side, uplo, transa, diag
    complex(c_double_complex), intent(in) :: alpha
    type(c_ptr), intent(in) :: a, b
    lapwing_device_ztrsm = c_lapwing_device_ztrsm(code(side), code(uplo), code(transa), &
        code(diag), m, n, alpha, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_cgemm3m(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, &
      ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldb, ldc
    character, intent(in) :: transa, transb
    complex(c_float_complex), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    lapwing_cgemm3m = c_lapwing_cgemm3m(code(transa), code(transb), m, n, k, alpha, a, lda, b, &
        ldb, beta, c, ldc)
  end function
  integer(c_int) function lapwing_device_cgemm3m(transa, transb, m, n, k, alpha, a, lda, b, ldb, &
      beta, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldb, ldc
    character, intent(in) :: transa, transb
    complex(c_float_complex), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, b, c
    lapwing_device_cgemm3m = c_lapwing_device_cgemm3m(code(transa), code(transb), m, n, k, alpha, &
        a, lda, b, ldb, beta, c, ldc)
  end function
  integer(c_int) function lapwing_zgemm3m(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, &
      ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldb, ldc
    character, intent(in) :: transa, transb
    complex(c_double_complex), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    lapwing_zgemm3m = c_lapwing_zgemm3m(code(transa), code(transb), m, n, k, alpha, a, lda, b, &
        ldb, beta, c, ldc)
  end function
  integer(c_int) function lapwing_device_zgemm3m(transa, transb, m, n, k, alpha, a, lda, b, ldb, &
      beta, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldb, ldc
    character, intent(in) :: transa, transb
    complex(c_double_complex), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, b, c
    lapwing_device_zgemm3m = c_lapwing_device_zgemm3m(code(transa), code(transb), m, n, k, alpha, &
        a, lda, b, ldb, beta, c, ldc)
  end function
  integer(c_int) function lapwing_sgemmt(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, &
      c, ldc)
    integer(c_int), intent(in) :: n, k, lda, ldb, ldc
    character, intent(in) :: uplo, transa, transb
    real(c_float), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    real(c_float), intent(inout) :: c(ldc, *)
    lapwing_sgemmt = c_lapwing_sgemmt(code(uplo), code(transa), code(transb), n, k, alpha, a, lda, &
        b, ldb, beta, c, ldc)
  end function
  integer(c_int) function lapwing_device_sgemmt(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, &
      beta, c, ldc)
    integer(c_int), intent(in) :: n, k, lda, ldb, ldc
    character, intent(in) :: uplo, transa, transb
    real(c_float), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, b, c
    lapwing_device_sgemmt = c_lapwing_device_sgemmt(code(uplo), code(transa), code(transb), n, k, &
        alpha, a, lda, b, ldb, beta, c, ldc)
  end function
  integer(c_int) function lapwing_dgemmt(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, &
      c, ldc)
    integer(c_int), intent(in) :: n, k, lda, ldb, ldc
    character, intent(in) :: uplo, transa, transb
    real(c_double), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    real(c_double), intent(inout) :: c(ldc, *)
    lapwing_dgemmt = c_lapwing_dgemmt(code(uplo), code(transa), code(transb), n, k, alpha, a, lda, &
        b, ldb, beta, c, ldc)
  end function
  integer(c_int) function lapwing_device_dgemmt(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, &
      beta, c, ldc)
    integer(c_int), intent(in) :: n, k, lda, ldb, ldc
    character, intent(in) :: uplo, transa, transb
    real(c_double), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, b, c
    lapwing_device_dgemmt = c_lapwing_device_dgemmt(code(uplo), code(transa), code(transb), n, k, &
        alpha, a, lda, b, ldb, beta, c, ldc)
  end function
  integer(c_int) function lapwing_cgemmt(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, &
      c, ldc)
    integer(c_int), intent(in) :: n, k, lda, ldb, ldc
    character, intent(in) :: uplo, transa, transb
    complex(c_float_complex), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    lapwing_cgemmt = c_lapwing_cgemmt(code(uplo), code(transa), code(transb), n, k, alpha, a, lda, &
        b, ldb, beta, c, ldc)
  end function
  integer(c_int) function lapwing_device_cgemmt(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, &
      beta, c, ldc)
    integer(c_int), intent(in) :: n, k, lda, ldb, ldc
    character, intent(in) :: uplo, transa, transb
    complex(c_float_complex), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, b, c
    lapwing_device_cgemmt = c_lapwing_device_cgemmt(code(uplo), code(transa), code(transb), n, k, &
        alpha, a, lda, b, ldb, beta, c, ldc)
  end function
  integer(c_int) function lapwing_zgemmt(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, &
      c, ldc)
    integer(c_int), intent(in) :: n, k, lda, ldb, ldc
    character, intent(in) :: uplo, transa, transb
    complex(c_double_complex), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    lapwing_zgemmt = c_lapwing_zgemmt(code(uplo), code(transa), code(transb), n, k, alpha, a, lda, &
        b, ldb, beta, c, ldc)
  end function
  integer(c_int) function lapwing_device_zgemmt(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, &
      beta, c, ldc)
    integer(c_int), intent(in) :: n, k, lda, ldb, ldc
    character, intent(in) :: uplo, transa, transb
    complex(c_double_complex), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, b, c
    lapwing_device_zgemmt = c_lapwing_device_zgemmt(code(uplo), code(transa), code(transb), n, k, &
        alpha, a, lda, b, ldb, beta, c, ldc)
  end function
  integer(c_int) function lapwing_sgemmtr(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, &
      c, ldc)
    integer(c_int), intent(in) :: n, k, lda, ldb, ldc
    character, intent(in) :: uplo, transa, transb
    real(c_float), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    real(c_float), intent(inout) :: c(ldc, *)
    lapwing_sgemmtr = c_lapwing_sgemmtr(code(uplo), code(transa), code(transb), n, k, alpha, a, &
        lda, b, ldb, beta, c, ldc)
  end function
  integer(c_int) function lapwing_device_sgemmtr(uplo, transa, transb, n, k, alpha, a, lda, b, &
      ldb, beta, c, ldc)
    integer(c_int), intent(in) :: n, k, lda, ldb, ldc
    character, intent(in) :: uplo, transa, transb
    real(c_float), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, b, c
    lapwing_device_sgemmtr = c_lapwing_device_sgemmtr(code(uplo), code(transa), code(transb), n, &
        k, alpha, a, lda, b, ldb, beta, c, ldc)
  end function
  integer(c_int) function lapwing_dgemmtr(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, &
      c, ldc)
    integer(c_int), intent(in) :: n, k, lda, ldb, ldc
    character, intent(in) :: uplo, transa, transb
    real(c_double), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    real(c_double), intent(inout) :: c(ldc, *)
    lapwing_dgemmtr = c_lapwing_dgemmtr(code(uplo), code(transa), code(transb), n, k, alpha, a, &
        lda, b, ldb, beta, c, ldc)
  end function
  integer(c_int) function lapwing_device_dgemmtr(uplo, transa, transb, n, k, alpha, a, lda, b, &
      ldb, beta, c, ldc)
    integer(c_int), intent(in) :: n, k, lda, ldb, ldc
    character, intent(in) :: uplo, transa, transb
    real(c_double), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, b, c
    lapwing_device_dgemmtr = c_lapwing_device_dgemmtr(code(uplo), code(transa), code(transb), n, &
        k, alpha, a, lda, b, ldb, beta, c, ldc)
  end function
  integer(c_int) function lapwing_cgemmtr(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, &
      c, ldc)
    integer(c_int), intent(in) :: n, k, lda, ldb, ldc
    character, intent(in) :: uplo, transa, transb
    complex(c_float_complex), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    lapwing_cgemmtr = c_lapwing_cgemmtr(code(uplo), code(transa), code(transb), n, k, alpha, a, &
        lda, b, ldb, beta, c, ldc)
  end function
  integer(c_int) function lapwing_device_cgemmtr(uplo, transa, transb, n, k, alpha, a, lda, b, &
      ldb, beta, c, ldc)
    integer(c_int), intent(in) :: n, k, lda, ldb, ldc
    character, intent(in) :: uplo, transa, transb
    complex(c_float_complex), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, b, c
    lapwing_device_cgemmtr = c_lapwing_device_cgemmtr(code(uplo), code(transa), code(transb), n, &
        k, alpha, a, lda, b, ldb, beta, c, ldc)
  end function
  integer(c_int) function lapwing_zgemmtr(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, &
      c, ldc)
    integer(c_int), intent(in) :: n, k, lda, ldb, ldc
    character, intent(in) :: uplo, transa, transb
    complex(c_double_complex), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    lapwing_zgemmtr = c_lapwing_zgemmtr(code(uplo), code(transa), code(transb), n, k, alpha, a, &
        lda, b, ldb, beta, c, ldc)
  end function
  integer(c_int) function lapwing_device_zgemmtr(uplo, transa, transb, n, k, alpha, a, lda, b, &
      ldb, beta, c, ldc)
    integer(c_int), intent(in) :: n, k, lda, ldb, ldc
    character, intent(in) :: uplo, transa, transb
    complex(c_double_complex), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, b, c
    lapwing_device_zgemmtr = c_lapwing_device_zgemmtr(code(uplo), code(transa), code(transb), n, &
        k, alpha, a, lda, b, ldb, beta, c, ldc)
  end function
  subroutine sgemm_explicit(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldb, ldc
    character, intent(in) :: transa, transb
    real(c_float), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    real(c_float), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_sgemm(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc), info)
  end subroutine
  subroutine dgemm_explicit(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldb, ldc
    character, intent(in) :: transa, transb
    real(c_double), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    real(c_double), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_dgemm(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc), info)
  end subroutine
  subroutine cgemm_explicit(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldb, ldc
    character, intent(in) :: transa, transb
    complex(c_float_complex), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_cgemm(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc), info)
  end subroutine
  subroutine zgemm_explicit(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldb, ldc
    character, intent(in) :: transa, transb
    complex(c_double_complex), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_zgemm(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc), info)
  end subroutine
  subroutine ssymm_explicit(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc, info)
    integer(c_int), intent(in) :: m, n, lda, ldb, ldc
    character, intent(in) :: side, uplo
    real(c_float), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    real(c_float), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_ssymm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc), info)
  end subroutine
  subroutine dsymm_explicit(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc, info)
    integer(c_int), intent(in) :: m, n, lda, ldb, ldc
    character, intent(in) :: side, uplo
    real(c_double), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    real(c_double), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_dsymm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc), info)
  end subroutine
  subroutine csymm_explicit(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc, info)
    integer(c_int), intent(in) :: m, n, lda, ldb, ldc
    character, intent(in) :: side, uplo
    complex(c_float_complex), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_csymm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc), info)
  end subroutine
  subroutine zsymm_explicit(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc, info)
    integer(c_int), intent(in) :: m, n, lda, ldb, ldc
    character, intent(in) :: side, uplo
    complex(c_double_complex), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_zsymm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc), info)
  end subroutine
  subroutine chemm_explicit(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc, info)
    integer(c_int), intent(in) :: m, n, lda, ldb, ldc
    character, intent(in) :: side, uplo
    complex(c_float_complex), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_chemm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc), info)
  end subroutine
  subroutine zhemm_explicit(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc, info)
    integer(c_int), intent(in) :: m, n, lda, ldb, ldc
    character, intent(in) :: side, uplo
    complex(c_double_complex), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_zhemm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc), info)
  end subroutine
  subroutine ssyrk_explicit(uplo, trans, n, k, alpha, a, lda, beta, c, ldc, info)
    integer(c_int), intent(in) :: n, k, lda, ldc
    character, intent(in) :: uplo, trans
    real(c_float), intent(in) :: alpha, a(lda, *), beta
    real(c_float), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_ssyrk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc), info)
  end subroutine
  subroutine dsyrk_explicit(uplo, trans, n, k, alpha, a, lda, beta, c, ldc, info)
    integer(c_int), intent(in) :: n, k, lda, ldc
    character, intent(in) :: uplo, trans
    real(c_double), intent(in) :: alpha, a(lda, *), beta
    real(c_double), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_dsyrk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc), info)
  end subroutine
  subroutine csyrk_explicit(uplo, trans, n, k, alpha, a, lda, beta, c, ldc, info)
    integer(c_int), intent(in) :: n, k, lda, ldc
    character, intent(in) :: uplo, trans
    complex(c_float_complex), intent(in) :: alpha, a(lda, *), beta
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_csyrk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc), info)
  end subroutine
  subroutine zsyrk_explicit(uplo, trans, n, k, alpha, a, lda, beta, c, ldc, info)
    integer(c_int), intent(in) :: n, k, lda, ldc
    character, intent(in) :: uplo, trans
    complex(c_double_complex), intent(in) :: alpha, a(lda, *), beta
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_zsyrk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc), info)
  end subroutine
  subroutine cherk_explicit(uplo, trans, n, k, alpha, a, lda, beta, c, ldc, info)
    integer(c_int), intent(in) :: n, k, lda, ldc
    character, intent(in) :: uplo, trans
    real(c_float), intent(in) :: alpha, beta
    complex(c_float_complex), intent(in) :: a(lda, *)
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_cherk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc), info)
  end subroutine
  subroutine zherk_explicit(uplo, trans, n, k, alpha, a, lda, beta, c, ldc, info)
    integer(c_int), intent(in) :: n, k, lda, ldc
    character, intent(in) :: uplo, trans
    real(c_double), intent(in) :: alpha, beta
    complex(c_double_complex), intent(in) :: a(lda, *)
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_zherk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc), info)
  end subroutine
  subroutine ssyr2k_explicit(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc, info)
    integer(c_int), intent(in) :: n, k, lda, ldb, ldc
    character, intent(in) :: uplo, trans
    real(c_float), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    real(c_float), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_ssyr2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc), info)
  end subroutine
  subroutine dsyr2k_explicit(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc, info)
    integer(c_int), intent(in) :: n, k, lda, ldb, ldc
    character, intent(in) :: uplo, trans
    real(c_double), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    real(c_double), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_dsyr2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc), info)
  end subroutine
  subroutine csyr2k_explicit(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc, info)
    integer(c_int), intent(in) :: n, k, lda, ldb, ldc
    character, intent(in) :: uplo, trans
    complex(c_float_complex), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_csyr2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc), info)
  end subroutine
  subroutine zsyr2k_explicit(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc, info)
    integer(c_int), intent(in) :: n, k, lda, ldb, ldc
    character, intent(in) :: uplo, trans
    complex(c_double_complex), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_zsyr2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc), info)
  end subroutine
  subroutine cher2k_explicit(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc, info)
    integer(c_int), intent(in) :: n, k, lda, ldb, ldc
    character, intent(in) :: uplo, trans
    complex(c_float_complex), intent(in) :: alpha, a(lda, *), b(ldb, *)
    real(c_float), intent(in) :: beta
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_cher2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc), info)
  end subroutine
  subroutine zher2k_explicit(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc, info)
    integer(c_int), intent(in) :: n, k, lda, ldb, ldc
    character, intent(in) :: uplo, trans
    complex(c_double_complex), intent(in) :: alpha, a(lda, *), b(ldb, *)
    real(c_double), intent(in) :: beta
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_zher2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc), info)
  end subroutine
  subroutine strmm_explicit(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: side, uplo, transa, diag
    real(c_float), intent(in) :: alpha, a(lda, *)
    real(c_float), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_strmm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb), info)
  end subroutine
  subroutine dtrmm_explicit(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: side, uplo, transa, diag
    real(c_double), intent(in) :: alpha, a(lda, *)
    real(c_double), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_dtrmm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb), info)
  end subroutine
  subroutine ctrmm_explicit(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: side, uplo, transa, diag
    complex(c_float_complex), intent(in) :: alpha, a(lda, *)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_ctrmm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb), info)
  end subroutine
  subroutine ztrmm_explicit(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: side, uplo, transa, diag
    complex(c_double_complex), intent(in) :: alpha, a(lda, *)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_ztrmm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb), info)
  end subroutine
  subroutine strsm_explicit(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: side, uplo, transa, diag
    real(c_float), intent(in) :: alpha, a(lda, *)
    real(c_float), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_strsm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb), info)
  end subroutine
  subroutine dtrsm_explicit(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: side, uplo, transa, diag
    real(c_double), intent(in) :: alpha, a(lda, *)
    real(c_double), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_dtrsm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb), info)
  end subroutine
  subroutine ctrsm_explicit(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: side, uplo, transa, diag
    complex(c_float_complex), intent(in) :: alpha, a(lda, *)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_ctrsm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb), info)
  end subroutine
  subroutine ztrsm_explicit(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: side, uplo, transa, diag
    complex(c_double_complex), intent(in) :: alpha, a(lda, *)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_ztrsm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb), info)
  end subroutine
  subroutine cgemm3m_explicit(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldb, ldc
    character, intent(in) :: transa, transb
    complex(c_float_complex), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_cgemm3m(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc), info)
  end subroutine
  subroutine zgemm3m_explicit(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldb, ldc
    character, intent(in) :: transa, transb
    complex(c_double_complex), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_zgemm3m(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc), info)
  end subroutine
  subroutine sgemmt_explicit(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc, &
      info)
    integer(c_int), intent(in) :: n, k, lda, ldb, ldc
    character, intent(in) :: uplo, transa, transb
    real(c_float), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    real(c_float), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_sgemmt(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc), info)
  end subroutine
  subroutine dgemmt_explicit(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc, &
      info)
    integer(c_int), intent(in) :: n, k, lda, ldb, ldc
    character, intent(in) :: uplo, transa, transb
    real(c_double), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    real(c_double), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_dgemmt(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc), info)
  end subroutine
  subroutine cgemmt_explicit(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc, &
      info)
    integer(c_int), intent(in) :: n, k, lda, ldb, ldc
    character, intent(in) :: uplo, transa, transb
    complex(c_float_complex), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_cgemmt(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc), info)
  end subroutine
  subroutine zgemmt_explicit(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc, &
      info)
    integer(c_int), intent(in) :: n, k, lda, ldb, ldc
    character, intent(in) :: uplo, transa, transb
    complex(c_double_complex), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_zgemmt(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc), info)
  end subroutine
  subroutine sgemmtr_explicit(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc, &
      info)
    integer(c_int), intent(in) :: n, k, lda, ldb, ldc
    character, intent(in) :: uplo, transa, transb
    real(c_float), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    real(c_float), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_sgemmtr(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc), info)
  end subroutine
  subroutine dgemmtr_explicit(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc, &
      info)
    integer(c_int), intent(in) :: n, k, lda, ldb, ldc
    character, intent(in) :: uplo, transa, transb
    real(c_double), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    real(c_double), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_dgemmtr(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc), info)
  end subroutine
  subroutine cgemmtr_explicit(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc, &
      info)
    integer(c_int), intent(in) :: n, k, lda, ldb, ldc
    character, intent(in) :: uplo, transa, transb
    complex(c_float_complex), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_cgemmtr(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc), info)
  end subroutine
  subroutine zgemmtr_explicit(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc, &
      info)
    integer(c_int), intent(in) :: n, k, lda, ldb, ldc
    character, intent(in) :: uplo, transa, transb
    complex(c_double_complex), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_zgemmtr(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc), info)
  end subroutine
end module
