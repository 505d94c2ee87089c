# Written by gen/import; docs/spec.md describes the notation.
- signature: i32 <- any(vector)
  attributes: nounwind speculatable
  names:
    11-: wasm.bitmask
    8-: wasm.alltrue wasm.anytrue
- signature: i32 <- ptr(0,i32) i32
  attributes: nounwind
  names:
    8-11: wasm.atomic.notify
    12-16: wasm.memory.atomic.notify
- signature: i32 <- ptr(0,i32) i32 i64
  attributes: nounwind
  names:
    8-11: wasm.atomic.wait.i32
    12-16: wasm.memory.atomic.wait32
- signature: i32 <- ptr(0,i64) i64 i64
  attributes: nounwind
  names:
    8-11: wasm.atomic.wait.i64
    12-16: wasm.memory.atomic.wait64
- signature: any(vector) <- same(0) same(0)
  attributes: nounwind speculatable
  names:
    8-12: wasm.sub.saturate.signed wasm.sub.saturate.unsigned
    13-19: wasm.sub.sat.signed wasm.sub.sat.unsigned
    14-: wasm.relaxed.max wasm.relaxed.min
    11-12,14-: wasm.pmax wasm.pmin
    10-: wasm.avgr.unsigned
- signature: any(vector) <- same(0) same(0) same(0)
  attributes: nounwind speculatable
  names:
    12: wasm.signselect
    10-12: wasm.qfma wasm.qfms
    14-15: wasm.fma wasm.fms wasm.laneselect
    16-: wasm.relaxed.laneselect wasm.relaxed.madd wasm.relaxed.nmadd
    8-: wasm.bitselect
- signature: ptr <- i32
  attributes: nounwind
  names:
    7-8: wasm.catch
- signature: ptr <- immarg(i32)
  attributes: nounwind
  names:
    12-: wasm.catch
- signature: any(vector) <- same(0)
  attributes: nounwind speculatable
  names:
    11-12: wasm.ceil wasm.floor wasm.nearest wasm.trunc
- signature: vec(2,double) <- vec(4,i32)
  attributes: nounwind speculatable
  names:
    12: wasm.convert.low.signed wasm.convert.low.unsigned
- signature: any(int) <-
  attributes: nounwind
  names:
    -7: wasm.current.memory
- signature: void <- immarg(i32)
  attributes: nounwind
  names:
    9-10: wasm.data.drop
- signature: vec(4,float) <- vec(2,double)
  attributes: nounwind speculatable
  names:
    12: wasm.demote.zero
- signature: vec(4,i32) <- vec(8,i16) vec(8,i16)
  attributes: nounwind speculatable
  names:
    10-: wasm.dot
- signature: vec(4,i32) <- vec(16,i8) vec(16,i8) vec(4,i32)
  attributes: nounwind speculatable
  names:
    15: wasm.dot.i8x16.i7x16.add.signed
    16-: wasm.relaxed.dot.i8x16.i7x16.add.signed
- signature: vec(8,i16) <- vec(16,i8) vec(16,i8)
  attributes: nounwind speculatable
  names:
    15: wasm.dot.i8x16.i7x16.signed
    16-: wasm.relaxed.dot.i8x16.i7x16.signed
- signature: vec(2,i64) <- vec(2,i64) vec(2,i64)
  attributes: nounwind speculatable
  names:
    12: wasm.eq
- signature: any(vector) <- split(0,2)
  attributes: nounwind speculatable
  names:
    12-: wasm.extadd.pairwise.signed wasm.extadd.pairwise.unsigned
- signature: any(vector) <- split(0,2) split(0,2)
  attributes: nounwind speculatable
  names:
    12: wasm.extmul.high.signed wasm.extmul.high.unsigned wasm.extmul.low.signed wasm.extmul.low.unsigned
- signature: ptr <-
  attributes: nounwind
  names:
    9-11: wasm.extract.exception
    10-: wasm.tls.base
    7-: wasm.lsda
- signature: float <- vec(8,half) i32
  attributes: nounwind speculatable
  names:
    19-: wasm.extract.lane.f16x8
- signature: ptr <- target(wasm.funcref)
  attributes: nounwind
  names:
    23-: wasm.funcref.to_ptr
- signature: i32 <- token
  attributes: nounwind
  names:
    7-: wasm.get.ehselector
- signature: ptr <- token
  attributes: nounwind
  names:
    7-: wasm.get.exception
- signature: any(int) <- same(0)
  attributes: nounwind
  names:
    -7: wasm.grow.memory
- signature: void <- i32
  attributes: nounwind
  names:
    7: wasm.landingpad.index
- signature: void <- token i32
  attributes: nounwind
  names:
    8: wasm.landingpad.index
- signature: void <- token immarg(i32)
  attributes: nounwind
  names:
    9-: wasm.landingpad.index
- signature: vec(8,i16) <- ptr(0,i16) vec(8,i16) i32
  attributes: nounwind
  names:
    12: wasm.load16.lane
- signature: vec(4,i32) <- ptr(0,i32) vec(4,i32) i32
  attributes: nounwind
  names:
    12: wasm.load32.lane
- signature: vec(4,i32) <- ptr(0,i32)
  attributes: nounwind
  names:
    12: wasm.load32.zero
- signature: vec(2,i64) <- ptr(0,i64) vec(2,i64) i32
  attributes: nounwind
  names:
    12: wasm.load64.lane
- signature: vec(2,i64) <- ptr(0,i64)
  attributes: nounwind
  names:
    12: wasm.load64.zero
- signature: vec(16,i8) <- ptr vec(16,i8) i32
  attributes: nounwind
  names:
    12: wasm.load8.lane
- signature: float <- ptr
  attributes: nounwind
  names:
    19-: wasm.loadf16.f32
- signature: any(int) <- i32 same(0)
  attributes: nounwind
  names:
    7: wasm.mem.grow
    7-: wasm.memory.grow
- signature: any(int) <- i32
  attributes: nounwind
  names:
    7: wasm.mem.size
    7-: wasm.memory.size
- signature: i32 <- ptr i32
  attributes: nounwind
  names:
    17-: wasm.memory.atomic.notify
- signature: i32 <- ptr i32 i64
  attributes: nounwind
  names:
    17-: wasm.memory.atomic.wait32
- signature: i32 <- ptr i64 i64
  attributes: nounwind
  names:
    17-: wasm.memory.atomic.wait64
- signature: void <- immarg(i32) immarg(i32) ptr i32 i32
  attributes: nounwind
  names:
    9-10: wasm.memory.init
- signature: any(vector) <- any(vector) same(1)
  attributes: nounwind speculatable
  names:
    10-: wasm.narrow.signed wasm.narrow.unsigned
- signature: vec(16,i8) <- vec(16,i8)
  attributes: nounwind speculatable
  names:
    12: wasm.popcnt
- signature: void <- ptr
  attributes: nounwind
  names:
    12: wasm.prefetch.nt wasm.prefetch.t
- signature: vec(2,double) <- vec(4,float)
  attributes: nounwind speculatable
  names:
    12: wasm.promote.low
- signature: target(wasm.funcref) <- ptr
  attributes: nounwind
  names:
    23-: wasm.ptr.to_funcref
- signature: vec(8,i16) <- vec(8,i16) vec(8,i16)
  attributes: nounwind speculatable
  names:
    12: wasm.q15mulr.saturate.signed
    15-: wasm.relaxed.q15mulr.signed
    13-: wasm.q15mulr.sat.signed
- signature: i32 <-
  attributes: nounwind
  names:
    19-: wasm.ref.is_null.exn
- signature: i32 <- ptr(10,struct)
  attributes: nounwind
  names:
    15-22: wasm.ref.is_null.extern
- signature: i32 <- target(wasm.externref)
  attributes: nounwind
  names:
    23-: wasm.ref.is_null.extern
- signature: i32 <- ptr(20)
  attributes: nounwind
  names:
    15-22: wasm.ref.is_null.func
- signature: i32 <- target(wasm.funcref)
  attributes: nounwind
  names:
    23-: wasm.ref.is_null.func
- signature: void <-
  attributes: nounwind
  names:
    19-: wasm.ref.null.exn
- signature: ptr(10,struct) <-
  attributes: nounwind
  names:
    14-22: wasm.ref.null.extern
- signature: target(wasm.externref) <-
  attributes: nounwind
  names:
    23-: wasm.ref.null.extern
- signature: ptr(20) <-
  attributes: nounwind
  names:
    14-22: wasm.ref.null.func
- signature: target(wasm.funcref) <-
  attributes: nounwind
  names:
    23-: wasm.ref.null.func
- signature: i32 <- ptr ...
  attributes: nounwind
  names:
    22-: wasm.ref.test.func
- signature: vec(4,float) <- vec(8,i16) vec(8,i16) vec(4,float)
  attributes: nounwind speculatable
  names:
    16-: wasm.relaxed.dot.bf16x8.add.f32
- signature: vec(16,i8) <- vec(16,i8) vec(16,i8)
  attributes: nounwind speculatable
  names:
    14-: wasm.relaxed.swizzle
    10-: wasm.swizzle
- signature: vec(4,i32) <- vec(4,float)
  attributes: nounwind speculatable
  names:
    14-: wasm.relaxed.trunc.signed wasm.relaxed.trunc.unsigned
- signature: vec(4,i32) <- vec(2,double)
  attributes: nounwind speculatable
  names:
    12: wasm.trunc.saturate.zero.signed wasm.trunc.saturate.zero.unsigned
    14: wasm.relaxed.trunc.zero.signed wasm.relaxed.trunc.zero.unsigned
    15-: wasm.relaxed.trunc.signed.zero wasm.relaxed.trunc.unsigned.zero
- signature: vec(8,half) <- vec(8,half) i32 float
  attributes: nounwind speculatable
  names:
    20-: wasm.replace.lane.f16x8
- signature: void <-
  names:
    -6: wasm.rethrow
- signature: void <-
  attributes: noreturn
  names:
    9-11: wasm.rethrow.in.catch
    7-8,12-: wasm.rethrow
- signature: vec(16,i8) <- vec(16,i8) vec(16,i8) i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32
  attributes: nounwind speculatable
  names:
    11-16: wasm.shuffle
- signature: vec(16,i8) <- vec(16,i8) vec(16,i8) immarg(i32) immarg(i32) immarg(i32) immarg(i32) immarg(i32) immarg(i32) immarg(i32) immarg(i32) immarg(i32) immarg(i32) immarg(i32) immarg(i32) immarg(i32) immarg(i32) immarg(i32) immarg(i32)
  attributes: nounwind speculatable
  names:
    17-: wasm.shuffle
- signature: vec(8,half) <- float
  attributes: nounwind speculatable
  names:
    19-: wasm.splat.f16x8
- signature: void <- ptr(0,i16) vec(8,i16) i32
  attributes: nounwind
  names:
    12: wasm.store16.lane
- signature: void <- ptr(0,i32) vec(4,i32) i32
  attributes: nounwind
  names:
    12: wasm.store32.lane
- signature: void <- ptr(0,i64) vec(2,i64) i32
  attributes: nounwind
  names:
    12: wasm.store64.lane
- signature: void <- ptr vec(16,i8) i32
  attributes: nounwind
  names:
    12: wasm.store8.lane
- signature: void <- float ptr
  attributes: nounwind
  names:
    19-: wasm.storef16.f32
- signature: void <- ptr(1) ptr(1) i32 i32 i32
  attributes: nounwind
  names:
    14-: wasm.table.copy
- signature: void <- ptr(1) i32 i32
  attributes: nounwind
  names:
    19-: wasm.table.fill.exnref
- signature: void <- ptr(1) i32 ptr(10,struct) i32
  attributes: nounwind
  names:
    14-22: wasm.table.fill.externref
- signature: void <- ptr(1) i32 target(wasm.externref) i32
  attributes: nounwind
  names:
    23-: wasm.table.fill.externref
- signature: void <- ptr(1) i32 ptr(20) i32
  attributes: nounwind
  names:
    14-22: wasm.table.fill.funcref
- signature: void <- ptr(1) i32 target(wasm.funcref) i32
  attributes: nounwind
  names:
    23-: wasm.table.fill.funcref
- signature: ptr(1) <- i32
  attributes: nounwind
  names:
    19-: wasm.table.get.exnref
- signature: ptr(10,struct) <- ptr(1) i32
  attributes: nounwind
  names:
    16-22: wasm.table.get.externref
- signature: target(wasm.externref) <- ptr(1) i32
  attributes: nounwind
  names:
    23-: wasm.table.get.externref
- signature: ptr(20) <- ptr(1) i32
  attributes: nounwind
  names:
    16-22: wasm.table.get.funcref
- signature: target(wasm.funcref) <- ptr(1) i32
  attributes: nounwind
  names:
    23-: wasm.table.get.funcref
- signature: i32 <- ptr(1) i32
  attributes: nounwind
  names:
    19-: wasm.table.grow.exnref
- signature: i32 <- ptr(1) ptr(10,struct) i32
  attributes: nounwind
  names:
    14-22: wasm.table.grow.externref
- signature: i32 <- ptr(1) target(wasm.externref) i32
  attributes: nounwind
  names:
    23-: wasm.table.grow.externref
- signature: i32 <- ptr(1) ptr(20) i32
  attributes: nounwind
  names:
    14-22: wasm.table.grow.funcref
- signature: i32 <- ptr(1) target(wasm.funcref) i32
  attributes: nounwind
  names:
    23-: wasm.table.grow.funcref
- signature: void <- ptr(1) i32
  attributes: nounwind
  names:
    19-: wasm.table.set.exnref
- signature: void <- ptr(1) i32 ptr(10,struct)
  attributes: nounwind
  names:
    16-22: wasm.table.set.externref
- signature: void <- ptr(1) i32 target(wasm.externref)
  attributes: nounwind
  names:
    23-: wasm.table.set.externref
- signature: void <- ptr(1) i32 ptr(20)
  attributes: nounwind
  names:
    16-22: wasm.table.set.funcref
- signature: void <- ptr(1) i32 target(wasm.funcref)
  attributes: nounwind
  names:
    23-: wasm.table.set.funcref
- signature: i32 <- ptr(1)
  attributes: nounwind
  names:
    14-: wasm.table.size
- signature: void <- i32 ptr
  names:
    -6: wasm.throw
- signature: void <- i32 ptr
  attributes: noreturn
  names:
    7-8: wasm.throw
- signature: void <- immarg(i32) ptr
  attributes: noreturn
  names:
    9-: wasm.throw
- signature: any(int) <-
  attributes: nounwind speculatable
  names:
    10-: wasm.tls.align
    9-: wasm.tls.size
- signature: any(int) <- any(float)
  attributes: nounwind speculatable
  names:
    8-: wasm.trunc.saturate.signed wasm.trunc.saturate.unsigned
- signature: any(int) <- any(float)
  attributes: nounwind
  names:
    10-: wasm.trunc.signed wasm.trunc.unsigned
- signature: any(vector) <- any(vector)
  attributes: nounwind speculatable
  names:
    10-11: wasm.widen.high.signed wasm.widen.high.unsigned wasm.widen.low.signed wasm.widen.low.unsigned
- signature: vec(2,i64) <- vec(4,i32)
  attributes: nounwind speculatable
  names:
    12: wasm.widen.high.signed wasm.widen.high.unsigned wasm.widen.low.signed wasm.widen.low.unsigned
