# The kinds of metadata, and the fields of each specialised node.

# Kinds with irregular syntax, which runtime/ reads by hand.
plain:
  MDString: a string
  MDValue: a value used as metadata
  MDNumber: a number in a field that also takes nodes
  MDForward: a node that is used but not defined
  DIArgList: a list of values for a variable's location
  MDTuple: a node written !{...}
  DIExpression: a DWARF expression

classes:
  AnyTagged: nodes that have a DWARF tag
  AnyScope: scopes
  AnyLocalScope: subprograms and lexical blocks
  AnyType: types
  AnyVariable: variables
  AnyTemplateParameter: template parameters
  AnyMacro: macros and macro files

# What the verifier lets a field hold. A content with `items` is a tuple of those, or null.
contents:
  name: {kinds: MDString, what: a name that is not empty}
  number: {kinds: MDNumber | MDValue | MDNull, what: a number}
  file: {kinds: DIFile | MDNull, what: "a !DIFile"}
  needed-file: {kinds: DIFile, what: "a !DIFile"}
  unit: {kinds: DICompileUnit | MDNull, what: "a !DICompileUnit"}
  location: {kinds: DILocation | MDNull, what: "a !DILocation"}
  scope: {kinds: AnyScope | MDNull, what: a scope}
  local-scope: {kinds: AnyLocalScope, what: a subprogram or a lexical block}
  subprogram: {kinds: DISubprogram | MDNull, what: "a !DISubprogram"}
  type: {kinds: AnyType | MDNull, what: a type}
  data-type: {kinds: AnyType &^ DISubroutineType | MDNull, what: the type of a value}
  subroutine-type: {kinds: DISubroutineType | MDNull, what: "a !DISubroutineType"}
  needed-subroutine-type: {kinds: DISubroutineType, what: "a !DISubroutineType"}
  member: {kinds: DIDerivedType | MDNull, what: "a !DIDerivedType"}
  variable: {kinds: AnyVariable, what: "a !DIGlobalVariable"}
  global: {kinds: DIGlobalVariable | MDNull, what: "a !DIGlobalVariable"}
  entity: {kinds: AnyTagged | MDNull, what: a node with a DWARF tag}
  variable-count: {kinds: MDNumber | MDValue | AnyVariable | MDNull, what: a number or a variable}
  bound: {kinds: MDNumber | MDValue | AnyVariable | DIExpression | MDNull, what: "a number, a variable or an expression"}
  generic-bound: {kinds: MDNumber | AnyVariable | DIExpression | MDNull, what: "a bare number, a variable or an expression"}
  needed-bound: {kinds: MDNumber | AnyVariable | DIExpression, what: "a bare number, a variable or an expression"}
  member-bound:
    kinds: MDNumber | MDValue | AnyVariable | DIExpression | DIDerivedType | MDNull
    what: a number, a variable, a member or an expression
  list: {kinds: MDTuple | MDNull, what: a tuple}
  elements: {items: ^MDNull, what: nodes}
  types: {items: AnyType, what: types}
  signature: {items: AnyType | MDNull, what: types}
  composites: {items: DICompositeType, what: enumeration types}
  retained-types: {items: AnyType | DISubprogram, what: types and declarations of subprograms}
  globals: {items: DIGlobalVariableExpression, what: "!DIGlobalVariableExpression nodes"}
  imports: {items: DIImportedEntity, what: "!DIImportedEntity nodes"}
  macros: {items: AnyMacro, what: macros and macro files}
  template-parameters: {items: AnyTemplateParameter, what: template parameters}
  variables: {items: DILocalVariable, what: local variables}
  variables-and-labels: {items: DILocalVariable | DILabel, what: local variables and labels}
  locals: {items: DILocalVariable | DILabel | DIImportedEntity, what: "local variables, labels and imports"}
  locals-and-types:
    items: DILocalVariable | DILabel | DIImportedEntity | DIGlobalVariableExpression | AnyType
    what: variables, labels, imports and types

functions:
  flagIf(holds bool, flag enum.DISPFlags) enum.DISPFlags: func() enum.DISPFlags { if holds { return flag }; return 0 }()
  # Whether LLVM verifies the debug info of a module. If not, it strips it unchecked.
  KeepsDebugInfo(m *ir.Module) bool: uint32(m.Flag("Debug Info Version").Uint()) == 3
  # Whether named metadata goes when LLVM strips debug info.
  IsDebugList(name string) bool: strings.HasPrefix(name, "llvm.dbg.") || name == "llvm.gcov"
  # The place of a debug record's location among its operands.
  LocationSlot(record op.Code) int: >
    func() int { if record == op.DbgLabel { return LabelRecordLocationSlot }; return VariableRecordLocationSlot }()
  # Whether an operation stays at the end of an expression when LLVM appends another.
  IsTrailing(operation uint64) bool: operation == uint64(DW_OP_stack_value) || IsFragment(operation)
  # Whether an operation says which part of its variable an expression describes.
  IsFragment(operation uint64) bool: operation == uint64(DW_OP_LLVM_fragment)
  # The operand that holds a debug record's location.
  LocationOperand(record ir.Value) ir.Value: record.Operand(LocationSlot(record.Op()))

# The operations that may stand in a !DIExpression. After one that `ends`, LLVM checks no more.
operations:
  - {first: DW_OP_deref}
  - {first: DW_OP_constu, operands: 1}
  - {first: DW_OP_consts, operands: 1, releases: 12-}
  - {first: DW_OP_dup, releases: 7-}
  - {first: DW_OP_over, releases: 12-}
  - {first: DW_OP_swap}
  - {first: DW_OP_rot, releases: 22-}
  - {first: DW_OP_xderef}
  - {first: DW_OP_abs, releases: 22-}
  - {first: DW_OP_and, last: DW_OP_div, releases: 7-}
  - {first: DW_OP_minus}
  - {first: DW_OP_mod, releases: 7-}
  - {first: DW_OP_mul, releases: 6-}
  - {first: DW_OP_neg, releases: 22-}
  - {first: DW_OP_not, last: DW_OP_or, releases: 7-}
  - {first: DW_OP_plus}
  - {first: DW_OP_plus_uconst, operands: 1}
  - {first: DW_OP_shl, last: DW_OP_xor, releases: 7-}
  - {first: DW_OP_eq, last: DW_OP_ne, releases: 17-}
  - {first: DW_OP_lit0, releases: 7-}
  - {first: DW_OP_reg0, last: DW_OP_reg31, ends: all, releases: 10-}
  - {first: DW_OP_breg0, last: DW_OP_breg31, operands: 1, ends: all, releases: 10-}
  - {first: DW_OP_regx, operands: 1, releases: 10-}
  - {first: DW_OP_bregx, operands: 2, releases: 10-}
  - {first: DW_OP_deref_size, operands: 1, releases: 9-}
  - {first: DW_OP_push_object_address, releases: 11-}
  - {first: DW_OP_stack_value}
  - {first: DW_OP_entry_value, operands: 1, releases: 9}
  - {first: DW_OP_LLVM_fragment, operands: 2}
  - {first: DW_OP_LLVM_convert, operands: 2, releases: 9-}
  - {first: DW_OP_LLVM_tag_offset, operands: 1, releases: 9-}
  - {first: DW_OP_LLVM_entry_value, operands: 1, ends: 13-, releases: 10-}
  - {first: DW_OP_LLVM_implicit_pointer, releases: 12-}
  - {first: DW_OP_LLVM_arg, operands: 1, releases: 13-}
  - {first: DW_OP_LLVM_extract_bits_sext, last: DW_OP_LLVM_extract_bits_zext, operands: 2, releases: 19-}

nodes:
  - node: DILocation
    prints: line! column scope! inlinedAt
    fields:
      line: u32
      column: u16
      scope: {kind: md, required: all, non-null: all, holds: local-scope}
      inlinedAt: {kind: md, holds: location}
      isImplicitCode: {kind: bool, releases: 8-, before: drop}
      atomGroup: {kind: u64, releases: 21-, before: drop}
      atomRank: {kind: u8, releases: 21-, before: drop}

  - node: DIAssignID
    releases: 16-
    distinct: all

  - node: GenericDINode
    classes: AnyTagged
    fields:
      tag: {kind: Tag, max: 0xffff, required: all}
      header: string
      operands: list

  - node: DISubrange
    classes: AnyTagged
    fields:
      count:
        kind: i64
        before: drop
        if-missing: "-1"
        min: -1
        nodes: 7-
        required: -10
        non-null: all
        holds:
          - {content: variable-count, releases: 7-12}
          - {content: bound, releases: 13-}
      lowerBound:
        kind: i64
        before: drop
        nodes: 11-
        holds: bound
        printed-if: node.LowerBound().Exists() && (m.Has(release.PrintedZeroBounds) || node.LowerBound().Int() != 0)
      upperBound: {kind: i64, nodes: 11-, releases: 11-, holds: bound, before: drop}
      stride: {kind: i64, nodes: 11-, releases: 11-, holds: bound, before: drop}

  - node: DIGenericSubrange
    releases: 12-
    before: DISubrange
    classes: AnyTagged
    fields:
      count: {kind: i64, nodes: all, holds: generic-bound}
      lowerBound: {kind: i64, nodes: all, holds: needed-bound}
      upperBound: {kind: i64, nodes: all, holds: generic-bound}
      stride: {kind: i64, nodes: all, holds: needed-bound}

  - node: DISubrangeType
    releases: 21-
    classes: [AnyTagged, AnyScope, AnyType]
    prints: name scope file line size align flags baseType!
    numbers: file scope name size baseType
    fields:
      name: string
      file: {kind: md, holds: {content: file, releases: 23-}}
      line: u32
      scope: {kind: md, holds: {content: scope, releases: 23-}}
      baseType: {kind: md, holds: type}
      size: {kind: u64, nodes: all, holds: number}
      align: u32
      flags: {kind: DIFlags, flags: true}
      lowerBound: {kind: i64, nodes: all, typed: true, holds: [{content: bound, releases: 21}, {content: member-bound, releases: 22-}]}
      upperBound: {kind: i64, nodes: all, typed: true, holds: [{content: bound, releases: 21}, {content: member-bound, releases: 22-}]}
      stride: {kind: i64, nodes: all, typed: true, holds: bound}
      bias: {kind: i64, nodes: all, typed: true, holds: bound}

  - node: DIEnumerator
    classes: AnyTagged
    prints: name! value! isUnsigned
    fields:
      name: {kind: string, required: all}
      value: {kind: bigint, required: all, narrow: -10}
      isUnsigned: {kind: bool, releases: 7-, before: drop}
    checks:
      - require: "!node.IsUnsigned() || !node.ValueField().HasSign() || node.ValueField().Uint() == 0"
        near: "value:"
        message: an unsigned enumerator cannot be negative
        help: "remove `isUnsigned: true`, or write the value without its sign"
      - releases: 7-10
        require: "!node.IsUnsigned() || !node.ValueField().HasSign()"
        near: "value:"
        message: an unsigned enumerator cannot have a sign
      - releases: -6
        require: node.ValueField().HasSign() || node.ValueField().Int() >= 0
        near: "value:"
        message: this release holds an enumerator in 64 bits with a sign

  - node: DIBasicType
    classes: [AnyTagged, AnyScope, AnyType]
    prints: tag name scope file line
    numbers: file scope
    fields:
      tag: {kind: Tag, max: 0xffff, default: 0x24}
      name: string
      file: {kind: md, releases: 23-, holds: file, before: drop}
      line: {kind: u32, releases: 23-, before: drop}
      scope: {kind: md, releases: 23-, holds: scope, before: drop}
      size: {kind: u64, nodes: 21-, holds: number}
      align: u32
      dataSize: {kind: u32, releases: 22-, before: drop}
      encoding: {kind: Encoding, max: 0xff}
      num_extra_inhabitants: {kind: u32, releases: 20-, before: drop}
      flags: {kind: DIFlags, flags: true, releases: 8-, before: drop}

  - node: DIFixedPointType
    releases: 21-
    classes: [AnyTagged, AnyScope, AnyType]
    prints: tag name scope file line size align encoding flags kind! factor numerator denominator
    numbers: file scope
    fields:
      tag: {kind: Tag, max: 0xffff, default: 0x24}
      name: string
      file: {kind: md, releases: 23-, holds: file, before: drop}
      line: {kind: u32, releases: 23-, before: drop}
      scope: {kind: md, releases: 23-, holds: scope, before: drop}
      size: {kind: u64, nodes: all, holds: number}
      align: u32
      encoding: {kind: Encoding, max: 0xff}
      flags: {kind: DIFlags, flags: true}
      kind: {kind: FixedPointKind, max: 2}
      factor: i64
      numerator: {kind: bigint, printed-if: node.Numerator().Literal() != "0"}
      denominator: {kind: bigint, printed-if: node.Denominator().Literal() != "0"}

  - node: DIStringType
    releases: 12-
    before: DIBasicType
    classes: [AnyTagged, AnyScope, AnyType]
    fields:
      tag: {kind: Tag, max: 0xffff, default: 0x12}
      name: string
      stringLength: md
      stringLengthExpression: md
      stringLocationExpression: {kind: md, releases: 14-, before: drop}
      size: {kind: u64, nodes: 21-}
      align: u32
      encoding: {kind: Encoding, max: 0xff}

  - node: DIDerivedType
    classes: [AnyTagged, AnyScope, AnyType]
    prints: tag name scope file line baseType! size align offset
    numbers: file scope size offset
    fields:
      tag: {kind: Tag, max: 0xffff, required: all, among: DerivedTag}
      name: string
      file: {kind: md, holds: file}
      line: u32
      scope: {kind: md, holds: scope}
      baseType: {kind: md, required: all, holds: type}
      size: {kind: u64, nodes: 21-, holds: bound}
      align: u32
      offset: {kind: u64, nodes: 21-}
      flags: {kind: DIFlags, flags: true}
      extraData: md
      dwarfAddressSpace: {kind: u32, zero-counts: true, default: 0xffffffff}
      annotations: {kind: md, releases: 14-, before: drop}
      ptrAuthKey: {kind: u8, max: 7, releases: 19-}
      ptrAuthIsAddressDiscriminated: {kind: bool, releases: 19-, printed-if: node.IsSigned()}
      ptrAuthExtraDiscriminator: {kind: u16, releases: 19-}
      ptrAuthIsaPointer: {kind: bool, releases: 19-, printed-if: node.IsSigned()}
      ptrAuthAuthenticatesNullValues: {kind: bool, releases: 19-, printed-if: node.IsSigned()}
    methods:
      # Whether the type is that of a pointer with a signature.
      IsSigned() bool: node.PtrAuthKey() != 0 || node.HasPtrAuthIsAddressDiscriminated()

  - node: DICompositeType
    classes: [AnyTagged, AnyScope, AnyType]
    prints: >
      tag name scope file line baseType size align offset num_extra_inhabitants flags elements runtimeLang
      vtableHolder templateParams identifier discriminator dataLocation associated allocated rank annotations specification enumKind? bitStride
    numbers: file scope size offset
    fields:
      tag: {kind: Tag, max: 0xffff, required: all, among: CompositeTag}
      name: string
      file: {kind: md, holds: file}
      line: u32
      scope: {kind: md, holds: scope}
      baseType: {kind: md, holds: type}
      size: {kind: u64, nodes: 21-, holds: bound}
      align: u32
      offset: {kind: u64, nodes: 21-}
      flags: {kind: DIFlags, flags: true}
      elements: {kind: md, holds: [{content: list, releases: -19}, {content: elements, releases: 20-}], after: drop}
      runtimeLang: {kind: Language, max: 0xffff}
      enumKind: {kind: EnumKind, zero-counts: true, max: 1, releases: 21-, before: drop}
      vtableHolder: {kind: md, holds: type}
      templateParams: {kind: md, holds: template-parameters}
      identifier: string
      discriminator: {kind: md, releases: 7-, holds: member, before: drop}
      dataLocation: {kind: md, releases: 11-, before: drop}
      associated: {kind: md, releases: 12-, before: drop}
      allocated: {kind: md, releases: 12-, before: drop}
      rank: {kind: i64, nodes: all, releases: 12-, before: drop}
      annotations: {kind: md, releases: 14-, before: drop}
      num_extra_inhabitants: {kind: u32, releases: 20-, before: drop}
      specification: {kind: md, releases: 20-, before: drop}
      bitStride: {kind: md, releases: 21-}

  - node: DISubroutineType
    classes: [AnyTagged, AnyScope, AnyType]
    fields:
      flags: {kind: DIFlags, flags: true}
      cc: {kind: Convention, max: 0xff}
      types: {kind: md, required: all, holds: signature}

  - node: DIFile
    classes: [AnyTagged, AnyScope]
    prints: filename directory checksumkind checksum? source?
    fields:
      filename: {kind: string, required: all}
      directory: {kind: string, required: all}
      checksumkind: {kind: ChecksumKind, named: true}
      checksum: string
      source: {kind: string, zero-counts: true, releases: 7-, before: drop}
    checks:
      - releases: 7-
        require: node.HasChecksum() == node.HasChecksumkind()
        message: "`checksum` and `checksumkind` come together or not at all"

  - node: DICompileUnit
    classes: [AnyTagged, AnyScope]
    distinct: all
    prints: >
      language? sourceLanguageName? sourceLanguageVersion file producer isOptimized! flags runtimeVersion!
      splitDebugFilename emissionKind!
    fields:
      language: {kind: Language, max: 0xffff, required: -21}
      sourceLanguageName: {kind: LanguageName, releases: 22-}
      sourceLanguageVersion: {kind: u32, releases: 22-, before: drop}
      file: {kind: md, required: all, non-null: all, holds: needed-file}
      producer: string
      isOptimized: bool
      flags: string
      runtimeVersion: u32
      splitDebugFilename: string
      emissionKind: {kind: EmissionKind, max: 3}
      enums: {kind: md, holds: composites}
      retainedTypes: {kind: md, holds: retained-types}
      globals: {kind: md, holds: globals}
      imports: {kind: md, holds: imports}
      macros: {kind: md, holds: macros}
      dwoId: u64
      splitDebugInlining: {kind: bool, default: 1}
      debugInfoForProfiling: bool
      gnuPubnames: {kind: bool, releases: 6-7, before: drop, after: drop}
      nameTableKind: {kind: NameTableKind, max: 3, releases: 8-, before: drop}
      debugBaseAddress: {kind: bool, releases: 8-10, before: drop, after: rangesBaseAddress}
      rangesBaseAddress: {kind: bool, releases: 11-, before: debugBaseAddress}
      sysroot: {kind: string, releases: 11-, before: drop}
      sdk: {kind: string, releases: 11-, before: drop}
      dialect: {kind: Dialect, max: 2, releases: 23-, before: drop}
    checks:
      - releases: 22-
        require: node.HasLanguage() != node.HasSourceLanguageName()
        message: a compile unit has exactly one of `language` and `sourceLanguageName`
      - require: node.HasSourceLanguageName() || !node.HasSourceLanguageVersion()
        near: "sourceLanguageVersion:"
        message: "`sourceLanguageVersion` needs `sourceLanguageName`"
      - require: m.Has(node.EmissionKind().Releases())
        near: "emissionKind:"
        message: '{diag.Lacks(m.Release, "emission kind " + node.EmissionKind().String(), node.EmissionKind().Releases())}'
      - releases: 8-
        require: "!node.HasNameTableKind() || m.Has(node.NameTableKind().Releases())"
        near: "nameTableKind:"
        message: '{diag.Lacks(m.Release, "name table kind " + node.NameTableKind().String(), node.NameTableKind().Releases())}'
      - require: "!node.HasDialect() || node.Dialect() != 0"
        near: "dialect:"
        message: 0 is not a dialect
        help: leave the field out

  - node: DISubprogram
    classes: [AnyTagged, AnyScope, AnyLocalScope]
    prints: >
      name linkageName scope! file line type isLocal isDefinition scopeLine containingType virtuality virtualIndex
      thisAdjustment flags spFlags! isOptimized
    numbers: file scope type unit declaration variables retainedNodes containingType templateParams
    fields:
      scope: {kind: md, holds: scope}
      name: string
      linkageName: string
      file: {kind: md, holds: file}
      line: u32
      type:
        kind: md
        required: 23-
        non-null: 23-
        if-missing: empty
        holds:
          - {content: subroutine-type, releases: -22}
          - {content: needed-subroutine-type, releases: 23-}
      isLocal: {kind: bool, printed-if: "!m.Has(DISPFlagDefinition.Releases())"}
      isDefinition: {kind: bool, default: 1, printed-if: "!m.Has(DISPFlagDefinition.Releases())"}
      scopeLine: u32
      containingType: {kind: md, holds: type}
      virtuality: {kind: Virtuality, max: 2, printed-if: "node.Virtuality() != 0 && !m.Has(DISPFlagDefinition.Releases())"}
      virtualIndex: {kind: u32, printed-if: node.VirtualIndex() != 0 || node.AllFlags()&(DISPFlagVirtual|DISPFlagPureVirtual) != 0}
      thisAdjustment: i32
      flags: {kind: DIFlags, flags: true}
      spFlags: {kind: DISPFlags, zero-counts: true, flags: true, releases: 8-, printed-as: node.AllFlags()}
      isOptimized: {kind: bool, printed-if: "!m.Has(DISPFlagDefinition.Releases())"}
      unit: {kind: md, holds: unit}
      templateParams: {kind: md, holds: template-parameters}
      declaration: {kind: md, holds: subprogram}
      variables: {kind: md, releases: -6, holds: variables, after: retainedNodes}
      retainedNodes:
        kind: md
        before: variables
        releases: 7-
        holds:
          - {content: variables-and-labels, releases: 7-16}
          - {content: locals, releases: 17-22}
          - {content: locals-and-types, releases: 23-}
      thrownTypes: {kind: md, holds: types}
      annotations: {kind: md, releases: 14-, before: drop}
      targetFuncName: {kind: string, releases: 15-, before: drop}
      keyInstructions: {kind: bool, releases: 21-, before: drop}
    methods:
      # The flags, or else what the older fields say.
      AllFlags() enum.DISPFlags: >
        func() enum.DISPFlags { if node.HasSpFlags() { return node.SpFlags() }; return enum.DISPFlags(node.Virtuality()) |
        flagIf(node.IsLocal(), DISPFlagLocalToUnit) | flagIf(node.IsDefinition(), DISPFlagDefinition) | flagIf(node.IsOptimized(), DISPFlagOptimized) }()
      Defines() bool: node.SpFlags()&DISPFlagDefinition != 0 || !node.HasSpFlags() && node.IsDefinition()
    checks:
      - rule: metadata-distinct
        require: node.IsDistinct() || !node.Defines()
        message: a !DISubprogram that is a definition must be distinct
        help: write `distinct !DISubprogram`

  - node: DILexicalBlock
    classes: [AnyTagged, AnyScope, AnyLocalScope]
    numbers: file scope
    fields:
      scope: {kind: md, required: all, non-null: all, holds: local-scope}
      file: md
      line: u32
      column: u16

  - node: DILexicalBlockFile
    classes: [AnyTagged, AnyScope, AnyLocalScope]
    numbers: file scope
    fields:
      scope: {kind: md, required: all, non-null: all, holds: local-scope}
      file: md
      discriminator: {kind: u32, required: all}

  - node: DICommonBlock
    releases: 9-
    before: DINamespace
    classes: [AnyTagged, AnyScope]
    prints: scope declaration!
    fields:
      scope: {kind: md, required: all, holds: scope}
      declaration: {kind: md, holds: global}
      name: string
      file: md
      line: u32

  - node: DINamespace
    classes: [AnyTagged, AnyScope]
    prints: name scope exportSymbols
    fields:
      scope: {kind: md, required: all, holds: scope}
      name: string
      exportSymbols: bool

  - node: DIMacro
    classes: AnyMacro
    fields:
      type: {kind: Macinfo, max: 0xff, required: all}
      line: u32
      name: {kind: string, required: all, holds: name}
      value: string

  - node: DIMacroFile
    classes: AnyMacro
    fields:
      type: {kind: Macinfo, max: 0xff, default: 3}
      line: u32
      file: {kind: md, required: all, holds: file}
      nodes: {kind: md, holds: macros}

  - node: DIModule
    classes: [AnyTagged, AnyScope]
    numbers: file scope
    fields:
      scope: {kind: md, required: all}
      name: {kind: string, required: all, holds: name}
      configMacros: string
      includePath: string
      isysroot: {kind: string, releases: -9, after: sysroot}
      sysroot: {kind: string, releases: 10, before: isysroot, after: drop}
      apinotes: {kind: string, releases: 11-, before: drop}
      file: {kind: md, releases: 11-, before: drop}
      line: {kind: u32, releases: 11-, before: drop}
      isDecl: {kind: bool, releases: 12-, before: drop}

  - node: DITemplateTypeParameter
    classes: [AnyTagged, AnyTemplateParameter]
    fields:
      name: string
      type: {kind: md, required: all, holds: type}
      defaulted: {kind: bool, releases: 11-, before: drop}

  - node: DITemplateValueParameter
    classes: [AnyTagged, AnyTemplateParameter]
    fields:
      tag: {kind: Tag, max: 0xffff, default: 0x30}
      name: string
      type: {kind: md, holds: type}
      defaulted: {kind: bool, releases: 11-, before: drop}
      value: {kind: md, required: all}

  - node: DIGlobalVariable
    classes: [AnyTagged, AnyVariable]
    prints: name linkageName scope! file line type isLocal! isDefinition! declaration templateParams
    numbers: scope file type declaration templateParams
    fields:
      name: {kind: string, required: -14, non-null: all, holds: {content: name, releases: -8}, if-missing: .unnamed}
      scope: {kind: md, holds: scope}
      linkageName: string
      file: {kind: md, holds: file}
      line: u32
      type: {kind: md, holds: type}
      isLocal: bool
      isDefinition: {kind: bool, default: 1}
      templateParams: {kind: md, releases: 8-, before: drop}
      declaration: {kind: md, holds: member}
      align: u32
      annotations: {kind: md, releases: 14-, before: drop}

  - node: DILocalVariable
    classes: [AnyTagged, AnyVariable]
    prints: name arg scope
    fields:
      scope: {kind: md, required: all, non-null: all, holds: local-scope}
      name: string
      arg: u16
      file: {kind: md, holds: file}
      line: u32
      type: {kind: md, holds: [{content: type, releases: -7}, {content: data-type, releases: 8-}]}
      flags: {kind: DIFlags, flags: true}
      align: u32
      annotations: {kind: md, releases: 14-, before: drop}

  - node: DILabel
    releases: 7-
    classes: AnyTagged
    prints: scope name file line column isArtificial coroSuspendIdx?
    fields:
      scope: {kind: md, required: all, non-null: all, holds: local-scope}
      name: {kind: string, required: all}
      file: {kind: md, required: all, holds: file}
      line: {kind: u32, required: all}
      column: {kind: u16, releases: 21-, before: drop}
      isArtificial: {kind: bool, releases: 21-, before: drop}
      coroSuspendIdx: {kind: u64, zero-counts: true, releases: 21-, before: drop}

  - node: DIGlobalVariableExpression
    fields:
      var: {kind: md, required: all, holds: variable}
      expr: {kind: md, required: 6-}

  - node: DIObjCProperty
    classes: AnyTagged
    fields:
      name: string
      file: {kind: md, holds: file}
      line: u32
      setter: string
      getter: string
      attributes: u32
      type: {kind: md, holds: type}

  - node: DIImportedEntity
    classes: AnyTagged
    prints: tag name scope! entity file line
    fields:
      tag: {kind: Tag, max: 0xffff, required: all}
      scope: {kind: md, required: all, holds: scope}
      entity: {kind: md, holds: entity}
      file: md
      line: u32
      name: string
      elements: {kind: md, releases: 14-, before: drop}
