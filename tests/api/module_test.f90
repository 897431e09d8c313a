! Each kind of procedure in the module `lapwing`, and each assumed-shape form.
program module_test
  use lapwing
  implicit none
  integer, parameter :: sp = kind(1e0), dp = kind(1d0)
  real(dp), parameter :: matrix(3, 3) = reshape([4, 1, 0, 1, 3, 1, 0, 1, 2], [3, 3])
  real(dp), parameter :: solution(3) = [1, -2, 3]
  real(dp), parameter :: rhs(3) = matmul(matrix, solution)
  integer :: failures = 0

  call netlib_arguments()
  call sections()
  call factors()
  call decompositions()
  call bad_arguments()
  call kept_arrays()
  call expect(lapwing_last_device() >= 0, "the GPU ran")
  call reports()
  call settings()
  if (failures > 0) error stop 1

contains

  subroutine expect(holds, claim)
    logical, intent(in) :: holds
    character(*), intent(in) :: claim
    if (holds) return
    print "(4a)", "FAILED: ", claim, "; last error: ", lapwing_last_error()
    failures = failures + 1
  end subroutine

  logical function solved(x)
    real(dp), intent(in) :: x(:)
    solved = maxval(abs(x - solution)) < 1e-13_dp
  end function

  subroutine netlib_arguments()
    real(dp) :: a(3, 3), b(3)
    complex(sp) :: x(1, 1), y(1, 1)
    integer :: ipiv(3), info
    a = matrix
    b = rhs
    info = lapwing_dgesv(3, 1, a, 3, ipiv, b, 3)
    call expect(info == 0 .and. solved(b), "lapwing_dgesv")
    x = (1, 2)
    y = 5
    call lapwing_gemm("No transpose", "c", 1, 1, 1, (0e0, 1e0), x, 1, x, 1, (2e0, 3e0), y, 1, info)
    call expect(info == 0 .and. abs(y(1, 1) - (10, 20)) < 1e-5, "generic gemm")
  end subroutine

  subroutine sections()
    real(dp) :: whole(6, 5), row(2, 3)
    integer :: ipiv(6), info
    whole = -7
    whole(1:5:2, 2:4) = matrix
    row = -7
    row(2, :) = rhs
    ipiv = -7
    call lapwing_gesv(whole(1:5:2, 2:4), row(2, :), ipiv(2::2), info)
    call expect(info == 0 .and. solved(row(2, :)) .and. all(ipiv(2::2) == [1, 2, 3]), "sections")
    call expect(all(whole(2::2, :) == -7) .and. all(row(1, :) == -7) .and. all(ipiv(1::2) == -7), &
                "what lies between a section's entries is unchanged")
  end subroutine

  subroutine factors()
    real(dp) :: a(3, 3), b(3), many(3, 2), tau(3)
    integer :: ipiv(3)
    a = matrix
    b = rhs
    call lapwing_getrf(a, ipiv)
    call lapwing_getrs(a, ipiv, b, trans="T")
    call expect(solved(b), "getrf and getrs")
    call lapwing_getri(a, ipiv)
    call expect(solved(matmul(a, rhs)), "getri")
    a = matrix
    many = spread(rhs, 2, 2)
    call lapwing_potrf(a, "L")
    call lapwing_potrs(a, many, "L")
    call expect(solved(many(:, 2)), "potrf and potrs")
    a = matrix
    b = rhs
    call lapwing_posv(a, b)
    call expect(solved(b), "posv")
    a = matrix
    b = rhs
    call lapwing_gels(a, b)
    call expect(solved(b), "gels")
    a = matrix
    call lapwing_geqrf(a, tau)
    call expect(abs(a(1, 1)**2 - 17) < 1e-13_dp, "geqrf")
  end subroutine

  subroutine decompositions()
    real(dp) :: a(3, 3), w(3), wi(3), u(3, 2), vt(2, 2), v(3, 3)
    complex(dp) :: z(3, 3), values(3), left(3, 3)
    z = matrix
    call lapwing_heev(z, w, jobz="V")
    call expect(maxval(abs(matmul(matrix, z) - z * spread(w, 1, 3))) < 1e-13_dp, "heev")
    a = matrix
    call lapwing_gesvd(a(:, :2), w(:2), u, vt)
    call expect(maxval(abs(matmul(u * spread(w(:2), 1, 3), vt) - matrix(:, :2))) < 1e-13_dp, "gesvd")
    a = matrix
    call lapwing_gesvd(a, w)
    call expect(abs(product(w) - 18) < 1e-12_dp, "gesvd without vectors")
    z = matrix
    call lapwing_geev(z, values, vl=left)
    call expect(maxval(abs(matmul(matrix, left) - left * spread(values, 1, 3))) < 1e-13_dp, "zgeev")
    a = matrix
    call lapwing_geev(a, w, wi, vr=v)
    call expect(maxval(abs(matmul(matrix, v) - v * spread(w, 1, 3))) < 1e-13_dp, "dgeev")
  end subroutine

  subroutine bad_arguments()
    real(dp) :: a(3, 3), b(3)
    integer :: info
    a = matrix
    call lapwing_gesv(a, b(:2), info=info)
    call expect(info == -2 .and. lapwing_last_error() == &
                "lapwing_gesv: argument 2 (b) has shape 2, but must have shape 3", "a short b")
    call lapwing_potrf(a(:, :2), info=info)
    call expect(info == -1 .and. lapwing_last_error() == &
                "lapwing_potrf: argument 1 (a) has shape 3 x 2, but must have shape 3 x 3", "a tall a")
    call lapwing_posv(a, b, "X", info)
    call expect(info == -3 .and. lapwing_last_error() == &
                "lapwing_posv: argument 3 (uplo) is 'X', but must be 'U' or 'L'", "a bad letter")
    call lapwing_potrf("L", 3, a, 2, info)
    call expect(info == -4, "a short leading dimension")
    call lapwing_gesv(a(:0, :0), b(:0), info=info)
    call expect(info == 0, "an empty system")
    a(2, 2) = -1
    call lapwing_potrf(a, info=info)
    call expect(info == 2, "an indefinite matrix")
  end subroutine

  subroutine kept_arrays()
    real(dp), target :: a(3, 3), x(3), y(3)
    complex, target :: tensor(2, 2, 2)
    a = matrix
    x = [1, 0, 0]
    call expect(lapwing_keep(a) == 0, "a matrix is kept")
    call expect(lapwing_dgemv("N", 3, 3, 1.0_dp, a, 3, x, 1, 0.0_dp, y, 1) == 0, "gemv runs")
    call expect(lapwing_last_device() == 0 .and. all(y == matrix(:, 1)), "gemv ran on the GPU")
    a(3, 1) = 77
    call expect(lapwing_changed(a) == 0, "a change is announced")
    call expect(lapwing_dgemv("N", 3, 3, 1.0_dp, a, 3, x, 1, 0.0_dp, y, 1) == 0, "gemv runs again")
    call expect(y(3) == 77, "the change is seen")
    call expect(lapwing_keep(a(:, 3)) == -1, "the whole matrix is kept already")
    call expect(lapwing_release(a) == 0, "the matrix is released")
    call expect(lapwing_release(a) == -1, "but not twice")
    call expect(lapwing_keep(a(1, :)) == -1, "a row is refused")
    call expect(lapwing_last_error() == "lapwing_keep: argument 1 (array) has gaps", "with a cause")
    call expect(lapwing_keep(tensor) == 0, "a complex array is kept")
    call expect(lapwing_release(tensor) == 0, "and released")
  end subroutine

  subroutine reports()
    real(dp) :: a(3, 3)
    a = matrix
    call expect(lapwing_enable() == 0, "the process is taken over")
    call expect(lapwing_set_recording(2) == lapwing_error_setting, "an illegal switch")
    call expect(lapwing_set_recording(1) == 0, "a recording starts")
    call expect(index(lapwing_report_json(), "dpotrf") == 0, "it starts empty")
    call lapwing_potrf(a)
    call expect(index(lapwing_report_json(), '"dpotrf"') > 0, "it has the call")
    call expect(index(lapwing_info_json(), '"using_gpu"') > 0, "the facts")
    call expect(len(lapwing_why_no_gpu()) == 0, "C's null is an empty text")
    call expect(lapwing_disable() == 0, "the process is given back")
  end subroutine

  subroutine settings()
    call expect(lapwing_set_route(9) == lapwing_error_setting, "an illegal route")
    call expect(lapwing_set_route(lapwing_route_cpu) == 0, "the CPU route is set")
    call expect(lapwing_get_route() == lapwing_route_cpu, "the CPU route is read")
    call expect(index(lapwing_version(), ".") > 1, "the version")
  end subroutine
end program
