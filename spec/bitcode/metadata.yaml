# Metadata. A reader passes over a record that it does not know.
slots:
  [DICompileUnit.enums, DICompileUnit.globals, DICompileUnit.imports, DISubprogram.retainedNodes, DISubprogram.unit,
   DIGlobalVariableExpression.var, DIGlobalVariableExpression.expr]

helpers:
  # Bit 21 of a subprogram's flags once marked the main one, which only spFlags can say now.
  mainFlags(virtuality uint32, isLocal, isDefinition, isOptimized bool) uint32: >
    virtuality | uint32(DISPFlagMainSubprogram | Pick(isLocal, DISPFlagLocalToUnit, 0) |
    Pick(isDefinition, DISPFlagDefinition, 0) | Pick(isOptimized, DISPFlagOptimized, 0))

blocks:
  - block: metadata_kinds
    id: 22
    records:
      - {record: kind, code: 6, operands: id u32; name text; require name.Len > 0 else the kind has no name}

  - block: attachments
    id: 16
    records:
      - record: attachment
        code: 11
        doc: An instruction, if the length is odd, then pairs of a kind and a node.
        abbreviations: [v7*]

  - block: metadata
    id: 15
    records:
      - {record: string_old, code: 1, written: none, operands: content text}
      - record: strings
        code: 35
        closed: all
        operands: count offset number; content blob
        writes: count offset number; content characters
        abbreviations: [v6 v6 blob]
      - record: value
        code: 2
        closed: all
        operands: value typed_absolute
        abbreviations: [type v8]
      - record: node
        code: 3
        from: metadata
        written-if: md.Is(MDTuple) && !md.IsDistinct()
        writes: _ list <- md
        abbreviations: [v7*]
      - record: distinct_node
        code: 5
        from: metadata
        written-if: md.Is(MDTuple)
        writes: _ list <- md
      - {record: node_old, code: 8, written: none, doc: Pairs of a type and a value.}
      - {record: function_node_old, code: 9, written: none}
      # With these two LLVM reads only the nodes that it needs. The offset leads from its own end to the index,
      # which has the distance in bits of each record between them from the one before.
      - {record: index_offset, code: 38, releases: none, written: all, writes: low high u32, abbreviations: f32 f32}
      - {record: index, code: 39, releases: none, written: all, writes: distances rest}
      - {record: name, code: 4, operands: name text, writes: name characters}
      - {record: named_node, code: 10, operands: nodes rest}
      - {record: kind, code: 6, written: none}
      - {record: global_attachment, code: 36, doc: Pairs of a kind and a node follow., operands: global number}
      - record: arg_list
        code: 46
        releases: 13-
        from: metadata
        written-if: md.Is(DIArgList)
        writes: _ arguments <- md
      - record: expression
        code: 29
        from: metadata
        written-if: md.Is(DIExpression)
        operands: |
          _flags number; distinct flag = _flags[0] <- md.IsDistinct(); version number = _flags[1:] <- 3; elements rest <- md.Elements()
          require version <= 3 else version {version} of expressions is unknown

      - record: location
        code: 7
        node: DILocation
        closed: all
        operands: |
          distinct flag; line column u32; scope node; inlinedAt md; isImplicitCode flag? @8-; atomGroup atomRank number? @21-
          require d.Len() != 7 else it has an atom group without a rank @21-
        abbreviations: [f1 v7 v6 v7 v7 0 0 0, f1 v7 v6 v7 v7 0]
      - record: assign_id
        code: 47
        releases: 16-
        node: DIAssignID
        closed: all
        operands: _flags number <- 1; distinct = true; require bit(_flags, 0) else the node must be distinct
      - record: generic_debug
        code: 12
        node: GenericDINode
        operands: |
          distinct flag; tag number; _version number <- 0; require tag < 1<<16 && _version == 0 else its tag or its version is unknown
          header md; operands list
      - record: subrange_5
        code: 13
        releases: -6
        node: DISubrange
        closed: all
        operands: distinct flag; count count; lowerBound bound
      - record: subrange
        code: 13
        releases: 7-
        node: DISubrange
        operands: |
          _flags number; distinct = _flags[0]; _version = _flags[1:] <- Pick[uint64](e.M.Has(release.BoundNodes), 2, 1)
          require _version <= 2 else version {_version} of subranges is unknown
          require _version < 2 else bounds that are nodes need LLVM 11 @-10
          count count when _version == 0; count md when _version > 0
          lowerBound bound when _version < 2; lowerBound upperBound stride md when _version == 2
      - record: generic_subrange
        code: 45
        releases: 12-
        node: DIGenericSubrange
        operands: _flags number; distinct = _flags[0]; count lowerBound upperBound stride expression
      - record: subrange_type
        code: 48
        releases: 21-
        node: DISubrangeType
        closed: all
        operands: |
          _flags number; distinct = _flags[0]; _sizeNodes = _flags[1] <- true
          name file md; line u32; scope md; size size(_sizeNodes); align flags u32
          baseType type_ref; lowerBound upperBound stride bias md
      - record: enumerator_wide
        code: 14
        releases: 11-
        when: bit(d.Operand(0), 2)
        node: DIEnumerator
        operands: |
          _flags number <- 4; distinct = _flags[0]; isUnsigned = _flags[1]; _width u32 <- encode.WidthOf(value, !isUnsigned); name md
          value sized(_width, !isUnsigned)?
      - record: enumerator
        code: 14
        node: DIEnumerator
        closed: -10
        written: -10
        operands: _flags number; distinct = _flags[0]; isUnsigned = _flags[1] @7-; value enumerator(!bit(_flags, 1)); name md
      - record: basic_type
        code: 15
        node: DIBasicType
        closed: all
        operands: |
          _flags number; distinct = _flags[0]; _sizeNodes = false; _sizeNodes = _flags[1] @21- <- true
          tag u32; name md; size size(_sizeNodes); align encoding u32
          flags u32? @8-; num_extra_inhabitants u32? @20-; dataSize u32? @22-; file md? @23-; line u32? @23-; scope md? @23-
      - record: fixed_point_type
        code: 49
        releases: 21-
        node: DIFixedPointType
        operands: |
          _flags number; distinct = _flags[0]; _sizeNodes = _flags[1] <- true
          tag u32; name md; size size(_sizeNodes); align encoding flags kind u32; factor number; numerator denominator wide
          file md? @23-; line u32? @23-; scope md? @23-
          require d.Left() == 0 else it has operands that need LLVM 23 @-22
      - record: string_type
        code: 41
        releases: 12-
        node: DIStringType
        closed: all
        operands: |
          _flags number; distinct = _flags[0]; _sizeNodes = false; _sizeNodes = _flags[1] @21- <- true
          tag u32; name stringLength stringLengthExpression md; stringLocationExpression md when d.Len() > 8 @14- <- always
          size size(_sizeNodes); align encoding u32
      - record: derived_type
        code: 17
        node: DIDerivedType
        closed: all
        operands: |
          _flags number; distinct = _flags[0]; _sizeNodes = false; _sizeNodes = _flags[1] @21- <- true
          tag u32; name file md; line u32; scope baseType type_ref; size size(_sizeNodes); align u32; offset size(_sizeNodes)
          flags u32; extraData type_ref
          _space number? <- dwarfAddressSpace + 1; dwarfAddressSpace = _space - 1 when _space != 0
          annotations md? @14-18; _annotations md? @19- <- annotations; annotations = _annotations when d.Len() > 14 @19-
          _ptrauth number? @19-; _isSigned = _ptrauth != 0 <- ptrAuthKey != 0 || e.M.Bitcode
          ptrAuthKey = _ptrauth[0:4] when _isSigned; ptrAuthIsAddressDiscriminated = _ptrauth[4] when _isSigned
          ptrAuthExtraDiscriminator = _ptrauth[5:21] when _isSigned; ptrAuthIsaPointer = _ptrauth[21] when _isSigned
          ptrAuthAuthenticatesNullValues = _ptrauth[22] when _isSigned
      - record: composite_type
        code: 18
        node: DICompositeType
        closed: all
        operands: |
          _flags number <- 2; distinct = _flags[0]; _sizeNodes = false; _sizeNodes = _flags[2] @21- <- true
          tag u32; name file md; line u32; scope baseType type_ref; size size(_sizeNodes); align bits; offset size(_sizeNodes)
          flags u32; elements md; runtimeLang u32; vtableHolder type_ref; templateParams identifier md
          discriminator md? @7-; dataLocation md? @11-; associated allocated rank md? @12-; annotations md? @14-
          num_extra_inhabitants u32? @20-; specification md? @20-
          _enumKind u32? @21- <- Pick(node.HasEnumKind(), enumKind, math.MaxUint32)
          enumKind = _enumKind when d.Len() > 24 && _enumKind != math.MaxUint32 @21-; bitStride md? @21-
          do d.Identifies(identifier) when !bit(_flags, 1)
      - record: subroutine_type
        code: 19
        node: DISubroutineType
        closed: all
        operands: _flags number <- 2; distinct = _flags[0]; flags u32; types md; types = types.OfIdentifiers() when _flags < 2; cc u32?
      - record: file
        code: 16
        node: DIFile
        closed: all
        operands: |
          distinct flag; filename directory md
          _kind u32? <- checksumkind; _checksum md when d.Len() > 3 <- checksum if true
          checksumkind = _kind when _kind != 0 && _checksum != 0; checksum = _checksum when _kind != 0 && _checksum != 0
          source md? @7- <- e.OrEmpty(source) if source.Exists() || node.HasSource() && e.M.Has(release.EmptySources)
      - record: compile_unit
        code: 20
        doc: LLVM 8 to 10 have no operand for debugBaseAddress, which only shortens the lists of ranges.
        node: DICompileUnit
        omits: debugBaseAddress
        closed: all
        operands: |
          _ number <- 1; distinct = true
          _language number <- Pick(node.HasSourceLanguageName(), uint64(sourceLanguageName) | 1<<63, uint64(language))
          language = _language @-21; language = _language when !bit(_language, 63) @22-; sourceLanguageName = _language when bit(_language, 63) @22-
          file producer md; isOptimized flag; flags md; runtimeVersion u32; splitDebugFilename md; emissionKind u32
          enums retainedTypes md; _subprograms md <- e.M.Metadata(0); globals imports md
          dwoId number?; macros md?; splitDebugInlining debugInfoForProfiling flag?
          gnuPubnames flag? @6-7; nameTableKind u32? @8-; rangesBaseAddress flag? @11-; sysroot sdk md? @11-
          _sourceLanguageVersion u32? @22- <- sourceLanguageVersion
          sourceLanguageVersion = _sourceLanguageVersion when _sourceLanguageVersion != 0
          _dialect u32? @23- <- dialect; dialect = _dialect when _dialect != 0
          do d.Owns(_subprograms) when _subprograms != 0
      - record: subprogram
        code: 21
        releases: 8-
        when: bit(d.Operand(0), 2)
        node: DISubprogram
        closed: all
        omits: [isLocal, isDefinition, isOptimized, virtuality]
        operands: |
          _flags number <- 6; _isDistinct = _flags[0] <- distinct
          scope type_ref; name linkageName file md; line u32; type md; scopeLine u32; containingType type_ref
          spFlags u32 <- node.AllFlags(); virtualIndex flags u32; _isMain = bit(uint64(flags), 21)
          spFlags = spFlags | uint32(DISPFlagMainSubprogram) when _isMain @9-; flags = flags &^ (1 << 21) @9-
          distinct = _isDistinct || enum.DISPFlags(spFlags)&DISPFlagDefinition != 0
          unit templateParams declaration retainedNodes md; thisAdjustment u32; thrownTypes md
          annotations md? @14-; targetFuncName md? @15-; keyInstructions flag? @21-
          _ number? @-13 <- none; _ number? @-14 <- none; _ number? @-20 <- none; _ number? @21- <- none
        abbreviations: [f3 v7 v7 v7 v7 v7 v7 v7 v3 v4 v3 v4 v3 v4 v4 v4 v2*]
      - record: subprogram_old
        code: 21
        doc: Before LLVM 3.9 a subprogram named its function, and a compile unit its subprograms.
        node: DISubprogram
        closed: all
        written: -7
        operands: |
          _flags number <- 2; _isDistinct = _flags[0] <- distinct; _hasUnit = _flags >= 2 <- true
          scope type_ref; name linkageName file md; line u32; type md; isLocal isDefinition flag; scopeLine u32; containingType type_ref
          virtuality virtualIndex flags u32; isOptimized flag; distinct = _isDistinct || isDefinition
          spFlags = mainFlags(virtuality, isLocal, isDefinition, isOptimized) when bit(uint64(flags), 21) @9-; flags = flags &^ (1 << 21) @9-
          unit md when _hasUnit; _function md when !_hasUnit && d.Len() >= 19 <- none
          templateParams declaration md; variables md @-6; retainedNodes md @7-; thisAdjustment u32?; thrownTypes md?
          do d.Describes(_function) when _function != 0
      - record: lexical_block
        code: 22
        node: DILexicalBlock
        closed: all
        operands: distinct flag; scope file md; line column u32
        abbreviations: [f1 v7 v7 v7 v6]
      - {record: lexical_block_file, code: 23, node: DILexicalBlockFile, closed: all, operands: distinct flag; scope file md; discriminator u32}
      - record: common_block
        code: 44
        releases: 9-
        node: DICommonBlock
        operands: _flags number; distinct = _flags[0]; scope declaration name file md; line u32
      - record: namespace
        code: 24
        node: DINamespace
        closed: all
        operands: |
          _flags number; distinct = _flags[0]; exportSymbols = _flags[1]
          scope md; _file md when d.Len() == 5 <- none; name md; _line number when d.Len() == 5 <- none
      - {record: macro, code: 33, node: DIMacro, closed: all, operands: distinct flag; type line u32; name value md}
      - {record: macro_file, code: 34, node: DIMacroFile, closed: all, operands: distinct flag; type line u32; file nodes md}
      - record: module
        code: 32
        node: DIModule
        closed: all
        operands: |
          distinct flag; file md when d.Len() >= 8 @11- <- always; scope name configMacros includePath md
          isysroot md @-9; sysroot md @10; apinotes md? @11-; line u32? @11-; isDecl flag? @12-
      - {record: template_type, code: 25, node: DITemplateTypeParameter, closed: all, operands: "distinct flag; name md; type type_ref; defaulted flag? @11-"}
      - record: template_value
        code: 26
        node: DITemplateValueParameter
        closed: all
        operands: distinct flag; tag u32; name md; type type_ref; defaulted flag when d.Len() > 5 @11- <- always; value md
      - record: global_variable
        code: 27
        node: DIGlobalVariable
        closed: all
        operands: |
          _flags number; distinct = _flags[0]; _version = _flags[1:] <- Pick[uint64](e.M.Has(release.VariableTemplates), 2, 1)
          require _version <= 2 else version {_version} of global variables is unknown
          require _version < 2 else its layout needs LLVM 8 @-7
          scope name linkageName file md; line u32; type type_ref; isLocal isDefinition flag
          _variable md when _version < 2 <- e.M.Metadata(0); declaration md; templateParams md when _version == 2; align bits?
          annotations md? @14-; _ number? @8-13 <- none
          do d.Describes(_variable) when _version == 0
      - record: local_variable
        code: 28
        node: DILocalVariable
        closed: all
        operands: |
          _flags number; distinct = _flags[0]; _hasAlign = _flags[1] <- true; _tag number when !_hasAlign && d.Len() > 8 <- none
          scope name file md; line u32; type type_ref; arg flags u32; align bits when _hasAlign
          annotations md? when _hasAlign @14-; _ number when d.Len() == 10 && d.Left() > 0 <- none
        abbreviations: [f2 v7 v7 v7 v7 v7 v4 v4 v2*]
      - record: label
        code: 40
        releases: 7-
        node: DILabel
        closed: all
        operands: |
          _flags number; distinct = _flags[0]; isArtificial = _flags[1] @21-
          scope name file md; line u32; column u32? @21-
          _index number? @21- <- Pick(node.HasCoroSuspendIdx(), coroSuspendIdx & math.MaxUint32, math.MaxUint64)
          coroSuspendIdx = _index when d.Len() > 6 && _index != math.MaxUint64
      - record: global_variable_expression
        code: 37
        node: DIGlobalVariableExpression
        closed: all
        operands: distinct flag; var expr md; expr = d.EmptyExpression() when expr == 0 @6-
      - record: objc_property
        code: 30
        node: DIObjCProperty
        closed: all
        operands: distinct flag; name file md; line u32; getter setter md @-21; setter getter md @22-; attributes u32; type type_ref
      - record: imported_entity
        code: 31
        node: DIImportedEntity
        closed: all
        operands: |
          distinct flag; tag u32; scope md; entity type_ref; _line u32 <- line; name md
          line = _line when d.Left() > 0; file md?; elements md? @14-
