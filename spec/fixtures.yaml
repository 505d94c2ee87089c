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


# A unit that retains !.type.
"!.program": |
  !.program = distinct !DICompileUnit(language: DW_LANG_C99, file: !.file, retainedTypes: !{!.type})
  !llvm.module.flags = !{!.version}

# A unit whose one function has !.subprogram.
"!.home": |
  !.home = distinct !DICompileUnit(language: DW_LANG_C99, file: !.file, emissionKind: FullDebug)
  !llvm.dbg.cu = !{!.home}
  !llvm.module.flags = !{!.version}
  define void @described() !dbg !.subprogram {
    ret void
  }

# The subprogram of a function that declares !.variable with !.expression at !.place.
"!.local": |
  !.local = distinct !DISubprogram(name: "local", file: !.file, type: !.signature, unit: !.unit)
  declare void @llvm.dbg.declare(metadata, metadata, metadata)
  define void @local(ptr<i32> %slot) !dbg !.local {
    call void @llvm.dbg.declare(metadata ptr<i32> %slot, metadata !.variable, metadata !.expression), !dbg !.place
    ret void
  }
"!.variable": '!.variable = !DILocalVariable(name: "x", scope: !.local, type: !.int)'
"!.expression": "!.expression = !DIExpression()"
"!.place": "!.place = !DILocation(line: 1, scope: !.local)"
"!.other": '!.other = distinct !DISubprogram(name: "other", file: !.file, type: !.signature, unit: !.unit)'
"!.declaration": '!.declaration = !DISubprogram(name: "f", type: !.signature, isDefinition: false)'
"!.root": '!.root = !{!"root"}'
"!.scalar": '!.scalar = !{!"int", !.root, i64 0}'
