format: 2
pack: kernel
doc: Tries what a pack may say beyond the example of the manual.

helpers:
  Hidden(fn ir.Global) bool: fn.Section() == ".hidden"
  twice(Weak int) int: 2 * Weak

fixtures:
  "%next": i32

facts:
  slots:
    on: alloca
    with: if inst.Allocated().IsArray()
    fields:
      name string: inst.String()
      change int64: -int64(inst.Allocated().AllocSize())
      isBytes bool: inst.Allocated().Element().IsIntOf(8)
      code op.Code: inst.Op()
  handlers:
    on: function
    with: if fn.Section() == Protected

rules:
  - id: kernel-frame
    summary: A handler has no array on its stack.
    on: module
    with:
      - handler in facts.handlers.All()
      - slot in facts.slots.In(handler.Function)
    require: "false"
    at: slot
    message: "{slot.name} {slot.change} {slot.isBytes} {slot.code} in {slot.Function}"
    example: |
      define void @on() {{section ".irq" => }} {
        %a = alloca [4 x i8]
        ret void
      }

  - id: kernel-recursion
    summary: Nothing is recursive.
    on: call-graph
    with: call in graph.Calls()
    require: |
      !call.IsRecursive && // An edge of a cycle,
      call.Callee.Exists() // or one that may be.
    at: call
    message: "{call.Caller} then [{graph.Path(call.Callee, call.Caller)}]"
    example: |
      br label %next
      next:
      {{call void @f() => ; No call.}}

  - id: kernel-names
    summary: The pack's own names and elements are what it gets.
    on: function
    with:
      - if slices.ContainsFunc([]ir.Global{fn}, Hidden)
      - row in [][]string{{"a", "b"}}
      - Private in row
      - i in 1
      - own = slices.IndexFunc([]int{5, 6}, func(Common int) bool { return Common == 6 })
      - param in fn.ValueType().Members()
    require: fn.Linkage() == Internal // This one is LLVM's.
    message: "{Private} {i} {own} {twice(2)} {param}"
    example: |
      define {{ => internal }}void @h(i8) section ".hidden" {
        ret void
      }

  - id: kernel-call
    summary: Calls pass structs and vectors as they are taken.
    signatures:
      put: (slice {ptr, intptr}, lanes <4 x float>, page %page, rest <{ [2 x i8], <vscale x 1 x i1> }>) {i32, i1}
      get: () {i32, i1}
    example: |
      declare { i32, {{i8 => i1}} } @get()
      call { i32, {{i8 => i1}} } @get()

  - id: kernel-bug
    summary: This rule panics.
    on: fence
    require: "[]bool{}[inst.Index()]"
    message: never
    example: "{{fence acquire => ; No fence.}}"
