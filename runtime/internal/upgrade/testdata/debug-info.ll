; Written by the llvm-as of LLVM 7.
define void @f() !dbg !3 {
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !1, emissionKind: FullDebug, enums: !{!8, !10}, imports: !{!5, !6}, globals: !{!11})
!1 = !DIFile(filename: "a.cc", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", type: !DISubroutineType(types: !{}), unit: !0, isDefinition: true, flags: DIFlagMainSubprogram, retainedNodes: !{!DILocalVariable(name: "x", scope: !3, type: !9)})
!4 = !DINamespace(name: "n", scope: null)
!5 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !7, entity: !4)
!6 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !0, entity: !4)
!7 = distinct !DILexicalBlock(scope: !3)
!8 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "outer", elements: !{!DIEnumerator(name: "less", value: -3)})
!9 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, elements: !{!DISubrange(count: 2, lowerBound: -5)})
!10 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "inner", scope: !7, elements: !{})
!11 = !DIGlobalVariableExpression(var: !12, expr: !DIExpression())
!12 = distinct !DIGlobalVariable(name: "once", scope: !3, type: !8, isDefinition: true)

; 7-23: value: -3)
; 7-8: flags: DIFlagMainSubprogram
; 9-23: spFlags: DISPFlagDefinition | DISPFlagMainSubprogram
; 17-22: !11 = !{!12, !16}
; 23-23: !13 = !{!14, !18, !20, !22}
; 7-23: lowerBound: -5)
; 17-22: !21 = !{!22}
; 17-22: !22 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !0,
