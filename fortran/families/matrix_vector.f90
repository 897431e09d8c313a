! Generated from src/api/tables by src/api/generate.py. Do not edit.
! Level-2 BLAS. Programs use `lapwing`.
module lapwing_family_matrix_vector
  use, intrinsic :: iso_c_binding
  use lapwing_common
  implicit none
  private

  interface
    function c_lapwing_sgemv(trans, m, n, alpha, a, lda, x, incx, beta, y, &
        incy) bind(c, name="lapwing_sgemv")
      import
      integer(c_int), value :: m, n, lda, incx, incy
      integer(c_signed_char), value :: trans
      real(c_float), value :: alpha, beta
      real(c_float), intent(in) :: a(lda, *), x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_int) :: c_lapwing_sgemv
    end function
    function c_lapwing_device_sgemv(trans, m, n, alpha, a, lda, x, incx, beta, y, &
        incy) bind(c, name="lapwing_device_sgemv")
      import
      integer(c_int), value :: m, n, lda, incx, incy
      integer(c_signed_char), value :: trans
      real(c_float), value :: alpha, beta
      type(c_ptr), value :: a, x, y
      integer(c_int) :: c_lapwing_device_sgemv
    end function
    function c_lapwing_dgemv(trans, m, n, alpha, a, lda, x, incx, beta, y, &
        incy) bind(c, name="lapwing_dgemv")
      import
      integer(c_int), value :: m, n, lda, incx, incy
      integer(c_signed_char), value :: trans
      real(c_double), value :: alpha, beta
      real(c_double), intent(in) :: a(lda, *), x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_int) :: c_lapwing_dgemv
    end function
    function c_lapwing_device_dgemv(trans, m, n, alpha, a, lda, x, incx, beta, y, &
        incy) bind(c, name="lapwing_device_dgemv")
      import
      integer(c_int), value :: m, n, lda, incx, incy
      integer(c_signed_char), value :: trans
      real(c_double), value :: alpha, beta
      type(c_ptr), value :: a, x, y
      integer(c_int) :: c_lapwing_device_dgemv
    end function
    function c_lapwing_cgemv(trans, m, n, alpha, a, lda, x, incx, beta, y, &
        incy) bind(c, name="lapwing_cgemv")
      import
      integer(c_int), value :: m, n, lda, incx, incy
      integer(c_signed_char), value :: trans
      complex(c_float_complex), value :: alpha, beta
      complex(c_float_complex), intent(in) :: a(lda, *), x(*)
      complex(c_float_complex), intent(inout) :: y(*)
      integer(c_int) :: c_lapwing_cgemv
    end function
    function c_lapwing_device_cgemv(trans, m, n, alpha, a, lda, x, incx, beta, y, &
        incy) bind(c, name="lapwing_device_cgemv")
      import
      integer(c_int), value :: m, n, lda, incx, incy
      integer(c_signed_char), value :: trans
      complex(c_float_complex), value :: alpha, beta
      type(c_ptr), value :: a, x, y
      integer(c_int) :: c_lapwing_device_cgemv
    end function
    function c_lapwing_zgemv(trans, m, n, alpha, a, lda, x, incx, beta, y, &
        incy) bind(c, name="lapwing_zgemv")
      import
      integer(c_int), value :: m, n, lda, incx, incy
      integer(c_signed_char), value :: trans
      complex(c_double_complex), value :: alpha, beta
      complex(c_double_complex), intent(in) :: a(lda, *), x(*)
      complex(c_double_complex), intent(inout) :: y(*)
      integer(c_int) :: c_lapwing_zgemv
    end function
    function c_lapwing_device_zgemv(trans, m, n, alpha, a, lda, x, incx, beta, y, &
        incy) bind(c, name="lapwing_device_zgemv")
      import
      integer(c_int), value :: m, n, lda, incx, incy
      integer(c_signed_char), value :: trans
      complex(c_double_complex), value :: alpha, beta
      type(c_ptr), value :: a, x, y
      integer(c_int) :: c_lapwing_device_zgemv
    end function
    function c_lapwing_ssymv(uplo, n, alpha, a, lda, x, incx, beta, y, &
        incy) bind(c, name="lapwing_ssymv")
      import
      integer(c_int), value :: n, lda, incx, incy
      integer(c_signed_char), value :: uplo
      real(c_float), value :: alpha, beta
      real(c_float), intent(in) :: a(lda, *), x(*)
      real(c_float), intent(inout) :: y(*)
      integer(c_int) :: c_lapwing_ssymv
    end function
    function c_lapwing_device_ssymv(uplo, n, alpha, a, lda, x, incx, beta, y, &
        incy) bind(c, name="lapwing_device_ssymv")
      import
      integer(c_int), value :: n, lda, incx, incy
      integer(c_signed_char), value :: uplo
      real(c_float), value :: alpha, beta
      type(c_ptr), value :: a, x, y
      integer(c_int) :: c_lapwing_device_ssymv
    end function
    function c_lapwing_dsymv(uplo, n, alpha, a, lda, x, incx, beta, y, &
        incy) bind(c, name="lapwing_dsymv")
      import
      integer(c_int), value :: n, lda, incx, incy
      integer(c_signed_char), value :: uplo
      real(c_double), value :: alpha, beta
      real(c_double), intent(in) :: a(lda, *), x(*)
      real(c_double), intent(inout) :: y(*)
      integer(c_int) :: c_lapwing_dsymv
    end function
    function c_lapwing_device_dsymv(uplo, n, alpha, a, lda, x, incx, beta, y, &
        incy) bind(c, name="lapwing_device_dsymv")
      import
      integer(c_int), value :: n, lda, incx, incy
      integer(c_signed_char), value :: uplo
      real(c_double), value :: alpha, beta
      type(c_ptr), value :: a, x, y
      integer(c_int) :: c_lapwing_device_dsymv
    end function
    function c_lapwing_chemv(uplo, n, alpha, a, lda, x, incx, beta, y, &
        incy) bind(c, name="lapwing_chemv")
      import
      integer(c_int), value :: n, lda, incx, incy
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), value :: alpha, beta
      complex(c_float_complex), intent(in) :: a(lda, *), x(*)
      complex(c_float_complex), intent(inout) :: y(*)
      integer(c_int) :: c_lapwing_chemv
    end function
    function c_lapwing_device_chemv(uplo, n, alpha, a, lda, x, incx, beta, y, &
        incy) bind(c, name="lapwing_device_chemv")
      import
      integer(c_int), value :: n, lda, incx, incy
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), value :: alpha, beta
      type(c_ptr), value :: a, x, y
      integer(c_int) :: c_lapwing_device_chemv
    end function
    function c_lapwing_zhemv(uplo, n, alpha, a, lda, x, incx, beta, y, &
        incy) bind(c, name="lapwing_zhemv")
      import
      integer(c_int), value :: n, lda, incx, incy
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), value :: alpha, beta
      complex(c_double_complex), intent(in) :: a(lda, *), x(*)
      complex(c_double_complex), intent(inout) :: y(*)
      integer(c_int) :: c_lapwing_zhemv
    end function
    function c_lapwing_device_zhemv(uplo, n, alpha, a, lda, x, incx, beta, y, &
        incy) bind(c, name="lapwing_device_zhemv")
      import
      integer(c_int), value :: n, lda, incx, incy
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), value :: alpha, beta
      type(c_ptr), value :: a, x, y
      integer(c_int) :: c_lapwing_device_zhemv
    end function
    function c_lapwing_strmv(uplo, trans, diag, n, a, lda, x, incx) bind(c, name="lapwing_strmv")
      import
      integer(c_int), value :: n, lda, incx
      integer(c_signed_char), value :: uplo, trans, diag
      real(c_float), intent(in) :: a(lda, *)
      real(c_float), intent(inout) :: x(*)
      integer(c_int) :: c_lapwing_strmv
    end function
    function c_lapwing_device_strmv(uplo, trans, diag, n, a, lda, x, &
        incx) bind(c, name="lapwing_device_strmv")
      import
      integer(c_int), value :: n, lda, incx
      integer(c_signed_char), value :: uplo, trans, diag
      type(c_ptr), value :: a, x
      integer(c_int) :: c_lapwing_device_strmv
    end function
    function c_lapwing_dtrmv(uplo, trans, diag, n, a, lda, x, incx) bind(c, name="lapwing_dtrmv")
      import
      integer(c_int), value :: n, lda, incx
      integer(c_signed_char), value :: uplo, trans, diag
      real(c_double), intent(in) :: a(lda, *)
      real(c_double), intent(inout) :: x(*)
      integer(c_int) :: c_lapwing_dtrmv
    end function
    function c_lapwing_device_dtrmv(uplo, trans, diag, n, a, lda, x, &
        incx) bind(c, name="lapwing_device_dtrmv")
      import
      integer(c_int), value :: n, lda, incx
      integer(c_signed_char), value :: uplo, trans, diag
      type(c_ptr), value :: a, x
      integer(c_int) :: c_lapwing_device_dtrmv
    end function
    function c_lapwing_ctrmv(uplo, trans, diag, n, a, lda, x, incx) bind(c, name="lapwing_ctrmv")
      import
      integer(c_int), value :: n, lda, incx
      integer(c_signed_char), value :: uplo, trans, diag
      complex(c_float_complex), intent(in) :: a(lda, *)
      complex(c_float_complex), intent(inout) :: x(*)
      integer(c_int) :: c_lapwing_ctrmv
    end function
    function c_lapwing_device_ctrmv(uplo, trans, diag, n, a, lda, x, &
        incx) bind(c, name="lapwing_device_ctrmv")
      import
      integer(c_int), value :: n, lda, incx
      integer(c_signed_char), value :: uplo, trans, diag
      type(c_ptr), value :: a, x
      integer(c_int) :: c_lapwing_device_ctrmv
    end function
    function c_lapwing_ztrmv(uplo, trans, diag, n, a, lda, x, incx) bind(c, name="lapwing_ztrmv")
      import
      integer(c_int), value :: n, lda, incx
      integer(c_signed_char), value :: uplo, trans, diag
      complex(c_double_complex), intent(in) :: a(lda, *)
      complex(c_double_complex), intent(inout) :: x(*)
      integer(c_int) :: c_lapwing_ztrmv
    end function
    function c_lapwing_device_ztrmv(uplo, trans, diag, n, a, lda, x, &
        incx) bind(c, name="lapwing_device_ztrmv")
      import
      integer(c_int), value :: n, lda, incx
      integer(c_signed_char), value :: uplo, trans, diag
      type(c_ptr), value :: a, x
      integer(c_int) :: c_lapwing_device_ztrmv
    end function
    function c_lapwing_strsv(uplo, trans, diag, n, a, lda, x, incx) bind(c, name="lapwing_strsv")
      import
      integer(c_int), value :: n, lda, incx
      integer(c_signed_char), value :: uplo, trans, diag
      real(c_float), intent(in) :: a(lda, *)
      real(c_float), intent(inout) :: x(*)
      integer(c_int) :: c_lapwing_strsv
    end function
    function c_lapwing_device_strsv(uplo, trans, diag, n, a, lda, x, &
        incx) bind(c, name="lapwing_device_strsv")
      import
      integer(c_int), value :: n, lda, incx
      integer(c_signed_char), value :: uplo, trans, diag
      type(c_ptr), value :: a, x
      integer(c_int) :: c_lapwing_device_strsv
    end function
    function c_lapwing_dtrsv(uplo, trans, diag, n, a, lda, x, incx) bind(c, name="lapwing_dtrsv")
      import
      integer(c_int), value :: n, lda, incx
      integer(c_signed_char), value :: uplo, trans, diag
      real(c_double), intent(in) :: a(lda, *)
      real(c_double), intent(inout) :: x(*)
      integer(c_int) :: c_lapwing_dtrsv
    end function
    function c_lapwing_device_dtrsv(uplo, trans, diag, n, a, lda, x, &
        incx) bind(c, name="lapwing_device_dtrsv")
      import
      integer(c_int), value :: n, lda, incx
      integer(c_signed_char), value :: uplo, trans, diag
      type(c_ptr), value :: a, x
      integer(c_int) :: c_lapwing_device_dtrsv
    end function
    function c_lapwing_ctrsv(uplo, trans, diag, n, a, lda, x, incx) bind(c, name="lapwing_ctrsv")
      import
      integer(c_int), value :: n, lda, incx
      integer(c_signed_char), value :: uplo, trans, diag
      complex(c_float_complex), intent(in) :: a(lda, *)
      complex(c_float_complex), intent(inout) :: x(*)
      integer(c_int) :: c_lapwing_ctrsv
    end function
    function c_lapwing_device_ctrsv(uplo, trans, diag, n, a, lda, x, &
        incx) bind(c, name="lapwing_device_ctrsv")
      import
      integer(c_int), value :: n, lda, incx
      integer(c_signed_char), value :: uplo, trans, diag
      type(c_ptr), value :: a, x
      integer(c_int) :: c_lapwing_device_ctrsv
    end function
    function c_lapwing_ztrsv(uplo, trans, diag, n, a, lda, x, incx) bind(c, name="lapwing_ztrsv")
      import
      integer(c_int), value :: n, lda, incx
      integer(c_signed_char), value :: uplo, trans, diag
      complex(c_double_complex), intent(in) :: a(lda, *)
      complex(c_double_complex), intent(inout) :: x(*)
      integer(c_int) :: c_lapwing_ztrsv
    end function
    function c_lapwing_device_ztrsv(uplo, trans, diag, n, a, lda, x, &
        incx) bind(c, name="lapwing_device_ztrsv")
      import
      integer(c_int), value :: n, lda, incx
      integer(c_signed_char), value :: uplo, trans, diag
      type(c_ptr), value :: a, x
      integer(c_int) :: c_lapwing_device_ztrsv
    end function
  end interface

  public :: lapwing_sgemv, lapwing_dgemv, lapwing_cgemv, lapwing_zgemv, lapwing_device_sgemv, &
      lapwing_device_dgemv, lapwing_device_cgemv, lapwing_device_zgemv
  public :: lapwing_gemv
  interface lapwing_gemv
    module procedure sgemv_explicit, dgemv_explicit, cgemv_explicit, zgemv_explicit
  end interface
  public :: lapwing_ssymv, lapwing_dsymv, lapwing_chemv, lapwing_zhemv, lapwing_device_ssymv, &
      lapwing_device_dsymv, lapwing_device_chemv, lapwing_device_zhemv
  public :: lapwing_symv
  interface lapwing_symv
    module procedure ssymv_explicit, dsymv_explicit
  end interface
  public :: lapwing_hemv
  interface lapwing_hemv
    module procedure ssymv_explicit, dsymv_explicit, chemv_explicit, zhemv_explicit
  end interface
  public :: lapwing_strmv, lapwing_dtrmv, lapwing_ctrmv, lapwing_ztrmv, lapwing_device_strmv, &
      lapwing_device_dtrmv, lapwing_device_ctrmv, lapwing_device_ztrmv
  public :: lapwing_trmv
  interface lapwing_trmv
    module procedure strmv_explicit, dtrmv_explicit, ctrmv_explicit, ztrmv_explicit
  end interface
  public :: lapwing_strsv, lapwing_dtrsv, lapwing_ctrsv, lapwing_ztrsv, lapwing_device_strsv, &
      lapwing_device_dtrsv, lapwing_device_ctrsv, lapwing_device_ztrsv
  public :: lapwing_trsv
  interface lapwing_trsv
    module procedure strsv_explicit, dtrsv_explicit, ctrsv_explicit, ztrsv_explicit
  end interface

contains

  integer(c_int) function lapwing_sgemv(trans, m, n, alpha, a, lda, x, incx, beta, y, incy)
    integer(c_int), intent(in) :: m, n, lda, incx, incy
    character, intent(in) :: trans
    real(c_float), intent(in) :: alpha, a(lda, *), x(*), beta
    real(c_float), intent(inout) :: y(*)
    lapwing_sgemv = c_lapwing_sgemv(code(trans), m, n, alpha, a, lda, x, incx, beta, y, incy)
  end function
  integer(c_int) function lapwing_device_sgemv(trans, m, n, alpha, a, lda, x, incx, beta, y, incy)
    integer(c_int), intent(in) :: m, n, lda, incx, incy
    character, intent(in) :: trans
    real(c_float), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, x, y
    lapwing_device_sgemv = c_lapwing_device_sgemv(code(trans), m, n, alpha, a, lda, x, incx, beta, &
        y, incy)
  end function
  integer(c_int) function lapwing_dgemv(trans, m, n, alpha, a, lda, x, incx, beta, y, incy)
    integer(c_int), intent(in) :: m, n, lda, incx, incy
    character, intent(in) :: trans
    real(c_double), intent(in) :: alpha, a(lda, *), x(*), beta
    real(c_double), intent(inout) :: y(*)
    lapwing_dgemv = c_lapwing_dgemv(code(trans), m, n, alpha, a, lda, x, incx, beta, y, incy)
  end function
  integer(c_int) function lapwing_device_dgemv(trans, m, n, alpha, a, lda, x, incx, beta, y, incy)
    integer(c_int), intent(in) :: m, n, lda, incx, incy
    character, intent(in) :: trans
    real(c_double), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, x, y
    lapwing_device_dgemv = c_lapwing_device_dgemv(code(trans), m, n, alpha, a, lda, x, incx, beta, &
        y, incy)
  end function
  integer(c_int) function lapwing_cgemv(trans, m, n, alpha, a, lda, x, incx, beta, y, incy)
    integer(c_int), intent(in) :: m, n, lda, incx, incy
    character, intent(in) :: trans
    complex(c_float_complex), intent(in) :: alpha, a(lda, *), x(*), beta
    complex(c_float_complex), intent(inout) :: y(*)
    lapwing_cgemv = c_lapwing_cgemv(code(trans), m, n, alpha, a, lda, x, incx, beta, y, incy)
  end function
  integer(c_int) function lapwing_device_cgemv(trans, m, n, alpha, a, lda, x, incx, beta, y, incy)
    integer(c_int), intent(in) :: m, n, lda, incx, incy
    character, intent(in) :: trans
    complex(c_float_complex), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, x, y
    lapwing_device_cgemv = c_lapwing_device_cgemv(code(trans), m, n, alpha, a, lda, x, incx, beta, &
        y, incy)
  end function
  integer(c_int) function lapwing_zgemv(trans, m, n, alpha, a, lda, x, incx, beta, y, incy)
    integer(c_int), intent(in) :: m, n, lda, incx, incy
    character, intent(in) :: trans
    complex(c_double_complex), intent(in) :: alpha, a(lda, *), x(*), beta
    complex(c_double_complex), intent(inout) :: y(*)
    lapwing_zgemv = c_lapwing_zgemv(code(trans), m, n, alpha, a, lda, x, incx, beta, y, incy)
  end function
  integer(c_int) function lapwing_device_zgemv(trans, m, n, alpha, a, lda, x, incx, beta, y, incy)
    integer(c_int), intent(in) :: m, n, lda, incx, incy
    character, intent(in) :: trans
    complex(c_double_complex), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, x, y
    lapwing_device_zgemv = c_lapwing_device_zgemv(code(trans), m, n, alpha, a, lda, x, incx, beta, &
        y, incy)
  end function
  integer(c_int) function lapwing_ssymv(uplo, n, alpha, a, lda, x, incx, beta, y, incy)
    integer(c_int), intent(in) :: n, lda, incx, incy
    character, intent(in) :: uplo
    real(c_float), intent(in) :: alpha, a(lda, *), x(*), beta
    real(c_float), intent(inout) :: y(*)
    lapwing_ssymv = c_lapwing_ssymv(code(uplo), n, alpha, a, lda, x, incx, beta, y, incy)
  end function
  integer(c_int) function lapwing_device_ssymv(uplo, n, alpha, a, lda, x, incx, beta, y, incy)
    integer(c_int), intent(in) :: n, lda, incx, incy
    character, intent(in) :: uplo
    real(c_float), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, x, y
    lapwing_device_ssymv = c_lapwing_device_ssymv(code(uplo), n, alpha, a, lda, x, incx, beta, y, &
        incy)
  end function
  integer(c_int) function lapwing_dsymv(uplo, n, alpha, a, lda, x, incx, beta, y, incy)
    integer(c_int), intent(in) :: n, lda, incx, incy
    character, intent(in) :: uplo
    real(c_double), intent(in) :: alpha, a(lda, *), x(*), beta
    real(c_double), intent(inout) :: y(*)
    lapwing_dsymv = c_lapwing_dsymv(code(uplo), n, alpha, a, lda, x, incx, beta, y, incy)
  end function
  integer(c_int) function lapwing_device_dsymv(uplo, n, alpha, a, lda, x, incx, beta, y, incy)
    integer(c_int), intent(in) :: n, lda, incx, incy
    character, intent(in) :: uplo
    real(c_double), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, x, y
    lapwing_device_dsymv = c_lapwing_device_dsymv(code(uplo), n, alpha, a, lda, x, incx, beta, y, &
        incy)
  end function
  integer(c_int) function lapwing_chemv(uplo, n, alpha, a, lda, x, incx, beta, y, incy)
    integer(c_int), intent(in) :: n, lda, incx, incy
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: alpha, a(lda, *), x(*), beta
    complex(c_float_complex), intent(inout) :: y(*)
    lapwing_chemv = c_lapwing_chemv(code(uplo), n, alpha, a, lda, x, incx, beta, y, incy)
  end function
  integer(c_int) function lapwing_device_chemv(uplo, n, alpha, a, lda, x, incx, beta, y, incy)
    integer(c_int), intent(in) :: n, lda, incx, incy
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, x, y
    lapwing_device_chemv = c_lapwing_device_chemv(code(uplo), n, alpha, a, lda, x, incx, beta, y, &
        incy)
  end function
  integer(c_int) function lapwing_zhemv(uplo, n, alpha, a, lda, x, incx, beta, y, incy)
    integer(c_int), intent(in) :: n, lda, incx, incy
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: alpha, a(lda, *), x(*), beta
    complex(c_double_complex), intent(inout) :: y(*)
    lapwing_zhemv = c_lapwing_zhemv(code(uplo), n, alpha, a, lda, x, incx, beta, y, incy)
  end function
  integer(c_int) function lapwing_device_zhemv(uplo, n, alpha, a, lda, x, incx, beta, y, incy)
    integer(c_int), intent(in) :: n, lda, incx, incy
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, x, y
    lapwing_device_zhemv = c_lapwing_device_zhemv(code(uplo), n, alpha, a, lda, x, incx, beta, y, &
        incy)
  end function
  integer(c_int) function lapwing_strmv(uplo, trans, diag, n, a, lda, x, incx)
    integer(c_int), intent(in) :: n, lda, incx
    character, intent(in) :: uplo, trans, diag
    real(c_float), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: x(*)
    lapwing_strmv = c_lapwing_strmv(code(uplo), code(trans), code(diag), n, a, lda, x, incx)
  end function
  integer(c_int) function lapwing_device_strmv(uplo, trans, diag, n, a, lda, x, incx)
    integer(c_int), intent(in) :: n, lda, incx
    character, intent(in) :: uplo, trans, diag
    type(c_ptr), intent(in) :: a, x
    lapwing_device_strmv = c_lapwing_device_strmv(code(uplo), code(trans), code(diag), n, a, lda, &
        x, incx)
  end function
  integer(c_int) function lapwing_dtrmv(uplo, trans, diag, n, a, lda, x, incx)
    integer(c_int), intent(in) :: n, lda, incx
    character, intent(in) :: uplo, trans, diag
    real(c_double), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: x(*)
    lapwing_dtrmv = c_lapwing_dtrmv(code(uplo), code(trans), code(diag), n, a, lda, x, incx)
  end function
  integer(c_int) function lapwing_device_dtrmv(uplo, trans, diag, n, a, lda, x, incx)
    integer(c_int), intent(in) :: n, lda, incx
    character, intent(in) :: uplo, trans, diag
    type(c_ptr), intent(in) :: a, x
    lapwing_device_dtrmv = c_lapwing_device_dtrmv(code(uplo), code(trans), code(diag), n, a, lda, &
        x, incx)
  end function
  integer(c_int) function lapwing_ctrmv(uplo, trans, diag, n, a, lda, x, incx)
    integer(c_int), intent(in) :: n, lda, incx
    character, intent(in) :: uplo, trans, diag
    complex(c_float_complex), intent(in) :: a(lda, *)
    complex(c_float_complex), intent(inout) :: x(*)
    lapwing_ctrmv = c_lapwing_ctrmv(code(uplo), code(trans), code(diag), n, a, lda, x, incx)
  end function
  integer(c_int) function lapwing_device_ctrmv(uplo, trans, diag, n, a, lda, x, incx)
    integer(c_int), intent(in) :: n, lda, incx
    character, intent(in) :: uplo, trans, diag
    type(c_ptr), intent(in) :: a, x
    lapwing_device_ctrmv = c_lapwing_device_ctrmv(code(uplo), code(trans), code(diag), n, a, lda, &
        x, incx)
  end function
  integer(c_int) function lapwing_ztrmv(uplo, trans, diag, n, a, lda, x, incx)
    integer(c_int), intent(in) :: n, lda, incx
    character, intent(in) :: uplo, trans, diag
    complex(c_double_complex), intent(in) :: a(lda, *)
    complex(c_double_complex), intent(inout) :: x(*)
    lapwing_ztrmv = c_lapwing_ztrmv(code(uplo), code(trans), code(diag), n, a, lda, x, incx)
  end function
  integer(c_int) function lapwing_device_ztrmv(uplo, trans, diag, n, a, lda, x, incx)
    integer(c_int), intent(in) :: n, lda, incx
    character, intent(in) :: uplo, trans, diag
    type(c_ptr), intent(in) :: a, x
    lapwing_device_ztrmv = c_lapwing_device_ztrmv(code(uplo), code(trans), code(diag), n, a, lda, &
        x, incx)
  end function
  integer(c_int) function lapwing_strsv(uplo, trans, diag, n, a, lda, x, incx)
    integer(c_int), intent(in) :: n, lda, incx
    character, intent(in) :: uplo, trans, diag
    real(c_float), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: x(*)
    lapwing_strsv = c_lapwing_strsv(code(uplo), code(trans), code(diag), n, a, lda, x, incx)
  end function
  integer(c_int) function lapwing_device_strsv(uplo, trans, diag, n, a, lda, x, incx)
    integer(c_int), intent(in) :: n, lda, incx
    character, intent(in) :: uplo, trans, diag
    type(c_ptr), intent(in) :: a, x
    lapwing_device_strsv = c_lapwing_device_strsv(code(uplo), code(trans), code(diag), n, a, lda, &
        x, incx)
  end function
  integer(c_int) function lapwing_dtrsv(uplo, trans, diag, n, a, lda, x, incx)
    integer(c_int), intent(in) :: n, lda, incx
    character, intent(in) :: uplo, trans, diag
    real(c_double), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: x(*)
    lapwing_dtrsv = c_lapwing_dtrsv(code(uplo), code(trans), code(diag), n, a, lda, x, incx)
  end function
  integer(c_int) function lapwing_device_dtrsv(uplo, trans, diag, n, a, lda, x, incx)
    integer(c_int), intent(in) :: n, lda, incx
    character, intent(in) :: uplo, trans, diag
    type(c_ptr), intent(in) :: a, x
    lapwing_device_dtrsv = c_lapwing_device_dtrsv(code(uplo), code(trans), code(diag), n, a, lda, &
        x, incx)
  end function
  integer(c_int) function lapwing_ctrsv(uplo, trans, diag, n, a, lda, x, incx)
    integer(c_int), intent(in) :: n, lda, incx
    character, intent(in) :: uplo, trans, diag
    complex(c_float_complex), intent(in) :: a(lda, *)
    complex(c_float_complex), intent(inout) :: x(*)
    lapwing_ctrsv = c_lapwing_ctrsv(code(uplo), code(trans), code(diag), n, a, lda, x, incx)
  end function
  integer(c_int) function lapwing_device_ctrsv(uplo, trans, diag, n, a, lda, x, incx)
    integer(c_int), intent(in) :: n, lda, incx
    character, intent(in) :: uplo, trans, diag
    type(c_ptr), intent(in) :: a, x
    lapwing_device_ctrsv = c_lapwing_device_ctrsv(code(uplo), code(trans), code(diag), n, a, lda, &
        x, incx)
  end function
  integer(c_int) function lapwing_ztrsv(uplo, trans, diag, n, a, lda, x, incx)
    integer(c_int), intent(in) :: n, lda, incx
    character, intent(in) :: uplo, trans, diag
    complex(c_double_complex), intent(in) :: a(lda, *)
    complex(c_double_complex), intent(inout) :: x(*)
    lapwing_ztrsv = c_lapwing_ztrsv(code(uplo), code(trans), code(diag), n, a, lda, x, incx)
  end function
  integer(c_int) function lapwing_device_ztrsv(uplo, trans, diag, n, a, lda, x, incx)
    integer(c_int), intent(in) :: n, lda, incx
    character, intent(in) :: uplo, trans, diag
    type(c_ptr), intent(in) :: a, x
    lapwing_device_ztrsv = c_lapwing_device_ztrsv(code(uplo), code(trans), code(diag), n, a, lda, &
        x, incx)
  end function
  subroutine sgemv_explicit(trans, m, n, alpha, a, lda, x, incx, beta, y, incy, info)
    integer(c_int), intent(in) :: m, n, lda, incx, incy
    character, intent(in) :: trans
    real(c_float), intent(in) :: alpha, a(lda, *), x(*), beta
    real(c_float), intent(inout) :: y(*)
    integer, intent(out), optional :: info
    call report(lapwing_sgemv(trans, m, n, alpha, a, lda, x, incx, beta, y, incy), info)
  end subroutine
  subroutine dgemv_explicit(trans, m, n, alpha, a, lda, x, incx, beta, y, incy, info)
    integer(c_int), intent(in) :: m, n, lda, incx, incy
    character, intent(in) :: trans
    real(c_double), intent(in) :: alpha, a(lda, *), x(*), beta
    real(c_double), intent(inout) :: y(*)
    integer, intent(out), optional :: info
    call report(lapwing_dgemv(trans, m, n, alpha, a, lda, x, incx, beta, y, incy), info)
  end subroutine
  subroutine cgemv_explicit(trans, m, n, alpha, a, lda, x, incx, beta, y, incy, info)
    integer(c_int), intent(in) :: m, n, lda, incx, incy
    character, intent(in) :: trans
    complex(c_float_complex), intent(in) :: alpha, a(lda, *), x(*), beta
    complex(c_float_complex), intent(inout) :: y(*)
    integer, intent(out), optional :: info
    call report(lapwing_cgemv(trans, m, n, alpha, a, lda, x, incx, beta, y, incy), info)
  end subroutine
  subroutine zgemv_explicit(trans, m, n, alpha, a, lda, x, incx, beta, y, incy, info)
    integer(c_int), intent(in) :: m, n, lda, incx, incy
    character, intent(in) :: trans
    complex(c_double_complex), intent(in) :: alpha, a(lda, *), x(*), beta
    complex(c_double_complex), intent(inout) :: y(*)
    integer, intent(out), optional :: info
    call report(lapwing_zgemv(trans, m, n, alpha, a, lda, x, incx, beta, y, incy), info)
  end subroutine
  subroutine ssymv_explicit(uplo, n, alpha, a, lda, x, incx, beta, y, incy, info)
    integer(c_int), intent(in) :: n, lda, incx, incy
    character, intent(in) :: uplo
    real(c_float), intent(in) :: alpha, a(lda, *), x(*), beta
    real(c_float), intent(inout) :: y(*)
    integer, intent(out), optional :: info
    call report(lapwing_ssymv(uplo, n, alpha, a, lda, x, incx, beta, y, incy), info)
  end subroutine
  subroutine dsymv_explicit(uplo, n, alpha, a, lda, x, incx, beta, y, incy, info)
    integer(c_int), intent(in) :: n, lda, incx, incy
    character, intent(in) :: uplo
    real(c_double), intent(in) :: alpha, a(lda, *), x(*), beta
    real(c_double), intent(inout) :: y(*)
    integer, intent(out), optional :: info
    call report(lapwing_dsymv(uplo, n, alpha, a, lda, x, incx, beta, y, incy), info)
  end subroutine
  subroutine chemv_explicit(uplo, n, alpha, a, lda, x, incx, beta, y, incy, info)
    integer(c_int), intent(in) :: n, lda, incx, incy
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: alpha, a(lda, *), x(*), beta
    complex(c_float_complex), intent(inout) :: y(*)
    integer, intent(out), optional :: info
    call report(lapwing_chemv(uplo, n, alpha, a, lda, x, incx, beta, y, incy), info)
  end subroutine
  subroutine zhemv_explicit(uplo, n, alpha, a, lda, x, incx, beta, y, incy, info)
    integer(c_int), intent(in) :: n, lda, incx, incy
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: alpha, a(lda, *), x(*), beta
    complex(c_double_complex), intent(inout) :: y(*)
    integer, intent(out), optional :: info
    call report(lapwing_zhemv(uplo, n, alpha, a, lda, x, incx, beta, y, incy), info)
  end subroutine
  subroutine strmv_explicit(uplo, trans, diag, n, a, lda, x, incx, info)
    integer(c_int), intent(in) :: n, lda, incx
    character, intent(in) :: uplo, trans, diag
    real(c_float), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: x(*)
    integer, intent(out), optional :: info
    call report(lapwing_strmv(uplo, trans, diag, n, a, lda, x, incx), info)
  end subroutine
  subroutine dtrmv_explicit(uplo, trans, diag, n, a, lda, x, incx, info)
    integer(c_int), intent(in) :: n, lda, incx
    character, intent(in) :: uplo, trans, diag
    real(c_double), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: x(*)
    integer, intent(out), optional :: info
    call report(lapwing_dtrmv(uplo, trans, diag, n, a, lda, x, incx), info)
  end subroutine
  subroutine ctrmv_explicit(uplo, trans, diag, n, a, lda, x, incx, info)
    integer(c_int), intent(in) :: n, lda, incx
    character, intent(in) :: uplo, trans, diag
    complex(c_float_complex), intent(in) :: a(lda, *)
    complex(c_float_complex), intent(inout) :: x(*)
    integer, intent(out), optional :: info
    call report(lapwing_ctrmv(uplo, trans, diag, n, a, lda, x, incx), info)
  end subroutine
  subroutine ztrmv_explicit(uplo, trans, diag, n, a, lda, x, incx, info)
    integer(c_int), intent(in) :: n, lda, incx
    character, intent(in) :: uplo, trans, diag
    complex(c_double_complex), intent(in) :: a(lda, *)
    complex(c_double_complex), intent(inout) :: x(*)
    integer, intent(out), optional :: info
    call report(lapwing_ztrmv(uplo, trans, diag, n, a, lda, x, incx), info)
  end subroutine
  subroutine strsv_explicit(uplo, trans, diag, n, a, lda, x, incx, info)
    integer(c_int), intent(in) :: n, lda, incx
    character, intent(in) :: uplo, trans, diag
    real(c_float), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: x(*)
    integer, intent(out), optional :: info
    call report(lapwing_strsv(uplo, trans, diag, n, a, lda, x, incx), info)
  end subroutine
  subroutine dtrsv_explicit(uplo, trans, diag, n, a, lda, x, incx, info)
    integer(c_int), intent(in) :: n, lda, incx
    character, intent(in) :: uplo, trans, diag
    real(c_double), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: x(*)
    integer, intent(out), optional :: info
    call report(lapwing_dtrsv(uplo, trans, diag, n, a, lda, x, incx), info)
  end subroutine
  subroutine ctrsv_explicit(uplo, trans, diag, n, a, lda, x, incx, info)
    integer(c_int), intent(in) :: n, lda, incx
    character, intent(in) :: uplo, trans, diag
    complex(c_float_complex), intent(in) :: a(lda, *)
    complex(c_float_complex), intent(inout) :: x(*)
    integer, intent(out), optional :: info
    call report(lapwing_ctrsv(uplo, trans, diag, n, a, lda, x, incx), info)
  end subroutine
  subroutine ztrsv_explicit(uplo, trans, diag, n, a, lda, x, incx, info)
    integer(c_int), intent(in) :: n, lda, incx
    character, intent(in) :: uplo, trans, diag
    complex(c_double_complex), intent(in) :: a(lda, *)
    complex(c_double_complex), intent(inout) :: x(*)
    integer, intent(out), optional :: info
    call report(lapwing_ztrsv(uplo, trans, diag, n, a, lda, x, incx), info)
  end subroutine
end module
