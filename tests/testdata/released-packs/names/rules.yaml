# The pack, its rule and its variables have names that llvet has taken since.
format: 1
pack: target
helpers:
  Protected(fn ir.Global) bool: fn.Header().Visibility == Protected
rules:
  - id: alloca-in-loop
    summary: Nothing is protected.
    on: function
    with: ["i in []int{7}", triple = fn, symbols = triple.Name()]
    require: "!Protected(fn)"
    message: the step gives {i} for {symbols}
    example: declare {{protected => hidden}} void @g()
