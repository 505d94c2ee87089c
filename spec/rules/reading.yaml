# Faults that the readers find. They write the messages; this file has the ids and the examples.
rules:
  - id: syntax
    summary: The text follows the grammar of LLVM IR.
    on: reader
    fix:
      - {says: "write i32", replace: "int", with: "i32"}
      - {says: "write i64", replace: "long", with: "i64"}
      - {says: "write i8", replace: "char", with: "i8"}
      - {says: "write i1", replace: "bool", with: "i1"}
      - {says: "write float", replace: "f32", with: "float"}
      - {says: "write double", replace: "f64", with: "double"}
      - {says: "write i8", replace: "u8", with: "i8"}
      - {says: "write i16", replace: "u16", with: "i16"}
      - {says: "write i32", replace: "u32", with: "i32"}
      - {says: "write i64", replace: "u64", with: "i64"}
    example: ["%r = add {{int => i32}} %i, 1", "%r = add i32 %i{{ => ,}} 1"]

  - id: stray-text
    summary: The file holds nothing but IR and comments that start with a semicolon.
    on: reader
    example: "@a = global i32 0 {{// => ;}} the counter"

  - id: other-release
    summary: Every spelling is one that the chosen release has.
    on: reader
    fix:
      - {says: "write readnone", replace: "memory(none)", with: "readnone", safe: true, releases: 12-}
      - {says: "write readonly", replace: "memory(read)", with: "readonly", safe: true, releases: 12-}
      - {says: "write writeonly", replace: "memory(write)", with: "writeonly", safe: true}
      - {says: "write argmemonly readonly", replace: "memory(argmem: read)", with: "argmemonly readonly", safe: true, releases: 12-}
      - {says: "write argmemonly writeonly", replace: "memory(argmem: write)", with: "argmemonly writeonly", safe: true}
      - {says: "write argmemonly", replace: "memory(argmem: readwrite)", with: "argmemonly", safe: true}
      - {says: "write inaccessiblememonly readonly", replace: "memory(inaccessiblemem: read)", with: "inaccessiblememonly readonly", safe: true, releases: 12-}
      - {says: "write inaccessiblememonly writeonly", replace: "memory(inaccessiblemem: write)", with: "inaccessiblememonly writeonly", safe: true}
      - {says: "write inaccessiblememonly", replace: "memory(inaccessiblemem: readwrite)", with: "inaccessiblememonly", safe: true}
      - {says: "write inaccessiblemem_or_argmemonly readonly", replace: "memory(argmem: read, inaccessiblemem: read)", with: "inaccessiblemem_or_argmemonly readonly", safe: true, releases: 12-}
      - {says: "write inaccessiblemem_or_argmemonly writeonly", replace: "memory(argmem: write, inaccessiblemem: write)", with: "inaccessiblemem_or_argmemonly writeonly", safe: true}
      - {says: "write inaccessiblemem_or_argmemonly", replace: "memory(argmem: readwrite, inaccessiblemem: readwrite)", with: "inaccessiblemem_or_argmemonly", safe: true}
      - {says: "write nocapture", replace: "captures(none)", with: "nocapture", safe: true}
      - {says: "write nodeduplicate", replace: "noduplicates", with: "nodeduplicate", safe: true}
      - {says: "write noduplicates", replace: "nodeduplicate", with: "noduplicates", safe: true}
      # Up to LLVM 11, the optimizer takes a call that writes no memory to return, and deletes it if its result is unused.
      - {says: "write readnone", replace: "memory(none)", with: "readnone", releases: -11}
      - {says: "write readonly", replace: "memory(read)", with: "readonly", releases: -11}
      - {says: "write argmemonly readonly", replace: "memory(argmem: read)", with: "argmemonly readonly", releases: -11}
      - {says: "write inaccessiblememonly readonly", replace: "memory(inaccessiblemem: read)", with: "inaccessiblememonly readonly", releases: -11}
      - {says: "write inaccessiblemem_or_argmemonly readonly", replace: "memory(argmem: read, inaccessiblemem: read)", with: "inaccessiblemem_or_argmemonly readonly", releases: -11}
      - {says: "write <1 x i64>", replace: "x86_mmx", with: "<1 x i64>"}
      - {says: "write undef", replace: "poison", with: "undef"}
      - {says: "write ptrtoint", replace: "ptrtoaddr", with: "ptrtoint"}
      - {says: "remove `nneg`", remove: "nneg"}
      - {says: "remove `disjoint`", remove: "disjoint"}
      - {says: "remove `samesign`", remove: "samesign"}
      - {says: "remove `nusw`", remove: "nusw"}
      - {says: "remove `dso_local`", remove: "dso_local"}
      - {says: "remove `noundef`", remove: "noundef"}
      - {says: "remove `mustprogress`", remove: "mustprogress"}
    example:
      - {releases: -15, text: "declare void @f() {{memory(none) => readnone}}"}
      - {releases: 5, text: "%r = alloca i32, i32 1{{, addrspace(0) =>}}"}
      - {releases: -19, text: 'call void @nothing() [ "mine"({{metadata !{} => i32 1}}) ]'}
      - {releases: -9, text: "%r = call {{nnan =>}} float (...) null()"}
      - {releases: -17, text: "%r = zext {{nneg =>}} i32 %i to i64"}
      - {releases: 18-, text: "@a = global i64 {{zext (i32 1 to i64) => 1}}"}

  - id: number-range
    summary: A number is within the range of its place.
    on: reader
    example: "@a = external global <{{0 => 4}} x i32>"

  - id: alignment
    summary: An alignment is a power of two.
    on: reader
    example: "%r = alloca i32, align {{6 => 8}}"

  - id: type-placement
    summary: A type stands only where its kind may.
    on: reader
    example:
      - "@a = external global [2 x {{label => i8}}]"
      - "declare {{label => i8}} @f()"
      - {releases: 21-, text: "%t = type {{opaque => { i32 } }}\ndeclare void @f(%t)"}

  - id: target-type-parameters
    summary: A target extension type that LLVM knows has the parameters that it expects.
    releases: 20-
    on: reader
    example: 'declare void @f(target("aarch64.svcount"{{, 1 =>}}))'

  - id: type-definition
    summary: A struct does not hold itself, and only a struct is used before its definition.
    on: reader
    example:
      - "%a = type { %b }\n%b = type {{i32 => { i32 } }}"
      - {releases: 20-, text: "%list = type { i32, {{%list => ptr}} }"}

  - id: target-placement
    summary: The target and source_filename lines come first.
    releases: 11-
    on: reader
    example: "{{@a = global i32 0 =>}}\nsource_filename = \"a.c\""
    reject: "@a = global i32 0\ntarget triple = \"x86_64\""
    accept: "target triple = \"x86_64\"\n@a = global i32 0"

  - id: undefined-name
    summary: Every name that is used is defined.
    on: reader
    example: "%r = add i32 {{%missing => %i}}, 1"

  - id: duplicate-name
    summary: No name is defined twice.
    on: reader
    example: |
      %r = add i32 %i, 1
      {{%r => %t}} = add i32 %i, 2

  - id: name-length
    summary: The name of a parameter, a result or, from LLVM 17, a block has at most 1024 bytes.
    releases: 7,13-
    on: reader
    example: "%{{long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long.long. => r}} = add i32 %i, 1"

  - id: numbering
    summary: Numbered values count upwards, in the order of their definitions.
    doc: Unnamed parameters, blocks and results each take a number too, the entry block among them.
    on: reader
    example: "{{%0 => %1}} = add i32 %i, 1"

  - id: named-void
    summary: An instruction without a result has no name.
    on: reader
    example: "{{%r = =>}} call void @nothing()"

  - id: operand-type
    summary: A value is used with the type that it has.
    on: reader
    example:
      - "%r = add i64 %l, {{%i => %l}}"
      - {releases: 13, text: "@a = global {{i8 0 => ptr null}}\n%r = load i8, ptr @a"}
      - {releases: 13, text: "define void @f({{i8* => ptr}} %p) {\n  call void %p()\n  ret void\n}"}
      - {releases: 9, text: "%r = icmp eq <vscale x 2 x i32> undef, undef\n%t = xor <{{vscale x =>}} 2 x i1> %r, undef"}

  - id: constant-type
    summary: A constant suits the type that is written before it.
    on: reader
    example: "@a = global ptr<i8> {{0 => null}}"
    reject: "%r = extractvalue %t { i32 1 }, 0\n%t = type { i32 }"
    accept: "%t = type { i32 }\n%r = extractvalue %t { i32 1 }, 0"

  - id: float-constant
    summary: A floating-point constant is exact in its type.
    doc: Before LLVM 23 a decimal is read as a double, and must then fit the type without rounding.
    on: reader
    example:
      - {releases: -22, text: "@a = global float {{0.1 => 0x3FB99999A0000000}}"}
      - {releases: 23-, text: "@a = global float {{1.0e50 => 1.0e30}}"}

  - id: local-in-constant
    summary: A constant or a metadata node refers to no value of a function.
    on: reader
    example: "%r = add <2 x i32> %v, <i32 {{%i => 0}}, i32 1>"

  - id: missing-terminator
    summary: Every block ends with a terminator.
    on: reader
    example: |
      call void @nothing()
      {{ => br label %next}}
      next:

  - id: block-address
    summary: A blockaddress names a block of a function that the module defines.
    on: reader
    example:
      - "@a = global ptr<i8> blockaddress(@f, {{%missing => %next}})\nbr label %next\nnext:"
      - releases: 13-
        text: "@a = global ptr<i8, {{2 => 1}}> blockaddress(@f, %next)\ndefine void @f() addrspace(1) {\n  ret void\nnext:\n  ret void\n}"

  - id: use-list-order
    summary: A uselistorder directive permutes all the uses of its value.
    on: reader
    example:
      - |
        define i32 @f(i32 %i) {
          %r = add i32 %i, %i
          ret i32 %r
          uselistorder i32 %i, { {{0, 1 => 1, 0}} }
        }
      - releases: 21-
        text: |
          @a = global [2 x i8] zeroinitializer
          @b = global ptr getelementptr (i8, ptr @a, i32 1)
          @c = global ptr getelementptr (i8, ptr @a, i32 {{2 => 1}}) uselistorder ptr getelementptr (i8, ptr @a, i32 1), { 1, 0 }

  - id: metadata-field
    summary: A specialised node has each of its required fields, once, and no others.
    on: reader
    example: '!0 = !DIFile(filename: "a.c"{{ => , directory: "/"}})'

  - id: metadata-distinct
    summary: Compile units, subprogram definitions and assignment ids are distinct.
    on: reader
    example: "!0 = {{ => distinct}} !DICompileUnit(language: DW_LANG_C99, file: !.file)"
