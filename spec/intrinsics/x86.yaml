# Written by gen/import; docs/spec.md describes the notation.
- signature: x86_mmx <- x86_mmx x86_mmx
  attributes: nounwind
  names:
    -18: x86.3dnow.pavgusb x86.3dnow.pfacc x86.3dnow.pfadd x86.3dnow.pfcmpeq x86.3dnow.pfcmpge x86.3dnow.pfcmpgt x86.3dnow.pfmax
      x86.3dnow.pfmin x86.3dnow.pfmul x86.3dnow.pfrcpit1 x86.3dnow.pfrcpit2 x86.3dnow.pfrsqit1 x86.3dnow.pfsub
      x86.3dnow.pfsubr x86.3dnow.pmulhrw x86.3dnowa.pfnacc x86.3dnowa.pfpnacc
    -19: x86.mmx.packssdw x86.mmx.packsswb x86.mmx.packuswb x86.mmx.padd.b x86.mmx.padd.d x86.mmx.padd.q x86.mmx.padd.w
      x86.mmx.padds.b x86.mmx.padds.w x86.mmx.paddus.b x86.mmx.paddus.w x86.mmx.pand x86.mmx.pandn x86.mmx.pavg.b
      x86.mmx.pavg.w x86.mmx.pcmpeq.b x86.mmx.pcmpeq.d x86.mmx.pcmpeq.w x86.mmx.pcmpgt.b x86.mmx.pcmpgt.d x86.mmx.pcmpgt.w
      x86.mmx.pmadd.wd x86.mmx.pmaxs.w x86.mmx.pmaxu.b x86.mmx.pmins.w x86.mmx.pminu.b x86.mmx.pmulh.w x86.mmx.pmulhu.w
      x86.mmx.pmull.w x86.mmx.pmulu.dq x86.mmx.por x86.mmx.psad.bw x86.mmx.psll.d x86.mmx.psll.q x86.mmx.psll.w x86.mmx.psra.d
      x86.mmx.psra.w x86.mmx.psrl.d x86.mmx.psrl.q x86.mmx.psrl.w x86.mmx.psub.b x86.mmx.psub.d x86.mmx.psub.q x86.mmx.psub.w
      x86.mmx.psubs.b x86.mmx.psubs.w x86.mmx.psubus.b x86.mmx.psubus.w x86.mmx.punpckhbw x86.mmx.punpckhdq x86.mmx.punpckhwd
      x86.mmx.punpcklbw x86.mmx.punpckldq x86.mmx.punpcklwd x86.mmx.pxor x86.ssse3.phadd.d x86.ssse3.phadd.sw
      x86.ssse3.phadd.w x86.ssse3.phsub.d x86.ssse3.phsub.sw x86.ssse3.phsub.w x86.ssse3.pmadd.ub.sw x86.ssse3.pmul.hr.sw
      x86.ssse3.pshuf.b x86.ssse3.psign.b x86.ssse3.psign.d x86.ssse3.psign.w
- signature: x86_mmx <- x86_mmx
  attributes: nounwind
  names:
    -18: x86.3dnow.pf2id x86.3dnow.pfrcp x86.3dnow.pfrsqrt x86.3dnow.pi2fd x86.3dnowa.pf2iw x86.3dnowa.pi2fw x86.3dnowa.pswapd
    -19: x86.ssse3.pabs.b x86.ssse3.pabs.d x86.ssse3.pabs.w
- signature: void <- ptr i32
  attributes: nounwind
  names:
    16-: x86.aadd32 x86.aand32 x86.aor32 x86.axor32
    7-: x86.directstore32
- signature: void <- ptr i64
  attributes: nounwind
  names:
    16-: x86.aadd64 x86.aand64 x86.aor64 x86.axor64
    7-: x86.directstore64
- signature: struct(i8,i32) <- i8 i32 i32
  attributes: nounwind
  names:
    8-: x86.addcarry.32 x86.subborrow.32
- signature: struct(i8,i64) <- i8 i64 i64
  attributes: nounwind
  names:
    8-: x86.addcarry.64 x86.subborrow.64
- signature: i8 <- i8 i32 i32 ptr
  attributes: nounwind
  names:
    -7: x86.addcarry.u32 x86.addcarryx.u32 x86.subborrow.u32
- signature: i8 <- i8 i64 i64 ptr
  attributes: nounwind
  names:
    -7: x86.addcarry.u64 x86.addcarryx.u64 x86.subborrow.u64
- signature: struct(i8,vec(2,i64)) <- vec(2,i64) ptr
  attributes: nounwind
  names:
    12-: x86.aesdec128kl x86.aesdec256kl x86.aesenc128kl x86.aesenc256kl
- signature: struct(i8,vec(2,i64),vec(2,i64),vec(2,i64),vec(2,i64),vec(2,i64),vec(2,i64),vec(2,i64),vec(2,i64)) <- ptr vec(2,i64) vec(2,i64) vec(2,i64) vec(2,i64) vec(2,i64) vec(2,i64) vec(2,i64) vec(2,i64)
  attributes: nounwind
  names:
    12-: x86.aesdecwide128kl x86.aesdecwide256kl x86.aesencwide128kl x86.aesencwide256kl
- signature: vec(2,i64) <- vec(2,i64) vec(2,i64)
  attributes: nounwind
  names:
    7: x86.avx512.prolv.q.128 x86.avx512.prorv.q.128
    -7: x86.xop.vprotq
    all: x86.aesni.aesdec x86.aesni.aesdeclast x86.aesni.aesenc x86.aesni.aesenclast x86.avx2.psllv.q x86.avx2.psrlv.q
      x86.avx512.psra.q.128 x86.avx512.psrav.q.128 x86.sse2.psll.q x86.sse2.psrl.q x86.sse4a.insertq x86.xop.vpshaq
      x86.xop.vpshlq
- signature: vec(4,i64) <- vec(4,i64) vec(4,i64)
  attributes: nounwind
  names:
    7: x86.avx512.prolv.q.256 x86.avx512.prorv.q.256
    17-: x86.vsha512msg2
    7-: x86.avx512.permvar.di.256
    6-: x86.aesni.aesdec.256 x86.aesni.aesdeclast.256 x86.aesni.aesenc.256 x86.aesni.aesenclast.256
    all: x86.avx2.psllv.q.256 x86.avx2.psrlv.q.256 x86.avx512.psrav.q.256
- signature: vec(8,i64) <- vec(8,i64) vec(8,i64)
  attributes: nounwind
  names:
    7: x86.avx512.prolv.q.512 x86.avx512.prorv.q.512
    7-: x86.avx512.permvar.di.512
    6-: x86.aesni.aesdec.512 x86.aesni.aesdeclast.512 x86.aesni.aesenc.512 x86.aesni.aesenclast.512
    all: x86.avx512.psllv.q.512 x86.avx512.psrav.q.512 x86.avx512.psrlv.q.512
- signature: vec(2,i64) <- vec(2,i64)
  attributes: nounwind
  names:
    9-: x86.avx512.conflict.q.128
    all: x86.aesni.aesimc
- signature: vec(2,i64) <- vec(2,i64) i8
  attributes: nounwind
  names:
    -7: x86.xop.vprotqi
    -8: x86.aesni.aeskeygenassist
- signature: vec(2,i64) <- vec(2,i64) immarg(i8)
  attributes: nounwind
  names:
    9-: x86.aesni.aeskeygenassist
- signature: i8 <- ptr any(int) immarg(i32)
  attributes: nounwind
  names:
    16-: x86.atomic.add.cc x86.atomic.and.cc x86.atomic.or.cc x86.atomic.sub.cc x86.atomic.xor.cc
- signature: any(int) <- ptr immarg(i8)
  attributes: nounwind
  names:
    15-: x86.atomic.btc x86.atomic.btr x86.atomic.bts
- signature: i8 <- ptr any(int)
  attributes: nounwind
  names:
    16-: x86.atomic.btc.rm x86.atomic.btr.rm x86.atomic.bts.rm
- signature: vec(4,double) <- vec(4,double) vec(4,double)
  attributes: nounwind
  names:
    all: x86.avx.addsub.pd.256 x86.avx.hadd.pd.256 x86.avx.hsub.pd.256 x86.avx.max.pd.256 x86.avx.min.pd.256
- signature: vec(8,float) <- vec(8,float) vec(8,float)
  attributes: nounwind
  names:
    all: x86.avx.addsub.ps.256 x86.avx.hadd.ps.256 x86.avx.hsub.ps.256 x86.avx.max.ps.256 x86.avx.min.ps.256
- signature: vec(4,double) <- vec(4,double) vec(4,double) vec(4,double)
  attributes: nounwind
  names:
    -6: x86.fma.vfmadd.pd.256 x86.fma.vfmsub.pd.256 x86.fma.vfmsubadd.pd.256 x86.fma.vfnmadd.pd.256 x86.fma.vfnmsub.pd.256
    -6,11-: x86.fma.vfmaddsub.pd.256
    all: x86.avx.blendv.pd.256
- signature: vec(8,float) <- vec(8,float) vec(8,float) vec(8,float)
  attributes: nounwind
  names:
    -6: x86.fma.vfmadd.ps.256 x86.fma.vfmsub.ps.256 x86.fma.vfmsubadd.ps.256 x86.fma.vfnmadd.ps.256 x86.fma.vfnmsub.ps.256
    -6,11-: x86.fma.vfmaddsub.ps.256
    all: x86.avx.blendv.ps.256
- signature: vec(4,double) <- vec(4,double) vec(4,double) i8
  attributes: nounwind
  names:
    -5: x86.avx.vperm2f128.pd.256
    -6: x86.avx512.mask.sqrt.pd.256
    -8: x86.avx.cmp.pd.256 x86.avx512.mask.compress.pd.256 x86.avx512.mask.expand.pd.256
    all: x86.avx512.mask.getexp.pd.256 x86.avx512.rcp14.pd.256 x86.avx512.rsqrt14.pd.256
- signature: vec(4,double) <- vec(4,double) vec(4,double) immarg(i8)
  attributes: nounwind
  names:
    9-: x86.avx.cmp.pd.256
- signature: vec(8,float) <- vec(8,float) vec(8,float) i8
  attributes: nounwind
  names:
    -5: x86.avx.vperm2f128.ps.256
    -6: x86.avx512.mask.sqrt.ps.256
    -8: x86.avx.cmp.ps.256 x86.avx.dp.ps.256 x86.avx512.mask.compress.ps.256 x86.avx512.mask.expand.ps.256
    all: x86.avx512.mask.getexp.ps.256 x86.avx512.rcp14.ps.256 x86.avx512.rsqrt14.ps.256
- signature: vec(8,float) <- vec(8,float) vec(8,float) immarg(i8)
  attributes: nounwind
  names:
    9-: x86.avx.cmp.ps.256 x86.avx.dp.ps.256
- signature: vec(4,float) <- vec(4,double)
  attributes: nounwind
  names:
    all: x86.avx.cvt.pd2.ps.256
- signature: vec(4,i32) <- vec(4,double)
  attributes: nounwind
  names:
    all: x86.avx.cvt.pd2dq.256 x86.avx.cvtt.pd2dq.256
- signature: vec(8,i32) <- vec(8,float)
  attributes: nounwind
  names:
    all: x86.avx.cvt.ps2dq.256 x86.avx.cvtt.ps2dq.256
- signature: vec(8,float) <- vec(8,i32)
  attributes: nounwind
  names:
    -6: x86.avx.cvtdq2.ps.256
- signature: vec(32,i8) <- ptr
  attributes: nounwind
  names:
    20-: x86.avx10.vmovrsb256
    all: x86.avx.ldu.dq.256
- signature: vec(2,double) <- ptr vec(2,i64)
  attributes: nounwind
  names:
    all: x86.avx.maskload.pd
- signature: vec(4,double) <- ptr vec(4,i64)
  attributes: nounwind
  names:
    all: x86.avx.maskload.pd.256
- signature: vec(4,float) <- ptr vec(4,i32)
  attributes: nounwind
  names:
    all: x86.avx.maskload.ps
- signature: vec(8,float) <- ptr vec(8,i32)
  attributes: nounwind
  names:
    all: x86.avx.maskload.ps.256
- signature: void <- ptr vec(2,i64) vec(2,double)
  attributes: nounwind
  names:
    all: x86.avx.maskstore.pd
- signature: void <- ptr vec(4,i64) vec(4,double)
  attributes: nounwind
  names:
    all: x86.avx.maskstore.pd.256
- signature: void <- ptr vec(4,i32) vec(4,float)
  attributes: nounwind
  names:
    all: x86.avx.maskstore.ps
- signature: void <- ptr vec(8,i32) vec(8,float)
  attributes: nounwind
  names:
    all: x86.avx.maskstore.ps.256
- signature: i32 <- vec(4,double)
  attributes: nounwind
  names:
    all: x86.avx.movmsk.pd.256
- signature: i32 <- vec(8,float)
  attributes: nounwind
  names:
    all: x86.avx.movmsk.ps.256
- signature: i32 <- vec(4,i64) vec(4,i64)
  attributes: nounwind
  names:
    all: x86.avx.ptestc.256 x86.avx.ptestnzc.256 x86.avx.ptestz.256
- signature: vec(8,float) <- vec(8,float)
  attributes: nounwind
  names:
    -6: x86.avx.sqrt.ps.256
    all: x86.avx.rcp.ps.256 x86.avx.rsqrt.ps.256 x86.xop.vfrcz.ps.256
- signature: vec(4,double) <- vec(4,double) i32
  attributes: nounwind
  names:
    -8: x86.avx.round.pd.256
- signature: vec(4,double) <- vec(4,double) immarg(i32)
  attributes: nounwind
  names:
    20: x86.avx10.vsqrtpd256
    9-: x86.avx.round.pd.256
- signature: vec(8,float) <- vec(8,float) i32
  attributes: nounwind
  names:
    -8: x86.avx.round.ps.256
- signature: vec(8,float) <- vec(8,float) immarg(i32)
  attributes: nounwind
  names:
    20: x86.avx10.vsqrtps256
    9-: x86.avx.round.ps.256
- signature: vec(4,double) <- vec(4,double)
  attributes: nounwind
  names:
    -6: x86.avx.sqrt.pd.256
    all: x86.xop.vfrcz.pd.256
- signature: vec(8,i32) <- vec(8,i32) vec(8,i32) i8
  attributes: nounwind
  names:
    -5: x86.avx.vperm2f128.si.256 x86.avx512.mask.pabs.d.256
    -8: x86.avx512.mask.compress.d.256 x86.avx512.mask.conflict.d.256 x86.avx512.mask.expand.d.256
- signature: vec(2,double) <- vec(2,double) vec(2,i64)
  attributes: nounwind
  names:
    all: x86.avx.vpermilvar.pd
- signature: vec(4,double) <- vec(4,double) vec(4,i64)
  attributes: nounwind
  names:
    7-: x86.avx512.permvar.df.256
    all: x86.avx.vpermilvar.pd.256
- signature: vec(4,float) <- vec(4,float) vec(4,i32)
  attributes: nounwind
  names:
    all: x86.avx.vpermilvar.ps
- signature: vec(8,float) <- vec(8,float) vec(8,i32)
  attributes: nounwind
  names:
    all: x86.avx.vpermilvar.ps.256 x86.avx2.permps
- signature: i32 <- vec(2,double) vec(2,double)
  attributes: nounwind
  names:
    all: x86.avx.vtestc.pd x86.avx.vtestnzc.pd x86.avx.vtestz.pd x86.sse2.comieq.sd x86.sse2.comige.sd x86.sse2.comigt.sd
      x86.sse2.comile.sd x86.sse2.comilt.sd x86.sse2.comineq.sd x86.sse2.ucomieq.sd x86.sse2.ucomige.sd x86.sse2.ucomigt.sd
      x86.sse2.ucomile.sd x86.sse2.ucomilt.sd x86.sse2.ucomineq.sd
- signature: i32 <- vec(4,double) vec(4,double)
  attributes: nounwind
  names:
    all: x86.avx.vtestc.pd.256 x86.avx.vtestnzc.pd.256 x86.avx.vtestz.pd.256
- signature: i32 <- vec(4,float) vec(4,float)
  attributes: nounwind
  names:
    all: x86.avx.vtestc.ps x86.avx.vtestnzc.ps x86.avx.vtestz.ps x86.sse.comieq.ss x86.sse.comige.ss x86.sse.comigt.ss
      x86.sse.comile.ss x86.sse.comilt.ss x86.sse.comineq.ss x86.sse.ucomieq.ss x86.sse.ucomige.ss x86.sse.ucomigt.ss
      x86.sse.ucomile.ss x86.sse.ucomilt.ss x86.sse.ucomineq.ss
- signature: i32 <- vec(8,float) vec(8,float)
  attributes: nounwind
  names:
    all: x86.avx.vtestc.ps.256 x86.avx.vtestnzc.ps.256 x86.avx.vtestz.ps.256
- signature: void <-
  attributes: nounwind
  names:
    -18: x86.mmx.femms
    12-: x86.clui x86.stui
    11-: x86.serialize x86.tilerelease x86.xresldtrk x86.xsusldtrk
    7-: x86.wbinvd x86.wbnoinvd
    6-: x86.saveprevssp x86.setssbsy
    all: x86.avx.vzeroall x86.avx.vzeroupper x86.mmx.emms x86.sse.sfence x86.sse2.lfence x86.sse2.mfence x86.sse2.pause x86.xend
- signature: vec(8,i1) <- vec(8,bfloat) immarg(i32)
  attributes: nounwind
  names:
    20-: x86.avx10.fpclass.bf16.128
- signature: vec(16,i1) <- vec(16,bfloat) immarg(i32)
  attributes: nounwind
  names:
    20-: x86.avx10.fpclass.bf16.256
- signature: vec(32,i1) <- vec(32,bfloat) immarg(i32)
  attributes: nounwind
  names:
    20-: x86.avx10.fpclass.bf16.512
- signature: vec(8,bfloat) <- vec(8,bfloat) vec(8,bfloat) i8
  attributes: nounwind
  names:
    20-: x86.avx10.mask.getexp.bf16.128 x86.avx10.mask.rcp.bf16.128 x86.avx10.mask.rsqrt.bf16.128
- signature: vec(16,bfloat) <- vec(16,bfloat) vec(16,bfloat) i16
  attributes: nounwind
  names:
    20-: x86.avx10.mask.getexp.bf16.256 x86.avx10.mask.rcp.bf16.256 x86.avx10.mask.rsqrt.bf16.256
- signature: vec(32,bfloat) <- vec(32,bfloat) vec(32,bfloat) i32
  attributes: nounwind
  names:
    20-: x86.avx10.mask.getexp.bf16.512 x86.avx10.mask.rcp.bf16.512 x86.avx10.mask.rsqrt.bf16.512
- signature: vec(8,bfloat) <- vec(8,bfloat) immarg(i32) vec(8,bfloat) i8
  attributes: nounwind
  names:
    20-: x86.avx10.mask.getmant.bf16.128 x86.avx10.mask.reduce.bf16.128 x86.avx10.mask.rndscale.bf16.128
- signature: vec(16,bfloat) <- vec(16,bfloat) immarg(i32) vec(16,bfloat) i16
  attributes: nounwind
  names:
    20-: x86.avx10.mask.getmant.bf16.256 x86.avx10.mask.reduce.bf16.256 x86.avx10.mask.rndscale.bf16.256
- signature: vec(32,bfloat) <- vec(32,bfloat) immarg(i32) vec(32,bfloat) i32
  attributes: nounwind
  names:
    20-: x86.avx10.mask.getmant.bf16.512 x86.avx10.mask.reduce.bf16.512 x86.avx10.mask.rndscale.bf16.512
- signature: vec(8,bfloat) <- vec(8,bfloat) vec(8,bfloat) vec(8,bfloat) i8
  attributes: nounwind
  names:
    20-: x86.avx10.mask.scalef.bf16.128
- signature: vec(16,bfloat) <- vec(16,bfloat) vec(16,bfloat) vec(16,bfloat) i16
  attributes: nounwind
  names:
    20-: x86.avx10.mask.scalef.bf16.256
- signature: vec(32,bfloat) <- vec(32,bfloat) vec(32,bfloat) vec(32,bfloat) i32
  attributes: nounwind
  names:
    20-: x86.avx10.mask.scalef.bf16.512
- signature: vec(4,i1) <- vec(4,double) vec(4,double) immarg(i32) vec(4,i1) immarg(i32)
  attributes: nounwind
  names:
    20: x86.avx10.mask.vcmppd256
- signature: vec(16,i1) <- vec(16,half) vec(16,half) immarg(i32) vec(16,i1) immarg(i32)
  attributes: nounwind
  names:
    20: x86.avx10.mask.vcmpph256
- signature: vec(8,i1) <- vec(8,float) vec(8,float) immarg(i32) vec(8,i1) immarg(i32)
  attributes: nounwind
  names:
    20: x86.avx10.mask.vcmpps256
- signature: vec(8,half) <- vec(4,float) vec(4,float) vec(8,half) i8
  attributes: nounwind
  names:
    20-: x86.avx10.mask.vcvt2ps2phx.128
- signature: vec(16,half) <- vec(8,float) vec(8,float) vec(16,half) i16 immarg(i32)
  attributes: nounwind
  names:
    20: x86.avx10.mask.vcvt2ps2phx.256
- signature: vec(16,half) <- vec(8,float) vec(8,float) vec(16,half) i16
  attributes: nounwind
  names:
    21-: x86.avx10.mask.vcvt2ps2phx.256
- signature: vec(32,half) <- vec(16,float) vec(16,float) vec(32,half) i32 immarg(i32)
  attributes: nounwind
  names:
    20-: x86.avx10.mask.vcvt2ps2phx.512
- signature: vec(16,i8) <- vec(16,i8) vec(8,half) vec(16,i8) i8
  attributes: nounwind
  names:
    20-: x86.avx10.mask.vcvtbiasph2bf8128 x86.avx10.mask.vcvtbiasph2bf8s128 x86.avx10.mask.vcvtbiasph2hf8128
      x86.avx10.mask.vcvtbiasph2hf8s128
- signature: vec(16,i8) <- vec(32,i8) vec(16,half) vec(16,i8) i16
  attributes: nounwind
  names:
    20-: x86.avx10.mask.vcvtbiasph2bf8256 x86.avx10.mask.vcvtbiasph2bf8s256 x86.avx10.mask.vcvtbiasph2hf8256
      x86.avx10.mask.vcvtbiasph2hf8s256
- signature: vec(32,i8) <- vec(64,i8) vec(32,half) vec(32,i8) i32
  attributes: nounwind
  names:
    20-: x86.avx10.mask.vcvtbiasph2bf8512 x86.avx10.mask.vcvtbiasph2bf8s512 x86.avx10.mask.vcvtbiasph2hf8512
      x86.avx10.mask.vcvtbiasph2hf8s512
- signature: vec(8,half) <- vec(16,i8) vec(8,half) i8
  attributes: nounwind
  names:
    20-: x86.avx10.mask.vcvthf82ph128
- signature: vec(16,half) <- vec(16,i8) vec(16,half) i16
  attributes: nounwind
  names:
    20-: x86.avx10.mask.vcvthf82ph256
- signature: vec(32,half) <- vec(32,i8) vec(32,half) i32
  attributes: nounwind
  names:
    20-: x86.avx10.mask.vcvthf82ph512
- signature: vec(4,i32) <- vec(4,double) vec(4,i32) i8 immarg(i32)
  attributes: nounwind
  names:
    20: x86.avx10.mask.vcvtpd2dq256 x86.avx10.mask.vcvtpd2udq256 x86.avx10.mask.vcvttpd2dq256
      x86.avx10.mask.vcvttpd2dqs.round.256 x86.avx10.mask.vcvttpd2udq256 x86.avx10.mask.vcvttpd2udqs.round.256
- signature: vec(8,half) <- vec(4,double) vec(8,half) i8 immarg(i32)
  attributes: nounwind
  names:
    20: x86.avx10.mask.vcvtpd2ph256
- signature: vec(4,float) <- vec(4,double) vec(4,float) i8 immarg(i32)
  attributes: nounwind
  names:
    20: x86.avx10.mask.vcvtpd2ps256
- signature: vec(4,i64) <- vec(4,double) vec(4,i64) i8 immarg(i32)
  attributes: nounwind
  names:
    20: x86.avx10.mask.vcvtpd2qq256 x86.avx10.mask.vcvtpd2uqq256 x86.avx10.mask.vcvttpd2qq256
      x86.avx10.mask.vcvttpd2qqs.round.256 x86.avx10.mask.vcvttpd2uqq256 x86.avx10.mask.vcvttpd2uqqs.round.256
- signature: vec(16,i8) <- vec(8,half) vec(16,i8) i8
  attributes: nounwind
  names:
    20-: x86.avx10.mask.vcvtph2bf8128 x86.avx10.mask.vcvtph2bf8s128 x86.avx10.mask.vcvtph2hf8128 x86.avx10.mask.vcvtph2hf8s128
- signature: vec(16,i8) <- vec(16,half) vec(16,i8) i16
  attributes: nounwind
  names:
    20-: x86.avx10.mask.vcvtph2bf8256 x86.avx10.mask.vcvtph2bf8s256 x86.avx10.mask.vcvtph2hf8256 x86.avx10.mask.vcvtph2hf8s256
- signature: vec(32,i8) <- vec(32,half) vec(32,i8) i32
  attributes: nounwind
  names:
    20-: x86.avx10.mask.vcvtph2bf8512 x86.avx10.mask.vcvtph2bf8s512 x86.avx10.mask.vcvtph2hf8512 x86.avx10.mask.vcvtph2hf8s512
- signature: vec(8,i32) <- vec(8,half) vec(8,i32) i8 immarg(i32)
  attributes: nounwind
  names:
    20: x86.avx10.mask.vcvtph2dq256 x86.avx10.mask.vcvtph2udq256 x86.avx10.mask.vcvttph2dq256 x86.avx10.mask.vcvttph2udq256
- signature: vec(8,i16) <- vec(8,half) vec(8,i16) i8
  attributes: nounwind
  names:
    20-: x86.avx10.mask.vcvtph2ibs128 x86.avx10.mask.vcvtph2iubs128 x86.avx10.mask.vcvttph2ibs128 x86.avx10.mask.vcvttph2iubs128
    14-: x86.avx512fp16.mask.vcvtph2uw.128 x86.avx512fp16.mask.vcvtph2w.128 x86.avx512fp16.mask.vcvttph2uw.128
      x86.avx512fp16.mask.vcvttph2w.128
- signature: vec(16,i16) <- vec(16,half) vec(16,i16) i16 immarg(i32)
  attributes: nounwind
  names:
    20: x86.avx10.mask.vcvtph2ibs256 x86.avx10.mask.vcvtph2iubs256 x86.avx10.mask.vcvtph2uw256 x86.avx10.mask.vcvtph2w256
      x86.avx10.mask.vcvttph2ibs256 x86.avx10.mask.vcvttph2iubs256 x86.avx10.mask.vcvttph2uw256 x86.avx10.mask.vcvttph2w256
- signature: vec(16,i16) <- vec(16,half) vec(16,i16) i16
  attributes: nounwind
  names:
    21-: x86.avx10.mask.vcvtph2ibs256 x86.avx10.mask.vcvtph2iubs256 x86.avx10.mask.vcvttph2ibs256 x86.avx10.mask.vcvttph2iubs256
    14-: x86.avx512fp16.mask.vcvtph2uw.256 x86.avx512fp16.mask.vcvtph2w.256 x86.avx512fp16.mask.vcvttph2uw.256
      x86.avx512fp16.mask.vcvttph2w.256
- signature: vec(32,i16) <- vec(32,half) vec(32,i16) i32 immarg(i32)
  attributes: nounwind
  names:
    20-: x86.avx10.mask.vcvtph2ibs512 x86.avx10.mask.vcvtph2iubs512 x86.avx10.mask.vcvttph2ibs512 x86.avx10.mask.vcvttph2iubs512
    14-: x86.avx512fp16.mask.vcvtph2uw.512 x86.avx512fp16.mask.vcvtph2w.512 x86.avx512fp16.mask.vcvttph2uw.512
      x86.avx512fp16.mask.vcvttph2w.512
- signature: vec(4,double) <- vec(8,half) vec(4,double) i8 immarg(i32)
  attributes: nounwind
  names:
    20: x86.avx10.mask.vcvtph2pd256
- signature: vec(8,float) <- vec(8,half) vec(8,float) i8 immarg(i32)
  attributes: nounwind
  names:
    20: x86.avx10.mask.vcvtph2psx256
- signature: vec(4,i64) <- vec(8,half) vec(4,i64) i8 immarg(i32)
  attributes: nounwind
  names:
    20: x86.avx10.mask.vcvtph2qq256 x86.avx10.mask.vcvtph2uqq256 x86.avx10.mask.vcvttph2qq256 x86.avx10.mask.vcvttph2uqq256
- signature: vec(8,i32) <- vec(8,float) vec(8,i32) i8 immarg(i32)
  attributes: nounwind
  names:
    20: x86.avx10.mask.vcvtps2dq256 x86.avx10.mask.vcvtps2ibs256 x86.avx10.mask.vcvtps2iubs256 x86.avx10.mask.vcvtps2udq256
      x86.avx10.mask.vcvttps2dq256 x86.avx10.mask.vcvttps2dqs.round.256 x86.avx10.mask.vcvttps2ibs256
      x86.avx10.mask.vcvttps2iubs256 x86.avx10.mask.vcvttps2udq256 x86.avx10.mask.vcvttps2udqs.round.256
- signature: vec(4,i32) <- vec(4,float) vec(4,i32) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.cvttps2dq.128
    20-: x86.avx10.mask.vcvtps2ibs128 x86.avx10.mask.vcvtps2iubs128 x86.avx10.mask.vcvttps2dqs.128 x86.avx10.mask.vcvttps2ibs128
      x86.avx10.mask.vcvttps2iubs128 x86.avx10.mask.vcvttps2udqs.128
    all: x86.avx512.mask.cvtps2dq.128 x86.avx512.mask.cvtps2udq.128 x86.avx512.mask.cvttps2udq.128
- signature: vec(8,i32) <- vec(8,float) vec(8,i32) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.cvttps2dq.256
    21-: x86.avx10.mask.vcvtps2ibs256 x86.avx10.mask.vcvtps2iubs256 x86.avx10.mask.vcvttps2dqs.256 x86.avx10.mask.vcvttps2ibs256
      x86.avx10.mask.vcvttps2iubs256 x86.avx10.mask.vcvttps2udqs.256
    all: x86.avx512.mask.cvtps2dq.256 x86.avx512.mask.cvtps2udq.256 x86.avx512.mask.cvttps2udq.256
- signature: vec(16,i32) <- vec(16,float) vec(16,i32) i16 immarg(i32)
  attributes: nounwind
  names:
    20-: x86.avx10.mask.vcvtps2ibs512 x86.avx10.mask.vcvtps2iubs512 x86.avx10.mask.vcvttps2dqs.round.512
      x86.avx10.mask.vcvttps2ibs512 x86.avx10.mask.vcvttps2iubs512 x86.avx10.mask.vcvttps2udqs.round.512
    9-: x86.avx512.mask.cvtps2dq.512 x86.avx512.mask.cvtps2udq.512 x86.avx512.mask.cvttps2dq.512 x86.avx512.mask.cvttps2udq.512
- signature: vec(4,double) <- vec(4,float) vec(4,double) i8 immarg(i32)
  attributes: nounwind
  names:
    20: x86.avx10.mask.vcvtps2pd256
- signature: vec(8,i16) <- vec(8,float) immarg(i32) vec(8,i16) i8
  attributes: nounwind
  names:
    20: x86.avx10.mask.vcvtps2ph256
    9-: x86.avx512.mask.vcvtps2ph.256
- signature: vec(8,half) <- vec(8,float) vec(8,half) i8 immarg(i32)
  attributes: nounwind
  names:
    20: x86.avx10.mask.vcvtps2phx256
- signature: vec(4,i64) <- vec(4,float) vec(4,i64) i8 immarg(i32)
  attributes: nounwind
  names:
    20: x86.avx10.mask.vcvtps2qq256 x86.avx10.mask.vcvtps2uqq256 x86.avx10.mask.vcvttps2qq256
      x86.avx10.mask.vcvttps2qqs.round.256 x86.avx10.mask.vcvttps2uqq256 x86.avx10.mask.vcvttps2uqqs.round.256
- signature: vec(4,i32) <- vec(2,double) vec(4,i32) i8
  attributes: nounwind
  names:
    20-: x86.avx10.mask.vcvttpd2dqs.128 x86.avx10.mask.vcvttpd2udqs.128
    all: x86.avx512.mask.cvtpd2dq.128 x86.avx512.mask.cvtpd2udq.128 x86.avx512.mask.cvttpd2dq.128 x86.avx512.mask.cvttpd2udq.128
- signature: vec(4,i32) <- vec(4,double) vec(4,i32) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.cvtpd2dq.256 x86.avx512.mask.cvttpd2dq.256
    21-: x86.avx10.mask.vcvttpd2dqs.256 x86.avx10.mask.vcvttpd2udqs.256
    all: x86.avx512.mask.cvtpd2udq.256 x86.avx512.mask.cvttpd2udq.256
- signature: vec(8,i32) <- vec(8,double) vec(8,i32) i8 immarg(i32)
  attributes: nounwind
  names:
    20-: x86.avx10.mask.vcvttpd2dqs.round.512 x86.avx10.mask.vcvttpd2udqs.round.512
    9-: x86.avx512.mask.cvtpd2dq.512 x86.avx512.mask.cvtpd2udq.512 x86.avx512.mask.cvttpd2dq.512 x86.avx512.mask.cvttpd2udq.512
- signature: vec(2,i64) <- vec(2,double) vec(2,i64) i8
  attributes: nounwind
  names:
    20-: x86.avx10.mask.vcvttpd2qqs.128 x86.avx10.mask.vcvttpd2uqqs.128
    all: x86.avx512.mask.cvtpd2qq.128 x86.avx512.mask.cvtpd2uqq.128 x86.avx512.mask.cvttpd2qq.128 x86.avx512.mask.cvttpd2uqq.128
- signature: vec(4,i64) <- vec(4,double) vec(4,i64) i8
  attributes: nounwind
  names:
    21-: x86.avx10.mask.vcvttpd2qqs.256 x86.avx10.mask.vcvttpd2uqqs.256
    all: x86.avx512.mask.cvtpd2qq.256 x86.avx512.mask.cvtpd2uqq.256 x86.avx512.mask.cvttpd2qq.256 x86.avx512.mask.cvttpd2uqq.256
- signature: vec(8,i64) <- vec(8,double) vec(8,i64) i8 immarg(i32)
  attributes: nounwind
  names:
    20-: x86.avx10.mask.vcvttpd2qqs.round.512 x86.avx10.mask.vcvttpd2uqqs.round.512
    9-: x86.avx512.mask.cvtpd2qq.512 x86.avx512.mask.cvtpd2uqq.512 x86.avx512.mask.cvttpd2qq.512 x86.avx512.mask.cvttpd2uqq.512
- signature: vec(2,i64) <- vec(4,float) vec(2,i64) i8
  attributes: nounwind
  names:
    20-: x86.avx10.mask.vcvttps2qqs.128 x86.avx10.mask.vcvttps2uqqs.128
    all: x86.avx512.mask.cvtps2qq.128 x86.avx512.mask.cvtps2uqq.128 x86.avx512.mask.cvttps2qq.128 x86.avx512.mask.cvttps2uqq.128
- signature: vec(4,i64) <- vec(4,float) vec(4,i64) i8
  attributes: nounwind
  names:
    21-: x86.avx10.mask.vcvttps2qqs.256 x86.avx10.mask.vcvttps2uqqs.256
    all: x86.avx512.mask.cvtps2qq.256 x86.avx512.mask.cvtps2uqq.256 x86.avx512.mask.cvttps2qq.256 x86.avx512.mask.cvttps2uqq.256
- signature: vec(8,i64) <- vec(8,float) vec(8,i64) i8 immarg(i32)
  attributes: nounwind
  names:
    20-: x86.avx10.mask.vcvttps2qqs.round.512 x86.avx10.mask.vcvttps2uqqs.round.512
    9-: x86.avx512.mask.cvtps2qq.512 x86.avx512.mask.cvtps2uqq.512 x86.avx512.mask.cvttps2qq.512 x86.avx512.mask.cvttps2uqq.512
- signature: vec(8,float) <- vec(8,float) vec(8,float) vec(8,float) i8 immarg(i32)
  attributes: nounwind
  names:
    20: x86.avx10.mask.vfcmaddcph256 x86.avx10.mask.vfcmulcph256 x86.avx10.mask.vfmaddcph256 x86.avx10.mask.vfmulcph256
      x86.avx10.mask.vscalefps256 x86.avx10.maskz.vfcmaddcph256 x86.avx10.maskz.vfmaddcph256
- signature: vec(4,double) <- vec(4,double) vec(4,double) vec(4,i64) immarg(i32) i8 immarg(i32)
  attributes: nounwind
  names:
    20: x86.avx10.mask.vfixupimmpd256 x86.avx10.maskz.vfixupimmpd256
- signature: vec(8,float) <- vec(8,float) vec(8,float) vec(8,i32) immarg(i32) i8 immarg(i32)
  attributes: nounwind
  names:
    20: x86.avx10.mask.vfixupimmps256 x86.avx10.maskz.vfixupimmps256
- signature: vec(4,double) <- vec(4,double) vec(4,double) i8 immarg(i32)
  attributes: nounwind
  names:
    20: x86.avx10.mask.vgetexppd256
- signature: vec(16,half) <- vec(16,half) vec(16,half) i16 immarg(i32)
  attributes: nounwind
  names:
    20: x86.avx10.mask.vgetexpph256
- signature: vec(8,float) <- vec(8,float) vec(8,float) i8 immarg(i32)
  attributes: nounwind
  names:
    20: x86.avx10.mask.vgetexpps256
- signature: vec(4,double) <- vec(4,double) immarg(i32) vec(4,double) i8 immarg(i32)
  attributes: nounwind
  names:
    20: x86.avx10.mask.vgetmantpd256 x86.avx10.mask.vreducepd256 x86.avx10.mask.vrndscalepd256
- signature: vec(16,half) <- vec(16,half) immarg(i32) vec(16,half) i16 immarg(i32)
  attributes: nounwind
  names:
    20: x86.avx10.mask.vgetmantph256 x86.avx10.mask.vreduceph256 x86.avx10.mask.vrndscaleph256
- signature: vec(8,float) <- vec(8,float) immarg(i32) vec(8,float) i8 immarg(i32)
  attributes: nounwind
  names:
    20: x86.avx10.mask.vgetmantps256 x86.avx10.mask.vreduceps256 x86.avx10.mask.vrndscaleps256
- signature: vec(8,double) <- vec(8,double) vec(8,double) immarg(i32) vec(8,double) i8 immarg(i32)
  attributes: nounwind
  names:
    20-: x86.avx10.mask.vminmaxpd.round
    9-: x86.avx512.mask.range.pd.512
- signature: vec(2,double) <- vec(2,double) vec(2,double) immarg(i32) vec(2,double) i8
  attributes: nounwind
  names:
    20-: x86.avx10.mask.vminmaxpd128
    9-: x86.avx512.mask.range.pd.128
- signature: vec(4,double) <- vec(4,double) vec(4,double) immarg(i32) vec(4,double) i8
  attributes: nounwind
  names:
    21-: x86.avx10.mask.vminmaxpd256
    9-: x86.avx512.mask.range.pd.256
- signature: vec(4,double) <- vec(4,double) vec(4,double) immarg(i32) vec(4,double) i8 immarg(i32)
  attributes: nounwind
  names:
    20: x86.avx10.mask.vminmaxpd256.round x86.avx10.mask.vrangepd256
- signature: vec(32,half) <- vec(32,half) vec(32,half) immarg(i32) vec(32,half) i32 immarg(i32)
  attributes: nounwind
  names:
    20-: x86.avx10.mask.vminmaxph.round
- signature: vec(8,half) <- vec(8,half) vec(8,half) immarg(i32) vec(8,half) i8
  attributes: nounwind
  names:
    20-: x86.avx10.mask.vminmaxph128
- signature: vec(16,half) <- vec(16,half) vec(16,half) immarg(i32) vec(16,half) i16
  attributes: nounwind
  names:
    21-: x86.avx10.mask.vminmaxph256
- signature: vec(16,half) <- vec(16,half) vec(16,half) immarg(i32) vec(16,half) i16 i32
  attributes: nounwind
  names:
    20: x86.avx10.mask.vminmaxph256.round
- signature: vec(16,float) <- vec(16,float) vec(16,float) immarg(i32) vec(16,float) i16 immarg(i32)
  attributes: nounwind
  names:
    20-: x86.avx10.mask.vminmaxps.round
    9-: x86.avx512.mask.range.ps.512
- signature: vec(4,float) <- vec(4,float) vec(4,float) immarg(i32) vec(4,float) i8
  attributes: nounwind
  names:
    20-: x86.avx10.mask.vminmaxps128
    9-: x86.avx512.mask.range.ps.128
- signature: vec(8,float) <- vec(8,float) vec(8,float) immarg(i32) vec(8,float) i8
  attributes: nounwind
  names:
    21-: x86.avx10.mask.vminmaxps256
    9-: x86.avx512.mask.range.ps.256
- signature: vec(8,float) <- vec(8,float) vec(8,float) immarg(i32) vec(8,float) i8 immarg(i32)
  attributes: nounwind
  names:
    20: x86.avx10.mask.vminmaxps256.round x86.avx10.mask.vrangeps256
- signature: vec(2,double) <- vec(2,double) vec(2,double) immarg(i32) vec(2,double) i8 immarg(i32)
  attributes: nounwind
  names:
    20-: x86.avx10.mask.vminmaxsd.round
    9-: x86.avx512.mask.getmant.sd
- signature: vec(8,half) <- vec(8,half) vec(8,half) immarg(i32) vec(8,half) i8 immarg(i32)
  attributes: nounwind
  names:
    20-: x86.avx10.mask.vminmaxsh.round
    14-: x86.avx512fp16.mask.getmant.sh
- signature: vec(4,float) <- vec(4,float) vec(4,float) immarg(i32) vec(4,float) i8 immarg(i32)
  attributes: nounwind
  names:
    20-: x86.avx10.mask.vminmaxss.round
    9-: x86.avx512.mask.getmant.ss
- signature: vec(4,double) <- vec(4,double) vec(4,double) vec(4,double) i8 immarg(i32)
  attributes: nounwind
  names:
    20: x86.avx10.mask.vscalefpd256
- signature: vec(16,half) <- vec(16,half) vec(16,half) vec(16,half) i16 immarg(i32)
  attributes: nounwind
  names:
    20: x86.avx10.mask.vscalefph256
- signature: vec(8,bfloat) <- vec(8,bfloat) vec(8,bfloat)
  attributes: nounwind
  names:
    20-: x86.avx10.vaddbf16128 x86.avx10.vdivbf16128 x86.avx10.vmaxbf16128 x86.avx10.vminbf16128 x86.avx10.vmulbf16128
      x86.avx10.vsubbf16128
- signature: vec(16,bfloat) <- vec(16,bfloat) vec(16,bfloat)
  attributes: nounwind
  names:
    20-: x86.avx10.vaddbf16256 x86.avx10.vdivbf16256 x86.avx10.vmaxbf16256 x86.avx10.vminbf16256 x86.avx10.vmulbf16256
      x86.avx10.vsubbf16256
- signature: vec(32,bfloat) <- vec(32,bfloat) vec(32,bfloat)
  attributes: nounwind
  names:
    20-: x86.avx10.vaddbf16512 x86.avx10.vdivbf16512 x86.avx10.vmaxbf16512 x86.avx10.vminbf16512 x86.avx10.vmulbf16512
      x86.avx10.vsubbf16512
- signature: vec(4,double) <- vec(4,double) vec(4,double) immarg(i32)
  attributes: nounwind
  names:
    20: x86.avx10.vdivpd256 x86.avx10.vmaxpd256 x86.avx10.vminpd256 x86.avx10.vmulpd256 x86.avx10.vsubpd256
    20-: x86.avx10.vaddpd256 x86.avx10.vminmaxpd256
- signature: vec(16,half) <- vec(16,half) vec(16,half) immarg(i32)
  attributes: nounwind
  names:
    20: x86.avx10.vdivph256 x86.avx10.vmaxph256 x86.avx10.vminph256 x86.avx10.vmulph256 x86.avx10.vsubph256
    20-: x86.avx10.vaddph256 x86.avx10.vminmaxph256
- signature: vec(8,float) <- vec(8,float) vec(8,float) immarg(i32)
  attributes: nounwind
  names:
    20: x86.avx10.vdivps256 x86.avx10.vmaxps256 x86.avx10.vminps256 x86.avx10.vmulps256 x86.avx10.vsubps256
    20-: x86.avx10.vaddps256 x86.avx10.vminmaxps256
- signature: i32 <- vec(8,bfloat) vec(8,bfloat)
  attributes: nounwind
  names:
    20-: x86.avx10.vcomisbf16eq x86.avx10.vcomisbf16ge x86.avx10.vcomisbf16gt x86.avx10.vcomisbf16le x86.avx10.vcomisbf16lt
      x86.avx10.vcomisbf16neq
- signature: vec(16,i8) <- vec(8,half) vec(8,half)
  attributes: nounwind
  names:
    20-: x86.avx10.vcvt2ph2bf8128 x86.avx10.vcvt2ph2bf8s128 x86.avx10.vcvt2ph2hf8128 x86.avx10.vcvt2ph2hf8s128
- signature: vec(32,i8) <- vec(16,half) vec(16,half)
  attributes: nounwind
  names:
    20-: x86.avx10.vcvt2ph2bf8256 x86.avx10.vcvt2ph2bf8s256 x86.avx10.vcvt2ph2hf8256 x86.avx10.vcvt2ph2hf8s256
- signature: vec(64,i8) <- vec(32,half) vec(32,half)
  attributes: nounwind
  names:
    20-: x86.avx10.vcvt2ph2bf8512 x86.avx10.vcvt2ph2bf8s512 x86.avx10.vcvt2ph2hf8512 x86.avx10.vcvt2ph2hf8s512
- signature: vec(8,i16) <- vec(8,bfloat)
  attributes: nounwind
  names:
    20-: x86.avx10.vcvtbf162ibs128 x86.avx10.vcvtbf162iubs128 x86.avx10.vcvttbf162ibs128 x86.avx10.vcvttbf162iubs128
- signature: vec(16,i16) <- vec(16,bfloat)
  attributes: nounwind
  names:
    20-: x86.avx10.vcvtbf162ibs256 x86.avx10.vcvtbf162iubs256 x86.avx10.vcvttbf162ibs256 x86.avx10.vcvttbf162iubs256
- signature: vec(32,i16) <- vec(32,bfloat)
  attributes: nounwind
  names:
    20-: x86.avx10.vcvtbf162ibs512 x86.avx10.vcvtbf162iubs512 x86.avx10.vcvttbf162ibs512 x86.avx10.vcvttbf162iubs512
- signature: i32 <- vec(2,double) immarg(i32)
  attributes: nounwind
  names:
    20-: x86.avx10.vcvttsd2sis x86.avx10.vcvttsd2usis
    9-: x86.avx512.cvttsd2si x86.avx512.cvttsd2usi x86.avx512.vcvtsd2si32 x86.avx512.vcvtsd2usi32
- signature: i64 <- vec(2,double) immarg(i32)
  attributes: nounwind
  names:
    20-: x86.avx10.vcvttsd2sis64 x86.avx10.vcvttsd2usis64
    9-: x86.avx512.cvttsd2si64 x86.avx512.cvttsd2usi64 x86.avx512.vcvtsd2si64 x86.avx512.vcvtsd2usi64
- signature: i32 <- vec(4,float) immarg(i32)
  attributes: nounwind
  names:
    20-: x86.avx10.vcvttss2sis x86.avx10.vcvttss2usis
    9-: x86.avx512.cvttss2si x86.avx512.cvttss2usi x86.avx512.vcvtss2si32 x86.avx512.vcvtss2usi32
- signature: i64 <- vec(4,float) immarg(i32)
  attributes: nounwind
  names:
    20-: x86.avx10.vcvttss2sis64 x86.avx10.vcvttss2usis64
    9-: x86.avx512.cvttss2si64 x86.avx512.cvttss2usi64 x86.avx512.vcvtss2si64 x86.avx512.vcvtss2usi64
- signature: vec(4,float) <- vec(4,float) vec(8,half) vec(8,half)
  attributes: nounwind
  names:
    20-: x86.avx10.vdpphps.128
- signature: vec(8,float) <- vec(8,float) vec(16,half) vec(16,half)
  attributes: nounwind
  names:
    20-: x86.avx10.vdpphps.256
- signature: vec(16,float) <- vec(16,float) vec(32,half) vec(32,half)
  attributes: nounwind
  names:
    20-: x86.avx10.vdpphps.512
- signature: vec(8,bfloat) <- vec(8,bfloat) vec(8,bfloat) vec(8,bfloat)
  attributes: nounwind
  names:
    20-: x86.avx10.vfmadd132bf16128 x86.avx10.vfmadd213bf16128 x86.avx10.vfmadd231bf16128 x86.avx10.vfmsub132bf16128
      x86.avx10.vfmsub213bf16128 x86.avx10.vfmsub231bf16128 x86.avx10.vfnmadd132bf16128 x86.avx10.vfnmadd213bf16128
      x86.avx10.vfnmadd231bf16128 x86.avx10.vfnmsub132bf16128 x86.avx10.vfnmsub213bf16128 x86.avx10.vfnmsub231bf16128
- signature: vec(16,bfloat) <- vec(16,bfloat) vec(16,bfloat) vec(16,bfloat)
  attributes: nounwind
  names:
    20-: x86.avx10.vfmadd132bf16256 x86.avx10.vfmadd213bf16256 x86.avx10.vfmadd231bf16256 x86.avx10.vfmsub132bf16256
      x86.avx10.vfmsub213bf16256 x86.avx10.vfmsub231bf16256 x86.avx10.vfnmadd132bf16256 x86.avx10.vfnmadd213bf16256
      x86.avx10.vfnmadd231bf16256 x86.avx10.vfnmsub132bf16256 x86.avx10.vfnmsub213bf16256 x86.avx10.vfnmsub231bf16256
- signature: vec(32,bfloat) <- vec(32,bfloat) vec(32,bfloat) vec(32,bfloat)
  attributes: nounwind
  names:
    20-: x86.avx10.vfmadd132bf16512 x86.avx10.vfmadd231bf16512 x86.avx10.vfmsub132bf16512 x86.avx10.vfmsub213bf16512
      x86.avx10.vfmsub231bf16512 x86.avx10.vfnmadd132bf16512 x86.avx10.vfnmadd213bf16512 x86.avx10.vfnmadd231bf16512
      x86.avx10.vfnmsub132bf16512 x86.avx10.vfnmsub213bf16512 x86.avx10.vfnmsub231bf16512
- signature: vec(4,double) <- vec(4,double) vec(4,double) vec(4,double) immarg(i32)
  attributes: nounwind
  names:
    20: x86.avx10.vfmaddpd256 x86.avx10.vfmaddsubpd256
- signature: vec(16,half) <- vec(16,half) vec(16,half) vec(16,half) immarg(i32)
  attributes: nounwind
  names:
    20: x86.avx10.vfmaddph256 x86.avx10.vfmaddsubph256
- signature: vec(8,float) <- vec(8,float) vec(8,float) vec(8,float) immarg(i32)
  attributes: nounwind
  names:
    20: x86.avx10.vfmaddps256 x86.avx10.vfmaddsubps256
- signature: vec(8,bfloat) <- vec(8,bfloat) vec(8,bfloat) immarg(i32)
  attributes: nounwind
  names:
    20-: x86.avx10.vminmaxbf16128
- signature: vec(16,bfloat) <- vec(16,bfloat) vec(16,bfloat) immarg(i32)
  attributes: nounwind
  names:
    20-: x86.avx10.vminmaxbf16256
- signature: vec(32,bfloat) <- vec(32,bfloat) vec(32,bfloat) immarg(i32)
  attributes: nounwind
  names:
    20-: x86.avx10.vminmaxbf16512
- signature: vec(2,double) <- vec(2,double) vec(2,double) immarg(i32)
  attributes: nounwind
  names:
    20-: x86.avx10.vminmaxpd128
    9-: x86.sse41.round.sd
- signature: vec(8,half) <- vec(8,half) vec(8,half) immarg(i32)
  attributes: nounwind
  names:
    20-: x86.avx10.vminmaxph128
- signature: vec(4,float) <- vec(4,float) vec(4,float) immarg(i32)
  attributes: nounwind
  names:
    20-: x86.avx10.vminmaxps128
    9-: x86.sse41.round.ss
- signature: vec(16,i8) <- ptr
  attributes: nounwind
  names:
    20-: x86.avx10.vmovrsb128
    all: x86.sse3.ldu.dq
- signature: vec(64,i8) <- ptr
  attributes: nounwind
  names:
    20-: x86.avx10.vmovrsb512
- signature: vec(4,i32) <- ptr
  attributes: nounwind
  names:
    20-: x86.avx10.vmovrsd128
- signature: vec(8,i32) <- ptr
  attributes: nounwind
  names:
    20-: x86.avx10.vmovrsd256
- signature: vec(16,i32) <- ptr
  attributes: nounwind
  names:
    20-: x86.avx10.vmovrsd512
- signature: vec(2,i64) <- ptr
  attributes: nounwind
  names:
    20-: x86.avx10.vmovrsq128
- signature: vec(4,i64) <- ptr
  attributes: nounwind
  names:
    20-: x86.avx10.vmovrsq256
- signature: vec(8,i64) <- ptr
  attributes: nounwind
  names:
    20-: x86.avx10.vmovrsq512
- signature: vec(8,i16) <- ptr
  attributes: nounwind
  names:
    20-: x86.avx10.vmovrsw128
- signature: vec(16,i16) <- ptr
  attributes: nounwind
  names:
    20-: x86.avx10.vmovrsw256
- signature: vec(32,i16) <- ptr
  attributes: nounwind
  names:
    20-: x86.avx10.vmovrsw512
- signature: vec(32,i16) <- vec(64,i8) vec(64,i8) immarg(i8)
  attributes: nounwind
  names:
    20-: x86.avx10.vmpsadbw.512
- signature: vec(16,i32) <- vec(16,i32) vec(16,i32) vec(16,i32)
  attributes: nounwind
  names:
    20-21: x86.avx10.vpdpbssd.512 x86.avx10.vpdpbssds.512 x86.avx10.vpdpbsud.512 x86.avx10.vpdpbsuds.512 x86.avx10.vpdpbuud.512
      x86.avx10.vpdpbuuds.512 x86.avx10.vpdpwsud.512 x86.avx10.vpdpwsuds.512 x86.avx10.vpdpwusd.512 x86.avx10.vpdpwusds.512
      x86.avx10.vpdpwuud.512 x86.avx10.vpdpwuuds.512
    7-21: x86.avx512.vpdpbusd.512 x86.avx512.vpdpbusds.512 x86.avx512.vpdpwssd.512 x86.avx512.vpdpwssds.512
    7-: x86.avx512.vpermi2var.d.512
- signature: vec(16,i32) <- vec(16,i32) vec(64,i8) vec(64,i8)
  attributes: nounwind
  names:
    22-: x86.avx10.vpdpbssd.512 x86.avx10.vpdpbssds.512 x86.avx10.vpdpbsud.512 x86.avx10.vpdpbsuds.512 x86.avx10.vpdpbuud.512
      x86.avx10.vpdpbuuds.512 x86.avx512.vpdpbusd.512 x86.avx512.vpdpbusds.512
- signature: vec(16,i32) <- vec(16,i32) vec(32,i16) vec(32,i16)
  attributes: nounwind
  names:
    22-: x86.avx10.vpdpwsud.512 x86.avx10.vpdpwsuds.512 x86.avx10.vpdpwusd.512 x86.avx10.vpdpwusds.512 x86.avx10.vpdpwuud.512
      x86.avx10.vpdpwuuds.512 x86.avx512.vpdpwssd.512 x86.avx512.vpdpwssds.512
- signature: vec(16,half) <- vec(16,half) immarg(i32)
  attributes: nounwind
  names:
    20: x86.avx10.vsqrtph256
- signature: vec(4,i32) <- vec(4,i32) ptr vec(4,i32) vec(4,i32) i8
  attributes: nounwind
  names:
    -8: x86.avx2.gather.d.d
- signature: vec(4,i32) <- vec(4,i32) ptr vec(4,i32) vec(4,i32) immarg(i8)
  attributes: nounwind
  names:
    9-: x86.avx2.gather.d.d
- signature: vec(8,i32) <- vec(8,i32) ptr vec(8,i32) vec(8,i32) i8
  attributes: nounwind
  names:
    -8: x86.avx2.gather.d.d.256
- signature: vec(8,i32) <- vec(8,i32) ptr vec(8,i32) vec(8,i32) immarg(i8)
  attributes: nounwind
  names:
    9-: x86.avx2.gather.d.d.256
- signature: vec(2,double) <- vec(2,double) ptr vec(4,i32) vec(2,double) i8
  attributes: nounwind
  names:
    -8: x86.avx2.gather.d.pd
- signature: vec(2,double) <- vec(2,double) ptr vec(4,i32) vec(2,double) immarg(i8)
  attributes: nounwind
  names:
    9-: x86.avx2.gather.d.pd
- signature: vec(4,double) <- vec(4,double) ptr vec(4,i32) vec(4,double) i8
  attributes: nounwind
  names:
    -8: x86.avx2.gather.d.pd.256
- signature: vec(4,double) <- vec(4,double) ptr vec(4,i32) vec(4,double) immarg(i8)
  attributes: nounwind
  names:
    9-: x86.avx2.gather.d.pd.256
- signature: vec(4,float) <- vec(4,float) ptr vec(4,i32) vec(4,float) i8
  attributes: nounwind
  names:
    -8: x86.avx2.gather.d.ps
- signature: vec(4,float) <- vec(4,float) ptr vec(4,i32) vec(4,float) immarg(i8)
  attributes: nounwind
  names:
    9-: x86.avx2.gather.d.ps
- signature: vec(8,float) <- vec(8,float) ptr vec(8,i32) vec(8,float) i8
  attributes: nounwind
  names:
    -8: x86.avx2.gather.d.ps.256
- signature: vec(8,float) <- vec(8,float) ptr vec(8,i32) vec(8,float) immarg(i8)
  attributes: nounwind
  names:
    9-: x86.avx2.gather.d.ps.256
- signature: vec(2,i64) <- vec(2,i64) ptr vec(4,i32) vec(2,i64) i8
  attributes: nounwind
  names:
    -8: x86.avx2.gather.d.q
- signature: vec(2,i64) <- vec(2,i64) ptr vec(4,i32) vec(2,i64) immarg(i8)
  attributes: nounwind
  names:
    9-: x86.avx2.gather.d.q
- signature: vec(4,i64) <- vec(4,i64) ptr vec(4,i32) vec(4,i64) i8
  attributes: nounwind
  names:
    -8: x86.avx2.gather.d.q.256
- signature: vec(4,i64) <- vec(4,i64) ptr vec(4,i32) vec(4,i64) immarg(i8)
  attributes: nounwind
  names:
    9-: x86.avx2.gather.d.q.256
- signature: vec(4,i32) <- vec(4,i32) ptr vec(2,i64) vec(4,i32) i8
  attributes: nounwind
  names:
    -8: x86.avx2.gather.q.d
- signature: vec(4,i32) <- vec(4,i32) ptr vec(2,i64) vec(4,i32) immarg(i8)
  attributes: nounwind
  names:
    9-: x86.avx2.gather.q.d
- signature: vec(4,i32) <- vec(4,i32) ptr vec(4,i64) vec(4,i32) i8
  attributes: nounwind
  names:
    -8: x86.avx2.gather.q.d.256
- signature: vec(4,i32) <- vec(4,i32) ptr vec(4,i64) vec(4,i32) immarg(i8)
  attributes: nounwind
  names:
    9-: x86.avx2.gather.q.d.256
- signature: vec(2,double) <- vec(2,double) ptr vec(2,i64) vec(2,double) i8
  attributes: nounwind
  names:
    -8: x86.avx2.gather.q.pd
- signature: vec(2,double) <- vec(2,double) ptr vec(2,i64) vec(2,double) immarg(i8)
  attributes: nounwind
  names:
    9-: x86.avx2.gather.q.pd
- signature: vec(4,double) <- vec(4,double) ptr vec(4,i64) vec(4,double) i8
  attributes: nounwind
  names:
    -8: x86.avx2.gather.q.pd.256
- signature: vec(4,double) <- vec(4,double) ptr vec(4,i64) vec(4,double) immarg(i8)
  attributes: nounwind
  names:
    9-: x86.avx2.gather.q.pd.256
- signature: vec(4,float) <- vec(4,float) ptr vec(2,i64) vec(4,float) i8
  attributes: nounwind
  names:
    -8: x86.avx2.gather.q.ps
- signature: vec(4,float) <- vec(4,float) ptr vec(2,i64) vec(4,float) immarg(i8)
  attributes: nounwind
  names:
    9-: x86.avx2.gather.q.ps
- signature: vec(4,float) <- vec(4,float) ptr vec(4,i64) vec(4,float) i8
  attributes: nounwind
  names:
    -8: x86.avx2.gather.q.ps.256
- signature: vec(4,float) <- vec(4,float) ptr vec(4,i64) vec(4,float) immarg(i8)
  attributes: nounwind
  names:
    9-: x86.avx2.gather.q.ps.256
- signature: vec(2,i64) <- vec(2,i64) ptr vec(2,i64) vec(2,i64) i8
  attributes: nounwind
  names:
    -8: x86.avx2.gather.q.q
- signature: vec(2,i64) <- vec(2,i64) ptr vec(2,i64) vec(2,i64) immarg(i8)
  attributes: nounwind
  names:
    9-: x86.avx2.gather.q.q
- signature: vec(4,i64) <- vec(4,i64) ptr vec(4,i64) vec(4,i64) i8
  attributes: nounwind
  names:
    -8: x86.avx2.gather.q.q.256
- signature: vec(4,i64) <- vec(4,i64) ptr vec(4,i64) vec(4,i64) immarg(i8)
  attributes: nounwind
  names:
    9-: x86.avx2.gather.q.q.256
- signature: vec(4,i32) <- ptr vec(4,i32)
  attributes: nounwind
  names:
    all: x86.avx2.maskload.d
- signature: vec(8,i32) <- ptr vec(8,i32)
  attributes: nounwind
  names:
    all: x86.avx2.maskload.d.256
- signature: vec(2,i64) <- ptr vec(2,i64)
  attributes: nounwind
  names:
    all: x86.avx2.maskload.q
- signature: vec(4,i64) <- ptr vec(4,i64)
  attributes: nounwind
  names:
    all: x86.avx2.maskload.q.256
- signature: void <- ptr vec(4,i32) vec(4,i32)
  attributes: nounwind
  names:
    all: x86.avx2.maskstore.d
- signature: void <- ptr vec(8,i32) vec(8,i32)
  attributes: nounwind
  names:
    all: x86.avx2.maskstore.d.256
- signature: void <- ptr vec(2,i64) vec(2,i64)
  attributes: nounwind
  names:
    all: x86.avx2.maskstore.q
- signature: void <- ptr vec(4,i64) vec(4,i64)
  attributes: nounwind
  names:
    all: x86.avx2.maskstore.q.256
- signature: vec(16,i16) <- vec(32,i8) vec(32,i8) i8
  attributes: nounwind
  names:
    -8: x86.avx2.mpsadbw
- signature: vec(16,i16) <- vec(32,i8) vec(32,i8) immarg(i8)
  attributes: nounwind
  names:
    9-: x86.avx2.mpsadbw
- signature: vec(32,i8) <- vec(32,i8)
  attributes: nounwind
  names:
    -5: x86.avx2.pabs.b
- signature: vec(8,i32) <- vec(8,i32)
  attributes: nounwind
  names:
    -5: x86.avx2.pabs.d
    9-: x86.avx512.conflict.d.256
- signature: vec(16,i16) <- vec(16,i16)
  attributes: nounwind
  names:
    -5: x86.avx2.pabs.w
- signature: vec(16,i16) <- vec(8,i32) vec(8,i32)
  attributes: nounwind
  names:
    all: x86.avx2.packssdw x86.avx2.packusdw
- signature: vec(32,i8) <- vec(16,i16) vec(16,i16)
  attributes: nounwind
  names:
    all: x86.avx2.packsswb x86.avx2.packuswb
- signature: vec(32,i8) <- vec(32,i8) vec(32,i8)
  attributes: nounwind
  names:
    -7: x86.avx2.padds.b x86.avx2.paddus.b x86.avx2.psubs.b x86.avx2.psubus.b
    -5,9-: x86.avx2.pavg.b
    8-: x86.avx512.pmultishift.qb.256
    7-: x86.avx512.permvar.qi.256
    6-: x86.vgf2p8mulb.256
    all: x86.avx2.pshuf.b x86.avx2.psign.b
- signature: vec(16,i16) <- vec(16,i16) vec(16,i16)
  attributes: nounwind
  names:
    -7: x86.avx2.padds.w x86.avx2.paddus.w x86.avx2.psubs.w x86.avx2.psubus.w
    -5,9-: x86.avx2.pavg.w
    7-: x86.avx512.permvar.hi.256
    all: x86.avx2.phadd.sw x86.avx2.phadd.w x86.avx2.phsub.sw x86.avx2.phsub.w x86.avx2.pmul.hr.sw x86.avx2.pmulh.w
      x86.avx2.pmulhu.w x86.avx2.psign.w x86.avx512.psllv.w.256 x86.avx512.psrav.w.256 x86.avx512.psrlv.w.256
- signature: vec(32,i8) <- vec(32,i8) vec(32,i8) vec(32,i8)
  attributes: nounwind
  names:
    7-: x86.avx512.vpermi2var.qi.256
    all: x86.avx2.pblendvb
- signature: vec(8,i32) <- vec(8,i32) vec(8,i32)
  attributes: nounwind
  names:
    7: x86.avx512.prolv.d.256 x86.avx512.prorv.d.256
    17-: x86.vsm4key4256 x86.vsm4rnds4256
    all: x86.avx2.permd x86.avx2.phadd.d x86.avx2.phsub.d x86.avx2.psign.d x86.avx2.psllv.d.256 x86.avx2.psrav.d.256
      x86.avx2.psrlv.d.256
- signature: vec(16,i16) <- vec(32,i8) vec(32,i8)
  attributes: nounwind
  names:
    all: x86.avx2.pmadd.ub.sw
- signature: vec(8,i32) <- vec(16,i16) vec(16,i16)
  attributes: nounwind
  names:
    all: x86.avx2.pmadd.wd
- signature: i32 <- vec(32,i8)
  attributes: nounwind
  names:
    -6: x86.avx512.cvtb2mask.256
    all: x86.avx2.pmovmskb
- signature: vec(4,i64) <- vec(8,i32) vec(8,i32)
  attributes: nounwind
  names:
    -6: x86.avx2.pmul.dq x86.avx2.pmulu.dq
- signature: vec(4,i64) <- vec(32,i8) vec(32,i8)
  attributes: nounwind
  names:
    all: x86.avx2.psad.bw
- signature: vec(8,i32) <- vec(8,i32) vec(4,i32)
  attributes: nounwind
  names:
    all: x86.avx2.psll.d x86.avx2.psra.d x86.avx2.psrl.d
- signature: vec(4,i64) <- vec(4,i64) vec(2,i64)
  attributes: nounwind
  names:
    17-: x86.vsha512msg1
    all: x86.avx2.psll.q x86.avx2.psrl.q x86.avx512.psra.q.256
- signature: vec(16,i16) <- vec(16,i16) vec(8,i16)
  attributes: nounwind
  names:
    all: x86.avx2.psll.w x86.avx2.psra.w x86.avx2.psrl.w
- signature: vec(8,i32) <- vec(8,i32) i32
  attributes: nounwind
  names:
    7: x86.avx512.prol.d.256 x86.avx512.pror.d.256
    all: x86.avx2.pslli.d x86.avx2.psrai.d x86.avx2.psrli.d
- signature: vec(4,i64) <- vec(4,i64) i32
  attributes: nounwind
  names:
    7: x86.avx512.prol.q.256 x86.avx512.pror.q.256
    all: x86.avx2.pslli.q x86.avx2.psrli.q x86.avx512.psrai.q.256
- signature: vec(16,i16) <- vec(16,i16) i32
  attributes: nounwind
  names:
    all: x86.avx2.pslli.w x86.avx2.psrai.w x86.avx2.psrli.w
- signature: vec(4,i32) <- vec(4,i32) vec(4,i32)
  attributes: nounwind
  names:
    7: x86.avx512.prolv.d.128 x86.avx512.prorv.d.128
    -7: x86.xop.vprotd
    17-: x86.vsm4key4128 x86.vsm4rnds4128
    all: x86.avx2.psllv.d x86.avx2.psrav.d x86.avx2.psrlv.d x86.sha1msg1 x86.sha1msg2 x86.sha1nexte x86.sha256msg1 x86.sha256msg2
      x86.sse2.psll.d x86.sse2.psra.d x86.sse2.psrl.d x86.ssse3.phadd.d.128 x86.ssse3.phsub.d.128 x86.ssse3.psign.d.128
      x86.xop.vpshad x86.xop.vpshld
- signature: vec(4,i32) <- vec(4,i32) vec(4,i32) vec(4,i32)
  attributes: nounwind
  names:
    17-21: x86.avx2.vpdpwsud.128 x86.avx2.vpdpwsuds.128 x86.avx2.vpdpwusd.128 x86.avx2.vpdpwusds.128 x86.avx2.vpdpwuud.128
      x86.avx2.vpdpwuuds.128
    16-21: x86.avx2.vpdpbssd.128 x86.avx2.vpdpbssds.128 x86.avx2.vpdpbsud.128 x86.avx2.vpdpbsuds.128 x86.avx2.vpdpbuud.128
      x86.avx2.vpdpbuuds.128
    7-21: x86.avx512.vpdpbusd.128 x86.avx512.vpdpbusds.128 x86.avx512.vpdpwssd.128 x86.avx512.vpdpwssds.128
    17-: x86.vsm3msg1 x86.vsm3msg2
    7-: x86.avx512.vpermi2var.d.128
    all: x86.sha256rnds2 x86.xop.vpmacsdd x86.xop.vpmacssdd
- signature: vec(4,i32) <- vec(4,i32) vec(16,i8) vec(16,i8)
  attributes: nounwind
  names:
    22-: x86.avx2.vpdpbssd.128 x86.avx2.vpdpbssds.128 x86.avx2.vpdpbsud.128 x86.avx2.vpdpbsuds.128 x86.avx2.vpdpbuud.128
      x86.avx2.vpdpbuuds.128 x86.avx512.vpdpbusd.128 x86.avx512.vpdpbusds.128
- signature: vec(8,i32) <- vec(8,i32) vec(8,i32) vec(8,i32)
  attributes: nounwind
  names:
    17-21: x86.avx2.vpdpwsud.256 x86.avx2.vpdpwsuds.256 x86.avx2.vpdpwusd.256 x86.avx2.vpdpwusds.256 x86.avx2.vpdpwuud.256
      x86.avx2.vpdpwuuds.256
    16-21: x86.avx2.vpdpbssd.256 x86.avx2.vpdpbssds.256 x86.avx2.vpdpbsud.256 x86.avx2.vpdpbsuds.256 x86.avx2.vpdpbuud.256
      x86.avx2.vpdpbuuds.256
    7-21: x86.avx512.vpdpbusd.256 x86.avx512.vpdpbusds.256 x86.avx512.vpdpwssd.256 x86.avx512.vpdpwssds.256
    7-: x86.avx512.vpermi2var.d.256
- signature: vec(8,i32) <- vec(8,i32) vec(32,i8) vec(32,i8)
  attributes: nounwind
  names:
    22-: x86.avx2.vpdpbssd.256 x86.avx2.vpdpbssds.256 x86.avx2.vpdpbsud.256 x86.avx2.vpdpbsuds.256 x86.avx2.vpdpbuud.256
      x86.avx2.vpdpbuuds.256 x86.avx512.vpdpbusd.256 x86.avx512.vpdpbusds.256
- signature: vec(4,i32) <- vec(4,i32) vec(8,i16) vec(8,i16)
  attributes: nounwind
  names:
    22-: x86.avx2.vpdpwsud.128 x86.avx2.vpdpwsuds.128 x86.avx2.vpdpwusd.128 x86.avx2.vpdpwusds.128 x86.avx2.vpdpwuud.128
      x86.avx2.vpdpwuuds.128 x86.avx512.vpdpwssd.128 x86.avx512.vpdpwssds.128
- signature: vec(8,i32) <- vec(8,i32) vec(16,i16) vec(16,i16)
  attributes: nounwind
  names:
    22-: x86.avx2.vpdpwsud.256 x86.avx2.vpdpwsuds.256 x86.avx2.vpdpwusd.256 x86.avx2.vpdpwusds.256 x86.avx2.vpdpwuud.256
      x86.avx2.vpdpwuuds.256 x86.avx512.vpdpwssd.256 x86.avx512.vpdpwssds.256
- signature: vec(4,i64) <- vec(4,i64) vec(4,i64) i8
  attributes: nounwind
  names:
    -5: x86.avx2.vperm2i128 x86.avx512.mask.pabs.q.256
    6-8: x86.pclmulqdq.256
    -8: x86.avx512.mask.compress.q.256 x86.avx512.mask.conflict.q.256 x86.avx512.mask.expand.q.256
- signature: vec(8,double) <- vec(8,double) vec(8,double) i32
  attributes: nounwind
  names:
    7-8: x86.avx512.add.pd.512 x86.avx512.div.pd.512 x86.avx512.max.pd.512 x86.avx512.min.pd.512 x86.avx512.mul.pd.512
      x86.avx512.sub.pd.512
- signature: vec(8,double) <- vec(8,double) vec(8,double) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.add.pd.512 x86.avx512.div.pd.512 x86.avx512.max.pd.512 x86.avx512.min.pd.512 x86.avx512.mul.pd.512
      x86.avx512.sub.pd.512
- signature: vec(16,float) <- vec(16,float) vec(16,float) i32
  attributes: nounwind
  names:
    7-8: x86.avx512.add.ps.512 x86.avx512.div.ps.512 x86.avx512.max.ps.512 x86.avx512.min.ps.512 x86.avx512.mul.ps.512
      x86.avx512.sub.ps.512
- signature: vec(16,float) <- vec(16,float) vec(16,float) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.add.ps.512 x86.avx512.div.ps.512 x86.avx512.max.ps.512 x86.avx512.min.ps.512 x86.avx512.mul.ps.512
      x86.avx512.sub.ps.512
- signature: vec(2,i64) <- i8
  attributes: nounwind
  names:
    all: x86.avx512.broadcastmb.128
- signature: vec(4,i64) <- i8
  attributes: nounwind
  names:
    all: x86.avx512.broadcastmb.256
- signature: vec(8,i64) <- i8
  attributes: nounwind
  names:
    all: x86.avx512.broadcastmb.512
- signature: vec(4,i32) <- i16
  attributes: nounwind
  names:
    all: x86.avx512.broadcastmw.128
- signature: vec(8,i32) <- i16
  attributes: nounwind
  names:
    all: x86.avx512.broadcastmw.256
- signature: vec(16,i32) <- i16
  attributes: nounwind
  names:
    all: x86.avx512.broadcastmw.512
- signature: vec(2,i1) <- vec(2,double) vec(2,double) i32
  attributes: nounwind
  names:
    7-8: x86.avx512.cmp.pd.128
- signature: vec(2,i1) <- vec(2,double) vec(2,double) immarg(i32)
  attributes: nounwind
  names:
    9-11: x86.avx512.cmp.pd.128
- signature: vec(4,i1) <- vec(4,double) vec(4,double) i32
  attributes: nounwind
  names:
    7-8: x86.avx512.cmp.pd.256
- signature: vec(4,i1) <- vec(4,double) vec(4,double) immarg(i32)
  attributes: nounwind
  names:
    9-11: x86.avx512.cmp.pd.256
- signature: vec(8,i1) <- vec(8,double) vec(8,double) i32 i32
  attributes: nounwind
  names:
    7-8: x86.avx512.cmp.pd.512
- signature: vec(8,i1) <- vec(8,double) vec(8,double) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-11: x86.avx512.cmp.pd.512
- signature: vec(4,i1) <- vec(4,float) vec(4,float) i32
  attributes: nounwind
  names:
    7-8: x86.avx512.cmp.ps.128
- signature: vec(4,i1) <- vec(4,float) vec(4,float) immarg(i32)
  attributes: nounwind
  names:
    9-11: x86.avx512.cmp.ps.128
- signature: vec(8,i1) <- vec(8,float) vec(8,float) i32
  attributes: nounwind
  names:
    7-8: x86.avx512.cmp.ps.256
- signature: vec(8,i1) <- vec(8,float) vec(8,float) immarg(i32)
  attributes: nounwind
  names:
    9-11: x86.avx512.cmp.ps.256
- signature: vec(16,i1) <- vec(16,float) vec(16,float) i32 i32
  attributes: nounwind
  names:
    7-8: x86.avx512.cmp.ps.512
- signature: vec(16,i1) <- vec(16,float) vec(16,float) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-11: x86.avx512.cmp.ps.512
- signature: vec(4,i32) <- vec(4,i32)
  attributes: nounwind
  names:
    -5: x86.ssse3.pabs.d.128
    9-: x86.avx512.conflict.d.128
- signature: vec(16,i32) <- vec(16,i32)
  attributes: nounwind
  names:
    9-: x86.avx512.conflict.d.512
- signature: vec(4,i64) <- vec(4,i64)
  attributes: nounwind
  names:
    9-: x86.avx512.conflict.q.256
- signature: vec(8,i64) <- vec(8,i64)
  attributes: nounwind
  names:
    9-: x86.avx512.conflict.q.512
- signature: i16 <- vec(16,i8)
  attributes: nounwind
  names:
    -6: x86.avx512.cvtb2mask.128
- signature: i64 <- vec(64,i8)
  attributes: nounwind
  names:
    -6: x86.avx512.cvtb2mask.512
- signature: i8 <- vec(4,i32)
  attributes: nounwind
  names:
    -6: x86.avx512.cvtd2mask.128
- signature: i8 <- vec(8,i32)
  attributes: nounwind
  names:
    -6: x86.avx512.cvtd2mask.256
- signature: i16 <- vec(16,i32)
  attributes: nounwind
  names:
    -6: x86.avx512.cvtd2mask.512
- signature: i8 <- vec(2,i64)
  attributes: nounwind
  names:
    -6: x86.avx512.cvtq2mask.128
- signature: i8 <- vec(4,i64)
  attributes: nounwind
  names:
    -6: x86.avx512.cvtq2mask.256
- signature: i8 <- vec(8,i64)
  attributes: nounwind
  names:
    -6: x86.avx512.cvtq2mask.512
- signature: vec(2,double) <- vec(2,double) i64 i32
  attributes: nounwind
  names:
    -8: x86.avx512.cvtsi2sd64 x86.avx512.cvtusi642sd
- signature: vec(2,double) <- vec(2,double) i64 immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.cvtsi2sd64 x86.avx512.cvtusi642sd
- signature: vec(4,float) <- vec(4,float) i32 i32
  attributes: nounwind
  names:
    -8: x86.avx512.cvtsi2ss32 x86.avx512.cvtusi2ss
- signature: vec(4,float) <- vec(4,float) i32 immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.cvtsi2ss32 x86.avx512.cvtusi2ss
- signature: vec(4,float) <- vec(4,float) i64 i32
  attributes: nounwind
  names:
    -8: x86.avx512.cvtsi2ss64 x86.avx512.cvtusi642ss
- signature: vec(4,float) <- vec(4,float) i64 immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.cvtsi2ss64 x86.avx512.cvtusi642ss
- signature: i32 <- vec(2,double) i32
  attributes: nounwind
  names:
    -8: x86.avx512.cvttsd2si x86.avx512.cvttsd2usi x86.avx512.vcvtsd2si32 x86.avx512.vcvtsd2usi32
- signature: i64 <- vec(2,double) i32
  attributes: nounwind
  names:
    -8: x86.avx512.cvttsd2si64 x86.avx512.cvttsd2usi64 x86.avx512.vcvtsd2si64 x86.avx512.vcvtsd2usi64
- signature: i32 <- vec(4,float) i32
  attributes: nounwind
  names:
    -8: x86.avx512.cvttss2si x86.avx512.cvttss2usi x86.avx512.vcvtss2si32 x86.avx512.vcvtss2usi32
- signature: i64 <- vec(4,float) i32
  attributes: nounwind
  names:
    -8: x86.avx512.cvttss2si64 x86.avx512.cvttss2usi64 x86.avx512.vcvtss2si64 x86.avx512.vcvtss2usi64
- signature: vec(2,double) <- vec(2,double) i32
  attributes: nounwind
  names:
    -6: x86.avx512.cvtusi2sd x86.sse2.cvtsi2sd
    -8: x86.sse41.round.pd
- signature: i8 <- vec(8,i16)
  attributes: nounwind
  names:
    -6: x86.avx512.cvtw2mask.128
- signature: i16 <- vec(16,i16)
  attributes: nounwind
  names:
    -6: x86.avx512.cvtw2mask.256
- signature: i32 <- vec(32,i16)
  attributes: nounwind
  names:
    -6: x86.avx512.cvtw2mask.512
- signature: vec(8,i16) <- vec(16,i8) vec(16,i8) i32
  attributes: nounwind
  names:
    7-8: x86.avx512.dbpsadbw.128
- signature: vec(8,i16) <- vec(16,i8) vec(16,i8) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.dbpsadbw.128
- signature: vec(16,i16) <- vec(32,i8) vec(32,i8) i32
  attributes: nounwind
  names:
    7-8: x86.avx512.dbpsadbw.256
- signature: vec(16,i16) <- vec(32,i8) vec(32,i8) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.dbpsadbw.256
- signature: vec(32,i16) <- vec(64,i8) vec(64,i8) i32
  attributes: nounwind
  names:
    7-8: x86.avx512.dbpsadbw.512
- signature: vec(32,i16) <- vec(64,i8) vec(64,i8) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.dbpsadbw.512
- signature: vec(8,double) <- vec(8,double) vec(8,double) i8 i32
  attributes: nounwind
  names:
    -6: x86.avx512.mask.sqrt.pd.512
    -8: x86.avx512.exp2.pd x86.avx512.mask.getexp.pd.512 x86.avx512.rcp28.pd x86.avx512.rsqrt28.pd
- signature: vec(8,double) <- vec(8,double) vec(8,double) i8 immarg(i32)
  attributes: nounwind
  names:
    9-18: x86.avx512.exp2.pd x86.avx512.rcp28.pd x86.avx512.rsqrt28.pd
    9-: x86.avx512.mask.getexp.pd.512
- signature: vec(16,float) <- vec(16,float) vec(16,float) i16 i32
  attributes: nounwind
  names:
    -6: x86.avx512.mask.sqrt.ps.512
    -8: x86.avx512.exp2.ps x86.avx512.mask.getexp.ps.512 x86.avx512.rcp28.ps x86.avx512.rsqrt28.ps
- signature: vec(16,float) <- vec(16,float) vec(16,float) i16 immarg(i32)
  attributes: nounwind
  names:
    9-18: x86.avx512.exp2.ps x86.avx512.rcp28.ps x86.avx512.rsqrt28.ps
    9-: x86.avx512.mask.getexp.ps.512
- signature: vec(2,i1) <- vec(2,double) i32
  attributes: nounwind
  names:
    7-8: x86.avx512.fpclass.pd.128
- signature: vec(2,i1) <- vec(2,double) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.fpclass.pd.128
- signature: vec(4,i1) <- vec(4,double) i32
  attributes: nounwind
  names:
    7-8: x86.avx512.fpclass.pd.256
- signature: vec(4,i1) <- vec(4,double) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.fpclass.pd.256
- signature: vec(8,i1) <- vec(8,double) i32
  attributes: nounwind
  names:
    7-8: x86.avx512.fpclass.pd.512
- signature: vec(8,i1) <- vec(8,double) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.fpclass.pd.512
- signature: vec(4,i1) <- vec(4,float) i32
  attributes: nounwind
  names:
    7-8: x86.avx512.fpclass.ps.128
- signature: vec(4,i1) <- vec(4,float) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.fpclass.ps.128
- signature: vec(8,i1) <- vec(8,float) i32
  attributes: nounwind
  names:
    7-8: x86.avx512.fpclass.ps.256
- signature: vec(8,i1) <- vec(8,float) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.fpclass.ps.256
- signature: vec(16,i1) <- vec(16,float) i32
  attributes: nounwind
  names:
    7-8: x86.avx512.fpclass.ps.512
- signature: vec(16,i1) <- vec(16,float) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.fpclass.ps.512
- signature: vec(8,double) <- vec(8,double) ptr vec(8,i32) i8 i32
  attributes: nounwind
  names:
    -8: x86.avx512.gather.dpd.512
- signature: vec(8,double) <- vec(8,double) ptr vec(8,i32) i8 immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.gather.dpd.512
- signature: vec(16,i32) <- vec(16,i32) ptr vec(16,i32) i16 i32
  attributes: nounwind
  names:
    -8: x86.avx512.gather.dpi.512
- signature: vec(16,i32) <- vec(16,i32) ptr vec(16,i32) i16 immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.gather.dpi.512
- signature: vec(8,i64) <- vec(8,i64) ptr vec(8,i32) i8 i32
  attributes: nounwind
  names:
    -8: x86.avx512.gather.dpq.512
- signature: vec(8,i64) <- vec(8,i64) ptr vec(8,i32) i8 immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.gather.dpq.512
- signature: vec(16,float) <- vec(16,float) ptr vec(16,i32) i16 i32
  attributes: nounwind
  names:
    -8: x86.avx512.gather.dps.512
- signature: vec(16,float) <- vec(16,float) ptr vec(16,i32) i16 immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.gather.dps.512
- signature: vec(8,double) <- vec(8,double) ptr vec(8,i64) i8 i32
  attributes: nounwind
  names:
    -8: x86.avx512.gather.qpd.512
- signature: vec(8,double) <- vec(8,double) ptr vec(8,i64) i8 immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.gather.qpd.512
- signature: vec(8,i32) <- vec(8,i32) ptr vec(8,i64) i8 i32
  attributes: nounwind
  names:
    -8: x86.avx512.gather.qpi.512
- signature: vec(8,i32) <- vec(8,i32) ptr vec(8,i64) i8 immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.gather.qpi.512
- signature: vec(8,i64) <- vec(8,i64) ptr vec(8,i64) i8 i32
  attributes: nounwind
  names:
    -8: x86.avx512.gather.qpq.512
- signature: vec(8,i64) <- vec(8,i64) ptr vec(8,i64) i8 immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.gather.qpq.512
- signature: vec(8,float) <- vec(8,float) ptr vec(8,i64) i8 i32
  attributes: nounwind
  names:
    -8: x86.avx512.gather.qps.512
- signature: vec(8,float) <- vec(8,float) ptr vec(8,i64) i8 immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.gather.qps.512
- signature: vec(2,double) <- vec(2,double) ptr vec(2,i64) i8 i32
  attributes: nounwind
  names:
    -8: x86.avx512.gather3div2.df
- signature: vec(2,double) <- vec(2,double) ptr vec(2,i64) i8 immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.gather3div2.df
- signature: vec(2,i64) <- vec(2,i64) ptr vec(2,i64) i8 i32
  attributes: nounwind
  names:
    -8: x86.avx512.gather3div2.di
- signature: vec(2,i64) <- vec(2,i64) ptr vec(2,i64) i8 immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.gather3div2.di
- signature: vec(4,double) <- vec(4,double) ptr vec(4,i64) i8 i32
  attributes: nounwind
  names:
    -8: x86.avx512.gather3div4.df
- signature: vec(4,double) <- vec(4,double) ptr vec(4,i64) i8 immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.gather3div4.df
- signature: vec(4,i64) <- vec(4,i64) ptr vec(4,i64) i8 i32
  attributes: nounwind
  names:
    -8: x86.avx512.gather3div4.di
- signature: vec(4,i64) <- vec(4,i64) ptr vec(4,i64) i8 immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.gather3div4.di
- signature: vec(4,float) <- vec(4,float) ptr vec(2,i64) i8 i32
  attributes: nounwind
  names:
    -8: x86.avx512.gather3div4.sf
- signature: vec(4,float) <- vec(4,float) ptr vec(2,i64) i8 immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.gather3div4.sf
- signature: vec(4,i32) <- vec(4,i32) ptr vec(2,i64) i8 i32
  attributes: nounwind
  names:
    -8: x86.avx512.gather3div4.si
- signature: vec(4,i32) <- vec(4,i32) ptr vec(2,i64) i8 immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.gather3div4.si
- signature: vec(4,float) <- vec(4,float) ptr vec(4,i64) i8 i32
  attributes: nounwind
  names:
    -8: x86.avx512.gather3div8.sf
- signature: vec(4,float) <- vec(4,float) ptr vec(4,i64) i8 immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.gather3div8.sf
- signature: vec(4,i32) <- vec(4,i32) ptr vec(4,i64) i8 i32
  attributes: nounwind
  names:
    -8: x86.avx512.gather3div8.si
- signature: vec(4,i32) <- vec(4,i32) ptr vec(4,i64) i8 immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.gather3div8.si
- signature: vec(2,double) <- vec(2,double) ptr vec(4,i32) i8 i32
  attributes: nounwind
  names:
    -8: x86.avx512.gather3siv2.df
- signature: vec(2,double) <- vec(2,double) ptr vec(4,i32) i8 immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.gather3siv2.df
- signature: vec(2,i64) <- vec(2,i64) ptr vec(4,i32) i8 i32
  attributes: nounwind
  names:
    -8: x86.avx512.gather3siv2.di
- signature: vec(2,i64) <- vec(2,i64) ptr vec(4,i32) i8 immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.gather3siv2.di
- signature: vec(4,double) <- vec(4,double) ptr vec(4,i32) i8 i32
  attributes: nounwind
  names:
    -8: x86.avx512.gather3siv4.df
- signature: vec(4,double) <- vec(4,double) ptr vec(4,i32) i8 immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.gather3siv4.df
- signature: vec(4,i64) <- vec(4,i64) ptr vec(4,i32) i8 i32
  attributes: nounwind
  names:
    -8: x86.avx512.gather3siv4.di
- signature: vec(4,i64) <- vec(4,i64) ptr vec(4,i32) i8 immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.gather3siv4.di
- signature: vec(4,float) <- vec(4,float) ptr vec(4,i32) i8 i32
  attributes: nounwind
  names:
    -8: x86.avx512.gather3siv4.sf
- signature: vec(4,float) <- vec(4,float) ptr vec(4,i32) i8 immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.gather3siv4.sf
- signature: vec(4,i32) <- vec(4,i32) ptr vec(4,i32) i8 i32
  attributes: nounwind
  names:
    -8: x86.avx512.gather3siv4.si
- signature: vec(4,i32) <- vec(4,i32) ptr vec(4,i32) i8 immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.gather3siv4.si
- signature: vec(8,float) <- vec(8,float) ptr vec(8,i32) i8 i32
  attributes: nounwind
  names:
    -8: x86.avx512.gather3siv8.sf
- signature: vec(8,float) <- vec(8,float) ptr vec(8,i32) i8 immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.gather3siv8.sf
- signature: vec(8,i32) <- vec(8,i32) ptr vec(8,i32) i8 i32
  attributes: nounwind
  names:
    -8: x86.avx512.gather3siv8.si
- signature: vec(8,i32) <- vec(8,i32) ptr vec(8,i32) i8 immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.gather3siv8.si
- signature: void <- i8 vec(8,i32) ptr i32 i32
  attributes: nounwind
  names:
    -8: x86.avx512.gatherpf.dpd.512 x86.avx512.scatterpf.dpd.512
- signature: void <- i8 vec(8,i32) ptr immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-18: x86.avx512.gatherpf.dpd.512 x86.avx512.scatterpf.dpd.512
- signature: void <- i16 vec(16,i32) ptr i32 i32
  attributes: nounwind
  names:
    -8: x86.avx512.gatherpf.dps.512 x86.avx512.scatterpf.dps.512
- signature: void <- i16 vec(16,i32) ptr immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-18: x86.avx512.gatherpf.dps.512 x86.avx512.scatterpf.dps.512
- signature: void <- i8 vec(8,i64) ptr i32 i32
  attributes: nounwind
  names:
    -8: x86.avx512.gatherpf.qpd.512 x86.avx512.gatherpf.qps.512 x86.avx512.scatterpf.qpd.512 x86.avx512.scatterpf.qps.512
- signature: void <- i8 vec(8,i64) ptr immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-18: x86.avx512.gatherpf.qpd.512 x86.avx512.gatherpf.qps.512 x86.avx512.scatterpf.qpd.512 x86.avx512.scatterpf.qps.512
- signature: vec(8,i1) <- vec(8,i1) vec(8,i1)
  attributes: nounwind
  names:
    8-: x86.avx512.kadd.b
- signature: vec(32,i1) <- vec(32,i1) vec(32,i1)
  attributes: nounwind
  names:
    8-: x86.avx512.kadd.d
- signature: vec(64,i1) <- vec(64,i1) vec(64,i1)
  attributes: nounwind
  names:
    8-: x86.avx512.kadd.q
- signature: vec(16,i1) <- vec(16,i1) vec(16,i1)
  attributes: nounwind
  names:
    8-: x86.avx512.kadd.w
- signature: i16 <- i16 i16
  attributes: nounwind
  names:
    -6: x86.avx512.kand.w x86.avx512.kandn.w x86.avx512.kor.w x86.avx512.kunpck.bw x86.avx512.kxnor.w x86.avx512.kxor.w
- signature: i16 <- i16
  attributes: nounwind
  names:
    -6: x86.avx512.knot.w
- signature: i32 <- i16 i16
  attributes: nounwind
  names:
    -6: x86.avx512.kortestc.w x86.avx512.kortestz.w
- signature: i32 <- vec(8,i1) vec(8,i1)
  attributes: nounwind
  names:
    8-: x86.avx512.ktestc.b x86.avx512.ktestz.b
- signature: i32 <- vec(32,i1) vec(32,i1)
  attributes: nounwind
  names:
    8-: x86.avx512.ktestc.d x86.avx512.ktestz.d
- signature: i32 <- vec(64,i1) vec(64,i1)
  attributes: nounwind
  names:
    8-: x86.avx512.ktestc.q x86.avx512.ktestz.q
- signature: i32 <- vec(16,i1) vec(16,i1)
  attributes: nounwind
  names:
    8-: x86.avx512.ktestc.w x86.avx512.ktestz.w
- signature: i64 <- i64 i64
  attributes: nounwind
  names:
    -6: x86.avx512.kunpck.dq
    -8: x86.tbm.bextri.u64
    -22: x86.bmi.pdep.64 x86.bmi.pext.64
    all: x86.bmi.bextr.64 x86.bmi.bzhi.64 x86.sse42.crc32.64.64
- signature: i32 <- i32 i32
  attributes: nounwind
  names:
    -6: x86.avx512.kunpck.wd
    -8: x86.tbm.bextri.u32
    -22: x86.bmi.pdep.32 x86.bmi.pext.32
    all: x86.bmi.bextr.32 x86.bmi.bzhi.32 x86.sse42.crc32.32.32
- signature: vec(8,double) <- vec(8,double) vec(8,double) vec(8,double) i8 i32
  attributes: nounwind
  names:
    -6: x86.avx512.mask.add.pd.512 x86.avx512.mask.div.pd.512 x86.avx512.mask.max.pd.512 x86.avx512.mask.min.pd.512
      x86.avx512.mask.mul.pd.512 x86.avx512.mask.sub.pd.512 x86.avx512.mask.vfmadd.pd.512 x86.avx512.mask.vfmaddsub.pd.512
      x86.avx512.mask.vfnmadd.pd.512 x86.avx512.mask.vfnmsub.pd.512 x86.avx512.mask3.vfmadd.pd.512
      x86.avx512.mask3.vfmaddsub.pd.512 x86.avx512.mask3.vfmsub.pd.512 x86.avx512.mask3.vfmsubadd.pd.512
      x86.avx512.mask3.vfnmsub.pd.512 x86.avx512.maskz.vfmadd.pd.512 x86.avx512.maskz.vfmaddsub.pd.512
    -8: x86.avx512.mask.scalef.pd.512
- signature: vec(16,float) <- vec(16,float) vec(16,float) vec(16,float) i16 i32
  attributes: nounwind
  names:
    -6: x86.avx512.mask.add.ps.512 x86.avx512.mask.div.ps.512 x86.avx512.mask.max.ps.512 x86.avx512.mask.min.ps.512
      x86.avx512.mask.mul.ps.512 x86.avx512.mask.sub.ps.512 x86.avx512.mask.vfmadd.ps.512 x86.avx512.mask.vfmaddsub.ps.512
      x86.avx512.mask.vfnmadd.ps.512 x86.avx512.mask.vfnmsub.ps.512 x86.avx512.mask3.vfmadd.ps.512
      x86.avx512.mask3.vfmaddsub.ps.512 x86.avx512.mask3.vfmsub.ps.512 x86.avx512.mask3.vfmsubadd.ps.512
      x86.avx512.mask3.vfnmsub.ps.512 x86.avx512.maskz.vfmadd.ps.512 x86.avx512.maskz.vfmaddsub.ps.512
    -8: x86.avx512.mask.scalef.ps.512
- signature: vec(2,double) <- vec(2,double) vec(2,double) vec(2,double) i8 i32
  attributes: nounwind
  names:
    -6: x86.avx512.mask.vfmadd.sd x86.avx512.mask3.vfmadd.sd x86.avx512.mask3.vfmsub.sd x86.avx512.mask3.vfnmsub.sd
      x86.avx512.maskz.vfmadd.sd
    -8: x86.avx512.mask.add.sd.round x86.avx512.mask.div.sd.round x86.avx512.mask.getexp.sd x86.avx512.mask.max.sd.round
      x86.avx512.mask.min.sd.round x86.avx512.mask.mul.sd.round x86.avx512.mask.scalef.sd x86.avx512.mask.sqrt.sd
      x86.avx512.mask.sub.sd.round x86.avx512.rcp28.sd x86.avx512.rsqrt28.sd
- signature: vec(2,double) <- vec(2,double) vec(2,double) vec(2,double) i8 immarg(i32)
  attributes: nounwind
  names:
    9-18: x86.avx512.rcp28.sd x86.avx512.rsqrt28.sd
    9-: x86.avx512.mask.add.sd.round x86.avx512.mask.div.sd.round x86.avx512.mask.getexp.sd x86.avx512.mask.max.sd.round
      x86.avx512.mask.min.sd.round x86.avx512.mask.mul.sd.round x86.avx512.mask.scalef.sd x86.avx512.mask.sqrt.sd
      x86.avx512.mask.sub.sd.round
- signature: vec(4,float) <- vec(4,float) vec(4,float) vec(4,float) i8 i32
  attributes: nounwind
  names:
    -6: x86.avx512.mask.vfmadd.ss x86.avx512.mask3.vfmadd.ss x86.avx512.mask3.vfmsub.ss x86.avx512.mask3.vfnmsub.ss
      x86.avx512.maskz.vfmadd.ss
    -8: x86.avx512.mask.add.ss.round x86.avx512.mask.div.ss.round x86.avx512.mask.getexp.ss x86.avx512.mask.max.ss.round
      x86.avx512.mask.min.ss.round x86.avx512.mask.mul.ss.round x86.avx512.mask.scalef.ss x86.avx512.mask.sqrt.ss
      x86.avx512.mask.sub.ss.round x86.avx512.rcp28.ss x86.avx512.rsqrt28.ss
- signature: vec(4,float) <- vec(4,float) vec(4,float) vec(4,float) i8 immarg(i32)
  attributes: nounwind
  names:
    9-18: x86.avx512.rcp28.ss x86.avx512.rsqrt28.ss
    14-: x86.avx512fp16.mask.vfcmadd.csh x86.avx512fp16.mask.vfcmul.csh x86.avx512fp16.mask.vfmadd.csh
      x86.avx512fp16.mask.vfmul.csh x86.avx512fp16.maskz.vfcmadd.csh x86.avx512fp16.maskz.vfmadd.csh
    9-: x86.avx512.mask.add.ss.round x86.avx512.mask.div.ss.round x86.avx512.mask.getexp.ss x86.avx512.mask.max.ss.round
      x86.avx512.mask.min.ss.round x86.avx512.mask.mul.ss.round x86.avx512.mask.scalef.ss x86.avx512.mask.sqrt.ss
      x86.avx512.mask.sub.ss.round
- signature: vec(8,float) <- vec(4,float) vec(8,float) i8
  attributes: nounwind
  names:
    -5: x86.avx512.mask.broadcastf32x2.256 x86.avx512.mask.broadcastf32x4.256
- signature: vec(16,float) <- vec(4,float) vec(16,float) i16
  attributes: nounwind
  names:
    -5: x86.avx512.mask.broadcastf32x2.512 x86.avx512.mask.broadcastf32x4.512
- signature: vec(16,float) <- vec(8,float) vec(16,float) i16
  attributes: nounwind
  names:
    -5: x86.avx512.mask.broadcastf32x8.512
- signature: vec(4,double) <- vec(2,double) vec(4,double) i8
  attributes: nounwind
  names:
    -5: x86.avx512.mask.broadcastf64x2.256
- signature: vec(8,double) <- vec(2,double) vec(8,double) i8
  attributes: nounwind
  names:
    -5: x86.avx512.mask.broadcastf64x2.512
- signature: vec(8,double) <- vec(4,double) vec(8,double) i8
  attributes: nounwind
  names:
    -5: x86.avx512.mask.broadcastf64x4.512
- signature: vec(4,i32) <- vec(4,i32) vec(4,i32) i8
  attributes: nounwind
  names:
    -5: x86.avx512.mask.broadcasti32x2.128 x86.avx512.mask.pabs.d.128
    -8: x86.avx512.mask.compress.d.128 x86.avx512.mask.conflict.d.128 x86.avx512.mask.expand.d.128 x86.sha1rnds4 x86.xop.vpcomd
      x86.xop.vpcomud
- signature: vec(8,i32) <- vec(4,i32) vec(8,i32) i8
  attributes: nounwind
  names:
    -5: x86.avx512.mask.broadcasti32x2.256 x86.avx512.mask.broadcasti32x4.256
- signature: vec(16,i32) <- vec(4,i32) vec(16,i32) i16
  attributes: nounwind
  names:
    -5: x86.avx512.mask.broadcasti32x2.512 x86.avx512.mask.broadcasti32x4.512
- signature: vec(16,i32) <- vec(8,i32) vec(16,i32) i16
  attributes: nounwind
  names:
    -5: x86.avx512.mask.broadcasti32x8.512
- signature: vec(4,i64) <- vec(2,i64) vec(4,i64) i8
  attributes: nounwind
  names:
    -5: x86.avx512.mask.broadcasti64x2.256
- signature: vec(8,i64) <- vec(2,i64) vec(8,i64) i8
  attributes: nounwind
  names:
    -5: x86.avx512.mask.broadcasti64x2.512
- signature: vec(8,i64) <- vec(4,i64) vec(8,i64) i8
  attributes: nounwind
  names:
    -5: x86.avx512.mask.broadcasti64x4.512
- signature: i8 <- vec(2,double) vec(2,double) i32 i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.cmp.pd.128
- signature: vec(2,i1) <- vec(2,double) vec(2,double) immarg(i32) vec(2,i1)
  attributes: nounwind
  names:
    12-: x86.avx512.mask.cmp.pd.128
- signature: i8 <- vec(4,double) vec(4,double) i32 i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.cmp.pd.256
- signature: vec(4,i1) <- vec(4,double) vec(4,double) immarg(i32) vec(4,i1)
  attributes: nounwind
  names:
    12-: x86.avx512.mask.cmp.pd.256
- signature: i8 <- vec(8,double) vec(8,double) i32 i8 i32
  attributes: nounwind
  names:
    -6: x86.avx512.mask.cmp.pd.512
- signature: vec(8,i1) <- vec(8,double) vec(8,double) immarg(i32) vec(8,i1) immarg(i32)
  attributes: nounwind
  names:
    12-: x86.avx512.mask.cmp.pd.512
- signature: i8 <- vec(4,float) vec(4,float) i32 i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.cmp.ps.128
- signature: vec(4,i1) <- vec(4,float) vec(4,float) immarg(i32) vec(4,i1)
  attributes: nounwind
  names:
    12-: x86.avx512.mask.cmp.ps.128
- signature: i8 <- vec(8,float) vec(8,float) i32 i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.cmp.ps.256
- signature: vec(8,i1) <- vec(8,float) vec(8,float) immarg(i32) vec(8,i1)
  attributes: nounwind
  names:
    12-: x86.avx512.mask.cmp.ps.256
- signature: i16 <- vec(16,float) vec(16,float) i32 i16 i32
  attributes: nounwind
  names:
    -6: x86.avx512.mask.cmp.ps.512
- signature: vec(16,i1) <- vec(16,float) vec(16,float) immarg(i32) vec(16,i1) immarg(i32)
  attributes: nounwind
  names:
    12-: x86.avx512.mask.cmp.ps.512
- signature: i8 <- vec(2,double) vec(2,double) i32 i8 i32
  attributes: nounwind
  names:
    -8: x86.avx512.mask.cmp.sd
- signature: i8 <- vec(2,double) vec(2,double) immarg(i32) i8 immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.cmp.sd
- signature: i8 <- vec(4,float) vec(4,float) i32 i8 i32
  attributes: nounwind
  names:
    -8: x86.avx512.mask.cmp.ss
- signature: i8 <- vec(4,float) vec(4,float) immarg(i32) i8 immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.cmp.ss
- signature: any(vector) <- same(0) same(0) lanes(0,i1)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.compress x86.avx512.mask.expand
- signature: vec(16,i8) <- vec(16,i8) vec(16,i8) i16
  attributes: nounwind
  names:
    -5: x86.avx512.mask.pabs.b.128
    6-8: x86.avx512.mask.compress.b.128 x86.avx512.mask.expand.b.128
- signature: vec(32,i8) <- vec(32,i8) vec(32,i8) i32
  attributes: nounwind
  names:
    -5: x86.avx512.mask.pabs.b.256
    6-8: x86.avx512.mask.compress.b.256 x86.avx512.mask.expand.b.256
- signature: vec(64,i8) <- vec(64,i8) vec(64,i8) i64
  attributes: nounwind
  names:
    -5: x86.avx512.mask.pabs.b.512
    6-8: x86.avx512.mask.compress.b.512 x86.avx512.mask.expand.b.512
- signature: vec(16,i32) <- vec(16,i32) vec(16,i32) i16
  attributes: nounwind
  names:
    -5: x86.avx512.mask.pabs.d.512
    -8: x86.avx512.mask.compress.d.512 x86.avx512.mask.conflict.d.512 x86.avx512.mask.expand.d.512
- signature: vec(2,double) <- vec(2,double) vec(2,double) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.sqrt.pd.128
    -8: x86.avx512.mask.compress.pd.128 x86.avx512.mask.expand.pd.128 x86.sse2.cmp.pd x86.sse2.cmp.sd x86.sse41.dppd
    all: x86.avx512.mask.getexp.pd.128 x86.avx512.rcp14.pd.128 x86.avx512.rsqrt14.pd.128
- signature: vec(8,double) <- vec(8,double) vec(8,double) i8
  attributes: nounwind
  names:
    -8: x86.avx512.mask.compress.pd.512 x86.avx512.mask.expand.pd.512
    all: x86.avx512.rcp14.pd.512 x86.avx512.rsqrt14.pd.512
- signature: vec(4,float) <- vec(4,float) vec(4,float) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.sqrt.ps.128
    -8: x86.avx512.mask.compress.ps.128 x86.avx512.mask.expand.ps.128 x86.sse.cmp.ps x86.sse.cmp.ss x86.sse41.dpps
      x86.sse41.insertps
    all: x86.avx512.mask.getexp.ps.128 x86.avx512.rcp14.ps.128 x86.avx512.rsqrt14.ps.128
- signature: vec(16,float) <- vec(16,float) vec(16,float) i16
  attributes: nounwind
  names:
    -8: x86.avx512.mask.compress.ps.512 x86.avx512.mask.expand.ps.512
    all: x86.avx512.rcp14.ps.512 x86.avx512.rsqrt14.ps.512
- signature: vec(2,i64) <- vec(2,i64) vec(2,i64) i8
  attributes: nounwind
  names:
    -5: x86.avx512.mask.pabs.q.128
    -8: x86.avx512.mask.compress.q.128 x86.avx512.mask.conflict.q.128 x86.avx512.mask.expand.q.128 x86.pclmulqdq x86.xop.vpcomq
      x86.xop.vpcomuq
- signature: vec(8,i64) <- vec(8,i64) vec(8,i64) i8
  attributes: nounwind
  names:
    -5: x86.avx512.mask.pabs.q.512
    6-8: x86.pclmulqdq.512
    -8: x86.avx512.mask.compress.q.512 x86.avx512.mask.conflict.q.512 x86.avx512.mask.expand.q.512
- signature: void <- ptr vec(16,i8) i16
  attributes: nounwind
  names:
    6: x86.avx512.mask.compress.store.b.128
- signature: void <- ptr vec(32,i8) i32
  attributes: nounwind
  names:
    6: x86.avx512.mask.compress.store.b.256
- signature: void <- ptr vec(64,i8) i64
  attributes: nounwind
  names:
    6: x86.avx512.mask.compress.store.b.512
- signature: void <- ptr vec(4,i32) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.compress.store.d.128
    all: x86.avx512.mask.pmov.db.mem.128 x86.avx512.mask.pmov.dw.mem.128 x86.avx512.mask.pmovs.db.mem.128
      x86.avx512.mask.pmovs.dw.mem.128 x86.avx512.mask.pmovus.db.mem.128 x86.avx512.mask.pmovus.dw.mem.128
- signature: void <- ptr vec(8,i32) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.compress.store.d.256
    all: x86.avx512.mask.pmov.db.mem.256 x86.avx512.mask.pmov.dw.mem.256 x86.avx512.mask.pmovs.db.mem.256
      x86.avx512.mask.pmovs.dw.mem.256 x86.avx512.mask.pmovus.db.mem.256 x86.avx512.mask.pmovus.dw.mem.256
- signature: void <- ptr vec(16,i32) i16
  attributes: nounwind
  names:
    -6: x86.avx512.mask.compress.store.d.512
    all: x86.avx512.mask.pmov.db.mem.512 x86.avx512.mask.pmov.dw.mem.512 x86.avx512.mask.pmovs.db.mem.512
      x86.avx512.mask.pmovs.dw.mem.512 x86.avx512.mask.pmovus.db.mem.512 x86.avx512.mask.pmovus.dw.mem.512
- signature: void <- ptr vec(2,double) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.compress.store.pd.128
- signature: void <- ptr vec(4,double) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.compress.store.pd.256
- signature: void <- ptr vec(8,double) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.compress.store.pd.512
- signature: void <- ptr vec(4,float) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.compress.store.ps.128 x86.avx512.mask.store.ss
- signature: void <- ptr vec(8,float) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.compress.store.ps.256
- signature: void <- ptr vec(16,float) i16
  attributes: nounwind
  names:
    -6: x86.avx512.mask.compress.store.ps.512
- signature: void <- ptr vec(2,i64) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.compress.store.q.128
    all: x86.avx512.mask.pmov.qb.mem.128 x86.avx512.mask.pmov.qd.mem.128 x86.avx512.mask.pmov.qw.mem.128
      x86.avx512.mask.pmovs.qb.mem.128 x86.avx512.mask.pmovs.qd.mem.128 x86.avx512.mask.pmovs.qw.mem.128
      x86.avx512.mask.pmovus.qb.mem.128 x86.avx512.mask.pmovus.qd.mem.128 x86.avx512.mask.pmovus.qw.mem.128
- signature: void <- ptr vec(4,i64) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.compress.store.q.256
    all: x86.avx512.mask.pmov.qb.mem.256 x86.avx512.mask.pmov.qd.mem.256 x86.avx512.mask.pmov.qw.mem.256
      x86.avx512.mask.pmovs.qb.mem.256 x86.avx512.mask.pmovs.qd.mem.256 x86.avx512.mask.pmovs.qw.mem.256
      x86.avx512.mask.pmovus.qb.mem.256 x86.avx512.mask.pmovus.qd.mem.256 x86.avx512.mask.pmovus.qw.mem.256
- signature: void <- ptr vec(8,i64) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.compress.store.q.512
    all: x86.avx512.mask.pmov.qb.mem.512 x86.avx512.mask.pmov.qd.mem.512 x86.avx512.mask.pmov.qw.mem.512
      x86.avx512.mask.pmovs.qb.mem.512 x86.avx512.mask.pmovs.qd.mem.512 x86.avx512.mask.pmovs.qw.mem.512
      x86.avx512.mask.pmovus.qb.mem.512 x86.avx512.mask.pmovus.qd.mem.512 x86.avx512.mask.pmovus.qw.mem.512
- signature: void <- ptr vec(8,i16) i8
  attributes: nounwind
  names:
    6: x86.avx512.mask.compress.store.w.128
    all: x86.avx512.mask.pmov.wb.mem.128 x86.avx512.mask.pmovs.wb.mem.128 x86.avx512.mask.pmovus.wb.mem.128
- signature: void <- ptr vec(16,i16) i16
  attributes: nounwind
  names:
    6: x86.avx512.mask.compress.store.w.256
    all: x86.avx512.mask.pmov.wb.mem.256 x86.avx512.mask.pmovs.wb.mem.256 x86.avx512.mask.pmovus.wb.mem.256
- signature: void <- ptr vec(32,i16) i32
  attributes: nounwind
  names:
    6: x86.avx512.mask.compress.store.w.512
    all: x86.avx512.mask.pmov.wb.mem.512 x86.avx512.mask.pmovs.wb.mem.512 x86.avx512.mask.pmovus.wb.mem.512
- signature: vec(8,i16) <- vec(8,i16) vec(8,i16) i8
  attributes: nounwind
  names:
    -5: x86.avx512.mask.pabs.w.128
    6-8: x86.avx512.mask.compress.w.128 x86.avx512.mask.expand.w.128
    -8: x86.xop.vpcomuw x86.xop.vpcomw
- signature: vec(16,i16) <- vec(16,i16) vec(16,i16) i16
  attributes: nounwind
  names:
    -5: x86.avx512.mask.pabs.w.256
    6-8: x86.avx512.mask.compress.w.256 x86.avx512.mask.expand.w.256
- signature: vec(32,i16) <- vec(32,i16) vec(32,i16) i32
  attributes: nounwind
  names:
    -5: x86.avx512.mask.pabs.w.512
    7: x86.avx512.vpshld.w.512 x86.avx512.vpshrd.w.512
    6-8: x86.avx512.mask.compress.w.512 x86.avx512.mask.expand.w.512
- signature: vec(4,float) <- vec(4,i32) vec(4,float) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.cvtdq2ps.128 x86.avx512.mask.cvtudq2ps.128
- signature: vec(8,float) <- vec(8,i32) vec(8,float) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.cvtdq2ps.256 x86.avx512.mask.cvtudq2ps.256
- signature: vec(16,float) <- vec(16,i32) vec(16,float) i16 i32
  attributes: nounwind
  names:
    -8: x86.avx512.mask.cvtdq2ps.512 x86.avx512.mask.cvtudq2ps.512
- signature: vec(8,i32) <- vec(8,double) vec(8,i32) i8 i32
  attributes: nounwind
  names:
    -8: x86.avx512.mask.cvtpd2dq.512 x86.avx512.mask.cvtpd2udq.512 x86.avx512.mask.cvttpd2dq.512 x86.avx512.mask.cvttpd2udq.512
- signature: vec(4,float) <- vec(2,double) vec(4,float) i8
  attributes: nounwind
  names:
    all: x86.avx512.mask.cvtpd2ps
- signature: vec(4,float) <- vec(4,double) vec(4,float) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.cvtpd2ps.256
- signature: vec(8,float) <- vec(8,double) vec(8,float) i8 i32
  attributes: nounwind
  names:
    -8: x86.avx512.mask.cvtpd2ps.512
- signature: vec(8,float) <- vec(8,double) vec(8,float) i8 immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.cvtpd2ps.512
- signature: vec(8,i64) <- vec(8,double) vec(8,i64) i8 i32
  attributes: nounwind
  names:
    -8: x86.avx512.mask.cvtpd2qq.512 x86.avx512.mask.cvtpd2uqq.512 x86.avx512.mask.cvttpd2qq.512 x86.avx512.mask.cvttpd2uqq.512
- signature: vec(16,i32) <- vec(16,float) vec(16,i32) i16 i32
  attributes: nounwind
  names:
    -8: x86.avx512.mask.cvtps2dq.512 x86.avx512.mask.cvtps2udq.512 x86.avx512.mask.cvttps2dq.512 x86.avx512.mask.cvttps2udq.512
- signature: vec(2,double) <- vec(4,float) vec(2,double) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.cvtps2pd.128
- signature: vec(4,double) <- vec(4,float) vec(4,double) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.cvtps2pd.256
- signature: vec(8,double) <- vec(8,float) vec(8,double) i8 i32
  attributes: nounwind
  names:
    -8: x86.avx512.mask.cvtps2pd.512
- signature: vec(8,double) <- vec(8,float) vec(8,double) i8 immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.cvtps2pd.512
- signature: vec(8,i64) <- vec(8,float) vec(8,i64) i8 i32
  attributes: nounwind
  names:
    -8: x86.avx512.mask.cvtps2qq.512 x86.avx512.mask.cvtps2uqq.512 x86.avx512.mask.cvttps2qq.512 x86.avx512.mask.cvttps2uqq.512
- signature: vec(2,double) <- vec(2,i64) vec(2,double) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.cvtqq2pd.128 x86.avx512.mask.cvtuqq2pd.128
- signature: vec(4,double) <- vec(4,i64) vec(4,double) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.cvtqq2pd.256 x86.avx512.mask.cvtuqq2pd.256
- signature: vec(8,double) <- vec(8,i64) vec(8,double) i8 i32
  attributes: nounwind
  names:
    -8: x86.avx512.mask.cvtqq2pd.512 x86.avx512.mask.cvtuqq2pd.512
- signature: vec(4,float) <- vec(2,i64) vec(4,float) i8
  attributes: nounwind
  names:
    all: x86.avx512.mask.cvtqq2ps.128 x86.avx512.mask.cvtuqq2ps.128
- signature: vec(4,float) <- vec(4,i64) vec(4,float) i8
  attributes: nounwind
  names:
    -8: x86.avx512.mask.cvtqq2ps.256 x86.avx512.mask.cvtuqq2ps.256
- signature: vec(8,float) <- vec(8,i64) vec(8,float) i8 i32
  attributes: nounwind
  names:
    -8: x86.avx512.mask.cvtqq2ps.512 x86.avx512.mask.cvtuqq2ps.512
- signature: vec(4,float) <- vec(4,float) vec(2,double) vec(4,float) i8 i32
  attributes: nounwind
  names:
    -8: x86.avx512.mask.cvtsd2ss.round
- signature: vec(4,float) <- vec(4,float) vec(2,double) vec(4,float) i8 immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.cvtsd2ss.round
- signature: vec(2,double) <- vec(2,double) vec(4,float) vec(2,double) i8 i32
  attributes: nounwind
  names:
    -8: x86.avx512.mask.cvtss2sd.round
- signature: vec(2,double) <- vec(2,double) vec(4,float) vec(2,double) i8 immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.cvtss2sd.round
- signature: vec(8,i16) <- vec(16,i8) vec(16,i8) i32 vec(8,i16) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.dbpsadbw.128
- signature: vec(16,i16) <- vec(32,i8) vec(32,i8) i32 vec(16,i16) i16
  attributes: nounwind
  names:
    -6: x86.avx512.mask.dbpsadbw.256
- signature: vec(32,i16) <- vec(64,i8) vec(64,i8) i32 vec(32,i16) i32
  attributes: nounwind
  names:
    -6: x86.avx512.mask.dbpsadbw.512
- signature: vec(16,i8) <- ptr vec(16,i8) i16
  attributes: nounwind
  names:
    6: x86.avx512.mask.expand.load.b.128
- signature: vec(32,i8) <- ptr vec(32,i8) i32
  attributes: nounwind
  names:
    6: x86.avx512.mask.expand.load.b.256
- signature: vec(64,i8) <- ptr vec(64,i8) i64
  attributes: nounwind
  names:
    6: x86.avx512.mask.expand.load.b.512
- signature: vec(4,i32) <- ptr vec(4,i32) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.expand.load.d.128
- signature: vec(8,i32) <- ptr vec(8,i32) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.expand.load.d.256
- signature: vec(16,i32) <- ptr vec(16,i32) i16
  attributes: nounwind
  names:
    -6: x86.avx512.mask.expand.load.d.512
- signature: vec(2,double) <- ptr vec(2,double) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.expand.load.pd.128
- signature: vec(4,double) <- ptr vec(4,double) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.expand.load.pd.256
- signature: vec(8,double) <- ptr vec(8,double) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.expand.load.pd.512
- signature: vec(4,float) <- ptr vec(4,float) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.expand.load.ps.128
- signature: vec(8,float) <- ptr vec(8,float) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.expand.load.ps.256
- signature: vec(16,float) <- ptr vec(16,float) i16
  attributes: nounwind
  names:
    -6: x86.avx512.mask.expand.load.ps.512
- signature: vec(2,i64) <- ptr vec(2,i64) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.expand.load.q.128
- signature: vec(4,i64) <- ptr vec(4,i64) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.expand.load.q.256
- signature: vec(8,i64) <- ptr vec(8,i64) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.expand.load.q.512
- signature: vec(8,i16) <- ptr vec(8,i16) i8
  attributes: nounwind
  names:
    6: x86.avx512.mask.expand.load.w.128
- signature: vec(16,i16) <- ptr vec(16,i16) i16
  attributes: nounwind
  names:
    6: x86.avx512.mask.expand.load.w.256
- signature: vec(32,i16) <- ptr vec(32,i16) i32
  attributes: nounwind
  names:
    6: x86.avx512.mask.expand.load.w.512
- signature: vec(2,double) <- vec(2,double) vec(2,double) vec(2,i64) i32 i8
  attributes: nounwind
  names:
    -8: x86.avx512.mask.fixupimm.pd.128 x86.avx512.maskz.fixupimm.pd.128
- signature: vec(2,double) <- vec(2,double) vec(2,double) vec(2,i64) immarg(i32) i8
  attributes: nounwind
  names:
    9-: x86.avx512.mask.fixupimm.pd.128 x86.avx512.maskz.fixupimm.pd.128
- signature: vec(4,double) <- vec(4,double) vec(4,double) vec(4,i64) i32 i8
  attributes: nounwind
  names:
    -8: x86.avx512.mask.fixupimm.pd.256 x86.avx512.maskz.fixupimm.pd.256
- signature: vec(4,double) <- vec(4,double) vec(4,double) vec(4,i64) immarg(i32) i8
  attributes: nounwind
  names:
    9-: x86.avx512.mask.fixupimm.pd.256 x86.avx512.maskz.fixupimm.pd.256
- signature: vec(8,double) <- vec(8,double) vec(8,double) vec(8,i64) i32 i8 i32
  attributes: nounwind
  names:
    -8: x86.avx512.mask.fixupimm.pd.512 x86.avx512.maskz.fixupimm.pd.512
- signature: vec(8,double) <- vec(8,double) vec(8,double) vec(8,i64) immarg(i32) i8 immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.fixupimm.pd.512 x86.avx512.maskz.fixupimm.pd.512
- signature: vec(4,float) <- vec(4,float) vec(4,float) vec(4,i32) i32 i8
  attributes: nounwind
  names:
    -8: x86.avx512.mask.fixupimm.ps.128 x86.avx512.maskz.fixupimm.ps.128
- signature: vec(4,float) <- vec(4,float) vec(4,float) vec(4,i32) immarg(i32) i8
  attributes: nounwind
  names:
    9-: x86.avx512.mask.fixupimm.ps.128 x86.avx512.maskz.fixupimm.ps.128
- signature: vec(8,float) <- vec(8,float) vec(8,float) vec(8,i32) i32 i8
  attributes: nounwind
  names:
    -8: x86.avx512.mask.fixupimm.ps.256 x86.avx512.maskz.fixupimm.ps.256
- signature: vec(8,float) <- vec(8,float) vec(8,float) vec(8,i32) immarg(i32) i8
  attributes: nounwind
  names:
    9-: x86.avx512.mask.fixupimm.ps.256 x86.avx512.maskz.fixupimm.ps.256
- signature: vec(16,float) <- vec(16,float) vec(16,float) vec(16,i32) i32 i16 i32
  attributes: nounwind
  names:
    -8: x86.avx512.mask.fixupimm.ps.512 x86.avx512.maskz.fixupimm.ps.512
- signature: vec(16,float) <- vec(16,float) vec(16,float) vec(16,i32) immarg(i32) i16 immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.fixupimm.ps.512 x86.avx512.maskz.fixupimm.ps.512
- signature: vec(2,double) <- vec(2,double) vec(2,double) vec(2,i64) i32 i8 i32
  attributes: nounwind
  names:
    -8: x86.avx512.mask.fixupimm.sd x86.avx512.maskz.fixupimm.sd
- signature: vec(2,double) <- vec(2,double) vec(2,double) vec(2,i64) immarg(i32) i8 immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.fixupimm.sd x86.avx512.maskz.fixupimm.sd
- signature: vec(4,float) <- vec(4,float) vec(4,float) vec(4,i32) i32 i8 i32
  attributes: nounwind
  names:
    -8: x86.avx512.mask.fixupimm.ss x86.avx512.maskz.fixupimm.ss
- signature: vec(4,float) <- vec(4,float) vec(4,float) vec(4,i32) immarg(i32) i8 immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.fixupimm.ss x86.avx512.maskz.fixupimm.ss
- signature: i8 <- vec(2,double) i32 i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.fpclass.pd.128
    -8: x86.avx512.mask.fpclass.sd
- signature: i8 <- vec(4,double) i32 i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.fpclass.pd.256
- signature: i8 <- vec(8,double) i32 i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.fpclass.pd.512
- signature: i8 <- vec(4,float) i32 i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.fpclass.ps.128
    -8: x86.avx512.mask.fpclass.ss
- signature: i8 <- vec(8,float) i32 i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.fpclass.ps.256
- signature: i16 <- vec(16,float) i32 i16
  attributes: nounwind
  names:
    -6: x86.avx512.mask.fpclass.ps.512
- signature: i8 <- vec(2,double) immarg(i32) i8
  attributes: nounwind
  names:
    9-: x86.avx512.mask.fpclass.sd
- signature: i8 <- vec(4,float) immarg(i32) i8
  attributes: nounwind
  names:
    9-: x86.avx512.mask.fpclass.ss
- signature: vec(8,double) <- vec(8,double) ptr vec(8,i32) vec(8,i1) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.gather.dpd.512
- signature: vec(8,double) <- vec(8,double) ptr vec(8,i32) vec(8,i1) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.gather.dpd.512
- signature: vec(16,i32) <- vec(16,i32) ptr vec(16,i32) vec(16,i1) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.gather.dpi.512
- signature: vec(16,i32) <- vec(16,i32) ptr vec(16,i32) vec(16,i1) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.gather.dpi.512
- signature: vec(8,i64) <- vec(8,i64) ptr vec(8,i32) vec(8,i1) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.gather.dpq.512
- signature: vec(8,i64) <- vec(8,i64) ptr vec(8,i32) vec(8,i1) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.gather.dpq.512
- signature: vec(16,float) <- vec(16,float) ptr vec(16,i32) vec(16,i1) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.gather.dps.512
- signature: vec(16,float) <- vec(16,float) ptr vec(16,i32) vec(16,i1) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.gather.dps.512
- signature: vec(8,double) <- vec(8,double) ptr vec(8,i64) vec(8,i1) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.gather.qpd.512
- signature: vec(8,double) <- vec(8,double) ptr vec(8,i64) vec(8,i1) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.gather.qpd.512
- signature: vec(8,i32) <- vec(8,i32) ptr vec(8,i64) vec(8,i1) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.gather.qpi.512
- signature: vec(8,i32) <- vec(8,i32) ptr vec(8,i64) vec(8,i1) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.gather.qpi.512
- signature: vec(8,i64) <- vec(8,i64) ptr vec(8,i64) vec(8,i1) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.gather.qpq.512
- signature: vec(8,i64) <- vec(8,i64) ptr vec(8,i64) vec(8,i1) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.gather.qpq.512
- signature: vec(8,float) <- vec(8,float) ptr vec(8,i64) vec(8,i1) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.gather.qps.512
- signature: vec(8,float) <- vec(8,float) ptr vec(8,i64) vec(8,i1) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.gather.qps.512
- signature: vec(2,double) <- vec(2,double) ptr vec(2,i64) vec(2,i1) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.gather3div2.df
- signature: vec(2,double) <- vec(2,double) ptr vec(2,i64) vec(2,i1) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.gather3div2.df
- signature: vec(2,i64) <- vec(2,i64) ptr vec(2,i64) vec(2,i1) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.gather3div2.di
- signature: vec(2,i64) <- vec(2,i64) ptr vec(2,i64) vec(2,i1) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.gather3div2.di
- signature: vec(4,double) <- vec(4,double) ptr vec(4,i64) vec(4,i1) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.gather3div4.df
- signature: vec(4,double) <- vec(4,double) ptr vec(4,i64) vec(4,i1) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.gather3div4.df
- signature: vec(4,i64) <- vec(4,i64) ptr vec(4,i64) vec(4,i1) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.gather3div4.di
- signature: vec(4,i64) <- vec(4,i64) ptr vec(4,i64) vec(4,i1) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.gather3div4.di
- signature: vec(4,float) <- vec(4,float) ptr vec(2,i64) vec(2,i1) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.gather3div4.sf
- signature: vec(4,float) <- vec(4,float) ptr vec(2,i64) vec(2,i1) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.gather3div4.sf
- signature: vec(4,i32) <- vec(4,i32) ptr vec(2,i64) vec(2,i1) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.gather3div4.si
- signature: vec(4,i32) <- vec(4,i32) ptr vec(2,i64) vec(2,i1) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.gather3div4.si
- signature: vec(4,float) <- vec(4,float) ptr vec(4,i64) vec(4,i1) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.gather3div8.sf
- signature: vec(4,float) <- vec(4,float) ptr vec(4,i64) vec(4,i1) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.gather3div8.sf
- signature: vec(4,i32) <- vec(4,i32) ptr vec(4,i64) vec(4,i1) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.gather3div8.si
- signature: vec(4,i32) <- vec(4,i32) ptr vec(4,i64) vec(4,i1) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.gather3div8.si
- signature: vec(2,double) <- vec(2,double) ptr vec(4,i32) vec(2,i1) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.gather3siv2.df
- signature: vec(2,double) <- vec(2,double) ptr vec(4,i32) vec(2,i1) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.gather3siv2.df
- signature: vec(2,i64) <- vec(2,i64) ptr vec(4,i32) vec(2,i1) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.gather3siv2.di
- signature: vec(2,i64) <- vec(2,i64) ptr vec(4,i32) vec(2,i1) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.gather3siv2.di
- signature: vec(4,double) <- vec(4,double) ptr vec(4,i32) vec(4,i1) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.gather3siv4.df
- signature: vec(4,double) <- vec(4,double) ptr vec(4,i32) vec(4,i1) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.gather3siv4.df
- signature: vec(4,i64) <- vec(4,i64) ptr vec(4,i32) vec(4,i1) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.gather3siv4.di
- signature: vec(4,i64) <- vec(4,i64) ptr vec(4,i32) vec(4,i1) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.gather3siv4.di
- signature: vec(4,float) <- vec(4,float) ptr vec(4,i32) vec(4,i1) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.gather3siv4.sf
- signature: vec(4,float) <- vec(4,float) ptr vec(4,i32) vec(4,i1) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.gather3siv4.sf
- signature: vec(4,i32) <- vec(4,i32) ptr vec(4,i32) vec(4,i1) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.gather3siv4.si
- signature: vec(4,i32) <- vec(4,i32) ptr vec(4,i32) vec(4,i1) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.gather3siv4.si
- signature: vec(8,float) <- vec(8,float) ptr vec(8,i32) vec(8,i1) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.gather3siv8.sf
- signature: vec(8,float) <- vec(8,float) ptr vec(8,i32) vec(8,i1) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.gather3siv8.sf
- signature: vec(8,i32) <- vec(8,i32) ptr vec(8,i32) vec(8,i1) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.gather3siv8.si
- signature: vec(8,i32) <- vec(8,i32) ptr vec(8,i32) vec(8,i1) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.gather3siv8.si
- signature: vec(2,double) <- vec(2,double) i32 vec(2,double) i8
  attributes: nounwind
  names:
    -8: x86.avx512.mask.getmant.pd.128 x86.avx512.mask.reduce.pd.128 x86.avx512.mask.rndscale.pd.128
- signature: vec(2,double) <- vec(2,double) immarg(i32) vec(2,double) i8
  attributes: nounwind
  names:
    9-: x86.avx512.mask.getmant.pd.128 x86.avx512.mask.reduce.pd.128 x86.avx512.mask.rndscale.pd.128
- signature: vec(4,double) <- vec(4,double) i32 vec(4,double) i8
  attributes: nounwind
  names:
    -8: x86.avx512.mask.getmant.pd.256 x86.avx512.mask.reduce.pd.256 x86.avx512.mask.rndscale.pd.256
- signature: vec(4,double) <- vec(4,double) immarg(i32) vec(4,double) i8
  attributes: nounwind
  names:
    9-: x86.avx512.mask.getmant.pd.256 x86.avx512.mask.reduce.pd.256 x86.avx512.mask.rndscale.pd.256
- signature: vec(8,double) <- vec(8,double) i32 vec(8,double) i8 i32
  attributes: nounwind
  names:
    -8: x86.avx512.mask.getmant.pd.512 x86.avx512.mask.reduce.pd.512 x86.avx512.mask.rndscale.pd.512
- signature: vec(8,double) <- vec(8,double) immarg(i32) vec(8,double) i8 immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.getmant.pd.512 x86.avx512.mask.reduce.pd.512 x86.avx512.mask.rndscale.pd.512
- signature: vec(4,float) <- vec(4,float) i32 vec(4,float) i8
  attributes: nounwind
  names:
    -8: x86.avx512.mask.getmant.ps.128 x86.avx512.mask.reduce.ps.128 x86.avx512.mask.rndscale.ps.128
- signature: vec(4,float) <- vec(4,float) immarg(i32) vec(4,float) i8
  attributes: nounwind
  names:
    9-: x86.avx512.mask.getmant.ps.128 x86.avx512.mask.reduce.ps.128 x86.avx512.mask.rndscale.ps.128
- signature: vec(8,float) <- vec(8,float) i32 vec(8,float) i8
  attributes: nounwind
  names:
    -8: x86.avx512.mask.getmant.ps.256 x86.avx512.mask.reduce.ps.256 x86.avx512.mask.rndscale.ps.256
- signature: vec(8,float) <- vec(8,float) immarg(i32) vec(8,float) i8
  attributes: nounwind
  names:
    9-: x86.avx512.mask.getmant.ps.256 x86.avx512.mask.reduce.ps.256 x86.avx512.mask.rndscale.ps.256
- signature: vec(16,float) <- vec(16,float) i32 vec(16,float) i16 i32
  attributes: nounwind
  names:
    -8: x86.avx512.mask.getmant.ps.512 x86.avx512.mask.reduce.ps.512 x86.avx512.mask.rndscale.ps.512
- signature: vec(16,float) <- vec(16,float) immarg(i32) vec(16,float) i16 immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.getmant.ps.512 x86.avx512.mask.reduce.ps.512 x86.avx512.mask.rndscale.ps.512
- signature: vec(2,double) <- vec(2,double) vec(2,double) i32 vec(2,double) i8 i32
  attributes: nounwind
  names:
    -8: x86.avx512.mask.getmant.sd
- signature: vec(4,float) <- vec(4,float) vec(4,float) i32 vec(4,float) i8 i32
  attributes: nounwind
  names:
    -8: x86.avx512.mask.getmant.ss
- signature: vec(16,i8) <- vec(16,i8) vec(16,i8) vec(16,i8) i16
  attributes: nounwind
  names:
    -5: x86.avx512.mask.pavg.b.128
    -6: x86.avx512.mask.permvar.qi.128 x86.avx512.mask.vpermi2var.qi.128 x86.avx512.mask.vpermt2var.qi.128
      x86.avx512.maskz.vpermt2var.qi.128
    -7: x86.avx512.mask.padds.b.128 x86.avx512.mask.paddus.b.128 x86.avx512.mask.pmultishift.qb.128 x86.avx512.mask.psubs.b.128
      x86.avx512.mask.psubus.b.128
- signature: vec(32,i8) <- vec(32,i8) vec(32,i8) vec(32,i8) i32
  attributes: nounwind
  names:
    -5: x86.avx512.mask.pavg.b.256
    -6: x86.avx512.mask.permvar.qi.256 x86.avx512.mask.vpermi2var.qi.256 x86.avx512.mask.vpermt2var.qi.256
      x86.avx512.maskz.vpermt2var.qi.256
    -7: x86.avx512.mask.padds.b.256 x86.avx512.mask.paddus.b.256 x86.avx512.mask.pmultishift.qb.256 x86.avx512.mask.psubs.b.256
      x86.avx512.mask.psubus.b.256
- signature: vec(64,i8) <- vec(64,i8) vec(64,i8) vec(64,i8) i64
  attributes: nounwind
  names:
    -5: x86.avx512.mask.pavg.b.512
    -6: x86.avx512.mask.permvar.qi.512 x86.avx512.mask.vpermi2var.qi.512 x86.avx512.mask.vpermt2var.qi.512
      x86.avx512.maskz.vpermt2var.qi.512
    -7: x86.avx512.mask.padds.b.512 x86.avx512.mask.paddus.b.512 x86.avx512.mask.pmultishift.qb.512 x86.avx512.mask.psubs.b.512
      x86.avx512.mask.psubus.b.512
- signature: vec(8,i16) <- vec(8,i16) vec(8,i16) vec(8,i16) i8
  attributes: nounwind
  names:
    -5: x86.avx512.mask.pavg.w.128
    -6: x86.avx512.mask.permvar.hi.128 x86.avx512.mask.pmul.hr.sw.128 x86.avx512.mask.pmulh.w.128 x86.avx512.mask.pmulhu.w.128
      x86.avx512.mask.vpermi2var.hi.128 x86.avx512.mask.vpermt2var.hi.128 x86.avx512.maskz.vpermt2var.hi.128
    6-7: x86.avx512.mask.vpshldv.w.128 x86.avx512.mask.vpshrdv.w.128 x86.avx512.maskz.vpshldv.w.128
      x86.avx512.maskz.vpshrdv.w.128
    -7: x86.avx512.mask.padds.w.128 x86.avx512.mask.paddus.w.128 x86.avx512.mask.psubs.w.128 x86.avx512.mask.psubus.w.128
- signature: vec(16,i16) <- vec(16,i16) vec(16,i16) vec(16,i16) i16
  attributes: nounwind
  names:
    -5: x86.avx512.mask.pavg.w.256
    -6: x86.avx512.mask.permvar.hi.256 x86.avx512.mask.pmul.hr.sw.256 x86.avx512.mask.pmulh.w.256 x86.avx512.mask.pmulhu.w.256
      x86.avx512.mask.vpermi2var.hi.256 x86.avx512.mask.vpermt2var.hi.256 x86.avx512.maskz.vpermt2var.hi.256
    6-7: x86.avx512.mask.vpshldv.w.256 x86.avx512.mask.vpshrdv.w.256 x86.avx512.maskz.vpshldv.w.256
      x86.avx512.maskz.vpshrdv.w.256
    -7: x86.avx512.mask.padds.w.256 x86.avx512.mask.paddus.w.256 x86.avx512.mask.psubs.w.256 x86.avx512.mask.psubus.w.256
- signature: vec(32,i16) <- vec(32,i16) vec(32,i16) vec(32,i16) i32
  attributes: nounwind
  names:
    -5: x86.avx512.mask.pavg.w.512
    -6: x86.avx512.mask.permvar.hi.512 x86.avx512.mask.pmul.hr.sw.512 x86.avx512.mask.pmulh.w.512 x86.avx512.mask.pmulhu.w.512
      x86.avx512.mask.vpermi2var.hi.512 x86.avx512.mask.vpermt2var.hi.512 x86.avx512.maskz.vpermt2var.hi.512
    6-7: x86.avx512.mask.vpshldv.w.512 x86.avx512.mask.vpshrdv.w.512 x86.avx512.maskz.vpshldv.w.512
      x86.avx512.maskz.vpshrdv.w.512
    -7: x86.avx512.mask.padds.w.512 x86.avx512.mask.paddus.w.512 x86.avx512.mask.psubs.w.512 x86.avx512.mask.psubus.w.512
- signature: vec(16,i8) <- i8 vec(16,i8) i16
  attributes: nounwind
  names:
    -5: x86.avx512.mask.pbroadcast.b.gpr.128
- signature: vec(32,i8) <- i8 vec(32,i8) i32
  attributes: nounwind
  names:
    -5: x86.avx512.mask.pbroadcast.b.gpr.256
- signature: vec(64,i8) <- i8 vec(64,i8) i64
  attributes: nounwind
  names:
    -5: x86.avx512.mask.pbroadcast.b.gpr.512
- signature: vec(4,i32) <- i32 vec(4,i32) i8
  attributes: nounwind
  names:
    -5: x86.avx512.mask.pbroadcast.d.gpr.128
- signature: vec(8,i32) <- i32 vec(8,i32) i8
  attributes: nounwind
  names:
    -5: x86.avx512.mask.pbroadcast.d.gpr.256
- signature: vec(16,i32) <- i32 vec(16,i32) i16
  attributes: nounwind
  names:
    -5: x86.avx512.mask.pbroadcast.d.gpr.512
- signature: vec(2,i64) <- i64 vec(2,i64) i8
  attributes: nounwind
  names:
    -5: x86.avx512.mask.pbroadcast.q.gpr.128
- signature: vec(4,i64) <- i64 vec(4,i64) i8
  attributes: nounwind
  names:
    -5: x86.avx512.mask.pbroadcast.q.gpr.256
- signature: vec(8,i64) <- i64 vec(8,i64) i8
  attributes: nounwind
  names:
    -5: x86.avx512.mask.pbroadcast.q.gpr.512 x86.avx512.mask.pbroadcast.q.mem.512
- signature: vec(8,i16) <- i16 vec(8,i16) i8
  attributes: nounwind
  names:
    -5: x86.avx512.mask.pbroadcast.w.gpr.128
- signature: vec(16,i16) <- i16 vec(16,i16) i16
  attributes: nounwind
  names:
    -5: x86.avx512.mask.pbroadcast.w.gpr.256
- signature: vec(32,i16) <- i16 vec(32,i16) i32
  attributes: nounwind
  names:
    -5: x86.avx512.mask.pbroadcast.w.gpr.512
- signature: vec(4,double) <- vec(4,double) vec(4,i64) vec(4,double) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.permvar.df.256 x86.avx512.mask.vpermi2var.pd.256
- signature: vec(8,double) <- vec(8,double) vec(8,i64) vec(8,double) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.permvar.df.512 x86.avx512.mask.vpermi2var.pd.512
- signature: vec(4,i64) <- vec(4,i64) vec(4,i64) vec(4,i64) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.permvar.di.256 x86.avx512.mask.prolv.q.256 x86.avx512.mask.prorv.q.256 x86.avx512.mask.vpermi2var.q.256
      x86.avx512.mask.vpermt2var.q.256 x86.avx512.mask.vpmadd52h.uq.256 x86.avx512.mask.vpmadd52l.uq.256
      x86.avx512.maskz.vpermt2var.q.256 x86.avx512.maskz.vpmadd52h.uq.256 x86.avx512.maskz.vpmadd52l.uq.256
    6-7: x86.avx512.mask.vpshldv.q.256 x86.avx512.mask.vpshrdv.q.256 x86.avx512.maskz.vpshldv.q.256
      x86.avx512.maskz.vpshrdv.q.256
- signature: vec(8,i64) <- vec(8,i64) vec(8,i64) vec(8,i64) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.permvar.di.512 x86.avx512.mask.prolv.q.512 x86.avx512.mask.prorv.q.512 x86.avx512.mask.vpermi2var.q.512
      x86.avx512.mask.vpermt2var.q.512 x86.avx512.mask.vpmadd52h.uq.512 x86.avx512.mask.vpmadd52l.uq.512
      x86.avx512.maskz.vpermt2var.q.512 x86.avx512.maskz.vpmadd52h.uq.512 x86.avx512.maskz.vpmadd52l.uq.512
    6-7: x86.avx512.mask.vpshldv.q.512 x86.avx512.mask.vpshrdv.q.512 x86.avx512.maskz.vpshldv.q.512
      x86.avx512.maskz.vpshrdv.q.512
- signature: vec(8,float) <- vec(8,float) vec(8,i32) vec(8,float) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.permvar.sf.256 x86.avx512.mask.vpermi2var.ps.256
- signature: vec(16,float) <- vec(16,float) vec(16,i32) vec(16,float) i16
  attributes: nounwind
  names:
    -6: x86.avx512.mask.permvar.sf.512 x86.avx512.mask.vpermi2var.ps.512
- signature: vec(8,i32) <- vec(8,i32) vec(8,i32) vec(8,i32) i8
  attributes: nounwind
  names:
    6: x86.avx512.mask.vpdpbusd.256 x86.avx512.mask.vpdpbusds.256 x86.avx512.mask.vpdpwssd.256 x86.avx512.mask.vpdpwssds.256
      x86.avx512.maskz.vpdpbusd.256 x86.avx512.maskz.vpdpbusds.256 x86.avx512.maskz.vpdpwssd.256
      x86.avx512.maskz.vpdpwssds.256
    -6: x86.avx512.mask.permvar.si.256 x86.avx512.mask.prolv.d.256 x86.avx512.mask.prorv.d.256 x86.avx512.mask.vpermi2var.d.256
      x86.avx512.mask.vpermt2var.d.256 x86.avx512.maskz.vpermt2var.d.256
    6-7: x86.avx512.mask.vpshldv.d.256 x86.avx512.mask.vpshrdv.d.256 x86.avx512.maskz.vpshldv.d.256
      x86.avx512.maskz.vpshrdv.d.256
- signature: vec(16,i32) <- vec(16,i32) vec(16,i32) vec(16,i32) i16
  attributes: nounwind
  names:
    6: x86.avx512.mask.vpdpbusd.512 x86.avx512.mask.vpdpbusds.512 x86.avx512.mask.vpdpwssd.512 x86.avx512.mask.vpdpwssds.512
      x86.avx512.maskz.vpdpbusd.512 x86.avx512.maskz.vpdpbusds.512 x86.avx512.maskz.vpdpwssd.512
      x86.avx512.maskz.vpdpwssds.512
    -6: x86.avx512.mask.permvar.si.512 x86.avx512.mask.prolv.d.512 x86.avx512.mask.prorv.d.512 x86.avx512.mask.vpermi2var.d.512
      x86.avx512.mask.vpermt2var.d.512 x86.avx512.maskz.vpermt2var.d.512
    6-7: x86.avx512.mask.vpshldv.d.512 x86.avx512.mask.vpshrdv.d.512 x86.avx512.maskz.vpshldv.d.512
      x86.avx512.maskz.vpshrdv.d.512
- signature: vec(8,i16) <- vec(16,i8) vec(16,i8) vec(8,i16) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.pmaddubs.w.128
- signature: vec(16,i16) <- vec(32,i8) vec(32,i8) vec(16,i16) i16
  attributes: nounwind
  names:
    -6: x86.avx512.mask.pmaddubs.w.256
- signature: vec(32,i16) <- vec(64,i8) vec(64,i8) vec(32,i16) i32
  attributes: nounwind
  names:
    -6: x86.avx512.mask.pmaddubs.w.512
- signature: vec(4,i32) <- vec(8,i16) vec(8,i16) vec(4,i32) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.pmaddw.d.128
- signature: vec(8,i32) <- vec(16,i16) vec(16,i16) vec(8,i32) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.pmaddw.d.256
- signature: vec(16,i32) <- vec(32,i16) vec(32,i16) vec(16,i32) i16
  attributes: nounwind
  names:
    -6: x86.avx512.mask.pmaddw.d.512
- signature: vec(16,i8) <- vec(4,i32) vec(16,i8) i8
  attributes: nounwind
  names:
    all: x86.avx512.mask.pmov.db.128 x86.avx512.mask.pmovs.db.128 x86.avx512.mask.pmovus.db.128
- signature: vec(16,i8) <- vec(8,i32) vec(16,i8) i8
  attributes: nounwind
  names:
    all: x86.avx512.mask.pmov.db.256 x86.avx512.mask.pmovs.db.256 x86.avx512.mask.pmovus.db.256
- signature: vec(16,i8) <- vec(16,i32) vec(16,i8) i16
  attributes: nounwind
  names:
    all: x86.avx512.mask.pmov.db.512 x86.avx512.mask.pmovs.db.512 x86.avx512.mask.pmovus.db.512
- signature: vec(8,i16) <- vec(4,i32) vec(8,i16) i8
  attributes: nounwind
  names:
    all: x86.avx512.mask.pmov.dw.128 x86.avx512.mask.pmovs.dw.128 x86.avx512.mask.pmovus.dw.128
- signature: vec(8,i16) <- vec(8,i32) vec(8,i16) i8
  attributes: nounwind
  names:
    all: x86.avx512.mask.pmov.dw.256 x86.avx512.mask.pmovs.dw.256 x86.avx512.mask.pmovus.dw.256
- signature: vec(16,i16) <- vec(16,i32) vec(16,i16) i16
  attributes: nounwind
  names:
    all: x86.avx512.mask.pmov.dw.512 x86.avx512.mask.pmovs.dw.512 x86.avx512.mask.pmovus.dw.512
- signature: vec(16,i8) <- vec(2,i64) vec(16,i8) i8
  attributes: nounwind
  names:
    all: x86.avx512.mask.pmov.qb.128 x86.avx512.mask.pmovs.qb.128 x86.avx512.mask.pmovus.qb.128
- signature: vec(16,i8) <- vec(4,i64) vec(16,i8) i8
  attributes: nounwind
  names:
    all: x86.avx512.mask.pmov.qb.256 x86.avx512.mask.pmovs.qb.256 x86.avx512.mask.pmovus.qb.256
- signature: vec(16,i8) <- vec(8,i64) vec(16,i8) i8
  attributes: nounwind
  names:
    all: x86.avx512.mask.pmov.qb.512 x86.avx512.mask.pmovs.qb.512 x86.avx512.mask.pmovus.qb.512
- signature: vec(4,i32) <- vec(2,i64) vec(4,i32) i8
  attributes: nounwind
  names:
    all: x86.avx512.mask.pmov.qd.128 x86.avx512.mask.pmovs.qd.128 x86.avx512.mask.pmovus.qd.128
- signature: vec(4,i32) <- vec(4,i64) vec(4,i32) i8
  attributes: nounwind
  names:
    -8: x86.avx512.mask.pmov.qd.256
    all: x86.avx512.mask.pmovs.qd.256 x86.avx512.mask.pmovus.qd.256
- signature: vec(8,i32) <- vec(8,i64) vec(8,i32) i8
  attributes: nounwind
  names:
    -8: x86.avx512.mask.pmov.qd.512
    all: x86.avx512.mask.pmovs.qd.512 x86.avx512.mask.pmovus.qd.512
- signature: vec(8,i16) <- vec(2,i64) vec(8,i16) i8
  attributes: nounwind
  names:
    all: x86.avx512.mask.pmov.qw.128 x86.avx512.mask.pmovs.qw.128 x86.avx512.mask.pmovus.qw.128
- signature: vec(8,i16) <- vec(4,i64) vec(8,i16) i8
  attributes: nounwind
  names:
    all: x86.avx512.mask.pmov.qw.256 x86.avx512.mask.pmovs.qw.256 x86.avx512.mask.pmovus.qw.256
- signature: vec(8,i16) <- vec(8,i64) vec(8,i16) i8
  attributes: nounwind
  names:
    all: x86.avx512.mask.pmov.qw.512 x86.avx512.mask.pmovs.qw.512 x86.avx512.mask.pmovus.qw.512
- signature: vec(16,i8) <- vec(8,i16) vec(16,i8) i8
  attributes: nounwind
  names:
    all: x86.avx512.mask.pmov.wb.128 x86.avx512.mask.pmovs.wb.128 x86.avx512.mask.pmovus.wb.128
- signature: vec(16,i8) <- vec(16,i16) vec(16,i8) i16
  attributes: nounwind
  names:
    -8: x86.avx512.mask.pmov.wb.256
    all: x86.avx512.mask.pmovs.wb.256 x86.avx512.mask.pmovus.wb.256
- signature: vec(32,i8) <- vec(32,i16) vec(32,i8) i32
  attributes: nounwind
  names:
    -8: x86.avx512.mask.pmov.wb.512
    all: x86.avx512.mask.pmovs.wb.512 x86.avx512.mask.pmovus.wb.512
- signature: vec(4,i32) <- vec(4,i32) i32 vec(4,i32) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.prol.d.128 x86.avx512.mask.pror.d.128
- signature: vec(8,i32) <- vec(8,i32) i32 vec(8,i32) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.prol.d.256 x86.avx512.mask.pror.d.256
- signature: vec(16,i32) <- vec(16,i32) i32 vec(16,i32) i16
  attributes: nounwind
  names:
    -6: x86.avx512.mask.prol.d.512 x86.avx512.mask.pror.d.512
- signature: vec(2,i64) <- vec(2,i64) i32 vec(2,i64) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.prol.q.128 x86.avx512.mask.pror.q.128
- signature: vec(4,i64) <- vec(4,i64) i32 vec(4,i64) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.prol.q.256 x86.avx512.mask.pror.q.256
- signature: vec(8,i64) <- vec(8,i64) i32 vec(8,i64) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.prol.q.512 x86.avx512.mask.pror.q.512
- signature: vec(4,i32) <- vec(4,i32) vec(4,i32) vec(4,i32) i8
  attributes: nounwind
  names:
    6: x86.avx512.mask.vpdpbusd.128 x86.avx512.mask.vpdpbusds.128 x86.avx512.mask.vpdpwssd.128 x86.avx512.mask.vpdpwssds.128
      x86.avx512.maskz.vpdpbusd.128 x86.avx512.maskz.vpdpbusds.128 x86.avx512.maskz.vpdpwssd.128
      x86.avx512.maskz.vpdpwssds.128
    -6: x86.avx512.mask.prolv.d.128 x86.avx512.mask.prorv.d.128 x86.avx512.mask.vpermi2var.d.128
      x86.avx512.mask.vpermt2var.d.128 x86.avx512.maskz.vpermt2var.d.128
    6-7: x86.avx512.mask.vpshldv.d.128 x86.avx512.mask.vpshrdv.d.128 x86.avx512.maskz.vpshldv.d.128
      x86.avx512.maskz.vpshrdv.d.128
- signature: vec(2,i64) <- vec(2,i64) vec(2,i64) vec(2,i64) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.prolv.q.128 x86.avx512.mask.prorv.q.128 x86.avx512.mask.vpermi2var.q.128
      x86.avx512.mask.vpermt2var.q.128 x86.avx512.mask.vpmadd52h.uq.128 x86.avx512.mask.vpmadd52l.uq.128
      x86.avx512.maskz.vpermt2var.q.128 x86.avx512.maskz.vpmadd52h.uq.128 x86.avx512.maskz.vpmadd52l.uq.128
    6-7: x86.avx512.mask.vpshldv.q.128 x86.avx512.mask.vpshrdv.q.128 x86.avx512.maskz.vpshldv.q.128
      x86.avx512.maskz.vpshrdv.q.128
- signature: vec(4,i32) <- vec(4,i32) vec(4,i32) vec(4,i32) i32 i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.pternlog.d.128 x86.avx512.maskz.pternlog.d.128
- signature: vec(8,i32) <- vec(8,i32) vec(8,i32) vec(8,i32) i32 i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.pternlog.d.256 x86.avx512.maskz.pternlog.d.256
- signature: vec(16,i32) <- vec(16,i32) vec(16,i32) vec(16,i32) i32 i16
  attributes: nounwind
  names:
    -6: x86.avx512.mask.pternlog.d.512 x86.avx512.maskz.pternlog.d.512
- signature: vec(2,i64) <- vec(2,i64) vec(2,i64) vec(2,i64) i32 i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.pternlog.q.128 x86.avx512.maskz.pternlog.q.128
- signature: vec(4,i64) <- vec(4,i64) vec(4,i64) vec(4,i64) i32 i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.pternlog.q.256 x86.avx512.maskz.pternlog.q.256
- signature: vec(8,i64) <- vec(8,i64) vec(8,i64) vec(8,i64) i32 i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.pternlog.q.512 x86.avx512.maskz.pternlog.q.512
- signature: vec(2,double) <- vec(2,double) vec(2,double) i32 vec(2,double) i8
  attributes: nounwind
  names:
    -8: x86.avx512.mask.range.pd.128
- signature: vec(4,double) <- vec(4,double) vec(4,double) i32 vec(4,double) i8
  attributes: nounwind
  names:
    -5: x86.avx512.mask.shuf.f64x2.256
    -8: x86.avx512.mask.range.pd.256
- signature: vec(8,double) <- vec(8,double) vec(8,double) i32 vec(8,double) i8 i32
  attributes: nounwind
  names:
    -8: x86.avx512.mask.range.pd.512
- signature: vec(4,float) <- vec(4,float) vec(4,float) i32 vec(4,float) i8
  attributes: nounwind
  names:
    -8: x86.avx512.mask.range.ps.128
- signature: vec(8,float) <- vec(8,float) vec(8,float) i32 vec(8,float) i8
  attributes: nounwind
  names:
    -5: x86.avx512.mask.shuf.f32x4.256
    -8: x86.avx512.mask.range.ps.256
- signature: vec(16,float) <- vec(16,float) vec(16,float) i32 vec(16,float) i16 i32
  attributes: nounwind
  names:
    -8: x86.avx512.mask.range.ps.512
- signature: vec(2,double) <- vec(2,double) vec(2,double) vec(2,double) i8 i32 i32
  attributes: nounwind
  names:
    -8: x86.avx512.mask.range.sd x86.avx512.mask.reduce.sd x86.avx512.mask.rndscale.sd
- signature: vec(2,double) <- vec(2,double) vec(2,double) vec(2,double) i8 immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.range.sd x86.avx512.mask.reduce.sd x86.avx512.mask.rndscale.sd
- signature: vec(4,float) <- vec(4,float) vec(4,float) vec(4,float) i8 i32 i32
  attributes: nounwind
  names:
    -8: x86.avx512.mask.range.ss x86.avx512.mask.reduce.ss x86.avx512.mask.rndscale.ss
- signature: vec(4,float) <- vec(4,float) vec(4,float) vec(4,float) i8 immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.range.ss x86.avx512.mask.reduce.ss x86.avx512.mask.rndscale.ss
- signature: vec(2,double) <- vec(2,double) vec(2,double) vec(2,double) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.vfmadd.pd.128 x86.avx512.mask.vfmaddsub.pd.128 x86.avx512.mask.vfnmadd.pd.128
      x86.avx512.mask.vfnmsub.pd.128 x86.avx512.mask3.vfmadd.pd.128 x86.avx512.mask3.vfmaddsub.pd.128
      x86.avx512.mask3.vfmsub.pd.128 x86.avx512.mask3.vfmsubadd.pd.128 x86.avx512.mask3.vfnmsub.pd.128
      x86.avx512.maskz.vfmadd.pd.128 x86.avx512.maskz.vfmaddsub.pd.128
    all: x86.avx512.mask.scalef.pd.128 x86.avx512.rcp14.sd x86.avx512.rsqrt14.sd
- signature: vec(4,double) <- vec(4,double) vec(4,double) vec(4,double) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.vfmadd.pd.256 x86.avx512.mask.vfmaddsub.pd.256 x86.avx512.mask.vfnmadd.pd.256
      x86.avx512.mask.vfnmsub.pd.256 x86.avx512.mask3.vfmadd.pd.256 x86.avx512.mask3.vfmaddsub.pd.256
      x86.avx512.mask3.vfmsub.pd.256 x86.avx512.mask3.vfmsubadd.pd.256 x86.avx512.mask3.vfnmsub.pd.256
      x86.avx512.maskz.vfmadd.pd.256 x86.avx512.maskz.vfmaddsub.pd.256
    all: x86.avx512.mask.scalef.pd.256
- signature: vec(8,double) <- vec(8,double) vec(8,double) vec(8,double) i8 immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.scalef.pd.512
- signature: vec(4,float) <- vec(4,float) vec(4,float) vec(4,float) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.vfmadd.ps.128 x86.avx512.mask.vfmaddsub.ps.128 x86.avx512.mask.vfnmadd.ps.128
      x86.avx512.mask.vfnmsub.ps.128 x86.avx512.mask3.vfmadd.ps.128 x86.avx512.mask3.vfmaddsub.ps.128
      x86.avx512.mask3.vfmsub.ps.128 x86.avx512.mask3.vfmsubadd.ps.128 x86.avx512.mask3.vfnmsub.ps.128
      x86.avx512.maskz.vfmadd.ps.128 x86.avx512.maskz.vfmaddsub.ps.128
    14-: x86.avx512fp16.mask.vfcmadd.cph.128 x86.avx512fp16.mask.vfcmul.cph.128 x86.avx512fp16.mask.vfmadd.cph.128
      x86.avx512fp16.mask.vfmul.cph.128 x86.avx512fp16.maskz.vfcmadd.cph.128 x86.avx512fp16.maskz.vfmadd.cph.128
    all: x86.avx512.mask.scalef.ps.128 x86.avx512.rcp14.ss x86.avx512.rsqrt14.ss
- signature: vec(8,float) <- vec(8,float) vec(8,float) vec(8,float) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.vfmadd.ps.256 x86.avx512.mask.vfmaddsub.ps.256 x86.avx512.mask.vfnmadd.ps.256
      x86.avx512.mask.vfnmsub.ps.256 x86.avx512.mask3.vfmadd.ps.256 x86.avx512.mask3.vfmaddsub.ps.256
      x86.avx512.mask3.vfmsub.ps.256 x86.avx512.mask3.vfmsubadd.ps.256 x86.avx512.mask3.vfnmsub.ps.256
      x86.avx512.maskz.vfmadd.ps.256 x86.avx512.maskz.vfmaddsub.ps.256
    14-: x86.avx512fp16.mask.vfcmadd.cph.256 x86.avx512fp16.mask.vfcmul.cph.256 x86.avx512fp16.mask.vfmadd.cph.256
      x86.avx512fp16.mask.vfmul.cph.256 x86.avx512fp16.maskz.vfcmadd.cph.256 x86.avx512fp16.maskz.vfmadd.cph.256
    all: x86.avx512.mask.scalef.ps.256
- signature: vec(16,float) <- vec(16,float) vec(16,float) vec(16,float) i16 immarg(i32)
  attributes: nounwind
  names:
    14-: x86.avx512fp16.mask.vfcmadd.cph.512 x86.avx512fp16.mask.vfcmul.cph.512 x86.avx512fp16.mask.vfmadd.cph.512
      x86.avx512fp16.mask.vfmul.cph.512 x86.avx512fp16.maskz.vfcmadd.cph.512 x86.avx512fp16.maskz.vfmadd.cph.512
    9-: x86.avx512.mask.scalef.ps.512
- signature: void <- ptr vec(8,i1) vec(8,i32) vec(8,double) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.scatter.dpd.512
- signature: void <- ptr vec(8,i1) vec(8,i32) vec(8,double) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.scatter.dpd.512
- signature: void <- ptr vec(16,i1) vec(16,i32) vec(16,i32) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.scatter.dpi.512
- signature: void <- ptr vec(16,i1) vec(16,i32) vec(16,i32) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.scatter.dpi.512
- signature: void <- ptr vec(8,i1) vec(8,i32) vec(8,i64) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.scatter.dpq.512
- signature: void <- ptr vec(8,i1) vec(8,i32) vec(8,i64) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.scatter.dpq.512
- signature: void <- ptr vec(16,i1) vec(16,i32) vec(16,float) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.scatter.dps.512
- signature: void <- ptr vec(16,i1) vec(16,i32) vec(16,float) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.scatter.dps.512
- signature: void <- ptr vec(8,i1) vec(8,i64) vec(8,double) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.scatter.qpd.512
- signature: void <- ptr vec(8,i1) vec(8,i64) vec(8,double) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.scatter.qpd.512
- signature: void <- ptr vec(8,i1) vec(8,i64) vec(8,i32) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.scatter.qpi.512
- signature: void <- ptr vec(8,i1) vec(8,i64) vec(8,i32) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.scatter.qpi.512
- signature: void <- ptr vec(8,i1) vec(8,i64) vec(8,i64) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.scatter.qpq.512
- signature: void <- ptr vec(8,i1) vec(8,i64) vec(8,i64) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.scatter.qpq.512
- signature: void <- ptr vec(8,i1) vec(8,i64) vec(8,float) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.scatter.qps.512
- signature: void <- ptr vec(8,i1) vec(8,i64) vec(8,float) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.scatter.qps.512
- signature: void <- ptr vec(2,i1) vec(2,i64) vec(2,double) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.scatterdiv2.df
- signature: void <- ptr vec(2,i1) vec(2,i64) vec(2,double) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.scatterdiv2.df
- signature: void <- ptr vec(2,i1) vec(2,i64) vec(2,i64) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.scatterdiv2.di
- signature: void <- ptr vec(2,i1) vec(2,i64) vec(2,i64) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.scatterdiv2.di
- signature: void <- ptr vec(4,i1) vec(4,i64) vec(4,double) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.scatterdiv4.df
- signature: void <- ptr vec(4,i1) vec(4,i64) vec(4,double) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.scatterdiv4.df
- signature: void <- ptr vec(4,i1) vec(4,i64) vec(4,i64) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.scatterdiv4.di
- signature: void <- ptr vec(4,i1) vec(4,i64) vec(4,i64) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.scatterdiv4.di
- signature: void <- ptr vec(2,i1) vec(2,i64) vec(4,float) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.scatterdiv4.sf
- signature: void <- ptr vec(2,i1) vec(2,i64) vec(4,float) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.scatterdiv4.sf
- signature: void <- ptr vec(2,i1) vec(2,i64) vec(4,i32) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.scatterdiv4.si
- signature: void <- ptr vec(2,i1) vec(2,i64) vec(4,i32) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.scatterdiv4.si
- signature: void <- ptr vec(4,i1) vec(4,i64) vec(4,float) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.scatterdiv8.sf
- signature: void <- ptr vec(4,i1) vec(4,i64) vec(4,float) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.scatterdiv8.sf
- signature: void <- ptr vec(4,i1) vec(4,i64) vec(4,i32) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.scatterdiv8.si
- signature: void <- ptr vec(4,i1) vec(4,i64) vec(4,i32) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.scatterdiv8.si
- signature: void <- ptr vec(2,i1) vec(4,i32) vec(2,double) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.scattersiv2.df
- signature: void <- ptr vec(2,i1) vec(4,i32) vec(2,double) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.scattersiv2.df
- signature: void <- ptr vec(2,i1) vec(4,i32) vec(2,i64) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.scattersiv2.di
- signature: void <- ptr vec(2,i1) vec(4,i32) vec(2,i64) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.scattersiv2.di
- signature: void <- ptr vec(4,i1) vec(4,i32) vec(4,double) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.scattersiv4.df
- signature: void <- ptr vec(4,i1) vec(4,i32) vec(4,double) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.scattersiv4.df
- signature: void <- ptr vec(4,i1) vec(4,i32) vec(4,i64) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.scattersiv4.di
- signature: void <- ptr vec(4,i1) vec(4,i32) vec(4,i64) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.scattersiv4.di
- signature: void <- ptr vec(4,i1) vec(4,i32) vec(4,float) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.scattersiv4.sf
- signature: void <- ptr vec(4,i1) vec(4,i32) vec(4,float) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.scattersiv4.sf
- signature: void <- ptr vec(4,i1) vec(4,i32) vec(4,i32) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.scattersiv4.si
- signature: void <- ptr vec(4,i1) vec(4,i32) vec(4,i32) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.scattersiv4.si
- signature: void <- ptr vec(8,i1) vec(8,i32) vec(8,float) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.scattersiv8.sf
- signature: void <- ptr vec(8,i1) vec(8,i32) vec(8,float) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.scattersiv8.sf
- signature: void <- ptr vec(8,i1) vec(8,i32) vec(8,i32) i32
  attributes: nounwind
  names:
    8: x86.avx512.mask.scattersiv8.si
- signature: void <- ptr vec(8,i1) vec(8,i32) vec(8,i32) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.scattersiv8.si
- signature: vec(16,float) <- vec(16,float) vec(16,float) i32 vec(16,float) i16
  attributes: nounwind
  names:
    -5: x86.avx512.mask.shuf.f32x4
- signature: vec(8,double) <- vec(8,double) vec(8,double) i32 vec(8,double) i8
  attributes: nounwind
  names:
    -5: x86.avx512.mask.shuf.f64x2
- signature: vec(16,i32) <- vec(16,i32) vec(16,i32) i32 vec(16,i32) i16
  attributes: nounwind
  names:
    -5: x86.avx512.mask.shuf.i32x4
    6: x86.avx512.mask.vpshld.d.512 x86.avx512.mask.vpshrd.d.512
- signature: vec(8,i32) <- vec(8,i32) vec(8,i32) i32 vec(8,i32) i8
  attributes: nounwind
  names:
    -5: x86.avx512.mask.shuf.i32x4.256
    6: x86.avx512.mask.vpshld.d.256 x86.avx512.mask.vpshrd.d.256
- signature: vec(8,i64) <- vec(8,i64) vec(8,i64) i32 vec(8,i64) i8
  attributes: nounwind
  names:
    -5: x86.avx512.mask.shuf.i64x2
    6: x86.avx512.mask.vpshld.q.512 x86.avx512.mask.vpshrd.q.512
- signature: vec(4,i64) <- vec(4,i64) vec(4,i64) i32 vec(4,i64) i8
  attributes: nounwind
  names:
    -5: x86.avx512.mask.shuf.i64x2.256
    6: x86.avx512.mask.vpshld.q.256 x86.avx512.mask.vpshrd.q.256
- signature: vec(4,float) <- vec(8,i16) vec(4,float) i8
  attributes: nounwind
  names:
    -10: x86.avx512.mask.vcvtph2ps.128
- signature: vec(8,float) <- vec(8,i16) vec(8,float) i8
  attributes: nounwind
  names:
    -10: x86.avx512.mask.vcvtph2ps.256
- signature: vec(16,float) <- vec(16,i16) vec(16,float) i16 i32
  attributes: nounwind
  names:
    -8: x86.avx512.mask.vcvtph2ps.512
- signature: vec(16,float) <- vec(16,i16) vec(16,float) i16 immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.mask.vcvtph2ps.512
- signature: vec(8,i16) <- vec(4,float) i32 vec(8,i16) i8
  attributes: nounwind
  names:
    -8: x86.avx512.mask.vcvtps2ph.128
- signature: vec(8,i16) <- vec(4,float) immarg(i32) vec(8,i16) i8
  attributes: nounwind
  names:
    9-: x86.avx512.mask.vcvtps2ph.128
- signature: vec(8,i16) <- vec(8,float) i32 vec(8,i16) i8
  attributes: nounwind
  names:
    -8: x86.avx512.mask.vcvtps2ph.256
- signature: vec(16,i16) <- vec(16,float) i32 vec(16,i16) i16
  attributes: nounwind
  names:
    -8: x86.avx512.mask.vcvtps2ph.512
- signature: vec(16,i16) <- vec(16,float) immarg(i32) vec(16,i16) i16
  attributes: nounwind
  names:
    9-: x86.avx512.mask.vcvtps2ph.512
- signature: vec(2,double) <- vec(2,double) vec(2,i64) vec(2,double) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.vpermi2var.pd.128
- signature: vec(4,float) <- vec(4,float) vec(4,i32) vec(4,float) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.vpermi2var.ps.128
- signature: vec(2,double) <- vec(2,i64) vec(2,double) vec(2,double) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.vpermt2var.pd.128 x86.avx512.maskz.vpermt2var.pd.128
- signature: vec(4,double) <- vec(4,i64) vec(4,double) vec(4,double) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.vpermt2var.pd.256 x86.avx512.maskz.vpermt2var.pd.256
- signature: vec(8,double) <- vec(8,i64) vec(8,double) vec(8,double) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.vpermt2var.pd.512 x86.avx512.maskz.vpermt2var.pd.512
- signature: vec(4,float) <- vec(4,i32) vec(4,float) vec(4,float) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.vpermt2var.ps.128 x86.avx512.maskz.vpermt2var.ps.128
- signature: vec(8,float) <- vec(8,i32) vec(8,float) vec(8,float) i8
  attributes: nounwind
  names:
    -6: x86.avx512.mask.vpermt2var.ps.256 x86.avx512.maskz.vpermt2var.ps.256
- signature: vec(16,float) <- vec(16,i32) vec(16,float) vec(16,float) i16
  attributes: nounwind
  names:
    -6: x86.avx512.mask.vpermt2var.ps.512 x86.avx512.maskz.vpermt2var.ps.512
- signature: vec(4,i32) <- vec(4,i32) vec(4,i32) i32 vec(4,i32) i8
  attributes: nounwind
  names:
    6: x86.avx512.mask.vpshld.d.128 x86.avx512.mask.vpshrd.d.128
- signature: vec(2,i64) <- vec(2,i64) vec(2,i64) i32 vec(2,i64) i8
  attributes: nounwind
  names:
    6: x86.avx512.mask.vpshld.q.128 x86.avx512.mask.vpshrd.q.128
- signature: vec(8,i16) <- vec(8,i16) vec(8,i16) i32 vec(8,i16) i8
  attributes: nounwind
  names:
    6: x86.avx512.mask.vpshld.w.128 x86.avx512.mask.vpshrd.w.128
- signature: vec(16,i16) <- vec(16,i16) vec(16,i16) i32 vec(16,i16) i16
  attributes: nounwind
  names:
    6: x86.avx512.mask.vpshld.w.256 x86.avx512.mask.vpshrd.w.256
- signature: vec(32,i16) <- vec(32,i16) vec(32,i16) i32 vec(32,i16) i32
  attributes: nounwind
  names:
    6: x86.avx512.mask.vpshld.w.512 x86.avx512.mask.vpshrd.w.512
- signature: i16 <- vec(16,i8) vec(16,i8) i16
  attributes: nounwind
  names:
    -5: x86.avx512.ptestm.b.128 x86.avx512.ptestnm.b.128
    6-7: x86.avx512.mask.vpshufbitqmb.128
- signature: i32 <- vec(32,i8) vec(32,i8) i32
  attributes: nounwind
  names:
    -5: x86.avx512.ptestm.b.256 x86.avx512.ptestnm.b.256
    6-7: x86.avx512.mask.vpshufbitqmb.256
- signature: i64 <- vec(64,i8) vec(64,i8) i64
  attributes: nounwind
  names:
    -5: x86.avx512.ptestm.b.512 x86.avx512.ptestnm.b.512
    6-7: x86.avx512.mask.vpshufbitqmb.512
- signature: vec(32,i16) <- vec(16,i32) vec(16,i32)
  attributes: nounwind
  names:
    all: x86.avx512.packssdw.512 x86.avx512.packusdw.512
- signature: vec(64,i8) <- vec(32,i16) vec(32,i16)
  attributes: nounwind
  names:
    all: x86.avx512.packsswb.512 x86.avx512.packuswb.512
- signature: vec(64,i8) <- vec(64,i8) vec(64,i8)
  attributes: nounwind
  names:
    9-: x86.avx512.pavg.b.512
    8-: x86.avx512.pmultishift.qb.512
    7-: x86.avx512.permvar.qi.512
    6-: x86.vgf2p8mulb.512
    all: x86.avx512.pshuf.b.512
- signature: vec(32,i16) <- vec(32,i16) vec(32,i16)
  attributes: nounwind
  names:
    9-: x86.avx512.pavg.w.512
    7-: x86.avx512.permvar.hi.512 x86.avx512.pmul.hr.sw.512 x86.avx512.pmulh.w.512 x86.avx512.pmulhu.w.512
    all: x86.avx512.psllv.w.512 x86.avx512.psrav.w.512 x86.avx512.psrlv.w.512
- signature: vec(8,double) <- vec(8,double) vec(8,i64)
  attributes: nounwind
  names:
    7-: x86.avx512.permvar.df.512
    all: x86.avx512.vpermilvar.pd.512
- signature: vec(8,i16) <- vec(8,i16) vec(8,i16)
  attributes: nounwind
  names:
    -7: x86.sse2.padds.w x86.sse2.paddus.w x86.sse2.psubs.w x86.sse2.psubus.w x86.xop.vprotw
    -5,9-: x86.sse2.pavg.w
    7-: x86.avx512.permvar.hi.128
    all: x86.avx512.psllv.w.128 x86.avx512.psrav.w.128 x86.avx512.psrlv.w.128 x86.sse2.pmulh.w x86.sse2.pmulhu.w x86.sse2.psll.w
      x86.sse2.psra.w x86.sse2.psrl.w x86.ssse3.phadd.sw.128 x86.ssse3.phadd.w.128 x86.ssse3.phsub.sw.128
      x86.ssse3.phsub.w.128 x86.ssse3.pmul.hr.sw.128 x86.ssse3.psign.w.128 x86.xop.vpshaw x86.xop.vpshlw
- signature: vec(16,i8) <- vec(16,i8) vec(16,i8)
  attributes: nounwind
  names:
    -7: x86.sse2.padds.b x86.sse2.paddus.b x86.sse2.psubs.b x86.sse2.psubus.b x86.xop.vprotb
    -5,9-: x86.sse2.pavg.b
    8-: x86.avx512.pmultishift.qb.128
    7-: x86.avx512.permvar.qi.128
    6-: x86.vgf2p8mulb.128
    all: x86.ssse3.pshuf.b.128 x86.ssse3.psign.b.128 x86.xop.vpshab x86.xop.vpshlb
- signature: vec(16,float) <- vec(16,float) vec(16,i32)
  attributes: nounwind
  names:
    7-: x86.avx512.permvar.sf.512
    all: x86.avx512.vpermilvar.ps.512
- signature: vec(16,i32) <- vec(16,i32) vec(16,i32)
  attributes: nounwind
  names:
    7: x86.avx512.prolv.d.512 x86.avx512.prorv.d.512
    20-: x86.vsm4key4512 x86.vsm4rnds4512
    7-: x86.avx512.permvar.si.512
    all: x86.avx512.psllv.d.512 x86.avx512.psrav.d.512 x86.avx512.psrlv.d.512
- signature: vec(32,i16) <- vec(64,i8) vec(64,i8)
  attributes: nounwind
  names:
    7-: x86.avx512.pmaddubs.w.512
- signature: vec(16,i32) <- vec(32,i16) vec(32,i16)
  attributes: nounwind
  names:
    7-: x86.avx512.pmaddw.d.512
- signature: vec(8,i64) <- vec(16,i32) vec(16,i32)
  attributes: nounwind
  names:
    -6: x86.avx512.pmul.dq.512 x86.avx512.pmulu.dq.512
- signature: vec(4,i32) <- vec(4,i32) i32
  attributes: nounwind
  names:
    7: x86.avx512.prol.d.128 x86.avx512.pror.d.128
    all: x86.sse2.pslli.d x86.sse2.psrai.d x86.sse2.psrli.d
- signature: vec(16,i32) <- vec(16,i32) i32
  attributes: nounwind
  names:
    7: x86.avx512.prol.d.512 x86.avx512.pror.d.512
    all: x86.avx512.pslli.d.512 x86.avx512.psrai.d.512 x86.avx512.psrli.d.512
- signature: vec(2,i64) <- vec(2,i64) i32
  attributes: nounwind
  names:
    7: x86.avx512.prol.q.128 x86.avx512.pror.q.128
    all: x86.avx512.psrai.q.128 x86.sse2.pslli.q x86.sse2.psrli.q
- signature: vec(8,i64) <- vec(8,i64) i32
  attributes: nounwind
  names:
    7: x86.avx512.prol.q.512 x86.avx512.pror.q.512
    all: x86.avx512.pslli.q.512 x86.avx512.psrai.q.512 x86.avx512.psrli.q.512
- signature: vec(8,i64) <- vec(64,i8) vec(64,i8)
  attributes: nounwind
  names:
    all: x86.avx512.psad.bw.512
- signature: vec(16,i32) <- vec(16,i32) vec(4,i32)
  attributes: nounwind
  names:
    all: x86.avx512.psll.d.512 x86.avx512.psra.d.512 x86.avx512.psrl.d.512
- signature: vec(8,i64) <- vec(8,i64) vec(2,i64)
  attributes: nounwind
  names:
    all: x86.avx512.psll.q.512 x86.avx512.psra.q.512 x86.avx512.psrl.q.512
- signature: vec(32,i16) <- vec(32,i16) vec(8,i16)
  attributes: nounwind
  names:
    all: x86.avx512.psll.w.512 x86.avx512.psra.w.512 x86.avx512.psrl.w.512
- signature: vec(32,i16) <- vec(32,i16) i32
  attributes: nounwind
  names:
    all: x86.avx512.pslli.w.512 x86.avx512.psrai.w.512 x86.avx512.psrli.w.512
- signature: vec(4,i32) <- vec(4,i32) vec(4,i32) vec(4,i32) i32
  attributes: nounwind
  names:
    7-8: x86.avx512.pternlog.d.128
- signature: vec(4,i32) <- vec(4,i32) vec(4,i32) vec(4,i32) immarg(i32)
  attributes: nounwind
  names:
    17-: x86.vsm3rnds2
    9-: x86.avx512.pternlog.d.128
- signature: vec(8,i32) <- vec(8,i32) vec(8,i32) vec(8,i32) i32
  attributes: nounwind
  names:
    7-8: x86.avx512.pternlog.d.256
- signature: vec(8,i32) <- vec(8,i32) vec(8,i32) vec(8,i32) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.pternlog.d.256
- signature: vec(16,i32) <- vec(16,i32) vec(16,i32) vec(16,i32) i32
  attributes: nounwind
  names:
    7-8: x86.avx512.pternlog.d.512
- signature: vec(16,i32) <- vec(16,i32) vec(16,i32) vec(16,i32) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.pternlog.d.512
- signature: vec(2,i64) <- vec(2,i64) vec(2,i64) vec(2,i64) i32
  attributes: nounwind
  names:
    7-8: x86.avx512.pternlog.q.128
- signature: vec(2,i64) <- vec(2,i64) vec(2,i64) vec(2,i64) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.pternlog.q.128
- signature: vec(4,i64) <- vec(4,i64) vec(4,i64) vec(4,i64) i32
  attributes: nounwind
  names:
    7-8: x86.avx512.pternlog.q.256
- signature: vec(4,i64) <- vec(4,i64) vec(4,i64) vec(4,i64) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.pternlog.q.256
- signature: vec(8,i64) <- vec(8,i64) vec(8,i64) vec(8,i64) i32
  attributes: nounwind
  names:
    7-8: x86.avx512.pternlog.q.512
- signature: vec(8,i64) <- vec(8,i64) vec(8,i64) vec(8,i64) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.pternlog.q.512
- signature: i8 <- vec(4,i32) vec(4,i32) i8
  attributes: nounwind
  names:
    -5: x86.avx512.ptestm.d.128 x86.avx512.ptestnm.d.128
- signature: i8 <- vec(8,i32) vec(8,i32) i8
  attributes: nounwind
  names:
    -5: x86.avx512.ptestm.d.256 x86.avx512.ptestnm.d.256
- signature: i16 <- vec(16,i32) vec(16,i32) i16
  attributes: nounwind
  names:
    -5: x86.avx512.ptestm.d.512 x86.avx512.ptestnm.d.512
- signature: i8 <- vec(2,i64) vec(2,i64) i8
  attributes: nounwind
  names:
    -5: x86.avx512.ptestm.q.128 x86.avx512.ptestnm.q.128
- signature: i8 <- vec(4,i64) vec(4,i64) i8
  attributes: nounwind
  names:
    -5: x86.avx512.ptestm.q.256 x86.avx512.ptestnm.q.256
- signature: i8 <- vec(8,i64) vec(8,i64) i8
  attributes: nounwind
  names:
    -5: x86.avx512.ptestm.q.512 x86.avx512.ptestnm.q.512
- signature: i8 <- vec(8,i16) vec(8,i16) i8
  attributes: nounwind
  names:
    -5: x86.avx512.ptestm.w.128 x86.avx512.ptestnm.w.128
- signature: i16 <- vec(16,i16) vec(16,i16) i16
  attributes: nounwind
  names:
    -5: x86.avx512.ptestm.w.256 x86.avx512.ptestnm.w.256
- signature: i32 <- vec(32,i16) vec(32,i16) i32
  attributes: nounwind
  names:
    -5: x86.avx512.ptestm.w.512 x86.avx512.ptestnm.w.512
- signature: void <- ptr i8 vec(8,i32) vec(8,double) i32
  attributes: nounwind
  names:
    -8: x86.avx512.scatter.dpd.512
- signature: void <- ptr i8 vec(8,i32) vec(8,double) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.scatter.dpd.512
- signature: void <- ptr i16 vec(16,i32) vec(16,i32) i32
  attributes: nounwind
  names:
    -8: x86.avx512.scatter.dpi.512
- signature: void <- ptr i16 vec(16,i32) vec(16,i32) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.scatter.dpi.512
- signature: void <- ptr i8 vec(8,i32) vec(8,i64) i32
  attributes: nounwind
  names:
    -8: x86.avx512.scatter.dpq.512
- signature: void <- ptr i8 vec(8,i32) vec(8,i64) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.scatter.dpq.512
- signature: void <- ptr i16 vec(16,i32) vec(16,float) i32
  attributes: nounwind
  names:
    -8: x86.avx512.scatter.dps.512
- signature: void <- ptr i16 vec(16,i32) vec(16,float) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.scatter.dps.512
- signature: void <- ptr i8 vec(8,i64) vec(8,double) i32
  attributes: nounwind
  names:
    -8: x86.avx512.scatter.qpd.512
- signature: void <- ptr i8 vec(8,i64) vec(8,double) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.scatter.qpd.512
- signature: void <- ptr i8 vec(8,i64) vec(8,i32) i32
  attributes: nounwind
  names:
    -8: x86.avx512.scatter.qpi.512
- signature: void <- ptr i8 vec(8,i64) vec(8,i32) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.scatter.qpi.512
- signature: void <- ptr i8 vec(8,i64) vec(8,i64) i32
  attributes: nounwind
  names:
    -8: x86.avx512.scatter.qpq.512
- signature: void <- ptr i8 vec(8,i64) vec(8,i64) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.scatter.qpq.512
- signature: void <- ptr i8 vec(8,i64) vec(8,float) i32
  attributes: nounwind
  names:
    -8: x86.avx512.scatter.qps.512
- signature: void <- ptr i8 vec(8,i64) vec(8,float) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.scatter.qps.512
- signature: void <- ptr i8 vec(2,i64) vec(2,double) i32
  attributes: nounwind
  names:
    -8: x86.avx512.scatterdiv2.df
- signature: void <- ptr i8 vec(2,i64) vec(2,double) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.scatterdiv2.df
- signature: void <- ptr i8 vec(2,i64) vec(2,i64) i32
  attributes: nounwind
  names:
    -8: x86.avx512.scatterdiv2.di
- signature: void <- ptr i8 vec(2,i64) vec(2,i64) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.scatterdiv2.di
- signature: void <- ptr i8 vec(4,i64) vec(4,double) i32
  attributes: nounwind
  names:
    -8: x86.avx512.scatterdiv4.df
- signature: void <- ptr i8 vec(4,i64) vec(4,double) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.scatterdiv4.df
- signature: void <- ptr i8 vec(4,i64) vec(4,i64) i32
  attributes: nounwind
  names:
    -8: x86.avx512.scatterdiv4.di
- signature: void <- ptr i8 vec(4,i64) vec(4,i64) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.scatterdiv4.di
- signature: void <- ptr i8 vec(2,i64) vec(4,float) i32
  attributes: nounwind
  names:
    -8: x86.avx512.scatterdiv4.sf
- signature: void <- ptr i8 vec(2,i64) vec(4,float) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.scatterdiv4.sf
- signature: void <- ptr i8 vec(2,i64) vec(4,i32) i32
  attributes: nounwind
  names:
    -8: x86.avx512.scatterdiv4.si
- signature: void <- ptr i8 vec(2,i64) vec(4,i32) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.scatterdiv4.si
- signature: void <- ptr i8 vec(4,i64) vec(4,float) i32
  attributes: nounwind
  names:
    -8: x86.avx512.scatterdiv8.sf
- signature: void <- ptr i8 vec(4,i64) vec(4,float) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.scatterdiv8.sf
- signature: void <- ptr i8 vec(4,i64) vec(4,i32) i32
  attributes: nounwind
  names:
    -8: x86.avx512.scatterdiv8.si
- signature: void <- ptr i8 vec(4,i64) vec(4,i32) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.scatterdiv8.si
- signature: void <- ptr i8 vec(4,i32) vec(2,double) i32
  attributes: nounwind
  names:
    -8: x86.avx512.scattersiv2.df
- signature: void <- ptr i8 vec(4,i32) vec(2,double) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.scattersiv2.df
- signature: void <- ptr i8 vec(4,i32) vec(2,i64) i32
  attributes: nounwind
  names:
    -8: x86.avx512.scattersiv2.di
- signature: void <- ptr i8 vec(4,i32) vec(2,i64) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.scattersiv2.di
- signature: void <- ptr i8 vec(4,i32) vec(4,double) i32
  attributes: nounwind
  names:
    -8: x86.avx512.scattersiv4.df
- signature: void <- ptr i8 vec(4,i32) vec(4,double) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.scattersiv4.df
- signature: void <- ptr i8 vec(4,i32) vec(4,i64) i32
  attributes: nounwind
  names:
    -8: x86.avx512.scattersiv4.di
- signature: void <- ptr i8 vec(4,i32) vec(4,i64) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.scattersiv4.di
- signature: void <- ptr i8 vec(4,i32) vec(4,float) i32
  attributes: nounwind
  names:
    -8: x86.avx512.scattersiv4.sf
- signature: void <- ptr i8 vec(4,i32) vec(4,float) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.scattersiv4.sf
- signature: void <- ptr i8 vec(4,i32) vec(4,i32) i32
  attributes: nounwind
  names:
    -8: x86.avx512.scattersiv4.si
- signature: void <- ptr i8 vec(4,i32) vec(4,i32) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.scattersiv4.si
- signature: void <- ptr i8 vec(8,i32) vec(8,float) i32
  attributes: nounwind
  names:
    -8: x86.avx512.scattersiv8.sf
- signature: void <- ptr i8 vec(8,i32) vec(8,float) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.scattersiv8.sf
- signature: void <- ptr i8 vec(8,i32) vec(8,i32) i32
  attributes: nounwind
  names:
    -8: x86.avx512.scattersiv8.si
- signature: void <- ptr i8 vec(8,i32) vec(8,i32) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.scattersiv8.si
- signature: any(float) <- any(int) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.sitofp.round x86.avx512.uitofp.round
- signature: vec(8,double) <- vec(8,double) i32
  attributes: nounwind
  names:
    7-8: x86.avx512.sqrt.pd.512
- signature: vec(8,double) <- vec(8,double) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.sqrt.pd.512
- signature: vec(16,float) <- vec(16,float) i32
  attributes: nounwind
  names:
    7-8: x86.avx512.sqrt.ps.512
- signature: vec(16,float) <- vec(16,float) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.sqrt.ps.512
- signature: vec(16,i16) <- vec(16,i16) vec(16,i16) vec(16,i16)
  attributes: nounwind
  names:
    23-: x86.avx512.vbmacor.v16hi x86.avx512.vbmacxor.v16hi
    7-: x86.avx512.vpermi2var.hi.256
- signature: vec(32,i16) <- vec(32,i16) vec(32,i16) vec(32,i16)
  attributes: nounwind
  names:
    23-: x86.avx512.vbmacor.v32hi x86.avx512.vbmacxor.v32hi
    7-: x86.avx512.vpermi2var.hi.512
- signature: vec(8,double) <- ptr
  attributes: nounwind
  names:
    -6: x86.avx512.vbroadcast.sd.512
- signature: vec(16,float) <- ptr
  attributes: nounwind
  names:
    -6: x86.avx512.vbroadcast.ss.512
- signature: i32 <- vec(2,double) vec(2,double) i32 i32
  attributes: nounwind
  names:
    -8: x86.avx512.vcomi.sd
- signature: i32 <- vec(2,double) vec(2,double) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.vcomi.sd
- signature: i32 <- vec(4,float) vec(4,float) i32 i32
  attributes: nounwind
  names:
    -8: x86.avx512.vcomi.ss
- signature: i32 <- vec(4,float) vec(4,float) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.vcomi.ss
- signature: float <- float float float i32
  attributes: nounwind
  names:
    7-8: x86.avx512.vfmadd.f32
- signature: float <- float float float immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.vfmadd.f32
- signature: double <- double double double i32
  attributes: nounwind
  names:
    7-8: x86.avx512.vfmadd.f64
- signature: double <- double double double immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.vfmadd.f64
- signature: vec(8,double) <- vec(8,double) vec(8,double) vec(8,double) i32
  attributes: nounwind
  names:
    7-8: x86.avx512.vfmadd.pd.512 x86.avx512.vfmaddsub.pd.512
- signature: vec(8,double) <- vec(8,double) vec(8,double) vec(8,double) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.vfmadd.pd.512 x86.avx512.vfmaddsub.pd.512
- signature: vec(16,float) <- vec(16,float) vec(16,float) vec(16,float) i32
  attributes: nounwind
  names:
    7-8: x86.avx512.vfmadd.ps.512 x86.avx512.vfmaddsub.ps.512
- signature: vec(16,float) <- vec(16,float) vec(16,float) vec(16,float) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.avx512.vfmadd.ps.512 x86.avx512.vfmaddsub.ps.512
- signature: struct(vec(4,i1),vec(4,i1)) <- vec(4,i32) vec(4,i32)
  attributes: nounwind
  names:
    9-: x86.avx512.vp2intersect.d.128
- signature: struct(vec(8,i1),vec(8,i1)) <- vec(8,i32) vec(8,i32)
  attributes: nounwind
  names:
    9-: x86.avx512.vp2intersect.d.256
- signature: struct(vec(16,i1),vec(16,i1)) <- vec(16,i32) vec(16,i32)
  attributes: nounwind
  names:
    9-: x86.avx512.vp2intersect.d.512
- signature: struct(vec(2,i1),vec(2,i1)) <- vec(2,i64) vec(2,i64)
  attributes: nounwind
  names:
    9-: x86.avx512.vp2intersect.q.128
- signature: struct(vec(4,i1),vec(4,i1)) <- vec(4,i64) vec(4,i64)
  attributes: nounwind
  names:
    9-: x86.avx512.vp2intersect.q.256
- signature: struct(vec(8,i1),vec(8,i1)) <- vec(8,i64) vec(8,i64)
  attributes: nounwind
  names:
    9-: x86.avx512.vp2intersect.q.512
- signature: vec(8,i16) <- vec(8,i16) vec(8,i16) vec(8,i16)
  attributes: nounwind
  names:
    7-: x86.avx512.vpermi2var.hi.128
    all: x86.xop.vpmacssww x86.xop.vpmacsww
- signature: vec(2,double) <- vec(2,double) vec(2,i64) vec(2,double)
  attributes: nounwind
  names:
    7-: x86.avx512.vpermi2var.pd.128
- signature: vec(4,double) <- vec(4,double) vec(4,i64) vec(4,double)
  attributes: nounwind
  names:
    7-: x86.avx512.vpermi2var.pd.256
- signature: vec(8,double) <- vec(8,double) vec(8,i64) vec(8,double)
  attributes: nounwind
  names:
    7-: x86.avx512.vpermi2var.pd.512
- signature: vec(4,float) <- vec(4,float) vec(4,i32) vec(4,float)
  attributes: nounwind
  names:
    7-: x86.avx512.vpermi2var.ps.128
- signature: vec(8,float) <- vec(8,float) vec(8,i32) vec(8,float)
  attributes: nounwind
  names:
    7-: x86.avx512.vpermi2var.ps.256
- signature: vec(16,float) <- vec(16,float) vec(16,i32) vec(16,float)
  attributes: nounwind
  names:
    7-: x86.avx512.vpermi2var.ps.512
- signature: vec(2,i64) <- vec(2,i64) vec(2,i64) vec(2,i64)
  attributes: nounwind
  names:
    7-: x86.avx512.vpermi2var.q.128 x86.avx512.vpmadd52h.uq.128 x86.avx512.vpmadd52l.uq.128
- signature: vec(4,i64) <- vec(4,i64) vec(4,i64) vec(4,i64)
  attributes: nounwind
  names:
    7-: x86.avx512.vpermi2var.q.256 x86.avx512.vpmadd52h.uq.256 x86.avx512.vpmadd52l.uq.256
- signature: vec(8,i64) <- vec(8,i64) vec(8,i64) vec(8,i64)
  attributes: nounwind
  names:
    7-: x86.avx512.vpermi2var.q.512 x86.avx512.vpmadd52h.uq.512 x86.avx512.vpmadd52l.uq.512
- signature: vec(16,i8) <- vec(16,i8) vec(16,i8) vec(16,i8)
  attributes: nounwind
  names:
    7-: x86.avx512.vpermi2var.qi.128
    all: x86.sse41.pblendvb x86.xop.vpperm
- signature: vec(64,i8) <- vec(64,i8) vec(64,i8) vec(64,i8)
  attributes: nounwind
  names:
    7-: x86.avx512.vpermi2var.qi.512
- signature: vec(4,i32) <- vec(4,i32) vec(4,i32) i32
  attributes: nounwind
  names:
    7: x86.avx512.vpshld.d.128 x86.avx512.vpshrd.d.128
- signature: vec(8,i32) <- vec(8,i32) vec(8,i32) i32
  attributes: nounwind
  names:
    7: x86.avx512.vpshld.d.256 x86.avx512.vpshrd.d.256
- signature: vec(16,i32) <- vec(16,i32) vec(16,i32) i32
  attributes: nounwind
  names:
    7: x86.avx512.vpshld.d.512 x86.avx512.vpshrd.d.512
- signature: vec(2,i64) <- vec(2,i64) vec(2,i64) i32
  attributes: nounwind
  names:
    7: x86.avx512.vpshld.q.128 x86.avx512.vpshrd.q.128
- signature: vec(4,i64) <- vec(4,i64) vec(4,i64) i32
  attributes: nounwind
  names:
    7: x86.avx512.vpshld.q.256 x86.avx512.vpshrd.q.256
- signature: vec(8,i64) <- vec(8,i64) vec(8,i64) i32
  attributes: nounwind
  names:
    7: x86.avx512.vpshld.q.512 x86.avx512.vpshrd.q.512
- signature: vec(8,i16) <- vec(8,i16) vec(8,i16) i32
  attributes: nounwind
  names:
    7: x86.avx512.vpshld.w.128 x86.avx512.vpshrd.w.128
- signature: vec(16,i16) <- vec(16,i16) vec(16,i16) i32
  attributes: nounwind
  names:
    7: x86.avx512.vpshld.w.256 x86.avx512.vpshrd.w.256
- signature: vec(16,i1) <- vec(16,i8) vec(16,i8)
  attributes: nounwind
  names:
    8-: x86.avx512.vpshufbitqmb.128
- signature: vec(32,i1) <- vec(32,i8) vec(32,i8)
  attributes: nounwind
  names:
    8-: x86.avx512.vpshufbitqmb.256
- signature: vec(64,i1) <- vec(64,i8) vec(64,i8)
  attributes: nounwind
  names:
    8-: x86.avx512.vpshufbitqmb.512
- signature: vec(8,i16) <- vec(4,float) vec(4,float)
  attributes: nounwind
  names:
    9-15: x86.avx512bf16.cvtne2ps2bf16.128
- signature: vec(8,bfloat) <- vec(4,float) vec(4,float)
  attributes: nounwind
  names:
    16-: x86.avx512bf16.cvtne2ps2bf16.128
- signature: vec(16,i16) <- vec(8,float) vec(8,float)
  attributes: nounwind
  names:
    9-15: x86.avx512bf16.cvtne2ps2bf16.256
- signature: vec(16,bfloat) <- vec(8,float) vec(8,float)
  attributes: nounwind
  names:
    16-: x86.avx512bf16.cvtne2ps2bf16.256
- signature: vec(32,i16) <- vec(16,float) vec(16,float)
  attributes: nounwind
  names:
    9-15: x86.avx512bf16.cvtne2ps2bf16.512
- signature: vec(32,bfloat) <- vec(16,float) vec(16,float)
  attributes: nounwind
  names:
    16-: x86.avx512bf16.cvtne2ps2bf16.512
- signature: vec(8,i16) <- vec(8,float)
  attributes: nounwind
  names:
    9-15: x86.avx512bf16.cvtneps2bf16.256
- signature: vec(8,bfloat) <- vec(8,float)
  attributes: nounwind
  names:
    16-: x86.avx512bf16.cvtneps2bf16.256 x86.vcvtneps2bf16256
- signature: vec(16,i16) <- vec(16,float)
  attributes: nounwind
  names:
    9-15: x86.avx512bf16.cvtneps2bf16.512
- signature: vec(16,bfloat) <- vec(16,float)
  attributes: nounwind
  names:
    16-: x86.avx512bf16.cvtneps2bf16.512
- signature: vec(4,float) <- vec(4,float) vec(4,i32) vec(4,i32)
  attributes: nounwind
  names:
    9-15: x86.avx512bf16.dpbf16ps.128
- signature: vec(4,float) <- vec(4,float) vec(8,bfloat) vec(8,bfloat)
  attributes: nounwind
  names:
    16-: x86.avx512bf16.dpbf16ps.128
- signature: vec(8,float) <- vec(8,float) vec(8,i32) vec(8,i32)
  attributes: nounwind
  names:
    9-15: x86.avx512bf16.dpbf16ps.256
- signature: vec(8,float) <- vec(8,float) vec(16,bfloat) vec(16,bfloat)
  attributes: nounwind
  names:
    16-: x86.avx512bf16.dpbf16ps.256
- signature: vec(16,float) <- vec(16,float) vec(16,i32) vec(16,i32)
  attributes: nounwind
  names:
    9-15: x86.avx512bf16.dpbf16ps.512
- signature: vec(16,float) <- vec(16,float) vec(32,bfloat) vec(32,bfloat)
  attributes: nounwind
  names:
    16-: x86.avx512bf16.dpbf16ps.512
- signature: vec(8,i16) <- vec(4,float) vec(8,i16) vec(4,i1)
  attributes: nounwind
  names:
    9-15: x86.avx512bf16.mask.cvtneps2bf16.128
- signature: vec(8,bfloat) <- vec(4,float) vec(8,bfloat) vec(4,i1)
  attributes: nounwind
  names:
    16-: x86.avx512bf16.mask.cvtneps2bf16.128
- signature: vec(32,half) <- vec(32,half) vec(32,half) immarg(i32)
  attributes: nounwind
  names:
    14-: x86.avx512fp16.add.ph.512 x86.avx512fp16.div.ph.512 x86.avx512fp16.max.ph.512 x86.avx512fp16.min.ph.512
      x86.avx512fp16.mul.ph.512 x86.avx512fp16.sub.ph.512
- signature: vec(8,i1) <- vec(8,half) immarg(i32)
  attributes: nounwind
  names:
    14-: x86.avx512fp16.fpclass.ph.128
- signature: vec(16,i1) <- vec(16,half) immarg(i32)
  attributes: nounwind
  names:
    14-: x86.avx512fp16.fpclass.ph.256
- signature: vec(32,i1) <- vec(32,half) immarg(i32)
  attributes: nounwind
  names:
    14-: x86.avx512fp16.fpclass.ph.512
- signature: vec(8,half) <- vec(8,half) vec(8,half) vec(8,half) i8 immarg(i32)
  attributes: nounwind
  names:
    14-: x86.avx512fp16.mask.add.sh.round x86.avx512fp16.mask.div.sh.round x86.avx512fp16.mask.getexp.sh
      x86.avx512fp16.mask.max.sh.round x86.avx512fp16.mask.min.sh.round x86.avx512fp16.mask.mul.sh.round
      x86.avx512fp16.mask.scalef.sh x86.avx512fp16.mask.sqrt.sh x86.avx512fp16.mask.sub.sh.round
- signature: vec(8,i1) <- vec(8,half) vec(8,half) immarg(i32) vec(8,i1)
  attributes: nounwind
  names:
    14-: x86.avx512fp16.mask.cmp.ph.128
- signature: vec(16,i1) <- vec(16,half) vec(16,half) immarg(i32) vec(16,i1)
  attributes: nounwind
  names:
    14-: x86.avx512fp16.mask.cmp.ph.256
- signature: vec(32,i1) <- vec(32,half) vec(32,half) immarg(i32) vec(32,i1) immarg(i32)
  attributes: nounwind
  names:
    14-: x86.avx512fp16.mask.cmp.ph.512
- signature: i8 <- vec(8,half) vec(8,half) immarg(i32) i8 immarg(i32)
  attributes: nounwind
  names:
    14-: x86.avx512fp16.mask.cmp.sh
- signature: i8 <- vec(8,half) immarg(i32) i8
  attributes: nounwind
  names:
    14-: x86.avx512fp16.mask.fpclass.sh
- signature: vec(8,half) <- vec(8,half) vec(8,half) i8
  attributes: nounwind
  names:
    14-: x86.avx512fp16.mask.getexp.ph.128 x86.avx512fp16.mask.rcp.ph.128 x86.avx512fp16.mask.rsqrt.ph.128
- signature: vec(16,half) <- vec(16,half) vec(16,half) i16
  attributes: nounwind
  names:
    14-: x86.avx512fp16.mask.getexp.ph.256 x86.avx512fp16.mask.rcp.ph.256 x86.avx512fp16.mask.rsqrt.ph.256
- signature: vec(32,half) <- vec(32,half) vec(32,half) i32 immarg(i32)
  attributes: nounwind
  names:
    14-: x86.avx512fp16.mask.getexp.ph.512
- signature: vec(8,half) <- vec(8,half) immarg(i32) vec(8,half) i8
  attributes: nounwind
  names:
    14-: x86.avx512fp16.mask.getmant.ph.128 x86.avx512fp16.mask.reduce.ph.128 x86.avx512fp16.mask.rndscale.ph.128
- signature: vec(16,half) <- vec(16,half) immarg(i32) vec(16,half) i16
  attributes: nounwind
  names:
    14-: x86.avx512fp16.mask.getmant.ph.256 x86.avx512fp16.mask.reduce.ph.256 x86.avx512fp16.mask.rndscale.ph.256
- signature: vec(32,half) <- vec(32,half) immarg(i32) vec(32,half) i32 immarg(i32)
  attributes: nounwind
  names:
    14-: x86.avx512fp16.mask.getmant.ph.512 x86.avx512fp16.mask.reduce.ph.512 x86.avx512fp16.mask.rndscale.ph.512
- signature: vec(32,half) <- vec(32,half) vec(32,half) i32
  attributes: nounwind
  names:
    14-: x86.avx512fp16.mask.rcp.ph.512 x86.avx512fp16.mask.rsqrt.ph.512
- signature: vec(8,half) <- vec(8,half) vec(8,half) vec(8,half) i8
  attributes: nounwind
  names:
    14-: x86.avx512fp16.mask.rcp.sh x86.avx512fp16.mask.rsqrt.sh x86.avx512fp16.mask.scalef.ph.128
- signature: vec(8,half) <- vec(8,half) vec(8,half) vec(8,half) i8 immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    14-: x86.avx512fp16.mask.reduce.sh x86.avx512fp16.mask.rndscale.sh
- signature: vec(16,half) <- vec(16,half) vec(16,half) vec(16,half) i16
  attributes: nounwind
  names:
    14-: x86.avx512fp16.mask.scalef.ph.256
- signature: vec(32,half) <- vec(32,half) vec(32,half) vec(32,half) i32 immarg(i32)
  attributes: nounwind
  names:
    14-: x86.avx512fp16.mask.scalef.ph.512
- signature: vec(8,half) <- vec(4,i32) vec(8,half) i8
  attributes: nounwind
  names:
    14-: x86.avx512fp16.mask.vcvtdq2ph.128 x86.avx512fp16.mask.vcvtudq2ph.128
- signature: vec(8,half) <- vec(2,double) vec(8,half) i8
  attributes: nounwind
  names:
    14-: x86.avx512fp16.mask.vcvtpd2ph.128
- signature: vec(8,half) <- vec(4,double) vec(8,half) i8
  attributes: nounwind
  names:
    14-: x86.avx512fp16.mask.vcvtpd2ph.256
- signature: vec(8,half) <- vec(8,double) vec(8,half) i8 immarg(i32)
  attributes: nounwind
  names:
    14-: x86.avx512fp16.mask.vcvtpd2ph.512
- signature: vec(4,i32) <- vec(8,half) vec(4,i32) i8
  attributes: nounwind
  names:
    14-: x86.avx512fp16.mask.vcvtph2dq.128 x86.avx512fp16.mask.vcvtph2udq.128 x86.avx512fp16.mask.vcvttph2dq.128
      x86.avx512fp16.mask.vcvttph2udq.128
- signature: vec(8,i32) <- vec(8,half) vec(8,i32) i8
  attributes: nounwind
  names:
    14-: x86.avx512fp16.mask.vcvtph2dq.256 x86.avx512fp16.mask.vcvtph2udq.256 x86.avx512fp16.mask.vcvttph2dq.256
      x86.avx512fp16.mask.vcvttph2udq.256
- signature: vec(16,i32) <- vec(16,half) vec(16,i32) i16 immarg(i32)
  attributes: nounwind
  names:
    14-: x86.avx512fp16.mask.vcvtph2dq.512 x86.avx512fp16.mask.vcvtph2udq.512 x86.avx512fp16.mask.vcvttph2dq.512
      x86.avx512fp16.mask.vcvttph2udq.512
- signature: vec(2,double) <- vec(8,half) vec(2,double) i8
  attributes: nounwind
  names:
    14-: x86.avx512fp16.mask.vcvtph2pd.128
- signature: vec(4,double) <- vec(8,half) vec(4,double) i8
  attributes: nounwind
  names:
    14-: x86.avx512fp16.mask.vcvtph2pd.256
- signature: vec(8,double) <- vec(8,half) vec(8,double) i8 immarg(i32)
  attributes: nounwind
  names:
    14-: x86.avx512fp16.mask.vcvtph2pd.512
- signature: vec(4,float) <- vec(8,half) vec(4,float) i8
  attributes: nounwind
  names:
    14-: x86.avx512fp16.mask.vcvtph2psx.128
- signature: vec(8,float) <- vec(8,half) vec(8,float) i8
  attributes: nounwind
  names:
    14-: x86.avx512fp16.mask.vcvtph2psx.256
- signature: vec(16,float) <- vec(16,half) vec(16,float) i16 immarg(i32)
  attributes: nounwind
  names:
    14-: x86.avx512fp16.mask.vcvtph2psx.512
- signature: vec(2,i64) <- vec(8,half) vec(2,i64) i8
  attributes: nounwind
  names:
    14-: x86.avx512fp16.mask.vcvtph2qq.128 x86.avx512fp16.mask.vcvtph2uqq.128 x86.avx512fp16.mask.vcvttph2qq.128
      x86.avx512fp16.mask.vcvttph2uqq.128
- signature: vec(4,i64) <- vec(8,half) vec(4,i64) i8
  attributes: nounwind
  names:
    14-: x86.avx512fp16.mask.vcvtph2qq.256 x86.avx512fp16.mask.vcvtph2uqq.256 x86.avx512fp16.mask.vcvttph2qq.256
      x86.avx512fp16.mask.vcvttph2uqq.256
- signature: vec(8,i64) <- vec(8,half) vec(8,i64) i8 immarg(i32)
  attributes: nounwind
  names:
    14-: x86.avx512fp16.mask.vcvtph2qq.512 x86.avx512fp16.mask.vcvtph2uqq.512 x86.avx512fp16.mask.vcvttph2qq.512
      x86.avx512fp16.mask.vcvttph2uqq.512
- signature: vec(8,half) <- vec(4,float) vec(8,half) i8
  attributes: nounwind
  names:
    14-: x86.avx512fp16.mask.vcvtps2phx.128
- signature: vec(8,half) <- vec(8,float) vec(8,half) i8
  attributes: nounwind
  names:
    14-: x86.avx512fp16.mask.vcvtps2phx.256
- signature: vec(16,half) <- vec(16,float) vec(16,half) i16 immarg(i32)
  attributes: nounwind
  names:
    14-: x86.avx512fp16.mask.vcvtps2phx.512
- signature: vec(8,half) <- vec(2,i64) vec(8,half) i8
  attributes: nounwind
  names:
    14-: x86.avx512fp16.mask.vcvtqq2ph.128 x86.avx512fp16.mask.vcvtuqq2ph.128
- signature: vec(8,half) <- vec(4,i64) vec(8,half) i8
  attributes: nounwind
  names:
    14-: x86.avx512fp16.mask.vcvtqq2ph.256 x86.avx512fp16.mask.vcvtuqq2ph.256
- signature: vec(8,half) <- vec(8,half) vec(2,double) vec(8,half) i8 immarg(i32)
  attributes: nounwind
  names:
    14-: x86.avx512fp16.mask.vcvtsd2sh.round
- signature: vec(2,double) <- vec(2,double) vec(8,half) vec(2,double) i8 immarg(i32)
  attributes: nounwind
  names:
    14-: x86.avx512fp16.mask.vcvtsh2sd.round
- signature: vec(4,float) <- vec(4,float) vec(8,half) vec(4,float) i8 immarg(i32)
  attributes: nounwind
  names:
    14-: x86.avx512fp16.mask.vcvtsh2ss.round
- signature: vec(8,half) <- vec(8,half) vec(4,float) vec(8,half) i8 immarg(i32)
  attributes: nounwind
  names:
    14-: x86.avx512fp16.mask.vcvtss2sh.round
- signature: vec(8,half) <- vec(8,half) vec(8,half)
  attributes: nounwind
  names:
    14-: x86.avx512fp16.max.ph.128 x86.avx512fp16.min.ph.128
- signature: vec(16,half) <- vec(16,half) vec(16,half)
  attributes: nounwind
  names:
    14-: x86.avx512fp16.max.ph.256 x86.avx512fp16.min.ph.256
- signature: vec(32,half) <- vec(32,half) immarg(i32)
  attributes: nounwind
  names:
    14-: x86.avx512fp16.sqrt.ph.512
- signature: i32 <- vec(8,half) vec(8,half) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    14-: x86.avx512fp16.vcomi.sh
- signature: i32 <- vec(8,half) immarg(i32)
  attributes: nounwind
  names:
    14-: x86.avx512fp16.vcvtsh2si32 x86.avx512fp16.vcvtsh2usi32 x86.avx512fp16.vcvttsh2si32 x86.avx512fp16.vcvttsh2usi32
- signature: i64 <- vec(8,half) immarg(i32)
  attributes: nounwind
  names:
    14-: x86.avx512fp16.vcvtsh2si64 x86.avx512fp16.vcvtsh2usi64 x86.avx512fp16.vcvttsh2si64 x86.avx512fp16.vcvttsh2usi64
- signature: vec(8,half) <- vec(8,half) i32 immarg(i32)
  attributes: nounwind
  names:
    14-: x86.avx512fp16.vcvtsi2sh x86.avx512fp16.vcvtusi2sh
- signature: vec(8,half) <- vec(8,half) i64 immarg(i32)
  attributes: nounwind
  names:
    14-: x86.avx512fp16.vcvtsi642sh x86.avx512fp16.vcvtusi642sh
- signature: half <- half half half immarg(i32)
  attributes: nounwind
  names:
    14-: x86.avx512fp16.vfmadd.f16
- signature: vec(32,half) <- vec(32,half) vec(32,half) vec(32,half) immarg(i32)
  attributes: nounwind
  names:
    14-: x86.avx512fp16.vfmadd.ph.512 x86.avx512fp16.vfmaddsub.ph.512
- signature: vec(8,half) <- vec(8,half) vec(8,half) vec(8,half)
  attributes: nounwind
  names:
    14-: x86.avx512fp16.vfmaddsub.ph.128
- signature: vec(16,half) <- vec(16,half) vec(16,half) vec(16,half)
  attributes: nounwind
  names:
    14-: x86.avx512fp16.vfmaddsub.ph.256
- signature: any(vector) <- x86_amx
  attributes: nounwind
  names:
    14-: x86.cast.tile.to.vector
- signature: x86_amx <- any(vector)
  attributes: nounwind
  names:
    14-: x86.cast.vector.to.tile
- signature: void <- ptr
  attributes: nounwind
  names:
    20-: x86.prefetchrs
    13-: x86.ldtilecfg.internal
    11-: x86.ldtilecfg x86.sttilecfg
    7-: x86.cldemote x86.umonitor
    6-: x86.clrssbsy x86.clwb x86.rstorssp
    all: x86.clflushopt x86.clzero x86.fxrstor x86.fxrstor64 x86.fxsave x86.fxsave64 x86.llwpcb x86.seh.ehguard x86.seh.ehregnode
      x86.sse.ldmxcsr x86.sse.stmxcsr x86.sse2.clflush
- signature: i32 <- ptr i32 i32 immarg(i32)
  attributes: nounwind
  names:
    16-: x86.cmpccxadd32
- signature: i64 <- ptr i64 i64 immarg(i32)
  attributes: nounwind
  names:
    16-: x86.cmpccxadd64
- signature: struct(i32,vec(2,i64),vec(2,i64),vec(2,i64),vec(2,i64),vec(2,i64),vec(2,i64)) <- i32 vec(2,i64)
  attributes: nounwind
  names:
    12-: x86.encodekey128
- signature: struct(i32,vec(2,i64),vec(2,i64),vec(2,i64),vec(2,i64),vec(2,i64),vec(2,i64),vec(2,i64)) <- i32 vec(2,i64) vec(2,i64)
  attributes: nounwind
  names:
    12-: x86.encodekey256
- signature: i8 <- ptr ptr
  attributes: nounwind
  names:
    9-: x86.enqcmd x86.enqcmds
- signature: i32 <-
  attributes: nounwind
  names:
    7-: x86.rdpid
    all: x86.flags.read.u32 x86.rdfsbase.32 x86.rdgsbase.32 x86.rdpkru x86.xbegin x86.xtest
- signature: i64 <-
  attributes: nounwind
  names:
    all: x86.flags.read.u64 x86.rdfsbase.64 x86.rdgsbase.64 x86.rdtsc
- signature: void <- i32
  attributes: nounwind
  names:
    7-: x86.ptwrite32
    6-: x86.incsspd
    all: x86.flags.write.u32 x86.wrfsbase.32 x86.wrgsbase.32 x86.wrpkru
- signature: void <- i64
  attributes: nounwind
  names:
    12-: x86.senduipi
    7-: x86.ptwrite64
    6-: x86.incsspq
    all: x86.flags.write.u64 x86.wrfsbase.64 x86.wrgsbase.64
- signature: vec(2,double) <- vec(2,double) vec(2,double) vec(2,double)
  attributes: nounwind
  names:
    6: x86.fma4.vfmadd.sd
    -6: x86.fma.vfmadd.pd x86.fma.vfmadd.sd x86.fma.vfmsub.pd x86.fma.vfmsub.sd x86.fma.vfmsubadd.pd x86.fma.vfnmadd.pd
      x86.fma.vfnmadd.sd x86.fma.vfnmsub.pd x86.fma.vfnmsub.sd
    -6,11-: x86.fma.vfmaddsub.pd
    all: x86.sse41.blendvpd
- signature: vec(4,float) <- vec(4,float) vec(4,float) vec(4,float)
  attributes: nounwind
  names:
    6: x86.fma4.vfmadd.ss
    -6: x86.fma.vfmadd.ps x86.fma.vfmadd.ss x86.fma.vfmsub.ps x86.fma.vfmsub.ss x86.fma.vfmsubadd.ps x86.fma.vfnmadd.ps
      x86.fma.vfnmadd.ss x86.fma.vfnmsub.ps x86.fma.vfnmsub.ss
    -6,11-: x86.fma.vfmaddsub.ps
    all: x86.sse41.blendvps
- signature: void <- i8
  attributes: nounwind
  names:
    -8: x86.int x86.xabort
    11: x86.tilezero
- signature: void <- immarg(i8)
  attributes: nounwind
  names:
    12-: x86.tilezero
    9-: x86.int x86.xabort
- signature: void <- i32 ptr
  attributes: nounwind
  names:
    7-: x86.invpcid
    6-: x86.wrssd x86.wrussd
- signature: void <- vec(2,i64) vec(2,i64) vec(2,i64) i32
  attributes: nounwind
  names:
    12-: x86.loadiwkey
- signature: i8 <- i32 i32 i32
  attributes: nounwind
  names:
    -9: x86.lwpins32
    7-: x86.tpause x86.umwait
- signature: i8 <- i32 i32 immarg(i32)
  attributes: nounwind
  names:
    10-: x86.lwpins32
- signature: i8 <- i64 i32 i32
  attributes: nounwind
  names:
    -9: x86.lwpins64
- signature: i8 <- i64 i32 immarg(i32)
  attributes: nounwind
  names:
    10-: x86.lwpins64
- signature: void <- i32 i32 i32
  attributes: nounwind
  names:
    -9: x86.lwpval32
    all: x86.mwaitx x86.xsetbv
- signature: void <- i32 i32 immarg(i32)
  attributes: nounwind
  names:
    10-: x86.lwpval32
- signature: void <- i64 i32 i32
  attributes: nounwind
  names:
    -9: x86.lwpval64
- signature: void <- i64 i32 immarg(i32)
  attributes: nounwind
  names:
    10-: x86.lwpval64
- signature: void <- x86_mmx x86_mmx ptr
  attributes: nounwind
  names:
    -19: x86.mmx.maskmovq
- signature: void <- vec(1,i64) vec(1,i64) ptr
  attributes: nounwind
  names:
    20-: x86.mmx.maskmovq
- signature: void <- ptr(0,x86_mmx) x86_mmx
  attributes: nounwind
  names:
    -16: x86.mmx.movnt.dq
- signature: void <- ptr x86_mmx
  attributes: nounwind
  names:
    17-19: x86.mmx.movnt.dq
- signature: void <- ptr vec(1,i64)
  attributes: nounwind
  names:
    20-: x86.mmx.movnt.dq
- signature: vec(1,i64) <- vec(1,i64) vec(1,i64)
  attributes: nounwind
  names:
    20-: x86.mmx.packssdw x86.mmx.packsswb x86.mmx.packuswb x86.mmx.padd.b x86.mmx.padd.d x86.mmx.padd.q x86.mmx.padd.w
      x86.mmx.padds.b x86.mmx.padds.w x86.mmx.paddus.b x86.mmx.paddus.w x86.mmx.pand x86.mmx.pandn x86.mmx.pavg.b
      x86.mmx.pavg.w x86.mmx.pcmpeq.b x86.mmx.pcmpeq.d x86.mmx.pcmpeq.w x86.mmx.pcmpgt.b x86.mmx.pcmpgt.d x86.mmx.pcmpgt.w
      x86.mmx.pmadd.wd x86.mmx.pmaxs.w x86.mmx.pmaxu.b x86.mmx.pmins.w x86.mmx.pminu.b x86.mmx.pmulh.w x86.mmx.pmulhu.w
      x86.mmx.pmull.w x86.mmx.pmulu.dq x86.mmx.por x86.mmx.psad.bw x86.mmx.psll.d x86.mmx.psll.q x86.mmx.psll.w x86.mmx.psra.d
      x86.mmx.psra.w x86.mmx.psrl.d x86.mmx.psrl.q x86.mmx.psrl.w x86.mmx.psub.b x86.mmx.psub.d x86.mmx.psub.q x86.mmx.psub.w
      x86.mmx.psubs.b x86.mmx.psubs.w x86.mmx.psubus.b x86.mmx.psubus.w x86.mmx.punpckhbw x86.mmx.punpckhdq x86.mmx.punpckhwd
      x86.mmx.punpcklbw x86.mmx.punpckldq x86.mmx.punpcklwd x86.mmx.pxor x86.ssse3.phadd.d x86.ssse3.phadd.sw
      x86.ssse3.phadd.w x86.ssse3.phsub.d x86.ssse3.phsub.sw x86.ssse3.phsub.w x86.ssse3.pmadd.ub.sw x86.ssse3.pmul.hr.sw
      x86.ssse3.pshuf.b x86.ssse3.psign.b x86.ssse3.psign.d x86.ssse3.psign.w
- signature: x86_mmx <- x86_mmx x86_mmx i8
  attributes: nounwind
  names:
    -8: x86.mmx.palignr.b
- signature: x86_mmx <- x86_mmx x86_mmx immarg(i8)
  attributes: nounwind
  names:
    9-19: x86.mmx.palignr.b
- signature: vec(1,i64) <- vec(1,i64) vec(1,i64) immarg(i8)
  attributes: nounwind
  names:
    20-: x86.mmx.palignr.b
- signature: i32 <- x86_mmx i32
  attributes: nounwind
  names:
    -8: x86.mmx.pextr.w
- signature: i32 <- x86_mmx immarg(i32)
  attributes: nounwind
  names:
    9-19: x86.mmx.pextr.w
- signature: i32 <- vec(1,i64) immarg(i32)
  attributes: nounwind
  names:
    20-: x86.mmx.pextr.w
- signature: x86_mmx <- x86_mmx i32 i32
  attributes: nounwind
  names:
    -8: x86.mmx.pinsr.w
- signature: x86_mmx <- x86_mmx i32 immarg(i32)
  attributes: nounwind
  names:
    9-19: x86.mmx.pinsr.w
- signature: vec(1,i64) <- vec(1,i64) i32 immarg(i32)
  attributes: nounwind
  names:
    20-: x86.mmx.pinsr.w
- signature: i32 <- x86_mmx
  attributes: nounwind
  names:
    -19: x86.mmx.pmovmskb
- signature: i32 <- vec(1,i64)
  attributes: nounwind
  names:
    20-: x86.mmx.pmovmskb
- signature: x86_mmx <- x86_mmx i32
  attributes: nounwind
  names:
    -19: x86.mmx.pslli.d x86.mmx.pslli.q x86.mmx.pslli.w x86.mmx.psrai.d x86.mmx.psrai.w x86.mmx.psrli.d x86.mmx.psrli.q
      x86.mmx.psrli.w
- signature: vec(1,i64) <- vec(1,i64) i32
  attributes: nounwind
  names:
    20-: x86.mmx.pslli.d x86.mmx.pslli.q x86.mmx.pslli.w x86.mmx.psrai.d x86.mmx.psrai.w x86.mmx.psrli.d x86.mmx.psrli.q
      x86.mmx.psrli.w
- signature: void <- ptr i32 i32
  attributes: nounwind
  names:
    all: x86.monitorx x86.sse3.monitor x86.xrstor x86.xrstor64 x86.xrstors x86.xrstors64 x86.xsave x86.xsave64 x86.xsavec
      x86.xsavec64 x86.xsaveopt x86.xsaveopt64 x86.xsaves x86.xsaves64
- signature: void <- ptr ptr
  attributes: nounwind
  names:
    7-: x86.movdir64b
- signature: i64 <- ptr
  attributes: nounwind
  names:
    -7: x86.rdtscp
    20-: x86.movrsdi
- signature: i16 <- ptr
  attributes: nounwind
  names:
    20-: x86.movrshi
- signature: i8 <- ptr
  attributes: nounwind
  names:
    20-: x86.movrsqi
- signature: i32 <- ptr
  attributes: nounwind
  names:
    20-: x86.movrssi
- signature: vec(2,i64) <- vec(2,i64) vec(2,i64) immarg(i8)
  attributes: nounwind
  names:
    9-: x86.pclmulqdq
- signature: vec(4,i64) <- vec(4,i64) vec(4,i64) immarg(i8)
  attributes: nounwind
  names:
    9-: x86.pclmulqdq.256
- signature: vec(8,i64) <- vec(8,i64) vec(8,i64) immarg(i8)
  attributes: nounwind
  names:
    9-: x86.pclmulqdq.512
- signature: i64 <- i32
  attributes: nounwind
  names:
    15-: x86.rdpru
    all: x86.rdpmc x86.xgetbv
- signature: struct(i16,i32) <-
  attributes: nounwind
  names:
    all: x86.rdrand.16 x86.rdseed.16
- signature: struct(i32,i32) <-
  attributes: nounwind
  names:
    all: x86.rdrand.32 x86.rdseed.32
- signature: struct(i64,i32) <-
  attributes: nounwind
  names:
    8-: x86.rdtscp
    all: x86.rdrand.64 x86.rdseed.64
- signature: i32 <- i32
  attributes: nounwind
  names:
    6-: x86.rdsspd
- signature: i64 <- i64
  attributes: nounwind
  names:
    18-: x86.urdmsr
    6-: x86.rdsspq
- signature: ptr <- ptr
  attributes: nounwind
  names:
    all: x86.seh.lsda
- signature: ptr <- ptr ptr
  attributes: nounwind
  names:
    -7: x86.seh.recoverfp
- signature: vec(4,i32) <- vec(4,i32) vec(4,i32) immarg(i8)
  attributes: nounwind
  names:
    9-: x86.sha1rnds4
- signature: ptr <-
  attributes: nounwind
  names:
    all: x86.slwpcb
- signature: vec(4,float) <- vec(4,float) vec(4,float) immarg(i8)
  attributes: nounwind
  names:
    9-: x86.sse.cmp.ps x86.sse.cmp.ss x86.sse41.dpps x86.sse41.insertps
- signature: x86_mmx <- vec(2,double)
  attributes: nounwind
  names:
    -19: x86.sse.cvtpd2pi x86.sse.cvttpd2pi
- signature: vec(1,i64) <- vec(2,double)
  attributes: nounwind
  names:
    20-: x86.sse.cvtpd2pi x86.sse.cvttpd2pi
- signature: vec(2,double) <- x86_mmx
  attributes: nounwind
  names:
    -19: x86.sse.cvtpi2pd
- signature: vec(2,double) <- vec(1,i64)
  attributes: nounwind
  names:
    20-: x86.sse.cvtpi2pd
- signature: vec(4,float) <- vec(4,float) x86_mmx
  attributes: nounwind
  names:
    -19: x86.sse.cvtpi2ps
- signature: vec(4,float) <- vec(4,float) vec(1,i64)
  attributes: nounwind
  names:
    20-: x86.sse.cvtpi2ps
- signature: x86_mmx <- vec(4,float)
  attributes: nounwind
  names:
    -19: x86.sse.cvtps2pi x86.sse.cvttps2pi
- signature: vec(1,i64) <- vec(4,float)
  attributes: nounwind
  names:
    20-: x86.sse.cvtps2pi x86.sse.cvttps2pi
- signature: vec(4,float) <- vec(4,float) i32
  attributes: nounwind
  names:
    -6: x86.sse.cvtsi2ss
    -8: x86.sse41.round.ps
- signature: vec(4,float) <- vec(4,float) i64
  attributes: nounwind
  names:
    -6: x86.sse.cvtsi642ss
- signature: i32 <- vec(4,float)
  attributes: nounwind
  names:
    all: x86.sse.cvtss2si x86.sse.cvttss2si x86.sse.movmsk.ps
- signature: i64 <- vec(4,float)
  attributes: nounwind
  names:
    all: x86.sse.cvtss2si64 x86.sse.cvttss2si64
- signature: vec(4,float) <- vec(4,float) vec(4,float)
  attributes: nounwind
  names:
    all: x86.sse.max.ps x86.sse.max.ss x86.sse.min.ps x86.sse.min.ss x86.sse3.addsub.ps x86.sse3.hadd.ps x86.sse3.hsub.ps
- signature: x86_mmx <- x86_mmx i8
  attributes: nounwind
  names:
    -8: x86.sse.pshuf.w
- signature: x86_mmx <- x86_mmx immarg(i8)
  attributes: nounwind
  names:
    9-19: x86.sse.pshuf.w
- signature: vec(1,i64) <- vec(1,i64) immarg(i8)
  attributes: nounwind
  names:
    20-: x86.sse.pshuf.w
- signature: vec(4,float) <- vec(4,float)
  attributes: nounwind
  names:
    -6: x86.sse.sqrt.ps x86.sse.sqrt.ss
    all: x86.sse.rcp.ps x86.sse.rcp.ss x86.sse.rsqrt.ps x86.sse.rsqrt.ss x86.xop.vfrcz.ps x86.xop.vfrcz.ss
- signature: vec(2,double) <- vec(2,double) vec(2,double) immarg(i8)
  attributes: nounwind
  names:
    9-: x86.sse2.cmp.pd x86.sse2.cmp.sd x86.sse41.dppd
- signature: vec(4,float) <- vec(4,i32)
  attributes: nounwind
  names:
    -6: x86.sse2.cvtdq2ps
- signature: vec(4,i32) <- vec(2,double)
  attributes: nounwind
  names:
    all: x86.sse2.cvtpd2dq x86.sse2.cvttpd2dq
- signature: vec(4,float) <- vec(2,double)
  attributes: nounwind
  names:
    all: x86.sse2.cvtpd2ps
- signature: vec(4,i32) <- vec(4,float)
  attributes: nounwind
  names:
    all: x86.sse2.cvtps2dq x86.sse2.cvttps2dq
- signature: i32 <- vec(2,double)
  attributes: nounwind
  names:
    all: x86.sse2.cvtsd2si x86.sse2.cvttsd2si x86.sse2.movmsk.pd
- signature: i64 <- vec(2,double)
  attributes: nounwind
  names:
    all: x86.sse2.cvtsd2si64 x86.sse2.cvttsd2si64
- signature: vec(4,float) <- vec(4,float) vec(2,double)
  attributes: nounwind
  names:
    all: x86.sse2.cvtsd2ss
- signature: vec(2,double) <- vec(2,double) i64
  attributes: nounwind
  names:
    -6: x86.sse2.cvtsi642sd
- signature: vec(2,double) <- vec(2,double) vec(4,float)
  attributes: nounwind
  names:
    -6: x86.sse2.cvtss2sd
- signature: void <- vec(16,i8) vec(16,i8) ptr
  attributes: nounwind
  names:
    all: x86.sse2.maskmov.dqu
- signature: vec(2,double) <- vec(2,double) vec(2,double)
  attributes: nounwind
  names:
    all: x86.sse2.max.pd x86.sse2.max.sd x86.sse2.min.pd x86.sse2.min.sd x86.sse3.addsub.pd x86.sse3.hadd.pd x86.sse3.hsub.pd
- signature: vec(8,i16) <- vec(4,i32) vec(4,i32)
  attributes: nounwind
  names:
    all: x86.sse2.packssdw.128 x86.sse41.packusdw
- signature: vec(16,i8) <- vec(8,i16) vec(8,i16)
  attributes: nounwind
  names:
    all: x86.sse2.packsswb.128 x86.sse2.packuswb.128
- signature: vec(4,i32) <- vec(8,i16) vec(8,i16)
  attributes: nounwind
  names:
    all: x86.sse2.pmadd.wd
- signature: i32 <- vec(16,i8)
  attributes: nounwind
  names:
    all: x86.sse2.pmovmskb.128
- signature: vec(2,i64) <- vec(4,i32) vec(4,i32)
  attributes: nounwind
  names:
    -6: x86.sse2.pmulu.dq x86.sse41.pmuldq
- signature: vec(2,i64) <- vec(16,i8) vec(16,i8)
  attributes: nounwind
  names:
    all: x86.sse2.psad.bw
- signature: vec(8,i16) <- vec(8,i16) i32
  attributes: nounwind
  names:
    all: x86.sse2.pslli.w x86.sse2.psrai.w x86.sse2.psrli.w
- signature: vec(2,double) <- vec(2,double)
  attributes: nounwind
  names:
    -6: x86.sse2.sqrt.pd x86.sse2.sqrt.sd
    all: x86.xop.vfrcz.pd x86.xop.vfrcz.sd
- signature: void <- i32 i32
  attributes: nounwind
  names:
    all: x86.sse3.mwait
- signature: vec(8,i16) <- vec(16,i8) vec(16,i8) i8
  attributes: nounwind
  names:
    -8: x86.sse41.mpsadbw
- signature: vec(8,i16) <- vec(16,i8) vec(16,i8) immarg(i8)
  attributes: nounwind
  names:
    9-: x86.sse41.mpsadbw
- signature: vec(8,i16) <- vec(8,i16)
  attributes: nounwind
  names:
    -5: x86.ssse3.pabs.w.128
    all: x86.sse41.phminposuw
- signature: i32 <- vec(2,i64) vec(2,i64)
  attributes: nounwind
  names:
    all: x86.sse41.ptestc x86.sse41.ptestnzc x86.sse41.ptestz
- signature: vec(2,double) <- vec(2,double) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.sse41.round.pd
- signature: vec(4,float) <- vec(4,float) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.sse41.round.ps
- signature: vec(2,double) <- vec(2,double) vec(2,double) i32
  attributes: nounwind
  names:
    -8: x86.sse41.round.sd
- signature: vec(4,float) <- vec(4,float) vec(4,float) i32
  attributes: nounwind
  names:
    -8: x86.sse41.round.ss
- signature: i32 <- i32 i16
  attributes: nounwind
  names:
    all: x86.sse42.crc32.32.16
- signature: i32 <- i32 i8
  attributes: nounwind
  names:
    all: x86.sse42.crc32.32.8
- signature: i32 <- vec(16,i8) i32 vec(16,i8) i32 i8
  attributes: nounwind
  names:
    -8: x86.sse42.pcmpestri128 x86.sse42.pcmpestria128 x86.sse42.pcmpestric128 x86.sse42.pcmpestrio128 x86.sse42.pcmpestris128
      x86.sse42.pcmpestriz128
- signature: i32 <- vec(16,i8) i32 vec(16,i8) i32 immarg(i8)
  attributes: nounwind
  names:
    9-: x86.sse42.pcmpestri128 x86.sse42.pcmpestria128 x86.sse42.pcmpestric128 x86.sse42.pcmpestrio128 x86.sse42.pcmpestris128
      x86.sse42.pcmpestriz128
- signature: vec(16,i8) <- vec(16,i8) i32 vec(16,i8) i32 i8
  attributes: nounwind
  names:
    -8: x86.sse42.pcmpestrm128
- signature: vec(16,i8) <- vec(16,i8) i32 vec(16,i8) i32 immarg(i8)
  attributes: nounwind
  names:
    9-: x86.sse42.pcmpestrm128
- signature: i32 <- vec(16,i8) vec(16,i8) i8
  attributes: nounwind
  names:
    -8: x86.sse42.pcmpistri128 x86.sse42.pcmpistria128 x86.sse42.pcmpistric128 x86.sse42.pcmpistrio128 x86.sse42.pcmpistris128
      x86.sse42.pcmpistriz128
- signature: i32 <- vec(16,i8) vec(16,i8) immarg(i8)
  attributes: nounwind
  names:
    9-: x86.sse42.pcmpistri128 x86.sse42.pcmpistria128 x86.sse42.pcmpistric128 x86.sse42.pcmpistrio128 x86.sse42.pcmpistris128
      x86.sse42.pcmpistriz128
- signature: vec(16,i8) <- vec(16,i8) vec(16,i8) i8
  attributes: nounwind
  names:
    6-8: x86.vgf2p8affineinvqb.128 x86.vgf2p8affineqb.128
    -8: x86.sse42.pcmpistrm128 x86.xop.vpcomb x86.xop.vpcomub
- signature: vec(16,i8) <- vec(16,i8) vec(16,i8) immarg(i8)
  attributes: nounwind
  names:
    9-: x86.sse42.pcmpistrm128 x86.vgf2p8affineinvqb.128 x86.vgf2p8affineqb.128
- signature: vec(2,i64) <- vec(2,i64) vec(16,i8)
  attributes: nounwind
  names:
    all: x86.sse4a.extrq
- signature: vec(2,i64) <- vec(2,i64) i8 i8
  attributes: nounwind
  names:
    -8: x86.sse4a.extrqi
- signature: vec(2,i64) <- vec(2,i64) immarg(i8) immarg(i8)
  attributes: nounwind
  names:
    9-: x86.sse4a.extrqi
- signature: vec(2,i64) <- vec(2,i64) vec(2,i64) i8 i8
  attributes: nounwind
  names:
    -8: x86.sse4a.insertqi
- signature: vec(2,i64) <- vec(2,i64) vec(2,i64) immarg(i8) immarg(i8)
  attributes: nounwind
  names:
    9-: x86.sse4a.insertqi
- signature: vec(1,i64) <- vec(1,i64)
  attributes: nounwind
  names:
    20-: x86.ssse3.pabs.b x86.ssse3.pabs.d x86.ssse3.pabs.w
- signature: vec(16,i8) <- vec(16,i8)
  attributes: nounwind
  names:
    -5: x86.ssse3.pabs.b.128
- signature: vec(8,i16) <- vec(16,i8) vec(16,i8)
  attributes: nounwind
  names:
    all: x86.ssse3.pmadd.ub.sw.128
- signature: void <- immarg(i8) ptr i64
  attributes: nounwind
  names:
    20-21: x86.t2rpntlvwz0 x86.t2rpntlvwz0rs x86.t2rpntlvwz0rst1 x86.t2rpntlvwz0t1 x86.t2rpntlvwz1 x86.t2rpntlvwz1rs
      x86.t2rpntlvwz1rst1 x86.t2rpntlvwz1t1
    20-: x86.tileloaddrs64 x86.tileloaddrst164
    12-: x86.tileloadd64 x86.tileloaddt164 x86.tilestored64
- signature: struct(x86_amx,x86_amx) <- i16 i16 i16 ptr i64
  attributes: nounwind
  names:
    20-21: x86.t2rpntlvwz0.internal x86.t2rpntlvwz0rs.internal x86.t2rpntlvwz0rst1.internal x86.t2rpntlvwz0t1.internal
      x86.t2rpntlvwz1.internal x86.t2rpntlvwz1rs.internal x86.t2rpntlvwz1rst1.internal x86.t2rpntlvwz1t1.internal
- signature: i32 <- i32 immarg(i32)
  attributes: nounwind
  names:
    9-: x86.tbm.bextri.u32
- signature: i64 <- i64 immarg(i64)
  attributes: nounwind
  names:
    9-: x86.tbm.bextri.u64
- signature: void <- immarg(i8) immarg(i8) immarg(i8)
  attributes: nounwind
  names:
    20-21: x86.tconjtcmmimfp16ps x86.ttcmmimfp16ps x86.ttcmmrlfp16ps x86.ttdpbf16ps x86.ttdpfp16ps x86.ttmmultf32ps
    20-22: x86.tmmultf32ps
    20-: x86.tdpbf8ps x86.tdpbhf8ps x86.tdphbf8ps x86.tdphf8ps
    17-: x86.tcmmimfp16ps x86.tcmmrlfp16ps
    16-: x86.tdpfp16ps
    12-: x86.tdpbf16ps x86.tdpbssd x86.tdpbsud x86.tdpbusd x86.tdpbuud
- signature: x86_amx <- i16 i16 i16 x86_amx x86_amx x86_amx
  attributes: nounwind
  names:
    20-21: x86.tconjtcmmimfp16ps.internal x86.ttcmmimfp16ps.internal x86.ttcmmrlfp16ps.internal x86.ttdpbf16ps.internal
      x86.ttdpfp16ps.internal x86.ttmmultf32ps.internal
    20-22: x86.tmmultf32ps.internal
    20-: x86.tdpbf8ps.internal x86.tdpbhf8ps.internal x86.tdphbf8ps.internal x86.tdphf8ps.internal
    17-: x86.tcmmimfp16ps.internal x86.tcmmrlfp16ps.internal
    16-: x86.tdpfp16ps.internal
    13-: x86.tdpbf16ps.internal x86.tdpbsud.internal x86.tdpbusd.internal x86.tdpbuud.internal
    12-: x86.tdpbssd.internal
- signature: void <- immarg(i8) immarg(i8)
  attributes: nounwind
  names:
    20-21: x86.tconjtfp16 x86.ttransposed
- signature: x86_amx <- i16 i16 x86_amx
  attributes: nounwind
  names:
    20-21: x86.tconjtfp16.internal x86.ttransposed.internal
- signature: vec(16,float) <- immarg(i8) i32
  attributes: nounwind
  names:
    20-: x86.tcvtrowd2ps
- signature: vec(16,float) <- i16 i16 x86_amx i32
  attributes: nounwind
  names:
    20-: x86.tcvtrowd2ps.internal
- signature: vec(16,float) <- immarg(i8) immarg(i32)
  attributes: nounwind
  names:
    22-: x86.tcvtrowd2psi
- signature: vec(32,bfloat) <- immarg(i8) i32
  attributes: nounwind
  names:
    20-: x86.tcvtrowps2bf16h x86.tcvtrowps2bf16l
- signature: vec(32,bfloat) <- i16 i16 x86_amx i32
  attributes: nounwind
  names:
    20-: x86.tcvtrowps2bf16h.internal x86.tcvtrowps2bf16l.internal
- signature: vec(32,bfloat) <- immarg(i8) immarg(i32)
  attributes: nounwind
  names:
    22-: x86.tcvtrowps2bf16hi x86.tcvtrowps2bf16li
- signature: vec(32,half) <- immarg(i8) i32
  attributes: nounwind
  names:
    20-: x86.tcvtrowps2phh x86.tcvtrowps2phl
- signature: vec(32,half) <- i16 i16 x86_amx i32
  attributes: nounwind
  names:
    20-: x86.tcvtrowps2phh.internal x86.tcvtrowps2phl.internal
- signature: vec(32,half) <- immarg(i8) immarg(i32)
  attributes: nounwind
  names:
    22-: x86.tcvtrowps2phhi x86.tcvtrowps2phli
- signature: void <- i8 i8 i8
  attributes: nounwind
  names:
    11: x86.tdpbf16ps x86.tdpbssd x86.tdpbsud x86.tdpbusd x86.tdpbuud
- signature: i8 <-
  attributes: nounwind
  names:
    12-: x86.testui
- signature: void <- i8 ptr i64
  attributes: nounwind
  names:
    11: x86.tileloadd64 x86.tileloaddt164 x86.tilestored64
- signature: x86_amx <- i16 i16 ptr i64
  attributes: nounwind
  names:
    20-: x86.tileloaddrs64.internal x86.tileloaddrst164.internal
    13-: x86.tileloaddt164.internal
    12-: x86.tileloadd64.internal
- signature: vec(16,i32) <- immarg(i8) i32
  attributes: nounwind
  names:
    20-: x86.tilemovrow
- signature: vec(16,i32) <- i16 i16 x86_amx i32
  attributes: nounwind
  names:
    20-: x86.tilemovrow.internal
- signature: vec(16,i32) <- immarg(i8) immarg(i32)
  attributes: nounwind
  names:
    22-: x86.tilemovrowi
- signature: void <- i16 i16 ptr i64 x86_amx
  attributes: nounwind
  names:
    12-: x86.tilestored64.internal
- signature: x86_amx <- i16 i16
  attributes: nounwind
  names:
    12-: x86.tilezero.internal
- signature: void <- i64 i64
  attributes: nounwind
  names:
    18-: x86.uwrmsr
- signature: vec(4,float) <- ptr
  attributes: nounwind
  names:
    16-: x86.vbcstnebf162ps128 x86.vbcstnesh2ps128 x86.vcvtneebf162ps128 x86.vcvtneeph2ps128 x86.vcvtneobf162ps128
      x86.vcvtneoph2ps128
- signature: vec(8,float) <- ptr
  attributes: nounwind
  names:
    16-: x86.vbcstnebf162ps256 x86.vbcstnesh2ps256 x86.vcvtneebf162ps256 x86.vcvtneeph2ps256 x86.vcvtneobf162ps256
      x86.vcvtneoph2ps256
- signature: vec(8,bfloat) <- vec(4,float)
  attributes: nounwind
  names:
    16-: x86.vcvtneps2bf16128
- signature: vec(4,float) <- vec(8,i16)
  attributes: nounwind
  names:
    -10: x86.vcvtph2ps.128
- signature: vec(8,float) <- vec(8,i16)
  attributes: nounwind
  names:
    -10: x86.vcvtph2ps.256
- signature: vec(8,i16) <- vec(4,float) i32
  attributes: nounwind
  names:
    -8: x86.vcvtps2ph.128
- signature: vec(8,i16) <- vec(4,float) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.vcvtps2ph.128
- signature: vec(8,i16) <- vec(8,float) i32
  attributes: nounwind
  names:
    -8: x86.vcvtps2ph.256
- signature: vec(8,i16) <- vec(8,float) immarg(i32)
  attributes: nounwind
  names:
    9-: x86.vcvtps2ph.256
- signature: vec(32,i8) <- vec(32,i8) vec(32,i8) i8
  attributes: nounwind
  names:
    6-8: x86.vgf2p8affineinvqb.256 x86.vgf2p8affineqb.256
- signature: vec(32,i8) <- vec(32,i8) vec(32,i8) immarg(i8)
  attributes: nounwind
  names:
    9-: x86.vgf2p8affineinvqb.256 x86.vgf2p8affineqb.256
- signature: vec(64,i8) <- vec(64,i8) vec(64,i8) i8
  attributes: nounwind
  names:
    6-8: x86.vgf2p8affineinvqb.512 x86.vgf2p8affineqb.512
- signature: vec(64,i8) <- vec(64,i8) vec(64,i8) immarg(i8)
  attributes: nounwind
  names:
    9-: x86.vgf2p8affineinvqb.512 x86.vgf2p8affineqb.512
- signature: vec(4,i64) <- vec(4,i64) vec(4,i64) vec(2,i64)
  attributes: nounwind
  names:
    17-: x86.vsha512rnds2
- signature: void <- i64 ptr
  attributes: nounwind
  names:
    6-: x86.wrssq x86.wrussq
- signature: vec(2,double) <- vec(2,double) vec(2,double) vec(2,i64) i8
  attributes: nounwind
  names:
    -8: x86.xop.vpermil2pd
- signature: vec(2,double) <- vec(2,double) vec(2,double) vec(2,i64) immarg(i8)
  attributes: nounwind
  names:
    9-: x86.xop.vpermil2pd
- signature: vec(4,double) <- vec(4,double) vec(4,double) vec(4,i64) i8
  attributes: nounwind
  names:
    -8: x86.xop.vpermil2pd.256
- signature: vec(4,double) <- vec(4,double) vec(4,double) vec(4,i64) immarg(i8)
  attributes: nounwind
  names:
    9-: x86.xop.vpermil2pd.256
- signature: vec(4,float) <- vec(4,float) vec(4,float) vec(4,i32) i8
  attributes: nounwind
  names:
    -8: x86.xop.vpermil2ps
- signature: vec(4,float) <- vec(4,float) vec(4,float) vec(4,i32) immarg(i8)
  attributes: nounwind
  names:
    9-: x86.xop.vpermil2ps
- signature: vec(8,float) <- vec(8,float) vec(8,float) vec(8,i32) i8
  attributes: nounwind
  names:
    -8: x86.xop.vpermil2ps.256
- signature: vec(8,float) <- vec(8,float) vec(8,float) vec(8,i32) immarg(i8)
  attributes: nounwind
  names:
    9-: x86.xop.vpermil2ps.256
- signature: vec(4,i32) <- vec(16,i8)
  attributes: nounwind
  names:
    all: x86.xop.vphaddbd x86.xop.vphaddubd
- signature: vec(2,i64) <- vec(16,i8)
  attributes: nounwind
  names:
    all: x86.xop.vphaddbq x86.xop.vphaddubq
- signature: vec(8,i16) <- vec(16,i8)
  attributes: nounwind
  names:
    all: x86.xop.vphaddbw x86.xop.vphaddubw x86.xop.vphsubbw
- signature: vec(2,i64) <- vec(4,i32)
  attributes: nounwind
  names:
    all: x86.xop.vphadddq x86.xop.vphaddudq x86.xop.vphsubdq
- signature: vec(4,i32) <- vec(8,i16)
  attributes: nounwind
  names:
    all: x86.xop.vphadduwd x86.xop.vphaddwd x86.xop.vphsubwd
- signature: vec(2,i64) <- vec(8,i16)
  attributes: nounwind
  names:
    all: x86.xop.vphadduwq x86.xop.vphaddwq
- signature: vec(2,i64) <- vec(4,i32) vec(4,i32) vec(2,i64)
  attributes: nounwind
  names:
    all: x86.xop.vpmacsdqh x86.xop.vpmacsdql x86.xop.vpmacssdqh x86.xop.vpmacssdql
- signature: vec(4,i32) <- vec(8,i16) vec(8,i16) vec(4,i32)
  attributes: nounwind
  names:
    all: x86.xop.vpmacsswd x86.xop.vpmacswd x86.xop.vpmadcsswd x86.xop.vpmadcswd
- signature: vec(16,i8) <- vec(16,i8) i8
  attributes: nounwind
  names:
    -7: x86.xop.vprotbi
- signature: vec(4,i32) <- vec(4,i32) i8
  attributes: nounwind
  names:
    -7: x86.xop.vprotdi
- signature: vec(8,i16) <- vec(8,i16) i8
  attributes: nounwind
  names:
    -7: x86.xop.vprotwi
