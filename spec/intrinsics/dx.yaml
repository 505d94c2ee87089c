# Written by gen/import; docs/spec.md describes the notation.
- signature: i1 <- any
  attributes: nounwind
  names:
    19-: dx.all dx.any
- signature: void <-
  attributes: convergent nounwind
  names:
    23-: dx.all.memory.barrier dx.all.memory.barrier.with.group.sync dx.device.memory.barrier
      dx.device.memory.barrier.with.group.sync dx.group.memory.barrier
    22-: dx.group.memory.barrier.with.group.sync
- signature: lanes(0,double) <- any(int) same(0)
  attributes: nounwind
  names:
    20-: dx.asdouble
- signature: any <- same(0) same(0) same(0)
  attributes: nounwind
  names:
    19: dx.clamp
- signature: ptr <- i8
  attributes: nounwind
  names:
    16-19: dx.create.handle
- signature: any(float) <- same(0) same(0)
  attributes: nounwind
  names:
    20-: dx.cross
- signature: any(float) <- same(0)
  attributes: nounwind
  names:
    19: dx.rcp
    22-: dx.ddx.coarse dx.ddx.fine dx.ddy.coarse dx.ddy.fine
    20-: dx.radians dx.saturate
    19-: dx.frac dx.rsqrt
- signature: same(0) <- any(float)
  attributes: nounwind
  names:
    20-: dx.degrees dx.normalize
- signature: void <- i1
  attributes: nounwind
  names:
    20-: dx.discard
- signature: lane(0) <- any(float) lanes(0,lane(0))
  attributes: nounwind
  names:
    19-20: dx.dot2 dx.dot3 dx.dot4
    20-: dx.fdot
- signature: same(0) <- any(float) same(0) same(0) same(0)
  attributes: nounwind
  names:
    21-: dx.dot2
- signature: float <- float half half half half
  attributes: nounwind
  names:
    21-: dx.dot2add
- signature: same(0) <- any(float) same(0) same(0) same(0) same(0) same(0)
  attributes: nounwind
  names:
    21-: dx.dot3
- signature: same(0) <- any(float) same(0) same(0) same(0) same(0) same(0) same(0) same(0)
  attributes: nounwind
  names:
    21-: dx.dot4
- signature: i32 <- i32 i32 i32
  attributes: nounwind
  names:
    20-: dx.dot4add.i8packed dx.dot4add.u8packed
- signature: lanes(0,i32) <- any(int)
  attributes: nounwind
  names:
    20-: dx.firstbitlow dx.firstbitshigh dx.firstbituhigh
- signature: i32 <-
  attributes: nounwind
  names:
    15-: dx.flattened.thread.id.in.group
- signature: i32 <- i32
  attributes: nounwind
  names:
    22-: dx.resource.nonuniformindex
    15-: dx.group.id dx.thread.id dx.thread.id.in.group
- signature: void <-
  attributes: nounwind
  names:
    20-21: dx.group.memory.barrier.with.group.sync
- signature: any(int) <- same(0) same(0) same(0)
  attributes: nounwind
  names:
    20-: dx.sclamp
    19-: dx.imad dx.uclamp dx.umad
- signature: struct(any(int),same(0)) <- same(0) same(0)
  attributes: nounwind
  names:
    23-: dx.imul dx.umul
- signature: any(int) <- any(pointer,scalar) same(0)
  attributes: nounwind
  names:
    23-: dx.interlocked.add dx.interlocked.or
- signature: lanes(0,i1) <- any(float)
  attributes: nounwind
  names:
    22-: dx.isnan
    19-: dx.isinf
- signature: lanes(0,float) <- any(int)
  attributes: nounwind
  names:
    22-: dx.legacyf16tof32
- signature: lanes(0,i32) <- any(float)
  attributes: nounwind
  names:
    23-: dx.legacyf32tof16
- signature: same(0) <- any(float) same(0) same(0)
  attributes: nounwind
  names:
    19-: dx.lerp
- signature: any <- i32 i32 i32 i8 i32
  attributes: convergent nounwind
  names:
    22-: dx.load.input
- signature: any(float) <- same(0) same(0) same(0)
  attributes: nounwind
  names:
    20-: dx.nclamp
- signature: any <- same(0)
  attributes: convergent nounwind
  names:
    23-: dx.quad.read.across.diagonal dx.quad.read.across.x dx.quad.read.across.y dx.wave.prefix.product dx.wave.prefix.sum
      dx.wave.product
    22-: dx.wave.reduce.min
    20-: dx.wave.reduce.max dx.wave.reduce.sum
- signature: float <- any any any
  attributes: nounwind
  names:
    23-: dx.resource.calculate.lod dx.resource.calculate.lod.unclamped
- signature: any <- any
  attributes: nounwind
  names:
    20-: dx.resource.casthandle
- signature: any <- any any any i32 any
  attributes: nounwind
  names:
    23-: dx.resource.gather
- signature: any <- any any any float i32 any
  attributes: nounwind
  names:
    23-: dx.resource.gather.cmp
- signature: any(pointer,scalar) <- any
  attributes: convergent nounwind
  names:
    23-: dx.resource.getbasepointer
- signature: vec(3,i32) <- any i32
  attributes: nounwind
  names:
    23-: dx.resource.getdimensions.levels.xy
- signature: i32 <- any
  attributes: nounwind
  names:
    22-: dx.resource.getdimensions.x
- signature: vec(2,i32) <- any
  attributes: nounwind
  names:
    23-: dx.resource.getdimensions.xy
- signature: any(pointer,scalar) <- any i32
  attributes: nounwind
  names:
    20-22: dx.resource.getpointer
- signature: any(pointer,scalar) <- any any
  attributes: convergent nounwind
  names:
    23-: dx.resource.getpointer
- signature: any <- i32 i32 i32 i32 i1
  attributes: nounwind
  names:
    20: dx.resource.handlefrombinding
- signature: any <- i32 i32 i32 i32 i1 ptr
  attributes: nounwind
  names:
    21: dx.resource.handlefrombinding dx.resource.handlefromimplicitbinding
- signature: any <- i32 i32 i32 i32 ptr
  attributes: nounwind
  names:
    22-: dx.resource.handlefrombinding dx.resource.handlefromimplicitbinding
- signature: struct(any,any) <- any i32
  attributes: nounwind
  names:
    21-: dx.resource.load.cbufferrow.2
- signature: struct(any,any,any,any) <- any i32
  attributes: nounwind
  names:
    21-: dx.resource.load.cbufferrow.4
- signature: struct(any,any,any,any,any,any,any,any) <- any i32
  attributes: nounwind
  names:
    21-: dx.resource.load.cbufferrow.8
- signature: any <- any any any any
  attributes: nounwind
  names:
    23-: dx.resource.load.level dx.resource.sample
- signature: struct(any,i1) <- any i32 i32
  attributes: nounwind
  names:
    20-: dx.resource.load.rawbuffer
- signature: struct(any,i1) <- any i32
  attributes: nounwind
  names:
    20-: dx.resource.load.typedbuffer
- signature: any <- any any any any float
  attributes: nounwind
  names:
    23-: dx.resource.sample.clamp
- signature: any <- any any any float any
  attributes: nounwind
  names:
    23-: dx.resource.samplebias dx.resource.samplecmp dx.resource.samplecmplevelzero dx.resource.samplelevel
- signature: any <- any any any float any float
  attributes: nounwind
  names:
    23-: dx.resource.samplebias.clamp dx.resource.samplecmp.clamp
- signature: any <- any any any any any any
  attributes: nounwind
  names:
    23-: dx.resource.samplegrad
- signature: any <- any any any any any any float
  attributes: nounwind
  names:
    23-: dx.resource.samplegrad.clamp
- signature: void <- any i32 i32 any
  attributes: nounwind
  names:
    20-: dx.resource.store.rawbuffer
- signature: void <- any i32 any(vector)
  attributes: nounwind
  names:
    20: dx.resource.store.typedbuffer
- signature: void <- any i32 any
  attributes: nounwind
  names:
    21-: dx.resource.store.typedbuffer
- signature: i32 <- any i8
  attributes: nounwind
  names:
    20-: dx.resource.updatecounter
- signature: lane(0) <- any(int) lanes(0,lane(0))
  attributes: nounwind
  names:
    19-: dx.sdot dx.udot
- signature: lanes(0,i32) <- any
  attributes: nounwind
  names:
    20-: dx.sign
- signature: struct(any(int),same(0)) <- lanes(0,double)
  attributes: nounwind
  names:
    20-: dx.splitdouble
- signature: same(0) <- any(float) same(0)
  attributes: nounwind
  names:
    20-: dx.step
- signature: void <- i32 i32 i32 i8 i32 any
  attributes: convergent nounwind
  names:
    22-: dx.store.output
- signature: i32 <- i1
  attributes: convergent nounwind
  names:
    23-: dx.wave.prefix.bit.count
    20-: dx.wave.active.countbits
- signature: i1 <- i1
  attributes: convergent nounwind
  names:
    20-: dx.wave.all dx.wave.any
- signature: lanes(0,i1) <- any
  attributes: convergent nounwind
  names:
    23-: dx.wave.all.equal
- signature: vec(4,i32) <- i1
  attributes: convergent nounwind
  names:
    22: dx.wave.ballot
- signature: struct(any(int),same(0),same(0),same(0)) <- i1
  attributes: convergent nounwind
  names:
    23-: dx.wave.ballot
- signature: i32 <-
  attributes: convergent nounwind
  names:
    21-: dx.wave.get.lane.count
    20-: dx.wave.getlaneindex
- signature: i1 <-
  attributes: convergent nounwind
  names:
    20-: dx.wave.is.first.lane
- signature: any(int) <- same(0)
  attributes: convergent nounwind
  names:
    23-: dx.wave.prefix.uproduct dx.wave.prefix.usum dx.wave.reduce.and dx.wave.reduce.or dx.wave.reduce.xor dx.wave.uproduct
    22-: dx.wave.reduce.umin
    20-: dx.wave.reduce.umax dx.wave.reduce.usum
- signature: any <- same(0) i32
  attributes: convergent nounwind
  names:
    20-: dx.wave.readlane
