# What LLVM makes of a constant expression as it reads it. Rules see the result.
#
#   integers, floats  the result, from the operands a and b; `signed` is a with its sign
#   signed            b has its sign too
#   unless            when the result is poison, which is left as it is written
#   shifts            so it is when b is not less than the width
#   identity          the right operand that gives the left one
#   absorbing         the right operand that is the result
#   commutes          those two hold for the left operand as well
#   undef             the result if the left operand, the right one or both are undef
operations:
  add: {integers: a + b, identity: zero, commutes: true, undef: {left: undef, right: undef, both: undef}}
  sub: {integers: a - b, identity: zero, undef: {left: undef, right: undef, both: undef}}
  mul: {integers: a * b, identity: one, absorbing: zero, commutes: true, undef: {both: undef}}
  udiv: {integers: a / b, unless: b == 0, identity: one}
  sdiv: {integers: uint64(signed / int64(b)), signed: true, unless: b == 0 || int64(b) == -1 && a == uint64(-signed), identity: one}
  urem: {integers: a % b, unless: b == 0}
  srem: {integers: uint64(signed % int64(b)), signed: true, unless: b == 0 || int64(b) == -1 && a == uint64(-signed)}
  shl: {integers: a << b, shifts: true, identity: zero}
  lshr: {integers: a >> b, shifts: true, identity: zero}
  ashr: {integers: uint64(signed >> b), shifts: true, identity: zero}
  and: {integers: a & b, identity: ones, absorbing: zero, commutes: true, undef: {left: zero, right: zero, both: undef}}
  or: {integers: a | b, identity: zero, absorbing: ones, commutes: true, undef: {left: ones, right: ones, both: undef}}
  xor: {integers: a ^ b, identity: zero, commutes: true, undef: {left: undef, right: undef, both: zero}}
  fneg: {floats: -a, undef: {left: undef}}
  fadd: {floats: a + b, undef: {both: undef}}
  fsub: {floats: a - b, undef: {both: undef}}
  fmul: {floats: a * b, undef: {both: undef}}
  fdiv: {floats: a / b, undef: {both: undef}}
  frem: {floats: "math.Mod(a, b)", undef: {both: undef}}

  trunc: {integers: a, undef: {left: undef}}
  zext: {integers: a, undef: {left: zero}}
  sext: {integers: uint64(signed), undef: {left: zero}}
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

# When each predicate of icmp holds. sa and sb are a and b with their signs.
predicates:
  {IntEq: a == b, IntNe: a != b, IntUgt: a > b, IntUge: a >= b, IntUlt: a < b, IntUle: a <= b,
   IntSgt: sa > sb, IntSge: sa >= sb, IntSlt: sa < sb, IntSle: sa <= sb}
