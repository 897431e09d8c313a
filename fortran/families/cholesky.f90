! Generated from src/api/tables by src/api/generate.py. Do not edit.
! Cholesky factorization. Programs use `lapwing`.
module lapwing_family_cholesky
  use, intrinsic :: iso_c_binding
  use lapwing_common
  implicit none
  private

  interface
    function c_lapwing_spotrf(uplo, n, a, lda) bind(c, name="lapwing_spotrf")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      real(c_float), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_spotrf
    end function
    function c_lapwing_device_spotrf(uplo, n, a, lda) bind(c, name="lapwing_device_spotrf")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a
      integer(c_int) :: c_lapwing_device_spotrf
    end function
    function c_lapwing_dpotrf(uplo, n, a, lda) bind(c, name="lapwing_dpotrf")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      real(c_double), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_dpotrf
    end function
    function c_lapwing_device_dpotrf(uplo, n, a, lda) bind(c, name="lapwing_device_dpotrf")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a
      integer(c_int) :: c_lapwing_device_dpotrf
    end function
    function c_lapwing_cpotrf(uplo, n, a, lda) bind(c, name="lapwing_cpotrf")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_cpotrf
    end function
    function c_lapwing_device_cpotrf(uplo, n, a, lda) bind(c, name="lapwing_device_cpotrf")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a
      integer(c_int) :: c_lapwing_device_cpotrf
    end function
    function c_lapwing_zpotrf(uplo, n, a, lda) bind(c, name="lapwing_zpotrf")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_zpotrf
    end function
    function c_lapwing_device_zpotrf(uplo, n, a, lda) bind(c, name="lapwing_device_zpotrf")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a
      integer(c_int) :: c_lapwing_device_zpotrf
    end function
    function c_lapwing_spotrs(uplo, n, nrhs, a, lda, b, ldb) bind(c, name="lapwing_spotrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      real(c_float), intent(in) :: a(lda, *)
      real(c_float), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_spotrs
    end function
    function c_lapwing_device_spotrs(uplo, n, nrhs, a, lda, b, &
        ldb) bind(c, name="lapwing_device_spotrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_spotrs
    end function
    function c_lapwing_dpotrs(uplo, n, nrhs, a, lda, b, ldb) bind(c, name="lapwing_dpotrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      real(c_double), intent(in) :: a(lda, *)
      real(c_double), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_dpotrs
    end function
    function c_lapwing_device_dpotrs(uplo, n, nrhs, a, lda, b, &
        ldb) bind(c, name="lapwing_device_dpotrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_dpotrs
    end function
    function c_lapwing_cpotrs(uplo, n, nrhs, a, lda, b, ldb) bind(c, name="lapwing_cpotrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(in) :: a(lda, *)
      complex(c_float_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_cpotrs
    end function
    function c_lapwing_device_cpotrs(uplo, n, nrhs, a, lda, b, &
        ldb) bind(c, name="lapwing_device_cpotrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_cpotrs
    end function
    function c_lapwing_zpotrs(uplo, n, nrhs, a, lda, b, ldb) bind(c, name="lapwing_zpotrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(in) :: a(lda, *)
      complex(c_double_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_zpotrs
    end function
    function c_lapwing_device_zpotrs(uplo, n, nrhs, a, lda, b, &
        ldb) bind(c, name="lapwing_device_zpotrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_zpotrs
    end function
    function c_lapwing_sposv(uplo, n, nrhs, a, lda, b, ldb) bind(c, name="lapwing_sposv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      real(c_float), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int) :: c_lapwing_sposv
    end function
    function c_lapwing_device_sposv(uplo, n, nrhs, a, lda, b, &
        ldb) bind(c, name="lapwing_device_sposv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_sposv
    end function
    function c_lapwing_dposv(uplo, n, nrhs, a, lda, b, ldb) bind(c, name="lapwing_dposv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      real(c_double), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int) :: c_lapwing_dposv
    end function
    function c_lapwing_device_dposv(uplo, n, nrhs, a, lda, b, &
        ldb) bind(c, name="lapwing_device_dposv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_dposv
    end function
    function c_lapwing_cposv(uplo, n, nrhs, a, lda, b, ldb) bind(c, name="lapwing_cposv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int) :: c_lapwing_cposv
    end function
    function c_lapwing_device_cposv(uplo, n, nrhs, a, lda, b, &
        ldb) bind(c, name="lapwing_device_cposv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_cposv
    end function
    function c_lapwing_zposv(uplo, n, nrhs, a, lda, b, ldb) bind(c, name="lapwing_zposv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int) :: c_lapwing_zposv
    end function
    function c_lapwing_device_zposv(uplo, n, nrhs, a, lda, b, &
        ldb) bind(c, name="lapwing_device_zposv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_zposv
    end function
    function c_lapwing_spstrf(uplo, n, a, lda, piv, rank, tol) bind(c, name="lapwing_spstrf")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      real(c_float), intent(inout) :: a(lda, *)
      integer(c_int), intent(inout) :: piv(*), rank
      real(c_float), value :: tol
      integer(c_int) :: c_lapwing_spstrf
    end function
    function c_lapwing_device_spstrf(uplo, n, a, lda, piv, rank, &
        tol) bind(c, name="lapwing_device_spstrf")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, piv, rank
      real(c_float), value :: tol
      integer(c_int) :: c_lapwing_device_spstrf
    end function
    function c_lapwing_dpstrf(uplo, n, a, lda, piv, rank, tol) bind(c, name="lapwing_dpstrf")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      real(c_double), intent(inout) :: a(lda, *)
      integer(c_int), intent(inout) :: piv(*), rank
      real(c_double), value :: tol
      integer(c_int) :: c_lapwing_dpstrf
    end function
    function c_lapwing_device_dpstrf(uplo, n, a, lda, piv, rank, &
        tol) bind(c, name="lapwing_device_dpstrf")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, piv, rank
      real(c_double), value :: tol
      integer(c_int) :: c_lapwing_device_dpstrf
    end function
    function c_lapwing_cpstrf(uplo, n, a, lda, piv, rank, tol) bind(c, name="lapwing_cpstrf")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(inout) :: a(lda, *)
      integer(c_int), intent(inout) :: piv(*), rank
      real(c_float), value :: tol
      integer(c_int) :: c_lapwing_cpstrf
    end function
    function c_lapwing_device_cpstrf(uplo, n, a, lda, piv, rank, &
        tol) bind(c, name="lapwing_device_cpstrf")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, piv, rank
      real(c_float), value :: tol
      integer(c_int) :: c_lapwing_device_cpstrf
    end function
    function c_lapwing_zpstrf(uplo, n, a, lda, piv, rank, tol) bind(c, name="lapwing_zpstrf")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: a(lda, *)
      integer(c_int), intent(inout) :: piv(*), rank
      real(c_double), value :: tol
      integer(c_int) :: c_lapwing_zpstrf
    end function
    function c_lapwing_device_zpstrf(uplo, n, a, lda, piv, rank, &
        tol) bind(c, name="lapwing_device_zpstrf")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, piv, rank
      real(c_double), value :: tol
      integer(c_int) :: c_lapwing_device_zpstrf
    end function
  end interface

  public :: lapwing_spotrf, lapwing_dpotrf, lapwing_cpotrf, lapwing_zpotrf, lapwing_device_spotrf, &
      lapwing_device_dpotrf, lapwing_device_cpotrf, lapwing_device_zpotrf
  public :: lapwing_potrf
  interface lapwing_potrf
    module procedure spotrf_explicit, dpotrf_explicit, cpotrf_explicit, zpotrf_explicit, &
        spotrf_matrix, dpotrf_matrix, cpotrf_matrix, zpotrf_matrix
  end interface
  public :: lapwing_spotrs, lapwing_dpotrs, lapwing_cpotrs, lapwing_zpotrs, lapwing_device_spotrs, &
      lapwing_device_dpotrs, lapwing_device_cpotrs, lapwing_device_zpotrs
  public :: lapwing_potrs
  interface lapwing_potrs
    module procedure spotrs_explicit, dpotrs_explicit, cpotrs_explicit, zpotrs_explicit, &
        spotrs_matrix, spotrs_vector, dpotrs_matrix, dpotrs_vector, cpotrs_matrix, cpotrs_vector, &
        zpotrs_matrix, zpotrs_vector
  end interface
  public :: lapwing_sposv, lapwing_dposv, lapwing_cposv, lapwing_zposv, lapwing_device_sposv, &
      lapwing_device_dposv, lapwing_device_cposv, lapwing_device_zposv
  public :: lapwing_posv
  interface lapwing_posv
    module procedure sposv_explicit, dposv_explicit, cposv_explicit, zposv_explicit, sposv_matrix, &
        sposv_vector, dposv_matrix, dposv_vector, cposv_matrix, cposv_vector, zposv_matrix, &
        zposv_vector
  end interface
  public :: lapwing_spstrf, lapwing_dpstrf, lapwing_cpstrf, lapwing_zpstrf, lapwing_device_spstrf, &
      lapwing_device_dpstrf, lapwing_device_cpstrf, lapwing_device_zpstrf
  public :: lapwing_pstrf
  interface lapwing_pstrf
    module procedure spstrf_explicit, dpstrf_explicit, cpstrf_explicit, zpstrf_explicit
  end interface

contains

  integer(c_int) function lapwing_spotrf(uplo, n, a, lda)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: a(lda, *)
    lapwing_spotrf = c_lapwing_spotrf(code(uplo), n, a, lda)
  end function
  integer(c_int) function lapwing_device_spotrf(uplo, n, a, lda)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a
    lapwing_device_spotrf = c_lapwing_device_spotrf(code(uplo), n, a, lda)
  end function
  integer(c_int) function lapwing_dpotrf(uplo, n, a, lda)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: a(lda, *)
    lapwing_dpotrf = c_lapwing_dpotrf(code(uplo), n, a, lda)
  end function
  integer(c_int) function lapwing_device_dpotrf(uplo, n, a, lda)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a
    lapwing_device_dpotrf = c_lapwing_device_dpotrf(code(uplo), n, a, lda)
  end function
  integer(c_int) function lapwing_cpotrf(uplo, n, a, lda)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    lapwing_cpotrf = c_lapwing_cpotrf(code(uplo), n, a, lda)
  end function
  integer(c_int) function lapwing_device_cpotrf(uplo, n, a, lda)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a
    lapwing_device_cpotrf = c_lapwing_device_cpotrf(code(uplo), n, a, lda)
  end function
  integer(c_int) function lapwing_zpotrf(uplo, n, a, lda)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    lapwing_zpotrf = c_lapwing_zpotrf(code(uplo), n, a, lda)
  end function
  integer(c_int) function lapwing_device_zpotrf(uplo, n, a, lda)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a
    lapwing_device_zpotrf = c_lapwing_device_zpotrf(code(uplo), n, a, lda)
  end function
  integer(c_int) function lapwing_spotrs(uplo, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    real(c_float), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: b(ldb, *)
    lapwing_spotrs = c_lapwing_spotrs(code(uplo), n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_spotrs(uplo, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, b
    lapwing_device_spotrs = c_lapwing_device_spotrs(code(uplo), n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_dpotrs(uplo, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    real(c_double), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: b(ldb, *)
    lapwing_dpotrs = c_lapwing_dpotrs(code(uplo), n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_dpotrs(uplo, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, b
    lapwing_device_dpotrs = c_lapwing_device_dpotrs(code(uplo), n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_cpotrs(uplo, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: a(lda, *)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    lapwing_cpotrs = c_lapwing_cpotrs(code(uplo), n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_cpotrs(uplo, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, b
    lapwing_device_cpotrs = c_lapwing_device_cpotrs(code(uplo), n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_zpotrs(uplo, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: a(lda, *)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    lapwing_zpotrs = c_lapwing_zpotrs(code(uplo), n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_zpotrs(uplo, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, b
    lapwing_device_zpotrs = c_lapwing_device_zpotrs(code(uplo), n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_sposv(uplo, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *)
    lapwing_sposv = c_lapwing_sposv(code(uplo), n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_sposv(uplo, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, b
    lapwing_device_sposv = c_lapwing_device_sposv(code(uplo), n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_dposv(uplo, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *)
    lapwing_dposv = c_lapwing_dposv(code(uplo), n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_dposv(uplo, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, b
    lapwing_device_dposv = c_lapwing_device_dposv(code(uplo), n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_cposv(uplo, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
    lapwing_cposv = c_lapwing_cposv(code(uplo), n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_cposv(uplo, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, b
    lapwing_device_cposv = c_lapwing_device_cposv(code(uplo), n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_zposv(uplo, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
    lapwing_zposv = c_lapwing_zposv(code(uplo), n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_zposv(uplo, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, b
    lapwing_device_zposv = c_lapwing_device_zposv(code(uplo), n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_spstrf(uplo, n, a, lda, piv, rank, tol)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: piv(*), rank
    real(c_float), intent(in) :: tol
    lapwing_spstrf = c_lapwing_spstrf(code(uplo), n, a, lda, piv, rank, tol)
  end function
  integer(c_int) function lapwing_device_spstrf(uplo, n, a, lda, piv, rank, tol)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, piv, rank
    real(c_float), intent(in) :: tol
    lapwing_device_spstrf = c_lapwing_device_spstrf(code(uplo), n, a, lda, piv, rank, tol)
  end function
  integer(c_int) function lapwing_dpstrf(uplo, n, a, lda, piv, rank, tol)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: piv(*), rank
    real(c_double), intent(in) :: tol
    lapwing_dpstrf = c_lapwing_dpstrf(code(uplo), n, a, lda, piv, rank, tol)
  end function
  integer(c_int) function lapwing_device_dpstrf(uplo, n, a, lda, piv, rank, tol)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, piv, rank
    real(c_double), intent(in) :: tol
    lapwing_device_dpstrf = c_lapwing_device_dpstrf(code(uplo), n, a, lda, piv, rank, tol)
  end function
  integer(c_int) function lapwing_cpstrf(uplo, n, a, lda, piv, rank, tol)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: piv(*), rank
    real(c_float), intent(in) :: tol
    lapwing_cpstrf = c_lapwing_cpstrf(code(uplo), n, a, lda, piv, rank, tol)
  end function
  integer(c_int) function lapwing_device_cpstrf(uplo, n, a, lda, piv, rank, tol)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, piv, rank
    real(c_float), intent(in) :: tol
    lapwing_device_cpstrf = c_lapwing_device_cpstrf(code(uplo), n, a, lda, piv, rank, tol)
  end function
  integer(c_int) function lapwing_zpstrf(uplo, n, a, lda, piv, rank, tol)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: piv(*), rank
    real(c_double), intent(in) :: tol
    lapwing_zpstrf = c_lapwing_zpstrf(code(uplo), n, a, lda, piv, rank, tol)
  end function
  integer(c_int) function lapwing_device_zpstrf(uplo, n, a, lda, piv, rank, tol)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, piv, rank
    real(c_double), intent(in) :: tol
    lapwing_device_zpstrf = c_lapwing_device_zpstrf(code(uplo), n, a, lda, piv, rank, tol)
  end function
  subroutine spotrf_explicit(uplo, n, a, lda, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_spotrf(uplo, n, a, lda), info)
  end subroutine
  subroutine spotrf_matrix(a, uplo, info)
    real(c_float), intent(inout) :: a(:, :)
    character, intent(in), optional :: uplo
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_potrf(a, uplo)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    call finish(form, lapwing_spotrf(letter(uplo, "U"), n, a, max(n, 1)), info)
  end subroutine
  subroutine dpotrf_explicit(uplo, n, a, lda, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_dpotrf(uplo, n, a, lda), info)
  end subroutine
  subroutine dpotrf_matrix(a, uplo, info)
    real(c_double), intent(inout) :: a(:, :)
    character, intent(in), optional :: uplo
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_potrf(a, uplo)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    call finish(form, lapwing_dpotrf(letter(uplo, "U"), n, a, max(n, 1)), info)
  end subroutine
  subroutine cpotrf_explicit(uplo, n, a, lda, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_cpotrf(uplo, n, a, lda), info)
  end subroutine
  subroutine cpotrf_matrix(a, uplo, info)
    complex(c_float_complex), intent(inout) :: a(:, :)
    character, intent(in), optional :: uplo
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_potrf(a, uplo)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    call finish(form, lapwing_cpotrf(letter(uplo, "U"), n, a, max(n, 1)), info)
  end subroutine
  subroutine zpotrf_explicit(uplo, n, a, lda, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_zpotrf(uplo, n, a, lda), info)
  end subroutine
  subroutine zpotrf_matrix(a, uplo, info)
    complex(c_double_complex), intent(inout) :: a(:, :)
    character, intent(in), optional :: uplo
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_potrf(a, uplo)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    call finish(form, lapwing_zpotrf(letter(uplo, "U"), n, a, max(n, 1)), info)
  end subroutine
  subroutine spotrs_explicit(uplo, n, nrhs, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    real(c_float), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_spotrs(uplo, n, nrhs, a, lda, b, ldb), info)
  end subroutine
  subroutine spotrs_matrix(a, b, uplo, info)
    real(c_float), intent(in) :: a(:, :)
    real(c_float), intent(inout) :: b(:, :)
    character, intent(in), optional :: uplo
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_potrs(a, b, uplo)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    call finish(form, lapwing_spotrs(letter(uplo, "U"), n, columns(shape(b)), a, max(n, 1), &
                b, max(n, 1)), info)
  end subroutine
  subroutine spotrs_vector(a, b, uplo, info)
    real(c_float), intent(in) :: a(:, :)
    real(c_float), intent(inout) :: b(:)
    character, intent(in), optional :: uplo
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_potrs(a, b, uplo)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    call finish(form, lapwing_spotrs(letter(uplo, "U"), n, columns(shape(b)), a, max(n, 1), &
                b, max(n, 1)), info)
  end subroutine
  subroutine dpotrs_explicit(uplo, n, nrhs, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    real(c_double), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_dpotrs(uplo, n, nrhs, a, lda, b, ldb), info)
  end subroutine
  subroutine dpotrs_matrix(a, b, uplo, info)
    real(c_double), intent(in) :: a(:, :)
    real(c_double), intent(inout) :: b(:, :)
    character, intent(in), optional :: uplo
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_potrs(a, b, uplo)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    call finish(form, lapwing_dpotrs(letter(uplo, "U"), n, columns(shape(b)), a, max(n, 1), &
                b, max(n, 1)), info)
  end subroutine
  subroutine dpotrs_vector(a, b, uplo, info)
    real(c_double), intent(in) :: a(:, :)
    real(c_double), intent(inout) :: b(:)
    character, intent(in), optional :: uplo
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_potrs(a, b, uplo)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    call finish(form, lapwing_dpotrs(letter(uplo, "U"), n, columns(shape(b)), a, max(n, 1), &
                b, max(n, 1)), info)
  end subroutine
  subroutine cpotrs_explicit(uplo, n, nrhs, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: a(lda, *)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_cpotrs(uplo, n, nrhs, a, lda, b, ldb), info)
  end subroutine
  subroutine cpotrs_matrix(a, b, uplo, info)
    complex(c_float_complex), intent(in) :: a(:, :)
    complex(c_float_complex), intent(inout) :: b(:, :)
    character, intent(in), optional :: uplo
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_potrs(a, b, uplo)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    call finish(form, lapwing_cpotrs(letter(uplo, "U"), n, columns(shape(b)), a, max(n, 1), &
                b, max(n, 1)), info)
  end subroutine
  subroutine cpotrs_vector(a, b, uplo, info)
    complex(c_float_complex), intent(in) :: a(:, :)
    complex(c_float_complex), intent(inout) :: b(:)
    character, intent(in), optional :: uplo
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_potrs(a, b, uplo)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    call finish(form, lapwing_cpotrs(letter(uplo, "U"), n, columns(shape(b)), a, max(n, 1), &
                b, max(n, 1)), info)
  end subroutine
  subroutine zpotrs_explicit(uplo, n, nrhs, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: a(lda, *)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_zpotrs(uplo, n, nrhs, a, lda, b, ldb), info)
  end subroutine
  subroutine zpotrs_matrix(a, b, uplo, info)
    complex(c_double_complex), intent(in) :: a(:, :)
    complex(c_double_complex), intent(inout) :: b(:, :)
    character, intent(in), optional :: uplo
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_potrs(a, b, uplo)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    call finish(form, lapwing_zpotrs(letter(uplo, "U"), n, columns(shape(b)), a, max(n, 1), &
                b, max(n, 1)), info)
  end subroutine
  subroutine zpotrs_vector(a, b, uplo, info)
    complex(c_double_complex), intent(in) :: a(:, :)
    complex(c_double_complex), intent(inout) :: b(:)
    character, intent(in), optional :: uplo
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_potrs(a, b, uplo)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    call finish(form, lapwing_zpotrs(letter(uplo, "U"), n, columns(shape(b)), a, max(n, 1), &
                b, max(n, 1)), info)
  end subroutine
  subroutine sposv_explicit(uplo, n, nrhs, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_sposv(uplo, n, nrhs, a, lda, b, ldb), info)
  end subroutine
  subroutine sposv_matrix(a, b, uplo, info)
    real(c_float), intent(inout) :: a(:, :), b(:, :)
    character, intent(in), optional :: uplo
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_posv(a, b, uplo)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    call finish(form, lapwing_sposv(letter(uplo, "U"), n, columns(shape(b)), a, max(n, 1), &
                b, max(n, 1)), info)
  end subroutine
  subroutine sposv_vector(a, b, uplo, info)
    real(c_float), intent(inout) :: a(:, :), b(:)
    character, intent(in), optional :: uplo
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_posv(a, b, uplo)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    call finish(form, lapwing_sposv(letter(uplo, "U"), n, columns(shape(b)), a, max(n, 1), &
                b, max(n, 1)), info)
  end subroutine
  subroutine dposv_explicit(uplo, n, nrhs, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_dposv(uplo, n, nrhs, a, lda, b, ldb), info)
  end subroutine
  subroutine dposv_matrix(a, b, uplo, info)
    real(c_double), intent(inout) :: a(:, :), b(:, :)
    character, intent(in), optional :: uplo
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_posv(a, b, uplo)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    call finish(form, lapwing_dposv(letter(uplo, "U"), n, columns(shape(b)), a, max(n, 1), &
                b, max(n, 1)), info)
  end subroutine
  subroutine dposv_vector(a, b, uplo, info)
    real(c_double), intent(inout) :: a(:, :), b(:)
    character, intent(in), optional :: uplo
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_posv(a, b, uplo)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    call finish(form, lapwing_dposv(letter(uplo, "U"), n, columns(shape(b)), a, max(n, 1), &
                b, max(n, 1)), info)
  end subroutine
  subroutine cposv_explicit(uplo, n, nrhs, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_cposv(uplo, n, nrhs, a, lda, b, ldb), info)
  end subroutine
  subroutine cposv_matrix(a, b, uplo, info)
    complex(c_float_complex), intent(inout) :: a(:, :), b(:, :)
    character, intent(in), optional :: uplo
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_posv(a, b, uplo)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    call finish(form, lapwing_cposv(letter(uplo, "U"), n, columns(shape(b)), a, max(n, 1), &
                b, max(n, 1)), info)
  end subroutine
  subroutine cposv_vector(a, b, uplo, info)
    complex(c_float_complex), intent(inout) :: a(:, :), b(:)
    character, intent(in), optional :: uplo
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_posv(a, b, uplo)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    call finish(form, lapwing_cposv(letter(uplo, "U"), n, columns(shape(b)), a, max(n, 1), &
                b, max(n, 1)), info)
  end subroutine
  subroutine zposv_explicit(uplo, n, nrhs, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_zposv(uplo, n, nrhs, a, lda, b, ldb), info)
  end subroutine
  subroutine zposv_matrix(a, b, uplo, info)
    complex(c_double_complex), intent(inout) :: a(:, :), b(:, :)
    character, intent(in), optional :: uplo
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_posv(a, b, uplo)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    call finish(form, lapwing_zposv(letter(uplo, "U"), n, columns(shape(b)), a, max(n, 1), &
                b, max(n, 1)), info)
  end subroutine
  subroutine zposv_vector(a, b, uplo, info)
    complex(c_double_complex), intent(inout) :: a(:, :), b(:)
    character, intent(in), optional :: uplo
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_posv(a, b, uplo)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    call finish(form, lapwing_zposv(letter(uplo, "U"), n, columns(shape(b)), a, max(n, 1), &
                b, max(n, 1)), info)
  end subroutine
  subroutine spstrf_explicit(uplo, n, a, lda, piv, rank, tol, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: piv(*), rank
    real(c_float), intent(in) :: tol
    integer, intent(out), optional :: info
    call report(lapwing_spstrf(uplo, n, a, lda, piv, rank, tol), info)
  end subroutine
  subroutine dpstrf_explicit(uplo, n, a, lda, piv, rank, tol, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: piv(*), rank
    real(c_double), intent(in) :: tol
    integer, intent(out), optional :: info
    call report(lapwing_dpstrf(uplo, n, a, lda, piv, rank, tol), info)
  end subroutine
  subroutine cpstrf_explicit(uplo, n, a, lda, piv, rank, tol, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: piv(*), rank
    real(c_float), intent(in) :: tol
    integer, intent(out), optional :: info
    call report(lapwing_cpstrf(uplo, n, a, lda, piv, rank, tol), info)
  end subroutine
  subroutine zpstrf_explicit(uplo, n, a, lda, piv, rank, tol, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: piv(*), rank
    real(c_double), intent(in) :: tol
    integer, intent(out), optional :: info
    call report(lapwing_zpstrf(uplo, n, a, lda, piv, rank, tol), info)
  end subroutine
end module
