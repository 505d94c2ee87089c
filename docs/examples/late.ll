; late.bc is what `llvm-as -disable-verify` of LLVM 22 makes of this file.
define i32 @twice(i32 %n) !dbg !3 {
entry:
  %result = mul i32 %sum, 1, !dbg !5
  %sum = add i32 %n, %n
  ret i32 %result
}

!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!1}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C99, file: !2, emissionKind: FullDebug)
!2 = !DIFile(filename: "twice.c", directory: "/src")
!3 = distinct !DISubprogram(name: "twice", file: !2, line: 1, type: !4, spFlags: DISPFlagDefinition, unit: !1)
!4 = !DISubroutineType(types: !{null})
!5 = !DILocation(line: 2, column: 10, scope: !3)
