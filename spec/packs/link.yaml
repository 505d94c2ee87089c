format: 1
pack: link
doc: Where modules that are linked together disagree. It runs under --link.
helpers-of: rules/module-metadata.yaml

# internal/link calls the helpers whose names have a capital.
helpers:
  IsShared(global ir.Global) bool: >
    global.Linkage() != Internal && global.Linkage() != Private && global.Name() != "" && !strings.HasPrefix(global.Name(), "llvm.")
  Defines(s *symbols.Symbol) bool: s.IsDefined && s.Linkage != AvailableExternally
  # Needs says that a linker looks for the symbol in archives.
  Needs(s *symbols.Symbol) bool: "!Defines(s) && s.Linkage != ExternWeak"
  strength(linkage enum.Linkage) int:
    lookup: linkage
    cases:
      Linkonce, LinkonceOdr: 1
      Weak, WeakOdr: 2
      Common: 3
    result: 4
  # SymbolPrevails says that a later definition replaces an earlier one.
  SymbolPrevails(later, earlier *symbols.Symbol) bool:
    cases:
      later.Linkage != earlier.Linkage: strength(later.Linkage) > strength(earlier.Linkage)
      later.Linkage == Common || later.Selection == SelectLargest: later.IsVariable() && earlier.IsVariable() && later.Type.Bytes > earlier.Type.Bytes
    result: false
  shareComdat(a, b *symbols.Symbol) bool: a.Selection != 0 && b.Selection != 0 && a.Comdat == b.Comdat
  isAnyOrLargest(s *symbols.Symbol) bool: s.Selection == SelectAny || s.Selection == SelectLargest
  isDuplicate(a, b *symbols.Symbol) bool: >
    a.IsDefined && a.Linkage == External && b.Linkage == External &&
    (!shareComdat(a, b) || a.Selection == SelectNodeduplicate && b.Selection == SelectNodeduplicate)
  # A function declared only as (...) has no prototype. Objective-C's messengers take the type of each method that they reach.
  reliesOnHeader(own, other *symbols.Symbol) bool: >
    own.IsCalled && other.IsFunction() && !isDuplicate(own, other) && !strings.HasPrefix(own.Name, "objc_msg") &&
    (own.Type.Params > 0 || !own.Type.IsVariadic) && (other.Type.Params > 0 || !other.Type.IsVariadic)
  takesAlike(a, b *symbols.Type) bool: a.Parts == b.Parts && a.IsVariadic == b.IsVariadic
  # A caller may ignore a result that comes back in a plain register, but WebAssembly checks the type of each call.
  returnsAlike(own, other *symbols.Symbol) bool: >
    own.Type.Result.Parts == other.Type.Result.Parts ||
    own.Type.Result.Kind == typekind.Void && isPlain(other.Type.Result) && !isWasm(own.Module.Triple.Arch)
  isPlain(t *symbols.Type) bool: t.Bytes <= 8 && (t.Kind == typekind.Integer || t.Kind == typekind.Pointer)
  isWasm(arch triple.Arch) bool: arch == triple.ArchWasm32 || arch == triple.ArchWasm64
  isNumber(t *symbols.Type) bool: t.Bytes > 1 && (t.Kind == typekind.Integer || t.Kind == typekind.Float || t.Kind == typekind.Double)
  widens(kind attr.Kind) bool: kind == attr.Zeroext || kind == attr.Signext
  ChangesPassing(kind attr.Kind) bool:
    lookup: kind
    cases:
      attr.Byval, attr.Sret, attr.Inreg, attr.Inalloca, attr.Preallocated, attr.Nest, attr.Swiftself, attr.Swifterror, attr.Swiftasync: true
    result: widens(kind)
  position(number int) string: Pick(number == 0, "the result", fmt.Sprint("parameter ", number))

  IsMerged(flag ir.Metadata) bool: flag.Len() == 3 && flagBehavior(flag) != BehaviorRequire
  MergedBy(flag ir.Metadata) enum.FlagBehavior: flagBehavior(flag)
  MergedValue(flag ir.Metadata, spelled string) string:
    cases:
      isNarrowed(flag): fmt.Sprint("i8 ", int8(flag.At(2).Uint()))
      flag.At(1).Text() == "Objective-C Image Info Section": strings.ReplaceAll(spelled, " ", "")
    result: spelled
  FlagPrevails(later, earlier *symbols.Flag) bool: later.Behavior == BehaviorOverride && earlier.Behavior != BehaviorOverride
  isExtreme(flag *symbols.Flag) bool: flag.Behavior == BehaviorMax || flag.Behavior == BehaviorMin
  warnsBesideExtreme(a, b *symbols.Flag) bool: >
    a.Module.Has(release.FlagWarnsBesideExtreme) && (a.Behavior == BehaviorWarning && isExtreme(b) || b.Behavior == BehaviorWarning && isExtreme(a))

  # The code of ARM and of Thumb calls each other.
  instructionSet(arch triple.Arch) triple.Arch:
    lookup: arch
    cases:
      triple.ArchThumb: triple.ArchARM
      triple.ArchThumbEB: triple.ArchARMEB
    result: arch
  system(os triple.OS) triple.OS: Pick(os == triple.OSDarwin, triple.OSMacOS, os)
  LayoutTraits(m *ir.Module) []string: >
    []string{
    Pick(slices.ContainsFunc(m.Layout.Items, func(item ir.LayoutItem) bool { return item.Kind == LayoutBigEndian }), "is big-endian", "is little-endian"),
    fmt.Sprint("has pointers of ", m.Layout.PointerBits(0), " bits"),
    alignment(m.IntType(16)), alignment(m.IntType(32)), alignment(m.IntType(64)), alignment(m.Primitive(typekind.Double)) }
  alignment(t ir.Type) string: fmt.Sprint("aligns ", t, " to ", diag.Count(t.ABIAlign(), "byte"))

rules:
  - id: link-duplicate
    summary: Only one module defines a symbol, unless its linkage or its comdat lets the linker choose.
    on: linked symbol
    notes: {text: "the other definition is in {other.Where()}"}
    variants:
      - require: "!isDuplicate(own, other)"
        message: "{own} is defined twice, so the modules do not link"
        help: declare it in all modules but one, or make it internal or linkonce_odr
        example: |
          @count = {{ => weak }}global i32 0
          ---
          @count = global i32 1
      - with: if shareComdat(own, other)
        require: >
          own.Selection == other.Selection || isAnyOrLargest(own) && isAnyOrLargest(other) ||
          own.Selection == SelectNodeduplicate || other.Selection == SelectNodeduplicate
        message: the comdat of {own} is `{own.Selection}` here and `{other.Selection}` in another module, so they do not link
        example: |
          $count = comdat any
          @count = global i32 0, comdat
          ---
          $count = comdat {{samesize => any}}
          @count = global i32 0, comdat

  - id: link-type
    summary: A function is called with the type of its definition, and a variable is declared as what it is.
    on: linked symbol
    notes: {text: "it is defined in {other.Where()}"}
    variants:
      - with: if reliesOnHeader(own, other)
        require: takesAlike(own.Type, other.Type) && returnsAlike(own, other)
        message: "{own} has type {own.Type} here, but is defined as {other.Type}{Pick(own.Type.Text == other.Type.Text, \", where a struct has other fields\", \"\")}"
        help: give it the type of the definition, here and in its calls
        example: |
          define void @put({{i64 => i32}} %n) {
            ret void
          }
          ---
          declare void @put(i32)
          call void @put(i32 1)
      # Data in a section of its own may be code.
      - with: if own.IsCalled && other.IsVariable() && !isDuplicate(own, other)
        require: other.HasSection
        message: "{own} is called as a function here, but is defined as a variable of type {other.Type}"
        help: "{Pick(other.Type.Kind == typekind.Pointer, \"declare the variable, and call the pointer that you load from it\", \"\")}"
        example: |
          @{{hook => hook.address}} = global ptr<void ()> null
          ---
          declare void @hook()
          call void @hook()
      # A byte, or an array without elements, stands for whatever has an address.
      - with: if own.IsVariable() && other.IsFunction() && !isDuplicate(own, other)
        require: own.Type.Bytes <= 1
        message: "{own} is a variable of type {own.Type} here, but is defined as a function"
        example: |
          define void @start() {
            ret void
          }
          ---
          @start = external global {{i32 => i8}}
      - with: if own.IsVariable() && other.IsVariable() && !isDuplicate(own, other) && own.Type.Bytes <= other.Type.Bytes
        require: own.Type.Parts == other.Type.Parts || !isNumber(own.Type) || !isNumber(other.Type) || own.Linkage == Common
        message: "{own} has type {own.Type} here, but is defined as {other.Type}"
        example: |
          @scale = global float 1.0
          ---
          @scale = external global {{i32 => float}}

  - id: link-size
    summary: No module takes a variable to be larger than its definition.
    doc: A smaller one is usual, as for an array of unknown length. So is a definition without size, which marks an address.
    on: linked symbol
    with: if own.IsVariable() && other.IsVariable() && !isDuplicate(own, other) && own.Linkage != Appending
    require: own.Type.Bytes <= other.Type.Bytes || other.Type.Bytes == 0
    message: "{own} has {diag.Count(own.Type.Bytes, \"byte\")} here, as {own.Type}, but its definition has only {other.Type.Bytes}"
    notes: {text: "it is defined as {other.Type} in {other.Where()}"}
    example: |
      @total = global i32 0
      ---
      @total = external global {{i64 => i32}}

  - id: link-convention
    summary: A function is called with the calling convention of its definition.
    on: linked symbol
    # For 32-bit Windows, clang declares _CxxThrowException in two ways.
    with: if own.IsCalled && other.IsFunction() && !isDuplicate(own, other) && own.Name != "_CxxThrowException"
    require: own.Convention == other.Convention
    message: "{own} has the calling convention {own.Convention} here, but is defined with {other.Convention}"
    help: write {other.Convention} here and on its calls, or the optimizer may take them to be unreachable
    notes: {text: "it is defined in {other.Where()}"}
    example: |
      define {{fastcc => ccc}} void @quick() {
        ret void
      }
      ---
      declare void @quick()
      call void @quick()

  - id: link-passing
    summary: A function's callers and its definition agree on the attributes that say how each argument is passed.
    doc: One side may extend an integer that the other does not rely on.
    on: linked symbol
    notes: {text: "it is defined in {other.Where()}"}
    variants:
      - with:
          - if reliesOnHeader(own, other) && takesAlike(own.Type, other.Type) && returnsAlike(own, other) && own.Type.Params == other.Type.Params
          - _, theirs in other.Passing
          - _, isPassed = own.Passes(theirs.Number, theirs.Kind)
        require: isPassed || theirs.Number == 0 && (widens(theirs.Kind) || own.Type.Result.Kind == typekind.Void)
        message: "{position(theirs.Number)} of {own} lacks {theirs.Kind} here, which the definition has"
        help: write {theirs.Kind} here and on its calls
        example: |
          define void @narrow(i8 signext %c) {
            ret void
          }
          ---
          declare void @narrow(i8 {{zeroext => signext}})
          call void @narrow(i8 1)
      - with:
          - if reliesOnHeader(own, other) && takesAlike(own.Type, other.Type) && returnsAlike(own, other) && own.Type.Params == other.Type.Params
          - _, ours in own.Passing
          - _, isTaken = other.Passes(ours.Number, ours.Kind)
        require: isTaken || ours.Number > 0 && widens(ours.Kind)
        message: "{position(ours.Number)} of {own} has {ours.Kind} here, which the definition lacks"
        help: write {ours.Kind} on both or on neither
        example: |
          define void @first(i32 {{ => inreg }}%n) {
            ret void
          }
          ---
          declare void @first(i32 inreg)
          call void @first(i32 inreg 1)
      - releases: 12-
        with:
          - if reliesOnHeader(own, other) && takesAlike(own.Type, other.Type) && returnsAlike(own, other) && own.Type.Params == other.Type.Params
          - _, ours in own.Passing
          - theirs, _ = other.Passes(ours.Number, ours.Kind)
        # Front ends may round a result's room up.
        require: ours.Bytes == theirs.Bytes || ours.Bytes == 0 || theirs.Bytes == 0 || ours.Kind == attr.Sret && ours.Bytes > theirs.Bytes
        message: "{position(ours.Number)} of {own} is {ours.Kind} of {diag.Count(ours.Bytes, \"byte\")} here, but of {theirs.Bytes} in the definition"
        example: |
          define void @copy(ptr<{{[4 x i64] => i64}}> byval({{[4 x i64] => i64}}) %from) {
            ret void
          }
          ---
          declare void @copy(ptr<i64> byval(i64))
          %slot = alloca i64
          call void @copy(ptr<i64> byval(i64) %slot)

  - id: link-thread-local
    summary: A variable is thread_local in all modules or in none.
    on: linked symbol
    require: own.IsThreadLocal == other.IsThreadLocal || isDuplicate(own, other)
    message: "{own} is {Pick(own.IsThreadLocal, \"\", \"not \")}thread_local here, but its definition is{Pick(other.IsThreadLocal, \"\", \" not\")}"
    help: write thread_local on both or on neither
    notes: {text: "it is defined in {other.Where()}"}
    example: |
      @last = thread_local global i32 0
      ---
      @last = external {{ => thread_local }}global i32

  - id: link-module-flag
    summary: The module flags of one key can be merged.
    on: linked flag
    notes: {text: "the other flag is in {other.Where()}"}
    variants:
      - require: own.Behavior == other.Behavior || other.Behavior == BehaviorOverride || warnsBesideExtreme(own, other)
        message: >
          the flag !{diag.Clip(ir.Quote(own.Key))} is merged by `{own.Behavior}` ({uint32(own.Behavior)}) here and by
          `{other.Behavior}` ({uint32(other.Behavior)}) in another module, so they do not link
        help: give it one behavior in all modules
        example: |
          !llvm.module.flags = !{!0}
          !0 = !{i32 2, !"level", i32 1}
          ---
          !llvm.module.flags = !{!0}
          !0 = !{i32 {{1 => 2}}, !"level", i32 1}
      - with: if own.Behavior == other.Behavior && (own.Behavior == BehaviorError || own.Behavior == BehaviorOverride)
        require: own.Value == other.Value
        message: the flag !{diag.Clip(ir.Quote(own.Key))} is {diag.Clip(own.Value)} here and {diag.Clip(other.Value)} in another module, so they do not link
        example: |
          !llvm.module.flags = !{!0}
          !0 = !{i32 1, !"wchar_size", i32 4}
          ---
          !llvm.module.flags = !{!0}
          !0 = !{i32 1, !"wchar_size", i32 {{2 => 4}}}
      - with: if own.Behavior == BehaviorWarning && other.Behavior == BehaviorWarning
        require: own.Value == other.Value
        message: the flag !{diag.Clip(ir.Quote(own.Key))} is {diag.Clip(own.Value)} here, but the linker warns and keeps the {diag.Clip(other.Value)} of another module
        example: |
          !llvm.module.flags = !{!0}
          !0 = !{i32 2, !"Dwarf Version", i32 4}
          ---
          !llvm.module.flags = !{!0}
          !0 = !{i32 2, !"Dwarf Version", i32 {{2 => 4}}}

  - id: link-triple
    summary: The modules are for one architecture, system and environment.
    doc: Vendors and versions may differ, and a part that one triple leaves out suits any. A module for another target is not compared further.
    on: linked triple
    require: >
      instructionSet(own.Arch) == instructionSet(other.Arch) &&
      (system(own.OS) == system(other.OS) || own.OS == triple.OSUnknown || other.OS == triple.OSUnknown) &&
      (own.Environment == other.Environment || own.Environment == triple.EnvironmentUnknown || other.Environment == triple.EnvironmentUnknown)
    message: this module is for {diag.Clip(own.Text)}, but is linked with one for {diag.Clip(other.Text)}
    notes: {text: "the other triple is in {other.Where()}"}
    example: |
      target triple = "x86_64-unknown-linux-gnu"
      ---
      target triple = "{{aarch64-unknown => x86_64-pc}}-linux-gnu"

  - id: link-data-layout
    summary: The data layouts agree on the byte order, the width of pointers and the alignment of the usual numbers.
    on: linked layout
    with:
      - i, trait in own.Traits
      - if slices.Equal(own.Traits[:i], other.Traits[:i])
    require: trait == other.Traits[i]
    message: this data layout {trait}, but that of another module {other.Traits[i]}
    help: use one data layout, as the linked module keeps only the first
    notes: {text: "the other layout is in {other.Where()}"}
    example: |
      target datalayout = "e-i64:64"
      ---
      target datalayout = "{{e-p:32:32-i64:64 => e-i64:64-n32}}"
