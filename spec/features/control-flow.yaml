# How control flow differs between releases.

- feature: callbr-result-on-edge
  releases: 11-16
  doc: The result of a callbr is defined only on the edge to its default target.
