# What each node of debug info must hold. metadata.yaml gives the kinds that each field takes.
helpers:
  declaresSubprogram(md ir.Metadata) bool: "!view.AsDISubprogram(md).Defines()"
  isSetBase(md ir.Metadata) bool: >
    view.AsDICompositeType(md).Tag() == DW_TAG_enumeration_type ||
    encodingIn(view.AsDIBasicType(md).Encoding(), DW_ATE_unsigned, DW_ATE_signed, DW_ATE_unsigned_char, DW_ATE_signed_char, DW_ATE_boolean)
  encodingIn(value enum.Encoding, choices ...enum.Encoding) bool: slices.Contains(choices, value)
  tagIn(tag enum.Tag, choices ...enum.Tag) bool: slices.Contains(choices, tag)
  hasAllFlags(flags, all enum.DIFlags) bool: flags&all == all
  ownScope(md ir.Metadata) ir.Metadata: view.ScopeOf(Pick(md.Is(DIGlobalVariableExpression), view.AsDIGlobalVariableExpression(md).Var(), md))
  checksumDigits(kind enum.ChecksumKind) int:
    lookup: kind
    cases: {CSK_MD5: 32, CSK_SHA1: 40}
    result: 64
  # The first field that a type has of those that only an array may.
  arrayOnlyField(node view.DICompositeType) string:
    cases:
      node.DataLocation().Exists(): '"dataLocation"'
      node.Associated().Exists(): '"associated"'
      node.Allocated().Exists(): '"allocated"'
      node.Rank().Exists(): '"rank"'
    result: '""'

rules:
  - id: debug-field
    summary: Each field of a debug info node holds the kind of metadata that it is for.
    severity: debug-info
    variants:
      - on: field
        require: field.Is(kinds)
        near: "{name}:"
        message: "`{name}` of {node} must be {what}, not {field}"
        notes: {if: field.Is(AnyNode), at: field, text: that node is defined here}
        example: |
          !llvm.dbg.cu = !{!.program}
          !.type = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: {{!.file => !.int}})
      - on: item
        require: item.Is(kinds)
        at: field
        message: the list `{name}` holds {what}, not {item}
        notes: {at: node, text: the list belongs to this node}
        example: |
          !llvm.dbg.cu = !{!.program}
          !.type = !DISubroutineType(types: !{null, {{!.file => !.int}}})

  - id: debug-tag
    summary: The DWARF tag of a node suits its kind.
    severity: debug-info
    near: "tag:"
    message: "{node} cannot have the tag {node.Tag()}"
    variants:
      - on: GenericDINode
        require: node.Tag() != 0
        example: '!.variable = !DILocalVariable(scope: !.local, type: !DICompositeType(tag: DW_TAG_structure_type, elements: !{!GenericDINode(tag: {{0 => 3}})}))'
      - on: DIBasicType
        require: tagIn(node.Tag(), DW_TAG_base_type, DW_TAG_unspecified_type) || node.Tag() == DW_TAG_string_type && m.Has(DIStringType.Releases())
        example: |
          !llvm.dbg.cu = !{!.program}
          !.type = !DIBasicType(tag: {{DW_TAG_pointer_type => DW_TAG_base_type}}, name: "int")
      - on: DIFixedPointType
        releases: 21-
        require: node.Tag() == DW_TAG_base_type
        example: |
          !llvm.dbg.cu = !{!.program}
          !.type = !DIFixedPointType(tag: {{DW_TAG_typedef => DW_TAG_base_type}}, encoding: DW_ATE_signed_fixed)
      - on: DIStringType
        releases: 12-
        require: node.Tag() == DW_TAG_string_type
        example: |
          !llvm.dbg.cu = !{!.program}
          !.type = !DIStringType(tag: {{DW_TAG_base_type => DW_TAG_string_type}})
      - on: DIDerivedType
        require: m.Has(enum.DerivedTag(node.Tag()).Releases()) && (node.Tag() != DW_TAG_variable || node.Flags()&DIFlagStaticMember != 0)
        help: '{Pick(m.Has(enum.CompositeTag(node.Tag()).Releases()), "write !DICompositeType", "")}'
        example: |
          !llvm.dbg.cu = !{!.program}
          !.type = !DIDerivedType(tag: {{DW_TAG_structure_type => DW_TAG_typedef}}, baseType: !.int)
      - on: DICompositeType
        require: m.Has(enum.CompositeTag(node.Tag()).Releases())
        help: '{Pick(m.Has(enum.DerivedTag(node.Tag()).Releases()), "write !DIDerivedType", "")}'
        example: |
          !llvm.dbg.cu = !{!.program}
          !.type = !DICompositeType(tag: {{DW_TAG_pointer_type => DW_TAG_structure_type}})
      - on: DITemplateValueParameter
        require: tagIn(node.Tag(), DW_TAG_template_value_parameter, DW_TAG_GNU_template_template_param, DW_TAG_GNU_template_parameter_pack)
        example: |
          !.subprogram = distinct !DISubprogram(type: !.signature, unit: !.home, templateParams: !{!0})
          !0 = !DITemplateValueParameter({{tag: DW_TAG_member, =>}} value: i32 1)
      - on: DIImportedEntity
        require: tagIn(node.Tag(), DW_TAG_imported_module, DW_TAG_imported_declaration)
        example: |
          !llvm.dbg.cu = !{!0}
          !llvm.module.flags = !{!.version}
          !0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !.file, imports: !{!1})
          !1 = !DIImportedEntity(tag: {{DW_TAG_module => DW_TAG_imported_module}}, scope: !0)

  - id: debug-flags
    summary: The flags of a debug info node agree with each other and with the node.
    severity: debug-info
    near: "flags:"
    variants:
      - on: [DICompositeType, DISubroutineType, DISubprogram]
        require: "!hasAllFlags(node.Flags(), DIFlagLValueReference|DIFlagRValueReference)"
        message: "{node} cannot have both DIFlagLValueReference and DIFlagRValueReference"
        example: |
          !llvm.dbg.cu = !{!.program}
          !.type = !DISubroutineType(flags: DIFlagLValueReference{{ | DIFlagRValueReference =>}}, types: !{null})
      - on: [DICompositeType, DISubroutineType, DISubprogram]
        releases: 7-
        require: "!hasAllFlags(node.Flags(), DIFlagTypePassByValue|DIFlagTypePassByReference)"
        message: "{node} cannot be passed both by value and by reference"
        example: |
          !llvm.dbg.cu = !{!.program}
          !.type = !DICompositeType(tag: DW_TAG_structure_type, flags: DIFlagTypePassByValue{{ | DIFlagTypePassByReference =>}})
      - on: DIBasicType
        releases: 8-11
        require: "!hasAllFlags(node.Flags(), DIFlagBigEndian|DIFlagLittleEndian)"
        message: a type cannot be both big-endian and little-endian
        example: |
          !llvm.dbg.cu = !{!.program}
          !.type = !DIBasicType(name: "int", flags: DIFlagBigEndian{{ | DIFlagLittleEndian =>}})
      - on: DICompositeType
        releases: 10-
        require: node.Flags()&DIFlagReservedBit4 == 0
        message: bit 4 of the flags, which once marked a struct of a block's variables, is reserved
        example: |
          !llvm.dbg.cu = !{!.program}
          !.type = !DICompositeType(tag: DW_TAG_structure_type, flags: {{DIFlagReservedBit4 => DIFlagFwdDecl}})
      - on: DISubprogram
        releases: 8-
        require: node.Flags()&DIFlagAllCallsDescribed == 0 || node.Defines()
        message: only a definition can have DIFlagAllCallsDescribed
        example: |
          !llvm.dbg.cu = !{!.program}
          !.type = !DISubprogram(type: !.signature, isDefinition: false{{, flags: DIFlagAllCallsDescribed =>}})

  - id: debug-line
    summary: A line comes with a file, and a column with a line.
    severity: debug-info
    require: node.Line() == 0 || node.File().Exists()
    near: "line:"
    message: "{node} has a line but no file"
    help: add `file`, or remove `line`
    variants:
      - on: DISubprogram
        example: "!.subprogram = distinct !DISubprogram({{ => file: !.file, }}line: 3, type: !.signature, unit: !.home)"
      - on: [DIBasicType, DIFixedPointType, DISubrangeType, DIDerivedType, DICompositeType]
        releases: 23-
        example: |
          !llvm.dbg.cu = !{!.program}
          !.type = !DICompositeType(tag: DW_TAG_structure_type, {{ => file: !.file, }}line: 3)
      - on: DILexicalBlock
        require: node.Column() == 0 || node.Line() != 0
        near: "column:"
        message: a lexical block has a column but no line
        help: add `line`, or remove `column`
        example: "!.place = !DILocation(scope: !DILexicalBlock(scope: !.local, {{ => line: 3, }}column: 7))"

  - id: debug-file
    summary: A compile unit's file has a name, and a checksum has the digits of its kind.
    severity: debug-info
    on: DIFile
    near: "checksum:"
    variants:
      - on: DICompileUnit
        require: "!node.File().Is(DIFile) || view.AsDIFile(node.File()).Filename().Text() != \"\""
        at: node.File()
        near: "filename:"
        message: the file of a compile unit needs a name
        example: |
          !.subprogram = distinct !DISubprogram(type: !.signature, unit: !.home)
          !.file = !DIFile(filename: "{{ => a.c}}", directory: "/")
      - on: DICompositeType
        releases: -11
        with: if tagIn(node.Tag(), DW_TAG_class_type, DW_TAG_union_type)
        require: view.AsDIFile(node.File()).Filename().Text() != ""
        near: "file:"
        message: a class or a union needs a file with a name
        example: |
          !llvm.dbg.cu = !{!.program}
          !.type = !DICompositeType(tag: DW_TAG_union_type{{ => , file: !.file}})
      - releases: -6
        require: node.Checksumkind() == CSK_MD5 || node.Checksumkind() == CSK_SHA1 || !node.Checksum().Exists()
        message: a checksum needs the `checksumkind` CSK_MD5 or CSK_SHA1
        example: |
          !.subprogram = distinct !DISubprogram(type: !.signature, unit: !.home)
          !.file = !DIFile(filename: "a.c", directory: "/", {{ => checksumkind: CSK_MD5, }}checksum: "00")
      - releases: 7-
        with: [if node.Checksumkind() != CSK_None, digits = node.Checksum().Text()]
        require: >
          m.Has(node.Checksumkind().Releases()) && len(digits) == checksumDigits(node.Checksumkind()) &&
          strings.Trim(digits, "0123456789abcdefABCDEF") == ""
        message: a {node.Checksumkind()} checksum is {checksumDigits(node.Checksumkind())} hexadecimal digits
        example: |
          !.subprogram = distinct !DISubprogram(type: !.signature, unit: !.home)
          !.file = !DIFile(filename: "a.c", directory: "/", checksumkind: CSK_MD5, checksum: "0123456789abcdef{{ => 0123456789abcdef}}")

  - id: debug-embedded-source
    summary: Either all files of a compile unit embed their source, or none does.
    severity: debug-info
    on: DISubprogram
    with:
      - file = view.AsDIFile(node.File())
      - main = view.AsDIFile(view.AsDICompileUnit(node.Unit()).File())
      - if node.Defines() && file.Exists() && main.Exists()
    near: "file:"
    message: of this file and that of the compile unit, only one has a `source`
    notes: {at: main, text: the compile unit's file}
    example: |
      !.subprogram = distinct !DISubprogram(file: !0, type: !.signature, unit: !.home)
      !0 = !DIFile(filename: "b.h", directory: "/"{{, source: "int x;" =>}})
    variants:
      - {releases: 8-15, require: file.HasSource() == main.HasSource()}
      - {releases: 16-17, require: file.Source().Exists() == main.Source().Exists()}

  - id: debug-subrange
    summary: A subrange has a count or an upper bound, but not both.
    severity: debug-info
    on: [DISubrange, DIGenericSubrange]
    variants:
      - releases: 11-
        require: "!node.Count().Exists() || !node.UpperBound().Exists()"
        near: "upperBound:"
        message: a subrange cannot have both `count` and `upperBound`
        example: |
          !llvm.dbg.cu = !{!.program}
          !.type = !DICompositeType(tag: DW_TAG_array_type, baseType: !.int, elements: !{!DISubrange(count: 4{{, upperBound: 3 =>}})})
      - releases: 11
        require: node.Count().Exists() || node.UpperBound().Exists()
        message: a subrange needs `count` or `upperBound`
        example: |
          !llvm.dbg.cu = !{!.program}
          !.type = !DICompositeType(tag: DW_TAG_array_type, baseType: !.int, elements: !{!DISubrange({{ => count: 4}})})
      - releases: 12-18
        with: if !node.Count().Exists() && !node.UpperBound().Exists()
        require: >
          node.Is(DISubrange) && (analysis.HasLanguage(m, DW_LANG_Fortran77, DW_LANG_Fortran90, DW_LANG_Fortran95, DW_LANG_Fortran03, DW_LANG_Fortran08) ||
          m.Has(DW_LANG_Fortran18.Releases()) && analysis.HasLanguage(m, DW_LANG_Fortran18))
        message: a subrange needs `count` or `upperBound`
        example: |
          !llvm.dbg.cu = !{!.program}
          !.type = !DICompositeType(tag: DW_TAG_array_type, baseType: !.int, elements: !{!DISubrange({{ => count: 4}})})
      - on: DISubrange
        releases: 7-
        require: node.Count().Int() >= -1
        near: "count:"
        message: the count of a subrange is at least -1, not {node.Count().Int()}
        example: |
          !llvm.dbg.cu = !{!.program}
          !.type = !DICompositeType(tag: DW_TAG_array_type, baseType: !.int, elements: !{!DISubrange(count: i64 {{-2 => 2}})})

  - id: debug-fixed-point
    summary: A fixed-point type has a fixed-point encoding, and either a factor or a ratio.
    severity: debug-info
    releases: 21-
    on: DIFixedPointType
    variants:
      - require: encodingIn(node.Encoding(), DW_ATE_signed_fixed, DW_ATE_unsigned_fixed)
        near: "encoding:"
        message: a fixed-point type is encoded as DW_ATE_signed_fixed or DW_ATE_unsigned_fixed
        example: |
          !llvm.dbg.cu = !{!.program}
          !.type = !DIFixedPointType(encoding: {{DW_ATE_signed => DW_ATE_signed_fixed}})
      - require: >
          node.KindField() == FixedPointRational && uint32(node.Factor()) == 0 ||
          node.KindField() < FixedPointRational && node.Numerator().Literal() == "0" && node.Denominator().Literal() == "0"
        near: "kind:"
        message: a {node.KindField()} fixed-point type has no {Pick(node.KindField() == FixedPointRational, "`factor`", "`numerator` or `denominator`")}
        example: |
          !llvm.dbg.cu = !{!.program}
          !.type = !DIFixedPointType(encoding: DW_ATE_signed_fixed, kind: {{Rational => Binary}}, factor: -4)

  - id: debug-derived-type
    summary: The base type, extra data and address space of a derived type suit its tag.
    severity: debug-info
    on: DIDerivedType
    near: "extraData:"
    variants:
      - require: node.Tag() != DW_TAG_ptr_to_member_type || node.ExtraData().Is(AnyType|MDNull)
        message: "`extraData` of a pointer to a member must be the type of the class, not {node.ExtraData()}"
        example: |
          !llvm.dbg.cu = !{!.program}
          !.type = !DIDerivedType(tag: DW_TAG_ptr_to_member_type, baseType: !.int, extraData: {{!.file => !.int}})
      - releases: 22-
        require: node.Tag() != DW_TAG_template_alias || node.ExtraData().Is(MDTuple|MDNull)
        message: "`extraData` of a template alias must be a tuple of its parameters, not {node.ExtraData()}"
        example: |
          !llvm.dbg.cu = !{!.program}
          !.type = !DIDerivedType(tag: DW_TAG_template_alias, baseType: !.int, extraData: {{!.int => !{} }})
      - releases: 22-
        with: [extra = node.ExtraData(), "if extra.Exists() && tagIn(node.Tag(), DW_TAG_inheritance, DW_TAG_member, DW_TAG_variable)"]
        require: extra.Is(MDValue|MDString|DIObjCProperty) || extra.Is(MDTuple) && extra.Len() == 1 && extra.At(0).Is(MDValue)
        message: "`extraData` of a member must be a constant, a string, a property or a tuple of one constant, not {extra}"
        example: |
          !llvm.dbg.cu = !{!.program}
          !.type = !DIDerivedType(tag: DW_TAG_member, baseType: !.int, extraData: {{!.int => i32 4}})
      - releases: 13-21
        require: node.Tag() != DW_TAG_set_type || !node.BaseType().Exists() || isSetBase(node.BaseType())
        near: "baseType:"
        message: a set is of an enumeration, an integer type or a boolean type
        example: |
          !llvm.dbg.cu = !{!.program}
          !.type = !DIDerivedType(tag: DW_TAG_set_type, baseType: {{!.signature => !.int}})
      - releases: 22-
        require: node.Tag() != DW_TAG_set_type || node.BaseType().Is(MDNull|DISubrangeType) || isSetBase(node.BaseType())
        near: "baseType:"
        message: a set is of an enumeration, a subrange, an integer type or a boolean type
        example: |
          !llvm.dbg.cu = !{!.program}
          !.type = !DIDerivedType(tag: DW_TAG_set_type, baseType: {{!.signature => !.int}})
      - releases: -8
        require: node.DwarfAddressSpace() == math.MaxUint32 || tagIn(node.Tag(), DW_TAG_pointer_type, DW_TAG_reference_type)
        near: "dwarfAddressSpace:"
        message: only a pointer or an lvalue reference has an address space
        example: |
          !llvm.dbg.cu = !{!.program}
          !.type = !DIDerivedType(tag: {{DW_TAG_rvalue_reference_type => DW_TAG_pointer_type}}, baseType: !.int, dwarfAddressSpace: 1)
      - releases: 9-
        require: node.DwarfAddressSpace() == math.MaxUint32 || tagIn(node.Tag(), DW_TAG_pointer_type, DW_TAG_reference_type, DW_TAG_rvalue_reference_type)
        near: "dwarfAddressSpace:"
        message: only a pointer or a reference has an address space
        example: |
          !llvm.dbg.cu = !{!.program}
          !.type = !DIDerivedType(tag: {{DW_TAG_typedef => DW_TAG_pointer_type}}, baseType: !.int, dwarfAddressSpace: 1)

  - id: debug-composite-type
    summary: A composite type has the fields that its tag needs, and none that are for another tag.
    severity: debug-info
    on: DICompositeType
    variants:
      - releases: 7-
        with: if node.Flags()&DIFlagVector != 0
        require: node.Elements().Len() == 1 && (node.Elements().At(0).Is(DISubrange|DISubrangeType) || view.TagOf(node.Elements().At(0)) == DW_TAG_subrange_type)
        near: "elements:"
        message: the elements of a vector type are exactly one subrange
        example: |
          !llvm.dbg.cu = !{!.program}
          !.type = !DICompositeType(tag: DW_TAG_array_type, baseType: !.int, flags: DIFlagVector, elements: !{ {{ => !DISubrange(count: 4)}} })
      - releases: 7-
        require: "!node.Discriminator().Exists() || node.Tag() == DW_TAG_variant_part"
        near: "discriminator:"
        message: only a DW_TAG_variant_part has a discriminator
        example: |
          !llvm.dbg.cu = !{!.program}
          !.type = !DICompositeType(tag: {{DW_TAG_structure_type => DW_TAG_variant_part}}, discriminator: !DIDerivedType(tag: DW_TAG_member, baseType: !.int))
      - releases: 11-
        with:
          - if node.Tag() != DW_TAG_array_type
          - name = arrayOnlyField(node)
        require: name == ""
        near: "{name}:"
        message: only a DW_TAG_array_type has `{name}`
        example: |
          !llvm.dbg.cu = !{!.program}
          !.type = !DICompositeType(tag: {{DW_TAG_structure_type => DW_TAG_array_type}}, baseType: !.int, dataLocation: !DIExpression())
      - releases: 18-
        require: node.Tag() != DW_TAG_array_type || node.BaseType().Exists()
        message: an array type needs a `baseType`
        example: |
          !llvm.dbg.cu = !{!.program}
          !.type = !DICompositeType(tag: DW_TAG_array_type{{ => , baseType: !.int}})

  - id: debug-unit-lists
    summary: A compile unit lists enumerations, declarations and what lies outside all functions.
    severity: debug-info
    on: DICompileUnit
    notes: {at: item, text: it is defined here}
    variants:
      - with: [once node.Enums(), "item in node.Enums().If(MDTuple).All()"]
        require: "!item.Is(DICompositeType) || view.TagOf(item) == DW_TAG_enumeration_type"
        at: node.Enums()
        message: the list `enums` holds enumeration types, not a {view.TagOf(item)}
        example: |
          !llvm.dbg.cu = !{!0}
          !llvm.module.flags = !{!.version}
          !0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !.file, enums: !{!1})
          !1 = !DICompositeType(tag: {{DW_TAG_structure_type => DW_TAG_enumeration_type}})
      - with: [once node.RetainedTypes(), "item in node.RetainedTypes().If(MDTuple).All()"]
        require: "!item.Is(DISubprogram) || declaresSubprogram(item)"
        at: node.RetainedTypes()
        message: the list `retainedTypes` cannot hold the definition of a subprogram
        example: |
          !llvm.dbg.cu = !{!.program}
          !.type = distinct !DISubprogram(type: !.signature, {{unit: !.program => isDefinition: false}})
      - releases: 23-
        doc: The bitcode reader moves such nodes itself.
        with:
          - if !m.Bitcode
          - list in [...]ir.Metadata{node.Enums(), node.Globals(), node.Imports()}
          - once list
          - item in list.If(MDTuple).All()
        require: "!ownScope(item).Is(AnyLocalScope)"
        at: list
        message: a compile unit cannot list {item} whose scope is in a function
        help: move it to the `retainedNodes` of its subprogram
        example: |
          !llvm.dbg.cu = !{!0}
          !llvm.module.flags = !{!.version}
          !0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !.file, enums: !{!1})
          !1 = !DICompositeType(tag: DW_TAG_enumeration_type, scope: {{!2 => !0}})
          !2 = distinct !DISubprogram(type: !.signature, unit: !0)

  - id: debug-unit-listed
    summary: "!llvm.dbg.cu lists every compile unit and nothing else, and no other name starts with llvm.dbg."
    doc: >
      When LLVM strips debug info it removes the list too. A compile unit that other metadata still
      reaches then makes the module invalid.
    severity: debug-info
    variants:
      - on: DICompileUnit
        require: analysis.IsListed(node)
        message: this compile unit is not listed in !llvm.dbg.cu
        help: add it to `!llvm.dbg.cu = !{{…}}`
        example: |
          define void @f() !dbg !0 {
            ret void
          }
          !llvm.module.flags = !{!.version}
          !llvm.dbg.cu = !{ {{ => !1}} }
          !0 = distinct !DISubprogram(type: !.signature, unit: !1)
          !1 = distinct !DICompileUnit(language: DW_LANG_C99, file: !.file)
      - on: reader
        severity: error
        example: |
          !llvm.dbg.cu = !{!0}
          {{!units = !{!0} =>}}
          !0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !.file)
      - on: module
        with: ["list in m.Named", if list.Name == "llvm.dbg.cu", "id in list.Nodes", item = m.Metadata(id)]
        require: item.Is(DICompileUnit) || item.IsBroken()
        at: list.At
        message: "!llvm.dbg.cu lists compile units, not {item}"
        notes: {at: item, text: that node is defined here}
        example: |
          !llvm.dbg.cu = !{!.program{{, !.file =>}}}
          !.type = !DIBasicType(name: "int")
      - on: module
        with: list in m.Named
        require: list.Name == "llvm.dbg.cu" || !strings.HasPrefix(list.Name, "llvm.dbg.")
        at: list.At
        message: the names of metadata that start with llvm.dbg. are reserved, and only llvm.dbg.cu is in use
        example: |
          !llvm.module.flags = !{!.version}
          !llvm.dbg.{{sp => cu}} = !{}

  - id: debug-subprogram
    summary: The definition of a subprogram has a compile unit and may name its declaration, which has neither.
    severity: debug-info
    on: DISubprogram
    variants:
      - require: "!node.Defines() || node.Unit().Exists()"
        message: the definition of a subprogram needs a `unit`
        help: name the compile unit, or make the node a declaration
        example: |
          !.subprogram = distinct !DISubprogram(scope: !.home, type: !.signature{{ => , unit: !.home}})
      - require: node.Defines() || !node.Unit().Exists()
        near: "unit:"
        message: the declaration of a subprogram has no `unit`
        help: remove the field, or make the node a definition
        example: |
          !.subprogram = distinct !DISubprogram(type: !.signature, isDefinition: {{false => true}}, unit: !.home)
      - require: "!node.Declaration().Is(DISubprogram) || declaresSubprogram(node.Declaration())"
        near: "declaration:"
        message: "`declaration` names a subprogram that is a definition"
        example: |
          !.subprogram = distinct !DISubprogram(type: !.signature, unit: !.home, declaration: {{!.subprogram => !.declaration}})
      - releases: 17-
        require: node.Defines() || !node.Declaration().Exists()
        near: "declaration:"
        message: a subprogram that is a declaration has no `declaration`
        example: |
          !llvm.dbg.cu = !{!.program}
          !.type = !DISubprogram(type: !.signature, isDefinition: false{{, declaration: !.declaration =>}})

  - id: debug-retained-nodes
    summary: What a subprogram retains is in its own scopes, and numbers each argument once.
    severity: debug-info
    on: DISubprogram
    at: node.RetainedNodes()
    variants:
      - releases: 22-
        with:
          - item in node.RetainedNodes().If(MDTuple).All()
          - if item.Is(DILocalVariable|DILabel|DIImportedEntity|DIGlobalVariableExpression) || item.Is(AnyType) && !node.IsDistinct()
          - owner = analysis.SubprogramOf(ownScope(item))
        require: owner == node.Metadata || item.Is(DILocalVariable|DILabel) && !owner.Is(DISubprogram|MDNull)
        message: a subprogram retains {item} that is not in one of its scopes
        notes: [{at: item, text: the retained node}, {at: node, text: the subprogram}]
        example: |
          !.subprogram = distinct !DISubprogram(type: !.signature, unit: !.home, retainedNodes: !{!0})
          !0 = !DILocalVariable(name: "x", scope: {{!1 => !.subprogram}})
          !1 = distinct !DISubprogram(type: !.signature, unit: !.home)
      - releases: 23-
        with: once node.RetainedNodes()
        hook: analysis.RetainedRivals(node)
        at: found.Later
        near: "arg:"
        message: two variables of one subprogram are argument {found.Later.Arg()}
        notes: {at: found.Earlier, text: the other variable}
        example: |
          !.subprogram = distinct !DISubprogram(type: !.signature, unit: !.home, retainedNodes: !{!0, !1})
          !0 = !DILocalVariable(name: "x", arg: 1, scope: !.subprogram)
          !1 = !DILocalVariable(name: "y", arg: {{1 => 2}}, scope: !.subprogram)

  - id: debug-scope-definition
    summary: The subprogram that is the scope of a location or a block is a definition.
    severity: debug-info
    releases: 6-
    on: [DILocation, DILexicalBlock, DILexicalBlockFile]
    require: "!node.Scope().Is(DISubprogram) || !declaresSubprogram(node.Scope())"
    near: "scope:"
    message: the scope of {node} is the declaration of a subprogram, which holds no code
    help: name the definition
    notes: {at: node.Scope(), text: the declaration}
    example: |
      define void @f() {
        ret void, !dbg !DILocation(line: 1, scope: !0)
      }
      !0 = distinct !DISubprogram(scope: !.unit, type: !.signature, {{isDefinition: false => unit: !.unit}})

  - id: debug-global-type
    summary: The definition of a global variable has a type.
    severity: debug-info
    on: DIGlobalVariable
    message: a !DIGlobalVariable needs a `type`
    example: |
      @count = global i32 0, !dbg !DIGlobalVariableExpression(var: !0, expr: !DIExpression())
      !0 = distinct !DIGlobalVariable(name: "count", scope: !.unit{{ => , type: !.int}})
    variants:
      - {releases: 6-10, require: node.Type().Exists()}
      - {releases: 11-, require: node.Type().Exists() || !node.IsDefinition()}

  - id: debug-macro
    summary: A macro defines or undefines a name, and a macro file starts a file.
    severity: debug-info
    near: "type:"
    message: "{node} cannot have the type {node.Type()}"
    variants:
      - on: DIMacro
        require: node.Type() == DW_MACINFO_define || node.Type() == DW_MACINFO_undef
        help: use DW_MACINFO_define or DW_MACINFO_undef
        example: |
          !llvm.dbg.cu = !{!0}
          !llvm.module.flags = !{!.version}
          !0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !.file, macros: !{!1})
          !1 = !DIMacro(type: {{DW_MACINFO_start_file => DW_MACINFO_define}}, name: "N")
      - on: DIMacroFile
        require: node.Type() == DW_MACINFO_start_file
        help: use DW_MACINFO_start_file
        example: |
          !llvm.dbg.cu = !{!0}
          !llvm.module.flags = !{!.version}
          !0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !.file, macros: !{!1})
          !1 = !DIMacroFile(type: {{DW_MACINFO_define => DW_MACINFO_start_file}}, file: !.file)
