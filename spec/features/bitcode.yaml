# How the bitcode reader differs between releases, beyond what the layouts in bitcode/ say.

- feature: expanded-expressions
  releases: 15-
  doc: A constant expression that the release lacks becomes instructions, so only a function can use it.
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
- feature: checked-forward-types
  releases: 15-
  doc: A value that is used before its definition must have the type that the use has stated.
- feature: checked-pointees
  releases: 15-
  doc: The reader refuses a file in which an upgrade finds no typed pointer to take a type from.
- feature: phi-values-merged
  releases: 15-
  doc: Where a phi lists a block twice, the reader keeps the first value for both.
- feature: miscounted-weights-dropped
  releases: 12-
  doc: The reader drops branch weights whose number does not suit their branch, select or call.
- feature: layouts-gain-i128
  releases: 20-
  doc: For some targets the reader puts `-i128:128` after the first `-i64:64` of a data layout, even in the middle of that item.
- feature: stated-types-ignored
  releases: 15-
  doc: An operand of a constant in bitcode need not have the type that the record states for it.
- feature: expanded-edges-break
  releases: 15-20
  doc: The reader breaks a phi that lists a block twice, if its value for that block is a constant expression that becomes instructions.
- feature: marker-comments-upgraded
  releases: 7-
  doc: The reader changes the comment sign in the inline assembly that marks an Objective-C call on Arm.
- feature: marker-flags
  releases: 9-
  doc: The reader makes a module flag of the named metadata that holds Objective-C's marker.
- feature: runtime-calls-upgraded
  releases: 10-
  doc: The reader turns calls of Objective-C's runtime into calls of intrinsics.
- feature: structor-lists-widened
  releases: 9-
  doc: The reader gives a third field to the entries of llvm.global_ctors and llvm.global_dtors that have two.
- feature: stray-strictfp-replaced
  releases: 11-
  doc: In a function without strictfp, the reader gives a call nobuiltin in its place.
- feature: implicit-sections-upgraded
  releases: 19-
  doc: The reader makes a function's section of its "implicit-section-name".
- feature: unsafe-atomics-upgraded
  releases: 20-
  doc: The reader turns "amdgpu-unsafe-fp-atomics" on a definition into attachments of its atomicrmw instructions.
- feature: local-imports-retained
  releases: 17-
  doc: The reader moves what a local scope imports from the list of the compile unit to the retained nodes of the subprogram.
- feature: local-definitions-retained
  releases: 23-
  doc: The reader does the same with the static variables and the enums of a local scope.
- feature: expanded-metadata-is-poison
  releases: 21-
  doc: In metadata, a constant expression that the release lacks becomes poison, and not undef.
- feature: splat-records
  releases: 19-
  doc: The record of an integer or a floating-point constant may have a vector type, and then fills all lanes.
- feature: bound-nodes
  releases: 11-
  doc: The record of a subrange has all its bounds as nodes.
- feature: variable-templates
  releases: 8-
  doc: The record of a global variable's debug info has template parameters in the place of the variable.
- feature: empty-sources
  releases: -15,22-
  doc: A file's `source` that is empty is a string, and not the same as none.
