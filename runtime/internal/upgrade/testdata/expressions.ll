; Written by the llvm-as of LLVM 14.
@g = global i32 0

define i64 @f(i1 %c, <2 x i64>* %p) !dbg !3 {
entry:
  %a = add i64 udiv (i64 ptrtoint (i32* @g to i64), i64 3), udiv (i64 ptrtoint (i32* @g to i64), i64 3), !dbg !4
  store <2 x i64> <i64 1, i64 udiv (i64 ptrtoint (i32* @g to i64), i64 3)>, <2 x i64>* %p
  call void @llvm.dbg.value(metadata i64 udiv (i64 ptrtoint (i32* @g to i64), i64 5), metadata !5, metadata !DIExpression()), !dbg !4
  br i1 %c, label %other, label %join
other:
  br label %join
join:
  %r = phi i64 [ udiv (i64 7, i64 ptrtoint (i32* @g to i64)), %entry ], [ %a, %other ]
  %s = phi i64 [ udiv (i64 8, i64 ptrtoint (i32* @g to i64)), %entry ], [ udiv (i64 9, i64 ptrtoint (i32* @g to i64)), %other ]
  ret i64 udiv (i64 ptrtoint (i32* @g to i64), i64 11)
}

declare void @llvm.dbg.value(metadata, metadata, metadata)

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", type: !DISubroutineType(types: !{}), unit: !0, spFlags: DISPFlagDefinition)
!4 = !DILocation(line: 1, scope: !3)
!5 = !DILocalVariable(name: "x", scope: !3)

; 14-14: %a = add i64 udiv (
; 18-23: %constexpr = udiv i64 ptrtoint (ptr @g to i64), 3
; 18-23: %a = add i64 %constexpr, %constexpr1, !dbg
; 18-23: %constexpr.ins = insertelement <2 x i64> poison, i64 1, i32 0
; 18-23: %constexpr.ins3 = insertelement <2 x i64> %constexpr.ins, i64 %constexpr2, i32 1
; 18-18: @llvm.dbg.value(metadata i64 undef,
; 19-20: #dbg_value(i64 undef,
; 21-23: #dbg_value(i64 poison,
; 18-23: br i1 %c, label %other, label %phi.constexpr
; 18-23: %constexpr6 = udiv i64 8, ptrtoint (ptr @g to i64)
; 18-23: phi.constexpr5:
; 18-23: %r = phi i64 [ %constexpr4, %phi.constexpr ], [ %a, %phi.constexpr5 ]
; 18-23: ret i64 %constexpr8
; 18-23 lacks: 3, !dbg
; 19-23 lacks: @llvm.dbg.value
