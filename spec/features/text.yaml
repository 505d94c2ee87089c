# How the text format differs between releases. Hand-written code asks for these
# by name and never compares release numbers.

- feature: typed-pointers
  releases: -14
  doc: A pointer type names its pointee, as in `i8*`.
- feature: pointers-by-first-spelling
  releases: 15
  doc: The first pointer type in a file decides whether its pointers are typed.
- feature: wide-address-spaces
  releases: -15
  doc: An address space may have more than 24 bits.
- feature: named-address-spaces
  releases: 16-
  doc: '`addrspace("A")`, `"G"` and `"P"` name the address spaces of the data layout.'
- feature: function-address-spaces
  releases: 8-
  doc: Functions and calls may have an address space.
- feature: huge-alignments
  releases: 14-
  doc: An alignment may be up to 2^32, not 2^29.
- feature: numbered-labels
  releases: 9-
  doc: A label such as `1:` is a number, and not a name that happens to be digits.
- feature: numbered-parameters
  releases: 10-
  doc: A parameter may be written with its number, as in `i32 %0`.
- feature: local-number-gaps
  releases: 18-
  doc: Numbered values and blocks may skip numbers.
- feature: global-number-gaps
  releases: 19-
  doc: Numbered globals may skip numbers.
- feature: block-comments
  releases: 20-
  doc: '`/* */` is a comment.'
- feature: target-first
  releases: 11-
  doc: '`target` and `source_filename` lines come before everything else.'
- feature: summary-entries
  releases: 7-
  doc: '`^N` summary entries may follow the module.'
- feature: implicit-intrinsics
  releases: 18-
  doc: A call declares the intrinsic that it names.
- feature: implicit-unknown-intrinsics
  releases: 18
  doc: A call declares any `llvm.*` function, known or not.
- feature: float-literals
  releases: 23-
  doc: Floats may be written `f0x3F80`, `0x1.8p3`, `+inf`, `+qnan` or `-nan(0x1)`, and decimals are rounded.
- feature: recursive-structs
  releases: -19
  doc: The parser lets a struct hold itself by value.
- feature: inrange-index
  releases: -18
  doc: '`inrange` marks an index of a constant getelementptr.'
- feature: inrange-offsets
  releases: 19-
  doc: '`inrange(start, end)` bounds a constant getelementptr.'
- feature: asm-unwind
  releases: 13-
  doc: Inline assembly may be marked `unwind`.
- feature: module-asm-properties
  releases: 23-
  doc: '`module asm` takes properties, as in `module asm(target_cpu: "x")`.'
- feature: ptrauth-deactivation
  releases: 22-
  doc: A `ptrauth` constant takes a deactivation symbol.
- feature: ifunc-attachments
  releases: 22-
  doc: An ifunc may have metadata attachments.
- feature: inline-named-expressions
  releases: 6-
  doc: Named metadata may list a `!DIExpression` in place.
- feature: free-argument-lists
  releases: -17
  doc: '`!DIArgList` is a node like any other, and may be numbered or attached.'
- feature: checked-parameter-numbers
  releases: 10-
  doc: The number written for a parameter must be its own.
- feature: argument-lists
  releases: 13-
  doc: '`!DIArgList` lists the values of a location.'
- feature: expression-encodings
  releases: 9-
  doc: A `DW_ATE_` name may stand in a `!DIExpression`.
- feature: short-value-names
  releases: 7,13-
  doc: The name of a parameter or a result has at most 1024 bytes.
- feature: short-labels
  releases: 17-
  doc: So has a label.
- feature: checked-half-literals
  releases: 22-
  doc: A literal such as `0xH3C00` has no more bits than its type.
- feature: folded-pointer-round-trips
  releases: -21
  doc: A constant that goes through `ptrtoint` and `inttoptr` and back is folded as if pointers had 64 bits.
- feature: poison-addresses-of-undef
  releases: 13-18
  doc: A constant `getelementptr inbounds` of undef is poison.
- feature: poison-empty-arrays
  releases: 20-
  doc: The constant `[]` is poison, and not undef.
- feature: first-argument-wins
  releases: -13
  doc: Of two attribute groups that give a keyword a number, the first counts.
- feature: uncounted-first-parameter
  releases: 10-17
  doc: Where the parser checks the numbers of parameters, it forgets to count a first one that has no name.
- feature: default-space-forward-equivalents
  releases: 16-
  doc: A `dso_local_equivalent` of a global that is defined later is in address space 0.
- feature: zero-group-alignments
  releases: 10-
  doc: '`align=0` in an attribute group counts as an attribute.'
- feature: declared-address-space-names
  releases: 22-
  doc: The data layout may name address spaces, and `addrspace("")` is the first that has no name.
- feature: expressions-as-written
  releases: 21-
  doc: Constant expressions that stay are merged only if they are spelled alike, so their uses can be counted for a `uselistorder`.
- feature: forward-globals-replaced
  releases: 13-
  doc: A function or a variable that is used before its definition takes the uses over from a stand-in, which turns their list round.
- feature: category-sections-upgraded
  releases: 6-
  doc: The parser takes the spaces out of the section of Objective-C's list of categories.
