# How LLVM's linker differs between releases.

- feature: flag-warns-beside-extreme
  releases: 10-
  doc: A module flag that is merged by `warning` links with one of its key that is merged by `max` or `min`.
- feature: distinct-appended-flags
  releases: 15-
  doc: The tuple of a module flag that the linker has appended to is distinct, so it meets no requirement.
- feature: repeated-comdats
  releases: 13-
  doc: Two `nodeduplicate` comdats of one name link, and both are kept.
- feature: repeated-comdats-of-variables
  releases: 13
  doc: A `nodeduplicate` comdat links with another only if a variable has its name.
- feature: declared-lists
  releases: 12-
  doc: An appending variable links with any declaration of its name and with no other definition. Before, it links with what comes later and is weaker.
- feature: lists-of-one-space
  releases: 16-
  doc: Appending variables of one name link only if they are in the same address space.
