# The operand bundles of llvm.assume.
helpers:
  endsAssumptionChecks(bundle ir.Value) bool:
    with: [m = bundle.Module(), tag = bundle.Text()]
    cases:
      tag == "align", tag == "separate_storage", assumesSize(tag, m): m.Has(release.AssumptionChecksEndEarly)
    result: isAssumptionTag(tag, m) && !m.Has(release.NarrowAssumptions)
  # The tags other than keywords of attributes.
  isAssumptionTag(tag string, m *ir.Module) bool:
    lookup: tag
    cases:
      '"ignore", "less-precise-fpmad", "no-infs-fp-math", "no-nans-fp-math", "no-signed-zeros-fp-math"': true
      '"no-jump-tables", "no-inline-line-tables", "profile-sample-accurate", "use-sample-profile"': true
      '"separate_storage"': m.Has(release.SeparateStorageAssumptions)
      '"unsafe-fp-math"': m.Release <= release.V21
      '"amdgpu-unsafe-fp-atomics"': m.Release == release.V14
      '"approx-func-fp-math"': m.Release >= release.V15 && m.Release <= release.V21
      '"denormal-fp-math", "denormal-fp-math-f32"': m.Release >= release.V17
      '"loader-replaceable", "marked_for_windows_hot_patching", "allow_direct_access_in_hot_patch_function"': m.Release >= release.V21
    result: false
  # The keywords that the parser still takes, but turns into other attributes.
  isFormerAttribute(kind attr.Kind, m *ir.Module) bool:
    lookup: kind
    cases:
      attr.Argmemonly, attr.Inaccessiblememonly, attr.InaccessiblememOrArgmemonly: m.Has(attr.Memory.Releases())
      attr.Nocapture: m.Release >= release.V21
    result: false
  isAssumedNumber(v ir.Value) bool: v.Type().IsInt() && (v.Type().Bits() <= 64 || !v.Module().Has(release.NarrowAssumptions))
  assumesSize(tag string, m *ir.Module) bool: >
    tag == "dereferenceable" && m.Has(release.VariableSizeAssumptions) || tag == "dereferenceable_or_null" && m.Has(release.NarrowAssumptions)
  isCountedAttribute(tag string, m *ir.Module) bool: >
    tag == "align" || tag == "alignstack" || tag == "dereferenceable" || tag == "dereferenceable_or_null" || tag == "allocsize" ||
    tag == "vscale_range" || tag == "allockind" || tag == "memory" || tag == "nofpclass" || tag == "captures" || tag == "uwtable" && m.Has(attr.Uwtable.Argued())
  # assumedCount is how many operands the assumption of an attribute without a number has, or -1 for any.
  assumedCount(kind attr.Kind, m *ir.Module) int: >
    Pick(!m.Has(kind.On(attr.OnFunction)), 1, Pick(!m.Has(kind.On(attr.OnParam)), 0, Pick(m.Has(release.AssumptionsOfEitherPosition), -1, 1)))

rules:
  - id: assume-bundle
    summary: The bundles of an assumption are named for attributes, and have the operands that those need.
    on: intrinsic llvm.assume
    with:
      - if inst.Bundles().Len() > 0
      - last = inst.Bundles().Find(func(bundle ir.Value) bool { return endsAssumptionChecks(bundle) })
      - bundle in inst.Bundles().All()
      - if !last.Exists() || bundle.ID <= last.ID
      - tag = bundle.Text()
      - kind = analysis.AttributeNamed(m, tag)
      - count = bundle.Operands().Len()
    at: bundle
    variants:
      - releases: 11-22
        require: kind != 0 && !isFormerAttribute(kind, m) || isAssumptionTag(tag, m)
        message: an assumption cannot be named {ir.Quote(diag.Clip(tag))}, which is no attribute
        example:
          - 'call void @llvm.assume(i1 true) [ "{{notnull => nonnull}}"(ptr<i32> %p) ]'
          - 'call void @llvm.assume(i1 true) [ "{{cold => ignore}}"(), "own"() ]'
          - {releases: 21-22, text: 'call void @llvm.assume(i1 true) [ "{{nocapture => nonnull}}"(ptr %p) ]'}
      - releases: 23-
        require: slices.Contains(strings.Fields("align cold dereferenceable dereferenceable_or_null ignore nonnull noundef separate_storage"), tag)
        message: an assumption cannot be named {ir.Quote(diag.Clip(tag))}
        help: write align, cold, dereferenceable, dereferenceable_or_null, ignore, nonnull, noundef or separate_storage
        example: 'call void @llvm.assume(i1 true) [ "{{noalias => nonnull}}"(ptr %p) ]'
      - releases: 12-
        require: >
          tag != "align" || (count == 2 || count == 3 && isAssumedNumber(bundle.Operand(2))) && bundle.Operand(0).Type().IsPointer() && isAssumedNumber(bundle.Operand(1))
        message: an "align" assumption takes a pointer, an integer and perhaps an integer offset
        example: 'call void @llvm.assume(i1 true) [ "align"(ptr<i32> %p{{ => , i64 8}}) ]'
      - releases: 16-
        require: tag != "separate_storage" || count == 2 && bundle.Operand(0).Type().IsPointer() && bundle.Operand(1).Type().IsPointer()
        message: a "separate_storage" assumption takes two pointers
        example: 'call void @llvm.assume(i1 true) [ "separate_storage"(ptr %p{{ => , ptr %q}}) ]'
      - releases: 21-
        require: "!assumesSize(tag, m) || count == 2 && bundle.Operand(0).Type().IsPointer() && isAssumedNumber(bundle.Operand(1))"
        message: a "{tag}" assumption takes a pointer and an integer
        example: 'call void @llvm.assume(i1 true) [ "dereferenceable"({{i32 %i => ptr %p}}, i64 %l) ]'
      - releases: 11-22
        require: "!isCountedAttribute(tag, m) || tag == \"align\" && m.Has(release.AlignmentAssumptions) || assumesSize(tag, m) || count == 2 && bundle.Operand(1).IsInt()"
        message: a "{tag}" assumption takes a value and a constant
        example: 'call void @llvm.assume(i1 true) [ "dereferenceable_or_null"(ptr<i32> %p, i64 {{%l => 8}}) ]'
      - releases: 11-22
        require: isCountedAttribute(tag, m) || tag == "separate_storage" || count <= 2 && (kind == 0 || assumedCount(kind, m) < 0 || count == assumedCount(kind, m))
        message: a {ir.Quote(diag.Clip(tag))} assumption cannot have {diag.Count(count, "operand")}
        example: 'call void @llvm.assume(i1 true) [ "nonnull"(ptr<i32> %p{{, i32 1 =>}}) ]'
      - releases: 23-
        require: (tag != "cold" || count == 0) && (tag != "noundef" || count == 1) && (tag != "nonnull" || count == 1 && bundle.Operand(0).Type().IsPointer())
        message: a "{tag}" assumption takes {Pick(tag == "cold", "no operand", Pick(tag == "nonnull", "one pointer", "one operand"))}
        example: 'call void @llvm.assume(i1 true) [ "nonnull"({{i32 %i => ptr %p}}) ]'

  - id: assume-condition
    summary: An assumption with bundles has the condition true.
    releases: 22-
    on: intrinsic llvm.assume
    require: inst.Bundles().Len() == 0 || inst.Arg(0).Uint() == 1
    at: inst.Arg(0)
    message: an assumption with bundles must have the condition true, not {inst.Arg(0)}
    help: assume the condition in a call of its own
    example: 'call void @llvm.assume(i1 {{%c => true}}) [ "nonnull"(ptr %p) ]'
