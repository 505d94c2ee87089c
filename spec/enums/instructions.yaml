# The words inside instructions. Each number is the one that bitcode has.

- enum: Ordering
  what: an atomic ordering
  values:
    non-atomic: {code: 0, implied: true}
    unordered: 1
    monotonic: 2
    acquire: 3
    release: 4
    acq_rel: 5
    seq_cst: 6

- enum: Atomic
  what: an atomicrmw operation
  prefix: Atomic
  values:
    xchg: 0
    add: 1
    sub: 2
    and: 3
    nand: 4
    or: 5
    xor: 6
    max: 7
    min: 8
    umax: 9
    umin: 10
    fadd: {code: 11, releases: 9-}
    fsub: {code: 12, releases: 9-}
    fmax: {code: 13, releases: 15-}
    fmin: {code: 14, releases: 15-}
    uinc_wrap: {code: 15, releases: 16-}
    udec_wrap: {code: 16, releases: 16-}
    usub_cond: {code: 17, releases: 20-}
    usub_sat: {code: 18, releases: 20-}
    fmaximum: {code: 19, releases: 21-}
    fminimum: {code: 20, releases: 21-}
    fmaximumnum: {code: 21, releases: 23-}
    fminimumnum: {code: 22, releases: 23-}

- enum: IntPredicate
  what: an icmp predicate
  prefix: Int
  values: {eq: 32, ne: 33, ugt: 34, uge: 35, ult: 36, ule: 37, sgt: 38, sge: 39, slt: 40, sle: 41}

- enum: FloatPredicate
  what: an fcmp predicate
  prefix: Float
  values:
    {"false": 0, oeq: 1, ogt: 2, oge: 3, olt: 4, ole: 5, one: 6, ord: 7,
     uno: 8, ueq: 9, ugt: 10, uge: 11, ult: 12, ule: 13, une: 14, "true": 15}

- enum: TailKind
  what: a tail call marker
  values:
    plain: {code: 0, implied: true, name: PlainCall}
    tail: 1
    musttail: 2
    notail: 3
