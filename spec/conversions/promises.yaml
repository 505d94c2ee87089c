# What an older optimizer would conclude from the same text, though the module does not say it. docs/spec.md explains the keys.

# The hints that a module of a release in `from` loses on its way to an older one in `releases`.
dropped:
  - doc: A value that breaks one of these is poison. It was undefined behavior, as it still is beside noundef.
    from: 16-
    releases: -16
    attachments: [range, nonnull, align]
    unless: noundef
  - doc: The same holds for the attributes. The align of an argument that stands for memory is no hint.
    from: 12-
    releases: -12
    parameters: [nonnull, align]
    unless: [noundef, dereferenceable, byval, byref, sret, inalloca, preallocated]
  - doc: A scope holds from its declaration until that is reached again. Without one, it would hold across all turns of a loop.
    from: 12-
    releases: -11
    attachments: [alias.scope, noalias]
    beside: experimental.noalias.scope.decl
  - doc: A call that writes no memory was taken to return, and removed if its result was not used.
    from: 12-
    releases: -11
    functions: [memory, readnone, readonly, argmemonly, inaccessiblememonly, inaccessiblemem_or_argmemonly]
    unless: [willreturn, speculatable]
  - doc: The optimizer adds readnone or readonly beside these, and then stops, as the function is no longer valid.
    from: all
    releases: -7
    functions: [writeonly, inaccessiblememonly, inaccessiblemem_or_argmemonly]
    defined: true

# These releases take a function that writes no memory to return, even if it loops or recurs for ever.
progress: {releases: -11, call: sideeffect, unless: [mustprogress, willreturn], loop: llvm.loop.mustprogress}

# The operations whose result was undef, and is poison to newer releases, if an operand is `true` or is or holds undef.
# The result is frozen. A branch, which is undefined behavior now, gets a zero.
poisoned:
  - {ops: [br, switch], operand: 0, from: -14, releases: 15-}
  - {ops: shufflevector, operand: 2, from: -16, releases: 17-}
  - {names: [ctlz, cttz], operand: 1, from: -13, releases: 14-}
