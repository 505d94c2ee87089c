; Written by the llvm-as of LLVM 7.
declare void @llvm.lifetime.end.p0i8(i64, i8*)
declare <4 x i32> @llvm.masked.load.v4i32.p0v4i32(<4 x i32>*, i32, <4 x i1>, <4 x i32>)
declare void @llvm.masked.scatter.v2i64.v2p0i64(<2 x i64>, <2 x i64*>, i32, <2 x i1>)
declare void @llvm.lifetime.start.p0i8(i64, i8*)
declare {}* @llvm.invariant.start.p0i8(i64, i8*)
declare i8* @llvm.thread.pointer()
declare i64 @llvm.objectsize.i64.p0i8(i8*, i1, i1)
declare void @llvm.memset.p0i8.i64(i8*, i8, i64, i1)

define void @f(i8* %p, <4 x i32>* %q, <4 x i1> %m) {
  %a = alloca i8
  call void @llvm.lifetime.start.p0i8(i64 1, i8* %a)
  %l = tail call <4 x i32> @llvm.masked.load.v4i32.p0v4i32(<4 x i32>* nonnull %q, i32 4, <4 x i1> %m, <4 x i32> undef), !own !{}
  call void @llvm.lifetime.start.p0i8(i64 1, i8* %p)
  call void @llvm.masked.scatter.v2i64.v2p0i64(<2 x i64> undef, <2 x i64*> undef, i32 0, <2 x i1> undef)
  %i = tail call {}* @llvm.invariant.start.p0i8(i64 1, i8* nonnull %p), !own !{}
  %t = tail call i8* @llvm.thread.pointer() nounwind, !own !{}
  %s = tail call i64 @llvm.objectsize.i64.p0i8(i8* nonnull %p, i1 false, i1 true), !own !{}
  tail call void @llvm.memset.p0i8.i64(i8* nonnull %p, i8 0, i64 4, i1 false)
  call void @llvm.lifetime.end.p0i8(i64 1, i8* %a)
  ret void
}

; 16-17: %l = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr %q, i32 4, <4 x i1> %m, <4 x i32> undef), !own !0
; 22-23: call void @llvm.lifetime.start.p0(ptr %a)
; 22-23: %l = tail call <4 x i32> @llvm.masked.load.v4i32.p0(ptr align 4 %q, <4 x i1> %m, <4 x i32> undef), !own !0
; 22-23: <2 x ptr> align 4 undef, <2 x i1> undef)
; 21-23: %t = call ptr @llvm.thread.pointer.p0()
; 16-23: %s = call i64 @llvm.objectsize.i64.p0(ptr %p, i1 false, i1 true, i1 false)
; 16-23: tail call void @llvm.memset.p0.i64(ptr nonnull %p, i8 0, i64 4, i1 false)
; 22-22: declare void @llvm.lifetime.end.i64(i64)
; 23-23: declare void @llvm.lifetime.end.p0(
; 16-23: declare <4 x i32> @llvm.masked.load.v4i32.p0(
; 22-22: declare void @llvm.lifetime.start.i64(i64)
; 16-23: declare ptr @llvm.invariant.start.p0(
; 16-23: declare i64 @llvm.objectsize.i64.p0(
; 16-23: declare void @llvm.memset.p0.i64(
; 22-22: declare void @llvm.lifetime.start.p0(
; 22-22: declare void @llvm.lifetime.end.p0(
; 22-23 lacks: @llvm.lifetime.start.p0(ptr %p)
; 16-23 lacks: p0i8
