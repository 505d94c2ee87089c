# What auto-upgrade rewrites; docs/spec.md describes the notation.
- names:
    all: x86.avx.blend.pd.256 x86.avx.blend.ps.256 x86.avx.cvt.ps2.pd.256 x86.avx.cvtdq2.pd.256 x86.avx.movnt.dq.256
      x86.avx.movnt.pd.256 x86.avx.movnt.ps.256 x86.avx.storeu.dq.256 x86.avx.storeu.pd.256 x86.avx.storeu.ps.256
      x86.avx.vbroadcast.sd.256 x86.avx.vbroadcast.ss x86.avx.vbroadcast.ss.256 x86.avx.vbroadcastf128.pd.256
      x86.avx.vbroadcastf128.ps.256 x86.avx.vextractf128.pd.256 x86.avx.vextractf128.ps.256 x86.avx.vextractf128.si.256
      x86.avx.vinsertf128.pd.256 x86.avx.vinsertf128.ps.256 x86.avx.vinsertf128.si.256 x86.avx.vpermil.pd x86.avx.vpermil.pd.256
      x86.avx.vpermil.ps x86.avx.vpermil.ps.256 x86.avx2.movntdqa x86.avx2.pblendd.128 x86.avx2.pblendd.256 x86.avx2.pblendw
      x86.avx2.pbroadcastb.128 x86.avx2.pbroadcastb.256 x86.avx2.pbroadcastd.128 x86.avx2.pbroadcastd.256 x86.avx2.pbroadcastq.128
      x86.avx2.pbroadcastq.256 x86.avx2.pbroadcastw.128 x86.avx2.pbroadcastw.256 x86.avx2.pmaxs.b x86.avx2.pmaxs.d
      x86.avx2.pmaxs.w x86.avx2.pmaxu.b x86.avx2.pmaxu.d x86.avx2.pmaxu.w x86.avx2.pmins.b x86.avx2.pmins.d x86.avx2.pmins.w
      x86.avx2.pminu.b x86.avx2.pminu.d x86.avx2.pminu.w x86.avx2.pmovsxbd x86.avx2.pmovsxbq x86.avx2.pmovsxbw x86.avx2.pmovsxdq
      x86.avx2.pmovsxwd x86.avx2.pmovsxwq x86.avx2.pmovzxbd x86.avx2.pmovzxbq x86.avx2.pmovzxbw x86.avx2.pmovzxdq
      x86.avx2.pmovzxwd x86.avx2.pmovzxwq x86.avx2.psll.dq x86.avx2.psll.dq.bs x86.avx2.psrl.dq x86.avx2.psrl.dq.bs
      x86.avx2.vbroadcast.sd.pd.256 x86.avx2.vbroadcast.ss.ps x86.avx2.vbroadcast.ss.ps.256 x86.avx2.vbroadcasti128
      x86.avx2.vextracti128 x86.avx2.vinserti128 x86.avx512.cvtmask2d.128 x86.avx512.cvtmask2d.256 x86.avx512.cvtmask2d.512
      x86.avx512.cvtmask2q.128 x86.avx512.cvtmask2q.256 x86.avx512.cvtmask2q.512 x86.avx512.mask.and.ps.128
      x86.avx512.mask.and.ps.256 x86.avx512.mask.and.ps.512 x86.avx512.mask.andn.ps.128 x86.avx512.mask.andn.ps.256
      x86.avx512.mask.andn.ps.512 x86.avx512.mask.insertf32x8.512 x86.avx512.mask.insertf64x2.256 x86.avx512.mask.insertf64x2.512
      x86.avx512.mask.inserti32x8.512 x86.avx512.mask.inserti64x2.256 x86.avx512.mask.inserti64x2.512 x86.avx512.mask.lzcnt.d.128
      x86.avx512.mask.lzcnt.d.256 x86.avx512.mask.lzcnt.q.128 x86.avx512.mask.lzcnt.q.256 x86.avx512.mask.or.ps.128
      x86.avx512.mask.or.ps.256 x86.avx512.mask.or.ps.512 x86.avx512.mask.pmull.q.128 x86.avx512.mask.pmull.q.256
      x86.avx512.mask.pmull.q.512 x86.avx512.mask.pshuf.b.512 x86.avx512.mask.vextractf32x8.512 x86.avx512.mask.vextractf64x2.256
      x86.avx512.mask.vextractf64x2.512 x86.avx512.mask.vpermilvar.ps.512 x86.avx512.mask.xor.ps.128 x86.avx512.mask.xor.ps.256
      x86.avx512.mask.xor.ps.512 x86.sse.add.ss x86.sse.div.ss x86.sse.mul.ss x86.sse.storeu.ps x86.sse.sub.ss x86.sse2.add.sd
      x86.sse2.cvtdq2pd x86.sse2.cvtps2pd x86.sse2.div.sd x86.sse2.mul.sd x86.sse2.pcmpeq.b x86.sse2.pshuf.d x86.sse2.pshufh.w
      x86.sse2.pshufl.w x86.sse2.psll.dq x86.sse2.psrl.dq x86.sse2.storeu.dq x86.sse2.storeu.pd x86.sse2.sub.sd x86.sse41.blendpd
      x86.sse41.blendps x86.sse41.movntdqa x86.sse41.pblendw x86.sse41.pmaxsb x86.sse41.pmaxsd x86.sse41.pmaxud x86.sse41.pmaxuw
      x86.sse41.pminsb x86.sse41.pminsd x86.sse41.pminud x86.sse41.pminuw x86.sse41.pmovsxbd x86.sse41.pmovsxbq x86.sse41.pmovsxbw
      x86.sse41.pmovsxdq x86.sse41.pmovsxwd x86.sse41.pmovsxwq x86.sse41.pmovzxbd x86.sse41.pmovzxbq x86.sse41.pmovzxbw
      x86.sse41.pmovzxdq x86.sse41.pmovzxwd x86.sse41.pmovzxwq x86.sse42.crc32.64.8 x86.sse4a.movnt.sd x86.sse4a.movnt.ss
      x86.xop.vpcmov x86.xop.vpcmov.256 x86.xop.vpcomeqb x86.xop.vpcomeqd x86.xop.vpcomeqq x86.xop.vpcomequb x86.xop.vpcomequd
      x86.xop.vpcomequq x86.xop.vpcomequw x86.xop.vpcomeqw x86.xop.vpcomfalseb x86.xop.vpcomfalsed x86.xop.vpcomfalseq
      x86.xop.vpcomfalseub x86.xop.vpcomfalseud x86.xop.vpcomfalseuq x86.xop.vpcomfalseuw x86.xop.vpcomfalsew x86.xop.vpcomgeb
      x86.xop.vpcomged x86.xop.vpcomgeq x86.xop.vpcomgeub x86.xop.vpcomgeud x86.xop.vpcomgeuq x86.xop.vpcomgeuw x86.xop.vpcomgew
      x86.xop.vpcomgtb x86.xop.vpcomgtd x86.xop.vpcomgtq x86.xop.vpcomgtub x86.xop.vpcomgtud x86.xop.vpcomgtuq x86.xop.vpcomgtuw
      x86.xop.vpcomgtw x86.xop.vpcomleb x86.xop.vpcomled x86.xop.vpcomleq x86.xop.vpcomleub x86.xop.vpcomleud x86.xop.vpcomleuq
      x86.xop.vpcomleuw x86.xop.vpcomlew x86.xop.vpcomltb x86.xop.vpcomltd x86.xop.vpcomltq x86.xop.vpcomltub x86.xop.vpcomltud
      x86.xop.vpcomltuq x86.xop.vpcomltuw x86.xop.vpcomltw x86.xop.vpcomneb x86.xop.vpcomned x86.xop.vpcomneq x86.xop.vpcomneub
      x86.xop.vpcomneud x86.xop.vpcomneuq x86.xop.vpcomneuw x86.xop.vpcomnew x86.xop.vpcomtrueb x86.xop.vpcomtrued
      x86.xop.vpcomtrueq x86.xop.vpcomtrueub x86.xop.vpcomtrueud x86.xop.vpcomtrueuq x86.xop.vpcomtrueuw x86.xop.vpcomtruew
    6-: x86.avx.vperm2f128.pd.256 x86.avx.vperm2f128.ps.256 x86.avx.vperm2f128.si.256 x86.avx2.pabs.b x86.avx2.pabs.d
      x86.avx2.pabs.w x86.avx2.vperm2i128 x86.avx512.mask.broadcastf32x4.256 x86.avx512.mask.broadcastf32x4.512
      x86.avx512.mask.broadcastf32x8.512 x86.avx512.mask.broadcastf64x2.256 x86.avx512.mask.broadcastf64x2.512
      x86.avx512.mask.broadcastf64x4.512 x86.avx512.mask.broadcasti32x4.256 x86.avx512.mask.broadcasti32x4.512
      x86.avx512.mask.broadcasti32x8.512 x86.avx512.mask.broadcasti64x2.256 x86.avx512.mask.broadcasti64x2.512
      x86.avx512.mask.broadcasti64x4.512 x86.avx512.mask.pabs.b.128 x86.avx512.mask.pabs.b.256 x86.avx512.mask.pabs.b.512
      x86.avx512.mask.pabs.d.128 x86.avx512.mask.pabs.d.256 x86.avx512.mask.pabs.d.512 x86.avx512.mask.pabs.q.128
      x86.avx512.mask.pabs.q.256 x86.avx512.mask.pabs.q.512 x86.avx512.mask.pabs.w.128 x86.avx512.mask.pabs.w.256
      x86.avx512.mask.pabs.w.512 x86.avx512.mask.pavg.b.128 x86.avx512.mask.pavg.b.256 x86.avx512.mask.pavg.b.512
      x86.avx512.mask.pavg.w.128 x86.avx512.mask.pavg.w.256 x86.avx512.mask.pavg.w.512 x86.avx512.mask.pbroadcast.b.gpr.128
      x86.avx512.mask.pbroadcast.b.gpr.256 x86.avx512.mask.pbroadcast.b.gpr.512 x86.avx512.mask.pbroadcast.d.gpr.128
      x86.avx512.mask.pbroadcast.d.gpr.256 x86.avx512.mask.pbroadcast.d.gpr.512 x86.avx512.mask.pbroadcast.q.gpr.128
      x86.avx512.mask.pbroadcast.q.gpr.256 x86.avx512.mask.pbroadcast.q.gpr.512 x86.avx512.mask.pbroadcast.q.mem.512
      x86.avx512.mask.pbroadcast.w.gpr.128 x86.avx512.mask.pbroadcast.w.gpr.256 x86.avx512.mask.pbroadcast.w.gpr.512
      x86.avx512.mask.shuf.f32x4 x86.avx512.mask.shuf.f32x4.256 x86.avx512.mask.shuf.f64x2 x86.avx512.mask.shuf.f64x2.256
      x86.avx512.mask.shuf.i32x4 x86.avx512.mask.shuf.i32x4.256 x86.avx512.mask.shuf.i64x2 x86.avx512.mask.shuf.i64x2.256
      x86.avx512.ptestm.b.128 x86.avx512.ptestm.b.256 x86.avx512.ptestm.b.512 x86.avx512.ptestm.d.128 x86.avx512.ptestm.d.256
      x86.avx512.ptestm.d.512 x86.avx512.ptestm.q.128 x86.avx512.ptestm.q.256 x86.avx512.ptestm.q.512 x86.avx512.ptestm.w.128
      x86.avx512.ptestm.w.256 x86.avx512.ptestm.w.512 x86.avx512.ptestnm.b.128 x86.avx512.ptestnm.b.256 x86.avx512.ptestnm.b.512
      x86.avx512.ptestnm.d.128 x86.avx512.ptestnm.d.256 x86.avx512.ptestnm.d.512 x86.avx512.ptestnm.q.128 x86.avx512.ptestnm.q.256
      x86.avx512.ptestnm.q.512 x86.avx512.ptestnm.w.128 x86.avx512.ptestnm.w.256 x86.avx512.ptestnm.w.512 x86.ssse3.pabs.b.128
      x86.ssse3.pabs.d.128 x86.ssse3.pabs.w.128
    6-8: x86.avx2.pavg.b x86.avx2.pavg.w x86.sse2.pavg.b x86.sse2.pavg.w
    6-10: x86.avx512.mask.broadcastf32x2.256 x86.avx512.mask.broadcastf32x2.512 x86.avx512.mask.broadcasti32x2.128
      x86.avx512.mask.broadcasti32x2.256 x86.avx512.mask.broadcasti32x2.512
    7-: x86.avx.cvtdq2.ps.256 x86.avx.sqrt.pd.256 x86.avx.sqrt.ps.256 x86.avx2.pmul.dq x86.avx2.pmulu.dq x86.avx512.cvtb2mask.128
      x86.avx512.cvtb2mask.256 x86.avx512.cvtb2mask.512 x86.avx512.cvtd2mask.128 x86.avx512.cvtd2mask.256 x86.avx512.cvtd2mask.512
      x86.avx512.cvtq2mask.128 x86.avx512.cvtq2mask.256 x86.avx512.cvtq2mask.512 x86.avx512.cvtusi2sd x86.avx512.cvtw2mask.128
      x86.avx512.cvtw2mask.256 x86.avx512.cvtw2mask.512 x86.avx512.kand.w x86.avx512.kandn.w x86.avx512.knot.w x86.avx512.kor.w
      x86.avx512.kortestc.w x86.avx512.kortestz.w x86.avx512.kunpck.bw x86.avx512.kunpck.dq x86.avx512.kunpck.wd
      x86.avx512.kxnor.w x86.avx512.kxor.w x86.avx512.mask.add.pd.512 x86.avx512.mask.add.ps.512
      x86.avx512.mask.compress.store.b.128 x86.avx512.mask.compress.store.b.256 x86.avx512.mask.compress.store.b.512
      x86.avx512.mask.compress.store.d.128 x86.avx512.mask.compress.store.d.256 x86.avx512.mask.compress.store.d.512
      x86.avx512.mask.compress.store.pd.128 x86.avx512.mask.compress.store.pd.256 x86.avx512.mask.compress.store.pd.512
      x86.avx512.mask.compress.store.ps.128 x86.avx512.mask.compress.store.ps.256 x86.avx512.mask.compress.store.ps.512
      x86.avx512.mask.compress.store.q.128 x86.avx512.mask.compress.store.q.256 x86.avx512.mask.compress.store.q.512
      x86.avx512.mask.compress.store.w.128 x86.avx512.mask.compress.store.w.256 x86.avx512.mask.compress.store.w.512
      x86.avx512.mask.cvtdq2ps.128 x86.avx512.mask.cvtdq2ps.256 x86.avx512.mask.cvtpd2dq.256 x86.avx512.mask.cvtpd2ps.256
      x86.avx512.mask.cvtps2pd.128 x86.avx512.mask.cvtps2pd.256 x86.avx512.mask.cvtqq2pd.128 x86.avx512.mask.cvtqq2pd.256
      x86.avx512.mask.cvttpd2dq.256 x86.avx512.mask.cvttps2dq.128 x86.avx512.mask.cvttps2dq.256 x86.avx512.mask.cvtudq2ps.128
      x86.avx512.mask.cvtudq2ps.256 x86.avx512.mask.cvtuqq2pd.128 x86.avx512.mask.cvtuqq2pd.256 x86.avx512.mask.dbpsadbw.128
      x86.avx512.mask.dbpsadbw.256 x86.avx512.mask.dbpsadbw.512 x86.avx512.mask.div.pd.512 x86.avx512.mask.div.ps.512
      x86.avx512.mask.expand.load.b.128 x86.avx512.mask.expand.load.b.256 x86.avx512.mask.expand.load.b.512
      x86.avx512.mask.expand.load.d.128 x86.avx512.mask.expand.load.d.256 x86.avx512.mask.expand.load.d.512
      x86.avx512.mask.expand.load.pd.128 x86.avx512.mask.expand.load.pd.256 x86.avx512.mask.expand.load.pd.512
      x86.avx512.mask.expand.load.ps.128 x86.avx512.mask.expand.load.ps.256 x86.avx512.mask.expand.load.ps.512
      x86.avx512.mask.expand.load.q.128 x86.avx512.mask.expand.load.q.256 x86.avx512.mask.expand.load.q.512
      x86.avx512.mask.expand.load.w.128 x86.avx512.mask.expand.load.w.256 x86.avx512.mask.expand.load.w.512
      x86.avx512.mask.fpclass.pd.128 x86.avx512.mask.fpclass.pd.256 x86.avx512.mask.fpclass.pd.512 x86.avx512.mask.fpclass.ps.128
      x86.avx512.mask.fpclass.ps.256 x86.avx512.mask.fpclass.ps.512 x86.avx512.mask.max.pd.512 x86.avx512.mask.max.ps.512
      x86.avx512.mask.min.pd.512 x86.avx512.mask.min.ps.512 x86.avx512.mask.mul.pd.512 x86.avx512.mask.mul.ps.512
      x86.avx512.mask.permvar.df.256 x86.avx512.mask.permvar.df.512 x86.avx512.mask.permvar.di.256 x86.avx512.mask.permvar.di.512
      x86.avx512.mask.permvar.hi.128 x86.avx512.mask.permvar.hi.256 x86.avx512.mask.permvar.hi.512 x86.avx512.mask.permvar.qi.128
      x86.avx512.mask.permvar.qi.256 x86.avx512.mask.permvar.qi.512 x86.avx512.mask.permvar.sf.256 x86.avx512.mask.permvar.sf.512
      x86.avx512.mask.permvar.si.256 x86.avx512.mask.permvar.si.512 x86.avx512.mask.pmaddubs.w.128 x86.avx512.mask.pmaddubs.w.256
      x86.avx512.mask.pmaddubs.w.512 x86.avx512.mask.pmaddw.d.128 x86.avx512.mask.pmaddw.d.256 x86.avx512.mask.pmaddw.d.512
      x86.avx512.mask.pmul.hr.sw.128 x86.avx512.mask.pmul.hr.sw.256 x86.avx512.mask.pmul.hr.sw.512 x86.avx512.mask.pmulh.w.128
      x86.avx512.mask.pmulh.w.256 x86.avx512.mask.pmulh.w.512 x86.avx512.mask.pmulhu.w.128 x86.avx512.mask.pmulhu.w.256
      x86.avx512.mask.pmulhu.w.512 x86.avx512.mask.prol.d.128 x86.avx512.mask.prol.d.256 x86.avx512.mask.prol.d.512
      x86.avx512.mask.prol.q.128 x86.avx512.mask.prol.q.256 x86.avx512.mask.prol.q.512 x86.avx512.mask.prolv.d.128
      x86.avx512.mask.prolv.d.256 x86.avx512.mask.prolv.d.512 x86.avx512.mask.prolv.q.128 x86.avx512.mask.prolv.q.256
      x86.avx512.mask.prolv.q.512 x86.avx512.mask.pror.d.128 x86.avx512.mask.pror.d.256 x86.avx512.mask.pror.d.512
      x86.avx512.mask.pror.q.128 x86.avx512.mask.pror.q.256 x86.avx512.mask.pror.q.512 x86.avx512.mask.prorv.d.128
      x86.avx512.mask.prorv.d.256 x86.avx512.mask.prorv.d.512 x86.avx512.mask.prorv.q.128 x86.avx512.mask.prorv.q.256
      x86.avx512.mask.prorv.q.512 x86.avx512.mask.pternlog.d.128 x86.avx512.mask.pternlog.d.256 x86.avx512.mask.pternlog.d.512
      x86.avx512.mask.pternlog.q.128 x86.avx512.mask.pternlog.q.256 x86.avx512.mask.pternlog.q.512 x86.avx512.mask.sqrt.pd.128
      x86.avx512.mask.sqrt.pd.256 x86.avx512.mask.sqrt.pd.512 x86.avx512.mask.sqrt.ps.128 x86.avx512.mask.sqrt.ps.256
      x86.avx512.mask.sqrt.ps.512 x86.avx512.mask.store.ss x86.avx512.mask.sub.pd.512 x86.avx512.mask.sub.ps.512
      x86.avx512.mask.vfmadd.pd.128 x86.avx512.mask.vfmadd.pd.256 x86.avx512.mask.vfmadd.pd.512 x86.avx512.mask.vfmadd.ps.128
      x86.avx512.mask.vfmadd.ps.256 x86.avx512.mask.vfmadd.ps.512 x86.avx512.mask.vfmadd.sd x86.avx512.mask.vfmadd.ss
      x86.avx512.mask.vfmaddsub.pd.128 x86.avx512.mask.vfmaddsub.pd.256 x86.avx512.mask.vfmaddsub.pd.512
      x86.avx512.mask.vfmaddsub.ps.128 x86.avx512.mask.vfmaddsub.ps.256 x86.avx512.mask.vfmaddsub.ps.512
      x86.avx512.mask.vfnmadd.pd.128 x86.avx512.mask.vfnmadd.pd.256 x86.avx512.mask.vfnmadd.pd.512 x86.avx512.mask.vfnmadd.ps.128
      x86.avx512.mask.vfnmadd.ps.256 x86.avx512.mask.vfnmadd.ps.512 x86.avx512.mask.vfnmsub.pd.128 x86.avx512.mask.vfnmsub.pd.256
      x86.avx512.mask.vfnmsub.pd.512 x86.avx512.mask.vfnmsub.ps.128 x86.avx512.mask.vfnmsub.ps.256 x86.avx512.mask.vfnmsub.ps.512
      x86.avx512.mask.vpdpbusd.128 x86.avx512.mask.vpdpbusd.256 x86.avx512.mask.vpdpbusd.512 x86.avx512.mask.vpdpbusds.128
      x86.avx512.mask.vpdpbusds.256 x86.avx512.mask.vpdpbusds.512 x86.avx512.mask.vpdpwssd.128 x86.avx512.mask.vpdpwssd.256
      x86.avx512.mask.vpdpwssd.512 x86.avx512.mask.vpdpwssds.128 x86.avx512.mask.vpdpwssds.256 x86.avx512.mask.vpdpwssds.512
      x86.avx512.mask.vpermi2var.d.128 x86.avx512.mask.vpermi2var.d.256 x86.avx512.mask.vpermi2var.d.512
      x86.avx512.mask.vpermi2var.hi.128 x86.avx512.mask.vpermi2var.hi.256 x86.avx512.mask.vpermi2var.hi.512
      x86.avx512.mask.vpermi2var.pd.128 x86.avx512.mask.vpermi2var.pd.256 x86.avx512.mask.vpermi2var.pd.512
      x86.avx512.mask.vpermi2var.ps.128 x86.avx512.mask.vpermi2var.ps.256 x86.avx512.mask.vpermi2var.ps.512
      x86.avx512.mask.vpermi2var.q.128 x86.avx512.mask.vpermi2var.q.256 x86.avx512.mask.vpermi2var.q.512
      x86.avx512.mask.vpermi2var.qi.128 x86.avx512.mask.vpermi2var.qi.256 x86.avx512.mask.vpermi2var.qi.512
      x86.avx512.mask.vpermt2var.d.128 x86.avx512.mask.vpermt2var.d.256 x86.avx512.mask.vpermt2var.d.512
      x86.avx512.mask.vpermt2var.hi.128 x86.avx512.mask.vpermt2var.hi.256 x86.avx512.mask.vpermt2var.hi.512
      x86.avx512.mask.vpermt2var.pd.128 x86.avx512.mask.vpermt2var.pd.256 x86.avx512.mask.vpermt2var.pd.512
      x86.avx512.mask.vpermt2var.ps.128 x86.avx512.mask.vpermt2var.ps.256 x86.avx512.mask.vpermt2var.ps.512
      x86.avx512.mask.vpermt2var.q.128 x86.avx512.mask.vpermt2var.q.256 x86.avx512.mask.vpermt2var.q.512
      x86.avx512.mask.vpermt2var.qi.128 x86.avx512.mask.vpermt2var.qi.256 x86.avx512.mask.vpermt2var.qi.512
      x86.avx512.mask.vpmadd52h.uq.128 x86.avx512.mask.vpmadd52h.uq.256 x86.avx512.mask.vpmadd52h.uq.512
      x86.avx512.mask.vpmadd52l.uq.128 x86.avx512.mask.vpmadd52l.uq.256 x86.avx512.mask.vpmadd52l.uq.512
      x86.avx512.mask.vpshld.d.128 x86.avx512.mask.vpshld.d.256 x86.avx512.mask.vpshld.d.512 x86.avx512.mask.vpshld.q.128
      x86.avx512.mask.vpshld.q.256 x86.avx512.mask.vpshld.q.512 x86.avx512.mask.vpshld.w.128 x86.avx512.mask.vpshld.w.256
      x86.avx512.mask.vpshld.w.512 x86.avx512.mask.vpshrd.d.128 x86.avx512.mask.vpshrd.d.256 x86.avx512.mask.vpshrd.d.512
      x86.avx512.mask.vpshrd.q.128 x86.avx512.mask.vpshrd.q.256 x86.avx512.mask.vpshrd.q.512 x86.avx512.mask.vpshrd.w.128
      x86.avx512.mask.vpshrd.w.256 x86.avx512.mask.vpshrd.w.512 x86.avx512.mask3.vfmadd.pd.128 x86.avx512.mask3.vfmadd.pd.256
      x86.avx512.mask3.vfmadd.pd.512 x86.avx512.mask3.vfmadd.ps.128 x86.avx512.mask3.vfmadd.ps.256 x86.avx512.mask3.vfmadd.ps.512
      x86.avx512.mask3.vfmadd.sd x86.avx512.mask3.vfmadd.ss x86.avx512.mask3.vfmaddsub.pd.128 x86.avx512.mask3.vfmaddsub.pd.256
      x86.avx512.mask3.vfmaddsub.pd.512 x86.avx512.mask3.vfmaddsub.ps.128 x86.avx512.mask3.vfmaddsub.ps.256
      x86.avx512.mask3.vfmaddsub.ps.512 x86.avx512.mask3.vfmsub.pd.128 x86.avx512.mask3.vfmsub.pd.256
      x86.avx512.mask3.vfmsub.pd.512 x86.avx512.mask3.vfmsub.ps.128 x86.avx512.mask3.vfmsub.ps.256 x86.avx512.mask3.vfmsub.ps.512
      x86.avx512.mask3.vfmsub.sd x86.avx512.mask3.vfmsub.ss x86.avx512.mask3.vfmsubadd.pd.128 x86.avx512.mask3.vfmsubadd.pd.256
      x86.avx512.mask3.vfmsubadd.pd.512 x86.avx512.mask3.vfmsubadd.ps.128 x86.avx512.mask3.vfmsubadd.ps.256
      x86.avx512.mask3.vfmsubadd.ps.512 x86.avx512.mask3.vfnmsub.pd.128 x86.avx512.mask3.vfnmsub.pd.256
      x86.avx512.mask3.vfnmsub.pd.512 x86.avx512.mask3.vfnmsub.ps.128 x86.avx512.mask3.vfnmsub.ps.256
      x86.avx512.mask3.vfnmsub.ps.512 x86.avx512.mask3.vfnmsub.sd x86.avx512.mask3.vfnmsub.ss x86.avx512.maskz.pternlog.d.128
      x86.avx512.maskz.pternlog.d.256 x86.avx512.maskz.pternlog.d.512 x86.avx512.maskz.pternlog.q.128
      x86.avx512.maskz.pternlog.q.256 x86.avx512.maskz.pternlog.q.512 x86.avx512.maskz.vfmadd.pd.128
      x86.avx512.maskz.vfmadd.pd.256 x86.avx512.maskz.vfmadd.pd.512 x86.avx512.maskz.vfmadd.ps.128 x86.avx512.maskz.vfmadd.ps.256
      x86.avx512.maskz.vfmadd.ps.512 x86.avx512.maskz.vfmadd.sd x86.avx512.maskz.vfmadd.ss x86.avx512.maskz.vfmaddsub.pd.128
      x86.avx512.maskz.vfmaddsub.pd.256 x86.avx512.maskz.vfmaddsub.pd.512 x86.avx512.maskz.vfmaddsub.ps.128
      x86.avx512.maskz.vfmaddsub.ps.256 x86.avx512.maskz.vfmaddsub.ps.512 x86.avx512.maskz.vpdpbusd.128
      x86.avx512.maskz.vpdpbusd.256 x86.avx512.maskz.vpdpbusd.512 x86.avx512.maskz.vpdpbusds.128 x86.avx512.maskz.vpdpbusds.256
      x86.avx512.maskz.vpdpbusds.512 x86.avx512.maskz.vpdpwssd.128 x86.avx512.maskz.vpdpwssd.256 x86.avx512.maskz.vpdpwssd.512
      x86.avx512.maskz.vpdpwssds.128 x86.avx512.maskz.vpdpwssds.256 x86.avx512.maskz.vpdpwssds.512
      x86.avx512.maskz.vpermt2var.d.128 x86.avx512.maskz.vpermt2var.d.256 x86.avx512.maskz.vpermt2var.d.512
      x86.avx512.maskz.vpermt2var.hi.128 x86.avx512.maskz.vpermt2var.hi.256 x86.avx512.maskz.vpermt2var.hi.512
      x86.avx512.maskz.vpermt2var.pd.128 x86.avx512.maskz.vpermt2var.pd.256 x86.avx512.maskz.vpermt2var.pd.512
      x86.avx512.maskz.vpermt2var.ps.128 x86.avx512.maskz.vpermt2var.ps.256 x86.avx512.maskz.vpermt2var.ps.512
      x86.avx512.maskz.vpermt2var.q.128 x86.avx512.maskz.vpermt2var.q.256 x86.avx512.maskz.vpermt2var.q.512
      x86.avx512.maskz.vpermt2var.qi.128 x86.avx512.maskz.vpermt2var.qi.256 x86.avx512.maskz.vpermt2var.qi.512
      x86.avx512.maskz.vpmadd52h.uq.128 x86.avx512.maskz.vpmadd52h.uq.256 x86.avx512.maskz.vpmadd52h.uq.512
      x86.avx512.maskz.vpmadd52l.uq.128 x86.avx512.maskz.vpmadd52l.uq.256 x86.avx512.maskz.vpmadd52l.uq.512 x86.avx512.pmul.dq.512
      x86.avx512.pmulu.dq.512 x86.avx512.vbroadcast.sd.512 x86.avx512.vbroadcast.ss.512 x86.fma.vfmadd.pd x86.fma.vfmadd.pd.256
      x86.fma.vfmadd.ps x86.fma.vfmadd.ps.256 x86.fma.vfmadd.sd x86.fma.vfmadd.ss x86.fma.vfmsub.pd x86.fma.vfmsub.pd.256
      x86.fma.vfmsub.ps x86.fma.vfmsub.ps.256 x86.fma.vfmsub.sd x86.fma.vfmsub.ss x86.fma.vfmsubadd.pd x86.fma.vfmsubadd.pd.256
      x86.fma.vfmsubadd.ps x86.fma.vfmsubadd.ps.256 x86.fma.vfnmadd.pd x86.fma.vfnmadd.pd.256 x86.fma.vfnmadd.ps
      x86.fma.vfnmadd.ps.256 x86.fma.vfnmadd.sd x86.fma.vfnmadd.ss x86.fma.vfnmsub.pd x86.fma.vfnmsub.pd.256 x86.fma.vfnmsub.ps
      x86.fma.vfnmsub.ps.256 x86.fma.vfnmsub.sd x86.fma.vfnmsub.ss x86.fma4.vfmadd.sd x86.fma4.vfmadd.ss x86.sse.cvtsi2ss
      x86.sse.cvtsi642ss x86.sse.sqrt.ps x86.sse.sqrt.ss x86.sse2.cvtdq2ps x86.sse2.cvtsi2sd x86.sse2.cvtsi642sd x86.sse2.cvtss2sd
      x86.sse2.pmulu.dq x86.sse2.sqrt.pd x86.sse2.sqrt.sd x86.sse41.pmuldq
    7-11: x86.avx512.mask.cmp.pd.128 x86.avx512.mask.cmp.pd.256 x86.avx512.mask.cmp.pd.512 x86.avx512.mask.cmp.ps.128
      x86.avx512.mask.cmp.ps.256 x86.avx512.mask.cmp.ps.512
    7-10: x86.fma.vfmaddsub.pd x86.fma.vfmaddsub.pd.256 x86.fma.vfmaddsub.ps x86.fma.vfmaddsub.ps.256
    8-: x86.addcarry.u32 x86.addcarry.u64 x86.addcarryx.u32 x86.addcarryx.u64 x86.avx2.padds.b x86.avx2.padds.w x86.avx2.paddus.b
      x86.avx2.paddus.w x86.avx2.psubs.b x86.avx2.psubs.w x86.avx2.psubus.b x86.avx2.psubus.w x86.avx512.mask.padds.b.128
      x86.avx512.mask.padds.b.256 x86.avx512.mask.padds.b.512 x86.avx512.mask.padds.w.128 x86.avx512.mask.padds.w.256
      x86.avx512.mask.padds.w.512 x86.avx512.mask.paddus.b.128 x86.avx512.mask.paddus.b.256 x86.avx512.mask.paddus.b.512
      x86.avx512.mask.paddus.w.128 x86.avx512.mask.paddus.w.256 x86.avx512.mask.paddus.w.512 x86.avx512.mask.pmultishift.qb.128
      x86.avx512.mask.pmultishift.qb.256 x86.avx512.mask.pmultishift.qb.512 x86.avx512.mask.psubs.b.128
      x86.avx512.mask.psubs.b.256 x86.avx512.mask.psubs.b.512 x86.avx512.mask.psubs.w.128 x86.avx512.mask.psubs.w.256
      x86.avx512.mask.psubs.w.512 x86.avx512.mask.psubus.b.128 x86.avx512.mask.psubus.b.256 x86.avx512.mask.psubus.b.512
      x86.avx512.mask.psubus.w.128 x86.avx512.mask.psubus.w.256 x86.avx512.mask.psubus.w.512 x86.avx512.mask.vpshldv.d.128
      x86.avx512.mask.vpshldv.d.256 x86.avx512.mask.vpshldv.d.512 x86.avx512.mask.vpshldv.q.128 x86.avx512.mask.vpshldv.q.256
      x86.avx512.mask.vpshldv.q.512 x86.avx512.mask.vpshldv.w.128 x86.avx512.mask.vpshldv.w.256 x86.avx512.mask.vpshldv.w.512
      x86.avx512.mask.vpshrdv.d.128 x86.avx512.mask.vpshrdv.d.256 x86.avx512.mask.vpshrdv.d.512 x86.avx512.mask.vpshrdv.q.128
      x86.avx512.mask.vpshrdv.q.256 x86.avx512.mask.vpshrdv.q.512 x86.avx512.mask.vpshrdv.w.128 x86.avx512.mask.vpshrdv.w.256
      x86.avx512.mask.vpshrdv.w.512 x86.avx512.mask.vpshufbitqmb.128 x86.avx512.mask.vpshufbitqmb.256
      x86.avx512.mask.vpshufbitqmb.512 x86.avx512.maskz.vpshldv.d.128 x86.avx512.maskz.vpshldv.d.256
      x86.avx512.maskz.vpshldv.d.512 x86.avx512.maskz.vpshldv.q.128 x86.avx512.maskz.vpshldv.q.256 x86.avx512.maskz.vpshldv.q.512
      x86.avx512.maskz.vpshldv.w.128 x86.avx512.maskz.vpshldv.w.256 x86.avx512.maskz.vpshldv.w.512 x86.avx512.maskz.vpshrdv.d.128
      x86.avx512.maskz.vpshrdv.d.256 x86.avx512.maskz.vpshrdv.d.512 x86.avx512.maskz.vpshrdv.q.128 x86.avx512.maskz.vpshrdv.q.256
      x86.avx512.maskz.vpshrdv.q.512 x86.avx512.maskz.vpshrdv.w.128 x86.avx512.maskz.vpshrdv.w.256 x86.avx512.maskz.vpshrdv.w.512
      x86.avx512.prol.d.128 x86.avx512.prol.d.256 x86.avx512.prol.d.512 x86.avx512.prol.q.128 x86.avx512.prol.q.256
      x86.avx512.prol.q.512 x86.avx512.prolv.d.128 x86.avx512.prolv.d.256 x86.avx512.prolv.d.512 x86.avx512.prolv.q.128
      x86.avx512.prolv.q.256 x86.avx512.prolv.q.512 x86.avx512.pror.d.128 x86.avx512.pror.d.256 x86.avx512.pror.d.512
      x86.avx512.pror.q.128 x86.avx512.pror.q.256 x86.avx512.pror.q.512 x86.avx512.prorv.d.128 x86.avx512.prorv.d.256
      x86.avx512.prorv.d.512 x86.avx512.prorv.q.128 x86.avx512.prorv.q.256 x86.avx512.prorv.q.512 x86.avx512.vpshld.d.128
      x86.avx512.vpshld.d.256 x86.avx512.vpshld.d.512 x86.avx512.vpshld.q.128 x86.avx512.vpshld.q.256 x86.avx512.vpshld.q.512
      x86.avx512.vpshld.w.128 x86.avx512.vpshld.w.256 x86.avx512.vpshld.w.512 x86.avx512.vpshrd.d.128 x86.avx512.vpshrd.d.256
      x86.avx512.vpshrd.d.512 x86.avx512.vpshrd.q.128 x86.avx512.vpshrd.q.256 x86.avx512.vpshrd.q.512 x86.avx512.vpshrd.w.128
      x86.avx512.vpshrd.w.256 x86.avx512.vpshrd.w.512 x86.sse2.padds.b x86.sse2.padds.w x86.sse2.paddus.b x86.sse2.paddus.w
      x86.sse2.psubs.b x86.sse2.psubs.w x86.sse2.psubus.b x86.sse2.psubus.w x86.subborrow.u32 x86.subborrow.u64 x86.xop.vprotb
      x86.xop.vprotbi x86.xop.vprotd x86.xop.vprotdi x86.xop.vprotq x86.xop.vprotqi x86.xop.vprotw x86.xop.vprotwi
    9-: x86.avx512.mask.compress.b.128 x86.avx512.mask.compress.b.256 x86.avx512.mask.compress.b.512
      x86.avx512.mask.compress.d.128 x86.avx512.mask.compress.d.256 x86.avx512.mask.compress.d.512 x86.avx512.mask.compress.pd.128
      x86.avx512.mask.compress.pd.256 x86.avx512.mask.compress.pd.512 x86.avx512.mask.compress.ps.128
      x86.avx512.mask.compress.ps.256 x86.avx512.mask.compress.ps.512 x86.avx512.mask.compress.q.128
      x86.avx512.mask.compress.q.256 x86.avx512.mask.compress.q.512 x86.avx512.mask.compress.w.128 x86.avx512.mask.compress.w.256
      x86.avx512.mask.compress.w.512 x86.avx512.mask.conflict.d.128 x86.avx512.mask.conflict.d.256 x86.avx512.mask.conflict.d.512
      x86.avx512.mask.conflict.q.128 x86.avx512.mask.conflict.q.256 x86.avx512.mask.conflict.q.512 x86.avx512.mask.cvtdq2ps.512
      x86.avx512.mask.cvtqq2pd.512 x86.avx512.mask.cvtqq2ps.256 x86.avx512.mask.cvtqq2ps.512 x86.avx512.mask.cvtudq2ps.512
      x86.avx512.mask.cvtuqq2pd.512 x86.avx512.mask.cvtuqq2ps.256 x86.avx512.mask.cvtuqq2ps.512 x86.avx512.mask.expand.b.128
      x86.avx512.mask.expand.b.256 x86.avx512.mask.expand.b.512 x86.avx512.mask.expand.d.128 x86.avx512.mask.expand.d.256
      x86.avx512.mask.expand.d.512 x86.avx512.mask.expand.pd.128 x86.avx512.mask.expand.pd.256 x86.avx512.mask.expand.pd.512
      x86.avx512.mask.expand.ps.128 x86.avx512.mask.expand.ps.256 x86.avx512.mask.expand.ps.512 x86.avx512.mask.expand.q.128
      x86.avx512.mask.expand.q.256 x86.avx512.mask.expand.q.512 x86.avx512.mask.expand.w.128 x86.avx512.mask.expand.w.256
      x86.avx512.mask.expand.w.512 x86.avx512.mask.pmov.qd.256 x86.avx512.mask.pmov.qd.512 x86.avx512.mask.pmov.wb.256
      x86.avx512.mask.pmov.wb.512 x86.xop.vpcomb x86.xop.vpcomd x86.xop.vpcomq x86.xop.vpcomub x86.xop.vpcomud x86.xop.vpcomuq
      x86.xop.vpcomuw x86.xop.vpcomw
    11-: x86.avx512.mask.vcvtph2ps.128 x86.avx512.mask.vcvtph2ps.256 x86.vcvtph2ps.128 x86.vcvtph2ps.256
    12-: x86.avx512.cmp.pd.128 x86.avx512.cmp.pd.256 x86.avx512.cmp.pd.512 x86.avx512.cmp.ps.128 x86.avx512.cmp.ps.256
      x86.avx512.cmp.ps.512
    23-: x86.bmi.pdep.32 x86.bmi.pdep.64 x86.bmi.pext.32 x86.bmi.pext.64
- {becomes: eh.recoverfp, names: {8-: x86.seh.recoverfp}}
- signature: i16 <- vec(16,float) vec(16,float) i32 i16 i32
  names:
    12-: x86.avx512.mask.cmp.ps.512
- signature: i32 <- vec(4,float) vec(4,float)
  names:
    all: x86.sse41.ptestc x86.sse41.ptestnzc x86.sse41.ptestz
- signature: i64 <- ptr
  names:
    8-: x86.rdtscp
- signature: i8 <- vec(2,double) vec(2,double) i32 i8
  names:
    12-: x86.avx512.mask.cmp.pd.128
- signature: i8 <- vec(4,double) vec(4,double) i32 i8
  names:
    12-: x86.avx512.mask.cmp.pd.256
- signature: i8 <- vec(4,float) vec(4,float) i32 i8
  names:
    12-: x86.avx512.mask.cmp.ps.128
- signature: i8 <- vec(8,double) vec(8,double) i32 i8 i32
  names:
    12-: x86.avx512.mask.cmp.pd.512
- signature: i8 <- vec(8,float) vec(8,float) i32 i8
  names:
    12-: x86.avx512.mask.cmp.ps.256
- signature: vec(16,float) <- vec(16,float) vec(16,i32) vec(16,i32)
  names:
    16-: x86.avx512bf16.dpbf16ps.512
- signature: vec(16,i16) <- vec(16,float)
  names:
    16-: x86.avx512bf16.cvtneps2bf16.512
- signature: vec(16,i16) <- vec(32,i8) vec(32,i8) i32
  names:
    all: x86.avx2.mpsadbw
- signature: vec(16,i16) <- vec(8,float) vec(8,float)
  names:
    16-: x86.avx512bf16.cvtne2ps2bf16.256
- signature: vec(16,i32) <- vec(16,i32) vec(16,i32) vec(16,i32) ...
  names:
    22-: x86.avx10.vpdpbssd.512 x86.avx10.vpdpbssds.512 x86.avx10.vpdpbsud.512 x86.avx10.vpdpbsuds.512 x86.avx10.vpdpbuud.512
      x86.avx10.vpdpbuuds.512 x86.avx10.vpdpwsud.512 x86.avx10.vpdpwsuds.512 x86.avx10.vpdpwusd.512 x86.avx10.vpdpwusds.512
      x86.avx10.vpdpwuud.512 x86.avx10.vpdpwuuds.512 x86.avx512.vpdpbusd.512 x86.avx512.vpdpbusds.512 x86.avx512.vpdpwssd.512
      x86.avx512.vpdpwssds.512
- signature: vec(2,double) <- vec(2,double) vec(2,double)
  names:
    all: x86.xop.vfrcz.sd
- signature: vec(2,double) <- vec(2,double) vec(2,double) i32
  names:
    all: x86.sse41.dppd
- signature: vec(2,double) <- vec(2,double) vec(2,double) vec(2,double) i8
  names:
    all: x86.xop.vpermil2pd
- signature: vec(2,i64) <- i8
  names:
    6-: x86.avx512.broadcastmb.128
- signature: vec(32,i16) <- vec(16,float) vec(16,float)
  names:
    16-: x86.avx512bf16.cvtne2ps2bf16.512
- signature: vec(4,double) <- vec(4,double) vec(4,double) vec(4,double) i8
  names:
    all: x86.xop.vpermil2pd.256
- signature: vec(4,float) <- vec(4,float) vec(4,float)
  names:
    all: x86.xop.vfrcz.ss
- signature: vec(4,float) <- vec(4,float) vec(4,float) i32
  names:
    all: x86.sse41.dpps x86.sse41.insertps
- signature: vec(4,float) <- vec(4,float) vec(4,float) vec(4,float) i8
  names:
    all: x86.xop.vpermil2ps
- signature: vec(4,float) <- vec(4,float) vec(4,i32) vec(4,i32)
  names:
    16-: x86.avx512bf16.dpbf16ps.128
- signature: vec(4,i32) <- i16
  names:
    6-: x86.avx512.broadcastmw.128
- signature: vec(4,i32) <- vec(4,i32) vec(4,i32) vec(4,i32) ...
  names:
    22-: x86.avx2.vpdpbssd.128 x86.avx2.vpdpbssds.128 x86.avx2.vpdpbsud.128 x86.avx2.vpdpbsuds.128 x86.avx2.vpdpbuud.128
      x86.avx2.vpdpbuuds.128 x86.avx2.vpdpwsud.128 x86.avx2.vpdpwsuds.128 x86.avx2.vpdpwusd.128 x86.avx2.vpdpwusds.128
      x86.avx2.vpdpwuud.128 x86.avx2.vpdpwuuds.128 x86.avx512.vpdpbusd.128 x86.avx512.vpdpbusds.128 x86.avx512.vpdpwssd.128
      x86.avx512.vpdpwssds.128
- signature: vec(4,i64) <- i8
  names:
    6-: x86.avx512.broadcastmb.256
- signature: vec(8,float) <- vec(8,float) vec(8,float) i32
  names:
    all: x86.avx.dp.ps.256
- signature: vec(8,float) <- vec(8,float) vec(8,float) vec(8,float) i8
  names:
    all: x86.xop.vpermil2ps.256
- signature: vec(8,float) <- vec(8,float) vec(8,i32) vec(8,i32)
  names:
    16-: x86.avx512bf16.dpbf16ps.256
- signature: vec(8,i16) <- vec(16,i8) vec(16,i8) i32
  names:
    all: x86.sse41.mpsadbw
- signature: vec(8,i16) <- vec(4,float) vec(4,float)
  names:
    16-: x86.avx512bf16.cvtne2ps2bf16.128
- signature: vec(8,i16) <- vec(4,float) vec(8,i16) vec(4,i1)
  names:
    16-: x86.avx512bf16.mask.cvtneps2bf16.128
- signature: vec(8,i16) <- vec(8,float)
  names:
    16-: x86.avx512bf16.cvtneps2bf16.256
- signature: vec(8,i32) <- i16
  names:
    6-: x86.avx512.broadcastmw.256
- signature: vec(8,i32) <- vec(8,i32) vec(8,i32) vec(8,i32) ...
  names:
    22-: x86.avx2.vpdpbssd.256 x86.avx2.vpdpbssds.256 x86.avx2.vpdpbsud.256 x86.avx2.vpdpbsuds.256 x86.avx2.vpdpbuud.256
      x86.avx2.vpdpbuuds.256 x86.avx2.vpdpwsud.256 x86.avx2.vpdpwsuds.256 x86.avx2.vpdpwusd.256 x86.avx2.vpdpwusds.256
      x86.avx2.vpdpwuud.256 x86.avx2.vpdpwuuds.256 x86.avx512.vpdpbusd.256 x86.avx512.vpdpbusds.256 x86.avx512.vpdpwssd.256
      x86.avx512.vpdpwssds.256
- doc: Families of names, some of them older than any supported release.
  names:
    12-: x86.avx512.cmp.p.*
    6-: x86.avx.vperm2f128.* x86.avx512.broadcastm.* x86.avx512.mask.broadcastf32x4.* x86.avx512.mask.broadcastf32x8.*
      x86.avx512.mask.broadcastf64x2.* x86.avx512.mask.broadcastf64x4.* x86.avx512.mask.broadcasti32x4.*
      x86.avx512.mask.broadcasti32x8.* x86.avx512.mask.broadcasti64x2.* x86.avx512.mask.broadcasti64x4.* x86.avx512.mask.pabs.*
      x86.avx512.mask.pavg.* x86.avx512.mask.pbroadcast.* x86.avx512.mask.shuf.f.* x86.avx512.mask.shuf.i.* x86.avx512.ptestm.*
      x86.avx512.ptestnm.*
    7-: x86.avx512.mask.add.pd.128.* x86.avx512.mask.add.pd.256.* x86.avx512.mask.add.ps.128.* x86.avx512.mask.add.ps.256.*
      x86.avx512.mask.div.pd.128.* x86.avx512.mask.div.pd.256.* x86.avx512.mask.div.ps.128.* x86.avx512.mask.div.ps.256.*
      x86.avx512.mask.max.pd.128.* x86.avx512.mask.max.pd.256.* x86.avx512.mask.max.ps.128.* x86.avx512.mask.max.ps.256.*
      x86.avx512.mask.min.pd.128.* x86.avx512.mask.min.pd.256.* x86.avx512.mask.min.ps.128.* x86.avx512.mask.min.ps.256.*
      x86.avx512.mask.mul.pd.128.* x86.avx512.mask.mul.pd.256.* x86.avx512.mask.mul.ps.128.* x86.avx512.mask.mul.ps.256.*
      x86.avx512.mask.sub.pd.128.* x86.avx512.mask.sub.pd.256.* x86.avx512.mask.sub.ps.128.* x86.avx512.mask.sub.ps.256.*
      x86.avx512.cvtb2mask.* x86.avx512.cvtd2mask.* x86.avx512.cvtq2mask.* x86.avx512.cvtw2mask.* x86.avx512.kunpck.*
      x86.avx512.mask.add.p.* x86.avx512.mask.compress.store.* x86.avx512.mask.dbpsadbw.* x86.avx512.mask.div.p.*
      x86.avx512.mask.expand.load.* x86.avx512.mask.fpclass.p.* x86.avx512.mask.max.p.* x86.avx512.mask.min.p.*
      x86.avx512.mask.mul.p.* x86.avx512.mask.permvar.* x86.avx512.mask.pmaddubs.w.* x86.avx512.mask.pmaddw.d.*
      x86.avx512.mask.pmul.hr.sw.* x86.avx512.mask.pmulh.w.* x86.avx512.mask.pmulhu.w.* x86.avx512.mask.prol.*
      x86.avx512.mask.prolv.* x86.avx512.mask.pror.* x86.avx512.mask.prorv.* x86.avx512.mask.pternlog.* x86.avx512.mask.sqrt.p.*
      x86.avx512.mask.sub.p.* x86.avx512.mask.vfmadd.* x86.avx512.mask.vfmadd.p.* x86.avx512.mask.vfmadd.s.*
      x86.avx512.mask.vfmaddsub.* x86.avx512.mask.vfmaddsub.p.* x86.avx512.mask.vfnmadd.* x86.avx512.mask.vfnmadd.p.*
      x86.avx512.mask.vfnmsub.* x86.avx512.mask.vfnmsub.p.* x86.avx512.mask.vpdpbusd.* x86.avx512.mask.vpdpbusds.*
      x86.avx512.mask.vpdpwssd.* x86.avx512.mask.vpdpwssds.* x86.avx512.mask.vpermi2var.* x86.avx512.mask.vpermt2var.*
      x86.avx512.mask.vpmadd52.* x86.avx512.mask.vpshld.* x86.avx512.mask.vpshrd.* x86.avx512.mask3.vfmadd.*
      x86.avx512.mask3.vfmadd.p.* x86.avx512.mask3.vfmadd.s.* x86.avx512.mask3.vfmaddsub.* x86.avx512.mask3.vfmaddsub.p.*
      x86.avx512.mask3.vfmsub.* x86.avx512.mask3.vfmsub.p.* x86.avx512.mask3.vfmsub.s.* x86.avx512.mask3.vfmsubadd.*
      x86.avx512.mask3.vfmsubadd.p.* x86.avx512.mask3.vfnmsub.* x86.avx512.mask3.vfnmsub.p.* x86.avx512.mask3.vfnmsub.s.*
      x86.avx512.maskz.pternlog.* x86.avx512.maskz.vfmadd.* x86.avx512.maskz.vfmadd.p.* x86.avx512.maskz.vfmadd.s.*
      x86.avx512.maskz.vfmaddsub.* x86.avx512.maskz.vfmaddsub.p.* x86.avx512.maskz.vpdpbusd.* x86.avx512.maskz.vpdpbusds.*
      x86.avx512.maskz.vpdpwssd.* x86.avx512.maskz.vpdpwssds.* x86.avx512.maskz.vpermt2var.* x86.avx512.maskz.vpmadd52.*
      x86.avx512.vbroadcast.s.* x86.fma.vfmsubadd.* x86.fma.vfmsubadd.p.* x86.fma.vfnmadd.* x86.fma.vfnmsub.* x86.fma4.vfmadd.s.*
    8-: x86.avx2.paddus.* x86.avx2.psubus.* x86.avx512.mask.padds.* x86.avx512.mask.paddus.* x86.avx512.mask.pmultishift.qb.*
      x86.avx512.mask.psubs.* x86.avx512.mask.psubus.* x86.avx512.mask.vpshldv.* x86.avx512.mask.vpshrdv.*
      x86.avx512.mask.vpshufbitqmb.* x86.avx512.maskz.vpshldv.* x86.avx512.maskz.vpshrdv.* x86.avx512.padds.* x86.avx512.psubs.*
      x86.avx512.vpshld.* x86.avx512.vpshrd.* x86.sse2.paddus.* x86.sse2.psubus.*
    9-: x86.avx512.mask.compress.b.* x86.avx512.mask.compress.d.* x86.avx512.mask.compress.p.* x86.avx512.mask.compress.q.*
      x86.avx512.mask.compress.w.* x86.avx512.mask.conflict.* x86.avx512.mask.cvtdq2ps.* x86.avx512.mask.cvtqq2pd.*
      x86.avx512.mask.cvtudq2ps.* x86.avx512.mask.cvtuqq2pd.* x86.avx512.mask.expand.b.* x86.avx512.mask.expand.d.*
      x86.avx512.mask.expand.p.* x86.avx512.mask.expand.q.* x86.avx512.mask.expand.w.*
    all: x86.avx.vbroadcast.s.* x86.avx.vbroadcastf128.* x86.avx.vextractf128.* x86.avx.vinsertf128.* x86.avx.vpermil.*
      x86.avx2.pblendd.* x86.avx2.pbroadcast.* x86.avx2.pcmpeq.* x86.avx2.pcmpgt.* x86.avx2.psll.dq.* x86.avx2.psll.dq.bs.*
      x86.avx2.psrl.dq.* x86.avx2.psrl.dq.bs.* x86.avx2.vbroadcast.* x86.avx2.vbroadcasti128.* x86.avx512.cvtmask2.*
      x86.avx512.mask.and.* x86.avx512.mask.andn.* x86.avx512.mask.broadcast.s.* x86.avx512.mask.cmp.b.* x86.avx512.mask.cmp.d.*
      x86.avx512.mask.cmp.q.* x86.avx512.mask.cmp.w.* x86.avx512.mask.cvtdq2pd.* x86.avx512.mask.cvtudq2pd.*
      x86.avx512.mask.insert.* x86.avx512.mask.load.* x86.avx512.mask.loadu.* x86.avx512.mask.lzcnt.* x86.avx512.mask.movddup.*
      x86.avx512.mask.move.s.* x86.avx512.mask.movshdup.* x86.avx512.mask.movsldup.* x86.avx512.mask.or.*
      x86.avx512.mask.packssdw.* x86.avx512.mask.packsswb.* x86.avx512.mask.packusdw.* x86.avx512.mask.packuswb.*
      x86.avx512.mask.padd.* x86.avx512.mask.palignr.* x86.avx512.mask.pand.* x86.avx512.mask.pandn.* x86.avx512.mask.pcmpeq.*
      x86.avx512.mask.pcmpgt.* x86.avx512.mask.perm.df.* x86.avx512.mask.perm.di.* x86.avx512.mask.pmax.* x86.avx512.mask.pmaxs.*
      x86.avx512.mask.pmaxu.* x86.avx512.mask.pmin.* x86.avx512.mask.pmins.* x86.avx512.mask.pminu.* x86.avx512.mask.pmovsx.*
      x86.avx512.mask.pmovzx.* x86.avx512.mask.pmul.dq.* x86.avx512.mask.pmull.* x86.avx512.mask.pmulu.dq.* x86.avx512.mask.por.*
      x86.avx512.mask.pshuf.b.* x86.avx512.mask.pshuf.d.* x86.avx512.mask.pshufh.w.* x86.avx512.mask.pshufl.w.*
      x86.avx512.mask.psll.d.* x86.avx512.mask.psll.q.* x86.avx512.mask.psll.w.* x86.avx512.mask.pslli.* x86.avx512.mask.psllv.*
      x86.avx512.mask.psra.d.* x86.avx512.mask.psra.q.* x86.avx512.mask.psra.w.* x86.avx512.mask.psrai.* x86.avx512.mask.psrav.*
      x86.avx512.mask.psrl.d.* x86.avx512.mask.psrl.q.* x86.avx512.mask.psrl.w.* x86.avx512.mask.psrli.* x86.avx512.mask.psrlv.*
      x86.avx512.mask.psub.* x86.avx512.mask.punpckh.* x86.avx512.mask.punpckl.* x86.avx512.mask.pxor.* x86.avx512.mask.shuf.p.*
      x86.avx512.mask.store.b.* x86.avx512.mask.store.d.* x86.avx512.mask.store.p.* x86.avx512.mask.store.q.*
      x86.avx512.mask.store.w.* x86.avx512.mask.storeu.* x86.avx512.mask.ucmp.* x86.avx512.mask.unpckh.* x86.avx512.mask.unpckl.*
      x86.avx512.mask.valign.* x86.avx512.mask.vextract.* x86.avx512.mask.vpermil.p.* x86.avx512.mask.vpermilvar.*
      x86.avx512.mask.xor.* x86.avx512.movntdqa x86.avx512.pbroadcast.* x86.avx512.psll.dq.* x86.avx512.psll.dq.512.*
      x86.avx512.psrl.dq.* x86.avx512.psrl.dq.512.* x86.avx512.storent.* x86.sse2.pcmpeq.* x86.sse2.pcmpgt.* x86.sse2.pmaxs.w
      x86.sse2.pmaxu.b x86.sse2.pmins.w x86.sse2.pminu.b x86.sse2.pshuf.d.* x86.sse2.pshufh.w.* x86.sse2.pshufl.w.*
      x86.sse2.psll.dq.* x86.sse2.psll.dq.bs.* x86.sse2.psrl.dq.* x86.sse2.psrl.dq.bs.* x86.sse2.storel.dq x86.sse2.storeu.*
      x86.sse41.blendp.* x86.sse41.pmovsx.* x86.sse41.pmovzx.* x86.sse4a.movnt.*
