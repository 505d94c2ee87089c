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

nodes:
  - node: DILocation
    fields:
      line: u32
      column: u16
      scope: {kind: md, required: all, non-null: all}
      inlinedAt: md
      isImplicitCode: {kind: bool, releases: 8-}
      atomGroup: {kind: u64, releases: 21-}
      atomRank: {kind: u8, releases: 21-}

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
      count: {kind: i64, min: -1, nodes: 7-, required: -10, non-null: all}
      lowerBound: {kind: i64, nodes: 11-}
      upperBound: {kind: i64, nodes: 11-, releases: 11-}
      stride: {kind: i64, nodes: 11-, releases: 11-}

  - node: DIGenericSubrange
    releases: 12-
    classes: AnyTagged
    fields:
      count: {kind: i64, nodes: all}
      lowerBound: {kind: i64, nodes: all}
      upperBound: {kind: i64, nodes: all}
      stride: {kind: i64, nodes: all}

  - node: DISubrangeType
    releases: 21-
    classes: [AnyTagged, AnyScope, AnyType]
    fields:
      name: string
      file: md
      line: u32
      scope: md
      baseType: md
      size: {kind: u64, nodes: all}
      align: u32
      flags: {kind: DIFlags, flags: true}
      lowerBound: {kind: i64, nodes: all}
      upperBound: {kind: i64, nodes: all}
      stride: {kind: i64, nodes: all}
      bias: {kind: i64, nodes: all}

  - node: DIEnumerator
    classes: AnyTagged
    fields:
      name: {kind: string, required: all}
      value: {kind: bigint, required: all, narrow: -10}
      isUnsigned: {kind: bool, releases: 7-}
    checks:
      - require: "!node.IsUnsigned() || !node.ValueField().HasSign() || node.ValueField().Uint() == 0"
        near: "value:"
        message: an unsigned enumerator cannot be negative
        help: "remove `isUnsigned: true`, or write the value without its sign"
      - releases: -6
        require: node.ValueField().HasSign() || node.ValueField().Int() >= 0
        near: "value:"
        message: this release holds an enumerator in 64 bits with a sign

  - node: DIBasicType
    classes: [AnyTagged, AnyScope, AnyType]
    fields:
      tag: {kind: Tag, max: 0xffff, default: 0x24}
      name: string
      file: {kind: md, releases: 23-}
      line: {kind: u32, releases: 23-}
      scope: {kind: md, releases: 23-}
      size: {kind: u64, nodes: 21-}
      align: u32
      dataSize: {kind: u32, releases: 22-}
      encoding: {kind: Encoding, max: 0xff}
      num_extra_inhabitants: {kind: u32, releases: 20-}
      flags: {kind: DIFlags, flags: true, releases: 8-}

  - node: DIFixedPointType
    releases: 21-
    classes: [AnyTagged, AnyScope, AnyType]
    fields:
      tag: {kind: Tag, max: 0xffff, default: 0x24}
      name: string
      file: {kind: md, releases: 23-}
      line: {kind: u32, releases: 23-}
      scope: {kind: md, releases: 23-}
      size: {kind: u64, nodes: all}
      align: u32
      encoding: {kind: Encoding, max: 0xff}
      flags: {kind: DIFlags, flags: true}
      kind: {kind: FixedPointKind, max: 2}
      factor: i64
      numerator: bigint
      denominator: bigint

  - node: DIStringType
    releases: 12-
    classes: [AnyTagged, AnyScope, AnyType]
    fields:
      tag: {kind: Tag, max: 0xffff, default: 0x12}
      name: string
      stringLength: md
      stringLengthExpression: md
      stringLocationExpression: {kind: md, releases: 14-}
      size: {kind: u64, nodes: 21-}
      align: u32
      encoding: {kind: Encoding, max: 0xff}

  - node: DIDerivedType
    classes: [AnyTagged, AnyScope, AnyType]
    fields:
      tag: {kind: Tag, max: 0xffff, required: all}
      name: string
      file: md
      line: u32
      scope: md
      baseType: {kind: md, required: all}
      size: {kind: u64, nodes: 21-}
      align: u32
      offset: {kind: u64, nodes: 21-}
      flags: {kind: DIFlags, flags: true}
      extraData: md
      dwarfAddressSpace: {kind: u32, default: 0xffffffff}
      annotations: {kind: md, releases: 14-}
      ptrAuthKey: {kind: u8, max: 7, releases: 19-}
      ptrAuthIsAddressDiscriminated: {kind: bool, releases: 19-}
      ptrAuthExtraDiscriminator: {kind: u16, releases: 19-}
      ptrAuthIsaPointer: {kind: bool, releases: 19-}
      ptrAuthAuthenticatesNullValues: {kind: bool, releases: 19-}

  - node: DICompositeType
    classes: [AnyTagged, AnyScope, AnyType]
    fields:
      tag: {kind: Tag, max: 0xffff, required: all}
      name: string
      file: md
      line: u32
      scope: md
      baseType: md
      size: {kind: u64, nodes: 21-}
      align: u32
      offset: {kind: u64, nodes: 21-}
      flags: {kind: DIFlags, flags: true}
      elements: md
      runtimeLang: {kind: Language, max: 0xffff}
      enumKind: {kind: EnumKind, max: 1, releases: 21-}
      vtableHolder: md
      templateParams: md
      identifier: string
      discriminator: {kind: md, releases: 7-}
      dataLocation: {kind: md, releases: 11-}
      associated: {kind: md, releases: 12-}
      allocated: {kind: md, releases: 12-}
      rank: {kind: i64, nodes: all, releases: 12-}
      annotations: {kind: md, releases: 14-}
      num_extra_inhabitants: {kind: u32, releases: 20-}
      specification: {kind: md, releases: 20-}
      bitStride: {kind: md, releases: 21-}

  - node: DISubroutineType
    classes: [AnyTagged, AnyScope, AnyType]
    fields:
      flags: {kind: DIFlags, flags: true}
      cc: {kind: Convention, max: 0xff}
      types: {kind: md, required: all}

  - node: DIFile
    classes: [AnyTagged, AnyScope]
    fields:
      filename: {kind: string, required: all}
      directory: {kind: string, required: all}
      checksumkind: {kind: ChecksumKind, named: true}
      checksum: string
      source: {kind: string, releases: 7-}
    checks:
      - releases: 7-
        require: node.HasChecksum() == node.HasChecksumkind()
        message: "`checksum` and `checksumkind` come together or not at all"

  - node: DICompileUnit
    classes: [AnyTagged, AnyScope]
    distinct: all
    fields:
      language: {kind: Language, max: 0xffff, required: -21}
      sourceLanguageName: {kind: LanguageName, releases: 22-}
      sourceLanguageVersion: {kind: u32, releases: 22-}
      file: {kind: md, required: all, non-null: all}
      producer: string
      isOptimized: bool
      flags: string
      runtimeVersion: u32
      splitDebugFilename: string
      emissionKind: {kind: EmissionKind, max: 3}
      enums: md
      retainedTypes: md
      globals: md
      imports: md
      macros: md
      dwoId: u64
      splitDebugInlining: {kind: bool, default: 1}
      debugInfoForProfiling: bool
      gnuPubnames: {kind: bool, releases: 6-7}
      nameTableKind: {kind: NameTableKind, max: 3, releases: 8-}
      debugBaseAddress: {kind: bool, releases: 8-10}
      rangesBaseAddress: {kind: bool, releases: 11-}
      sysroot: {kind: string, releases: 11-}
      sdk: {kind: string, releases: 11-}
      dialect: {kind: Dialect, max: 2, releases: 23-}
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
      - require: "!node.HasNameTableKind() || m.Has(node.NameTableKind().Releases())"
        near: "nameTableKind:"
        message: '{diag.Lacks(m.Release, "name table kind " + node.NameTableKind().String(), node.NameTableKind().Releases())}'
      - require: "!node.HasDialect() || node.Dialect() != 0"
        near: "dialect:"
        message: 0 is not a dialect
        help: leave the field out

  - node: DISubprogram
    classes: [AnyTagged, AnyScope, AnyLocalScope]
    fields:
      scope: md
      name: string
      linkageName: string
      file: md
      line: u32
      type: {kind: md, required: 23-, non-null: 23-}
      isLocal: bool
      isDefinition: {kind: bool, default: 1}
      scopeLine: u32
      containingType: md
      virtuality: {kind: Virtuality, max: 2}
      virtualIndex: u32
      thisAdjustment: i32
      flags: {kind: DIFlags, flags: true}
      spFlags: {kind: DISPFlags, flags: true, releases: 8-}
      isOptimized: bool
      unit: md
      templateParams: md
      declaration: md
      variables: {kind: md, releases: -6}
      retainedNodes: {kind: md, releases: 7-}
      thrownTypes: md
      annotations: {kind: md, releases: 14-}
      targetFuncName: {kind: string, releases: 15-}
      keyInstructions: {kind: bool, releases: 21-}
    methods:
      Defines() bool: node.SpFlags()&DISPFlagDefinition != 0 || !node.HasSpFlags() && node.IsDefinition()
    checks:
      - rule: metadata-distinct
        require: node.IsDistinct() || !node.Defines()
        message: a !DISubprogram that is a definition must be distinct
        help: write `distinct !DISubprogram`

  - node: DILexicalBlock
    classes: [AnyTagged, AnyScope, AnyLocalScope]
    fields:
      scope: {kind: md, required: all, non-null: all}
      file: md
      line: u32
      column: u16

  - node: DILexicalBlockFile
    classes: [AnyTagged, AnyScope, AnyLocalScope]
    fields:
      scope: {kind: md, required: all, non-null: all}
      file: md
      discriminator: {kind: u32, required: all}

  - node: DICommonBlock
    releases: 9-
    classes: [AnyTagged, AnyScope]
    fields:
      scope: {kind: md, required: all}
      declaration: md
      name: string
      file: md
      line: u32

  - node: DINamespace
    classes: [AnyTagged, AnyScope]
    fields:
      scope: {kind: md, required: all}
      name: string
      exportSymbols: bool

  - node: DIMacro
    classes: AnyMacro
    fields:
      type: {kind: Macinfo, max: 0xff, required: all}
      line: u32
      name: {kind: string, required: all}
      value: string

  - node: DIMacroFile
    classes: AnyMacro
    fields:
      type: {kind: Macinfo, max: 0xff, default: 3}
      line: u32
      file: {kind: md, required: all}
      nodes: md

  - node: DIModule
    classes: [AnyTagged, AnyScope]
    fields:
      scope: {kind: md, required: all}
      name: {kind: string, required: all}
      configMacros: string
      includePath: string
      isysroot: {kind: string, releases: -9}
      sysroot: {kind: string, releases: 10}
      apinotes: {kind: string, releases: 11-}
      file: {kind: md, releases: 11-}
      line: {kind: u32, releases: 11-}
      isDecl: {kind: bool, releases: 12-}

  - node: DITemplateTypeParameter
    classes: [AnyTagged, AnyTemplateParameter]
    fields:
      name: string
      type: {kind: md, required: all}
      defaulted: {kind: bool, releases: 11-}

  - node: DITemplateValueParameter
    classes: [AnyTagged, AnyTemplateParameter]
    fields:
      tag: {kind: Tag, max: 0xffff, default: 0x30}
      name: string
      type: md
      defaulted: {kind: bool, releases: 11-}
      value: {kind: md, required: all}

  - node: DIGlobalVariable
    classes: [AnyTagged, AnyVariable]
    fields:
      name: {kind: string, required: -14, non-null: all}
      scope: md
      linkageName: string
      file: md
      line: u32
      type: md
      isLocal: bool
      isDefinition: {kind: bool, default: 1}
      templateParams: {kind: md, releases: 8-}
      declaration: md
      align: u32
      annotations: {kind: md, releases: 14-}

  - node: DILocalVariable
    classes: [AnyTagged, AnyVariable]
    fields:
      scope: {kind: md, required: all, non-null: all}
      name: string
      arg: u16
      file: md
      line: u32
      type: md
      flags: {kind: DIFlags, flags: true}
      align: u32
      annotations: {kind: md, releases: 14-}

  - node: DILabel
    releases: 7-
    classes: AnyTagged
    fields:
      scope: {kind: md, required: all, non-null: all}
      name: {kind: string, required: all}
      file: {kind: md, required: all}
      line: {kind: u32, required: all}
      column: {kind: u16, releases: 21-}
      isArtificial: {kind: bool, releases: 21-}
      coroSuspendIdx: {kind: u64, releases: 21-}

  - node: DIGlobalVariableExpression
    fields:
      var: {kind: md, required: all}
      expr: {kind: md, required: 6-}

  - node: DIObjCProperty
    classes: AnyTagged
    fields:
      name: string
      file: md
      line: u32
      setter: string
      getter: string
      attributes: u32
      type: md

  - node: DIImportedEntity
    classes: AnyTagged
    fields:
      tag: {kind: Tag, max: 0xffff, required: all}
      scope: {kind: md, required: all}
      entity: md
      file: md
      line: u32
      name: string
      elements: {kind: md, releases: 14-}
