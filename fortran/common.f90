! Generated from src/api/tables by src/api/generate.py. Do not edit.
! The settings, the kept arrays, and what the families' modules share. Programs use `lapwing`.
module lapwing_common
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
      lapwing_emulation_auto = 0, lapwing_emulation_on = 1, lapwing_emulation_off = 2, &
      lapwing_any_device = -1

  public :: lapwing_last_error, lapwing_version, lapwing_last_device, lapwing_device_count, &
      lapwing_set_route, lapwing_get_route, lapwing_set_device, lapwing_set_thread_device, &
      lapwing_get_device, lapwing_set_memory_limit, lapwing_get_memory_limit, &
      lapwing_set_threads, lapwing_get_threads, lapwing_set_log, lapwing_get_log, &
      lapwing_set_log_file, lapwing_set_cpu_lapack, lapwing_free_buffers, lapwing_host_alloc, &
      lapwing_host_free, lapwing_set_reuse, lapwing_get_reuse, lapwing_keep, lapwing_changed, &
      lapwing_release, lapwing_enable, lapwing_disable, lapwing_set_recording, &
      lapwing_report_json, lapwing_info_json, lapwing_why_no_gpu, lapwing_set_emulation, &
      lapwing_get_emulation

  abstract interface
    integer(c_int) function integer_getter() bind(c)
      import
    end function
    type(c_ptr) function text_getter() bind(c)
      import
    end function
  end interface

  procedure(integer_getter), bind(c) :: lapwing_last_device, lapwing_device_count, &
      lapwing_get_route, lapwing_get_device, lapwing_get_threads, lapwing_get_log, &
      lapwing_get_reuse, lapwing_get_emulation, lapwing_enable, lapwing_disable
  procedure(text_getter), bind(c, name="lapwing_report_json") :: c_report_json
  procedure(text_getter), bind(c, name="lapwing_info_json") :: c_info_json
  procedure(text_getter), bind(c, name="lapwing_why_no_gpu") :: c_why_no_gpu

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
    integer(c_int) function lapwing_set_emulation(where_used) bind(c)
      import
      integer(c_int), value :: where_used
    end function
    integer(c_int) function lapwing_set_recording(on) bind(c)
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
  public :: report, refuse, fits, finish, columns, stride, code, letter

contains

  function lapwing_last_error() result(text)
    character(:), allocatable :: text
    call copy_text(c_last_error(), text)
  end function

  function lapwing_version() result(text)
    character(:), allocatable :: text
    call copy_text(c_version(), text)
  end function

  function lapwing_report_json() result(text)
    character(:), allocatable :: text
    call copy_text(c_report_json(), text)
  end function

  function lapwing_info_json() result(text)
    character(:), allocatable :: text
    call copy_text(c_info_json(), text)
  end function

  function lapwing_why_no_gpu() result(text)
    character(:), allocatable :: text
    call copy_text(c_why_no_gpu(), text)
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
    if (.not. c_associated(address)) then
      text = ""
      return
    end if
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

end module
