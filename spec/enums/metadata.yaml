# Closed sets that the rules on metadata test against.

- enum: DerivedTag
  what: a tag that a !DIDerivedType may have
  spelt: word
  prefix: Derived
  values:
    member: 13
    pointer_type: 15
    reference_type: 16
    typedef: 22
    inheritance: 28
    ptr_to_member_type: 31
    set_type: {code: 32, releases: 13-, before: typedef}
    const_type: 38
    friend: 42
    variable: {code: 52, releases: 18-, before: member}
    volatile_type: 53
    restrict_type: 55
    rvalue_reference_type: 66
    template_alias: {code: 67, releases: 19-, before: typedef}
    atomic_type: 71
    immutable_type: {code: 75, releases: 14-, before: const_type}
    LLVM_ptrauth_type: {code: 0x4300, releases: 19-}

- enum: CompositeTag
  what: a tag that a !DICompositeType may have
  spelt: word
  prefix: Composite
  values:
    array_type: 1
    class_type: 2
    enumeration_type: 4
    structure_type: 19
    union_type: 23
    variant: {code: 25, releases: 21-}
    namelist: {code: 43, releases: 14-}
    variant_part: {code: 51, releases: 7-, before: union_type}

- enum: FlagBehavior
  what: the way in which a module flag is merged
  spelt: word
  prefix: Behavior
  values:
    error: 1
    warning: 2
    require: 3
    override: 4
    append: 5
    append-unique: 6
    max: 7
    min: {code: 8, releases: 15-, before: error}

- enum: DebugAttachment
  what: an attachment that goes when LLVM strips debug info
  spelt: word
  prefix: Stripped
  values:
    dbg: 1
    heapallocsite: {code: 2, releases: 13-}
    DIAssignID: {code: 3, releases: 16-}
