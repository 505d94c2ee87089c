# Written by gen/import; docs/spec.md describes the notation.
- signature: i32 <- i32 i32 i32 immarg(i1)
  attributes: nounwind speculatable
  names:
    22-: amdgcn.add.max.i32 amdgcn.add.max.u32 amdgcn.add.min.i32 amdgcn.add.min.u32
    9-: amdgcn.sdot4 amdgcn.sdot8 amdgcn.udot4 amdgcn.udot8
- signature: any(pointer,scalar) <- any(pointer,scalar)
  attributes: nounwind speculatable
  names:
    19-: amdgcn.addrspacecast.nonnull
- signature: i32 <- i32 i32 i32
  attributes: nounwind speculatable
  names:
    -13: amdgcn.alignbit
    13-: amdgcn.perm
    all: amdgcn.alignbyte amdgcn.lerp amdgcn.msad.u8 amdgcn.sad.hi.u8 amdgcn.sad.u16 amdgcn.sad.u8
- signature: i16 <- i32 i32 i32
  attributes: nounwind speculatable
  names:
    20-: amdgcn.ashr.pk.i8.i32 amdgcn.ashr.pk.u8.i32
- signature: void <-
  attributes: nounwind
  names:
    23-: amdgcn.asyncmark
    16-: amdgcn.s.wait.event.export.ready
    all: amdgcn.buffer.wbinvl1 amdgcn.buffer.wbinvl1.sc amdgcn.buffer.wbinvl1.vol amdgcn.s.dcache.inv amdgcn.s.dcache.inv.vol
      amdgcn.s.dcache.wb amdgcn.s.dcache.wb.vol
- signature: i32 <- any(pointer,scalar) i32
  attributes: nounwind
  names:
    18-21: amdgcn.atomic.cond.sub.u32
    11-21: amdgcn.global.atomic.csub
- signature: any(int) <- any(pointer,scalar) same(0) i32 i32 i1
  attributes: nounwind
  names:
    -8: amdgcn.atomic.dec amdgcn.atomic.inc
- signature: any(int) <- any(pointer,scalar) same(0) immarg(i32) immarg(i32) immarg(i1)
  attributes: nounwind
  names:
    9-16: amdgcn.atomic.dec amdgcn.atomic.inc
- signature: vec(4,i32) <- any(pointer,scalar) metadata
  attributes: nounwind
  names:
    23-: amdgcn.av.load.b128
- signature: void <- any(pointer,scalar) vec(4,i32) metadata
  attributes: nounwind
  names:
    23-: amdgcn.av.store.b128
- signature: any(int) <- i1
  attributes: convergent nounwind
  names:
    11-: amdgcn.ballot
- signature: any(int) <- same(0) same(0) same(0) immarg(i32)
  attributes: nounwind speculatable
  names:
    20-: amdgcn.bitop3
- signature: i64 <- i64
  attributes: convergent nounwind
  names:
    -7: amdgcn.break
- signature: i32 <- i32 vec(4,i32) i32 i32 i1
  attributes: nounwind
  names:
    -8: amdgcn.buffer.atomic.add amdgcn.buffer.atomic.and amdgcn.buffer.atomic.or amdgcn.buffer.atomic.smax
      amdgcn.buffer.atomic.smin amdgcn.buffer.atomic.sub amdgcn.buffer.atomic.swap amdgcn.buffer.atomic.umax
      amdgcn.buffer.atomic.umin amdgcn.buffer.atomic.xor
- signature: any(int) <- same(0) vec(4,i32) i32 i32 immarg(i1)
  attributes: nounwind
  names:
    11-18: amdgcn.buffer.atomic.csub
    9-18: amdgcn.buffer.atomic.add amdgcn.buffer.atomic.and amdgcn.buffer.atomic.or amdgcn.buffer.atomic.smax
      amdgcn.buffer.atomic.smin amdgcn.buffer.atomic.sub amdgcn.buffer.atomic.swap amdgcn.buffer.atomic.umax
      amdgcn.buffer.atomic.umin amdgcn.buffer.atomic.xor
- signature: i32 <- i32 i32 vec(4,i32) i32 i32 i1
  attributes: nounwind
  names:
    -8: amdgcn.buffer.atomic.cmpswap
- signature: i32 <- i32 i32 vec(4,i32) i32 i32 immarg(i1)
  attributes: nounwind
  names:
    9-18: amdgcn.buffer.atomic.cmpswap
- signature: void <- any(float) vec(4,i32) i32 i32 i1
  attributes: nounwind
  names:
    9-10: amdgcn.buffer.atomic.fadd
- signature: void <- any(float) vec(4,i32) i32 i32 immarg(i1)
  attributes: nounwind
  names:
    11: amdgcn.buffer.atomic.fadd
- signature: any(float) <- same(0) vec(4,i32) i32 i32 immarg(i1)
  attributes: nounwind
  names:
    12-18: amdgcn.buffer.atomic.fadd
- signature: any(float) <- vec(4,i32) i32 i32 i1 i1
  attributes: nounwind
  names:
    -8: amdgcn.buffer.load amdgcn.buffer.load.format
- signature: any <- vec(4,i32) i32 i32 immarg(i1) immarg(i1)
  attributes: nounwind
  names:
    9: amdgcn.buffer.load.format
    9-18: amdgcn.buffer.load
- signature: any(float) <- vec(4,i32) i32 i32 immarg(i1) immarg(i1)
  attributes: nounwind
  names:
    10-18: amdgcn.buffer.load.format
- signature: void <- any(float) vec(4,i32) i32 i32 i1 i1
  attributes: nounwind
  names:
    -8: amdgcn.buffer.store amdgcn.buffer.store.format
- signature: void <- any vec(4,i32) i32 i32 immarg(i1) immarg(i1)
  attributes: nounwind
  names:
    9: amdgcn.buffer.store.format
    9-18: amdgcn.buffer.store
- signature: void <- any(float) vec(4,i32) i32 i32 immarg(i1) immarg(i1)
  attributes: nounwind
  names:
    10-18: amdgcn.buffer.store.format
- signature: any <- any(pointer,scalar) ...
  attributes: convergent nounwind
  names:
    22-: amdgcn.call.whole.wave
- signature: i1 <- any(float) i32
  attributes: nounwind speculatable
  names:
    all: amdgcn.class
- signature: i32 <-
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cluster.id.x amdgcn.cluster.id.y amdgcn.cluster.id.z amdgcn.cluster.workgroup.flat.id
      amdgcn.cluster.workgroup.id.x amdgcn.cluster.workgroup.id.y amdgcn.cluster.workgroup.id.z
      amdgcn.cluster.workgroup.max.flat.id amdgcn.cluster.workgroup.max.id.x amdgcn.cluster.workgroup.max.id.y
      amdgcn.cluster.workgroup.max.id.z
    18-: amdgcn.wave.id
    15-: amdgcn.lds.kernel.id
    9-: amdgcn.wavefrontsize
    all: amdgcn.groupstaticsize amdgcn.workgroup.id.x amdgcn.workgroup.id.y amdgcn.workgroup.id.z amdgcn.workitem.id.x
      amdgcn.workitem.id.y amdgcn.workitem.id.z
- signature: void <- ptr(1) ptr(3) immarg(i32) immarg(i32) i32
  attributes: nounwind
  names:
    22-: amdgcn.cluster.load.async.to.lds.b128 amdgcn.cluster.load.async.to.lds.b32 amdgcn.cluster.load.async.to.lds.b64
      amdgcn.cluster.load.async.to.lds.b8
- signature: any <- ptr(1) immarg(i32) i32
  attributes: convergent nounwind
  names:
    22-: amdgcn.cluster.load.b128 amdgcn.cluster.load.b32 amdgcn.cluster.load.b64
- signature: vec(2,i32) <- any(pointer,scalar) immarg(i32) metadata
  attributes: convergent nounwind
  names:
    22-: amdgcn.cooperative.atomic.load.16x8B
- signature: i32 <- any(pointer,scalar) immarg(i32) metadata
  attributes: convergent nounwind
  names:
    22-: amdgcn.cooperative.atomic.load.32x4B
- signature: vec(4,i32) <- any(pointer,scalar) immarg(i32) metadata
  attributes: convergent nounwind
  names:
    22-: amdgcn.cooperative.atomic.load.8x16B
- signature: void <- any(pointer,scalar) vec(2,i32) immarg(i32) metadata
  attributes: convergent nounwind
  names:
    22-: amdgcn.cooperative.atomic.store.16x8B
- signature: void <- any(pointer,scalar) i32 immarg(i32) metadata
  attributes: convergent nounwind
  names:
    22-: amdgcn.cooperative.atomic.store.32x4B
- signature: void <- any(pointer,scalar) vec(4,i32) immarg(i32) metadata
  attributes: convergent nounwind
  names:
    22-: amdgcn.cooperative.atomic.store.8x16B
- signature: any(float) <- same(0)
  attributes: nounwind speculatable
  names:
    21-: amdgcn.tanh
    17-: amdgcn.exp2 amdgcn.log
    11-: amdgcn.sqrt
    all: amdgcn.cos amdgcn.fract amdgcn.frexp.mant amdgcn.log.clamp amdgcn.rcp amdgcn.rsq amdgcn.rsq.clamp amdgcn.sin
- signature: void <- any(pointer,scalar) any(int) any any immarg(i32) ...
  attributes: convergent noreturn nounwind
  names:
    17-: amdgcn.cs.chain
- signature: float <- float float float
  attributes: nounwind speculatable
  names:
    15-: amdgcn.interp.inreg.p10 amdgcn.interp.inreg.p2
    12-: amdgcn.fma.legacy
    all: amdgcn.cubeid amdgcn.cubema amdgcn.cubesc amdgcn.cubetc
- signature: half <- i32 immarg(i32)
  attributes: nounwind
  names:
    21: amdgcn.cvt.f16.bf8
    21-: amdgcn.cvt.f16.fp8
- signature: half <- i32 immarg(i32)
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cvt.f16.bf8
- signature: float <- i32 immarg(i32)
  attributes: nounwind
  names:
    21-: amdgcn.cvt.f32.fp8.e5m3
    15-: amdgcn.cvt.f32.bf8 amdgcn.cvt.f32.fp8
- signature: float <- i32
  attributes: nounwind speculatable
  names:
    21-: amdgcn.cvt.off.f32.i4
- signature: i16 <- vec(2,half)
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cvt.pk.bf8.f16 amdgcn.cvt.pk.fp8.f16
- signature: i32 <- float float i32 immarg(i1)
  attributes: nounwind
  names:
    15-21: amdgcn.cvt.pk.bf8.f32 amdgcn.cvt.pk.fp8.f32
- signature: i32 <- float float i32 immarg(i1)
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cvt.pk.bf8.f32 amdgcn.cvt.pk.fp8.f32 amdgcn.cvt.pk.fp8.f32.e5m3
- signature: vec(2,half) <- i16
  attributes: nounwind speculatable
  names:
    21-: amdgcn.cvt.pk.f16.bf8 amdgcn.cvt.pk.f16.fp8
- signature: vec(2,float) <- i32 immarg(i1)
  attributes: nounwind
  names:
    15-21: amdgcn.cvt.pk.f32.bf8 amdgcn.cvt.pk.f32.fp8
- signature: vec(2,float) <- i32 immarg(i1)
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cvt.pk.f32.bf8 amdgcn.cvt.pk.f32.fp8
- signature: vec(2,i16) <- i32 i32
  attributes: nounwind speculatable
  names:
    6-: amdgcn.cvt.pk.i16 amdgcn.cvt.pk.u16
- signature: i32 <- float i32 i32
  attributes: nounwind speculatable
  names:
    all: amdgcn.cvt.pk.u8.f32
- signature: vec(2,i16) <- float float
  attributes: nounwind speculatable
  names:
    6-: amdgcn.cvt.pknorm.i16 amdgcn.cvt.pknorm.u16
- signature: vec(2,half) <- float float
  attributes: nounwind speculatable
  names:
    all: amdgcn.cvt.pkrtz
- signature: vec(16,bfloat) <- vec(3,i32) i32 immarg(i32,0,15)
  attributes: convergent nounwind
  names:
    22-: amdgcn.cvt.scale.pk16.bf16.bf6 amdgcn.cvt.scale.pk16.bf16.fp6
- signature: vec(16,half) <- vec(3,i32) i32 immarg(i32,0,15)
  attributes: convergent nounwind
  names:
    22-: amdgcn.cvt.scale.pk16.f16.bf6 amdgcn.cvt.scale.pk16.f16.fp6
- signature: vec(16,float) <- vec(3,i32) i32 immarg(i32,0,15)
  attributes: convergent nounwind
  names:
    22-: amdgcn.cvt.scale.pk16.f32.bf6 amdgcn.cvt.scale.pk16.f32.fp6
- signature: vec(8,bfloat) <- vec(2,i32) i32 immarg(i32,0,15)
  attributes: convergent nounwind
  names:
    22-: amdgcn.cvt.scale.pk8.bf16.bf8 amdgcn.cvt.scale.pk8.bf16.fp8
- signature: vec(8,bfloat) <- i32 i32 immarg(i32,0,15)
  attributes: convergent nounwind
  names:
    22-: amdgcn.cvt.scale.pk8.bf16.fp4
- signature: vec(8,half) <- vec(2,i32) i32 immarg(i32,0,15)
  attributes: convergent nounwind
  names:
    22-: amdgcn.cvt.scale.pk8.f16.bf8 amdgcn.cvt.scale.pk8.f16.fp8
- signature: vec(8,half) <- i32 i32 immarg(i32,0,15)
  attributes: convergent nounwind
  names:
    22-: amdgcn.cvt.scale.pk8.f16.fp4
- signature: vec(8,float) <- vec(2,i32) i32 immarg(i32,0,15)
  attributes: convergent nounwind
  names:
    22-: amdgcn.cvt.scale.pk8.f32.bf8 amdgcn.cvt.scale.pk8.f32.fp8
- signature: vec(8,float) <- i32 i32 immarg(i32,0,15)
  attributes: convergent nounwind
  names:
    22-: amdgcn.cvt.scale.pk8.f32.fp4
- signature: vec(6,i32) <- vec(16,float) vec(16,float) float
  attributes: nounwind speculatable
  names:
    20-: amdgcn.cvt.scalef32.2xpk16.bf6.f32 amdgcn.cvt.scalef32.2xpk16.fp6.f32
- signature: vec(2,half) <- vec(2,half) i32 float immarg(i32) immarg(i1)
  attributes: nounwind
  names:
    20-21: amdgcn.cvt.scalef32.f16.bf8 amdgcn.cvt.scalef32.f16.fp8
- signature: vec(2,half) <- vec(2,half) i32 float immarg(i32,0,3) immarg(i1)
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cvt.scalef32.f16.bf8 amdgcn.cvt.scalef32.f16.fp8
- signature: float <- i32 float immarg(i32)
  attributes: nounwind
  names:
    20-21: amdgcn.cvt.scalef32.f32.bf8 amdgcn.cvt.scalef32.f32.fp8
- signature: float <- i32 float immarg(i32,0,3)
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cvt.scalef32.f32.bf8 amdgcn.cvt.scalef32.f32.fp8
- signature: vec(2,bfloat) <- i32 float immarg(i1)
  attributes: nounwind speculatable
  names:
    20-: amdgcn.cvt.scalef32.pk.bf16.bf8 amdgcn.cvt.scalef32.pk.bf16.fp8
- signature: vec(2,bfloat) <- i32 float immarg(i32)
  attributes: nounwind
  names:
    20-21: amdgcn.cvt.scalef32.pk.bf16.fp4
- signature: vec(2,bfloat) <- i32 float immarg(i32,0,3)
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cvt.scalef32.pk.bf16.fp4
- signature: vec(2,i16) <- vec(2,i16) vec(2,bfloat) float immarg(i1)
  attributes: nounwind speculatable
  names:
    20-: amdgcn.cvt.scalef32.pk.bf8.bf16 amdgcn.cvt.scalef32.pk.fp8.bf16
- signature: vec(2,i16) <- vec(2,i16) vec(2,half) float immarg(i1)
  attributes: nounwind speculatable
  names:
    20-: amdgcn.cvt.scalef32.pk.bf8.f16 amdgcn.cvt.scalef32.pk.fp8.f16
- signature: vec(2,i16) <- vec(2,i16) float float float immarg(i1)
  attributes: nounwind
  names:
    20-21: amdgcn.cvt.scalef32.pk.bf8.f32 amdgcn.cvt.scalef32.pk.fp8.f32
- signature: vec(2,i16) <- vec(2,i16) float float float immarg(i1)
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cvt.scalef32.pk.bf8.f32 amdgcn.cvt.scalef32.pk.fp8.f32
- signature: vec(2,half) <- i32 float immarg(i1)
  attributes: nounwind speculatable
  names:
    20-: amdgcn.cvt.scalef32.pk.f16.bf8 amdgcn.cvt.scalef32.pk.f16.fp8
- signature: vec(2,half) <- i32 float immarg(i32)
  attributes: nounwind
  names:
    20-21: amdgcn.cvt.scalef32.pk.f16.fp4
- signature: vec(2,half) <- i32 float immarg(i32,0,3)
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cvt.scalef32.pk.f16.fp4
- signature: vec(2,float) <- i32 float immarg(i1)
  attributes: nounwind speculatable
  names:
    20-: amdgcn.cvt.scalef32.pk.f32.bf8 amdgcn.cvt.scalef32.pk.f32.fp8
- signature: vec(2,float) <- i32 float immarg(i32)
  attributes: nounwind
  names:
    20-21: amdgcn.cvt.scalef32.pk.f32.fp4
- signature: vec(2,float) <- i32 float immarg(i32,0,3)
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cvt.scalef32.pk.f32.fp4
- signature: i32 <- i32 vec(2,bfloat) float immarg(i32)
  attributes: nounwind
  names:
    20-21: amdgcn.cvt.scalef32.pk.fp4.bf16
- signature: i32 <- i32 vec(2,bfloat) float immarg(i32,0,3)
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cvt.scalef32.pk.fp4.bf16
- signature: i32 <- i32 vec(2,half) float immarg(i32)
  attributes: nounwind
  names:
    20-21: amdgcn.cvt.scalef32.pk.fp4.f16
- signature: i32 <- i32 vec(2,half) float immarg(i32,0,3)
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cvt.scalef32.pk.fp4.f16
- signature: i32 <- i32 float float float immarg(i32)
  attributes: nounwind
  names:
    20-21: amdgcn.cvt.scalef32.pk.fp4.f32
- signature: i32 <- i32 float float float immarg(i32,0,3)
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cvt.scalef32.pk.fp4.f32
- signature: vec(3,i32) <- vec(16,bfloat) float
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cvt.scalef32.pk16.bf6.bf16 amdgcn.cvt.scalef32.pk16.fp6.bf16
- signature: vec(3,i32) <- vec(16,half) float
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cvt.scalef32.pk16.bf6.f16 amdgcn.cvt.scalef32.pk16.fp6.f16
- signature: vec(3,i32) <- vec(16,float) float
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cvt.scalef32.pk16.bf6.f32 amdgcn.cvt.scalef32.pk16.fp6.f32
- signature: vec(32,bfloat) <- vec(6,i32) float
  attributes: nounwind speculatable
  names:
    20-: amdgcn.cvt.scalef32.pk32.bf16.bf6 amdgcn.cvt.scalef32.pk32.bf16.fp6
- signature: vec(6,i32) <- vec(32,bfloat) float
  attributes: nounwind speculatable
  names:
    20-: amdgcn.cvt.scalef32.pk32.bf6.bf16 amdgcn.cvt.scalef32.pk32.fp6.bf16
- signature: vec(6,i32) <- vec(32,half) float
  attributes: nounwind speculatable
  names:
    20-: amdgcn.cvt.scalef32.pk32.bf6.f16 amdgcn.cvt.scalef32.pk32.fp6.f16
- signature: vec(32,half) <- vec(6,i32) float
  attributes: nounwind speculatable
  names:
    20-: amdgcn.cvt.scalef32.pk32.f16.bf6 amdgcn.cvt.scalef32.pk32.f16.fp6
- signature: vec(32,float) <- vec(6,i32) float
  attributes: nounwind speculatable
  names:
    20-: amdgcn.cvt.scalef32.pk32.f32.bf6 amdgcn.cvt.scalef32.pk32.f32.fp6
- signature: vec(2,i32) <- vec(8,bfloat) float
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cvt.scalef32.pk8.bf8.bf16 amdgcn.cvt.scalef32.pk8.fp8.bf16
- signature: vec(2,i32) <- vec(8,half) float
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cvt.scalef32.pk8.bf8.f16 amdgcn.cvt.scalef32.pk8.fp8.f16
- signature: vec(2,i32) <- vec(8,float) float
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cvt.scalef32.pk8.bf8.f32 amdgcn.cvt.scalef32.pk8.fp8.f32
- signature: i32 <- vec(8,bfloat) float
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cvt.scalef32.pk8.fp4.bf16
- signature: i32 <- vec(8,half) float
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cvt.scalef32.pk8.fp4.f16
- signature: i32 <- vec(8,float) float
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cvt.scalef32.pk8.fp4.f32
- signature: i32 <- i32 bfloat i32 float immarg(i32)
  attributes: nounwind
  names:
    20-21: amdgcn.cvt.scalef32.sr.bf8.bf16 amdgcn.cvt.scalef32.sr.fp8.bf16
- signature: i32 <- i32 bfloat i32 float immarg(i32,0,3)
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cvt.scalef32.sr.bf8.bf16 amdgcn.cvt.scalef32.sr.fp8.bf16
- signature: i32 <- i32 half i32 float immarg(i32)
  attributes: nounwind
  names:
    20-21: amdgcn.cvt.scalef32.sr.bf8.f16 amdgcn.cvt.scalef32.sr.fp8.f16
- signature: i32 <- i32 half i32 float immarg(i32,0,3)
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cvt.scalef32.sr.bf8.f16 amdgcn.cvt.scalef32.sr.fp8.f16
- signature: i32 <- i32 float i32 float immarg(i32)
  attributes: nounwind
  names:
    20-21: amdgcn.cvt.scalef32.sr.bf8.f32 amdgcn.cvt.scalef32.sr.fp8.f32
- signature: i32 <- i32 float i32 float immarg(i32,0,3)
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cvt.scalef32.sr.bf8.f32 amdgcn.cvt.scalef32.sr.fp8.f32
- signature: i32 <- i32 vec(2,bfloat) i32 float immarg(i32)
  attributes: nounwind
  names:
    20-21: amdgcn.cvt.scalef32.sr.pk.fp4.bf16
- signature: i32 <- i32 vec(2,bfloat) i32 float immarg(i32,0,3)
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cvt.scalef32.sr.pk.fp4.bf16
- signature: i32 <- i32 vec(2,half) i32 float immarg(i32)
  attributes: nounwind
  names:
    20-21: amdgcn.cvt.scalef32.sr.pk.fp4.f16
- signature: i32 <- i32 vec(2,half) i32 float immarg(i32,0,3)
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cvt.scalef32.sr.pk.fp4.f16
- signature: i32 <- i32 vec(2,float) i32 float immarg(i32)
  attributes: nounwind
  names:
    20-21: amdgcn.cvt.scalef32.sr.pk.fp4.f32
- signature: i32 <- i32 vec(2,float) i32 float immarg(i32,0,3)
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cvt.scalef32.sr.pk.fp4.f32
- signature: vec(3,i32) <- vec(16,bfloat) i32 float
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cvt.scalef32.sr.pk16.bf6.bf16 amdgcn.cvt.scalef32.sr.pk16.fp6.bf16
- signature: vec(3,i32) <- vec(16,half) i32 float
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cvt.scalef32.sr.pk16.bf6.f16 amdgcn.cvt.scalef32.sr.pk16.fp6.f16
- signature: vec(3,i32) <- vec(16,float) i32 float
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cvt.scalef32.sr.pk16.bf6.f32 amdgcn.cvt.scalef32.sr.pk16.fp6.f32
- signature: vec(6,i32) <- vec(32,bfloat) i32 float
  attributes: nounwind speculatable
  names:
    20-: amdgcn.cvt.scalef32.sr.pk32.bf6.bf16 amdgcn.cvt.scalef32.sr.pk32.fp6.bf16
- signature: vec(6,i32) <- vec(32,half) i32 float
  attributes: nounwind speculatable
  names:
    20-: amdgcn.cvt.scalef32.sr.pk32.bf6.f16 amdgcn.cvt.scalef32.sr.pk32.fp6.f16
- signature: vec(6,i32) <- vec(32,float) i32 float
  attributes: nounwind speculatable
  names:
    20-: amdgcn.cvt.scalef32.sr.pk32.bf6.f32 amdgcn.cvt.scalef32.sr.pk32.fp6.f32
- signature: vec(2,i32) <- vec(8,bfloat) i32 float
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cvt.scalef32.sr.pk8.bf8.bf16 amdgcn.cvt.scalef32.sr.pk8.fp8.bf16
- signature: vec(2,i32) <- vec(8,half) i32 float
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cvt.scalef32.sr.pk8.bf8.f16 amdgcn.cvt.scalef32.sr.pk8.fp8.f16
- signature: vec(2,i32) <- vec(8,float) i32 float
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cvt.scalef32.sr.pk8.bf8.f32 amdgcn.cvt.scalef32.sr.pk8.fp8.f32
- signature: i32 <- vec(8,bfloat) i32 float
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cvt.scalef32.sr.pk8.fp4.bf16
- signature: i32 <- vec(8,half) i32 float
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cvt.scalef32.sr.pk8.fp4.f16
- signature: i32 <- vec(8,float) i32 float
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cvt.scalef32.sr.pk8.fp4.f32
- signature: vec(2,bfloat) <- vec(2,bfloat) float i32 immarg(i1)
  attributes: nounwind
  names:
    20-21: amdgcn.cvt.sr.bf16.f32
- signature: vec(2,bfloat) <- vec(2,bfloat) float i32 immarg(i1)
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cvt.sr.bf16.f32
- signature: i32 <- half i32 i32 immarg(i32,0,3)
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cvt.sr.bf8.f16 amdgcn.cvt.sr.fp8.f16
- signature: i32 <- float i32 i32 immarg(i32)
  attributes: nounwind
  names:
    15-21: amdgcn.cvt.sr.bf8.f32 amdgcn.cvt.sr.fp8.f32
- signature: i32 <- float i32 i32 immarg(i32)
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cvt.sr.bf8.f32 amdgcn.cvt.sr.fp8.f32 amdgcn.cvt.sr.fp8.f32.e5m3
- signature: vec(2,half) <- vec(2,half) float i32 immarg(i1)
  attributes: nounwind
  names:
    20-21: amdgcn.cvt.sr.f16.f32
- signature: vec(2,half) <- vec(2,half) float i32 immarg(i1)
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cvt.sr.f16.f32
- signature: vec(2,bfloat) <- float float i32
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cvt.sr.pk.bf16.f32
- signature: vec(2,half) <- float float i32
  attributes: nounwind speculatable
  names:
    22-: amdgcn.cvt.sr.pk.f16.f32
- signature: any <-
  attributes: nounwind
  names:
    21-: amdgcn.dead
- signature: i64 <-
  attributes: nounwind speculatable
  names:
    all: amdgcn.dispatch.id amdgcn.s.getpc
- signature: ptr(2) <-
  attributes: nounwind speculatable
  names:
    -6: amdgcn.dispatch.ptr amdgcn.implicit.buffer.ptr amdgcn.implicitarg.ptr amdgcn.kernarg.segment.ptr amdgcn.queue.ptr
- signature: ptr(4) <-
  attributes: nounwind speculatable
  names:
    7-: amdgcn.dispatch.ptr amdgcn.implicit.buffer.ptr amdgcn.implicitarg.ptr amdgcn.kernarg.segment.ptr amdgcn.queue.ptr
- signature: any(float) <- same(0) same(0) same(0)
  attributes: nounwind speculatable
  names:
    7-: amdgcn.fmad.ftz
    all: amdgcn.div.fixup amdgcn.fmed3
- signature: any(float) <- same(0) same(0) same(0) i1
  attributes: nounwind speculatable
  names:
    all: amdgcn.div.fmas
- signature: struct(any(float),i1) <- same(0) same(0) i1
  attributes: nounwind speculatable
  names:
    -8: amdgcn.div.scale
- signature: struct(any(float),i1) <- same(0) same(0) immarg(i1)
  attributes: nounwind speculatable
  names:
    9-: amdgcn.div.scale
- signature: float <- i32 i32 float
  attributes: nounwind speculatable
  names:
    18-: amdgcn.dot4.f32.bf8.bf8 amdgcn.dot4.f32.bf8.fp8 amdgcn.dot4.f32.fp8.bf8 amdgcn.dot4.f32.fp8.fp8
- signature: any(int) <- i32 immarg(i32)
  attributes: nounwind
  names:
    15-: amdgcn.ds.add.gs.reg.rtn amdgcn.ds.sub.gs.reg.rtn
- signature: i32 <- any(pointer,scalar) immarg(i1)
  attributes: convergent nounwind
  names:
    9-: amdgcn.ds.append amdgcn.ds.consume
- signature: void <- ptr(3)
  attributes: convergent nounwind
  names:
    22-: amdgcn.s.wakeup.barrier
    20,22-: amdgcn.s.barrier.join
    21-: amdgcn.ds.atomic.async.barrier.arrive.b64
- signature: i64 <- ptr(3) i64
  attributes: convergent nounwind
  names:
    21-: amdgcn.ds.atomic.barrier.arrive.rtn.b64
- signature: i32 <- i32 i32
  attributes: convergent nounwind
  names:
    -8: amdgcn.ds.swizzle
    -18: amdgcn.readlane
    22-: amdgcn.permlane.idx.gen
    21-: amdgcn.ds.bpermute.fi.b32
    all: amdgcn.ds.bpermute amdgcn.ds.permute
- signature: struct(i32,i32) <- i32 i32 vec(4,i32) immarg(i32)
  attributes: nounwind
  names:
    21-: amdgcn.ds.bvh.stack.push4.pop1.rtn
    16-: amdgcn.ds.bvh.stack.rtn
- signature: struct(i32,i32) <- i32 i32 vec(8,i32) immarg(i32)
  attributes: nounwind
  names:
    21-: amdgcn.ds.bvh.stack.push8.pop1.rtn
- signature: struct(i64,i32) <- i32 i32 vec(8,i32) immarg(i32)
  attributes: nounwind
  names:
    21-: amdgcn.ds.bvh.stack.push8.pop2.rtn
- signature: float <- ptr(3,float) float i32 i32 i1
  attributes: nounwind
  names:
    7-8: amdgcn.ds.fadd amdgcn.ds.fmax amdgcn.ds.fmin
- signature: float <- ptr(3,float) float immarg(i32) immarg(i32) immarg(i1)
  attributes: nounwind
  names:
    9-11: amdgcn.ds.fadd amdgcn.ds.fmax amdgcn.ds.fmin
- signature: any <- ptr(3,same(0)) same(0) immarg(i32) immarg(i32) immarg(i1)
  attributes: nounwind
  names:
    12-16: amdgcn.ds.fadd amdgcn.ds.fmax amdgcn.ds.fmin
- signature: any <- ptr(3) same(0) immarg(i32) immarg(i32) immarg(i1)
  attributes: nounwind
  names:
    17-18: amdgcn.ds.fadd amdgcn.ds.fmax amdgcn.ds.fmin
- signature: vec(2,i16) <- ptr(3,vec(2,i16)) vec(2,i16)
  attributes: nounwind
  names:
    15-16: amdgcn.ds.fadd.v2bf16
- signature: vec(2,i16) <- ptr(3) vec(2,i16)
  attributes: nounwind
  names:
    17-18: amdgcn.ds.fadd.v2bf16
- signature: void <- i32 i32
  attributes: convergent nounwind
  names:
    -9: amdgcn.init.exec.from.input
    18-19: amdgcn.s.barrier.init
    9-: amdgcn.ds.gws.barrier amdgcn.ds.gws.init amdgcn.ds.gws.sema.br
- signature: void <- i32
  attributes: convergent nounwind
  names:
    18-19: amdgcn.s.barrier.join amdgcn.s.barrier.signal.var amdgcn.s.wakeup.barrier
    9-: amdgcn.ds.gws.sema.p amdgcn.ds.gws.sema.release.all amdgcn.ds.gws.sema.v
- signature: any <- ptr(3)
  attributes: convergent nounwind
  names:
    21-: amdgcn.ds.load.tr16.b128 amdgcn.ds.load.tr4.b64 amdgcn.ds.load.tr6.b96 amdgcn.ds.load.tr8.b64
    20-: amdgcn.ds.read.tr16.b64 amdgcn.ds.read.tr4.b64 amdgcn.ds.read.tr6.b96 amdgcn.ds.read.tr8.b64
- signature: i32 <- ptr(2,i32) i32 i32 i32 i1 i32 i1 i1
  attributes: nounwind
  names:
    8: amdgcn.ds.ordered.add amdgcn.ds.ordered.swap
- signature: i32 <- ptr(2,i32) i32 immarg(i32) immarg(i32) immarg(i1) immarg(i32) immarg(i1) immarg(i1)
  attributes: nounwind
  names:
    9-16: amdgcn.ds.ordered.add amdgcn.ds.ordered.swap
- signature: i32 <- ptr(2) i32 immarg(i32) immarg(i32) immarg(i1) immarg(i32) immarg(i1) immarg(i1)
  attributes: nounwind
  names:
    17-: amdgcn.ds.ordered.add amdgcn.ds.ordered.swap
- signature: i32 <- i32 immarg(i32)
  attributes: convergent nounwind
  names:
    9-: amdgcn.ds.swizzle
- signature: struct(i1,i64) <- i64
  attributes: convergent nounwind
  names:
    -8: amdgcn.else
- signature: struct(i1,any(int)) <- any(int)
  attributes: convergent nounwind
  names:
    9-18: amdgcn.else
- signature: struct(i1,any(int)) <- any(int)
  attributes: nounwind
  names:
    19-: amdgcn.else
- signature: i64 <- i64 i64
  attributes: convergent nounwind
  names:
    -7: amdgcn.else.break
- signature: void <- i64
  attributes: convergent nounwind
  names:
    -8: amdgcn.end.cf amdgcn.init.exec
- signature: void <- any(int)
  attributes: convergent nounwind
  names:
    9-18: amdgcn.end.cf
- signature: void <- any(int)
  attributes: nounwind
  names:
    19-: amdgcn.end.cf
- signature: void <-
  attributes: noreturn nounwind
  names:
    12-17: amdgcn.endpgm
- signature: void <-
  attributes: convergent noreturn nounwind
  names:
    18-: amdgcn.endpgm
- signature: void <- i32 i32 any same(0) same(0) same(0) i1 i1
  attributes: nounwind
  names:
    -8: amdgcn.exp
- signature: void <- immarg(i32) immarg(i32) any same(0) same(0) same(0) immarg(i1) immarg(i1)
  attributes: nounwind
  names:
    9-: amdgcn.exp
- signature: void <- i32 i32 any(vector) same(0) i1 i1
  attributes: nounwind
  names:
    -8: amdgcn.exp.compr
- signature: void <- immarg(i32) immarg(i32) any(vector) same(0) immarg(i1) immarg(i1)
  attributes: nounwind
  names:
    9-: amdgcn.exp.compr
- signature: void <- immarg(i32) immarg(i32) any same(0) same(0) same(0) immarg(i1) i32
  attributes: nounwind
  names:
    15-: amdgcn.exp.row
- signature: i64 <- any(float) same(0) i32
  attributes: convergent nounwind
  names:
    -8: amdgcn.fcmp
- signature: any(int) <- any(float) same(1) immarg(i32)
  attributes: convergent nounwind
  names:
    9-: amdgcn.fcmp
- signature: float <- float float
  attributes: nounwind speculatable
  names:
    all: amdgcn.fdiv.fast amdgcn.fmul.legacy
- signature: float <- vec(2,half) vec(2,half) float i1
  attributes: nounwind speculatable
  names:
    7-8: amdgcn.fdot2
- signature: float <- vec(2,half) vec(2,half) float immarg(i1)
  attributes: nounwind speculatable
  names:
    9-: amdgcn.fdot2
- signature: i16 <- vec(2,i16) vec(2,i16) i16
  attributes: nounwind speculatable
  names:
    15-18: amdgcn.fdot2.bf16.bf16
- signature: bfloat <- vec(2,bfloat) vec(2,bfloat) bfloat
  attributes: nounwind speculatable
  names:
    19-: amdgcn.fdot2.bf16.bf16
- signature: half <- vec(2,half) vec(2,half) half
  attributes: nounwind speculatable
  names:
    15-: amdgcn.fdot2.f16.f16
- signature: float <- vec(2,i16) vec(2,i16) float immarg(i1)
  attributes: nounwind speculatable
  names:
    15-18: amdgcn.fdot2.f32.bf16
- signature: float <- vec(2,bfloat) vec(2,bfloat) float immarg(i1)
  attributes: nounwind speculatable
  names:
    20-: amdgcn.fdot2c.f32.bf16
    19-: amdgcn.fdot2.f32.bf16
- signature: any(float) <- any(pointer,scalar) any(float)
  attributes: nounwind
  names:
    13-19: amdgcn.flat.atomic.fadd amdgcn.flat.atomic.fmax amdgcn.flat.atomic.fmin amdgcn.global.atomic.fmax
      amdgcn.global.atomic.fmin
    12-19: amdgcn.global.atomic.fadd
    18-: amdgcn.flat.atomic.fmax.num amdgcn.flat.atomic.fmin.num amdgcn.global.atomic.fmax.num amdgcn.global.atomic.fmin.num
- signature: vec(2,i16) <- any(pointer,scalar) vec(2,i16)
  attributes: nounwind
  names:
    15-19: amdgcn.flat.atomic.fadd.v2bf16 amdgcn.global.atomic.fadd.v2bf16
- signature: any <- ptr immarg(i32)
  attributes: convergent nounwind
  names:
    22: amdgcn.flat.load.monitor.b128 amdgcn.flat.load.monitor.b32 amdgcn.flat.load.monitor.b64
- signature: any <- ptr immarg(i32) metadata
  attributes: convergent nounwind
  names:
    23-: amdgcn.flat.load.monitor.b128 amdgcn.flat.load.monitor.b32 amdgcn.flat.load.monitor.b64
- signature: void <- ptr immarg(i32)
  attributes: nounwind
  names:
    22-: amdgcn.flat.prefetch
- signature: any(int) <- any(float)
  attributes: nounwind speculatable
  names:
    all: amdgcn.frexp.exp
- signature: void <- any(pointer,scalar) any(float)
  attributes: nounwind
  names:
    9-11: amdgcn.global.atomic.fadd
- signature: i64 <- ptr(1) i64
  attributes: nounwind
  names:
    18-: amdgcn.global.atomic.ordered.add.b64
- signature: void <- ptr(1) ptr(3) immarg(i32) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    23-: amdgcn.global.load.async.lds
    15-: amdgcn.global.load.lds
- signature: void <- ptr(1) ptr(3) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    22-: amdgcn.global.load.async.to.lds.b128 amdgcn.global.load.async.to.lds.b32 amdgcn.global.load.async.to.lds.b64
      amdgcn.global.load.async.to.lds.b8 amdgcn.global.store.async.from.lds.b128 amdgcn.global.store.async.from.lds.b32
      amdgcn.global.store.async.from.lds.b64 amdgcn.global.store.async.from.lds.b8
- signature: any <- ptr(1) immarg(i32)
  attributes: convergent nounwind
  names:
    22: amdgcn.global.load.monitor.b128 amdgcn.global.load.monitor.b32 amdgcn.global.load.monitor.b64
- signature: any <- ptr(1) immarg(i32) metadata
  attributes: convergent nounwind
  names:
    23-: amdgcn.global.load.monitor.b128 amdgcn.global.load.monitor.b32 amdgcn.global.load.monitor.b64
- signature: any <- ptr(1)
  attributes: convergent nounwind
  names:
    18: amdgcn.global.load.tr
    21-: amdgcn.global.load.tr4.b64 amdgcn.global.load.tr6.b96
    19-: amdgcn.global.load.tr.b128 amdgcn.global.load.tr.b64
- signature: void <- ptr(1) immarg(i32)
  attributes: nounwind
  names:
    22-: amdgcn.global.prefetch
- signature: i64 <- any(int) same(0) i32
  attributes: convergent nounwind
  names:
    -8: amdgcn.icmp
- signature: any(int) <- any(int) same(1) immarg(i32)
  attributes: convergent nounwind
  names:
    9-: amdgcn.icmp
- signature: struct(i1,i64) <- i1
  attributes: convergent nounwind
  names:
    -8: amdgcn.if
- signature: struct(i1,any(int)) <- i1
  attributes: convergent nounwind
  names:
    9-18: amdgcn.if
- signature: struct(i1,any(int)) <- i1
  attributes: nounwind
  names:
    19-: amdgcn.if
- signature: i64 <- i1 i64
  attributes: convergent nounwind
  names:
    -8: amdgcn.if.break
- signature: any(int) <- i1 any(int)
  attributes: convergent nounwind
  names:
    9-10: amdgcn.if.break
- signature: any(int) <- i1 same(0)
  attributes: convergent nounwind
  names:
    11-18: amdgcn.if.break
- signature: any(int) <- i1 same(0)
  attributes: nounwind
  names:
    19-: amdgcn.if.break
- signature: void <- immarg(i32)
  attributes: convergent nounwind
  names:
    18-: amdgcn.s.barrier.signal
    16-: amdgcn.iglp.opt
    15-: amdgcn.sched.barrier
- signature: i32 <- i32 any(int) vec(8,i32) i1 i1 i1
  attributes: nounwind
  names:
    -6: amdgcn.image.atomic.add amdgcn.image.atomic.and amdgcn.image.atomic.dec amdgcn.image.atomic.inc amdgcn.image.atomic.or
      amdgcn.image.atomic.smax amdgcn.image.atomic.smin amdgcn.image.atomic.sub amdgcn.image.atomic.swap
      amdgcn.image.atomic.umax amdgcn.image.atomic.umin amdgcn.image.atomic.xor
- signature: any(int) <- same(0) any(int) vec(8,i32) i32 i32
  attributes: nounwind
  names:
    7-8: amdgcn.image.atomic.add.1d amdgcn.image.atomic.and.1d amdgcn.image.atomic.dec.1d amdgcn.image.atomic.inc.1d
      amdgcn.image.atomic.or.1d amdgcn.image.atomic.smax.1d amdgcn.image.atomic.smin.1d amdgcn.image.atomic.sub.1d
      amdgcn.image.atomic.swap.1d amdgcn.image.atomic.umax.1d amdgcn.image.atomic.umin.1d amdgcn.image.atomic.xor.1d
- signature: any(int) <- same(0) any(int) vec(8,i32) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.atomic.add.1d amdgcn.image.atomic.and.1d amdgcn.image.atomic.dec.1d amdgcn.image.atomic.inc.1d
      amdgcn.image.atomic.or.1d amdgcn.image.atomic.smax.1d amdgcn.image.atomic.smin.1d amdgcn.image.atomic.sub.1d
      amdgcn.image.atomic.swap.1d amdgcn.image.atomic.umax.1d amdgcn.image.atomic.umin.1d amdgcn.image.atomic.xor.1d
- signature: any(int) <- same(0) any(int) any immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.atomic.add.1d amdgcn.image.atomic.and.1d amdgcn.image.atomic.dec.1d amdgcn.image.atomic.inc.1d
      amdgcn.image.atomic.or.1d amdgcn.image.atomic.smax.1d amdgcn.image.atomic.smin.1d amdgcn.image.atomic.sub.1d
      amdgcn.image.atomic.umax.1d amdgcn.image.atomic.umin.1d amdgcn.image.atomic.xor.1d
- signature: any(int) <- same(0) any(int) same(1) vec(8,i32) i32 i32
  attributes: nounwind
  names:
    7-8: amdgcn.image.atomic.add.1darray amdgcn.image.atomic.add.2d amdgcn.image.atomic.and.1darray amdgcn.image.atomic.and.2d
      amdgcn.image.atomic.dec.1darray amdgcn.image.atomic.dec.2d amdgcn.image.atomic.inc.1darray amdgcn.image.atomic.inc.2d
      amdgcn.image.atomic.or.1darray amdgcn.image.atomic.or.2d amdgcn.image.atomic.smax.1darray amdgcn.image.atomic.smax.2d
      amdgcn.image.atomic.smin.1darray amdgcn.image.atomic.smin.2d amdgcn.image.atomic.sub.1darray amdgcn.image.atomic.sub.2d
      amdgcn.image.atomic.swap.1darray amdgcn.image.atomic.swap.2d amdgcn.image.atomic.umax.1darray
      amdgcn.image.atomic.umax.2d amdgcn.image.atomic.umin.1darray amdgcn.image.atomic.umin.2d amdgcn.image.atomic.xor.1darray
      amdgcn.image.atomic.xor.2d
- signature: any(int) <- same(0) any(int) same(1) vec(8,i32) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.atomic.add.1darray amdgcn.image.atomic.add.2d amdgcn.image.atomic.and.1darray amdgcn.image.atomic.and.2d
      amdgcn.image.atomic.dec.1darray amdgcn.image.atomic.dec.2d amdgcn.image.atomic.inc.1darray amdgcn.image.atomic.inc.2d
      amdgcn.image.atomic.or.1darray amdgcn.image.atomic.or.2d amdgcn.image.atomic.smax.1darray amdgcn.image.atomic.smax.2d
      amdgcn.image.atomic.smin.1darray amdgcn.image.atomic.smin.2d amdgcn.image.atomic.sub.1darray amdgcn.image.atomic.sub.2d
      amdgcn.image.atomic.swap.1darray amdgcn.image.atomic.swap.2d amdgcn.image.atomic.umax.1darray
      amdgcn.image.atomic.umax.2d amdgcn.image.atomic.umin.1darray amdgcn.image.atomic.umin.2d amdgcn.image.atomic.xor.1darray
      amdgcn.image.atomic.xor.2d
- signature: any(int) <- same(0) any(int) same(1) any immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.atomic.add.1darray amdgcn.image.atomic.add.2d amdgcn.image.atomic.and.1darray amdgcn.image.atomic.and.2d
      amdgcn.image.atomic.dec.1darray amdgcn.image.atomic.dec.2d amdgcn.image.atomic.inc.1darray amdgcn.image.atomic.inc.2d
      amdgcn.image.atomic.or.1darray amdgcn.image.atomic.or.2d amdgcn.image.atomic.smax.1darray amdgcn.image.atomic.smax.2d
      amdgcn.image.atomic.smin.1darray amdgcn.image.atomic.smin.2d amdgcn.image.atomic.sub.1darray amdgcn.image.atomic.sub.2d
      amdgcn.image.atomic.umax.1darray amdgcn.image.atomic.umax.2d amdgcn.image.atomic.umin.1darray
      amdgcn.image.atomic.umin.2d amdgcn.image.atomic.xor.1darray amdgcn.image.atomic.xor.2d
- signature: any(int) <- same(0) any(int) same(1) same(1) vec(8,i32) i32 i32
  attributes: nounwind
  names:
    7-8: amdgcn.image.atomic.add.2darray amdgcn.image.atomic.add.2dmsaa amdgcn.image.atomic.add.3d amdgcn.image.atomic.add.cube
      amdgcn.image.atomic.and.2darray amdgcn.image.atomic.and.2dmsaa amdgcn.image.atomic.and.3d amdgcn.image.atomic.and.cube
      amdgcn.image.atomic.dec.2darray amdgcn.image.atomic.dec.2dmsaa amdgcn.image.atomic.dec.3d amdgcn.image.atomic.dec.cube
      amdgcn.image.atomic.inc.2darray amdgcn.image.atomic.inc.2dmsaa amdgcn.image.atomic.inc.3d amdgcn.image.atomic.inc.cube
      amdgcn.image.atomic.or.2darray amdgcn.image.atomic.or.2dmsaa amdgcn.image.atomic.or.3d amdgcn.image.atomic.or.cube
      amdgcn.image.atomic.smax.2darray amdgcn.image.atomic.smax.2dmsaa amdgcn.image.atomic.smax.3d
      amdgcn.image.atomic.smax.cube amdgcn.image.atomic.smin.2darray amdgcn.image.atomic.smin.2dmsaa
      amdgcn.image.atomic.smin.3d amdgcn.image.atomic.smin.cube amdgcn.image.atomic.sub.2darray amdgcn.image.atomic.sub.2dmsaa
      amdgcn.image.atomic.sub.3d amdgcn.image.atomic.sub.cube amdgcn.image.atomic.swap.2darray amdgcn.image.atomic.swap.2dmsaa
      amdgcn.image.atomic.swap.3d amdgcn.image.atomic.swap.cube amdgcn.image.atomic.umax.2darray
      amdgcn.image.atomic.umax.2dmsaa amdgcn.image.atomic.umax.3d amdgcn.image.atomic.umax.cube
      amdgcn.image.atomic.umin.2darray amdgcn.image.atomic.umin.2dmsaa amdgcn.image.atomic.umin.3d
      amdgcn.image.atomic.umin.cube amdgcn.image.atomic.xor.2darray amdgcn.image.atomic.xor.2dmsaa amdgcn.image.atomic.xor.3d
      amdgcn.image.atomic.xor.cube
- signature: any(int) <- same(0) any(int) same(1) same(1) vec(8,i32) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.atomic.add.2darray amdgcn.image.atomic.add.2dmsaa amdgcn.image.atomic.add.3d amdgcn.image.atomic.add.cube
      amdgcn.image.atomic.and.2darray amdgcn.image.atomic.and.2dmsaa amdgcn.image.atomic.and.3d amdgcn.image.atomic.and.cube
      amdgcn.image.atomic.dec.2darray amdgcn.image.atomic.dec.2dmsaa amdgcn.image.atomic.dec.3d amdgcn.image.atomic.dec.cube
      amdgcn.image.atomic.inc.2darray amdgcn.image.atomic.inc.2dmsaa amdgcn.image.atomic.inc.3d amdgcn.image.atomic.inc.cube
      amdgcn.image.atomic.or.2darray amdgcn.image.atomic.or.2dmsaa amdgcn.image.atomic.or.3d amdgcn.image.atomic.or.cube
      amdgcn.image.atomic.smax.2darray amdgcn.image.atomic.smax.2dmsaa amdgcn.image.atomic.smax.3d
      amdgcn.image.atomic.smax.cube amdgcn.image.atomic.smin.2darray amdgcn.image.atomic.smin.2dmsaa
      amdgcn.image.atomic.smin.3d amdgcn.image.atomic.smin.cube amdgcn.image.atomic.sub.2darray amdgcn.image.atomic.sub.2dmsaa
      amdgcn.image.atomic.sub.3d amdgcn.image.atomic.sub.cube amdgcn.image.atomic.swap.2darray amdgcn.image.atomic.swap.2dmsaa
      amdgcn.image.atomic.swap.3d amdgcn.image.atomic.swap.cube amdgcn.image.atomic.umax.2darray
      amdgcn.image.atomic.umax.2dmsaa amdgcn.image.atomic.umax.3d amdgcn.image.atomic.umax.cube
      amdgcn.image.atomic.umin.2darray amdgcn.image.atomic.umin.2dmsaa amdgcn.image.atomic.umin.3d
      amdgcn.image.atomic.umin.cube amdgcn.image.atomic.xor.2darray amdgcn.image.atomic.xor.2dmsaa amdgcn.image.atomic.xor.3d
      amdgcn.image.atomic.xor.cube
- signature: any(int) <- same(0) any(int) same(1) same(1) any immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.atomic.add.2darray amdgcn.image.atomic.add.2dmsaa amdgcn.image.atomic.add.3d amdgcn.image.atomic.add.cube
      amdgcn.image.atomic.and.2darray amdgcn.image.atomic.and.2dmsaa amdgcn.image.atomic.and.3d amdgcn.image.atomic.and.cube
      amdgcn.image.atomic.dec.2darray amdgcn.image.atomic.dec.2dmsaa amdgcn.image.atomic.dec.3d amdgcn.image.atomic.dec.cube
      amdgcn.image.atomic.inc.2darray amdgcn.image.atomic.inc.2dmsaa amdgcn.image.atomic.inc.3d amdgcn.image.atomic.inc.cube
      amdgcn.image.atomic.or.2darray amdgcn.image.atomic.or.2dmsaa amdgcn.image.atomic.or.3d amdgcn.image.atomic.or.cube
      amdgcn.image.atomic.smax.2darray amdgcn.image.atomic.smax.2dmsaa amdgcn.image.atomic.smax.3d
      amdgcn.image.atomic.smax.cube amdgcn.image.atomic.smin.2darray amdgcn.image.atomic.smin.2dmsaa
      amdgcn.image.atomic.smin.3d amdgcn.image.atomic.smin.cube amdgcn.image.atomic.sub.2darray amdgcn.image.atomic.sub.2dmsaa
      amdgcn.image.atomic.sub.3d amdgcn.image.atomic.sub.cube amdgcn.image.atomic.umax.2darray amdgcn.image.atomic.umax.2dmsaa
      amdgcn.image.atomic.umax.3d amdgcn.image.atomic.umax.cube amdgcn.image.atomic.umin.2darray
      amdgcn.image.atomic.umin.2dmsaa amdgcn.image.atomic.umin.3d amdgcn.image.atomic.umin.cube
      amdgcn.image.atomic.xor.2darray amdgcn.image.atomic.xor.2dmsaa amdgcn.image.atomic.xor.3d amdgcn.image.atomic.xor.cube
- signature: any(int) <- same(0) any(int) same(1) same(1) same(1) vec(8,i32) i32 i32
  attributes: nounwind
  names:
    7-8: amdgcn.image.atomic.add.2darraymsaa amdgcn.image.atomic.and.2darraymsaa amdgcn.image.atomic.dec.2darraymsaa
      amdgcn.image.atomic.inc.2darraymsaa amdgcn.image.atomic.or.2darraymsaa amdgcn.image.atomic.smax.2darraymsaa
      amdgcn.image.atomic.smin.2darraymsaa amdgcn.image.atomic.sub.2darraymsaa amdgcn.image.atomic.swap.2darraymsaa
      amdgcn.image.atomic.umax.2darraymsaa amdgcn.image.atomic.umin.2darraymsaa amdgcn.image.atomic.xor.2darraymsaa
- signature: any(int) <- same(0) any(int) same(1) same(1) same(1) vec(8,i32) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.atomic.add.2darraymsaa amdgcn.image.atomic.and.2darraymsaa amdgcn.image.atomic.dec.2darraymsaa
      amdgcn.image.atomic.inc.2darraymsaa amdgcn.image.atomic.or.2darraymsaa amdgcn.image.atomic.smax.2darraymsaa
      amdgcn.image.atomic.smin.2darraymsaa amdgcn.image.atomic.sub.2darraymsaa amdgcn.image.atomic.swap.2darraymsaa
      amdgcn.image.atomic.umax.2darraymsaa amdgcn.image.atomic.umin.2darraymsaa amdgcn.image.atomic.xor.2darraymsaa
- signature: any(int) <- same(0) any(int) same(1) same(1) same(1) any immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.atomic.add.2darraymsaa amdgcn.image.atomic.and.2darraymsaa amdgcn.image.atomic.dec.2darraymsaa
      amdgcn.image.atomic.inc.2darraymsaa amdgcn.image.atomic.or.2darraymsaa amdgcn.image.atomic.smax.2darraymsaa
      amdgcn.image.atomic.smin.2darraymsaa amdgcn.image.atomic.sub.2darraymsaa amdgcn.image.atomic.umax.2darraymsaa
      amdgcn.image.atomic.umin.2darraymsaa amdgcn.image.atomic.xor.2darraymsaa
- signature: any(float) <- same(0) any(int) vec(8,i32) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    18-19: amdgcn.image.atomic.add.flt.1d amdgcn.image.atomic.max.flt.1d amdgcn.image.atomic.min.flt.1d
      amdgcn.image.atomic.pk.add.bf16.1d amdgcn.image.atomic.pk.add.f16.1d
    14-19: amdgcn.image.atomic.fmax.1d amdgcn.image.atomic.fmin.1d
- signature: any(float) <- same(0) any(int) any immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.atomic.add.flt.1d amdgcn.image.atomic.fmax.1d amdgcn.image.atomic.fmin.1d amdgcn.image.atomic.max.flt.1d
      amdgcn.image.atomic.min.flt.1d amdgcn.image.atomic.pk.add.bf16.1d amdgcn.image.atomic.pk.add.f16.1d
- signature: any(float) <- same(0) any(int) same(1) vec(8,i32) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    18-19: amdgcn.image.atomic.add.flt.1darray amdgcn.image.atomic.add.flt.2d amdgcn.image.atomic.max.flt.1darray
      amdgcn.image.atomic.max.flt.2d amdgcn.image.atomic.min.flt.1darray amdgcn.image.atomic.min.flt.2d
      amdgcn.image.atomic.pk.add.bf16.1darray amdgcn.image.atomic.pk.add.bf16.2d amdgcn.image.atomic.pk.add.f16.1darray
      amdgcn.image.atomic.pk.add.f16.2d
    14-19: amdgcn.image.atomic.fmax.1darray amdgcn.image.atomic.fmax.2d amdgcn.image.atomic.fmin.1darray
      amdgcn.image.atomic.fmin.2d
- signature: any(float) <- same(0) any(int) same(1) any immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.atomic.add.flt.1darray amdgcn.image.atomic.add.flt.2d amdgcn.image.atomic.fmax.1darray
      amdgcn.image.atomic.fmax.2d amdgcn.image.atomic.fmin.1darray amdgcn.image.atomic.fmin.2d
      amdgcn.image.atomic.max.flt.1darray amdgcn.image.atomic.max.flt.2d amdgcn.image.atomic.min.flt.1darray
      amdgcn.image.atomic.min.flt.2d amdgcn.image.atomic.pk.add.bf16.1darray amdgcn.image.atomic.pk.add.bf16.2d
      amdgcn.image.atomic.pk.add.f16.1darray amdgcn.image.atomic.pk.add.f16.2d
- signature: any(float) <- same(0) any(int) same(1) same(1) vec(8,i32) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    18-19: amdgcn.image.atomic.add.flt.2darray amdgcn.image.atomic.add.flt.2dmsaa amdgcn.image.atomic.add.flt.3d
      amdgcn.image.atomic.add.flt.cube amdgcn.image.atomic.max.flt.2darray amdgcn.image.atomic.max.flt.2dmsaa
      amdgcn.image.atomic.max.flt.3d amdgcn.image.atomic.max.flt.cube amdgcn.image.atomic.min.flt.2darray
      amdgcn.image.atomic.min.flt.2dmsaa amdgcn.image.atomic.min.flt.3d amdgcn.image.atomic.min.flt.cube
      amdgcn.image.atomic.pk.add.bf16.2darray amdgcn.image.atomic.pk.add.bf16.2dmsaa amdgcn.image.atomic.pk.add.bf16.3d
      amdgcn.image.atomic.pk.add.bf16.cube amdgcn.image.atomic.pk.add.f16.2darray amdgcn.image.atomic.pk.add.f16.2dmsaa
      amdgcn.image.atomic.pk.add.f16.3d amdgcn.image.atomic.pk.add.f16.cube
    14-19: amdgcn.image.atomic.fmax.2darray amdgcn.image.atomic.fmax.2dmsaa amdgcn.image.atomic.fmax.3d
      amdgcn.image.atomic.fmax.cube amdgcn.image.atomic.fmin.2darray amdgcn.image.atomic.fmin.2dmsaa
      amdgcn.image.atomic.fmin.3d amdgcn.image.atomic.fmin.cube
- signature: any(float) <- same(0) any(int) same(1) same(1) any immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.atomic.add.flt.2darray amdgcn.image.atomic.add.flt.2dmsaa amdgcn.image.atomic.add.flt.3d
      amdgcn.image.atomic.add.flt.cube amdgcn.image.atomic.fmax.2darray amdgcn.image.atomic.fmax.2dmsaa
      amdgcn.image.atomic.fmax.3d amdgcn.image.atomic.fmax.cube amdgcn.image.atomic.fmin.2darray
      amdgcn.image.atomic.fmin.2dmsaa amdgcn.image.atomic.fmin.3d amdgcn.image.atomic.fmin.cube
      amdgcn.image.atomic.max.flt.2darray amdgcn.image.atomic.max.flt.2dmsaa amdgcn.image.atomic.max.flt.3d
      amdgcn.image.atomic.max.flt.cube amdgcn.image.atomic.min.flt.2darray amdgcn.image.atomic.min.flt.2dmsaa
      amdgcn.image.atomic.min.flt.3d amdgcn.image.atomic.min.flt.cube amdgcn.image.atomic.pk.add.bf16.2darray
      amdgcn.image.atomic.pk.add.bf16.2dmsaa amdgcn.image.atomic.pk.add.bf16.3d amdgcn.image.atomic.pk.add.bf16.cube
      amdgcn.image.atomic.pk.add.f16.2darray amdgcn.image.atomic.pk.add.f16.2dmsaa amdgcn.image.atomic.pk.add.f16.3d
      amdgcn.image.atomic.pk.add.f16.cube
- signature: any(float) <- same(0) any(int) same(1) same(1) same(1) vec(8,i32) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    18-19: amdgcn.image.atomic.add.flt.2darraymsaa amdgcn.image.atomic.max.flt.2darraymsaa amdgcn.image.atomic.min.flt.2darraymsaa
      amdgcn.image.atomic.pk.add.bf16.2darraymsaa amdgcn.image.atomic.pk.add.f16.2darraymsaa
    14-19: amdgcn.image.atomic.fmax.2darraymsaa amdgcn.image.atomic.fmin.2darraymsaa
- signature: any(float) <- same(0) any(int) same(1) same(1) same(1) any immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.atomic.add.flt.2darraymsaa amdgcn.image.atomic.fmax.2darraymsaa amdgcn.image.atomic.fmin.2darraymsaa
      amdgcn.image.atomic.max.flt.2darraymsaa amdgcn.image.atomic.min.flt.2darraymsaa
      amdgcn.image.atomic.pk.add.bf16.2darraymsaa amdgcn.image.atomic.pk.add.f16.2darraymsaa
- signature: i32 <- i32 i32 any(int) vec(8,i32) i1 i1 i1
  attributes: nounwind
  names:
    -6: amdgcn.image.atomic.cmpswap
- signature: any(int) <- same(0) same(0) any(int) vec(8,i32) i32 i32
  attributes: nounwind
  names:
    7-8: amdgcn.image.atomic.cmpswap.1d
- signature: any(int) <- same(0) same(0) any(int) vec(8,i32) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.atomic.cmpswap.1d
- signature: any(int) <- same(0) same(0) any(int) any immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.atomic.cmpswap.1d
- signature: any(int) <- same(0) same(0) any(int) same(1) vec(8,i32) i32 i32
  attributes: nounwind
  names:
    7-8: amdgcn.image.atomic.cmpswap.1darray amdgcn.image.atomic.cmpswap.2d
- signature: any(int) <- same(0) same(0) any(int) same(1) vec(8,i32) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.atomic.cmpswap.1darray amdgcn.image.atomic.cmpswap.2d
- signature: any(int) <- same(0) same(0) any(int) same(1) any immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.atomic.cmpswap.1darray amdgcn.image.atomic.cmpswap.2d
- signature: any(int) <- same(0) same(0) any(int) same(1) same(1) vec(8,i32) i32 i32
  attributes: nounwind
  names:
    7-8: amdgcn.image.atomic.cmpswap.2darray amdgcn.image.atomic.cmpswap.2dmsaa amdgcn.image.atomic.cmpswap.3d
      amdgcn.image.atomic.cmpswap.cube
- signature: any(int) <- same(0) same(0) any(int) same(1) same(1) vec(8,i32) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.atomic.cmpswap.2darray amdgcn.image.atomic.cmpswap.2dmsaa amdgcn.image.atomic.cmpswap.3d
      amdgcn.image.atomic.cmpswap.cube
- signature: any(int) <- same(0) same(0) any(int) same(1) same(1) any immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.atomic.cmpswap.2darray amdgcn.image.atomic.cmpswap.2dmsaa amdgcn.image.atomic.cmpswap.3d
      amdgcn.image.atomic.cmpswap.cube
- signature: any(int) <- same(0) same(0) any(int) same(1) same(1) same(1) vec(8,i32) i32 i32
  attributes: nounwind
  names:
    7-8: amdgcn.image.atomic.cmpswap.2darraymsaa
- signature: any(int) <- same(0) same(0) any(int) same(1) same(1) same(1) vec(8,i32) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.atomic.cmpswap.2darraymsaa
- signature: any(int) <- same(0) same(0) any(int) same(1) same(1) same(1) any immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.atomic.cmpswap.2darraymsaa
- signature: any <- same(0) any(int) any immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.atomic.swap.1d
- signature: any <- same(0) any(int) same(1) any immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.atomic.swap.1darray amdgcn.image.atomic.swap.2d
- signature: any <- same(0) any(int) same(1) same(1) any immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.atomic.swap.2darray amdgcn.image.atomic.swap.2dmsaa amdgcn.image.atomic.swap.3d
      amdgcn.image.atomic.swap.cube
- signature: any <- same(0) any(int) same(1) same(1) same(1) any immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.atomic.swap.2darraymsaa
- signature: struct(vec(10,i32),vec(3,float),vec(3,float)) <- i64 float i8 vec(3,float) vec(3,float) vec(2,i32) vec(4,i32)
  attributes: nounwind
  names:
    21-: amdgcn.image.bvh.dual.intersect.ray
- signature: vec(4,i32) <- any(int) float vec(4,float) any(vector) same(1) vec(4,i32)
  attributes: nounwind
  names:
    12-13: amdgcn.image.bvh.intersect.ray
- signature: vec(4,i32) <- any(int) float vec(3,float) any(vector) same(1) vec(4,i32)
  attributes: nounwind
  names:
    14-: amdgcn.image.bvh.intersect.ray
- signature: struct(vec(10,i32),vec(3,float),vec(3,float)) <- i64 float i8 vec(3,float) vec(3,float) i32 vec(4,i32)
  attributes: nounwind
  names:
    21-: amdgcn.image.bvh8.intersect.ray
- signature: any(float) <- any(float) any(int) vec(4,i32) i32 i1 i1 i1 i1 i1
  attributes: nounwind
  names:
    -6: amdgcn.image.gather4 amdgcn.image.gather4.b amdgcn.image.gather4.b.cl amdgcn.image.gather4.b.cl.o
      amdgcn.image.gather4.b.o amdgcn.image.gather4.c amdgcn.image.gather4.c.b amdgcn.image.gather4.c.b.cl
      amdgcn.image.gather4.c.b.cl.o amdgcn.image.gather4.c.b.o amdgcn.image.gather4.c.cl amdgcn.image.gather4.c.cl.o
      amdgcn.image.gather4.c.l amdgcn.image.gather4.c.l.o amdgcn.image.gather4.c.lz amdgcn.image.gather4.c.lz.o
      amdgcn.image.gather4.c.o amdgcn.image.gather4.cl amdgcn.image.gather4.cl.o amdgcn.image.gather4.l
      amdgcn.image.gather4.l.o amdgcn.image.gather4.lz amdgcn.image.gather4.lz.o amdgcn.image.gather4.o amdgcn.image.getlod
      amdgcn.image.sample amdgcn.image.sample.b amdgcn.image.sample.b.cl amdgcn.image.sample.b.cl.o amdgcn.image.sample.b.o
      amdgcn.image.sample.c amdgcn.image.sample.c.b amdgcn.image.sample.c.b.cl amdgcn.image.sample.c.b.cl.o
      amdgcn.image.sample.c.b.o amdgcn.image.sample.c.cd amdgcn.image.sample.c.cd.cl amdgcn.image.sample.c.cd.cl.o
      amdgcn.image.sample.c.cd.o amdgcn.image.sample.c.cl amdgcn.image.sample.c.cl.o amdgcn.image.sample.c.d
      amdgcn.image.sample.c.d.cl amdgcn.image.sample.c.d.cl.o amdgcn.image.sample.c.d.o amdgcn.image.sample.c.l
      amdgcn.image.sample.c.l.o amdgcn.image.sample.c.lz amdgcn.image.sample.c.lz.o amdgcn.image.sample.c.o
      amdgcn.image.sample.cd amdgcn.image.sample.cd.cl amdgcn.image.sample.cd.cl.o amdgcn.image.sample.cd.o
      amdgcn.image.sample.cl amdgcn.image.sample.cl.o amdgcn.image.sample.d amdgcn.image.sample.d.cl
      amdgcn.image.sample.d.cl.o amdgcn.image.sample.d.o amdgcn.image.sample.l amdgcn.image.sample.l.o amdgcn.image.sample.lz
      amdgcn.image.sample.lz.o amdgcn.image.sample.o
- signature: any(float) <- i32 any(float) same(1) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.gather4.2d amdgcn.image.gather4.lz.2d amdgcn.image.getlod.1darray amdgcn.image.getlod.2d
      amdgcn.image.sample.1darray amdgcn.image.sample.2d amdgcn.image.sample.cl.1d amdgcn.image.sample.l.1d
      amdgcn.image.sample.lz.1darray amdgcn.image.sample.lz.2d
- signature: any <- i32 any(float) same(1) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.gather4.2d amdgcn.image.gather4.lz.2d amdgcn.image.getlod.1darray amdgcn.image.getlod.2d
      amdgcn.image.sample.1darray amdgcn.image.sample.2d amdgcn.image.sample.cl.1d amdgcn.image.sample.l.1d
      amdgcn.image.sample.lz.1darray amdgcn.image.sample.lz.2d
- signature: any <- immarg(i32) any(float) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.gather4.2d amdgcn.image.gather4.lz.2d amdgcn.image.getlod.1darray amdgcn.image.getlod.2d
      amdgcn.image.sample.1darray amdgcn.image.sample.2d amdgcn.image.sample.cl.1d amdgcn.image.sample.l.1d
      amdgcn.image.sample.lz.1darray amdgcn.image.sample.lz.2d
- signature: any <- immarg(i32) any(float) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.gather4.2d amdgcn.image.gather4.lz.2d amdgcn.image.sample.l.1d amdgcn.image.sample.lz.1darray
      amdgcn.image.sample.lz.2d
- signature: any(float) <- i32 any(float) same(1) same(1) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.gather4.2darray amdgcn.image.gather4.cl.2d amdgcn.image.gather4.cube amdgcn.image.gather4.l.2d
      amdgcn.image.gather4.lz.2darray amdgcn.image.gather4.lz.cube amdgcn.image.getlod.2darray amdgcn.image.getlod.3d
      amdgcn.image.getlod.cube amdgcn.image.sample.2darray amdgcn.image.sample.3d amdgcn.image.sample.cl.1darray
      amdgcn.image.sample.cl.2d amdgcn.image.sample.cube amdgcn.image.sample.l.1darray amdgcn.image.sample.l.2d
      amdgcn.image.sample.lz.2darray amdgcn.image.sample.lz.3d amdgcn.image.sample.lz.cube
- signature: any <- i32 any(float) same(1) same(1) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.gather4.2darray amdgcn.image.gather4.cl.2d amdgcn.image.gather4.cube amdgcn.image.gather4.l.2d
      amdgcn.image.gather4.lz.2darray amdgcn.image.gather4.lz.cube amdgcn.image.getlod.2darray amdgcn.image.getlod.3d
      amdgcn.image.getlod.cube amdgcn.image.sample.2darray amdgcn.image.sample.3d amdgcn.image.sample.cl.1darray
      amdgcn.image.sample.cl.2d amdgcn.image.sample.cube amdgcn.image.sample.l.1darray amdgcn.image.sample.l.2d
      amdgcn.image.sample.lz.2darray amdgcn.image.sample.lz.3d amdgcn.image.sample.lz.cube
- signature: any <- immarg(i32) any(float) same(1) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.gather4.2darray amdgcn.image.gather4.cl.2d amdgcn.image.gather4.cube amdgcn.image.gather4.l.2d
      amdgcn.image.gather4.lz.2darray amdgcn.image.gather4.lz.cube amdgcn.image.getlod.2darray amdgcn.image.getlod.3d
      amdgcn.image.getlod.cube amdgcn.image.sample.2darray amdgcn.image.sample.3d amdgcn.image.sample.cl.1darray
      amdgcn.image.sample.cl.2d amdgcn.image.sample.cube amdgcn.image.sample.l.1darray amdgcn.image.sample.l.2d
      amdgcn.image.sample.lz.2darray amdgcn.image.sample.lz.3d amdgcn.image.sample.lz.cube
- signature: any <- immarg(i32) any(float) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.gather4.2darray amdgcn.image.gather4.cl.2d amdgcn.image.gather4.cube amdgcn.image.gather4.l.2d
      amdgcn.image.gather4.lz.2darray amdgcn.image.gather4.lz.cube amdgcn.image.sample.l.1darray amdgcn.image.sample.l.2d
      amdgcn.image.sample.lz.2darray amdgcn.image.sample.lz.3d amdgcn.image.sample.lz.cube
- signature: any(float) <- i32 any(float) any(float) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.gather4.b.2d amdgcn.image.sample.b.1darray amdgcn.image.sample.b.2d amdgcn.image.sample.b.cl.1d
- signature: any <- i32 any(float) any(float) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.gather4.b.2d amdgcn.image.sample.b.1darray amdgcn.image.sample.b.2d amdgcn.image.sample.b.cl.1d
- signature: any <- immarg(i32) any(float) any(float) same(2) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.gather4.b.2d amdgcn.image.sample.b.1darray amdgcn.image.sample.b.2d amdgcn.image.sample.b.cl.1d
- signature: any <- immarg(i32) any(float) any(float) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.gather4.b.2d
- signature: any(float) <- i32 any(float) any(float) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.gather4.b.2darray amdgcn.image.gather4.b.cl.2d amdgcn.image.gather4.b.cube amdgcn.image.sample.b.2darray
      amdgcn.image.sample.b.3d amdgcn.image.sample.b.cl.1darray amdgcn.image.sample.b.cl.2d amdgcn.image.sample.b.cube
- signature: any <- i32 any(float) any(float) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.gather4.b.2darray amdgcn.image.gather4.b.cl.2d amdgcn.image.gather4.b.cube amdgcn.image.sample.b.2darray
      amdgcn.image.sample.b.3d amdgcn.image.sample.b.cl.1darray amdgcn.image.sample.b.cl.2d amdgcn.image.sample.b.cube
- signature: any <- immarg(i32) any(float) any(float) same(2) same(2) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.gather4.b.2darray amdgcn.image.gather4.b.cl.2d amdgcn.image.gather4.b.cube amdgcn.image.sample.b.2darray
      amdgcn.image.sample.b.3d amdgcn.image.sample.b.cl.1darray amdgcn.image.sample.b.cl.2d amdgcn.image.sample.b.cube
- signature: any <- immarg(i32) any(float) any(float) same(2) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.gather4.b.2darray amdgcn.image.gather4.b.cl.2d amdgcn.image.gather4.b.cube
- signature: any(float) <- i32 any(float) any(float) same(2) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.gather4.b.cl.2darray amdgcn.image.gather4.b.cl.cube amdgcn.image.sample.b.cl.2darray
      amdgcn.image.sample.b.cl.3d amdgcn.image.sample.b.cl.cube
- signature: any <- i32 any(float) any(float) same(2) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.gather4.b.cl.2darray amdgcn.image.gather4.b.cl.cube amdgcn.image.sample.b.cl.2darray
      amdgcn.image.sample.b.cl.3d amdgcn.image.sample.b.cl.cube
- signature: any <- immarg(i32) any(float) any(float) same(2) same(2) same(2) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.gather4.b.cl.2darray amdgcn.image.gather4.b.cl.cube amdgcn.image.sample.b.cl.2darray
      amdgcn.image.sample.b.cl.3d amdgcn.image.sample.b.cl.cube
- signature: any <- immarg(i32) any(float) any(float) same(2) same(2) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.gather4.b.cl.2darray amdgcn.image.gather4.b.cl.cube
- signature: any(float) <- i32 i32 any(float) any(float) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.gather4.b.cl.o.2d amdgcn.image.gather4.b.o.2darray amdgcn.image.gather4.b.o.cube
      amdgcn.image.sample.b.cl.o.1darray amdgcn.image.sample.b.cl.o.2d amdgcn.image.sample.b.o.2darray
      amdgcn.image.sample.b.o.3d amdgcn.image.sample.b.o.cube
- signature: any <- i32 i32 any(float) any(float) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.gather4.b.cl.o.2d amdgcn.image.gather4.b.o.2darray amdgcn.image.gather4.b.o.cube
      amdgcn.image.sample.b.cl.o.1darray amdgcn.image.sample.b.cl.o.2d amdgcn.image.sample.b.o.2darray
      amdgcn.image.sample.b.o.3d amdgcn.image.sample.b.o.cube
- signature: any <- immarg(i32) i32 any(float) any(float) same(2) same(2) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.gather4.b.cl.o.2d amdgcn.image.gather4.b.o.2darray amdgcn.image.gather4.b.o.cube
      amdgcn.image.sample.b.cl.o.1darray amdgcn.image.sample.b.cl.o.2d amdgcn.image.sample.b.o.2darray
      amdgcn.image.sample.b.o.3d amdgcn.image.sample.b.o.cube
- signature: any <- immarg(i32) i32 any(float) any(float) same(2) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.gather4.b.cl.o.2d amdgcn.image.gather4.b.o.2darray amdgcn.image.gather4.b.o.cube
- signature: any(float) <- i32 i32 any(float) any(float) same(2) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.gather4.b.cl.o.2darray amdgcn.image.gather4.b.cl.o.cube amdgcn.image.sample.b.cl.o.2darray
      amdgcn.image.sample.b.cl.o.3d amdgcn.image.sample.b.cl.o.cube
- signature: any <- i32 i32 any(float) any(float) same(2) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.gather4.b.cl.o.2darray amdgcn.image.gather4.b.cl.o.cube amdgcn.image.sample.b.cl.o.2darray
      amdgcn.image.sample.b.cl.o.3d amdgcn.image.sample.b.cl.o.cube
- signature: any <- immarg(i32) i32 any(float) any(float) same(2) same(2) same(2) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.gather4.b.cl.o.2darray amdgcn.image.gather4.b.cl.o.cube amdgcn.image.sample.b.cl.o.2darray
      amdgcn.image.sample.b.cl.o.3d amdgcn.image.sample.b.cl.o.cube
- signature: any <- immarg(i32) i32 any(float) any(float) same(2) same(2) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.gather4.b.cl.o.2darray amdgcn.image.gather4.b.cl.o.cube
- signature: any(float) <- i32 i32 any(float) any(float) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.gather4.b.o.2d amdgcn.image.sample.b.cl.o.1d amdgcn.image.sample.b.o.1darray amdgcn.image.sample.b.o.2d
- signature: any <- i32 i32 any(float) any(float) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.gather4.b.o.2d amdgcn.image.sample.b.cl.o.1d amdgcn.image.sample.b.o.1darray amdgcn.image.sample.b.o.2d
- signature: any <- immarg(i32) i32 any(float) any(float) same(2) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.gather4.b.o.2d amdgcn.image.sample.b.cl.o.1d amdgcn.image.sample.b.o.1darray amdgcn.image.sample.b.o.2d
- signature: any <- immarg(i32) i32 any(float) any(float) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.gather4.b.o.2d
- signature: any(float) <- i32 float any(float) same(1) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.gather4.c.2d amdgcn.image.gather4.c.lz.2d amdgcn.image.sample.c.1darray amdgcn.image.sample.c.2d
      amdgcn.image.sample.c.cl.1d amdgcn.image.sample.c.l.1d amdgcn.image.sample.c.lz.1darray amdgcn.image.sample.c.lz.2d
- signature: any <- i32 float any(float) same(1) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.gather4.c.2d amdgcn.image.gather4.c.lz.2d amdgcn.image.sample.c.1darray amdgcn.image.sample.c.2d
      amdgcn.image.sample.c.cl.1d amdgcn.image.sample.c.l.1d amdgcn.image.sample.c.lz.1darray amdgcn.image.sample.c.lz.2d
- signature: any <- immarg(i32) float any(float) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.gather4.c.2d amdgcn.image.gather4.c.lz.2d amdgcn.image.sample.c.1darray amdgcn.image.sample.c.2d
      amdgcn.image.sample.c.cl.1d amdgcn.image.sample.c.l.1d amdgcn.image.sample.c.lz.1darray amdgcn.image.sample.c.lz.2d
- signature: any <- immarg(i32) float any(float) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.gather4.c.2d amdgcn.image.gather4.c.lz.2d amdgcn.image.sample.c.l.1d amdgcn.image.sample.c.lz.1darray
      amdgcn.image.sample.c.lz.2d
- signature: any(float) <- i32 float any(float) same(1) same(1) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.gather4.c.2darray amdgcn.image.gather4.c.cl.2d amdgcn.image.gather4.c.cube amdgcn.image.gather4.c.l.2d
      amdgcn.image.gather4.c.lz.2darray amdgcn.image.gather4.c.lz.cube amdgcn.image.sample.c.2darray amdgcn.image.sample.c.3d
      amdgcn.image.sample.c.cl.1darray amdgcn.image.sample.c.cl.2d amdgcn.image.sample.c.cube amdgcn.image.sample.c.l.1darray
      amdgcn.image.sample.c.l.2d amdgcn.image.sample.c.lz.2darray amdgcn.image.sample.c.lz.3d amdgcn.image.sample.c.lz.cube
- signature: any <- i32 float any(float) same(1) same(1) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.gather4.c.2darray amdgcn.image.gather4.c.cl.2d amdgcn.image.gather4.c.cube amdgcn.image.gather4.c.l.2d
      amdgcn.image.gather4.c.lz.2darray amdgcn.image.gather4.c.lz.cube amdgcn.image.sample.c.2darray amdgcn.image.sample.c.3d
      amdgcn.image.sample.c.cl.1darray amdgcn.image.sample.c.cl.2d amdgcn.image.sample.c.cube amdgcn.image.sample.c.l.1darray
      amdgcn.image.sample.c.l.2d amdgcn.image.sample.c.lz.2darray amdgcn.image.sample.c.lz.3d amdgcn.image.sample.c.lz.cube
- signature: any <- immarg(i32) float any(float) same(1) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.gather4.c.2darray amdgcn.image.gather4.c.cl.2d amdgcn.image.gather4.c.cube amdgcn.image.gather4.c.l.2d
      amdgcn.image.gather4.c.lz.2darray amdgcn.image.gather4.c.lz.cube amdgcn.image.sample.c.2darray amdgcn.image.sample.c.3d
      amdgcn.image.sample.c.cl.1darray amdgcn.image.sample.c.cl.2d amdgcn.image.sample.c.cube amdgcn.image.sample.c.l.1darray
      amdgcn.image.sample.c.l.2d amdgcn.image.sample.c.lz.2darray amdgcn.image.sample.c.lz.3d amdgcn.image.sample.c.lz.cube
- signature: any <- immarg(i32) float any(float) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.gather4.c.2darray amdgcn.image.gather4.c.cl.2d amdgcn.image.gather4.c.cube amdgcn.image.gather4.c.l.2d
      amdgcn.image.gather4.c.lz.2darray amdgcn.image.gather4.c.lz.cube amdgcn.image.sample.c.l.1darray
      amdgcn.image.sample.c.l.2d amdgcn.image.sample.c.lz.2darray amdgcn.image.sample.c.lz.3d amdgcn.image.sample.c.lz.cube
- signature: any(float) <- i32 any(float) float any(float) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.gather4.c.b.2d amdgcn.image.sample.c.b.1darray amdgcn.image.sample.c.b.2d amdgcn.image.sample.c.b.cl.1d
- signature: any <- i32 any(float) float any(float) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.gather4.c.b.2d amdgcn.image.sample.c.b.1darray amdgcn.image.sample.c.b.2d amdgcn.image.sample.c.b.cl.1d
- signature: any <- immarg(i32) any(float) float any(float) same(2) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.gather4.c.b.2d amdgcn.image.sample.c.b.1darray amdgcn.image.sample.c.b.2d amdgcn.image.sample.c.b.cl.1d
- signature: any <- immarg(i32) any(float) float any(float) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.gather4.c.b.2d
- signature: any(float) <- i32 any(float) float any(float) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.gather4.c.b.2darray amdgcn.image.gather4.c.b.cl.2d amdgcn.image.gather4.c.b.cube
      amdgcn.image.sample.c.b.2darray amdgcn.image.sample.c.b.3d amdgcn.image.sample.c.b.cl.1darray
      amdgcn.image.sample.c.b.cl.2d amdgcn.image.sample.c.b.cube
- signature: any <- i32 any(float) float any(float) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.gather4.c.b.2darray amdgcn.image.gather4.c.b.cl.2d amdgcn.image.gather4.c.b.cube
      amdgcn.image.sample.c.b.2darray amdgcn.image.sample.c.b.3d amdgcn.image.sample.c.b.cl.1darray
      amdgcn.image.sample.c.b.cl.2d amdgcn.image.sample.c.b.cube
- signature: any <- immarg(i32) any(float) float any(float) same(2) same(2) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.gather4.c.b.2darray amdgcn.image.gather4.c.b.cl.2d amdgcn.image.gather4.c.b.cube
      amdgcn.image.sample.c.b.2darray amdgcn.image.sample.c.b.3d amdgcn.image.sample.c.b.cl.1darray
      amdgcn.image.sample.c.b.cl.2d amdgcn.image.sample.c.b.cube
- signature: any <- immarg(i32) any(float) float any(float) same(2) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.gather4.c.b.2darray amdgcn.image.gather4.c.b.cl.2d amdgcn.image.gather4.c.b.cube
- signature: any(float) <- i32 any(float) float any(float) same(2) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.gather4.c.b.cl.2darray amdgcn.image.gather4.c.b.cl.cube amdgcn.image.sample.c.b.cl.2darray
      amdgcn.image.sample.c.b.cl.3d amdgcn.image.sample.c.b.cl.cube
- signature: any <- i32 any(float) float any(float) same(2) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.gather4.c.b.cl.2darray amdgcn.image.gather4.c.b.cl.cube amdgcn.image.sample.c.b.cl.2darray
      amdgcn.image.sample.c.b.cl.3d amdgcn.image.sample.c.b.cl.cube
- signature: any <- immarg(i32) any(float) float any(float) same(2) same(2) same(2) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.gather4.c.b.cl.2darray amdgcn.image.gather4.c.b.cl.cube amdgcn.image.sample.c.b.cl.2darray
      amdgcn.image.sample.c.b.cl.3d amdgcn.image.sample.c.b.cl.cube
- signature: any <- immarg(i32) any(float) float any(float) same(2) same(2) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.gather4.c.b.cl.2darray amdgcn.image.gather4.c.b.cl.cube
- signature: any(float) <- i32 i32 any(float) float any(float) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.gather4.c.b.cl.o.2d amdgcn.image.gather4.c.b.o.2darray amdgcn.image.gather4.c.b.o.cube
      amdgcn.image.sample.c.b.cl.o.1darray amdgcn.image.sample.c.b.cl.o.2d amdgcn.image.sample.c.b.o.2darray
      amdgcn.image.sample.c.b.o.3d amdgcn.image.sample.c.b.o.cube
- signature: any <- i32 i32 any(float) float any(float) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.gather4.c.b.cl.o.2d amdgcn.image.gather4.c.b.o.2darray amdgcn.image.gather4.c.b.o.cube
      amdgcn.image.sample.c.b.cl.o.1darray amdgcn.image.sample.c.b.cl.o.2d amdgcn.image.sample.c.b.o.2darray
      amdgcn.image.sample.c.b.o.3d amdgcn.image.sample.c.b.o.cube
- signature: any <- immarg(i32) i32 any(float) float any(float) same(2) same(2) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.gather4.c.b.cl.o.2d amdgcn.image.gather4.c.b.o.2darray amdgcn.image.gather4.c.b.o.cube
      amdgcn.image.sample.c.b.cl.o.1darray amdgcn.image.sample.c.b.cl.o.2d amdgcn.image.sample.c.b.o.2darray
      amdgcn.image.sample.c.b.o.3d amdgcn.image.sample.c.b.o.cube
- signature: any <- immarg(i32) i32 any(float) float any(float) same(2) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.gather4.c.b.cl.o.2d amdgcn.image.gather4.c.b.o.2darray amdgcn.image.gather4.c.b.o.cube
- signature: any(float) <- i32 i32 any(float) float any(float) same(2) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.gather4.c.b.cl.o.2darray amdgcn.image.gather4.c.b.cl.o.cube amdgcn.image.sample.c.b.cl.o.2darray
      amdgcn.image.sample.c.b.cl.o.3d amdgcn.image.sample.c.b.cl.o.cube
- signature: any <- i32 i32 any(float) float any(float) same(2) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.gather4.c.b.cl.o.2darray amdgcn.image.gather4.c.b.cl.o.cube amdgcn.image.sample.c.b.cl.o.2darray
      amdgcn.image.sample.c.b.cl.o.3d amdgcn.image.sample.c.b.cl.o.cube
- signature: any <- immarg(i32) i32 any(float) float any(float) same(2) same(2) same(2) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.gather4.c.b.cl.o.2darray amdgcn.image.gather4.c.b.cl.o.cube amdgcn.image.sample.c.b.cl.o.2darray
      amdgcn.image.sample.c.b.cl.o.3d amdgcn.image.sample.c.b.cl.o.cube
- signature: any <- immarg(i32) i32 any(float) float any(float) same(2) same(2) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.gather4.c.b.cl.o.2darray amdgcn.image.gather4.c.b.cl.o.cube
- signature: any(float) <- i32 i32 any(float) float any(float) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.gather4.c.b.o.2d amdgcn.image.sample.c.b.cl.o.1d amdgcn.image.sample.c.b.o.1darray
      amdgcn.image.sample.c.b.o.2d
- signature: any <- i32 i32 any(float) float any(float) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.gather4.c.b.o.2d amdgcn.image.sample.c.b.cl.o.1d amdgcn.image.sample.c.b.o.1darray
      amdgcn.image.sample.c.b.o.2d
- signature: any <- immarg(i32) i32 any(float) float any(float) same(2) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.gather4.c.b.o.2d amdgcn.image.sample.c.b.cl.o.1d amdgcn.image.sample.c.b.o.1darray
      amdgcn.image.sample.c.b.o.2d
- signature: any <- immarg(i32) i32 any(float) float any(float) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.gather4.c.b.o.2d
- signature: any(float) <- i32 float any(float) same(1) same(1) same(1) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.gather4.c.cl.2darray amdgcn.image.gather4.c.cl.cube amdgcn.image.gather4.c.l.2darray
      amdgcn.image.gather4.c.l.cube amdgcn.image.sample.c.cl.2darray amdgcn.image.sample.c.cl.3d amdgcn.image.sample.c.cl.cube
      amdgcn.image.sample.c.l.2darray amdgcn.image.sample.c.l.3d amdgcn.image.sample.c.l.cube
- signature: any <- i32 float any(float) same(1) same(1) same(1) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.gather4.c.cl.2darray amdgcn.image.gather4.c.cl.cube amdgcn.image.gather4.c.l.2darray
      amdgcn.image.gather4.c.l.cube amdgcn.image.sample.c.cl.2darray amdgcn.image.sample.c.cl.3d amdgcn.image.sample.c.cl.cube
      amdgcn.image.sample.c.l.2darray amdgcn.image.sample.c.l.3d amdgcn.image.sample.c.l.cube
- signature: any <- immarg(i32) float any(float) same(1) same(1) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.gather4.c.cl.2darray amdgcn.image.gather4.c.cl.cube amdgcn.image.gather4.c.l.2darray
      amdgcn.image.gather4.c.l.cube amdgcn.image.sample.c.cl.2darray amdgcn.image.sample.c.cl.3d amdgcn.image.sample.c.cl.cube
      amdgcn.image.sample.c.l.2darray amdgcn.image.sample.c.l.3d amdgcn.image.sample.c.l.cube
- signature: any <- immarg(i32) float any(float) same(1) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.gather4.c.cl.2darray amdgcn.image.gather4.c.cl.cube amdgcn.image.gather4.c.l.2darray
      amdgcn.image.gather4.c.l.cube amdgcn.image.sample.c.l.2darray amdgcn.image.sample.c.l.3d amdgcn.image.sample.c.l.cube
- signature: any(float) <- i32 i32 float any(float) same(1) same(1) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.gather4.c.cl.o.2d amdgcn.image.gather4.c.l.o.2d amdgcn.image.gather4.c.lz.o.2darray
      amdgcn.image.gather4.c.lz.o.cube amdgcn.image.gather4.c.o.2darray amdgcn.image.gather4.c.o.cube
      amdgcn.image.sample.c.cl.o.1darray amdgcn.image.sample.c.cl.o.2d amdgcn.image.sample.c.l.o.1darray
      amdgcn.image.sample.c.l.o.2d amdgcn.image.sample.c.lz.o.2darray amdgcn.image.sample.c.lz.o.3d
      amdgcn.image.sample.c.lz.o.cube amdgcn.image.sample.c.o.2darray amdgcn.image.sample.c.o.3d amdgcn.image.sample.c.o.cube
- signature: any <- i32 i32 float any(float) same(1) same(1) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.gather4.c.cl.o.2d amdgcn.image.gather4.c.l.o.2d amdgcn.image.gather4.c.lz.o.2darray
      amdgcn.image.gather4.c.lz.o.cube amdgcn.image.gather4.c.o.2darray amdgcn.image.gather4.c.o.cube
      amdgcn.image.sample.c.cl.o.1darray amdgcn.image.sample.c.cl.o.2d amdgcn.image.sample.c.l.o.1darray
      amdgcn.image.sample.c.l.o.2d amdgcn.image.sample.c.lz.o.2darray amdgcn.image.sample.c.lz.o.3d
      amdgcn.image.sample.c.lz.o.cube amdgcn.image.sample.c.o.2darray amdgcn.image.sample.c.o.3d amdgcn.image.sample.c.o.cube
- signature: any <- immarg(i32) i32 float any(float) same(1) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.gather4.c.cl.o.2d amdgcn.image.gather4.c.l.o.2d amdgcn.image.gather4.c.lz.o.2darray
      amdgcn.image.gather4.c.lz.o.cube amdgcn.image.gather4.c.o.2darray amdgcn.image.gather4.c.o.cube
      amdgcn.image.sample.c.cl.o.1darray amdgcn.image.sample.c.cl.o.2d amdgcn.image.sample.c.l.o.1darray
      amdgcn.image.sample.c.l.o.2d amdgcn.image.sample.c.lz.o.2darray amdgcn.image.sample.c.lz.o.3d
      amdgcn.image.sample.c.lz.o.cube amdgcn.image.sample.c.o.2darray amdgcn.image.sample.c.o.3d amdgcn.image.sample.c.o.cube
- signature: any <- immarg(i32) i32 float any(float) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.gather4.c.cl.o.2d amdgcn.image.gather4.c.l.o.2d amdgcn.image.gather4.c.lz.o.2darray
      amdgcn.image.gather4.c.lz.o.cube amdgcn.image.gather4.c.o.2darray amdgcn.image.gather4.c.o.cube
      amdgcn.image.sample.c.l.o.1darray amdgcn.image.sample.c.l.o.2d amdgcn.image.sample.c.lz.o.2darray
      amdgcn.image.sample.c.lz.o.3d amdgcn.image.sample.c.lz.o.cube
- signature: any(float) <- i32 i32 float any(float) same(1) same(1) same(1) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.gather4.c.cl.o.2darray amdgcn.image.gather4.c.cl.o.cube amdgcn.image.gather4.c.l.o.2darray
      amdgcn.image.gather4.c.l.o.cube amdgcn.image.sample.c.cl.o.2darray amdgcn.image.sample.c.cl.o.3d
      amdgcn.image.sample.c.cl.o.cube amdgcn.image.sample.c.l.o.2darray amdgcn.image.sample.c.l.o.3d
      amdgcn.image.sample.c.l.o.cube
- signature: any <- i32 i32 float any(float) same(1) same(1) same(1) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.gather4.c.cl.o.2darray amdgcn.image.gather4.c.cl.o.cube amdgcn.image.gather4.c.l.o.2darray
      amdgcn.image.gather4.c.l.o.cube amdgcn.image.sample.c.cl.o.2darray amdgcn.image.sample.c.cl.o.3d
      amdgcn.image.sample.c.cl.o.cube amdgcn.image.sample.c.l.o.2darray amdgcn.image.sample.c.l.o.3d
      amdgcn.image.sample.c.l.o.cube
- signature: any <- immarg(i32) i32 float any(float) same(1) same(1) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.gather4.c.cl.o.2darray amdgcn.image.gather4.c.cl.o.cube amdgcn.image.gather4.c.l.o.2darray
      amdgcn.image.gather4.c.l.o.cube amdgcn.image.sample.c.cl.o.2darray amdgcn.image.sample.c.cl.o.3d
      amdgcn.image.sample.c.cl.o.cube amdgcn.image.sample.c.l.o.2darray amdgcn.image.sample.c.l.o.3d
      amdgcn.image.sample.c.l.o.cube
- signature: any <- immarg(i32) i32 float any(float) same(1) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.gather4.c.cl.o.2darray amdgcn.image.gather4.c.cl.o.cube amdgcn.image.gather4.c.l.o.2darray
      amdgcn.image.gather4.c.l.o.cube amdgcn.image.sample.c.l.o.2darray amdgcn.image.sample.c.l.o.3d
      amdgcn.image.sample.c.l.o.cube
- signature: any(float) <- i32 i32 float any(float) same(1) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.gather4.c.lz.o.2d amdgcn.image.gather4.c.o.2d amdgcn.image.sample.c.cl.o.1d amdgcn.image.sample.c.l.o.1d
      amdgcn.image.sample.c.lz.o.1darray amdgcn.image.sample.c.lz.o.2d amdgcn.image.sample.c.o.1darray
      amdgcn.image.sample.c.o.2d
- signature: any <- i32 i32 float any(float) same(1) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.gather4.c.lz.o.2d amdgcn.image.gather4.c.o.2d amdgcn.image.sample.c.cl.o.1d amdgcn.image.sample.c.l.o.1d
      amdgcn.image.sample.c.lz.o.1darray amdgcn.image.sample.c.lz.o.2d amdgcn.image.sample.c.o.1darray
      amdgcn.image.sample.c.o.2d
- signature: any <- immarg(i32) i32 float any(float) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.gather4.c.lz.o.2d amdgcn.image.gather4.c.o.2d amdgcn.image.sample.c.cl.o.1d amdgcn.image.sample.c.l.o.1d
      amdgcn.image.sample.c.lz.o.1darray amdgcn.image.sample.c.lz.o.2d amdgcn.image.sample.c.o.1darray
      amdgcn.image.sample.c.o.2d
- signature: any <- immarg(i32) i32 float any(float) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.gather4.c.lz.o.2d amdgcn.image.gather4.c.o.2d amdgcn.image.sample.c.l.o.1d
      amdgcn.image.sample.c.lz.o.1darray amdgcn.image.sample.c.lz.o.2d
- signature: any(float) <- i32 any(float) same(1) same(1) same(1) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.gather4.cl.2darray amdgcn.image.gather4.cl.cube amdgcn.image.gather4.l.2darray amdgcn.image.gather4.l.cube
      amdgcn.image.sample.cl.2darray amdgcn.image.sample.cl.3d amdgcn.image.sample.cl.cube amdgcn.image.sample.l.2darray
      amdgcn.image.sample.l.3d amdgcn.image.sample.l.cube
- signature: any <- i32 any(float) same(1) same(1) same(1) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.gather4.cl.2darray amdgcn.image.gather4.cl.cube amdgcn.image.gather4.l.2darray amdgcn.image.gather4.l.cube
      amdgcn.image.sample.cl.2darray amdgcn.image.sample.cl.3d amdgcn.image.sample.cl.cube amdgcn.image.sample.l.2darray
      amdgcn.image.sample.l.3d amdgcn.image.sample.l.cube
- signature: any <- immarg(i32) any(float) same(1) same(1) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.gather4.cl.2darray amdgcn.image.gather4.cl.cube amdgcn.image.gather4.l.2darray amdgcn.image.gather4.l.cube
      amdgcn.image.sample.cl.2darray amdgcn.image.sample.cl.3d amdgcn.image.sample.cl.cube amdgcn.image.sample.l.2darray
      amdgcn.image.sample.l.3d amdgcn.image.sample.l.cube
- signature: any <- immarg(i32) any(float) same(1) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.gather4.cl.2darray amdgcn.image.gather4.cl.cube amdgcn.image.gather4.l.2darray amdgcn.image.gather4.l.cube
      amdgcn.image.sample.l.2darray amdgcn.image.sample.l.3d amdgcn.image.sample.l.cube
- signature: any(float) <- i32 i32 any(float) same(1) same(1) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.gather4.cl.o.2d amdgcn.image.gather4.l.o.2d amdgcn.image.gather4.lz.o.2darray
      amdgcn.image.gather4.lz.o.cube amdgcn.image.gather4.o.2darray amdgcn.image.gather4.o.cube
      amdgcn.image.sample.cl.o.1darray amdgcn.image.sample.cl.o.2d amdgcn.image.sample.l.o.1darray amdgcn.image.sample.l.o.2d
      amdgcn.image.sample.lz.o.2darray amdgcn.image.sample.lz.o.3d amdgcn.image.sample.lz.o.cube amdgcn.image.sample.o.2darray
      amdgcn.image.sample.o.3d amdgcn.image.sample.o.cube
- signature: any <- i32 i32 any(float) same(1) same(1) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.gather4.cl.o.2d amdgcn.image.gather4.l.o.2d amdgcn.image.gather4.lz.o.2darray
      amdgcn.image.gather4.lz.o.cube amdgcn.image.gather4.o.2darray amdgcn.image.gather4.o.cube
      amdgcn.image.sample.cl.o.1darray amdgcn.image.sample.cl.o.2d amdgcn.image.sample.l.o.1darray amdgcn.image.sample.l.o.2d
      amdgcn.image.sample.lz.o.2darray amdgcn.image.sample.lz.o.3d amdgcn.image.sample.lz.o.cube amdgcn.image.sample.o.2darray
      amdgcn.image.sample.o.3d amdgcn.image.sample.o.cube
- signature: any <- immarg(i32) i32 any(float) same(1) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.gather4.cl.o.2d amdgcn.image.gather4.l.o.2d amdgcn.image.gather4.lz.o.2darray
      amdgcn.image.gather4.lz.o.cube amdgcn.image.gather4.o.2darray amdgcn.image.gather4.o.cube
      amdgcn.image.sample.cl.o.1darray amdgcn.image.sample.cl.o.2d amdgcn.image.sample.l.o.1darray amdgcn.image.sample.l.o.2d
      amdgcn.image.sample.lz.o.2darray amdgcn.image.sample.lz.o.3d amdgcn.image.sample.lz.o.cube amdgcn.image.sample.o.2darray
      amdgcn.image.sample.o.3d amdgcn.image.sample.o.cube
- signature: any <- immarg(i32) i32 any(float) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.gather4.cl.o.2d amdgcn.image.gather4.l.o.2d amdgcn.image.gather4.lz.o.2darray
      amdgcn.image.gather4.lz.o.cube amdgcn.image.gather4.o.2darray amdgcn.image.gather4.o.cube
      amdgcn.image.sample.l.o.1darray amdgcn.image.sample.l.o.2d amdgcn.image.sample.lz.o.2darray amdgcn.image.sample.lz.o.3d
      amdgcn.image.sample.lz.o.cube
- signature: any(float) <- i32 i32 any(float) same(1) same(1) same(1) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.gather4.cl.o.2darray amdgcn.image.gather4.cl.o.cube amdgcn.image.gather4.l.o.2darray
      amdgcn.image.gather4.l.o.cube amdgcn.image.sample.cl.o.2darray amdgcn.image.sample.cl.o.3d amdgcn.image.sample.cl.o.cube
      amdgcn.image.sample.l.o.2darray amdgcn.image.sample.l.o.3d amdgcn.image.sample.l.o.cube
- signature: any <- i32 i32 any(float) same(1) same(1) same(1) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.gather4.cl.o.2darray amdgcn.image.gather4.cl.o.cube amdgcn.image.gather4.l.o.2darray
      amdgcn.image.gather4.l.o.cube amdgcn.image.sample.cl.o.2darray amdgcn.image.sample.cl.o.3d amdgcn.image.sample.cl.o.cube
      amdgcn.image.sample.l.o.2darray amdgcn.image.sample.l.o.3d amdgcn.image.sample.l.o.cube
- signature: any <- immarg(i32) i32 any(float) same(1) same(1) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.gather4.cl.o.2darray amdgcn.image.gather4.cl.o.cube amdgcn.image.gather4.l.o.2darray
      amdgcn.image.gather4.l.o.cube amdgcn.image.sample.cl.o.2darray amdgcn.image.sample.cl.o.3d amdgcn.image.sample.cl.o.cube
      amdgcn.image.sample.l.o.2darray amdgcn.image.sample.l.o.3d amdgcn.image.sample.l.o.cube
- signature: any <- immarg(i32) i32 any(float) same(1) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.gather4.cl.o.2darray amdgcn.image.gather4.cl.o.cube amdgcn.image.gather4.l.o.2darray
      amdgcn.image.gather4.l.o.cube amdgcn.image.sample.l.o.2darray amdgcn.image.sample.l.o.3d amdgcn.image.sample.l.o.cube
- signature: any(float) <- i32 i32 any(float) same(1) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.gather4.lz.o.2d amdgcn.image.gather4.o.2d amdgcn.image.sample.cl.o.1d amdgcn.image.sample.l.o.1d
      amdgcn.image.sample.lz.o.1darray amdgcn.image.sample.lz.o.2d amdgcn.image.sample.o.1darray amdgcn.image.sample.o.2d
- signature: any <- i32 i32 any(float) same(1) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.gather4.lz.o.2d amdgcn.image.gather4.o.2d amdgcn.image.sample.cl.o.1d amdgcn.image.sample.l.o.1d
      amdgcn.image.sample.lz.o.1darray amdgcn.image.sample.lz.o.2d amdgcn.image.sample.o.1darray amdgcn.image.sample.o.2d
- signature: any <- immarg(i32) i32 any(float) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.gather4.lz.o.2d amdgcn.image.gather4.o.2d amdgcn.image.sample.cl.o.1d amdgcn.image.sample.l.o.1d
      amdgcn.image.sample.lz.o.1darray amdgcn.image.sample.lz.o.2d amdgcn.image.sample.o.1darray amdgcn.image.sample.o.2d
- signature: any <- immarg(i32) i32 any(float) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.gather4.lz.o.2d amdgcn.image.gather4.o.2d amdgcn.image.sample.l.o.1d amdgcn.image.sample.lz.o.1darray
      amdgcn.image.sample.lz.o.2d
- signature: any(float) <- i32 any(float) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.getlod.1d amdgcn.image.sample.1d amdgcn.image.sample.lz.1d
- signature: any <- i32 any(float) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.getlod.1d amdgcn.image.sample.1d amdgcn.image.sample.lz.1d
- signature: any <- immarg(i32) any(float) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.getlod.1d amdgcn.image.sample.1d amdgcn.image.sample.lz.1d
- signature: any <- immarg(i32) any(float) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.getlod.1d amdgcn.image.sample.1d
- signature: any <- immarg(i32) any(float) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.getlod.1darray amdgcn.image.getlod.2d amdgcn.image.sample.1darray amdgcn.image.sample.2d
      amdgcn.image.sample.cl.1d
- signature: any <- immarg(i32) any(float) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.getlod.2darray amdgcn.image.getlod.3d amdgcn.image.getlod.cube amdgcn.image.sample.2darray
      amdgcn.image.sample.3d amdgcn.image.sample.cl.1darray amdgcn.image.sample.cl.2d amdgcn.image.sample.cube
- signature: any(float) <- any(int) any(int) i32 i1 i1 i1 i1
  attributes: nounwind
  names:
    -6: amdgcn.image.getresinfo amdgcn.image.load amdgcn.image.load.mip
- signature: any(float) <- i32 any(int) vec(8,i32) i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.load.1d
    7-8: amdgcn.image.getresinfo.1d amdgcn.image.getresinfo.1darray amdgcn.image.getresinfo.2d amdgcn.image.getresinfo.2darray
      amdgcn.image.getresinfo.2darraymsaa amdgcn.image.getresinfo.2dmsaa amdgcn.image.getresinfo.3d
      amdgcn.image.getresinfo.cube
- signature: any(float) <- immarg(i32) any(int) vec(8,i32) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.getresinfo.1d amdgcn.image.getresinfo.1darray amdgcn.image.getresinfo.2d amdgcn.image.getresinfo.2darray
      amdgcn.image.getresinfo.2darraymsaa amdgcn.image.getresinfo.2dmsaa amdgcn.image.getresinfo.3d
      amdgcn.image.getresinfo.cube
- signature: any(float) <- immarg(i32) any(int) any immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.getresinfo.1d amdgcn.image.getresinfo.1darray amdgcn.image.getresinfo.2d amdgcn.image.getresinfo.2darray
      amdgcn.image.getresinfo.2darraymsaa amdgcn.image.getresinfo.2dmsaa amdgcn.image.getresinfo.3d
      amdgcn.image.getresinfo.cube
- signature: any <- i32 any(int) vec(8,i32) i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.load.1d
- signature: any <- immarg(i32) any(int) vec(8,i32) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    11-12: amdgcn.image.msaa.load.1d
    9-19: amdgcn.image.load.1d
- signature: any <- immarg(i32) any(int) any immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.load.1d
- signature: any(float) <- i32 any(int) same(1) vec(8,i32) i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.load.1darray amdgcn.image.load.2d amdgcn.image.load.mip.1d
- signature: any <- i32 any(int) same(1) vec(8,i32) i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.load.1darray amdgcn.image.load.2d amdgcn.image.load.mip.1d
- signature: any <- immarg(i32) any(int) same(1) vec(8,i32) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    11-12: amdgcn.image.msaa.load.1darray amdgcn.image.msaa.load.2d
    9-19: amdgcn.image.load.1darray amdgcn.image.load.2d amdgcn.image.load.mip.1d
- signature: any <- immarg(i32) any(int) same(1) any immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.load.1darray amdgcn.image.load.2d amdgcn.image.load.mip.1d
- signature: any(float) <- i32 any(int) same(1) same(1) vec(8,i32) i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.load.2darray amdgcn.image.load.2dmsaa amdgcn.image.load.3d amdgcn.image.load.cube
      amdgcn.image.load.mip.1darray amdgcn.image.load.mip.2d
- signature: any <- i32 any(int) same(1) same(1) vec(8,i32) i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.load.2darray amdgcn.image.load.2dmsaa amdgcn.image.load.3d amdgcn.image.load.cube
      amdgcn.image.load.mip.1darray amdgcn.image.load.mip.2d
- signature: any <- immarg(i32) any(int) same(1) same(1) vec(8,i32) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    11-12: amdgcn.image.msaa.load.2darray amdgcn.image.msaa.load.3d amdgcn.image.msaa.load.cube
    11-12,15-19: amdgcn.image.msaa.load.2dmsaa
    13-19: amdgcn.image.msaa.load.x.2dmsaa
    9-19: amdgcn.image.load.2darray amdgcn.image.load.2dmsaa amdgcn.image.load.3d amdgcn.image.load.cube
      amdgcn.image.load.mip.1darray amdgcn.image.load.mip.2d
- signature: any <- immarg(i32) any(int) same(1) same(1) any immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.load.2darray amdgcn.image.load.2dmsaa amdgcn.image.load.3d amdgcn.image.load.cube
      amdgcn.image.load.mip.1darray amdgcn.image.load.mip.2d amdgcn.image.msaa.load.2dmsaa amdgcn.image.msaa.load.x.2dmsaa
- signature: any(float) <- i32 any(int) same(1) same(1) same(1) vec(8,i32) i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.load.2darraymsaa amdgcn.image.load.mip.2darray amdgcn.image.load.mip.3d amdgcn.image.load.mip.cube
- signature: any <- i32 any(int) same(1) same(1) same(1) vec(8,i32) i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.load.2darraymsaa amdgcn.image.load.mip.2darray amdgcn.image.load.mip.3d amdgcn.image.load.mip.cube
- signature: any <- immarg(i32) any(int) same(1) same(1) same(1) vec(8,i32) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    11-12,15-19: amdgcn.image.msaa.load.2darraymsaa
    13-19: amdgcn.image.msaa.load.x.2darraymsaa
    9-19: amdgcn.image.load.2darraymsaa amdgcn.image.load.mip.2darray amdgcn.image.load.mip.3d amdgcn.image.load.mip.cube
- signature: any <- immarg(i32) any(int) same(1) same(1) same(1) any immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.load.2darraymsaa amdgcn.image.load.mip.2darray amdgcn.image.load.mip.3d amdgcn.image.load.mip.cube
      amdgcn.image.msaa.load.2darraymsaa amdgcn.image.msaa.load.x.2darraymsaa
- signature: void <- immarg(i32) any(float) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.1d.nortn amdgcn.image.sample.lz.1d.nortn
- signature: void <- immarg(i32) any(float) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.1d.nortn
- signature: void <- immarg(i32) any(float) same(0) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.1darray.nortn amdgcn.image.sample.2d.nortn amdgcn.image.sample.cl.1d.nortn
      amdgcn.image.sample.l.1d.nortn amdgcn.image.sample.lz.1darray.nortn amdgcn.image.sample.lz.2d.nortn
- signature: void <- immarg(i32) any(float) same(0) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.1darray.nortn amdgcn.image.sample.2d.nortn amdgcn.image.sample.cl.1d.nortn
- signature: void <- immarg(i32) any(float) same(0) same(0) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.2darray.nortn amdgcn.image.sample.3d.nortn amdgcn.image.sample.cl.1darray.nortn
      amdgcn.image.sample.cl.2d.nortn amdgcn.image.sample.cube.nortn amdgcn.image.sample.l.1darray.nortn
      amdgcn.image.sample.l.2d.nortn amdgcn.image.sample.lz.2darray.nortn amdgcn.image.sample.lz.3d.nortn
      amdgcn.image.sample.lz.cube.nortn
- signature: void <- immarg(i32) any(float) same(0) same(0) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.2darray.nortn amdgcn.image.sample.3d.nortn amdgcn.image.sample.cl.1darray.nortn
      amdgcn.image.sample.cl.2d.nortn amdgcn.image.sample.cube.nortn
- signature: any(float) <- i32 any(float) any(float) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.sample.b.1d
- signature: any <- i32 any(float) any(float) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.sample.b.1d
- signature: any <- immarg(i32) any(float) any(float) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.sample.b.1d
- signature: any <- immarg(i32) any(float) any(float) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.b.1d
- signature: void <- immarg(i32) any(float) any(float) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.b.1d.nortn
- signature: void <- immarg(i32) any(float) any(float) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.b.1d.nortn
- signature: any <- immarg(i32) any(float) any(float) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.b.1darray amdgcn.image.sample.b.2d amdgcn.image.sample.b.cl.1d
- signature: void <- immarg(i32) any(float) any(float) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.b.1darray.nortn amdgcn.image.sample.b.2d.nortn amdgcn.image.sample.b.cl.1d.nortn
- signature: void <- immarg(i32) any(float) any(float) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.b.1darray.nortn amdgcn.image.sample.b.2d.nortn amdgcn.image.sample.b.cl.1d.nortn
- signature: any <- immarg(i32) any(float) any(float) same(2) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.b.2darray amdgcn.image.sample.b.3d amdgcn.image.sample.b.cl.1darray amdgcn.image.sample.b.cl.2d
      amdgcn.image.sample.b.cube
- signature: void <- immarg(i32) any(float) any(float) same(1) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.b.2darray.nortn amdgcn.image.sample.b.3d.nortn amdgcn.image.sample.b.cl.1darray.nortn
      amdgcn.image.sample.b.cl.2d.nortn amdgcn.image.sample.b.cube.nortn
- signature: void <- immarg(i32) any(float) any(float) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.b.2darray.nortn amdgcn.image.sample.b.3d.nortn amdgcn.image.sample.b.cl.1darray.nortn
      amdgcn.image.sample.b.cl.2d.nortn amdgcn.image.sample.b.cube.nortn
- signature: any <- immarg(i32) any(float) any(float) same(2) same(2) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.b.cl.2darray amdgcn.image.sample.b.cl.3d amdgcn.image.sample.b.cl.cube
- signature: void <- immarg(i32) any(float) any(float) same(1) same(1) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.b.cl.2darray.nortn amdgcn.image.sample.b.cl.3d.nortn amdgcn.image.sample.b.cl.cube.nortn
- signature: void <- immarg(i32) any(float) any(float) same(1) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.b.cl.2darray.nortn amdgcn.image.sample.b.cl.3d.nortn amdgcn.image.sample.b.cl.cube.nortn
- signature: any <- immarg(i32) i32 any(float) any(float) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.b.cl.o.1d amdgcn.image.sample.b.o.1darray amdgcn.image.sample.b.o.2d
- signature: void <- immarg(i32) i32 any(float) any(float) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.b.cl.o.1d.nortn amdgcn.image.sample.b.o.1darray.nortn amdgcn.image.sample.b.o.2d.nortn
- signature: void <- immarg(i32) i32 any(float) any(float) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.b.cl.o.1d.nortn amdgcn.image.sample.b.o.1darray.nortn amdgcn.image.sample.b.o.2d.nortn
- signature: any <- immarg(i32) i32 any(float) any(float) same(2) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.b.cl.o.1darray amdgcn.image.sample.b.cl.o.2d amdgcn.image.sample.b.o.2darray
      amdgcn.image.sample.b.o.3d amdgcn.image.sample.b.o.cube
- signature: void <- immarg(i32) i32 any(float) any(float) same(1) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.b.cl.o.1darray.nortn amdgcn.image.sample.b.cl.o.2d.nortn amdgcn.image.sample.b.o.2darray.nortn
      amdgcn.image.sample.b.o.3d.nortn amdgcn.image.sample.b.o.cube.nortn
- signature: void <- immarg(i32) i32 any(float) any(float) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.b.cl.o.1darray.nortn amdgcn.image.sample.b.cl.o.2d.nortn amdgcn.image.sample.b.o.2darray.nortn
      amdgcn.image.sample.b.o.3d.nortn amdgcn.image.sample.b.o.cube.nortn
- signature: any <- immarg(i32) i32 any(float) any(float) same(2) same(2) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.b.cl.o.2darray amdgcn.image.sample.b.cl.o.3d amdgcn.image.sample.b.cl.o.cube
- signature: void <- immarg(i32) i32 any(float) any(float) same(1) same(1) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.b.cl.o.2darray.nortn amdgcn.image.sample.b.cl.o.3d.nortn amdgcn.image.sample.b.cl.o.cube.nortn
- signature: void <- immarg(i32) i32 any(float) any(float) same(1) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.b.cl.o.2darray.nortn amdgcn.image.sample.b.cl.o.3d.nortn amdgcn.image.sample.b.cl.o.cube.nortn
- signature: any(float) <- i32 i32 any(float) any(float) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.sample.b.o.1d
- signature: any <- i32 i32 any(float) any(float) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.sample.b.o.1d
- signature: any <- immarg(i32) i32 any(float) any(float) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.sample.b.o.1d
- signature: any <- immarg(i32) i32 any(float) any(float) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.b.o.1d
- signature: void <- immarg(i32) i32 any(float) any(float) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.b.o.1d.nortn
- signature: void <- immarg(i32) i32 any(float) any(float) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.b.o.1d.nortn
- signature: any(float) <- i32 float any(float) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.sample.c.1d amdgcn.image.sample.c.lz.1d
- signature: any <- i32 float any(float) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.sample.c.1d amdgcn.image.sample.c.lz.1d
- signature: any <- immarg(i32) float any(float) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.sample.c.1d amdgcn.image.sample.c.lz.1d
- signature: any <- immarg(i32) float any(float) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.c.1d
- signature: void <- immarg(i32) float any(float) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.c.1d.nortn amdgcn.image.sample.c.lz.1d.nortn
- signature: void <- immarg(i32) float any(float) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.c.1d.nortn
- signature: any <- immarg(i32) float any(float) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.c.1darray amdgcn.image.sample.c.2d amdgcn.image.sample.c.cl.1d
- signature: void <- immarg(i32) float any(float) same(0) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.c.1darray.nortn amdgcn.image.sample.c.2d.nortn amdgcn.image.sample.c.cl.1d.nortn
      amdgcn.image.sample.c.l.1d.nortn amdgcn.image.sample.c.lz.1darray.nortn amdgcn.image.sample.c.lz.2d.nortn
- signature: void <- immarg(i32) float any(float) same(0) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.c.1darray.nortn amdgcn.image.sample.c.2d.nortn amdgcn.image.sample.c.cl.1d.nortn
- signature: any <- immarg(i32) float any(float) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.c.2darray amdgcn.image.sample.c.3d amdgcn.image.sample.c.cl.1darray amdgcn.image.sample.c.cl.2d
      amdgcn.image.sample.c.cube
- signature: void <- immarg(i32) float any(float) same(0) same(0) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.c.2darray.nortn amdgcn.image.sample.c.3d.nortn amdgcn.image.sample.c.cl.1darray.nortn
      amdgcn.image.sample.c.cl.2d.nortn amdgcn.image.sample.c.cube.nortn amdgcn.image.sample.c.l.1darray.nortn
      amdgcn.image.sample.c.l.2d.nortn amdgcn.image.sample.c.lz.2darray.nortn amdgcn.image.sample.c.lz.3d.nortn
      amdgcn.image.sample.c.lz.cube.nortn
- signature: void <- immarg(i32) float any(float) same(0) same(0) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.c.2darray.nortn amdgcn.image.sample.c.3d.nortn amdgcn.image.sample.c.cl.1darray.nortn
      amdgcn.image.sample.c.cl.2d.nortn amdgcn.image.sample.c.cube.nortn
- signature: any(float) <- i32 any(float) float any(float) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.sample.c.b.1d
- signature: any <- i32 any(float) float any(float) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.sample.c.b.1d
- signature: any <- immarg(i32) any(float) float any(float) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.sample.c.b.1d
- signature: any <- immarg(i32) any(float) float any(float) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.c.b.1d
- signature: void <- immarg(i32) any(float) float any(float) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.c.b.1d.nortn
- signature: void <- immarg(i32) any(float) float any(float) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.c.b.1d.nortn
- signature: any <- immarg(i32) any(float) float any(float) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.c.b.1darray amdgcn.image.sample.c.b.2d amdgcn.image.sample.c.b.cl.1d
- signature: void <- immarg(i32) any(float) float any(float) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.c.b.1darray.nortn amdgcn.image.sample.c.b.2d.nortn amdgcn.image.sample.c.b.cl.1d.nortn
- signature: void <- immarg(i32) any(float) float any(float) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.c.b.1darray.nortn amdgcn.image.sample.c.b.2d.nortn amdgcn.image.sample.c.b.cl.1d.nortn
- signature: any <- immarg(i32) any(float) float any(float) same(2) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.c.b.2darray amdgcn.image.sample.c.b.3d amdgcn.image.sample.c.b.cl.1darray
      amdgcn.image.sample.c.b.cl.2d amdgcn.image.sample.c.b.cube
- signature: void <- immarg(i32) any(float) float any(float) same(1) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.c.b.2darray.nortn amdgcn.image.sample.c.b.3d.nortn amdgcn.image.sample.c.b.cl.1darray.nortn
      amdgcn.image.sample.c.b.cl.2d.nortn amdgcn.image.sample.c.b.cube.nortn
- signature: void <- immarg(i32) any(float) float any(float) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.c.b.2darray.nortn amdgcn.image.sample.c.b.3d.nortn amdgcn.image.sample.c.b.cl.1darray.nortn
      amdgcn.image.sample.c.b.cl.2d.nortn amdgcn.image.sample.c.b.cube.nortn
- signature: any <- immarg(i32) any(float) float any(float) same(2) same(2) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.c.b.cl.2darray amdgcn.image.sample.c.b.cl.3d amdgcn.image.sample.c.b.cl.cube
- signature: void <- immarg(i32) any(float) float any(float) same(1) same(1) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.c.b.cl.2darray.nortn amdgcn.image.sample.c.b.cl.3d.nortn amdgcn.image.sample.c.b.cl.cube.nortn
- signature: void <- immarg(i32) any(float) float any(float) same(1) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.c.b.cl.2darray.nortn amdgcn.image.sample.c.b.cl.3d.nortn amdgcn.image.sample.c.b.cl.cube.nortn
- signature: any <- immarg(i32) i32 any(float) float any(float) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.c.b.cl.o.1d amdgcn.image.sample.c.b.o.1darray amdgcn.image.sample.c.b.o.2d
- signature: void <- immarg(i32) i32 any(float) float any(float) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.c.b.cl.o.1d.nortn amdgcn.image.sample.c.b.o.1darray.nortn amdgcn.image.sample.c.b.o.2d.nortn
- signature: void <- immarg(i32) i32 any(float) float any(float) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.c.b.cl.o.1d.nortn amdgcn.image.sample.c.b.o.1darray.nortn amdgcn.image.sample.c.b.o.2d.nortn
- signature: any <- immarg(i32) i32 any(float) float any(float) same(2) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.c.b.cl.o.1darray amdgcn.image.sample.c.b.cl.o.2d amdgcn.image.sample.c.b.o.2darray
      amdgcn.image.sample.c.b.o.3d amdgcn.image.sample.c.b.o.cube
- signature: void <- immarg(i32) i32 any(float) float any(float) same(1) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.c.b.cl.o.1darray.nortn amdgcn.image.sample.c.b.cl.o.2d.nortn amdgcn.image.sample.c.b.o.2darray.nortn
      amdgcn.image.sample.c.b.o.3d.nortn amdgcn.image.sample.c.b.o.cube.nortn
- signature: void <- immarg(i32) i32 any(float) float any(float) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.c.b.cl.o.1darray.nortn amdgcn.image.sample.c.b.cl.o.2d.nortn amdgcn.image.sample.c.b.o.2darray.nortn
      amdgcn.image.sample.c.b.o.3d.nortn amdgcn.image.sample.c.b.o.cube.nortn
- signature: any <- immarg(i32) i32 any(float) float any(float) same(2) same(2) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.c.b.cl.o.2darray amdgcn.image.sample.c.b.cl.o.3d amdgcn.image.sample.c.b.cl.o.cube
- signature: void <- immarg(i32) i32 any(float) float any(float) same(1) same(1) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.c.b.cl.o.2darray.nortn amdgcn.image.sample.c.b.cl.o.3d.nortn amdgcn.image.sample.c.b.cl.o.cube.nortn
- signature: void <- immarg(i32) i32 any(float) float any(float) same(1) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.c.b.cl.o.2darray.nortn amdgcn.image.sample.c.b.cl.o.3d.nortn amdgcn.image.sample.c.b.cl.o.cube.nortn
- signature: any(float) <- i32 i32 any(float) float any(float) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.sample.c.b.o.1d
- signature: any <- i32 i32 any(float) float any(float) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.sample.c.b.o.1d
- signature: any <- immarg(i32) i32 any(float) float any(float) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.sample.c.b.o.1d
- signature: any <- immarg(i32) i32 any(float) float any(float) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.c.b.o.1d
- signature: void <- immarg(i32) i32 any(float) float any(float) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.c.b.o.1d.nortn
- signature: void <- immarg(i32) i32 any(float) float any(float) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.c.b.o.1d.nortn
- signature: any(float) <- i32 float any(float) same(1) any(float) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.sample.c.cd.1d amdgcn.image.sample.c.d.1d
- signature: any <- i32 float any(float) same(1) any(float) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.sample.c.cd.1d amdgcn.image.sample.c.d.1d
- signature: any <- immarg(i32) float any(float) same(1) any(float) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.sample.c.cd.1d amdgcn.image.sample.c.d.1d
- signature: any <- immarg(i32) float any(float) same(1) any(float) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.c.cd.1d amdgcn.image.sample.c.d.1d
- signature: void <- immarg(i32) float any(float) same(0) any(float) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.c.cd.1d.nortn amdgcn.image.sample.c.d.1d.nortn
- signature: void <- immarg(i32) float any(float) same(0) any(float) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.c.cd.1d.nortn amdgcn.image.sample.c.d.1d.nortn
- signature: any(float) <- i32 float any(float) same(1) any(float) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.sample.c.cd.1darray amdgcn.image.sample.c.cd.cl.1d amdgcn.image.sample.c.d.1darray
      amdgcn.image.sample.c.d.cl.1d
- signature: any <- i32 float any(float) same(1) any(float) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.sample.c.cd.1darray amdgcn.image.sample.c.cd.cl.1d amdgcn.image.sample.c.d.1darray
      amdgcn.image.sample.c.d.cl.1d
- signature: any <- immarg(i32) float any(float) same(1) any(float) same(2) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.sample.c.cd.1darray amdgcn.image.sample.c.cd.cl.1d amdgcn.image.sample.c.d.1darray
      amdgcn.image.sample.c.d.cl.1d
- signature: any <- immarg(i32) float any(float) same(1) any(float) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.c.cd.1darray amdgcn.image.sample.c.cd.cl.1d amdgcn.image.sample.c.d.1darray
      amdgcn.image.sample.c.d.cl.1d
- signature: void <- immarg(i32) float any(float) same(0) any(float) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.c.cd.1darray.nortn amdgcn.image.sample.c.cd.cl.1d.nortn amdgcn.image.sample.c.d.1darray.nortn
      amdgcn.image.sample.c.d.cl.1d.nortn
- signature: void <- immarg(i32) float any(float) same(0) any(float) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.c.cd.1darray.nortn amdgcn.image.sample.c.cd.cl.1d.nortn amdgcn.image.sample.c.d.1darray.nortn
      amdgcn.image.sample.c.d.cl.1d.nortn
- signature: any(float) <- i32 float any(float) same(1) same(1) same(1) any(float) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.sample.c.cd.2d amdgcn.image.sample.c.d.2d
- signature: any <- i32 float any(float) same(1) same(1) same(1) any(float) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.sample.c.cd.2d amdgcn.image.sample.c.d.2d
- signature: any <- immarg(i32) float any(float) same(1) same(1) same(1) any(float) same(2) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.sample.c.cd.2d amdgcn.image.sample.c.d.2d
- signature: any <- immarg(i32) float any(float) same(1) same(1) same(1) any(float) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.c.cd.2d amdgcn.image.sample.c.d.2d
- signature: void <- immarg(i32) float any(float) same(0) same(0) same(0) any(float) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.c.cd.2d.nortn amdgcn.image.sample.c.d.2d.nortn
- signature: void <- immarg(i32) float any(float) same(0) same(0) same(0) any(float) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.c.cd.2d.nortn amdgcn.image.sample.c.d.2d.nortn
- signature: any(float) <- i32 float any(float) same(1) same(1) same(1) any(float) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.sample.c.cd.2darray amdgcn.image.sample.c.cd.cl.2d amdgcn.image.sample.c.cd.cube
      amdgcn.image.sample.c.d.2darray amdgcn.image.sample.c.d.cl.2d amdgcn.image.sample.c.d.cube
- signature: any <- i32 float any(float) same(1) same(1) same(1) any(float) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.sample.c.cd.2darray amdgcn.image.sample.c.cd.cl.2d amdgcn.image.sample.c.cd.cube
      amdgcn.image.sample.c.d.2darray amdgcn.image.sample.c.d.cl.2d amdgcn.image.sample.c.d.cube
- signature: any <- immarg(i32) float any(float) same(1) same(1) same(1) any(float) same(2) same(2) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.sample.c.cd.2darray amdgcn.image.sample.c.cd.cl.2d amdgcn.image.sample.c.cd.cube
      amdgcn.image.sample.c.d.2darray amdgcn.image.sample.c.d.cl.2d amdgcn.image.sample.c.d.cube
- signature: any <- immarg(i32) float any(float) same(1) same(1) same(1) any(float) same(2) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.c.cd.2darray amdgcn.image.sample.c.cd.cl.2d amdgcn.image.sample.c.cd.cube
      amdgcn.image.sample.c.d.2darray amdgcn.image.sample.c.d.cl.2d amdgcn.image.sample.c.d.cube
- signature: void <- immarg(i32) float any(float) same(0) same(0) same(0) any(float) same(1) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.c.cd.2darray.nortn amdgcn.image.sample.c.cd.cl.2d.nortn amdgcn.image.sample.c.cd.cube.nortn
      amdgcn.image.sample.c.d.2darray.nortn amdgcn.image.sample.c.d.cl.2d.nortn amdgcn.image.sample.c.d.cube.nortn
- signature: void <- immarg(i32) float any(float) same(0) same(0) same(0) any(float) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.c.cd.2darray.nortn amdgcn.image.sample.c.cd.cl.2d.nortn amdgcn.image.sample.c.cd.cube.nortn
      amdgcn.image.sample.c.d.2darray.nortn amdgcn.image.sample.c.d.cl.2d.nortn amdgcn.image.sample.c.d.cube.nortn
- signature: any(float) <- i32 float any(float) same(1) same(1) same(1) same(1) same(1) any(float) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.sample.c.cd.3d amdgcn.image.sample.c.d.3d
- signature: any <- i32 float any(float) same(1) same(1) same(1) same(1) same(1) any(float) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.sample.c.cd.3d amdgcn.image.sample.c.d.3d
- signature: any <- immarg(i32) float any(float) same(1) same(1) same(1) same(1) same(1) any(float) same(2) same(2) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.sample.c.cd.3d amdgcn.image.sample.c.d.3d
- signature: any <- immarg(i32) float any(float) same(1) same(1) same(1) same(1) same(1) any(float) same(2) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.c.cd.3d amdgcn.image.sample.c.d.3d
- signature: void <- immarg(i32) float any(float) same(0) same(0) same(0) same(0) same(0) any(float) same(1) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.c.cd.3d.nortn amdgcn.image.sample.c.d.3d.nortn
- signature: void <- immarg(i32) float any(float) same(0) same(0) same(0) same(0) same(0) any(float) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.c.cd.3d.nortn amdgcn.image.sample.c.d.3d.nortn
- signature: any(float) <- i32 float any(float) same(1) any(float) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.sample.c.cd.cl.1darray amdgcn.image.sample.c.d.cl.1darray
- signature: any <- i32 float any(float) same(1) any(float) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.sample.c.cd.cl.1darray amdgcn.image.sample.c.d.cl.1darray
- signature: any <- immarg(i32) float any(float) same(1) any(float) same(2) same(2) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.sample.c.cd.cl.1darray amdgcn.image.sample.c.d.cl.1darray
- signature: any <- immarg(i32) float any(float) same(1) any(float) same(2) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.c.cd.cl.1darray amdgcn.image.sample.c.d.cl.1darray
- signature: void <- immarg(i32) float any(float) same(0) any(float) same(1) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.c.cd.cl.1darray.nortn amdgcn.image.sample.c.d.cl.1darray.nortn
- signature: void <- immarg(i32) float any(float) same(0) any(float) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.c.cd.cl.1darray.nortn amdgcn.image.sample.c.d.cl.1darray.nortn
- signature: any(float) <- i32 float any(float) same(1) same(1) same(1) any(float) same(2) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.sample.c.cd.cl.2darray amdgcn.image.sample.c.cd.cl.cube amdgcn.image.sample.c.d.cl.2darray
      amdgcn.image.sample.c.d.cl.cube
- signature: any <- i32 float any(float) same(1) same(1) same(1) any(float) same(2) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.sample.c.cd.cl.2darray amdgcn.image.sample.c.cd.cl.cube amdgcn.image.sample.c.d.cl.2darray
      amdgcn.image.sample.c.d.cl.cube
- signature: any <- immarg(i32) float any(float) same(1) same(1) same(1) any(float) same(2) same(2) same(2) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.sample.c.cd.cl.2darray amdgcn.image.sample.c.cd.cl.cube amdgcn.image.sample.c.d.cl.2darray
      amdgcn.image.sample.c.d.cl.cube
- signature: any <- immarg(i32) float any(float) same(1) same(1) same(1) any(float) same(2) same(2) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.c.cd.cl.2darray amdgcn.image.sample.c.cd.cl.cube amdgcn.image.sample.c.d.cl.2darray
      amdgcn.image.sample.c.d.cl.cube
- signature: void <- immarg(i32) float any(float) same(0) same(0) same(0) any(float) same(1) same(1) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.c.cd.cl.2darray.nortn amdgcn.image.sample.c.cd.cl.cube.nortn
      amdgcn.image.sample.c.d.cl.2darray.nortn amdgcn.image.sample.c.d.cl.cube.nortn
- signature: void <- immarg(i32) float any(float) same(0) same(0) same(0) any(float) same(1) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.c.cd.cl.2darray.nortn amdgcn.image.sample.c.cd.cl.cube.nortn
      amdgcn.image.sample.c.d.cl.2darray.nortn amdgcn.image.sample.c.d.cl.cube.nortn
- signature: any(float) <- i32 float any(float) same(1) same(1) same(1) same(1) same(1) any(float) same(2) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.sample.c.cd.cl.3d amdgcn.image.sample.c.d.cl.3d
- signature: any <- i32 float any(float) same(1) same(1) same(1) same(1) same(1) any(float) same(2) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.sample.c.cd.cl.3d amdgcn.image.sample.c.d.cl.3d
- signature: any <- immarg(i32) float any(float) same(1) same(1) same(1) same(1) same(1) any(float) same(2) same(2) same(2) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.sample.c.cd.cl.3d amdgcn.image.sample.c.d.cl.3d
- signature: any <- immarg(i32) float any(float) same(1) same(1) same(1) same(1) same(1) any(float) same(2) same(2) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.c.cd.cl.3d amdgcn.image.sample.c.d.cl.3d
- signature: void <- immarg(i32) float any(float) same(0) same(0) same(0) same(0) same(0) any(float) same(1) same(1) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.c.cd.cl.3d.nortn amdgcn.image.sample.c.d.cl.3d.nortn
- signature: void <- immarg(i32) float any(float) same(0) same(0) same(0) same(0) same(0) any(float) same(1) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.c.cd.cl.3d.nortn amdgcn.image.sample.c.d.cl.3d.nortn
- signature: any(float) <- i32 i32 float any(float) same(1) any(float) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.sample.c.cd.cl.o.1d amdgcn.image.sample.c.cd.o.1darray amdgcn.image.sample.c.d.cl.o.1d
      amdgcn.image.sample.c.d.o.1darray
- signature: any <- i32 i32 float any(float) same(1) any(float) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.sample.c.cd.cl.o.1d amdgcn.image.sample.c.cd.o.1darray amdgcn.image.sample.c.d.cl.o.1d
      amdgcn.image.sample.c.d.o.1darray
- signature: any <- immarg(i32) i32 float any(float) same(1) any(float) same(2) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.sample.c.cd.cl.o.1d amdgcn.image.sample.c.cd.o.1darray amdgcn.image.sample.c.d.cl.o.1d
      amdgcn.image.sample.c.d.o.1darray
- signature: any <- immarg(i32) i32 float any(float) same(1) any(float) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.c.cd.cl.o.1d amdgcn.image.sample.c.cd.o.1darray amdgcn.image.sample.c.d.cl.o.1d
      amdgcn.image.sample.c.d.o.1darray
- signature: void <- immarg(i32) i32 float any(float) same(0) any(float) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.c.cd.cl.o.1d.nortn amdgcn.image.sample.c.cd.o.1darray.nortn amdgcn.image.sample.c.d.cl.o.1d.nortn
      amdgcn.image.sample.c.d.o.1darray.nortn
- signature: void <- immarg(i32) i32 float any(float) same(0) any(float) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.c.cd.cl.o.1d.nortn amdgcn.image.sample.c.cd.o.1darray.nortn amdgcn.image.sample.c.d.cl.o.1d.nortn
      amdgcn.image.sample.c.d.o.1darray.nortn
- signature: any(float) <- i32 i32 float any(float) same(1) any(float) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.sample.c.cd.cl.o.1darray amdgcn.image.sample.c.d.cl.o.1darray
- signature: any <- i32 i32 float any(float) same(1) any(float) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.sample.c.cd.cl.o.1darray amdgcn.image.sample.c.d.cl.o.1darray
- signature: any <- immarg(i32) i32 float any(float) same(1) any(float) same(2) same(2) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.sample.c.cd.cl.o.1darray amdgcn.image.sample.c.d.cl.o.1darray
- signature: any <- immarg(i32) i32 float any(float) same(1) any(float) same(2) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.c.cd.cl.o.1darray amdgcn.image.sample.c.d.cl.o.1darray
- signature: void <- immarg(i32) i32 float any(float) same(0) any(float) same(1) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.c.cd.cl.o.1darray.nortn amdgcn.image.sample.c.d.cl.o.1darray.nortn
- signature: void <- immarg(i32) i32 float any(float) same(0) any(float) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.c.cd.cl.o.1darray.nortn amdgcn.image.sample.c.d.cl.o.1darray.nortn
- signature: any(float) <- i32 i32 float any(float) same(1) same(1) same(1) any(float) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.sample.c.cd.cl.o.2d amdgcn.image.sample.c.cd.o.2darray amdgcn.image.sample.c.cd.o.cube
      amdgcn.image.sample.c.d.cl.o.2d amdgcn.image.sample.c.d.o.2darray amdgcn.image.sample.c.d.o.cube
- signature: any <- i32 i32 float any(float) same(1) same(1) same(1) any(float) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.sample.c.cd.cl.o.2d amdgcn.image.sample.c.cd.o.2darray amdgcn.image.sample.c.cd.o.cube
      amdgcn.image.sample.c.d.cl.o.2d amdgcn.image.sample.c.d.o.2darray amdgcn.image.sample.c.d.o.cube
- signature: any <- immarg(i32) i32 float any(float) same(1) same(1) same(1) any(float) same(2) same(2) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.sample.c.cd.cl.o.2d amdgcn.image.sample.c.cd.o.2darray amdgcn.image.sample.c.cd.o.cube
      amdgcn.image.sample.c.d.cl.o.2d amdgcn.image.sample.c.d.o.2darray amdgcn.image.sample.c.d.o.cube
- signature: any <- immarg(i32) i32 float any(float) same(1) same(1) same(1) any(float) same(2) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.c.cd.cl.o.2d amdgcn.image.sample.c.cd.o.2darray amdgcn.image.sample.c.cd.o.cube
      amdgcn.image.sample.c.d.cl.o.2d amdgcn.image.sample.c.d.o.2darray amdgcn.image.sample.c.d.o.cube
- signature: void <- immarg(i32) i32 float any(float) same(0) same(0) same(0) any(float) same(1) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.c.cd.cl.o.2d.nortn amdgcn.image.sample.c.cd.o.2darray.nortn amdgcn.image.sample.c.cd.o.cube.nortn
      amdgcn.image.sample.c.d.cl.o.2d.nortn amdgcn.image.sample.c.d.o.2darray.nortn amdgcn.image.sample.c.d.o.cube.nortn
- signature: void <- immarg(i32) i32 float any(float) same(0) same(0) same(0) any(float) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.c.cd.cl.o.2d.nortn amdgcn.image.sample.c.cd.o.2darray.nortn amdgcn.image.sample.c.cd.o.cube.nortn
      amdgcn.image.sample.c.d.cl.o.2d.nortn amdgcn.image.sample.c.d.o.2darray.nortn amdgcn.image.sample.c.d.o.cube.nortn
- signature: any(float) <- i32 i32 float any(float) same(1) same(1) same(1) any(float) same(2) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.sample.c.cd.cl.o.2darray amdgcn.image.sample.c.cd.cl.o.cube amdgcn.image.sample.c.d.cl.o.2darray
      amdgcn.image.sample.c.d.cl.o.cube
- signature: any <- i32 i32 float any(float) same(1) same(1) same(1) any(float) same(2) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.sample.c.cd.cl.o.2darray amdgcn.image.sample.c.cd.cl.o.cube amdgcn.image.sample.c.d.cl.o.2darray
      amdgcn.image.sample.c.d.cl.o.cube
- signature: any <- immarg(i32) i32 float any(float) same(1) same(1) same(1) any(float) same(2) same(2) same(2) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.sample.c.cd.cl.o.2darray amdgcn.image.sample.c.cd.cl.o.cube amdgcn.image.sample.c.d.cl.o.2darray
      amdgcn.image.sample.c.d.cl.o.cube
- signature: any <- immarg(i32) i32 float any(float) same(1) same(1) same(1) any(float) same(2) same(2) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.c.cd.cl.o.2darray amdgcn.image.sample.c.cd.cl.o.cube amdgcn.image.sample.c.d.cl.o.2darray
      amdgcn.image.sample.c.d.cl.o.cube
- signature: void <- immarg(i32) i32 float any(float) same(0) same(0) same(0) any(float) same(1) same(1) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.c.cd.cl.o.2darray.nortn amdgcn.image.sample.c.cd.cl.o.cube.nortn
      amdgcn.image.sample.c.d.cl.o.2darray.nortn amdgcn.image.sample.c.d.cl.o.cube.nortn
- signature: void <- immarg(i32) i32 float any(float) same(0) same(0) same(0) any(float) same(1) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.c.cd.cl.o.2darray.nortn amdgcn.image.sample.c.cd.cl.o.cube.nortn
      amdgcn.image.sample.c.d.cl.o.2darray.nortn amdgcn.image.sample.c.d.cl.o.cube.nortn
- signature: any(float) <- i32 i32 float any(float) same(1) same(1) same(1) same(1) same(1) any(float) same(2) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.sample.c.cd.cl.o.3d amdgcn.image.sample.c.d.cl.o.3d
- signature: any <- i32 i32 float any(float) same(1) same(1) same(1) same(1) same(1) any(float) same(2) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.sample.c.cd.cl.o.3d amdgcn.image.sample.c.d.cl.o.3d
- signature: any <- immarg(i32) i32 float any(float) same(1) same(1) same(1) same(1) same(1) any(float) same(2) same(2) same(2) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.sample.c.cd.cl.o.3d amdgcn.image.sample.c.d.cl.o.3d
- signature: any <- immarg(i32) i32 float any(float) same(1) same(1) same(1) same(1) same(1) any(float) same(2) same(2) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.c.cd.cl.o.3d amdgcn.image.sample.c.d.cl.o.3d
- signature: void <- immarg(i32) i32 float any(float) same(0) same(0) same(0) same(0) same(0) any(float) same(1) same(1) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.c.cd.cl.o.3d.nortn amdgcn.image.sample.c.d.cl.o.3d.nortn
- signature: void <- immarg(i32) i32 float any(float) same(0) same(0) same(0) same(0) same(0) any(float) same(1) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.c.cd.cl.o.3d.nortn amdgcn.image.sample.c.d.cl.o.3d.nortn
- signature: any(float) <- i32 i32 float any(float) same(1) any(float) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.sample.c.cd.o.1d amdgcn.image.sample.c.d.o.1d
- signature: any <- i32 i32 float any(float) same(1) any(float) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.sample.c.cd.o.1d amdgcn.image.sample.c.d.o.1d
- signature: any <- immarg(i32) i32 float any(float) same(1) any(float) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.sample.c.cd.o.1d amdgcn.image.sample.c.d.o.1d
- signature: any <- immarg(i32) i32 float any(float) same(1) any(float) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.c.cd.o.1d amdgcn.image.sample.c.d.o.1d
- signature: void <- immarg(i32) i32 float any(float) same(0) any(float) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.c.cd.o.1d.nortn amdgcn.image.sample.c.d.o.1d.nortn
- signature: void <- immarg(i32) i32 float any(float) same(0) any(float) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.c.cd.o.1d.nortn amdgcn.image.sample.c.d.o.1d.nortn
- signature: any(float) <- i32 i32 float any(float) same(1) same(1) same(1) any(float) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.sample.c.cd.o.2d amdgcn.image.sample.c.d.o.2d
- signature: any <- i32 i32 float any(float) same(1) same(1) same(1) any(float) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.sample.c.cd.o.2d amdgcn.image.sample.c.d.o.2d
- signature: any <- immarg(i32) i32 float any(float) same(1) same(1) same(1) any(float) same(2) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.sample.c.cd.o.2d amdgcn.image.sample.c.d.o.2d
- signature: any <- immarg(i32) i32 float any(float) same(1) same(1) same(1) any(float) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.c.cd.o.2d amdgcn.image.sample.c.d.o.2d
- signature: void <- immarg(i32) i32 float any(float) same(0) same(0) same(0) any(float) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.c.cd.o.2d.nortn amdgcn.image.sample.c.d.o.2d.nortn
- signature: void <- immarg(i32) i32 float any(float) same(0) same(0) same(0) any(float) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.c.cd.o.2d.nortn amdgcn.image.sample.c.d.o.2d.nortn
- signature: any(float) <- i32 i32 float any(float) same(1) same(1) same(1) same(1) same(1) any(float) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.sample.c.cd.o.3d amdgcn.image.sample.c.d.o.3d
- signature: any <- i32 i32 float any(float) same(1) same(1) same(1) same(1) same(1) any(float) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.sample.c.cd.o.3d amdgcn.image.sample.c.d.o.3d
- signature: any <- immarg(i32) i32 float any(float) same(1) same(1) same(1) same(1) same(1) any(float) same(2) same(2) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.sample.c.cd.o.3d amdgcn.image.sample.c.d.o.3d
- signature: any <- immarg(i32) i32 float any(float) same(1) same(1) same(1) same(1) same(1) any(float) same(2) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.c.cd.o.3d amdgcn.image.sample.c.d.o.3d
- signature: void <- immarg(i32) i32 float any(float) same(0) same(0) same(0) same(0) same(0) any(float) same(1) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.c.cd.o.3d.nortn amdgcn.image.sample.c.d.o.3d.nortn
- signature: void <- immarg(i32) i32 float any(float) same(0) same(0) same(0) same(0) same(0) any(float) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.c.cd.o.3d.nortn amdgcn.image.sample.c.d.o.3d.nortn
- signature: any <- immarg(i32) float any(float) same(1) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.c.cl.2darray amdgcn.image.sample.c.cl.3d amdgcn.image.sample.c.cl.cube
- signature: void <- immarg(i32) float any(float) same(0) same(0) same(0) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.c.cl.2darray.nortn amdgcn.image.sample.c.cl.3d.nortn amdgcn.image.sample.c.cl.cube.nortn
      amdgcn.image.sample.c.l.2darray.nortn amdgcn.image.sample.c.l.3d.nortn amdgcn.image.sample.c.l.cube.nortn
- signature: void <- immarg(i32) float any(float) same(0) same(0) same(0) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.c.cl.2darray.nortn amdgcn.image.sample.c.cl.3d.nortn amdgcn.image.sample.c.cl.cube.nortn
- signature: any <- immarg(i32) i32 float any(float) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.c.cl.o.1d amdgcn.image.sample.c.o.1darray amdgcn.image.sample.c.o.2d
- signature: void <- immarg(i32) i32 float any(float) same(0) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.c.cl.o.1d.nortn amdgcn.image.sample.c.l.o.1d.nortn amdgcn.image.sample.c.lz.o.1darray.nortn
      amdgcn.image.sample.c.lz.o.2d.nortn amdgcn.image.sample.c.o.1darray.nortn amdgcn.image.sample.c.o.2d.nortn
- signature: void <- immarg(i32) i32 float any(float) same(0) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.c.cl.o.1d.nortn amdgcn.image.sample.c.o.1darray.nortn amdgcn.image.sample.c.o.2d.nortn
- signature: any <- immarg(i32) i32 float any(float) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.c.cl.o.1darray amdgcn.image.sample.c.cl.o.2d amdgcn.image.sample.c.o.2darray
      amdgcn.image.sample.c.o.3d amdgcn.image.sample.c.o.cube
- signature: void <- immarg(i32) i32 float any(float) same(0) same(0) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.c.cl.o.1darray.nortn amdgcn.image.sample.c.cl.o.2d.nortn amdgcn.image.sample.c.l.o.1darray.nortn
      amdgcn.image.sample.c.l.o.2d.nortn amdgcn.image.sample.c.lz.o.2darray.nortn amdgcn.image.sample.c.lz.o.3d.nortn
      amdgcn.image.sample.c.lz.o.cube.nortn amdgcn.image.sample.c.o.2darray.nortn amdgcn.image.sample.c.o.3d.nortn
      amdgcn.image.sample.c.o.cube.nortn
- signature: void <- immarg(i32) i32 float any(float) same(0) same(0) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.c.cl.o.1darray.nortn amdgcn.image.sample.c.cl.o.2d.nortn amdgcn.image.sample.c.o.2darray.nortn
      amdgcn.image.sample.c.o.3d.nortn amdgcn.image.sample.c.o.cube.nortn
- signature: any <- immarg(i32) i32 float any(float) same(1) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.c.cl.o.2darray amdgcn.image.sample.c.cl.o.3d amdgcn.image.sample.c.cl.o.cube
- signature: void <- immarg(i32) i32 float any(float) same(0) same(0) same(0) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.c.cl.o.2darray.nortn amdgcn.image.sample.c.cl.o.3d.nortn amdgcn.image.sample.c.cl.o.cube.nortn
      amdgcn.image.sample.c.l.o.2darray.nortn amdgcn.image.sample.c.l.o.3d.nortn amdgcn.image.sample.c.l.o.cube.nortn
- signature: void <- immarg(i32) i32 float any(float) same(0) same(0) same(0) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.c.cl.o.2darray.nortn amdgcn.image.sample.c.cl.o.3d.nortn amdgcn.image.sample.c.cl.o.cube.nortn
- signature: void <- immarg(i32) float any(float) same(0) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.c.l.1d.nortn amdgcn.image.sample.c.lz.1darray.nortn amdgcn.image.sample.c.lz.2d.nortn
- signature: void <- immarg(i32) float any(float) same(0) same(0) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.c.l.1darray.nortn amdgcn.image.sample.c.l.2d.nortn amdgcn.image.sample.c.lz.2darray.nortn
      amdgcn.image.sample.c.lz.3d.nortn amdgcn.image.sample.c.lz.cube.nortn
- signature: void <- immarg(i32) float any(float) same(0) same(0) same(0) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.c.l.2darray.nortn amdgcn.image.sample.c.l.3d.nortn amdgcn.image.sample.c.l.cube.nortn
- signature: void <- immarg(i32) i32 float any(float) same(0) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.c.l.o.1d.nortn amdgcn.image.sample.c.lz.o.1darray.nortn amdgcn.image.sample.c.lz.o.2d.nortn
- signature: void <- immarg(i32) i32 float any(float) same(0) same(0) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.c.l.o.1darray.nortn amdgcn.image.sample.c.l.o.2d.nortn amdgcn.image.sample.c.lz.o.2darray.nortn
      amdgcn.image.sample.c.lz.o.3d.nortn amdgcn.image.sample.c.lz.o.cube.nortn
- signature: void <- immarg(i32) i32 float any(float) same(0) same(0) same(0) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.c.l.o.2darray.nortn amdgcn.image.sample.c.l.o.3d.nortn amdgcn.image.sample.c.l.o.cube.nortn
- signature: any <- immarg(i32) float any(float) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.c.lz.1d
- signature: void <- immarg(i32) float any(float) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.c.lz.1d.nortn
- signature: any(float) <- i32 i32 float any(float) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.sample.c.lz.o.1d amdgcn.image.sample.c.o.1d
- signature: any <- i32 i32 float any(float) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.sample.c.lz.o.1d amdgcn.image.sample.c.o.1d
- signature: any <- immarg(i32) i32 float any(float) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.sample.c.lz.o.1d amdgcn.image.sample.c.o.1d
- signature: any <- immarg(i32) i32 float any(float) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.c.lz.o.1d
- signature: void <- immarg(i32) i32 float any(float) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.c.lz.o.1d.nortn amdgcn.image.sample.c.o.1d.nortn
- signature: void <- immarg(i32) i32 float any(float) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.c.lz.o.1d.nortn
- signature: any <- immarg(i32) i32 float any(float) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.c.o.1d
- signature: void <- immarg(i32) i32 float any(float) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.c.o.1d.nortn
- signature: any(float) <- i32 any(float) same(1) any(float) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.sample.cd.1d amdgcn.image.sample.d.1d
- signature: any <- i32 any(float) same(1) any(float) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.sample.cd.1d amdgcn.image.sample.d.1d
- signature: any <- immarg(i32) any(float) same(1) any(float) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.sample.cd.1d amdgcn.image.sample.d.1d
- signature: any <- immarg(i32) any(float) same(1) any(float) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.cd.1d amdgcn.image.sample.d.1d
- signature: void <- immarg(i32) any(float) same(0) any(float) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.cd.1d.nortn amdgcn.image.sample.d.1d.nortn
- signature: void <- immarg(i32) any(float) same(0) any(float) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.cd.1d.nortn amdgcn.image.sample.d.1d.nortn
- signature: any(float) <- i32 any(float) same(1) any(float) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.sample.cd.1darray amdgcn.image.sample.cd.cl.1d amdgcn.image.sample.d.1darray amdgcn.image.sample.d.cl.1d
- signature: any <- i32 any(float) same(1) any(float) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.sample.cd.1darray amdgcn.image.sample.cd.cl.1d amdgcn.image.sample.d.1darray amdgcn.image.sample.d.cl.1d
- signature: any <- immarg(i32) any(float) same(1) any(float) same(2) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.sample.cd.1darray amdgcn.image.sample.cd.cl.1d amdgcn.image.sample.d.1darray amdgcn.image.sample.d.cl.1d
- signature: any <- immarg(i32) any(float) same(1) any(float) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.cd.1darray amdgcn.image.sample.cd.cl.1d amdgcn.image.sample.d.1darray amdgcn.image.sample.d.cl.1d
- signature: void <- immarg(i32) any(float) same(0) any(float) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.cd.1darray.nortn amdgcn.image.sample.cd.cl.1d.nortn amdgcn.image.sample.d.1darray.nortn
      amdgcn.image.sample.d.cl.1d.nortn
- signature: void <- immarg(i32) any(float) same(0) any(float) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.cd.1darray.nortn amdgcn.image.sample.cd.cl.1d.nortn amdgcn.image.sample.d.1darray.nortn
      amdgcn.image.sample.d.cl.1d.nortn
- signature: any(float) <- i32 any(float) same(1) same(1) same(1) any(float) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.sample.cd.2d amdgcn.image.sample.d.2d
- signature: any <- i32 any(float) same(1) same(1) same(1) any(float) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.sample.cd.2d amdgcn.image.sample.d.2d
- signature: any <- immarg(i32) any(float) same(1) same(1) same(1) any(float) same(2) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.sample.cd.2d amdgcn.image.sample.d.2d
- signature: any <- immarg(i32) any(float) same(1) same(1) same(1) any(float) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.cd.2d amdgcn.image.sample.d.2d
- signature: void <- immarg(i32) any(float) same(0) same(0) same(0) any(float) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.cd.2d.nortn amdgcn.image.sample.d.2d.nortn
- signature: void <- immarg(i32) any(float) same(0) same(0) same(0) any(float) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.cd.2d.nortn amdgcn.image.sample.d.2d.nortn
- signature: any(float) <- i32 any(float) same(1) same(1) same(1) any(float) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.sample.cd.2darray amdgcn.image.sample.cd.cl.2d amdgcn.image.sample.cd.cube amdgcn.image.sample.d.2darray
      amdgcn.image.sample.d.cl.2d amdgcn.image.sample.d.cube
- signature: any <- i32 any(float) same(1) same(1) same(1) any(float) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.sample.cd.2darray amdgcn.image.sample.cd.cl.2d amdgcn.image.sample.cd.cube amdgcn.image.sample.d.2darray
      amdgcn.image.sample.d.cl.2d amdgcn.image.sample.d.cube
- signature: any <- immarg(i32) any(float) same(1) same(1) same(1) any(float) same(2) same(2) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.sample.cd.2darray amdgcn.image.sample.cd.cl.2d amdgcn.image.sample.cd.cube amdgcn.image.sample.d.2darray
      amdgcn.image.sample.d.cl.2d amdgcn.image.sample.d.cube
- signature: any <- immarg(i32) any(float) same(1) same(1) same(1) any(float) same(2) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.cd.2darray amdgcn.image.sample.cd.cl.2d amdgcn.image.sample.cd.cube amdgcn.image.sample.d.2darray
      amdgcn.image.sample.d.cl.2d amdgcn.image.sample.d.cube
- signature: void <- immarg(i32) any(float) same(0) same(0) same(0) any(float) same(1) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.cd.2darray.nortn amdgcn.image.sample.cd.cl.2d.nortn amdgcn.image.sample.cd.cube.nortn
      amdgcn.image.sample.d.2darray.nortn amdgcn.image.sample.d.cl.2d.nortn amdgcn.image.sample.d.cube.nortn
- signature: void <- immarg(i32) any(float) same(0) same(0) same(0) any(float) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.cd.2darray.nortn amdgcn.image.sample.cd.cl.2d.nortn amdgcn.image.sample.cd.cube.nortn
      amdgcn.image.sample.d.2darray.nortn amdgcn.image.sample.d.cl.2d.nortn amdgcn.image.sample.d.cube.nortn
- signature: any(float) <- i32 any(float) same(1) same(1) same(1) same(1) same(1) any(float) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.sample.cd.3d amdgcn.image.sample.d.3d
- signature: any <- i32 any(float) same(1) same(1) same(1) same(1) same(1) any(float) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.sample.cd.3d amdgcn.image.sample.d.3d
- signature: any <- immarg(i32) any(float) same(1) same(1) same(1) same(1) same(1) any(float) same(2) same(2) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.sample.cd.3d amdgcn.image.sample.d.3d
- signature: any <- immarg(i32) any(float) same(1) same(1) same(1) same(1) same(1) any(float) same(2) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.cd.3d amdgcn.image.sample.d.3d
- signature: void <- immarg(i32) any(float) same(0) same(0) same(0) same(0) same(0) any(float) same(1) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.cd.3d.nortn amdgcn.image.sample.d.3d.nortn
- signature: void <- immarg(i32) any(float) same(0) same(0) same(0) same(0) same(0) any(float) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.cd.3d.nortn amdgcn.image.sample.d.3d.nortn
- signature: any(float) <- i32 any(float) same(1) any(float) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.sample.cd.cl.1darray amdgcn.image.sample.d.cl.1darray
- signature: any <- i32 any(float) same(1) any(float) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.sample.cd.cl.1darray amdgcn.image.sample.d.cl.1darray
- signature: any <- immarg(i32) any(float) same(1) any(float) same(2) same(2) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.sample.cd.cl.1darray amdgcn.image.sample.d.cl.1darray
- signature: any <- immarg(i32) any(float) same(1) any(float) same(2) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.cd.cl.1darray amdgcn.image.sample.d.cl.1darray
- signature: void <- immarg(i32) any(float) same(0) any(float) same(1) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.cd.cl.1darray.nortn amdgcn.image.sample.d.cl.1darray.nortn
- signature: void <- immarg(i32) any(float) same(0) any(float) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.cd.cl.1darray.nortn amdgcn.image.sample.d.cl.1darray.nortn
- signature: any(float) <- i32 any(float) same(1) same(1) same(1) any(float) same(2) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.sample.cd.cl.2darray amdgcn.image.sample.cd.cl.cube amdgcn.image.sample.d.cl.2darray
      amdgcn.image.sample.d.cl.cube
- signature: any <- i32 any(float) same(1) same(1) same(1) any(float) same(2) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.sample.cd.cl.2darray amdgcn.image.sample.cd.cl.cube amdgcn.image.sample.d.cl.2darray
      amdgcn.image.sample.d.cl.cube
- signature: any <- immarg(i32) any(float) same(1) same(1) same(1) any(float) same(2) same(2) same(2) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.sample.cd.cl.2darray amdgcn.image.sample.cd.cl.cube amdgcn.image.sample.d.cl.2darray
      amdgcn.image.sample.d.cl.cube
- signature: any <- immarg(i32) any(float) same(1) same(1) same(1) any(float) same(2) same(2) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.cd.cl.2darray amdgcn.image.sample.cd.cl.cube amdgcn.image.sample.d.cl.2darray
      amdgcn.image.sample.d.cl.cube
- signature: void <- immarg(i32) any(float) same(0) same(0) same(0) any(float) same(1) same(1) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.cd.cl.2darray.nortn amdgcn.image.sample.cd.cl.cube.nortn amdgcn.image.sample.d.cl.2darray.nortn
      amdgcn.image.sample.d.cl.cube.nortn
- signature: void <- immarg(i32) any(float) same(0) same(0) same(0) any(float) same(1) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.cd.cl.2darray.nortn amdgcn.image.sample.cd.cl.cube.nortn amdgcn.image.sample.d.cl.2darray.nortn
      amdgcn.image.sample.d.cl.cube.nortn
- signature: any(float) <- i32 any(float) same(1) same(1) same(1) same(1) same(1) any(float) same(2) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.sample.cd.cl.3d amdgcn.image.sample.d.cl.3d
- signature: any <- i32 any(float) same(1) same(1) same(1) same(1) same(1) any(float) same(2) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.sample.cd.cl.3d amdgcn.image.sample.d.cl.3d
- signature: any <- immarg(i32) any(float) same(1) same(1) same(1) same(1) same(1) any(float) same(2) same(2) same(2) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.sample.cd.cl.3d amdgcn.image.sample.d.cl.3d
- signature: any <- immarg(i32) any(float) same(1) same(1) same(1) same(1) same(1) any(float) same(2) same(2) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.cd.cl.3d amdgcn.image.sample.d.cl.3d
- signature: void <- immarg(i32) any(float) same(0) same(0) same(0) same(0) same(0) any(float) same(1) same(1) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.cd.cl.3d.nortn amdgcn.image.sample.d.cl.3d.nortn
- signature: void <- immarg(i32) any(float) same(0) same(0) same(0) same(0) same(0) any(float) same(1) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.cd.cl.3d.nortn amdgcn.image.sample.d.cl.3d.nortn
- signature: any(float) <- i32 i32 any(float) same(1) any(float) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.sample.cd.cl.o.1d amdgcn.image.sample.cd.o.1darray amdgcn.image.sample.d.cl.o.1d
      amdgcn.image.sample.d.o.1darray
- signature: any <- i32 i32 any(float) same(1) any(float) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.sample.cd.cl.o.1d amdgcn.image.sample.cd.o.1darray amdgcn.image.sample.d.cl.o.1d
      amdgcn.image.sample.d.o.1darray
- signature: any <- immarg(i32) i32 any(float) same(1) any(float) same(2) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.sample.cd.cl.o.1d amdgcn.image.sample.cd.o.1darray amdgcn.image.sample.d.cl.o.1d
      amdgcn.image.sample.d.o.1darray
- signature: any <- immarg(i32) i32 any(float) same(1) any(float) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.cd.cl.o.1d amdgcn.image.sample.cd.o.1darray amdgcn.image.sample.d.cl.o.1d
      amdgcn.image.sample.d.o.1darray
- signature: void <- immarg(i32) i32 any(float) same(0) any(float) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.cd.cl.o.1d.nortn amdgcn.image.sample.cd.o.1darray.nortn amdgcn.image.sample.d.cl.o.1d.nortn
      amdgcn.image.sample.d.o.1darray.nortn
- signature: void <- immarg(i32) i32 any(float) same(0) any(float) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.cd.cl.o.1d.nortn amdgcn.image.sample.cd.o.1darray.nortn amdgcn.image.sample.d.cl.o.1d.nortn
      amdgcn.image.sample.d.o.1darray.nortn
- signature: any(float) <- i32 i32 any(float) same(1) any(float) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.sample.cd.cl.o.1darray amdgcn.image.sample.d.cl.o.1darray
- signature: any <- i32 i32 any(float) same(1) any(float) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.sample.cd.cl.o.1darray amdgcn.image.sample.d.cl.o.1darray
- signature: any <- immarg(i32) i32 any(float) same(1) any(float) same(2) same(2) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.sample.cd.cl.o.1darray amdgcn.image.sample.d.cl.o.1darray
- signature: any <- immarg(i32) i32 any(float) same(1) any(float) same(2) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.cd.cl.o.1darray amdgcn.image.sample.d.cl.o.1darray
- signature: void <- immarg(i32) i32 any(float) same(0) any(float) same(1) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.cd.cl.o.1darray.nortn amdgcn.image.sample.d.cl.o.1darray.nortn
- signature: void <- immarg(i32) i32 any(float) same(0) any(float) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.cd.cl.o.1darray.nortn amdgcn.image.sample.d.cl.o.1darray.nortn
- signature: any(float) <- i32 i32 any(float) same(1) same(1) same(1) any(float) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.sample.cd.cl.o.2d amdgcn.image.sample.cd.o.2darray amdgcn.image.sample.cd.o.cube
      amdgcn.image.sample.d.cl.o.2d amdgcn.image.sample.d.o.2darray amdgcn.image.sample.d.o.cube
- signature: any <- i32 i32 any(float) same(1) same(1) same(1) any(float) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.sample.cd.cl.o.2d amdgcn.image.sample.cd.o.2darray amdgcn.image.sample.cd.o.cube
      amdgcn.image.sample.d.cl.o.2d amdgcn.image.sample.d.o.2darray amdgcn.image.sample.d.o.cube
- signature: any <- immarg(i32) i32 any(float) same(1) same(1) same(1) any(float) same(2) same(2) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.sample.cd.cl.o.2d amdgcn.image.sample.cd.o.2darray amdgcn.image.sample.cd.o.cube
      amdgcn.image.sample.d.cl.o.2d amdgcn.image.sample.d.o.2darray amdgcn.image.sample.d.o.cube
- signature: any <- immarg(i32) i32 any(float) same(1) same(1) same(1) any(float) same(2) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.cd.cl.o.2d amdgcn.image.sample.cd.o.2darray amdgcn.image.sample.cd.o.cube
      amdgcn.image.sample.d.cl.o.2d amdgcn.image.sample.d.o.2darray amdgcn.image.sample.d.o.cube
- signature: void <- immarg(i32) i32 any(float) same(0) same(0) same(0) any(float) same(1) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.cd.cl.o.2d.nortn amdgcn.image.sample.cd.o.2darray.nortn amdgcn.image.sample.cd.o.cube.nortn
      amdgcn.image.sample.d.cl.o.2d.nortn amdgcn.image.sample.d.o.2darray.nortn amdgcn.image.sample.d.o.cube.nortn
- signature: void <- immarg(i32) i32 any(float) same(0) same(0) same(0) any(float) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.cd.cl.o.2d.nortn amdgcn.image.sample.cd.o.2darray.nortn amdgcn.image.sample.cd.o.cube.nortn
      amdgcn.image.sample.d.cl.o.2d.nortn amdgcn.image.sample.d.o.2darray.nortn amdgcn.image.sample.d.o.cube.nortn
- signature: any(float) <- i32 i32 any(float) same(1) same(1) same(1) any(float) same(2) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.sample.cd.cl.o.2darray amdgcn.image.sample.cd.cl.o.cube amdgcn.image.sample.d.cl.o.2darray
      amdgcn.image.sample.d.cl.o.cube
- signature: any <- i32 i32 any(float) same(1) same(1) same(1) any(float) same(2) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.sample.cd.cl.o.2darray amdgcn.image.sample.cd.cl.o.cube amdgcn.image.sample.d.cl.o.2darray
      amdgcn.image.sample.d.cl.o.cube
- signature: any <- immarg(i32) i32 any(float) same(1) same(1) same(1) any(float) same(2) same(2) same(2) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.sample.cd.cl.o.2darray amdgcn.image.sample.cd.cl.o.cube amdgcn.image.sample.d.cl.o.2darray
      amdgcn.image.sample.d.cl.o.cube
- signature: any <- immarg(i32) i32 any(float) same(1) same(1) same(1) any(float) same(2) same(2) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.cd.cl.o.2darray amdgcn.image.sample.cd.cl.o.cube amdgcn.image.sample.d.cl.o.2darray
      amdgcn.image.sample.d.cl.o.cube
- signature: void <- immarg(i32) i32 any(float) same(0) same(0) same(0) any(float) same(1) same(1) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.cd.cl.o.2darray.nortn amdgcn.image.sample.cd.cl.o.cube.nortn
      amdgcn.image.sample.d.cl.o.2darray.nortn amdgcn.image.sample.d.cl.o.cube.nortn
- signature: void <- immarg(i32) i32 any(float) same(0) same(0) same(0) any(float) same(1) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.cd.cl.o.2darray.nortn amdgcn.image.sample.cd.cl.o.cube.nortn
      amdgcn.image.sample.d.cl.o.2darray.nortn amdgcn.image.sample.d.cl.o.cube.nortn
- signature: any(float) <- i32 i32 any(float) same(1) same(1) same(1) same(1) same(1) any(float) same(2) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.sample.cd.cl.o.3d amdgcn.image.sample.d.cl.o.3d
- signature: any <- i32 i32 any(float) same(1) same(1) same(1) same(1) same(1) any(float) same(2) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.sample.cd.cl.o.3d amdgcn.image.sample.d.cl.o.3d
- signature: any <- immarg(i32) i32 any(float) same(1) same(1) same(1) same(1) same(1) any(float) same(2) same(2) same(2) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.sample.cd.cl.o.3d amdgcn.image.sample.d.cl.o.3d
- signature: any <- immarg(i32) i32 any(float) same(1) same(1) same(1) same(1) same(1) any(float) same(2) same(2) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.cd.cl.o.3d amdgcn.image.sample.d.cl.o.3d
- signature: void <- immarg(i32) i32 any(float) same(0) same(0) same(0) same(0) same(0) any(float) same(1) same(1) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.cd.cl.o.3d.nortn amdgcn.image.sample.d.cl.o.3d.nortn
- signature: void <- immarg(i32) i32 any(float) same(0) same(0) same(0) same(0) same(0) any(float) same(1) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.cd.cl.o.3d.nortn amdgcn.image.sample.d.cl.o.3d.nortn
- signature: any(float) <- i32 i32 any(float) same(1) any(float) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.sample.cd.o.1d amdgcn.image.sample.d.o.1d
- signature: any <- i32 i32 any(float) same(1) any(float) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.sample.cd.o.1d amdgcn.image.sample.d.o.1d
- signature: any <- immarg(i32) i32 any(float) same(1) any(float) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.sample.cd.o.1d amdgcn.image.sample.d.o.1d
- signature: any <- immarg(i32) i32 any(float) same(1) any(float) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.cd.o.1d amdgcn.image.sample.d.o.1d
- signature: void <- immarg(i32) i32 any(float) same(0) any(float) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.cd.o.1d.nortn amdgcn.image.sample.d.o.1d.nortn
- signature: void <- immarg(i32) i32 any(float) same(0) any(float) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.cd.o.1d.nortn amdgcn.image.sample.d.o.1d.nortn
- signature: any(float) <- i32 i32 any(float) same(1) same(1) same(1) any(float) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.sample.cd.o.2d amdgcn.image.sample.d.o.2d
- signature: any <- i32 i32 any(float) same(1) same(1) same(1) any(float) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.sample.cd.o.2d amdgcn.image.sample.d.o.2d
- signature: any <- immarg(i32) i32 any(float) same(1) same(1) same(1) any(float) same(2) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.sample.cd.o.2d amdgcn.image.sample.d.o.2d
- signature: any <- immarg(i32) i32 any(float) same(1) same(1) same(1) any(float) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.cd.o.2d amdgcn.image.sample.d.o.2d
- signature: void <- immarg(i32) i32 any(float) same(0) same(0) same(0) any(float) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.cd.o.2d.nortn amdgcn.image.sample.d.o.2d.nortn
- signature: void <- immarg(i32) i32 any(float) same(0) same(0) same(0) any(float) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.cd.o.2d.nortn amdgcn.image.sample.d.o.2d.nortn
- signature: any(float) <- i32 i32 any(float) same(1) same(1) same(1) same(1) same(1) any(float) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.sample.cd.o.3d amdgcn.image.sample.d.o.3d
- signature: any <- i32 i32 any(float) same(1) same(1) same(1) same(1) same(1) any(float) same(2) same(2) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.sample.cd.o.3d amdgcn.image.sample.d.o.3d
- signature: any <- immarg(i32) i32 any(float) same(1) same(1) same(1) same(1) same(1) any(float) same(2) same(2) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.sample.cd.o.3d amdgcn.image.sample.d.o.3d
- signature: any <- immarg(i32) i32 any(float) same(1) same(1) same(1) same(1) same(1) any(float) same(2) same(2) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.cd.o.3d amdgcn.image.sample.d.o.3d
- signature: void <- immarg(i32) i32 any(float) same(0) same(0) same(0) same(0) same(0) any(float) same(1) same(1) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.cd.o.3d.nortn amdgcn.image.sample.d.o.3d.nortn
- signature: void <- immarg(i32) i32 any(float) same(0) same(0) same(0) same(0) same(0) any(float) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.cd.o.3d.nortn amdgcn.image.sample.d.o.3d.nortn
- signature: any <- immarg(i32) any(float) same(1) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.cl.2darray amdgcn.image.sample.cl.3d amdgcn.image.sample.cl.cube
- signature: void <- immarg(i32) any(float) same(0) same(0) same(0) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.cl.2darray.nortn amdgcn.image.sample.cl.3d.nortn amdgcn.image.sample.cl.cube.nortn
      amdgcn.image.sample.l.2darray.nortn amdgcn.image.sample.l.3d.nortn amdgcn.image.sample.l.cube.nortn
- signature: void <- immarg(i32) any(float) same(0) same(0) same(0) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.cl.2darray.nortn amdgcn.image.sample.cl.3d.nortn amdgcn.image.sample.cl.cube.nortn
- signature: any <- immarg(i32) i32 any(float) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.cl.o.1d amdgcn.image.sample.o.1darray amdgcn.image.sample.o.2d
- signature: void <- immarg(i32) i32 any(float) same(0) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.cl.o.1d.nortn amdgcn.image.sample.l.o.1d.nortn amdgcn.image.sample.lz.o.1darray.nortn
      amdgcn.image.sample.lz.o.2d.nortn amdgcn.image.sample.o.1darray.nortn amdgcn.image.sample.o.2d.nortn
- signature: void <- immarg(i32) i32 any(float) same(0) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.cl.o.1d.nortn amdgcn.image.sample.o.1darray.nortn amdgcn.image.sample.o.2d.nortn
- signature: any <- immarg(i32) i32 any(float) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.cl.o.1darray amdgcn.image.sample.cl.o.2d amdgcn.image.sample.o.2darray amdgcn.image.sample.o.3d
      amdgcn.image.sample.o.cube
- signature: void <- immarg(i32) i32 any(float) same(0) same(0) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.cl.o.1darray.nortn amdgcn.image.sample.cl.o.2d.nortn amdgcn.image.sample.l.o.1darray.nortn
      amdgcn.image.sample.l.o.2d.nortn amdgcn.image.sample.lz.o.2darray.nortn amdgcn.image.sample.lz.o.3d.nortn
      amdgcn.image.sample.lz.o.cube.nortn amdgcn.image.sample.o.2darray.nortn amdgcn.image.sample.o.3d.nortn
      amdgcn.image.sample.o.cube.nortn
- signature: void <- immarg(i32) i32 any(float) same(0) same(0) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.cl.o.1darray.nortn amdgcn.image.sample.cl.o.2d.nortn amdgcn.image.sample.o.2darray.nortn
      amdgcn.image.sample.o.3d.nortn amdgcn.image.sample.o.cube.nortn
- signature: any <- immarg(i32) i32 any(float) same(1) same(1) same(1) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.cl.o.2darray amdgcn.image.sample.cl.o.3d amdgcn.image.sample.cl.o.cube
- signature: void <- immarg(i32) i32 any(float) same(0) same(0) same(0) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.cl.o.2darray.nortn amdgcn.image.sample.cl.o.3d.nortn amdgcn.image.sample.cl.o.cube.nortn
      amdgcn.image.sample.l.o.2darray.nortn amdgcn.image.sample.l.o.3d.nortn amdgcn.image.sample.l.o.cube.nortn
- signature: void <- immarg(i32) i32 any(float) same(0) same(0) same(0) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.cl.o.2darray.nortn amdgcn.image.sample.cl.o.3d.nortn amdgcn.image.sample.cl.o.cube.nortn
- signature: void <- immarg(i32) any(float) same(0) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.l.1d.nortn amdgcn.image.sample.lz.1darray.nortn amdgcn.image.sample.lz.2d.nortn
- signature: void <- immarg(i32) any(float) same(0) same(0) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.l.1darray.nortn amdgcn.image.sample.l.2d.nortn amdgcn.image.sample.lz.2darray.nortn
      amdgcn.image.sample.lz.3d.nortn amdgcn.image.sample.lz.cube.nortn
- signature: void <- immarg(i32) any(float) same(0) same(0) same(0) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.l.2darray.nortn amdgcn.image.sample.l.3d.nortn amdgcn.image.sample.l.cube.nortn
- signature: void <- immarg(i32) i32 any(float) same(0) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.l.o.1d.nortn amdgcn.image.sample.lz.o.1darray.nortn amdgcn.image.sample.lz.o.2d.nortn
- signature: void <- immarg(i32) i32 any(float) same(0) same(0) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.l.o.1darray.nortn amdgcn.image.sample.l.o.2d.nortn amdgcn.image.sample.lz.o.2darray.nortn
      amdgcn.image.sample.lz.o.3d.nortn amdgcn.image.sample.lz.o.cube.nortn
- signature: void <- immarg(i32) i32 any(float) same(0) same(0) same(0) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.l.o.2darray.nortn amdgcn.image.sample.l.o.3d.nortn amdgcn.image.sample.l.o.cube.nortn
- signature: any <- immarg(i32) any(float) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.lz.1d
- signature: void <- immarg(i32) any(float) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.lz.1d.nortn
- signature: any(float) <- i32 i32 any(float) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    7: amdgcn.image.sample.lz.o.1d amdgcn.image.sample.o.1d
- signature: any <- i32 i32 any(float) vec(8,i32) vec(4,i32) i1 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.image.sample.lz.o.1d amdgcn.image.sample.o.1d
- signature: any <- immarg(i32) i32 any(float) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.sample.lz.o.1d amdgcn.image.sample.o.1d
- signature: any <- immarg(i32) i32 any(float) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.lz.o.1d
- signature: void <- immarg(i32) i32 any(float) vec(8,i32) vec(4,i32) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19: amdgcn.image.sample.lz.o.1d.nortn amdgcn.image.sample.o.1d.nortn
- signature: void <- immarg(i32) i32 any(float) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.sample.lz.o.1d.nortn
- signature: any <- immarg(i32) i32 any(float) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.o.1d
- signature: void <- immarg(i32) i32 any(float) any any immarg(i1) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.image.sample.o.1d.nortn
- signature: void <- any(float) any(int) any(int) i32 i1 i1 i1 i1
  attributes: nounwind
  names:
    -6: amdgcn.image.store amdgcn.image.store.mip
- signature: void <- any(float) i32 any(int) vec(8,i32) i32 i32
  attributes: nounwind
  names:
    7-8: amdgcn.image.store.1d
- signature: void <- any(float) immarg(i32) any(int) vec(8,i32) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.store.1d
- signature: void <- any(float) immarg(i32) any(int) any immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.store.1d
- signature: void <- any(float) i32 any(int) same(1) vec(8,i32) i32 i32
  attributes: nounwind
  names:
    7-8: amdgcn.image.store.1darray amdgcn.image.store.2d amdgcn.image.store.mip.1d
- signature: void <- any(float) immarg(i32) any(int) same(1) vec(8,i32) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.store.1darray amdgcn.image.store.2d amdgcn.image.store.mip.1d
- signature: void <- any(float) immarg(i32) any(int) same(1) any immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.store.1darray amdgcn.image.store.2d amdgcn.image.store.mip.1d
- signature: void <- any(float) i32 any(int) same(1) same(1) vec(8,i32) i32 i32
  attributes: nounwind
  names:
    7-8: amdgcn.image.store.2darray amdgcn.image.store.2dmsaa amdgcn.image.store.3d amdgcn.image.store.cube
      amdgcn.image.store.mip.1darray amdgcn.image.store.mip.2d
- signature: void <- any(float) immarg(i32) any(int) same(1) same(1) vec(8,i32) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.store.2darray amdgcn.image.store.2dmsaa amdgcn.image.store.3d amdgcn.image.store.cube
      amdgcn.image.store.mip.1darray amdgcn.image.store.mip.2d
- signature: void <- any(float) immarg(i32) any(int) same(1) same(1) any immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.store.2darray amdgcn.image.store.2dmsaa amdgcn.image.store.3d amdgcn.image.store.cube
      amdgcn.image.store.mip.1darray amdgcn.image.store.mip.2d
- signature: void <- any(float) i32 any(int) same(1) same(1) same(1) vec(8,i32) i32 i32
  attributes: nounwind
  names:
    7-8: amdgcn.image.store.2darraymsaa amdgcn.image.store.mip.2darray amdgcn.image.store.mip.3d amdgcn.image.store.mip.cube
- signature: void <- any(float) immarg(i32) any(int) same(1) same(1) same(1) vec(8,i32) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-19: amdgcn.image.store.2darraymsaa amdgcn.image.store.mip.2darray amdgcn.image.store.mip.3d amdgcn.image.store.mip.cube
- signature: void <- any(float) immarg(i32) any(int) same(1) same(1) same(1) any immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.image.store.2darraymsaa amdgcn.image.store.mip.2darray amdgcn.image.store.mip.3d amdgcn.image.store.mip.cube
- signature: void <- immarg(i64)
  attributes: convergent nounwind
  names:
    9-: amdgcn.init.exec
- signature: void <- i32 immarg(i32)
  attributes: convergent nounwind
  names:
    10-: amdgcn.init.exec.from.input
- signature: i1 <-
  attributes: convergent nounwind
  names:
    18-19: amdgcn.s.barrier.leave
    20-: amdgcn.init.whole.wave
- signature: float <- float float float immarg(i1)
  attributes: nounwind speculatable
  names:
    19-: amdgcn.interp.p10.rtz.f16
    15-: amdgcn.interp.inreg.p10.f16
- signature: half <- float float float immarg(i1)
  attributes: nounwind speculatable
  names:
    19-: amdgcn.interp.p2.rtz.f16
    15-: amdgcn.interp.inreg.p2.f16
- signature: float <- i32 i32 i32 i32
  attributes: nounwind speculatable
  names:
    -8: amdgcn.interp.mov
- signature: float <- i32 immarg(i32) immarg(i32) i32
  attributes: nounwind speculatable
  names:
    9-10: amdgcn.interp.mov
- signature: float <- immarg(i32) immarg(i32) immarg(i32) i32
  attributes: nounwind speculatable
  names:
    11-: amdgcn.interp.mov
- signature: float <- float i32 i32 i32
  attributes: nounwind speculatable
  names:
    -8: amdgcn.interp.p1
- signature: float <- float immarg(i32) immarg(i32) i32
  attributes: nounwind speculatable
  names:
    9-: amdgcn.interp.p1
- signature: float <- float immarg(i32) immarg(i32) immarg(i1) i32
  attributes: nounwind speculatable
  names:
    9-: amdgcn.interp.p1.f16
- signature: float <- float float i32 i32 i32
  attributes: nounwind speculatable
  names:
    -8: amdgcn.interp.p2
- signature: float <- float float immarg(i32) immarg(i32) i32
  attributes: nounwind speculatable
  names:
    9-: amdgcn.interp.p2
- signature: half <- float float immarg(i32) immarg(i32) immarg(i1) i32
  attributes: nounwind speculatable
  names:
    9-: amdgcn.interp.p2.f16
- signature: i1 <- any(int)
  attributes: nounwind
  names:
    18-21: amdgcn.inverse.ballot
    19-: amdgcn.loop
- signature: i1 <- any(int)
  attributes: convergent nounwind
  names:
    9-18: amdgcn.loop
    17,22-: amdgcn.inverse.ballot
- signature: i1 <- ptr
  attributes: nounwind speculatable
  names:
    10-: amdgcn.is.private amdgcn.is.shared
- signature: void <- i1
  attributes: nounwind
  names:
    13-: amdgcn.wqm.demote
    6-: amdgcn.kill
- signature: any(float) <- same(0) i32
  attributes: nounwind speculatable
  names:
    -17: amdgcn.ldexp
    all: amdgcn.trig.preop
- signature: any <- i32
  attributes: nounwind speculatable
  names:
    15-: amdgcn.lds.direct.load
- signature: float <- immarg(i32) immarg(i32) i32
  attributes: nounwind speculatable
  names:
    15-: amdgcn.lds.param.load
- signature: i1 <-
  attributes: nounwind
  names:
    13-: amdgcn.live.mask
    all: amdgcn.ps.live
- signature: void <- any(pointer,scalar) ptr(3) immarg(i32) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    23-: amdgcn.load.async.to.lds
    21-: amdgcn.load.to.lds
- signature: i1 <- i64
  attributes: convergent nounwind
  names:
    -8: amdgcn.loop
- signature: ptr(8) <- any(pointer,scalar) i16 i32 i32
  attributes: nounwind speculatable
  names:
    17-20: amdgcn.make.buffer.rsrc
- signature: any(pointer,scalar) <- any(pointer,scalar) i16 i32 i32
  attributes: nounwind speculatable
  names:
    21: amdgcn.make.buffer.rsrc
- signature: any(pointer,scalar) <- any(pointer,scalar) i16 i64 i32
  attributes: nounwind speculatable
  names:
    22-: amdgcn.make.buffer.rsrc
- signature: i32 <- i32 i32
  attributes: nounwind
  names:
    all: amdgcn.mbcnt.hi amdgcn.mbcnt.lo
- signature: vec(4,float) <- vec(4,i16) vec(4,i16) vec(4,float) immarg(i32) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    13-: amdgcn.mfma.f32.16x16x16bf16.1k amdgcn.mfma.f32.4x4x4bf16.1k
- signature: vec(4,float) <- vec(4,half) vec(4,half) vec(4,float) immarg(i32) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    9-: amdgcn.mfma.f32.16x16x16f16 amdgcn.mfma.f32.4x4x4f16
- signature: vec(16,float) <- float float vec(16,float) immarg(i32) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    9-: amdgcn.mfma.f32.16x16x1f32 amdgcn.mfma.f32.32x32x2f32
- signature: vec(16,float) <- vec(2,i16) vec(2,i16) vec(16,float) immarg(i32) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    9-: amdgcn.mfma.f32.16x16x2bf16 amdgcn.mfma.f32.32x32x4bf16
- signature: vec(4,float) <- vec(8,bfloat) vec(8,bfloat) vec(4,float) immarg(i32) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.mfma.f32.16x16x32.bf16
- signature: vec(4,float) <- i64 i64 vec(4,float) immarg(i32) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    15-: amdgcn.mfma.f32.16x16x32.bf8.bf8 amdgcn.mfma.f32.16x16x32.bf8.fp8 amdgcn.mfma.f32.16x16x32.fp8.bf8
      amdgcn.mfma.f32.16x16x32.fp8.fp8
- signature: vec(4,float) <- vec(8,half) vec(8,half) vec(4,float) immarg(i32) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.mfma.f32.16x16x32.f16
- signature: vec(16,float) <- vec(4,i16) vec(4,i16) vec(16,float) immarg(i32) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    13-: amdgcn.mfma.f32.16x16x4bf16.1k amdgcn.mfma.f32.32x32x8bf16.1k
- signature: vec(16,float) <- vec(4,half) vec(4,half) vec(16,float) immarg(i32) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    9-: amdgcn.mfma.f32.16x16x4f16 amdgcn.mfma.f32.32x32x8f16
- signature: vec(4,float) <- float float vec(4,float) immarg(i32) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    9-: amdgcn.mfma.f32.16x16x4f32 amdgcn.mfma.f32.4x4x1f32
- signature: vec(4,float) <- vec(2,float) vec(2,float) vec(4,float) immarg(i32) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    15-: amdgcn.mfma.f32.16x16x8.xf32
- signature: vec(4,float) <- vec(2,i16) vec(2,i16) vec(4,float) immarg(i32) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    9-: amdgcn.mfma.f32.16x16x8bf16 amdgcn.mfma.f32.4x4x2bf16
- signature: vec(16,float) <- vec(8,bfloat) vec(8,bfloat) vec(16,float) immarg(i32) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.mfma.f32.32x32x16.bf16
- signature: vec(16,float) <- i64 i64 vec(16,float) immarg(i32) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    15-: amdgcn.mfma.f32.32x32x16.bf8.bf8 amdgcn.mfma.f32.32x32x16.bf8.fp8 amdgcn.mfma.f32.32x32x16.fp8.bf8
      amdgcn.mfma.f32.32x32x16.fp8.fp8
- signature: vec(16,float) <- vec(8,half) vec(8,half) vec(16,float) immarg(i32) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.mfma.f32.32x32x16.f16
- signature: vec(32,float) <- float float vec(32,float) immarg(i32) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    9-: amdgcn.mfma.f32.32x32x1f32
- signature: vec(32,float) <- vec(2,i16) vec(2,i16) vec(32,float) immarg(i32) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    9-: amdgcn.mfma.f32.32x32x2bf16
- signature: vec(16,float) <- vec(2,float) vec(2,float) vec(16,float) immarg(i32) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    15-: amdgcn.mfma.f32.32x32x4.xf32
- signature: vec(32,float) <- vec(4,i16) vec(4,i16) vec(32,float) immarg(i32) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    13-: amdgcn.mfma.f32.32x32x4bf16.1k
- signature: vec(32,float) <- vec(4,half) vec(4,half) vec(32,float) immarg(i32) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    9-: amdgcn.mfma.f32.32x32x4f16
- signature: vec(4,double) <- double double vec(4,double) immarg(i32) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    13-: amdgcn.mfma.f64.16x16x4f64
- signature: double <- double double double immarg(i32) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    13-: amdgcn.mfma.f64.4x4x4f64
- signature: vec(4,i32) <- i32 i32 vec(4,i32) immarg(i32) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    9-: amdgcn.mfma.i32.16x16x16i8 amdgcn.mfma.i32.4x4x4i8
- signature: vec(4,i32) <- i64 i64 vec(4,i32) immarg(i32) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    15-: amdgcn.mfma.i32.16x16x32.i8
- signature: vec(16,i32) <- i32 i32 vec(16,i32) immarg(i32) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    9-: amdgcn.mfma.i32.16x16x4i8 amdgcn.mfma.i32.32x32x8i8
- signature: vec(4,i32) <- vec(4,i32) vec(4,i32) vec(4,i32) immarg(i32) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.mfma.i32.16x16x64.i8
- signature: vec(16,i32) <- i64 i64 vec(16,i32) immarg(i32) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    15-: amdgcn.mfma.i32.32x32x16.i8
- signature: vec(16,i32) <- vec(4,i32) vec(4,i32) vec(16,i32) immarg(i32) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.mfma.i32.32x32x32.i8
- signature: vec(32,i32) <- i32 i32 vec(32,i32) immarg(i32) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    9-: amdgcn.mfma.i32.32x32x4i8
- signature: vec(4,float) <- any(vector) any(vector) vec(4,float) immarg(i32) immarg(i32) immarg(i32) i32 immarg(i32) i32
  attributes: convergent nounwind
  names:
    20-: amdgcn.mfma.scale.f32.16x16x128.f8f6f4
- signature: vec(16,float) <- any(vector) any(vector) vec(16,float) immarg(i32) immarg(i32) immarg(i32) i32 immarg(i32) i32
  attributes: convergent nounwind
  names:
    20-: amdgcn.mfma.scale.f32.32x32x64.f8f6f4
- signature: any(int) <- same(0) i32 i32 i32 i1
  attributes: convergent nounwind
  names:
    -8: amdgcn.mov.dpp
- signature: any(int) <- same(0) immarg(i32) immarg(i32) immarg(i32) immarg(i1)
  attributes: convergent nounwind
  names:
    9-: amdgcn.mov.dpp
- signature: any(int) <- same(0) immarg(i32)
  attributes: convergent nounwind
  names:
    9-19: amdgcn.mov.dpp8
    21: amdgcn.wave.reduce.add amdgcn.wave.reduce.and amdgcn.wave.reduce.max amdgcn.wave.reduce.min amdgcn.wave.reduce.or
      amdgcn.wave.reduce.sub amdgcn.wave.reduce.xor
    17-21: amdgcn.wave.reduce.umax amdgcn.wave.reduce.umin
- signature: any <- same(0) immarg(i32)
  attributes: convergent nounwind
  names:
    22-: amdgcn.wave.reduce.add amdgcn.wave.reduce.and amdgcn.wave.reduce.fadd amdgcn.wave.reduce.fmax amdgcn.wave.reduce.fmin
      amdgcn.wave.reduce.fsub amdgcn.wave.reduce.max amdgcn.wave.reduce.min amdgcn.wave.reduce.or amdgcn.wave.reduce.sub
      amdgcn.wave.reduce.umax amdgcn.wave.reduce.umin amdgcn.wave.reduce.xor
    20-: amdgcn.mov.dpp8
- signature: i64 <- i64 i32 i64
  attributes: nounwind speculatable
  names:
    all: amdgcn.mqsad.pk.u16.u8 amdgcn.qsad.pk.u16.u8
- signature: vec(4,i32) <- i64 i32 vec(4,i32)
  attributes: nounwind speculatable
  names:
    all: amdgcn.mqsad.u32.u8
- signature: i32 <- i32 i32
  attributes: nounwind speculatable
  names:
    9-17: amdgcn.mul.i24 amdgcn.mul.u24
    14-: amdgcn.mulhi.i24 amdgcn.mulhi.u24
- signature: any(int) <- i32 i32
  attributes: nounwind speculatable
  names:
    18-: amdgcn.mul.i24 amdgcn.mul.u24
- signature: vec(2,i32) <- i32 i32 vec(2,i32)
  attributes: nounwind speculatable
  names:
    22-: amdgcn.perm.pk16.b4.u4
- signature: vec(3,i32) <- i32 i64 vec(2,i32)
  attributes: nounwind speculatable
  names:
    22-: amdgcn.perm.pk16.b6.u4
- signature: vec(4,i32) <- i64 i64 vec(2,i32)
  attributes: nounwind speculatable
  names:
    22-: amdgcn.perm.pk16.b8.u4
- signature: i32 <- i32 i32 i32
  attributes: convergent nounwind
  names:
    7-18: amdgcn.writelane
    22: amdgcn.permlane.bcast amdgcn.permlane.down amdgcn.permlane.up amdgcn.permlane.xor
- signature: any <- same(0) i32 i32
  attributes: convergent nounwind
  names:
    23-: amdgcn.permlane.bcast amdgcn.permlane.down amdgcn.permlane.up amdgcn.permlane.xor
- signature: i32 <- i32 i32 i32 i32 immarg(i1) immarg(i1)
  attributes: convergent nounwind
  names:
    9-18: amdgcn.permlane16 amdgcn.permlanex16
- signature: any <- same(0) same(0) i32 i32 immarg(i1) immarg(i1)
  attributes: convergent nounwind
  names:
    19-: amdgcn.permlane16 amdgcn.permlanex16
- signature: struct(i32,i32) <- i32 i32 immarg(i1) immarg(i1)
  attributes: convergent nounwind
  names:
    20-: amdgcn.permlane16.swap amdgcn.permlane32.swap
- signature: i32 <- i32 i32 i32 immarg(i1) immarg(i1)
  attributes: convergent nounwind
  names:
    18-: amdgcn.permlane16.var amdgcn.permlanex16.var
- signature: i32 <- i32
  attributes: convergent nounwind
  names:
    15-18: amdgcn.permlane64
    -18: amdgcn.readfirstlane
    18-: amdgcn.s.get.barrier.state
- signature: any <- same(0)
  attributes: convergent nounwind
  names:
    19-: amdgcn.permlane64 amdgcn.readfirstlane
- signature: vec(2,i16) <- vec(2,i16) vec(2,i16) vec(2,i16) immarg(i1)
  attributes: nounwind speculatable
  names:
    22-: amdgcn.pk.add.max.i16 amdgcn.pk.add.max.u16 amdgcn.pk.add.min.i16 amdgcn.pk.add.min.u16
- signature: i32 <-
  attributes: nounwind
  names:
    19-: amdgcn.pops.exiting.wave.id
    9-: amdgcn.s.get.waveid.in.workgroup
- signature: i32 <- i32
  attributes: nounwind
  names:
    20-: amdgcn.prng.b32
- signature: any <- vec(4,i32) i32 i32 immarg(i32)
  attributes: nounwind
  names:
    9,20-: amdgcn.raw.buffer.load.format
    19-: amdgcn.raw.atomic.buffer.load
    9-: amdgcn.raw.buffer.load
- signature: any(int) <- same(0) vec(4,i32) i32 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.raw.buffer.atomic.add amdgcn.raw.buffer.atomic.and amdgcn.raw.buffer.atomic.or amdgcn.raw.buffer.atomic.smax
      amdgcn.raw.buffer.atomic.smin amdgcn.raw.buffer.atomic.sub amdgcn.raw.buffer.atomic.swap amdgcn.raw.buffer.atomic.umax
      amdgcn.raw.buffer.atomic.umin amdgcn.raw.buffer.atomic.xor
- signature: any(int) <- same(0) vec(4,i32) i32 i32 immarg(i32)
  attributes: nounwind
  names:
    9: amdgcn.raw.buffer.atomic.add amdgcn.raw.buffer.atomic.and amdgcn.raw.buffer.atomic.or amdgcn.raw.buffer.atomic.smax
      amdgcn.raw.buffer.atomic.smin amdgcn.raw.buffer.atomic.sub amdgcn.raw.buffer.atomic.swap amdgcn.raw.buffer.atomic.umax
      amdgcn.raw.buffer.atomic.umin amdgcn.raw.buffer.atomic.xor
- signature: any <- same(0) vec(4,i32) i32 i32 immarg(i32)
  attributes: nounwind
  names:
    22-: amdgcn.raw.buffer.atomic.sub.clamp.u32
    18-: amdgcn.raw.buffer.atomic.cond.sub.u32
    10-: amdgcn.raw.buffer.atomic.add amdgcn.raw.buffer.atomic.and amdgcn.raw.buffer.atomic.dec amdgcn.raw.buffer.atomic.inc
      amdgcn.raw.buffer.atomic.or amdgcn.raw.buffer.atomic.smax amdgcn.raw.buffer.atomic.smin amdgcn.raw.buffer.atomic.sub
      amdgcn.raw.buffer.atomic.swap amdgcn.raw.buffer.atomic.umax amdgcn.raw.buffer.atomic.umin amdgcn.raw.buffer.atomic.xor
- signature: any(int) <- same(0) same(0) vec(4,i32) i32 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.raw.buffer.atomic.cmpswap
- signature: any(int) <- same(0) same(0) vec(4,i32) i32 i32 immarg(i32)
  attributes: nounwind
  names:
    9-: amdgcn.raw.buffer.atomic.cmpswap
- signature: any(float) <- same(0) vec(4,i32) i32 i32 immarg(i32)
  attributes: nounwind
  names:
    13-: amdgcn.raw.buffer.atomic.fmax amdgcn.raw.buffer.atomic.fmin
    12-: amdgcn.raw.buffer.atomic.fadd
- signature: vec(2,bfloat) <- vec(2,bfloat) vec(4,i32) i32 i32 immarg(i32)
  attributes: nounwind
  names:
    18: amdgcn.raw.buffer.atomic.fadd.v2bf16
- signature: any <- vec(4,i32) i32 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.raw.buffer.load amdgcn.raw.buffer.load.format
- signature: void <- vec(4,i32) ptr(3) immarg(i32) i32 i32 immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    23-: amdgcn.raw.buffer.load.async.lds
    15-: amdgcn.raw.buffer.load.lds
- signature: any(float) <- vec(4,i32) i32 i32 immarg(i32)
  attributes: nounwind
  names:
    10-19: amdgcn.raw.buffer.load.format
- signature: void <- any vec(4,i32) i32 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.raw.buffer.store amdgcn.raw.buffer.store.format
- signature: void <- any vec(4,i32) i32 i32 immarg(i32)
  attributes: nounwind
  names:
    9: amdgcn.raw.buffer.store.format
    9-: amdgcn.raw.buffer.store
- signature: void <- any(float) vec(4,i32) i32 i32 immarg(i32)
  attributes: nounwind
  names:
    10-: amdgcn.raw.buffer.store.format
- signature: any <- ptr(8) i32 i32 immarg(i32)
  attributes: nounwind
  names:
    19-: amdgcn.raw.ptr.atomic.buffer.load
    17-: amdgcn.raw.ptr.buffer.load
- signature: any <- same(0) ptr(8) i32 i32 immarg(i32)
  attributes: nounwind
  names:
    22-: amdgcn.raw.ptr.buffer.atomic.sub.clamp.u32
    18-: amdgcn.raw.ptr.buffer.atomic.cond.sub.u32
    17-: amdgcn.raw.ptr.buffer.atomic.add amdgcn.raw.ptr.buffer.atomic.and amdgcn.raw.ptr.buffer.atomic.dec
      amdgcn.raw.ptr.buffer.atomic.inc amdgcn.raw.ptr.buffer.atomic.or amdgcn.raw.ptr.buffer.atomic.smax
      amdgcn.raw.ptr.buffer.atomic.smin amdgcn.raw.ptr.buffer.atomic.sub amdgcn.raw.ptr.buffer.atomic.swap
      amdgcn.raw.ptr.buffer.atomic.umax amdgcn.raw.ptr.buffer.atomic.umin amdgcn.raw.ptr.buffer.atomic.xor
- signature: any(int) <- same(0) same(0) ptr(8) i32 i32 immarg(i32)
  attributes: nounwind
  names:
    17-: amdgcn.raw.ptr.buffer.atomic.cmpswap
- signature: any(float) <- same(0) ptr(8) i32 i32 immarg(i32)
  attributes: nounwind
  names:
    17-: amdgcn.raw.ptr.buffer.atomic.fadd amdgcn.raw.ptr.buffer.atomic.fmax amdgcn.raw.ptr.buffer.atomic.fmin
- signature: vec(2,bfloat) <- vec(2,bfloat) ptr(8) i32 i32 immarg(i32)
  attributes: nounwind
  names:
    18: amdgcn.raw.ptr.buffer.atomic.fadd.v2bf16
- signature: void <- ptr(8) ptr(3) immarg(i32) i32 i32 immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    23-: amdgcn.raw.ptr.buffer.load.async.lds
    17-: amdgcn.raw.ptr.buffer.load.lds
- signature: any(float) <- ptr(8) i32 i32 immarg(i32)
  attributes: nounwind
  names:
    17-: amdgcn.raw.ptr.buffer.load.format
- signature: void <- any ptr(8) i32 i32 immarg(i32)
  attributes: nounwind
  names:
    17-: amdgcn.raw.ptr.buffer.store
- signature: void <- any(float) ptr(8) i32 i32 immarg(i32)
  attributes: nounwind
  names:
    17-: amdgcn.raw.ptr.buffer.store.format
- signature: any <- ptr(8) i32 i32 immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    17-: amdgcn.raw.ptr.tbuffer.load
- signature: void <- any ptr(8) i32 i32 immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    17-: amdgcn.raw.ptr.tbuffer.store
- signature: any <- vec(4,i32) i32 i32 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.raw.tbuffer.load amdgcn.struct.buffer.load amdgcn.struct.buffer.load.format
- signature: any <- vec(4,i32) i32 i32 immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-: amdgcn.raw.tbuffer.load
- signature: void <- any vec(4,i32) i32 i32 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.raw.tbuffer.store amdgcn.struct.buffer.store amdgcn.struct.buffer.store.format
- signature: void <- any vec(4,i32) i32 i32 immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-: amdgcn.raw.tbuffer.store
- signature: float <- float
  attributes: nounwind speculatable
  names:
    all: amdgcn.rcp.legacy amdgcn.rsq.legacy
- signature: any <- same(0) i32
  attributes: convergent nounwind
  names:
    22-: amdgcn.wave.shuffle
    19-: amdgcn.readlane
- signature: i32 <- metadata
  attributes: nounwind speculatable
  names:
    11-: amdgcn.reloc.constant
- signature: i1 <- i32
  attributes: convergent nounwind
  names:
    18-19: amdgcn.s.barrier.signal.isfirst.var
    23-: amdgcn.s.alloc.vgpr
- signature: void <-
  attributes: convergent nounwind
  names:
    22-: amdgcn.s.cluster.barrier
    all: amdgcn.s.barrier amdgcn.unreachable amdgcn.wave.barrier
- signature: void <- ptr(3) i32
  attributes: convergent nounwind
  names:
    20,22-: amdgcn.s.barrier.init
    20-: amdgcn.s.barrier.signal.var
- signature: void <- immarg(i16)
  attributes: convergent nounwind
  names:
    20,22-: amdgcn.s.barrier.leave
    18-: amdgcn.s.barrier.wait
- signature: i1 <- immarg(i32)
  attributes: convergent nounwind
  names:
    18-: amdgcn.s.barrier.signal.isfirst
- signature: i64 <- i32
  attributes: convergent nounwind
  names:
    18-: amdgcn.s.bitreplicate
- signature: any <- vec(4,i32) i32 i32
  attributes: nounwind
  names:
    8: amdgcn.s.buffer.load
- signature: any <- vec(4,i32) i32 immarg(i32)
  attributes: nounwind
  names:
    9-: amdgcn.s.buffer.load
- signature: void <- ptr(8) immarg(i32) i32
  attributes: nounwind
  names:
    20-: amdgcn.s.buffer.prefetch.data
- signature: void <- i32
  attributes: nounwind
  names:
    -8: amdgcn.s.decperflevel amdgcn.s.incperflevel amdgcn.s.sleep amdgcn.s.waitcnt
    18-: amdgcn.s.sleep.var amdgcn.s.ttracedata
- signature: void <- immarg(i32)
  attributes: nounwind
  names:
    13-: amdgcn.s.sethalt
    9-: amdgcn.s.decperflevel amdgcn.s.incperflevel amdgcn.s.sleep amdgcn.s.waitcnt
- signature: i32 <- ptr(3)
  attributes: convergent nounwind
  names:
    20-: amdgcn.s.get.named.barrier.state
- signature: i32 <- i32
  attributes: nounwind speculatable
  names:
    -8: amdgcn.s.getreg
- signature: i32 <- immarg(i32)
  attributes: nounwind speculatable
  names:
    9-14: amdgcn.s.getreg
- signature: i32 <- immarg(i32)
  attributes: nounwind
  names:
    15-: amdgcn.s.getreg
- signature: i64 <-
  attributes: nounwind
  names:
    all: amdgcn.s.memrealtime amdgcn.s.memtime
- signature: void <- immarg(i16)
  attributes: nounwind
  names:
    23-: amdgcn.s.wait.event amdgcn.wait.asyncmark
    21-: amdgcn.s.monitor.sleep amdgcn.s.setprio.inc.wg amdgcn.s.wait.asynccnt amdgcn.s.wait.tensorcnt
    18-: amdgcn.s.nop amdgcn.s.ttracedata.imm amdgcn.s.wait.bvhcnt amdgcn.s.wait.dscnt amdgcn.s.wait.expcnt amdgcn.s.wait.kmcnt
      amdgcn.s.wait.loadcnt amdgcn.s.wait.samplecnt amdgcn.s.wait.storecnt
    15-: amdgcn.s.setprio
- signature: void <- any(pointer,scalar) i32
  attributes: nounwind
  names:
    23-: amdgcn.s.prefetch.inst
    20-: amdgcn.s.prefetch.data
- signature: any(int) <- any(int)
  attributes: convergent nounwind
  names:
    18-: amdgcn.s.quadmask amdgcn.s.wqm
- signature: void <- i32 i32
  attributes: nounwind
  names:
    -8: amdgcn.s.sendmsg amdgcn.s.sendmsghalt
- signature: void <- immarg(i32) i32
  attributes: nounwind
  names:
    11-: amdgcn.s.setreg
    9-: amdgcn.s.sendmsg amdgcn.s.sendmsghalt
- signature: any(int) <- immarg(i32)
  attributes: nounwind
  names:
    15-: amdgcn.s.sendmsg.rtn
- signature: i16 <- i32
  attributes: nounwind speculatable
  names:
    22-: amdgcn.sat.pk4.i4.i8 amdgcn.sat.pk4.u4.u8
- signature: any(int) <- same(0) i32 i32
  attributes: nounwind speculatable
  names:
    all: amdgcn.sbfe amdgcn.ubfe
- signature: void <- immarg(i32) immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    16-: amdgcn.sched.group.barrier
- signature: i32 <- vec(2,i16) vec(2,i16) i32 i1
  attributes: nounwind speculatable
  names:
    7-8: amdgcn.sdot2 amdgcn.udot2
- signature: i32 <- vec(2,i16) vec(2,i16) i32 immarg(i1)
  attributes: nounwind speculatable
  names:
    9-: amdgcn.sdot2 amdgcn.udot2
- signature: i32 <- i32 i32 i32 i1
  attributes: nounwind speculatable
  names:
    7-8: amdgcn.sdot4 amdgcn.sdot8 amdgcn.udot4 amdgcn.udot8
- signature: any(int) <- same(0) same(0)
  attributes: convergent nounwind
  names:
    6-18: amdgcn.set.inactive
    18-: amdgcn.set.inactive.chain.arg
- signature: any <- same(0) same(0)
  attributes: convergent nounwind
  names:
    19-: amdgcn.set.inactive
- signature: any(int) <- same(0)
  attributes: nounwind speculatable
  names:
    all: amdgcn.sffbh
- signature: vec(4,float) <- vec(4,i32) vec(8,i32) vec(4,float) i32 immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.smfmac.f32.16x16x128.bf8.bf8 amdgcn.smfmac.f32.16x16x128.bf8.fp8 amdgcn.smfmac.f32.16x16x128.fp8.bf8
      amdgcn.smfmac.f32.16x16x128.fp8.fp8
- signature: vec(4,float) <- vec(4,i16) vec(8,i16) vec(4,float) i32 immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    15-: amdgcn.smfmac.f32.16x16x32.bf16
- signature: vec(4,float) <- vec(4,half) vec(8,half) vec(4,float) i32 immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    15-: amdgcn.smfmac.f32.16x16x32.f16
- signature: vec(4,float) <- vec(8,bfloat) vec(16,bfloat) vec(4,float) i32 immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.smfmac.f32.16x16x64.bf16
- signature: vec(4,float) <- vec(2,i32) vec(4,i32) vec(4,float) i32 immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    15-: amdgcn.smfmac.f32.16x16x64.bf8.bf8 amdgcn.smfmac.f32.16x16x64.bf8.fp8 amdgcn.smfmac.f32.16x16x64.fp8.bf8
      amdgcn.smfmac.f32.16x16x64.fp8.fp8
- signature: vec(4,float) <- vec(8,half) vec(16,half) vec(4,float) i32 immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.smfmac.f32.16x16x64.f16
- signature: vec(16,float) <- vec(4,i16) vec(8,i16) vec(16,float) i32 immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    15-: amdgcn.smfmac.f32.32x32x16.bf16
- signature: vec(16,float) <- vec(4,half) vec(8,half) vec(16,float) i32 immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    15-: amdgcn.smfmac.f32.32x32x16.f16
- signature: vec(16,float) <- vec(8,bfloat) vec(16,bfloat) vec(16,float) i32 immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.smfmac.f32.32x32x32.bf16
- signature: vec(16,float) <- vec(2,i32) vec(4,i32) vec(16,float) i32 immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    15-: amdgcn.smfmac.f32.32x32x32.bf8.bf8 amdgcn.smfmac.f32.32x32x32.bf8.fp8 amdgcn.smfmac.f32.32x32x32.fp8.bf8
      amdgcn.smfmac.f32.32x32x32.fp8.fp8
- signature: vec(16,float) <- vec(8,half) vec(16,half) vec(16,float) i32 immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.smfmac.f32.32x32x32.f16
- signature: vec(16,float) <- vec(4,i32) vec(8,i32) vec(16,float) i32 immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.smfmac.f32.32x32x64.bf8.bf8 amdgcn.smfmac.f32.32x32x64.bf8.fp8 amdgcn.smfmac.f32.32x32x64.fp8.bf8
      amdgcn.smfmac.f32.32x32x64.fp8.fp8
- signature: vec(4,i32) <- vec(4,i32) vec(8,i32) vec(4,i32) i32 immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.smfmac.i32.16x16x128.i8
- signature: vec(4,i32) <- vec(2,i32) vec(4,i32) vec(4,i32) i32 immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    15-: amdgcn.smfmac.i32.16x16x64.i8
- signature: vec(16,i32) <- vec(2,i32) vec(4,i32) vec(16,i32) i32 immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    15-: amdgcn.smfmac.i32.32x32x32.i8
- signature: vec(16,i32) <- vec(4,i32) vec(8,i32) vec(16,i32) i32 immarg(i32) immarg(i32)
  attributes: convergent nounwind
  names:
    20-: amdgcn.smfmac.i32.32x32x64.i8
- signature: any <- same(0)
  attributes: nounwind speculatable
  names:
    6-8: amdgcn.wwm
    10-: amdgcn.softwqm
    6-: amdgcn.wqm
- signature: any <- same(0)
  attributes: convergent nounwind speculatable
  names:
    13-: amdgcn.strict.wqm amdgcn.strict.wwm
    9-: amdgcn.wwm
- signature: any <- vec(4,i32) i32 i32 i32 immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.struct.atomic.buffer.load
    9,11-: amdgcn.struct.buffer.load.format
    9-: amdgcn.struct.buffer.load
- signature: any(int) <- same(0) vec(4,i32) i32 i32 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.struct.buffer.atomic.add amdgcn.struct.buffer.atomic.and amdgcn.struct.buffer.atomic.or
      amdgcn.struct.buffer.atomic.smax amdgcn.struct.buffer.atomic.smin amdgcn.struct.buffer.atomic.sub
      amdgcn.struct.buffer.atomic.swap amdgcn.struct.buffer.atomic.umax amdgcn.struct.buffer.atomic.umin
      amdgcn.struct.buffer.atomic.xor
- signature: any(int) <- same(0) vec(4,i32) i32 i32 i32 immarg(i32)
  attributes: nounwind
  names:
    9: amdgcn.struct.buffer.atomic.add amdgcn.struct.buffer.atomic.and amdgcn.struct.buffer.atomic.or
      amdgcn.struct.buffer.atomic.smax amdgcn.struct.buffer.atomic.smin amdgcn.struct.buffer.atomic.sub
      amdgcn.struct.buffer.atomic.swap amdgcn.struct.buffer.atomic.umax amdgcn.struct.buffer.atomic.umin
      amdgcn.struct.buffer.atomic.xor
- signature: any <- same(0) vec(4,i32) i32 i32 i32 immarg(i32)
  attributes: nounwind
  names:
    22-: amdgcn.struct.buffer.atomic.sub.clamp.u32
    18-: amdgcn.struct.buffer.atomic.cond.sub.u32
    10-: amdgcn.struct.buffer.atomic.add amdgcn.struct.buffer.atomic.and amdgcn.struct.buffer.atomic.dec
      amdgcn.struct.buffer.atomic.inc amdgcn.struct.buffer.atomic.or amdgcn.struct.buffer.atomic.smax
      amdgcn.struct.buffer.atomic.smin amdgcn.struct.buffer.atomic.sub amdgcn.struct.buffer.atomic.swap
      amdgcn.struct.buffer.atomic.umax amdgcn.struct.buffer.atomic.umin amdgcn.struct.buffer.atomic.xor
- signature: any(int) <- same(0) same(0) vec(4,i32) i32 i32 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.struct.buffer.atomic.cmpswap
- signature: any(int) <- same(0) same(0) vec(4,i32) i32 i32 i32 immarg(i32)
  attributes: nounwind
  names:
    9-: amdgcn.struct.buffer.atomic.cmpswap
- signature: any(float) <- same(0) vec(4,i32) i32 i32 i32 immarg(i32)
  attributes: nounwind
  names:
    13-: amdgcn.struct.buffer.atomic.fmax amdgcn.struct.buffer.atomic.fmin
    12-: amdgcn.struct.buffer.atomic.fadd
- signature: vec(2,bfloat) <- vec(2,bfloat) vec(4,i32) i32 i32 i32 immarg(i32)
  attributes: nounwind
  names:
    18: amdgcn.struct.buffer.atomic.fadd.v2bf16
- signature: void <- vec(4,i32) ptr(3) immarg(i32) i32 i32 i32 immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    23-: amdgcn.struct.buffer.load.async.lds
    15-: amdgcn.struct.buffer.load.lds
- signature: any(float) <- vec(4,i32) i32 i32 i32 immarg(i32)
  attributes: nounwind
  names:
    10: amdgcn.struct.buffer.load.format
- signature: void <- any vec(4,i32) i32 i32 i32 immarg(i32)
  attributes: nounwind
  names:
    9,11-: amdgcn.struct.buffer.store.format
    9-: amdgcn.struct.buffer.store
- signature: void <- any(float) vec(4,i32) i32 i32 i32 immarg(i32)
  attributes: nounwind
  names:
    10: amdgcn.struct.buffer.store.format
- signature: any <- ptr(8) i32 i32 i32 immarg(i32)
  attributes: nounwind
  names:
    20-: amdgcn.struct.ptr.atomic.buffer.load
    17-: amdgcn.struct.ptr.buffer.load amdgcn.struct.ptr.buffer.load.format
- signature: any <- same(0) ptr(8) i32 i32 i32 immarg(i32)
  attributes: nounwind
  names:
    22-: amdgcn.struct.ptr.buffer.atomic.sub.clamp.u32
    18-: amdgcn.struct.ptr.buffer.atomic.cond.sub.u32
    17-: amdgcn.struct.ptr.buffer.atomic.add amdgcn.struct.ptr.buffer.atomic.and amdgcn.struct.ptr.buffer.atomic.dec
      amdgcn.struct.ptr.buffer.atomic.inc amdgcn.struct.ptr.buffer.atomic.or amdgcn.struct.ptr.buffer.atomic.smax
      amdgcn.struct.ptr.buffer.atomic.smin amdgcn.struct.ptr.buffer.atomic.sub amdgcn.struct.ptr.buffer.atomic.swap
      amdgcn.struct.ptr.buffer.atomic.umax amdgcn.struct.ptr.buffer.atomic.umin amdgcn.struct.ptr.buffer.atomic.xor
- signature: any(int) <- same(0) same(0) ptr(8) i32 i32 i32 immarg(i32)
  attributes: nounwind
  names:
    17-: amdgcn.struct.ptr.buffer.atomic.cmpswap
- signature: any(float) <- same(0) ptr(8) i32 i32 i32 immarg(i32)
  attributes: nounwind
  names:
    17-: amdgcn.struct.ptr.buffer.atomic.fadd amdgcn.struct.ptr.buffer.atomic.fmax amdgcn.struct.ptr.buffer.atomic.fmin
- signature: vec(2,bfloat) <- vec(2,bfloat) ptr(8) i32 i32 i32 immarg(i32)
  attributes: nounwind
  names:
    18: amdgcn.struct.ptr.buffer.atomic.fadd.v2bf16
- signature: void <- ptr(8) ptr(3) immarg(i32) i32 i32 i32 immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    23-: amdgcn.struct.ptr.buffer.load.async.lds
    17-: amdgcn.struct.ptr.buffer.load.lds
- signature: void <- any ptr(8) i32 i32 i32 immarg(i32)
  attributes: nounwind
  names:
    17-: amdgcn.struct.ptr.buffer.store amdgcn.struct.ptr.buffer.store.format
- signature: any <- ptr(8) i32 i32 i32 immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    17-: amdgcn.struct.ptr.tbuffer.load
- signature: void <- any ptr(8) i32 i32 i32 immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    17-: amdgcn.struct.ptr.tbuffer.store
- signature: any <- vec(4,i32) i32 i32 i32 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.struct.tbuffer.load
- signature: any <- vec(4,i32) i32 i32 i32 immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-: amdgcn.struct.tbuffer.load
- signature: void <- any vec(4,i32) i32 i32 i32 i32 i32
  attributes: nounwind
  names:
    8: amdgcn.struct.tbuffer.store
- signature: void <- any vec(4,i32) i32 i32 i32 immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-: amdgcn.struct.tbuffer.store
- signature: i32 <- immarg(i1) i32 immarg(i1) i32 i32 immarg(i1)
  attributes: nounwind speculatable
  names:
    15-: amdgcn.sudot4 amdgcn.sudot8
- signature: any(int) <- any(int) any(int) same(0) any(int)
  attributes: convergent nounwind
  names:
    18-: amdgcn.swmmac.bf16.16x16x32.bf16
- signature: any(float) <- immarg(i1) any(float) immarg(i1) any(float) same(0) any(int) immarg(i1) immarg(i1)
  attributes: convergent nounwind
  names:
    22-: amdgcn.swmmac.bf16.16x16x64.bf16 amdgcn.swmmac.bf16f32.16x16x64.bf16 amdgcn.swmmac.f16.16x16x64.f16
      amdgcn.swmmac.f32.16x16x64.bf16 amdgcn.swmmac.f32.16x16x64.f16
- signature: any(float) <- any(int) any(int) same(0) any(int) immarg(i1) immarg(i1)
  attributes: convergent nounwind
  names:
    22-: amdgcn.swmmac.f16.16x16x128.bf8.bf8 amdgcn.swmmac.f16.16x16x128.bf8.fp8 amdgcn.swmmac.f16.16x16x128.fp8.bf8
      amdgcn.swmmac.f16.16x16x128.fp8.fp8 amdgcn.swmmac.f32.16x16x128.bf8.bf8 amdgcn.swmmac.f32.16x16x128.bf8.fp8
      amdgcn.swmmac.f32.16x16x128.fp8.bf8 amdgcn.swmmac.f32.16x16x128.fp8.fp8
- signature: any(float) <- any(float) any(float) same(0) any(int)
  attributes: convergent nounwind
  names:
    18-: amdgcn.swmmac.f16.16x16x32.f16 amdgcn.swmmac.f32.16x16x32.f16
- signature: any(float) <- any(int) any(int) same(0) any(int)
  attributes: convergent nounwind
  names:
    18-: amdgcn.swmmac.f32.16x16x32.bf16 amdgcn.swmmac.f32.16x16x32.bf8.bf8 amdgcn.swmmac.f32.16x16x32.bf8.fp8
      amdgcn.swmmac.f32.16x16x32.fp8.bf8 amdgcn.swmmac.f32.16x16x32.fp8.fp8
- signature: any(int) <- immarg(i1) any(int) immarg(i1) any(int) same(0) any(int) immarg(i1) immarg(i1) immarg(i1)
  attributes: convergent nounwind
  names:
    22-: amdgcn.swmmac.i32.16x16x128.iu8
- signature: any(int) <- immarg(i1) any(int) immarg(i1) any(int) same(0) any(int) immarg(i1)
  attributes: convergent nounwind
  names:
    18-: amdgcn.swmmac.i32.16x16x32.iu4 amdgcn.swmmac.i32.16x16x32.iu8 amdgcn.swmmac.i32.16x16x64.iu4
- signature: any <- vec(4,i32) i32 i32 i32 i32 i32 i32 i1 i1
  attributes: nounwind
  names:
    -8: amdgcn.tbuffer.load
- signature: any <- vec(4,i32) i32 i32 i32 immarg(i32) immarg(i32) immarg(i32) immarg(i1) immarg(i1)
  attributes: nounwind
  names:
    9-18: amdgcn.tbuffer.load
- signature: void <- any vec(4,i32) i32 i32 i32 i32 i32 i32 i1 i1
  attributes: nounwind
  names:
    -8: amdgcn.tbuffer.store
- signature: void <- any vec(4,i32) i32 i32 i32 immarg(i32) immarg(i32) immarg(i32) immarg(i1) immarg(i1)
  attributes: nounwind
  names:
    9-18: amdgcn.tbuffer.store
- signature: void <- vec(4,i32) vec(8,i32) vec(4,i32) vec(4,i32) immarg(i32)
  attributes: convergent nounwind
  names:
    21-22: amdgcn.tensor.load.to.lds amdgcn.tensor.store.from.lds
- signature: void <- vec(4,i32) vec(8,i32) vec(4,i32) vec(4,i32) vec(8,i32) immarg(i32)
  attributes: convergent nounwind
  names:
    23-: amdgcn.tensor.load.to.lds amdgcn.tensor.store.from.lds
- signature: void <- vec(4,i32) vec(8,i32) immarg(i32)
  attributes: convergent nounwind
  names:
    21-22: amdgcn.tensor.load.to.lds.d2 amdgcn.tensor.store.from.lds.d2
- signature: any(int) <- same(0) same(0) i32 i32 i32 i1
  attributes: convergent nounwind
  names:
    6-8: amdgcn.update.dpp
- signature: any(int) <- same(0) same(0) immarg(i32) immarg(i32) immarg(i32) immarg(i1)
  attributes: convergent nounwind
  names:
    9-17: amdgcn.update.dpp
- signature: any <- same(0) same(0) immarg(i32) immarg(i32) immarg(i32) immarg(i1)
  attributes: convergent nounwind
  names:
    18-: amdgcn.update.dpp
- signature: any(int) <- vec(16,i16) vec(16,i16) same(0) immarg(i1)
  attributes: convergent nounwind
  names:
    15-17: amdgcn.wmma.bf16.16x16x16.bf16
- signature: any(int) <- any(int) same(1) same(0) immarg(i1)
  attributes: convergent nounwind
  names:
    18-: amdgcn.wmma.bf16.16x16x16.bf16 amdgcn.wmma.bf16.16x16x16.bf16.tied
- signature: any(float) <- immarg(i1) any(float) immarg(i1) same(1) immarg(i16) same(0) immarg(i1) immarg(i1)
  attributes: convergent nounwind
  names:
    22: amdgcn.wmma.bf16.16x16x32.bf16 amdgcn.wmma.f16.16x16x32.f16 amdgcn.wmma.f32.16x16x32.bf16 amdgcn.wmma.f32.16x16x32.f16
      amdgcn.wmma.f32.16x16x4.f32
    23-: amdgcn.wmma.f64.16x16x4.f64
- signature: any(float) <- any(float) same(1) immarg(i16) same(0) immarg(i1) immarg(i1)
  attributes: convergent nounwind
  names:
    23-: amdgcn.wmma.bf16.16x16x32.bf16 amdgcn.wmma.f16.16x16x32.f16 amdgcn.wmma.f32.16x16x32.bf16 amdgcn.wmma.f32.16x16x32.f16
      amdgcn.wmma.f32.16x16x4.f32
- signature: any(float) <- immarg(i1) any(float) immarg(i1) same(1) immarg(i16) any(float) immarg(i1) immarg(i1)
  attributes: convergent nounwind
  names:
    22: amdgcn.wmma.bf16f32.16x16x32.bf16
- signature: any(float) <- any(float) same(1) immarg(i16) any(float) immarg(i1) immarg(i1)
  attributes: convergent nounwind
  names:
    23-: amdgcn.wmma.bf16f32.16x16x32.bf16
- signature: any(float) <- any(int) same(1) immarg(i16) same(0) immarg(i1) immarg(i1)
  attributes: convergent nounwind
  names:
    22-: amdgcn.wmma.f16.16x16x128.bf8.bf8 amdgcn.wmma.f16.16x16x128.bf8.fp8 amdgcn.wmma.f16.16x16x128.fp8.bf8
      amdgcn.wmma.f16.16x16x128.fp8.fp8 amdgcn.wmma.f16.16x16x64.bf8.bf8 amdgcn.wmma.f16.16x16x64.bf8.fp8
      amdgcn.wmma.f16.16x16x64.fp8.bf8 amdgcn.wmma.f16.16x16x64.fp8.fp8 amdgcn.wmma.f32.16x16x128.bf8.bf8
      amdgcn.wmma.f32.16x16x128.bf8.fp8 amdgcn.wmma.f32.16x16x128.fp8.bf8 amdgcn.wmma.f32.16x16x128.fp8.fp8
      amdgcn.wmma.f32.16x16x64.bf8.bf8 amdgcn.wmma.f32.16x16x64.bf8.fp8 amdgcn.wmma.f32.16x16x64.fp8.bf8
      amdgcn.wmma.f32.16x16x64.fp8.fp8
- signature: any(float) <- vec(16,half) vec(16,half) same(0) immarg(i1)
  attributes: convergent nounwind
  names:
    15-17: amdgcn.wmma.f16.16x16x16.f16
- signature: any(float) <- any(float) same(1) same(0) immarg(i1)
  attributes: convergent nounwind
  names:
    18-: amdgcn.wmma.f16.16x16x16.f16 amdgcn.wmma.f16.16x16x16.f16.tied
- signature: any(float) <- immarg(i32) any(int) immarg(i32) any(int) immarg(i16) same(0)
  attributes: convergent nounwind
  names:
    22-: amdgcn.wmma.f32.16x16x128.f8f6f4
- signature: any(float) <- vec(16,i16) vec(16,i16) same(0)
  attributes: convergent nounwind
  names:
    15-17: amdgcn.wmma.f32.16x16x16.bf16
- signature: any(float) <- any(int) same(1) same(0)
  attributes: convergent nounwind
  names:
    18-: amdgcn.wmma.f32.16x16x16.bf16 amdgcn.wmma.f32.16x16x16.bf8.bf8 amdgcn.wmma.f32.16x16x16.bf8.fp8
      amdgcn.wmma.f32.16x16x16.fp8.bf8 amdgcn.wmma.f32.16x16x16.fp8.fp8
- signature: any(float) <- vec(16,half) vec(16,half) same(0)
  attributes: convergent nounwind
  names:
    15-17: amdgcn.wmma.f32.16x16x16.f16
- signature: any(float) <- any(float) same(1) same(0)
  attributes: convergent nounwind
  names:
    18-: amdgcn.wmma.f32.16x16x16.f16
- signature: any(float) <- any(int) any(int) immarg(i16) same(0)
  attributes: convergent nounwind
  names:
    22-: amdgcn.wmma.f32.32x16x128.f4
- signature: any(int) <- immarg(i1) vec(2,i32) immarg(i1) vec(2,i32) same(0) immarg(i1)
  attributes: convergent nounwind
  names:
    15-17: amdgcn.wmma.i32.16x16x16.iu4
- signature: any(int) <- immarg(i1) any(int) immarg(i1) same(1) same(0) immarg(i1)
  attributes: convergent nounwind
  names:
    18-: amdgcn.wmma.i32.16x16x16.iu4 amdgcn.wmma.i32.16x16x16.iu8 amdgcn.wmma.i32.16x16x32.iu4
- signature: any(int) <- immarg(i1) vec(4,i32) immarg(i1) vec(4,i32) same(0) immarg(i1)
  attributes: convergent nounwind
  names:
    15-17: amdgcn.wmma.i32.16x16x16.iu8
- signature: any(int) <- immarg(i1) any(int) immarg(i1) same(1) same(0) immarg(i1) immarg(i1) immarg(i1)
  attributes: convergent nounwind
  names:
    22-: amdgcn.wmma.i32.16x16x64.iu8
- signature: any(float) <- immarg(i32) any(int) immarg(i32) any(int) immarg(i16) same(0) immarg(i32) immarg(i32) i32 immarg(i32) immarg(i32) i32 immarg(i1) immarg(i1)
  attributes: convergent nounwind
  names:
    22-: amdgcn.wmma.scale.f32.16x16x128.f8f6f4
- signature: any(float) <- any(int) any(int) immarg(i16) same(0) immarg(i32) immarg(i32) i32 immarg(i32) immarg(i32) i32 immarg(i1) immarg(i1)
  attributes: convergent nounwind
  names:
    22-: amdgcn.wmma.scale.f32.32x16x128.f4
- signature: any(float) <- immarg(i32) any(int) immarg(i32) any(int) immarg(i16) same(0) immarg(i32) immarg(i32) i64 immarg(i32) immarg(i32) i64 immarg(i1) immarg(i1)
  attributes: convergent nounwind
  names:
    22-: amdgcn.wmma.scale16.f32.16x16x128.f8f6f4
- signature: any(float) <- any(int) any(int) immarg(i16) same(0) immarg(i32) immarg(i32) i64 immarg(i32) immarg(i32) i64 immarg(i1) immarg(i1)
  attributes: convergent nounwind
  names:
    22-: amdgcn.wmma.scale16.f32.32x16x128.f4
- signature: i1 <- i1
  attributes: convergent nounwind
  names:
    6-: amdgcn.wqm.vote
- signature: any <- same(0) i32 same(0)
  attributes: convergent nounwind
  names:
    19-: amdgcn.writelane
