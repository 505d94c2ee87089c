define i32 @clamp(ptr noundef captures(none) %p) willreturn memory(argmem: read) {
  %n = load i32, ptr %p, align 4
  %r = call i32 @llvm.smax.i32(i32 %n, i32 0)
  ret i32 %r
}
