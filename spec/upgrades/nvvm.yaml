# What auto-upgrade rewrites; docs/spec.md describes the notation.
- names:
    all: nvvm.abs.i nvvm.abs.ll nvvm.clz.i nvvm.clz.ll nvvm.h2f nvvm.popc.ll
    -21: nvvm.max.i nvvm.max.ll nvvm.max.ui nvvm.max.ull nvvm.min.i nvvm.min.ll nvvm.min.ui nvvm.min.ull
    9-: nvvm.atomic.load.add.f32.* nvvm.atomic.load.add.f64.*
    18-21: nvvm.max.s nvvm.max.us nvvm.min.s nvvm.min.us
    20-: nvvm.bitcast.d2ll nvvm.bitcast.f2i nvvm.bitcast.i2f nvvm.bitcast.ll2d nvvm.ldg.global.f.* nvvm.ldg.global.i.*
      nvvm.ldg.global.p.* nvvm.ptr.constant.to.gen.* nvvm.ptr.gen.to.constant.* nvvm.ptr.gen.to.global.* nvvm.ptr.gen.to.local.*
      nvvm.ptr.gen.to.shared.* nvvm.ptr.global.to.gen.* nvvm.ptr.local.to.gen.* nvvm.ptr.shared.to.gen.* nvvm.rotate.b32
      nvvm.rotate.b64 nvvm.rotate.right.b64
    21-: nvvm.abs.bf16 nvvm.abs.bf16x2 nvvm.atomic.load.dec.32.* nvvm.atomic.load.inc.32.* nvvm.fabs.d nvvm.fabs.f nvvm.fabs.ftz.f
      nvvm.ptr.gen.to.param.* nvvm.ptr.param.to.gen.* nvvm.swap.lo.hi.b64
    22-: nvvm.ex2.approx.d nvvm.ex2.approx.f nvvm.ex2.approx.f16x2 nvvm.ex2.approx.ftz.f nvvm.tanh.approx.f32
    23-: nvvm.atomic.add.gen.f.cta.* nvvm.atomic.add.gen.f.sys.* nvvm.atomic.add.gen.i.cta.* nvvm.atomic.add.gen.i.sys.*
      nvvm.atomic.and.gen.i.cta.* nvvm.atomic.and.gen.i.sys.* nvvm.atomic.cas.gen.i.cta.* nvvm.atomic.cas.gen.i.sys.*
      nvvm.atomic.dec.gen.i.cta.* nvvm.atomic.dec.gen.i.sys.* nvvm.atomic.exch.gen.i.cta.* nvvm.atomic.exch.gen.i.sys.*
      nvvm.atomic.inc.gen.i.cta.* nvvm.atomic.inc.gen.i.sys.* nvvm.atomic.max.gen.i.cta.* nvvm.atomic.max.gen.i.sys.*
      nvvm.atomic.min.gen.i.cta.* nvvm.atomic.min.gen.i.sys.* nvvm.atomic.or.gen.i.cta.* nvvm.atomic.or.gen.i.sys.*
      nvvm.atomic.xor.gen.i.cta.* nvvm.atomic.xor.gen.i.sys.*
- attributes: convergent nounwind
  names:
    21-: nvvm.bar.sync nvvm.barrier nvvm.barrier.n nvvm.barrier.sync nvvm.barrier.sync.cnt nvvm.barrier0
    22-: nvvm.barrier0.and nvvm.barrier0.or nvvm.barrier0.popc
- {becomes: bitreverse, signature: any(int) <- same(0), names: {all: nvvm.brev32 nvvm.brev64}}
- {becomes: ctpop, signature: i32 <- i32, names: {all: nvvm.popc.i}}
- {becomes: smax, names: {22-: nvvm.max.i nvvm.max.ll nvvm.max.s}}
- {becomes: smin, names: {22-: nvvm.min.i nvvm.min.ll nvvm.min.s}}
- {becomes: umax, names: {22-: nvvm.max.ui nvvm.max.ull nvvm.max.us}}
- {becomes: umin, names: {22-: nvvm.min.ui nvvm.min.ull nvvm.min.us}}
- signature: i16 <- i16
  names:
    17-20: nvvm.abs.bf16
    17-: nvvm.neg.bf16
- signature: i16 <- i16 i16
  names:
    17-: nvvm.fmax.bf16 nvvm.fmax.nan.bf16 nvvm.fmax.nan.xorsign.abs.bf16 nvvm.fmax.xorsign.abs.bf16 nvvm.fmin.bf16
      nvvm.fmin.nan.bf16 nvvm.fmin.nan.xorsign.abs.bf16 nvvm.fmin.xorsign.abs.bf16
- signature: i16 <- i16 i16 i16
  names:
    17-: nvvm.fma.rn.bf16 nvvm.fma.rn.relu.bf16
- signature: i32 <- i32
  names:
    17-20: nvvm.abs.bf16x2
    17-: nvvm.neg.bf16x2
- signature: i32 <- i32 i32
  names:
    17-: nvvm.fmax.bf16x2 nvvm.fmax.nan.bf16x2 nvvm.fmax.nan.xorsign.abs.bf16x2 nvvm.fmax.xorsign.abs.bf16x2 nvvm.fmin.bf16x2
      nvvm.fmin.nan.bf16x2 nvvm.fmin.nan.xorsign.abs.bf16x2 nvvm.fmin.xorsign.abs.bf16x2
- signature: i32 <- i32 i32 i32
  names:
    17-: nvvm.fma.rn.bf16x2 nvvm.fma.rn.relu.bf16x2
- signature: ptr(3) <- ptr(3) i32
  names:
    21-: nvvm.mapa.shared.cluster
- signature: void <- ptr(3) ptr(3) ptr i32 i16 i64 i1 i1
  attributes: convergent nounwind
  names:
    21-: nvvm.cp.async.bulk.tensor.g2s.tile.1d
- signature: void <- ptr(3) ptr(3) ptr i32 i32 i16 i64 i1 i1
  attributes: convergent nounwind
  names:
    21-: nvvm.cp.async.bulk.tensor.g2s.tile.2d
- signature: void <- ptr(3) ptr(3) ptr i32 i32 i32 i16 i16 i64 i1 i1
  attributes: convergent nounwind
  names:
    21-: nvvm.cp.async.bulk.tensor.g2s.im2col.3d
- signature: void <- ptr(3) ptr(3) ptr i32 i32 i32 i16 i64 i1 i1
  attributes: convergent nounwind
  names:
    21-: nvvm.cp.async.bulk.tensor.g2s.tile.3d
- signature: void <- ptr(3) ptr(3) ptr i32 i32 i32 i32 i16 i16 i16 i64 i1 i1
  attributes: convergent nounwind
  names:
    21-: nvvm.cp.async.bulk.tensor.g2s.im2col.4d
- signature: void <- ptr(3) ptr(3) ptr i32 i32 i32 i32 i16 i64 i1 i1
  attributes: convergent nounwind
  names:
    21-: nvvm.cp.async.bulk.tensor.g2s.tile.4d
- signature: void <- ptr(3) ptr(3) ptr i32 i32 i32 i32 i32 i16 i16 i16 i16 i64 i1 i1
  attributes: convergent nounwind
  names:
    21-: nvvm.cp.async.bulk.tensor.g2s.im2col.5d
- signature: void <- ptr(3) ptr(3) ptr i32 i32 i32 i32 i32 i16 i64 i1 i1
  attributes: convergent nounwind
  names:
    21-: nvvm.cp.async.bulk.tensor.g2s.tile.5d
- signature: void <- ptr(3) ptr(3) ptr(1) i32 i16 i64 i1 i1
  attributes: convergent nounwind
  names:
    21-: nvvm.cp.async.bulk.global.to.shared.cluster
- signature: void <- ptr(3) ptr(3) ptr(3) i32
  attributes: convergent nounwind
  names:
    21-: nvvm.cp.async.bulk.shared.cta.to.cluster
- signature: void <- ptr(7) ptr(3) ptr i32 i16 i64 i1 i1
  attributes: convergent nounwind
  names:
    21-: nvvm.cp.async.bulk.tensor.g2s.tile.1d
- signature: void <- ptr(7) ptr(3) ptr i32 i32 i16 i64 i1 i1
  attributes: convergent nounwind
  names:
    21-: nvvm.cp.async.bulk.tensor.g2s.tile.2d
- signature: void <- ptr(7) ptr(3) ptr i32 i32 i32 i16 i16 i64 i1 i1
  attributes: convergent nounwind
  names:
    21-: nvvm.cp.async.bulk.tensor.g2s.im2col.3d
- signature: void <- ptr(7) ptr(3) ptr i32 i32 i32 i16 i64 i1 i1
  attributes: convergent nounwind
  names:
    21-: nvvm.cp.async.bulk.tensor.g2s.tile.3d
- signature: void <- ptr(7) ptr(3) ptr i32 i32 i32 i32 i16 i16 i16 i64 i1 i1
  attributes: convergent nounwind
  names:
    21-: nvvm.cp.async.bulk.tensor.g2s.im2col.4d
- signature: void <- ptr(7) ptr(3) ptr i32 i32 i32 i32 i16 i64 i1 i1
  attributes: convergent nounwind
  names:
    21-: nvvm.cp.async.bulk.tensor.g2s.tile.4d
- signature: void <- ptr(7) ptr(3) ptr i32 i32 i32 i32 i32 i16 i16 i16 i16 i64 i1 i1
  attributes: convergent nounwind
  names:
    21-: nvvm.cp.async.bulk.tensor.g2s.im2col.5d
- signature: void <- ptr(7) ptr(3) ptr i32 i32 i32 i32 i32 i16 i64 i1 i1
  attributes: convergent nounwind
  names:
    21-: nvvm.cp.async.bulk.tensor.g2s.tile.5d
- signature: i16 <- i16 i16 i16
  names:
    18-22: nvvm.fma.rn.ftz.bf16 nvvm.fma.rn.ftz.sat.bf16
- signature: i32 <- i32 i32 i32
  names:
    17-22: nvvm.fma.rn.ftz.bf16x2 nvvm.fma.rn.ftz.relu.bf16x2 nvvm.fma.rn.sat.bf16x2
- signature: i16 <- i16 i16 i16
  names:
    17-22: nvvm.fma.rn.ftz.relu.bf16 nvvm.fma.rn.sat.bf16
- signature: i32 <- i32 i32 i32
  names:
    18-22: nvvm.fma.rn.ftz.sat.bf16x2
- signature: i16 <- i16 i16
  names:
    17-: nvvm.fmax.ftz.bf16 nvvm.fmax.ftz.nan.bf16 nvvm.fmax.ftz.nan.xorsign.abs.bf16 nvvm.fmax.ftz.xorsign.abs.bf16
      nvvm.fmin.ftz.bf16 nvvm.fmin.ftz.nan.xorsign.abs.bf16 nvvm.fmin.ftz.xorsign.abs.bf16
- signature: i32 <- i32 i32
  names:
    17-: nvvm.fmax.ftz.bf16x2 nvvm.fmax.ftz.nan.bf16x2 nvvm.fmax.ftz.nan.xorsign.abs.bf16x2 nvvm.fmax.ftz.xorsign.abs.bf16x2
      nvvm.fmin.ftz.bf16x2 nvvm.fmin.ftz.nan.xorsign.abs.bf16x2 nvvm.fmin.ftz.xorsign.abs.bf16x2
- signature: i16 <- i16 i16
  names:
    18-: nvvm.fmin.ftz.nan.bf16
- signature: i32 <- i32 i32
  names:
    18-: nvvm.fmin.ftz.nan.bf16x2
