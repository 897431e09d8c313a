! Generated from src/api/tables by src/api/generate.py. Do not edit.
! Indefinite systems in packed storage. Programs use `lapwing`.
module lapwing_family_indefinite_packed
  use, intrinsic :: iso_c_binding
  use lapwing_common
  implicit none
  private

  interface
    function c_lapwing_ssptrf(uplo, n, ap, ipiv) bind(c, name="lapwing_ssptrf")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      real(c_float), intent(inout) :: ap(*)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_ssptrf
    end function
    function c_lapwing_device_ssptrf(uplo, n, ap, ipiv) bind(c, name="lapwing_device_ssptrf")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap, ipiv
      integer(c_int) :: c_lapwing_device_ssptrf
    end function
    function c_lapwing_dsptrf(uplo, n, ap, ipiv) bind(c, name="lapwing_dsptrf")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      real(c_double), intent(inout) :: ap(*)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_dsptrf
    end function
    function c_lapwing_device_dsptrf(uplo, n, ap, ipiv) bind(c, name="lapwing_device_dsptrf")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap, ipiv
      integer(c_int) :: c_lapwing_device_dsptrf
    end function
    function c_lapwing_csptrf(uplo, n, ap, ipiv) bind(c, name="lapwing_csptrf")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(inout) :: ap(*)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_csptrf
    end function
    function c_lapwing_device_csptrf(uplo, n, ap, ipiv) bind(c, name="lapwing_device_csptrf")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap, ipiv
      integer(c_int) :: c_lapwing_device_csptrf
    end function
    function c_lapwing_zsptrf(uplo, n, ap, ipiv) bind(c, name="lapwing_zsptrf")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: ap(*)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_zsptrf
    end function
    function c_lapwing_device_zsptrf(uplo, n, ap, ipiv) bind(c, name="lapwing_device_zsptrf")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap, ipiv
      integer(c_int) :: c_lapwing_device_zsptrf
    end function
    function c_lapwing_ssptrs(uplo, n, nrhs, ap, ipiv, b, ldb) bind(c, name="lapwing_ssptrs")
      import
      integer(c_int), value :: n, nrhs, ldb
      integer(c_signed_char), value :: uplo
      real(c_float), intent(in) :: ap(*)
      integer(c_int), intent(in) :: ipiv(*)
      real(c_float), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_ssptrs
    end function
    function c_lapwing_device_ssptrs(uplo, n, nrhs, ap, ipiv, b, &
        ldb) bind(c, name="lapwing_device_ssptrs")
      import
      integer(c_int), value :: n, nrhs, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap, ipiv, b
      integer(c_int) :: c_lapwing_device_ssptrs
    end function
    function c_lapwing_dsptrs(uplo, n, nrhs, ap, ipiv, b, ldb) bind(c, name="lapwing_dsptrs")
      import
      integer(c_int), value :: n, nrhs, ldb
      integer(c_signed_char), value :: uplo
      real(c_double), intent(in) :: ap(*)
      integer(c_int), intent(in) :: ipiv(*)
      real(c_double), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_dsptrs
    end function
    function c_lapwing_device_dsptrs(uplo, n, nrhs, ap, ipiv, b, &
        ldb) bind(c, name="lapwing_device_dsptrs")
      import
      integer(c_int), value :: n, nrhs, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap, ipiv, b
      integer(c_int) :: c_lapwing_device_dsptrs
    end function
    function c_lapwing_csptrs(uplo, n, nrhs, ap, ipiv, b, ldb) bind(c, name="lapwing_csptrs")
      import
      integer(c_int), value :: n, nrhs, ldb
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(in) :: ap(*)
      integer(c_int), intent(in) :: ipiv(*)
      complex(c_float_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_csptrs
    end function
    function c_lapwing_device_csptrs(uplo, n, nrhs, ap, ipiv, b, &
        ldb) bind(c, name="lapwing_device_csptrs")
      import
      integer(c_int), value :: n, nrhs, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap, ipiv, b
      integer(c_int) :: c_lapwing_device_csptrs
    end function
    function c_lapwing_zsptrs(uplo, n, nrhs, ap, ipiv, b, ldb) bind(c, name="lapwing_zsptrs")
      import
      integer(c_int), value :: n, nrhs, ldb
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(in) :: ap(*)
      integer(c_int), intent(in) :: ipiv(*)
      complex(c_double_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_zsptrs
    end function
    function c_lapwing_device_zsptrs(uplo, n, nrhs, ap, ipiv, b, &
        ldb) bind(c, name="lapwing_device_zsptrs")
      import
      integer(c_int), value :: n, nrhs, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap, ipiv, b
      integer(c_int) :: c_lapwing_device_zsptrs
    end function
    function c_lapwing_sspsv(uplo, n, nrhs, ap, ipiv, b, ldb) bind(c, name="lapwing_sspsv")
      import
      integer(c_int), value :: n, nrhs, ldb
      integer(c_signed_char), value :: uplo
      real(c_float), intent(inout) :: ap(*), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_sspsv
    end function
    function c_lapwing_device_sspsv(uplo, n, nrhs, ap, ipiv, b, &
        ldb) bind(c, name="lapwing_device_sspsv")
      import
      integer(c_int), value :: n, nrhs, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap, ipiv, b
      integer(c_int) :: c_lapwing_device_sspsv
    end function
    function c_lapwing_dspsv(uplo, n, nrhs, ap, ipiv, b, ldb) bind(c, name="lapwing_dspsv")
      import
      integer(c_int), value :: n, nrhs, ldb
      integer(c_signed_char), value :: uplo
      real(c_double), intent(inout) :: ap(*), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_dspsv
    end function
    function c_lapwing_device_dspsv(uplo, n, nrhs, ap, ipiv, b, &
        ldb) bind(c, name="lapwing_device_dspsv")
      import
      integer(c_int), value :: n, nrhs, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap, ipiv, b
      integer(c_int) :: c_lapwing_device_dspsv
    end function
    function c_lapwing_cspsv(uplo, n, nrhs, ap, ipiv, b, ldb) bind(c, name="lapwing_cspsv")
      import
      integer(c_int), value :: n, nrhs, ldb
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(inout) :: ap(*), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_cspsv
    end function
    function c_lapwing_device_cspsv(uplo, n, nrhs, ap, ipiv, b, &
        ldb) bind(c, name="lapwing_device_cspsv")
      import
      integer(c_int), value :: n, nrhs, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap, ipiv, b
      integer(c_int) :: c_lapwing_device_cspsv
    end function
    function c_lapwing_zspsv(uplo, n, nrhs, ap, ipiv, b, ldb) bind(c, name="lapwing_zspsv")
      import
      integer(c_int), value :: n, nrhs, ldb
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: ap(*), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_zspsv
    end function
    function c_lapwing_device_zspsv(uplo, n, nrhs, ap, ipiv, b, &
        ldb) bind(c, name="lapwing_device_zspsv")
      import
      integer(c_int), value :: n, nrhs, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap, ipiv, b
      integer(c_int) :: c_lapwing_device_zspsv
    end function
    function c_lapwing_ssptri(uplo, n, ap, ipiv) bind(c, name="lapwing_ssptri")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      real(c_float), intent(inout) :: ap(*)
      integer(c_int), intent(in) :: ipiv(*)
      integer(c_int) :: c_lapwing_ssptri
    end function
    function c_lapwing_device_ssptri(uplo, n, ap, ipiv) bind(c, name="lapwing_device_ssptri")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap, ipiv
      integer(c_int) :: c_lapwing_device_ssptri
    end function
    function c_lapwing_dsptri(uplo, n, ap, ipiv) bind(c, name="lapwing_dsptri")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      real(c_double), intent(inout) :: ap(*)
      integer(c_int), intent(in) :: ipiv(*)
      integer(c_int) :: c_lapwing_dsptri
    end function
    function c_lapwing_device_dsptri(uplo, n, ap, ipiv) bind(c, name="lapwing_device_dsptri")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap, ipiv
      integer(c_int) :: c_lapwing_device_dsptri
    end function
    function c_lapwing_csptri(uplo, n, ap, ipiv) bind(c, name="lapwing_csptri")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(inout) :: ap(*)
      integer(c_int), intent(in) :: ipiv(*)
      integer(c_int) :: c_lapwing_csptri
    end function
    function c_lapwing_device_csptri(uplo, n, ap, ipiv) bind(c, name="lapwing_device_csptri")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap, ipiv
      integer(c_int) :: c_lapwing_device_csptri
    end function
    function c_lapwing_zsptri(uplo, n, ap, ipiv) bind(c, name="lapwing_zsptri")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: ap(*)
      integer(c_int), intent(in) :: ipiv(*)
      integer(c_int) :: c_lapwing_zsptri
    end function
    function c_lapwing_device_zsptri(uplo, n, ap, ipiv) bind(c, name="lapwing_device_zsptri")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap, ipiv
      integer(c_int) :: c_lapwing_device_zsptri
    end function
    function c_lapwing_chptrf(uplo, n, ap, ipiv) bind(c, name="lapwing_chptrf")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(inout) :: ap(*)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_chptrf
    end function
    function c_lapwing_device_chptrf(uplo, n, ap, ipiv) bind(c, name="lapwing_device_chptrf")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap, ipiv
      integer(c_int) :: c_lapwing_device_chptrf
    end function
    function c_lapwing_zhptrf(uplo, n, ap, ipiv) bind(c, name="lapwing_zhptrf")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: ap(*)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_zhptrf
    end function
    function c_lapwing_device_zhptrf(uplo, n, ap, ipiv) bind(c, name="lapwing_device_zhptrf")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap, ipiv
      integer(c_int) :: c_lapwing_device_zhptrf
    end function
    function c_lapwing_chptrs(uplo, n, nrhs, ap, ipiv, b, ldb) bind(c, name="lapwing_chptrs")
      import
      integer(c_int), value :: n, nrhs, ldb
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(in) :: ap(*)
      integer(c_int), intent(in) :: ipiv(*)
      complex(c_float_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_chptrs
    end function
    function c_lapwing_device_chptrs(uplo, n, nrhs, ap, ipiv, b, &
        ldb) bind(c, name="lapwing_device_chptrs")
      import
      integer(c_int), value :: n, nrhs, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap, ipiv, b
      integer(c_int) :: c_lapwing_device_chptrs
    end function
    function c_lapwing_zhptrs(uplo, n, nrhs, ap, ipiv, b, ldb) bind(c, name="lapwing_zhptrs")
      import
      integer(c_int), value :: n, nrhs, ldb
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(in) :: ap(*)
      integer(c_int), intent(in) :: ipiv(*)
      complex(c_double_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_zhptrs
    end function
    function c_lapwing_device_zhptrs(uplo, n, nrhs, ap, ipiv, b, &
        ldb) bind(c, name="lapwing_device_zhptrs")
      import
      integer(c_int), value :: n, nrhs, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap, ipiv, b
      integer(c_int) :: c_lapwing_device_zhptrs
    end function
    function c_lapwing_chpsv(uplo, n, nrhs, ap, ipiv, b, ldb) bind(c, name="lapwing_chpsv")
      import
      integer(c_int), value :: n, nrhs, ldb
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(inout) :: ap(*), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_chpsv
    end function
    function c_lapwing_device_chpsv(uplo, n, nrhs, ap, ipiv, b, &
        ldb) bind(c, name="lapwing_device_chpsv")
      import
      integer(c_int), value :: n, nrhs, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap, ipiv, b
      integer(c_int) :: c_lapwing_device_chpsv
    end function
    function c_lapwing_zhpsv(uplo, n, nrhs, ap, ipiv, b, ldb) bind(c, name="lapwing_zhpsv")
      import
      integer(c_int), value :: n, nrhs, ldb
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: ap(*), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: c_lapwing_zhpsv
    end function
    function c_lapwing_device_zhpsv(uplo, n, nrhs, ap, ipiv, b, &
        ldb) bind(c, name="lapwing_device_zhpsv")
      import
      integer(c_int), value :: n, nrhs, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap, ipiv, b
      integer(c_int) :: c_lapwing_device_zhpsv
    end function
    function c_lapwing_chptri(uplo, n, ap, ipiv) bind(c, name="lapwing_chptri")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(inout) :: ap(*)
      integer(c_int), intent(in) :: ipiv(*)
      integer(c_int) :: c_lapwing_chptri
    end function
    function c_lapwing_device_chptri(uplo, n, ap, ipiv) bind(c, name="lapwing_device_chptri")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap, ipiv
      integer(c_int) :: c_lapwing_device_chptri
    end function
    function c_lapwing_zhptri(uplo, n, ap, ipiv) bind(c, name="lapwing_zhptri")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: ap(*)
      integer(c_int), intent(in) :: ipiv(*)
      integer(c_int) :: c_lapwing_zhptri
    end function
    function c_lapwing_device_zhptri(uplo, n, ap, ipiv) bind(c, name="lapwing_device_zhptri")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap, ipiv
      integer(c_int) :: c_lapwing_device_zhptri
    end function
  end interface

  public :: lapwing_ssptrf, lapwing_dsptrf, lapwing_csptrf, lapwing_zsptrf, lapwing_device_ssptrf, &
      lapwing_device_dsptrf, lapwing_device_csptrf, lapwing_device_zsptrf
  public :: lapwing_sptrf
  interface lapwing_sptrf
    module procedure ssptrf_explicit, dsptrf_explicit, csptrf_explicit, zsptrf_explicit
  end interface
  public :: lapwing_ssptrs, lapwing_dsptrs, lapwing_csptrs, lapwing_zsptrs, lapwing_device_ssptrs, &
      lapwing_device_dsptrs, lapwing_device_csptrs, lapwing_device_zsptrs
  public :: lapwing_sptrs
  interface lapwing_sptrs
    module procedure ssptrs_explicit, dsptrs_explicit, csptrs_explicit, zsptrs_explicit
  end interface
  public :: lapwing_sspsv, lapwing_dspsv, lapwing_cspsv, lapwing_zspsv, lapwing_device_sspsv, &
      lapwing_device_dspsv, lapwing_device_cspsv, lapwing_device_zspsv
  public :: lapwing_spsv
  interface lapwing_spsv
    module procedure sspsv_explicit, dspsv_explicit, cspsv_explicit, zspsv_explicit
  end interface
  public :: lapwing_ssptri, lapwing_dsptri, lapwing_csptri, lapwing_zsptri, lapwing_device_ssptri, &
      lapwing_device_dsptri, lapwing_device_csptri, lapwing_device_zsptri
  public :: lapwing_sptri
  interface lapwing_sptri
    module procedure ssptri_explicit, dsptri_explicit, csptri_explicit, zsptri_explicit
  end interface
  public :: lapwing_chptrf, lapwing_zhptrf, lapwing_device_chptrf, lapwing_device_zhptrf
  public :: lapwing_hptrf
  interface lapwing_hptrf
    module procedure chptrf_explicit, zhptrf_explicit
  end interface
  public :: lapwing_chptrs, lapwing_zhptrs, lapwing_device_chptrs, lapwing_device_zhptrs
  public :: lapwing_hptrs
  interface lapwing_hptrs
    module procedure chptrs_explicit, zhptrs_explicit
  end interface
  public :: lapwing_chpsv, lapwing_zhpsv, lapwing_device_chpsv, lapwing_device_zhpsv
  public :: lapwing_hpsv
  interface lapwing_hpsv
    module procedure chpsv_explicit, zhpsv_explicit
  end interface
  public :: lapwing_chptri, lapwing_zhptri, lapwing_device_chptri, lapwing_device_zhptri
  public :: lapwing_hptri
  interface lapwing_hptri
    module procedure chptri_explicit, zhptri_explicit
  end interface

contains

  integer(c_int) function lapwing_ssptrf(uplo, n, ap, ipiv)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: ap(*)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_ssptrf = c_lapwing_ssptrf(code(uplo), n, ap, ipiv)
  end function
  integer(c_int) function lapwing_device_ssptrf(uplo, n, ap, ipiv)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap, ipiv
    lapwing_device_ssptrf = c_lapwing_device_ssptrf(code(uplo), n, ap, ipiv)
  end function
  integer(c_int) function lapwing_dsptrf(uplo, n, ap, ipiv)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: ap(*)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_dsptrf = c_lapwing_dsptrf(code(uplo), n, ap, ipiv)
  end function
  integer(c_int) function lapwing_device_dsptrf(uplo, n, ap, ipiv)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap, ipiv
    lapwing_device_dsptrf = c_lapwing_device_dsptrf(code(uplo), n, ap, ipiv)
  end function
  integer(c_int) function lapwing_csptrf(uplo, n, ap, ipiv)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: ap(*)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_csptrf = c_lapwing_csptrf(code(uplo), n, ap, ipiv)
  end function
  integer(c_int) function lapwing_device_csptrf(uplo, n, ap, ipiv)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap, ipiv
    lapwing_device_csptrf = c_lapwing_device_csptrf(code(uplo), n, ap, ipiv)
  end function
  integer(c_int) function lapwing_zsptrf(uplo, n, ap, ipiv)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: ap(*)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_zsptrf = c_lapwing_zsptrf(code(uplo), n, ap, ipiv)
  end function
  integer(c_int) function lapwing_device_zsptrf(uplo, n, ap, ipiv)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap, ipiv
    lapwing_device_zsptrf = c_lapwing_device_zsptrf(code(uplo), n, ap, ipiv)
  end function
  integer(c_int) function lapwing_ssptrs(uplo, n, nrhs, ap, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, ldb, ipiv(*)
    character, intent(in) :: uplo
    real(c_float), intent(in) :: ap(*)
    real(c_float), intent(inout) :: b(ldb, *)
    lapwing_ssptrs = c_lapwing_ssptrs(code(uplo), n, nrhs, ap, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_ssptrs(uplo, n, nrhs, ap, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap, ipiv, b
    lapwing_device_ssptrs = c_lapwing_device_ssptrs(code(uplo), n, nrhs, ap, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_dsptrs(uplo, n, nrhs, ap, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, ldb, ipiv(*)
    character, intent(in) :: uplo
    real(c_double), intent(in) :: ap(*)
    real(c_double), intent(inout) :: b(ldb, *)
    lapwing_dsptrs = c_lapwing_dsptrs(code(uplo), n, nrhs, ap, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_dsptrs(uplo, n, nrhs, ap, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap, ipiv, b
    lapwing_device_dsptrs = c_lapwing_device_dsptrs(code(uplo), n, nrhs, ap, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_csptrs(uplo, n, nrhs, ap, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, ldb, ipiv(*)
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: ap(*)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    lapwing_csptrs = c_lapwing_csptrs(code(uplo), n, nrhs, ap, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_csptrs(uplo, n, nrhs, ap, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap, ipiv, b
    lapwing_device_csptrs = c_lapwing_device_csptrs(code(uplo), n, nrhs, ap, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_zsptrs(uplo, n, nrhs, ap, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, ldb, ipiv(*)
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: ap(*)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    lapwing_zsptrs = c_lapwing_zsptrs(code(uplo), n, nrhs, ap, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_zsptrs(uplo, n, nrhs, ap, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap, ipiv, b
    lapwing_device_zsptrs = c_lapwing_device_zsptrs(code(uplo), n, nrhs, ap, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_sspsv(uplo, n, nrhs, ap, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: ap(*), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_sspsv = c_lapwing_sspsv(code(uplo), n, nrhs, ap, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_sspsv(uplo, n, nrhs, ap, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap, ipiv, b
    lapwing_device_sspsv = c_lapwing_device_sspsv(code(uplo), n, nrhs, ap, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_dspsv(uplo, n, nrhs, ap, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: ap(*), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_dspsv = c_lapwing_dspsv(code(uplo), n, nrhs, ap, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_dspsv(uplo, n, nrhs, ap, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap, ipiv, b
    lapwing_device_dspsv = c_lapwing_device_dspsv(code(uplo), n, nrhs, ap, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_cspsv(uplo, n, nrhs, ap, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: ap(*), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_cspsv = c_lapwing_cspsv(code(uplo), n, nrhs, ap, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_cspsv(uplo, n, nrhs, ap, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap, ipiv, b
    lapwing_device_cspsv = c_lapwing_device_cspsv(code(uplo), n, nrhs, ap, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_zspsv(uplo, n, nrhs, ap, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: ap(*), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_zspsv = c_lapwing_zspsv(code(uplo), n, nrhs, ap, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_zspsv(uplo, n, nrhs, ap, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap, ipiv, b
    lapwing_device_zspsv = c_lapwing_device_zspsv(code(uplo), n, nrhs, ap, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_ssptri(uplo, n, ap, ipiv)
    integer(c_int), intent(in) :: n, ipiv(*)
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: ap(*)
    lapwing_ssptri = c_lapwing_ssptri(code(uplo), n, ap, ipiv)
  end function
  integer(c_int) function lapwing_device_ssptri(uplo, n, ap, ipiv)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap, ipiv
    lapwing_device_ssptri = c_lapwing_device_ssptri(code(uplo), n, ap, ipiv)
  end function
  integer(c_int) function lapwing_dsptri(uplo, n, ap, ipiv)
    integer(c_int), intent(in) :: n, ipiv(*)
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: ap(*)
    lapwing_dsptri = c_lapwing_dsptri(code(uplo), n, ap, ipiv)
  end function
  integer(c_int) function lapwing_device_dsptri(uplo, n, ap, ipiv)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap, ipiv
    lapwing_device_dsptri = c_lapwing_device_dsptri(code(uplo), n, ap, ipiv)
  end function
  integer(c_int) function lapwing_csptri(uplo, n, ap, ipiv)
    integer(c_int), intent(in) :: n, ipiv(*)
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: ap(*)
    lapwing_csptri = c_lapwing_csptri(code(uplo), n, ap, ipiv)
  end function
  integer(c_int) function lapwing_device_csptri(uplo, n, ap, ipiv)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap, ipiv
    lapwing_device_csptri = c_lapwing_device_csptri(code(uplo), n, ap, ipiv)
  end function
  integer(c_int) function lapwing_zsptri(uplo, n, ap, ipiv)
    integer(c_int), intent(in) :: n, ipiv(*)
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: ap(*)
    lapwing_zsptri = c_lapwing_zsptri(code(uplo), n, ap, ipiv)
  end function
  integer(c_int) function lapwing_device_zsptri(uplo, n, ap, ipiv)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap, ipiv
    lapwing_device_zsptri = c_lapwing_device_zsptri(code(uplo), n, ap, ipiv)
  end function
  integer(c_int) function lapwing_chptrf(uplo, n, ap, ipiv)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: ap(*)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_chptrf = c_lapwing_chptrf(code(uplo), n, ap, ipiv)
  end function
  integer(c_int) function lapwing_device_chptrf(uplo, n, ap, ipiv)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap, ipiv
    lapwing_device_chptrf = c_lapwing_device_chptrf(code(uplo), n, ap, ipiv)
  end function
  integer(c_int) function lapwing_zhptrf(uplo, n, ap, ipiv)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: ap(*)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_zhptrf = c_lapwing_zhptrf(code(uplo), n, ap, ipiv)
  end function
  integer(c_int) function lapwing_device_zhptrf(uplo, n, ap, ipiv)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap, ipiv
    lapwing_device_zhptrf = c_lapwing_device_zhptrf(code(uplo), n, ap, ipiv)
  end function
  integer(c_int) function lapwing_chptrs(uplo, n, nrhs, ap, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, ldb, ipiv(*)
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: ap(*)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    lapwing_chptrs = c_lapwing_chptrs(code(uplo), n, nrhs, ap, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_chptrs(uplo, n, nrhs, ap, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap, ipiv, b
    lapwing_device_chptrs = c_lapwing_device_chptrs(code(uplo), n, nrhs, ap, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_zhptrs(uplo, n, nrhs, ap, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, ldb, ipiv(*)
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: ap(*)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    lapwing_zhptrs = c_lapwing_zhptrs(code(uplo), n, nrhs, ap, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_zhptrs(uplo, n, nrhs, ap, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap, ipiv, b
    lapwing_device_zhptrs = c_lapwing_device_zhptrs(code(uplo), n, nrhs, ap, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_chpsv(uplo, n, nrhs, ap, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: ap(*), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_chpsv = c_lapwing_chpsv(code(uplo), n, nrhs, ap, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_chpsv(uplo, n, nrhs, ap, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap, ipiv, b
    lapwing_device_chpsv = c_lapwing_device_chpsv(code(uplo), n, nrhs, ap, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_zhpsv(uplo, n, nrhs, ap, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: ap(*), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    lapwing_zhpsv = c_lapwing_zhpsv(code(uplo), n, nrhs, ap, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_zhpsv(uplo, n, nrhs, ap, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap, ipiv, b
    lapwing_device_zhpsv = c_lapwing_device_zhpsv(code(uplo), n, nrhs, ap, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_chptri(uplo, n, ap, ipiv)
    integer(c_int), intent(in) :: n, ipiv(*)
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: ap(*)
    lapwing_chptri = c_lapwing_chptri(code(uplo), n, ap, ipiv)
  end function
  integer(c_int) function lapwing_device_chptri(uplo, n, ap, ipiv)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap, ipiv
    lapwing_device_chptri = c_lapwing_device_chptri(code(uplo), n, ap, ipiv)
  end function
  integer(c_int) function lapwing_zhptri(uplo, n, ap, ipiv)
    integer(c_int), intent(in) :: n, ipiv(*)
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: ap(*)
    lapwing_zhptri = c_lapwing_zhptri(code(uplo), n, ap, ipiv)
  end function
  integer(c_int) function lapwing_device_zhptri(uplo, n, ap, ipiv)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap, ipiv
    lapwing_device_zhptri = c_lapwing_device_zhptri(code(uplo), n, ap, ipiv)
  end function
  subroutine ssptrf_explicit(uplo, n, ap, ipiv, info)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: ap(*)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_ssptrf(uplo, n, ap, ipiv), info)
  end subroutine
  subroutine dsptrf_explicit(uplo, n, ap, ipiv, info)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: ap(*)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_dsptrf(uplo, n, ap, ipiv), info)
  end subroutine
  subroutine csptrf_explicit(uplo, n, ap, ipiv, info)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: ap(*)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_csptrf(uplo, n, ap, ipiv), info)
  end subroutine
  subroutine zsptrf_explicit(uplo, n, ap, ipiv, info)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: ap(*)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_zsptrf(uplo, n, ap, ipiv), info)
  end subroutine
  subroutine ssptrs_explicit(uplo, n, nrhs, ap, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, ldb, ipiv(*)
    character, intent(in) :: uplo
    real(c_float), intent(in) :: ap(*)
    real(c_float), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_ssptrs(uplo, n, nrhs, ap, ipiv, b, ldb), info)
  end subroutine
  subroutine dsptrs_explicit(uplo, n, nrhs, ap, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, ldb, ipiv(*)
    character, intent(in) :: uplo
    real(c_double), intent(in) :: ap(*)
    real(c_double), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_dsptrs(uplo, n, nrhs, ap, ipiv, b, ldb), info)
  end subroutine
  subroutine csptrs_explicit(uplo, n, nrhs, ap, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, ldb, ipiv(*)
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: ap(*)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_csptrs(uplo, n, nrhs, ap, ipiv, b, ldb), info)
  end subroutine
  subroutine zsptrs_explicit(uplo, n, nrhs, ap, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, ldb, ipiv(*)
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: ap(*)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_zsptrs(uplo, n, nrhs, ap, ipiv, b, ldb), info)
  end subroutine
  subroutine sspsv_explicit(uplo, n, nrhs, ap, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: ap(*), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_sspsv(uplo, n, nrhs, ap, ipiv, b, ldb), info)
  end subroutine
  subroutine dspsv_explicit(uplo, n, nrhs, ap, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: ap(*), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_dspsv(uplo, n, nrhs, ap, ipiv, b, ldb), info)
  end subroutine
  subroutine cspsv_explicit(uplo, n, nrhs, ap, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: ap(*), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_cspsv(uplo, n, nrhs, ap, ipiv, b, ldb), info)
  end subroutine
  subroutine zspsv_explicit(uplo, n, nrhs, ap, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: ap(*), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_zspsv(uplo, n, nrhs, ap, ipiv, b, ldb), info)
  end subroutine
  subroutine ssptri_explicit(uplo, n, ap, ipiv, info)
    integer(c_int), intent(in) :: n, ipiv(*)
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: ap(*)
    integer, intent(out), optional :: info
    call report(lapwing_ssptri(uplo, n, ap, ipiv), info)
  end subroutine
  subroutine dsptri_explicit(uplo, n, ap, ipiv, info)
    integer(c_int), intent(in) :: n, ipiv(*)
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: ap(*)
    integer, intent(out), optional :: info
    call report(lapwing_dsptri(uplo, n, ap, ipiv), info)
  end subroutine
  subroutine csptri_explicit(uplo, n, ap, ipiv, info)
    integer(c_int), intent(in) :: n, ipiv(*)
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: ap(*)
    integer, intent(out), optional :: info
    call report(lapwing_csptri(uplo, n, ap, ipiv), info)
  end subroutine
  subroutine zsptri_explicit(uplo, n, ap, ipiv, info)
    integer(c_int), intent(in) :: n, ipiv(*)
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: ap(*)
    integer, intent(out), optional :: info
    call report(lapwing_zsptri(uplo, n, ap, ipiv), info)
  end subroutine
  subroutine chptrf_explicit(uplo, n, ap, ipiv, info)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: ap(*)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_chptrf(uplo, n, ap, ipiv), info)
  end subroutine
  subroutine zhptrf_explicit(uplo, n, ap, ipiv, info)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: ap(*)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_zhptrf(uplo, n, ap, ipiv), info)
  end subroutine
  subroutine chptrs_explicit(uplo, n, nrhs, ap, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, ldb, ipiv(*)
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: ap(*)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_chptrs(uplo, n, nrhs, ap, ipiv, b, ldb), info)
  end subroutine
  subroutine zhptrs_explicit(uplo, n, nrhs, ap, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, ldb, ipiv(*)
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: ap(*)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_zhptrs(uplo, n, nrhs, ap, ipiv, b, ldb), info)
  end subroutine
  subroutine chpsv_explicit(uplo, n, nrhs, ap, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: ap(*), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_chpsv(uplo, n, nrhs, ap, ipiv, b, ldb), info)
  end subroutine
  subroutine zhpsv_explicit(uplo, n, nrhs, ap, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: ap(*), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_zhpsv(uplo, n, nrhs, ap, ipiv, b, ldb), info)
  end subroutine
  subroutine chptri_explicit(uplo, n, ap, ipiv, info)
    integer(c_int), intent(in) :: n, ipiv(*)
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: ap(*)
    integer, intent(out), optional :: info
    call report(lapwing_chptri(uplo, n, ap, ipiv), info)
  end subroutine
  subroutine zhptri_explicit(uplo, n, ap, ipiv, info)
    integer(c_int), intent(in) :: n, ipiv(*)
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: ap(*)
    integer, intent(out), optional :: info
    call report(lapwing_zhptri(uplo, n, ap, ipiv), info)
  end subroutine
end module
