# Written by gen/import; docs/spec.md describes the notation.
- signature: void <- any
  attributes: noreturn nounwind
  names:
    23-: spv.abort
- signature: i1 <- any
  attributes: nounwind
  names:
    19-: spv.all spv.any
- signature: void <-
  attributes: convergent nounwind
  names:
    23-: spv.all.memory.barrier spv.all.memory.barrier.with.group.sync spv.device.memory.barrier
      spv.device.memory.barrier.with.group.sync spv.group.memory.barrier
    22-: spv.group.memory.barrier.with.group.sync
- signature: any <-
  attributes: nounwind
  names:
    16-19: spv.alloca
    23-: spv.poison
- signature: any <- immarg(i8)
  attributes: nounwind
  names:
    20-22: spv.alloca
- signature: any <- immarg(i32)
  attributes: nounwind
  names:
    23-: spv.alloca
- signature: any <- any(int)
  attributes: nounwind
  names:
    19: spv.alloca.array
- signature: any <- any(int) immarg(i8)
  attributes: nounwind
  names:
    20-22: spv.alloca.array
- signature: any <- any(int) immarg(i32)
  attributes: nounwind
  names:
    23-: spv.alloca.array
- signature: void <- any immarg(i32) metadata
  attributes: nounwind
  names:
    21-: spv.assign.aliasing.decoration
- signature: void <- any metadata
  attributes: nounwind
  names:
    21-: spv.assign.fpmaxerror.decoration spv.assign.name
    19-: spv.assign.decoration
    15-: spv.assign.type
- signature: void <- any ...
  attributes: nounwind
  names:
    15-20: spv.assign.name
    15-: spv.switch
- signature: void <- any metadata immarg(i32)
  attributes: nounwind
  names:
    18-: spv.assign.ptr.type
- signature: void <- i1
  attributes: nounwind
  names:
    18-: spv.assume
- signature: i32 <- any(pointer,scalar) immarg(i16) immarg(i8)
  attributes: nounwind
  names:
    15-22: spv.load
    23-: spv.atomic.load
- signature: void <- any any(pointer,scalar) immarg(i16) immarg(i8)
  attributes: nounwind
  names:
    15-22: spv.store
    23-: spv.atomic.store
- signature: any <- any
  attributes: nounwind
  names:
    15-: spv.bitcast
- signature: i32 <- any ...
  attributes: nounwind
  names:
    15-: spv.cmpxchg
- signature: i32 <- ...
  attributes: nounwind
  names:
    15-18: spv.const.composite
- signature: any <- ...
  attributes: nounwind
  names:
    19-: spv.const.composite
- signature: ptr <- i8
  attributes: nounwind
  names:
    19: spv.create.handle
- signature: any(float) <- same(0) same(0)
  attributes: nounwind
  names:
    20-: spv.cross
- signature: any(float) <- same(0)
  attributes: nounwind
  names:
    22-: spv.ddx spv.ddx.coarse spv.ddx.fine spv.ddy spv.ddy.coarse spv.ddy.fine spv.fwidth
    20-: spv.saturate
- signature: same(0) <- any(float)
  attributes: nounwind
  names:
    20-: spv.degrees spv.frac spv.normalize spv.radians
    19-: spv.rsqrt
- signature: void <-
  attributes: nounwind
  names:
    20-21: spv.group.memory.barrier.with.group.sync
    20-: spv.discard
    16-: spv.unreachable
- signature: lane(0) <- any(float) same(0)
  attributes: nounwind
  names:
    20-: spv.distance
- signature: i32 <- i32 i32 i32
  attributes: nounwind
  names:
    20-: spv.dot4add.i8packed spv.dot4add.u8packed
- signature: any(int) <- same(0) same(0)
  attributes: nounwind
  names:
    18-: spv.expect
- signature: any <- any any(int)
  attributes: nounwind
  names:
    15-: spv.extractelt
- signature: any <- i32 ...
  attributes: nounwind
  names:
    15-: spv.extractv
- signature: same(0) <- any(float) same(0) same(0)
  attributes: nounwind
  names:
    21-: spv.faceforward spv.smoothstep
    19-: spv.lerp
- signature: lane(0) <- any(float) lanes(0,lane(0))
  attributes: nounwind
  names:
    20-: spv.fdot
- signature: lanes(0,i32) <- any(int)
  attributes: nounwind
  names:
    20-: spv.firstbitlow spv.firstbitshigh spv.firstbituhigh
- signature: i32 <-
  attributes: nounwind
  names:
    21-: spv.flattened.thread.id.in.group spv.num.subgroups spv.subgroup.id spv.subgroup.local.invocation.id
      spv.subgroup.max.size spv.subgroup.size
    17-: spv.undef
- signature: any <- same(0)
  attributes: nounwind
  names:
    23-: spv.freeze
- signature: any(pointer,scalar) <- ptr(4)
  attributes: nounwind
  names:
    21-: spv.generic.cast.to.ptr.explicit
- signature: any(pointer,scalar) <- immarg(i1) any ...
  attributes: nounwind
  names:
    15-22: spv.gep
- signature: any <- immarg(i1) any ...
  attributes: nounwind
  names:
    23-: spv.gep
- signature: any(int) <- i32
  attributes: nounwind
  names:
    21-: spv.global.offset spv.global.size spv.group.id spv.num.workgroups spv.thread.id spv.thread.id.in.group
      spv.workgroup.size
- signature: i32 <- i32
  attributes: nounwind
  names:
    20: spv.group.id spv.thread.id.in.group
    19-20: spv.thread.id
    22-: spv.resource.nonuniformindex
- signature: void <- any any
  attributes: nounwind
  names:
    15-: spv.init.global
- signature: void <- metadata metadata ...
  attributes: nounwind
  names:
    19-: spv.inline.asm
- signature: any <- any any any(int)
  attributes: nounwind
  names:
    15-: spv.insertelt
- signature: i32 <- i32 any ...
  attributes: nounwind
  names:
    15-: spv.insertv
- signature: any(int) <- any(pointer,scalar) same(0)
  attributes: nounwind
  names:
    23-: spv.interlocked.add spv.interlocked.or
- signature: lanes(0,i1) <- any(float)
  attributes: nounwind
  names:
    23-: spv.isfinite spv.isnormal
    22-: spv.isinf spv.isnan
- signature: lane(0) <- any(float)
  attributes: nounwind
  names:
    20-: spv.length
- signature: void <- immarg(i64) any(pointer,scalar)
  attributes: nounwind
  names:
    19-: spv.lifetime.end spv.lifetime.start
- signature: i32 <- any(pointer,scalar) immarg(i16) immarg(i32)
  attributes: nounwind
  names:
    23-: spv.load
- signature: void <- ...
  attributes: nounwind
  names:
    23-: spv.loop.control.intel
    20-: spv.loop.merge
- signature: any <- any immarg(i32) any any
  attributes: nounwind
  names:
    23-: spv.masked.gather
- signature: void <- any any immarg(i32) any
  attributes: nounwind
  names:
    23-: spv.masked.scatter
- signature: i1 <- immarg(i32) immarg(i1) metadata
  attributes: nounwind
  names:
    23-: spv.named.boolean.spec.constant
- signature: any(float) <- same(0) same(0) same(0)
  attributes: nounwind
  names:
    20-: spv.nclamp
- signature: any(int) <- any(float)
  attributes: nounwind
  names:
    23-: spv.packhalf2x16
- signature: any <- any metadata immarg(i32)
  attributes: nounwind
  names:
    18-: spv.ptrcast
- signature: any(pointer,scalar) <- any
  attributes: nounwind
  names:
    22-: spv.pushconstant.getpointer
- signature: any <- same(0)
  attributes: convergent nounwind
  names:
    23-: spv.quad.read.across.diagonal spv.quad.read.across.x spv.quad.read.across.y spv.wave.prefix.product spv.wave.prefix.sum
      spv.wave.product
    22-: spv.wave.reduce.min spv.wave.reduce.umin
    20-: spv.wave.reduce.max spv.wave.reduce.sum spv.wave.reduce.umax
- signature: same(0) <- any(float) same(0)
  attributes: nounwind
  names:
    21-: spv.reflect
- signature: same(0) <- any(float) same(0) any(float)
  attributes: nounwind
  names:
    22-: spv.refract
- signature: any <- any any any
  attributes: nounwind
  names:
    23-: spv.resource.calculate.lod spv.resource.calculate.lod.unclamped
- signature: any <- any i32 i32
  attributes: nounwind
  names:
    22: spv.resource.counterhandlefrombinding spv.resource.counterhandlefromimplicitbinding
- signature: any <- any i32 i32
  attributes: convergent nounwind
  names:
    23-: spv.resource.counterhandlefrombinding spv.resource.counterhandlefromimplicitbinding
- signature: any <- any any any i32 any
  attributes: nounwind
  names:
    23-: spv.resource.gather
- signature: any <- any any any float any
  attributes: nounwind
  names:
    23-: spv.resource.gather.cmp spv.resource.samplebias spv.resource.samplecmp spv.resource.samplecmplevelzero
      spv.resource.samplelevel
- signature: any(pointer,scalar) <- any
  attributes: convergent nounwind
  names:
    23-: spv.resource.getbasepointer
- signature: vec(2,i32) <- any i32
  attributes: nounwind
  names:
    23-: spv.resource.getdimensions.levels.x
- signature: vec(3,i32) <- any i32
  attributes: nounwind
  names:
    23-: spv.resource.getdimensions.levels.xy
- signature: vec(4,i32) <- any i32
  attributes: nounwind
  names:
    23-: spv.resource.getdimensions.levels.xyz
- signature: vec(3,i32) <- any
  attributes: nounwind
  names:
    23-: spv.resource.getdimensions.ms.xy spv.resource.getdimensions.xyz
- signature: vec(4,i32) <- any
  attributes: nounwind
  names:
    23-: spv.resource.getdimensions.ms.xyz
- signature: i32 <- any
  attributes: nounwind
  names:
    22-: spv.resource.getdimensions.x
- signature: vec(2,i32) <- any
  attributes: nounwind
  names:
    23-: spv.resource.getdimensions.xy
- signature: any(pointer,scalar) <- any i32
  attributes: nounwind
  names:
    20-22: spv.resource.getpointer
- signature: any(pointer,scalar) <- any any
  attributes: convergent nounwind
  names:
    23-: spv.resource.getpointer
- signature: any <- i32 i32 i32 i32 i1
  attributes: nounwind
  names:
    20: spv.resource.handlefrombinding
- signature: any <- i32 i32 i32 i32 i1 ptr
  attributes: nounwind
  names:
    21: spv.resource.handlefrombinding spv.resource.handlefromimplicitbinding
- signature: any <- i32 i32 i32 i32 ptr
  attributes: nounwind
  names:
    22-: spv.resource.handlefrombinding spv.resource.handlefromimplicitbinding
- signature: any <- any any any any
  attributes: nounwind
  names:
    23-: spv.resource.load.level spv.resource.sample
- signature: any <- any i32
  attributes: nounwind
  names:
    20-: spv.resource.load.typedbuffer
- signature: any <- any any any any float
  attributes: nounwind
  names:
    23-: spv.resource.sample.clamp
- signature: any <- any any any float any float
  attributes: nounwind
  names:
    23-: spv.resource.samplebias.clamp spv.resource.samplecmp.clamp
- signature: any <- any any any any any any
  attributes: nounwind
  names:
    23-: spv.resource.samplegrad
- signature: any <- any any any any any any float
  attributes: nounwind
  names:
    23-: spv.resource.samplegrad.clamp
- signature: void <- any i32 any(vector)
  attributes: nounwind
  names:
    20-: spv.resource.store.typedbuffer
- signature: i32 <- any i8
  attributes: nounwind
  names:
    20-: spv.resource.updatecounter
- signature: any(int) <- same(0) same(0) same(0)
  attributes: nounwind
  names:
    20-: spv.sclamp spv.uclamp
- signature: lane(0) <- any(int) lanes(0,lane(0))
  attributes: nounwind
  names:
    20-: spv.sdot spv.udot
- signature: void <- any immarg(i32)
  attributes: nounwind
  names:
    20-: spv.selection.merge
- signature: lanes(0,i32) <- any
  attributes: nounwind
  names:
    20-: spv.sign
- signature: same(0) <- same(0) any(float)
  attributes: nounwind
  names:
    20-: spv.step
- signature: void <- any any(pointer,scalar) immarg(i16) immarg(i32)
  attributes: nounwind
  names:
    23-: spv.store
- signature: vec(4,i32) <- i1
  attributes: convergent nounwind
  names:
    22: spv.wave.ballot
    23-: spv.subgroup.ballot
- signature: i32 <- i1
  attributes: convergent nounwind
  names:
    23-: spv.subgroup.prefix.bit.count
    20-: spv.wave.active.countbits
- signature: any <- any metadata
  attributes: nounwind
  names:
    15-: spv.track.constant
- signature: any(float) <- i32
  attributes: nounwind
  names:
    22-: spv.unpackhalf2x16
- signature: void <- any
  attributes: nounwind
  names:
    15-: spv.unref.global
- signature: void <- metadata
  attributes: nounwind
  names:
    20-: spv.value.md
- signature: i1 <- i1
  attributes: convergent nounwind
  names:
    20-: spv.wave.all spv.wave.any
- signature: lanes(0,i1) <- any
  attributes: convergent nounwind
  names:
    23-: spv.wave.all.equal
- signature: i32 <-
  attributes: convergent nounwind
  names:
    21-: spv.wave.get.lane.count
- signature: i1 <-
  attributes: convergent nounwind
  names:
    20-: spv.wave.is.first.lane
- signature: any <- same(0) i32
  attributes: convergent nounwind
  names:
    20-: spv.wave.readlane
- signature: any(int) <- same(0)
  attributes: convergent nounwind
  names:
    23-: spv.wave.reduce.and spv.wave.reduce.or spv.wave.reduce.xor
