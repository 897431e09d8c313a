! Generated from src/api/tables by src/api/generate.py. Do not edit.
! Lapwing's C API for Fortran.
!
!   status = lapwing_dgesv(n, nrhs, a, lda, ipiv, b, ldb)     ! As in C.
!   call lapwing_gesv(n, nrhs, a, lda, ipiv, b, ldb, info)    ! Any precision.
!   call lapwing_gesv(a, b, info=info)                        ! Sizes from the arrays, or sections.
!
! Without info, a subroutine that fails prints the cause and stops the program.
module lapwing
  use, intrinsic :: iso_c_binding
  use, intrinsic :: iso_fortran_env, only: error_unit
  implicit none
  private

  integer(c_int), parameter, public :: &
      lapwing_error_no_device = -1001, lapwing_error_device_busy = -1002, &
      lapwing_error_device_memory = -1003, lapwing_error_device = -1004, &
      lapwing_error_host_memory = -1005, lapwing_error_cpu_library = -1006, &
      lapwing_error_setting = -1007, lapwing_error_internal = -1008, &
      lapwing_route_auto = 0, lapwing_route_gpu = 1, lapwing_route_cpu = 2, &
      lapwing_log_none = 0, lapwing_log_summary = 1, lapwing_log_calls = 2, &
      lapwing_any_device = -1

  public :: lapwing_last_error, lapwing_version, lapwing_last_device, lapwing_device_count, &
      lapwing_set_route, lapwing_get_route, lapwing_set_device, lapwing_set_thread_device, &
      lapwing_get_device, lapwing_set_memory_limit, lapwing_get_memory_limit, &
      lapwing_set_threads, lapwing_get_threads, lapwing_set_log, lapwing_get_log, &
      lapwing_set_log_file, lapwing_set_cpu_lapack, lapwing_free_buffers, lapwing_host_alloc, &
      lapwing_host_free, lapwing_set_reuse, lapwing_get_reuse, lapwing_keep, lapwing_changed, &
      lapwing_release

  abstract interface
    integer(c_int) function integer_getter() bind(c)
      import
    end function
  end interface

  procedure(integer_getter), bind(c) :: lapwing_last_device, lapwing_device_count, &
      lapwing_get_route, lapwing_get_device, lapwing_get_threads, lapwing_get_log, &
      lapwing_get_reuse

  interface
    integer(c_int) function lapwing_set_route(route) bind(c)
      import
      integer(c_int), value :: route
    end function
    integer(c_int) function lapwing_set_device(device) bind(c)
      import
      integer(c_int), value :: device
    end function
    integer(c_int) function lapwing_set_thread_device(device) bind(c)
      import
      integer(c_int), value :: device
    end function
    integer(c_int) function lapwing_set_threads(count) bind(c)
      import
      integer(c_int), value :: count
    end function
    integer(c_int) function lapwing_set_reuse(on) bind(c)
      import
      integer(c_int), value :: on
    end function
    integer(c_int) function c_keep(first, bytes) bind(c, name="lapwing_keep")
      import
      type(c_ptr), value :: first
      integer(c_size_t), value :: bytes
    end function
    integer(c_int) function c_changed(first) bind(c, name="lapwing_changed")
      import
      type(c_ptr), value :: first
    end function
    integer(c_int) function c_release(first) bind(c, name="lapwing_release")
      import
      type(c_ptr), value :: first
    end function
    integer(c_int) function lapwing_set_log(level) bind(c)
      import
      integer(c_int), value :: level
    end function
    integer(c_int) function lapwing_set_memory_limit(bytes) bind(c)
      import
      integer(c_size_t), value :: bytes
    end function
    integer(c_size_t) function lapwing_get_memory_limit() bind(c)
      import
    end function
    integer(c_int) function c_set_log_file(path) bind(c, name="lapwing_set_log_file")
      import
      character(kind=c_char), intent(in) :: path(*)
    end function
    integer(c_int) function c_set_cpu_lapack(path) bind(c, name="lapwing_set_cpu_lapack")
      import
      character(kind=c_char), intent(in) :: path(*)
    end function
    type(c_ptr) function c_last_error() bind(c, name="lapwing_last_error")
      import
    end function
    type(c_ptr) function c_version() bind(c, name="lapwing_version")
      import
    end function
    subroutine lapwing_free_buffers() bind(c)
    end subroutine
    type(c_ptr) function lapwing_host_alloc(bytes) bind(c)
      import
      integer(c_size_t), value :: bytes
    end function
    subroutine lapwing_host_free(memory) bind(c)
      import
      type(c_ptr), value :: memory
    end subroutine
    subroutine lapwing_set_last_error(sentence) bind(c)
      import
      character(kind=c_char), intent(in) :: sentence(*)
    end subroutine
    pure integer(c_size_t) function strlen(text) bind(c)
      import
      type(c_ptr), value, intent(in) :: text
    end function
  end interface

  interface lapwing_keep
    module procedure keep_s1, keep_s2, keep_s3, keep_d1, keep_d2, keep_d3, keep_c1, keep_c2, &
        keep_c3, keep_z1, keep_z2, keep_z3
  end interface
  interface lapwing_changed
    module procedure changed_s1, changed_s2, changed_s3, changed_d1, changed_d2, changed_d3, &
        changed_c1, changed_c2, changed_c3, changed_z1, changed_z2, changed_z3
  end interface
  interface lapwing_release
    module procedure release_s1, release_s2, release_s3, release_d1, release_d2, release_d3, &
        release_c1, release_c2, release_c3, release_z1, release_z2, release_z3
  end interface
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
    function c_lapwing_slacpy(uplo, m, n, a, lda, b, ldb) bind(c, name="lapwing_slacpy")
      import
      integer(c_int), value :: m, n, lda, ldb
      integer(c_signed_char), value :: uplo
      real(c_float), intent(in) :: a(lda, *)
      real(c_float), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_slacpy
    end function
    function c_lapwing_device_slacpy(uplo, m, n, a, lda, b, &
        ldb) bind(c, name="lapwing_device_slacpy")
      import
      integer(c_int), value :: m, n, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_slacpy
    end function
    function c_lapwing_dlacpy(uplo, m, n, a, lda, b, ldb) bind(c, name="lapwing_dlacpy")
      import
      integer(c_int), value :: m, n, lda, ldb
      integer(c_signed_char), value :: uplo
      real(c_double), intent(in) :: a(lda, *)
      real(c_double), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_dlacpy
    end function
    function c_lapwing_device_dlacpy(uplo, m, n, a, lda, b, &
        ldb) bind(c, name="lapwing_device_dlacpy")
      import
      integer(c_int), value :: m, n, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_dlacpy
    end function
    function c_lapwing_clacpy(uplo, m, n, a, lda, b, ldb) bind(c, name="lapwing_clacpy")
      import
      integer(c_int), value :: m, n, lda, ldb
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(in) :: a(lda, *)
      complex(c_float_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_clacpy
    end function
    function c_lapwing_device_clacpy(uplo, m, n, a, lda, b, &
        ldb) bind(c, name="lapwing_device_clacpy")
      import
      integer(c_int), value :: m, n, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_clacpy
    end function
    function c_lapwing_zlacpy(uplo, m, n, a, lda, b, ldb) bind(c, name="lapwing_zlacpy")
      import
      integer(c_int), value :: m, n, lda, ldb
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(in) :: a(lda, *)
      complex(c_double_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_zlacpy
    end function
    function c_lapwing_device_zlacpy(uplo, m, n, a, lda, b, &
        ldb) bind(c, name="lapwing_device_zlacpy")
      import
      integer(c_int), value :: m, n, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_zlacpy
    end function
    function c_lapwing_slaset(uplo, m, n, alpha, beta, a, lda) bind(c, name="lapwing_slaset")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: uplo
      real(c_float), value :: alpha, beta
      real(c_float), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_slaset
    end function
    function c_lapwing_device_slaset(uplo, m, n, alpha, beta, a, &
        lda) bind(c, name="lapwing_device_slaset")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: uplo
      real(c_float), value :: alpha, beta
      type(c_ptr), value :: a
      integer(c_int) :: c_lapwing_device_slaset
    end function
    function c_lapwing_dlaset(uplo, m, n, alpha, beta, a, lda) bind(c, name="lapwing_dlaset")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: uplo
      real(c_double), value :: alpha, beta
      real(c_double), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_dlaset
    end function
    function c_lapwing_device_dlaset(uplo, m, n, alpha, beta, a, &
        lda) bind(c, name="lapwing_device_dlaset")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: uplo
      real(c_double), value :: alpha, beta
      type(c_ptr), value :: a
      integer(c_int) :: c_lapwing_device_dlaset
    end function
    function c_lapwing_claset(uplo, m, n, alpha, beta, a, lda) bind(c, name="lapwing_claset")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), value :: alpha, beta
      complex(c_float_complex), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_claset
    end function
    function c_lapwing_device_claset(uplo, m, n, alpha, beta, a, &
        lda) bind(c, name="lapwing_device_claset")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), value :: alpha, beta
      type(c_ptr), value :: a
      integer(c_int) :: c_lapwing_device_claset
    end function
    function c_lapwing_zlaset(uplo, m, n, alpha, beta, a, lda) bind(c, name="lapwing_zlaset")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), value :: alpha, beta
      complex(c_double_complex), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_zlaset
    end function
    function c_lapwing_device_zlaset(uplo, m, n, alpha, beta, a, &
        lda) bind(c, name="lapwing_device_zlaset")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), value :: alpha, beta
      type(c_ptr), value :: a
      integer(c_int) :: c_lapwing_device_zlaset
    end function
    function lapwing_dlag2s(m, n, a, lda, sa, ldsa) bind(c, name="lapwing_dlag2s")
      import
      integer(c_int), value :: m, n, lda, ldsa
      real(c_double), intent(in) :: a(lda, *)
      real(c_float), intent(inout) :: sa(ldsa, *)
      integer(c_int) :: lapwing_dlag2s
    end function
    function lapwing_device_dlag2s(m, n, a, lda, sa, ldsa) bind(c, name="lapwing_device_dlag2s")
      import
      integer(c_int), value :: m, n, lda, ldsa
      type(c_ptr), value :: a, sa
      integer(c_int) :: lapwing_device_dlag2s
    end function
    function lapwing_zlag2c(m, n, a, lda, sa, ldsa) bind(c, name="lapwing_zlag2c")
      import
      integer(c_int), value :: m, n, lda, ldsa
      complex(c_double_complex), intent(in) :: a(lda, *)
      complex(c_float_complex), intent(inout) :: sa(ldsa, *)
      integer(c_int) :: lapwing_zlag2c
    end function
    function lapwing_device_zlag2c(m, n, a, lda, sa, ldsa) bind(c, name="lapwing_device_zlag2c")
      import
      integer(c_int), value :: m, n, lda, ldsa
      type(c_ptr), value :: a, sa
      integer(c_int) :: lapwing_device_zlag2c
    end function
    function lapwing_slag2d(m, n, sa, ldsa, a, lda) bind(c, name="lapwing_slag2d")
      import
      integer(c_int), value :: m, n, ldsa, lda
      real(c_float), intent(in) :: sa(ldsa, *)
      real(c_double), intent(inout) :: a(lda, *)
      integer(c_int) :: lapwing_slag2d
    end function
    function lapwing_device_slag2d(m, n, sa, ldsa, a, lda) bind(c, name="lapwing_device_slag2d")
      import
      integer(c_int), value :: m, n, ldsa, lda
      type(c_ptr), value :: sa, a
      integer(c_int) :: lapwing_device_slag2d
    end function
    function lapwing_clag2z(m, n, sa, ldsa, a, lda) bind(c, name="lapwing_clag2z")
      import
      integer(c_int), value :: m, n, ldsa, lda
      complex(c_float_complex), intent(in) :: sa(ldsa, *)
      complex(c_double_complex), intent(inout) :: a(lda, *)
      integer(c_int) :: lapwing_clag2z
    end function
    function lapwing_device_clag2z(m, n, sa, ldsa, a, lda) bind(c, name="lapwing_device_clag2z")
      import
      integer(c_int), value :: m, n, ldsa, lda
      type(c_ptr), value :: sa, a
      integer(c_int) :: lapwing_device_clag2z
    end function
    function c_lapwing_dlat2s(uplo, n, a, lda, sa, ldsa) bind(c, name="lapwing_dlat2s")
      import
      integer(c_int), value :: n, lda, ldsa
      integer(c_signed_char), value :: uplo
      real(c_double), intent(in) :: a(lda, *)
      real(c_float), intent(inout) :: sa(ldsa, *)
      integer(c_int) :: c_lapwing_dlat2s
    end function
    function c_lapwing_device_dlat2s(uplo, n, a, lda, sa, &
        ldsa) bind(c, name="lapwing_device_dlat2s")
      import
      integer(c_int), value :: n, lda, ldsa
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, sa
      integer(c_int) :: c_lapwing_device_dlat2s
    end function
    function c_lapwing_zlat2c(uplo, n, a, lda, sa, ldsa) bind(c, name="lapwing_zlat2c")
      import
      integer(c_int), value :: n, lda, ldsa
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(in) :: a(lda, *)
      complex(c_float_complex), intent(inout) :: sa(ldsa, *)
      integer(c_int) :: c_lapwing_zlat2c
    end function
    function c_lapwing_device_zlat2c(uplo, n, a, lda, sa, &
        ldsa) bind(c, name="lapwing_device_zlat2c")
      import
      integer(c_int), value :: n, lda, ldsa
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, sa
      integer(c_int) :: c_lapwing_device_zlat2c
    end function
    function c_lapwing_slat2d(uplo, n, sa, ldsa, a, lda) bind(c, name="lapwing_slat2d")
      import
      integer(c_int), value :: n, ldsa, lda
      integer(c_signed_char), value :: uplo
      real(c_float), intent(in) :: sa(ldsa, *)
      real(c_double), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_slat2d
    end function
    function c_lapwing_device_slat2d(uplo, n, sa, ldsa, a, &
        lda) bind(c, name="lapwing_device_slat2d")
      import
      integer(c_int), value :: n, ldsa, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: sa, a
      integer(c_int) :: c_lapwing_device_slat2d
    end function
    function c_lapwing_clat2z(uplo, n, sa, ldsa, a, lda) bind(c, name="lapwing_clat2z")
      import
      integer(c_int), value :: n, ldsa, lda
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(in) :: sa(ldsa, *)
      complex(c_double_complex), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_clat2z
    end function
    function c_lapwing_device_clat2z(uplo, n, sa, ldsa, a, &
        lda) bind(c, name="lapwing_device_clat2z")
      import
      integer(c_int), value :: n, ldsa, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: sa, a
      integer(c_int) :: c_lapwing_device_clat2z
    end function
    function c_lapwing_slascl(type, kl, ku, cfrom, cto, m, n, a, &
        lda) bind(c, name="lapwing_slascl")
      import
      integer(c_int), value :: kl, ku, m, n, lda
      integer(c_signed_char), value :: type
      real(c_float), value :: cfrom, cto
      real(c_float), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_slascl
    end function
    function c_lapwing_device_slascl(type, kl, ku, cfrom, cto, m, n, a, &
        lda) bind(c, name="lapwing_device_slascl")
      import
      integer(c_int), value :: kl, ku, m, n, lda
      integer(c_signed_char), value :: type
      real(c_float), value :: cfrom, cto
      type(c_ptr), value :: a
      integer(c_int) :: c_lapwing_device_slascl
    end function
    function c_lapwing_dlascl(type, kl, ku, cfrom, cto, m, n, a, &
        lda) bind(c, name="lapwing_dlascl")
      import
      integer(c_int), value :: kl, ku, m, n, lda
      integer(c_signed_char), value :: type
      real(c_double), value :: cfrom, cto
      real(c_double), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_dlascl
    end function
    function c_lapwing_device_dlascl(type, kl, ku, cfrom, cto, m, n, a, &
        lda) bind(c, name="lapwing_device_dlascl")
      import
      integer(c_int), value :: kl, ku, m, n, lda
      integer(c_signed_char), value :: type
      real(c_double), value :: cfrom, cto
      type(c_ptr), value :: a
      integer(c_int) :: c_lapwing_device_dlascl
    end function
    function c_lapwing_clascl(type, kl, ku, cfrom, cto, m, n, a, &
        lda) bind(c, name="lapwing_clascl")
      import
      integer(c_int), value :: kl, ku, m, n, lda
      integer(c_signed_char), value :: type
      real(c_float), value :: cfrom, cto
      complex(c_float_complex), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_clascl
    end function
    function c_lapwing_device_clascl(type, kl, ku, cfrom, cto, m, n, a, &
        lda) bind(c, name="lapwing_device_clascl")
      import
      integer(c_int), value :: kl, ku, m, n, lda
      integer(c_signed_char), value :: type
      real(c_float), value :: cfrom, cto
      type(c_ptr), value :: a
      integer(c_int) :: c_lapwing_device_clascl
    end function
    function c_lapwing_zlascl(type, kl, ku, cfrom, cto, m, n, a, &
        lda) bind(c, name="lapwing_zlascl")
      import
      integer(c_int), value :: kl, ku, m, n, lda
      integer(c_signed_char), value :: type
      real(c_double), value :: cfrom, cto
      complex(c_double_complex), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_zlascl
    end function
    function c_lapwing_device_zlascl(type, kl, ku, cfrom, cto, m, n, a, &
        lda) bind(c, name="lapwing_device_zlascl")
      import
      integer(c_int), value :: kl, ku, m, n, lda
      integer(c_signed_char), value :: type
      real(c_double), value :: cfrom, cto
      type(c_ptr), value :: a
      integer(c_int) :: c_lapwing_device_zlascl
    end function
    function lapwing_slaswp(n, a, lda, k1, k2, ipiv, incx) bind(c, name="lapwing_slaswp")
      import
      integer(c_int), value :: n, lda, k1, k2, incx
      real(c_float), intent(inout) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      integer(c_int) :: lapwing_slaswp
    end function
    function lapwing_device_slaswp(n, a, lda, k1, k2, ipiv, &
        incx) bind(c, name="lapwing_device_slaswp")
      import
      integer(c_int), value :: n, lda, k1, k2, incx
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: lapwing_device_slaswp
    end function
    function lapwing_dlaswp(n, a, lda, k1, k2, ipiv, incx) bind(c, name="lapwing_dlaswp")
      import
      integer(c_int), value :: n, lda, k1, k2, incx
      real(c_double), intent(inout) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      integer(c_int) :: lapwing_dlaswp
    end function
    function lapwing_device_dlaswp(n, a, lda, k1, k2, ipiv, &
        incx) bind(c, name="lapwing_device_dlaswp")
      import
      integer(c_int), value :: n, lda, k1, k2, incx
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: lapwing_device_dlaswp
    end function
    function lapwing_claswp(n, a, lda, k1, k2, ipiv, incx) bind(c, name="lapwing_claswp")
      import
      integer(c_int), value :: n, lda, k1, k2, incx
      complex(c_float_complex), intent(inout) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      integer(c_int) :: lapwing_claswp
    end function
    function lapwing_device_claswp(n, a, lda, k1, k2, ipiv, &
        incx) bind(c, name="lapwing_device_claswp")
      import
      integer(c_int), value :: n, lda, k1, k2, incx
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: lapwing_device_claswp
    end function
    function lapwing_zlaswp(n, a, lda, k1, k2, ipiv, incx) bind(c, name="lapwing_zlaswp")
      import
      integer(c_int), value :: n, lda, k1, k2, incx
      complex(c_double_complex), intent(inout) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      integer(c_int) :: lapwing_zlaswp
    end function
    function lapwing_device_zlaswp(n, a, lda, k1, k2, ipiv, &
        incx) bind(c, name="lapwing_device_zlaswp")
      import
      integer(c_int), value :: n, lda, k1, k2, incx
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: lapwing_device_zlaswp
    end function
    function c_lapwing_slange(norm, m, n, a, lda, result) bind(c, name="lapwing_slange")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: norm
      real(c_float), intent(in) :: a(lda, *)
      real(c_float), intent(inout) :: result
      integer(c_int) :: c_lapwing_slange
    end function
    function c_lapwing_device_slange(norm, m, n, a, lda, &
        result) bind(c, name="lapwing_device_slange")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: norm
      type(c_ptr), value :: a, result
      integer(c_int) :: c_lapwing_device_slange
    end function
    function c_lapwing_dlange(norm, m, n, a, lda, result) bind(c, name="lapwing_dlange")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: norm
      real(c_double), intent(in) :: a(lda, *)
      real(c_double), intent(inout) :: result
      integer(c_int) :: c_lapwing_dlange
    end function
    function c_lapwing_device_dlange(norm, m, n, a, lda, &
        result) bind(c, name="lapwing_device_dlange")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: norm
      type(c_ptr), value :: a, result
      integer(c_int) :: c_lapwing_device_dlange
    end function
    function c_lapwing_clange(norm, m, n, a, lda, result) bind(c, name="lapwing_clange")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: norm
      complex(c_float_complex), intent(in) :: a(lda, *)
      real(c_float), intent(inout) :: result
      integer(c_int) :: c_lapwing_clange
    end function
    function c_lapwing_device_clange(norm, m, n, a, lda, &
        result) bind(c, name="lapwing_device_clange")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: norm
      type(c_ptr), value :: a, result
      integer(c_int) :: c_lapwing_device_clange
    end function
    function c_lapwing_zlange(norm, m, n, a, lda, result) bind(c, name="lapwing_zlange")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: norm
      complex(c_double_complex), intent(in) :: a(lda, *)
      real(c_double), intent(inout) :: result
      integer(c_int) :: c_lapwing_zlange
    end function
    function c_lapwing_device_zlange(norm, m, n, a, lda, &
        result) bind(c, name="lapwing_device_zlange")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: norm
      type(c_ptr), value :: a, result
      integer(c_int) :: c_lapwing_device_zlange
    end function
    function c_lapwing_slansy(norm, uplo, n, a, lda, result) bind(c, name="lapwing_slansy")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm, uplo
      real(c_float), intent(in) :: a(lda, *)
      real(c_float), intent(inout) :: result
      integer(c_int) :: c_lapwing_slansy
    end function
    function c_lapwing_device_slansy(norm, uplo, n, a, lda, &
        result) bind(c, name="lapwing_device_slansy")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm, uplo
      type(c_ptr), value :: a, result
      integer(c_int) :: c_lapwing_device_slansy
    end function
    function c_lapwing_dlansy(norm, uplo, n, a, lda, result) bind(c, name="lapwing_dlansy")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm, uplo
      real(c_double), intent(in) :: a(lda, *)
      real(c_double), intent(inout) :: result
      integer(c_int) :: c_lapwing_dlansy
    end function
    function c_lapwing_device_dlansy(norm, uplo, n, a, lda, &
        result) bind(c, name="lapwing_device_dlansy")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm, uplo
      type(c_ptr), value :: a, result
      integer(c_int) :: c_lapwing_device_dlansy
    end function
    function c_lapwing_clansy(norm, uplo, n, a, lda, result) bind(c, name="lapwing_clansy")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm, uplo
      complex(c_float_complex), intent(in) :: a(lda, *)
      real(c_float), intent(inout) :: result
      integer(c_int) :: c_lapwing_clansy
    end function
    function c_lapwing_device_clansy(norm, uplo, n, a, lda, &
        result) bind(c, name="lapwing_device_clansy")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm, uplo
      type(c_ptr), value :: a, result
      integer(c_int) :: c_lapwing_device_clansy
    end function
    function c_lapwing_zlansy(norm, uplo, n, a, lda, result) bind(c, name="lapwing_zlansy")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm, uplo
      complex(c_double_complex), intent(in) :: a(lda, *)
      real(c_double), intent(inout) :: result
      integer(c_int) :: c_lapwing_zlansy
    end function
    function c_lapwing_device_zlansy(norm, uplo, n, a, lda, &
        result) bind(c, name="lapwing_device_zlansy")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm, uplo
      type(c_ptr), value :: a, result
      integer(c_int) :: c_lapwing_device_zlansy
    end function
    function c_lapwing_clanhe(norm, uplo, n, a, lda, result) bind(c, name="lapwing_clanhe")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm, uplo
      complex(c_float_complex), intent(in) :: a(lda, *)
      real(c_float), intent(inout) :: result
      integer(c_int) :: c_lapwing_clanhe
    end function
    function c_lapwing_device_clanhe(norm, uplo, n, a, lda, &
        result) bind(c, name="lapwing_device_clanhe")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm, uplo
      type(c_ptr), value :: a, result
      integer(c_int) :: c_lapwing_device_clanhe
    end function
    function c_lapwing_zlanhe(norm, uplo, n, a, lda, result) bind(c, name="lapwing_zlanhe")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm, uplo
      complex(c_double_complex), intent(in) :: a(lda, *)
      real(c_double), intent(inout) :: result
      integer(c_int) :: c_lapwing_zlanhe
    end function
    function c_lapwing_device_zlanhe(norm, uplo, n, a, lda, &
        result) bind(c, name="lapwing_device_zlanhe")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm, uplo
      type(c_ptr), value :: a, result
      integer(c_int) :: c_lapwing_device_zlanhe
    end function
    function lapwing_sgbtrf(m, n, kl, ku, ab, ldab, ipiv) bind(c, name="lapwing_sgbtrf")
      import
      integer(c_int), value :: m, n, kl, ku, ldab
      real(c_float), intent(inout) :: ab(ldab, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: lapwing_sgbtrf
    end function
    function lapwing_device_sgbtrf(m, n, kl, ku, ab, ldab, &
        ipiv) bind(c, name="lapwing_device_sgbtrf")
      import
      integer(c_int), value :: m, n, kl, ku, ldab
      type(c_ptr), value :: ab, ipiv
      integer(c_int) :: lapwing_device_sgbtrf
    end function
    function lapwing_dgbtrf(m, n, kl, ku, ab, ldab, ipiv) bind(c, name="lapwing_dgbtrf")
      import
      integer(c_int), value :: m, n, kl, ku, ldab
      real(c_double), intent(inout) :: ab(ldab, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: lapwing_dgbtrf
    end function
    function lapwing_device_dgbtrf(m, n, kl, ku, ab, ldab, &
        ipiv) bind(c, name="lapwing_device_dgbtrf")
      import
      integer(c_int), value :: m, n, kl, ku, ldab
      type(c_ptr), value :: ab, ipiv
      integer(c_int) :: lapwing_device_dgbtrf
    end function
    function lapwing_cgbtrf(m, n, kl, ku, ab, ldab, ipiv) bind(c, name="lapwing_cgbtrf")
      import
      integer(c_int), value :: m, n, kl, ku, ldab
      complex(c_float_complex), intent(inout) :: ab(ldab, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: lapwing_cgbtrf
    end function
    function lapwing_device_cgbtrf(m, n, kl, ku, ab, ldab, &
        ipiv) bind(c, name="lapwing_device_cgbtrf")
      import
      integer(c_int), value :: m, n, kl, ku, ldab
      type(c_ptr), value :: ab, ipiv
      integer(c_int) :: lapwing_device_cgbtrf
    end function
    function lapwing_zgbtrf(m, n, kl, ku, ab, ldab, ipiv) bind(c, name="lapwing_zgbtrf")
      import
      integer(c_int), value :: m, n, kl, ku, ldab
      complex(c_double_complex), intent(inout) :: ab(ldab, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: lapwing_zgbtrf
    end function
    function lapwing_device_zgbtrf(m, n, kl, ku, ab, ldab, &
        ipiv) bind(c, name="lapwing_device_zgbtrf")
      import
      integer(c_int), value :: m, n, kl, ku, ldab
      type(c_ptr), value :: ab, ipiv
      integer(c_int) :: lapwing_device_zgbtrf
    end function
    function c_lapwing_sgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, &
        ldb) bind(c, name="lapwing_sgbtrs")
      import
      integer(c_int), value :: n, kl, ku, nrhs, ldab, ldb
      integer(c_signed_char), value :: trans
      real(c_float), intent(in) :: ab(ldab, *)
      integer(c_int), intent(in) :: ipiv(*)
      real(c_float), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_sgbtrs
    end function
    function c_lapwing_device_sgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, &
        ldb) bind(c, name="lapwing_device_sgbtrs")
      import
      integer(c_int), value :: n, kl, ku, nrhs, ldab, ldb
      integer(c_signed_char), value :: trans
      type(c_ptr), value :: ab, ipiv, b
      integer(c_int) :: c_lapwing_device_sgbtrs
    end function
    function c_lapwing_dgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, &
        ldb) bind(c, name="lapwing_dgbtrs")
      import
      integer(c_int), value :: n, kl, ku, nrhs, ldab, ldb
      integer(c_signed_char), value :: trans
      real(c_double), intent(in) :: ab(ldab, *)
      integer(c_int), intent(in) :: ipiv(*)
      real(c_double), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_dgbtrs
    end function
    function c_lapwing_device_dgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, &
        ldb) bind(c, name="lapwing_device_dgbtrs")
      import
      integer(c_int), value :: n, kl, ku, nrhs, ldab, ldb
      integer(c_signed_char), value :: trans
      type(c_ptr), value :: ab, ipiv, b
      integer(c_int) :: c_lapwing_device_dgbtrs
    end function
    function c_lapwing_cgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, &
        ldb) bind(c, name="lapwing_cgbtrs")
      import
      integer(c_int), value :: n, kl, ku, nrhs, ldab, ldb
      integer(c_signed_char), value :: trans
      complex(c_float_complex), intent(in) :: ab(ldab, *)
      integer(c_int), intent(in) :: ipiv(*)
      complex(c_float_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_cgbtrs
    end function
    function c_lapwing_device_cgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, &
        ldb) bind(c, name="lapwing_device_cgbtrs")
      import
      integer(c_int), value :: n, kl, ku, nrhs, ldab, ldb
      integer(c_signed_char), value :: trans
      type(c_ptr), value :: ab, ipiv, b
      integer(c_int) :: c_lapwing_device_cgbtrs
    end function
    function c_lapwing_zgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, &
        ldb) bind(c, name="lapwing_zgbtrs")
      import
      integer(c_int), value :: n, kl, ku, nrhs, ldab, ldb
      integer(c_signed_char), value :: trans
      complex(c_double_complex), intent(in) :: ab(ldab, *)
      integer(c_int), intent(in) :: ipiv(*)
      complex(c_double_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_zgbtrs
    end function
    function c_lapwing_device_zgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, &
        ldb) bind(c, name="lapwing_device_zgbtrs")
      import
      integer(c_int), value :: n, kl, ku, nrhs, ldab, ldb
      integer(c_signed_char), value :: trans
      type(c_ptr), value :: ab, ipiv, b
      integer(c_int) :: c_lapwing_device_zgbtrs
    end function
    function lapwing_sgbsv(n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb) bind(c, name="lapwing_sgbsv")
      import
      integer(c_int), value :: n, kl, ku, nrhs, ldab, ldb
      real(c_float), intent(inout) :: ab(ldab, *), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: lapwing_sgbsv
    end function
    function lapwing_device_sgbsv(n, kl, ku, nrhs, ab, ldab, ipiv, b, &
        ldb) bind(c, name="lapwing_device_sgbsv")
      import
      integer(c_int), value :: n, kl, ku, nrhs, ldab, ldb
      type(c_ptr), value :: ab, ipiv, b
      integer(c_int) :: lapwing_device_sgbsv
    end function
    function lapwing_dgbsv(n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb) bind(c, name="lapwing_dgbsv")
      import
      integer(c_int), value :: n, kl, ku, nrhs, ldab, ldb
      real(c_double), intent(inout) :: ab(ldab, *), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: lapwing_dgbsv
    end function
    function lapwing_device_dgbsv(n, kl, ku, nrhs, ab, ldab, ipiv, b, &
        ldb) bind(c, name="lapwing_device_dgbsv")
      import
      integer(c_int), value :: n, kl, ku, nrhs, ldab, ldb
      type(c_ptr), value :: ab, ipiv, b
      integer(c_int) :: lapwing_device_dgbsv
    end function
    function lapwing_cgbsv(n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb) bind(c, name="lapwing_cgbsv")
      import
      integer(c_int), value :: n, kl, ku, nrhs, ldab, ldb
      complex(c_float_complex), intent(inout) :: ab(ldab, *), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: lapwing_cgbsv
    end function
    function lapwing_device_cgbsv(n, kl, ku, nrhs, ab, ldab, ipiv, b, &
        ldb) bind(c, name="lapwing_device_cgbsv")
      import
      integer(c_int), value :: n, kl, ku, nrhs, ldab, ldb
      type(c_ptr), value :: ab, ipiv, b
      integer(c_int) :: lapwing_device_cgbsv
    end function
    function lapwing_zgbsv(n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb) bind(c, name="lapwing_zgbsv")
      import
      integer(c_int), value :: n, kl, ku, nrhs, ldab, ldb
      complex(c_double_complex), intent(inout) :: ab(ldab, *), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: lapwing_zgbsv
    end function
    function lapwing_device_zgbsv(n, kl, ku, nrhs, ab, ldab, ipiv, b, &
        ldb) bind(c, name="lapwing_device_zgbsv")
      import
      integer(c_int), value :: n, kl, ku, nrhs, ldab, ldb
      type(c_ptr), value :: ab, ipiv, b
      integer(c_int) :: lapwing_device_zgbsv
    end function
    function c_lapwing_spbtrf(uplo, n, kd, ab, ldab) bind(c, name="lapwing_spbtrf")
      import
      integer(c_int), value :: n, kd, ldab
      integer(c_signed_char), value :: uplo
      real(c_float), intent(inout) :: ab(ldab, *)
      integer(c_int) :: c_lapwing_spbtrf
    end function
    function c_lapwing_device_spbtrf(uplo, n, kd, ab, ldab) bind(c, name="lapwing_device_spbtrf")
      import
      integer(c_int), value :: n, kd, ldab
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ab
      integer(c_int) :: c_lapwing_device_spbtrf
    end function
    function c_lapwing_dpbtrf(uplo, n, kd, ab, ldab) bind(c, name="lapwing_dpbtrf")
      import
      integer(c_int), value :: n, kd, ldab
      integer(c_signed_char), value :: uplo
      real(c_double), intent(inout) :: ab(ldab, *)
      integer(c_int) :: c_lapwing_dpbtrf
    end function
    function c_lapwing_device_dpbtrf(uplo, n, kd, ab, ldab) bind(c, name="lapwing_device_dpbtrf")
      import
      integer(c_int), value :: n, kd, ldab
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ab
      integer(c_int) :: c_lapwing_device_dpbtrf
    end function
    function c_lapwing_cpbtrf(uplo, n, kd, ab, ldab) bind(c, name="lapwing_cpbtrf")
      import
      integer(c_int), value :: n, kd, ldab
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(inout) :: ab(ldab, *)
      integer(c_int) :: c_lapwing_cpbtrf
    end function
    function c_lapwing_device_cpbtrf(uplo, n, kd, ab, ldab) bind(c, name="lapwing_device_cpbtrf")
      import
      integer(c_int), value :: n, kd, ldab
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ab
      integer(c_int) :: c_lapwing_device_cpbtrf
    end function
    function c_lapwing_zpbtrf(uplo, n, kd, ab, ldab) bind(c, name="lapwing_zpbtrf")
      import
      integer(c_int), value :: n, kd, ldab
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: ab(ldab, *)
      integer(c_int) :: c_lapwing_zpbtrf
    end function
    function c_lapwing_device_zpbtrf(uplo, n, kd, ab, ldab) bind(c, name="lapwing_device_zpbtrf")
      import
      integer(c_int), value :: n, kd, ldab
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ab
      integer(c_int) :: c_lapwing_device_zpbtrf
    end function
    function c_lapwing_spbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb) bind(c, name="lapwing_spbtrs")
      import
      integer(c_int), value :: n, kd, nrhs, ldab, ldb
      integer(c_signed_char), value :: uplo
      real(c_float), intent(in) :: ab(ldab, *)
      real(c_float), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_spbtrs
    end function
    function c_lapwing_device_spbtrs(uplo, n, kd, nrhs, ab, ldab, b, &
        ldb) bind(c, name="lapwing_device_spbtrs")
      import
      integer(c_int), value :: n, kd, nrhs, ldab, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ab, b
      integer(c_int) :: c_lapwing_device_spbtrs
    end function
    function c_lapwing_dpbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb) bind(c, name="lapwing_dpbtrs")
      import
      integer(c_int), value :: n, kd, nrhs, ldab, ldb
      integer(c_signed_char), value :: uplo
      real(c_double), intent(in) :: ab(ldab, *)
      real(c_double), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_dpbtrs
    end function
    function c_lapwing_device_dpbtrs(uplo, n, kd, nrhs, ab, ldab, b, &
        ldb) bind(c, name="lapwing_device_dpbtrs")
      import
      integer(c_int), value :: n, kd, nrhs, ldab, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ab, b
      integer(c_int) :: c_lapwing_device_dpbtrs
    end function
    function c_lapwing_cpbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb) bind(c, name="lapwing_cpbtrs")
      import
      integer(c_int), value :: n, kd, nrhs, ldab, ldb
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(in) :: ab(ldab, *)
      complex(c_float_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_cpbtrs
    end function
    function c_lapwing_device_cpbtrs(uplo, n, kd, nrhs, ab, ldab, b, &
        ldb) bind(c, name="lapwing_device_cpbtrs")
      import
      integer(c_int), value :: n, kd, nrhs, ldab, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ab, b
      integer(c_int) :: c_lapwing_device_cpbtrs
    end function
    function c_lapwing_zpbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb) bind(c, name="lapwing_zpbtrs")
      import
      integer(c_int), value :: n, kd, nrhs, ldab, ldb
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(in) :: ab(ldab, *)
      complex(c_double_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_zpbtrs
    end function
    function c_lapwing_device_zpbtrs(uplo, n, kd, nrhs, ab, ldab, b, &
        ldb) bind(c, name="lapwing_device_zpbtrs")
      import
      integer(c_int), value :: n, kd, nrhs, ldab, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ab, b
      integer(c_int) :: c_lapwing_device_zpbtrs
    end function
    function c_lapwing_spbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb) bind(c, name="lapwing_spbsv")
      import
      integer(c_int), value :: n, kd, nrhs, ldab, ldb
      integer(c_signed_char), value :: uplo
      real(c_float), intent(inout) :: ab(ldab, *), b(ldb, *)
      integer(c_int) :: c_lapwing_spbsv
    end function
    function c_lapwing_device_spbsv(uplo, n, kd, nrhs, ab, ldab, b, &
        ldb) bind(c, name="lapwing_device_spbsv")
      import
      integer(c_int), value :: n, kd, nrhs, ldab, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ab, b
      integer(c_int) :: c_lapwing_device_spbsv
    end function
    function c_lapwing_dpbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb) bind(c, name="lapwing_dpbsv")
      import
      integer(c_int), value :: n, kd, nrhs, ldab, ldb
      integer(c_signed_char), value :: uplo
      real(c_double), intent(inout) :: ab(ldab, *), b(ldb, *)
      integer(c_int) :: c_lapwing_dpbsv
    end function
    function c_lapwing_device_dpbsv(uplo, n, kd, nrhs, ab, ldab, b, &
        ldb) bind(c, name="lapwing_device_dpbsv")
      import
      integer(c_int), value :: n, kd, nrhs, ldab, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ab, b
      integer(c_int) :: c_lapwing_device_dpbsv
    end function
    function c_lapwing_cpbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb) bind(c, name="lapwing_cpbsv")
      import
      integer(c_int), value :: n, kd, nrhs, ldab, ldb
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(inout) :: ab(ldab, *), b(ldb, *)
      integer(c_int) :: c_lapwing_cpbsv
    end function
    function c_lapwing_device_cpbsv(uplo, n, kd, nrhs, ab, ldab, b, &
        ldb) bind(c, name="lapwing_device_cpbsv")
      import
      integer(c_int), value :: n, kd, nrhs, ldab, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ab, b
      integer(c_int) :: c_lapwing_device_cpbsv
    end function
    function c_lapwing_zpbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb) bind(c, name="lapwing_zpbsv")
      import
      integer(c_int), value :: n, kd, nrhs, ldab, ldb
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: ab(ldab, *), b(ldb, *)
      integer(c_int) :: c_lapwing_zpbsv
    end function
    function c_lapwing_device_zpbsv(uplo, n, kd, nrhs, ab, ldab, b, &
        ldb) bind(c, name="lapwing_device_zpbsv")
      import
      integer(c_int), value :: n, kd, nrhs, ldab, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ab, b
      integer(c_int) :: c_lapwing_device_zpbsv
    end function
    function c_lapwing_spptrf(uplo, n, ap) bind(c, name="lapwing_spptrf")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      real(c_float), intent(inout) :: ap(*)
      integer(c_int) :: c_lapwing_spptrf
    end function
    function c_lapwing_device_spptrf(uplo, n, ap) bind(c, name="lapwing_device_spptrf")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap
      integer(c_int) :: c_lapwing_device_spptrf
    end function
    function c_lapwing_dpptrf(uplo, n, ap) bind(c, name="lapwing_dpptrf")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      real(c_double), intent(inout) :: ap(*)
      integer(c_int) :: c_lapwing_dpptrf
    end function
    function c_lapwing_device_dpptrf(uplo, n, ap) bind(c, name="lapwing_device_dpptrf")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap
      integer(c_int) :: c_lapwing_device_dpptrf
    end function
    function c_lapwing_cpptrf(uplo, n, ap) bind(c, name="lapwing_cpptrf")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(inout) :: ap(*)
      integer(c_int) :: c_lapwing_cpptrf
    end function
    function c_lapwing_device_cpptrf(uplo, n, ap) bind(c, name="lapwing_device_cpptrf")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap
      integer(c_int) :: c_lapwing_device_cpptrf
    end function
    function c_lapwing_zpptrf(uplo, n, ap) bind(c, name="lapwing_zpptrf")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: ap(*)
      integer(c_int) :: c_lapwing_zpptrf
    end function
    function c_lapwing_device_zpptrf(uplo, n, ap) bind(c, name="lapwing_device_zpptrf")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap
      integer(c_int) :: c_lapwing_device_zpptrf
    end function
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
    function c_lapwing_sgecon(norm, n, a, lda, anorm, rcond) bind(c, name="lapwing_sgecon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm
      real(c_float), intent(in) :: a(lda, *)
      real(c_float), value :: anorm
      real(c_float), intent(inout) :: rcond
      integer(c_int) :: c_lapwing_sgecon
    end function
    function c_lapwing_device_sgecon(norm, n, a, lda, anorm, &
        rcond) bind(c, name="lapwing_device_sgecon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm
      type(c_ptr), value :: a, rcond
      real(c_float), value :: anorm
      integer(c_int) :: c_lapwing_device_sgecon
    end function
    function c_lapwing_dgecon(norm, n, a, lda, anorm, rcond) bind(c, name="lapwing_dgecon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm
      real(c_double), intent(in) :: a(lda, *)
      real(c_double), value :: anorm
      real(c_double), intent(inout) :: rcond
      integer(c_int) :: c_lapwing_dgecon
    end function
    function c_lapwing_device_dgecon(norm, n, a, lda, anorm, &
        rcond) bind(c, name="lapwing_device_dgecon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm
      type(c_ptr), value :: a, rcond
      real(c_double), value :: anorm
      integer(c_int) :: c_lapwing_device_dgecon
    end function
    function c_lapwing_cgecon(norm, n, a, lda, anorm, rcond) bind(c, name="lapwing_cgecon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm
      complex(c_float_complex), intent(in) :: a(lda, *)
      real(c_float), value :: anorm
      real(c_float), intent(inout) :: rcond
      integer(c_int) :: c_lapwing_cgecon
    end function
    function c_lapwing_device_cgecon(norm, n, a, lda, anorm, &
        rcond) bind(c, name="lapwing_device_cgecon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm
      type(c_ptr), value :: a, rcond
      real(c_float), value :: anorm
      integer(c_int) :: c_lapwing_device_cgecon
    end function
    function c_lapwing_zgecon(norm, n, a, lda, anorm, rcond) bind(c, name="lapwing_zgecon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm
      complex(c_double_complex), intent(in) :: a(lda, *)
      real(c_double), value :: anorm
      real(c_double), intent(inout) :: rcond
      integer(c_int) :: c_lapwing_zgecon
    end function
    function c_lapwing_device_zgecon(norm, n, a, lda, anorm, &
        rcond) bind(c, name="lapwing_device_zgecon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm
      type(c_ptr), value :: a, rcond
      real(c_double), value :: anorm
      integer(c_int) :: c_lapwing_device_zgecon
    end function
    function c_lapwing_spocon(uplo, n, a, lda, anorm, rcond) bind(c, name="lapwing_spocon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      real(c_float), intent(in) :: a(lda, *)
      real(c_float), value :: anorm
      real(c_float), intent(inout) :: rcond
      integer(c_int) :: c_lapwing_spocon
    end function
    function c_lapwing_device_spocon(uplo, n, a, lda, anorm, &
        rcond) bind(c, name="lapwing_device_spocon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, rcond
      real(c_float), value :: anorm
      integer(c_int) :: c_lapwing_device_spocon
    end function
    function c_lapwing_dpocon(uplo, n, a, lda, anorm, rcond) bind(c, name="lapwing_dpocon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      real(c_double), intent(in) :: a(lda, *)
      real(c_double), value :: anorm
      real(c_double), intent(inout) :: rcond
      integer(c_int) :: c_lapwing_dpocon
    end function
    function c_lapwing_device_dpocon(uplo, n, a, lda, anorm, &
        rcond) bind(c, name="lapwing_device_dpocon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, rcond
      real(c_double), value :: anorm
      integer(c_int) :: c_lapwing_device_dpocon
    end function
    function c_lapwing_cpocon(uplo, n, a, lda, anorm, rcond) bind(c, name="lapwing_cpocon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(in) :: a(lda, *)
      real(c_float), value :: anorm
      real(c_float), intent(inout) :: rcond
      integer(c_int) :: c_lapwing_cpocon
    end function
    function c_lapwing_device_cpocon(uplo, n, a, lda, anorm, &
        rcond) bind(c, name="lapwing_device_cpocon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, rcond
      real(c_float), value :: anorm
      integer(c_int) :: c_lapwing_device_cpocon
    end function
    function c_lapwing_zpocon(uplo, n, a, lda, anorm, rcond) bind(c, name="lapwing_zpocon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(in) :: a(lda, *)
      real(c_double), value :: anorm
      real(c_double), intent(inout) :: rcond
      integer(c_int) :: c_lapwing_zpocon
    end function
    function c_lapwing_device_zpocon(uplo, n, a, lda, anorm, &
        rcond) bind(c, name="lapwing_device_zpocon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, rcond
      real(c_double), value :: anorm
      integer(c_int) :: c_lapwing_device_zpocon
    end function
    function c_lapwing_strcon(norm, uplo, diag, n, a, lda, rcond) bind(c, name="lapwing_strcon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm, uplo, diag
      real(c_float), intent(in) :: a(lda, *)
      real(c_float), intent(inout) :: rcond
      integer(c_int) :: c_lapwing_strcon
    end function
    function c_lapwing_device_strcon(norm, uplo, diag, n, a, lda, &
        rcond) bind(c, name="lapwing_device_strcon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm, uplo, diag
      type(c_ptr), value :: a, rcond
      integer(c_int) :: c_lapwing_device_strcon
    end function
    function c_lapwing_dtrcon(norm, uplo, diag, n, a, lda, rcond) bind(c, name="lapwing_dtrcon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm, uplo, diag
      real(c_double), intent(in) :: a(lda, *)
      real(c_double), intent(inout) :: rcond
      integer(c_int) :: c_lapwing_dtrcon
    end function
    function c_lapwing_device_dtrcon(norm, uplo, diag, n, a, lda, &
        rcond) bind(c, name="lapwing_device_dtrcon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm, uplo, diag
      type(c_ptr), value :: a, rcond
      integer(c_int) :: c_lapwing_device_dtrcon
    end function
    function c_lapwing_ctrcon(norm, uplo, diag, n, a, lda, rcond) bind(c, name="lapwing_ctrcon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm, uplo, diag
      complex(c_float_complex), intent(in) :: a(lda, *)
      real(c_float), intent(inout) :: rcond
      integer(c_int) :: c_lapwing_ctrcon
    end function
    function c_lapwing_device_ctrcon(norm, uplo, diag, n, a, lda, &
        rcond) bind(c, name="lapwing_device_ctrcon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm, uplo, diag
      type(c_ptr), value :: a, rcond
      integer(c_int) :: c_lapwing_device_ctrcon
    end function
    function c_lapwing_ztrcon(norm, uplo, diag, n, a, lda, rcond) bind(c, name="lapwing_ztrcon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm, uplo, diag
      complex(c_double_complex), intent(in) :: a(lda, *)
      real(c_double), intent(inout) :: rcond
      integer(c_int) :: c_lapwing_ztrcon
    end function
    function c_lapwing_device_ztrcon(norm, uplo, diag, n, a, lda, &
        rcond) bind(c, name="lapwing_device_ztrcon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm, uplo, diag
      type(c_ptr), value :: a, rcond
      integer(c_int) :: c_lapwing_device_ztrcon
    end function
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
    function lapwing_sgetrf(m, n, a, lda, ipiv) bind(c, name="lapwing_sgetrf")
      import
      integer(c_int), value :: m, n, lda
      real(c_float), intent(inout) :: a(lda, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: lapwing_sgetrf
    end function
    function lapwing_device_sgetrf(m, n, a, lda, ipiv) bind(c, name="lapwing_device_sgetrf")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: lapwing_device_sgetrf
    end function
    function lapwing_dgetrf(m, n, a, lda, ipiv) bind(c, name="lapwing_dgetrf")
      import
      integer(c_int), value :: m, n, lda
      real(c_double), intent(inout) :: a(lda, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: lapwing_dgetrf
    end function
    function lapwing_device_dgetrf(m, n, a, lda, ipiv) bind(c, name="lapwing_device_dgetrf")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: lapwing_device_dgetrf
    end function
    function lapwing_cgetrf(m, n, a, lda, ipiv) bind(c, name="lapwing_cgetrf")
      import
      integer(c_int), value :: m, n, lda
      complex(c_float_complex), intent(inout) :: a(lda, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: lapwing_cgetrf
    end function
    function lapwing_device_cgetrf(m, n, a, lda, ipiv) bind(c, name="lapwing_device_cgetrf")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: lapwing_device_cgetrf
    end function
    function lapwing_zgetrf(m, n, a, lda, ipiv) bind(c, name="lapwing_zgetrf")
      import
      integer(c_int), value :: m, n, lda
      complex(c_double_complex), intent(inout) :: a(lda, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: lapwing_zgetrf
    end function
    function lapwing_device_zgetrf(m, n, a, lda, ipiv) bind(c, name="lapwing_device_zgetrf")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: lapwing_device_zgetrf
    end function
    function c_lapwing_sgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb) bind(c, name="lapwing_sgetrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      real(c_float), intent(in) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      real(c_float), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_sgetrs
    end function
    function c_lapwing_device_sgetrs(trans, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_device_sgetrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      type(c_ptr), value :: a, ipiv, b
      integer(c_int) :: c_lapwing_device_sgetrs
    end function
    function c_lapwing_dgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb) bind(c, name="lapwing_dgetrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      real(c_double), intent(in) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      real(c_double), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_dgetrs
    end function
    function c_lapwing_device_dgetrs(trans, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_device_dgetrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      type(c_ptr), value :: a, ipiv, b
      integer(c_int) :: c_lapwing_device_dgetrs
    end function
    function c_lapwing_cgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb) bind(c, name="lapwing_cgetrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      complex(c_float_complex), intent(in) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      complex(c_float_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_cgetrs
    end function
    function c_lapwing_device_cgetrs(trans, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_device_cgetrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      type(c_ptr), value :: a, ipiv, b
      integer(c_int) :: c_lapwing_device_cgetrs
    end function
    function c_lapwing_zgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb) bind(c, name="lapwing_zgetrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      complex(c_double_complex), intent(in) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      complex(c_double_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_zgetrs
    end function
    function c_lapwing_device_zgetrs(trans, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_device_zgetrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      type(c_ptr), value :: a, ipiv, b
      integer(c_int) :: c_lapwing_device_zgetrs
    end function
    function lapwing_sgesv(n, nrhs, a, lda, ipiv, b, ldb) bind(c, name="lapwing_sgesv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      real(c_float), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: lapwing_sgesv
    end function
    function lapwing_device_sgesv(n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_device_sgesv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      type(c_ptr), value :: a, ipiv, b
      integer(c_int) :: lapwing_device_sgesv
    end function
    function lapwing_dgesv(n, nrhs, a, lda, ipiv, b, ldb) bind(c, name="lapwing_dgesv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      real(c_double), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: lapwing_dgesv
    end function
    function lapwing_device_dgesv(n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_device_dgesv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      type(c_ptr), value :: a, ipiv, b
      integer(c_int) :: lapwing_device_dgesv
    end function
    function lapwing_cgesv(n, nrhs, a, lda, ipiv, b, ldb) bind(c, name="lapwing_cgesv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: lapwing_cgesv
    end function
    function lapwing_device_cgesv(n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_device_cgesv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      type(c_ptr), value :: a, ipiv, b
      integer(c_int) :: lapwing_device_cgesv
    end function
    function lapwing_zgesv(n, nrhs, a, lda, ipiv, b, ldb) bind(c, name="lapwing_zgesv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: lapwing_zgesv
    end function
    function lapwing_device_zgesv(n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_device_zgesv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      type(c_ptr), value :: a, ipiv, b
      integer(c_int) :: lapwing_device_zgesv
    end function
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
    function lapwing_slargv(n, x, incx, y, incy, c, incc) bind(c, name="lapwing_slargv")
      import
      integer(c_int), value :: n, incx, incy, incc
      real(c_float), intent(inout) :: x(*), y(*), c(*)
      integer(c_int) :: lapwing_slargv
    end function
    function lapwing_device_slargv(n, x, incx, y, incy, c, &
        incc) bind(c, name="lapwing_device_slargv")
      import
      integer(c_int), value :: n, incx, incy, incc
      type(c_ptr), value :: x, y, c
      integer(c_int) :: lapwing_device_slargv
    end function
    function lapwing_dlargv(n, x, incx, y, incy, c, incc) bind(c, name="lapwing_dlargv")
      import
      integer(c_int), value :: n, incx, incy, incc
      real(c_double), intent(inout) :: x(*), y(*), c(*)
      integer(c_int) :: lapwing_dlargv
    end function
    function lapwing_device_dlargv(n, x, incx, y, incy, c, &
        incc) bind(c, name="lapwing_device_dlargv")
      import
      integer(c_int), value :: n, incx, incy, incc
      type(c_ptr), value :: x, y, c
      integer(c_int) :: lapwing_device_dlargv
    end function
    function lapwing_clargv(n, x, incx, y, incy, c, incc) bind(c, name="lapwing_clargv")
      import
      integer(c_int), value :: n, incx, incy, incc
      complex(c_float_complex), intent(inout) :: x(*), y(*)
      real(c_float), intent(inout) :: c(*)
      integer(c_int) :: lapwing_clargv
    end function
    function lapwing_device_clargv(n, x, incx, y, incy, c, &
        incc) bind(c, name="lapwing_device_clargv")
      import
      integer(c_int), value :: n, incx, incy, incc
      type(c_ptr), value :: x, y, c
      integer(c_int) :: lapwing_device_clargv
    end function
    function lapwing_zlargv(n, x, incx, y, incy, c, incc) bind(c, name="lapwing_zlargv")
      import
      integer(c_int), value :: n, incx, incy, incc
      complex(c_double_complex), intent(inout) :: x(*), y(*)
      real(c_double), intent(inout) :: c(*)
      integer(c_int) :: lapwing_zlargv
    end function
    function lapwing_device_zlargv(n, x, incx, y, incy, c, &
        incc) bind(c, name="lapwing_device_zlargv")
      import
      integer(c_int), value :: n, incx, incy, incc
      type(c_ptr), value :: x, y, c
      integer(c_int) :: lapwing_device_zlargv
    end function
    function lapwing_slartv(n, x, incx, y, incy, c, s, incc) bind(c, name="lapwing_slartv")
      import
      integer(c_int), value :: n, incx, incy, incc
      real(c_float), intent(inout) :: x(*), y(*)
      real(c_float), intent(in) :: c(*), s(*)
      integer(c_int) :: lapwing_slartv
    end function
    function lapwing_device_slartv(n, x, incx, y, incy, c, s, &
        incc) bind(c, name="lapwing_device_slartv")
      import
      integer(c_int), value :: n, incx, incy, incc
      type(c_ptr), value :: x, y, c, s
      integer(c_int) :: lapwing_device_slartv
    end function
    function lapwing_dlartv(n, x, incx, y, incy, c, s, incc) bind(c, name="lapwing_dlartv")
      import
      integer(c_int), value :: n, incx, incy, incc
      real(c_double), intent(inout) :: x(*), y(*)
      real(c_double), intent(in) :: c(*), s(*)
      integer(c_int) :: lapwing_dlartv
    end function
    function lapwing_device_dlartv(n, x, incx, y, incy, c, s, &
        incc) bind(c, name="lapwing_device_dlartv")
      import
      integer(c_int), value :: n, incx, incy, incc
      type(c_ptr), value :: x, y, c, s
      integer(c_int) :: lapwing_device_dlartv
    end function
    function lapwing_clartv(n, x, incx, y, incy, c, s, incc) bind(c, name="lapwing_clartv")
      import
      integer(c_int), value :: n, incx, incy, incc
      complex(c_float_complex), intent(inout) :: x(*), y(*)
      real(c_float), intent(in) :: c(*)
      complex(c_float_complex), intent(in) :: s(*)
      integer(c_int) :: lapwing_clartv
    end function
    function lapwing_device_clartv(n, x, incx, y, incy, c, s, &
        incc) bind(c, name="lapwing_device_clartv")
      import
      integer(c_int), value :: n, incx, incy, incc
      type(c_ptr), value :: x, y, c, s
      integer(c_int) :: lapwing_device_clartv
    end function
    function lapwing_zlartv(n, x, incx, y, incy, c, s, incc) bind(c, name="lapwing_zlartv")
      import
      integer(c_int), value :: n, incx, incy, incc
      complex(c_double_complex), intent(inout) :: x(*), y(*)
      real(c_double), intent(in) :: c(*)
      complex(c_double_complex), intent(in) :: s(*)
      integer(c_int) :: lapwing_zlartv
    end function
    function lapwing_device_zlartv(n, x, incx, y, incy, c, s, &
        incc) bind(c, name="lapwing_device_zlartv")
      import
      integer(c_int), value :: n, incx, incy, incc
      type(c_ptr), value :: x, y, c, s
      integer(c_int) :: lapwing_device_zlartv
    end function
    function lapwing_slar2v(n, x, y, z, incx, c, s, incc) bind(c, name="lapwing_slar2v")
      import
      integer(c_int), value :: n, incx, incc
      real(c_float), intent(inout) :: x(*), y(*), z(*)
      real(c_float), intent(in) :: c(*), s(*)
      integer(c_int) :: lapwing_slar2v
    end function
    function lapwing_device_slar2v(n, x, y, z, incx, c, s, &
        incc) bind(c, name="lapwing_device_slar2v")
      import
      integer(c_int), value :: n, incx, incc
      type(c_ptr), value :: x, y, z, c, s
      integer(c_int) :: lapwing_device_slar2v
    end function
    function lapwing_dlar2v(n, x, y, z, incx, c, s, incc) bind(c, name="lapwing_dlar2v")
      import
      integer(c_int), value :: n, incx, incc
      real(c_double), intent(inout) :: x(*), y(*), z(*)
      real(c_double), intent(in) :: c(*), s(*)
      integer(c_int) :: lapwing_dlar2v
    end function
    function lapwing_device_dlar2v(n, x, y, z, incx, c, s, &
        incc) bind(c, name="lapwing_device_dlar2v")
      import
      integer(c_int), value :: n, incx, incc
      type(c_ptr), value :: x, y, z, c, s
      integer(c_int) :: lapwing_device_dlar2v
    end function
    function lapwing_clar2v(n, x, y, z, incx, c, s, incc) bind(c, name="lapwing_clar2v")
      import
      integer(c_int), value :: n, incx, incc
      complex(c_float_complex), intent(inout) :: x(*), y(*), z(*)
      real(c_float), intent(in) :: c(*)
      complex(c_float_complex), intent(in) :: s(*)
      integer(c_int) :: lapwing_clar2v
    end function
    function lapwing_device_clar2v(n, x, y, z, incx, c, s, &
        incc) bind(c, name="lapwing_device_clar2v")
      import
      integer(c_int), value :: n, incx, incc
      type(c_ptr), value :: x, y, z, c, s
      integer(c_int) :: lapwing_device_clar2v
    end function
    function lapwing_zlar2v(n, x, y, z, incx, c, s, incc) bind(c, name="lapwing_zlar2v")
      import
      integer(c_int), value :: n, incx, incc
      complex(c_double_complex), intent(inout) :: x(*), y(*), z(*)
      real(c_double), intent(in) :: c(*)
      complex(c_double_complex), intent(in) :: s(*)
      integer(c_int) :: lapwing_zlar2v
    end function
    function lapwing_device_zlar2v(n, x, y, z, incx, c, s, &
        incc) bind(c, name="lapwing_device_zlar2v")
      import
      integer(c_int), value :: n, incx, incc
      type(c_ptr), value :: x, y, z, c, s
      integer(c_int) :: lapwing_device_zlar2v
    end function
    function c_lapwing_slasr(side, pivot, direct, m, n, c, s, a, &
        lda) bind(c, name="lapwing_slasr")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: side, pivot, direct
      real(c_float), intent(in) :: c(*), s(*)
      real(c_float), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_slasr
    end function
    function c_lapwing_device_slasr(side, pivot, direct, m, n, c, s, a, &
        lda) bind(c, name="lapwing_device_slasr")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: side, pivot, direct
      type(c_ptr), value :: c, s, a
      integer(c_int) :: c_lapwing_device_slasr
    end function
    function c_lapwing_dlasr(side, pivot, direct, m, n, c, s, a, &
        lda) bind(c, name="lapwing_dlasr")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: side, pivot, direct
      real(c_double), intent(in) :: c(*), s(*)
      real(c_double), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_dlasr
    end function
    function c_lapwing_device_dlasr(side, pivot, direct, m, n, c, s, a, &
        lda) bind(c, name="lapwing_device_dlasr")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: side, pivot, direct
      type(c_ptr), value :: c, s, a
      integer(c_int) :: c_lapwing_device_dlasr
    end function
    function c_lapwing_clasr(side, pivot, direct, m, n, c, s, a, &
        lda) bind(c, name="lapwing_clasr")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: side, pivot, direct
      real(c_float), intent(in) :: c(*), s(*)
      complex(c_float_complex), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_clasr
    end function
    function c_lapwing_device_clasr(side, pivot, direct, m, n, c, s, a, &
        lda) bind(c, name="lapwing_device_clasr")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: side, pivot, direct
      type(c_ptr), value :: c, s, a
      integer(c_int) :: c_lapwing_device_clasr
    end function
    function c_lapwing_zlasr(side, pivot, direct, m, n, c, s, a, &
        lda) bind(c, name="lapwing_zlasr")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: side, pivot, direct
      real(c_double), intent(in) :: c(*), s(*)
      complex(c_double_complex), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_zlasr
    end function
    function c_lapwing_device_zlasr(side, pivot, direct, m, n, c, s, a, &
        lda) bind(c, name="lapwing_device_zlasr")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: side, pivot, direct
      type(c_ptr), value :: c, s, a
      integer(c_int) :: c_lapwing_device_zlasr
    end function
    function lapwing_sgeqrf(m, n, a, lda, tau) bind(c, name="lapwing_sgeqrf")
      import
      integer(c_int), value :: m, n, lda
      real(c_float), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_sgeqrf
    end function
    function lapwing_device_sgeqrf(m, n, a, lda, tau) bind(c, name="lapwing_device_sgeqrf")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_sgeqrf
    end function
    function lapwing_dgeqrf(m, n, a, lda, tau) bind(c, name="lapwing_dgeqrf")
      import
      integer(c_int), value :: m, n, lda
      real(c_double), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_dgeqrf
    end function
    function lapwing_device_dgeqrf(m, n, a, lda, tau) bind(c, name="lapwing_device_dgeqrf")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_dgeqrf
    end function
    function lapwing_cgeqrf(m, n, a, lda, tau) bind(c, name="lapwing_cgeqrf")
      import
      integer(c_int), value :: m, n, lda
      complex(c_float_complex), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_cgeqrf
    end function
    function lapwing_device_cgeqrf(m, n, a, lda, tau) bind(c, name="lapwing_device_cgeqrf")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_cgeqrf
    end function
    function lapwing_zgeqrf(m, n, a, lda, tau) bind(c, name="lapwing_zgeqrf")
      import
      integer(c_int), value :: m, n, lda
      complex(c_double_complex), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_zgeqrf
    end function
    function lapwing_device_zgeqrf(m, n, a, lda, tau) bind(c, name="lapwing_device_zgeqrf")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_zgeqrf
    end function
    function lapwing_sorgqr(m, n, k, a, lda, tau) bind(c, name="lapwing_sorgqr")
      import
      integer(c_int), value :: m, n, k, lda
      real(c_float), intent(inout) :: a(lda, *)
      real(c_float), intent(in) :: tau(*)
      integer(c_int) :: lapwing_sorgqr
    end function
    function lapwing_device_sorgqr(m, n, k, a, lda, tau) bind(c, name="lapwing_device_sorgqr")
      import
      integer(c_int), value :: m, n, k, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_sorgqr
    end function
    function lapwing_dorgqr(m, n, k, a, lda, tau) bind(c, name="lapwing_dorgqr")
      import
      integer(c_int), value :: m, n, k, lda
      real(c_double), intent(inout) :: a(lda, *)
      real(c_double), intent(in) :: tau(*)
      integer(c_int) :: lapwing_dorgqr
    end function
    function lapwing_device_dorgqr(m, n, k, a, lda, tau) bind(c, name="lapwing_device_dorgqr")
      import
      integer(c_int), value :: m, n, k, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_dorgqr
    end function
    function lapwing_cungqr(m, n, k, a, lda, tau) bind(c, name="lapwing_cungqr")
      import
      integer(c_int), value :: m, n, k, lda
      complex(c_float_complex), intent(inout) :: a(lda, *)
      complex(c_float_complex), intent(in) :: tau(*)
      integer(c_int) :: lapwing_cungqr
    end function
    function lapwing_device_cungqr(m, n, k, a, lda, tau) bind(c, name="lapwing_device_cungqr")
      import
      integer(c_int), value :: m, n, k, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_cungqr
    end function
    function lapwing_zungqr(m, n, k, a, lda, tau) bind(c, name="lapwing_zungqr")
      import
      integer(c_int), value :: m, n, k, lda
      complex(c_double_complex), intent(inout) :: a(lda, *)
      complex(c_double_complex), intent(in) :: tau(*)
      integer(c_int) :: lapwing_zungqr
    end function
    function lapwing_device_zungqr(m, n, k, a, lda, tau) bind(c, name="lapwing_device_zungqr")
      import
      integer(c_int), value :: m, n, k, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_zungqr
    end function
    function c_lapwing_sormqr(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_sormqr")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      real(c_float), intent(in) :: a(lda, *), tau(*)
      real(c_float), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_sormqr
    end function
    function c_lapwing_device_sormqr(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_sormqr")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_sormqr
    end function
    function c_lapwing_dormqr(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_dormqr")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      real(c_double), intent(in) :: a(lda, *), tau(*)
      real(c_double), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_dormqr
    end function
    function c_lapwing_device_dormqr(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_dormqr")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_dormqr
    end function
    function c_lapwing_cunmqr(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_cunmqr")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      complex(c_float_complex), intent(in) :: a(lda, *), tau(*)
      complex(c_float_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_cunmqr
    end function
    function c_lapwing_device_cunmqr(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_cunmqr")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_cunmqr
    end function
    function c_lapwing_zunmqr(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_zunmqr")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      complex(c_double_complex), intent(in) :: a(lda, *), tau(*)
      complex(c_double_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_zunmqr
    end function
    function c_lapwing_device_zunmqr(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_zunmqr")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_zunmqr
    end function
    function c_lapwing_sgels(trans, m, n, nrhs, a, lda, b, ldb) bind(c, name="lapwing_sgels")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      real(c_float), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int) :: c_lapwing_sgels
    end function
    function c_lapwing_device_sgels(trans, m, n, nrhs, a, lda, b, &
        ldb) bind(c, name="lapwing_device_sgels")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_sgels
    end function
    function c_lapwing_dgels(trans, m, n, nrhs, a, lda, b, ldb) bind(c, name="lapwing_dgels")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      real(c_double), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int) :: c_lapwing_dgels
    end function
    function c_lapwing_device_dgels(trans, m, n, nrhs, a, lda, b, &
        ldb) bind(c, name="lapwing_device_dgels")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_dgels
    end function
    function c_lapwing_cgels(trans, m, n, nrhs, a, lda, b, ldb) bind(c, name="lapwing_cgels")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int) :: c_lapwing_cgels
    end function
    function c_lapwing_device_cgels(trans, m, n, nrhs, a, lda, b, &
        ldb) bind(c, name="lapwing_device_cgels")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_cgels
    end function
    function c_lapwing_zgels(trans, m, n, nrhs, a, lda, b, ldb) bind(c, name="lapwing_zgels")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int) :: c_lapwing_zgels
    end function
    function c_lapwing_device_zgels(trans, m, n, nrhs, a, lda, b, &
        ldb) bind(c, name="lapwing_device_zgels")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_zgels
    end function
    function lapwing_sgelqf(m, n, a, lda, tau) bind(c, name="lapwing_sgelqf")
      import
      integer(c_int), value :: m, n, lda
      real(c_float), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_sgelqf
    end function
    function lapwing_device_sgelqf(m, n, a, lda, tau) bind(c, name="lapwing_device_sgelqf")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_sgelqf
    end function
    function lapwing_dgelqf(m, n, a, lda, tau) bind(c, name="lapwing_dgelqf")
      import
      integer(c_int), value :: m, n, lda
      real(c_double), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_dgelqf
    end function
    function lapwing_device_dgelqf(m, n, a, lda, tau) bind(c, name="lapwing_device_dgelqf")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_dgelqf
    end function
    function lapwing_cgelqf(m, n, a, lda, tau) bind(c, name="lapwing_cgelqf")
      import
      integer(c_int), value :: m, n, lda
      complex(c_float_complex), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_cgelqf
    end function
    function lapwing_device_cgelqf(m, n, a, lda, tau) bind(c, name="lapwing_device_cgelqf")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_cgelqf
    end function
    function lapwing_zgelqf(m, n, a, lda, tau) bind(c, name="lapwing_zgelqf")
      import
      integer(c_int), value :: m, n, lda
      complex(c_double_complex), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_zgelqf
    end function
    function lapwing_device_zgelqf(m, n, a, lda, tau) bind(c, name="lapwing_device_zgelqf")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_zgelqf
    end function
    function lapwing_sorglq(m, n, k, a, lda, tau) bind(c, name="lapwing_sorglq")
      import
      integer(c_int), value :: m, n, k, lda
      real(c_float), intent(inout) :: a(lda, *)
      real(c_float), intent(in) :: tau(*)
      integer(c_int) :: lapwing_sorglq
    end function
    function lapwing_device_sorglq(m, n, k, a, lda, tau) bind(c, name="lapwing_device_sorglq")
      import
      integer(c_int), value :: m, n, k, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_sorglq
    end function
    function lapwing_dorglq(m, n, k, a, lda, tau) bind(c, name="lapwing_dorglq")
      import
      integer(c_int), value :: m, n, k, lda
      real(c_double), intent(inout) :: a(lda, *)
      real(c_double), intent(in) :: tau(*)
      integer(c_int) :: lapwing_dorglq
    end function
    function lapwing_device_dorglq(m, n, k, a, lda, tau) bind(c, name="lapwing_device_dorglq")
      import
      integer(c_int), value :: m, n, k, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_dorglq
    end function
    function lapwing_cunglq(m, n, k, a, lda, tau) bind(c, name="lapwing_cunglq")
      import
      integer(c_int), value :: m, n, k, lda
      complex(c_float_complex), intent(inout) :: a(lda, *)
      complex(c_float_complex), intent(in) :: tau(*)
      integer(c_int) :: lapwing_cunglq
    end function
    function lapwing_device_cunglq(m, n, k, a, lda, tau) bind(c, name="lapwing_device_cunglq")
      import
      integer(c_int), value :: m, n, k, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_cunglq
    end function
    function lapwing_zunglq(m, n, k, a, lda, tau) bind(c, name="lapwing_zunglq")
      import
      integer(c_int), value :: m, n, k, lda
      complex(c_double_complex), intent(inout) :: a(lda, *)
      complex(c_double_complex), intent(in) :: tau(*)
      integer(c_int) :: lapwing_zunglq
    end function
    function lapwing_device_zunglq(m, n, k, a, lda, tau) bind(c, name="lapwing_device_zunglq")
      import
      integer(c_int), value :: m, n, k, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_zunglq
    end function
    function c_lapwing_sormlq(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_sormlq")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      real(c_float), intent(in) :: a(lda, *), tau(*)
      real(c_float), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_sormlq
    end function
    function c_lapwing_device_sormlq(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_sormlq")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_sormlq
    end function
    function c_lapwing_dormlq(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_dormlq")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      real(c_double), intent(in) :: a(lda, *), tau(*)
      real(c_double), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_dormlq
    end function
    function c_lapwing_device_dormlq(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_dormlq")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_dormlq
    end function
    function c_lapwing_cunmlq(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_cunmlq")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      complex(c_float_complex), intent(in) :: a(lda, *), tau(*)
      complex(c_float_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_cunmlq
    end function
    function c_lapwing_device_cunmlq(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_cunmlq")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_cunmlq
    end function
    function c_lapwing_zunmlq(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_zunmlq")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      complex(c_double_complex), intent(in) :: a(lda, *), tau(*)
      complex(c_double_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_zunmlq
    end function
    function c_lapwing_device_zunmlq(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_zunmlq")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_zunmlq
    end function
    function lapwing_sgeqlf(m, n, a, lda, tau) bind(c, name="lapwing_sgeqlf")
      import
      integer(c_int), value :: m, n, lda
      real(c_float), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_sgeqlf
    end function
    function lapwing_device_sgeqlf(m, n, a, lda, tau) bind(c, name="lapwing_device_sgeqlf")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_sgeqlf
    end function
    function lapwing_dgeqlf(m, n, a, lda, tau) bind(c, name="lapwing_dgeqlf")
      import
      integer(c_int), value :: m, n, lda
      real(c_double), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_dgeqlf
    end function
    function lapwing_device_dgeqlf(m, n, a, lda, tau) bind(c, name="lapwing_device_dgeqlf")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_dgeqlf
    end function
    function lapwing_cgeqlf(m, n, a, lda, tau) bind(c, name="lapwing_cgeqlf")
      import
      integer(c_int), value :: m, n, lda
      complex(c_float_complex), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_cgeqlf
    end function
    function lapwing_device_cgeqlf(m, n, a, lda, tau) bind(c, name="lapwing_device_cgeqlf")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_cgeqlf
    end function
    function lapwing_zgeqlf(m, n, a, lda, tau) bind(c, name="lapwing_zgeqlf")
      import
      integer(c_int), value :: m, n, lda
      complex(c_double_complex), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_zgeqlf
    end function
    function lapwing_device_zgeqlf(m, n, a, lda, tau) bind(c, name="lapwing_device_zgeqlf")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_zgeqlf
    end function
    function lapwing_sorgql(m, n, k, a, lda, tau) bind(c, name="lapwing_sorgql")
      import
      integer(c_int), value :: m, n, k, lda
      real(c_float), intent(inout) :: a(lda, *)
      real(c_float), intent(in) :: tau(*)
      integer(c_int) :: lapwing_sorgql
    end function
    function lapwing_device_sorgql(m, n, k, a, lda, tau) bind(c, name="lapwing_device_sorgql")
      import
      integer(c_int), value :: m, n, k, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_sorgql
    end function
    function lapwing_dorgql(m, n, k, a, lda, tau) bind(c, name="lapwing_dorgql")
      import
      integer(c_int), value :: m, n, k, lda
      real(c_double), intent(inout) :: a(lda, *)
      real(c_double), intent(in) :: tau(*)
      integer(c_int) :: lapwing_dorgql
    end function
    function lapwing_device_dorgql(m, n, k, a, lda, tau) bind(c, name="lapwing_device_dorgql")
      import
      integer(c_int), value :: m, n, k, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_dorgql
    end function
    function lapwing_cungql(m, n, k, a, lda, tau) bind(c, name="lapwing_cungql")
      import
      integer(c_int), value :: m, n, k, lda
      complex(c_float_complex), intent(inout) :: a(lda, *)
      complex(c_float_complex), intent(in) :: tau(*)
      integer(c_int) :: lapwing_cungql
    end function
    function lapwing_device_cungql(m, n, k, a, lda, tau) bind(c, name="lapwing_device_cungql")
      import
      integer(c_int), value :: m, n, k, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_cungql
    end function
    function lapwing_zungql(m, n, k, a, lda, tau) bind(c, name="lapwing_zungql")
      import
      integer(c_int), value :: m, n, k, lda
      complex(c_double_complex), intent(inout) :: a(lda, *)
      complex(c_double_complex), intent(in) :: tau(*)
      integer(c_int) :: lapwing_zungql
    end function
    function lapwing_device_zungql(m, n, k, a, lda, tau) bind(c, name="lapwing_device_zungql")
      import
      integer(c_int), value :: m, n, k, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_zungql
    end function
    function c_lapwing_sormql(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_sormql")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      real(c_float), intent(in) :: a(lda, *), tau(*)
      real(c_float), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_sormql
    end function
    function c_lapwing_device_sormql(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_sormql")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_sormql
    end function
    function c_lapwing_dormql(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_dormql")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      real(c_double), intent(in) :: a(lda, *), tau(*)
      real(c_double), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_dormql
    end function
    function c_lapwing_device_dormql(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_dormql")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_dormql
    end function
    function c_lapwing_cunmql(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_cunmql")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      complex(c_float_complex), intent(in) :: a(lda, *), tau(*)
      complex(c_float_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_cunmql
    end function
    function c_lapwing_device_cunmql(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_cunmql")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_cunmql
    end function
    function c_lapwing_zunmql(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_zunmql")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      complex(c_double_complex), intent(in) :: a(lda, *), tau(*)
      complex(c_double_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_zunmql
    end function
    function c_lapwing_device_zunmql(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_zunmql")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_zunmql
    end function
    function lapwing_sgerqf(m, n, a, lda, tau) bind(c, name="lapwing_sgerqf")
      import
      integer(c_int), value :: m, n, lda
      real(c_float), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_sgerqf
    end function
    function lapwing_device_sgerqf(m, n, a, lda, tau) bind(c, name="lapwing_device_sgerqf")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_sgerqf
    end function
    function lapwing_dgerqf(m, n, a, lda, tau) bind(c, name="lapwing_dgerqf")
      import
      integer(c_int), value :: m, n, lda
      real(c_double), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_dgerqf
    end function
    function lapwing_device_dgerqf(m, n, a, lda, tau) bind(c, name="lapwing_device_dgerqf")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_dgerqf
    end function
    function lapwing_cgerqf(m, n, a, lda, tau) bind(c, name="lapwing_cgerqf")
      import
      integer(c_int), value :: m, n, lda
      complex(c_float_complex), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_cgerqf
    end function
    function lapwing_device_cgerqf(m, n, a, lda, tau) bind(c, name="lapwing_device_cgerqf")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_cgerqf
    end function
    function lapwing_zgerqf(m, n, a, lda, tau) bind(c, name="lapwing_zgerqf")
      import
      integer(c_int), value :: m, n, lda
      complex(c_double_complex), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_zgerqf
    end function
    function lapwing_device_zgerqf(m, n, a, lda, tau) bind(c, name="lapwing_device_zgerqf")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_zgerqf
    end function
    function lapwing_sorgrq(m, n, k, a, lda, tau) bind(c, name="lapwing_sorgrq")
      import
      integer(c_int), value :: m, n, k, lda
      real(c_float), intent(inout) :: a(lda, *)
      real(c_float), intent(in) :: tau(*)
      integer(c_int) :: lapwing_sorgrq
    end function
    function lapwing_device_sorgrq(m, n, k, a, lda, tau) bind(c, name="lapwing_device_sorgrq")
      import
      integer(c_int), value :: m, n, k, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_sorgrq
    end function
    function lapwing_dorgrq(m, n, k, a, lda, tau) bind(c, name="lapwing_dorgrq")
      import
      integer(c_int), value :: m, n, k, lda
      real(c_double), intent(inout) :: a(lda, *)
      real(c_double), intent(in) :: tau(*)
      integer(c_int) :: lapwing_dorgrq
    end function
    function lapwing_device_dorgrq(m, n, k, a, lda, tau) bind(c, name="lapwing_device_dorgrq")
      import
      integer(c_int), value :: m, n, k, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_dorgrq
    end function
    function lapwing_cungrq(m, n, k, a, lda, tau) bind(c, name="lapwing_cungrq")
      import
      integer(c_int), value :: m, n, k, lda
      complex(c_float_complex), intent(inout) :: a(lda, *)
      complex(c_float_complex), intent(in) :: tau(*)
      integer(c_int) :: lapwing_cungrq
    end function
    function lapwing_device_cungrq(m, n, k, a, lda, tau) bind(c, name="lapwing_device_cungrq")
      import
      integer(c_int), value :: m, n, k, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_cungrq
    end function
    function lapwing_zungrq(m, n, k, a, lda, tau) bind(c, name="lapwing_zungrq")
      import
      integer(c_int), value :: m, n, k, lda
      complex(c_double_complex), intent(inout) :: a(lda, *)
      complex(c_double_complex), intent(in) :: tau(*)
      integer(c_int) :: lapwing_zungrq
    end function
    function lapwing_device_zungrq(m, n, k, a, lda, tau) bind(c, name="lapwing_device_zungrq")
      import
      integer(c_int), value :: m, n, k, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_zungrq
    end function
    function c_lapwing_sormrq(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_sormrq")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      real(c_float), intent(in) :: a(lda, *), tau(*)
      real(c_float), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_sormrq
    end function
    function c_lapwing_device_sormrq(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_sormrq")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_sormrq
    end function
    function c_lapwing_dormrq(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_dormrq")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      real(c_double), intent(in) :: a(lda, *), tau(*)
      real(c_double), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_dormrq
    end function
    function c_lapwing_device_dormrq(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_dormrq")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_dormrq
    end function
    function c_lapwing_cunmrq(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_cunmrq")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      complex(c_float_complex), intent(in) :: a(lda, *), tau(*)
      complex(c_float_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_cunmrq
    end function
    function c_lapwing_device_cunmrq(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_cunmrq")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_cunmrq
    end function
    function c_lapwing_zunmrq(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_zunmrq")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      complex(c_double_complex), intent(in) :: a(lda, *), tau(*)
      complex(c_double_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_zunmrq
    end function
    function c_lapwing_device_zunmrq(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_zunmrq")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_zunmrq
    end function
    function lapwing_sgeqp3(m, n, a, lda, jpvt, tau) bind(c, name="lapwing_sgeqp3")
      import
      integer(c_int), value :: m, n, lda
      real(c_float), intent(inout) :: a(lda, *), tau(*)
      integer(c_int), intent(inout) :: jpvt(*)
      integer(c_int) :: lapwing_sgeqp3
    end function
    function lapwing_device_sgeqp3(m, n, a, lda, jpvt, tau) bind(c, name="lapwing_device_sgeqp3")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, jpvt, tau
      integer(c_int) :: lapwing_device_sgeqp3
    end function
    function lapwing_dgeqp3(m, n, a, lda, jpvt, tau) bind(c, name="lapwing_dgeqp3")
      import
      integer(c_int), value :: m, n, lda
      real(c_double), intent(inout) :: a(lda, *), tau(*)
      integer(c_int), intent(inout) :: jpvt(*)
      integer(c_int) :: lapwing_dgeqp3
    end function
    function lapwing_device_dgeqp3(m, n, a, lda, jpvt, tau) bind(c, name="lapwing_device_dgeqp3")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, jpvt, tau
      integer(c_int) :: lapwing_device_dgeqp3
    end function
    function lapwing_cgeqp3(m, n, a, lda, jpvt, tau) bind(c, name="lapwing_cgeqp3")
      import
      integer(c_int), value :: m, n, lda
      complex(c_float_complex), intent(inout) :: a(lda, *), tau(*)
      integer(c_int), intent(inout) :: jpvt(*)
      integer(c_int) :: lapwing_cgeqp3
    end function
    function lapwing_device_cgeqp3(m, n, a, lda, jpvt, tau) bind(c, name="lapwing_device_cgeqp3")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, jpvt, tau
      integer(c_int) :: lapwing_device_cgeqp3
    end function
    function lapwing_zgeqp3(m, n, a, lda, jpvt, tau) bind(c, name="lapwing_zgeqp3")
      import
      integer(c_int), value :: m, n, lda
      complex(c_double_complex), intent(inout) :: a(lda, *), tau(*)
      integer(c_int), intent(inout) :: jpvt(*)
      integer(c_int) :: lapwing_zgeqp3
    end function
    function lapwing_device_zgeqp3(m, n, a, lda, jpvt, tau) bind(c, name="lapwing_device_zgeqp3")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, jpvt, tau
      integer(c_int) :: lapwing_device_zgeqp3
    end function
    function lapwing_sgeqrfp(m, n, a, lda, tau) bind(c, name="lapwing_sgeqrfp")
      import
      integer(c_int), value :: m, n, lda
      real(c_float), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_sgeqrfp
    end function
    function lapwing_device_sgeqrfp(m, n, a, lda, tau) bind(c, name="lapwing_device_sgeqrfp")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_sgeqrfp
    end function
    function lapwing_dgeqrfp(m, n, a, lda, tau) bind(c, name="lapwing_dgeqrfp")
      import
      integer(c_int), value :: m, n, lda
      real(c_double), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_dgeqrfp
    end function
    function lapwing_device_dgeqrfp(m, n, a, lda, tau) bind(c, name="lapwing_device_dgeqrfp")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_dgeqrfp
    end function
    function lapwing_cgeqrfp(m, n, a, lda, tau) bind(c, name="lapwing_cgeqrfp")
      import
      integer(c_int), value :: m, n, lda
      complex(c_float_complex), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_cgeqrfp
    end function
    function lapwing_device_cgeqrfp(m, n, a, lda, tau) bind(c, name="lapwing_device_cgeqrfp")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_cgeqrfp
    end function
    function lapwing_zgeqrfp(m, n, a, lda, tau) bind(c, name="lapwing_zgeqrfp")
      import
      integer(c_int), value :: m, n, lda
      complex(c_double_complex), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_zgeqrfp
    end function
    function lapwing_device_zgeqrfp(m, n, a, lda, tau) bind(c, name="lapwing_device_zgeqrfp")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_zgeqrfp
    end function
    function lapwing_sgeqrs(m, n, nrhs, a, lda, tau, b, ldb) bind(c, name="lapwing_sgeqrs")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      real(c_float), intent(in) :: a(lda, *), tau(*)
      real(c_float), intent(inout) :: b(ldb, *)
      integer(c_int) :: lapwing_sgeqrs
    end function
    function lapwing_device_sgeqrs(m, n, nrhs, a, lda, tau, b, &
        ldb) bind(c, name="lapwing_device_sgeqrs")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      type(c_ptr), value :: a, tau, b
      integer(c_int) :: lapwing_device_sgeqrs
    end function
    function lapwing_dgeqrs(m, n, nrhs, a, lda, tau, b, ldb) bind(c, name="lapwing_dgeqrs")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      real(c_double), intent(in) :: a(lda, *), tau(*)
      real(c_double), intent(inout) :: b(ldb, *)
      integer(c_int) :: lapwing_dgeqrs
    end function
    function lapwing_device_dgeqrs(m, n, nrhs, a, lda, tau, b, &
        ldb) bind(c, name="lapwing_device_dgeqrs")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      type(c_ptr), value :: a, tau, b
      integer(c_int) :: lapwing_device_dgeqrs
    end function
    function lapwing_cgeqrs(m, n, nrhs, a, lda, tau, b, ldb) bind(c, name="lapwing_cgeqrs")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      complex(c_float_complex), intent(in) :: a(lda, *), tau(*)
      complex(c_float_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: lapwing_cgeqrs
    end function
    function lapwing_device_cgeqrs(m, n, nrhs, a, lda, tau, b, &
        ldb) bind(c, name="lapwing_device_cgeqrs")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      type(c_ptr), value :: a, tau, b
      integer(c_int) :: lapwing_device_cgeqrs
    end function
    function lapwing_zgeqrs(m, n, nrhs, a, lda, tau, b, ldb) bind(c, name="lapwing_zgeqrs")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      complex(c_double_complex), intent(in) :: a(lda, *), tau(*)
      complex(c_double_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: lapwing_zgeqrs
    end function
    function lapwing_device_zgeqrs(m, n, nrhs, a, lda, tau, b, &
        ldb) bind(c, name="lapwing_device_zgeqrs")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      type(c_ptr), value :: a, tau, b
      integer(c_int) :: lapwing_device_zgeqrs
    end function
    function lapwing_sggrqf(m, p, n, a, lda, taua, b, ldb, taub) bind(c, name="lapwing_sggrqf")
      import
      integer(c_int), value :: m, p, n, lda, ldb
      real(c_float), intent(inout) :: a(lda, *), taua(*), b(ldb, *), taub(*)
      integer(c_int) :: lapwing_sggrqf
    end function
    function lapwing_device_sggrqf(m, p, n, a, lda, taua, b, ldb, &
        taub) bind(c, name="lapwing_device_sggrqf")
      import
      integer(c_int), value :: m, p, n, lda, ldb
      type(c_ptr), value :: a, taua, b, taub
      integer(c_int) :: lapwing_device_sggrqf
    end function
    function lapwing_dggrqf(m, p, n, a, lda, taua, b, ldb, taub) bind(c, name="lapwing_dggrqf")
      import
      integer(c_int), value :: m, p, n, lda, ldb
      real(c_double), intent(inout) :: a(lda, *), taua(*), b(ldb, *), taub(*)
      integer(c_int) :: lapwing_dggrqf
    end function
    function lapwing_device_dggrqf(m, p, n, a, lda, taua, b, ldb, &
        taub) bind(c, name="lapwing_device_dggrqf")
      import
      integer(c_int), value :: m, p, n, lda, ldb
      type(c_ptr), value :: a, taua, b, taub
      integer(c_int) :: lapwing_device_dggrqf
    end function
    function lapwing_cggrqf(m, p, n, a, lda, taua, b, ldb, taub) bind(c, name="lapwing_cggrqf")
      import
      integer(c_int), value :: m, p, n, lda, ldb
      complex(c_float_complex), intent(inout) :: a(lda, *), taua(*), b(ldb, *), taub(*)
      integer(c_int) :: lapwing_cggrqf
    end function
    function lapwing_device_cggrqf(m, p, n, a, lda, taua, b, ldb, &
        taub) bind(c, name="lapwing_device_cggrqf")
      import
      integer(c_int), value :: m, p, n, lda, ldb
      type(c_ptr), value :: a, taua, b, taub
      integer(c_int) :: lapwing_device_cggrqf
    end function
    function lapwing_zggrqf(m, p, n, a, lda, taua, b, ldb, taub) bind(c, name="lapwing_zggrqf")
      import
      integer(c_int), value :: m, p, n, lda, ldb
      complex(c_double_complex), intent(inout) :: a(lda, *), taua(*), b(ldb, *), taub(*)
      integer(c_int) :: lapwing_zggrqf
    end function
    function lapwing_device_zggrqf(m, p, n, a, lda, taua, b, ldb, &
        taub) bind(c, name="lapwing_device_zggrqf")
      import
      integer(c_int), value :: m, p, n, lda, ldb
      type(c_ptr), value :: a, taua, b, taub
      integer(c_int) :: lapwing_device_zggrqf
    end function
    function lapwing_sgglse(m, n, p, a, lda, b, ldb, c, d, x) bind(c, name="lapwing_sgglse")
      import
      integer(c_int), value :: m, n, p, lda, ldb
      real(c_float), intent(inout) :: a(lda, *), b(ldb, *), c(*), d(*), x(*)
      integer(c_int) :: lapwing_sgglse
    end function
    function lapwing_device_sgglse(m, n, p, a, lda, b, ldb, c, d, &
        x) bind(c, name="lapwing_device_sgglse")
      import
      integer(c_int), value :: m, n, p, lda, ldb
      type(c_ptr), value :: a, b, c, d, x
      integer(c_int) :: lapwing_device_sgglse
    end function
    function lapwing_dgglse(m, n, p, a, lda, b, ldb, c, d, x) bind(c, name="lapwing_dgglse")
      import
      integer(c_int), value :: m, n, p, lda, ldb
      real(c_double), intent(inout) :: a(lda, *), b(ldb, *), c(*), d(*), x(*)
      integer(c_int) :: lapwing_dgglse
    end function
    function lapwing_device_dgglse(m, n, p, a, lda, b, ldb, c, d, &
        x) bind(c, name="lapwing_device_dgglse")
      import
      integer(c_int), value :: m, n, p, lda, ldb
      type(c_ptr), value :: a, b, c, d, x
      integer(c_int) :: lapwing_device_dgglse
    end function
    function lapwing_cgglse(m, n, p, a, lda, b, ldb, c, d, x) bind(c, name="lapwing_cgglse")
      import
      integer(c_int), value :: m, n, p, lda, ldb
      complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *), c(*), d(*), x(*)
      integer(c_int) :: lapwing_cgglse
    end function
    function lapwing_device_cgglse(m, n, p, a, lda, b, ldb, c, d, &
        x) bind(c, name="lapwing_device_cgglse")
      import
      integer(c_int), value :: m, n, p, lda, ldb
      type(c_ptr), value :: a, b, c, d, x
      integer(c_int) :: lapwing_device_cgglse
    end function
    function lapwing_zgglse(m, n, p, a, lda, b, ldb, c, d, x) bind(c, name="lapwing_zgglse")
      import
      integer(c_int), value :: m, n, p, lda, ldb
      complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *), c(*), d(*), x(*)
      integer(c_int) :: lapwing_zgglse
    end function
    function lapwing_device_zgglse(m, n, p, a, lda, b, ldb, c, d, &
        x) bind(c, name="lapwing_device_zgglse")
      import
      integer(c_int), value :: m, n, p, lda, ldb
      type(c_ptr), value :: a, b, c, d, x
      integer(c_int) :: lapwing_device_zgglse
    end function
    function c_lapwing_slarfb(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, &
        ldc) bind(c, name="lapwing_slarfb")
      import
      integer(c_int), value :: m, n, k, ldv, ldt, ldc
      integer(c_signed_char), value :: side, trans, direct, storev
      real(c_float), intent(in) :: v(ldv, *), t(ldt, *)
      real(c_float), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_slarfb
    end function
    function c_lapwing_device_slarfb(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, &
        ldc) bind(c, name="lapwing_device_slarfb")
      import
      integer(c_int), value :: m, n, k, ldv, ldt, ldc
      integer(c_signed_char), value :: side, trans, direct, storev
      type(c_ptr), value :: v, t, c
      integer(c_int) :: c_lapwing_device_slarfb
    end function
    function c_lapwing_dlarfb(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, &
        ldc) bind(c, name="lapwing_dlarfb")
      import
      integer(c_int), value :: m, n, k, ldv, ldt, ldc
      integer(c_signed_char), value :: side, trans, direct, storev
      real(c_double), intent(in) :: v(ldv, *), t(ldt, *)
      real(c_double), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_dlarfb
    end function
    function c_lapwing_device_dlarfb(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, &
        ldc) bind(c, name="lapwing_device_dlarfb")
      import
      integer(c_int), value :: m, n, k, ldv, ldt, ldc
      integer(c_signed_char), value :: side, trans, direct, storev
      type(c_ptr), value :: v, t, c
      integer(c_int) :: c_lapwing_device_dlarfb
    end function
    function c_lapwing_clarfb(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, &
        ldc) bind(c, name="lapwing_clarfb")
      import
      integer(c_int), value :: m, n, k, ldv, ldt, ldc
      integer(c_signed_char), value :: side, trans, direct, storev
      complex(c_float_complex), intent(in) :: v(ldv, *), t(ldt, *)
      complex(c_float_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_clarfb
    end function
    function c_lapwing_device_clarfb(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, &
        ldc) bind(c, name="lapwing_device_clarfb")
      import
      integer(c_int), value :: m, n, k, ldv, ldt, ldc
      integer(c_signed_char), value :: side, trans, direct, storev
      type(c_ptr), value :: v, t, c
      integer(c_int) :: c_lapwing_device_clarfb
    end function
    function c_lapwing_zlarfb(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, &
        ldc) bind(c, name="lapwing_zlarfb")
      import
      integer(c_int), value :: m, n, k, ldv, ldt, ldc
      integer(c_signed_char), value :: side, trans, direct, storev
      complex(c_double_complex), intent(in) :: v(ldv, *), t(ldt, *)
      complex(c_double_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_zlarfb
    end function
    function c_lapwing_device_zlarfb(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, &
        ldc) bind(c, name="lapwing_device_zlarfb")
      import
      integer(c_int), value :: m, n, k, ldv, ldt, ldc
      integer(c_signed_char), value :: side, trans, direct, storev
      type(c_ptr), value :: v, t, c
      integer(c_int) :: c_lapwing_device_zlarfb
    end function
    function lapwing_slarfg(n, alpha, x, incx, tau) bind(c, name="lapwing_slarfg")
      import
      integer(c_int), value :: n, incx
      real(c_float), intent(inout) :: alpha, x(*), tau
      integer(c_int) :: lapwing_slarfg
    end function
    function lapwing_device_slarfg(n, alpha, x, incx, tau) bind(c, name="lapwing_device_slarfg")
      import
      integer(c_int), value :: n, incx
      type(c_ptr), value :: alpha, x, tau
      integer(c_int) :: lapwing_device_slarfg
    end function
    function lapwing_dlarfg(n, alpha, x, incx, tau) bind(c, name="lapwing_dlarfg")
      import
      integer(c_int), value :: n, incx
      real(c_double), intent(inout) :: alpha, x(*), tau
      integer(c_int) :: lapwing_dlarfg
    end function
    function lapwing_device_dlarfg(n, alpha, x, incx, tau) bind(c, name="lapwing_device_dlarfg")
      import
      integer(c_int), value :: n, incx
      type(c_ptr), value :: alpha, x, tau
      integer(c_int) :: lapwing_device_dlarfg
    end function
    function lapwing_clarfg(n, alpha, x, incx, tau) bind(c, name="lapwing_clarfg")
      import
      integer(c_int), value :: n, incx
      complex(c_float_complex), intent(inout) :: alpha, x(*), tau
      integer(c_int) :: lapwing_clarfg
    end function
    function lapwing_device_clarfg(n, alpha, x, incx, tau) bind(c, name="lapwing_device_clarfg")
      import
      integer(c_int), value :: n, incx
      type(c_ptr), value :: alpha, x, tau
      integer(c_int) :: lapwing_device_clarfg
    end function
    function lapwing_zlarfg(n, alpha, x, incx, tau) bind(c, name="lapwing_zlarfg")
      import
      integer(c_int), value :: n, incx
      complex(c_double_complex), intent(inout) :: alpha, x(*), tau
      integer(c_int) :: lapwing_zlarfg
    end function
    function lapwing_device_zlarfg(n, alpha, x, incx, tau) bind(c, name="lapwing_device_zlarfg")
      import
      integer(c_int), value :: n, incx
      type(c_ptr), value :: alpha, x, tau
      integer(c_int) :: lapwing_device_zlarfg
    end function
    function c_lapwing_sgeev(jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, &
        ldvr) bind(c, name="lapwing_sgeev")
      import
      integer(c_int), value :: n, lda, ldvl, ldvr
      integer(c_signed_char), value :: jobvl, jobvr
      real(c_float), intent(inout) :: a(lda, *), wr(*), wi(*), vl(ldvl, *), vr(ldvr, *)
      integer(c_int) :: c_lapwing_sgeev
    end function
    function c_lapwing_device_sgeev(jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, &
        ldvr) bind(c, name="lapwing_device_sgeev")
      import
      integer(c_int), value :: n, lda, ldvl, ldvr
      integer(c_signed_char), value :: jobvl, jobvr
      type(c_ptr), value :: a, wr, wi, vl, vr
      integer(c_int) :: c_lapwing_device_sgeev
    end function
    function c_lapwing_dgeev(jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, &
        ldvr) bind(c, name="lapwing_dgeev")
      import
      integer(c_int), value :: n, lda, ldvl, ldvr
      integer(c_signed_char), value :: jobvl, jobvr
      real(c_double), intent(inout) :: a(lda, *), wr(*), wi(*), vl(ldvl, *), vr(ldvr, *)
      integer(c_int) :: c_lapwing_dgeev
    end function
    function c_lapwing_device_dgeev(jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, &
        ldvr) bind(c, name="lapwing_device_dgeev")
      import
      integer(c_int), value :: n, lda, ldvl, ldvr
      integer(c_signed_char), value :: jobvl, jobvr
      type(c_ptr), value :: a, wr, wi, vl, vr
      integer(c_int) :: c_lapwing_device_dgeev
    end function
    function c_lapwing_cgeev(jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, &
        ldvr) bind(c, name="lapwing_cgeev")
      import
      integer(c_int), value :: n, lda, ldvl, ldvr
      integer(c_signed_char), value :: jobvl, jobvr
      complex(c_float_complex), intent(inout) :: a(lda, *), w(*), vl(ldvl, *), vr(ldvr, *)
      integer(c_int) :: c_lapwing_cgeev
    end function
    function c_lapwing_device_cgeev(jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, &
        ldvr) bind(c, name="lapwing_device_cgeev")
      import
      integer(c_int), value :: n, lda, ldvl, ldvr
      integer(c_signed_char), value :: jobvl, jobvr
      type(c_ptr), value :: a, w, vl, vr
      integer(c_int) :: c_lapwing_device_cgeev
    end function
    function c_lapwing_zgeev(jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, &
        ldvr) bind(c, name="lapwing_zgeev")
      import
      integer(c_int), value :: n, lda, ldvl, ldvr
      integer(c_signed_char), value :: jobvl, jobvr
      complex(c_double_complex), intent(inout) :: a(lda, *), w(*), vl(ldvl, *), vr(ldvr, *)
      integer(c_int) :: c_lapwing_zgeev
    end function
    function c_lapwing_device_zgeev(jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, &
        ldvr) bind(c, name="lapwing_device_zgeev")
      import
      integer(c_int), value :: n, lda, ldvl, ldvr
      integer(c_signed_char), value :: jobvl, jobvr
      type(c_ptr), value :: a, w, vl, vr
      integer(c_int) :: c_lapwing_device_zgeev
    end function
    function c_lapwing_sgeevx(balanc, jobvl, jobvr, sense, n, a, lda, wr, wi, vl, ldvl, vr, ldvr, &
        ilo, ihi, scale, abnrm, rconde, rcondv) bind(c, name="lapwing_sgeevx")
      import
      integer(c_int), value :: n, lda, ldvl, ldvr
      integer(c_signed_char), value :: balanc, jobvl, jobvr, sense
      real(c_float), intent(inout) :: a(lda, *), wr(*), wi(*), vl(ldvl, *), vr(ldvr, *), scale(*), abnrm, rconde(*), rcondv(*)
      integer(c_int), intent(inout) :: ilo, ihi
      integer(c_int) :: c_lapwing_sgeevx
    end function
    function c_lapwing_device_sgeevx(balanc, jobvl, jobvr, sense, n, a, lda, wr, wi, vl, ldvl, vr, &
        ldvr, ilo, ihi, scale, abnrm, rconde, rcondv) bind(c, name="lapwing_device_sgeevx")
      import
      integer(c_int), value :: n, lda, ldvl, ldvr
      integer(c_signed_char), value :: balanc, jobvl, jobvr, sense
      type(c_ptr), value :: a, wr, wi, vl, vr, ilo, ihi, scale, abnrm, rconde, rcondv
      integer(c_int) :: c_lapwing_device_sgeevx
    end function
    function c_lapwing_dgeevx(balanc, jobvl, jobvr, sense, n, a, lda, wr, wi, vl, ldvl, vr, ldvr, &
        ilo, ihi, scale, abnrm, rconde, rcondv) bind(c, name="lapwing_dgeevx")
      import
      integer(c_int), value :: n, lda, ldvl, ldvr
      integer(c_signed_char), value :: balanc, jobvl, jobvr, sense
      real(c_double), intent(inout) :: a(lda, *), wr(*), wi(*), vl(ldvl, *), vr(ldvr, *), scale(*), abnrm, rconde(*), rcondv(*)
      integer(c_int), intent(inout) :: ilo, ihi
      integer(c_int) :: c_lapwing_dgeevx
    end function
    function c_lapwing_device_dgeevx(balanc, jobvl, jobvr, sense, n, a, lda, wr, wi, vl, ldvl, vr, &
        ldvr, ilo, ihi, scale, abnrm, rconde, rcondv) bind(c, name="lapwing_device_dgeevx")
      import
      integer(c_int), value :: n, lda, ldvl, ldvr
      integer(c_signed_char), value :: balanc, jobvl, jobvr, sense
      type(c_ptr), value :: a, wr, wi, vl, vr, ilo, ihi, scale, abnrm, rconde, rcondv
      integer(c_int) :: c_lapwing_device_dgeevx
    end function
    function c_lapwing_cgeevx(balanc, jobvl, jobvr, sense, n, a, lda, w, vl, ldvl, vr, ldvr, ilo, &
        ihi, scale, abnrm, rconde, rcondv) bind(c, name="lapwing_cgeevx")
      import
      integer(c_int), value :: n, lda, ldvl, ldvr
      integer(c_signed_char), value :: balanc, jobvl, jobvr, sense
      complex(c_float_complex), intent(inout) :: a(lda, *), w(*), vl(ldvl, *), vr(ldvr, *)
      integer(c_int), intent(inout) :: ilo, ihi
      real(c_float), intent(inout) :: scale(*), abnrm, rconde(*), rcondv(*)
      integer(c_int) :: c_lapwing_cgeevx
    end function
    function c_lapwing_device_cgeevx(balanc, jobvl, jobvr, sense, n, a, lda, w, vl, ldvl, vr, &
        ldvr, ilo, ihi, scale, abnrm, rconde, rcondv) bind(c, name="lapwing_device_cgeevx")
      import
      integer(c_int), value :: n, lda, ldvl, ldvr
      integer(c_signed_char), value :: balanc, jobvl, jobvr, sense
      type(c_ptr), value :: a, w, vl, vr, ilo, ihi, scale, abnrm, rconde, rcondv
      integer(c_int) :: c_lapwing_device_cgeevx
    end function
    function c_lapwing_zgeevx(balanc, jobvl, jobvr, sense, n, a, lda, w, vl, ldvl, vr, ldvr, ilo, &
        ihi, scale, abnrm, rconde, rcondv) bind(c, name="lapwing_zgeevx")
      import
      integer(c_int), value :: n, lda, ldvl, ldvr
      integer(c_signed_char), value :: balanc, jobvl, jobvr, sense
      complex(c_double_complex), intent(inout) :: a(lda, *), w(*), vl(ldvl, *), vr(ldvr, *)
      integer(c_int), intent(inout) :: ilo, ihi
      real(c_double), intent(inout) :: scale(*), abnrm, rconde(*), rcondv(*)
      integer(c_int) :: c_lapwing_zgeevx
    end function
    function c_lapwing_device_zgeevx(balanc, jobvl, jobvr, sense, n, a, lda, w, vl, ldvl, vr, &
        ldvr, ilo, ihi, scale, abnrm, rconde, rcondv) bind(c, name="lapwing_device_zgeevx")
      import
      integer(c_int), value :: n, lda, ldvl, ldvr
      integer(c_signed_char), value :: balanc, jobvl, jobvr, sense
      type(c_ptr), value :: a, w, vl, vr, ilo, ihi, scale, abnrm, rconde, rcondv
      integer(c_int) :: c_lapwing_device_zgeevx
    end function
    function c_lapwing_sgees(jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, &
        ldvs) bind(c, name="lapwing_sgees")
      import
      integer(c_int), value :: n, lda, ldvs
      integer(c_signed_char), value :: jobvs, sort
      type(c_funptr), value :: select
      real(c_float), intent(inout) :: a(lda, *), wr(*), wi(*), vs(ldvs, *)
      integer(c_int), intent(inout) :: sdim
      integer(c_int) :: c_lapwing_sgees
    end function
    function c_lapwing_device_sgees(jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, &
        ldvs) bind(c, name="lapwing_device_sgees")
      import
      integer(c_int), value :: n, lda, ldvs
      integer(c_signed_char), value :: jobvs, sort
      type(c_funptr), value :: select
      type(c_ptr), value :: a, sdim, wr, wi, vs
      integer(c_int) :: c_lapwing_device_sgees
    end function
    function c_lapwing_dgees(jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, &
        ldvs) bind(c, name="lapwing_dgees")
      import
      integer(c_int), value :: n, lda, ldvs
      integer(c_signed_char), value :: jobvs, sort
      type(c_funptr), value :: select
      real(c_double), intent(inout) :: a(lda, *), wr(*), wi(*), vs(ldvs, *)
      integer(c_int), intent(inout) :: sdim
      integer(c_int) :: c_lapwing_dgees
    end function
    function c_lapwing_device_dgees(jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, &
        ldvs) bind(c, name="lapwing_device_dgees")
      import
      integer(c_int), value :: n, lda, ldvs
      integer(c_signed_char), value :: jobvs, sort
      type(c_funptr), value :: select
      type(c_ptr), value :: a, sdim, wr, wi, vs
      integer(c_int) :: c_lapwing_device_dgees
    end function
    function c_lapwing_cgees(jobvs, sort, select, n, a, lda, sdim, w, vs, &
        ldvs) bind(c, name="lapwing_cgees")
      import
      integer(c_int), value :: n, lda, ldvs
      integer(c_signed_char), value :: jobvs, sort
      type(c_funptr), value :: select
      complex(c_float_complex), intent(inout) :: a(lda, *), w(*), vs(ldvs, *)
      integer(c_int), intent(inout) :: sdim
      integer(c_int) :: c_lapwing_cgees
    end function
    function c_lapwing_device_cgees(jobvs, sort, select, n, a, lda, sdim, w, vs, &
        ldvs) bind(c, name="lapwing_device_cgees")
      import
      integer(c_int), value :: n, lda, ldvs
      integer(c_signed_char), value :: jobvs, sort
      type(c_funptr), value :: select
      type(c_ptr), value :: a, sdim, w, vs
      integer(c_int) :: c_lapwing_device_cgees
    end function
    function c_lapwing_zgees(jobvs, sort, select, n, a, lda, sdim, w, vs, &
        ldvs) bind(c, name="lapwing_zgees")
      import
      integer(c_int), value :: n, lda, ldvs
      integer(c_signed_char), value :: jobvs, sort
      type(c_funptr), value :: select
      complex(c_double_complex), intent(inout) :: a(lda, *), w(*), vs(ldvs, *)
      integer(c_int), intent(inout) :: sdim
      integer(c_int) :: c_lapwing_zgees
    end function
    function c_lapwing_device_zgees(jobvs, sort, select, n, a, lda, sdim, w, vs, &
        ldvs) bind(c, name="lapwing_device_zgees")
      import
      integer(c_int), value :: n, lda, ldvs
      integer(c_signed_char), value :: jobvs, sort
      type(c_funptr), value :: select
      type(c_ptr), value :: a, sdim, w, vs
      integer(c_int) :: c_lapwing_device_zgees
    end function
    function c_lapwing_sgeesx(jobvs, sort, select, sense, n, a, lda, sdim, wr, wi, vs, ldvs, &
        rconde, rcondv) bind(c, name="lapwing_sgeesx")
      import
      integer(c_int), value :: n, lda, ldvs
      integer(c_signed_char), value :: jobvs, sort, sense
      type(c_funptr), value :: select
      real(c_float), intent(inout) :: a(lda, *), wr(*), wi(*), vs(ldvs, *), rconde, rcondv
      integer(c_int), intent(inout) :: sdim
      integer(c_int) :: c_lapwing_sgeesx
    end function
    function c_lapwing_device_sgeesx(jobvs, sort, select, sense, n, a, lda, sdim, wr, wi, vs, &
        ldvs, rconde, rcondv) bind(c, name="lapwing_device_sgeesx")
      import
      integer(c_int), value :: n, lda, ldvs
      integer(c_signed_char), value :: jobvs, sort, sense
      type(c_funptr), value :: select
      type(c_ptr), value :: a, sdim, wr, wi, vs, rconde, rcondv
      integer(c_int) :: c_lapwing_device_sgeesx
    end function
    function c_lapwing_dgeesx(jobvs, sort, select, sense, n, a, lda, sdim, wr, wi, vs, ldvs, &
        rconde, rcondv) bind(c, name="lapwing_dgeesx")
      import
      integer(c_int), value :: n, lda, ldvs
      integer(c_signed_char), value :: jobvs, sort, sense
      type(c_funptr), value :: select
      real(c_double), intent(inout) :: a(lda, *), wr(*), wi(*), vs(ldvs, *), rconde, rcondv
      integer(c_int), intent(inout) :: sdim
      integer(c_int) :: c_lapwing_dgeesx
    end function
    function c_lapwing_device_dgeesx(jobvs, sort, select, sense, n, a, lda, sdim, wr, wi, vs, &
        ldvs, rconde, rcondv) bind(c, name="lapwing_device_dgeesx")
      import
      integer(c_int), value :: n, lda, ldvs
      integer(c_signed_char), value :: jobvs, sort, sense
      type(c_funptr), value :: select
      type(c_ptr), value :: a, sdim, wr, wi, vs, rconde, rcondv
      integer(c_int) :: c_lapwing_device_dgeesx
    end function
    function c_lapwing_cgeesx(jobvs, sort, select, sense, n, a, lda, sdim, w, vs, ldvs, rconde, &
        rcondv) bind(c, name="lapwing_cgeesx")
      import
      integer(c_int), value :: n, lda, ldvs
      integer(c_signed_char), value :: jobvs, sort, sense
      type(c_funptr), value :: select
      complex(c_float_complex), intent(inout) :: a(lda, *), w(*), vs(ldvs, *)
      integer(c_int), intent(inout) :: sdim
      real(c_float), intent(inout) :: rconde, rcondv
      integer(c_int) :: c_lapwing_cgeesx
    end function
    function c_lapwing_device_cgeesx(jobvs, sort, select, sense, n, a, lda, sdim, w, vs, ldvs, &
        rconde, rcondv) bind(c, name="lapwing_device_cgeesx")
      import
      integer(c_int), value :: n, lda, ldvs
      integer(c_signed_char), value :: jobvs, sort, sense
      type(c_funptr), value :: select
      type(c_ptr), value :: a, sdim, w, vs, rconde, rcondv
      integer(c_int) :: c_lapwing_device_cgeesx
    end function
    function c_lapwing_zgeesx(jobvs, sort, select, sense, n, a, lda, sdim, w, vs, ldvs, rconde, &
        rcondv) bind(c, name="lapwing_zgeesx")
      import
      integer(c_int), value :: n, lda, ldvs
      integer(c_signed_char), value :: jobvs, sort, sense
      type(c_funptr), value :: select
      complex(c_double_complex), intent(inout) :: a(lda, *), w(*), vs(ldvs, *)
      integer(c_int), intent(inout) :: sdim
      real(c_double), intent(inout) :: rconde, rcondv
      integer(c_int) :: c_lapwing_zgeesx
    end function
    function c_lapwing_device_zgeesx(jobvs, sort, select, sense, n, a, lda, sdim, w, vs, ldvs, &
        rconde, rcondv) bind(c, name="lapwing_device_zgeesx")
      import
      integer(c_int), value :: n, lda, ldvs
      integer(c_signed_char), value :: jobvs, sort, sense
      type(c_funptr), value :: select
      type(c_ptr), value :: a, sdim, w, vs, rconde, rcondv
      integer(c_int) :: c_lapwing_device_zgeesx
    end function
    function lapwing_sgehrd(n, ilo, ihi, a, lda, tau) bind(c, name="lapwing_sgehrd")
      import
      integer(c_int), value :: n, ilo, ihi, lda
      real(c_float), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_sgehrd
    end function
    function lapwing_device_sgehrd(n, ilo, ihi, a, lda, tau) bind(c, name="lapwing_device_sgehrd")
      import
      integer(c_int), value :: n, ilo, ihi, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_sgehrd
    end function
    function lapwing_dgehrd(n, ilo, ihi, a, lda, tau) bind(c, name="lapwing_dgehrd")
      import
      integer(c_int), value :: n, ilo, ihi, lda
      real(c_double), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_dgehrd
    end function
    function lapwing_device_dgehrd(n, ilo, ihi, a, lda, tau) bind(c, name="lapwing_device_dgehrd")
      import
      integer(c_int), value :: n, ilo, ihi, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_dgehrd
    end function
    function lapwing_cgehrd(n, ilo, ihi, a, lda, tau) bind(c, name="lapwing_cgehrd")
      import
      integer(c_int), value :: n, ilo, ihi, lda
      complex(c_float_complex), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_cgehrd
    end function
    function lapwing_device_cgehrd(n, ilo, ihi, a, lda, tau) bind(c, name="lapwing_device_cgehrd")
      import
      integer(c_int), value :: n, ilo, ihi, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_cgehrd
    end function
    function lapwing_zgehrd(n, ilo, ihi, a, lda, tau) bind(c, name="lapwing_zgehrd")
      import
      integer(c_int), value :: n, ilo, ihi, lda
      complex(c_double_complex), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_zgehrd
    end function
    function lapwing_device_zgehrd(n, ilo, ihi, a, lda, tau) bind(c, name="lapwing_device_zgehrd")
      import
      integer(c_int), value :: n, ilo, ihi, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_zgehrd
    end function
    function lapwing_sorghr(n, ilo, ihi, a, lda, tau) bind(c, name="lapwing_sorghr")
      import
      integer(c_int), value :: n, ilo, ihi, lda
      real(c_float), intent(inout) :: a(lda, *)
      real(c_float), intent(in) :: tau(*)
      integer(c_int) :: lapwing_sorghr
    end function
    function lapwing_device_sorghr(n, ilo, ihi, a, lda, tau) bind(c, name="lapwing_device_sorghr")
      import
      integer(c_int), value :: n, ilo, ihi, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_sorghr
    end function
    function lapwing_dorghr(n, ilo, ihi, a, lda, tau) bind(c, name="lapwing_dorghr")
      import
      integer(c_int), value :: n, ilo, ihi, lda
      real(c_double), intent(inout) :: a(lda, *)
      real(c_double), intent(in) :: tau(*)
      integer(c_int) :: lapwing_dorghr
    end function
    function lapwing_device_dorghr(n, ilo, ihi, a, lda, tau) bind(c, name="lapwing_device_dorghr")
      import
      integer(c_int), value :: n, ilo, ihi, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_dorghr
    end function
    function lapwing_cunghr(n, ilo, ihi, a, lda, tau) bind(c, name="lapwing_cunghr")
      import
      integer(c_int), value :: n, ilo, ihi, lda
      complex(c_float_complex), intent(inout) :: a(lda, *)
      complex(c_float_complex), intent(in) :: tau(*)
      integer(c_int) :: lapwing_cunghr
    end function
    function lapwing_device_cunghr(n, ilo, ihi, a, lda, tau) bind(c, name="lapwing_device_cunghr")
      import
      integer(c_int), value :: n, ilo, ihi, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_cunghr
    end function
    function lapwing_zunghr(n, ilo, ihi, a, lda, tau) bind(c, name="lapwing_zunghr")
      import
      integer(c_int), value :: n, ilo, ihi, lda
      complex(c_double_complex), intent(inout) :: a(lda, *)
      complex(c_double_complex), intent(in) :: tau(*)
      integer(c_int) :: lapwing_zunghr
    end function
    function lapwing_device_zunghr(n, ilo, ihi, a, lda, tau) bind(c, name="lapwing_device_zunghr")
      import
      integer(c_int), value :: n, ilo, ihi, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_zunghr
    end function
    function c_lapwing_shseqr(job, compz, n, ilo, ihi, h, ldh, wr, wi, z, &
        ldz) bind(c, name="lapwing_shseqr")
      import
      integer(c_int), value :: n, ilo, ihi, ldh, ldz
      integer(c_signed_char), value :: job, compz
      real(c_float), intent(inout) :: h(ldh, *), wr(*), wi(*), z(ldz, *)
      integer(c_int) :: c_lapwing_shseqr
    end function
    function c_lapwing_device_shseqr(job, compz, n, ilo, ihi, h, ldh, wr, wi, z, &
        ldz) bind(c, name="lapwing_device_shseqr")
      import
      integer(c_int), value :: n, ilo, ihi, ldh, ldz
      integer(c_signed_char), value :: job, compz
      type(c_ptr), value :: h, wr, wi, z
      integer(c_int) :: c_lapwing_device_shseqr
    end function
    function c_lapwing_dhseqr(job, compz, n, ilo, ihi, h, ldh, wr, wi, z, &
        ldz) bind(c, name="lapwing_dhseqr")
      import
      integer(c_int), value :: n, ilo, ihi, ldh, ldz
      integer(c_signed_char), value :: job, compz
      real(c_double), intent(inout) :: h(ldh, *), wr(*), wi(*), z(ldz, *)
      integer(c_int) :: c_lapwing_dhseqr
    end function
    function c_lapwing_device_dhseqr(job, compz, n, ilo, ihi, h, ldh, wr, wi, z, &
        ldz) bind(c, name="lapwing_device_dhseqr")
      import
      integer(c_int), value :: n, ilo, ihi, ldh, ldz
      integer(c_signed_char), value :: job, compz
      type(c_ptr), value :: h, wr, wi, z
      integer(c_int) :: c_lapwing_device_dhseqr
    end function
    function c_lapwing_chseqr(job, compz, n, ilo, ihi, h, ldh, w, z, &
        ldz) bind(c, name="lapwing_chseqr")
      import
      integer(c_int), value :: n, ilo, ihi, ldh, ldz
      integer(c_signed_char), value :: job, compz
      complex(c_float_complex), intent(inout) :: h(ldh, *), w(*), z(ldz, *)
      integer(c_int) :: c_lapwing_chseqr
    end function
    function c_lapwing_device_chseqr(job, compz, n, ilo, ihi, h, ldh, w, z, &
        ldz) bind(c, name="lapwing_device_chseqr")
      import
      integer(c_int), value :: n, ilo, ihi, ldh, ldz
      integer(c_signed_char), value :: job, compz
      type(c_ptr), value :: h, w, z
      integer(c_int) :: c_lapwing_device_chseqr
    end function
    function c_lapwing_zhseqr(job, compz, n, ilo, ihi, h, ldh, w, z, &
        ldz) bind(c, name="lapwing_zhseqr")
      import
      integer(c_int), value :: n, ilo, ihi, ldh, ldz
      integer(c_signed_char), value :: job, compz
      complex(c_double_complex), intent(inout) :: h(ldh, *), w(*), z(ldz, *)
      integer(c_int) :: c_lapwing_zhseqr
    end function
    function c_lapwing_device_zhseqr(job, compz, n, ilo, ihi, h, ldh, w, z, &
        ldz) bind(c, name="lapwing_device_zhseqr")
      import
      integer(c_int), value :: n, ilo, ihi, ldh, ldz
      integer(c_signed_char), value :: job, compz
      type(c_ptr), value :: h, w, z
      integer(c_int) :: c_lapwing_device_zhseqr
    end function
    function c_lapwing_strevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, &
        m) bind(c, name="lapwing_strevc3")
      import
      integer(c_int), value :: n, ldt, ldvl, ldvr, mm
      integer(c_signed_char), value :: side, howmny
      integer(c_int), intent(inout) :: select(*), m
      real(c_float), intent(in) :: t(ldt, *)
      real(c_float), intent(inout) :: vl(ldvl, *), vr(ldvr, *)
      integer(c_int) :: c_lapwing_strevc3
    end function
    function c_lapwing_device_strevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, &
        m) bind(c, name="lapwing_device_strevc3")
      import
      integer(c_int), value :: n, ldt, ldvl, ldvr, mm
      integer(c_signed_char), value :: side, howmny
      type(c_ptr), value :: select, t, vl, vr, m
      integer(c_int) :: c_lapwing_device_strevc3
    end function
    function c_lapwing_dtrevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, &
        m) bind(c, name="lapwing_dtrevc3")
      import
      integer(c_int), value :: n, ldt, ldvl, ldvr, mm
      integer(c_signed_char), value :: side, howmny
      integer(c_int), intent(inout) :: select(*), m
      real(c_double), intent(in) :: t(ldt, *)
      real(c_double), intent(inout) :: vl(ldvl, *), vr(ldvr, *)
      integer(c_int) :: c_lapwing_dtrevc3
    end function
    function c_lapwing_device_dtrevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, &
        m) bind(c, name="lapwing_device_dtrevc3")
      import
      integer(c_int), value :: n, ldt, ldvl, ldvr, mm
      integer(c_signed_char), value :: side, howmny
      type(c_ptr), value :: select, t, vl, vr, m
      integer(c_int) :: c_lapwing_device_dtrevc3
    end function
    function c_lapwing_ctrevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, &
        m) bind(c, name="lapwing_ctrevc3")
      import
      integer(c_int), value :: n, ldt, ldvl, ldvr, mm
      integer(c_signed_char), value :: side, howmny
      integer(c_int), intent(in) :: select(*)
      complex(c_float_complex), intent(inout) :: t(ldt, *), vl(ldvl, *), vr(ldvr, *)
      integer(c_int), intent(inout) :: m
      integer(c_int) :: c_lapwing_ctrevc3
    end function
    function c_lapwing_device_ctrevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, &
        m) bind(c, name="lapwing_device_ctrevc3")
      import
      integer(c_int), value :: n, ldt, ldvl, ldvr, mm
      integer(c_signed_char), value :: side, howmny
      type(c_ptr), value :: select, t, vl, vr, m
      integer(c_int) :: c_lapwing_device_ctrevc3
    end function
    function c_lapwing_ztrevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, &
        m) bind(c, name="lapwing_ztrevc3")
      import
      integer(c_int), value :: n, ldt, ldvl, ldvr, mm
      integer(c_signed_char), value :: side, howmny
      integer(c_int), intent(in) :: select(*)
      complex(c_double_complex), intent(inout) :: t(ldt, *), vl(ldvl, *), vr(ldvr, *)
      integer(c_int), intent(inout) :: m
      integer(c_int) :: c_lapwing_ztrevc3
    end function
    function c_lapwing_device_ztrevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, &
        m) bind(c, name="lapwing_device_ztrevc3")
      import
      integer(c_int), value :: n, ldt, ldvl, ldvr, mm
      integer(c_signed_char), value :: side, howmny
      type(c_ptr), value :: select, t, vl, vr, m
      integer(c_int) :: c_lapwing_device_ztrevc3
    end function
    function c_lapwing_sgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, &
        ldvt) bind(c, name="lapwing_sgesvd")
      import
      integer(c_int), value :: m, n, lda, ldu, ldvt
      integer(c_signed_char), value :: jobu, jobvt
      real(c_float), intent(inout) :: a(lda, *), s(*), u(ldu, *), vt(ldvt, *)
      integer(c_int) :: c_lapwing_sgesvd
    end function
    function c_lapwing_device_sgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, &
        ldvt) bind(c, name="lapwing_device_sgesvd")
      import
      integer(c_int), value :: m, n, lda, ldu, ldvt
      integer(c_signed_char), value :: jobu, jobvt
      type(c_ptr), value :: a, s, u, vt
      integer(c_int) :: c_lapwing_device_sgesvd
    end function
    function c_lapwing_dgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, &
        ldvt) bind(c, name="lapwing_dgesvd")
      import
      integer(c_int), value :: m, n, lda, ldu, ldvt
      integer(c_signed_char), value :: jobu, jobvt
      real(c_double), intent(inout) :: a(lda, *), s(*), u(ldu, *), vt(ldvt, *)
      integer(c_int) :: c_lapwing_dgesvd
    end function
    function c_lapwing_device_dgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, &
        ldvt) bind(c, name="lapwing_device_dgesvd")
      import
      integer(c_int), value :: m, n, lda, ldu, ldvt
      integer(c_signed_char), value :: jobu, jobvt
      type(c_ptr), value :: a, s, u, vt
      integer(c_int) :: c_lapwing_device_dgesvd
    end function
    function c_lapwing_cgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, &
        ldvt) bind(c, name="lapwing_cgesvd")
      import
      integer(c_int), value :: m, n, lda, ldu, ldvt
      integer(c_signed_char), value :: jobu, jobvt
      complex(c_float_complex), intent(inout) :: a(lda, *), u(ldu, *), vt(ldvt, *)
      real(c_float), intent(inout) :: s(*)
      integer(c_int) :: c_lapwing_cgesvd
    end function
    function c_lapwing_device_cgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, &
        ldvt) bind(c, name="lapwing_device_cgesvd")
      import
      integer(c_int), value :: m, n, lda, ldu, ldvt
      integer(c_signed_char), value :: jobu, jobvt
      type(c_ptr), value :: a, s, u, vt
      integer(c_int) :: c_lapwing_device_cgesvd
    end function
    function c_lapwing_zgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, &
        ldvt) bind(c, name="lapwing_zgesvd")
      import
      integer(c_int), value :: m, n, lda, ldu, ldvt
      integer(c_signed_char), value :: jobu, jobvt
      complex(c_double_complex), intent(inout) :: a(lda, *), u(ldu, *), vt(ldvt, *)
      real(c_double), intent(inout) :: s(*)
      integer(c_int) :: c_lapwing_zgesvd
    end function
    function c_lapwing_device_zgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, &
        ldvt) bind(c, name="lapwing_device_zgesvd")
      import
      integer(c_int), value :: m, n, lda, ldu, ldvt
      integer(c_signed_char), value :: jobu, jobvt
      type(c_ptr), value :: a, s, u, vt
      integer(c_int) :: c_lapwing_device_zgesvd
    end function
    function c_lapwing_sgesdd(jobz, m, n, a, lda, s, u, ldu, vt, &
        ldvt) bind(c, name="lapwing_sgesdd")
      import
      integer(c_int), value :: m, n, lda, ldu, ldvt
      integer(c_signed_char), value :: jobz
      real(c_float), intent(inout) :: a(lda, *), s(*), u(ldu, *), vt(ldvt, *)
      integer(c_int) :: c_lapwing_sgesdd
    end function
    function c_lapwing_device_sgesdd(jobz, m, n, a, lda, s, u, ldu, vt, &
        ldvt) bind(c, name="lapwing_device_sgesdd")
      import
      integer(c_int), value :: m, n, lda, ldu, ldvt
      integer(c_signed_char), value :: jobz
      type(c_ptr), value :: a, s, u, vt
      integer(c_int) :: c_lapwing_device_sgesdd
    end function
    function c_lapwing_dgesdd(jobz, m, n, a, lda, s, u, ldu, vt, &
        ldvt) bind(c, name="lapwing_dgesdd")
      import
      integer(c_int), value :: m, n, lda, ldu, ldvt
      integer(c_signed_char), value :: jobz
      real(c_double), intent(inout) :: a(lda, *), s(*), u(ldu, *), vt(ldvt, *)
      integer(c_int) :: c_lapwing_dgesdd
    end function
    function c_lapwing_device_dgesdd(jobz, m, n, a, lda, s, u, ldu, vt, &
        ldvt) bind(c, name="lapwing_device_dgesdd")
      import
      integer(c_int), value :: m, n, lda, ldu, ldvt
      integer(c_signed_char), value :: jobz
      type(c_ptr), value :: a, s, u, vt
      integer(c_int) :: c_lapwing_device_dgesdd
    end function
    function c_lapwing_cgesdd(jobz, m, n, a, lda, s, u, ldu, vt, &
        ldvt) bind(c, name="lapwing_cgesdd")
      import
      integer(c_int), value :: m, n, lda, ldu, ldvt
      integer(c_signed_char), value :: jobz
      complex(c_float_complex), intent(inout) :: a(lda, *), u(ldu, *), vt(ldvt, *)
      real(c_float), intent(inout) :: s(*)
      integer(c_int) :: c_lapwing_cgesdd
    end function
    function c_lapwing_device_cgesdd(jobz, m, n, a, lda, s, u, ldu, vt, &
        ldvt) bind(c, name="lapwing_device_cgesdd")
      import
      integer(c_int), value :: m, n, lda, ldu, ldvt
      integer(c_signed_char), value :: jobz
      type(c_ptr), value :: a, s, u, vt
      integer(c_int) :: c_lapwing_device_cgesdd
    end function
    function c_lapwing_zgesdd(jobz, m, n, a, lda, s, u, ldu, vt, &
        ldvt) bind(c, name="lapwing_zgesdd")
      import
      integer(c_int), value :: m, n, lda, ldu, ldvt
      integer(c_signed_char), value :: jobz
      complex(c_double_complex), intent(inout) :: a(lda, *), u(ldu, *), vt(ldvt, *)
      real(c_double), intent(inout) :: s(*)
      integer(c_int) :: c_lapwing_zgesdd
    end function
    function c_lapwing_device_zgesdd(jobz, m, n, a, lda, s, u, ldu, vt, &
        ldvt) bind(c, name="lapwing_device_zgesdd")
      import
      integer(c_int), value :: m, n, lda, ldu, ldvt
      integer(c_signed_char), value :: jobz
      type(c_ptr), value :: a, s, u, vt
      integer(c_int) :: c_lapwing_device_zgesdd
    end function
    function lapwing_sgelsd(m, n, nrhs, a, lda, b, ldb, s, rcond, &
        rank) bind(c, name="lapwing_sgelsd")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      real(c_float), intent(inout) :: a(lda, *), b(ldb, *), s(*)
      real(c_float), value :: rcond
      integer(c_int), intent(inout) :: rank
      integer(c_int) :: lapwing_sgelsd
    end function
    function lapwing_device_sgelsd(m, n, nrhs, a, lda, b, ldb, s, rcond, &
        rank) bind(c, name="lapwing_device_sgelsd")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      type(c_ptr), value :: a, b, s, rank
      real(c_float), value :: rcond
      integer(c_int) :: lapwing_device_sgelsd
    end function
    function lapwing_dgelsd(m, n, nrhs, a, lda, b, ldb, s, rcond, &
        rank) bind(c, name="lapwing_dgelsd")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      real(c_double), intent(inout) :: a(lda, *), b(ldb, *), s(*)
      real(c_double), value :: rcond
      integer(c_int), intent(inout) :: rank
      integer(c_int) :: lapwing_dgelsd
    end function
    function lapwing_device_dgelsd(m, n, nrhs, a, lda, b, ldb, s, rcond, &
        rank) bind(c, name="lapwing_device_dgelsd")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      type(c_ptr), value :: a, b, s, rank
      real(c_double), value :: rcond
      integer(c_int) :: lapwing_device_dgelsd
    end function
    function lapwing_cgelsd(m, n, nrhs, a, lda, b, ldb, s, rcond, &
        rank) bind(c, name="lapwing_cgelsd")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
      real(c_float), intent(inout) :: s(*)
      real(c_float), value :: rcond
      integer(c_int), intent(inout) :: rank
      integer(c_int) :: lapwing_cgelsd
    end function
    function lapwing_device_cgelsd(m, n, nrhs, a, lda, b, ldb, s, rcond, &
        rank) bind(c, name="lapwing_device_cgelsd")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      type(c_ptr), value :: a, b, s, rank
      real(c_float), value :: rcond
      integer(c_int) :: lapwing_device_cgelsd
    end function
    function lapwing_zgelsd(m, n, nrhs, a, lda, b, ldb, s, rcond, &
        rank) bind(c, name="lapwing_zgelsd")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
      real(c_double), intent(inout) :: s(*)
      real(c_double), value :: rcond
      integer(c_int), intent(inout) :: rank
      integer(c_int) :: lapwing_zgelsd
    end function
    function lapwing_device_zgelsd(m, n, nrhs, a, lda, b, ldb, s, rcond, &
        rank) bind(c, name="lapwing_device_zgelsd")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      type(c_ptr), value :: a, b, s, rank
      real(c_double), value :: rcond
      integer(c_int) :: lapwing_device_zgelsd
    end function
    function lapwing_sgelss(m, n, nrhs, a, lda, b, ldb, s, rcond, &
        rank) bind(c, name="lapwing_sgelss")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      real(c_float), intent(inout) :: a(lda, *), b(ldb, *), s(*)
      real(c_float), value :: rcond
      integer(c_int), intent(inout) :: rank
      integer(c_int) :: lapwing_sgelss
    end function
    function lapwing_device_sgelss(m, n, nrhs, a, lda, b, ldb, s, rcond, &
        rank) bind(c, name="lapwing_device_sgelss")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      type(c_ptr), value :: a, b, s, rank
      real(c_float), value :: rcond
      integer(c_int) :: lapwing_device_sgelss
    end function
    function lapwing_dgelss(m, n, nrhs, a, lda, b, ldb, s, rcond, &
        rank) bind(c, name="lapwing_dgelss")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      real(c_double), intent(inout) :: a(lda, *), b(ldb, *), s(*)
      real(c_double), value :: rcond
      integer(c_int), intent(inout) :: rank
      integer(c_int) :: lapwing_dgelss
    end function
    function lapwing_device_dgelss(m, n, nrhs, a, lda, b, ldb, s, rcond, &
        rank) bind(c, name="lapwing_device_dgelss")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      type(c_ptr), value :: a, b, s, rank
      real(c_double), value :: rcond
      integer(c_int) :: lapwing_device_dgelss
    end function
    function lapwing_cgelss(m, n, nrhs, a, lda, b, ldb, s, rcond, &
        rank) bind(c, name="lapwing_cgelss")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
      real(c_float), intent(inout) :: s(*)
      real(c_float), value :: rcond
      integer(c_int), intent(inout) :: rank
      integer(c_int) :: lapwing_cgelss
    end function
    function lapwing_device_cgelss(m, n, nrhs, a, lda, b, ldb, s, rcond, &
        rank) bind(c, name="lapwing_device_cgelss")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      type(c_ptr), value :: a, b, s, rank
      real(c_float), value :: rcond
      integer(c_int) :: lapwing_device_cgelss
    end function
    function lapwing_zgelss(m, n, nrhs, a, lda, b, ldb, s, rcond, &
        rank) bind(c, name="lapwing_zgelss")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
      real(c_double), intent(inout) :: s(*)
      real(c_double), value :: rcond
      integer(c_int), intent(inout) :: rank
      integer(c_int) :: lapwing_zgelss
    end function
    function lapwing_device_zgelss(m, n, nrhs, a, lda, b, ldb, s, rcond, &
        rank) bind(c, name="lapwing_device_zgelss")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      type(c_ptr), value :: a, b, s, rank
      real(c_double), value :: rcond
      integer(c_int) :: lapwing_device_zgelss
    end function
    function lapwing_sgelsy(m, n, nrhs, a, lda, b, ldb, jpvt, rcond, &
        rank) bind(c, name="lapwing_sgelsy")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      real(c_float), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int), intent(inout) :: jpvt(*), rank
      real(c_float), value :: rcond
      integer(c_int) :: lapwing_sgelsy
    end function
    function lapwing_device_sgelsy(m, n, nrhs, a, lda, b, ldb, jpvt, rcond, &
        rank) bind(c, name="lapwing_device_sgelsy")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      type(c_ptr), value :: a, b, jpvt, rank
      real(c_float), value :: rcond
      integer(c_int) :: lapwing_device_sgelsy
    end function
    function lapwing_dgelsy(m, n, nrhs, a, lda, b, ldb, jpvt, rcond, &
        rank) bind(c, name="lapwing_dgelsy")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      real(c_double), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int), intent(inout) :: jpvt(*), rank
      real(c_double), value :: rcond
      integer(c_int) :: lapwing_dgelsy
    end function
    function lapwing_device_dgelsy(m, n, nrhs, a, lda, b, ldb, jpvt, rcond, &
        rank) bind(c, name="lapwing_device_dgelsy")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      type(c_ptr), value :: a, b, jpvt, rank
      real(c_double), value :: rcond
      integer(c_int) :: lapwing_device_dgelsy
    end function
    function lapwing_cgelsy(m, n, nrhs, a, lda, b, ldb, jpvt, rcond, &
        rank) bind(c, name="lapwing_cgelsy")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int), intent(inout) :: jpvt(*), rank
      real(c_float), value :: rcond
      integer(c_int) :: lapwing_cgelsy
    end function
    function lapwing_device_cgelsy(m, n, nrhs, a, lda, b, ldb, jpvt, rcond, &
        rank) bind(c, name="lapwing_device_cgelsy")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      type(c_ptr), value :: a, b, jpvt, rank
      real(c_float), value :: rcond
      integer(c_int) :: lapwing_device_cgelsy
    end function
    function lapwing_zgelsy(m, n, nrhs, a, lda, b, ldb, jpvt, rcond, &
        rank) bind(c, name="lapwing_zgelsy")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int), intent(inout) :: jpvt(*), rank
      real(c_double), value :: rcond
      integer(c_int) :: lapwing_zgelsy
    end function
    function lapwing_device_zgelsy(m, n, nrhs, a, lda, b, ldb, jpvt, rcond, &
        rank) bind(c, name="lapwing_device_zgelsy")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      type(c_ptr), value :: a, b, jpvt, rank
      real(c_double), value :: rcond
      integer(c_int) :: lapwing_device_zgelsy
    end function
    function lapwing_sgebrd(m, n, a, lda, d, e, tauq, taup) bind(c, name="lapwing_sgebrd")
      import
      integer(c_int), value :: m, n, lda
      real(c_float), intent(inout) :: a(lda, *), d(*), e(*), tauq(*), taup(*)
      integer(c_int) :: lapwing_sgebrd
    end function
    function lapwing_device_sgebrd(m, n, a, lda, d, e, tauq, &
        taup) bind(c, name="lapwing_device_sgebrd")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, d, e, tauq, taup
      integer(c_int) :: lapwing_device_sgebrd
    end function
    function lapwing_dgebrd(m, n, a, lda, d, e, tauq, taup) bind(c, name="lapwing_dgebrd")
      import
      integer(c_int), value :: m, n, lda
      real(c_double), intent(inout) :: a(lda, *), d(*), e(*), tauq(*), taup(*)
      integer(c_int) :: lapwing_dgebrd
    end function
    function lapwing_device_dgebrd(m, n, a, lda, d, e, tauq, &
        taup) bind(c, name="lapwing_device_dgebrd")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, d, e, tauq, taup
      integer(c_int) :: lapwing_device_dgebrd
    end function
    function lapwing_cgebrd(m, n, a, lda, d, e, tauq, taup) bind(c, name="lapwing_cgebrd")
      import
      integer(c_int), value :: m, n, lda
      complex(c_float_complex), intent(inout) :: a(lda, *), tauq(*), taup(*)
      real(c_float), intent(inout) :: d(*), e(*)
      integer(c_int) :: lapwing_cgebrd
    end function
    function lapwing_device_cgebrd(m, n, a, lda, d, e, tauq, &
        taup) bind(c, name="lapwing_device_cgebrd")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, d, e, tauq, taup
      integer(c_int) :: lapwing_device_cgebrd
    end function
    function lapwing_zgebrd(m, n, a, lda, d, e, tauq, taup) bind(c, name="lapwing_zgebrd")
      import
      integer(c_int), value :: m, n, lda
      complex(c_double_complex), intent(inout) :: a(lda, *), tauq(*), taup(*)
      real(c_double), intent(inout) :: d(*), e(*)
      integer(c_int) :: lapwing_zgebrd
    end function
    function lapwing_device_zgebrd(m, n, a, lda, d, e, tauq, &
        taup) bind(c, name="lapwing_device_zgebrd")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, d, e, tauq, taup
      integer(c_int) :: lapwing_device_zgebrd
    end function
    function c_lapwing_sorgbr(vect, m, n, k, a, lda, tau) bind(c, name="lapwing_sorgbr")
      import
      integer(c_int), value :: m, n, k, lda
      integer(c_signed_char), value :: vect
      real(c_float), intent(inout) :: a(lda, *)
      real(c_float), intent(in) :: tau(*)
      integer(c_int) :: c_lapwing_sorgbr
    end function
    function c_lapwing_device_sorgbr(vect, m, n, k, a, lda, &
        tau) bind(c, name="lapwing_device_sorgbr")
      import
      integer(c_int), value :: m, n, k, lda
      integer(c_signed_char), value :: vect
      type(c_ptr), value :: a, tau
      integer(c_int) :: c_lapwing_device_sorgbr
    end function
    function c_lapwing_dorgbr(vect, m, n, k, a, lda, tau) bind(c, name="lapwing_dorgbr")
      import
      integer(c_int), value :: m, n, k, lda
      integer(c_signed_char), value :: vect
      real(c_double), intent(inout) :: a(lda, *)
      real(c_double), intent(in) :: tau(*)
      integer(c_int) :: c_lapwing_dorgbr
    end function
    function c_lapwing_device_dorgbr(vect, m, n, k, a, lda, &
        tau) bind(c, name="lapwing_device_dorgbr")
      import
      integer(c_int), value :: m, n, k, lda
      integer(c_signed_char), value :: vect
      type(c_ptr), value :: a, tau
      integer(c_int) :: c_lapwing_device_dorgbr
    end function
    function c_lapwing_cungbr(vect, m, n, k, a, lda, tau) bind(c, name="lapwing_cungbr")
      import
      integer(c_int), value :: m, n, k, lda
      integer(c_signed_char), value :: vect
      complex(c_float_complex), intent(inout) :: a(lda, *)
      complex(c_float_complex), intent(in) :: tau(*)
      integer(c_int) :: c_lapwing_cungbr
    end function
    function c_lapwing_device_cungbr(vect, m, n, k, a, lda, &
        tau) bind(c, name="lapwing_device_cungbr")
      import
      integer(c_int), value :: m, n, k, lda
      integer(c_signed_char), value :: vect
      type(c_ptr), value :: a, tau
      integer(c_int) :: c_lapwing_device_cungbr
    end function
    function c_lapwing_zungbr(vect, m, n, k, a, lda, tau) bind(c, name="lapwing_zungbr")
      import
      integer(c_int), value :: m, n, k, lda
      integer(c_signed_char), value :: vect
      complex(c_double_complex), intent(inout) :: a(lda, *)
      complex(c_double_complex), intent(in) :: tau(*)
      integer(c_int) :: c_lapwing_zungbr
    end function
    function c_lapwing_device_zungbr(vect, m, n, k, a, lda, &
        tau) bind(c, name="lapwing_device_zungbr")
      import
      integer(c_int), value :: m, n, k, lda
      integer(c_signed_char), value :: vect
      type(c_ptr), value :: a, tau
      integer(c_int) :: c_lapwing_device_zungbr
    end function
    function c_lapwing_sormbr(vect, side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_sormbr")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: vect, side, trans
      real(c_float), intent(in) :: a(lda, *), tau(*)
      real(c_float), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_sormbr
    end function
    function c_lapwing_device_sormbr(vect, side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_sormbr")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: vect, side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_sormbr
    end function
    function c_lapwing_dormbr(vect, side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_dormbr")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: vect, side, trans
      real(c_double), intent(in) :: a(lda, *), tau(*)
      real(c_double), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_dormbr
    end function
    function c_lapwing_device_dormbr(vect, side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_dormbr")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: vect, side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_dormbr
    end function
    function c_lapwing_cunmbr(vect, side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_cunmbr")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: vect, side, trans
      complex(c_float_complex), intent(in) :: a(lda, *), tau(*)
      complex(c_float_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_cunmbr
    end function
    function c_lapwing_device_cunmbr(vect, side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_cunmbr")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: vect, side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_cunmbr
    end function
    function c_lapwing_zunmbr(vect, side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_zunmbr")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: vect, side, trans
      complex(c_double_complex), intent(in) :: a(lda, *), tau(*)
      complex(c_double_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_zunmbr
    end function
    function c_lapwing_device_zunmbr(vect, side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_zunmbr")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: vect, side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_zunmbr
    end function
    function c_lapwing_sbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, &
        ldc) bind(c, name="lapwing_sbdsqr")
      import
      integer(c_int), value :: n, ncvt, nru, ncc, ldvt, ldu, ldc
      integer(c_signed_char), value :: uplo
      real(c_float), intent(inout) :: d(*), e(*), vt(ldvt, *), u(ldu, *), c(ldc, *)
      integer(c_int) :: c_lapwing_sbdsqr
    end function
    function c_lapwing_device_sbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, &
        ldc) bind(c, name="lapwing_device_sbdsqr")
      import
      integer(c_int), value :: n, ncvt, nru, ncc, ldvt, ldu, ldc
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: d, e, vt, u, c
      integer(c_int) :: c_lapwing_device_sbdsqr
    end function
    function c_lapwing_dbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, &
        ldc) bind(c, name="lapwing_dbdsqr")
      import
      integer(c_int), value :: n, ncvt, nru, ncc, ldvt, ldu, ldc
      integer(c_signed_char), value :: uplo
      real(c_double), intent(inout) :: d(*), e(*), vt(ldvt, *), u(ldu, *), c(ldc, *)
      integer(c_int) :: c_lapwing_dbdsqr
    end function
    function c_lapwing_device_dbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, &
        ldc) bind(c, name="lapwing_device_dbdsqr")
      import
      integer(c_int), value :: n, ncvt, nru, ncc, ldvt, ldu, ldc
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: d, e, vt, u, c
      integer(c_int) :: c_lapwing_device_dbdsqr
    end function
    function c_lapwing_cbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, &
        ldc) bind(c, name="lapwing_cbdsqr")
      import
      integer(c_int), value :: n, ncvt, nru, ncc, ldvt, ldu, ldc
      integer(c_signed_char), value :: uplo
      real(c_float), intent(inout) :: d(*), e(*)
      complex(c_float_complex), intent(inout) :: vt(ldvt, *), u(ldu, *), c(ldc, *)
      integer(c_int) :: c_lapwing_cbdsqr
    end function
    function c_lapwing_device_cbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, &
        ldc) bind(c, name="lapwing_device_cbdsqr")
      import
      integer(c_int), value :: n, ncvt, nru, ncc, ldvt, ldu, ldc
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: d, e, vt, u, c
      integer(c_int) :: c_lapwing_device_cbdsqr
    end function
    function c_lapwing_zbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, &
        ldc) bind(c, name="lapwing_zbdsqr")
      import
      integer(c_int), value :: n, ncvt, nru, ncc, ldvt, ldu, ldc
      integer(c_signed_char), value :: uplo
      real(c_double), intent(inout) :: d(*), e(*)
      complex(c_double_complex), intent(inout) :: vt(ldvt, *), u(ldu, *), c(ldc, *)
      integer(c_int) :: c_lapwing_zbdsqr
    end function
    function c_lapwing_device_zbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, &
        ldc) bind(c, name="lapwing_device_zbdsqr")
      import
      integer(c_int), value :: n, ncvt, nru, ncc, ldvt, ldu, ldc
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: d, e, vt, u, c
      integer(c_int) :: c_lapwing_device_zbdsqr
    end function
    function c_lapwing_sbdsdc(uplo, compq, n, d, e, u, ldu, vt, &
        ldvt) bind(c, name="lapwing_sbdsdc")
      import
      integer(c_int), value :: n, ldu, ldvt
      integer(c_signed_char), value :: uplo, compq
      real(c_float), intent(inout) :: d(*), e(*), u(ldu, *), vt(ldvt, *)
      integer(c_int) :: c_lapwing_sbdsdc
    end function
    function c_lapwing_device_sbdsdc(uplo, compq, n, d, e, u, ldu, vt, &
        ldvt) bind(c, name="lapwing_device_sbdsdc")
      import
      integer(c_int), value :: n, ldu, ldvt
      integer(c_signed_char), value :: uplo, compq
      type(c_ptr), value :: d, e, u, vt
      integer(c_int) :: c_lapwing_device_sbdsdc
    end function
    function c_lapwing_dbdsdc(uplo, compq, n, d, e, u, ldu, vt, &
        ldvt) bind(c, name="lapwing_dbdsdc")
      import
      integer(c_int), value :: n, ldu, ldvt
      integer(c_signed_char), value :: uplo, compq
      real(c_double), intent(inout) :: d(*), e(*), u(ldu, *), vt(ldvt, *)
      integer(c_int) :: c_lapwing_dbdsdc
    end function
    function c_lapwing_device_dbdsdc(uplo, compq, n, d, e, u, ldu, vt, &
        ldvt) bind(c, name="lapwing_device_dbdsdc")
      import
      integer(c_int), value :: n, ldu, ldvt
      integer(c_signed_char), value :: uplo, compq
      type(c_ptr), value :: d, e, u, vt
      integer(c_int) :: c_lapwing_device_dbdsdc
    end function
    function c_lapwing_ssyev(jobz, uplo, n, a, lda, w) bind(c, name="lapwing_ssyev")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      real(c_float), intent(inout) :: a(lda, *), w(*)
      integer(c_int) :: c_lapwing_ssyev
    end function
    function c_lapwing_device_ssyev(jobz, uplo, n, a, lda, w) bind(c, name="lapwing_device_ssyev")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, w
      integer(c_int) :: c_lapwing_device_ssyev
    end function
    function c_lapwing_dsyev(jobz, uplo, n, a, lda, w) bind(c, name="lapwing_dsyev")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      real(c_double), intent(inout) :: a(lda, *), w(*)
      integer(c_int) :: c_lapwing_dsyev
    end function
    function c_lapwing_device_dsyev(jobz, uplo, n, a, lda, w) bind(c, name="lapwing_device_dsyev")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, w
      integer(c_int) :: c_lapwing_device_dsyev
    end function
    function c_lapwing_cheev(jobz, uplo, n, a, lda, w) bind(c, name="lapwing_cheev")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      complex(c_float_complex), intent(inout) :: a(lda, *)
      real(c_float), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_cheev
    end function
    function c_lapwing_device_cheev(jobz, uplo, n, a, lda, w) bind(c, name="lapwing_device_cheev")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, w
      integer(c_int) :: c_lapwing_device_cheev
    end function
    function c_lapwing_zheev(jobz, uplo, n, a, lda, w) bind(c, name="lapwing_zheev")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      complex(c_double_complex), intent(inout) :: a(lda, *)
      real(c_double), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_zheev
    end function
    function c_lapwing_device_zheev(jobz, uplo, n, a, lda, w) bind(c, name="lapwing_device_zheev")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, w
      integer(c_int) :: c_lapwing_device_zheev
    end function
    function c_lapwing_ssyevd(jobz, uplo, n, a, lda, w) bind(c, name="lapwing_ssyevd")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      real(c_float), intent(inout) :: a(lda, *), w(*)
      integer(c_int) :: c_lapwing_ssyevd
    end function
    function c_lapwing_device_ssyevd(jobz, uplo, n, a, lda, &
        w) bind(c, name="lapwing_device_ssyevd")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, w
      integer(c_int) :: c_lapwing_device_ssyevd
    end function
    function c_lapwing_dsyevd(jobz, uplo, n, a, lda, w) bind(c, name="lapwing_dsyevd")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      real(c_double), intent(inout) :: a(lda, *), w(*)
      integer(c_int) :: c_lapwing_dsyevd
    end function
    function c_lapwing_device_dsyevd(jobz, uplo, n, a, lda, &
        w) bind(c, name="lapwing_device_dsyevd")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, w
      integer(c_int) :: c_lapwing_device_dsyevd
    end function
    function c_lapwing_cheevd(jobz, uplo, n, a, lda, w) bind(c, name="lapwing_cheevd")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      complex(c_float_complex), intent(inout) :: a(lda, *)
      real(c_float), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_cheevd
    end function
    function c_lapwing_device_cheevd(jobz, uplo, n, a, lda, &
        w) bind(c, name="lapwing_device_cheevd")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, w
      integer(c_int) :: c_lapwing_device_cheevd
    end function
    function c_lapwing_zheevd(jobz, uplo, n, a, lda, w) bind(c, name="lapwing_zheevd")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      complex(c_double_complex), intent(inout) :: a(lda, *)
      real(c_double), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_zheevd
    end function
    function c_lapwing_device_zheevd(jobz, uplo, n, a, lda, &
        w) bind(c, name="lapwing_device_zheevd")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, w
      integer(c_int) :: c_lapwing_device_zheevd
    end function
    function c_lapwing_ssyevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
        ifail) bind(c, name="lapwing_ssyevx")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      real(c_float), intent(inout) :: a(lda, *), w(*), z(ldz, *)
      real(c_float), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, ifail(*)
      integer(c_int) :: c_lapwing_ssyevx
    end function
    function c_lapwing_device_ssyevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, &
        z, ldz, ifail) bind(c, name="lapwing_device_ssyevx")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: a, m, w, z, ifail
      real(c_float), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_ssyevx
    end function
    function c_lapwing_dsyevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
        ifail) bind(c, name="lapwing_dsyevx")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      real(c_double), intent(inout) :: a(lda, *), w(*), z(ldz, *)
      real(c_double), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, ifail(*)
      integer(c_int) :: c_lapwing_dsyevx
    end function
    function c_lapwing_device_dsyevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, &
        z, ldz, ifail) bind(c, name="lapwing_device_dsyevx")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: a, m, w, z, ifail
      real(c_double), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_dsyevx
    end function
    function c_lapwing_cheevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
        ifail) bind(c, name="lapwing_cheevx")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      complex(c_float_complex), intent(inout) :: a(lda, *), z(ldz, *)
      real(c_float), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, ifail(*)
      real(c_float), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_cheevx
    end function
    function c_lapwing_device_cheevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, &
        z, ldz, ifail) bind(c, name="lapwing_device_cheevx")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: a, m, w, z, ifail
      real(c_float), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_cheevx
    end function
    function c_lapwing_zheevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
        ifail) bind(c, name="lapwing_zheevx")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      complex(c_double_complex), intent(inout) :: a(lda, *), z(ldz, *)
      real(c_double), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, ifail(*)
      real(c_double), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_zheevx
    end function
    function c_lapwing_device_zheevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, &
        z, ldz, ifail) bind(c, name="lapwing_device_zheevx")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: a, m, w, z, ifail
      real(c_double), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_zheevx
    end function
    function c_lapwing_ssyevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
        isuppz) bind(c, name="lapwing_ssyevr")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      real(c_float), intent(inout) :: a(lda, *), w(*), z(ldz, *)
      real(c_float), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, isuppz(*)
      integer(c_int) :: c_lapwing_ssyevr
    end function
    function c_lapwing_device_ssyevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, &
        z, ldz, isuppz) bind(c, name="lapwing_device_ssyevr")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: a, m, w, z, isuppz
      real(c_float), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_ssyevr
    end function
    function c_lapwing_dsyevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
        isuppz) bind(c, name="lapwing_dsyevr")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      real(c_double), intent(inout) :: a(lda, *), w(*), z(ldz, *)
      real(c_double), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, isuppz(*)
      integer(c_int) :: c_lapwing_dsyevr
    end function
    function c_lapwing_device_dsyevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, &
        z, ldz, isuppz) bind(c, name="lapwing_device_dsyevr")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: a, m, w, z, isuppz
      real(c_double), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_dsyevr
    end function
    function c_lapwing_cheevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
        isuppz) bind(c, name="lapwing_cheevr")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      complex(c_float_complex), intent(inout) :: a(lda, *), z(ldz, *)
      real(c_float), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, isuppz(*)
      real(c_float), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_cheevr
    end function
    function c_lapwing_device_cheevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, &
        z, ldz, isuppz) bind(c, name="lapwing_device_cheevr")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: a, m, w, z, isuppz
      real(c_float), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_cheevr
    end function
    function c_lapwing_zheevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
        isuppz) bind(c, name="lapwing_zheevr")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      complex(c_double_complex), intent(inout) :: a(lda, *), z(ldz, *)
      real(c_double), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, isuppz(*)
      real(c_double), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_zheevr
    end function
    function c_lapwing_device_zheevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, &
        z, ldz, isuppz) bind(c, name="lapwing_device_zheevr")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: a, m, w, z, isuppz
      real(c_double), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_zheevr
    end function
    function c_lapwing_ssygv(itype, jobz, uplo, n, a, lda, b, ldb, &
        w) bind(c, name="lapwing_ssygv")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: jobz, uplo
      real(c_float), intent(inout) :: a(lda, *), b(ldb, *), w(*)
      integer(c_int) :: c_lapwing_ssygv
    end function
    function c_lapwing_device_ssygv(itype, jobz, uplo, n, a, lda, b, ldb, &
        w) bind(c, name="lapwing_device_ssygv")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, b, w
      integer(c_int) :: c_lapwing_device_ssygv
    end function
    function c_lapwing_dsygv(itype, jobz, uplo, n, a, lda, b, ldb, &
        w) bind(c, name="lapwing_dsygv")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: jobz, uplo
      real(c_double), intent(inout) :: a(lda, *), b(ldb, *), w(*)
      integer(c_int) :: c_lapwing_dsygv
    end function
    function c_lapwing_device_dsygv(itype, jobz, uplo, n, a, lda, b, ldb, &
        w) bind(c, name="lapwing_device_dsygv")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, b, w
      integer(c_int) :: c_lapwing_device_dsygv
    end function
    function c_lapwing_chegv(itype, jobz, uplo, n, a, lda, b, ldb, &
        w) bind(c, name="lapwing_chegv")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: jobz, uplo
      complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
      real(c_float), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_chegv
    end function
    function c_lapwing_device_chegv(itype, jobz, uplo, n, a, lda, b, ldb, &
        w) bind(c, name="lapwing_device_chegv")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, b, w
      integer(c_int) :: c_lapwing_device_chegv
    end function
    function c_lapwing_zhegv(itype, jobz, uplo, n, a, lda, b, ldb, &
        w) bind(c, name="lapwing_zhegv")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: jobz, uplo
      complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
      real(c_double), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_zhegv
    end function
    function c_lapwing_device_zhegv(itype, jobz, uplo, n, a, lda, b, ldb, &
        w) bind(c, name="lapwing_device_zhegv")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, b, w
      integer(c_int) :: c_lapwing_device_zhegv
    end function
    function c_lapwing_ssygvd(itype, jobz, uplo, n, a, lda, b, ldb, &
        w) bind(c, name="lapwing_ssygvd")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: jobz, uplo
      real(c_float), intent(inout) :: a(lda, *), b(ldb, *), w(*)
      integer(c_int) :: c_lapwing_ssygvd
    end function
    function c_lapwing_device_ssygvd(itype, jobz, uplo, n, a, lda, b, ldb, &
        w) bind(c, name="lapwing_device_ssygvd")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, b, w
      integer(c_int) :: c_lapwing_device_ssygvd
    end function
    function c_lapwing_dsygvd(itype, jobz, uplo, n, a, lda, b, ldb, &
        w) bind(c, name="lapwing_dsygvd")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: jobz, uplo
      real(c_double), intent(inout) :: a(lda, *), b(ldb, *), w(*)
      integer(c_int) :: c_lapwing_dsygvd
    end function
    function c_lapwing_device_dsygvd(itype, jobz, uplo, n, a, lda, b, ldb, &
        w) bind(c, name="lapwing_device_dsygvd")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, b, w
      integer(c_int) :: c_lapwing_device_dsygvd
    end function
    function c_lapwing_chegvd(itype, jobz, uplo, n, a, lda, b, ldb, &
        w) bind(c, name="lapwing_chegvd")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: jobz, uplo
      complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
      real(c_float), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_chegvd
    end function
    function c_lapwing_device_chegvd(itype, jobz, uplo, n, a, lda, b, ldb, &
        w) bind(c, name="lapwing_device_chegvd")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, b, w
      integer(c_int) :: c_lapwing_device_chegvd
    end function
    function c_lapwing_zhegvd(itype, jobz, uplo, n, a, lda, b, ldb, &
        w) bind(c, name="lapwing_zhegvd")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: jobz, uplo
      complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
      real(c_double), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_zhegvd
    end function
    function c_lapwing_device_zhegvd(itype, jobz, uplo, n, a, lda, b, ldb, &
        w) bind(c, name="lapwing_device_zhegvd")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, b, w
      integer(c_int) :: c_lapwing_device_zhegvd
    end function
    function c_lapwing_ssygvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, abstol, &
        m, w, z, ldz, ifail) bind(c, name="lapwing_ssygvx")
      import
      integer(c_int), value :: itype, n, lda, ldb, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      real(c_float), intent(inout) :: a(lda, *), b(ldb, *), w(*), z(ldz, *)
      real(c_float), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, ifail(*)
      integer(c_int) :: c_lapwing_ssygvx
    end function
    function c_lapwing_device_ssygvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, &
        abstol, m, w, z, ldz, ifail) bind(c, name="lapwing_device_ssygvx")
      import
      integer(c_int), value :: itype, n, lda, ldb, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: a, b, m, w, z, ifail
      real(c_float), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_ssygvx
    end function
    function c_lapwing_dsygvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, abstol, &
        m, w, z, ldz, ifail) bind(c, name="lapwing_dsygvx")
      import
      integer(c_int), value :: itype, n, lda, ldb, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      real(c_double), intent(inout) :: a(lda, *), b(ldb, *), w(*), z(ldz, *)
      real(c_double), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, ifail(*)
      integer(c_int) :: c_lapwing_dsygvx
    end function
    function c_lapwing_device_dsygvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, &
        abstol, m, w, z, ldz, ifail) bind(c, name="lapwing_device_dsygvx")
      import
      integer(c_int), value :: itype, n, lda, ldb, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: a, b, m, w, z, ifail
      real(c_double), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_dsygvx
    end function
    function c_lapwing_chegvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, abstol, &
        m, w, z, ldz, ifail) bind(c, name="lapwing_chegvx")
      import
      integer(c_int), value :: itype, n, lda, ldb, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *), z(ldz, *)
      real(c_float), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, ifail(*)
      real(c_float), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_chegvx
    end function
    function c_lapwing_device_chegvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, &
        abstol, m, w, z, ldz, ifail) bind(c, name="lapwing_device_chegvx")
      import
      integer(c_int), value :: itype, n, lda, ldb, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: a, b, m, w, z, ifail
      real(c_float), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_chegvx
    end function
    function c_lapwing_zhegvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, abstol, &
        m, w, z, ldz, ifail) bind(c, name="lapwing_zhegvx")
      import
      integer(c_int), value :: itype, n, lda, ldb, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *), z(ldz, *)
      real(c_double), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, ifail(*)
      real(c_double), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_zhegvx
    end function
    function c_lapwing_device_zhegvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, &
        abstol, m, w, z, ldz, ifail) bind(c, name="lapwing_device_zhegvx")
      import
      integer(c_int), value :: itype, n, lda, ldb, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: a, b, m, w, z, ifail
      real(c_double), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_zhegvx
    end function
    function c_lapwing_ssygst(itype, uplo, n, a, lda, b, ldb) bind(c, name="lapwing_ssygst")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: uplo
      real(c_float), intent(inout) :: a(lda, *)
      real(c_float), intent(in) :: b(ldb, *)
      integer(c_int) :: c_lapwing_ssygst
    end function
    function c_lapwing_device_ssygst(itype, uplo, n, a, lda, b, &
        ldb) bind(c, name="lapwing_device_ssygst")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_ssygst
    end function
    function c_lapwing_dsygst(itype, uplo, n, a, lda, b, ldb) bind(c, name="lapwing_dsygst")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: uplo
      real(c_double), intent(inout) :: a(lda, *)
      real(c_double), intent(in) :: b(ldb, *)
      integer(c_int) :: c_lapwing_dsygst
    end function
    function c_lapwing_device_dsygst(itype, uplo, n, a, lda, b, &
        ldb) bind(c, name="lapwing_device_dsygst")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_dsygst
    end function
    function c_lapwing_chegst(itype, uplo, n, a, lda, b, ldb) bind(c, name="lapwing_chegst")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(inout) :: a(lda, *)
      complex(c_float_complex), intent(in) :: b(ldb, *)
      integer(c_int) :: c_lapwing_chegst
    end function
    function c_lapwing_device_chegst(itype, uplo, n, a, lda, b, &
        ldb) bind(c, name="lapwing_device_chegst")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_chegst
    end function
    function c_lapwing_zhegst(itype, uplo, n, a, lda, b, ldb) bind(c, name="lapwing_zhegst")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: a(lda, *)
      complex(c_double_complex), intent(in) :: b(ldb, *)
      integer(c_int) :: c_lapwing_zhegst
    end function
    function c_lapwing_device_zhegst(itype, uplo, n, a, lda, b, &
        ldb) bind(c, name="lapwing_device_zhegst")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_zhegst
    end function
    function c_lapwing_ssytrd(uplo, n, a, lda, d, e, tau) bind(c, name="lapwing_ssytrd")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      real(c_float), intent(inout) :: a(lda, *), d(*), e(*), tau(*)
      integer(c_int) :: c_lapwing_ssytrd
    end function
    function c_lapwing_device_ssytrd(uplo, n, a, lda, d, e, &
        tau) bind(c, name="lapwing_device_ssytrd")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, d, e, tau
      integer(c_int) :: c_lapwing_device_ssytrd
    end function
    function c_lapwing_dsytrd(uplo, n, a, lda, d, e, tau) bind(c, name="lapwing_dsytrd")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      real(c_double), intent(inout) :: a(lda, *), d(*), e(*), tau(*)
      integer(c_int) :: c_lapwing_dsytrd
    end function
    function c_lapwing_device_dsytrd(uplo, n, a, lda, d, e, &
        tau) bind(c, name="lapwing_device_dsytrd")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, d, e, tau
      integer(c_int) :: c_lapwing_device_dsytrd
    end function
    function c_lapwing_chetrd(uplo, n, a, lda, d, e, tau) bind(c, name="lapwing_chetrd")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(inout) :: a(lda, *), tau(*)
      real(c_float), intent(inout) :: d(*), e(*)
      integer(c_int) :: c_lapwing_chetrd
    end function
    function c_lapwing_device_chetrd(uplo, n, a, lda, d, e, &
        tau) bind(c, name="lapwing_device_chetrd")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, d, e, tau
      integer(c_int) :: c_lapwing_device_chetrd
    end function
    function c_lapwing_zhetrd(uplo, n, a, lda, d, e, tau) bind(c, name="lapwing_zhetrd")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: a(lda, *), tau(*)
      real(c_double), intent(inout) :: d(*), e(*)
      integer(c_int) :: c_lapwing_zhetrd
    end function
    function c_lapwing_device_zhetrd(uplo, n, a, lda, d, e, &
        tau) bind(c, name="lapwing_device_zhetrd")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, d, e, tau
      integer(c_int) :: c_lapwing_device_zhetrd
    end function
    function c_lapwing_sorgtr(uplo, n, a, lda, tau) bind(c, name="lapwing_sorgtr")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      real(c_float), intent(inout) :: a(lda, *)
      real(c_float), intent(in) :: tau(*)
      integer(c_int) :: c_lapwing_sorgtr
    end function
    function c_lapwing_device_sorgtr(uplo, n, a, lda, tau) bind(c, name="lapwing_device_sorgtr")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, tau
      integer(c_int) :: c_lapwing_device_sorgtr
    end function
    function c_lapwing_dorgtr(uplo, n, a, lda, tau) bind(c, name="lapwing_dorgtr")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      real(c_double), intent(inout) :: a(lda, *)
      real(c_double), intent(in) :: tau(*)
      integer(c_int) :: c_lapwing_dorgtr
    end function
    function c_lapwing_device_dorgtr(uplo, n, a, lda, tau) bind(c, name="lapwing_device_dorgtr")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, tau
      integer(c_int) :: c_lapwing_device_dorgtr
    end function
    function c_lapwing_cungtr(uplo, n, a, lda, tau) bind(c, name="lapwing_cungtr")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(inout) :: a(lda, *)
      complex(c_float_complex), intent(in) :: tau(*)
      integer(c_int) :: c_lapwing_cungtr
    end function
    function c_lapwing_device_cungtr(uplo, n, a, lda, tau) bind(c, name="lapwing_device_cungtr")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, tau
      integer(c_int) :: c_lapwing_device_cungtr
    end function
    function c_lapwing_zungtr(uplo, n, a, lda, tau) bind(c, name="lapwing_zungtr")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: a(lda, *)
      complex(c_double_complex), intent(in) :: tau(*)
      integer(c_int) :: c_lapwing_zungtr
    end function
    function c_lapwing_device_zungtr(uplo, n, a, lda, tau) bind(c, name="lapwing_device_zungtr")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, tau
      integer(c_int) :: c_lapwing_device_zungtr
    end function
    function c_lapwing_sormtr(side, uplo, trans, m, n, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_sormtr")
      import
      integer(c_int), value :: m, n, lda, ldc
      integer(c_signed_char), value :: side, uplo, trans
      real(c_float), intent(in) :: a(lda, *), tau(*)
      real(c_float), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_sormtr
    end function
    function c_lapwing_device_sormtr(side, uplo, trans, m, n, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_sormtr")
      import
      integer(c_int), value :: m, n, lda, ldc
      integer(c_signed_char), value :: side, uplo, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_sormtr
    end function
    function c_lapwing_dormtr(side, uplo, trans, m, n, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_dormtr")
      import
      integer(c_int), value :: m, n, lda, ldc
      integer(c_signed_char), value :: side, uplo, trans
      real(c_double), intent(in) :: a(lda, *), tau(*)
      real(c_double), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_dormtr
    end function
    function c_lapwing_device_dormtr(side, uplo, trans, m, n, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_dormtr")
      import
      integer(c_int), value :: m, n, lda, ldc
      integer(c_signed_char), value :: side, uplo, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_dormtr
    end function
    function c_lapwing_cunmtr(side, uplo, trans, m, n, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_cunmtr")
      import
      integer(c_int), value :: m, n, lda, ldc
      integer(c_signed_char), value :: side, uplo, trans
      complex(c_float_complex), intent(in) :: a(lda, *), tau(*)
      complex(c_float_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_cunmtr
    end function
    function c_lapwing_device_cunmtr(side, uplo, trans, m, n, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_cunmtr")
      import
      integer(c_int), value :: m, n, lda, ldc
      integer(c_signed_char), value :: side, uplo, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_cunmtr
    end function
    function c_lapwing_zunmtr(side, uplo, trans, m, n, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_zunmtr")
      import
      integer(c_int), value :: m, n, lda, ldc
      integer(c_signed_char), value :: side, uplo, trans
      complex(c_double_complex), intent(in) :: a(lda, *), tau(*)
      complex(c_double_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_zunmtr
    end function
    function c_lapwing_device_zunmtr(side, uplo, trans, m, n, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_zunmtr")
      import
      integer(c_int), value :: m, n, lda, ldc
      integer(c_signed_char), value :: side, uplo, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_zunmtr
    end function
    function c_lapwing_ssyrdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, &
        ldz) bind(c, name="lapwing_ssyrdb")
      import
      integer(c_int), value :: n, kd, lda, ldz
      integer(c_signed_char), value :: jobz, uplo
      real(c_float), intent(inout) :: a(lda, *), d(*), e(*), tau(*), z(ldz, *)
      integer(c_int) :: c_lapwing_ssyrdb
    end function
    function c_lapwing_device_ssyrdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, &
        ldz) bind(c, name="lapwing_device_ssyrdb")
      import
      integer(c_int), value :: n, kd, lda, ldz
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, d, e, tau, z
      integer(c_int) :: c_lapwing_device_ssyrdb
    end function
    function c_lapwing_dsyrdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, &
        ldz) bind(c, name="lapwing_dsyrdb")
      import
      integer(c_int), value :: n, kd, lda, ldz
      integer(c_signed_char), value :: jobz, uplo
      real(c_double), intent(inout) :: a(lda, *), d(*), e(*), tau(*), z(ldz, *)
      integer(c_int) :: c_lapwing_dsyrdb
    end function
    function c_lapwing_device_dsyrdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, &
        ldz) bind(c, name="lapwing_device_dsyrdb")
      import
      integer(c_int), value :: n, kd, lda, ldz
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, d, e, tau, z
      integer(c_int) :: c_lapwing_device_dsyrdb
    end function
    function c_lapwing_cherdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, &
        ldz) bind(c, name="lapwing_cherdb")
      import
      integer(c_int), value :: n, kd, lda, ldz
      integer(c_signed_char), value :: jobz, uplo
      complex(c_float_complex), intent(inout) :: a(lda, *), tau(*), z(ldz, *)
      real(c_float), intent(inout) :: d(*), e(*)
      integer(c_int) :: c_lapwing_cherdb
    end function
    function c_lapwing_device_cherdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, &
        ldz) bind(c, name="lapwing_device_cherdb")
      import
      integer(c_int), value :: n, kd, lda, ldz
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, d, e, tau, z
      integer(c_int) :: c_lapwing_device_cherdb
    end function
    function c_lapwing_zherdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, &
        ldz) bind(c, name="lapwing_zherdb")
      import
      integer(c_int), value :: n, kd, lda, ldz
      integer(c_signed_char), value :: jobz, uplo
      complex(c_double_complex), intent(inout) :: a(lda, *), tau(*), z(ldz, *)
      real(c_double), intent(inout) :: d(*), e(*)
      integer(c_int) :: c_lapwing_zherdb
    end function
    function c_lapwing_device_zherdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, &
        ldz) bind(c, name="lapwing_device_zherdb")
      import
      integer(c_int), value :: n, kd, lda, ldz
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, d, e, tau, z
      integer(c_int) :: c_lapwing_device_zherdb
    end function
    function c_lapwing_ssteqr(compz, n, d, e, z, ldz) bind(c, name="lapwing_ssteqr")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: compz
      real(c_float), intent(inout) :: d(*), e(*), z(ldz, *)
      integer(c_int) :: c_lapwing_ssteqr
    end function
    function c_lapwing_device_ssteqr(compz, n, d, e, z, ldz) bind(c, name="lapwing_device_ssteqr")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: compz
      type(c_ptr), value :: d, e, z
      integer(c_int) :: c_lapwing_device_ssteqr
    end function
    function c_lapwing_dsteqr(compz, n, d, e, z, ldz) bind(c, name="lapwing_dsteqr")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: compz
      real(c_double), intent(inout) :: d(*), e(*), z(ldz, *)
      integer(c_int) :: c_lapwing_dsteqr
    end function
    function c_lapwing_device_dsteqr(compz, n, d, e, z, ldz) bind(c, name="lapwing_device_dsteqr")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: compz
      type(c_ptr), value :: d, e, z
      integer(c_int) :: c_lapwing_device_dsteqr
    end function
    function c_lapwing_csteqr(compz, n, d, e, z, ldz) bind(c, name="lapwing_csteqr")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: compz
      real(c_float), intent(inout) :: d(*), e(*)
      complex(c_float_complex), intent(inout) :: z(ldz, *)
      integer(c_int) :: c_lapwing_csteqr
    end function
    function c_lapwing_device_csteqr(compz, n, d, e, z, ldz) bind(c, name="lapwing_device_csteqr")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: compz
      type(c_ptr), value :: d, e, z
      integer(c_int) :: c_lapwing_device_csteqr
    end function
    function c_lapwing_zsteqr(compz, n, d, e, z, ldz) bind(c, name="lapwing_zsteqr")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: compz
      real(c_double), intent(inout) :: d(*), e(*)
      complex(c_double_complex), intent(inout) :: z(ldz, *)
      integer(c_int) :: c_lapwing_zsteqr
    end function
    function c_lapwing_device_zsteqr(compz, n, d, e, z, ldz) bind(c, name="lapwing_device_zsteqr")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: compz
      type(c_ptr), value :: d, e, z
      integer(c_int) :: c_lapwing_device_zsteqr
    end function
    function c_lapwing_sstedc(compz, n, d, e, z, ldz) bind(c, name="lapwing_sstedc")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: compz
      real(c_float), intent(inout) :: d(*), e(*), z(ldz, *)
      integer(c_int) :: c_lapwing_sstedc
    end function
    function c_lapwing_device_sstedc(compz, n, d, e, z, ldz) bind(c, name="lapwing_device_sstedc")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: compz
      type(c_ptr), value :: d, e, z
      integer(c_int) :: c_lapwing_device_sstedc
    end function
    function c_lapwing_dstedc(compz, n, d, e, z, ldz) bind(c, name="lapwing_dstedc")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: compz
      real(c_double), intent(inout) :: d(*), e(*), z(ldz, *)
      integer(c_int) :: c_lapwing_dstedc
    end function
    function c_lapwing_device_dstedc(compz, n, d, e, z, ldz) bind(c, name="lapwing_device_dstedc")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: compz
      type(c_ptr), value :: d, e, z
      integer(c_int) :: c_lapwing_device_dstedc
    end function
    function c_lapwing_cstedc(compz, n, d, e, z, ldz) bind(c, name="lapwing_cstedc")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: compz
      real(c_float), intent(inout) :: d(*), e(*)
      complex(c_float_complex), intent(inout) :: z(ldz, *)
      integer(c_int) :: c_lapwing_cstedc
    end function
    function c_lapwing_device_cstedc(compz, n, d, e, z, ldz) bind(c, name="lapwing_device_cstedc")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: compz
      type(c_ptr), value :: d, e, z
      integer(c_int) :: c_lapwing_device_cstedc
    end function
    function c_lapwing_zstedc(compz, n, d, e, z, ldz) bind(c, name="lapwing_zstedc")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: compz
      real(c_double), intent(inout) :: d(*), e(*)
      complex(c_double_complex), intent(inout) :: z(ldz, *)
      integer(c_int) :: c_lapwing_zstedc
    end function
    function c_lapwing_device_zstedc(compz, n, d, e, z, ldz) bind(c, name="lapwing_device_zstedc")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: compz
      type(c_ptr), value :: d, e, z
      integer(c_int) :: c_lapwing_device_zstedc
    end function
    function c_lapwing_sstebz(range, order, n, vl, vu, il, iu, abstol, d, e, m, nsplit, w, iblock, &
        isplit) bind(c, name="lapwing_sstebz")
      import
      integer(c_int), value :: n, il, iu
      integer(c_signed_char), value :: range, order
      real(c_float), value :: vl, vu, abstol
      real(c_float), intent(in) :: d(*), e(*)
      integer(c_int), intent(inout) :: m, nsplit, iblock(*), isplit(*)
      real(c_float), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_sstebz
    end function
    function c_lapwing_device_sstebz(range, order, n, vl, vu, il, iu, abstol, d, e, m, nsplit, w, &
        iblock, isplit) bind(c, name="lapwing_device_sstebz")
      import
      integer(c_int), value :: n, il, iu
      integer(c_signed_char), value :: range, order
      real(c_float), value :: vl, vu, abstol
      type(c_ptr), value :: d, e, m, nsplit, w, iblock, isplit
      integer(c_int) :: c_lapwing_device_sstebz
    end function
    function c_lapwing_dstebz(range, order, n, vl, vu, il, iu, abstol, d, e, m, nsplit, w, iblock, &
        isplit) bind(c, name="lapwing_dstebz")
      import
      integer(c_int), value :: n, il, iu
      integer(c_signed_char), value :: range, order
      real(c_double), value :: vl, vu, abstol
      real(c_double), intent(in) :: d(*), e(*)
      integer(c_int), intent(inout) :: m, nsplit, iblock(*), isplit(*)
      real(c_double), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_dstebz
    end function
    function c_lapwing_device_dstebz(range, order, n, vl, vu, il, iu, abstol, d, e, m, nsplit, w, &
        iblock, isplit) bind(c, name="lapwing_device_dstebz")
      import
      integer(c_int), value :: n, il, iu
      integer(c_signed_char), value :: range, order
      real(c_double), value :: vl, vu, abstol
      type(c_ptr), value :: d, e, m, nsplit, w, iblock, isplit
      integer(c_int) :: c_lapwing_device_dstebz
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
  public :: lapwing_slacpy, lapwing_dlacpy, lapwing_clacpy, lapwing_zlacpy, lapwing_device_slacpy, &
      lapwing_device_dlacpy, lapwing_device_clacpy, lapwing_device_zlacpy
  public :: lapwing_lacpy
  interface lapwing_lacpy
    module procedure slacpy_explicit, dlacpy_explicit, clacpy_explicit, zlacpy_explicit
  end interface
  public :: lapwing_slaset, lapwing_dlaset, lapwing_claset, lapwing_zlaset, lapwing_device_slaset, &
      lapwing_device_dlaset, lapwing_device_claset, lapwing_device_zlaset
  public :: lapwing_laset
  interface lapwing_laset
    module procedure slaset_explicit, dlaset_explicit, claset_explicit, zlaset_explicit
  end interface
  public :: lapwing_dlag2s, lapwing_zlag2c, lapwing_device_dlag2s, lapwing_device_zlag2c
  public :: lapwing_lag2s
  interface lapwing_lag2s
    module procedure dlag2s_explicit
  end interface
  public :: lapwing_lag2c
  interface lapwing_lag2c
    module procedure dlag2s_explicit, zlag2c_explicit
  end interface
  public :: lapwing_slag2d, lapwing_clag2z, lapwing_device_slag2d, lapwing_device_clag2z
  public :: lapwing_lag2d
  interface lapwing_lag2d
    module procedure slag2d_explicit
  end interface
  public :: lapwing_lag2z
  interface lapwing_lag2z
    module procedure slag2d_explicit, clag2z_explicit
  end interface
  public :: lapwing_dlat2s, lapwing_zlat2c, lapwing_device_dlat2s, lapwing_device_zlat2c
  public :: lapwing_lat2s
  interface lapwing_lat2s
    module procedure dlat2s_explicit
  end interface
  public :: lapwing_lat2c
  interface lapwing_lat2c
    module procedure dlat2s_explicit, zlat2c_explicit
  end interface
  public :: lapwing_slat2d, lapwing_clat2z, lapwing_device_slat2d, lapwing_device_clat2z
  public :: lapwing_lat2d
  interface lapwing_lat2d
    module procedure slat2d_explicit
  end interface
  public :: lapwing_lat2z
  interface lapwing_lat2z
    module procedure slat2d_explicit, clat2z_explicit
  end interface
  public :: lapwing_slascl, lapwing_dlascl, lapwing_clascl, lapwing_zlascl, lapwing_device_slascl, &
      lapwing_device_dlascl, lapwing_device_clascl, lapwing_device_zlascl
  public :: lapwing_lascl
  interface lapwing_lascl
    module procedure slascl_explicit, dlascl_explicit, clascl_explicit, zlascl_explicit
  end interface
  public :: lapwing_slaswp, lapwing_dlaswp, lapwing_claswp, lapwing_zlaswp, lapwing_device_slaswp, &
      lapwing_device_dlaswp, lapwing_device_claswp, lapwing_device_zlaswp
  public :: lapwing_laswp
  interface lapwing_laswp
    module procedure slaswp_explicit, dlaswp_explicit, claswp_explicit, zlaswp_explicit
  end interface
  public :: lapwing_slange, lapwing_dlange, lapwing_clange, lapwing_zlange, lapwing_device_slange, &
      lapwing_device_dlange, lapwing_device_clange, lapwing_device_zlange
  public :: lapwing_lange
  interface lapwing_lange
    module procedure slange_explicit, dlange_explicit, clange_explicit, zlange_explicit
  end interface
  public :: lapwing_slansy, lapwing_dlansy, lapwing_clansy, lapwing_zlansy, lapwing_device_slansy, &
      lapwing_device_dlansy, lapwing_device_clansy, lapwing_device_zlansy
  public :: lapwing_lansy
  interface lapwing_lansy
    module procedure slansy_explicit, dlansy_explicit, clansy_explicit, zlansy_explicit
  end interface
  public :: lapwing_clanhe, lapwing_zlanhe, lapwing_device_clanhe, lapwing_device_zlanhe
  public :: lapwing_lanhe
  interface lapwing_lanhe
    module procedure clanhe_explicit, zlanhe_explicit
  end interface
  public :: lapwing_sgbtrf, lapwing_dgbtrf, lapwing_cgbtrf, lapwing_zgbtrf, lapwing_device_sgbtrf, &
      lapwing_device_dgbtrf, lapwing_device_cgbtrf, lapwing_device_zgbtrf
  public :: lapwing_gbtrf
  interface lapwing_gbtrf
    module procedure sgbtrf_explicit, dgbtrf_explicit, cgbtrf_explicit, zgbtrf_explicit
  end interface
  public :: lapwing_sgbtrs, lapwing_dgbtrs, lapwing_cgbtrs, lapwing_zgbtrs, lapwing_device_sgbtrs, &
      lapwing_device_dgbtrs, lapwing_device_cgbtrs, lapwing_device_zgbtrs
  public :: lapwing_gbtrs
  interface lapwing_gbtrs
    module procedure sgbtrs_explicit, dgbtrs_explicit, cgbtrs_explicit, zgbtrs_explicit
  end interface
  public :: lapwing_sgbsv, lapwing_dgbsv, lapwing_cgbsv, lapwing_zgbsv, lapwing_device_sgbsv, &
      lapwing_device_dgbsv, lapwing_device_cgbsv, lapwing_device_zgbsv
  public :: lapwing_gbsv
  interface lapwing_gbsv
    module procedure sgbsv_explicit, dgbsv_explicit, cgbsv_explicit, zgbsv_explicit
  end interface
  public :: lapwing_spbtrf, lapwing_dpbtrf, lapwing_cpbtrf, lapwing_zpbtrf, lapwing_device_spbtrf, &
      lapwing_device_dpbtrf, lapwing_device_cpbtrf, lapwing_device_zpbtrf
  public :: lapwing_pbtrf
  interface lapwing_pbtrf
    module procedure spbtrf_explicit, dpbtrf_explicit, cpbtrf_explicit, zpbtrf_explicit
  end interface
  public :: lapwing_spbtrs, lapwing_dpbtrs, lapwing_cpbtrs, lapwing_zpbtrs, lapwing_device_spbtrs, &
      lapwing_device_dpbtrs, lapwing_device_cpbtrs, lapwing_device_zpbtrs
  public :: lapwing_pbtrs
  interface lapwing_pbtrs
    module procedure spbtrs_explicit, dpbtrs_explicit, cpbtrs_explicit, zpbtrs_explicit
  end interface
  public :: lapwing_spbsv, lapwing_dpbsv, lapwing_cpbsv, lapwing_zpbsv, lapwing_device_spbsv, &
      lapwing_device_dpbsv, lapwing_device_cpbsv, lapwing_device_zpbsv
  public :: lapwing_pbsv
  interface lapwing_pbsv
    module procedure spbsv_explicit, dpbsv_explicit, cpbsv_explicit, zpbsv_explicit
  end interface
  public :: lapwing_spptrf, lapwing_dpptrf, lapwing_cpptrf, lapwing_zpptrf, lapwing_device_spptrf, &
      lapwing_device_dpptrf, lapwing_device_cpptrf, lapwing_device_zpptrf
  public :: lapwing_pptrf
  interface lapwing_pptrf
    module procedure spptrf_explicit, dpptrf_explicit, cpptrf_explicit, zpptrf_explicit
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
  public :: lapwing_sgecon, lapwing_dgecon, lapwing_cgecon, lapwing_zgecon, lapwing_device_sgecon, &
      lapwing_device_dgecon, lapwing_device_cgecon, lapwing_device_zgecon
  public :: lapwing_gecon
  interface lapwing_gecon
    module procedure sgecon_explicit, dgecon_explicit, cgecon_explicit, zgecon_explicit
  end interface
  public :: lapwing_spocon, lapwing_dpocon, lapwing_cpocon, lapwing_zpocon, lapwing_device_spocon, &
      lapwing_device_dpocon, lapwing_device_cpocon, lapwing_device_zpocon
  public :: lapwing_pocon
  interface lapwing_pocon
    module procedure spocon_explicit, dpocon_explicit, cpocon_explicit, zpocon_explicit
  end interface
  public :: lapwing_strcon, lapwing_dtrcon, lapwing_ctrcon, lapwing_ztrcon, lapwing_device_strcon, &
      lapwing_device_dtrcon, lapwing_device_ctrcon, lapwing_device_ztrcon
  public :: lapwing_trcon
  interface lapwing_trcon
    module procedure strcon_explicit, dtrcon_explicit, ctrcon_explicit, ztrcon_explicit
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
  public :: lapwing_sgetrf, lapwing_dgetrf, lapwing_cgetrf, lapwing_zgetrf, lapwing_device_sgetrf, &
      lapwing_device_dgetrf, lapwing_device_cgetrf, lapwing_device_zgetrf
  public :: lapwing_getrf
  interface lapwing_getrf
    module procedure sgetrf_explicit, dgetrf_explicit, cgetrf_explicit, zgetrf_explicit, &
        sgetrf_matrix, dgetrf_matrix, cgetrf_matrix, zgetrf_matrix
  end interface
  public :: lapwing_sgetrs, lapwing_dgetrs, lapwing_cgetrs, lapwing_zgetrs, lapwing_device_sgetrs, &
      lapwing_device_dgetrs, lapwing_device_cgetrs, lapwing_device_zgetrs
  public :: lapwing_getrs
  interface lapwing_getrs
    module procedure sgetrs_explicit, dgetrs_explicit, cgetrs_explicit, zgetrs_explicit, &
        sgetrs_matrix, sgetrs_vector, dgetrs_matrix, dgetrs_vector, cgetrs_matrix, cgetrs_vector, &
        zgetrs_matrix, zgetrs_vector
  end interface
  public :: lapwing_sgesv, lapwing_dgesv, lapwing_cgesv, lapwing_zgesv, lapwing_device_sgesv, &
      lapwing_device_dgesv, lapwing_device_cgesv, lapwing_device_zgesv
  public :: lapwing_gesv
  interface lapwing_gesv
    module procedure sgesv_explicit, dgesv_explicit, cgesv_explicit, zgesv_explicit, sgesv_matrix, &
        sgesv_vector, dgesv_matrix, dgesv_vector, cgesv_matrix, cgesv_vector, zgesv_matrix, &
        zgesv_vector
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
  public :: lapwing_dsgesv, lapwing_zcgesv, lapwing_device_dsgesv, lapwing_device_zcgesv
  public :: lapwing_dsposv, lapwing_zcposv, lapwing_device_dsposv, lapwing_device_zcposv
  public :: lapwing_slargv, lapwing_dlargv, lapwing_clargv, lapwing_zlargv, lapwing_device_slargv, &
      lapwing_device_dlargv, lapwing_device_clargv, lapwing_device_zlargv
  public :: lapwing_largv
  interface lapwing_largv
    module procedure slargv_explicit, dlargv_explicit, clargv_explicit, zlargv_explicit
  end interface
  public :: lapwing_slartv, lapwing_dlartv, lapwing_clartv, lapwing_zlartv, lapwing_device_slartv, &
      lapwing_device_dlartv, lapwing_device_clartv, lapwing_device_zlartv
  public :: lapwing_lartv
  interface lapwing_lartv
    module procedure slartv_explicit, dlartv_explicit, clartv_explicit, zlartv_explicit
  end interface
  public :: lapwing_slar2v, lapwing_dlar2v, lapwing_clar2v, lapwing_zlar2v, lapwing_device_slar2v, &
      lapwing_device_dlar2v, lapwing_device_clar2v, lapwing_device_zlar2v
  public :: lapwing_lar2v
  interface lapwing_lar2v
    module procedure slar2v_explicit, dlar2v_explicit, clar2v_explicit, zlar2v_explicit
  end interface
  public :: lapwing_slasr, lapwing_dlasr, lapwing_clasr, lapwing_zlasr, lapwing_device_slasr, &
      lapwing_device_dlasr, lapwing_device_clasr, lapwing_device_zlasr
  public :: lapwing_lasr
  interface lapwing_lasr
    module procedure slasr_explicit, dlasr_explicit, clasr_explicit, zlasr_explicit
  end interface
  public :: lapwing_sgeqrf, lapwing_dgeqrf, lapwing_cgeqrf, lapwing_zgeqrf, lapwing_device_sgeqrf, &
      lapwing_device_dgeqrf, lapwing_device_cgeqrf, lapwing_device_zgeqrf
  public :: lapwing_geqrf
  interface lapwing_geqrf
    module procedure sgeqrf_explicit, dgeqrf_explicit, cgeqrf_explicit, zgeqrf_explicit, &
        sgeqrf_matrix, dgeqrf_matrix, cgeqrf_matrix, zgeqrf_matrix
  end interface
  public :: lapwing_sorgqr, lapwing_dorgqr, lapwing_cungqr, lapwing_zungqr, lapwing_device_sorgqr, &
      lapwing_device_dorgqr, lapwing_device_cungqr, lapwing_device_zungqr
  public :: lapwing_orgqr
  interface lapwing_orgqr
    module procedure sorgqr_explicit, dorgqr_explicit
  end interface
  public :: lapwing_ungqr
  interface lapwing_ungqr
    module procedure sorgqr_explicit, dorgqr_explicit, cungqr_explicit, zungqr_explicit
  end interface
  public :: lapwing_sormqr, lapwing_dormqr, lapwing_cunmqr, lapwing_zunmqr, lapwing_device_sormqr, &
      lapwing_device_dormqr, lapwing_device_cunmqr, lapwing_device_zunmqr
  public :: lapwing_ormqr
  interface lapwing_ormqr
    module procedure sormqr_explicit, dormqr_explicit
  end interface
  public :: lapwing_unmqr
  interface lapwing_unmqr
    module procedure sormqr_explicit, dormqr_explicit, cunmqr_explicit, zunmqr_explicit
  end interface
  public :: lapwing_sgels, lapwing_dgels, lapwing_cgels, lapwing_zgels, lapwing_device_sgels, &
      lapwing_device_dgels, lapwing_device_cgels, lapwing_device_zgels
  public :: lapwing_gels
  interface lapwing_gels
    module procedure sgels_explicit, dgels_explicit, cgels_explicit, zgels_explicit, sgels_matrix, &
        sgels_vector, dgels_matrix, dgels_vector, cgels_matrix, cgels_vector, zgels_matrix, &
        zgels_vector
  end interface
  public :: lapwing_sgelqf, lapwing_dgelqf, lapwing_cgelqf, lapwing_zgelqf, lapwing_device_sgelqf, &
      lapwing_device_dgelqf, lapwing_device_cgelqf, lapwing_device_zgelqf
  public :: lapwing_gelqf
  interface lapwing_gelqf
    module procedure sgelqf_explicit, dgelqf_explicit, cgelqf_explicit, zgelqf_explicit
  end interface
  public :: lapwing_sorglq, lapwing_dorglq, lapwing_cunglq, lapwing_zunglq, lapwing_device_sorglq, &
      lapwing_device_dorglq, lapwing_device_cunglq, lapwing_device_zunglq
  public :: lapwing_orglq
  interface lapwing_orglq
    module procedure sorglq_explicit, dorglq_explicit
  end interface
  public :: lapwing_unglq
  interface lapwing_unglq
    module procedure sorglq_explicit, dorglq_explicit, cunglq_explicit, zunglq_explicit
  end interface
  public :: lapwing_sormlq, lapwing_dormlq, lapwing_cunmlq, lapwing_zunmlq, lapwing_device_sormlq, &
      lapwing_device_dormlq, lapwing_device_cunmlq, lapwing_device_zunmlq
  public :: lapwing_ormlq
  interface lapwing_ormlq
    module procedure sormlq_explicit, dormlq_explicit
  end interface
  public :: lapwing_unmlq
  interface lapwing_unmlq
    module procedure sormlq_explicit, dormlq_explicit, cunmlq_explicit, zunmlq_explicit
  end interface
  public :: lapwing_sgeqlf, lapwing_dgeqlf, lapwing_cgeqlf, lapwing_zgeqlf, lapwing_device_sgeqlf, &
      lapwing_device_dgeqlf, lapwing_device_cgeqlf, lapwing_device_zgeqlf
  public :: lapwing_geqlf
  interface lapwing_geqlf
    module procedure sgeqlf_explicit, dgeqlf_explicit, cgeqlf_explicit, zgeqlf_explicit
  end interface
  public :: lapwing_sorgql, lapwing_dorgql, lapwing_cungql, lapwing_zungql, lapwing_device_sorgql, &
      lapwing_device_dorgql, lapwing_device_cungql, lapwing_device_zungql
  public :: lapwing_orgql
  interface lapwing_orgql
    module procedure sorgql_explicit, dorgql_explicit
  end interface
  public :: lapwing_ungql
  interface lapwing_ungql
    module procedure sorgql_explicit, dorgql_explicit, cungql_explicit, zungql_explicit
  end interface
  public :: lapwing_sormql, lapwing_dormql, lapwing_cunmql, lapwing_zunmql, lapwing_device_sormql, &
      lapwing_device_dormql, lapwing_device_cunmql, lapwing_device_zunmql
  public :: lapwing_ormql
  interface lapwing_ormql
    module procedure sormql_explicit, dormql_explicit
  end interface
  public :: lapwing_unmql
  interface lapwing_unmql
    module procedure sormql_explicit, dormql_explicit, cunmql_explicit, zunmql_explicit
  end interface
  public :: lapwing_sgerqf, lapwing_dgerqf, lapwing_cgerqf, lapwing_zgerqf, lapwing_device_sgerqf, &
      lapwing_device_dgerqf, lapwing_device_cgerqf, lapwing_device_zgerqf
  public :: lapwing_gerqf
  interface lapwing_gerqf
    module procedure sgerqf_explicit, dgerqf_explicit, cgerqf_explicit, zgerqf_explicit
  end interface
  public :: lapwing_sorgrq, lapwing_dorgrq, lapwing_cungrq, lapwing_zungrq, lapwing_device_sorgrq, &
      lapwing_device_dorgrq, lapwing_device_cungrq, lapwing_device_zungrq
  public :: lapwing_orgrq
  interface lapwing_orgrq
    module procedure sorgrq_explicit, dorgrq_explicit
  end interface
  public :: lapwing_ungrq
  interface lapwing_ungrq
    module procedure sorgrq_explicit, dorgrq_explicit, cungrq_explicit, zungrq_explicit
  end interface
  public :: lapwing_sormrq, lapwing_dormrq, lapwing_cunmrq, lapwing_zunmrq, lapwing_device_sormrq, &
      lapwing_device_dormrq, lapwing_device_cunmrq, lapwing_device_zunmrq
  public :: lapwing_ormrq
  interface lapwing_ormrq
    module procedure sormrq_explicit, dormrq_explicit
  end interface
  public :: lapwing_unmrq
  interface lapwing_unmrq
    module procedure sormrq_explicit, dormrq_explicit, cunmrq_explicit, zunmrq_explicit
  end interface
  public :: lapwing_sgeqp3, lapwing_dgeqp3, lapwing_cgeqp3, lapwing_zgeqp3, lapwing_device_sgeqp3, &
      lapwing_device_dgeqp3, lapwing_device_cgeqp3, lapwing_device_zgeqp3
  public :: lapwing_geqp3
  interface lapwing_geqp3
    module procedure sgeqp3_explicit, dgeqp3_explicit, cgeqp3_explicit, zgeqp3_explicit
  end interface
  public :: lapwing_sgeqrfp, lapwing_dgeqrfp, lapwing_cgeqrfp, lapwing_zgeqrfp, &
      lapwing_device_sgeqrfp, lapwing_device_dgeqrfp, lapwing_device_cgeqrfp, &
      lapwing_device_zgeqrfp
  public :: lapwing_geqrfp
  interface lapwing_geqrfp
    module procedure sgeqrfp_explicit, dgeqrfp_explicit, cgeqrfp_explicit, zgeqrfp_explicit
  end interface
  public :: lapwing_sgeqrs, lapwing_dgeqrs, lapwing_cgeqrs, lapwing_zgeqrs, lapwing_device_sgeqrs, &
      lapwing_device_dgeqrs, lapwing_device_cgeqrs, lapwing_device_zgeqrs
  public :: lapwing_geqrs
  interface lapwing_geqrs
    module procedure sgeqrs_explicit, dgeqrs_explicit, cgeqrs_explicit, zgeqrs_explicit
  end interface
  public :: lapwing_sggrqf, lapwing_dggrqf, lapwing_cggrqf, lapwing_zggrqf, lapwing_device_sggrqf, &
      lapwing_device_dggrqf, lapwing_device_cggrqf, lapwing_device_zggrqf
  public :: lapwing_ggrqf
  interface lapwing_ggrqf
    module procedure sggrqf_explicit, dggrqf_explicit, cggrqf_explicit, zggrqf_explicit
  end interface
  public :: lapwing_sgglse, lapwing_dgglse, lapwing_cgglse, lapwing_zgglse, lapwing_device_sgglse, &
      lapwing_device_dgglse, lapwing_device_cgglse, lapwing_device_zgglse
  public :: lapwing_gglse
  interface lapwing_gglse
    module procedure sgglse_explicit, dgglse_explicit, cgglse_explicit, zgglse_explicit
  end interface
  public :: lapwing_slarfb, lapwing_dlarfb, lapwing_clarfb, lapwing_zlarfb, lapwing_device_slarfb, &
      lapwing_device_dlarfb, lapwing_device_clarfb, lapwing_device_zlarfb
  public :: lapwing_larfb
  interface lapwing_larfb
    module procedure slarfb_explicit, dlarfb_explicit, clarfb_explicit, zlarfb_explicit
  end interface
  public :: lapwing_slarfg, lapwing_dlarfg, lapwing_clarfg, lapwing_zlarfg, lapwing_device_slarfg, &
      lapwing_device_dlarfg, lapwing_device_clarfg, lapwing_device_zlarfg
  public :: lapwing_larfg
  interface lapwing_larfg
    module procedure slarfg_explicit, dlarfg_explicit, clarfg_explicit, zlarfg_explicit
  end interface
  public :: lapwing_sgeev, lapwing_dgeev, lapwing_cgeev, lapwing_zgeev, lapwing_device_sgeev, &
      lapwing_device_dgeev, lapwing_device_cgeev, lapwing_device_zgeev
  public :: lapwing_geev
  interface lapwing_geev
    module procedure sgeev_explicit, dgeev_explicit, cgeev_explicit, zgeev_explicit, sgeev_matrix, &
        dgeev_matrix, cgeev_matrix, zgeev_matrix
  end interface
  public :: lapwing_sgeevx, lapwing_dgeevx, lapwing_cgeevx, lapwing_zgeevx, lapwing_device_sgeevx, &
      lapwing_device_dgeevx, lapwing_device_cgeevx, lapwing_device_zgeevx
  public :: lapwing_geevx
  interface lapwing_geevx
    module procedure sgeevx_explicit, dgeevx_explicit, cgeevx_explicit, zgeevx_explicit
  end interface
  public :: lapwing_sgees, lapwing_dgees, lapwing_cgees, lapwing_zgees, lapwing_device_sgees, &
      lapwing_device_dgees, lapwing_device_cgees, lapwing_device_zgees
  public :: lapwing_gees
  interface lapwing_gees
    module procedure sgees_explicit, dgees_explicit, cgees_explicit, zgees_explicit
  end interface
  public :: lapwing_sgeesx, lapwing_dgeesx, lapwing_cgeesx, lapwing_zgeesx, lapwing_device_sgeesx, &
      lapwing_device_dgeesx, lapwing_device_cgeesx, lapwing_device_zgeesx
  public :: lapwing_geesx
  interface lapwing_geesx
    module procedure sgeesx_explicit, dgeesx_explicit, cgeesx_explicit, zgeesx_explicit
  end interface
  public :: lapwing_sgehrd, lapwing_dgehrd, lapwing_cgehrd, lapwing_zgehrd, lapwing_device_sgehrd, &
      lapwing_device_dgehrd, lapwing_device_cgehrd, lapwing_device_zgehrd
  public :: lapwing_gehrd
  interface lapwing_gehrd
    module procedure sgehrd_explicit, dgehrd_explicit, cgehrd_explicit, zgehrd_explicit
  end interface
  public :: lapwing_sorghr, lapwing_dorghr, lapwing_cunghr, lapwing_zunghr, lapwing_device_sorghr, &
      lapwing_device_dorghr, lapwing_device_cunghr, lapwing_device_zunghr
  public :: lapwing_orghr
  interface lapwing_orghr
    module procedure sorghr_explicit, dorghr_explicit
  end interface
  public :: lapwing_unghr
  interface lapwing_unghr
    module procedure sorghr_explicit, dorghr_explicit, cunghr_explicit, zunghr_explicit
  end interface
  public :: lapwing_shseqr, lapwing_dhseqr, lapwing_chseqr, lapwing_zhseqr, lapwing_device_shseqr, &
      lapwing_device_dhseqr, lapwing_device_chseqr, lapwing_device_zhseqr
  public :: lapwing_hseqr
  interface lapwing_hseqr
    module procedure shseqr_explicit, dhseqr_explicit, chseqr_explicit, zhseqr_explicit
  end interface
  public :: lapwing_strevc3, lapwing_dtrevc3, lapwing_ctrevc3, lapwing_ztrevc3, &
      lapwing_device_strevc3, lapwing_device_dtrevc3, lapwing_device_ctrevc3, &
      lapwing_device_ztrevc3
  public :: lapwing_trevc3
  interface lapwing_trevc3
    module procedure strevc3_explicit, dtrevc3_explicit, ctrevc3_explicit, ztrevc3_explicit
  end interface
  public :: lapwing_sgesvd, lapwing_dgesvd, lapwing_cgesvd, lapwing_zgesvd, lapwing_device_sgesvd, &
      lapwing_device_dgesvd, lapwing_device_cgesvd, lapwing_device_zgesvd
  public :: lapwing_gesvd
  interface lapwing_gesvd
    module procedure sgesvd_explicit, dgesvd_explicit, cgesvd_explicit, zgesvd_explicit, &
        sgesvd_matrix, dgesvd_matrix, cgesvd_matrix, zgesvd_matrix
  end interface
  public :: lapwing_sgesdd, lapwing_dgesdd, lapwing_cgesdd, lapwing_zgesdd, lapwing_device_sgesdd, &
      lapwing_device_dgesdd, lapwing_device_cgesdd, lapwing_device_zgesdd
  public :: lapwing_gesdd
  interface lapwing_gesdd
    module procedure sgesdd_explicit, dgesdd_explicit, cgesdd_explicit, zgesdd_explicit
  end interface
  public :: lapwing_sgelsd, lapwing_dgelsd, lapwing_cgelsd, lapwing_zgelsd, lapwing_device_sgelsd, &
      lapwing_device_dgelsd, lapwing_device_cgelsd, lapwing_device_zgelsd
  public :: lapwing_gelsd
  interface lapwing_gelsd
    module procedure sgelsd_explicit, dgelsd_explicit, cgelsd_explicit, zgelsd_explicit
  end interface
  public :: lapwing_sgelss, lapwing_dgelss, lapwing_cgelss, lapwing_zgelss, lapwing_device_sgelss, &
      lapwing_device_dgelss, lapwing_device_cgelss, lapwing_device_zgelss
  public :: lapwing_gelss
  interface lapwing_gelss
    module procedure sgelss_explicit, dgelss_explicit, cgelss_explicit, zgelss_explicit
  end interface
  public :: lapwing_sgelsy, lapwing_dgelsy, lapwing_cgelsy, lapwing_zgelsy, lapwing_device_sgelsy, &
      lapwing_device_dgelsy, lapwing_device_cgelsy, lapwing_device_zgelsy
  public :: lapwing_gelsy
  interface lapwing_gelsy
    module procedure sgelsy_explicit, dgelsy_explicit, cgelsy_explicit, zgelsy_explicit
  end interface
  public :: lapwing_sgebrd, lapwing_dgebrd, lapwing_cgebrd, lapwing_zgebrd, lapwing_device_sgebrd, &
      lapwing_device_dgebrd, lapwing_device_cgebrd, lapwing_device_zgebrd
  public :: lapwing_gebrd
  interface lapwing_gebrd
    module procedure sgebrd_explicit, dgebrd_explicit, cgebrd_explicit, zgebrd_explicit
  end interface
  public :: lapwing_sorgbr, lapwing_dorgbr, lapwing_cungbr, lapwing_zungbr, lapwing_device_sorgbr, &
      lapwing_device_dorgbr, lapwing_device_cungbr, lapwing_device_zungbr
  public :: lapwing_orgbr
  interface lapwing_orgbr
    module procedure sorgbr_explicit, dorgbr_explicit
  end interface
  public :: lapwing_ungbr
  interface lapwing_ungbr
    module procedure sorgbr_explicit, dorgbr_explicit, cungbr_explicit, zungbr_explicit
  end interface
  public :: lapwing_sormbr, lapwing_dormbr, lapwing_cunmbr, lapwing_zunmbr, lapwing_device_sormbr, &
      lapwing_device_dormbr, lapwing_device_cunmbr, lapwing_device_zunmbr
  public :: lapwing_ormbr
  interface lapwing_ormbr
    module procedure sormbr_explicit, dormbr_explicit
  end interface
  public :: lapwing_unmbr
  interface lapwing_unmbr
    module procedure sormbr_explicit, dormbr_explicit, cunmbr_explicit, zunmbr_explicit
  end interface
  public :: lapwing_sbdsqr, lapwing_dbdsqr, lapwing_cbdsqr, lapwing_zbdsqr, lapwing_device_sbdsqr, &
      lapwing_device_dbdsqr, lapwing_device_cbdsqr, lapwing_device_zbdsqr
  public :: lapwing_bdsqr
  interface lapwing_bdsqr
    module procedure sbdsqr_explicit, dbdsqr_explicit, cbdsqr_explicit, zbdsqr_explicit
  end interface
  public :: lapwing_sbdsdc, lapwing_dbdsdc, lapwing_device_sbdsdc, lapwing_device_dbdsdc
  public :: lapwing_bdsdc
  interface lapwing_bdsdc
    module procedure sbdsdc_explicit, dbdsdc_explicit
  end interface
  public :: lapwing_ssyev, lapwing_dsyev, lapwing_cheev, lapwing_zheev, lapwing_device_ssyev, &
      lapwing_device_dsyev, lapwing_device_cheev, lapwing_device_zheev
  public :: lapwing_syev
  interface lapwing_syev
    module procedure ssyev_explicit, dsyev_explicit, ssyev_matrix, dsyev_matrix
  end interface
  public :: lapwing_heev
  interface lapwing_heev
    module procedure ssyev_explicit, dsyev_explicit, cheev_explicit, zheev_explicit, ssyev_matrix, &
        dsyev_matrix, cheev_matrix, zheev_matrix
  end interface
  public :: lapwing_ssyevd, lapwing_dsyevd, lapwing_cheevd, lapwing_zheevd, lapwing_device_ssyevd, &
      lapwing_device_dsyevd, lapwing_device_cheevd, lapwing_device_zheevd
  public :: lapwing_syevd
  interface lapwing_syevd
    module procedure ssyevd_explicit, dsyevd_explicit
  end interface
  public :: lapwing_heevd
  interface lapwing_heevd
    module procedure ssyevd_explicit, dsyevd_explicit, cheevd_explicit, zheevd_explicit
  end interface
  public :: lapwing_ssyevx, lapwing_dsyevx, lapwing_cheevx, lapwing_zheevx, lapwing_device_ssyevx, &
      lapwing_device_dsyevx, lapwing_device_cheevx, lapwing_device_zheevx
  public :: lapwing_syevx
  interface lapwing_syevx
    module procedure ssyevx_explicit, dsyevx_explicit
  end interface
  public :: lapwing_heevx
  interface lapwing_heevx
    module procedure ssyevx_explicit, dsyevx_explicit, cheevx_explicit, zheevx_explicit
  end interface
  public :: lapwing_ssyevr, lapwing_dsyevr, lapwing_cheevr, lapwing_zheevr, lapwing_device_ssyevr, &
      lapwing_device_dsyevr, lapwing_device_cheevr, lapwing_device_zheevr
  public :: lapwing_syevr
  interface lapwing_syevr
    module procedure ssyevr_explicit, dsyevr_explicit
  end interface
  public :: lapwing_heevr
  interface lapwing_heevr
    module procedure ssyevr_explicit, dsyevr_explicit, cheevr_explicit, zheevr_explicit
  end interface
  public :: lapwing_ssygv, lapwing_dsygv, lapwing_chegv, lapwing_zhegv, lapwing_device_ssygv, &
      lapwing_device_dsygv, lapwing_device_chegv, lapwing_device_zhegv
  public :: lapwing_sygv
  interface lapwing_sygv
    module procedure ssygv_explicit, dsygv_explicit
  end interface
  public :: lapwing_hegv
  interface lapwing_hegv
    module procedure ssygv_explicit, dsygv_explicit, chegv_explicit, zhegv_explicit
  end interface
  public :: lapwing_ssygvd, lapwing_dsygvd, lapwing_chegvd, lapwing_zhegvd, lapwing_device_ssygvd, &
      lapwing_device_dsygvd, lapwing_device_chegvd, lapwing_device_zhegvd
  public :: lapwing_sygvd
  interface lapwing_sygvd
    module procedure ssygvd_explicit, dsygvd_explicit
  end interface
  public :: lapwing_hegvd
  interface lapwing_hegvd
    module procedure ssygvd_explicit, dsygvd_explicit, chegvd_explicit, zhegvd_explicit
  end interface
  public :: lapwing_ssygvx, lapwing_dsygvx, lapwing_chegvx, lapwing_zhegvx, lapwing_device_ssygvx, &
      lapwing_device_dsygvx, lapwing_device_chegvx, lapwing_device_zhegvx
  public :: lapwing_sygvx
  interface lapwing_sygvx
    module procedure ssygvx_explicit, dsygvx_explicit
  end interface
  public :: lapwing_hegvx
  interface lapwing_hegvx
    module procedure ssygvx_explicit, dsygvx_explicit, chegvx_explicit, zhegvx_explicit
  end interface
  public :: lapwing_ssygst, lapwing_dsygst, lapwing_chegst, lapwing_zhegst, lapwing_device_ssygst, &
      lapwing_device_dsygst, lapwing_device_chegst, lapwing_device_zhegst
  public :: lapwing_sygst
  interface lapwing_sygst
    module procedure ssygst_explicit, dsygst_explicit
  end interface
  public :: lapwing_hegst
  interface lapwing_hegst
    module procedure ssygst_explicit, dsygst_explicit, chegst_explicit, zhegst_explicit
  end interface
  public :: lapwing_ssytrd, lapwing_dsytrd, lapwing_chetrd, lapwing_zhetrd, lapwing_device_ssytrd, &
      lapwing_device_dsytrd, lapwing_device_chetrd, lapwing_device_zhetrd
  public :: lapwing_sytrd
  interface lapwing_sytrd
    module procedure ssytrd_explicit, dsytrd_explicit
  end interface
  public :: lapwing_hetrd
  interface lapwing_hetrd
    module procedure ssytrd_explicit, dsytrd_explicit, chetrd_explicit, zhetrd_explicit
  end interface
  public :: lapwing_sorgtr, lapwing_dorgtr, lapwing_cungtr, lapwing_zungtr, lapwing_device_sorgtr, &
      lapwing_device_dorgtr, lapwing_device_cungtr, lapwing_device_zungtr
  public :: lapwing_orgtr
  interface lapwing_orgtr
    module procedure sorgtr_explicit, dorgtr_explicit
  end interface
  public :: lapwing_ungtr
  interface lapwing_ungtr
    module procedure sorgtr_explicit, dorgtr_explicit, cungtr_explicit, zungtr_explicit
  end interface
  public :: lapwing_sormtr, lapwing_dormtr, lapwing_cunmtr, lapwing_zunmtr, lapwing_device_sormtr, &
      lapwing_device_dormtr, lapwing_device_cunmtr, lapwing_device_zunmtr
  public :: lapwing_ormtr
  interface lapwing_ormtr
    module procedure sormtr_explicit, dormtr_explicit
  end interface
  public :: lapwing_unmtr
  interface lapwing_unmtr
    module procedure sormtr_explicit, dormtr_explicit, cunmtr_explicit, zunmtr_explicit
  end interface
  public :: lapwing_ssyrdb, lapwing_dsyrdb, lapwing_cherdb, lapwing_zherdb, lapwing_device_ssyrdb, &
      lapwing_device_dsyrdb, lapwing_device_cherdb, lapwing_device_zherdb
  public :: lapwing_syrdb
  interface lapwing_syrdb
    module procedure ssyrdb_explicit, dsyrdb_explicit
  end interface
  public :: lapwing_herdb
  interface lapwing_herdb
    module procedure ssyrdb_explicit, dsyrdb_explicit, cherdb_explicit, zherdb_explicit
  end interface
  public :: lapwing_ssteqr, lapwing_dsteqr, lapwing_csteqr, lapwing_zsteqr, lapwing_device_ssteqr, &
      lapwing_device_dsteqr, lapwing_device_csteqr, lapwing_device_zsteqr
  public :: lapwing_steqr
  interface lapwing_steqr
    module procedure ssteqr_explicit, dsteqr_explicit, csteqr_explicit, zsteqr_explicit
  end interface
  public :: lapwing_sstedc, lapwing_dstedc, lapwing_cstedc, lapwing_zstedc, lapwing_device_sstedc, &
      lapwing_device_dstedc, lapwing_device_cstedc, lapwing_device_zstedc
  public :: lapwing_stedc
  interface lapwing_stedc
    module procedure sstedc_explicit, dstedc_explicit, cstedc_explicit, zstedc_explicit
  end interface
  public :: lapwing_sstebz, lapwing_dstebz, lapwing_device_sstebz, lapwing_device_dstebz
  public :: lapwing_stebz
  interface lapwing_stebz
    module procedure sstebz_explicit, dstebz_explicit
  end interface

contains

  function lapwing_last_error() result(text)
    character(:), allocatable :: text
    call copy_text(c_last_error(), text)
  end function

  function lapwing_version() result(text)
    character(:), allocatable :: text
    call copy_text(c_version(), text)
  end function

  integer(c_int) function lapwing_set_log_file(path)
    character(*), intent(in) :: path
    lapwing_set_log_file = c_set_log_file(trim(path) // c_null_char)
  end function

  integer(c_int) function lapwing_set_cpu_lapack(path)
    character(*), intent(in) :: path
    lapwing_set_cpu_lapack = c_set_cpu_lapack(trim(path) // c_null_char)
  end function

  integer(c_int) function keep_bytes(first, is_whole, bytes)
    type(c_ptr), intent(in) :: first
    logical, intent(in) :: is_whole
    integer(c_size_t), intent(in) :: bytes
    keep_bytes = -1
    if (is_whole) then
      keep_bytes = c_keep(first, bytes)
    else
      call lapwing_set_last_error("lapwing_keep: argument 1 (array) has gaps" // c_null_char)
    end if
  end function

  subroutine copy_text(address, text)
    type(c_ptr), intent(in) :: address
    character(:), allocatable, intent(out) :: text
    character(kind=c_char), pointer :: letters(:)
    call c_f_pointer(address, letters, [strlen(address)])
    allocate (character(size(letters)) :: text)
    text = transfer(letters, text)
  end subroutine

  subroutine report(status, info)
    integer(c_int), intent(in) :: status
    integer, intent(out), optional :: info
    character(:), allocatable :: text
    if (present(info)) then
      info = status
    else if (status /= 0) then
      call copy_text(c_last_error(), text)
      write (error_unit, "(a)") text
      error stop 1
    end if
  end subroutine

  ! An assumed-shape form is described by a text such as "lapwing_gesv(a, b, ipiv)".
  subroutine refuse(form, argument, cause, info)
    character(*), intent(in) :: form, argument, cause
    integer, intent(out), optional :: info
    character(len(form)) :: list
    character(2) :: digits
    integer :: i, start, position
    start = index(form, "(")
    list = " " // form(start + 1:len(form) - 1) // ","
    position = 1 + count([(list(i:i) == ",", i = 1, index(list, " " // argument // ","))])
    write (digits, "(i0)") position
    call lapwing_set_last_error(form(:start - 1) // ": argument " // trim(digits) // " (" // &
                                argument // ") " // cause // c_null_char)
    call report(-position, info)
  end subroutine

  ! Whether the array has the expected shape. If not, the call has been refused.
  logical function fits(form, argument, actual, expected, info)
    character(*), intent(in) :: form, argument
    integer, intent(in) :: actual(:), expected(:)
    integer, intent(out), optional :: info
    character(24) :: shapes(2)
    fits = all(actual == expected(:size(actual)))
    if (fits) return
    write (shapes(1), "(i0, :, ' x ', i0)") actual
    write (shapes(2), "(i0, :, ' x ', i0)") expected(:size(actual))
    call refuse(form, argument, "has shape " // trim(shapes(1)) // ", but must have shape " // &
                trim(shapes(2)), info)
  end function

  ! Reports a C function's status, with an illegal argument counted in the form's own list.
  subroutine finish(form, status, info)
    character(*), intent(in) :: form
    integer(c_int), intent(in) :: status
    integer, intent(out), optional :: info
    character(:), allocatable :: text
    if (status >= 0 .or. status < -1000) then
      call report(status, info)
    else
      call copy_text(c_last_error(), text)
      call refuse(form, text(index(text, "(") + 1:index(text, ")") - 1), &
                  text(index(text, ")") + 2:), info)
    end if
  end subroutine

  pure integer function columns(extents)
    integer, intent(in) :: extents(:)
    columns = product(extents(2:))
  end function

  pure integer function stride(extents)
    integer, intent(in) :: extents(:)
    stride = max(extents(1), 1)
  end function

  pure integer(c_signed_char) function code(option)
    character, intent(in) :: option
    code = transfer(option, code)
  end function

  pure character function letter(given, default)
    character, intent(in), optional :: given
    character, intent(in) :: default
    letter = default
    if (present(given)) letter = given
  end function

  type(c_ptr) function first_s1(array)
    real(c_float), intent(in), target :: array(:)
    first_s1 = c_null_ptr
    if (size(array, kind=c_size_t) > 0) first_s1 = c_loc(array(1))
  end function

  integer(c_int) function keep_s1(array)
    real(c_float), intent(in), target :: array(:)
    keep_s1 = keep_bytes(first_s1(array), is_contiguous(array), &
                         size(array, kind=c_size_t) * (storage_size(array) / 8))
  end function

  integer(c_int) function changed_s1(array)
    real(c_float), intent(in), target :: array(:)
    changed_s1 = c_changed(first_s1(array))
  end function

  integer(c_int) function release_s1(array)
    real(c_float), intent(in), target :: array(:)
    release_s1 = c_release(first_s1(array))
  end function

  type(c_ptr) function first_s2(array)
    real(c_float), intent(in), target :: array(:, :)
    first_s2 = c_null_ptr
    if (size(array, kind=c_size_t) > 0) first_s2 = c_loc(array(1, 1))
  end function

  integer(c_int) function keep_s2(array)
    real(c_float), intent(in), target :: array(:, :)
    keep_s2 = keep_bytes(first_s2(array), is_contiguous(array), &
                         size(array, kind=c_size_t) * (storage_size(array) / 8))
  end function

  integer(c_int) function changed_s2(array)
    real(c_float), intent(in), target :: array(:, :)
    changed_s2 = c_changed(first_s2(array))
  end function

  integer(c_int) function release_s2(array)
    real(c_float), intent(in), target :: array(:, :)
    release_s2 = c_release(first_s2(array))
  end function

  type(c_ptr) function first_s3(array)
    real(c_float), intent(in), target :: array(:, :, :)
    first_s3 = c_null_ptr
    if (size(array, kind=c_size_t) > 0) first_s3 = c_loc(array(1, 1, 1))
  end function

  integer(c_int) function keep_s3(array)
    real(c_float), intent(in), target :: array(:, :, :)
    keep_s3 = keep_bytes(first_s3(array), is_contiguous(array), &
                         size(array, kind=c_size_t) * (storage_size(array) / 8))
  end function

  integer(c_int) function changed_s3(array)
    real(c_float), intent(in), target :: array(:, :, :)
    changed_s3 = c_changed(first_s3(array))
  end function

  integer(c_int) function release_s3(array)
    real(c_float), intent(in), target :: array(:, :, :)
    release_s3 = c_release(first_s3(array))
  end function

  type(c_ptr) function first_d1(array)
    real(c_double), intent(in), target :: array(:)
    first_d1 = c_null_ptr
    if (size(array, kind=c_size_t) > 0) first_d1 = c_loc(array(1))
  end function

  integer(c_int) function keep_d1(array)
    real(c_double), intent(in), target :: array(:)
    keep_d1 = keep_bytes(first_d1(array), is_contiguous(array), &
                         size(array, kind=c_size_t) * (storage_size(array) / 8))
  end function

  integer(c_int) function changed_d1(array)
    real(c_double), intent(in), target :: array(:)
    changed_d1 = c_changed(first_d1(array))
  end function

  integer(c_int) function release_d1(array)
    real(c_double), intent(in), target :: array(:)
    release_d1 = c_release(first_d1(array))
  end function

  type(c_ptr) function first_d2(array)
    real(c_double), intent(in), target :: array(:, :)
    first_d2 = c_null_ptr
    if (size(array, kind=c_size_t) > 0) first_d2 = c_loc(array(1, 1))
  end function

  integer(c_int) function keep_d2(array)
    real(c_double), intent(in), target :: array(:, :)
    keep_d2 = keep_bytes(first_d2(array), is_contiguous(array), &
                         size(array, kind=c_size_t) * (storage_size(array) / 8))
  end function

  integer(c_int) function changed_d2(array)
    real(c_double), intent(in), target :: array(:, :)
    changed_d2 = c_changed(first_d2(array))
  end function

  integer(c_int) function release_d2(array)
    real(c_double), intent(in), target :: array(:, :)
    release_d2 = c_release(first_d2(array))
  end function

  type(c_ptr) function first_d3(array)
    real(c_double), intent(in), target :: array(:, :, :)
    first_d3 = c_null_ptr
    if (size(array, kind=c_size_t) > 0) first_d3 = c_loc(array(1, 1, 1))
  end function

  integer(c_int) function keep_d3(array)
    real(c_double), intent(in), target :: array(:, :, :)
    keep_d3 = keep_bytes(first_d3(array), is_contiguous(array), &
                         size(array, kind=c_size_t) * (storage_size(array) / 8))
  end function

  integer(c_int) function changed_d3(array)
    real(c_double), intent(in), target :: array(:, :, :)
    changed_d3 = c_changed(first_d3(array))
  end function

  integer(c_int) function release_d3(array)
    real(c_double), intent(in), target :: array(:, :, :)
    release_d3 = c_release(first_d3(array))
  end function

  type(c_ptr) function first_c1(array)
    complex(c_float_complex), intent(in), target :: array(:)
    first_c1 = c_null_ptr
    if (size(array, kind=c_size_t) > 0) first_c1 = c_loc(array(1))
  end function

  integer(c_int) function keep_c1(array)
    complex(c_float_complex), intent(in), target :: array(:)
    keep_c1 = keep_bytes(first_c1(array), is_contiguous(array), &
                         size(array, kind=c_size_t) * (storage_size(array) / 8))
  end function

  integer(c_int) function changed_c1(array)
    complex(c_float_complex), intent(in), target :: array(:)
    changed_c1 = c_changed(first_c1(array))
  end function

  integer(c_int) function release_c1(array)
    complex(c_float_complex), intent(in), target :: array(:)
    release_c1 = c_release(first_c1(array))
  end function

  type(c_ptr) function first_c2(array)
    complex(c_float_complex), intent(in), target :: array(:, :)
    first_c2 = c_null_ptr
    if (size(array, kind=c_size_t) > 0) first_c2 = c_loc(array(1, 1))
  end function

  integer(c_int) function keep_c2(array)
    complex(c_float_complex), intent(in), target :: array(:, :)
    keep_c2 = keep_bytes(first_c2(array), is_contiguous(array), &
                         size(array, kind=c_size_t) * (storage_size(array) / 8))
  end function

  integer(c_int) function changed_c2(array)
    complex(c_float_complex), intent(in), target :: array(:, :)
    changed_c2 = c_changed(first_c2(array))
  end function

  integer(c_int) function release_c2(array)
    complex(c_float_complex), intent(in), target :: array(:, :)
    release_c2 = c_release(first_c2(array))
  end function

  type(c_ptr) function first_c3(array)
    complex(c_float_complex), intent(in), target :: array(:, :, :)
    first_c3 = c_null_ptr
    if (size(array, kind=c_size_t) > 0) first_c3 = c_loc(array(1, 1, 1))
  end function

  integer(c_int) function keep_c3(array)
    complex(c_float_complex), intent(in), target :: array(:, :, :)
    keep_c3 = keep_bytes(first_c3(array), is_contiguous(array), &
                         size(array, kind=c_size_t) * (storage_size(array) / 8))
  end function

  integer(c_int) function changed_c3(array)
    complex(c_float_complex), intent(in), target :: array(:, :, :)
    changed_c3 = c_changed(first_c3(array))
  end function

  integer(c_int) function release_c3(array)
    complex(c_float_complex), intent(in), target :: array(:, :, :)
    release_c3 = c_release(first_c3(array))
  end function

  type(c_ptr) function first_z1(array)
    complex(c_double_complex), intent(in), target :: array(:)
    first_z1 = c_null_ptr
    if (size(array, kind=c_size_t) > 0) first_z1 = c_loc(array(1))
  end function

  integer(c_int) function keep_z1(array)
    complex(c_double_complex), intent(in), target :: array(:)
    keep_z1 = keep_bytes(first_z1(array), is_contiguous(array), &
                         size(array, kind=c_size_t) * (storage_size(array) / 8))
  end function

  integer(c_int) function changed_z1(array)
    complex(c_double_complex), intent(in), target :: array(:)
    changed_z1 = c_changed(first_z1(array))
  end function

  integer(c_int) function release_z1(array)
    complex(c_double_complex), intent(in), target :: array(:)
    release_z1 = c_release(first_z1(array))
  end function

  type(c_ptr) function first_z2(array)
    complex(c_double_complex), intent(in), target :: array(:, :)
    first_z2 = c_null_ptr
    if (size(array, kind=c_size_t) > 0) first_z2 = c_loc(array(1, 1))
  end function

  integer(c_int) function keep_z2(array)
    complex(c_double_complex), intent(in), target :: array(:, :)
    keep_z2 = keep_bytes(first_z2(array), is_contiguous(array), &
                         size(array, kind=c_size_t) * (storage_size(array) / 8))
  end function

  integer(c_int) function changed_z2(array)
    complex(c_double_complex), intent(in), target :: array(:, :)
    changed_z2 = c_changed(first_z2(array))
  end function

  integer(c_int) function release_z2(array)
    complex(c_double_complex), intent(in), target :: array(:, :)
    release_z2 = c_release(first_z2(array))
  end function

  type(c_ptr) function first_z3(array)
    complex(c_double_complex), intent(in), target :: array(:, :, :)
    first_z3 = c_null_ptr
    if (size(array, kind=c_size_t) > 0) first_z3 = c_loc(array(1, 1, 1))
  end function

  integer(c_int) function keep_z3(array)
    complex(c_double_complex), intent(in), target :: array(:, :, :)
    keep_z3 = keep_bytes(first_z3(array), is_contiguous(array), &
                         size(array, kind=c_size_t) * (storage_size(array) / 8))
  end function

  integer(c_int) function changed_z3(array)
    complex(c_double_complex), intent(in), target :: array(:, :, :)
    changed_z3 = c_changed(first_z3(array))
  end function

  integer(c_int) function release_z3(array)
    complex(c_double_complex), intent(in), target :: array(:, :, :)
    release_z3 = c_release(first_z3(array))
  end function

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
  integer(c_int) function lapwing_slacpy(uplo, m, n, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: uplo
    real(c_float), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: b(ldb, *)
    lapwing_slacpy = c_lapwing_slacpy(code(uplo), m, n, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_slacpy(uplo, m, n, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, b
    lapwing_device_slacpy = c_lapwing_device_slacpy(code(uplo), m, n, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_dlacpy(uplo, m, n, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: uplo
    real(c_double), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: b(ldb, *)
    lapwing_dlacpy = c_lapwing_dlacpy(code(uplo), m, n, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_dlacpy(uplo, m, n, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, b
    lapwing_device_dlacpy = c_lapwing_device_dlacpy(code(uplo), m, n, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_clacpy(uplo, m, n, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: a(lda, *)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    lapwing_clacpy = c_lapwing_clacpy(code(uplo), m, n, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_clacpy(uplo, m, n, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, b
    lapwing_device_clacpy = c_lapwing_device_clacpy(code(uplo), m, n, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_zlacpy(uplo, m, n, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: a(lda, *)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    lapwing_zlacpy = c_lapwing_zlacpy(code(uplo), m, n, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_zlacpy(uplo, m, n, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, b
    lapwing_device_zlacpy = c_lapwing_device_zlacpy(code(uplo), m, n, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_slaset(uplo, m, n, alpha, beta, a, lda)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: uplo
    real(c_float), intent(in) :: alpha, beta
    real(c_float), intent(inout) :: a(lda, *)
    lapwing_slaset = c_lapwing_slaset(code(uplo), m, n, alpha, beta, a, lda)
  end function
  integer(c_int) function lapwing_device_slaset(uplo, m, n, alpha, beta, a, lda)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: uplo
    real(c_float), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a
    lapwing_device_slaset = c_lapwing_device_slaset(code(uplo), m, n, alpha, beta, a, lda)
  end function
  integer(c_int) function lapwing_dlaset(uplo, m, n, alpha, beta, a, lda)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: uplo
    real(c_double), intent(in) :: alpha, beta
    real(c_double), intent(inout) :: a(lda, *)
    lapwing_dlaset = c_lapwing_dlaset(code(uplo), m, n, alpha, beta, a, lda)
  end function
  integer(c_int) function lapwing_device_dlaset(uplo, m, n, alpha, beta, a, lda)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: uplo
    real(c_double), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a
    lapwing_device_dlaset = c_lapwing_device_dlaset(code(uplo), m, n, alpha, beta, a, lda)
  end function
  integer(c_int) function lapwing_claset(uplo, m, n, alpha, beta, a, lda)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), intent(inout) :: a(lda, *)
    lapwing_claset = c_lapwing_claset(code(uplo), m, n, alpha, beta, a, lda)
  end function
  integer(c_int) function lapwing_device_claset(uplo, m, n, alpha, beta, a, lda)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a
    lapwing_device_claset = c_lapwing_device_claset(code(uplo), m, n, alpha, beta, a, lda)
  end function
  integer(c_int) function lapwing_zlaset(uplo, m, n, alpha, beta, a, lda)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), intent(inout) :: a(lda, *)
    lapwing_zlaset = c_lapwing_zlaset(code(uplo), m, n, alpha, beta, a, lda)
  end function
  integer(c_int) function lapwing_device_zlaset(uplo, m, n, alpha, beta, a, lda)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a
    lapwing_device_zlaset = c_lapwing_device_zlaset(code(uplo), m, n, alpha, beta, a, lda)
  end function
  integer(c_int) function lapwing_dlat2s(uplo, n, a, lda, sa, ldsa)
    integer(c_int), intent(in) :: n, lda, ldsa
    character, intent(in) :: uplo
    real(c_double), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: sa(ldsa, *)
    lapwing_dlat2s = c_lapwing_dlat2s(code(uplo), n, a, lda, sa, ldsa)
  end function
  integer(c_int) function lapwing_device_dlat2s(uplo, n, a, lda, sa, ldsa)
    integer(c_int), intent(in) :: n, lda, ldsa
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, sa
    lapwing_device_dlat2s = c_lapwing_device_dlat2s(code(uplo), n, a, lda, sa, ldsa)
  end function
  integer(c_int) function lapwing_zlat2c(uplo, n, a, lda, sa, ldsa)
    integer(c_int), intent(in) :: n, lda, ldsa
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: a(lda, *)
    complex(c_float_complex), intent(inout) :: sa(ldsa, *)
    lapwing_zlat2c = c_lapwing_zlat2c(code(uplo), n, a, lda, sa, ldsa)
  end function
  integer(c_int) function lapwing_device_zlat2c(uplo, n, a, lda, sa, ldsa)
    integer(c_int), intent(in) :: n, lda, ldsa
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, sa
    lapwing_device_zlat2c = c_lapwing_device_zlat2c(code(uplo), n, a, lda, sa, ldsa)
  end function
  integer(c_int) function lapwing_slat2d(uplo, n, sa, ldsa, a, lda)
    integer(c_int), intent(in) :: n, ldsa, lda
    character, intent(in) :: uplo
    real(c_float), intent(in) :: sa(ldsa, *)
    real(c_double), intent(inout) :: a(lda, *)
    lapwing_slat2d = c_lapwing_slat2d(code(uplo), n, sa, ldsa, a, lda)
  end function
  integer(c_int) function lapwing_device_slat2d(uplo, n, sa, ldsa, a, lda)
    integer(c_int), intent(in) :: n, ldsa, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: sa, a
    lapwing_device_slat2d = c_lapwing_device_slat2d(code(uplo), n, sa, ldsa, a, lda)
  end function
  integer(c_int) function lapwing_clat2z(uplo, n, sa, ldsa, a, lda)
    integer(c_int), intent(in) :: n, ldsa, lda
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: sa(ldsa, *)
    complex(c_double_complex), intent(inout) :: a(lda, *)
    lapwing_clat2z = c_lapwing_clat2z(code(uplo), n, sa, ldsa, a, lda)
  end function
  integer(c_int) function lapwing_device_clat2z(uplo, n, sa, ldsa, a, lda)
    integer(c_int), intent(in) :: n, ldsa, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: sa, a
    lapwing_device_clat2z = c_lapwing_device_clat2z(code(uplo), n, sa, ldsa, a, lda)
  end function
  integer(c_int) function lapwing_slascl(type, kl, ku, cfrom, cto, m, n, a, lda)
    integer(c_int), intent(in) :: kl, ku, m, n, lda
    character, intent(in) :: type
    real(c_float), intent(in) :: cfrom, cto
    real(c_float), intent(inout) :: a(lda, *)
    lapwing_slascl = c_lapwing_slascl(code(type), kl, ku, cfrom, cto, m, n, a, lda)
  end function
  integer(c_int) function lapwing_device_slascl(type, kl, ku, cfrom, cto, m, n, a, lda)
    integer(c_int), intent(in) :: kl, ku, m, n, lda
    character, intent(in) :: type
    real(c_float), intent(in) :: cfrom, cto
    type(c_ptr), intent(in) :: a
    lapwing_device_slascl = c_lapwing_device_slascl(code(type), kl, ku, cfrom, cto, m, n, a, lda)
  end function
  integer(c_int) function lapwing_dlascl(type, kl, ku, cfrom, cto, m, n, a, lda)
    integer(c_int), intent(in) :: kl, ku, m, n, lda
    character, intent(in) :: type
    real(c_double), intent(in) :: cfrom, cto
    real(c_double), intent(inout) :: a(lda, *)
    lapwing_dlascl = c_lapwing_dlascl(code(type), kl, ku, cfrom, cto, m, n, a, lda)
  end function
  integer(c_int) function lapwing_device_dlascl(type, kl, ku, cfrom, cto, m, n, a, lda)
    integer(c_int), intent(in) :: kl, ku, m, n, lda
    character, intent(in) :: type
    real(c_double), intent(in) :: cfrom, cto
    type(c_ptr), intent(in) :: a
    lapwing_device_dlascl = c_lapwing_device_dlascl(code(type), kl, ku, cfrom, cto, m, n, a, lda)
  end function
  integer(c_int) function lapwing_clascl(type, kl, ku, cfrom, cto, m, n, a, lda)
    integer(c_int), intent(in) :: kl, ku, m, n, lda
    character, intent(in) :: type
    real(c_float), intent(in) :: cfrom, cto
    complex(c_float_complex), intent(inout) :: a(lda, *)
    lapwing_clascl = c_lapwing_clascl(code(type), kl, ku, cfrom, cto, m, n, a, lda)
  end function
  integer(c_int) function lapwing_device_clascl(type, kl, ku, cfrom, cto, m, n, a, lda)
    integer(c_int), intent(in) :: kl, ku, m, n, lda
    character, intent(in) :: type
    real(c_float), intent(in) :: cfrom, cto
    type(c_ptr), intent(in) :: a
    lapwing_device_clascl = c_lapwing_device_clascl(code(type), kl, ku, cfrom, cto, m, n, a, lda)
  end function
  integer(c_int) function lapwing_zlascl(type, kl, ku, cfrom, cto, m, n, a, lda)
    integer(c_int), intent(in) :: kl, ku, m, n, lda
    character, intent(in) :: type
    real(c_double), intent(in) :: cfrom, cto
    complex(c_double_complex), intent(inout) :: a(lda, *)
    lapwing_zlascl = c_lapwing_zlascl(code(type), kl, ku, cfrom, cto, m, n, a, lda)
  end function
  integer(c_int) function lapwing_device_zlascl(type, kl, ku, cfrom, cto, m, n, a, lda)
    integer(c_int), intent(in) :: kl, ku, m, n, lda
    character, intent(in) :: type
    real(c_double), intent(in) :: cfrom, cto
    type(c_ptr), intent(in) :: a
    lapwing_device_zlascl = c_lapwing_device_zlascl(code(type), kl, ku, cfrom, cto, m, n, a, lda)
  end function
  integer(c_int) function lapwing_slange(norm, m, n, a, lda, result)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: norm
    real(c_float), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: result
    lapwing_slange = c_lapwing_slange(code(norm), m, n, a, lda, result)
  end function
  integer(c_int) function lapwing_device_slange(norm, m, n, a, lda, result)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: norm
    type(c_ptr), intent(in) :: a, result
    lapwing_device_slange = c_lapwing_device_slange(code(norm), m, n, a, lda, result)
  end function
  integer(c_int) function lapwing_dlange(norm, m, n, a, lda, result)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: norm
    real(c_double), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: result
    lapwing_dlange = c_lapwing_dlange(code(norm), m, n, a, lda, result)
  end function
  integer(c_int) function lapwing_device_dlange(norm, m, n, a, lda, result)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: norm
    type(c_ptr), intent(in) :: a, result
    lapwing_device_dlange = c_lapwing_device_dlange(code(norm), m, n, a, lda, result)
  end function
  integer(c_int) function lapwing_clange(norm, m, n, a, lda, result)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: norm
    complex(c_float_complex), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: result
    lapwing_clange = c_lapwing_clange(code(norm), m, n, a, lda, result)
  end function
  integer(c_int) function lapwing_device_clange(norm, m, n, a, lda, result)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: norm
    type(c_ptr), intent(in) :: a, result
    lapwing_device_clange = c_lapwing_device_clange(code(norm), m, n, a, lda, result)
  end function
  integer(c_int) function lapwing_zlange(norm, m, n, a, lda, result)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: norm
    complex(c_double_complex), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: result
    lapwing_zlange = c_lapwing_zlange(code(norm), m, n, a, lda, result)
  end function
  integer(c_int) function lapwing_device_zlange(norm, m, n, a, lda, result)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: norm
    type(c_ptr), intent(in) :: a, result
    lapwing_device_zlange = c_lapwing_device_zlange(code(norm), m, n, a, lda, result)
  end function
  integer(c_int) function lapwing_slansy(norm, uplo, n, a, lda, result)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo
    real(c_float), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: result
    lapwing_slansy = c_lapwing_slansy(code(norm), code(uplo), n, a, lda, result)
  end function
  integer(c_int) function lapwing_device_slansy(norm, uplo, n, a, lda, result)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo
    type(c_ptr), intent(in) :: a, result
    lapwing_device_slansy = c_lapwing_device_slansy(code(norm), code(uplo), n, a, lda, result)
  end function
  integer(c_int) function lapwing_dlansy(norm, uplo, n, a, lda, result)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo
    real(c_double), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: result
    lapwing_dlansy = c_lapwing_dlansy(code(norm), code(uplo), n, a, lda, result)
  end function
  integer(c_int) function lapwing_device_dlansy(norm, uplo, n, a, lda, result)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo
    type(c_ptr), intent(in) :: a, result
    lapwing_device_dlansy = c_lapwing_device_dlansy(code(norm), code(uplo), n, a, lda, result)
  end function
  integer(c_int) function lapwing_clansy(norm, uplo, n, a, lda, result)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo
    complex(c_float_complex), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: result
    lapwing_clansy = c_lapwing_clansy(code(norm), code(uplo), n, a, lda, result)
  end function
  integer(c_int) function lapwing_device_clansy(norm, uplo, n, a, lda, result)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo
    type(c_ptr), intent(in) :: a, result
    lapwing_device_clansy = c_lapwing_device_clansy(code(norm), code(uplo), n, a, lda, result)
  end function
  integer(c_int) function lapwing_zlansy(norm, uplo, n, a, lda, result)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo
    complex(c_double_complex), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: result
    lapwing_zlansy = c_lapwing_zlansy(code(norm), code(uplo), n, a, lda, result)
  end function
  integer(c_int) function lapwing_device_zlansy(norm, uplo, n, a, lda, result)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo
    type(c_ptr), intent(in) :: a, result
    lapwing_device_zlansy = c_lapwing_device_zlansy(code(norm), code(uplo), n, a, lda, result)
  end function
  integer(c_int) function lapwing_clanhe(norm, uplo, n, a, lda, result)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo
    complex(c_float_complex), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: result
    lapwing_clanhe = c_lapwing_clanhe(code(norm), code(uplo), n, a, lda, result)
  end function
  integer(c_int) function lapwing_device_clanhe(norm, uplo, n, a, lda, result)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo
    type(c_ptr), intent(in) :: a, result
    lapwing_device_clanhe = c_lapwing_device_clanhe(code(norm), code(uplo), n, a, lda, result)
  end function
  integer(c_int) function lapwing_zlanhe(norm, uplo, n, a, lda, result)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo
    complex(c_double_complex), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: result
    lapwing_zlanhe = c_lapwing_zlanhe(code(norm), code(uplo), n, a, lda, result)
  end function
  integer(c_int) function lapwing_device_zlanhe(norm, uplo, n, a, lda, result)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo
    type(c_ptr), intent(in) :: a, result
    lapwing_device_zlanhe = c_lapwing_device_zlanhe(code(norm), code(uplo), n, a, lda, result)
  end function
  integer(c_int) function lapwing_sgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, kl, ku, nrhs, ldab, ldb, ipiv(*)
    character, intent(in) :: trans
    real(c_float), intent(in) :: ab(ldab, *)
    real(c_float), intent(inout) :: b(ldb, *)
    lapwing_sgbtrs = c_lapwing_sgbtrs(code(trans), n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_sgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, kl, ku, nrhs, ldab, ldb
    character, intent(in) :: trans
    type(c_ptr), intent(in) :: ab, ipiv, b
    lapwing_device_sgbtrs = c_lapwing_device_sgbtrs(code(trans), n, kl, ku, nrhs, ab, ldab, ipiv, &
        b, ldb)
  end function
  integer(c_int) function lapwing_dgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, kl, ku, nrhs, ldab, ldb, ipiv(*)
    character, intent(in) :: trans
    real(c_double), intent(in) :: ab(ldab, *)
    real(c_double), intent(inout) :: b(ldb, *)
    lapwing_dgbtrs = c_lapwing_dgbtrs(code(trans), n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_dgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, kl, ku, nrhs, ldab, ldb
    character, intent(in) :: trans
    type(c_ptr), intent(in) :: ab, ipiv, b
    lapwing_device_dgbtrs = c_lapwing_device_dgbtrs(code(trans), n, kl, ku, nrhs, ab, ldab, ipiv, &
        b, ldb)
  end function
  integer(c_int) function lapwing_cgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, kl, ku, nrhs, ldab, ldb, ipiv(*)
    character, intent(in) :: trans
    complex(c_float_complex), intent(in) :: ab(ldab, *)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    lapwing_cgbtrs = c_lapwing_cgbtrs(code(trans), n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_cgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, kl, ku, nrhs, ldab, ldb
    character, intent(in) :: trans
    type(c_ptr), intent(in) :: ab, ipiv, b
    lapwing_device_cgbtrs = c_lapwing_device_cgbtrs(code(trans), n, kl, ku, nrhs, ab, ldab, ipiv, &
        b, ldb)
  end function
  integer(c_int) function lapwing_zgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, kl, ku, nrhs, ldab, ldb, ipiv(*)
    character, intent(in) :: trans
    complex(c_double_complex), intent(in) :: ab(ldab, *)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    lapwing_zgbtrs = c_lapwing_zgbtrs(code(trans), n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_zgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, kl, ku, nrhs, ldab, ldb
    character, intent(in) :: trans
    type(c_ptr), intent(in) :: ab, ipiv, b
    lapwing_device_zgbtrs = c_lapwing_device_zgbtrs(code(trans), n, kl, ku, nrhs, ab, ldab, ipiv, &
        b, ldb)
  end function
  integer(c_int) function lapwing_spbtrf(uplo, n, kd, ab, ldab)
    integer(c_int), intent(in) :: n, kd, ldab
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: ab(ldab, *)
    lapwing_spbtrf = c_lapwing_spbtrf(code(uplo), n, kd, ab, ldab)
  end function
  integer(c_int) function lapwing_device_spbtrf(uplo, n, kd, ab, ldab)
    integer(c_int), intent(in) :: n, kd, ldab
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ab
    lapwing_device_spbtrf = c_lapwing_device_spbtrf(code(uplo), n, kd, ab, ldab)
  end function
  integer(c_int) function lapwing_dpbtrf(uplo, n, kd, ab, ldab)
    integer(c_int), intent(in) :: n, kd, ldab
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: ab(ldab, *)
    lapwing_dpbtrf = c_lapwing_dpbtrf(code(uplo), n, kd, ab, ldab)
  end function
  integer(c_int) function lapwing_device_dpbtrf(uplo, n, kd, ab, ldab)
    integer(c_int), intent(in) :: n, kd, ldab
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ab
    lapwing_device_dpbtrf = c_lapwing_device_dpbtrf(code(uplo), n, kd, ab, ldab)
  end function
  integer(c_int) function lapwing_cpbtrf(uplo, n, kd, ab, ldab)
    integer(c_int), intent(in) :: n, kd, ldab
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: ab(ldab, *)
    lapwing_cpbtrf = c_lapwing_cpbtrf(code(uplo), n, kd, ab, ldab)
  end function
  integer(c_int) function lapwing_device_cpbtrf(uplo, n, kd, ab, ldab)
    integer(c_int), intent(in) :: n, kd, ldab
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ab
    lapwing_device_cpbtrf = c_lapwing_device_cpbtrf(code(uplo), n, kd, ab, ldab)
  end function
  integer(c_int) function lapwing_zpbtrf(uplo, n, kd, ab, ldab)
    integer(c_int), intent(in) :: n, kd, ldab
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: ab(ldab, *)
    lapwing_zpbtrf = c_lapwing_zpbtrf(code(uplo), n, kd, ab, ldab)
  end function
  integer(c_int) function lapwing_device_zpbtrf(uplo, n, kd, ab, ldab)
    integer(c_int), intent(in) :: n, kd, ldab
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ab
    lapwing_device_zpbtrf = c_lapwing_device_zpbtrf(code(uplo), n, kd, ab, ldab)
  end function
  integer(c_int) function lapwing_spbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    real(c_float), intent(in) :: ab(ldab, *)
    real(c_float), intent(inout) :: b(ldb, *)
    lapwing_spbtrs = c_lapwing_spbtrs(code(uplo), n, kd, nrhs, ab, ldab, b, ldb)
  end function
  integer(c_int) function lapwing_device_spbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ab, b
    lapwing_device_spbtrs = c_lapwing_device_spbtrs(code(uplo), n, kd, nrhs, ab, ldab, b, ldb)
  end function
  integer(c_int) function lapwing_dpbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    real(c_double), intent(in) :: ab(ldab, *)
    real(c_double), intent(inout) :: b(ldb, *)
    lapwing_dpbtrs = c_lapwing_dpbtrs(code(uplo), n, kd, nrhs, ab, ldab, b, ldb)
  end function
  integer(c_int) function lapwing_device_dpbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ab, b
    lapwing_device_dpbtrs = c_lapwing_device_dpbtrs(code(uplo), n, kd, nrhs, ab, ldab, b, ldb)
  end function
  integer(c_int) function lapwing_cpbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: ab(ldab, *)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    lapwing_cpbtrs = c_lapwing_cpbtrs(code(uplo), n, kd, nrhs, ab, ldab, b, ldb)
  end function
  integer(c_int) function lapwing_device_cpbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ab, b
    lapwing_device_cpbtrs = c_lapwing_device_cpbtrs(code(uplo), n, kd, nrhs, ab, ldab, b, ldb)
  end function
  integer(c_int) function lapwing_zpbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: ab(ldab, *)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    lapwing_zpbtrs = c_lapwing_zpbtrs(code(uplo), n, kd, nrhs, ab, ldab, b, ldb)
  end function
  integer(c_int) function lapwing_device_zpbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ab, b
    lapwing_device_zpbtrs = c_lapwing_device_zpbtrs(code(uplo), n, kd, nrhs, ab, ldab, b, ldb)
  end function
  integer(c_int) function lapwing_spbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: ab(ldab, *), b(ldb, *)
    lapwing_spbsv = c_lapwing_spbsv(code(uplo), n, kd, nrhs, ab, ldab, b, ldb)
  end function
  integer(c_int) function lapwing_device_spbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ab, b
    lapwing_device_spbsv = c_lapwing_device_spbsv(code(uplo), n, kd, nrhs, ab, ldab, b, ldb)
  end function
  integer(c_int) function lapwing_dpbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: ab(ldab, *), b(ldb, *)
    lapwing_dpbsv = c_lapwing_dpbsv(code(uplo), n, kd, nrhs, ab, ldab, b, ldb)
  end function
  integer(c_int) function lapwing_device_dpbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ab, b
    lapwing_device_dpbsv = c_lapwing_device_dpbsv(code(uplo), n, kd, nrhs, ab, ldab, b, ldb)
  end function
  integer(c_int) function lapwing_cpbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: ab(ldab, *), b(ldb, *)
    lapwing_cpbsv = c_lapwing_cpbsv(code(uplo), n, kd, nrhs, ab, ldab, b, ldb)
  end function
  integer(c_int) function lapwing_device_cpbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ab, b
    lapwing_device_cpbsv = c_lapwing_device_cpbsv(code(uplo), n, kd, nrhs, ab, ldab, b, ldb)
  end function
  integer(c_int) function lapwing_zpbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: ab(ldab, *), b(ldb, *)
    lapwing_zpbsv = c_lapwing_zpbsv(code(uplo), n, kd, nrhs, ab, ldab, b, ldb)
  end function
  integer(c_int) function lapwing_device_zpbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ab, b
    lapwing_device_zpbsv = c_lapwing_device_zpbsv(code(uplo), n, kd, nrhs, ab, ldab, b, ldb)
  end function
  integer(c_int) function lapwing_spptrf(uplo, n, ap)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: ap(*)
    lapwing_spptrf = c_lapwing_spptrf(code(uplo), n, ap)
  end function
  integer(c_int) function lapwing_device_spptrf(uplo, n, ap)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap
    lapwing_device_spptrf = c_lapwing_device_spptrf(code(uplo), n, ap)
  end function
  integer(c_int) function lapwing_dpptrf(uplo, n, ap)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: ap(*)
    lapwing_dpptrf = c_lapwing_dpptrf(code(uplo), n, ap)
  end function
  integer(c_int) function lapwing_device_dpptrf(uplo, n, ap)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap
    lapwing_device_dpptrf = c_lapwing_device_dpptrf(code(uplo), n, ap)
  end function
  integer(c_int) function lapwing_cpptrf(uplo, n, ap)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: ap(*)
    lapwing_cpptrf = c_lapwing_cpptrf(code(uplo), n, ap)
  end function
  integer(c_int) function lapwing_device_cpptrf(uplo, n, ap)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap
    lapwing_device_cpptrf = c_lapwing_device_cpptrf(code(uplo), n, ap)
  end function
  integer(c_int) function lapwing_zpptrf(uplo, n, ap)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: ap(*)
    lapwing_zpptrf = c_lapwing_zpptrf(code(uplo), n, ap)
  end function
  integer(c_int) function lapwing_device_zpptrf(uplo, n, ap)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap
    lapwing_device_zpptrf = c_lapwing_device_zpptrf(code(uplo), n, ap)
  end function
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
  integer(c_int) function lapwing_sgecon(norm, n, a, lda, anorm, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm
    real(c_float), intent(in) :: a(lda, *), anorm
    real(c_float), intent(inout) :: rcond
    lapwing_sgecon = c_lapwing_sgecon(code(norm), n, a, lda, anorm, rcond)
  end function
  integer(c_int) function lapwing_device_sgecon(norm, n, a, lda, anorm, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm
    type(c_ptr), intent(in) :: a, rcond
    real(c_float), intent(in) :: anorm
    lapwing_device_sgecon = c_lapwing_device_sgecon(code(norm), n, a, lda, anorm, rcond)
  end function
  integer(c_int) function lapwing_dgecon(norm, n, a, lda, anorm, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm
    real(c_double), intent(in) :: a(lda, *), anorm
    real(c_double), intent(inout) :: rcond
    lapwing_dgecon = c_lapwing_dgecon(code(norm), n, a, lda, anorm, rcond)
  end function
  integer(c_int) function lapwing_device_dgecon(norm, n, a, lda, anorm, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm
    type(c_ptr), intent(in) :: a, rcond
    real(c_double), intent(in) :: anorm
    lapwing_device_dgecon = c_lapwing_device_dgecon(code(norm), n, a, lda, anorm, rcond)
  end function
  integer(c_int) function lapwing_cgecon(norm, n, a, lda, anorm, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm
    complex(c_float_complex), intent(in) :: a(lda, *)
    real(c_float), intent(in) :: anorm
    real(c_float), intent(inout) :: rcond
    lapwing_cgecon = c_lapwing_cgecon(code(norm), n, a, lda, anorm, rcond)
  end function
  integer(c_int) function lapwing_device_cgecon(norm, n, a, lda, anorm, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm
    type(c_ptr), intent(in) :: a, rcond
    real(c_float), intent(in) :: anorm
    lapwing_device_cgecon = c_lapwing_device_cgecon(code(norm), n, a, lda, anorm, rcond)
  end function
  integer(c_int) function lapwing_zgecon(norm, n, a, lda, anorm, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm
    complex(c_double_complex), intent(in) :: a(lda, *)
    real(c_double), intent(in) :: anorm
    real(c_double), intent(inout) :: rcond
    lapwing_zgecon = c_lapwing_zgecon(code(norm), n, a, lda, anorm, rcond)
  end function
  integer(c_int) function lapwing_device_zgecon(norm, n, a, lda, anorm, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm
    type(c_ptr), intent(in) :: a, rcond
    real(c_double), intent(in) :: anorm
    lapwing_device_zgecon = c_lapwing_device_zgecon(code(norm), n, a, lda, anorm, rcond)
  end function
  integer(c_int) function lapwing_spocon(uplo, n, a, lda, anorm, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_float), intent(in) :: a(lda, *), anorm
    real(c_float), intent(inout) :: rcond
    lapwing_spocon = c_lapwing_spocon(code(uplo), n, a, lda, anorm, rcond)
  end function
  integer(c_int) function lapwing_device_spocon(uplo, n, a, lda, anorm, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, rcond
    real(c_float), intent(in) :: anorm
    lapwing_device_spocon = c_lapwing_device_spocon(code(uplo), n, a, lda, anorm, rcond)
  end function
  integer(c_int) function lapwing_dpocon(uplo, n, a, lda, anorm, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_double), intent(in) :: a(lda, *), anorm
    real(c_double), intent(inout) :: rcond
    lapwing_dpocon = c_lapwing_dpocon(code(uplo), n, a, lda, anorm, rcond)
  end function
  integer(c_int) function lapwing_device_dpocon(uplo, n, a, lda, anorm, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, rcond
    real(c_double), intent(in) :: anorm
    lapwing_device_dpocon = c_lapwing_device_dpocon(code(uplo), n, a, lda, anorm, rcond)
  end function
  integer(c_int) function lapwing_cpocon(uplo, n, a, lda, anorm, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: a(lda, *)
    real(c_float), intent(in) :: anorm
    real(c_float), intent(inout) :: rcond
    lapwing_cpocon = c_lapwing_cpocon(code(uplo), n, a, lda, anorm, rcond)
  end function
  integer(c_int) function lapwing_device_cpocon(uplo, n, a, lda, anorm, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, rcond
    real(c_float), intent(in) :: anorm
    lapwing_device_cpocon = c_lapwing_device_cpocon(code(uplo), n, a, lda, anorm, rcond)
  end function
  integer(c_int) function lapwing_zpocon(uplo, n, a, lda, anorm, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: a(lda, *)
    real(c_double), intent(in) :: anorm
    real(c_double), intent(inout) :: rcond
    lapwing_zpocon = c_lapwing_zpocon(code(uplo), n, a, lda, anorm, rcond)
  end function
  integer(c_int) function lapwing_device_zpocon(uplo, n, a, lda, anorm, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, rcond
    real(c_double), intent(in) :: anorm
    lapwing_device_zpocon = c_lapwing_device_zpocon(code(uplo), n, a, lda, anorm, rcond)
  end function
  integer(c_int) function lapwing_strcon(norm, uplo, diag, n, a, lda, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo, diag
    real(c_float), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: rcond
    lapwing_strcon = c_lapwing_strcon(code(norm), code(uplo), code(diag), n, a, lda, rcond)
  end function
  integer(c_int) function lapwing_device_strcon(norm, uplo, diag, n, a, lda, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo, diag
    type(c_ptr), intent(in) :: a, rcond
    lapwing_device_strcon = c_lapwing_device_strcon(code(norm), code(uplo), code(diag), n, a, lda, &
        rcond)
  end function
  integer(c_int) function lapwing_dtrcon(norm, uplo, diag, n, a, lda, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo, diag
    real(c_double), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: rcond
    lapwing_dtrcon = c_lapwing_dtrcon(code(norm), code(uplo), code(diag), n, a, lda, rcond)
  end function
  integer(c_int) function lapwing_device_dtrcon(norm, uplo, diag, n, a, lda, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo, diag
    type(c_ptr), intent(in) :: a, rcond
    lapwing_device_dtrcon = c_lapwing_device_dtrcon(code(norm), code(uplo), code(diag), n, a, lda, &
        rcond)
  end function
  integer(c_int) function lapwing_ctrcon(norm, uplo, diag, n, a, lda, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo, diag
    complex(c_float_complex), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: rcond
    lapwing_ctrcon = c_lapwing_ctrcon(code(norm), code(uplo), code(diag), n, a, lda, rcond)
  end function
  integer(c_int) function lapwing_device_ctrcon(norm, uplo, diag, n, a, lda, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo, diag
    type(c_ptr), intent(in) :: a, rcond
    lapwing_device_ctrcon = c_lapwing_device_ctrcon(code(norm), code(uplo), code(diag), n, a, lda, &
        rcond)
  end function
  integer(c_int) function lapwing_ztrcon(norm, uplo, diag, n, a, lda, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo, diag
    complex(c_double_complex), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: rcond
    lapwing_ztrcon = c_lapwing_ztrcon(code(norm), code(uplo), code(diag), n, a, lda, rcond)
  end function
  integer(c_int) function lapwing_device_ztrcon(norm, uplo, diag, n, a, lda, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo, diag
    type(c_ptr), intent(in) :: a, rcond
    lapwing_device_ztrcon = c_lapwing_device_ztrcon(code(norm), code(uplo), code(diag), n, a, lda, &
        rcond)
  end function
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
  integer(c_int) function lapwing_sgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: trans
    real(c_float), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: b(ldb, *)
    lapwing_sgetrs = c_lapwing_sgetrs(code(trans), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_sgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: trans
    type(c_ptr), intent(in) :: a, ipiv, b
    lapwing_device_sgetrs = c_lapwing_device_sgetrs(code(trans), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_dgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: trans
    real(c_double), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: b(ldb, *)
    lapwing_dgetrs = c_lapwing_dgetrs(code(trans), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_dgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: trans
    type(c_ptr), intent(in) :: a, ipiv, b
    lapwing_device_dgetrs = c_lapwing_device_dgetrs(code(trans), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_cgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: trans
    complex(c_float_complex), intent(in) :: a(lda, *)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    lapwing_cgetrs = c_lapwing_cgetrs(code(trans), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_cgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: trans
    type(c_ptr), intent(in) :: a, ipiv, b
    lapwing_device_cgetrs = c_lapwing_device_cgetrs(code(trans), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_zgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: trans
    complex(c_double_complex), intent(in) :: a(lda, *)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    lapwing_zgetrs = c_lapwing_zgetrs(code(trans), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_zgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: trans
    type(c_ptr), intent(in) :: a, ipiv, b
    lapwing_device_zgetrs = c_lapwing_device_zgetrs(code(trans), n, nrhs, a, lda, ipiv, b, ldb)
  end function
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
  integer(c_int) function lapwing_slasr(side, pivot, direct, m, n, c, s, a, lda)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: side, pivot, direct
    real(c_float), intent(in) :: c(*), s(*)
    real(c_float), intent(inout) :: a(lda, *)
    lapwing_slasr = c_lapwing_slasr(code(side), code(pivot), code(direct), m, n, c, s, a, lda)
  end function
  integer(c_int) function lapwing_device_slasr(side, pivot, direct, m, n, c, s, a, lda)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: side, pivot, direct
    type(c_ptr), intent(in) :: c, s, a
    lapwing_device_slasr = c_lapwing_device_slasr(code(side), code(pivot), code(direct), m, n, c, &
        s, a, lda)
  end function
  integer(c_int) function lapwing_dlasr(side, pivot, direct, m, n, c, s, a, lda)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: side, pivot, direct
    real(c_double), intent(in) :: c(*), s(*)
    real(c_double), intent(inout) :: a(lda, *)
    lapwing_dlasr = c_lapwing_dlasr(code(side), code(pivot), code(direct), m, n, c, s, a, lda)
  end function
  integer(c_int) function lapwing_device_dlasr(side, pivot, direct, m, n, c, s, a, lda)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: side, pivot, direct
    type(c_ptr), intent(in) :: c, s, a
    lapwing_device_dlasr = c_lapwing_device_dlasr(code(side), code(pivot), code(direct), m, n, c, &
        s, a, lda)
  end function
  integer(c_int) function lapwing_clasr(side, pivot, direct, m, n, c, s, a, lda)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: side, pivot, direct
    real(c_float), intent(in) :: c(*), s(*)
    complex(c_float_complex), intent(inout) :: a(lda, *)
    lapwing_clasr = c_lapwing_clasr(code(side), code(pivot), code(direct), m, n, c, s, a, lda)
  end function
  integer(c_int) function lapwing_device_clasr(side, pivot, direct, m, n, c, s, a, lda)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: side, pivot, direct
    type(c_ptr), intent(in) :: c, s, a
    lapwing_device_clasr = c_lapwing_device_clasr(code(side), code(pivot), code(direct), m, n, c, &
        s, a, lda)
  end function
  integer(c_int) function lapwing_zlasr(side, pivot, direct, m, n, c, s, a, lda)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: side, pivot, direct
    real(c_double), intent(in) :: c(*), s(*)
    complex(c_double_complex), intent(inout) :: a(lda, *)
    lapwing_zlasr = c_lapwing_zlasr(code(side), code(pivot), code(direct), m, n, c, s, a, lda)
  end function
  integer(c_int) function lapwing_device_zlasr(side, pivot, direct, m, n, c, s, a, lda)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: side, pivot, direct
    type(c_ptr), intent(in) :: c, s, a
    lapwing_device_zlasr = c_lapwing_device_zlasr(code(side), code(pivot), code(direct), m, n, c, &
        s, a, lda)
  end function
  integer(c_int) function lapwing_sormqr(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    real(c_float), intent(in) :: a(lda, *), tau(*)
    real(c_float), intent(inout) :: c(ldc, *)
    lapwing_sormqr = c_lapwing_sormqr(code(side), code(trans), m, n, k, a, lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_device_sormqr(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_sormqr = c_lapwing_device_sormqr(code(side), code(trans), m, n, k, a, lda, tau, &
        c, ldc)
  end function
  integer(c_int) function lapwing_dormqr(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    real(c_double), intent(in) :: a(lda, *), tau(*)
    real(c_double), intent(inout) :: c(ldc, *)
    lapwing_dormqr = c_lapwing_dormqr(code(side), code(trans), m, n, k, a, lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_device_dormqr(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_dormqr = c_lapwing_device_dormqr(code(side), code(trans), m, n, k, a, lda, tau, &
        c, ldc)
  end function
  integer(c_int) function lapwing_cunmqr(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    complex(c_float_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    lapwing_cunmqr = c_lapwing_cunmqr(code(side), code(trans), m, n, k, a, lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_device_cunmqr(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_cunmqr = c_lapwing_device_cunmqr(code(side), code(trans), m, n, k, a, lda, tau, &
        c, ldc)
  end function
  integer(c_int) function lapwing_zunmqr(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    complex(c_double_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    lapwing_zunmqr = c_lapwing_zunmqr(code(side), code(trans), m, n, k, a, lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_device_zunmqr(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_zunmqr = c_lapwing_device_zunmqr(code(side), code(trans), m, n, k, a, lda, tau, &
        c, ldc)
  end function
  integer(c_int) function lapwing_sgels(trans, m, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *)
    lapwing_sgels = c_lapwing_sgels(code(trans), m, n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_sgels(trans, m, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    type(c_ptr), intent(in) :: a, b
    lapwing_device_sgels = c_lapwing_device_sgels(code(trans), m, n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_dgels(trans, m, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *)
    lapwing_dgels = c_lapwing_dgels(code(trans), m, n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_dgels(trans, m, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    type(c_ptr), intent(in) :: a, b
    lapwing_device_dgels = c_lapwing_device_dgels(code(trans), m, n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_cgels(trans, m, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
    lapwing_cgels = c_lapwing_cgels(code(trans), m, n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_cgels(trans, m, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    type(c_ptr), intent(in) :: a, b
    lapwing_device_cgels = c_lapwing_device_cgels(code(trans), m, n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_zgels(trans, m, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
    lapwing_zgels = c_lapwing_zgels(code(trans), m, n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_zgels(trans, m, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    type(c_ptr), intent(in) :: a, b
    lapwing_device_zgels = c_lapwing_device_zgels(code(trans), m, n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_sormlq(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    real(c_float), intent(in) :: a(lda, *), tau(*)
    real(c_float), intent(inout) :: c(ldc, *)
    lapwing_sormlq = c_lapwing_sormlq(code(side), code(trans), m, n, k, a, lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_device_sormlq(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_sormlq = c_lapwing_device_sormlq(code(side), code(trans), m, n, k, a, lda, tau, &
        c, ldc)
  end function
  integer(c_int) function lapwing_dormlq(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    real(c_double), intent(in) :: a(lda, *), tau(*)
    real(c_double), intent(inout) :: c(ldc, *)
    lapwing_dormlq = c_lapwing_dormlq(code(side), code(trans), m, n, k, a, lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_device_dormlq(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_dormlq = c_lapwing_device_dormlq(code(side), code(trans), m, n, k, a, lda, tau, &
        c, ldc)
  end function
  integer(c_int) function lapwing_cunmlq(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    complex(c_float_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    lapwing_cunmlq = c_lapwing_cunmlq(code(side), code(trans), m, n, k, a, lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_device_cunmlq(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_cunmlq = c_lapwing_device_cunmlq(code(side), code(trans), m, n, k, a, lda, tau, &
        c, ldc)
  end function
  integer(c_int) function lapwing_zunmlq(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    complex(c_double_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    lapwing_zunmlq = c_lapwing_zunmlq(code(side), code(trans), m, n, k, a, lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_device_zunmlq(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_zunmlq = c_lapwing_device_zunmlq(code(side), code(trans), m, n, k, a, lda, tau, &
        c, ldc)
  end function
  integer(c_int) function lapwing_sormql(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    real(c_float), intent(in) :: a(lda, *), tau(*)
    real(c_float), intent(inout) :: c(ldc, *)
    lapwing_sormql = c_lapwing_sormql(code(side), code(trans), m, n, k, a, lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_device_sormql(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_sormql = c_lapwing_device_sormql(code(side), code(trans), m, n, k, a, lda, tau, &
        c, ldc)
  end function
  integer(c_int) function lapwing_dormql(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    real(c_double), intent(in) :: a(lda, *), tau(*)
    real(c_double), intent(inout) :: c(ldc, *)
    lapwing_dormql = c_lapwing_dormql(code(side), code(trans), m, n, k, a, lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_device_dormql(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_dormql = c_lapwing_device_dormql(code(side), code(trans), m, n, k, a, lda, tau, &
        c, ldc)
  end function
  integer(c_int) function lapwing_cunmql(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    complex(c_float_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    lapwing_cunmql = c_lapwing_cunmql(code(side), code(trans), m, n, k, a, lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_device_cunmql(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_cunmql = c_lapwing_device_cunmql(code(side), code(trans), m, n, k, a, lda, tau, &
        c, ldc)
  end function
  integer(c_int) function lapwing_zunmql(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    complex(c_double_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    lapwing_zunmql = c_lapwing_zunmql(code(side), code(trans), m, n, k, a, lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_device_zunmql(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_zunmql = c_lapwing_device_zunmql(code(side), code(trans), m, n, k, a, lda, tau, &
        c, ldc)
  end function
  integer(c_int) function lapwing_sormrq(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    real(c_float), intent(in) :: a(lda, *), tau(*)
    real(c_float), intent(inout) :: c(ldc, *)
    lapwing_sormrq = c_lapwing_sormrq(code(side), code(trans), m, n, k, a, lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_device_sormrq(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_sormrq = c_lapwing_device_sormrq(code(side), code(trans), m, n, k, a, lda, tau, &
        c, ldc)
  end function
  integer(c_int) function lapwing_dormrq(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    real(c_double), intent(in) :: a(lda, *), tau(*)
    real(c_double), intent(inout) :: c(ldc, *)
    lapwing_dormrq = c_lapwing_dormrq(code(side), code(trans), m, n, k, a, lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_device_dormrq(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_dormrq = c_lapwing_device_dormrq(code(side), code(trans), m, n, k, a, lda, tau, &
        c, ldc)
  end function
  integer(c_int) function lapwing_cunmrq(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    complex(c_float_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    lapwing_cunmrq = c_lapwing_cunmrq(code(side), code(trans), m, n, k, a, lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_device_cunmrq(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_cunmrq = c_lapwing_device_cunmrq(code(side), code(trans), m, n, k, a, lda, tau, &
        c, ldc)
  end function
  integer(c_int) function lapwing_zunmrq(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    complex(c_double_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    lapwing_zunmrq = c_lapwing_zunmrq(code(side), code(trans), m, n, k, a, lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_device_zunmrq(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_zunmrq = c_lapwing_device_zunmrq(code(side), code(trans), m, n, k, a, lda, tau, &
        c, ldc)
  end function
  integer(c_int) function lapwing_slarfb(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, &
      ldc)
    integer(c_int), intent(in) :: m, n, k, ldv, ldt, ldc
    character, intent(in) :: side, trans, direct, storev
    real(c_float), intent(in) :: v(ldv, *), t(ldt, *)
    real(c_float), intent(inout) :: c(ldc, *)
    lapwing_slarfb = c_lapwing_slarfb(code(side), code(trans), code(direct), code(storev), m, n, &
        k, v, ldv, t, ldt, c, ldc)
  end function
  integer(c_int) function lapwing_device_slarfb(side, trans, direct, storev, m, n, k, v, ldv, t, &
      ldt, c, ldc)
    integer(c_int), intent(in) :: m, n, k, ldv, ldt, ldc
    character, intent(in) :: side, trans, direct, storev
    type(c_ptr), intent(in) :: v, t, c
    lapwing_device_slarfb = c_lapwing_device_slarfb(code(side), code(trans), code(direct), &
        code(storev), m, n, k, v, ldv, t, ldt, c, ldc)
  end function
  integer(c_int) function lapwing_dlarfb(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, &
      ldc)
    integer(c_int), intent(in) :: m, n, k, ldv, ldt, ldc
    character, intent(in) :: side, trans, direct, storev
    real(c_double), intent(in) :: v(ldv, *), t(ldt, *)
    real(c_double), intent(inout) :: c(ldc, *)
    lapwing_dlarfb = c_lapwing_dlarfb(code(side), code(trans), code(direct), code(storev), m, n, &
        k, v, ldv, t, ldt, c, ldc)
  end function
  integer(c_int) function lapwing_device_dlarfb(side, trans, direct, storev, m, n, k, v, ldv, t, &
      ldt, c, ldc)
    integer(c_int), intent(in) :: m, n, k, ldv, ldt, ldc
    character, intent(in) :: side, trans, direct, storev
    type(c_ptr), intent(in) :: v, t, c
    lapwing_device_dlarfb = c_lapwing_device_dlarfb(code(side), code(trans), code(direct), &
        code(storev), m, n, k, v, ldv, t, ldt, c, ldc)
  end function
  integer(c_int) function lapwing_clarfb(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, &
      ldc)
    integer(c_int), intent(in) :: m, n, k, ldv, ldt, ldc
    character, intent(in) :: side, trans, direct, storev
    complex(c_float_complex), intent(in) :: v(ldv, *), t(ldt, *)
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    lapwing_clarfb = c_lapwing_clarfb(code(side), code(trans), code(direct), code(storev), m, n, &
        k, v, ldv, t, ldt, c, ldc)
  end function
  integer(c_int) function lapwing_device_clarfb(side, trans, direct, storev, m, n, k, v, ldv, t, &
      ldt, c, ldc)
    integer(c_int), intent(in) :: m, n, k, ldv, ldt, ldc
    character, intent(in) :: side, trans, direct, storev
    type(c_ptr), intent(in) :: v, t, c
    lapwing_device_clarfb = c_lapwing_device_clarfb(code(side), code(trans), code(direct), &
        code(storev), m, n, k, v, ldv, t, ldt, c, ldc)
  end function
  integer(c_int) function lapwing_zlarfb(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, &
      ldc)
    integer(c_int), intent(in) :: m, n, k, ldv, ldt, ldc
    character, intent(in) :: side, trans, direct, storev
    complex(c_double_complex), intent(in) :: v(ldv, *), t(ldt, *)
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    lapwing_zlarfb = c_lapwing_zlarfb(code(side), code(trans), code(direct), code(storev), m, n, &
        k, v, ldv, t, ldt, c, ldc)
  end function
  integer(c_int) function lapwing_device_zlarfb(side, trans, direct, storev, m, n, k, v, ldv, t, &
      ldt, c, ldc)
    integer(c_int), intent(in) :: m, n, k, ldv, ldt, ldc
    character, intent(in) :: side, trans, direct, storev
    type(c_ptr), intent(in) :: v, t, c
    lapwing_device_zlarfb = c_lapwing_device_zlarfb(code(side), code(trans), code(direct), &
        code(storev), m, n, k, v, ldv, t, ldt, c, ldc)
  end function
  integer(c_int) function lapwing_sgeev(jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, ldvr)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    real(c_float), intent(inout) :: a(lda, *), wr(*), wi(*), vl(ldvl, *), vr(ldvr, *)
    lapwing_sgeev = c_lapwing_sgeev(code(jobvl), code(jobvr), n, a, lda, wr, wi, vl, ldvl, vr, &
        ldvr)
  end function
  integer(c_int) function lapwing_device_sgeev(jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, &
      ldvr)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    type(c_ptr), intent(in) :: a, wr, wi, vl, vr
    lapwing_device_sgeev = c_lapwing_device_sgeev(code(jobvl), code(jobvr), n, a, lda, wr, wi, vl, &
        ldvl, vr, ldvr)
  end function
  integer(c_int) function lapwing_dgeev(jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, ldvr)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    real(c_double), intent(inout) :: a(lda, *), wr(*), wi(*), vl(ldvl, *), vr(ldvr, *)
    lapwing_dgeev = c_lapwing_dgeev(code(jobvl), code(jobvr), n, a, lda, wr, wi, vl, ldvl, vr, &
        ldvr)
  end function
  integer(c_int) function lapwing_device_dgeev(jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, &
      ldvr)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    type(c_ptr), intent(in) :: a, wr, wi, vl, vr
    lapwing_device_dgeev = c_lapwing_device_dgeev(code(jobvl), code(jobvr), n, a, lda, wr, wi, vl, &
        ldvl, vr, ldvr)
  end function
  integer(c_int) function lapwing_cgeev(jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, ldvr)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    complex(c_float_complex), intent(inout) :: a(lda, *), w(*), vl(ldvl, *), vr(ldvr, *)
    lapwing_cgeev = c_lapwing_cgeev(code(jobvl), code(jobvr), n, a, lda, w, vl, ldvl, vr, ldvr)
  end function
  integer(c_int) function lapwing_device_cgeev(jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, ldvr)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    type(c_ptr), intent(in) :: a, w, vl, vr
    lapwing_device_cgeev = c_lapwing_device_cgeev(code(jobvl), code(jobvr), n, a, lda, w, vl, &
        ldvl, vr, ldvr)
  end function
  integer(c_int) function lapwing_zgeev(jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, ldvr)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    complex(c_double_complex), intent(inout) :: a(lda, *), w(*), vl(ldvl, *), vr(ldvr, *)
    lapwing_zgeev = c_lapwing_zgeev(code(jobvl), code(jobvr), n, a, lda, w, vl, ldvl, vr, ldvr)
  end function
  integer(c_int) function lapwing_device_zgeev(jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, ldvr)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    type(c_ptr), intent(in) :: a, w, vl, vr
    lapwing_device_zgeev = c_lapwing_device_zgeev(code(jobvl), code(jobvr), n, a, lda, w, vl, &
        ldvl, vr, ldvr)
  end function
  integer(c_int) function lapwing_sgeevx(balanc, jobvl, jobvr, sense, n, a, lda, wr, wi, vl, ldvl, &
      vr, ldvr, ilo, ihi, scale, abnrm, rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: balanc, jobvl, jobvr, sense
    real(c_float), intent(inout) :: a(lda, *), wr(*), wi(*), vl(ldvl, *), vr(ldvr, *), scale(*), abnrm, rconde(*), rcondv(*)
    integer(c_int), intent(inout) :: ilo, ihi
    lapwing_sgeevx = c_lapwing_sgeevx(code(balanc), code(jobvl), code(jobvr), code(sense), n, a, &
        lda, wr, wi, vl, ldvl, vr, ldvr, ilo, ihi, scale, abnrm, rconde, rcondv)
  end function
  integer(c_int) function lapwing_device_sgeevx(balanc, jobvl, jobvr, sense, n, a, lda, wr, wi, &
      vl, ldvl, vr, ldvr, ilo, ihi, scale, abnrm, rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: balanc, jobvl, jobvr, sense
    type(c_ptr), intent(in) :: a, wr, wi, vl, vr, ilo, ihi, scale, abnrm, rconde, rcondv
    lapwing_device_sgeevx = c_lapwing_device_sgeevx(code(balanc), code(jobvl), code(jobvr), &
        code(sense), n, a, lda, wr, wi, vl, ldvl, vr, ldvr, ilo, ihi, scale, abnrm, rconde, &
        rcondv)
  end function
  integer(c_int) function lapwing_dgeevx(balanc, jobvl, jobvr, sense, n, a, lda, wr, wi, vl, ldvl, &
      vr, ldvr, ilo, ihi, scale, abnrm, rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: balanc, jobvl, jobvr, sense
    real(c_double), intent(inout) :: a(lda, *), wr(*), wi(*), vl(ldvl, *), vr(ldvr, *), scale(*), abnrm, rconde(*), rcondv(*)
    integer(c_int), intent(inout) :: ilo, ihi
    lapwing_dgeevx = c_lapwing_dgeevx(code(balanc), code(jobvl), code(jobvr), code(sense), n, a, &
        lda, wr, wi, vl, ldvl, vr, ldvr, ilo, ihi, scale, abnrm, rconde, rcondv)
  end function
  integer(c_int) function lapwing_device_dgeevx(balanc, jobvl, jobvr, sense, n, a, lda, wr, wi, &
      vl, ldvl, vr, ldvr, ilo, ihi, scale, abnrm, rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: balanc, jobvl, jobvr, sense
    type(c_ptr), intent(in) :: a, wr, wi, vl, vr, ilo, ihi, scale, abnrm, rconde, rcondv
    lapwing_device_dgeevx = c_lapwing_device_dgeevx(code(balanc), code(jobvl), code(jobvr), &
        code(sense), n, a, lda, wr, wi, vl, ldvl, vr, ldvr, ilo, ihi, scale, abnrm, rconde, &
        rcondv)
  end function
  integer(c_int) function lapwing_cgeevx(balanc, jobvl, jobvr, sense, n, a, lda, w, vl, ldvl, vr, &
      ldvr, ilo, ihi, scale, abnrm, rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: balanc, jobvl, jobvr, sense
    complex(c_float_complex), intent(inout) :: a(lda, *), w(*), vl(ldvl, *), vr(ldvr, *)
    integer(c_int), intent(inout) :: ilo, ihi
    real(c_float), intent(inout) :: scale(*), abnrm, rconde(*), rcondv(*)
    lapwing_cgeevx = c_lapwing_cgeevx(code(balanc), code(jobvl), code(jobvr), code(sense), n, a, &
        lda, w, vl, ldvl, vr, ldvr, ilo, ihi, scale, abnrm, rconde, rcondv)
  end function
  integer(c_int) function lapwing_device_cgeevx(balanc, jobvl, jobvr, sense, n, a, lda, w, vl, &
      ldvl, vr, ldvr, ilo, ihi, scale, abnrm, rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: balanc, jobvl, jobvr, sense
    type(c_ptr), intent(in) :: a, w, vl, vr, ilo, ihi, scale, abnrm, rconde, rcondv
    lapwing_device_cgeevx = c_lapwing_device_cgeevx(code(balanc), code(jobvl), code(jobvr), &
        code(sense), n, a, lda, w, vl, ldvl, vr, ldvr, ilo, ihi, scale, abnrm, rconde, rcondv)
  end function
  integer(c_int) function lapwing_zgeevx(balanc, jobvl, jobvr, sense, n, a, lda, w, vl, ldvl, vr, &
      ldvr, ilo, ihi, scale, abnrm, rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: balanc, jobvl, jobvr, sense
    complex(c_double_complex), intent(inout) :: a(lda, *), w(*), vl(ldvl, *), vr(ldvr, *)
    integer(c_int), intent(inout) :: ilo, ihi
    real(c_double), intent(inout) :: scale(*), abnrm, rconde(*), rcondv(*)
    lapwing_zgeevx = c_lapwing_zgeevx(code(balanc), code(jobvl), code(jobvr), code(sense), n, a, &
        lda, w, vl, ldvl, vr, ldvr, ilo, ihi, scale, abnrm, rconde, rcondv)
  end function
  integer(c_int) function lapwing_device_zgeevx(balanc, jobvl, jobvr, sense, n, a, lda, w, vl, &
      ldvl, vr, ldvr, ilo, ihi, scale, abnrm, rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: balanc, jobvl, jobvr, sense
    type(c_ptr), intent(in) :: a, w, vl, vr, ilo, ihi, scale, abnrm, rconde, rcondv
    lapwing_device_zgeevx = c_lapwing_device_zgeevx(code(balanc), code(jobvl), code(jobvr), &
        code(sense), n, a, lda, w, vl, ldvl, vr, ldvr, ilo, ihi, scale, abnrm, rconde, rcondv)
  end function
  integer(c_int) function lapwing_sgees(jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, ldvs)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort
    type(c_funptr), intent(in) :: select
    real(c_float), intent(inout) :: a(lda, *), wr(*), wi(*), vs(ldvs, *)
    integer(c_int), intent(inout) :: sdim
    lapwing_sgees = c_lapwing_sgees(code(jobvs), code(sort), select, n, a, lda, sdim, wr, wi, vs, &
        ldvs)
  end function
  integer(c_int) function lapwing_device_sgees(jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, &
      ldvs)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort
    type(c_funptr), intent(in) :: select
    type(c_ptr), intent(in) :: a, sdim, wr, wi, vs
    lapwing_device_sgees = c_lapwing_device_sgees(code(jobvs), code(sort), select, n, a, lda, &
        sdim, wr, wi, vs, ldvs)
  end function
  integer(c_int) function lapwing_dgees(jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, ldvs)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort
    type(c_funptr), intent(in) :: select
    real(c_double), intent(inout) :: a(lda, *), wr(*), wi(*), vs(ldvs, *)
    integer(c_int), intent(inout) :: sdim
    lapwing_dgees = c_lapwing_dgees(code(jobvs), code(sort), select, n, a, lda, sdim, wr, wi, vs, &
        ldvs)
  end function
  integer(c_int) function lapwing_device_dgees(jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, &
      ldvs)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort
    type(c_funptr), intent(in) :: select
    type(c_ptr), intent(in) :: a, sdim, wr, wi, vs
    lapwing_device_dgees = c_lapwing_device_dgees(code(jobvs), code(sort), select, n, a, lda, &
        sdim, wr, wi, vs, ldvs)
  end function
  integer(c_int) function lapwing_cgees(jobvs, sort, select, n, a, lda, sdim, w, vs, ldvs)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort
    type(c_funptr), intent(in) :: select
    complex(c_float_complex), intent(inout) :: a(lda, *), w(*), vs(ldvs, *)
    integer(c_int), intent(inout) :: sdim
    lapwing_cgees = c_lapwing_cgees(code(jobvs), code(sort), select, n, a, lda, sdim, w, vs, ldvs)
  end function
  integer(c_int) function lapwing_device_cgees(jobvs, sort, select, n, a, lda, sdim, w, vs, ldvs)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort
    type(c_funptr), intent(in) :: select
    type(c_ptr), intent(in) :: a, sdim, w, vs
    lapwing_device_cgees = c_lapwing_device_cgees(code(jobvs), code(sort), select, n, a, lda, &
        sdim, w, vs, ldvs)
  end function
  integer(c_int) function lapwing_zgees(jobvs, sort, select, n, a, lda, sdim, w, vs, ldvs)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort
    type(c_funptr), intent(in) :: select
    complex(c_double_complex), intent(inout) :: a(lda, *), w(*), vs(ldvs, *)
    integer(c_int), intent(inout) :: sdim
    lapwing_zgees = c_lapwing_zgees(code(jobvs), code(sort), select, n, a, lda, sdim, w, vs, ldvs)
  end function
  integer(c_int) function lapwing_device_zgees(jobvs, sort, select, n, a, lda, sdim, w, vs, ldvs)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort
    type(c_funptr), intent(in) :: select
    type(c_ptr), intent(in) :: a, sdim, w, vs
    lapwing_device_zgees = c_lapwing_device_zgees(code(jobvs), code(sort), select, n, a, lda, &
        sdim, w, vs, ldvs)
  end function
  integer(c_int) function lapwing_sgeesx(jobvs, sort, select, sense, n, a, lda, sdim, wr, wi, vs, &
      ldvs, rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort, sense
    type(c_funptr), intent(in) :: select
    real(c_float), intent(inout) :: a(lda, *), wr(*), wi(*), vs(ldvs, *), rconde, rcondv
    integer(c_int), intent(inout) :: sdim
    lapwing_sgeesx = c_lapwing_sgeesx(code(jobvs), code(sort), select, code(sense), n, a, lda, &
        sdim, wr, wi, vs, ldvs, rconde, rcondv)
  end function
  integer(c_int) function lapwing_device_sgeesx(jobvs, sort, select, sense, n, a, lda, sdim, wr, &
      wi, vs, ldvs, rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort, sense
    type(c_funptr), intent(in) :: select
    type(c_ptr), intent(in) :: a, sdim, wr, wi, vs, rconde, rcondv
    lapwing_device_sgeesx = c_lapwing_device_sgeesx(code(jobvs), code(sort), select, code(sense), &
        n, a, lda, sdim, wr, wi, vs, ldvs, rconde, rcondv)
  end function
  integer(c_int) function lapwing_dgeesx(jobvs, sort, select, sense, n, a, lda, sdim, wr, wi, vs, &
      ldvs, rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort, sense
    type(c_funptr), intent(in) :: select
    real(c_double), intent(inout) :: a(lda, *), wr(*), wi(*), vs(ldvs, *), rconde, rcondv
    integer(c_int), intent(inout) :: sdim
    lapwing_dgeesx = c_lapwing_dgeesx(code(jobvs), code(sort), select, code(sense), n, a, lda, &
        sdim, wr, wi, vs, ldvs, rconde, rcondv)
  end function
  integer(c_int) function lapwing_device_dgeesx(jobvs, sort, select, sense, n, a, lda, sdim, wr, &
      wi, vs, ldvs, rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort, sense
    type(c_funptr), intent(in) :: select
    type(c_ptr), intent(in) :: a, sdim, wr, wi, vs, rconde, rcondv
    lapwing_device_dgeesx = c_lapwing_device_dgeesx(code(jobvs), code(sort), select, code(sense), &
        n, a, lda, sdim, wr, wi, vs, ldvs, rconde, rcondv)
  end function
  integer(c_int) function lapwing_cgeesx(jobvs, sort, select, sense, n, a, lda, sdim, w, vs, ldvs, &
      rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort, sense
    type(c_funptr), intent(in) :: select
    complex(c_float_complex), intent(inout) :: a(lda, *), w(*), vs(ldvs, *)
    integer(c_int), intent(inout) :: sdim
    real(c_float), intent(inout) :: rconde, rcondv
    lapwing_cgeesx = c_lapwing_cgeesx(code(jobvs), code(sort), select, code(sense), n, a, lda, &
        sdim, w, vs, ldvs, rconde, rcondv)
  end function
  integer(c_int) function lapwing_device_cgeesx(jobvs, sort, select, sense, n, a, lda, sdim, w, &
      vs, ldvs, rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort, sense
    type(c_funptr), intent(in) :: select
    type(c_ptr), intent(in) :: a, sdim, w, vs, rconde, rcondv
    lapwing_device_cgeesx = c_lapwing_device_cgeesx(code(jobvs), code(sort), select, code(sense), &
        n, a, lda, sdim, w, vs, ldvs, rconde, rcondv)
  end function
  integer(c_int) function lapwing_zgeesx(jobvs, sort, select, sense, n, a, lda, sdim, w, vs, ldvs, &
      rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort, sense
    type(c_funptr), intent(in) :: select
    complex(c_double_complex), intent(inout) :: a(lda, *), w(*), vs(ldvs, *)
    integer(c_int), intent(inout) :: sdim
    real(c_double), intent(inout) :: rconde, rcondv
    lapwing_zgeesx = c_lapwing_zgeesx(code(jobvs), code(sort), select, code(sense), n, a, lda, &
        sdim, w, vs, ldvs, rconde, rcondv)
  end function
  integer(c_int) function lapwing_device_zgeesx(jobvs, sort, select, sense, n, a, lda, sdim, w, &
      vs, ldvs, rconde, rcondv)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort, sense
    type(c_funptr), intent(in) :: select
    type(c_ptr), intent(in) :: a, sdim, w, vs, rconde, rcondv
    lapwing_device_zgeesx = c_lapwing_device_zgeesx(code(jobvs), code(sort), select, code(sense), &
        n, a, lda, sdim, w, vs, ldvs, rconde, rcondv)
  end function
  integer(c_int) function lapwing_shseqr(job, compz, n, ilo, ihi, h, ldh, wr, wi, z, ldz)
    integer(c_int), intent(in) :: n, ilo, ihi, ldh, ldz
    character, intent(in) :: job, compz
    real(c_float), intent(inout) :: h(ldh, *), wr(*), wi(*), z(ldz, *)
    lapwing_shseqr = c_lapwing_shseqr(code(job), code(compz), n, ilo, ihi, h, ldh, wr, wi, z, ldz)
  end function
  integer(c_int) function lapwing_device_shseqr(job, compz, n, ilo, ihi, h, ldh, wr, wi, z, ldz)
    integer(c_int), intent(in) :: n, ilo, ihi, ldh, ldz
    character, intent(in) :: job, compz
    type(c_ptr), intent(in) :: h, wr, wi, z
    lapwing_device_shseqr = c_lapwing_device_shseqr(code(job), code(compz), n, ilo, ihi, h, ldh, &
        wr, wi, z, ldz)
  end function
  integer(c_int) function lapwing_dhseqr(job, compz, n, ilo, ihi, h, ldh, wr, wi, z, ldz)
    integer(c_int), intent(in) :: n, ilo, ihi, ldh, ldz
    character, intent(in) :: job, compz
    real(c_double), intent(inout) :: h(ldh, *), wr(*), wi(*), z(ldz, *)
    lapwing_dhseqr = c_lapwing_dhseqr(code(job), code(compz), n, ilo, ihi, h, ldh, wr, wi, z, ldz)
  end function
  integer(c_int) function lapwing_device_dhseqr(job, compz, n, ilo, ihi, h, ldh, wr, wi, z, ldz)
    integer(c_int), intent(in) :: n, ilo, ihi, ldh, ldz
    character, intent(in) :: job, compz
    type(c_ptr), intent(in) :: h, wr, wi, z
    lapwing_device_dhseqr = c_lapwing_device_dhseqr(code(job), code(compz), n, ilo, ihi, h, ldh, &
        wr, wi, z, ldz)
  end function
  integer(c_int) function lapwing_chseqr(job, compz, n, ilo, ihi, h, ldh, w, z, ldz)
    integer(c_int), intent(in) :: n, ilo, ihi, ldh, ldz
    character, intent(in) :: job, compz
    complex(c_float_complex), intent(inout) :: h(ldh, *), w(*), z(ldz, *)
    lapwing_chseqr = c_lapwing_chseqr(code(job), code(compz), n, ilo, ihi, h, ldh, w, z, ldz)
  end function
  integer(c_int) function lapwing_device_chseqr(job, compz, n, ilo, ihi, h, ldh, w, z, ldz)
    integer(c_int), intent(in) :: n, ilo, ihi, ldh, ldz
    character, intent(in) :: job, compz
    type(c_ptr), intent(in) :: h, w, z
    lapwing_device_chseqr = c_lapwing_device_chseqr(code(job), code(compz), n, ilo, ihi, h, ldh, &
        w, z, ldz)
  end function
  integer(c_int) function lapwing_zhseqr(job, compz, n, ilo, ihi, h, ldh, w, z, ldz)
    integer(c_int), intent(in) :: n, ilo, ihi, ldh, ldz
    character, intent(in) :: job, compz
    complex(c_double_complex), intent(inout) :: h(ldh, *), w(*), z(ldz, *)
    lapwing_zhseqr = c_lapwing_zhseqr(code(job), code(compz), n, ilo, ihi, h, ldh, w, z, ldz)
  end function
  integer(c_int) function lapwing_device_zhseqr(job, compz, n, ilo, ihi, h, ldh, w, z, ldz)
    integer(c_int), intent(in) :: n, ilo, ihi, ldh, ldz
    character, intent(in) :: job, compz
    type(c_ptr), intent(in) :: h, w, z
    lapwing_device_zhseqr = c_lapwing_device_zhseqr(code(job), code(compz), n, ilo, ihi, h, ldh, &
        w, z, ldz)
  end function
  integer(c_int) function lapwing_strevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, &
      m)
    integer(c_int), intent(in) :: n, ldt, ldvl, ldvr, mm
    character, intent(in) :: side, howmny
    integer(c_int), intent(inout) :: select(*), m
    real(c_float), intent(in) :: t(ldt, *)
    real(c_float), intent(inout) :: vl(ldvl, *), vr(ldvr, *)
    lapwing_strevc3 = c_lapwing_strevc3(code(side), code(howmny), select, n, t, ldt, vl, ldvl, vr, &
        ldvr, mm, m)
  end function
  integer(c_int) function lapwing_device_strevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, &
      ldvr, mm, m)
    integer(c_int), intent(in) :: n, ldt, ldvl, ldvr, mm
    character, intent(in) :: side, howmny
    type(c_ptr), intent(in) :: select, t, vl, vr, m
    lapwing_device_strevc3 = c_lapwing_device_strevc3(code(side), code(howmny), select, n, t, ldt, &
        vl, ldvl, vr, ldvr, mm, m)
  end function
  integer(c_int) function lapwing_dtrevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, &
      m)
    integer(c_int), intent(in) :: n, ldt, ldvl, ldvr, mm
    character, intent(in) :: side, howmny
    integer(c_int), intent(inout) :: select(*), m
    real(c_double), intent(in) :: t(ldt, *)
    real(c_double), intent(inout) :: vl(ldvl, *), vr(ldvr, *)
    lapwing_dtrevc3 = c_lapwing_dtrevc3(code(side), code(howmny), select, n, t, ldt, vl, ldvl, vr, &
        ldvr, mm, m)
  end function
  integer(c_int) function lapwing_device_dtrevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, &
      ldvr, mm, m)
    integer(c_int), intent(in) :: n, ldt, ldvl, ldvr, mm
    character, intent(in) :: side, howmny
    type(c_ptr), intent(in) :: select, t, vl, vr, m
    lapwing_device_dtrevc3 = c_lapwing_device_dtrevc3(code(side), code(howmny), select, n, t, ldt, &
        vl, ldvl, vr, ldvr, mm, m)
  end function
  integer(c_int) function lapwing_ctrevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, &
      m)
    integer(c_int), intent(in) :: n, ldt, ldvl, ldvr, mm, select(*)
    character, intent(in) :: side, howmny
    complex(c_float_complex), intent(inout) :: t(ldt, *), vl(ldvl, *), vr(ldvr, *)
    integer(c_int), intent(inout) :: m
    lapwing_ctrevc3 = c_lapwing_ctrevc3(code(side), code(howmny), select, n, t, ldt, vl, ldvl, vr, &
        ldvr, mm, m)
  end function
  integer(c_int) function lapwing_device_ctrevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, &
      ldvr, mm, m)
    integer(c_int), intent(in) :: n, ldt, ldvl, ldvr, mm
    character, intent(in) :: side, howmny
    type(c_ptr), intent(in) :: select, t, vl, vr, m
    lapwing_device_ctrevc3 = c_lapwing_device_ctrevc3(code(side), code(howmny), select, n, t, ldt, &
        vl, ldvl, vr, ldvr, mm, m)
  end function
  integer(c_int) function lapwing_ztrevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, &
      m)
    integer(c_int), intent(in) :: n, ldt, ldvl, ldvr, mm, select(*)
    character, intent(in) :: side, howmny
    complex(c_double_complex), intent(inout) :: t(ldt, *), vl(ldvl, *), vr(ldvr, *)
    integer(c_int), intent(inout) :: m
    lapwing_ztrevc3 = c_lapwing_ztrevc3(code(side), code(howmny), select, n, t, ldt, vl, ldvl, vr, &
        ldvr, mm, m)
  end function
  integer(c_int) function lapwing_device_ztrevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, &
      ldvr, mm, m)
    integer(c_int), intent(in) :: n, ldt, ldvl, ldvr, mm
    character, intent(in) :: side, howmny
    type(c_ptr), intent(in) :: select, t, vl, vr, m
    lapwing_device_ztrevc3 = c_lapwing_device_ztrevc3(code(side), code(howmny), select, n, t, ldt, &
        vl, ldvl, vr, ldvr, mm, m)
  end function
  integer(c_int) function lapwing_sgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobu, jobvt
    real(c_float), intent(inout) :: a(lda, *), s(*), u(ldu, *), vt(ldvt, *)
    lapwing_sgesvd = c_lapwing_sgesvd(code(jobu), code(jobvt), m, n, a, lda, s, u, ldu, vt, ldvt)
  end function
  integer(c_int) function lapwing_device_sgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobu, jobvt
    type(c_ptr), intent(in) :: a, s, u, vt
    lapwing_device_sgesvd = c_lapwing_device_sgesvd(code(jobu), code(jobvt), m, n, a, lda, s, u, &
        ldu, vt, ldvt)
  end function
  integer(c_int) function lapwing_dgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobu, jobvt
    real(c_double), intent(inout) :: a(lda, *), s(*), u(ldu, *), vt(ldvt, *)
    lapwing_dgesvd = c_lapwing_dgesvd(code(jobu), code(jobvt), m, n, a, lda, s, u, ldu, vt, ldvt)
  end function
  integer(c_int) function lapwing_device_dgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobu, jobvt
    type(c_ptr), intent(in) :: a, s, u, vt
    lapwing_device_dgesvd = c_lapwing_device_dgesvd(code(jobu), code(jobvt), m, n, a, lda, s, u, &
        ldu, vt, ldvt)
  end function
  integer(c_int) function lapwing_cgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobu, jobvt
    complex(c_float_complex), intent(inout) :: a(lda, *), u(ldu, *), vt(ldvt, *)
    real(c_float), intent(inout) :: s(*)
    lapwing_cgesvd = c_lapwing_cgesvd(code(jobu), code(jobvt), m, n, a, lda, s, u, ldu, vt, ldvt)
  end function
  integer(c_int) function lapwing_device_cgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobu, jobvt
    type(c_ptr), intent(in) :: a, s, u, vt
    lapwing_device_cgesvd = c_lapwing_device_cgesvd(code(jobu), code(jobvt), m, n, a, lda, s, u, &
        ldu, vt, ldvt)
  end function
  integer(c_int) function lapwing_zgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobu, jobvt
    complex(c_double_complex), intent(inout) :: a(lda, *), u(ldu, *), vt(ldvt, *)
    real(c_double), intent(inout) :: s(*)
    lapwing_zgesvd = c_lapwing_zgesvd(code(jobu), code(jobvt), m, n, a, lda, s, u, ldu, vt, ldvt)
  end function
  integer(c_int) function lapwing_device_zgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobu, jobvt
    type(c_ptr), intent(in) :: a, s, u, vt
    lapwing_device_zgesvd = c_lapwing_device_zgesvd(code(jobu), code(jobvt), m, n, a, lda, s, u, &
        ldu, vt, ldvt)
  end function
  integer(c_int) function lapwing_sgesdd(jobz, m, n, a, lda, s, u, ldu, vt, ldvt)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobz
    real(c_float), intent(inout) :: a(lda, *), s(*), u(ldu, *), vt(ldvt, *)
    lapwing_sgesdd = c_lapwing_sgesdd(code(jobz), m, n, a, lda, s, u, ldu, vt, ldvt)
  end function
  integer(c_int) function lapwing_device_sgesdd(jobz, m, n, a, lda, s, u, ldu, vt, ldvt)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobz
    type(c_ptr), intent(in) :: a, s, u, vt
    lapwing_device_sgesdd = c_lapwing_device_sgesdd(code(jobz), m, n, a, lda, s, u, ldu, vt, ldvt)
  end function
  integer(c_int) function lapwing_dgesdd(jobz, m, n, a, lda, s, u, ldu, vt, ldvt)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobz
    real(c_double), intent(inout) :: a(lda, *), s(*), u(ldu, *), vt(ldvt, *)
    lapwing_dgesdd = c_lapwing_dgesdd(code(jobz), m, n, a, lda, s, u, ldu, vt, ldvt)
  end function
  integer(c_int) function lapwing_device_dgesdd(jobz, m, n, a, lda, s, u, ldu, vt, ldvt)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobz
    type(c_ptr), intent(in) :: a, s, u, vt
    lapwing_device_dgesdd = c_lapwing_device_dgesdd(code(jobz), m, n, a, lda, s, u, ldu, vt, ldvt)
  end function
  integer(c_int) function lapwing_cgesdd(jobz, m, n, a, lda, s, u, ldu, vt, ldvt)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobz
    complex(c_float_complex), intent(inout) :: a(lda, *), u(ldu, *), vt(ldvt, *)
    real(c_float), intent(inout) :: s(*)
    lapwing_cgesdd = c_lapwing_cgesdd(code(jobz), m, n, a, lda, s, u, ldu, vt, ldvt)
  end function
  integer(c_int) function lapwing_device_cgesdd(jobz, m, n, a, lda, s, u, ldu, vt, ldvt)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobz
    type(c_ptr), intent(in) :: a, s, u, vt
    lapwing_device_cgesdd = c_lapwing_device_cgesdd(code(jobz), m, n, a, lda, s, u, ldu, vt, ldvt)
  end function
  integer(c_int) function lapwing_zgesdd(jobz, m, n, a, lda, s, u, ldu, vt, ldvt)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobz
    complex(c_double_complex), intent(inout) :: a(lda, *), u(ldu, *), vt(ldvt, *)
    real(c_double), intent(inout) :: s(*)
    lapwing_zgesdd = c_lapwing_zgesdd(code(jobz), m, n, a, lda, s, u, ldu, vt, ldvt)
  end function
  integer(c_int) function lapwing_device_zgesdd(jobz, m, n, a, lda, s, u, ldu, vt, ldvt)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobz
    type(c_ptr), intent(in) :: a, s, u, vt
    lapwing_device_zgesdd = c_lapwing_device_zgesdd(code(jobz), m, n, a, lda, s, u, ldu, vt, ldvt)
  end function
  integer(c_int) function lapwing_sorgbr(vect, m, n, k, a, lda, tau)
    integer(c_int), intent(in) :: m, n, k, lda
    character, intent(in) :: vect
    real(c_float), intent(inout) :: a(lda, *)
    real(c_float), intent(in) :: tau(*)
    lapwing_sorgbr = c_lapwing_sorgbr(code(vect), m, n, k, a, lda, tau)
  end function
  integer(c_int) function lapwing_device_sorgbr(vect, m, n, k, a, lda, tau)
    integer(c_int), intent(in) :: m, n, k, lda
    character, intent(in) :: vect
    type(c_ptr), intent(in) :: a, tau
    lapwing_device_sorgbr = c_lapwing_device_sorgbr(code(vect), m, n, k, a, lda, tau)
  end function
  integer(c_int) function lapwing_dorgbr(vect, m, n, k, a, lda, tau)
    integer(c_int), intent(in) :: m, n, k, lda
    character, intent(in) :: vect
    real(c_double), intent(inout) :: a(lda, *)
    real(c_double), intent(in) :: tau(*)
    lapwing_dorgbr = c_lapwing_dorgbr(code(vect), m, n, k, a, lda, tau)
  end function
  integer(c_int) function lapwing_device_dorgbr(vect, m, n, k, a, lda, tau)
    integer(c_int), intent(in) :: m, n, k, lda
    character, intent(in) :: vect
    type(c_ptr), intent(in) :: a, tau
    lapwing_device_dorgbr = c_lapwing_device_dorgbr(code(vect), m, n, k, a, lda, tau)
  end function
  integer(c_int) function lapwing_cungbr(vect, m, n, k, a, lda, tau)
    integer(c_int), intent(in) :: m, n, k, lda
    character, intent(in) :: vect
    complex(c_float_complex), intent(inout) :: a(lda, *)
    complex(c_float_complex), intent(in) :: tau(*)
    lapwing_cungbr = c_lapwing_cungbr(code(vect), m, n, k, a, lda, tau)
  end function
  integer(c_int) function lapwing_device_cungbr(vect, m, n, k, a, lda, tau)
    integer(c_int), intent(in) :: m, n, k, lda
    character, intent(in) :: vect
    type(c_ptr), intent(in) :: a, tau
    lapwing_device_cungbr = c_lapwing_device_cungbr(code(vect), m, n, k, a, lda, tau)
  end function
  integer(c_int) function lapwing_zungbr(vect, m, n, k, a, lda, tau)
    integer(c_int), intent(in) :: m, n, k, lda
    character, intent(in) :: vect
    complex(c_double_complex), intent(inout) :: a(lda, *)
    complex(c_double_complex), intent(in) :: tau(*)
    lapwing_zungbr = c_lapwing_zungbr(code(vect), m, n, k, a, lda, tau)
  end function
  integer(c_int) function lapwing_device_zungbr(vect, m, n, k, a, lda, tau)
    integer(c_int), intent(in) :: m, n, k, lda
    character, intent(in) :: vect
    type(c_ptr), intent(in) :: a, tau
    lapwing_device_zungbr = c_lapwing_device_zungbr(code(vect), m, n, k, a, lda, tau)
  end function
  integer(c_int) function lapwing_sormbr(vect, side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: vect, side, trans
    real(c_float), intent(in) :: a(lda, *), tau(*)
    real(c_float), intent(inout) :: c(ldc, *)
    lapwing_sormbr = c_lapwing_sormbr(code(vect), code(side), code(trans), m, n, k, a, lda, tau, &
        c, ldc)
  end function
  integer(c_int) function lapwing_device_sormbr(vect, side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: vect, side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_sormbr = c_lapwing_device_sormbr(code(vect), code(side), code(trans), m, n, k, &
        a, lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_dormbr(vect, side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: vect, side, trans
    real(c_double), intent(in) :: a(lda, *), tau(*)
    real(c_double), intent(inout) :: c(ldc, *)
    lapwing_dormbr = c_lapwing_dormbr(code(vect), code(side), code(trans), m, n, k, a, lda, tau, &
        c, ldc)
  end function
  integer(c_int) function lapwing_device_dormbr(vect, side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: vect, side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_dormbr = c_lapwing_device_dormbr(code(vect), code(side), code(trans), m, n, k, &
        a, lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_cunmbr(vect, side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: vect, side, trans
    complex(c_float_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    lapwing_cunmbr = c_lapwing_cunmbr(code(vect), code(side), code(trans), m, n, k, a, lda, tau, &
        c, ldc)
  end function
  integer(c_int) function lapwing_device_cunmbr(vect, side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: vect, side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_cunmbr = c_lapwing_device_cunmbr(code(vect), code(side), code(trans), m, n, k, &
        a, lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_zunmbr(vect, side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: vect, side, trans
    complex(c_double_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    lapwing_zunmbr = c_lapwing_zunmbr(code(vect), code(side), code(trans), m, n, k, a, lda, tau, &
        c, ldc)
  end function
  integer(c_int) function lapwing_device_zunmbr(vect, side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: vect, side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_zunmbr = c_lapwing_device_zunmbr(code(vect), code(side), code(trans), m, n, k, &
        a, lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_sbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, ldc)
    integer(c_int), intent(in) :: n, ncvt, nru, ncc, ldvt, ldu, ldc
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: d(*), e(*), vt(ldvt, *), u(ldu, *), c(ldc, *)
    lapwing_sbdsqr = c_lapwing_sbdsqr(code(uplo), n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, &
        ldc)
  end function
  integer(c_int) function lapwing_device_sbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, &
      c, ldc)
    integer(c_int), intent(in) :: n, ncvt, nru, ncc, ldvt, ldu, ldc
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: d, e, vt, u, c
    lapwing_device_sbdsqr = c_lapwing_device_sbdsqr(code(uplo), n, ncvt, nru, ncc, d, e, vt, ldvt, &
        u, ldu, c, ldc)
  end function
  integer(c_int) function lapwing_dbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, ldc)
    integer(c_int), intent(in) :: n, ncvt, nru, ncc, ldvt, ldu, ldc
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: d(*), e(*), vt(ldvt, *), u(ldu, *), c(ldc, *)
    lapwing_dbdsqr = c_lapwing_dbdsqr(code(uplo), n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, &
        ldc)
  end function
  integer(c_int) function lapwing_device_dbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, &
      c, ldc)
    integer(c_int), intent(in) :: n, ncvt, nru, ncc, ldvt, ldu, ldc
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: d, e, vt, u, c
    lapwing_device_dbdsqr = c_lapwing_device_dbdsqr(code(uplo), n, ncvt, nru, ncc, d, e, vt, ldvt, &
        u, ldu, c, ldc)
  end function
  integer(c_int) function lapwing_cbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, ldc)
    integer(c_int), intent(in) :: n, ncvt, nru, ncc, ldvt, ldu, ldc
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: d(*), e(*)
    complex(c_float_complex), intent(inout) :: vt(ldvt, *), u(ldu, *), c(ldc, *)
    lapwing_cbdsqr = c_lapwing_cbdsqr(code(uplo), n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, &
        ldc)
  end function
  integer(c_int) function lapwing_device_cbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, &
      c, ldc)
    integer(c_int), intent(in) :: n, ncvt, nru, ncc, ldvt, ldu, ldc
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: d, e, vt, u, c
    lapwing_device_cbdsqr = c_lapwing_device_cbdsqr(code(uplo), n, ncvt, nru, ncc, d, e, vt, ldvt, &
        u, ldu, c, ldc)
  end function
  integer(c_int) function lapwing_zbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, ldc)
    integer(c_int), intent(in) :: n, ncvt, nru, ncc, ldvt, ldu, ldc
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: d(*), e(*)
    complex(c_double_complex), intent(inout) :: vt(ldvt, *), u(ldu, *), c(ldc, *)
    lapwing_zbdsqr = c_lapwing_zbdsqr(code(uplo), n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, &
        ldc)
  end function
  integer(c_int) function lapwing_device_zbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, &
      c, ldc)
    integer(c_int), intent(in) :: n, ncvt, nru, ncc, ldvt, ldu, ldc
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: d, e, vt, u, c
    lapwing_device_zbdsqr = c_lapwing_device_zbdsqr(code(uplo), n, ncvt, nru, ncc, d, e, vt, ldvt, &
        u, ldu, c, ldc)
  end function
  integer(c_int) function lapwing_sbdsdc(uplo, compq, n, d, e, u, ldu, vt, ldvt)
    integer(c_int), intent(in) :: n, ldu, ldvt
    character, intent(in) :: uplo, compq
    real(c_float), intent(inout) :: d(*), e(*), u(ldu, *), vt(ldvt, *)
    lapwing_sbdsdc = c_lapwing_sbdsdc(code(uplo), code(compq), n, d, e, u, ldu, vt, ldvt)
  end function
  integer(c_int) function lapwing_device_sbdsdc(uplo, compq, n, d, e, u, ldu, vt, ldvt)
    integer(c_int), intent(in) :: n, ldu, ldvt
    character, intent(in) :: uplo, compq
    type(c_ptr), intent(in) :: d, e, u, vt
    lapwing_device_sbdsdc = c_lapwing_device_sbdsdc(code(uplo), code(compq), n, d, e, u, ldu, vt, &
        ldvt)
  end function
  integer(c_int) function lapwing_dbdsdc(uplo, compq, n, d, e, u, ldu, vt, ldvt)
    integer(c_int), intent(in) :: n, ldu, ldvt
    character, intent(in) :: uplo, compq
    real(c_double), intent(inout) :: d(*), e(*), u(ldu, *), vt(ldvt, *)
    lapwing_dbdsdc = c_lapwing_dbdsdc(code(uplo), code(compq), n, d, e, u, ldu, vt, ldvt)
  end function
  integer(c_int) function lapwing_device_dbdsdc(uplo, compq, n, d, e, u, ldu, vt, ldvt)
    integer(c_int), intent(in) :: n, ldu, ldvt
    character, intent(in) :: uplo, compq
    type(c_ptr), intent(in) :: d, e, u, vt
    lapwing_device_dbdsdc = c_lapwing_device_dbdsdc(code(uplo), code(compq), n, d, e, u, ldu, vt, &
        ldvt)
  end function
  integer(c_int) function lapwing_ssyev(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: a(lda, *), w(*)
    lapwing_ssyev = c_lapwing_ssyev(code(jobz), code(uplo), n, a, lda, w)
  end function
  integer(c_int) function lapwing_device_ssyev(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, w
    lapwing_device_ssyev = c_lapwing_device_ssyev(code(jobz), code(uplo), n, a, lda, w)
  end function
  integer(c_int) function lapwing_dsyev(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: a(lda, *), w(*)
    lapwing_dsyev = c_lapwing_dsyev(code(jobz), code(uplo), n, a, lda, w)
  end function
  integer(c_int) function lapwing_device_dsyev(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, w
    lapwing_device_dsyev = c_lapwing_device_dsyev(code(jobz), code(uplo), n, a, lda, w)
  end function
  integer(c_int) function lapwing_cheev(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    real(c_float), intent(inout) :: w(*)
    lapwing_cheev = c_lapwing_cheev(code(jobz), code(uplo), n, a, lda, w)
  end function
  integer(c_int) function lapwing_device_cheev(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, w
    lapwing_device_cheev = c_lapwing_device_cheev(code(jobz), code(uplo), n, a, lda, w)
  end function
  integer(c_int) function lapwing_zheev(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    real(c_double), intent(inout) :: w(*)
    lapwing_zheev = c_lapwing_zheev(code(jobz), code(uplo), n, a, lda, w)
  end function
  integer(c_int) function lapwing_device_zheev(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, w
    lapwing_device_zheev = c_lapwing_device_zheev(code(jobz), code(uplo), n, a, lda, w)
  end function
  integer(c_int) function lapwing_ssyevd(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: a(lda, *), w(*)
    lapwing_ssyevd = c_lapwing_ssyevd(code(jobz), code(uplo), n, a, lda, w)
  end function
  integer(c_int) function lapwing_device_ssyevd(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, w
    lapwing_device_ssyevd = c_lapwing_device_ssyevd(code(jobz), code(uplo), n, a, lda, w)
  end function
  integer(c_int) function lapwing_dsyevd(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: a(lda, *), w(*)
    lapwing_dsyevd = c_lapwing_dsyevd(code(jobz), code(uplo), n, a, lda, w)
  end function
  integer(c_int) function lapwing_device_dsyevd(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, w
    lapwing_device_dsyevd = c_lapwing_device_dsyevd(code(jobz), code(uplo), n, a, lda, w)
  end function
  integer(c_int) function lapwing_cheevd(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    real(c_float), intent(inout) :: w(*)
    lapwing_cheevd = c_lapwing_cheevd(code(jobz), code(uplo), n, a, lda, w)
  end function
  integer(c_int) function lapwing_device_cheevd(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, w
    lapwing_device_cheevd = c_lapwing_device_cheevd(code(jobz), code(uplo), n, a, lda, w)
  end function
  integer(c_int) function lapwing_zheevd(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    real(c_double), intent(inout) :: w(*)
    lapwing_zheevd = c_lapwing_zheevd(code(jobz), code(uplo), n, a, lda, w)
  end function
  integer(c_int) function lapwing_device_zheevd(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, w
    lapwing_device_zheevd = c_lapwing_device_zheevd(code(jobz), code(uplo), n, a, lda, w)
  end function
  integer(c_int) function lapwing_ssyevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, &
      w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_float), intent(inout) :: a(lda, *), w(*), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    lapwing_ssyevx = c_lapwing_ssyevx(code(jobz), code(range), code(uplo), n, a, lda, vl, vu, il, &
        iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_device_ssyevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, &
      abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: a, m, w, z, ifail
    real(c_float), intent(in) :: vl, vu, abstol
    lapwing_device_ssyevx = c_lapwing_device_ssyevx(code(jobz), code(range), code(uplo), n, a, &
        lda, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_dsyevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, &
      w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_double), intent(inout) :: a(lda, *), w(*), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    lapwing_dsyevx = c_lapwing_dsyevx(code(jobz), code(range), code(uplo), n, a, lda, vl, vu, il, &
        iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_device_dsyevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, &
      abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: a, m, w, z, ifail
    real(c_double), intent(in) :: vl, vu, abstol
    lapwing_device_dsyevx = c_lapwing_device_dsyevx(code(jobz), code(range), code(uplo), n, a, &
        lda, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_cheevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, &
      w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    real(c_float), intent(inout) :: w(*)
    lapwing_cheevx = c_lapwing_cheevx(code(jobz), code(range), code(uplo), n, a, lda, vl, vu, il, &
        iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_device_cheevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, &
      abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: a, m, w, z, ifail
    real(c_float), intent(in) :: vl, vu, abstol
    lapwing_device_cheevx = c_lapwing_device_cheevx(code(jobz), code(range), code(uplo), n, a, &
        lda, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_zheevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, &
      w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    real(c_double), intent(inout) :: w(*)
    lapwing_zheevx = c_lapwing_zheevx(code(jobz), code(range), code(uplo), n, a, lda, vl, vu, il, &
        iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_device_zheevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, &
      abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: a, m, w, z, ifail
    real(c_double), intent(in) :: vl, vu, abstol
    lapwing_device_zheevx = c_lapwing_device_zheevx(code(jobz), code(range), code(uplo), n, a, &
        lda, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_ssyevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, &
      w, z, ldz, isuppz)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_float), intent(inout) :: a(lda, *), w(*), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, isuppz(*)
    lapwing_ssyevr = c_lapwing_ssyevr(code(jobz), code(range), code(uplo), n, a, lda, vl, vu, il, &
        iu, abstol, m, w, z, ldz, isuppz)
  end function
  integer(c_int) function lapwing_device_ssyevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, &
      abstol, m, w, z, ldz, isuppz)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: a, m, w, z, isuppz
    real(c_float), intent(in) :: vl, vu, abstol
    lapwing_device_ssyevr = c_lapwing_device_ssyevr(code(jobz), code(range), code(uplo), n, a, &
        lda, vl, vu, il, iu, abstol, m, w, z, ldz, isuppz)
  end function
  integer(c_int) function lapwing_dsyevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, &
      w, z, ldz, isuppz)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_double), intent(inout) :: a(lda, *), w(*), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, isuppz(*)
    lapwing_dsyevr = c_lapwing_dsyevr(code(jobz), code(range), code(uplo), n, a, lda, vl, vu, il, &
        iu, abstol, m, w, z, ldz, isuppz)
  end function
  integer(c_int) function lapwing_device_dsyevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, &
      abstol, m, w, z, ldz, isuppz)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: a, m, w, z, isuppz
    real(c_double), intent(in) :: vl, vu, abstol
    lapwing_device_dsyevr = c_lapwing_device_dsyevr(code(jobz), code(range), code(uplo), n, a, &
        lda, vl, vu, il, iu, abstol, m, w, z, ldz, isuppz)
  end function
  integer(c_int) function lapwing_cheevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, &
      w, z, ldz, isuppz)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, isuppz(*)
    real(c_float), intent(inout) :: w(*)
    lapwing_cheevr = c_lapwing_cheevr(code(jobz), code(range), code(uplo), n, a, lda, vl, vu, il, &
        iu, abstol, m, w, z, ldz, isuppz)
  end function
  integer(c_int) function lapwing_device_cheevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, &
      abstol, m, w, z, ldz, isuppz)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: a, m, w, z, isuppz
    real(c_float), intent(in) :: vl, vu, abstol
    lapwing_device_cheevr = c_lapwing_device_cheevr(code(jobz), code(range), code(uplo), n, a, &
        lda, vl, vu, il, iu, abstol, m, w, z, ldz, isuppz)
  end function
  integer(c_int) function lapwing_zheevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, &
      w, z, ldz, isuppz)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, isuppz(*)
    real(c_double), intent(inout) :: w(*)
    lapwing_zheevr = c_lapwing_zheevr(code(jobz), code(range), code(uplo), n, a, lda, vl, vu, il, &
        iu, abstol, m, w, z, ldz, isuppz)
  end function
  integer(c_int) function lapwing_device_zheevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, &
      abstol, m, w, z, ldz, isuppz)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: a, m, w, z, isuppz
    real(c_double), intent(in) :: vl, vu, abstol
    lapwing_device_zheevr = c_lapwing_device_zheevr(code(jobz), code(range), code(uplo), n, a, &
        lda, vl, vu, il, iu, abstol, m, w, z, ldz, isuppz)
  end function
  integer(c_int) function lapwing_ssygv(itype, jobz, uplo, n, a, lda, b, ldb, w)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *), w(*)
    lapwing_ssygv = c_lapwing_ssygv(itype, code(jobz), code(uplo), n, a, lda, b, ldb, w)
  end function
  integer(c_int) function lapwing_device_ssygv(itype, jobz, uplo, n, a, lda, b, ldb, w)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, b, w
    lapwing_device_ssygv = c_lapwing_device_ssygv(itype, code(jobz), code(uplo), n, a, lda, b, &
        ldb, w)
  end function
  integer(c_int) function lapwing_dsygv(itype, jobz, uplo, n, a, lda, b, ldb, w)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *), w(*)
    lapwing_dsygv = c_lapwing_dsygv(itype, code(jobz), code(uplo), n, a, lda, b, ldb, w)
  end function
  integer(c_int) function lapwing_device_dsygv(itype, jobz, uplo, n, a, lda, b, ldb, w)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, b, w
    lapwing_device_dsygv = c_lapwing_device_dsygv(itype, code(jobz), code(uplo), n, a, lda, b, &
        ldb, w)
  end function
  integer(c_int) function lapwing_chegv(itype, jobz, uplo, n, a, lda, b, ldb, w)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
    real(c_float), intent(inout) :: w(*)
    lapwing_chegv = c_lapwing_chegv(itype, code(jobz), code(uplo), n, a, lda, b, ldb, w)
  end function
  integer(c_int) function lapwing_device_chegv(itype, jobz, uplo, n, a, lda, b, ldb, w)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, b, w
    lapwing_device_chegv = c_lapwing_device_chegv(itype, code(jobz), code(uplo), n, a, lda, b, &
        ldb, w)
  end function
  integer(c_int) function lapwing_zhegv(itype, jobz, uplo, n, a, lda, b, ldb, w)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
    real(c_double), intent(inout) :: w(*)
    lapwing_zhegv = c_lapwing_zhegv(itype, code(jobz), code(uplo), n, a, lda, b, ldb, w)
  end function
  integer(c_int) function lapwing_device_zhegv(itype, jobz, uplo, n, a, lda, b, ldb, w)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, b, w
    lapwing_device_zhegv = c_lapwing_device_zhegv(itype, code(jobz), code(uplo), n, a, lda, b, &
        ldb, w)
  end function
  integer(c_int) function lapwing_ssygvd(itype, jobz, uplo, n, a, lda, b, ldb, w)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *), w(*)
    lapwing_ssygvd = c_lapwing_ssygvd(itype, code(jobz), code(uplo), n, a, lda, b, ldb, w)
  end function
  integer(c_int) function lapwing_device_ssygvd(itype, jobz, uplo, n, a, lda, b, ldb, w)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, b, w
    lapwing_device_ssygvd = c_lapwing_device_ssygvd(itype, code(jobz), code(uplo), n, a, lda, b, &
        ldb, w)
  end function
  integer(c_int) function lapwing_dsygvd(itype, jobz, uplo, n, a, lda, b, ldb, w)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *), w(*)
    lapwing_dsygvd = c_lapwing_dsygvd(itype, code(jobz), code(uplo), n, a, lda, b, ldb, w)
  end function
  integer(c_int) function lapwing_device_dsygvd(itype, jobz, uplo, n, a, lda, b, ldb, w)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, b, w
    lapwing_device_dsygvd = c_lapwing_device_dsygvd(itype, code(jobz), code(uplo), n, a, lda, b, &
        ldb, w)
  end function
  integer(c_int) function lapwing_chegvd(itype, jobz, uplo, n, a, lda, b, ldb, w)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
    real(c_float), intent(inout) :: w(*)
    lapwing_chegvd = c_lapwing_chegvd(itype, code(jobz), code(uplo), n, a, lda, b, ldb, w)
  end function
  integer(c_int) function lapwing_device_chegvd(itype, jobz, uplo, n, a, lda, b, ldb, w)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, b, w
    lapwing_device_chegvd = c_lapwing_device_chegvd(itype, code(jobz), code(uplo), n, a, lda, b, &
        ldb, w)
  end function
  integer(c_int) function lapwing_zhegvd(itype, jobz, uplo, n, a, lda, b, ldb, w)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
    real(c_double), intent(inout) :: w(*)
    lapwing_zhegvd = c_lapwing_zhegvd(itype, code(jobz), code(uplo), n, a, lda, b, ldb, w)
  end function
  integer(c_int) function lapwing_device_zhegvd(itype, jobz, uplo, n, a, lda, b, ldb, w)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, b, w
    lapwing_device_zhegvd = c_lapwing_device_zhegvd(itype, code(jobz), code(uplo), n, a, lda, b, &
        ldb, w)
  end function
  integer(c_int) function lapwing_ssygvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, &
      iu, abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: itype, n, lda, ldb, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *), w(*), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    lapwing_ssygvx = c_lapwing_ssygvx(itype, code(jobz), code(range), code(uplo), n, a, lda, b, &
        ldb, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_device_ssygvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, &
      vu, il, iu, abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: itype, n, lda, ldb, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: a, b, m, w, z, ifail
    real(c_float), intent(in) :: vl, vu, abstol
    lapwing_device_ssygvx = c_lapwing_device_ssygvx(itype, code(jobz), code(range), code(uplo), n, &
        a, lda, b, ldb, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_dsygvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, &
      iu, abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: itype, n, lda, ldb, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *), w(*), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    lapwing_dsygvx = c_lapwing_dsygvx(itype, code(jobz), code(range), code(uplo), n, a, lda, b, &
        ldb, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_device_dsygvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, &
      vu, il, iu, abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: itype, n, lda, ldb, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: a, b, m, w, z, ifail
    real(c_double), intent(in) :: vl, vu, abstol
    lapwing_device_dsygvx = c_lapwing_device_dsygvx(itype, code(jobz), code(range), code(uplo), n, &
        a, lda, b, ldb, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_chegvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, &
      iu, abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: itype, n, lda, ldb, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    real(c_float), intent(inout) :: w(*)
    lapwing_chegvx = c_lapwing_chegvx(itype, code(jobz), code(range), code(uplo), n, a, lda, b, &
        ldb, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_device_chegvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, &
      vu, il, iu, abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: itype, n, lda, ldb, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: a, b, m, w, z, ifail
    real(c_float), intent(in) :: vl, vu, abstol
    lapwing_device_chegvx = c_lapwing_device_chegvx(itype, code(jobz), code(range), code(uplo), n, &
        a, lda, b, ldb, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_zhegvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, &
      iu, abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: itype, n, lda, ldb, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    real(c_double), intent(inout) :: w(*)
    lapwing_zhegvx = c_lapwing_zhegvx(itype, code(jobz), code(range), code(uplo), n, a, lda, b, &
        ldb, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_device_zhegvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, &
      vu, il, iu, abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: itype, n, lda, ldb, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: a, b, m, w, z, ifail
    real(c_double), intent(in) :: vl, vu, abstol
    lapwing_device_zhegvx = c_lapwing_device_zhegvx(itype, code(jobz), code(range), code(uplo), n, &
        a, lda, b, ldb, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_ssygst(itype, uplo, n, a, lda, b, ldb)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: a(lda, *)
    real(c_float), intent(in) :: b(ldb, *)
    lapwing_ssygst = c_lapwing_ssygst(itype, code(uplo), n, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_ssygst(itype, uplo, n, a, lda, b, ldb)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, b
    lapwing_device_ssygst = c_lapwing_device_ssygst(itype, code(uplo), n, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_dsygst(itype, uplo, n, a, lda, b, ldb)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: a(lda, *)
    real(c_double), intent(in) :: b(ldb, *)
    lapwing_dsygst = c_lapwing_dsygst(itype, code(uplo), n, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_dsygst(itype, uplo, n, a, lda, b, ldb)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, b
    lapwing_device_dsygst = c_lapwing_device_dsygst(itype, code(uplo), n, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_chegst(itype, uplo, n, a, lda, b, ldb)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    complex(c_float_complex), intent(in) :: b(ldb, *)
    lapwing_chegst = c_lapwing_chegst(itype, code(uplo), n, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_chegst(itype, uplo, n, a, lda, b, ldb)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, b
    lapwing_device_chegst = c_lapwing_device_chegst(itype, code(uplo), n, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_zhegst(itype, uplo, n, a, lda, b, ldb)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    complex(c_double_complex), intent(in) :: b(ldb, *)
    lapwing_zhegst = c_lapwing_zhegst(itype, code(uplo), n, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_zhegst(itype, uplo, n, a, lda, b, ldb)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, b
    lapwing_device_zhegst = c_lapwing_device_zhegst(itype, code(uplo), n, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_ssytrd(uplo, n, a, lda, d, e, tau)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: a(lda, *), d(*), e(*), tau(*)
    lapwing_ssytrd = c_lapwing_ssytrd(code(uplo), n, a, lda, d, e, tau)
  end function
  integer(c_int) function lapwing_device_ssytrd(uplo, n, a, lda, d, e, tau)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, d, e, tau
    lapwing_device_ssytrd = c_lapwing_device_ssytrd(code(uplo), n, a, lda, d, e, tau)
  end function
  integer(c_int) function lapwing_dsytrd(uplo, n, a, lda, d, e, tau)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: a(lda, *), d(*), e(*), tau(*)
    lapwing_dsytrd = c_lapwing_dsytrd(code(uplo), n, a, lda, d, e, tau)
  end function
  integer(c_int) function lapwing_device_dsytrd(uplo, n, a, lda, d, e, tau)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, d, e, tau
    lapwing_device_dsytrd = c_lapwing_device_dsytrd(code(uplo), n, a, lda, d, e, tau)
  end function
  integer(c_int) function lapwing_chetrd(uplo, n, a, lda, d, e, tau)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), tau(*)
    real(c_float), intent(inout) :: d(*), e(*)
    lapwing_chetrd = c_lapwing_chetrd(code(uplo), n, a, lda, d, e, tau)
  end function
  integer(c_int) function lapwing_device_chetrd(uplo, n, a, lda, d, e, tau)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, d, e, tau
    lapwing_device_chetrd = c_lapwing_device_chetrd(code(uplo), n, a, lda, d, e, tau)
  end function
  integer(c_int) function lapwing_zhetrd(uplo, n, a, lda, d, e, tau)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), tau(*)
    real(c_double), intent(inout) :: d(*), e(*)
    lapwing_zhetrd = c_lapwing_zhetrd(code(uplo), n, a, lda, d, e, tau)
  end function
  integer(c_int) function lapwing_device_zhetrd(uplo, n, a, lda, d, e, tau)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, d, e, tau
    lapwing_device_zhetrd = c_lapwing_device_zhetrd(code(uplo), n, a, lda, d, e, tau)
  end function
  integer(c_int) function lapwing_sorgtr(uplo, n, a, lda, tau)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: a(lda, *)
    real(c_float), intent(in) :: tau(*)
    lapwing_sorgtr = c_lapwing_sorgtr(code(uplo), n, a, lda, tau)
  end function
  integer(c_int) function lapwing_device_sorgtr(uplo, n, a, lda, tau)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, tau
    lapwing_device_sorgtr = c_lapwing_device_sorgtr(code(uplo), n, a, lda, tau)
  end function
  integer(c_int) function lapwing_dorgtr(uplo, n, a, lda, tau)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: a(lda, *)
    real(c_double), intent(in) :: tau(*)
    lapwing_dorgtr = c_lapwing_dorgtr(code(uplo), n, a, lda, tau)
  end function
  integer(c_int) function lapwing_device_dorgtr(uplo, n, a, lda, tau)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, tau
    lapwing_device_dorgtr = c_lapwing_device_dorgtr(code(uplo), n, a, lda, tau)
  end function
  integer(c_int) function lapwing_cungtr(uplo, n, a, lda, tau)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    complex(c_float_complex), intent(in) :: tau(*)
    lapwing_cungtr = c_lapwing_cungtr(code(uplo), n, a, lda, tau)
  end function
  integer(c_int) function lapwing_device_cungtr(uplo, n, a, lda, tau)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, tau
    lapwing_device_cungtr = c_lapwing_device_cungtr(code(uplo), n, a, lda, tau)
  end function
  integer(c_int) function lapwing_zungtr(uplo, n, a, lda, tau)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    complex(c_double_complex), intent(in) :: tau(*)
    lapwing_zungtr = c_lapwing_zungtr(code(uplo), n, a, lda, tau)
  end function
  integer(c_int) function lapwing_device_zungtr(uplo, n, a, lda, tau)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, tau
    lapwing_device_zungtr = c_lapwing_device_zungtr(code(uplo), n, a, lda, tau)
  end function
  integer(c_int) function lapwing_sormtr(side, uplo, trans, m, n, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, lda, ldc
    character, intent(in) :: side, uplo, trans
    real(c_float), intent(in) :: a(lda, *), tau(*)
    real(c_float), intent(inout) :: c(ldc, *)
    lapwing_sormtr = c_lapwing_sormtr(code(side), code(uplo), code(trans), m, n, a, lda, tau, c, &
        ldc)
  end function
  integer(c_int) function lapwing_device_sormtr(side, uplo, trans, m, n, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, lda, ldc
    character, intent(in) :: side, uplo, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_sormtr = c_lapwing_device_sormtr(code(side), code(uplo), code(trans), m, n, a, &
        lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_dormtr(side, uplo, trans, m, n, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, lda, ldc
    character, intent(in) :: side, uplo, trans
    real(c_double), intent(in) :: a(lda, *), tau(*)
    real(c_double), intent(inout) :: c(ldc, *)
    lapwing_dormtr = c_lapwing_dormtr(code(side), code(uplo), code(trans), m, n, a, lda, tau, c, &
        ldc)
  end function
  integer(c_int) function lapwing_device_dormtr(side, uplo, trans, m, n, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, lda, ldc
    character, intent(in) :: side, uplo, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_dormtr = c_lapwing_device_dormtr(code(side), code(uplo), code(trans), m, n, a, &
        lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_cunmtr(side, uplo, trans, m, n, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, lda, ldc
    character, intent(in) :: side, uplo, trans
    complex(c_float_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    lapwing_cunmtr = c_lapwing_cunmtr(code(side), code(uplo), code(trans), m, n, a, lda, tau, c, &
        ldc)
  end function
  integer(c_int) function lapwing_device_cunmtr(side, uplo, trans, m, n, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, lda, ldc
    character, intent(in) :: side, uplo, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_cunmtr = c_lapwing_device_cunmtr(code(side), code(uplo), code(trans), m, n, a, &
        lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_zunmtr(side, uplo, trans, m, n, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, lda, ldc
    character, intent(in) :: side, uplo, trans
    complex(c_double_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    lapwing_zunmtr = c_lapwing_zunmtr(code(side), code(uplo), code(trans), m, n, a, lda, tau, c, &
        ldc)
  end function
  integer(c_int) function lapwing_device_zunmtr(side, uplo, trans, m, n, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, lda, ldc
    character, intent(in) :: side, uplo, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_zunmtr = c_lapwing_device_zunmtr(code(side), code(uplo), code(trans), m, n, a, &
        lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_ssyrdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz)
    integer(c_int), intent(in) :: n, kd, lda, ldz
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: a(lda, *), d(*), e(*), tau(*), z(ldz, *)
    lapwing_ssyrdb = c_lapwing_ssyrdb(code(jobz), code(uplo), n, kd, a, lda, d, e, tau, z, ldz)
  end function
  integer(c_int) function lapwing_device_ssyrdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz)
    integer(c_int), intent(in) :: n, kd, lda, ldz
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, d, e, tau, z
    lapwing_device_ssyrdb = c_lapwing_device_ssyrdb(code(jobz), code(uplo), n, kd, a, lda, d, e, &
        tau, z, ldz)
  end function
  integer(c_int) function lapwing_dsyrdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz)
    integer(c_int), intent(in) :: n, kd, lda, ldz
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: a(lda, *), d(*), e(*), tau(*), z(ldz, *)
    lapwing_dsyrdb = c_lapwing_dsyrdb(code(jobz), code(uplo), n, kd, a, lda, d, e, tau, z, ldz)
  end function
  integer(c_int) function lapwing_device_dsyrdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz)
    integer(c_int), intent(in) :: n, kd, lda, ldz
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, d, e, tau, z
    lapwing_device_dsyrdb = c_lapwing_device_dsyrdb(code(jobz), code(uplo), n, kd, a, lda, d, e, &
        tau, z, ldz)
  end function
  integer(c_int) function lapwing_cherdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz)
    integer(c_int), intent(in) :: n, kd, lda, ldz
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), tau(*), z(ldz, *)
    real(c_float), intent(inout) :: d(*), e(*)
    lapwing_cherdb = c_lapwing_cherdb(code(jobz), code(uplo), n, kd, a, lda, d, e, tau, z, ldz)
  end function
  integer(c_int) function lapwing_device_cherdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz)
    integer(c_int), intent(in) :: n, kd, lda, ldz
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, d, e, tau, z
    lapwing_device_cherdb = c_lapwing_device_cherdb(code(jobz), code(uplo), n, kd, a, lda, d, e, &
        tau, z, ldz)
  end function
  integer(c_int) function lapwing_zherdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz)
    integer(c_int), intent(in) :: n, kd, lda, ldz
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), tau(*), z(ldz, *)
    real(c_double), intent(inout) :: d(*), e(*)
    lapwing_zherdb = c_lapwing_zherdb(code(jobz), code(uplo), n, kd, a, lda, d, e, tau, z, ldz)
  end function
  integer(c_int) function lapwing_device_zherdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz)
    integer(c_int), intent(in) :: n, kd, lda, ldz
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, d, e, tau, z
    lapwing_device_zherdb = c_lapwing_device_zherdb(code(jobz), code(uplo), n, kd, a, lda, d, e, &
        tau, z, ldz)
  end function
  integer(c_int) function lapwing_ssteqr(compz, n, d, e, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    real(c_float), intent(inout) :: d(*), e(*), z(ldz, *)
    lapwing_ssteqr = c_lapwing_ssteqr(code(compz), n, d, e, z, ldz)
  end function
  integer(c_int) function lapwing_device_ssteqr(compz, n, d, e, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    type(c_ptr), intent(in) :: d, e, z
    lapwing_device_ssteqr = c_lapwing_device_ssteqr(code(compz), n, d, e, z, ldz)
  end function
  integer(c_int) function lapwing_dsteqr(compz, n, d, e, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    real(c_double), intent(inout) :: d(*), e(*), z(ldz, *)
    lapwing_dsteqr = c_lapwing_dsteqr(code(compz), n, d, e, z, ldz)
  end function
  integer(c_int) function lapwing_device_dsteqr(compz, n, d, e, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    type(c_ptr), intent(in) :: d, e, z
    lapwing_device_dsteqr = c_lapwing_device_dsteqr(code(compz), n, d, e, z, ldz)
  end function
  integer(c_int) function lapwing_csteqr(compz, n, d, e, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    real(c_float), intent(inout) :: d(*), e(*)
    complex(c_float_complex), intent(inout) :: z(ldz, *)
    lapwing_csteqr = c_lapwing_csteqr(code(compz), n, d, e, z, ldz)
  end function
  integer(c_int) function lapwing_device_csteqr(compz, n, d, e, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    type(c_ptr), intent(in) :: d, e, z
    lapwing_device_csteqr = c_lapwing_device_csteqr(code(compz), n, d, e, z, ldz)
  end function
  integer(c_int) function lapwing_zsteqr(compz, n, d, e, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    real(c_double), intent(inout) :: d(*), e(*)
    complex(c_double_complex), intent(inout) :: z(ldz, *)
    lapwing_zsteqr = c_lapwing_zsteqr(code(compz), n, d, e, z, ldz)
  end function
  integer(c_int) function lapwing_device_zsteqr(compz, n, d, e, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    type(c_ptr), intent(in) :: d, e, z
    lapwing_device_zsteqr = c_lapwing_device_zsteqr(code(compz), n, d, e, z, ldz)
  end function
  integer(c_int) function lapwing_sstedc(compz, n, d, e, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    real(c_float), intent(inout) :: d(*), e(*), z(ldz, *)
    lapwing_sstedc = c_lapwing_sstedc(code(compz), n, d, e, z, ldz)
  end function
  integer(c_int) function lapwing_device_sstedc(compz, n, d, e, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    type(c_ptr), intent(in) :: d, e, z
    lapwing_device_sstedc = c_lapwing_device_sstedc(code(compz), n, d, e, z, ldz)
  end function
  integer(c_int) function lapwing_dstedc(compz, n, d, e, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    real(c_double), intent(inout) :: d(*), e(*), z(ldz, *)
    lapwing_dstedc = c_lapwing_dstedc(code(compz), n, d, e, z, ldz)
  end function
  integer(c_int) function lapwing_device_dstedc(compz, n, d, e, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    type(c_ptr), intent(in) :: d, e, z
    lapwing_device_dstedc = c_lapwing_device_dstedc(code(compz), n, d, e, z, ldz)
  end function
  integer(c_int) function lapwing_cstedc(compz, n, d, e, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    real(c_float), intent(inout) :: d(*), e(*)
    complex(c_float_complex), intent(inout) :: z(ldz, *)
    lapwing_cstedc = c_lapwing_cstedc(code(compz), n, d, e, z, ldz)
  end function
  integer(c_int) function lapwing_device_cstedc(compz, n, d, e, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    type(c_ptr), intent(in) :: d, e, z
    lapwing_device_cstedc = c_lapwing_device_cstedc(code(compz), n, d, e, z, ldz)
  end function
  integer(c_int) function lapwing_zstedc(compz, n, d, e, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    real(c_double), intent(inout) :: d(*), e(*)
    complex(c_double_complex), intent(inout) :: z(ldz, *)
    lapwing_zstedc = c_lapwing_zstedc(code(compz), n, d, e, z, ldz)
  end function
  integer(c_int) function lapwing_device_zstedc(compz, n, d, e, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    type(c_ptr), intent(in) :: d, e, z
    lapwing_device_zstedc = c_lapwing_device_zstedc(code(compz), n, d, e, z, ldz)
  end function
  integer(c_int) function lapwing_sstebz(range, order, n, vl, vu, il, iu, abstol, d, e, m, nsplit, &
      w, iblock, isplit)
    integer(c_int), intent(in) :: n, il, iu
    character, intent(in) :: range, order
    real(c_float), intent(in) :: vl, vu, abstol, d(*), e(*)
    integer(c_int), intent(inout) :: m, nsplit, iblock(*), isplit(*)
    real(c_float), intent(inout) :: w(*)
    lapwing_sstebz = c_lapwing_sstebz(code(range), code(order), n, vl, vu, il, iu, abstol, d, e, &
        m, nsplit, w, iblock, isplit)
  end function
  integer(c_int) function lapwing_device_sstebz(range, order, n, vl, vu, il, iu, abstol, d, e, m, &
      nsplit, w, iblock, isplit)
    integer(c_int), intent(in) :: n, il, iu
    character, intent(in) :: range, order
    real(c_float), intent(in) :: vl, vu, abstol
    type(c_ptr), intent(in) :: d, e, m, nsplit, w, iblock, isplit
    lapwing_device_sstebz = c_lapwing_device_sstebz(code(range), code(order), n, vl, vu, il, iu, &
        abstol, d, e, m, nsplit, w, iblock, isplit)
  end function
  integer(c_int) function lapwing_dstebz(range, order, n, vl, vu, il, iu, abstol, d, e, m, nsplit, &
      w, iblock, isplit)
    integer(c_int), intent(in) :: n, il, iu
    character, intent(in) :: range, order
    real(c_double), intent(in) :: vl, vu, abstol, d(*), e(*)
    integer(c_int), intent(inout) :: m, nsplit, iblock(*), isplit(*)
    real(c_double), intent(inout) :: w(*)
    lapwing_dstebz = c_lapwing_dstebz(code(range), code(order), n, vl, vu, il, iu, abstol, d, e, &
        m, nsplit, w, iblock, isplit)
  end function
  integer(c_int) function lapwing_device_dstebz(range, order, n, vl, vu, il, iu, abstol, d, e, m, &
      nsplit, w, iblock, isplit)
    integer(c_int), intent(in) :: n, il, iu
    character, intent(in) :: range, order
    real(c_double), intent(in) :: vl, vu, abstol
    type(c_ptr), intent(in) :: d, e, m, nsplit, w, iblock, isplit
    lapwing_device_dstebz = c_lapwing_device_dstebz(code(range), code(order), n, vl, vu, il, iu, &
        abstol, d, e, m, nsplit, w, iblock, isplit)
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
  subroutine slacpy_explicit(uplo, m, n, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: uplo
    real(c_float), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_slacpy(uplo, m, n, a, lda, b, ldb), info)
  end subroutine
  subroutine dlacpy_explicit(uplo, m, n, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: uplo
    real(c_double), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_dlacpy(uplo, m, n, a, lda, b, ldb), info)
  end subroutine
  subroutine clacpy_explicit(uplo, m, n, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: a(lda, *)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_clacpy(uplo, m, n, a, lda, b, ldb), info)
  end subroutine
  subroutine zlacpy_explicit(uplo, m, n, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: a(lda, *)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_zlacpy(uplo, m, n, a, lda, b, ldb), info)
  end subroutine
  subroutine slaset_explicit(uplo, m, n, alpha, beta, a, lda, info)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: uplo
    real(c_float), intent(in) :: alpha, beta
    real(c_float), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_slaset(uplo, m, n, alpha, beta, a, lda), info)
  end subroutine
  subroutine dlaset_explicit(uplo, m, n, alpha, beta, a, lda, info)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: uplo
    real(c_double), intent(in) :: alpha, beta
    real(c_double), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_dlaset(uplo, m, n, alpha, beta, a, lda), info)
  end subroutine
  subroutine claset_explicit(uplo, m, n, alpha, beta, a, lda, info)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_claset(uplo, m, n, alpha, beta, a, lda), info)
  end subroutine
  subroutine zlaset_explicit(uplo, m, n, alpha, beta, a, lda, info)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_zlaset(uplo, m, n, alpha, beta, a, lda), info)
  end subroutine
  subroutine dlag2s_explicit(m, n, a, lda, sa, ldsa, info)
    integer(c_int), intent(in) :: m, n, lda, ldsa
    real(c_double), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: sa(ldsa, *)
    integer, intent(out), optional :: info
    call report(lapwing_dlag2s(m, n, a, lda, sa, ldsa), info)
  end subroutine
  subroutine zlag2c_explicit(m, n, a, lda, sa, ldsa, info)
    integer(c_int), intent(in) :: m, n, lda, ldsa
    complex(c_double_complex), intent(in) :: a(lda, *)
    complex(c_float_complex), intent(inout) :: sa(ldsa, *)
    integer, intent(out), optional :: info
    call report(lapwing_zlag2c(m, n, a, lda, sa, ldsa), info)
  end subroutine
  subroutine slag2d_explicit(m, n, sa, ldsa, a, lda, info)
    integer(c_int), intent(in) :: m, n, ldsa, lda
    real(c_float), intent(in) :: sa(ldsa, *)
    real(c_double), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_slag2d(m, n, sa, ldsa, a, lda), info)
  end subroutine
  subroutine clag2z_explicit(m, n, sa, ldsa, a, lda, info)
    integer(c_int), intent(in) :: m, n, ldsa, lda
    complex(c_float_complex), intent(in) :: sa(ldsa, *)
    complex(c_double_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_clag2z(m, n, sa, ldsa, a, lda), info)
  end subroutine
  subroutine dlat2s_explicit(uplo, n, a, lda, sa, ldsa, info)
    integer(c_int), intent(in) :: n, lda, ldsa
    character, intent(in) :: uplo
    real(c_double), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: sa(ldsa, *)
    integer, intent(out), optional :: info
    call report(lapwing_dlat2s(uplo, n, a, lda, sa, ldsa), info)
  end subroutine
  subroutine zlat2c_explicit(uplo, n, a, lda, sa, ldsa, info)
    integer(c_int), intent(in) :: n, lda, ldsa
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: a(lda, *)
    complex(c_float_complex), intent(inout) :: sa(ldsa, *)
    integer, intent(out), optional :: info
    call report(lapwing_zlat2c(uplo, n, a, lda, sa, ldsa), info)
  end subroutine
  subroutine slat2d_explicit(uplo, n, sa, ldsa, a, lda, info)
    integer(c_int), intent(in) :: n, ldsa, lda
    character, intent(in) :: uplo
    real(c_float), intent(in) :: sa(ldsa, *)
    real(c_double), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_slat2d(uplo, n, sa, ldsa, a, lda), info)
  end subroutine
  subroutine clat2z_explicit(uplo, n, sa, ldsa, a, lda, info)
    integer(c_int), intent(in) :: n, ldsa, lda
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: sa(ldsa, *)
    complex(c_double_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_clat2z(uplo, n, sa, ldsa, a, lda), info)
  end subroutine
  subroutine slascl_explicit(type, kl, ku, cfrom, cto, m, n, a, lda, info)
    integer(c_int), intent(in) :: kl, ku, m, n, lda
    character, intent(in) :: type
    real(c_float), intent(in) :: cfrom, cto
    real(c_float), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_slascl(type, kl, ku, cfrom, cto, m, n, a, lda), info)
  end subroutine
  subroutine dlascl_explicit(type, kl, ku, cfrom, cto, m, n, a, lda, info)
    integer(c_int), intent(in) :: kl, ku, m, n, lda
    character, intent(in) :: type
    real(c_double), intent(in) :: cfrom, cto
    real(c_double), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_dlascl(type, kl, ku, cfrom, cto, m, n, a, lda), info)
  end subroutine
  subroutine clascl_explicit(type, kl, ku, cfrom, cto, m, n, a, lda, info)
    integer(c_int), intent(in) :: kl, ku, m, n, lda
    character, intent(in) :: type
    real(c_float), intent(in) :: cfrom, cto
    complex(c_float_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_clascl(type, kl, ku, cfrom, cto, m, n, a, lda), info)
  end subroutine
  subroutine zlascl_explicit(type, kl, ku, cfrom, cto, m, n, a, lda, info)
    integer(c_int), intent(in) :: kl, ku, m, n, lda
    character, intent(in) :: type
    real(c_double), intent(in) :: cfrom, cto
    complex(c_double_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_zlascl(type, kl, ku, cfrom, cto, m, n, a, lda), info)
  end subroutine
  subroutine slaswp_explicit(n, a, lda, k1, k2, ipiv, incx, info)
    integer(c_int), intent(in) :: n, lda, k1, k2, incx, ipiv(*)
    real(c_float), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_slaswp(n, a, lda, k1, k2, ipiv, incx), info)
  end subroutine
  subroutine dlaswp_explicit(n, a, lda, k1, k2, ipiv, incx, info)
    integer(c_int), intent(in) :: n, lda, k1, k2, incx, ipiv(*)
    real(c_double), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_dlaswp(n, a, lda, k1, k2, ipiv, incx), info)
  end subroutine
  subroutine claswp_explicit(n, a, lda, k1, k2, ipiv, incx, info)
    integer(c_int), intent(in) :: n, lda, k1, k2, incx, ipiv(*)
    complex(c_float_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_claswp(n, a, lda, k1, k2, ipiv, incx), info)
  end subroutine
  subroutine zlaswp_explicit(n, a, lda, k1, k2, ipiv, incx, info)
    integer(c_int), intent(in) :: n, lda, k1, k2, incx, ipiv(*)
    complex(c_double_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_zlaswp(n, a, lda, k1, k2, ipiv, incx), info)
  end subroutine
  subroutine slange_explicit(norm, m, n, a, lda, result, info)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: norm
    real(c_float), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: result
    integer, intent(out), optional :: info
    call report(lapwing_slange(norm, m, n, a, lda, result), info)
  end subroutine
  subroutine dlange_explicit(norm, m, n, a, lda, result, info)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: norm
    real(c_double), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: result
    integer, intent(out), optional :: info
    call report(lapwing_dlange(norm, m, n, a, lda, result), info)
  end subroutine
  subroutine clange_explicit(norm, m, n, a, lda, result, info)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: norm
    complex(c_float_complex), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: result
    integer, intent(out), optional :: info
    call report(lapwing_clange(norm, m, n, a, lda, result), info)
  end subroutine
  subroutine zlange_explicit(norm, m, n, a, lda, result, info)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: norm
    complex(c_double_complex), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: result
    integer, intent(out), optional :: info
    call report(lapwing_zlange(norm, m, n, a, lda, result), info)
  end subroutine
  subroutine slansy_explicit(norm, uplo, n, a, lda, result, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo
    real(c_float), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: result
    integer, intent(out), optional :: info
    call report(lapwing_slansy(norm, uplo, n, a, lda, result), info)
  end subroutine
  subroutine dlansy_explicit(norm, uplo, n, a, lda, result, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo
    real(c_double), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: result
    integer, intent(out), optional :: info
    call report(lapwing_dlansy(norm, uplo, n, a, lda, result), info)
  end subroutine
  subroutine clansy_explicit(norm, uplo, n, a, lda, result, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo
    complex(c_float_complex), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: result
    integer, intent(out), optional :: info
    call report(lapwing_clansy(norm, uplo, n, a, lda, result), info)
  end subroutine
  subroutine zlansy_explicit(norm, uplo, n, a, lda, result, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo
    complex(c_double_complex), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: result
    integer, intent(out), optional :: info
    call report(lapwing_zlansy(norm, uplo, n, a, lda, result), info)
  end subroutine
  subroutine clanhe_explicit(norm, uplo, n, a, lda, result, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo
    complex(c_float_complex), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: result
    integer, intent(out), optional :: info
    call report(lapwing_clanhe(norm, uplo, n, a, lda, result), info)
  end subroutine
  subroutine zlanhe_explicit(norm, uplo, n, a, lda, result, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo
    complex(c_double_complex), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: result
    integer, intent(out), optional :: info
    call report(lapwing_zlanhe(norm, uplo, n, a, lda, result), info)
  end subroutine
  subroutine sgbtrf_explicit(m, n, kl, ku, ab, ldab, ipiv, info)
    integer(c_int), intent(in) :: m, n, kl, ku, ldab
    real(c_float), intent(inout) :: ab(ldab, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_sgbtrf(m, n, kl, ku, ab, ldab, ipiv), info)
  end subroutine
  subroutine dgbtrf_explicit(m, n, kl, ku, ab, ldab, ipiv, info)
    integer(c_int), intent(in) :: m, n, kl, ku, ldab
    real(c_double), intent(inout) :: ab(ldab, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_dgbtrf(m, n, kl, ku, ab, ldab, ipiv), info)
  end subroutine
  subroutine cgbtrf_explicit(m, n, kl, ku, ab, ldab, ipiv, info)
    integer(c_int), intent(in) :: m, n, kl, ku, ldab
    complex(c_float_complex), intent(inout) :: ab(ldab, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_cgbtrf(m, n, kl, ku, ab, ldab, ipiv), info)
  end subroutine
  subroutine zgbtrf_explicit(m, n, kl, ku, ab, ldab, ipiv, info)
    integer(c_int), intent(in) :: m, n, kl, ku, ldab
    complex(c_double_complex), intent(inout) :: ab(ldab, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_zgbtrf(m, n, kl, ku, ab, ldab, ipiv), info)
  end subroutine
  subroutine sgbtrs_explicit(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, kl, ku, nrhs, ldab, ldb, ipiv(*)
    character, intent(in) :: trans
    real(c_float), intent(in) :: ab(ldab, *)
    real(c_float), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_sgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb), info)
  end subroutine
  subroutine dgbtrs_explicit(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, kl, ku, nrhs, ldab, ldb, ipiv(*)
    character, intent(in) :: trans
    real(c_double), intent(in) :: ab(ldab, *)
    real(c_double), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_dgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb), info)
  end subroutine
  subroutine cgbtrs_explicit(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, kl, ku, nrhs, ldab, ldb, ipiv(*)
    character, intent(in) :: trans
    complex(c_float_complex), intent(in) :: ab(ldab, *)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_cgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb), info)
  end subroutine
  subroutine zgbtrs_explicit(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, kl, ku, nrhs, ldab, ldb, ipiv(*)
    character, intent(in) :: trans
    complex(c_double_complex), intent(in) :: ab(ldab, *)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_zgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb), info)
  end subroutine
  subroutine sgbsv_explicit(n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, kl, ku, nrhs, ldab, ldb
    real(c_float), intent(inout) :: ab(ldab, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_sgbsv(n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb), info)
  end subroutine
  subroutine dgbsv_explicit(n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, kl, ku, nrhs, ldab, ldb
    real(c_double), intent(inout) :: ab(ldab, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_dgbsv(n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb), info)
  end subroutine
  subroutine cgbsv_explicit(n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, kl, ku, nrhs, ldab, ldb
    complex(c_float_complex), intent(inout) :: ab(ldab, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_cgbsv(n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb), info)
  end subroutine
  subroutine zgbsv_explicit(n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, kl, ku, nrhs, ldab, ldb
    complex(c_double_complex), intent(inout) :: ab(ldab, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_zgbsv(n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb), info)
  end subroutine
  subroutine spbtrf_explicit(uplo, n, kd, ab, ldab, info)
    integer(c_int), intent(in) :: n, kd, ldab
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: ab(ldab, *)
    integer, intent(out), optional :: info
    call report(lapwing_spbtrf(uplo, n, kd, ab, ldab), info)
  end subroutine
  subroutine dpbtrf_explicit(uplo, n, kd, ab, ldab, info)
    integer(c_int), intent(in) :: n, kd, ldab
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: ab(ldab, *)
    integer, intent(out), optional :: info
    call report(lapwing_dpbtrf(uplo, n, kd, ab, ldab), info)
  end subroutine
  subroutine cpbtrf_explicit(uplo, n, kd, ab, ldab, info)
    integer(c_int), intent(in) :: n, kd, ldab
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: ab(ldab, *)
    integer, intent(out), optional :: info
    call report(lapwing_cpbtrf(uplo, n, kd, ab, ldab), info)
  end subroutine
  subroutine zpbtrf_explicit(uplo, n, kd, ab, ldab, info)
    integer(c_int), intent(in) :: n, kd, ldab
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: ab(ldab, *)
    integer, intent(out), optional :: info
    call report(lapwing_zpbtrf(uplo, n, kd, ab, ldab), info)
  end subroutine
  subroutine spbtrs_explicit(uplo, n, kd, nrhs, ab, ldab, b, ldb, info)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    real(c_float), intent(in) :: ab(ldab, *)
    real(c_float), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_spbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb), info)
  end subroutine
  subroutine dpbtrs_explicit(uplo, n, kd, nrhs, ab, ldab, b, ldb, info)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    real(c_double), intent(in) :: ab(ldab, *)
    real(c_double), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_dpbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb), info)
  end subroutine
  subroutine cpbtrs_explicit(uplo, n, kd, nrhs, ab, ldab, b, ldb, info)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: ab(ldab, *)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_cpbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb), info)
  end subroutine
  subroutine zpbtrs_explicit(uplo, n, kd, nrhs, ab, ldab, b, ldb, info)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: ab(ldab, *)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_zpbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb), info)
  end subroutine
  subroutine spbsv_explicit(uplo, n, kd, nrhs, ab, ldab, b, ldb, info)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: ab(ldab, *), b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_spbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb), info)
  end subroutine
  subroutine dpbsv_explicit(uplo, n, kd, nrhs, ab, ldab, b, ldb, info)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: ab(ldab, *), b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_dpbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb), info)
  end subroutine
  subroutine cpbsv_explicit(uplo, n, kd, nrhs, ab, ldab, b, ldb, info)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: ab(ldab, *), b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_cpbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb), info)
  end subroutine
  subroutine zpbsv_explicit(uplo, n, kd, nrhs, ab, ldab, b, ldb, info)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: ab(ldab, *), b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_zpbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb), info)
  end subroutine
  subroutine spptrf_explicit(uplo, n, ap, info)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: ap(*)
    integer, intent(out), optional :: info
    call report(lapwing_spptrf(uplo, n, ap), info)
  end subroutine
  subroutine dpptrf_explicit(uplo, n, ap, info)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: ap(*)
    integer, intent(out), optional :: info
    call report(lapwing_dpptrf(uplo, n, ap), info)
  end subroutine
  subroutine cpptrf_explicit(uplo, n, ap, info)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: ap(*)
    integer, intent(out), optional :: info
    call report(lapwing_cpptrf(uplo, n, ap), info)
  end subroutine
  subroutine zpptrf_explicit(uplo, n, ap, info)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: ap(*)
    integer, intent(out), optional :: info
    call report(lapwing_zpptrf(uplo, n, ap), info)
  end subroutine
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
  subroutine sgecon_explicit(norm, n, a, lda, anorm, rcond, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm
    real(c_float), intent(in) :: a(lda, *), anorm
    real(c_float), intent(inout) :: rcond
    integer, intent(out), optional :: info
    call report(lapwing_sgecon(norm, n, a, lda, anorm, rcond), info)
  end subroutine
  subroutine dgecon_explicit(norm, n, a, lda, anorm, rcond, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm
    real(c_double), intent(in) :: a(lda, *), anorm
    real(c_double), intent(inout) :: rcond
    integer, intent(out), optional :: info
    call report(lapwing_dgecon(norm, n, a, lda, anorm, rcond), info)
  end subroutine
  subroutine cgecon_explicit(norm, n, a, lda, anorm, rcond, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm
    complex(c_float_complex), intent(in) :: a(lda, *)
    real(c_float), intent(in) :: anorm
    real(c_float), intent(inout) :: rcond
    integer, intent(out), optional :: info
    call report(lapwing_cgecon(norm, n, a, lda, anorm, rcond), info)
  end subroutine
  subroutine zgecon_explicit(norm, n, a, lda, anorm, rcond, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm
    complex(c_double_complex), intent(in) :: a(lda, *)
    real(c_double), intent(in) :: anorm
    real(c_double), intent(inout) :: rcond
    integer, intent(out), optional :: info
    call report(lapwing_zgecon(norm, n, a, lda, anorm, rcond), info)
  end subroutine
  subroutine spocon_explicit(uplo, n, a, lda, anorm, rcond, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_float), intent(in) :: a(lda, *), anorm
    real(c_float), intent(inout) :: rcond
    integer, intent(out), optional :: info
    call report(lapwing_spocon(uplo, n, a, lda, anorm, rcond), info)
  end subroutine
  subroutine dpocon_explicit(uplo, n, a, lda, anorm, rcond, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_double), intent(in) :: a(lda, *), anorm
    real(c_double), intent(inout) :: rcond
    integer, intent(out), optional :: info
    call report(lapwing_dpocon(uplo, n, a, lda, anorm, rcond), info)
  end subroutine
  subroutine cpocon_explicit(uplo, n, a, lda, anorm, rcond, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: a(lda, *)
    real(c_float), intent(in) :: anorm
    real(c_float), intent(inout) :: rcond
    integer, intent(out), optional :: info
    call report(lapwing_cpocon(uplo, n, a, lda, anorm, rcond), info)
  end subroutine
  subroutine zpocon_explicit(uplo, n, a, lda, anorm, rcond, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: a(lda, *)
    real(c_double), intent(in) :: anorm
    real(c_double), intent(inout) :: rcond
    integer, intent(out), optional :: info
    call report(lapwing_zpocon(uplo, n, a, lda, anorm, rcond), info)
  end subroutine
  subroutine strcon_explicit(norm, uplo, diag, n, a, lda, rcond, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo, diag
    real(c_float), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: rcond
    integer, intent(out), optional :: info
    call report(lapwing_strcon(norm, uplo, diag, n, a, lda, rcond), info)
  end subroutine
  subroutine dtrcon_explicit(norm, uplo, diag, n, a, lda, rcond, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo, diag
    real(c_double), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: rcond
    integer, intent(out), optional :: info
    call report(lapwing_dtrcon(norm, uplo, diag, n, a, lda, rcond), info)
  end subroutine
  subroutine ctrcon_explicit(norm, uplo, diag, n, a, lda, rcond, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo, diag
    complex(c_float_complex), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: rcond
    integer, intent(out), optional :: info
    call report(lapwing_ctrcon(norm, uplo, diag, n, a, lda, rcond), info)
  end subroutine
  subroutine ztrcon_explicit(norm, uplo, diag, n, a, lda, rcond, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo, diag
    complex(c_double_complex), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: rcond
    integer, intent(out), optional :: info
    call report(lapwing_ztrcon(norm, uplo, diag, n, a, lda, rcond), info)
  end subroutine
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
  subroutine sgetrf_explicit(m, n, a, lda, ipiv, info)
    integer(c_int), intent(in) :: m, n, lda
    real(c_float), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_sgetrf(m, n, a, lda, ipiv), info)
  end subroutine
  subroutine sgetrf_matrix(a, ipiv, info)
    real(c_float), intent(inout) :: a(:, :)
    integer(c_int), intent(out) :: ipiv(:)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_getrf(a, ipiv)"
    if (.not. fits(form, "ipiv", shape(ipiv), [minval(shape(a))], info)) return
    call finish(form, lapwing_sgetrf(size(a, 1), size(a, 2), a, stride(shape(a)), ipiv), info)
  end subroutine
  subroutine dgetrf_explicit(m, n, a, lda, ipiv, info)
    integer(c_int), intent(in) :: m, n, lda
    real(c_double), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_dgetrf(m, n, a, lda, ipiv), info)
  end subroutine
  subroutine dgetrf_matrix(a, ipiv, info)
    real(c_double), intent(inout) :: a(:, :)
    integer(c_int), intent(out) :: ipiv(:)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_getrf(a, ipiv)"
    if (.not. fits(form, "ipiv", shape(ipiv), [minval(shape(a))], info)) return
    call finish(form, lapwing_dgetrf(size(a, 1), size(a, 2), a, stride(shape(a)), ipiv), info)
  end subroutine
  subroutine cgetrf_explicit(m, n, a, lda, ipiv, info)
    integer(c_int), intent(in) :: m, n, lda
    complex(c_float_complex), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_cgetrf(m, n, a, lda, ipiv), info)
  end subroutine
  subroutine cgetrf_matrix(a, ipiv, info)
    complex(c_float_complex), intent(inout) :: a(:, :)
    integer(c_int), intent(out) :: ipiv(:)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_getrf(a, ipiv)"
    if (.not. fits(form, "ipiv", shape(ipiv), [minval(shape(a))], info)) return
    call finish(form, lapwing_cgetrf(size(a, 1), size(a, 2), a, stride(shape(a)), ipiv), info)
  end subroutine
  subroutine zgetrf_explicit(m, n, a, lda, ipiv, info)
    integer(c_int), intent(in) :: m, n, lda
    complex(c_double_complex), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_zgetrf(m, n, a, lda, ipiv), info)
  end subroutine
  subroutine zgetrf_matrix(a, ipiv, info)
    complex(c_double_complex), intent(inout) :: a(:, :)
    integer(c_int), intent(out) :: ipiv(:)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_getrf(a, ipiv)"
    if (.not. fits(form, "ipiv", shape(ipiv), [minval(shape(a))], info)) return
    call finish(form, lapwing_zgetrf(size(a, 1), size(a, 2), a, stride(shape(a)), ipiv), info)
  end subroutine
  subroutine sgetrs_explicit(trans, n, nrhs, a, lda, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: trans
    real(c_float), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_sgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb), info)
  end subroutine
  subroutine sgetrs_matrix(a, ipiv, b, trans, info)
    real(c_float), intent(in) :: a(:, :)
    integer(c_int), intent(in) :: ipiv(:)
    real(c_float), intent(inout) :: b(:, :)
    character, intent(in), optional :: trans
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_getrs(a, ipiv, b, trans)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "ipiv", shape(ipiv), [n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    call finish(form, lapwing_sgetrs(letter(trans, "N"), n, columns(shape(b)), a, max(n, 1), ipiv, &
                b, max(n, 1)), info)
  end subroutine
  subroutine sgetrs_vector(a, ipiv, b, trans, info)
    real(c_float), intent(in) :: a(:, :)
    integer(c_int), intent(in) :: ipiv(:)
    real(c_float), intent(inout) :: b(:)
    character, intent(in), optional :: trans
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_getrs(a, ipiv, b, trans)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "ipiv", shape(ipiv), [n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    call finish(form, lapwing_sgetrs(letter(trans, "N"), n, columns(shape(b)), a, max(n, 1), ipiv, &
                b, max(n, 1)), info)
  end subroutine
  subroutine dgetrs_explicit(trans, n, nrhs, a, lda, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: trans
    real(c_double), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_dgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb), info)
  end subroutine
  subroutine dgetrs_matrix(a, ipiv, b, trans, info)
    real(c_double), intent(in) :: a(:, :)
    integer(c_int), intent(in) :: ipiv(:)
    real(c_double), intent(inout) :: b(:, :)
    character, intent(in), optional :: trans
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_getrs(a, ipiv, b, trans)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "ipiv", shape(ipiv), [n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    call finish(form, lapwing_dgetrs(letter(trans, "N"), n, columns(shape(b)), a, max(n, 1), ipiv, &
                b, max(n, 1)), info)
  end subroutine
  subroutine dgetrs_vector(a, ipiv, b, trans, info)
    real(c_double), intent(in) :: a(:, :)
    integer(c_int), intent(in) :: ipiv(:)
    real(c_double), intent(inout) :: b(:)
    character, intent(in), optional :: trans
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_getrs(a, ipiv, b, trans)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "ipiv", shape(ipiv), [n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    call finish(form, lapwing_dgetrs(letter(trans, "N"), n, columns(shape(b)), a, max(n, 1), ipiv, &
                b, max(n, 1)), info)
  end subroutine
  subroutine cgetrs_explicit(trans, n, nrhs, a, lda, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: trans
    complex(c_float_complex), intent(in) :: a(lda, *)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_cgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb), info)
  end subroutine
  subroutine cgetrs_matrix(a, ipiv, b, trans, info)
    complex(c_float_complex), intent(in) :: a(:, :)
    integer(c_int), intent(in) :: ipiv(:)
    complex(c_float_complex), intent(inout) :: b(:, :)
    character, intent(in), optional :: trans
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_getrs(a, ipiv, b, trans)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "ipiv", shape(ipiv), [n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    call finish(form, lapwing_cgetrs(letter(trans, "N"), n, columns(shape(b)), a, max(n, 1), ipiv, &
                b, max(n, 1)), info)
  end subroutine
  subroutine cgetrs_vector(a, ipiv, b, trans, info)
    complex(c_float_complex), intent(in) :: a(:, :)
    integer(c_int), intent(in) :: ipiv(:)
    complex(c_float_complex), intent(inout) :: b(:)
    character, intent(in), optional :: trans
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_getrs(a, ipiv, b, trans)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "ipiv", shape(ipiv), [n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    call finish(form, lapwing_cgetrs(letter(trans, "N"), n, columns(shape(b)), a, max(n, 1), ipiv, &
                b, max(n, 1)), info)
  end subroutine
  subroutine zgetrs_explicit(trans, n, nrhs, a, lda, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: trans
    complex(c_double_complex), intent(in) :: a(lda, *)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_zgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb), info)
  end subroutine
  subroutine zgetrs_matrix(a, ipiv, b, trans, info)
    complex(c_double_complex), intent(in) :: a(:, :)
    integer(c_int), intent(in) :: ipiv(:)
    complex(c_double_complex), intent(inout) :: b(:, :)
    character, intent(in), optional :: trans
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_getrs(a, ipiv, b, trans)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "ipiv", shape(ipiv), [n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    call finish(form, lapwing_zgetrs(letter(trans, "N"), n, columns(shape(b)), a, max(n, 1), ipiv, &
                b, max(n, 1)), info)
  end subroutine
  subroutine zgetrs_vector(a, ipiv, b, trans, info)
    complex(c_double_complex), intent(in) :: a(:, :)
    integer(c_int), intent(in) :: ipiv(:)
    complex(c_double_complex), intent(inout) :: b(:)
    character, intent(in), optional :: trans
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_getrs(a, ipiv, b, trans)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "ipiv", shape(ipiv), [n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    call finish(form, lapwing_zgetrs(letter(trans, "N"), n, columns(shape(b)), a, max(n, 1), ipiv, &
                b, max(n, 1)), info)
  end subroutine
  subroutine sgesv_explicit(n, nrhs, a, lda, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_sgesv(n, nrhs, a, lda, ipiv, b, ldb), info)
  end subroutine
  subroutine sgesv_matrix(a, b, ipiv, info)
    real(c_float), intent(inout) :: a(:, :), b(:, :)
    integer(c_int), intent(out), optional :: ipiv(:)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_gesv(a, b, ipiv)"
    integer(c_int) :: pivots(size(a, 1)), n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    if (present(ipiv)) then
      if (.not. fits(form, "ipiv", shape(ipiv), [n], info)) return
    end if
    call finish(form, lapwing_sgesv(n, columns(shape(b)), a, max(n, 1), pivots, b, max(n, 1)), info)
    if (present(ipiv)) ipiv = pivots
  end subroutine
  subroutine sgesv_vector(a, b, ipiv, info)
    real(c_float), intent(inout) :: a(:, :), b(:)
    integer(c_int), intent(out), optional :: ipiv(:)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_gesv(a, b, ipiv)"
    integer(c_int) :: pivots(size(a, 1)), n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    if (present(ipiv)) then
      if (.not. fits(form, "ipiv", shape(ipiv), [n], info)) return
    end if
    call finish(form, lapwing_sgesv(n, columns(shape(b)), a, max(n, 1), pivots, b, max(n, 1)), info)
    if (present(ipiv)) ipiv = pivots
  end subroutine
  subroutine dgesv_explicit(n, nrhs, a, lda, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_dgesv(n, nrhs, a, lda, ipiv, b, ldb), info)
  end subroutine
  subroutine dgesv_matrix(a, b, ipiv, info)
    real(c_double), intent(inout) :: a(:, :), b(:, :)
    integer(c_int), intent(out), optional :: ipiv(:)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_gesv(a, b, ipiv)"
    integer(c_int) :: pivots(size(a, 1)), n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    if (present(ipiv)) then
      if (.not. fits(form, "ipiv", shape(ipiv), [n], info)) return
    end if
    call finish(form, lapwing_dgesv(n, columns(shape(b)), a, max(n, 1), pivots, b, max(n, 1)), info)
    if (present(ipiv)) ipiv = pivots
  end subroutine
  subroutine dgesv_vector(a, b, ipiv, info)
    real(c_double), intent(inout) :: a(:, :), b(:)
    integer(c_int), intent(out), optional :: ipiv(:)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_gesv(a, b, ipiv)"
    integer(c_int) :: pivots(size(a, 1)), n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    if (present(ipiv)) then
      if (.not. fits(form, "ipiv", shape(ipiv), [n], info)) return
    end if
    call finish(form, lapwing_dgesv(n, columns(shape(b)), a, max(n, 1), pivots, b, max(n, 1)), info)
    if (present(ipiv)) ipiv = pivots
  end subroutine
  subroutine cgesv_explicit(n, nrhs, a, lda, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_cgesv(n, nrhs, a, lda, ipiv, b, ldb), info)
  end subroutine
  subroutine cgesv_matrix(a, b, ipiv, info)
    complex(c_float_complex), intent(inout) :: a(:, :), b(:, :)
    integer(c_int), intent(out), optional :: ipiv(:)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_gesv(a, b, ipiv)"
    integer(c_int) :: pivots(size(a, 1)), n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    if (present(ipiv)) then
      if (.not. fits(form, "ipiv", shape(ipiv), [n], info)) return
    end if
    call finish(form, lapwing_cgesv(n, columns(shape(b)), a, max(n, 1), pivots, b, max(n, 1)), info)
    if (present(ipiv)) ipiv = pivots
  end subroutine
  subroutine cgesv_vector(a, b, ipiv, info)
    complex(c_float_complex), intent(inout) :: a(:, :), b(:)
    integer(c_int), intent(out), optional :: ipiv(:)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_gesv(a, b, ipiv)"
    integer(c_int) :: pivots(size(a, 1)), n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    if (present(ipiv)) then
      if (.not. fits(form, "ipiv", shape(ipiv), [n], info)) return
    end if
    call finish(form, lapwing_cgesv(n, columns(shape(b)), a, max(n, 1), pivots, b, max(n, 1)), info)
    if (present(ipiv)) ipiv = pivots
  end subroutine
  subroutine zgesv_explicit(n, nrhs, a, lda, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_zgesv(n, nrhs, a, lda, ipiv, b, ldb), info)
  end subroutine
  subroutine zgesv_matrix(a, b, ipiv, info)
    complex(c_double_complex), intent(inout) :: a(:, :), b(:, :)
    integer(c_int), intent(out), optional :: ipiv(:)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_gesv(a, b, ipiv)"
    integer(c_int) :: pivots(size(a, 1)), n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    if (present(ipiv)) then
      if (.not. fits(form, "ipiv", shape(ipiv), [n], info)) return
    end if
    call finish(form, lapwing_zgesv(n, columns(shape(b)), a, max(n, 1), pivots, b, max(n, 1)), info)
    if (present(ipiv)) ipiv = pivots
  end subroutine
  subroutine zgesv_vector(a, b, ipiv, info)
    complex(c_double_complex), intent(inout) :: a(:, :), b(:)
    integer(c_int), intent(out), optional :: ipiv(:)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_gesv(a, b, ipiv)"
    integer(c_int) :: pivots(size(a, 1)), n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    if (present(ipiv)) then
      if (.not. fits(form, "ipiv", shape(ipiv), [n], info)) return
    end if
    call finish(form, lapwing_zgesv(n, columns(shape(b)), a, max(n, 1), pivots, b, max(n, 1)), info)
    if (present(ipiv)) ipiv = pivots
  end subroutine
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
  subroutine slargv_explicit(n, x, incx, y, incy, c, incc, info)
    integer(c_int), intent(in) :: n, incx, incy, incc
    real(c_float), intent(inout) :: x(*), y(*), c(*)
    integer, intent(out), optional :: info
    call report(lapwing_slargv(n, x, incx, y, incy, c, incc), info)
  end subroutine
  subroutine dlargv_explicit(n, x, incx, y, incy, c, incc, info)
    integer(c_int), intent(in) :: n, incx, incy, incc
    real(c_double), intent(inout) :: x(*), y(*), c(*)
    integer, intent(out), optional :: info
    call report(lapwing_dlargv(n, x, incx, y, incy, c, incc), info)
  end subroutine
  subroutine clargv_explicit(n, x, incx, y, incy, c, incc, info)
    integer(c_int), intent(in) :: n, incx, incy, incc
    complex(c_float_complex), intent(inout) :: x(*), y(*)
    real(c_float), intent(inout) :: c(*)
    integer, intent(out), optional :: info
    call report(lapwing_clargv(n, x, incx, y, incy, c, incc), info)
  end subroutine
  subroutine zlargv_explicit(n, x, incx, y, incy, c, incc, info)
    integer(c_int), intent(in) :: n, incx, incy, incc
    complex(c_double_complex), intent(inout) :: x(*), y(*)
    real(c_double), intent(inout) :: c(*)
    integer, intent(out), optional :: info
    call report(lapwing_zlargv(n, x, incx, y, incy, c, incc), info)
  end subroutine
  subroutine slartv_explicit(n, x, incx, y, incy, c, s, incc, info)
    integer(c_int), intent(in) :: n, incx, incy, incc
    real(c_float), intent(inout) :: x(*), y(*)
    real(c_float), intent(in) :: c(*), s(*)
    integer, intent(out), optional :: info
    call report(lapwing_slartv(n, x, incx, y, incy, c, s, incc), info)
  end subroutine
  subroutine dlartv_explicit(n, x, incx, y, incy, c, s, incc, info)
    integer(c_int), intent(in) :: n, incx, incy, incc
    real(c_double), intent(inout) :: x(*), y(*)
    real(c_double), intent(in) :: c(*), s(*)
    integer, intent(out), optional :: info
    call report(lapwing_dlartv(n, x, incx, y, incy, c, s, incc), info)
  end subroutine
  subroutine clartv_explicit(n, x, incx, y, incy, c, s, incc, info)
    integer(c_int), intent(in) :: n, incx, incy, incc
    complex(c_float_complex), intent(inout) :: x(*), y(*)
    real(c_float), intent(in) :: c(*)
    complex(c_float_complex), intent(in) :: s(*)
    integer, intent(out), optional :: info
    call report(lapwing_clartv(n, x, incx, y, incy, c, s, incc), info)
  end subroutine
  subroutine zlartv_explicit(n, x, incx, y, incy, c, s, incc, info)
    integer(c_int), intent(in) :: n, incx, incy, incc
    complex(c_double_complex), intent(inout) :: x(*), y(*)
    real(c_double), intent(in) :: c(*)
    complex(c_double_complex), intent(in) :: s(*)
    integer, intent(out), optional :: info
    call report(lapwing_zlartv(n, x, incx, y, incy, c, s, incc), info)
  end subroutine
  subroutine slar2v_explicit(n, x, y, z, incx, c, s, incc, info)
    integer(c_int), intent(in) :: n, incx, incc
    real(c_float), intent(inout) :: x(*), y(*), z(*)
    real(c_float), intent(in) :: c(*), s(*)
    integer, intent(out), optional :: info
    call report(lapwing_slar2v(n, x, y, z, incx, c, s, incc), info)
  end subroutine
  subroutine dlar2v_explicit(n, x, y, z, incx, c, s, incc, info)
    integer(c_int), intent(in) :: n, incx, incc
    real(c_double), intent(inout) :: x(*), y(*), z(*)
    real(c_double), intent(in) :: c(*), s(*)
    integer, intent(out), optional :: info
    call report(lapwing_dlar2v(n, x, y, z, incx, c, s, incc), info)
  end subroutine
  subroutine clar2v_explicit(n, x, y, z, incx, c, s, incc, info)
    integer(c_int), intent(in) :: n, incx, incc
    complex(c_float_complex), intent(inout) :: x(*), y(*), z(*)
    real(c_float), intent(in) :: c(*)
    complex(c_float_complex), intent(in) :: s(*)
    integer, intent(out), optional :: info
    call report(lapwing_clar2v(n, x, y, z, incx, c, s, incc), info)
  end subroutine
  subroutine zlar2v_explicit(n, x, y, z, incx, c, s, incc, info)
    integer(c_int), intent(in) :: n, incx, incc
    complex(c_double_complex), intent(inout) :: x(*), y(*), z(*)
    real(c_double), intent(in) :: c(*)
    complex(c_double_complex), intent(in) :: s(*)
    integer, intent(out), optional :: info
    call report(lapwing_zlar2v(n, x, y, z, incx, c, s, incc), info)
  end subroutine
  subroutine slasr_explicit(side, pivot, direct, m, n, c, s, a, lda, info)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: side, pivot, direct
    real(c_float), intent(in) :: c(*), s(*)
    real(c_float), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_slasr(side, pivot, direct, m, n, c, s, a, lda), info)
  end subroutine
  subroutine dlasr_explicit(side, pivot, direct, m, n, c, s, a, lda, info)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: side, pivot, direct
    real(c_double), intent(in) :: c(*), s(*)
    real(c_double), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_dlasr(side, pivot, direct, m, n, c, s, a, lda), info)
  end subroutine
  subroutine clasr_explicit(side, pivot, direct, m, n, c, s, a, lda, info)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: side, pivot, direct
    real(c_float), intent(in) :: c(*), s(*)
    complex(c_float_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_clasr(side, pivot, direct, m, n, c, s, a, lda), info)
  end subroutine
  subroutine zlasr_explicit(side, pivot, direct, m, n, c, s, a, lda, info)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: side, pivot, direct
    real(c_double), intent(in) :: c(*), s(*)
    complex(c_double_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_zlasr(side, pivot, direct, m, n, c, s, a, lda), info)
  end subroutine
  subroutine sgeqrf_explicit(m, n, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    real(c_float), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_sgeqrf(m, n, a, lda, tau), info)
  end subroutine
  subroutine sgeqrf_matrix(a, tau, info)
    real(c_float), intent(inout) :: a(:, :)
    real(c_float), intent(out) :: tau(:)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_geqrf(a, tau)"
    if (.not. fits(form, "tau", shape(tau), [minval(shape(a))], info)) return
    call finish(form, lapwing_sgeqrf(size(a, 1), size(a, 2), a, stride(shape(a)), tau), info)
  end subroutine
  subroutine dgeqrf_explicit(m, n, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    real(c_double), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_dgeqrf(m, n, a, lda, tau), info)
  end subroutine
  subroutine dgeqrf_matrix(a, tau, info)
    real(c_double), intent(inout) :: a(:, :)
    real(c_double), intent(out) :: tau(:)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_geqrf(a, tau)"
    if (.not. fits(form, "tau", shape(tau), [minval(shape(a))], info)) return
    call finish(form, lapwing_dgeqrf(size(a, 1), size(a, 2), a, stride(shape(a)), tau), info)
  end subroutine
  subroutine cgeqrf_explicit(m, n, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    complex(c_float_complex), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_cgeqrf(m, n, a, lda, tau), info)
  end subroutine
  subroutine cgeqrf_matrix(a, tau, info)
    complex(c_float_complex), intent(inout) :: a(:, :)
    complex(c_float_complex), intent(out) :: tau(:)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_geqrf(a, tau)"
    if (.not. fits(form, "tau", shape(tau), [minval(shape(a))], info)) return
    call finish(form, lapwing_cgeqrf(size(a, 1), size(a, 2), a, stride(shape(a)), tau), info)
  end subroutine
  subroutine zgeqrf_explicit(m, n, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    complex(c_double_complex), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_zgeqrf(m, n, a, lda, tau), info)
  end subroutine
  subroutine zgeqrf_matrix(a, tau, info)
    complex(c_double_complex), intent(inout) :: a(:, :)
    complex(c_double_complex), intent(out) :: tau(:)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_geqrf(a, tau)"
    if (.not. fits(form, "tau", shape(tau), [minval(shape(a))], info)) return
    call finish(form, lapwing_zgeqrf(size(a, 1), size(a, 2), a, stride(shape(a)), tau), info)
  end subroutine
  subroutine sorgqr_explicit(m, n, k, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, k, lda
    real(c_float), intent(inout) :: a(lda, *)
    real(c_float), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_sorgqr(m, n, k, a, lda, tau), info)
  end subroutine
  subroutine dorgqr_explicit(m, n, k, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, k, lda
    real(c_double), intent(inout) :: a(lda, *)
    real(c_double), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_dorgqr(m, n, k, a, lda, tau), info)
  end subroutine
  subroutine cungqr_explicit(m, n, k, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, k, lda
    complex(c_float_complex), intent(inout) :: a(lda, *)
    complex(c_float_complex), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_cungqr(m, n, k, a, lda, tau), info)
  end subroutine
  subroutine zungqr_explicit(m, n, k, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, k, lda
    complex(c_double_complex), intent(inout) :: a(lda, *)
    complex(c_double_complex), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_zungqr(m, n, k, a, lda, tau), info)
  end subroutine
  subroutine sormqr_explicit(side, trans, m, n, k, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    real(c_float), intent(in) :: a(lda, *), tau(*)
    real(c_float), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_sormqr(side, trans, m, n, k, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine dormqr_explicit(side, trans, m, n, k, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    real(c_double), intent(in) :: a(lda, *), tau(*)
    real(c_double), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_dormqr(side, trans, m, n, k, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine cunmqr_explicit(side, trans, m, n, k, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    complex(c_float_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_cunmqr(side, trans, m, n, k, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine zunmqr_explicit(side, trans, m, n, k, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    complex(c_double_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_zunmqr(side, trans, m, n, k, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine sgels_explicit(trans, m, n, nrhs, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_sgels(trans, m, n, nrhs, a, lda, b, ldb), info)
  end subroutine
  subroutine sgels_matrix(a, b, trans, info)
    real(c_float), intent(inout) :: a(:, :), b(:, :)
    character, intent(in), optional :: trans
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_gels(a, b, trans)"
    if (.not. fits(form, "b", shape(b), [maxval(shape(a)), columns(shape(b))], info)) return
    call finish(form, lapwing_sgels(letter(trans, "N"), size(a, 1), size(a, 2), columns(shape(b)), &
                a, stride(shape(a)), b, stride(shape(b))), info)
  end subroutine
  subroutine sgels_vector(a, b, trans, info)
    real(c_float), intent(inout) :: a(:, :), b(:)
    character, intent(in), optional :: trans
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_gels(a, b, trans)"
    if (.not. fits(form, "b", shape(b), [maxval(shape(a)), columns(shape(b))], info)) return
    call finish(form, lapwing_sgels(letter(trans, "N"), size(a, 1), size(a, 2), columns(shape(b)), &
                a, stride(shape(a)), b, stride(shape(b))), info)
  end subroutine
  subroutine dgels_explicit(trans, m, n, nrhs, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_dgels(trans, m, n, nrhs, a, lda, b, ldb), info)
  end subroutine
  subroutine dgels_matrix(a, b, trans, info)
    real(c_double), intent(inout) :: a(:, :), b(:, :)
    character, intent(in), optional :: trans
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_gels(a, b, trans)"
    if (.not. fits(form, "b", shape(b), [maxval(shape(a)), columns(shape(b))], info)) return
    call finish(form, lapwing_dgels(letter(trans, "N"), size(a, 1), size(a, 2), columns(shape(b)), &
                a, stride(shape(a)), b, stride(shape(b))), info)
  end subroutine
  subroutine dgels_vector(a, b, trans, info)
    real(c_double), intent(inout) :: a(:, :), b(:)
    character, intent(in), optional :: trans
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_gels(a, b, trans)"
    if (.not. fits(form, "b", shape(b), [maxval(shape(a)), columns(shape(b))], info)) return
    call finish(form, lapwing_dgels(letter(trans, "N"), size(a, 1), size(a, 2), columns(shape(b)), &
                a, stride(shape(a)), b, stride(shape(b))), info)
  end subroutine
  subroutine cgels_explicit(trans, m, n, nrhs, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_cgels(trans, m, n, nrhs, a, lda, b, ldb), info)
  end subroutine
  subroutine cgels_matrix(a, b, trans, info)
    complex(c_float_complex), intent(inout) :: a(:, :), b(:, :)
    character, intent(in), optional :: trans
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_gels(a, b, trans)"
    if (.not. fits(form, "b", shape(b), [maxval(shape(a)), columns(shape(b))], info)) return
    call finish(form, lapwing_cgels(letter(trans, "N"), size(a, 1), size(a, 2), columns(shape(b)), &
                a, stride(shape(a)), b, stride(shape(b))), info)
  end subroutine
  subroutine cgels_vector(a, b, trans, info)
    complex(c_float_complex), intent(inout) :: a(:, :), b(:)
    character, intent(in), optional :: trans
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_gels(a, b, trans)"
    if (.not. fits(form, "b", shape(b), [maxval(shape(a)), columns(shape(b))], info)) return
    call finish(form, lapwing_cgels(letter(trans, "N"), size(a, 1), size(a, 2), columns(shape(b)), &
                a, stride(shape(a)), b, stride(shape(b))), info)
  end subroutine
  subroutine zgels_explicit(trans, m, n, nrhs, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_zgels(trans, m, n, nrhs, a, lda, b, ldb), info)
  end subroutine
  subroutine zgels_matrix(a, b, trans, info)
    complex(c_double_complex), intent(inout) :: a(:, :), b(:, :)
    character, intent(in), optional :: trans
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_gels(a, b, trans)"
    if (.not. fits(form, "b", shape(b), [maxval(shape(a)), columns(shape(b))], info)) return
    call finish(form, lapwing_zgels(letter(trans, "N"), size(a, 1), size(a, 2), columns(shape(b)), &
                a, stride(shape(a)), b, stride(shape(b))), info)
  end subroutine
  subroutine zgels_vector(a, b, trans, info)
    complex(c_double_complex), intent(inout) :: a(:, :), b(:)
    character, intent(in), optional :: trans
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_gels(a, b, trans)"
    if (.not. fits(form, "b", shape(b), [maxval(shape(a)), columns(shape(b))], info)) return
    call finish(form, lapwing_zgels(letter(trans, "N"), size(a, 1), size(a, 2), columns(shape(b)), &
                a, stride(shape(a)), b, stride(shape(b))), info)
  end subroutine
  subroutine sgelqf_explicit(m, n, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    real(c_float), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_sgelqf(m, n, a, lda, tau), info)
  end subroutine
  subroutine dgelqf_explicit(m, n, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    real(c_double), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_dgelqf(m, n, a, lda, tau), info)
  end subroutine
  subroutine cgelqf_explicit(m, n, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    complex(c_float_complex), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_cgelqf(m, n, a, lda, tau), info)
  end subroutine
  subroutine zgelqf_explicit(m, n, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    complex(c_double_complex), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_zgelqf(m, n, a, lda, tau), info)
  end subroutine
  subroutine sorglq_explicit(m, n, k, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, k, lda
    real(c_float), intent(inout) :: a(lda, *)
    real(c_float), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_sorglq(m, n, k, a, lda, tau), info)
  end subroutine
  subroutine dorglq_explicit(m, n, k, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, k, lda
    real(c_double), intent(inout) :: a(lda, *)
    real(c_double), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_dorglq(m, n, k, a, lda, tau), info)
  end subroutine
  subroutine cunglq_explicit(m, n, k, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, k, lda
    complex(c_float_complex), intent(inout) :: a(lda, *)
    complex(c_float_complex), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_cunglq(m, n, k, a, lda, tau), info)
  end subroutine
  subroutine zunglq_explicit(m, n, k, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, k, lda
    complex(c_double_complex), intent(inout) :: a(lda, *)
    complex(c_double_complex), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_zunglq(m, n, k, a, lda, tau), info)
  end subroutine
  subroutine sormlq_explicit(side, trans, m, n, k, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    real(c_float), intent(in) :: a(lda, *), tau(*)
    real(c_float), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_sormlq(side, trans, m, n, k, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine dormlq_explicit(side, trans, m, n, k, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    real(c_double), intent(in) :: a(lda, *), tau(*)
    real(c_double), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_dormlq(side, trans, m, n, k, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine cunmlq_explicit(side, trans, m, n, k, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    complex(c_float_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_cunmlq(side, trans, m, n, k, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine zunmlq_explicit(side, trans, m, n, k, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    complex(c_double_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_zunmlq(side, trans, m, n, k, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine sgeqlf_explicit(m, n, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    real(c_float), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_sgeqlf(m, n, a, lda, tau), info)
  end subroutine
  subroutine dgeqlf_explicit(m, n, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    real(c_double), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_dgeqlf(m, n, a, lda, tau), info)
  end subroutine
  subroutine cgeqlf_explicit(m, n, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    complex(c_float_complex), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_cgeqlf(m, n, a, lda, tau), info)
  end subroutine
  subroutine zgeqlf_explicit(m, n, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    complex(c_double_complex), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_zgeqlf(m, n, a, lda, tau), info)
  end subroutine
  subroutine sorgql_explicit(m, n, k, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, k, lda
    real(c_float), intent(inout) :: a(lda, *)
    real(c_float), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_sorgql(m, n, k, a, lda, tau), info)
  end subroutine
  subroutine dorgql_explicit(m, n, k, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, k, lda
    real(c_double), intent(inout) :: a(lda, *)
    real(c_double), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_dorgql(m, n, k, a, lda, tau), info)
  end subroutine
  subroutine cungql_explicit(m, n, k, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, k, lda
    complex(c_float_complex), intent(inout) :: a(lda, *)
    complex(c_float_complex), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_cungql(m, n, k, a, lda, tau), info)
  end subroutine
  subroutine zungql_explicit(m, n, k, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, k, lda
    complex(c_double_complex), intent(inout) :: a(lda, *)
    complex(c_double_complex), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_zungql(m, n, k, a, lda, tau), info)
  end subroutine
  subroutine sormql_explicit(side, trans, m, n, k, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    real(c_float), intent(in) :: a(lda, *), tau(*)
    real(c_float), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_sormql(side, trans, m, n, k, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine dormql_explicit(side, trans, m, n, k, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    real(c_double), intent(in) :: a(lda, *), tau(*)
    real(c_double), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_dormql(side, trans, m, n, k, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine cunmql_explicit(side, trans, m, n, k, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    complex(c_float_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_cunmql(side, trans, m, n, k, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine zunmql_explicit(side, trans, m, n, k, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    complex(c_double_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_zunmql(side, trans, m, n, k, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine sgerqf_explicit(m, n, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    real(c_float), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_sgerqf(m, n, a, lda, tau), info)
  end subroutine
  subroutine dgerqf_explicit(m, n, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    real(c_double), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_dgerqf(m, n, a, lda, tau), info)
  end subroutine
  subroutine cgerqf_explicit(m, n, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    complex(c_float_complex), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_cgerqf(m, n, a, lda, tau), info)
  end subroutine
  subroutine zgerqf_explicit(m, n, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    complex(c_double_complex), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_zgerqf(m, n, a, lda, tau), info)
  end subroutine
  subroutine sorgrq_explicit(m, n, k, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, k, lda
    real(c_float), intent(inout) :: a(lda, *)
    real(c_float), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_sorgrq(m, n, k, a, lda, tau), info)
  end subroutine
  subroutine dorgrq_explicit(m, n, k, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, k, lda
    real(c_double), intent(inout) :: a(lda, *)
    real(c_double), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_dorgrq(m, n, k, a, lda, tau), info)
  end subroutine
  subroutine cungrq_explicit(m, n, k, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, k, lda
    complex(c_float_complex), intent(inout) :: a(lda, *)
    complex(c_float_complex), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_cungrq(m, n, k, a, lda, tau), info)
  end subroutine
  subroutine zungrq_explicit(m, n, k, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, k, lda
    complex(c_double_complex), intent(inout) :: a(lda, *)
    complex(c_double_complex), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_zungrq(m, n, k, a, lda, tau), info)
  end subroutine
  subroutine sormrq_explicit(side, trans, m, n, k, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    real(c_float), intent(in) :: a(lda, *), tau(*)
    real(c_float), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_sormrq(side, trans, m, n, k, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine dormrq_explicit(side, trans, m, n, k, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    real(c_double), intent(in) :: a(lda, *), tau(*)
    real(c_double), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_dormrq(side, trans, m, n, k, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine cunmrq_explicit(side, trans, m, n, k, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    complex(c_float_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_cunmrq(side, trans, m, n, k, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine zunmrq_explicit(side, trans, m, n, k, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    complex(c_double_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_zunmrq(side, trans, m, n, k, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine sgeqp3_explicit(m, n, a, lda, jpvt, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    real(c_float), intent(inout) :: a(lda, *), tau(*)
    integer(c_int), intent(inout) :: jpvt(*)
    integer, intent(out), optional :: info
    call report(lapwing_sgeqp3(m, n, a, lda, jpvt, tau), info)
  end subroutine
  subroutine dgeqp3_explicit(m, n, a, lda, jpvt, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    real(c_double), intent(inout) :: a(lda, *), tau(*)
    integer(c_int), intent(inout) :: jpvt(*)
    integer, intent(out), optional :: info
    call report(lapwing_dgeqp3(m, n, a, lda, jpvt, tau), info)
  end subroutine
  subroutine cgeqp3_explicit(m, n, a, lda, jpvt, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    complex(c_float_complex), intent(inout) :: a(lda, *), tau(*)
    integer(c_int), intent(inout) :: jpvt(*)
    integer, intent(out), optional :: info
    call report(lapwing_cgeqp3(m, n, a, lda, jpvt, tau), info)
  end subroutine
  subroutine zgeqp3_explicit(m, n, a, lda, jpvt, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    complex(c_double_complex), intent(inout) :: a(lda, *), tau(*)
    integer(c_int), intent(inout) :: jpvt(*)
    integer, intent(out), optional :: info
    call report(lapwing_zgeqp3(m, n, a, lda, jpvt, tau), info)
  end subroutine
  subroutine sgeqrfp_explicit(m, n, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    real(c_float), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_sgeqrfp(m, n, a, lda, tau), info)
  end subroutine
  subroutine dgeqrfp_explicit(m, n, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    real(c_double), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_dgeqrfp(m, n, a, lda, tau), info)
  end subroutine
  subroutine cgeqrfp_explicit(m, n, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    complex(c_float_complex), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_cgeqrfp(m, n, a, lda, tau), info)
  end subroutine
  subroutine zgeqrfp_explicit(m, n, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    complex(c_double_complex), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_zgeqrfp(m, n, a, lda, tau), info)
  end subroutine
  subroutine sgeqrs_explicit(m, n, nrhs, a, lda, tau, b, ldb, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    real(c_float), intent(in) :: a(lda, *), tau(*)
    real(c_float), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_sgeqrs(m, n, nrhs, a, lda, tau, b, ldb), info)
  end subroutine
  subroutine dgeqrs_explicit(m, n, nrhs, a, lda, tau, b, ldb, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    real(c_double), intent(in) :: a(lda, *), tau(*)
    real(c_double), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_dgeqrs(m, n, nrhs, a, lda, tau, b, ldb), info)
  end subroutine
  subroutine cgeqrs_explicit(m, n, nrhs, a, lda, tau, b, ldb, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    complex(c_float_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_cgeqrs(m, n, nrhs, a, lda, tau, b, ldb), info)
  end subroutine
  subroutine zgeqrs_explicit(m, n, nrhs, a, lda, tau, b, ldb, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    complex(c_double_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_zgeqrs(m, n, nrhs, a, lda, tau, b, ldb), info)
  end subroutine
  subroutine sggrqf_explicit(m, p, n, a, lda, taua, b, ldb, taub, info)
    integer(c_int), intent(in) :: m, p, n, lda, ldb
    real(c_float), intent(inout) :: a(lda, *), taua(*), b(ldb, *), taub(*)
    integer, intent(out), optional :: info
    call report(lapwing_sggrqf(m, p, n, a, lda, taua, b, ldb, taub), info)
  end subroutine
  subroutine dggrqf_explicit(m, p, n, a, lda, taua, b, ldb, taub, info)
    integer(c_int), intent(in) :: m, p, n, lda, ldb
    real(c_double), intent(inout) :: a(lda, *), taua(*), b(ldb, *), taub(*)
    integer, intent(out), optional :: info
    call report(lapwing_dggrqf(m, p, n, a, lda, taua, b, ldb, taub), info)
  end subroutine
  subroutine cggrqf_explicit(m, p, n, a, lda, taua, b, ldb, taub, info)
    integer(c_int), intent(in) :: m, p, n, lda, ldb
    complex(c_float_complex), intent(inout) :: a(lda, *), taua(*), b(ldb, *), taub(*)
    integer, intent(out), optional :: info
    call report(lapwing_cggrqf(m, p, n, a, lda, taua, b, ldb, taub), info)
  end subroutine
  subroutine zggrqf_explicit(m, p, n, a, lda, taua, b, ldb, taub, info)
    integer(c_int), intent(in) :: m, p, n, lda, ldb
    complex(c_double_complex), intent(inout) :: a(lda, *), taua(*), b(ldb, *), taub(*)
    integer, intent(out), optional :: info
    call report(lapwing_zggrqf(m, p, n, a, lda, taua, b, ldb, taub), info)
  end subroutine
  subroutine sgglse_explicit(m, n, p, a, lda, b, ldb, c, d, x, info)
    integer(c_int), intent(in) :: m, n, p, lda, ldb
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *), c(*), d(*), x(*)
    integer, intent(out), optional :: info
    call report(lapwing_sgglse(m, n, p, a, lda, b, ldb, c, d, x), info)
  end subroutine
  subroutine dgglse_explicit(m, n, p, a, lda, b, ldb, c, d, x, info)
    integer(c_int), intent(in) :: m, n, p, lda, ldb
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *), c(*), d(*), x(*)
    integer, intent(out), optional :: info
    call report(lapwing_dgglse(m, n, p, a, lda, b, ldb, c, d, x), info)
  end subroutine
  subroutine cgglse_explicit(m, n, p, a, lda, b, ldb, c, d, x, info)
    integer(c_int), intent(in) :: m, n, p, lda, ldb
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *), c(*), d(*), x(*)
    integer, intent(out), optional :: info
    call report(lapwing_cgglse(m, n, p, a, lda, b, ldb, c, d, x), info)
  end subroutine
  subroutine zgglse_explicit(m, n, p, a, lda, b, ldb, c, d, x, info)
    integer(c_int), intent(in) :: m, n, p, lda, ldb
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *), c(*), d(*), x(*)
    integer, intent(out), optional :: info
    call report(lapwing_zgglse(m, n, p, a, lda, b, ldb, c, d, x), info)
  end subroutine
  subroutine slarfb_explicit(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, ldv, ldt, ldc
    character, intent(in) :: side, trans, direct, storev
    real(c_float), intent(in) :: v(ldv, *), t(ldt, *)
    real(c_float), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_slarfb(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, &
        ldc), info)
  end subroutine
  subroutine dlarfb_explicit(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, ldv, ldt, ldc
    character, intent(in) :: side, trans, direct, storev
    real(c_double), intent(in) :: v(ldv, *), t(ldt, *)
    real(c_double), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_dlarfb(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, &
        ldc), info)
  end subroutine
  subroutine clarfb_explicit(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, ldv, ldt, ldc
    character, intent(in) :: side, trans, direct, storev
    complex(c_float_complex), intent(in) :: v(ldv, *), t(ldt, *)
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_clarfb(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, &
        ldc), info)
  end subroutine
  subroutine zlarfb_explicit(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, ldv, ldt, ldc
    character, intent(in) :: side, trans, direct, storev
    complex(c_double_complex), intent(in) :: v(ldv, *), t(ldt, *)
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_zlarfb(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, &
        ldc), info)
  end subroutine
  subroutine slarfg_explicit(n, alpha, x, incx, tau, info)
    integer(c_int), intent(in) :: n, incx
    real(c_float), intent(inout) :: alpha, x(*), tau
    integer, intent(out), optional :: info
    call report(lapwing_slarfg(n, alpha, x, incx, tau), info)
  end subroutine
  subroutine dlarfg_explicit(n, alpha, x, incx, tau, info)
    integer(c_int), intent(in) :: n, incx
    real(c_double), intent(inout) :: alpha, x(*), tau
    integer, intent(out), optional :: info
    call report(lapwing_dlarfg(n, alpha, x, incx, tau), info)
  end subroutine
  subroutine clarfg_explicit(n, alpha, x, incx, tau, info)
    integer(c_int), intent(in) :: n, incx
    complex(c_float_complex), intent(inout) :: alpha, x(*), tau
    integer, intent(out), optional :: info
    call report(lapwing_clarfg(n, alpha, x, incx, tau), info)
  end subroutine
  subroutine zlarfg_explicit(n, alpha, x, incx, tau, info)
    integer(c_int), intent(in) :: n, incx
    complex(c_double_complex), intent(inout) :: alpha, x(*), tau
    integer, intent(out), optional :: info
    call report(lapwing_zlarfg(n, alpha, x, incx, tau), info)
  end subroutine
  subroutine sgeev_explicit(jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, ldvr, info)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    real(c_float), intent(inout) :: a(lda, *), wr(*), wi(*), vl(ldvl, *), vr(ldvr, *)
    integer, intent(out), optional :: info
    call report(lapwing_sgeev(jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, ldvr), info)
  end subroutine
  subroutine sgeev_matrix(a, wr, wi, vl, vr, info)
    real(c_float), intent(inout) :: a(:, :)
    real(c_float), intent(out) :: wr(:), wi(:)
    real(c_float), intent(out), optional, contiguous, target :: vl(:, :), vr(:, :)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_geev(a, wr, wi, vl, vr)"
    real(c_float), target :: unused(1, 1)
    real(c_float), pointer, contiguous :: left(:, :), right(:, :)
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "wr", shape(wr), [n], info)) return
    if (.not. fits(form, "wi", shape(wi), [n], info)) return
    left => unused
    right => unused
    if (present(vl)) then
      if (.not. fits(form, "vl", shape(vl), [n, n], info)) return
      left => vl
    end if
    if (present(vr)) then
      if (.not. fits(form, "vr", shape(vr), [n, n], info)) return
      right => vr
    end if
    call finish(form, lapwing_sgeev(merge("V", "N", present(vl)), merge("V", "N", present(vr)), n, &
                a, max(n, 1), wr, wi, &
                left, stride(shape(left)), right, stride(shape(right))), info)
  end subroutine
  subroutine dgeev_explicit(jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, ldvr, info)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    real(c_double), intent(inout) :: a(lda, *), wr(*), wi(*), vl(ldvl, *), vr(ldvr, *)
    integer, intent(out), optional :: info
    call report(lapwing_dgeev(jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, ldvr), info)
  end subroutine
  subroutine dgeev_matrix(a, wr, wi, vl, vr, info)
    real(c_double), intent(inout) :: a(:, :)
    real(c_double), intent(out) :: wr(:), wi(:)
    real(c_double), intent(out), optional, contiguous, target :: vl(:, :), vr(:, :)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_geev(a, wr, wi, vl, vr)"
    real(c_double), target :: unused(1, 1)
    real(c_double), pointer, contiguous :: left(:, :), right(:, :)
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "wr", shape(wr), [n], info)) return
    if (.not. fits(form, "wi", shape(wi), [n], info)) return
    left => unused
    right => unused
    if (present(vl)) then
      if (.not. fits(form, "vl", shape(vl), [n, n], info)) return
      left => vl
    end if
    if (present(vr)) then
      if (.not. fits(form, "vr", shape(vr), [n, n], info)) return
      right => vr
    end if
    call finish(form, lapwing_dgeev(merge("V", "N", present(vl)), merge("V", "N", present(vr)), n, &
                a, max(n, 1), wr, wi, &
                left, stride(shape(left)), right, stride(shape(right))), info)
  end subroutine
  subroutine cgeev_explicit(jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, ldvr, info)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    complex(c_float_complex), intent(inout) :: a(lda, *), w(*), vl(ldvl, *), vr(ldvr, *)
    integer, intent(out), optional :: info
    call report(lapwing_cgeev(jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, ldvr), info)
  end subroutine
  subroutine cgeev_matrix(a, w, vl, vr, info)
    complex(c_float_complex), intent(inout) :: a(:, :)
    complex(c_float_complex), intent(out) :: w(:)
    complex(c_float_complex), intent(out), optional, contiguous, target :: vl(:, :), vr(:, :)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_geev(a, w, vl, vr)"
    complex(c_float_complex), target :: unused(1, 1)
    complex(c_float_complex), pointer, contiguous :: left(:, :), right(:, :)
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "w", shape(w), [n], info)) return
    left => unused
    right => unused
    if (present(vl)) then
      if (.not. fits(form, "vl", shape(vl), [n, n], info)) return
      left => vl
    end if
    if (present(vr)) then
      if (.not. fits(form, "vr", shape(vr), [n, n], info)) return
      right => vr
    end if
    call finish(form, lapwing_cgeev(merge("V", "N", present(vl)), merge("V", "N", present(vr)), n, &
                a, max(n, 1), w, &
                left, stride(shape(left)), right, stride(shape(right))), info)
  end subroutine
  subroutine zgeev_explicit(jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, ldvr, info)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: jobvl, jobvr
    complex(c_double_complex), intent(inout) :: a(lda, *), w(*), vl(ldvl, *), vr(ldvr, *)
    integer, intent(out), optional :: info
    call report(lapwing_zgeev(jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, ldvr), info)
  end subroutine
  subroutine zgeev_matrix(a, w, vl, vr, info)
    complex(c_double_complex), intent(inout) :: a(:, :)
    complex(c_double_complex), intent(out) :: w(:)
    complex(c_double_complex), intent(out), optional, contiguous, target :: vl(:, :), vr(:, :)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_geev(a, w, vl, vr)"
    complex(c_double_complex), target :: unused(1, 1)
    complex(c_double_complex), pointer, contiguous :: left(:, :), right(:, :)
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "w", shape(w), [n], info)) return
    left => unused
    right => unused
    if (present(vl)) then
      if (.not. fits(form, "vl", shape(vl), [n, n], info)) return
      left => vl
    end if
    if (present(vr)) then
      if (.not. fits(form, "vr", shape(vr), [n, n], info)) return
      right => vr
    end if
    call finish(form, lapwing_zgeev(merge("V", "N", present(vl)), merge("V", "N", present(vr)), n, &
                a, max(n, 1), w, &
                left, stride(shape(left)), right, stride(shape(right))), info)
  end subroutine
  subroutine sgeevx_explicit(balanc, jobvl, jobvr, sense, n, a, lda, wr, wi, vl, ldvl, vr, ldvr, &
      ilo, ihi, scale, abnrm, rconde, rcondv, info)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: balanc, jobvl, jobvr, sense
    real(c_float), intent(inout) :: a(lda, *), wr(*), wi(*), vl(ldvl, *), vr(ldvr, *), scale(*), abnrm, rconde(*), rcondv(*)
    integer(c_int), intent(inout) :: ilo, ihi
    integer, intent(out), optional :: info
    call report(lapwing_sgeevx(balanc, jobvl, jobvr, sense, n, a, lda, wr, wi, vl, ldvl, vr, ldvr, &
        ilo, ihi, scale, abnrm, rconde, rcondv), info)
  end subroutine
  subroutine dgeevx_explicit(balanc, jobvl, jobvr, sense, n, a, lda, wr, wi, vl, ldvl, vr, ldvr, &
      ilo, ihi, scale, abnrm, rconde, rcondv, info)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: balanc, jobvl, jobvr, sense
    real(c_double), intent(inout) :: a(lda, *), wr(*), wi(*), vl(ldvl, *), vr(ldvr, *), scale(*), abnrm, rconde(*), rcondv(*)
    integer(c_int), intent(inout) :: ilo, ihi
    integer, intent(out), optional :: info
    call report(lapwing_dgeevx(balanc, jobvl, jobvr, sense, n, a, lda, wr, wi, vl, ldvl, vr, ldvr, &
        ilo, ihi, scale, abnrm, rconde, rcondv), info)
  end subroutine
  subroutine cgeevx_explicit(balanc, jobvl, jobvr, sense, n, a, lda, w, vl, ldvl, vr, ldvr, ilo, &
      ihi, scale, abnrm, rconde, rcondv, info)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: balanc, jobvl, jobvr, sense
    complex(c_float_complex), intent(inout) :: a(lda, *), w(*), vl(ldvl, *), vr(ldvr, *)
    integer(c_int), intent(inout) :: ilo, ihi
    real(c_float), intent(inout) :: scale(*), abnrm, rconde(*), rcondv(*)
    integer, intent(out), optional :: info
    call report(lapwing_cgeevx(balanc, jobvl, jobvr, sense, n, a, lda, w, vl, ldvl, vr, ldvr, ilo, &
        ihi, scale, abnrm, rconde, rcondv), info)
  end subroutine
  subroutine zgeevx_explicit(balanc, jobvl, jobvr, sense, n, a, lda, w, vl, ldvl, vr, ldvr, ilo, &
      ihi, scale, abnrm, rconde, rcondv, info)
    integer(c_int), intent(in) :: n, lda, ldvl, ldvr
    character, intent(in) :: balanc, jobvl, jobvr, sense
    complex(c_double_complex), intent(inout) :: a(lda, *), w(*), vl(ldvl, *), vr(ldvr, *)
    integer(c_int), intent(inout) :: ilo, ihi
    real(c_double), intent(inout) :: scale(*), abnrm, rconde(*), rcondv(*)
    integer, intent(out), optional :: info
    call report(lapwing_zgeevx(balanc, jobvl, jobvr, sense, n, a, lda, w, vl, ldvl, vr, ldvr, ilo, &
        ihi, scale, abnrm, rconde, rcondv), info)
  end subroutine
  subroutine sgees_explicit(jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, ldvs, info)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort
    type(c_funptr), intent(in) :: select
    real(c_float), intent(inout) :: a(lda, *), wr(*), wi(*), vs(ldvs, *)
    integer(c_int), intent(inout) :: sdim
    integer, intent(out), optional :: info
    call report(lapwing_sgees(jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, ldvs), info)
  end subroutine
  subroutine dgees_explicit(jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, ldvs, info)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort
    type(c_funptr), intent(in) :: select
    real(c_double), intent(inout) :: a(lda, *), wr(*), wi(*), vs(ldvs, *)
    integer(c_int), intent(inout) :: sdim
    integer, intent(out), optional :: info
    call report(lapwing_dgees(jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, ldvs), info)
  end subroutine
  subroutine cgees_explicit(jobvs, sort, select, n, a, lda, sdim, w, vs, ldvs, info)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort
    type(c_funptr), intent(in) :: select
    complex(c_float_complex), intent(inout) :: a(lda, *), w(*), vs(ldvs, *)
    integer(c_int), intent(inout) :: sdim
    integer, intent(out), optional :: info
    call report(lapwing_cgees(jobvs, sort, select, n, a, lda, sdim, w, vs, ldvs), info)
  end subroutine
  subroutine zgees_explicit(jobvs, sort, select, n, a, lda, sdim, w, vs, ldvs, info)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort
    type(c_funptr), intent(in) :: select
    complex(c_double_complex), intent(inout) :: a(lda, *), w(*), vs(ldvs, *)
    integer(c_int), intent(inout) :: sdim
    integer, intent(out), optional :: info
    call report(lapwing_zgees(jobvs, sort, select, n, a, lda, sdim, w, vs, ldvs), info)
  end subroutine
  subroutine sgeesx_explicit(jobvs, sort, select, sense, n, a, lda, sdim, wr, wi, vs, ldvs, &
      rconde, rcondv, info)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort, sense
    type(c_funptr), intent(in) :: select
    real(c_float), intent(inout) :: a(lda, *), wr(*), wi(*), vs(ldvs, *), rconde, rcondv
    integer(c_int), intent(inout) :: sdim
    integer, intent(out), optional :: info
    call report(lapwing_sgeesx(jobvs, sort, select, sense, n, a, lda, sdim, wr, wi, vs, ldvs, &
        rconde, rcondv), info)
  end subroutine
  subroutine dgeesx_explicit(jobvs, sort, select, sense, n, a, lda, sdim, wr, wi, vs, ldvs, &
      rconde, rcondv, info)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort, sense
    type(c_funptr), intent(in) :: select
    real(c_double), intent(inout) :: a(lda, *), wr(*), wi(*), vs(ldvs, *), rconde, rcondv
    integer(c_int), intent(inout) :: sdim
    integer, intent(out), optional :: info
    call report(lapwing_dgeesx(jobvs, sort, select, sense, n, a, lda, sdim, wr, wi, vs, ldvs, &
        rconde, rcondv), info)
  end subroutine
  subroutine cgeesx_explicit(jobvs, sort, select, sense, n, a, lda, sdim, w, vs, ldvs, rconde, &
      rcondv, info)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort, sense
    type(c_funptr), intent(in) :: select
    complex(c_float_complex), intent(inout) :: a(lda, *), w(*), vs(ldvs, *)
    integer(c_int), intent(inout) :: sdim
    real(c_float), intent(inout) :: rconde, rcondv
    integer, intent(out), optional :: info
    call report(lapwing_cgeesx(jobvs, sort, select, sense, n, a, lda, sdim, w, vs, ldvs, rconde, &
        rcondv), info)
  end subroutine
  subroutine zgeesx_explicit(jobvs, sort, select, sense, n, a, lda, sdim, w, vs, ldvs, rconde, &
      rcondv, info)
    integer(c_int), intent(in) :: n, lda, ldvs
    character, intent(in) :: jobvs, sort, sense
    type(c_funptr), intent(in) :: select
    complex(c_double_complex), intent(inout) :: a(lda, *), w(*), vs(ldvs, *)
    integer(c_int), intent(inout) :: sdim
    real(c_double), intent(inout) :: rconde, rcondv
    integer, intent(out), optional :: info
    call report(lapwing_zgeesx(jobvs, sort, select, sense, n, a, lda, sdim, w, vs, ldvs, rconde, &
        rcondv), info)
  end subroutine
  subroutine sgehrd_explicit(n, ilo, ihi, a, lda, tau, info)
    integer(c_int), intent(in) :: n, ilo, ihi, lda
    real(c_float), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_sgehrd(n, ilo, ihi, a, lda, tau), info)
  end subroutine
  subroutine dgehrd_explicit(n, ilo, ihi, a, lda, tau, info)
    integer(c_int), intent(in) :: n, ilo, ihi, lda
    real(c_double), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_dgehrd(n, ilo, ihi, a, lda, tau), info)
  end subroutine
  subroutine cgehrd_explicit(n, ilo, ihi, a, lda, tau, info)
    integer(c_int), intent(in) :: n, ilo, ihi, lda
    complex(c_float_complex), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_cgehrd(n, ilo, ihi, a, lda, tau), info)
  end subroutine
  subroutine zgehrd_explicit(n, ilo, ihi, a, lda, tau, info)
    integer(c_int), intent(in) :: n, ilo, ihi, lda
    complex(c_double_complex), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_zgehrd(n, ilo, ihi, a, lda, tau), info)
  end subroutine
  subroutine sorghr_explicit(n, ilo, ihi, a, lda, tau, info)
    integer(c_int), intent(in) :: n, ilo, ihi, lda
    real(c_float), intent(inout) :: a(lda, *)
    real(c_float), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_sorghr(n, ilo, ihi, a, lda, tau), info)
  end subroutine
  subroutine dorghr_explicit(n, ilo, ihi, a, lda, tau, info)
    integer(c_int), intent(in) :: n, ilo, ihi, lda
    real(c_double), intent(inout) :: a(lda, *)
    real(c_double), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_dorghr(n, ilo, ihi, a, lda, tau), info)
  end subroutine
  subroutine cunghr_explicit(n, ilo, ihi, a, lda, tau, info)
    integer(c_int), intent(in) :: n, ilo, ihi, lda
    complex(c_float_complex), intent(inout) :: a(lda, *)
    complex(c_float_complex), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_cunghr(n, ilo, ihi, a, lda, tau), info)
  end subroutine
  subroutine zunghr_explicit(n, ilo, ihi, a, lda, tau, info)
    integer(c_int), intent(in) :: n, ilo, ihi, lda
    complex(c_double_complex), intent(inout) :: a(lda, *)
    complex(c_double_complex), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_zunghr(n, ilo, ihi, a, lda, tau), info)
  end subroutine
  subroutine shseqr_explicit(job, compz, n, ilo, ihi, h, ldh, wr, wi, z, ldz, info)
    integer(c_int), intent(in) :: n, ilo, ihi, ldh, ldz
    character, intent(in) :: job, compz
    real(c_float), intent(inout) :: h(ldh, *), wr(*), wi(*), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_shseqr(job, compz, n, ilo, ihi, h, ldh, wr, wi, z, ldz), info)
  end subroutine
  subroutine dhseqr_explicit(job, compz, n, ilo, ihi, h, ldh, wr, wi, z, ldz, info)
    integer(c_int), intent(in) :: n, ilo, ihi, ldh, ldz
    character, intent(in) :: job, compz
    real(c_double), intent(inout) :: h(ldh, *), wr(*), wi(*), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_dhseqr(job, compz, n, ilo, ihi, h, ldh, wr, wi, z, ldz), info)
  end subroutine
  subroutine chseqr_explicit(job, compz, n, ilo, ihi, h, ldh, w, z, ldz, info)
    integer(c_int), intent(in) :: n, ilo, ihi, ldh, ldz
    character, intent(in) :: job, compz
    complex(c_float_complex), intent(inout) :: h(ldh, *), w(*), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_chseqr(job, compz, n, ilo, ihi, h, ldh, w, z, ldz), info)
  end subroutine
  subroutine zhseqr_explicit(job, compz, n, ilo, ihi, h, ldh, w, z, ldz, info)
    integer(c_int), intent(in) :: n, ilo, ihi, ldh, ldz
    character, intent(in) :: job, compz
    complex(c_double_complex), intent(inout) :: h(ldh, *), w(*), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_zhseqr(job, compz, n, ilo, ihi, h, ldh, w, z, ldz), info)
  end subroutine
  subroutine strevc3_explicit(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, m, info)
    integer(c_int), intent(in) :: n, ldt, ldvl, ldvr, mm
    character, intent(in) :: side, howmny
    integer(c_int), intent(inout) :: select(*), m
    real(c_float), intent(in) :: t(ldt, *)
    real(c_float), intent(inout) :: vl(ldvl, *), vr(ldvr, *)
    integer, intent(out), optional :: info
    call report(lapwing_strevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, m), info)
  end subroutine
  subroutine dtrevc3_explicit(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, m, info)
    integer(c_int), intent(in) :: n, ldt, ldvl, ldvr, mm
    character, intent(in) :: side, howmny
    integer(c_int), intent(inout) :: select(*), m
    real(c_double), intent(in) :: t(ldt, *)
    real(c_double), intent(inout) :: vl(ldvl, *), vr(ldvr, *)
    integer, intent(out), optional :: info
    call report(lapwing_dtrevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, m), info)
  end subroutine
  subroutine ctrevc3_explicit(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, m, info)
    integer(c_int), intent(in) :: n, ldt, ldvl, ldvr, mm, select(*)
    character, intent(in) :: side, howmny
    complex(c_float_complex), intent(inout) :: t(ldt, *), vl(ldvl, *), vr(ldvr, *)
    integer(c_int), intent(inout) :: m
    integer, intent(out), optional :: info
    call report(lapwing_ctrevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, m), info)
  end subroutine
  subroutine ztrevc3_explicit(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, m, info)
    integer(c_int), intent(in) :: n, ldt, ldvl, ldvr, mm, select(*)
    character, intent(in) :: side, howmny
    complex(c_double_complex), intent(inout) :: t(ldt, *), vl(ldvl, *), vr(ldvr, *)
    integer(c_int), intent(inout) :: m
    integer, intent(out), optional :: info
    call report(lapwing_ztrevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, m), info)
  end subroutine
  subroutine sgesvd_explicit(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, info)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobu, jobvt
    real(c_float), intent(inout) :: a(lda, *), s(*), u(ldu, *), vt(ldvt, *)
    integer, intent(out), optional :: info
    call report(lapwing_sgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt), info)
  end subroutine
  subroutine sgesvd_matrix(a, s, u, vt, info)
    real(c_float), intent(inout) :: a(:, :)
    real(c_float), intent(out) :: s(:)
    real(c_float), intent(out), optional, contiguous, target :: u(:, :), vt(:, :)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_gesvd(a, s, u, vt)"
    real(c_float), target :: unused(1, 1)
    real(c_float), pointer, contiguous :: left(:, :), right(:, :)
    character :: jobu, jobvt
    integer(c_int) :: m, n, k
    m = size(a, 1)
    n = size(a, 2)
    k = min(m, n)
    if (.not. fits(form, "s", shape(s), [k], info)) return
    jobu = "N"
    jobvt = "N"
    left => unused
    right => unused
    if (present(u)) then
      jobu = merge("A", "S", size(u, 2) == m)
      if (.not. fits(form, "u", shape(u), [m, merge(m, k, jobu == "A")], info)) return
      left => u
    end if
    if (present(vt)) then
      jobvt = merge("A", "S", size(vt, 1) == n)
      if (.not. fits(form, "vt", shape(vt), [merge(n, k, jobvt == "A"), n], info)) return
      right => vt
    end if
    call finish(form, lapwing_sgesvd(jobu, jobvt, m, n, a, max(m, 1), s, left, stride(shape(left)), &
                right, stride(shape(right))), info)
  end subroutine
  subroutine dgesvd_explicit(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, info)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobu, jobvt
    real(c_double), intent(inout) :: a(lda, *), s(*), u(ldu, *), vt(ldvt, *)
    integer, intent(out), optional :: info
    call report(lapwing_dgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt), info)
  end subroutine
  subroutine dgesvd_matrix(a, s, u, vt, info)
    real(c_double), intent(inout) :: a(:, :)
    real(c_double), intent(out) :: s(:)
    real(c_double), intent(out), optional, contiguous, target :: u(:, :), vt(:, :)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_gesvd(a, s, u, vt)"
    real(c_double), target :: unused(1, 1)
    real(c_double), pointer, contiguous :: left(:, :), right(:, :)
    character :: jobu, jobvt
    integer(c_int) :: m, n, k
    m = size(a, 1)
    n = size(a, 2)
    k = min(m, n)
    if (.not. fits(form, "s", shape(s), [k], info)) return
    jobu = "N"
    jobvt = "N"
    left => unused
    right => unused
    if (present(u)) then
      jobu = merge("A", "S", size(u, 2) == m)
      if (.not. fits(form, "u", shape(u), [m, merge(m, k, jobu == "A")], info)) return
      left => u
    end if
    if (present(vt)) then
      jobvt = merge("A", "S", size(vt, 1) == n)
      if (.not. fits(form, "vt", shape(vt), [merge(n, k, jobvt == "A"), n], info)) return
      right => vt
    end if
    call finish(form, lapwing_dgesvd(jobu, jobvt, m, n, a, max(m, 1), s, left, stride(shape(left)), &
                right, stride(shape(right))), info)
  end subroutine
  subroutine cgesvd_explicit(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, info)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobu, jobvt
    complex(c_float_complex), intent(inout) :: a(lda, *), u(ldu, *), vt(ldvt, *)
    real(c_float), intent(inout) :: s(*)
    integer, intent(out), optional :: info
    call report(lapwing_cgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt), info)
  end subroutine
  subroutine cgesvd_matrix(a, s, u, vt, info)
    complex(c_float_complex), intent(inout) :: a(:, :)
    real(c_float), intent(out) :: s(:)
    complex(c_float_complex), intent(out), optional, contiguous, target :: u(:, :), vt(:, :)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_gesvd(a, s, u, vt)"
    complex(c_float_complex), target :: unused(1, 1)
    complex(c_float_complex), pointer, contiguous :: left(:, :), right(:, :)
    character :: jobu, jobvt
    integer(c_int) :: m, n, k
    m = size(a, 1)
    n = size(a, 2)
    k = min(m, n)
    if (.not. fits(form, "s", shape(s), [k], info)) return
    jobu = "N"
    jobvt = "N"
    left => unused
    right => unused
    if (present(u)) then
      jobu = merge("A", "S", size(u, 2) == m)
      if (.not. fits(form, "u", shape(u), [m, merge(m, k, jobu == "A")], info)) return
      left => u
    end if
    if (present(vt)) then
      jobvt = merge("A", "S", size(vt, 1) == n)
      if (.not. fits(form, "vt", shape(vt), [merge(n, k, jobvt == "A"), n], info)) return
      right => vt
    end if
    call finish(form, lapwing_cgesvd(jobu, jobvt, m, n, a, max(m, 1), s, left, stride(shape(left)), &
                right, stride(shape(right))), info)
  end subroutine
  subroutine zgesvd_explicit(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, info)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobu, jobvt
    complex(c_double_complex), intent(inout) :: a(lda, *), u(ldu, *), vt(ldvt, *)
    real(c_double), intent(inout) :: s(*)
    integer, intent(out), optional :: info
    call report(lapwing_zgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt), info)
  end subroutine
  subroutine zgesvd_matrix(a, s, u, vt, info)
    complex(c_double_complex), intent(inout) :: a(:, :)
    real(c_double), intent(out) :: s(:)
    complex(c_double_complex), intent(out), optional, contiguous, target :: u(:, :), vt(:, :)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_gesvd(a, s, u, vt)"
    complex(c_double_complex), target :: unused(1, 1)
    complex(c_double_complex), pointer, contiguous :: left(:, :), right(:, :)
    character :: jobu, jobvt
    integer(c_int) :: m, n, k
    m = size(a, 1)
    n = size(a, 2)
    k = min(m, n)
    if (.not. fits(form, "s", shape(s), [k], info)) return
    jobu = "N"
    jobvt = "N"
    left => unused
    right => unused
    if (present(u)) then
      jobu = merge("A", "S", size(u, 2) == m)
      if (.not. fits(form, "u", shape(u), [m, merge(m, k, jobu == "A")], info)) return
      left => u
    end if
    if (present(vt)) then
      jobvt = merge("A", "S", size(vt, 1) == n)
      if (.not. fits(form, "vt", shape(vt), [merge(n, k, jobvt == "A"), n], info)) return
      right => vt
    end if
    call finish(form, lapwing_zgesvd(jobu, jobvt, m, n, a, max(m, 1), s, left, stride(shape(left)), &
                right, stride(shape(right))), info)
  end subroutine
  subroutine sgesdd_explicit(jobz, m, n, a, lda, s, u, ldu, vt, ldvt, info)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobz
    real(c_float), intent(inout) :: a(lda, *), s(*), u(ldu, *), vt(ldvt, *)
    integer, intent(out), optional :: info
    call report(lapwing_sgesdd(jobz, m, n, a, lda, s, u, ldu, vt, ldvt), info)
  end subroutine
  subroutine dgesdd_explicit(jobz, m, n, a, lda, s, u, ldu, vt, ldvt, info)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobz
    real(c_double), intent(inout) :: a(lda, *), s(*), u(ldu, *), vt(ldvt, *)
    integer, intent(out), optional :: info
    call report(lapwing_dgesdd(jobz, m, n, a, lda, s, u, ldu, vt, ldvt), info)
  end subroutine
  subroutine cgesdd_explicit(jobz, m, n, a, lda, s, u, ldu, vt, ldvt, info)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobz
    complex(c_float_complex), intent(inout) :: a(lda, *), u(ldu, *), vt(ldvt, *)
    real(c_float), intent(inout) :: s(*)
    integer, intent(out), optional :: info
    call report(lapwing_cgesdd(jobz, m, n, a, lda, s, u, ldu, vt, ldvt), info)
  end subroutine
  subroutine zgesdd_explicit(jobz, m, n, a, lda, s, u, ldu, vt, ldvt, info)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobz
    complex(c_double_complex), intent(inout) :: a(lda, *), u(ldu, *), vt(ldvt, *)
    real(c_double), intent(inout) :: s(*)
    integer, intent(out), optional :: info
    call report(lapwing_zgesdd(jobz, m, n, a, lda, s, u, ldu, vt, ldvt), info)
  end subroutine
  subroutine sgelsd_explicit(m, n, nrhs, a, lda, b, ldb, s, rcond, rank, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *), s(*)
    real(c_float), intent(in) :: rcond
    integer(c_int), intent(inout) :: rank
    integer, intent(out), optional :: info
    call report(lapwing_sgelsd(m, n, nrhs, a, lda, b, ldb, s, rcond, rank), info)
  end subroutine
  subroutine dgelsd_explicit(m, n, nrhs, a, lda, b, ldb, s, rcond, rank, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *), s(*)
    real(c_double), intent(in) :: rcond
    integer(c_int), intent(inout) :: rank
    integer, intent(out), optional :: info
    call report(lapwing_dgelsd(m, n, nrhs, a, lda, b, ldb, s, rcond, rank), info)
  end subroutine
  subroutine cgelsd_explicit(m, n, nrhs, a, lda, b, ldb, s, rcond, rank, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
    real(c_float), intent(inout) :: s(*)
    real(c_float), intent(in) :: rcond
    integer(c_int), intent(inout) :: rank
    integer, intent(out), optional :: info
    call report(lapwing_cgelsd(m, n, nrhs, a, lda, b, ldb, s, rcond, rank), info)
  end subroutine
  subroutine zgelsd_explicit(m, n, nrhs, a, lda, b, ldb, s, rcond, rank, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
    real(c_double), intent(inout) :: s(*)
    real(c_double), intent(in) :: rcond
    integer(c_int), intent(inout) :: rank
    integer, intent(out), optional :: info
    call report(lapwing_zgelsd(m, n, nrhs, a, lda, b, ldb, s, rcond, rank), info)
  end subroutine
  subroutine sgelss_explicit(m, n, nrhs, a, lda, b, ldb, s, rcond, rank, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *), s(*)
    real(c_float), intent(in) :: rcond
    integer(c_int), intent(inout) :: rank
    integer, intent(out), optional :: info
    call report(lapwing_sgelss(m, n, nrhs, a, lda, b, ldb, s, rcond, rank), info)
  end subroutine
  subroutine dgelss_explicit(m, n, nrhs, a, lda, b, ldb, s, rcond, rank, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *), s(*)
    real(c_double), intent(in) :: rcond
    integer(c_int), intent(inout) :: rank
    integer, intent(out), optional :: info
    call report(lapwing_dgelss(m, n, nrhs, a, lda, b, ldb, s, rcond, rank), info)
  end subroutine
  subroutine cgelss_explicit(m, n, nrhs, a, lda, b, ldb, s, rcond, rank, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
    real(c_float), intent(inout) :: s(*)
    real(c_float), intent(in) :: rcond
    integer(c_int), intent(inout) :: rank
    integer, intent(out), optional :: info
    call report(lapwing_cgelss(m, n, nrhs, a, lda, b, ldb, s, rcond, rank), info)
  end subroutine
  subroutine zgelss_explicit(m, n, nrhs, a, lda, b, ldb, s, rcond, rank, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
    real(c_double), intent(inout) :: s(*)
    real(c_double), intent(in) :: rcond
    integer(c_int), intent(inout) :: rank
    integer, intent(out), optional :: info
    call report(lapwing_zgelss(m, n, nrhs, a, lda, b, ldb, s, rcond, rank), info)
  end subroutine
  subroutine sgelsy_explicit(m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: jpvt(*), rank
    real(c_float), intent(in) :: rcond
    integer, intent(out), optional :: info
    call report(lapwing_sgelsy(m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank), info)
  end subroutine
  subroutine dgelsy_explicit(m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: jpvt(*), rank
    real(c_double), intent(in) :: rcond
    integer, intent(out), optional :: info
    call report(lapwing_dgelsy(m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank), info)
  end subroutine
  subroutine cgelsy_explicit(m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: jpvt(*), rank
    real(c_float), intent(in) :: rcond
    integer, intent(out), optional :: info
    call report(lapwing_cgelsy(m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank), info)
  end subroutine
  subroutine zgelsy_explicit(m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: jpvt(*), rank
    real(c_double), intent(in) :: rcond
    integer, intent(out), optional :: info
    call report(lapwing_zgelsy(m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank), info)
  end subroutine
  subroutine sgebrd_explicit(m, n, a, lda, d, e, tauq, taup, info)
    integer(c_int), intent(in) :: m, n, lda
    real(c_float), intent(inout) :: a(lda, *), d(*), e(*), tauq(*), taup(*)
    integer, intent(out), optional :: info
    call report(lapwing_sgebrd(m, n, a, lda, d, e, tauq, taup), info)
  end subroutine
  subroutine dgebrd_explicit(m, n, a, lda, d, e, tauq, taup, info)
    integer(c_int), intent(in) :: m, n, lda
    real(c_double), intent(inout) :: a(lda, *), d(*), e(*), tauq(*), taup(*)
    integer, intent(out), optional :: info
    call report(lapwing_dgebrd(m, n, a, lda, d, e, tauq, taup), info)
  end subroutine
  subroutine cgebrd_explicit(m, n, a, lda, d, e, tauq, taup, info)
    integer(c_int), intent(in) :: m, n, lda
    complex(c_float_complex), intent(inout) :: a(lda, *), tauq(*), taup(*)
    real(c_float), intent(inout) :: d(*), e(*)
    integer, intent(out), optional :: info
    call report(lapwing_cgebrd(m, n, a, lda, d, e, tauq, taup), info)
  end subroutine
  subroutine zgebrd_explicit(m, n, a, lda, d, e, tauq, taup, info)
    integer(c_int), intent(in) :: m, n, lda
    complex(c_double_complex), intent(inout) :: a(lda, *), tauq(*), taup(*)
    real(c_double), intent(inout) :: d(*), e(*)
    integer, intent(out), optional :: info
    call report(lapwing_zgebrd(m, n, a, lda, d, e, tauq, taup), info)
  end subroutine
  subroutine sorgbr_explicit(vect, m, n, k, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, k, lda
    character, intent(in) :: vect
    real(c_float), intent(inout) :: a(lda, *)
    real(c_float), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_sorgbr(vect, m, n, k, a, lda, tau), info)
  end subroutine
  subroutine dorgbr_explicit(vect, m, n, k, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, k, lda
    character, intent(in) :: vect
    real(c_double), intent(inout) :: a(lda, *)
    real(c_double), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_dorgbr(vect, m, n, k, a, lda, tau), info)
  end subroutine
  subroutine cungbr_explicit(vect, m, n, k, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, k, lda
    character, intent(in) :: vect
    complex(c_float_complex), intent(inout) :: a(lda, *)
    complex(c_float_complex), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_cungbr(vect, m, n, k, a, lda, tau), info)
  end subroutine
  subroutine zungbr_explicit(vect, m, n, k, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, k, lda
    character, intent(in) :: vect
    complex(c_double_complex), intent(inout) :: a(lda, *)
    complex(c_double_complex), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_zungbr(vect, m, n, k, a, lda, tau), info)
  end subroutine
  subroutine sormbr_explicit(vect, side, trans, m, n, k, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: vect, side, trans
    real(c_float), intent(in) :: a(lda, *), tau(*)
    real(c_float), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_sormbr(vect, side, trans, m, n, k, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine dormbr_explicit(vect, side, trans, m, n, k, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: vect, side, trans
    real(c_double), intent(in) :: a(lda, *), tau(*)
    real(c_double), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_dormbr(vect, side, trans, m, n, k, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine cunmbr_explicit(vect, side, trans, m, n, k, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: vect, side, trans
    complex(c_float_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_cunmbr(vect, side, trans, m, n, k, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine zunmbr_explicit(vect, side, trans, m, n, k, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: vect, side, trans
    complex(c_double_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_zunmbr(vect, side, trans, m, n, k, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine sbdsqr_explicit(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, ldc, info)
    integer(c_int), intent(in) :: n, ncvt, nru, ncc, ldvt, ldu, ldc
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: d(*), e(*), vt(ldvt, *), u(ldu, *), c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_sbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, ldc), info)
  end subroutine
  subroutine dbdsqr_explicit(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, ldc, info)
    integer(c_int), intent(in) :: n, ncvt, nru, ncc, ldvt, ldu, ldc
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: d(*), e(*), vt(ldvt, *), u(ldu, *), c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_dbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, ldc), info)
  end subroutine
  subroutine cbdsqr_explicit(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, ldc, info)
    integer(c_int), intent(in) :: n, ncvt, nru, ncc, ldvt, ldu, ldc
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: d(*), e(*)
    complex(c_float_complex), intent(inout) :: vt(ldvt, *), u(ldu, *), c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_cbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, ldc), info)
  end subroutine
  subroutine zbdsqr_explicit(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, ldc, info)
    integer(c_int), intent(in) :: n, ncvt, nru, ncc, ldvt, ldu, ldc
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: d(*), e(*)
    complex(c_double_complex), intent(inout) :: vt(ldvt, *), u(ldu, *), c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_zbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, ldc), info)
  end subroutine
  subroutine sbdsdc_explicit(uplo, compq, n, d, e, u, ldu, vt, ldvt, info)
    integer(c_int), intent(in) :: n, ldu, ldvt
    character, intent(in) :: uplo, compq
    real(c_float), intent(inout) :: d(*), e(*), u(ldu, *), vt(ldvt, *)
    integer, intent(out), optional :: info
    call report(lapwing_sbdsdc(uplo, compq, n, d, e, u, ldu, vt, ldvt), info)
  end subroutine
  subroutine dbdsdc_explicit(uplo, compq, n, d, e, u, ldu, vt, ldvt, info)
    integer(c_int), intent(in) :: n, ldu, ldvt
    character, intent(in) :: uplo, compq
    real(c_double), intent(inout) :: d(*), e(*), u(ldu, *), vt(ldvt, *)
    integer, intent(out), optional :: info
    call report(lapwing_dbdsdc(uplo, compq, n, d, e, u, ldu, vt, ldvt), info)
  end subroutine
  subroutine ssyev_explicit(jobz, uplo, n, a, lda, w, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: a(lda, *), w(*)
    integer, intent(out), optional :: info
    call report(lapwing_ssyev(jobz, uplo, n, a, lda, w), info)
  end subroutine
  subroutine ssyev_matrix(a, w, jobz, uplo, info)
    real(c_float), intent(inout) :: a(:, :)
    real(c_float), intent(out) :: w(:)
    character, intent(in), optional :: jobz, uplo
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_syev(a, w, jobz, uplo)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "w", shape(w), [n], info)) return
    call finish(form, lapwing_ssyev(letter(jobz, "N"), letter(uplo, "U"), n, a, max(n, 1), w), info)
  end subroutine
  subroutine dsyev_explicit(jobz, uplo, n, a, lda, w, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: a(lda, *), w(*)
    integer, intent(out), optional :: info
    call report(lapwing_dsyev(jobz, uplo, n, a, lda, w), info)
  end subroutine
  subroutine dsyev_matrix(a, w, jobz, uplo, info)
    real(c_double), intent(inout) :: a(:, :)
    real(c_double), intent(out) :: w(:)
    character, intent(in), optional :: jobz, uplo
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_syev(a, w, jobz, uplo)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "w", shape(w), [n], info)) return
    call finish(form, lapwing_dsyev(letter(jobz, "N"), letter(uplo, "U"), n, a, max(n, 1), w), info)
  end subroutine
  subroutine cheev_explicit(jobz, uplo, n, a, lda, w, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    real(c_float), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_cheev(jobz, uplo, n, a, lda, w), info)
  end subroutine
  subroutine cheev_matrix(a, w, jobz, uplo, info)
    complex(c_float_complex), intent(inout) :: a(:, :)
    real(c_float), intent(out) :: w(:)
    character, intent(in), optional :: jobz, uplo
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_heev(a, w, jobz, uplo)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "w", shape(w), [n], info)) return
    call finish(form, lapwing_cheev(letter(jobz, "N"), letter(uplo, "U"), n, a, max(n, 1), w), info)
  end subroutine
  subroutine zheev_explicit(jobz, uplo, n, a, lda, w, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    real(c_double), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_zheev(jobz, uplo, n, a, lda, w), info)
  end subroutine
  subroutine zheev_matrix(a, w, jobz, uplo, info)
    complex(c_double_complex), intent(inout) :: a(:, :)
    real(c_double), intent(out) :: w(:)
    character, intent(in), optional :: jobz, uplo
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_heev(a, w, jobz, uplo)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "w", shape(w), [n], info)) return
    call finish(form, lapwing_zheev(letter(jobz, "N"), letter(uplo, "U"), n, a, max(n, 1), w), info)
  end subroutine
  subroutine ssyevd_explicit(jobz, uplo, n, a, lda, w, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: a(lda, *), w(*)
    integer, intent(out), optional :: info
    call report(lapwing_ssyevd(jobz, uplo, n, a, lda, w), info)
  end subroutine
  subroutine dsyevd_explicit(jobz, uplo, n, a, lda, w, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: a(lda, *), w(*)
    integer, intent(out), optional :: info
    call report(lapwing_dsyevd(jobz, uplo, n, a, lda, w), info)
  end subroutine
  subroutine cheevd_explicit(jobz, uplo, n, a, lda, w, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    real(c_float), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_cheevd(jobz, uplo, n, a, lda, w), info)
  end subroutine
  subroutine zheevd_explicit(jobz, uplo, n, a, lda, w, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    real(c_double), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_zheevd(jobz, uplo, n, a, lda, w), info)
  end subroutine
  subroutine ssyevx_explicit(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
      ifail, info)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_float), intent(inout) :: a(lda, *), w(*), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    integer, intent(out), optional :: info
    call report(lapwing_ssyevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
        ifail), info)
  end subroutine
  subroutine dsyevx_explicit(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
      ifail, info)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_double), intent(inout) :: a(lda, *), w(*), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    integer, intent(out), optional :: info
    call report(lapwing_dsyevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
        ifail), info)
  end subroutine
  subroutine cheevx_explicit(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
      ifail, info)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    real(c_float), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_cheevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
        ifail), info)
  end subroutine
  subroutine zheevx_explicit(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
      ifail, info)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    real(c_double), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_zheevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
        ifail), info)
  end subroutine
  subroutine ssyevr_explicit(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
      isuppz, info)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_float), intent(inout) :: a(lda, *), w(*), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, isuppz(*)
    integer, intent(out), optional :: info
    call report(lapwing_ssyevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
        isuppz), info)
  end subroutine
  subroutine dsyevr_explicit(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
      isuppz, info)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_double), intent(inout) :: a(lda, *), w(*), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, isuppz(*)
    integer, intent(out), optional :: info
    call report(lapwing_dsyevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
        isuppz), info)
  end subroutine
  subroutine cheevr_explicit(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
      isuppz, info)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, isuppz(*)
    real(c_float), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_cheevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
        isuppz), info)
  end subroutine
  subroutine zheevr_explicit(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
      isuppz, info)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, isuppz(*)
    real(c_double), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_zheevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
        isuppz), info)
  end subroutine
  subroutine ssygv_explicit(itype, jobz, uplo, n, a, lda, b, ldb, w, info)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *), w(*)
    integer, intent(out), optional :: info
    call report(lapwing_ssygv(itype, jobz, uplo, n, a, lda, b, ldb, w), info)
  end subroutine
  subroutine dsygv_explicit(itype, jobz, uplo, n, a, lda, b, ldb, w, info)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *), w(*)
    integer, intent(out), optional :: info
    call report(lapwing_dsygv(itype, jobz, uplo, n, a, lda, b, ldb, w), info)
  end subroutine
  subroutine chegv_explicit(itype, jobz, uplo, n, a, lda, b, ldb, w, info)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
    real(c_float), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_chegv(itype, jobz, uplo, n, a, lda, b, ldb, w), info)
  end subroutine
  subroutine zhegv_explicit(itype, jobz, uplo, n, a, lda, b, ldb, w, info)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
    real(c_double), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_zhegv(itype, jobz, uplo, n, a, lda, b, ldb, w), info)
  end subroutine
  subroutine ssygvd_explicit(itype, jobz, uplo, n, a, lda, b, ldb, w, info)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *), w(*)
    integer, intent(out), optional :: info
    call report(lapwing_ssygvd(itype, jobz, uplo, n, a, lda, b, ldb, w), info)
  end subroutine
  subroutine dsygvd_explicit(itype, jobz, uplo, n, a, lda, b, ldb, w, info)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *), w(*)
    integer, intent(out), optional :: info
    call report(lapwing_dsygvd(itype, jobz, uplo, n, a, lda, b, ldb, w), info)
  end subroutine
  subroutine chegvd_explicit(itype, jobz, uplo, n, a, lda, b, ldb, w, info)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
    real(c_float), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_chegvd(itype, jobz, uplo, n, a, lda, b, ldb, w), info)
  end subroutine
  subroutine zhegvd_explicit(itype, jobz, uplo, n, a, lda, b, ldb, w, info)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
    real(c_double), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_zhegvd(itype, jobz, uplo, n, a, lda, b, ldb, w), info)
  end subroutine
  subroutine ssygvx_explicit(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, abstol, &
      m, w, z, ldz, ifail, info)
    integer(c_int), intent(in) :: itype, n, lda, ldb, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *), w(*), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    integer, intent(out), optional :: info
    call report(lapwing_ssygvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, &
        abstol, m, w, z, ldz, ifail), info)
  end subroutine
  subroutine dsygvx_explicit(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, abstol, &
      m, w, z, ldz, ifail, info)
    integer(c_int), intent(in) :: itype, n, lda, ldb, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *), w(*), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    integer, intent(out), optional :: info
    call report(lapwing_dsygvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, &
        abstol, m, w, z, ldz, ifail), info)
  end subroutine
  subroutine chegvx_explicit(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, abstol, &
      m, w, z, ldz, ifail, info)
    integer(c_int), intent(in) :: itype, n, lda, ldb, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    real(c_float), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_chegvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, &
        abstol, m, w, z, ldz, ifail), info)
  end subroutine
  subroutine zhegvx_explicit(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, abstol, &
      m, w, z, ldz, ifail, info)
    integer(c_int), intent(in) :: itype, n, lda, ldb, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    real(c_double), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_zhegvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, &
        abstol, m, w, z, ldz, ifail), info)
  end subroutine
  subroutine ssygst_explicit(itype, uplo, n, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: a(lda, *)
    real(c_float), intent(in) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_ssygst(itype, uplo, n, a, lda, b, ldb), info)
  end subroutine
  subroutine dsygst_explicit(itype, uplo, n, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: a(lda, *)
    real(c_double), intent(in) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_dsygst(itype, uplo, n, a, lda, b, ldb), info)
  end subroutine
  subroutine chegst_explicit(itype, uplo, n, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    complex(c_float_complex), intent(in) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_chegst(itype, uplo, n, a, lda, b, ldb), info)
  end subroutine
  subroutine zhegst_explicit(itype, uplo, n, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    complex(c_double_complex), intent(in) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_zhegst(itype, uplo, n, a, lda, b, ldb), info)
  end subroutine
  subroutine ssytrd_explicit(uplo, n, a, lda, d, e, tau, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: a(lda, *), d(*), e(*), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_ssytrd(uplo, n, a, lda, d, e, tau), info)
  end subroutine
  subroutine dsytrd_explicit(uplo, n, a, lda, d, e, tau, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: a(lda, *), d(*), e(*), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_dsytrd(uplo, n, a, lda, d, e, tau), info)
  end subroutine
  subroutine chetrd_explicit(uplo, n, a, lda, d, e, tau, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), tau(*)
    real(c_float), intent(inout) :: d(*), e(*)
    integer, intent(out), optional :: info
    call report(lapwing_chetrd(uplo, n, a, lda, d, e, tau), info)
  end subroutine
  subroutine zhetrd_explicit(uplo, n, a, lda, d, e, tau, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), tau(*)
    real(c_double), intent(inout) :: d(*), e(*)
    integer, intent(out), optional :: info
    call report(lapwing_zhetrd(uplo, n, a, lda, d, e, tau), info)
  end subroutine
  subroutine sorgtr_explicit(uplo, n, a, lda, tau, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: a(lda, *)
    real(c_float), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_sorgtr(uplo, n, a, lda, tau), info)
  end subroutine
  subroutine dorgtr_explicit(uplo, n, a, lda, tau, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: a(lda, *)
    real(c_double), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_dorgtr(uplo, n, a, lda, tau), info)
  end subroutine
  subroutine cungtr_explicit(uplo, n, a, lda, tau, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    complex(c_float_complex), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_cungtr(uplo, n, a, lda, tau), info)
  end subroutine
  subroutine zungtr_explicit(uplo, n, a, lda, tau, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    complex(c_double_complex), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_zungtr(uplo, n, a, lda, tau), info)
  end subroutine
  subroutine sormtr_explicit(side, uplo, trans, m, n, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, lda, ldc
    character, intent(in) :: side, uplo, trans
    real(c_float), intent(in) :: a(lda, *), tau(*)
    real(c_float), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_sormtr(side, uplo, trans, m, n, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine dormtr_explicit(side, uplo, trans, m, n, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, lda, ldc
    character, intent(in) :: side, uplo, trans
    real(c_double), intent(in) :: a(lda, *), tau(*)
    real(c_double), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_dormtr(side, uplo, trans, m, n, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine cunmtr_explicit(side, uplo, trans, m, n, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, lda, ldc
    character, intent(in) :: side, uplo, trans
    complex(c_float_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_cunmtr(side, uplo, trans, m, n, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine zunmtr_explicit(side, uplo, trans, m, n, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, lda, ldc
    character, intent(in) :: side, uplo, trans
    complex(c_double_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_zunmtr(side, uplo, trans, m, n, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine ssyrdb_explicit(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz, info)
    integer(c_int), intent(in) :: n, kd, lda, ldz
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: a(lda, *), d(*), e(*), tau(*), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_ssyrdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz), info)
  end subroutine
  subroutine dsyrdb_explicit(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz, info)
    integer(c_int), intent(in) :: n, kd, lda, ldz
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: a(lda, *), d(*), e(*), tau(*), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_dsyrdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz), info)
  end subroutine
  subroutine cherdb_explicit(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz, info)
    integer(c_int), intent(in) :: n, kd, lda, ldz
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), tau(*), z(ldz, *)
    real(c_float), intent(inout) :: d(*), e(*)
    integer, intent(out), optional :: info
    call report(lapwing_cherdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz), info)
  end subroutine
  subroutine zherdb_explicit(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz, info)
    integer(c_int), intent(in) :: n, kd, lda, ldz
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), tau(*), z(ldz, *)
    real(c_double), intent(inout) :: d(*), e(*)
    integer, intent(out), optional :: info
    call report(lapwing_zherdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz), info)
  end subroutine
  subroutine ssteqr_explicit(compz, n, d, e, z, ldz, info)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    real(c_float), intent(inout) :: d(*), e(*), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_ssteqr(compz, n, d, e, z, ldz), info)
  end subroutine
  subroutine dsteqr_explicit(compz, n, d, e, z, ldz, info)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    real(c_double), intent(inout) :: d(*), e(*), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_dsteqr(compz, n, d, e, z, ldz), info)
  end subroutine
  subroutine csteqr_explicit(compz, n, d, e, z, ldz, info)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    real(c_float), intent(inout) :: d(*), e(*)
    complex(c_float_complex), intent(inout) :: z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_csteqr(compz, n, d, e, z, ldz), info)
  end subroutine
  subroutine zsteqr_explicit(compz, n, d, e, z, ldz, info)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    real(c_double), intent(inout) :: d(*), e(*)
    complex(c_double_complex), intent(inout) :: z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_zsteqr(compz, n, d, e, z, ldz), info)
  end subroutine
  subroutine sstedc_explicit(compz, n, d, e, z, ldz, info)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    real(c_float), intent(inout) :: d(*), e(*), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_sstedc(compz, n, d, e, z, ldz), info)
  end subroutine
  subroutine dstedc_explicit(compz, n, d, e, z, ldz, info)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    real(c_double), intent(inout) :: d(*), e(*), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_dstedc(compz, n, d, e, z, ldz), info)
  end subroutine
  subroutine cstedc_explicit(compz, n, d, e, z, ldz, info)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    real(c_float), intent(inout) :: d(*), e(*)
    complex(c_float_complex), intent(inout) :: z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_cstedc(compz, n, d, e, z, ldz), info)
  end subroutine
  subroutine zstedc_explicit(compz, n, d, e, z, ldz, info)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    real(c_double), intent(inout) :: d(*), e(*)
    complex(c_double_complex), intent(inout) :: z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_zstedc(compz, n, d, e, z, ldz), info)
  end subroutine
  subroutine sstebz_explicit(range, order, n, vl, vu, il, iu, abstol, d, e, m, nsplit, w, iblock, &
      isplit, info)
    integer(c_int), intent(in) :: n, il, iu
    character, intent(in) :: range, order
    real(c_float), intent(in) :: vl, vu, abstol, d(*), e(*)
    integer(c_int), intent(inout) :: m, nsplit, iblock(*), isplit(*)
    real(c_float), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_sstebz(range, order, n, vl, vu, il, iu, abstol, d, e, m, nsplit, w, &
        iblock, isplit), info)
  end subroutine
  subroutine dstebz_explicit(range, order, n, vl, vu, il, iu, abstol, d, e, m, nsplit, w, iblock, &
      isplit, info)
    integer(c_int), intent(in) :: n, il, iu
    character, intent(in) :: range, order
    real(c_double), intent(in) :: vl, vu, abstol, d(*), e(*)
    integer(c_int), intent(inout) :: m, nsplit, iblock(*), isplit(*)
    real(c_double), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_dstebz(range, order, n, vl, vu, il, iu, abstol, d, e, m, nsplit, w, &
        iblock, isplit), info)
  end subroutine
end module
