# What auto-upgrade rewrites; docs/spec.md describes the notation.
- signature: any(int) <- same(0)
  names:
    all: arm.neon.vclz.*
- {becomes: bitreverse, signature: any(int) <- same(0), names: {all: arm.rbit.*}}
- {becomes: ceil, names: {21-: arm.neon.vrintp.*}}
- {becomes: ctpop, signature: any(int) <- same(0), names: {all: arm.neon.vcnt.*}}
- {becomes: floor, names: {21-: arm.neon.vrintm.*}}
- {becomes: rint, names: {21-: arm.neon.vrintx.*}}
- {becomes: round, names: {21-: arm.neon.vrinta.*}}
- becomes: roundeven
  names:
    21: arm.mve.vrintn.*
    21-: arm.neon.vrintn.*
- {becomes: sadd.sat, names: {10-: arm.neon.vqadds.*}}
- {becomes: ssub.sat, names: {10-: arm.neon.vqsubs.*}}
- {becomes: thread.pointer, signature: ptr <-, names: {-20: arm.thread.pointer}}
- {becomes: thread.pointer, signature: "any(pointer,scalar) <-", names: {21-: arm.thread.pointer}}
- {becomes: trunc, names: {21-: arm.neon.vrintz.*}}
- {becomes: uadd.sat, names: {10-: arm.neon.vqaddu.*}}
- {becomes: usub.sat, names: {10-: arm.neon.vqsubu.*}}
- signature: vec(4,i1) <- i32
  names:
    14-: arm.mve.vctp64
- signature: any(float,vector) <- same(0) any(vector) same(1)
  names:
    12-: arm.neon.bfdot.v2f32.v8i8 arm.neon.bfdot.v4f32.v16i8 arm.neon.bfmlalb.v4f32.v16i8 arm.neon.bfmlalt.v4f32.v16i8
      arm.neon.bfmmla.v4f32.v16i8
