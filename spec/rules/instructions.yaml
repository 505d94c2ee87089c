# The operand and result types of ordinary instructions and constant expressions.
helpers:
  integerOperandsHelp(code op.Code, t ir.Type) string:
    cases:
      t.IsPointers(): '"move a pointer with getelementptr, or make it an integer with ptrtoint"'
      "!t.IsFloats()": '""'
      code == op.Add, code == op.Sub, code == op.Mul: '"use f" + code.String()'
      code == op.SDiv, code == op.UDiv: '"use fdiv"'
      code == op.SRem, code == op.URem: '"use frem"'
    result: '"to work on the bits of a floating-point number, bitcast it to an integer first"'
  floatOperandsHelp(code op.Code, t ir.Type) string:
    cases:
      code == op.FCmp && (t.IsInts() || t.IsPointers()): '"use icmp, with a predicate such as eq, slt or ult"'
      "!t.IsInts()": '""'
      code == op.FNeg: '"subtract it from zero, with sub"'
      code == op.FDiv: '"use sdiv or udiv"'
      code == op.FRem: '"use srem or urem"'
    result: '"use " + strings.TrimPrefix(code.String(), "f")'
  floatTwin(code op.Code) op.Code:
    cases:
      code == op.Add: op.FAdd
      code == op.Sub: op.FSub
      code == op.Mul: op.FMul
      code == op.SDiv, code == op.UDiv: op.FDiv
      code == op.SRem, code == op.URem: op.FRem
    result: op.None
  integerTwins(code op.Code) []op.Code: >
    slices.DeleteFunc([]op.Code{op.Add, op.Sub, op.Mul, op.SDiv, op.UDiv, op.SRem, op.URem}, func(twin op.Code) bool { return floatTwin(twin) != code })
  # The predicates of the other kind of comparison that may be meant by one, such as olt for slt.
  floatPredicate(word string) string: '"o" + word[max(len(word)-2, 0):]'
  integerPredicate(word string) string: 'Pick(strings.HasSuffix(word, "eq") || strings.HasSuffix(word, "ne"), "", "s") + word[max(len(word)-2, 0):]'
  isFloating(t ir.Type) bool: >
    t.IsFloats() || t.IsArray() && t.Module().Has(release.FastMathArrays) && t.Innermost().IsFloats() ||
    t.IsStruct() && t.Module().Has(release.FastMathStructs) && !t.IsIdentified() && t.Member(0).IsFloats() &&
    !slices.ContainsFunc(t.MemberIDs(), func(id ir.TypeID) bool { return id != t.Member(0).ID })
  isMaskLane(lane ir.Value, lanes uint32) bool: lane.IsUndef() || lane.IsInt() && lane.Uint() < 2*uint64(lanes)
  lanesOf(gep view.GetElementPtr) ir.Type: >
    Pick(gep.Pointer().Type().IsVector(), gep.Pointer(), gep.Indices().Find(func(index ir.Value) bool { return index.Type().IsVector() })).Type()

rules:
  - id: operands-differ
    summary: The two operands of an arithmetic operation or a comparison have one type.
    on: [Binary, icmp, fcmp]
    require: inst.Left().Type() == inst.Right().Type()
    at: inst.Right()
    message: the operands of {inst.Op()} differ in type, {inst.Left().Type()} and {inst.Right().Type()}
    example: "@a = global i32 add (i32 1, {{i64 => i32}} 2)"

  - id: integer-operands
    summary: Integer arithmetic takes integers, or vectors of them.
    on: [add, sub, mul, shl, udiv, sdiv, urem, srem, lshr, ashr, and, or, xor]
    with: t = inst.Left().Type()
    require: t.IsInts()
    near: "{inst.Op()}"
    message: "{inst.Op()} takes integers, not {t}"
    help: "{integerOperandsHelp(inst.Op(), t)}"
    fix: {says: "write {floatTwin(inst.Op())}", replace: "{inst.Op()}", with: "{floatTwin(inst.Op())}", if: "t.IsFloats() && floatTwin(inst.Op()) != op.None"}
    example: "%r = {{add => fadd}} float %x, %x"

  - id: float-operands
    summary: Floating-point arithmetic and fcmp take floating-point numbers, or vectors of them.
    on: [fadd, fsub, fmul, fdiv, frem, fneg, fcmp]
    with: t = inst.Operand(0).Type()
    require: t.IsFloats()
    near: "{inst.Op()}"
    message: "{inst.Op()} takes floating-point numbers, not {t}"
    help: "{floatOperandsHelp(inst.Op(), t)}"
    fix:
      - {says: "write {twin}", replace: "{inst.Op()}", with: "{twin}", each: "twin in integerTwins(inst.Op())", if: "t.IsInts()"}
      - {says: "write icmp {integerPredicate(view.FCmp{Value: inst.Value}.Predicate().String())}", replace: "fcmp {view.FCmp{Value: inst.Value}.Predicate()}", with: "icmp {integerPredicate(view.FCmp{Value: inst.Value}.Predicate().String())}", if: "inst.Op() == op.FCmp && (t.IsInts() || t.IsPointers())"}
    example: "%r = {{fadd => add}} i32 %i, %i"

  - id: icmp-operands
    summary: An icmp compares integers or pointers, or vectors of them.
    on: icmp
    with: t = inst.Left().Type()
    require: t.IsInts() || t.IsPointers()
    near: icmp
    message: icmp compares integers and pointers, not {t}
    help: '{Pick(t.IsFloats(), "use fcmp, with a predicate such as oeq or olt", "")}'
    fix: {says: "write fcmp {floatPredicate(inst.Predicate().String())}", replace: "icmp {inst.Predicate()}", with: "fcmp {floatPredicate(inst.Predicate().String())}", if: "t.IsFloats()"}
    example: "%r = {{icmp eq => fcmp oeq}} float %x, %x"

  - id: fast-math-type
    summary: Fast-math flags stand only on a call, a select or a phi of floating-point type.
    on: [call, select, phi]
    doc: LLVM's parser drops the flags of a phi that has an attachment, unchecked.
    require: "!inst.Has(op.FastMathFlags) || isFloating(inst.Type()) || inst.Op() == op.Phi && len(inst.Attachments()) > 0"
    message: fast-math flags need a floating-point result, and this {inst.Op()} gives {inst.Type()}
    help: remove the flags
    example:
      - "%r = call {{nnan =>}} i32 @make()"
      - {releases: 10-, text: "br label %next\nnext:\n%r = phi nnan i32 [ 1, %0 ]{{ => , !note !{} }}"}

  - id: select-operands
    summary: A select chooses by an i1, or a vector of them, between two values of one type.
    on: select
    with: ["condition = inst.Condition().Type()", "t = inst.Then().Type()"]
    variants:
      - require: t == inst.Else().Type()
        at: inst.Else()
        message: the values of a select differ in type, {t} and {inst.Else().Type()}
        fix: {says: "make it {t}", if: inst.Else().IsInt() && t.IsInt(), replace: "{inst.Else().Typed()}", with: "{t} {inst.Else()}"}
        example: ["%r = select i1 %c, i32 %i, {{i64 => i32}} 7", "%r = select i1 %c, i32 %i, {{i64 %l => i32 %j}}"]
      - require: "!t.IsToken()"
        message: a select cannot choose between tokens
        example: "%r = select i1 %c, {{token none, token none => i32 1, i32 2}}"
      - require: condition.Scalar().IsIntOf(1) && (!condition.IsVector() || condition.SameLanes(t))
        at: inst.Condition()
        message: a select between values of {t} cannot have a condition of {condition}
        help: use i1, or a vector of i1 as long as the values
        fix: {says: compare it with zero, if: "condition.IsInt() || condition.IsPointer()", above: "%cond.{inst.Index()} = icmp ne {inst.Condition().Typed()}, {diag.Zero(condition.Shape())}", replace: "{inst.Condition().Typed()}", with: "i1 %cond.{inst.Index()}"}
        example: "%r = select {{i32 %i => i1 %c}}, i32 1, i32 2"

  - id: va-arg-type
    summary: A va_arg gives a first-class value.
    on: va_arg
    require: inst.Of().IsFirstClassAt(inst.Pos())
    message: a va_arg cannot give {inst.Of()}
    example: "%r = va_arg ptr<i8> %s, i32{{ (i32) =>}}"

  - id: result-type
    summary: An instruction gives a first-class value, or none.
    variants:
      - on: [landingpad, freeze, select, extractvalue]
        require: inst.Type().IsFirstClass() || !inst.Type().Exists()
        message: this {inst.Op()} cannot give {inst.Type()}
        example: "define void @f() personality i8 0 {\n  ret void\nlanding:\n  %e = landingpad i32{{ (i32) =>}} cleanup\n  ret void\n}"
      - on: Call
        releases: 21-
        require: "!inst.Type().IsOpaque()"
        message: this {inst.Op()} cannot give {inst.Type()}, which has no body
        example: "%t = type {{opaque => { i32 } }}\n%r = call %t null()"

  - id: metadata-result
    summary: No instruction gives metadata.
    on: [va_arg, phi, select, freeze, load, landingpad]
    require: "!inst.Type().IsMetadata()"
    message: a {inst.Op()} cannot give metadata
    example: "%r = va_arg ptr<i8> %s, {{metadata => i32}}"

  - id: vector-operands
    summary: extractelement and insertelement take a vector, an integer index, and an element of the vector's type.
    on: [extractelement, insertelement]
    variants:
      - require: inst.Vector().Type().IsVector()
        at: inst.Vector()
        message: "{inst.Op()} takes a vector, not {inst.Vector().Type()}"
        help: '{Pick(inst.Vector().Type().IsAggregate(), "use extractvalue or insertvalue on a struct or an array", "")}'
        example: "%r = extractelement {{i32 %i => <2 x i32> %v}}, i32 0"
      - require: inst.Index().Type().IsInt()
        at: inst.Index()
        message: the index of {inst.Op()} must be an integer, not {inst.Index().Type()}
        example: "%r = extractelement <2 x i32> %v, {{float 0.0 => i32 0}}"
      - on: insertelement
        require: "!inst.Vector().Type().IsVector() || inst.Element().Type() == inst.Vector().Type().Lane()"
        at: inst.Element()
        message: "{inst.Vector().Type()} cannot hold an element of {inst.Element().Type()}"
        fix: {says: "write {inst.Vector().Type().Lane()} {inst.Element()}", replace: "{inst.Element().Typed()}", with: "{inst.Vector().Type().Lane()} {inst.Element()}", if: "inst.Element().IsInt()"}
        example: "%r = insertelement <2 x i32> %v, {{i64 => i32}} 7, i32 0"

  - id: shuffle-operands
    summary: A shufflevector takes two vectors of one type, and a constant mask of i32 indices into them.
    on: shufflevector
    with: ["t = inst.Left().Type()", "mask = inst.Mask()"]
    at: mask
    variants:
      - require: t.IsVector() && t == inst.Right().Type()
        at: inst.Right()
        message: shufflevector takes two vectors of one type, not {t} and {inst.Right().Type()}
        example: "%r = shufflevector <2 x i32> %v, {{<4 x => <2 x}} i32> undef, <2 x i32> zeroinitializer"
      - require: mask.Type().Lane().IsIntOf(32) && (!t.IsVector() || mask.Type().Kind() == t.Kind())
        message: a mask for {t} cannot have type {mask.Type()}
        help: use a vector of i32, which is scalable if the operands are
        example: "%r = shufflevector <2 x i32> %v, <2 x i32> %v, <2 x {{i64 => i32}}> zeroinitializer"
      - require: mask.IsUndef() || mask.IsNull() || mask.Type().IsFixedVector() && (mask.Kind() == ir.AggregateValue || mask.Kind() == ir.SplatValue)
        message: '{Pick(t.IsScalableVector(), "the mask of a scalable shufflevector must be zeroinitializer, undef or poison", "the mask of a shufflevector must be a plain constant")}'
        example: "%r = shufflevector <2 x i32> %v, <2 x i32> %v, <2 x i32> {{%v => <i32 1, i32 0>}}"
      - with: ["t = inst.Left().Type()", "if t.IsVector() && inst.Mask().IsConstant() && inst.Mask().Kind() != ir.ExprValue", "lane in inst.Mask().Operands().All()"]
        require: isMaskLane(lane, t.Lanes())
        at: lane
        message: "{lane} is not one of the {2*t.Lanes()} elements of the two operands"
        example: "%r = shufflevector <2 x i32> %v, <2 x i32> %v, <2 x i32> <i32 0, i32 {{4 => 3}}>"

  - id: aggregate-indices
    summary: extractvalue and insertvalue name a part of a struct or an array, and insertvalue a value of that part's type.
    on: [extractvalue, insertvalue]
    with: ["whole = inst.Aggregate().Type()", "part = whole.Descend(inst.Indices())"]
    variants:
      - require: part.Exists()
        at: inst.Aggregate()
        message: '{Pick(whole.IsAggregate(), fmt.Sprint(whole, " has no part at the indices ", inst.Indices()), fmt.Sprint(inst.Op(), " takes a struct or an array, not ", whole))}'
        help: '{Pick(whole.IsVector(), "use extractelement or insertelement on a vector", Pick(whole.IsPointer(), "use getelementptr to reach into memory", ""))}'
        example: "%r = extractvalue { i32, float } %pair, {{2 => 1}}"
      - require: "!whole.IsOpaqueAt(inst.Pos()) || whole.IsOpaque()"
        at: inst.Aggregate()
        message: "{whole} has no fields at this point"
        help: define the type before this line
        reject: "%r = call %box null()\n%t = extractvalue %box %r, 0\n%box = type { i32 }"
        accept: "%box = type { i32 }\n%r = call %box null()\n%t = extractvalue %box %r, 0"
      - on: insertvalue
        require: "!part.Exists() || part == inst.Element().Type()"
        at: inst.Element()
        message: that part of {whole} has type {part}, not {inst.Element().Type()}
        example: "%r = insertvalue { i32, float } %pair, i32 7, {{1 => 0}}"

  - id: gep-operands
    summary: A getelementptr takes a pointer and integer indices; those that are vectors have one length.
    on: getelementptr
    variants:
      - require: inst.Pointer().Type().IsPointers()
        at: inst.Pointer()
        message: getelementptr starts from a pointer, not {inst.Pointer().Type()}
        example: "%r = getelementptr i32, {{i64 %l => ptr<i32> %p}}, i32 1"
      - with: index in inst.Indices().All()
        require: index.Type().IsInts() && (!index.Type().IsVector() || index.Type().SameLanes(lanesOf(inst)) || m.Has(release.IndicesIgnoreVscale) && index.Type().Lanes() == lanesOf(inst).Lanes())
        at: index
        message: '{Pick(index.Type().IsInts(), fmt.Sprint("this index is a ", index.Type(), ", which is not as long as ", lanesOf(inst)), fmt.Sprint("an index must be an integer, not ", index.Type()))}'
        example: "%r = getelementptr i32, ptr<i32> %p, {{float %x => i32 %i}}"

  - id: gep-source
    summary: A getelementptr with indices steps over a type that has a size.
    on: getelementptr
    variants:
      - require: inst.Source().IsSizedAt(inst.Pos()) || inst.Indices().Len() == 0 && (inst.Source().IsSized() || !inst.IsInstruction())
        message: getelementptr cannot step over {inst.Source()}, which has no size{Pick(inst.Source().IsSized(), " until it is defined, later in the file", "")}
        example: "%t = type {{opaque => { i32 } }}\n%r = getelementptr %t, ptr<%t> null, i32 1"
      - releases: 17-
        require: "!inst.Source().IsStruct() || !inst.Source().IsScalable() || !inst.IsInstruction()"
        message: getelementptr cannot reach into {inst.Source()}, a struct that holds a scalable vector
        example: "%r = getelementptr { <{{vscale x =>}} 2 x i32> }, ptr %p, i32 1"
      - releases: 22-
        require: "!inst.Source().IsScalable() || inst.IsInstruction() || m.Bitcode"
        message: a constant getelementptr cannot step over {inst.Source()}, whose size is scalable
        help: no constant can hold this address, so compute it at run time, with an instruction in a function
        example: "@a = global ptr getelementptr (<{{vscale x =>}} 2 x i32>, ptr @g, i32 1)"

  - id: gep-indices
    summary: Each index of a getelementptr after the first selects a part of an array, a vector or a struct.
    doc: A field of a struct is selected by a constant i32. A getelementptr never loads, so it cannot go through a pointer.
    on: getelementptr
    hook: analysis.BadIndices(inst)
    at: found.Index
    message: >
      {Pick(!found.Into.IsStruct(), fmt.Sprint("this index goes into ", found.Into, ", which has no parts"),
      Pick(found.Index.Type().Bits() == 32 && found.Index.IsInt(), fmt.Sprint(found.Into, " has no field ", found.Index),
      fmt.Sprint("a field of ", found.Into, " is selected by a constant i32, not by ", found.Index.Typed())))}
    help: >
      {Pick(found.Into.IsPointer(), "getelementptr does not follow pointers: load the pointer, then use a second getelementptr",
      Pick(found.Into.IsStruct() && found.Index.IsInt() && found.Index.Type().Bits() != 32, "write i32 " + found.Index.String(), ""))}
    fix: {says: "write i32 {found.Index}", replace: "{found.Index.Typed()}", with: "i32 {found.Index}", if: "found.Into.IsStruct() && found.Index.IsInt() && found.Index.Type().Bits() > 32 && found.Index.IsUint64() && found.Index.Uint() < 1<<31 && found.Index.Uint() < uint64(found.Into.Count())", safe: true}
    example: "%r = getelementptr { i32, i32 }, ptr<{ i32, i32 }> null, i64 0, {{i64 => i32}} 1"

  - id: gep-lane
    summary: A getelementptr selects an element of a vector only if that is a whole number of bytes.
    releases: 23-
    on: getelementptr
    with: ["if inst.IsInstruction() && inst.Indices().Len() > 1", "last = inst.Indices().Len() - 1", "into = inst.Source().Reach(inst.Indices().Slice(0, last))"]
    require: into.Lane().SizeInBits()%8 == 0
    at: inst.Indices().At(last)
    message: the elements of {into} have no addresses, as they are not whole bytes
    example: "%r = getelementptr <8 x {{i1 => i8}}>, ptr %p, i32 0, i32 1"

  - id: pointee-type
    summary: A typed pointer points to the type that an instruction names.
    releases: -15
    variants:
      - on: [load, store, cmpxchg, atomicrmw]
        require: "!inst.Pointer().Type().IsPointer() || inst.Pointer().Type().PointsTo(inst.Accessed())"
        at: inst.Pointer()
        message: "{inst.Op()} of {inst.Accessed()} needs a pointer to that type, not {inst.Pointer().Type()}"
        help: access it as {inst.Pointer().Type().Pointee()} or, if {inst.Accessed()} is meant, bitcast the pointer first
        fix: {says: "access it as {inst.Pointer().Type().Pointee()}", if: inst.Op() == op.Load, replace: "{inst.Accessed()}, {inst.Pointer().Type()}", with: "{inst.Pointer().Type().Pointee()}, {inst.Pointer().Type()}"}
        example: "%r = load {{i64 => i32}}, i32* @g"
      - on: getelementptr
        require: "!inst.Pointer().Type().IsPointers() || inst.Pointer().Type().Scalar().PointsTo(inst.Source())"
        at: inst.Pointer()
        message: getelementptr over {inst.Source()} needs a pointer to that type, not {inst.Pointer().Type()}
        help: write {inst.Pointer().Type().Scalar().Pointee()} as the first type or, if {inst.Source()} is meant, bitcast the pointer first
        example: "%r = getelementptr {{i64 => i32}}, i32* @g, i32 1"

  - id: function-constant
    summary: dso_local_equivalent names a function.
    releases: 12-
    on: constant
    require: constant.Kind() != ir.EquivalentValue || constant.Operand(0).AsGlobal().ValueType().IsFunction() || constant.Operand(0).IsBroken()
    at: constant.Operand(0)
    message: dso_local_equivalent needs a function, or an alias or ifunc of one, and {constant.Operand(0)} is none
    example: "@g = global i32 0\ndeclare void @nothing()\n@a = global {{ptr<i32> dso_local_equivalent @g => ptr<void ()> dso_local_equivalent @nothing}}"

  - id: ptrauth-constant
    summary: A ptrauth constant has a pointer, an i32 key and, optionally, an i64 discriminator and pointers.
    releases: 19-
    on: constant
    with: ["if constant.Kind() == ir.PtrAuthValue", "i, part in constant.Operands().All()", "width = Pick[uint32](i == 1, 32, 64)"]
    require: Pick(i == 1 || i == 2, part.IsInt() && part.Type().Bits() == width, part.Type().IsPointer())
    at: part
    message: this part of a ptrauth must be {Pick(i == 1 || i == 2, fmt.Sprint("a constant i", width), "a pointer")}, not {part.Typed()}
    example: "@a = global ptr ptrauth (ptr @g, {{i64 => i32}} 0)"
