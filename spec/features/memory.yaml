# How accesses to memory differ between releases.

- feature: default-alignments
  releases: 11-
  doc: The parser gives an alloca, a load or a store without an alignment that of its type, which must have a size by then.
- feature: atomic-float-exchange
  releases: 9-
  doc: atomicrmw xchg takes floating-point numbers.
- feature: atomic-pointer-exchange
  releases: 15-
  doc: atomicrmw xchg takes pointers.
- feature: atomic-float-vectors
  releases: 19-
  doc: The floating-point operations of atomicrmw take fixed vectors.
- feature: atomic-integer-vectors
  releases: 23-
  doc: The other operations of atomicrmw take fixed vectors.
- feature: counted-alloca-spaces
  releases: 6-
  doc: An alloca with a count may have an address space too.
- feature: atomic-alignments
  releases: 13-
  doc: A cmpxchg or an atomicrmw may have an alignment other than the size of its value.
- feature: strong-failure-orderings
  releases: 13-
  doc: The failure ordering of a cmpxchg may be stronger than its success ordering.
