format: 1
pack: toy
doc: What the runtime of the Toy language expects of compiled code.

types:
  object: {is: isObject(t), called: a pointer into address space 1}

helpers:
  isObject(t ir.Type) bool: t.IsPointer() && t.Space() == 1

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
