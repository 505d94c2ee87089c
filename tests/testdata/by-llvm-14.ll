; by-llvm-14.bc is this module as the llvm-as of LLVM 14 writes it.
@g = global i32 0

declare i64 @llvm.objectsize.i64.p0i8(i8*, i1, i1, i1)
declare void @llvm.memset.p0i8.i64(i8*, i8, i64, i1)

define i64 @f(i8* %p) {
  call void @llvm.memset.p0i8.i64(i8* nonnull %p, i8 0, i64 4, i1 false)
  %size = tail call i64 @llvm.objectsize.i64.p0i8(i8* nonnull %p, i1 false, i1 true, i1 false)
  %sum = add i64 %size, udiv (i64 ptrtoint (i32* @g to i64), i64 3)
  ret i64 %sum
}
