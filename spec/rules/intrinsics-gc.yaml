# Garbage collection: roots, barriers and statepoints.
helpers:
  isStatepoint(v ir.Value) bool: isCallOf(v, "llvm.experimental.gc.statepoint")
  # wrappedType is the type of the function that a statepoint calls.
  wrappedType(statepoint view.Call) ir.Type: >
    Pick(statepoint.Module().Has(release.StatepointElementTypes), statepoint.Attributes().Param(2).Type(attr.Elementtype), statepoint.Arg(2).Type().Pointee())
  # A statepoint's arguments end in lists, each after its length. afterList is the index after the one whose length is at i.
  afterList(statepoint view.Call, i int) int: i + 1 + int(int32(statepoint.Arg(i).Uint()))
  afterCallArguments(statepoint view.Call) int: afterList(statepoint, 3) + 1
  afterDeoptArguments(statepoint view.Call) int: afterList(statepoint, afterList(statepoint, afterCallArguments(statepoint)))
  statepointOf(relocation view.Call) view.Call: >
    view.AsCall(Pick(relocation.Arg(0).Op() == op.LandingPad, analysis.SoleSource(relocation.Arg(0).Block()), relocation.Arg(0)))
  liveBundle(statepoint view.Call) ir.Value: Pick(statepoint.Module().Has(release.StatepointBundles), bundleTagged(statepoint, "gc-live"), statepoint.Module().Value(0))
  relocated(statepoint view.Call, index ir.Value) ir.Value: >
    Pick(liveBundle(statepoint).Exists(), liveBundle(statepoint).Operands(), statepoint.Args()).At(int(index.Uint()))

rules:
  - id: gc-strategy
    summary: A function that has roots, barriers or statepoints names a garbage collector.
    on: intrinsic llvm.gcroot llvm.gcread llvm.gcwrite llvm.experimental.gc.statepoint llvm.experimental.gc.result
    require: m.Function().GC() != ""
    at: m.Function()
    message: "{m.Function()} calls {inst.Intrinsic()}, but names no garbage collector"
    help: add one to its header, as in `gc "{Pick(strings.HasPrefix(inst.Intrinsic(), "llvm.gc"), "shadow-stack", "statepoint-example")}"`
    notes: {text: the call is here, at: inst}
    example: |
      define void @f() {{ => gc "shadow-stack"}} {
        %r = call ptr<i8> @llvm.gcread(ptr<i8> null, ptr<ptr<i8>> null)
        ret void
      }

  - id: gc-root
    summary: A root is an alloca with constant metadata, which is not null unless the alloca holds a pointer.
    on: intrinsic llvm.gcroot
    with: [slot = view.AsAlloca(analysis.Origin(inst.Arg(0))), about = inst.Arg(1)]
    variants:
      - require: slot.Exists()
        at: inst.Arg(0)
        message: a root must be an alloca, which {inst.Arg(0)} is not
        example: |
          define void @f() gc "shadow-stack" {
            %a = alloca ptr<i8>
            call void @llvm.gcroot(ptr<ptr<i8>> {{null => %a}}, ptr<i8> null)
            ret void
          }
      - require: about.IsConstant() && (!slot.Exists() || slot.Allocated().IsPointer() || !about.IsNull())
        at: about
        message: the metadata of a root must be a constant{Pick(about.IsConstant(), " other than null, unless its alloca holds a pointer", "")}
        example: |
          define void @f(ptr<i8> %s) gc "shadow-stack" {
            %a = alloca ptr<i8>
            call void @llvm.gcroot(ptr<ptr<i8>> %a, ptr<i8> {{%s => null}})
            ret void
          }

  - id: statepoint-call
    summary: A statepoint passes what the function that it wraps takes.
    on: intrinsic llvm.experimental.gc.statepoint
    with: [t = wrappedType(inst), count = inst.Arg(3)]
    variants:
      - require: t.IsFunction()
        at: inst.Arg(2)
        message: the callee of a statepoint must {Pick(m.Has(release.StatepointElementTypes), "have an `elementtype` that is its function type", "be a pointer to a function")}
        example:
          - releases: -14
            text: |
              define void @f(ptr<i8, 1> %h, ptr<i8> %s, i32 %i) gc "statepoint-example" {
                %t = call token (i64, i32, ptr<{{i8 => void ()}}>, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr<{{i8 => void ()}}> null, i32 0, i32 0, i32 0, i32 0)
                ret void
              }
          - releases: 15-
            text: |
              define void @f(ptr<i8, 1> %h, ptr<i8> %s, i32 %i) gc "statepoint-example" {
                %t = call token (i64, i32, ptr<{{i8 => void ()}}>, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr<{{i8 => void ()}}> elementtype({{i8 => void ()}}) null, i32 0, i32 0, i32 0, i32 0)
                ret void
              }
      - require: "!t.IsFunction() || !count.IsInt() || count.Int() == int64(t.Count()) || t.IsVariadic() && count.Int() > int64(t.Count())"
        at: count
        message: the callee takes {diag.Count(t.Count(), "argument")}, not {count}
        example:
          - releases: -14
            text: |
              define void @f(ptr<i8, 1> %h, ptr<i8> %s, i32 %i) gc "statepoint-example" {
                %t = call token (i64, i32, ptr<void ()>, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr<void ()> @nothing, i32 {{1, i32 0 => 0}}, i32 0, i32 0, i32 0)
                ret void
              }
          - releases: 15-
            text: |
              define void @f(ptr<i8, 1> %h, ptr<i8> %s, i32 %i) gc "statepoint-example" {
                %t = call token (i64, i32, ptr<void ()>, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr<void ()> elementtype(void ()) @nothing, i32 {{1, i32 0 => 0}}, i32 0, i32 0, i32 0)
                ret void
              }
      - require: "!t.IsVariadic() || t.Result().IsVoid()"
        at: inst.Arg(2)
        message: a statepoint cannot wrap a variadic function that has a result
        example:
          - releases: -14
            text: |
              define void @f(ptr<i8, 1> %h, ptr<i8> %s, i32 %i) gc "statepoint-example" {
                %t = call token (i64, i32, ptr<{{i32 => void}} (...)>, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr<{{i32 => void}} (...)> null, i32 0, i32 0, i32 0, i32 0)
                ret void
              }
          - releases: 15-
            text: |
              define void @f(ptr<i8, 1> %h, ptr<i8> %s, i32 %i) gc "statepoint-example" {
                %t = call token (i64, i32, ptr<{{i32 => void}} (...)>, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr<{{i32 => void}} (...)> elementtype({{i32 => void}} (...)) null, i32 0, i32 0, i32 0, i32 0)
                ret void
              }
      - with: [t = wrappedType(inst), if t.IsFunction() && inst.Arg(3).Int() >= int64(t.Count()), "i, param in t.Members()", arg = inst.Arg(5 + i), if arg.Exists()]
        require: arg.Type() == param && !(t.IsVariadic() && inst.ArgAttributes(5 + i).Has(attr.Sret))
        at: arg
        message: the callee takes {param} here, not {Pick(arg.Type() == param, "an sret argument", arg.Type().String())}
        example:
          - releases: -14
            text: |
              define void @f(ptr<i8, 1> %h, ptr<i8> %s, i32 %i) gc "statepoint-example" {
                %t = call token (i64, i32, ptr<void (i32)>, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr<void (i32)> @take, i32 1, i32 0, {{i64 => i32}} 1, i32 0, i32 0)
                ret void
              }
          - releases: 15-
            text: |
              define void @f(ptr<i8, 1> %h, ptr<i8> %s, i32 %i) gc "statepoint-example" {
                %t = call token (i64, i32, ptr<void (i32)>, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr<void (i32)> elementtype(void (i32)) @take, i32 1, i32 0, {{i64 => i32}} 1, i32 0, i32 0)
                ret void
              }

  - id: statepoint-form
    summary: A statepoint may touch all memory, has known flags, and ends in the lengths of its transition and deoptimization lists.
    on: intrinsic llvm.experimental.gc.statepoint
    variants:
      - require: inst.Arg(1).Int() >= 0
        at: inst.Arg(1)
        message: a statepoint cannot have {inst.Arg(1)} bytes to patch
        example:
          - releases: -14
            text: |
              define void @f(ptr<i8, 1> %h, ptr<i8> %s, i32 %i) gc "statepoint-example" {
                %t = call token (i64, i32, ptr<void ()>, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 {{-1 => 8}}, ptr<void ()> @nothing, i32 0, i32 0, i32 0, i32 0)
                ret void
              }
          - releases: 15-
            text: |
              define void @f(ptr<i8, 1> %h, ptr<i8> %s, i32 %i) gc "statepoint-example" {
                %t = call token (i64, i32, ptr<void ()>, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 {{-1 => 8}}, ptr<void ()> elementtype(void ()) @nothing, i32 0, i32 0, i32 0, i32 0)
                ret void
              }
      - require: inst.Arg(4).Uint() < 4
        at: inst.Arg(4)
        message: the flags of a statepoint are from 0 to 3, not {inst.Arg(4)}
        example:
          - releases: -14
            text: |
              define void @f(ptr<i8, 1> %h, ptr<i8> %s, i32 %i) gc "statepoint-example" {
                %t = call token (i64, i32, ptr<void ()>, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr<void ()> @nothing, i32 0, i32 {{4 => 1}}, i32 0, i32 0)
                ret void
              }
          - releases: 15-
            text: |
              define void @f(ptr<i8, 1> %h, ptr<i8> %s, i32 %i) gc "statepoint-example" {
                %t = call token (i64, i32, ptr<void ()>, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr<void ()> elementtype(void ()) @nothing, i32 0, i32 {{4 => 1}}, i32 0, i32 0)
                ret void
              }
      - with: [own = inst.FunctionAttributes(), effects = declaredAccess(own)]
        require: >
          !own.Has(attr.Readnone) && !own.Has(attr.Readonly) && !own.Has(attr.Argmemonly) &&
          (!own.Has(attr.Memory) || effects & 0xaaaa != 0 && effects > 3)
        message: a statepoint must be free to read and write all memory
        help: remove the attribute that restricts it
        example:
          - releases: -14
            text: |
              define void @f(ptr<i8, 1> %h, ptr<i8> %s, i32 %i) gc "statepoint-example" {
                %t = call token (i64, i32, ptr<void ()>, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr<void ()> @nothing, i32 0, i32 0, i32 0, i32 0){{ readonly =>}}
                ret void
              }
          - releases: 15-
            text: |
              define void @f(ptr<i8, 1> %h, ptr<i8> %s, i32 %i) gc "statepoint-example" {
                %t = call token (i64, i32, ptr<void ()>, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr<void ()> elementtype(void ()) @nothing, i32 0, i32 0, i32 0, i32 0){{ readonly =>}}
                ret void
              }
      - releases: -11
        with: [transition = inst.Arg(afterCallArguments(inst)), "deopt = inst.Arg(afterList(inst, afterCallArguments(inst)))", if inst.Arg(3).IsInt()]
        require: transition.IsInt() && transition.Int() >= 0 && deopt.IsInt() && deopt.Int() >= 0 && afterDeoptArguments(inst) <= inst.ArgCount()
        message: after the call's arguments a statepoint needs two lists, each after its constant length
        example:
          - releases: -11
            text: |
              define void @f(ptr<i8, 1> %h, ptr<i8> %s, i32 %i) gc "statepoint-example" {
                %t = call token (i64, i32, ptr<void ()>, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr<void ()> @nothing, i32 0, i32 0, i32 0, i32 {{2 => 1}}, i32 %i)
                ret void
              }
      - releases: 11
        require: '!bundleTagged(inst, "deopt").Exists() || inst.Arg(afterList(inst, afterCallArguments(inst))).Uint() == 0'
        message: a statepoint cannot have both a "deopt" bundle and a list of deoptimization arguments
        example:
          - releases: 11
            text: |
              define void @f(ptr<i8, 1> %h, ptr<i8> %s, i32 %i) gc "statepoint-example" {
                %t = call token (i64, i32, ptr<void ()>, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr<void ()> @nothing, i32 0, i32 0, i32 0, i32 {{1, i32 %i => 0}}) [ "deopt"() ]
                ret void
              }
      - releases: 12-
        with: [end = afterCallArguments(inst), if inst.Arg(3).IsInt()]
        require: inst.ArgCount() == end + 2 && inst.Arg(end).IsInt() && inst.Arg(end + 1).IsInt() && inst.Arg(end).Uint() == 0 && inst.Arg(end + 1).Uint() == 0
        message: after the call's arguments a statepoint must end in `i32 0, i32 0`
        help: put other values into "deopt", "gc-transition" and "gc-live" bundles
        example:
          - releases: 12-14
            text: |
              define void @f(ptr<i8, 1> %h, ptr<i8> %s, i32 %i) gc "statepoint-example" {
                %t = call token (i64, i32, ptr<void ()>, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr<void ()> @nothing, i32 0, i32 0, i32 0, i32 {{1, i32 %i => 0}})
                ret void
              }
          - releases: 15-
            text: |
              define void @f(ptr<i8, 1> %h, ptr<i8> %s, i32 %i) gc "statepoint-example" {
                %t = call token (i64, i32, ptr<void ()>, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr<void ()> elementtype(void ()) @nothing, i32 0, i32 0, i32 0, i32 {{1, i32 %i => 0}})
                ret void
              }

  - id: statepoint-token
    summary: The token of a statepoint goes only to gc.result and gc.relocate, which take no other.
    in-fragments: never # it needs the declarations of the intrinsics
    variants:
      - on: Call
        with: [if m.Body.HasTokens, "operand in inst.Args().All()", if operand.Type().IsToken() && isStatepoint(operand)]
        require: isCallOf(inst.Value, "llvm.experimental.gc.result") || isCallOf(inst.Value, "llvm.experimental.gc.relocate")
        at: operand
        message: the token of a statepoint can only go to gc.result and gc.relocate
        example:
          - releases: -14
            text: |
              define void @f(ptr<i8, 1> %h, ptr<i8> %s, i32 %i) gc "statepoint-example" {
                %t = call token (i64, i32, ptr<void ()>, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr<void ()> @nothing, i32 0, i32 0, i32 0, i32 0)
                %r = call i1 @llvm.coro.alloc(token {{%t => none}})
                ret void
              }
          - releases: 15-
            text: |
              define void @f(ptr<i8, 1> %h, ptr<i8> %s, i32 %i) gc "statepoint-example" {
                %t = call token (i64, i32, ptr<void ()>, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr<void ()> elementtype(void ()) @nothing, i32 0, i32 0, i32 0, i32 0)
                %r = call i1 @llvm.coro.alloc(token {{%t => none}})
                ret void
              }
      - on: Call
        with: [if m.Body.HasBundles(), "bundle in inst.Bundles().All()", "operand in bundle.Operands().All()", if isStatepoint(operand)]
        require: isCallOf(inst.Value, "llvm.experimental.gc.result") || isCallOf(inst.Value, "llvm.experimental.gc.relocate")
        at: operand
        message: the token of a statepoint cannot go into a bundle
        example:
          - releases: -14
            text: |
              define void @f() gc "statepoint-example" {
                %t = call token (i64, i32, ptr<void ()>, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr<void ()> @nothing, i32 0, i32 0, i32 0, i32 0)
                call void @nothing() [ "note"(token {{%t => none}}) ]
                ret void
              }
          - releases: 15-
            text: |
              define void @f() gc "statepoint-example" {
                %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @nothing, i32 0, i32 0, i32 0, i32 0)
                call void @nothing() [ "note"(token {{%t => none}}) ]
                ret void
              }
      - on: [bitcast, freeze]
        releases: 15-
        require: "!inst.Type().IsToken() || !isStatepoint(inst.Operand(0))"
        at: inst.Operand(0)
        message: the token of a statepoint can only go to gc.result and gc.relocate
        example: |
          define void @f() gc "statepoint-example" {
            %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @nothing, i32 0, i32 0, i32 0, i32 0)
            %u = freeze token {{%t => none}}
            ret void
          }
      - on: intrinsic llvm.experimental.gc.result
        with: [source = inst.Arg(0), t = wrappedType(view.AsCall(source))]
        require: source.IsUndef() && m.Has(release.UndefinedStatepointResults) || isStatepoint(source) && (!t.IsFunction() || t.Result() == inst.Type())
        message: '{Pick(isStatepoint(source), diag.Format("the callee of the statepoint returns %v, not %v", t.Result(), inst.Type()), "gc.result needs the token of a statepoint")}'
        example:
          - releases: -14
            text: |
              define void @f(ptr<i8, 1> %h, ptr<i8> %s, i32 %i) gc "statepoint-example" {
                %t = call token (i64, i32, ptr<i32 ()>, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr<i32 ()> @make, i32 0, i32 0, i32 0, i32 0)
                %r = call {{i64 => i32}} @llvm.experimental.gc.result.{{i64 => i32}}(token %t)
                ret void
              }
          - releases: 15-
            text: |
              define void @f(ptr<i8, 1> %h, ptr<i8> %s, i32 %i) gc "statepoint-example" {
                %t = call token (i64, i32, ptr<i32 ()>, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr<i32 ()> elementtype(i32 ()) @make, i32 0, i32 0, i32 0, i32 0)
                %r = call {{i64 => i32}} @llvm.experimental.gc.result.{{i64 => i32}}(token %t)
                ret void
              }
      - releases: 12-
        on: intrinsic llvm.experimental.gc.relocate
        require: inst.Arg(0).IsUndef() && m.Has(release.UndefinedStatepoints) || isStatepoint(statepointOf(inst).Value)
        at: inst.Arg(0)
        message: gc.relocate needs the token of a statepoint, or of a landing pad that only a statepoint leads to
        example:
          - releases: 12-14
            text: |
              define void @f(ptr<i8, 1> %h, ptr<i8> %s, i32 %i) gc "statepoint-example" {
                %t = call token (i64, i32, ptr<void ()>, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr<void ()> @nothing, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr<i8, 1> %h) ]
                %r = call ptr<i8, 1> @llvm.experimental.gc.relocate.p1(token {{none => %t}}, i32 0, i32 0)
                ret void
              }
          - releases: 15-
            text: |
              define void @f(ptr<i8, 1> %h, ptr<i8> %s, i32 %i) gc "statepoint-example" {
                %t = call token (i64, i32, ptr<void ()>, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr<void ()> elementtype(void ()) @nothing, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr<i8, 1> %h) ]
                %r = call ptr<i8, 1> @llvm.experimental.gc.relocate.p1(token {{none => %t}}, i32 0, i32 0)
                ret void
              }

  - id: gc-relocation
    summary: A relocation names live pointers of its statepoint, and gives a pointer like the derived one.
    on: intrinsic llvm.experimental.gc.relocate
    with: [statepoint = statepointOf(inst), if isStatepoint(statepoint.Value), "i, index in inst.Args().Slice(1, 3).All()", if index.IsInt(), "live = relocated(statepoint, index)"]
    variants:
      - with: t = inst.Type()
        require: t.IsPointers()
        message: gc.relocate gives pointers, not {t}
        example:
          - releases: -11
            text: |
              define void @f(ptr<i8, 1> %h, ptr<i8> %s, i32 %i) gc "statepoint-example" {
                %t = call token (i64, i32, ptr<void ()>, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr<void ()> @nothing, i32 0, i32 0, i32 0, i32 0, ptr<i8, 1> %h)
                %r = call {{i64 => ptr<i8, 1>}} @llvm.experimental.gc.relocate.p1(token %t, i32 7, i32 7)
                ret void
              }
          - releases: 12-14
            text: |
              define void @f(ptr<i8, 1> %h, ptr<i8> %s, i32 %i) gc "statepoint-example" {
                %t = call token (i64, i32, ptr<void ()>, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr<void ()> @nothing, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr<i8, 1> %h) ]
                %r = call {{i64 => ptr<i8, 1>}} @llvm.experimental.gc.relocate.p1(token %t, i32 0, i32 0)
                ret void
              }
          - releases: 15-
            text: |
              define void @f(ptr<i8, 1> %h, ptr<i8> %s, i32 %i) gc "statepoint-example" {
                %t = call token (i64, i32, ptr<void ()>, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr<void ()> elementtype(void ()) @nothing, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr<i8, 1> %h) ]
                %r = call {{i64 => ptr<i8, 1>}} @llvm.experimental.gc.relocate.p1(token %t, i32 0, i32 0)
                ret void
              }
      - require: live.Exists() && (liveBundle(statepoint).Exists() || m.Has(release.StatepointsWithoutLists) || index.Int() >= int64(afterDeoptArguments(statepoint)))
        at: index
        message: the statepoint has no live pointer with the index {index}
        example:
          - releases: -11
            text: |
              define void @f(ptr<i8, 1> %h, ptr<i8> %s, i32 %i) gc "statepoint-example" {
                %t = call token (i64, i32, ptr<void ()>, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr<void ()> @nothing, i32 0, i32 0, i32 0, i32 0, ptr<i8, 1> %h)
                %r = call ptr<i8, 1> @llvm.experimental.gc.relocate.p1(token %t, i32 7, i32 {{8 => 7}})
                ret void
              }
          - releases: 12-14
            text: |
              define void @f(ptr<i8, 1> %h, ptr<i8> %s, i32 %i) gc "statepoint-example" {
                %t = call token (i64, i32, ptr<void ()>, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr<void ()> @nothing, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr<i8, 1> %h) ]
                %r = call ptr<i8, 1> @llvm.experimental.gc.relocate.p1(token %t, i32 0, i32 {{1 => 0}})
                ret void
              }
          - releases: 15-
            text: |
              define void @f(ptr<i8, 1> %h, ptr<i8> %s, i32 %i) gc "statepoint-example" {
                %t = call token (i64, i32, ptr<void ()>, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr<void ()> elementtype(void ()) @nothing, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr<i8, 1> %h) ]
                %r = call ptr<i8, 1> @llvm.experimental.gc.relocate.p1(token %t, i32 0, i32 {{1 => 0}})
                ret void
              }
      - require: >
          !live.Exists() || i == 0 && (live.Type().IsPointers() || !m.Has(release.ManagedPointers)) ||
          live.Type().IsPointers() && (!inst.Type().IsPointers() || live.Type().IsVector() == inst.Type().IsVector() && live.Type().Space() == inst.Type().Space())
        at: index
        message: "{live.Typed()} cannot be relocated as {inst.Type()}"
        example:
          - releases: -11
            text: |
              define void @f(ptr<i8, 1> %h, ptr<i8> %s, i32 %i) gc "statepoint-example" {
                %t = call token (i64, i32, ptr<void ()>, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr<void ()> @nothing, i32 0, i32 0, i32 0, i32 0, ptr<i8, 1> %h)
                %r = call ptr<i8, {{2 => 1}}> @llvm.experimental.gc.relocate.p1(token %t, i32 7, i32 7)
                ret void
              }
          - releases: 12-14
            text: |
              define void @f(ptr<i8, 1> %h, ptr<i8> %s, i32 %i) gc "statepoint-example" {
                %t = call token (i64, i32, ptr<void ()>, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr<void ()> @nothing, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr<i8, 1> %h) ]
                %r = call ptr<i8, {{2 => 1}}> @llvm.experimental.gc.relocate.p1(token %t, i32 0, i32 0)
                ret void
              }
          - releases: 15-
            text: |
              define void @f(ptr<i8, 1> %h, ptr<i8> %s, i32 %i) gc "statepoint-example" {
                %t = call token (i64, i32, ptr<void ()>, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr<void ()> elementtype(void ()) @nothing, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr<i8, 1> %h) ]
                %r = call ptr<i8, {{2 => 1}}> @llvm.experimental.gc.relocate.p1(token %t, i32 0, i32 0)
                ret void
              }
      - releases: 16-
        require: '!live.Type().IsPointers() || live.Type().Space() == 1 || m.Function().GC() != "statepoint-example" && m.Function().GC() != "coreclr"'
        at: index
        message: the collector "{m.Function().GC()}" relocates only pointers in address space 1, which {live} is not
        example:
          - releases: 16-
            text: |
              define void @f(ptr<i8, 1> %h, ptr<i8> %s, i32 %i) gc "statepoint-example" {
                %t = call token (i64, i32, ptr<void ()>, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr<void ()> elementtype(void ()) @nothing, i32 0, i32 0, i32 0, i32 0) [ "gc-live"({{ptr %s => ptr addrspace(1) %h}}) ]
                %r = call ptr{{ =>  addrspace(1)}} @llvm.experimental.gc.relocate.p1(token %t, i32 0, i32 0)
                ret void
              }
      - releases: 16-
        with: if isStatepoint(statepointOf(inst).Value) && m.Function().GC() != ""
        require: isOneOf(m.Function().GC(), "coreclr erlang ocaml shadow-stack statepoint-example")
        message: LLVM {m.Release} cannot check a relocation for the collector {quoted(m.Function().GC())}, which it does not have built in
        help: name "statepoint-example" or "coreclr"; only a program that registers a collector of its own can read a module that uses it
        example: |
          define void @f(ptr addrspace(1) %h) gc "{{own => coreclr}}" {
            %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @nothing, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) %h) ]
            %r = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %t, i32 0, i32 0)
            ret void
          }

  - id: gc-base
    summary: The base and the offset are taken of one pointer; the base has its type, and the offset is an integer.
    releases: 13-22
    on: function
    variants:
      - with: [if fn.Intrinsic() == "llvm.experimental.gc.get.pointer.base", t = fn.ValueType()]
        require: t.Count() == 1 && t.Result().IsPointer() && t.Result() == t.Member(0)
        message: "{fn} must take one pointer and return the same type, but has type {t}"
        example: "%r = call ptr<i8{{, 1 =>}}> @llvm.experimental.gc.get.pointer.base(ptr<i8> %s)"
      - with: [if fn.Intrinsic() == "llvm.experimental.gc.get.pointer.offset", t = fn.ValueType()]
        require: t.Count() == 1 && t.Result().IsInt() && t.Member(0).IsPointer()
        message: "{fn} must take one pointer and return an integer, but has type {t}"
        example: "declare {{float => i64}} @llvm.experimental.gc.get.pointer.offset.p0(ptr<i8>)"
