! Lapwing's C API for Fortran.
!
!   status = lapwing_dgesv(n, nrhs, a, lda, ipiv, b, ldb)     ! As in C.
!   call lapwing_gesv(n, nrhs, a, lda, ipiv, b, ldb, info)    ! Any precision.
!   call lapwing_gesv(a, b, info=info)                        ! Sizes from the arrays, or sections.
!
! Without info, a subroutine that fails prints the cause and stops the program.
module lapwing
  use lapwing_common
$uses
  implicit none
$private
end module
