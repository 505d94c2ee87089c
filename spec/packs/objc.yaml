format: 2
pack: objc
doc: Calls into the Objective-C runtime, whose arguments LLVM never looks at.
# The rules on calls run only in a module for which this helper holds.
calls-if: usesRuntime

types:
  bool: {is: t.IsIntOf(1) || t.IsIntOf(8), called: i1 or i8}
  long: {is: t.IsIntOf(longBits(m)), called: "i{longBits(m)}"}

helpers:
  usesRuntime(m *ir.Module) bool: m.HasGlobalWith("objc_")
  longBits(m *ir.Module) uint32: Pick(strings.Contains(m.Triple, "windows"), 32, m.Layout.PointerBits(0))
  isAppleArm64(m *ir.Module) bool: >
    (strings.HasPrefix(m.Triple, "arm64") || strings.HasPrefix(m.Triple, "aarch64")) && strings.Contains(m.Triple, "-apple-")
  calleeName(call ir.Value) string: view.AsCall(call).Callee().StripCasts().AsFunction().Name()
  contents(pointer ir.Value) ir.Value: pointer.StripCasts().AsGlobal().Initializer()
  cString(pointer ir.Value) string: strings.TrimSuffix(Pick(contents(pointer).Kind() == ir.StringValue, contents(pointer).Text(), ""), "\x00")
  loadedFrom(v ir.Value) ir.Value: view.AsLoad(v.StripCasts()).Pointer()

  # The GNU runtimes look a method up and call the result, or a field of it. Apple's old
  # x86-64 runtime calls through the first field of its selector argument.
  isLookup(v ir.Value) bool: strings.HasPrefix(calleeName(v), "objc_msg_lookup") || strings.HasPrefix(calleeName(v), "objc_slot_lookup")
  isIndirectSend(call view.Call, callee ir.Value) bool: >
    call.Attached("GNUObjCMessageSend").Exists() || isLookup(callee) || isLookup(pack.Base(loadedFrom(callee))) ||
    loadedFrom(callee).StripCasts().IsGlobal() && loadedFrom(callee).StripCasts().Is(call.Arg(1).StripCasts())
  isSend(call view.Call, callee ir.Value) bool: >
    strings.HasPrefix(callee.AsFunction().Name(), "objc_msgSend") || !callee.IsConstant() && isIndirectSend(call, callee)

  # A selector is loaded from a reference to its name, or is a record that holds the
  # name, which may be an element of a list. What a plain variable holds may have changed.
  isReference(g ir.Global) bool: >
    g.Header().ExternallyInitialized || g.Header().Constant || strings.Contains(g.Section(), "selrefs") || strings.Contains(g.Section(), "message_refs")
  referredName(g ir.Global) string: Pick(isReference(g), cString(g.Initializer()), "")
  recordName(record ir.Value) string: cmp.Or(cString(record.Operand(0)), cString(record.Operand(1)))
  listIndex(gep view.GetElementPtr, list ir.Type) int: >
    int((gep.Indices().At(0).Uint()*gep.Source().AllocSize() + gep.Indices().At(1).Uint()*gep.Source().Element().AllocSize()) /
    max(list.Element().AllocSize(), 1))
  listedName(selector ir.Value, list ir.Value) string: >
    recordName(Pick(list.Type().IsArray(), list.Operand(listIndex(view.AsGetElementPtr(selector), list.Type())), list))
  stubName(callee string) string: Pick(strings.HasPrefix(callee, "objc_msgSend$"), strings.TrimPrefix(callee, "objc_msgSend$"), "")
  selectorName(call view.Call, selector ir.Value) string: >
    cmp.Or(stubName(calleeName(call.Value)), referredName(loadedFrom(selector).StripCasts().AsGlobal()),
    listedName(selector, contents(selector.StripOffsets())), call.Attached("GNUObjCMessageSend").At(0).Text())

fixtures:
  "@name": '@name = private constant [15 x i8] c"numberWithInt:\00"'
  "@selector": >
    @selector = private externally_initialized global ptr<[15 x i8]> @name, section "__DATA,__objc_selrefs"

rules:
  - id: objc-runtime-call
    summary: A call of an Objective-C runtime function passes what that function takes.
    signatures:
      objc_getProperty: (self ptr, cmd ptr, offset intptr, atomic bool) ptr
      objc_setProperty: (self ptr, cmd ptr, offset intptr, value ptr, atomic bool, copy bool)
      objc_setProperty_atomic objc_setProperty_nonatomic objc_setProperty_atomic_copy objc_setProperty_nonatomic_copy:
        (self ptr, cmd ptr, value ptr, offset intptr)
      objc_copyStruct objc_getPropertyStruct objc_setPropertyStruct: (dest ptr, src ptr, size intptr, atomic bool, hasStrong bool)
      objc_copyCppObjectAtomic objc_getCppObjectAtomic objc_setCppObjectAtomic: (dest ptr, src ptr, helper ptr)
      objc_enumerationMutation: (collection ptr)
    variants:
      - example: |
          declare void @objc_copyStruct(ptr<i8>, ptr<i8>, {{i32 => i64}}, i1, i1)
          call void @objc_copyStruct(ptr<i8> %s, ptr<i8> %s, {{i32 => i64}} 16, i1 true, i1 false)
      - require: inst.Signature().Count() >= min(inst.Args().Len(), len(signature.Params)) || !isAppleArm64(m)
        at: inst.Arg(inst.Signature().Count())
        message: this argument goes through `...`, and so on the stack, but {called} reads it from a register
        help: give the call the exact type of the function
        example: |
          target triple = "arm64-apple-macosx14.0.0"
          declare void @objc_enumerationMutation({{... => ptr<i8>}})
          call void ({{... => ptr<i8>}}) @objc_enumerationMutation(ptr<i8> %s)

  - id: objc-send
    summary: A message whose selector the language relies on has the arguments that Foundation's method takes.
    doc: >
      These are the messages behind fast enumeration, class checks, boxing and literals. A class
      may declare a method of the same name with other types; then disable the rule.
    with: if isSend(inst, inst.Callee().StripCasts())
    called: selectorName(inst, inst.Arg(1).StripCasts())
    signatures:
      "countByEnumeratingWithState:objects:count:": (self ptr, cmd ptr, state ptr, buffer ptr, count intptr) intptr
      "isKindOfClass:": (self ptr, cmd ptr, class ptr) bool
      "valueWithBytes:objCType:": (self ptr, cmd ptr, bytes ptr, type ptr) ptr
      "arrayWithObjects:count:": (self ptr, cmd ptr, objects ptr, count intptr) ptr
      "dictionaryWithObjects:forKeys:count:": (self ptr, cmd ptr, objects ptr, keys ptr, count intptr) ptr
      "stringWithUTF8String:": (self ptr, cmd ptr, text ptr) ptr
      "numberWithChar: numberWithUnsignedChar:": (self ptr, cmd ptr, value i8) ptr
      "numberWithShort: numberWithUnsignedShort:": (self ptr, cmd ptr, value i16) ptr
      "numberWithInt: numberWithUnsignedInt:": (self ptr, cmd ptr, value i32) ptr
      "numberWithLong: numberWithUnsignedLong:": (self ptr, cmd ptr, value long) ptr
      "numberWithLongLong: numberWithUnsignedLongLong:": (self ptr, cmd ptr, value i64) ptr
      "numberWithInteger: numberWithUnsignedInteger:": (self ptr, cmd ptr, value intptr) ptr
      "numberWithFloat:": (self ptr, cmd ptr, value float) ptr
      "numberWithDouble:": (self ptr, cmd ptr, value double) ptr
      "numberWithBool:": (self ptr, cmd ptr, value bool) ptr
    variants:
      - example: |
          declare ptr<i8> @objc_msgSend(ptr<i8>, ptr<[15 x i8]>, ...)
          %sel = load ptr<[15 x i8]>, ptr<ptr<[15 x i8]>> @selector
          %r = call ptr<i8> (ptr<i8>, ptr<[15 x i8]>, ...) @objc_msgSend(ptr<i8> %s, ptr<[15 x i8]> %sel, {{i64 => i32}} 7)
      - require: inst.Signature().Count() >= min(inst.Args().Len(), len(signature.Params)) || !isAppleArm64(m)
        at: inst.Arg(inst.Signature().Count())
        message: this argument goes through `...`, and so on the stack, but {called} reads it from a register
        help: give the call the exact type of the method
        example: |
          target triple = "arm64-apple-macosx14.0.0"
          declare ptr<i8> @objc_msgSend(ptr<i8>, ptr<[15 x i8]>, {{... => i32}})
          %sel = load ptr<[15 x i8]>, ptr<ptr<[15 x i8]>> @selector
          %r = call ptr<i8> (ptr<i8>, ptr<[15 x i8]>, {{... => i32}}) @objc_msgSend(ptr<i8> %s, ptr<[15 x i8]> %sel, i32 7)

  - id: objc-copy-on-escape
    summary: "!clang.arc.copy_on_escape is an empty node on a call that retains a block."
    on: attachment clang.arc.copy_on_escape
    variants:
      - require: calleeName(inst) == "llvm.objc.retainBlock" || calleeName(inst) == "objc_retainBlock"
        message: "!clang.arc.copy_on_escape means nothing on this {inst.Op()}"
        help: attach it to the call of @llvm.objc.retainBlock
        example: |
          declare ptr<i8> @{{objc_retain => objc_retainBlock}}(ptr<i8>)
          %r = call ptr<i8> @{{objc_retain => objc_retainBlock}}(ptr<i8> %s), !clang.arc.copy_on_escape !{}
      - require: node.Len() == 0
        message: "!clang.arc.copy_on_escape takes an empty node, but this one has {diag.Count(node.Len(), \"operand\")}"
        help: write !{{}}
        example: |
          declare ptr<i8> @objc_retainBlock(ptr<i8>)
          %r = call ptr<i8> @objc_retainBlock(ptr<i8> %s), !clang.arc.copy_on_escape !{ {{i1 true => }} }
    at: attachment
