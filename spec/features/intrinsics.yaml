- feature: misfits-keep-attributes
  releases: 21-
  doc: A function with the name of an intrinsic, but not its signature, keeps its own attributes.
- feature: intrinsic-scalar-lanes
  releases: 9-
  doc: In a signature, `lanes` of a scalar is a scalar.
- feature: intrinsics-ignore-vscale
  releases: -10
  doc: In a signature, `vec` and `nxvec` are alike.
