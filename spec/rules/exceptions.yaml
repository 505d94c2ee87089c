# Exception handling: landing pads and funclets.
helpers:
  usualPersonality(code op.Code) string: Pick(code == op.LandingPad || code == op.Resume, "@__gxx_personality_v0", "@__CxxFrameHandler3")
  # LLVM holds an array of nothing but numbers of the common types as raw data, which is no list of constants to it.
  isRawData(array ir.Value) bool:
    with: [element = array.Type().Element(), width = element.Bits()]
    cases:
      "!array.Type().IsArray() || array.Kind() != ir.AggregateValue": array.Kind() == ir.StringValue || array.Kind() == ir.DataValue
      "!element.IsInt() && !element.IsFloat()": false
      width != 8 && width != 16 && width != 32 && width != 64: false
    result: "!array.Operands().Find(func(v ir.Value) bool { return !v.IsInt() && !v.IsFloat() }).Exists()"
  isParentPad(v ir.Value) bool: v.Kind() == ir.NoneValue || v.Op().IsFuncletPad() || v.IsBroken()
  isFuncletPersonality(name string) bool: >
    name == "__CxxFrameHandler3" || name == "__C_specific_handler" || name == "_except_handler3" || name == "_except_handler4" ||
    name == "ProcessCLRException" || name == "__gxx_wasm_personality_v0"

rules:
  - id: personality
    summary: A function that handles exceptions has a personality.
    on: [landingpad, resume, catchswitch, catchpad, cleanuppad]
    require: m.Function().Personality().Exists() || m.Function().IsBroken() || !analysis.FirstHandler(m).Is(inst.Value)
    at: m.Function()
    message: "{m.Function()} has a {inst.Op()}, so it needs a personality"
    help: >
      add `personality {Pick(m.TypedPointers, "i32 (...)*", "ptr")} {usualPersonality(inst.Op())}` or the like before the body,
      and `declare i32 {usualPersonality(inst.Op())}(...)`
    notes: {at: inst, text: "the {inst.Op()} is here"}
    fix:
      - says: give it the personality {usualPersonality(inst.Op())}
        if: m.Lookup(usualPersonality(inst.Op())[1:]).Exists()
        replace: "{{"
        with: personality {m.Lookup(usualPersonality(inst.Op())[1:]).Typed()} {{
      - says: declare the personality {usualPersonality(inst.Op())}, and give it that
        if: "!m.Lookup(usualPersonality(inst.Op())[1:]).Exists()"
        at: m.Function()
        above: declare i32 {usualPersonality(inst.Op())}(...)
        replace: "{{"
        with: personality {Pick(m.TypedPointers, "i32 (...)*", "ptr")} {usualPersonality(inst.Op())} {{
    example: |
      define void @f(){{ =>  personality ptr<i32 (...)> @personality}} {
        resume i32 0
      }

  - id: pad-placement
    summary: A pad is the first instruction after the phis of its block, which is not the entry block.
    on: [landingpad, catchswitch, catchpad, cleanuppad]
    variants:
      - require: inst.Block().Index() != 0
        message: the entry block cannot hold a {inst.Op()}
        example: |
          define void @f() personality ptr<i32 (...)> @personality {
            {{ => ret void}}
          {{ => landing:}}
            %e = landingpad i32 cleanup
            ret void
          }
      - with: before = inst.Previous()
        require: "!before.Exists() || before.Op() == op.Phi || before.Op() == op.None"
        message: a {inst.Op()} cannot come after the {before.Op()} in its block
        help: move it to the top of {inst.Block()}, after any phis
        example: |
          define void @f() personality ptr<i32 (...)> @personality {
            ret void
          landing:
            {{call void @nothing() =>}}
            %e = landingpad i32 cleanup
            ret void
          }

  - id: landingpad-clauses
    summary: A landingpad is a cleanup or has clauses; each catches a constant pointer or filters by a constant array.
    on: landingpad
    variants:
      - require: inst.Has(op.FlagCleanup) || inst.Clauses().Len() > 0
        message: a landingpad needs `cleanup`, or a catch or filter clause
        fix: {says: make it a cleanup, append: cleanup}
        example: |
          define void @f() personality ptr<i32 (...)> @personality {
            ret void
          landing:
            %e = landingpad i32{{ =>  cleanup}}
            ret void
          }
      - with: clause in inst.Clauses().All()
        require: clause.IsConstant() && (clause.Type().IsPointer() || clause.Type().IsArray())
        at: clause
        message: a landingpad can only catch a constant pointer, not {clause.Typed()}
        example: |
          define void @f() personality ptr<i32 (...)> @personality {
            ret void
          landing:
            %e = landingpad i32 catch {{i32 0 => ptr<i32> @g}}
            ret void
          }
      - with: ["clause in inst.Clauses().All()", "if clause.Type().IsArray()"]
        require: clause.IsNull() || clause.Kind() == ir.AggregateValue && !isRawData(clause)
        at: clause
        message: a filter must list pointers, or be zeroinitializer
        example: |
          define void @f() personality ptr<i32 (...)> @personality {
            ret void
          landing:
            %e = landingpad i32 filter [1 x ptr<i32>] {{undef => [ptr<i32> @g]}} filter [1 x i1] [i1 true]
            ret void
          }

  - id: exception-type
    summary: The landingpads and resumes of a function agree on the type of an exception.
    on: [landingpad, resume]
    with: ["first = analysis.FirstException(m)", "t = Pick(inst.Op() == op.Resume, inst.Operand(0), inst.Value).Type()", "want = Pick(first.Op() == op.Resume, first.Operand(0), first).Type()"]
    require: t == want
    message: this {inst.Op()} has type {t}, but the function's first {first.Op()} has {want}
    notes: {at: first, text: "that {first.Op()} is here"}
    example: |
      define void @f() personality ptr<i32 (...)> @personality {
        ret void
      landing:
        %e = landingpad i32 cleanup
        resume {{i64 => i32}} 0
      }

  - id: unwind-target
    summary: An unwind edge leads to a pad that can take it.
    with: ["pad = inst.Unwind().FirstNonPhi()", "if pad.Exists() && pad.Op() != op.None"]
    at: inst.Unwind()
    variants:
      - on: invoke
        require: pad.Op().IsPad() || analysis.HoldsPad(inst.Unwind())
        message: an invoke must unwind to a pad, but {inst.Unwind()} starts with `{pad.Op()}`
        help: start {inst.Unwind()} with a landingpad
        example: |
          define void @f() personality ptr<i32 (...)> @personality {
            invoke void @nothing() to label %next unwind label %landing
          next:
            ret void
          landing:
            {{ => %e = landingpad i32 cleanup}}
            ret void
          }
      - on: [catchswitch, cleanupret]
        require: pad.Op() == op.CatchSwitch || pad.Op() == op.CleanupPad
        message: a {inst.Op()} must unwind to a catchswitch or a cleanuppad, but {inst.Unwind()} starts with `{pad.Op()}`
        example: |
          define void @f() personality ptr<i32 (...)> @personality {
            ret void
          clean:
            %pad = cleanuppad within none []
            cleanupret from %pad unwind {{label %next => to caller}}
          next:
            ret void
          }

  - id: pad-entry
    summary: Only unwind edges lead to a pad, and only its catchswitch leads to a catchpad.
    with: ["if !m.Body.Tangled && inst.Block().FirstNonPhi().Is(inst.Value)", "edge in inst.Block().Predecessors()", "from = m.Block(edge.Block).Terminator()", "if !from.IsBroken()"]
    at: edge.At
    variants:
      - on: [landingpad, catchswitch, cleanuppad]
        require: >
          from.Op() == op.Invoke && !view.AsCall(from).Normal().Is(inst.Block()) ||
          inst.Op() != op.LandingPad && (from.Op() == op.CleanupRet || from.Op() == op.CatchSwitch)
        message: "{inst.Block()} has a {inst.Op()}, so only {Pick(inst.Op() == op.LandingPad, \"the unwind edge of an invoke\", \"an unwind edge\")} may lead to it"
        example: |
          define void @f() personality ptr<i32 (...)> @personality {
            {{br label %landing => ret void}}
          landing:
            %e = landingpad i32 cleanup
            ret void
          }
      - on: catchpad
        require: from.Is(inst.Parent()) || inst.Parent().Op() != op.CatchSwitch
        message: "{inst.Block()} has a catchpad, so only its catchswitch {inst.Parent()} may lead to it"
        example: |
          define void @f() personality ptr<i32 (...)> @personality {
            {{br label %handler => ret void}}
          dispatch:
            %switch = catchswitch within none [label %handler] unwind to caller
          handler:
            %pad = catchpad within %switch []
            ret void
          }

  - id: pad-parent
    summary: A catchpad is within a catchswitch, and any other pad within none, a catchpad or a cleanuppad.
    at: inst.Parent()
    variants:
      - on: [catchswitch, cleanuppad]
        require: isParentPad(inst.Parent())
        message: a {inst.Op()} must be within none, a catchpad or a cleanuppad, and {inst.Parent()} is not one
        example: |
          define void @f() personality ptr<i32 (...)> @personality {
            ret void
          clean:
            %pad = cleanuppad within {{undef => none}} []
            ret void
          }
      - on: catchpad
        require: inst.Parent().Op() == op.CatchSwitch || inst.Parent().IsBroken()
        message: a catchpad must be within a catchswitch, and {inst.Parent()} is not one
        example: |
          define void @f() personality ptr<i32 (...)> @personality {
            ret void
          clean:
            %pad = {{catchpad => cleanuppad}} within none []
            ret void
          }

  - id: catchswitch-handlers
    summary: Each handler of a catchswitch starts with a catchpad.
    on: catchswitch
    with: ["handler in inst.Handlers().All()", "pad = handler.FirstNonPhi()"]
    require: pad.Op() == op.CatchPad || pad.Op() == op.None
    at: handler
    message: a handler must start with a catchpad, but {handler} starts with `{pad.Op()}`
    example: |
      define void @f() personality ptr<i32 (...)> @personality {
        ret void
      dispatch:
        %switch = catchswitch within none [label %handler] unwind to caller
      handler:
        {{ => %pad = catchpad within %switch []}}
        ret void
      }

  - id: catchpad-arguments
    summary: The arguments of a catchpad are constants and allocas.
    releases: 23-
    on: catchpad
    with: arg in inst.Args().All()
    require: arg.IsConstant() || arg.Op() == op.Alloca || arg.IsBroken()
    at: arg
    message: an argument of a catchpad must be a constant or an alloca, and {arg} is neither
    example: |
      define void @f(i32 %i) personality ptr @personality {
        ret void
      dispatch:
        %switch = catchswitch within none [label %handler] unwind to caller
      handler:
        %pad = catchpad within %switch [i32 {{%i => 0}}]
        ret void
      }

  - id: funclet-return
    summary: A catchret leaves a catchpad, and a cleanupret a cleanuppad.
    on: [catchret, cleanupret]
    with: want = Pick(inst.Op() == op.CatchRet, op.CatchPad, op.CleanupPad)
    require: inst.Pad().Op() == want || inst.Pad().IsBroken()
    at: inst.Pad()
    message: a {inst.Op()} must be from a {want}, and {inst.Pad()} is not one
    example: |
      define void @f() personality ptr<i32 (...)> @personality {
        ret void
      clean:
        %pad = cleanuppad within none []
        {{catchret from %pad to label %next => cleanupret from %pad unwind to caller}}
      next:
        ret void
      }

  - id: funclet-nesting
    summary: Funclets nest as a tree. An unwind edge leaves some of them and enters one, and all that leave a funclet lead to one place.
    on: body
    hook: analysis.FuncletFaults(m)
    at: found.At
    variants:
      - require: found.Kind != analysis.WithinItself
        message: "{found.Pad} is within itself"
        example: |
          define void @f() personality ptr<i32 (...)> @personality {
            ret void
          clean:
            %pad = cleanuppad within {{%pad => none}} []
            ret void
          }
      - require: found.Kind != analysis.StrayUse
        message: the pad {found.Pad} can only be used by a call or an invoke, by the pads within it, and to return from it
        example:
          - |
            define void @f() personality ptr<i32 (...)> @personality {
              ret void
            clean:
              %pad = cleanuppad within none []
              {{%copy = bitcast token %pad to token =>}}
              ret void
            }
          - releases: 9-
            text: |
              define void @f() personality ptr<i32 (...)> @personality {
                ret void
              clean:
                %pad = cleanuppad within none []
                callbr void asm "", ""() {{[ "funclet"(token %pad) ] =>}} to label %next []
              next:
                ret void
              }
      - require: found.Kind != analysis.OwnException && found.Kind != analysis.EntersSeveral && found.Kind != analysis.StaysInside
        message: >
          {Pick(found.Kind == analysis.OwnException, fmt.Sprint(found.Pad, " cannot handle an exception that is raised within it"),
          Pick(found.Kind == analysis.StaysInside, fmt.Sprint("a cleanupret must leave its cleanup, but ", found.Pad, " is within that"),
          fmt.Sprint("this edge enters both ", found.Pad, " and the pad that it is within, ", found.Pad.Operand(0))))}
        example:
          - |
            define void @f() personality ptr<i32 (...)> @personality {
              invoke void @nothing() to label %next unwind label %inner
            outer:
              %first = cleanuppad within none []
              ret void
            inner:
              %second = cleanuppad within {{%first => none}} []
              ret void
            next:
              ret void
            }
          - releases: 19-
            text: |
              declare void @llvm.donothing()
              define void @f() personality ptr @personality {
                invoke void @nothing() to label %next unwind label %outer
              outer:
                %first = cleanuppad within none []
                invoke void {{@nothing => @llvm.donothing}}() to label %next unwind label %inner
              inner:
                %second = cleanuppad within %first []
                ret void
              next:
                ret void
              }
      - require: found.Kind != analysis.TwoDestinations
        message: this unwinds out of {found.Pad} to another place than an earlier {found.Other.Op()} does
        notes: {at: found.Other, text: "that {found.Other.Op()} is here"}
        example: |
          define void @f(i1 %c) personality ptr<i32 (...)> @personality {
            ret void
          clean:
            %pad = cleanuppad within none []
            br i1 %c, label %one, label %two
          one:
            cleanupret from %pad unwind label %outer
          two:
            cleanupret from %pad unwind {{to caller => label %outer}}
          outer:
            %last = cleanuppad within none []
            ret void
          }
      - require: found.Kind != analysis.UnwindCycle
        message: "{found.Pad} and the pads beside it unwind to each other in a cycle"
        example: |
          define void @f() personality ptr<i32 (...)> @personality {
            ret void
          one:
            %first = cleanuppad within none []
            cleanupret from %first unwind label %two
          two:
            %second = cleanuppad within none []
            cleanupret from %second unwind {{label %one => to caller}}
          }

  - id: funclet-bundle
    summary: In a funclet, a call of an intrinsic that becomes a call of the Objective-C runtime has a "funclet" bundle.
    releases: 17-
    on: intrinsic llvm.objc.*
    with: if analysis.LowersToCall(inst) && isFuncletPersonality(m.Function().Personality().StripCasts().AsGlobal().Name())
    require: inst.Bundle("funclet").Exists() || !analysis.InFunclet(inst.Block())
    message: this call of {inst.Callee()} is in a funclet, so it needs a "funclet" bundle
    example: |
      declare ptr @__CxxFrameHandler3(...)
      declare ptr @llvm.objc.retain(ptr)
      define void @f() personality ptr @__CxxFrameHandler3 {
        invoke void @nothing() to label %next unwind label %clean
      clean:
        %pad = cleanuppad within none []
        %r = call ptr @llvm.objc.retain(ptr null){{ =>  [ "funclet"(token %pad) ]}}
        cleanupret from %pad unwind to caller
      next:
        ret void
      }
