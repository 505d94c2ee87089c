# How types differ between releases, beyond what types.yaml says.

- feature: sized-scalable-structs
  releases: 17-
  doc: A struct whose fields are all one scalable vector type has a size.
- feature: opaque-structs-have-no-values
  releases: 21-
  doc: A struct without a body is not a first-class type.
- feature: fast-math-arrays
  releases: 10-
  doc: An operation that gives an array of floating-point numbers may have fast-math flags.
- feature: fast-math-structs
  releases: 20-
  doc: So may one that gives a literal struct of one floating-point type.
- feature: scalable-results
  releases: 10-
  doc: A comparison or a shufflevector of scalable vectors gives one, and not a fixed vector.
- feature: scalable-addresses
  releases: 11-
  doc: So does a getelementptr.
- feature: sizes-of-32-bits
  releases: -10
  doc: A bitcast compares the sizes of its types in 32 bits.
- feature: indices-ignore-vscale
  releases: 9-10
  doc: The vectors of a getelementptr may differ in whether they are scalable.
- feature: poison-values
  releases: 12-
  doc: The constant `poison` exists.
