# Variables, aliases, ifuncs and comdats, and what the headers of all globals share.
helpers:
  isLocal(global ir.Global) bool: global.Linkage() == Private || global.Linkage() == Internal
  isDSOLocal(global ir.Global) bool: >
    global.Header().Preemption == DsoLocal || isLocal(global) || global.Header().Visibility != DefaultVisibility && global.Linkage() != ExternWeak
  isInterposable(global ir.Global) bool: >
    global.Linkage() == Weak || global.Linkage() == Linkonce || global.Linkage() == Common || global.Linkage() == ExternWeak
  isAliasLinkage(linkage enum.Linkage) bool: linkage != Appending && linkage != Common && linkage != ExternWeak && linkage != AvailableExternally
  hasCheckedHeader(global ir.Global) bool: global.Kind() != ir.IFuncValue || global.Module().Has(release.CheckedIfuncHeaders)
  hasScalableField(t ir.Type) bool: >
    t.IsStruct() && t.IsScalable() && slices.ContainsFunc(t.MemberIDs(), func(id ir.TypeID) bool { return t.Module().Type(id).IsScalable() && !t.Module().Type(id).IsArray() })
  isStructorList(global ir.Global) bool: global.Name() == "llvm.global_ctors" || global.Name() == "llvm.global_dtors"
  isUsedList(global ir.Global) bool: global.Name() == "llvm.used" || global.Name() == "llvm.compiler.used"
  isSpecialList(v ir.Value) bool: v.Kind() == ir.VariableValue && (isStructorList(v.AsGlobal()) || isUsedList(v.AsGlobal()))
  # A signature on a constructor that auto-upgrade turns into module flags.
  isOldSignedStructor(fn ir.Value) bool: >
    fn.Kind() == ir.PtrAuthValue && fn.Operand(2).Uint() == 0xD9D4 &&
    (!fn.Operand(3).Exists() || fn.Operand(3).IsNull() || fn.Operand(3).Op() == op.IntToPtr && fn.Operand(3).Operand(0).Uint() == 1)

rules:
  - id: linkage
    summary: A global has a linkage that suits its kind, and whether it is defined.
    near: "{global.Linkage()}"
    variants:
      - on: global
        require: "!global.IsDeclaration() || global.Linkage() == External || global.Linkage() == ExternWeak"
        message: "{global} is only declared, so it cannot have {global.Linkage()} linkage"
        help: remove the linkage, or define {global}
        fix: {says: "remove `{global.Linkage()}`", remove: "{global.Linkage()}"}
        example: "declare {{internal =>}} void @f()"
      - on: function
        near: "{fn.Linkage()}"
        require: fn.Linkage() != Common && fn.Linkage() != Appending && (fn.IsDeclaration() || fn.Linkage() != ExternWeak || m.Bitcode)
        message: the definition of a function cannot have {fn.Linkage()} linkage
        help: '{Pick(fn.Linkage() == Appending, "", "use weak linkage")}'
        fix: {says: "write weak", replace: "{fn.Linkage()}", with: "weak"}
        example: "define {{extern_weak => weak}} void @f() {\n  ret void\n}"
      - on: variable
        require: global.Linkage() != Appending || global.ValueType().IsArray()
        message: only an array can have appending linkage, and {global} holds {global.ValueType()}
        example: "@a = appending global {{i32 => [1 x i32]}} zeroinitializer"
      - on: alias
        releases: -15
        require: isAliasLinkage(global.Linkage())
        message: an alias cannot have {global.Linkage()} linkage
        example: "@a = {{common => weak}} alias i32, ptr<i32> @g"
      - on: alias
        releases: 16-
        require: isAliasLinkage(global.Linkage()) || global.Linkage() == AvailableExternally
        message: an alias cannot have {global.Linkage()} linkage
        example: "@a = {{common => weak}} alias i32, ptr<i32> @g"
      - on: ifunc
        releases: 15-
        require: isAliasLinkage(global.Linkage())
        message: an ifunc cannot have {global.Linkage()} linkage
        example: "@a = {{common => weak}} ifunc void (), ptr @pick\ndefine ptr @pick() {\n  ret ptr null\n}"

  - id: common-variable
    summary: A common variable is all zeros, can be written, and is in no comdat.
    on: variable
    with: if global.Linkage() == Common
    variants:
      - require: global.Initializer().IsNull() || global.IsDeclaration() || global.Initializer().IsBroken()
        at: global.Initializer()
        message: a common variable must start as zeros
        help: write zeroinitializer, or use weak linkage
        fix: {says: "write weak", replace: "common", with: "weak"}
        example: "@a = common global i32 {{1 => 0}}"
      - require: "!global.Header().Constant"
        near: constant
        message: a common variable cannot be constant
        fix: {says: "write global", replace: "constant", with: "global"}
        example: "@a = common {{constant => global}} i32 0"
      - require: global.Header().Comdat == 0
        near: comdat
        message: a common variable cannot be in a comdat
        example: "$a = comdat any\n@a = {{common => weak}} global i32 0, comdat"

  - id: visibility
    summary: A private or internal global has the default visibility.
    on: global
    require: "!isLocal(global) || global.Header().Visibility == DefaultVisibility"
    near: "{global.Header().Visibility}"
    message: "{global} is {global.Linkage()}, so it cannot be {global.Header().Visibility} too"
    help: remove `{global.Header().Visibility}`
    fix: {says: "remove `{global.Header().Visibility}`", remove: "{global.Header().Visibility}"}
    example: "@a = internal {{hidden =>}} global i32 0"

  - id: ifunc-preemption
    summary: An ifunc is not marked dso_local.
    releases: 6
    on: ifunc
    require: global.Header().Preemption != DsoLocal || m.Bitcode
    near: dso_local
    message: LLVM {m.Release} has no dso_local on an ifunc
    example: "@a = {{dso_local =>}} ifunc void (), void ()* ()* @pick\ndeclare void ()* @pick()"

  - id: dll-storage
    summary: dllimport and dllexport stand on globals that other libraries can see, and dllimport on those defined elsewhere.
    on: global
    with: ["if global.Header().DLLStorage != NoDLLStorage && !(m.Bitcode && isLocal(global))", "h = global.Header()"]
    near: "{h.DLLStorage}"
    variants:
      - releases: 16-
        require: "!isLocal(global)"
        message: "{global} is {h.Linkage}, so it cannot be {h.DLLStorage}"
        fix: {says: "remove `{h.DLLStorage}`", remove: "{h.DLLStorage}"}
        example: "@a = {{internal =>}} dllexport global i32 0"
      - releases: 6-
        require: h.DLLStorage != Dllimport || h.Preemption != DsoLocal
        message: "{global} cannot be both dso_local and dllimport"
        fix: {says: "remove `dso_local`", remove: "dso_local"}
        example: "@a = external {{dso_local =>}} dllimport global i32"
      - releases: 16-
        require: h.Visibility == DefaultVisibility || h.Visibility == Protected && h.DLLStorage == Dllexport || !hasCheckedHeader(global)
        message: "{global} cannot be both {h.Visibility} and {h.DLLStorage}"
        example: "@a = {{hidden =>}} dllexport global i32 0"
      - releases: 7-15
        require: h.DLLStorage != Dllimport || !isDSOLocal(global) || !hasCheckedHeader(global)
        message: "{global} is local to this library, so it cannot be dllimport"
        example: "@a = external {{hidden =>}} dllimport global i32"
      - releases: -11
        require: h.DLLStorage != Dllimport || h.Linkage != ExternWeak || !hasCheckedHeader(global)
        message: "{global} cannot be both extern_weak and dllimport"
        example: "@a = {{extern_weak => external}} dllimport global i32"
      - releases: -6
        require: h.DLLStorage != Dllimport || !h.Defined || h.Linkage == AvailableExternally || global.Kind() >= ir.AliasValue
        message: "{global} is defined here, so it cannot be dllimport"
        example: "@a = {{dllimport => dllexport}} global i32 0"
      - releases: 7-
        require: h.DLLStorage != Dllimport || !h.Defined || h.Linkage == AvailableExternally || !hasCheckedHeader(global)
        message: "{global} is defined here, so it cannot be dllimport"
        example: "@a = {{dllimport => dllexport}} global i32 0"

  - id: comdat-member
    summary: Only a definition is in a comdat.
    on: global
    require: global.Header().Comdat == 0 || !global.IsDeclaration() && global.Linkage() != AvailableExternally
    near: comdat
    message: "{global} is {Pick(global.IsDeclaration(), \"only declared\", \"available_externally\")}, so it cannot be in a comdat"
    fix:
      - {says: "remove it from its comdat", remove: ", comdat(${global.Name()})"}
      - {says: "remove `, comdat`", remove: ", comdat"}
      - {says: "remove `comdat`", remove: "comdat"}
    example: "$a = comdat any\n@a = external global i32{{, comdat =>}}"

  - id: comdat-leader
    summary: The global that a comdat is named after is not private.
    doc: From LLVM 10 this holds only for targets whose object files are COFF.
    on: module
    require: leader.Linkage() != Private
    at: leader
    near: private
    message: "{leader} has the name of a comdat, so it cannot be private"
    help: make it internal
    example: "target triple = \"x86_64-pc-windows-msvc\"\n$a = comdat any\n@a = {{private => internal}} global i32 0, comdat"
    variants:
      - {releases: -9, with: [comdat in m.AllComdats(), leader = m.Lookup(comdat.Name)]}
      - releases: 10-18,21-
        with: [if m.Target().Format == triple.FormatCOFF, comdat in m.AllComdats(), leader = m.Lookup(comdat.Name)]
        example: "target triple = \"{{aarch64 => aarch64_be}}-pc-windows\"\n$a = comdat any\n@a = private global i32 0, comdat"
      - releases: 19-20
        with: [if m.NormalTarget().Format == triple.FormatCOFF, comdat in m.AllComdats(), leader = m.Lookup(comdat.Name)]
        example: "target triple = \"x86_64-w64-mingw32\"\n$a = comdat any\n@a = {{private => internal}} global i32 0, comdat"

  - id: variable-type
    summary: A variable holds a type that can live in memory at a fixed address.
    on: variable
    with: t = global.ValueType()
    variants:
      - require: t.Fits(typekind.Pointee) && !t.IsFunction()
        message: a variable cannot have type {t}
        help: '{Pick(t.IsFunction(), "use `declare` for a function, or hold a pointer to it", "")}'
        example: "@a = external global {{void () => ptr<void ()>}}"
      - releases: 9-11
        require: "!t.IsScalableVector()"
        message: a variable cannot hold {t}, whose size is scalable
        example: "@a = external global <{{vscale x =>}} 2 x i32>"
      - releases: 12-17
        require: "!t.IsScalableVector() && !hasScalableField(t)"
        message: a variable cannot hold {t}, whose size is scalable
        example: "@a = external global <{{vscale x =>}} 2 x i32>"
      - releases: 18-19
        require: "!t.IsScalable() || t.IsStruct() && !hasScalableField(t)"
        message: a variable cannot hold {t}, whose size is scalable
        example: "@a = external global {{[1 x <vscale x 2 x i32>] => { [1 x <vscale x 2 x i32>] } }}"
      - releases: 20-
        require: "!t.IsScalable()"
        message: a variable cannot hold {t}, whose size is scalable
        example: "@a = external global { [1 x <{{vscale x =>}} 2 x i32>] }"
      - releases: 16-19
        require: t.Kind() != typekind.Target || !t.HoldsNonGlobal()
        message: a variable cannot hold the target type {t}
        example: '@a = external global target("{{my => spirv}}.Event")'
      - releases: 20-
        require: "!t.HoldsNonGlobal()"
        message: a variable cannot hold {t}, as its target type may not be global
        example:
          - '@a = external global { target("{{my => spirv}}.Event") }'
          - {releases: 21-, text: '@a = external global {{[2 x target("llvm.test.vectorelement")] => <2 x target("llvm.test.vectorelement")>}}'}
      - releases: 21-
        require: global.IsDeclaration() || t.IsSized()
        message: "{global} cannot be defined with {t}, which has no size"
        example: "%t = type {{opaque => { i32 } }}\n@a = global { %t } undef"
      - releases: 23-
        with: ["t = global.ValueType()", "width = m.Layout.IndexBits(global.Type().Space())"]
        require: "!t.IsSized() || t.AllocSize()>>width == 0"
        message: '{global} has {diag.Count(t.AllocSize(), "byte")}, too many for addresses of {diag.Count(width, "bit")}'
        example: "target datalayout = \"p:16:16\"\n@a = external global [{{65536 => 65535}} x i8]"

  - id: tagged-section
    summary: A global with sanitize_memtag is in no named section.
    releases: 20
    on: variable
    require: global.Header().Sanitizers&SanitizeMemtag == 0 || global.Section() == ""
    near: section
    message: "{global} has sanitize_memtag, so it cannot have a section"
    example: '@a = global i32 0, sanitize_memtag{{, section "data" =>}}'

  - id: special-variable
    summary: llvm.used, llvm.compiler.used, llvm.global_ctors and llvm.global_dtors are appending, and nothing refers to them.
    message: "{operand} is only for LLVM to read, and nothing may refer to it"
    at: operand
    variants:
      - on: variable
        require: global.IsDeclaration() || global.Linkage() == Appending || !isSpecialList(global.Value)
        at: global
        message: "{global} must have appending linkage"
        example: "@llvm.used = {{ => appending}} global [1 x ptr<i32>] [ptr<i32> @g]"
      - on: global
        releases: 17-
        with: operand in global.Operands().All()
        require: "!isSpecialList(operand)"
        example: "@llvm.used = appending global [1 x ptr] [ptr @g]\n@a = global ptr {{@llvm.used => @g}}"
      - on: constant
        releases: 17-
        with: operand in constant.Operands().All()
        require: "!isSpecialList(operand)"
        example: "@llvm.used = appending global [1 x ptr] [ptr @g]\n@a = global [1 x ptr] [ptr {{@llvm.used => @g}}]"
      - on: operand variable
        releases: 17-
        require: "!isSpecialList(operand)"
        example: "@llvm.used = appending global [1 x ptr] [ptr @g]\n%r = load i32, ptr {{@llvm.used => @g}}"

  - id: used-list
    summary: llvm.used and llvm.compiler.used list pointers to named variables, functions and aliases.
    on: variable
    with: ["if isUsedList(global) && global.ValueType().IsArray()", "list = global.Initializer()"]
    variants:
      - require: global.ValueType().Element().IsPointer()
        message: "{global} must be an array of pointers, not {global.ValueType()}"
        example: "@llvm.used = appending global [1 x {{i32] [i32 1 => ptr<i32>] [ptr<i32> @g}}]"
      - require: global.IsDeclaration() || list.Kind() == ir.AggregateValue || list.IsBroken() || !global.ValueType().Element().IsPointer()
        at: list
        message: "{global} must list one or more globals"
        help: remove {global} if there are none
        example: "@llvm.used = appending global [1 x ptr<i32>] {{zeroinitializer => [ptr<i32> @g]}}"
      - with: ["if isUsedList(global) && global.ValueType().IsArray() && global.ValueType().Element().IsPointer()", "entry in global.Initializer().Operands().All()", "member = entry.StripCasts().AsGlobal()"]
        require: member.Name() != "" && member.Kind() != ir.IFuncValue || entry.IsBroken()
        at: entry
        message: "{global} can only list variables, functions and aliases that have names, and {entry} is none"
        example: "@llvm.used = appending global [2 x ptr<i32>] [ptr<i32> @g, ptr<i32> {{null => @g}}]"

  - id: structor-list
    summary: llvm.global_ctors and llvm.global_dtors list structs of a priority, a function and a pointer to data.
    on: variable
    with: ["if isStructorList(global) && global.ValueType().IsArray()", "entry = global.ValueType().Element()", "takes = m.Primitive(typekind.Void).Function(nil, false)"]
    message: the entries of {global} must be structs of i32, {takes.PointerIn(m.Layout.ProgramSpace)} and a pointer to data, not {entry}
    variants:
      - require: >
          entry.IsStruct() && entry.Count() <= 3 && entry.Member(0).IsIntOf(32) &&
          entry.Member(1) == takes.PointerIn(Pick(m.Has(release.FunctionAddressSpaces), m.Layout.ProgramSpace, 0)) && (entry.Count() == 2 || entry.Member(2).PointsTo(m.IntType(8)))
        example: "@llvm.global_ctors = appending global [0 x { {{i64 => i32}}, ptr<void ()>, ptr<i8> }] zeroinitializer"
      - releases: 9-
        require: entry.Count() != 2 || m.Bitcode && !global.IsDeclaration()
        help: add a third field, which may be null
        example: "@llvm.global_ctors = appending global [0 x { i32, ptr<void ()>{{ => , ptr<i8>}} }] zeroinitializer"
      - releases: 23-
        with: ["if isStructorList(global)", "entries = global.Initializer().Operands()", "first = entries.At(0).Operand(1)", "entry in entries.All()", "fn = entry.Operand(1)"]
        require: >
          fn.Kind() != ir.PtrAuthValue && !isOldSignedStructor(first) ||
          isOldSignedStructor(fn) && isOldSignedStructor(first) && fn.Operand(3).Op() == first.Operand(3).Op()
        at: Pick(fn.Kind() == ir.PtrAuthValue, fn, first)
        message: the functions of {global} cannot be signed with ptrauth
        help: list the plain functions, and set the module flag ptrauth-init-fini
        example: "@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr {{ptrauth (ptr @nothing, i32 0) => @nothing}}, ptr null }]"

  - id: aliasee
    summary: An alias stands for an address within what this module defines, which the linker cannot replace on the way.
    on: alias
    with: ["target = global.Initializer()", "if !target.IsBroken()"]
    at: target
    variants:
      - require: target.IsGlobal() || target.Kind() == ir.ExprValue
        message: an alias must stand for a global or a constant expression, not {target}
        example: "@a = alias i32, ptr<i32> {{null => @g}}"
      - releases: -15
        require: target.Type().PointsTo(global.ValueType())
        message: an alias of {global.ValueType()} needs a pointer to that type, not {target.Type()}
        example: "@a = alias {{i64 => i32}}, i32* @g"
      - releases: 16-
        require: global.Linkage() != AvailableExternally || target.AsGlobal().Linkage() == AvailableExternally
        message: "{global} is available_externally, so it must stand for a global that is too"
        example: "@b = {{ => available_externally}} global i32 0\n@a = available_externally alias i32, ptr @b"
      - require: target.Kind() != ir.AliasValue || !isInterposable(target.AsGlobal())
        message: "{global} cannot stand for {target}, a {target.AsGlobal().Linkage()} alias that the linker may replace"
        help: name what {target} stands for
        example: "@b = weak alias i32, ptr<i32> @g\n@a = alias i32, ptr<i32> {{@b => @g}}"
      - releases: 11-
        require: target.Kind() != ir.AliasValue || isDSOLocal(target.AsGlobal()) || m.Flag("SemanticInterposition").Uint() == 0
        message: "{global} cannot stand for {target}, an alias that SemanticInterposition lets the loader replace"
        help: make {target} dso_local
        example: "@b = {{ => dso_local}} alias i32, ptr<i32> @g\n@a = alias i32, ptr<i32> @b\n!llvm.module.flags = !{!0}\n!0 = !{i32 1, !\"SemanticInterposition\", i32 1}"
      - on: module
        with: []
        hook: analysis.Indirections(m)
        require: found.Global.Kind() != ir.AliasValue || !found.Circular && (!found.Undefined.Exists() || found.Global.Linkage() == AvailableExternally)
        at: found.Global.Initializer()
        message: '{found.Global} {Pick(found.Circular, "stands for itself, through a cycle of aliases", fmt.Sprint("cannot stand for ", found.Undefined, ", which another module defines"))}'
        example:
          - "@b = {{external global i32 => global i32 0}}\n@a = alias i32, ptr<i32> @b"
          - "@b = alias i32, ptr<i32> {{@a => @g}}\n@a = alias i32, ptr<i32> @b"
      - on: module
        with: []
        hook: analysis.Indirections(m)
        require: "!found.Repeated.Exists()"
        at: found.Global.Initializer()
        message: "{found.Global} leads to the alias {found.Repeated} twice, which LLVM takes for a cycle"
        help: name the globals that the aliases stand for
        example: |
          @b = alias i32, ptr<i32> @g
          @c = alias i32, ptr<i32> @b
          @a = alias i32, ptr<i32> getelementptr (i32, ptr<i32> @c, i64 ptrtoint (ptr<i32> {{@c => @g}} to i64))

  - id: ifunc-resolver
    summary: An ifunc's resolver is a function of this module that returns a pointer.
    on: ifunc
    with: resolver = global.Initializer()
    at: resolver
    variants:
      - releases: -14
        require: resolver.Type().Pointee().IsFunction() || m.Bitcode || !resolver.Type().Pointee().Exists()
        message: the resolver of {global} must be a function, not {resolver.Type().Pointee()}
        example: "@a = ifunc void (), {{i32* @g => void ()* ()* @pick}}\ndefine void ()* @pick() {\n  ret void ()* null\n}"
      - releases: 14-15
        require: resolver.Type().PointsTo(global.ValueType().PointerIn(0).Function(nil, false)) || m.Bitcode
        message: the resolver of {global} must take nothing and return {global.ValueType().PointerIn(0)}
        example: "@a = ifunc {{i32 => void}} (), void ()* ()* @pick\ndefine void ()* @pick() {\n  ret void ()* null\n}"
      - releases: 14
        on: module
        with: ["found in analysis.Indirections(m)", "if found.Global.Kind() == ir.IFuncValue", "resolver = found.Global.Initializer()"]
        require: found.Base.Kind() == ir.FunctionValue
        message: the resolver of {found.Global} must be a function
        example: "@a = ifunc void (), {{bitcast (i32* @g to void ()* ()*) => void ()* ()* @pick}}\ndeclare void ()* @pick()"
      - releases: 15-
        on: module
        with: ["found in analysis.Indirections(m)", "if found.Global.Kind() == ir.IFuncValue", "resolver = found.Global.Initializer()"]
        require: found.Base.Kind() == ir.FunctionValue && !found.Undefined.Exists()
        message: the resolver of {found.Global} must be a function that this module defines
        example:
          - "@a = ifunc void (), ptr {{@g => @pick}}\ndefine ptr @pick() {\n  ret ptr null\n}"
          - {releases: 22-, text: "@a = ifunc void (), ptr {{inttoptr (i64 ptrtoint (ptr @pick to i64) to ptr) => @pick}}\ndefine ptr @pick() {\n  ret ptr null\n}"}
      - releases: 16-
        on: module
        with: ["found in analysis.Indirections(m)", "if found.Global.Kind() == ir.IFuncValue", "resolver = found.Global.Initializer()", "result = found.Base.AsFunction().ValueType().Result()"]
        require: result.IsPointer() || !result.Exists()
        message: the resolver of {found.Global} must return a pointer, not {result}
        example: "@a = ifunc void (), ptr @pick\ndefine {{i64 => ptr}} @pick() {\n  unreachable\n}"

  - id: ptrauth-symbol
    summary: The deactivation symbol of a ptrauth constant is a global or null.
    releases: 22-
    on: constant
    with: ["if constant.Kind() == ir.PtrAuthValue", "symbol = constant.Operand(4)"]
    require: "!symbol.Exists() || symbol.IsGlobal() || symbol.IsNull()"
    at: symbol
    message: the deactivation symbol of a ptrauth must be a global or null
    example: "@a = global ptr ptrauth (ptr @g, i32 0, i64 0, ptr null, ptr {{inttoptr (i64 1 to ptr) => @g}})"
