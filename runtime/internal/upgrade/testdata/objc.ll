; Written by the llvm-as of LLVM 6.
declare i8* @objc_retain(i8*)
declare void @objc_release(i8*)
declare void @clang.arc.use(...)
declare i32 @personality(...)

define void @f(i8* %p, i32* %q) personality i32 (...)* @personality {
  %r = tail call i8* @objc_retain(i8* nonnull %p) nounwind, !own !{}
  call void @objc_release(i8* %r)
  call void (...) @clang.arc.use(i8* %r, i32* %q) nounwind
  %i = invoke i8* @objc_retain(i8* %p) to label %done unwind label %pad
done:
  ret void
pad:
  %e = landingpad i32 cleanup
  ret void
}

!clang.arc.retainAutoreleasedReturnValueMarker = !{!0}
!0 = !{!"mov\09fp, fp\09\09# marker"}

; 6-9: tail call i8* @objc_retain(i8* nonnull %p)
; 12-15: %r = tail call i8* @llvm.objc.retain(i8* %p)
; 16-23: %r = tail call ptr @llvm.objc.retain(ptr %p)
; 10-23: call void (...) @llvm.objc.clang.arc.use(
; 10-23: @objc_retain(
; 10-23: declare void @llvm.objc.release(
; 6-6: fp\09\09# marker"}
; 7-8: !0 = !{!"mov\09fp, fp\09\09; marker"}
; 9-23: !0 = !{i32 1, !"clang.arc.retainAutoreleasedReturnValueMarker", !"mov\09fp, fp\09\09; marker"}
; 10-23 lacks: @objc_release
