# How releases print what they all read.

- feature: printed-splats
  releases: 20-
  doc: A vector of one number is printed as a `splat`.
- feature: printed-double-backslashes
  releases: 10-
  doc: A backslash in a string is printed as `\\`, and not as `\5C`.
- feature: printed-poison-masks
  releases: 17-
  doc: An undefined lane in the mask of a shufflevector is printed as `poison`.
- feature: printed-inline-expressions
  releases: 6-
  doc: A `!DIExpression` is printed where it is used, and gets no number.
- feature: printed-zero-bounds
  releases: 11-
  doc: The lower bound of a subrange is printed even if it is 0.
