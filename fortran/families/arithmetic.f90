! Generated from src/api/tables by src/api/generate.py. Do not edit.
! Sums and transposes. Programs use `lapwing`.
module lapwing_family_arithmetic
  use, intrinsic :: iso_c_binding
  use lapwing_common
  implicit none
  private

  interface
    function c_lapwing_sgeam(transa, transb, m, n, alpha, a, lda, beta, b, ldb, c, &
        ldc) bind(c, name="lapwing_sgeam")
      import
      integer(c_int), value :: m, n, lda, ldb, ldc
      integer(c_signed_char), value :: transa, transb
      real(c_float), value :: alpha, beta
      real(c_float), intent(in) :: a(lda, *), b(ldb, *)
      real(c_float), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_sgeam
    end function
    function c_lapwing_device_sgeam(transa, transb, m, n, alpha, a, lda, beta, b, ldb, c, &
        ldc) bind(c, name="lapwing_device_sgeam")
      import
      integer(c_int), value :: m, n, lda, ldb, ldc
      integer(c_signed_char), value :: transa, transb
      real(c_float), value :: alpha, beta
      type(c_ptr), value :: a, b, c
      integer(c_int) :: c_lapwing_device_sgeam
    end function
    function c_lapwing_dgeam(transa, transb, m, n, alpha, a, lda, beta, b, ldb, c, &
        ldc) bind(c, name="lapwing_dgeam")
      import
      integer(c_int), value :: m, n, lda, ldb, ldc
      integer(c_signed_char), value :: transa, transb
      real(c_double), value :: alpha, beta
      real(c_double), intent(in) :: a(lda, *), b(ldb, *)
      real(c_double), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_dgeam
    end function
    function c_lapwing_device_dgeam(transa, transb, m, n, alpha, a, lda, beta, b, ldb, c, &
        ldc) bind(c, name="lapwing_device_dgeam")
      import
      integer(c_int), value :: m, n, lda, ldb, ldc
      integer(c_signed_char), value :: transa, transb
      real(c_double), value :: alpha, beta
      type(c_ptr), value :: a, b, c
      integer(c_int) :: c_lapwing_device_dgeam
    end function
    function c_lapwing_cgeam(transa, transb, m, n, alpha, a, lda, beta, b, ldb, c, &
        ldc) bind(c, name="lapwing_cgeam")
      import
      integer(c_int), value :: m, n, lda, ldb, ldc
      integer(c_signed_char), value :: transa, transb
      complex(c_float_complex), value :: alpha, beta
      complex(c_float_complex), intent(in) :: a(lda, *), b(ldb, *)
      complex(c_float_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_cgeam
    end function
    function c_lapwing_device_cgeam(transa, transb, m, n, alpha, a, lda, beta, b, ldb, c, &
        ldc) bind(c, name="lapwing_device_cgeam")
      import
      integer(c_int), value :: m, n, lda, ldb, ldc
      integer(c_signed_char), value :: transa, transb
      complex(c_float_complex), value :: alpha, beta
      type(c_ptr), value :: a, b, c
      integer(c_int) :: c_lapwing_device_cgeam
    end function
    function c_lapwing_zgeam(transa, transb, m, n, alpha, a, lda, beta, b, ldb, c, &
        ldc) bind(c, name="lapwing_zgeam")
      import
      integer(c_int), value :: m, n, lda, ldb, ldc
      integer(c_signed_char), value :: transa, transb
      complex(c_double_complex), value :: alpha, beta
      complex(c_double_complex), intent(in) :: a(lda, *), b(ldb, *)
      complex(c_double_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_zgeam
    end function
    function c_lapwing_device_zgeam(transa, transb, m, n, alpha, a, lda, beta, b, ldb, c, &
        ldc) bind(c, name="lapwing_device_zgeam")
      import
      integer(c_int), value :: m, n, lda, ldb, ldc
      integer(c_signed_char), value :: transa, transb
      complex(c_double_complex), value :: alpha, beta
      type(c_ptr), value :: a, b, c
      integer(c_int) :: c_lapwing_device_zgeam
    end function
    function lapwing_stranspose(m, n, a, lda, b, ldb) bind(c, name="lapwing_stranspose")
      import
      integer(c_int), value :: m, n, lda, ldb
      real(c_float), intent(in) :: a(lda, *)
      real(c_float), intent(inout) :: b(ldb, *)
      integer(c_int) :: lapwing_stranspose
    end function
    function lapwing_device_stranspose(m, n, a, lda, b, &
        ldb) bind(c, name="lapwing_device_stranspose")
      import
      integer(c_int), value :: m, n, lda, ldb
      type(c_ptr), value :: a, b
      integer(c_int) :: lapwing_device_stranspose
    end function
    function lapwing_dtranspose(m, n, a, lda, b, ldb) bind(c, name="lapwing_dtranspose")
      import
      integer(c_int), value :: m, n, lda, ldb
      real(c_double), intent(in) :: a(lda, *)
      real(c_double), intent(inout) :: b(ldb, *)
      integer(c_int) :: lapwing_dtranspose
    end function
    function lapwing_device_dtranspose(m, n, a, lda, b, &
        ldb) bind(c, name="lapwing_device_dtranspose")
      import
      integer(c_int), value :: m, n, lda, ldb
      type(c_ptr), value :: a, b
      integer(c_int) :: lapwing_device_dtranspose
    end function
    function lapwing_ctranspose(m, n, a, lda, b, ldb) bind(c, name="lapwing_ctranspose")
      import
      integer(c_int), value :: m, n, lda, ldb
      complex(c_float_complex), intent(in) :: a(lda, *)
      complex(c_float_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: lapwing_ctranspose
    end function
    function lapwing_device_ctranspose(m, n, a, lda, b, &
        ldb) bind(c, name="lapwing_device_ctranspose")
      import
      integer(c_int), value :: m, n, lda, ldb
      type(c_ptr), value :: a, b
      integer(c_int) :: lapwing_device_ctranspose
    end function
    function lapwing_ztranspose(m, n, a, lda, b, ldb) bind(c, name="lapwing_ztranspose")
      import
      integer(c_int), value :: m, n, lda, ldb
      complex(c_double_complex), intent(in) :: a(lda, *)
      complex(c_double_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: lapwing_ztranspose
    end function
    function lapwing_device_ztranspose(m, n, a, lda, b, &
        ldb) bind(c, name="lapwing_device_ztranspose")
      import
      integer(c_int), value :: m, n, lda, ldb
      type(c_ptr), value :: a, b
      integer(c_int) :: lapwing_device_ztranspose
    end function
    function lapwing_cadjoint(m, n, a, lda, b, ldb) bind(c, name="lapwing_cadjoint")
      import
      integer(c_int), value :: m, n, lda, ldb
      complex(c_float_complex), intent(in) :: a(lda, *)
      complex(c_float_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: lapwing_cadjoint
    end function
    function lapwing_device_cadjoint(m, n, a, lda, b, ldb) bind(c, name="lapwing_device_cadjoint")
      import
      integer(c_int), value :: m, n, lda, ldb
      type(c_ptr), value :: a, b
      integer(c_int) :: lapwing_device_cadjoint
    end function
    function lapwing_zadjoint(m, n, a, lda, b, ldb) bind(c, name="lapwing_zadjoint")
      import
      integer(c_int), value :: m, n, lda, ldb
      complex(c_double_complex), intent(in) :: a(lda, *)
      complex(c_double_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: lapwing_zadjoint
    end function
    function lapwing_device_zadjoint(m, n, a, lda, b, ldb) bind(c, name="lapwing_device_zadjoint")
      import
      integer(c_int), value :: m, n, lda, ldb
      type(c_ptr), value :: a, b
      integer(c_int) :: lapwing_device_zadjoint
    end function
    function lapwing_stranspose_in_place(n, a, lda) bind(c, name="lapwing_stranspose_in_place")
      import
      integer(c_int), value :: n, lda
      real(c_float), intent(inout) :: a(lda, *)
      integer(c_int) :: lapwing_stranspose_in_place
    end function
    function lapwing_device_stranspose_in_place(n, a, &
        lda) bind(c, name="lapwing_device_stranspose_in_place")
      import
      integer(c_int), value :: n, lda
      type(c_ptr), value :: a
      integer(c_int) :: lapwing_device_stranspose_in_place
    end function
    function lapwing_dtranspose_in_place(n, a, lda) bind(c, name="lapwing_dtranspose_in_place")
      import
      integer(c_int), value :: n, lda
      real(c_double), intent(inout) :: a(lda, *)
      integer(c_int) :: lapwing_dtranspose_in_place
    end function
    function lapwing_device_dtranspose_in_place(n, a, &
        lda) bind(c, name="lapwing_device_dtranspose_in_place")
      import
      integer(c_int), value :: n, lda
      type(c_ptr), value :: a
      integer(c_int) :: lapwing_device_dtranspose_in_place
    end function
    function lapwing_ctranspose_in_place(n, a, lda) bind(c, name="lapwing_ctranspose_in_place")
      import
      integer(c_int), value :: n, lda
      complex(c_float_complex), intent(inout) :: a(lda, *)
      integer(c_int) :: lapwing_ctranspose_in_place
    end function
    function lapwing_device_ctranspose_in_place(n, a, &
        lda) bind(c, name="lapwing_device_ctranspose_in_place")
      import
      integer(c_int), value :: n, lda
      type(c_ptr), value :: a
      integer(c_int) :: lapwing_device_ctranspose_in_place
    end function
    function lapwing_ztranspose_in_place(n, a, lda) bind(c, name="lapwing_ztranspose_in_place")
      import
      integer(c_int), value :: n, lda
      complex(c_double_complex), intent(inout) :: a(lda, *)
      integer(c_int) :: lapwing_ztranspose_in_place
    end function
    function lapwing_device_ztranspose_in_place(n, a, &
        lda) bind(c, name="lapwing_device_ztranspose_in_place")
      import
      integer(c_int), value :: n, lda
      type(c_ptr), value :: a
      integer(c_int) :: lapwing_device_ztranspose_in_place
    end function
    function lapwing_cadjoint_in_place(n, a, lda) bind(c, name="lapwing_cadjoint_in_place")
      import
      integer(c_int), value :: n, lda
      complex(c_float_complex), intent(inout) :: a(lda, *)
      integer(c_int) :: lapwing_cadjoint_in_place
    end function
    function lapwing_device_cadjoint_in_place(n, a, &
        lda) bind(c, name="lapwing_device_cadjoint_in_place")
      import
      integer(c_int), value :: n, lda
      type(c_ptr), value :: a
      integer(c_int) :: lapwing_device_cadjoint_in_place
    end function
    function lapwing_zadjoint_in_place(n, a, lda) bind(c, name="lapwing_zadjoint_in_place")
      import
      integer(c_int), value :: n, lda
      complex(c_double_complex), intent(inout) :: a(lda, *)
      integer(c_int) :: lapwing_zadjoint_in_place
    end function
    function lapwing_device_zadjoint_in_place(n, a, &
        lda) bind(c, name="lapwing_device_zadjoint_in_place")
      import
      integer(c_int), value :: n, lda
      type(c_ptr), value :: a
      integer(c_int) :: lapwing_device_zadjoint_in_place
    end function
    function lapwing_cconjugate(m, n, a, lda) bind(c, name="lapwing_cconjugate")
      import
      integer(c_int), value :: m, n, lda
      complex(c_float_complex), intent(inout) :: a(lda, *)
      integer(c_int) :: lapwing_cconjugate
    end function
    function lapwing_device_cconjugate(m, n, a, lda) bind(c, name="lapwing_device_cconjugate")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a
      integer(c_int) :: lapwing_device_cconjugate
    end function
    function lapwing_zconjugate(m, n, a, lda) bind(c, name="lapwing_zconjugate")
      import
      integer(c_int), value :: m, n, lda
      complex(c_double_complex), intent(inout) :: a(lda, *)
      integer(c_int) :: lapwing_zconjugate
    end function
    function lapwing_device_zconjugate(m, n, a, lda) bind(c, name="lapwing_device_zconjugate")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a
      integer(c_int) :: lapwing_device_zconjugate
    end function
    function c_lapwing_cconjugate_triangle(uplo, diag, m, n, a, &
        lda) bind(c, name="lapwing_cconjugate_triangle")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: uplo, diag
      complex(c_float_complex), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_cconjugate_triangle
    end function
    function c_lapwing_device_cconjugate_triangle(uplo, diag, m, n, a, &
        lda) bind(c, name="lapwing_device_cconjugate_triangle")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: uplo, diag
      type(c_ptr), value :: a
      integer(c_int) :: c_lapwing_device_cconjugate_triangle
    end function
    function c_lapwing_zconjugate_triangle(uplo, diag, m, n, a, &
        lda) bind(c, name="lapwing_zconjugate_triangle")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: uplo, diag
      complex(c_double_complex), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_zconjugate_triangle
    end function
    function c_lapwing_device_zconjugate_triangle(uplo, diag, m, n, a, &
        lda) bind(c, name="lapwing_device_zconjugate_triangle")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: uplo, diag
      type(c_ptr), value :: a
      integer(c_int) :: c_lapwing_device_zconjugate_triangle
    end function
    function lapwing_scheck_finite(m, n, a, lda) bind(c, name="lapwing_scheck_finite")
      import
      integer(c_int), value :: m, n, lda
      real(c_float), intent(in) :: a(lda, *)
      integer(c_int) :: lapwing_scheck_finite
    end function
    function lapwing_device_scheck_finite(m, n, a, &
        lda) bind(c, name="lapwing_device_scheck_finite")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a
      integer(c_int) :: lapwing_device_scheck_finite
    end function
    function lapwing_dcheck_finite(m, n, a, lda) bind(c, name="lapwing_dcheck_finite")
      import
      integer(c_int), value :: m, n, lda
      real(c_double), intent(in) :: a(lda, *)
      integer(c_int) :: lapwing_dcheck_finite
    end function
    function lapwing_device_dcheck_finite(m, n, a, &
        lda) bind(c, name="lapwing_device_dcheck_finite")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a
      integer(c_int) :: lapwing_device_dcheck_finite
    end function
    function lapwing_ccheck_finite(m, n, a, lda) bind(c, name="lapwing_ccheck_finite")
      import
      integer(c_int), value :: m, n, lda
      complex(c_float_complex), intent(in) :: a(lda, *)
      integer(c_int) :: lapwing_ccheck_finite
    end function
    function lapwing_device_ccheck_finite(m, n, a, &
        lda) bind(c, name="lapwing_device_ccheck_finite")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a
      integer(c_int) :: lapwing_device_ccheck_finite
    end function
    function lapwing_zcheck_finite(m, n, a, lda) bind(c, name="lapwing_zcheck_finite")
      import
      integer(c_int), value :: m, n, lda
      complex(c_double_complex), intent(in) :: a(lda, *)
      integer(c_int) :: lapwing_zcheck_finite
    end function
    function lapwing_device_zcheck_finite(m, n, a, &
        lda) bind(c, name="lapwing_device_zcheck_finite")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a
      integer(c_int) :: lapwing_device_zcheck_finite
    end function
  end interface

  public :: lapwing_sgeam, lapwing_dgeam, lapwing_cgeam, lapwing_zgeam, lapwing_device_sgeam, &
      lapwing_device_dgeam, lapwing_device_cgeam, lapwing_device_zgeam
  public :: lapwing_geam
  interface lapwing_geam
    module procedure sgeam_explicit, dgeam_explicit, cgeam_explicit, zgeam_explicit
  end interface
  public :: lapwing_stranspose, lapwing_dtranspose, lapwing_ctranspose, lapwing_ztranspose, &
      lapwing_device_stranspose, lapwing_device_dtranspose, lapwing_device_ctranspose, &
      lapwing_device_ztranspose
  public :: lapwing_transpose
  interface lapwing_transpose
    module procedure stranspose_explicit, dtranspose_explicit, ctranspose_explicit, &
        ztranspose_explicit
  end interface
  public :: lapwing_cadjoint, lapwing_zadjoint, lapwing_device_cadjoint, lapwing_device_zadjoint
  public :: lapwing_adjoint
  interface lapwing_adjoint
    module procedure cadjoint_explicit, zadjoint_explicit
  end interface
  public :: lapwing_stranspose_in_place, lapwing_dtranspose_in_place, lapwing_ctranspose_in_place, &
      lapwing_ztranspose_in_place, lapwing_device_stranspose_in_place, &
      lapwing_device_dtranspose_in_place, lapwing_device_ctranspose_in_place, &
      lapwing_device_ztranspose_in_place
  public :: lapwing_transpose_in_place
  interface lapwing_transpose_in_place
    module procedure stranspose_in_place_explicit, dtranspose_in_place_explicit, &
        ctranspose_in_place_explicit, ztranspose_in_place_explicit
  end interface
  public :: lapwing_cadjoint_in_place, lapwing_zadjoint_in_place, &
      lapwing_device_cadjoint_in_place, lapwing_device_zadjoint_in_place
  public :: lapwing_adjoint_in_place
  interface lapwing_adjoint_in_place
    module procedure cadjoint_in_place_explicit, zadjoint_in_place_explicit
  end interface
  public :: lapwing_cconjugate, lapwing_zconjugate, lapwing_device_cconjugate, &
      lapwing_device_zconjugate
  public :: lapwing_conjugate
  interface lapwing_conjugate
    module procedure cconjugate_explicit, zconjugate_explicit
  end interface
  public :: lapwing_cconjugate_triangle, lapwing_zconjugate_triangle, &
      lapwing_device_cconjugate_triangle, lapwing_device_zconjugate_triangle
  public :: lapwing_conjugate_triangle
  interface lapwing_conjugate_triangle
    module procedure cconjugate_triangle_explicit, zconjugate_triangle_explicit
  end interface
  public :: lapwing_scheck_finite, lapwing_dcheck_finite, lapwing_ccheck_finite, &
      lapwing_zcheck_finite, lapwing_device_scheck_finite, lapwing_device_dcheck_finite, &
      lapwing_device_ccheck_finite, lapwing_device_zcheck_finite
  public :: lapwing_check_finite
  interface lapwing_check_finite
    module procedure scheck_finite_explicit, dcheck_finite_explicit, ccheck_finite_explicit, &
        zcheck_finite_explicit
  end interface

contains

  integer(c_int) function lapwing_sgeam(transa, transb, m, n, alpha, a, lda, beta, b, ldb, c, ldc)
    integer(c_int), intent(in) :: m, n, lda, ldb, ldc
    character, intent(in) :: transa, transb
    real(c_float), intent(in) :: alpha, a(lda, *), beta, b(ldb, *)
    real(c_float), intent(inout) :: c(ldc, *)
    lapwing_sgeam = c_lapwing_sgeam(code(transa), code(transb), m, n, alpha, a, lda, beta, b, ldb, &
        c, ldc)
  end function
  integer(c_int) function lapwing_device_sgeam(transa, transb, m, n, alpha, a, lda, beta, b, ldb, &
      c, ldc)
    integer(c_int), intent(in) :: m, n, lda, ldb, ldc
    character, intent(in) :: transa, transb
    real(c_float), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, b, c
    lapwing_device_sgeam = c_lapwing_device_sgeam(code(transa), code(transb), m, n, alpha, a, lda, &
        beta, b, ldb, c, ldc)
  end function
  integer(c_int) function lapwing_dgeam(transa, transb, m, n, alpha, a, lda, beta, b, ldb, c, ldc)
    integer(c_int), intent(in) :: m, n, lda, ldb, ldc
    character, intent(in) :: transa, transb
    real(c_double), intent(in) :: alpha, a(lda, *), beta, b(ldb, *)
    real(c_double), intent(inout) :: c(ldc, *)
    lapwing_dgeam = c_lapwing_dgeam(code(transa), code(transb), m, n, alpha, a, lda, beta, b, ldb, &
        c, ldc)
  end function
  integer(c_int) function lapwing_device_dgeam(transa, transb, m, n, alpha, a, lda, beta, b, ldb, &
      c, ldc)
    integer(c_int), intent(in) :: m, n, lda, ldb, ldc
    character, intent(in) :: transa, transb
    real(c_double), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, b, c
    lapwing_device_dgeam = c_lapwing_device_dgeam(code(transa), code(transb), m, n, alpha, a, lda, &
        beta, b, ldb, c, ldc)
  end function
  integer(c_int) function lapwing_cgeam(transa, transb, m, n, alpha, a, lda, beta, b, ldb, c, ldc)
    integer(c_int), intent(in) :: m, n, lda, ldb, ldc
    character, intent(in) :: transa, transb
    complex(c_float_complex), intent(in) :: alpha, a(lda, *), beta, b(ldb, *)
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    lapwing_cgeam = c_lapwing_cgeam(code(transa), code(transb), m, n, alpha, a, lda, beta, b, ldb, &
        c, ldc)
  end function
  integer(c_int) function lapwing_device_cgeam(transa, transb, m, n, alpha, a, lda, beta, b, ldb, &
      c, ldc)
    integer(c_int), intent(in) :: m, n, lda, ldb, ldc
    character, intent(in) :: transa, transb
    complex(c_float_complex), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, b, c
    lapwing_device_cgeam = c_lapwing_device_cgeam(code(transa), code(transb), m, n, alpha, a, lda, &
        beta, b, ldb, c, ldc)
  end function
  integer(c_int) function lapwing_zgeam(transa, transb, m, n, alpha, a, lda, beta, b, ldb, c, ldc)
    integer(c_int), intent(in) :: m, n, lda, ldb, ldc
    character, intent(in) :: transa, transb
    complex(c_double_complex), intent(in) :: alpha, a(lda, *), beta, b(ldb, *)
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    lapwing_zgeam = c_lapwing_zgeam(code(transa), code(transb), m, n, alpha, a, lda, beta, b, ldb, &
        c, ldc)
  end function
  integer(c_int) function lapwing_device_zgeam(transa, transb, m, n, alpha, a, lda, beta, b, ldb, &
      c, ldc)
    integer(c_int), intent(in) :: m, n, lda, ldb, ldc
    character, intent(in) :: transa, transb
    complex(c_double_complex), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, b, c
    lapwing_device_zgeam = c_lapwing_device_zgeam(code(transa), code(transb), m, n, alpha, a, lda, &
        beta, b, ldb, c, ldc)
  end function
  integer(c_int) function lapwing_cconjugate_triangle(uplo, diag, m, n, a, lda)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: uplo, diag
    complex(c_float_complex), intent(inout) :: a(lda, *)
    lapwing_cconjugate_triangle = c_lapwing_cconjugate_triangle(code(uplo), code(diag), m, n, a, &
        lda)
  end function
  integer(c_int) function lapwing_device_cconjugate_triangle(uplo, diag, m, n, a, lda)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: uplo, diag
    type(c_ptr), intent(in) :: a
    lapwing_device_cconjugate_triangle = c_lapwing_device_cconjugate_triangle(code(uplo), &
        code(diag), m, n, a, lda)
  end function
  integer(c_int) function lapwing_zconjugate_triangle(uplo, diag, m, n, a, lda)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: uplo, diag
    complex(c_double_complex), intent(inout) :: a(lda, *)
    lapwing_zconjugate_triangle = c_lapwing_zconjugate_triangle(code(uplo), code(diag), m, n, a, &
        lda)
  end function
  integer(c_int) function lapwing_device_zconjugate_triangle(uplo, diag, m, n, a, lda)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: uplo, diag
    type(c_ptr), intent(in) :: a
    lapwing_device_zconjugate_triangle = c_lapwing_device_zconjugate_triangle(code(uplo), &
        code(diag), m, n, a, lda)
  end function
  subroutine sgeam_explicit(transa, transb, m, n, alpha, a, lda, beta, b, ldb, c, ldc, info)
    integer(c_int), intent(in) :: m, n, lda, ldb, ldc
    character, intent(in) :: transa, transb
    real(c_float), intent(in) :: alpha, a(lda, *), beta, b(ldb, *)
    real(c_float), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_sgeam(transa, transb, m, n, alpha, a, lda, beta, b, ldb, c, ldc), info)
  end subroutine
  subroutine dgeam_explicit(transa, transb, m, n, alpha, a, lda, beta, b, ldb, c, ldc, info)
    integer(c_int), intent(in) :: m, n, lda, ldb, ldc
    character, intent(in) :: transa, transb
    real(c_double), intent(in) :: alpha, a(lda, *), beta, b(ldb, *)
    real(c_double), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_dgeam(transa, transb, m, n, alpha, a, lda, beta, b, ldb, c, ldc), info)
  end subroutine
  subroutine cgeam_explicit(transa, transb, m, n, alpha, a, lda, beta, b, ldb, c, ldc, info)
    integer(c_int), intent(in) :: m, n, lda, ldb, ldc
    character, intent(in) :: transa, transb
    complex(c_float_complex), intent(in) :: alpha, a(lda, *), beta, b(ldb, *)
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_cgeam(transa, transb, m, n, alpha, a, lda, beta, b, ldb, c, ldc), info)
  end subroutine
  subroutine zgeam_explicit(transa, transb, m, n, alpha, a, lda, beta, b, ldb, c, ldc, info)
    integer(c_int), intent(in) :: m, n, lda, ldb, ldc
    character, intent(in) :: transa, transb
    complex(c_double_complex), intent(in) :: alpha, a(lda, *), beta, b(ldb, *)
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_zgeam(transa, transb, m, n, alpha, a, lda, beta, b, ldb, c, ldc), info)
  end subroutine
  subroutine stranspose_explicit(m, n, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: m, n, lda, ldb
    real(c_float), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_stranspose(m, n, a, lda, b, ldb), info)
  end subroutine
  subroutine dtranspose_explicit(m, n, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: m, n, lda, ldb
    real(c_double), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_dtranspose(m, n, a, lda, b, ldb), info)
  end subroutine
  subroutine ctranspose_explicit(m, n, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: m, n, lda, ldb
    complex(c_float_complex), intent(in) :: a(lda, *)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_ctranspose(m, n, a, lda, b, ldb), info)
  end subroutine
  subroutine ztranspose_explicit(m, n, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: m, n, lda, ldb
    complex(c_double_complex), intent(in) :: a(lda, *)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_ztranspose(m, n, a, lda, b, ldb), info)
  end subroutine
  subroutine cadjoint_explicit(m, n, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: m, n, lda, ldb
    complex(c_float_complex), intent(in) :: a(lda, *)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_cadjoint(m, n, a, lda, b, ldb), info)
  end subroutine
  subroutine zadjoint_explicit(m, n, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: m, n, lda, ldb
    complex(c_double_complex), intent(in) :: a(lda, *)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_zadjoint(m, n, a, lda, b, ldb), info)
  end subroutine
  subroutine stranspose_in_place_explicit(n, a, lda, info)
    integer(c_int), intent(in) :: n, lda
    real(c_float), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_stranspose_in_place(n, a, lda), info)
  end subroutine
  subroutine dtranspose_in_place_explicit(n, a, lda, info)
    integer(c_int), intent(in) :: n, lda
    real(c_double), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_dtranspose_in_place(n, a, lda), info)
  end subroutine
  subroutine ctranspose_in_place_explicit(n, a, lda, info)
    integer(c_int), intent(in) :: n, lda
    complex(c_float_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_ctranspose_in_place(n, a, lda), info)
  end subroutine
  subroutine ztranspose_in_place_explicit(n, a, lda, info)
    integer(c_int), intent(in) :: n, lda
    complex(c_double_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_ztranspose_in_place(n, a, lda), info)
  end subroutine
  subroutine cadjoint_in_place_explicit(n, a, lda, info)
    integer(c_int), intent(in) :: n, lda
    complex(c_float_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_cadjoint_in_place(n, a, lda), info)
  end subroutine
  subroutine zadjoint_in_place_explicit(n, a, lda, info)
    integer(c_int), intent(in) :: n, lda
    complex(c_double_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_zadjoint_in_place(n, a, lda), info)
  end subroutine
  subroutine cconjugate_explicit(m, n, a, lda, info)
    integer(c_int), intent(in) :: m, n, lda
    complex(c_float_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_cconjugate(m, n, a, lda), info)
  end subroutine
  subroutine zconjugate_explicit(m, n, a, lda, info)
    integer(c_int), intent(in) :: m, n, lda
    complex(c_double_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_zconjugate(m, n, a, lda), info)
  end subroutine
  subroutine cconjugate_triangle_explicit(uplo, diag, m, n, a, lda, info)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: uplo, diag
    complex(c_float_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_cconjugate_triangle(uplo, diag, m, n, a, lda), info)
  end subroutine
  subroutine zconjugate_triangle_explicit(uplo, diag, m, n, a, lda, info)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: uplo, diag
    complex(c_double_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_zconjugate_triangle(uplo, diag, m, n, a, lda), info)
  end subroutine
  subroutine scheck_finite_explicit(m, n, a, lda, info)
    integer(c_int), intent(in) :: m, n, lda
    real(c_float), intent(in) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_scheck_finite(m, n, a, lda), info)
  end subroutine
  subroutine dcheck_finite_explicit(m, n, a, lda, info)
    integer(c_int), intent(in) :: m, n, lda
    real(c_double), intent(in) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_dcheck_finite(m, n, a, lda), info)
  end subroutine
  subroutine ccheck_finite_explicit(m, n, a, lda, info)
    integer(c_int), intent(in) :: m, n, lda
    complex(c_float_complex), intent(in) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_ccheck_finite(m, n, a, lda), info)
  end subroutine
  subroutine zcheck_finite_explicit(m, n, a, lda, info)
    integer(c_int), intent(in) :: m, n, lda
    complex(c_double_complex), intent(in) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_zcheck_finite(m, n, a, lda), info)
  end subroutine
end module
