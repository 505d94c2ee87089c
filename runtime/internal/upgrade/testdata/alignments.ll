; Written by the llvm-as of LLVM 5.
declare void @llvm.memcpy.p0i8.p0i8.i64(i8*, i8*, i64, i32, i1)
declare void @llvm.memset.p0i8.i64(i8*, i8, i64, i32, i1)
declare void @llvm.va_start(i8*)

define void @f(i8* %p, i8* %q, ...) {
  tail call void @llvm.memcpy.p0i8.p0i8.i64(i8* nonnull %p, i8* %q, i64 8, i32 4, i1 false) nounwind, !own !{}
  tail call void @llvm.memset.p0i8.i64(i8* %p, i8 1, i64 8, i32 0, i1 true)
  call void @llvm.va_start(i8* %p)
  ret void
}

; 5-6: tail call void @llvm.memcpy.p0i8.p0i8.i64(i8* nonnull %p, i8* %q, i64 8, i32 4, i1 false)
; 7-14: call void @llvm.memcpy.p0i8.p0i8.i64(i8* align 4 %p, i8* align 4 %q, i64 8, i1 false)
; 16-23: call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 4 %p, ptr align 4 %q, i64 8, i1 false) #
; 16-23: call void @llvm.memset.p0.i64(ptr %p, i8 1, i64 8, i1 true)
; 19-23: declare void @llvm.memcpy.p0.p0.i64(
; 19-23: declare void @llvm.va_start.p0(
; 7-23 lacks: tail
; 7-23 lacks: !own
