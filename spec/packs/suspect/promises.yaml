# Bodies and calls that contradict their attributes.

helpers:
  # noWrites returns the attribute by which a function or a call promises to write nothing.
  noWrites(set ir.AttrSet) ir.AttrData:
    cases:
      set.Has(attr.Readnone): set.Get(attr.Readnone)
      set.Has(attr.Readonly): set.Get(attr.Readonly)
      set.Int(attr.Memory)&0xaaa == 0: set.Get(attr.Memory)
    result: ir.AttrData{}
  # Sanitizers and profilers add their accesses after the attributes are inferred.
  isInstrumentation(a analysis.Access) bool: strings.HasPrefix(a.Base.AsGlobal().Name(), "__") || a.Inst.Attached("nosanitize").Exists()
  # Memory that never changes may be read, and other address spaces often hold such. After a
  # comparison, the optimizer may read through a readnone parameter in place of an equal pointer.
  isExcusedRead(a analysis.Access) bool: >
    a.Inst.Attached("invariant.load").Exists() || a.Base.Type().Space() != 0 ||
    a.Base.IsArgument() && a.Inst.Block().Index() != 0 && a.Inst.Module().Function().Attributes().Param(a.Base.Index()).Has(attr.Readnone)
  isNounwind(fn ir.Global) bool: fn.Attributes().Function().Has(attr.Nounwind)

rules:
  - id: contradicted-memory-attribute
    summary: A function or a call does nothing to memory that its attributes rule out.
    on: body
    help: remove or widen {promise.Kind}, which the optimizer relies on
    notes: {text: the promise is made here, at: promise.At, if: promise.At != 0}
    variants:
      - with:
          - if !analysis.Survey(m).IsEmpty()
          - a in analysis.Survey(m).Accesses
          - promise = a.Promise
        require: promise.Kind == 0 || isInstrumentation(a) || !a.Writes() && isExcusedRead(a) || !runs(a.Inst)
        at: a
        message: >
          this {accessWord(a)} {Pick(a.Writes(), "writes", "reads")} {Pick(a.Base.IsArgument(), "through ", "")}{a.Base},
          which `{promise.Kind}` says that {fn} does not
        example:
          - |
            define void @put(ptr<i32> {{readonly => }} %to) {
              store i32 1, ptr<i32> %to
              ret void
            }
          - |
            define i32 @get() {{readnone => readonly}} {
              %value = load i32, ptr<i32> @g
              ret i32 %value
            }
          - releases: 16-
            text: |
              define void @set() memory({{argmem: write => write}}) {
                store i32 1, ptr @g
                ret void
              }
      - with:
          - if !analysis.Survey(m).IsEmpty()
          - call in analysis.Survey(m).Calls
          - if call.Known.Has(libc.Acts)
          - promise = cmp.Or(noWrites(call.FunctionAttributes()), noWrites(call.Declared.Attributes().Function()), noWrites(fn.Attributes().Function()))
        require: promise.Kind == 0 || !runs(call.Value)
        at: call.Callee()
        message: "{call.Declared} has effects, but `{promise.Kind}` says that nothing is written here, so the optimizer may drop the call"
        example: |
          declare i32 @putchar(i32)
          %r = call i32 @putchar(i32 10) {{readonly => nounwind}}

  - id: unwind-from-nounwind
    summary: No exception leaves a function or a call that is nounwind.
    help: remove nounwind, or the optimizer may delete the handlers of the callers
    variants:
      - on: body
        with:
          - if !analysis.Survey(m).IsEmpty()
          - call in analysis.Survey(m).Calls
          - if call.Known.Has(libc.Throws)
          - escapes = call.Op() == op.Call && isNounwind(fn) && !call.Bundle("funclet").Exists()
        require: "!escapes && !call.FunctionAttributes().Has(attr.Nounwind) && !isNounwind(call.Declared) || !runs(call.Value)"
        at: call.Callee()
        message: "{call.Declared} throws an exception, but {Pick(escapes, fn.String(), \"this call\")} is nounwind"
        example: |
          declare void @__cxa_rethrow()
          define void @again() {{nounwind => }} {
            call void @__cxa_rethrow()
            unreachable
          }
      - on: resume
        require: "!isNounwind(m.Function()) || !runs(inst.Value)"
        message: this resume lets an exception out of {m.Function()}, which is nounwind
        example: |
          define void @pass() {{nounwind => }} personality ptr<i32 (...)> @personality {
            invoke void @nothing() to label %done unwind label %clean
          done:
            ret void
          clean:
            %thrown = landingpad i32 cleanup
            resume i32 %thrown
          }
