# What auto-upgrade rewrites; docs/spec.md describes the notation.
- names:
    16-: aarch64.sve.bfdot.lane aarch64.sve.bfmlalb.lane aarch64.sve.bfmlalt.lane aarch64.sve.ld2.* aarch64.sve.ld3.*
      aarch64.sve.ld4.* aarch64.sve.tuple.create2.* aarch64.sve.tuple.create3.* aarch64.sve.tuple.create4.*
      aarch64.sve.tuple.get.* aarch64.sve.tuple.set.*
    20-: aarch64.neon.bfcvt aarch64.neon.bfcvtn aarch64.neon.bfcvtn2 aarch64.sve.fcvt.bf16f32 aarch64.sve.fcvtnt.bf16f32
    23-: aarch64.neon.vcvtfp2hf aarch64.neon.vcvthf2fp
- {becomes: aarch64.sve.fmmla, names: {23-: aarch64.sve.bfmmla}}
- becomes: bitreverse
  signature: any(int) <- same(0)
  names:
    all: aarch64.rbit.*
    13-: aarch64.neon.rbit.*
- {becomes: roundeven, names: {13-: aarch64.neon.frintn.*}}
- {becomes: thread.pointer, signature: ptr <-, names: {-20: aarch64.thread.pointer}}
- {becomes: thread.pointer, signature: "any(pointer,scalar) <-", names: {21-: aarch64.thread.pointer}}
- {becomes: vector.reverse, names: {22-: aarch64.sve.rev.*}}
- signature: any(float,vector) <- same(0) any(vector) same(1)
  names:
    12-: aarch64.neon.bfdot.v2f32.v8i8 aarch64.neon.bfdot.v4f32.v16i8 aarch64.neon.bfmlalb.v4f32.v16i8
      aarch64.neon.bfmlalt.v4f32.v16i8 aarch64.neon.bfmmla.v4f32.v16i8
