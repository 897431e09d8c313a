! Generated from src/api/tables by src/api/generate.py. Do not edit.
! Inverses and triangular systems. Programs use `lapwing`.
module lapwing_family_inverse
  use, intrinsic :: iso_c_binding
  use lapwing_common
  implicit none
  private

  interface
    function lapwing_sgetri(n, a, lda, ipiv) bind(c, name="lapwing_sgetri")
      import
      integer(c_int), value :: n, lda
      real(c_float), intent(inout) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      integer(c_int) :: lapwing_sgetri
    end function
    function lapwing_device_sgetri(n, a, lda, ipiv) bind(c, name="lapwing_device_sgetri")
      import
      integer(c_int), value :: n, lda
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: lapwing_device_sgetri
    end function
    function lapwing_dgetri(n, a, lda, ipiv) bind(c, name="lapwing_dgetri")
      import
      integer(c_int), value :: n, lda
      real(c_double), intent(inout) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      integer(c_int) :: lapwing_dgetri
    end function
    function lapwing_device_dgetri(n, a, lda, ipiv) bind(c, name="lapwing_device_dgetri")
      import
      integer(c_int), value :: n, lda
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: lapwing_device_dgetri
    end function
    function lapwing_cgetri(n, a, lda, ipiv) bind(c, name="lapwing_cgetri")
      import
      integer(c_int), value :: n, lda
      complex(c_float_complex), intent(inout) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      integer(c_int) :: lapwing_cgetri
    end function
    function lapwing_device_cgetri(n, a, lda, ipiv) bind(c, name="lapwing_device_cgetri")
      import
      integer(c_int), value :: n, lda
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: lapwing_device_cgetri
    end function
    function lapwing_zgetri(n, a, lda, ipiv) bind(c, name="lapwing_zgetri")
      import
      integer(c_int), value :: n, lda
      complex(c_double_complex), intent(inout) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      integer(c_int) :: lapwing_zgetri
    end function
    function lapwing_device_zgetri(n, a, lda, ipiv) bind(c, name="lapwing_device_zgetri")
      import
      integer(c_int), value :: n, lda
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: lapwing_device_zgetri
    end function
    function c_lapwing_spotri(uplo, n, a, lda) bind(c, name="lapwing_spotri")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      real(c_float), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_spotri
    end function
    function c_lapwing_device_spotri(uplo, n, a, lda) bind(c, name="lapwing_device_spotri")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a
      integer(c_int) :: c_lapwing_device_spotri
    end function
    function c_lapwing_dpotri(uplo, n, a, lda) bind(c, name="lapwing_dpotri")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      real(c_double), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_dpotri
    end function
    function c_lapwing_device_dpotri(uplo, n, a, lda) bind(c, name="lapwing_device_dpotri")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a
      integer(c_int) :: c_lapwing_device_dpotri
    end function
    function c_lapwing_cpotri(uplo, n, a, lda) bind(c, name="lapwing_cpotri")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_cpotri
    end function
    function c_lapwing_device_cpotri(uplo, n, a, lda) bind(c, name="lapwing_device_cpotri")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a
      integer(c_int) :: c_lapwing_device_cpotri
    end function
    function c_lapwing_zpotri(uplo, n, a, lda) bind(c, name="lapwing_zpotri")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_zpotri
    end function
    function c_lapwing_device_zpotri(uplo, n, a, lda) bind(c, name="lapwing_device_zpotri")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a
      integer(c_int) :: c_lapwing_device_zpotri
    end function
    function c_lapwing_strtri(uplo, diag, n, a, lda) bind(c, name="lapwing_strtri")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo, diag
      real(c_float), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_strtri
    end function
    function c_lapwing_device_strtri(uplo, diag, n, a, lda) bind(c, name="lapwing_device_strtri")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo, diag
      type(c_ptr), value :: a
      integer(c_int) :: c_lapwing_device_strtri
    end function
    function c_lapwing_dtrtri(uplo, diag, n, a, lda) bind(c, name="lapwing_dtrtri")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo, diag
      real(c_double), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_dtrtri
    end function
    function c_lapwing_device_dtrtri(uplo, diag, n, a, lda) bind(c, name="lapwing_device_dtrtri")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo, diag
      type(c_ptr), value :: a
      integer(c_int) :: c_lapwing_device_dtrtri
    end function
    function c_lapwing_ctrtri(uplo, diag, n, a, lda) bind(c, name="lapwing_ctrtri")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo, diag
      complex(c_float_complex), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_ctrtri
    end function
    function c_lapwing_device_ctrtri(uplo, diag, n, a, lda) bind(c, name="lapwing_device_ctrtri")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo, diag
      type(c_ptr), value :: a
      integer(c_int) :: c_lapwing_device_ctrtri
    end function
    function c_lapwing_ztrtri(uplo, diag, n, a, lda) bind(c, name="lapwing_ztrtri")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo, diag
      complex(c_double_complex), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_ztrtri
    end function
    function c_lapwing_device_ztrtri(uplo, diag, n, a, lda) bind(c, name="lapwing_device_ztrtri")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo, diag
      type(c_ptr), value :: a
      integer(c_int) :: c_lapwing_device_ztrtri
    end function
    function c_lapwing_slauum(uplo, n, a, lda) bind(c, name="lapwing_slauum")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      real(c_float), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_slauum
    end function
    function c_lapwing_device_slauum(uplo, n, a, lda) bind(c, name="lapwing_device_slauum")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a
      integer(c_int) :: c_lapwing_device_slauum
    end function
    function c_lapwing_dlauum(uplo, n, a, lda) bind(c, name="lapwing_dlauum")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      real(c_double), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_dlauum
    end function
    function c_lapwing_device_dlauum(uplo, n, a, lda) bind(c, name="lapwing_device_dlauum")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a
      integer(c_int) :: c_lapwing_device_dlauum
    end function
    function c_lapwing_clauum(uplo, n, a, lda) bind(c, name="lapwing_clauum")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_clauum
    end function
    function c_lapwing_device_clauum(uplo, n, a, lda) bind(c, name="lapwing_device_clauum")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a
      integer(c_int) :: c_lapwing_device_clauum
    end function
    function c_lapwing_zlauum(uplo, n, a, lda) bind(c, name="lapwing_zlauum")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_zlauum
    end function
    function c_lapwing_device_zlauum(uplo, n, a, lda) bind(c, name="lapwing_device_zlauum")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a
      integer(c_int) :: c_lapwing_device_zlauum
    end function
    function c_lapwing_strtrs(uplo, trans, diag, n, nrhs, a, lda, b, &
        ldb) bind(c, name="lapwing_strtrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo, trans, diag
      real(c_float), intent(in) :: a(lda, *)
      real(c_float), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_strtrs
    end function
    function c_lapwing_device_strtrs(uplo, trans, diag, n, nrhs, a, lda, b, &
        ldb) bind(c, name="lapwing_device_strtrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo, trans, diag
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_strtrs
    end function
    function c_lapwing_dtrtrs(uplo, trans, diag, n, nrhs, a, lda, b, &
        ldb) bind(c, name="lapwing_dtrtrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo, trans, diag
      real(c_double), intent(in) :: a(lda, *)
      real(c_double), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_dtrtrs
    end function
    function c_lapwing_device_dtrtrs(uplo, trans, diag, n, nrhs, a, lda, b, &
        ldb) bind(c, name="lapwing_device_dtrtrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo, trans, diag
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_dtrtrs
    end function
    function c_lapwing_ctrtrs(uplo, trans, diag, n, nrhs, a, lda, b, &
        ldb) bind(c, name="lapwing_ctrtrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo, trans, diag
      complex(c_float_complex), intent(in) :: a(lda, *)
      complex(c_float_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_ctrtrs
    end function
    function c_lapwing_device_ctrtrs(uplo, trans, diag, n, nrhs, a, lda, b, &
        ldb) bind(c, name="lapwing_device_ctrtrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo, trans, diag
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_ctrtrs
    end function
    function c_lapwing_ztrtrs(uplo, trans, diag, n, nrhs, a, lda, b, &
        ldb) bind(c, name="lapwing_ztrtrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo, trans, diag
      complex(c_double_complex), intent(in) :: a(lda, *)
      complex(c_double_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_ztrtrs
    end function
    function c_lapwing_device_ztrtrs(uplo, trans, diag, n, nrhs, a, lda, b, &
        ldb) bind(c, name="lapwing_device_ztrtrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: uplo, trans, diag
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_ztrtrs
    end function
  end interface

  public :: lapwing_sgetri, lapwing_dgetri, lapwing_cgetri, lapwing_zgetri, lapwing_device_sgetri, &
      lapwing_device_dgetri, lapwing_device_cgetri, lapwing_device_zgetri
  public :: lapwing_getri
  interface lapwing_getri
    module procedure sgetri_explicit, dgetri_explicit, cgetri_explicit, zgetri_explicit, &
        sgetri_matrix, dgetri_matrix, cgetri_matrix, zgetri_matrix
  end interface
  public :: lapwing_spotri, lapwing_dpotri, lapwing_cpotri, lapwing_zpotri, lapwing_device_spotri, &
      lapwing_device_dpotri, lapwing_device_cpotri, lapwing_device_zpotri
  public :: lapwing_potri
  interface lapwing_potri
    module procedure spotri_explicit, dpotri_explicit, cpotri_explicit, zpotri_explicit
  end interface
  public :: lapwing_strtri, lapwing_dtrtri, lapwing_ctrtri, lapwing_ztrtri, lapwing_device_strtri, &
      lapwing_device_dtrtri, lapwing_device_ctrtri, lapwing_device_ztrtri
  public :: lapwing_trtri
  interface lapwing_trtri
    module procedure strtri_explicit, dtrtri_explicit, ctrtri_explicit, ztrtri_explicit
  end interface
  public :: lapwing_slauum, lapwing_dlauum, lapwing_clauum, lapwing_zlauum, lapwing_device_slauum, &
      lapwing_device_dlauum, lapwing_device_clauum, lapwing_device_zlauum
  public :: lapwing_lauum
  interface lapwing_lauum
    module procedure slauum_explicit, dlauum_explicit, clauum_explicit, zlauum_explicit
  end interface
  public :: lapwing_strtrs, lapwing_dtrtrs, lapwing_ctrtrs, lapwing_ztrtrs, lapwing_device_strtrs, &
      lapwing_device_dtrtrs, lapwing_device_ctrtrs, lapwing_device_ztrtrs
  public :: lapwing_trtrs
  interface lapwing_trtrs
    module procedure strtrs_explicit, dtrtrs_explicit, ctrtrs_explicit, ztrtrs_explicit
  end interface

contains

  integer(c_int) function lapwing_spotri(uplo, n, a, lda)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: a(lda, *)
    lapwing_spotri = c_lapwing_spotri(code(uplo), n, a, lda)
  end function
  integer(c_int) function lapwing_device_spotri(uplo, n, a, lda)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a
    lapwing_device_spotri = c_lapwing_device_spotri(code(uplo), n, a, lda)
  end function
  integer(c_int) function lapwing_dpotri(uplo, n, a, lda)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: a(lda, *)
    lapwing_dpotri = c_lapwing_dpotri(code(uplo), n, a, lda)
  end function
  integer(c_int) function lapwing_device_dpotri(uplo, n, a, lda)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a
    lapwing_device_dpotri = c_lapwing_device_dpotri(code(uplo), n, a, lda)
  end function
  integer(c_int) function lapwing_cpotri(uplo, n, a, lda)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    lapwing_cpotri = c_lapwing_cpotri(code(uplo), n, a, lda)
  end function
  integer(c_int) function lapwing_device_cpotri(uplo, n, a, lda)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a
    lapwing_device_cpotri = c_lapwing_device_cpotri(code(uplo), n, a, lda)
  end function
  integer(c_int) function lapwing_zpotri(uplo, n, a, lda)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    lapwing_zpotri = c_lapwing_zpotri(code(uplo), n, a, lda)
  end function
  integer(c_int) function lapwing_device_zpotri(uplo, n, a, lda)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a
    lapwing_device_zpotri = c_lapwing_device_zpotri(code(uplo), n, a, lda)
  end function
  integer(c_int) function lapwing_strtri(uplo, diag, n, a, lda)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo, diag
    real(c_float), intent(inout) :: a(lda, *)
    lapwing_strtri = c_lapwing_strtri(code(uplo), code(diag), n, a, lda)
  end function
  integer(c_int) function lapwing_device_strtri(uplo, diag, n, a, lda)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo, diag
    type(c_ptr), intent(in) :: a
    lapwing_device_strtri = c_lapwing_device_strtri(code(uplo), code(diag), n, a, lda)
  end function
  integer(c_int) function lapwing_dtrtri(uplo, diag, n, a, lda)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo, diag
    real(c_double), intent(inout) :: a(lda, *)
    lapwing_dtrtri = c_lapwing_dtrtri(code(uplo), code(diag), n, a, lda)
  end function
  integer(c_int) function lapwing_device_dtrtri(uplo, diag, n, a, lda)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo, diag
    type(c_ptr), intent(in) :: a
    lapwing_device_dtrtri = c_lapwing_device_dtrtri(code(uplo), code(diag), n, a, lda)
  end function
  integer(c_int) function lapwing_ctrtri(uplo, diag, n, a, lda)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo, diag
    complex(c_float_complex), intent(inout) :: a(lda, *)
    lapwing_ctrtri = c_lapwing_ctrtri(code(uplo), code(diag), n, a, lda)
  end function
  integer(c_int) function lapwing_device_ctrtri(uplo, diag, n, a, lda)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo, diag
    type(c_ptr), intent(in) :: a
    lapwing_device_ctrtri = c_lapwing_device_ctrtri(code(uplo), code(diag), n, a, lda)
  end function
  integer(c_int) function lapwing_ztrtri(uplo, diag, n, a, lda)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo, diag
    complex(c_double_complex), intent(inout) :: a(lda, *)
    lapwing_ztrtri = c_lapwing_ztrtri(code(uplo), code(diag), n, a, lda)
  end function
  integer(c_int) function lapwing_device_ztrtri(uplo, diag, n, a, lda)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo, diag
    type(c_ptr), intent(in) :: a
    lapwing_device_ztrtri = c_lapwing_device_ztrtri(code(uplo), code(diag), n, a, lda)
  end function
  integer(c_int) function lapwing_slauum(uplo, n, a, lda)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: a(lda, *)
    lapwing_slauum = c_lapwing_slauum(code(uplo), n, a, lda)
  end function
  integer(c_int) function lapwing_device_slauum(uplo, n, a, lda)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a
    lapwing_device_slauum = c_lapwing_device_slauum(code(uplo), n, a, lda)
  end function
  integer(c_int) function lapwing_dlauum(uplo, n, a, lda)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: a(lda, *)
    lapwing_dlauum = c_lapwing_dlauum(code(uplo), n, a, lda)
  end function
  integer(c_int) function lapwing_device_dlauum(uplo, n, a, lda)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a
    lapwing_device_dlauum = c_lapwing_device_dlauum(code(uplo), n, a, lda)
  end function
  integer(c_int) function lapwing_clauum(uplo, n, a, lda)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    lapwing_clauum = c_lapwing_clauum(code(uplo), n, a, lda)
  end function
  integer(c_int) function lapwing_device_clauum(uplo, n, a, lda)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a
    lapwing_device_clauum = c_lapwing_device_clauum(code(uplo), n, a, lda)
  end function
  integer(c_int) function lapwing_zlauum(uplo, n, a, lda)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    lapwing_zlauum = c_lapwing_zlauum(code(uplo), n, a, lda)
  end function
  integer(c_int) function lapwing_device_zlauum(uplo, n, a, lda)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a
    lapwing_device_zlauum = c_lapwing_device_zlauum(code(uplo), n, a, lda)
  end function
  integer(c_int) function lapwing_strtrs(uplo, trans, diag, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo, trans, diag
    real(c_float), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: b(ldb, *)
    lapwing_strtrs = c_lapwing_strtrs(code(uplo), code(trans), code(diag), n, nrhs, a, lda, b, &
        ldb)
  end function
  integer(c_int) function lapwing_device_strtrs(uplo, trans, diag, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo, trans, diag
    type(c_ptr), intent(in) :: a, b
    lapwing_device_strtrs = c_lapwing_device_strtrs(code(uplo), code(trans), code(diag), n, nrhs, &
        a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_dtrtrs(uplo, trans, diag, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo, trans, diag
    real(c_double), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: b(ldb, *)
    lapwing_dtrtrs = c_lapwing_dtrtrs(code(uplo), code(trans), code(diag), n, nrhs, a, lda, b, &
        ldb)
  end function
  integer(c_int) function lapwing_device_dtrtrs(uplo, trans, diag, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo, trans, diag
    type(c_ptr), intent(in) :: a, b
    lapwing_device_dtrtrs = c_lapwing_device_dtrtrs(code(uplo), code(trans), code(diag), n, nrhs, &
        a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_ctrtrs(uplo, trans, diag, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo, trans, diag
    complex(c_float_complex), intent(in) :: a(lda, *)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    lapwing_ctrtrs = c_lapwing_ctrtrs(code(uplo), code(trans), code(diag), n, nrhs, a, lda, b, &
        ldb)
  end function
  integer(c_int) function lapwing_device_ctrtrs(uplo, trans, diag, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo, trans, diag
    type(c_ptr), intent(in) :: a, b
    lapwing_device_ctrtrs = c_lapwing_device_ctrtrs(code(uplo), code(trans), code(diag), n, nrhs, &
        a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_ztrtrs(uplo, trans, diag, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo, trans, diag
    complex(c_double_complex), intent(in) :: a(lda, *)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    lapwing_ztrtrs = c_lapwing_ztrtrs(code(uplo), code(trans), code(diag), n, nrhs, a, lda, b, &
        ldb)
  end function
  integer(c_int) function lapwing_device_ztrtrs(uplo, trans, diag, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo, trans, diag
    type(c_ptr), intent(in) :: a, b
    lapwing_device_ztrtrs = c_lapwing_device_ztrtrs(code(uplo), code(trans), code(diag), n, nrhs, &
        a, lda, b, ldb)
  end function
  subroutine sgetri_explicit(n, a, lda, ipiv, info)
    integer(c_int), intent(in) :: n, lda, ipiv(*)
    real(c_float), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_sgetri(n, a, lda, ipiv), info)
  end subroutine
  subroutine sgetri_matrix(a, ipiv, info)
    real(c_float), intent(inout) :: a(:, :)
    integer(c_int), intent(in) :: ipiv(:)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_getri(a, ipiv)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "ipiv", shape(ipiv), [n], info)) return
    call finish(form, lapwing_sgetri(n, a, max(n, 1), ipiv), info)
  end subroutine
  subroutine dgetri_explicit(n, a, lda, ipiv, info)
    integer(c_int), intent(in) :: n, lda, ipiv(*)
    real(c_double), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_dgetri(n, a, lda, ipiv), info)
  end subroutine
  subroutine dgetri_matrix(a, ipiv, info)
    real(c_double), intent(inout) :: a(:, :)
    integer(c_int), intent(in) :: ipiv(:)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_getri(a, ipiv)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "ipiv", shape(ipiv), [n], info)) return
    call finish(form, lapwing_dgetri(n, a, max(n, 1), ipiv), info)
  end subroutine
  subroutine cgetri_explicit(n, a, lda, ipiv, info)
    integer(c_int), intent(in) :: n, lda, ipiv(*)
    complex(c_float_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_cgetri(n, a, lda, ipiv), info)
  end subroutine
  subroutine cgetri_matrix(a, ipiv, info)
    complex(c_float_complex), intent(inout) :: a(:, :)
    integer(c_int), intent(in) :: ipiv(:)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_getri(a, ipiv)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "ipiv", shape(ipiv), [n], info)) return
    call finish(form, lapwing_cgetri(n, a, max(n, 1), ipiv), info)
  end subroutine
  subroutine zgetri_explicit(n, a, lda, ipiv, info)
    integer(c_int), intent(in) :: n, lda, ipiv(*)
    complex(c_double_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_zgetri(n, a, lda, ipiv), info)
  end subroutine
  subroutine zgetri_matrix(a, ipiv, info)
    complex(c_double_complex), intent(inout) :: a(:, :)
    integer(c_int), intent(in) :: ipiv(:)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_getri(a, ipiv)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "ipiv", shape(ipiv), [n], info)) return
    call finish(form, lapwing_zgetri(n, a, max(n, 1), ipiv), info)
  end subroutine
  subroutine spotri_explicit(uplo, n, a, lda, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_spotri(uplo, n, a, lda), info)
  end subroutine
  subroutine dpotri_explicit(uplo, n, a, lda, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_dpotri(uplo, n, a, lda), info)
  end subroutine
  subroutine cpotri_explicit(uplo, n, a, lda, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_cpotri(uplo, n, a, lda), info)
  end subroutine
  subroutine zpotri_explicit(uplo, n, a, lda, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_zpotri(uplo, n, a, lda), info)
  end subroutine
  subroutine strtri_explicit(uplo, diag, n, a, lda, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo, diag
    real(c_float), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_strtri(uplo, diag, n, a, lda), info)
  end subroutine
  subroutine dtrtri_explicit(uplo, diag, n, a, lda, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo, diag
    real(c_double), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_dtrtri(uplo, diag, n, a, lda), info)
  end subroutine
  subroutine ctrtri_explicit(uplo, diag, n, a, lda, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo, diag
    complex(c_float_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_ctrtri(uplo, diag, n, a, lda), info)
  end subroutine
  subroutine ztrtri_explicit(uplo, diag, n, a, lda, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo, diag
    complex(c_double_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_ztrtri(uplo, diag, n, a, lda), info)
  end subroutine
  subroutine slauum_explicit(uplo, n, a, lda, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_slauum(uplo, n, a, lda), info)
  end subroutine
  subroutine dlauum_explicit(uplo, n, a, lda, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_dlauum(uplo, n, a, lda), info)
  end subroutine
  subroutine clauum_explicit(uplo, n, a, lda, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_clauum(uplo, n, a, lda), info)
  end subroutine
  subroutine zlauum_explicit(uplo, n, a, lda, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_zlauum(uplo, n, a, lda), info)
  end subroutine
  subroutine strtrs_explicit(uplo, trans, diag, n, nrhs, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo, trans, diag
    real(c_float), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_strtrs(uplo, trans, diag, n, nrhs, a, lda, b, ldb), info)
  end subroutine
  subroutine dtrtrs_explicit(uplo, trans, diag, n, nrhs, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo, trans, diag
    real(c_double), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_dtrtrs(uplo, trans, diag, n, nrhs, a, lda, b, ldb), info)
  end subroutine
  subroutine ctrtrs_explicit(uplo, trans, diag, n, nrhs, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo, trans, diag
    complex(c_float_complex), intent(in) :: a(lda, *)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_ctrtrs(uplo, trans, diag, n, nrhs, a, lda, b, ldb), info)
  end subroutine
  subroutine ztrtrs_explicit(uplo, trans, diag, n, nrhs, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: uplo, trans, diag
    complex(c_double_complex), intent(in) :: a(lda, *)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_ztrtrs(uplo, trans, diag, n, nrhs, a, lda, b, ldb), info)
  end subroutine
end module
