format: 2
pack: toy
doc: What the runtime of the Toy language expects of compiled code.

types:
  object: {is: isObject(t), called: a pointer into address space 1}

helpers:
  isObject(t ir.Type) bool: t.IsPointer() && t.Space() == 1
  isAllocator(fn ir.Global) bool: fn.Name() == "toy_alloc"

fixtures:
  "%object": ptr<i8, 1>

rules:
  - id: toy-runtime-call
    summary: A call into the runtime passes what the function takes.
    signatures:
      toy_alloc: (size intptr, tag i32) object
      toy_retain toy_release: (value object)
      toy_panic: (format ptr, ...)
    example: |
      declare ptr<i8, 1> @toy_alloc({{i32 => i64}}, i32)
      %r = call ptr<i8, 1> @toy_alloc({{i32 => i64}} 16, i32 1)

  - id: toy-hidden-object
    summary: An object's address never becomes an integer, which the collector cannot follow.
    on: ptrtoint
    require: "!isObject(inst.Source().Type())"
    at: inst.Source()
    message: the collector may move {inst.Source()}, and will not update this integer
    help: keep it as a pointer, and use getelementptr for offsets
    example: "%r = ptrtoint {{ptr<i8, 1> %object => ptr<i8> %s}} to i64"

  - id: toy-recursion
    summary: No function calls itself, directly or through others, as a task's stack is small and fixed.
    on: call-graph
    with: call in graph.Calls()
    require: "!call.IsRecursive"
    at: call
    message: "{call.Caller} may call itself through this call"
    notes: "the calls are {call.Caller} -> {graph.Path(call.Callee, call.Caller)}"
    example: |
      declare void @rest()
      call void @{{f => rest}}()

  - id: toy-allocation-in-finalizer
    summary: A finalizer runs during a collection, so nothing that it calls allocates.
    on: call-graph
    with:
      - allocating = graph.Reaching(isAllocator)
      - use in facts.finalizers.All()
    require: "!allocating.Has(use.finalizer)"
    at: use
    message: the finalizer {use.finalizer} may allocate
    notes: "the calls are {allocating.Path(use.finalizer)}"
    example: |
      declare ptr<i8, 1> @toy_alloc(i64, i32)
      declare void @toy_finalize(ptr<i8, 1>, ptr<void ()>)
      define void @close() {
        {{%log = call ptr<i8, 1> @toy_alloc(i64 8, i32 1) => ; Nothing is allocated.}}
        ret void
      }
      call void @toy_finalize(ptr<i8, 1> %object, ptr<void ()> @close)

facts:
  finalizers:
    on: callee toy_finalize
    at: inst.Arg(1)
    fields:
      finalizer ir.Global: inst.Arg(1).StripCasts().AsFunction()
