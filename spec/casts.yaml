# The casts. One is legal if any entry for its opcode allows it. docs/spec.md explains the keys.

releases: 3.4svn-

# What each opcode is for, as a message says it.
purposes:
  trunc: makes an integer narrower
  zext: makes an integer wider
  sext: makes an integer wider
  fptoui: turns a floating-point number into an integer
  fptosi: turns a floating-point number into an integer
  uitofp: turns an integer into a floating-point number
  sitofp: turns an integer into a floating-point number
  fptrunc: makes a floating-point number narrower
  fpext: makes a floating-point number wider
  ptrtoint: turns a pointer into an integer
  inttoptr: turns an integer into a pointer
  bitcast: keeps a value's size, and a pointer's address space
  addrspacecast: moves a pointer into another address space
  ptrtoaddr: turns a pointer into an integer as wide as its address

# LLVM 9 and 10 do not look at vscale when they compare lengths, nor 9 when it compares sizes.
casts:
  - {op: trunc, from: integer, to: integer, shape: [same, same-count 9-10], width: narrower}
  - {op: [zext, sext], from: integer, to: integer, shape: [same, same-count 9-10], width: wider}
  - {op: [fptoui, fptosi], from: floating-point, to: integer, shape: [same, same-count 9-10]}
  - {op: [uitofp, sitofp], from: integer, to: floating-point, shape: [same, same-count 9-10]}
  - {op: fptrunc, from: floating-point, to: floating-point, shape: [same, same-count 9-10], width: narrower}
  - {op: fpext, from: floating-point, to: floating-point, shape: [same, same-count 9-10], width: wider}
  - {op: ptrtoint, from: pointer, to: integer, shape: [same, same-count 9-10]}
  - {op: inttoptr, from: integer, to: pointer, shape: [same, same-count 9-10]}
  - {op: ptrtoaddr, from: pointer, to: integer, shape: same, width: address}
  - {op: addrspacecast, from: pointer, to: pointer, shape: [same, same-count 9-10, scalar-to-vector 5-10], space: other}

  - op: bitcast
    from: [integer, byte, floating-point, x86_mmx, x86_amx]
    to: [integer, byte, floating-point, x86_mmx, x86_amx]
    size: [same, same-least 9]
  - op: bitcast
    from: pointer
    to: pointer
    shape: [same, same-count 9-10, one-lane 8-, one-count 9-10, scalar-to-vector 5-7, vectors -3.4]
    space: [same, same-size 3.4svn]
  - {op: bitcast, from: pointer, to: byte}
  - {op: bitcast, from: byte, to: pointer}
  - doc: These types have no width, so LLVM finds them all equally wide.
    op: bitcast
    from: [token, label, target]
    to: [token, label, target]
    size: same
