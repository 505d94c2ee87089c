# The data layout string. enums/data-layout.yaml lists the kinds of item.
helpers:
  isTypeItem(item ir.LayoutItem) bool: item.Kind == LayoutInteger || item.Kind == LayoutFloat || item.Kind == LayoutVector || item.Kind == LayoutAggregate
  isSpaceItem(item ir.LayoutItem) bool: item.Kind == LayoutAllocaSpace || item.Kind == LayoutProgramSpace || item.Kind == LayoutGlobalSpace
  # The form of an item, with what may be left out in brackets.
  itemForm(item ir.LayoutItem) string: item.Kind.String() + formAfter(item.Kind)
  formAfter(kind enum.LayoutKind) string:
    lookup: kind
    cases:
      LayoutPointer: '"[<space>]:<width>:<alignment>[:<preferred>[:<index>]]"'
      LayoutAggregate: '":<alignment>[:<preferred>]"'
      LayoutInteger, LayoutFloat, LayoutVector: '"<width>:<alignment>[:<preferred>]"'
      LayoutNative: '"<width>[:<width>]..."'
      LayoutNonIntegral: '":<space>[:<space>]..."'
      LayoutMangling: '":<letter>"'
      LayoutStack: '"<alignment>"'
      LayoutFunctionPointer: '"i<alignment> or Fn<alignment>"'
      LayoutAllocaSpace, LayoutProgramSpace, LayoutGlobalSpace: '"<space>"'
    result: '""'
  leastParts(item ir.LayoutItem) int:
    cases:
      item.Kind == LayoutPointer: 3
      isTypeItem(item), item.Kind == LayoutMangling, item.Kind == LayoutNonIntegral: 2
    result: 1
  mostParts(item ir.LayoutItem) int:
    cases:
      item.Kind == LayoutNative, item.Kind == LayoutNonIntegral, item.Kind == LayoutObsolete: math.MaxInt
      item.Kind == LayoutPointer: 5
      isTypeItem(item): 3
    result: leastParts(item)
  # How many parts the releases that allow surplus ones look at.
  readParts(item ir.LayoutItem, m *ir.Module) int:
    cases:
      item.Kind == LayoutObsolete: 1
      item.Kind == LayoutPointer && !m.Has(release.LayoutIndexWidth): 3
    result: mostParts(item)
  # The part that holds an item's ABI alignment, or a negative number. The preferred one follows it.
  alignmentPart(item ir.LayoutItem) int:
    cases:
      item.Kind == LayoutPointer: 2
      isTypeItem(item): 1
    result: -2
  isWidthPart(item ir.LayoutItem, i int, m *ir.Module) bool: >
    item.Kind == LayoutNative || item.Kind == LayoutPointer && (i == 1 || i == 4 && m.Has(release.LayoutIndexWidth))
  isByteAlignment(n uint64) bool: n%8 == 0 && n&(n-1) == 0
  bareAlignment(item ir.LayoutItem) uint64: >
    ir.LayoutItem{Parts: []string{item.Part(0)[min(Pick(item.Kind == LayoutStack, 0, 1), len(item.Part(0))):]}}.Number(0)
  manglingReleases(item ir.LayoutItem) release.Set:
    with: _, releases = enum.ManglingOf(item.Part(1))
    result: releases

rules:
  - id: layout-item
    summary: A data layout is a list of known items, joined by hyphens.
    on: module
    with: item in m.Layout.Items
    at: item
    variants:
      - require: item.Text != ""
        message: the data layout has an empty item
        help: remove the surplus hyphen
        example: 'target datalayout = "e{{- =>}}"'
      - require: m.Has(item.Kind.Releases())
        message: '{Pick(item.Kind == 0, fmt.Sprint(item, " is not an item of a data layout"), diag.Lacks(m.Release, fmt.Sprint("the data layout item ", item), item.Kind.Releases()))}'
        help: '{Pick(item.Kind == 0, "an item starts with one of: " + enum.LayoutKindWords, "")}'
        example:
          - 'target datalayout = "e-{{z => n}}32"'
          - {releases: -15, text: "target datalayout = \"{{z => n}}32\"\ntarget datalayout = \"e\""}
      - require: >
          len(item.Parts) >= leastParts(item) && (len(item.Parts) <= mostParts(item) || !m.Has(release.StrictLayout) && item.Kind != LayoutMangling) &&
          (item.Part(0) == "" || item.Kind != LayoutMangling && item.Kind != LayoutNonIntegral && item.Kind != LayoutVectorsByElement) &&
          (item.Part(0) != "" || item.Kind != LayoutStack && !isSpaceItem(item)) &&
          (item.Kind != LayoutFunctionPointer || len(item.Part(0)) > 1 && strings.Contains("in", item.Part(0)[:1]))
        message: the data layout item {item} is malformed
        help: its form is {itemForm(item)}
        example: 'target datalayout = "p:64{{ => :64}}"'
      - releases: 20-
        require: item.Part(0) == "" || item.Kind != LayoutLittleEndian && item.Kind != LayoutBigEndian
        message: nothing may follow the {item.Kind} of the data layout item {item}
        help: put a hyphen between two items
        example: 'target datalayout = "e{{ => -}}p:64:64"'
      - with: ["item in m.Layout.Items", "if item.Kind != LayoutObsolete || !m.Has(release.StrictLayout)", "read = readParts(item, m)", "i, part in item.Parts"]
        require: part != "" || i == 0 || i > read || i == read && i < len(item.Parts)-1
        message: the data layout item {item} lacks a part after a colon
        example: 'target datalayout = "n32:{{ => 64}}"'
      - require: item.Kind != LayoutMangling || m.Has(manglingReleases(item))
        message: the data layout item {item} names no mangling that LLVM {m.Release} has
        example: 'target datalayout = "m:{{z => e}}"'
      - releases: -21
        require: item.Flags == "" && item.Name == ""
        message: '{diag.Lacks(m.Release, fmt.Sprint("the data layout item ", item), release.LayoutPointerFlags)}'
        example: 'target datalayout = "p{{e =>}}1:64:64"'

  - id: layout-address-space
    summary: The address spaces of a data layout have 24 bits and distinct names, and space 0 is an ordinary one.
    on: module
    with: i, item in m.Layout.Items
    at: item
    variants:
      - require: item.Kind != LayoutPointer && !isSpaceItem(item) || item.Number(0) < 1<<24
        message: the address space of the data layout item {item} must be a number below 2^24
        example: 'target datalayout = "A{{16777216 => 5}}"'
      - with: ["item in m.Layout.Items", "if item.Kind == LayoutNonIntegral", "i, _ in item.Parts"]
        require: i == 0 || item.Number(i)-1 < Pick[uint64](m.Has(release.StrictLayout), 1<<24, 1<<32)-1
        message: the data layout item {item} must list address spaces other than 0
        example: 'target datalayout = "ni:{{0 => 1}}"'
      - releases: 22-
        require: item.Flags == "" || item.Number(0) != 0
        message: the data layout item {item} gives flags to address space 0, which takes none
        example: 'target datalayout = "pu{{0 => 1}}:64:64"'
      - releases: 22-
        require: item.Name == "" || strings.HasSuffix(item.Name, ")") && !slices.Contains([]string{"()", "(A)", "(G)", "(P)"}, item.Name)
        message: the data layout item {item} must have a name other than A, G and P between its brackets
        example: 'target datalayout = "p1({{G => global}}):64:64"'
      - releases: 22-
        require: item.Name == "" || m.Layout.FirstNamed(item.Name) == i
        message: the data layout item {item} repeats the name of an address space
        example: 'target datalayout = "p1(heap):64:64-p2({{heap => stack}}):64:64"'

  - id: layout-width
    summary: The widths in a data layout are positive numbers of bits.
    on: module
    with: item in m.Layout.Items
    at: item
    variants:
      - with: ["item in m.Layout.Items", "i, part in item.Parts", 'if isWidthPart(item, i, m) && (part != "" || i == 0)']
        require: item.Number(i)-1 < Pick[uint64](m.Has(release.StrictLayout), 1<<24, 1<<32)-1
        message: the data layout item {item} has a width that is zero, too large or no number
        example: 'target datalayout = "n32:{{0 => 64}}"'
      - releases: -13
        with: ["item in m.Layout.Items", "i, _ in item.Parts", "if item.Kind == LayoutPointer && isWidthPart(item, i, m)"]
        require: item.Number(i)%8 == 0
        message: the widths of the data layout item {item} must be multiples of 8
        example: 'target datalayout = "p:{{20 => 24}}:32"'
      - require: "!isTypeItem(item) || item.Number(0) < 1<<24 && (item.Number(0) != 0 || item.Kind == LayoutAggregate || !m.Has(release.StrictLayout))"
        message: the data layout item {item} has a width that is zero, too large or no number
        example: 'target datalayout = "i{{x => 64}}:64"'
      - require: item.Kind != LayoutAggregate || item.Number(0) == 0
        message: the data layout item {item} is for all aggregates, and takes no width
        example: 'target datalayout = "a{{64 =>}}:64"'
      - releases: 18-
        require: item.Kind != LayoutPointer || item.Number(4) <= item.Number(1)
        message: the index of the data layout item {item} is wider than its pointer
        example: 'target datalayout = "p:32:32:32:{{64 => 32}}"'

  - id: layout-alignment
    summary: An alignment in a data layout is in bits, and a power of two of bytes.
    on: module
    with: ["item in m.Layout.Items", "part = alignmentPart(item)", "if part > 0", "abi = item.Number(part)", "preferred = Pick(len(item.Parts) > part+1, item.Number(part+1), abi)"]
    at: item
    variants:
      - require: isByteAlignment(abi) && isByteAlignment(preferred) && (abi != 0 || item.Kind == LayoutAggregate)
        message: the alignments of the data layout item {item} must be 8, 16, 32 or a higher power of two
        help: they are in bits, so write 32 for four bytes
        example: 'target datalayout = "i32:{{4 => 32}}"'
      - require: max(abi, preferred) < Pick[uint64](m.Has(release.StrictLayout), 1<<16, Pick[uint64](item.Kind == LayoutPointer, 1<<32, 1<<19))
        message: an alignment of the data layout item {item} is too large
        example: 'target datalayout = "i32:{{524288 => 32768}}"'
      - releases: -9
        require: preferred >= abi
        message: the data layout item {item} prefers less alignment than it demands
        example: 'target datalayout = "i32:32:{{16 => 64}}"'
      - releases: 10-
        require: preferred >= abi && (preferred != 0 || len(item.Parts) == 2) || !m.Has(release.StrictLayout) && isTypeItem(item) && abi <= 8
        message: the data layout item {item} prefers {Pick(preferred == 0, "an alignment of 0", "less alignment than it demands")}
        example: 'target datalayout = "i32:32:{{16 => 64}}"'
      - releases: 16-
        require: item.Kind != LayoutInteger || item.Number(0) != 8 || abi == 8
        message: the data layout item {item} must align i8 to 8 bits
        example: 'target datalayout = "i8:{{16 => 8}}:16"'
      - releases: -9
        with: ["item in m.Layout.Items", "if item.Kind == LayoutStack || item.Kind == LayoutFunctionPointer"]
        require: bareAlignment(item)%8 == 0
        message: the alignment of the data layout item {item} must be a multiple of 8
        example: 'target datalayout = "S{{4 => 32}}"'
      - releases: 10-
        with: ["item in m.Layout.Items", "if item.Kind == LayoutStack || item.Kind == LayoutFunctionPointer", "abi = bareAlignment(item)"]
        require: isByteAlignment(abi) && (abi-1 < 1<<15 || !m.Has(release.StrictLayout))
        message: the alignment of the data layout item {item} must be a power of two from 8 to 32768
        example: 'target datalayout = "S{{24 => 32}}"'
