# Written by gen/import; docs/spec.md describes the notation.
- signature: i16 <- i16
  attributes: nounwind
  names:
    15-16: nvvm.abs.bf16 nvvm.neg.bf16
    all: nvvm.move.i16
- signature: bfloat <- bfloat
  attributes: nounwind
  names:
    17-20: nvvm.abs.bf16
    17-21: nvvm.neg.bf16
- signature: i32 <- i32
  attributes: nounwind
  names:
    15-16: nvvm.abs.bf16x2 nvvm.neg.bf16x2
    all: nvvm.move.i32
- signature: vec(2,bfloat) <- vec(2,bfloat)
  attributes: nounwind
  names:
    17-20: nvvm.abs.bf16x2
    17-21: nvvm.neg.bf16x2
- signature: i32 <-
  attributes: convergent nounwind
  names:
    19-: nvvm.activemask
- signature: double <- double double
  attributes: nounwind
  names:
    -13: nvvm.add.rm.d nvvm.add.rn.d nvvm.add.rp.d nvvm.add.rz.d nvvm.fmax.d nvvm.fmin.d nvvm.mul.rm.d nvvm.mul.rn.d
      nvvm.mul.rp.d nvvm.mul.rz.d
    all: nvvm.div.rm.d nvvm.div.rn.d nvvm.div.rp.d nvvm.div.rz.d
- signature: double <- double double
  attributes: nounwind speculatable
  names:
    14-: nvvm.add.rm.d nvvm.add.rn.d nvvm.add.rp.d nvvm.add.rz.d nvvm.fmax.d nvvm.fmin.d nvvm.mul.rm.d nvvm.mul.rn.d
      nvvm.mul.rp.d nvvm.mul.rz.d
- signature: float <- float float
  attributes: nounwind
  names:
    -13: nvvm.add.rm.f nvvm.add.rm.ftz.f nvvm.add.rn.f nvvm.add.rn.ftz.f nvvm.add.rp.f nvvm.add.rp.ftz.f nvvm.add.rz.f
      nvvm.add.rz.ftz.f nvvm.fmax.f nvvm.fmax.ftz.f nvvm.fmin.f nvvm.fmin.ftz.f nvvm.mul.rm.f nvvm.mul.rm.ftz.f nvvm.mul.rn.f
      nvvm.mul.rn.ftz.f nvvm.mul.rp.f nvvm.mul.rp.ftz.f nvvm.mul.rz.f nvvm.mul.rz.ftz.f
    20-: nvvm.div.full nvvm.div.full.ftz
    all: nvvm.div.approx.f nvvm.div.approx.ftz.f nvvm.div.rm.f nvvm.div.rm.ftz.f nvvm.div.rn.f nvvm.div.rn.ftz.f nvvm.div.rp.f
      nvvm.div.rp.ftz.f nvvm.div.rz.f nvvm.div.rz.ftz.f
- signature: float <- float float
  attributes: nounwind speculatable
  names:
    22-: nvvm.add.rm.ftz.sat.f nvvm.add.rm.sat.f nvvm.add.rn.ftz.sat.f nvvm.add.rn.sat.f nvvm.add.rp.ftz.sat.f nvvm.add.rp.sat.f
      nvvm.add.rz.ftz.sat.f nvvm.add.rz.sat.f
    15-: nvvm.fmax.ftz.nan.f nvvm.fmax.ftz.nan.xorsign.abs.f nvvm.fmax.ftz.xorsign.abs.f nvvm.fmax.nan.f
      nvvm.fmax.nan.xorsign.abs.f nvvm.fmax.xorsign.abs.f nvvm.fmin.ftz.nan.f nvvm.fmin.ftz.nan.xorsign.abs.f
      nvvm.fmin.ftz.xorsign.abs.f nvvm.fmin.nan.f nvvm.fmin.nan.xorsign.abs.f nvvm.fmin.xorsign.abs.f
    14-: nvvm.add.rm.f nvvm.add.rm.ftz.f nvvm.add.rn.f nvvm.add.rn.ftz.f nvvm.add.rp.f nvvm.add.rp.ftz.f nvvm.add.rz.f
      nvvm.add.rz.ftz.f nvvm.fmax.f nvvm.fmax.ftz.f nvvm.fmin.f nvvm.fmin.ftz.f nvvm.mul.rm.f nvvm.mul.rm.ftz.f nvvm.mul.rn.f
      nvvm.mul.rn.ftz.f nvvm.mul.rp.f nvvm.mul.rp.ftz.f nvvm.mul.rz.f nvvm.mul.rz.ftz.f
- signature: half <- half half
  attributes: nounwind speculatable
  names:
    23-: nvvm.add.rn.ftz.sat.f16 nvvm.add.rn.sat.f16 nvvm.mul.rn.ftz.sat.f16 nvvm.mul.rn.sat.f16
    15-: nvvm.fmax.f16 nvvm.fmax.ftz.f16 nvvm.fmax.ftz.nan.f16 nvvm.fmax.ftz.nan.xorsign.abs.f16 nvvm.fmax.ftz.xorsign.abs.f16
      nvvm.fmax.nan.f16 nvvm.fmax.nan.xorsign.abs.f16 nvvm.fmax.xorsign.abs.f16 nvvm.fmin.f16 nvvm.fmin.ftz.f16
      nvvm.fmin.ftz.nan.f16 nvvm.fmin.ftz.nan.xorsign.abs.f16 nvvm.fmin.ftz.xorsign.abs.f16 nvvm.fmin.nan.f16
      nvvm.fmin.nan.xorsign.abs.f16 nvvm.fmin.xorsign.abs.f16
- signature: vec(2,half) <- vec(2,half) vec(2,half)
  attributes: nounwind speculatable
  names:
    23-: nvvm.add.rn.ftz.sat.v2f16 nvvm.add.rn.sat.v2f16 nvvm.mul.rn.ftz.sat.v2f16 nvvm.mul.rn.sat.v2f16
    15-: nvvm.fmax.f16x2 nvvm.fmax.ftz.f16x2 nvvm.fmax.ftz.nan.f16x2 nvvm.fmax.ftz.nan.xorsign.abs.f16x2
      nvvm.fmax.ftz.xorsign.abs.f16x2 nvvm.fmax.nan.f16x2 nvvm.fmax.nan.xorsign.abs.f16x2 nvvm.fmax.xorsign.abs.f16x2
      nvvm.fmin.f16x2 nvvm.fmin.ftz.f16x2 nvvm.fmin.ftz.nan.f16x2 nvvm.fmin.ftz.nan.xorsign.abs.f16x2
      nvvm.fmin.ftz.xorsign.abs.f16x2 nvvm.fmin.nan.f16x2 nvvm.fmin.nan.xorsign.abs.f16x2 nvvm.fmin.xorsign.abs.f16x2
- signature: void <- ptr immarg(i64)
  attributes: nounwind
  names:
    21-: nvvm.applypriority.L2.evict.normal nvvm.discard.L2
- signature: void <- ptr(1) immarg(i64)
  attributes: nounwind
  names:
    21-: nvvm.applypriority.global.L2.evict.normal nvvm.discard.global.L2
- signature: any(float) <- any(pointer,scalar) same(0)
  attributes: nounwind
  names:
    -22: nvvm.atomic.add.gen.f.cta nvvm.atomic.add.gen.f.sys
- signature: any(int) <- any(pointer,scalar) same(0)
  attributes: nounwind
  names:
    -22: nvvm.atomic.add.gen.i.cta nvvm.atomic.add.gen.i.sys nvvm.atomic.and.gen.i.cta nvvm.atomic.and.gen.i.sys
      nvvm.atomic.dec.gen.i.cta nvvm.atomic.dec.gen.i.sys nvvm.atomic.exch.gen.i.cta nvvm.atomic.exch.gen.i.sys
      nvvm.atomic.inc.gen.i.cta nvvm.atomic.inc.gen.i.sys nvvm.atomic.max.gen.i.cta nvvm.atomic.max.gen.i.sys
      nvvm.atomic.min.gen.i.cta nvvm.atomic.min.gen.i.sys nvvm.atomic.or.gen.i.cta nvvm.atomic.or.gen.i.sys
      nvvm.atomic.xor.gen.i.cta nvvm.atomic.xor.gen.i.sys
- signature: any(int) <- any(pointer,scalar) same(0) same(0)
  attributes: nounwind
  names:
    -22: nvvm.atomic.cas.gen.i.cta nvvm.atomic.cas.gen.i.sys
- signature: float <- any(pointer,scalar) float
  attributes: nounwind
  names:
    -8: nvvm.atomic.load.add.f32
- signature: double <- any(pointer,scalar) double
  attributes: nounwind
  names:
    6-8: nvvm.atomic.load.add.f64
- signature: i32 <- any(pointer,scalar) i32
  attributes: nounwind
  names:
    -20: nvvm.atomic.load.dec.32 nvvm.atomic.load.inc.32
    9-: nvvm.wmma.m32n8k16.load.b.col.stride.s8 nvvm.wmma.m32n8k16.load.b.col.stride.u8 nvvm.wmma.m32n8k16.load.b.row.stride.s8
      nvvm.wmma.m32n8k16.load.b.row.stride.u8 nvvm.wmma.m8n32k16.load.a.col.stride.s8 nvvm.wmma.m8n32k16.load.a.col.stride.u8
      nvvm.wmma.m8n32k16.load.a.row.stride.s8 nvvm.wmma.m8n32k16.load.a.row.stride.u8 nvvm.wmma.m8n8k128.load.a.row.stride.b1
      nvvm.wmma.m8n8k128.load.b.col.stride.b1 nvvm.wmma.m8n8k32.load.a.row.stride.s4 nvvm.wmma.m8n8k32.load.a.row.stride.u4
      nvvm.wmma.m8n8k32.load.b.col.stride.s4 nvvm.wmma.m8n8k32.load.b.col.stride.u4
- signature: void <- i32
  attributes: convergent nounwind
  names:
    6-20: nvvm.barrier.sync
    -20: nvvm.bar.sync nvvm.barrier.n
    21-: nvvm.barrier.cta.sync.aligned.all nvvm.barrier.cta.sync.all
    19-: nvvm.nanosleep
    6-: nvvm.bar.warp.sync
- signature: void <- i32 i32
  attributes: convergent nounwind
  names:
    6-20: nvvm.barrier.sync.cnt
    -20: nvvm.barrier
    21-: nvvm.barrier.cta.arrive.aligned.count nvvm.barrier.cta.arrive.count nvvm.barrier.cta.sync.aligned.count
      nvvm.barrier.cta.sync.count
- signature: void <-
  attributes: convergent nounwind
  names:
    -20: nvvm.barrier0
    21-: nvvm.tcgen05.relinq.alloc.permit.cg1 nvvm.tcgen05.relinq.alloc.permit.cg2 nvvm.tcgen05.wait.ld nvvm.tcgen05.wait.st
    20-: nvvm.wgmma.commit_group.sync.aligned nvvm.wgmma.fence.sync.aligned
    18-: nvvm.barrier.cluster.arrive.aligned nvvm.barrier.cluster.arrive.relaxed.aligned nvvm.barrier.cluster.wait.aligned
    17-: nvvm.barrier.cluster.arrive nvvm.barrier.cluster.arrive.relaxed nvvm.barrier.cluster.wait
- signature: i1 <- i32 i1
  attributes: convergent nounwind
  names:
    22-: nvvm.barrier.cta.red.and.aligned.all nvvm.barrier.cta.red.and.all nvvm.barrier.cta.red.or.aligned.all
      nvvm.barrier.cta.red.or.all
    6-: nvvm.vote.all.sync nvvm.vote.any.sync nvvm.vote.uni.sync
- signature: i1 <- i32 i32 i1
  attributes: convergent nounwind
  names:
    22-: nvvm.barrier.cta.red.and.aligned.count nvvm.barrier.cta.red.and.count nvvm.barrier.cta.red.or.aligned.count
      nvvm.barrier.cta.red.or.count
- signature: i32 <- i32 i1
  attributes: convergent nounwind
  names:
    22-: nvvm.barrier.cta.red.popc.aligned.all nvvm.barrier.cta.red.popc.all
    6-: nvvm.vote.ballot.sync
- signature: i32 <- i32 i32 i1
  attributes: convergent nounwind
  names:
    22-: nvvm.barrier.cta.red.popc.aligned.count nvvm.barrier.cta.red.popc.count
- signature: i32 <- i32
  attributes: convergent nounwind
  names:
    -21: nvvm.barrier0.and nvvm.barrier0.or nvvm.barrier0.popc
    23-: nvvm.movmatrix.sync.aligned.m8n8.trans.b16
- signature: i16 <- vec(2,bfloat)
  attributes: nounwind speculatable
  names:
    23-: nvvm.bf16x2.to.e2m1x2.rn.relu.satfinite nvvm.bf16x2.to.e2m1x2.rn.satfinite nvvm.bf16x2.to.e2m3x2.rn.relu.satfinite
      nvvm.bf16x2.to.e2m3x2.rn.satfinite nvvm.bf16x2.to.e3m2x2.rn.relu.satfinite nvvm.bf16x2.to.e3m2x2.rn.satfinite
      nvvm.bf16x2.to.e4m3x2.rn.relu.satfinite nvvm.bf16x2.to.e4m3x2.rn.satfinite nvvm.bf16x2.to.e5m2x2.rn.relu.satfinite
      nvvm.bf16x2.to.e5m2x2.rn.satfinite
    21-: nvvm.bf16x2.to.ue8m0x2.rp nvvm.bf16x2.to.ue8m0x2.rp.satfinite nvvm.bf16x2.to.ue8m0x2.rz
      nvvm.bf16x2.to.ue8m0x2.rz.satfinite
- signature: i16 <- vec(2,bfloat) i16
  attributes: nounwind speculatable
  names:
    23-: nvvm.bf16x2.to.s2f6x2.rn.relu.satfinite.scale.n2.ue8m0 nvvm.bf16x2.to.s2f6x2.rn.satfinite.scale.n2.ue8m0
- signature: i16 <- bfloat
  attributes: nounwind speculatable
  names:
    17-: nvvm.bf2h.rn nvvm.bf2h.rn.ftz
- signature: i64 <- double
  attributes: nounwind
  names:
    -13: nvvm.bitcast.d2ll nvvm.d2ll.rm nvvm.d2ll.rn nvvm.d2ll.rp nvvm.d2ll.rz nvvm.d2ull.rm nvvm.d2ull.rn nvvm.d2ull.rp
      nvvm.d2ull.rz
- signature: i64 <- double
  attributes: nounwind speculatable
  names:
    14-19: nvvm.bitcast.d2ll
    14-: nvvm.d2ll.rm nvvm.d2ll.rn nvvm.d2ll.rp nvvm.d2ll.rz nvvm.d2ull.rm nvvm.d2ull.rn nvvm.d2ull.rp nvvm.d2ull.rz
- signature: i32 <- float
  attributes: nounwind
  names:
    -13: nvvm.bitcast.f2i nvvm.f2i.rm nvvm.f2i.rm.ftz nvvm.f2i.rn nvvm.f2i.rn.ftz nvvm.f2i.rp nvvm.f2i.rp.ftz nvvm.f2i.rz
      nvvm.f2i.rz.ftz nvvm.f2ui.rm nvvm.f2ui.rm.ftz nvvm.f2ui.rn nvvm.f2ui.rn.ftz nvvm.f2ui.rp nvvm.f2ui.rp.ftz nvvm.f2ui.rz
      nvvm.f2ui.rz.ftz
    20: nvvm.f2tf32.rn nvvm.f2tf32.rn.relu nvvm.f2tf32.rn.relu.satfinite nvvm.f2tf32.rn.satfinite nvvm.f2tf32.rna.satfinite
      nvvm.f2tf32.rz nvvm.f2tf32.rz.relu nvvm.f2tf32.rz.relu.satfinite nvvm.f2tf32.rz.satfinite
    14-20: nvvm.f2tf32.rna
- signature: i32 <- float
  attributes: nounwind speculatable
  names:
    14-19: nvvm.bitcast.f2i
    21-: nvvm.f2tf32.rn nvvm.f2tf32.rn.relu nvvm.f2tf32.rn.relu.satfinite nvvm.f2tf32.rn.satfinite nvvm.f2tf32.rna
      nvvm.f2tf32.rna.satfinite nvvm.f2tf32.rz nvvm.f2tf32.rz.relu nvvm.f2tf32.rz.relu.satfinite nvvm.f2tf32.rz.satfinite
    14-: nvvm.f2i.rm nvvm.f2i.rm.ftz nvvm.f2i.rn nvvm.f2i.rn.ftz nvvm.f2i.rp nvvm.f2i.rp.ftz nvvm.f2i.rz nvvm.f2i.rz.ftz
      nvvm.f2ui.rm nvvm.f2ui.rm.ftz nvvm.f2ui.rn nvvm.f2ui.rn.ftz nvvm.f2ui.rp nvvm.f2ui.rp.ftz nvvm.f2ui.rz nvvm.f2ui.rz.ftz
- signature: float <- i32
  attributes: nounwind
  names:
    -13: nvvm.bitcast.i2f nvvm.i2f.rm nvvm.i2f.rn nvvm.i2f.rp nvvm.i2f.rz nvvm.ui2f.rm nvvm.ui2f.rn nvvm.ui2f.rp nvvm.ui2f.rz
- signature: float <- i32
  attributes: nounwind speculatable
  names:
    14-19: nvvm.bitcast.i2f
    14-: nvvm.i2f.rm nvvm.i2f.rn nvvm.i2f.rp nvvm.i2f.rz nvvm.ui2f.rm nvvm.ui2f.rn nvvm.ui2f.rp nvvm.ui2f.rz
- signature: double <- i64
  attributes: nounwind
  names:
    -13: nvvm.bitcast.ll2d nvvm.ll2d.rm nvvm.ll2d.rn nvvm.ll2d.rp nvvm.ll2d.rz nvvm.ull2d.rm nvvm.ull2d.rn nvvm.ull2d.rp
      nvvm.ull2d.rz
- signature: double <- i64
  attributes: nounwind speculatable
  names:
    14-19: nvvm.bitcast.ll2d
    14-: nvvm.ll2d.rm nvvm.ll2d.rn nvvm.ll2d.rp nvvm.ll2d.rz nvvm.ull2d.rm nvvm.ull2d.rn nvvm.ull2d.rp nvvm.ull2d.rz
- signature: i32 <- i32 i32
  attributes: nounwind speculatable
  names:
    15-16: nvvm.fmax.bf16x2 nvvm.fmax.nan.bf16x2 nvvm.fmax.nan.xorsign.abs.bf16x2 nvvm.fmax.xorsign.abs.bf16x2 nvvm.fmin.bf16x2
      nvvm.fmin.nan.bf16x2 nvvm.fmin.nan.xorsign.abs.bf16x2 nvvm.fmin.xorsign.abs.bf16x2
    14-19: nvvm.rotate.b32
    21-: nvvm.bmsk.clamp nvvm.bmsk.wrap nvvm.prmt.ecl nvvm.prmt.ecr nvvm.prmt.rc16 nvvm.prmt.rc8 nvvm.sext.clamp nvvm.sext.wrap
      nvvm.zext.clamp nvvm.zext.wrap
    14-: nvvm.mul24.i nvvm.mul24.ui nvvm.mulhi.i nvvm.mulhi.ui
- signature: double <- double
  attributes: nounwind
  names:
    -13: nvvm.ceil.d nvvm.fabs.d nvvm.floor.d nvvm.round.d nvvm.saturate.d nvvm.trunc.d
    -21: nvvm.ex2.approx.d
    19-: nvvm.rsqrt.approx.ftz.d
    all: nvvm.lg2.approx.d nvvm.move.double nvvm.rcp.approx.ftz.d nvvm.rcp.rm.d nvvm.rcp.rn.d nvvm.rcp.rp.d nvvm.rcp.rz.d
      nvvm.rsqrt.approx.d nvvm.sqrt.rm.d nvvm.sqrt.rn.d nvvm.sqrt.rp.d nvvm.sqrt.rz.d
- signature: double <- double
  attributes: nounwind speculatable
  names:
    14-20: nvvm.fabs.d
    14-: nvvm.ceil.d nvvm.floor.d nvvm.round.d nvvm.saturate.d nvvm.trunc.d
- signature: float <- float
  attributes: nounwind
  names:
    -13: nvvm.ceil.f nvvm.ceil.ftz.f nvvm.fabs.f nvvm.fabs.ftz.f nvvm.floor.f nvvm.floor.ftz.f nvvm.round.f nvvm.round.ftz.f
      nvvm.saturate.f nvvm.saturate.ftz.f nvvm.trunc.f nvvm.trunc.ftz.f
    -21: nvvm.ex2.approx.f nvvm.ex2.approx.ftz.f
    15-: nvvm.rcp.approx.ftz.f
    all: nvvm.cos.approx.f nvvm.cos.approx.ftz.f nvvm.lg2.approx.f nvvm.lg2.approx.ftz.f nvvm.move.float nvvm.rcp.rm.f
      nvvm.rcp.rm.ftz.f nvvm.rcp.rn.f nvvm.rcp.rn.ftz.f nvvm.rcp.rp.f nvvm.rcp.rp.ftz.f nvvm.rcp.rz.f nvvm.rcp.rz.ftz.f
      nvvm.rsqrt.approx.f nvvm.rsqrt.approx.ftz.f nvvm.sin.approx.f nvvm.sin.approx.ftz.f nvvm.sqrt.approx.f
      nvvm.sqrt.approx.ftz.f nvvm.sqrt.f nvvm.sqrt.rm.f nvvm.sqrt.rm.ftz.f nvvm.sqrt.rn.f nvvm.sqrt.rn.ftz.f nvvm.sqrt.rp.f
      nvvm.sqrt.rp.ftz.f nvvm.sqrt.rz.f nvvm.sqrt.rz.ftz.f
- signature: float <- float
  attributes: nounwind speculatable
  names:
    14-20: nvvm.fabs.f nvvm.fabs.ftz.f
    14-: nvvm.ceil.f nvvm.ceil.ftz.f nvvm.floor.f nvvm.floor.ftz.f nvvm.round.f nvvm.round.ftz.f nvvm.saturate.f
      nvvm.saturate.ftz.f nvvm.trunc.f nvvm.trunc.ftz.f
- signature: i32 <- i128
  attributes: nounwind speculatable
  names:
    21-: nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.x nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.y
      nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.z
- signature: i1 <- i128
  attributes: nounwind speculatable
  names:
    21-: nvvm.clusterlaunchcontrol.query_cancel.is_canceled
- signature: void <- ptr(3) ptr(3)
  attributes: nounwind
  names:
    21-: nvvm.clusterlaunchcontrol.try_cancel.async.multicast.shared nvvm.clusterlaunchcontrol.try_cancel.async.shared
- signature: void <- any(pointer,scalar)
  attributes: nounwind
  names:
    22-: nvvm.prefetch.tensormap
    all: nvvm.compiler.error nvvm.compiler.warn
- signature: void <-
  attributes: nounwind
  names:
    22-: nvvm.fence.acquire.sync_restrict.space.cluster.scope.cluster nvvm.fence.mbarrier_init.release.cluster
      nvvm.fence.proxy.alias nvvm.fence.proxy.async nvvm.fence.proxy.async.global nvvm.fence.proxy.async.shared_cluster
      nvvm.fence.proxy.async.shared_cta nvvm.fence.proxy.async_generic.acquire.sync_restrict.space.cluster.scope.cluster
      nvvm.fence.proxy.async_generic.release.sync_restrict.space.cta.scope.cluster
      nvvm.fence.release.sync_restrict.space.cta.scope.cluster
    21-: nvvm.tcgen05.fence.after.thread.sync nvvm.tcgen05.fence.before.thread.sync
    20-: nvvm.fence.proxy.tensormap_generic.release.cluster nvvm.fence.proxy.tensormap_generic.release.cta
      nvvm.fence.proxy.tensormap_generic.release.gpu nvvm.fence.proxy.tensormap_generic.release.sys
      nvvm.griddepcontrol.launch.dependents nvvm.griddepcontrol.wait
    18-: nvvm.cp.async.bulk.commit.group
    17-: nvvm.fence.sc.cluster
    13-: nvvm.cp.async.commit.group nvvm.cp.async.wait.all
    all: nvvm.membar.cta nvvm.membar.gl nvvm.membar.sys
- signature: void <- ptr(3) ptr(3) ptr(1) i32 i16 i64 immarg(i1) immarg(i1)
  attributes: convergent nounwind
  names:
    20: nvvm.cp.async.bulk.global.to.shared.cluster
- signature: void <- ptr(7) ptr(3) ptr(1) i32 i16 i64 immarg(i1) immarg(i1)
  attributes: convergent nounwind
  names:
    21-: nvvm.cp.async.bulk.global.to.shared.cluster
- signature: void <- ptr(3) ptr(3) ptr(1) i32 i64 immarg(i1)
  attributes: convergent nounwind
  names:
    22-: nvvm.cp.async.bulk.global.to.shared.cta
- signature: void <- ptr(1) i32 i64 immarg(i1)
  attributes: convergent nounwind
  names:
    20-: nvvm.cp.async.bulk.prefetch.L2
- signature: void <- ptr(3) ptr(3) ptr(3) i32
  attributes: convergent nounwind
  names:
    20: nvvm.cp.async.bulk.shared.cta.to.cluster
- signature: void <- ptr(7) ptr(3) ptr(3) i32
  attributes: convergent nounwind
  names:
    21-: nvvm.cp.async.bulk.shared.cta.to.cluster
- signature: void <- ptr(1) ptr(3) i32 i64 immarg(i1)
  attributes: convergent nounwind
  names:
    20-: nvvm.cp.async.bulk.shared.cta.to.global
- signature: void <- ptr(1) ptr(3) i32 i64 immarg(i1) i16
  attributes: convergent nounwind
  names:
    21-: nvvm.cp.async.bulk.shared.cta.to.global.bytemask
- signature: void <- ptr(3) ptr(3) ptr i32 i32 i32 i16 i64 immarg(i1)
  attributes: convergent nounwind
  names:
    22-: nvvm.cp.async.bulk.tensor.g2s.cta.im2col.3d
- signature: void <- ptr(3) ptr(3) ptr i32 i32 i32 i32 i16 i16 i64 immarg(i1)
  attributes: convergent nounwind
  names:
    22-: nvvm.cp.async.bulk.tensor.g2s.cta.im2col.4d nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.128.4d
      nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.4d
- signature: void <- ptr(3) ptr(3) ptr i32 i32 i32 i32 i32 i16 i16 i16 i64 immarg(i1)
  attributes: convergent nounwind
  names:
    22-: nvvm.cp.async.bulk.tensor.g2s.cta.im2col.5d
- signature: void <- ptr(3) ptr(3) ptr i32 i32 i32 i16 i16 i64 immarg(i1)
  attributes: convergent nounwind
  names:
    22-: nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.128.3d nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.3d
- signature: void <- ptr(3) ptr(3) ptr i32 i32 i32 i32 i32 i16 i16 i64 immarg(i1)
  attributes: convergent nounwind
  names:
    22-: nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.128.5d nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.5d
- signature: void <- ptr(3) ptr(3) ptr i32 i64 immarg(i1)
  attributes: convergent nounwind
  names:
    22-: nvvm.cp.async.bulk.tensor.g2s.cta.tile.1d
- signature: void <- ptr(3) ptr(3) ptr i32 i32 i64 immarg(i1)
  attributes: convergent nounwind
  names:
    22-: nvvm.cp.async.bulk.tensor.g2s.cta.tile.2d
- signature: void <- ptr(3) ptr(3) ptr i32 i32 i32 i64 immarg(i1)
  attributes: convergent nounwind
  names:
    22-: nvvm.cp.async.bulk.tensor.g2s.cta.tile.3d
- signature: void <- ptr(3) ptr(3) ptr i32 i32 i32 i32 i64 immarg(i1)
  attributes: convergent nounwind
  names:
    22-: nvvm.cp.async.bulk.tensor.g2s.cta.tile.4d
- signature: void <- ptr(3) ptr(3) ptr i32 i32 i32 i32 i32 i64 immarg(i1)
  attributes: convergent nounwind
  names:
    22-: nvvm.cp.async.bulk.tensor.g2s.cta.tile.5d nvvm.cp.async.bulk.tensor.g2s.cta.tile.gather4.2d
- signature: void <- ptr(3) ptr(3) ptr i32 i32 i32 i16 i16 i64 immarg(i1) immarg(i1)
  attributes: convergent nounwind
  names:
    20: nvvm.cp.async.bulk.tensor.g2s.im2col.3d
- signature: void <- ptr(7) ptr(3) ptr i32 i32 i32 i16 i16 i64 immarg(i1) immarg(i1) immarg(i32,0,2)
  attributes: convergent nounwind
  names:
    21-: nvvm.cp.async.bulk.tensor.g2s.im2col.3d
- signature: void <- ptr(3) ptr(3) ptr i32 i32 i32 i32 i16 i16 i16 i64 immarg(i1) immarg(i1)
  attributes: convergent nounwind
  names:
    20: nvvm.cp.async.bulk.tensor.g2s.im2col.4d
- signature: void <- ptr(7) ptr(3) ptr i32 i32 i32 i32 i16 i16 i16 i64 immarg(i1) immarg(i1) immarg(i32,0,2)
  attributes: convergent nounwind
  names:
    22-: nvvm.cp.async.bulk.tensor.g2s.im2col.w.128.4d nvvm.cp.async.bulk.tensor.g2s.im2col.w.4d
    21-: nvvm.cp.async.bulk.tensor.g2s.im2col.4d
- signature: void <- ptr(3) ptr(3) ptr i32 i32 i32 i32 i32 i16 i16 i16 i16 i64 immarg(i1) immarg(i1)
  attributes: convergent nounwind
  names:
    20: nvvm.cp.async.bulk.tensor.g2s.im2col.5d
- signature: void <- ptr(7) ptr(3) ptr i32 i32 i32 i32 i32 i16 i16 i16 i16 i64 immarg(i1) immarg(i1) immarg(i32,0,2)
  attributes: convergent nounwind
  names:
    21-: nvvm.cp.async.bulk.tensor.g2s.im2col.5d
- signature: void <- ptr(7) ptr(3) ptr i32 i32 i32 i16 i16 i16 i64 immarg(i1) immarg(i1) immarg(i32,0,2)
  attributes: convergent nounwind
  names:
    22-: nvvm.cp.async.bulk.tensor.g2s.im2col.w.128.3d nvvm.cp.async.bulk.tensor.g2s.im2col.w.3d
- signature: void <- ptr(7) ptr(3) ptr i32 i32 i32 i32 i32 i16 i16 i16 i64 immarg(i1) immarg(i1) immarg(i32,0,2)
  attributes: convergent nounwind
  names:
    22-: nvvm.cp.async.bulk.tensor.g2s.im2col.w.128.5d nvvm.cp.async.bulk.tensor.g2s.im2col.w.5d
- signature: void <- ptr(3) ptr(3) ptr i32 i16 i64 immarg(i1) immarg(i1)
  attributes: convergent nounwind
  names:
    20: nvvm.cp.async.bulk.tensor.g2s.tile.1d
- signature: void <- ptr(7) ptr(3) ptr i32 i16 i64 immarg(i1) immarg(i1) immarg(i32,0,2)
  attributes: convergent nounwind
  names:
    21-: nvvm.cp.async.bulk.tensor.g2s.tile.1d
- signature: void <- ptr(3) ptr(3) ptr i32 i32 i16 i64 immarg(i1) immarg(i1)
  attributes: convergent nounwind
  names:
    20: nvvm.cp.async.bulk.tensor.g2s.tile.2d
- signature: void <- ptr(7) ptr(3) ptr i32 i32 i16 i64 immarg(i1) immarg(i1) immarg(i32,0,2)
  attributes: convergent nounwind
  names:
    21-: nvvm.cp.async.bulk.tensor.g2s.tile.2d
- signature: void <- ptr(3) ptr(3) ptr i32 i32 i32 i16 i64 immarg(i1) immarg(i1)
  attributes: convergent nounwind
  names:
    20: nvvm.cp.async.bulk.tensor.g2s.tile.3d
- signature: void <- ptr(7) ptr(3) ptr i32 i32 i32 i16 i64 immarg(i1) immarg(i1) immarg(i32,0,2)
  attributes: convergent nounwind
  names:
    21-: nvvm.cp.async.bulk.tensor.g2s.tile.3d
- signature: void <- ptr(3) ptr(3) ptr i32 i32 i32 i32 i16 i64 immarg(i1) immarg(i1)
  attributes: convergent nounwind
  names:
    20: nvvm.cp.async.bulk.tensor.g2s.tile.4d
- signature: void <- ptr(7) ptr(3) ptr i32 i32 i32 i32 i16 i64 immarg(i1) immarg(i1) immarg(i32,0,2)
  attributes: convergent nounwind
  names:
    21-: nvvm.cp.async.bulk.tensor.g2s.tile.4d
- signature: void <- ptr(3) ptr(3) ptr i32 i32 i32 i32 i32 i16 i64 immarg(i1) immarg(i1)
  attributes: convergent nounwind
  names:
    20: nvvm.cp.async.bulk.tensor.g2s.tile.5d
- signature: void <- ptr(7) ptr(3) ptr i32 i32 i32 i32 i32 i16 i64 immarg(i1) immarg(i1) immarg(i32,0,2)
  attributes: convergent nounwind
  names:
    22-: nvvm.cp.async.bulk.tensor.g2s.tile.gather4.2d
    21-: nvvm.cp.async.bulk.tensor.g2s.tile.5d
- signature: void <- ptr i32 i32 i32 i16 i64 immarg(i1)
  attributes: convergent nounwind
  names:
    20-: nvvm.cp.async.bulk.tensor.prefetch.im2col.3d
- signature: void <- ptr i32 i32 i32 i32 i16 i16 i64 immarg(i1)
  attributes: convergent nounwind
  names:
    22-: nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.4d nvvm.cp.async.bulk.tensor.prefetch.im2col.w.4d
    20-: nvvm.cp.async.bulk.tensor.prefetch.im2col.4d
- signature: void <- ptr i32 i32 i32 i32 i32 i16 i16 i16 i64 immarg(i1)
  attributes: convergent nounwind
  names:
    20-: nvvm.cp.async.bulk.tensor.prefetch.im2col.5d
- signature: void <- ptr i32 i32 i32 i16 i16 i64 immarg(i1)
  attributes: convergent nounwind
  names:
    22-: nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.3d nvvm.cp.async.bulk.tensor.prefetch.im2col.w.3d
- signature: void <- ptr i32 i32 i32 i32 i32 i16 i16 i64 immarg(i1)
  attributes: convergent nounwind
  names:
    22-: nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.5d nvvm.cp.async.bulk.tensor.prefetch.im2col.w.5d
- signature: void <- ptr i32 i64 immarg(i1)
  attributes: convergent nounwind
  names:
    20-: nvvm.cp.async.bulk.tensor.prefetch.tile.1d
- signature: void <- ptr i32 i32 i64 immarg(i1)
  attributes: convergent nounwind
  names:
    20-: nvvm.cp.async.bulk.tensor.prefetch.tile.2d
- signature: void <- ptr i32 i32 i32 i64 immarg(i1)
  attributes: convergent nounwind
  names:
    20-: nvvm.cp.async.bulk.tensor.prefetch.tile.3d
- signature: void <- ptr i32 i32 i32 i32 i64 immarg(i1)
  attributes: convergent nounwind
  names:
    20-: nvvm.cp.async.bulk.tensor.prefetch.tile.4d
- signature: void <- ptr i32 i32 i32 i32 i32 i64 immarg(i1)
  attributes: convergent nounwind
  names:
    22-: nvvm.cp.async.bulk.tensor.prefetch.tile.gather4.2d
    20-: nvvm.cp.async.bulk.tensor.prefetch.tile.5d
- signature: void <- ptr(3) ptr i32 i32 i32 i64 immarg(i1)
  attributes: convergent nounwind
  names:
    20-: nvvm.cp.async.bulk.tensor.reduce.add.im2col.3d nvvm.cp.async.bulk.tensor.reduce.add.tile.3d
      nvvm.cp.async.bulk.tensor.reduce.and.im2col.3d nvvm.cp.async.bulk.tensor.reduce.and.tile.3d
      nvvm.cp.async.bulk.tensor.reduce.dec.im2col.3d nvvm.cp.async.bulk.tensor.reduce.dec.tile.3d
      nvvm.cp.async.bulk.tensor.reduce.inc.im2col.3d nvvm.cp.async.bulk.tensor.reduce.inc.tile.3d
      nvvm.cp.async.bulk.tensor.reduce.max.im2col.3d nvvm.cp.async.bulk.tensor.reduce.max.tile.3d
      nvvm.cp.async.bulk.tensor.reduce.min.im2col.3d nvvm.cp.async.bulk.tensor.reduce.min.tile.3d
      nvvm.cp.async.bulk.tensor.reduce.or.im2col.3d nvvm.cp.async.bulk.tensor.reduce.or.tile.3d
      nvvm.cp.async.bulk.tensor.reduce.xor.im2col.3d nvvm.cp.async.bulk.tensor.reduce.xor.tile.3d
      nvvm.cp.async.bulk.tensor.s2g.im2col.3d nvvm.cp.async.bulk.tensor.s2g.tile.3d
- signature: void <- ptr(3) ptr i32 i32 i32 i32 i64 immarg(i1)
  attributes: convergent nounwind
  names:
    20-: nvvm.cp.async.bulk.tensor.reduce.add.im2col.4d nvvm.cp.async.bulk.tensor.reduce.add.tile.4d
      nvvm.cp.async.bulk.tensor.reduce.and.im2col.4d nvvm.cp.async.bulk.tensor.reduce.and.tile.4d
      nvvm.cp.async.bulk.tensor.reduce.dec.im2col.4d nvvm.cp.async.bulk.tensor.reduce.dec.tile.4d
      nvvm.cp.async.bulk.tensor.reduce.inc.im2col.4d nvvm.cp.async.bulk.tensor.reduce.inc.tile.4d
      nvvm.cp.async.bulk.tensor.reduce.max.im2col.4d nvvm.cp.async.bulk.tensor.reduce.max.tile.4d
      nvvm.cp.async.bulk.tensor.reduce.min.im2col.4d nvvm.cp.async.bulk.tensor.reduce.min.tile.4d
      nvvm.cp.async.bulk.tensor.reduce.or.im2col.4d nvvm.cp.async.bulk.tensor.reduce.or.tile.4d
      nvvm.cp.async.bulk.tensor.reduce.xor.im2col.4d nvvm.cp.async.bulk.tensor.reduce.xor.tile.4d
      nvvm.cp.async.bulk.tensor.s2g.im2col.4d nvvm.cp.async.bulk.tensor.s2g.tile.4d
- signature: void <- ptr(3) ptr i32 i32 i32 i32 i32 i64 immarg(i1)
  attributes: convergent nounwind
  names:
    22-: nvvm.cp.async.bulk.tensor.s2g.tile.scatter4.2d
    20-: nvvm.cp.async.bulk.tensor.reduce.add.im2col.5d nvvm.cp.async.bulk.tensor.reduce.add.tile.5d
      nvvm.cp.async.bulk.tensor.reduce.and.im2col.5d nvvm.cp.async.bulk.tensor.reduce.and.tile.5d
      nvvm.cp.async.bulk.tensor.reduce.dec.im2col.5d nvvm.cp.async.bulk.tensor.reduce.dec.tile.5d
      nvvm.cp.async.bulk.tensor.reduce.inc.im2col.5d nvvm.cp.async.bulk.tensor.reduce.inc.tile.5d
      nvvm.cp.async.bulk.tensor.reduce.max.im2col.5d nvvm.cp.async.bulk.tensor.reduce.max.tile.5d
      nvvm.cp.async.bulk.tensor.reduce.min.im2col.5d nvvm.cp.async.bulk.tensor.reduce.min.tile.5d
      nvvm.cp.async.bulk.tensor.reduce.or.im2col.5d nvvm.cp.async.bulk.tensor.reduce.or.tile.5d
      nvvm.cp.async.bulk.tensor.reduce.xor.im2col.5d nvvm.cp.async.bulk.tensor.reduce.xor.tile.5d
      nvvm.cp.async.bulk.tensor.s2g.im2col.5d nvvm.cp.async.bulk.tensor.s2g.tile.5d
- signature: void <- ptr(3) ptr i32 i64 immarg(i1)
  attributes: convergent nounwind
  names:
    20-: nvvm.cp.async.bulk.tensor.reduce.add.tile.1d nvvm.cp.async.bulk.tensor.reduce.and.tile.1d
      nvvm.cp.async.bulk.tensor.reduce.dec.tile.1d nvvm.cp.async.bulk.tensor.reduce.inc.tile.1d
      nvvm.cp.async.bulk.tensor.reduce.max.tile.1d nvvm.cp.async.bulk.tensor.reduce.min.tile.1d
      nvvm.cp.async.bulk.tensor.reduce.or.tile.1d nvvm.cp.async.bulk.tensor.reduce.xor.tile.1d
      nvvm.cp.async.bulk.tensor.s2g.tile.1d
- signature: void <- ptr(3) ptr i32 i32 i64 immarg(i1)
  attributes: convergent nounwind
  names:
    20-: nvvm.cp.async.bulk.tensor.reduce.add.tile.2d nvvm.cp.async.bulk.tensor.reduce.and.tile.2d
      nvvm.cp.async.bulk.tensor.reduce.dec.tile.2d nvvm.cp.async.bulk.tensor.reduce.inc.tile.2d
      nvvm.cp.async.bulk.tensor.reduce.max.tile.2d nvvm.cp.async.bulk.tensor.reduce.min.tile.2d
      nvvm.cp.async.bulk.tensor.reduce.or.tile.2d nvvm.cp.async.bulk.tensor.reduce.xor.tile.2d
      nvvm.cp.async.bulk.tensor.s2g.tile.2d
- signature: void <- immarg(i32)
  attributes: nounwind
  names:
    18-: nvvm.cp.async.bulk.wait.group nvvm.cp.async.bulk.wait.group.read
    13-: nvvm.cp.async.wait.group
- signature: void <- ptr(3) ptr(1)
  attributes: nounwind
  names:
    13-: nvvm.cp.async.ca.shared.global.16 nvvm.cp.async.ca.shared.global.4 nvvm.cp.async.ca.shared.global.8
      nvvm.cp.async.cg.shared.global.16
- signature: void <- ptr(3) ptr(1) i32
  attributes: nounwind
  names:
    17-: nvvm.cp.async.ca.shared.global.16.s nvvm.cp.async.ca.shared.global.4.s nvvm.cp.async.ca.shared.global.8.s
      nvvm.cp.async.cg.shared.global.16.s
- signature: void <- ptr(0,i64)
  attributes: convergent nounwind
  names:
    13-16: nvvm.cp.async.mbarrier.arrive nvvm.cp.async.mbarrier.arrive.noinc nvvm.mbarrier.inval
- signature: void <- ptr
  attributes: convergent nounwind
  names:
    21-: nvvm.tcgen05.commit.cg1 nvvm.tcgen05.commit.cg2
    17-: nvvm.cp.async.mbarrier.arrive nvvm.cp.async.mbarrier.arrive.noinc nvvm.mbarrier.inval
- signature: void <- ptr(3,i64)
  attributes: convergent nounwind
  names:
    13-16: nvvm.cp.async.mbarrier.arrive.noinc.shared nvvm.cp.async.mbarrier.arrive.shared nvvm.mbarrier.inval.shared
- signature: void <- ptr(3)
  attributes: convergent nounwind
  names:
    21-: nvvm.tcgen05.commit.shared.cg1 nvvm.tcgen05.commit.shared.cg2
    17-: nvvm.cp.async.mbarrier.arrive.noinc.shared nvvm.cp.async.mbarrier.arrive.shared nvvm.mbarrier.inval.shared
- signature: float <- double
  attributes: nounwind
  names:
    -13: nvvm.d2f.rm nvvm.d2f.rm.ftz nvvm.d2f.rn nvvm.d2f.rn.ftz nvvm.d2f.rp nvvm.d2f.rp.ftz nvvm.d2f.rz nvvm.d2f.rz.ftz
- signature: float <- double
  attributes: nounwind speculatable
  names:
    14-: nvvm.d2f.rm nvvm.d2f.rm.ftz nvvm.d2f.rn nvvm.d2f.rn.ftz nvvm.d2f.rp nvvm.d2f.rp.ftz nvvm.d2f.rz nvvm.d2f.rz.ftz
- signature: i32 <- double
  attributes: nounwind
  names:
    -13: nvvm.d2i.hi nvvm.d2i.lo nvvm.d2i.rm nvvm.d2i.rn nvvm.d2i.rp nvvm.d2i.rz nvvm.d2ui.rm nvvm.d2ui.rn nvvm.d2ui.rp
      nvvm.d2ui.rz
- signature: i32 <- double
  attributes: nounwind speculatable
  names:
    14-: nvvm.d2i.hi nvvm.d2i.lo nvvm.d2i.rm nvvm.d2i.rn nvvm.d2i.rp nvvm.d2i.rz nvvm.d2ui.rm nvvm.d2ui.rn nvvm.d2ui.rp
      nvvm.d2ui.rz
- signature: vec(2,bfloat) <- i16 i16
  attributes: nounwind speculatable
  names:
    23-: nvvm.e2m1x2.to.bf16x2.rn.relu.satfinite.scale.n2.ue8m0 nvvm.e2m1x2.to.bf16x2.rn.relu.scale.n2.ue8m0
      nvvm.e2m1x2.to.bf16x2.rn.satfinite.scale.n2.ue8m0 nvvm.e2m1x2.to.bf16x2.rn.scale.n2.ue8m0
      nvvm.e2m3x2.to.bf16x2.rn.relu.satfinite.scale.n2.ue8m0 nvvm.e2m3x2.to.bf16x2.rn.relu.scale.n2.ue8m0
      nvvm.e2m3x2.to.bf16x2.rn.satfinite.scale.n2.ue8m0 nvvm.e2m3x2.to.bf16x2.rn.scale.n2.ue8m0
      nvvm.e3m2x2.to.bf16x2.rn.relu.satfinite.scale.n2.ue8m0 nvvm.e3m2x2.to.bf16x2.rn.relu.scale.n2.ue8m0
      nvvm.e3m2x2.to.bf16x2.rn.satfinite.scale.n2.ue8m0 nvvm.e3m2x2.to.bf16x2.rn.scale.n2.ue8m0
      nvvm.e4m3x2.to.bf16x2.rn.relu.satfinite.scale.n2.ue8m0 nvvm.e4m3x2.to.bf16x2.rn.relu.scale.n2.ue8m0
      nvvm.e4m3x2.to.bf16x2.rn.satfinite.scale.n2.ue8m0 nvvm.e4m3x2.to.bf16x2.rn.scale.n2.ue8m0
      nvvm.e5m2x2.to.bf16x2.rn.relu.satfinite.scale.n2.ue8m0 nvvm.e5m2x2.to.bf16x2.rn.relu.scale.n2.ue8m0
      nvvm.e5m2x2.to.bf16x2.rn.satfinite.scale.n2.ue8m0 nvvm.e5m2x2.to.bf16x2.rn.scale.n2.ue8m0
      nvvm.s2f6x2.to.bf16x2.rn.relu.satfinite.scale.n2.ue8m0 nvvm.s2f6x2.to.bf16x2.rn.relu.scale.n2.ue8m0
      nvvm.s2f6x2.to.bf16x2.rn.satfinite.scale.n2.ue8m0 nvvm.s2f6x2.to.bf16x2.rn.scale.n2.ue8m0
- signature: vec(2,half) <- i16
  attributes: nounwind speculatable
  names:
    21-: nvvm.e2m1x2.to.f16x2.rn nvvm.e2m1x2.to.f16x2.rn.relu nvvm.e2m3x2.to.f16x2.rn nvvm.e2m3x2.to.f16x2.rn.relu
      nvvm.e3m2x2.to.f16x2.rn nvvm.e3m2x2.to.f16x2.rn.relu nvvm.e4m3x2.to.f16x2.rn nvvm.e4m3x2.to.f16x2.rn.relu
      nvvm.e5m2x2.to.f16x2.rn nvvm.e5m2x2.to.f16x2.rn.relu
- signature: vec(2,half) <- i16
  attributes: nounwind
  names:
    20: nvvm.e4m3x2.to.f16x2.rn nvvm.e4m3x2.to.f16x2.rn.relu nvvm.e5m2x2.to.f16x2.rn nvvm.e5m2x2.to.f16x2.rn.relu
- signature: struct(i32,i1) <- i32
  attributes: convergent nounwind
  names:
    20-: nvvm.elect.sync
- signature: any(float) <- same(0)
  attributes: nounwind
  names:
    22-: nvvm.ex2.approx nvvm.ex2.approx.ftz
- signature: half <- half
  attributes: nounwind
  names:
    15-21: nvvm.ex2.approx.f16
- signature: vec(2,half) <- vec(2,half)
  attributes: nounwind
  names:
    15-21: nvvm.ex2.approx.f16x2
- signature: void <-
  attributes: convergent noreturn nounwind
  names:
    19-: nvvm.exit
- signature: i16 <- vec(2,half)
  attributes: nounwind speculatable
  names:
    23-: nvvm.f16x2.to.e2m1x2.rn.relu.satfinite nvvm.f16x2.to.e2m1x2.rn.satfinite nvvm.f16x2.to.e2m3x2.rn.relu.satfinite
      nvvm.f16x2.to.e2m3x2.rn.satfinite nvvm.f16x2.to.e3m2x2.rn.relu.satfinite nvvm.f16x2.to.e3m2x2.rn.satfinite
    21-: nvvm.f16x2.to.e4m3x2.rn nvvm.f16x2.to.e4m3x2.rn.relu nvvm.f16x2.to.e5m2x2.rn nvvm.f16x2.to.e5m2x2.rn.relu
- signature: i16 <- vec(2,half)
  attributes: nounwind
  names:
    20: nvvm.f16x2.to.e4m3x2.rn nvvm.f16x2.to.e4m3x2.rn.relu nvvm.f16x2.to.e5m2x2.rn nvvm.f16x2.to.e5m2x2.rn.relu
- signature: i16 <- float
  attributes: nounwind
  names:
    -13: nvvm.f2h.rn nvvm.f2h.rn.ftz
    14-16: nvvm.f2bf16.rn nvvm.f2bf16.rn.relu nvvm.f2bf16.rz nvvm.f2bf16.rz.relu
- signature: bfloat <- float
  attributes: nounwind
  names:
    17-20: nvvm.f2bf16.rn nvvm.f2bf16.rn.relu nvvm.f2bf16.rz nvvm.f2bf16.rz.relu
- signature: bfloat <- float
  attributes: nounwind speculatable
  names:
    22-: nvvm.f2bf16.rn.relu.satfinite nvvm.f2bf16.rn.satfinite nvvm.f2bf16.rz.relu.satfinite nvvm.f2bf16.rz.satfinite
    21-: nvvm.f2bf16.rn nvvm.f2bf16.rn.relu nvvm.f2bf16.rz nvvm.f2bf16.rz.relu
- signature: half <- float
  attributes: nounwind speculatable
  names:
    22-: nvvm.f2f16.rn nvvm.f2f16.rn.relu nvvm.f2f16.rn.relu.satfinite nvvm.f2f16.rn.satfinite nvvm.f2f16.rz nvvm.f2f16.rz.relu
      nvvm.f2f16.rz.relu.satfinite nvvm.f2f16.rz.satfinite
- signature: i16 <- float
  attributes: nounwind speculatable
  names:
    14-: nvvm.f2h.rn nvvm.f2h.rn.ftz
- signature: i64 <- float
  attributes: nounwind
  names:
    -13: nvvm.f2ll.rm nvvm.f2ll.rm.ftz nvvm.f2ll.rn nvvm.f2ll.rn.ftz nvvm.f2ll.rp nvvm.f2ll.rp.ftz nvvm.f2ll.rz nvvm.f2ll.rz.ftz
      nvvm.f2ull.rm nvvm.f2ull.rm.ftz nvvm.f2ull.rn nvvm.f2ull.rn.ftz nvvm.f2ull.rp nvvm.f2ull.rp.ftz nvvm.f2ull.rz
      nvvm.f2ull.rz.ftz
- signature: i64 <- float
  attributes: nounwind speculatable
  names:
    14-: nvvm.f2ll.rm nvvm.f2ll.rm.ftz nvvm.f2ll.rn nvvm.f2ll.rn.ftz nvvm.f2ll.rp nvvm.f2ll.rp.ftz nvvm.f2ll.rz nvvm.f2ll.rz.ftz
      nvvm.f2ull.rm nvvm.f2ull.rm.ftz nvvm.f2ull.rn nvvm.f2ull.rn.ftz nvvm.f2ull.rp nvvm.f2ull.rp.ftz nvvm.f2ull.rz
      nvvm.f2ull.rz.ftz
- signature: i16 <- vec(4,float) i32
  attributes: nounwind speculatable
  names:
    22-: nvvm.f32x4.to.e2m1x4.rs.relu.satfinite nvvm.f32x4.to.e2m1x4.rs.satfinite
- signature: vec(4,i8) <- vec(4,float) i32
  attributes: nounwind speculatable
  names:
    22-: nvvm.f32x4.to.e2m3x4.rs.relu.satfinite nvvm.f32x4.to.e2m3x4.rs.satfinite nvvm.f32x4.to.e3m2x4.rs.relu.satfinite
      nvvm.f32x4.to.e3m2x4.rs.satfinite nvvm.f32x4.to.e4m3x4.rs.relu.satfinite nvvm.f32x4.to.e4m3x4.rs.satfinite
      nvvm.f32x4.to.e5m2x4.rs.relu.satfinite nvvm.f32x4.to.e5m2x4.rs.satfinite
- signature: any(float) <- same(0)
  attributes: nounwind speculatable
  names:
    21-: nvvm.fabs nvvm.fabs.ftz
- signature: void <- ptr immarg(i32)
  attributes: nounwind
  names:
    20: nvvm.fence.proxy.tensormap_generic.acquire.cluster nvvm.fence.proxy.tensormap_generic.acquire.cta
      nvvm.fence.proxy.tensormap_generic.acquire.gpu nvvm.fence.proxy.tensormap_generic.acquire.sys
- signature: void <- ptr immarg(i32,128,128)
  attributes: nounwind
  names:
    21-: nvvm.fence.proxy.tensormap_generic.acquire.cluster nvvm.fence.proxy.tensormap_generic.acquire.cta
      nvvm.fence.proxy.tensormap_generic.acquire.gpu nvvm.fence.proxy.tensormap_generic.acquire.sys
- signature: i16 <- float float
  attributes: nounwind speculatable
  names:
    21-: nvvm.ff.to.e2m1x2.rn.relu.satfinite nvvm.ff.to.e2m1x2.rn.satfinite nvvm.ff.to.e2m3x2.rn.relu.satfinite
      nvvm.ff.to.e2m3x2.rn.satfinite nvvm.ff.to.e3m2x2.rn.relu.satfinite nvvm.ff.to.e3m2x2.rn.satfinite nvvm.ff.to.e4m3x2.rn
      nvvm.ff.to.e4m3x2.rn.relu nvvm.ff.to.e5m2x2.rn nvvm.ff.to.e5m2x2.rn.relu nvvm.ff.to.ue8m0x2.rp
      nvvm.ff.to.ue8m0x2.rp.satfinite nvvm.ff.to.ue8m0x2.rz nvvm.ff.to.ue8m0x2.rz.satfinite
- signature: i16 <- float float
  attributes: nounwind
  names:
    20: nvvm.ff.to.e4m3x2.rn nvvm.ff.to.e4m3x2.rn.relu nvvm.ff.to.e5m2x2.rn nvvm.ff.to.e5m2x2.rn.relu
- signature: i16 <- float float i16
  attributes: nounwind speculatable
  names:
    23-: nvvm.ff.to.s2f6x2.rn.relu.satfinite.scale.n2.ue8m0 nvvm.ff.to.s2f6x2.rn.satfinite.scale.n2.ue8m0
- signature: i32 <- float float
  attributes: nounwind
  names:
    14-16: nvvm.ff2bf16x2.rn nvvm.ff2bf16x2.rn.relu nvvm.ff2bf16x2.rz nvvm.ff2bf16x2.rz.relu
- signature: vec(2,bfloat) <- float float
  attributes: nounwind
  names:
    17-20: nvvm.ff2bf16x2.rn nvvm.ff2bf16x2.rn.relu nvvm.ff2bf16x2.rz nvvm.ff2bf16x2.rz.relu
- signature: vec(2,bfloat) <- float float
  attributes: nounwind speculatable
  names:
    22-: nvvm.ff2bf16x2.rn.relu.satfinite nvvm.ff2bf16x2.rn.satfinite nvvm.ff2bf16x2.rz.relu.satfinite
      nvvm.ff2bf16x2.rz.satfinite
    21-: nvvm.ff2bf16x2.rn nvvm.ff2bf16x2.rn.relu nvvm.ff2bf16x2.rz nvvm.ff2bf16x2.rz.relu
- signature: vec(2,bfloat) <- float float i32
  attributes: nounwind speculatable
  names:
    22-: nvvm.ff2bf16x2.rs nvvm.ff2bf16x2.rs.relu nvvm.ff2bf16x2.rs.relu.satfinite nvvm.ff2bf16x2.rs.satfinite
- signature: vec(2,half) <- float float
  attributes: nounwind
  names:
    14-20: nvvm.ff2f16x2.rn nvvm.ff2f16x2.rn.relu nvvm.ff2f16x2.rz nvvm.ff2f16x2.rz.relu
- signature: vec(2,half) <- float float
  attributes: nounwind speculatable
  names:
    22-: nvvm.ff2f16x2.rn.relu.satfinite nvvm.ff2f16x2.rn.satfinite nvvm.ff2f16x2.rz.relu.satfinite nvvm.ff2f16x2.rz.satfinite
    21-: nvvm.ff2f16x2.rn nvvm.ff2f16x2.rn.relu nvvm.ff2f16x2.rz nvvm.ff2f16x2.rz.relu
- signature: vec(2,half) <- float float i32
  attributes: nounwind speculatable
  names:
    22-: nvvm.ff2f16x2.rs nvvm.ff2f16x2.rs.relu nvvm.ff2f16x2.rs.relu.satfinite nvvm.ff2f16x2.rs.satfinite
- signature: i32 <- any(int) immarg(i1)
  attributes: nounwind speculatable
  names:
    20-: nvvm.flo.s nvvm.flo.u
- signature: double <- double double double
  attributes: nounwind
  names:
    -13: nvvm.fma.rm.d nvvm.fma.rn.d nvvm.fma.rp.d nvvm.fma.rz.d
- signature: double <- double double double
  attributes: nounwind speculatable
  names:
    14-: nvvm.fma.rm.d nvvm.fma.rn.d nvvm.fma.rp.d nvvm.fma.rz.d
- signature: float <- float float float
  attributes: nounwind
  names:
    -13: nvvm.fma.rm.f nvvm.fma.rm.ftz.f nvvm.fma.rn.f nvvm.fma.rn.ftz.f nvvm.fma.rp.f nvvm.fma.rp.ftz.f nvvm.fma.rz.f
      nvvm.fma.rz.ftz.f
- signature: float <- float float float
  attributes: nounwind speculatable
  names:
    22-: nvvm.fma.rm.ftz.sat.f nvvm.fma.rm.sat.f nvvm.fma.rn.ftz.sat.f nvvm.fma.rn.sat.f nvvm.fma.rp.ftz.sat.f nvvm.fma.rp.sat.f
      nvvm.fma.rz.ftz.sat.f nvvm.fma.rz.sat.f
    14-: nvvm.fma.rm.f nvvm.fma.rm.ftz.f nvvm.fma.rn.f nvvm.fma.rn.ftz.f nvvm.fma.rp.f nvvm.fma.rp.ftz.f nvvm.fma.rz.f
      nvvm.fma.rz.ftz.f
- signature: i16 <- i16 i16 i16
  attributes: nounwind speculatable
  names:
    15-16: nvvm.fma.rn.bf16 nvvm.fma.rn.relu.bf16
    18-: nvvm.sad.s nvvm.sad.us
- signature: bfloat <- bfloat bfloat bfloat
  attributes: nounwind speculatable
  names:
    17-22: nvvm.fma.rn.ftz.bf16 nvvm.fma.rn.ftz.relu.bf16 nvvm.fma.rn.ftz.sat.bf16 nvvm.fma.rn.sat.bf16
    17-: nvvm.fma.rn.bf16 nvvm.fma.rn.relu.bf16
- signature: i32 <- i32 i32 i32
  attributes: nounwind speculatable
  names:
    15-16: nvvm.fma.rn.bf16x2 nvvm.fma.rn.relu.bf16x2
    22-: nvvm.fns
    21-: nvvm.prmt.b4e nvvm.prmt.f4e
    20-: nvvm.idp4a.s.s nvvm.idp4a.s.u nvvm.idp4a.u.s nvvm.idp4a.u.u
    18-: nvvm.sad.i nvvm.sad.ui
    15-: nvvm.prmt
- signature: vec(2,bfloat) <- vec(2,bfloat) vec(2,bfloat) vec(2,bfloat)
  attributes: nounwind speculatable
  names:
    17-22: nvvm.fma.rn.ftz.bf16x2 nvvm.fma.rn.ftz.relu.bf16x2 nvvm.fma.rn.ftz.sat.bf16x2 nvvm.fma.rn.sat.bf16x2
    17-: nvvm.fma.rn.bf16x2 nvvm.fma.rn.relu.bf16x2
- signature: half <- half half half
  attributes: nounwind speculatable
  names:
    15-: nvvm.fma.rn.f16 nvvm.fma.rn.ftz.f16 nvvm.fma.rn.ftz.relu.f16 nvvm.fma.rn.ftz.sat.f16 nvvm.fma.rn.relu.f16
      nvvm.fma.rn.sat.f16
- signature: vec(2,half) <- vec(2,half) vec(2,half) vec(2,half)
  attributes: nounwind speculatable
  names:
    15-: nvvm.fma.rn.f16x2 nvvm.fma.rn.ftz.f16x2 nvvm.fma.rn.ftz.relu.f16x2 nvvm.fma.rn.ftz.sat.f16x2 nvvm.fma.rn.relu.f16x2
      nvvm.fma.rn.sat.f16x2
- signature: any(float) <- same(0) same(0) same(0)
  attributes: nounwind speculatable
  names:
    23-: nvvm.fma.rn.oob nvvm.fma.rn.oob.relu
- signature: i16 <- i16 i16
  attributes: nounwind speculatable
  names:
    15-16: nvvm.fmax.bf16 nvvm.fmax.nan.bf16 nvvm.fmax.nan.xorsign.abs.bf16 nvvm.fmax.xorsign.abs.bf16 nvvm.fmin.bf16
      nvvm.fmin.nan.bf16 nvvm.fmin.nan.xorsign.abs.bf16 nvvm.fmin.xorsign.abs.bf16
    18-: nvvm.mulhi.s nvvm.mulhi.us
- signature: bfloat <- bfloat bfloat
  attributes: nounwind speculatable
  names:
    17-: nvvm.fmax.bf16 nvvm.fmax.ftz.bf16 nvvm.fmax.ftz.nan.bf16 nvvm.fmax.ftz.nan.xorsign.abs.bf16
      nvvm.fmax.ftz.xorsign.abs.bf16 nvvm.fmax.nan.bf16 nvvm.fmax.nan.xorsign.abs.bf16 nvvm.fmax.xorsign.abs.bf16
      nvvm.fmin.bf16 nvvm.fmin.ftz.bf16 nvvm.fmin.ftz.nan.bf16 nvvm.fmin.ftz.nan.xorsign.abs.bf16
      nvvm.fmin.ftz.xorsign.abs.bf16 nvvm.fmin.nan.bf16 nvvm.fmin.nan.xorsign.abs.bf16 nvvm.fmin.xorsign.abs.bf16
- signature: vec(2,bfloat) <- vec(2,bfloat) vec(2,bfloat)
  attributes: nounwind speculatable
  names:
    17-: nvvm.fmax.bf16x2 nvvm.fmax.ftz.bf16x2 nvvm.fmax.ftz.nan.bf16x2 nvvm.fmax.ftz.nan.xorsign.abs.bf16x2
      nvvm.fmax.ftz.xorsign.abs.bf16x2 nvvm.fmax.nan.bf16x2 nvvm.fmax.nan.xorsign.abs.bf16x2 nvvm.fmax.xorsign.abs.bf16x2
      nvvm.fmin.bf16x2 nvvm.fmin.ftz.bf16x2 nvvm.fmin.ftz.nan.bf16x2 nvvm.fmin.ftz.nan.xorsign.abs.bf16x2
      nvvm.fmin.ftz.xorsign.abs.bf16x2 nvvm.fmin.nan.bf16x2 nvvm.fmin.nan.xorsign.abs.bf16x2 nvvm.fmin.xorsign.abs.bf16x2
- signature: i32 <- i32 i32 i32
  attributes: nounwind
  names:
    -14: nvvm.prmt
    -17: nvvm.sad.i nvvm.sad.ui
    6-21: nvvm.fns
- signature: any(int) <- same(0) same(0) same(0)
  attributes: nounwind speculatable
  names:
    20-: nvvm.fshl.clamp nvvm.fshr.clamp
- signature: i32 <- ptr
  attributes: nounwind speculatable
  names:
    22-: nvvm.reflect
    17-: nvvm.getctarank
- signature: i32 <- ptr(3)
  attributes: nounwind speculatable
  names:
    17-: nvvm.getctarank.shared.cluster
- signature: double <- i32
  attributes: nounwind
  names:
    -13: nvvm.i2d.rm nvvm.i2d.rn nvvm.i2d.rp nvvm.i2d.rz nvvm.ui2d.rm nvvm.ui2d.rn nvvm.ui2d.rp nvvm.ui2d.rz
- signature: double <- i32
  attributes: nounwind speculatable
  names:
    14-: nvvm.i2d.rm nvvm.i2d.rn nvvm.i2d.rp nvvm.i2d.rz nvvm.ui2d.rm nvvm.ui2d.rn nvvm.ui2d.rp nvvm.ui2d.rz
- signature: i32 <- i32 i32 immarg(i1) i32
  attributes: nounwind speculatable
  names:
    20-: nvvm.idp2a.s.s nvvm.idp2a.s.u nvvm.idp2a.u.s nvvm.idp2a.u.u
- signature: any(pointer,scalar) <- any(pointer,scalar)
  attributes: nounwind speculatable
  names:
    14-19: nvvm.ptr.constant.to.gen nvvm.ptr.gen.to.constant nvvm.ptr.gen.to.global nvvm.ptr.gen.to.local nvvm.ptr.gen.to.shared
      nvvm.ptr.global.to.gen nvvm.ptr.local.to.gen nvvm.ptr.shared.to.gen
    19-20: nvvm.ptr.param.to.gen
    14-20: nvvm.ptr.gen.to.param
    21-22: nvvm.internal.addrspace.wrap
- signature: i1 <-
  attributes: nounwind speculatable
  names:
    17-: nvvm.is_explicit_cluster
- signature: i1 <- ptr
  attributes: nounwind
  names:
    -13: nvvm.isspacep.const nvvm.isspacep.global nvvm.isspacep.local nvvm.isspacep.shared
- signature: i1 <- ptr
  attributes: nounwind speculatable
  names:
    17-: nvvm.isspacep.shared.cluster
    14-: nvvm.isspacep.const nvvm.isspacep.global nvvm.isspacep.local nvvm.isspacep.shared
- signature: i1 <- i64
  attributes: nounwind
  names:
    all: nvvm.istypep.sampler nvvm.istypep.surface nvvm.istypep.texture
- signature: any(float) <- any(pointer,scalar) i32
  attributes: nounwind
  names:
    -19: nvvm.ldg.global.f
    all: nvvm.ldu.global.f
- signature: any(int) <- any(pointer,scalar) i32
  attributes: nounwind
  names:
    -19: nvvm.ldg.global.i
    all: nvvm.ldu.global.i
- signature: any(pointer,scalar) <- any(pointer,scalar) i32
  attributes: nounwind
  names:
    -19: nvvm.ldg.global.p
    all: nvvm.ldu.global.p
- signature: struct(i32,i32) <- any(pointer,scalar)
  attributes: nounwind
  names:
    21: nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8 nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8x16.b4x16_p64
      nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8x16.b6x16_p32 nvvm.ldmatrix.sync.aligned.m8n16.x2.b8x16.b4x16_p64
      nvvm.ldmatrix.sync.aligned.m8n16.x2.b8x16.b6x16_p32
    14-21: nvvm.ldmatrix.sync.aligned.m8n8.x2.b16 nvvm.ldmatrix.sync.aligned.m8n8.x2.trans.b16
    13-: nvvm.wmma.m32n8k16.load.b.col.bf16 nvvm.wmma.m32n8k16.load.b.row.bf16 nvvm.wmma.m8n32k16.load.a.col.bf16
      nvvm.wmma.m8n32k16.load.a.row.bf16
    9-: nvvm.wmma.m16n16k16.load.a.col.s8 nvvm.wmma.m16n16k16.load.a.col.u8 nvvm.wmma.m16n16k16.load.a.row.s8
      nvvm.wmma.m16n16k16.load.a.row.u8 nvvm.wmma.m16n16k16.load.b.col.s8 nvvm.wmma.m16n16k16.load.b.col.u8
      nvvm.wmma.m16n16k16.load.b.row.s8 nvvm.wmma.m16n16k16.load.b.row.u8 nvvm.wmma.m8n8k128.load.c.col.s32
      nvvm.wmma.m8n8k128.load.c.row.s32 nvvm.wmma.m8n8k32.load.c.col.s32 nvvm.wmma.m8n8k32.load.c.row.s32
- signature: struct(i32,i32) <- any(pointer,scalar)
  attributes: convergent nounwind
  names:
    22-: nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8 nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8x16.b4x16_p64
      nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8x16.b6x16_p32 nvvm.ldmatrix.sync.aligned.m8n16.x2.b8x16.b4x16_p64
      nvvm.ldmatrix.sync.aligned.m8n16.x2.b8x16.b6x16_p32 nvvm.ldmatrix.sync.aligned.m8n8.x2.b16
      nvvm.ldmatrix.sync.aligned.m8n8.x2.trans.b16
- signature: struct(i32,i32,i32,i32) <- any(pointer,scalar)
  attributes: nounwind
  names:
    21: nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8 nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b4x16_p64
      nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b6x16_p32 nvvm.ldmatrix.sync.aligned.m8n16.x4.b8x16.b4x16_p64
      nvvm.ldmatrix.sync.aligned.m8n16.x4.b8x16.b6x16_p32
    14-21: nvvm.ldmatrix.sync.aligned.m8n8.x4.b16 nvvm.ldmatrix.sync.aligned.m8n8.x4.trans.b16
    13-: nvvm.wmma.m16n16k16.load.a.col.bf16 nvvm.wmma.m16n16k16.load.a.row.bf16 nvvm.wmma.m16n16k16.load.b.col.bf16
      nvvm.wmma.m16n16k16.load.b.row.bf16 nvvm.wmma.m16n16k8.load.a.col.tf32 nvvm.wmma.m16n16k8.load.a.row.tf32
      nvvm.wmma.m16n16k8.load.b.col.tf32 nvvm.wmma.m16n16k8.load.b.row.tf32
    9-: nvvm.wmma.m32n8k16.load.a.col.s8 nvvm.wmma.m32n8k16.load.a.col.u8 nvvm.wmma.m32n8k16.load.a.row.s8
      nvvm.wmma.m32n8k16.load.a.row.u8 nvvm.wmma.m8n32k16.load.b.col.s8 nvvm.wmma.m8n32k16.load.b.col.u8
      nvvm.wmma.m8n32k16.load.b.row.s8 nvvm.wmma.m8n32k16.load.b.row.u8
- signature: struct(i32,i32,i32,i32) <- any(pointer,scalar)
  attributes: convergent nounwind
  names:
    22-: nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8 nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b4x16_p64
      nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b6x16_p32 nvvm.ldmatrix.sync.aligned.m8n16.x4.b8x16.b4x16_p64
      nvvm.ldmatrix.sync.aligned.m8n16.x4.b8x16.b6x16_p32 nvvm.ldmatrix.sync.aligned.m8n8.x4.b16
      nvvm.ldmatrix.sync.aligned.m8n8.x4.trans.b16
- signature: i32 <- any(pointer,scalar)
  attributes: nounwind
  names:
    -18: nvvm.reflect
    21: nvvm.ldmatrix.sync.aligned.m8n16.x1.b8x16.b4x16_p64 nvvm.ldmatrix.sync.aligned.m8n16.x1.b8x16.b6x16_p32
    14-21: nvvm.ldmatrix.sync.aligned.m8n8.x1.b16 nvvm.ldmatrix.sync.aligned.m8n8.x1.trans.b16
    9-: nvvm.wmma.m32n8k16.load.b.col.s8 nvvm.wmma.m32n8k16.load.b.col.u8 nvvm.wmma.m32n8k16.load.b.row.s8
      nvvm.wmma.m32n8k16.load.b.row.u8 nvvm.wmma.m8n32k16.load.a.col.s8 nvvm.wmma.m8n32k16.load.a.col.u8
      nvvm.wmma.m8n32k16.load.a.row.s8 nvvm.wmma.m8n32k16.load.a.row.u8 nvvm.wmma.m8n8k128.load.a.row.b1
      nvvm.wmma.m8n8k128.load.b.col.b1 nvvm.wmma.m8n8k32.load.a.row.s4 nvvm.wmma.m8n8k32.load.a.row.u4
      nvvm.wmma.m8n8k32.load.b.col.s4 nvvm.wmma.m8n8k32.load.b.col.u4
- signature: i32 <- any(pointer,scalar)
  attributes: convergent nounwind
  names:
    22-: nvvm.ldmatrix.sync.aligned.m8n16.x1.b8x16.b4x16_p64 nvvm.ldmatrix.sync.aligned.m8n16.x1.b8x16.b6x16_p32
      nvvm.ldmatrix.sync.aligned.m8n8.x1.b16 nvvm.ldmatrix.sync.aligned.m8n8.x1.trans.b16
- signature: float <- i64
  attributes: nounwind
  names:
    -13: nvvm.ll2f.rm nvvm.ll2f.rn nvvm.ll2f.rp nvvm.ll2f.rz nvvm.ull2f.rm nvvm.ull2f.rn nvvm.ull2f.rp nvvm.ull2f.rz
- signature: float <- i64
  attributes: nounwind speculatable
  names:
    14-: nvvm.ll2f.rm nvvm.ll2f.rn nvvm.ll2f.rp nvvm.ll2f.rz nvvm.ull2f.rm nvvm.ull2f.rn nvvm.ull2f.rp nvvm.ull2f.rz
- signature: double <- i32 i32
  attributes: nounwind
  names:
    -13: nvvm.lohi.i2d
- signature: double <- i32 i32
  attributes: nounwind speculatable
  names:
    14-: nvvm.lohi.i2d
- signature: ptr <- ptr i32
  attributes: nounwind speculatable
  names:
    17-: nvvm.mapa
- signature: ptr(3) <- ptr(3) i32
  attributes: nounwind speculatable
  names:
    17-20: nvvm.mapa.shared.cluster
- signature: ptr(7) <- ptr(3) i32
  attributes: nounwind speculatable
  names:
    21-: nvvm.mapa.shared.cluster
- signature: struct(i32,i1) <- i32 i32
  attributes: convergent nounwind
  names:
    6-: nvvm.match.all.sync.i32p
- signature: struct(i64,i1) <- i32 i64
  attributes: convergent nounwind
  names:
    6-14: nvvm.match.all.sync.i64p
- signature: struct(i32,i1) <- i32 i64
  attributes: convergent nounwind
  names:
    15-: nvvm.match.all.sync.i64p
- signature: i32 <- i32 i32
  attributes: convergent nounwind
  names:
    13-: nvvm.redux.sync.add nvvm.redux.sync.and nvvm.redux.sync.max nvvm.redux.sync.min nvvm.redux.sync.or nvvm.redux.sync.umax
      nvvm.redux.sync.umin nvvm.redux.sync.xor
    6-: nvvm.match.any.sync.i32
- signature: i64 <- i32 i64
  attributes: convergent nounwind
  names:
    6-14: nvvm.match.any.sync.i64
- signature: i32 <- i32 i64
  attributes: convergent nounwind
  names:
    15-: nvvm.match.any.sync.i64
- signature: i64 <- ptr(0,i64)
  attributes: convergent nounwind
  names:
    13-16: nvvm.mbarrier.arrive nvvm.mbarrier.arrive.drop
- signature: i64 <- ptr
  attributes: convergent nounwind
  names:
    17-: nvvm.mbarrier.arrive nvvm.mbarrier.arrive.drop
- signature: void <- ptr(7) i32
  attributes: convergent nounwind
  names:
    22-: nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cluster.space.cluster
      nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cta.space.cluster
      nvvm.mbarrier.arrive.drop.expect.tx.scope.cluster.space.cluster
      nvvm.mbarrier.arrive.drop.expect.tx.scope.cta.space.cluster
      nvvm.mbarrier.arrive.drop.relaxed.scope.cluster.space.cluster nvvm.mbarrier.arrive.drop.relaxed.scope.cta.space.cluster
      nvvm.mbarrier.arrive.drop.scope.cluster.space.cluster nvvm.mbarrier.arrive.drop.scope.cta.space.cluster
      nvvm.mbarrier.arrive.expect.tx.relaxed.scope.cluster.space.cluster
      nvvm.mbarrier.arrive.expect.tx.relaxed.scope.cta.space.cluster
      nvvm.mbarrier.arrive.expect.tx.scope.cluster.space.cluster nvvm.mbarrier.arrive.expect.tx.scope.cta.space.cluster
      nvvm.mbarrier.arrive.relaxed.scope.cluster.space.cluster nvvm.mbarrier.arrive.relaxed.scope.cta.space.cluster
      nvvm.mbarrier.arrive.scope.cluster.space.cluster nvvm.mbarrier.arrive.scope.cta.space.cluster
      nvvm.mbarrier.complete.tx.scope.cluster.space.cluster nvvm.mbarrier.complete.tx.scope.cta.space.cluster
      nvvm.mbarrier.expect.tx.scope.cluster.space.cluster nvvm.mbarrier.expect.tx.scope.cta.space.cluster
- signature: i64 <- ptr(3) i32
  attributes: convergent nounwind
  names:
    22-: nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cluster.space.cta
      nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cta.space.cta
      nvvm.mbarrier.arrive.drop.expect.tx.scope.cluster.space.cta nvvm.mbarrier.arrive.drop.expect.tx.scope.cta.space.cta
      nvvm.mbarrier.arrive.drop.relaxed.scope.cluster.space.cta nvvm.mbarrier.arrive.drop.relaxed.scope.cta.space.cta
      nvvm.mbarrier.arrive.drop.scope.cluster.space.cta nvvm.mbarrier.arrive.drop.scope.cta.space.cta
      nvvm.mbarrier.arrive.expect.tx.relaxed.scope.cluster.space.cta
      nvvm.mbarrier.arrive.expect.tx.relaxed.scope.cta.space.cta nvvm.mbarrier.arrive.expect.tx.scope.cluster.space.cta
      nvvm.mbarrier.arrive.expect.tx.scope.cta.space.cta nvvm.mbarrier.arrive.relaxed.scope.cluster.space.cta
      nvvm.mbarrier.arrive.relaxed.scope.cta.space.cta nvvm.mbarrier.arrive.scope.cluster.space.cta
      nvvm.mbarrier.arrive.scope.cta.space.cta
    17-: nvvm.mbarrier.arrive.drop.noComplete.shared nvvm.mbarrier.arrive.noComplete.shared
- signature: i64 <- ptr(0,i64) i32
  attributes: convergent nounwind
  names:
    13-16: nvvm.mbarrier.arrive.drop.noComplete nvvm.mbarrier.arrive.noComplete
- signature: i64 <- ptr i32
  attributes: convergent nounwind
  names:
    17-: nvvm.mbarrier.arrive.drop.noComplete nvvm.mbarrier.arrive.noComplete
- signature: i64 <- ptr(3,i64) i32
  attributes: convergent nounwind
  names:
    13-16: nvvm.mbarrier.arrive.drop.noComplete.shared nvvm.mbarrier.arrive.noComplete.shared
- signature: i64 <- ptr(3,i64)
  attributes: convergent nounwind
  names:
    13-16: nvvm.mbarrier.arrive.drop.shared nvvm.mbarrier.arrive.shared
- signature: i64 <- ptr(3)
  attributes: convergent nounwind
  names:
    17-: nvvm.mbarrier.arrive.drop.shared nvvm.mbarrier.arrive.shared
- signature: void <- ptr(3) i32
  attributes: convergent nounwind
  names:
    22-: nvvm.mbarrier.complete.tx.scope.cluster.space.cta nvvm.mbarrier.complete.tx.scope.cta.space.cta
      nvvm.mbarrier.expect.tx.scope.cluster.space.cta nvvm.mbarrier.expect.tx.scope.cta.space.cta
    21-: nvvm.tcgen05.alloc.shared.cg1 nvvm.tcgen05.alloc.shared.cg2
    17-: nvvm.mbarrier.init.shared
- signature: void <- ptr(0,i64) i32
  attributes: convergent nounwind
  names:
    13-16: nvvm.mbarrier.init
- signature: void <- ptr i32
  attributes: convergent nounwind
  names:
    21-: nvvm.tcgen05.alloc.cg1 nvvm.tcgen05.alloc.cg2
    17-: nvvm.mbarrier.init
- signature: void <- ptr(3,i64) i32
  attributes: convergent nounwind
  names:
    13-16: nvvm.mbarrier.init.shared
- signature: i32 <- i64
  attributes: convergent nounwind
  names:
    13-22: nvvm.mbarrier.pending.count
- signature: i32 <- i64
  attributes: nounwind speculatable
  names:
    23-: nvvm.mbarrier.pending.count
- signature: i1 <- ptr(0,i64) i64
  attributes: convergent nounwind
  names:
    13-16: nvvm.mbarrier.test.wait
- signature: i1 <- ptr i64
  attributes: convergent nounwind
  names:
    17-: nvvm.mbarrier.test.wait
- signature: i1 <- ptr(3) i32
  attributes: convergent nounwind
  names:
    22-: nvvm.mbarrier.test.wait.parity.relaxed.scope.cluster.space.cta
      nvvm.mbarrier.test.wait.parity.relaxed.scope.cta.space.cta nvvm.mbarrier.test.wait.parity.scope.cluster.space.cta
      nvvm.mbarrier.test.wait.parity.scope.cta.space.cta nvvm.mbarrier.try.wait.parity.relaxed.scope.cluster.space.cta
      nvvm.mbarrier.try.wait.parity.relaxed.scope.cta.space.cta nvvm.mbarrier.try.wait.parity.scope.cluster.space.cta
      nvvm.mbarrier.try.wait.parity.scope.cta.space.cta
- signature: i1 <- ptr(3) i64
  attributes: convergent nounwind
  names:
    22-: nvvm.mbarrier.test.wait.relaxed.scope.cluster.space.cta nvvm.mbarrier.test.wait.relaxed.scope.cta.space.cta
      nvvm.mbarrier.test.wait.scope.cluster.space.cta nvvm.mbarrier.test.wait.scope.cta.space.cta
      nvvm.mbarrier.try.wait.relaxed.scope.cluster.space.cta nvvm.mbarrier.try.wait.relaxed.scope.cta.space.cta
      nvvm.mbarrier.try.wait.scope.cluster.space.cta nvvm.mbarrier.try.wait.scope.cta.space.cta
    17-: nvvm.mbarrier.test.wait.shared
- signature: i1 <- ptr(3,i64) i64
  attributes: convergent nounwind
  names:
    13-16: nvvm.mbarrier.test.wait.shared
- signature: i1 <- ptr(3) i32 i32
  attributes: convergent nounwind
  names:
    22-: nvvm.mbarrier.try.wait.parity.tl.relaxed.scope.cluster.space.cta
      nvvm.mbarrier.try.wait.parity.tl.relaxed.scope.cta.space.cta nvvm.mbarrier.try.wait.parity.tl.scope.cluster.space.cta
      nvvm.mbarrier.try.wait.parity.tl.scope.cta.space.cta
- signature: i1 <- ptr(3) i64 i32
  attributes: convergent nounwind
  names:
    22-: nvvm.mbarrier.try.wait.tl.relaxed.scope.cluster.space.cta nvvm.mbarrier.try.wait.tl.relaxed.scope.cta.space.cta
      nvvm.mbarrier.try.wait.tl.scope.cluster.space.cta nvvm.mbarrier.try.wait.tl.scope.cta.space.cta
- signature: struct(i32,i32,i32,i32) <- i32 i32 i32 i32 i32 i32 i32
  attributes: nounwind
  names:
    13-: nvvm.mma.and.popc.m16n8k128.row.col.b1 nvvm.mma.m16n8k16.row.col.s8 nvvm.mma.m16n8k16.row.col.s8.u8
      nvvm.mma.m16n8k16.row.col.satfinite.s8 nvvm.mma.m16n8k16.row.col.satfinite.s8.u8 nvvm.mma.m16n8k16.row.col.satfinite.u8
      nvvm.mma.m16n8k16.row.col.satfinite.u8.s8 nvvm.mma.m16n8k16.row.col.u8 nvvm.mma.m16n8k16.row.col.u8.s8
      nvvm.mma.m16n8k32.row.col.s4 nvvm.mma.m16n8k32.row.col.s4.u4 nvvm.mma.m16n8k32.row.col.satfinite.s4
      nvvm.mma.m16n8k32.row.col.satfinite.s4.u4 nvvm.mma.m16n8k32.row.col.satfinite.u4
      nvvm.mma.m16n8k32.row.col.satfinite.u4.s4 nvvm.mma.m16n8k32.row.col.u4 nvvm.mma.m16n8k32.row.col.u4.s4
      nvvm.mma.xor.popc.m16n8k128.row.col.b1
- signature: struct(i32,i32,i32,i32) <- i32 i32 i32 i32 i32 i32 i32 i32 i32 i32
  attributes: nounwind
  names:
    13-: nvvm.mma.and.popc.m16n8k256.row.col.b1 nvvm.mma.m16n8k32.row.col.s8 nvvm.mma.m16n8k32.row.col.s8.u8
      nvvm.mma.m16n8k32.row.col.satfinite.s8 nvvm.mma.m16n8k32.row.col.satfinite.s8.u8 nvvm.mma.m16n8k32.row.col.satfinite.u8
      nvvm.mma.m16n8k32.row.col.satfinite.u8.s8 nvvm.mma.m16n8k32.row.col.u8 nvvm.mma.m16n8k32.row.col.u8.s8
      nvvm.mma.m16n8k64.row.col.s4 nvvm.mma.m16n8k64.row.col.s4.u4 nvvm.mma.m16n8k64.row.col.satfinite.s4
      nvvm.mma.m16n8k64.row.col.satfinite.s4.u4 nvvm.mma.m16n8k64.row.col.satfinite.u4
      nvvm.mma.m16n8k64.row.col.satfinite.u4.s4 nvvm.mma.m16n8k64.row.col.u4 nvvm.mma.m16n8k64.row.col.u4.s4
      nvvm.mma.xor.popc.m16n8k256.row.col.b1
- signature: struct(i32,i32) <- i32 i32 i32 i32
  attributes: nounwind
  names:
    9-12: nvvm.wmma.m8n8k128.mma.row.col.b1
    13-: nvvm.mma.and.popc.m8n8k128.row.col.b1 nvvm.mma.m8n8k16.row.col.s8 nvvm.mma.m8n8k16.row.col.s8.u8
      nvvm.mma.m8n8k16.row.col.satfinite.s8 nvvm.mma.m8n8k16.row.col.satfinite.s8.u8 nvvm.mma.m8n8k16.row.col.satfinite.u8
      nvvm.mma.m8n8k16.row.col.satfinite.u8.s8 nvvm.mma.m8n8k16.row.col.u8 nvvm.mma.m8n8k16.row.col.u8.s8
      nvvm.mma.m8n8k32.row.col.s4 nvvm.mma.m8n8k32.row.col.s4.u4 nvvm.mma.m8n8k32.row.col.satfinite.s4
      nvvm.mma.m8n8k32.row.col.satfinite.s4.u4 nvvm.mma.m8n8k32.row.col.satfinite.u4 nvvm.mma.m8n8k32.row.col.satfinite.u4.s4
      nvvm.mma.m8n8k32.row.col.u4 nvvm.mma.m8n8k32.row.col.u4.s4 nvvm.mma.xor.popc.m8n8k128.row.col.b1
      nvvm.wmma.m8n8k128.mma.and.popc.row.col.b1 nvvm.wmma.m8n8k128.mma.xor.popc.row.col.b1
    9-: nvvm.wmma.m8n8k32.mma.row.col.s4 nvvm.wmma.m8n8k32.mma.row.col.s4.satfinite nvvm.wmma.m8n8k32.mma.row.col.u4
      nvvm.wmma.m8n8k32.mma.row.col.u4.satfinite
- signature: struct(float,float,float,float) <- i32 i32 i32 i32 i32 i32 float float float float i32 i16 i16 i32 i16 i16
  attributes: nounwind
  names:
    23-: nvvm.mma.block.scale.m16n8k64.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue8m0
    22-: nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e2m1.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e2m3.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e3m2.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e4m3.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e5m2.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e2m1.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e2m3.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e3m2.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e4m3.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e5m2.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e2m1.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e2m3.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e3m2.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e4m3.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e5m2.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e2m1.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e2m3.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e3m2.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e4m3.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e5m2.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e2m1.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e2m3.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e3m2.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e4m3.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e5m2.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m1.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m3.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e3m2.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e4m3.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e5m2.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m1.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m3.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e3m2.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e4m3.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e5m2.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m1.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m3.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e3m2.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e4m3.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e5m2.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m1.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m3.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e3m2.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e4m3.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e5m2.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m1.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m3.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e3m2.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e4m3.f32.ue8m0
      nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e5m2.f32.ue8m0
      nvvm.mma.block.scale.m16n8k64.row.col.mxf4.f32.e2m1.e2m1.f32.ue8m0
      nvvm.mma.block.scale.m16n8k64.row.col.mxf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0
      nvvm.mma.block.scale.m16n8k64.row.col.mxf4nvf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0
      nvvm.mma.block.scale.m16n8k64.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue4m3
- signature: struct(float,float,float,float) <- i32 i32 i32 i32 i32 i32 float float float float
  attributes: nounwind
  names:
    22-: nvvm.mma.m16n8k32.row.col.f32.e4m3.e4m3.f32 nvvm.mma.m16n8k32.row.col.f32.e4m3.e5m2.f32
      nvvm.mma.m16n8k32.row.col.f32.e5m2.e4m3.f32 nvvm.mma.m16n8k32.row.col.f32.e5m2.e5m2.f32
      nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e2m1.f32 nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e2m3.f32
      nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e3m2.f32 nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e4m3.f32
      nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e5m2.f32 nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e2m1.f32
      nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e2m3.f32 nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e3m2.f32
      nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e4m3.f32 nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e5m2.f32
      nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e2m1.f32 nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e2m3.f32
      nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e3m2.f32 nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e4m3.f32
      nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e5m2.f32 nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e2m1.f32
      nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e2m3.f32 nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e3m2.f32
      nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e4m3.f32 nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e5m2.f32
      nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e2m1.f32 nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e2m3.f32
      nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e3m2.f32 nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e4m3.f32
      nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e5m2.f32
    13-: nvvm.mma.m16n8k16.row.col.bf16 nvvm.mma.m16n8k8.row.col.tf32
- signature: struct(vec(2,half),vec(2,half)) <- i32 i32 i32 vec(2,half) vec(2,half)
  attributes: nounwind
  names:
    22-: nvvm.mma.m16n8k16.row.col.f16.e4m3.e4m3.f16 nvvm.mma.m16n8k16.row.col.f16.e4m3.e5m2.f16
      nvvm.mma.m16n8k16.row.col.f16.e5m2.e4m3.f16 nvvm.mma.m16n8k16.row.col.f16.e5m2.e5m2.f16
- signature: struct(vec(2,half),vec(2,half)) <- vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half)
  attributes: nounwind
  names:
    13-: nvvm.mma.m16n8k16.row.col.f16.f16
- signature: struct(vec(2,half),vec(2,half)) <- vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) float float float float
  attributes: nounwind
  names:
    13-21: nvvm.mma.m16n8k16.row.col.f16.f32
- signature: struct(float,float,float,float) <- i32 i32 i32 float float float float
  attributes: nounwind
  names:
    22-: nvvm.mma.m16n8k16.row.col.f32.e4m3.e4m3.f32 nvvm.mma.m16n8k16.row.col.f32.e4m3.e5m2.f32
      nvvm.mma.m16n8k16.row.col.f32.e5m2.e4m3.f32 nvvm.mma.m16n8k16.row.col.f32.e5m2.e5m2.f32
    13-: nvvm.mma.m16n8k4.row.col.tf32 nvvm.mma.m16n8k8.row.col.bf16
- signature: struct(float,float,float,float) <- vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half)
  attributes: nounwind
  names:
    13-21: nvvm.mma.m16n8k16.row.col.f32.f16
- signature: struct(float,float,float,float) <- vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) float float float float
  attributes: nounwind
  names:
    13-: nvvm.mma.m16n8k16.row.col.f32.f32
- signature: struct(double,double,double,double) <- double double double double double double double double double double double double double double double double
  attributes: nounwind
  names:
    22-: nvvm.mma.m16n8k16.row.col.f64
- signature: struct(vec(2,half),vec(2,half)) <- i32 i32 i32 i32 i32 i32 vec(2,half) vec(2,half)
  attributes: nounwind
  names:
    22-: nvvm.mma.m16n8k32.row.col.f16.e4m3.e4m3.f16 nvvm.mma.m16n8k32.row.col.f16.e4m3.e5m2.f16
      nvvm.mma.m16n8k32.row.col.f16.e5m2.e4m3.f16 nvvm.mma.m16n8k32.row.col.f16.e5m2.e5m2.f16
      nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e2m1.f16 nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e2m3.f16
      nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e3m2.f16 nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e4m3.f16
      nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e5m2.f16 nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e2m1.f16
      nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e2m3.f16 nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e3m2.f16
      nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e4m3.f16 nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e5m2.f16
      nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e2m1.f16 nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e2m3.f16
      nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e3m2.f16 nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e4m3.f16
      nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e5m2.f16 nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e2m1.f16
      nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e2m3.f16 nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e3m2.f16
      nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e4m3.f16 nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e5m2.f16
      nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e2m1.f16 nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e2m3.f16
      nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e3m2.f16 nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e4m3.f16
      nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e5m2.f16
- signature: struct(double,double,double,double) <- double double double double double double double
  attributes: nounwind
  names:
    22-: nvvm.mma.m16n8k4.row.col.f64
- signature: struct(vec(2,half),vec(2,half)) <- vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half)
  attributes: nounwind
  names:
    13-: nvvm.mma.m16n8k8.row.col.f16.f16
- signature: struct(float,float,float,float) <- vec(2,half) vec(2,half) vec(2,half) float float float float
  attributes: nounwind
  names:
    13-: nvvm.mma.m16n8k8.row.col.f32.f32
- signature: struct(double,double,double,double) <- double double double double double double double double double double
  attributes: nounwind
  names:
    22-: nvvm.mma.m16n8k8.row.col.f64
- signature: struct(vec(2,half),vec(2,half),vec(2,half),vec(2,half)) <- vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half)
  attributes: nounwind
  names:
    10-: nvvm.mma.m8n8k4.col.col.f16.f16 nvvm.mma.m8n8k4.col.row.f16.f16 nvvm.mma.m8n8k4.row.col.f16.f16
      nvvm.mma.m8n8k4.row.row.f16.f16
- signature: struct(float,float,float,float,float,float,float,float) <- vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half)
  attributes: nounwind
  names:
    10-: nvvm.mma.m8n8k4.col.col.f32.f16 nvvm.mma.m8n8k4.col.row.f32.f16 nvvm.mma.m8n8k4.row.col.f32.f16
      nvvm.mma.m8n8k4.row.row.f32.f16
- signature: struct(float,float,float,float,float,float,float,float) <- vec(2,half) vec(2,half) vec(2,half) vec(2,half) float float float float float float float float
  attributes: nounwind
  names:
    10-: nvvm.mma.m8n8k4.col.col.f32.f32 nvvm.mma.m8n8k4.col.row.f32.f32 nvvm.mma.m8n8k4.row.col.f32.f32
      nvvm.mma.m8n8k4.row.row.f32.f32
- signature: struct(double,double) <- double double double double
  attributes: nounwind
  names:
    13-: nvvm.mma.m8n8k4.row.col.f64 nvvm.wmma.m8n8k4.mma.col.col.f64 nvvm.wmma.m8n8k4.mma.col.col.rm.f64
      nvvm.wmma.m8n8k4.mma.col.col.rn.f64 nvvm.wmma.m8n8k4.mma.col.col.rp.f64 nvvm.wmma.m8n8k4.mma.col.col.rz.f64
      nvvm.wmma.m8n8k4.mma.col.row.f64 nvvm.wmma.m8n8k4.mma.col.row.rm.f64 nvvm.wmma.m8n8k4.mma.col.row.rn.f64
      nvvm.wmma.m8n8k4.mma.col.row.rp.f64 nvvm.wmma.m8n8k4.mma.col.row.rz.f64 nvvm.wmma.m8n8k4.mma.row.col.f64
      nvvm.wmma.m8n8k4.mma.row.col.rm.f64 nvvm.wmma.m8n8k4.mma.row.col.rn.f64 nvvm.wmma.m8n8k4.mma.row.col.rp.f64
      nvvm.wmma.m8n8k4.mma.row.col.rz.f64 nvvm.wmma.m8n8k4.mma.row.row.f64 nvvm.wmma.m8n8k4.mma.row.row.rm.f64
      nvvm.wmma.m8n8k4.mma.row.row.rn.f64 nvvm.wmma.m8n8k4.mma.row.row.rp.f64 nvvm.wmma.m8n8k4.mma.row.row.rz.f64
- signature: struct(i32,i32,i32,i32) <- i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 immarg(i32,0,0)
  attributes: nounwind
  names:
    22-: nvvm.mma.sp.m16n8k128.row.col.s4 nvvm.mma.sp.m16n8k128.row.col.s4.u4 nvvm.mma.sp.m16n8k128.row.col.satfinite.s4
      nvvm.mma.sp.m16n8k128.row.col.satfinite.s4.u4 nvvm.mma.sp.m16n8k128.row.col.satfinite.u4
      nvvm.mma.sp.m16n8k128.row.col.satfinite.u4.s4 nvvm.mma.sp.m16n8k128.row.col.u4 nvvm.mma.sp.m16n8k128.row.col.u4.s4
      nvvm.mma.sp.m16n8k64.row.col.s8 nvvm.mma.sp.m16n8k64.row.col.s8.u8 nvvm.mma.sp.m16n8k64.row.col.satfinite.s8
      nvvm.mma.sp.m16n8k64.row.col.satfinite.s8.u8 nvvm.mma.sp.m16n8k64.row.col.satfinite.u8
      nvvm.mma.sp.m16n8k64.row.col.satfinite.u8.s8 nvvm.mma.sp.m16n8k64.row.col.u8 nvvm.mma.sp.m16n8k64.row.col.u8.s8
      nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.s4 nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.s4.u4
      nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.s4
      nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.s4.u4
      nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.u4
      nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.u4.s4 nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.u4
      nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.u4.s4 nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.s8
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.s8.u8 nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s8
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s8.u8 nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u8
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u8.s8 nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.u8
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.u8.s8
- signature: struct(float,float,float,float) <- i32 i32 i32 i32 float float float float i32 immarg(i32,0,3)
  attributes: nounwind
  names:
    22-: nvvm.mma.sp.m16n8k16.row.col.bf16 nvvm.mma.sp.m16n8k8.row.col.tf32 nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.bf16
      nvvm.mma.sp.ordered.metadata.m16n8k8.row.col.tf32
- signature: struct(vec(2,half),vec(2,half)) <- vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) i32 immarg(i32,0,3)
  attributes: nounwind
  names:
    22-: nvvm.mma.sp.m16n8k16.row.col.f16.f16 nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.f16.f16
- signature: struct(float,float,float,float) <- vec(2,half) vec(2,half) vec(2,half) vec(2,half) float float float float i32 immarg(i32,0,3)
  attributes: nounwind
  names:
    22-: nvvm.mma.sp.m16n8k16.row.col.f32.f32 nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.f32.f32
- signature: struct(float,float,float,float) <- i32 i32 i32 i32 i32 i32 i32 i32 float float float float i32 immarg(i32,0,1)
  attributes: nounwind
  names:
    22-: nvvm.mma.sp.m16n8k16.row.col.tf32 nvvm.mma.sp.m16n8k32.row.col.bf16 nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.tf32
      nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.bf16
- signature: struct(vec(2,half),vec(2,half)) <- vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) i32 immarg(i32,0,1)
  attributes: nounwind
  names:
    22-: nvvm.mma.sp.m16n8k32.row.col.f16.f16 nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.f16.f16
- signature: struct(float,float,float,float) <- vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) float float float float i32 immarg(i32,0,1)
  attributes: nounwind
  names:
    22-: nvvm.mma.sp.m16n8k32.row.col.f32.f32 nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.f32.f32
- signature: struct(i32,i32,i32,i32) <- i32 i32 i32 i32 i32 i32 i32 i32 i32 immarg(i32,0,1)
  attributes: nounwind
  names:
    22-: nvvm.mma.sp.m16n8k32.row.col.s8 nvvm.mma.sp.m16n8k32.row.col.s8.u8 nvvm.mma.sp.m16n8k32.row.col.satfinite.s8
      nvvm.mma.sp.m16n8k32.row.col.satfinite.s8.u8 nvvm.mma.sp.m16n8k32.row.col.satfinite.u8
      nvvm.mma.sp.m16n8k32.row.col.satfinite.u8.s8 nvvm.mma.sp.m16n8k32.row.col.u8 nvvm.mma.sp.m16n8k32.row.col.u8.s8
      nvvm.mma.sp.m16n8k64.row.col.s4 nvvm.mma.sp.m16n8k64.row.col.s4.u4 nvvm.mma.sp.m16n8k64.row.col.satfinite.s4
      nvvm.mma.sp.m16n8k64.row.col.satfinite.s4.u4 nvvm.mma.sp.m16n8k64.row.col.satfinite.u4
      nvvm.mma.sp.m16n8k64.row.col.satfinite.u4.s4 nvvm.mma.sp.m16n8k64.row.col.u4 nvvm.mma.sp.m16n8k64.row.col.u4.s4
      nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.s8 nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.s8.u8
      nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.s8 nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.s8.u8
      nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.u8 nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.u8.s8
      nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.u8 nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.u8.s8
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.s4 nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.s4.u4
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s4 nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s4.u4
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u4 nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u4.s4
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.u4 nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.u4.s4
- signature: struct(float,float,float,float) <- i32 i32 i32 i32 i32 i32 i32 i32 float float float float i32 immarg(i32,0,0)
  attributes: nounwind
  names:
    22-: nvvm.mma.sp.m16n8k64.row.col.f32.e4m3.e4m3.f32 nvvm.mma.sp.m16n8k64.row.col.f32.e4m3.e5m2.f32
      nvvm.mma.sp.m16n8k64.row.col.f32.e5m2.e4m3.f32 nvvm.mma.sp.m16n8k64.row.col.f32.e5m2.e5m2.f32
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.f32.e4m3.e4m3.f32
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.f32.e4m3.e5m2.f32
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.f32.e5m2.e4m3.f32
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.f32.e5m2.e5m2.f32
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e2m1.f32
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e2m3.f32
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e3m2.f32
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e4m3.f32
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e5m2.f32
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e2m1.f32
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e2m3.f32
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e3m2.f32
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e4m3.f32
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e5m2.f32
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e2m1.f32
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e2m3.f32
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e3m2.f32
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e4m3.f32
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e5m2.f32
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e2m1.f32
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e2m3.f32
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e3m2.f32
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e4m3.f32
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e5m2.f32
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e2m1.f32
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e2m3.f32
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e3m2.f32
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e4m3.f32
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e5m2.f32
- signature: struct(float,float,float,float) <- i32 i32 i32 i32 i32 i32 i32 i32 float float float float i32 immarg(i32,0,0) i32 i16 i16 i32 i16 i16
  attributes: nounwind
  names:
    23-: nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue8m0
    22-: nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4.f32.e2m1.e2m1.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4nvf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue4m3
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e2m1.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e2m3.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e3m2.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e4m3.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e5m2.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e2m1.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e2m3.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e3m2.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e4m3.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e5m2.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e2m1.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e2m3.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e3m2.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e4m3.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e5m2.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e2m1.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e2m3.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e3m2.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e4m3.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e5m2.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e2m1.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e2m3.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e3m2.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e4m3.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e5m2.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m1.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m3.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e3m2.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e4m3.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e5m2.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m1.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m3.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e3m2.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e4m3.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e5m2.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m1.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m3.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e3m2.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e4m3.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e5m2.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m1.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m3.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e3m2.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e4m3.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e5m2.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m1.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m3.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e3m2.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e4m3.f32.ue8m0
      nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e5m2.f32.ue8m0
- signature: struct(vec(2,half),vec(2,half)) <- i32 i32 i32 i32 i32 i32 i32 i32 vec(2,half) vec(2,half) i32 immarg(i32,0,0)
  attributes: nounwind
  names:
    22-: nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e2m1.f16
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e2m3.f16
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e3m2.f16
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e4m3.f16
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e5m2.f16
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e2m1.f16
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e2m3.f16
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e3m2.f16
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e4m3.f16
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e5m2.f16
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e2m1.f16
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e2m3.f16
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e3m2.f16
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e4m3.f16
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e5m2.f16
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e2m1.f16
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e2m3.f16
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e3m2.f16
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e4m3.f16
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e5m2.f16
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e2m1.f16
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e2m3.f16
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e3m2.f16
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e4m3.f16
      nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e5m2.f16
- signature: i64 <- i64
  attributes: nounwind
  names:
    -13: nvvm.swap.lo.hi.b64
    all: nvvm.move.i64
- signature: any(pointer,scalar) <- any(pointer,scalar)
  attributes: nounwind
  names:
    -13: nvvm.ptr.constant.to.gen nvvm.ptr.gen.to.constant nvvm.ptr.gen.to.global nvvm.ptr.gen.to.local nvvm.ptr.gen.to.param
      nvvm.ptr.gen.to.shared nvvm.ptr.global.to.gen nvvm.ptr.local.to.gen nvvm.ptr.shared.to.gen
    all: nvvm.move.ptr
- signature: i32 <- i32 i32
  attributes: nounwind
  names:
    -13: nvvm.mul24.i nvvm.mul24.ui nvvm.mulhi.i nvvm.mulhi.ui nvvm.rotate.b32
- signature: i64 <- i64 i64
  attributes: nounwind
  names:
    -13: nvvm.mulhi.ll nvvm.mulhi.ull
- signature: i64 <- i64 i64
  attributes: nounwind speculatable
  names:
    14-: nvvm.mulhi.ll nvvm.mulhi.ull
- signature: bfloat <- bfloat
  attributes: nounwind speculatable
  names:
    22-: nvvm.neg.bf16
- signature: vec(2,bfloat) <- vec(2,bfloat)
  attributes: nounwind speculatable
  names:
    22-: nvvm.neg.bf16x2
- signature: void <- immarg(i16)
  attributes: convergent nounwind
  names:
    21-: nvvm.pm.event.mask
- signature: void <- ptr
  attributes: nounwind
  names:
    21-: nvvm.prefetch.L1 nvvm.prefetch.L2 nvvm.prefetchu.L1
- signature: void <- ptr(1)
  attributes: nounwind
  names:
    21-: nvvm.prefetch.global.L1 nvvm.prefetch.global.L2 nvvm.prefetch.global.L2.evict.last nvvm.prefetch.global.L2.evict.normal
- signature: void <- ptr(5)
  attributes: nounwind
  names:
    21-: nvvm.prefetch.local.L1 nvvm.prefetch.local.L2
- signature: i32 <-
  attributes: nounwind speculatable
  names:
    23-: nvvm.read.ptx.sreg.reserved_smem_offset_0 nvvm.read.ptx.sreg.reserved_smem_offset_1
      nvvm.read.ptx.sreg.reserved_smem_offset_begin nvvm.read.ptx.sreg.reserved_smem_offset_cap
      nvvm.read.ptx.sreg.reserved_smem_offset_end
    22-: nvvm.read.ptx.sreg.aggr_smem_size nvvm.read.ptx.sreg.dynamic_smem_size nvvm.read.ptx.sreg.total_smem_size
    17-: nvvm.read.ptx.sreg.cluster.ctaid.w nvvm.read.ptx.sreg.cluster.ctaid.x nvvm.read.ptx.sreg.cluster.ctaid.y
      nvvm.read.ptx.sreg.cluster.ctaid.z nvvm.read.ptx.sreg.cluster.ctarank nvvm.read.ptx.sreg.cluster.nctaid.w
      nvvm.read.ptx.sreg.cluster.nctaid.x nvvm.read.ptx.sreg.cluster.nctaid.y nvvm.read.ptx.sreg.cluster.nctaid.z
      nvvm.read.ptx.sreg.cluster.nctarank nvvm.read.ptx.sreg.clusterid.w nvvm.read.ptx.sreg.clusterid.x
      nvvm.read.ptx.sreg.clusterid.y nvvm.read.ptx.sreg.clusterid.z nvvm.read.ptx.sreg.nclusterid.w
      nvvm.read.ptx.sreg.nclusterid.x nvvm.read.ptx.sreg.nclusterid.y nvvm.read.ptx.sreg.nclusterid.z
    14-: nvvm.read.ptx.sreg.ctaid.w nvvm.read.ptx.sreg.ctaid.x nvvm.read.ptx.sreg.ctaid.y nvvm.read.ptx.sreg.ctaid.z
      nvvm.read.ptx.sreg.envreg0 nvvm.read.ptx.sreg.envreg1 nvvm.read.ptx.sreg.envreg10 nvvm.read.ptx.sreg.envreg11
      nvvm.read.ptx.sreg.envreg12 nvvm.read.ptx.sreg.envreg13 nvvm.read.ptx.sreg.envreg14 nvvm.read.ptx.sreg.envreg15
      nvvm.read.ptx.sreg.envreg16 nvvm.read.ptx.sreg.envreg17 nvvm.read.ptx.sreg.envreg18 nvvm.read.ptx.sreg.envreg19
      nvvm.read.ptx.sreg.envreg2 nvvm.read.ptx.sreg.envreg20 nvvm.read.ptx.sreg.envreg21 nvvm.read.ptx.sreg.envreg22
      nvvm.read.ptx.sreg.envreg23 nvvm.read.ptx.sreg.envreg24 nvvm.read.ptx.sreg.envreg25 nvvm.read.ptx.sreg.envreg26
      nvvm.read.ptx.sreg.envreg27 nvvm.read.ptx.sreg.envreg28 nvvm.read.ptx.sreg.envreg29 nvvm.read.ptx.sreg.envreg3
      nvvm.read.ptx.sreg.envreg30 nvvm.read.ptx.sreg.envreg31 nvvm.read.ptx.sreg.envreg4 nvvm.read.ptx.sreg.envreg5
      nvvm.read.ptx.sreg.envreg6 nvvm.read.ptx.sreg.envreg7 nvvm.read.ptx.sreg.envreg8 nvvm.read.ptx.sreg.envreg9
      nvvm.read.ptx.sreg.gridid nvvm.read.ptx.sreg.laneid nvvm.read.ptx.sreg.lanemask.eq nvvm.read.ptx.sreg.lanemask.ge
      nvvm.read.ptx.sreg.lanemask.gt nvvm.read.ptx.sreg.lanemask.le nvvm.read.ptx.sreg.lanemask.lt nvvm.read.ptx.sreg.nctaid.w
      nvvm.read.ptx.sreg.nctaid.x nvvm.read.ptx.sreg.nctaid.y nvvm.read.ptx.sreg.nctaid.z nvvm.read.ptx.sreg.nsmid
      nvvm.read.ptx.sreg.ntid.w nvvm.read.ptx.sreg.ntid.x nvvm.read.ptx.sreg.ntid.y nvvm.read.ptx.sreg.ntid.z
      nvvm.read.ptx.sreg.nwarpid nvvm.read.ptx.sreg.smid nvvm.read.ptx.sreg.tid.w nvvm.read.ptx.sreg.tid.x
      nvvm.read.ptx.sreg.tid.y nvvm.read.ptx.sreg.tid.z nvvm.read.ptx.sreg.warpid nvvm.read.ptx.sreg.warpsize
- signature: i32 <-
  attributes: nounwind
  names:
    -13: nvvm.read.ptx.sreg.ctaid.w nvvm.read.ptx.sreg.ctaid.x nvvm.read.ptx.sreg.ctaid.y nvvm.read.ptx.sreg.ctaid.z
      nvvm.read.ptx.sreg.envreg0 nvvm.read.ptx.sreg.envreg1 nvvm.read.ptx.sreg.envreg10 nvvm.read.ptx.sreg.envreg11
      nvvm.read.ptx.sreg.envreg12 nvvm.read.ptx.sreg.envreg13 nvvm.read.ptx.sreg.envreg14 nvvm.read.ptx.sreg.envreg15
      nvvm.read.ptx.sreg.envreg16 nvvm.read.ptx.sreg.envreg17 nvvm.read.ptx.sreg.envreg18 nvvm.read.ptx.sreg.envreg19
      nvvm.read.ptx.sreg.envreg2 nvvm.read.ptx.sreg.envreg20 nvvm.read.ptx.sreg.envreg21 nvvm.read.ptx.sreg.envreg22
      nvvm.read.ptx.sreg.envreg23 nvvm.read.ptx.sreg.envreg24 nvvm.read.ptx.sreg.envreg25 nvvm.read.ptx.sreg.envreg26
      nvvm.read.ptx.sreg.envreg27 nvvm.read.ptx.sreg.envreg28 nvvm.read.ptx.sreg.envreg29 nvvm.read.ptx.sreg.envreg3
      nvvm.read.ptx.sreg.envreg30 nvvm.read.ptx.sreg.envreg31 nvvm.read.ptx.sreg.envreg4 nvvm.read.ptx.sreg.envreg5
      nvvm.read.ptx.sreg.envreg6 nvvm.read.ptx.sreg.envreg7 nvvm.read.ptx.sreg.envreg8 nvvm.read.ptx.sreg.envreg9
      nvvm.read.ptx.sreg.gridid nvvm.read.ptx.sreg.laneid nvvm.read.ptx.sreg.lanemask.eq nvvm.read.ptx.sreg.lanemask.ge
      nvvm.read.ptx.sreg.lanemask.gt nvvm.read.ptx.sreg.lanemask.le nvvm.read.ptx.sreg.lanemask.lt nvvm.read.ptx.sreg.nctaid.w
      nvvm.read.ptx.sreg.nctaid.x nvvm.read.ptx.sreg.nctaid.y nvvm.read.ptx.sreg.nctaid.z nvvm.read.ptx.sreg.nsmid
      nvvm.read.ptx.sreg.ntid.w nvvm.read.ptx.sreg.ntid.x nvvm.read.ptx.sreg.ntid.y nvvm.read.ptx.sreg.ntid.z
      nvvm.read.ptx.sreg.nwarpid nvvm.read.ptx.sreg.smid nvvm.read.ptx.sreg.tid.w nvvm.read.ptx.sreg.tid.x
      nvvm.read.ptx.sreg.tid.y nvvm.read.ptx.sreg.tid.z nvvm.read.ptx.sreg.warpid nvvm.read.ptx.sreg.warpsize
    23-: nvvm.read.ptx.sreg.pm4
    22-: nvvm.read.ptx.sreg.globaltimer.lo
    all: nvvm.read.ptx.sreg.clock nvvm.read.ptx.sreg.pm0 nvvm.read.ptx.sreg.pm1 nvvm.read.ptx.sreg.pm2 nvvm.read.ptx.sreg.pm3
- signature: i64 <-
  attributes: nounwind
  names:
    19-: nvvm.read.ptx.sreg.globaltimer
    all: nvvm.read.ptx.sreg.clock64
- signature: float <- float i32
  attributes: convergent nounwind
  names:
    21-: nvvm.redux.sync.fmax nvvm.redux.sync.fmax.NaN nvvm.redux.sync.fmax.abs nvvm.redux.sync.fmax.abs.NaN nvvm.redux.sync.fmin
      nvvm.redux.sync.fmin.NaN nvvm.redux.sync.fmin.abs nvvm.redux.sync.fmin.abs.NaN
- signature: i32 <- ptr
  attributes: nounwind
  names:
    19-21: nvvm.reflect
- signature: i64 <- i64 i32
  attributes: nounwind
  names:
    -13: nvvm.rotate.b64 nvvm.rotate.right.b64
    all: nvvm.suld.1d.i64.clamp nvvm.suld.1d.i64.trap nvvm.suld.1d.i64.zero
- signature: i64 <- i64 i32
  attributes: nounwind speculatable
  names:
    14-19: nvvm.rotate.b64 nvvm.rotate.right.b64
- signature: i64 <- i64 i64 i64
  attributes: nounwind speculatable
  names:
    18-: nvvm.sad.ll nvvm.sad.ull
- signature: void <- immarg(i32)
  attributes: convergent nounwind
  names:
    18-20: nvvm.setmaxnreg.dec.sync.aligned.u32 nvvm.setmaxnreg.inc.sync.aligned.u32
- signature: void <- immarg(i32,24,256)
  attributes: convergent nounwind
  names:
    21-: nvvm.setmaxnreg.dec.sync.aligned.u32 nvvm.setmaxnreg.inc.sync.aligned.u32
- signature: float <- float i32 i32
  attributes: convergent nounwind
  names:
    all: nvvm.shfl.bfly.f32 nvvm.shfl.down.f32 nvvm.shfl.idx.f32 nvvm.shfl.up.f32
- signature: struct(float,i1) <- float i32 i32
  attributes: convergent nounwind
  names:
    10-: nvvm.shfl.bfly.f32p nvvm.shfl.down.f32p nvvm.shfl.idx.f32p nvvm.shfl.up.f32p
- signature: i32 <- i32 i32 i32
  attributes: convergent nounwind
  names:
    all: nvvm.shfl.bfly.i32 nvvm.shfl.down.i32 nvvm.shfl.idx.i32 nvvm.shfl.up.i32
- signature: struct(i32,i1) <- i32 i32 i32
  attributes: convergent nounwind
  names:
    10-: nvvm.shfl.bfly.i32p nvvm.shfl.down.i32p nvvm.shfl.idx.i32p nvvm.shfl.up.i32p
- signature: float <- i32 float i32 i32
  attributes: convergent nounwind
  names:
    6-: nvvm.shfl.sync.bfly.f32 nvvm.shfl.sync.down.f32 nvvm.shfl.sync.idx.f32 nvvm.shfl.sync.up.f32
- signature: struct(float,i1) <- i32 float i32 i32
  attributes: convergent nounwind
  names:
    10-: nvvm.shfl.sync.bfly.f32p nvvm.shfl.sync.down.f32p nvvm.shfl.sync.idx.f32p nvvm.shfl.sync.up.f32p
- signature: i32 <- i32 i32 i32 i32
  attributes: convergent nounwind
  names:
    6-: nvvm.shfl.sync.bfly.i32 nvvm.shfl.sync.down.i32 nvvm.shfl.sync.idx.i32 nvvm.shfl.sync.up.i32
- signature: struct(i32,i1) <- i32 i32 i32 i32
  attributes: convergent nounwind
  names:
    10-: nvvm.shfl.sync.bfly.i32p nvvm.shfl.sync.down.i32p nvvm.shfl.sync.idx.i32p nvvm.shfl.sync.up.i32p
- signature: void <- ptr(7) any(int) ptr(7)
  attributes: nounwind
  names:
    23-: nvvm.st.async
- signature: void <- ptr(1) any(int) immarg(i1)
  attributes: nounwind
  names:
    23-: nvvm.st.async.gpu nvvm.st.async.sys
- signature: void <- ptr(1) any(int)
  attributes: nounwind
  names:
    23-: nvvm.st.async.mmio.sys
- signature: void <- ptr i64 immarg(i64)
  attributes: nounwind
  names:
    21-: nvvm.st.bulk
- signature: void <- ptr(3) i64 immarg(i64)
  attributes: nounwind
  names:
    21-: nvvm.st.bulk.shared.cta
- signature: void <- any(pointer,scalar) i32
  attributes: convergent nounwind
  names:
    22-: nvvm.stmatrix.sync.aligned.m16n8.x1.trans.b8 nvvm.stmatrix.sync.aligned.m8n8.x1.b16
      nvvm.stmatrix.sync.aligned.m8n8.x1.trans.b16
- signature: void <- any(pointer,scalar) i32 i32
  attributes: convergent nounwind
  names:
    22-: nvvm.stmatrix.sync.aligned.m16n8.x2.trans.b8 nvvm.stmatrix.sync.aligned.m8n8.x2.b16
      nvvm.stmatrix.sync.aligned.m8n8.x2.trans.b16
- signature: void <- any(pointer,scalar) i32 i32 i32 i32
  attributes: convergent nounwind
  names:
    22-: nvvm.stmatrix.sync.aligned.m16n8.x4.trans.b8 nvvm.stmatrix.sync.aligned.m8n8.x4.b16
      nvvm.stmatrix.sync.aligned.m8n8.x4.trans.b16
- signature: i16 <- i64 i32 i32
  attributes: nounwind
  names:
    all: nvvm.suld.1d.array.i16.clamp nvvm.suld.1d.array.i16.trap nvvm.suld.1d.array.i16.zero nvvm.suld.1d.array.i8.clamp
      nvvm.suld.1d.array.i8.trap nvvm.suld.1d.array.i8.zero nvvm.suld.2d.i16.clamp nvvm.suld.2d.i16.trap nvvm.suld.2d.i16.zero
      nvvm.suld.2d.i8.clamp nvvm.suld.2d.i8.trap nvvm.suld.2d.i8.zero
- signature: i32 <- i64 i32 i32
  attributes: nounwind
  names:
    all: nvvm.suld.1d.array.i32.clamp nvvm.suld.1d.array.i32.trap nvvm.suld.1d.array.i32.zero nvvm.suld.2d.i32.clamp
      nvvm.suld.2d.i32.trap nvvm.suld.2d.i32.zero
- signature: i64 <- i64 i32 i32
  attributes: nounwind
  names:
    all: nvvm.suld.1d.array.i64.clamp nvvm.suld.1d.array.i64.trap nvvm.suld.1d.array.i64.zero nvvm.suld.2d.i64.clamp
      nvvm.suld.2d.i64.trap nvvm.suld.2d.i64.zero
- signature: struct(i16,i16) <- i64 i32 i32
  attributes: nounwind
  names:
    all: nvvm.suld.1d.array.v2i16.clamp nvvm.suld.1d.array.v2i16.trap nvvm.suld.1d.array.v2i16.zero nvvm.suld.1d.array.v2i8.clamp
      nvvm.suld.1d.array.v2i8.trap nvvm.suld.1d.array.v2i8.zero nvvm.suld.2d.v2i16.clamp nvvm.suld.2d.v2i16.trap
      nvvm.suld.2d.v2i16.zero nvvm.suld.2d.v2i8.clamp nvvm.suld.2d.v2i8.trap nvvm.suld.2d.v2i8.zero
- signature: struct(i32,i32) <- i64 i32 i32
  attributes: nounwind
  names:
    all: nvvm.suld.1d.array.v2i32.clamp nvvm.suld.1d.array.v2i32.trap nvvm.suld.1d.array.v2i32.zero nvvm.suld.2d.v2i32.clamp
      nvvm.suld.2d.v2i32.trap nvvm.suld.2d.v2i32.zero
- signature: struct(i64,i64) <- i64 i32 i32
  attributes: nounwind
  names:
    all: nvvm.suld.1d.array.v2i64.clamp nvvm.suld.1d.array.v2i64.trap nvvm.suld.1d.array.v2i64.zero nvvm.suld.2d.v2i64.clamp
      nvvm.suld.2d.v2i64.trap nvvm.suld.2d.v2i64.zero
- signature: struct(i16,i16,i16,i16) <- i64 i32 i32
  attributes: nounwind
  names:
    all: nvvm.suld.1d.array.v4i16.clamp nvvm.suld.1d.array.v4i16.trap nvvm.suld.1d.array.v4i16.zero nvvm.suld.1d.array.v4i8.clamp
      nvvm.suld.1d.array.v4i8.trap nvvm.suld.1d.array.v4i8.zero nvvm.suld.2d.v4i16.clamp nvvm.suld.2d.v4i16.trap
      nvvm.suld.2d.v4i16.zero nvvm.suld.2d.v4i8.clamp nvvm.suld.2d.v4i8.trap nvvm.suld.2d.v4i8.zero
- signature: struct(i32,i32,i32,i32) <- i64 i32 i32
  attributes: nounwind
  names:
    all: nvvm.suld.1d.array.v4i32.clamp nvvm.suld.1d.array.v4i32.trap nvvm.suld.1d.array.v4i32.zero nvvm.suld.2d.v4i32.clamp
      nvvm.suld.2d.v4i32.trap nvvm.suld.2d.v4i32.zero nvvm.tex.unified.1d.array.v4s32.s32 nvvm.tex.unified.1d.array.v4u32.s32
      nvvm.tex.unified.2d.v4s32.s32 nvvm.tex.unified.2d.v4u32.s32
- signature: i16 <- i64 i32
  attributes: nounwind
  names:
    all: nvvm.suld.1d.i16.clamp nvvm.suld.1d.i16.trap nvvm.suld.1d.i16.zero nvvm.suld.1d.i8.clamp nvvm.suld.1d.i8.trap
      nvvm.suld.1d.i8.zero
- signature: i32 <- i64 i32
  attributes: nounwind
  names:
    all: nvvm.suld.1d.i32.clamp nvvm.suld.1d.i32.trap nvvm.suld.1d.i32.zero
- signature: struct(i16,i16) <- i64 i32
  attributes: nounwind
  names:
    all: nvvm.suld.1d.v2i16.clamp nvvm.suld.1d.v2i16.trap nvvm.suld.1d.v2i16.zero nvvm.suld.1d.v2i8.clamp nvvm.suld.1d.v2i8.trap
      nvvm.suld.1d.v2i8.zero
- signature: struct(i32,i32) <- i64 i32
  attributes: nounwind
  names:
    all: nvvm.suld.1d.v2i32.clamp nvvm.suld.1d.v2i32.trap nvvm.suld.1d.v2i32.zero
- signature: struct(i64,i64) <- i64 i32
  attributes: nounwind
  names:
    all: nvvm.suld.1d.v2i64.clamp nvvm.suld.1d.v2i64.trap nvvm.suld.1d.v2i64.zero
- signature: struct(i16,i16,i16,i16) <- i64 i32
  attributes: nounwind
  names:
    all: nvvm.suld.1d.v4i16.clamp nvvm.suld.1d.v4i16.trap nvvm.suld.1d.v4i16.zero nvvm.suld.1d.v4i8.clamp nvvm.suld.1d.v4i8.trap
      nvvm.suld.1d.v4i8.zero
- signature: struct(i32,i32,i32,i32) <- i64 i32
  attributes: nounwind
  names:
    all: nvvm.suld.1d.v4i32.clamp nvvm.suld.1d.v4i32.trap nvvm.suld.1d.v4i32.zero nvvm.tex.unified.1d.v4s32.s32
      nvvm.tex.unified.1d.v4u32.s32
- signature: i16 <- i64 i32 i32 i32
  attributes: nounwind
  names:
    all: nvvm.suld.2d.array.i16.clamp nvvm.suld.2d.array.i16.trap nvvm.suld.2d.array.i16.zero nvvm.suld.2d.array.i8.clamp
      nvvm.suld.2d.array.i8.trap nvvm.suld.2d.array.i8.zero nvvm.suld.3d.i16.clamp nvvm.suld.3d.i16.trap nvvm.suld.3d.i16.zero
      nvvm.suld.3d.i8.clamp nvvm.suld.3d.i8.trap nvvm.suld.3d.i8.zero
- signature: i32 <- i64 i32 i32 i32
  attributes: nounwind
  names:
    all: nvvm.suld.2d.array.i32.clamp nvvm.suld.2d.array.i32.trap nvvm.suld.2d.array.i32.zero nvvm.suld.3d.i32.clamp
      nvvm.suld.3d.i32.trap nvvm.suld.3d.i32.zero
- signature: i64 <- i64 i32 i32 i32
  attributes: nounwind
  names:
    all: nvvm.suld.2d.array.i64.clamp nvvm.suld.2d.array.i64.trap nvvm.suld.2d.array.i64.zero nvvm.suld.3d.i64.clamp
      nvvm.suld.3d.i64.trap nvvm.suld.3d.i64.zero
- signature: struct(i16,i16) <- i64 i32 i32 i32
  attributes: nounwind
  names:
    all: nvvm.suld.2d.array.v2i16.clamp nvvm.suld.2d.array.v2i16.trap nvvm.suld.2d.array.v2i16.zero nvvm.suld.2d.array.v2i8.clamp
      nvvm.suld.2d.array.v2i8.trap nvvm.suld.2d.array.v2i8.zero nvvm.suld.3d.v2i16.clamp nvvm.suld.3d.v2i16.trap
      nvvm.suld.3d.v2i16.zero nvvm.suld.3d.v2i8.clamp nvvm.suld.3d.v2i8.trap nvvm.suld.3d.v2i8.zero
- signature: struct(i32,i32) <- i64 i32 i32 i32
  attributes: nounwind
  names:
    all: nvvm.suld.2d.array.v2i32.clamp nvvm.suld.2d.array.v2i32.trap nvvm.suld.2d.array.v2i32.zero nvvm.suld.3d.v2i32.clamp
      nvvm.suld.3d.v2i32.trap nvvm.suld.3d.v2i32.zero
- signature: struct(i64,i64) <- i64 i32 i32 i32
  attributes: nounwind
  names:
    all: nvvm.suld.2d.array.v2i64.clamp nvvm.suld.2d.array.v2i64.trap nvvm.suld.2d.array.v2i64.zero nvvm.suld.3d.v2i64.clamp
      nvvm.suld.3d.v2i64.trap nvvm.suld.3d.v2i64.zero
- signature: struct(i16,i16,i16,i16) <- i64 i32 i32 i32
  attributes: nounwind
  names:
    all: nvvm.suld.2d.array.v4i16.clamp nvvm.suld.2d.array.v4i16.trap nvvm.suld.2d.array.v4i16.zero nvvm.suld.2d.array.v4i8.clamp
      nvvm.suld.2d.array.v4i8.trap nvvm.suld.2d.array.v4i8.zero nvvm.suld.3d.v4i16.clamp nvvm.suld.3d.v4i16.trap
      nvvm.suld.3d.v4i16.zero nvvm.suld.3d.v4i8.clamp nvvm.suld.3d.v4i8.trap nvvm.suld.3d.v4i8.zero
- signature: struct(i32,i32,i32,i32) <- i64 i32 i32 i32
  attributes: nounwind
  names:
    all: nvvm.suld.2d.array.v4i32.clamp nvvm.suld.2d.array.v4i32.trap nvvm.suld.2d.array.v4i32.zero nvvm.suld.3d.v4i32.clamp
      nvvm.suld.3d.v4i32.trap nvvm.suld.3d.v4i32.zero nvvm.tex.unified.2d.array.v4s32.s32 nvvm.tex.unified.2d.array.v4u32.s32
      nvvm.tex.unified.3d.v4s32.s32 nvvm.tex.unified.3d.v4u32.s32
- signature: i32 <- i64
  attributes: nounwind
  names:
    all: nvvm.suq.array.size nvvm.suq.channel.data.type nvvm.suq.channel.order nvvm.suq.depth nvvm.suq.height nvvm.suq.width
      nvvm.txq.array.size nvvm.txq.channel.data.type nvvm.txq.channel.order nvvm.txq.depth nvvm.txq.height
      nvvm.txq.num.mipmap.levels nvvm.txq.num.samples nvvm.txq.width
- signature: void <- i64 i32 i32 i16
  attributes: nounwind
  names:
    all: nvvm.sust.b.1d.array.i16.clamp nvvm.sust.b.1d.array.i16.trap nvvm.sust.b.1d.array.i16.zero nvvm.sust.b.1d.array.i8.clamp
      nvvm.sust.b.1d.array.i8.trap nvvm.sust.b.1d.array.i8.zero nvvm.sust.b.2d.i16.clamp nvvm.sust.b.2d.i16.trap
      nvvm.sust.b.2d.i16.zero nvvm.sust.b.2d.i8.clamp nvvm.sust.b.2d.i8.trap nvvm.sust.b.2d.i8.zero
      nvvm.sust.p.1d.array.i16.trap nvvm.sust.p.1d.array.i8.trap nvvm.sust.p.2d.i16.trap nvvm.sust.p.2d.i8.trap
- signature: void <- i64 i32 i32 i32
  attributes: nounwind
  names:
    all: nvvm.sust.b.1d.array.i32.clamp nvvm.sust.b.1d.array.i32.trap nvvm.sust.b.1d.array.i32.zero nvvm.sust.b.1d.v2i32.clamp
      nvvm.sust.b.1d.v2i32.trap nvvm.sust.b.1d.v2i32.zero nvvm.sust.b.2d.i32.clamp nvvm.sust.b.2d.i32.trap
      nvvm.sust.b.2d.i32.zero nvvm.sust.p.1d.array.i32.trap nvvm.sust.p.1d.v2i32.trap nvvm.sust.p.2d.i32.trap
- signature: void <- i64 i32 i32 i64
  attributes: nounwind
  names:
    all: nvvm.sust.b.1d.array.i64.clamp nvvm.sust.b.1d.array.i64.trap nvvm.sust.b.1d.array.i64.zero nvvm.sust.b.2d.i64.clamp
      nvvm.sust.b.2d.i64.trap nvvm.sust.b.2d.i64.zero
- signature: void <- i64 i32 i32 i16 i16
  attributes: nounwind
  names:
    all: nvvm.sust.b.1d.array.v2i16.clamp nvvm.sust.b.1d.array.v2i16.trap nvvm.sust.b.1d.array.v2i16.zero
      nvvm.sust.b.1d.array.v2i8.clamp nvvm.sust.b.1d.array.v2i8.trap nvvm.sust.b.1d.array.v2i8.zero nvvm.sust.b.2d.v2i16.clamp
      nvvm.sust.b.2d.v2i16.trap nvvm.sust.b.2d.v2i16.zero nvvm.sust.b.2d.v2i8.clamp nvvm.sust.b.2d.v2i8.trap
      nvvm.sust.b.2d.v2i8.zero nvvm.sust.p.1d.array.v2i16.trap nvvm.sust.p.1d.array.v2i8.trap nvvm.sust.p.2d.v2i16.trap
      nvvm.sust.p.2d.v2i8.trap
- signature: void <- i64 i32 i32 i32 i32
  attributes: nounwind
  names:
    all: nvvm.sust.b.1d.array.v2i32.clamp nvvm.sust.b.1d.array.v2i32.trap nvvm.sust.b.1d.array.v2i32.zero
      nvvm.sust.b.2d.array.i32.clamp nvvm.sust.b.2d.array.i32.trap nvvm.sust.b.2d.array.i32.zero nvvm.sust.b.2d.v2i32.clamp
      nvvm.sust.b.2d.v2i32.trap nvvm.sust.b.2d.v2i32.zero nvvm.sust.b.3d.i32.clamp nvvm.sust.b.3d.i32.trap
      nvvm.sust.b.3d.i32.zero nvvm.sust.p.1d.array.v2i32.trap nvvm.sust.p.2d.array.i32.trap nvvm.sust.p.2d.v2i32.trap
      nvvm.sust.p.3d.i32.trap
- signature: void <- i64 i32 i32 i64 i64
  attributes: nounwind
  names:
    all: nvvm.sust.b.1d.array.v2i64.clamp nvvm.sust.b.1d.array.v2i64.trap nvvm.sust.b.1d.array.v2i64.zero
      nvvm.sust.b.2d.v2i64.clamp nvvm.sust.b.2d.v2i64.trap nvvm.sust.b.2d.v2i64.zero
- signature: void <- i64 i32 i32 i16 i16 i16 i16
  attributes: nounwind
  names:
    all: nvvm.sust.b.1d.array.v4i16.clamp nvvm.sust.b.1d.array.v4i16.trap nvvm.sust.b.1d.array.v4i16.zero
      nvvm.sust.b.1d.array.v4i8.clamp nvvm.sust.b.1d.array.v4i8.trap nvvm.sust.b.1d.array.v4i8.zero nvvm.sust.b.2d.v4i16.clamp
      nvvm.sust.b.2d.v4i16.trap nvvm.sust.b.2d.v4i16.zero nvvm.sust.b.2d.v4i8.clamp nvvm.sust.b.2d.v4i8.trap
      nvvm.sust.b.2d.v4i8.zero nvvm.sust.p.1d.array.v4i16.trap nvvm.sust.p.1d.array.v4i8.trap nvvm.sust.p.2d.v4i16.trap
      nvvm.sust.p.2d.v4i8.trap
- signature: void <- i64 i32 i32 i32 i32 i32 i32
  attributes: nounwind
  names:
    all: nvvm.sust.b.1d.array.v4i32.clamp nvvm.sust.b.1d.array.v4i32.trap nvvm.sust.b.1d.array.v4i32.zero
      nvvm.sust.b.2d.v4i32.clamp nvvm.sust.b.2d.v4i32.trap nvvm.sust.b.2d.v4i32.zero nvvm.sust.p.1d.array.v4i32.trap
      nvvm.sust.p.2d.v4i32.trap
- signature: void <- i64 i32 i16
  attributes: nounwind
  names:
    all: nvvm.sust.b.1d.i16.clamp nvvm.sust.b.1d.i16.trap nvvm.sust.b.1d.i16.zero nvvm.sust.b.1d.i8.clamp nvvm.sust.b.1d.i8.trap
      nvvm.sust.b.1d.i8.zero nvvm.sust.p.1d.i16.trap nvvm.sust.p.1d.i8.trap
- signature: void <- i64 i32 i32
  attributes: nounwind
  names:
    all: nvvm.sust.b.1d.i32.clamp nvvm.sust.b.1d.i32.trap nvvm.sust.b.1d.i32.zero nvvm.sust.p.1d.i32.trap
- signature: void <- i64 i32 i64
  attributes: nounwind
  names:
    all: nvvm.sust.b.1d.i64.clamp nvvm.sust.b.1d.i64.trap nvvm.sust.b.1d.i64.zero
- signature: void <- i64 i32 i16 i16
  attributes: nounwind
  names:
    all: nvvm.sust.b.1d.v2i16.clamp nvvm.sust.b.1d.v2i16.trap nvvm.sust.b.1d.v2i16.zero nvvm.sust.b.1d.v2i8.clamp
      nvvm.sust.b.1d.v2i8.trap nvvm.sust.b.1d.v2i8.zero nvvm.sust.p.1d.v2i16.trap nvvm.sust.p.1d.v2i8.trap
- signature: void <- i64 i32 i64 i64
  attributes: nounwind
  names:
    all: nvvm.sust.b.1d.v2i64.clamp nvvm.sust.b.1d.v2i64.trap nvvm.sust.b.1d.v2i64.zero
- signature: void <- i64 i32 i16 i16 i16 i16
  attributes: nounwind
  names:
    all: nvvm.sust.b.1d.v4i16.clamp nvvm.sust.b.1d.v4i16.trap nvvm.sust.b.1d.v4i16.zero nvvm.sust.b.1d.v4i8.clamp
      nvvm.sust.b.1d.v4i8.trap nvvm.sust.b.1d.v4i8.zero nvvm.sust.p.1d.v4i16.trap nvvm.sust.p.1d.v4i8.trap
- signature: void <- i64 i32 i32 i32 i32 i32
  attributes: nounwind
  names:
    all: nvvm.sust.b.1d.v4i32.clamp nvvm.sust.b.1d.v4i32.trap nvvm.sust.b.1d.v4i32.zero nvvm.sust.b.2d.array.v2i32.clamp
      nvvm.sust.b.2d.array.v2i32.trap nvvm.sust.b.2d.array.v2i32.zero nvvm.sust.b.3d.v2i32.clamp nvvm.sust.b.3d.v2i32.trap
      nvvm.sust.b.3d.v2i32.zero nvvm.sust.p.1d.v4i32.trap nvvm.sust.p.2d.array.v2i32.trap nvvm.sust.p.3d.v2i32.trap
- signature: void <- i64 i32 i32 i32 i16
  attributes: nounwind
  names:
    all: nvvm.sust.b.2d.array.i16.clamp nvvm.sust.b.2d.array.i16.trap nvvm.sust.b.2d.array.i16.zero nvvm.sust.b.2d.array.i8.clamp
      nvvm.sust.b.2d.array.i8.trap nvvm.sust.b.2d.array.i8.zero nvvm.sust.b.3d.i16.clamp nvvm.sust.b.3d.i16.trap
      nvvm.sust.b.3d.i16.zero nvvm.sust.b.3d.i8.clamp nvvm.sust.b.3d.i8.trap nvvm.sust.b.3d.i8.zero
      nvvm.sust.p.2d.array.i16.trap nvvm.sust.p.2d.array.i8.trap nvvm.sust.p.3d.i16.trap nvvm.sust.p.3d.i8.trap
- signature: void <- i64 i32 i32 i32 i64
  attributes: nounwind
  names:
    all: nvvm.sust.b.2d.array.i64.clamp nvvm.sust.b.2d.array.i64.trap nvvm.sust.b.2d.array.i64.zero nvvm.sust.b.3d.i64.clamp
      nvvm.sust.b.3d.i64.trap nvvm.sust.b.3d.i64.zero
- signature: void <- i64 i32 i32 i32 i16 i16
  attributes: nounwind
  names:
    all: nvvm.sust.b.2d.array.v2i16.clamp nvvm.sust.b.2d.array.v2i16.trap nvvm.sust.b.2d.array.v2i16.zero
      nvvm.sust.b.2d.array.v2i8.clamp nvvm.sust.b.2d.array.v2i8.trap nvvm.sust.b.2d.array.v2i8.zero nvvm.sust.b.3d.v2i16.clamp
      nvvm.sust.b.3d.v2i16.trap nvvm.sust.b.3d.v2i16.zero nvvm.sust.b.3d.v2i8.clamp nvvm.sust.b.3d.v2i8.trap
      nvvm.sust.b.3d.v2i8.zero nvvm.sust.p.2d.array.v2i16.trap nvvm.sust.p.2d.array.v2i8.trap nvvm.sust.p.3d.v2i16.trap
      nvvm.sust.p.3d.v2i8.trap
- signature: void <- i64 i32 i32 i32 i64 i64
  attributes: nounwind
  names:
    all: nvvm.sust.b.2d.array.v2i64.clamp nvvm.sust.b.2d.array.v2i64.trap nvvm.sust.b.2d.array.v2i64.zero
      nvvm.sust.b.3d.v2i64.clamp nvvm.sust.b.3d.v2i64.trap nvvm.sust.b.3d.v2i64.zero
- signature: void <- i64 i32 i32 i32 i16 i16 i16 i16
  attributes: nounwind
  names:
    all: nvvm.sust.b.2d.array.v4i16.clamp nvvm.sust.b.2d.array.v4i16.trap nvvm.sust.b.2d.array.v4i16.zero
      nvvm.sust.b.2d.array.v4i8.clamp nvvm.sust.b.2d.array.v4i8.trap nvvm.sust.b.2d.array.v4i8.zero nvvm.sust.b.3d.v4i16.clamp
      nvvm.sust.b.3d.v4i16.trap nvvm.sust.b.3d.v4i16.zero nvvm.sust.b.3d.v4i8.clamp nvvm.sust.b.3d.v4i8.trap
      nvvm.sust.b.3d.v4i8.zero nvvm.sust.p.2d.array.v4i16.trap nvvm.sust.p.2d.array.v4i8.trap nvvm.sust.p.3d.v4i16.trap
      nvvm.sust.p.3d.v4i8.trap
- signature: void <- i64 i32 i32 i32 i32 i32 i32 i32
  attributes: nounwind
  names:
    all: nvvm.sust.b.2d.array.v4i32.clamp nvvm.sust.b.2d.array.v4i32.trap nvvm.sust.b.2d.array.v4i32.zero
      nvvm.sust.b.3d.v4i32.clamp nvvm.sust.b.3d.v4i32.trap nvvm.sust.b.3d.v4i32.zero nvvm.sust.p.2d.array.v4i32.trap
      nvvm.sust.p.3d.v4i32.trap
- signature: i64 <- i64
  attributes: nounwind speculatable
  names:
    14-20: nvvm.swap.lo.hi.b64
- signature: void <- ptr i16
  attributes: convergent nounwind
  names:
    21-: nvvm.tcgen05.commit.mc.cg1 nvvm.tcgen05.commit.mc.cg2
- signature: void <- ptr(3) i16
  attributes: convergent nounwind
  names:
    21-: nvvm.tcgen05.commit.mc.shared.cg1 nvvm.tcgen05.commit.mc.shared.cg2
- signature: void <- ptr(6) i64
  attributes: convergent nounwind
  names:
    21-: nvvm.tcgen05.cp.128x128b.b4x16_p64.cg1 nvvm.tcgen05.cp.128x128b.b4x16_p64.cg2 nvvm.tcgen05.cp.128x128b.b6x16_p32.cg1
      nvvm.tcgen05.cp.128x128b.b6x16_p32.cg2 nvvm.tcgen05.cp.128x128b.cg1 nvvm.tcgen05.cp.128x128b.cg2
      nvvm.tcgen05.cp.128x256b.b4x16_p64.cg1 nvvm.tcgen05.cp.128x256b.b4x16_p64.cg2 nvvm.tcgen05.cp.128x256b.b6x16_p32.cg1
      nvvm.tcgen05.cp.128x256b.b6x16_p32.cg2 nvvm.tcgen05.cp.128x256b.cg1 nvvm.tcgen05.cp.128x256b.cg2
      nvvm.tcgen05.cp.32x128b_warpx4.b4x16_p64.cg1 nvvm.tcgen05.cp.32x128b_warpx4.b4x16_p64.cg2
      nvvm.tcgen05.cp.32x128b_warpx4.b6x16_p32.cg1 nvvm.tcgen05.cp.32x128b_warpx4.b6x16_p32.cg2
      nvvm.tcgen05.cp.32x128b_warpx4.cg1 nvvm.tcgen05.cp.32x128b_warpx4.cg2 nvvm.tcgen05.cp.4x256b.b4x16_p64.cg1
      nvvm.tcgen05.cp.4x256b.b4x16_p64.cg2 nvvm.tcgen05.cp.4x256b.b6x16_p32.cg1 nvvm.tcgen05.cp.4x256b.b6x16_p32.cg2
      nvvm.tcgen05.cp.4x256b.cg1 nvvm.tcgen05.cp.4x256b.cg2 nvvm.tcgen05.cp.64x128b_warpx2_01_23.b4x16_p64.cg1
      nvvm.tcgen05.cp.64x128b_warpx2_01_23.b4x16_p64.cg2 nvvm.tcgen05.cp.64x128b_warpx2_01_23.b6x16_p32.cg1
      nvvm.tcgen05.cp.64x128b_warpx2_01_23.b6x16_p32.cg2 nvvm.tcgen05.cp.64x128b_warpx2_01_23.cg1
      nvvm.tcgen05.cp.64x128b_warpx2_01_23.cg2 nvvm.tcgen05.cp.64x128b_warpx2_02_13.b4x16_p64.cg1
      nvvm.tcgen05.cp.64x128b_warpx2_02_13.b4x16_p64.cg2 nvvm.tcgen05.cp.64x128b_warpx2_02_13.b6x16_p32.cg1
      nvvm.tcgen05.cp.64x128b_warpx2_02_13.b6x16_p32.cg2 nvvm.tcgen05.cp.64x128b_warpx2_02_13.cg1
      nvvm.tcgen05.cp.64x128b_warpx2_02_13.cg2
- signature: void <- ptr(6) i32
  attributes: convergent nounwind
  names:
    21-: nvvm.tcgen05.dealloc.cg1 nvvm.tcgen05.dealloc.cg2
- signature: vec(2,i32) <- ptr(6) immarg(i1)
  attributes: convergent nounwind
  names:
    21-: nvvm.tcgen05.ld.16x128b.x1 nvvm.tcgen05.ld.16x64b.x2 nvvm.tcgen05.ld.32x32b.x2
- signature: vec(32,i32) <- ptr(6) immarg(i1)
  attributes: convergent nounwind
  names:
    21-: nvvm.tcgen05.ld.16x128b.x16 nvvm.tcgen05.ld.16x256b.x8 nvvm.tcgen05.ld.16x64b.x32 nvvm.tcgen05.ld.32x32b.x32
- signature: vec(4,i32) <- ptr(6) immarg(i1)
  attributes: convergent nounwind
  names:
    21-: nvvm.tcgen05.ld.16x128b.x2 nvvm.tcgen05.ld.16x256b.x1 nvvm.tcgen05.ld.16x64b.x4 nvvm.tcgen05.ld.32x32b.x4
- signature: vec(64,i32) <- ptr(6) immarg(i1)
  attributes: convergent nounwind
  names:
    21-: nvvm.tcgen05.ld.16x128b.x32 nvvm.tcgen05.ld.16x256b.x16 nvvm.tcgen05.ld.16x64b.x64 nvvm.tcgen05.ld.32x32b.x64
- signature: vec(8,i32) <- ptr(6) immarg(i1)
  attributes: convergent nounwind
  names:
    21-: nvvm.tcgen05.ld.16x128b.x4 nvvm.tcgen05.ld.16x256b.x2 nvvm.tcgen05.ld.16x64b.x8 nvvm.tcgen05.ld.32x32b.x8
- signature: vec(128,i32) <- ptr(6) immarg(i1)
  attributes: convergent nounwind
  names:
    21-: nvvm.tcgen05.ld.16x128b.x64 nvvm.tcgen05.ld.16x256b.x32 nvvm.tcgen05.ld.16x64b.x128 nvvm.tcgen05.ld.32x32b.x128
- signature: vec(16,i32) <- ptr(6) immarg(i1)
  attributes: convergent nounwind
  names:
    21-: nvvm.tcgen05.ld.16x128b.x8 nvvm.tcgen05.ld.16x256b.x4 nvvm.tcgen05.ld.16x64b.x16 nvvm.tcgen05.ld.32x32b.x16
- signature: i32 <- ptr(6) immarg(i64) immarg(i1)
  attributes: convergent nounwind
  names:
    21-22: nvvm.tcgen05.ld.16x32bx2.x1
- signature: vec(1,i32) <- ptr(6) immarg(i64) immarg(i1)
  attributes: convergent nounwind
  names:
    23-: nvvm.tcgen05.ld.16x32bx2.x1
- signature: vec(128,i32) <- ptr(6) immarg(i64) immarg(i1)
  attributes: convergent nounwind
  names:
    21-: nvvm.tcgen05.ld.16x32bx2.x128
- signature: vec(16,i32) <- ptr(6) immarg(i64) immarg(i1)
  attributes: convergent nounwind
  names:
    21-: nvvm.tcgen05.ld.16x32bx2.x16
- signature: vec(2,i32) <- ptr(6) immarg(i64) immarg(i1)
  attributes: convergent nounwind
  names:
    21-: nvvm.tcgen05.ld.16x32bx2.x2
- signature: vec(32,i32) <- ptr(6) immarg(i64) immarg(i1)
  attributes: convergent nounwind
  names:
    21-: nvvm.tcgen05.ld.16x32bx2.x32
- signature: vec(4,i32) <- ptr(6) immarg(i64) immarg(i1)
  attributes: convergent nounwind
  names:
    21-: nvvm.tcgen05.ld.16x32bx2.x4
- signature: vec(64,i32) <- ptr(6) immarg(i64) immarg(i1)
  attributes: convergent nounwind
  names:
    21-: nvvm.tcgen05.ld.16x32bx2.x64
- signature: vec(8,i32) <- ptr(6) immarg(i64) immarg(i1)
  attributes: convergent nounwind
  names:
    21-: nvvm.tcgen05.ld.16x32bx2.x8
- signature: i32 <- ptr(6) immarg(i1)
  attributes: convergent nounwind
  names:
    21-22: nvvm.tcgen05.ld.16x64b.x1 nvvm.tcgen05.ld.32x32b.x1
- signature: vec(1,i32) <- ptr(6) immarg(i1)
  attributes: convergent nounwind
  names:
    23-: nvvm.tcgen05.ld.16x64b.x1 nvvm.tcgen05.ld.32x32b.x1
- signature: struct(vec(128,float),float) <- ptr(6) immarg(i64) immarg(i32) immarg(i1) immarg(i1)
  attributes: convergent nounwind
  names:
    23-: nvvm.tcgen05.ld.red.16x32bx2.x128.f32
- signature: struct(vec(128,i32),i32) <- ptr(6) immarg(i64) immarg(i32)
  attributes: convergent nounwind
  names:
    23-: nvvm.tcgen05.ld.red.16x32bx2.x128.i32
- signature: struct(vec(16,float),float) <- ptr(6) immarg(i64) immarg(i32) immarg(i1) immarg(i1)
  attributes: convergent nounwind
  names:
    23-: nvvm.tcgen05.ld.red.16x32bx2.x16.f32
- signature: struct(vec(16,i32),i32) <- ptr(6) immarg(i64) immarg(i32)
  attributes: convergent nounwind
  names:
    23-: nvvm.tcgen05.ld.red.16x32bx2.x16.i32
- signature: struct(vec(2,float),float) <- ptr(6) immarg(i64) immarg(i32) immarg(i1) immarg(i1)
  attributes: convergent nounwind
  names:
    23-: nvvm.tcgen05.ld.red.16x32bx2.x2.f32
- signature: struct(vec(2,i32),i32) <- ptr(6) immarg(i64) immarg(i32)
  attributes: convergent nounwind
  names:
    23-: nvvm.tcgen05.ld.red.16x32bx2.x2.i32
- signature: struct(vec(32,float),float) <- ptr(6) immarg(i64) immarg(i32) immarg(i1) immarg(i1)
  attributes: convergent nounwind
  names:
    23-: nvvm.tcgen05.ld.red.16x32bx2.x32.f32
- signature: struct(vec(32,i32),i32) <- ptr(6) immarg(i64) immarg(i32)
  attributes: convergent nounwind
  names:
    23-: nvvm.tcgen05.ld.red.16x32bx2.x32.i32
- signature: struct(vec(4,float),float) <- ptr(6) immarg(i64) immarg(i32) immarg(i1) immarg(i1)
  attributes: convergent nounwind
  names:
    23-: nvvm.tcgen05.ld.red.16x32bx2.x4.f32
- signature: struct(vec(4,i32),i32) <- ptr(6) immarg(i64) immarg(i32)
  attributes: convergent nounwind
  names:
    23-: nvvm.tcgen05.ld.red.16x32bx2.x4.i32
- signature: struct(vec(64,float),float) <- ptr(6) immarg(i64) immarg(i32) immarg(i1) immarg(i1)
  attributes: convergent nounwind
  names:
    23-: nvvm.tcgen05.ld.red.16x32bx2.x64.f32
- signature: struct(vec(64,i32),i32) <- ptr(6) immarg(i64) immarg(i32)
  attributes: convergent nounwind
  names:
    23-: nvvm.tcgen05.ld.red.16x32bx2.x64.i32
- signature: struct(vec(8,float),float) <- ptr(6) immarg(i64) immarg(i32) immarg(i1) immarg(i1)
  attributes: convergent nounwind
  names:
    23-: nvvm.tcgen05.ld.red.16x32bx2.x8.f32
- signature: struct(vec(8,i32),i32) <- ptr(6) immarg(i64) immarg(i32)
  attributes: convergent nounwind
  names:
    23-: nvvm.tcgen05.ld.red.16x32bx2.x8.i32
- signature: struct(vec(128,float),float) <- ptr(6) immarg(i32) immarg(i1) immarg(i1)
  attributes: convergent nounwind
  names:
    23-: nvvm.tcgen05.ld.red.32x32b.x128.f32
- signature: struct(vec(128,i32),i32) <- ptr(6) immarg(i32)
  attributes: convergent nounwind
  names:
    23-: nvvm.tcgen05.ld.red.32x32b.x128.i32
- signature: struct(vec(16,float),float) <- ptr(6) immarg(i32) immarg(i1) immarg(i1)
  attributes: convergent nounwind
  names:
    23-: nvvm.tcgen05.ld.red.32x32b.x16.f32
- signature: struct(vec(16,i32),i32) <- ptr(6) immarg(i32)
  attributes: convergent nounwind
  names:
    23-: nvvm.tcgen05.ld.red.32x32b.x16.i32
- signature: struct(vec(2,float),float) <- ptr(6) immarg(i32) immarg(i1) immarg(i1)
  attributes: convergent nounwind
  names:
    23-: nvvm.tcgen05.ld.red.32x32b.x2.f32
- signature: struct(vec(2,i32),i32) <- ptr(6) immarg(i32)
  attributes: convergent nounwind
  names:
    23-: nvvm.tcgen05.ld.red.32x32b.x2.i32
- signature: struct(vec(32,float),float) <- ptr(6) immarg(i32) immarg(i1) immarg(i1)
  attributes: convergent nounwind
  names:
    23-: nvvm.tcgen05.ld.red.32x32b.x32.f32
- signature: struct(vec(32,i32),i32) <- ptr(6) immarg(i32)
  attributes: convergent nounwind
  names:
    23-: nvvm.tcgen05.ld.red.32x32b.x32.i32
- signature: struct(vec(4,float),float) <- ptr(6) immarg(i32) immarg(i1) immarg(i1)
  attributes: convergent nounwind
  names:
    23-: nvvm.tcgen05.ld.red.32x32b.x4.f32
- signature: struct(vec(4,i32),i32) <- ptr(6) immarg(i32)
  attributes: convergent nounwind
  names:
    23-: nvvm.tcgen05.ld.red.32x32b.x4.i32
- signature: struct(vec(64,float),float) <- ptr(6) immarg(i32) immarg(i1) immarg(i1)
  attributes: convergent nounwind
  names:
    23-: nvvm.tcgen05.ld.red.32x32b.x64.f32
- signature: struct(vec(64,i32),i32) <- ptr(6) immarg(i32)
  attributes: convergent nounwind
  names:
    23-: nvvm.tcgen05.ld.red.32x32b.x64.i32
- signature: struct(vec(8,float),float) <- ptr(6) immarg(i32) immarg(i1) immarg(i1)
  attributes: convergent nounwind
  names:
    23-: nvvm.tcgen05.ld.red.32x32b.x8.f32
- signature: struct(vec(8,i32),i32) <- ptr(6) immarg(i32)
  attributes: convergent nounwind
  names:
    23-: nvvm.tcgen05.ld.red.32x32b.x8.i32
- signature: void <- ptr(6) i64 i64 i32 i1 immarg(i32,0,3) immarg(i32,1,2) immarg(i32,0,3)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.shared
- signature: void <- ptr(6) i64 i64 i32 i1 vec(4,i32) immarg(i32,0,3) immarg(i32,0,3)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.shared.disable_output_lane.cg1
- signature: void <- ptr(6) i64 i64 i32 i1 vec(8,i32) immarg(i32,0,3) immarg(i32,0,3)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.shared.disable_output_lane.cg2
- signature: void <- ptr(6) i64 i64 i32 i1 ptr(6) ptr(6) immarg(i32,1,2) immarg(i32,0,3)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.shared.mxf4.block_scale nvvm.tcgen05.mma.shared.mxf4.block_scale.block32
      nvvm.tcgen05.mma.shared.mxf4nvf4.block_scale.block16 nvvm.tcgen05.mma.shared.mxf4nvf4.block_scale.block32
      nvvm.tcgen05.mma.shared.mxf8f6f4.block_scale nvvm.tcgen05.mma.shared.mxf8f6f4.block_scale.block32
- signature: void <- ptr(6) i64 i64 i32 i1 immarg(i64,0,15) immarg(i32,0,1) immarg(i32,1,2) immarg(i32,0,3)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.shared.scale_d
- signature: void <- ptr(6) i64 i64 i32 i1 immarg(i64,0,15) vec(4,i32) immarg(i32,0,1) immarg(i32,0,3)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.shared.scale_d.disable_output_lane.cg1
- signature: void <- ptr(6) i64 i64 i32 i1 immarg(i64,0,15) vec(8,i32) immarg(i32,0,1) immarg(i32,0,3)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.shared.scale_d.disable_output_lane.cg2
- signature: void <- ptr(6) i64 i64 i32 i1 ptr(6) immarg(i32,0,3) immarg(i32,1,2) immarg(i32,0,3)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.sp.shared
- signature: void <- ptr(6) i64 i64 i32 i1 ptr(6) vec(4,i32) immarg(i32,0,3) immarg(i32,0,3)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.sp.shared.disable_output_lane.cg1
- signature: void <- ptr(6) i64 i64 i32 i1 ptr(6) vec(8,i32) immarg(i32,0,3) immarg(i32,0,3)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.sp.shared.disable_output_lane.cg2
- signature: void <- ptr(6) i64 i64 i32 i1 ptr(6) ptr(6) ptr(6) immarg(i32,1,2) immarg(i32,0,3)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.sp.shared.mxf4.block_scale nvvm.tcgen05.mma.sp.shared.mxf4.block_scale.block32
      nvvm.tcgen05.mma.sp.shared.mxf4nvf4.block_scale.block16 nvvm.tcgen05.mma.sp.shared.mxf4nvf4.block_scale.block32
      nvvm.tcgen05.mma.sp.shared.mxf8f6f4.block_scale nvvm.tcgen05.mma.sp.shared.mxf8f6f4.block_scale.block32
- signature: void <- ptr(6) i64 i64 i32 i1 ptr(6) immarg(i64,0,15) immarg(i32,0,1) immarg(i32,1,2) immarg(i32,0,3)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.sp.shared.scale_d
- signature: void <- ptr(6) i64 i64 i32 i1 ptr(6) immarg(i64,0,15) vec(4,i32) immarg(i32,0,1) immarg(i32,0,3)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.sp.shared.scale_d.disable_output_lane.cg1
- signature: void <- ptr(6) i64 i64 i32 i1 ptr(6) immarg(i64,0,15) vec(8,i32) immarg(i32,0,1) immarg(i32,0,3)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.sp.shared.scale_d.disable_output_lane.cg2
- signature: void <- ptr(6) ptr(6) i64 i32 i1 ptr(6) immarg(i32,0,3) immarg(i32,1,2) immarg(i32,0,3)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.sp.tensor
- signature: void <- ptr(6) ptr(6) i64 i32 i1 ptr(6) immarg(i32,0,3) immarg(i32,1,2) immarg(i32,0,1)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.sp.tensor.ashift
- signature: void <- ptr(6) ptr(6) i64 i32 i1 ptr(6) vec(4,i32) immarg(i32,0,3) immarg(i32,0,3)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.sp.tensor.disable_output_lane.cg1
- signature: void <- ptr(6) ptr(6) i64 i32 i1 ptr(6) vec(4,i32) immarg(i32,0,3) immarg(i32,0,1)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.sp.tensor.disable_output_lane.cg1.ashift
- signature: void <- ptr(6) ptr(6) i64 i32 i1 ptr(6) vec(8,i32) immarg(i32,0,3) immarg(i32,0,3)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.sp.tensor.disable_output_lane.cg2
- signature: void <- ptr(6) ptr(6) i64 i32 i1 ptr(6) vec(8,i32) immarg(i32,0,3) immarg(i32,0,1)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.sp.tensor.disable_output_lane.cg2.ashift
- signature: void <- ptr(6) ptr(6) i64 i32 i1 ptr(6) ptr(6) ptr(6) immarg(i32,1,2) immarg(i32,0,3)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.sp.tensor.mxf4.block_scale nvvm.tcgen05.mma.sp.tensor.mxf4.block_scale.block32
      nvvm.tcgen05.mma.sp.tensor.mxf4nvf4.block_scale.block16 nvvm.tcgen05.mma.sp.tensor.mxf4nvf4.block_scale.block32
      nvvm.tcgen05.mma.sp.tensor.mxf8f6f4.block_scale nvvm.tcgen05.mma.sp.tensor.mxf8f6f4.block_scale.block32
- signature: void <- ptr(6) ptr(6) i64 i32 i1 ptr(6) immarg(i64,0,15) immarg(i32,0,1) immarg(i32,1,2) immarg(i32,0,3)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.sp.tensor.scale_d
- signature: void <- ptr(6) ptr(6) i64 i32 i1 ptr(6) immarg(i64,0,15) immarg(i32,0,1) immarg(i32,1,2) immarg(i32,0,1)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.sp.tensor.scale_d.ashift
- signature: void <- ptr(6) ptr(6) i64 i32 i1 ptr(6) immarg(i64,0,15) vec(4,i32) immarg(i32,0,1) immarg(i32,0,3)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg1
- signature: void <- ptr(6) ptr(6) i64 i32 i1 ptr(6) immarg(i64,0,15) vec(4,i32) immarg(i32,0,1) immarg(i32,0,1)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg1.ashift
- signature: void <- ptr(6) ptr(6) i64 i32 i1 ptr(6) immarg(i64,0,15) vec(8,i32) immarg(i32,0,1) immarg(i32,0,3)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg2
- signature: void <- ptr(6) ptr(6) i64 i32 i1 ptr(6) immarg(i64,0,15) vec(8,i32) immarg(i32,0,1) immarg(i32,0,1)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg2.ashift
- signature: void <- ptr(6) ptr(6) i64 i32 i1 immarg(i32,0,3) immarg(i32,1,2) immarg(i32,0,3)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.tensor
- signature: void <- ptr(6) ptr(6) i64 i32 i1 immarg(i32,0,3) immarg(i32,1,2) immarg(i32,0,1)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.tensor.ashift
- signature: void <- ptr(6) ptr(6) i64 i32 i1 vec(4,i32) immarg(i32,0,3) immarg(i32,0,3)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.tensor.disable_output_lane.cg1
- signature: void <- ptr(6) ptr(6) i64 i32 i1 vec(4,i32) immarg(i32,0,3) immarg(i32,0,1)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.tensor.disable_output_lane.cg1.ashift
- signature: void <- ptr(6) ptr(6) i64 i32 i1 vec(8,i32) immarg(i32,0,3) immarg(i32,0,3)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.tensor.disable_output_lane.cg2
- signature: void <- ptr(6) ptr(6) i64 i32 i1 vec(8,i32) immarg(i32,0,3) immarg(i32,0,1)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.tensor.disable_output_lane.cg2.ashift
- signature: void <- ptr(6) ptr(6) i64 i32 i1 ptr(6) ptr(6) immarg(i32,1,2) immarg(i32,0,3)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.tensor.mxf4.block_scale nvvm.tcgen05.mma.tensor.mxf4.block_scale.block32
      nvvm.tcgen05.mma.tensor.mxf4nvf4.block_scale.block16 nvvm.tcgen05.mma.tensor.mxf4nvf4.block_scale.block32
      nvvm.tcgen05.mma.tensor.mxf8f6f4.block_scale nvvm.tcgen05.mma.tensor.mxf8f6f4.block_scale.block32
- signature: void <- ptr(6) ptr(6) i64 i32 i1 immarg(i64,0,15) immarg(i32,0,1) immarg(i32,1,2) immarg(i32,0,3)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.tensor.scale_d
- signature: void <- ptr(6) ptr(6) i64 i32 i1 immarg(i64,0,15) immarg(i32,0,1) immarg(i32,1,2) immarg(i32,0,1)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.tensor.scale_d.ashift
- signature: void <- ptr(6) ptr(6) i64 i32 i1 immarg(i64,0,15) vec(4,i32) immarg(i32,0,1) immarg(i32,0,3)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg1
- signature: void <- ptr(6) ptr(6) i64 i32 i1 immarg(i64,0,15) vec(4,i32) immarg(i32,0,1) immarg(i32,0,1)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg1.ashift
- signature: void <- ptr(6) ptr(6) i64 i32 i1 immarg(i64,0,15) vec(8,i32) immarg(i32,0,1) immarg(i32,0,3)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg2
- signature: void <- ptr(6) ptr(6) i64 i32 i1 immarg(i64,0,15) vec(8,i32) immarg(i32,0,1) immarg(i32,0,1)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg2.ashift
- signature: void <- ptr(6) i64 i64 i32 i1 immarg(i32,0,3) immarg(i32,0,3) immarg(i32,0,3)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.ws.shared
- signature: void <- ptr(6) i64 i64 i32 i1 i64 immarg(i32,0,3) immarg(i32,0,3) immarg(i32,0,3)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.ws.shared.zero_col_mask
- signature: void <- ptr(6) i64 i64 i32 i1 ptr(6) immarg(i32,0,3) immarg(i32,0,3) immarg(i32,0,3)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.ws.sp.shared
- signature: void <- ptr(6) i64 i64 i32 i1 ptr(6) i64 immarg(i32,0,3) immarg(i32,0,3) immarg(i32,0,3)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.ws.sp.shared.zero_col_mask
- signature: void <- ptr(6) ptr(6) i64 i32 i1 ptr(6) immarg(i32,0,3) immarg(i32,0,3) immarg(i32,0,3)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.ws.sp.tensor
- signature: void <- ptr(6) ptr(6) i64 i32 i1 ptr(6) i64 immarg(i32,0,3) immarg(i32,0,3) immarg(i32,0,3)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.ws.sp.tensor.zero_col_mask
- signature: void <- ptr(6) ptr(6) i64 i32 i1 immarg(i32,0,3) immarg(i32,0,3) immarg(i32,0,3)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.ws.tensor
- signature: void <- ptr(6) ptr(6) i64 i32 i1 i64 immarg(i32,0,3) immarg(i32,0,3) immarg(i32,0,3)
  attributes: nounwind
  names:
    22-: nvvm.tcgen05.mma.ws.tensor.zero_col_mask
- signature: void <- ptr(6)
  attributes: convergent nounwind
  names:
    21-: nvvm.tcgen05.shift.down.cg1 nvvm.tcgen05.shift.down.cg2
- signature: void <- ptr(6) vec(2,i32) immarg(i1)
  attributes: convergent nounwind
  names:
    21-: nvvm.tcgen05.st.16x128b.x1 nvvm.tcgen05.st.16x64b.x2 nvvm.tcgen05.st.32x32b.x2
- signature: void <- ptr(6) vec(32,i32) immarg(i1)
  attributes: convergent nounwind
  names:
    21-: nvvm.tcgen05.st.16x128b.x16 nvvm.tcgen05.st.16x256b.x8 nvvm.tcgen05.st.16x64b.x32 nvvm.tcgen05.st.32x32b.x32
- signature: void <- ptr(6) vec(4,i32) immarg(i1)
  attributes: convergent nounwind
  names:
    21-: nvvm.tcgen05.st.16x128b.x2 nvvm.tcgen05.st.16x256b.x1 nvvm.tcgen05.st.16x64b.x4 nvvm.tcgen05.st.32x32b.x4
- signature: void <- ptr(6) vec(64,i32) immarg(i1)
  attributes: convergent nounwind
  names:
    21-: nvvm.tcgen05.st.16x128b.x32 nvvm.tcgen05.st.16x256b.x16 nvvm.tcgen05.st.16x64b.x64 nvvm.tcgen05.st.32x32b.x64
- signature: void <- ptr(6) vec(8,i32) immarg(i1)
  attributes: convergent nounwind
  names:
    21-: nvvm.tcgen05.st.16x128b.x4 nvvm.tcgen05.st.16x256b.x2 nvvm.tcgen05.st.16x64b.x8 nvvm.tcgen05.st.32x32b.x8
- signature: void <- ptr(6) vec(128,i32) immarg(i1)
  attributes: convergent nounwind
  names:
    21-: nvvm.tcgen05.st.16x128b.x64 nvvm.tcgen05.st.16x256b.x32 nvvm.tcgen05.st.16x64b.x128 nvvm.tcgen05.st.32x32b.x128
- signature: void <- ptr(6) vec(16,i32) immarg(i1)
  attributes: convergent nounwind
  names:
    21-: nvvm.tcgen05.st.16x128b.x8 nvvm.tcgen05.st.16x256b.x4 nvvm.tcgen05.st.16x64b.x16 nvvm.tcgen05.st.32x32b.x16
- signature: void <- ptr(6) immarg(i64) i32 immarg(i1)
  attributes: convergent nounwind
  names:
    21-22: nvvm.tcgen05.st.16x32bx2.x1
- signature: void <- ptr(6) immarg(i64) vec(1,i32) immarg(i1)
  attributes: convergent nounwind
  names:
    23-: nvvm.tcgen05.st.16x32bx2.x1
- signature: void <- ptr(6) immarg(i64) vec(128,i32) immarg(i1)
  attributes: convergent nounwind
  names:
    21-: nvvm.tcgen05.st.16x32bx2.x128
- signature: void <- ptr(6) immarg(i64) vec(16,i32) immarg(i1)
  attributes: convergent nounwind
  names:
    21-: nvvm.tcgen05.st.16x32bx2.x16
- signature: void <- ptr(6) immarg(i64) vec(2,i32) immarg(i1)
  attributes: convergent nounwind
  names:
    21-: nvvm.tcgen05.st.16x32bx2.x2
- signature: void <- ptr(6) immarg(i64) vec(32,i32) immarg(i1)
  attributes: convergent nounwind
  names:
    21-: nvvm.tcgen05.st.16x32bx2.x32
- signature: void <- ptr(6) immarg(i64) vec(4,i32) immarg(i1)
  attributes: convergent nounwind
  names:
    21-: nvvm.tcgen05.st.16x32bx2.x4
- signature: void <- ptr(6) immarg(i64) vec(64,i32) immarg(i1)
  attributes: convergent nounwind
  names:
    21-: nvvm.tcgen05.st.16x32bx2.x64
- signature: void <- ptr(6) immarg(i64) vec(8,i32) immarg(i1)
  attributes: convergent nounwind
  names:
    21-: nvvm.tcgen05.st.16x32bx2.x8
- signature: void <- ptr(6) i32 immarg(i1)
  attributes: convergent nounwind
  names:
    21-22: nvvm.tcgen05.st.16x64b.x1 nvvm.tcgen05.st.32x32b.x1
- signature: void <- ptr(6) vec(1,i32) immarg(i1)
  attributes: convergent nounwind
  names:
    23-: nvvm.tcgen05.st.16x64b.x1 nvvm.tcgen05.st.32x32b.x1
- signature: void <- any(pointer,scalar) immarg(i32) i32
  attributes: nounwind
  names:
    22: nvvm.tensormap.replace.box.dim nvvm.tensormap.replace.element.stride nvvm.tensormap.replace.global.dim
- signature: void <- any(pointer,scalar) immarg(i32,0,4) i32
  attributes: nounwind
  names:
    23-: nvvm.tensormap.replace.box.dim nvvm.tensormap.replace.element.stride nvvm.tensormap.replace.global.dim
- signature: void <- any(pointer,scalar) immarg(i32,0,15)
  attributes: nounwind
  names:
    22-: nvvm.tensormap.replace.elemtype
- signature: void <- any(pointer,scalar) immarg(i32,0,1)
  attributes: nounwind
  names:
    22-: nvvm.tensormap.replace.fill.mode
- signature: void <- any(pointer,scalar) i64
  attributes: nounwind
  names:
    22-: nvvm.tensormap.replace.global.address
- signature: void <- any(pointer,scalar) immarg(i32) i64
  attributes: nounwind
  names:
    22: nvvm.tensormap.replace.global.stride
- signature: void <- any(pointer,scalar) immarg(i32,0,4) i64
  attributes: nounwind
  names:
    23-: nvvm.tensormap.replace.global.stride
- signature: void <- any(pointer,scalar) immarg(i32,0,2)
  attributes: nounwind
  names:
    22-: nvvm.tensormap.replace.interleave.layout
- signature: void <- any(pointer,scalar) i32
  attributes: nounwind
  names:
    22-: nvvm.tensormap.replace.rank
- signature: void <- any(pointer,scalar) immarg(i32,0,3)
  attributes: nounwind
  names:
    22-: nvvm.tensormap.replace.swizzle.atomicity
- signature: void <- any(pointer,scalar) immarg(i32,0,4)
  attributes: nounwind
  names:
    22-: nvvm.tensormap.replace.swizzle.mode
- signature: struct(float,float,float,float) <- i64 i64 i32 float float float
  attributes: nounwind
  names:
    all: nvvm.tex.1d.array.grad.v4f32.f32 nvvm.tex.2d.array.level.v4f32.f32 nvvm.tex.cube.array.v4f32.f32
- signature: struct(i32,i32,i32,i32) <- i64 i64 i32 float float float
  attributes: nounwind
  names:
    all: nvvm.tex.1d.array.grad.v4s32.f32 nvvm.tex.1d.array.grad.v4u32.f32 nvvm.tex.2d.array.level.v4s32.f32
      nvvm.tex.2d.array.level.v4u32.f32 nvvm.tex.cube.array.v4s32.f32 nvvm.tex.cube.array.v4u32.f32
- signature: struct(float,float,float,float) <- i64 i64 i32 float float
  attributes: nounwind
  names:
    all: nvvm.tex.1d.array.level.v4f32.f32 nvvm.tex.2d.array.v4f32.f32
- signature: struct(i32,i32,i32,i32) <- i64 i64 i32 float float
  attributes: nounwind
  names:
    all: nvvm.tex.1d.array.level.v4s32.f32 nvvm.tex.1d.array.level.v4u32.f32 nvvm.tex.2d.array.v4s32.f32
      nvvm.tex.2d.array.v4u32.f32
- signature: struct(float,float,float,float) <- i64 i64 i32 float
  attributes: nounwind
  names:
    all: nvvm.tex.1d.array.v4f32.f32
- signature: struct(float,float,float,float) <- i64 i64 i32 i32
  attributes: nounwind
  names:
    all: nvvm.tex.1d.array.v4f32.s32 nvvm.tex.2d.v4f32.s32
- signature: struct(i32,i32,i32,i32) <- i64 i64 i32 float
  attributes: nounwind
  names:
    all: nvvm.tex.1d.array.v4s32.f32 nvvm.tex.1d.array.v4u32.f32
- signature: struct(i32,i32,i32,i32) <- i64 i64 i32 i32
  attributes: nounwind
  names:
    all: nvvm.tex.1d.array.v4s32.s32 nvvm.tex.1d.array.v4u32.s32 nvvm.tex.2d.v4s32.s32 nvvm.tex.2d.v4u32.s32
- signature: struct(float,float,float,float) <- i64 i64 float float float
  attributes: nounwind
  names:
    all: nvvm.tex.1d.grad.v4f32.f32 nvvm.tex.2d.level.v4f32.f32 nvvm.tex.3d.v4f32.f32 nvvm.tex.cube.v4f32.f32
- signature: struct(i32,i32,i32,i32) <- i64 i64 float float float
  attributes: nounwind
  names:
    all: nvvm.tex.1d.grad.v4s32.f32 nvvm.tex.1d.grad.v4u32.f32 nvvm.tex.2d.level.v4s32.f32 nvvm.tex.2d.level.v4u32.f32
      nvvm.tex.3d.v4s32.f32 nvvm.tex.3d.v4u32.f32 nvvm.tex.cube.v4s32.f32 nvvm.tex.cube.v4u32.f32
- signature: struct(float,float,float,float) <- i64 i64 float float
  attributes: nounwind
  names:
    all: nvvm.tex.1d.level.v4f32.f32 nvvm.tex.2d.v4f32.f32 nvvm.tld4.a.2d.v4f32.f32 nvvm.tld4.b.2d.v4f32.f32
      nvvm.tld4.g.2d.v4f32.f32 nvvm.tld4.r.2d.v4f32.f32
- signature: struct(i32,i32,i32,i32) <- i64 i64 float float
  attributes: nounwind
  names:
    all: nvvm.tex.1d.level.v4s32.f32 nvvm.tex.1d.level.v4u32.f32 nvvm.tex.2d.v4s32.f32 nvvm.tex.2d.v4u32.f32
      nvvm.tld4.a.2d.v4s32.f32 nvvm.tld4.a.2d.v4u32.f32 nvvm.tld4.b.2d.v4s32.f32 nvvm.tld4.b.2d.v4u32.f32
      nvvm.tld4.g.2d.v4s32.f32 nvvm.tld4.g.2d.v4u32.f32 nvvm.tld4.r.2d.v4s32.f32 nvvm.tld4.r.2d.v4u32.f32
- signature: struct(float,float,float,float) <- i64 i64 float
  attributes: nounwind
  names:
    all: nvvm.tex.1d.v4f32.f32
- signature: struct(float,float,float,float) <- i64 i64 i32
  attributes: nounwind
  names:
    all: nvvm.tex.1d.v4f32.s32
- signature: struct(i32,i32,i32,i32) <- i64 i64 float
  attributes: nounwind
  names:
    all: nvvm.tex.1d.v4s32.f32 nvvm.tex.1d.v4u32.f32
- signature: struct(i32,i32,i32,i32) <- i64 i64 i32
  attributes: nounwind
  names:
    all: nvvm.tex.1d.v4s32.s32 nvvm.tex.1d.v4u32.s32
- signature: struct(float,float,float,float) <- i64 i64 i32 float float float float float float
  attributes: nounwind
  names:
    all: nvvm.tex.2d.array.grad.v4f32.f32
- signature: struct(i32,i32,i32,i32) <- i64 i64 i32 float float float float float float
  attributes: nounwind
  names:
    all: nvvm.tex.2d.array.grad.v4s32.f32 nvvm.tex.2d.array.grad.v4u32.f32
- signature: struct(float,float,float,float) <- i64 i64 i32 i32 i32
  attributes: nounwind
  names:
    all: nvvm.tex.2d.array.v4f32.s32 nvvm.tex.3d.v4f32.s32
- signature: struct(i32,i32,i32,i32) <- i64 i64 i32 i32 i32
  attributes: nounwind
  names:
    all: nvvm.tex.2d.array.v4s32.s32 nvvm.tex.2d.array.v4u32.s32 nvvm.tex.3d.v4s32.s32 nvvm.tex.3d.v4u32.s32
- signature: struct(float,float,float,float) <- i64 i64 float float float float float float
  attributes: nounwind
  names:
    all: nvvm.tex.2d.grad.v4f32.f32
- signature: struct(i32,i32,i32,i32) <- i64 i64 float float float float float float
  attributes: nounwind
  names:
    all: nvvm.tex.2d.grad.v4s32.f32 nvvm.tex.2d.grad.v4u32.f32
- signature: struct(float,float,float,float) <- i64 i64 float float float float float float float float float
  attributes: nounwind
  names:
    all: nvvm.tex.3d.grad.v4f32.f32
- signature: struct(i32,i32,i32,i32) <- i64 i64 float float float float float float float float float
  attributes: nounwind
  names:
    all: nvvm.tex.3d.grad.v4s32.f32 nvvm.tex.3d.grad.v4u32.f32
- signature: struct(float,float,float,float) <- i64 i64 float float float float
  attributes: nounwind
  names:
    all: nvvm.tex.3d.level.v4f32.f32 nvvm.tex.cube.level.v4f32.f32
- signature: struct(i32,i32,i32,i32) <- i64 i64 float float float float
  attributes: nounwind
  names:
    all: nvvm.tex.3d.level.v4s32.f32 nvvm.tex.3d.level.v4u32.f32 nvvm.tex.cube.level.v4s32.f32 nvvm.tex.cube.level.v4u32.f32
- signature: struct(float,float,float,float) <- i64 i64 i32 float float float float
  attributes: nounwind
  names:
    all: nvvm.tex.cube.array.level.v4f32.f32
- signature: struct(i32,i32,i32,i32) <- i64 i64 i32 float float float float
  attributes: nounwind
  names:
    all: nvvm.tex.cube.array.level.v4s32.f32 nvvm.tex.cube.array.level.v4u32.f32
- signature: struct(float,float,float,float) <- i64 i32 float float float
  attributes: nounwind
  names:
    all: nvvm.tex.unified.1d.array.grad.v4f32.f32 nvvm.tex.unified.2d.array.level.v4f32.f32 nvvm.tex.unified.cube.array.v4f32.f32
- signature: struct(i32,i32,i32,i32) <- i64 i32 float float float
  attributes: nounwind
  names:
    all: nvvm.tex.unified.1d.array.grad.v4s32.f32 nvvm.tex.unified.1d.array.grad.v4u32.f32
      nvvm.tex.unified.2d.array.level.v4s32.f32 nvvm.tex.unified.2d.array.level.v4u32.f32
      nvvm.tex.unified.cube.array.v4s32.f32 nvvm.tex.unified.cube.array.v4u32.f32
- signature: struct(float,float,float,float) <- i64 i32 float float
  attributes: nounwind
  names:
    all: nvvm.tex.unified.1d.array.level.v4f32.f32 nvvm.tex.unified.2d.array.v4f32.f32
- signature: struct(i32,i32,i32,i32) <- i64 i32 float float
  attributes: nounwind
  names:
    all: nvvm.tex.unified.1d.array.level.v4s32.f32 nvvm.tex.unified.1d.array.level.v4u32.f32 nvvm.tex.unified.2d.array.v4s32.f32
      nvvm.tex.unified.2d.array.v4u32.f32
- signature: struct(float,float,float,float) <- i64 i32 float
  attributes: nounwind
  names:
    all: nvvm.tex.unified.1d.array.v4f32.f32
- signature: struct(float,float,float,float) <- i64 i32 i32
  attributes: nounwind
  names:
    all: nvvm.tex.unified.1d.array.v4f32.s32 nvvm.tex.unified.2d.v4f32.s32
- signature: struct(i32,i32,i32,i32) <- i64 i32 float
  attributes: nounwind
  names:
    all: nvvm.tex.unified.1d.array.v4s32.f32 nvvm.tex.unified.1d.array.v4u32.f32
- signature: struct(float,float,float,float) <- i64 float float float
  attributes: nounwind
  names:
    all: nvvm.tex.unified.1d.grad.v4f32.f32 nvvm.tex.unified.2d.level.v4f32.f32 nvvm.tex.unified.3d.v4f32.f32
      nvvm.tex.unified.cube.v4f32.f32
- signature: struct(i32,i32,i32,i32) <- i64 float float float
  attributes: nounwind
  names:
    all: nvvm.tex.unified.1d.grad.v4s32.f32 nvvm.tex.unified.1d.grad.v4u32.f32 nvvm.tex.unified.2d.level.v4s32.f32
      nvvm.tex.unified.2d.level.v4u32.f32 nvvm.tex.unified.3d.v4s32.f32 nvvm.tex.unified.3d.v4u32.f32
      nvvm.tex.unified.cube.v4s32.f32 nvvm.tex.unified.cube.v4u32.f32
- signature: struct(float,float,float,float) <- i64 float float
  attributes: nounwind
  names:
    all: nvvm.tex.unified.1d.level.v4f32.f32 nvvm.tex.unified.2d.v4f32.f32 nvvm.tld4.unified.a.2d.v4f32.f32
      nvvm.tld4.unified.b.2d.v4f32.f32 nvvm.tld4.unified.g.2d.v4f32.f32 nvvm.tld4.unified.r.2d.v4f32.f32
- signature: struct(i32,i32,i32,i32) <- i64 float float
  attributes: nounwind
  names:
    all: nvvm.tex.unified.1d.level.v4s32.f32 nvvm.tex.unified.1d.level.v4u32.f32 nvvm.tex.unified.2d.v4s32.f32
      nvvm.tex.unified.2d.v4u32.f32 nvvm.tld4.unified.a.2d.v4s32.f32 nvvm.tld4.unified.a.2d.v4u32.f32
      nvvm.tld4.unified.b.2d.v4s32.f32 nvvm.tld4.unified.b.2d.v4u32.f32 nvvm.tld4.unified.g.2d.v4s32.f32
      nvvm.tld4.unified.g.2d.v4u32.f32 nvvm.tld4.unified.r.2d.v4s32.f32 nvvm.tld4.unified.r.2d.v4u32.f32
- signature: struct(float,float,float,float) <- i64 float
  attributes: nounwind
  names:
    all: nvvm.tex.unified.1d.v4f32.f32
- signature: struct(float,float,float,float) <- i64 i32
  attributes: nounwind
  names:
    all: nvvm.tex.unified.1d.v4f32.s32
- signature: struct(i32,i32,i32,i32) <- i64 float
  attributes: nounwind
  names:
    all: nvvm.tex.unified.1d.v4s32.f32 nvvm.tex.unified.1d.v4u32.f32
- signature: struct(float,float,float,float) <- i64 i32 float float float float float float
  attributes: nounwind
  names:
    all: nvvm.tex.unified.2d.array.grad.v4f32.f32
- signature: struct(i32,i32,i32,i32) <- i64 i32 float float float float float float
  attributes: nounwind
  names:
    all: nvvm.tex.unified.2d.array.grad.v4s32.f32 nvvm.tex.unified.2d.array.grad.v4u32.f32
- signature: struct(float,float,float,float) <- i64 i32 i32 i32
  attributes: nounwind
  names:
    all: nvvm.tex.unified.2d.array.v4f32.s32 nvvm.tex.unified.3d.v4f32.s32
- signature: struct(float,float,float,float) <- i64 float float float float float float
  attributes: nounwind
  names:
    all: nvvm.tex.unified.2d.grad.v4f32.f32
- signature: struct(i32,i32,i32,i32) <- i64 float float float float float float
  attributes: nounwind
  names:
    all: nvvm.tex.unified.2d.grad.v4s32.f32 nvvm.tex.unified.2d.grad.v4u32.f32
- signature: struct(float,float,float,float) <- i64 float float float float float float float float float
  attributes: nounwind
  names:
    18-: nvvm.tex.unified.cube.grad.v4f32.f32
    all: nvvm.tex.unified.3d.grad.v4f32.f32
- signature: struct(i32,i32,i32,i32) <- i64 float float float float float float float float float
  attributes: nounwind
  names:
    18-: nvvm.tex.unified.cube.grad.v4s32.f32 nvvm.tex.unified.cube.grad.v4u32.f32
    all: nvvm.tex.unified.3d.grad.v4s32.f32 nvvm.tex.unified.3d.grad.v4u32.f32
- signature: struct(float,float,float,float) <- i64 float float float float
  attributes: nounwind
  names:
    all: nvvm.tex.unified.3d.level.v4f32.f32 nvvm.tex.unified.cube.level.v4f32.f32
- signature: struct(i32,i32,i32,i32) <- i64 float float float float
  attributes: nounwind
  names:
    all: nvvm.tex.unified.3d.level.v4s32.f32 nvvm.tex.unified.3d.level.v4u32.f32 nvvm.tex.unified.cube.level.v4s32.f32
      nvvm.tex.unified.cube.level.v4u32.f32
- signature: struct(float,float,float,float) <- i64 i32 float float float float float float float float float
  attributes: nounwind
  names:
    18-: nvvm.tex.unified.cube.array.grad.v4f32.f32
- signature: struct(i32,i32,i32,i32) <- i64 i32 float float float float float float float float float
  attributes: nounwind
  names:
    18-: nvvm.tex.unified.cube.array.grad.v4s32.f32 nvvm.tex.unified.cube.array.grad.v4u32.f32
- signature: struct(float,float,float,float) <- i64 i32 float float float float
  attributes: nounwind
  names:
    all: nvvm.tex.unified.cube.array.level.v4f32.f32
- signature: struct(i32,i32,i32,i32) <- i64 i32 float float float float
  attributes: nounwind
  names:
    all: nvvm.tex.unified.cube.array.level.v4s32.f32 nvvm.tex.unified.cube.array.level.v4u32.f32
- signature: i64 <- metadata any(pointer,scalar)
  attributes: nounwind
  names:
    -20: nvvm.texsurf.handle
- signature: i64 <- metadata any(pointer,scalar)
  attributes: nounwind speculatable
  names:
    21-: nvvm.texsurf.handle
- signature: i64 <- any(pointer,scalar)
  attributes: nounwind
  names:
    -20: nvvm.texsurf.handle.internal
- signature: i64 <- any(pointer,scalar)
  attributes: nounwind speculatable
  names:
    21-: nvvm.texsurf.handle.internal
- signature: vec(2,bfloat) <- i16
  attributes: nounwind speculatable
  names:
    21-: nvvm.ue8m0x2.to.bf16x2
- signature: i1 <- i1
  attributes: convergent nounwind
  names:
    6-: nvvm.vote.all nvvm.vote.any nvvm.vote.uni
- signature: i32 <- i1
  attributes: convergent nounwind
  names:
    6-: nvvm.vote.ballot
- signature: void <- immarg(i64)
  attributes: convergent nounwind
  names:
    20-: nvvm.wgmma.wait_group.sync.aligned
- signature: struct(vec(2,half),vec(2,half),vec(2,half),vec(2,half),vec(2,half),vec(2,half),vec(2,half),vec(2,half)) <- ptr
  attributes: nounwind
  names:
    6: nvvm.wmma.load.a.sync.col.m16n16k16.f16 nvvm.wmma.load.a.sync.col.m16n16k16.global.f16
      nvvm.wmma.load.a.sync.col.m16n16k16.shared.f16 nvvm.wmma.load.a.sync.row.m16n16k16.f16
      nvvm.wmma.load.a.sync.row.m16n16k16.global.f16 nvvm.wmma.load.a.sync.row.m16n16k16.shared.f16
      nvvm.wmma.load.b.sync.col.m16n16k16.f16 nvvm.wmma.load.b.sync.col.m16n16k16.global.f16
      nvvm.wmma.load.b.sync.col.m16n16k16.shared.f16 nvvm.wmma.load.b.sync.row.m16n16k16.f16
      nvvm.wmma.load.b.sync.row.m16n16k16.global.f16 nvvm.wmma.load.b.sync.row.m16n16k16.shared.f16
- signature: struct(vec(2,half),vec(2,half),vec(2,half),vec(2,half),vec(2,half),vec(2,half),vec(2,half),vec(2,half)) <- ptr i32
  attributes: nounwind
  names:
    6: nvvm.wmma.load.a.sync.col.m16n16k16.global.stride.f16 nvvm.wmma.load.a.sync.col.m16n16k16.shared.stride.f16
      nvvm.wmma.load.a.sync.col.m16n16k16.stride.f16 nvvm.wmma.load.a.sync.row.m16n16k16.global.stride.f16
      nvvm.wmma.load.a.sync.row.m16n16k16.shared.stride.f16 nvvm.wmma.load.a.sync.row.m16n16k16.stride.f16
      nvvm.wmma.load.b.sync.col.m16n16k16.global.stride.f16 nvvm.wmma.load.b.sync.col.m16n16k16.shared.stride.f16
      nvvm.wmma.load.b.sync.col.m16n16k16.stride.f16 nvvm.wmma.load.b.sync.row.m16n16k16.global.stride.f16
      nvvm.wmma.load.b.sync.row.m16n16k16.shared.stride.f16 nvvm.wmma.load.b.sync.row.m16n16k16.stride.f16
- signature: struct(vec(2,half),vec(2,half),vec(2,half),vec(2,half)) <- ptr
  attributes: nounwind
  names:
    6: nvvm.wmma.load.c.sync.col.m16n16k16.f16 nvvm.wmma.load.c.sync.col.m16n16k16.global.f16
      nvvm.wmma.load.c.sync.col.m16n16k16.shared.f16 nvvm.wmma.load.c.sync.row.m16n16k16.f16
      nvvm.wmma.load.c.sync.row.m16n16k16.global.f16 nvvm.wmma.load.c.sync.row.m16n16k16.shared.f16
- signature: struct(float,float,float,float,float,float,float,float) <- ptr
  attributes: nounwind
  names:
    6: nvvm.wmma.load.c.sync.col.m16n16k16.f32 nvvm.wmma.load.c.sync.col.m16n16k16.global.f32
      nvvm.wmma.load.c.sync.col.m16n16k16.shared.f32 nvvm.wmma.load.c.sync.row.m16n16k16.f32
      nvvm.wmma.load.c.sync.row.m16n16k16.global.f32 nvvm.wmma.load.c.sync.row.m16n16k16.shared.f32
- signature: struct(vec(2,half),vec(2,half),vec(2,half),vec(2,half)) <- ptr i32
  attributes: nounwind
  names:
    6: nvvm.wmma.load.c.sync.col.m16n16k16.global.stride.f16 nvvm.wmma.load.c.sync.col.m16n16k16.shared.stride.f16
      nvvm.wmma.load.c.sync.col.m16n16k16.stride.f16 nvvm.wmma.load.c.sync.row.m16n16k16.global.stride.f16
      nvvm.wmma.load.c.sync.row.m16n16k16.shared.stride.f16 nvvm.wmma.load.c.sync.row.m16n16k16.stride.f16
- signature: struct(float,float,float,float,float,float,float,float) <- ptr i32
  attributes: nounwind
  names:
    6: nvvm.wmma.load.c.sync.col.m16n16k16.global.stride.f32 nvvm.wmma.load.c.sync.col.m16n16k16.shared.stride.f32
      nvvm.wmma.load.c.sync.col.m16n16k16.stride.f32 nvvm.wmma.load.c.sync.row.m16n16k16.global.stride.f32
      nvvm.wmma.load.c.sync.row.m16n16k16.shared.stride.f32 nvvm.wmma.load.c.sync.row.m16n16k16.stride.f32
- signature: struct(vec(2,half),vec(2,half),vec(2,half),vec(2,half),vec(2,half),vec(2,half),vec(2,half),vec(2,half)) <- any(pointer,scalar)
  attributes: nounwind
  names:
    7-: nvvm.wmma.m16n16k16.load.a.col.f16 nvvm.wmma.m16n16k16.load.a.row.f16 nvvm.wmma.m16n16k16.load.b.col.f16
      nvvm.wmma.m16n16k16.load.b.row.f16 nvvm.wmma.m32n8k16.load.a.col.f16 nvvm.wmma.m32n8k16.load.a.row.f16
      nvvm.wmma.m32n8k16.load.b.col.f16 nvvm.wmma.m32n8k16.load.b.row.f16 nvvm.wmma.m8n32k16.load.a.col.f16
      nvvm.wmma.m8n32k16.load.a.row.f16 nvvm.wmma.m8n32k16.load.b.col.f16 nvvm.wmma.m8n32k16.load.b.row.f16
- signature: struct(i32,i32,i32,i32) <- any(pointer,scalar) i32
  attributes: nounwind
  names:
    13-: nvvm.wmma.m16n16k16.load.a.col.stride.bf16 nvvm.wmma.m16n16k16.load.a.row.stride.bf16
      nvvm.wmma.m16n16k16.load.b.col.stride.bf16 nvvm.wmma.m16n16k16.load.b.row.stride.bf16
      nvvm.wmma.m16n16k8.load.a.col.stride.tf32 nvvm.wmma.m16n16k8.load.a.row.stride.tf32
      nvvm.wmma.m16n16k8.load.b.col.stride.tf32 nvvm.wmma.m16n16k8.load.b.row.stride.tf32
    9-: nvvm.wmma.m32n8k16.load.a.col.stride.s8 nvvm.wmma.m32n8k16.load.a.col.stride.u8 nvvm.wmma.m32n8k16.load.a.row.stride.s8
      nvvm.wmma.m32n8k16.load.a.row.stride.u8 nvvm.wmma.m8n32k16.load.b.col.stride.s8 nvvm.wmma.m8n32k16.load.b.col.stride.u8
      nvvm.wmma.m8n32k16.load.b.row.stride.s8 nvvm.wmma.m8n32k16.load.b.row.stride.u8
- signature: struct(vec(2,half),vec(2,half),vec(2,half),vec(2,half),vec(2,half),vec(2,half),vec(2,half),vec(2,half)) <- any(pointer,scalar) i32
  attributes: nounwind
  names:
    7-: nvvm.wmma.m16n16k16.load.a.col.stride.f16 nvvm.wmma.m16n16k16.load.a.row.stride.f16
      nvvm.wmma.m16n16k16.load.b.col.stride.f16 nvvm.wmma.m16n16k16.load.b.row.stride.f16
      nvvm.wmma.m32n8k16.load.a.col.stride.f16 nvvm.wmma.m32n8k16.load.a.row.stride.f16
      nvvm.wmma.m32n8k16.load.b.col.stride.f16 nvvm.wmma.m32n8k16.load.b.row.stride.f16
      nvvm.wmma.m8n32k16.load.a.col.stride.f16 nvvm.wmma.m8n32k16.load.a.row.stride.f16
      nvvm.wmma.m8n32k16.load.b.col.stride.f16 nvvm.wmma.m8n32k16.load.b.row.stride.f16
- signature: struct(i32,i32) <- any(pointer,scalar) i32
  attributes: nounwind
  names:
    13-: nvvm.wmma.m32n8k16.load.b.col.stride.bf16 nvvm.wmma.m32n8k16.load.b.row.stride.bf16
      nvvm.wmma.m8n32k16.load.a.col.stride.bf16 nvvm.wmma.m8n32k16.load.a.row.stride.bf16
    9-: nvvm.wmma.m16n16k16.load.a.col.stride.s8 nvvm.wmma.m16n16k16.load.a.col.stride.u8
      nvvm.wmma.m16n16k16.load.a.row.stride.s8 nvvm.wmma.m16n16k16.load.a.row.stride.u8
      nvvm.wmma.m16n16k16.load.b.col.stride.s8 nvvm.wmma.m16n16k16.load.b.col.stride.u8
      nvvm.wmma.m16n16k16.load.b.row.stride.s8 nvvm.wmma.m16n16k16.load.b.row.stride.u8
      nvvm.wmma.m8n8k128.load.c.col.stride.s32 nvvm.wmma.m8n8k128.load.c.row.stride.s32
      nvvm.wmma.m8n8k32.load.c.col.stride.s32 nvvm.wmma.m8n8k32.load.c.row.stride.s32
- signature: struct(vec(2,half),vec(2,half),vec(2,half),vec(2,half)) <- any(pointer,scalar)
  attributes: nounwind
  names:
    7-: nvvm.wmma.m16n16k16.load.c.col.f16 nvvm.wmma.m16n16k16.load.c.row.f16 nvvm.wmma.m32n8k16.load.c.col.f16
      nvvm.wmma.m32n8k16.load.c.row.f16 nvvm.wmma.m8n32k16.load.c.col.f16 nvvm.wmma.m8n32k16.load.c.row.f16
- signature: struct(float,float,float,float,float,float,float,float) <- any(pointer,scalar)
  attributes: nounwind
  names:
    13-: nvvm.wmma.m16n16k8.load.c.col.f32 nvvm.wmma.m16n16k8.load.c.row.f32
    7-: nvvm.wmma.m16n16k16.load.c.col.f32 nvvm.wmma.m16n16k16.load.c.row.f32 nvvm.wmma.m32n8k16.load.c.col.f32
      nvvm.wmma.m32n8k16.load.c.row.f32 nvvm.wmma.m8n32k16.load.c.col.f32 nvvm.wmma.m8n32k16.load.c.row.f32
- signature: struct(i32,i32,i32,i32,i32,i32,i32,i32) <- any(pointer,scalar)
  attributes: nounwind
  names:
    13-: nvvm.wmma.m32n8k16.load.a.col.bf16 nvvm.wmma.m32n8k16.load.a.row.bf16 nvvm.wmma.m8n32k16.load.b.col.bf16
      nvvm.wmma.m8n32k16.load.b.row.bf16
    9-: nvvm.wmma.m16n16k16.load.c.col.s32 nvvm.wmma.m16n16k16.load.c.row.s32 nvvm.wmma.m32n8k16.load.c.col.s32
      nvvm.wmma.m32n8k16.load.c.row.s32 nvvm.wmma.m8n32k16.load.c.col.s32 nvvm.wmma.m8n32k16.load.c.row.s32
- signature: struct(vec(2,half),vec(2,half),vec(2,half),vec(2,half)) <- any(pointer,scalar) i32
  attributes: nounwind
  names:
    7-: nvvm.wmma.m16n16k16.load.c.col.stride.f16 nvvm.wmma.m16n16k16.load.c.row.stride.f16
      nvvm.wmma.m32n8k16.load.c.col.stride.f16 nvvm.wmma.m32n8k16.load.c.row.stride.f16
      nvvm.wmma.m8n32k16.load.c.col.stride.f16 nvvm.wmma.m8n32k16.load.c.row.stride.f16
- signature: struct(float,float,float,float,float,float,float,float) <- any(pointer,scalar) i32
  attributes: nounwind
  names:
    13-: nvvm.wmma.m16n16k8.load.c.col.stride.f32 nvvm.wmma.m16n16k8.load.c.row.stride.f32
    7-: nvvm.wmma.m16n16k16.load.c.col.stride.f32 nvvm.wmma.m16n16k16.load.c.row.stride.f32
      nvvm.wmma.m32n8k16.load.c.col.stride.f32 nvvm.wmma.m32n8k16.load.c.row.stride.f32
      nvvm.wmma.m8n32k16.load.c.col.stride.f32 nvvm.wmma.m8n32k16.load.c.row.stride.f32
- signature: struct(i32,i32,i32,i32,i32,i32,i32,i32) <- any(pointer,scalar) i32
  attributes: nounwind
  names:
    13-: nvvm.wmma.m32n8k16.load.a.col.stride.bf16 nvvm.wmma.m32n8k16.load.a.row.stride.bf16
      nvvm.wmma.m8n32k16.load.b.col.stride.bf16 nvvm.wmma.m8n32k16.load.b.row.stride.bf16
    9-: nvvm.wmma.m16n16k16.load.c.col.stride.s32 nvvm.wmma.m16n16k16.load.c.row.stride.s32
      nvvm.wmma.m32n8k16.load.c.col.stride.s32 nvvm.wmma.m32n8k16.load.c.row.stride.s32
      nvvm.wmma.m8n32k16.load.c.col.stride.s32 nvvm.wmma.m8n32k16.load.c.row.stride.s32
- signature: struct(float,float,float,float,float,float,float,float) <- i32 i32 i32 i32 i32 i32 i32 i32 float float float float float float float float
  attributes: nounwind
  names:
    13-: nvvm.wmma.m16n16k16.mma.col.col.bf16 nvvm.wmma.m16n16k16.mma.col.row.bf16 nvvm.wmma.m16n16k16.mma.row.col.bf16
      nvvm.wmma.m16n16k16.mma.row.row.bf16 nvvm.wmma.m16n16k8.mma.col.col.tf32 nvvm.wmma.m16n16k8.mma.col.row.tf32
      nvvm.wmma.m16n16k8.mma.row.col.tf32 nvvm.wmma.m16n16k8.mma.row.row.tf32
- signature: struct(vec(2,half),vec(2,half),vec(2,half),vec(2,half)) <- vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half)
  attributes: nounwind
  names:
    6: nvvm.wmma.mma.sync.col.col.m16n16k16.f16.f16 nvvm.wmma.mma.sync.col.col.m16n16k16.f16.f16.satfinite
      nvvm.wmma.mma.sync.col.row.m16n16k16.f16.f16 nvvm.wmma.mma.sync.col.row.m16n16k16.f16.f16.satfinite
      nvvm.wmma.mma.sync.row.col.m16n16k16.f16.f16 nvvm.wmma.mma.sync.row.col.m16n16k16.f16.f16.satfinite
      nvvm.wmma.mma.sync.row.row.m16n16k16.f16.f16 nvvm.wmma.mma.sync.row.row.m16n16k16.f16.f16.satfinite
    7-: nvvm.wmma.m16n16k16.mma.col.col.f16.f16 nvvm.wmma.m16n16k16.mma.col.col.f16.f16.satfinite
      nvvm.wmma.m16n16k16.mma.col.row.f16.f16 nvvm.wmma.m16n16k16.mma.col.row.f16.f16.satfinite
      nvvm.wmma.m16n16k16.mma.row.col.f16.f16 nvvm.wmma.m16n16k16.mma.row.col.f16.f16.satfinite
      nvvm.wmma.m16n16k16.mma.row.row.f16.f16 nvvm.wmma.m16n16k16.mma.row.row.f16.f16.satfinite
      nvvm.wmma.m32n8k16.mma.col.col.f16.f16 nvvm.wmma.m32n8k16.mma.col.col.f16.f16.satfinite
      nvvm.wmma.m32n8k16.mma.col.row.f16.f16 nvvm.wmma.m32n8k16.mma.col.row.f16.f16.satfinite
      nvvm.wmma.m32n8k16.mma.row.col.f16.f16 nvvm.wmma.m32n8k16.mma.row.col.f16.f16.satfinite
      nvvm.wmma.m32n8k16.mma.row.row.f16.f16 nvvm.wmma.m32n8k16.mma.row.row.f16.f16.satfinite
      nvvm.wmma.m8n32k16.mma.col.col.f16.f16 nvvm.wmma.m8n32k16.mma.col.col.f16.f16.satfinite
      nvvm.wmma.m8n32k16.mma.col.row.f16.f16 nvvm.wmma.m8n32k16.mma.col.row.f16.f16.satfinite
      nvvm.wmma.m8n32k16.mma.row.col.f16.f16 nvvm.wmma.m8n32k16.mma.row.col.f16.f16.satfinite
      nvvm.wmma.m8n32k16.mma.row.row.f16.f16 nvvm.wmma.m8n32k16.mma.row.row.f16.f16.satfinite
- signature: struct(vec(2,half),vec(2,half),vec(2,half),vec(2,half)) <- vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) float float float float float float float float
  attributes: nounwind
  names:
    6: nvvm.wmma.mma.sync.col.col.m16n16k16.f16.f32 nvvm.wmma.mma.sync.col.col.m16n16k16.f16.f32.satfinite
      nvvm.wmma.mma.sync.col.row.m16n16k16.f16.f32 nvvm.wmma.mma.sync.col.row.m16n16k16.f16.f32.satfinite
      nvvm.wmma.mma.sync.row.col.m16n16k16.f16.f32 nvvm.wmma.mma.sync.row.col.m16n16k16.f16.f32.satfinite
      nvvm.wmma.mma.sync.row.row.m16n16k16.f16.f32 nvvm.wmma.mma.sync.row.row.m16n16k16.f16.f32.satfinite
    7-: nvvm.wmma.m16n16k16.mma.col.col.f16.f32 nvvm.wmma.m16n16k16.mma.col.col.f16.f32.satfinite
      nvvm.wmma.m16n16k16.mma.col.row.f16.f32 nvvm.wmma.m16n16k16.mma.col.row.f16.f32.satfinite
      nvvm.wmma.m16n16k16.mma.row.col.f16.f32 nvvm.wmma.m16n16k16.mma.row.col.f16.f32.satfinite
      nvvm.wmma.m16n16k16.mma.row.row.f16.f32 nvvm.wmma.m16n16k16.mma.row.row.f16.f32.satfinite
      nvvm.wmma.m32n8k16.mma.col.col.f16.f32 nvvm.wmma.m32n8k16.mma.col.col.f16.f32.satfinite
      nvvm.wmma.m32n8k16.mma.col.row.f16.f32 nvvm.wmma.m32n8k16.mma.col.row.f16.f32.satfinite
      nvvm.wmma.m32n8k16.mma.row.col.f16.f32 nvvm.wmma.m32n8k16.mma.row.col.f16.f32.satfinite
      nvvm.wmma.m32n8k16.mma.row.row.f16.f32 nvvm.wmma.m32n8k16.mma.row.row.f16.f32.satfinite
      nvvm.wmma.m8n32k16.mma.col.col.f16.f32 nvvm.wmma.m8n32k16.mma.col.col.f16.f32.satfinite
      nvvm.wmma.m8n32k16.mma.col.row.f16.f32 nvvm.wmma.m8n32k16.mma.col.row.f16.f32.satfinite
      nvvm.wmma.m8n32k16.mma.row.col.f16.f32 nvvm.wmma.m8n32k16.mma.row.col.f16.f32.satfinite
      nvvm.wmma.m8n32k16.mma.row.row.f16.f32 nvvm.wmma.m8n32k16.mma.row.row.f16.f32.satfinite
- signature: struct(float,float,float,float,float,float,float,float) <- vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half)
  attributes: nounwind
  names:
    6: nvvm.wmma.mma.sync.col.col.m16n16k16.f32.f16 nvvm.wmma.mma.sync.col.col.m16n16k16.f32.f16.satfinite
      nvvm.wmma.mma.sync.col.row.m16n16k16.f32.f16 nvvm.wmma.mma.sync.col.row.m16n16k16.f32.f16.satfinite
      nvvm.wmma.mma.sync.row.col.m16n16k16.f32.f16 nvvm.wmma.mma.sync.row.col.m16n16k16.f32.f16.satfinite
      nvvm.wmma.mma.sync.row.row.m16n16k16.f32.f16 nvvm.wmma.mma.sync.row.row.m16n16k16.f32.f16.satfinite
    7-: nvvm.wmma.m16n16k16.mma.col.col.f32.f16 nvvm.wmma.m16n16k16.mma.col.col.f32.f16.satfinite
      nvvm.wmma.m16n16k16.mma.col.row.f32.f16 nvvm.wmma.m16n16k16.mma.col.row.f32.f16.satfinite
      nvvm.wmma.m16n16k16.mma.row.col.f32.f16 nvvm.wmma.m16n16k16.mma.row.col.f32.f16.satfinite
      nvvm.wmma.m16n16k16.mma.row.row.f32.f16 nvvm.wmma.m16n16k16.mma.row.row.f32.f16.satfinite
      nvvm.wmma.m32n8k16.mma.col.col.f32.f16 nvvm.wmma.m32n8k16.mma.col.col.f32.f16.satfinite
      nvvm.wmma.m32n8k16.mma.col.row.f32.f16 nvvm.wmma.m32n8k16.mma.col.row.f32.f16.satfinite
      nvvm.wmma.m32n8k16.mma.row.col.f32.f16 nvvm.wmma.m32n8k16.mma.row.col.f32.f16.satfinite
      nvvm.wmma.m32n8k16.mma.row.row.f32.f16 nvvm.wmma.m32n8k16.mma.row.row.f32.f16.satfinite
      nvvm.wmma.m8n32k16.mma.col.col.f32.f16 nvvm.wmma.m8n32k16.mma.col.col.f32.f16.satfinite
      nvvm.wmma.m8n32k16.mma.col.row.f32.f16 nvvm.wmma.m8n32k16.mma.col.row.f32.f16.satfinite
      nvvm.wmma.m8n32k16.mma.row.col.f32.f16 nvvm.wmma.m8n32k16.mma.row.col.f32.f16.satfinite
      nvvm.wmma.m8n32k16.mma.row.row.f32.f16 nvvm.wmma.m8n32k16.mma.row.row.f32.f16.satfinite
- signature: struct(float,float,float,float,float,float,float,float) <- vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) vec(2,half) float float float float float float float float
  attributes: nounwind
  names:
    6: nvvm.wmma.mma.sync.col.col.m16n16k16.f32.f32 nvvm.wmma.mma.sync.col.col.m16n16k16.f32.f32.satfinite
      nvvm.wmma.mma.sync.col.row.m16n16k16.f32.f32 nvvm.wmma.mma.sync.col.row.m16n16k16.f32.f32.satfinite
      nvvm.wmma.mma.sync.row.col.m16n16k16.f32.f32 nvvm.wmma.mma.sync.row.col.m16n16k16.f32.f32.satfinite
      nvvm.wmma.mma.sync.row.row.m16n16k16.f32.f32 nvvm.wmma.mma.sync.row.row.m16n16k16.f32.f32.satfinite
    7-: nvvm.wmma.m16n16k16.mma.col.col.f32.f32 nvvm.wmma.m16n16k16.mma.col.col.f32.f32.satfinite
      nvvm.wmma.m16n16k16.mma.col.row.f32.f32 nvvm.wmma.m16n16k16.mma.col.row.f32.f32.satfinite
      nvvm.wmma.m16n16k16.mma.row.col.f32.f32 nvvm.wmma.m16n16k16.mma.row.col.f32.f32.satfinite
      nvvm.wmma.m16n16k16.mma.row.row.f32.f32 nvvm.wmma.m16n16k16.mma.row.row.f32.f32.satfinite
      nvvm.wmma.m32n8k16.mma.col.col.f32.f32 nvvm.wmma.m32n8k16.mma.col.col.f32.f32.satfinite
      nvvm.wmma.m32n8k16.mma.col.row.f32.f32 nvvm.wmma.m32n8k16.mma.col.row.f32.f32.satfinite
      nvvm.wmma.m32n8k16.mma.row.col.f32.f32 nvvm.wmma.m32n8k16.mma.row.col.f32.f32.satfinite
      nvvm.wmma.m32n8k16.mma.row.row.f32.f32 nvvm.wmma.m32n8k16.mma.row.row.f32.f32.satfinite
      nvvm.wmma.m8n32k16.mma.col.col.f32.f32 nvvm.wmma.m8n32k16.mma.col.col.f32.f32.satfinite
      nvvm.wmma.m8n32k16.mma.col.row.f32.f32 nvvm.wmma.m8n32k16.mma.col.row.f32.f32.satfinite
      nvvm.wmma.m8n32k16.mma.row.col.f32.f32 nvvm.wmma.m8n32k16.mma.row.col.f32.f32.satfinite
      nvvm.wmma.m8n32k16.mma.row.row.f32.f32 nvvm.wmma.m8n32k16.mma.row.row.f32.f32.satfinite
- signature: struct(i32,i32,i32,i32,i32,i32,i32,i32) <- i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32
  attributes: nounwind
  names:
    9-: nvvm.wmma.m16n16k16.mma.col.col.s8 nvvm.wmma.m16n16k16.mma.col.col.s8.satfinite nvvm.wmma.m16n16k16.mma.col.col.u8
      nvvm.wmma.m16n16k16.mma.col.col.u8.satfinite nvvm.wmma.m16n16k16.mma.col.row.s8
      nvvm.wmma.m16n16k16.mma.col.row.s8.satfinite nvvm.wmma.m16n16k16.mma.col.row.u8
      nvvm.wmma.m16n16k16.mma.col.row.u8.satfinite nvvm.wmma.m16n16k16.mma.row.col.s8
      nvvm.wmma.m16n16k16.mma.row.col.s8.satfinite nvvm.wmma.m16n16k16.mma.row.col.u8
      nvvm.wmma.m16n16k16.mma.row.col.u8.satfinite nvvm.wmma.m16n16k16.mma.row.row.s8
      nvvm.wmma.m16n16k16.mma.row.row.s8.satfinite nvvm.wmma.m16n16k16.mma.row.row.u8
      nvvm.wmma.m16n16k16.mma.row.row.u8.satfinite
- signature: void <- any(pointer,scalar) vec(2,half) vec(2,half) vec(2,half) vec(2,half)
  attributes: nounwind
  names:
    7-: nvvm.wmma.m16n16k16.store.d.col.f16 nvvm.wmma.m16n16k16.store.d.row.f16 nvvm.wmma.m32n8k16.store.d.col.f16
      nvvm.wmma.m32n8k16.store.d.row.f16 nvvm.wmma.m8n32k16.store.d.col.f16 nvvm.wmma.m8n32k16.store.d.row.f16
- signature: void <- any(pointer,scalar) float float float float float float float float
  attributes: nounwind
  names:
    13-: nvvm.wmma.m16n16k8.store.d.col.f32 nvvm.wmma.m16n16k8.store.d.row.f32
    7-: nvvm.wmma.m16n16k16.store.d.col.f32 nvvm.wmma.m16n16k16.store.d.row.f32 nvvm.wmma.m32n8k16.store.d.col.f32
      nvvm.wmma.m32n8k16.store.d.row.f32 nvvm.wmma.m8n32k16.store.d.col.f32 nvvm.wmma.m8n32k16.store.d.row.f32
- signature: void <- any(pointer,scalar) i32 i32 i32 i32 i32 i32 i32 i32
  attributes: nounwind
  names:
    9-: nvvm.wmma.m16n16k16.store.d.col.s32 nvvm.wmma.m16n16k16.store.d.row.s32 nvvm.wmma.m32n8k16.store.d.col.s32
      nvvm.wmma.m32n8k16.store.d.row.s32 nvvm.wmma.m8n32k16.store.d.col.s32 nvvm.wmma.m8n32k16.store.d.row.s32
- signature: void <- any(pointer,scalar) vec(2,half) vec(2,half) vec(2,half) vec(2,half) i32
  attributes: nounwind
  names:
    7-: nvvm.wmma.m16n16k16.store.d.col.stride.f16 nvvm.wmma.m16n16k16.store.d.row.stride.f16
      nvvm.wmma.m32n8k16.store.d.col.stride.f16 nvvm.wmma.m32n8k16.store.d.row.stride.f16
      nvvm.wmma.m8n32k16.store.d.col.stride.f16 nvvm.wmma.m8n32k16.store.d.row.stride.f16
- signature: void <- any(pointer,scalar) float float float float float float float float i32
  attributes: nounwind
  names:
    13-: nvvm.wmma.m16n16k8.store.d.col.stride.f32 nvvm.wmma.m16n16k8.store.d.row.stride.f32
    7-: nvvm.wmma.m16n16k16.store.d.col.stride.f32 nvvm.wmma.m16n16k16.store.d.row.stride.f32
      nvvm.wmma.m32n8k16.store.d.col.stride.f32 nvvm.wmma.m32n8k16.store.d.row.stride.f32
      nvvm.wmma.m8n32k16.store.d.col.stride.f32 nvvm.wmma.m8n32k16.store.d.row.stride.f32
- signature: void <- any(pointer,scalar) i32 i32 i32 i32 i32 i32 i32 i32 i32
  attributes: nounwind
  names:
    9-: nvvm.wmma.m16n16k16.store.d.col.stride.s32 nvvm.wmma.m16n16k16.store.d.row.stride.s32
      nvvm.wmma.m32n8k16.store.d.col.stride.s32 nvvm.wmma.m32n8k16.store.d.row.stride.s32
      nvvm.wmma.m8n32k16.store.d.col.stride.s32 nvvm.wmma.m8n32k16.store.d.row.stride.s32
- signature: struct(float,float,float,float,float,float,float,float) <- i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 float float float float float float float float
  attributes: nounwind
  names:
    13-: nvvm.wmma.m32n8k16.mma.col.col.bf16 nvvm.wmma.m32n8k16.mma.col.row.bf16 nvvm.wmma.m32n8k16.mma.row.col.bf16
      nvvm.wmma.m32n8k16.mma.row.row.bf16 nvvm.wmma.m8n32k16.mma.col.col.bf16 nvvm.wmma.m8n32k16.mma.col.row.bf16
      nvvm.wmma.m8n32k16.mma.row.col.bf16 nvvm.wmma.m8n32k16.mma.row.row.bf16
- signature: struct(i32,i32,i32,i32,i32,i32,i32,i32) <- i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32
  attributes: nounwind
  names:
    9-: nvvm.wmma.m32n8k16.mma.col.col.s8 nvvm.wmma.m32n8k16.mma.col.col.s8.satfinite nvvm.wmma.m32n8k16.mma.col.col.u8
      nvvm.wmma.m32n8k16.mma.col.col.u8.satfinite nvvm.wmma.m32n8k16.mma.col.row.s8
      nvvm.wmma.m32n8k16.mma.col.row.s8.satfinite nvvm.wmma.m32n8k16.mma.col.row.u8
      nvvm.wmma.m32n8k16.mma.col.row.u8.satfinite nvvm.wmma.m32n8k16.mma.row.col.s8
      nvvm.wmma.m32n8k16.mma.row.col.s8.satfinite nvvm.wmma.m32n8k16.mma.row.col.u8
      nvvm.wmma.m32n8k16.mma.row.col.u8.satfinite nvvm.wmma.m32n8k16.mma.row.row.s8
      nvvm.wmma.m32n8k16.mma.row.row.s8.satfinite nvvm.wmma.m32n8k16.mma.row.row.u8
      nvvm.wmma.m32n8k16.mma.row.row.u8.satfinite nvvm.wmma.m8n32k16.mma.col.col.s8
      nvvm.wmma.m8n32k16.mma.col.col.s8.satfinite nvvm.wmma.m8n32k16.mma.col.col.u8
      nvvm.wmma.m8n32k16.mma.col.col.u8.satfinite nvvm.wmma.m8n32k16.mma.col.row.s8
      nvvm.wmma.m8n32k16.mma.col.row.s8.satfinite nvvm.wmma.m8n32k16.mma.col.row.u8
      nvvm.wmma.m8n32k16.mma.col.row.u8.satfinite nvvm.wmma.m8n32k16.mma.row.col.s8
      nvvm.wmma.m8n32k16.mma.row.col.s8.satfinite nvvm.wmma.m8n32k16.mma.row.col.u8
      nvvm.wmma.m8n32k16.mma.row.col.u8.satfinite nvvm.wmma.m8n32k16.mma.row.row.s8
      nvvm.wmma.m8n32k16.mma.row.row.s8.satfinite nvvm.wmma.m8n32k16.mma.row.row.u8
      nvvm.wmma.m8n32k16.mma.row.row.u8.satfinite
- signature: void <- any(pointer,scalar) i32 i32
  attributes: nounwind
  names:
    9-: nvvm.wmma.m8n8k128.store.d.col.s32 nvvm.wmma.m8n8k128.store.d.row.s32 nvvm.wmma.m8n8k32.store.d.col.s32
      nvvm.wmma.m8n8k32.store.d.row.s32
- signature: void <- any(pointer,scalar) i32 i32 i32
  attributes: nounwind
  names:
    9-: nvvm.wmma.m8n8k128.store.d.col.stride.s32 nvvm.wmma.m8n8k128.store.d.row.stride.s32
      nvvm.wmma.m8n8k32.store.d.col.stride.s32 nvvm.wmma.m8n8k32.store.d.row.stride.s32
- signature: double <- any(pointer,scalar)
  attributes: nounwind
  names:
    13-: nvvm.wmma.m8n8k4.load.a.col.f64 nvvm.wmma.m8n8k4.load.a.row.f64 nvvm.wmma.m8n8k4.load.b.col.f64
      nvvm.wmma.m8n8k4.load.b.row.f64
- signature: double <- any(pointer,scalar) i32
  attributes: nounwind
  names:
    13-: nvvm.wmma.m8n8k4.load.a.col.stride.f64 nvvm.wmma.m8n8k4.load.a.row.stride.f64 nvvm.wmma.m8n8k4.load.b.col.stride.f64
      nvvm.wmma.m8n8k4.load.b.row.stride.f64
- signature: struct(double,double) <- any(pointer,scalar)
  attributes: nounwind
  names:
    13-: nvvm.wmma.m8n8k4.load.c.col.f64 nvvm.wmma.m8n8k4.load.c.row.f64
- signature: struct(double,double) <- any(pointer,scalar) i32
  attributes: nounwind
  names:
    13-: nvvm.wmma.m8n8k4.load.c.col.stride.f64 nvvm.wmma.m8n8k4.load.c.row.stride.f64
- signature: void <- any(pointer,scalar) double double
  attributes: nounwind
  names:
    13-: nvvm.wmma.m8n8k4.store.d.col.f64 nvvm.wmma.m8n8k4.store.d.row.f64
- signature: void <- any(pointer,scalar) double double i32
  attributes: nounwind
  names:
    13-: nvvm.wmma.m8n8k4.store.d.col.stride.f64 nvvm.wmma.m8n8k4.store.d.row.stride.f64
- signature: void <- ptr vec(2,half) vec(2,half) vec(2,half) vec(2,half)
  attributes: nounwind
  names:
    6: nvvm.wmma.store.d.sync.col.m16n16k16.f16 nvvm.wmma.store.d.sync.col.m16n16k16.global.f16
      nvvm.wmma.store.d.sync.col.m16n16k16.shared.f16 nvvm.wmma.store.d.sync.row.m16n16k16.f16
      nvvm.wmma.store.d.sync.row.m16n16k16.global.f16 nvvm.wmma.store.d.sync.row.m16n16k16.shared.f16
- signature: void <- ptr float float float float float float float float
  attributes: nounwind
  names:
    6: nvvm.wmma.store.d.sync.col.m16n16k16.f32 nvvm.wmma.store.d.sync.col.m16n16k16.global.f32
      nvvm.wmma.store.d.sync.col.m16n16k16.shared.f32 nvvm.wmma.store.d.sync.row.m16n16k16.f32
      nvvm.wmma.store.d.sync.row.m16n16k16.global.f32 nvvm.wmma.store.d.sync.row.m16n16k16.shared.f32
- signature: void <- ptr vec(2,half) vec(2,half) vec(2,half) vec(2,half) i32
  attributes: nounwind
  names:
    6: nvvm.wmma.store.d.sync.col.m16n16k16.global.stride.f16 nvvm.wmma.store.d.sync.col.m16n16k16.shared.stride.f16
      nvvm.wmma.store.d.sync.col.m16n16k16.stride.f16 nvvm.wmma.store.d.sync.row.m16n16k16.global.stride.f16
      nvvm.wmma.store.d.sync.row.m16n16k16.shared.stride.f16 nvvm.wmma.store.d.sync.row.m16n16k16.stride.f16
- signature: void <- ptr float float float float float float float float i32
  attributes: nounwind
  names:
    6: nvvm.wmma.store.d.sync.col.m16n16k16.global.stride.f32 nvvm.wmma.store.d.sync.col.m16n16k16.shared.stride.f32
      nvvm.wmma.store.d.sync.col.m16n16k16.stride.f32 nvvm.wmma.store.d.sync.row.m16n16k16.global.stride.f32
      nvvm.wmma.store.d.sync.row.m16n16k16.shared.stride.f32 nvvm.wmma.store.d.sync.row.m16n16k16.stride.f32
