; forgiven-22.bc is what `llvm-as -disable-verify` 22 makes of this file. LLVM refuses the text and accepts the bitcode.
define i32 @f(ptr %p, i32 nonnull %n, i1 %c) {
entry:
  %v = load i32, ptr %p, !tbaa !0
  br i1 %c, label %next, label %next, !prof !1
next:
  %r = phi i32 [ %v, %entry ], [ %n, %entry ]
  ret i32 %r
}

!0 = !{!2, !2, !"offset"}
!1 = !{!"branch_weights", i32 1, i32 2, i32 3}
!2 = !{!"root"}
