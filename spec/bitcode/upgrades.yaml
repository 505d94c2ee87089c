# What the bitcode reader rewrites and the parser of text does not.

helpers:
  isArch(target ir.Target, arches ...triple.Arch) bool: slices.Contains(arches, target.Arch)
  isX86(target ir.Target) bool: isArch(target, triple.ArchX86, triple.ArchX86_64)
  isAArch64(target ir.Target) bool: isArch(target, triple.ArchAArch64, triple.ArchAArch64BE, triple.ArchAArch64_32)
  isAMDGPU(target ir.Target) bool: isArch(target, triple.ArchR600, triple.ArchAMDGCN)
  isAMDGCN(target ir.Target) bool: isArch(target, triple.ArchAMDGCN)
  isSPIR(target ir.Target) bool: isArch(target, triple.ArchSpir, triple.ArchSpir64, triple.ArchSpirv32, triple.ArchSpirv64)
  isMSVC32(target ir.Target) bool: >
    target.Arch == triple.ArchX86 && target.OS == triple.OSWindows &&
    (target.Environment == triple.EnvironmentUnknown || target.Environment == triple.EnvironmentMSVC)
  gainsI128(target ir.Target) bool: >
    isArch(target, triple.ArchSparc, triple.ArchSparcel, triple.ArchSparcv9, triple.ArchMips64, triple.ArchMips64el,
    triple.ArchPowerPC64, triple.ArchPowerPC64LE, triple.ArchWasm32, triple.ArchWasm64)
  # UpgradeAsm returns the code of inline assembly as the reader rewrites it: the marker of Objective-C on Arm gets another comment sign.
  UpgradeAsm(m *ir.Module, code string) string: >
    Pick(m.Has(release.MarkerCommentsUpgraded) && strings.HasPrefix(code, "mov\tfp") && strings.Contains(code, "objc_retainAutoreleaseReturnValue"),
    strings.Replace(code, "# marker", "; marker", 1), code)
  # LosesBundle says whether the reader drops an operand bundle.
  LosesBundle(bundle ir.Value) bool: >
    bundle.Module().Has(release.EmptyAttachedCalls) && bundle.Text() == "clang.arc.attachedcall" && bundle.Operands().Len() == 0
  # LosesStrictness says whether a call has `nobuiltin` in the place of `strictfp`.
  LosesStrictness(call view.Call, caller ir.Global) bool: >
    call.Attributes().Function().Has(attr.Strictfp) && !caller.Attributes().Function().Has(attr.Strictfp) &&
    call.Module().Has(release.StrayStrictfpReplaced) && !strings.HasPrefix(call.Intrinsic(), "llvm.experimental.constrained.")
  # The attributes of a function that become its section, and attachments of its floating-point atomicrmw.
  SectionKey(m *ir.Module) string: Pick(m.Has(release.ImplicitSectionsUpgraded), "implicit-section-name", "")
  UnsafeAtomicsKey(m *ir.Module) string: Pick(m.Has(release.UnsafeAtomicsUpgraded), "amdgpu-unsafe-fp-atomics", "")
  UnsafeAtomicsAttachments(inst view.AtomicRMW) []string: >
    Pick(strings.HasPrefix(inst.Operation().String(), "f"),
    []string{"amdgpu.no.fine.grained.host.memory", "amdgpu.no.remote.memory.access", "amdgpu.ignore.denormal.mode"}, nil)
  # IsShortStructorList says whether the entries of a variable get a third field.
  IsShortStructorList(global ir.Global) bool: >
    (global.Name() == "llvm.global_ctors" || global.Name() == "llvm.global_dtors") && global.Module().Has(release.StructorListsWidened) &&
    global.Kind() == ir.VariableValue && !global.IsDeclaration() && global.ValueType().IsArray() &&
    global.ValueType().Element().IsStruct() && global.ValueType().Element().Count() == 2
  # ListsWithLocals returns the slots of a compile unit whose entries of a local scope go to their subprogram, in that order.
  ListsWithLocals(m *ir.Module) []int: >
    Pick(m.Has(release.LocalDefinitionsRetained), []int{DICompileUnitGlobalsSlot, DICompileUnitImportsSlot, DICompileUnitEnumsSlot},
    Pick(m.Has(release.LocalImportsRetained), []int{DICompileUnitImportsSlot}, nil))
  # LinkerOptions returns the module flag whose items go into a named list, and that list.
  LinkerOptions() [2]string: '[2]string{"Linker Options", "llvm.linker.options"}'
  # RetainMarker returns the named list that becomes a module flag. Only a module that has the list is from before the intrinsics of Objective-C.
  RetainMarker() string: '"clang.arc.retainAutoreleasedReturnValueMarker"'
  UpgradeMarker(text string) string: Pick(strings.Count(text, "#") == 1, strings.Replace(text, "#", ";", 1), text)
  # RuntimeFunctions returns those whose calls become calls of an intrinsic, in the order in which these are declared.
  RuntimeFunctions(hasMarker bool) []string: >
    append([]string{"clang.arc.use"}, Pick(hasMarker, []string{
    "objc_autorelease", "objc_autoreleasePoolPop", "objc_autoreleasePoolPush", "objc_autoreleaseReturnValue", "objc_copyWeak",
    "objc_destroyWeak", "objc_initWeak", "objc_loadWeak", "objc_loadWeakRetained", "objc_moveWeak", "objc_release", "objc_retain",
    "objc_retainAutorelease", "objc_retainAutoreleaseReturnValue", "objc_retainAutoreleasedReturnValue", "objc_retainBlock",
    "objc_storeStrong", "objc_storeWeak", "objc_unsafeClaimAutoreleasedReturnValue", "objc_retainedObject", "objc_unretainedObject",
    "objc_unretainedPointer", "objc_retain_autorelease", "objc_sync_enter", "objc_sync_exit", "objc_arc_annotation_topdown_bbstart",
    "objc_arc_annotation_topdown_bbend", "objc_arc_annotation_bottomup_bbstart", "objc_arc_annotation_bottomup_bbend"}, nil)...)
  RuntimeIntrinsic(function string) string: '"llvm.objc." + strings.ReplaceAll(strings.TrimPrefix(function, "objc_"), "_", ".")'
  # UpgradeSection returns that of a variable as the parser of text leaves it. The reader of bitcode does not.
  UpgradeSection(m *ir.Module, section string) string: >
    Pick(m.Has(release.CategorySectionsUpgraded) && strings.HasPrefix(section, "__DATA, __objc_catlist"), strings.ReplaceAll(section, ", ", ","), section)
  lacksItem(layout, start string) bool: '!strings.Contains("-"+layout, "-"+start)'

# The steps that bring a data layout up to date, in order. Each applies `if` its condition on `target` and `layout` holds and
# no item of the layout starts with `without`. It adds an item at the end, or replaces the first match of a regular expression.
layouts:
  - {releases: 10-19, if: isX86(target), without: "p270:32:32-p271:32:32-p272:64:64", replace: "^(e-m:[a-z](-p:32:32)?)(-[if]64:)", with: "$1-p270:32:32-p271:32:32-p272:64:64$3"}
  - {releases: 19-, if: isAArch64(target) && layout != "", without: Fn32, add: Fn32}
  - {releases: 20-, if: isX86(target) || isAArch64(target), without: "p270:32:32-p271:32:32-p272:64:64", replace: "^([Ee]-m:[a-z](-p:32:32)?)-", with: "$1-p270:32:32-p271:32:32-p272:64:64-"}
  - {releases: 18-, if: isX86(target) && target.OS != triple.OSElfiamcu, without: "i128:128", replace: "^(e(-[mpi][^-]*)*)((-[^mpi][^-]*)*)$", with: "$1-i128:128$3"}
  - {releases: 14-, if: isMSVC32(target), replace: "-f80:32-", with: "-f80:128-"}
  - {releases: 16-, if: target.Arch == triple.ArchRISCV64, without: "n32:64", replace: "-n64-", with: "-n32:64-"}
  - {releases: 19-, if: target.Arch == triple.ArchLoongarch64, without: "n32:64", replace: "-n64-", with: "-n32:64-"}
  - {releases: 12-, if: isAMDGPU(target), without: G, add: G1}
  - {releases: 19-, if: isSPIR(target), without: G, add: G1}
  - {releases: "17", if: isAMDGCN(target), without: ni, add: "ni:7:8"}
  - {releases: "17", if: isAMDGCN(target), replace: "ni:7$", with: "ni:7:8"}
  - {releases: 18-, if: isAMDGCN(target), without: ni, add: "ni:7:8:9"}
  - {releases: 18-, if: isAMDGCN(target), replace: "ni:7(:8)?$", with: "ni:7:8:9"}
  - {releases: 17-, if: isAMDGCN(target), without: p7, add: "p7:160:256:256:32"}
  - {releases: 17-20, if: isAMDGCN(target), without: p8, add: "p8:128:128"}
  - {releases: 21-, if: isAMDGCN(target), without: p8, add: "p8:128:128:128:48"}
  - {releases: 21-, if: isAMDGCN(target), replace: "-p8:128:128-", with: "-p8:128:128:128:48-"}
  - {releases: 18-, if: isAMDGCN(target), without: p9, add: "p9:192:256:256:32"}
  - {releases: 22-, if: isAMDGPU(target), without: "m:e", replace: "^", with: "m:e-"}
  - {releases: 20-, if: 'gainsI128(target) && lacksItem(layout, "m:m")', without: "i128:128", replace: "-i64:64", with: "-i64:64-i128:128"}
  - {releases: 22-, if: target.OS == triple.OSAIX && layout != "", without: "f64:32:64", replace: "(-S128.*)?$", with: "-f64:32:64$1"}
  - {releases: 23-, if: target.Arch == triple.ArchSystemZ, without: S64, replace: "^E", with: E-S64}

# The string attributes that are taken out of a group. The first row that fits, by its `key` and any `value`, says what
# each `becomes`: a key with a value, a keyword, or nothing. Where several become the same key, the earliest row counts.
attributes:
  - {releases: 10-, key: no-frame-pointer-elim, value: "true", becomes: frame-pointer=all}
  - {releases: 10-, key: no-frame-pointer-elim-non-leaf, becomes: frame-pointer=non-leaf}
  - {releases: 10-, key: no-frame-pointer-elim, becomes: frame-pointer=none}
  - {releases: 11-, key: null-pointer-is-valid, value: "true", becomes: null_pointer_is_valid}
  - {releases: 11-, key: null-pointer-is-valid}
  - {releases: 23-, key: uniform-work-group-size, value: "true", becomes: uniform-work-group-size=}
  - {releases: 23-, key: uniform-work-group-size, value: "false"}

# The former intrinsics whose upgrade leaves a stray declaration: their name with the type of their first parameter alone.
strays: {llvm.lifetime.start: 22, llvm.lifetime.end: 22}

# The intrinsics whose calls are made anew, without attributes, tail or attachments, when the suffixes of the name are corrected.
remade: {llvm.objectsize: all, llvm.thread.pointer: 21-}
