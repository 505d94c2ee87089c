# How the bitcode reader differs between releases, beyond what the layouts in bitcode/ say.

- feature: expanded-expressions
  releases: 15-
  doc: A constant expression that the release lacks becomes instructions, so only a function can use it.
- feature: vector-number-records
  releases: 19-
  doc: The record of an integer or a floating-point number may have a vector type, and is then a splat.
- feature: bundle-metadata
  releases: 20-
  doc: An operand bundle may hold metadata.
- feature: callbr-label-constraints
  releases: 15-
  doc: The indirect targets of a callbr are label constraints, and the reader drops the blockaddress arguments of older files.
- feature: interrupt-byval
  releases: 12-
  doc: The reader makes the first parameter of an x86_intrcc function byval.
- feature: intrinsic-element-types
  releases: 13-
  doc: The reader gives some intrinsics an elementtype, from their typed pointer.
