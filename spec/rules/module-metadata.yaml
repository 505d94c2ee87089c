# Module flags, and the other named metadata that LLVM knows.
helpers:
  pairedFlag(key string) string:
    lookup: key
    cases:
      '"aarch64-elf-pauthabi-platform"': '"aarch64-elf-pauthabi-version"'
      '"aarch64-elf-pauthabi-version"': '"aarch64-elf-pauthabi-platform"'
    result: '""'
  isSetPairedFlag(value ir.Metadata) bool: value.IsInt() && (value.Uint() != math.MaxUint64 || !value.Module().Has(release.PauthFlagsUnsetByOnes))
  holdsOneString(node ir.Metadata) bool:
    cases:
      node.Is(GenericDINode): view.AsGenericDINode(node).Header().Text() != "" && view.AsGenericDINode(node).OperandsField().Len() == 0
    result: node.Arity() == 1 && node.At(0).Is(MDString)
  isProtectionFlag(key string) bool: key == "branch-target-enforcement" || strings.HasPrefix(key, "sign-return-address")
  movesToFunctions(flag ir.Metadata) bool: >
    flag.Module().Has(release.ProtectionFlagsToFunctions) && flag.At(2).Uint() == 1 &&
    (isProtectionFlag(flag.At(1).Text()) || flag.At(1).Text() == "branch-protection-pauth-lr" || flag.At(1).Text() == "guarded-control-stack") &&
    isArm(flag.Module().Target().Arch)
  isArm(arch triple.Arch) bool:
    lookup: arch
    cases:
      triple.ArchARM, triple.ArchARMEB, triple.ArchThumb, triple.ArchThumbEB: true
      triple.ArchAArch64, triple.ArchAArch64BE, triple.ArchAArch64_32: true
    result: false
  isNarrowed(flag ir.Metadata) bool: >
    flag.Module().Has(release.NarrowCollectionFlag) && flag.At(1).Text() == "Objective-C Garbage Collection" && flag.At(2).IsInt() && flag.At(2).Value().Type().Bits() != 8
  writtenBehavior(flag ir.Metadata) enum.FlagBehavior: >
    Pick(movesToFunctions(flag), BehaviorMin, Pick(isNarrowed(flag), BehaviorError, enum.FlagBehavior(Pick(flag.At(0).Value().IsUint64(), min(flag.At(0).Uint(), math.MaxUint32), 0))))
  isRequiredValue(flag, value ir.Metadata) bool: >
    Pick(isNarrowed(flag), value.IsInt() && value.Value().Type().Bits() == 8 && value.Uint() == flag.At(2).Uint()&0xff, flag.At(2).Same(value))
  upgradedBehavior(m *ir.Module, written enum.FlagBehavior, key string) enum.FlagBehavior: >
    Pick(m.Has(BehaviorMin.Releases()) && written == BehaviorError && isProtectionFlag(key) ||
    m.Has(release.LowestPicLevel) && key == "PIC Level" && (written == BehaviorError || written == BehaviorMax), BehaviorMin,
    Pick(written == BehaviorError && (key == "PIC Level" || key == "PIE Level"), BehaviorMax, written))
  flagBehavior(flag ir.Metadata) enum.FlagBehavior: upgradedBehavior(flag.Module(), writtenBehavior(flag), flag.At(1).Text())
  isProfiledFunction(md ir.Metadata) bool: >
    !md.Exists() || Pick(md.Module().Has(release.CastProfiledFunctions), md.Value().StripCasts(), md.Value()).AsFunction().Exists()
  isImpliedFlag(key, value ir.Metadata) bool: >
    key.Text() == "Objective-C Class Properties" && value.IsInt() && value.Uint() == 0 && key.Module().Flag("Objective-C Image Info Version").Exists()

rules:
  - id: module-flag-form
    summary: A module flag is a behavior, a key and a value.
    on: named llvm.module.flags
    variants:
      - require: node.Arity() == 3 && node.Is(MDTuple)
        message: a module flag is a tuple of a behavior, a key and a value, not {node}
        example: |
          !llvm.module.flags = !{!0}
          !0 = !{ {{ => i32 1, }}!"wchar_size", i32 4}
      - require: m.Has(writtenBehavior(node).Releases())
        message: the behavior of a module flag is an integer from 1 to {Pick(m.Has(BehaviorMin.Releases()), 8, 7)}, not {node.At(0)}
        example: |
          !llvm.module.flags = !{!0}
          !0 = !{i32 {{0 => 1}}, !"wchar_size", i32 4}
      - require: node.At(1).Is(MDString)
        message: the key of a module flag is a string, not {node.At(1)}
        example: |
          !llvm.module.flags = !{!0}
          !0 = !{i32 1, {{i32 4 => !"level"}}, i32 4}

  - id: module-flag-value
    summary: The value of a module flag suits its behavior and its key.
    on: named llvm.module.flags
    with: [if node.Len() == 3 && !movesToFunctions(node), behavior = flagBehavior(node), key = node.At(1).Text(), value = node.At(2)]
    variants:
      - require: behavior != BehaviorMax && behavior != BehaviorMin || value.IsInt() && (behavior == BehaviorMax || value.Value().SignedBig().Sign() >= 0)
        message: the flag {node.At(1)} is merged by `{behavior}`, so its value must be an integer{Pick(behavior == BehaviorMin, " that is not negative", "")}, not {value}
        example: |
          !llvm.module.flags = !{!0}
          !0 = !{i32 7, !"level", {{!"2" => i32 2}}}
      - require: behavior != BehaviorAppend && behavior != BehaviorAppendUnique || value.Is(AnyNode)
        message: the flag {node.At(1)} is merged by `{behavior}`, so its value must be a tuple, not {value}
        example: |
          !llvm.module.flags = !{!0}
          !0 = !{i32 5, !"options", {{!"-x" => !{!"-x"} }} }
      - require: behavior != BehaviorRequire || value.Arity() == 2 && value.At(0).Is(MDString)
        message: the flag {node.At(1)} is a requirement, so its value must be a tuple of another flag's key and value
        example: |
          !llvm.module.flags = !{!0, !1}
          !0 = !{i32 1, !"level", i32 2}
          !1 = !{i32 3, !"needs", !{!"level"{{ => , i32 2}}} }
      - require: key != "wchar_size" || value.IsInt()
        message: the value of {node.At(1)} must be an integer, not {value}
        example: |
          !llvm.module.flags = !{!0}
          !0 = !{i32 1, !"wchar_size", {{!"4" => i32 4}}}
      - releases: 11-
        require: key != "SemanticInterposition" || value.IsInt()
        message: the value of {node.At(1)} must be an integer, not {value}
        example: |
          !llvm.module.flags = !{!0}
          !0 = !{i32 1, !"SemanticInterposition", {{float 1.0 => i32 1}}}
      - require: key != "Linker Options" || m.Bitcode || slices.ContainsFunc(m.Named, func(list ir.NamedMetadata) bool { return list.Name == "llvm.linker.options" })
        message: options for the linker are no longer a module flag
        help: list them in !llvm.linker.options
        example: |
          {{!llvm.module.flags = !{!0} => !llvm.linker.options = !{!1} }}
          !0 = !{i32 6, !"Linker Options", !{!1}}
          !1 = !{!"-lm"}
      - releases: 7-
        with: [if node.At(1).Text() == "CG Profile", "edge in node.At(2).All()"]
        require: edge.Arity() == 3 && isProfiledFunction(edge.At(0)) && isProfiledFunction(edge.At(1)) && edge.At(2).Value().Type().IsInt()
        at: edge
        message: an edge of the call graph profile is a tuple of a caller, a callee and a count
        example: |
          !llvm.module.flags = !{!0}
          !0 = !{i32 5, !"CG Profile", !{!1}}
          !1 = !{ptr<void ()> @nothing, null{{ => , i64 10}}}
      - releases: 23-
        require: '!strings.HasPrefix(key, "aarch64-elf-pauthabi-") || !slices.Contains([]string{"platform", "version"}, key[len("aarch64-elf-pauthabi-"):]) || value.IsInt()'
        message: the value of {node.At(1)} must be an integer, not {value}
        example: |
          !llvm.module.flags = !{!0, !1}
          !0 = !{i32 1, !"aarch64-elf-pauthabi-platform", i32 2}
          !1 = !{i32 1, !"aarch64-elf-pauthabi-version", {{!"1" => i32 1}}}
      - releases: 23-
        require: key != "ptrauth-init-fini" && key != "ptrauth-init-fini-address-discrimination" || isTruth(value)
        message: the value of {node.At(1)} must be 0 or 1, not {value}
        example: |
          !llvm.module.flags = !{!0}
          !0 = !{i32 1, !"ptrauth-init-fini", i32 {{2 => 1}}}
      - releases: 23-
        require: key != "amdgpu.buffer.oob.mode" && key != "amdgpu.tbuffer.oob.mode" || behavior == BehaviorMax && value.IsInt() && value.Uint() <= 2
        message: the flag {node.At(1)} has behavior 7 and the value 0, 1 or 2
        example: |
          !llvm.module.flags = !{!0}
          !0 = !{i32 {{1 => 7}}, !"amdgpu.buffer.oob.mode", i32 1}

  - id: module-flag-unique
    summary: Only requirements may share the key of a module flag.
    on: module
    at: flag
    variants:
      - with:
          - flag in analysis.Flags(m)
          - if flag.Len() == 3 && flag.At(1).Is(MDString) && writtenBehavior(flag.Metadata) != BehaviorRequire
          - first = analysis.FirstFlag(m, flag.At(1).Text())
        require: first.Place == flag.Place
        message: the module flag {flag.At(1)} is listed twice
        notes: {if: first.ID != flag.ID, at: first, text: the first is defined here}
        example: |
          !llvm.module.flags = !{!0, !1}
          !0 = !{i32 1, !"wchar_size", i32 4}
          !1 = !{i32 1, !"{{wchar_size => level}}", i32 2}
      - releases: 11-
        with:
          - collection = analysis.FirstFlag(m, "Objective-C Garbage Collection")
          - if isNarrowed(collection.Metadata) && uint32(collection.At(2).Uint()) > 0xff
          - key in [...]string{"Swift ABI Version", "Swift Major Version", "Swift Minor Version"}
          - flag = analysis.FirstFlag(m, key)
        require: "!flag.Exists()"
        message: the module flag {flag.At(1)} is also given by the upper bytes of {collection.At(1)}
        example: |
          !llvm.module.flags = !{!0, !1}
          !0 = !{i32 1, !"Objective-C Garbage Collection", i32 {{1792 => 0}}}
          !1 = !{i32 1, !"Swift ABI Version", i32 7}
      - releases: 19-
        with: 'flag = analysis.FirstFlag(m, "amdgpu_code_object_version")'
        require: '!flag.Exists() || !analysis.FirstFlag(m, "amdhsa_code_object_version").Exists()'
        message: the module flag {flag.At(1)} is an old name of !"amdhsa_code_object_version", which is listed too
        example: |
          !llvm.module.flags = !{!0{{, !1 =>}}}
          !0 = !{i32 1, !"amdhsa_code_object_version", i32 500}
          !1 = !{i32 1, !"amdgpu_code_object_version", i32 500}

  - id: module-flag-required
    summary: A module flag that another requires is there, with the value required.
    on: named llvm.module.flags
    variants:
      - with:
          - if writtenBehavior(node) == BehaviorRequire && node.At(2).Len() == 2 && node.At(2).At(0).Is(MDString)
          - key = node.At(2).At(0)
          - flag = analysis.FirstFlag(m, key.Text())
        require: Pick(flag.Exists(), isRequiredValue(flag.Metadata, node.At(2).At(1)), isImpliedFlag(key, node.At(2).At(1)))
        message: this requires the flag {key} to be {node.At(2).At(1)}, but it is {Pick(flag.Exists(), flag.At(2).String(), "missing")}
        notes: {if: flag.Exists(), at: flag, text: the flag is defined here}
        example: |
          !llvm.module.flags = !{!0, !1}
          !0 = !{i32 1, !"level", i32 2}
          !1 = !{i32 3, !"needs", !{!"level", i32 {{3 => 2}}} }
      - releases: 19-
        with: other = pairedFlag(node.At(1).Text())
        require: other == "" || !isSetPairedFlag(node.At(2)) || isSetPairedFlag(m.Flag(other))
        message: the flag {node.At(1)} needs the flag !"{other}", with an integer value
        example: |
          !llvm.module.flags = !{!0{{ => , !1}}}
          !0 = !{i32 1, !"aarch64-elf-pauthabi-platform", i32 2}
          !1 = !{i32 1, !"aarch64-elf-pauthabi-version", i32 1}
      - releases: 23-
        require: node.At(1).Text() != "ptrauth-init-fini-address-discrimination" || node.At(2).Uint() == 0 || m.Flag("ptrauth-init-fini").Uint() != 0
        message: the flag {node.At(1)} needs the flag !"ptrauth-init-fini" to be 1
        example: |
          !llvm.module.flags = !{!0, !1}
          !0 = !{i32 1, !"ptrauth-init-fini", i32 {{0 => 1}}}
          !1 = !{i32 1, !"ptrauth-init-fini-address-discrimination", i32 1}

  - id: named-string
    summary: Each entry of !llvm.ident and !llvm.commandline is a tuple of one string.
    require: holdsOneString(node)
    variants:
      - on: named llvm.ident
        message: an entry of !llvm.ident is a tuple of one string
        example: |
          !llvm.ident = !{!0}
          !0 = !{!"compiler 1.0"{{, !"debug build" =>}}}
      - on: named llvm.commandline
        releases: 8-
        message: an entry of !llvm.commandline is a tuple of one string
        example: |
          !llvm.commandline = !{!0}
          !0 = !{!"cc{{", !" =>  }}a.c"}

  - id: nvvm-annotation
    summary: An entry of !nvvm.annotations that auto-upgrade turns into an attribute names a parameter that exists.
    releases: 21-
    on: module
    at: a.Node
    message: this annotation is for parameter {number}, counting from 1, but {a.Function} has {diag.Count(a.Function.ValueType().Count(), "parameter")}
    require: number <= uint64(a.Function.ValueType().Count())
    variants:
      - with: ["a in analysis.Annotations(m)", if a.Key == "align", number = uint64(uint32(a.Value.Uint() >> 16))]
        help: the bits from 16 up give the parameter, and those below its alignment
        example: |
          !nvvm.annotations = !{!0}
          !0 = !{ptr @take, !"align", i32 {{131080 => 65544}} }
      - releases: 22-
        with: ["a in analysis.Annotations(m)", if a.Key == "grid_constant", "item in a.Value.All()", number = item.Uint()]
        example: |
          !nvvm.annotations = !{!0}
          !0 = !{ptr @take, !"grid_constant", !{i32 {{2 => 1}} } }
