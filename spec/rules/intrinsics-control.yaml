# Intrinsics that take part in control flow: deoptimization, coroutines, patchpoints and landing pads.
rules:
  - id: deoptimize
    summary: A guard and a deoptimization have a "deopt" bundle, and a deoptimization's result is returned at once.
    on: intrinsic llvm.experimental.deoptimize
    variants:
      - on: intrinsic llvm.experimental.deoptimize llvm.experimental.guard
        require: bundleTagged(inst, "deopt").Exists()
        message: "{inst.Intrinsic()} needs a \"deopt\" bundle"
        example: 'call void (i1, ...) @llvm.experimental.guard(i1 %c){{ =>  [ "deopt"() ]}}'
      - require: inst.Type() == m.Function().ValueType().Result()
        message: llvm.experimental.deoptimize must return {m.Function().ValueType().Result()}, as {m.Function()} does
        example: 'call {{i32 => void}} (...) @llvm.experimental.deoptimize.{{i32 => isVoid}}() [ "deopt"() ]'
      - with: [next = inst.Next(), if inst.Op() == op.Call && next.Exists() && !next.IsBroken()]
        require: next.Op() == op.Ret && (inst.Type().IsVoid() || next.Operand(0).Is(inst.Value))
        message: a call of llvm.experimental.deoptimize must be followed by a ret{Pick(inst.Type().IsVoid(), "", " of its result")}
        example: "call void (...) @llvm.experimental.deoptimize.isVoid() [ \"deopt\"() ]{{\ncall void @nothing() =>}}"
      - on: module
        with: ['all = analysis.Declarations(m, "llvm.experimental.deoptimize")', "fn in all"]
        require: fn.Convention() == all[0].Convention()
        at: fn
        message: "{fn} must have the calling convention of {all[0]}"
        example: "declare void @llvm.experimental.deoptimize.isVoid(...)\ndeclare {{fastcc =>}} i32 @llvm.experimental.deoptimize.i32(...)"

  - id: coroutine-id
    summary: llvm.coro.id takes a constant alignment, an alloca, its coroutine and a constant table, or null for any of the last three.
    on: intrinsic llvm.coro.id
    at: arg
    variants:
      - with: [arg = inst.Arg(3), table = arg.StripCasts().AsGlobal(), if !arg.StripCasts().IsNull()]
        require: >
          table.Kind() == ir.VariableValue && table.Header().Constant && !isInterposable(table) && !table.Header().ExternallyInitialized &&
          table.Initializer().Kind() == ir.AggregateValue && table.ValueType().IsAggregate() &&
          !(isRawData(table.Initializer()) && m.Has(release.CoroutineTablesOfConstants))
        message: the table of a coroutine must be a constant global with a struct or an array of its parts
        example: |
          @parts = {{global => constant}} [1 x ptr<void ()>] [ptr<void ()> @f]
          %t = call token @llvm.coro.id(i32 0, ptr<i8> null, ptr<i8> bitcast (ptr<void ()> @f to ptr<i8>), ptr<i8> bitcast (ptr<[1 x ptr<void ()>]> @parts to ptr<i8>))
      - releases: 23-
        with: arg = inst.Arg(0)
        require: arg.IsInt()
        message: the alignment of a coroutine must be a constant
        example: "%t = call token @llvm.coro.id(i32 {{%i => 0}}, ptr null, ptr null, ptr null)"
      - releases: 23-
        with: arg = inst.Arg(1)
        require: arg.IsNull() || arg.Op() == op.Alloca
        message: the promise of a coroutine must be an alloca or null
        example: "%t = call token @llvm.coro.id(i32 0, ptr {{%p => null}}, ptr null, ptr null)"
      - releases: 23-
        with: [arg = inst.Arg(2), kind = arg.StripCasts().Kind()]
        require: kind == ir.FunctionValue || kind == ir.AliasValue || arg.IsNull() && inst.Arg(3).IsNull()
        message: a coroutine must be a function, or null as long as its table is too
        example: "%t = call token @llvm.coro.id(i32 0, ptr null, ptr {{@g => @f}}, ptr null)"
      - releases: 23-
        on: intrinsic llvm.coro.begin llvm.coro.begin.custom.abi
        with: arg = inst.Arg(0)
        require: strings.HasPrefix(view.AsCall(arg).Intrinsic(), "llvm.coro.id")
        message: "{inst.Intrinsic()} needs a token from llvm.coro.id"
        example: "%t = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)\n%h = call ptr @llvm.coro.begin(token {{none => %t}}, ptr null)"

  - id: coroutine-end
    summary: The result of the former llvm.coro.end has no name, as auto-upgrade leaves it none to give.
    releases: 22-
    on: intrinsic llvm.coro.end
    require: inst.Text() == ""
    message: llvm.coro.end has no result in LLVM {m.Release}, so {inst} cannot name one
    help: write `call void @llvm.coro.end(ptr HANDLE, i1 UNWINDS, token none)`
    example: "{{%r = =>}} call i1 @llvm.coro.end(ptr %p, i1 false)"

  - id: patchpoint-result
    summary: The result of an anyregcc patchpoint fits one register.
    releases: 19-
    on: intrinsic llvm.experimental.patchpoint
    with: t = inst.Type()
    require: inst.Convention() != CCAnyregcc || !t.IsAggregate() && !t.IsVoid() && !t.IsToken()
    message: an anyregcc patchpoint cannot return {t}
    example: "%r = call anyregcc {{[2 x i32] => i32}} (i64, i32, ptr, i32, ...) @llvm.experimental.patchpoint(i64 1, i32 8, ptr null, i32 0)"

  - id: exception-token
    summary: The code and the pointer of an exception are taken from a catchpad.
    on: intrinsic llvm.eh.exceptioncode llvm.eh.exceptionpointer
    require: inst.Arg(0).Op() == op.CatchPad
    at: inst.Arg(0)
    message: "{inst.Intrinsic()} needs the token of a catchpad"
    example: |
      define void @f() personality ptr<i32 (...)> @personality {
        invoke void @nothing() to label %done unwind label %dispatch
      dispatch:
        %switch = catchswitch within none [label %handler] unwind to caller
      handler:
        %pad = catchpad within %switch []
        %code = call i32 @llvm.eh.exceptioncode(token {{%switch => %pad}})
        catchret from %pad to label %done
      done:
        ret void
      }

  - id: callbr-landing-pad
    summary: llvm.callbr.landingpad takes a callbr, and starts an indirect target that only a callbr leads to.
    releases: 17-
    on: intrinsic llvm.callbr.landingpad
    with: source = view.AsCall(inst.Arg(0))
    variants:
      - require: source.Op() == op.CallBr
        at: inst.Arg(0)
        message: llvm.callbr.landingpad takes the result of a callbr
        example: "%a = callbr i32 asm \"\", \"=r,!i\"() to label %next [label %pad]\npad:\n%r = call i32 @llvm.callbr.landingpad.i32(i32 {{1 => %a}})\nret void\nnext:"
      - require: >
          source.Op() != op.CallBr || !inst.Previous().Exists() && analysis.SoleSource(inst.Block()).Op() == op.CallBr &&
          source.Indirect().Find(func(target ir.Value) bool { return target.Is(inst.Block()) }).Exists()
        message: llvm.callbr.landingpad must start a block that only its callbr leads to, as an indirect target
        example: "%a = callbr i32 asm \"\", \"=r,!i\"() to label %next [label %pad]\npad:\n{{call void @nothing()\n =>}}%r = call i32 @llvm.callbr.landingpad.i32(i32 %a)\nret void\nnext:"
