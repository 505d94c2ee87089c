declare i32 @twice(i32)

define i32 @main() {
  %r = call i32 @twice(i32 0)
  ret i32 %r
}
