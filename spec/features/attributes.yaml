# How the arguments of attributes differ between releases, beyond what attributes.yaml says.

- feature: bracketed-param-alignment
  releases: 11-
  doc: A parameter or a result may have `align(8)` for `align 8`.
- feature: bracketed-function-alignment
  releases: 13-
  doc: A function may have `align(8)` for `align 8`.
- feature: empty-range-attribute
  releases: 20-
  doc: '`range(i8 0, 0)` is the empty range.'
