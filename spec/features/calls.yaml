# How calls, globals and exception handling differ between releases, where one rule spans the change.

- feature: asm-labels
  releases: 15-
  doc: The constraint `!i` of inline assembly stands for an indirect target of a callbr.
- feature: asm-counted-codes
  releases: 10-
  doc: A constraint code such as `@3ccz` gives its own length.
- feature: tail-conventions
  releases: 13-
  doc: A musttail call with tailcc or swifttailcc need not have its caller's parameters.
- feature: tail-call-of-intrinsics
  releases: 7-
  doc: A musttail call of an intrinsic need not have its caller's parameters.
- feature: tail-call-of-unknown-intrinsics
  releases: 7-20
  doc: Nor need that of any other `llvm.*` function.
- feature: tail-call-undef
  releases: 13-
  doc: The ret after a musttail call may return undef.
- feature: tail-call-bitcast
  releases: -22
  doc: A bitcast may stand between a musttail call and its ret.
- feature: tail-call-attribute-types
  releases: 13-
  doc: A musttail call has its caller's types in byval and the like.
- feature: tail-call-strict-pointers
  releases: -10
  doc: A musttail call has its caller's `returned` and `align` on every parameter.
- feature: checked-clause-keywords
  releases: 20-
  doc: The keyword of a landingpad's clause must suit its type.
- feature: free-nounwind-invokes
  releases: 19-
  doc: An invoke of an intrinsic that cannot throw may unwind into any funclet.
- feature: checked-ifunc-headers
  releases: 22-
  doc: The rules on the headers of all globals hold for ifuncs too.
- feature: resolvers-at-offsets
  releases: -15
  doc: An ifunc's resolver may be an offset into a function.
- feature: metadata-in-bundles
  releases: 20-
  doc: An operand bundle may hold metadata.
- feature: empty-attached-calls
  releases: 15-
  doc: The bitcode reader drops a clang.arc.attachedcall bundle that has no operand.
- feature: fast-math-signatures
  releases: 10-
  doc: A call with fast-math flags may spell its whole function type, and not just the result.
- feature: claim-autoreleased
  releases: 21-
  doc: A clang.arc.attachedcall bundle may name objc_claimAutoreleasedReturnValue.
- feature: resolvers-through-integers
  releases: -21
  doc: The resolver of an ifunc may be a function that is cast to an integer and back.
- feature: annotated-kernels
  releases: 21-
  doc: Auto-upgrade gives a function that !nvvm.annotations calls a kernel the convention ptx_kernel.
