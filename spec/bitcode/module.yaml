# The top level of a stream, the module block, and the small tables inside it.
blocks:
  - block: identification
    id: 13
    strict: true
    records:
      - record: string
        code: 1
        operands: producer text
        abbreviations: [f7*]
      - record: epoch
        code: 2
        operands: _epoch number <- 0; require _epoch == 0 else it starts epoch {_epoch} of the format, and this release reads only epoch 0

  - block: strtab
    id: 23
    records:
      - record: blob
        code: 1
        operands: names blob
        writes: names characters
        abbreviations: [blob]

  - block: module
    id: 8
    records:
      - record: version
        code: 1
        operands: |
          _version number <- 2; require _version <= 2 else version {_version} of the module block is unknown
          relative flag = _version >= 1; strtab flag = _version >= 2
      - {record: triple, code: 2, operands: triple text}
      - {record: datalayout, code: 3, operands: layout text}
      - {record: asm, code: 4, operands: code text}
      - {record: asm_property, code: 19, releases: 23-, doc: "A name, a zero and a value, for the next asm.", operands: property text}
      - {record: section_name, code: 5, operands: name text}
      - {record: gc_name, code: 11, operands: name text}
      - record: comdat
        code: 12
        operands: |
          name symbol when d.HasStrtab <- always
          selection selection
          name counted_text when !d.HasStrtab <- none
        abbreviations: [v8 v8 f3]
      - record: symtab_offset
        code: 13
        operands: word number
        abbreviations: [f32]
      - {record: source_filename, code: 16, operands: name text}

      - record: variable
        code: 7
        into: global
        written-if: kind == ir.VariableValue
        operands: |
          kind = ir.VariableValue; symbol symbol when d.HasStrtab <- always
          _type type <- e.M.Type(valueType); _flags number; constant = _flags[0]; _isExplicit = _flags[1] <- true; _space = _flags[2:] <- space
          space = Pick(_isExplicit, uint32(_space), _type.Space())
          _type = d.Unwrap() when !_isExplicit
          valueType = _type.ID
          initializer number; defined = initializer != 0
          _linkage number <- linkage; linkage = linkageOf(_linkage); DLLStorage = dllStorageOfLinkage(_linkage)
          align align; section section
          visibility visibility?; thread thread_model?; addressUse address_use?; externallyInitialized flag?
          DLLStorage dll_storage?; comdat comdat?; attributes attribute_list?
          preemption preemption? @6-
          partition symbol? @9-
          _sanitizers u32? @15- <- sanitizers; sanitizers = enum.Sanitizer(_sanitizers & 15)
          _model number? @18- <- codeModel; codeModel = enum.CodeModel(_model)
          require _model == 0 || enum.CodeModel(_model).Releases() != 0 else code model {_model} is unknown
          visibility = DefaultVisibility when isLocal(linkage)
          DLLStorage = NoDLLStorage when isLocal(linkage) @16-
        abbreviations: [v8 v8 type f2 v8 f5 f3 v6 v2*]

      - record: function
        code: 8
        into: global
        written-if: kind == ir.FunctionValue
        operands: |
          kind = ir.FunctionValue; symbol symbol when d.HasStrtab <- always
          _type type <- e.M.Type(valueType); _type = d.Unwrap() when _type.IsPointer()
          require _type.IsFunction() else a function cannot have type {_type}
          valueType = _type.ID
          _convention u32 <- convention; require _convention < 1024 else calling convention {_convention} is past the last, 1023
          need convention < 1024 else calling convention {uint32(convention)} is past the last, 1023
          convention = enum.CallConv(_convention)
          _declared flag <- !defined; defined = !_declared
          _linkage number <- linkage; linkage = linkageOf(_linkage); DLLStorage = dllStorageOfLinkage(_linkage)
          attributes attribute_list; align align; section section; visibility visibility
          GC collector?
          addressUse address_use?; prologue number?; DLLStorage dll_storage?; comdat comdat?; prefix number?
          personalityInBody = d.Left() == 0; personality number?
          preemption preemption? @6-
          space = d.M.Layout.ProgramSpace @8-; space u32? @8-
          _astray = d.Left() >= 2 && !isInStrtab(d, peek(d, 0), peek(d, 1))
          partition symbol when d.Left() >= 2 && !_astray @9- <- always; _ _ number when _astray <- none
          prefAlign align? @23-
          visibility = DefaultVisibility when isLocal(linkage)
          DLLStorage = NoDLLStorage when isLocal(linkage) @16-
        abbreviations: [v8 v8 type v4 f1 f5 v6 f3 v3*]

      - record: alias_old
        code: 9
        into: global
        written: none
        operands: |
          kind = ir.AliasValue; defined = true; symbol symbol when d.HasStrtab <- always
          _type type; space = _type.Space(); valueType = d.Unwrap().ID
          initializer = d.Number() + 1
          _linkage number <- linkage; linkage = linkageOf(_linkage); DLLStorage = dllStorageOfLinkage(_linkage)
          visibility visibility?; DLLStorage dll_storage?; thread thread_model?; addressUse address_use?
          visibility = DefaultVisibility when isLocal(linkage)

      - record: alias
        code: 14
        into: global
        written-if: kind == ir.AliasValue
        operands: |
          kind = ir.AliasValue; defined = true; symbol symbol when d.HasStrtab <- always
          valueType type_id; space u32; initializer aliasee
          _linkage number <- linkage; linkage = linkageOf(_linkage); DLLStorage = dllStorageOfLinkage(_linkage)
          visibility visibility?; DLLStorage dll_storage?; thread thread_model?; addressUse address_use?
          preemption preemption? @6-
          partition symbol when d.Left() >= 2 @9- <- always
          visibility = DefaultVisibility when isLocal(linkage)
          DLLStorage = NoDLLStorage when isLocal(linkage) @16-

      - record: ifunc
        code: 18
        into: global
        operands: |
          kind = ir.IFuncValue; defined = true; symbol symbol when d.HasStrtab <- always
          valueType type_id; space u32; initializer aliasee
          _linkage number <- linkage; linkage = linkageOf(_linkage)
          visibility visibility?
          preemption preemption? @6-
          partition symbol when d.Left() >= 2 @9- <- always
          visibility = DefaultVisibility when isLocal(linkage)

  # Those of ThinLTO and of full LTO.
  - {block: summary, id: 20}
  - {block: full_summary, id: 24}

  # Its records are in type-records.yaml.
  - {block: types, id: 17}

  - block: symtab
    id: 14
    records:
      - record: value
        code: 1
        operands: id number; name text
        abbreviations: [v8 char6*, v8 f7*, v8 f8*]
      - record: label
        code: 2
        operands: id number; name text
        abbreviations: [v8 char6*]
      - record: function
        code: 3
        operands: id word number; name text
        abbreviations: [v8 f32]

  - block: bundle_tags
    id: 21
    strict: true
    records:
      - {record: tag, code: 1, operands: name text}

  - block: sync_scopes
    id: 26
    strict: true
    records:
      - {record: name, code: 1, operands: name text}

  - block: use_lists
    id: 18
    records:
      - {record: value, code: 1, operands: indices use_indices; value number}
      - {record: label, code: 2, operands: indices use_indices; block number}
