# Written by gen/import; docs/spec.md describes the notation.
- signature: vec(4,float) <- vec(4,float)
  attributes: nounwind speculatable
  names:
    all: r600.cube
- signature: vec(4,float) <- vec(4,float) i32 i32 i32 i32 i32 i32 i32 i32 i32
  attributes: nounwind
  names:
    7-: r600.ddx r600.ddy r600.tex r600.texc r600.txb r600.txbc r600.txl r600.txlc
- signature: float <- vec(4,float) vec(4,float)
  attributes: nounwind speculatable
  names:
    7-: r600.dot4
- signature: void <-
  attributes: convergent nounwind
  names:
    all: r600.group.barrier
- signature: ptr(7) <-
  attributes: nounwind speculatable
  names:
    all: r600.implicitarg.ptr
- signature: void <- float
  attributes: nounwind
  names:
    7-: r600.kill
- signature: void <- vec(4,i32) vec(4,i32) i32
  attributes: nounwind
  names:
    all: r600.rat.store.typed
- signature: i32 <-
  attributes: nounwind speculatable
  names:
    all: r600.read.global.size.x r600.read.global.size.y r600.read.global.size.z r600.read.local.size.x r600.read.local.size.y
      r600.read.local.size.z r600.read.ngroups.x r600.read.ngroups.y r600.read.ngroups.z r600.read.tgid.x r600.read.tgid.y
      r600.read.tgid.z r600.read.tidig.x r600.read.tidig.y r600.read.tidig.z
- signature: any(float) <- same(0)
  attributes: nounwind speculatable
  names:
    all: r600.recipsqrt.clamped r600.recipsqrt.ieee
- signature: void <- vec(4,float) i32 i32 i32
  attributes: nounwind
  names:
    7-: r600.store.stream.output
- signature: void <- vec(4,float) i32 i32
  attributes: nounwind
  names:
    7-: r600.store.swizzle
- signature: vec(4,i32) <- vec(4,i32) i32 i32 i32 i32 i32 i32 i32 i32 i32
  attributes: nounwind
  names:
    7-: r600.txf r600.txq
