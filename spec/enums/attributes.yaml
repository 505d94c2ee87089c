# The words inside the arguments of attributes, with their bits in bitcode.

- enum: UnwindTable
  what: a kind of unwind table
  prefix: Unwind
  spelt: word
  values: {sync: 1, async: 2}

- enum: AllocKind
  what: a kind of allocation
  prefix: Alloc
  spelt: word
  values: {alloc: 1, realloc: 2, free: 4, uninitialized: 8, zeroed: 16, aligned: 32}

- enum: Access
  what: a kind of access
  prefix: Access
  spelt: word
  values: {none: 0, read: 1, write: 2, readwrite: 3}

# A memory attribute has two bits of Access for each location. Each number is a mask of those bits.
- enum: Location
  what: a kind of memory
  prefix: Location
  spelt: word
  values:
    argmem: 0x3
    inaccessiblemem: 0xc
    errnomem: {code: 0x30, releases: 21-}
    target_mem0: {code: 0x300, releases: 22-}
    target_mem1: {code: 0xc00, releases: 22-}
    target_mem: {code: 0xf00, releases: 23-}

- enum: Capture
  what: a part of a pointer
  prefix: Capture
  spelt: word
  values: {none: 0, address_is_null: 1, address: 3, read_provenance: 4, provenance: 12}

- enum: FloatClass
  what: a class of floating-point values
  prefix: FloatClass
  spelt: word
  values:
    # A set is printed as the first of these that it holds, then the first that the rest holds, and so on.
    all: 0x3ff
    nan: 0x3
    snan: 0x1
    qnan: 0x2
    inf: 0x204
    ninf: 0x4
    pinf: 0x200
    zero: 0x60
    nzero: 0x20
    pzero: 0x40
    sub: 0x90
    nsub: 0x10
    psub: 0x80
    norm: 0x108
    nnorm: 0x8
    pnorm: 0x100

- enum: Denormal
  what: a treatment of denormal values
  prefix: Denormal
  spelt: word
  values: {ieee: 0, preservesign: 1, positivezero: 2, dynamic: 3}
