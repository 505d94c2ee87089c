; Written by the llvm-as of LLVM 14.
define i32 @f(i32* %p) {
  %r = load i32, i32* %p, !tbaa !0, !own !2
  %s = add i32 %r, 1, !tbaa !0
  ret i32 %s
}

!0 = !{!1, !1, i64 0}
!1 = !{!"int", !2, i64 0}
!2 = !{!"root"}

; 14-23: %p, align 4, !own !0
; 14-23 lacks: tbaa
