! Generated from src/api/tables by src/api/generate.py. Do not edit.
! Lapwing's C API for Fortran.
!
!   status = lapwing_dgesv(n, nrhs, a, lda, ipiv, b, ldb)     ! As in C.
!   call lapwing_gesv(n, nrhs, a, lda, ipiv, b, ldb, info)    ! Any precision.
!   call lapwing_gesv(a, b, info=info)                        ! Sizes from the arrays, or sections.
!
! Without info, a subroutine that fails prints the cause and stops the program.
module lapwing
  use lapwing_common
  use lapwing_family_arithmetic
  use lapwing_family_auxiliary
  use lapwing_family_band
  use lapwing_family_batch
  use lapwing_family_blas
  use lapwing_family_cholesky
  use lapwing_family_compact_eigen
  use lapwing_family_condition
  use lapwing_family_expert
  use lapwing_family_indefinite
  use lapwing_family_indefinite_packed
  use lapwing_family_indefinite_rook
  use lapwing_family_inverse
  use lapwing_family_jacobi
  use lapwing_family_lu
  use lapwing_family_matrix_vector
  use lapwing_family_mixed
  use lapwing_family_plane_rotations
  use lapwing_family_qr
  use lapwing_family_qr_oriented
  use lapwing_family_qr_variants
  use lapwing_family_qz
  use lapwing_family_schur
  use lapwing_family_svd
  use lapwing_family_sylvester
  use lapwing_family_symmetric_eigen
  use lapwing_family_tridiagonal
  use lapwing_family_two_stage
  implicit none
  private :: report, refuse, fits, finish, columns, stride, code, letter
end module
