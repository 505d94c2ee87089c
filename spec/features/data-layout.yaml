# How data layout strings differ between releases, beyond their kinds of item.

- feature: strict-layout
  releases: 20-
  doc: An item has no surplus parts, and its numbers are never left out, zero or huge.
- feature: layout-pointer-flags
  releases: 22-
  doc: A pointer item may have the flags `u` and `e`, and a name, as in `pe1(heap):64:64`.
- feature: layout-index-width
  releases: 7-
  doc: The fourth number of a pointer item is the width of an index.
- feature: only-last-layout
  releases: 16-
  doc: Of several data layouts in a file, only the last is read.
- feature: inferred-layout
  releases: 18-
  doc: The optimizer gives a module without a data layout that of its target.
