; modern-22.bc is what llvm-as 22 makes of this file.
@jump = global ptr blockaddress(@sum, %exit)

define range(i32 0, 100) i32 @sum(ptr captures(none) %p, i32 %n) memory(argmem: readwrite) !dbg !4 {
entry:
  %wide = zext nneg i32 %n to i64, !dbg !9
  %at = getelementptr inbounds nuw i32, ptr %p, i64 %wide, !dbg !9
    #dbg_value(ptr %at, !7, !DIExpression(DW_OP_deref), !9)
    #dbg_value(!DIArgList(i32 %n, i32 %old), !7, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !9)
  %old = atomicrmw uinc_wrap ptr %at, i32 9 monotonic, align 4, !dbg !10
  %both = cmpxchg weak ptr %at, i32 %old, i32 0 acq_rel acquire, align 4
  %bits = or disjoint i32 %old, 256
  %fixed = freeze i32 %bits
  call void @llvm.assume(i1 true) [ "align"(ptr %p, i64 4) ]
  indirectbr ptr blockaddress(@sum, %exit), [label %exit]
exit:
  ret i32 %fixed, !dbg !10
}

declare void @llvm.assume(i1)

!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!1}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C99, file: !2, emissionKind: FullDebug)
!2 = !DIFile(filename: "sum.c", directory: "/src")
!3 = !DISubroutineType(types: !{!8})
!4 = distinct !DISubprogram(name: "sum", file: !2, line: 1, type: !3, spFlags: DISPFlagDefinition, unit: !1)
!7 = !DILocalVariable(name: "n", scope: !4, file: !2, line: 1, type: !8)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!9 = !DILocation(line: 2, column: 7, scope: !4)
!10 = !DILocation(line: 3, column: 3, scope: !4)
