; Each attribute here does not fit its type, so the reader drops it before any other rule can mind it.
define amdgpu_kernel void @kernel(i32 byval(i32) %n) {
  call void asm "", "r"(i32 elementtype(i32) %n)
  ret void
}

declare i32 @next(i32)

define i32 @first(i32 byval(i32) %n) {
  %r = musttail call i32 @next(i32 inalloca(i32) %n)
  ret i32 %r
}
