# How the arguments of attributes differ between releases, beyond what attributes.yaml says.

- feature: bracketed-param-alignment
  releases: 11-
  doc: A parameter or a result may have `align(8)` for `align 8`.
- feature: bracketed-function-alignment
  releases: 13-
  doc: A function may have `align(8)` for `align 8`.
- feature: empty-range-attribute
  releases: 20-
  doc: '`range(i8 0, 0)` is the empty range.'
- feature: riscv-vector-variants
  releases: 20-
  doc: A vector variant for RISC-V may be scalable.
- feature: struct-vector-variants
  releases: 20-
  doc: A function with a scalable vector variant may return a struct.
- feature: immediate-ranges
  releases: 21-
  doc: An `immarg` parameter may have a `range`.
- feature: asm-element-types
  releases: 14-
  doc: An argument of inline assembly may have `elementtype`.
- feature: returned-ignores-vscale
  releases: -10
  doc: A `returned` vector may differ from the result in whether it is scalable.
- feature: speculatable-aliases
  releases: -9
  doc: A call through an alias may be `speculatable` if the aliasee is.
- feature: statepoint-sret
  releases: 8-
  doc: An argument that a statepoint passes on may be `sret`.
- feature: unfit-attributes-dropped
  releases: 13-
  doc: The bitcode reader drops an attribute that does not fit its type.
- feature: unfit-ranges-dropped
  releases: 20-
  doc: The bitcode reader drops a `range` of another width than its value.
- feature: parameters-retyped
  releases: -12
  doc: The bitcode reader replaces the type of a parameter's `byval` by the pointee.
- feature: arguments-retyped
  releases: -13
  doc: The bitcode reader replaces the type of an argument's `byval` or `inalloca` by the pointee.
- feature: denormal-mode-pairs
  releases: 11-
  doc: A function may treat denormal results and operands differently, and `float` apart from other types.
