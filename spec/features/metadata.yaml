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
- feature: debug-records-only
  releases: 21-
  doc: Calls of `llvm.dbg.*` become debug records as they are read.
- feature: sized-tbaa
  releases: 6-
  doc: TBAA types and tags may be in the format that gives sizes.
- feature: raised-flag-behaviors
  releases: 6-
  doc: The module flags `PIC Level` and `PIE Level` are merged by their value, even if written with behavior 1.
- feature: minimum-flags
  releases: 15-
  doc: Module flags have behavior 8, which `PIC Level` and the flags of branch protection are given.
- feature: weight-origins
  releases: 19-
  doc: A string that says where they come from may stand before branch weights.
- feature: unknown-profiles
  releases: 21-
  doc: The `!prof` of an instruction may be `unknown`.
- feature: unknown-profile-sources
  releases: 22-
  doc: An unknown profile names the pass that lost it, and may be that of a function.
