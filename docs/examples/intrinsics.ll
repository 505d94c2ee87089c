declare i64 @llvm.ctpop.i64(i32)
declare double @llvm.sqroot.f64(double)

define i64 @count(i32 %x) {
  %n = call i64 @llvm.ctpop.i64(i32 %x)
  ret i64 %n
}
