# The records of bitcode's type table. docs/spec.md explains the keys.

tables:
  - table: new
    block: 17
    releases: 3.0-
    doc: the table of LLVM 3.0 and later, where only an identified struct may be used before its record
  - table: old
    block: 10
    releases: -3.0
    unordered: true
    symbols: {block: 13, code: 1}
    doc: the table of LLVM 2.9 and earlier, where any record may refer to a later one

records:
  - {record: numentry, code: 1, tables: [new, old], operands: entries}
  - {record: void, code: 2, tables: [new, old], kind: void}
  - {record: float, code: 3, tables: [new, old], kind: float}
  - {record: double, code: 4, tables: [new, old], kind: double}
  - {record: label, code: 5, tables: [new, old], kind: label}
  - record: opaque
    code: 6
    tables: new
    kind: struct
    traits: [identified, opaque, named, exact]
    written-if: t.IsOpaque()
    operands: unused
  - {record: opaque_old, code: 6, tables: old, kind: struct, traits: [identified, opaque]}
  - {record: integer, code: 7, tables: [new, old], kind: integer, operands: width}
  - record: pointer
    code: 8
    tables: [new, old]
    kind: pointer
    written-if: t.Pointee().Exists()
    operands: [{is: type, role: pointee}, {is: space, occurs: if-last}]
    abbreviations: [type 0]
  - record: function_old
    code: 9
    tables: [new, old]
    kind: function
    written: none
    operands: [variadic, unused, {is: type, role: result, unchecked: 5-}, {is: type, role: param, unchecked: 5-, occurs: repeated}]
  - record: struct_old
    code: 10
    tables: old
    kind: struct
    traits: identified
    operands: [packed, {is: type, role: member, occurs: repeated}]
  - {record: half, code: 10, tables: new, releases: 3.4svn-, kind: half}
  - record: array
    code: 11
    tables: [new, old]
    kind: array
    operands: [length, {is: type, role: element}]
    abbreviations: [v8 type]
  - record: vector
    code: 12
    tables: [new, old]
    kind: vector
    operands: [lanes, {is: type, role: lane, formerly: {releases: 5-13, role: member}}, {is: scalable, occurs: optional, releases: 9-}]
  - {record: x86_fp80, code: 13, tables: [new, old], kind: x86_fp80}
  - {record: fp128, code: 14, tables: [new, old], kind: fp128}
  - {record: ppc_fp128, code: 15, tables: [new, old], kind: ppc_fp128}
  - {record: metadata, code: 16, tables: [new, old], kind: metadata}
  - {record: x86_mmx, code: 17, tables: [new, old], kind: x86_mmx, becomes: {releases: 20-, lanes: 1, bits: 64}}
  - record: struct_anon
    code: 18
    tables: new
    kind: struct
    written-if: "!t.IsIdentified()"
    operands: [packed, {is: type, role: member, unchecked: 5-, occurs: repeated}]
    abbreviations: [f1 type*]
  - record: struct_name
    code: 19
    tables: new
    operands: {is: character, occurs: repeated}
    abbreviations: [char6*, f7*, f8*]
  - record: struct_named
    code: 20
    tables: new
    kind: struct
    traits: [identified, named]
    operands: [packed, {is: type, role: member, unchecked: 5-, occurs: repeated}]
    abbreviations: [f1 type*]
  - record: function
    code: 21
    tables: new
    releases: 3.4svn-
    kind: function
    operands: [variadic, {is: type, role: result, unchecked: 5-}, {is: type, role: param, complete: 21-, occurs: repeated}]
    abbreviations: [f1 type*]
  - {record: token, code: 22, tables: new, releases: 5-, kind: token}
  - {record: bfloat, code: 23, tables: new, releases: 11-, kind: bfloat}
  - {record: x86_amx, code: 24, tables: new, releases: 12-, kind: x86_amx}
  - record: opaque_pointer
    code: 25
    tables: new
    releases: 13,15-
    kind: pointer
    traits: exact
    operands: space
    unmixed: 15
  - record: target_type
    code: 26
    tables: new
    releases: 16-
    kind: target
    traits: named
    operands: [count, {is: type, occurs: counted}, {is: integer, occurs: repeated}]
  - {record: byte, code: 27, tables: new, releases: 23-, kind: byte, operands: width}
