  type(c_ptr) function first_$suffix(array)
    $T, intent(in), target :: array($bounds)
    first_$suffix = c_null_ptr
    if (size(array, kind=c_size_t) > 0) first_$suffix = c_loc(array($ones))
  end function

  integer(c_int) function keep_$suffix(array)
    $T, intent(in), target :: array($bounds)
    keep_$suffix = keep_bytes(first_$suffix(array), is_contiguous(array), &
                         size(array, kind=c_size_t) * (storage_size(array) / 8))
  end function

  integer(c_int) function changed_$suffix(array)
    $T, intent(in), target :: array($bounds)
    changed_$suffix = c_changed(first_$suffix(array))
  end function

  integer(c_int) function release_$suffix(array)
    $T, intent(in), target :: array($bounds)
    release_$suffix = c_release(first_$suffix(array))
  end function
