# What LLVM makes of a constant expression as it reads it. Rules see the result.
#
#   integers  the result z, from the big.Ints a and b; it is cut to its width
#   floats    the result, from the float64s a and b
#   signed    the integers have their signs
#   divides   the result is poison, which is left as it is written, if b is 0 or the quotient overflows
#   shifts    so it is if b is not less than the width
#   identity  the right operand that gives the left one
#   absorbing the right operand that is the result
#   commutes  those two hold for the left operand as well
#   undef     the result if the left operand, the right one or both are undef
operations:
  add: {integers: "z.Add(a, b)", identity: zero, commutes: true, undef: {left: undef, right: undef, both: undef}}
  sub: {integers: "z.Sub(a, b)", identity: zero, undef: {left: undef, right: undef, both: undef}}
  mul: {integers: "z.Mul(a, b)", identity: one, absorbing: zero, commutes: true, undef: {both: undef}}
  udiv: {integers: "z.Quo(a, b)", divides: true, identity: one, undef: {left: zero}}
  sdiv: {integers: "z.Quo(a, b)", signed: true, divides: true, identity: one, undef: {left: zero}}
  urem: {integers: "z.Rem(a, b)", divides: true, undef: {left: zero}}
  srem: {integers: "z.Rem(a, b)", signed: true, divides: true, undef: {left: zero}}
  shl: {integers: "z.Lsh(a, uint(b.Uint64()))", shifts: true, identity: zero, undef: {left: zero}}
  lshr: {integers: "z.Rsh(a, uint(b.Uint64()))", shifts: true, identity: zero, undef: {left: zero}}
  ashr: {integers: "z.Rsh(a, uint(b.Uint64()))", signed: true, shifts: true, identity: zero, undef: {left: zero}}
  and: {integers: "z.And(a, b)", identity: ones, absorbing: zero, commutes: true, undef: {left: zero, right: zero, both: undef}}
  or: {integers: "z.Or(a, b)", identity: zero, absorbing: ones, commutes: true, undef: {left: ones, right: ones, both: undef}}
  xor: {integers: "z.Xor(a, b)", identity: zero, commutes: true, undef: {left: undef, right: undef, both: zero}}
  fneg: {floats: -a, undef: {left: undef}}
  fadd: {floats: a + b, undef: {both: undef}}
  fsub: {floats: a - b, undef: {both: undef}}
  fmul: {floats: a * b, undef: {both: undef}}
  fdiv: {floats: a / b, undef: {both: undef}}
  frem: {floats: "math.Mod(a, b)", undef: {both: undef}}

  trunc: {integers: z.Set(a), undef: {left: undef}}
  zext: {integers: z.Set(a), undef: {left: zero}}
  sext: {integers: z.Set(a), signed: true, undef: {left: zero}}
  fptrunc: {floats: a, undef: {left: undef}}
  fpext: {floats: a, undef: {left: undef}}
  fptoui: {undef: {left: undef}}
  fptosi: {signed: true, undef: {left: undef}}
  uitofp: {undef: {left: zero}}
  sitofp: {signed: true, undef: {left: zero}}
  ptrtoint: {undef: {left: undef}}
  ptrtoaddr: {undef: {left: undef}}
  inttoptr: {undef: {left: undef}}
  bitcast: {undef: {left: undef}}
  addrspacecast: {undef: {left: undef}}

# When each predicate of icmp holds, given how the operands compare without their signs and with them.
predicates:
  {IntEq: order == 0, IntNe: order != 0, IntUgt: order > 0, IntUge: order >= 0, IntUlt: order < 0, IntUle: order <= 0,
   IntSgt: signed > 0, IntSge: signed >= 0, IntSlt: signed < 0, IntSle: signed <= 0}
