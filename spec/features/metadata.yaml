# How releases differ in the metadata that they verify, strip and upgrade.

- feature: dropped-debug-info
  releases: 6-
  doc: Broken debug info is thrown away, and the module is accepted.
- feature: verified-attachments
  releases: 11-
  doc: The nodes of all attachments on instructions are verified, not only those of `!dbg`.
- feature: confined-locations
  releases: 11-
  doc: Only what `!dbg`, `!llvm.loop` or named metadata reaches may hold a `!DILocation`.
- feature: deeply-stripped-loops
  releases: 13-
  doc: Stripping debug info cleans any `!llvm.loop` and its properties, not only the top of that of a terminator.
- feature: debug-value-offsets
  releases: -5
  doc: '`llvm.dbg.value` takes an offset. Later releases drop the offset, or the call if the offset is not 0.'
- feature: debug-addresses
  releases: -16
  doc: '`llvm.dbg.addr` is verified as it is written. Later releases read it as `llvm.dbg.value` with a `DW_OP_deref`.'
- feature: debug-records-only
  releases: 21-
  doc: Calls of `llvm.dbg.*` become debug records as they are read.
- feature: sized-tbaa
  releases: 6-
  doc: TBAA types and tags may be in the format that gives sizes.
- feature: weight-origins
  releases: 19-
  doc: A string that says where they come from may stand before branch weights.
- feature: unknown-profiles
  releases: 21-
  doc: The `!prof` of an instruction may be `unknown`.
- feature: unknown-profile-sources
  releases: 22-
  doc: An unknown profile names the pass that lost it, and may be that of a function.
- feature: counted-allocations
  releases: 19
  doc: An entry of `!memprof` may end in a size.
- feature: protection-flags-to-functions
  releases: 22-
  doc: On Arm, the module flags that turn branch protection on are moved to the functions and written anew.
- feature: debug-records-in-bitcode
  releases: 19-
  doc: The bitcode reader turns calls of `llvm.dbg.*` into debug records.
- feature: narrow-collection-flag
  releases: 11-
  doc: The module flag `Objective-C Garbage Collection` is written anew, with behavior 1 and an i8.
- feature: lowest-pic-level
  releases: 16-
  doc: The module flag `PIC Level` is merged by its lowest value, even if written with behavior 1 or 7.
- feature: cast-profiled-functions
  releases: 12-
  doc: The module flag `CG Profile` may name a function through a cast.
- feature: last-attachment-counts
  releases: 23-
  doc: Of several attachments of one name on a global, the verifier looks at the last and not the first.
- feature: pauth-flags-unset-by-ones
  releases: 19-22
  doc: A flag aarch64-elf-pauthabi-* whose 64 bits are all ones counts as missing.
- feature: described-declarations
  releases: 9-
  doc: A function that is only declared may have a `!dbg`.
- feature: zero-default-sizes
  releases: 21-22
  doc: A size or an offset that text leaves out is the number 0, and not null.
