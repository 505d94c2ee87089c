# The constraints of inline assembly.
helpers:
  # Only the text parser compares constraints with a signature.
  isTextAsm(inst view.Call) bool: inst.Callee().IsAsm() && !inst.Module().Bitcode

rules:
  - id: asm-constraints
    summary: The constraints of inline assembly are well formed, and come in the order outputs, inputs and labels, clobbers.
    on: Call
    with: ["if isTextAsm(inst)", "list = analysis.Constraints(inst.Callee())"]
    at: inst.Callee()
    variants:
      - require: list.Fault == ""
        message: the constraint {strconv.Quote(diag.Clip(list.Faulty))} {list.Fault}
        example:
          - 'call void asm "", "~{{ => {}}memory}"()'
          - 'call void asm "", "{{0 => r}}"(i32 1)'
          - '%r = call i32 asm "", "{{r,=r => =r,r}}"(i32 1)'

  - id: asm-signature
    summary: Inline assembly has an argument for each input, and a result for each output that is not indirect.
    on: Call
    with: ["if isTextAsm(inst)", "list = analysis.Constraints(inst.Callee())", 'if list.Fault == ""', "t = inst.Signature()"]
    at: inst.Callee()
    variants:
      - require: "!t.IsVariadic()"
        message: inline assembly cannot be variadic
        example: 'call void {{(...) =>}} asm "", ""()'
      - require: Pick(list.Results == 0, t.Result().IsVoid(), Pick(list.Results == 1, !t.Result().IsStruct(), t.Result().IsStruct() && t.Result().Count() == list.Results))
        message: this assembly has {diag.Count(list.Results, "direct output")}, so it cannot return {t.Result()}
        help: return void for no output, a single value for one, and a struct for several
        example: '%r = call i32 asm "", "{{ => =r}}"()'
      - require: t.Count() == len(list.Indirect)
        message: the constraints of this assembly take {diag.Count(len(list.Indirect), "argument")}, but the call passes {t.Count()}
        example: 'call void asm "", "{{ => r}}"(i32 1)'

  - id: asm-indirect
    summary: The arguments for indirect constraints, and only those, are pointers with an elementtype.
    releases: 14-
    on: Call
    with: ["if inst.Callee().IsAsm()", "i, indirect in analysis.Constraints(inst.Callee()).Indirect", "arg = inst.Arg(i)", "if arg.Exists()", "typed = inst.ArgAttributes(i).Has(attr.Elementtype)"]
    at: arg
    variants:
      - require: "!indirect || arg.Type().IsPointer() && typed"
        message: the constraint of argument {i+1} is indirect, so that must be a pointer with elementtype(TYPE)
        example: 'call void asm "", "=*m"(ptr<i32> {{ => elementtype(i32)}} %p)'
      - require: indirect || !typed
        message: argument {i+1} has an elementtype, but its constraint is not indirect
        help: put a * into the constraint, or remove the elementtype
        example: 'call void asm "", "{{ => *}}m"(ptr<i32> elementtype(i32) %p)'

  - id: asm-labels
    summary: Inline assembly has a label constraint for each indirect target of its callbr.
    releases: 15-
    on: Call
    with: ["if inst.Callee().IsAsm()", "list = analysis.Constraints(inst.Callee())"]
    require: list.Labels == inst.Indirect().Len() || list.Fault != ""
    at: inst.Callee()
    message: this assembly has {diag.Count(list.Labels, "label constraint")}, but its {inst.Op()} has {diag.Count(inst.Indirect().Len(), "indirect target")}
    help: write one !i for each indirect target of a callbr
    example: "callbr void asm \"\", \"{{ => !i}}\"() to label %next [label %next]\nnext:"
