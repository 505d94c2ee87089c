- feature: misfits-keep-attributes
  releases: 21-
  doc: A function with the name of an intrinsic, but not its signature, keeps its own attributes.
- feature: intrinsic-scalar-lanes
  releases: 9-
  doc: In a signature, `lanes` of a scalar is a scalar.
- feature: intrinsics-ignore-vscale
  releases: -10
  doc: In a signature, `vec` and `nxvec` are alike.
- feature: unknown-intrinsics-have-no-address
  releases: 13-
  doc: No constant or global may refer to an `llvm.*` function, known or not.
- feature: implicit-intrinsics-as-they-are
  releases: 19-21
  doc: A call declares an intrinsic only in its current form, not in one that auto-upgrade rewrites.
- feature: invoked-rethrow
  releases: 12-
  doc: "`llvm.wasm.rethrow` may be invoked."
- feature: invoked-throw
  releases: 21-
  doc: "`llvm.wasm.throw` may be invoked."
- feature: alignment-assumptions
  releases: 12-
  doc: An assumed alignment may vary, and have an offset.
- feature: separate-storage-assumptions
  releases: 16-
  doc: An assumption may be named "separate_storage".
- feature: variable-size-assumptions
  releases: 21-
  doc: The size in a "dereferenceable" assumption may vary.
- feature: narrow-assumptions
  releases: 23-
  doc: The numbers in an assumption may vary, but have at most 64 bits.
- feature: assumption-checks-end-early
  releases: 12-20
  doc: The bundles of an assumption are not checked after the first that has a check of its own, such as "align".
- feature: assumptions-of-either-position
  releases: 11-12
  doc: The assumption of an attribute that suits both functions and parameters may have an operand or none.
- feature: round-to-nearest-away
  releases: 11-
  doc: The rounding mode "round.tonearestaway" exists.
- feature: statepoint-element-types
  releases: 15-
  doc: A statepoint takes the type of its callee from an `elementtype`.
- feature: statepoint-bundles
  releases: 11-
  doc: A "gc-live" bundle may hold the pointers that a statepoint relocates.
- feature: undefined-statepoints
  releases: 15-
  doc: The token of a relocation may be undef or poison.
- feature: statepoints-without-lists
  releases: 12-
  doc: A statepoint's own lists of transition, deoptimization and live values are empty.
- feature: managed-pointers
  releases: 16-
  doc: Both pointers of a relocation are checked, against what the collector manages.
- feature: optional-type-suffixes
  releases: 7-
  doc: The name of an overloaded intrinsic may lack its type suffixes.
- feature: intrinsic-lanes-ignore-vscale
  releases: 9
  doc: In a signature, `lanes` of a scalable vector may be a fixed one.
- feature: implicit-intrinsics-of-one-type
  releases: 18
  doc: All calls that declare one name must have one type.
- feature: remangling-retypes-calls
  releases: -15
  doc: Where auto-upgrade mends an intrinsic's name, its calls get its type.
- feature: attached-intrinsics
  releases: 14-
  doc: A "clang.arc.attachedcall" bundle may name an intrinsic.
- feature: undefined-statepoint-results
  releases: 16-
  doc: The token of a statepoint's result may be undef or poison.
- feature: intrinsic-equal-parts
  releases: 23-
  doc: In a signature, `part` needs a vector whose length divides evenly.
- feature: coroutine-tables-of-constants
  releases: -22
  doc: The table of a coroutine may not be an array of plain numbers.
- feature: masked-pointer-attributes
  releases: 16-
  doc: The pointer of a masked load or store has attributes.
- feature: intrinsic-structs-rebuilt
  releases: 15-
  doc: Auto-upgrade replaces the call of an intrinsic that returns a named or packed struct.
