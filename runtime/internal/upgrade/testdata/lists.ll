; Written by the llvm-as of LLVM 5.
@llvm.global_ctors = appending constant [1 x { i32, void ()* }] [{ i32, void ()* } { i32 7, void ()* @f }], section "s", align 8
@after = global i8 0

define void @f() {
  ret void
}

!llvm.module.flags = !{!0}
!0 = !{i32 6, !"Linker Options", !{!{!"-lm"}, !{!"-lz"}}}

; 5-8: @llvm.global_ctors = appending constant [1 x { i32, void ()* }]
; 5-23: @after = global
; 16-23: @llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 7, ptr @f, ptr null }]
; 12-23: !llvm.linker.options = !{!2, !3}
