# Written by gen/import; docs/spec.md describes the notation.
- signature: lanes(0,i1) <- any(vector) immarg(i32)
  attributes: nounwind
  names:
    18: aarch64.sve.pmov.to.pred.lane
- signature: lanes(0,i1) <- any(vector)
  attributes: nounwind
  names:
    18: aarch64.sve.pmov.to.pred.lane.zero
- signature: any(vector) <- same(0) lanes(0,i1) immarg(i32)
  attributes: nounwind
  names:
    18: aarch64.sve.pmov.to.vector.lane.merging
- signature: any(vector) <- lanes(0,i1)
  attributes: nounwind
  names:
    18: aarch64.sve.pmov.to.vector.lane.zeroing
- signature: any(int) <- same(0) immarg(i1)
  attributes: nounwind speculatable
  names:
    12-: abs
    9-: ctlz cttz
- signature: any(float) <- same(0)
  attributes: nounwind speculatable
  names:
    19-: acos asin atan cosh sinh tan tanh
    18-: exp10
    16-: arithmetic.fence
    11-: roundeven
    all: canonicalize ceil cos exp exp2 fabs floor log log10 log2 nearbyint rint round sin sqrt trunc
- signature: ptr <-
  attributes: nounwind
  names:
    8-9: sponentry
    -9: addressofreturnaddress
    -17: stacksave
    -20: thread.pointer
    17-: swift.async.context.addr
    12-: coro.async.resume
    8-: objc.autoreleasePoolPush
    7-: coro.noop
    all: coro.frame eh.sjlj.lsda localaddress stackguard
- signature: any(pointer,scalar) <-
  attributes: nounwind
  names:
    23-: structured.alloca
    22-: stackaddress
    21-: thread.pointer
    18-: stacksave
    10-: addressofreturnaddress sponentry
- signature: ptr <- ptr
  attributes: nounwind
  names:
    -5: invariant.group.barrier
    21-: objc.claimAutoreleasedReturnValue
    17-: objc.loadWeak objc.loadWeakRetained
    12-: coro.prepare.async
    10-: coro.prepare.retcon
    8-: objc.autorelease objc.autoreleaseReturnValue objc.retain objc.retain.autorelease objc.retainAutorelease
      objc.retainAutoreleaseReturnValue objc.retainAutoreleasedReturnValue objc.retainBlock objc.retainedObject
      objc.unretainedObject objc.unretainedPointer objc.unsafeClaimAutoreleasedReturnValue
    all: adjust.trampoline
- signature: any(int) <- metadata
  attributes: nounwind
  names:
    22-: alloc.token.id
    11-: read_volatile_register
    all: read_register
- signature: i1 <- metadata
  attributes: nounwind
  names:
    19-: allow.runtime.check
- signature: i1 <-
  attributes: nounwind
  names:
    8-9: experimental.widenable.condition
    22-: allow.sanitize.address allow.sanitize.hwaddress allow.sanitize.memory allow.sanitize.thread coro.is_in_ramp
- signature: i1 <- immarg(i8)
  attributes: nounwind
  names:
    19-: allow.ubsan.check
- signature: any(int) <- same(0) ptr ptr i32
  attributes: nounwind
  names:
    -15: annotation
- signature: any(int) <- same(0) any(pointer,scalar) same(1) i32
  attributes: nounwind
  names:
    16-: annotation
- signature: any(float) <- same(0)
  attributes: nounwind
  names:
    13-15: arithmetic.fence
- signature: void <- ptr immarg(i32)
  attributes: nounwind
  names:
    14-: asan.check.memaccess
- signature: void <- i1
  attributes: nounwind
  names:
    23-: cond.loop
    all: assume
- signature: any(float) <- same(0) same(0)
  attributes: nounwind speculatable
  names:
    20-: atan2 maximumnum minimumnum
    8-: maximum minimum
    all: copysign maxnum minnum pow
- signature: void <-
  attributes: nounwind
  names:
    23-: avr.cli avr.nop avr.sei avr.sleep avr.wdr
    18-: reset.fpmode
    17-: reset.fpenv
    13-: seh.scope.begin seh.scope.end seh.try.begin seh.try.end
    6-: sideeffect
    all: debugtrap donothing eh.sjlj.setup.dispatch eh.unwind.init
- signature: i8 <- i8
  attributes: nounwind
  names:
    23-: avr.swap
- signature: any(int) <- same(0)
  attributes: nounwind speculatable
  names:
    all: bitreverse bswap ctpop
- signature: ptr <- token i32
  attributes: nounwind
  names:
    11-21: call.preallocated.arg
- signature: ptr <- token immarg(i32)
  attributes: nounwind
  names:
    22-: call.preallocated.arg
- signature: token <- i32
  attributes: nounwind
  names:
    11-21: call.preallocated.setup
- signature: token <- immarg(i32)
  attributes: nounwind
  names:
    22-: call.preallocated.setup
- signature: void <- token
  attributes: nounwind
  names:
    11-: call.preallocated.teardown
    10-: coro.alloca.free
- signature: any <- same(0)
  attributes: nounwind
  names:
    17-: callbr.landingpad
    all: ssa.copy
- signature: void <- ptr ptr
  attributes: nounwind
  names:
    -18: va_copy
    -22: clear_cache
    17-: gcroot objc.arc.annotation.bottomup.bbend objc.arc.annotation.bottomup.bbstart objc.arc.annotation.topdown.bbend
      objc.arc.annotation.topdown.bbstart objc.copyWeak objc.moveWeak objc.storeStrong stackprotector
    13-: coro.async.size.replace
- signature: void <- any(pointer,scalar) same(0)
  attributes: nounwind
  names:
    23-: clear_cache
    19-: va_copy
- signature: any(int) <- same(0) same(0)
  attributes: nounwind speculatable
  names:
    23-: pdep pext
    22-: clmul
    12-: smax smin sshl.sat umax umin ushl.sat
    8-: sadd.sat ssub.sat uadd.sat usub.sat
- signature: void <- metadata
  attributes: nounwind
  names:
    22-: reloc.none
    12-: experimental.noalias.scope.decl
    6-: codeview.annotation
- signature: any(float) <- any(int) metadata
  attributes: nounwind speculatable
  names:
    23-: convert.from.arbitrary.fp
- signature: any(float) <- i16
  attributes: nounwind
  names:
    -22: convert.from.fp16
- signature: any(int) <- any(float) metadata metadata i1
  attributes: nounwind speculatable
  names:
    23-: convert.to.arbitrary.fp
- signature: i16 <- any(float)
  attributes: nounwind
  names:
    -22: convert.to.fp16
- signature: any(int) <-
  attributes: nounwind
  names:
    11-21: vscale
    18-: get.fpmode
    17-: get.fpenv
    14-: coro.align
    all: coro.size get.dynamic.area.offset
- signature: i1 <- token
  attributes: nounwind
  names:
    all: coro.alloc
- signature: token <- any(int) i32
  attributes: nounwind
  names:
    10-: coro.alloca.alloc
- signature: ptr <- token
  attributes: nounwind
  names:
    10-: coro.alloca.get
- signature: ptr <- ptr ptr
  attributes: nounwind
  names:
    17-: gcread objc.initWeak objc.storeWeak
    12-: coro.async.context.alloc
    8-: eh.recoverfp
- signature: void <- ptr
  attributes: nounwind
  names:
    -17: stackrestore
    -18: va_end va_start
    23-: coro.dead
    17-: objc.destroyWeak
    12-: coro.async.context.dealloc
    8-: objc.autoreleasePoolPop objc.release
    all: eh.sjlj.functioncontext
- signature: i1 <- ptr ptr ptr
  names:
    19-: coro.await.suspend.bool
- signature: void <- ptr ptr ptr
  names:
    19-: coro.await.suspend.handle coro.await.suspend.void
- signature: ptr <- token ptr
  attributes: nounwind
  names:
    all: coro.begin coro.free
- signature: ptr <- token ptr i32
  attributes: nounwind
  names:
    20-: coro.begin.custom.abi
- signature: void <- ptr
  names:
    all: coro.destroy coro.resume
- signature: i1 <- ptr
  attributes: nounwind
  names:
    all: coro.done
- signature: i1 <- ptr i1
  attributes: nounwind
  names:
    -17: coro.end
- signature: i1 <- ptr i1 token
  attributes: nounwind
  names:
    18-21: coro.end
- signature: void <- ptr i1 token
  attributes: nounwind
  names:
    22-: coro.end
- signature: i1 <- ptr i1 ...
  attributes: nounwind
  names:
    12-21: coro.end.async
- signature: void <- ptr i1 ...
  attributes: nounwind
  names:
    22-: coro.end.async
- signature: token <- ...
  attributes: nounwind
  names:
    18-: coro.end.results
- signature: token <- i32 ptr ptr ptr
  attributes: nounwind
  names:
    all: coro.id
- signature: token <- i32 i32 i32 ptr
  attributes: nounwind
  names:
    12-: coro.id.async
- signature: token <- i32 i32 ptr ptr ptr ptr
  attributes: nounwind
  names:
    10-: coro.id.retcon coro.id.retcon.once
- signature: i1 <- ptr ptr
  attributes: nounwind
  names:
    -13: coro.param
- signature: ptr <- ptr i32 i1
  attributes: nounwind
  names:
    all: coro.promise
- signature: token <- ptr
  attributes: nounwind
  names:
    all: coro.save
- signature: ptr <- ptr i8
  attributes: nounwind
  names:
    all: coro.subfn.addr
- signature: i8 <- token i1
  attributes: nounwind
  names:
    all: coro.suspend
- signature: struct(ptr,ptr,ptr) <- ptr ptr ...
  attributes: nounwind
  names:
    12: coro.suspend.async
- signature: any <- i32 ptr ptr ...
  attributes: nounwind
  names:
    13-: coro.suspend.async
- signature: any <- ...
  attributes: nounwind
  names:
    10-: coro.suspend.retcon
- signature: any(int) <- same(0) i1
  attributes: nounwind speculatable
  names:
    -8: ctlz cttz
- signature: void <- metadata metadata metadata
  attributes: nounwind speculatable
  names:
    6-16: dbg.addr
    6-: dbg.value
    all: dbg.declare
- signature: void <- metadata metadata metadata metadata metadata metadata
  attributes: nounwind speculatable
  names:
    16-: dbg.assign
- signature: void <- metadata
  attributes: nounwind speculatable
  names:
    7-: dbg.label
- signature: void <- metadata i64 metadata metadata
  attributes: nounwind speculatable
  names:
    -5: dbg.value
- signature: ptr <- i32
  attributes: nounwind
  names:
    -8: frameaddress returnaddress
    all: eh.dwarf.cfa
- signature: i32 <- token
  attributes: nounwind
  names:
    all: eh.exceptioncode
- signature: any(pointer,scalar) <- token
  attributes: nounwind
  names:
    all: eh.exceptionpointer
- signature: void <- i32 ptr
  attributes: nounwind
  names:
    all: eh.return.i32
- signature: void <- i64 ptr
  attributes: nounwind
  names:
    all: eh.return.i64
- signature: void <- i32
  attributes: nounwind
  names:
    -14: eh.sjlj.callsite
    13-: set.rounding
    all: pcmarker
- signature: void <- immarg(i32)
  attributes: nounwind
  names:
    15-: eh.sjlj.callsite
- signature: void <- ptr
  attributes: noreturn nounwind
  names:
    all: eh.sjlj.longjmp
- signature: i32 <- ptr
  attributes: nounwind
  names:
    -9: setjmp
    -18: eh.typeid.for
    8-: objc.sync.enter objc.sync.exit
    all: eh.sjlj.setjmp
- signature: i32 <- any(pointer,scalar)
  attributes: nounwind
  names:
    19-: eh.typeid.for
- signature: any(int) <- same(0) same(0)
  attributes: nounwind
  names:
    11-: loop.decrement.reg
    all: expect
- signature: any(int) <- same(0) same(0) double
  attributes: nounwind
  names:
    11-15: expect.with.probability
- signature: any(int) <- same(0) same(0) immarg(double)
  attributes: nounwind
  names:
    16-: expect.with.probability
- signature: any(float) <- same(0) metadata metadata
  attributes: nounwind
  names:
    8-9: experimental.constrained.ceil experimental.constrained.floor experimental.constrained.round
      experimental.constrained.trunc
    19-: experimental.constrained.acos experimental.constrained.asin experimental.constrained.atan experimental.constrained.cosh
      experimental.constrained.sinh experimental.constrained.tan experimental.constrained.tanh
    all: experimental.constrained.cos experimental.constrained.exp experimental.constrained.exp2 experimental.constrained.log
      experimental.constrained.log10 experimental.constrained.log2 experimental.constrained.nearbyint
      experimental.constrained.rint experimental.constrained.sin experimental.constrained.sqrt
- signature: any(float) <- same(0) same(0) metadata metadata
  attributes: nounwind
  names:
    8-9: experimental.constrained.maxnum experimental.constrained.minnum
    20-: experimental.constrained.atan2
    all: experimental.constrained.fadd experimental.constrained.fdiv experimental.constrained.fmul experimental.constrained.frem
      experimental.constrained.fsub experimental.constrained.pow
- signature: any(float) <- same(0) metadata
  attributes: nounwind
  names:
    11-: experimental.constrained.roundeven
    10-: experimental.constrained.ceil experimental.constrained.floor experimental.constrained.round
      experimental.constrained.trunc
- signature: lanes(0,i1) <- any(float) same(0) metadata metadata
  attributes: nounwind
  names:
    10-: experimental.constrained.fcmp experimental.constrained.fcmps
- signature: any(float) <- same(0) same(0) same(0) metadata metadata
  attributes: nounwind
  names:
    11-: experimental.constrained.fmuladd
    6-: experimental.constrained.fma
- signature: any(float) <- any(float) metadata
  attributes: nounwind
  names:
    15: fptrunc.round
    9-: experimental.constrained.fpext
- signature: any(int) <- any(float) metadata
  attributes: nounwind
  names:
    10-22: experimental.constrained.llround experimental.constrained.lround
    10-: experimental.constrained.fptosi experimental.constrained.fptoui
- signature: any(float) <- any(float) metadata metadata
  attributes: nounwind
  names:
    9-: experimental.constrained.fptrunc
- signature: any(float) <- same(0) any(int) metadata metadata
  attributes: nounwind
  names:
    17-: experimental.constrained.ldexp
- signature: any(int) <- any(float) metadata metadata
  attributes: nounwind
  names:
    10-22: experimental.constrained.llrint experimental.constrained.lrint
- signature: any(int,scalar) <- any(float,scalar) metadata metadata
  attributes: nounwind
  names:
    23-: experimental.constrained.llrint experimental.constrained.lrint
- signature: any(int,scalar) <- any(float,scalar) metadata
  attributes: nounwind
  names:
    23-: experimental.constrained.llround experimental.constrained.lround
- signature: any(float) <- same(0) same(0) metadata
  attributes: nounwind
  names:
    10-: experimental.constrained.maximum experimental.constrained.maxnum experimental.constrained.minimum
      experimental.constrained.minnum
- signature: any(float) <- same(0) i32 metadata metadata
  attributes: nounwind
  names:
    all: experimental.constrained.powi
- signature: any(float) <- any(int) metadata metadata
  attributes: nounwind
  names:
    10-: experimental.constrained.sitofp experimental.constrained.uitofp
- signature: token <-
  attributes: convergent nounwind
  names:
    17-: experimental.convergence.anchor experimental.convergence.entry experimental.convergence.loop
- signature: any(int) <- any(vector) immarg(i1)
  attributes: nounwind
  names:
    18-21: experimental.cttz.elts
- signature: any(int) <- any(vector) immarg(i1)
  attributes: nounwind speculatable
  names:
    22-: experimental.cttz.elts
- signature: any <- ...
  names:
    all: experimental.deoptimize
- signature: any(pointer,scalar) <- any(pointer,scalar)
  attributes: nounwind
  names:
    13-22: experimental.gc.get.pointer.base
- signature: any(pointer,scalar) <- same(0)
  attributes: nounwind
  names:
    6: invariant.group.barrier
    23-: experimental.gc.get.pointer.base
- signature: i64 <- any(pointer,scalar)
  attributes: nounwind
  names:
    13-: experimental.gc.get.pointer.offset
- signature: any <- token i32 i32
  attributes: nounwind
  names:
    -8: experimental.gc.relocate
- signature: any <- token immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-: experimental.gc.relocate
- signature: any <- token
  attributes: nounwind
  names:
    all: experimental.gc.result
- signature: token <- i64 i32 any(pointer,scalar) i32 i32 ...
  names:
    -8: experimental.gc.statepoint
- signature: token <- immarg(i64) immarg(i32) any(pointer,scalar) immarg(i32) immarg(i32) ...
  names:
    9-: experimental.gc.statepoint
- signature: i32 <- any(int) immarg(i32) immarg(i1)
  attributes: nounwind
  names:
    17-21: experimental.get.vector.length
- signature: i32 <- any(int) immarg(i32) immarg(i1)
  attributes: nounwind speculatable
  names:
    22-: experimental.get.vector.length
- signature: void <- i1 ...
  names:
    all: experimental.guard
- signature: void <- any(pointer,scalar) any(int) any(int) immarg(i1)
  attributes: nounwind
  names:
    20: experimental.memset.pattern
- signature: void <- any(pointer,scalar) any any(int) immarg(i1)
  attributes: nounwind
  names:
    21-: experimental.memset.pattern
- signature: any <- i64 i32 ptr i32 ...
  names:
    19: experimental.patchpoint
- signature: any <- immarg(i64) immarg(i32) ptr immarg(i32) ...
  names:
    20-: experimental.patchpoint
- signature: i64 <- i64 i32 ptr i32 ...
  names:
    -18: experimental.patchpoint.i64
- signature: void <- i64 i32 ptr i32 ...
  names:
    -19: experimental.patchpoint.void
- signature: void <- immarg(i64) immarg(i32) ptr immarg(i32) ...
  names:
    20-: experimental.patchpoint.void
- signature: void <- i64 i32 ...
  names:
    -19: experimental.stackmap
- signature: void <- immarg(i64) immarg(i32) ...
  names:
    20-: experimental.stackmap
- signature: any(vector) <-
  attributes: nounwind
  names:
    13-19: experimental.stepvector
    20-: stepvector
- signature: any(vector) <- same(0) lanes(0,i1) same(0)
  attributes: nounwind
  names:
    19-: experimental.vector.compress
- signature: struct(part(0,2),part(0,2)) <- any(vector)
  attributes: nounwind
  names:
    17-18: experimental.vector.deinterleave2
    19-21: vector.deinterleave2
- signature: any(vector) <- any(vector) immarg(i64)
  attributes: nounwind
  names:
    12-14: experimental.vector.extract
- signature: lane(0) <- any(vector) lanes(0,i1) lane(0)
  attributes: nounwind
  names:
    20-21: experimental.vector.extract.last.active
- signature: lane(0) <- any(vector) lanes(0,i1) lane(0)
  attributes: nounwind speculatable
  names:
    22-: experimental.vector.extract.last.active
- signature: void <- any(vector) any(int) lanes(0,i1)
  attributes: nounwind
  names:
    21-: experimental.vector.histogram.uadd.sat experimental.vector.histogram.umax experimental.vector.histogram.umin
    19-: experimental.vector.histogram.add
- signature: any(vector) <- same(0) any(vector) immarg(i64)
  attributes: nounwind
  names:
    12-14: experimental.vector.insert
- signature: any(vector) <- part(0,2) part(0,2)
  attributes: nounwind
  names:
    17-18: experimental.vector.interleave2
    19-21: vector.interleave2
- signature: lanes(0,i1) <- any(vector) any(vector) lanes(0,i1)
  attributes: nounwind
  names:
    20-21: experimental.vector.match
- signature: lanes(0,i1) <- any(vector) any(vector) lanes(0,i1)
  attributes: nounwind speculatable
  names:
    22-: experimental.vector.match
- signature: same(0) <- any(vector) any(vector)
  attributes: nounwind
  names:
    19-21: experimental.vector.partial.reduce.add
- signature: any(int) <- any(vector)
  attributes: nounwind
  names:
    -8: experimental.vector.reduce.add experimental.vector.reduce.and experimental.vector.reduce.mul
      experimental.vector.reduce.or experimental.vector.reduce.smax experimental.vector.reduce.smin
      experimental.vector.reduce.umax experimental.vector.reduce.umin experimental.vector.reduce.xor
- signature: lane(0) <- any(vector)
  attributes: nounwind
  names:
    9-11: experimental.vector.reduce.add experimental.vector.reduce.and experimental.vector.reduce.fmax
      experimental.vector.reduce.fmin experimental.vector.reduce.mul experimental.vector.reduce.or
      experimental.vector.reduce.smax experimental.vector.reduce.smin experimental.vector.reduce.umax
      experimental.vector.reduce.umin experimental.vector.reduce.xor
    12-16: vector.reduce.add vector.reduce.and vector.reduce.fmax vector.reduce.fmin vector.reduce.mul vector.reduce.or
      vector.reduce.smax vector.reduce.smin vector.reduce.umax vector.reduce.umin vector.reduce.xor
- signature: any(float) <- any(float) any(vector)
  attributes: nounwind
  names:
    -8: experimental.vector.reduce.fadd experimental.vector.reduce.fmul
- signature: any(float) <- any(vector)
  attributes: nounwind
  names:
    -8: experimental.vector.reduce.fmax experimental.vector.reduce.fmin
- signature: any(float) <- same(0) any(vector)
  attributes: nounwind
  names:
    9-11: experimental.vector.reduce.v2.fadd experimental.vector.reduce.v2.fmul
- signature: any(vector) <- same(0)
  attributes: nounwind
  names:
    13-18: experimental.vector.reverse
    19-21: vector.reverse
- signature: any(vector) <- same(0) same(0) immarg(i32)
  attributes: nounwind
  names:
    13-18: experimental.vector.splice
    19-21: vector.splice
- signature: any(vector) <- same(0) lanes(0,i1) i32
  attributes: nounwind
  names:
    18-21: experimental.vp.reverse
    16-21: vp.bitreverse vp.bswap vp.ceil vp.ctpop vp.fabs vp.floor vp.nearbyint vp.rint vp.round vp.roundeven vp.roundtozero
      vp.sqrt
    15-21: vp.fneg
- signature: any(vector) <- same(0) lanes(0,i1) i32
  attributes: nounwind speculatable
  names:
    22-: experimental.vp.reverse vp.bitreverse vp.bswap vp.ceil vp.ctpop vp.fabs vp.floor vp.fneg vp.nearbyint vp.rint vp.round
      vp.roundeven vp.roundtozero vp.sqrt
- signature: any(vector) <- lane(0) lanes(0,i1) i32
  attributes: nounwind
  names:
    19-21: experimental.vp.splat
- signature: any(vector) <- same(0) same(0) immarg(i32) lanes(0,i1) i32 i32
  attributes: nounwind
  names:
    14-21: experimental.vp.splice
- signature: any(vector) <- same(0) same(0) immarg(i32) lanes(0,i1) i32 i32
  attributes: nounwind speculatable
  names:
    22-: experimental.vp.splice
- signature: any(vector) <- tolane(0) any(int) lanes(0,i1) i32
  attributes: nounwind
  names:
    15-16: experimental.vp.strided.load
- signature: any(vector) <- any(pointer,scalar) any(int) lanes(0,i1) i32
  attributes: nounwind
  names:
    17-: experimental.vp.strided.load
- signature: void <- any(vector) tolane(0) any(int) lanes(0,i1) i32
  attributes: nounwind
  names:
    15-16: experimental.vp.strided.store
- signature: void <- any(vector) any(pointer,scalar) any(int) lanes(0,i1) i32
  attributes: nounwind
  names:
    17-: experimental.vp.strided.store
- signature: i1 <-
  attributes: nounwind speculatable
  names:
    10-: experimental.widenable.condition
- signature: void <- ...
  attributes: nounwind
  names:
    20-: fake.use
    13-: objc.clang.arc.noop.use
    8-: objc.clang.arc.use
    7-: icall.branch.funnel
    all: localescape
- signature: i32 <-
  attributes: nounwind
  names:
    -15: flt.rounds
    16-: get.rounding
- signature: any(float) <- same(0) same(0) same(0)
  attributes: nounwind speculatable
  names:
    all: fma fmuladd
- signature: any(int) <- any(float)
  attributes: nounwind speculatable
  names:
    12-: fptosi.sat fptoui.sat
    9-: llrint llround lrint lround
- signature: any(float) <- any(float) metadata
  attributes: nounwind speculatable
  names:
    16-: fptrunc.round
- signature: ptr <- immarg(i32)
  attributes: nounwind
  names:
    9: frameaddress
    9-22: returnaddress
- signature: any(pointer,scalar) <- immarg(i32)
  attributes: nounwind
  names:
    23-: returnaddress
    10-: frameaddress
- signature: struct(any(float),any(int)) <- same(0)
  attributes: nounwind speculatable
  names:
    17-: frexp
- signature: any(int) <- same(0) same(0) same(0)
  attributes: nounwind speculatable
  names:
    7-: fshl fshr
- signature: ptr <- ptr ptr(0,ptr)
  attributes: nounwind
  names:
    -16: gcread
- signature: void <- ptr(0,ptr) ptr
  attributes: nounwind
  names:
    8-16: objc.storeStrong
    -16: gcroot
- signature: void <- ptr ptr ptr(0,ptr)
  attributes: nounwind
  names:
    -16: gcwrite
- signature: void <- ptr ptr ptr
  attributes: nounwind
  names:
    17-: gcwrite
    all: init.trampoline
- signature: any(vector) <- any(int) same(1)
  attributes: nounwind
  names:
    11-21: get.active.lane.mask
- signature: any(vector) <- any(int) same(1)
  attributes: nounwind speculatable
  names:
    22: get.active.lane.mask
- signature: any(int,vector) <- any(int,scalar) same(1)
  attributes: nounwind speculatable
  names:
    23-: get.active.lane.mask
- signature: void <- ptr ptr immarg(i32)
  attributes: nounwind
  names:
    10-: hwasan.check.memaccess.shortgranules
    9-: hwasan.check.memaccess
- signature: void <- ptr immarg(i32) immarg(i64)
  attributes: nounwind
  names:
    19-: hwasan.check.memaccess.fixedshadow hwasan.check.memaccess.shortgranules.fixedshadow
- signature: void <- ptr i64 i32 i32 ptr
  attributes: nounwind
  names:
    18: instrprof.mcdc.tvbitmap.update
    19-: instrprof.callsite
- signature: void <- ptr i64 i32 i32
  attributes: nounwind
  names:
    17-: instrprof.timestamp
    14-: instrprof.cover
    all: instrprof.increment
- signature: void <- ptr i64 i32 i32 i64
  attributes: nounwind
  names:
    all: instrprof.increment.step
- signature: void <- ptr i64 i32 ptr i1
  attributes: nounwind
  names:
    18: instrprof.mcdc.condbitmap.update
- signature: void <- ptr i64 i32
  attributes: nounwind
  names:
    18-: instrprof.mcdc.parameters
- signature: void <- ptr i64 i32 ptr
  attributes: nounwind
  names:
    19-: instrprof.mcdc.tvbitmap.update
- signature: void <- ptr i64 i64 i32 i32
  attributes: nounwind
  names:
    all: instrprof.value.profile
- signature: void <- ptr(0,struct) i64 any(pointer,scalar)
  attributes: nounwind
  names:
    -8: invariant.end
- signature: void <- ptr(0,struct) immarg(i64) any(pointer,scalar)
  attributes: nounwind
  names:
    9-16: invariant.end
- signature: void <- ptr immarg(i64) any(pointer,scalar)
  attributes: nounwind
  names:
    17-: invariant.end
- signature: ptr(0,struct) <- i64 any(pointer,scalar)
  attributes: nounwind
  names:
    -8: invariant.start
- signature: ptr(0,struct) <- immarg(i64) any(pointer,scalar)
  attributes: nounwind
  names:
    9-16: invariant.start
- signature: ptr <- immarg(i64) any(pointer,scalar)
  attributes: nounwind
  names:
    17-: invariant.start
- signature: i1 <- any
  attributes: nounwind
  names:
    8-10: is.constant
- signature: i1 <- any
  attributes: convergent nounwind
  names:
    11-: is.constant
- signature: lanes(0,i1) <- any(float) immarg(i32)
  attributes: nounwind
  names:
    15: is.fpclass
- signature: lanes(0,i1) <- any(float) immarg(i32)
  attributes: nounwind speculatable
  names:
    16-: is.fpclass
- signature: any(pointer,scalar) <- same(0)
  attributes: nounwind speculatable
  names:
    16-: threadlocal.address
    7-: launder.invariant.group strip.invariant.group
- signature: any(float) <- same(0) any(int)
  attributes: nounwind speculatable
  names:
    17-: ldexp
    13-: powi
- signature: void <- i64 any(pointer,scalar)
  attributes: nounwind
  names:
    -8: lifetime.end lifetime.start
- signature: void <- immarg(i64) any(pointer,scalar)
  attributes: nounwind
  names:
    9-21: lifetime.end lifetime.start
- signature: void <- any(pointer,scalar)
  attributes: nounwind
  names:
    22-: lifetime.end lifetime.start
    19-: va_end va_start
    18-: stackrestore
- signature: ptr <- ptr any(int)
  attributes: nounwind
  names:
    all: load.relative
- signature: ptr <- ptr ptr i32
  attributes: nounwind
  names:
    -8: localrecover
- signature: ptr <- ptr ptr immarg(i32)
  attributes: nounwind
  names:
    9-: localrecover
- signature: void <- ptr i32
  attributes: noreturn nounwind
  names:
    -9: longjmp siglongjmp
- signature: i1 <- any(int)
  attributes: nounwind
  names:
    9-: loop.decrement test.set.loop.iterations
- signature: any(int) <- any(int) any(int)
  attributes: nounwind
  names:
    9-10: loop.decrement.reg
- signature: any(vector) <- ptr ptr immarg(i64)
  attributes: nounwind
  names:
    22: loop.dependence.raw.mask loop.dependence.war.mask
- signature: any(vector) <- any(int) same(1) immarg(same(1))
  attributes: nounwind
  names:
    23-: loop.dependence.raw.mask loop.dependence.war.mask
- signature: void <-
  attributes: noreturn nounwind
  names:
    23-: looptrap
    all: trap
- signature: void <- any(vector) tolane(0) lanes(0,i1)
  attributes: nounwind
  names:
    -16: masked.compressstore
- signature: void <- any(vector) ptr lanes(0,i1)
  attributes: nounwind
  names:
    17-22: masked.compressstore
- signature: void <- any(vector) any(pointer,scalar) lanes(0,i1)
  attributes: nounwind
  names:
    23-: masked.compressstore
    22-: masked.store
- signature: any(vector) <- tolane(0) lanes(0,i1) same(0)
  attributes: nounwind
  names:
    -16: masked.expandload
- signature: any(vector) <- ptr lanes(0,i1) same(0)
  attributes: nounwind
  names:
    17-22: masked.expandload
- signature: any(vector) <- any(pointer,scalar) lanes(0,i1) same(0)
  attributes: nounwind
  names:
    23-: masked.expandload
    22-: masked.load
- signature: any(vector) <- tolanes(0) i32 lanes(0,i1) same(0)
  attributes: nounwind
  names:
    -8: masked.gather
- signature: any(vector) <- tolanes(0) immarg(i32) lanes(0,i1) same(0)
  attributes: nounwind
  names:
    9-21: masked.gather
- signature: any(vector) <- tolanes(0) lanes(0,i1) same(0)
  attributes: nounwind
  names:
    22-: masked.gather
- signature: any(vector) <- any(pointer,scalar) i32 lanes(0,i1) same(0)
  attributes: nounwind
  names:
    -8: masked.load
- signature: any(vector) <- any(pointer,scalar) immarg(i32) lanes(0,i1) same(0)
  attributes: nounwind
  names:
    9-21: masked.load
- signature: void <- any(vector) tolanes(0) i32 lanes(0,i1)
  attributes: nounwind
  names:
    -8: masked.scatter
- signature: void <- any(vector) tolanes(0) immarg(i32) lanes(0,i1)
  attributes: nounwind
  names:
    9-21: masked.scatter
- signature: void <- any(vector) tolanes(0) lanes(0,i1)
  attributes: nounwind
  names:
    22-: masked.scatter
- signature: any(int,vector) <- same(0) same(0) lanes(0,i1)
  attributes: nounwind
  names:
    23-: masked.sdiv masked.srem masked.udiv masked.urem
- signature: void <- any(vector) any(pointer,scalar) i32 lanes(0,i1)
  attributes: nounwind
  names:
    -8: masked.store
- signature: void <- any(vector) any(pointer,scalar) immarg(i32) lanes(0,i1)
  attributes: nounwind
  names:
    9-21: masked.store
- signature: any(vector) <- tolane(0) i64 immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    11-13: matrix.column.major.load
- signature: any(vector) <- tolane(0) any(int) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    14-16: matrix.column.major.load
- signature: any(vector) <- ptr any(int) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    17-: matrix.column.major.load
- signature: void <- any(vector) tolane(0) i64 immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    11-13: matrix.column.major.store
- signature: void <- any(vector) tolane(0) any(int) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    14-16: matrix.column.major.store
- signature: void <- any(vector) ptr any(int) immarg(i1) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    17-: matrix.column.major.store
- signature: any(vector) <- any(pointer,scalar) i32 immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    10: matrix.columnwise.load
- signature: void <- any(vector) any(pointer,scalar) i32 immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    10: matrix.columnwise.store
- signature: any(vector) <- any(vector) any(vector) immarg(i32) immarg(i32) immarg(i32)
  attributes: nounwind speculatable
  names:
    10-: matrix.multiply
- signature: any(vector) <- same(0) immarg(i32) immarg(i32)
  attributes: nounwind speculatable
  names:
    10-: matrix.transpose
- signature: void <- any(pointer,scalar) any(pointer,scalar) any(int) i32 i1
  attributes: nounwind
  names:
    -6: memcpy memmove
- signature: void <- any(pointer,scalar) any(pointer,scalar) any(int) i1
  attributes: nounwind
  names:
    7-8: memcpy memmove
- signature: void <- any(pointer,scalar) any(pointer,scalar) any(int) immarg(i1)
  attributes: nounwind
  names:
    19-: memcpy.inline
    9-: memcpy memmove
- signature: void <- any(pointer,scalar) any(pointer,scalar) any(int) i32
  attributes: nounwind
  names:
    -8: memcpy.element.unordered.atomic memmove.element.unordered.atomic
- signature: void <- any(pointer,scalar) any(pointer,scalar) any(int) immarg(i32)
  attributes: nounwind
  names:
    9-: memcpy.element.unordered.atomic memmove.element.unordered.atomic
- signature: void <- any(pointer,scalar) any(pointer,scalar) immarg(any(int)) immarg(i1)
  attributes: nounwind
  names:
    11-18: memcpy.inline
- signature: void <- any(pointer,scalar) i8 any(int) i32 i1
  attributes: nounwind
  names:
    -6: memset
- signature: void <- any(pointer,scalar) i8 any(int) i1
  attributes: nounwind
  names:
    7-8: memset
- signature: void <- any(pointer,scalar) i8 any(int) immarg(i1)
  attributes: nounwind
  names:
    19-: memset.inline
    9-: memset
- signature: void <- any(pointer,scalar) i8 any(int) i32
  attributes: nounwind
  names:
    -8: memset.element.unordered.atomic
- signature: void <- any(pointer,scalar) i8 any(int) immarg(i32)
  attributes: nounwind
  names:
    9-: memset.element.unordered.atomic
- signature: void <- any(pointer,scalar) i8 immarg(any(int)) immarg(i1)
  attributes: nounwind
  names:
    15-18: memset.inline
- signature: struct(same(0),same(0)) <- any(float)
  attributes: nounwind speculatable
  names:
    21-: modf sincospi
    20-: sincos
- signature: void <- ptr(0,ptr) ptr(0,ptr)
  attributes: nounwind
  names:
    8-16: objc.arc.annotation.bottomup.bbend objc.arc.annotation.bottomup.bbstart objc.arc.annotation.topdown.bbend
      objc.arc.annotation.topdown.bbstart objc.copyWeak objc.moveWeak
- signature: void <- ptr(0,ptr)
  attributes: nounwind
  names:
    8-16: objc.destroyWeak
- signature: ptr <- ptr(0,ptr) ptr
  attributes: nounwind
  names:
    8-16: objc.initWeak objc.storeWeak
- signature: ptr <- ptr(0,ptr)
  attributes: nounwind
  names:
    8-16: objc.loadWeak objc.loadWeakRetained
- signature: any(int) <- any(pointer,scalar) i1 i1
  attributes: nounwind speculatable
  names:
    -8: objectsize
- signature: any(int) <- any(pointer,scalar) immarg(i1) immarg(i1) immarg(i1)
  attributes: nounwind speculatable
  names:
    9-: objectsize
- signature: any(float) <- same(0) i32
  attributes: nounwind speculatable
  names:
    -12: powi
- signature: void <- ptr i32 i32 i32
  attributes: nounwind
  names:
    -8: prefetch
- signature: void <- ptr immarg(i32) immarg(i32) i32
  attributes: nounwind
  names:
    9: prefetch
- signature: void <- any(pointer,scalar) immarg(i32) immarg(i32) i32
  attributes: nounwind
  names:
    10-15: prefetch
- signature: void <- any(pointer,scalar) immarg(i32) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    16-22: prefetch
- signature: void <- any(pointer,scalar) immarg(i32,0,1) immarg(i32,0,3) immarg(i32,0,1)
  attributes: nounwind
  names:
    23-: prefetch
- signature: any(pointer,scalar) <- any(pointer,scalar) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-: preserve.array.access.index preserve.struct.access.index
- signature: ptr <- ptr
  attributes: nounwind speculatable
  names:
    18-: preserve.static.offset
- signature: any(pointer,scalar) <- any(pointer,scalar) immarg(i32)
  attributes: nounwind
  names:
    9-: preserve.union.access.index
- signature: any(pointer,scalar) <- same(0) i64 immarg(i1)
  attributes: nounwind
  names:
    22-: protected.field.ptr
- signature: void <- i64 i64 i32 i64
  attributes: nounwind
  names:
    12-: pseudoprobe
- signature: any(pointer,scalar) <- same(0) ptr ptr i32
  attributes: nounwind
  names:
    -11: ptr.annotation
- signature: any(pointer,scalar) <- same(0) ptr ptr i32 ptr
  attributes: nounwind
  names:
    12-15: ptr.annotation
- signature: any(pointer,scalar) <- same(0) any(pointer,scalar) same(1) i32 same(1)
  attributes: nounwind
  names:
    16-: ptr.annotation
- signature: i64 <- i64 immarg(i32) i64
  attributes: nounwind
  names:
    14-: ptrauth.auth ptrauth.sign
- signature: i64 <- i64 immarg(i32) i64 i64 immarg(i32) i64
  attributes: nounwind
  names:
    23-: ptrauth.auth.with.pc.and.resign
- signature: i64 <- i64 i64
  attributes: nounwind
  names:
    14-: ptrauth.blend ptrauth.sign.generic
- signature: i64 <- i64 immarg(i32) i64 immarg(i32) i64
  attributes: nounwind
  names:
    14-: ptrauth.resign
- signature: i64 <- i64 immarg(i32) i64 immarg(i32) i64 immarg(i64)
  attributes: nounwind
  names:
    23-: ptrauth.resign.load.relative
- signature: i64 <- i64 immarg(i32)
  attributes: nounwind
  names:
    14-: ptrauth.strip
- signature: any(pointer,scalar) <- any(pointer,scalar) any(int)
  attributes: nounwind speculatable
  names:
    10: ptrmask
- signature: any(pointer,scalar) <- same(0) any(int)
  attributes: nounwind speculatable
  names:
    11-17: ptrmask
- signature: any <- same(0) any(int)
  attributes: nounwind speculatable
  names:
    18-: ptrmask
- signature: i1 <- ptr metadata
  attributes: nounwind speculatable
  names:
    15-: public.type.test
    13-: type.test
- signature: i64 <-
  attributes: nounwind
  names:
    19-: readsteadycounter
    all: readcyclecounter
- signature: struct(any(int),i1) <- same(0) same(0)
  attributes: nounwind speculatable
  names:
    -8: sadd.with.overflow smul.with.overflow ssub.with.overflow uadd.with.overflow umul.with.overflow usub.with.overflow
- signature: struct(any(int),lanes(0,i1)) <- same(0) same(0)
  attributes: nounwind speculatable
  names:
    9-: sadd.with.overflow smul.with.overflow ssub.with.overflow uadd.with.overflow umul.with.overflow usub.with.overflow
- signature: any(int) <- any(int) same(1)
  attributes: nounwind speculatable
  names:
    19-: scmp ucmp
- signature: any(int) <- same(0) same(0) immarg(i32)
  attributes: nounwind
  names:
    11-: sdiv.fix.sat udiv.fix.sat
    10-: sdiv.fix udiv.fix
- signature: void <- any(int)
  attributes: nounwind
  names:
    18-: set.fpmode
    17-: set.fpenv
    9-: set.loop.iterations
- signature: i32 <- ptr i32
  attributes: nounwind
  names:
    -9: sigsetjmp
- signature: any(int) <- same(0) same(0) i32
  attributes: nounwind speculatable
  names:
    8: smul.fix
- signature: any(int) <- same(0) same(0) immarg(i32)
  attributes: nounwind speculatable
  names:
    10-: umul.fix.sat
    9-: smul.fix smul.fix.sat umul.fix
- signature: void <- ptr ptr(0,ptr)
  attributes: nounwind
  names:
    -16: stackprotector
- signature: any(int) <- same(0)
  attributes: nounwind
  names:
    12-: start.loop.iterations
- signature: any(pointer,scalar) <- same(0) ...
  attributes: nounwind speculatable
  names:
    23-: structured.gep
- signature: ptr(0,ptr) <-
  attributes: nounwind
  names:
    13-16: swift.async.context.addr
- signature: struct(any(int),i1) <- same(0)
  attributes: nounwind
  names:
    13-: test.start.loop.iterations
- signature: struct(ptr,i1) <- ptr i32 metadata
  attributes: nounwind
  names:
    17-: type.checked.load.relative
    all: type.checked.load
- signature: i1 <- ptr metadata
  attributes: nounwind
  names:
    -12: type.test
- signature: void <- immarg(i8)
  attributes: noreturn nounwind
  names:
    12-: ubsantrap
- signature: void <- ptr ptr ptr i32
  attributes: nounwind
  names:
    -11: var.annotation
- signature: void <- ptr ptr ptr i32 ptr
  attributes: nounwind
  names:
    12-15: var.annotation
- signature: void <- any(pointer,scalar) any(pointer,scalar) same(1) i32 same(1)
  attributes: nounwind
  names:
    16-: var.annotation
- signature: struct(part(0,2),part(0,2)) <- any(vector)
  attributes: nounwind speculatable
  names:
    22-: vector.deinterleave2
- signature: struct(part(0,3),part(0,3),part(0,3)) <- any(vector)
  attributes: nounwind
  names:
    21: vector.deinterleave3
- signature: struct(part(0,3),part(0,3),part(0,3)) <- any(vector)
  attributes: nounwind speculatable
  names:
    22-: vector.deinterleave3
- signature: struct(part(0,4),part(0,4),part(0,4),part(0,4)) <- any(vector)
  attributes: nounwind
  names:
    21: vector.deinterleave4
- signature: struct(part(0,4),part(0,4),part(0,4),part(0,4)) <- any(vector)
  attributes: nounwind speculatable
  names:
    22-: vector.deinterleave4
- signature: struct(part(0,5),part(0,5),part(0,5),part(0,5),part(0,5)) <- any(vector)
  attributes: nounwind
  names:
    21: vector.deinterleave5
- signature: struct(part(0,5),part(0,5),part(0,5),part(0,5),part(0,5)) <- any(vector)
  attributes: nounwind speculatable
  names:
    22-: vector.deinterleave5
- signature: struct(part(0,6),part(0,6),part(0,6),part(0,6),part(0,6),part(0,6)) <- any(vector)
  attributes: nounwind
  names:
    21: vector.deinterleave6
- signature: struct(part(0,6),part(0,6),part(0,6),part(0,6),part(0,6),part(0,6)) <- any(vector)
  attributes: nounwind speculatable
  names:
    22-: vector.deinterleave6
- signature: struct(part(0,7),part(0,7),part(0,7),part(0,7),part(0,7),part(0,7),part(0,7)) <- any(vector)
  attributes: nounwind
  names:
    21: vector.deinterleave7
- signature: struct(part(0,7),part(0,7),part(0,7),part(0,7),part(0,7),part(0,7),part(0,7)) <- any(vector)
  attributes: nounwind speculatable
  names:
    22-: vector.deinterleave7
- signature: struct(part(0,8),part(0,8),part(0,8),part(0,8),part(0,8),part(0,8),part(0,8),part(0,8)) <- any(vector)
  attributes: nounwind
  names:
    21: vector.deinterleave8
- signature: struct(part(0,8),part(0,8),part(0,8),part(0,8),part(0,8),part(0,8),part(0,8),part(0,8)) <- any(vector)
  attributes: nounwind speculatable
  names:
    22-: vector.deinterleave8
- signature: any(vector) <- any(vector) immarg(i64)
  attributes: nounwind speculatable
  names:
    15-: vector.extract
- signature: any(vector) <- same(0) any(vector) immarg(i64)
  attributes: nounwind speculatable
  names:
    15-: vector.insert
- signature: any(vector) <- part(0,2) part(0,2)
  attributes: nounwind speculatable
  names:
    22-: vector.interleave2
- signature: any(vector) <- part(0,3) part(0,3) part(0,3)
  attributes: nounwind
  names:
    21: vector.interleave3
- signature: any(vector) <- part(0,3) part(0,3) part(0,3)
  attributes: nounwind speculatable
  names:
    22-: vector.interleave3
- signature: any(vector) <- part(0,4) part(0,4) part(0,4) part(0,4)
  attributes: nounwind
  names:
    21: vector.interleave4
- signature: any(vector) <- part(0,4) part(0,4) part(0,4) part(0,4)
  attributes: nounwind speculatable
  names:
    22-: vector.interleave4
- signature: any(vector) <- part(0,5) part(0,5) part(0,5) part(0,5) part(0,5)
  attributes: nounwind
  names:
    21: vector.interleave5
- signature: any(vector) <- part(0,5) part(0,5) part(0,5) part(0,5) part(0,5)
  attributes: nounwind speculatable
  names:
    22-: vector.interleave5
- signature: any(vector) <- part(0,6) part(0,6) part(0,6) part(0,6) part(0,6) part(0,6)
  attributes: nounwind
  names:
    21: vector.interleave6
- signature: any(vector) <- part(0,6) part(0,6) part(0,6) part(0,6) part(0,6) part(0,6)
  attributes: nounwind speculatable
  names:
    22-: vector.interleave6
- signature: any(vector) <- part(0,7) part(0,7) part(0,7) part(0,7) part(0,7) part(0,7) part(0,7)
  attributes: nounwind
  names:
    21: vector.interleave7
- signature: any(vector) <- part(0,7) part(0,7) part(0,7) part(0,7) part(0,7) part(0,7) part(0,7)
  attributes: nounwind speculatable
  names:
    22-: vector.interleave7
- signature: any(vector) <- part(0,8) part(0,8) part(0,8) part(0,8) part(0,8) part(0,8) part(0,8) part(0,8)
  attributes: nounwind
  names:
    21: vector.interleave8
- signature: any(vector) <- part(0,8) part(0,8) part(0,8) part(0,8) part(0,8) part(0,8) part(0,8) part(0,8)
  attributes: nounwind speculatable
  names:
    22-: vector.interleave8
- signature: same(0) <- any(vector) any(vector)
  attributes: nounwind speculatable
  names:
    22-: vector.partial.reduce.add
- signature: same(0) <- any(float) any(float)
  attributes: nounwind
  names:
    22-: vector.partial.reduce.fadd
- signature: lane(0) <- any(vector)
  attributes: nounwind speculatable
  names:
    17-22: vector.reduce.add vector.reduce.and vector.reduce.fmax vector.reduce.fmaximum vector.reduce.fmin vector.reduce.fminimum
      vector.reduce.mul vector.reduce.or vector.reduce.smax vector.reduce.smin vector.reduce.umax vector.reduce.umin
      vector.reduce.xor
- signature: lane(0) <- any(int,vector)
  attributes: nounwind speculatable
  names:
    23-: vector.reduce.add vector.reduce.and vector.reduce.mul vector.reduce.or vector.reduce.smax vector.reduce.smin
      vector.reduce.umax vector.reduce.umin vector.reduce.xor
- signature: lane(0) <- lane(0) any(vector)
  attributes: nounwind
  names:
    12-16: vector.reduce.fadd vector.reduce.fmul
- signature: lane(0) <- lane(0) any(vector)
  attributes: nounwind speculatable
  names:
    17-22: vector.reduce.fadd vector.reduce.fmul
- signature: lane(0) <- lane(0) any(float,vector)
  attributes: nounwind speculatable
  names:
    23-: vector.reduce.fadd vector.reduce.fmul
- signature: lane(0) <- any(float,vector)
  attributes: nounwind speculatable
  names:
    23-: vector.reduce.fmax vector.reduce.fmaximum vector.reduce.fmin vector.reduce.fminimum
- signature: any(vector) <- same(0)
  attributes: nounwind speculatable
  names:
    22-: vector.reverse
- signature: any(vector) <- same(0) same(0) immarg(i32)
  attributes: nounwind speculatable
  names:
    22: vector.splice.left vector.splice.right
- signature: any(vector) <- same(0) same(0) i32
  attributes: nounwind speculatable
  names:
    23-: vector.splice.left vector.splice.right
- signature: any(vector) <- same(0) lanes(0,i1) i32 i1
  attributes: nounwind
  names:
    16: vp.abs
- signature: any(vector) <- same(0) i1 lanes(0,i1) i32
  attributes: nounwind
  names:
    17-21: vp.abs
- signature: any(vector) <- same(0) i1 lanes(0,i1) i32
  attributes: nounwind speculatable
  names:
    22-: vp.abs
- signature: any(vector) <- same(0) same(0) lanes(0,i1) i32
  attributes: nounwind
  names:
    19-21: vp.sadd.sat vp.ssub.sat vp.uadd.sat vp.usub.sat
    18-21: vp.maximum vp.minimum
    16-21: vp.copysign vp.maxnum vp.minnum vp.smax vp.smin vp.umax vp.umin
    15-21: vp.fadd vp.fdiv vp.fmul vp.frem vp.fsub
    11,15-21: vp.add vp.and vp.ashr vp.lshr vp.mul vp.or vp.shl vp.sub vp.xor
    11-: vp.sdiv vp.srem vp.udiv vp.urem
- signature: any(vector) <- same(0) same(0) lanes(0,i1) i32
  attributes: nounwind speculatable
  names:
    22-: vp.copysign vp.maximum vp.maxnum vp.minimum vp.minnum vp.sadd.sat vp.smax vp.smin vp.ssub.sat vp.uadd.sat vp.umax
      vp.umin vp.usub.sat
    13-14,22-: vp.fadd vp.fdiv vp.fmul vp.frem vp.fsub
    12-14,22-: vp.add vp.and vp.ashr vp.lshr vp.mul vp.or vp.shl vp.sub vp.xor
- signature: any(vector) <- same(0) lanes(0,i1) i32 immarg(i1)
  attributes: nounwind
  names:
    16: vp.ctlz vp.cttz
- signature: any(vector) <- same(0) immarg(i1) lanes(0,i1) i32
  attributes: nounwind
  names:
    17-21: vp.ctlz vp.cttz
- signature: any(vector) <- same(0) immarg(i1) lanes(0,i1) i32
  attributes: nounwind speculatable
  names:
    22-: vp.ctlz vp.cttz
- signature: any(int) <- any(vector) immarg(i1) lanes(1,i1) i32
  attributes: nounwind
  names:
    19-21: vp.cttz.elts
- signature: any(int) <- any(vector) immarg(i1) lanes(1,i1) i32
  attributes: nounwind speculatable
  names:
    22-: vp.cttz.elts
- signature: lanes(0,i1) <- any(vector) same(0) metadata lanes(0,i1) i32
  attributes: nounwind
  names:
    15-21: vp.fcmp vp.icmp
- signature: lanes(0,i1) <- any(vector) same(0) metadata lanes(0,i1) i32
  attributes: nounwind speculatable
  names:
    22-: vp.fcmp vp.icmp
- signature: any(vector) <- same(0) same(0) same(0) lanes(0,i1) i32
  attributes: nounwind
  names:
    16-21: vp.fmuladd vp.fshl vp.fshr
    15-21: vp.fma
- signature: any(vector) <- same(0) same(0) same(0) lanes(0,i1) i32
  attributes: nounwind speculatable
  names:
    22-: vp.fma vp.fmuladd vp.fshl vp.fshr
- signature: any(vector) <- any(vector) lanes(0,i1) i32
  attributes: nounwind
  names:
    19-21: vp.llrint vp.lrint
    15-21: vp.fpext vp.fptosi vp.fptoui vp.fptrunc vp.inttoptr vp.ptrtoint vp.sext vp.sitofp vp.trunc vp.uitofp vp.zext
- signature: any(vector) <- any(vector) lanes(0,i1) i32
  attributes: nounwind speculatable
  names:
    22: vp.fpext vp.fptosi vp.fptoui vp.fptrunc vp.inttoptr vp.llrint vp.lrint vp.ptrtoint vp.sext vp.sitofp vp.trunc vp.uitofp
      vp.zext
- signature: any(float,vector) <- any(float,vector) lanes(0,i1) i32
  attributes: nounwind speculatable
  names:
    23-: vp.fpext vp.fptrunc
- signature: any(int,vector) <- any(float,vector) lanes(0,i1) i32
  attributes: nounwind speculatable
  names:
    23-: vp.fptosi vp.fptoui vp.llrint vp.lrint
- signature: any(vector) <- tolanes(0) lanes(0,i1) i32
  attributes: nounwind
  names:
    13-: vp.gather
- signature: any(pointer,vector) <- any(int,vector) lanes(0,i1) i32
  attributes: nounwind speculatable
  names:
    23-: vp.inttoptr
- signature: lanes(0,i1) <- any(vector) immarg(i32) lanes(0,i1) i32
  attributes: nounwind speculatable
  names:
    18-: vp.is.fpclass
- signature: any(vector) <- any(pointer,scalar) lanes(0,i1) i32
  attributes: nounwind
  names:
    13-: vp.load
- signature: struct(any(vector),i32) <- any(pointer,scalar) lanes(0,i1) i32
  attributes: nounwind
  names:
    22-: vp.load.ff
- signature: any(vector) <- lanes(0,i1) same(0) same(0) i32
  attributes: nounwind
  names:
    14-21: vp.merge vp.select
- signature: any(vector) <- lanes(0,i1) same(0) same(0) i32
  attributes: nounwind speculatable
  names:
    22-: vp.merge vp.select
- signature: any(int,vector) <- any(pointer,vector) lanes(0,i1) i32
  attributes: nounwind speculatable
  names:
    23-: vp.ptrtoint
- signature: lane(0) <- lane(0) any(vector) lanes(0,i1) i32
  attributes: nounwind
  names:
    19-21: vp.reduce.fmaximum vp.reduce.fminimum
    15-21: vp.reduce.add vp.reduce.and vp.reduce.fadd vp.reduce.fmax vp.reduce.fmin vp.reduce.fmul vp.reduce.mul vp.reduce.or
      vp.reduce.smax vp.reduce.smin vp.reduce.umax vp.reduce.umin vp.reduce.xor
- signature: lane(0) <- lane(0) any(vector) lanes(0,i1) i32
  attributes: nounwind speculatable
  names:
    22-: vp.reduce.fmaximum vp.reduce.fminimum
    14,22-: vp.reduce.add vp.reduce.and vp.reduce.fadd vp.reduce.fmax vp.reduce.fmin vp.reduce.fmul vp.reduce.mul vp.reduce.or
      vp.reduce.smax vp.reduce.smin vp.reduce.umax vp.reduce.umin vp.reduce.xor
- signature: void <- any(vector) tolanes(0) lanes(0,i1) i32
  attributes: nounwind
  names:
    13-: vp.scatter
- signature: any(int,vector) <- any(int,vector) lanes(0,i1) i32
  attributes: nounwind speculatable
  names:
    23-: vp.sext vp.trunc vp.zext
- signature: any(float,vector) <- any(int,vector) lanes(0,i1) i32
  attributes: nounwind speculatable
  names:
    23-: vp.sitofp vp.uitofp
- signature: void <- any(vector) any(pointer,scalar) lanes(0,i1) i32
  attributes: nounwind
  names:
    13-: vp.store
- signature: any(int) <-
  attributes: nounwind speculatable
  names:
    22-: vscale
- signature: void <- metadata any(int)
  attributes: nounwind
  names:
    23-: write_volatile_register
    all: write_register
- signature: void <- ptr i32
  attributes: nounwind
  names:
    -16: xray.customevent
- signature: void <- ptr i64
  attributes: nounwind
  names:
    17-: xray.customevent
- signature: void <- i16 ptr i32
  attributes: nounwind
  names:
    7-16: xray.typedevent
- signature: void <- i64 ptr i64
  attributes: nounwind
  names:
    17-: xray.typedevent
