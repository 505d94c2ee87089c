package tests

import (
	"fmt"
	"strings"
)

// synthetic returns a valid module like a compiler's: functions with a loop, memory
// and calls, and a location for each instruction if it has debug info.
func synthetic(functions int, debugInfo bool) string {
	var text, nodes strings.Builder
	text.WriteString("%pair = type { i64, ptr }\n@total = global i64 0\ndeclare void @sink(ptr, i64)\n")
	next := 4
	node := func(format string, args ...any) int {
		next++
		fmt.Fprintf(&nodes, "!%d = %s\n", next, fmt.Sprintf(format, args...))
		return next
	}
	for i := range functions {
		scope, attached := 0, ""
		if debugInfo {
			scope = node(`distinct !DISubprogram(name: "f%d", file: !2, line: %[1]d, type: !3, spFlags: DISPFlagDefinition, unit: !1)`, i)
			attached = fmt.Sprintf("!dbg !%d ", scope)
		}
		fmt.Fprintf(&text, "define i64 @f%d(ptr noundef nonnull align 8 %%items, i64 noundef %%count) nounwind %s{\n", i, attached)
		for line := range strings.Lines(fmt.Sprintf(syntheticBody, i/2)) {
			if debugInfo && line[0] == ' ' {
				line = fmt.Sprintf("%s, !dbg !%d\n", strings.TrimSuffix(line, "\n"), node("!DILocation(line: %d, column: 7, scope: !%d)", next, scope))
			}
			text.WriteString(line)
		}
	}
	if debugInfo {
		text.WriteString(syntheticUnit)
	}
	return text.String() + nodes.String()
}

const syntheticBody = `entry:
  %%slot = alloca i64, align 8
  br label %%loop
loop:
  %%i = phi i64 [ 0, %%entry ], [ %%next, %%loop ]
  %%field = getelementptr inbounds %%pair, ptr %%items, i64 %%i, i32 0
  %%value = load i64, ptr %%field, align 8
  store i64 %%value, ptr %%slot, align 8
  call void @sink(ptr noundef %%slot, i64 %%value)
  %%next = add nuw nsw i64 %%i, 1
  %%more = icmp ult i64 %%next, %%count
  br i1 %%more, label %%loop, label %%done
done:
  %%rest = tail call i64 @f%d(ptr @total, i64 %%next)
  ret i64 %%rest
}
`

const syntheticUnit = `!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!1}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C99, file: !2, emissionKind: FullDebug)
!2 = !DIFile(filename: "a\5Cb.c", directory: "/")
!3 = !DISubroutineType(types: !4)
!4 = !{null}
`
