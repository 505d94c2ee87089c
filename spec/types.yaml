# The kinds of type, and where each may stand inside another.

roles:
  element: the element of an array
  member: a field of a struct
  lane: the element of a vector
  param: a parameter
  result: the result of a function
  pointee: what a pointer points to

kinds:
  - {kind: void, keyword: void, roles: {result: all}}
  - kind: half
    keyword: half
    bits: 16
    float: {precision: 11, exponent: 5, letter: H}
    roles: {element: all, member: all, lane: all, param: all, result: all, pointee: all}
  - kind: bfloat
    keyword: bfloat
    releases: 11-
    bits: 16
    float: {precision: 8, exponent: 8, letter: R}
    roles: {element: all, member: all, lane: all, param: all, result: all, pointee: all}
  - kind: float
    keyword: float
    bits: 32
    float: {precision: 24, exponent: 8}
    roles: {element: all, member: all, lane: all, param: all, result: all, pointee: all}
  - kind: double
    keyword: double
    bits: 64
    float: {precision: 53, exponent: 11}
    roles: {element: all, member: all, lane: all, param: all, result: all, pointee: all}
  - kind: x86_fp80
    keyword: x86_fp80
    bits: 80
    float: {precision: 64, exponent: 15, letter: K}
    roles: {element: all, member: all, lane: all, param: all, result: all, pointee: all}
  - kind: fp128
    keyword: fp128
    bits: 128
    float: {precision: 113, exponent: 15, letter: L}
    roles: {element: all, member: all, lane: all, param: all, result: all, pointee: all}
  - kind: ppc_fp128
    keyword: ppc_fp128
    bits: 128
    float: {precision: 106, exponent: 11, letter: M}
    roles: {element: all, member: all, lane: all, param: all, result: all, pointee: all}
  - {kind: label, keyword: label, roles: {param: -20}}
  - {kind: metadata, keyword: metadata, roles: {param: all}}
  - {kind: token, keyword: token, roles: {param: all, result: all}}
  - kind: x86_mmx
    keyword: x86_mmx
    releases: -19
    bits: 64
    roles: {element: all, member: all, param: all, result: all, pointee: all}
  - kind: x86_amx
    keyword: x86_amx
    releases: 12-
    bits: 8192
    roles: {element: 12, member: all, param: all, result: all, pointee: 12}
  - kind: integer
    widest: {-3.4: 8388607, 5-13: 16777215, 14-: 8388608}
    roles: {element: all, member: all, lane: all, param: all, result: all, pointee: all}
  - kind: byte
    releases: 23-
    widest: {all: 8388608}
    roles: {element: all, member: all, lane: all, param: all, result: all, pointee: all}
  - kind: pointer
    roles: {element: all, member: all, lane: 3.4svn-, param: all, result: all, pointee: all}
  - {kind: function, roles: {pointee: all}}
  - {kind: struct, roles: {element: all, member: all, param: all, result: all, pointee: all}}
  - {kind: array, roles: {element: all, member: all, param: all, result: all, pointee: all}}
  - {kind: vector, roles: {element: all, member: all, param: all, result: all, pointee: all}}
  - kind: scalable-vector
    releases: 9-
    roles: {element: 18-, member: 12-, param: all, result: all, pointee: all}
  - kind: target
    releases: 16-
    roles: {element: all, member: all, param: all, result: all, pointee: all}

# Target extension types. The first entry whose name matches counts; * ends a prefix.
# sized: has a size. scalable: that size is scalable. zero: has zeroinitializer.
# global, local: may be held by a global, by an alloca. lane: may be a vector's
# element. token: is restricted as tokens are. types, ints: how many parameters.
targets:
  - {name: spirv.Image, releases: 18-, traits: [sized, global, local]}
  - {name: spirv.SignedImage, releases: 21-, traits: [sized, global, local]}
  - {name: spirv.Type, releases: 21-, traits: [sized, global, local]}
  - {name: spirv.IntegralConstant, releases: 21-}
  - {name: spirv.Literal, releases: 21-}
  - {name: spirv.Padding, releases: 22-, traits: [sized, global]}
  - {name: spirv.*, traits: [sized, zero, global, local]}
  - {name: aarch64.svcount, releases: 17, bits: 16, traits: [sized, scalable, local]}
  - {name: aarch64.svcount, releases: 18-19, bits: 16, traits: [sized, scalable, zero, local]}
  - {name: aarch64.svcount, releases: 20-, bits: 16, types: 0, ints: 0, traits: [sized, scalable, zero, local]}
  - {name: riscv.vector.tuple, releases: 20-, bits: 64, types: 1, ints: 1, traits: [sized, scalable, zero, local]}
  - {name: dx.Padding, releases: 22-, traits: [sized, global]}
  - {name: dx.*, releases: 20-21, traits: [sized, global, local]}
  - {name: dx.*, releases: 22-, traits: [sized, global, local, token]}
  - {name: amdgcn.named.barrier, releases: 20-, bits: 128, types: 0, ints: 1, traits: [sized, global]}
  - {name: wasm.externref, releases: 23-, traits: [sized, zero, global, local]}
  - {name: wasm.funcref, releases: 23-, traits: [sized, zero, global, local]}
  - {name: llvm.test.vectorelement, releases: 21-, bits: 32, traits: [sized, local, lane]}
