format: 2
pack: link
doc: Where modules that are linked together disagree. It runs under --link.
helpers-of: rules/module-metadata.yaml

# tools/link calls the helpers whose names have a capital.
helpers:
  IsShared(global ir.Global) bool: >
    global.Linkage() != Internal && global.Linkage() != Private && global.Name() != "" &&
    (global.Kind() != ir.FunctionValue || !strings.HasPrefix(global.Name(), "llvm."))
  Defines(s *symbols.Symbol) bool: s.IsDefined && s.Linkage != AvailableExternally && (s.Comdat == nil || !s.Comdat.IsDiscarded)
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
      later.Linkage == Common: later.IsVariable() && earlier.IsVariable() && later.Type.Bytes > earlier.Type.Bytes
    result: false
  isDuplicate(a, b *symbols.Symbol) bool: Defines(a) && a.Linkage == External && b.Linkage == External

  isAnyOrLargest(c *symbols.Comdat) bool: c.Selection == SelectAny || c.Selection == SelectLargest
  selectAlike(a, b *symbols.Comdat) bool: a.Selection == b.Selection || isAnyOrLargest(a) && isAnyOrLargest(b)
  selectsByData(c *symbols.Comdat) bool: c.Selection != SelectAny && (c.Selection != SelectNodeduplicate || c.Module.Has(release.RepeatedComdatsOfVariables))
  ComparesContent(c *symbols.Comdat) bool: c.Selection == SelectExactmatch
  KeepsBoth(a, b *symbols.Comdat) bool: a.Selection == SelectNodeduplicate && b.Selection == SelectNodeduplicate && a.Module.Has(release.RepeatedComdats)
  ComdatPrevails(later, earlier *symbols.Comdat) bool: >
    (later.Selection == SelectLargest || earlier.Selection == SelectLargest) && later.Bytes > earlier.Bytes
  isRepeated(s *symbols.Symbol) bool: s.Comdat != nil && s.Comdat.IsRepeated

  IsList(global ir.Global) bool: global.Linkage() == Appending
  ListTraits(global ir.Global) []string: >
    []string{
    Pick(global.Header().Constant, "is constant", "is not constant"),
    Pick(global.Align() == 0, "has no alignment", fmt.Sprint("has align ", global.Align())),
    fmt.Sprint("has ", Pick(global.Header().Visibility == DefaultVisibility, "default", global.Header().Visibility.String()), " visibility"),
    Pick(global.Header().AddressUse == UnnamedAddr, "is unnamed_addr", "is not unnamed_addr"),
    Pick(global.Section() == "", "is in no section", "is in the section " + ir.Quote(global.Section())),
    fmt.Sprint("is in address space ", Pick(global.Module().Has(release.ListsOfOneSpace), global.Type().Space(), 0)) }
  yieldsToList(s, list *symbols.Symbol) bool: >
    Pick(s.Module.Has(release.DeclaredLists), !s.IsDefined, s.Module.Order > list.Module.Order && !(Defines(s) && s.Linkage == External))
  # The linker gives a third field to the entries that have two.
  isUpgradedList(a, b *symbols.Symbol) bool: (a.Name == "llvm.global_ctors" || a.Name == "llvm.global_dtors") && a.List.Fields != b.List.Fields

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

  IsRequirement(flag ir.Metadata) bool: flag.Len() == 3 && flagBehavior(flag) == BehaviorRequire
  MergedBy(flag ir.Metadata) enum.FlagBehavior: flagBehavior(flag)
  MergedValue(flag ir.Metadata, spelled string) string:
    cases:
      isNarrowed(flag): fmt.Sprint("i8 ", int8(flag.At(2).Uint()))
      flag.At(1).Text() == "Objective-C Image Info Section": strings.ReplaceAll(spelled, " ", "")
    result: spelled
  MergedBehavior(later, earlier *symbols.Flag) enum.FlagBehavior: >
    Pick(later.Behavior == BehaviorOverride || earlier.Behavior == BehaviorWarning && isExtreme(later), later.Behavior, earlier.Behavior)
  # FlagPrevails says that the value of a later flag replaces an earlier one.
  FlagPrevails(later, earlier *symbols.Flag) bool:
    lookup: MergedBehavior(later, earlier)
    cases:
      BehaviorOverride: earlier.Behavior != BehaviorOverride
      BehaviorMax: later.Number > earlier.Number
      BehaviorMin: later.Number < earlier.Number
    result: false
  Appends(flag *symbols.Flag) bool: flag.Behavior == BehaviorAppend || DropsRepeats(flag)
  DropsRepeats(flag *symbols.Flag) bool: flag.Behavior == BehaviorAppendUnique
  AppendedValue(flag *symbols.Flag, elements []string) string: >
    Pick(flag.Module.Has(release.DistinctAppendedFlags), "distinct ", "") + "!{" + strings.Join(elements, ", ") + "}"
  # ValueWhereMissing is what becomes of a merged flag if a module with other flags lacks it.
  ValueWhereMissing(flag *symbols.Flag) string: >
    Pick(flag.Behavior == BehaviorMin && flag.Number != 0, strings.SplitN(flag.Value.Text, " ", 2)[0] + " 0", flag.Value.Text)
  uniqueHelp(a, b symbols.Constant) string: >
    Pick(a.Text == b.Text, "LLVM's linker takes what holds a global, a named type or a distinct node to differ between modules", "")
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
      - with: if Defines(own) && !isDuplicate(own, other) && (isRepeated(own) || isRepeated(other))
        releases: 14-
        require: own.Kind == ir.VariableValue
        message: "{own} is in a `nodeduplicate` comdat and is defined twice, which LLVM's linker reports as an error for all but a variable"
        help: make the comdat `any`
        example: |
          $run = comdat {{nodeduplicate => any}}
          define weak void @run() comdat {
            ret void
          }
          ---
          $run = comdat {{nodeduplicate => any}}
          define weak void @run() comdat {
            ret void
          }
      - on: linked comdat
        require: selectAlike(own, other)
        message: the comdat {own} is `{own.Selection}` here and `{other.Selection}` in another module, so they do not link
        example: |
          $count = comdat any
          @count = global i32 0, comdat
          ---
          $count = comdat {{samesize => any}}
          @count = global i32 0, comdat
      - on: linked comdat
        releases: -12
        require: own.Selection != SelectNodeduplicate || other.Selection != SelectNodeduplicate
        message: the comdat {own} is `noduplicates`, but another module has it too, so they do not link
        example: |
          $count = comdat {{noduplicates => any}}
          @count = weak global i32 0, comdat
          ---
          $count = comdat {{noduplicates => any}}
          @count = weak global i32 0, comdat
      - on: linked comdat
        with: if selectAlike(own, other) && (selectsByData(own) || selectsByData(other))
        require: own.HasVariable && other.HasVariable
        message: >
          LLVM's linker compares a `{Pick(selectsByData(own), own.Selection, other.Selection)}` comdat by the variable of its name,
          but {own} has none {Pick(own.HasVariable, "in another module", "here")}, so they do not link
        help: make the comdat `any`, or name it after its variable
        example: |
          ${{group => count}} = comdat largest
          @count = global i32 0, comdat(${{group => count}})
          ---
          ${{group => count}} = comdat largest
          @count = global i32 0, comdat(${{group => count}})
      - on: linked comdat
        with: if own.Selection == SelectSamesize && other.Selection == SelectSamesize && own.HasVariable && other.HasVariable
        require: own.Bytes == other.Bytes
        message: the comdat {own} is `samesize`, but has {diag.Count(own.Bytes, "byte")} here and {other.Bytes} in another module, so they do not link
        example: |
          $count = comdat samesize
          @count = global [2 x i8] zeroinitializer, comdat
          ---
          $count = comdat samesize
          @count = global [{{1 => 2}} x i8] zeroinitializer, comdat
      - on: linked comdat
        with: if ComparesContent(own) && ComparesContent(other) && own.HasVariable && other.HasVariable
        require: own.Content.Same(other.Content)
        message: the comdat {own} is `exactmatch`, but holds {own.Content} here and {other.Content} in another module, so they do not link
        help: "{uniqueHelp(own.Content, other.Content)}"
        example: |
          $count = comdat exactmatch
          @count = global i32 1, comdat
          ---
          $count = comdat exactmatch
          @count = global i32 {{2 => 1}}, comdat

  - id: link-appending
    summary: The appending variables of one name differ only in their elements.
    on: linked symbol
    notes: {text: "the other is in {other.Where()}"}
    variants:
      - with: if other.List == nil || !yieldsToList(own, other)
        require: (own.List == nil) == (other.List == nil)
        message: "{own} is {Pick(own.List == nil, \"not \", \"\")}appending here, but in another module it is{Pick(other.List == nil, \" not\", \"\")}, so they do not link"
        example: |
          @hooks = {{weak => appending}} global [1 x i32] [i32 1]
          ---
          @hooks = appending global [1 x i32] [i32 2]
      - with:
          - if own.List != nil && other.List != nil
          - i, trait in own.List.Traits
          - if slices.Equal(own.List.Traits[:i], other.List.Traits[:i])
        require: trait == other.List.Traits[i]
        message: "{own} {diag.Clip(trait)} here, but {diag.Clip(other.List.Traits[i])} in another module, so they do not link"
        example: |
          @hooks = appending global [1 x i32] [i32 1], section "hooks"
          ---
          @hooks = appending global [1 x i32] [i32 2]{{ => , section "hooks"}}
      - with: if own.List != nil && other.List != nil && !isUpgradedList(own, other)
        require: own.List.Build == other.List.Build
        message: >
          the elements of {own} have type {own.List.Element} here and {other.List.Element} in another module{Pick(own.List.Element.Text == other.List.Element.Text, ", where a struct has other fields", "")},
          so they do not link
        example: |
          @hooks = appending global [1 x i32] [i32 1]
          ---
          @hooks = appending global [2 x {{i64 => i32}}] zeroinitializer

  - id: link-visibility
    summary: No module hides a symbol that another imports or exports.
    doc: The linked symbol gets the narrowest visibility that any module gives it.
    variants:
      - on: linked symbol
        releases: 16-
        require: own.Visibility != Hidden || other.DLLStorage != Dllexport || isDuplicate(own, other)
        message: "{own} is hidden here, but its definition is dllexport, so the modules do not link"
        notes: {text: "it is defined in {other.Where()}"}
        example: |
          @count = dllexport global i32 0
          ---
          @count = external {{hidden => protected}} global i32
      - on: linked declaration
        releases: 7-
        require: own.Visibility == DefaultVisibility || other.DLLStorage != Dllimport
        message: "{own} is {own.Visibility} here, but dllimport in another module, so they do not link"
        notes: {text: "the other declaration is in {other.Where()}"}
        example: |
          @count = external dllimport global i32
          ---
          @count = external {{hidden => dllimport}} global i32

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
    with: if own.IsVariable() && other.IsVariable() && !isDuplicate(own, other) && own.List == nil && other.List == nil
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
          - theirs in other.Passing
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
          - ours in own.Passing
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
          - ours in own.Passing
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
      - require: own.Behavior == other.Behavior || own.Behavior == BehaviorOverride || other.Behavior == BehaviorOverride || warnsBesideExtreme(own, other)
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
        require: own.Value.Same(other.Value)
        help: "{uniqueHelp(own.Value, other.Value)}"
        message: the flag !{diag.Clip(ir.Quote(own.Key))} is {own.Value} here and {other.Value} in another module, so they do not link
        example: |
          !llvm.module.flags = !{!0}
          !0 = !{i32 1, !"wchar_size", i32 4}
          ---
          !llvm.module.flags = !{!0}
          !0 = !{i32 1, !"wchar_size", i32 {{2 => 4}}}
      - with: if own.Behavior == BehaviorWarning && other.Behavior == BehaviorWarning || warnsBesideExtreme(own, other)
        require: own.Value.Same(other.Value)
        help: "{uniqueHelp(own.Value, other.Value)}"
        message: the flag !{diag.Clip(ir.Quote(own.Key))} is {own.Value} here and {other.Value} in another module, so the linker warns and keeps {Pick(FlagPrevails(own, other), own.Value, other.Value)}
        example: |
          !llvm.module.flags = !{!0}
          !0 = !{i32 2, !"Dwarf Version", i32 4}
          ---
          !llvm.module.flags = !{!0}
          !0 = !{i32 2, !"Dwarf Version", i32 {{2 => 4}}}
      - on: linked requirement
        require: own.Value.Text == other.Value.Text
        message: this requires the flag !{diag.Clip(ir.Quote(own.Key))} to be {own.Value}, but merging makes it {other.Value}, so the modules do not link
        notes: {text: "{Pick(other.Behavior == BehaviorMin && other.Module == m, \"a module lacks the flag, which counts as 0\", \"the other flag is in \" + other.Where())}"}
        example: |
          !llvm.module.flags = !{!0, !1}
          !0 = !{i32 7, !"level", i32 1}
          !1 = !{i32 3, !"needs", !{!"level", i32 1} }
          ---
          !llvm.module.flags = !{!0}
          !0 = !{i32 7, !"level", i32 {{2 => 0}}}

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
