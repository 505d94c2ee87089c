# What the examples of rules may name without defining it.

# Parameters of the function that holds an example's instructions.
"%i": i32
"%j": i32
"%l": i64
"%b": i8
"%c": i1
"%x": float
"%d": double
"%p": ptr<i32>
"%q": ptr<i32>
"%s": ptr<i8>
"%v": <2 x i32>
"%w": <2 x float>
"%pair": "{ i32, float }"

"@g": "@g = global i32 0"
"@nothing": declare void @nothing()
"@take": declare void @take(i32)
"@make": declare i32 @make()
"@personality": declare i32 @personality(...)

# The least debug info that LLVM keeps.
"!.file": '!.file = !DIFile(filename: "a.c", directory: "/")'
"!.unit": |
  !llvm.dbg.cu = !{!.unit}
  !llvm.module.flags = !{!.version}
  !.unit = distinct !DICompileUnit(language: DW_LANG_C99, file: !.file, emissionKind: FullDebug)
"!.version": '!.version = !{i32 2, !"Debug Info Version", i32 3}'
"!.signature": "!.signature = !DISubroutineType(types: !{null})"
"!.int": '!.int = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)'
"!.subprogram": '!.subprogram = distinct !DISubprogram(name: "f", file: !.file, type: !.signature, unit: !.unit)'
"!.location": "!.location = !DILocation(line: 1, scope: !.subprogram)"

"@llvm.experimental.convergence.anchor": declare token @llvm.experimental.convergence.anchor()
"@llvm.experimental.convergence.entry": declare token @llvm.experimental.convergence.entry()
"@llvm.experimental.convergence.loop": declare token @llvm.experimental.convergence.loop()
