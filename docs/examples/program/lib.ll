define i64 @twice(i64 %n) {
  %r = shl i64 %n, 1
  ret i64 %r
}
