# How control flow differs between releases.

- feature: callbr-result-on-edge
  releases: 11-16
  doc: The result of a callbr is defined only on the edge to its default target.
- feature: block-address-spaces
  releases: 13-
  doc: A blockaddress is in the address space of its function.
