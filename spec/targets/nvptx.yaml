# Written by gen/survey; docs/spec.md describes the notation.
release: 22
features:
  ptx32: ""
  ptx40: ""
  ptx41: ""
  ptx42: ""
  ptx43: ""
  ptx50: ""
  ptx60: ""
  ptx61: ""
  ptx62: ""
  ptx63: ""
  ptx64: ""
  ptx65: ""
  ptx70: ""
  ptx71: ""
  ptx72: ""
  ptx73: ""
  ptx74: ""
  ptx75: ""
  ptx76: ""
  ptx77: ""
  ptx78: ""
  ptx80: ""
  ptx81: ""
  ptx82: ""
  ptx83: ""
  ptx84: ""
  ptx85: ""
  ptx86: ""
  ptx87: ""
  ptx88: ""
  ptx90: ""
  sm_100: ""
  sm_100a: ""
  sm_100f: ""
  sm_101: ""
  sm_101a: ""
  sm_101f: ""
  sm_103: ""
  sm_103a: ""
  sm_103f: ""
  sm_110: ""
  sm_110a: ""
  sm_110f: ""
  sm_120: ""
  sm_120a: ""
  sm_120f: ""
  sm_121: ""
  sm_121a: ""
  sm_121f: ""
  sm_20: ""
  sm_21: ""
  sm_30: ""
  sm_32: ""
  sm_35: ""
  sm_37: ""
  sm_50: ""
  sm_52: ""
  sm_53: ""
  sm_60: ""
  sm_61: ""
  sm_62: ""
  sm_70: ""
  sm_72: ""
  sm_75: ""
  sm_80: ""
  sm_86: ""
  sm_87: ""
  sm_88: ""
  sm_89: ""
  sm_90: ""
  sm_90a: ""
cpus:
  sm_20: sm_20 ptx32
  sm_21: sm_21 ptx32
  sm_30: sm_30 ptx32
  sm_32: sm_32 ptx40
  sm_35: sm_35 ptx32
  sm_37: sm_37 ptx41
  sm_50: sm_50 ptx40
  sm_52: sm_52 ptx41
  sm_53: sm_53 ptx42
  sm_60: sm_60 ptx50
  sm_61: sm_61 ptx50
  sm_62: sm_62 ptx50
  sm_70: sm_70 ptx60
  sm_72: sm_72 ptx61
  sm_75: sm_75 ptx63
  sm_80: sm_80 ptx70
  sm_86: sm_86 ptx71
  sm_87: sm_87 ptx74
  sm_88: sm_88 ptx90
  sm_89: sm_89 ptx78
  sm_90: sm_90 ptx78
  sm_90a: sm_90a ptx80
  sm_100: sm_100 ptx86
  sm_100a: sm_100a ptx86
  sm_100f: sm_100f ptx88
  sm_101: sm_101 ptx86
  sm_101a: sm_101a ptx86
  sm_101f: sm_101f ptx88
  sm_103: sm_103 ptx88
  sm_103a: sm_103a ptx88
  sm_103f: sm_103f ptx88
  sm_110: sm_110 ptx90
  sm_110a: sm_110a ptx90
  sm_110f: sm_110f ptx90
  sm_120: sm_120 ptx87
  sm_120a: sm_120a ptx87
  sm_120f: sm_120f ptx88
  sm_121: sm_121 ptx88
  sm_121a: sm_121a ptx88
  sm_121f: sm_121f ptx88
needs:
  - of: bundle.kcfi call.x86_vectorcallcc.arguments call.x86_vectorcallcc.bare define.x86_vectorcallcc.arguments
      define.x86_vectorcallcc.bare fadd.f128 fadd.f80 fadd.ppcf128 fcmp.f128 fcmp.f80 fdiv.f128 fdiv.f80 fdiv.ppcf128 fmul.f128
      fmul.f80 fmul.ppcf128 fpext.bf16.f128 fpext.bf16.f80 fpext.f16.f128 fpext.f16.f80 fpext.f32.f128 fpext.f32.f80 fpext.f64.f128
      fpext.f64.f80 fpext.f80.f128 fpext.f80.ppcf128 fptosi.bf16.i128 fptosi.f128.i128 fptosi.f128.i16 fptosi.f128.i32
      fptosi.f128.i64 fptosi.f128.i8 fptosi.f16.i128 fptosi.f32.i128 fptosi.f64.i128 fptosi.f80.i128 fptosi.f80.i16 fptosi.f80.i32
      fptosi.f80.i64 fptosi.f80.i8 fptosi.ppcf128.i128 fptosi.ppcf128.i16 fptosi.ppcf128.i32 fptosi.ppcf128.i64 fptosi.ppcf128.i8
      fptoui.bf16.i128 fptoui.f128.i128 fptoui.f128.i16 fptoui.f128.i32 fptoui.f128.i64 fptoui.f128.i8 fptoui.f16.i128
      fptoui.f32.i128 fptoui.f64.i128 fptoui.f80.i128 fptoui.f80.i16 fptoui.f80.i32 fptoui.f80.i64 fptoui.f80.i8
      fptoui.ppcf128.i128 fptoui.ppcf128.i16 fptoui.ppcf128.i32 fptoui.ppcf128.i64 fptoui.ppcf128.i8 fptrunc.f128.bf16
      fptrunc.f128.f16 fptrunc.f128.f32 fptrunc.f128.f64 fptrunc.f128.f80 fptrunc.f80.bf16 fptrunc.f80.f16 fptrunc.f80.f32
      fptrunc.f80.f64 fptrunc.ppcf128.f80 frem.f128 frem.f80 frem.ppcf128 fsub.f128 fsub.f80 fsub.ppcf128 indirectbr llvm.acos.bf16
      llvm.acos.f128 llvm.acos.f16 llvm.acos.f32 llvm.acos.f64 llvm.acos.f80 llvm.acos.ppcf128 llvm.addressofreturnaddress.p0
      llvm.asin.bf16 llvm.asin.f128 llvm.asin.f16 llvm.asin.f32 llvm.asin.f64 llvm.asin.f80 llvm.asin.ppcf128 llvm.atan.bf16
      llvm.atan.f128 llvm.atan.f16 llvm.atan.f32 llvm.atan.f64 llvm.atan.f80 llvm.atan.ppcf128 llvm.atan2.bf16 llvm.atan2.f128
      llvm.atan2.f16 llvm.atan2.f32 llvm.atan2.f64 llvm.atan2.f80 llvm.atan2.ppcf128 llvm.ceil.f128 llvm.ceil.f80 llvm.ceil.ppcf128
      llvm.clear_cache llvm.cos.bf16 llvm.cos.f128 llvm.cos.f16 llvm.cos.f32 llvm.cos.f64 llvm.cos.f80 llvm.cos.ppcf128
      llvm.cosh.bf16 llvm.cosh.f128 llvm.cosh.f16 llvm.cosh.f32 llvm.cosh.f64 llvm.cosh.f80 llvm.cosh.ppcf128 llvm.exp.bf16
      llvm.exp.f128 llvm.exp.f16 llvm.exp.f32 llvm.exp.f64 llvm.exp.f80 llvm.exp.ppcf128 llvm.exp10.bf16 llvm.exp10.f128
      llvm.exp10.f16 llvm.exp10.f32 llvm.exp10.f64 llvm.exp10.f80 llvm.exp10.ppcf128 llvm.exp2.f128 llvm.exp2.f64 llvm.exp2.f80
      llvm.exp2.ppcf128 llvm.floor.f128 llvm.floor.f80 llvm.floor.ppcf128 llvm.fma.f128 llvm.fma.f80 llvm.fma.ppcf128
      llvm.fmuladd.f128 llvm.fmuladd.f80 llvm.fmuladd.ppcf128 llvm.frexp.f128.i32 llvm.frexp.f128.i64 llvm.frexp.f80.i32
      llvm.frexp.f80.i64 llvm.frexp.ppcf128.i32 llvm.frexp.ppcf128.i64 llvm.ldexp.f128.i32 llvm.ldexp.f128.i64 llvm.ldexp.f80.i32
      llvm.ldexp.f80.i64 llvm.ldexp.ppcf128.i32 llvm.ldexp.ppcf128.i64 llvm.llrint.i32.bf16 llvm.llrint.i32.f128
      llvm.llrint.i32.f16 llvm.llrint.i32.f32 llvm.llrint.i32.f64 llvm.llrint.i32.f80 llvm.llrint.i32.ppcf128 llvm.llrint.i64.bf16
      llvm.llrint.i64.f128 llvm.llrint.i64.f16 llvm.llrint.i64.f32 llvm.llrint.i64.f64 llvm.llrint.i64.f80 llvm.llrint.i64.ppcf128
      llvm.llround.i32.bf16 llvm.llround.i32.f128 llvm.llround.i32.f16 llvm.llround.i32.f32 llvm.llround.i32.f64
      llvm.llround.i32.f80 llvm.llround.i32.ppcf128 llvm.llround.i64.bf16 llvm.llround.i64.f128 llvm.llround.i64.f16
      llvm.llround.i64.f32 llvm.llround.i64.f64 llvm.llround.i64.f80 llvm.llround.i64.ppcf128 llvm.log.bf16 llvm.log.f128
      llvm.log.f16 llvm.log.f32 llvm.log.f64 llvm.log.f80 llvm.log.ppcf128 llvm.log10.bf16 llvm.log10.f128 llvm.log10.f16
      llvm.log10.f32 llvm.log10.f64 llvm.log10.f80 llvm.log10.ppcf128 llvm.log2.bf16 llvm.log2.f128 llvm.log2.f16 llvm.log2.f32
      llvm.log2.f64 llvm.log2.f80 llvm.log2.ppcf128 llvm.lrint.i32.bf16 llvm.lrint.i32.f128 llvm.lrint.i32.f16 llvm.lrint.i32.f32
      llvm.lrint.i32.f64 llvm.lrint.i32.f80 llvm.lrint.i32.ppcf128 llvm.lrint.i64.bf16 llvm.lrint.i64.f128 llvm.lrint.i64.f16
      llvm.lrint.i64.f32 llvm.lrint.i64.f64 llvm.lrint.i64.f80 llvm.lrint.i64.ppcf128 llvm.lround.i32.bf16 llvm.lround.i32.f128
      llvm.lround.i32.f16 llvm.lround.i32.f32 llvm.lround.i32.f64 llvm.lround.i32.f80 llvm.lround.i32.ppcf128 llvm.lround.i64.bf16
      llvm.lround.i64.f128 llvm.lround.i64.f16 llvm.lround.i64.f32 llvm.lround.i64.f64 llvm.lround.i64.f80 llvm.lround.i64.ppcf128
      llvm.maximum.f128 llvm.maximum.f80 llvm.maximum.ppcf128 llvm.maxnum.f128 llvm.maxnum.f80 llvm.maxnum.ppcf128
      llvm.minimum.f128 llvm.minimum.f80 llvm.minimum.ppcf128 llvm.minnum.f128 llvm.minnum.f80 llvm.minnum.ppcf128 llvm.modf.bf16
      llvm.modf.f128 llvm.modf.f16 llvm.modf.f32 llvm.modf.f64 llvm.modf.f80 llvm.modf.ppcf128 llvm.nearbyint.f128
      llvm.nearbyint.f80 llvm.nearbyint.ppcf128 llvm.pow.bf16 llvm.pow.f128 llvm.pow.f16 llvm.pow.f32 llvm.pow.f64 llvm.pow.f80
      llvm.pow.ppcf128 llvm.powi.bf16.i32 llvm.powi.bf16.i64 llvm.powi.f128.i32 llvm.powi.f128.i64 llvm.powi.f16.i32
      llvm.powi.f16.i64 llvm.powi.f32.i32 llvm.powi.f32.i64 llvm.powi.f64.i32 llvm.powi.f64.i64 llvm.powi.f80.i32 llvm.powi.f80.i64
      llvm.powi.ppcf128.i32 llvm.powi.ppcf128.i64 llvm.ptrauth.sign.generic llvm.rint.f128 llvm.rint.f80 llvm.rint.ppcf128
      llvm.round.f128 llvm.round.f80 llvm.round.ppcf128 llvm.roundeven.f128 llvm.roundeven.f80 llvm.roundeven.ppcf128 llvm.sin.bf16
      llvm.sin.f128 llvm.sin.f16 llvm.sin.f32 llvm.sin.f64 llvm.sin.f80 llvm.sin.ppcf128 llvm.sincos.bf16 llvm.sincos.f128
      llvm.sincos.f16 llvm.sincos.f32 llvm.sincos.f64 llvm.sincos.f80 llvm.sincos.ppcf128 llvm.sincospi.bf16 llvm.sincospi.f128
      llvm.sincospi.f16 llvm.sincospi.f32 llvm.sincospi.f64 llvm.sincospi.f80 llvm.sincospi.ppcf128 llvm.sinh.bf16 llvm.sinh.f128
      llvm.sinh.f16 llvm.sinh.f32 llvm.sinh.f64 llvm.sinh.f80 llvm.sinh.ppcf128 llvm.sponentry.p0 llvm.sqrt.f128 llvm.sqrt.f80
      llvm.sqrt.ppcf128 llvm.swift.async.context.addr llvm.tan.bf16 llvm.tan.f128 llvm.tan.f16 llvm.tan.f32 llvm.tan.f64
      llvm.tan.f80 llvm.tan.ppcf128 llvm.tanh.bf16 llvm.tanh.f128 llvm.tanh.f16 llvm.tanh.f32 llvm.tanh.f64 llvm.tanh.f80
      llvm.tanh.ppcf128 llvm.thread.pointer.p0 llvm.trunc.f128 llvm.trunc.f80 llvm.trunc.ppcf128 sitofp.i128.bf16 sitofp.i128.f128
      sitofp.i128.f16 sitofp.i128.f32 sitofp.i128.f64 sitofp.i128.f80 sitofp.i128.ppcf128 sitofp.i16.f128 sitofp.i16.f80
      sitofp.i32.f128 sitofp.i32.f80 sitofp.i64.f128 sitofp.i64.f80 sitofp.i64.ppcf128 sitofp.i8.f128 sitofp.i8.f80 sspreq
      uitofp.i128.bf16 uitofp.i128.f128 uitofp.i128.f16 uitofp.i128.f32 uitofp.i128.f64 uitofp.i128.f80 uitofp.i128.ppcf128
      uitofp.i16.f128 uitofp.i16.f80 uitofp.i32.f128 uitofp.i32.f80 uitofp.i64.f128 uitofp.i64.f80 uitofp.i64.ppcf128
      uitofp.i8.f128 uitofp.i8.f80
  - of: llvm.nvvm.barrier.cta.arrive.count llvm.nvvm.barrier.cta.red.and.all llvm.nvvm.barrier.cta.red.and.count
      llvm.nvvm.barrier.cta.red.or.all llvm.nvvm.barrier.cta.red.or.count llvm.nvvm.barrier.cta.red.popc.all
      llvm.nvvm.barrier.cta.red.popc.count llvm.nvvm.barrier.cta.sync.all llvm.nvvm.barrier.cta.sync.count
    version: ptx60
  - of: llvm.nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.x llvm.nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.y
      llvm.nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.z llvm.nvvm.clusterlaunchcontrol.query_cancel.is_canceled
      llvm.nvvm.clusterlaunchcontrol.try_cancel.async.shared llvm.nvvm.cp.async.bulk.shared.cta.to.global.bytemask
      llvm.nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.3d llvm.nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.4d
      llvm.nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.5d llvm.nvvm.cp.async.bulk.tensor.g2s.cta.tile.gather4.2d
      llvm.nvvm.f2tf32.rn.relu.satfinite llvm.nvvm.f2tf32.rn.satfinite llvm.nvvm.f2tf32.rz.relu.satfinite
      llvm.nvvm.f2tf32.rz.satfinite llvm.nvvm.st.bulk llvm.nvvm.st.bulk.shared.cta
    cpus: sm_100 sm_100a sm_100f sm_101 sm_101a sm_101f sm_103 sm_103a sm_103f sm_110 sm_110a sm_110f sm_120 sm_120a sm_120f sm_121
      sm_121a sm_121f
  - of: llvm.nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.128.3d llvm.nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.128.4d
      llvm.nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.128.5d llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.w.128.3d
      llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.w.128.4d llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.w.128.5d
      llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.w.3d llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.w.4d
      llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.w.5d llvm.nvvm.cp.async.bulk.tensor.g2s.tile.gather4.2d
      llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.3d llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.4d
      llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.5d llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.3d
      llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.4d llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.5d
      llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.gather4.2d llvm.nvvm.cp.async.bulk.tensor.s2g.tile.scatter4.2d
      llvm.nvvm.tcgen05.alloc.cg1 llvm.nvvm.tcgen05.alloc.cg2 llvm.nvvm.tcgen05.alloc.shared.cg1 llvm.nvvm.tcgen05.alloc.shared.cg2
      llvm.nvvm.tcgen05.commit.cg1 llvm.nvvm.tcgen05.commit.cg2 llvm.nvvm.tcgen05.commit.mc.cg1 llvm.nvvm.tcgen05.commit.mc.cg2
      llvm.nvvm.tcgen05.commit.mc.shared.cg1 llvm.nvvm.tcgen05.commit.mc.shared.cg2 llvm.nvvm.tcgen05.commit.shared.cg1
      llvm.nvvm.tcgen05.commit.shared.cg2 llvm.nvvm.tcgen05.cp.128x128b.b4x16_p64.cg1 llvm.nvvm.tcgen05.cp.128x128b.b4x16_p64.cg2
      llvm.nvvm.tcgen05.cp.128x128b.b6x16_p32.cg1 llvm.nvvm.tcgen05.cp.128x128b.b6x16_p32.cg2 llvm.nvvm.tcgen05.cp.128x128b.cg1
      llvm.nvvm.tcgen05.cp.128x128b.cg2 llvm.nvvm.tcgen05.cp.128x256b.b4x16_p64.cg1 llvm.nvvm.tcgen05.cp.128x256b.b4x16_p64.cg2
      llvm.nvvm.tcgen05.cp.128x256b.b6x16_p32.cg1 llvm.nvvm.tcgen05.cp.128x256b.b6x16_p32.cg2 llvm.nvvm.tcgen05.cp.128x256b.cg1
      llvm.nvvm.tcgen05.cp.128x256b.cg2 llvm.nvvm.tcgen05.cp.32x128b_warpx4.b4x16_p64.cg1
      llvm.nvvm.tcgen05.cp.32x128b_warpx4.b4x16_p64.cg2 llvm.nvvm.tcgen05.cp.32x128b_warpx4.b6x16_p32.cg1
      llvm.nvvm.tcgen05.cp.32x128b_warpx4.b6x16_p32.cg2 llvm.nvvm.tcgen05.cp.32x128b_warpx4.cg1
      llvm.nvvm.tcgen05.cp.32x128b_warpx4.cg2 llvm.nvvm.tcgen05.cp.4x256b.b4x16_p64.cg1 llvm.nvvm.tcgen05.cp.4x256b.b4x16_p64.cg2
      llvm.nvvm.tcgen05.cp.4x256b.b6x16_p32.cg1 llvm.nvvm.tcgen05.cp.4x256b.b6x16_p32.cg2 llvm.nvvm.tcgen05.cp.4x256b.cg1
      llvm.nvvm.tcgen05.cp.4x256b.cg2 llvm.nvvm.tcgen05.cp.64x128b_warpx2_01_23.b4x16_p64.cg1
      llvm.nvvm.tcgen05.cp.64x128b_warpx2_01_23.b4x16_p64.cg2 llvm.nvvm.tcgen05.cp.64x128b_warpx2_01_23.b6x16_p32.cg1
      llvm.nvvm.tcgen05.cp.64x128b_warpx2_01_23.b6x16_p32.cg2 llvm.nvvm.tcgen05.cp.64x128b_warpx2_01_23.cg1
      llvm.nvvm.tcgen05.cp.64x128b_warpx2_01_23.cg2 llvm.nvvm.tcgen05.cp.64x128b_warpx2_02_13.b4x16_p64.cg1
      llvm.nvvm.tcgen05.cp.64x128b_warpx2_02_13.b4x16_p64.cg2 llvm.nvvm.tcgen05.cp.64x128b_warpx2_02_13.b6x16_p32.cg1
      llvm.nvvm.tcgen05.cp.64x128b_warpx2_02_13.b6x16_p32.cg2 llvm.nvvm.tcgen05.cp.64x128b_warpx2_02_13.cg1
      llvm.nvvm.tcgen05.cp.64x128b_warpx2_02_13.cg2 llvm.nvvm.tcgen05.dealloc.cg1 llvm.nvvm.tcgen05.dealloc.cg2
      llvm.nvvm.tcgen05.fence.after.thread.sync llvm.nvvm.tcgen05.fence.before.thread.sync llvm.nvvm.tcgen05.ld.16x128b.x1
      llvm.nvvm.tcgen05.ld.16x128b.x16 llvm.nvvm.tcgen05.ld.16x128b.x2 llvm.nvvm.tcgen05.ld.16x128b.x32
      llvm.nvvm.tcgen05.ld.16x128b.x4 llvm.nvvm.tcgen05.ld.16x128b.x64 llvm.nvvm.tcgen05.ld.16x128b.x8
      llvm.nvvm.tcgen05.ld.16x256b.x1 llvm.nvvm.tcgen05.ld.16x256b.x16 llvm.nvvm.tcgen05.ld.16x256b.x2
      llvm.nvvm.tcgen05.ld.16x256b.x32 llvm.nvvm.tcgen05.ld.16x256b.x4 llvm.nvvm.tcgen05.ld.16x256b.x8
      llvm.nvvm.tcgen05.ld.16x32bx2.x1 llvm.nvvm.tcgen05.ld.16x32bx2.x128 llvm.nvvm.tcgen05.ld.16x32bx2.x16
      llvm.nvvm.tcgen05.ld.16x32bx2.x2 llvm.nvvm.tcgen05.ld.16x32bx2.x32 llvm.nvvm.tcgen05.ld.16x32bx2.x4
      llvm.nvvm.tcgen05.ld.16x32bx2.x64 llvm.nvvm.tcgen05.ld.16x32bx2.x8 llvm.nvvm.tcgen05.ld.16x64b.x1
      llvm.nvvm.tcgen05.ld.16x64b.x128 llvm.nvvm.tcgen05.ld.16x64b.x16 llvm.nvvm.tcgen05.ld.16x64b.x2
      llvm.nvvm.tcgen05.ld.16x64b.x32 llvm.nvvm.tcgen05.ld.16x64b.x4 llvm.nvvm.tcgen05.ld.16x64b.x64 llvm.nvvm.tcgen05.ld.16x64b.x8
      llvm.nvvm.tcgen05.ld.32x32b.x1 llvm.nvvm.tcgen05.ld.32x32b.x128 llvm.nvvm.tcgen05.ld.32x32b.x16
      llvm.nvvm.tcgen05.ld.32x32b.x2 llvm.nvvm.tcgen05.ld.32x32b.x32 llvm.nvvm.tcgen05.ld.32x32b.x4 llvm.nvvm.tcgen05.ld.32x32b.x64
      llvm.nvvm.tcgen05.ld.32x32b.x8 llvm.nvvm.tcgen05.mma.shared llvm.nvvm.tcgen05.mma.shared.disable_output_lane.cg1
      llvm.nvvm.tcgen05.mma.shared.disable_output_lane.cg2 llvm.nvvm.tcgen05.mma.shared.mxf4.block_scale
      llvm.nvvm.tcgen05.mma.shared.mxf8f6f4.block_scale llvm.nvvm.tcgen05.mma.sp.shared
      llvm.nvvm.tcgen05.mma.sp.shared.disable_output_lane.cg1 llvm.nvvm.tcgen05.mma.sp.shared.disable_output_lane.cg2
      llvm.nvvm.tcgen05.mma.sp.shared.mxf8f6f4.block_scale llvm.nvvm.tcgen05.mma.sp.tensor llvm.nvvm.tcgen05.mma.sp.tensor.ashift
      llvm.nvvm.tcgen05.mma.sp.tensor.disable_output_lane.cg1 llvm.nvvm.tcgen05.mma.sp.tensor.disable_output_lane.cg1.ashift
      llvm.nvvm.tcgen05.mma.sp.tensor.disable_output_lane.cg2 llvm.nvvm.tcgen05.mma.sp.tensor.disable_output_lane.cg2.ashift
      llvm.nvvm.tcgen05.mma.sp.tensor.mxf8f6f4.block_scale llvm.nvvm.tcgen05.mma.tensor llvm.nvvm.tcgen05.mma.tensor.ashift
      llvm.nvvm.tcgen05.mma.tensor.disable_output_lane.cg1 llvm.nvvm.tcgen05.mma.tensor.disable_output_lane.cg1.ashift
      llvm.nvvm.tcgen05.mma.tensor.disable_output_lane.cg2 llvm.nvvm.tcgen05.mma.tensor.disable_output_lane.cg2.ashift
      llvm.nvvm.tcgen05.mma.tensor.mxf4.block_scale llvm.nvvm.tcgen05.mma.tensor.mxf8f6f4.block_scale
      llvm.nvvm.tcgen05.mma.ws.shared llvm.nvvm.tcgen05.mma.ws.shared.zero_col_mask llvm.nvvm.tcgen05.mma.ws.sp.shared
      llvm.nvvm.tcgen05.mma.ws.sp.shared.zero_col_mask llvm.nvvm.tcgen05.mma.ws.sp.tensor
      llvm.nvvm.tcgen05.mma.ws.sp.tensor.zero_col_mask llvm.nvvm.tcgen05.mma.ws.tensor
      llvm.nvvm.tcgen05.mma.ws.tensor.zero_col_mask llvm.nvvm.tcgen05.relinq.alloc.permit.cg1
      llvm.nvvm.tcgen05.relinq.alloc.permit.cg2 llvm.nvvm.tcgen05.st.16x128b.x1 llvm.nvvm.tcgen05.st.16x128b.x16
      llvm.nvvm.tcgen05.st.16x128b.x2 llvm.nvvm.tcgen05.st.16x128b.x32 llvm.nvvm.tcgen05.st.16x128b.x4
      llvm.nvvm.tcgen05.st.16x128b.x64 llvm.nvvm.tcgen05.st.16x128b.x8 llvm.nvvm.tcgen05.st.16x256b.x1
      llvm.nvvm.tcgen05.st.16x256b.x16 llvm.nvvm.tcgen05.st.16x256b.x2 llvm.nvvm.tcgen05.st.16x256b.x32
      llvm.nvvm.tcgen05.st.16x256b.x4 llvm.nvvm.tcgen05.st.16x256b.x8 llvm.nvvm.tcgen05.st.16x32bx2.x1
      llvm.nvvm.tcgen05.st.16x32bx2.x128 llvm.nvvm.tcgen05.st.16x32bx2.x16 llvm.nvvm.tcgen05.st.16x32bx2.x2
      llvm.nvvm.tcgen05.st.16x32bx2.x32 llvm.nvvm.tcgen05.st.16x32bx2.x4 llvm.nvvm.tcgen05.st.16x32bx2.x64
      llvm.nvvm.tcgen05.st.16x32bx2.x8 llvm.nvvm.tcgen05.st.16x64b.x1 llvm.nvvm.tcgen05.st.16x64b.x128
      llvm.nvvm.tcgen05.st.16x64b.x16 llvm.nvvm.tcgen05.st.16x64b.x2 llvm.nvvm.tcgen05.st.16x64b.x32 llvm.nvvm.tcgen05.st.16x64b.x4
      llvm.nvvm.tcgen05.st.16x64b.x64 llvm.nvvm.tcgen05.st.16x64b.x8 llvm.nvvm.tcgen05.st.32x32b.x1
      llvm.nvvm.tcgen05.st.32x32b.x128 llvm.nvvm.tcgen05.st.32x32b.x16 llvm.nvvm.tcgen05.st.32x32b.x2
      llvm.nvvm.tcgen05.st.32x32b.x32 llvm.nvvm.tcgen05.st.32x32b.x4 llvm.nvvm.tcgen05.st.32x32b.x64 llvm.nvvm.tcgen05.st.32x32b.x8
      llvm.nvvm.tcgen05.wait.ld llvm.nvvm.tcgen05.wait.st
    cpus: sm_100a sm_100f sm_101a sm_101f sm_103a sm_103f sm_110a sm_110f
  - of: llvm.nvvm.tcgen05.mma.shared.mxf4.block_scale.block32 llvm.nvvm.tcgen05.mma.shared.mxf4nvf4.block_scale.block16
      llvm.nvvm.tcgen05.mma.shared.mxf4nvf4.block_scale.block32 llvm.nvvm.tcgen05.mma.shared.mxf8f6f4.block_scale.block32
      llvm.nvvm.tcgen05.mma.sp.shared.mxf8f6f4.block_scale.block32 llvm.nvvm.tcgen05.mma.sp.tensor.mxf8f6f4.block_scale.block32
      llvm.nvvm.tcgen05.mma.tensor.mxf4.block_scale.block32 llvm.nvvm.tcgen05.mma.tensor.mxf4nvf4.block_scale.block16
      llvm.nvvm.tcgen05.mma.tensor.mxf4nvf4.block_scale.block32 llvm.nvvm.tcgen05.mma.tensor.mxf8f6f4.block_scale.block32
    version: ptx88
    cpus: sm_100a sm_100f sm_101a sm_101f sm_103a sm_103f sm_110a sm_110f
  - of: llvm.nvvm.bf16x2.to.ue8m0x2.rp llvm.nvvm.bf16x2.to.ue8m0x2.rp.satfinite llvm.nvvm.bf16x2.to.ue8m0x2.rz
      llvm.nvvm.bf16x2.to.ue8m0x2.rz.satfinite llvm.nvvm.clusterlaunchcontrol.try_cancel.async.multicast.shared
      llvm.nvvm.e2m1x2.to.f16x2.rn llvm.nvvm.e2m1x2.to.f16x2.rn.relu llvm.nvvm.e2m3x2.to.f16x2.rn llvm.nvvm.e2m3x2.to.f16x2.rn.relu
      llvm.nvvm.e3m2x2.to.f16x2.rn llvm.nvvm.e3m2x2.to.f16x2.rn.relu llvm.nvvm.ff.to.e2m1x2.rn.relu.satfinite
      llvm.nvvm.ff.to.e2m1x2.rn.satfinite llvm.nvvm.ff.to.e2m3x2.rn.relu.satfinite llvm.nvvm.ff.to.e2m3x2.rn.satfinite
      llvm.nvvm.ff.to.e3m2x2.rn.relu.satfinite llvm.nvvm.ff.to.e3m2x2.rn.satfinite llvm.nvvm.ff.to.ue8m0x2.rp
      llvm.nvvm.ff.to.ue8m0x2.rp.satfinite llvm.nvvm.ff.to.ue8m0x2.rz llvm.nvvm.ff.to.ue8m0x2.rz.satfinite
      llvm.nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8.p0 llvm.nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8.p3
      llvm.nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8x16.b4x16_p64.p0
      llvm.nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8x16.b4x16_p64.p3
      llvm.nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8x16.b6x16_p32.p0
      llvm.nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8x16.b6x16_p32.p3 llvm.nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8.p0
      llvm.nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8.p3 llvm.nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b4x16_p64.p0
      llvm.nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b4x16_p64.p3
      llvm.nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b6x16_p32.p0
      llvm.nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b6x16_p32.p3
      llvm.nvvm.ldmatrix.sync.aligned.m8n16.x1.b8x16.b4x16_p64.p0 llvm.nvvm.ldmatrix.sync.aligned.m8n16.x1.b8x16.b4x16_p64.p3
      llvm.nvvm.ldmatrix.sync.aligned.m8n16.x1.b8x16.b6x16_p32.p0 llvm.nvvm.ldmatrix.sync.aligned.m8n16.x1.b8x16.b6x16_p32.p3
      llvm.nvvm.ldmatrix.sync.aligned.m8n16.x2.b8x16.b4x16_p64.p0 llvm.nvvm.ldmatrix.sync.aligned.m8n16.x2.b8x16.b4x16_p64.p3
      llvm.nvvm.ldmatrix.sync.aligned.m8n16.x2.b8x16.b6x16_p32.p0 llvm.nvvm.ldmatrix.sync.aligned.m8n16.x2.b8x16.b6x16_p32.p3
      llvm.nvvm.ldmatrix.sync.aligned.m8n16.x4.b8x16.b4x16_p64.p0 llvm.nvvm.ldmatrix.sync.aligned.m8n16.x4.b8x16.b4x16_p64.p3
      llvm.nvvm.ldmatrix.sync.aligned.m8n16.x4.b8x16.b6x16_p32.p0 llvm.nvvm.ldmatrix.sync.aligned.m8n16.x4.b8x16.b6x16_p32.p3
      llvm.nvvm.stmatrix.sync.aligned.m16n8.x1.trans.b8.p0 llvm.nvvm.stmatrix.sync.aligned.m16n8.x1.trans.b8.p3
      llvm.nvvm.stmatrix.sync.aligned.m16n8.x2.trans.b8.p0 llvm.nvvm.stmatrix.sync.aligned.m16n8.x2.trans.b8.p3
      llvm.nvvm.stmatrix.sync.aligned.m16n8.x4.trans.b8.p0 llvm.nvvm.stmatrix.sync.aligned.m16n8.x4.trans.b8.p3
      llvm.nvvm.ue8m0x2.to.bf16x2
    cpus: sm_100a sm_100f sm_101a sm_101f sm_103a sm_103f sm_110a sm_110f sm_120a sm_120f sm_121a sm_121f
  - of: llvm.nvvm.tensormap.replace.swizzle.atomicity.p1 llvm.nvvm.tensormap.replace.swizzle.atomicity.p3
    version: ptx87
    cpus: sm_100a sm_100f sm_101a sm_101f sm_103a sm_103f sm_110a sm_110f sm_120a sm_120f sm_121a sm_121f
  - of: llvm.nvvm.redux.sync.fmax llvm.nvvm.redux.sync.fmax.NaN llvm.nvvm.redux.sync.fmax.abs llvm.nvvm.redux.sync.fmax.abs.NaN
      llvm.nvvm.redux.sync.fmin llvm.nvvm.redux.sync.fmin.NaN llvm.nvvm.redux.sync.fmin.abs llvm.nvvm.redux.sync.fmin.abs.NaN
      llvm.nvvm.tcgen05.mma.shared.scale_d llvm.nvvm.tcgen05.mma.shared.scale_d.disable_output_lane.cg1
      llvm.nvvm.tcgen05.mma.shared.scale_d.disable_output_lane.cg2 llvm.nvvm.tcgen05.mma.sp.shared.scale_d
      llvm.nvvm.tcgen05.mma.sp.shared.scale_d.disable_output_lane.cg1
      llvm.nvvm.tcgen05.mma.sp.shared.scale_d.disable_output_lane.cg2 llvm.nvvm.tcgen05.mma.sp.tensor.scale_d
      llvm.nvvm.tcgen05.mma.sp.tensor.scale_d.ashift llvm.nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg1
      llvm.nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg1.ashift
      llvm.nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg2
      llvm.nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg2.ashift llvm.nvvm.tcgen05.mma.tensor.scale_d
      llvm.nvvm.tcgen05.mma.tensor.scale_d.ashift llvm.nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg1
      llvm.nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg1.ashift
      llvm.nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg2
      llvm.nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg2.ashift
    cpus: sm_100a sm_100f sm_103a sm_103f
  - of: llvm.nvvm.tcgen05.mma.sp.shared.mxf4.block_scale llvm.nvvm.tcgen05.mma.sp.shared.mxf4.block_scale.block32
      llvm.nvvm.tcgen05.mma.sp.tensor.mxf4.block_scale llvm.nvvm.tcgen05.mma.sp.tensor.mxf4.block_scale.block32
      llvm.nvvm.tcgen05.shift.down.cg1 llvm.nvvm.tcgen05.shift.down.cg2
    cpus: sm_100a sm_101a sm_103a sm_110a
  - of: llvm.nvvm.tcgen05.mma.sp.shared.mxf4nvf4.block_scale.block16 llvm.nvvm.tcgen05.mma.sp.shared.mxf4nvf4.block_scale.block32
      llvm.nvvm.tcgen05.mma.sp.tensor.mxf4nvf4.block_scale.block16 llvm.nvvm.tcgen05.mma.sp.tensor.mxf4nvf4.block_scale.block32
    version: ptx87
    cpus: sm_100a sm_101a sm_103a sm_110a
  - of: llvm.nvvm.f32x4.to.e2m1x4.rs.relu.satfinite llvm.nvvm.f32x4.to.e2m1x4.rs.satfinite
      llvm.nvvm.f32x4.to.e2m3x4.rs.relu.satfinite llvm.nvvm.f32x4.to.e2m3x4.rs.satfinite
      llvm.nvvm.f32x4.to.e3m2x4.rs.relu.satfinite llvm.nvvm.f32x4.to.e3m2x4.rs.satfinite
      llvm.nvvm.f32x4.to.e4m3x4.rs.relu.satfinite llvm.nvvm.f32x4.to.e4m3x4.rs.satfinite
      llvm.nvvm.f32x4.to.e5m2x4.rs.relu.satfinite llvm.nvvm.f32x4.to.e5m2x4.rs.satfinite llvm.nvvm.ff2bf16x2.rs
      llvm.nvvm.ff2bf16x2.rs.relu llvm.nvvm.ff2bf16x2.rs.relu.satfinite llvm.nvvm.ff2bf16x2.rs.satfinite llvm.nvvm.ff2f16x2.rs
      llvm.nvvm.ff2f16x2.rs.relu llvm.nvvm.ff2f16x2.rs.relu.satfinite llvm.nvvm.ff2f16x2.rs.satfinite
    version: ptx87
    cpus: sm_100a sm_103a
  - of: llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e2m1.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e2m3.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e3m2.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e4m3.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e5m2.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e2m1.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e2m3.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e3m2.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e4m3.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e5m2.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e2m1.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e2m3.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e3m2.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e4m3.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e5m2.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e2m1.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e2m3.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e3m2.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e4m3.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e5m2.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e2m1.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e2m3.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e3m2.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e4m3.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e5m2.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m1.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m3.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e3m2.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e4m3.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e5m2.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m1.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m3.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e3m2.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e4m3.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e5m2.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m1.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m3.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e3m2.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e4m3.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e5m2.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m1.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m3.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e3m2.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e4m3.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e5m2.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m1.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m3.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e3m2.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e4m3.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e5m2.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k64.row.col.mxf4.f32.e2m1.e2m1.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k64.row.col.mxf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k64.row.col.mxf4nvf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0
      llvm.nvvm.mma.block.scale.m16n8k64.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue4m3
      llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e2m1.f16 llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e2m3.f16
      llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e3m2.f16 llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e4m3.f16
      llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e5m2.f16 llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e2m1.f16
      llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e2m3.f16 llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e3m2.f16
      llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e4m3.f16 llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e5m2.f16
      llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e2m1.f16 llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e2m3.f16
      llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e3m2.f16 llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e4m3.f16
      llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e5m2.f16 llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e2m1.f16
      llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e2m3.f16 llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e3m2.f16
      llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e4m3.f16 llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e5m2.f16
      llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e2m1.f16 llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e2m3.f16
      llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e3m2.f16 llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e4m3.f16
      llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e5m2.f16 llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e2m1.f32
      llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e2m3.f32 llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e3m2.f32
      llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e4m3.f32 llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e5m2.f32
      llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e2m1.f32 llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e2m3.f32
      llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e3m2.f32 llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e4m3.f32
      llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e5m2.f32 llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e2m1.f32
      llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e2m3.f32 llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e3m2.f32
      llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e4m3.f32 llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e5m2.f32
      llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e2m1.f32 llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e2m3.f32
      llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e3m2.f32 llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e4m3.f32
      llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e5m2.f32 llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e2m1.f32
      llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e2m3.f32 llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e3m2.f32
      llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e4m3.f32 llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e5m2.f32
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4.f32.e2m1.e2m1.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4nvf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue4m3
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e2m1.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e2m3.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e3m2.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e4m3.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e5m2.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e2m1.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e2m3.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e3m2.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e4m3.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e5m2.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e2m1.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e2m3.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e3m2.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e4m3.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e5m2.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e2m1.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e2m3.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e3m2.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e4m3.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e5m2.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e2m1.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e2m3.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e3m2.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e4m3.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e5m2.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m1.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m3.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e3m2.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e4m3.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e5m2.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m1.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m3.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e3m2.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e4m3.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e5m2.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m1.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m3.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e3m2.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e4m3.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e5m2.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m1.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m3.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e3m2.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e4m3.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e5m2.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m1.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m3.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e3m2.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e4m3.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e5m2.f32.ue8m0
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e2m1.f16
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e2m3.f16
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e3m2.f16
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e4m3.f16
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e5m2.f16
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e2m1.f16
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e2m3.f16
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e3m2.f16
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e4m3.f16
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e5m2.f16
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e2m1.f16
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e2m3.f16
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e3m2.f16
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e4m3.f16
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e5m2.f16
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e2m1.f16
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e2m3.f16
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e3m2.f16
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e4m3.f16
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e5m2.f16
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e2m1.f16
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e2m3.f16
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e3m2.f16
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e4m3.f16
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e5m2.f16
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e2m1.f32
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e2m3.f32
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e3m2.f32
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e4m3.f32
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e5m2.f32
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e2m1.f32
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e2m3.f32
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e3m2.f32
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e4m3.f32
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e5m2.f32
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e2m1.f32
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e2m3.f32
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e3m2.f32
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e4m3.f32
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e5m2.f32
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e2m1.f32
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e2m3.f32
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e3m2.f32
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e4m3.f32
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e5m2.f32
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e2m1.f32
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e2m3.f32
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e3m2.f32
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e4m3.f32
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e5m2.f32
    cpus: sm_120a sm_120f sm_121a sm_121f
  - of: llvm.nvvm.bar.warp.sync llvm.nvvm.fns llvm.nvvm.shfl.sync.bfly.f32 llvm.nvvm.shfl.sync.bfly.f32p
      llvm.nvvm.shfl.sync.bfly.i32 llvm.nvvm.shfl.sync.bfly.i32p llvm.nvvm.shfl.sync.down.f32 llvm.nvvm.shfl.sync.down.f32p
      llvm.nvvm.shfl.sync.down.i32 llvm.nvvm.shfl.sync.down.i32p llvm.nvvm.shfl.sync.idx.f32 llvm.nvvm.shfl.sync.idx.f32p
      llvm.nvvm.shfl.sync.idx.i32 llvm.nvvm.shfl.sync.idx.i32p llvm.nvvm.shfl.sync.up.f32 llvm.nvvm.shfl.sync.up.f32p
      llvm.nvvm.shfl.sync.up.i32 llvm.nvvm.shfl.sync.up.i32p llvm.nvvm.vote.all llvm.nvvm.vote.all.sync llvm.nvvm.vote.any
      llvm.nvvm.vote.any.sync llvm.nvvm.vote.ballot llvm.nvvm.vote.ballot.sync llvm.nvvm.vote.uni llvm.nvvm.vote.uni.sync
    version: ptx60
    cpus: sm_30 sm_32 sm_35 sm_37 sm_50 sm_52 sm_53 sm_60 sm_61 sm_62 sm_70 sm_72 sm_75 sm_80 sm_86 sm_87 sm_88 sm_89 sm_90 sm_90a
      sm_100 sm_100a sm_100f sm_101 sm_101a sm_101f sm_103 sm_103a sm_103f sm_110 sm_110a sm_110f sm_120 sm_120a sm_120f sm_121
      sm_121a sm_121f
  - of: llvm.nvvm.activemask
    version: ptx62
    cpus: sm_30 sm_32 sm_35 sm_37 sm_50 sm_52 sm_53 sm_60 sm_61 sm_62 sm_70 sm_72 sm_75 sm_80 sm_86 sm_87 sm_88 sm_89 sm_90 sm_90a
      sm_100 sm_100a sm_100f sm_101 sm_101a sm_101f sm_103 sm_103a sm_103f sm_110 sm_110a sm_110f sm_120 sm_120a sm_120f sm_121
      sm_121a sm_121f
  - of: alloca.dynamic
    version: ptx73
    cpus: sm_52 sm_53 sm_60 sm_61 sm_62 sm_70 sm_72 sm_75 sm_80 sm_86 sm_87 sm_88 sm_89 sm_90 sm_90a sm_100 sm_100a sm_100f sm_101
      sm_101a sm_101f sm_103 sm_103a sm_103f sm_110 sm_110a sm_110f sm_120 sm_120a sm_120f sm_121 sm_121a sm_121f
  - of: llvm.nvvm.fma.rn.f16 llvm.nvvm.fma.rn.f16x2 llvm.nvvm.fma.rn.ftz.f16 llvm.nvvm.fma.rn.ftz.f16x2
      llvm.nvvm.fma.rn.ftz.sat.f16 llvm.nvvm.fma.rn.ftz.sat.f16x2 llvm.nvvm.fma.rn.sat.f16 llvm.nvvm.fma.rn.sat.f16x2
    cpus: sm_53 sm_60 sm_61 sm_62 sm_70 sm_72 sm_75 sm_80 sm_86 sm_87 sm_88 sm_89 sm_90 sm_90a sm_100 sm_100a sm_100f sm_101
      sm_101a sm_101f sm_103 sm_103a sm_103f sm_110 sm_110a sm_110f sm_120 sm_120a sm_120f sm_121 sm_121a sm_121f
  - of: llvm.nvvm.fabs.f16 llvm.nvvm.fabs.ftz.f16 llvm.nvvm.fabs.ftz.v2f16 llvm.nvvm.fabs.v2f16
    version: ptx65
    cpus: sm_53 sm_60 sm_61 sm_62 sm_70 sm_72 sm_75 sm_80 sm_86 sm_87 sm_88 sm_89 sm_90 sm_90a sm_100 sm_100a sm_100f sm_101
      sm_101a sm_101f sm_103 sm_103a sm_103f sm_110 sm_110a sm_110f sm_120 sm_120a sm_120f sm_121 sm_121a sm_121f
  - of: llvm.nvvm.atomic.add.gen.f.cta.f16.p0 llvm.nvvm.atomic.add.gen.f.cta.f16.p1 llvm.nvvm.atomic.add.gen.f.cta.f16.p3
      llvm.nvvm.atomic.add.gen.f.cta.f32.p0 llvm.nvvm.atomic.add.gen.f.cta.f32.p1 llvm.nvvm.atomic.add.gen.f.cta.f32.p3
      llvm.nvvm.atomic.add.gen.f.cta.f64.p0 llvm.nvvm.atomic.add.gen.f.cta.f64.p1 llvm.nvvm.atomic.add.gen.f.cta.f64.p3
      llvm.nvvm.atomic.add.gen.f.sys.f16.p0 llvm.nvvm.atomic.add.gen.f.sys.f16.p1 llvm.nvvm.atomic.add.gen.f.sys.f16.p3
      llvm.nvvm.atomic.add.gen.f.sys.f32.p0 llvm.nvvm.atomic.add.gen.f.sys.f32.p1 llvm.nvvm.atomic.add.gen.f.sys.f32.p3
      llvm.nvvm.atomic.add.gen.f.sys.f64.p0 llvm.nvvm.atomic.add.gen.f.sys.f64.p1 llvm.nvvm.atomic.add.gen.f.sys.f64.p3
      llvm.nvvm.atomic.add.gen.i.cta.i32.p0 llvm.nvvm.atomic.add.gen.i.cta.i32.p1 llvm.nvvm.atomic.add.gen.i.cta.i32.p3
      llvm.nvvm.atomic.add.gen.i.cta.i64.p0 llvm.nvvm.atomic.add.gen.i.cta.i64.p1 llvm.nvvm.atomic.add.gen.i.cta.i64.p3
      llvm.nvvm.atomic.add.gen.i.sys.i32.p0 llvm.nvvm.atomic.add.gen.i.sys.i32.p1 llvm.nvvm.atomic.add.gen.i.sys.i32.p3
      llvm.nvvm.atomic.add.gen.i.sys.i64.p0 llvm.nvvm.atomic.add.gen.i.sys.i64.p1 llvm.nvvm.atomic.add.gen.i.sys.i64.p3
      llvm.nvvm.atomic.and.gen.i.cta.i32.p0 llvm.nvvm.atomic.and.gen.i.cta.i32.p1 llvm.nvvm.atomic.and.gen.i.cta.i32.p3
      llvm.nvvm.atomic.and.gen.i.cta.i64.p0 llvm.nvvm.atomic.and.gen.i.cta.i64.p1 llvm.nvvm.atomic.and.gen.i.cta.i64.p3
      llvm.nvvm.atomic.and.gen.i.sys.i32.p0 llvm.nvvm.atomic.and.gen.i.sys.i32.p1 llvm.nvvm.atomic.and.gen.i.sys.i32.p3
      llvm.nvvm.atomic.and.gen.i.sys.i64.p0 llvm.nvvm.atomic.and.gen.i.sys.i64.p1 llvm.nvvm.atomic.and.gen.i.sys.i64.p3
      llvm.nvvm.atomic.dec.gen.i.cta.i32.p0 llvm.nvvm.atomic.dec.gen.i.cta.i32.p1 llvm.nvvm.atomic.dec.gen.i.cta.i32.p3
      llvm.nvvm.atomic.dec.gen.i.sys.i32.p0 llvm.nvvm.atomic.dec.gen.i.sys.i32.p1 llvm.nvvm.atomic.dec.gen.i.sys.i32.p3
      llvm.nvvm.atomic.exch.gen.i.cta.i32.p0 llvm.nvvm.atomic.exch.gen.i.cta.i32.p1 llvm.nvvm.atomic.exch.gen.i.cta.i32.p3
      llvm.nvvm.atomic.exch.gen.i.cta.i64.p0 llvm.nvvm.atomic.exch.gen.i.cta.i64.p1 llvm.nvvm.atomic.exch.gen.i.cta.i64.p3
      llvm.nvvm.atomic.exch.gen.i.sys.i32.p0 llvm.nvvm.atomic.exch.gen.i.sys.i32.p1 llvm.nvvm.atomic.exch.gen.i.sys.i32.p3
      llvm.nvvm.atomic.exch.gen.i.sys.i64.p0 llvm.nvvm.atomic.exch.gen.i.sys.i64.p1 llvm.nvvm.atomic.exch.gen.i.sys.i64.p3
      llvm.nvvm.atomic.inc.gen.i.cta.i32.p0 llvm.nvvm.atomic.inc.gen.i.cta.i32.p1 llvm.nvvm.atomic.inc.gen.i.cta.i32.p3
      llvm.nvvm.atomic.inc.gen.i.sys.i32.p0 llvm.nvvm.atomic.inc.gen.i.sys.i32.p1 llvm.nvvm.atomic.inc.gen.i.sys.i32.p3
      llvm.nvvm.atomic.max.gen.i.cta.i32.p0 llvm.nvvm.atomic.max.gen.i.cta.i32.p1 llvm.nvvm.atomic.max.gen.i.cta.i32.p3
      llvm.nvvm.atomic.max.gen.i.cta.i64.p0 llvm.nvvm.atomic.max.gen.i.cta.i64.p1 llvm.nvvm.atomic.max.gen.i.cta.i64.p3
      llvm.nvvm.atomic.max.gen.i.sys.i32.p0 llvm.nvvm.atomic.max.gen.i.sys.i32.p1 llvm.nvvm.atomic.max.gen.i.sys.i32.p3
      llvm.nvvm.atomic.max.gen.i.sys.i64.p0 llvm.nvvm.atomic.max.gen.i.sys.i64.p1 llvm.nvvm.atomic.max.gen.i.sys.i64.p3
      llvm.nvvm.atomic.min.gen.i.cta.i32.p0 llvm.nvvm.atomic.min.gen.i.cta.i32.p1 llvm.nvvm.atomic.min.gen.i.cta.i32.p3
      llvm.nvvm.atomic.min.gen.i.cta.i64.p0 llvm.nvvm.atomic.min.gen.i.cta.i64.p1 llvm.nvvm.atomic.min.gen.i.cta.i64.p3
      llvm.nvvm.atomic.min.gen.i.sys.i32.p0 llvm.nvvm.atomic.min.gen.i.sys.i32.p1 llvm.nvvm.atomic.min.gen.i.sys.i32.p3
      llvm.nvvm.atomic.min.gen.i.sys.i64.p0 llvm.nvvm.atomic.min.gen.i.sys.i64.p1 llvm.nvvm.atomic.min.gen.i.sys.i64.p3
      llvm.nvvm.atomic.or.gen.i.cta.i32.p0 llvm.nvvm.atomic.or.gen.i.cta.i32.p1 llvm.nvvm.atomic.or.gen.i.cta.i32.p3
      llvm.nvvm.atomic.or.gen.i.cta.i64.p0 llvm.nvvm.atomic.or.gen.i.cta.i64.p1 llvm.nvvm.atomic.or.gen.i.cta.i64.p3
      llvm.nvvm.atomic.or.gen.i.sys.i32.p0 llvm.nvvm.atomic.or.gen.i.sys.i32.p1 llvm.nvvm.atomic.or.gen.i.sys.i32.p3
      llvm.nvvm.atomic.or.gen.i.sys.i64.p0 llvm.nvvm.atomic.or.gen.i.sys.i64.p1 llvm.nvvm.atomic.or.gen.i.sys.i64.p3
      llvm.nvvm.atomic.xor.gen.i.cta.i32.p0 llvm.nvvm.atomic.xor.gen.i.cta.i32.p1 llvm.nvvm.atomic.xor.gen.i.cta.i32.p3
      llvm.nvvm.atomic.xor.gen.i.cta.i64.p0 llvm.nvvm.atomic.xor.gen.i.cta.i64.p1 llvm.nvvm.atomic.xor.gen.i.cta.i64.p3
      llvm.nvvm.atomic.xor.gen.i.sys.i32.p0 llvm.nvvm.atomic.xor.gen.i.sys.i32.p1 llvm.nvvm.atomic.xor.gen.i.sys.i32.p3
      llvm.nvvm.atomic.xor.gen.i.sys.i64.p0 llvm.nvvm.atomic.xor.gen.i.sys.i64.p1 llvm.nvvm.atomic.xor.gen.i.sys.i64.p3
    cpus: sm_60 sm_61 sm_62 sm_70 sm_72 sm_75 sm_80 sm_86 sm_87 sm_88 sm_89 sm_90 sm_90a sm_100 sm_100a sm_100f sm_101 sm_101a
      sm_101f sm_103 sm_103a sm_103f sm_110 sm_110a sm_110f sm_120 sm_120a sm_120f sm_121 sm_121a sm_121f
  - of: llvm.nvvm.idp2a.s.s llvm.nvvm.idp2a.s.u llvm.nvvm.idp2a.u.s llvm.nvvm.idp2a.u.u llvm.nvvm.idp4a.s.s llvm.nvvm.idp4a.s.u
      llvm.nvvm.idp4a.u.s llvm.nvvm.idp4a.u.u
    cpus: sm_61 sm_62 sm_70 sm_72 sm_75 sm_80 sm_86 sm_87 sm_88 sm_89 sm_90 sm_90a sm_100 sm_100a sm_100f sm_101 sm_101a sm_101f
      sm_103 sm_103a sm_103f sm_110 sm_110a sm_110f sm_120 sm_120a sm_120f sm_121 sm_121a sm_121f
  - of: llvm.nvvm.match.all.sync.i32p llvm.nvvm.match.all.sync.i64p llvm.nvvm.match.any.sync.i32 llvm.nvvm.match.any.sync.i64
      llvm.nvvm.wmma.m16n16k16.load.a.col.f16.p0 llvm.nvvm.wmma.m16n16k16.load.a.col.f16.p1
      llvm.nvvm.wmma.m16n16k16.load.a.col.f16.p3 llvm.nvvm.wmma.m16n16k16.load.a.col.stride.f16.p0
      llvm.nvvm.wmma.m16n16k16.load.a.col.stride.f16.p1 llvm.nvvm.wmma.m16n16k16.load.a.col.stride.f16.p3
      llvm.nvvm.wmma.m16n16k16.load.a.row.f16.p0 llvm.nvvm.wmma.m16n16k16.load.a.row.f16.p1
      llvm.nvvm.wmma.m16n16k16.load.a.row.f16.p3 llvm.nvvm.wmma.m16n16k16.load.a.row.stride.f16.p0
      llvm.nvvm.wmma.m16n16k16.load.a.row.stride.f16.p1 llvm.nvvm.wmma.m16n16k16.load.a.row.stride.f16.p3
      llvm.nvvm.wmma.m16n16k16.load.b.col.f16.p0 llvm.nvvm.wmma.m16n16k16.load.b.col.f16.p1
      llvm.nvvm.wmma.m16n16k16.load.b.col.f16.p3 llvm.nvvm.wmma.m16n16k16.load.b.col.stride.f16.p0
      llvm.nvvm.wmma.m16n16k16.load.b.col.stride.f16.p1 llvm.nvvm.wmma.m16n16k16.load.b.col.stride.f16.p3
      llvm.nvvm.wmma.m16n16k16.load.b.row.f16.p0 llvm.nvvm.wmma.m16n16k16.load.b.row.f16.p1
      llvm.nvvm.wmma.m16n16k16.load.b.row.f16.p3 llvm.nvvm.wmma.m16n16k16.load.b.row.stride.f16.p0
      llvm.nvvm.wmma.m16n16k16.load.b.row.stride.f16.p1 llvm.nvvm.wmma.m16n16k16.load.b.row.stride.f16.p3
      llvm.nvvm.wmma.m16n16k16.load.c.col.f16.p0 llvm.nvvm.wmma.m16n16k16.load.c.col.f16.p1
      llvm.nvvm.wmma.m16n16k16.load.c.col.f16.p3 llvm.nvvm.wmma.m16n16k16.load.c.col.f32.p0
      llvm.nvvm.wmma.m16n16k16.load.c.col.f32.p1 llvm.nvvm.wmma.m16n16k16.load.c.col.f32.p3
      llvm.nvvm.wmma.m16n16k16.load.c.col.stride.f16.p0 llvm.nvvm.wmma.m16n16k16.load.c.col.stride.f16.p1
      llvm.nvvm.wmma.m16n16k16.load.c.col.stride.f16.p3 llvm.nvvm.wmma.m16n16k16.load.c.col.stride.f32.p0
      llvm.nvvm.wmma.m16n16k16.load.c.col.stride.f32.p1 llvm.nvvm.wmma.m16n16k16.load.c.col.stride.f32.p3
      llvm.nvvm.wmma.m16n16k16.load.c.row.f16.p0 llvm.nvvm.wmma.m16n16k16.load.c.row.f16.p1
      llvm.nvvm.wmma.m16n16k16.load.c.row.f16.p3 llvm.nvvm.wmma.m16n16k16.load.c.row.f32.p0
      llvm.nvvm.wmma.m16n16k16.load.c.row.f32.p1 llvm.nvvm.wmma.m16n16k16.load.c.row.f32.p3
      llvm.nvvm.wmma.m16n16k16.load.c.row.stride.f16.p0 llvm.nvvm.wmma.m16n16k16.load.c.row.stride.f16.p1
      llvm.nvvm.wmma.m16n16k16.load.c.row.stride.f16.p3 llvm.nvvm.wmma.m16n16k16.load.c.row.stride.f32.p0
      llvm.nvvm.wmma.m16n16k16.load.c.row.stride.f32.p1 llvm.nvvm.wmma.m16n16k16.load.c.row.stride.f32.p3
      llvm.nvvm.wmma.m16n16k16.mma.col.col.f16.f16 llvm.nvvm.wmma.m16n16k16.mma.col.col.f16.f16.satfinite
      llvm.nvvm.wmma.m16n16k16.mma.col.col.f16.f32 llvm.nvvm.wmma.m16n16k16.mma.col.col.f16.f32.satfinite
      llvm.nvvm.wmma.m16n16k16.mma.col.col.f32.f16 llvm.nvvm.wmma.m16n16k16.mma.col.col.f32.f16.satfinite
      llvm.nvvm.wmma.m16n16k16.mma.col.col.f32.f32 llvm.nvvm.wmma.m16n16k16.mma.col.col.f32.f32.satfinite
      llvm.nvvm.wmma.m16n16k16.mma.col.row.f16.f16 llvm.nvvm.wmma.m16n16k16.mma.col.row.f16.f16.satfinite
      llvm.nvvm.wmma.m16n16k16.mma.col.row.f16.f32 llvm.nvvm.wmma.m16n16k16.mma.col.row.f16.f32.satfinite
      llvm.nvvm.wmma.m16n16k16.mma.col.row.f32.f16 llvm.nvvm.wmma.m16n16k16.mma.col.row.f32.f16.satfinite
      llvm.nvvm.wmma.m16n16k16.mma.col.row.f32.f32 llvm.nvvm.wmma.m16n16k16.mma.col.row.f32.f32.satfinite
      llvm.nvvm.wmma.m16n16k16.mma.row.col.f16.f16 llvm.nvvm.wmma.m16n16k16.mma.row.col.f16.f16.satfinite
      llvm.nvvm.wmma.m16n16k16.mma.row.col.f16.f32 llvm.nvvm.wmma.m16n16k16.mma.row.col.f16.f32.satfinite
      llvm.nvvm.wmma.m16n16k16.mma.row.col.f32.f16 llvm.nvvm.wmma.m16n16k16.mma.row.col.f32.f16.satfinite
      llvm.nvvm.wmma.m16n16k16.mma.row.col.f32.f32 llvm.nvvm.wmma.m16n16k16.mma.row.col.f32.f32.satfinite
      llvm.nvvm.wmma.m16n16k16.mma.row.row.f16.f16 llvm.nvvm.wmma.m16n16k16.mma.row.row.f16.f16.satfinite
      llvm.nvvm.wmma.m16n16k16.mma.row.row.f16.f32 llvm.nvvm.wmma.m16n16k16.mma.row.row.f16.f32.satfinite
      llvm.nvvm.wmma.m16n16k16.mma.row.row.f32.f16 llvm.nvvm.wmma.m16n16k16.mma.row.row.f32.f16.satfinite
      llvm.nvvm.wmma.m16n16k16.mma.row.row.f32.f32 llvm.nvvm.wmma.m16n16k16.mma.row.row.f32.f32.satfinite
      llvm.nvvm.wmma.m16n16k16.store.d.col.f16.p0 llvm.nvvm.wmma.m16n16k16.store.d.col.f16.p1
      llvm.nvvm.wmma.m16n16k16.store.d.col.f16.p3 llvm.nvvm.wmma.m16n16k16.store.d.col.f32.p0
      llvm.nvvm.wmma.m16n16k16.store.d.col.f32.p1 llvm.nvvm.wmma.m16n16k16.store.d.col.f32.p3
      llvm.nvvm.wmma.m16n16k16.store.d.col.stride.f16.p0 llvm.nvvm.wmma.m16n16k16.store.d.col.stride.f16.p1
      llvm.nvvm.wmma.m16n16k16.store.d.col.stride.f16.p3 llvm.nvvm.wmma.m16n16k16.store.d.col.stride.f32.p0
      llvm.nvvm.wmma.m16n16k16.store.d.col.stride.f32.p1 llvm.nvvm.wmma.m16n16k16.store.d.col.stride.f32.p3
      llvm.nvvm.wmma.m16n16k16.store.d.row.f16.p0 llvm.nvvm.wmma.m16n16k16.store.d.row.f16.p1
      llvm.nvvm.wmma.m16n16k16.store.d.row.f16.p3 llvm.nvvm.wmma.m16n16k16.store.d.row.f32.p0
      llvm.nvvm.wmma.m16n16k16.store.d.row.f32.p1 llvm.nvvm.wmma.m16n16k16.store.d.row.f32.p3
      llvm.nvvm.wmma.m16n16k16.store.d.row.stride.f16.p0 llvm.nvvm.wmma.m16n16k16.store.d.row.stride.f16.p1
      llvm.nvvm.wmma.m16n16k16.store.d.row.stride.f16.p3 llvm.nvvm.wmma.m16n16k16.store.d.row.stride.f32.p0
      llvm.nvvm.wmma.m16n16k16.store.d.row.stride.f32.p1 llvm.nvvm.wmma.m16n16k16.store.d.row.stride.f32.p3 load.acquire.bf16
      load.acquire.f16 load.acquire.f32 load.acquire.f64 load.acquire.i16 load.acquire.i32 load.acquire.i64 load.acquire.i8
      load.seq_cst.bf16 load.seq_cst.f16 load.seq_cst.f32 load.seq_cst.f64 load.seq_cst.i16 load.seq_cst.i32 load.seq_cst.i64
      load.seq_cst.i8 store.release.bf16 store.release.f16 store.release.f32 store.release.f64 store.release.i16 store.release.i32
      store.release.i64 store.release.i8 store.seq_cst.bf16 store.seq_cst.f16 store.seq_cst.f32 store.seq_cst.f64 store.seq_cst.i16
      store.seq_cst.i32 store.seq_cst.i64 store.seq_cst.i8
    cpus: sm_70 sm_72 sm_75 sm_80 sm_86 sm_87 sm_88 sm_89 sm_90 sm_90a sm_100 sm_100a sm_100f sm_101 sm_101a sm_101f sm_103 sm_103a
      sm_103f sm_110 sm_110a sm_110f sm_120 sm_120a sm_120f sm_121 sm_121a sm_121f
  - of: llvm.nvvm.wmma.m32n8k16.load.a.col.f16.p0 llvm.nvvm.wmma.m32n8k16.load.a.col.f16.p1
      llvm.nvvm.wmma.m32n8k16.load.a.col.f16.p3 llvm.nvvm.wmma.m32n8k16.load.a.col.stride.f16.p0
      llvm.nvvm.wmma.m32n8k16.load.a.col.stride.f16.p1 llvm.nvvm.wmma.m32n8k16.load.a.col.stride.f16.p3
      llvm.nvvm.wmma.m32n8k16.load.a.row.f16.p0 llvm.nvvm.wmma.m32n8k16.load.a.row.f16.p1 llvm.nvvm.wmma.m32n8k16.load.a.row.f16.p3
      llvm.nvvm.wmma.m32n8k16.load.a.row.stride.f16.p0 llvm.nvvm.wmma.m32n8k16.load.a.row.stride.f16.p1
      llvm.nvvm.wmma.m32n8k16.load.a.row.stride.f16.p3 llvm.nvvm.wmma.m32n8k16.load.b.col.f16.p0
      llvm.nvvm.wmma.m32n8k16.load.b.col.f16.p1 llvm.nvvm.wmma.m32n8k16.load.b.col.f16.p3
      llvm.nvvm.wmma.m32n8k16.load.b.col.stride.f16.p0 llvm.nvvm.wmma.m32n8k16.load.b.col.stride.f16.p1
      llvm.nvvm.wmma.m32n8k16.load.b.col.stride.f16.p3 llvm.nvvm.wmma.m32n8k16.load.b.row.f16.p0
      llvm.nvvm.wmma.m32n8k16.load.b.row.f16.p1 llvm.nvvm.wmma.m32n8k16.load.b.row.f16.p3
      llvm.nvvm.wmma.m32n8k16.load.b.row.stride.f16.p0 llvm.nvvm.wmma.m32n8k16.load.b.row.stride.f16.p1
      llvm.nvvm.wmma.m32n8k16.load.b.row.stride.f16.p3 llvm.nvvm.wmma.m32n8k16.load.c.col.f16.p0
      llvm.nvvm.wmma.m32n8k16.load.c.col.f16.p1 llvm.nvvm.wmma.m32n8k16.load.c.col.f16.p3 llvm.nvvm.wmma.m32n8k16.load.c.col.f32.p0
      llvm.nvvm.wmma.m32n8k16.load.c.col.f32.p1 llvm.nvvm.wmma.m32n8k16.load.c.col.f32.p3
      llvm.nvvm.wmma.m32n8k16.load.c.col.stride.f16.p0 llvm.nvvm.wmma.m32n8k16.load.c.col.stride.f16.p1
      llvm.nvvm.wmma.m32n8k16.load.c.col.stride.f16.p3 llvm.nvvm.wmma.m32n8k16.load.c.col.stride.f32.p0
      llvm.nvvm.wmma.m32n8k16.load.c.col.stride.f32.p1 llvm.nvvm.wmma.m32n8k16.load.c.col.stride.f32.p3
      llvm.nvvm.wmma.m32n8k16.load.c.row.f16.p0 llvm.nvvm.wmma.m32n8k16.load.c.row.f16.p1 llvm.nvvm.wmma.m32n8k16.load.c.row.f16.p3
      llvm.nvvm.wmma.m32n8k16.load.c.row.f32.p0 llvm.nvvm.wmma.m32n8k16.load.c.row.f32.p1 llvm.nvvm.wmma.m32n8k16.load.c.row.f32.p3
      llvm.nvvm.wmma.m32n8k16.load.c.row.stride.f16.p0 llvm.nvvm.wmma.m32n8k16.load.c.row.stride.f16.p1
      llvm.nvvm.wmma.m32n8k16.load.c.row.stride.f16.p3 llvm.nvvm.wmma.m32n8k16.load.c.row.stride.f32.p0
      llvm.nvvm.wmma.m32n8k16.load.c.row.stride.f32.p1 llvm.nvvm.wmma.m32n8k16.load.c.row.stride.f32.p3
      llvm.nvvm.wmma.m32n8k16.mma.col.col.f16.f16 llvm.nvvm.wmma.m32n8k16.mma.col.col.f16.f16.satfinite
      llvm.nvvm.wmma.m32n8k16.mma.col.col.f16.f32 llvm.nvvm.wmma.m32n8k16.mma.col.col.f16.f32.satfinite
      llvm.nvvm.wmma.m32n8k16.mma.col.col.f32.f16 llvm.nvvm.wmma.m32n8k16.mma.col.col.f32.f16.satfinite
      llvm.nvvm.wmma.m32n8k16.mma.col.col.f32.f32 llvm.nvvm.wmma.m32n8k16.mma.col.col.f32.f32.satfinite
      llvm.nvvm.wmma.m32n8k16.mma.col.row.f16.f16 llvm.nvvm.wmma.m32n8k16.mma.col.row.f16.f16.satfinite
      llvm.nvvm.wmma.m32n8k16.mma.col.row.f16.f32 llvm.nvvm.wmma.m32n8k16.mma.col.row.f16.f32.satfinite
      llvm.nvvm.wmma.m32n8k16.mma.col.row.f32.f16 llvm.nvvm.wmma.m32n8k16.mma.col.row.f32.f16.satfinite
      llvm.nvvm.wmma.m32n8k16.mma.col.row.f32.f32 llvm.nvvm.wmma.m32n8k16.mma.col.row.f32.f32.satfinite
      llvm.nvvm.wmma.m32n8k16.mma.row.col.f16.f16 llvm.nvvm.wmma.m32n8k16.mma.row.col.f16.f16.satfinite
      llvm.nvvm.wmma.m32n8k16.mma.row.col.f16.f32 llvm.nvvm.wmma.m32n8k16.mma.row.col.f16.f32.satfinite
      llvm.nvvm.wmma.m32n8k16.mma.row.col.f32.f16 llvm.nvvm.wmma.m32n8k16.mma.row.col.f32.f16.satfinite
      llvm.nvvm.wmma.m32n8k16.mma.row.col.f32.f32 llvm.nvvm.wmma.m32n8k16.mma.row.col.f32.f32.satfinite
      llvm.nvvm.wmma.m32n8k16.mma.row.row.f16.f16 llvm.nvvm.wmma.m32n8k16.mma.row.row.f16.f16.satfinite
      llvm.nvvm.wmma.m32n8k16.mma.row.row.f16.f32 llvm.nvvm.wmma.m32n8k16.mma.row.row.f16.f32.satfinite
      llvm.nvvm.wmma.m32n8k16.mma.row.row.f32.f16 llvm.nvvm.wmma.m32n8k16.mma.row.row.f32.f16.satfinite
      llvm.nvvm.wmma.m32n8k16.mma.row.row.f32.f32 llvm.nvvm.wmma.m32n8k16.mma.row.row.f32.f32.satfinite
      llvm.nvvm.wmma.m32n8k16.store.d.col.f16.p0 llvm.nvvm.wmma.m32n8k16.store.d.col.f16.p1
      llvm.nvvm.wmma.m32n8k16.store.d.col.f16.p3 llvm.nvvm.wmma.m32n8k16.store.d.col.f32.p0
      llvm.nvvm.wmma.m32n8k16.store.d.col.f32.p1 llvm.nvvm.wmma.m32n8k16.store.d.col.f32.p3
      llvm.nvvm.wmma.m32n8k16.store.d.col.stride.f16.p0 llvm.nvvm.wmma.m32n8k16.store.d.col.stride.f16.p1
      llvm.nvvm.wmma.m32n8k16.store.d.col.stride.f16.p3 llvm.nvvm.wmma.m32n8k16.store.d.col.stride.f32.p0
      llvm.nvvm.wmma.m32n8k16.store.d.col.stride.f32.p1 llvm.nvvm.wmma.m32n8k16.store.d.col.stride.f32.p3
      llvm.nvvm.wmma.m32n8k16.store.d.row.f16.p0 llvm.nvvm.wmma.m32n8k16.store.d.row.f16.p1
      llvm.nvvm.wmma.m32n8k16.store.d.row.f16.p3 llvm.nvvm.wmma.m32n8k16.store.d.row.f32.p0
      llvm.nvvm.wmma.m32n8k16.store.d.row.f32.p1 llvm.nvvm.wmma.m32n8k16.store.d.row.f32.p3
      llvm.nvvm.wmma.m32n8k16.store.d.row.stride.f16.p0 llvm.nvvm.wmma.m32n8k16.store.d.row.stride.f16.p1
      llvm.nvvm.wmma.m32n8k16.store.d.row.stride.f16.p3 llvm.nvvm.wmma.m32n8k16.store.d.row.stride.f32.p0
      llvm.nvvm.wmma.m32n8k16.store.d.row.stride.f32.p1 llvm.nvvm.wmma.m32n8k16.store.d.row.stride.f32.p3
      llvm.nvvm.wmma.m8n32k16.load.a.col.f16.p0 llvm.nvvm.wmma.m8n32k16.load.a.col.f16.p1 llvm.nvvm.wmma.m8n32k16.load.a.col.f16.p3
      llvm.nvvm.wmma.m8n32k16.load.a.col.stride.f16.p0 llvm.nvvm.wmma.m8n32k16.load.a.col.stride.f16.p1
      llvm.nvvm.wmma.m8n32k16.load.a.col.stride.f16.p3 llvm.nvvm.wmma.m8n32k16.load.a.row.f16.p0
      llvm.nvvm.wmma.m8n32k16.load.a.row.f16.p1 llvm.nvvm.wmma.m8n32k16.load.a.row.f16.p3
      llvm.nvvm.wmma.m8n32k16.load.a.row.stride.f16.p0 llvm.nvvm.wmma.m8n32k16.load.a.row.stride.f16.p1
      llvm.nvvm.wmma.m8n32k16.load.a.row.stride.f16.p3 llvm.nvvm.wmma.m8n32k16.load.b.col.f16.p0
      llvm.nvvm.wmma.m8n32k16.load.b.col.f16.p1 llvm.nvvm.wmma.m8n32k16.load.b.col.f16.p3
      llvm.nvvm.wmma.m8n32k16.load.b.col.stride.f16.p0 llvm.nvvm.wmma.m8n32k16.load.b.col.stride.f16.p1
      llvm.nvvm.wmma.m8n32k16.load.b.col.stride.f16.p3 llvm.nvvm.wmma.m8n32k16.load.b.row.f16.p0
      llvm.nvvm.wmma.m8n32k16.load.b.row.f16.p1 llvm.nvvm.wmma.m8n32k16.load.b.row.f16.p3
      llvm.nvvm.wmma.m8n32k16.load.b.row.stride.f16.p0 llvm.nvvm.wmma.m8n32k16.load.b.row.stride.f16.p1
      llvm.nvvm.wmma.m8n32k16.load.b.row.stride.f16.p3 llvm.nvvm.wmma.m8n32k16.load.c.col.f16.p0
      llvm.nvvm.wmma.m8n32k16.load.c.col.f16.p1 llvm.nvvm.wmma.m8n32k16.load.c.col.f16.p3 llvm.nvvm.wmma.m8n32k16.load.c.col.f32.p0
      llvm.nvvm.wmma.m8n32k16.load.c.col.f32.p1 llvm.nvvm.wmma.m8n32k16.load.c.col.f32.p3
      llvm.nvvm.wmma.m8n32k16.load.c.col.stride.f16.p0 llvm.nvvm.wmma.m8n32k16.load.c.col.stride.f16.p1
      llvm.nvvm.wmma.m8n32k16.load.c.col.stride.f16.p3 llvm.nvvm.wmma.m8n32k16.load.c.col.stride.f32.p0
      llvm.nvvm.wmma.m8n32k16.load.c.col.stride.f32.p1 llvm.nvvm.wmma.m8n32k16.load.c.col.stride.f32.p3
      llvm.nvvm.wmma.m8n32k16.load.c.row.f16.p0 llvm.nvvm.wmma.m8n32k16.load.c.row.f16.p1 llvm.nvvm.wmma.m8n32k16.load.c.row.f16.p3
      llvm.nvvm.wmma.m8n32k16.load.c.row.f32.p0 llvm.nvvm.wmma.m8n32k16.load.c.row.f32.p1 llvm.nvvm.wmma.m8n32k16.load.c.row.f32.p3
      llvm.nvvm.wmma.m8n32k16.load.c.row.stride.f16.p0 llvm.nvvm.wmma.m8n32k16.load.c.row.stride.f16.p1
      llvm.nvvm.wmma.m8n32k16.load.c.row.stride.f16.p3 llvm.nvvm.wmma.m8n32k16.load.c.row.stride.f32.p0
      llvm.nvvm.wmma.m8n32k16.load.c.row.stride.f32.p1 llvm.nvvm.wmma.m8n32k16.load.c.row.stride.f32.p3
      llvm.nvvm.wmma.m8n32k16.mma.col.col.f16.f16 llvm.nvvm.wmma.m8n32k16.mma.col.col.f16.f16.satfinite
      llvm.nvvm.wmma.m8n32k16.mma.col.col.f16.f32 llvm.nvvm.wmma.m8n32k16.mma.col.col.f16.f32.satfinite
      llvm.nvvm.wmma.m8n32k16.mma.col.col.f32.f16 llvm.nvvm.wmma.m8n32k16.mma.col.col.f32.f16.satfinite
      llvm.nvvm.wmma.m8n32k16.mma.col.col.f32.f32 llvm.nvvm.wmma.m8n32k16.mma.col.col.f32.f32.satfinite
      llvm.nvvm.wmma.m8n32k16.mma.col.row.f16.f16 llvm.nvvm.wmma.m8n32k16.mma.col.row.f16.f16.satfinite
      llvm.nvvm.wmma.m8n32k16.mma.col.row.f16.f32 llvm.nvvm.wmma.m8n32k16.mma.col.row.f16.f32.satfinite
      llvm.nvvm.wmma.m8n32k16.mma.col.row.f32.f16 llvm.nvvm.wmma.m8n32k16.mma.col.row.f32.f16.satfinite
      llvm.nvvm.wmma.m8n32k16.mma.col.row.f32.f32 llvm.nvvm.wmma.m8n32k16.mma.col.row.f32.f32.satfinite
      llvm.nvvm.wmma.m8n32k16.mma.row.col.f16.f16 llvm.nvvm.wmma.m8n32k16.mma.row.col.f16.f16.satfinite
      llvm.nvvm.wmma.m8n32k16.mma.row.col.f16.f32 llvm.nvvm.wmma.m8n32k16.mma.row.col.f16.f32.satfinite
      llvm.nvvm.wmma.m8n32k16.mma.row.col.f32.f16 llvm.nvvm.wmma.m8n32k16.mma.row.col.f32.f16.satfinite
      llvm.nvvm.wmma.m8n32k16.mma.row.col.f32.f32 llvm.nvvm.wmma.m8n32k16.mma.row.col.f32.f32.satfinite
      llvm.nvvm.wmma.m8n32k16.mma.row.row.f16.f16 llvm.nvvm.wmma.m8n32k16.mma.row.row.f16.f16.satfinite
      llvm.nvvm.wmma.m8n32k16.mma.row.row.f16.f32 llvm.nvvm.wmma.m8n32k16.mma.row.row.f16.f32.satfinite
      llvm.nvvm.wmma.m8n32k16.mma.row.row.f32.f16 llvm.nvvm.wmma.m8n32k16.mma.row.row.f32.f16.satfinite
      llvm.nvvm.wmma.m8n32k16.mma.row.row.f32.f32 llvm.nvvm.wmma.m8n32k16.mma.row.row.f32.f32.satfinite
      llvm.nvvm.wmma.m8n32k16.store.d.col.f16.p0 llvm.nvvm.wmma.m8n32k16.store.d.col.f16.p1
      llvm.nvvm.wmma.m8n32k16.store.d.col.f16.p3 llvm.nvvm.wmma.m8n32k16.store.d.col.f32.p0
      llvm.nvvm.wmma.m8n32k16.store.d.col.f32.p1 llvm.nvvm.wmma.m8n32k16.store.d.col.f32.p3
      llvm.nvvm.wmma.m8n32k16.store.d.col.stride.f16.p0 llvm.nvvm.wmma.m8n32k16.store.d.col.stride.f16.p1
      llvm.nvvm.wmma.m8n32k16.store.d.col.stride.f16.p3 llvm.nvvm.wmma.m8n32k16.store.d.col.stride.f32.p0
      llvm.nvvm.wmma.m8n32k16.store.d.col.stride.f32.p1 llvm.nvvm.wmma.m8n32k16.store.d.col.stride.f32.p3
      llvm.nvvm.wmma.m8n32k16.store.d.row.f16.p0 llvm.nvvm.wmma.m8n32k16.store.d.row.f16.p1
      llvm.nvvm.wmma.m8n32k16.store.d.row.f16.p3 llvm.nvvm.wmma.m8n32k16.store.d.row.f32.p0
      llvm.nvvm.wmma.m8n32k16.store.d.row.f32.p1 llvm.nvvm.wmma.m8n32k16.store.d.row.f32.p3
      llvm.nvvm.wmma.m8n32k16.store.d.row.stride.f16.p0 llvm.nvvm.wmma.m8n32k16.store.d.row.stride.f16.p1
      llvm.nvvm.wmma.m8n32k16.store.d.row.stride.f16.p3 llvm.nvvm.wmma.m8n32k16.store.d.row.stride.f32.p0
      llvm.nvvm.wmma.m8n32k16.store.d.row.stride.f32.p1 llvm.nvvm.wmma.m8n32k16.store.d.row.stride.f32.p3
    version: ptx61
    cpus: sm_70 sm_72 sm_75 sm_80 sm_86 sm_87 sm_88 sm_89 sm_90 sm_90a sm_100 sm_100a sm_100f sm_101 sm_101a sm_101f sm_103 sm_103a
      sm_103f sm_110 sm_110a sm_110f sm_120 sm_120a sm_120f sm_121 sm_121a sm_121f
  - of: llvm.nvvm.nanosleep
    version: ptx63
    cpus: sm_70 sm_72 sm_75 sm_80 sm_86 sm_87 sm_88 sm_89 sm_90 sm_90a sm_100 sm_100a sm_100f sm_101 sm_101a sm_101f sm_103 sm_103a
      sm_103f sm_110 sm_110a sm_110f sm_120 sm_120a sm_120f sm_121 sm_121a sm_121f
  - of: llvm.nvvm.mma.m8n8k4.col.col.f16.f16 llvm.nvvm.mma.m8n8k4.col.col.f32.f16 llvm.nvvm.mma.m8n8k4.col.col.f32.f32
      llvm.nvvm.mma.m8n8k4.col.row.f16.f16 llvm.nvvm.mma.m8n8k4.col.row.f32.f16 llvm.nvvm.mma.m8n8k4.col.row.f32.f32
      llvm.nvvm.mma.m8n8k4.row.col.f16.f16 llvm.nvvm.mma.m8n8k4.row.col.f32.f16 llvm.nvvm.mma.m8n8k4.row.col.f32.f32
      llvm.nvvm.mma.m8n8k4.row.row.f16.f16 llvm.nvvm.mma.m8n8k4.row.row.f32.f16 llvm.nvvm.mma.m8n8k4.row.row.f32.f32
    version: ptx64
    cpus: sm_70 sm_72 sm_75 sm_80 sm_86 sm_87 sm_88 sm_89 sm_90 sm_90a sm_100 sm_100a sm_100f sm_101 sm_101a sm_101f sm_103 sm_103a
      sm_103f sm_110 sm_110a sm_110f sm_120 sm_120a sm_120f sm_121 sm_121a sm_121f
  - of: llvm.nvvm.fence.proxy.alias
    version: ptx75
    cpus: sm_70 sm_72 sm_75 sm_80 sm_86 sm_87 sm_88 sm_89 sm_90 sm_90a sm_100 sm_100a sm_100f sm_101 sm_101a sm_101f sm_103 sm_103a
      sm_103f sm_110 sm_110a sm_110f sm_120 sm_120a sm_120f sm_121 sm_121a sm_121f
  - of: llvm.nvvm.bmsk.clamp llvm.nvvm.bmsk.wrap llvm.nvvm.sext.clamp llvm.nvvm.sext.wrap llvm.nvvm.zext.clamp llvm.nvvm.zext.wrap
    version: ptx76
    cpus: sm_70 sm_72 sm_75 sm_80 sm_86 sm_87 sm_88 sm_89 sm_90 sm_90a sm_100 sm_100a sm_100f sm_101 sm_101a sm_101f sm_103 sm_103a
      sm_103f sm_110 sm_110a sm_110f sm_120 sm_120a sm_120f sm_121 sm_121a sm_121f
  - of: llvm.nvvm.wmma.m16n16k16.load.a.col.s8.p0 llvm.nvvm.wmma.m16n16k16.load.a.col.s8.p1
      llvm.nvvm.wmma.m16n16k16.load.a.col.s8.p3 llvm.nvvm.wmma.m16n16k16.load.a.col.stride.s8.p0
      llvm.nvvm.wmma.m16n16k16.load.a.col.stride.s8.p1 llvm.nvvm.wmma.m16n16k16.load.a.col.stride.s8.p3
      llvm.nvvm.wmma.m16n16k16.load.a.col.stride.u8.p0 llvm.nvvm.wmma.m16n16k16.load.a.col.stride.u8.p1
      llvm.nvvm.wmma.m16n16k16.load.a.col.stride.u8.p3 llvm.nvvm.wmma.m16n16k16.load.a.col.u8.p0
      llvm.nvvm.wmma.m16n16k16.load.a.col.u8.p1 llvm.nvvm.wmma.m16n16k16.load.a.col.u8.p3 llvm.nvvm.wmma.m16n16k16.load.a.row.s8.p0
      llvm.nvvm.wmma.m16n16k16.load.a.row.s8.p1 llvm.nvvm.wmma.m16n16k16.load.a.row.s8.p3
      llvm.nvvm.wmma.m16n16k16.load.a.row.stride.s8.p0 llvm.nvvm.wmma.m16n16k16.load.a.row.stride.s8.p1
      llvm.nvvm.wmma.m16n16k16.load.a.row.stride.s8.p3 llvm.nvvm.wmma.m16n16k16.load.a.row.stride.u8.p0
      llvm.nvvm.wmma.m16n16k16.load.a.row.stride.u8.p1 llvm.nvvm.wmma.m16n16k16.load.a.row.stride.u8.p3
      llvm.nvvm.wmma.m16n16k16.load.a.row.u8.p0 llvm.nvvm.wmma.m16n16k16.load.a.row.u8.p1 llvm.nvvm.wmma.m16n16k16.load.a.row.u8.p3
      llvm.nvvm.wmma.m16n16k16.load.b.col.s8.p0 llvm.nvvm.wmma.m16n16k16.load.b.col.s8.p1 llvm.nvvm.wmma.m16n16k16.load.b.col.s8.p3
      llvm.nvvm.wmma.m16n16k16.load.b.col.stride.s8.p0 llvm.nvvm.wmma.m16n16k16.load.b.col.stride.s8.p1
      llvm.nvvm.wmma.m16n16k16.load.b.col.stride.s8.p3 llvm.nvvm.wmma.m16n16k16.load.b.col.stride.u8.p0
      llvm.nvvm.wmma.m16n16k16.load.b.col.stride.u8.p1 llvm.nvvm.wmma.m16n16k16.load.b.col.stride.u8.p3
      llvm.nvvm.wmma.m16n16k16.load.b.col.u8.p0 llvm.nvvm.wmma.m16n16k16.load.b.col.u8.p1 llvm.nvvm.wmma.m16n16k16.load.b.col.u8.p3
      llvm.nvvm.wmma.m16n16k16.load.b.row.s8.p0 llvm.nvvm.wmma.m16n16k16.load.b.row.s8.p1 llvm.nvvm.wmma.m16n16k16.load.b.row.s8.p3
      llvm.nvvm.wmma.m16n16k16.load.b.row.stride.s8.p0 llvm.nvvm.wmma.m16n16k16.load.b.row.stride.s8.p1
      llvm.nvvm.wmma.m16n16k16.load.b.row.stride.s8.p3 llvm.nvvm.wmma.m16n16k16.load.b.row.stride.u8.p0
      llvm.nvvm.wmma.m16n16k16.load.b.row.stride.u8.p1 llvm.nvvm.wmma.m16n16k16.load.b.row.stride.u8.p3
      llvm.nvvm.wmma.m16n16k16.load.b.row.u8.p0 llvm.nvvm.wmma.m16n16k16.load.b.row.u8.p1 llvm.nvvm.wmma.m16n16k16.load.b.row.u8.p3
      llvm.nvvm.wmma.m16n16k16.load.c.col.s32.p0 llvm.nvvm.wmma.m16n16k16.load.c.col.s32.p1
      llvm.nvvm.wmma.m16n16k16.load.c.col.s32.p3 llvm.nvvm.wmma.m16n16k16.load.c.col.stride.s32.p0
      llvm.nvvm.wmma.m16n16k16.load.c.col.stride.s32.p1 llvm.nvvm.wmma.m16n16k16.load.c.col.stride.s32.p3
      llvm.nvvm.wmma.m16n16k16.load.c.row.s32.p0 llvm.nvvm.wmma.m16n16k16.load.c.row.s32.p1
      llvm.nvvm.wmma.m16n16k16.load.c.row.s32.p3 llvm.nvvm.wmma.m16n16k16.load.c.row.stride.s32.p0
      llvm.nvvm.wmma.m16n16k16.load.c.row.stride.s32.p1 llvm.nvvm.wmma.m16n16k16.load.c.row.stride.s32.p3
      llvm.nvvm.wmma.m16n16k16.mma.col.col.s8 llvm.nvvm.wmma.m16n16k16.mma.col.col.s8.satfinite
      llvm.nvvm.wmma.m16n16k16.mma.col.col.u8 llvm.nvvm.wmma.m16n16k16.mma.col.col.u8.satfinite
      llvm.nvvm.wmma.m16n16k16.mma.col.row.s8 llvm.nvvm.wmma.m16n16k16.mma.col.row.s8.satfinite
      llvm.nvvm.wmma.m16n16k16.mma.col.row.u8 llvm.nvvm.wmma.m16n16k16.mma.col.row.u8.satfinite
      llvm.nvvm.wmma.m16n16k16.mma.row.col.s8 llvm.nvvm.wmma.m16n16k16.mma.row.col.s8.satfinite
      llvm.nvvm.wmma.m16n16k16.mma.row.col.u8 llvm.nvvm.wmma.m16n16k16.mma.row.col.u8.satfinite
      llvm.nvvm.wmma.m16n16k16.mma.row.row.s8 llvm.nvvm.wmma.m16n16k16.mma.row.row.s8.satfinite
      llvm.nvvm.wmma.m16n16k16.mma.row.row.u8 llvm.nvvm.wmma.m16n16k16.mma.row.row.u8.satfinite
      llvm.nvvm.wmma.m16n16k16.store.d.col.s32.p0 llvm.nvvm.wmma.m16n16k16.store.d.col.s32.p1
      llvm.nvvm.wmma.m16n16k16.store.d.col.s32.p3 llvm.nvvm.wmma.m16n16k16.store.d.col.stride.s32.p0
      llvm.nvvm.wmma.m16n16k16.store.d.col.stride.s32.p1 llvm.nvvm.wmma.m16n16k16.store.d.col.stride.s32.p3
      llvm.nvvm.wmma.m16n16k16.store.d.row.s32.p0 llvm.nvvm.wmma.m16n16k16.store.d.row.s32.p1
      llvm.nvvm.wmma.m16n16k16.store.d.row.s32.p3 llvm.nvvm.wmma.m16n16k16.store.d.row.stride.s32.p0
      llvm.nvvm.wmma.m16n16k16.store.d.row.stride.s32.p1 llvm.nvvm.wmma.m16n16k16.store.d.row.stride.s32.p3
      llvm.nvvm.wmma.m32n8k16.load.a.col.s8.p0 llvm.nvvm.wmma.m32n8k16.load.a.col.s8.p1 llvm.nvvm.wmma.m32n8k16.load.a.col.s8.p3
      llvm.nvvm.wmma.m32n8k16.load.a.col.stride.s8.p0 llvm.nvvm.wmma.m32n8k16.load.a.col.stride.s8.p1
      llvm.nvvm.wmma.m32n8k16.load.a.col.stride.s8.p3 llvm.nvvm.wmma.m32n8k16.load.a.col.stride.u8.p0
      llvm.nvvm.wmma.m32n8k16.load.a.col.stride.u8.p1 llvm.nvvm.wmma.m32n8k16.load.a.col.stride.u8.p3
      llvm.nvvm.wmma.m32n8k16.load.a.col.u8.p0 llvm.nvvm.wmma.m32n8k16.load.a.col.u8.p1 llvm.nvvm.wmma.m32n8k16.load.a.col.u8.p3
      llvm.nvvm.wmma.m32n8k16.load.a.row.s8.p0 llvm.nvvm.wmma.m32n8k16.load.a.row.s8.p1 llvm.nvvm.wmma.m32n8k16.load.a.row.s8.p3
      llvm.nvvm.wmma.m32n8k16.load.a.row.stride.s8.p0 llvm.nvvm.wmma.m32n8k16.load.a.row.stride.s8.p1
      llvm.nvvm.wmma.m32n8k16.load.a.row.stride.s8.p3 llvm.nvvm.wmma.m32n8k16.load.a.row.stride.u8.p0
      llvm.nvvm.wmma.m32n8k16.load.a.row.stride.u8.p1 llvm.nvvm.wmma.m32n8k16.load.a.row.stride.u8.p3
      llvm.nvvm.wmma.m32n8k16.load.a.row.u8.p0 llvm.nvvm.wmma.m32n8k16.load.a.row.u8.p1 llvm.nvvm.wmma.m32n8k16.load.a.row.u8.p3
      llvm.nvvm.wmma.m32n8k16.load.b.col.s8.p0 llvm.nvvm.wmma.m32n8k16.load.b.col.s8.p1 llvm.nvvm.wmma.m32n8k16.load.b.col.s8.p3
      llvm.nvvm.wmma.m32n8k16.load.b.col.stride.s8.p0 llvm.nvvm.wmma.m32n8k16.load.b.col.stride.s8.p1
      llvm.nvvm.wmma.m32n8k16.load.b.col.stride.s8.p3 llvm.nvvm.wmma.m32n8k16.load.b.col.stride.u8.p0
      llvm.nvvm.wmma.m32n8k16.load.b.col.stride.u8.p1 llvm.nvvm.wmma.m32n8k16.load.b.col.stride.u8.p3
      llvm.nvvm.wmma.m32n8k16.load.b.col.u8.p0 llvm.nvvm.wmma.m32n8k16.load.b.col.u8.p1 llvm.nvvm.wmma.m32n8k16.load.b.col.u8.p3
      llvm.nvvm.wmma.m32n8k16.load.b.row.s8.p0 llvm.nvvm.wmma.m32n8k16.load.b.row.s8.p1 llvm.nvvm.wmma.m32n8k16.load.b.row.s8.p3
      llvm.nvvm.wmma.m32n8k16.load.b.row.stride.s8.p0 llvm.nvvm.wmma.m32n8k16.load.b.row.stride.s8.p1
      llvm.nvvm.wmma.m32n8k16.load.b.row.stride.s8.p3 llvm.nvvm.wmma.m32n8k16.load.b.row.stride.u8.p0
      llvm.nvvm.wmma.m32n8k16.load.b.row.stride.u8.p1 llvm.nvvm.wmma.m32n8k16.load.b.row.stride.u8.p3
      llvm.nvvm.wmma.m32n8k16.load.b.row.u8.p0 llvm.nvvm.wmma.m32n8k16.load.b.row.u8.p1 llvm.nvvm.wmma.m32n8k16.load.b.row.u8.p3
      llvm.nvvm.wmma.m32n8k16.load.c.col.s32.p0 llvm.nvvm.wmma.m32n8k16.load.c.col.s32.p1 llvm.nvvm.wmma.m32n8k16.load.c.col.s32.p3
      llvm.nvvm.wmma.m32n8k16.load.c.col.stride.s32.p0 llvm.nvvm.wmma.m32n8k16.load.c.col.stride.s32.p1
      llvm.nvvm.wmma.m32n8k16.load.c.col.stride.s32.p3 llvm.nvvm.wmma.m32n8k16.load.c.row.s32.p0
      llvm.nvvm.wmma.m32n8k16.load.c.row.s32.p1 llvm.nvvm.wmma.m32n8k16.load.c.row.s32.p3
      llvm.nvvm.wmma.m32n8k16.load.c.row.stride.s32.p0 llvm.nvvm.wmma.m32n8k16.load.c.row.stride.s32.p1
      llvm.nvvm.wmma.m32n8k16.load.c.row.stride.s32.p3 llvm.nvvm.wmma.m32n8k16.mma.col.col.s8
      llvm.nvvm.wmma.m32n8k16.mma.col.col.s8.satfinite llvm.nvvm.wmma.m32n8k16.mma.col.col.u8
      llvm.nvvm.wmma.m32n8k16.mma.col.col.u8.satfinite llvm.nvvm.wmma.m32n8k16.mma.col.row.s8
      llvm.nvvm.wmma.m32n8k16.mma.col.row.s8.satfinite llvm.nvvm.wmma.m32n8k16.mma.col.row.u8
      llvm.nvvm.wmma.m32n8k16.mma.col.row.u8.satfinite llvm.nvvm.wmma.m32n8k16.mma.row.col.s8
      llvm.nvvm.wmma.m32n8k16.mma.row.col.s8.satfinite llvm.nvvm.wmma.m32n8k16.mma.row.col.u8
      llvm.nvvm.wmma.m32n8k16.mma.row.col.u8.satfinite llvm.nvvm.wmma.m32n8k16.mma.row.row.s8
      llvm.nvvm.wmma.m32n8k16.mma.row.row.s8.satfinite llvm.nvvm.wmma.m32n8k16.mma.row.row.u8
      llvm.nvvm.wmma.m32n8k16.mma.row.row.u8.satfinite llvm.nvvm.wmma.m32n8k16.store.d.col.s32.p0
      llvm.nvvm.wmma.m32n8k16.store.d.col.s32.p1 llvm.nvvm.wmma.m32n8k16.store.d.col.s32.p3
      llvm.nvvm.wmma.m32n8k16.store.d.col.stride.s32.p0 llvm.nvvm.wmma.m32n8k16.store.d.col.stride.s32.p1
      llvm.nvvm.wmma.m32n8k16.store.d.col.stride.s32.p3 llvm.nvvm.wmma.m32n8k16.store.d.row.s32.p0
      llvm.nvvm.wmma.m32n8k16.store.d.row.s32.p1 llvm.nvvm.wmma.m32n8k16.store.d.row.s32.p3
      llvm.nvvm.wmma.m32n8k16.store.d.row.stride.s32.p0 llvm.nvvm.wmma.m32n8k16.store.d.row.stride.s32.p1
      llvm.nvvm.wmma.m32n8k16.store.d.row.stride.s32.p3 llvm.nvvm.wmma.m8n32k16.load.a.col.s8.p0
      llvm.nvvm.wmma.m8n32k16.load.a.col.s8.p1 llvm.nvvm.wmma.m8n32k16.load.a.col.s8.p3
      llvm.nvvm.wmma.m8n32k16.load.a.col.stride.s8.p0 llvm.nvvm.wmma.m8n32k16.load.a.col.stride.s8.p1
      llvm.nvvm.wmma.m8n32k16.load.a.col.stride.s8.p3 llvm.nvvm.wmma.m8n32k16.load.a.col.stride.u8.p0
      llvm.nvvm.wmma.m8n32k16.load.a.col.stride.u8.p1 llvm.nvvm.wmma.m8n32k16.load.a.col.stride.u8.p3
      llvm.nvvm.wmma.m8n32k16.load.a.col.u8.p0 llvm.nvvm.wmma.m8n32k16.load.a.col.u8.p1 llvm.nvvm.wmma.m8n32k16.load.a.col.u8.p3
      llvm.nvvm.wmma.m8n32k16.load.a.row.s8.p0 llvm.nvvm.wmma.m8n32k16.load.a.row.s8.p1 llvm.nvvm.wmma.m8n32k16.load.a.row.s8.p3
      llvm.nvvm.wmma.m8n32k16.load.a.row.stride.s8.p0 llvm.nvvm.wmma.m8n32k16.load.a.row.stride.s8.p1
      llvm.nvvm.wmma.m8n32k16.load.a.row.stride.s8.p3 llvm.nvvm.wmma.m8n32k16.load.a.row.stride.u8.p0
      llvm.nvvm.wmma.m8n32k16.load.a.row.stride.u8.p1 llvm.nvvm.wmma.m8n32k16.load.a.row.stride.u8.p3
      llvm.nvvm.wmma.m8n32k16.load.a.row.u8.p0 llvm.nvvm.wmma.m8n32k16.load.a.row.u8.p1 llvm.nvvm.wmma.m8n32k16.load.a.row.u8.p3
      llvm.nvvm.wmma.m8n32k16.load.b.col.s8.p0 llvm.nvvm.wmma.m8n32k16.load.b.col.s8.p1 llvm.nvvm.wmma.m8n32k16.load.b.col.s8.p3
      llvm.nvvm.wmma.m8n32k16.load.b.col.stride.s8.p0 llvm.nvvm.wmma.m8n32k16.load.b.col.stride.s8.p1
      llvm.nvvm.wmma.m8n32k16.load.b.col.stride.s8.p3 llvm.nvvm.wmma.m8n32k16.load.b.col.stride.u8.p0
      llvm.nvvm.wmma.m8n32k16.load.b.col.stride.u8.p1 llvm.nvvm.wmma.m8n32k16.load.b.col.stride.u8.p3
      llvm.nvvm.wmma.m8n32k16.load.b.col.u8.p0 llvm.nvvm.wmma.m8n32k16.load.b.col.u8.p1 llvm.nvvm.wmma.m8n32k16.load.b.col.u8.p3
      llvm.nvvm.wmma.m8n32k16.load.b.row.s8.p0 llvm.nvvm.wmma.m8n32k16.load.b.row.s8.p1 llvm.nvvm.wmma.m8n32k16.load.b.row.s8.p3
      llvm.nvvm.wmma.m8n32k16.load.b.row.stride.s8.p0 llvm.nvvm.wmma.m8n32k16.load.b.row.stride.s8.p1
      llvm.nvvm.wmma.m8n32k16.load.b.row.stride.s8.p3 llvm.nvvm.wmma.m8n32k16.load.b.row.stride.u8.p0
      llvm.nvvm.wmma.m8n32k16.load.b.row.stride.u8.p1 llvm.nvvm.wmma.m8n32k16.load.b.row.stride.u8.p3
      llvm.nvvm.wmma.m8n32k16.load.b.row.u8.p0 llvm.nvvm.wmma.m8n32k16.load.b.row.u8.p1 llvm.nvvm.wmma.m8n32k16.load.b.row.u8.p3
      llvm.nvvm.wmma.m8n32k16.load.c.col.s32.p0 llvm.nvvm.wmma.m8n32k16.load.c.col.s32.p1 llvm.nvvm.wmma.m8n32k16.load.c.col.s32.p3
      llvm.nvvm.wmma.m8n32k16.load.c.col.stride.s32.p0 llvm.nvvm.wmma.m8n32k16.load.c.col.stride.s32.p1
      llvm.nvvm.wmma.m8n32k16.load.c.col.stride.s32.p3 llvm.nvvm.wmma.m8n32k16.load.c.row.s32.p0
      llvm.nvvm.wmma.m8n32k16.load.c.row.s32.p1 llvm.nvvm.wmma.m8n32k16.load.c.row.s32.p3
      llvm.nvvm.wmma.m8n32k16.load.c.row.stride.s32.p0 llvm.nvvm.wmma.m8n32k16.load.c.row.stride.s32.p1
      llvm.nvvm.wmma.m8n32k16.load.c.row.stride.s32.p3 llvm.nvvm.wmma.m8n32k16.mma.col.col.s8
      llvm.nvvm.wmma.m8n32k16.mma.col.col.s8.satfinite llvm.nvvm.wmma.m8n32k16.mma.col.col.u8
      llvm.nvvm.wmma.m8n32k16.mma.col.col.u8.satfinite llvm.nvvm.wmma.m8n32k16.mma.col.row.s8
      llvm.nvvm.wmma.m8n32k16.mma.col.row.s8.satfinite llvm.nvvm.wmma.m8n32k16.mma.col.row.u8
      llvm.nvvm.wmma.m8n32k16.mma.col.row.u8.satfinite llvm.nvvm.wmma.m8n32k16.mma.row.col.s8
      llvm.nvvm.wmma.m8n32k16.mma.row.col.s8.satfinite llvm.nvvm.wmma.m8n32k16.mma.row.col.u8
      llvm.nvvm.wmma.m8n32k16.mma.row.col.u8.satfinite llvm.nvvm.wmma.m8n32k16.mma.row.row.s8
      llvm.nvvm.wmma.m8n32k16.mma.row.row.s8.satfinite llvm.nvvm.wmma.m8n32k16.mma.row.row.u8
      llvm.nvvm.wmma.m8n32k16.mma.row.row.u8.satfinite llvm.nvvm.wmma.m8n32k16.store.d.col.s32.p0
      llvm.nvvm.wmma.m8n32k16.store.d.col.s32.p1 llvm.nvvm.wmma.m8n32k16.store.d.col.s32.p3
      llvm.nvvm.wmma.m8n32k16.store.d.col.stride.s32.p0 llvm.nvvm.wmma.m8n32k16.store.d.col.stride.s32.p1
      llvm.nvvm.wmma.m8n32k16.store.d.col.stride.s32.p3 llvm.nvvm.wmma.m8n32k16.store.d.row.s32.p0
      llvm.nvvm.wmma.m8n32k16.store.d.row.s32.p1 llvm.nvvm.wmma.m8n32k16.store.d.row.s32.p3
      llvm.nvvm.wmma.m8n32k16.store.d.row.stride.s32.p0 llvm.nvvm.wmma.m8n32k16.store.d.row.stride.s32.p1
      llvm.nvvm.wmma.m8n32k16.store.d.row.stride.s32.p3
    version: ptx63
    cpus: sm_72 sm_75 sm_80 sm_86 sm_87 sm_88 sm_89 sm_90 sm_90a sm_100 sm_100a sm_100f sm_101 sm_101a sm_101f sm_103 sm_103a
      sm_103f sm_110 sm_110a sm_110f sm_120 sm_120a sm_120f sm_121 sm_121a sm_121f
  - of: llvm.nvvm.wmma.m8n8k128.load.a.row.b1.p0 llvm.nvvm.wmma.m8n8k128.load.a.row.b1.p1 llvm.nvvm.wmma.m8n8k128.load.a.row.b1.p3
      llvm.nvvm.wmma.m8n8k128.load.a.row.stride.b1.p0 llvm.nvvm.wmma.m8n8k128.load.a.row.stride.b1.p1
      llvm.nvvm.wmma.m8n8k128.load.a.row.stride.b1.p3 llvm.nvvm.wmma.m8n8k128.load.b.col.b1.p0
      llvm.nvvm.wmma.m8n8k128.load.b.col.b1.p1 llvm.nvvm.wmma.m8n8k128.load.b.col.b1.p3
      llvm.nvvm.wmma.m8n8k128.load.b.col.stride.b1.p0 llvm.nvvm.wmma.m8n8k128.load.b.col.stride.b1.p1
      llvm.nvvm.wmma.m8n8k128.load.b.col.stride.b1.p3 llvm.nvvm.wmma.m8n8k128.load.c.col.s32.p0
      llvm.nvvm.wmma.m8n8k128.load.c.col.s32.p1 llvm.nvvm.wmma.m8n8k128.load.c.col.s32.p3
      llvm.nvvm.wmma.m8n8k128.load.c.col.stride.s32.p0 llvm.nvvm.wmma.m8n8k128.load.c.col.stride.s32.p1
      llvm.nvvm.wmma.m8n8k128.load.c.col.stride.s32.p3 llvm.nvvm.wmma.m8n8k128.load.c.row.s32.p0
      llvm.nvvm.wmma.m8n8k128.load.c.row.s32.p1 llvm.nvvm.wmma.m8n8k128.load.c.row.s32.p3
      llvm.nvvm.wmma.m8n8k128.load.c.row.stride.s32.p0 llvm.nvvm.wmma.m8n8k128.load.c.row.stride.s32.p1
      llvm.nvvm.wmma.m8n8k128.load.c.row.stride.s32.p3 llvm.nvvm.wmma.m8n8k128.mma.xor.popc.row.col.b1
      llvm.nvvm.wmma.m8n8k128.store.d.col.s32.p0 llvm.nvvm.wmma.m8n8k128.store.d.col.s32.p1
      llvm.nvvm.wmma.m8n8k128.store.d.col.s32.p3 llvm.nvvm.wmma.m8n8k128.store.d.col.stride.s32.p0
      llvm.nvvm.wmma.m8n8k128.store.d.col.stride.s32.p1 llvm.nvvm.wmma.m8n8k128.store.d.col.stride.s32.p3
      llvm.nvvm.wmma.m8n8k128.store.d.row.s32.p0 llvm.nvvm.wmma.m8n8k128.store.d.row.s32.p1
      llvm.nvvm.wmma.m8n8k128.store.d.row.s32.p3 llvm.nvvm.wmma.m8n8k128.store.d.row.stride.s32.p0
      llvm.nvvm.wmma.m8n8k128.store.d.row.stride.s32.p1 llvm.nvvm.wmma.m8n8k128.store.d.row.stride.s32.p3
      llvm.nvvm.wmma.m8n8k32.load.a.row.s4.p0 llvm.nvvm.wmma.m8n8k32.load.a.row.s4.p1 llvm.nvvm.wmma.m8n8k32.load.a.row.s4.p3
      llvm.nvvm.wmma.m8n8k32.load.a.row.stride.s4.p0 llvm.nvvm.wmma.m8n8k32.load.a.row.stride.s4.p1
      llvm.nvvm.wmma.m8n8k32.load.a.row.stride.s4.p3 llvm.nvvm.wmma.m8n8k32.load.a.row.stride.u4.p0
      llvm.nvvm.wmma.m8n8k32.load.a.row.stride.u4.p1 llvm.nvvm.wmma.m8n8k32.load.a.row.stride.u4.p3
      llvm.nvvm.wmma.m8n8k32.load.a.row.u4.p0 llvm.nvvm.wmma.m8n8k32.load.a.row.u4.p1 llvm.nvvm.wmma.m8n8k32.load.a.row.u4.p3
      llvm.nvvm.wmma.m8n8k32.load.b.col.s4.p0 llvm.nvvm.wmma.m8n8k32.load.b.col.s4.p1 llvm.nvvm.wmma.m8n8k32.load.b.col.s4.p3
      llvm.nvvm.wmma.m8n8k32.load.b.col.stride.s4.p0 llvm.nvvm.wmma.m8n8k32.load.b.col.stride.s4.p1
      llvm.nvvm.wmma.m8n8k32.load.b.col.stride.s4.p3 llvm.nvvm.wmma.m8n8k32.load.b.col.stride.u4.p0
      llvm.nvvm.wmma.m8n8k32.load.b.col.stride.u4.p1 llvm.nvvm.wmma.m8n8k32.load.b.col.stride.u4.p3
      llvm.nvvm.wmma.m8n8k32.load.b.col.u4.p0 llvm.nvvm.wmma.m8n8k32.load.b.col.u4.p1 llvm.nvvm.wmma.m8n8k32.load.b.col.u4.p3
      llvm.nvvm.wmma.m8n8k32.load.c.col.s32.p0 llvm.nvvm.wmma.m8n8k32.load.c.col.s32.p1 llvm.nvvm.wmma.m8n8k32.load.c.col.s32.p3
      llvm.nvvm.wmma.m8n8k32.load.c.col.stride.s32.p0 llvm.nvvm.wmma.m8n8k32.load.c.col.stride.s32.p1
      llvm.nvvm.wmma.m8n8k32.load.c.col.stride.s32.p3 llvm.nvvm.wmma.m8n8k32.load.c.row.s32.p0
      llvm.nvvm.wmma.m8n8k32.load.c.row.s32.p1 llvm.nvvm.wmma.m8n8k32.load.c.row.s32.p3
      llvm.nvvm.wmma.m8n8k32.load.c.row.stride.s32.p0 llvm.nvvm.wmma.m8n8k32.load.c.row.stride.s32.p1
      llvm.nvvm.wmma.m8n8k32.load.c.row.stride.s32.p3 llvm.nvvm.wmma.m8n8k32.mma.row.col.s4
      llvm.nvvm.wmma.m8n8k32.mma.row.col.s4.satfinite llvm.nvvm.wmma.m8n8k32.mma.row.col.u4
      llvm.nvvm.wmma.m8n8k32.mma.row.col.u4.satfinite llvm.nvvm.wmma.m8n8k32.store.d.col.s32.p0
      llvm.nvvm.wmma.m8n8k32.store.d.col.s32.p1 llvm.nvvm.wmma.m8n8k32.store.d.col.s32.p3
      llvm.nvvm.wmma.m8n8k32.store.d.col.stride.s32.p0 llvm.nvvm.wmma.m8n8k32.store.d.col.stride.s32.p1
      llvm.nvvm.wmma.m8n8k32.store.d.col.stride.s32.p3 llvm.nvvm.wmma.m8n8k32.store.d.row.s32.p0
      llvm.nvvm.wmma.m8n8k32.store.d.row.s32.p1 llvm.nvvm.wmma.m8n8k32.store.d.row.s32.p3
      llvm.nvvm.wmma.m8n8k32.store.d.row.stride.s32.p0 llvm.nvvm.wmma.m8n8k32.store.d.row.stride.s32.p1
      llvm.nvvm.wmma.m8n8k32.store.d.row.stride.s32.p3
    cpus: sm_75 sm_80 sm_86 sm_87 sm_88 sm_89 sm_90 sm_90a sm_100 sm_100a sm_100f sm_101 sm_101a sm_101f sm_103 sm_103a sm_103f
      sm_110 sm_110a sm_110f sm_120 sm_120a sm_120f sm_121 sm_121a sm_121f
  - of: llvm.nvvm.ldmatrix.sync.aligned.m8n8.x1.b16.p0 llvm.nvvm.ldmatrix.sync.aligned.m8n8.x1.b16.p3
      llvm.nvvm.ldmatrix.sync.aligned.m8n8.x1.trans.b16.p0 llvm.nvvm.ldmatrix.sync.aligned.m8n8.x1.trans.b16.p3
      llvm.nvvm.ldmatrix.sync.aligned.m8n8.x2.b16.p0 llvm.nvvm.ldmatrix.sync.aligned.m8n8.x2.b16.p3
      llvm.nvvm.ldmatrix.sync.aligned.m8n8.x2.trans.b16.p0 llvm.nvvm.ldmatrix.sync.aligned.m8n8.x2.trans.b16.p3
      llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p0 llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3
      llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.trans.b16.p0 llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.trans.b16.p3
      llvm.nvvm.mma.m16n8k8.row.col.bf16 llvm.nvvm.mma.m16n8k8.row.col.f16.f16 llvm.nvvm.mma.m16n8k8.row.col.f32.f32
      llvm.nvvm.mma.m16n8k8.row.col.tf32 llvm.nvvm.mma.m8n8k16.row.col.s8 llvm.nvvm.mma.m8n8k16.row.col.s8.u8
      llvm.nvvm.mma.m8n8k16.row.col.satfinite.s8 llvm.nvvm.mma.m8n8k16.row.col.satfinite.s8.u8
      llvm.nvvm.mma.m8n8k16.row.col.satfinite.u8 llvm.nvvm.mma.m8n8k16.row.col.satfinite.u8.s8 llvm.nvvm.mma.m8n8k16.row.col.u8
      llvm.nvvm.mma.m8n8k16.row.col.u8.s8 llvm.nvvm.mma.m8n8k32.row.col.s4 llvm.nvvm.mma.m8n8k32.row.col.s4.u4
      llvm.nvvm.mma.m8n8k32.row.col.satfinite.s4 llvm.nvvm.mma.m8n8k32.row.col.satfinite.s4.u4
      llvm.nvvm.mma.m8n8k32.row.col.satfinite.u4 llvm.nvvm.mma.m8n8k32.row.col.satfinite.u4.s4 llvm.nvvm.mma.m8n8k32.row.col.u4
      llvm.nvvm.mma.m8n8k32.row.col.u4.s4
    version: ptx65
    cpus: sm_75 sm_80 sm_86 sm_87 sm_88 sm_89 sm_90 sm_90a sm_100 sm_100a sm_100f sm_101 sm_101a sm_101f sm_103 sm_103a sm_103f
      sm_110 sm_110a sm_110f sm_120 sm_120a sm_120f sm_121 sm_121a sm_121f
  - of: llvm.nvvm.ex2.approx.f16 llvm.nvvm.ex2.approx.v2f16
    version: ptx70
    cpus: sm_75 sm_80 sm_86 sm_87 sm_88 sm_89 sm_90 sm_90a sm_100 sm_100a sm_100f sm_101 sm_101a sm_101f sm_103 sm_103a sm_103f
      sm_110 sm_110a sm_110f sm_120 sm_120a sm_120f sm_121 sm_121a sm_121f
  - of: llvm.nvvm.cp.async.ca.shared.global.16 llvm.nvvm.cp.async.ca.shared.global.16.s llvm.nvvm.cp.async.ca.shared.global.4
      llvm.nvvm.cp.async.ca.shared.global.4.s llvm.nvvm.cp.async.ca.shared.global.8 llvm.nvvm.cp.async.ca.shared.global.8.s
      llvm.nvvm.cp.async.cg.shared.global.16 llvm.nvvm.cp.async.cg.shared.global.16.s llvm.nvvm.cp.async.commit.group
      llvm.nvvm.cp.async.mbarrier.arrive llvm.nvvm.cp.async.mbarrier.arrive.noinc llvm.nvvm.cp.async.mbarrier.arrive.noinc.shared
      llvm.nvvm.cp.async.mbarrier.arrive.shared llvm.nvvm.cp.async.wait.all llvm.nvvm.cp.async.wait.group llvm.nvvm.f2tf32.rna
      llvm.nvvm.fabs.bf16 llvm.nvvm.fabs.v2bf16 llvm.nvvm.fma.rn.bf16 llvm.nvvm.fma.rn.bf16x2 llvm.nvvm.fma.rn.ftz.bf16
      llvm.nvvm.fma.rn.ftz.relu.bf16 llvm.nvvm.fma.rn.ftz.relu.f16 llvm.nvvm.fma.rn.ftz.relu.f16x2 llvm.nvvm.fma.rn.ftz.sat.bf16
      llvm.nvvm.fma.rn.relu.bf16 llvm.nvvm.fma.rn.relu.bf16x2 llvm.nvvm.fma.rn.relu.f16 llvm.nvvm.fma.rn.relu.f16x2
      llvm.nvvm.fma.rn.sat.bf16 llvm.nvvm.fmax.bf16 llvm.nvvm.fmax.bf16x2 llvm.nvvm.fmax.f16 llvm.nvvm.fmax.f16x2
      llvm.nvvm.fmax.ftz.f16 llvm.nvvm.fmax.ftz.f16x2 llvm.nvvm.fmax.ftz.nan.f llvm.nvvm.fmax.ftz.nan.f16
      llvm.nvvm.fmax.ftz.nan.f16x2 llvm.nvvm.fmax.nan.bf16 llvm.nvvm.fmax.nan.bf16x2 llvm.nvvm.fmax.nan.f llvm.nvvm.fmax.nan.f16
      llvm.nvvm.fmax.nan.f16x2 llvm.nvvm.fmin.bf16 llvm.nvvm.fmin.bf16x2 llvm.nvvm.fmin.f16 llvm.nvvm.fmin.f16x2
      llvm.nvvm.fmin.ftz.f16 llvm.nvvm.fmin.ftz.f16x2 llvm.nvvm.fmin.ftz.nan.f llvm.nvvm.fmin.ftz.nan.f16
      llvm.nvvm.fmin.ftz.nan.f16x2 llvm.nvvm.fmin.nan.bf16 llvm.nvvm.fmin.nan.bf16x2 llvm.nvvm.fmin.nan.f llvm.nvvm.fmin.nan.f16
      llvm.nvvm.fmin.nan.f16x2 llvm.nvvm.mbarrier.arrive llvm.nvvm.mbarrier.arrive.drop llvm.nvvm.mbarrier.arrive.drop.noComplete
      llvm.nvvm.mbarrier.arrive.drop.noComplete.shared llvm.nvvm.mbarrier.arrive.drop.shared llvm.nvvm.mbarrier.arrive.noComplete
      llvm.nvvm.mbarrier.arrive.noComplete.shared llvm.nvvm.mbarrier.arrive.shared llvm.nvvm.mbarrier.init
      llvm.nvvm.mbarrier.init.shared llvm.nvvm.mbarrier.inval llvm.nvvm.mbarrier.inval.shared llvm.nvvm.mbarrier.pending.count
      llvm.nvvm.mbarrier.test.wait llvm.nvvm.mbarrier.test.wait.scope.cta.space.cta llvm.nvvm.mbarrier.test.wait.shared
      llvm.nvvm.mma.m16n8k16.row.col.bf16 llvm.nvvm.mma.m16n8k16.row.col.f16.f16 llvm.nvvm.mma.m16n8k16.row.col.f32.f32
      llvm.nvvm.mma.m16n8k16.row.col.s8 llvm.nvvm.mma.m16n8k16.row.col.s8.u8 llvm.nvvm.mma.m16n8k16.row.col.satfinite.s8
      llvm.nvvm.mma.m16n8k16.row.col.satfinite.s8.u8 llvm.nvvm.mma.m16n8k16.row.col.satfinite.u8
      llvm.nvvm.mma.m16n8k16.row.col.satfinite.u8.s8 llvm.nvvm.mma.m16n8k16.row.col.u8 llvm.nvvm.mma.m16n8k16.row.col.u8.s8
      llvm.nvvm.mma.m16n8k32.row.col.s4 llvm.nvvm.mma.m16n8k32.row.col.s4.u4 llvm.nvvm.mma.m16n8k32.row.col.s8
      llvm.nvvm.mma.m16n8k32.row.col.s8.u8 llvm.nvvm.mma.m16n8k32.row.col.satfinite.s4
      llvm.nvvm.mma.m16n8k32.row.col.satfinite.s4.u4 llvm.nvvm.mma.m16n8k32.row.col.satfinite.s8
      llvm.nvvm.mma.m16n8k32.row.col.satfinite.s8.u8 llvm.nvvm.mma.m16n8k32.row.col.satfinite.u4
      llvm.nvvm.mma.m16n8k32.row.col.satfinite.u4.s4 llvm.nvvm.mma.m16n8k32.row.col.satfinite.u8
      llvm.nvvm.mma.m16n8k32.row.col.satfinite.u8.s8 llvm.nvvm.mma.m16n8k32.row.col.u4 llvm.nvvm.mma.m16n8k32.row.col.u4.s4
      llvm.nvvm.mma.m16n8k32.row.col.u8 llvm.nvvm.mma.m16n8k32.row.col.u8.s8 llvm.nvvm.mma.m16n8k4.row.col.tf32
      llvm.nvvm.mma.m16n8k64.row.col.s4 llvm.nvvm.mma.m16n8k64.row.col.s4.u4 llvm.nvvm.mma.m16n8k64.row.col.satfinite.s4
      llvm.nvvm.mma.m16n8k64.row.col.satfinite.s4.u4 llvm.nvvm.mma.m16n8k64.row.col.satfinite.u4
      llvm.nvvm.mma.m16n8k64.row.col.satfinite.u4.s4 llvm.nvvm.mma.m16n8k64.row.col.u4 llvm.nvvm.mma.m16n8k64.row.col.u4.s4
      llvm.nvvm.mma.m8n8k4.row.col.f64 llvm.nvvm.mma.xor.popc.m16n8k128.row.col.b1 llvm.nvvm.mma.xor.popc.m16n8k256.row.col.b1
      llvm.nvvm.mma.xor.popc.m8n8k128.row.col.b1 llvm.nvvm.neg.bf16 llvm.nvvm.neg.bf16x2 llvm.nvvm.redux.sync.add
      llvm.nvvm.redux.sync.and llvm.nvvm.redux.sync.max llvm.nvvm.redux.sync.min llvm.nvvm.redux.sync.or llvm.nvvm.redux.sync.umax
      llvm.nvvm.redux.sync.umin llvm.nvvm.redux.sync.xor llvm.nvvm.wmma.m16n16k16.load.a.col.bf16.p0
      llvm.nvvm.wmma.m16n16k16.load.a.col.bf16.p1 llvm.nvvm.wmma.m16n16k16.load.a.col.bf16.p3
      llvm.nvvm.wmma.m16n16k16.load.a.col.stride.bf16.p0 llvm.nvvm.wmma.m16n16k16.load.a.col.stride.bf16.p1
      llvm.nvvm.wmma.m16n16k16.load.a.col.stride.bf16.p3 llvm.nvvm.wmma.m16n16k16.load.a.row.bf16.p0
      llvm.nvvm.wmma.m16n16k16.load.a.row.bf16.p1 llvm.nvvm.wmma.m16n16k16.load.a.row.bf16.p3
      llvm.nvvm.wmma.m16n16k16.load.a.row.stride.bf16.p0 llvm.nvvm.wmma.m16n16k16.load.a.row.stride.bf16.p1
      llvm.nvvm.wmma.m16n16k16.load.a.row.stride.bf16.p3 llvm.nvvm.wmma.m16n16k16.load.b.col.bf16.p0
      llvm.nvvm.wmma.m16n16k16.load.b.col.bf16.p1 llvm.nvvm.wmma.m16n16k16.load.b.col.bf16.p3
      llvm.nvvm.wmma.m16n16k16.load.b.col.stride.bf16.p0 llvm.nvvm.wmma.m16n16k16.load.b.col.stride.bf16.p1
      llvm.nvvm.wmma.m16n16k16.load.b.col.stride.bf16.p3 llvm.nvvm.wmma.m16n16k16.load.b.row.bf16.p0
      llvm.nvvm.wmma.m16n16k16.load.b.row.bf16.p1 llvm.nvvm.wmma.m16n16k16.load.b.row.bf16.p3
      llvm.nvvm.wmma.m16n16k16.load.b.row.stride.bf16.p0 llvm.nvvm.wmma.m16n16k16.load.b.row.stride.bf16.p1
      llvm.nvvm.wmma.m16n16k16.load.b.row.stride.bf16.p3 llvm.nvvm.wmma.m16n16k16.mma.col.col.bf16
      llvm.nvvm.wmma.m16n16k16.mma.col.row.bf16 llvm.nvvm.wmma.m16n16k16.mma.row.col.bf16 llvm.nvvm.wmma.m16n16k16.mma.row.row.bf16
      llvm.nvvm.wmma.m16n16k8.load.a.col.stride.tf32.p0 llvm.nvvm.wmma.m16n16k8.load.a.col.stride.tf32.p1
      llvm.nvvm.wmma.m16n16k8.load.a.col.stride.tf32.p3 llvm.nvvm.wmma.m16n16k8.load.a.col.tf32.p0
      llvm.nvvm.wmma.m16n16k8.load.a.col.tf32.p1 llvm.nvvm.wmma.m16n16k8.load.a.col.tf32.p3
      llvm.nvvm.wmma.m16n16k8.load.a.row.stride.tf32.p0 llvm.nvvm.wmma.m16n16k8.load.a.row.stride.tf32.p1
      llvm.nvvm.wmma.m16n16k8.load.a.row.stride.tf32.p3 llvm.nvvm.wmma.m16n16k8.load.a.row.tf32.p0
      llvm.nvvm.wmma.m16n16k8.load.a.row.tf32.p1 llvm.nvvm.wmma.m16n16k8.load.a.row.tf32.p3
      llvm.nvvm.wmma.m16n16k8.load.b.col.stride.tf32.p0 llvm.nvvm.wmma.m16n16k8.load.b.col.stride.tf32.p1
      llvm.nvvm.wmma.m16n16k8.load.b.col.stride.tf32.p3 llvm.nvvm.wmma.m16n16k8.load.b.col.tf32.p0
      llvm.nvvm.wmma.m16n16k8.load.b.col.tf32.p1 llvm.nvvm.wmma.m16n16k8.load.b.col.tf32.p3
      llvm.nvvm.wmma.m16n16k8.load.b.row.stride.tf32.p0 llvm.nvvm.wmma.m16n16k8.load.b.row.stride.tf32.p1
      llvm.nvvm.wmma.m16n16k8.load.b.row.stride.tf32.p3 llvm.nvvm.wmma.m16n16k8.load.b.row.tf32.p0
      llvm.nvvm.wmma.m16n16k8.load.b.row.tf32.p1 llvm.nvvm.wmma.m16n16k8.load.b.row.tf32.p3
      llvm.nvvm.wmma.m16n16k8.load.c.col.f32.p0 llvm.nvvm.wmma.m16n16k8.load.c.col.f32.p1 llvm.nvvm.wmma.m16n16k8.load.c.col.f32.p3
      llvm.nvvm.wmma.m16n16k8.load.c.col.stride.f32.p0 llvm.nvvm.wmma.m16n16k8.load.c.col.stride.f32.p1
      llvm.nvvm.wmma.m16n16k8.load.c.col.stride.f32.p3 llvm.nvvm.wmma.m16n16k8.load.c.row.f32.p0
      llvm.nvvm.wmma.m16n16k8.load.c.row.f32.p1 llvm.nvvm.wmma.m16n16k8.load.c.row.f32.p3
      llvm.nvvm.wmma.m16n16k8.load.c.row.stride.f32.p0 llvm.nvvm.wmma.m16n16k8.load.c.row.stride.f32.p1
      llvm.nvvm.wmma.m16n16k8.load.c.row.stride.f32.p3 llvm.nvvm.wmma.m16n16k8.mma.col.col.tf32
      llvm.nvvm.wmma.m16n16k8.mma.col.row.tf32 llvm.nvvm.wmma.m16n16k8.mma.row.col.tf32 llvm.nvvm.wmma.m16n16k8.mma.row.row.tf32
      llvm.nvvm.wmma.m16n16k8.store.d.col.f32.p0 llvm.nvvm.wmma.m16n16k8.store.d.col.f32.p1
      llvm.nvvm.wmma.m16n16k8.store.d.col.f32.p3 llvm.nvvm.wmma.m16n16k8.store.d.col.stride.f32.p0
      llvm.nvvm.wmma.m16n16k8.store.d.col.stride.f32.p1 llvm.nvvm.wmma.m16n16k8.store.d.col.stride.f32.p3
      llvm.nvvm.wmma.m16n16k8.store.d.row.f32.p0 llvm.nvvm.wmma.m16n16k8.store.d.row.f32.p1
      llvm.nvvm.wmma.m16n16k8.store.d.row.f32.p3 llvm.nvvm.wmma.m16n16k8.store.d.row.stride.f32.p0
      llvm.nvvm.wmma.m16n16k8.store.d.row.stride.f32.p1 llvm.nvvm.wmma.m16n16k8.store.d.row.stride.f32.p3
      llvm.nvvm.wmma.m32n8k16.load.a.col.bf16.p0 llvm.nvvm.wmma.m32n8k16.load.a.col.bf16.p1
      llvm.nvvm.wmma.m32n8k16.load.a.col.bf16.p3 llvm.nvvm.wmma.m32n8k16.load.a.col.stride.bf16.p0
      llvm.nvvm.wmma.m32n8k16.load.a.col.stride.bf16.p1 llvm.nvvm.wmma.m32n8k16.load.a.col.stride.bf16.p3
      llvm.nvvm.wmma.m32n8k16.load.a.row.bf16.p0 llvm.nvvm.wmma.m32n8k16.load.a.row.bf16.p1
      llvm.nvvm.wmma.m32n8k16.load.a.row.bf16.p3 llvm.nvvm.wmma.m32n8k16.load.a.row.stride.bf16.p0
      llvm.nvvm.wmma.m32n8k16.load.a.row.stride.bf16.p1 llvm.nvvm.wmma.m32n8k16.load.a.row.stride.bf16.p3
      llvm.nvvm.wmma.m32n8k16.load.b.col.bf16.p0 llvm.nvvm.wmma.m32n8k16.load.b.col.bf16.p1
      llvm.nvvm.wmma.m32n8k16.load.b.col.bf16.p3 llvm.nvvm.wmma.m32n8k16.load.b.col.stride.bf16.p0
      llvm.nvvm.wmma.m32n8k16.load.b.col.stride.bf16.p1 llvm.nvvm.wmma.m32n8k16.load.b.col.stride.bf16.p3
      llvm.nvvm.wmma.m32n8k16.load.b.row.bf16.p0 llvm.nvvm.wmma.m32n8k16.load.b.row.bf16.p1
      llvm.nvvm.wmma.m32n8k16.load.b.row.bf16.p3 llvm.nvvm.wmma.m32n8k16.load.b.row.stride.bf16.p0
      llvm.nvvm.wmma.m32n8k16.load.b.row.stride.bf16.p1 llvm.nvvm.wmma.m32n8k16.load.b.row.stride.bf16.p3
      llvm.nvvm.wmma.m32n8k16.mma.col.col.bf16 llvm.nvvm.wmma.m32n8k16.mma.col.row.bf16 llvm.nvvm.wmma.m32n8k16.mma.row.col.bf16
      llvm.nvvm.wmma.m32n8k16.mma.row.row.bf16 llvm.nvvm.wmma.m8n32k16.load.a.col.bf16.p0
      llvm.nvvm.wmma.m8n32k16.load.a.col.bf16.p1 llvm.nvvm.wmma.m8n32k16.load.a.col.bf16.p3
      llvm.nvvm.wmma.m8n32k16.load.a.col.stride.bf16.p0 llvm.nvvm.wmma.m8n32k16.load.a.col.stride.bf16.p1
      llvm.nvvm.wmma.m8n32k16.load.a.col.stride.bf16.p3 llvm.nvvm.wmma.m8n32k16.load.a.row.bf16.p0
      llvm.nvvm.wmma.m8n32k16.load.a.row.bf16.p1 llvm.nvvm.wmma.m8n32k16.load.a.row.bf16.p3
      llvm.nvvm.wmma.m8n32k16.load.a.row.stride.bf16.p0 llvm.nvvm.wmma.m8n32k16.load.a.row.stride.bf16.p1
      llvm.nvvm.wmma.m8n32k16.load.a.row.stride.bf16.p3 llvm.nvvm.wmma.m8n32k16.load.b.col.bf16.p0
      llvm.nvvm.wmma.m8n32k16.load.b.col.bf16.p1 llvm.nvvm.wmma.m8n32k16.load.b.col.bf16.p3
      llvm.nvvm.wmma.m8n32k16.load.b.col.stride.bf16.p0 llvm.nvvm.wmma.m8n32k16.load.b.col.stride.bf16.p1
      llvm.nvvm.wmma.m8n32k16.load.b.col.stride.bf16.p3 llvm.nvvm.wmma.m8n32k16.load.b.row.bf16.p0
      llvm.nvvm.wmma.m8n32k16.load.b.row.bf16.p1 llvm.nvvm.wmma.m8n32k16.load.b.row.bf16.p3
      llvm.nvvm.wmma.m8n32k16.load.b.row.stride.bf16.p0 llvm.nvvm.wmma.m8n32k16.load.b.row.stride.bf16.p1
      llvm.nvvm.wmma.m8n32k16.load.b.row.stride.bf16.p3 llvm.nvvm.wmma.m8n32k16.mma.col.col.bf16
      llvm.nvvm.wmma.m8n32k16.mma.col.row.bf16 llvm.nvvm.wmma.m8n32k16.mma.row.col.bf16 llvm.nvvm.wmma.m8n32k16.mma.row.row.bf16
      llvm.nvvm.wmma.m8n8k4.load.a.col.f64.p0 llvm.nvvm.wmma.m8n8k4.load.a.col.f64.p1 llvm.nvvm.wmma.m8n8k4.load.a.col.f64.p3
      llvm.nvvm.wmma.m8n8k4.load.a.col.stride.f64.p0 llvm.nvvm.wmma.m8n8k4.load.a.col.stride.f64.p1
      llvm.nvvm.wmma.m8n8k4.load.a.col.stride.f64.p3 llvm.nvvm.wmma.m8n8k4.load.a.row.f64.p0
      llvm.nvvm.wmma.m8n8k4.load.a.row.f64.p1 llvm.nvvm.wmma.m8n8k4.load.a.row.f64.p3
      llvm.nvvm.wmma.m8n8k4.load.a.row.stride.f64.p0 llvm.nvvm.wmma.m8n8k4.load.a.row.stride.f64.p1
      llvm.nvvm.wmma.m8n8k4.load.a.row.stride.f64.p3 llvm.nvvm.wmma.m8n8k4.load.b.col.f64.p0
      llvm.nvvm.wmma.m8n8k4.load.b.col.f64.p1 llvm.nvvm.wmma.m8n8k4.load.b.col.f64.p3
      llvm.nvvm.wmma.m8n8k4.load.b.col.stride.f64.p0 llvm.nvvm.wmma.m8n8k4.load.b.col.stride.f64.p1
      llvm.nvvm.wmma.m8n8k4.load.b.col.stride.f64.p3 llvm.nvvm.wmma.m8n8k4.load.b.row.f64.p0
      llvm.nvvm.wmma.m8n8k4.load.b.row.f64.p1 llvm.nvvm.wmma.m8n8k4.load.b.row.f64.p3
      llvm.nvvm.wmma.m8n8k4.load.b.row.stride.f64.p0 llvm.nvvm.wmma.m8n8k4.load.b.row.stride.f64.p1
      llvm.nvvm.wmma.m8n8k4.load.b.row.stride.f64.p3 llvm.nvvm.wmma.m8n8k4.load.c.col.f64.p0
      llvm.nvvm.wmma.m8n8k4.load.c.col.f64.p1 llvm.nvvm.wmma.m8n8k4.load.c.col.f64.p3
      llvm.nvvm.wmma.m8n8k4.load.c.col.stride.f64.p0 llvm.nvvm.wmma.m8n8k4.load.c.col.stride.f64.p1
      llvm.nvvm.wmma.m8n8k4.load.c.col.stride.f64.p3 llvm.nvvm.wmma.m8n8k4.load.c.row.f64.p0
      llvm.nvvm.wmma.m8n8k4.load.c.row.f64.p1 llvm.nvvm.wmma.m8n8k4.load.c.row.f64.p3
      llvm.nvvm.wmma.m8n8k4.load.c.row.stride.f64.p0 llvm.nvvm.wmma.m8n8k4.load.c.row.stride.f64.p1
      llvm.nvvm.wmma.m8n8k4.load.c.row.stride.f64.p3 llvm.nvvm.wmma.m8n8k4.mma.col.col.f64 llvm.nvvm.wmma.m8n8k4.mma.col.col.rm.f64
      llvm.nvvm.wmma.m8n8k4.mma.col.col.rn.f64 llvm.nvvm.wmma.m8n8k4.mma.col.col.rp.f64 llvm.nvvm.wmma.m8n8k4.mma.col.col.rz.f64
      llvm.nvvm.wmma.m8n8k4.mma.col.row.f64 llvm.nvvm.wmma.m8n8k4.mma.col.row.rm.f64 llvm.nvvm.wmma.m8n8k4.mma.col.row.rn.f64
      llvm.nvvm.wmma.m8n8k4.mma.col.row.rp.f64 llvm.nvvm.wmma.m8n8k4.mma.col.row.rz.f64 llvm.nvvm.wmma.m8n8k4.mma.row.col.f64
      llvm.nvvm.wmma.m8n8k4.mma.row.col.rm.f64 llvm.nvvm.wmma.m8n8k4.mma.row.col.rn.f64 llvm.nvvm.wmma.m8n8k4.mma.row.col.rp.f64
      llvm.nvvm.wmma.m8n8k4.mma.row.col.rz.f64 llvm.nvvm.wmma.m8n8k4.mma.row.row.f64 llvm.nvvm.wmma.m8n8k4.mma.row.row.rm.f64
      llvm.nvvm.wmma.m8n8k4.mma.row.row.rn.f64 llvm.nvvm.wmma.m8n8k4.mma.row.row.rp.f64 llvm.nvvm.wmma.m8n8k4.mma.row.row.rz.f64
      llvm.nvvm.wmma.m8n8k4.store.d.col.f64.p0 llvm.nvvm.wmma.m8n8k4.store.d.col.f64.p1 llvm.nvvm.wmma.m8n8k4.store.d.col.f64.p3
      llvm.nvvm.wmma.m8n8k4.store.d.col.stride.f64.p0 llvm.nvvm.wmma.m8n8k4.store.d.col.stride.f64.p1
      llvm.nvvm.wmma.m8n8k4.store.d.col.stride.f64.p3 llvm.nvvm.wmma.m8n8k4.store.d.row.f64.p0
      llvm.nvvm.wmma.m8n8k4.store.d.row.f64.p1 llvm.nvvm.wmma.m8n8k4.store.d.row.f64.p3
      llvm.nvvm.wmma.m8n8k4.store.d.row.stride.f64.p0 llvm.nvvm.wmma.m8n8k4.store.d.row.stride.f64.p1
      llvm.nvvm.wmma.m8n8k4.store.d.row.stride.f64.p3
    cpus: sm_80 sm_86 sm_87 sm_88 sm_89 sm_90 sm_90a sm_100 sm_100a sm_100f sm_101 sm_101a sm_101f sm_103 sm_103a sm_103f sm_110
      sm_110a sm_110f sm_120 sm_120a sm_120f sm_121 sm_121a sm_121f
  - of: llvm.nvvm.mbarrier.test.wait.parity.scope.cta.space.cta llvm.nvvm.mma.and.popc.m16n8k128.row.col.b1
      llvm.nvvm.mma.and.popc.m16n8k256.row.col.b1 llvm.nvvm.mma.and.popc.m8n8k128.row.col.b1 llvm.nvvm.mma.sp.m16n8k128.row.col.s4
      llvm.nvvm.mma.sp.m16n8k128.row.col.s4.u4 llvm.nvvm.mma.sp.m16n8k128.row.col.satfinite.s4
      llvm.nvvm.mma.sp.m16n8k128.row.col.satfinite.s4.u4 llvm.nvvm.mma.sp.m16n8k128.row.col.satfinite.u4
      llvm.nvvm.mma.sp.m16n8k128.row.col.satfinite.u4.s4 llvm.nvvm.mma.sp.m16n8k128.row.col.u4
      llvm.nvvm.mma.sp.m16n8k128.row.col.u4.s4 llvm.nvvm.mma.sp.m16n8k16.row.col.bf16 llvm.nvvm.mma.sp.m16n8k16.row.col.f16.f16
      llvm.nvvm.mma.sp.m16n8k16.row.col.f32.f32 llvm.nvvm.mma.sp.m16n8k16.row.col.tf32 llvm.nvvm.mma.sp.m16n8k32.row.col.bf16
      llvm.nvvm.mma.sp.m16n8k32.row.col.f16.f16 llvm.nvvm.mma.sp.m16n8k32.row.col.f32.f32 llvm.nvvm.mma.sp.m16n8k32.row.col.s8
      llvm.nvvm.mma.sp.m16n8k32.row.col.s8.u8 llvm.nvvm.mma.sp.m16n8k32.row.col.satfinite.s8
      llvm.nvvm.mma.sp.m16n8k32.row.col.satfinite.s8.u8 llvm.nvvm.mma.sp.m16n8k32.row.col.satfinite.u8
      llvm.nvvm.mma.sp.m16n8k32.row.col.satfinite.u8.s8 llvm.nvvm.mma.sp.m16n8k32.row.col.u8
      llvm.nvvm.mma.sp.m16n8k32.row.col.u8.s8 llvm.nvvm.mma.sp.m16n8k64.row.col.s4 llvm.nvvm.mma.sp.m16n8k64.row.col.s4.u4
      llvm.nvvm.mma.sp.m16n8k64.row.col.s8 llvm.nvvm.mma.sp.m16n8k64.row.col.s8.u8 llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.s4
      llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.s4.u4 llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.s8
      llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.s8.u8 llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.u4
      llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.u4.s4 llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.u8
      llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.u8.s8 llvm.nvvm.mma.sp.m16n8k64.row.col.u4
      llvm.nvvm.mma.sp.m16n8k64.row.col.u4.s4 llvm.nvvm.mma.sp.m16n8k64.row.col.u8 llvm.nvvm.mma.sp.m16n8k64.row.col.u8.s8
      llvm.nvvm.mma.sp.m16n8k8.row.col.tf32 llvm.nvvm.wmma.m8n8k128.mma.and.popc.row.col.b1
    version: ptx71
    cpus: sm_80 sm_86 sm_87 sm_88 sm_89 sm_90 sm_90a sm_100 sm_100a sm_100f sm_101 sm_101a sm_101f sm_103 sm_103a sm_103f sm_110
      sm_110a sm_110f sm_120 sm_120a sm_120f sm_121 sm_121a sm_121f
  - of: llvm.nvvm.applypriority.L2.evict.normal llvm.nvvm.applypriority.global.L2.evict.normal
    version: ptx74
    cpus: sm_80 sm_86 sm_87 sm_88 sm_89 sm_90 sm_90a sm_100 sm_100a sm_100f sm_101 sm_101a sm_101f sm_103 sm_103a sm_103f sm_110
      sm_110a sm_110f sm_120 sm_120a sm_120f sm_121 sm_121a sm_121f
  - of: llvm.nvvm.f2bf16.rn.relu.satfinite llvm.nvvm.f2bf16.rn.satfinite llvm.nvvm.f2bf16.rz.relu.satfinite
      llvm.nvvm.f2bf16.rz.satfinite llvm.nvvm.f2f16.rn.relu.satfinite llvm.nvvm.f2f16.rn.satfinite
      llvm.nvvm.f2f16.rz.relu.satfinite llvm.nvvm.f2f16.rz.satfinite llvm.nvvm.f2tf32.rna.satfinite
      llvm.nvvm.ff2bf16x2.rn.relu.satfinite llvm.nvvm.ff2bf16x2.rn.satfinite llvm.nvvm.ff2bf16x2.rz.relu.satfinite
      llvm.nvvm.ff2bf16x2.rz.satfinite llvm.nvvm.ff2f16x2.rn.relu.satfinite llvm.nvvm.ff2f16x2.rn.satfinite
      llvm.nvvm.ff2f16x2.rz.relu.satfinite llvm.nvvm.ff2f16x2.rz.satfinite
    version: ptx81
    cpus: sm_80 sm_86 sm_87 sm_88 sm_89 sm_90 sm_90a sm_100 sm_100a sm_100f sm_101 sm_101a sm_101f sm_103 sm_103a sm_103f sm_110
      sm_110a sm_110f sm_120 sm_120a sm_120f sm_121 sm_121a sm_121f
  - of: llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.s4 llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.s4.u4
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.s4
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.s4.u4
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.u4
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.u4.s4 llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.u4
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.u4.s4 llvm.nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.bf16
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.f16.f16 llvm.nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.f32.f32
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.tf32 llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.bf16
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.f16.f16 llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.f32.f32
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.s8 llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.s8.u8
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.s8
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.s8.u8
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.u8
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.u8.s8 llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.u8
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.u8.s8 llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.s4
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.s4.u4 llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.s8
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.s8.u8 llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s4
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s4.u4
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s8
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s8.u8
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u4
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u4.s4
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u8
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u8.s8 llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.u4
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.u4.s4 llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.u8
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.u8.s8 llvm.nvvm.mma.sp.ordered.metadata.m16n8k8.row.col.tf32
    version: ptx85
    cpus: sm_80 sm_86 sm_87 sm_88 sm_89 sm_90 sm_90a sm_100 sm_100a sm_100f sm_101 sm_101a sm_101f sm_103 sm_103a sm_103f sm_110
      sm_110a sm_110f sm_120 sm_120a sm_120f sm_121 sm_121a sm_121f
  - of: llvm.nvvm.fmax.ftz.nan.xorsign.abs.f llvm.nvvm.fmax.ftz.nan.xorsign.abs.f16 llvm.nvvm.fmax.ftz.nan.xorsign.abs.f16x2
      llvm.nvvm.fmax.ftz.xorsign.abs.f llvm.nvvm.fmax.ftz.xorsign.abs.f16 llvm.nvvm.fmax.ftz.xorsign.abs.f16x2
      llvm.nvvm.fmax.nan.xorsign.abs.bf16 llvm.nvvm.fmax.nan.xorsign.abs.bf16x2 llvm.nvvm.fmax.nan.xorsign.abs.f
      llvm.nvvm.fmax.nan.xorsign.abs.f16 llvm.nvvm.fmax.nan.xorsign.abs.f16x2 llvm.nvvm.fmax.xorsign.abs.bf16
      llvm.nvvm.fmax.xorsign.abs.bf16x2 llvm.nvvm.fmax.xorsign.abs.f llvm.nvvm.fmax.xorsign.abs.f16
      llvm.nvvm.fmax.xorsign.abs.f16x2 llvm.nvvm.fmin.ftz.nan.xorsign.abs.f llvm.nvvm.fmin.ftz.nan.xorsign.abs.f16
      llvm.nvvm.fmin.ftz.nan.xorsign.abs.f16x2 llvm.nvvm.fmin.ftz.xorsign.abs.f llvm.nvvm.fmin.ftz.xorsign.abs.f16
      llvm.nvvm.fmin.ftz.xorsign.abs.f16x2 llvm.nvvm.fmin.nan.xorsign.abs.bf16 llvm.nvvm.fmin.nan.xorsign.abs.bf16x2
      llvm.nvvm.fmin.nan.xorsign.abs.f llvm.nvvm.fmin.nan.xorsign.abs.f16 llvm.nvvm.fmin.nan.xorsign.abs.f16x2
      llvm.nvvm.fmin.xorsign.abs.bf16 llvm.nvvm.fmin.xorsign.abs.bf16x2 llvm.nvvm.fmin.xorsign.abs.f llvm.nvvm.fmin.xorsign.abs.f16
      llvm.nvvm.fmin.xorsign.abs.f16x2
    version: ptx72
    cpus: sm_86 sm_87 sm_88 sm_89 sm_90 sm_90a sm_100 sm_100a sm_100f sm_101 sm_101a sm_101f sm_103 sm_103a sm_103f sm_110 sm_110a
      sm_110f sm_120 sm_120a sm_120f sm_121 sm_121a sm_121f
  - of: llvm.nvvm.e4m3x2.to.f16x2.rn llvm.nvvm.e4m3x2.to.f16x2.rn.relu llvm.nvvm.e5m2x2.to.f16x2.rn
      llvm.nvvm.e5m2x2.to.f16x2.rn.relu llvm.nvvm.f16x2.to.e4m3x2.rn llvm.nvvm.f16x2.to.e4m3x2.rn.relu llvm.nvvm.f16x2.to.e5m2x2.rn
      llvm.nvvm.f16x2.to.e5m2x2.rn.relu llvm.nvvm.ff.to.e4m3x2.rn llvm.nvvm.ff.to.e4m3x2.rn.relu llvm.nvvm.ff.to.e5m2x2.rn
      llvm.nvvm.ff.to.e5m2x2.rn.relu
    version: ptx81
    cpus: sm_89 sm_90 sm_90a sm_100 sm_100a sm_100f sm_101 sm_101a sm_101f sm_103 sm_103a sm_103f sm_110 sm_110a sm_110f sm_120
      sm_120a sm_120f sm_121 sm_121a sm_121f
  - of: llvm.nvvm.mma.m16n8k32.row.col.f16.e4m3.e4m3.f16 llvm.nvvm.mma.m16n8k32.row.col.f16.e4m3.e5m2.f16
      llvm.nvvm.mma.m16n8k32.row.col.f16.e5m2.e4m3.f16 llvm.nvvm.mma.m16n8k32.row.col.f16.e5m2.e5m2.f16
      llvm.nvvm.mma.m16n8k32.row.col.f32.e4m3.e4m3.f32 llvm.nvvm.mma.m16n8k32.row.col.f32.e4m3.e5m2.f32
      llvm.nvvm.mma.m16n8k32.row.col.f32.e5m2.e4m3.f32 llvm.nvvm.mma.m16n8k32.row.col.f32.e5m2.e5m2.f32
      llvm.nvvm.mma.sp.m16n8k64.row.col.f32.e4m3.e4m3.f32 llvm.nvvm.mma.sp.m16n8k64.row.col.f32.e4m3.e5m2.f32
      llvm.nvvm.mma.sp.m16n8k64.row.col.f32.e5m2.e4m3.f32 llvm.nvvm.mma.sp.m16n8k64.row.col.f32.e5m2.e5m2.f32
    version: ptx84
    cpus: sm_89 sm_90 sm_90a sm_100 sm_100a sm_100f sm_101 sm_101a sm_101f sm_103 sm_103a sm_103f sm_110 sm_110a sm_110f sm_120
      sm_120a sm_120f sm_121 sm_121a sm_121f
  - of: llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.f32.e4m3.e4m3.f32
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.f32.e4m3.e5m2.f32
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.f32.e5m2.e4m3.f32
      llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.f32.e5m2.e5m2.f32
    version: ptx85
    cpus: sm_89 sm_90 sm_90a sm_100 sm_100a sm_100f sm_101 sm_101a sm_101f sm_103 sm_103a sm_103f sm_110 sm_110a sm_110f sm_120
      sm_120a sm_120f sm_121 sm_121a sm_121f
  - of: llvm.nvvm.mma.m16n8k16.row.col.f16.e4m3.e4m3.f16 llvm.nvvm.mma.m16n8k16.row.col.f16.e4m3.e5m2.f16
      llvm.nvvm.mma.m16n8k16.row.col.f16.e5m2.e4m3.f16 llvm.nvvm.mma.m16n8k16.row.col.f16.e5m2.e5m2.f16
      llvm.nvvm.mma.m16n8k16.row.col.f32.e4m3.e4m3.f32 llvm.nvvm.mma.m16n8k16.row.col.f32.e4m3.e5m2.f32
      llvm.nvvm.mma.m16n8k16.row.col.f32.e5m2.e4m3.f32 llvm.nvvm.mma.m16n8k16.row.col.f32.e5m2.e5m2.f32
    version: ptx87
    cpus: sm_89 sm_90 sm_90a sm_100 sm_100a sm_100f sm_101 sm_101a sm_101f sm_103 sm_103a sm_103f sm_110 sm_110a sm_110f sm_120
      sm_120a sm_120f sm_121 sm_121a sm_121f
  - of: llvm.nvvm.atomic.add.gen.f.cta.bf16.p0 llvm.nvvm.atomic.add.gen.f.cta.bf16.p1 llvm.nvvm.atomic.add.gen.f.cta.bf16.p3
      llvm.nvvm.atomic.add.gen.f.sys.bf16.p0 llvm.nvvm.atomic.add.gen.f.sys.bf16.p1 llvm.nvvm.atomic.add.gen.f.sys.bf16.p3
      llvm.nvvm.barrier.cluster.arrive llvm.nvvm.barrier.cluster.arrive.aligned llvm.nvvm.barrier.cluster.wait
      llvm.nvvm.barrier.cluster.wait.aligned llvm.nvvm.ex2.approx.ftz.bf16 llvm.nvvm.ex2.approx.ftz.v2bf16 llvm.nvvm.f2tf32.rn
      llvm.nvvm.f2tf32.rn.relu llvm.nvvm.f2tf32.rz llvm.nvvm.f2tf32.rz.relu llvm.nvvm.fence.sc.cluster llvm.nvvm.getctarank
      llvm.nvvm.getctarank.shared.cluster llvm.nvvm.griddepcontrol.launch.dependents llvm.nvvm.griddepcontrol.wait
      llvm.nvvm.is_explicit_cluster llvm.nvvm.isspacep.shared.cluster llvm.nvvm.mapa llvm.nvvm.mapa.shared.cluster
      llvm.nvvm.mbarrier.try.wait.parity.scope.cta.space.cta llvm.nvvm.mbarrier.try.wait.parity.tl.scope.cta.space.cta
      llvm.nvvm.mbarrier.try.wait.scope.cta.space.cta llvm.nvvm.mbarrier.try.wait.tl.scope.cta.space.cta
      llvm.nvvm.mma.m16n8k16.row.col.f64 llvm.nvvm.mma.m16n8k4.row.col.f64 llvm.nvvm.mma.m16n8k8.row.col.f64
      llvm.nvvm.read.ptx.sreg.cluster.ctaid.w llvm.nvvm.read.ptx.sreg.cluster.ctaid.x llvm.nvvm.read.ptx.sreg.cluster.ctaid.y
      llvm.nvvm.read.ptx.sreg.cluster.ctaid.z llvm.nvvm.read.ptx.sreg.cluster.ctarank llvm.nvvm.read.ptx.sreg.cluster.nctaid.w
      llvm.nvvm.read.ptx.sreg.cluster.nctaid.x llvm.nvvm.read.ptx.sreg.cluster.nctaid.y llvm.nvvm.read.ptx.sreg.cluster.nctaid.z
      llvm.nvvm.read.ptx.sreg.cluster.nctarank llvm.nvvm.read.ptx.sreg.clusterid.w llvm.nvvm.read.ptx.sreg.clusterid.x
      llvm.nvvm.read.ptx.sreg.clusterid.y llvm.nvvm.read.ptx.sreg.clusterid.z llvm.nvvm.read.ptx.sreg.nclusterid.w
      llvm.nvvm.read.ptx.sreg.nclusterid.x llvm.nvvm.read.ptx.sreg.nclusterid.y llvm.nvvm.read.ptx.sreg.nclusterid.z
      llvm.nvvm.stmatrix.sync.aligned.m8n8.x1.b16.p0 llvm.nvvm.stmatrix.sync.aligned.m8n8.x1.b16.p3
      llvm.nvvm.stmatrix.sync.aligned.m8n8.x1.trans.b16.p0 llvm.nvvm.stmatrix.sync.aligned.m8n8.x1.trans.b16.p3
      llvm.nvvm.stmatrix.sync.aligned.m8n8.x2.b16.p0 llvm.nvvm.stmatrix.sync.aligned.m8n8.x2.b16.p3
      llvm.nvvm.stmatrix.sync.aligned.m8n8.x2.trans.b16.p0 llvm.nvvm.stmatrix.sync.aligned.m8n8.x2.trans.b16.p3
      llvm.nvvm.stmatrix.sync.aligned.m8n8.x4.b16.p0 llvm.nvvm.stmatrix.sync.aligned.m8n8.x4.b16.p3
      llvm.nvvm.stmatrix.sync.aligned.m8n8.x4.trans.b16.p0 llvm.nvvm.stmatrix.sync.aligned.m8n8.x4.trans.b16.p3
    cpus: sm_90 sm_90a sm_100 sm_100a sm_100f sm_101 sm_101a sm_101f sm_103 sm_103a sm_103f sm_110 sm_110a sm_110f sm_120 sm_120a
      sm_120f sm_121 sm_121a sm_121f
  - of: llvm.nvvm.barrier.cluster.arrive.relaxed llvm.nvvm.barrier.cluster.arrive.relaxed.aligned
      llvm.nvvm.cp.async.bulk.commit.group llvm.nvvm.cp.async.bulk.global.to.shared.cluster llvm.nvvm.cp.async.bulk.prefetch.L2
      llvm.nvvm.cp.async.bulk.shared.cta.to.cluster llvm.nvvm.cp.async.bulk.shared.cta.to.global
      llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.3d llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.4d
      llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.5d llvm.nvvm.cp.async.bulk.tensor.g2s.tile.1d
      llvm.nvvm.cp.async.bulk.tensor.g2s.tile.2d llvm.nvvm.cp.async.bulk.tensor.g2s.tile.3d
      llvm.nvvm.cp.async.bulk.tensor.g2s.tile.4d llvm.nvvm.cp.async.bulk.tensor.g2s.tile.5d
      llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.3d llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.4d
      llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.5d llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.1d
      llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.2d llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.3d
      llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.4d llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.5d
      llvm.nvvm.cp.async.bulk.tensor.s2g.im2col.3d llvm.nvvm.cp.async.bulk.tensor.s2g.im2col.4d
      llvm.nvvm.cp.async.bulk.tensor.s2g.im2col.5d llvm.nvvm.cp.async.bulk.tensor.s2g.tile.1d
      llvm.nvvm.cp.async.bulk.tensor.s2g.tile.2d llvm.nvvm.cp.async.bulk.tensor.s2g.tile.3d
      llvm.nvvm.cp.async.bulk.tensor.s2g.tile.4d llvm.nvvm.cp.async.bulk.tensor.s2g.tile.5d llvm.nvvm.cp.async.bulk.wait.group
      llvm.nvvm.cp.async.bulk.wait.group.read llvm.nvvm.elect.sync llvm.nvvm.fence.mbarrier_init.release.cluster
      llvm.nvvm.fence.proxy.async llvm.nvvm.fence.proxy.async.global llvm.nvvm.fence.proxy.async.shared_cluster
      llvm.nvvm.fence.proxy.async.shared_cta llvm.nvvm.mbarrier.arrive.drop.expect.tx.scope.cluster.space.cluster
      llvm.nvvm.mbarrier.arrive.drop.expect.tx.scope.cluster.space.cta
      llvm.nvvm.mbarrier.arrive.drop.expect.tx.scope.cta.space.cluster llvm.nvvm.mbarrier.arrive.drop.expect.tx.scope.cta.space.cta
      llvm.nvvm.mbarrier.arrive.drop.scope.cluster.space.cluster llvm.nvvm.mbarrier.arrive.drop.scope.cluster.space.cta
      llvm.nvvm.mbarrier.arrive.drop.scope.cta.space.cluster llvm.nvvm.mbarrier.arrive.drop.scope.cta.space.cta
      llvm.nvvm.mbarrier.arrive.expect.tx.scope.cluster.space.cluster llvm.nvvm.mbarrier.arrive.expect.tx.scope.cluster.space.cta
      llvm.nvvm.mbarrier.arrive.expect.tx.scope.cta.space.cluster llvm.nvvm.mbarrier.arrive.expect.tx.scope.cta.space.cta
      llvm.nvvm.mbarrier.arrive.scope.cluster.space.cluster llvm.nvvm.mbarrier.arrive.scope.cluster.space.cta
      llvm.nvvm.mbarrier.arrive.scope.cta.space.cluster llvm.nvvm.mbarrier.arrive.scope.cta.space.cta
      llvm.nvvm.mbarrier.complete.tx.scope.cluster.space.cluster llvm.nvvm.mbarrier.complete.tx.scope.cluster.space.cta
      llvm.nvvm.mbarrier.complete.tx.scope.cta.space.cluster llvm.nvvm.mbarrier.complete.tx.scope.cta.space.cta
      llvm.nvvm.mbarrier.expect.tx.scope.cluster.space.cluster llvm.nvvm.mbarrier.expect.tx.scope.cluster.space.cta
      llvm.nvvm.mbarrier.expect.tx.scope.cta.space.cluster llvm.nvvm.mbarrier.expect.tx.scope.cta.space.cta
      llvm.nvvm.mbarrier.test.wait.parity.scope.cluster.space.cta llvm.nvvm.mbarrier.test.wait.scope.cluster.space.cta
      llvm.nvvm.mbarrier.try.wait.parity.scope.cluster.space.cta llvm.nvvm.mbarrier.try.wait.parity.tl.scope.cluster.space.cta
      llvm.nvvm.mbarrier.try.wait.scope.cluster.space.cta llvm.nvvm.mbarrier.try.wait.tl.scope.cluster.space.cta
      llvm.nvvm.prefetch.L1 llvm.nvvm.prefetch.L2 llvm.nvvm.prefetch.global.L1 llvm.nvvm.prefetch.global.L2
      llvm.nvvm.prefetch.global.L2.evict.last llvm.nvvm.prefetch.global.L2.evict.normal llvm.nvvm.prefetch.local.L1
      llvm.nvvm.prefetch.local.L2 llvm.nvvm.prefetch.tensormap.p0 llvm.nvvm.prefetchu.L1
    version: ptx80
    cpus: sm_90 sm_90a sm_100 sm_100a sm_100f sm_101 sm_101a sm_101f sm_103 sm_103a sm_103f sm_110 sm_110a sm_110f sm_120 sm_120a
      sm_120f sm_121 sm_121a sm_121f
  - of: llvm.nvvm.read.ptx.sreg.aggr_smem_size
    version: ptx81
    cpus: sm_90 sm_90a sm_100 sm_100a sm_100f sm_101 sm_101a sm_101f sm_103 sm_103a sm_103f sm_110 sm_110a sm_110f sm_120 sm_120a
      sm_120f sm_121 sm_121a sm_121f
  - of: atomicrmw.add.i128 atomicrmw.and.i128 atomicrmw.max.i128 atomicrmw.min.i128 atomicrmw.nand.i128 atomicrmw.or.i128
      atomicrmw.sub.i128 atomicrmw.udec_wrap.i128 atomicrmw.uinc_wrap.i128 atomicrmw.umax.i128 atomicrmw.umin.i128
      atomicrmw.usub_cond.i128 atomicrmw.usub_sat.i128 atomicrmw.xchg.i128 atomicrmw.xor.i128 cmpxchg.i128
      llvm.nvvm.fence.proxy.tensormap_generic.acquire.cluster llvm.nvvm.fence.proxy.tensormap_generic.acquire.cta
      llvm.nvvm.fence.proxy.tensormap_generic.acquire.gpu llvm.nvvm.fence.proxy.tensormap_generic.acquire.sys
      llvm.nvvm.fence.proxy.tensormap_generic.release.cluster llvm.nvvm.fence.proxy.tensormap_generic.release.cta
      llvm.nvvm.fence.proxy.tensormap_generic.release.gpu llvm.nvvm.fence.proxy.tensormap_generic.release.sys load.acquire.i128
      load.monotonic.i128 load.seq_cst.i128 store.monotonic.i128 store.release.i128 store.seq_cst.i128
    version: ptx83
    cpus: sm_90 sm_90a sm_100 sm_100a sm_100f sm_101 sm_101a sm_101f sm_103 sm_103a sm_103f sm_110 sm_110a sm_110f sm_120 sm_120a
      sm_120f sm_121 sm_121a sm_121f
  - of: llvm.nvvm.cp.async.bulk.global.to.shared.cta llvm.nvvm.cp.async.bulk.tensor.g2s.cta.im2col.3d
      llvm.nvvm.cp.async.bulk.tensor.g2s.cta.im2col.4d llvm.nvvm.cp.async.bulk.tensor.g2s.cta.im2col.5d
      llvm.nvvm.cp.async.bulk.tensor.g2s.cta.tile.1d llvm.nvvm.cp.async.bulk.tensor.g2s.cta.tile.2d
      llvm.nvvm.cp.async.bulk.tensor.g2s.cta.tile.3d llvm.nvvm.cp.async.bulk.tensor.g2s.cta.tile.4d
      llvm.nvvm.cp.async.bulk.tensor.g2s.cta.tile.5d llvm.nvvm.fence.acquire.sync_restrict.space.cluster.scope.cluster
      llvm.nvvm.fence.proxy.async_generic.acquire.sync_restrict.space.cluster.scope.cluster
      llvm.nvvm.fence.proxy.async_generic.release.sync_restrict.space.cta.scope.cluster
      llvm.nvvm.fence.release.sync_restrict.space.cta.scope.cluster
      llvm.nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cluster.space.cluster
      llvm.nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cluster.space.cta
      llvm.nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cta.space.cluster
      llvm.nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cta.space.cta
      llvm.nvvm.mbarrier.arrive.drop.relaxed.scope.cluster.space.cluster
      llvm.nvvm.mbarrier.arrive.drop.relaxed.scope.cluster.space.cta llvm.nvvm.mbarrier.arrive.drop.relaxed.scope.cta.space.cluster
      llvm.nvvm.mbarrier.arrive.drop.relaxed.scope.cta.space.cta
      llvm.nvvm.mbarrier.arrive.expect.tx.relaxed.scope.cluster.space.cluster
      llvm.nvvm.mbarrier.arrive.expect.tx.relaxed.scope.cluster.space.cta
      llvm.nvvm.mbarrier.arrive.expect.tx.relaxed.scope.cta.space.cluster
      llvm.nvvm.mbarrier.arrive.expect.tx.relaxed.scope.cta.space.cta llvm.nvvm.mbarrier.arrive.relaxed.scope.cluster.space.cluster
      llvm.nvvm.mbarrier.arrive.relaxed.scope.cluster.space.cta llvm.nvvm.mbarrier.arrive.relaxed.scope.cta.space.cluster
      llvm.nvvm.mbarrier.arrive.relaxed.scope.cta.space.cta llvm.nvvm.mbarrier.test.wait.parity.relaxed.scope.cluster.space.cta
      llvm.nvvm.mbarrier.test.wait.parity.relaxed.scope.cta.space.cta llvm.nvvm.mbarrier.test.wait.relaxed.scope.cluster.space.cta
      llvm.nvvm.mbarrier.test.wait.relaxed.scope.cta.space.cta llvm.nvvm.mbarrier.try.wait.parity.relaxed.scope.cluster.space.cta
      llvm.nvvm.mbarrier.try.wait.parity.relaxed.scope.cta.space.cta
      llvm.nvvm.mbarrier.try.wait.parity.tl.relaxed.scope.cluster.space.cta
      llvm.nvvm.mbarrier.try.wait.parity.tl.relaxed.scope.cta.space.cta llvm.nvvm.mbarrier.try.wait.relaxed.scope.cluster.space.cta
      llvm.nvvm.mbarrier.try.wait.relaxed.scope.cta.space.cta llvm.nvvm.mbarrier.try.wait.tl.relaxed.scope.cluster.space.cta
      llvm.nvvm.mbarrier.try.wait.tl.relaxed.scope.cta.space.cta
    version: ptx86
    cpus: sm_90 sm_90a sm_100 sm_100a sm_100f sm_101 sm_101a sm_101f sm_103 sm_103a sm_103f sm_110 sm_110a sm_110f sm_120 sm_120a
      sm_120f sm_121 sm_121a sm_121f
  - of: llvm.nvvm.wgmma.commit_group.sync.aligned llvm.nvvm.wgmma.fence.sync.aligned llvm.nvvm.wgmma.wait_group.sync.aligned
    cpus: sm_90a
  - of: llvm.nvvm.setmaxnreg.dec.sync.aligned.u32 llvm.nvvm.setmaxnreg.inc.sync.aligned.u32
    cpus: sm_90a sm_100a sm_100f sm_101a sm_101f sm_103a sm_103f sm_110a sm_110f sm_120a sm_120f sm_121a sm_121f
  - of: llvm.nvvm.tensormap.replace.box.dim.p1 llvm.nvvm.tensormap.replace.box.dim.p3 llvm.nvvm.tensormap.replace.element.stride.p1
      llvm.nvvm.tensormap.replace.element.stride.p3 llvm.nvvm.tensormap.replace.elemtype.p1 llvm.nvvm.tensormap.replace.elemtype.p3
      llvm.nvvm.tensormap.replace.fill.mode.p1 llvm.nvvm.tensormap.replace.fill.mode.p3
      llvm.nvvm.tensormap.replace.global.address.p1 llvm.nvvm.tensormap.replace.global.address.p3
      llvm.nvvm.tensormap.replace.global.dim.p1 llvm.nvvm.tensormap.replace.global.dim.p3
      llvm.nvvm.tensormap.replace.global.stride.p1 llvm.nvvm.tensormap.replace.global.stride.p3
      llvm.nvvm.tensormap.replace.interleave.layout.p1 llvm.nvvm.tensormap.replace.interleave.layout.p3
      llvm.nvvm.tensormap.replace.rank.p1 llvm.nvvm.tensormap.replace.rank.p3 llvm.nvvm.tensormap.replace.swizzle.mode.p1
      llvm.nvvm.tensormap.replace.swizzle.mode.p3
    version: ptx83
    cpus: sm_90a sm_100a sm_100f sm_101a sm_101f sm_103a sm_103f sm_110a sm_110f sm_120a sm_120f sm_121a sm_121f
